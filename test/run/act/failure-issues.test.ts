import { expect, test } from 'vitest';
import { AWKWARD } from '../../support/awkward.js';
import { actionsLog, example, failingLog, junit, LOGS, RED, startGitHub } from '../../support/builders.js';
import { action, afterRun } from '../../support/in-process.js';
import { OUR_TAGS, parsed } from '../../support/markdown.js';
import {
  failingTests,
  SLOW_QUEUE,
  sha,
  UNRELATED_CHANGE,
  vitestOutput,
  WRONG_DISCOUNT,
} from '../../support/outputs.js';
import { shownIn, triggered } from '../../support/pipeline.js';
import * as spawned from '../../support/processes.js';
import { failsWith } from '../../support/server.js';

const ON = { 'failure-issues': 'true' };
const STEP = 'Run npx vitest run';

const red = (log = failingTests(WRONG_DISCOUNT), name = 'test') => ({ name, log, steps: [[STEP, 'failure']] });
const green = (name = 'test', output = 'Tests  5 passed (5)', exit = 0) => ({
  name,
  conclusion: 'success',
  steps: [[STEP, 'success']],
  log: actionsLog({ run: 'npx vitest run', output, exit }),
});

async function repository() {
  const github = await startGitHub({ files: [UNRELATED_CHANGE] });
  github.permissions.issues = 'write';
  let commits = 0;
  const push = (jobs, run = {}) => github.addBaseRun(jobs, { sha: sha((++commits).toString(16)), ...run });
  const after = (jobs, run = {}) => triggered(github, push(jobs, run), ON);
  return { github, push, after, states: () => github.issues.map(({ state }) => state) };
}

test('the bundled Action opens an issue with the failure, where it began, and what to run', async () => {
  const { github, push } = await repository();
  github.otherPulls.push({ ...github.pull, number: 21, state: 'closed', headSha: sha('f'), mergedAs: sha('3') });
  for (const job of [green(), { name: 'test', conclusion: 'skipped' }, red()]) push([job]);
  const { result, summary, warnings } = await spawned.afterRun(github, push([red()]), { inputs: ON });

  const [{ id, title, body }] = github.issues;
  expect([warnings, result.issues]).toMatchObject([[], [{ number: id, did: 'opened' }]]);
  expect(summary).toContain(`[Issue ${id}](${github.url}/o/r/issues/${id}) was opened`);
  expect(title).toBe('Failing on main: basket > applies the discount');
  expect(parsed(body).text).toMatch(
    /expected 95 to be 90.*npx vitest run test\/basket.*First red: 3333333, from #21.*Last green: 1111111/s,
  );
  expect(body).not.toMatch(/this change|earlier commit/);
});

test('further red runs edit it, whatever their line numbers and values, and a pass closes it until it returns', async () => {
  const { github, after, states } = await repository();
  await after([red()]);
  const [file, name] = WRONG_DISCOUNT;
  const moved = failingTests([file, name, 'AssertionError: expected 97 to be 90']).replace(':30:5', ':44:5');
  expect((await after([red(moved)])).issues).toMatchObject([{ did: 'edited' }]);
  expect(parsed(github.issues[0].body).text).toMatch(
    /Failing on main: test at 2222222.*expected 97.*at least: 1111111/s,
  );

  expect((await after([green()])).issues).toMatchObject([{ did: 'closed' }]);
  expect(github.issues).toMatchObject([{ state_reason: 'completed', body: expect.stringContaining('Passing again') }]);
  expect((await after([red()])).issues).toMatchObject([{ did: 'reopened' }]);
  expect(parsed(github.issues[0].body).text).toMatch(/First red: 4444444.*Last green: 3333333/s);
  expect([states(), github.comments]).toEqual([['open'], []]);
});

