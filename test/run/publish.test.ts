import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { failingLog, LOGS, patch, RED, startGitHub, TAX_CHANGE } from '../support/builders.js';
import { BASE } from '../support/github/shapes.js';
import { action } from '../support/in-process.js';
import { sha } from '../support/outputs.js';
import { shownIn, triggered } from '../support/pipeline.js';
import { failsWith, sendJson } from '../support/server.js';

const BUG = { name: 'test', log: LOGS.bug };
const lintRun = (github, job = { name: 'lint' }) => github.addRun([job], { name: 'Lint' });
const KILLED = {
  supervise: async () => ({
    ok: false,
    reason: { code: 'out_of_memory', message: 'It ran out of memory.', gap: true },
  }),
};

async function alreadyRed() {
  const github = await startGitHub({ files: TAX_CHANGE });
  const run = github.addRun([BUG]);
  await triggered(github, run);
  return { github, run };
}

describe('a comment only gets truer', () => {
  test('no single fault on a later trigger loses a finding', async () => {
    const FINDINGS = [
      "reading 'rate'",
      'Test failure, from this change',
      'Compile error, not from this change',
      'rate is not a function',
      '`licence`',
      'Risk: high',
    ];
    const FAULTS = {
      403: failsWith(403),
      404: failsWith(404),
      502: failsWith(502),
      limited: (response) => sendJson(response, 429, {}, { 'retry-after': '3600' }),
      malformed: (response) => sendJson(response, 200, 'nonsense'),
      dropped: (response) => response.destroy(),
    };
    const files = [...TAX_CHANGE, { filename: 'db/migrations/9.sql', patch: patch(['+DROP TABLE orders;']) }];
    const github = await startGitHub({ files, checks: [{ name: 'licence', conclusion: 'failure' }] });
    github.addBaseRun([{ name: 'types', log: LOGS.types }]);
    github.addRun([{ name: 'unit', log: failingLog('./unit.sh', '') }], {
      name: 'Unit',
      artifacts: [{ name: 'junit.xml', content: RED }],
    });
    await triggered(github, github.addRun([BUG, { name: 'types', log: LOGS.types }]));
    const routes = [...new Set([...github.requests, 'POST /graphql', 'PATCH /'])];
    const { comments, runs, remaining } = github;
    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.constantFrom(...Object.keys(FAULTS)), async (choice, fault) => {
        Object.assign(github, { comments: structuredClone(comments), runs: [...runs], faults: [], remaining });
        const route = routes[choice % routes.length];
        github.intercept(new RegExp(`^${route}(?![\\w/])|^${route}repos`), FAULTS[fault]);
        await triggered(github, lintRun(github));
        expect(
          [github.comments.length, FINDINGS.filter((finding) => !shownIn(github).includes(finding))],
          route,
        ).toEqual([1, []]);
      }),
      { seed: 7, numRuns: 30 },
    );
  }, 180_000);

  test('a killed worker leaves the findings, and says so in its own summary', async () => {
    const { github } = await alreadyRed();
    const [{ body }] = github.comments;
    expect((await triggered(github, lintRun(github), {}, KILLED)).withheld).toContain('kept as it is');
    expect(github.comments).toMatchObject([{ body }]);
  });

  test('a green comment survives a fault, but not when a run has failed since', async () => {
    const github = await startGitHub();
    const run = github.addRun([{ name: 'test' }]);
    await triggered(github, run, { comment: 'always' });
    await triggered(github, run, {}, KILLED);
    expect(shownIn(github)).toContain(': passed');
    await triggered(github, lintRun(github, BUG), {}, KILLED);
    expect(shownIn(github)).not.toContain('passed');
  });

  test('a job that fails while the rest cannot be read is added under the old findings, until all can', async () => {
    const { github, run } = await alreadyRed();
    github.intercept(new RegExp(`jobs/${run.jobs[0].id}/logs`), failsWith(403), 1);
    const lint = lintRun(github, { name: 'lint', log: LOGS.types });
    await triggered(github, lint);
    expect(shownIn(github)).toMatch(/reading 'rate'.*Failed since.*TS2322/s);
    await triggered(github, lint);
    expect(shownIn(github)).toMatch(/2 failed jobs, 2 causes(?!.*Failed since)/s);
  });

  test('a re-run that passed clears its failure, whatever else could not be read', async () => {
    const { github, run } = await alreadyRed();
    github.intercept(/files/, failsWith(403));
    await triggered(github, github.rerun(run, [{ name: 'test' }]));
    expect(shownIn(github)).not.toContain('TypeError');
  });

  test.each(['GET .*/comments', 'GET .*/pulls/7$', 'POST .*/comments'])(
    'a slow run that a newer one overtakes at %s does not undo it',
    async (route) => {
      const github = await startGitHub({ files: TAX_CHANGE });
      const slow = github.addRun([{ name: 'test', conclusion: null }]);
      const overtake = async (response, answer) => {
        await triggered(github, github.rerun(slow, [BUG]));
        const { status = 200, body } = answer();
        sendJson(response, status, body);
      };
      github.intercept(new RegExp(route), overtake, 1);
      await triggered(github, lintRun(github), { comment: 'always' });
      expect([github.comments.length, shownIn(github)]).toEqual([1, expect.stringContaining('TypeError')]);
    },
  );

  test("a list that still shows an earlier attempt does not bring that attempt's failure back", async () => {
    const { github, run } = await alreadyRed();
    const stale = structuredClone(run);
    await triggered(github, github.rerun(run, [{ name: 'test' }]));
    github.runs = [stale];
    await triggered(github, stale);
    expect(shownIn(github)).toContain(': passed');
  });

  test.each([
    ['its state', async (github) => triggered(github, github.addRun([BUG]))],
    [
      "the first release's footer",
      async (github) => github.addComment(github.login, readFileSync('test/fixtures/released/v1-comment.md', 'utf8')),
    ],
  ])('when the head cannot be confirmed, a comment about another commit, by %s, is left alone', async (_, post) => {
    const github = await startGitHub({ files: TAX_CHANGE });
    await post(github);
    const [{ body }] = github.comments;
    github.pull.headSha = sha('0');
    github.intercept(/pulls\/7$/, failsWith(403));
    await triggered(github, github.addRun([{ name: 'test' }]));
    expect(github.comments).toMatchObject([{ body }]);
  });

  test.each([
    ['is not state at all', (body) => body.replace(/state:1 \S+/, 'state:1 AAAA')],
    ['is of a later version', (body) => body.replace('state:1', 'state:2')],
    ['no longer fits the text', (body) => body.replace('TypeError', 'An edit')],
  ])('a comment whose hidden line %s is still edited in place', async (_, damage) => {
    const { github, run } = await alreadyRed();
    github.comments[0].body = damage(github.comments[0].body);
    await triggered(github, github.rerun(run, [{ name: 'test' }]));
    expect([github.comments.length, shownIn(github)]).toEqual([1, expect.stringContaining(': passed')]);
  });

  test('a create that is known not to have landed is tried again', async () => {
    const github = await startGitHub();
    github.intercept(/POST .*comments/, failsWith(502), 1);
    expect((await triggered(github, github.addRun([BUG]))).warnings).toEqual([]);
    expect(github.comments).toHaveLength(1);
  });

  test('an edit of a closed pull request starts no comment', async () => {
    const github = await startGitHub();
    github.addRun([BUG]);
    github.pull.state = 'closed';
    const { outputs } = await action(github, { event: github.pullRequestEvent('edited') });
    expect([outputs.status, github.comments]).toEqual(['failed', []]);
  });
});

