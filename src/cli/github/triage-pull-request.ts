import { connect } from '../../github/connect.js';
import type { Arguments } from '../arguments.js';
import { Exit, WRONG_USAGE } from '../command.js';
import { progress } from '../progress.js';
import { isCheckoutOf } from './checkout.js';
import { findNamed, parseNamed } from './find-pull-request.js';
import { serverFromEnvironment } from './server.js';
import { accessOf, type Triaged, triageFrom } from './triage-on-github.js';
import { waitForChecks } from './wait.js';
import { withWorkflowSettings } from './workflow-settings.js';

/** Triages the pull request that the command line names, or else the current branch's. */
export async function triagePullRequest(given: Arguments): Promise<Triaged> {
  const server = serverFromEnvironment();
  const named = parseNamed(given.positionals[0], server);
  const post = given.has('post');
  if (given.has('fail-fast') && !given.has('wait')) throw new Exit(WRONG_USAGE, '--fail-fast needs --wait.');
  const access = await accessOf(given, server);
  const { token } = access;
  if (post && !token)
    throw new Exit(WRONG_USAGE, '--post needs a token in GITHUB_TOKEN or GH_TOKEN, or from `gh auth login`.');

  progress.say('Finding the pull request');
  const found = await findNamed(named, access).finally(progress.clear);
  const { repository } = found;
  const isOwn = !named.repo || (named.isLink && (await isCheckoutOf(repository)));
  const taken =
    isOwn && !post
      ? await withWorkflowSettings(given, repository, token, found.pull.number)
      : { settings: given.settings, notices: [] };
  const waiting = {
    github: await connect(repository, token),
    failFast: given.has('fail-fast'),
    ignored: taken.settings['ignore-jobs'],
  };
  const pull = given.has('wait') ? await waitForChecks(found, waiting) : found.pull;
  const start = { headSha: pull.head.sha, pull, event: null, branch: null, trigger: null };
  return triageFrom({ ...repository, ...start }, taken, token, post);
}
