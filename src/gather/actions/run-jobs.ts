import { groupBy } from '../../base/collections.js';
import { type Run, type RunJob, timeOf } from '../../github/runs.js';
import { safeLine } from '../../text/safe-line.js';
import type { Job, Leg } from '../gathered.js';
import type { Self } from '../target.js';

/** A run, with its jobs sorted out by attempt. */
export interface RunJobs {
  run: Run;
  /** Each job's latest attempt, without this Action's own. */
  current: RunJob[];
  earlier: RunJob[];
  /** The job that this step is running in. */
  own: RunJob | null;
  /** The same workflow has a newer run on the commit. */
  isOlder?: boolean;
  /** Its jobs that failed or were cancelled, and for which another run now speaks. */
  replaced?: RunJob[];
  /** Cancelled jobs whose last real result is a pass. */
  passedBefore?: RunJob[];
  /** Set where it is the run as it stood at an earlier time, in milliseconds. */
  asOf?: number;
}

/** GitHub's limits on re-running. */
const RERUNS = { withinMs: 30 * 86_400_000, most: 50 };
const FAILED = ['failure', 'timed_out', 'startup_failure'];
const HOUSEKEEPING =
  /^(?:Set up (?:job|runner)|Complete (?:job|runner)|Initialize containers|Stop containers|Post |Pre |Run actions\/|Checkout)/i;

export function hasFailed({ conclusion }: { conclusion?: string | null | undefined }): boolean {
  return FAILED.includes(conclusion ?? '');
}

export function sortJobs(run: Run, jobs: readonly RunJob[], self: Self | null): RunJobs {
  const current = [...groupBy(jobs, ({ name }) => name).values()].flatMap((attempts) => {
    const latest = Math.max(...attempts.map((job) => job.run_attempt));
    return attempts.filter((job) => job.run_attempt === latest);
  });
  const own = self?.runId === run.id ? findOwn(current, self) : null;
  const others = current.filter((job) => job !== own && !onlyTriages(job));
  return { run, own, current: others, earlier: jobs.filter((job) => !current.includes(job)) };
}

/** The attempts that were real tries, the first first. A run that waited for approval has an attempt before them, with no jobs. */
export function triesOf({ run, current, earlier }: RunJobs): number[] {
  return [...new Set([...earlier, ...current, run].map(({ run_attempt: attempt }) => attempt))].sort((a, b) => a - b);
}

function findOwn(jobs: readonly RunJob[], { runnerName, jobKey }: Self): RunJob | null {
  const running = jobs.filter(({ status }) => status === 'in_progress');
  return (
    running.find((job) => runnerName && job.runner_name === runnerName) ??
    running.find(({ name }) => name === jobKey) ??
    (running.length === 1 ? running[0] : running.find(({ name }) => name.startsWith(`${jobKey} (`))) ??
    null
  );
}

export function onlyTriages({ steps }: RunJob): boolean {
  const work = steps.filter(({ name }) => !HOUSEKEEPING.test(name));
  return work.length > 0 && work.every(usesThisAction);
}

export function usesThisAction({ name }: { name: string }): boolean {
  return name.includes('system1-triage') && name.includes('@');
}

/** The steps that passed, and that did more than set the job up or tear it down. */
export function passedSteps({ steps }: RunJob): RunJob['steps'] {
  return steps.filter(({ name, conclusion }) => conclusion === 'success' && !HOUSEKEEPING.test(name));
}

/** A check that a reporting action posted is listed as a job, but never asked for a runner. */
export function isReportedCheck({ steps, labels, runner_name: runner }: RunJob): boolean {
  return steps.length === 0 && labels.length === 0 && !runner;
}

/** Earlier attempts of the same leg, newest first. A partial re-run copies the jobs that it leaves alone, and a copy is no second try. */
export function otherAttempts({ current, earlier }: RunJobs, job: RunJob): RunJob[] {
  const namesakes = earlier.filter(({ name }) => name === job.name);
  const attempts = [...groupBy(namesakes, ({ run_attempt: attempt }) => attempt)].sort(([a], [b]) => b - a);
  const found: RunJob[] = [];
  let [leg, siblings] = [job, current.filter(({ name }) => name === job.name)];
  for (const [, before] of attempts) {
    const original = before.find((other) => isCopy(leg, other));
    const runAgain = siblings.filter((sibling) => !before.some((other) => isCopy(sibling, other)));
    const replaced = before.filter((other) => !siblings.some((sibling) => isCopy(sibling, other)));
    const previous = original ?? sameLegAmong(replaced, leg, runAgain);
    if (!previous) break;
    if (!original) found.push(previous);
    [leg, siblings] = [previous, before];
  }
  return found;
}

function isCopy(a: RunJob, b: RunJob): boolean {
  return (
    Boolean(a.started_at) &&
    a.started_at === b.started_at &&
    a.completed_at === b.completed_at &&
    a.conclusion === b.conclusion
  );
}

/**
 * The one of `candidates`, from another run or attempt, that is the same leg as `job`, which is one of `siblings`.
 * Legs of a matrix can share a name. Where their runners do not tell them apart either, one is given only if it makes
 * no difference which.
 */
export function sameLegAmong(
  candidates: readonly RunJob[],
  job: RunJob,
  siblings: readonly RunJob[],
): RunJob | undefined {
  const [named = [], ours = []] = [candidates, siblings].map((jobs) => jobs.filter(({ name }) => name === job.name));
  if (named.length <= 1 && ours.length <= 1) return named[0];
  const [alike = [], oursAlike = []] = [named, ours].map((jobs) => jobs.filter((other) => isOnSameRunner(other, job)));
  if (alike.every(({ conclusion }) => conclusion === alike[0]?.conclusion)) return alike[oursAlike.indexOf(job)];
  const [failed = [], oursFailed = []] = [alike, oursAlike].map((jobs) => jobs.filter(hasFailed));
  return failed.length === oursFailed.length ? failed[oursFailed.indexOf(job)] : undefined;
}

export function isOnSameRunner(a: RunJob, b: RunJob): boolean {
  return `${a.labels}` === `${b.labels}`;
}

export function jobOf({ run, current, asOf = Date.now() }: RunJobs, job: RunJob): Job {
  const legOf = ({ id, name, labels, conclusion }: RunJob): Leg => ({
    id,
    name: safeLine(name, 200),
    labels,
    conclusion: conclusion ?? null,
  });
  const steps = job.steps.flatMap(({ number, name, conclusion, started_at: start, completed_at: end }) =>
    number === undefined || conclusion === 'skipped'
      ? []
      : [
          {
            number,
            name: safeLine(name, 200),
            startedAt: timeOf(start),
            endedAt: timeOf(end),
            failed: conclusion !== 'success',
            wasStopped: conclusion !== 'success' && !hasFailed({ conclusion }),
          },
        ],
  );
  let legs: Leg[] | undefined;
  return {
    ...linkTo(job),
    id: job.id,
    runId: run.id,
    steps,
    cannotBeRerun:
      run.event === 'dynamic' || asOf - timeOf(run.created_at) > RERUNS.withinMs || run.run_attempt > RERUNS.most,
    legs: () => (legs ??= current.map(legOf)),
  };
}

export function linkTo({ name, html_url: url }: Pick<Run, 'name' | 'html_url'>): { name: string; url: string | null } {
  return { name: safeLine(name ?? 'workflow', 200), url: url ?? null };
}

/** In milliseconds. */
export function durationOf({ started_at: start, completed_at: end }: RunJob): number {
  return timeOf(end) - timeOf(start) || 0;
}
