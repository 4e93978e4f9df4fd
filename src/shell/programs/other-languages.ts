import { ANY, type Form, forms } from './form.js';

export const OTHER_LANGUAGES: readonly Form[] = [
  // Go and Rust.
  ...forms(
    `go test|vet|build|fmt|generate, go mod tidy|vendor|verify|download, gotestsum|ginkgo
    buf lint|format|generate|breaking|build, sqlc generate|vet|diff, gci diff|list|write, templ fmt|generate`,
    'arguments',
    { options: '-C=' },
  ),
  ...forms('golangci-lint run|fmt, staticcheck|govulncheck', 'arguments', { options: '-C=', purpose: 'lint' }),
  ...forms('gofmt|gofumpt|goimports|golines', 'arguments', { options: '-C=', purpose: 'format' }),
  ...forms('go run', 'file'),
  ...forms(
    `cargo test|check|build|clippy|fmt|sort|doc|bench|update|audit|machete|llvm-cov|semver-checks|tarpaulin, cross test|check|build, cargo nextest run, cargo deny check
    cargo insta test, cargo miri test, rustfmt, wasm-pack build|test`,
    'arguments',
    { options: '\\+\\S+|--locked|--offline', never: /^--config\b/ },
  ),
  ...forms('cargo xtask', 'targets'),

  // The JVM.
  ...forms('mvn[wd]?', 'operands', {
    options: `-[BqeUVXoN]|-ntp|-amd?|-fae|--(?:batch-mode|quiet|errors|show-version|no-transfer-progress|update-snapshots|also-make|fail-at-end)
      -[DPTfs]|-pl|--file|--projects|--settings=`,
    operands:
      /^(?:clean|validate|(?:test-)?compile|test|package|verify|install|[a-z-]+:(?:check|format|test|report|javadoc)|spotless:apply)$/,
  }),
  ...forms('gradlew?', 'targets', {
    options: `-[qisS]|--(?:no-)?(?:daemon|parallel|build-cache|configuration-cache) --continue|--info|--(?:full-)?stacktrace|--offline|--rerun-tasks
      -[DPpx]|--tests|--project-dir|--console|--warning-mode|--max-workers=`,
    operands:
      /^(?:clean|[\w:-]*spotless\w*Apply|[\w:-]*apiDump|(?:[\w:-]*:)?(?:jacoco|connected|jvm|api)(?:Debug|Android)*(?:Test|Check)(?:Report)?)$/,
  }),
  ...forms('sbt', 'targets', {
    options: '-v|--?batch|\\+\\+[\\d.x]+',
    operands: /^(?:clean|testOnly [\w.*]+(?: -- -z "[^";]*")?)$/,
  }),
  ...forms(
    `javac|ktlint|ktfmt|scalafmt|google-java-format, java -jar (?:[\\w.-]+/)*(?:google-java-format|ktfmt)[\\w.-]*\\.jar
    lein test|check, lein cljfmt check|fix, cljfmt|cljstyle check|fix`,
    'arguments',
  ),

  // Ruby and PHP.
  ...forms('rspec|(?:simple-)?phpunit|paratest|behat', 'arguments', { purpose: 'test' }),
  ...forms('rubocop|standardrb|brakeman|phpstan|psalm|phpcs', 'arguments', { purpose: 'lint' }),
  ...forms(
    'rails test(?::(?!db)\\w+)?, jekyll build, srb tc, pest, artisan test, phpcbf|pint, php-cs-fixer fix|check, stree check|write',
    'arguments',
  ),
  ...forms('bundle install|lock|check, composer install|validate|audit, composer update --lock', 'operands', {
    options: '--strict|--no-[a-z-]+|--prefer-dist|-[nq] --jobs|--retry=',
  }),
  ...forms('rake|ant', 'targets', { options: '--trace' }),
  ...forms('composer, composer run|run-script', 'script'),
  ...forms('ruby|php|perl|julia', 'file', { options: '-w|--project -I=' }),
  ...forms('bundle exec', 'command'),

  // C and C++, and build systems for any language.
  ...forms(
    '(?:gcc|g\\+\\+|clang(?:\\+\\+|-format|-tidy)?)(?:-\\d+)?, cppcheck, meson test|compile|setup, bazel(?:isk)? test|build|coverage',
    'arguments',
  ),
  ...forms('ctest', 'arguments', { never: /^(?:-[DMST]|-SP|--script|--dashboard|--test-action)/ }),
  ...forms('cmake', 'targets', {
    options: '-t|--target|-v|--verbose|--parallel|-j\\d* --build|--config|--preset|-[SBGD]=',
    operands: /^(?:\d+|\.+|all)$/,
  }),
  ...forms('g?make|ninja', 'targets', {
    options: '-[ksB]|-j\\d*|--keep-going|--no-print-directory -[Cf]|--jobs=',
    operands: /^(?:\d+|all|html)$/,
  }),
  ...forms('just|task|mage, mise|melos run', 'script', { options: '-v' }),

  // The rest.
  ...forms(
    `dotnet test|build|format|restore, swift test|build|format, swiftlint|swiftformat, dart|flutter test|analyze|format|build, dart|flutter pub get
    mix test|compile|format|credo|dialyzer|deps\\.get, rebar3 eunit|ct|compile|dialyzer|xref, cabal|stack test|build, hlint|ormolu|fourmolu
    zig test|fmt, forge test|build|fmt, bats|prove, shfmt, stylua|luacheck|busted, taplo fmt|format|check|lint
    typos|vale|lychee|editorconfig-checker, mdbook build|test, dune build|test|runtest|fmt, kubeconform, R CMD check|build, terraform|tofu fmt|validate
    dotnet csharpier|fantomas, (?:dotnet-)?csharpier|fantomas|swift-format|ocamlformat|yamlfmt|jsonnetfmt|buildifier|treefmt
    nixfmt|nixpkgs-fmt|alejandra, nix|rebar3|packer|opa|cue fmt, gleam format, crystal tool format, terragrunt hclfmt, terragrunt hcl fmt`,
    'arguments',
    { options: '-chdir=' },
  ),
  ...forms('shellcheck|actionlint|zizmor|hadolint|tflint', 'arguments', { options: '-chdir=', purpose: 'lint' }),
  ...forms('zig build', 'targets', { options: '-D|--summary=' }),
  ...forms('xcodebuild', 'operands', {
    options:
      '-quiet|-(?:only|skip)-testing:\\S+ -scheme|-workspace|-project|-destination|-sdk|-configuration|-testPlan=',
    operands: /^(?:clean|build|test|analyze|build-for-testing|test-without-building|CODE_SIGNING_\w+=NO)$/,
  }),
  ...forms(
    'helm lint|template|unittest, kustomize build, docker compose config, nix flake check, rush build, pants test|lint|check',
    'operands',
    {
      options: '--strict|--debug -f|--values|--set=',
      operands: ANY,
    },
  ),
  ...forms('docker|podman build, docker buildx|compose build', 'operands', {
    options: '--no-cache|--load|--pull|-q -[tf]|--file|--target|--platform|--progress|--build-arg=',
    operands: /^(?!\w+\.\w+[/:])/,
  }),
];
