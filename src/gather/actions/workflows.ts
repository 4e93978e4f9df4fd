import type { GitHub } from '../../github/client.js';
import { explain } from '../../github/failure.js';
import { listJobs, listRunsOfCommit, type Run, type RunJob } from '../../github/runs.js';
import { gap, notice } from '../../result/notice.js';
import { listed as inWords, quoted } from '../../text/words.js';
import { combined, type Part, type RunSeen } from '../gathered.js';
import { matchesName } from '../name-globs.js';
import type { ListedChecks } from '../other-checks.js';
import type { Target } from '../target.js';
import { runsByWorkflow, workflowOf } from './latest-runs.js';
import { hasFailed, isReportedCheck, linkTo, type RunJobs, sortJobs } from './run-jobs.js';
import { statedFailure } from './stated-failure.js';

const MOST_RUNS_BACK = 3;

export interface Workflows {
  /** The runs that speak for the commit, without the jobs that are ignored or allowed to fail. */
  runs: ListedRun[];
  /** Every run of the commit. Null when they could not be listed. */
  listed: Run[] | null;
  /** What no job accounts for. */
  part: Part;
}

export interface ListedRun extends RunJobs {
  /** How many jobs GitHub listed. Null when they were not asked for. */
  count: number | null;
  /** Why the list is not whole. */
  unread: string | null;
  /** A newer run speaks for its other jobs. */
  isOlder?: boolean;
}

export async function gatherWorkflows(
  github: GitHub,
  target: Target,
  { ignored, checks }: { ignored: readonly string[]; checks: Promise<ListedChecks> },
): Promise<Workflows> {
  const { items, failure } = await listRunsOfCommit(github, target.headSha);
  const jobsOf = async (run: Run): Promise<ListedRun> => {
    const { items: jobs, failure: unlisted } = await listJobs(github, run.id);
    return {
      ...sortJobs(run, jobs, target.self),
      count: jobs.length,
      unread: unlisted && explain(unlisted, 'actions: read'),
    };
  };
  const speakingRuns = async ([newest, ...older]: Run[]): Promise<ListedRun[]> => {
    if (!newest) return [];
    const suspect = older.slice(0, MOST_RUNS_BACK).filter((run) => hasFailed(run) || run.conclusion === 'cancelled');
    // A run that passed at the first try has nothing to tell, and requests are scarce.
    const isPlainPass = newest.conclusion === 'success' && newest.run_attempt === 1 && suspect.length === 0;
    if (isPlainPass && !hasFailedCheck(newest, await checks))
      return [{ ...sortJobs(newest, [], null), count: null, unread: null }];
    const consulted = suspect.length > 0 ? [newest, ...older.slice(0, MOST_RUNS_BACK)] : [newest];
    return withStandingFailures(await Promise.all(consulted.map(jobsOf)));
  };
  const speaking = (await Promise.all(runsByWorkflow(items, target).map(speakingRuns))).flat();

  const isKept = ({ name }: RunJob): boolean => !matchesName(ignored, name);
  const why = failure && explain(failure, 'actions: read');
  return {
    listed: failure ? null : items,
    runs: speaking.map((of) => ({
      ...of,
      current: of.current.filter((job) => isKept(job) && !isAllowedToFail(job, of.run)),
    })),
    part: combined([
      { notices: why ? [gap('runs_unread', `The workflow runs were not read, because ${why}.`)] : [] },
      ...speaking.map((of) => (of.run.id === target.self?.runId && of.unread && failure ? {} : aboutRun(of, target))),
      ...speaking.map(allowedFailures),
    ]),
  };
}

export function runSeen(run: Run, isWhole: boolean): RunSeen {
  return {
    workflow: workflowOf(run),
    id: run.id,
    attempt: run.run_attempt,
    passed: run.conclusion === 'success',
    isWhole,
  };
}

function hasFailedCheck({ check_suite_id: suite }: Run, { checkRuns }: ListedChecks): boolean {
  return checkRuns.items.some((check) => suite && check.check_suite?.id === suite && hasFailed(check));
}

