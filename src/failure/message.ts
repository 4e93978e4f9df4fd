import { isInTrace } from './frames.js';
import { signatureOf } from './identity.js';
import { ownWordsIn } from './own-words.js';
import { isVague } from './says-little.js';

export interface FailureMessage {
  /** Of the line that says what went wrong. */
  index: number;
  /** That line, with the values from the next few where it says little alone. */
  text: string;
  /** How many lines, from that one on, are about the failure. What tests printed may follow them. */
  length: number;
}

/** The first pattern that any line matches picks the line. */
const TELLING: readonly RegExp[] = [
  /^(?:cause: |=> |Uncaught |Unhandled |Caused by: |\*\* \()?[\w.$:\\]{0,120}(?:Error|Exception|Failure|Failed)\b(?: \[(?!ERR_TEST_FAILURE)\w+\])?(?:$|[:)](?! *$))/,
  /^(?:expect(?:ed|\()|assert|Failed asserting|panic:|WARNING: DATA RACE|\*\*error:|Error Message:.|error: (?!\|))/i,
];

const SAYS_NOTHING =
  /^[^\p{L}\p{N}]*$|^(?:Traceback \(|(?:Error(?: Message)?|Messages?|Assertion Error|error: [|>]-?):?$|Error (?:Trace|Context):|Failure(?:\/Error)?:|FAILED(?::?|: \S+:\d+)$|Stack(?: ?(?:back)?trace)?:|● Test suite failed to run$|# \(in test file |The following \w+ was thrown|══╡|in (?:function|call from) |\S+:\d+: (?:Failure|FAILED:)$|thread '.{0,300}' (?:\(\d+\) )?panicked at \S+:$|=== \w+ |--- FAIL|(?:duration_ms|location|failureType|type): |std(?:out|err) ─|running \d+ tests?$)/iu;
const VALUE =
  /^(?:(?:expected|received|actual|got|want|left|right|but|but was|but got|which is)\b.{0,12}:|[-+] +(?!expected|received|actual)\S|\S+ [!=]==? \S+$)/i;
const ONE_OF_TWO_VALUES = /^(?:expected|got): (?!.{0,500}\b(?:got|but)\b)/i;
const MOST_VALUES = 2;
const VALUES_WITHIN_LINES = 10;

const meaningful = (line: string): boolean => !isInTrace(line) && !SAYS_NOTHING.test(line);

/** Finds the message in the text of one failed test. Null when the text is only frames and labels. */
export function messageIn(body: readonly string[]): FailureMessage | null {
  const [start, end] = ownWordsIn(body, (line) => meaningful(line.trim()));
  const lines = body.slice(start, end).map((line) => line.trim());
  const index = tellingIndex(lines);
  const place = { index: start + index, length: lines.length - index };
  const line = lines
    .map(withoutMargin)
    [index]?.replace(/^(?:cause: |=> )|^error: (['"])(.*)\1$/, '$2')
    .replace(/\s+/g, ' ');
  if (line === undefined) return null;
  if (!line.endsWith(':') && !ONE_OF_TWO_VALUES.test(line) && !isVague(signatureOf(line)))
    return { ...place, text: line };

  const following = lines
    .slice(index + 1, index + 1 + VALUES_WITHIN_LINES)
    .map(withoutMargin)
    .filter((next) => next !== '' && !isInTrace(next));
  const values = following.filter((next) => VALUE.test(next)).slice(0, MOST_VALUES);
  // "Expecting:" opens a sentence of three more lines: a value, how it should compare, and another value.
  const announced = /^(?:but|to) /.test(following[1] ?? '') ? 3 : 1;
  const more = values.length === 0 && line.endsWith(':') ? following.slice(0, announced) : values;
  return { ...place, text: [line, ...more].join(' ').replace(/\s+/g, ' ') };
}

function tellingIndex(lines: readonly string[]): number {
  // Of a chain of exceptions, pytest prints last the one that failed the test.
  const raised = lines.findLastIndex((line, at) => /^E {2,}\S/.test(line) && !/^E(?: |$)/.test(lines[at - 1] ?? ''));
  // A syntax error's block opens with its place, and names the error at its end.
  if (raised >= 0)
    return /^E +File "/.test(lines[raised] ?? '') ? lines.findLastIndex((line) => /^E {2,}\S/.test(line)) : raised;
  const panic = lines.findIndex((line) => / panicked at \S+:$/.test(line));
  if (panic >= 0 && lines[panic + 1]) return panic + 1;
  // Test::More gives what it got before what it expected.
  const got = lines.findIndex((line, at) => line.startsWith('got: ') && lines[at + 1]?.startsWith('expected: '));
  if (got >= 0) return got;
  for (const pattern of TELLING) {
    const index = lines.findIndex((line) => pattern.test(line) && meaningful(line));
    if (index >= 0) return index;
  }
  return lines.findIndex(meaningful);
}

/** A line without what stands before every line of its kind: pytest's `E`, or the level that a build tool or the runner gave it. */
export function withoutMargin(line: string): string {
  return line.replace(/^\s*(?:##\[\w+\]|\[(?:info|ERROR|error)\](?= )|E(?= {2}|$))\s*/, '');
}
