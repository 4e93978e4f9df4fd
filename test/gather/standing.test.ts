import { describe, expect, test } from 'vitest';
import { failingLog, LOGS, RED, startGitHub } from '../support/builders.js';
import { BASE, HEAD } from '../support/github/shapes.js';
import { lookedUp, shownIn, triggered } from '../support/pipeline.js';

const UNSTARTED = { steps: [], runner: null };
const passed = (name) => ({ name });
const failed = (name) => ({ name, log: LOGS.bug });
const skipped = (name) => ({ name, conclusion: 'skipped', ...UNSTARTED });
const cancelled = (name) => ({ name, conclusion: 'cancelled' });
const dropped = (name) => ({ ...cancelled(name), ...UNSTARTED });
const running = (name) => ({ name, conclusion: null });
const DISPLACED = null;

/** Each list of jobs is a run, beside a job that always passes. The Action and `pr` must agree. */
async function statusAfter(github, runs) {
  const added = runs.map((jobs) =>
    jobs ? github.addRun([passed('changes'), ...jobs]) : github.addRun([], { conclusion: 'cancelled' }),
  );
  const { status } = await triggered(github, added.at(-1));
  expect((await lookedUp(github)).status).toBe(status);
  return status;
}

describe("a job's last real result stands", () => {
  test.each([
    ['failed', 'failed, was cancelled and was skipped', [[failed('a')], [cancelled('a')], [skipped('a')]]],
    ['passed', 'failed, passed and was skipped', [[failed('a')], [passed('a')], [skipped('a')]]],
    ['passed', 'passed, was cancelled and was skipped', [[passed('a')], [cancelled('a')], [skipped('a')]]],
    ['incomplete', 'passed and was cancelled', [[passed('a')], [cancelled('a')]]],
    ['incomplete', 'was cancelled and then skipped', [[cancelled('a')], [skipped('a')], [skipped('a')]]],
    ['passed', 'was cancelled, passed and was skipped', [[cancelled('a')], [passed('a')], [skipped('a')]]],
    ['incomplete', 'is still running in an older run', [[running('a')], [skipped('a')]]],
    ['incomplete', 'was skipped after a run that never started', [DISPLACED, [skipped('a')]]],
    ['passed', 'passed after a run that never started', [DISPLACED, [passed('a')]]],
    ['passed', 'passed before a run that never started', [[passed('a')], DISPLACED, [skipped('a')]]],
    ['failed', 'failed in a leg, and its matrix was skipped', [[failed('a (1)'), passed('a (2)')], [skipped('a')]]],
    ['failed', 'failed in a leg that a later matrix lacks', [[failed('a (1)'), passed('a (2)')], [passed('a (2)')]]],
    [
      'failed',
      'failed in a cancelled run, and its matrix was skipped',
      [[failed('a on linux'), cancelled('a on mac')], [skipped(`a on $\{{ matrix.os }}`)]],
      'cancelled',
    ],
    ['incomplete', 'was cancelled in a called workflow that was then skipped', [[dropped('ci / a')], [skipped('ci')]]],
    ['passed', 'was cancelled before its matrix was expanded', [[dropped('a')], [passed('a (1)'), skipped('deploy')]]],
    ['passed', 'was cancelled before its workflow was called', [[dropped('ci')], [passed('ci / a')]]],
    [
      'passed',
      'was mended, and the gate that relayed it was skipped',
      [
        [failed('a'), { name: 'CI result', log: failingLog('exit 1', ''), started: 6 }],
        [passed('a'), skipped('CI result')],
      ],
    ],
  ])('the status is %s when a job %s', async (status, _, runs, firstEnded = null) => {
    const github = await startGitHub();
    const [first, ...rest] = runs;
    if (firstEnded) github.addRun(first, { conclusion: firstEnded });
    expect(await statusAfter(github, firstEnded ? rest : runs)).toBe(status);
  });

  test.each([
    ['failed', 'read', 25, null],
    ['passed', 'read', 25, 60],
    ['failed', 'none', 40, null],
  ])(
    'it is %s after 130 runs that skip it, with checks: %s, within %i requests',
    async (status, checks, most, mendedIn) => {
      const github = await startGitHub();
      github.permissions.checks = checks;
      github.addRun([failed('a')]);
      const runs = Array.from({ length: 130 }, (_, at) =>
        github.addRun([passed('changes'), at === mendedIn ? passed('a') : skipped('a')]),
      );
      expect((await triggered(github, runs.at(-1))).status).toBe(status);
      expect(github.requests.length).toBeLessThanOrEqual(most);
    },
  );

  test.each([
    ['failed', 'skips', failed('a'), skipped('a')],
    ['failed', 'cancels', failed('a'), cancelled('a')],
    ['incomplete', 'skips a cancelled job', cancelled('a'), skipped('a')],
  ])('the status is %s when a second attempt %s', async (status, _, first, second) => {
    const github = await startGitHub();
    const run = github.rerun(github.addRun([passed('changes'), first]), [second]);
    expect((await triggered(github, run)).status).toBe(status);
  });

  test('a re-run of an older run is the latest result, and the comment follows it', async () => {
    const github = await startGitHub();
    const older = github.addRun([passed('changes'), failed('a')]);
    await triggered(github, github.addRun([passed('changes'), skipped('a')], { created: 10 }));
    expect(shownIn(github)).toContain('1 failed job');
    await triggered(github, github.rerun(older, [passed('a')]));
    expect(shownIn(github)).toContain(': passed');

    github.addRun([passed('changes'), passed('a')], { created: 70 });
    await triggered(github, github.rerun(older, [failed('a')]));
    expect(shownIn(github)).toContain('1 failed job');
  });

  test("an older run's red report does not come back with a job that passed in it", async () => {
    const github = await startGitHub();
    github.addRun([passed('b'), failed('a'), cancelled('c')], {
      conclusion: 'cancelled',
      artifacts: [{ name: 'junit.xml', content: RED }],
    });
    expect(await statusAfter(github, [[passed('a'), skipped('b'), passed('c')]])).toBe('passed');
  });
});

