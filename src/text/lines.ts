import { detach, KiB } from './bytes.js';
import type { Chunks } from './text-stream.js';

/** Real lines reach 800 KB, and patterns must not pay for that. */
const KEPT_AT_EACH_END = 2 * KiB;
const GAP = ' … ';
const CUT_EDGE = 200;
/** A text with carriage returns and no line feed in this many characters ends its lines with CR alone. */
const LOOK_AHEAD = 64 * KiB;

/**
 * Calls `onLine` for each line, numbered from 1 and without its line ending, and returns how many.
 * A carriage return ends a line only in a text that has no line feeds, since progress bars print it too.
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

  for await (const chunk of withLineFeeds(chunks)) {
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

async function* withLineFeeds(chunks: Chunks): AsyncGenerator<string> {
  let start = '';
  let usesReturns: boolean | undefined;
  const converted = (text: string): string => (usesReturns ? text.replaceAll('\r', '\n') : text);
  for await (const chunk of chunks) {
    if (usesReturns !== undefined) {
      yield converted(chunk);
      continue;
    }
    start += chunk;
    // An editor may add one line feed at the very end, so the last character decides nothing yet.
    const feed = start.indexOf('\n', Math.max(0, start.length - chunk.length - 1));
    if (start.length <= LOOK_AHEAD && (feed < 0 || feed === start.length - 1)) continue;
    usesReturns = endsLinesWithReturns(start.slice(0, LOOK_AHEAD));
    yield converted(start);
  }
  if (usesReturns !== undefined) return;
  const whole = start.replace(/\r?\n$/, '');
  usesReturns = endsLinesWithReturns(whole);
  yield converted(whole) + (whole === start ? '' : '\n');
}

function endsLinesWithReturns(start: string): boolean {
  return start.includes('\r') && !start.includes('\n');
}
