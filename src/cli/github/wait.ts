import { setTimeout as sleep } from 'node:timers/promises';
import { isGitHubsChore } from '../../gather/actions/not-ci.js';
import { hasFailed } from '../../gather/actions/run-jobs.js';
import { combined } from '../../gather/gathered.js';
import { matchesName } from '../../gather/name-globs.js';
import { listChecks, otherChecks } from '../../gather/other-checks.js';
import type { Allowance, GitHub } from '../../github/client.js';
import { explain } from '../../github/failure.js';
import { newestOfEach } from '../../github/newest.js';
import { getPullRequest, type PullRequest } from '../../github/pulls.js';
import { listRunsOfCommit } from '../../github/runs.js';
import { counted, duration } from '../../text/words.js';
import { progress } from '../progress.js';
import type { FoundPullRequest } from './find-pull-request.js';

export interface Waiting {
  github(allowance: Allowance): GitHub;
  failFast: boolean;
  ignored: readonly string[];
}

/** Each pause is half again as long as the last. A look takes four requests, so an hour's wait takes about 260. */
const PAUSE_MS = { first: 2_000, longest: 60_000 };
/** Just after a push, GitHub may not yet show the commit, or any of its checks. */
const START_WITHIN_MS = 30_000;
/** A check that waits for a person never ends. */
const GIVE_UP_AFTER_MS = 2 * 3_600_000;
const MOST_FAULTS_IN_A_ROW = 5;

/** Returns the pull request as it is once its checks have ended. A new push meanwhile is waited for too. */
export async function waitForChecks(
  { pull: given, pushedSha }: FoundPullRequest,
  waiting: Waiting,
): Promise<PullRequest> {
  const started = Date.now();
  let [pull, faults] = [given, 0];
  for (let pause = PAUSE_MS.first; ; pause = Math.min(pause * 1.5, PAUSE_MS.longest)) {
    const github = waiting.github({ deadline: Date.now() + 30_000, maxRequests: 30, priority: 'history' });
    const now = await getPullRequest(github, pull.number);
    if (now.ok) pull = now.value;
    const { listed, open, failed, fault } = await look(github, pull.head.sha, waiting.ignored);
    faults = fault ? faults + 1 : 0;

    const waitedMs = Date.now() - started;
    const isBehind = pushedSha !== undefined && pushedSha !== pull.head.sha;
    const mayYetStart = waitedMs < START_WITHIN_MS && (isBehind || (listed === 0 && pull.mergeable !== false));
    if (!mayYetStart && ((open === 0 && !fault) || (failed && waiting.failFast))) return pull;
    if (faults === MOST_FAULTS_IN_A_ROW || waitedMs > GIVE_UP_AFTER_MS) {
      progress.clear();
      console.error(`Stopped waiting, because ${fault ?? 'the checks have not ended in two hours'}.`);
      return pull;
    }
    const awaited = open > 0 ? counted(open, 'workflow or check', 'workflows and checks') : 'the checks to start';
    progress.report(`Waiting for ${awaited}, after ${duration(Math.round(waitedMs / 1000))}`);
    await sleep(pause);
  }
}

async function look(github: GitHub, sha: string, ignored: readonly string[]) {
  const [runs, checks] = await Promise.all([listRunsOfCommit(github, sha), listChecks(github, sha)]);
  const others = combined([otherChecks(checks, runs.items, ignored)]);
  const ci = runs.items.filter((run) => run.event !== 'workflow_run' && !isGitHubsChore(run));
  const running = ci.filter(({ status }) => status !== 'completed');
  const otherSuites = new Set(runs.items.filter((run) => !ci.includes(run)).map((run) => run.check_suite_id));
  const newest = newestOfEach(
    checks.checkRuns.items.filter((check) => !otherSuites.has(check.check_suite?.id ?? -1)),
    ({ name }) => name,
  );
  // A job that is allowed to fail shows as a failed check of a run that passed.
  const passedSuites = new Set(
    runs.items.filter(({ conclusion }) => conclusion === 'success').map((run) => run.check_suite_id),
  );
  const failedJob = newest.some(
    (check) => hasFailed(check) && !passedSuites.has(check.check_suite?.id ?? -1) && !matchesName(ignored, check.name),
  );
  const unread =
    others.notices.some(({ code }) => code === 'checks_unread') &&
    (checks.checkRuns.failure ?? checks.statuses.failure);
  const failure = runs.failure ?? unread;
  return {
    listed: ci.length + newest.length + checks.statuses.items.length,
    open: running.length + others.checks.pending.length,
    failed: failedJob || others.checks.failed.length > 0,
    fault: failure ? explain(failure, 'actions: read') : null,
  };
}
