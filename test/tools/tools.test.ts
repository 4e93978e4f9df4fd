import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { surveyLog } from '../../src/logs/survey.js';
import { TOOLS } from '../../src/tools/index.js';
import { failingLog } from '../support/builders.js';
import type { Examples } from './example.js';

const EXAMPLES: Examples = {};
for (const file of readdirSync('test/tools/examples')) {
  Object.assign(EXAMPLES, (await import(`./examples/${file.replace(/\.ts$/, '')}.ts`)).default);
}

test('every tool has examples, and every example is of a listed tool', () => {
  const withExamples = Object.keys(EXAMPLES).filter((name) => EXAMPLES[name].length > 0);
  expect(withExamples.sort()).toEqual(TOOLS.map(({ name }) => name).sort());
});

test.each(TOOLS)("$name's patterns find what its examples say", async (tool) => {
  for (const { log, step, finds, failed = 0 } of EXAMPLES[tool.name]) {
    const [{ findings, toolLines }] = (await surveyLog([step ? failingLog(step, log) : log])).sections;
    const told = ({ test, place, message }) =>
      test?.name ?? [place && [place.path, place.line].filter(Boolean).join(':'), message].filter(Boolean).join(': ');
    expect(findings.filter((finding) => finding.tool === tool || finding.isVerdict).map(told)).toEqual(finds);
    expect(toolLines.reduce((sum, { totals }) => sum + totals.failed, 0)).toBe(failed);
  }
});
