import { FLAG_SETTINGS } from '../settings/settings.js';
import { parseArguments } from './arguments.js';
import type { Command } from './command.js';
import { ANSWER_FLAGS, answererFor } from './github/answer.js';
import { triagePullRequest } from './github/triage-pull-request.js';

export const command: Command = {
  usage: `Usage: system1-triage pr [N | OWNER/REPO#N | URL] [--wait] [--exit-code] [--show N] [flags]

Triages a pull request on GitHub: by default, the current branch's. It writes
nothing unless --post is given. In a clone, without OWNER/REPO or --post, it
takes rules, ignored jobs, paths and thresholds from the default branch's
triage workflow.

The token comes from GITHUB_TOKEN or GH_TOKEN, or else from \`gh auth token\`.
For GitHub Enterprise Server, set GITHUB_API_URL and GITHUB_SERVER_URL.`,
  flags: {
    wait: { value: '', about: "Wait until every check has ended, other services' included." },
    'fail-fast': { value: '', about: 'With --wait, stop waiting at the first failure.' },
    post: { value: '', about: 'Write the comment and labels, as the Action would.' },
    ...ANSWER_FLAGS,
  },
  settings: FLAG_SETTINGS,
  async run(args) {
    const given = await parseArguments(command, args, 1);
    const answer = answererFor(given);
    const triaged = await triagePullRequest(given);
    await answer(triaged);
    if (!given.has('post')) return;
    const { commentUrl, warnings, withheld } = triaged.published;
    const outcome = withheld ?? (commentUrl ? `Comment: ${commentUrl}` : 'No comment was called for.');
    console.error((warnings.length > 0 ? warnings : [outcome]).join('\n'));
  },
};
