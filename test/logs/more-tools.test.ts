import { expect, test } from 'vitest';
import { failingLog, triaged } from '../support/builders.js';
import { recorded } from '../support/recorded.js';

// The log, its kind, the failed test if it names one, what the headline says, and the place that it points to.
test.each([
  ['runtimes/bun', 'test', 'tax > charges VAT', 'Expected: 19 Received: 90', 'bun/tax.test.js:null'],
  ['runtimes/deno', 'test', 'charges VAT', '90 == 19', 'deno/tax_test.js:5'],
  ['runtimes/jasmine', 'test', 'tax charges VAT', 'Expected 90 to be 19.', 'jasmine/tax.spec.js:4'],
  ['runtimes/ava', 'test', 'charges VAT', 'charges VAT', null],
  ['runtimes/cucumber', 'test', 'charges VAT', '90 == 19', 'features/steps.js:5'],
  ['runtimes/deno-check', 'compile', null, 'TS7006', 'src/tax.js:2'],
  ['runtimes/esbuild', 'compile', null, 'Expected ")"', 'src/tax.js:2'],
  ['runtimes/deno-lint', 'lint', null, 'no-debugger', 'src/tax.js:7'],
  ['runtimes/deno-fmt', 'lint', null, 'src/tax.js', 'src/tax.js:null'],
  ['runtimes/biome', 'lint', null, 'debugger statement', 'src/tax.js:7'],
  ['runtimes/biome-format', 'lint', null, 'Formatter would have printed', 'src/tax.js:null'],
  ['runtimes/oxlint', 'lint', null, 'no-debugger', 'src/tax.js:7'],
  ['runtimes/stylelint', 'lint', null, 'unknown property "colr"', 'src/shop.css:2'],
  ['runtimes/markdownlint', 'lint', null, 'MD001', 'README.md:3'],
  ['runtimes/cspell', 'lint', null, 'Unknown word (Taxx)', 'README.md:3'],
  ['monorepo/turbo', 'compile', null, 'TS2322', 'packages/tax/index.ts:1'],
  ['monorepo/nx', 'compile', null, 'TS2322', 'packages/tax/index.ts:1'],
  ['monorepo/pnpm', 'compile', null, 'TS2322', 'packages/tax/index.ts:1'],
  ['monorepo/concurrently', 'compile', null, 'TS2322', 'packages/tax/index.ts:1'],
  ['python-checks/tox', 'test', 'test_charges_vat', 'assert 90 == 19', 'tests/test_tax.py:12'],
  ['python-checks/pyright', 'compile', null, '"nett" is not defined', 'shop/tax.py:6'],
  ['python-checks/pylint', 'lint', null, 'E0602', 'shop/tax.py:6'],
  ['python-checks/bandit', 'lint', null, 'B307', 'shop/tax.py:14'],
  ['python-checks/black', 'lint', null, 'would reformat', 'shop/tax.py:null'],
  ['python-checks/isort', 'lint', null, 'incorrectly sorted', 'shop/tax.py:null'],
  ['python-checks/ruff-format', 'lint', null, 'would be reformatted', 'shop/tax.py:2'],
  ['python-checks/yamllint', 'lint', null, 'duplication of key', 'rates.yml:3'],
  ['python-checks/shellcheck', 'lint', null, 'SC2164', 'orders.sh:3'],
  ['python-checks/codespell', 'lint', null, 'Recieve', 'orders.sh:2'],
  ['python-checks/typos', 'lint', null, 'Recieve', 'orders.sh:2'],
  ['cmake/cmake', 'compile', null, 'Cannot find source file: taxes.cc', 'CMakeLists.txt:5'],
  ['cmake/linker', 'compile', null, 'undefined reference', null],
  ['cmake/ctest', 'test', 'tax_test', 'tax_test', null],
  ['cmake/ctest-not-run', 'test', 'tax_test', 'Could not find executable', null],
  ['cmake/ctest-googletest', 'test', 'Tax.ChargesVat', 'Which is: 7', 'tax_test.cc:6'],
  ['cmake/catch2', 'test', null, 'REQUIRE( vat(100) == 19 )', 'tax_catch.cc:6'],
  ['cmake/address-sanitizer', 'test', null, 'global-buffer-overflow', 'tax.cc:3'],
  ['cmake/undefined-sanitizer', 'test', null, 'out of bounds', 'tax.cc:3'],
  ['go-retries/race', 'test', 'TestAdd', 'DATA RACE', 'stock.go:11'],
  ['languages/ghc', 'compile', null, 'Variable not in scope', 'Tax.hs:4'],
  ['languages/hspec', 'test', 'tax charges VAT', 'expected: 19 but got: 9', null],
  ['languages/tasty', 'test', 'charges VAT', 'expected: 19 but got: 9', 'Tasty.hs:5'],
  ['languages/erlc', 'compile', null, 'is unbound', 'tax.erl:5'],
  ['languages/eunit', 'test', 'tax: charges_vat_test', 'charges_vat_test', null],
  ['languages/common-test', 'test', 'tax_SUITE:charges_vat', 'badmatch', 'tax_SUITE.erl:5'],
  ['languages/elixirc', 'compile', null, 'undefined variable', 'tax.ex:2'],
  ['languages/testthat', 'test', 'charges VAT', 'to equal 19', 'test-tax.R:4'],
  ['languages/testthat-progress', 'test', 'charges VAT', 'to equal 19', 'test-tax.R:4'],
  ['languages/rscript', expect.any(String), null, "object 'nett' not found", null],
  ['languages/dart-analyze', 'compile', null, 'Undefined name', 'tax.dart:1'],
  ['languages/dart-run', 'compile', null, 'Undefined name', 'tax.dart:1'],
  ['languages/dart-format', 'lint', null, 'tax.dart', 'tax.dart:null'],
  ['languages/powershell', 'config', null, 'Cannot find path', null],
  ['languages/terraform-validate', 'compile', null, 'undeclared input variable', 'tax.tf:6'],
  ['languages/rubocop', 'lint', null, 'UselessAssignment', 'tax.rb:4'],
  ['languages/prove', 'test', 'charges VAT', "got: '9' expected: '19'", 'tax.t:4'],
  ['languages/bats', 'test', 'charges VAT', '-eq 19', null],
])('%s is one cause of its kind, at its place', async (name, kind, failed, says, place) => {
  const { causes } = await triaged({ logs: [recorded(`${name}.log`)] });
  expect(causes).toMatchObject([{ kind, headline: { text: expect.stringContaining(says) } }]);
  const [{ tests, location }] = causes;
  expect(tests.map((each) => each.name)).toEqual(failed ? [failed] : []);
  expect(location && `${location.path}:${location.line}`).toBe(place);
});

test('a formatter that only lists files is known by its step', async () => {
  const log = failingLog('terraform fmt -check', recorded('languages/terraform-fmt.log'));
  expect((await triaged({ logs: [log] })).causes).toMatchObject([{ kind: 'lint', location: { path: 'tax.tf' } }]);
});

test.each([
  ['gotestsum', 'go-retries/gotestsum', 'TestAdd'],
  ['gotestsum by test name', 'go-retries/gotestsum-testname', 'TestAdd'],
  ['gotestsum, verbose', 'go-retries/gotestsum-verbose', 'TestAdd'],
  ['pytest', 'python-checks/pytest-rerun', 'test_charges_vat'],
])('in %s, a test that passed on a retry is no failure, and one that failed every try is one', async (_, log, name) => {
  const { causes, notices } = await triaged({ logs: [recorded(`${log}.log`)] });
  expect(causes).toMatchObject([{ count: 1, tests: [{ name }] }]);
  expect(notices).toEqual([]);
});

test.each(['go-retries/gotestsum-green', 'python-checks/pytest-rerun-green'])('%s has passed', async (log) => {
  expect((await triaged({ logs: [recorded(`${log}.log`)] })).status).toBe('passed');
});
