import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { folderWith } from '../support/folders.js';
import { cli } from '../support/in-process.js';

const workflows = (files) =>
  folderWith({
    'src/a.js': '',
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`.github/workflows/${name}`, text])),
  });

test('init watches the workflows that run on pull requests, with least permissions and one concurrency group for a commit', async () => {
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
  expect(permissions).toEqual({
    actions: 'read',
    checks: 'read',
    contents: 'read',
    'pull-requests': 'write',
    statuses: 'read',
  });
  expect(concurrency, 'a skipped edit would join a group of the whole workflow').toBeUndefined();
  expect(jobs.triage.concurrency).toEqual({
    group: expect.stringContaining('github.event.workflow_run.head_sha || github.event.pull_request.head.sha'),
    'cancel-in-progress': false,
  });
  expect(jobs.triage.steps).toEqual([{ uses: 'o/system1-triage@v1' }]);
  expect(stderr).toBe('.github/workflows/broken.yml is not a valid workflow, so it was left out.\n');
});

/** What init lists for workflows that are given as their name and the rest of their file. */
async function watched(byName) {
  const files = Object.entries(byName).map(([name, rest], at) => [
    `${100 + at}.yml`,
    `name: ${JSON.stringify(name)}\n${rest}`,
  ]);
  const { stdout } = await cli(['init'], { cwd: workflows(Object.fromEntries(files)) });
  return parse(stdout).on.workflow_run.workflows;
}

test("init lists whatever can run on a pull request's commit, in the merge queue or after the merge", async () => {
  const listed = {
    pulls: 'on: { pull_request: { paths: [src/**] } }',
    target: 'on: pull_request_target',
    review: 'on: pull_request_review',
    'every push': 'on: push',
    'some paths': 'on: { push: { paths: [docs/**] } }',
    'topic branches': 'on: { push: { branches-ignore: [main] } }',
    'the default branch': 'on: { push: { branches: main, tags: [v*] } }',
    'one branch after none': 'on: { push: { branches: ["!**", develop] } }',
    queue: 'on: merge_group',
    'by hand': 'on: workflow_dispatch',
    preview: 'on: deployment_status',
    'also after another': 'on: [workflow_run, pull_request]',
    'with triage as a step': 'on: push\njobs: { a: { steps: [{ run: make }, { uses: o/system1-triage@v1 }] } }',
  };
  const left = {
    tags: 'on: { push: { tags: [v*] } }',
    'other tags': 'on: { push: { tags-ignore: [v*] } }',
    'no branch': 'on: { push: { branches-ignore: ["**"], tags: [v*] } }',
    'no branch in the end': 'on: { push: { branches: [main, "!**"] } }',
    nightly: 'on: { schedule: [{ cron: 0 0 * * * }] }',
    reusable: 'on: workflow_call',
    comments: 'on: issue_comment',
    'CI triage': 'on: [workflow_run, pull_request]',
    'triage, renamed': 'on: [workflow_run, pull_request]\njobs: { a: { steps: [{ uses: o/system1-triage@v1 }] } }',
  };
  expect(await watched({ ...listed, ...left })).toEqual(Object.keys(listed));
});

test("init escapes what GitHub would read as a glob in a workflow's name", async () => {
  const names = ['C/C++ CI', '[lint] web', '!urgent?', 'a*b\\c', 'Build (all), "fast"'];
  expect(await watched(Object.fromEntries(names.map((name) => [name, 'on: push'])))).toEqual([
    'C/C\\+\\+ CI',
    '\\[lint\\] web',
    '\\!urgent\\?',
    'a\\*b\\\\c',
    'Build (all), "fast"',
  ]);
});

test('with nothing that tests a change, init says so', async () => {
  const cwd = workflows({ 'a.yml': 'on: [release, workflow_dispatch]' });
  expect(await cli(['init'], { cwd })).toMatchObject({ code: 64, stdout: '' });
});

test.each([
  [['--rerun'], { actions: 'write' }, ['issue_comment'], ['CI'], { rerun: true }],
  [['--failure-issues'], { actions: 'read', issues: 'write' }, [], ['CI', 'Nightly'], { 'failure-issues': true }],
])('init %j adds only what that needs', async (flags, permitted, triggers, watches, inputs) => {
  const cwd = workflows({
    'a.yml': 'name: CI\non: push',
    'b.yml': 'name: Nightly\non: { schedule: [{ cron: 0 0 * * * }] }',
  });
  const { on, permissions, jobs } = parse((await cli(['init', ...flags], { cwd })).stdout);
  expect(permissions).toEqual({
    checks: 'read',
    contents: 'read',
    'pull-requests': 'write',
    statuses: 'read',
    ...permitted,
  });
  expect(Object.keys(on)).toEqual(['workflow_run', 'pull_request', ...triggers]);
  expect([on.workflow_run.workflows, jobs.triage.steps[0].with]).toEqual([watches, inputs]);
});
