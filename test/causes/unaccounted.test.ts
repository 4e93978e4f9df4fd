import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isExcuse } from '../../src/result/result.js';
import { actionsLog, failingLog, junit, startGitHub, triaged } from '../support/builders.js';
import { SLOW_QUEUE, vitestOutput, WRONG_DISCOUNT } from '../support/outputs.js';
import { triggered } from '../support/pipeline.js';
import { recorded } from '../support/recorded.js';

async function onRedBase(before, now, artifacts = []) {
  const github = await startGitHub();
  github.addBaseRun([{ name: 'ci', log: before }], { artifacts: artifacts.slice(0, 1) });
  return triggered(github, github.addRun([{ name: 'ci', log: now }], { artifacts: artifacts.slice(1) }), {
    comment: 'never',
  });
}

const OLD = [
  'javascript/jest.log',
  'javascript/vitest.log',
  'javascript/mocha.log',
  'javascript/tsc.log',
  'javascript/eslint.log',
  'python/pytest.log',
  'python/mypy.log',
  'go/go-test.log',
  'rust/cargo.log',
  'ruby/rspec.log',
  'java/maven.log',
  'php/phpunit.log',
];
const NEW = [
  'Segmentation fault (core dumped)',
  'ERROR: Coverage for branches (61%) does not meet global threshold (80%)',
  "lib/report.ts(9,1): error TS2307: Cannot find module './gone'.",
  'panic: close of closed channel',
  'Generated files are out of date.',
  'The test worker crashed',
  'app.js exceeds its size budget by 4 kB',
  'FAIL\texample.com/other\t0.02s',
  vitestOutput(SLOW_QUEUE),
];

test.each(OLD)('%s is wholly excused by the same log on the base, whatever its times', async (name) => {
  const slower = recorded(name).replace(/\d+(?= ?m?s\b)/g, '987');
  const { origins } = await onRedBase(failingLog('make check', recorded(name)), failingLog('make check', slower));
  expect(new Set(origins)).toEqual(new Set(['pre-existing']));
});

test('adding a failure to a job never leaves it wholly excused', async () => {
  const places = fc.constantFrom('above', 'below', 'an earlier step', 'a later step');
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...OLD), fc.constantFrom(...NEW), places, async (name, added, place) => {
      const [old, own] = [recorded(name), { run: './other.sh', output: added, exit: 1 }];
      const main = {
        run: 'make check',
        exit: 1,
        output: [place === 'above' && added, old, place === 'below' && added].filter(Boolean).join('\n'),
      };
      const steps = [place === 'an earlier step' && own, main, place === 'a later step' && own].filter(Boolean);
      const { origins, rerunAdvised } = await onRedBase(failingLog('make check', old), actionsLog(...steps));
      expect([origins.every(isExcuse), rerunAdvised]).toEqual([false, false]);
    }),
    { seed: 20_260_105, numRuns: 80 },
  );
});

const OLD_STEP = { run: 'npx vitest run', output: vitestOutput(WRONG_DISCOUNT), exit: 1 };

test.each([
  ['a step that fails in silence', { run: 'cmp -s a b', exit: 1 }, false],
  [
    'a step that fails in words of its own',
    { run: './sizes.sh', output: 'the bundle grew by a third', exit: 1 },
    false,
  ],
  ['a step that only passes the failure on', { run: 'exit 1', exit: 1 }, true],
])('beside an old failure, %s', async (_, step, excused) => {
  expect((await onRedBase(actionsLog(OLD_STEP), actionsLog(OLD_STEP, step))).origins.every(isExcuse)).toBe(excused);
});

test('a second step that fails on the base too, and errors that healthy tests log, are excused with the rest', async () => {
  const log = (id) =>
    actionsLog(
      { ...OLD_STEP, output: `ERROR request ${id} was refused\n${OLD_STEP.output}` },
      { run: './upload.sh', output: 'Error: there is no report to upload', exit: 1 },
    );
  expect((await onRedBase(log('7f3a'), log('c91e'))).origins).toEqual(['pre-existing']);
});

test("one more file in a script's list is not excused", async () => {
  const log = (...files) => failingLog('./headers.sh', ['Error: these have no header:', ...files].join('\n  - '));
  expect((await onRedBase(log('lib/a.c', 'lib/b.c'), log('lib/a.c', 'lib/b.c'))).origins).toEqual(['pre-existing']);
  expect((await onRedBase(log('lib/a.c'), log('lib/a.c', 'lib/b.c'))).cause).toMatchObject({
    origin: 'unknown',
    headline: { text: expect.stringContaining('lib/b.c') },
  });
});

test('failed tests that the runner counted but did not name are a cause', async () => {
  const more = { ...OLD_STEP, output: OLD_STEP.output.replace('Tests  1 failed', 'Tests  3 failed') };
  expect((await onRedBase(actionsLog(OLD_STEP), actionsLog(more))).cause).toMatchObject({
    origin: 'unknown',
    headline: { text: expect.stringContaining('2 more failed tests') },
  });
});

const findings = (count) =>
  Array.from({ length: count }, (_, n) => `old/part${n}.ts(2,1): error TS7006: Parameter 'a' has no type.`).join('\n');

test('findings past the cap are compared one by one', async () => {
  const before = failingLog('tsc', findings(700));
  expect((await onRedBase(before, before)).causes).toMatchObject([{ origin: 'pre-existing', count: 700 }]);
  expect((await onRedBase(before, failingLog('tsc', findings(701)))).causes).toMatchObject([
    { origin: 'unknown', count: 1, location: { path: 'old/part700.ts' } },
    { origin: 'pre-existing', count: 700 },
  ]);
});

test('the count is true where there was no room to keep the findings', async () => {
  expect((await triaged({ logs: [failingLog('tsc', findings(30_000))] })).causes).toMatchObject([{ count: 30_000 }]);
});

test("a report's failures past its cap are not excused", async () => {
  const content = junit(...Array.from({ length: 2_010 }, (_, n) => ({ name: `t${n}`, message: `no row ${n}` })));
  const silent = failingLog('./test.sh', '');
  const { cause } = await onRedBase(
    silent,
    silent,
    [0, 1].map(() => ({ name: 'junit.xml', content })),
  );
  expect(cause).toMatchObject({
    origin: 'unknown',
    headline: { text: expect.stringContaining('10 more failed tests') },
  });
});

test('a re-run is not advised for a blip when an earlier step failed too, but is when a later one only lacks its download', async () => {
  const blip = { run: 'npm ci', output: 'npm error code ECONNRESET', exit: 1 };
  const advised = async (...steps) => (await triaged({ logs: [actionsLog(...steps)] })).rerunAdvised;
  expect(await advised({ run: './sizes.sh', output: 'the bundle grew by a third', exit: 1 }, blip)).toBe(false);
  expect(await advised(blip, { run: 'npm run lint', output: 'sh: 1: eslint: not found', exit: 127 })).toBe(true);
});

test('a re-run is not advised for a blip that follows a segmentation fault in its step', async () => {
  const blip = 'curl: (6) Could not resolve host: reports.example.org';
  const advised = async (...lines) =>
    (await triaged({ logs: [failingLog('./all.sh', lines.join('\n'))] })).rerunAdvised;
  expect([await advised('Segmentation fault (core dumped)', blip), await advised(blip)]).toEqual([false, true]);
});
