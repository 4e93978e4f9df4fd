import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readReport } from '../../src/reports/read-report.js';
import { triaged } from '../support/builders.js';
import { recorded } from '../support/recorded.js';

/** The status, then how many passed, failed and needed a retry. */
async function outcomeOf(report) {
  const { status, tests } = await triaged({ reports: [report] });
  return [status, tests.passed, tests.failed, tests.flaky];
}

/** A case for each letter: F failed, P passed and S was skipped. */
function cases(name, results, { classname = 'shop.CartTest', trace = '' } = {}) {
  const inside = { P: '', S: '<skipped/>', F: `<failure message="Error: slow">Error: slow\n${trace}</failure>` };
  return [...results]
    .map((each) => `<testcase name="${name}" classname="${classname}">${inside[each]}</testcase>`)
    .join('');
}

const suite = (attributes, ...inside) => `<testsuite ${attributes}>${inside.join('')}</testsuite>`;
const GRADLE = 'name="shop.CartTest" hostname="runner" timestamp="2026-01-05T10:00:00"';
const GO = '<properties><property name="go.version" value="go1.24"/></properties>';

test.each([
  ['pytest-recovers.xml', ['passed', 2, 0, 1]],
  ['pytest-never-passes.xml', ['failed', 1, 1, 0]],
  ['pytest-teardown.xml', ['failed', 1, 1, 0]],
  ['pytest-twice.xml', ['failed', 4, 2, 0]],
  ['gotestsum-recovers.xml', ['passed', 2, 0, 1]],
  ['gotestsum-recovers.json', ['passed', 2, 0, 1]],
  ['gotestsum-never-passes.xml', ['failed', 3, 2, 2]],
  ['gotestsum-never-passes.json', ['failed', 3, 2, 2]],
  ['gotestsum-twice.xml', ['failed', 3, 1, 0]],
  ['gotestsum-twice.json', ['failed', 3, 1, 0]],
])('%s ends as its tool did, and counts a retried test once', async (name, expected) => {
  expect(await outcomeOf(recorded(`retries/${name}`))).toEqual(expected);
});

test.each(['xml', 'json'])("in gotestsum's %s, the subtest that never passed is the one cause", async (type) => {
  const { causes, flakes } = await triaged({ reports: [recorded(`retries/gotestsum-never-passes.${type}`)] });
  expect(causes).toMatchObject([
    { count: 1, origin: 'unknown', tests: [{ name: expect.stringMatching(/Rates\/fr$/) }] },
  ]);
  expect(flakes.map(({ name }) => name.split('.').at(-1))).toEqual(['TestShip', 'TestRates/de']);
});

describe('a repeated case is a retry', () => {
  test.each([
    ['of a JUnit 5 method under Gradle', suite(GRADLE, cases('ships()', 'FFP'))],
    ['of a Kotlin method', suite(GRADLE, cases('ships the order()', 'FP'))],
    ['of a JUnit 4 method', suite(GRADLE, cases('ships', 'FP', { trace: 'at shop.CartTest.ships(CartTest.java:9)' }))],
    ['of a numbered row', suite(GRADLE, cases('ships[2]', 'FP'))],
    ['under a class with a display name', suite(GRADLE.replace('shop.CartTest', 'The cart'), cases('ships()', 'FP'))],
    ['that pytest lists with its failure', suite('name="pytest" tests="2"', cases('test_ships', 'FP'))],
    [
      'of a Go package with no other test',
      `<testsuites>${suite('', GO, cases('TestShip', 'FP'))}${suite('', GO, cases('TestSum', 'S'), cases('TestTax', 'P'))}</testsuites>`,
    ],
  ])('%s', async (_, report) => {
    expect(await triaged({ reports: [report] })).toMatchObject({ status: 'passed', tests: { failed: 0, flaky: 1 } });
  });

  test('with other tests between its attempts, as parallel workers leave them', async () => {
    const between = Array.from({ length: 100 }, (_, n) => cases(`test_${n}`, 'P'));
    const report = suite('name="pytest" tests="101"', cases('test_ships', 'P'), ...between, cases('test_ships', 'F'));
    expect(await outcomeOf(report)).toEqual(['failed', 100, 1, 0]);
  });

  test('and counts as one failure when no attempt passes', async () => {
    expect(await outcomeOf(suite(GRADLE, cases('ships()', 'FFF')))).toEqual(['failed', 0, 1, 0]);
  });
});

