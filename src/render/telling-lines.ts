import { HEADLINE_BYTES } from '../failure/detail.js';
import { shortened } from '../failure/shortened.js';
import type { Cause } from '../result/result.js';
import { fileName, withShortPaths } from '../text/paths.js';
import { counted, number } from '../text/words.js';
import { headlineOf, placeName } from './wording.js';

/** What a reader sees of a failure without unfolding anything. */
export interface Telling {
  /** The headline, and what explains it. */
  lines: string[];
  /** Other lines that may be the cause instead. */
  rivals: string[];
}

export const MOST_TELLING_LINES = 5;
const LINE_BYTES = 160;
const LONGEST_PATHS = 60;
/** Jest's name for the assertion, which the values below it make plain. */
const ONLY_ANNOUNCES = /^(?:Error: )?expect\(received\)\.to(?:Be|Equal|StrictEqual)\(expected\)(?: \/\/ [\w. ]+)?$/;

/** The more causes there are, the fewer lines each gets, so that five still fit one screen. */
export function roomFor(position: number, causes: number): number {
  if (causes <= 2 || position === 0) return causes > 3 ? 3 : MOST_TELLING_LINES;
  return causes === 3 || position === 1 ? 3 : 1;
}

export function tellingLines(cause: Cause, most = MOST_TELLING_LINES): Telling {
  const short = (line: string): string => shortened(withShortPaths(line), LINE_BYTES);
  const headline = headlineOf(cause);
  const isRepeat = (line: string): boolean =>
    [headline, cause.tests[0]?.name].some((shown) => shown && (shown.includes(line) || line.includes(shown)));
  const others = (cause.runnersUp ?? [])
    .filter(({ text }) => !isRepeat(short(text)) && !cause.facts.detail.lines.some((told) => text.endsWith(told)))
    .slice(0, most - 1);
  const rivals = others.filter(({ alsoTrue }) => !alsoTrue).map(({ text }) => short(text));
  const listed = others
    .filter(({ alsoTrue }) => alsoTrue)
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0))
    .map(({ text }) => short(text));
  const room = most - 1 - others.length;
  const { lines: detail, replacesHeadline } = cause.facts.detail;
  const told =
    cause.tests.length > 0
      ? room < 2
        ? []
        : detail
      : cause.diagnostics.length > 0 && !cause.facts.aboutCoverage
        ? otherFindings(cause, room)
        : detail;
  const [lead = headline, ...more] = replacesHeadline && told.length > 0 ? told : [headline, ...told];
  const lines = [shortened(lead, HEADLINE_BYTES), ...new Set([...fitted(more, room).map(short), ...listed])];
  return { lines: lines.length > 2 && ONLY_ANNOUNCES.test(lead) ? lines.slice(1) : lines, rivals };
}

/** Of a difference that is too long, both sides are shown as evenly as they can be. */
function fitted(lines: readonly string[], most: number): string[] {
  const kept = [...lines];
  while (kept.length > Math.max(0, most)) {
    const [removed = [], added = []] = ['-', '+'].map((sign) => kept.filter((line) => line.startsWith(sign)));
    const last = (removed.length > added.length ? removed : added).at(-1);
    kept.splice(last && removed.length > 0 && added.length > 0 ? kept.lastIndexOf(last) : -1, 1);
  }
  return kept;
}

/** A formatter's message is the same for every file, so its files are named alone. */
function otherFindings({ diagnostics, headline, facts: { findingGroups } }: Cause, room: number): string[] {
  const [first] = diagnostics;
  const saysOnlyWhere = ({ path, message }: Cause['diagnostics'][number]): boolean =>
    message.includes(path) || (message === first?.message && /format|sorted/i.test(message));
  // Findings that there is no room to list are summed up.
  if (findingGroups && diagnostics.length > room + 1 && !diagnostics.every(saysOnlyWhere))
    return findingGroups.map(({ count, message, files, fileCount }) => {
      const more = fileCount > files.length ? ` and ${counted(fileCount - files.length, 'more file')}` : '';
      const names = files.map((path) => (files.join().length > LONGEST_PATHS ? fileName(path) : path));
      return `${number(count)} in ${names.join(', ')}${more}: ${message}`;
    });
  const told = diagnostics
    .filter((found) => found !== first || !headline.text.replaceAll('\\', '/').includes(found.path))
    .filter((found) => found !== first || diagnostics.length > 1 || saysOnlyWhere(found))
    .map((found) =>
      saysOnlyWhere(found) ? found.path : found === first ? '' : `${placeName(found)}: ${found.message}`,
    );
  return [...new Set(told)].filter((line) => line !== '' && !headline.text.includes(line));
}