test('the patch, and what moved outside the repository, stay in the issue after the first red run', async () => {
  const { github, push, after } = await repository();
  const onImage = (version, log) =>
    log.replace(
      /\n/,
      `\n${['##[group]Runner Image', 'Image: ubuntu-24.04', `Version: ${version}`, '##[endgroup]'].join('\n')}\n`,
    );
  const nightly = { event: 'schedule', sha: sha('1') };
  push([{ ...green(), log: onImage('20261101.1', green().log) }], nightly);
  for (const _ of ['first night', 'second night']) {
    await after(
      [red(onImage('20261201.1', failingTests(WRONG_DISCOUNT))), red(example('generated.log'), 'docs')],
      nightly,
    );
    const bodies = github.issues.map(({ body }) => body).join('\n');
    for (const part of ['`20261101.1` to `20261201.1`', 'It is the same commit', 'git apply'])
      expect(bodies).toContain(part);
  }
});

test.each([
  ['is skipped', { name: 'test', conclusion: 'skipped' }],
  ['is cancelled', { name: 'test', conclusion: 'cancelled' }],
  ['is gone', green('lint')],
  ['skips the step', { ...green(), steps: [[STEP, 'skipped']] }],
  ['tolerates the failure', green('test', vitestOutput(WRONG_DISCOUNT), 1)],
  ['takes it from a cache', green('test', 'web:test: cache hit, replaying logs 1a2b')],
  [
    'fails before it',
    {
      name: 'test',
      log: LOGS.network,
      steps: [
        ['Run npm ci', 'failure'],
        [STEP, 'skipped'],
      ],
    },
  ],
])('a job that %s closes nothing', async (_, job) => {
  const { after, states } = await repository();
  await after([red()]);
  await after([job]);
  expect(states()[0]).toBe('open');
});

test('a test that passes while another fails in the same step is closed', async () => {
  const { after, states } = await repository();
  await after([red()]);
  await after([red(failingTests(SLOW_QUEUE))]);
  expect(states()).toEqual(['closed', 'open']);
});

const goTest = (name, more = '') =>
  failingLog(
    'go test ./...',
    `--- FAIL: ${name} (0.00s)\n${more || '    a_test.go:9: the ledger is out of balance'}\nFAIL\tshop/a\t0.1s`,
  );
const cargoTest = (name) =>
  failingLog(
    'cargo test --workspace',
    `test ${name}::works ... FAILED\n\n---- ${name}::works stdout ----\nthread '${name}::works' panicked at ${name}/src/lib.rs:9:5:\nno ${name} was found\n\ntest result: FAILED. 2 passed; 1 failed; 0 ignored`,
  );

test.each([
  ['a panic', goTest('TestLedger'), goTest('TestAccounts', 'panic: runtime error: index out of range [recovered]')],
  ['an earlier crate', cargoTest('zeta'), cargoTest('alpha')],
])('a test that %s may have kept from running is not closed', async (_, first, second) => {
  const { after, states } = await repository();
  for (const log of [first, second]) await after([red(log)]);
  expect(states()).toEqual(['open', 'open']);
});

const testSaying = (message) => failingTests(['test/a.test.js', 'starts', message]);
const audit = (id) => failingLog('./audit.sh', `Error: the image has the known flaw ${id}`);
const make = (target) => failingLog('make', `make: *** [Makefile:4: ${target}] Error 2`);

test.each([
  [
    1,
    'a random name',
    testSaying('Error: pod web-xbkqp never came up'),
    testSaying('Error: pod web-mzzrt never came up'),
  ],
  [1, 'a list that grows', testSaying("Error: missing: ['de']"), testSaying("Error: missing: ['de', 'fr']")],
  [1, 'a count', audit('in 17 places'), audit('in 19 places')],
  [
    2,
    'another error in the same test',
    testSaying('Error: pod web-a never came up'),
    testSaying('TypeError: start is not a function'),
  ],
  [2, 'another advisory', audit('CVE-2026-1111'), audit('CVE-2026-2222')],
  [2, 'another target', make('html'), make('firmware')],
])('there are %i issues for failures that differ in %s', async (count, _, first, second) => {
  const { github, after } = await repository();
  for (const log of [first, second]) await after([red(log)]);
  expect(github.issues).toHaveLength(count);
});

