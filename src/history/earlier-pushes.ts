import { groupBy, uniqueBy } from '../base/collections.js';
import type { Change, ChangedFile } from '../diff/change.js';
import { changedLines } from '../diff/changed-lines.js';
import { readFileList } from '../diff/file-list.js';
import { isGate } from '../gather/actions/gates.js';
import { workflowOf } from '../gather/actions/latest-runs.js';
import { hasFailed, isReportedCheck, linkTo, type RunJobs, sameLegAmong } from '../gather/actions/run-jobs.js';
import type { Target } from '../gather/target.js';
import { newestFirst } from '../github/newest.js';
import { type Run, timeOf } from '../github/runs.js';
import { ABSENT, type Answer, found, type JobHistory, type PreviousPush, UNREAD } from './answers.js';
import type { Archive } from './archive.js';
import { HOUR_MS, type Inquiry, type JobInRun } from './past-job.js';
import { verdictOf, witnessIn, workOf } from './witness.js';

const MOST_PUSHES_BACK = 5;
/** With more failed jobs than this, counting what was fixed is not worth their logs. */
const MOST_JOBS_COMPARED = 6;

/** The runs of this pull request's earlier pushes, of every workflow, newest first. */
export async function earlierRuns(
  archive: Archive,
  { pull, occasion, headSha }: Target,
  ours: readonly Run[],
): Promise<Answer<Run[]>> {
  if (!pull?.head.ref || occasion !== 'pull-request') return ABSENT;
  const listed = await archive.runs({ branch: pull.head.ref }, 100);
  if (listed.state !== 'found') return listed;
  // Forks share branch names, and an older pull request may have used this branch. A push's run starts just before it is opened.
  const isEarlier = (run: Run): boolean =>
    run.head_repository?.id === pull.head.repo?.id &&
    run.head_branch === pull.head.ref &&
    run.head_sha !== headSha &&
    !(timeOf(run.created_at) < timeOf(pull.created_at) - HOUR_MS) &&
    ours.some((each) => workflowOf(each) === workflowOf(run) && run.id < each.id);
  return found(newestFirst(listed.value.filter(isEarlier)));
}

/** What changed since takes up to three comparisons to find, so it is left out unless `withChange` is set. */
export async function greenPushOf(inquiry: Inquiry, withChange: boolean): Promise<JobHistory['greenPush']> {
  const runs = await earlierRuns(inquiry.archive, inquiry.target, [inquiry.of.run]);
  if (runs.state !== 'found') return runs;
  let brokenAt = inquiry.target.headSha;
  for (const run of runs.value.filter(({ conclusion }) => conclusion !== 'skipped').slice(0, MOST_PUSHES_BACK)) {
    const read = withChange ? undefined : async () => ABSENT;
    const witness = await witnessIn(run, inquiry, { checksPasses: true, read });
    if (witness.state !== 'found') return witness;
    const verdict = verdictOf(witness.value, inquiry);
    if (verdict === 'failed') brokenAt = run.head_sha;
    if (verdict !== 'passed') continue;
    const changedSince = withChange ? await changedBetween(run.head_sha, brokenAt, inquiry) : null;
    return found({ witness: witness.value, isPrevious: run.head_sha === runs.value[0]?.head_sha, changedSince });
  }
  return ABSENT;
}

async function changedBetween(green: string, red: string, { archive, target }: Inquiry): Promise<Change | null> {
  const direct = await archive.compare(green, red);
  if (!direct) return null;
  if (direct.status === 'ahead' && direct.commits.every(({ parents }) => parents.length <= 1))
    return readFileList(direct.files);

  // After a rebase or a merge from the base, that comparison holds other people's work, or the whole pull request.
  // What the author did is then the difference between the pull request's diff at the two pushes.
  const base = target.base?.sha;
  const [before, after] = base ? await Promise.all([archive.compare(base, green), archive.compare(base, red)]) : [];
  if (!before || !after) return null;
  const editsOf = (file: ChangedFile): string =>
    [...changedLines(file)].map(({ sign, text }) => sign + text).join('\n');
  const known = new Map(readFileList(before.files).files.map((file) => [file.path, editsOf(file)]));
  const files = readFileList(after.files).files.filter((file) => known.get(file.path) !== editsOf(file));
  return { files, totalFiles: files.length };
}

/** What failed on the push before this one, and how each of those jobs went this time. */
export async function previousPushOf(
  archive: Archive,
  target: Target,
  now: readonly RunJobs[],
): Promise<Answer<PreviousPush>> {
  const runs = await earlierRuns(
    archive,
    target,
    now.map(({ run }) => run),
  );
  if (runs.state !== 'found') return runs;
  const commit = runs.value[0]?.head_sha;
  const ofCommit = runs.value.filter(({ head_sha: sha, conclusion }) => sha === commit && conclusion !== 'skipped');
  const listed = await Promise.all(
    uniqueBy(ofCommit, workflowOf)
      .filter(hasFailed)
      .map((run) => archive.jobs(run)),
  );
  if (listed.some(({ state }) => state === 'unread')) return UNREAD;
  const failed = listed
    .flatMap((answer) => (answer.state === 'found' ? [answer.value] : []))
    .flatMap((of) => of.current.filter((job) => hasFailed(job) && !isReportedCheck(job)).map((job) => ({ of, job })));
  if (!commit || failed.length === 0 || failed.length > MOST_JOBS_COMPARED) return ABSENT;

  const today = groupBy(now, ({ run }) => workflowOf(run));
  const jobs = await Promise.all(
    failed.map(async ({ of, job }): Promise<PreviousPush['jobs'] | null> => {
      const log = await archive.log(of, job);
      if (log.state !== 'found') return null;
      if (isGate(job, log.value, of.current.filter(hasFailed))) return [];
      const { failures, overflow } = log.value.reading;
      const outcome = await outcomeNow(archive, { of, job }, today.get(workflowOf(of.run)) ?? []);
      return [{ name: linkTo(job).name, failures: [...failures, ...overflow], now: outcome }];
    }),
  );
  return jobs.every((each) => each !== null) ? found({ commit, jobs: jobs.flat() }) : UNREAD;
}

async function outcomeNow(
  archive: Archive,
  { of, job }: JobInRun,
  runs: readonly RunJobs[],
): Promise<PreviousPush['jobs'][number]['now']> {
  const failed = sameLegAmong(
    runs.flatMap(({ current }) => current),
    job,
    of.current,
  );
  if (failed)
    return hasFailed(failed)
      ? { failedAs: failed.id }
      : workOf(failed, { job, change: null }) === 'passed'
        ? 'passed'
        : 'not-run';
  // The jobs of a run that passed have not been listed, and it may have skipped this one.
  const green = runs.find(({ run }) => run.conclusion === 'success');
  const listed = green && (await archive.jobs(green.run));
  const leg = listed?.state === 'found' && sameLegAmong(listed.value.current, job, of.current);
  return leg && workOf(leg, { job, change: null }) === 'passed' ? 'passed' : 'not-run';
}
