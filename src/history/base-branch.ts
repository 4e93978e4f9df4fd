import type { Change } from '../diff/change.js';
import { readFileList } from '../diff/file-list.js';
import { newestFirst } from '../github/newest.js';
import { type Run, timeOf } from '../github/runs.js';
import { ABSENT, type Answer, found, type JobHistory, type Witness } from './answers.js';
import { hasResult, type Inquiry } from './past-job.js';
import { type Looking, verdictOf, witnessIn } from './witness.js';

/** The workflow's runs on the base branch, each list newest first. */
export interface BaseRuns {
  /** The base commit. On the base branch itself, the last commit before ours that had a run. */
  commit: string;
  /** Those of the base commit, and of the commits before it. */
  upToBase: Run[];
  /** Those of commits that came after it. */
  later: Run[];
  /** All that were listed, whatever their commit. */
  all: Run[];
}

/** Any other event, such as a comment or a manual start, is filed under the branch whatever it checks out. */
const TESTS_ITS_OWN_COMMIT = ['push', 'schedule', 'merge_group'];
const MOST_RUNS_ASKED = 5;
/** Runs that have not ended, and forks' branches of the same name, take places in GitHub's list too. */
const EXTRA_LISTED = 10;

export async function baseRunsOf(inquiry: Inquiry): Promise<Answer<BaseRuns>> {
  const { archive, target, depth } = inquiry;
  const [{ base }, ours] = [target, inquiry.of.run];
  if (!base || ours.workflow_id === undefined) return ABSENT;
  const listed = await archive.runs(
    { workflow: ours.workflow_id, branch: base.branch },
    Math.min(100, depth + EXTRA_LISTED),
  );
  if (listed.state !== 'found') return listed;
  const ran = (run: Run): boolean =>
    run.workflow_id === ours.workflow_id && run.conclusion !== 'skipped' && run.id !== ours.id;
  const onBranch = listed.value.filter((run) => run.head_branch === base.branch && ran(run));
  const pushed = onBranch.filter(({ event }) => TESTS_ITS_OWN_COMMIT.includes(event));
  // The layer below in a stack is tested only by its own pull request. A fork's branch of the same name is listed too.
  const { id: home, default_branch: trunk = base.branch } = target.pull?.base?.repo ?? {};
  const isLayerBelow = ({ event, head_repository: repository }: Run): boolean =>
    event === 'pull_request' && base.branch !== trunk && repository?.id === home;
  const all = newestFirst(pushed.length > 0 ? pushed : onBranch.filter(isLayerBelow));

  if (base.sha === null) {
    // On the base branch itself, a later commit may only have inherited this one's failure.
    const before = all.filter(({ id }) => id < ours.id);
    const sameCommit = before.findLast(({ head_sha: sha }) => sha === ours.head_sha) ?? ours;
    const upToBase = before.filter(({ id }) => id < sameCommit.id).slice(0, depth);
    const commit = sameCommit === ours ? (upToBase[0]?.head_sha ?? ours.head_sha) : ours.head_sha;
    return found({ commit, upToBase, later: [], all: before });
  }

  const commit = baseCommitOf(inquiry) ?? base.sha;
  let own = all.filter(({ head_sha: sha }) => sha === commit);
  if (own.length === 0) {
    // The merge queue tests a commit under a branch of its own, and an old commit's run is past the end of the list.
    const ofCommit = await archive.runsOfCommit(commit);
    if (ofCommit.state !== 'found') return ofCommit;
    own = newestFirst(ofCommit.value.filter((run) => ran(run) && TESTS_ITS_OWN_COMMIT.includes(run.event)));
  }
  // If the base commit has no run, it was still the branch's tip when ours began.
  const first = own.at(-1);
  const isEarlier = (run: Run): boolean =>
    first ? run.id < first.id : timeOf(run.created_at) < timeOf(ours.created_at);
  const others = all.filter(({ head_sha: sha }) => sha !== commit);
  return found({
    commit,
    upToBase: [...own, ...others.filter(isEarlier)].slice(0, depth),
    later: others.filter((run) => !isEarlier(run)),
    all,
  });
}

/** The checkout's own words are best: by now the pull request may name a later base than the one that was tested. */
function baseCommitOf({ mergedWith, of: { run }, target: { pull, occasion } }: Inquiry): string | undefined {
  if (occasion !== 'pull-request') return undefined;
  return mergedWith ?? run.pull_requests?.find((each) => each?.number === pull?.number)?.base?.sha;
}

/** The base commit's witness or, if its run did not do the work, the nearest one before it. */
export async function onBase(inquiry: Inquiry): Promise<JobHistory['base']> {
  const runs = await baseRunsOf(inquiry);
  if (runs.state !== 'found') return runs;
  const { commit, upToBase, later } = runs.value;
  // A run that was cancelled or has not ended is worth a request only on the base commit, where one leg may have finished.
  const worthAsking = upToBase.filter((run) => run.head_sha === commit || hasResult(run));
  const asked = await askInTurn(worthAsking, inquiry, { checksPasses: true });
  if (asked.state !== 'found') return asked;
  const witnesses = asked.value;
  const last = witnesses.at(-1);
  if (!last) return ABSENT;
  if (last.commit === commit || !verdictOf(last, inquiry))
    return found({ commit, witnesses, between: null, next: null });
  const [between, next] = await Promise.all([
    changeBetween(last.commit, commit, inquiry),
    firstWitness(later.toReversed(), inquiry),
  ]);
  return next.state === 'unread'
    ? next
    : found({ commit, witnesses, between, next: next.state === 'found' ? next.value : null });
}

export async function onNewest(inquiry: Inquiry): Promise<JobHistory['newest']> {
  const runs = await baseRunsOf(inquiry);
  const asked = runs.state === 'found' ? await askInTurn(runs.value.later.filter(hasResult), inquiry) : runs;
  if (asked.state !== 'found') return asked;
  // A run that says nothing of this failure may still show that the job is red there now.
  const newest = asked.value.find((witness) => verdictOf(witness, inquiry)) ?? asked.value[0];
  return newest ? found(newest) : ABSENT;
}

/** The first of these runs that did the work. */
export async function firstWitness(
  runs: readonly Run[],
  inquiry: Inquiry,
  looking?: Looking,
): Promise<Answer<Witness>> {
  const asked = await askInTurn(runs.filter(hasResult), inquiry, looking);
  const last = asked.state === 'found' ? asked.value.at(-1) : undefined;
  return last && verdictOf(last, inquiry) ? found(last) : asked.state === 'unread' ? asked : ABSENT;
}

/** Stops at the first run that did the work. A run that could not be read might have said otherwise, so none after it counts. */
async function askInTurn(runs: readonly Run[], inquiry: Inquiry, looking?: Looking): Promise<Answer<Witness[]>> {
  const witnesses: Witness[] = [];
  for (const run of runs.slice(0, MOST_RUNS_ASKED)) {
    const witness = await witnessIn(run, inquiry, looking);
    if (witness.state !== 'found') return witness;
    witnesses.push(witness.value);
    if (verdictOf(witness.value, inquiry)) break;
  }
  return found(witnesses);
}

/** Null when GitHub will not say, or `to` does not come after `from`. */
export async function changeBetween(from: string, to: string, { archive }: Inquiry): Promise<Change | null> {
  const comparison = await archive.compare(from, to);
  return comparison?.status === 'ahead' || comparison?.status === 'identical' ? readFileList(comparison.files) : null;
}
