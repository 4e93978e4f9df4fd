import { withoutMargin } from './message.js';

/** What a failed assertion wanted, and what it got. */

const WANTED = /^(?:expect(?:ed)?|want(?:ed)?|left)(?: [a-z]{1,12}){0,2} {0,3}: +\S/i;
const GOT = /^(?:received|actual|got|obtained|but|right)(?: [a-z]{1,12}){0,2} {0,3}: +\S/i;
const LABEL = /^[^:]{1,40}: +/;
const DIFFERENCE = /^[-+](?![-+]{2}|\s*$| +(?:where|and) )/;
/** It only says which sign means what. */
const LEGEND = /^[-+]{1,3} ?(?:expected|received|actual|snapshot)\b[\s\d+-]{0,20}(?:expected|actual|received)?$/i;
const WIDTH = 110;
const SHARED_START = 24;
const MOST_A_SIDE = 4;

/** A labelled pair, or else the lines of a diff that differ. */
export function comparisonIn(account: readonly string[]): string[] {
  // TAP prints a failure's values as comments.
  const lines = account.map((line) =>
    withoutMargin(line)
      .replace(/^\s*# /, '')
      .trim(),
  );
  const [wanted, got] = [WANTED, GOT].map((label) => lines.findIndex((line) => label.test(line)));
  const pair = lines.filter((_, at) => at === wanted || at === got);
  if (pair.length === 2) return fromTheDifference(pair, LABEL);

  const differing = [...new Set(lines.filter((line) => DIFFERENCE.test(line) && !LEGEND.test(line)))];
  const sides = ['-', '+'].map((sign) => differing.filter((line) => line.startsWith(sign)));
  // Lines that start with a dash may be a mere list, unless something says that they are a diff.
  if (sides.some((side) => side.length === 0) && !lines.some((line) => LEGEND.test(line))) return [];
  const shown = sides.flatMap((side) => side.slice(0, MOST_A_SIDE));
  const inOrder = differing.filter((line) => shown.includes(line)).map((line) => line.replace(/^(.) {2,}/, '$1 '));
  return inOrder.length === 2 ? fromTheDifference(inOrder, /^[-+] ?/) : inOrder;
}

/** Two long values that start alike would both be cut off before they differ. */
function fromTheDifference(pair: readonly string[], label: RegExp): string[] {
  const [first = '', second = ''] = pair.map((line) => line.replace(label, ''));
  let shared = 0;
  while (shared < first.length && first[shared] === second[shared]) shared++;
  if (pair.every(({ length }) => length <= WIDTH) || shared < 2 * SHARED_START) return [...pair];
  return pair.map((line) => {
    const [start = ''] = label.exec(line) ?? [];
    return `${start}…${line.slice(start.length + shared - SHARED_START).replace(/^[\udc00-\udfff]/, '')}`;
  });
}

/** JUnit prints both values on one line, in which the second may be far off. */
export function pairOnOneLine(headline: string): string[] {
  const [, wanted, got] = /\b(expected: ?<.*>) (but was: ?<.*)/i.exec(headline) ?? [];
  return wanted && got && headline.length > 2 * WIDTH ? fromTheDifference([wanted, got], /^[^<]+/) : [];
}
