import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STEP_HINTS } from '../../src/engine/kind-hints.js';
import { SYMPTOMS, symptomsIn } from '../../src/failure/symptoms/index.js';
import { LINE_RULES, LogLine, visibleText } from '../../src/logs/log-line.js';
import { SIGNALS } from '../../src/logs/signals.js';
import { PatternIndex } from '../../src/text/patterns/pattern-index.js';
import { branchesOf } from '../../src/text/patterns/required-literals.js';

const withExamples = (rules) => rules.flatMap((rule) => rule.examples.map((example) => [example, rule]));

test.each(withExamples(SIGNALS))('the line %j has its signal', (example, { name, pattern }) => {
  expect([new LogLine(example, 1).signal, pattern.test(example)]).toEqual([name, true]);
});

test.each(withExamples(SYMPTOMS))('the line %j has its symptom', (example, symptom) => {
  expect(symptomsIn(example)).toContain(symptom);
  if (!symptom.weak) expect(symptomsIn(example)[0].kind).toBe(symptom.kind);
});

test.each(SYMPTOMS.flatMap((symptom) => (symptom.exceptions ?? []).map((line) => [line, symptom])))(
  'the line %j has the words of a symptom, and not the symptom',
  (line, symptom) => {
    expect(line).toMatch(symptom.pattern);
    expect(symptomsIn(line)).not.toContain(symptom);
    expect(new LogLine(line, 1).symptom).not.toBe(symptom);
  },
);

test.each(withExamples(STEP_HINTS))('the step %j hints at its kind', (example, { kind }) => {
  expect(STEP_HINTS.find(({ pattern }) => pattern.test(example)).kind).toBe(kind);
});

describe('the prefilter', () => {
  const literalsOf = (pattern) => branchesOf(pattern).flatMap(({ literals }) => literals);

  test.each([
    [/no space left/i, ['no space left']],
    [/colou?r error/, ['r error']],
    [/\bE(?:CONNRESET|TIMEDOUT)\b|hang up/, ['CONNRESET', 'TIMEDOUT', 'hang up']],
    [/(?:optional)?\d+\.\.\.(?!absent)/, ['...']],
    [/error|\d+/, ['error', null]],
  ])('takes from %s the literals %j', (pattern, literals) => {
    expect(literalsOf(pattern)).toEqual(literals);
  });

  test('loses no match of any rule', () => {
    const folder = 'test/fixtures/recorded';
    const logs = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.log'));
    const real = logs.flatMap((name) => readFileSync(`${folder}/${name}`, 'utf8').split('\n').map(visibleText));
    const examples = [...SIGNALS, ...SYMPTOMS].flatMap((rule) => rule.examples);
    const words = fc.constantFrom(
      ...LINE_RULES.flatMap(({ pattern }) => literalsOf(pattern).filter(Boolean)),
      '1',
      ': ',
      ' ',
    );
    const made = fc
      .sample(fc.array(words, { maxLength: 4 }), { seed: 1, numRuns: 5000 })
      .map((parts) => parts.join(''));
    const index = new PatternIndex(LINE_RULES);
    const sources = (rules) => rules.map(({ pattern }) => pattern.source);
    // The index remembers lines by their shape, so these meet what it learned from other digits.
    const withDigits = (digit) => [...real, ...examples].map((line) => line.replace(/\d/g, digit));
    for (const line of [
      ...withDigits('0'),
      ...withDigits('7'),
      ...real,
      ...examples,
      ...examples.map((example) => example.toUpperCase()),
      ...made,
    ]) {
      expect(sources(index.matching(line)), line).toEqual(
        sources(LINE_RULES.filter(({ pattern }) => pattern.test(line))),
      );
    }
  });
});
