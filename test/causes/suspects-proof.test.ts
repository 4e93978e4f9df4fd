import { describe, expect, test } from 'vitest';
import { MISSING, missingNamesIn } from '../../src/causes/suspects/ties/name-patterns.js';
import { DECLARATIONS, declaredName } from '../../src/diff/source/declarations.js';
import { junit } from '../support/builders.js';
import { recorded } from '../support/recorded.js';
import { edit, inStep, inTest, overlapWith, placesOf } from './suspects-builders.js';

const UNPROVEN = { proof: null, namedByCheck: null };

async function expectProof(evidence, diff, says, place) {
  const overlap = await overlapWith(evidence, diff);
  expect(overlap).toMatchObject({ proof: { text: expect.stringContaining(says) }, touchesChange: true });
  expect(placesOf(overlap.leads.map(({ suspect }) => suspect))[0]).toBe(place);
}

describe('a frame', () => {
  const thrownAt = (place) => inTest('pays', 'TypeError: boom', `vat (${place}:3)`);

  test('on a changed line is proof', () =>
    expectProof(
      thrownAt('src/tax.js:11'),
      edit('src/tax.js', 10, [' a();', '-b();', '+c();']),
      'tax.js:11',
      'src/tax.js:11',
    ));

  test('on a context line is a firm tie to the changed line beside it, and no proof', async () => {
    const overlap = await overlapWith(thrownAt('src/tax.js:10'), edit('src/tax.js', 10, [' a();', '-b();', '+c();']));
    expect(overlap).toMatchObject({
      ...UNPROVEN,
      touchesChange: true,
      leads: [{ suspect: { line: 11, inHunk: true } }],
    });
  });

  test('on the line after a removed one is no proof', async () => {
    const overlap = await overlapWith(thrownAt('src/tax.js:11'), edit('src/tax.js', 10, [' a();', '-b();', ' c();']));
    expect(overlap).toMatchObject({ ...UNPROVEN, touchesChange: true });
  });

  test('far from the hunk makes a suspect, and no firm tie', async () => {
    const overlap = await overlapWith(thrownAt('src/tax.js:300'), edit('src/tax.js', 10, ['-b();', '+c();']));
    expect(overlap).toMatchObject({ ...UNPROVEN, touchesChange: false, leads: [{ suspect: { path: 'src/tax.js' } }] });
  });

  test.each([
    ['src/tax.js', [' a();', '-// teh rate', '+// the rate']],
    ['src/tax.js', ['-a("//"); // teh rate', '+a("//"); // the rate']],
    ['src/Tax.java', [' a();', ' /**', '- * Teh rate.', '+ * The rate.', '  */']],
    ['src/tax.ts', ['- * Teh rate.', '+ * The rate.', '  */', ' a();']],
    ['shop/tax.py', [' def vat():', '-    """Teh rate."""', '+    """The rate.', '+', '+    In percent.', '+    """']],
    ['shop/tax.py', ['-    Gives teh rate of a country.', '+    Gives the rate of a country.', '     """', '     a()']],
    ['lib/tax.rb', [' a', '+', '+# The rate']],
  ])('in %s, where only comments changed, is nothing: %j', async (path, lines) => {
    const overlap = await overlapWith(thrownAt(`${path}:10`), edit(path, 10, lines));
    expect(overlap).toMatchObject({ ...UNPROVEN, touchesChange: false, leads: [] });
  });

  test.each([
    ['src/tax.c', ['-#define RATE 19', '+#define RATE 20']],
    ['src/tax.c', ['-*rate = 19;', '+*rate = 20;']],
    ['src/tax.js', ['-get("http://a // b");', '+get("http://a // c");']],
    ['shop/tax.py', ['-rate = cents // 10', '+rate = cents // 100']],
    ['shop/tax.py', ['-QUERY = """select 1"""', '+QUERY = """select 2"""']],
    ['docs/conf.py', ['-a()', '+b()']],
  ])('in %s, on code that only looks like a comment or documentation, is proof: %j', (path, lines) =>
    expectProof(thrownAt(`${path}:10`), edit(path, 10, lines), `${path}:10`, `${path}:10`),
  );

  test('is found deep in a very long hunk', () => {
    const lines = Array.from({ length: 2_000 }, (_, at) => `${at % 2 ? '+' : ' '}step(${at});`);
    return expectProof(thrownAt('src/tax.js:1602'), edit('src/tax.js', 1, lines), ':1602', 'src/tax.js:1602');
  });
});

