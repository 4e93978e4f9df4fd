import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readUnifiedDiff } from '../../src/diff/unified.js';
import { readReport } from '../../src/reports/read-report.js';
import { TextStream } from '../../src/text/text-stream.js';
import { chunked, example } from '../support/builders.js';
import { FAILING_REPORTS } from '../support/reports.js';

const streamOf = (text, size = text.length) => new TextStream(chunked(Buffer.from(text), size || 1));
const read = (text, size = undefined) => readReport(streamOf(text, size));

const NOISE = ['', '<', '>', '"', '&', '{', '}', ']', ',', '\\', '\n', '\0', 'null', '<!--', '<![CDATA[', '</a>', '@@'];

/** The text with a few stretches replaced by noise. */
const mutationsOf = (text) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(40), fc.constantFrom(...NOISE)), { minLength: 1, maxLength: 5 })
    .map((edits) => edits.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), text));

describe.each(FAILING_REPORTS)('$name', ({ text }) => {
  test('never reads as passed, wherever it is cut', async () => {
    const lineEnds = [...text.matchAll(/[\n>}]/g)].map(({ index }) => index + 1);
    for (const at of [0, ...lineEnds, ...fc.sample(fc.nat(text.length), { seed: 1, numRuns: 60 })]) {
      const { run, problem } = await read(text.slice(0, at));
      expect(problem !== null || run.failures.length > 0, `cut at ${at}`).toBe(true);
    }
  });

  test('gives counts that add up, however it is mutated', () =>
    fc.assert(
      fc.asyncProperty(mutationsOf(text), async (mutated) => {
        const { total, passed, failed, skipped } = (await read(mutated)).run.counts;
        expect(total).toBe(passed + failed + skipped);
      }),
      { seed: 1, numRuns: 60 },
    ));

  test('reads the same in chunks of any size', async () => {
    // The first 64 KiB are joined to detect the format, so the report is repeated until it is past them.
    const long = text.repeat(Math.ceil(70_000 / text.length) + 1);
    const whole = await read(long);
    for (const size of [13, 4_099]) expect(await read(long, size)).toEqual(whole);
  });
});

test('a mutated diff reads without an error, and the same in chunks of any size', () =>
  fc.assert(
    fc.asyncProperty(mutationsOf(example('change.diff')), fc.integer({ min: 1, max: 50 }), async (diff, size) => {
      expect(await readUnifiedDiff(streamOf(diff, size))).toEqual(await readUnifiedDiff(streamOf(diff)));
    }),
    { seed: 1 },
  ));
