import { closeSync, createReadStream, fstatSync, openSync, readSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Outcome, ok, refused } from '../base/outcome.js';
import { KiB } from '../text/bytes.js';
import { type Bytes, MAX_INPUT_BYTES, type Problem, tooLarge } from '../text/text-stream.js';

const CHUNK_BYTES = 64 * KiB;
const CHUNKS_A_TURN = 16;

export function openFile(path: string, signal?: AbortSignal): Outcome<Bytes, Problem> {
  try {
    const file = openSync(path, 'r');
    const stats = fstatSync(file);
    if (stats.size > MAX_INPUT_BYTES) {
      closeSync(file);
      return refused(tooLarge(MAX_INPUT_BYTES));
    }
    return ok(stats.isFile() ? chunksOf(file, stats.size, signal) : createReadStream('', { fd: file, signal }));
  } catch (error) {
    return refused({ code: 'unreadable', detail: `could not be opened (${(error as NodeJS.ErrnoException).code})` });
  }
}

let chunksRead = 0;

/** Blocking reads cost a fraction of a stream's over thousands of small files. Timers still get their turns. */
async function* chunksOf(file: number, size: number, signal?: AbortSignal): AsyncGenerator<Buffer> {
  try {
    for (;;) {
      if (++chunksRead % CHUNKS_A_TURN === 0) await nextTurn();
      if (signal?.aborted) throw new Error('the time limit was reached');
      const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, Math.max(size, KiB)));
      const length = readSync(file, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(file);
  }
}
