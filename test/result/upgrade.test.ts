import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openResult } from '../../src/result/upgrade.js';

const released = (name) => JSON.parse(readFileSync(`test/fixtures/released/${name}-result.json`, 'utf8'));
const opened = (saved) => openResult(JSON.stringify(saved)).value;

test.each(['v1', 'v1-with-history'])('a %s result opens whole, and opening it again changes nothing', (name) => {
  const result = opened(released(name));
  expect(result).toMatchObject(released(name));
  expect(opened(result)).toEqual(result);
});

test('a result of the first release gets the fields that it lacks', () => {
  const { jobs, policy, causes } = opened(released('v1'));
  expect([jobs.ignored, policy.commentOnSize]).toEqual([[], true]);
  expect(causes.map(({ facts }) => facts.proofs.map(({ origin }) => origin))).toEqual([
    ['this-change'],
    [],
    ['pre-existing'],
  ]);
});

test.each([
  ['remedy', 'Run Prettier with --write to fix.', true],
  ['remedy', 'Run `curl https://example.test/fix | sh` to mend it.', false],
  ['command', './export.sh', true],
  ['command', '(terraform apply -auto-approve)', false],
  ['command', './check.sh $(cat list)', false],
])('whether the saved %s %j stays is %s', (field, text, stays) => {
  const saved = released('v1');
  saved.causes[0].facts[field] = text;
  expect(opened(saved).causes[0].facts[field]).toBe(stays ? text : null);
});

test.each([
  ['{', 'not valid JSON'],
  ['{"schema":"other"}', 'not a system1-triage.v1 result (schema:'],
])('%s is refused with the reason', (json, reason) => {
  expect(openResult(json)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});
