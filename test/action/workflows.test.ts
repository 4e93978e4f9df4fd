import { connect } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { actionsLog, failingLog, LOGS, RED, startGitHub, TAX_CHANGE } from '../support/builders.js';
import { BASE, HEAD } from '../support/github/shapes.js';
import { action, afterRun, insideRun } from '../support/in-process.js';
import { shownIn, triggered } from '../support/pipeline.js';
import * as spawned from '../support/processes.js';
import { listen } from '../support/server.js';

const ours = (...steps) => ({
  name: 'our job',
  conclusion: null,
  runner: 'ours',
  steps: [['Set up job', 'success'], ...steps, ['Triage', null]],
});
const cancelled = (name, more = {}) => ({
  name,
  conclusion: 'cancelled',
  log: actionsLog({ run: 'npm test', output: '##[error]The operation was canceled.' }),
  ...more,
});
const names = (links) => links.map(({ name }) => name);

test("a fork's three red legs, old type error, gate and cancelled leg are two causes, whichever workflow ends last", async () => {
  const github = await startGitHub({ files: TAX_CHANGE });
  github.pull.headRepoId = 2;
  const base = github.addBaseRun([
    { name: 'types', log: LOGS.types.replace('(3,7)', '(2,7)') },
    { name: 'test (ubuntu, 20)' },
  ]);
  github.addRun([
    ...['ubuntu, 20', 'ubuntu, 24', 'windows, 20'].map((leg) => ({ name: `test (${leg})`, log: LOGS.bug })),
    cancelled('test (windows, 24)'),
    { name: 'types', log: LOGS.types },
    { name: 'all-green', log: LOGS.gate },
  ]);
  const { result, outputs, stdout } = await spawned.afterRun(
    github,
    github.addRun([{ name: 'docs' }], { name: 'Docs' }),
  );

  expect(result.causes).toMatchObject([
    { kind: 'test', origin: 'this-change', count: 3, jobs: { length: 3 } },
    {
      kind: 'compile',
      origin: 'pre-existing',
      proof: [{ url: expect.stringContaining(`/runs/${base.id}/job/${base.jobs[0].id}`) }],
    },
  ]);
  expect(outputs).toMatchObject({ status: 'failed', 'rerun-advised': 'false' });
  expect(github.comments).toHaveLength(1);
  expect(github.requests.length).toBeLessThanOrEqual(40);
  expect(stdout).not.toContain('::notice');
  expect(github.storage.requests.length).toBeGreaterThan(0);
  expect(github.storage.requests.map(({ headers }) => headers.authorization).filter(Boolean)).toEqual([]);
});

describe('ways in', () => {
  test("a step reads its own job's report, and never asks for its own log", async () => {
    const github = await startGitHub();
    const { result } = await spawned.insideRun(github, github.addRun([ours(['Run npm test', 'failure'])]), {
      files: { 'junit.xml': RED },
    });
    expect(result).toMatchObject({
      status: 'failed',
      causes: [{ kind: 'test', jobs: [{ name: 'our job' }] }],
      notices: [],
    });
    expect(github.requests.join()).not.toContain('/logs');
  });

  test('a step whose job failed with no report says so, however green the reports are', async () => {
    const github = await startGitHub();
    const { result, summary } = await insideRun(github, github.addRun([ours(['Run npm run lint', 'failure'])]));
    expect(result.causes).toMatchObject([
      { kind: 'unknown', headline: { text: 'The step "Run npm run lint" failed.' } },
    ]);
    expect(summary).toContain('cannot read its own log');
  });

  test.each([
    ['failed', [{ name: 'test', log: LOGS.bug }]],
    ['passed', [{ name: 'test' }]],
    ['no-evidence', []],
  ])('a last job reads the jobs that it needs, and is not itself evidence: %s', async (status, needs) => {
    const github = await startGitHub();
    const { result } = await insideRun(github, github.addRun([...needs, ours()]));
    expect(result).toMatchObject({ status, jobs: { running: [] } });
  });

  test("a green leg that finishes last does not erase its red sibling's comment", async () => {
    const github = await startGitHub();
    const run = github.addRun([{ name: 'test (a)', log: LOGS.bug }, ours(['Run npm test', 'success'])]);
    await insideRun(github, run);
    expect(github.comments[0].body).toContain("reading 'rate'");
  });

  test.each(['push', 'merge_group'])('%s gets the summary and outputs only', async (name) => {
    const github = await startGitHub();
    github.addRun([{ name: 'test', log: LOGS.bug }], { event: name, sha: BASE });
    github.addRun([{ name: 'nightly', log: LOGS.types }], { name: 'Nightly', event: 'schedule', sha: BASE });
    const { outputs, result } = await action(github, {
      event: github.commitEvent(name, BASE),
      inputs: { labels: true },
    });
    expect(outputs).toMatchObject({ status: 'failed', 'failure-kind': 'test', 'comment-url': '' });
    expect([result.causes.length, github.writes]).toEqual([1, []]);
  });

  test('GitHub Enterprise Server is reached under /api/v3, and GraphQL beside it', async () => {
    const github = await startGitHub({ prefix: '/api/v3', login: 'ci-app[bot]' });
    const run = github.addRun([{ name: 'test', log: LOGS.bug }]);
    await afterRun(github, run);
    await afterRun(github, github.rerun(run, [{ name: 'test' }]));
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('passed') }]);
    expect(github.requests).toContain('POST /api/graphql');
  });

  test('proxy variables are honoured', async () => {
    const github = await startGitHub();
    const tunnels = [];
    const proxy = await listen(() => {});
    onTestFinished(proxy.close);
    proxy.server.on('connect', ({ url }, socket) => {
      tunnels.push(`http://${url}`);
      const upstream = connect(Number(url.split(':')[1]), '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
      socket
        .on('error', () => {})
        .pipe(upstream)
        .on('error', () => {})
        .pipe(socket);
    });
    const run = github.addRun([{ name: 'test', log: LOGS.bug }]);
    await spawned.afterRun(github, run, { env: { HTTP_PROXY: proxy.url, NO_PROXY: new URL(github.storage.url).host } });
    expect([...new Set(tunnels)]).toEqual([github.url]);
    expect(github.comments[0].body).toContain("reading 'rate'");
  });
});

