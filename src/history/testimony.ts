import type { Failure } from '../failure/failure.js';
import { isSameTest } from '../failure/identity.js';
import type { PastJob, PastLeg, Silence, Witness } from './answers.js';

/** What a run says about one failure, with the job that shows it, or why it says nothing. */
export type Testimony = { says: 'passed' | 'failed'; job: PastJob } | { says: null; why: Silence };

/** These make a runner stop at its first failure, so the tests after that never ran. */
const STOPS_EARLY =
  /(?:^|\s)(?:-\w*x\w*|--?(?:bail|maxfail|max-failures|fail-?fast|exitfirst|stop-on-failure))(?=[\s=]|$)/;

/** `failedIn` says whether a job had this same failure. */
export function testimonyOf(
  { legs, isSharded }: Witness,
  failure: Failure,
  failedIn: (job: PastJob) => boolean,
): Testimony {
  const own = legs.find(({ isOwn }) => isOwn);
  const alike = legs.filter(({ job }) => !job.passed && failedIn(job));
  const failed = alike.find(({ isOwn }) => isOwn) ?? alike[0];
  if (failed) {
    // Where our own leg passed it and only another system or version failed it, that run neither blames nor excuses.
    const isOtherLegs = own && own !== failed && !doubtAbout(own, failure) && !isSharded && !failed.passesHere;
    return isOtherLegs ? { says: null, why: 'differs' } : { says: 'failed', job: failed.job };
  }
  const needed = isSharded ? legs : own ? [own] : [];
  const why = needed.map((leg) => doubtAbout(leg, failure)).find(Boolean);
  const shown = own ?? needed[0];
  return shown && !why ? { says: 'passed', job: shown.job } : { says: null, why: why ?? 'absent' };
}

/** A lost runner leaves no log to compare. */
export function lostAlike({ clues }: Failure, past: PastJob): boolean {
  return past.lostItsRunner && clues?.signal === 'lost-runner';
}

/** For a leg that did not have the failure. Null when it is known to have done that work. */
function doubtAbout({ work, job, replayed }: PastLeg, failure: Failure): Silence | null {
  if (work === 'failed') return ranPast(job, failure) ? null : 'differs';
  if (work !== 'passed') return work;
  const shown = [failure.test?.name, failure.clues?.offer?.command, ...failure.excerpts.flatMap(({ lines }) => lines)];
  return replayed.some((unit) => shown.some((text) => text?.includes(unit))) ? 'cached' : null;
}

/** Whether the same tool ran to its end there, and named all that it found, of which this was nothing. */
function ranPast({ failures, unnamedTests }: PastJob, { type, test, clues }: Failure): boolean {
  const isOther = (other: Failure): boolean =>
    other.type === type && other.clues?.tool === clues?.tool && !(test && other.test && isSameTest(test, other.test));
  // A compiler may stop at the first file that it cannot build.
  const goesOn = type === 'test' ? !STOPS_EARLY.test(clues?.step ?? '') : clues?.signal === 'lint-finding';
  return goesOn && Boolean(clues?.tool) && unnamedTests === 0 && failures.length > 0 && failures.every(isOther);
}
