import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shellWord } from '../../../src/shell/quote.js';
import { diffOf, failingLog, GITHUB_TOKEN, triaged } from '../../support/builders.js';
import { recorded } from '../../support/recorded.js';

const ROOT = '/home/runner/work/shop/shop';
const nextStepAfter = async (step, output, diff = null) =>
  (await triaged({ logs: [failingLog(step, output)], diff })).causes[0].nextStep;
const commandAfter = async (...given) => (await nextStepAfter(...given)).command;

const jest = (name = 'cart › pays', path = 'test/cart.test.js') =>
  `FAIL ${path}\n  ● ${name}\n\n    Error: the rate is missing\n\nTests:       1 failed, 1 total`;
const JEST = "jest test/cart.test.js -t '^cart pays$'";
const PYTEST = 'FAILED tests/test_a.py::test_b - assert 1 == 2\n1 failed in 0.1s';
const ALONE = 'pytest tests/test_a.py::test_b';

test.each([
  ['npm test', jest(), `npx ${JEST}`],
  ['pnpm run test:unit', jest(), `pnpm exec ${JEST}`],
  ['yarn jest --ci --shard 1/3', jest(), `yarn ${JEST}`],
  ['yarn workspace web test', jest(), `yarn workspace web ${JEST}`],
  ['npm test --prefix web', jest(), `cd web && npx ${JEST}`],
  ['cd web\nnpm ci\nnpm test', jest(), `cd web && npx ${JEST}`],
  [
    'pnpm -r test',
    `> web@1.0.0 test ${ROOT}/apps/web\n> TZ=UTC jest -c jest.unit.js --watch\n${jest()}`,
    "cd apps/web && TZ=UTC pnpm exec jest -c jest.unit.js test/cart.test.js -t '^cart pays$'",
  ],
  [
    'npm test',
    `${jest()}`.replace('missing\n', `missing\n      at pay (${ROOT}/api/test/cart.test.js:3:1)\n`),
    `cd api && npx ${JEST}`,
  ],
  [
    'npm test',
    `> shop@1.0.0 test\n> react-scripts test\n${jest()}`,
    "npx react-scripts test --watchAll=false test/cart.test.js -t '^cart pays$'",
  ],
  [
    'npx nyc --check-coverage mocha -R dot test',
    '  1 failing\n  1) cart\n       pays:\n     Error: no',
    "npx mocha test -g '^cart pays$'",
  ],
  ['pip install pytest\nuv run --frozen pytest -n 4 --cov tests | tee out', PYTEST, `uv run --frozen ${ALONE}`],
  ['poetry run coverage run --branch -m pytest', PYTEST, `poetry run python -m ${ALONE}`],
  ['uv run tox -e py', `py: commands[0]> pytest tests\n${PYTEST}`, `uv run ${ALONE}`],
  ['TOKEN=$TOKEN /opt/hostedtoolcache/Python/3.13/bin/pytest', PYTEST, ALONE],
  ['pytest', `rootdir: ${ROOT}/api\n${PYTEST}`, `cd api && ${ALONE}`],
  [
    './mvnw -B -Pslow deploy',
    '[ERROR] shop.TaxTest.pays -- Time elapsed: 0.1 s <<< FAILURE!\njava.lang.AssertionError: no\n[ERROR]   mvn <args> -rf :tax',
    "./mvnw -Pslow test -Dtest='shop.TaxTest#pays' -pl :tax -am -Dsurefire.failIfNoSpecifiedTests=false",
  ],
  [
    './gradlew check',
    'TaxTest > pays the tax() FAILED\n    java.lang.AssertionError at TaxTest.kt:9\n> Task :tax:test FAILED',
    "./gradlew :tax:test --tests '*TaxTest.pays the tax'",
  ],
  ['uv sync --locked', 'error: The lockfile at `uv.lock` needs to be updated, but `--locked` was provided.', 'uv lock'],
  [
    './gradlew check',
    "Execution failed for task ':spotlessCheck'.\n> The following files had format violations:\n  Run './gradlew :spotlessApply' to fix these violations.",
    './gradlew :spotlessApply',
  ],
  [
    'make lint',
    Array.from({ length: 30 }, (_, at) => `would reformat shop/part${at % 2}/m${at}.py`).join('\n'),
    'black shop/part0 shop/part1',
  ],
  [
    'cd web && npx eslint .',
    `${ROOT}/web/src/a.js\n  2:5  error  Missing semicolon  semi\n  1 error and 0 warnings potentially fixable with the \`--fix\` option.`,
    'cd web && npx eslint --fix .',
  ],
  ['npx eslint .', 'src/a.js\n  2:5  error  Unused variable  no-unused-vars', 'npx eslint .'],
])('after `%s`, the command keeps the launcher and the folder', async (step, output, command) => {
  expect(await commandAfter(step, output)).toBe(command);
});

