import { expect, test } from 'vitest';
import { added, patch, startGitHub } from '../support/builders.js';
import { afterRun } from '../support/in-process.js';

async function onGreen(files, pull = {}, inputs = {}) {
  const github = await startGitHub({
    files: Object.entries(files).map(([filename, lines]) => ({ filename, patch: patch(lines) })),
  });
  Object.assign(github.pull, pull);
  const { outputs } = await afterRun(github, github.addRun([{ name: 'test' }]), { inputs });
  expect(outputs.status).toBe('passed');
  return { outputs, comments: github.comments.map(({ body }) => body) };
}

const VAGUE = { title: 'Update', body: '' };

test.each([
  [
    "Dependabot's bump of an action",
    { '.github/workflows/ci.yml': ['-      - uses: actions/checkout@v4', '+      - uses: actions/checkout@v5'] },
    { title: 'Bump actions/checkout from 4 to 5', body: '', login: 'dependabot[bot]' },
  ],
  ['a lock-file refresh', { 'package-lock.json': added(5_000) }, VAGUE],
  ['a docs-only change', { 'docs/migration.md': added(900), 'README.md': added(40) }, VAGUE],
])('%s on a green run posts no comment', async (_, files, pull) => {
  expect(await onGreen(files, pull)).toMatchObject({ comments: [], outputs: { risk: 'low' } });
});

test.each([
  ['a person', {}, 'unclear', 1],
  ['a bot', { login: 'renovate[bot]' }, 'unknown', 0],
  ['a draft', { draft: true }, 'unknown', 0],
])('a vague description from %s', async (_, pull, clarity, count) => {
  const { outputs, comments } = await onGreen({ 'src/tax.js': added(40) }, { ...VAGUE, ...pull });
  expect([outputs.clarity, comments.length]).toEqual([clarity, count]);
});

test.each([
  ['starts no comment', {}, 0],
  ['starts one where the maintainer set a threshold', { 'risk-high-threshold': '0.9' }, 1],
])('size alone is still high risk, and %s', async (_, inputs, count) => {
  const { outputs, comments } = await onGreen({ 'src/tax.js': added(3_000) }, {}, inputs);
  expect([outputs.risk, comments.length]).toEqual(['high', count]);
});

test.each([
  ['over a list of changes', added(80), '- Round totals once, after tax\n- Show the currency on the invoice'],
  ['on a few lines', added(3), ''],
])('a vague title %s starts no comment', async (_, lines, body) => {
  expect((await onGreen({ 'src/tax.js': lines }, { title: 'Update', body })).comments).toEqual([]);
});

test('three lines that drop a column are high risk, and the comment links to the line', async () => {
  const { outputs, comments } = await onGreen({
    'db/migrations/0042_tax.sql': ['+BEGIN;', '+ALTER TABLE orders DROP COLUMN rate;', '+COMMIT;'],
  });
  expect(outputs.risk).toBe('high');
  expect(comments).toEqual([expect.stringMatching(/Risk: high.*Drops `orders\.rate`.*0042_tax\.sql#L2\)/s)]);
});
