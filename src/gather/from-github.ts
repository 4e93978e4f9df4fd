import type { GitHub } from '../github/client.js';
import { gatherArtifacts } from './actions/artifacts.js';
import { gatherJobs, type JobOptions } from './actions/jobs.js';
import { gatherOneRun } from './actions/one-run.js';
import { withOwnJob } from './actions/own-job.js';
import type { RunJobs } from './actions/run-jobs.js';
import { gatherWorkflows, runSeen } from './actions/workflows.js';
import { combined, type Gathered } from './gathered.js';
import { listChecks, otherChecks } from './other-checks.js';
import { conflictOf, gatherPullRequestDiff } from './pull-request.js';
import type { Target } from './target.js';

export interface GitHubSettings {
  logs: readonly string[];
  diff: string;
  artifacts: readonly string[];
  rules: ReadonlyArray<{ match: string }>;
  'ignore-jobs': readonly string[];
  'job-status': 'success' | 'failure' | 'cancelled' | '';
}

export interface FromGitHub {
  gathered: Gathered;
  /** The runs that speak for the commit, from which history starts. */
  runs: RunJobs[];
}

/** Adds what GitHub knows about the commit to the `local` files. Requests go first to the failed jobs' logs. */
export async function gatherFromGitHub(
  github: GitHub,
  { target, local, settings }: { target: Target; local: Gathered; settings: GitHubSettings },
  onProgress?: JobOptions['onProgress'],
): Promise<FromGitHub> {
  const { pull, occasion, headSha, trigger, only } = target;
  const ignored = settings['ignore-jobs'];
  const listedDiff = pull && !settings.diff ? gatherPullRequestDiff(github, pull) : {};
  const listedChecks = listChecks(github, headSha);
  const workflows = await (trigger && only
    ? gatherOneRun(github, target, { run: trigger, only, ignored })
    : gatherWorkflows(github, target, { ignored, checks: listedChecks }));
  const { runs, listed, rerunsOf } = workflows;
  const checks = await listedChecks;

  const jobs = await gatherJobs(github, runs, {
    readLogs: settings.logs.length === 0,
    ruleMatches: settings.rules.map(({ match }) => match),
    checkRuns: checks.checkRuns.items,
    onProgress,
  });
  const ranNoPullRequestWorkflow = !only && listed?.every(({ event }) => event !== 'pull_request');
  const gathered = combined([
    withOwnJob(local, { target, runs, ignored, status: settings['job-status'] }),
    pull && occasion === 'pull-request' && ranNoPullRequestWorkflow ? await conflictOf(github, pull) : {},
    workflows.part,
    jobs,
    only ? {} : otherChecks(checks, listed ?? [], ignored),
    await listedDiff,
  ]);
  // An older run's reports would bring back the failures that a later one has mended.
  const failedUrls = new Set(gathered.jobs.failed.map(({ url }) => url));
  const reporting = runs.filter(
    ({ isOlder, current }) => !isOlder || current.some(({ html_url: url = null }) => failedUrls.has(url)),
  );
  // An artifact names neither its job nor its attempt.
  const isWholeRun = !only || (only.job === undefined && only.attempt === trigger?.run_attempt);
  const artifacts = isWholeRun ? await gatherArtifacts(github, reporting, gathered, settings) : {};
  const unreadLogs = new Set(gathered.jobs.unread.map(({ url }) => url));
  const seen = runs.map((of) => {
    const isWhole = !of.unread && !of.current.some(({ html_url: url = null }) => unreadLogs.has(url));
    return { ...runSeen(of.run, isWhole, rerunsOf(of.run)), unpassed: workflows.unpassed.get(of.run.id) };
  });
  return { gathered: combined([gathered, artifacts, { runs: seen }]), runs };
}
