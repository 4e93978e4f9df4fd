import { groupBy } from '../../base/collections.js';
import { LiteralFinder } from './literal-finder.js';
import { branchesOf } from './required-literals.js';
import { forShapes, ShapeMemory, tellsDigitsApart } from './shape-memory.js';

/** From here on, a text is long enough to repay the compiling of one pattern that stands for many. */
const MANY_LINES = 2_000;
/** A line that passes a gate is tried on all its tests, so many small gates beat one large one. */
const TESTS_A_GATE = 7;
const NONE: readonly never[] = [];

/** One alternative of a rule. It is compiled only once a line may fit it, since most never meet such a line. */
interface Test {
  position: number;
  source: string;
  flags: string;
  compiled: RegExp | null;
  /** The last line that it was tried on. */
  triedOn: number;
  /** Whether it tells digits apart. Worked out when a line first reaches it. */
  readsDigits: boolean | null;
  forShapes: RegExp | null;
}

/** What holds for every line of one shape. */
interface Outlook<Rule> {
  matched: readonly Rule[];
  /** The tests that depend on the digits, and so must see each line. */
  open: readonly Test[];
}

/** One pattern that matches when any of its tests does. */
interface Gate {
  any: RegExp;
  tests: Test[];
}

/** Matches a line against hundreds of rules for a few times the price of reading it once. */
export class PatternIndex<Rule extends { pattern: RegExp }> {
  private readonly finder: LiteralFinder<Test>;
  /** Those with no literal are tried on every line, so they should be anchored. */
  private readonly always: Test[] = [];
  private readonly ungated: Test[];
  private gates: Gate[] = [];
  private lines = 0;
  private readonly memory = new ShapeMemory<Outlook<Rule>>();

  constructor(private readonly rules: readonly Rule[]) {
    const byLiteral: Array<[string, Test]> = [];
    for (const [position, { pattern }] of rules.entries()) {
      for (const { source, literals } of branchesOf(pattern)) {
        const test = {
          position,
          source,
          flags: pattern.flags,
          compiled: null,
          triedOn: 0,
          readsDigits: null,
          forShapes: null,
        };
        if (!literals) this.always.push(test);
        for (const literal of literals ?? []) byLiteral.push([literal, test]);
      }
    }
    this.ungated = this.always.filter(readsDigits);
    this.finder = new LiteralFinder(byLiteral);
  }

  /** The rules that match, in their own order. */
  matching(line: string): readonly Rule[] {
    if (++this.lines === MANY_LINES) this.gates = gatesFor(this.always.filter((test) => !readsDigits(test)));
    const { matched, open } =
      this.lines < MANY_LINES ? this.outlookFor(line) : this.memory.recall(line, this.outlookFor);
    let all = matched;
    for (const test of open) {
      const rule = this.rules[test.position] as Rule;
      if (holds(test, line) && !all.includes(rule))
        all = [...all, rule].sort((a, b) => this.rules.indexOf(a) - this.rules.indexOf(b));
    }
    return all;
  }

  private readonly outlookFor = (line: string, isRemembered = false): Outlook<Rule> => {
    const likely = [this.lines < MANY_LINES ? this.always : this.ungated];
    for (const { any, tests } of this.gates) if (any.test(line)) likely.push(tests);
    this.finder.search(line, likely);

    const positions: number[] = [];
    const open: Test[] = [];
    for (const tests of likely) {
      for (const test of tests) {
        if (test.triedOn === this.lines || positions.includes(test.position)) continue;
        test.triedOn = this.lines;
        if (!readsDigits(test)) {
          if (holds(test, line)) positions.push(test.position);
        } else if (!isRemembered || mayHold(test, line)) open.push(test);
      }
    }
    const matched = positions.sort((a, b) => a - b).map((position) => this.rules[position] as Rule);
    return { matched: matched.length > 0 ? matched : NONE, open };
  };
}

function readsDigits(test: Test): boolean {
  test.readsDigits ??= tellsDigitsApart(test.source);
  return test.readsDigits;
}

function holds(test: Test, line: string): boolean {
  test.compiled ??= new RegExp(test.source, test.flags);
  return test.compiled.test(line);
}

/** Whether some line of this one's shape could pass the test. */
function mayHold(test: Test, line: string): boolean {
  test.forShapes ??= new RegExp(forShapes(test.source) ?? '', test.flags);
  return test.forShapes.test(line.replace(/\d/g, '0'));
}

function gatesFor(all: readonly Test[]): Gate[] {
  return [...groupBy(all, ({ flags }) => flags)].flatMap(([flags, alike]) =>
    Array.from({ length: Math.ceil(alike.length / TESTS_A_GATE) }, (_, at) => {
      const tests = alike.slice(at * TESTS_A_GATE, (at + 1) * TESTS_A_GATE);
      const sources = tests.map(({ source }) => source.replace(/\(\?<\w+>/g, '(?:'));
      const anchored = sources.every((source) => source.startsWith('^'));
      const any = anchored ? `^(?:${sources.map((source) => source.slice(1)).join('|')})` : sources.join('|');
      return { any: new RegExp(any, flags), tests };
    }),
  );
}
