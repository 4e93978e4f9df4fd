import { memoised, uniqueBy } from '../base/collections.js';
import type { Change } from '../diff/change.js';
import { changedLines } from '../diff/changed-lines.js';
import { hasFailed, otherAttempts } from '../gather/actions/run-jobs.js';
import type { PullRequest } from '../github/pulls.js';
import type { Run } from '../github/runs.js';
import {
  ABSENT,
  type Answer,
  found,
  type JobHistory,
  type OnOtherPullRequest,
  type PastJob,
  UNREAD,
} from './answers.js';
import { baseRunsOf, recoveriesOnBase } from './base-branch.js';
import {
  counterpartIn,
  HOUR_MS,
  hasPassed,
  hasResult,
  type Inquiry,
  type JobInRun,
  readPast,
  sharesAFailure,
  startOf,
} from './past-job.js';

/** Older failures than these excuse nothing. */
const OUTAGE_WINDOW_MS = 48 * HOUR_MS;
const FLAKE_WINDOW_MS = 14 * 24 * HOUR_MS;

/** These keep a red pull request with one cause within 40 requests. */
const MOST_RUNS_WALKED = 6;
const MOST_RERUNS_LISTED = 4;
const MOST_LOGS = 4;
const ENOUGH_FOR_AN_OUTAGE = 3;
const ENOUGH_FOR_A_FLAKE = 2;

/** The workflow's latest runs for pull requests, this one's included, newest first. */
async function pullRequestRuns({ archive, of: { run: ours }, target }: Inquiry): Promise<Answer<Run[]>> {
  if (ours.workflow_id === undefined || !target.base) return ABSENT;
  const event = ours.event === 'pull_request_target' ? ours.event : 'pull_request';
  const listed = await archive.runs({ workflow: ours.workflow_id, event }, 100);
  return listed.state === 'found'
    ? found(listed.value.filter((run) => run.event === event && run.id !== ours.id && hasResult(run)))
    : listed;
}

function isRunOf({ head }: PullRequest, run: Run): boolean {
  return (
    run.event.startsWith('pull_request') && run.head_branch === head.ref && run.head_repository?.id === head.repo?.id
  );
}

function isOfAnother(run: Run, { target: { pull } }: Inquiry): boolean {
  return run.event.startsWith('pull_request') && !(pull && isRunOf(pull, run));
}

const branchOf = (run: Run): string => `${run.head_repository?.id} ${run.head_branch}`;

/** The files that a run's pull request changes. Null unless it goes into the same base and shares no work with ours. */
async function pathsIfUnrelated(run: Run, { archive, target, change: ours }: Inquiry): Promise<string[] | null> {
  // Without our own diff there is no telling whether the other pull request is stacked on it.
  if (!target.base || (target.pull && !ours)) return null;
  const pulls = await archive.pullRequests(target.base.branch);
  const pull =
    pulls.state === 'found' && pulls.value.find((each) => isRunOf(each, run) && each.base?.ref === target.base?.branch);
  const theirs = pull ? await archive.changeOf(pull, run.head_sha) : ABSENT;
  if (theirs.state !== 'found' || theirs.value.cutOff) return null;
  const isStacked = ours && [...editsIn(theirs.value)].some((edit) => editsIn(ours).has(edit));
  return isStacked ? null : theirs.value.files.map(({ path }) => path);
}

/** Each changed line that says something, with its file. Two pull requests that share one share a commit, or a purpose. */
const editsIn = memoised(
  ({ files }: Change): Set<string> =>
    new Set(
      files.flatMap((file) =>
        [...changedLines(file)]
          .filter(({ text }) => /\w\w/.test(text))
          .map(({ sign, text }) => `${file.path} ${sign}${text}`),
      ),
    ),
);

/** How a job's failed counterpart is read. The legs of a wide matrix share what was read for the first few. */
export type ReadCounterpart = (counterpart: JobInRun) => Promise<Answer<PastJob>>;

