import { expect, test } from 'vitest';
import { groupByMessage, groupFailures } from '../../src/causes/group.js';
import { actionsLog, diffOf, junit, triaged } from '../support/builders.js';
import { recorded } from '../support/recorded.js';
import { edit, placesOf, seenWith } from './suspects-builders.js';

const log = (name) => recorded(`several-bugs/${name}.log`);
const diff = (name) => recorded(`several-bugs/${name}.diff`);
const sizes = (groups) => groups.map(({ length }) => length);

async function causesOf(evidence) {
  const { causes } = await triaged(evidence);
  return causes.map(({ count, suspects }) => [count, placesOf(suspects)[0]]).sort();
}

test.each([
  ['one changed line that fails in four ways is one cause', 'one-bug', [[4, 'shop/prices.py:5']]],
  ['the callers of a changed signature are one cause', 'signature', [[4, 'shop/prices.py:4']]],
  [
    'bugs in two files are two causes',
    'two-files',
    [
      [2, 'shop/slugs.py:5'],
      [4, 'shop/prices.py:5'],
    ],
  ],
  [
    'two changed functions of one file that each throw are two causes',
    'two-functions',
    [
      [1, 'shop/prices.py:13'],
      [1, 'shop/prices.py:9'],
    ],
  ],
])('%s', async (_, name, causes) => {
  expect(await causesOf({ logs: [log(name)], diff: diff(name) })).toEqual(causes);
});

test('two bugs are two causes in a report, beside its log, and in many legs', async () => {
  const reports = [recorded('several-bugs/two-files.xml')];
  const logs = [log('two-files')];
  for (const evidence of [{ reports }, { reports, logs }, { logs: [...logs, ...logs, ...logs] }]) {
    expect((await causesOf({ ...evidence, diff: diff('two-files') })).map(([count]) => count)).toEqual([2, 4]);
  }
});

test('a bug that is not in the diff is not folded into one that is', async () => {
  const causes = await causesOf({ logs: [log('two-files')], diff: diff('one-bug') });
  expect(causes.filter(([, suspect]) => suspect)).toEqual([[4, 'shop/prices.py:5']]);
});

test('nothing is folded without a culprit, nor by `groupByMessage`', async () => {
  const logs = [log('one-bug')];
  expect(sizes(groupFailures(await seenWith({ logs }, diffOf('src/mail.py'))))).toEqual([1, 1, 1, 1]);
  expect(sizes(groupByMessage(await seenWith({ logs }, diff('one-bug'))))).toEqual([1, 1, 1, 1]);
});

const TAX = edit('src/tax.js', 4, ['-  return a;', '+  return b;'], 'function vat() {');
const taxTest = (name, message) => ({ name, message, file: 'test/tax.test.js', trace: 'at vat (src/tax.js:9:1)' });

test('an outage is not folded into a bug in the file that met it', async () => {
  const report = junit(
    taxTest('a', 'TypeError: no rate'),
    taxTest('b', 'RangeError: too low'),
    taxTest('c', 'Error: read ECONNRESET'),
  );
  expect(sizes(groupFailures(await seenWith({ reports: [report] }, TAX)))).toEqual([2, 1]);
});

test('failures of two runs that only share a culprit stay apart', async () => {
  const run = (message) =>
    actionsLog({
      run: 'npx jest',
      output: `FAIL test/tax.test.js\n  ● vat\n\n    ${message}\n\nTests: 1 failed, 1 total`,
      exit: 1,
    });
  const seen = await seenWith({ logs: [run('TypeError: no rate'), run('RangeError: too low')] }, TAX);
  expect(seen.map(({ overlap }) => overlap.leads[0].suspect.path)).toEqual(['src/tax.js', 'src/tax.js']);
  expect(sizes(groupFailures(seen))).toEqual([1, 1]);
});

test.each([
  ['namesakes in two packages are two places', 'packages/a/src/index.ts', 'packages/b/src/index.ts', [1, 1]],
  ['so they are under an unknown root', '/app/a/src/index.ts', '/app/b/src/index.ts', [1, 1]],
  ['so are one at the root and one in a package', '/home/runner/work/r/r/src/index.ts', 'a/src/index.ts', [1, 1]],
  ['a path and its end are one place', 'packages/a/src/index.ts', 'src/index.ts', [2]],
  ['one file on two machines is one place', '/opt/ci/src/index.ts', 'C:\\ci\\src\\index.ts', [2]],
])('%s', async (_, first, second, expected) => {
  const reports = [first, second].map((path, at) =>
    junit({ name: `t${at}`, message: "TypeError: no 'id'", trace: `at f (${path}:4:1)` }),
  );
  expect(sizes(groupByMessage(await seenWith({ reports }, diffOf('README.md'))))).toEqual(expected);
});

test('grouping changes nothing that it is given, and twins point at the copies, also when grouped again', async () => {
  const job = { id: 1, runId: 1, name: 'test', url: null, legs: () => [] };
  const seen = await seenWith(
    { reports: [recorded('several-bugs/two-files.xml')], logs: [log('two-files')] },
    diff('two-files'),
  );
  const given = seen.map((each) => Object.freeze({ ...each, job: each.source.type === 'log' ? job : null }));
  const once = groupFailures(given).flat();
  for (const copies of [once, groupByMessage(once).flat()]) {
    const reported = copies.filter(({ source }) => source.type === 'report');
    expect(reported.map((each) => [each.job, copies.includes(each.twin)])).toEqual(Array(6).fill([job, true]));
  }
});

test("each leg's report is the twin of its own log", async () => {
  const [report, run] = [recorded('several-bugs/two-files.xml'), log('two-files')];
  const seen = await seenWith({ reports: [report, report], logs: [run, run] }, diff('two-files'));
  const inLegs = seen.map((each) => ({ ...each, job: { id: Number(each.source.name.at(-1)) + 1, runId: 1 } }));
  const reported = groupByMessage(inLegs)
    .flat()
    .filter(({ source }) => source.type === 'report');
  expect(reported.map(({ twin }) => twin?.job.id)).toEqual(reported.map(({ job }) => job.id));
});
