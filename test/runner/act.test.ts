import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { added, example, LOGS, patch, startGitHub, TAX_CHANGE } from '../support/builders.js';
import { gitIn } from '../support/git.js';
import { WORKFLOWS } from '../support/manual.js';
import { folderWith, releasedCopy, runProgram } from '../support/processes.js';

const README = 'Add the workflow';

beforeAll(() => {
  expect(Object.keys(networkInterfaces()), 'act may run only through npm run test:runner').toEqual(['lo']);
  expect(execFileSync('node', ['--version'], { encoding: 'utf8' }), 'the runner needs Node 24').toMatch(/^v24\./);
});

/** Runs the workflow under a heading of the manual, word for word, in a project whose tests fail. */
async function act(heading, github, event) {
  const cwd = folderWith({
    '.github/workflows/it.yml': WORKFLOWS.find((workflow) => workflow.heading === heading).yaml,
    'package.json': JSON.stringify({ scripts: { test: 'cat recorded.txt; false' } }),
    'recorded.txt': example('test.log'),
  });
  gitIn(cwd)('init');
  // A real `gh` would need github.com, so this one only notes its arguments.
  const home = folderWith({
    'event.json': JSON.stringify(event.payload),
    'bin/gh': '#!/bin/sh\necho "$@" >"$0.called"',
  });
  chmodSync(join(home, 'bin/gh'), 0o755);
  const variables = {
    API_URL: github.url,
    GRAPHQL_URL: `${github.url}/graphql`,
    SERVER_URL: github.url,
    REPOSITORY: 'o/r',
  };
  const { code, stdout, stderr } = await runProgram(
    'act',
    [
      ...[event.name, '-e', join(home, 'event.json'), '-P', 'ubuntu-latest=-self-hosted', '--action-offline-mode'],
      ...['--no-cache-server', '--container-daemon-socket', '-', '--cache-server-addr', '127.0.0.1'],
      ...['--artifact-server-addr', '127.0.0.1', '-s', `GITHUB_TOKEN=${github.token}`],
      ...['--local-repository', `OWNER/system1-triage@main=${releasedCopy('action.yml')}`],
      ...Object.entries(variables).flatMap(([name, value]) => ['--env', `GITHUB_${name}=${value}`]),
    ],
    { cwd, env: { HOME: home, PATH: `${home}/bin:${process.env.PATH}`, ACT_DISABLE_VERSION_CHECK: '1' } },
  );
  const called = join(home, 'bin/gh.called');
  return { code, output: stdout + stderr, gh: existsSync(called) ? readFileSync(called, 'utf8').trim() : null };
}

const bodies = (github) => github.comments.map(({ body }) => body);
const THE_BUG = [expect.stringMatching(/Test failure, from this change.*reading 'rate'/s)];

test("the README's workflow comments on a red run, and edits the comment when it turns green", async () => {
  const github = await startGitHub({ files: TAX_CHANGE });
  const run = github.addRun([{ name: 'test', log: LOGS.bug }]);
  const red = await act(README, github, github.workflowRunEvent(run));
  expect([red.code, bodies(github)], red.output).toEqual([0, THE_BUG]);

  const green = await act(README, github, github.workflowRunEvent(github.rerun(run, [{ name: 'test' }])));
  expect([green.code, bodies(github)], green.output).toEqual([0, [expect.stringContaining('(advisory): passed')]]);
});

test("the README's workflow judges an edited description", async () => {
  const github = await startGitHub({ files: [{ filename: 'src/tax.js', patch: patch(added(40)) }] });
  Object.assign(github.pull, { title: 'Update', body: '' });
  const event = github.pullRequestEvent('edited');
  event.payload.repository = { ...event.payload.repository, id: github.pull.headRepoId };
  const { code, output } = await act(README, github, event);
  expect([code, bodies(github)], output).toEqual([0, [expect.stringContaining('Could you say what this changes?')]]);
});

test('the job stays green when the API is down', async () => {
  const github = await startGitHub();
  const event = github.workflowRunEvent(github.addRun([{ name: 'test', log: LOGS.bug }]));
  github.close();
  const { code, output } = await act(README, github, event);
  expect(output).toMatch(/::warning.*GitHub could not be reached.*Job succeeded/s);
  expect(code).toBe(0);
});

test("as a step, it reads the copy of its own job's log, and does not fail itself", async () => {
  const github = await startGitHub({ files: TAX_CHANGE });
  const { output } = await act('As a step', github, github.pullRequestEvent());
  expect(bodies(github), output).toEqual(THE_BUG);
  expect(output).toMatch(/Success - Main OWNER\/system1-triage/);
});

test('after a red matrix, the last job runs and is green', async () => {
  const github = await startGitHub({ files: TAX_CHANGE });
  github.addRun([1, 2].map((shard) => ({ name: `test (${shard})`, log: LOGS.bug })));
  const { output } = await act('After a matrix', github, github.pullRequestEvent());
  expect(bodies(github), output).toEqual(THE_BUG);
  expect(output).toMatch(/CI\/triage *\].*Job succeeded/);
});

test('the re-run recipe re-runs a network failure once, and a bug never', async () => {
  const github = await startGitHub({ files: TAX_CHANGE });
  const after = async (run) => (await act('Re-run once', github, github.workflowRunEvent(run))).gh;
  const run = github.addRun([{ name: 'test', log: LOGS.network }]);
  expect(await after(run)).toBe(`run rerun ${run.id} --failed --repo o/r`);
  expect(await after(github.rerun(run, [{ name: 'test', log: LOGS.network }]))).toBeNull();
  expect(await after(github.addRun([{ name: 'test', log: LOGS.bug }]))).toBeNull();
});

test("the re-run recipe re-runs an approved fork's first try", async () => {
  const github = await startGitHub({ files: TAX_CHANGE });
  github.pull.headRepoId = 99;
  const held = github.addRun([], { conclusion: 'action_required' });
  const event = github.workflowRunEvent(github.rerun(held, [{ name: 'test', log: LOGS.network }]));
  expect((await act('Re-run once', github, event)).gh).toBe(`run rerun ${held.id} --failed --repo o/r`);
});

test('the weekly health recipe keeps one issue', async () => {
  const github = await startGitHub();
  github.permissions.issues = 'write';
  github.rerun(github.addOtherRun([{ name: 'test', log: LOGS.network }]), [{ name: 'test' }]);
  for (const _ of ['first week', 'second week']) {
    const { code, output } = await act('Every week, in an issue', github, { name: 'schedule', payload: {} });
    expect([code, github.issues], output).toMatchObject([0, [{ body: expect.stringContaining('ECONNRESET') }]]);
  }
});
