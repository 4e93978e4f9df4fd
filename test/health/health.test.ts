import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { reportHealth } from '../../src/run/health.js';
import { scheduleOf } from '../../src/run/schedule.js';
import { readSettings } from '../../src/settings/settings.js';
import { AWKWARD } from '../support/awkward.js';
import { actionsLog, failingLog, LOGS, startGitHub } from '../support/builders.js';
import { action, cli } from '../support/in-process.js';
import { OUR_TAGS, parsed } from '../support/markdown.js';
import { failingTests, SLOW_QUEUE, sha } from '../support/outputs.js';
import { triggered } from '../support/pipeline.js';
import * as spawned from '../support/processes.js';
import { failsWith, sendJson } from '../support/server.js';

const job = (log) => ({ name: 'ci', log });
const FLAKE = job(failingTests(SLOW_QUEUE));
const GREEN = { ...job(actionsLog({ run: 'npm test' })), conclusion: 'success' };
const licence = (server) => job(failingLog('./sign.sh', `Error: no free licence on server ${server}`));

async function healthOf(github, inputs = {}) {
  const { settings } = await readSettings((name) => ({ token: github.token, ...inputs })[name]);
  const repository = { apiUrl: github.apiUrl, serverUrl: github.url, repo: 'o/r' };
  return (await reportHealth({ repository, settings, schedule: scheduleOf(120, Date.now()) })).value;
}

const retried = (github, hoursAgo, first, second = GREEN) =>
  github.rerun(github.addOtherRun([first], { hoursAgo }), [second]);

async function busyFortnight() {
  const github = await startGitHub();
  retried(github, 500, job(LOGS.types));
  github.addBaseRun([GREEN], { created: -60 * 290, sha: sha('1') });
  for (const hoursAgo of [280, 260]) retried(github, hoursAgo, licence(hoursAgo));
  github.addBaseRun([job(LOGS.types)], { created: -60 * 200, sha: sha('2') });
  github.addBaseRun([GREEN], { created: -60 * 197, sha: sha('3') });
  for (const hoursAgo of [190, 100, 50, 20]) retried(github, hoursAgo, FLAKE);
  retried(github, 10, job(LOGS.network));
  retried(github, 8, job(LOGS.bug), job(LOGS.bug));
  for (let n = 0; n < 30; n++) github.addOtherRun([GREEN], { hoursAgo: 7 - n / 10 });
  return { github, env: { GITHUB_API_URL: github.url, GH_TOKEN: github.token } };
}

test('the report has the flakes, their cost, the red time, the causes, hindsight and rules, and fits its schema', async () => {
  const { github, env } = await busyFortnight();
  const health = await spawned.cliResult(['health', 'o/r'], { env });
  expect(health).toMatchObject({
    runs: { total: 41, failed: 2, rerun: 8, rerunsRead: 8, failedRead: 2 },
    flakes: [
      { name: 'queue > drains', kind: 'test', count: 4, minutesLost: 20, stillHappening: true, urls: { length: 4 } },
      { name: expect.stringContaining('no free licence'), count: 2, minutesLost: 10, stillHappening: false },
      { kind: 'infrastructure', count: 1 },
    ],
    defaultBranch: { name: 'main', timesRed: 1, minutesRed: 180, redNow: false },
    causes: [
      { kind: 'test', runs: 1 },
      { kind: 'compile', runs: 1 },
    ],
    hindsight: { judged: 8, advised: 3, advisedAndPassed: 3, passedUnadvised: 4 },
    suggestedRules: [
      { match: 'queue > drains', flaky: true },
      { match: 'no free licence on server', flaky: true },
    ],
    notices: [],
  });
  expect(new Ajv().validate(JSON.parse(readFileSync('docs/health.schema.json', 'utf8')), health)).toBe(true);
  expect(github.writes).toEqual([]);
});

