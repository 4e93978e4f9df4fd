import { uncoveredRows } from '../../failure/coverage.js';
import type { Cause } from '../../result/result.js';
import { clip } from '../../text/bytes.js';
import { withShortPaths } from '../../text/paths.js';
import { headlineOf, placeName } from '../wording.js';
import { comparisonIn, pairOnOneLine } from './comparison.js';

/** What a reader sees of a failure without unfolding anything. */
export interface Telling {
  /** The headline, and what explains it. */
  lines: string[];
  /** Other lines that may be the cause instead. */
  rivals: string[];
}

export const MOST_TELLING_LINES = 5;
const HEADLINE_BYTES = 300;
const LINE_BYTES = 160;
const ACCOUNT_LINES = 40;
const MOST_CONTINUED = 2;
/** Jest's name for the assertion, which the values below it make plain. */
const ONLY_ANNOUNCES = /^(?:Error: )?expect\(received\)\.to(?:Be|Equal|StrictEqual)\(expected\)(?: \/\/ [\w. ]+)?$/;
const FRAME_OR_SOURCE = /^\s*(?:at |File "|from |❯ |-->|\d+ *[|│]|[|│>^~=]|\.{3})|\S+\.\w+:\d+\S*$/;

/** The more causes there are, the fewer lines each gets, so that five still fit one screen. */
export function roomFor(position: number, causes: number): number {
  if (causes <= 2 || position === 0) return causes > 3 ? 3 : MOST_TELLING_LINES;
  return causes === 3 || position === 1 ? 3 : 1;
}

export function tellingLines(cause: Cause, most = MOST_TELLING_LINES): Telling {
  const short = (line: string): string => clip(withShortPaths(line), LINE_BYTES);
  const headline = headlineOf(cause);
  const isRepeat = (line: string): boolean =>
    [headline, cause.tests[0]?.name].some((shown) => shown && (shown.includes(line) || line.includes(shown)));
  const rivals = (cause.runnersUp ?? [])
    .map(({ text }) => short(text))
    .filter((line) => !isRepeat(line))
    .slice(0, most - 1);
  const room = most - 1 - rivals.length;
  const [lead = headline, ...more] = cause.tests.length > 0 ? compared(cause, room) : [headline, ...explaining(cause)];
  const lines = [clip(lead, HEADLINE_BYTES), ...more.slice(0, room).map(short)];
  return { lines: lines.length > 2 && ONLY_ANNOUNCES.test(lead) ? lines.slice(1) : lines, rivals };
}

/** A test's headline, and what it wanted and got. */
function compared(cause: Cause, room: number): string[] {
  const headline = headlineOf(cause);
  const account = fromHeadline(cause);
  const [first = ''] = account.map((line) => line.trim());
  const found = [
    pairOnOneLine(headline),
    comparisonIn(account, room),
    first.endsWith(':') ? indentedUnder(account) : [],
  ];
  const values = found.find(({ length }) => length > 0) ?? [];
  if (values.length === 0 || room < 2) return [headline];
  // A message of several lines was joined into the headline, and reads better as it was printed.
  if (headline.startsWith(`${first} `)) return values.includes(first) ? values : [first, ...values];
  const isNews = (line: string): boolean => !headline.includes(line.replace(/^[^:]{1,20}: +|^[-+] ?/, '').trim());
  return headline.length > HEADLINE_BYTES || values.some(isNews) ? [...new Set([headline, ...values])] : [headline];
}

function explaining(cause: Cause): string[] {
  const { facts, diagnostics, excerpts, headline } = cause;
  if (facts.aboutCoverage) {
    const lines = excerpts.toSorted((a, b) => a.startLine - b.startLine).flatMap((excerpt) => excerpt.lines);
    return uncoveredRows(lines, String)
      .slice(1)
      .map((row) => row.replace(/ {2,}/g, ' ').trim());
  }
  if (diagnostics.length > 0) return otherFindings(cause);
  const account = fromHeadline(cause);
  const rootCause = account.findLast((line) => /^\s*Caused by: \S/.test(line))?.trim();
  const below = [...indentedUnder(account).slice(0, MOST_CONTINUED), ...(rootCause ? [rootCause] : [])];
  return [...new Set(below)].filter((line) => /\p{L}{2}/u.test(line) && !headline.text.includes(line));
}

/** A formatter's message is the same for every file, so its files are named alone. */
function otherFindings({ diagnostics, headline }: Cause): string[] {
  const [first] = diagnostics;
  const saysOnlyWhere = ({ path, message }: Cause['diagnostics'][number]): boolean =>
    message.includes(path) || (message === first?.message && /format|sorted/i.test(message));
  const told = diagnostics
    .filter((found) => found !== first || !headline.text.replaceAll('\\', '/').includes(found.path))
    .filter((found) => found !== first || diagnostics.length > 1 || saysOnlyWhere(found))
    .map((found) =>
      saysOnlyWhere(found) ? found.path : found === first ? '' : `${placeName(found)}: ${found.message}`,
    );
  return [...new Set(told)].filter((line) => line !== '' && !headline.text.includes(line));
}

function indentedUnder([first = '', ...below]: readonly string[]): string[] {
  const depthOf = (line: string): number => line.length - line.trimStart().length;
  const end = below.findIndex((line) => depthOf(line) < depthOf(first) + 2 || FRAME_OR_SOURCE.test(line));
  return below.slice(0, end < 0 ? undefined : end).map((line) => line.trim());
}

/** The headline's own line, and those that follow it. */
function fromHeadline({ excerpts, headline }: Cause): string[] {
  for (const { startLine, lines } of excerpts) {
    const at =
      headline.line === null
        ? Math.max(
            0,
            lines.findIndex((line) => line.includes(headline.text.slice(0, 30))),
          )
        : headline.line - startLine;
    if (at >= 0 && at < lines.length) return withoutWrapper(lines.slice(at, at + ACCOUNT_LINES), headline.text);
  }
  return [];
}

/** Turborepo, Compose and the like put the same words before every line. */
function withoutWrapper(lines: readonly string[], headline: string): string[] {
  const [first = ''] = lines;
  const prefix = first.slice(0, Math.max(0, first.indexOf(headline.slice(0, 30)))).trimEnd();
  const wraps = /[:|\]]$/.test(prefix) && lines.every((line) => line.startsWith(prefix) || line.startsWith('##['));
  return wraps ? lines.map((line) => line.slice(prefix.length)) : [...lines];
}
