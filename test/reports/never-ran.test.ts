import { describe, expect, test } from 'vitest';
import { triaged } from '../support/builders.js';
import { recorded } from '../support/recorded.js';

const read = (report) => triaged({ reports: [report] });
const besideAPass = (testCase) => `<testsuite><testcase name="adds"/>${testCase}</testsuite>`;
const headlinesOf = ({ causes }) => causes.map(({ headline }) => headline.text).sort();

test.each([
  ["behave's untested", besideAPass('<testcase name="a" status="untested"/>')],
  ["GoogleTest's suppressed", besideAPass('<testcase name="a" status="run" result="suppressed"/>')],
  ["TestNG's ignored", besideAPass('<testcase name="a"><ignored/></testcase>')],
  ['a status of "Not Run"', besideAPass('<testcase name="a" status="Not Run"/>')],
  [
    "Catch2's test that may fail",
    besideAPass('<testcase name="a"><skipped message="TEST_CASE tagged with !mayfail"/><failure/></testcase>'),
  ],
  [
    "NUnit 2's success that was not executed",
    '<test-results><test-case result="Success"/><test-case executed="False" result="Success"/></test-results>',
  ],
])('%s is neither a pass nor a failure', async (_, report) => {
  expect(await read(report)).toMatchObject({ status: 'passed', tests: { total: 2, passed: 1, skipped: 1 } });
});

test.each(['timedout', 'panicked', 'interrupted', 'hook_error'])(
  'a status of %s alone is a failure',
  async (status) => {
    expect((await read(besideAPass(`<testcase name="a" status="${status}"/>`))).tests.failed).toBe(1);
  },
);

test('a dry run is no evidence', async () => {
  expect(await read(recorded('behave/dry-run.xml'))).toMatchObject({ status: 'no-evidence', tests: { skipped: 3 } });
});

test('a test that CTest could not start has failed, and one that asked to be skipped has not', async () => {
  expect(await read(recorded('ctest/skipped.xml'))).toMatchObject({ status: 'passed', tests: { skipped: 3 } });
  const result = await read(recorded('ctest/not-run.xml'));
  expect(result.tests).toMatchObject({ passed: 1, failed: 2, skipped: 3 });
  expect(headlinesOf(result)).toEqual(['Required Files Missing', 'Unable to find executable: ledger_test']);
});

test.each([
  ['pytest', 'name="pytest"'],
  ['a suite with a name of its own', 'name="shop"'],
])('an interrupted run of %s is incomplete, and what follows it still counts', async (_, name) => {
  const report = recorded('retries/pytest-interrupted.xml')
    .replace('"pytest tests"', '""')
    .replace('name="pytest"', name);
  expect(await read(report + besideAPass(''))).toMatchObject({
    status: 'incomplete',
    tests: { total: 2, passed: 2 },
    notices: [{ message: 'The report `report-0` is of a run that was interrupted.' }],
  });
});

test("Cucumber's failed hook and undefined step are failures, though no step failed", async () => {
  expect(headlinesOf(await read(recorded('cucumber/never-ran.json')))).toEqual([
    'Error: the database is locked',
    'The step "the gift is wrapped" ended as undefined',
  ]);
});

test("a Cucumber background's failure is its scenario's", async () => {
  const step = (status) => [{ name: 'a cart', result: { status, error_message: 'Error: no cart' } }];
  const pair = (name, first, then) => [
    { type: 'background', steps: step(first) },
    { type: 'scenario', name, steps: step(then) },
  ];
  const elements = [...pair('Adds', 'failed', 'skipped'), ...pair('Ships', 'passed', 'passed')];
  expect(await read(JSON.stringify([{ uri: 'classpath:shop/cart.feature', name: 'Cart', elements }]))).toMatchObject({
    tests: { total: 2, passed: 1 },
    causes: [{ tests: [{ name: 'Cart › Adds', path: 'shop/cart.feature' }] }],
  });
});

test('a list that is no Cucumber report is not read as one', async () => {
  const { notices } = await read('[{"name": "form", "elements": [{"type": "input"}]}]');
  expect(notices).toMatchObject([{ code: 'report_unrecognised' }]);
});

test("mochawesome's failed hook is a cause, and the tests behind it did not pass", async () => {
  const result = await read(recorded('mochawesome/hook.json'));
  expect([result.tests.passed, result.tests.skipped, headlinesOf(result)]).toEqual([
    0,
    1,
    ['Error: the database is locked'],
  ]);
});

test("mochawesome's summary is believed when it counts a failure that no suite lists", async () => {
  const report = JSON.stringify({ stats: { passes: 0, failures: 1 }, results: [false] });
  expect(headlinesOf(await read(report))).toEqual(['The summary counts 1 failed, but lists no failed test']);
});

describe("Dart's events", () => {
  const start = (id, name) => ({ type: 'testStart', test: { id, name } });
  const end = (testID, result = 'success', hidden = false) => ({ type: 'testDone', testID, result, hidden });
  const error = (testID) => ({ type: 'error', testID, error: 'Exception: no rate' });
  const run = (success, ...events) =>
    [{ protocolVersion: '0.1.1', type: 'start' }, start(1, 'adds'), end(1), ...events, { type: 'done', success }]
      .map((event) => `${JSON.stringify(event)}\n`)
      .join('');

  test.each([
    ['a file that did not load', run(false, start(2, 'loading test/a_test.dart'), error(2), end(2, 'error')), 0],
    ['a failed set-up', run(false, start(2, 'tax (setUpAll)'), error(2), end(2, 'error')), 0],
    ['an error after the test passed', run(false, start(2, 'ships'), end(2), error(2)), 1],
    ['an error in a test that never ended', run(false, start(2, 'ships'), error(2)), 1],
  ])('%s is a cause', async (_, report, failed) => {
    const result = await read(report);
    expect([result.tests.passed, result.tests.failed, headlinesOf(result)]).toEqual([
      1,
      failed,
      ['Exception: no rate'],
    ]);
  });

  test.each([
    ['a retry that passed', run(true, start(2, 'ships'), error(2), end(2)), 'passed', 1],
    ['a run that was stopped', run(null), 'incomplete', 0],
    ['a run that failed for no stated reason', run(false), 'failed', 0],
    ['a run with no end, before one that has', run(true).replace(/.*"done".*/, '') + run(true), 'incomplete', 0],
  ])('%s', async (_, report, status, flaky) => {
    expect(await read(report)).toMatchObject({ status, tests: { flaky } });
  });
});
