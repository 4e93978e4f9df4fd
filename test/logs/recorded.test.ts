import { expect, test } from 'vitest';
import { actionsLog, diffOf, triaged } from '../support/builders.js';
import { recorded } from '../support/recorded.js';

const RATE = "Cannot read properties of undefined (reading 'rate')";

// The log, the diff that broke it, its kind, how many tests or findings, what the headline says, and the broken place.
const BROKEN = [
  ['javascript/vitest', 'throw', 'test', 3, RATE, 'src/tax.js:7'],
  ['javascript/jest', 'throw', 'test', 2, RATE, 'src/tax.js:7'],
  ['javascript/mocha', 'throw', 'test', 2, RATE, 'src/tax.js:7'],
  ['javascript/node-test', 'throw', 'test', 2, RATE, 'src/tax.js:7'],
  ['javascript/node-test-tap', 'throw', 'test', 2, RATE, 'src/tax.js:7'],
  ['javascript/playwright', 'throw', 'test', 2, RATE, 'src/tax.js:7'],
  ['javascript/tsc', 'typo', 'compile', 1, "Cannot find name 'rat'", 'src/tax.js:8'],
  ['javascript/eslint', 'typo', 'lint', 2, "'rate' is assigned a value but never used", 'src/tax.js:8'],
  ['javascript/prettier', 'spacing', 'lint', 1, 'src/tax.js', 'src/tax.js:null'],
  ['python/pytest', 'throw', 'test', 2, "KeyError: 'fr'", 'shop/tax.py:5'],
  ['python/unittest', 'throw', 'test', 2, "KeyError: 'fr'", 'shop/tax.py:5'],
  ['python/ruff', 'typo', 'lint', 2, 'F821', 'shop/tax.py:6'],
  ['python/mypy', 'typo', 'compile', 1, 'Name "rat" is not defined', 'shop/tax.py:6'],
  ['python/pre-commit', 'spacing', 'lint', 2, 'ruff format...Failed', 'shop/tax.py:null'],
  // These panic on the line after the changed one, which proves nothing.
  ['rust/cargo', 'throw', 'test', 2, 'no such country', 'src/tax.rs:3', 'unknown'],
  ['rust/nextest', 'throw', 'test', 2, 'no such country', 'src/tax.rs:3', 'unknown'],
  ['rust/rustc', 'typo', 'compile', 1, 'cannot find value `rat`', 'src/tax.rs:5'],
  ['rust/clippy', 'return', 'lint', 1, 'unneeded `return` statement', 'src/tax.rs:5'],
  ['go/go-build', 'typo', 'compile', 2, 'declared and not used: rate', 'tax/tax.go:9'],
  ['go/golangci-lint', 'unused', 'lint', 1, 'var spare is unused', 'tax/tax.go:5'],
  ['c/gcc', 'typo', 'compile', 1, 'undeclared', 'src/tax.c:2'],
  ['c/clang', 'typo', 'compile', 1, 'undeclared identifier', 'src/tax.c:2'],
  ['ruby/rspec', 'throw', 'test', 2, "NoMethodError: undefined method `*'", 'lib/tax.rb:4'],
  ['php/phpunit', 'throw', 'test', 2, 'DomainException: No such country', 'src/Tax.php:5'],
  ['java/maven', 'throw', 'test', 2, 'NullPointerException', 'src/main/java/shop/Tax.java:9'],
  ['java/maven-compile', 'typo', 'compile', 1, 'cannot find symbol', 'src/main/java/shop/Tax.java:10'],
  ['java/javac', 'typo', 'compile', 1, 'cannot find symbol', 'src/main/java/shop/Tax.java:10'],
  ['csharp/dotnet-build', 'typo', 'compile', 1, 'CS0103', 'src/Tax.cs:3'],
];

const diffBeside = (log, name) => recorded(log.replace(/[^/]+$/, `${name}.diff`));

test.each(BROKEN)(
  '%s, broken by %s, is one %s cause at the broken line',
  async (name, diff, kind, count, says, place, origin = 'this-change') => {
    const plain = recorded(`${name}.log`);
    for (const log of [plain, actionsLog({ run: './ci.sh', output: plain, exit: 1 }), plain.replaceAll('\n', '\r\n')]) {
      const { causes, notices } = await triaged({ logs: [log], diff: diffBeside(name, diff) });
      expect(causes).toMatchObject([{ kind, count, origin, headline: { text: expect.stringContaining(says) } }]);
      expect(`${causes[0].suspects[0].path}:${causes[0].suspects[0].line}`).toBe(place);
      expect(notices).toEqual([]);
    }
    const unrelated = await triaged({ logs: [plain], diff: diffOf('src/shipping.js') });
    expect(unrelated.causes).toMatchObject([{ origin: 'unknown', suspects: [] }]);
  },
);

test.each([
  ['javascript/vitest-assertion', 'wrong-sum', 'src/cart.js', ['cart > adds up its items', 'cart > charges VAT']],
  ['javascript/jest-assertion', 'wrong-sum', 'src/cart.js', ['cart › adds up its items', 'cart › charges VAT']],
  ['go/go-test', 'wrong-sum', 'tax/tax.go', ['TestVAT/FR', 'TestVAT/fr']],
  ['go/go-test-verbose', 'wrong-sum', 'tax/tax.go', ['TestVAT/FR', 'TestVAT/fr']],
  ['java/gradle', 'throw', 'src/main/java/shop/Tax.java', ['TaxTest > lowerCase', 'TaxTest > nothingToPay']],
])('%s has no frame in the broken file, which is a suspect by name and no more', async (name, diff, path, tests) => {
  const { causes } = await triaged({ logs: [recorded(`${name}.log`)], diff: diffBeside(name, diff) });
  expect(causes.flatMap((cause) => cause.tests.map((each) => each.name)).sort()).toEqual(tests);
  for (const cause of causes) expect(cause).toMatchObject({ kind: 'test', origin: 'unknown', suspects: [{ path }] });
});

test('test files that did not load are one cause, at the file that broke them', async () => {
  const { causes } = await triaged({
    logs: [recorded('javascript/vitest-syntax.log')],
    diff: recorded('javascript/syntax.diff'),
  });
  expect(causes).toMatchObject([{ kind: 'compile', suspects: [{ path: 'src/tax.js' }] }]);
});

test.each([
  ['javascript/vitest.xml', 'javascript/vitest.log', 3],
  ['javascript/node-test.xml', 'javascript/node-test.log', 2],
  ['python/pytest.xml', 'python/pytest.log', 2],
  ['php/phpunit.xml', 'php/phpunit.log', 2],
  ['java/gradle.xml', 'java/gradle.log', 2],
])('%s and the log of the same run are one cause, counted once', async (report, log, count) => {
  const { causes } = await triaged({ reports: [recorded(report)], logs: [recorded(log)] });
  expect(causes).toMatchObject([{ kind: 'test', count }]);
});

test('a log of passing tests shows success, unless something fails after them', async () => {
  const green = recorded('javascript/green.log');
  expect(await triaged({ logs: [green] })).toMatchObject({ status: 'passed', causes: [] });
  expect(
    (await triaged({ logs: [`${green}\nERROR: Coverage for lines (71%) does not meet global threshold (80%)`] }))
      .causes,
  ).toMatchObject([{ kind: 'lint' }]);
});