/** Walks back from the newest run until the job passes, since an excuse needs it to have passed nowhere since. */
export async function onOtherPullRequests(inquiry: Inquiry, read: ReadCounterpart): Promise<JobHistory['others']> {
  const [listed, base] = await Promise.all([pullRequestRuns(inquiry), baseRunsOf(inquiry)]);
  if (listed.state !== 'found') return listed;
  if (base.state === 'unread') return base;
  const since = startOf(inquiry.of.run) - OUTAGE_WINDOW_MS;
  const timeline = [...listed.value, ...(base.state === 'found' ? base.value.all.filter(hasResult) : [])]
    .filter((run) => startOf(run) >= since)
    .sort((a, b) => startOf(b) - startOf(a) || b.id - a.id)
    .slice(0, MOST_RUNS_WALKED);
  const isCandidate = (run: Run): boolean => hasFailed(run) && isOfAnother(run, inquiry);
  if (uniqueBy(timeline.filter(isCandidate), branchOf).length < 2) return ABSENT;

  const failed: JobInRun[] = [];
  for (const run of timeline.slice(0, timeline.findLastIndex(isCandidate) + 1)) {
    const counterpart = await counterpartIn(run, inquiry);
    // It may have passed in that run, so nothing older counts.
    if (counterpart.state === 'unread' && failed.length < 2) return UNREAD;
    if (counterpart.state === 'unread' || (counterpart.state === 'found' && hasPassed(counterpart.value.job))) break;
    if (counterpart.state === 'found' && isCandidate(run)) failed.push(counterpart.value);
  }
  const candidates = uniqueBy(failed, ({ of }) => branchOf(of.run)).slice(0, MOST_LOGS);
  const others: OnOtherPullRequest[] = [];
  for (const [position, counterpart] of candidates.entries()) {
    if (others.length === ENOUGH_FOR_AN_OUTAGE || others.length + candidates.length - position < 2) break;
    const past = await read(counterpart);
    const changedPaths =
      past.state === 'found' &&
      sharesAFailure(past.value, inquiry) &&
      (await pathsIfUnrelated(counterpart.of.run, inquiry));
    if (past.state === 'found' && changedPaths) others.push({ job: past.value, changedPaths });
  }
  return others.length > 0 ? found(others) : ABSENT;
}

/** The times lately that the job failed and then passed: on the base branch, and once for each other pull request. */
export async function recoveriesOf(inquiry: Inquiry): Promise<JobHistory['recoveries']> {
  const since = startOf(inquiry.of.run) - FLAKE_WINDOW_MS;
  const [onBase, inReruns] = await Promise.all([recoveriesOnBase(inquiry, since), recoveriesInReruns(inquiry, since)]);
  const candidates = [
    ...onBase.map((past) => ({ past, on: 'base' as const })),
    ...inReruns.map((past) => ({ past, on: 'other-pull-request' as const })),
  ].slice(0, MOST_LOGS + 1);

  const recoveries = [];
  for (const [position, { past, on }] of candidates.entries()) {
    const canReachEnough = recoveries.length + candidates.length - position >= ENOUGH_FOR_A_FLAKE;
    if (recoveries.length === ENOUGH_FOR_A_FLAKE || !canReachEnough) break;
    const job = await readPast(past, inquiry);
    if (job.state !== 'found' || !sharesAFailure(job.value, inquiry)) continue;
    if (on === 'base' || (await pathsIfUnrelated(past.of.run, inquiry))) recoveries.push({ job: job.value, on });
  }
  return recoveries.length > 0 ? found(recoveries) : ABSENT;
}

async function recoveriesInReruns(inquiry: Inquiry, since: number): Promise<JobInRun[]> {
  const listed = await pullRequestRuns(inquiry);
  const reruns = (listed.state === 'found' ? listed.value : []).filter(
    (run) => run.run_attempt > 1 && startOf(run) >= since && isOfAnother(run, inquiry),
  );
  const likeliest = uniqueBy(
    reruns.sort((a, b) => Number(hasFailed(a)) - Number(hasFailed(b))),
    branchOf,
  );
  const counterparts = await Promise.all(
    likeliest.slice(0, MOST_RERUNS_LISTED).map((run) => counterpartIn(run, inquiry)),
  );
  return counterparts.flatMap((counterpart) => {
    if (counterpart.state !== 'found' || !hasPassed(counterpart.value.job)) return [];
    const { of, job } = counterpart.value;
    const failed = otherAttempts(of, job).find(hasFailed);
    return failed ? [{ of, job: failed }] : [];
  });
}
