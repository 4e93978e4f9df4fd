import { describe, expect, test } from 'vitest';
import { triaged } from '../support/builders.js';
import { recorded } from '../support/recorded.js';
import { FAILING_REPORTS } from '../support/reports.js';

const read = (report) => triaged({ reports: [report] });
const json = (value) => JSON.stringify(value);

test.each(FAILING_REPORTS)('$name is detected, counted, and traced to its line', async (report) => {
  const { status, tests, causes, notices } = await read(report.text);
  expect([status, [tests.passed, tests.failed, tests.skipped], notices]).toEqual(['failed', report.counts, []]);
  expect(causes.map(({ headline, location }) => [headline.text, `${location.path}:${location.line}`])).toEqual([
    [expect.stringContaining(report.headline), report.place],
  ]);
});

describe('JUnit', () => {
  test.each([
    ['a root suite with no wrapper', '<testsuite><testcase name="a"/></testsuite>', [1, 0, 0]],
    [
      'missing attributes',
      '<testsuites><testsuite><testcase/><testcase><error/></testcase></testsuite></testsuites>',
      [1, 1, 0],
    ],
    [
      'cases in nested suites',
      '<testsuite><testsuite><testsuite><testcase name="a"><failure/></testcase></testsuite><testcase name="b"/></testsuite></testsuite>',
      [1, 1, 0],
    ],
    [
      "Bazel's and CTest's status",
      '<testsuite><testcase status="run"/><testcase status="notrun"/><testcase status="fail"/></testsuite>',
      [1, 1, 1],
    ],
    [
      "Surefire's test that never passed",
      '<testsuite><testcase name="a"><failure/><rerunFailure/><rerunFailure/></testcase></testsuite>',
      [0, 1, 0],
    ],
    [
      'two cases that share a name',
      '<testsuite><testcase name="a"><failure/></testcase><testcase name="a"/></testsuite>',
      [1, 1, 0],
    ],
  ])('%s', async (_, report, [passed, failed, skipped]) => {
    expect((await read(report)).tests).toEqual({ total: passed + failed + skipped, passed, failed, skipped, flaky: 0 });
  });
});

test.each([
  [
    'Surefire and nextest',
    '<testsuite><testcase name="pays"><flakyFailure message="Error: slow"/></testcase></testsuite>',
  ],
  [
    'TestNG',
    '<testng-results><class name="T"><test-method name="pays" status="PASS"/><test-method name="pays" status="SKIP" retried="true"/></class></testng-results>',
  ],
  ['Jest', json({ testResults: [{ assertionResults: [{ title: 'pays', status: 'passed', invocations: 2 }] }] })],
  ['Mocha', json({ stats: { passes: 1, failures: 0 }, tests: [], passes: [{ title: 'pays', currentRetry: 1 }] })],
  ['Playwright', json({ config: {}, suites: [{ specs: [{ title: 'pays', tests: [{ status: 'flaky' }] }] }] })],
  ['CTRF', json({ results: { tests: [{ name: 'pays', status: 'passed', flaky: true }] } })],
])('a retry that %s states is a pass, and is named as flaky', async (_, report) => {
  expect(await read(report)).toMatchObject({
    status: 'passed',
    tests: { total: 1, passed: 1, flaky: 1 },
    flakes: [{ name: expect.stringContaining('pays') }],
  });
});

