import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { added, diffOf, example, failingLog, GREEN, RED, startGitHub, TAX_CHANGE, zip } from '../support/builders.js';
import { afterRun } from '../support/in-process.js';
import * as spawned from '../support/processes.js';

const silent = { name: 'test', log: failingLog('./test.sh > out.txt', '') };

async function withArtifacts(artifacts, { inputs = {}, files = [], start = afterRun } = {}) {
  const github = await startGitHub({ files });
  return { github, ...(await start(github, github.addRun([silent], { artifacts }), { inputs })) };
}

test('reports are read zipped or bare, the newest of each name, and other artifacts are not downloaded', async () => {
  const { result, github } = await withArtifacts([
    { name: 'test-results', content: await zip({ 'junit.xml': RED + RED }) },
    { name: 'test-results', content: await zip({ 'a/junit.xml': RED, 'pom.xml': '<project/>', 'shot.png': 'x' }) },
    { name: 'junit.xml', content: GREEN },
    { name: 'coverage-report', content: 'x' },
    { name: 'wheels', content: 'x' },
  ]);
  expect(result).toMatchObject({
    tests: { total: 4, failed: 1 },
    notices: [],
    causes: [{ kind: 'test', jobs: [{ name: 'test' }] }],
  });
  expect(github.requests.filter((request) => request.endsWith('/zip'))).toHaveLength(2);
});

test('a log and a recorded diff are read from an artifact that the setting names', async () => {
  const content = await zip({ 'test.log': example('test.log'), 'change.diff': example('change.diff') });
  const { result } = await withArtifacts([{ name: 'evidence-1', content }], { inputs: { artifacts: 'evidence-*' } });
  expect(result.causes).toMatchObject([{ kind: 'test', origin: 'this-change', count: 3 }]);
});

test('the red report of a job that has since passed does not come back', async () => {
  const github = await startGitHub();
  const artifacts = [
    { name: 'results-a', content: await zip({ 'junit.xml': RED }) },
    { name: 'results-b', content: await zip({ 'junit.xml': GREEN }) },
  ];
  const run = github.addRun([silent, { name: 'other' }], { artifacts });
  expect((await afterRun(github, github.rerun(run, [{ name: 'test' }]))).result).toMatchObject({
    status: 'passed',
    causes: [],
    tests: { total: 2 },
  });
});

test('nothing in an artifact picks the pull request, hides the diff, or writes a file', async () => {
  const archive = await zip({
    'xx/xx/escape.xml': RED,
    'pr-number.txt': '8',
    'event.json': '{"number":8}',
    'a.diff': diffOf('README.md', added(1)),
  });
  const content = Buffer.from(archive.toString('latin1').replaceAll('xx/xx/', '../../'), 'latin1');
  const { result, github, workspace, outputs } = await withArtifacts([{ name: 'results', content }], {
    files: TAX_CHANGE,
    start: spawned.afterRun,
  });
  expect(result.evidence.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['results/../../escape.xml', 'changed files']),
  );
  expect(github.writes).toEqual(['POST /repos/o/r/issues/7/comments']);
  expect(readdirSync(workspace)).toEqual([]);
  expect(
    readdirSync(dirname(dirname(outputs['result-file'])), { recursive: true })
      .filter((name) => !name.startsWith('system1-triage-'))
      .sort(),
  ).toEqual(['event.json', 'output', 'summary']);
  expect(readdirSync(process.env.TRIAGE_SCRATCH)).not.toContain('escape.xml');
});

test('each bad artifact is named, and spoils no other', async () => {
  const good = await zip({ 'junit.xml': RED });
  const withHeader = (signature, change) => {
    const copy = Buffer.from(good);
    change(copy, copy.lastIndexOf(signature, undefined, 'latin1'));
    return copy;
  };
  const { result } = await withArtifacts(
    [
      { name: 'expired', content: good, expired: true },
      { name: 'cut', content: good.subarray(0, 60) },
      { name: 'huge', content: good, size: 2 ** 30 },
      { name: 'crowded', content: withHeader('PK\x05\x06', (bytes, at) => bytes.writeUInt16LE(20_001, at + 10)) },
      { name: 'bomb', content: withHeader('PK\x01\x02', (bytes, at) => bytes.writeUInt32LE(2 ** 30 + 1, at + 24)) },
      { name: 'good', content: good },
    ],
    { inputs: { artifacts: '*' } },
  );
  expect(result.tests).toMatchObject({ total: 2, failed: 1 });
  expect(result.notices.map(({ message }) => message)).toEqual([
    'The artifact `expired` has expired.',
    expect.stringContaining('`cut` is cut off or damaged'),
    'The artifact `huge` is larger than the limit of 512 MiB.',
    'The artifact `crowded` has more than the limit of 20,000 entries.',
    'The artifact `bomb` inflates to more than the limit of 1,024 MiB.',
  ]);
});
