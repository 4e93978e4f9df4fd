const MOST_SHAPES = 30_000;
const LONGEST_LINE = 8_192;
/** A look-up costs a pass over the line. A miss spends a credit, a hit earns some, and with none few are looked up. */
const MOST_CREDIT = 30_000;
const CREDIT_FOR_A_HIT = 2;
const RETRY_EVERY = 17;
const COUNT = /\{\d+(?:,\d*)?\}/g;
/** By character code: what to take off to turn a digit into 0. */
const DIGIT_VALUES = new Uint8Array(0x10000);
DIGIT_VALUES.set([1, 2, 3, 4, 5, 6, 7, 8, 9], '1'.charCodeAt(0));
/** V8 keeps integers of this size unboxed. */
const SMALL_INTEGER = 0x3fffffff;

/** Whether a pattern can tell one digit from another, as `50[23]` can and `\d{3}` cannot. */
export function tellsDigitsApart(source: string): boolean {
  return /\d|\\k</.test(source.replace(COUNT, '').replace(/\\u\w{4}|\(\?<\w+>/g, ''));
}

/**
 * The pattern with every digit as 0. It matches the shape of each line that the pattern matches.
 * Null where that is not certain, as when the pattern forbids a digit or spells a character by its code.
 */
export function forShapes(source: string): string | null {
  if (/\(\?<?!.*\d|\[\^(?:\\.|[^\]])*\d|\\[\dxuk]|\D-\d|\d-[^\d\]]/.test(source.replace(COUNT, ''))) return null;
  return source.replace(/\{[\d,]+\}|\(\?<\w+>|(\d)/g, (all, digit) => (digit ? '0' : all));
}

/**
 * Remembers something for each shape of line, which is the line with every digit as 0. A long log, and the legs of a
 * matrix, print the same few shapes over and over with other counts and durations in them.
 */
export class ShapeMemory<Value> {
  private readonly known = new Map<number, { check: number; value: Value }>();
  private credit = MOST_CREDIT;
  private readonly pairs = new Int32Array(LONGEST_LINE / 2 + 1);
  private readonly bytes = Buffer.from(this.pairs.buffer);

  /** `work` must give the same for any two lines of one shape. */
  recall(line: string, work: (line: string, isRemembered?: boolean) => Value): Value {
    if (line.length > LONGEST_LINE || (--this.credit < 0 && this.credit % RETRY_EVERY !== 0)) return work(line);
    // Two hashes stand for the shape, since building it as a string would cost as much as is saved.
    let key = 0x811c9dc5 | 0;
    let check = line.length;
    // The line is copied out and read two characters at a time, which is quicker than walking a sliced string.
    const { bytes, pairs } = this;
    const length = bytes.write(line, 'utf16le');
    pairs[length >> 2] = length & 2 ? (pairs[length >> 2] ?? 0) & 0xffff : 0;
    for (let at = length >> 2; at >= 0; at--) {
      const pair = pairs[at] ?? 0;
      const code = pair - (DIGIT_VALUES[pair & 0xffff] ?? 0) - ((DIGIT_VALUES[pair >>> 16] ?? 0) << 16);
      key = Math.imul(key ^ (key >>> 13) ^ code, 0x01000193);
      check = (Math.imul(check ^ (check >>> 15), 0x2c1b3c6d) + code) | 0;
    }
    const known = this.known.get(key & SMALL_INTEGER);
    if (known?.check === check) {
      this.credit = Math.min(MOST_CREDIT, Math.max(0, this.credit) + 1 + CREDIT_FOR_A_HIT);
      return known.value;
    }
    if (this.known.size >= MOST_SHAPES) return work(line);
    const value = work(line, true);
    this.known.set(key & SMALL_INTEGER, { check, value });
    return value;
  }
}
