import { groupBy } from '../../base/collections.js';
import type { Run, RunJob } from '../../github/runs.js';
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
}

const FAILED = ['failure', 'timed_out', 'startup_failure'];
const HOUSEKEEPING =
  /^(?:Set up (?:job|runner)|Complete (?:job|runner)|Initialize containers|Stop containers|Post |Pre |Run actions\/|Checkout)/i;
const THIS_ACTION = /system1-triage/;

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

function findOwn(jobs: readonly RunJob[], { runnerName, jobKey }: Self): RunJob | null {
  const running = jobs.filter(({ status }) => status === 'in_progress');
  return (
    running.find((job) => runnerName && job.runner_name === runnerName) ??
    running.find(({ name }) => name === jobKey) ??
    (running.length === 1 ? running[0] : running.find(({ name }) => name.startsWith(`${jobKey} (`))) ??
    null
  );
}

function onlyTriages({ steps }: RunJob): boolean {
  const work = steps.filter(({ name }) => !HOUSEKEEPING.test(name));
  return work.length > 0 && work.every(({ name }) => THIS_ACTION.test(name) && name.includes('@'));
}

/** Whether any step so far has done real work and passed. */
export function hasPassedSteps({ steps }: RunJob): boolean {
  return steps.some(({ name, conclusion }) => conclusion === 'success' && !HOUSEKEEPING.test(name));
}

/** Earlier attempts of a job. A partial re-run copies the jobs that it leaves alone, and a copy is no second try. */
export function otherAttempts({ earlier }: RunJobs, job: RunJob): RunJob[] {
  const isCopy = (other: RunJob): boolean =>
    Boolean(job.started_at) &&
    other.started_at === job.started_at &&
    other.completed_at === job.completed_at &&
    other.conclusion === job.conclusion;
  return earlier
    .filter((other) => other.name === job.name && !isCopy(other))
    .sort((a, b) => b.run_attempt - a.run_attempt);
}

export function jobOf({ run, current }: RunJobs, job: RunJob): Job {
  const legOf = ({ id, name, labels, conclusion }: RunJob): Leg => ({
    id,
    name: safeLine(name, 200),
    labels,
    conclusion: conclusion ?? null,
  });
  let legs: Leg[] | undefined;
  return { ...linkTo(job), id: job.id, runId: run.id, legs: () => (legs ??= current.map(legOf)) };
}

export function linkTo({ name, html_url: url }: Pick<Run, 'name' | 'html_url'>): { name: string; url: string | null } {
  return { name: safeLine(name ?? 'workflow', 200), url: url ?? null };
}
