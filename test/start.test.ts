import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import lineModel from '../src/failure/line-model/weights/lines.json' with { type: 'json' };
import { pytest } from '../src/tools/python.js';
import { folderWith, releasedCopy, runProgram } from './support/processes.js';

/** Each costly part of the bundle, by some text that only it holds. */
const PARTS = {
  Octokit: 'octokit-rest.js',
  undici: 'UND_ERR_SOCKET',
  yauzl: 'central directory record',
  yaml: 'YAMLParseError',
  zod: '$ZodError',
  'log reader': 'function readLog(',
  'tool patterns': pytest.patterns[0].pattern.source,
  'log model': lineModel.weights.line.weights.slice(0, 200),
};

const diff = ['--diff', resolve('examples/change.diff')];
const files = { 'green.xml': '<testsuite name="shop"><testcase name="adds"/></testsuite>' };

test.each([
  { run: 'a green report', args: ['--reports', 'green.xml', ...diff], needs: [], status: 'passed' },
  { run: 'a red report', args: ['--reports', resolve('examples/junit.xml'), ...diff], needs: ['log model'] },
  { run: 'a log', args: ['--logs', resolve('examples/test.log')], needs: ['log model', 'log reader', 'tool patterns'] },
])('$run is triaged with every part deleted but $needs', async ({ args, needs, status = 'failed' }) => {
  const folder = join(releasedCopy(), 'dist/cli');
  const chunks = readdirSync(folder).map((name) => [join(folder, name), readFileSync(join(folder, name), 'utf8')]);
  for (const [part, mark] of Object.entries(PARTS).filter(([part]) => !needs.includes(part))) {
    const holders = chunks.filter(([, text]) => text.includes(mark));
    expect(holders.length, part).toBeGreaterThan(0);
    for (const [path] of holders) rmSync(path, { force: true });
  }
  const command = [join(folder, 'index.js'), ...args, '--format', 'json'];
  const { stdout, stderr } = await runProgram(process.execPath, command, { cwd: folderWith(files) });
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toMatchObject({ status, notices: [] });
});
