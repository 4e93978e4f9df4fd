import { describe, expect, test } from 'vitest';
import { actionsLog, failingLog, LOGS, startGitHub, zip } from '../support/builders.js';
import { BASE, HEAD } from '../support/github/shapes.js';
import {
  changed,
  DISCOUNT_CHANGE,
  failingTests,
  passing,
  SLOW_QUEUE,
  sha,
  UNRELATED_CHANGE,
  WRONG_DISCOUNT,
} from '../support/outputs.js';
import { shownIn, triggered } from '../support/pipeline.js';
import { failsWith } from '../support/server.js';

const red = (log, name = 'ci') => ({ name, log });
const BUG = red(failingTests(WRONG_DISCOUNT));
const FLAKE = red(failingTests(SLOW_QUEUE));
const TYPES = red(LOGS.types);

async function afterGreenBase(files = [UNRELATED_CHANGE]) {
  const github = await startGitHub({ files });
  github.addBaseRun([passing('ci')]);
  return github;
}

describe('the base branch', () => {
  test('an ordinary failure is probably from this change, with the green run, in at most 25 requests', async () => {
    const github = await afterGreenBase([UNRELATED_CHANGE, DISCOUNT_CHANGE]);
    for (let n = 1; n < 20; n++) github.addOtherRun([passing('ci')], { hoursAgo: n / 4 });
    const { cause } = await triggered(github, github.addRun([BUG]));
    expect(cause).toMatchObject({ origin: 'likely-this-change', suspects: [{ path: 'src/discount.js' }] });
    expect(shownIn(github)).toMatch(/probably from this change.*\[passes on `main`\]\(http/);
    expect(github.requests.length).toBeLessThanOrEqual(25);
  });

  test.each([
    ['was cancelled', [{ name: 'ci', conclusion: 'cancelled' }]],
    ['skipped the job', [{ name: 'ci', conclusion: 'skipped' }]],
    ['broke on a download', [red(LOGS.network)]],
    ['never ran', null],
  ])("when the base commit's run %s, the one before it answers", async (_, jobs) => {
    const github = await startGitHub();
    github.addBaseRun([TYPES], { sha: sha('a') });
    if (jobs) github.addBaseRun(jobs);
    github.comparisons[`${sha('a')}...${BASE}`] = { files: [changed('README.md')] };
    expect((await triggered(github, github.addRun([TYPES]))).origins).toEqual(['pre-existing']);
  });

  test('it is never said to pass when its newest run fails', async () => {
    for (const [newest, origin] of [
      [BUG, 'pre-existing'],
      [TYPES, 'likely-this-change'],
    ]) {
      const github = await afterGreenBase([DISCOUNT_CHANGE]);
      github.addBaseRun([newest], { sha: sha('c') });
      expect((await triggered(github, github.addRun([BUG]))).origins).toEqual([origin]);
      expect(shownIn(github)).not.toContain('passes on');
    }
  });

  test('one leg does not answer for another', async () => {
    const github = await startGitHub();
    github.addBaseRun([red(LOGS.types, 'windows'), passing('linux')]);
    const { causes } = await triggered(github, github.addRun([red(LOGS.types, 'windows'), red(LOGS.types, 'linux')]));
    expect(causes).toMatchObject([
      { origin: 'unknown', jobs: [{ name: 'linux' }] },
      { origin: 'pre-existing', jobs: [{ name: 'windows' }] },
    ]);
  });

  test('legs that share a name are told apart by their runners', async () => {
    const github = await startGitHub();
    const on = (label, job) => ({ ...job, labels: [label] });
    github.addBaseRun([on('arm', TYPES), on('x64', passing('ci'))]);
    expect((await triggered(github, github.addRun([on('arm', passing('ci')), on('x64', TYPES)]))).origins).toEqual([
      'unknown',
    ]);
  });

  test("a 502 on the base run's jobs is named, and a check that names a changed file is then no proof", async () => {
    const github = await startGitHub({ files: [changed('src/a.js', 1)] });
    const lint = red(failingLog('eslint .', "src/a.js\n  90:1  error  'x' is never used  no-unused-vars"));
    github.intercept(new RegExp(`runs/${github.addBaseRun([lint]).id}/jobs`), failsWith(502));
    expect(await triggered(github, github.addRun([lint]))).toMatchObject({
      origins: ['unknown'],
      notices: [{ code: 'history_unread', message: expect.stringContaining('502') }],
    });
  });

  test('a log that stalls costs only itself', async () => {
    const github = await startGitHub({ files: [changed('src/old.ts', 3)] });
    github.addBaseRun([TYPES]);
    const stalled = { name: 'slow', log: (response) => response.writeHead(200).write('starting\n') };
    const { origins, jobs } = await triggered(github, github.addRun([TYPES, stalled]), { 'timeout-seconds': '16' });
    expect([origins, jobs.unread]).toMatchObject([['pre-existing'], [{ name: 'slow' }]]);
  });

  test('history-runs: 0 asks about no other run', async () => {
    const github = await afterGreenBase([DISCOUNT_CHANGE]);
    await triggered(github, github.addRun([BUG]), { 'history-runs': '0' });
    expect(
      github.api.requests.filter(({ path, url }) => path.endsWith('/runs') && !url.searchParams.has('head_sha')),
    ).toEqual([]);
  });

  test('a scheduled run is compared with earlier commits only', async () => {
    const github = await startGitHub();
    const nightly = (commit) => github.addBaseRun([TYPES], { sha: sha(commit), event: 'schedule' });
    const [first, second] = [nightly('a'), nightly('b')];
    expect([(await triggered(github, first)).origins, (await triggered(github, second)).origins]).toEqual([
      ['unknown'],
      ['pre-existing'],
    ]);
  });
});

describe('this commit', () => {
  test("a namesake's pass on the first attempt makes no flake", async () => {
    const github = await startGitHub();
    const run = github.addRun([passing('ci'), BUG]);
    run.jobs.push(
      ...run.jobs.map((job) => ({
        ...job,
        id: job.id + 50,
        attempt: 2,
        ...(job.log === BUG.log && { started: 60, ended: 65 }),
      })),
    );
    run.attempt = 2;
    expect(await triggered(github, run)).toMatchObject({
      causes: [{ origin: 'unknown', facts: { failedTwice: true } }],
      flakes: [],
    });
  });

  test("a retry in another leg's report makes no flake", async () => {
    const github = await startGitHub();
    const report = (element) =>
      zip({
        'a.xml': `<testsuite><testcase name="pays"><${element} message="the till is busy"/></testcase></testsuite>`,
      });
    const artifacts = [
      { name: 'results-mac', content: await report('flakyFailure') },
      { name: 'results-arm', content: await report('failure') },
    ];
    const run = github.addRun([passing('mac'), red(failingLog('./test.sh', ''), 'arm')], { artifacts });
    expect((await triggered(github, run)).origins).toEqual(['unknown']);
  });
});

describe('earlier pushes', () => {
  const [GREEN_PUSH, RED_PUSH] = [sha('1'), sha('2')];
  const SINCE = changed('src/rates.js', 8);
  async function pushes(...earlier) {
    const github = await afterGreenBase([DISCOUNT_CHANGE, SINCE, UNRELATED_CHANGE]);
    for (const [commit, jobs, run] of earlier) github.addRun(jobs, { sha: commit, ...run });
    return github;
  }

  test('what changed between the last green push and the first red one leads', async () => {
    const github = await pushes([GREEN_PUSH, [passing('ci')]], [RED_PUSH, [BUG]]);
    github.comparisons[`${GREEN_PUSH}...${RED_PUSH}`] = { files: [changed('README.md'), SINCE] };
    const { cause } = await triggered(github, github.addRun([BUG]));
    expect(cause.suspects.map(({ path }) => path)).toEqual(['src/rates.js', 'src/discount.js']);
    expect(shownIn(github)).toMatch(/passed at `1111111`, an earlier push.*src\/rates\.js:8.*changed since/s);
  });

  test("after a rebase, it is the difference between the pull request's two diffs", async () => {
    const github = await pushes([GREEN_PUSH, [passing('ci')]]);
    github.comparisons = {
      [`${GREEN_PUSH}...${HEAD}`]: { status: 'diverged', files: [changed('src/theirs.js'), ...github.files] },
      [`${BASE}...${GREEN_PUSH}`]: {
        files: [changed('src/discount.js', 40, DISCOUNT_CHANGE.patch.split('\n').slice(1)), UNRELATED_CHANGE],
      },
      [`${BASE}...${HEAD}`]: { files: github.files },
    };
    const { cause } = await triggered(github, github.addRun([BUG]));
    expect(cause.suspects.filter(({ since }) => since)).toMatchObject([{ path: 'src/rates.js' }]);
  });

  test('without contents: read, the green push is still named, and nothing is warned of', async () => {
    const github = await pushes([GREEN_PUSH, [passing('ci')]]);
    github.permissions.contents = 'none';
    expect(await triggered(github, github.addRun([BUG]))).toMatchObject({
      origins: ['likely-this-change'],
      notices: [],
    });
    expect(shownIn(github)).toContain('passed at `1111111`, your previous push');
  });

  test("another fork's branch of the same name is no earlier push", async () => {
    const github = await pushes([GREEN_PUSH, [passing('ci')], { headRepoId: 9 }]);
    await triggered(github, github.addRun([BUG]));
    expect(shownIn(github)).not.toContain('1111111');
  });

  test('what is fixed, new and still failing is counted across workflows, and the fixed stay folded', async () => {
    const fresh = ['test/till.test.js', 'till > opens', 'TypeError: open is not a function'];
    const github = await pushes(
      [RED_PUSH, [red(failingTests(WRONG_DISCOUNT, SLOW_QUEUE))]],
      [RED_PUSH, [TYPES], { name: 'Types' }],
    );
    github.addRun([passing('ci')], { name: 'Types' });
    const { sinceLastPush } = await triggered(github, github.addRun([red(failingTests(WRONG_DISCOUNT, fresh))]));
    expect(sinceLastPush).toMatchObject({ fixed: 2, new: 1, stillFailing: 1 });
    expect(shownIn(github)).toContain('Since your last push: 2 fixed, 1 new, 1 still failing.');
    expect([shownIn(github).includes('drains'), github.comments[0].body.includes('drains')]).toEqual([false, true]);
  });

  test('a test that did not get to run is not fixed', async () => {
    const github = await pushes([RED_PUSH, [BUG]]);
    expect((await triggered(github, github.addRun([TYPES]))).sinceLastPush).toMatchObject({ fixed: 0, new: 1 });
  });
});

describe('other pull requests', () => {
  const OUTAGE = red(
    failingLog('pip install .', 'ERROR: HTTP error 503 while getting https://packages.example.org/six'),
  );

  test('an outage is not from this change, links to their jobs, says since when and says to wait', async () => {
    const github = await afterGreenBase();
    for (const hoursAgo of [6, 5, 4, 3, 2, 1]) github.addOtherRun([OUTAGE], { hoursAgo });
    expect(await triggered(github, github.addRun([OUTAGE]))).toMatchObject({
      origins: ['elsewhere'],
      rerunAdvised: false,
    });
    expect(shownIn(github)).toMatch(
      /\/job\/\d+\).*since \d{4}-\d\d-\d\d \d\d:\d\d UTC\]\(.*\/job\/.*Wait for the outage/s,
    );
    expect(shownIn(github)).not.toContain('/pull/');
    expect(github.requests.length).toBeLessThanOrEqual(40);
  });

  test('it covers every leg of a wide matrix, without a log for each', async () => {
    const github = await startGitHub();
    const legs = Array.from({ length: 12 }, (_, leg) => ({ ...OUTAGE, name: `ci (${leg})` }));
    for (const hoursAgo of [2, 1]) github.addOtherRun(legs, { hoursAgo });
    expect((await triggered(github, github.addRun(legs))).origins).toEqual(['elsewhere']);
    expect(github.storage.requests.length).toBeLessThan(24);
  });

  test.each([
    ['they are older than two days', (github) => [60, 50].map((hoursAgo) => github.addOtherRun([BUG], { hoursAgo }))],
    [
      'the job has passed since',
      (github) => [BUG, BUG, passing('ci')].map((job, at) => github.addOtherRun([job], { hoursAgo: 3 - at })),
    ],
    [
      'they go into another base',
      (github) => [2, 1].map((hoursAgo) => github.addOtherRun([BUG], { hoursAgo, base: 'release' })),
    ],
    [
      'they are stacked on this one',
      (github) => [2, 1].map((hoursAgo) => github.addOtherRun([BUG], { hoursAgo, files: [UNRELATED_CHANGE] })),
    ],
    ['they fail in other ways', (github) => [2, 1].map((hoursAgo) => github.addOtherRun([FLAKE], { hoursAgo }))],
    [
      'they are one pull request',
      (github) => {
        const { branch } = github.addOtherRun([BUG], { hoursAgo: 2 });
        github.addRun([BUG], { branch, sha: sha('d'), created: -60 });
      },
    ],
  ])('their failures excuse nothing when %s', async (_, prepare) => {
    const github = await startGitHub({ files: [UNRELATED_CHANGE] });
    prepare(github);
    expect((await triggered(github, github.addRun([BUG]))).origins).toEqual(['unknown']);
  });

  test.each([
    ['flaky', 'two of them', [30, 5]],
    ['unknown', 'only one', [5]],
    ['unknown', 'two, but weeks ago', [600, 500]],
  ])('it is %s after it passed on a re-run of %s', async (origin, _, hours) => {
    const github = await afterGreenBase();
    for (const hoursAgo of hours)
      github.rerun(github.rerun(github.addOtherRun([FLAKE], { hoursAgo }), [FLAKE]), [passing('ci')]);
    expect(await triggered(github, github.addRun([FLAKE]))).toMatchObject({
      origins: [origin],
      rerunAdvised: origin === 'flaky',
    });
  });
});

