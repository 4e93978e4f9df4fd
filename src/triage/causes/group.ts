import { groupBy } from '../../base/collections.js';
import { isVague, shapeOf } from '../../failure/signature.js';
import { isSameTest, lastWord, testKey } from '../../failure/test-names.js';
import { fileName, roleOf } from '../../text/paths.js';
import type { Sighting } from './sightings.js';

/** Gathers the sightings that have one explanation. Groups, and the sightings in each, keep their order. */
export function groupSightings<Seen extends Sighting>(sightings: readonly Seen[]): Seen[][] {
  const groups = new Groups();
  const firstWithKey = new Map<string, Sighting>();
  for (const sighting of sightings) {
    for (const key of explanations(sighting)) {
      const first = firstWithKey.get(key);
      if (first) groups.join(first, sighting);
      else firstWithKey.set(key, sighting);
    }
  }
  // A job's log may say only that it failed, and leave the telling to its artifacts.
  const byJob = groupBy(sightings, ({ job }) => job?.id);
  for (const silent of sightings.filter(
    ({ signature, failure, job }) => job?.id && signature === null && !failure.test,
  )) {
    const telling = byJob.get(silent.job?.id)?.find(({ signature }) => signature !== null);
    if (telling) groups.join(telling, silent);
  }
  for (const [reported, logged] of toldTwice(sightings)) {
    groups.join(reported, logged);
    // An artifact names no job, but its twin does.
    reported.job ??= logged.job;
    if (logged.failure.test) reported.twin ??= logged;
  }
  return [...groupBy(sightings, (sighting) => groups.leaderOf(sighting)).values()];
}

/** Two sightings that share any of these keys have one explanation. */
function explanations({ failure, signature, source, job }: Sighting): string[] {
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

/** Pairs of a report's sighting and a log's that tell of the same failure in different words. */
function* toldTwice(sightings: readonly Sighting[]): Generator<[Sighting, Sighting]> {
  const reported = sightings.filter(({ source }) => source.type === 'report');
  const byLastWord = groupBy(reported, ({ failure }) => failure.test && lastWord(failure.test));
  for (const logged of sightings.filter(({ source }) => source.type === 'log')) {
    const { test, clues } = logged.failure;
    const sameRun = ({ job }: Sighting): boolean => !job || !logged.job || job.runId === logged.job.runId;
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
function agree(a: Sighting, b: Sighting): boolean {
  if (a.signature === null || b.signature === null) return true;
  const places = new Set(a.failure.locations.map(({ path, line }) => `${fileName(path)}:${line}`));
  if (b.failure.locations.some(({ path, line }) => line && places.has(`${fileName(path)}:${line}`))) return true;
  const start = (signature: string): string => signature.replace(/(?:\.\.\.|…)$/, '').slice(0, 60);
  return a.signature.includes(start(b.signature)) || b.signature.includes(start(a.signature));
}

/** A disjoint-set forest. */
class Groups {
  private readonly above = new Map<Sighting, Sighting>();

  leaderOf(sighting: Sighting): Sighting {
    let leader = sighting;
    for (let next = this.above.get(leader); next; next = this.above.get(leader)) leader = next;
    if (leader !== sighting) this.above.set(sighting, leader);
    return leader;
  }

  join(a: Sighting, b: Sighting): void {
    const [first, second] = [this.leaderOf(a), this.leaderOf(b)];
    if (first !== second) this.above.set(second, first);
  }
}
