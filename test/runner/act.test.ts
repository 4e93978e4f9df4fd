import { execFileSync } from 'node:child_process';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { added, example, LOGS, patch, startGitHub, TAX_CHANGE } from '../support/builders.js';
import { gitIn } from '../support/git.js';
import { USES, WORKFLOWS } from '../support/manual.js';
import { folderWith, releasedCopy, runProgram } from '../support/processes.js';

const README = 'Add the workflow';
const ACTING = 'Turn it on';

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
  // act takes `GITHUB_SHA` from the checkout.
  for (const args of [['init'], ['commit', '--allow-empty', '-m', 'Start']]) gitIn(cwd)(...args);
  const home = folderWith({ 'event.json': JSON.stringify(event.payload) });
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
      ...['--local-repository', `${USES}=${releasedCopy('action.yml')}`],
      ...Object.entries(variables).flatMap(([name, value]) => ['--env', `GITHUB_${name}=${value}`]),
    ],
    { cwd, env: { HOME: home, ACT_DISABLE_VERSION_CHECK: '1' } },
  );
  return { code, output: stdout + stderr };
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
  expect(output).toContain(`Success - Main ${USES}`);
});

test('after a red matrix, the last job runs and is green', async () => {
  const github = await startGitHub({ files: TAX_CHANGE });
  github.addRun([1, 2].map((shard) => ({ name: `test (${shard})`, log: LOGS.bug })));
  const { output } = await act('After a matrix', github, github.pullRequestEvent());
  expect(bodies(github), output).toEqual(THE_BUG);
  expect(output).toMatch(/CI\/triage *\].*Job succeeded/);
});

test('the workflow that acts re-runs a network failure, and opens an issue for a red default branch', async () => {
  const github = await startGitHub({ files: TAX_CHANGE });
  Object.assign(github.permissions, { actions: 'write', issues: 'write' });
  const blip = github.addRun([{ name: 'test', log: LOGS.network }]);
  const { output } = await act(ACTING, github, github.workflowRunEvent(blip));
  expect([blip.attempt, bodies(github)], output).toEqual([2, [expect.stringContaining('Re-run started')]]);

  const red = await act(
    ACTING,
    github,
    github.workflowRunEvent(github.addBaseRun([{ name: 'types', log: LOGS.types }])),
  );
  expect(github.issues, red.output).toMatchObject([{ title: expect.stringContaining('TS2322') }]);
});

test('a /retest re-runs a red run, and any other comment starts no runner', async () => {
  const github = await startGitHub({ files: TAX_CHANGE });
  github.permissions.actions = 'write';
  const run = github.addRun([{ name: 'test', log: LOGS.bug }]);
  const say = (words) => {
    const event = github.commentEvent(github.pull.login, words);
    return act(ACTING, github, event);
  };
  expect((await say('Thanks!')).output).not.toContain('system1-triage');
  expect(github.requests).toEqual([]);

  const { code, output } = await say('/retest');
  expect([code, run.attempt, github.comments[1].reactions], output).toMatchObject([0, 2, [{ content: '+1' }]]);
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
