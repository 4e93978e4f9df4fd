import { type Outcome, ok, refused } from '../../base/outcome.js';
import { nextStepOf } from '../../causes/next-step.js';
import { hasFailuresIn, isTransient } from '../../causes/rerun-advice.js';
import type { Target } from '../../gather/target.js';
import { isForAPullRequest } from '../../gather/whose-run.js';
import type { GitHub } from '../../github/client.js';
import { react, StickyComment } from '../../github/comments.js';
import { explain } from '../../github/failure.js';
import { getPullRequest } from '../../github/pulls.js';
import { rerunFailedJobs, STILL_IN_PROGRESS } from '../../github/reruns.js';
import { timeOf } from '../../github/runs.js';
import { rerunRecordsIn } from '../../render/posted.js';
import type { RerunRecord } from '../../render/rerun-record.js';
import { markerOf } from '../../render/sections.js';
import { notice } from '../../result/notice.js';
import { isAmong, type Rerun, type Result, type UnpassedRun } from '../../result/result.js';
import { quoted } from '../../text/words.js';
import { leadsToAnEnvironment } from './environments.js';

const AUTHORS_RETESTS = 3;

/** What became of one run. */
interface Fate {
  rerun?: UnpassedRun['rerun'];
  started?: Rerun;
  /** Why a re-run that was advised or asked for was not started. It completes "…, because". */
  whyNot?: string;
  /** It should have been, so a maintainer is warned. */
  isFault?: boolean;
}

interface Situation {
  github: GitHub;
  target: Target;
  runs: readonly UnpassedRun[];
  /** What the comment remembers of this commit. Null where there is no comment to remember it. */
  records: RerunRecord[] | null;
}

/** Re-runs what is advised, or every red run after a `/retest`, and gives the result that says so. */
export async function rerun(result: Result, target: Target, github: GitHub): Promise<Result> {
  const { pull, occasion, retest, self } = target;
  if (!pull || occasion !== 'pull-request') return result;
  const isUnderWay = ({ id, state, tries }: UnpassedRun): boolean =>
    state === 'running' && tries > 1 && id !== self?.runId;
  const isWanted = (run: UnpassedRun): boolean => (retest ? isRed(run, result) : run.rerunAdvised);
  const isWorthOffering = (run: UnpassedRun): boolean =>
    result.fromFork && result.causes.some((cause) => isTransient(cause) && hasFailuresIn(run, cause));

  const inQuestion = result.runs.filter((run) => !isUnderWay(run) && (isWanted(run) || isWorthOffering(run)));
  const situation = retest || inQuestion.length > 0 ? await situationOf(result, target, github) : null;
  const isRepeat = situation?.ok && situation.value.records?.some(({ id }) => id === retest?.commentId);
  const fates = await Promise.all(
    result.runs.map(async (run): Promise<Fate> => {
      if (isUnderWay(run)) return { rerun: 'started' };
      if (!situation || !inQuestion.includes(run)) return {};
      const mayStart = isWanted(run) && !isRepeat;
      const fate = situation.ok ? await fateOf(run, mayStart, situation.value) : { whyNot: situation.reason };
      return mayStart ? fate : { rerun: fate.rerun };
    }),
  );

  const acted = withFates(result, fates);
  if (!retest || isRepeat) return acted;
  const reacted = await react(github, retest.commentId, acted.reruns.length > 0 ? '+1' : 'confused');
  const unanswered = !reacted.ok && explain(reacted.reason, 'pull-requests: write');
  const notices = [
    ...(inQuestion.some(isWanted) ? [] : [notice('not_rerun', 'The `/retest` found no red run to start again.')]),
    ...(unanswered ? [notice('not_acted', `The \`/retest\` got no reaction, because ${unanswered}.`)] : []),
  ];
  return { ...acted, notices: [...acted.notices, ...notices] };
}

/** A run that someone cancelled is red only if a job in it failed or ran out of time. */
function isRed({ state, jobs }: UnpassedRun, result: Result): boolean {
  return state === 'failed' || jobs.some((job) => isAmong(result.jobs.failed, job));
}

