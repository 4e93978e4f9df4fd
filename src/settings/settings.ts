import { type Outcome, ok } from '../base/outcome.js';
import type { Policy } from '../result/result.js';
import { isValidScope } from '../system1/consent.js';
import type { Limits } from '../system1/limits.js';
import { HOSTS, type HostName } from '../system1/remote/hosts.js';
import { safeLine } from '../text/safe-line.js';
import { quoted } from '../text/words.js';
import {
  consent,
  days,
  endpoint,
  lines,
  numberFrom,
  oneOf,
  share,
  someOf,
  text,
  unlessBlank,
  where,
  yesOrNo,
} from './values.js';

interface Setting<Value> {
  parse(typed: string): Outcome<Value> | Promise<Outcome<Value>>;
  /** As a user would type it. */
  fallback: string;
  about: string;
  /** What stands for its value in `--help`. A setting without one has no flag. */
  flag?: string;
}

function setting<Value>(
  parse: Setting<Value>['parse'],
  fallback: string,
  about: string,
  flag?: string,
): Setting<Value> {
  return { parse, fallback, about, ...(flag === undefined ? {} : { flag }) };
}

/** Most runs have no setting in YAML, and so load neither its parser nor the schemas. */
const shapes = () => import(/* webpackChunkName: "settings" */ './shapes.js');

