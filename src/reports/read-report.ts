import { KiB } from '../text/bytes.js';
import { withoutColour } from '../text/clean.js';
import { EMPTY, type Problem } from '../text/text-stream.js';
import { detect } from './detect.js';
import { NOT_A_REPORT, TestRun } from './test-run.js';

export interface ReportReading {
  run: TestRun;
  problem: Problem | null;
}

/** A report must begin within this. */
const HEAD_CHARACTERS = 64 * KiB;

/** Reads a report of any supported format. `problem` is set unless it was read whole. */
export async function readReport(text: AsyncIterable<string>): Promise<ReportReading> {
  const run = new TestRun();
  const chunks = text[Symbol.asyncIterator]();
  try {
    let head = '';
    while (head.length < HEAD_CHARACTERS) {
      const next = await chunks.next();
      if (next.done) break;
      head += next.value;
    }
    const withLineFeeds = endsLinesInCr(head) ? (text: string) => text.replace(/\r\n?/g, '\n') : null;
    head = withoutColour(withLineFeeds?.(head) ?? head);
    const detected = detect(head.slice(0, HEAD_CHARACTERS));
    if (!detected) return { run, problem: /^[\s\0]*$/.test(head) ? EMPTY : NOT_A_REPORT };

    const problem = await detected.read(following(head.slice(detected.at), chunks, withLineFeeds), run);
    const unfinished = run.cutOff ?? (run.interrupted ? 'is of a run that was interrupted' : null);
    return { run, problem: problem ?? (unfinished ? { code: 'truncated', detail: unfinished } : null) };
  } finally {
    await chunks.return?.();
  }
}

/** Whether most lines end in CR alone. An editor may still have added an LF at the end. */
function endsLinesInCr(head: string): boolean {
  return /\r[^\r\n]/.test(head) && head.split(/\r(?=[^\r\n])/).length > head.split('\n').length;
}

async function* following(
  first: string,
  rest: AsyncIterator<string>,
  convert: ((text: string) => string) | null,
): AsyncGenerator<string> {
  yield first;
  for (let next = await rest.next(); !next.done; next = await rest.next()) yield convert?.(next.value) ?? next.value;
}
