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
    head = withoutColour(head);
    const detected = detect(head.slice(0, HEAD_CHARACTERS));
    if (!detected) return { run, problem: /^[\s\0]*$/.test(head) ? EMPTY : NOT_A_REPORT };

    const problem = await detected.read(following(head.slice(detected.at), chunks), run);
    return { run, problem: problem ?? (run.cutOff ? { code: 'truncated', detail: run.cutOff } : null) };
  } finally {
    await chunks.return?.();
  }
}

async function* following(first: string, rest: AsyncIterator<string>): AsyncGenerator<string> {
  yield first;
  for (let next = await rest.next(); !next.done; next = await rest.next()) yield next.value;
}
