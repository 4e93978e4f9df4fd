/** Parallel workers put other tests between one test's attempts, but far fewer than this. */
const SLOTS = 4_096;

/**
 * The tests that passed lately. It keeps a 53-bit hash of each in a fixed table, where a newer one may replace an older,
 * because keeping the names themselves nearly doubled the memory that a large report needs.
 */
export class RecentPasses {
  private readonly slots = new Float64Array(SLOTS);

  add(hash: number): void {
    this.slots[hash % SLOTS] = hash;
  }

  /** Whether it was there. */
  take(hash: number): boolean {
    if (this.slots[hash % SLOTS] !== hash) return false;
    this.slots[hash % SLOTS] = 0;
    return true;
  }
}

export function hashOf(...texts: string[]): number {
  let low = 0x811c9dc5 | 0;
  let high = 0x1b873593;
  for (const text of texts) {
    // One step past the end marks where this text stops and the next starts.
    for (let at = 0; at <= text.length; at++) {
      const code = at < text.length ? text.charCodeAt(at) : -1;
      low = Math.imul(low ^ code, 0x01000193);
      high = Math.imul(high ^ code ^ (high >>> 15), 0x5bd1e995);
    }
  }
  return (high >>> 11) * 2 ** 32 + ((low ^ (low >>> 16)) >>> 0);
}
