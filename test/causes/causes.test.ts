import { describe, expect, test } from 'vitest';
import { actionsLog, diffOf, junit, triaged } from '../support/builders.js';

const failed = (name, message, trace = '') => ({ name, message, trace });
const sizes = async (...cases) => (await triaged({ reports: [junit(...cases)] })).causes.map(({ count }) => count);

describe('grouping', () => {
  test("one error is one cause across tests, files and operating systems' paths", async () => {
    const missing = (root) => `Error: ENOENT: no such file or directory, open '${root}rates.json'`;
    expect(
      await sizes(
        failed(
          'a',
          missing('/home/runner/work/shop/shop/data/'),
          'at load (/home/runner/work/shop/shop/src/tax.js:3:1)',
        ),
        failed('b', missing('D:\\a\\shop\\shop\\data\\'), 'at load (D:\\a\\shop\\shop\\src\\tax.js:3:1)'),
        failed('c', missing('/Users/runner/work/shop/shop/data/'), 'at load (src/tax.js:3:1)'),
      ),
    ).toEqual([3]);
  });

  test('ports, addresses and durations do not split a cause, nor do the values of a parametrised test', async () => {
    expect(
      await sizes(
        failed('a', 'no reply from 127.0.0.1:4001 after 30ms'),
        failed('b', 'no reply from 127.0.0.1:5002 after 41ms'),
      ),
    ).toEqual([2]);
    expect(
      await sizes(
        failed('a[1]', 'expected 12 to be 10', 'at a.test.js:4:1'),
        failed('a[2]', 'expected 24 to be 20', 'at a.test.js:4:1'),
      ),
    ).toEqual([2]);
  });

  test.each([
    ['different messages', 'expected 3 to be 4', 'at a.test.js:4:1', 'expected 5 to be 6', 'at a.test.js:9:1'],
    [
      'one vague message in two places',
      'expected false to be true',
      'at a.test.js:4:1',
      'expected false to be true',
      'at b.test.js:4:1',
    ],
    [
      'one message from two source files',
      "TypeError: no 'id'",
      'at src/cart.js:4:1',
      "TypeError: no 'id'",
      'at src/user.js:8:1',
    ],
  ])('%s stay apart', async (_, first, firstTrace, second, secondTrace) => {
    expect(await sizes(failed('a', first, firstTrace), failed('b', second, secondTrace))).toEqual([1, 1]);
  });

  test('two steps that say only that they failed are not one cause', async () => {
    const logs = ['./a.sh', './b.sh'].map((run) => actionsLog({ run, exit: 1 }));
    expect((await triaged({ logs })).causes).toMatchObject([{ kind: 'unknown' }, { kind: 'unknown' }]);
  });

  test('ten causes are judged, and the rest are listed', async () => {
    const { causes } = await triaged({
      reports: [junit(...Array.from({ length: 12 }, (_, n) => failed(`t${n}`, `Error: problem ${n}`)))],
    });
    expect(causes.map(({ kind }) => kind)).toEqual([...Array(10).fill('test'), 'unknown', 'unknown']);
  });
});

