import type { Chunks } from '../text/text-stream.js';
import type { TestRun } from './test-run.js';

/** A format that is read line by line. */
export interface LineFormat {
  /** Finds its first line, below any banner. */
  opening: RegExp;
  read(chunks: Chunks, run: TestRun): Promise<void>;
}