test('its rules, pasted as printed, get a re-run advised', async () => {
  const { github, env } = await busyFortnight();
  const { stdout } = await cli(['health', 'o/r', '--format', 'markdown'], { env });
  const { rules } = parse(/^rules: \|.*?(?=^```)/ms.exec(stdout)[0]);
  const advised = async (inputs) =>
    (await triggered(github, github.addRun([licence(3)]), { 'history-runs': '0', ...inputs })).rerunAdvised;
  expect([await advised({}), await advised({ rules })]).toEqual([false, true]);
});

test.each([
  ['later runs', [3, 2, 1].map((days) => 24 * days), 1],
  ['re-runs that had not ended yet', [10.2, 10.1, 10], 0],
])('hindsight ignores %s', async (_, hours, advised) => {
  const github = await startGitHub();
  for (const hoursAgo of hours) retried(github, hoursAgo, FLAKE);
  // Only a run that has two recoveries behind it can be recognised, though each has two beside it.
  expect((await healthOf(github)).hindsight).toEqual({
    judged: 3,
    advised,
    advisedAndPassed: advised,
    passedUnadvised: 3 - advised,
  });
});

test('a failed job that ignore-jobs leaves out is no flake, and is named', async () => {
  const github = await startGitHub();
  github.rerun(github.addRun([{ name: 'nightly', log: LOGS.bug }]), [{ name: 'nightly' }]);
  expect(await healthOf(github, { 'ignore-jobs': 'night*' })).toMatchObject({
    flakes: [],
    notices: [{ code: 'jobs_ignored', message: expect.stringContaining('`nightly`') }],
  });
});

test('a retry in a report is a flake that failed no job', async () => {
  const github = await startGitHub();
  const content = '<testsuite><testcase name="pays"><flakyFailure message="busy"/></testcase></testsuite>';
  github.addRun([GREEN], { artifacts: [{ name: 'junit.xml', content }] });
  expect(await healthOf(github)).toMatchObject({
    flakes: [{ name: 'pays', count: 1, retries: 1, minutesLost: 0 }],
    suggestedRules: [],
  });
});

test('no rule is suggested for what has also failed again on a re-run', async () => {
  const github = await startGitHub();
  for (const [at, second] of [GREEN, GREEN, licence(1)].entries()) retried(github, 90 - 20 * at, licence(1), second);
  expect(await healthOf(github)).toMatchObject({ flakes: [{ count: 2 }], suggestedRules: [] });
});

test("it lists past GitHub's 1,000 results", async () => {
  const github = await startGitHub();
  for (let n = 0; n < 2_100; n++) github.addRun([], { created: -18_000 + 8 * n });
  expect(await healthOf(github)).toMatchObject({ runs: { total: 2_100 }, notices: [] });
});

test('a count that GitHub has capped is not given as the total', async () => {
  const github = await startGitHub();
  for (let n = 0; n < 300; n++) github.addRun([], { created: -n });
  github.intercept(/actions\/runs\?.*per_page=1$/, (response) => sendJson(response, 200, { total_count: 2_500 }), 1);
  github.intercept(/actions\/runs\?.*page=2/, failsWith(403));
  const { message } = (await healthOf(github)).notices.find(({ code }) => code === 'runs_unread');
  expect(message).toMatch(/^Only the newest 100 runs were listed/);
});

function approved(github, hoursAgo, first) {
  github.pull.headRepoId = 99;
  return github.rerun(github.addOtherRun([], { hoursAgo, conclusion: 'action_required' }), [first]);
}

test("a fork's approval is no re-run, and its first real try is judged", async () => {
  const github = await startGitHub();
  approved(github, 30, GREEN);
  approved(github, 20, job(LOGS.bug));
  github.rerun(approved(github, 10, job(LOGS.network)), [GREEN]);
  const health = await healthOf(github);
  expect(health).toMatchObject({
    runs: { total: 3, failed: 1, rerun: 1, rerunsRead: 1 },
    flakes: [{ count: 1, minutesLost: 5 }],
  });
  expect(health.trend.filter(({ rerun }) => rerun > 0)).toMatchObject([{ rerun: 1 }]);
  expect(health.hindsight.judged).toBe(1);
});

test("a fork's second attempt whose jobs cannot be read is not counted as a re-run, and that is said", async () => {
  const github = await startGitHub();
  approved(github, 30, GREEN);
  github.intercept(/jobs/, failsWith(403));
  const { runs, notices } = await healthOf(github);
  expect([runs.rerun, notices[0].message]).toEqual([0, expect.stringContaining('may be only an approval')]);
});

test("our own runs and GitHub's chores are left out, but not CodeQL or another workflow that follows CI", async () => {
  const github = await startGitHub();
  const steps = (...names) => names.map((name) => [`Run ${name}`, 'success']);
  const following = (name, jobs, more) => github.addBaseRun(jobs, { name, event: 'workflow_run', ...more });
  following('Advice', [{ name: 'advise', steps: steps('o/system1-triage@v1', 'gh run rerun') }]);
  following('Advice', [], { conclusion: 'cancelled' });
  following('Deploy', [{ name: 'deploy', steps: steps('./deploy.sh') }]);
  for (const path of ['dynamic/dependabot/dependabot-updates', 'dynamic/github-code-scanning/codeql'])
    github.addBaseRun([job(LOGS.types)], { name: path, event: 'dynamic', path });
  expect((await healthOf(github)).runs).toMatchObject({ total: 2, failed: 1 });
});

test('it spends a short rate limit on the re-runs, stops before the limit, and says what it left', async () => {
  const { github } = await busyFortnight();
  github.remaining = 32;
  const { flakes, notices } = await healthOf(github);
  expect(flakes.map(({ name }) => name)).toContain('queue > drains');
  expect(notices.map(({ code }) => code)).toContain('reruns_unread');
  expect(github.remaining).toBeGreaterThanOrEqual(15);
});

const weekly = (github, inputs = {}, start = action) =>
  start(github, {
    event: { name: 'schedule', payload: { schedule: '0 6 * * 1' } },
    inputs: { assess: 'health', ...inputs },
  });

test('on a schedule it writes the summary and the result, and keeps one issue, its own, only when asked', async () => {
  const { github } = await busyFortnight();
  github.permissions.issues = 'write';
  const { summary, result } = await weekly(github);
  expect([summary, result.schema, github.writes]).toEqual([
    expect.stringContaining('```mermaid'),
    'system1-triage.health.v1',
    [],
  ]);

  github.issues.push({ id: 1, login: 'contributor', state: 'open', body: summary });
  const first = await weekly(github, { 'health-issue': true });
  github.issues[1].state = 'closed';
  await weekly(github, { 'health-issue': true, 'health-since': '2d' });
  expect(github.issues).toMatchObject([
    { body: summary },
    { state: 'closed', body: expect.not.stringContaining('licence') },
  ]);
  expect(first.outputs['comment-url']).toContain('/issues/');
});

