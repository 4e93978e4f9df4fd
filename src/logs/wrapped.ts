import type { LogLine } from './log-line.js';
import { STRONG } from './signals.js';

/** Tools that wrap their own messages do so at about the width of a terminal. */
const NARROWEST = 70;
const WIDEST = 125;
const MOST_LINES = 4;

const JOINING_WORD = 'an?|the|is|are|was|has|have|be|of|to|in|on|for|with|from|by|and|or|but|that|which|because|than';
const LEFT_OPEN = new RegExp(`(?: (?:${JOINING_WORD})|,)$`);
const CARRIES_ON = new RegExp(`^(?:${JOINING_WORD}) `);
/** A program's name or a place, which starts a message of its own. */
const STARTS_ANEW = /^\S+:(?: |\d|$)|^npm /;

/** Whether the line at `at` stops in the middle of a sentence, because the next word would not have fitted. */
function wrapsAt(lines: readonly LogLine[], at: number): boolean {
  const [line, next] = [lines[at], lines[at + 1]];
  if (!line || !next || next.number !== line.number + 1 || next.tools.length > 0) return false;
  if (next.signal === 'exit' || next.signal === 'frame' || next.signal === 'fallout' || STRONG.has(next.signal))
    return false;
  const rest = next.bare.trim();
  const width = line.bare.length + 1 + rest.search(/\s|$/);
  if (rest === '' || width < NARROWEST || line.bare.length > WIDEST || next.bare.length > width + 10) return false;
  if (/[.!?:]$/.test(line.bare) || STARTS_ANEW.test(rest) || !/^[\w"'`(]/.test(rest)) return false;
  return LEFT_OPEN.test(line.bare) || CARRIES_ON.test(rest) || /^[a-z]\S* \S+ .*\w\.(?: |$)/.test(rest);
}

/** The line at `at`, with the lines that its sentence runs on to. */
export function sentenceAt(lines: readonly LogLine[], at: number): string {
  let text = lines[at]?.bare ?? '';
  for (let last = at; last < at + MOST_LINES - 1 && wrapsAt(lines, last); last++)
    text += ` ${lines[last + 1]?.bare.trim()}`;
  return text;
}

export function startOfSentence(lines: readonly LogLine[], at: number): number {
  let start = at;
  while (start > at - MOST_LINES + 1 && wrapsAt(lines, start - 1)) start--;
  return start;
}
