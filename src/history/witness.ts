import { memoised } from '../base/collections.js';
import { isSameFailure, leftoverKeyOf } from '../failure/identity.js';
import { hasFailed, isOnSameRunner, type RunJobs, sameLegAmong } from '../gather/actions/run-jobs.js';
import type { Run, RunJob } from '../github/runs.js';
import { type Answer, found, type PastJob, type PastLeg, type Witness } from './answers.js';
import {
  hasPassed,
  type Inquiry,
  type JobInRun,
  MOST_FAILURES_ASKED,
  outline,
  readPast,
  sharesAFailure,
} from './past-job.js';
import { lostAlike, testimonyOf } from './testimony.js';

/** Finds out whether another run really did the work that failed here, and how that went. */

const MOST_OTHER_LEGS_READ = 3;
const NAMES_A_SHARD =
  /\d ?(?:\/|of) ?\d|\b(?:shard|chunk|partition|split|slice|batch|bucket|group|part|index)s?\W{0,3}\d/i;

export interface Looking {
  /**
   * Also read a passing job's log, which alone shows a cache or a tolerated failure. It is needed before any blame.
   * With `strictly`, a pass counts only if the failed leg's own log was read, or has gone for good.
   */
  checksPasses?: boolean | 'strictly';
  /** The run's jobs, where more is known of them than GitHub lists. */
  jobs?: Answer<RunJobs> | undefined;
  /** How a failed leg's log is had, where not by downloading it. */
  read?: ((past: JobInRun) => Promise<Answer<PastJob>>) | undefined;
}

export async function witnessIn(run: Run, inquiry: Inquiry, looking: Looking = {}): Promise<Answer<Witness>> {
  const jobs = looking.jobs ?? (await inquiry.archive.jobs(run));
  if (jobs.state !== 'found') return jobs;
  const { read = (past) => readPast(past, inquiry), checksPasses = false } = looking;
  const of = jobs.value;
  const ours = legsHere(inquiry);
  const family = legsLike(inquiry.job, of.current);
  const own = sameLegAmong(of.current, inquiry.job, ours);
  const legs = family
    .toSorted((a, b) => Number(b === own) - Number(a === own))
    .map((job) => ({
      job,
      leg: {
        job: outline({ of, job }),
        isOwn: job === own,
        work: workOf(job, inquiry),
        replayed: [],
        passesHere: ours.some(
          (each) =>
            each.name === job.name && isOnSameRunner(each, job) && isOnSameRunner(job, inquiry.job) && hasPassed(each),
        ),
      } as PastLeg,
    }));

  let [othersRead, isFound] = [0, false];
  for (const { job, leg } of legs.filter((each) => hasFailed(each.job))) {
    // A leg that failed in another step has a log worth reading only if it is ours.
    const isWorthIt = leg.isOwn || (!isFound && leg.work === 'failed' && othersRead++ < MOST_OTHER_LEGS_READ);
    const past = isWorthIt ? await read({ of, job }) : null;
    if (leg.isOwn && past?.state === 'unread' && !leg.job.lostItsRunner) return past;
    if (past?.state === 'found') leg.job = past.value;
    else if (leg.work === 'failed') leg.work = 'unread';
    isFound ||= sharesAFailure(leg.job, inquiry);
  }

  const passed = legs.filter(({ leg }) => leg.work === 'passed');
  const isStrict = checksPasses === 'strictly';
  const ownPass = isStrict ? passed.find(({ leg }) => leg.isOwn) : undefined;
  // Otherwise one log speaks for all the legs of a matrix, since they run the same steps.
  const sample = ownPass ?? passed.find(({ job }) => job.name === ours.find(hasFailed)?.name) ?? passed[0];
  const shown =
    checksPasses && sample && (ownPass || !isFound)
      ? await workShownBy({ of, job: sample.job }, inquiry, isStrict)
      : null;
  for (const { leg } of passed) Object.assign(leg, shown);
  const isSharded = family.length > 1 && (family.every(namesAShard) || areNumberedFromOne(family));
  return found({ commit: run.head_sha, legs: legs.map(({ leg }) => leg), isSharded });
}

function namesAShard({ name, steps }: RunJob): boolean {
  return NAMES_A_SHARD.test(name) || steps.some((step) => /\bshard/i.test(step.name));
}

/** Versions do not count up from 0 or 1, and shards do. */
function areNumberedFromOne(legs: readonly RunJob[]): boolean {
  const numbers = legs
    .map(({ name }) => Number(/(?<![\w.])(\d{1,2})(?:, \d{1,2})?\)?$/.exec(name)?.[1]))
    .sort((a, b) => a - b);
  return numbers.every((number, at) => number === at + (numbers[0] === 0 ? 0 : 1));
}

