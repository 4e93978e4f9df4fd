import { setFlagsFromString } from 'node:v8';

import { renderHealthMarkdown } from '../render/health/markdown.js';
import { renderHealthTerminal } from '../render/health/terminal.js';
import { notice } from '../result/notice.js';
import { reportHealth } from '../run/health.js';
import { scheduleOf } from '../run/schedule.js';
import { SETTINGS } from '../settings/settings.js';
import { days } from '../settings/values.js';
import { flagValue, parseArguments } from './arguments.js';
import { type Command, Exit, NO_INPUT, WRONG_USAGE } from './command.js';
import { repositoriesOfCheckout } from './github/checkout.js';
import { parseLink } from './github/links.js';
import { NO_TOKEN, type Server, serverFromEnvironment, tokenFromGh } from './github/server.js';
import { withWorkflowSettings } from './github/workflow-settings.js';
import { printerOf } from './print.js';
import { progress } from './progress.js';

/** A busy repository's fortnight takes longer than the minute that one pull request is given. */
const USUAL_TIMEOUT_SECONDS = 300;

export const command: Command = {
  usage: `Usage: system1-triage health [OWNER/REPO] [--since 14d] [flags]

Reports which tests flake and what they cost, how long the default branch was
red, and whether this tool's advice to re-run would have been right. It only
reads. By default it reports on this checkout's repository, with the rules of
its triage workflow.`,
  flags: {
    since: {
      value: 'TIME',
      about: `How far back to look, as in 48h, 14d or 4w. Default: ${SETTINGS['health-since'].fallback}.`,
    },
    'timeout-seconds': { value: 'SECONDS', about: `For the whole report. Default: ${USUAL_TIMEOUT_SECONDS}.` },
    format: { value: 'FORMAT', about: '`text` (the default), `markdown` or `json`.' },
  },
  settings: ['rules', 'ignore-jobs', 'history-runs', 'artifacts', 'kind-threshold', 'timeout-seconds'],
  async run(args) {
    const given = await parseArguments(command, args, 1);
    const print = printerOf(given, { text: renderHealthTerminal, markdown: renderHealthMarkdown });
    const since = flagValue(given, 'since', days) ?? given.settings['health-since'];
    const server = serverFromEnvironment();
    const [named] = given.positionals;
    const repo = named === undefined ? (await repositoriesOfCheckout(server))[0] : parseRepository(named, server);
    const token = given.settings.token || (await tokenFromGh(server));
    const repository = { ...server, repo };
    const taken =
      named === undefined
        ? await withWorkflowSettings(given, repository, token)
        : { settings: given.settings, notices: [] };
    const settings = { ...taken.settings, token, 'health-since': since };
    const schedule = scheduleOf(given.one('timeout-seconds') ? settings['timeout-seconds'] : USUAL_TIMEOUT_SECONDS);

    // Hundreds of logs pass through, and most of the time goes to waiting. Left alone, V8 would let their garbage pile up.
    setFlagsFromString('--optimize-for-size');
    const health = await reportHealth({ repository, settings, schedule }, progress.bar);
    progress.clear();
    if (!health.ok) throw new Exit(NO_INPUT, `Cannot read the runs of ${repo}, because ${health.reason}.`);
    print({
      ...health.value,
      notices: [...(token ? [] : [notice('no_token', NO_TOKEN)]), ...taken.notices, ...health.value.notices],
    });
  },
};

function parseRepository(given: string, server: Server): string {
  const repo = parseLink(given, server)?.repo ?? /^(\w[\w.-]*\/[\w.-]+?)(?:\.git)?\/?$/.exec(given)?.[1];
  if (!repo) throw new Exit(WRONG_USAGE, `Expected a repository as OWNER/REPO, not "${given}".`);
  return repo;
}
