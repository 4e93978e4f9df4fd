import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { diffOf, triaged } from '../support/builders.js';
import { folderWith } from '../support/folders.js';
import { gitIn } from '../support/git.js';
import { cli, cliResult } from '../support/in-process.js';
import * as spawned from '../support/processes.js';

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
  const { stdout, stderr } = await spawned.cli(['calibrate'], { cwd });
  expect(stdout).toMatch(/0\.9-1\.0 +1 █.*17% \(1 of 6\) +50% \(1 of 2\).*too few/s);
  expect(Object.keys(parse(stdout.slice(stdout.indexOf('with:'))).with)).toEqual([
    'risk-medium-threshold',
    'risk-high-threshold',
  ]);
  expect(stderr).toBe('');
});

function historyOf(commits) {
  const folder = folderWith();
  const git = gitIn(folder);
  git('init', '-b', 'main');
  for (const [message, path, text] of commits) {
    writeFileSync(join(folder, path), text);
    git('add', '.');
    git('commit', '-m', message);
  }
  return folder;
}

test('it counts how often each finding fired, and the comments that would have started', async () => {
  const cwd = historyOf([
    ['Add the rates', '001_rates.sql', 'CREATE TABLE rates (id int);\n'],
    ['feat!: drop the rates', '002_rates.sql', 'DROP TABLE rates;\n'],
    ['Add the tax', 'tax.js', 'vat();\n'.repeat(3_000)],
    ['Say how', 'README.md', 'How.\n'],
  ]);
  expect(await cliResult(['calibrate'], { cwd })).toMatchObject({
    findings: [
      { code: 'migration', commits: 2, comments: 0 },
      { code: 'breaking_change', commits: 1, comments: 0 },
      { code: 'destructive_migration', commits: 1, comments: 1 },
    ],
    highByFloor: 1,
  });
  expect((await cli(['calibrate'], { cwd })).stdout).toMatch(
    /destructive_migration +25% \(1 of 4\) +25% \(1 of 4\).*started a comment on 25% \(1 of 4\)/s,
  );
});

test('a history of documentation alone still gives thresholds that leave a one-line edit low', async () => {
  const cwd = historyOf([1, 2, 3].map((n) => [`Write page ${n}`, `${n}.md`, 'Text.\n']));
  const { suggested } = await cliResult(['calibrate'], { cwd });
  const settings = Object.fromEntries(Object.entries(suggested).map(([name, value]) => [name, String(value)]));
  expect((await triaged({ diff: diffOf('src/tax.js'), settings })).risk.level).toBe('low');
});

test('it shows a progress bar on a terminal', { tags: ['terminal'] }, async () => {
  expect(await spawned.onTerminal(['calibrate'], {}, cwd)).toMatch(/Scoring █+░+ 3\/6/);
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
