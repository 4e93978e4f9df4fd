import { type Ecosystem, options } from './recipe.js';

/** A check that has a writing form, as data. `commands/twin.ts` turns the step's own command into that form. */
export interface Fixer {
  /** Matches the program and its verbs, at the start of a command. */
  start: RegExp;
  /** The options that make it only check, or that only shape its report. They are left out. */
  checking: RegExp;
  /** What replaces `start`, in which `$&` is all that it matched. */
  writing: string;
  /** The name of the `Tool` that reads its output. */
  tool?: string;
  /** A line that proves that it found something that it can mend. A linter's fix is offered only after one. */
  shows?: RegExp;
  /** For a linter: a line about what it found. Such lines, and those of `shows`, count as their numbers or else as one. */
  found?: RegExp;
  /** A line about something that it may not mend, whatever the counts say. */
  doubt?: RegExp;
  /** How to run it where the log hides the command. `{paths}` stands for the files that it named. */
  usual?: string;
  ecosystem?: Ecosystem;
  /** A file in the folder where it runs. */
  manifest?: string;
}

type More = Omit<Fixer, 'start' | 'checking' | 'writing'>;

/** `checking` has spaces between options. One that ends in `=` takes a value. */
function row(start: string, checking: string, writing = '$&', more: More = {}): Fixer {
  const flags = checking.split(' ').filter(Boolean);
  const valued = flags.filter((flag) => flag.endsWith('=')).map((flag) => flag.slice(0, -1));
  const bare = flags.filter((flag) => !flag.endsWith('='));
  return {
    start: new RegExp(`^(?:${start})(?= |$)`),
    checking: options({ valued: valued.join('|'), bare: bare.join('|') || '(?!)' }),
    writing,
    ...more,
  };
}

/** A build tool's task, when it is the only one on the line. */
const onlyTask = (program: string, before: string, ending: string): string =>
  String.raw`((?:${program})(?: -\S+)* ${before})${ending}(?=(?: -\S+)*$)`;

const node = (tool: string, usual: string): More => ({ tool, usual, ecosystem: 'node' });
const python = (tool: string, usual: string): More => ({ tool, usual, ecosystem: 'python' });
const ESLINT = node('ESLint', 'eslint --fix {paths}');
const BIOME: More = {
  tool: 'Biome',
  ecosystem: 'node',
  found: /^\S{1,300}\.\S{1,30} [a-z][\w/]{1,80} .{0,12}━|^Diagnostics not shown: (\d+)/,
  shows: /^ {2}[iℹ] Safe fix: |^\S{1,300} (?:format|organizeImports) ━/,
};
const RUBOCOP: More = {
  tool: 'RuboCop',
  ecosystem: 'ruby',
  found: / inspected, (\d+) offenses? detected/,
  shows: /: \[Correctable\] /,
  // Its count includes the corrections that it calls unsafe, and makes only when asked to.
  doubt: /\[Correctable\] (?!Layout\/|Style\/(?:StringLiterals|Trailing|HashSyntax|WordArray|RedundantReturn))/,
};

