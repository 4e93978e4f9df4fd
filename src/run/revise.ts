import { shortHash } from '../base/hash.js';
import { laterSectionOf, sectionOf } from '../render/comment.js';
import type { Section } from '../render/sections.js';
import { isWorthAComment } from '../render/worth.js';
import type { Result, Snapshot } from '../result/result.js';

/** A comment only gets truer: a run that knows less about a commit, or that looked earlier, never replaces a better one. */

export interface Revision {
  sections: Section[];
  /** The result now speaks for its commit. */
  accepted: boolean;
}

/** A time further ahead than this is from a wrong clock, and must not lock the comment. */
const CLOCK_SKEW_MS = 5 * 60_000;

/** What a comment that holds `posted` should hold after this result. `isHead` is false when GitHub would not confirm it. */
export function revise(posted: readonly Section[], result: Result, { isHead }: { isHead: boolean }): Revision {
  const next = sectionOf(result);
  const [aside, own, later] = (['aside', 'own', 'later'] as const).map((role) =>
    posted.find((each) => each.role === role),
  );
  const revision = (accepted: boolean, ...sections: Array<Section | false | undefined>): Revision => ({
    accepted,
    sections: sections.filter((section) => typeof section === 'object'),
  });
  const unchanged = revision(false, ...posted);

  if (next.role === 'aside') {
    if (!replacesAside(aside, next, result)) return unchanged;
    return revision(true, (next.status !== 'passed' || !own) && next, own, later);
  }
  const isAboutThisHead = ({ commit, snapshot }: Section): boolean =>
    commit !== '' && next.commit.startsWith(snapshot?.pullHead ?? commit);
  if (!isHead && !posted.every(isAboutThisHead)) return unchanged;
  const keptAside = aside && isAboutThisHead(aside) && aside.status !== 'passed' && aside;
  if (!own || !isAboutThisHead(own)) return revision(true, keptAside, next);

  const keptLater = later && !knowsBetter(result, later) && later;
  if (knowsBetter(result, own)) return revision(true, keptAside, next, keptLater);
  const told = new Set(own.snapshot?.findings.map(([, hash]) => hash));
  const isLater =
    own.snapshot &&
    next.snapshot &&
    next.snapshot.readAt > own.snapshot.readAt &&
    !sawOlderRuns(next.snapshot, own.snapshot);
  const untold = isLater ? result.jobs.failed.filter(({ name }) => !told.has(shortHash(name))) : [];
  return revision(false, keptAside, own, keptLater || (untold.length > 0 && laterSectionOf(result, untold)));
}

/** A failure in the queue stands until a later queue run fails for a reason of its own, or passes. */
function replacesAside(aside: Section | undefined, next: Section, result: Result): boolean {
  if (!aside) return isWorthAComment(result);
  if (aside.commit === next.commit) return knowsBetter(result, aside);
  const newestRun = ({ snapshot }: Section): number =>
    Math.max(0, ...Object.values(snapshot?.versions ?? {}).map((version) => runAndAttempt(version)[0]));
  return newestRun(next) >= newestRun(aside) && (next.status === 'passed' || isWorthAComment(result));
}

/** Whether a result should replace a section about the same commit. */
function knowsBetter(
  { snapshot: next, status, causes }: Result,
  { snapshot: old, status: oldStatus }: Section,
): boolean {
  if (!next) return true;
  if (!old) return oldStatus !== 'failed' || causes.length > 0 || status === 'passed' || next.faults.length === 0;
  if (sawOlderRuns(next, old)) return false;

  const lookedEarlier = next.readAt < old.readAt && old.readAt < Date.now() + CLOCK_SKEW_MS && !sawOlderRuns(old, next);
  // An earlier look is still the better one if it saw what a fault hid from the later one.
  if (lookedEarlier)
    return hasNewFaults(old, next) && missingFrom(next, old).length === 0 && missingFrom(old, next).length > 0;

  const missing = missingFrom(next, old);
  // GitHub can leave a run out of a list, or end a log early, without saying so. One attempt's logs never shrink.
  const hasShrunk = (workflow: string): boolean =>
    !(workflow in next.versions) ||
    (next.versions[workflow] === old.versions[workflow] &&
      (next.logBytes[workflow] ?? 0) < (old.logBytes[workflow] ?? 0));
  if (missing.some((scope) => scope in old.versions && hasShrunk(scope))) return false;
  if (!hasNewFaults(next, old)) return true;
  const wasReadAnew = (scope: string): boolean =>
    !next.unread.includes(scope) && (!(scope in old.versions) || next.versions[scope] !== old.versions[scope]);
  if (!missing.every(wasReadAnew)) return false;
  const hasBadNews = next.unpassed.some((workflow) => next.versions[workflow] !== old.versions[workflow]);
  return oldStatus !== 'passed' || status !== 'incomplete' || hasBadNews;
}

/** Where each finding of `other` that `snapshot` lacks came from. */
function missingFrom(snapshot: Snapshot, other: Snapshot): string[] {
  const found = new Set(snapshot.findings.map(String));
  return other.findings.filter((finding) => !found.has(String(finding))).map(([scope]) => scope);
}

function hasNewFaults(snapshot: Snapshot, other: Snapshot): boolean {
  return snapshot.faults.some((fault) => !other.faults.includes(fault));
}

function sawOlderRuns(snapshot: Snapshot, other: Snapshot): boolean {
  return Object.entries(snapshot.versions).some(([workflow, version]) => {
    const [[run, attempt], [otherRun, otherAttempt]] = [
      runAndAttempt(version),
      runAndAttempt(other.versions[workflow] ?? ''),
    ];
    return run < otherRun || (run === otherRun && attempt < otherAttempt);
  });
}

function runAndAttempt(version: string): [number, number] {
  const [run = 0, attempt = 0] = version.split('.').map(Number);
  return [run, attempt];
}
