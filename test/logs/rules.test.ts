import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SYMPTOMS } from '../../src/failure/symptoms/index.js';
import { LINE_RULES, LogLine } from '../../src/logs/log-line.js';
import { SIGNALS } from '../../src/logs/signals.js';
import { PatternIndex } from '../../src/text/patterns/pattern-index.js';
import { branchesOf } from '../../src/text/patterns/required-literals.js';
import { recordedLines, symptomExamples } from '../support/example-lines.js';

const SIGNAL_EXAMPLES = [
  ['exit', 'Process completed with exit code 1.'],
  ['cancelled', 'The operation was canceled.'],
  ['passing', '  ✓ throws an error on bad input'],
  ['passing', 'ok  \texample.com/shop\t0.01s'],
  ['passing', 'test fails_cleanly ... ok'],
  ['frame', '    at vat (src/tax.js:7:35)'],
  ['frame', '  File "shop/tax.py", line 5, in vat'],
  ['chatter', '   Compiling thiserror v2.0.0'],
  ['chatter', '+ test -f error.log'],
  ['chatter', 'npm error A complete log of this run can be found in: /tmp/log'],
  ['chatter', 'Compilation failures     0'],
  ['chatter', 'Expected Fail:      0'],
  ['chatter', '10:00:00.123 [main] DEBUG pool - java.io.IOException: Connection reset'],
  ['warning', 'npm warn deprecated inflight@1.0.6'],
  ['warning', 'a.c:1:1: warning: unused variable'],
  ['warning', 'Error: no cache, continuing'],
  ['test-summary', 'Tests:       2 failed, 1 passed, 3 total'],
  ['fallout', 'make: *** [Makefile:4: test] Error 1'],
  ['fallout', 'error Command failed with exit code 2.'],
  ['crash', 'panic: runtime error: index out of range'],
  ['crash', 'Segmentation fault (core dumped)'],
  ['exception', "KeyError: 'fr'"],
  ['exception', '** (RuntimeError) no such country'],
  ['error', 'fatal: bad object HEAD'],
  ['error', '[ERROR] no such country'],
  ['error', 'E: Broken packages'],
  ['error', '! Emergency stop.'],
  ['error', 'Chrome 120 (Linux) ERROR'],
  ['failed', 'checkout ... FAILED'],
  ['failed', 'Failed: charges VAT'],
  ['failed', '  ✗ charges VAT'],
  ['failed', '  1) charges VAT'],
  ['mention', 'An error occurred'],
  ['complaint', 'docs/a.md is missing a title'],
];

test.each(SIGNAL_EXAMPLES)('the signal is %s in the line %j', (name, line) => {
  expect(new LogLine(line, 1).signal).toBe(name);
});

test('every signal has an example', () => {
  const isShown = ({ name, pattern }) => SIGNAL_EXAMPLES.some(([of, line]) => of === name && pattern.test(line));
  expect(SIGNALS.filter((signal) => !isShown(signal))).toEqual([]);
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
    const real = recordedLines();
    const kinds = new Set(SYMPTOMS.map(({ kind }) => kind));
    const examples = [...SIGNAL_EXAMPLES.map(([, line]) => line), ...[...kinds].flatMap(symptomExamples)];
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
    const lines = [
      ...withDigits('0'),
      ...withDigits('7'),
      ...real,
      ...examples,
      ...examples.map((example) => example.toUpperCase()),
      ...made,
    ];
    const tryEveryRule = (line) => sources(LINE_RULES.filter(({ pattern }) => pattern.test(line)));
    const wanted = new Map([...new Set(lines)].map((line) => [line, tryEveryRule(line)]));
    expect(lines.filter((line) => !isDeepStrictEqual(sources(index.matching(line)), wanted.get(line)))).toEqual([]);
  });
});