describe('a check', () => {
  const eslint = inStep(
    'npx eslint .',
    '/home/runner/work/r/r/src/a.js',
    "  300:7  error  'x' is never used  no-unused-vars",
    '',
    '✖ 1 problem (1 error, 0 warnings)',
  );

  test.each([
    [
      'another line than the formatter printed',
      inStep('cargo fmt --check', 'Diff in /home/runner/work/r/r/src/a.rs:300:', '-fn  a() {}', '+fn a() {}'),
      edit('src/a.rs', 1, ['-a();', '+b();']),
    ],
    [
      'anything, with no word of complaint,',
      inStep('tofu fmt -check', 'infra/a.tf', 'infra/b.tf', 'Error: tofu exited with code 3.'),
      edit('infra/a.tf', 1, ['+a=1']),
    ],
    [
      'documentation',
      inStep(
        'npx prettier -c .',
        'Checking formatting...',
        '[warn] README.md',
        '[warn] Code style issues found in the above file. Run Prettier with --write to fix.',
      ),
      edit('README.md', 1, ['+* a']),
    ],
  ])('that names a file where %s changed is kept apart from proof', async (_, evidence, diff) => {
    const overlap = await overlapWith(evidence, diff);
    expect(overlap).toMatchObject({ proof: null, touchesChange: true, leads: { length: 1 } });
    expect(overlap.namedByCheck.text).toContain(overlap.leads[0].suspect.path);
  });

  test.each([
    ['a linter', eslint],
    [
      'a linter with a format for its output',
      inStep('ruff check --output-format=concise', 'src/a.py:300:89: E501 Line too long (99 > 88)'),
    ],
    ['a compiler', inStep('npx tsc', "src/a.js(300,7): error TS2322: Type 'A' is not assignable to type 'B'.")],
  ])('is not of whole files where %s names an unchanged line', async (_, evidence) => {
    const diff = ['src/a.js', 'src/a.py'].map((path) => edit(path, 1, ['-a()', '+b()'])).join('');
    expect(await overlapWith(evidence, diff)).toMatchObject({
      ...UNPROVEN,
      onUnchangedLine: { text: expect.stringContaining('src/a.') },
    });
  });

  test('is proven by a changed comment on its own line', () =>
    expectProof(eslint, edit('src/a.js', 300, ['-// a', '+// b']), 'a.js:300', 'src/a.js:300'));

  test("a compiler's finding beside a changed comment is nothing, and one on its line is kept apart from proof", async () => {
    const mypy = (line) => inStep('mypy .', `shop/tax.py:${line}: error: Missing return statement  [return]`);
    const diff = edit('shop/tax.py', 5, [' a()', '-b()  # type: ignore', '+b()']);
    expect(await overlapWith(mypy(5), diff)).toMatchObject({ ...UNPROVEN, touchesChange: false, leads: [] });
    expect((await overlapWith(mypy(6), diff)).onUnchangedLine.text).toContain('shop/tax.py');
  });

  test('is not a compiler, which reports in one file what was broken in another', async () => {
    const tsc = inStep('npx tsc', "src/a.ts(300,7): error TS2322: Type 'A' is not assignable to type 'B'.");
    const overlap = await overlapWith(tsc, edit('src/a.ts', 1, ['-a();', '+b();']));
    expect(overlap).toMatchObject({ ...UNPROVEN, leads: [{ suspect: { path: 'src/a.ts' } }] });
  });
});

