import { hasFailed } from '../gather/actions/run-jobs.js';
import { ABSENT, found, type JobHistory, type RecentRun } from './answers.js';
import { baseRunsOf } from './base-branch.js';
import { branchOf, isOfAnother, pathsIfUnrelated, pullRequestRuns } from './other-pull-requests.js';
import { HOUR_MS, hasResult, type Inquiry, startOf } from './past-job.js';
import { type Looking, verdictOf, witnessIn } from './witness.js';

/** Failures on other pull requests excuse one only while they are this fresh. Older ones still show that a fault lasts. */
const OUTAGE_WINDOW_MS = 48 * HOUR_MS;
const LASTING_WINDOW_MS = 7 * 24 * HOUR_MS;
const MOST_RUNS_WALKED = 6;
const ENOUGH = 3;

/** Walks back from the workflow's newest run until the work passes, since an outage has passed nowhere since it began. */
export async function recentRunsOf(inquiry: Inquiry, looking: Looking): Promise<JobHistory['recent']> {
  const [listed, base] = await Promise.all([pullRequestRuns(inquiry), baseRunsOf(inquiry)]);
  if (listed.state !== 'found') return listed;
  if (base.state === 'unread') return base;
  const ours = inquiry.of.run;
  const timeline = [...listed.value, ...(base.state === 'found' ? base.value.all.filter(hasResult) : [])]
    .filter((run) => startOf(run) >= startOf(ours) - LASTING_WINDOW_MS && run.head_sha !== ours.head_sha)
    .sort((a, b) => startOf(b) - startOf(a) || b.id - a.id)
    .slice(0, MOST_RUNS_WALKED);
  if (timeline.filter(hasFailed).length < 2) return ABSENT;

  const recent: RecentRun[] = [];
  const seenBranches = new Set<string>();
  for (const run of timeline.slice(0, timeline.findLastIndex(hasFailed) + 1)) {
    const witness = await witnessIn(run, inquiry, looking);
    // It may have passed in that run, so nothing older counts.
    if (witness.state !== 'found') return recent.length < 2 ? witness : found(recent);
    const verdict = verdictOf(witness.value, inquiry);
    if (verdict === 'passed') break;
    if (verdict === null) continue;
    // One pull request's repeated tries count once.
    const counts =
      isOfAnother(run, inquiry) && !seenBranches.has(branchOf(run)) && startOf(run) >= startOf(ours) - OUTAGE_WINDOW_MS;
    seenBranches.add(branchOf(run));
    recent.push({ witness: witness.value, changedPaths: counts ? await pathsIfUnrelated(run, inquiry) : null });
    if (recent.filter(({ changedPaths }) => changedPaths).length === ENOUGH) break;
  }
  return recent.length > 0 ? found(recent) : ABSENT;
}
