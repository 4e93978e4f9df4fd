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
  // Whether it can still be re-run is a question about now.
  const then = { ...(unread ? whole : attemptOf(whole, only.attempt)), asOf: Date.now(), count: items.length, unread };
  const job = items.find(({ id }) => id === only.job);

  const what = `${job ? `the job ${quoted(linkTo(job).name)} in ` : ''}the run of ${quoted(linkTo(run).name)}`;
  const isEarlier = only.attempt < run.run_attempt;
  const since = `That is attempt ${only.attempt} of ${run.run_attempt}, and the latest ${howItWent(run)}.`;
  const notices = [
    notice(
      'one_run',
      `This is about ${what} alone, and not about the commit's other checks.${isEarlier ? ` ${since}` : ''}`,
    ),
  ];
  const all = workflowsOf([standingOf([then])], { target, ignored, series: [[run]], listed: [run], notices });
  // A job that was asked for by name is examined even if it is ignored, or allowed to fail.
  const asked = job ? { ...all, runs: [{ ...then, current: [job] }], part: { notices } } : all;
  if (!isEarlier) return asked;

  // A later pass of the same job shows a flake, and nobody should be told to re-run what has been.
  const later = items.filter(({ run_attempt: attempt }) => attempt > only.attempt);
  const unpassed = all.unpassed.get(run.id);
  return {
    ...asked,
    runs: asked.runs.map((of) => ({ ...of, earlier: [...of.earlier, ...later] })),
    unpassed: new Map([[run.id, unpassed ? { ...unpassed, rerun: 'started' } : null]]),
  };
}

function howItWent({ conclusion }: Run): string {
  return conclusion === 'success' ? 'passed' : conclusion ? 'did not pass' : 'has not ended';
}
