import { expect, test } from 'vitest';
import { LOGS, startGitHub, TAX_CHANGE } from '../support/builders.js';
import { afterRun } from '../support/in-process.js';

test("labels follow the verdict, and nobody else's are touched", async () => {
  const others = ['bug', 'ci-triage:wontfix', 'ci-triage:docs:kind-lint'];
  const github = await startGitHub({ files: TAX_CHANGE, labels: [...others, 'ci-triage:risk-high'] });
  github.permissions.issues = 'write';
  const run = github.addRun([{ name: 'test', log: LOGS.bug }]);
  await afterRun(github, run, { inputs: { labels: true, comment: 'never' } });
  expect(github.labels).toEqual([...others, 'ci-triage:risk-low', 'ci-triage:kind-test']);
  await afterRun(github, github.rerun(run, [{ name: 'test' }]), { inputs: { labels: true } });
  expect(github.labels).toEqual([...others, 'ci-triage:risk-low', 'ci-triage:flaky']);
});

test('a comment-key has labels of its own, which fit in 50 characters', async () => {
  const github = await startGitHub({ files: TAX_CHANGE });
  github.permissions.issues = 'write';
  await afterRun(github, github.addRun([{ name: 'test', log: LOGS.network }]), {
    inputs: { labels: true, 'comment-key': 'k'.repeat(60) },
  });
  expect(github.labels).toContainEqual(expect.stringMatching(/^ci-triage:k+-\w+:kind-infrastructure$/));
  expect(Math.max(...github.labels.map(({ length }) => length))).toBeLessThanOrEqual(50);
});

test('a label that may not be created names the permission, and the comment is still posted', async () => {
  const github = await startGitHub();
  const { warnings } = await afterRun(github, github.addRun([{ name: 'test', log: LOGS.bug }]), {
    inputs: { labels: true },
  });
  expect([warnings.join(), github.comments.length]).toEqual([expect.stringContaining('issues: write'), 1]);
});
