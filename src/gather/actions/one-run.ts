import type { GitHub } from '../../github/client.js';
import { explain } from '../../github/failure.js';
import { listJobs, type Run } from '../../github/runs.js';
import { notice } from '../../result/notice.js';
import { quoted } from '../../text/words.js';
import type { OneRun, Target } from '../target.js';
import { attemptOf } from './attempts.js';
import { linkTo, sortJobs } from './run-jobs.js';
import { standingOf } from './standing.js';
import { type Workflows, workflowsOf } from './workflows.js';

/** In place of all of a commit's workflows: one run as one of its attempts left it, or one job of that. */
export async function gatherOneRun(
  github: GitHub,
  target: Target,
  { run, only, ignored }: { run: Run; only: OneRun; ignored: readonly string[] },
): Promise<Workflows> {
  const { items, failure } = await listJobs(github, run.id);
  const unread = failure && explain(failure, 'actions: read');
  const whole = sortJobs(run, items, null);
  const then = { ...(unread ? whole : attemptOf(whole, only.attempt)), count: items.length, unread };
  const job = items.find(({ id }) => id === only.job);

  const which = only.attempt < run.run_attempt ? `attempt ${only.attempt} of the ${run.run_attempt} of ` : '';
  const what = `${job ? `the job ${quoted(linkTo(job).name)} in ` : ''}${which}the run of ${quoted(linkTo(run).name)}`;
  const notices = [notice('one_run', `This is about ${what} alone, and not about the commit's other checks.`)];
  const workflows = workflowsOf([standingOf([then])], { target, ignored, series: [[run]], listed: [run], notices });
  // A job that was asked for by name is examined even if it is ignored, or allowed to fail.
  return job ? { ...workflows, runs: [{ ...then, current: [job] }], part: { notices } } : workflows;
}
