import { chmodSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { readUnifiedDiff } from '../../src/diff/unified.js';
import { diffOf } from '../support/builders.js';
import { gitIn } from '../support/git.js';
import { folderWith } from '../support/processes.js';

const summary = async (diff) => {
  const { change, problem } = await readUnifiedDiff([diff]);
  expect(problem).toBeNull();
  return change.files.map(({ path, previousPath, status, added, deleted }) => [
    path,
    previousPath,
    status,
    added,
    deleted,
  ]);
};

let git: (...args: string[]) => string;
beforeAll(() => {
  const cwd = folderWith({
    'b/with space.sql': '-- a/comment\nselect 1;\n',
    'données.txt': 'un\n',
    'gone.js': 'x\n',
    'logo.png': Buffer.from([0, 1]),
    'old name.js': 'the same\n',
    'run.sh': 'true\n',
  });
  git = gitIn(cwd);
  git('init', '-q');
  git('add', '.');
  git('commit', '-m', 'Start');
  writeFileSync(join(cwd, 'b/with space.sql'), '++ b/comment\nselect 1;\n');
  writeFileSync(join(cwd, 'données.txt'), 'un\ndeux');
  writeFileSync(join(cwd, 'logo.png'), Buffer.from([0, 2]));
  writeFileSync(join(cwd, 'new.js'), 'y\nz\n');
  rmSync(join(cwd, 'gone.js'));
  renameSync(join(cwd, 'old name.js'), join(cwd, 'résumé.js'));
  chmodSync(join(cwd, 'run.sh'), 0o755);
  git('add', '.');
  git('commit', '-m', 'Change\n\n- a list\n+ in the message');
});

const EXPECTED = [
  ['b/with space.sql', null, 'modified', 1, 1],
  ['données.txt', null, 'modified', 1, 0],
  ['gone.js', null, 'removed', 0, 1],
  ['logo.png', null, 'modified', 0, 0],
  ['new.js', null, 'added', 2, 0],
  ['run.sh', null, 'modified', 0, 0],
  ['résumé.js', 'old name.js', 'renamed', 0, 0],
];

test.each([
  'diff HEAD~',
  'diff HEAD~ --no-prefix',
  'diff HEAD~ --color=always',
  'diff HEAD~ --binary',
  'diff HEAD~ -U0',
  '-c diff.mnemonicPrefix=true diff HEAD~',
  '-c core.quotePath=false diff HEAD~',
  'format-patch -1 --stdout',
  'show --stat --patch',
])('git %s reads as the same change', async (command) => {
  expect(await summary(git(...command.split(' ')))).toEqual(EXPECTED);
});

test('CRLF changes nothing', async () => {
  expect(await summary(git('diff', 'HEAD~').replaceAll('\n', '\r\n'))).toEqual(EXPECTED);
});

test('plain diff -u is read, with its times', async () => {
  const diff = '--- old/src/a.c\t2026-01-05 10:00:00\n+++ new/src/a.c\t2026-01-05 10:00:01\n@@ -1 +1 @@\n-a\n+b\n';
  expect(await summary(diff)).toEqual([['src/a.c', null, 'modified', 1, 1]]);
});

test('a diff that is cut off keeps what came before, and other text is named as no diff', async () => {
  const cut = await readUnifiedDiff([diffOf('a.js') + diffOf('b.js', ['+1', '+2', '+3']).slice(0, -6)]);
  expect([cut.problem.code, cut.change.files.length]).toEqual(['truncated', 2]);
  expect((await readUnifiedDiff(['hello\n'])).problem.code).toBe('unrecognised');
});
