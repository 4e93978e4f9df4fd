import { KINDS } from '../../failure/kinds.js';
import type { PastJob } from '../../history/answers.js';
import type { Kind, Origin, Proof } from '../../result/result.js';
import { roleOf } from '../../text/paths.js';
import { quoted } from '../../text/words.js';
import { driftExplains } from './drift.js';
import { foundIn, type OriginFacts } from './facts.js';

/** What a row found: the words and links that the reader sees, and the past jobs that an excuse rests on. */
export interface Shown {
  proof: Proof[];
  restsOn?: PastJob[];
}

export interface ProofRow {
  origin: Origin;
  /** The kinds of failure that it can be true of. All, if absent. */
  kinds?: readonly Kind[];
  find(facts: OriginFacts): Shown | null | undefined;
}

/** A compiler or a linter gives the same answer every time. */
export const KINDS_THAT_CAN_FLAKE = KINDS.filter((kind) => kind !== 'compile' && kind !== 'lint');

/** Whose fault a failure is. The first row that holds wins, and with none the origin is `unknown`. */
export const ORIGIN_PROOFS: readonly ProofRow[] = [
  { origin: 'flaky', find: passedOnThisCommit },
  { origin: 'pre-existing', find: failsOnBase },
  { origin: 'this-change', find: isInTheChange },
  { origin: 'flaky', kinds: KINDS_THAT_CAN_FLAKE, find: keepsRecovering },
  { origin: 'flaky', kinds: KINDS_THAT_CAN_FLAKE, find: isKnownFlake },
  { origin: 'elsewhere', find: failsOnOtherPullRequests },
  { origin: 'likely-this-change', kinds: ['test', 'compile', 'lint', 'dependency'], find: passedBeforeTheChange },
];

function passedOnThisCommit({ seen, past, retriedIn }: OriginFacts): Shown | undefined {
  if (retriedIn) {
    const url = retriedIn.job?.url ?? seen.job?.url ?? null;
    return { proof: [{ text: `passed on a retry in ${quoted(retriedIn.source.name)}`, url }] };
  }
  const passed = foundIn(past.attempts)?.find((attempt) => attempt.passed);
  return passed && { proof: [{ text: 'passed on this commit', url: passed.url }], restsOn: [passed] };
}

function failsOnBase({ branch, past, failedIn }: OriginFacts): Shown | undefined {
  const same = [...(foundIn(past.base)?.jobs ?? []), foundIn(past.newest)].find((job) => job && failedIn(job));
  return same && { proof: [{ text: `fails the same way on ${quoted(branch)}`, url: same.url }], restsOn: [same] };
}

function isInTheChange({ seen: { overlap }, past }: OriginFacts): Shown | null {
  // A check may have complained of that file all along, which only the base branch's run can rule out.
  const proof = overlap.proof ?? (past.base?.state === 'unread' ? null : overlap.namedByCheck);
  return proof && { proof: [proof] };
}

function keepsRecovering({ seen, branch, past, failedIn }: OriginFacts): Shown | null {
  const [first, second] = (foundIn(past.recoveries) ?? []).filter(({ job }) => failedIn(job));
  if (!first || !second || seen.failure.type === 'diagnostic') return null;
  const where = ({ on }: typeof first): string => (on === 'base' ? quoted(branch) : 'another pull request');
  const again = second.on === 'base' && first.on === 'base' ? 'and before that too' : `and on ${where(second)}`;
  return {
    proof: [
      { text: `failed and then passed on ${where(first)}`, url: first.job.url },
      { text: again, url: second.job.url },
    ],
    restsOn: [first.job, second.job],
  };
}

function isKnownFlake({ seen: { failure, overlap }, flakyRule }: OriginFacts): Shown | null {
  return flakyRule && !overlap.touchesChange && failure.type !== 'diagnostic'
    ? { proof: [ruleProof(flakyRule)] }
    : null;
}

export function ruleProof({ match }: { match: string }): Proof {
  return { text: `a known flake, by the rule ${quoted(match)}`, url: null };
}

function failsOnOtherPullRequests(facts: OriginFacts): Shown | null {
  const suspects = new Set(facts.seen.overlap.leads.map(({ suspect }) => suspect.path));
  const same = (foundIn(facts.past.others) ?? [])
    .filter(({ job, changedPaths }) => facts.failedIn(job) && !changedPaths.some((path) => suspects.has(path)))
    .map(({ job }) => job);
  const [newest, oldest] = [same[0], same.at(-1)];
  if (!newest || !oldest || same.length < 2 || checksThePullRequestItself(facts)) return null;
  const since = `${new Date(oldest.startedAt || 0).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
  return {
    proof: [
      { text: 'also fails on another pull request', url: newest.url },
      { text: oldest.startedAt ? `and on another, since ${since}` : 'and on another', url: oldest.url },
    ],
    restsOn: same,
  };
}

const ABOUT_A_PULL_REQUEST =
  /\b(?:pull request|PR|title|change ?(?:log|set)s?|sign(?:ed)?[ -]?off|DCO|CLA|labels?|milestone|commit.?(?:lint|message)s?|conventional|release.?notes?|news|branch name)\b/i;

/** Every pull request can fail such a check alone, and in the same words. */
function checksThePullRequestItself({ seen: { failure, job }, past }: OriginFacts): boolean {
  if (failure.type === 'test' || failure.locations.length > 0) return false;
  const [symptom] = failure.symptoms;
  if (symptom?.kind === 'infrastructure' || symptom?.kind === 'dependency') return false;
  const words = `${job?.name} ${failure.clues?.step} ${failure.message}`.replaceAll('_', ' ');
  // A job that fails in words of its own, and that never runs on the base branch, is most likely one of them.
  return Boolean(symptom?.policy) || ABOUT_A_PULL_REQUEST.test(words) || past.base?.state !== 'found';
}

function passedBeforeTheChange(facts: OriginFacts): Shown | null {
  const { seen, past } = facts;
  const green = lastGreenOf(facts);
  const changedSince = foundIn(past.greenPush)?.changedSince?.files ?? [];
  const hasSuspect = seen.overlap.leads.length > 0 || changedSince.some(({ path }) => roleOf(path) !== 'docs');
  // History that could not be read is not history that was green.
  const mayBeOld = past.base?.state === 'unread' || past.newest?.state === 'unread';
  return green && hasSuspect && !mayBeOld && !driftExplains(facts) ? { proof: [green] } : null;
}

/** The run that shows the job passing without this commit's change. */
export function lastGreenOf({ branch, past }: OriginFacts): Proof | null {
  const commitOf = ({ commit }: PastJob): string => quoted(commit.slice(0, 7));
  const push = foundIn(past.greenPush);
  if (push)
    return {
      text: `passed at ${commitOf(push.job)}, ${push.isPrevious ? 'your previous' : 'an earlier'} push`,
      url: push.job.url,
    };
  const base = foundIn(past.base)?.jobs.at(-1);
  if (!base?.passed) return null;
  const stillPasses = past.newest?.state !== 'unread' && foundIn(past.newest)?.passed !== false;
  return {
    text: stillPasses ? `passes on ${quoted(branch)}` : `passed at ${commitOf(base)} on ${quoted(branch)}`,
    url: base.url,
  };
}

/** A row that holds for one failure. */
export type HeldProof = Shown & { row: ProofRow };

/** Every row that holds, in order. Which of them wins can depend on the kind, so `decide` picks it. */
export function proofsFor(facts: OriginFacts): HeldProof[] {
  return ORIGIN_PROOFS.flatMap((row) => {
    const shown = row.find(facts);
    return shown ? [{ ...shown, row }] : [];
  });
}
