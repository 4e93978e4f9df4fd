import { groupBy, uniqueBy } from '../base/collections.js';
import type { Failure } from '../failure/failure.js';
import { identityOf, pathOf, testKey } from '../failure/identity.js';
import type { Gathered } from '../gather/gathered.js';
import type { History } from '../history/answers.js';
import type { Result } from '../result/result.js';
import { foundIn } from './origin/facts.js';

const MOST_NAMES = 20;

/** Counts the distinct failures that the last push fixed, brought and left. Undefined when a log is missing on either side. */
export function sinceLastPush({ logs, jobs }: Gathered, history: History): Result['sinceLastPush'] {
  const previous = foundIn(history.previousPush);
  if (!previous || jobs.unread.length > 0) return undefined;
  const byJob = groupBy(logs, ({ job }) => job?.id);
  const failuresOf = (some: typeof logs = []): Failure[] => some.flatMap(({ reading }) => reading.failures);
  const now = new Set(logs.flatMap(({ job, reading }) => reading.failures.map((failure) => keyOf(failure, job?.name))));

  const before = previous.jobs.flatMap(({ name, failures, now: outcome }) => {
    const today = typeof outcome === 'string' ? [] : failuresOf(byJob.get(outcome.failedAs));
    // A test is not fixed if it is missing only because the job now stops before it, as at a compile error.
    const ranAgain = ({ clues }: Failure): boolean =>
      outcome === 'passed' ||
      today.some(
        (other) => other.clues?.step === clues?.step && other.clues?.tool === clues?.tool && other.type !== 'error',
      );
    return failures.map((failure) => ({
      key: keyOf(failure, name),
      name: failure.test?.name ?? failure.headline.text,
      ranAgain: ranAgain(failure),
    }));
  });
  const known = new Set(before.map(({ key }) => key));
  const fixed = uniqueBy(
    before.filter(({ key, ranAgain }) => ranAgain && !now.has(key)),
    ({ key }) => key,
  );
  const stillFailing = [...now].filter((key) => known.has(key)).length;
  return {
    commit: previous.commit,
    fixed: fixed.length,
    new: now.size - stillFailing,
    stillFailing,
    fixedNames: fixed.slice(0, MOST_NAMES).map(({ name }) => name),
  };
}

/** A test that fails in new words is still failing. */
function keyOf(failure: Failure, jobName = ''): string {
  const { test } = failure;
  return test ? testKey(test) : `${pathOf(failure)} ${identityOf(failure) ?? jobName}`;
}
