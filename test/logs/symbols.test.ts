import { expect, test } from 'vitest';
import { readLog } from '../../src/logs/read-log.js';
import { readJobs } from '../../src/logs/run-log.js';
import { recorded } from '../support/recorded.js';

/** What a console shows for each byte of UTF-8 when it takes the bytes for another code page. */
const garbled = (text, page) => new TextDecoder(page).decode(Buffer.from(text));
const testsIn = async (log) => (await readLog([log])).failures.flatMap(({ test }) => test?.name ?? []);
const told = async (log) => (await readLog([log])).failures.map(({ test, headline }) => [test?.name, headline.text]);

test.each(['jest', 'vitest', 'mocha', 'node-test', 'playwright'])(
  "%s's tests and messages are found when a console has garbled its symbols",
  async (tool) => {
    const log = recorded(`javascript/${tool}.log`);
    for (const page of ['ibm866', 'windows-1250']) expect(await told(garbled(log, page))).toEqual(await told(log));
  },
);

test('a garbled tick is not taken for the mark of a failed test', async () => {
  const log = 'FAIL a.test.js\n  Γ£ô ships (1 ms)\n  Γ£ò pays (2 ms)\n\n  ΓùÅ pays\n\n    Error: no rate\n';
  expect(await testsIn(log)).toEqual(['pays']);
});

test.each(['购物车 模块', 'Все тесты'])('the suite "%s" is not taken for a failed test', async (suite) => {
  expect(await testsIn(`PASS a.test.js\n  ${suite}\n    ✓ pays\n\nError: the upload failed\n`)).toEqual([]);
});

test.each(['∩╗┐', '´╗┐', 'ï»¿', '???'])('a byte-order mark saved as %s does not hide its step', async (mark) => {
  const step = ['##[group]Run make', 'make', 'env:', '  ON_ERROR: fatal error', '##[endgroup]', 'no rule for "all"'];
  const log = [...step, '##[error]Process completed with exit code 2.']
    .map((line, at) => `build\tMake\t${at === 0 ? mark : ''}2026-01-05T10:00:0${at}.0000000Z ${line}\n`)
    .join('');
  const [{ name, reading }] = await readJobs([log]);
  expect([name, reading.failures[0].headline.text]).toEqual(['build', 'no rule for "all"']);
});
