import { KiB } from '../text/bytes.js';
import { withoutColour } from '../text/clean.js';
import { endingLinesAtCr } from '../text/lines.js';
import { EMPTY, type Problem } from '../text/text-stream.js';
import { detect } from './detect.js';
import { NOT_A_REPORT, TestRun } from './test-run.js';

interface ReportReading {
  run: TestRun;
  problem: Problem | null;
}

/** A report must begin within this. */
const HEAD_CHARACTERS = 64 * KiB;

/** Reads a report of any supported format. `problem` is set unless it was read whole. */
export async function readReport(text: AsyncIterable<string>): Promise<ReportReading> {
  const run = new TestRun();
  const chunks = endingLinesAtCr(text);
  try {
    let head = '';
    while (head.length < HEAD_CHARACTERS) {
      const next = await chunks.next();
      if (next.done) break;
      head += next.value;
    }
    head = withoutColour(head);
    const detected = detect(head.slice(0, HEAD_CHARACTERS));
    if (!detected) return { run, problem: head.trim() === '' ? EMPTY : NOT_A_REPORT };

    const problem = await detected.read(following(head.slice(detected.at), chunks), run);
    const unfinished = run.cutOff ?? (run.interrupted ? 'is of a run that was interrupted' : null);
    return { run, problem: problem ?? (unfinished ? { code: 'truncated', detail: unfinished } : null) };
  } finally {
    await chunks.return(undefined);
  }
}

async function* following(first: string, rest: AsyncIterable<string>): AsyncGenerator<string> {
  yield first;
  yield* rest;
}
