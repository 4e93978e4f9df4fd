import { groupBy } from '../../base/collections.js';
import { isVague, shapeOf } from '../../failure/signature.js';
import { isSameTest, lastWord, testKey } from '../../failure/test-names.js';
import { fileName, roleOf } from '../../text/paths.js';
import type { SeenFailure } from './seen.js';

/** Gathers the failures that have one explanation. Groups, and the failures in each, keep their order. */
export function groupFailures<Seen extends SeenFailure>(failures: readonly Seen[]): Seen[][] {
  const groups = new Groups();
  const firstWithKey = new Map<string, SeenFailure>();
  for (const seen of failures) {
    for (const key of explanations(seen)) {
      const first = firstWithKey.get(key);
      if (first) groups.join(first, seen);
      else firstWithKey.set(key, seen);
    }
  }
  // A job's log may say only that it failed, and leave the telling to its artifacts.
  const byJob = groupBy(failures, ({ job }) => job?.id);
  for (const silent of failures.filter(
    ({ signature, failure, job }) => job?.id && signature === null && !failure.test,
  )) {
    const telling = byJob.get(silent.job?.id)?.find(({ signature }) => signature !== null);
    if (telling) groups.join(telling, silent);
  }
  for (const [reported, logged] of toldTwice(failures)) {
    groups.join(reported, logged);
    // An artifact names no job, but its twin does.
    reported.job ??= logged.job;
    if (logged.failure.test) reported.twin ??= logged;
  }
  return [...groupBy(failures, (seen) => groups.leaderOf(seen)).values()];
}

/** Two failures that share any of these keys have one explanation. */
function explanations({ failure, signature, source, job }: SeenFailure): string[] {
  const { type, test, locations, clues } = failure;
  const [innermost] = locations;
  const file = fileName(innermost?.path ?? '');
  // One run of a compiler or linter is one thing to put right, however many findings it has.
  if (type === 'diagnostic')
    return [`run ${source.ref} ${clues?.step} ${clues?.signal}`, `finding ${file} ${signature}`];
  // With no message there is nothing to tell them apart by.
  if (signature === null)
    return test
      ? [`test ${testKey(test)}`, `unexplained ${source.ref}`]
      : [`step ${clues?.step ?? job?.name ?? source.ref}`];

  const keys: string[] = [];
  if (test) keys.push(`test ${testKey(test)} ${shapeOf(signature)}`);
  if (innermost?.line) keys.push(`place ${file}:${innermost.line} ${shapeOf(signature)}`);
  // The same words thrown from two source files are two bugs. From two test files, they are one.
  const thrower = innermost && roleOf(innermost.path) !== 'test' ? file : '';
  // Gradle's console gives only an exception's class and file, which is then all that there is to go by.
  if (!isVague(signature) || !test || /^[\w.$]+ at \w+\.\w+$/.test(signature))
    keys.push(`message ${thrower} ${signature}`);
  return keys;
}

/** Pairs of a report's failure and a log's that tell of the same failure in different words. */
function* toldTwice(failures: readonly SeenFailure[]): Generator<[SeenFailure, SeenFailure]> {
  const reported = failures.filter(({ source }) => source.type === 'report');
  const byLastWord = groupBy(reported, ({ failure }) => failure.test && lastWord(failure.test));
  for (const logged of failures.filter(({ source }) => source.type === 'log')) {
    const { test, clues } = logged.failure;
    const sameRun = ({ job }: SeenFailure): boolean => !job || !logged.job || job.runId === logged.job.runId;
    const twin = test
      ? byLastWord
          .get(lastWord(test))
          ?.find((other) => other.failure.test && isSameTest(test, other.failure.test) && agree(other, logged))
      : (logged.signature === null && !logged.job) || clues?.signal === 'test-summary'
        ? reported.find(sameRun)
        : undefined;
    if (twin) yield [twin, logged];
  }
}

/** Consoles shorten messages, and reports drop the exception's name. */
function agree(a: SeenFailure, b: SeenFailure): boolean {
  if (a.signature === null || b.signature === null) return true;
  const places = new Set(a.failure.locations.map(({ path, line }) => `${fileName(path)}:${line}`));
  if (b.failure.locations.some(({ path, line }) => line && places.has(`${fileName(path)}:${line}`))) return true;
  const start = (signature: string): string => signature.replace(/(?:\.\.\.|…)$/, '').slice(0, 60);
  return a.signature.includes(start(b.signature)) || b.signature.includes(start(a.signature));
}

/** A disjoint-set forest. */
class Groups {
  private readonly above = new Map<SeenFailure, SeenFailure>();

  leaderOf(seen: SeenFailure): SeenFailure {
    let leader = seen;
    for (let next = this.above.get(leader); next; next = this.above.get(leader)) leader = next;
    if (leader !== seen) this.above.set(seen, leader);
    return leader;
  }

  join(a: SeenFailure, b: SeenFailure): void {
    const [first, second] = [this.leaderOf(a), this.leaderOf(b)];
    if (first !== second) this.above.set(second, first);
  }
}
