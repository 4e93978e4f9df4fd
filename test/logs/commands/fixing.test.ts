import { expect, test } from 'vitest';
import { diffOf, triaged } from '../../support/builders.js';

function stepOf(script, output = '', env = []) {
  const settings = env.length > 0 ? ['env:', ...env.map((each) => `  ${each}`)] : [];
  const header = [`##[group]Run ${script.split('\n')[0]}`, script, 'shell: /usr/bin/bash -e {0}', ...settings];
  return [...header, '##[endgroup]', output].join('\n');
}

async function offerAfter(steps, diff = null) {
  const log = `${[steps].flat().join('\n')}\n##[error]Process completed with exit code 1.`;
  const { does, command } = (await triaged({ logs: [log], diff })).causes[0].nextStep;
  return `${does}: ${command}`;
}

const banner = (name, script) => `> shop@1.0.0 ${name}\n> ${script}\n\n`;
const PRETTIER = '[warn] src/a.js\n[warn] Code style issues found in the above file. Run Prettier with --write to fix.';
const CHANGED = ' M src/codes.js';
const eslint = (fixable) =>
  `src/a.js\n  2:5  error  Missing semicolon  semi\n\n✖ 2 problems (2 errors, 0 warnings)\n  ${fixable} errors and 0 warnings potentially fixable with the \`--fix\` option.`;

test.each([
  ['test -z "$(gofmt -s -l .)"', '', 'fix: gofmt -w -s .'],
  ['shfmt -i 2 run.sh | diff - run.sh', '3c3\n<   ls\n---\n> ls', 'fix: shfmt -w -i 2 run.sh'],
  ['diff -u a.c <(clang-format a.c)', '', 'fix: clang-format -i a.c'],
  ["git ls-files '*.nix' | xargs nixfmt --check", '', "fix: git ls-files '*.nix' | xargs nixfmt"],
  ['zig fmt --check src', 'src/main.zig', 'fix: zig fmt src'],
  ['cargo +nightly fmt --all -- --check', 'Diff in src/a.rs:3:', 'fix: cargo +nightly fmt --all'],
  ['dart format -o none --set-exit-if-changed lib', 'Changed lib/a.dart', 'fix: dart format lib'],
  ['./gradlew :app:spotlessCheck', '> The following files had format violations:', 'fix: ./gradlew :app:spotlessApply'],
  ['cd api && uv run yapf -r --diff shop', '', 'fix: cd api && uv run yapf --in-place -r shop'],
  [
    'make fmt-check',
    'buf format -d --exit-code proto\nmake: *** [Makefile:2: fmt-check] Error 1',
    'fix: buf format -w proto',
  ],
  ['make lint', 'yamlfmt -lint ci\nmake: *** [Makefile:2: lint] Error 1', 'fix-part: yamlfmt ci'],
  [
    'pnpm style',
    banner('style', 'prettier --no-semi -c src') + PRETTIER,
    'fix: pnpm exec prettier --write --no-semi src',
  ],
  ['npm run lint', banner('lint', 'prettier -c . && tsc') + PRETTIER, 'fix-part: npx prettier --write .'],
  ['npx prettier -c .\nnpm test', PRETTIER, 'fix-part: npx prettier --write .'],
  [
    'npx prettier -c .',
    `[error] b.js: SyntaxError: Unexpected token (1:2)\n${PRETTIER}`,
    'fix-part: npx prettier --write .',
  ],
  ['npx eslint src', eslint(2), 'fix: npx eslint --fix src'],
  ['npx eslint src', eslint(1), 'fix-part: npx eslint --fix src'],
  ['npx eslint src', eslint(0), 'reproduce: npx eslint src'],
  [
    'golangci-lint run',
    'a.go:3:1: File is not properly formatted (gofmt)\na.go:9:2: x is unused (unused)',
    'fix-part: golangci-lint run --fix',
  ],
  ['golangci-lint run', 'a.go:9:2: x is unused (unused)', 'reproduce: golangci-lint run'],
  ['stylua --check .', 'bash: line 1: stylua: command not found', 'reproduce: stylua --check .'],
  ['gofmt -l .', 'a.go:3:1: expected declaration, found x', 'reproduce: gofmt -l .'],
])(
  'a failed `%s` gets its writing form, and no more promise than its output supports',
  async (script, output, offer) => {
    expect(await offerAfter(stepOf(script, output))).toBe(offer);
  },
);

