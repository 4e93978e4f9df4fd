import { detach, KiB } from './bytes.js';
import type { Chunks } from './text-stream.js';

/** Real lines reach 800 KB, and patterns must not pay for that. */
const KEPT_AT_EACH_END = 2 * KiB;
const GAP = ' … ';

/**
 * Calls `onLine` for each line, numbered from 1 by LF alone and without its line ending, and returns how many.
 * A line longer than twice `keep` arrives as its first and last `keep` characters.
 */
export async function forEachLine(
  chunks: Chunks,
  onLine: (text: string, number: number) => void,
  keep = KEPT_AT_EACH_END,
): Promise<number> {
  const longest = 2 * keep + GAP.length;
  const shortened = (text: string): string =>
    text.length > longest ? detach(text.slice(0, keep) + GAP + text.slice(-keep)) : text;
  let lines = 0;
  let pending = '';
  const emit = (whole: string): void => {
    const text = shortened(whole);
    onLine(text.charCodeAt(text.length - 1) === 13 ? text.slice(0, -1) : text, ++lines);
  };

  for await (const chunk of chunks) {
    let start = 0;
    for (let end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n', start)) {
      emit(start === 0 ? pending + chunk.slice(0, end) : chunk.slice(start, end));
      start = end + 1;
    }
    pending = shortened(start === 0 ? pending + chunk : chunk.slice(start));
  }
  if (pending) emit(pending);
  return lines;
}
