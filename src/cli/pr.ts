import { connect } from '../github/connect.js';
import { notice } from '../result/notice.js';
import type { Result } from '../result/result.js';
import { runPipeline } from '../run/pipeline.js';
import { scheduleOf } from '../run/schedule.js';
import { FLAG_SETTINGS } from '../settings/settings.js';
import { parseArguments } from './arguments.js';
import { type Command, Exit, WRONG_USAGE } from './command.js';
import { findNamed, parseNamed } from './github/find-pull-request.js';
import { NO_TOKEN, serverFromEnvironment, tokenFromGh } from './github/server.js';
import { waitForChecks } from './github/wait.js';
import { withWorkflowSettings } from './github/workflow-settings.js';
import { FORMAT_FLAG, printerFor } from './print.js';
import { progress } from './progress.js';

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
    const server = serverFromEnvironment();
    const named = parseNamed(given.positionals[0], server);
    const post = isSet('post');
    if (isSet('fail-fast') && !isSet('wait')) throw new Exit(WRONG_USAGE, '--fail-fast needs --wait.');
    const token = given.settings.token || (await tokenFromGh(server));
    if (post && !token)
      throw new Exit(WRONG_USAGE, '--post needs a token in GITHUB_TOKEN or GH_TOKEN, or from `gh auth login`.');

    progress.say('Finding the pull request');
    const found = await findNamed(named, server, token, {
      ...scheduleOf(given.settings['timeout-seconds']).find,
      maxRequests: 20,
    }).finally(progress.clear);
    const { repository } = found;
    const taken =
      named.repo || post
        ? { settings: given.settings, notices: [] }
        : await withWorkflowSettings(given, repository, token, found.pull.number);
    const settings = { ...taken.settings, token };
    const waiting = {
      github: await connect(repository, token),
      failFast: isSet('fail-fast'),
      ignored: settings['ignore-jobs'],
    };
    const pull = isSet('wait') ? await waitForChecks(found, waiting) : found.pull;

    progress.say(`Reading ${repository.repo}#${pull.number}`);
    const { result, published } = await runPipeline(
      {
        ...repository,
        headSha: pull.head.sha,
        pull,
        event: null,
        branch: null,
        trigger: null,
        self: null,
        isEdit: false,
      },
      {
        settings,
        schedule: scheduleOf(settings['timeout-seconds'], Date.now()),
        notices: [...(token ? [] : [notice('no_token', NO_TOKEN)]), ...taken.notices],
        workspace: { root: '.', discover: false },
      },
      { post, onProgress: (done, total) => progress.bar('Reading logs', done, total) },
    );
    progress.clear();
    print(result);
    if (isSet('exit-code')) process.exitCode = exitCodeOf(result);
    if (!post) return;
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