test('a leg that has passed is no longer called failing', async () => {
  const { github, after, states } = await repository();
  const [linux, windows] = ['test (linux)', 'test (windows)'];
  await after([red(undefined, linux), red(undefined, windows)]);
  await after([green(linux), red(undefined, windows)]);
  expect(parsed(github.issues[0].body).text).toContain('Failing on main: test (windows) at 2222222.');
  await after([green(windows)]);
  expect(states()).toEqual(['closed']);
});

test.each([
  ['while another leg fails', red(undefined, 'test (windows)')],
  ['beside a leg that did the work', green('test (windows)')],
])('a leg that tolerates the failure %s has not passed', async (_, windows) => {
  const { after, states } = await repository();
  await after([red(undefined, 'test (windows)'), red(undefined, 'test (linux)')]);
  await after([windows, green('test (linux)', vitestOutput(WRONG_DISCOUNT), 1)]);
  await after([green('test (windows)')]);
  expect(states()).toEqual(['open']);
});

test('a fix that changes the command closes it, though the upload that follows a failure is skipped', async () => {
  const { after, states } = await repository();
  await after([
    {
      ...red(),
      steps: [
        [STEP, 'failure'],
        ['Upload logs', 'success'],
      ],
    },
  ]);
  await after([
    {
      ...green(),
      steps: [
        [`${STEP} --pool forks`, 'success'],
        ['Upload logs', 'skipped'],
      ],
    },
  ]);
  expect(states()).toEqual(['closed']);
});

test('only a commit that comes straight after the last green one is named without a doubt', async () => {
  for (const [parent, isInDoubt] of [
    [sha('1'), false],
    [sha('e'), true],
  ]) {
    const { github, push, after } = await repository();
    github.comparisons[`${sha('1')}...${sha('2')}`] = { files: [], parents: [parent] };
    push([green()]);
    await after([red()]);
    expect(github.issues[0].body.includes('untested commit in between')).toBe(isInDoubt);
  }
});

test('a slow nightly job speaks, however many later pushes have skipped it, but not after a pass in a cancelled run', async () => {
  const { github, push, states } = await repository();
  const night = push([red(), red(LOGS.types, 'types')], { event: 'schedule' });
  for (const _ of [1, 2, 3, 4]) push([{ name: 'test', conclusion: 'skipped' }]);
  push([green('types'), { name: 'test', conclusion: 'cancelled' }]);
  await triggered(github, night, ON);
  expect([states(), github.issues[0].title]).toEqual([['open'], expect.stringContaining('discount')]);
});

test.each([
  ["the passing job's log", /\/logs$/, [green()]],
  ['the list of runs', /workflows\/\d+\/runs/, [green()]],
  ["the token's identity", /graphql/, [red()]],
])('when %s cannot be read, no issue changes, and a warning says so', async (_, pattern, jobs) => {
  const { github, push, after } = await repository();
  github.login = 'our-app[bot]';
  await after([red()]);
  const before = structuredClone(github.issues);
  github.intercept(pattern, failsWith(422));
  const { warnings } = await afterRun(github, push(jobs), { inputs: ON });
  expect([github.issues, warnings]).toEqual([before, [expect.stringContaining('The issues')]]);
});

test('a silent step opens none while the report that may explain it cannot be read', async () => {
  const { github, after } = await repository();
  github.intercept(/artifacts/, failsWith(422));
  await after([red(failingLog('npx vitest run', ''))]);
  expect(github.issues).toEqual([]);
});

