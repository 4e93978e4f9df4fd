import type { Failure } from '../../failure/failure.js';
import { signatureOf } from '../../failure/identity.js';
import { symptomsIn } from '../../failure/symptoms/index.js';
import type { GitHub } from '../../github/client.js';
import { explain } from '../../github/failure.js';
import { failureNotes, type RunJob } from '../../github/runs.js';
import type { LogReading } from '../../logs/read-log.js';
import type { GatheredLog, Job } from '../gathered.js';
import { fetchLog } from './job-log.js';
import { hasFailed, isReportedCheck } from './run-jobs.js';
import { statedFailure } from './stated-failure.js';

/** What could be learned about one job that did not pass. */
export interface Examined {
  /** Null for a cancelled job that was only stopped, and for a job of which nothing could be read. */
  log: GatheredLog | null;
  /** Completes "…, because". */
  unread?: string;
  /** It is a check that a reporting action posted, and no job at all. */
  isCheck?: boolean;
  /** What cancelled it, where GitHub's notes say. */
  stoppedBy?: Stopper;
}

const NO_RUNNER = /not acquired by runner|job was not started|no runner|waiting for a runner/i;
/** A run that is cancelled as a whole may have the note of fail-fast too, so the order matters. */
const STOPPERS = [
  ['concurrency', /higher priority waiting request/i],
  ['request', /was cancell?ed by @/i],
  ['fail-fast', /cancell?ed because .{1,300} failed/i],
] as const;
export type Stopper = (typeof STOPPERS)[number][0];

const isTimeout = (message: string): boolean =>
  symptomsIn(message).some(({ kind, weak }) => kind === 'timeout' && !weak);

export async function examineFailed(
  github: GitHub,
  runJob: RunJob,
  job: Job,
  ruleMatches: readonly string[],
): Promise<Examined> {
  const fetched = await fetchLog(github, runJob, job, ruleMatches);
  const log = fetched.ok && fetched.value.reading.outcome !== 'empty' ? fetched.value : undefined;
  if (runJob.conclusion === 'timed_out' && !log?.reading.failures.some(({ message }) => isTimeout(message))) {
    return { log: statedFailure(job, { message: 'The job ran past its time limit.', signal: 'hung' }, log) };
  }
  if (lostItsRunner(runJob, log)) return { log: await lostRunnerLog(github, runJob, job, log) };
  if (log?.problem) {
    const unread = github.expiry.aborted ? explain({ code: 'deadline' }, '') : `it ${log.problem.detail}`;
    return { log: { ...log, reading: onlyCertainFailures(log.reading) }, unread };
  }
  if (log) return { log };

  const unread = fetched.ok
    ? 'it is empty'
    : fetched.reason.code === 'not_found'
      ? 'GitHub has none'
      : explain(fetched.reason, 'actions: read');
  if (!fetched.ok && fetched.reason.code !== 'not_found') return { log: null, unread };
  const notes = await failureNotes(github, runJob);
  const noRunner = notes.find((note) => NO_RUNNER.test(note));
  if (noRunner) return { log: statedFailure(job, { message: noRunner, signal: 'no-runner' }) };
  if (isReportedCheck(runJob)) return { log: null, isCheck: true };
  const note = notes.find((message) => signatureOf(message));
  if (note) return { log: statedFailure(job, { message: note, signal: 'error' }) };
  if (runJob.steps.length > 0 || runJob.runner_name) return { log: null, unread };
  return { log: statedFailure(job, { message: 'The job never got a runner.', signal: 'no-runner' }) };
}

/** The part of a log that arrived may end long before the failure, and its loudest lines are then no cause. */
function onlyCertainFailures(reading: LogReading): LogReading {
  const isCertain = ({ test, clues }: Failure): boolean => test !== null || typeof clues?.exitCode === 'number';
  const overflow = reading.overflow.filter(isCertain);
  // What was only counted came after the overflow, and is taken to be like it.
  const dropped = overflow.length > 0 ? reading.dropped : 0;
  return { ...reading, failures: reading.failures.filter(isCertain), overflow, dropped };
}

/** The sign is a finished job with a step that never finished, and no exit code in what there is of its log. */
function lostItsRunner({ steps }: RunJob, log: GatheredLog | undefined): boolean {
  const hasExitCode = log?.reading.failures.some(({ clues }) => typeof clues?.exitCode === 'number');
  return steps.some(({ status }) => status === 'in_progress') && !steps.some(hasFailed) && !hasExitCode;
}

/** The log's loudest line is no cause, since the step might yet have passed. A test that had already failed still is. */
async function lostRunnerLog(
  github: GitHub,
  runJob: RunJob,
  job: Job,
  log: GatheredLog | undefined,
): Promise<GatheredLog> {
  const note = (await failureNotes(github, runJob)).find((message) => signatureOf(message));
  const message = note ?? 'The runner was lost in the middle of a step.';
  const stated = statedFailure(job, { message, signal: isTimeout(message) ? 'hung' : 'lost-runner' }, log);
  const failedTests = log?.reading.failures.filter(({ test }) => test) ?? [];
  return { ...stated, reading: { ...stated.reading, failures: [...failedTests, ...stated.reading.failures] } };
}

/** GitHub calls a job that ran out of time cancelled, like one that fail-fast stopped. Only its notes or log tell which. */
export async function examineCancelled(
  github: GitHub,
  runJob: RunJob,
  job: Job,
  othersFailed: boolean,
): Promise<Examined> {
  const notes = await failureNotes(github, runJob);
  const noRunner = notes.find((note) => NO_RUNNER.test(note));
  if (noRunner) return { log: statedFailure(job, { message: noRunner, signal: 'no-runner' }) };
  const timeout = notes.find(isTimeout);
  const [stoppedBy] = STOPPERS.find(([, words]) => notes.some((note) => words.test(note))) ?? [];
  if (!timeout && stoppedBy) return { log: null, stoppedBy };

  const fetched = await fetchLog(github, runJob, job, []);
  const log = fetched.ok ? fetched.value : undefined;
  if (timeout) return { log: statedFailure(job, { message: timeout, signal: 'hung' }, log) };
  const [last] = log?.reading.failures ?? [];
  return {
    log: log && last && (isTimeout(last.message) || (last.clues?.signal === 'hung' && !othersFailed)) ? log : null,
  };
}
