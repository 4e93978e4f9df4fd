import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { example, GREEN, junit, RED, triaged } from '../support/builders.js';
import { FAILING_REPORTS } from '../support/reports.js';

const gist = async (evidence) => {
  const { status, tests, causes, notices, risk } = await triaged(evidence);
  return {
    status,
    tests,
    notices,
    risk,
    causes: causes.map(({ headline, tests, suspects }) => [headline, tests, suspects]),
  };
};

const SAVED_AS = Object.entries({
  'UTF-8 with a BOM': (text) => `\uFEFF${text}`,
  'UTF-16, whatever it declares': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  gzip: (text) => gzipSync(text),
});

describe.each(SAVED_AS)('%s', (_, save) => {
  test('gives the clean result for every report format', async () => {
    for (const { name, text } of FAILING_REPORTS) {
      expect(await gist({ reports: [save(text)] }), name).toEqual(await gist({ reports: [text] }));
    }
  });

  test('gives the clean result for a log and a diff', async () => {
    const [log, diff] = [example('test.log'), example('change.diff')];
    expect(await gist({ logs: [save(log)], diff: save(diff) })).toEqual(await gist({ logs: [log], diff }));
  });
});

test.each(FAILING_REPORTS)('$name may have a banner above it, and may be in its file twice', async ({ text }) => {
  const clean = await gist({ reports: [text] });
  expect(await gist({ reports: [`\n> shop@1.0.0 test\n\x1b[32m> run tests\x1b[0m\n\n${text}`] })).toEqual(clean);
  const twice = await gist({ reports: [text + text] });
  expect([twice.tests.total, twice.notices]).toEqual([2 * clean.tests.total, []]);
});

test.each([
  ['colour codes', '\x1b[31mTypeError\x1b[39m: rate'],
  ['colour codes as references', '&#27;[31mTypeError&#x1B;[39m: rate'],
  ['control characters', 'Type\x00Error\x08: rate'],
  ['&#0;', 'TypeError&#0;: rate'],
])('%s in a message change nothing', async (_, written) => {
  expect(await gist({ reports: [RED.replaceAll('TypeError: rate', written)] })).toEqual(await gist({ reports: [RED] }));
});

test.each(FAILING_REPORTS)('$name gives the clean result when its lines end in CR alone', async ({ text }) => {
  expect(await gist({ reports: [`${text.replaceAll('\n', '\r')}\n`] })).toEqual(await gist({ reports: [text] }));
});

test('a diff gives the clean result when its lines end in CR alone', async () => {
  const [logs, diff] = [[example('test.log')], example('change.diff')];
  expect(await gist({ logs, diff: diff.replaceAll('\n', '\r') })).toEqual(await gist({ logs, diff }));
});

test('a declared encoding is followed, and a bare & stays as it was written', async () => {
  const declared = RED.replace(/^(?:<\?xml.*?>)?/, '<?xml version="1.0" encoding="windows-1252"?>');
  const report = Buffer.from(
    declared.replace('rounds', 'café & thé').replace('name="adds"', '$& time="1,5"'),
    'latin1',
  );
  expect(await triaged({ reports: [report] })).toMatchObject({
    tests: { total: 2 },
    causes: [{ tests: [{ name: 'café & thé' }] }],
  });
});

test('a file that is cut off keeps what came before the cut, and one that is empty is named', async () => {
  const cut = GREEN.slice(0, GREEN.indexOf('rounds'));
  expect(await triaged({ reports: [cut, '', junit({ name: 'ships' })] })).toMatchObject({
    status: 'incomplete',
    tests: { passed: 2 },
    notices: [
      { code: 'report_truncated', message: 'The report `report-0` is cut off before its closing tag.' },
      { code: 'report_empty', message: 'The report `report-1` is empty.' },
    ],
  });
});
