import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { RED, startGitHub } from './support/builders.js';
import { gitIn } from './support/git.js';
import { PAGES } from './support/manual.js';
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

/** All that a clone has at its top, so that only package.json decides what is shipped. */
const IN_A_CLONE = readdirSync('.').filter((name) => !/^(?:\.|node_modules$|dist$|src$|test$|bench$)/.test(name));

test.each(Object.entries(SOURCES))(
  'installed from %s, the package is whole, and does the main job',
  async (_, sourceOf) => {
    const cwd = folderWith();
    await npm(cwd, 'install', '--prefix=.', await sourceOf(releasedCopy(...IN_A_CLONE)));
    expect(readdirSync(join(cwd, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['system1-triage']);
    const installed = realpathSync(join(cwd, 'node_modules/system1-triage'));
    const run = (...args) => runProgram(join(cwd, 'node_modules/.bin/system1-triage'), args, { cwd: installed });
    expect((await run('--logs', 'examples/test.log', '--diff', 'examples/change.diff')).stdout).toContain(
      'Look at src/tax.js:7, changed here.',
    );

    const told = (await run('pr', '--help')).stdout + (await run('--no-such-flag')).stderr;
    const pointedTo = told.match(/(?<=: )\/.*\.md$/gm);
    expect(pointedTo).toEqual(
      ['docs/cli.md', 'skills/system1-triage/SKILL.md', 'docs/cli.md'].map((page) => join(installed, page)),
    );
    const linked = PAGES.flatMap((page) =>
      [...readFileSync(join(installed, page), 'utf8').matchAll(/(?:\]\(|src=")(?!https:|#)([^)#"]+)/g)].map(
        ([, file]) => join(installed, dirname(page), file),
      ),
    );
    expect(linked).toContain(join(installed, 'docs/result.schema.json'));
    expect([...pointedTo, ...linked].filter((path) => !existsSync(path))).toEqual([]);
  },
);

test('the Action runs from a copy that holds only action.yml and dist/', async () => {
  const github = await startGitHub();
  const entry = join(releasedCopy('action.yml'), parse(readFileSync('action.yml', 'utf8')).runs.main);
  await action(github, { entry, files: { 'junit.xml': RED } });
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('rate is not a function') }]);
});
