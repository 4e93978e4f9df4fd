export const KiB = 1024;
export const MiB = 1024 * KiB;

const ELLIPSIS = '…';

export function byteLength(text: string): number {
  return Buffer.byteLength(text);
}

export function jsonBytes(value: unknown): number {
  return byteLength(JSON.stringify(value));
}

/** Cuts text to at most `maxBytes` of UTF-8, between characters, and marks the cut. */
export function clip(text: string, maxBytes: number): string {
  if (text.length * 3 <= maxBytes || byteLength(text) <= maxBytes) return text;
  const bytes = Buffer.from(text.slice(0, maxBytes));
  let end = maxBytes - byteLength(ELLIPSIS);
  while (end > 0 && ((bytes[end] ?? 0) & 0xc0) === 0x80) end--;
  return bytes.toString('utf8', 0, Math.max(end, 0)) + ELLIPSIS;
}

/** A substring keeps its whole parent chunk alive, so text that outlives its chunk is copied. */
export function detach(text: string): string {
  return ` ${text}`.slice(1);
}

/** The leading items whose sizes fit the budget. */
export function takeWithin<Item>(items: Iterable<Item>, budget: number, size: (item: Item) => number): Item[] {
  const taken: Item[] = [];
  let left = budget;
  for (const item of items) {
    left -= size(item);
    if (left < 0) break;
    taken.push(item);
  }
  return taken;
}

export function lineBytes(line: string): number {
  return byteLength(line) + 1;
}