describe('the failing test', () => {
  const failed = (name, file, line) => ({
    reports: [junit({ name, file, message: 'AssertionError: 1 is not 2', trace: line ? `at ${file}:${line}:1` : '' })],
  });
  const JS = 'test/cart.test.js';
  const PY = 'tests/test_cart.py';
  const body = ['-    const n = 1;', '+    const n = 2;'];

  test.each([
    ['under its title', failed('cart > adds up', JS, 30), edit(JS, 10, ["   it('adds up', () => {", ...body]), 11],
    [
      'under its title, joined by spaces',
      failed('cart adds up', JS),
      edit(JS, 10, ["   it('adds up', () => {", ...body]),
      11,
    ],
    ['just above its frame', failed('adds up', JS, 11), edit(JS, 10, [...body, '     expect(n).toBe(1);']), 10],
    [
      "under the hunk's heading",
      failed('test_adds[eur]', PY, 30),
      edit(PY, 10, ['-    n = 1', '+    n = 2'], 'def test_adds(code):'),
      10,
    ],
    [
      'in its parameters',
      failed('test_adds[2]', PY, 30),
      edit(PY, 10, [' @pytest.mark.parametrize("n", [', '+    2,', ' ])', ' def test_adds(n):']),
      11,
    ],
    [
      'in a Go test with subtests',
      failed('TestAdds/empty', 'cart_test.go', 30),
      edit('cart_test.go', 10, ['+\t\t{"empty", 1},'], 'func TestAdds(t *testing.T) {'),
      10,
    ],
    [
      'in a class that the report only names',
      failed('shop.CartTest.adds'),
      edit('src/test/java/shop/CartTest.java', 10, ['   void adds() {', ...body]),
      11,
    ],
    [
      'in the Rust file that it tests',
      inTest('cart::tests::adds', 'assertion failed', 'src/cart.rs:30:9'),
      edit('src/cart.rs', 10, ['   fn adds() {', ...body]),
      11,
    ],
  ])('was changed %s', (_, evidence, diff, line) =>
    expectProof(evidence, diff, 'the failing test', `${/ b\/(.*)/.exec(diff)[1]}:${line}`),
  );

  test('was added with its file', () => {
    const diff = `diff --git a/${JS} b/${JS}\nnew file mode 100644\n--- /dev/null\n+++ b/${JS}\n@@ -0,0 +1 @@\n+check();\n`;
    return expectProof(failed('adds up', JS), diff, 'was added', `${JS}:1`);
  });

  test("was changed in the source that pytest printed, where the hunk shows only the test's class", () =>
    expectProof(
      inStep(
        'pytest',
        '=== FAILURES ===',
        '_____ TestCart.test_adds _____',
        '',
        '    def test_adds(self):',
        ...'abcdefghij'.split('').map((name) => `        ${name} = 2`),
        '>       assert a == 1',
        'E       assert 2 == 1',
        '',
        `${PY}:21: AssertionError`,
        '=== 1 failed in 0.1s ===',
      ),
      edit(PY, 15, ['-        e = 1', '+        e = 2'], 'class TestCart:'),
      'the failing test',
      `${PY}:15`,
    ));

  test.each([
    ['another test', failed('cart > adds up', JS, 30), edit(JS, 10, ["   it('empties', () => {", ...body])],
    [
      'a test with a shorter title',
      failed('cart > never adds up', JS),
      edit(JS, 10, ["   it('adds up', () => {", ...body]),
    ],
    ['its namesake further down', failed('cart > adds up', JS, 5), edit(JS, 90, ["   it('adds up', () => {", ...body])],
    [
      'the test before it',
      failed('adds up', JS, 13),
      edit(JS, 10, [...body, '   });', "   it('adds up', () => {", '     expect(1).toBe(2);']),
    ],
    [
      'a test added after it',
      failed('test_adds', PY, 10),
      edit(PY, 10, ['     assert n == 1', '+', '+def test_more():', '+    pass'], 'def test_adds():'),
    ],
    [
      'a test added before it',
      failed('test_adds', PY, 30),
      edit(PY, 10, ['+@slow', '+def test_more():', '+    pass', '+', ' def test_adds():']),
    ],
    [
      'a comment in it',
      failed('adds up', JS, 12),
      edit(JS, 10, ["   it('adds up', () => {", '+    // why', '     check();']),
    ],
  ])('was not changed by a change to %s', async (_, evidence, diff) => {
    expect(await overlapWith(evidence, diff)).toMatchObject(UNPROVEN);
  });
});

