import { forEachMatch, forEachRun, lineBefore, matchAt, type SecretFinder, type Span } from './span.js';
import { looksGenerated } from './value-shapes.js';

const MARKER = /-{4,5} ?(BEGIN|END) [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;
/** A key of 16,384 bits, with a long prefix on every line. */
const LONGEST_KEY = 64_000;

const LONG_RUN = /[A-Za-z\d+/]+={0,2}/y;
/** PEM, OpenSSH and MIME wrap at these, and a diff's `+` makes a line one longer. */
const USUAL_WIDTHS = [64, 65, 70, 71, 76, 77];
const LABELLED_AS_HASH = /(?:sha-?\d{1,3}|integrity|digest|hash|checksum|h1)\W{1,4}$/i;
/** `-----BEGIN` in base64, as a whole key file looks in a Kubernetes secret or a variable. */
const ENCODED_FILE = 'LS0tLS1CRUdJT';

const LONGEST_LINE = 600;
const REST_OF_LINE = /[^\n]{0,600}/y;
const BASE64 = /[A-Za-z\d+/]{2,80}={0,2}(?![\w+/=-])/y;
/** After the base64 may come what closes a quoted or escaped line. */
const BASE64_AT_END = /(?<![A-Za-z\d+/])[A-Za-z\d+/]{2,80}={0,2}(?=(?:\\[nr]|["',|\s]){0,8}$)/;

/** A private key, whole or in part: an excerpt may hold either of its markers or neither, and a log may prefix each line. */
export const findPrivateKeys: SecretFinder = (text, found) => {
  if (text.includes('PRIVATE KEY')) findAroundMarkers(text, found);
  if (text.length >= 40) findBodyLines(text, found);
};

function findAroundMarkers(text: string, found: Span[]): void {
  const markers: RegExpExecArray[] = [];
  forEachMatch(MARKER, text, (marker) => markers.push(marker));
  for (const [at, { 0: marker, 1: side, index }] of markers.entries()) {
    const [previous, next] = [markers[at - 1], markers[at + 1]];
    if (side === 'END') {
      if (previous?.[1] !== 'BEGIN' || index - previous.index > LONGEST_KEY) findLinesAbove(text, index, found);
    } else if (next?.[1] === 'END' && next.index - index <= LONGEST_KEY) {
      found.push([index, next.index + next[0].length]);
    } else {
      // A message may only mention the marker, so nothing goes unless base64 follows it.
      const end = index + marker.length;
      const sameLine = matchAt(/(?: ?[A-Za-z\d+/]{16,8000}={0,2}){1,300}/y, text, end)?.[0].length ?? 0;
      const before = found.length;
      findLinesBelow(text, [index, end + sameLine], found);
      if (sameLine > 0 || found.length > before) found.push([index, end + sameLine]);
    }
  }
}

/** Whether base64 on a line next to a key is part of it, and not a word of some message. */
function isOfKey(run: string): boolean {
  if (run.endsWith('=')) return run.replace(/^\+/, '').length % 4 === 0 || run.length % 4 === 0 || run.length > 16;
  return /[A-Z]/.test(run) && !/^\/[a-z]{2,10}\//.test(run) && looksGenerated(run);
}

/** Where a line holds more of a key: in the same column as on the line beside it, or else at its end. */
function keyIn(line: string, column: number): RegExpExecArray | undefined {
  return [matchAt(BASE64, line, column), BASE64_AT_END.exec(line)].find((run) => run && isOfKey(run[0])) ?? undefined;
}

/** Follows a key down from a part that is known, and returns where it stopped. */
function findLinesBelow(text: string, [start, end]: Span, found: Span[]): number {
  const column = lineBefore(text, start, LONGEST_LINE).length;
  const restOfLine = (index: number): string => matchAt(REST_OF_LINE, text, index)?.[0] ?? '';
  let lineEnd = end + restOfLine(end).length;
  while (text[lineEnd] === '\n') {
    const line = restOfLine(lineEnd + 1);
    const run = keyIn(line, column);
    if (!run) break;
    found.push([lineEnd + 1 + run.index, lineEnd + 1 + run.index + run[0].length]);
    lineEnd += 1 + line.length;
  }
  return lineEnd;
}

function findLinesAbove(text: string, marker: number, found: Span[]): void {
  const column = lineBefore(text, marker, LONGEST_LINE).length;
  for (let lineEnd = marker - column - 1, isLast = true; text[lineEnd] === '\n'; isLast = false) {
    const line = lineBefore(text, lineEnd, LONGEST_LINE);
    const lineStart = lineEnd - line.length;
    // The key's last line may be too short to look like one.
    const short = isLast ? BASE64_AT_END.exec(line) : null;
    const run = keyIn(line, column) ?? (short?.index === column && short[0].length % 4 === 0 ? short : null);
    if (!run) return;
    found.push([lineStart + run.index, lineStart + run.index + run[0].length]);
    lineEnd = lineStart - 1;
  }
}

/** With no marker in sight, a key's lines are random base64 of a usual width, or of one width line after line. */
function findBodyLines(text: string, found: Span[]): void {
  const runs: RegExpExecArray[] = [];
  forEachRun(LONG_RUN, 40, text, (run) => {
    if (/[a-z]/.test(run[0]) && /[G-Z]/.test(run[0])) runs.push(run);
  });
  let [isInKey, searchedTo] = [false, 0];
  for (const [at, run] of runs.entries()) {
    const { 0: characters, index } = run;
    const goesOn = isInKey && continues(text, runs[at - 1], run);
    const startsKey = () =>
      isRandomLine(characters) &&
      !LABELLED_AS_HASH.test(lineBefore(text, index, 20)) &&
      (hasUsualWidth(text, run) || (!characters.endsWith('=') && continues(text, run, runs[at + 1])));
    isInKey = goesOn || characters.startsWith(ENCODED_FILE) || startsKey();
    if (!isInKey) continue;
    const end = index + characters.length;
    found.push([index, end]);
    if (end >= searchedTo) searchedTo = findLinesBelow(text, [index, end], found);
  }
}

/** A path of the same length has far more slashes, and words between them. */
function isRandomLine(characters: string): boolean {
  const capitals = characters.replace(/[^A-Z]/g, '').length;
  return capitals * 6 >= characters.length && looksGenerated(characters.replace(/[+/]/g, '0'));
}

function hasUsualWidth(text: string, { 0: characters, index }: RegExpExecArray): boolean {
  const isPartOfName = /[-_]/.test(text[index + characters.length] ?? '') || /\w[-_]$/.test(lineBefore(text, index, 2));
  return USUAL_WIDTHS.includes(characters.length) && !isPartOfName;
}

/** Whether `second` is as wide as `first`, and on the next line or straight after it. */
function continues(text: string, first: RegExpExecArray | undefined, second: RegExpExecArray | undefined): boolean {
  if (!first || !second || first[0].length !== second[0].length) return false;
  const between = second.index - first.index - first[0].length;
  return between <= 300 && /^(?: |[^\n]{0,300}\n[^\n]{0,300})$/.test(text.slice(second.index - between, second.index));
}
