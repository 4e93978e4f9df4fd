import { expect, test } from 'vitest';
import { statedAs } from '../../src/failure/build.js';
import { isSameFailure } from '../../src/failure/identity.js';
import { failingLog, triaged } from '../support/builders.js';

const error = (message, more = {}) => statedAs(message, { clues: { errors: [] }, ...more });
const finding = (path, line = 1) => error("Cannot find name 'x'", { type: 'diagnostic', locations: [{ path, line }] });
const failedTest = (name, path) => error('expected 1 to be 2', { type: 'test', test: { name, path } });

test.each([
  ['a port', 'no reply from db.example.org:5432', 'no reply from db.example.org:6543'],
  ['a port in words', 'cannot listen on port 4001', 'cannot listen on port 5002'],
  ['a local address', 'connect ECONNREFUSED ::1:4001', 'connect ECONNREFUSED 127.0.0.1:5002'],
  ['a request id', 'upload refused (request id: Zk3Qx9Lm)', 'upload refused (request id: Pq7Ww2Nn)'],
  ['a duration', 'gave up on the queue after 1m3.5s', 'gave up on the queue after 950ms'],
  ['a memory address', '<Till at 0x7f3a2c001b50> is closed', '<Till at 0x7f99aa0c3e10> is closed'],
  ['a temporary name', 'cannot open /tmp/run-81ab/x.db', 'cannot open /tmp/run-f002/x.db'],
  ['a line number', 'bad key in src/a.yml:4:2 (line 4)', 'bad key in src/a.yml:19:2 (line 19)'],
  ['the checkout', 'no /home/runner/work/r/r/out/a.js', 'no D:\\a\\r\\r\\out\\a.js'],
  ["a logger's time", '2026/01/05 10:00:00 the till is empty', '2026/01/06 11:30:12 the till is empty'],
])('%s never counts, across runs or in grouping', async (_, now, past) => {
  const { causes } = await triaged({ logs: [now, past].map((line) => failingLog('./start.sh', `##[error]${line}`)) });
  expect(causes).toHaveLength(1);
  expect(isSameFailure(error(now), error(past), { valuesCount: true })).toBe(true);
});

test.each([
  [
    'a folder in the message',
    error('no /home/runner/work/r/r/out/web/a.js'),
    error('no /home/runner/work/r/r/out/api/a.js'),
  ],
  ['a value', error('the total is 41 euros'), error('the total is 42 euros')],
  ['a host', error('no such host a.example.org'), error('no such host b.example.org')],
  ["a finding's package", finding('web/src/index.ts'), finding('api/src/index.ts')],
  ["a finding's depth", finding('src/index.ts'), finding('web/src/index.ts')],
  ["a test's folder", failedTest('pays', 'web/a.test.js'), failedTest('pays', 'api/a.test.js')],
  ["a test's suite", failedTest('pays', 'a.test.js'), failedTest('guest > pays', 'a.test.js')],
  ["a test's punctuation", failedTest('adds[a+b]', 'a.py'), failedTest('adds[a-b]', 'a.py')],
])('%s counts', (_, now, past) => {
  expect(isSameFailure(now, past)).toBe(false);
  expect(isSameFailure(now, structuredClone(now))).toBe(true);
});

test('a date counts only where the change has a suspect', () => {
  const [now, past] = ['2026-03-01', '2026-03-02'].map((date) => error(`the invoice is due on ${date}`));
  expect([false, true].map((valuesCount) => isSameFailure(now, past, { valuesCount }))).toEqual([true, false]);
});

test('a finding that has moved down its file is the same', () => {
  expect(isSameFailure(finding('src/a.ts', 3), finding('src/a.ts', 30))).toBe(true);
});