describe('a dependency', () => {
  const bump = (name) => edit('package.json', 12, [`-    "${name}": "^1.0.0",`, `+    "${name}": "^9.0.0",`]);
  const notFound = inStep('npm ci', 'npm error notarget No matching version found for left-pad@^9.0.0.');

  test.each([
    ['an install', notFound, bump('left-pad'), 'package.json:12'],
    [
      'an import',
      inStep('npx tsc', `src/a.ts(1,1): error TS2305: Module '"left-pad"' has no exported member 'pad'.`),
      bump('left-pad'),
      'package.json:12',
    ],
    [
      'the innermost frame',
      inTest('pads', 'TypeError: bad width', 'pad (node_modules/left-pad/index.js:3:1)', 'src/a.js:9:1'),
      bump('left-pad'),
      'package.json:12',
    ],
    [
      'an install, with its version on a line of its own',
      inStep(
        'mvn verify',
        '[ERROR] Failed to execute goal on project shop: Could not resolve dependencies for project shop:shop:jar:1: Could not find artifact org.acme:left-pad:jar:9',
      ),
      edit('pom.xml', 12, [
        '   <artifactId>left-pad</artifactId>',
        '-  <version>1</version>',
        '+  <version>9</version>',
      ]),
      'pom.xml:13',
    ],
    [
      'an install, in the lock file alone',
      notFound,
      edit('package-lock.json', 12, [
        '   "node_modules/left-pad": {',
        '-    "version": "1.0.0",',
        '+    "version": "9.0.0",',
      ]),
      'package-lock.json:13',
    ],
  ])('that was changed, and that %s names, is proof', (_, evidence, diff, place) =>
    expectProof(evidence, diff, 'the dependency `left-pad`', place),
  );

  test.each([
    [
      'that only gained a comma',
      notFound,
      edit('package.json', 12, ['-  "left-pad": "^9.0.0"', '+  "left-pad": "^9.0.0",', '+  "zod": "^4.0.0"']),
    ],
    [
      'that an outage was fetching',
      inStep('npm ci', 'npm error 503 Service Unavailable - GET https://packages.example.org/left-pad'),
      bump('left-pad'),
    ],
    ['that runs the tests', inTest('pads', 'Error: slow', 'node_modules/mocha/lib/runner.js:3:1'), bump('mocha')],
  ])('%s is no proof and no firm tie', async (_, evidence, diff) => {
    expect(await overlapWith(evidence, diff)).toMatchObject({ ...UNPROVEN, touchesChange: false });
  });
});

describe('a name or an address', () => {
  const unresolved = (host) => inStep('docker build .', `curl: (6) Could not resolve host: ${host}`);
  const fetching = (before, after, path = 'Dockerfile') => edit(path, 3, [`-RUN curl ${before}`, `+RUN curl ${after}`]);
  const notAFunction = (name) => inTest('pays', `TypeError: tax.${name} is not a function`, 'src/cart.js:9:1');
  const renamed = (name) => edit('src/tax.js', 3, [`-export function ${name}(net) {`, '+export function levy(net) {']);
  const moved =
    'diff --git a/src/rates.js b/src/levies.js\nsimilarity index 100%\nrename from src/rates.js\nrename to src/levies.js\n';

  test.each([
    [
      'a mistyped host',
      unresolved('gte.example.org'),
      fetching('https://get.example.org/x', 'https://gte.example.org/x'),
      '`gte.example.org` was added',
      'Dockerfile:3',
    ],
    [
      'a mistyped host, in words that do not say it is one',
      inStep('./get.sh', 'Error: gte.example.org: Name or service not known'),
      fetching('https://get.example.org/x', 'https://gte.example.org/x'),
      '`gte.example.org` was added',
      'Dockerfile:3',
    ],
    [
      'a mistyped path',
      inStep('./get.sh', 'Error: 404 Not Found for url https://get.example.org/v9/x.tgz'),
      fetching('https://get.example.org/v1/x.tgz', 'https://get.example.org/v9/x.tgz'),
      'v9/x.tgz` was added',
      'Dockerfile:3',
    ],
    [
      'a wrong port',
      inTest('pays', 'Error: connect ECONNREFUSED 127.0.0.1:5433'),
      edit('db.yml', 3, ['-url: localhost:5432', '+url: localhost:5433']),
      '`localhost:5433` was added',
      'db.yml:3',
    ],
    ['a renamed function', notAFunction('vat'), renamed('vat'), '`vat` was removed', 'src/tax.js:3'],
    [
      'a renamed function whose caller is in the diff',
      notAFunction('vat'),
      edit('src/cart.js', 40, [' tax.vat(1);', '+log();']) + renamed('vat'),
      '`vat` was removed',
      'src/tax.js:3',
    ],
    [
      'a mistyped script',
      inStep('npm run biuld', 'npm error Missing script: "biuld"'),
      edit('ci.yml', 3, ['-run: npm run build', '+run: npm run biuld']),
      '`biuld` was added',
      'ci.yml:3',
    ],
    [
      'a removed variable',
      inTest('pays', "KeyError: 'TAX_RATE'"),
      edit('ci.yml', 3, [' env:', '-  TAX_RATE: 19', '   A: 1']),
      '`TAX_RATE` was removed',
      'ci.yml:4',
    ],
    [
      'an option',
      inStep('./build.sh', 'error: unknown option --optimise'),
      edit('build.sh', 3, ['-cc', '+cc --optimise']),
      '`--optimise` was added',
      'build.sh:3',
    ],
    [
      'a renamed file',
      inTest('pays', "Error: Cannot find module './rates'"),
      moved,
      'was renamed',
      'src/levies.js:null',
    ],
    [
      'a new parameter',
      inTest('pays', "TypeError: vat() missing 1 required positional argument: 'country'", 'shop/cart.py:9:1'),
      edit('shop/tax.py', 3, ['-def vat(net):', '+def vat(net, country):']),
      '`country` was added',
      'shop/tax.py:3',
    ],
  ])('is proof: %s', (_, evidence, diff, says, place) => expectProof(evidence, diff, says, place));

  test.each([
    [
      'a host that was there before',
      unresolved('get.example.org'),
      fetching('https://get.example.org/1', 'https://get.example.org/2'),
    ],
    ['a part of a longer host', unresolved('example.org'), fetching('a', 'https://get.example.org/x')],
    ['a host that every job uses', unresolved('github.com'), fetching('a', 'https://github.com/o/r')],
    ['a host in documentation', unresolved('get.example.org'), fetching('a', 'https://get.example.org', 'README.md')],
    ['a host in a lock file', unresolved('get.example.org'), fetching('a', 'https://get.example.org', 'yarn.lock')],
    ['a host in a comment', unresolved('get.example.org'), edit('Dockerfile', 3, ['+# See get.example.org', '+RUN a'])],
    ['one plain word in code that the failure never ran', notAFunction('vat'), edit('src/mail.js', 3, ['+log(vat);'])],
    ['a common word', notAFunction('map'), renamed('map')],
    [
      'a function that moved',
      notAFunction('vat'),
      renamed('vat') + edit('src/levy.js', 3, ['+export function vat(net) {']),
    ],
    ["another test's text", notAFunction('vatRate'), edit('test/other.test.js', 3, ['+check(vatRate);'])],
    [
      'a value that an assertion shows',
      inTest('pays', "AssertionError: expected 'in_stock' to be 'sold'"),
      edit('src/a.js', 3, ["+log('in_stock');"]),
    ],
  ])('is no proof and no firm tie: %s', async (_, evidence, diff) => {
    expect(await overlapWith(evidence, diff)).toMatchObject({ ...UNPROVEN, touchesChange: false });
  });
});

