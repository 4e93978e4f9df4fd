import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { cli, folderWith } from '../support/processes.js';

const workflows = (files) =>
  folderWith({
    'src/a.js': '',
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`.github/workflows/${name}`, text])),
  });

test('init watches the workflows that run on pull requests, with least permissions and a concurrency group', async () => {
  const root = workflows({
    'a.yml': 'name: "Build: all"\non: [push, pull_request]',
    'b.yaml': 'on:\n  pull_request:\n',
    'broken.yml': 'on: [',
    'release.yml': 'name: Release\non: release',
    'triage.yml': '',
  });
  const { stdout, stderr } = await cli(['init', '--uses', 'o/system1-triage@v1'], { cwd: join(root, 'src') });
  const { on, permissions, concurrency, jobs } = parse(stdout);
  expect(on.workflow_run.workflows).toEqual(['Build: all', '.github/workflows/b.yaml']);
  expect(permissions).toEqual({ actions: 'read', checks: 'read', 'pull-requests': 'write' });
  expect(concurrency.group).toContain('head_sha');
  expect(jobs.triage.steps).toEqual([{ uses: 'o/system1-triage@v1' }]);
  expect(stderr).toBe('.github/workflows/broken.yml is not a valid workflow, so it was left out.\n');
});

test('with nothing to watch, init says so', async () => {
  expect(await cli(['init'], { cwd: workflows({ 'a.yml': 'on: release' }) })).toMatchObject({ code: 64, stdout: '' });
});