describe("only a pull request's own runs speak for it", () => {
  const RELEASE = 'e1ea5e00'.repeat(5);
  const merging = (base, job) => ({
    conclusion: job.log ? 'failure' : 'success',
    name: job.name,
    log: `HEAD is now at 1234567 Merge ${HEAD} into ${base}\n${job.log ?? ''}`,
  });
  async function withBackport(fields = {}) {
    const github = await startGitHub();
    const backport = { ...github.pull, number: 8, base: 'release', baseSha: RELEASE, ...fields };
    github.otherPulls = [backport];
    return { github, backport };
  }

  test.each([
    ['another branch', { branch: 'copy' }],
    ['a fork with the same branch name', { headRepoId: 2 }],
  ])('a run of the same commit from %s mends nothing, and proves nothing', async (_, theirs) => {
    const github = await startGitHub();
    github.addRun([passed('a')], theirs);
    expect((await lookedUp(github)).status).toBe('no-evidence');
    const ours = github.addRun([failed('a')]);
    github.addRun([passed('a')], theirs);
    expect([(await lookedUp(github)).status, (await triggered(github, ours)).status]).toEqual(['failed', 'failed']);
  });

  test.each([
    ['their titles', { title: 'Backport' }, (pull, job) => [[job], { title: pull.title }]],
    [
      'the base that each merged, though one title has been edited',
      { title: 'The old title' },
      (pull, job) => [[merging(pull.baseSha ?? BASE, job)], { title: 'The old title' }],
    ],
    ['their numbers', {}, (pull, job) => [[job], { pulls: [pull.number] }]],
    ['the base that each merged', {}, (pull, job) => [[merging(pull.baseSha ?? BASE, job)], { pulls: [7, 8] }]],
  ])('the runs of two pull requests from one branch are told apart by %s', async (_, fields, runOf) => {
    const { github, backport } = await withBackport(fields);
    const red = github.addRun(...runOf(github.pull, failed('a')));
    const green = github.addRun(...runOf(backport, passed('a')));
    expect(await triggered(github, green)).toMatchObject({ status: 'passed', subject: { pr: 8 } });
    expect(await triggered(github, red)).toMatchObject({ status: 'failed', subject: { pr: 7 } });
    expect([(await lookedUp(github)).status, (await lookedUp(github, backport)).status]).toEqual(['failed', 'passed']);
  });

  test('the run of a backport that has been closed is still its own', async () => {
    const { github } = await withBackport({ title: 'Backport', state: 'closed' });
    github.addRun([failed('a')], { title: github.pull.title, pulls: [7] });
    github.addRun([passed('a')], { title: 'Backport', pulls: [7] });
    expect((await lookedUp(github)).status).toBe('failed');
  });

  test.each([
    ['failed', [failed('a'), passed('a')]],
    ['incomplete', [passed('a')]],
    ['passed', [passed('a'), passed('a')]],
  ])('where nothing tells them apart, it says so, and is %s', async (status, jobs) => {
    const { github } = await withBackport();
    for (const job of jobs) github.addRun([job]);
    expect(await lookedUp(github)).toMatchObject({ status, notices: [{ code: 'runs_shared' }] });
  });
});
