import { groupBy } from '../base/collections.js';
import { shapeOf, testKey } from '../failure/identity.js';
import { oneNameEach } from '../failure/same-file.js';
import { isVague } from '../failure/says-little.js';
import { roleOf } from '../text/paths.js';
import { DisjointSets } from './disjoint-sets.js';
import { foldByCulprit } from './fold.js';
import type { LinkedFailure } from './origin/facts.js';
import type { SeenFailure } from './seen.js';
import { toldTwice } from './twins.js';

/**
 * Gathers the failures that have one explanation: those that read alike, and those of one test run that share a culprit.
 * Groups, and the failures in each, keep their order. They hold copies, as those of `groupByMessage` do.
 */
export function groupFailures<Seen extends LinkedFailure>(failures: readonly Seen[]): Seen[][] {
  const { copies, sets } = alikeAmong(failures);
  for (const [a, b] of foldByCulprit(sets.setsOf(copies))) sets.join(a, b);
  return sets.setsOf(copies);
}

/**
 * Gathers the failures that read alike, whatever the diff holds. The groups hold copies, in which a report's failure
 * has the copy of its twin in a log, and that twin's job if it had none.
 */
export function groupByMessage<Seen extends SeenFailure>(failures: readonly Seen[]): Seen[][] {
  const { copies, sets } = alikeAmong(failures);
  return sets.setsOf(copies);
}

function alikeAmong<Seen extends SeenFailure>(failures: readonly Seen[]): { copies: Seen[]; sets: DisjointSets<Seen> } {
  // A twin from an earlier grouping is not one of these copies, so it is found again.
  const copies = failures.map((seen) => (seen.twin ? { ...seen, twin: undefined } : { ...seen }));
  const nameOf = oneNameEach(
    copies.flatMap(({ failure: { test, locations } }) => [{ path: test?.path ?? '' }, ...locations.slice(0, 1)]),
  );
  const sets = new DisjointSets<Seen>();
  for (const seen of copies) for (const key of explanations(seen, nameOf)) sets.joinByKey(seen, key);

  // A job's log may say only that it failed, and leave the telling to its artifacts.
  for (const [id, ofJob] of groupBy(copies, ({ job }) => job?.id)) {
    const telling = id && ofJob.find(({ failure }) => failure.signature !== null);
    // Where the log itself tells of another step, a silent one is a failure of its own.
    const logged = ofJob.find(({ failure }) => failure.signature !== null && failure.clues);
    for (const seen of ofJob) {
      const { signature, test, clues } = seen.failure;
      const isOtherStep = logged?.source === seen.source && logged.failure.clues?.stepStart !== clues?.stepStart;
      if (telling && signature === null && !test && !isOtherStep) sets.join(telling, seen);
    }
  }
  for (const [reported, logged] of [...toldTwice(copies, nameOf)]) {
    sets.join(reported, logged);
    // An artifact names no job, but its twin does.
    reported.job ??= logged.job;
    if (logged.failure.test) reported.twin ??= logged;
  }
  return { copies, sets };
}

/** Two failures that share any of these keys have one explanation. */
function explanations({ failure, source, job }: SeenFailure, nameOf: (path: string) => string): string[] {
  const { type, test, signature, locations, clues } = failure;
  const [innermost] = locations;
  const file = nameOf(innermost?.path ?? '');
  const ofTest = test && `test ${testKey({ ...test, path: nameOf(test.path ?? '') })}`;
  // One run of a compiler or linter is one thing to put right, however many findings it has.
  if (type === 'diagnostic')
    return [`run ${source.ref} ${clues?.step} ${failure.task} ${clues?.signal}`, `finding ${file} ${signature}`];
  // With no message there is nothing to tell them apart by.
  if (signature === null)
    return ofTest ? [ofTest, `unexplained ${source.ref}`] : [`step ${clues?.step ?? job?.name ?? source.ref}`];

  const keys: string[] = [];
  const shape = shapeOf(signature);
  if (ofTest) keys.push(`${ofTest} ${shape}`);
  if (innermost?.line) keys.push(`place ${file}:${innermost.line} ${shape}`);
  // The same words thrown from two source files are two bugs. From two test files, they are one.
  const thrower = innermost && roleOf(innermost.path) !== 'test' ? file : '';
  // Gradle's console gives only an exception's class and file, which is then all that there is to go by.
  if (!isVague(signature) || !test || /^[\w.$]+ at \w+\.\w+$/.test(signature))
    keys.push(`message ${thrower} ${signature}`);
  return keys;
}
