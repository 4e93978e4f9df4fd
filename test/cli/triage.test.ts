import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { resultSchema } from '../../src/result/schema.js';
import { diffOf, GREEN, LOGS, RED } from '../support/builders.js';
import { folderWith } from '../support/folders.js';
import { gitIn } from '../support/git.js';
import { cliResult } from '../support/in-process.js';
import * as spawned from '../support/processes.js';

const readmeArguments = /^node dist\/cli\/index\.js (.*examples.*)$/m
  .exec(readFileSync('README.md', 'utf8'))[1]
  .split(' ');

test("the README's command prints the verdict on the examples, without colour in a pipe", async () => {
  const { code, stdout, stderr } = await spawned.cli(readmeArguments, { cwd: '.' });
  expect([code, stderr]).toEqual([0, '']);
  await expect(stdout).toMatchFileSnapshot('../render/snapshots/example.txt');
});

test('the result has exactly the documented shape', async () => {
  const result = await cliResult([...readmeArguments, '--title', 'Charge VAT by country'], { cwd: '.' });
  expect(resultSchema.parse(result)).toEqual(result);
  expect(result.evidence.map(({ type }) => type)).toEqual(['report', 'log', 'diff', 'description']);
});

test('--help lists the flags, and --version is the package version', async () => {
  expect((await spawned.cli(['--help'])).stdout).toMatch(
    /Usage: system1-triage.* {2}health .*--body-file FILE.*--kind-threshold SHARE/s,
  );
  expect((await spawned.cli(['--version'])).stdout.trim()).toBe(
    JSON.parse(readFileSync('package.json', 'utf8')).version,
  );
});

test.each([
  [['--frobnicate'], 2, '--frobnicate'],
  [['junit.xml'], 2, 'Unexpected "junit.xml"'],
  [['--format', 'pdf'], 2, 'expected one of text, markdown, json'],
  [['--kind-threshold', '85'], 2, '`kind-threshold` is `85`'],
  [['--diff', 'a', '--base', 'b'], 2, 'not both'],
  [['--reports', 'none.xml', '--logs', 'none.log'], 64, 'No report file matches `none.xml`'],
  [['--base', 'main'], 64, 'git cannot compare'],
])('%j exits %i and says why', async (args, expected, why) => {
  const { code, stdout, stderr } = await spawned.cli(args);
  expect([code, stdout]).toEqual([expected, '']);
  expect(stderr).toContain(why);
});

test('one missing input loses nothing else, and is no pass', async () => {
  const result = await cliResult(['--reports', 'a.xml', '--logs', 'none.log'], { files: { 'a.xml': GREEN } });
  expect(result).toMatchObject({ status: 'incomplete', tests: { passed: 2 }, notices: [{ code: 'log_missing' }] });
});

test('reports are discovered only when no evidence is named', async () => {
  const files = { 'junit.xml': RED, 'change.diff': diffOf('src/a.js') };
  expect((await cliResult([], { files })).status).toBe('failed');
  expect(await cliResult(['--diff', 'change.diff'], { files })).toMatchObject({ status: 'no-evidence', tests: null });
});

test('--base diffs from where the branch left the base, whatever git is configured to do', async () => {
  const cwd = folderWith({ 'src/tax.js': 'a\nb\n', 'other.js': 'a\n', 'junit.xml': RED });
  const git = gitIn(cwd);
  git('init', '-b', 'main');
  git('config', 'color.ui', 'always');
  git('config', 'diff.external', 'false');
  git('add', '.');
  git('commit', '-m', 'Start');
  git('branch', 'topic');
  writeFileSync(join(cwd, 'other.js'), 'moved on\n');
  git('commit', '-am', 'Move main on');
  git('checkout', 'topic');
  writeFileSync(join(cwd, 'src/tax.js'), 'a\nchanged\n');
  const result = await cliResult(['--base', 'main', '--reports', 'junit.xml'], { cwd });
  expect(result.causes[0]).toMatchObject({ origin: 'this-change', suspects: [{ path: 'src/tax.js', line: 2 }] });
  expect(result.evidence.at(-1).coverage).toBe('1 of 1 file');
});

test('a log that is cut off keeps its kind', async () => {
  const whole = gzipSync(`${LOGS.network}${Array.from({ length: 9_000 }, (_, n) => `removing ${n * n}\n`).join('')}`);
  const result = await cliResult(['--logs', 'job.gz'], { files: { 'job.gz': whole.subarray(0, -2_000) } });
  expect(result).toMatchObject({ causes: [{ kind: 'infrastructure' }], notices: [{ code: 'log_truncated' }] });
});

test('lowering maxHandles does not make the local engine evict its own evidence', async () => {
  const result = await cliResult(['--logs', 'a.log', '--limits', '{maxHandles: 2}'], {
    files: { 'a.log': LOGS.types },
  });
  expect(result).toMatchObject({ causes: [{ kind: 'compile' }], notices: [] });
});

test('`--assess health` points to the command that reports it', async () => {
  const { code, stderr } = await spawned.cli(['--assess', 'health']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('system1-triage health')]);
});
