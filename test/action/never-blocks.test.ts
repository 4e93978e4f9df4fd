import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GREEN, RED, startGitHub } from '../support/builders.js';
import * as inProcess from '../support/in-process.js';
import { action, folderWith } from '../support/processes.js';
import { sendJson } from '../support/server.js';

const red = { 'junit.xml': RED };
const green = { 'junit.xml': GREEN };

async function survives(github, options, start = action) {
  const run = await start(github, options);
  expect(run.code).toBe(0);
  expect(run.stdout + run.stderr).not.toContain('::error');
  expect(run.summary).toContain('CI triage (advisory)');
  return run;
}

/** For what is handled well inside the worker, and so needs no process of its own. */
const copes = (github, options) => survives(github, options, inProcess.action);

/** Runs `code` in the worker alone, before the Action's own. */
function inWorker(code) {
  const folder = folderWith({ 'preload.cjs': `if (process.send) { ${code} }` });
  return { NODE_OPTIONS: `--require ${join(folder, 'preload.cjs')}` };
}

test('a read-only token gives a warning that names the permission, and a whole summary', async () => {
  const github = await startGitHub();
  github.permissions['pull-requests'] = 'read';
  const { warnings, summary, outputs } = await copes(github, { files: red });
  expect(warnings).toEqual([expect.stringContaining('pull-requests: write')]);
  expect(summary).toContain('TypeError: rate is not a function');
  expect(outputs).toMatchObject({ status: 'failed', 'comment-url': '' });
});

test('with GitHub answering 500, passing tests are not called a pass', async () => {
  const github = await startGitHub();
  github.intercept(/./, (response) => sendJson(response, 500, { message: '::error::boom' }));
  const { outputs, warnings } = await survives(github, { files: green });
  expect(outputs.status).toBe('incomplete');
  expect(warnings.join()).toContain('GitHub answered 500');
});

test('one 502 is retried', async () => {
  const github = await startGitHub();
  github.intercept(/files/, (response) => sendJson(response, 502, {}), 1);
  expect((await copes(github, { files: green })).outputs.status).toBe('passed');
});

test('a server that never answers costs the time limit, and what is known is still reported', async () => {
  const github = await startGitHub();
  github.intercept(/./, () => {});
  const { outputs, summary, warnings } = await survives(github, { files: red, inputs: { 'timeout-seconds': 8 } });
  expect(outputs.status).toBe('failed');
  expect(summary).toContain('TypeError: rate is not a function');
  expect(warnings.join()).toContain('the time limit was reached');
});

test.each([
  ['cut off', '{"pull_request": {'],
  ['empty', ''],
  ['null', 'null'],
  ['an empty object', '{}'],
  ['of the wrong shape', '{"pull_request": {"number": "seven"}}'],
])('an event file that is %s is named', async (_, payload) => {
  const github = await startGitHub();
  const { outputs, warnings } = await survives(github, { files: green, event: { name: 'pull_request', payload } });
  expect(outputs.status).toBe('incomplete');
  expect(warnings.join()).toContain('The event file');
  expect(github.writes).toEqual([]);
});

test('an event with no pull request gets the summary and outputs only', async () => {
  const github = await startGitHub();
  const { outputs } = await copes(github, {
    files: red,
    event: { name: 'schedule', payload: { schedule: '0 0 * * *' } },
  });
  expect(outputs.status).toBe('failed');
  expect(github.writes).toEqual([]);
});

test('a bad input value is named, and its default is used', async () => {
  const inputs = { 'risk-high-threshold': 'very', comment: 'sometimes' };
  const github = await startGitHub();
  const { warnings, result } = await copes(github, { files: red, inputs });
  expect(warnings).toEqual([
    expect.stringMatching(/`risk-high-threshold` is `very`: expected a number from 0 to 1/),
    expect.stringMatching(/`comment` is `sometimes`: expected one of auto, always, never/),
  ]);
  expect(result.policy.riskHighThreshold).toBe(0.9);
  expect(github.comments).toHaveLength(1);
});

test('no evidence is no pass', async () => {
  expect((await copes(await startGitHub(), {})).outputs.status).toBe('no-evidence');
});

test('a pattern that matches nothing is a gap, even beside a passing report', async () => {
  const { outputs, warnings } = await copes(await startGitHub(), {
    files: green,
    inputs: { reports: 'junit.xml\nout/*.xml' },
  });
  expect(outputs.status).toBe('incomplete');
  expect(warnings.join()).toContain('No report file matches `out/*.xml`');
});

test.each([
  ['runs out of memory', 'const all = []; for (;;) all.push(new Array(1e6).fill(0.5));', 'ran out of memory', 60],
  ['never yields', 'for (;;);', 'did not finish within', 4],
  ['dies shouting', 'console.log("::error::x"); console.error("##[error]x"); process.exit(3);', 'exit code 3', 60],
])('a worker that %s turns an earlier green comment into an honest one', async (_, code, why, seconds) => {
  const github = await startGitHub();
  const earlier = github.addComment(github.login, '<!-- system1-triage:default -->\n2 tests passed');
  const { outputs } = await survives(github, {
    files: green,
    env: inWorker(code),
    inputs: { 'timeout-seconds': seconds },
  });
  expect(outputs.status).toBe('incomplete');
  expect(earlier.body).toContain(why);
  expect(earlier.body).not.toContain('passed');
});

test('a summary file that cannot be written costs only the summary', async () => {
  const github = await startGitHub();
  const { code, outputs, warnings } = await action(github, {
    files: red,
    env: { GITHUB_STEP_SUMMARY: '/no/such/file' },
  });
  expect([code, outputs.status, github.comments.length]).toEqual([0, 'failed', 1]);
  expect(warnings.join()).toContain('The summary could not be written');
});
