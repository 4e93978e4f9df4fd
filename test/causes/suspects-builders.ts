import { failuresIn } from '../../src/causes/seen.js';
import { overlapOf } from '../../src/causes/suspects/overlap.js';
import { ChangeIndex } from '../../src/diff/change-index.js';
import { combined } from '../../src/gather/gathered.js';
import { takeDiff, takeLog, takeReport } from '../../src/gather/intake.js';
import { diffOf, failingLog, junit } from '../support/builders.js';

const input = (name, content) => ({ name, bytes: [Buffer.from(content)] });

export const edit = (path, start, lines, heading = '') => diffOf(path, lines, start, heading);

export const inTest = (name, message, ...frames) => ({
  reports: [junit({ name, message, trace: frames.map((frame) => `    at ${frame}`).join('\n') })],
});

export const inStep = (run, ...lines) => ({ logs: [failingLog(run, lines.join('\n'))] });

export async function indexOf(diff) {
  return new ChangeIndex((await takeDiff(input('change.diff', diff))).diff.change, null);
}

/** What the real readers make of the reports and logs, each failure with its overlap. */
export async function seenWith({ reports = [], logs = [] }, diff) {
  const parts = await Promise.all([
    ...reports.map((report, at) => takeReport(input(`report-${at}`, report))),
    ...logs.map((log, at) => takeLog(input(`log-${at}`, log))),
  ]);
  const index = await indexOf(diff);
  return failuresIn(combined(parts)).map((seen) => ({ ...seen, overlap: overlapOf(seen.failure, index) }));
}

export const overlapWith = async (evidence, diff) => (await seenWith(evidence, diff))[0].overlap;

export const placesOf = (suspects) => suspects.map(({ path, line }) => `${path}:${line}`);
