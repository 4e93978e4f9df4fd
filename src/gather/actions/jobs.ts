import { groupBy } from '../../base/collections.js';
import type { CheckRun } from '../../github/checks.js';
import type { GitHub } from '../../github/client.js';
import type { RunJob } from '../../github/runs.js';
import { gap } from '../../result/notice.js';
import type { Link } from '../../result/result.js';
import { safeLine } from '../../text/safe-line.js';
import { listed, quoted } from '../../text/words.js';
import { combined, type Part } from '../gathered.js';
import { summaryOf } from '../other-checks.js';
import { type Examined, examineCancelled, examineFailed, type Stopper } from './examine.js';
import { isGate } from './gates.js';
import { durationOf, hasFailed, jobOf, linkTo, type RunJobs } from './run-jobs.js';

const MOST_LOGS = 256;
/** A real timeout is among the longest of the cancelled jobs. */
const MOST_CANCELLED_EXAMINED = 8;

const CANCELLED: Record<Stopper, string> = {
  concurrency: 'by a newer run in the same concurrency group',
  request: "at someone's request",
  'fail-fast': 'by fail-fast, when another job of the matrix failed',
};

interface Troubled {
  of: RunJobs;
  job: RunJob;
}

export interface JobOptions {
  /** False when the user has named the logs to read. */
  readLogs: boolean;
  ruleMatches: readonly string[];
  /** They hold the summaries of the checks that are listed as jobs. */
  checkRuns: readonly CheckRun[];
  onProgress?: ((done: number, total: number) => void) | undefined;
}

/** Sorts every job into passed, running, cancelled, gate or failed, and reads what the failed ones say. */
export async function gatherJobs(github: GitHub, runs: readonly RunJobs[], options: JobOptions): Promise<Part> {
  const all = runs.flatMap((of) => of.current.map((job) => ({ of, job })));
  const failed = all.filter(({ job }) => hasFailed(job));
  const cancelled = all
    .filter(({ job }) => job.conclusion === 'cancelled')
    .sort((a, b) => durationOf(b.job) - durationOf(a.job));
  const waiting = all.filter(({ job }) => job.status !== 'completed' || job.conclusion === 'action_required');

  let done = 0;
  const examine = async ({ of, job }: Troubled, position: number): Promise<Examined> => {
    if (!options.readLogs) return { log: null };
    if (!hasFailed(job)) {
      return position - failed.length < MOST_CANCELLED_EXAMINED
        ? examineCancelled(github, job, jobOf(of, job), of.current.some(hasFailed))
        : { log: null };
    }
    if (position >= MOST_LOGS) return { log: null, unread: `at most ${MOST_LOGS} logs are read` };
    const examined = await examineFailed(github, job, jobOf(of, job), options.ruleMatches);
    options.onProgress?.(++done, Math.min(failed.length, MOST_LOGS));
    return examined;
  };
  const troubled = await Promise.all(
    [...failed, ...cancelled].map(async (each, position) => ({ ...each, ...(await examine(each, position)) })),
  );
  const stale = all.filter(({ job }) => job.conclusion === 'stale');
  return combined([
    { sawPass: all.some(({ job }) => job.conclusion === 'success'), jobs: { running: linksTo(waiting) } },
    {
      notices: stale.length > 0 ? [gap('run_stale', `GitHub marked ${namesOf(stale)} as stale, with no result.`)] : [],
    },
    ...troubled.filter(({ isCheck }) => isCheck).map(({ job }) => asCheck(job, options.checkRuns)),
    sortedByOutcome(troubled.filter(({ isCheck }) => !isCheck)),
  ]);
}

function asCheck(job: RunJob, checkRuns: readonly CheckRun[]): Part {
  const check = checkRuns.find(({ id }) => id === job.id);
  const summary = check && summaryOf(check);
  return { checks: { failed: [{ ...linkTo(job), summary: summary ? safeLine(summary, 200) : null }] } };
}

export function sortedByOutcome(examined: ReadonlyArray<Troubled & Examined>): Part {
  // A gate that runs only after a failure is skipped once that is mended, so it goes when the failure does.
  const troubled = examined.filter(({ of, job, log }) =>
    hasFailed(job) ? !(of.isOlder && isGate(job, log, of.replaced ?? [])) : log || !of.passedBefore?.includes(job),
  );
  const everyJob = troubled.map(({ job }) => job);
  const looksLikeGate = troubled.filter(({ job, log }) => hasFailed(job) && isGate(job, log, everyJob));
  // Gates need something to relay. If nothing else went wrong, they are the failures.
  const gates = looksLikeGate.length < troubled.length ? looksLikeGate : [];
  const failures = troubled.filter((each) => !gates.includes(each) && (hasFailed(each.job) || each.log));
  const unread = failures.filter((each) => each.unread);
  const stopped = troubled.filter(({ job, log }) => !hasFailed(job) && !log);
  const unexplained = stopped.filter(
    ({ of, stoppedBy = 'fail-fast' }) =>
      stoppedBy !== 'fail-fast' || (!failures.some((failure) => failure.of === of) && !of.own?.steps.some(hasFailed)),
  );

  const notices = [...groupBy(unread, (each) => each.unread)].map(([why, some]) => {
    const logs = some.length > 1 ? `The logs of ${namesOf(some)} were` : `The log of ${namesOf(some)} was`;
    return gap('log_unread', `${logs} not read, because ${why}.`);
  });
  for (const [by, some] of groupBy(unexplained, ({ stoppedBy }) => stoppedBy)) {
    const were = some.length > 1 ? 'were' : 'was';
    notices.push(gap('jobs_cancelled', `${namesOf(some)} ${were} cancelled ${by ? CANCELLED[by] : 'before the end'}.`));
  }
  return {
    jobs: { gates: linksTo(gates), failed: linksTo(failures), unread: linksTo(unread), cancelled: linksTo(stopped) },
    logs: failures.flatMap(({ log }) => log ?? []),
    notices,
  };
}

function linksTo(some: readonly Troubled[]): Link[] {
  return some.map(({ job }) => linkTo(job));
}

function namesOf(some: readonly Troubled[]): string {
  return listed(
    linksTo(some).map(({ name }) => quoted(name)),
    5,
  );
}
