import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { writePieces } from './inputs.js';
import { type Benchmark, baseline, CLI, inTurn, mustSay } from './measure.js';

function writeReport(path: string, cases: number, failEvery: number, first = 0): string {
  const testCase = (index: number): string => {
    const n = first + index;
    const opening = `<testcase classname="shop.orders.Order${n % 500}Test" name="handles the basket number ${n}" time="0.0${n % 90}"`;
    if (n % failEvery !== 0) return `  ${opening}/>\n`;
    const message = `java.lang.IllegalStateException: basket ${n} has no owner`;
    return `  ${opening}><failure message="${message}">${message}\n\tat shop.orders.Basket.owner(Basket.java:${n + 1})</failure></testcase>\n`;
  };
  const failures = Math.ceil((first + cases) / failEvery) - Math.ceil(first / failEvery);
  return writePieces(path, cases, testCase, [
    `<testsuites><testsuite name="shop" tests="${cases}" failures="${failures}">\n`,
    '</testsuite></testsuites>\n',
  ]);
}

export const reports: Benchmark = async (scratch) => {
  const triage = (path: string) => ({ args: [CLI, '--reports', path, '--format', 'markdown'], cwd: scratch });
  const usual = writeReport(join(scratch, 'usual.xml'), 100_000, 1_000);
  mkdirSync(join(scratch, 'small'));
  for (let file = 0; file < 10_000; file++)
    writeReport(join(scratch, 'small', `TEST-${file}.xml`), 10, 1_000, file * 10);

  const large = writeReport(join(scratch, 'million.xml'), 1_000_000, 1_000);
  const { bare, ours, bareMillion, million } = await inTurn(scratch, 5, {
    bare: { args: [baseline('parse-xml'), usual] },
    ours: triage(usual),
    bareMillion: { args: [baseline('parse-xml'), large] },
    million: triage(large),
  });
  const { again, rival, distinct, small } = await inTurn(scratch, 3, {
    again: triage(usual),
    rival: { args: [baseline('test-results-parser'), usual] },
    distinct: triage(writeReport(join(scratch, 'distinct.xml'), 100_000, 1)),
    small: triage('small/*.xml'),
  });
  for (const run of [ours, small]) mustSay(run, '100,000 tests: 100 failed');
  mustSay(million, '1,000,000 tests: 1,000 failed');
  mustSay(distinct, '100,000 tests: 100,000 failed');
  return [
    { name: '100,000 cases, times a bare htmlparser2 pass', value: ours.seconds / bare.seconds, atMost: 1.25 },
    { name: '100,000 cases, MiB', value: ours.mib, atMost: 75 },
    { name: 'test-results-parser on the same, times ours', value: rival.seconds / again.seconds },
    { name: 'test-results-parser on the same, MiB', value: rival.mib },
    { name: '1,000,000 cases, times a bare htmlparser2 pass', value: million.seconds / bareMillion.seconds },
    { name: '1,000,000 cases, times 100,000', value: million.seconds / ours.seconds, atMost: 10 },
    { name: '1,000,000 cases, MiB', value: million.mib, atMost: 90 },
    { name: '100,000 distinct failures, times the first row', value: distinct.seconds / again.seconds, atMost: 10 },
    { name: '100,000 distinct failures, MiB', value: distinct.mib, atMost: 200 },
    { name: '100,000 distinct failures, bytes of comment', value: Buffer.byteLength(distinct.stdout), atMost: 65_000 },
    { name: '10,000 small files, times the first row', value: small.seconds / again.seconds, atMost: 10 },
    { name: '10,000 small files, MiB', value: small.mib, atMost: 200 },
  ];
};
