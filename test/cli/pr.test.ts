import { chmodSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LOGS, startGitHub, TAX_CHANGE } from '../support/builders.js';
import { folderWith } from '../support/folders.js';
import { gitIn } from '../support/git.js';
import { cli, cliResult } from '../support/in-process.js';
import * as spawned from '../support/processes.js';
import { sendJson } from '../support/server.js';

async function redPullRequest() {
  const github = await startGitHub({ files: TAX_CHANGE });
  github.addRun([{ name: 'test', log: LOGS.bug }]);
  return { github, env: { GITHUB_API_URL: github.url, GH_TOKEN: github.token } };
}

test('pr prints the verdict and writes nothing, until --post', async () => {
  const { github, env } = await redPullRequest();
  const looked = await spawned.cli(['pr', 'o/r#7'], { env });
  expect([looked.stdout, looked.stderr, github.writes]).toEqual([
    expect.stringContaining('Test failure, from this change · 3 tests in test'),
    '',
    [],
  ]);
  const posted = await spawned.cli(['pr', `${github.url}/o/r/pull/7/files`, '--post', '--format', 'markdown'], { env });
  expect(github.comments).toMatchObject([{ body: posted.stdout }]);
  expect(posted.stderr).toContain('#issuecomment-');
});

test('pr shows progress on a terminal', { tags: ['terminal'] }, async () => {
  expect(await spawned.onTerminal(['pr', 'o/r#7'], (await redPullRequest()).env)).toMatch(
    /Reading logs █+ 1\/1.*CI triage/s,
  );
});

test.each([
  [['o/r'], {}, 2, 'OWNER/REPO#N'],
  [['http://127.0.0.1:1/o/r/pull/7'], {}, 2, 'set GITHUB_SERVER_URL'],
  [['o/r#7', '--post'], { GH_TOKEN: '' }, 2, '--post needs a token'],
  [['o/r#8'], {}, 64, 'no such thing'],
  [['o/r#7'], { GH_TOKEN: 'wrong' }, 64, 'did not accept the token'],
])('pr %j with %j exits %i', async (args, more, code, why) => {
  const { env } = await redPullRequest();
  expect(await cli(['pr', ...args], { env: { ...env, ...more } })).toMatchObject({
    code,
    stderr: expect.stringContaining(why),
  });
});

/** A clone on the pull request's branch. */
function cloneOf(remotes, files = {}) {
  const cwd = folderWith(files);
  gitIn(cwd)('init', '-b', 'tax');
  for (const [name, url] of Object.entries(remotes)) gitIn(cwd)('remote', 'add', name, url);
  return cwd;
}

test("with no argument it finds the branch's pull request, and N takes a number", async () => {
  const { github, env } = await redPullRequest();
  const cwd = cloneOf({ mirror: 'https://elsewhere.example/x/y.git', origin: `${github.url}/o/r.git` });
  for (const args of [[], ['7']]) expect((await cliResult(['pr', ...args], { cwd, env })).subject.pr).toBe(7);
  expect(await cli(['pr', '0'], { cwd, env })).toMatchObject({ code: 64, stderr: expect.stringContaining('o/r#0') });
  gitIn(cwd)('symbolic-ref', 'HEAD', 'refs/heads/other');
  expect(await cli(['pr'], { cwd, env })).toMatchObject({
    code: 64,
    stderr: expect.stringContaining('"other" has no open pull request in o/r'),
  });
});

test.each([
  ['an upstream remote', { origin: 'git@127.0.0.1:fork-owner/r.git', upstream: 'ssh://git@127.0.0.1:22/o/r' }],
  ['only its own', { origin: 'git@127.0.0.1:fork-owner/r.git' }],
])("a fork's clone with %s finds it too", async (_, remotes) => {
  const { github, env } = await redPullRequest();
  github.pull.headRepoId = 2;
  github.intercept(/fork-owner\/r\/pulls/, (response) => sendJson(response, 200, []));
  github.intercept(/fork-owner\/r$/, (response) =>
    sendJson(response, 200, { default_branch: 'main', parent: { full_name: 'o/r' } }),
  );
  expect((await cliResult(['pr'], { cwd: cloneOf(remotes), env })).subject).toMatchObject({ repo: 'o/r', pr: 7 });
});

test('with no token in the environment it asks gh, for the host that it will call', async () => {
  const { github } = await redPullRequest();
  const bin = folderWith({
    gh: `#!/bin/sh\n[ "$*" = "auth token --hostname ${new URL(github.url).host}" ] && echo ${github.token}\n`,
  });
  chmodSync(`${bin}/gh`, 0o755);
  const { stdout } = await cli(['pr', 'o/r#7'], {
    env: { GITHUB_API_URL: github.url, PATH: `${bin}:${process.env.PATH}` },
  });
  expect([stdout.includes('TypeError'), stdout.length < 4_096]).toEqual([true, true]);
});

