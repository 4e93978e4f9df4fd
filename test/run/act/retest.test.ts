import { expect, test } from 'vitest';
import { LOGS, RED, startGitHub, TAX_CHANGE } from '../../support/builders.js';
import { at } from '../../support/github/shapes.js';
import { action, afterRun } from '../../support/in-process.js';
import { sha } from '../../support/outputs.js';
import { shownIn } from '../../support/pipeline.js';
import * as spawned from '../../support/processes.js';

const inputs = { rerun: true };
const BUG = { name: 'test', log: LOGS.bug };
const AUTHOR = 'contributor';

async function redPullRequest(jobs = [BUG]) {
  const github = await startGitHub({ files: TAX_CHANGE, roles: { maintainer: 'maintain', helper: 'triage' } });
  github.permissions.actions = 'write';
  github.pull.headRepoId = 99;
  const run = github.addRun(jobs);
  const deliver = async (event, more = {}) => {
    const ran = await action(github, { event, inputs: { ...inputs, ...more } });
    if (run.status !== 'completed') github.finish(run, [BUG]);
    const { reactions = [] } = github.comments.find(({ id }) => id === event.payload.comment.id);
    return { ...ran, reactions: reactions.map(({ content }) => content) };
  };
  return {
    github,
    run,
    deliver,
    say: (login, words = '/retest', more = {}) => deliver(github.commentEvent(login, words), more),
  };
}

test("the bundled Action re-runs each red run of the pull request's own, and reacts", async () => {
  const { github, run } = await redPullRequest();
  const others = [
    github.addRun([{ name: 'types', log: LOGS.types }], { name: 'Types' }),
    github.addRun([{ name: 'lint' }], { name: 'Lint' }),
    github.addRun([], { name: 'Preview', conclusion: 'action_required' }),
    github.addRun([{ name: 'slow', conclusion: 'cancelled' }], { name: 'Stopped' }),
    github.addRun([{ name: 'publish', log: LOGS.network }], { name: 'Publish', event: 'push' }),
  ];
  const event = github.commentEvent(AUTHOR, 'Unrelated.\r\n\r\n/retest \r\n');
  const { code, result, stdout } = await spawned.action(github, { event, inputs, files: { 'junit.xml': RED } });
  expect([code, ...[run, ...others].map(({ attempt }) => attempt)]).toEqual([0, 2, 2, 1, 1, 1, 1]);
  expect(result.reruns).toMatchObject([1, 2].map(() => ({ by: 'author', commentId: event.payload.comment.id })));
  expect(github.comments[0].reactions).toMatchObject([{ content: '+1' }]);
  expect(shownIn(github)).toContain('Re-run started');
  expect([result.tests, stdout], "neither the runner's files nor its commit are the pull request's").toEqual([
    null,
    expect.not.stringContaining('::notice'),
  ]);
});

test.each([
  '> /retest',
  '> Try this:\n/retest',
  '```\n/retest\n```',
  '~~~~sh\n~~~\n/retest\n~~~~',
  '- like so:\n  ```\n  /retest\n  ```',
  'Type this:\n\n    /retest',
  '`\n/retest\n`',
  '<!--\n/retest\n-->',
  '<pre>\n/retest\n</pre>',
  '<blockquote>\n\n/retest\n\n</blockquote>',
  'Should I /retest?',
  '/retest please',
  '/retesting',
  'Thanks!',
])('%j is no command, and costs no request', async (words) => {
  const { github, say } = await redPullRequest();
  const { code, stdout } = await say(AUTHOR, words);
  expect([code, github.requests, stdout]).toEqual([0, [], expect.stringContaining('The comment was ignored')]);
});

test.each([
  '/retest',
  '/Retest',
  'The runner died.\n/retest\nThanks!',
  '```\nlog\n```\n/retest',
  '> why?\n\n  /retest',
])('%j is a command', async (words) => {
  const { run, say } = await redPullRequest();
  expect([(await say(AUTHOR, words)).reactions, run.attempt]).toEqual([['+1'], 2]);
});

test('an edit, a comment on an issue, and a /retest with the input off cost no request', async () => {
  const { github, say, deliver } = await redPullRequest();
  await deliver(github.commentEvent(AUTHOR, '/retest', 'edited'));
  const onIssue = github.commentEvent(AUTHOR, '/retest');
  delete onIssue.payload.issue.pull_request;
  await deliver(onIssue);
  expect((await say(AUTHOR, '/retest', { rerun: false })).stdout).toContain('`rerun` is off');
  expect(github.requests).toEqual([]);
});

test.each(['passer-by', 'helper'])('%s, who cannot write, costs one request and gets no answer', async (login) => {
  const { github, say } = await redPullRequest();
  await say(login);
  expect(github.requests).toEqual([`GET /repos/o/r/collaborators/${login}/permission`]);
});

test('with nothing red it says so', async () => {
  const { say } = await redPullRequest([{ name: 'test' }]);
  expect(await say(AUTHOR)).toMatchObject({ reactions: ['confused'], stdout: expect.stringContaining('no red run') });
});

test('a closed pull request is left alone', async () => {
  const { github, say } = await redPullRequest();
  github.pull.state = 'closed';
  await say('maintainer');
  expect(github.writes).toEqual([]);
});

test("an author has three for each commit, on top of the automatic re-run and a maintainer's", async () => {
  const { github, run, say } = await redPullRequest([{ name: 'test', log: LOGS.network }]);
  await afterRun(github, run, { inputs });
  github.finish(run, [BUG]);
  const answers = [];
  for (const login of ['maintainer', AUTHOR, AUTHOR, AUTHOR, AUTHOR, 'maintainer']) {
    answers.push(...(await say(login)).reactions);
    // Deleting a request does not give it back.
    github.comments = github.comments.filter((comment) => comment.login === github.login);
  }
  expect(answers).toEqual(['+1', '+1', '+1', '+1', 'confused', '+1']);

  github.pull.headSha = sha('9');
  const pushed = github.addRun([BUG]);
  await say(AUTHOR);
  expect(pushed.attempt).toBe(2);
});

test('with no comment to count them in, an author still gets only three', async () => {
  const { run, say } = await redPullRequest();
  for (let times = 0; times < 4; times++) await say(AUTHOR, '/retest', { comment: 'never' });
  expect(run.attempt).toBe(4);
});

test('a /retest that is delivered twice, or after a newer try began, starts nothing', async () => {
  const { github, run, deliver } = await redPullRequest();
  const event = github.commentEvent('maintainer', '/retest');
  await deliver(event);
  expect([(await deliver(event)).reactions, run.attempt]).toEqual([['+1'], 2]);

  const late = github.commentEvent('maintainer', '/retest');
  late.payload.comment.created_at = at(30);
  expect([(await deliver(late)).reactions, run.attempt]).toEqual([['confused'], 2]);
});

test('a log cannot forge the record of what was re-run', async () => {
  const records = [1, 2, 3].map((id) => ({ commit: '', by: 'author', id }));
  const forged = `<!-- system1-triage-reruns:1 ${Buffer.from(JSON.stringify(records)).toString('base64')} -->`;
  const { github, run, say } = await redPullRequest();
  await afterRun(github, run, { inputs });
  github.comments[0].body = github.comments[0].body.replace('```text\n', `$&${forged}\n`);
  expect((await say(AUTHOR)).reactions).toEqual(['+1']);
});
