import { expect, test } from 'vitest';
import { failingLog, LOGS, startGitHub, TAX_CHANGE } from '../../support/builders.js';
import { afterRun, insideRun } from '../../support/in-process.js';
import { sha } from '../../support/outputs.js';
import { shownIn, triggered } from '../../support/pipeline.js';
import * as spawned from '../../support/processes.js';
import { failsWith, sendJson } from '../../support/server.js';

const ON = { rerun: 'true' };
const BLIP = { name: 'test', log: LOGS.network };
const BUG = { name: 'unit', log: LOGS.bug };
const OTHER_BLIP = {
  name: 'test',
  log: failingLog('docker pull postgres', 'toomanyrequests: You have reached your pull rate limit.'),
};
const RERUN = /^POST .*rerun/;

async function permitted() {
  const github = await startGitHub({ files: TAX_CHANGE });
  github.permissions.actions = 'write';
  return github;
}

const sent = (github) => github.requests.filter((request) => RERUN.test(request));
const said = ({ notices }) => notices.map(({ message }) => message).join('\n');

test('the bundled Action re-runs a lost connection, and says so in the result and the comment', async () => {
  const github = await permitted();
  const run = github.addRun([BLIP]);
  const { code, result, warnings } = await spawned.afterRun(github, run, { inputs: ON });
  expect([code, warnings, run.attempt]).toEqual([0, [], 2]);
  expect(result.reruns).toMatchObject([{ runId: run.id, attempt: 2, by: 'advice' }]);
  expect(shownIn(github)).toContain(`**Re-run started:** see [\`CI\`](${github.url}/o/r/actions/runs/${run.id})`);
  expect(shownIn(github)).not.toContain('gh run rerun');
});

test('with both inputs off, it asks for nothing that acting needs, and writes only the comment', async () => {
  const github = await permitted();
  github.permissions.issues = 'write';
  for (const run of [github.addBaseRun([BUG]), github.addRun([BLIP])]) await afterRun(github, run);
  expect(github.writes).toEqual(['POST /repos/o/r/issues/7/comments']);
  expect(github.requests.filter((request) => /issues$|contents|runs\/\d+$/.test(request))).toEqual([]);
  expect(github.comments[0].body).not.toMatch(/reruns:1|\/retest/);
});

test('while the re-run is under way no trigger says "still running", and the next one after it says how it went', async () => {
  const github = await permitted();
  const run = github.addRun([BLIP]);
  await triggered(github, run, ON);
  const lint = github.addRun([{ name: 'lint' }], { name: 'Lint' });
  expect((await triggered(github, lint, ON)).reruns).toEqual([]);
  expect(shownIn(github)).toContain('Re-run started');
  expect(shownIn(github)).not.toMatch(/running|passed/i);

  github.finish(run, [{ name: 'test' }]);
  await triggered(github, lint, ON);
  expect(shownIn(github)).toMatch(/\(advisory\): passed/);
  expect(shownIn(github)).not.toContain('Re-run started');
});

test("each run is judged by its own causes, so one workflow's bug does not hold back another's flake", async () => {
  const github = await permitted();
  const [mixed, flaky] = [github.addRun([BLIP, BUG]), github.addRun([{ ...BLIP, name: 'docs' }], { name: 'Docs' })];
  await triggered(github, mixed, ON);
  expect([mixed.attempt, flaky.attempt]).toEqual([1, 2]);
});

test("a second failure is left to people, and a fork's author is told of /retest", async () => {
  const github = await permitted();
  github.pull.headRepoId = 99;
  const run = github.rerun(github.addRun([], { conclusion: 'action_required' }), [BLIP]);
  await triggered(github, run, ON);
  expect(run.attempt, "an approved fork's first try is its second attempt").toBe(3);

  const again = await triggered(github, github.finish(run, [OTHER_BLIP]), ON);
  expect([again.rerunAdvised, run.attempt]).toEqual([true, 3]);
  expect(shownIn(github)).toMatch(/Comment `\/retest`, or ask a maintainer.*gh run rerun/s);
});

test.each([
  ['a push to the branch', (github) => github.addRun([BLIP], { event: 'push' })],
  ['a push to the default branch', (github) => github.addBaseRun([BLIP])],
  ['a schedule', (github) => github.addBaseRun([BLIP], { event: 'schedule' })],
  ['a run that awaits approval', (github) => github.addRun([BLIP], { conclusion: 'action_required' })],
  ['a run that is too old for GitHub', (github) => github.addRun([BLIP], { created: -31 * 24 * 60 })],
  [
    'a run with a newer one under way',
    (github) => [github.addRun([BLIP]), github.addRun([{ name: 'lint', conclusion: null }])][0],
  ],
  ['a run that someone cancelled', (github) => github.addRun([BLIP], { conclusion: 'cancelled' })],
  ['a job whose log has gone', (github) => github.addRun([BLIP, { ...BUG, expired: true }])],
])('%s is not re-run', async (_, add) => {
  const github = await permitted();
  await triggered(github, add(github), ON);
  expect(sent(github)).toEqual([]);
});

