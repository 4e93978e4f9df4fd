import { describe, expect, test } from 'vitest';
import { added, failingLog, LOGS, patch, startGitHub, TAX_CHANGE, zip } from '../support/builders.js';
import { afterRun } from '../support/in-process.js';
import { recorded } from '../support/recorded.js';

const sha = (character) => character.repeat(40);

describe("the comment's life", () => {
  test('red, then one line naming the flake, then plain green', async () => {
    const github = await startGitHub();
    const run = github.addRun([
      { name: 'lint', log: LOGS.network },
      { name: 'test' },
      { name: 'gate', log: LOGS.gate },
    ]);
    expect((await afterRun(github, run)).outputs).toMatchObject({
      'rerun-advised': 'true',
      'failure-kind': 'infrastructure',
    });
    expect(github.comments[0].body).toContain(`Re-run it:\n\n\`\`\`sh\ngh run rerun ${run.id} --failed`);

    const { outputs } = await afterRun(github, github.rerun(run, [{ name: 'lint' }, { name: 'gate' }]));
    expect(outputs).toMatchObject({ status: 'passed', 'rerun-advised': 'false' });
    expect(github.comments[0].body).toContain(
      `**Flaky:** \`lint\` failed, then [passed on a re-run](${github.url}/o/r/actions/runs/${run.id}/job/${run.jobs.at(-2).id}).`,
    );
    expect(github.comments[0].body).not.toContain('ECONNRESET');

    github.pull.headSha = sha('f');
    await afterRun(github, github.addRun([{ name: 'lint' }]));
    expect(github.comments).toMatchObject([{ body: expect.not.stringContaining('Flaky') }]);
    expect(github.writes.filter((request) => request.includes('/actions/'))).toEqual([]);
  });

  test('a second failure in the same way ends the advice to re-run, and one in a new way does not', async () => {
    const github = await startGitHub();
    const run = github.addRun([{ name: 'lint', log: LOGS.network }]);
    const same = await afterRun(github, github.rerun(run, [{ name: 'lint', log: LOGS.network }]));
    expect([same.outputs['rerun-advised'], same.summary]).toEqual([
      'false',
      expect.stringContaining('failed the same way twice'),
    ]);
    const other = await afterRun(
      github,
      github.rerun(run, [{ name: 'lint', log: failingLog('npm ci', 'Error: No space left on device') }]),
    );
    expect(other.outputs['rerun-advised']).toBe('true');
  });

  test('a failed job that a partial re-run only copied has not failed twice', async () => {
    const github = await startGitHub();
    const run = github.addRun([{ name: 'a', log: LOGS.network }, { name: 'b' }]);
    expect((await afterRun(github, github.rerun(run, [{ name: 'b' }]))).outputs['rerun-advised']).toBe('true');
  });

  test("a fork's author is told to ask for the re-run", async () => {
    const github = await startGitHub();
    github.pull.headRepoId = 2;
    expect((await afterRun(github, github.addRun([{ name: 'lint', log: LOGS.network }]))).summary).toContain(
      'Ask a maintainer to re-run it',
    );
  });
});

