import { detach, MiB } from '../../text/bytes.js';
import { startOf } from '../../text/lines.js';
import type { RetryRule, Verdict } from '../../tools/report-retries.js';
import { type FailedCase, READ_CHARACTERS } from '../failed-case.js';
import type { TestRun } from '../test-run.js';
import { hashOf, RecentPasses } from './recent-passes.js';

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
interface HeldTest extends TestId {
  results: CaseResult[];
}

/** Past this, a run is red whatever was retried, so every case counts by itself and memory stays flat. */
const MOST_HELD_CHARACTERS = 2 * MiB;
const CHARACTERS_A_RESULT = 256;
const MOST_GROUPS = 5_000;

const keyOf = ({ group, name, place = '' }: TestId): string => `${group}\n${name}\n${place}`;

export const isFailure = (result: CaseResult): result is FailedCase => typeof result === 'object';

/** Counts the cases of a tool that lists every attempt of a retried test as a case of its own. */
export class RepeatedCases {
  private readonly held = new Map<string, HeldTest>();
  private heldCharacters = 0;
  private readonly firstPassing = new Map<string, { name: string; times: number }>();
  /** Most tests pass at once, and this spares them the building of a key. */
  private readonly heldNames = new Set<string>();
  private readonly recent: RecentPasses | null;

  /** `emptyAttempts` is for a tool that writes a failed attempt in a way that looks like a pass. */
  constructor(
    private readonly run: TestRun,
    emptyAttempts = false,
  ) {
    this.recent = emptyAttempts ? new RecentPasses() : null;
  }

  add(id: TestId, result: CaseResult): void {
    if (this.heldCharacters > MOST_HELD_CHARACTERS) {
      countResult(result, this.run);
      return;
    }
    const test = (this.heldNames.has(id.name) && this.held.get(keyOf(id))) || this.holdIfInDoubt(id, result);
    this.countRuns(id, !test && result === 'passed');
    if (test) this.hold(test, result);
    else countResult(result, this.run);
  }

  /** Counts what was held back. Call it once every attempt has been added. */
  settle(rule: RetryRule): void {
    const tests = [...this.held.values()];
    const timesRun = new Map([...this.firstPassing].map(([group, { times }]) => [group, times]));
    const verdictOn = rule({ tests, timesRun });
    this.held.clear();
    for (const test of tests) this.countAs(test.results.length > 1 ? verdictOn(test) : 'separate', test);
  }

  /** A first pass or skip is counted at once. A failure may yet be retried, and a repeat may be a retry. */
  private holdIfInDoubt(id: TestId, result: CaseResult): HeldTest | null {
    const hash = this.recent ? hashOf(id.group, id.name, id.place ?? '') : 0;
    const passedBefore = this.recent?.take(hash);
    if (!passedBefore && result === 'passed') this.recent?.add(hash);
    if (!passedBefore && (result === 'passed' || result === 'skipped')) return null;
    if (passedBefore) this.run.withdrawPass();
    const test: HeldTest = { group: detach(id.group), name: detach(id.name), results: passedBefore ? ['passed'] : [] };
    this.held.set(detach(keyOf(id)), test);
    this.heldNames.add(test.name);
    this.heldCharacters += test.group.length + test.name.length;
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
  const [message, detail] = [failed.message, failed.detail].map((text) => text && startOf(text, READ_CHARACTERS));
  return structuredClone({ ...failed, message, detail });
}
