import { endingLinesAtCr, forEachLine } from '../text/lines.js';
import type { Chunks } from '../text/text-stream.js';
import { LogLine, visibleText } from './log-line.js';
import { Prefixes } from './prefixes.js';
import { redactLog } from './redact-log.js';

/** A secret is told by its neighbours, such as a name above it or the start of a key, so this many more lines are read. */
const MARGIN = 200;

/** These lines of a log, counted from 1: redacted, and without times or colour. The rest of the log is not waited for. */
export async function linesBetween(chunks: Chunks, first: number, last: number): Promise<string[]> {
  const prefixes = new Prefixes();
  const lines: LogLine[] = [];
  let reached = 0;
  async function* needed(): AsyncGenerator<string> {
    for await (const chunk of chunks) {
      yield chunk;
      if (reached >= last + MARGIN) return;
    }
  }
  await forEachLine(endingLinesAtCr(needed()), (raw, number) => {
    reached = number;
    if (number > last + MARGIN) return;
    const text = visibleText(raw);
    const bare = prefixes.strip(text);
    if (number >= first - MARGIN) lines.push(new LogLine(text, number, bare));
  });
  redactLog(lines);
  return lines.filter(({ number }) => number >= first && number <= last).map(({ text }) => text);
}
