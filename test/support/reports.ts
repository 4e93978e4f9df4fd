import { readFileSync } from 'node:fs';

const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');

/** One failing report of each format and dialect: its text, `[passed, failed, skipped]`, its headline and its place. */
export const FAILING_REPORTS = Object.entries({
  'recorded/javascript/vitest.xml': [[2, 3, 0], "reading 'rate'", 'src/tax.js:7'],
  'recorded/javascript/node-test.xml': [[1, 2, 0], "reading 'rate'", 'src/tax.js:7'],
  'recorded/python/pytest.xml': [[1, 2, 0], "KeyError: 'fr'", 'shop/tax.py:5'],
  'recorded/java/gradle.xml': [[1, 2, 0], 'NullPointerException', 'shop/Tax.java:9'],
  'recorded/php/phpunit.xml': [[1, 2, 0], 'No such country', 'src/Tax.php:5'],
  'recorded/javascript/vitest.json': [[2, 3, 0], "reading 'rate'", 'src/tax.js:7'],
  'recorded/javascript/jest.json': [[1, 2, 0], "reading 'rate'", 'src/tax.js:7'],
  'recorded/javascript/mocha.json': [[1, 2, 0], "reading 'rate'", 'src/tax.js:7'],
  'recorded/javascript/playwright.json': [[1, 2, 0], "reading 'rate'", 'src/tax.js:7'],
  'recorded/javascript/node-test-tap.log': [[1, 2, 0], "reading 'rate'", 'src/tax.js:7'],
  'recorded/go/go-test.json': [[1, 3, 0], 'want 200', 'tax_test.go:15'],
  'recorded/ruby/rspec.json': [[1, 2, 0], 'NoMethodError', 'lib/tax.rb:4'],
  'recorded/mochawesome/mochawesome.json': [[1, 1, 1], "reading 'rate'", 'src/tax.js:3'],
  'recorded/cucumber/cucumber.json': [[1, 1, 1], "reading 'rate'", 'src/tax.js:3'],
  'recorded/behave/behave.json': [[1, 1, 1], 'the VAT for "fr" is 20', 'features/steps/cart.py:11'],
  'written/dart.json': [[1, 1, 1], 'Expected: <20> Actual: <0>', 'test/tax_test.dart:14'],
  'written/results.trx': [[1, 1, 1], 'no rate for fr', 'src/Tax.cs:7'],
  'written/nunit2.xml': [[1, 1, 1], 'no rate for fr', 'src/Tax.cs:7'],
  'written/nunit3.xml': [[1, 1, 1], 'no rate for fr', 'src/Tax.cs:7'],
  'written/xunit.xml': [[1, 1, 1], 'no rate for fr', 'src/Tax.cs:7'],
  'written/testng.xml': [[1, 1, 1], 'no rate for fr', 'shop/Tax.java:7'],
  'written/ctrf.json': [[1, 1, 1], 'no rate for fr', 'src/tax.js:7'],
}).map(([name, [counts, headline, place]]) => ({ name, text: fixture(name), counts, headline, place }));