describe('suspects', () => {
  const traced = async (trace, diff) =>
    (await triaged({ reports: [junit(failed('pays', 'Error: no', trace))], diff })).causes[0];

  test.each([
    ['at vat (/home/runner/work/shop/shop/src/tax.js:40:1)', 'src/tax.js'],
    ['at vat (/opt/ci/checkout/src/tax.js:40:1)', 'src/tax.js'],
    ['at Shop.Tax.Vat() in D:\\a\\shop\\shop\\src\\Tax.cs:line 40', 'src/Tax.cs'],
    ['at com.shop.Tax$Rate.of(Tax.java:40)', 'core/src/main/java/com/shop/Tax.java'],
    ['at vat (src/tax.ts:40:1)', 'packages/billing/src/tax.ts'],
    ['at x (node_modules/lib/a.js:1:1)\nat vat (src/tax.js:40:1)', 'src/tax.js'],
    [
      '  File "/app/tests/test_tax.py", line 3, in t\n  File "/app/shop/données.py", line 40, in vat',
      'shop/données.py',
    ],
  ])('the frame in %j is found in %s', async (trace, path) => {
    expect(await traced(trace, diffOf(path, undefined, 40))).toMatchObject({
      origin: 'this-change',
      suspects: [{ path, line: 40 }],
    });
  });

  test.each([
    ['a namesake in another folder', 'at vat (src/tax.js:1:1)', diffOf('lib/tax.js')],
    [
      'a namesake deeper than a path known to start at the root',
      'at vat (/home/runner/work/shop/shop/src/tax.js:1:1)',
      diffOf('packages/a/src/tax.js'),
    ],
    ['a namesake at the root', 'at vat (packages/b/src/tax.js:1:1)', diffOf('src/tax.js')],
    ['either of two packages', 'at vat (src/tax.js:1:1)', diffOf('a/src/tax.js') + diffOf('b/src/tax.js')],
    ["a library's file", 'at vat (node_modules/x/src/tax.js:1:1)', diffOf('src/tax.js')],
  ])('%s is no suspect', async (_, trace, diff) => {
    expect(await traced(trace, diff)).toMatchObject({ origin: 'unknown', suspects: [] });
  });

  test('a changed outer frame, or another part of the file, is a suspect but no proof', async () => {
    const trace = 'at vat (src/tax.js:40:1)\nat total (src/cart.js:1:1)';
    expect(await traced(trace, diffOf('src/tax.js') + diffOf('src/cart.js'))).toMatchObject({
      origin: 'unknown',
      suspects: [
        { path: 'src/cart.js', inHunk: true },
        { path: 'src/tax.js', inHunk: false },
      ],
    });
  });

  test('a changed test is from this change, and one that only shares its file with the change is not', async () => {
    const trace = 'at vat (src/tax.js:4:1)\nat test/tax.test.js:9:1';
    expect((await traced(trace, diffOf('test/tax.test.js', undefined, 9))).origin).toBe('this-change');
    expect((await traced(trace, diffOf('test/tax.test.js', undefined, 90))).origin).toBe('unknown');
  });

  test('a dependency that fails is from this change only if it is the one that changed', async () => {
    const logs = [
      actionsLog({
        run: 'npm ci',
        output: 'npm error notarget No matching version found for left-pad@^9.0.0.',
        exit: 1,
      }),
    ];
    const bump = async (name) =>
      (
        await triaged({
          logs,
          diff: diffOf('package.json', [`-    "${name}": "^1.0.0",`, `+    "${name}": "^9.0.0",`], 12),
        })
      ).causes[0];
    expect(await bump('left-pad')).toMatchObject({
      kind: 'dependency',
      origin: 'this-change',
      suspects: [{ path: 'package.json', line: 12 }],
    });
    expect((await bump('pad')).origin).toBe('unknown');
  });
});

test('a test that quotes an outage is a test failure, and one that meets it is infrastructure', async () => {
  const kindOf = async (message) => (await triaged({ reports: [junit(failed('pays', message))] })).causes[0].kind;
  expect(await kindOf("AssertionError: expected 'ECONNRESET' to equal 'ok'")).toBe('test');
  expect(await kindOf('Error: Test timed out in 5000ms.')).toBe('test');
  expect(await kindOf('Error: getaddrinfo EAI_AGAIN api.example.com')).toBe('infrastructure');
});

test("a library's JVM frames are passed over, so that the project's own can meet the diff", async () => {
  const trace = ['org.json.Parser.read(Parser.java:9)', 'com.acme.tax.Rates.load(Rates.java:1)']
    .map((at) => `\tat ${at}`)
    .join('\n');
  const { causes } = await triaged({
    reports: [junit({ name: 'com.acme.shop.CartTest.pays', message: 'org.json.JSONException: bad rate', trace })],
    diff: diffOf('src/main/java/com/acme/tax/Rates.java'),
  });
  expect(causes).toMatchObject([{ origin: 'this-change', location: { path: 'com/acme/tax/Rates.java' } }]);
});
