import { memoised } from '../../base/collections.js';
import type { Change } from '../../diff/change.js';
import { ChangeIndex } from '../../diff/change-index.js';
import type { Failure } from '../../failure/failure.js';
import type { PastJob, Recovery, Silence, Witness } from '../../history/answers.js';
import { type Testimony, testimonyOf } from '../../history/testimony.js';
import { roleOf } from '../../text/paths.js';
import { overlapOf } from '../suspects/overlap.js';
import { foundIn, type OriginFacts } from './facts.js';

/** What history's witnesses say about one failure. */

/** `stale` is for a base commit with no witness, where the one before it cannot speak for it. */
export type BaseTestimony = Extract<Testimony, { job: PastJob }> | { says: null; why: Silence | 'stale' };

const indexOf = memoised((change: Change) => new ChangeIndex(change, null));

export function saidBy(witness: Witness | null | undefined, { seen, failedIn }: OriginFacts): Testimony {
  return witness ? testimonyOf(witness, seen.failure, failedIn) : { says: null, why: 'absent' };
}

export const saidOfBase = memoised((facts: OriginFacts): BaseTestimony => {
  const base = foundIn(facts.past.base);
  if (!base) return { says: null, why: facts.past.base?.state === 'unread' ? 'unread' : 'absent' };
  const said = base.witnesses.map((witness) => saidBy(witness, facts));
  const answer = said.find(({ says }) => says !== null);
  if (!answer?.says)
    return said.find((each) => each.says === null && each.why !== 'absent') ?? { says: null, why: 'absent' };
  if (answer.job.commit === base.commit) return answer;

  // An earlier commit speaks for the base commit only if nothing since could have changed the answer.
  const next = saidBy(base.next, facts).says;
  const isUntouched = base.between ? !touches(base.between, facts) : next === answer.says;
  return isUntouched && (next ?? answer.says) === answer.says ? answer : { says: null, why: 'stale' };
});

/** Whether another change is tied to the failure, or is in a file that is suspected of it here. */
function touches(change: Change, { seen: { failure, overlap } }: OriginFacts): boolean {
  const suspects = new Set(overlap.leads.map(({ suspect }) => suspect.path));
  return overlapOf(failure, indexOf(change)).isTied || change.files.some(({ path }) => suspects.has(path));
}

/** A pass on a later commit shows a flake only if what changed in between could not have been the fix. */
export function isUnexplained({ changes }: Recovery, facts: OriginFacts): boolean {
  if (!changes) return true;
  const { broke, mended } = changes;
  const mayHoldTheBug = new Set([...broke.files, ...(facts.change?.files ?? [])].map(({ path }) => path));
  const mayMend = ({ path }: Change['files'][number]): boolean =>
    roleOf(path) === 'lock' || roleOf(path) === 'config' || (roleOf(path) !== 'docs' && mayHoldTheBug.has(path));
  return !mended.files.some(mayMend) && overlapOf(facts.seen.failure, indexOf(mended)).leads.length === 0;
}

/** The job's tries on this commit that failed, other than the one being judged, newest first. */
export function failedTries({ past }: OriginFacts): PastJob[] {
  return (foundIn(past.attempts) ?? []).filter(({ passed }) => !passed);
}

/** An outage names another address or file each time, so two tries that broke on it in the same step count as alike. */
export function failedAlikeBefore(facts: OriginFacts): boolean {
  const { clues, symptoms } = facts.seen.failure;
  const [latest, ...older] = failedTries(facts);
  const brokeAlike = (other: Failure): boolean =>
    other.clues?.step === clues?.step &&
    symptoms[0]?.kind === 'infrastructure' &&
    other.symptoms[0]?.kind === 'infrastructure' &&
    other.symptoms[0].topic === symptoms[0].topic;
  return (
    latest !== undefined &&
    ((older.length > 0 && latest.failures.length === 0) || facts.failedIn(latest) || latest.failures.some(brokeAlike))
  );
}

/** The latest runs anywhere all had this failure. */
export function failsEverywhere(facts: OriginFacts): boolean {
  const recent = foundIn(facts.past.recent) ?? [];
  return recent.length >= 2 && recent.slice(0, 2).every(({ witness }) => saidBy(witness, facts).says === 'failed');
}
