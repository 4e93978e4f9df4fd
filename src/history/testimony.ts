import type { Failure } from '../failure/failure.js';
import { isSameTest } from '../failure/identity.js';
import type { PastJob, PastLeg, Silence, Witness } from './answers.js';

/** What a run says about one failure, with the job that shows it, or why it says nothing. */
export type Testimony = { says: 'passed' | 'failed'; job: PastJob } | { says: null; why: Silence };

/** These make a runner stop at its first failure, so the tests after that never ran. */
const STOPS_EARLY =
  /(?:^|\s)(?:-\w*x\w*|--?(?:bail|maxfail|max-failures|fail-?fast|exitfirst|stop-on-failure))(?=[\s=]|$)/;

/** These stop at the first crate or module that has a failed test, unless one of these flags tells them to go on. */
const STOPS_AT_A_MODULE = /^(?:cargo test|Maven|Gradle|JUnit|sbt test)/;
const GOES_ON = /\s(?:--no-fail-fast|--continue|-fae|-fn|--fail-(?:at-end|never)|-Dmaven\.test\.failure\.ignore)\b/;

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
function ranPast({ failures, unnamedTests }: PastJob, failure: Failure): boolean {
  const { type, test, clues } = failure;
  const isOther = (other: Failure): boolean =>
    other.type === type && other.clues?.tool === clues?.tool && !(test && other.test && isSameTest(test, other.test));
  // A compiler may stop at the first file that it cannot build.
  const goesOn =
    type === 'test' ? failures.every((other) => letsItRun(other, failure)) : clues?.signal === 'lint-finding';
  return goesOn && Boolean(clues?.tool) && unnamedTests === 0 && failures.length > 0 && failures.every(isOther);
}

/** Whether a test still runs when `other` fails. A panic, or a file that does not load, can end the whole run. */
function letsItRun(other: Failure, { test, clues }: Failure): boolean {
  const step = clues?.step ?? '';
  if (STOPS_EARLY.test(step) || other.clues?.signal === 'unloaded-test' || other.message.startsWith('panic: '))
    return false;
  const isSameFile = Boolean(test?.path) && test?.path === other.test?.path;
  return isSameFile || !STOPS_AT_A_MODULE.test(clues?.tool ?? '') || GOES_ON.test(step);
}
