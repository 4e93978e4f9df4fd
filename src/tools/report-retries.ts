/** How tools write a retry in a report. These stand apart so that reading a report loads no tool's patterns. */

interface FailedTry {
  message?: string | null;
  detail?: string | null;
}

/** A test that a report lists more than once, with its results in the report's order. */
interface RepeatedTest {
  /** Its class or package. */
  group: string;
  name: string;
  results: ReadonlyArray<'passed' | 'skipped' | 'subtests-failed' | FailedTry>;
}

const isFailedTry = (result: RepeatedTest['results'][number]): result is FailedTry => typeof result === 'object';

/** How a test's attempts ended, or `separate` when its cases are not attempts and each counts by itself. */
export type Verdict = 'passed' | 'failed' | 'skipped' | 'separate';

interface Listing {
  tests: readonly RepeatedTest[];
  /**
   * For each group, how many times its first passing test was listed. A retry leaves that at 1,
   * while a run that repeats every test on purpose does not.
   */
  timesRun: ReadonlyMap<string, number>;
}

/** One tool's way of telling attempts from tests that only share a name. */
export type RetryRule = (listing: Listing) => (test: RepeatedTest) => Verdict;

const hasPassed = ({ results }: RepeatedTest): boolean => results.includes('passed');

/**
 * `gotestsum --rerun-fails` runs only the failed tests again, whereas `go test -count 2` repeats them all and stays red.
 * Its XML lists all failures before all passes, so the order of a test's results says nothing.
 */
export const gotestsumRetries: RetryRule = ({ tests, timesRun }) => {
  const nothingWasRepeated = timesRun.size > 0 && [...timesRun.values()].every((times) => times === 1);
  // A parent passes whenever one of its subtests passes alone, even though another never does.
  const parentsOfFailures = new Set(tests.filter((test) => !hasPassed(test)).flatMap(parentsOf));
  return (test) => {
    const ranOnce = timesRun.has(test.group) ? timesRun.get(test.group) === 1 : nothingWasRepeated;
    if (!ranOnce) return 'separate';
    return hasPassed(test) && !parentsOfFailures.has(`${test.group} ${test.name}`) ? 'passed' : 'failed';
  };
};

const DEEPEST_SUBTEST = 20;

function parentsOf({ group, name }: RepeatedTest): string[] {
  const parts = name.split('/', DEEPEST_SUBTEST).slice(0, -1);
  return parts.map((_, last) => `${group} ${parts.slice(0, last + 1).join('/')}`);
}

/**
 * pytest's retry plugins write a failed attempt as an empty case, which the suite's own total leaves out:
 * `hasUncountedCases` says that it did. With no plugin, a test that fails and then fails its teardown is two cases too.
 */
export function pytestRetries(hasUncountedCases: boolean): RetryRule {
  return ({ timesRun }) => {
    // `--dist each` and `--keep-duplicates` run every test several times, and any failure counts.
    const allWereRepeated = !hasUncountedCases && [...timesRun.values()].some((times) => times > 1);
    return ({ results }) => {
      const passedTooSoon = !hasUncountedCases && results.slice(0, -1).includes('passed');
      if (allWereRepeated || passedTooSoon) return 'separate';
      const failures = results.filter(isFailedTry);
      const last = results.at(-1);
      if (failures.length === 0) return last === 'passed' ? 'passed' : 'skipped';
      // pytest fails the run for an attempt's broken teardown, even when the next attempt passes.
      return last === 'passed' && !failures.every(isTeardownError) ? 'passed' : 'failed';
    };
  };
}

function isTeardownError({ message }: FailedTry): boolean {
  return /^(?:failed on teardown|test teardown failure)/.test(message ?? '');
}

/** `rounds()`, `rounds(TestInfo)`, `rounds(int)[2]`, `rounds[2]` and Kotlin's `rounds half up()`. */
const METHOD_WITH_BRACKETS =
  /^(?:[^[(][^(]{0,300}\(\)|[\w$]{1,300}(?:\((?:[A-Z][\w$]{0,80}(?:, )?){1,10}\)|(?:\([\w$, ]{0,300}\))?\[\d{1,6}\]))$/;
const BARE_METHOD = /^[A-Za-z_$][\w$]{0,300}$/;

/**
 * Gradle's test-retry plugin lists a test's attempts in order, and stops at the first pass. Only a method's own name is
 * sure to be unique in its class: display names and parameterised rows such as `[1] EUR` are shared by different tests.
 * `hasGradlesHeader` is needed for a bare name, since TestNG's own reports give that to every row of a data provider.
 */
export function gradleRetries(hasGradlesHeader: boolean): RetryRule {
  return () => (test) => {
    const isMethod = METHOD_WITH_BRACKETS.test(test.name) || (hasGradlesHeader && isBareMethod(test));
    if (!isMethod || !test.results.slice(0, -1).every(isFailedTry)) return 'separate';
    return test.results.at(-1) === 'passed' ? 'passed' : 'failed';
  };
}

/** A display name can be one word too, but then the stack trace passes through a method of another name. */
function isBareMethod({ group, name, results }: RepeatedTest): boolean {
  const trace = results.find(isFailedTry)?.detail ?? '';
  if (!BARE_METHOD.test(name)) return false;
  return trace.includes(`.${name}(`) || (/^[a-z]/.test(name) && !trace.includes(`${group}.`));
}
