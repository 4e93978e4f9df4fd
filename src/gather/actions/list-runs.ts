import type { CheckRun } from '../../github/checks.js';
import type { GitHub, Listing } from '../../github/client.js';
import { explain } from '../../github/failure.js';
import { listJobs, type Run } from '../../github/runs.js';
import type { Self } from '../target.js';
import { hasFailed, sortJobs } from './run-jobs.js';
import { hasRun, type ListedRun, leavesAJobOpen } from './standing.js';

/** Of one workflow on one commit: this many that passed, and as many that did not. */
const MOST_RUNS_READ = 15;

/**
 * Lists the jobs of those runs of one workflow that can hold a job's last real result. Runs are given and returned
 * newest first. The commit's check runs mirror the jobs, and show without a request which runs have nothing to add.
 */
export async function listTellingRuns(
  github: GitHub,
  runs: readonly Run[],
  { self, checkRuns }: { self: Self | null; checkRuns: Listing<CheckRun> },
): Promise<ListedRun[]> {
  const checksOf = ({ check_suite_id: suite }: Run): CheckRun[] =>
    checkRuns.items.filter((check) => suite && check.check_suite?.id === suite);
  const unlisted = (run: Run, unread: string | null): ListedRun => ({
    ...sortJobs(run, [], null),
    count: null,
    unread,
  });
  const list = async (run: Run): Promise<ListedRun> => {
    const { items, failure } = await listJobs(github, run.id);
    return { ...sortJobs(run, items, self), count: items.length, unread: failure && explain(failure, 'actions: read') };
  };

  const [newest, ...older] = runs;
  if (!newest) return [];
  // Runs that passed at the first try have nothing to tell, and requests are scarce.
  if (runs.every(isPlainPass) && !runs.some((run) => checksOf(run).some(hasFailed))) return [unlisted(newest, null)];
  const first = await list(newest);
  // Without the newest run's jobs, there is no telling which of the older results it has replaced.
  if (first.unread) return [first];

  const listed = [first];
  const wasCancelled = runs.some(({ conclusion }) => conclusion === 'cancelled');
  for (const [at, run] of older.entries()) {
    const mayTell =
      !older.slice(at).every(isPlainPass) || checksOf(run).some(hasFailed) || (wasCancelled && leavesAJobOpen(listed));
    if (!mayTell || (!checkRuns.failure && addsNothing(run, checksOf(run), listed))) continue;
    const alike = listed.filter((of) => isPlainPass(of.run) === isPlainPass(run));
    const tooMany = `at most ${MOST_RUNS_READ} such runs of one workflow are read`;
    listed.push({ ...(alike.length < MOST_RUNS_READ ? await list(run) : unlisted(run, tooMany)), isOlder: true });
  }
  return listed;
}

function isPlainPass({ conclusion, run_attempt: attempt }: Run): boolean {
  return conclusion === 'success' && attempt === 1;
}

/** Each of its checks was skipped, or a later run says as much about that job. They must account for how it ended. */
function addsNothing(run: Run, checks: readonly CheckRun[], later: readonly ListedRun[]): boolean {
  const jobs = later.flatMap(({ current }) => current);
  const isKnown = ({ name, conclusion }: CheckRun): boolean =>
    conclusion === 'skipped' || jobs.some((job) => job.name === name && (hasRun(job) || job.conclusion === conclusion));
  const isAccountedFor = run.status === 'completed' && checks.some(({ conclusion }) => conclusion === run.conclusion);
  return run.run_attempt === 1 && isAccountedFor && checks.every(isKnown);
}
