import type { Result } from '../result/result.js';
import { FLAG_SETTINGS } from '../settings/settings.js';
import { parseArguments } from './arguments.js';
import type { Command } from './command.js';
import { triagePullRequest } from './github/triage-pull-request.js';
import { FORMAT_FLAG, printerFor } from './print.js';

export const command: Command = {
  usage: `Usage: system1-triage pr [N | OWNER/REPO#N] [--wait] [--exit-code] [--post] [flags]

Triages a pull request on GitHub: by default, the current branch's. It writes
nothing unless --post is given. Without OWNER/REPO or --post, it takes rules,
ignored jobs, paths and thresholds from the default branch's triage workflow.

The token comes from GITHUB_TOKEN or GH_TOKEN, or else from \`gh auth token\`.
For GitHub Enterprise Server, set GITHUB_API_URL and GITHUB_SERVER_URL.`,
  flags: {
    wait: { value: '', about: "Wait until every check has ended, other services' included." },
    'fail-fast': { value: '', about: 'With --wait, stop waiting at the first failure.' },
    'exit-code': {
      value: '',
      about: 'Exit 1 when it failed, and 8 when it is incomplete, pending or has no evidence.',
    },
    post: { value: '', about: 'Write the comment and labels, as the Action would.' },
    format: FORMAT_FLAG,
  },
  settings: FLAG_SETTINGS,
  async run(args) {
    const given = await parseArguments(command, args, 1);
    const isSet = (flag: string): boolean => given.one(flag) !== undefined;
    const print = printerFor(given);
    const { result, published } = await triagePullRequest(given);
    print(result);
    if (isSet('exit-code')) process.exitCode = exitCodeOf(result);
    if (!isSet('post')) return;
    const { commentUrl, warnings, withheld } = published;
    const outcome = withheld ?? (commentUrl ? `Comment: ${commentUrl}` : 'No comment was called for.');
    console.error((warnings.length > 0 ? warnings : [outcome]).join('\n'));
  },
};

/** The same codes as `gh pr checks`. */
function exitCodeOf({ status, checks }: Result): number {
  if (status === 'failed') return 1;
  return status === 'passed' && !checks?.pending.length ? 0 : 8;
}
