import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { RED, startGitHub } from './support/builders.js';
import { gitIn } from './support/git.js';
import { action, folderWith, releasedCopy, runProgram } from './support/processes.js';

/** npm with an empty cache and no registry to reach, so the package must be whole in itself. */
async function npm(cwd, ...args) {
  const flags = ['--registry=http://127.0.0.1:1', '--no-audit', '--no-update-notifier', '--fetch-retries=0'];
  const { code, stdout, stderr } = await runProgram('npm', [...args, ...flags], { cwd, env: { HOME: folderWith() } });
  expect(code, stderr).toBe(0);
  return stdout.trim();
}

const SOURCES = {
  'npm pack': async (copy) => join(copy, await npm(copy, 'pack', '--silent')),
  'a git URL'(copy) {
    for (const command of ['init', 'add .', 'commit -m Release']) gitIn(copy)(...command.split(' '));
    return `git+${pathToFileURL(copy)}`;
  },
};

test.each(Object.entries(SOURCES))('installed from %s, the command does the main job', async (_, sourceOf) => {
  const cwd = folderWith();
  await npm(
    cwd,
    'install',
    '--prefix=.',
    await sourceOf(releasedCopy('package.json', 'package-lock.json', 'action.yml')),
  );
  expect(readdirSync(join(cwd, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['system1-triage']);
  const evidence = ['--logs', resolve('examples/test.log'), '--diff', resolve('examples/change.diff')];
  const { stdout } = await runProgram(join(cwd, 'node_modules/.bin/system1-triage'), evidence, { cwd });
  expect(stdout).toContain('Look at src/tax.js:7, changed here.');
});

test('the Action runs from a copy that holds only action.yml and dist/', async () => {
  const github = await startGitHub();
  const entry = join(releasedCopy('action.yml'), parse(readFileSync('action.yml', 'utf8')).runs.main);
  await action(github, { entry, files: { 'junit.xml': RED } });
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('rate is not a function') }]);
});
