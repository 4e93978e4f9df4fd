import { expect, test } from 'vitest';
import { actionsLog, failingLog, LOGS, triaged } from '../support/builders.js';
import { cli, cliResult } from '../support/processes.js';
import { recorded } from '../support/recorded.js';

/** As `gh run view --log` prints a run. */
const runLog = (...jobs) => jobs.map(([name, log]) => log.replace(/^(?=.)/gm, `${name}\tUNKNOWN STEP\t`)).join('');

// It prints what looks like a failed test, and passes.
const GREEN = actionsLog({ run: './self-test.sh', output: recorded('javascript/jest.log') });
const CANCELLED = actionsLog({ run: 'npm test', output: '##[error]The operation was canceled.' });

test("a run's log is read job by job, and only the jobs that failed give causes", async () => {
  const log = runLog(['docs', GREEN], ['test (20)', LOGS.bug], ['test (22)', CANCELLED], ['types', LOGS.types]);
  const { causes, evidence, notices } = await triaged({ logs: [log] });
  expect(causes.map(({ kind }) => kind)).toEqual(['test', 'compile']);
  expect(log.split('\n')[causes[1].headline.line - 1]).toContain(causes[1].headline.text);
  expect(evidence.map(({ name }) => name)).toEqual(['docs (in log-0)', 'test (20) (in log-0)', 'types (in log-0)']);
  expect(notices).toMatchObject([{ message: 'The job `test (22)` was cancelled.', gap: false }]);
});

test.each([
  ['passed', runLog(['a', GREEN], ['b', GREEN])],
  [
    'incomplete',
    runLog(['a', GREEN], ['b', actionsLog({ run: 'make', output: 'working' }).replace(/[^\n]*Post job.*/s, '')]),
  ],
  ['failed', runLog(['a', GREEN], ['b', GREEN.replace(/[^\n]*Post job.*/s, '')])],
  ['failed', runLog(['a', GREEN], ['b', CANCELLED])],
  ['failed', `$ gh run view 7 --log\n${runLog(['a', failingLog('exit 1', '')], ['b', GREEN])}`],
])("a run's log reads as %s (%#)", async (status, log) => {
  expect((await triaged({ logs: [log] })).status).toBe(status);
});

test('`--logs -` reads standard input, and an empty one is no pass', async () => {
  const resultOf = (input) => cliResult(['--logs', '-'], { input });
  expect((await resultOf(runLog(['test', LOGS.bug], ['types', LOGS.types]))).causes).toHaveLength(2);
  expect(await resultOf('')).toMatchObject({
    status: 'incomplete',
    notices: [{ message: 'The log `standard input` is empty.' }],
  });
});

test('two inputs cannot both be standard input', async () => {
  expect(await cli(['--logs', '-', '--diff', '-'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Only one input'),
  });
});
