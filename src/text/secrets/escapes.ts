import { countWhile } from '../../base/collections.js';

import { forEachMatch, type Span } from './span.js';

/** Backslash escapes however deeply a string was nested, percent-encoding up to three times over, and XML's entities. */
const ESCAPE =
  /\\{1,16}(?:([nrt])|(["'/])|(?:u00|x)([0-7][\da-fA-F]))|%(?:25){0,2}([0-7][\da-fA-F])|&(?:amp;){0,2}(?:(quot|apos|lt|gt|amp)|#0?(\d\d)|#x([0-7]?[\da-fA-F]));/g;

const NAMED: Record<string, string> = { n: '\n', r: '\r', t: '\t', quot: '"', apos: "'", lt: '<', gt: '>', amp: '&' };

interface Unescaped {
  text: string;
  /** Where a span of `text` lies in the original. */
  inOriginal(span: Span): Span;
}

/** The lines that hold an escape, as they read before they were escaped or encoded. Null if there is none. */
export function unescaped(original: string): Unescaped | null {
  let text = '';
  let copied = 0;
  // After each escape: the position in `text`, and how far the original is ahead by then.
  const positions: number[] = [];
  const leads: number[] = [];
  const add = (plain: string, upTo: number): void => {
    text += plain;
    copied = upTo;
    positions.push(text.length);
    leads.push(copied - text.length);
  };
  forEachMatch(ESCAPE, original, (match) => {
    const between = original.slice(copied, match.index);
    const [first, last] = [between.indexOf('\n'), between.lastIndexOf('\n')];
    if (first < last) add(`${between.slice(0, first)}\n…`, copied + last);
    add(original.slice(copied, match.index) + characterOf(match), match.index + match[0].length);
  });
  if (copied === 0) return null;
  const moved = (position: number): number =>
    position + (leads[countWhile(positions, (each) => each <= position) - 1] ?? 0);
  return {
    text: text + original.slice(copied).split('\n', 1)[0],
    inOriginal: ([start, end]) => [moved(start), moved(end)],
  };
}

function characterOf([, control, itself, backslashed, percent, entity, decimal, hex]: RegExpExecArray): string {
  const code = decimal ? Number(decimal) : Number.parseInt(backslashed ?? percent ?? hex ?? '', 16);
  return itself ?? NAMED[control ?? entity ?? ''] ?? String.fromCharCode(code);
}