/** The triage took a while, so GitHub must confirm that its commit is still the head of an open pull request. */
async function situationOf({ commentKey, runs }: Result, target: Target, github: GitHub): Promise<Outcome<Situation>> {
  const number = target.pull?.number ?? 0;
  const [pull, comments] = await Promise.all([
    getPullRequest(github, number),
    new StickyComment(github, number, markerOf(commentKey)).find(),
  ]);
  if (!pull.ok) return refused(explain(pull.reason, 'pull-requests: read'));
  if (pull.value.state !== 'open') return refused('the pull request is closed');
  if (pull.value.head.sha !== target.headSha) return refused('the pull request has a newer commit');
  const posted = comments.ok ? comments.value : [];
  const records = posted.flatMap(({ body }) => rerunRecordsIn(body ?? ''));
  const ofCommit = records.filter(({ commit }) => target.headSha.startsWith(commit));
  return ok({ github, target, runs, records: posted.length > 0 ? ofCommit : null });
}

async function fateOf(run: UnpassedRun, mayStart: boolean, situation: Situation): Promise<Fate> {
  const { github, target } = situation;
  const { id: runId, name, url, attempt } = run;
  const obstacle = await obstacleTo(run, situation);
  if (obstacle) return { whyNot: obstacle };
  const offer = retestsUsed(run, situation) < AUTHORS_RETESTS ? 'on-request' : undefined;
  const spent = run.state === 'running' ? STILL_IN_PROGRESS.why : whySpent(run, situation);
  if (spent || !mayStart) return { whyNot: spent ?? undefined, rerun: offer };

  const sent = await rerunFailedJobs(github, runId, attempt);
  if (!sent.ok) return { whyNot: sent.reason.why, isFault: true, rerun: sent.reason.isFinal ? undefined : offer };
  const { by = 'advice', commentId = null } = target.retest ?? {};
  const started = { runId, name, url, attempt: attempt + 1, by, commentId } as const;
  return { rerun: 'started', started: sent.value === 'started' ? started : undefined };
}

/** What rules a re-run out, whoever wants it. */
async function obstacleTo(run: UnpassedRun, { github, target, runs }: Situation): Promise<string | null> {
  if (!isForAPullRequest(run)) return `it ran for the event ${quoted(run.event)}, and not for the pull request`;
  if (run.state === 'held') return "it awaits a maintainer's approval";
  // In a concurrency group, starting the older run again would cancel the newer one.
  if (runs.some(({ id, path, state }) => id > run.id && path === run.path && state === 'running'))
    return 'a newer run of that workflow has not ended';
  const deploys = await leadsToAnEnvironment(github, run, target);
  if (!deploys.ok) return `its workflow was not read: ${deploys.reason}`;
  return deploys.value ? 'a job that would run again deploys to an environment' : null;
}

/** Why the advice, or the `/retest`, can start no more. */
function whySpent(run: UnpassedRun, situation: Situation): string | null {
  const { retest } = situation.target;
  if (!retest) {
    if (run.state === 'cancelled') return 'it was cancelled';
    const isRecorded = situation.records?.some(({ by, id }) => by === 'advice' && id === run.id);
    return run.tries > 1 || isRecorded ? 'it has been re-run once already' : null;
  }
  // A start in the future is from a wrong clock.
  if (timeOf(run.startedAt) > timeOf(retest.createdAt) && timeOf(run.startedAt) <= Date.now())
    return 'its latest try began after the `/retest` was written';
  return retest.by === 'author' && retestsUsed(run, situation) >= AUTHORS_RETESTS
    ? `the author has used all ${AUTHORS_RETESTS} requests for this commit`
    : null;
}

/** With no comment to count them in, every re-run is taken for one of the author's. */
function retestsUsed({ tries }: UnpassedRun, { records }: Situation): number {
  return records ? records.filter(({ by }) => by === 'author').length : tries - 1;
}

function withFates(result: Result, fates: readonly Fate[]): Result {
  const runs = result.runs.map((run, at) => ({ ...run, rerun: fates[at]?.rerun }));
  const refusals = runs.flatMap(({ name }, at) => {
    const { whyNot, isFault } = fates[at] ?? {};
    return whyNot
      ? notice(isFault ? 'not_acted' : 'not_rerun', `${quoted(name)} was not re-run, because ${whyNot}.`)
      : [];
  });
  return {
    ...result,
    runs,
    reruns: fates.flatMap(({ started }) => started ?? []),
    causes: result.causes.map((cause) => ({ ...cause, nextStep: nextStepOf(cause, { ...result, runs }) })),
    notices: [...result.notices, ...refusals],
  };
}
