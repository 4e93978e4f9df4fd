import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLog } from '../../src/logs/read-log.js';
import { clean } from '../../src/text/clean.js';
import { actionsLog, chunked, failingLog, GITHUB_TOKEN, triaged } from '../support/builders.js';
import { recorded } from '../support/recorded.js';

const firstCause = async (log, settings = {}) => (await triaged({ logs: [log], settings })).causes[0];
const noise = (count) =>
  Array.from({ length: count }, (_, n) => `[${n}/${count}] Building object out/module_${n}.o`).join('\n');

test.each([
  ['infrastructure', 'npm ci', 'npm error code ECONNRESET\nnpm error network aborted', 'ECONNRESET'],
  [
    'infrastructure',
    'make',
    'ld: write build/app: No space left on device\nmake: *** [Makefile:3: app] Error 1',
    'No space left',
  ],
  ['dependency', 'pip install -r requirements.txt', 'ERROR: No matching distribution found for numpy==99', 'numpy==99'],
  [
    'dependency',
    './gradlew test',
    "* What went wrong:\nExecution failed for task ':compileTestJava'.\n> Could not resolve all files for configuration ':test'.",
    'Could not resolve',
  ],
  ['config', 'pnpm test', '/tmp/step.sh: line 1: pnpm: command not found', 'command not found'],
  [
    'timeout',
    'npm test',
    "waiting for the database\n##[error]The action 'Test' has timed out after 10 minutes.",
    'timed out',
  ],
  ['lint', './check-docs', 'Checked 12 pages\ndocs/tax.md:3: broken link to rates.md\nDone', 'broken link'],
  ['compile', 'npm test', "src/a.ts(1,7): error TS2322: Type 'string' is not assignable to type 'number'.", 'TS2322'],
])('a failure of kind %s in `%s` is named, with its line', async (kind, run, output, says) => {
  const log = failingLog(run, output);
  const cause = await firstCause(log);
  expect(cause).toMatchObject({
    kind,
    probability: expect.any(Number),
    headline: { text: expect.stringContaining(says) },
  });
  expect(log.split('\n')[cause.headline.line - 1]).toContain(says);
});

test('an error in the echoed script, in an earlier step or in a later upload is not the cause', async () => {
  const log = actionsLog(
    { run: 'npm ci', output: 'npm error code ECONNRESET\nadded 9 packages' },
    {
      run: 'test -f a || echo "Error: no space left on device"\n./tally',
      output: 'tally: the totals do not add up',
      exit: 1,
    },
    { run: './upload', output: 'Error: ENOENT: no such file or directory', exit: 1 },
  );
  expect((await triaged({ logs: [log] })).causes).toMatchObject([
    { headline: { text: 'tally: the totals do not add up' } },
  ]);
});

test('a failure that nothing explains is of unknown kind', async () => {
  expect(await firstCause(failingLog('./tally', 'north 12, south 9'))).toMatchObject({
    kind: 'unknown',
    probability: null,
  });
});

test('a lint step and a test step that both failed are two causes, each with its own command', async () => {
  const log = actionsLog(
    { run: 'npm run lint', output: recorded('javascript/eslint.log'), exit: 1 },
    { run: 'cd web\nnpm ci\nnpm test', output: recorded('javascript/jest.log'), exit: 1 },
  );
  const { causes } = await triaged({ logs: [log] });
  expect(causes.map(({ kind, nextStep }) => [kind, nextStep.command]).sort()).toEqual([
    ['lint', 'npm run lint'],
    ['test', "cd web && npx jest jest/cart.test.js -t '^cart charges VAT$'"],
  ]);
});

test('the cause is found far above the end of a log too long to keep', async () => {
  const log = failingLog(
    'make',
    `${noise(30_000)}\nsrc/tax.c:2:16: error: 'rat' undeclared\n${noise(60_000)}\nmake: *** [all] Error 2`,
  );
  const { headline, excerpts } = await firstCause(log);
  expect(headline).toEqual({ text: "src/tax.c:2:16: error: 'rat' undeclared", line: 30_006 });
  expect(excerpts[0].lines).toContain(headline.text);
});

test("a monorepo runner's prefix does not hide the tool behind it", async () => {
  const output = recorded('javascript/jest.log').replace(/^/gm, '@shop/web:test: ');
  expect(await firstCause(failingLog('turbo test', output))).toMatchObject({ kind: 'test', count: 2 });
});

test.each([
  ['Error: the icons are stale.\nRun `make icons` to update them.', 'make icons'],
  ['error: the schema is out of date\nTo fix this, run:\n  make schema', 'make schema'],
])('the command that a check names is offered as its fix (%#)', async (output, remedy) => {
  const { nextStep } = await firstCause(failingLog('make check', output));
  expect(nextStep).toMatchObject({ command: remedy, does: 'fix' });
});

test('advice that a tool always prints is no remedy', async () => {
  expect((await firstCause(failingLog('./gradlew test', recorded('java/gradle.log')))).nextStep.text).toMatch(
    /^Run it alone/,
  );
});

