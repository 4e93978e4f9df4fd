import { uniqueBy } from '../base/collections.js';
import { hasFailed, otherAttempts } from '../gather/actions/run-jobs.js';
import { type Run, timeOf } from '../github/runs.js';
import { ABSENT, found, type JobHistory, type PastJob, type Recovery } from './answers.js';
import { baseRunsOf, changeBetween, firstWitness } from './base-branch.js';
import { branchOf, isOfAnother, pathsIfUnrelated, pullRequestRuns } from './other-pull-requests.js';
import { HOUR_MS, hasResult, type Inquiry, readPast, sharesAFailure, startOf } from './past-job.js';
import { legsLike, verdictOf, witnessIn, workOf } from './witness.js';

const WINDOW_MS = 14 * 24 * HOUR_MS;
const ENOUGH = 2;
/** These keep a red pull request with one cause within 45 requests. */
const MOST_RERUNS_LISTED = 8;
const MOST_LOGS = 4;
const MOST_RED_COMMITS = 3;

/** The times lately that the job failed in this way and then passed. A pass on the same commit is surer, and is looked for first. */
export async function recoveriesOf(inquiry: Inquiry): Promise<JobHistory['recoveries']> {
  const since = startOf(inquiry.of.run) - WINDOW_MS;
  const [base, pulls] = await Promise.all([baseRunsOf(inquiry), pullRequestRuns(inquiry)]);
  const listed = base.state === 'found' ? base.value.all.filter(hasResult).slice(0, inquiry.depth) : [];
  const onBase = listed.filter((run) => timeOf(run.created_at) >= since);
  const ofOthers = (pulls.state === 'found' ? pulls.value : []).filter(
    (run) => startOf(run) >= since && isOfAnother(run, inquiry),
  );
  // Approving a fork's run counts as an attempt too, so many of these turn out to be no re-run.
  const wasRerun = ({ run_attempt: attempt }: Run): boolean => attempt > 1;
  const reruns = [
    ...onBase.filter(wasRerun),
    ...uniqueBy(
      ofOthers
        .filter(wasRerun)
        .sort((a, b) => Number(hasFailed(a)) - Number(hasFailed(b)) || b.run_attempt - a.run_attempt),
      branchOf,
    ),
  ];

  const recoveries: Recovery[] = [];
  let logsRead = 0;
  for (const run of reruns.slice(0, MOST_RERUNS_LISTED)) {
    if (recoveries.length === ENOUGH || logsRead === MOST_LOGS) break;
    const job = await failedAttemptIn(run, inquiry);
    logsRead += Number(job !== null);
    const on = onBase.includes(run) ? 'base' : 'other-pull-request';
    if (job && sharesAFailure(job, inquiry) && (on === 'base' || (await pathsIfUnrelated(run, inquiry))))
      recoveries.push({ job, on, changes: null });
  }

  const red = onBase.filter((run, at) => hasFailed(run) && at > 0).slice(0, MOST_RED_COMMITS);
  for (const run of recoveries.length + red.length >= ENOUGH ? red : []) {
    const recovery = recoveries.length < ENOUGH ? await recoveryAfter(run, listed, inquiry) : null;
    if (recovery) recoveries.push(recovery);
  }
  return recoveries.length > 0 ? found(recoveries) : ABSENT;
}

/** An attempt that failed, in any leg that then passed. A flaky test can strike in any of them. */
async function failedAttemptIn(run: Run, inquiry: Inquiry): Promise<PastJob | null> {
  const jobs = await inquiry.archive.jobs(run);
  if (jobs.state !== 'found') return null;
  const of = jobs.value;
  const [job] = legsLike(inquiry.job, of.current)
    .filter((leg) => workOf(leg, inquiry) === 'passed')
    .sort((a, b) => Number(b.name === inquiry.job.name) - Number(a.name === inquiry.job.name))
    .flatMap((leg) => otherAttempts(of, leg).find(hasFailed) ?? []);
  const past = job && (await readPast({ of, job }, inquiry));
  return past?.state === 'found' ? past.value : null;
}

/** `runs` are the branch's, newest first. Whether a change explains the recovery is decided for each failure later. */
async function recoveryAfter(run: Run, runs: readonly Run[], inquiry: Inquiry): Promise<Recovery | null> {
  const at = runs.indexOf(run);
  const witness = await witnessIn(run, inquiry);
  const job = witness.state === 'found' && witness.value.legs.find((leg) => sharesAFailure(leg.job, inquiry))?.job;
  const after = job && (await firstWitness(runs.slice(0, at).reverse(), inquiry, { checksPasses: true }));
  if (!job || !after || after.state !== 'found' || verdictOf(after.value, inquiry) !== 'passed') return null;
  if (after.value.commit === run.head_sha) return { job, on: 'base', changes: null };

  // What broke it came after the last run that was not red.
  const before = runs.slice(at + 1).find((each) => !hasFailed(each));
  const [broke, mended] = await Promise.all([
    before ? changeBetween(before.head_sha, run.head_sha, inquiry) : { files: [], totalFiles: 0 },
    changeBetween(run.head_sha, after.value.commit, inquiry),
  ]);
  return broke && mended && { job, on: 'base', changes: { broke, mended } };
}
