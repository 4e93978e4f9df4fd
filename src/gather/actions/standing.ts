import { groupBy } from '../../base/collections.js';
import { type RunJob, timeOf } from '../../github/runs.js';
import { hasFailed, type RunJobs } from './run-jobs.js';

/** A job's last real result stands until that job runs again, however many runs or attempts skip or cancel it. */

export interface ListedRun extends RunJobs {
  /** How many jobs GitHub listed. Null when they were not asked for. */
  count: number | null;
  /** Why the list is not whole. */
  unread: string | null;
}

export interface Standing {
  /** Each holds only the jobs that it still speaks for. The newest run is last. */
  runs: ListedRun[];
  /** The runs whose own state still matters, such as that they never started, with all their jobs. */
  states: ListedRun[];
}

/** One attempt of one job. */
interface Try {
  of: ListedRun;
  job: RunJob;
}

/** It has a real result, or is on its way to one. */
export function hasRun({ conclusion }: { conclusion?: string | null | undefined }): boolean {
  return conclusion !== 'skipped' && conclusion !== 'cancelled';
}

/** What stands of one workflow's runs on a commit, which are given newest first. */
export function standingOf(runs: readonly ListedRun[]): Standing {
  const tries = newestTriesFirst(runs);
  const verdicts = [...groupBy(tries, ({ job }) => job.name).values()].map((namesakes) => verdictOf(namesakes, tries));
  const speaking = new Set(verdicts.flatMap(({ speak }) => speak.map(({ job }) => job)));
  const passedBefore = verdicts.flatMap((verdict) => verdict.passedBefore ?? []);
  const narrowed = runs.map((of): ListedRun => {
    const all = [...of.current, ...of.earlier];
    const current = all.filter((job) => speaking.has(job) && job !== of.own);
    const precedes = (job: RunJob): boolean =>
      !current.some(({ name, run_attempt: attempt }) => name === job.name && attempt <= job.run_attempt);
    const replaced = of.current.filter((job) => !speaking.has(job) && (hasFailed(job) || isCancelled(job)));
    return { ...of, current, earlier: of.earlier.filter(precedes), replaced, passedBefore };
  });

  const stateMatters = (of: ListedRun, at: number): boolean => {
    const later = runs.slice(0, at);
    if (at === 0 || of.own) return true;
    if (of.unread) {
      const mayHaveMended = narrowed.slice(at + 1).some(({ current }) => current.some(hasFailed));
      return leavesAJobOpen(later) && (of.run.conclusion !== 'success' || mayHaveMended);
    }
    if (of.run.status !== 'completed') return leavesAJobOpen(later);
    if (of.count !== 0 || of.run.conclusion === 'success') return false;
    return hasFailed(of.run) ? later.every(({ count }) => count === 0) : leavesAJobOpen(runs);
  };
  const matter = runs.map(stateMatters);
  return {
    runs: narrowed.filter(({ current }, at) => current.length > 0 || matter[at]).reverse(),
    states: runs.filter((_, at) => matter[at]).reverse(),
  };
}

/** Whether some job has a real result in none of these runs, so that another run may hold its last one. */
export function leavesAJobOpen(runs: readonly ListedRun[]): boolean {
  const jobs = runs.flatMap(({ current, own }) => (own ? [...current, own] : current));
  const ran = jobs.filter(hasRun);
  return ran.length === 0 || jobs.some((job) => !hasRun(job) && !ran.some((other) => standsFor(job, other)));
}

