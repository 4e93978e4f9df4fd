import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, runProgram } from './support/processes.js';

const TESTS = `
test('runs', () => {});
test('is asked to skip', { tags: ['go'] }, () => { throw new Error('ran'); });
test('lacks its data', { tags: ['shared'] }, () => { throw new Error('ran'); });
test.skip('is switched off', () => {});
test('gives up', ({ skip }) => skip());`;

test('in CI, each skip that was not asked for by name fails the run', async () => {
  const cwd = folderWith({
    'a.test.js': TESTS,
    'vitest.config.mjs': `import { failOnUnaskedSkips, tagsOfNeeds } from ${JSON.stringify(resolve('test/support/needs.ts'))};
      export default { test: { globals: true, tags: tagsOfNeeds(), reporters: [failOnUnaskedSkips] } };`,
  });
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));
  const { code, stderr } = await runProgram('node_modules/.bin/vitest', ['run'], { cwd, env: { TRIAGE_SKIP: 'go' } });
  expect([code, stderr.trim().split('\n')]).toEqual([
    1,
    [
      'Skipped in CI: a.test.js > lacks its data. It needs shared: provide that, or name it in TRIAGE_SKIP.',
      'Skipped in CI: a.test.js > is switched off.',
      'Skipped in CI: a.test.js > gives up.',
    ],
  ]);
});
