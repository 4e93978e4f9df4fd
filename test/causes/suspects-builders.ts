import { failuresIn } from '../../src/causes/seen.js';
import { overlapOf } from '../../src/causes/suspects/overlap.js';
import { ChangeIndex } from '../../src/diff/change-index.js';
import { diffOf, failingLog, gatheredFrom, junit } from '../support/builders.js';

export const edit = (path, start, lines, heading = '') => diffOf(path, lines, start, heading);

export const inTest = (name, message, ...frames) => ({
  reports: [junit({ name, message, trace: frames.map((frame) => `    at ${frame}`).join('\n') })],
});

export const inStep = (run, ...lines) => ({ logs: [failingLog(run, lines.join('\n'))] });

export async function indexOf(diff) {
  return new ChangeIndex((await gatheredFrom({ diff })).diff.change, null);
}

/** What the real readers make of the reports and logs, each failure with its overlap. */
export async function seenWith(evidence, diff) {
  const index = await indexOf(diff);
  return failuresIn(await gatheredFrom(evidence)).map((seen) => ({ ...seen, overlap: overlapOf(seen.failure, index) }));
}

export const overlapWith = async (evidence, diff) => (await seenWith(evidence, diff))[0].overlap;

export const placesOf = (suspects) => suspects.map(({ path, line }) => `${path}:${line}`);