/** The Action's inputs and the command line's flags. `action.yml`, `--help` and the manual are made from this. */
export const SETTINGS = {
  token: setting(text, '', 'The GitHub token. The command line reads `GITHUB_TOKEN` or `GH_TOKEN`.'),
  reports: setting(lines, '', 'Globs of test reports. By default, the usual report paths.', 'GLOB'),
  logs: setting(lines, '', "Globs of log files. By default, the failed jobs' logs.", 'GLOB'),
  diff: setting(text, '', "A recorded unified diff. By default, the pull request's.", 'FILE'),
  artifacts: setting(
    lines,
    '',
    'Globs of artifact names. By default, names that look like reports, logs or diffs.',
    'GLOB',
  ),
  'ignore-jobs': setting(
    lines,
    '',
    "Globs of the names of jobs, and of other services' checks, to leave out of the verdict. Those that fail are still named.",
    'GLOB',
  ),
  'history-runs': setting(
    numberFrom(0, 100, { whole: true }),
    '10',
    'How many runs of the base branch to consult. 0 consults no other run at all.',
    'COUNT',
  ),
  'job-status': setting(
    unlessBlank(oneOf('success', 'failure', 'cancelled')),
    '',
    'The status of the job that the step is in. The runner fills it in, so leave it unset.',
  ),
  assess: setting(
    someOf('failures', 'risk', 'clarity', 'health'),
    'failures, risk, clarity',
    "Which parts to do. In the Action, `health` reports on the repository's recent runs instead.",
    'PART',
  ),
  'health-since': setting(days, '14d', 'How far back `assess: health` looks, as in `48h`, `14d` or `4w`.'),
  'health-issue': setting(
    yesOrNo,
    'false',
    'Keep one issue up to date with the health report. It needs `issues: write`.',
  ),
  // This default and the next are chosen from the curves in the engine's tables of weights.
  'kind-threshold': setting(share, '0.5', "The least probability at which a failure's kind is named.", 'SHARE'),
  'clarity-threshold': setting(share, '0.3', 'The least score at which a description is clear.', 'SHARE'),
  'risk-medium-threshold': setting(share, '0.6', 'The risk score at which a change is medium.', 'SHARE'),
  'risk-high-threshold': setting(
    share,
    '0.9',
    'The risk score at which a change is high. Setting it lets size alone start a comment.',
    'SHARE',
  ),
  'sensitive-paths': setting(
    lines,
    '',
    'Globs of files whose change is always high risk. They add to the built-in findings.',
    'GLOB',
  ),
  'ignore-paths': setting(
    lines,
    '',
    'Globs of files that do not count toward risk, beside lock, generated, vendored, snapshot and documentation files.',
    'GLOB',
  ),
  rules: setting(
    async (typed) => (typed ? (await shapes()).rules(typed) : ok([])),
    '',
    'Your own words for a failure: `[{ match, kind, flaky, next-step }]`. `match` is literal text with `*`, and a match wins.',
    'YAML',
  ),
  comment: setting(
    oneOf('auto', 'always', 'never'),
    'auto',
    '`auto` comments on a failure, a serious finding, an unclear description or a question that fired, and updates an existing comment on every run. Or `always`, or `never`.',
    'WHEN',
  ),
  'comment-key': setting(
    where(text, (key) => key.length <= 100, 'at most 100 characters'),
    'default',
    'Keeps independent comments, and their labels, apart.',
    'KEY',
  ),
  labels: setting(
    yesOrNo,
    'false',
    'Keep the `ci-triage:` labels in step: `risk-LEVEL`, `kind-KIND`, `flaky` and `needs-description`. No other label is ever removed.',
    '',
  ),
  rerun: setting(
    yesOrNo,
    'false',
    "Re-run a pull request's failed jobs once when that is advised, and obey `/retest`. It needs `actions: write`.",
  ),
  'failure-issues': setting(
    yesOrNo,
    'false',
    'Keep one issue for each cause of failure on the default branch. It needs `issues: write`.',
  ),
  annotations: setting(
    yesOrNo,
    'true',
    'Put a note on the first suspect line of each cause, where the event lets it reach the diff.',
  ),
  provider: setting(
    oneOf('local', 'none', ...(Object.keys(HOSTS) as HostName[])),
    'local',
    `Who judges: \`local\`, ${Object.keys(HOSTS).map(quoted).join(', ')}, or \`none\` for facts only.`,
    'NAME',
  ),
  model: setting(text, '', "The remote model. By default, the provider's usual one.", 'NAME'),
  'provider-url': setting(endpoint, '', "The full endpoint. By default, the provider's own.", 'URL'),
  'api-key': setting(
    text,
    '',
    "The provider's key. The command line reads `SYSTEM1_API_KEY`, else the provider's own `TYPESAFE_API_KEY`, `OPENROUTER_API_KEY` or `OPENAI_API_KEY`.",
  ),
  'allow-remote': setting(
    consent,
    'false',
    'Consent to send the title, the description and counts. Only `true`, exactly, gives it.',
    '',
  ),
  'remote-include': setting(
    where(lines, (scopes) => scopes.every(isValidScope), 'path prefixes such as src/, or git:tracked'),
    '',
    'Path prefixes, or `git:tracked`, whose names, hunks and lines may be sent.',
    'PREFIX',
  ),
  'remote-outputs': setting(
    consent,
    'false',
    'Consent to send test output and log excerpts, with any source that they quote.',
    '',
  ),
  'dry-run': setting(yesOrNo, 'false', 'Show the exact remote requests, and send none.', ''),
  limits: setting<Partial<Limits>>(
    async (typed) => (typed ? (await shapes()).limits(typed) : ok({})),
    '',
    "Lower the core's limits, as in `{ maxSourceBytes: 16384 }`.",
    'YAML',
  ),
  questions: setting(
    async (typed) => (typed ? (await shapes()).questions(typed) : ok([])),
    '',
    'Your own questions about the diff and description: `[{ id, type, instructions, threshold, label }]`. They need a remote provider.',
    'YAML',
  ),
  'explain-model': setting(
    text,
    '',
    'A chat model that writes a paragraph on the first cause when no next step is known. Off by default.',
    'NAME',
  ),
  'explain-url': setting(endpoint, '', "An OpenAI-style chat endpoint. By default, OpenRouter's.", 'URL'),
  'explain-api-key': setting(
    text,
    '',
    'Its key. The command line reads `SYSTEM2_API_KEY`, else `OPENROUTER_API_KEY` for OpenRouter.',
  ),
  'timeout-seconds': setting(
    numberFrom(1, 3600),
    '60',
    'For the whole run. At the deadline, what is known is published.',
    'SECONDS',
  ),
};

