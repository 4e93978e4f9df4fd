import fc from 'fast-check';
import { expect, test } from 'vitest';
import { failingLog, LOGS, TAX_CHANGE } from '../../support/builders.js';
import { FakeGitHub } from '../../support/github/fake-github.js';
import { failingTests, SLOW_QUEUE, sha, WRONG_DISCOUNT } from '../../support/outputs.js';
import { triggered } from '../../support/pipeline.js';
import { sendJson } from '../../support/server.js';

/** Deliveries come twice, late and at the same time, and their writes fail or land with no answer. */

const BOTH = { rerun: 'true', 'failure-issues': 'true', 'history-runs': '0' };
const fates = fc.array(fc.constantFrom('answered', 'refused', 'unanswered'), { maxLength: 6 });
/** Each group is delivered at once. A number picks one of the events so far, so old ones come again. */
const groups = fc.array(fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 2 });

async function onGitHub(writes, play) {
  const github = await FakeGitHub.start({ files: TAX_CHANGE, remaining: 100_000 });
  Object.assign(github.permissions, { actions: 'write', issues: 'write' });
  const left = [...writes];
  github.intercept(/^(?:POST|PATCH) \/repos/, (response, answer) => {
    const fate = left.shift() ?? 'answered';
    const { status = 200, body } = fate === 'refused' ? { status: 422 } : answer();
    sendJson(response, fate === 'unanswered' ? 502 : status, body);
  });
  const events = [];
  const deliver = async (groupsOfPicks) => {
    for (const picks of groupsOfPicks)
      await Promise.all(picks.map((pick) => triggered(github, events[pick % events.length], BOTH)));
  };
  try {
    return await play({ github, ended: (run) => events.push({ ...run }), deliver, mend: () => left.splice(0) });
  } finally {
    github.close();
  }
}

test('no order of deliveries gives a run a second automatic re-run', async () => {
  // Each attempt meets another outage, so that a re-run is advised every time.
  const outages = [
    LOGS.network,
    failingLog('docker pull redis', 'toomanyrequests: You have reached your pull rate limit.'),
  ];
  const attempts = new Set();
  const rounds = fc.array(groups, { minLength: 2, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fates, fc.boolean(), rounds, (writes, wasHeld, deliveries) =>
      onGitHub(writes, async ({ github, ended, deliver }) => {
        const job = (run) => [{ name: 'test', log: outages[run.attempt % 2] }];
        const run = wasHeld ? github.addRun([], { conclusion: 'action_required' }) : github.addRun(job({ attempt: 1 }));
        if (wasHeld) github.rerun(run, job({ attempt: 2 }));
        const firstTry = run.attempt;
        for (const round of deliveries) {
          ended(run);
          await deliver(round);
          if (run.status !== 'completed') github.finish(run, job(run));
        }
        attempts.add(run.attempt - firstTry);
        expect(run.attempt - firstTry).toBeLessThanOrEqual(1);
      }),
    ),
    { seed: 24, numRuns: 12 },
  );
  expect(attempts).toContain(1);
});

test('no order of deliveries leaves two open issues for one cause', async () => {
  const FAILURES = { discount: WRONG_DISCOUNT, queue: SLOW_QUEUE };
  const result = fc.constantFrom('discount', 'discount', 'queue', null);
  const commits = fc.array(fc.record({ results: fc.tuple(result, result), picks: groups }), {
    minLength: 1,
    maxLength: 3,
  });
  let twins = 0;
  await fc.assert(
    fc.asyncProperty(fates, commits, (writes, history) =>
      onGitHub(writes, async ({ github, ended, deliver, mend }) => {
        const openFor = (name) => github.issues.filter(({ state, title }) => state === 'open' && title.includes(name));
        for (const [at, { results, picks }] of history.entries()) {
          for (const [workflow, failure] of results.entries()) {
            const job = { name: 'test', ...(failure && { log: failingTests(FAILURES[failure]) }) };
            ended(github.addBaseRun([job], { name: `Workflow ${workflow}`, sha: sha(String(at + 1)) }));
          }
          await deliver([[2 * at, 2 * at + 1], ...picks]);
        }
        // A twin whose closing GitHub refused is closed by the next delivery.
        if (writes.includes('refused') && mend()) await deliver([[2 * history.length - 1]]);
        twins += github.issues.filter(({ state_reason: reason }) => reason === 'duplicate').length;
        for (const name of Object.keys(FAILURES)) {
          expect(openFor(name).length, name).toBeLessThanOrEqual(1);
          if (history.at(-1).results.includes(name)) expect(openFor(name), name).toHaveLength(1);
        }
      }),
    ),
    { seed: 24, numRuns: 12 },
  );
  expect(twins, 'some runs must have raced').toBeGreaterThan(0);
});
