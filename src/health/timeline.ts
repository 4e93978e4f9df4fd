import { groupBy } from '../base/collections.js';
import { attemptOf } from '../gather/actions/attempts.js';
import { hasFailed, type RunJobs, triesOf } from '../gather/actions/run-jobs.js';
import { type Run, timeOf } from '../github/runs.js';
import { hasResult } from '../history/past-job.js';
import type { Health } from '../result/health-schema.js';
import { safeLine } from '../text/safe-line.js';
import { DAY_MS, type Window } from './window.js';

const MOST_BARS = 31;

/** How long the branch was red. A workflow is red from the end of a failed run until a run no older than it passes. */
export function redTimeOf(
  name: string,
  runs: readonly Run[],
  reruns: ReadonlyMap<number, RunJobs>,
  { to }: Window,
): Health['defaultBranch'] {
  const attemptsOf = (run: Run): Run[] => {
    const jobs = reruns.get(run.id);
    return jobs ? triesOf(jobs).map((attempt) => attemptOf(jobs, attempt).run) : [run];
  };
  const endings = runs
    .filter(({ event, head_branch: branch }) => event === 'push' && branch === name)
    .flatMap(attemptsOf)
    .filter(hasResult)
    .map((run) => ({ run, at: Math.min(to, timeOf(run.updated_at) || to) }))
    .sort((a, b) => a.at - b.at);
  const [first] = endings;
  if (!first) return null;

  const latest = new Map<number | undefined, Run>();
  let [redMs, timesRed, since, isRed] = [0, 0, first.at, false];
  for (const { run, at } of endings) {
    // A slow run of an older commit says nothing about the branch as it is by then.
    if (run.id >= (latest.get(run.workflow_id)?.id ?? 0)) latest.set(run.workflow_id, run);
    const isRedNow = [...latest.values()].some(hasFailed);
    if (isRed) redMs += at - since;
    else if (isRedNow) timesRed++;
    [since, isRed] = [at, isRedNow];
  }
  const minutes = (ms: number): number => Math.round(ms / 60_000);
  return {
    name: safeLine(name, 200),
    minutesRed: minutes(redMs + (isRed ? to - since : 0)),
    minutesObserved: minutes(to - first.at),
    timesRed,
    redNow: isRed,
  };
}

export function trendOf(runs: readonly Run[], isRerun: (run: Run) => boolean, { from, to }: Window): Health['trend'] {
  const start = Math.floor(from / DAY_MS) * DAY_MS;
  const width = Math.ceil((to - start + 1) / DAY_MS / MOST_BARS) * DAY_MS;
  const byBar = groupBy(runs, (run) => Math.floor((timeOf(run.created_at) - start) / width));
  return Array.from({ length: Math.floor((to - start) / width) + 1 }, (_, bar) => {
    const some = byBar.get(bar) ?? [];
    return {
      from: new Date(start + bar * width).toISOString(),
      runs: some.length,
      failed: some.filter(hasFailed).length,
      rerun: some.filter(isRerun).length,
    };
  });
}
