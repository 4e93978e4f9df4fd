import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { USES, WORKFLOWS } from '../support/manual.js';
import { cli, runProgram } from '../support/processes.js';

/** As a local action, its inputs and outputs are checked against action.yml too. */
function lint(yaml) {
  const input = yaml.replaceAll(USES, './');
  return runProgram('actionlint', ['-no-color', '-stdin-filename', '.github/workflows/triage.yml', '-'], { input });
}

const CLEAN = { code: 0, stdout: '', stderr: '' };

test.each(readdirSync('.github/workflows'))('.github/workflows/%s passes actionlint', async (name) => {
  expect(await lint(readFileSync(`.github/workflows/${name}`, 'utf8'))).toEqual(CLEAN);
});

test.each(WORKFLOWS)('the workflow under $heading in $page passes actionlint', async ({ yaml }) => {
  expect(await lint(yaml)).toEqual(CLEAN);
});

test.each(['--rerun', '--failure-issues'])('the workflow of init %s passes actionlint', async (flag) => {
  expect(await lint((await cli(['init', flag], { cwd: '.' })).stdout)).toEqual(CLEAN);
});

test("init's workflow passes actionlint, and would not with a misspelt input", async () => {
  const { stdout } = await cli(['init'], { cwd: '.' });
  expect(await lint(stdout)).toEqual(CLEAN);
  expect((await lint(`${stdout}        with: { lables: true }\n`)).stdout).toContain('input "lables" is not defined');
});