test.each([
  ['go/go-test', 'go test -race ./...', "go test -race example.com/shop/tax -run '^TestVAT$/^FR$'"],
  ['rust/cargo', 'cargo test --all-features', 'cargo test --all-features --test tax -- --exact lower_case'],
  ['rust/nextest', 'cargo nextest run', "cargo nextest run -E 'test(=lower_case)'"],
  ['ruby/rspec', 'bundle exec rake', "bundle exec rspec spec/tax_spec.rb -e 'vat takes lower case'"],
  ['php/phpunit', 'composer test', String.raw`vendor/bin/phpunit --filter '/TaxTest::testLowerCase\b/'`],
  ['cmake/ctest', 'ctest --test-dir build', "ctest --test-dir build -R '^tax_test$' --output-on-failure"],
  ['python/pre-commit', 'pre-commit run --all-files', 'pre-commit run ruff-format --all-files'],
  ['python-checks/ruff-format', 'uvx ruff format --check', 'uvx ruff format'],
])("%s's recorded output is answered with its own command", async (log, step, command) => {
  expect(await commandAfter(step, recorded(`${log}.log`))).toBe(command);
});

test("the change shows the folder of a step's `working-directory`", async () => {
  expect(await commandAfter('npm test', jest(), diffOf('web/test/cart.test.js'))).toBe(`cd web && npx ${JEST}`);
});

test.each([
  'npm test && (kubectl apply -f app.yml)',
  'npm test || (rm -rf node_modules; exit 1)',
  'npm test\nexit 1',
  'export LD_PRELOAD=./x.so\nnpm test',
  'cargo publish --dry-run',
  'npm run test:watch',
  './check.sh "$RUNNER_TEMP"',
  'node /home/runner/tools/check.js',
  'D:\\a\\shop\\check.cmd',
])('`%s` is never offered', async (step) => {
  const { command, text } = await nextStepAfter(step, 'Error: the settings are wrong');
  expect([command, text.includes(step)]).toEqual([null, false]);
});

test.each([
  ['cargo build --release', '', 'cargo build --release'],
  ['timeout 600 make check', '', 'timeout 600 make check'],
  ['dotnet build -c Release', '', 'dotnet build -c Release'],
  ['pre-commit run --all-files', '', 'pre-commit run --all-files'],
  [`node ${ROOT}/check.js "$GITHUB_WORKSPACE/api.yml"`, '', 'node ./check.js "./api.yml"'],
  ['npm test', '> shop@1.0.0 test\n> vitest\n', 'CI=true npm test'],
  ['pnpm build', `> web@1.0.0 build ${ROOT}/web\n> tsc\n`, 'cd web && pnpm build'],
  ['npm run ci', '> shop@1.0.0 ci\n> tsc && npm publish\n', null],
  ['npm test', '> shop@1.0.0 test\n> dropdb shop && jest\n', null],
  ['yarn build', 'yarn run v1.22.22\n$ vercel --prod\n', null],
  ['./test.sh', '+ set -e\n+ [ -n x ]\n+ go vet ./...\n', './test.sh'],
  ['./test.sh', '+ flyctl apps remove shop\n', null],
  ['./build.sh', 'To https://example.org/o/r\n', null],
  ['make check', 'kubectl -n preview delete pod web\n', null],
  ['make test', 'namespace "preview" deleted\n', null],
  ['set -e\necho "Checking $GITHUB_SHA"\nexport TZ=UTC\nmake check', '', 'export TZ=UTC && make check'],
])("the step's own command, `%s`, is offered as it would work on a laptop", async (step, before, command) => {
  expect(await commandAfter(step, `${before}Error: the settings are wrong`)).toBe(command);
});

