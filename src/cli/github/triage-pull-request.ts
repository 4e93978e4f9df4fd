import { connect } from '../../github/connect.js';
import { notice } from '../../result/notice.js';
import { runPipeline } from '../../run/pipeline.js';
import { scheduleOf } from '../../run/schedule.js';
import type { Arguments } from '../arguments.js';
import { Exit, WRONG_USAGE } from '../command.js';
import { progress } from '../progress.js';
import { findNamed, parseNamed } from './find-pull-request.js';
import { NO_TOKEN, serverFromEnvironment, tokenFromGh } from './server.js';
import { waitForChecks } from './wait.js';
import { withWorkflowSettings } from './workflow-settings.js';

/** Triages the pull request that the command line names, or else the current branch's. */
export async function triagePullRequest(given: Arguments): ReturnType<typeof runPipeline> {
  const isSet = (flag: string): boolean => given.one(flag) !== undefined;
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
  const triaged = await runPipeline(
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
  return triaged;
}