describe('a missed coverage target', () => {
  const { logs } = inStep('npx jest --coverage', recorded('several-bugs/uncovered.log'));

  test('is proven by the first added line that no test covers', () =>
    expectProof({ logs }, recorded('several-bugs/uncovered.diff'), 'no test covers it', 'src/stock.js:4'));

  test.each(['coverage is below the threshold', 'coverage is too low'])('is proven whatever its words: %s', (words) => {
    const evidence = inStep('./cover.sh', 'shop/tax.py      12      3    75%   7-9', `Error: ${words}`);
    return expectProof(evidence, edit('shop/tax.py', 7, ['+a()']), 'no test covers it', 'shop/tax.py:7');
  });

  test('is not proven by added lines that are covered', async () => {
    expect(await overlapWith({ logs }, edit('src/stock.js', 1, ['-a();', '+b();']))).toMatchObject(UNPROVEN);
  });

  test.each([
    'shop/tax.py      12      3    75%   7-9',
    'shop/tax.py   12   3   4   1   70.5%   2->4, 7-9',
    '  tax.js  |   75 |   50 |  100 |   75 | 7-9   ',
    '# src/tax.js |  75.00 |  50.00 | 100.00 | 7-9 14',
    'shop/tax.py (40.0%): Missing lines 7-9',
    '|| src/tax.rs: 7-9',
    'src/tax.rs: 7, 8, 9',
  ])('reads %j', async (row) => {
    const path = /[\w/]*tax\.\w+/.exec(row)[0];
    const evidence = inStep('./cover.sh', row, 'ERROR: Coverage for lines (71%) does not meet global threshold (80%)');
    await expectProof(evidence, edit(path, 6, ['+a()', ' b()', '+c()']), 'no test covers it', `${path}:8`);
  });
});

test.each(MISSING.flatMap(({ examples }) => examples))('%j says that a name is missing', (message) => {
  expect(missingNamesIn(message)).toContain('vatRate');
});

const VALUES = ['export const total = 3;', 'pub const total: u8 = 3;'];

test.each([...DECLARATIONS.flatMap(({ examples }) => examples), ...VALUES])('%j defines a name', (code) => {
  expect(declaredName(`  ${code}`)).toBe('total');
});

test.each(['if (total) {', 'total(items);', 'const total = 3;', '} else if (total(a)) {'])(
  '%j defines none',
  (code) => {
    expect(declaredName(`  ${code}`)).toBeUndefined();
  },
);
