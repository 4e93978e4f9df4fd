import { describe, expect, test } from 'vitest';
import { locationsIn } from '../../src/failure/frames.js';
import { isSameTest, lastWord } from '../../src/failure/identity.js';
import { symptomsIn } from '../../src/failure/symptoms/index.js';
import { readLog } from '../../src/logs/read-log.js';
import { actionsLog, chunked, diffOf, failingLog, junit, triaged } from '../support/builders.js';
import { recorded } from '../support/recorded.js';

const causesOf = async (log, diff = null) => (await triaged({ logs: [log], diff })).causes;
const TYPE_ERROR = "src/a.ts(1,7): error TS2322: Type 'string' is not assignable to type 'number'.";

test.each([
  [
    "an action's own last word",
    'docker/build-push-action@v6',
    'ERROR: invalid tag "Shop": repository name must be lowercase\n##[error]buildx failed with: Learn more at https://example.org',
    'must be lowercase',
  ],
  [
    "BuildKit's recap and verdict",
    'docker build .',
    `#9 1.204 web:build: ${TYPE_ERROR}\n#9 ERROR: process "/bin/sh -c turbo build" did not complete successfully: exit code: 2\n------\n > [build 4/4] RUN turbo build:\n1.204 web:build: ${TYPE_ERROR}\n------\nERROR: failed to solve: process "/bin/sh -c turbo build" did not complete successfully: exit code: 2`,
    /^src\/a\.ts\(1,7\)/,
  ],
  [
    "the outer links of Gradle's chain",
    './gradlew build',
    "* What went wrong:\nA problem occurred evaluating project ':app'.\n> Failed to apply plugin 'shop'.\n   > Could not create the extension.\n      > The rate table has no entry for FR.\n* Try:\n> Run with --scan\nBUILD FAILED in 4s",
    'no entry for FR',
  ],
  [
    'an optional package that CMake looked for',
    'cmake -B build',
    '-- Could NOT find Sphinx (missing: SPHINX_EXECUTABLE)\nCMake Error at CMakeLists.txt:9 (message):\n  In-source builds are forbidden\n-- Configuring incomplete, errors occurred!',
    'In-source builds',
  ],
])('%s does not beat the real message', async (_, run, output, says) => {
  expect(await causesOf(failingLog(run, output))).toMatchObject([
    { count: 1, headline: { text: expect.stringMatching(says) } },
  ]);
});

describe('a step that fails in silence', () => {
  const noisy = { run: 'npm ci', output: 'npm error code ECONNRESET\nadded 9 packages' };
  const upload = { run: './upload', output: 'Error: ENOENT: no such file or directory', exit: 1 };

  test('names itself, and borrows from neither the step before nor the one after', async () => {
    const [cause] = await causesOf(actionsLog(noisy, { run: 'set -e\ntest -f dist/app.js', exit: 1 }, upload));
    expect(cause).toMatchObject({
      kind: 'unknown',
      headline: { text: 'test -f dist/app.js exited with code 1 and printed no error' },
    });
    expect(JSON.stringify(cause.excerpts)).not.toContain('ECONNRESET');
  });

  test('differs from one that only announces the failure of the step before', async () => {
    const log = actionsLog(
      { run: 'npx tsc || echo failed=true >> $GITHUB_OUTPUT', output: TYPE_ERROR },
      { run: 'echo "Some checks failed"\nexit 1', output: 'Some checks failed', exit: 1 },
    );
    expect(JSON.stringify(await causesOf(log))).toContain('TS2322');
  });
});

