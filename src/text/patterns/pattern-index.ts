import { groupBy } from '../../base/collections.js';
import { LiteralFinder } from './literal-finder.js';
import { branchesOf } from './required-literals.js';

/** From here on, a text is long enough to repay the compiling of one pattern that stands for many. */
const MANY_LINES = 2_000;

/** One alternative of a rule. It is compiled only once a line may fit it, since most never meet such a line. */
interface Test {
  position: number;
  source: string;
  flags: string;
  compiled: RegExp | null;
  /** The last line that it was tried on. */
  triedOn: number;
}

/** Matches a line against hundreds of rules for a few times the price of reading it once. */
export class PatternIndex<Rule extends { pattern: RegExp }> {
  private readonly finder: LiteralFinder<Test>;
  /** Those with no literal are tried on every line, so they should be anchored. */
  private readonly always: Test[] = [];
  private gates: Array<{ any: RegExp; tests: Test[] }> = [];
  private lines = 0;

  constructor(private readonly rules: readonly Rule[]) {
    const byLiteral: Array<[string, Test]> = [];
    for (const [position, { pattern }] of rules.entries()) {
      for (const { source, literals } of branchesOf(pattern)) {
        const test = { position, source, flags: pattern.flags, compiled: null, triedOn: 0 };
        if (!literals) this.always.push(test);
        for (const literal of literals ?? []) byLiteral.push([literal, test]);
      }
    }
    this.finder = new LiteralFinder(byLiteral);
  }

  /** The rules that match, in their own order. */
  matching(line: string): readonly Rule[] {
    if (++this.lines === MANY_LINES) this.gates = gatesFor(this.always);
    const likely = this.lines < MANY_LINES ? [this.always] : [];
    for (const { any, tests } of this.gates) if (any.test(line)) likely.push(tests);
    this.finder.search(line, likely);

    const matched: number[] = [];
    for (const tests of likely) this.attempt(tests, line, matched);
    if (matched.length > 1) matched.sort((a, b) => a - b);
    return matched.map((position) => this.rules[position] as Rule);
  }

  private attempt(tests: readonly Test[], line: string, matched: number[]): void {
    for (const test of tests) {
      if (test.triedOn === this.lines || matched.includes(test.position)) continue;
      test.triedOn = this.lines;
      test.compiled ??= new RegExp(test.source, test.flags);
      if (test.compiled.test(line)) matched.push(test.position);
    }
  }
}

/** For each set of flags, one pattern that matches when any of its tests does. */
function gatesFor(all: readonly Test[]): Array<{ any: RegExp; tests: Test[] }> {
  return [...groupBy(all, ({ flags }) => flags)].map(([flags, tests]) => {
    const sources = tests.map(({ source }) => source.replace(/\(\?<\w+>/g, '(?:'));
    const anchored = sources.every((source) => source.startsWith('^'));
    return { any: new RegExp(anchored ? `^(?:${sources.join('|')})` : sources.join('|'), flags), tests };
  });
}
