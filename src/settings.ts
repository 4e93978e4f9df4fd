import * as z from 'zod';
import { KINDS, type Policy } from './result.js';
import { lines, numberFrom, oneOf, share, someOf, structured, text, yesOrNo } from './setting-values.js';
import { safeLine } from './text/safe-line.js';
import { quoted } from './text/words.js';

interface Setting<Value> {
  schema: z.ZodType<Value, string>;
  /** As a user would type it. */
  fallback: string;
  about: string;
  /** What stands for its value in `--help`. A setting without one has no flag. */
  flag?: string;
}

function setting<Value>(
  schema: z.ZodType<Value, string>,
  fallback: string,
  about: string,
  flag?: string,
): Setting<Value> {
  return { schema, fallback, about, ...(flag === undefined ? {} : { flag }) };
}

const ruleSchema = z.strictObject({
  match: text.regex(/[^*\s]/, 'must hold some text'),
  kind: oneOf(...KINDS),
  'next-step': text.max(500).optional(),
});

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
  'ignore-jobs': setting(lines, '', 'Globs of job names to leave out.', 'GLOB'),
  'history-runs': setting(
    numberFrom(0, 100, { whole: true }),
    '10',
    'How many runs of the base branch to consult. 0 for none.',
    'COUNT',
  ),
  assess: setting(someOf('failures', 'risk', 'clarity'), 'failures, risk, clarity', 'Which parts to do.', 'PART'),
  'kind-threshold': setting(share, '0.35', "The least probability at which a failure's kind is named.", 'SHARE'),
  'clarity-threshold': setting(share, '0.5', 'The least score at which a description is clear.', 'SHARE'),
  'risk-medium-threshold': setting(share, '0.6', 'The risk score at which a change is medium.', 'SHARE'),
  'risk-high-threshold': setting(share, '0.9', 'The risk score at which a change is high.', 'SHARE'),
  rules: setting(
    structured(z.array(ruleSchema), []),
    '',
    'Your own words for a failure: `[{ match, kind, next-step }]`. `match` is literal text with `*`, and a match wins.',
    'YAML',
  ),
  comment: setting(
    oneOf('auto', 'always', 'never'),
    'auto',
    '`auto` comments on a failure, high risk or an unclear description, and keeps an existing comment true. Or `always`, or `never`.',
    'WHEN',
  ),
  'comment-key': setting(
    text.max(100, 'at most 100 characters'),
    'default',
    'Keeps independent comments, and their labels, apart.',
    'KEY',
  ),
  labels: setting(yesOrNo, 'false', 'Keep the `ci-triage:` labels in step. No other label is ever removed.', ''),
  annotations: setting(yesOrNo, 'true', 'Put a note on each suspect line, where the event lets it reach the diff.'),
  'timeout-seconds': setting(
    numberFrom(1, 3600),
    '60',
    'For the whole run. At the deadline, what is known is published.',
    'SECONDS',
  ),
};

export type SettingName = keyof typeof SETTINGS;
export type Settings = { [Name in SettingName]: z.output<(typeof SETTINGS)[Name]['schema']> };

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export interface ReadSettings {
  settings: Settings;
  /** A sentence for each bad value, in whose place the default stands. */
  problems: string[];
}

/** `typed` gives what the user wrote for a setting. Blank means the default. */
export async function readSettings(typed: (name: SettingName) => string | undefined): Promise<ReadSettings> {
  const problems: string[] = [];
  const values: Record<string, unknown> = {};
  for (const name of SETTING_NAMES) {
    const { schema, fallback } = SETTINGS[name];
    const given = typed(name)?.trim() || fallback;
    const parsed = await schema.safeParseAsync(given);
    values[name] = parsed.success ? parsed.data : await schema.parseAsync(fallback);
    if (!parsed.success)
      problems.push(`${quoted(name)} is ${quoted(safeLine(given, 80))}: expected ${parsed.error.issues[0]?.message}.`);
  }
  return { settings: values as Settings, problems };
}

export function policyOf(settings: Settings): Policy {
  return {
    kindThreshold: settings['kind-threshold'],
    clarityThreshold: settings['clarity-threshold'],
    riskMediumThreshold: settings['risk-medium-threshold'],
    riskHighThreshold: settings['risk-high-threshold'],
  };
}

/** Values that must appear in no output and no request. */
export function secretsOf(settings: Settings): string[] {
  return [settings.token].filter(Boolean);
}

/** The settings that mean something only with a pull request on GitHub. */
export const GITHUB_ONLY: readonly SettingName[] = ['artifacts', 'ignore-jobs', 'history-runs', 'comment', 'labels'];