describe('the merge queue', () => {
  const queued = (github, jobs, { commit = sha('9'), parent = BASE, number = 7 } = {}) =>
    github.addRun(jobs, { event: 'merge_group', sha: commit, branch: `gh-readonly-queue/main/pr-${number}-${parent}` });
  async function dropped() {
    const github = await startGitHub({ files: TAX_CHANGE });
    const own = github.addRun([{ name: 'test' }]);
    await triggered(github, queued(github, [BUG]));
    await triggered(github, own);
    return github;
  }

  test("the author is told, and the pull request's own green run does not take that back", async () => {
    const github = await dropped();
    expect([github.comments.length, shownIn(github)]).toEqual([
      1,
      expect.stringMatching(/failed job in the merge queue.*TypeError.*: passed/s),
    ]);
  });

  test.each([
    ['a passing queue run', (github) => queued(github, [{ name: 'test' }], { commit: sha('8') })],
    ['a new push', (github) => Object.assign(github.pull, { headSha: sha('f') }) && github.addRun([{ name: 'test' }])],
  ])('%s clears it', async (_, next) => {
    const github = await dropped();
    await triggered(github, next(github));
    expect(shownIn(github)).not.toMatch(/queue|TypeError/);
  });

  test.each([
    ['fails the same way', { name: 'test', log: LOGS.types }],
    ['has not ended', { name: 'test', conclusion: null }],
  ])('nothing is said when the entry ahead %s', async (_, ahead) => {
    const github = await startGitHub({ files: TAX_CHANGE });
    queued(github, [ahead], { commit: sha('5'), number: 6 });
    const { status } = await triggered(
      github,
      queued(github, [{ name: 'test', log: LOGS.types }], { parent: sha('5') }),
    );
    expect([status, github.comments]).toEqual(['failed', []]);
  });
});

describe('a merge that turns the base branch red', () => {
  async function merged(before, job) {
    const github = await startGitHub({ files: TAX_CHANGE });
    Object.assign(github.pull, { state: 'closed', mergedAs: sha('e') });
    for (const [at, each] of before.entries()) github.addBaseRun([each], { sha: sha(String(at)) });
    const run = github.addBaseRun([job], { sha: sha('e') });
    return { github, run, ...(await triggered(github, run, { labels: 'true' })) };
  }
  const [GREEN, TYPES] = [{ name: 'test' }, { name: 'test', log: LOGS.types }];

  test('is said once on the merged pull request, and taken back if a re-run passes', async () => {
    const { github, run, subject, risk } = await merged([GREEN], BUG);
    await triggered(github, run);
    expect([subject.headSha, risk, github.writes]).toEqual([sha('e'), null, ['POST /repos/o/r/issues/7/comments']]);
    expect(shownIn(github)).toMatch(/failed job after the merge.*TypeError/s);
    await triggered(github, github.rerun(run, [GREEN]));
    expect(shownIn(github)).toContain('passed after the merge');
  });

  test.each([
    ['it was red already', [GREEN, BUG], BUG],
    ['a download broke', [GREEN], { name: 'test', log: LOGS.network }],
    ['the merge before it has no result', [GREEN, { name: 'test', conclusion: 'cancelled' }], TYPES],
  ])('is not said when %s', async (_, before, job) => {
    expect((await merged(before, job)).github.writes).toEqual([]);
  });
});
