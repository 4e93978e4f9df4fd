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

/** Several tests as one pattern, which always matches. Its groups, in order, are set for the tests that hold. */
interface Batch {
  all: RegExp;
  tests: Test[];
}

/** Matches a line against hundreds of rules for a few times the price of reading it once. */
export class PatternIndex<Rule extends { pattern: RegExp }> {
  private readonly finder: LiteralFinder<Test>;
  /** Those with no literal are tried on every line, so they should be anchored. */
  private readonly always: Test[] = [];
  private batches: Batch[] = [];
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
    if (++this.lines === MANY_LINES) this.batches = batchesOf(this.always);
    const likely = this.lines < MANY_LINES ? [this.always] : [];
    this.finder.search(line, likely);

    const matched: number[] = [];
    for (const { all, tests } of this.batches) {
      const groups = all.exec(line) ?? [];
      for (let at = 1; at < groups.length; at++) {
        const position = groups[at] === undefined ? undefined : tests[at - 1]?.position;
        if (position !== undefined && !matched.includes(position)) matched.push(position);
      }
    }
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

/** One call of a pattern costs more than most of these tests do, so those with the same flags share a call. */
function batchesOf(all: readonly Test[]): Batch[] {
  return [...groupBy(all, ({ flags }) => flags)].map(([flags, tests]) => {
    const parts = tests.map(({ source }) => {
      const uncaptured = source.replace(/\\.|\[(?:\\.|[^\]\\])*\]|(\(\?<\w+>|\((?!\?))/g, (token, opens) =>
        opens ? '(?:' : token,
      );
      return `(?:(?=${source.startsWith('^') ? '' : '[^]*?'}${uncaptured})()|)`;
    });
    return { all: new RegExp(`^${parts.join('')}`, flags), tests };
  });
}