export type SettingName = keyof typeof SETTINGS;
export type Settings = {
  [Name in SettingName]: (typeof SETTINGS)[Name] extends Setting<infer Value> ? Value : never;
} & {
  /** The maintainer chose `risk-high-threshold`, and so asked to hear about large changes. */
  commentOnSize: boolean;
};

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export const FLAG_SETTINGS = SETTING_NAMES.filter((name) => SETTINGS[name].flag !== undefined);

/** The flags of a command that writes nothing to GitHub. */
export const READING_SETTINGS = FLAG_SETTINGS.filter((name) => name !== 'comment' && name !== 'labels');

export interface ReadSettings {
  settings: Settings;
  problems: Array<{ message: string; consequence: string }>;
}

/** A default in place of one of these could send more than was meant, or send it elsewhere. */
const GUARDS_REMOTE_CALLS: readonly SettingName[] = [
  'allow-remote',
  'remote-include',
  'remote-outputs',
  'dry-run',
  'limits',
  'provider-url',
  'explain-url',
];
const REMOTE_OFF = 'Remote calls are off.';

/** `typed` gives what the user wrote for a setting. Blank means the default. */
export async function readSettings(typed: (name: SettingName) => string | undefined): Promise<ReadSettings> {
  const problems: ReadSettings['problems'] = [];
  let remoteOff = false;
  const values: Record<string, unknown> = { commentOnSize: share(typed('risk-high-threshold')?.trim() ?? '').ok };
  for (const name of SETTING_NAMES) {
    const { parse, fallback } = SETTINGS[name];
    const given = typed(name)?.trim() || fallback;
    const parsed = await parse(given);
    const used = parsed.ok ? parsed : await parse(fallback);
    values[name] = used.ok && used.value;
    if (parsed.ok) continue;
    // An address may have a password in it.
    const shown = name.endsWith('-url') ? 'not usable' : quoted(safeLine(given, 80));
    const guards = GUARDS_REMOTE_CALLS.includes(name);
    remoteOff ||= guards;
    problems.push({
      message: `${quoted(name)} is ${shown}: expected ${parsed.reason}.`,
      consequence: guards ? REMOTE_OFF : 'Its default is used.',
    });
  }
  const settings = values as Settings;
  if (settings.provider === 'compatible' && !(settings['provider-url'] && settings.model)) {
    remoteOff = true;
    problems.push({ message: 'The `compatible` provider needs `provider-url` and `model`.', consequence: REMOTE_OFF });
  }
  return { settings: remoteOff ? { ...settings, 'allow-remote': false, 'dry-run': false } : settings, problems };
}

export const THRESHOLDS = {
  kindThreshold: 'kind-threshold',
  clarityThreshold: 'clarity-threshold',
  riskMediumThreshold: 'risk-medium-threshold',
  riskHighThreshold: 'risk-high-threshold',
} as const satisfies Partial<Record<keyof Policy, SettingName>>;

export function policyOf(settings: Settings): Policy {
  const thresholds = Object.entries(THRESHOLDS).map(([key, name]) => [key, settings[name]]);
  return { ...Object.fromEntries(thresholds), commentOnSize: settings.commentOnSize };
}

/** Values that must appear in no output and no request. */
export function secretsOf(settings: Settings): string[] {
  return [settings.token, settings['api-key'], settings['explain-api-key']].filter(Boolean);
}

/** The settings that mean something only with a pull request on GitHub. */
export const GITHUB_ONLY: readonly SettingName[] = ['artifacts', 'ignore-jobs', 'history-runs', 'comment', 'labels'];
