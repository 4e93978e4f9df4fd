import { describe, expect, test } from 'vitest';
import { actionsLog, failingLog, GREEN, LOGS, RED, startGitHub } from '../support/builders.js';
import { afterRun, insideRun } from '../support/in-process.js';
import { shownIn, triggered } from '../support/pipeline.js';
import { sendJson } from '../support/server.js';

const BLIP = { name: 'install', log: LOGS.network };
const names = (links) => links.map(({ name }) => name);

async function triageOf(jobs, { state = {}, inputs = {}, ...run } = {}) {
  const github = await startGitHub(state);
  return { github, ...(await triggered(github, github.addRun(jobs, run), inputs)) };
}

describe("other services' checks", () => {
  const state = {
    checks: [{ name: 'licence', conclusion: 'action_required', title: 'Ask @ann to sign' }, { name: 'preview' }],
    statuses: [{ context: 'buildkite/shop', state: 'error', description: 'Build 9 broke' }],
  };

  test('a failing one makes the status failed, but starts no comment alone', async () => {
    const { status, github } = await triageOf([{ name: 'test' }], { state });
    expect([status, github.comments]).toEqual(['failed', []]);
  });

  test('they are named with their summary and link, and leave the advice to re-run alone', async () => {
    const { rerunAdvised, github } = await triageOf([BLIP], { state });
    expect(rerunAdvised).toBe(true);
    expect(shownIn(github)).toMatch(
      /Also failing:\*\* \[`licence`\]\(http.*\(`Ask @ann to sign`\) and \[`buildkite\/shop`\]\(http.*Build 9 broke.*Pending elsewhere:\*\* \[`preview`/s,
    );
  });

  test.each([
    ['passed', 'one is pending', { checks: [{ name: 'preview' }] }, {}],
    ['passed', 'ignore-jobs covers those that fail', state, { 'ignore-jobs': 'licence\nbuildkite/*' }],
    [
      'passed',
      'one failed and then passed',
      { checks: ['failure', 'success'].map((conclusion) => ({ name: 'a', conclusion })) },
      {},
    ],
    ['incomplete', 'one was cancelled', { checks: [{ name: 'a', conclusion: 'cancelled' }] }, {}],
  ])('the status is %s when %s', async (status, _, given, inputs) => {
    expect((await triageOf([{ name: 'test' }], { state: given, inputs })).status).toBe(status);
  });

  test('a list that fails is no pass', async () => {
    const github = await startGitHub();
    github.intercept(/\/status\?/, (response) => sendJson(response, 500, {}));
    expect((await triggered(github, github.addRun([{ name: 'test' }]))).status).toBe('incomplete');
  });

  test("with the first release's permissions it passes with no warning, and says what it leaves out", async () => {
    const github = await startGitHub({ permissions: { actions: 'read', checks: 'read', 'pull-requests': 'write' } });
    const { outputs, warnings, summary } = await afterRun(github, github.addRun([{ name: 'test' }]));
    expect([outputs.status, warnings, summary]).toEqual([
      'passed',
      [],
      expect.stringContaining("leaves out other services' commit statuses"),
    ]);
  });

  test("a reporter's check that is listed as a job is a failing check, even in a run that passed", async () => {
    const reporter = {
      name: 'Coverage',
      conclusion: 'failure',
      steps: [],
      labels: [],
      runner: null,
      title: 'Down by 4%',
    };
    expect(await triageOf([{ name: 'test' }, reporter], { conclusion: 'success' })).toMatchObject({
      status: 'failed',
      rerunAdvised: false,
      causes: [],
      checks: { failed: [{ name: 'Coverage', summary: 'Down by 4%' }] },
    });
  });
});

describe('runs with no result', () => {
  test.each([
    ['stale', 'marked `CI` as stale'],
    ['action_required', "awaits a maintainer's approval"],
  ])('one that is %s is named', async (conclusion, words) => {
    expect(await triageOf([], { conclusion })).toMatchObject({
      status: 'incomplete',
      notices: [{ message: expect.stringContaining(words) }],
    });
  });

  test('a conflict is named when only the push has run', async () => {
    const github = await startGitHub();
    github.pull.mergeable = false;
    const { status, notices } = await triggered(github, github.addRun([{ name: 'test' }], { event: 'push' }));
    expect([status, notices]).toMatchObject(['incomplete', [{ code: 'merge_conflict' }]]);
  });

  test("a job's failure stands through later runs that skip it, until it runs again", async () => {
    const github = await startGitHub();
    github.addRun([{ name: 'paths' }, { name: 'test (a)', log: LOGS.bug }, { name: 'lint', log: LOGS.types }]);
    const skipping = (lint) =>
      github.addRun([{ name: 'paths' }, { name: 'test', conclusion: 'skipped' }, { name: 'lint', conclusion: lint }]);
    expect(names((await triggered(github, skipping('success'))).jobs.failed)).toEqual(['test (a)']);
    expect(names((await triggered(github, skipping('skipped'))).jobs.failed)).toEqual(['test (a)']);
    expect((await triggered(github, github.addRun([{ name: 'test (a)' }]))).status).toBe('passed');
  });

  test('a job that is allowed to fail leaves the status passed, on every attempt and whatever it uploads', async () => {
    const github = await startGitHub();
    github.permissions.checks = 'none';
    const nightly = { name: 'nightly', log: LOGS.bug };
    const run = github.addRun([{ name: 'test' }, nightly], {
      conclusion: 'success',
      artifacts: [{ name: 'junit.xml', content: RED }],
    });
    expect((await triggered(github, run)).status).toBe('passed');
    expect(
      (await triggered(github, Object.assign(github.rerun(run, [nightly]), { conclusion: 'success' }))).status,
    ).toBe('passed');
  });

  test.each([
    ['failure', 'failed'],
    ['cancelled', 'incomplete'],
    ['success', 'passed'],
  ])("as a step, the runner's status %s outranks a list of steps that lags", async (jobStatus, status) => {
    const github = await startGitHub();
    const ours = {
      name: 'test',
      conclusion: null,
      runner: 'ours',
      steps: [
        ['Run npm ci', 'success'],
        ['Run npm test', null],
      ],
    };
    const { outputs } = await insideRun(github, github.addRun([ours]), {
      inputs: { 'job-status': jobStatus },
      files: { 'junit.xml': GREEN },
    });
    expect(outputs.status).toBe(status);
  });
});

describe('gates', () => {
  const late = (name, run, output = '', more = {}) => ({
    name,
    log: failingLog(run, output),
    started: 6,
    steps: [[`Run ${run}`, 'failure']],
    ...more,
  });

  test.each([
    ['only exits', late('merge-ok', 'exit 1')],
    ['compares results', late('verdict', 'for r in success failure; do\n  [ "$r" = "success" ] || exit 1\ndone')],
    [
      'reads the results with jq',
      late(
        'verdict',
        `echo '{\n  "install": {\n    "result": "failure"\n  }\n}' | jq -e 'all(.result == "success")'`,
        'false',
      ),
    ],
    [
      'tests a variable',
      late(
        'CI status',
        'if [[ "$RESULT" != "ok" ]]; then\n  echo "::error::not yet"\n  exit 1\nfi',
        '##[error]not yet',
      ),
    ],
    [
      'runs the script inside alls-green',
      late('verdict', 'python -m normalize_needed_jobs_status \\\n"[]"', '❌ Some of the required jobs failed'),
    ],
    ['names the job that failed', late('all-done', 'python wait.py', 'install: failure')],
  ])('a job that waited, and %s, is one', async (_, gate) => {
    expect(await triageOf([BLIP, gate])).toMatchObject({ jobs: { gates: [{ name: gate.name }] }, rerunAdvised: true });
  });

  test.each([
    ['says that something needs something', late('status', './validate', 'Error: app.yml needs: a name')],
    ['says that other checks failed', late('results', './run-all.sh', 'ERROR: some required checks failed')],
    ['runs a script that is named like a gate', late('up', './wait-for-status.sh', 'Error: no answer')],
    ['tests a file', late('check', 'test -f out/app.js || exit 1')],
    ['runs a command inside its test', late('check', 'if [ -n "$(gofmt -l .)" ]; then exit 1; fi')],
    ['did not wait', late('merge-ok', 'exit 1', '', { started: 0 })],
    ['has a reason of its own', late('wip', 'echo "Remove the draft tag"\nexit 1', 'Remove the draft tag')],
    [
      'worked before it exited',
      late('sizes', 'exit 1', '', {
        steps: [
          ['Measure', 'success'],
          ['Run exit 1', 'failure'],
        ],
      }),
    ],
  ])('a job that %s is none', async (_, job) => {
    expect(await triageOf([BLIP, job])).toMatchObject({ jobs: { gates: [] }, rerunAdvised: false });
  });
});

test('a runner that was lost after half a log is infrastructure, whatever the log last said', async () => {
  const log = actionsLog({ run: 'cargo build', output: 'probe.c:1:1: error: no such header\nCompiling shop' });
  const { causes, rerunAdvised } = await triageOf([{ name: 'build', log, steps: [['Run cargo build', null]] }]);
  expect([causes, rerunAdvised]).toMatchObject([[{ kind: 'infrastructure' }], true]);
});

describe('a good neighbour', () => {
  const artifacts = Array.from({ length: 12 }, (_, n) => ({ name: `junit-${n}.xml`, content: GREEN + ' '.repeat(n) }));

  test('with little of the rate limit left, it drops what is optional, still comments, and leaves some', async () => {
    const github = await startGitHub({ remaining: 45 });
    github.addRun([{ name: 'unit' }], { name: 'Unit', artifacts });
    await triggered(
      github,
      github.addRun(Array.from({ length: 40 }, (_, leg) => ({ name: `test (${leg})`, log: LOGS.bug }))),
    );
    expect(shownIn(github)).toMatch(/reading 'rate'.*rate limit is nearly spent/s);
    expect(github.remaining).toBeGreaterThanOrEqual(10);
    expect(github.requests.join()).not.toContain('/zip');
  });

  test("a green commit's artifacts are read only once its last workflow has ended", async () => {
    const github = await startGitHub();
    const slow = github.addRun([{ name: 'e2e', conclusion: null }], { name: 'E2E' });
    await triggered(github, github.addRun([{ name: 'unit' }], { artifacts }));
    expect(github.requests.join()).not.toContain('artifacts');
    expect((await triggered(github, github.rerun(slow, [{ name: 'e2e' }]))).tests.total).toBe(24);
  });

  test('after a 502 it asks for smaller pages, and loses and repeats no job', async () => {
    const github = await startGitHub();
    github.intercept(/jobs\?.*per_page=100&page=2/, (response) => sendJson(response, 502, {}));
    const jobs = Array.from({ length: 160 }, (_, n) => ({
      name: `job ${n}`,
      log: n % 50 === 5 ? LOGS.types : undefined,
    }));
    expect(names((await triggered(github, github.addRun(jobs))).jobs.failed)).toEqual([
      'job 5',
      'job 55',
      'job 105',
      'job 155',
    ]);
  });

  test('a 403 from the download host is not called a missing permission', async () => {
    const { notices } = await triageOf([{ name: 'test', log: (response) => response.writeHead(403).end() }]);
    expect(notices).toMatchObject([{ message: expect.stringContaining('the host that stores it refused') }]);
  });

  test('a report from before the end of the triggering run is left to the job that wrote it', async () => {
    const github = await startGitHub();
    const reportsAfter = async (created) =>
      (await afterRun(github, github.addRun([{ name: 'test' }], { created }), { files: { 'junit.xml': RED } })).outputs
        .status;
    expect([await reportsAfter(0), await reportsAfter(2_000)]).toEqual(['failed', 'passed']);
  });
});
