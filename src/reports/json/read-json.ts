import { byteLength, MiB } from '../../text/bytes.js';
import { type Chunks, type Problem, tooLarge } from '../../text/text-stream.js';
import { ctrf } from '../formats/ctrf.js';
import { cucumber } from '../formats/cucumber.js';
import { jest } from '../formats/jest.js';
import { mocha } from '../formats/mocha.js';
import { mochawesome } from '../formats/mochawesome.js';
import { playwright } from '../formats/playwright.js';
import { rspec } from '../formats/rspec.js';
import { NOT_A_REPORT, type TestRun } from '../test-run.js';
import { documentsIn } from './documents.js';

const JSON_FORMATS = [jest, playwright, mocha, mochawesome, rspec, ctrf, cucumber];
const MAX_JSON_BYTES = 128 * MiB;

export async function readJson(chunks: Chunks, run: TestRun): Promise<Problem | null> {
  let text = '';
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += byteLength(chunk);
    if (bytes > MAX_JSON_BYTES) return tooLarge(MAX_JSON_BYTES);
    text += chunk;
  }
  const { documents, cutOff } = documentsIn(text);
  try {
    const reports = documents.filter((document) => JSON_FORMATS.some((read) => read(document, run)));
    if (cutOff) run.cutOff = 'is cut off, or is not valid JSON';
    return reports.length > 0 || cutOff ? null : NOT_A_REPORT;
  } catch (error) {
    if (error instanceof RangeError) return { code: 'too_large', detail: 'nests too deeply' };
    throw error;
  }
}