describe('drift', () => {
  const installs = (ruff) => ({
    run: 'pip install ruff six',
    output: `Successfully installed ruff-${ruff} six-1.${ruff.at(2)}`,
  });
  const LINT = { run: 'ruff check .', output: 'shop/old.py:3:1: UP035 `typing.List` is deprecated', exit: 1 };
  async function afterRelease(files, step = LINT) {
    const github = await startGitHub({ files });
    github.addBaseRun([passing('ci', installs('0.8.0'))]);
    return {
      ...(await triggered(github, github.addRun([red(actionsLog(installs('0.9.0'), step))]))),
      shown: shownIn(github),
    };
  }

  test('a new release of the failing tool is named, with advice to pin it, and excuses nothing', async () => {
    const { origins, shown } = await afterRelease([changed('shop/other.py')]);
    expect(origins).toEqual(['unknown']);
    expect(shown).toMatch(/`ruff` went from `0.8.0` to `0.9.0`\..*pin `ruff` to `0.8.0`/s);
    expect(shown).not.toContain('`six`');
  });

  test.each([
    ['the finding is on a changed line', [changed('shop/old.py', 3)]],
    ['the pull request chose the new version', [changed('requirements.txt', 1, ['-ruff==0.8.0', '+ruff==0.9.0'])]],
  ])('it is left out when %s', async (_, files) => {
    expect((await afterRelease(files)).shown).not.toContain('went from');
  });

  test('it is left out for a broken download', async () => {
    expect(
      (await afterRelease([], { run: './fetch.sh', output: 'curl: (56) Recv failure', exit: 1 })).shown,
    ).not.toContain('went from');
  });
});

describe("a maintainer's rule", () => {
  const rules = '[{ match: "queue > drains", flaky: true }]';

  test('marks a known flake, and no other test beside it', async () => {
    const github = await startGitHub({ files: [UNRELATED_CHANGE] });
    expect(await triggered(github, github.addRun([FLAKE]), { rules })).toMatchObject({
      rerunAdvised: true,
      causes: [{ origin: 'flaky', kind: 'test', proof: [{ text: expect.stringContaining('queue > drains') }] }],
    });
    const both = github.addRun([red(failingTests(SLOW_QUEUE, WRONG_DISCOUNT))]);
    expect(await triggered(github, both, { rules })).toMatchObject({
      rerunAdvised: false,
      origins: ['unknown', 'flaky'],
    });
  });

  test('does not when the change touches the test', async () => {
    const github = await startGitHub({ files: [changed('test/queue.test.js', 30)] });
    expect((await triggered(github, github.addRun([FLAKE]), { rules })).origins).toEqual(['this-change']);
  });
});