test('a cause in two workflows has one issue, which closes when both have passed', async () => {
  const { after, states } = await repository();
  const nightly = { name: 'Nightly', event: 'schedule' };
  await after([red()]);
  await after([red()], nightly);
  await after([green()]);
  expect(states()).toEqual(['open']);
  await after([green()], nightly);
  expect(states()).toEqual(['closed']);
});

test.each([
  ['a step that printed nothing', [{ ...red(failingLog('npx vitest run', '')) }], {}],
  ['a workflow that never started', [], { conclusion: 'startup_failure' }],
  [
    'a failure that only a report tells of',
    [red(failingLog('npx vitest run', ''))],
    { artifacts: [{ name: 'junit.xml', content: RED }] },
  ],
  ['a failure whose log has since expired', [red()], {}],
])('%s gets one issue too, and a pass closes it', async (name, jobs, run) => {
  const { github, after, states } = await repository();
  for (const _ of [1, 2]) await after(jobs, run);
  expect(states()).toEqual(['open']);
  for (const job of github.runs.flatMap((each) => each.jobs)) job.expired = name.includes('expired');
  await after([green()]);
  expect(states()).toEqual(['closed']);
});

test('as a step of the job that fails, it opens and closes the issue too', async () => {
  const { github, push, states } = await repository();
  const step = async (status, report) => {
    const run = push([{ name: 'test', runner: 'ours', conclusion: null, steps: [[STEP, status]] }]);
    const event = github.commitEvent('push', run.sha);
    event.payload = { ...event.payload, repository: { ...event.payload.repository, default_branch: 'main' } };
    const env = { GITHUB_RUN_ID: String(run.id), GITHUB_REF: 'refs/heads/main', RUNNER_NAME: 'ours' };
    await action(github, { event, env, inputs: { ...ON, 'job-status': status }, files: { 'junit.xml': report } });
    Object.assign(run, { status: 'completed', conclusion: status }).jobs[0].conclusion = status;
    return states();
  };
  expect([await step('failure', RED), await step('success', junit({ name: 'rounds' }))]).toEqual([
    ['open'],
    ['closed'],
  ]);
});

test.each([
  ['another branch', { branch: 'release' }],
  ['a manual start', { event: 'workflow_dispatch' }],
  ["a fork's branch of the same name", { event: 'pull_request', headRepoId: 99 }],
])('%s neither opens nor closes one', async (_, run) => {
  const { after, states } = await repository();
  await after([red()]);
  await after([green(), red(LOGS.types, 'types')], run);
  expect(states()).toEqual(['open']);
});

test('a late run changes nothing, red or green, and nor does the same run twice', async () => {
  const { github, push, after } = await repository();
  const [lateRed, lateGreen] = [push([red(LOGS.types, 'types')]), push([green()])];
  const newest = push([red(), green('types')]);
  await triggered(github, newest, ON);
  const writes = [...github.writes];
  for (const run of [lateRed, lateGreen, newest]) await triggered(github, run, ON);
  expect(github.writes).toEqual(writes);
  expect((await after([green()])).issues).toMatchObject([{ did: 'closed' }]);
});

test('what people write stays, as their editor saves it, and so does our text once they have changed it', async () => {
  const { github, after } = await repository();
  await after([red()]);
  const [issue] = github.issues;
  Object.assign(issue, { title: 'Ours', body: `Above.\n\n${issue.body}\n\nBelow.`.replaceAll('\n', '\r\n') });
  await after([red()]);
  expect(issue).toMatchObject({ title: 'Ours', body: expect.stringMatching(/^Above\..*2222222.*Below\.$/s) });

  issue.body = issue.body.replace('Run it alone', 'Do not run it');
  await after([red()]);
  await after([green()]);
  expect(github.issues).toMatchObject([{ state: 'closed', body: expect.stringMatching(/Do not run it.*Below\.$/s) }]);

  issue.state = 'open';
  await after([green()]);
  expect(issue.state, 'a person reopened it').toBe('open');
});