describe('which runs speak', () => {
  test("only a workflow's latest run does", async () => {
    const github = await startGitHub();
    github.addRun([{ name: 'test', log: LOGS.bug }]);
    expect((await afterRun(github, github.addRun([{ name: 'test' }]))).result).toMatchObject({
      status: 'passed',
      causes: [],
    });
  });

  test.each([
    ['skipped', [{ name: 'test', conclusion: 'skipped' }], { conclusion: 'skipped' }],
    ['cancelled', [cancelled('test')], {}],
    ['for the push, and green', [{ name: 'test' }], { event: 'push' }],
  ])('a later run that is %s does not erase a red one', async (_, jobs, run) => {
    const github = await startGitHub();
    github.addRun([{ name: 'test', log: LOGS.bug }]);
    expect((await afterRun(github, github.addRun(jobs, run))).result.causes).toMatchObject([{ kind: 'test' }]);
  });

  test("what is still running is named, and this Action's own runs are left out", async () => {
    const github = await startGitHub();
    github.addRun([{ name: 'e2e', conclusion: null }], { name: 'E2E' });
    github.addRun([], { name: 'Queued', status: 'queued', conclusion: null });
    github.addRun([{ name: 'triage', conclusion: null }], { name: 'Triage' });
    const { result, summary } = await afterRun(github, github.addRun([{ name: 'test' }]));
    expect([result.status, names(result.jobs.running).sort()]).toEqual(['incomplete', ['Queued', 'e2e']]);
    expect(summary).toContain('Still running');
  });

  test('an edit refreshes clarity, and keeps the failures', async () => {
    const github = await startGitHub({ files: TAX_CHANGE });
    const written = { ...github.pull };
    Object.assign(github.pull, { title: 'stuff', body: '' });
    await afterRun(github, github.addRun([{ name: 'test', log: LOGS.bug }]));
    expect(github.comments[0].body).toContain('**Description:**');

    github.pull = written;
    await insideRun(github, github.addRun([ours()], { name: 'Triage' }), { event: github.pullRequestEvent('edited') });
    expect(github.comments[0].body).not.toContain('**Description:**');
    expect(github.comments[0].body).toContain("reading 'rate'");
  });

  test("a re-run's stale event does not bring an old description back", async () => {
    const github = await startGitHub({ files: TAX_CHANGE });
    const event = github.pullRequestEvent();
    Object.assign(event.payload.pull_request, { title: 'stuff', body: '' });
    github.pull.updated = 30;
    expect((await action(github, { event })).outputs.clarity).toBe('clear');
  });

  test('a run whose commit has been replaced writes nothing, even if that happens while it works', async () => {
    const github = await startGitHub();
    const run = github.addRun([{ name: 'test', log: LOGS.bug }]);
    const blobs = github.blobs;
    github.blobs = {
      set: (...entry) => blobs.set(...entry),
      get: (path) => Object.assign(github.pull, { headSha: 'f'.repeat(40) }) && blobs.get(path),
    };
    const during = await afterRun(github, run, { inputs: { labels: true } });
    const after = await afterRun(github, run, { inputs: { labels: true } });
    expect([during.result.subject.pr, after.result.subject.pr, github.writes]).toEqual([7, null, []]);
    expect(during.summary).toContain('has a newer commit');
  });

  test('a pull request is found by its head commit and repository, not by a number that the run names', async () => {
    const github = await startGitHub();
    github.pull.headRepoId = 2;
    github.otherPulls = [
      { ...github.pull, number: 8, headRepoId: 3 },
      { ...github.pull, number: 9, headSha: BASE },
    ];
    const event = github.workflowRunEvent(github.addRun([{ name: 'test', log: LOGS.bug }]));
    event.payload.workflow_run.pull_requests = [{ number: 8 }];
    expect((await action(github, { event })).result.subject).toEqual({ repo: 'o/r', pr: 7, headSha: HEAD });
  });
});

