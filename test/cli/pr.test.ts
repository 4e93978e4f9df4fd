import { expect, test } from 'vitest';
import { LOGS, startGitHub, TAX_CHANGE } from '../support/builders.js';
import { cli, onTerminal } from '../support/processes.js';

async function redPullRequest() {
  const github = await startGitHub({ files: TAX_CHANGE });
  github.addRun([{ name: 'test', log: LOGS.bug }]);
  return { github, env: { GITHUB_API_URL: github.url, GH_TOKEN: github.token } };
}

test('pr prints the verdict and writes nothing, until --post', async () => {
  const { github, env } = await redPullRequest();
  const looked = await cli(['pr', 'o/r#7'], { env });
  expect([looked.stdout, looked.stderr, github.writes]).toEqual([
    expect.stringContaining('Test failure, from this change · 3 tests in test'),
    '',
    [],
  ]);
  const posted = await cli(['pr', `${github.url}/o/r/pull/7/files`, '--post', '--format', 'markdown'], { env });
  expect(github.comments).toMatchObject([{ body: posted.stdout }]);
  expect(posted.stderr).toContain('#issuecomment-');
});

test.skipIf(!onTerminal)('pr shows progress on a terminal', async () => {
  expect(await onTerminal(['pr', 'o/r#7'], (await redPullRequest()).env)).toMatch(/Reading logs █+ 1\/1.*CI triage/s);
});

test.each([
  [['o/r'], {}, 2, 'OWNER/REPO#N'],
  [['http://127.0.0.1:1/o/r/pull/7'], {}, 2, 'set GITHUB_SERVER_URL'],
  [['o/r#7', '--post'], { GH_TOKEN: '' }, 2, '--post needs a token'],
  [['o/r#8'], {}, 64, 'no such thing'],
  [['o/r#7'], { GH_TOKEN: 'wrong' }, 64, 'did not accept the token'],
])('pr %j with %j exits %i', async (args, more, code, why) => {
  const { env } = await redPullRequest();
  expect(await cli(['pr', ...args], { env: { ...env, ...more } })).toMatchObject({
    code,
    stderr: expect.stringContaining(why),
  });
});