test.each([
  [1, 'a job failed', [{ name: 'test', log: LOGS.bug }], []],
  [0, 'every job passed', [{ name: 'test' }], []],
  [8, 'a job is running', [{ name: 'test', conclusion: null }], []],
  [8, "another service's check is pending", [{ name: 'test' }], [{ name: 'preview' }]],
  [8, 'nothing ran', null, []],
])('--exit-code gives %i when %s', async (code, _, jobs, checks) => {
  const github = await startGitHub({ checks });
  if (jobs) github.addRun(jobs);
  expect(
    (await cli(['pr', 'o/r#7', '--exit-code'], { env: { GITHUB_API_URL: github.url, GH_TOKEN: github.token } })).code,
  ).toBe(code);
});

test("--wait lasts until another service's check has ended, unless --fail-fast meets a failure", async () => {
  const { github, env } = await redPullRequest();
  github.checks = [{ name: 'preview' }];
  expect((await cliResult(['pr', 'o/r#7', '--wait', '--fail-fast'], { env })).checks.pending).toHaveLength(1);

  // It ends once it has been seen pending twice, which a single look and the triage after it would not outlast.
  let looks = 0;
  github.intercept(/check-runs\?/, (response, answer) => {
    if (++looks > 2) github.checks[0].conclusion = 'failure';
    sendJson(response, 200, answer().body);
  });
  expect((await cliResult(['pr', 'o/r#7', '--wait'], { env })).checks).toMatchObject({
    pending: [],
    failed: [{ name: 'preview' }],
  });
});

test('it takes rules and thresholds from the triage workflow, but no provider, and nothing with OWNER/REPO or --post', async () => {
  const { github, env } = await redPullRequest();
  const inputs = {
    rules: '[{ match: "reading \'rate\'", kind: config }]',
    'kind-threshold': 0.9,
    'clarity-threshold': 0.1,
    provider: 'compatible',
    model: 'm',
    'provider-url': `${github.url}/decide`,
    'allow-remote': true,
  };
  const workflow = JSON.stringify({
    jobs: { triage: { steps: [{ run: 'true' }, { uses: 'o/system1-triage@v1', with: inputs }] } },
  });
  github.contents = { '.github/workflows/triage.yml': workflow };
  const cwd = cloneOf({ origin: `${github.url}/o/r` }, github.contents);
  expect(await cliResult(['pr', '--clarity-threshold', '0.2'], { cwd, env })).toMatchObject({
    causes: [{ kind: 'config' }],
    policy: { kindThreshold: 0.9, clarityThreshold: 0.2 },
  });
  for (const args of [['o/r#7'], ['--post']])
    expect((await cliResult(['pr', ...args], { cwd, env })).causes[0].kind).toBe('test');
  expect(github.requests.join()).not.toContain('decide');
});

const TRIAGE = '.github/workflows/triage.yml';
const workflowWith = (inputs) =>
  JSON.stringify({ jobs: { triage: { steps: [{ uses: 'o/system1-triage@v1', with: inputs }] } } });
const IGNORING = workflowWith({ 'ignore-jobs': 'te*' });

test.each([
  ['adds an entry', workflowWith({}), { [TRIAGE]: IGNORING }],
  ['widens one', workflowWith({ 'ignore-jobs': 'test-nightly' }), { [TRIAGE]: IGNORING }],
  ['adds a workflow', workflowWith({}), { '.github/workflows/a.yml': IGNORING, [TRIAGE]: workflowWith({}) }],
  ['adds a rule', workflowWith({}), { [TRIAGE]: workflowWith({ rules: '[{ match: TypeError, flaky: true }]' }) }],
])('a branch that %s does not excuse its own failure, and is told so', async (_, onMain, files) => {
  const { github, env } = await redPullRequest();
  github.contents = { [TRIAGE]: onMain };
  github.files = [...TAX_CHANGE, ...Object.keys(files).map((filename) => ({ ...TAX_CHANGE[0], filename }))];
  expect(await cliResult(['pr'], { cwd: cloneOf({ origin: `${github.url}/o/r` }, files), env })).toMatchObject({
    status: 'failed',
    causes: [{ origin: 'this-change' }],
    notices: [{ code: 'checkout_settings' }],
  });
});

test("when GitHub will not serve the workflow, the checkout's copy counts only if the pull request leaves it alone", async () => {
  const { github, env } = await redPullRequest();
  github.permissions.contents = 'none';
  github.addRun([{ name: 'lint' }], { name: 'Lint' });
  const cwd = cloneOf({ origin: `${github.url}/o/r` }, { [TRIAGE]: IGNORING });
  const git = gitIn(cwd);
  git('add', '.');
  git('commit', '-m', 'Ignore the tests');
  git('branch', 'main');
  const pr = (...flags) => spawned.cli(['pr', '--exit-code', ...flags], { cwd, env });
  const ignored = {
    code: 0,
    stdout: expect.stringMatching(/passed, with 1 failed job ignored.*`ignore-jobs`: test\./s),
  };
  expect(await pr()).toMatchObject(ignored);
  github.files = [...TAX_CHANGE, { ...TAX_CHANGE[0], filename: TRIAGE }];
  expect(await pr()).toMatchObject({ code: 1, stdout: expect.stringContaining('`contents: read`') });
  expect(await pr('--ignore-jobs', 'test')).toMatchObject(ignored);

  git('update-ref', 'refs/remotes/origin/main', 'HEAD');
  writeFileSync(`${cwd}/${TRIAGE}`, workflowWith({ 'ignore-jobs': '*' }));
  expect(await pr()).toMatchObject(ignored);
});
