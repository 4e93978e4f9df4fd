import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { failingLog, triaged } from '../../support/builders.js';
import { folderWith, runProgram } from '../../support/processes.js';

/** Each case runs a real tool, reads what it printed, and then runs the command that was offered. */

const OFFLINE = {
  npm_config_offline: 'true',
  npm_config_update_notifier: 'false',
  npm_config_audit: 'false',
  GOTOOLCHAIN: 'local',
  GOPROXY: 'off',
};

function project(files) {
  const cwd = folderWith(files);
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));
  const run = (command, env = {}) =>
    runProgram('sh', ['-c', `exec 2>&1; ${command}`], { cwd, env: { HOME: process.env.HOME, ...OFFLINE, ...env } });
  return {
    cwd,
    run,
    async offerAfter(step) {
      const { code, stdout } = await run(step, { CI: 'true' });
      expect(code, stdout).not.toBe(0);
      const { causes } = await triaged({
        logs: [failingLog(step, stdout.replaceAll(cwd, '/home/runner/work/shop/shop'))],
      });
      expect(causes[0].nextStep.command, stdout).not.toBeNull();
      return causes[0].nextStep;
    },
  };
}

/** Each of these characters means something to a shell or to a regular expression. */
const TITLE = `charges "VAT" (it's 19%) $(touch pwned); a|b`;
const scripts = (test) => JSON.stringify({ name: 'shop', version: '1.0.0', scripts: { test } });

/** Only the first test fails. The others have names that a careless pattern would select too. */
const suite = (imports) => `${imports}
const ran = (name) => require('node:fs').appendFileSync('ran.txt', name + '\\n');
const title = ${JSON.stringify(TITLE)};
describe('cart', () => {
  it(title, () => { ran('failing'); throw new Error('the rate is missing'); });
  it(title + ' twice', () => ran('longer name'));
  it('is empty', () => ran('other'));
});`;

const PYTHON = `import unittest
def ran(name): open('ran.txt', 'a').write(name + '\\n')
class TestCart(unittest.TestCase):
    def test_vat(self):
        ran('failing')
        self.assertEqual(1, 2)
    def test_vat_twice(self): ran('longer name')
`;

const RUNNERS = [
  ['Jest', 'npm test', { 'package.json': scripts('jest --coverage'), 'app/[id]/cart.test.js': suite('') }],
  ['Vitest', 'npm test', { 'package.json': scripts('vitest --globals'), 'test/cart.test.js': suite('') }],
  [
    'Mocha',
    'cd web && npx mocha --reporter dot checks',
    { 'web/package.json': '{}', 'package.json': '{}', 'web/checks/cart.js': suite('') },
  ],
  ['Jasmine', 'npx jasmine cart.spec.js', { 'package.json': '{}', 'cart.spec.js': suite('') }],
  ['node:test', 'node --test', { 'cart.test.js': suite("const { describe, it } = require('node:test');") }],
  ['unittest', 'python3 -m unittest discover -s tests', { 'tests/test_cart.py': PYTHON }, ['python']],
  [
    'pytest',
    'python3 -m pytest -q',
    {
      'tests/test_cart.py': `import pytest
@pytest.mark.parametrize('name', ["it's $(touch pwned)", 'other'])
def test_vat(name):
    open('ran.txt', 'a').write(('other' if name == 'other' else 'failing') + '\\n')
    assert name == 'other'
`,
    },
    ['pytest'],
  ],
  [
    'go test',
    'go test ./...',
    {
      'go.mod': 'module example.com/shop\n',
      'cart_test.go': `package shop
import ("os"; "testing")
func ran(name string) { f, _ := os.OpenFile("ran.txt", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644); f.WriteString(name + "\\n"); f.Close() }
func TestVAT(t *testing.T) {
  t.Run("in France (20%)", func(t *testing.T) { ran("failing"); t.Fatal("the rate is missing") })
  t.Run("in France (20%) twice", func(t *testing.T) { ran("longer name") })
}`,
    },
    ['go'],
  ],
  [
    'Minitest',
    'ruby test/cart_test.rb',
    {
      'test/cart_test.rb': `require 'minitest/autorun'
class CartTest < Minitest::Test
  def test_vat; File.write('ran.txt', "failing\\n", mode: 'a'); assert_equal 1, 2; end
  def test_vat_twice; File.write('ran.txt', "longer name\\n", mode: 'a'); end
end`,
    },
    ['ruby'],
  ],
];