test.each([
  ['a Jest file that did not load', recorded('javascript/jest-syntax.json'), 'SyntaxError'],
  ['a Go package that did not build', recorded('go/go-build.json'), 'declared and not used'],
  [
    'a TRX timeout',
    '<TestRun><Results><UnitTestResult testName="a" outcome="Timeout"/></Results></TestRun>',
    'Timeout',
  ],
  [
    'a crashed TRX host',
    '<TestRun><Results><UnitTestResult outcome="Passed"/></Results><ResultSummary outcome="Completed"><RunInfos><RunInfo outcome="Error"><Text>Test host process crashed</Text></RunInfo></RunInfos></ResultSummary></TestRun>',
    'host process crashed',
  ],
  [
    "a JUnit suite's own error",
    '<testsuite name="s"><testcase/><error message="Error: no database"/></testsuite>',
    'no database',
  ],
  [
    'a JUnit suite that counts a failure and lists none',
    '<testsuite name="s" errors="1"><testcase/></testsuite>',
    'lists no failed test',
  ],
  [
    "an NUnit fixture's tear-down",
    '<test-run><test-suite result="Failed" site="TearDown"><failure><message>Error: locked</message></failure><test-case result="Passed"/></test-suite></test-run>',
    'locked',
  ],
  [
    "an xUnit fixture's clean-up",
    '<assemblies><errors><error><failure><message>Error: locked</message></failure></error></errors><test result="Pass"/></assemblies>',
    'locked',
  ],
  [
    "TestNG's failed set-up",
    '<testng-results><class><test-method is-config="true" status="FAIL"><exception><message>Error: locked</message></exception></test-method></class></testng-results>',
    'locked',
  ],
  ['a TAP bail-out', 'TAP version 13\nok 1 - a\nBail out! no database\n', 'no database'],
  [
    "Mocha's failed hook",
    json({
      stats: { passes: 0, failures: 1 },
      tests: [],
      failures: [{ title: '"before all" hook', err: { message: 'locked' } }],
    }),
    'locked',
  ],
  [
    "Playwright's server that did not start",
    json({ config: {}, suites: [], errors: [{ message: 'Error: port in use' }] }),
    'port in use',
  ],
  [
    'an RSpec file that did not load',
    json({
      messages: ['An error occurred while loading a_spec.rb'],
      examples: [],
      summary: { errors_outside_of_examples_count: 1 },
    }),
    'while loading',
  ],
])('%s is a cause, not a pass', async (_, report, headline) => {
  expect(await read(report)).toMatchObject({
    status: 'failed',
    causes: [{ headline: { text: expect.stringContaining(headline) } }],
  });
});

test("TAP's directives and diagnostic blocks fail nothing, and a plan that is not met is no pass", async () => {
  const points =
    'ok 1 - a\n  ---\n  note: |\n    not ok 9 - quoted\n  ...\nnot ok 2 - b # TODO later\nok 3 # SKIP no disk\n';
  expect(await read(`1..3\n${points}`)).toMatchObject({ status: 'passed', tests: { passed: 1, skipped: 2 } });
  expect(await read(`1..4\n${points}`)).toMatchObject({ status: 'incomplete', tests: { passed: 1, skipped: 2 } });
});

describe('a TRX summary that comes before the results', () => {
  const report = (outcome) =>
    `<TestRun><ResultSummary outcome="Failed"/><Results><UnitTestResult testName="a" outcome="${outcome}"/></Results></TestRun>`;

  test('adds no cause to a failed test', async () => {
    expect((await read(report('Failed'))).causes).toMatchObject([{ tests: [{ name: 'a' }] }]);
  });

  test('still fails a run in which every test passed', async () => {
    expect((await read(report('Passed'))).causes).toMatchObject([
      { headline: { text: 'The test run ended as Failed' } },
    ]);
  });
});

test.each([
  [
    "the output of a program that Bazel gives only an exit code for, and not another suite's",
    '<testsuites><testsuite tests="1"><testcase name="a"><error message="exited with error code 1"/></testcase><system-out>starting\nKeyError: fr</system-out></testsuite><testsuite tests="1"><testcase name="b"/><system-out>Error: harmless</system-out></testsuite></testsuites>',
    'KeyError: fr',
  ],
  [
    "a case's own message, whatever its suite printed",
    '<testsuite tests="1"><testcase name="a"><failure message="3 is not 4"/></testcase><system-out>Error: harmless</system-out></testsuite>',
    '3 is not 4',
  ],
  [
    "what is under Jest's banner",
    '<testsuite><testcase name="a"><error>  ● Test suite failed to run\n\n    Cannot find module "./tax"</error></testcase></testsuite>',
    'Cannot find module "./tax"',
  ],
])('the headline is %s', async (_, report, text) => {
  expect((await read(report)).causes).toMatchObject([{ headline: { text } }]);
});
