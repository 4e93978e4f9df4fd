import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSameFailure } from '../../../src/failure/identity.js';
import { readLog } from '../../../src/logs/read-log.js';
import { actionsLog, diffOf, failingLog, GITHUB_TOKEN, triaged } from '../../support/builders.js';
import { folderWith } from '../../support/folders.js';
import { gitIn } from '../../support/git.js';
import { recorded } from '../../support/recorded.js';

const GENERATE = 'npm run generate\ngit diff --exit-code';
const FORMAT = 'ruff format --diff .';

const gitDiff = (added = ['b'], path = 'docs/api.md') =>
  [
    `diff --git a/${path} b/${path}`,
    'index 3b18e51..a042389 100644',
    `--- a/${path}`,
    `+++ b/${path}`,
    `@@ -1 +1,${added.length + 1} @@`,
    ' a',
    ...added.map((line) => `+${line}`),
  ].join('\n');
const unified = (before = 'app/main.py', after = before) =>
  `--- ${before}\n+++ ${after}\n@@ -1,2 +1,2 @@\n NAME = 1\n-PORT=2\n+PORT = 2`;

async function patchesIn(logs, diff = null) {
  const { causes } = await triaged({ logs: [logs].flat(), diff });
  return causes.flatMap(({ patch }) => patch ?? []);
}

function apply(cwd, input, ...flags) {
  execFileSync('git', ['apply', '--whitespace=nowarn', ...flags], { cwd, input });
}

test.each([
  ['rustfmt', 'cargo fmt --check'],
  ['stylua', 'stylua --check lua'],
  ['taplo', 'taplo fmt --check --diff'],
  ['black', 'black --check --diff app'],
  ['isort', 'isort --check --diff app'],
  ['gofmt', 'gofmt -d app'],
  ['shfmt', 'shfmt -d bin'],
  ['reversed', 'shfmt bin/start.sh | diff -u - bin/start.sh'],
])('the recorded %s diff gives the files that the tool itself writes', async (name, run) => {
  const [{ text, files, complete }] = await patchesIn(failingLog(run, recorded(`patches/${name}.log`)));
  const [ours, theirs] = [text, recorded(`patches/${name}.diff`)].map((patch) => {
    const cwd = folderWith();
    cpSync('test/fixtures/recorded/patches/project', cwd, { recursive: true });
    apply(cwd, patch);
    return readFileSync(join(cwd, files[0]), 'utf8');
  });
  expect({ ours, complete }).toEqual({ ours: theirs, complete: true });
});