test.each([
  ['not_planned', ['closed']],
  ['duplicate', ['closed']],
  ['completed', ['open']],
])('an issue that a person closed as %s is %j after the next red run', async (reason, expected) => {
  const { github, push, after, states } = await repository();
  const first = push([red()]);
  await triggered(github, first, ON);
  Object.assign(github.issues[0], { state: 'closed', state_reason: reason });
  await triggered(github, first, ON);
  expect(states()).toEqual(['closed']);
  await after([red()]);
  expect(states()).toEqual(expected);
});

test.each(['github-actions[bot]', 'our-app[bot]', 'a-person'])(
  "with the token of %s, a stranger's copy is not ours",
  async (login) => {
    const { github, after } = await repository();
    github.login = login;
    await after([red()]);
    const copy = { ...Object.assign(github.issues[0], { login: 'passer-by' }) };
    for (const _ of [1, 2]) await after([red()]);
    expect(github.issues).toMatchObject([copy, { login }]);
  },
);

test('one run opens at most five, however often it is delivered, and says how many it left', async () => {
  const { github, push } = await repository();
  const run = push(
    [...'abcdefg'].map((name) => red(failingTests([`test/${name}.test.js`, name, `Error: no ${name} here`]), name)),
  );
  for (const _ of [1, 2]) {
    const { notices } = await triggered(github, run, ON);
    expect([github.issues.length, notices.at(-1).message]).toEqual([5, expect.stringContaining('2 more causes')]);
  }
});

test('text from a log stays text, and mentions nobody', async () => {
  const { github, after } = await repository();
  const words = `@everyone #12 ${AWKWARD.join(' ').replace(/[\r\n]/g, ' ')}`;
  await after([red(failingTests(['test/a.test.js', words, `Error: ${words}`]), '@team/leads')]);
  const [{ title, body }] = github.issues;
  const { tags, live } = parsed(body);
  expect(OUR_TAGS).toEqual(expect.arrayContaining(tags));
  expect(`${title} ${live}`).not.toMatch(/@\w|#\d/);
});

test('a pull request is pointed to the issue about its own failure, and its origin is as before', async () => {
  const { github, after } = await repository();
  await after([red()], { name: 'Nightly', event: 'schedule' });
  const [file, name] = WRONG_DISCOUNT;
  const run = github.addRun([red(), red(failingTests([file, name, 'TypeError: total is not a function']), 'other')]);
  const { origins } = await triggered(github, run);
  const { causes, issues } = await triggered(github, run, ON);
  expect(causes.map(({ origin }) => origin)).toEqual(origins);
  expect([causes.map(({ knownIssue }) => knownIssue?.number), issues]).toEqual([[github.issues[0].id, undefined], []]);
  expect(shownIn(github)).toContain(`[a known issue](${github.url}/o/r/issues/${github.issues[0].id})`);
});

test.each([
  ['issues are turned off', (github) => Object.assign(github, { hasIssues: false })],
  ['`issues: write`', (github) => Object.assign(github.permissions, { issues: 'read' })],
  ['`issues: write`', (github) => Object.assign(github.permissions, { issues: 'none' })],
  ['GitHub answered 500', (github) => github.intercept(/GET .*issues\?state=closed/, failsWith(500))],
])('it warns once that %s, opens nothing, and keeps its verdict', async (why, spoil) => {
  const { github, push } = await repository();
  spoil(github);
  const { code, warnings, outputs } = await afterRun(github, push([red()]), { inputs: ON });
  expect([code, outputs.status, warnings, github.issues]).toEqual([0, 'failed', [expect.stringContaining(why)], []]);
});

test('an issue whose answer is lost is found, and not opened again', async () => {
  const { github, after } = await repository();
  github.intercept(/^POST .*issues$/, (response, answer) => answer() && response.destroy());
  expect(await after([red()])).toMatchObject({ issues: [{ did: 'opened' }], notices: [] });
  expect(github.issues).toHaveLength(1);
});
