import { isVague, signatureOf } from './signature.js';

export interface FailureMessage {
  /** Of the line that says what went wrong. */
  index: number;
  /** That line, with the values from the next few where it says little alone. */
  text: string;
}

/** The first pattern that any line matches picks the line. */
const TELLING: readonly RegExp[] = [
  /^E {2,}\S/,
  /^(?:cause: |Uncaught |Unhandled |Caused by: |\*\* \()?[\w.$:\\]{0,120}(?:Error|Exception|Failure|Failed)\b(?: \[(?!ERR_TEST_FAILURE)\w+\])?(?:$|[:)](?! *$))/,
  /^(?:expect(?:ed|\()|assert|Failed asserting|panic:|Error Message:.|error: (?!\|))/i,
];

const FRAME = /^(?:at |❯ |File "|from |# \S+:\d|\d+ +\||> +\d+ +\||\S+:\d+(?::\d+)?:?$)/;
const SAYS_NOTHING =
  /^\W*$|^(?:Traceback \(|Error(?: Message| Trace)?:\s*$|Failure(?:\/Error)?:|FAILED:?$|Stack ?Trace:|thread '.{0,300}' (?:\(\d+\) )?panicked at \S+:$|=== \w+ |--- FAIL)/i;
const VALUE =
  /^(?:(?:expected|received|actual|got|want|left|right|but|but was)\b.{0,12}:|[-+] +(?!expected|received|actual)\S|\S+ [!=]==? \S+$)/i;
const MOST_VALUES = 2;
const VALUES_WITHIN_LINES = 10;

/** Finds the message in the text of one failed test. Null when the text is only frames and labels. */
export function messageIn(body: readonly string[]): FailureMessage | null {
  const lines = body.map((line) => line.trim());
  const index = tellingIndex(lines);
  const line = lines[index]?.replace(/^(?:E {2,}|cause: )/, '');
  if (line === undefined) return null;
  if (!line.endsWith(':') && !isVague(signatureOf(line) ?? '')) return { index, text: line };

  const following = lines
    .slice(index + 1, index + 1 + VALUES_WITHIN_LINES)
    .map((next) => next.replace(/^E(?: {2,}|$)/, ''))
    .filter((next) => next !== '' && !FRAME.test(next));
  const values = following.filter((next) => VALUE.test(next)).slice(0, MOST_VALUES);
  const more = values.length === 0 && line.endsWith(':') ? following.slice(0, 1) : values;
  return { index, text: [line, ...more].join(' ').replace(/\s+/g, ' ') };
}

function tellingIndex(lines: readonly string[]): number {
  const meaningful = (line: string): boolean => !FRAME.test(line) && !SAYS_NOTHING.test(line);
  for (const pattern of TELLING) {
    const index = lines.findIndex((line) => pattern.test(line) && meaningful(line));
    if (index >= 0) return index;
  }
  return lines.findIndex(meaningful);
}
