import { KiB } from '../text/bytes.js';
import type { Problem } from '../text/text-stream.js';
import { junit } from './formats/junit.js';
import { TestRun } from './test-run.js';
import { readXml } from './xml/read-xml.js';

export interface ReportReading {
  run: TestRun;
  problem: Problem | null;
}

const HEAD_CHARACTERS = 64 * KiB;

export async function readReport(text: AsyncIterable<string>): Promise<ReportReading> {
  const run = new TestRun();
  const chunks = text[Symbol.asyncIterator]();
  let head = '';
  for (let next = await chunks.next(); !next.done; next = await chunks.next()) {
    head += next.value;
    if (head.length >= HEAD_CHARACTERS) break;
  }
  if (head.trim() === '') return { run, problem: { code: 'empty', detail: 'is empty' } };
  if (!junit.roots.includes(/<([A-Za-z][\w-]*)/.exec(head)?.[1] ?? '')) {
    await chunks.return?.();
    return { run, problem: { code: 'unrecognised', detail: 'is not a JUnit report' } };
  }
  async function* whole(): AsyncGenerator<string> {
    yield head;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  const problem = await readXml(whole(), junit, run);
  return { run, problem: problem ?? (run.cutOff ? { code: 'truncated', detail: run.cutOff } : null) };
}