/** Runs are in the order of their ids, but an old run can be run again after a newer one. */
function newestTriesFirst(runs: readonly ListedRun[]): Try[] {
  const placed = runs.flatMap((of) => {
    const current = of.own ? [...of.current, of.own] : of.current;
    const names = new Set(current.map(({ name }) => name));
    return [...current, ...of.earlier.filter(({ name }) => names.has(name))].map((job) => {
      const rerunAt = job.run_attempt > 1 ? timeOf(job.started_at) || Date.now() : 0;
      const overtaken = runs.find(({ run }) => timeOf(run.created_at) < rerunAt)?.run.id ?? 0;
      return { of, job, rerunAt, follows: Math.max(of.run.id, overtaken) };
    });
  });
  return placed.sort(
    (a, b) =>
      b.follows - a.follows ||
      (a.of === b.of ? b.job.run_attempt - a.job.run_attempt : b.rerunAt - a.rerunAt || b.of.run.id - a.of.run.id),
  );
}

/** Which tries of one job speak for it. Legs of a matrix can share a name, so a whole attempt's namesakes do. */
function verdictOf(namesakes: readonly Try[], tries: readonly Try[]): { speak: Try[]; passedBefore?: RunJob[] } {
  const attemptOf = (one: Try | undefined): Try[] => namesakes.filter((other) => one && isSameAttempt(one, other));
  const ran = namesakes.find(({ job }) => hasRun(job));
  const since = namesakes.slice(0, ran && namesakes.indexOf(ran)).filter((one) => !ran || !isSameAttempt(one, ran));
  const cancelled = since.find(({ job }) => isCancelled(job));
  const result = ran && !isAwaitedAnew(ran, tries) ? attemptOf(ran) : [];
  if (!cancelled || result.some(({ job }) => hasFailed(job)))
    return { speak: ran ? result : attemptOf(namesakes[0]).filter(({ of }) => !of.isOlder) };

  // A job that ran out of time is listed as cancelled too, so a cancelled one is examined even after a pass.
  const stopped = isAwaitedAnew(cancelled, tries) || wasExpandedSince(cancelled, tries) ? [] : attemptOf(cancelled);
  const isMoot = ran?.job.conclusion === 'success' && cancelled !== namesakes[0];
  return { speak: [...stopped, ...result], passedBefore: isMoot ? stopped.map(({ job }) => job) : [] };
}

/** A run that a newer one cancelled leaves stopped jobs and often a failed gate, which the newer one has yet to list. */
function isAwaitedAnew(one: Try, tries: readonly Try[]): boolean {
  if (one.of.run.conclusion !== 'cancelled' && !isCancelled(one.job)) return false;
  return attemptsAfter(one, tries).some((later) =>
    later.every(
      ({ of: { run }, job }) =>
        run.status !== 'completed' && job.run_attempt === run.run_attempt && !standsFor(job, one.job),
    ),
  );
}

/** A matrix or a called workflow that is cancelled before it starts is listed once, under a name that never runs. */
function wasExpandedSince(one: Try, tries: readonly Try[]): boolean {
  return attemptsAfter(one, tries).some((later) => {
    const related = later.map(({ job }) => job).filter((job) => standsFor(one.job, job) || standsFor(job, one.job));
    return related.every(hasRun) && (related.length > 0 || !one.job.runner_name);
  });
}

function attemptsAfter(one: Try, tries: readonly Try[]): Try[][] {
  const later = tries.slice(0, tries.indexOf(one)).filter((other) => !isSameAttempt(one, other));
  return [...groupBy(later, ({ of, job }) => `${of.run.id} ${job.run_attempt}`).values()];
}

/** A job that never started is listed unexpanded: `test` for `test (20)`, and `ci` for `ci / lint`. */
function standsFor({ name: unexpanded }: RunJob, { name }: RunJob): boolean {
  const expression = unexpanded.search(/\$\{\{|\bmatrix\./);
  const starts = expression < 0 ? [`${unexpanded} (`, `${unexpanded} / `] : [unexpanded.slice(0, expression)];
  return name === unexpanded || starts.some((start) => name.startsWith(start));
}

function isSameAttempt(a: Try, b: Try): boolean {
  return a.of === b.of && a.job.run_attempt === b.job.run_attempt;
}

function isCancelled({ conclusion }: RunJob): boolean {
  return conclusion === 'cancelled';
}