test('a cancelled job has no kind, unless it had long been silent', async () => {
  const cancelled = actionsLog({ run: 'npm test', output: 'warning: slow\n##[error]The operation was canceled.' });
  expect(await firstCause(cancelled)).toMatchObject({
    kind: 'unknown',
    headline: { text: 'The operation was canceled.' },
  });
  expect((await firstCause(cancelled.replace(/T10(\S+ ##\[error)/, 'T16$1'))).kind).toBe('timeout');
});

test.each([
  ['passed', actionsLog({ run: 'npm test', output: 'all good' })],
  ['failed', actionsLog({ run: 'npm test', output: 'all good' }).replace(/[^\n]*Post job.*/s, '')],
  ['failed', failingLog('exit 1', '')],
  ['failed', 'hello\n'],
  ['incomplete', '\n\n'],
])('a log reads as %s only by what it shows (%#)', async (status, log) => {
  expect((await triaged({ logs: [log] })).status).toBe(status);
});

test("a maintainer's rule picks the headline, the kind and the next step", async () => {
  const log = failingLog('./e2e', `Licence pool 7 is drained\n${noise(500)}\nError: the run did not start`);
  const rules = '- match: licence pool * is drained\n  kind: Infrastructure\n  next-step: Wait for a free seat.';
  expect(await firstCause(log, { rules })).toMatchObject({
    kind: 'infrastructure',
    probability: null,
    headline: { text: 'Licence pool 7 is drained' },
    nextStep: { text: 'Wait for a free seat.' },
  });
  expect((await firstCause(log, { rules: '[{"match": "pool .* drained", "kind": "lint"}]' })).kind).not.toBe('lint');
});

test('a secret in a log reaches no field', async () => {
  const result = await triaged({
    logs: [
      failingLog(
        `deploy ${GITHUB_TOKEN}`,
        `Error: ${GITHUB_TOKEN} was refused\nPlease run \`login ${GITHUB_TOKEN}\` to fix`,
      ),
    ],
  });
  expect(JSON.stringify(result)).not.toContain(GITHUB_TOKEN.slice(0, 12));
});

test('excerpts are verbatim and within 8 KiB, no mangled log throws, and chunk boundaries change nothing', async () => {
  const pool = [
    'javascript/vitest',
    'python/pytest',
    'rust/nextest',
    'java/maven',
    'go/go-test-verbose',
    'javascript/mocha',
  ].flatMap((name) => clean(recorded(`${name}.log`)).split('\n'));
  const stretch = fc.tuple(fc.nat(pool.length), fc.nat(120)).map(([from, length]) => pool.slice(from, from + length));
  const holds = async (stretches, size) => {
    const lines = stretches.flat();
    const reading = await readLog([lines.join('\n')]);
    const excerpts = reading.failures.flatMap((failure) => failure.excerpts);
    for (const { startLine, lines: shown } of excerpts)
      expect(shown).toEqual(lines.slice(startLine - 1, startLine - 1 + shown.length));
    expect(Buffer.byteLength(excerpts.flatMap((excerpt) => excerpt.lines).join('\n'))).toBeLessThanOrEqual(8192);
    expect(await readLog(chunked(lines.join('\n'), size))).toEqual(reading);
  };
  await fc.assert(fc.asyncProperty(fc.array(stretch, { maxLength: 8 }), fc.integer({ min: 1, max: 300 }), holds), {
    seed: 1,
    numRuns: 80,
  });
});

test('a line that only announces the error is joined with it, and a debug line is no cause', async () => {
  const output = [
    '10:00:00.348 [pool-1] DEBUG shop.Client - java.io.IOException: Connection reset by peer',
    '18921 [ERROR] Failed to execute goal shade on project shop: ',
    '18921 [ERROR] ',
    'two jars hold LICENSE',
  ];
  const { causes } = await triaged({ logs: [failingLog('mvn verify', output.join('\n'))] });
  expect(causes.map(({ headline }) => headline.text)).toEqual([
    expect.stringMatching(/^\[ERROR\] Failed .* shop: two jars hold LICENSE$/),
  ]);
});

test('a step that printed an error and carried on is not blamed for a later one', async () => {
  const chatter = '\nworking'.repeat(20);
  const log = actionsLog(
    { run: 'scanner init', output: `##[error]This version is deprecated${chatter}` },
    { run: 'scanner build', output: `##[error]Unable to build your code${chatter}` },
  );
  expect((await triaged({ logs: [log] })).causes[0].headline.text).toBe('Unable to build your code');
});

test('a failure that only one of many alike long logs has is found, wherever in the log it is', async () => {
  const lines = Array.from({ length: 20_000 }, (_, n) => `DEBUG GET /rates/${n} gave status code 200`);
  const legWith = (at) =>
    lines.toSpliced(at, 0, '--- FAIL: TestPays (0.01s)', 'DEBUG GET /rates/10 gave status code 503');
  await readLog([lines.join('\n')]);
  for (const at of [10, 12_000, 16_000]) {
    const { failures, leftovers } = await readLog([legWith(at).join('\n')], { knownToFail: true });
    expect(failures.map(({ test }) => test?.name)).toContain('TestPays');
    expect(JSON.stringify([failures, leftovers])).toContain('status code 503');
  }
});
