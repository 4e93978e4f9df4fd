import { type Cause, isAmong, type Result, type UnpassedRun } from '../result/result.js';

/** With one of these, there may be failed jobs that were never seen. */
const MAY_HIDE_A_FAILURE = ['runs_unread', 'jobs_unread'];

/** Whether the same commit may well pass if it is simply run again. */
export function isTransient({ origin, kind, facts }: Cause): boolean {
  // While other pull requests fail the same way, the outage is not over.
  const isFlaky =
    origin === 'flaky' ||
    (origin === 'pre-existing' && kind === 'test' && facts.proofs.some((proof) => proof.origin === 'flaky'));
  const mayPass = isFlaky || (kind === 'infrastructure' && origin !== 'elsewhere' && origin !== 'this-change');
  return mayPass && !facts.overlapsDiff && !facts.failedTwice && !facts.failsEverywhere && !facts.cannotBeRerun;
}

export function hasFailuresIn(run: UnpassedRun, { jobs }: Cause): boolean {
  return jobs.some((job) => isAmong(run.jobs, job));
}

/** For the whole commit, and for each of its runs. Every failure must have been read, and be likely to pass. */
export function rerunAdvice(result: Result): Pick<Result, 'rerunAdvised' | 'runs'> {
  const { causes, jobs } = result;
  const sawAll = result.unlistedCauses === 0 && !result.notices.some(({ code }) => MAY_HIDE_A_FAILURE.includes(code));
  const isAdvisedFor = (run: UnpassedRun): boolean => {
    // A report that names no job may be any run's.
    const inRun = causes.filter((cause) => cause.jobs.length === 0 || hasFailuresIn(run, cause));
    const failed = run.jobs.filter((job) => isAmong(jobs.failed, job));
    return (
      sawAll &&
      failed.length > 0 &&
      failed.every((job) => !isAmong(jobs.unread, job) && inRun.some((cause) => isAmong(cause.jobs, job))) &&
      inRun.every(isTransient)
    );
  };
  return {
    rerunAdvised: sawAll && jobs.unread.length === 0 && causes.length > 0 && causes.every(isTransient),
    runs: result.runs.map((run) => ({ ...run, rerunAdvised: isAdvisedFor(run) })),
  };
}
