import { failureFrom } from '../failure/build.js';
import type { Failure } from '../failure/failure.js';
import { isProjectPath, locationsIn } from '../failure/frames.js';
import { messageIn } from '../failure/message.js';
import { clip, KiB, lineBytes, takeWithin } from '../text/bytes.js';
import { clean } from '../text/clean.js';
import { startOf } from '../text/lines.js';
import { normalisePath } from '../text/paths.js';
import { redact } from '../text/redact.js';
import { safeLine, shortLine } from '../text/safe-line.js';

type Text = string | null | undefined;

/** A failure in a report's own words. */
export interface FailedCase {
  name: string;
  /** The test's file and line. */
  path?: Text;
  line?: number | null | undefined;
  message?: Text;
  /** The stack trace, or whatever else the report holds. */
  detail?: Text;
}

/** Of a message or a detail, no more than this is read. */
export const READ_CHARACTERS = 32 * KiB;
const EXCERPT_BYTES = 3 * KiB;
const LINE_BYTES = 500;
const LINES_ABOVE_MESSAGE = 12;
/** Jest puts this above the error of a file that did not load, in every format that it writes. */
const JEST_BANNER = /^\s{0,10}● Test suite failed to run *\n(?=\s{0,20}\S)/;

export function failureOf(failed: FailedCase, type: 'test' | 'error'): Failure {
  const name = safeLine(failed.name) || 'unnamed test';
  const path = failed.path ? normalisePath(safeLine(failed.path)) : null;
  const lines = linesOf(failed);
  const found = messageIn(lines);
  const message = shortLine(found?.text ?? '');
  const declared = path && isProjectPath(path) ? [{ path, line: failed.line || null }] : [];
  const first = Math.max(0, (found?.index ?? 0) - LINES_ABOVE_MESSAGE);
  const shown = takeWithin(
    lines.slice(first).map((line) => clip(line, LINE_BYTES)),
    EXCERPT_BYTES,
    lineBytes,
  );
  const failure = failureFrom({
    type,
    test: type === 'test' || path ? { name, path } : null,
    headline: { text: message || `${name} failed with no message`, line: null },
    message,
    locations: [...locationsIn(lines, name), ...declared],
    excerpts: shown.length > 0 ? [{ startLine: first + 1, lines: shown }] : [],
    ownLines: found && type === 'test' ? { first: found.index + 1, last: found.index + found.length } : undefined,
    count: 1,
  });
  // A clone holds no slices of the chunks that its text came from.
  return structuredClone(failure);
}

/** The detail, under the message unless it repeats it. */
function linesOf({ message, detail }: FailedCase): string[] {
  const [head = '', body = ''] = [message, detail].map((text) =>
    clean(startOf(text ?? '', READ_CHARACTERS).replace(/\r+\n?/g, '\n'))
      .replace(JEST_BANNER, '')
      .replace(/^\s*\n/, '')
      .trimEnd(),
  );
  const squeezed = (text: string): string => text.replace(/\s+/g, '');
  const repeated = squeezed(body).includes(squeezed(head.split('\n', 1)[0] ?? ''));
  const text = repeated ? body : `${head}\n${body}`.trimEnd();
  return text === '' ? [] : redact(text).split('\n');
}
