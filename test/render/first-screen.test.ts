import { expect, test } from 'vitest';
import { failedStepOf } from '../../src/causes/failed-step.js';
import { readLog } from '../../src/logs/read-log.js';
import { renderComment } from '../../src/render/comment.js';
import { actionsLog, failingLog, startGitHub, triaged } from '../support/builders.js';
import { shownIn, triggered } from '../support/pipeline.js';
import { recorded } from '../support/recorded.js';

const screenOf = async (...logs) => shownIn({ comments: [{ body: renderComment(await triaged({ logs })) }] });
const LONG = 'x'.repeat(400);

test.each([
  [
    'both values',
    recorded('javascript/jest-assertion.log'),
    '`cart › adds up its items`\n\n```text\nExpected: 1000\nReceived: 254\n```',
  ],
  ['the lines of a diff', recorded('runtimes/ava.log'), '\n- 90\n+ 19\n'],
  [
    'long values where they differ',
    ` FAIL  a.test.ts > b\nAssertionError: expected 'x…' to be 'x…'\n\nExpected: "${LONG}one"\nReceived: "${LONG}two"\n`,
    /\nExpected: …x{24}one"\nReceived: …x{24}two"\n/,
  ],
  [
    "a formatter's files",
    '[warn] src/a.ts\n[warn] src/b.ts\n[warn] docs/c.md',
    '[warn] src/a.ts\nsrc/b.ts\ndocs/c.md\n',
  ],
  [
    'the lines that no test ran',
    recorded('python-checks/pytest-coverage.log'),
    /Coverage failure.*\nshop\/tax.py 6 3 50% 11-13\n/s,
  ],
  [
    'the root cause',
    'java.lang.IllegalStateException: Failed to start\n\tat shop.App.main(App.java:3)\nCaused by: java.io.IOException: rates.csv is empty',
    'rates.csv is empty',
  ],
  [
    'a rival to a doubtful headline',
    'the rates look wrong\na\nb\nc\nd\ncould not finish the export\ne\nf\ng\nh\nthe totals are invalid',
    /\nor `[a-z ]+`/,
  ],
])('the first screen shows %s', async (_, output, shown) => {
  expect(await screenOf(failingLog('make check', output))).toMatch(shown);
});

test('five causes fit one screen', async () => {
  const logs = ['javascript/jest-assertion', 'python-checks/pylint', 'runtimes/deno-check', 'go/go-build'];
  const screen = await screenOf(...logs.map((name) => failingLog('make check', recorded(`${name}.log`))));
  expect(screen).toContain('5 causes');
  expect(screen.split('\n').filter((line) => line !== '' && !line.startsWith('```')).length).toBeLessThan(30);
});

const timed = (...lines) => lines.map(([time, text]) => `2026-01-05T${time}.5000000Z ${text}\n`).join('');
const header = (time, run, settings = 'shell: bash') =>
  [`##[group]Run ${run}`, settings, '##[endgroup]'].map((text) => [time, text]);

test.each([
  ['10:02:00', 'The step ran for 1 h 30 min, and was silent for the last 1 h 28 min.'],
  ['11:29:58', 'The step ran for 1 h 30 min, and was still printing.'],
])('a timeout whose last line came at %s says how long it took', async (last, told) => {
  const log = timed(
    ...header('10:00:00', 'make check'),
    [last, 'waiting for the lock'],
    ['11:30:00', "##[error]The action 'Check' has timed out after 90 minutes."],
  );
  expect(await screenOf(log)).toContain(told);
});

test("a cause links to its line as the job's page numbers it, and gives no number of ours", async () => {
  const github = await startGitHub();
  const log = actionsLog(
    { run: 'npm ci', output: 'added 3 packages' },
    { run: 'for f in *; do ./check $f; done', output: 'checking\nError: rates.csv is empty', exit: 1 },
  );
  const steps = [
    ['Set up job', 'success'],
    ['Run npm ci', 'success'],
    ['Run for f in *; do ./check $f; done', 'failure'],
  ];
  await triggered(github, github.addRun([{ name: 'check', log, steps }]));
  expect(github.comments[0].body).toMatch(/\[Log\]\(\S+\/job\/\d+#step:3:6\)/);
  expect(github.comments[0].body.split('Evidence')[0]).not.toMatch(/lines? \d/);
});

test('a step whose command is not offered is named instead', async () => {
  const github = await startGitHub();
  const log = actionsLog({ run: 'terraform apply', output: 'Error: the plan is stale', exit: 1 });
  await triggered(github, github.addRun([{ name: 'infra', log, steps: [['Update the preview', 'failure']] }]));
  expect(github.comments[0].body).toContain('Read the log of the step `Update the preview`');
  expect(github.comments[0].body).not.toContain('`terraform apply`');
});

test.each([
  ["from a composite action's own header", '10:00:07', 'job#step:7:7'],
  ["to the step's start when GitHub gives no times", null, 'job#step:7:1'],
])('the link counts %s', async (_, start, url) => {
  const startedAt = Date.parse(`2026-01-05T${start}Z`);
  const steps = [
    { number: 4, name: 'Cache', startedAt, failed: false },
    { number: 7, name: 'Check', startedAt, failed: true },
  ];
  const reading = await readLog(
    [
      timed(
        ...header('10:00:07', 'actions/cache@v4', 'with:'),
        ...header('10:00:07', './.github/actions/check', 'with:'),
        ...header('10:00:09', './check.sh'),
        ['10:00:10', 'Error: rates.csv is empty'],
        ['10:00:10', '##[error]Process completed with exit code 1.'],
      ),
    ],
    { listed: steps },
  );
  expect(failedStepOf({ job: { url: 'job', steps }, reading }, reading.failures[0]).url).toBe(url);
});

test('many findings are summed up by rule, the largest group first', async () => {
  const findings = (count, path, message) =>
    Array.from({ length: count }, (_, at) => `${path}(${at + 1},1): error ${message(at)}`);
  const output = [
    ...findings(7, 'src/a.ts', (at) => `TS7006: Parameter 'p${at}' implicitly has an 'any' type.`),
    ...findings(60, 'src/b.ts', (at) => `TS2304: Cannot find name 'n${at}'.`),
  ];
  expect(await screenOf(failingLog('npx tsc', output.join('\n')))).toMatch(
    /67 findings.*\n60 in src\/b\.ts: TS2304.*\n7 in src\/a\.ts: TS7006/s,
  );
});

test('errors that are all true are listed, and not offered as alternatives', async () => {
  const screen = await screenOf(
    failingLog('./check.sh', 'Error: rates.csv has no header\nError: zones.json is not an object'),
  );
  expect([screen.includes('rates.csv'), screen.includes('zones.json'), /^or /m.test(screen)]).toEqual([
    true,
    true,
    false,
  ]);
});