/** What it says of the failures in question. This only steers the search: each failure's origin is decided elsewhere. */
export function verdictOf(witness: Witness, { failures }: Inquiry): 'failed' | 'passed' | null {
  const said = failures.slice(0, MOST_FAILURES_ASKED).map((failure) => {
    const failedIn = (job: PastJob): boolean =>
      lostAlike(failure, job) || [...job.failures, ...job.reported].some((other) => isSameFailure(failure, other));
    return testimonyOf(witness, failure, failedIn).says;
  });
  return said.includes('failed') ? 'failed' : said.includes('passed') ? 'passed' : null;
}

/** The legs of this commit's run that belong to the failed job. */
function legsHere({ of, job }: JobInRun): RunJob[] {
  return legsLike(job, [...of.current, ...(of.own ? [of.own] : [])]);
}

/** Each is asked for once for every failed leg of a matrix. */
const stemOf = memoised(({ name }: RunJob) => name.replace(/ *[([].*?(?:[)\]]|$)|\$\{\{.*?\}\}|\d[\d.]*/g, '').trim());
const firstWordOf = memoised(({ name }: RunJob) => /\p{L}+/u.exec(name)?.[0]);

/**
 * GitHub does not say which jobs are legs of one matrix. Their names differ only in brackets or in numbers, or else they
 * start with the same word and have the step that failed.
 */
export function legsLike(job: RunJob, jobs: RunJobs['current']): RunJob[] {
  const [stem, firstWord, step] = [stemOf(job), firstWordOf(job), job.steps.find(hasFailed)?.name];
  return jobs.filter(
    (other) =>
      stemOf(other) === stem || (firstWordOf(other) === firstWord && other.steps.some(({ name }) => name === step)),
  );
}

/** How the steps that failed here went in another job, as far as GitHub's list of its steps shows. */
export function workOf(past: RunJob, { job, change }: Pick<Inquiry, 'job' | 'change'>): PastLeg['work'] {
  const undone =
    hasPassed(past) || past.conclusion === 'skipped' ? 'skipped' : hasFailed(past) ? 'stopped' : 'cancelled';
  if (!hasPassed(past) && !hasFailed(past)) return undone;
  // A step that waits for background steps fails after any one of them, and does no work of its own.
  const working = job.steps
    .filter(hasFailed)
    .filter(({ name }, at) => at === 0 || !/^(?:Parallel group$|wait\b)/i.test(name));
  // A step's name can hold a matrix value or a seed.
  const ends = working.map(({ name }) => {
    const named = past.steps.filter((step) => leftoverKeyOf(step.name) === leftoverKeyOf(name));
    return named.find(hasFailed) ?? named.find(({ conclusion }) => conclusion === 'success') ?? named[0];
  });
  if (ends.some((step) => step && hasFailed(step))) return 'failed';
  if (ends.some((step) => step && step.conclusion !== 'success')) return undone;
  if (ends.length > 0 && ends.every(Boolean)) return 'passed';

  // With no step of that name, the job did the same work only if it ran all its steps, from a workflow that is unchanged.
  if (hasFailed(past)) return 'failed';
  if (ends.length === 0) return 'passed';
  const mayBeNew = change?.files.some(({ path }) => path.startsWith('.github/')) ?? false;
  // What ran after the failure here, such as an upload of its logs, is meant to be skipped after a pass.
  const afterFailure = job.steps
    .slice(job.steps.findIndex(hasFailed) + 1)
    .filter(({ conclusion }) => conclusion === 'success');
  const skipsWork = past.steps.some(
    ({ name, conclusion }) => conclusion === 'skipped' && !afterFailure.some((step) => step.name === name),
  );
  return mayBeNew ? 'absent' : skipsWork ? 'skipped' : 'passed';
}

/** GitHub lists a step as passed when its failure was tolerated, and when a cache spared it the work. */
async function workShownBy(
  { of, job }: JobInRun,
  { archive, failures }: Inquiry,
  isLogNeeded: boolean,
): Promise<Partial<PastLeg> | null> {
  const log = await archive.log(of, job);
  if (log.state !== 'found') return isLogNeeded && log.state === 'unread' && !log.isGone ? { work: 'unread' } : null;
  const scripts = new Set(failures.map(({ clues }) => leftoverKeyOf(clues?.step ?? '')));
  const steps = log.value.reading.steps.filter(({ script }) => scripts.has(leftoverKeyOf(script)));
  const isHidden = log.value.reading.failures.some((other) =>
    failures.slice(0, MOST_FAILURES_ASKED).some((failure) => isSameFailure(failure, other)),
  );
  if (isHidden || steps.some(({ failed }) => failed)) return { work: 'tolerated' };
  if (steps.length > 0 && steps.every(({ didNothing }) => didNothing)) return { work: 'cached' };
  return { replayed: steps.flatMap(({ replayed }) => replayed) };
}