describe('origin', () => {
  const against = async (prepare, log, { inputs = {}, files = [] } = {}) => {
    const github = await startGitHub({ files });
    prepare(github);
    const { result } = await afterRun(github, github.addRun([{ name: 'ci', log }]), { inputs });
    return { ...result, github };
  };
  const redBase = (log) => (github) => github.addBaseRun([{ name: 'ci', log }]);

  test('a job that passed on another attempt is flaky, with a link, and no history is fetched for it', async () => {
    const github = await startGitHub();
    const run = github.addRun([{ name: 'test' }]);
    const { result } = await afterRun(github, github.rerun(run, [{ name: 'test', log: LOGS.bug }]));
    expect(result).toMatchObject({
      rerunAdvised: true,
      causes: [{ origin: 'flaky', proof: [{ url: expect.stringContaining(`/job/${run.jobs[0].id}`) }] }],
    });
    expect(github.requests.join()).not.toContain('/workflows/');
  });

  test('a retry in another report of the same leg is proof of a flake', async () => {
    const github = await startGitHub();
    const report = (element) =>
      `<testsuite><testcase name="pays"><${element} message="Error: the till is busy"/></testcase></testsuite>`;
    const artifacts = [
      { name: 'results', content: await zip({ 'a.xml': report('failure'), 'b.xml': report('flakyFailure') }) },
    ];
    const { result } = await afterRun(
      github,
      github.addRun([{ name: 'test', log: failingLog('mvn test', '') }], { artifacts }),
    );
    expect(result.causes).toMatchObject([
      {
        origin: 'flaky',
        proof: [{ text: 'passed on a retry in `results/b.xml`', url: expect.stringContaining('/job/') }],
      },
    ]);
  });

  test('a failure that the base commit has too is pre-existing, even in a changed hunk', async () => {
    const { causes } = await against(redBase(LOGS.bug), LOGS.bug, { files: TAX_CHANGE });
    expect(causes).toMatchObject([
      {
        origin: 'pre-existing',
        count: 3,
        nextStep: { text: expect.stringContaining('needs a fix on the base branch') },
      },
    ]);
  });

  test('a report is excused through the log of the same run', async () => {
    const github = await startGitHub();
    const log = failingLog('./gradlew test', recorded('java/gradle.log'));
    redBase(log)(github);
    const artifacts = [{ name: 'test-results', content: await zip({ 'TEST-a.xml': recorded('java/gradle.xml') }) }];
    expect((await afterRun(github, github.addRun([{ name: 'ci', log }], { artifacts }))).result.causes).toMatchObject([
      { origin: 'pre-existing', count: 2 },
    ]);
  });

  test('a base branch that has since gone green means updating the branch', async () => {
    const fixed = (github) => redBase(LOGS.types)(github) && github.addBaseRun([{ name: 'ci' }], { sha: sha('c') });
    expect((await against(fixed, LOGS.types)).causes[0].nextStep.text).toContain('update this branch');
  });

  test('the base commit is the one that the checkout merged with, however old', async () => {
    const prepare = (github) => {
      github.addBaseRun([{ name: 'ci', log: LOGS.types }], { sha: sha('a') });
      github.addBaseRun([{ name: 'ci' }]);
    };
    const log = `HEAD is now at 1234567 Merge ${sha('b')} into ${sha('a')}\n${LOGS.types}`;
    expect((await against(prepare, log, { inputs: { 'history-runs': 1 } })).causes[0].origin).toBe('pre-existing');
  });

  test('a new error beside an old one is a cause of its own, even in the same words', async () => {
    const error = (line) => `src/old.ts(${line},7): error TS2304: Cannot find name 'x'.`;
    const files = [{ filename: 'src/old.ts', patch: patch(added(2), 1) }];
    const { causes } = await against(
      redBase(failingLog('tsc', error(30))),
      failingLog('tsc', `${error(1)}\n${error(32)}`),
      { files },
    );
    expect(causes.map(({ origin, location }) => [origin, location.line])).toEqual([
      ['this-change', 1],
      ['pre-existing', 32],
    ]);
  });

  test.each([
    ['only an exit code', '', ''],
    ['only a summary', 'make: *** [Makefile:3: all] Error 2', 'make: *** [Makefile:3: all] Error 2'],
    ['another error', 'Error: the rates are stale', 'Error: the till is empty'],
    ['one of two errors', 'Error: the rates are stale', 'Error: the rates are stale\nError: the till is empty'],
  ])('a job that shares %s with the base branch is not excused', async (_, before, now) => {
    expect((await against(redBase(failingLog('make', before)), failingLog('make', now))).causes).toMatchObject([
      { origin: 'unknown', proof: [] },
    ]);
  });

  test("a fork's pull request from its own main is no run of the base branch", async () => {
    const lookalike = (github) => github.addBaseRun([{ name: 'ci', log: LOGS.types }], { event: 'pull_request' });
    expect((await against(lookalike, LOGS.types)).causes[0].origin).toBe('unknown');
  });

  const history = (log, outcomes) => (github) => {
    for (const [index, outcome] of [...outcomes].entries())
      github.addBaseRun([{ name: 'ci', log: outcome === 'F' ? log : undefined }], { sha: sha(String(index)) });
    github.addBaseRun([{ name: 'ci' }]);
    // Every commit in between changed only a page of the manual.
    github.comparisons = new Proxy(
      {},
      { get: () => ({ files: [{ filename: 'README.md', patch: '@@ -1 +1 @@\n-a\n+b' }] }) },
    );
  };

  test.each([
    ['flaky', 'F.F', 'bug'],
    ['unknown', 'FF.', 'bug'],
    ['unknown', 'F.F', 'types'],
  ])('it is %s when the base branch went %s with the same %s failure', async (origin, outcomes, log) => {
    const { causes } = await against(history(LOGS[log], outcomes), LOGS[log]);
    expect(causes[0]).toMatchObject({
      origin,
      proof: { length: origin === 'flaky' ? 2 : 0 },
      notes: origin === 'flaky' ? [] : ['passes on `main`', 'nothing ties it to this change'],
    });
  });

  test('older runs are not read for a cause that the diff explains, nor any with history-runs: 0', async () => {
    const explained = await against(history(LOGS.bug, 'F.F'), LOGS.bug, { files: TAX_CHANGE });
    expect([explained.causes[0].origin, explained.github.storage.requests.length]).toEqual(['this-change', 1]);
    const none = await against(redBase(LOGS.bug), LOGS.bug, { inputs: { 'history-runs': 0 } });
    expect([none.causes[0].origin, none.github.storage.requests.length]).toEqual(['unknown', 1]);
  });
});
