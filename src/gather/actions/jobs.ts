import { groupBy } from '../../base/collections.js';
import type { GitHub } from '../../github/client.js';
import type { RunJob } from '../../github/runs.js';
import { gap, notice } from '../../result/notice.js';
import { listed, quoted } from '../../text/words.js';
import type { Gathering } from '../gathered.js';
import { type Examined, examineCancelled, examineFailed } from './examine.js';
import { isGate } from './gates.js';
import { hasFailed, hasPassedSteps, jobOf, linkTo, type RunJobs } from './run-jobs.js';
import { statedFailure } from './stated-failure.js';

const MOST_LOGS = 256;
/** A real timeout is among the longest of the cancelled jobs. */
const MOST_CANCELLED_EXAMINED = 8;

interface Troubled {
  of: RunJobs;
  job: RunJob;
}

export interface JobOptions {
  /** False when the user has named the logs to read. */
  readLogs: boolean;
  onProgress?: ((done: number, total: number) => void) | undefined;
}

/** Sorts every job into passed, running, cancelled, gate or failed, and reads what the failed ones say. */
export async function gatherJobs(
  gathered: Gathering,
  github: GitHub,
  runs: readonly RunJobs[],
  options: JobOptions,
): Promise<void> {
  const all = runs.flatMap((of) => of.current.map((job) => ({ of, job })));
  const failed = all.filter(({ job }) => hasFailed(job));
  const cancelled = all
    .filter(({ job }) => job.conclusion === 'cancelled')
    .sort((a, b) => durationOf(b.job) - durationOf(a.job));
  const waiting = all.filter(({ job }) => job.status !== 'completed' || job.conclusion === 'action_required');
  gathered.sawPass ||= all.some(({ job }) => job.conclusion === 'success');
  gathered.jobs.running.push(...waiting.map(({ job }) => linkTo(job)));

  let done = 0;
  const examine = async ({ of, job }: Troubled, position: number): Promise<Examined> => {
    if (!options.readLogs) return { log: null };
    if (!hasFailed(job)) {
      return position - failed.length < MOST_CANCELLED_EXAMINED
        ? examineCancelled(github, job, jobOf(of, job), of.current.some(hasFailed))
        : { log: null };
    }
    if (position >= MOST_LOGS) return { log: null, unread: `at most ${MOST_LOGS} logs are read` };
    const examined = await examineFailed(github, job, jobOf(of, job), gathered.ruleMatches);
    options.onProgress?.(++done, Math.min(failed.length, MOST_LOGS));
    return examined;
  };
  const troubled = await Promise.all(
    [...failed, ...cancelled].map(async (each, position) => ({ ...each, ...(await examine(each, position)) })),
  );
  record(gathered, troubled);
  for (const of of runs) recordOwnJob(gathered, of);
}

function record(gathered: Gathering, troubled: ReadonlyArray<Troubled & Examined>): void {
  const { jobs, notices } = gathered;
  const everyJob = troubled.map(({ job }) => job);
  const looksLikeGate = troubled.filter(({ job, log }) => hasFailed(job) && isGate(job, log, everyJob));
  // Gates need something to relay. If nothing else went wrong, they are the failures.
  const gates = looksLikeGate.length < troubled.length ? looksLikeGate : [];
  const failures = troubled.filter((each) => !gates.includes(each) && (hasFailed(each.job) || each.log));
  const links = (some: readonly Troubled[]) => some.map(({ job }) => linkTo(job));
  const names = (some: readonly Troubled[]): string =>
    listed(
      links(some).map(({ name }) => quoted(name)),
      5,
    );

  jobs.gates.push(...links(gates));
  jobs.failed.push(...links(failures));
  gathered.logs.push(...failures.flatMap(({ log }) => log ?? []));
  for (const [why, unread] of groupBy(failures, (each) => each.unread)) {
    if (!why) continue;
    jobs.unread.push(...links(unread));
    const logs = unread.length > 1 ? `The logs of ${names(unread)} were` : `The log of ${names(unread)} was`;
    notices.push(gap('log_unread', `${logs} not read, because ${why}.`));
  }

  const stopped = troubled.filter(({ job, log }) => !hasFailed(job) && !log);
  jobs.cancelled.push(...links(stopped));
  const unexplained = stopped.filter(
    ({ of }) => !failures.some((failure) => failure.of === of) && !of.own?.steps.some(hasFailed),
  );
  if (unexplained.length > 0)
    notices.push(
      gap(
        'jobs_cancelled',
        `${names(unexplained)} ${unexplained.length > 1 ? 'were' : 'was'} cancelled before the end.`,
      ),
    );
}

/** A running job has no log yet, so ours counts through its finished steps and the files that it has left. */
function recordOwnJob(gathered: Gathering, of: RunJobs): void {
  if (!of.own) return;
  const step = of.own.steps.find(hasFailed);
  gathered.sawPass ||= !step && hasPassedSteps(of.own);
  if (!step) return;

  const job = jobOf(of, of.own);
  const local = [...gathered.reports, ...gathered.logs].filter((each) => !each.job);
  for (const each of local) each.job = job;
  gathered.jobs.failed.push(linkTo(of.own));
  if (local.some((each) => ('run' in each ? each.run : each.reading).failures.length > 0)) return;
  gathered.logs.push(statedFailure(job, { message: `The step "${step.name}" failed.`, signal: 'failed-step' }));
  gathered.jobs.unread.push(linkTo(of.own));
  gathered.notices.push(
    notice(
      'own_log',
      "A running job cannot read its own log. Name the output's file in `logs`, or triage from a later job.",
    ),
  );
}

function durationOf({ started_at: start, completed_at: end }: RunJob): number {
  return Date.parse(end ?? '') - Date.parse(start ?? '') || 0;
}