export const FIXERS: readonly Fixer[] = [
  // JavaScript, and formatters for many languages.
  row('prettier', '--check -c --list-different -l', '$& --write', {
    ...node('Prettier', 'prettier --write {paths}'),
    shows: /^\[warn\] (?:Code style issues|\S.{0,300}\.\w{1,10}$)/,
  }),
  row('oxfmt', '--check --list-different'),
  row('dprint check', '--list-different', 'dprint fmt', { shows: /^Found \d+ not formatted files?/ }),
  row('deno fmt', '--check', '$&', { tool: 'deno fmt', shows: /Found \d+ not formatted file/, usual: 'deno fmt' }),
  row('((?:@biomejs/)?biome) (?:ci|check)', '--reporter=', '$1 check --write', {
    ...BIOME,
    usual: 'biome check --write {paths}',
  }),
  row('(?:@biomejs/)?biome lint', '--reporter=', '$& --write', BIOME),
  row('(?:@biomejs/)?biome format', '--reporter=', '$& --write', { tool: 'Biome', ecosystem: 'node' }),
  row('eslint(?=.* --max-warnings)', '', '$& --fix', {
    tool: 'ESLint',
    found: /^✖ (\d+) problems? \(/,
    shows: /(\d+) errors? and (\d+) warnings? potentially fixable/,
  }),
  row('eslint|next lint', '', '$& --fix', {
    ...ESLINT,
    found: /^✖ \d+ problems? \((\d+) error|^ESLint found too many warnings/,
    shows: /(\d+) errors? and \d+ warnings? potentially fixable/,
  }),
  row('stylelint', '', '$& --fix', {
    ...node('stylelint', 'stylelint --fix {paths}'),
    found: /^\W{0,3}\d+ problems? \((\d+) error/,
    shows: /(\d+) errors?(?: and \d+ warnings?)? potentially fixable with the "--fix"/,
  }),
  row('standard', '', '$& --fix', { found: /^standard: Use /, shows: /Run `standard --fix`/, doubt: /^/ }),
  row('sort-package-json', '--check -c'),
  row('prisma format|graphql-codegen', '--check'),
  row('treefmt', '--ci --fail-on-change'),
  row('(?:pre-commit|prek) run', '--show-diff-on-failure --color= -v --verbose', '$&', {
    ...python('pre-commit', 'pre-commit run --all-files'),
    found: /\.{3}Failed$/,
    shows: /^- files were modified by this hook/,
    doubt: /\b[1-9]\d* remaining\)|^✖ \d+ problem|^error: cannot format|^\[error\] |^\S{1,300}:\d+:\d+: /,
  }),

  // Python.
  row('black', '--check --diff --color', '$&', { ...python('Black', 'black {paths}'), shows: /^would reformat / }),
  row('isort', '--check(?:-only)? -c --diff --df --color', '$&', {
    ...python('isort', 'isort {paths}'),
    shows: /Imports are incorrectly sorted/,
  }),
  row('ruff format', '--check --diff --output-format=', '$&', {
    ...python('ruff', 'ruff format {paths}'),
    shows: /^Would reformat: |^unformatted: |^\d+ files? would be reformatted(?:$|, \d+ files? already)/,
  }),
  row('ruff(?: check|(?= [-.]))', '--diff --no-fix --exit-non-zero-on-fix --output-format=', '$& --fix', {
    ...python('ruff', 'ruff check --fix {paths}'),
    found: /^(?:Found|Would fix) (\d+) errors?\b/,
    shows: /^\[\*\] (\d+) (?:potentially )?fixable with|^Would fix (\d+) error/,
  }),
  row('yapf', '--diff -d --quiet -q', '$& --in-place'),
  row('autopep8', '--diff -d --exit-code', '$& --in-place'),
  row('autoflake|docformatter', '--check(?:-diff)? -c --diff -d', '$& --in-place'),
  row('(usort|ufmt) (?:check|diff)', '', '$1 format'),
  row('pyproject-fmt|mdformat|yamlfix|sqlfmt|snakefmt|nbstripout', '--check --diff --verify'),
  row('toml-sort', '--check', '$& --in-place'),
  row('djlint(?=.* --check)', '--check', '$& --reformat'),
  row('(?:manage\\.py|django-admin) makemigrations', '--check --dry-run'),
  row('uv lock', '--check --locked', '$&', { shows: /`uv\.lock` needs to be updated/, manifest: 'pyproject.toml' }),
  row('pdm lock', '--check', '$&', { manifest: 'pyproject.toml' }),

  // Go and Rust.
  row('gofmt|gofumpt|goimports|golines', '-l -d -e -[lde]{2} --dry-run --list-files', '$& -w', { tool: 'gofmt' }),
  row('gci (?:diff|list)', '', 'gci write'),
  row('golangci-lint fmt', '--diff(?:-colored)? -d'),
  row('golangci-lint run', '--out-format=', '$& --fix', {
    tool: 'golangci-lint',
    usual: 'golangci-lint run --fix',
    found: /\.go:\d+(?::\d+)?: .{1,1000} \(\w{2,30}\)$/,
    shows: /\.go:\d+(?::\d+)?: .{1,1000} \((?:gofmt|gofumpt|goimports|gci|golines|misspell|whitespace|godot)\)$/,
  }),
  row('go mod tidy', '-diff', '$&', { shows: /^diff current\/go\.(?:mod|sum) /, manifest: 'go.mod' }),
  row('templ fmt', '-fail'),
  row('sqlc diff', '', 'sqlc generate'),
  row(String.raw`cargo(?: \+\S+)? fmt|rustfmt(?: \+\S+)?`, '--check -l --color=', '$&', {
    tool: 'rustfmt',
    shows: /^Diff in .{1,300}\.rs(?::| at line )\d/,
    usual: 'cargo fmt --all',
  }),
  row('cargo sort', '--check -c'),
  row(String.raw`cargo(?: \+\S+)? clippy`, '', '$& --fix --allow-dirty', {
    tool: 'clippy',
    found: /^error: /,
    shows: /run `cargo clippy --fix/,
    doubt: /^/,
  }),

  // The JVM and .NET.
  row(onlyTask('gradlew?', String.raw`[\w:-]*spotless\w*`, 'Check'), '', '$1Apply', { shows: /had format violations/ }),
  row(onlyTask('gradlew?', String.raw`[\w:-]*ktfmt`, 'Check'), '', '$1Format', { shows: /Invalid formatting/ }),
  row(onlyTask('gradlew?', String.raw`[\w:-]*api`, 'Check'), '', '$1Dump', { shows: /API check failed/, doubt: /^/ }),
  row(onlyTask('mvn[wd]?', 'spotless:', 'check'), '', '$1apply', { shows: /had format violations/ }),
  row(
    onlyTask('mvn[wd]?', String.raw`(?:[\w.]+:)?(?:fmt|formatter|spring-javaformat):`, '(?:check|validate)'),
    '',
    '$1format',
    {
      shows: /Non complying file|has not been previously formatted/,
    },
  ),
  row(onlyTask('sbt', 'scalafmt(?:Sbt)?', 'Check(All)?'), '', '$1$2', { shows: /files must be formatted/ }),
  row('scalafmt', '--test --check --list'),
  row(
    String.raw`google-java-format|java -jar \S*google-java-format\S*`,
    '--dry-run -n --set-exit-if-changed',
    '$& --replace',
  ),
  row(String.raw`ktfmt|java -jar \S*ktfmt\S*`, '--dry-run -n --set-exit-if-changed'),
  row('ktlint', '', '$& --format', {
    found: /\.kts?:\d+:\d+: /,
    shows:
      /\.kts?:\d+:\d+: .{1,300}\((?:standard:)?[a-z-]*(?:indent|spac|newline|blank|wrapping|comma|semi|ordering)[a-z-]*\)$/,
  }),
  row('((?:lein )?cljfmt|cljstyle) check', '', '$1 fix'),
  row('dotnet format', '--verify-no-changes --check', '$&', {
    tool: 'dotnet format',
    shows: /: error (?:WHITESPACE|IMPORTS|FINALNEWLINE|ENDOFLINE|CHARSET): /,
    doubt: /: (?:error|warning) [A-Z]{1,5}\d{3,4}: /,
    usual: 'dotnet format',
  }),
  row('((?:dotnet )?csharpier) check', '', '$1 format', { shows: / - Was not formatted\.$/ }),
  row('(?:dotnet[ -])?(?:csharpier|fantomas)', '--check', '$&', {
    shows: / - Was not formatted\.$| needs formatting$/,
  }),

  // PHP, Ruby, Elixir, Dart and Swift.
  row('(php-cs-fixer) (?:fix|check)', '--dry-run --diff --format= --stop-on-violation', '$1 fix', {
    shows: /^Found \d+ of \d+ files that can be fixed/,
    usual: 'vendor/bin/php-cs-fixer fix',
  }),
  row('pint', '--test --bail', '$&', { shows: /\d style issues?$/ }),
  row('phpcs', '--report=', 'phpcbf', {
    found: /^FOUND (\d+) ERRORS?(?: AND (\d+) WARNINGS?)? AFFECTING/,
    shows: /^PHPCBF CAN FIX THE (\d+) MARKED/,
    usual: 'vendor/bin/phpcbf',
  }),
  row('rubocop', '--format= -f= --parallel -P', '$& --autocorrect', {
    ...RUBOCOP,
    usual: 'rubocop --autocorrect {paths}',
  }),
  row('standardrb', '--format=', '$& --fix', {
    tool: 'RuboCop',
    found: /\.\w+:\d+:\d+: /,
    shows: /Run `\w[\w :]+(?:--)?fix` to (?:automatically |potentially )?fix (?:up to )?(\d+)?/,
    doubt: /:\d+:\d+: (?!Layout\/|Style\/StringLiterals)/,
  }),
  row('stree check', '', 'stree write'),
  row('mix format', '--check-formatted --dry-run', '$&', { shows: /due to --check-formatted/, usual: 'mix format' }),
  row('rebar3 fmt', '--check -c', '$& --write'),
  row('gleam format|crystal tool format|zig fmt|forge fmt|cue fmt', '--check'),
  row('dart format', '--set-exit-if-changed --output= -o= -onone', '$&', {
    tool: 'dart format',
    shows: /^(?:Changed|Formatted) \S.{0,300}\.dart$/,
    usual: 'dart format {paths}',
  }),
  row('swiftformat', '--lint --dry-?run --reporter=', '$&', { shows: /^Source input did not pass lint check/ }),
  row('(swift[ -]format) lint', '--strict -s', '$1 format --in-place', { doubt: /: \[[A-Z]\w*(?:Use|No|Never|Doc)/ }),
  row('swiftlint(?: lint)?', '--strict --reporter=', '$& --fix', {
    tool: 'SwiftLint',
    found: / Violation: /,
    shows: /\((?:(?:trailing|leading|vertical)_(?:whitespace|newline|semicolon|comma)|colon|comma|opening_brace)\)$/,
  }),

  // C, Haskell, OCaml, shell and Lua.
  row(String.raw`clang-format(?:-\d+)?`, '--dry-run -n --?Werror --ferror-limit= --?output-replacements-xml', '$& -i', {
    tool: 'clang-format',
    shows: /code should be clang-formatted/,
    usual: 'clang-format -i {paths}',
  }),
  row('cmake-format|gersemi', '--check --diff', '$& -i'),
  row('ormolu|fourmolu', '--mode= -m=', '$& --mode inplace'),
  row('ocamlformat', '--check', '$& --inplace'),
  row('elm-format', '--validate', '$& --yes'),
  row('shfmt', '-d --diff -l --list -ld -dl', '$& -w'),
  row('stylua', '--check -c --output-format=', '$&', { shows: /^Diff in .{1,300}\.luau?:$/ }),

  // Data, documents and infrastructure.
  row('taplo (?:fmt|format)|tombi format', '--check --diff', '$&', { shows: /file is not properly formatted/ }),
  row('yamlfmt', '--?lint --?dry --?quiet -q'),
  row('jsonnetfmt', '--test', '$& -i'),
  row('markdownlint(?:-cli2)?', '', '$& --fix', {
    tool: 'markdownlint',
    found: /:\d+:? (?:error )?MD\d{3}\b/,
    shows: /:\d+:? (?:error )?MD0(?:0[4579]|1[01289]|2[0-37]|3[0-2479]|38|4[79]|5[08])\b/,
  }),
  row('sqlfluff lint', '--format= -f=', 'sqlfluff fix', {
    found: /^L: *\d+ \| P: *\d+ \|/,
    shows: /^L: *\d+ \| P: *\d+ \| (?:LT(?!05)|CP)\d\d \|/,
  }),
  row(String.raw`(?:terraform|tofu)(?: -chdir=\S+)? fmt|packer fmt`, '--?check --?diff --?write --?list', '$&', {
    tool: 'terraform fmt',
  }),
  row('terragrunt (?:hclfmt|hcl fmt)', '--(?:terragrunt-)?(?:check|diff)'),
  row('buf format|opa fmt', '--diff -d --exit-code --fail --list -l', '$& -w'),
  row('buildifier', '--?mode= -d'),
  row('nixfmt|nixpkgs-fmt|alejandra|nix fmt', '--check -c --ci --fail-on-change'),
  row('typos', '--format= --diff', '$& --write-changes', {
    tool: 'spell check',
    found: /`\S{1,80}` (?:should be|is disallowed|->)/,
    shows: /`\S{1,80}` (?:should be|->) `[^`]{1,80}`\.?$/,
  }),
  row('codespell', '', '$& --write-changes', {
    tool: 'spell check',
    found: /:\d+: \S{1,80} ==> /,
    shows: /:\d+: \S{1,80} ==> [^,|]{1,80}$/,
  }),
];