test('any diff that git prints, cut at any line, gives the whole patch or none', async () => {
  const line = fc.constantFrom('a', 'b', '', '-- x', '++ y', '\tc  ', '@@ -1 +1 @@', 'diff --git a/x b/x', 'é');
  const text = fc
    .tuple(fc.array(line, { maxLength: 9 }), fc.constantFrom('\n', ''))
    .map(([all, end]) => all.join('\n') + end);
  const style = fc.constantFrom('--color=always', '--no-prefix', '--no-color');
  const cwd = folderWith();
  const git = gitIn(cwd);
  git('init', '-q');
  const write = (files) => {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  };
  const tree = () => {
    git('add', '-A');
    return git('write-tree').trim();
  };
  const holds = async ([a, b, c, d], option) => {
    write({ 'é x.txt': a, gone: b, moved: 'kept\n', 'run.sh': 'true\n' });
    chmodSync(join(cwd, 'run.sh'), 0o644);
    for (const name of ['made', 'new name']) rmSync(join(cwd, name), { force: true });
    const before = tree();
    write({ 'é x.txt': c, made: d });
    rmSync(join(cwd, 'gone'));
    renameSync(join(cwd, 'moved'), join(cwd, 'new name'));
    chmodSync(join(cwd, 'run.sh'), 0o755);
    const after = tree();
    const lines = git('diff', option, before, after).split('\n').slice(0, -1);

    const [whole] = await patchesIn(failingLog(GENERATE, lines.join('\n')));
    git('read-tree', before);
    apply(cwd, whole.text, '--cached');
    expect([git('write-tree').trim(), whole.complete]).toEqual([after, true]);
    for (let kept = 1; kept < lines.length; kept++) {
      const output = lines.slice(0, kept).join('\n');
      const byHead = failingLog(`npm run generate\ngit diff | head -n ${kept}\ngit diff --quiet`, output);
      const byItsEnd = failingLog(GENERATE, output).replace(/.*##\[error\][\s\S]*/, '');
      expect(await patchesIn([byHead, byItsEnd])).toEqual([]);
    }
  };
  await fc.assert(fc.asyncProperty(fc.tuple(text, text, text, text), style, holds), { seed: 22, numRuns: 4 });
});

test.each([
  ['a masked value', GENERATE, gitDiff(['region: ***'])],
  ['a secret', GENERATE, gitDiff([GITHUB_TOKEN])],
  ['a control character', GENERATE, gitDiff(['a\x03b'])],
  ['a colour code of its own', GENERATE, gitDiff(['\x1b[31mred\x1b[0m'])],
  ['a carriage return', GENERATE, gitDiff(['b\r', 'c'])],
  ['a file that usually has CRLF', GENERATE, gitDiff(['b'], 'setup.bat')],
  ['a line that was shortened', GENERATE, gitDiff(['word '.repeat(1000)])],
  ['a hunk that ends early', GENERATE, gitDiff(['b', 'c']).replace('\n+c', '')],
  ['a path outside the repository', GENERATE, gitDiff(['b'], '../x.md')],
  ["a path in git's own folder", GENERATE, gitDiff(['b'], '.git/config')],
  ['a link', GENERATE, gitDiff().replace('100644', '120000')],
  [
    'a binary file',
    GENERATE,
    `${gitDiff()}\ndiff --git a/x.png b/x.png\nindex 1..2 100644\nBinary files a/x.png and b/x.png differ`,
  ],
  ['an untracked file beside it', GENERATE, `?? docs/new.md\n${gitDiff()}`],
  ['a snapshot', GENERATE, gitDiff(['b'], 'src/__snapshots__/a.snap')],
  ['only a new time', FORMAT, unified().replace('PORT=2', '# 10:00:01').replace('PORT = 2', '# 10:00:02')],
  ['whitespace left out', 'npm run generate\ngit diff -w --exit-code', gitDiff()],
  ["the branch's own work", 'git diff --exit-code origin/main', gitDiff()],
  ['no check behind it', 'npm run generate\ngit diff\nnpm run build', gitDiff()],
  ['a test behind it', 'make test', unified('receipt.txt', '-')],
  ['no known direction', 'make format', unified('/tmp/x', 'app/main.py')],
])('a diff with %s is not offered', async (_, run, output) => {
  expect(await patchesIn(failingLog(run, output))).toEqual([]);
});

test('a diff that a passing step printed is not offered', async () => {
  const log = actionsLog({ run: GENERATE, output: gitDiff() }, { run: 'npm run format', output: 'Error: no', exit: 1 });
  expect(await patchesIn(log)).toEqual([]);
});

test.each([
  ['a later command never ran', `${FORMAT}\nruff check .`, unified()],
  ['a file could not be parsed', FORMAT, `error: Failed to parse app/b.py:1:5: Expected a name\n${unified()}`],
  ['a hook fixed nothing', 'pre-commit run -a', `mypy.......Failed\n- hook id: mypy\n- exit code: 1\n${gitDiff()}`],
])('a patch is not complete when %s', async (_, run, output) => {
  expect(await patchesIn(failingLog(run, output))).toMatchObject([{ complete: false }]);
});

test("a task's lines are read from among another task's", async () => {
  const output = unified().replace(/^.*/gm, '[fmt] $&\n[types] working');
  expect((await patchesIn(failingLog(FORMAT, output)))[0].text).toContain(' NAME = 1\n-PORT=2\n+PORT = 2\n');
});

test('the change tells in which folder the step ran, unless two of its files fit', async () => {
  const changed = (folder, name) => diffOf(`${folder}/app/main.py`, [`+NAME = ${name}`, '+PORT=2']);
  const log = failingLog(FORMAT, unified());
  expect(await patchesIn(log, changed('mail', 0) + changed('pay', 1))).toMatchObject([{ files: ['pay/app/main.py'] }]);
  expect(await patchesIn(log, changed('mail', 1) + changed('pay', 1))).toEqual([]);
});

test('legs that print one patch give it once, and a rival for the same lines is left out', async () => {
  const [one, rival] = [['b'], ['c']].map((added) => failingLog(GENERATE, gitDiff(added)));
  const { causes } = await triaged({ logs: [one, one] });
  expect(causes).toMatchObject([
    { headline: { text: 'docs/api.md differs from what the check expects' }, patch: { complete: true } },
  ]);
  expect(await patchesIn([one, rival])).toEqual([{ ...causes[0].patch, complete: false }]);
});

test('a different patch of the same file is not the same failure', async () => {
  const failureWith = async (line) => (await readLog([failingLog(GENERATE, gitDiff([line]))])).failures[0];
  const [first, again, other] = await Promise.all(['b', 'b', 'c'].map(failureWith));
  expect([isSameFailure(first, again), isSameFailure(first, other)]).toEqual([true, false]);
});
