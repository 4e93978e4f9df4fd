import { type Run, type RunJob, timeOf } from '../../github/runs.js';
import { hasFailed, type RunJobs, sortJobs } from './run-jobs.js';

/** Until its jobs are listed, a fork's second attempt may be its first try. */
export function mayBeApproval({ run_attempt: attempt, head_repository: head, repository }: Run): boolean {
  return attempt === 2 && head?.id !== repository?.id;
}

/** A run as it stood when one of its attempts had ended. */
export function attemptOf({ run, current, earlier }: RunJobs, attempt: number): RunJobs {
  const jobs = [...earlier, ...current].filter((job) => job.run_attempt <= attempt);
  const listed = sortJobs(run, jobs, null);
  const sorted = { ...listed, asOf: endOf(listed) };
  if (attempt === run.run_attempt) return sorted;
  const started = jobs
    .filter((job) => job.run_attempt === attempt)
    .map((job) => job.started_at ?? '')
    .sort()
    .at(jobs.some((job) => job.run_attempt < attempt) ? -1 : 0);
  const then = {
    ...run,
    run_attempt: attempt,
    status: 'completed',
    conclusion: conclusionOf(sorted.current),
    run_started_at: started || run.created_at,
    updated_at: new Date(endOf(sorted) || 0).toISOString(),
  };
  return { ...sorted, run: then };
}

function conclusionOf(jobs: readonly RunJob[]): string {
  if (jobs.some(hasFailed)) return 'failure';
  return jobs.some(({ conclusion }) => conclusion === 'cancelled') ? 'cancelled' : 'success';
}

/** When its last job ended, in milliseconds. */
export function endOf({ current }: RunJobs): number {
  return Math.max(0, ...current.map(({ completed_at: ended }) => timeOf(ended) || 0));
}
