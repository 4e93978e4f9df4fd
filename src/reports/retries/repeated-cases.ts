import { detach, MiB } from '../../text/bytes.js';
import { type FailedCase, READ_CHARACTERS } from '../failed-case.js';
import type { TestRun } from '../test-run.js';

/** How one listed case ended. `subtests-failed` is a failure with no cause of its own. */
export type CaseResult = 'passed' | 'skipped' | 'subtests-failed' | FailedCase;

export interface TestId {
  /** Its class or package. */
  group: string;
  name: string;
  /** Its file and line, where the report gives them. */
  place?: string;
}

/** A test that failed or was listed more than once, with its results in the report's order. */
export interface HeldTest extends TestId {
  results: CaseResult[];
}

/** How a test's attempts ended, or `separate` when its cases are not attempts and each counts by itself. */
export type Verdict = 'passed' | 'failed' | 'skipped' | 'separate';

export interface Listing {
  tests: readonly HeldTest[];
  /**
   * For each group, how many times its first passing test was listed. A retry leaves that at 1,
   * while a run that repeats every test on purpose does not.
   */
  timesRun: ReadonlyMap<string, number>;
}

/** One tool's way of telling attempts from tests that only share a name. */
export type RetryRule = (listing: Listing) => (test: HeldTest) => Verdict;

/** Past this, a run is red whatever was retried, so every case counts by itself and memory stays flat. */
const MOST_HELD_CHARACTERS = 2 * MiB;
const CHARACTERS_A_RESULT = 256;
const MOST_GROUPS = 5_000;
/** Parallel workers put other tests between one test's attempts, but never many. */
const RECENT_PASSES = 256;

export const isFailure = (result: CaseResult): result is FailedCase => typeof result === 'object';

/** Counts the cases of a tool that lists every attempt of a retried test as a case of its own. */
export class RepeatedCases {
  private readonly held = new Map<string, HeldTest>();
  private heldCharacters = 0;
  private readonly firstPassing = new Map<string, { name: string; times: number }>();
  /** The keys of passes that are already counted, newest set first. */
  private recent = [new Set<string>(), new Set<string>()] as const;

  /** `emptyAttempts` is for a tool that writes a failed attempt in a way that looks like a pass. */
  constructor(
    private readonly run: TestRun,
    private readonly emptyAttempts = false,
  ) {}

  add(id: TestId, result: CaseResult): void {
    if (this.heldCharacters > MOST_HELD_CHARACTERS) {
      countResult(result, this.run);
      return;
    }
    const key = `${id.group}\n${id.name}\n${id.place ?? ''}`;
    const test = this.held.get(key) ?? this.startHolding(key, id, result);
    this.countRuns(id, !test && result === 'passed');
    if (test) this.hold(test, result);
    else countResult(result, this.run);
    if (!test && result === 'passed' && this.emptyAttempts) this.remember(key);
  }

  /** Counts what was held back. Call it once every attempt has been added. */
  settle(rule: RetryRule): void {
    const tests = [...this.held.values()];
    const timesRun = new Map([...this.firstPassing].map(([group, { times }]) => [group, times]));
    const verdictOn = rule({ tests, timesRun });
    this.held.clear();
    for (const test of tests) this.countAs(test.results.length > 1 ? verdictOn(test) : 'separate', test);
  }

  private startHolding(key: string, { group, name }: TestId, result: CaseResult): HeldTest | null {
    const passedBefore = this.emptyAttempts && (this.recent[0].delete(key) || this.recent[1].delete(key));
    if (!passedBefore && (result === 'passed' || result === 'skipped')) return null;
    if (passedBefore) this.run.withdrawPass();
    const test: HeldTest = { group: detach(group), name: detach(name), results: passedBefore ? ['passed'] : [] };
    this.held.set(key, test);
    this.heldCharacters += key.length;
    return test;
  }

  private hold(test: HeldTest, result: CaseResult): void {
    const kept = isFailure(result) ? detached(result) : result;
    test.results.push(kept);
    this.heldCharacters += CHARACTERS_A_RESULT;
    if (isFailure(kept)) this.heldCharacters += (kept.message?.length ?? 0) + (kept.detail?.length ?? 0);
    if (this.heldCharacters > MOST_HELD_CHARACTERS) this.settle(() => () => 'separate');
  }

  private countRuns({ group, name }: TestId, passedAtOnce: boolean): void {
    const first = this.firstPassing.get(group);
    if (first?.name === name) first.times++;
    // A Go subtest runs again with its parent, so it says nothing of the whole run.
    if (first || !passedAtOnce || name.includes('/') || this.firstPassing.size >= MOST_GROUPS) return;
    this.firstPassing.set(detach(group), { name: detach(name), times: 1 });
  }

  private remember(key: string): void {
    if (this.recent[0].size >= RECENT_PASSES) this.recent = [new Set(), this.recent[0]];
    this.recent[0].add(key);
  }

  private countAs(verdict: Verdict, { group, name, results }: HeldTest): void {
    const failure = results.find(isFailure);
    if (verdict === 'separate') for (const result of results) countResult(result, this.run);
    else if (verdict === 'failed') countResult(failure ?? 'subtests-failed', this.run);
    else if (verdict === 'skipped') this.run.skip();
    else if (!failure && results.includes('subtests-failed')) this.run.pass();
    else this.run.passOnRetry(failure ?? { name: group ? `${group}.${name}` : name });
  }
}

export function countResult(result: CaseResult, run: TestRun): void {
  if (result === 'passed') run.pass();
  else if (result === 'skipped') run.skip();
  else if (result === 'subtests-failed') run.failThroughSubtests();
  else run.fail(result);
}

/** A copy that holds no slices of the chunks that its text came from. */
function detached(failed: FailedCase): FailedCase {
  const [message, detail] = [failed.message, failed.detail].map((text) => text?.slice(0, READ_CHARACTERS));
  return structuredClone({ ...failed, message, detail });
}
