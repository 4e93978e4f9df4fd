import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { filledIn } from '../../src/logs/commands/template.js';
import { surveyLog } from '../../src/logs/survey.js';
import { allowed } from '../../src/shell/allowed.js';
import { INSIDE_PRE_COMMIT } from '../../src/tools/any-language.js';
import { TOOLS } from '../../src/tools/index.js';
import { failingLog } from '../support/builders.js';
import type { Examples } from './example.js';

const READERS = TOOLS.filter(({ patterns }) => patterns.length > 0);
const EXAMPLES: Examples = {};
for (const file of readdirSync('test/tools/examples')) {
  Object.assign(EXAMPLES, (await import(`./examples/${file.replace(/\.ts$/, '')}.ts`)).default);
}

test('every tool with patterns has examples, and every example is of a listed tool', () => {
  const withExamples = Object.keys(EXAMPLES).filter((name) => EXAMPLES[name].length > 0);
  expect(withExamples.sort()).toEqual([...new Set(READERS.map(({ name }) => name))].sort());
});

test.each(READERS)("$name's patterns find what its examples say", async (tool) => {
  for (const { log, step, finds, failed = 0 } of EXAMPLES[tool.name]) {
    const [{ findings, toolLines }] = (await surveyLog([step ? failingLog(step, log) : log])).sections;
    const told = ({ test, place, message }) =>
      test?.name ?? [place && [place.path, place.line].filter(Boolean).join(':'), message].filter(Boolean).join(': ');
    expect(findings.filter((finding) => finding.tool?.name === tool.name || finding.isVerdict).map(told)).toEqual(
      finds,
    );
    expect(toolLines.reduce((sum, { totals }) => sum + totals.failed, 0)).toBe(failed);
  }
});

/** The plainest command that a pattern matches: with no optional part, and with the first of any alternatives. */
const plainest = ({ source }: RegExp): string =>
  source
    .replace(/\(\?=.*|\(\?:[^()]*\)\?|\?$/g, '')
    .replace(/\(\?:([^|)]*)[^)]*\)/g, '$1')
    .replace(/[\\^]/g, '');

test('the gate lets through the command of every recipe', () => {
  const known = { path: 'test/tax_test.rb', files: ['src/tax.c'], paths: ['src'], task: ':shop:test', target: '--lib' };
  const values = new Proxy(known, { get: (_, name) => known[name] ?? 'vat' });
  const recipes = [...TOOLS.flatMap(({ recipes = [], fixes = [] }) => [...recipes, ...fixes]), ...INSIDE_PRE_COMMIT];
  const commands = recipes.map(({ program, args }) => {
    // Such a recipe keeps the file that the step gave to the interpreter.
    const kept = plainest(program.pattern) === 'ruby' && program.drops ? known.path : '';
    return `${program.start ?? plainest(program.pattern)} ${filledIn(args, values, kept)}`.trim();
  });
  expect(commands.length).toBeGreaterThan(80);
  expect(commands.filter((command) => !allowed(command))).toEqual([]);
});
