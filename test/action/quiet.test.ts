import { expect, test } from 'vitest';
import { added, patch, startGitHub } from '../support/builders.js';
import { afterRun } from '../support/processes.js';

async function onGreen(files, pull = {}) {
  const github = await startGitHub({
    files: Object.entries(files).map(([filename, lines]) => ({ filename, patch: patch(lines) })),
  });
  Object.assign(github.pull, pull);
  const { outputs } = await afterRun(github, github.addRun([{ name: 'test' }]));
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

test('three lines that drop a column are high risk, and the comment links to the line', async () => {
  const { outputs, comments } = await onGreen({
    'db/migrations/0042_tax.sql': ['+BEGIN;', '+ALTER TABLE orders DROP COLUMN rate;', '+COMMIT;'],
  });
  expect(outputs.risk).toBe('high');
  expect(comments).toEqual([expect.stringMatching(/Risk: high.*0042_tax\.sql#L2\)/s)]);
});
