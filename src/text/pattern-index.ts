import { requiredLiterals, SHORTEST_LITERAL } from './required-literals.js';

/** Five bits of a character are enough to rule a place out, and are the same for both cases of a letter. */
const BITS = 5;
const FOLD = (1 << BITS) - 1;
const KEYS = 1 << (BITS * SHORTEST_LITERAL);

interface Entry {
  literal: string;
  position: number;
}

/** Matches a line against hundreds of rules for about the price of reading it once. */
export class PatternIndex<Rule extends { pattern: RegExp }> {
  /** From a literal's first characters to its place in `buckets`. 0 means that no literal starts so. */
  private readonly slots = new Uint16Array(KEYS);
  private readonly buckets: Entry[][] = [[]];
  /** For each bucket, a bit for each character that may come next. Most places are ruled out by it. */
  private readonly nextCharacters: Int32Array;
  /** Rules with no literal are tried on every line, so they should be anchored. */
  private readonly always: number[] = [];
  /** The rules worth trying on the line in hand. Kept between calls, to make less garbage. */
  private readonly positions: number[] = [];

  constructor(private readonly rules: readonly Rule[]) {
    for (const [position, { pattern }] of rules.entries()) {
      const literals = requiredLiterals(pattern);
      if (!literals) this.always.push(position);
      for (const literal of new Set(literals)) {
        const key = (foldedAt(literal, 0) << (2 * BITS)) | (foldedAt(literal, 1) << BITS) | foldedAt(literal, 2);
        this.slots[key] ||= this.buckets.push([]) - 1;
        this.buckets[this.slots[key] ?? 0]?.push({ literal, position });
      }
    }
    this.nextCharacters = Int32Array.from(this.buckets, (bucket) =>
      bucket.reduce(
        (bits, { literal }) =>
          bits | (literal.length > SHORTEST_LITERAL ? 1 << foldedAt(literal, SHORTEST_LITERAL) : -1),
        0,
      ),
    );
  }

  /** The rules that match, in their own order. */
  matching(line: string): readonly Rule[] {
    const { slots, nextCharacters, buckets, rules } = this;
    const { always, positions } = this;
    positions.length = 0;
    let key = 0;
    let slot = 0;
    // One step past the end, so that a literal which ends the line is seen too.
    for (let at = 0; at <= line.length; at++) {
      const code = at < line.length ? line.charCodeAt(at) & FOLD : 0;
      if (slot !== 0 && ((nextCharacters[slot] ?? 0) >>> code) & 1)
        addFitting(buckets[slot] ?? [], line, at, positions);
      key = ((key << BITS) | code) & (KEYS - 1);
      slot = slots[key] ?? 0;
    }
    const fits = (position: number): boolean => rules[position]?.pattern.test(line) ?? false;
    const matched: number[] = [];
    for (const position of always) if (fits(position)) matched.push(position);
    for (const position of positions) if (fits(position)) matched.push(position);
    if (matched.length > 1) matched.sort((a, b) => a - b);
    return matched.map((position) => rules[position] as Rule);
  }
}

function foldedAt(text: string, at: number): number {
  return text.charCodeAt(at) & FOLD;
}

function addFitting(bucket: readonly Entry[], line: string, from: number, positions: number[]): void {
  for (const { literal, position } of bucket) {
    if (continuesAt(line, from, literal) && !positions.includes(position)) positions.push(position);
  }
}

function continuesAt(line: string, from: number, literal: string): boolean {
  for (let index = SHORTEST_LITERAL, at = from; index < literal.length; index++, at++) {
    if (at >= line.length || foldedAt(line, at) !== foldedAt(literal, index)) return false;
  }
  return true;
}
