import { branchesOf, SHORTEST_LITERAL } from './required-literals.js';

/** Five bits of a character are enough to rule a place out, and are the same for both cases of a letter. */
const BITS = 5;
const FOLD = (1 << BITS) - 1;
const KEYS = 1 << (BITS * SHORTEST_LITERAL);

/** One alternative of a rule. Compiling is the dearest part of a small run, so each waits until a line may fit it. */
interface Test {
  position: number;
  source: string;
  flags: string;
  compiled: RegExp | null;
}

interface Entry {
  literal: string;
  test: Test;
}

/** Matches a line against hundreds of rules for about the price of reading it once. */
export class PatternIndex<Rule extends { pattern: RegExp }> {
  /** From a literal's first characters to its place in `buckets`. 0 means that no literal starts so. */
  private readonly slots = new Uint16Array(KEYS);
  private readonly buckets: Entry[][] = [[]];
  /** For each bucket, a bit for each character that may come next. Most places are ruled out by it. */
  private readonly nextCharacters: Int32Array;
  /** Those with no literal are tried on every line, so they should be anchored. */
  private readonly always: Test[] = [];
  /** Those worth trying on the line in hand. Kept between calls, to make less garbage. */
  private readonly likely: Test[] = [];

  constructor(private readonly rules: readonly Rule[]) {
    for (const [position, { pattern }] of rules.entries()) {
      const { flags } = pattern;
      for (const { source, literals } of branchesOf(pattern))
        this.add({ position, source, flags, compiled: null }, literals);
    }
    this.nextCharacters = Int32Array.from(this.buckets, (bucket) =>
      bucket.reduce(
        (bits, { literal }) =>
          bits | (literal.length > SHORTEST_LITERAL ? 1 << foldedAt(literal, SHORTEST_LITERAL) : -1),
        0,
      ),
    );
  }

  private add(test: Test, literals: readonly string[] | null): void {
    if (!literals) this.always.push(test);
    for (const literal of literals ?? []) {
      const key = (foldedAt(literal, 0) << (2 * BITS)) | (foldedAt(literal, 1) << BITS) | foldedAt(literal, 2);
      this.slots[key] ||= this.buckets.push([]) - 1;
      this.buckets[this.slots[key] ?? 0]?.push({ literal, test });
    }
  }

  /** The rules that match, in their own order. */
  matching(line: string): readonly Rule[] {
    const { slots, nextCharacters, buckets, rules, always, likely } = this;
    likely.length = 0;
    let key = 0;
    let slot = 0;
    // One step past the end, so that a literal which ends the line is seen too.
    for (let at = 0; at <= line.length; at++) {
      const code = at < line.length ? line.charCodeAt(at) & FOLD : 0;
      if (slot !== 0 && ((nextCharacters[slot] ?? 0) >>> code) & 1) addFitting(buckets[slot] ?? [], line, at, likely);
      key = ((key << BITS) | code) & (KEYS - 1);
      slot = slots[key] ?? 0;
    }
    const matched: number[] = [];
    for (const test of always) addIfMatching(test, line, matched);
    for (const test of likely) addIfMatching(test, line, matched);
    if (matched.length > 1) matched.sort((a, b) => a - b);
    return matched.map((position) => rules[position] as Rule);
  }
}

function foldedAt(text: string, at: number): number {
  return text.charCodeAt(at) & FOLD;
}

function addIfMatching(test: Test, line: string, matched: number[]): void {
  if (matched.includes(test.position)) return;
  test.compiled ??= new RegExp(test.source, test.flags);
  if (test.compiled.test(line)) matched.push(test.position);
}

function addFitting(bucket: readonly Entry[], line: string, from: number, likely: Test[]): void {
  for (const { literal, test } of bucket) {
    if (continuesAt(line, from, literal) && !likely.includes(test)) likely.push(test);
  }
}

function continuesAt(line: string, from: number, literal: string): boolean {
  for (let index = SHORTEST_LITERAL, at = from; index < literal.length; index++, at++) {
    if (at >= line.length || foldedAt(line, at) !== foldedAt(literal, index)) return false;
  }
  return true;
}
