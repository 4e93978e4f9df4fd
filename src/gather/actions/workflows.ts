import type { GitHub } from '../../github/client.js';
import { explain } from '../../github/failure.js';
import { listJobs, listRunsOfCommit, type Run } from '../../github/runs.js';
import { gap } from '../../result/notice.js';
import { quoted } from '../../text/words.js';
import type { Gathering } from '../gathered.js';
import { matchesName } from '../name-globs.js';
import type { Target } from '../target.js';
import { runsByWorkflow } from './latest-runs.js';
import { hasFailed, linkTo, type RunJobs, sortJobs } from './run-jobs.js';
import { statedFailure } from './stated-failure.js';

const MOST_RUNS_BACK = 3;

/** The run that speaks for each workflow, with its jobs. What no job accounts for goes straight into `gathered`. */
export async function gatherWorkflows(
  gathered: Gathering,
  github: GitHub,
  target: Target,
  ignored: readonly string[],
): Promise<RunJobs[]> {
  const { items, failure } = await listRunsOfCommit(github, target.headSha);
  if (failure)
    gathered.notices.push(
      gap('runs_unread', `The workflow runs were not read, because ${explain(failure, 'actions: read')}.`),
    );

  const jobsOf = async (run: Run): Promise<Listed> => {
    // A run that passed at the first try has nothing to tell, and requests are scarce.
    if (run.conclusion === 'success' && run.run_attempt === 1) return { ...sortJobs(run, [], null), count: null };
    const { items: jobs, failure: unlisted } = await listJobs(github, run.id);
    return {
      ...sortJobs(run, jobs, target.self),
      count: jobs.length,
      unread: unlisted && explain(unlisted, 'actions: read'),
    };
  };
  const speaking = await Promise.all(runsByWorkflow(items, target).map((runs) => speakingRun(runs, jobsOf)));

  return speaking.flat().map((listed) => {
    recordRun(gathered, listed, target, failure !== null);
    const isKept = ({ name }: { name: string }): boolean => !matchesName(ignored, name);
    return {
      ...listed,
      current: listed.current.filter(isKept),
      own: listed.own && isKept(listed.own) ? listed.own : null,
    };
  });
}

interface Listed extends RunJobs {
  /** Null when the jobs were not asked for. */
  count: number | null;
  unread?: string | null;
}

/** The newest run, unless it tested nothing (an edit's run, or a cancelled twin) and an older one failed. */
async function speakingRun([newest, ...older]: Run[], jobsOf: (run: Run) => Promise<Listed>): Promise<Listed[]> {
  if (!newest) return [];
  const listed = await jobsOf(newest);
  const testedNothing = ({ current, own, count }: Listed): boolean =>
    count !== null &&
    !own?.steps.some(hasFailed) &&
    current.every(({ conclusion }) => conclusion === 'skipped' || conclusion === 'cancelled');
  const previous = older.slice(0, MOST_RUNS_BACK).find(({ conclusion }) => conclusion !== 'cancelled');
  const onlySkipped = listed.current.length > 0 || newest.conclusion === 'cancelled';
  return previous && hasFailed(previous) && onlySkipped && testedNothing(listed) ? [await jobsOf(previous)] : [listed];
}

function recordRun(
  gathered: Gathering,
  { run, current, count, unread }: Listed,
  { self }: Target,
  alreadyNamed: boolean,
): void {
  const link = linkTo(run);
  const isOurs = run.id === self?.runId;
  if (unread) {
    if (!(isOurs && alreadyNamed))
      gathered.notices.push(gap('jobs_unread', `The jobs of ${quoted(link.name)} were not read, because ${unread}.`));
    if (hasFailed(run)) gathered.jobs.unread.push(link);
    if (hasFailed(run) && !current.some(hasFailed)) gathered.jobs.failed.push(link);
  } else if (count === null) {
    gathered.sawPass = true;
  } else if (hasFailed(run) && !current.some((job) => hasFailed(job) || job.conclusion === 'cancelled')) {
    const job = { ...link, id: null, runId: run.id, legs: () => [] };
    gathered.jobs.failed.push(link);
    gathered.logs.push(
      statedFailure(job, {
        message: `The workflow "${link.name}" failed before any job did.`,
        signal: 'did-not-start',
      }),
    );
  } else if (run.conclusion === 'cancelled' && count === 0) {
    gathered.notices.push(gap('jobs_cancelled', `${quoted(link.name)} was cancelled before it started.`));
  } else if (
    !isOurs &&
    (run.status !== 'completed' || run.conclusion === 'action_required') &&
    current.every(({ status }) => status === 'completed')
  ) {
    // Jobs that wait for others, or for approval, are not listed yet.
    if (count === current.length) gathered.jobs.running.push(link);
  }
}
