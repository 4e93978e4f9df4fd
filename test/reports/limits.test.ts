import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readReport } from '../../src/reports/read-report.js';
import { diffOf, GREEN, junit, RED, triaged } from '../support/builders.js';
import { cliResult, folderWith } from '../support/processes.js';

const MiB = 2 ** 20;
const FILLER = 'x'.repeat(MiB / 16);

async function* around(head, mebibytes, tail) {
  yield head;
  for (let left = mebibytes * 16; left > 0; left--) yield FILLER;
  yield tail;
}

test('reports are streamed: a heap smaller than the file is enough', async () => {
  const passed = `<testcase name="a"><system-out>${'chatter '.repeat(500)}</system-out></testcase>\n`;
  const files = { 'big.xml': RED.replace('<testcase', `${passed.repeat(16_000)}$&`) };
  const { tests } = await cliResult(['--reports', 'big.xml'], {
    files,
    env: { NODE_OPTIONS: '--max-old-space-size=32' },
  });
  expect(tests).toMatchObject({ total: 16_002, failed: 1 });
});

test('a file over 512 MiB is refused by name, and spoils no other', async () => {
  const cwd = folderWith({ 'huge.xml': GREEN, 'small.xml': GREEN });
  truncateSync(join(cwd, 'huge.xml'), 512 * MiB + 1);
  expect(await cliResult(['--reports', '*.xml'], { cwd })).toMatchObject({
    status: 'incomplete',
    tests: { passed: 2 },
    notices: [{ message: 'The report `huge.xml` is larger than the limit of 512 MiB.' }],
  });
});

test('JSON over 128 MiB is refused before it is parsed', async () => {
  const { problem } = await readReport(around('{"testResults": [], "more": "', 129, '"}'));
  expect(problem).toEqual({ code: 'too_large', detail: 'is larger than the limit of 128 MiB' });
});

test.each([
  ['CDATA block', '<failure><![CDATA[Error: boom\n', ']]></failure>'],
  ['text', '<failure>Error: boom\n', '</failure>'],
  ['attribute', '<failure message="Error: boom\n', '"/>'],
  ['comment', '<failure message="Error: boom"/><!--', '-->'],
])('one huge %s is clipped, and the cases after it still count', async (_, opening, closing) => {
  const { run, problem } = await readReport(
    around(`<testsuite><testcase name="a">${opening}`, 8, `${closing}</testcase><testcase name="b"/></testsuite>`),
  );
  expect([problem, run.counts.total, run.failures[0].message]).toEqual([null, 2, 'Error: boom']);
});

test('nesting past 256 is refused by name', async () => {
  const nested = (depth) => `${'<testsuite>'.repeat(depth - 1)}<testcase/>${'</testsuite>'.repeat(depth - 1)}`;
  expect((await triaged({ reports: [nested(256)] })).status).toBe('passed');
  expect(await triaged({ reports: [nested(257)] })).toMatchObject({
    status: 'incomplete',
    notices: [{ message: expect.stringContaining('deeper than the limit of 256') }],
  });
});

test('no entity is expanded, from inside the file or outside it', async () => {
  const doctype = '<!DOCTYPE testsuite [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;"><!ENTITY f SYSTEM "private.txt">]>';
  const report = `${doctype}\n<testsuite><testcase name="t"><failure message="Error: &b; &f;"/></testcase></testsuite>`;
  const { causes } = await cliResult(['--reports', 'r.xml'], { files: { 'r.xml': report, 'private.txt': 'inside' } });
  expect(causes[0].headline.text).toBe('Error: &b; &f;');
});

test('7,000 failures find their changed files with no workspace to search', async () => {
  const cases = Array.from({ length: 7_000 }, (_, n) => ({
    name: `t${n}`,
    message: 'TypeError: rate is not a function',
    trace: 'at vat (/build/shop/src/tax.js:1:1)',
  }));
  const { causes } = await triaged({ reports: [junit(...cases)], diff: diffOf('src/tax.js') });
  expect(causes).toMatchObject([{ count: 7_000, origin: 'this-change' }]);
});