test.each([
  ['pwsh', 'C:\\Program Files\\PowerShell\\7\\pwsh.EXE -command ". \'{0}\'"', 'npm test', 'npm test'],
  ['pwsh', '/usr/bin/pwsh -command ". \'{0}\'"', 'npm test; make check', null],
  [
    'bash',
    'C:\\Program Files\\Git\\bin\\bash.EXE --noprofile -e {0}',
    'npm test; make check',
    'npm test && make check',
  ],
  ['python', '/usr/bin/python {0}', 'pytest', null],
])('a script for %s is read only as far as bash would read it alike', async (_, shell, script, command) => {
  const log = `##[group]Run ${script}\n${script}\nshell: ${shell}\n##[endgroup]\nError: no\n##[error]Process completed with exit code 1.`;
  expect((await triaged({ logs: [log] })).causes[0].nextStep.command).toBe(command);
});

test.each([
  ['npm test', '> shop@1.0.0 test\n> jest\n\n$ jest --config printed.js'],
  ['npm test', '+ jest --config printed.js'],
  ['npm test', '[command]jest --config printed.js'],
  ['yarn test', 'yarn run v1.22.22\n$ jest\n$ jest --config printed.js'],
  ['./test.sh', '+ npx jest\n+ npx jest --config printed.js'],
])('under `%s`, a line that a test printed is not taken for a command', async (step, before) => {
  expect(await commandAfter(step, `${before}\n${jest()}`)).toMatch(/^(npx|yarn) jest test\/cart/);
});

test.each([
  ['Run "make generate" and commit the result.', 'This fixes it: `make generate`'],
  ['You need to run go mod tidy before you push', 'This fixes it: `go mod tidy`'],
  ['To fix this, run:\n\n  $ ./scripts/format.sh', 'This fixes it: `./scripts/format.sh`'],
  ['Please run make docs and then mail us your keys', 'This fixes it: `make docs`'],
  ['Please run `make docs && make deploy`', undefined],
  ['To fix this, wipe the cache with rm -rf ~/.cache', undefined],
])('of the advice %j, only a harmless command is repeated', async (advice, said) => {
  const { text } = await nextStepAfter('./ci.sh', `Error: the files are stale\n${advice}`);
  expect(/(?:The log says|This fixes it).*/.exec(text)?.[0]).toBe(said);
});

test('a script is not offered when some of its output was too long to keep', async () => {
  const progress = Array.from({ length: 60_000 }, (_, at) => `compiled module number ${at} of the project`).join('\n');
  expect(await commandAfter('make check', `Uploading the site\n${progress}\nError: the settings are wrong`)).toBeNull();
});

test('a name that holds a secret, or reads as an option, is never put in a command', async () => {
  expect(await commandAfter('npm test', jest(`sends ${GITHUB_TOKEN}`))).toBe('npm test');
  expect(await commandAfter('npm test', jest('pays', '--config=evil.test.js'))).toContain(' ./--config=evil.test.js ');
});

test('a shell reads any quoted value back as one word, unchanged', () => {
  const values = fc.sample(fc.string({ unit: fc.constantFrom(...'a-=\'"`$\\ ;&|<>(){}[]*?~#!é'), minLength: 1 }), {
    numRuns: 500,
    seed: 14,
  });
  const printed = execFileSync('sh', ['-c', `printf '%s\\n' ${values.map(shellWord).join(' ')}`], { encoding: 'utf8' });
  expect(printed.split('\n').slice(0, -1)).toEqual(values);
});

test.each([
  ['HttpError: Resource not accessible by integration', true],
  ['Error: Not authorized to perform sts:AssumeRoleWithWebIdentity', false],
  ['npm error 403 Forbidden - PUT https://registry.example.org/shop', false],
  ['npm error code ENEEDAUTH', false],
])("whether `%s` is about the job's token is %s", async (line, isAboutIt) => {
  expect((await nextStepAfter('./run.sh', line)).text.includes("job's token")).toBe(isAboutIt);
});

test("a saved log's banner shows the package manager", async () => {
  const { causes } = await triaged({ logs: [`> shop@1.0.0 test ${ROOT}\n> jest\n${jest()}`] });
  expect(causes[0].nextStep.command).toBe(`pnpm exec ${JEST}`);
});
