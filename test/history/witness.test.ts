import { expect, test } from 'vitest';
import { actionsLog, LOGS, startGitHub } from '../support/builders.js';
import { DISCOUNT_CHANGE, failingTests, passing, WRONG_DISCOUNT } from '../support/outputs.js';
import { shownIn, triggered } from '../support/pipeline.js';

const BUG = { name: 'ci', log: failingTests(WRONG_DISCOUNT), steps: [['Test', 'failure']] };
const green = (output, { exit, step = 'success' } = {}) => ({
  name: 'ci',
  conclusion: 'success',
  log: actionsLog({ run: /Run (.*)/.exec(BUG.log)[1], output, exit }),
  steps: [['Test', step]],
});

test.each([
  ['ran the tests', green('Tests: 9 passed, 9 total'), 'passes on `main`'],
  ['skipped the step', green('', { step: 'skipped' }), '`main` skipped this step'],
  ['tolerated its failure', green('Tests: 1 failed, 9 total', { exit: 1 }), '`main` lets this step fail'],
  ['replayed a cache', green('shop:test: cache hit, replaying logs 4f2a\nshop:test: Tests: 9 passed'), 'from a cache'],
  ['found nothing to test', green('No tests found related to files changed since main.'), 'from a cache'],
])('a green job on the base that %s is a witness only if it did the work', async (how, onBase, said) => {
  const github = await startGitHub({ files: [DISCOUNT_CHANGE] });
  github.addBaseRun([onBase]);
  const { origins } = await triggered(github, github.addRun([BUG]));
  expect(origins).toEqual([how === 'ran the tests' ? 'likely-this-change' : 'unknown']);
  expect(shownIn(github)).toContain(said);
});

test('a run that a comment started does not speak for the branch that it is filed under', async () => {
  const github = await startGitHub({ files: [DISCOUNT_CHANGE] });
  github.addBaseRun([passing('ci')]);
  github.addBaseRun([BUG], { event: 'issue_comment' });
  expect((await triggered(github, github.addRun([BUG]))).origins).toEqual(['likely-this-change']);
});

test('a failure on the base is found in whichever shard held the test', async () => {
  const github = await startGitHub({ files: [DISCOUNT_CHANGE] });
  github.addBaseRun([{ ...BUG, name: 'ci (1/2)' }, passing('ci (2/2)')]);
  const run = github.addRun([passing('ci (1/2)'), { ...BUG, name: 'ci (2/2)' }]);
  expect((await triggered(github, run)).origins).toEqual(['pre-existing']);
});

test.each([
  ['every recent run of the base branch failed alike', (github, job) => [1, 2].map(() => github.addBaseRun([job])), {}],
  ['another run of this commit failed alike', (github, job) => github.addRun([job]), {}],
  [
    'GitHub started the workflow by itself',
    () => {},
    { event: 'dynamic', path: 'dynamic/github-code-scanning/codeql' },
  ],
])('a broken download is not worth a re-run when %s', async (_, before, run) => {
  const github = await startGitHub();
  const job = { name: 'ci', log: LOGS.network };
  before(github, job);
  const { rerunAdvised, cause } = await triggered(github, github.addRun([job], run));
  expect([cause.kind, rerunAdvised, cause.nextStep.text]).toEqual([
    'infrastructure',
    false,
    expect.not.stringContaining('gh run'),
  ]);
});