test('a tool that says it cannot exit is the headline of the timeout that follows', async () => {
  const output = 'Jest did not exit one second after the test run has completed.\n##[error]The operation was canceled.';
  const log = actionsLog({ run: 'npm test', output }).replace(/T10(\S+ ##\[error)/, 'T16$1');
  expect(await causesOf(log)).toMatchObject([
    { kind: 'timeout', headline: { text: expect.stringContaining('did not exit') } },
  ]);
});

describe('passing totals are no pass', () => {
  const passed = '=== 5 passed in 0.12s ===';
  test.each([
    ['after an interruption', `!!!!!!!! KeyboardInterrupt !!!!!!!!\n${passed}`],
    ['when a later run is cut off', `${passed}\nrunning 30 tests\ntest x ... ok`],
    ['after lint findings', `a.py:1:1: F401 'os' imported but unused\n${passed}`],
    ['after a failed command', `make: *** [Makefile:4: lint] Error 1\n=== test session starts ===\n${passed}`],
    ['beside a coverage miss', recorded('runtimes/jest-coverage.log')],
    ['when a test did not run', `${recorded('cmake/ctest-not-run.log')}\n${passed}`],
  ])('%s', async (_, log) => {
    expect((await triaged({ logs: [log] })).status).toBe('failed');
  });

  test('but errors that passing tests print do not count against them', async () => {
    const log = `=== test session starts ===\nERROR: the command failed with exit code 1\na.py ..\nb.py ...\n${passed}`;
    expect((await triaged({ logs: [log] })).status).toBe('passed');
  });
});

test.each([
  ['python-checks/pytest-coverage', /shop\/tax\.py .* 11-13/],
  ['runtimes/jest-coverage', /tax\.js .* 6-7/],
  ['runtimes/vitest-coverage', /tax\.js .* 6-7/],
])('%s is a coverage miss, and its excerpt has the missing lines however far above', async (name, row) => {
  const covered = 'shop/module_that_is_covered.py   |   9   |   0   |   100%   |\n'.repeat(400);
  const log = recorded(`${name}.log`).replace(new RegExp(`${row.source}.*\n`), `$&${covered}`);
  const [cause, ...others] = await causesOf(log);
  expect([cause.kind, cause.tests, others]).toEqual(['lint', [], []]);
  expect(symptomsIn(cause.headline.text)[0].topic).toBe('coverage');
  expect(cause.excerpts.flatMap(({ lines }) => lines).join('\n')).toMatch(row);
});

test.each([
  ['CR line ends', (log) => log.replaceAll('\n', '\r')],
  ['CR line ends and a last LF', (log) => `${log.trimEnd().replaceAll('\n', '\r')}\n`],
  ['no-break spaces', (log) => log.replaceAll(' ', '\u00a0')],
  ["the symbols of a console's code page", (log) => log.replaceAll('●', 'ΓùÅ').replaceAll('›', 'ΓÇ║')],
  ['those of another code page', (log) => log.replaceAll('●', 'ÔùÅ').replaceAll('›', 'ÔÇ║')],
])('a log with %s reads as the plain one does', async (_, spoil) => {
  const plain = recorded('javascript/jest.log');
  const told = ({ failures }) => failures.map(({ test, headline, locations }) => ({ test, headline, locations }));
  for (const size of [1, 1e6])
    expect(told(await readLog(chunked(spoil(plain), size)))).toEqual(told(await readLog([plain])));
});

test.each([
  ['    at vat (/home/runner/work/shop/shop/src/my app/tax rates.js:7:35)', 'src/my app/tax rates.js'],
  ['    at file:///home/runner/work/shop/shop/my%20app/tax.js:7:35', 'my app/tax.js'],
  ['    at vat (my app/tax.js:7:35)', 'my app/tax.js'],
  [' ❯ vat src/my app/tax.js:7:35', 'src/my app/tax.js'],
  ['   at Shop.Tax.Vat() in D:\\a\\shop\\shop\\My App\\Tax.cs:line 7', 'My App/Tax.cs'],
  ["# ./spec/./models/../tax_spec.rb:7:in `block'", 'spec/tax_spec.rb'],
  ['src/a.js was imported by src/tax.js:7', 'src/tax.js'],
  ['Error (see the note in tax.js:7)', 'tax.js'],
])('the frame %j is in %s', (line, path) => {
  expect(locationsIn([line])).toMatchObject([{ path, line: 7 }]);
});

test("a compiler's path with spaces keeps its suspect", async () => {
  const log = failingLog('make', "src/my app/tax.c:1:16: error: 'rat' undeclared");
  expect(await causesOf(log, diffOf('src/my app/tax.c'))).toMatchObject([{ suspects: [{ path: 'src/my app/tax.c' }] }]);
});

test('a short "Failed to …" is one cause for all its tests, and a bare "Failed" is not', async () => {
  const count = async (message) => {
    const cases = ['a', 'b'].map((name) => ({ name, message, trace: `    at ${name} (test/${name}.test.js:1:1)` }));
    return (await triaged({ reports: [junit(...cases)] })).causes.length;
  };
  expect([
    await count('Error: Failed to open the ledger'),
    await count('Failed asserting that false is true.'),
  ]).toEqual([1, 2]);
});

test('parameters do not give every test the same last word', () => {
  const named = (name) => ({ name, path: null });
  expect(lastWord(named('test_pays[asyncio]'))).not.toBe(lastWord(named('test_ships[asyncio]')));
  const [logged, reported] = [named('TestTax::test_pays[a.b-1]'), named('tests.test_tax.TestTax.test_pays[a.b-1]')];
  expect([isSameTest(logged, reported), lastWord(logged)]).toEqual([true, lastWord(reported)]);
});

describe('the runners-up', () => {
  test('are the other lines that may be the cause, each once and with its share', async () => {
    const lines = ['Error: the ledger is locked', 'working', 'Error: the till is empty', 'Error: the till is empty'];
    const [{ headline, headlineShare, runnersUp }] = (await readLog([lines.join('\n')])).failures;
    expect([headline.text, runnersUp[0].text].sort()).toEqual([lines[0], lines[2]]);
    expect(runnersUp.filter(({ text }) => text === headline.text)).toEqual([]);
    for (const { text, line } of runnersUp) expect(lines[line - 1]).toBe(text);
    expect(runnersUp.reduce((sum, { share }) => sum + share, headlineShare)).toBeCloseTo(0.96, 2);
  });

  test("leave a known tool's failures in no doubt", async () => {
    expect((await readLog([recorded('python/pytest.log')])).failures[0].headlineShare).toBeGreaterThan(0.9);
  });
});