/** With `continue-on-error`, a job is listed as failed in a run that succeeded. */
export function isAllowedToFail(job: RunJob, run: Run): boolean {
  return run.conclusion === 'success' && (hasFailed(job) || job.conclusion === 'cancelled') && !isReportedCheck(job);
}

function allowedFailures({ run, current }: ListedRun): Part {
  const names = current.filter((job) => isAllowedToFail(job, run)).map((job) => quoted(linkTo(job).name));
  return names.length > 0
    ? { notices: [notice('allowed_to_fail', `Failed, but allowed to: ${inWords(names, 5)}.`)] }
    : {};
}

/** A job's last real result stands until that job runs again, so a later run that skipped it clears nothing. */
function withStandingFailures([newest, ...older]: ListedRun[]): ListedRun[] {
  if (!newest) return [];
  // Without the newest run's jobs, there is no telling which of the older failures it has replaced.
  if (newest.unread) return [newest];
  const hasRun = ({ conclusion }: RunJob): boolean => conclusion !== 'skipped' && conclusion !== 'cancelled';
  const later = [...newest.current, ...(newest.own ? [newest.own] : [])];
  const standing = older.flatMap((of) => {
    const namesakesOf = ({ name }: RunJob): RunJob[] => later.filter((other) => other.name === name);
    // A run that a newer one cancelled often has a failed gate, which the newer one has yet to list.
    const stands = (job: RunJob): boolean =>
      hasFailed(job) && !namesakesOf(job).some(hasRun) && (hasFailed(of.run) || namesakesOf(job).length > 0);
    const current = of.run.conclusion === 'success' ? [] : of.current.filter(stands);
    later.push(...of.current);
    return current.length > 0 || (of.unread && hasFailed(of.run) && !later.every(hasRun))
      ? [{ ...of, current, isOlder: true }]
      : [];
  });
  const testedNothing = newest.run.conclusion === 'cancelled' && !newest.current.some(hasFailed);
  return standing.length > 0 && testedNothing ? standing : [...standing, newest];
}

/** What a run's own state says, where none of its jobs does. */
function aboutRun({ run, current, count, unread, isOlder }: ListedRun, { self }: Target): Part {
  const link = linkTo(run);
  const name = quoted(link.name);
  if (unread) {
    const failed = hasFailed(run) && !isOlder ? [link] : [];
    return {
      notices: [gap('jobs_unread', `The jobs of ${name} were not read, because ${unread}.`)],
      jobs: { unread: failed, failed: current.some(hasFailed) ? [] : failed },
    };
  }
  if (count === null) return { sawPass: true };
  if (hasFailed(run) && !current.some((job) => hasFailed(job) || job.conclusion === 'cancelled')) {
    const job = { ...link, id: null, runId: run.id, legs: () => [] };
    const message = `The workflow "${link.name}" failed before any job did.`;
    return { jobs: { failed: [link] }, logs: [statedFailure(job, { message, signal: 'did-not-start' })] };
  }
  if (run.conclusion === 'cancelled' && count === 0)
    return { notices: [gap('jobs_cancelled', `${name} was cancelled before it started.`)] };
  if (run.conclusion === 'stale')
    return { notices: [gap('run_stale', `GitHub marked ${name} as stale, so it has no result. Run it again.`)] };
  if (run.id === self?.runId) return {};
  if (run.conclusion === 'action_required' || run.status === 'action_required' || run.status === 'waiting') {
    const running = current.some(({ status }) => status !== 'completed') ? [] : [link];
    return { jobs: { running }, notices: [gap('run_awaits_approval', `${name} awaits a maintainer's approval.`)] };
  }
  // Jobs that wait for others are not listed yet.
  const isBetweenJobs = run.status !== 'completed' && current.every(({ status }) => status === 'completed');
  return isBetweenJobs && count === current.length ? { jobs: { running: [link] } } : {};
}