describe('jobs', () => {
  const triageOf = async (jobs, inputs = {}, run = {}) => {
    const github = await startGitHub();
    return (await afterRun(github, github.addRun(jobs, run), { inputs })).result;
  };

  test('a job with no runner, an expired log, a lost runner and a missing log are each named', async () => {
    const { causes, jobs, notices, rerunAdvised } = await triageOf([
      { name: 'arm', conclusion: 'failure', runner: null, steps: [] },
      { name: 'old', conclusion: 'failure', expired: true },
      { name: 'lost', conclusion: 'failure', notes: ['The hosted runner lost communication with the server.'] },
      { name: 'mute', conclusion: 'failure' },
    ]);
    expect(causes.map(({ kind, jobs: [{ name }] }) => [name, kind])).toEqual([
      ['arm', 'infrastructure'],
      ['lost', 'infrastructure'],
    ]);
    expect(names(jobs.unread)).toEqual(['old', 'mute']);
    expect(notices.map(({ message }) => message)).toEqual([
      'The log of `old` was not read, because it has expired.',
      'The log of `mute` was not read, because GitHub has none.',
    ]);
    expect(rerunAdvised).toBe(false);
  });

  test('a log whose download breaks off is not taken for whole', async () => {
    const broken = (response) =>
      response
        .writeHead(200, { 'content-length': 99_999 })
        .write(LOGS.network, () => setTimeout(() => response.destroy(), 50));
    expect(await triageOf([{ name: 'test', log: broken }])).toMatchObject({
      rerunAdvised: false,
      evidence: [{ type: 'log', complete: false }, {}, {}],
    });
  });

  test('the warnings in a log that breaks off are no cause, however many there are', async () => {
    const warnings = Array.from({ length: 600 }, (_, n) => `src/p${n}.cpp:9:3: warning: unused variable [-Wunused]\n`);
    const broken = (response) =>
      response
        .writeHead(200, { 'content-length': 999_999 })
        .write(warnings.join(''), () => setTimeout(() => response.destroy(), 500));
    const { status, causes, jobs } = await triageOf([{ name: 'test', log: broken }]);
    expect([status, causes, names(jobs.unread)]).toEqual(['failed', [], ['test']]);
  });

  test('fail-fast cancellations fold into a line, but real timeouts are a cause', async () => {
    const { causes, jobs } = await triageOf([
      { name: 'test (a)', log: LOGS.bug },
      cancelled('test (b)', { notes: ['The job was canceled because "a" failed.'] }),
      cancelled('e2e', { notes: ['The job has exceeded the maximum execution time of 30m0s'] }),
      { name: 'soak', conclusion: 'timed_out' },
    ]);
    expect(causes.map(({ kind, jobs: [{ name }] }) => [name, kind]).sort()).toEqual([
      ['e2e', 'timeout'],
      ['soak', 'timeout'],
      ['test (a)', 'test'],
    ]);
    expect(names(jobs.cancelled)).toEqual(['test (b)']);
  });

  test.each([
    [
      'Canceling since a higher priority waiting request for ci-main exists',
      'by a newer run in the same concurrency group',
    ],
    ['The run was canceled by @octocat.', "at someone's request"],
    ['The strategy configuration was canceled because "test.a" failed', 'by fail-fast'],
    ['The operation was canceled.', 'before the end'],
  ])('a job with the note "%s" was cancelled %s', async (note, how) => {
    const { causes, notices } = await triageOf([cancelled('test', { notes: [note] })]);
    expect([causes, notices]).toMatchObject([[], [{ message: expect.stringContaining(`was cancelled ${how}`) }]]);
  });

  test('a run that was only cancelled is neither red nor green', async () => {
    const result = await triageOf([{ name: 'lint' }, cancelled('test'), { name: 'gate', log: LOGS.gate }]);
    expect(result).toMatchObject({ status: 'incomplete', causes: [], notices: [{ code: 'jobs_cancelled' }] });
  });

  test('a job named like a gate is a cause when it has an error of its own', async () => {
    const { causes, jobs } = await triageOf([
      { name: 'test', log: LOGS.bug },
      { name: 'status', log: failingLog('./report', 'Error: Resource not accessible by integration'), started: 6 },
      { name: 'CI result', log: failingLog('exit 1', ''), started: 6 },
    ]);
    expect([causes.map(({ kind }) => kind), names(jobs.gates)]).toEqual([['test', 'config'], ['CI result']]);
  });

  test("a word in a job's name does not make it a gate", async () => {
    const says = (words) => failingLog(`echo "${words}"; exit 1`, words);
    const { jobs } = await triageOf([
      { name: 'test', log: LOGS.bug },
      { name: 'review-status', log: says('Two approvals are required'), started: 6 },
      { name: 'ci-status', log: says('Some checks failed'), started: 6 },
    ]);
    expect(names(jobs.gates)).toEqual(['ci-status']);
  });

  test('a workflow that could not start is a cause', async () => {
    expect((await triageOf([], {}, { conclusion: 'startup_failure' })).causes).toMatchObject([
      { kind: 'config', jobs: [{ name: 'CI' }] },
    ]);
  });

  test.each([
    [
      ['Windows only'],
      { 'test (windows, 20)': 'failure', 'test (windows, 24)': 'failure', 'test (ubuntu, 20)': 'success' },
    ],
    [
      ['only with `20`'],
      { 'test (windows, 20)': 'failure', 'test (ubuntu, 20)': 'failure', 'test (ubuntu, 24)': 'success' },
    ],
    [[], { 'test (windows)': 'failure', 'test (ubuntu)': 'cancelled', 'test (macos)': 'success' }],
    [[], { 'test (windows)': 'failure', lint: 'success' }],
  ])('sibling legs show %j', async (notes, legs) => {
    const jobs = Object.entries(legs).map(([name, conclusion]) => ({
      name,
      conclusion,
      log: conclusion === 'failure' ? LOGS.bug : undefined,
    }));
    expect((await triageOf(jobs)).causes[0].notes).toEqual([
      ...notes,
      expect.stringContaining('does not run on `main`'),
    ]);
  });

  test('a failure that ignore-jobs leaves out is named in every output, and starts no comment', async () => {
    const github = await startGitHub({ statuses: [{ context: 'ci / canary', state: 'failure' }] });
    const run = github.addRun([{ name: 'ci / test (nightly, x)', log: LOGS.bug }, { name: 'ci / test (stable, x)' }]);
    const inputs = { 'ignore-jobs': '*test (nightly, *)\n*canary' };
    const { result, summary, stdout } = await afterRun(github, run, { inputs });
    expect([result.status, result.jobs.failed, github.comments]).toEqual(['passed', [], []]);
    expect(names(result.jobs.ignored)).toEqual(['ci / test (nightly, x)', 'ci / canary']);

    await afterRun(github, run, { inputs: { ...inputs, comment: 'always' } });
    for (const output of [summary, stdout, shownIn(github)])
      expect(output).toMatch(/passed, with 2 failed jobs ignored.*test \(nightly, x\).*canary/s);
  });

  test('a step names its own failed job when ignore-jobs leaves that out', async () => {
    const github = await startGitHub();
    const run = github.addRun([{ name: 'lint' }, ours(['Run npm test', 'failure'])]);
    const { result } = await insideRun(github, run, { inputs: { 'ignore-jobs': 'our*' } });
    expect([result.status, names(result.jobs.ignored)]).toEqual(['passed', ['our job']]);
  });

  test.each([[{ assess: 'risk' }], [{ logs: 'none-*.log' }]])('with %j a failed job is still named', async (inputs) => {
    const github = await startGitHub();
    await triggered(github, github.addRun([{ name: 'unit', log: LOGS.bug }]), inputs);
    expect(shownIn(github)).toContain('**Failed, with no cause given:** [`unit`]');
  });
});
