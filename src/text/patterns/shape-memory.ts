const MOST_SHAPES = 30_000;
/** A look-up costs a pass over the line. A miss spends a credit, a hit earns some, and with none few are looked up. */
const MOST_CREDIT = 30_000;
const CREDIT_FOR_A_HIT = 2;
const RETRY_EVERY = 17;
const [ZERO, NINE] = [48, 57];
/** V8 keeps integers of this size unboxed. */
const SMALL_INTEGER = 0x3fffffff;

/** Whether a pattern can tell one digit from another, as `50[23]` can and `\d{3}` cannot. */
export function tellsDigitsApart(source: string): boolean {
  return /\d|\\k</.test(source.replace(/\{\d+(?:,\d*)?\}|\\u\w{4}|\(\?<\w+>/g, ''));
}

/**
 * Remembers something for each shape of line, which is the line with every digit as 0. A long log, and the legs of a
 * matrix, print the same few shapes over and over with other counts and durations in them.
 */
export class ShapeMemory<Value> {
  private readonly known = new Map<number, { check: number; value: Value }>();
  private credit = MOST_CREDIT;

  /** `work` must give the same for any two lines of one shape. */
  recall(line: string, work: (line: string) => Value): Value {
    if (--this.credit < 0 && this.credit % RETRY_EVERY !== 0) return work(line);
    // Two hashes stand for the shape, since building it as a string would cost as much as is saved.
    let key = 0x811c9dc5 | 0;
    let check = line.length;
    for (let at = 0; at < line.length; at++) {
      const written = line.charCodeAt(at);
      const code = written > ZERO && written <= NINE ? ZERO : written;
      key = Math.imul(key ^ code, 0x01000193);
      check = (Math.imul(check ^ (check >>> 15), 0x2c1b3c6d) + code) | 0;
    }
    const known = this.known.get(key & SMALL_INTEGER);
    if (known?.check === check) {
      this.credit = Math.min(MOST_CREDIT, Math.max(0, this.credit) + 1 + CREDIT_FOR_A_HIT);
      return known.value;
    }
    const value = work(line);
    if (this.known.size < MOST_SHAPES) this.known.set(key & SMALL_INTEGER, { check, value });
    return value;
  }
}