test.each([
  [[stepOf('npm ci\ngo generate ./...\ngo mod tidy\ngit diff --quiet')], 'fix: go generate ./... && go mod tidy'],
  [[stepOf('node gen.js > a.json\ngit diff --quiet')], 'fix: node gen.js > a.json'],
  [
    [stepOf('make docs'), stepOf('make test'), stepOf('git status --porcelain | (! grep .)', CHANGED)],
    'fix: make docs',
  ],
  [[stepOf('make docs'), stepOf('make proto'), stepOf('git diff --quiet')], 'fix-part: make proto'],
  [[stepOf('npm install'), stepOf('git diff --quiet')], 'fix: npm install'],
  [[stepOf('make docs\ngit diff --quiet\nmake test')], 'fix-part: make docs'],
  [[stepOf('make docs', 'Uploading the site'), stepOf('git diff --quiet')], 'reproduce: git diff --quiet'],
  [[stepOf('make docs && git diff --quiet', 'TypeError: x is null')], 'reproduce: make docs && git diff --quiet'],
  [
    [stepOf('make docs && git diff --exit-code', 'diff --git a/a.md b/a.md\n@@ -1 +1 @@\n-At 10:00:01\n+At 10:04:09')],
    'reproduce: make docs && git diff --exit-code',
  ],
])('where git finds changes, what wrote them is the fix (%#)', async (steps, offer) => {
  expect(await offerAfter(steps)).toBe(offer);
});

test.each([
  ['./verify.sh', 'make codes', 'fix: make codes'],
  ['./verify.sh', './hack/tables.sh', 'fix: ./hack/tables.sh'],
  ['./verify.sh', 'make codes-push', 'reproduce: ./verify.sh'],
  ['./verify.sh', 'make distclean', 'reproduce: ./verify.sh'],
  ['./verify.sh', 'make codes tables', 'reproduce: ./verify.sh'],
  ['./verify.sh', 'npx codes', 'reproduce: ./verify.sh'],
  ['npm test', 'make codes', 'reproduce: npm test'],
])('after `%s` asks for `%s`, only one plain target of a check is offered', async (script, named, offer) => {
  expect(await offerAfter(stepOf(script, `The tables are stale. Please run \`${named}\`.`))).toBe(offer);
});

test('a command keeps the variables that matter, and no secret or noise', async () => {
  const env = [
    'TZ: Asia/Tokyo',
    'RUSTDOCFLAGS: -D warnings',
    'EDITION: free',
    'DB_PASS: swordfish',
    'CARGO_INCREMENTAL: 0',
  ];
  expect(
    await offerAfter(stepOf('cargo doc', 'Error: no', [...env, 'FORCE_COLOR: 1', 'LD_PRELOAD: x', 'SLACK: ***'])),
  ).toBe("reproduce: TZ=Asia/Tokyo RUSTDOCFLAGS='-D warnings' EDITION=free cargo doc");
});

test("a changed manifest shows the folder of a lockfile's update", async () => {
  const step = stepOf('poetry install', 'pyproject.toml changed significantly since poetry.lock was last generated.');
  expect(await offerAfter(step, diffOf('api/pyproject.toml'))).toBe('fix: cd api && poetry lock');
});

test.each([
  [
    './gradlew test',
    'TaxTest > initializationError FAILED\n    java.lang.Error\n> Task :test FAILED',
    "./gradlew :test --tests '*TaxTest'",
  ],
  [
    'mvn test',
    '[ERROR] shop.TaxTest.setUpClass -- Time elapsed: 0.1 s <<< ERROR!\njava.lang.Error',
    'mvn test -Dtest=shop.TaxTest',
  ],
])("after a class's set-up fails under `%s`, the whole class is run", async (script, output, command) => {
  expect(await offerAfter(stepOf(script, output))).toBe(`reproduce: ${command}`);
});
