import type { Change } from '../diff/change.js';
import { isSameFailure } from '../failure/identity.js';
import { hasFailed, type RunJobs } from '../gather/actions/run-jobs.js';
import type { Target } from '../gather/target.js';
import { type Run, type RunJob, timeOf } from '../github/runs.js';
import type { LogReading } from '../logs/read-log.js';
import { type Answer, found, type OpenJob, type PastJob } from './answers.js';
import type { Archive } from './archive.js';

/** A job within its run. */
export interface JobInRun {
  of: RunJobs;
  job: RunJob;
}

/** One failed job of this commit, and all that is needed to look it up in other runs. */
export interface Inquiry extends JobInRun, Omit<OpenJob, 'job'> {
  archive: Archive;
  target: Target;
  /** How many of the base branch's runs to consult. */
  depth: number;
  /** This commit's diff. */
  change: Change | null;
  /** The base commit that this run's checkout merged with, where a log says. */
  mergedWith: string | null;
}

export const HOUR_MS = 3_600_000;
export const MOST_FAILURES_ASKED = 50;

export function hasPassed({ conclusion }: RunJob): boolean {
  return conclusion === 'success';
}

export function startOf({ run_started_at: started, created_at: created }: Run): number {
  return timeOf(started ?? created);
}

/** A run that was cancelled or skipped, or has not ended, is seldom worth a request for its jobs. */
export function hasResult(run: Run): boolean {
  return run.conclusion === 'success' || hasFailed(run);
}

/** What is known of a job without its log. */
export function outline({ of, job }: JobInRun): PastJob {
  return {
    passed: hasPassed(job),
    url: job.html_url ?? null,
    commit: of.run.head_sha,
    startedAt: timeOf(job.started_at),
    failures: [],
    reported: [],
    leftovers: [],
    unnamedTests: 0,
    lostItsRunner:
      hasFailed(job) && job.steps.some(({ status }) => status === 'in_progress') && !job.steps.some(hasFailed),
  };
}

/** Reads the log of a job that failed. */
export async function readPast(
  past: JobInRun,
  { archive, needsReports }: Pick<Inquiry, 'archive' | 'needsReports'>,
): Promise<Answer<PastJob>> {
  if (hasPassed(past.job)) return found(outline(past));
  const log = await archive.log(past.of, past.job);
  // Artifacts belong to a run's latest attempt.
  const reported = needsReports && past.of.current.includes(past.job) ? await archive.reportedFailures(past.of) : [];
  if (log.state !== 'found') return reported.length > 0 ? found({ ...outline(past), reported }) : log;
  return found({ ...outline(past), ...failuresOf(log.value.reading), reported });
}

function failuresOf({
  failures,
  overflow,
  leftovers,
  failedTests,
}: LogReading): Pick<PastJob, 'failures' | 'leftovers' | 'unnamedTests'> {
  const all = [...failures, ...overflow];
  return { failures: all, leftovers, unnamedTests: Math.max(0, failedTests - all.filter(({ test }) => test).length) };
}

/** Whether a past job had any of the failures in question. It only steers the search: origin is decided elsewhere. */
export function sharesAFailure(past: PastJob, { failures }: Pick<OpenJob, 'failures'>): boolean {
  const before = [...past.failures, ...past.reported].slice(0, 1_000);
  return failures
    .slice(0, MOST_FAILURES_ASKED)
    .some((failure) => before.some((other) => isSameFailure(failure, other)));
}
