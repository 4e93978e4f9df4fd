import { sumOf } from '../../base/collections.js';

/** Five bits of a character are enough to rule a place out, and are the same for both cases of a letter. */
const BITS = 5;
const FOLD = (1 << BITS) - 1;
/** All digits count as one, so that what is found is the same for lines that differ only in their digits. */
const FOLDED = Uint8Array.from({ length: 256 }, (_, code) => (code >= 48 && code <= 57 ? 48 : code) & FOLD);
/** More of a literal would rule out little more, and take longer to index. */
const LONGEST = 12;
const ROOT = 1;
const [UNSEEN, BARE, FRUITFUL] = [0, 1, 2];

/**
 * Finds which of many literals a line may hold, in one step a character (Aho-Corasick). It may find too many, and
 * never too few. The automaton is completed as lines need it, so a short run pays for little of it.
 */
export class LiteralFinder<Value> {
  /** From a state and a folded character to the next state. 0 where that is not worked out yet. */
  private readonly steps: Uint16Array;
  /** For each state, the place in `steps` that leads to it from its parent. */
  private readonly entrances: Uint32Array;
  private readonly standing: Uint8Array;
  private readonly values: Array<Value[] | undefined>;
  /** The low byte of each character of the line in hand. It is quicker to walk than a sliced string. */
  private codes = Buffer.alloc(0);

  constructor(literals: ReadonlyArray<readonly [string, Value]>) {
    const most = ROOT + 1 + sumOf(literals, ([{ length }]) => Math.min(length, LONGEST));
    this.steps = new Uint16Array(most << BITS);
    this.entrances = new Uint32Array(most);
    this.standing = new Uint8Array(most);
    this.values = new Array(most);
    let last = ROOT;
    for (const [literal, value] of literals) {
      let state = ROOT;
      for (let at = 0; at < literal.length && at < LONGEST; at++) {
        const entrance = (state << BITS) | (FOLDED[literal.charCodeAt(at) & 0xff] ?? 0);
        state = this.steps[entrance] ||= ++last;
        this.entrances[state] = entrance;
      }
      this.values[state] ??= [];
      this.values[state]?.push(value);
    }
  }

  /** Adds to `found` the values of the literals that end at each place. */
  search(line: string, found: Value[][]): void {
    if (line.length > this.codes.length) this.codes = Buffer.alloc(2 * line.length);
    const { steps, standing, codes } = this;
    const length = codes.write(line, 'latin1');
    for (let at = 0, state = ROOT; at < length; at++) {
      const code = FOLDED[codes[at] ?? 0] ?? 0;
      state = steps[(state << BITS) | code] || this.step(state, code);
      if (standing[state] === BARE) continue;
      const values = this.valuesAt(state);
      if (values.length > 0) found.push(values);
    }
  }

  private step(state: number, code: number): number {
    const place = (state << BITS) | code;
    this.steps[place] ||= state === ROOT ? ROOT : this.step(this.fallback(state), code);
    return this.steps[place] ?? ROOT;
  }

  /** The state of the longest ending of this one's text that starts some literal. */
  private fallback(state: number): number {
    const entrance = this.entrances[state] ?? 0;
    const parent = entrance >> BITS;
    return parent <= ROOT ? ROOT : this.step(this.fallback(parent), entrance & FOLD);
  }

  private valuesAt(state: number): Value[] {
    if (this.standing[state] === UNSEEN) {
      const values = state === ROOT ? [] : [...(this.values[state] ?? []), ...this.valuesAt(this.fallback(state))];
      this.values[state] = values;
      this.standing[state] = values.length > 0 ? FRUITFUL : BARE;
    }
    return this.values[state] ?? [];
  }
}