describe('a namesake that passes excuses nothing', () => {
  const twoSuites = (attributes, head, name) =>
    `<testsuites>${['F', 'P'].map((result) => suite(attributes, head, cases(`other${result}`, 'P'), cases(name, result))).join('')}</testsuites>`;

  test.each([
    ['from an unknown tool', suite('name="cart"', cases('ships', 'FP'))],
    ["among Gradle's parameterised rows", suite(GRADLE, cases('[1] EUR', 'FP'))],
    ['among its repetitions', suite(GRADLE, cases('repetition 1 of 2', 'FP'))],
    ['among its display names', suite(GRADLE, cases('ships the order', 'FP'))],
    ['of one word', suite(GRADLE, cases('euro', 'FP', { trace: 'at shop.CartTest.converts(CartTest.java:9)' }))],
    ['that passed first', suite(GRADLE, cases('ships()', 'PF'))],
    ["in TestNG's JUnit report", suite(GRADLE.replace('00"', '00 UTC"'), cases('ships', 'FP'))],
    ["in Surefire's", suite(GRADLE, '<properties><property name="java.version"/></properties>', cases('ships', 'FP'))],
    ['in another class', suite('name="pytest"', cases('test_a', 'F'), cases('test_a', 'P', { classname: 'other' }))],
    ['in another pytest run', twoSuites('name="pytest"', '', 'test_ships')],
    ['in another Gradle run', twoSuites(GRADLE, '', 'ships()')],
    ['in another Go package', twoSuites('name="cart"', GO, 'TestShip')],
    ['when a lone Go test may have been repeated on purpose', suite('', GO, cases('TestShip', 'FP'))],
    ['when the retry was skipped', suite(GRADLE, cases('ships()', 'FS'))],
    [
      'when the file ends inside the retry',
      suite(GRADLE, cases('ships()', 'FP')).replace('</testcase></testsuite>', ''),
    ],
  ])('%s', async (_, report) => {
    expect(await triaged({ reports: [report] })).toMatchObject({ status: 'failed', tests: { failed: 1, flaky: 0 } });
  });
});

test('a test whose last case failed is never a pass under pytest or Gradle, and the counts add up', () => {
  const results = fc.string({ unit: fc.constantFrom('F', 'P', 'S'), maxLength: 4 });
  const header = fc.oneof(
    fc.constant(GRADLE),
    fc.nat(9).map((total) => `name="pytest" tests="${total}"`),
  );
  return fc.assert(
    fc.asyncProperty(header, results, results, async (attributes, other, earlier) => {
      const { run } = await readReport(
        (async function* () {
          yield suite(attributes, cases('adds()', other), cases('ships()', `${earlier}F`));
        })(),
      );
      const { total, passed, failed, skipped } = run.counts;
      expect(run.failures.map(({ test }) => test.name)).toContain('shop.CartTest.ships()');
      expect(total).toBe(passed + failed + skipped);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('past what can be held back, every case counts by itself', async () => {
  const many = Array.from({ length: 100 }, (_, n) => cases(`t${n}()`, 'FP', { trace: 'x'.repeat(30_000) }));
  expect(await outcomeOf(suite(GRADLE, ...many))).toEqual(['failed', 100, 100, 0]);
});

describe("TestNG's data rows", () => {
  const row = (value, status) =>
    `<test-method name="rounds" status="${status.replace('RETRY', 'SKIP" retried="true')}">${
      value === null ? '' : `<params><param index="0"><value><![CDATA[${value}]]></value></param></params>`
    }${status === 'PASS' ? '' : '<exception><message>expected [4] but found [5]</message></exception>'}</test-method>`;
  const read = (...rows) =>
    triaged({ reports: [`<testng-results><class name="shop.TaxTest">${rows.join('')}</class></testng-results>`] });

  test.each([
    ['with their values', [1, 2]],
    ['without them', [null, null]],
  ])('a row that passes is no retry of one that fails, %s', async (_, [good, bad]) => {
    expect(await read(row(good, 'PASS'), row(bad, 'RETRY'), row(bad, 'FAIL'))).toMatchObject({
      tests: { passed: 1, failed: 1, flaky: 0 },
      causes: [{ origin: 'unknown' }],
    });
  });

  test('a flaky row is named, and does not excuse another that fails in the same words', async () => {
    expect(await read(row('Rate@1b6d3586', 'RETRY'), row('Rate@4554617c', 'PASS'), row(2, 'FAIL'))).toMatchObject({
      flakes: [{ name: 'shop.TaxTest.rounds[Rate]' }],
      causes: [{ origin: 'unknown' }],
    });
  });
});

test("Cucumber's repeated scenario is a retry, unless its steps differ as an outline's rows do", async () => {
  const scenario = (name, status) => ({ name: 'Pays', line: 3, steps: [{ name, result: { status } }] });
  const report = (...elements) => JSON.stringify([{ uri: 'cart.feature', elements }]);
  expect(await outcomeOf(report(scenario('a', 'failed'), scenario('a', 'passed')))).toEqual(['passed', 1, 0, 1]);
  expect(await outcomeOf(report(scenario('a', 'failed'), scenario('a', 'skipped')))).toEqual(['failed', 0, 1, 0]);
  expect(await outcomeOf(report(scenario('a', 'failed'), scenario('b', 'passed')))).toEqual(['failed', 1, 1, 0]);
});