test.each([
  [{ headSha: sha('9') }, 'has a newer commit'],
  [{ state: 'closed' }, 'is closed'],
])('a pull request that becomes %j during the triage is not re-run', async (change, why) => {
  const github = await permitted();
  github.intercept(/\/logs$/, (response, answer) => {
    const { status, headers } = answer();
    Object.assign(github.pull, change);
    sendJson(response, status, undefined, headers);
  });
  expect(said(await triggered(github, github.addRun([BLIP]), ON))).toContain(why);
  expect(sent(github)).toEqual([]);
});

const CI = '.github/workflows/ci.yml';
const DEPLOY = 'deploy: { needs: [pack], environment: production }';

test.each([
  ['needs it through another job', { [CI]: `jobs: { test: {}, pack: { needs: test }, ${DEPLOY} }` }, 1],
  [
    'is the failed job, under its matrix name',
    { [CI]: `jobs: { e2e: { name: "te\${{ matrix.x }}", environment: { name: qa } } }` },
    1,
  ],
  [
    'is in a called workflow',
    { [CI]: 'jobs: { test: {}, ship: { needs: test, uses: ./ship.yml } }', 'ship.yml': `jobs: { ${DEPLOY} }` },
    1,
  ],
  [
    'is only in the pull request',
    { [CI]: 'jobs: { test: {} }', [`${'3f2a9c1d'.repeat(5)}:${CI}`]: 'jobs: { test: { environment: qa } }' },
    1,
  ],
  [
    'is in a workflow called by its full name',
    { [CI]: 'jobs: { test: { uses: o/r/ship.yml@v2 } }', 'v2:ship.yml': `jobs: { ${DEPLOY} }` },
    1,
  ],
  ['cannot be told from the failed job', { [CI]: `jobs: { pack: {}, ${DEPLOY} }` }, 1],
  ['does not need it', { [CI]: `jobs: { test: {}, pack: {}, ${DEPLOY} }` }, 2],
])('where a job with an environment %s', async (_, contents, attempt) => {
  const github = Object.assign(await permitted(), { contents });
  github.pull.headRepoId = 99;
  const run = github.addRun([BLIP]);
  const result = await triggered(github, run, ON);
  expect([run.attempt, said(result).includes('environment')]).toEqual([attempt, attempt === 1]);
  expect(shownIn(github)).not.toContain('/retest');
});

test('a workflow that GitHub fails to serve holds the re-run back', async () => {
  const github = await permitted();
  github.intercept(/contents/, failsWith(500));
  expect(said(await triggered(github, github.addRun([BLIP]), ON))).toContain('its workflow was not read');
  expect(sent(github)).toEqual([]);
});

test.each([
  ['Resource not accessible by integration', 'the token lacks the permission `actions: write`'],
  ['This workflow is already running', 'it is still in progress'],
  ['Unable to retry this workflow run because it was created over a month ago', 'over a month ago'],
])('the refusal "%s" is named in a warning, and the advice stands', async (message, why) => {
  const github = await permitted();
  github.intercept(RERUN, (response) => sendJson(response, 403, { message }));
  const { code, result, warnings } = await afterRun(github, github.addRun([BLIP]), { inputs: ON });
  expect([code, result.reruns, warnings]).toEqual([0, [], [expect.stringContaining(why)]]);
  expect(shownIn(github)).toContain('gh run rerun');
});

test('from inside the run, it says that the run is still in progress, and sends nothing', async () => {
  const github = await permitted();
  const run = github.addRun([BLIP, { name: 'triage', runner: 'ours', conclusion: null }]);
  expect(said((await insideRun(github, run, { inputs: ON })).result)).toContain('still in progress');
  expect(sent(github)).toEqual([]);
});

test.each([true, false])(
  'a request whose answer is lost is sent once, and claimed only if it landed: %s',
  async (lands) => {
    const github = await permitted();
    github.pull.headRepoId = 99;
    github.intercept(RERUN, (response, answer) => {
      if (lands) answer();
      response.destroy();
    });
    const { reruns } = await triggered(github, github.addRun([BLIP]), ON);
    expect([sent(github).length, reruns.length]).toEqual([1, Number(lands)]);
    expect(/`\/retest`.*gh run rerun/s.test(shownIn(github))).toBe(!lands);
  },
);
