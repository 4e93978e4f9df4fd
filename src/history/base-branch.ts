import { hasFailed, otherAttempts } from '../gather/actions/run-jobs.js';
import { newestFirst } from '../github/newest.js';
import { type Run, timeOf } from '../github/runs.js';
import { ABSENT, type Answer, found, type JobHistory, type PastJob } from './answers.js';
import { counterpartIn, hasPassed, hasResult, type Inquiry, type JobInRun, readPast } from './past-job.js';

/** The workflow's runs on the base branch, each list newest first. */
export interface BaseRuns {
  /** Those of the base commit, and of the commits before it. */
  upToBase: Run[];
  /** Those of commits that came after it. */
  later: Run[];
  /** All that were listed, whatever their commit. */
  all: Run[];
  /** The run of the base commit itself. */
  exact: Run | undefined;
}

const MOST_STEPS_BACK = 3;
/** Runs that have not ended, and forks' branches of the same name, take places in GitHub's list too. */
const EXTRA_LISTED = 10;

export async function baseRunsOf(inquiry: Inquiry): Promise<Answer<BaseRuns>> {
  const {
    archive,
    target: { base },
    of: { run: ours },
    depth,
  } = inquiry;
  if (!base || ours.workflow_id === undefined) return ABSENT;
  const listed = await archive.runs(
    { workflow: ours.workflow_id, branch: base.branch },
    Math.min(100, depth + EXTRA_LISTED),
  );
  if (listed.state !== 'found') return listed;
  // A fork's pull request from a branch of the same name is listed under that name too.
  const isOfBase = ({ event, head_branch: branch, conclusion, id }: Run): boolean =>
    !event.startsWith('pull_request') &&
    event !== 'workflow_run' &&
    branch === base.branch &&
    conclusion !== 'skipped' &&
    id !== ours.id;
  const all = newestFirst(listed.value.filter(isOfBase));

  if (base.sha === null) {
    // On the base branch itself, a later commit may only have inherited this one's failure.
    const before = all.filter(({ id }) => id < ours.id);
    const sameCommit = before.findLast(({ head_sha: sha }) => sha === ours.head_sha) ?? ours;
    const earlier = before.filter(({ id }) => id < sameCommit.id).slice(0, depth);
    return found({ upToBase: earlier, later: [], all: before, exact: sameCommit === ours ? earlier[0] : undefined });
  }

  const sha = baseCommitOf(inquiry) ?? base.sha;
  let own = all.filter(({ head_sha }) => head_sha === sha);
  if (own.length === 0) {
    const ofCommit = await archive.runsOfCommit(sha);
    if (ofCommit.state !== 'found') return ofCommit;
    // In the merge queue, the base commit may be the entry ahead.
    const counts = (run: Run): boolean =>
      isOfBase(run) || (run.event === 'merge_group' && ours.event === 'merge_group');
    own = newestFirst(ofCommit.value.filter((run) => run.workflow_id === ours.workflow_id && counts(run)));
  }
  // If the base commit has no run, it was still the branch's tip when ours began.
  const first = own.at(-1);
  const isEarlier = (run: Run): boolean =>
    first ? run.id < first.id : timeOf(run.created_at) < timeOf(ours.created_at);
  const others = all.filter(({ head_sha }) => head_sha !== sha);
  return found({
    upToBase: [...own, ...others.filter(isEarlier)].slice(0, depth),
    later: others.filter((run) => !isEarlier(run)),
    all,
    exact: own[0],
  });
}

/** The checkout's own words are best: by now the pull request may name a later base than the one that was tested. */
function baseCommitOf({ mergedWith, of: { run }, target: { pull, occasion } }: Inquiry): string | undefined {
  if (occasion !== 'pull-request') return undefined;
  return mergedWith ?? run.pull_requests?.find((each) => each?.number === pull?.number)?.base?.sha;
}

/** The job on the base commit or, if that run proved nothing, on the nearest one before it. */
export async function onBase(inquiry: Inquiry): Promise<JobHistory['base']> {
  const runs = await baseRunsOf(inquiry);
  if (runs.state !== 'found') return runs;
  const { upToBase, exact } = runs.value;
  const jobs: PastJob[] = [];
  for (const run of upToBase.filter((each) => each === exact || hasResult(each)).slice(0, MOST_STEPS_BACK)) {
    const counterpart = await counterpartIn(run, inquiry);
    const past = counterpart.state === 'found' ? await readPast(counterpart.value, inquiry) : counterpart;
    if (past.state === 'unread') return past;
    if (past.state === 'absent') continue;
    jobs.push(past.value);
    if (!brokeOnInfrastructure(past.value)) return found({ jobs, isExact: run.head_sha === exact?.head_sha });
  }
  return jobs.length > 0 ? found({ jobs, isExact: false }) : ABSENT;
}

function brokeOnInfrastructure({ failures: [first] }: PastJob): boolean {
  return first?.type === 'error' && first.symptoms[0]?.kind === 'infrastructure';
}

export async function onNewest(inquiry: Inquiry): Promise<JobHistory['newest']> {
  const runs = await baseRunsOf(inquiry);
  if (runs.state !== 'found') return runs;
  const latest = await firstCounterpart(runs.value.later, inquiry, () => true);
  return latest.state === 'found' ? readPast(latest.value, inquiry) : latest;
}

/** The job's latest pass on the base branch, up to the base commit. On the branch itself, its latest pass at all. */
export async function greenOnBase(inquiry: Inquiry): Promise<Answer<JobInRun>> {
  const runs = await baseRunsOf(inquiry);
  if (runs.state !== 'found') return runs;
  const { all, upToBase } = runs.value;
  return firstCounterpart(inquiry.target.base?.sha === null ? all : upToBase, inquiry, ({ job }) => hasPassed(job));
}

async function firstCounterpart(
  runs: readonly Run[],
  inquiry: Inquiry,
  fits: (past: JobInRun) => boolean,
): Promise<Answer<JobInRun>> {
  for (const run of runs.filter(hasResult).slice(0, MOST_STEPS_BACK)) {
    const counterpart = await counterpartIn(run, inquiry);
    if (counterpart.state === 'unread' || (counterpart.state === 'found' && fits(counterpart.value)))
      return counterpart;
  }
  return ABSENT;
}

/** The times since `since` that the job failed on the base branch and then passed, newest first. No log is read. */
export async function recoveriesOnBase(inquiry: Inquiry, since: number): Promise<JobInRun[]> {
  const runs = await baseRunsOf(inquiry);
  const lately =
    runs.state === 'found'
      ? runs.value.all
          .filter(hasResult)
          .slice(0, inquiry.depth)
          .filter((run) => timeOf(run.created_at) >= since)
      : [];
  const outcomes = await Promise.all(
    lately.map(async (run): Promise<Array<JobInRun | 'passed'>> => {
      if (run.conclusion === 'success' && run.run_attempt === 1) return ['passed'];
      const counterpart = await counterpartIn(run, inquiry);
      if (counterpart.state !== 'found') return [];
      const { of, job } = counterpart.value;
      const attempts = [job, ...otherAttempts(of, job)].filter((each) => hasPassed(each) || hasFailed(each));
      return attempts.map((attempt) => (hasPassed(attempt) ? 'passed' : { of, job: attempt }));
    }),
  );
  return outcomes
    .flat()
    .filter((outcome, at, all): outcome is JobInRun => outcome !== 'passed' && all[at - 1] === 'passed');
}
