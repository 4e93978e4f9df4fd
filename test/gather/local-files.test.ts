import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { diffOf, GREEN, junit, RED } from '../support/builders.js';
import { folderWith } from '../support/folders.js';
import { cliResult } from '../support/in-process.js';
import * as spawned from '../support/processes.js';
import { FAILING_REPORTS } from '../support/reports.js';

const POM = '<?xml version="1.0"?>\n<project><artifactId>shop</artifactId></project>';
const namesIn = ({ evidence }) => evidence.map(({ name }) => name);

test('discovery reads the usual paths, passes over what is no report or is installed, and names a link to outside', async () => {
  const cwd = folderWith({
    'api/target/surefire-reports/TEST-shop.TaxTest.xml': GREEN,
    'web/junit.xml': GREEN,
    'test-results/pom.xml': POM,
    'test-results/coverage.json': '{"total": {"lines": 5}}',
    'node_modules/left-pad/junit.xml': RED,
  });
  const outside = folderWith({ 'junit.xml': RED });
  symlinkSync(outside, join(cwd, 'linked'));
  symlinkSync(join(outside, 'junit.xml'), join(cwd, 'junit.xml'));
  const result = await cliResult([], { cwd });
  expect(namesIn(result)).toEqual(['api/target/surefire-reports/TEST-shop.TaxTest.xml', 'web/junit.xml']);
  expect(result).toMatchObject({
    status: 'incomplete',
    notices: [{ message: expect.stringContaining('`junit.xml` is a symbolic link') }],
  });
});

test('a file that is no report is named when it was asked for', async () => {
  expect(await cliResult(['--reports', '*.xml'], { files: { 'pom.xml': POM, 'a.xml': GREEN } })).toMatchObject({
    status: 'incomplete',
    tests: { passed: 2 },
    notices: [{ message: 'The report `pom.xml` is not a test report in any supported format.' }],
  });
});

test('a file that two patterns match counts once, with Windows backslashes too', async () => {
  const patterns = ['out\\**\\*.xml', '.\\out\\unit\\a.xml', 'out/unit'].flatMap((pattern) => ['--reports', pattern]);
  const result = await cliResult(patterns, { files: { 'out/unit/a.xml': RED } });
  expect([namesIn(result), result.tests.total, result.notices]).toEqual([['out/unit/a.xml'], 2, []]);
});

test('a path is never taken for a glob, on the command line or inside a report', async () => {
  const report = junit({ name: 'a', message: 'Error: no page', file: 'app\\[id]\\(shop)\\page.test.ts' });
  const files = { 'results [1] (a).xml': report, 'change.diff': diffOf('app/[id]/(shop)/page.test.ts') };
  const { causes } = await cliResult(['--reports', 'results [1] (a).xml', '--diff', 'change.diff'], { files });
  expect(causes).toMatchObject([{ suspects: [{ path: 'app/[id]/(shop)/page.test.ts' }] }]);
});

test('the bundle reads every format, gzipped', async () => {
  const files = Object.fromEntries(FAILING_REPORTS.map(({ text }, at) => [`${at}.gz`, gzipSync(text)]));
  const { evidence, notices } = await spawned.cliResult(['--reports', '*.gz'], { files });
  expect([evidence.length, notices]).toEqual([FAILING_REPORTS.length, []]);
});
