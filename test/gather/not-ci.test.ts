import { describe, expect, test } from 'vitest';
import { LOGS, startGitHub } from '../support/builders.js';
import { sha } from '../support/outputs.js';
import { lookedUp, shownIn, triggered } from '../support/pipeline.js';

const TRIAGE = { name: 'advise', steps: [['Run o/system1-triage@v1', 'success']] };
const NEVER_STARTED = { name: 'advise', conclusion: 'cancelled', steps: [], runner: null };
const RED = { name: 'work', log: LOGS.types };
const dynamic = (path, number = 7) => ({ name: path, event: 'dynamic', path, branch: `refs/pull/${number}/head` });
const CODEQL = 'dynamic/github-code-scanning/codeql';

describe("this Action's own workflow", () => {
  test.each([
    ['was displaced before it had a job', [], 'cancelled'],
    ['had its job displaced', [NEVER_STARTED], 'cancelled'],
    ['failed', [{ ...TRIAGE, conclusion: 'failure' }], 'failure'],
  ])('says nothing about CI when it %s, whatever its name', async (_, jobs, conclusion) => {
    const github = await startGitHub();
    github.addBaseRun([TRIAGE], { name: 'Advice', event: 'workflow_run' });
    github.addRun([{ name: 'test' }]);
    github.addRun(jobs, { name: 'Advice', conclusion });
    expect(await lookedUp(github)).toMatchObject({ status: 'passed', notices: [] });
  });

  test('is no pass by itself', async () => {
    const github = await startGitHub();
    github.addRun([TRIAGE], { name: 'Advice' });
    expect((await lookedUp(github)).status).toBe('no-evidence');
  });

  test('is not a workflow that also has other jobs, even if they were skipped', async () => {
    const github = await startGitHub();
    github.addBaseRun([{ name: 'e2e', conclusion: 'skipped', steps: [] }, TRIAGE], { name: 'Test and triage' });
    github.addRun([{ name: 'test' }]);
    github.addRun([], { name: 'Test and triage', conclusion: 'cancelled' });
    expect((await lookedUp(github)).status).toBe('incomplete');
  });
});

describe('a run that GitHub starts by itself', () => {
  test.each([
    ['passed', dynamic('dynamic/dependabot/dependabot-updates')],
    ['passed', dynamic('dynamic/agents/copilot-pull-request-reviewer')],
    ['failed', dynamic(CODEQL)],
    ['passed', dynamic(CODEQL, 8)],
  ])('leaves the pull request %s when it fails as %j', async (status, run) => {
    const github = await startGitHub();
    const ci = github.addRun([{ name: 'test' }]);
    github.addRun([RED], run);
    expect([(await triggered(github, ci)).status, (await lookedUp(github)).status]).toEqual([status, status]);
  });

  test('finds its pull request by its ref, unless the head has moved on', async () => {
    const github = await startGitHub();
    const stale = await triggered(github, github.addRun([RED], { ...dynamic(CODEQL), sha: sha('9') }));
    expect([stale.notices.map(({ code }) => code), github.comments]).toEqual([['superseded'], []]);
    await triggered(github, github.addRun([RED], dynamic(CODEQL)));
    expect(shownIn(github)).toContain('TS2322');
  });
});
