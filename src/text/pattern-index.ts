import { requiredLiterals, SHORTEST_LITERAL } from './required-literals.js';

/** Five bits of a character are enough to rule a place out, and are the same for both cases of a letter. */
const BITS = 5;
const FOLD = (1 << BITS) - 1;
const KEYS = 1 << (BITS * SHORTEST_LITERAL);

interface Entry {
  folded: number[];
  position: number;
}

const NONE: readonly never[] = [];

/** Matches a line against hundreds of rules for about the price of reading it once. */
export class PatternIndex<Rule extends { pattern: RegExp }> {
  /** From a literal's first characters to its place in `buckets`. 0 means that no literal starts so. */
  private readonly slots = new Uint16Array(KEYS);
  private readonly buckets: Entry[][] = [[]];
  /** Rules with no literal are tried on every line, so they should be anchored. */
  private readonly always: number[] = [];

  constructor(private readonly rules: readonly Rule[]) {
    for (const [position, { pattern }] of rules.entries()) {
      const literals = requiredLiterals(pattern);
      if (!literals) this.always.push(position);
      for (const literal of new Set(literals)) {
        const folded = literal.split('').map((character) => character.charCodeAt(0) & FOLD);
        const key = folded.slice(0, SHORTEST_LITERAL).reduce((bits, code) => (bits << BITS) | code);
        this.slots[key] ||= this.buckets.push([]) - 1;
        this.buckets[this.slots[key] ?? 0]?.push({ folded, position });
      }
    }
  }

  /** The rules that match, in their own order. */
  matching(line: string): readonly Rule[] {
    let matched: number[] | null = null;
    let tried: number[] | null = null;
    for (const position of this.always) {
      if (this.rules[position]?.pattern.test(line)) matched = [...(matched ?? []), position];
    }
    for (let at = 0, key = 0; at < line.length; at++) {
      key = ((key << BITS) | (line.charCodeAt(at) & FOLD)) & (KEYS - 1);
      const slot = this.slots[key];
      if (!slot) continue;
      for (const { folded, position } of this.buckets[slot] ?? NONE) {
        if (!continuesAt(line, at + 1, folded) || tried?.includes(position)) continue;
        tried ??= [];
        tried.push(position);
        if (this.rules[position]?.pattern.test(line)) matched = [...(matched ?? []), position];
      }
    }
    return matched ? matched.sort((a, b) => a - b).flatMap((position) => this.rules[position] ?? []) : NONE;
  }
}

function continuesAt(line: string, from: number, folded: number[]): boolean {
  for (let index = SHORTEST_LITERAL, at = from; index < folded.length; index++, at++) {
    if ((line.charCodeAt(at) & FOLD) !== folded[index]) return false;
  }
  return true;
}
