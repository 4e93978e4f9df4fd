import { bestOf, groupBy } from '../base/collections.js';
import type { Failure, Signal, Test } from '../failure/failure.js';
import { canBeTwins, isSameTest, testKey } from '../failure/identity.js';
import type { Topic } from '../failure/symptoms/symptom.js';
import type { SeenFailure } from './seen.js';

/** From this exit code up, the shell could not start a program, or a signal killed it. */
const CANNOT_RUN = 126;
const STANDS_ALONE: readonly Signal[] = ['crash', 'verdict', 'rule-match', 'cancelled', 'hung'];
const TESTS_PROVOKE: readonly Topic[] = ['connection', 'server-error', 'own-service'];

/** Pairs of a report's failure and a log's that tell of the same failure in different words. */
export function* toldTwice<Seen extends SeenFailure>(
  failures: readonly Seen[],
  nameOf: (path: string) => string,
): Generator<[reported: Seen, logged: Seen]> {
  const reported = failures.filter(({ source }) => source.type === 'report');
  const logs = failures.filter(({ source }) => source.type === 'log');
  if (reported.length === 0 || logs.length === 0) return;
  const tests = new ReportedTests(reported, nameOf);
  const firstOfRun = groupBy(reported, ({ job }) => job?.runId);
  const named = new Set<Seen>();
  const paired = new Set<Seen>();
  for (const logged of logs) {
    const { test, clues } = logged.failure;
    const sumsUp = (logged.failure.signature === null && !logged.job) || clues?.signal === 'test-summary';
    const ofRun = logged.job ? (firstOfRun.get(logged.job.runId) ?? firstOfRun.get(undefined)) : reported;
    const twin = test ? tests.twinOf(test, logged) : sumsUp && ofRun?.[0];
    if (!twin) continue;
    if (test) named.add(twin);
    paired.add(logged);
    yield [twin, logged];
  }
  const naming = new Set(logs.flatMap(({ failure, source }) => (failure.test ? source : [])));
  yield* withTheirSteps(
    reported.filter((each) => each.failure.test && !named.has(each)),
    logs.filter((each) => !paired.has(each) && !naming.has(each.source) && mayBeOnlyOutput(each.failure)),
  );
}

/** Pairs tests that only a report names with the step that ran them, which failed in silence or with whatever they printed. */
function* withTheirSteps<Seen extends SeenFailure>(
  tests: readonly Seen[],
  steps: readonly Seen[],
): Generator<[Seen, Seen]> {
  const byJob = groupBy(tests, ({ job }) => job?.id);
  // An artifact names no job. Of steps that failed in different words, nothing then shows whose tests it holds.
  const areAlike = new Set(steps.map(({ failure }) => failure.signature)).size === 1;
  for (const step of steps) {
    const isOnly = areAlike || step.failure.clues?.signal === 'exit';
    const test = (step.job && byJob.get(step.job.id)?.[0]) || (isOnly && byJob.get(undefined)?.[0]);
    if (test) yield [test, step];
  }
}

/** Its step runs tests, and it is nothing that fails a step by itself, as a crash, a full disk or missed coverage does. */
function mayBeOnlyOutput({ type, clues, symptoms }: Failure): boolean {
  if (type !== 'error' || !clues?.tests || clues.tool || clues.fault) return false;
  if (!clues.exitCode || clues.exitCode >= CANNOT_RUN || STANDS_ALONE.includes(clues.signal)) return false;
  return symptoms.every(
    ({ kind, topic, weak }) => weak || (topic ? TESTS_PROVOKE.includes(topic) : kind === 'test' || kind === 'config'),
  );
}

/** One test, in every report that has it. */
interface ReportedTest<Seen> {
  test: Test;
  words: string[];
  failures: Seen[];
  byJob: Map<number | null | undefined, Seen[]>;
}

/**
 * Of two names for one test, one has all the words of the other, and so its rarest. Looking that up keeps the search
 * short, however many names start or end alike.
 */
class ReportedTests<Seen extends SeenFailure> {
  private readonly byWord = new Map<string, Array<ReportedTest<Seen>>>();
  private readonly byRarestWord: Map<string | undefined, Array<ReportedTest<Seen>>>;
  private readonly matches = new Map<string, Array<ReportedTest<Seen>>>();

  constructor(
    reported: readonly Seen[],
    private readonly nameOf: (path: string) => string,
  ) {
    const tests = [...groupBy(reported, ({ failure }) => failure.test && testKey(failure.test)).values()].flatMap(
      (failures) => {
        const test = failures[0]?.failure.test;
        return test ? { test, words: wordsOf(test), failures, byJob: groupBy(failures, ({ job }) => job?.id) } : [];
      },
    );
    for (const test of tests) {
      for (const word of test.words) {
        const known = this.byWord.get(word);
        if (known) known.push(test);
        else this.byWord.set(word, [test]);
      }
    }
    this.byRarestWord = groupBy(tests, ({ words }) => this.rarestOf(words));
  }

  /** The report of the log's own job, if there is one. */
  twinOf(test: Test, logged: Seen): Seen | undefined {
    const same = this.matches.get(testKey(test)) ?? this.search(test);
    this.matches.set(testKey(test), same);
    const among = (pick: (reported: ReportedTest<Seen>) => Seen[] | undefined): Seen | undefined =>
      same.map((each) => pick(each)?.find((other) => canBeTwins(other.failure, logged.failure))).find(Boolean);
    return among(({ byJob }) => byJob.get(logged.job?.id)) ?? among(({ failures }) => failures);
  }

  private search(test: Test): Array<ReportedTest<Seen>> {
    const words = wordsOf(test);
    const longer = this.byWord.get(this.rarestOf(words) ?? '') ?? [];
    const shorter = words.flatMap((word) => this.byRarestWord.get(word) ?? []);
    const inSameFile = ({ path }: Test): boolean => !path || !test.path || this.nameOf(path) === this.nameOf(test.path);
    return [...new Set([...longer, ...shorter])].filter(
      (other) => inSameFile(other.test) && isSameTest(test, other.test),
    );
  }

  private rarestOf(words: readonly string[]): string | undefined {
    return bestOf(words, (word) => -(this.byWord.get(word)?.length ?? 0));
  }
}

function wordsOf({ name }: Test): string[] {
  return [...new Set(name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [''])];
}