test('the report needs a repository but no commit, and never turns into a triage', async () => {
  const github = await startGitHub();
  const event = { name: 'schedule', payload: {}, sha: '' };
  const inputs = { assess: 'health' };
  expect((await spawned.action(github, { event, inputs })).result.schema).toBe('system1-triage.health.v1');
  const { code, summary } = await spawned.action(github, { event, inputs, env: { GITHUB_REPOSITORY: '' } });
  expect([code, summary]).toEqual([0, expect.stringMatching(/CI health.*names no repository/s)]);
});

test('when the runs cannot be read, it says why and writes no issue', async () => {
  const github = await startGitHub({ permissions: { issues: 'write' } });
  const { code, warnings } = await weekly(github, { 'health-issue': true }, spawned.action);
  expect([code, warnings, github.issues]).toEqual([0, [expect.stringContaining('`actions: read`')], []]);
  expect((await cli(['health', 'o/r'], { env: { GITHUB_API_URL: github.url, GH_TOKEN: github.token } })).code).toBe(64);
});

test('names stay text in the tables, the rules and the log', async () => {
  const github = await startGitHub();
  for (const [at, name] of [...AWKWARD, 'a \\| b | c'].entries()) {
    const line = name.replace(/\s+/g, ' ');
    for (const days of [2, 1])
      retried(
        github,
        24 * days + at,
        at % 2 ? job(failingTests(['a.test.js', line, 'Error: no'])) : job(failingLog('x', `Error: ${line}`)),
      );
  }
  const { summary, stdout, result } = await weekly(github, { 'history-runs': 0 });
  const { tags, links, live } = parsed(summary);
  expect([...OUR_TAGS, 'h2', 'table', 'thead', 'tbody', 'tr', 'th', 'td']).toEqual(expect.arrayContaining(tags));
  expect([result.flakes.length > 5, links.filter((url) => !url.startsWith(github.url))]).toEqual([true, []]);
  expect(live).not.toMatch(/@\w|#\d|GH-\d/);
  expect(stdout).not.toMatch(/^\s*::|##\[/m);
});

test('a terminal gets a progress bar, and bars beside the counts', { tags: ['terminal'] }, async () => {
  const { env } = await busyFortnight();
  expect(await spawned.onTerminal(['health', 'o/r'], { ...env, NO_COLOR: '1' })).toMatch(
    /Reading re-runs █+ 8\/8.*█{10} queue > drains.*█{5}░{5} Test failure: 1 of 2 \(50%\)/s,
  );
});

test.each([
  [['health', 'o/r', '--since', 'lately'], 'a time such as'],
  [['health', 'nonsense'], 'OWNER/REPO'],
  [['health'], 'No git remote'],
])('%j is wrong usage', async (args, why) => {
  expect(await cli(args, { env: { GITHUB_API_URL: 'http://127.0.0.1:1' } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(why),
  });
});

test("the re-runs that a workflow's token started are counted, also one that a person followed with another", async () => {
  const github = await startGitHub();
  const ours = { startedBy: { 2: github.login } };
  Object.assign(retried(github, 9, FLAKE), ours);
  Object.assign(github.rerun(retried(github, 8, FLAKE, FLAKE), [GREEN]), ours);
  retried(github, 7, FLAKE);
  const approved = github.addOtherRun([], { conclusion: 'action_required', headRepoId: 99 });
  Object.assign(github.rerun(approved, [GREEN]), ours);

  expect((await healthOf(github)).automaticReruns).toEqual([{ by: github.login, started: 2, passed: 1 }]);
  const { stdout } = await cli(['health', 'o/r'], { env: { GITHUB_API_URL: github.url, GH_TOKEN: github.token } });
  expect(stdout).toContain('`github-actions[bot]` started 2 re-runs, and 1 of 2 (50%) passed.');
});

test('no rule is suggested for what passed only on its second re-run', async () => {
  const github = await startGitHub();
  github.rerun(retried(github, 9, licence(1), licence(2)), [GREEN]);
  expect(await healthOf(github)).toMatchObject({ flakes: [{ count: 2 }], suggestedRules: [] });
});
