import { detach, KiB, MiB } from './bytes.js';
import type { Chunks } from './text-stream.js';

/** Real lines reach 800 KB, and patterns must not pay for that. */
const KEPT_AT_EACH_END = 2 * KiB;
const GAP = ' … ';
const CUT_EDGE = 200;
const LONGEST_REDRAWN_LINE = MiB;

/**
 * Calls `onLine` for each line, numbered from 1 and without its line ending, and returns how many.
 * A line longer than twice `keep` arrives as its first and last `keep` characters.
 */
export async function forEachLine(
  chunks: Chunks,
  onLine: (text: string, number: number, endsInCr: boolean) => void,
  keep = KEPT_AT_EACH_END,
): Promise<number> {
  const longest = 2 * keep + GAP.length;
  const shortened = (text: string): string =>
    text.length > longest ? detach(text.slice(0, keep) + GAP + text.slice(-keep)) : text;
  let lines = 0;
  let pending = '';
  const emit = (whole: string): void => {
    const text = shortened(whole);
    const endsInCr = text.charCodeAt(text.length - 1) === 13;
    onLine(endsInCr ? text.slice(0, -1) : text, ++lines, endsInCr);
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

/**
 * For a line that has been redacted. If its middle was left out, the text beside the gap goes too,
 * because what would have shown it to be a secret may have been in the gap.
 */
export function withoutCutEdges(line: string): string {
  const gap = line.length > KEPT_AT_EACH_END / 2 ? line.indexOf(GAP, CUT_EDGE) : -1;
  if (gap < 0) return line;
  const end = line.slice(gap + CUT_EDGE).replace(/^[\w+/=.%~-]+/, '');
  return line.slice(0, gap - CUT_EDGE) + GAP + end;
}

/** The start of a text, for redacting. It ends between words, since half an address does not show the password in it. */
export function startOf(text: string, most: number): string {
  if (text.length <= most) return text;
  const lastWord = /[\s"',;][^\s"',;]*$/.exec(text.slice(Math.max(0, most - CUT_EDGE), most))?.[0] ?? '';
  return text.slice(0, most - lastWord.length);
}

/**
 * A carriage return draws a line again, as a progress bar does, and is left for the reader so that later lines keep
 * their numbers. In the last line, and in one too long for a progress bar, it ends the line instead.
 * A text whose lines all end in CR is thus read like any other.
 */
export async function* endingLinesAtCr(chunks: Chunks): AsyncGenerator<string> {
  const ended = (line: string): string => line.replace(/\r(?:\r?\n)?/g, '\n');
  let last = '';
  for await (const chunk of chunks) {
    const text = last + chunk;
    const start = text.includes('\r') ? text.trimEnd().lastIndexOf('\n') + 1 : text.length;
    const isTooLong = text.length - start > LONGEST_REDRAWN_LINE;
    last = isTooLong ? '' : text.slice(start);
    yield text.slice(0, start) + (isTooLong ? ended(text.slice(start)) : '');
  }
  yield ended(last);
}
