import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { cli, folderWith, runProgram } from '../support/processes.js';

async function findingsIn(path) {
  const flags = ['--offline', '--format', 'json', '--no-exit-codes'];
  const { code, stdout, stderr } = await runProgram('zizmor', [...flags, path], { env: { HOME: folderWith() } });
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout).map(({ ident }) => ident);
}

async function findingsInInit(...flags) {
  const { stdout } = await cli(['init', ...flags], { cwd: '.' });
  return findingsIn(folderWith({ '.github/workflows/triage.yml': stdout }));
}

test("this project's workflows pass zizmor", async () => {
  expect(await findingsIn(resolve('.github/workflows'))).toEqual([]);
});

test.each([[[]], [['--rerun', '--failure-issues']]])(
  'the workflow of init %j passes zizmor, which asks only for a commit in place of the tag',
  async (flags) => {
    expect(await findingsInInit(...flags)).toEqual(['unpinned-uses']);
    expect(await findingsInInit(...flags, '--uses', `o/system1-triage@${'a'.repeat(40)}`)).toEqual([]);
  },
);
