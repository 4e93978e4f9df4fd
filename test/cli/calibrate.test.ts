import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { gitIn } from '../support/git.js';
import { cli, cliResult, folderWith, onTerminal } from '../support/processes.js';

let cwd: string;

/** Six first-parent commits: a large one that is later fixed, a small one that is reverted, and a merge. */
beforeAll(() => {
  cwd = folderWith();
  const git = gitIn(cwd);
  const commit = (message, path, text) => {
    writeFileSync(join(cwd, path), text);
    git('add', '.');
    git('commit', '-m', message);
  };
  const code = Array.from({ length: 3_000 }, (_, n) => `const a${n} = ${n};\n`).join('');
  git('init', '-b', 'main');
  commit('Start', 'tax.js', 'start\n');
  commit('Add the rates', 'tax.js', `start\n${code}`);
  commit('Add the cart', 'cart.js', 'cart\n');
  git('revert', '--no-edit', 'HEAD');
  commit('Fix a rate', 'tax.js', `start\n${code.replace('a7 = 7', 'a7 = 8')}`);
  git('checkout', '-b', 'topic');
  commit('One', 'a.md', 'a\n');
  commit('Two', 'b.md', 'b\n');
  git('checkout', 'main');
  git('merge', '--no-ff', '--no-edit', 'topic');
});

test('calibrate counts what each threshold would flag, and what it would have caught', async () => {
  const { thresholds, ...counts } = await cliResult(['calibrate'], { cwd });
  expect(counts).toMatchObject({ commits: 6, reverted: 1, fixed: 1 });
  expect(thresholds).toContainEqual({ threshold: 0.9, flagged: 1, caught: 1 });
  expect(await cliResult(['calibrate', '--commits', '4'], { cwd })).toMatchObject({ commits: 4, fixed: 0 });
});

test('it draws a histogram, warns of too few cases, and ends with lines to paste', async () => {
  const { stdout, stderr } = await cli(['calibrate'], { cwd });
  expect(stdout).toMatch(/0\.9-1\.0 +1 █.*17% \(1 of 6\) +50% \(1 of 2\).*too few/s);
  expect(Object.keys(parse(stdout.slice(stdout.indexOf('with:'))).with)).toEqual([
    'risk-medium-threshold',
    'risk-high-threshold',
  ]);
  expect(stderr).toBe('');
});

test.skipIf(!onTerminal)('it shows a progress bar on a terminal', async () => {
  expect(await onTerminal(['calibrate'], {}, cwd)).toMatch(/Scoring █+░+ 3\/6/);
});

test('a shallow clone, and a folder with no repository, are told what is wrong', async () => {
  const shallow = folderWith();
  gitIn(shallow)('clone', '--depth=2', `file://${cwd}`, '.');
  expect(await cli(['calibrate'], { cwd: shallow })).toMatchObject({
    code: 64,
    stderr: expect.stringContaining('git fetch --unshallow'),
  });
  expect(await cli(['calibrate'])).toMatchObject({
    code: 64,
    stderr: expect.stringContaining('needs a git repository'),
  });
});
