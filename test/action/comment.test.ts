import { expect, test } from 'vitest';
import { added, GREEN, junit, patch, RED, startGitHub } from '../support/builders.js';
import { HEAD } from '../support/github/shapes.js';
import { action } from '../support/in-process.js';
import * as spawned from '../support/processes.js';
import { sendJson } from '../support/server.js';

const MARKER = '<!-- system1-triage:default -->';
const red = { files: { 'junit.xml': RED } };
const green = { files: { 'junit.xml': GREEN } };

test("one comment is posted on red and edited on green, and a person's copy of its marker is left alone", async () => {
  const github = await startGitHub({ files: [{ filename: 'src/tax.js', patch: patch([' a', '-b', '+c']) }] });
  const theirs = github.addComment('contributor', `${MARKER}\nMy own words`);

  const first = await spawned.action(github, red);
  const [, ours] = github.comments;
  expect(ours.body).toContain('### CI triage (advisory): 1 failed test, 1 cause');
  expect(ours.body).toContain(`${github.url}/o/r/blob/${HEAD}/src/tax.js#L2`);
  expect(first.summary).toBe(ours.body);
  expect(first.result.subject).toEqual({ repo: 'o/r', pr: 7, headSha: HEAD });
  expect(first.outputs).toMatchObject({
    status: 'failed',
    'failure-kind': 'test',
    'failure-origin': 'this-change',
    'rerun-advised': 'false',
    risk: 'low',
    'comment-url': `${github.url}/o/r/pull/7#issuecomment-${ours.id}`,
  });
  expect(first.stdout).toMatch(/^::notice .*file=src\/tax.js,line=2::TypeError: rate is not a function/m);

  const second = await spawned.action(github, green);
  expect(second.outputs).toMatchObject({ status: 'passed', 'failure-kind': '' });
  expect(github.comments.map(({ id }) => id)).toEqual([theirs.id, ours.id]);
  expect(ours.body).toContain('2 tests passed');
  expect(ours.body).not.toContain('TypeError');
  expect(theirs.body).toBe(`${MARKER}\nMy own words`);
});

test.each([
  ['auto', green, 0],
  ['always', green, 1],
  ['never', red, 0],
])('comment: %s decides whether a comment is started', async (comment, run, expected) => {
  const github = await startGitHub();
  const { summary } = await action(github, { ...run, inputs: { comment } });
  expect(github.comments).toHaveLength(expected);
  expect(summary).toContain('CI triage (advisory)');
});

test.each(['maintainer', 'release-app[bot]'])('a token of %s finds its own comment, on a later page', async (login) => {
  const github = await startGitHub({ login });
  for (let count = 0; count < 120; count++) github.addComment('contributor', 'Looks good');
  await action(github, red);
  await action(github, green);
  expect(github.comments.slice(120)).toMatchObject([{ login, body: expect.stringContaining('passed') }]);
});

test('matrix legs with their own comment-key keep their own comments', async () => {
  const github = await startGitHub();
  await action(github, { ...red, inputs: { 'comment-key': 'linux' } });
  await action(github, { ...red, inputs: { 'comment-key': 'windows --> x' } });
  await action(github, { ...green, inputs: { 'comment-key': 'linux' } });
  expect(github.comments.map(({ body }) => body.includes('TypeError'))).toEqual([false, true]);
});

test('a comment that would not change is not written again', async () => {
  const github = await startGitHub();
  await action(github, red);
  await action(github, red);
  expect(github.writes).toEqual(['POST /repos/o/r/issues/7/comments']);
});

test('a create whose answer is lost is found, not repeated', async () => {
  const github = await startGitHub();
  github.intercept(/POST .*comments/, (response, answer) => {
    answer();
    response.destroy();
  });
  const { outputs, warnings } = await action(github, red);
  expect(github.writes).toHaveLength(1);
  expect(outputs['comment-url']).toContain(`issuecomment-${github.comments[0].id}`);
  expect(warnings).toEqual([]);
});

test("a rival run's twin comment is removed", async () => {
  const github = await startGitHub();
  github.intercept(/POST .*comments/, (response, answer) => {
    github.addComment(github.login, `${MARKER}\nfrom the rival`);
    sendJson(response, 201, answer().body);
  });
  await action(github, red);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('TypeError') }]);
});

test('a list of comments that is cut off starts no second comment', async () => {
  const github = await startGitHub();
  github.addComment(github.login, `${MARKER}\nearlier`);
  github.intercept(/GET .*comments/, (response) => {
    response
      .writeHead(200, { 'content-type': 'application/json', 'content-length': 999 })
      .write('[', () => response.destroy());
  });
  const { warnings } = await action(github, red);
  expect(github.writes).toEqual([]);
  expect(warnings.join()).toContain('The comment was not written');
});

test('thousands of long, multi-byte failures still make a comment under 65,000 bytes', async () => {
  const github = await startGitHub();
  const long = '界'.repeat(400);
  const cases = Array.from({ length: 3000 }, (_, n) => ({
    name: `${n} ${long}`,
    message: `E${n % 40}Error: ${long}`,
    trace: `${long}\n`.repeat(n < 40 ? 30 : 0),
  }));
  await action(github, { files: { 'junit.xml': junit(...cases) } });
  expect(github.comments[0].body).toContain('3,000 failed tests, 40 causes');
  expect(Buffer.byteLength(github.comments[0].body)).toBeLessThan(65_000);
});

test('the changed files are read from every page', async () => {
  const files = Array.from({ length: 250 }, (_, n) => ({
    filename: n === 249 ? 'src/tax.js' : `src/m${n}.js`,
    patch: patch(added(3)),
  }));
  const { result } = await action(await startGitHub({ files }), red);
  expect(result.evidence).toContainEqual(expect.objectContaining({ type: 'diff', coverage: '250 of 250 files' }));
  expect(result.causes[0].origin).toBe('this-change');
});

test('annotations: false leaves the diff unmarked', async () => {
  const github = await startGitHub({ files: [{ filename: 'src/tax.js', patch: patch(added(3)) }] });
  const { stdout, result } = await action(github, { ...red, inputs: { annotations: 'False' } });
  expect(result.causes[0].suspects).toHaveLength(1);
  expect(stdout).not.toContain('::notice');
});
