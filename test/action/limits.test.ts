import { expect, test } from 'vitest';
import { added, LOGS, patch, startGitHub, TAX_CHANGE } from '../support/builders.js';
import { action, afterRun } from '../support/in-process.js';
import { sendJson } from '../support/server.js';

test('a diff past 3,000 files, some with no patch, is read as far as GitHub lists it', async () => {
  const files = Array.from({ length: 3100 }, (_, n) =>
    n < 5
      ? { filename: `src/big${n}.js`, additions: 9000, deletions: 0 }
      : { filename: `src/m${n}.js`, patch: patch(added(2)) },
  );
  const github = await startGitHub({ files });
  const { result, summary } = await afterRun(github, github.addRun([{ name: 'test' }]));
  expect(result.evidence).toContainEqual(
    expect.objectContaining({ type: 'diff', complete: false, coverage: '3,000 of 3,100 files' }),
  );
  expect(result.risk.level).toBe('high');
  expect(summary).toMatch(/3,000 of 3,100 files/);
});

test.each([403, 429])('a %i with Retry-After is waited out', async (status) => {
  const github = await startGitHub();
  github.intercept(
    /logs/,
    (response) => sendJson(response, status, { message: 'Slow down' }, { 'retry-after': '1' }),
    1,
  );
  expect((await afterRun(github, github.addRun([{ name: 'test', log: LOGS.bug }]))).result).toMatchObject({
    causes: [{ kind: 'test' }],
    notices: [],
  });
});

test('a wait that would outlast the deadline is not begun, and no more is asked meanwhile', async () => {
  const github = await startGitHub();
  github.intercept(/logs/, (response) => sendJson(response, 429, {}, { 'retry-after': '3600' }));
  const { result } = await afterRun(github, github.addRun([{ name: 'test', log: LOGS.bug }]));
  expect(result).toMatchObject({ status: 'failed', jobs: { unread: [{ name: 'test' }] } });
  expect(github.comments[0].body).toContain("GitHub's rate limit was reached");
  expect(github.requests.filter((request) => /logs|artifacts/.test(request))).toHaveLength(1);
});

test('past the budget, what is known is published and the rest is named', async () => {
  const github = await startGitHub({ files: TAX_CHANGE });
  const runs = Array.from({ length: 150 }, (_, n) =>
    github.addRun(
      ['a', 'b'].map((leg) => ({ name: `${leg}${n}`, log: LOGS.types })),
      { name: `W${n}` },
    ),
  );
  const { result } = await afterRun(github, runs[0]);
  expect(github.requests.length).toBeLessThanOrEqual(400);
  expect(result.causes[0].jobs.length + result.jobs.unread.length).toBe(300);
  expect(github.comments[0].body).toMatch(
    /300 failed jobs, 1 cause.*budget of requests was spent.*at most 256 logs are read/s,
  );
});

test('a token without actions: read is told so', async () => {
  const github = await startGitHub();
  github.permissions.actions = 'none';
  const { outputs, warnings } = await action(github);
  expect([outputs.status, warnings.join()]).toEqual([
    'incomplete',
    expect.stringContaining('lacks the permission `actions: read`'),
  ]);
});

test('a token without single sign-on is told so, and the link that would authorise it is shown nowhere', async () => {
  const github = await startGitHub();
  const headers = { 'x-github-sso': `required; url=${github.url}/orgs/o/sso?authorization_request=a-secret` };
  github.intercept(/actions|check-runs/, (response) => sendJson(response, 403, { message: 'Protected' }, headers));
  const ran = await action(github, { inputs: { comment: 'always' } });
  expect([ran.outputs.status, ran.warnings.join()]).toEqual(['incomplete', expect.stringContaining('single sign-on')]);
  expect(JSON.stringify([ran, github.comments])).not.toMatch(/a-secret|lacks/);
});
