import { sumOf } from '../../base/collections.js';
import type { GitHub } from '../../github/client.js';
import { explain } from '../../github/failure.js';
import { listRunsOfCommit, type Run, type RunJob } from '../../github/runs.js';
import { gap, notice } from '../../result/notice.js';
import type { UnpassedRun } from '../../result/result.js';
import { listed as inWords, quoted } from '../../text/words.js';
import { combined, type Part, type RunSeen } from '../gathered.js';
import { leftOut } from '../ignored.js';
import { matchesName } from '../name-globs.js';
import type { ListedChecks } from '../other-checks.js';
import type { Target } from '../target.js';
import { type OwnRuns, ownRuns, workflowOf } from './latest-runs.js';
import { listTellingRuns } from './list-runs.js';
import { isOurWorkflow, soundsLikeOurs } from './not-ci.js';
import { hasFailed, isReportedCheck, linkTo } from './run-jobs.js';
import { type ListedRun, type Standing, standingOf } from './standing.js';
import { statedFailure } from './stated-failure.js';
import { stateOf, unpassedRunOf } from './unpassed-runs.js';

export interface Workflows {
  /** The runs that speak for the commit, without the jobs that are ignored or allowed to fail. */
  runs: ListedRun[];
  /** Every run of the commit, but for other pull requests'. Null when they could not be listed. */
  listed: Run[] | null;
  /** For each workflow, how many times one of its runs was run again. */
  rerunsOf(run: Run): number;
  /** By the run's id. Ignored jobs are in these too, since a re-run would start them. */
  unpassed: Map<number, UnpassedRun | null>;
  /** What no job accounts for. */
  part: Part;
}

export async function gatherWorkflows(
  github: GitHub,
  target: Target,
  { ignored, checks }: { ignored: readonly string[]; checks: Promise<ListedChecks> },
): Promise<Workflows> {
  const { items, failure } = await listRunsOfCommit(github, target.headSha);
  const { series, foreign, notices } = await ownRuns(github, items, target);
  const known = { self: target.self, checkRuns: (await checks).checkRuns };
  const standing = await Promise.all(
    series.map(async (runs) => {
      const telling = await listTellingRuns(github, runs, known);
      const isOurs = mayBeOurs(telling, target, series.length === 1) && (await isOurWorkflow(github, runs));
      return standingOf(isOurs ? [] : telling);
    }),
  );
  const why = failure && explain(failure, 'actions: read');
  return workflowsOf(standing, {
    target,
    ignored,
    series,
    listed: failure ? null : items.filter(({ id }) => !foreign.some((run) => run.id === id)),
    notices: why ? [gap('runs_unread', `The workflow runs were not read, because ${why}.`), ...notices] : notices,
  });
}

interface Found extends Pick<Workflows, 'listed'>, Pick<OwnRuns, 'series' | 'notices'> {
  target: Target;
  ignored: readonly string[];
}

/** What stands of each workflow, as the later stages take it. */
export function workflowsOf(
  standing: readonly Standing[],
  { target, ignored, series, listed, notices }: Found,
): Workflows {
  const speaking = standing.flatMap(({ runs }) => runs);
  const isIgnored = ({ name }: RunJob): boolean => matchesName(ignored, name);
  return {
    listed,
    runs: speaking.map((of) => ({
      ...of,
      current: of.current.filter((job) => !isIgnored(job) && !isAllowedToFail(job, of.run)),
    })),
    unpassed: new Map(speaking.map((of) => [of.run.id, unpassedRunOf(of)])),
    rerunsOf: (run) =>
      sumOf(series.flat(), (other) => (workflowOf(other) === workflowOf(run) ? other.run_attempt - 1 : 0)),
    part: combined([
      { notices },
      ...standing
        .flatMap(({ states }) => states)
        .map((of) => (of.run.id === target.self?.runId && of.unread && !listed ? {} : aboutRun(of, target))),
      ...speaking.map(allowedFailures),
      leftOut(
        speaking
          .flatMap(({ current }) => current)
          .filter((job) => isIgnored(job) && job.conclusion !== 'success' && job.conclusion !== 'skipped')
          .map((job) => ({ ...linkTo(job), failed: hasFailed(job) })),
      ),
    ]),
  };
}

/**
 * An edit starts this Action's workflow on the pull request's commit. Such a run shows no work of its own, and would
 * mislead if it was displaced, if it failed, or if it is the only one that passed. After a `trigger`, ours is known by its path.
 */
function mayBeOurs(runs: readonly ListedRun[], { trigger }: Target, isAlone: boolean): boolean {
  if (runs.some(({ own, unread, current }) => own || unread || current.some(({ steps }) => steps.length > 0)))
    return false;
  const wouldMislead = ({ run }: ListedRun): boolean => isAlone || run.conclusion === 'cancelled' || hasFailed(run);
  return runs.some((of) => soundsLikeOurs(of.run) || (!trigger && wouldMislead(of)));
}

export function runSeen(run: Run, isWhole: boolean, reruns = run.run_attempt - 1): RunSeen {
  return {
    workflow: workflowOf(run),
    id: run.id,
    attempt: reruns + 1,
    passed: run.conclusion === 'success',
    isWhole,
  };
}

/** With `continue-on-error`, a job is listed as failed in a run that succeeded. */
export function isAllowedToFail(job: RunJob, run: Run): boolean {
  const hasPassed = run.conclusion === 'success' && job.run_attempt === run.run_attempt;
  return hasPassed && (hasFailed(job) || job.conclusion === 'cancelled') && !isReportedCheck(job);
}

function allowedFailures({ run, current }: ListedRun): Part {
  const names = current.filter((job) => isAllowedToFail(job, run)).map((job) => quoted(linkTo(job).name));
  return names.length > 0
    ? { notices: [notice('allowed_to_fail', `Failed, but allowed to: ${inWords(names, 5)}.`)] }
    : {};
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
  if (stateOf(run) === 'held') {
    const running = current.some(({ status }) => status !== 'completed') ? [] : [link];
    return { jobs: { running }, notices: [gap('run_awaits_approval', `${name} awaits a maintainer's approval.`)] };
  }
  // Jobs that wait for others are not listed yet.
  const isBetweenJobs = run.status !== 'completed' && current.every(({ status }) => status === 'completed');
  return isBetweenJobs && count === current.length ? { jobs: { running: [link] } } : {};
}
