import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DETECTORS } from '../../src/review/findings/detectors.js';
import { diffOf, GITHUB_TOKEN, triaged } from '../support/builders.js';
import { ACCESS } from './cases/access.js';
import { API } from './cases/api.js';
import { CODE } from './cases/code.js';
import { DATA } from './cases/data.js';
import { edit } from './cases/diffs.js';
import { WORKFLOWS } from './cases/workflows.js';

/** For each code: under each floor, its words, a diff that raises it and perhaps a title; under `never`, near misses. */
const CASES = { ...DATA, ...ACCESS, ...API, ...WORKFLOWS, ...CODE };

const reasonsOf = async (diff, more = {}) => (await triaged({ diff, ...more })).risk.reasons;

test('every detector is tried here', () => {
  expect(new Set(Object.keys(CASES))).toEqual(new Set(DETECTORS.map(({ code }) => code)));
});

describe.each(DETECTORS)('$code', ({ code, topic }) => {
  const { never, ...byFloor } = CASES[code];
  const hits = Object.entries(byFloor).flatMap(([floor, rows]) =>
    rows.map(([words, diff, title = null]) => ({ words, diff, title, floor: floor === 'none' ? null : floor })),
  );

  test.each(hits)('says $words, with the floor $floor', async ({ words, diff, title, floor }) => {
    expect(await reasonsOf(diff, { title }), diff).toContainEqual(
      expect.objectContaining({ code, topic, floor, text: expect.stringContaining(words) }),
    );
  });

  test.each(never.map((row) => [row].flat()))('passes over near miss %#', async (diff, title = null) => {
    expect(await reasonsOf(diff, { title }), diff).not.toContainEqual(expect.objectContaining({ code }));
  });
});

test('a finding points to its line, and a credential is never quoted', async () => {
  const result = await triaged({ diff: diffOf('src/a.js', [' one', '-two', '+2', `+key = '${GITHUB_TOKEN}'`], 40) });
  expect(result.risk.reasons).toMatchObject([{ code: 'credential', path: 'src/a.js', line: 42 }]);
  expect(JSON.stringify(result)).not.toContain(GITHUB_TOKEN);
});

test('a secret inside a name that a finding quotes is redacted', async () => {
  const reasons = await reasonsOf(edit('src/routes.js', `-app.get('/hook/${GITHUB_TOKEN}', hook);`));
  expect(reasons).toMatchObject([{ text: 'removes the route `GET /hook/[redacted]`' }]);
});

test('the same migration for three databases is one finding, which counts the other files', async () => {
  const diff = ['mysql', 'postgresql', 'sqlite'].map((name) =>
    diffOf(`migrations/${name}/042/up.sql`, ['+DROP TABLE rates;']),
  );
  const losses = (await reasonsOf(diff.join(''))).filter(({ topic }) => topic === 'data_loss');
  expect(losses).toMatchObject([{ text: 'drops `rates`', moreFiles: 2 }]);
});

test('sensitive-paths raises any file to high, and ignore-paths silences one', async () => {
  const settings = { 'sensitive-paths': 'billing\\\n!billing/notes.md', 'ignore-paths': 'db/**' };
  expect(await reasonsOf(diffOf('billing/rates.csv'), { settings })).toMatchObject([
    { code: 'sensitive_path', floor: 'high' },
  ]);
  for (const path of ['billing/notes.md', 'billing-ui/a.ts', 'db/migrations/0042_tax.sql']) {
    expect(await reasonsOf(diffOf(path), { settings }), path).toEqual([]);
  }
});

test('any mix of these lines, in any of these files, gives findings that point into the change', async () => {
  const diffs = Object.values(CASES)
    .flatMap((rows) => Object.values(rows).flat(2))
    .filter((text) => text.startsWith('diff '));
  const paths = diffs.map((diff) => /^\+\+\+ b\/(.*)/m.exec(diff)[1]);
  const lines = diffs.flatMap((diff) => diff.split('\n').filter((line) => /^[-+ ](?![-+]{2})/.test(line)));
  const file = fc.tuple(
    fc.constantFrom(...paths),
    fc.array(fc.constantFrom(...lines), { minLength: 1, maxLength: 30, size: 'max' }),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(file, { minLength: 1, maxLength: 4, selector: ([path]) => path }),
      async (files) => {
        for (const { path, line, text } of await reasonsOf(files.map(([name, some]) => diffOf(name, some)).join(''))) {
          expect(line).toBeLessThanOrEqual(new Map(files).get(path).length + 1);
          expect(text).not.toMatch(/undefined|``/);
        }
      },
    ),
    { seed: 15, numRuns: 200 },
  );
});