for (const [name, step, files, tags = []] of RUNNERS) {
  test(`under ${name}, the offered command runs the failing test and no other`, { tags }, async () => {
    const { cwd, run, offerAfter } = project(files);
    const { command } = await offerAfter(step);
    const folder = join(cwd, step.startsWith('cd web') ? 'web' : '.');
    expect(readFileSync(join(folder, 'ran.txt'), 'utf8').trim().split('\n').length).toBeGreaterThan(1);
    rmSync(join(folder, 'ran.txt'));

    const { code, stdout } = await run(command);
    expect([code !== 0, readFileSync(join(folder, 'ran.txt'), 'utf8')], `${command}\n${stdout}`).toEqual([
      true,
      'failing\n',
    ]);
    expect(existsSync(join(folder, 'pwned'))).toBe(false);
  });
}

const SNAPSHOT = "test('renders', () => { expect('new').toMatchInlineSnapshot(`\"old\"`); });\n";

test.each([
  [
    'Prettier',
    'npm test',
    { 'package.json': scripts('prettier --check src'), "src/it's.js": 'a  ( 1 )', 'src/b.js': 'b  ( )' },
  ],
  ['Biome', 'npx biome format src', { 'package.json': '{}', 'biome.json': '{}', 'src/tax.js': 'a  ( 1 )' }],
  ["Jest's snapshots", 'npx jest', { 'package.json': '{}', 'card.test.js': SNAPSHOT }],
  ["Vitest's snapshots", 'npx vitest --globals', { 'package.json': '{}', 'card.test.js': SNAPSHOT }],
])('after the command offered for %s, the step passes', async (_, step, files) => {
  const { run, offerAfter } = project(files);
  const { command } = await offerAfter(step);
  const fixed = await run(command);
  expect((await run(step, { CI: 'true' })).code, `${command}\n${fixed.stdout}`).toBe(0);
});

test("after the command offered for npm's lock file, the step passes", async () => {
  const { cwd, run, offerAfter } = project({
    'package.json': JSON.stringify({ name: 'shop', dependencies: { tax: 'file:tax' } }),
    'package-lock.json': JSON.stringify({ name: 'shop', lockfileVersion: 3, packages: { '': { name: 'shop' } } }),
    'tax/package.json': JSON.stringify({ name: 'tax', version: '1.0.0' }),
  });
  // An install must not reach this repository's own packages through the link.
  rmSync(join(cwd, 'node_modules'));
  await run((await offerAfter('npm ci')).command);
  expect((await run('npm ci')).code).toBe(0);
});

test.each([
  ['Vitest', 'npx vitest run --globals', 'beforeAll', ''],
  ['Jest', 'npx jest', 'beforeAll', ''],
  ['Mocha', 'npx mocha a.test.js', 'before', ''],
  ['node:test', 'node --test --test-reporter=spec', 'after', "const { describe, it, after } = require('node:test');"],
])("after a suite's hook fails under %s, the offered command fails too", async (_, step, hook, imports) => {
  const { run, offerAfter } = project({
    'package.json': scripts(step),
    'a.test.js': `${imports}\ndescribe('cart', () => { ${hook}(() => { throw new Error('no rates'); }); it('pays', () => {}); });`,
  });
  const { code, stdout } = await run((await offerAfter(step)).command);
  expect([code, stdout.includes('no rates')]).toEqual([1, true]);
});
