import { KINDS } from '../../failure/kinds.js';
import type { PastJob } from '../../history/answers.js';
import type { Kind, Origin, Proof } from '../../result/result.js';
import { roleOf } from '../../text/paths.js';
import { quoted } from '../../text/words.js';
import { driftExplains } from './drift.js';
import { foundIn, type OriginFacts } from './facts.js';
import { isPinnedDown, mayBeOwnSlip } from './slips.js';
import { failedTries, isUnexplained, saidBy, saidOfBase } from './witnesses.js';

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
  { origin: 'elsewhere', find: (facts) => (isPinnedDown(facts) ? failsOnOtherPullRequests(facts) : null) },
  { origin: 'elsewhere', kinds: ['infrastructure', 'timeout', 'config', 'dependency'], find: failsOnOtherPullRequests },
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

function failsOnBase(facts: OriginFacts): Shown | undefined {
  const { branch, past, seen } = facts;
  // A later commit of the base branch may have made the same mistake as this change, so it does not overrule the diff.
  const newest = seen.overlap.proof ? null : foundIn(past.newest);
  const said = [saidOfBase(facts), saidBy(newest, facts)].find(({ says }) => says === 'failed');
  return said?.says
    ? { proof: [{ text: `fails the same way on ${quoted(branch)}`, url: said.job.url }], restsOn: [said.job] }
    : undefined;
}

function isInTheChange(facts: OriginFacts): Shown | null {
  const { proof, namedByCheck, onUnchangedLine } = facts.seen.overlap;
  // A check may have complained of that file all along, which only a run without the change can rule out.
  const shown =
    proof ??
    (facts.past.base?.state === 'unread' ? null : namedByCheck) ??
    (lastGreenOf(facts) && !driftExplains(facts) ? onUnchangedLine : null);
  return shown && { proof: [shown] };
}

/** A flake passes some of the time. Three failures in three tries are a bug, whatever the same test does elsewhere. */
function canBeAFlake(facts: OriginFacts): boolean {
  return facts.seen.failure.type !== 'diagnostic' && failedTries(facts).length < 2;
}

function keepsRecovering(facts: OriginFacts): Shown | null {
  const { branch, past, failedIn } = facts;
  const [first, second] = (foundIn(past.recoveries) ?? []).filter(
    (each) => failedIn(each.job) && isUnexplained(each, facts),
  );
  if (!first || !second || !canBeAFlake(facts)) return null;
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

function isKnownFlake(facts: OriginFacts): Shown | null {
  const { flakyRule, seen } = facts;
  return flakyRule && !seen.overlap.touchesChange && canBeAFlake(facts) ? { proof: [ruleProof(flakyRule)] } : null;
}

export function ruleProof({ match }: { match: string }): Proof {
  return { text: `a known flake, by the rule ${quoted(match)}`, url: null };
}

function failsOnOtherPullRequests(facts: OriginFacts): Shown | null {
  const suspects = new Set(facts.seen.overlap.leads.map(({ suspect }) => suspect.path));
  const same = (foundIn(facts.past.recent) ?? []).flatMap(({ witness, changedPaths }) => {
    const said = saidBy(witness, facts);
    return said.says === 'failed' && changedPaths && !changedPaths.some((path) => suspects.has(path)) ? said.job : [];
  });
  const [newest, oldest] = [same[0], same.at(-1)];
  if (!newest || !oldest || same.length < 2 || mayBeOwnSlip(facts)) return null;
  const since = `${new Date(oldest.startedAt || 0).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
  return {
    proof: [
      { text: 'also fails on another pull request', url: newest.url },
      { text: oldest.startedAt ? `and on another, since ${since}` : 'and on another', url: oldest.url },
    ],
    restsOn: same,
  };
}

function passedBeforeTheChange(facts: OriginFacts): Shown | null {
  const { seen, past } = facts;
  const green = lastGreenOf(facts);
  const push = foundIn(past.greenPush);
  const changedSince = saidBy(push?.witness, facts).says === 'passed' ? (push?.changedSince?.files ?? []) : [];
  const isTied = seen.overlap.isTied || changedSince.some(({ path }) => roleOf(path) !== 'docs');
  // History that could not be read is not history that was green.
  const mayBeOld = past.base?.state === 'unread' || past.newest?.state === 'unread';
  return green && isTied && !mayBeOld && !driftExplains(facts) ? { proof: [green] } : null;
}

/** The job that shows this work passing without this commit's change. */
export function lastGreenOf(facts: OriginFacts): Proof | null {
  const { branch, past } = facts;
  const commitOf = ({ commit }: PastJob): string => quoted(commit.slice(0, 7));
  const push = foundIn(past.greenPush);
  const onPush = saidBy(push?.witness, facts);
  if (onPush.says === 'passed')
    return {
      text: `passed at ${commitOf(onPush.job)}, ${push?.isPrevious ? 'your previous' : 'an earlier'} push`,
      url: onPush.job.url,
    };
  const base = saidOfBase(facts);
  if (base.says !== 'passed') return null;
  const isRedNow = foundIn(past.newest)?.legs.some(
    ({ job, work }) => !job.passed && (work === 'failed' || work === 'stopped'),
  );
  const stillPasses = past.newest?.state !== 'unread' && !isRedNow;
  return {
    text: stillPasses ? `passes on ${quoted(branch)}` : `passed at ${commitOf(base.job)} on ${quoted(branch)}`,
    url: base.job.url,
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
