import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allowed, allowedAsGenerator, allowedAsSaved } from '../../src/shell/allowed.js';
import { shellWord } from '../../src/shell/quote.js';

// These commands are only text. Nothing here runs one.
const lines = (text) => text.trim().split(/\s*\n\s*/);

const HARMLESS = {
  'a known tool': lines(`
    pytest tests/test_upload.py -k 'deploy and not push'
    npx vitest run src/publish.test.ts --coverage
    go test -race -count=1 ./internal/deploy/...
    go vet ./...
    cargo +nightly fmt --all -- --check
    cargo nextest run --workspace --all-features
    ruff format --check .
    python3 -m mypy --strict src
    python -m build
    mvn -B -ntp clean install -DskipTests
    gradle :app:testDebugUnitTest --no-daemon
    ./gradlew assembleRelease
    sbt test
    mix format --check-formatted
    swift test --parallel
    flutter analyze
    bazel test //...
    ctest --test-dir build --output-on-failure
    cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    cmake --build build --config Release --target tests -j 4
    ninja -C build
    dotnet format --verify-no-changes
    vendor/bin/phpstan analyse --level 8
    bin/rails test
    bundle exec rubocop -a
    shellcheck scripts/*.sh
    npx eslint src/**/*.{js,ts} --max-warnings 0
    npx @biomejs/biome ci .
    deno test --allow-read
    node --import tsx --test test/a.test.ts
    tofu fmt -check -recursive
    helm template shop charts/shop -f ci.yaml
    docker buildx build -t shop:dev -f docker/Dockerfile .
    xcodebuild test -scheme Shop -destination 'platform=iOS Simulator,name=iPhone 17'
    npm ci
    pnpm install --frozen-lockfile
    uv lock --check
    go mod tidy`),
  "a project's script that is named for harmless work": lines(`
    npm run test:integration
    npm run check-links
    npm run docs:api
    npm run build -- --mode production
    npm test -- test/upload.test.js
    npm run lint --workspaces --if-present
    pnpm --filter web build
    pnpm turbo run build lint --filter=web
    npx nx affected -t test --base=main
    yarn workspace @shop/api type-check
    yarn unit-tests
    bun run format:check
    composer test
    make
    make lint-go test-unit
    make -C docs check VERBOSE=1
    just test
    tox -e py311,lint
    nox -s tests
    bundle exec rake spec
    hatch run lint:check
    bash scripts/run-tests.sh
    python scripts/check_licenses.py
    node test/run.js
    ./bin/lint
    go run ./cmd/generate
    ruby -Ilib -Itest test/test_upload.rb`),
  'a launcher or a helper around one': lines(`
    cd api && poetry run pytest -x
    CI=true TZ=UTC npm test
    RUSTFLAGS='-D warnings' cargo check
    NODE_OPTIONS=--max-old-space-size=4096 npm run build
    env FORCE_COLOR=1 npx jest
    timeout 600 make check
    xvfb-run -a npm test
    uvx ruff check
    (cd web && npm run lint)
    go test ./... 2>&1 | tee test.log
    npm run generate && git diff --exit-code
    git ls-files '*.sh' | xargs shellcheck
    mkdir -p build && cd build && cmake .. && make -j2
    docker compose run --rm app pytest`),
};

const REFUSED = {
  'an unknown program, or a verb that does more': lines(`
    pulumi up --yes
    ansible-playbook site.yml
    mongosh --eval 'db.dropDatabase()'
    shipit test
    npx prisma db push
    npx drizzle-kit push
    python manage.py migrate
    bin/rails db:reset
    mix ecto.drop
    cargo install ripgrep
    cargo yank --version 1.0.0
    go clean -modcache
    go install example.org/x@latest
    dotnet nuget push a.nupkg
    dotnet ef database drop
    mvn -B deploy
    mvn release:perform
    mvn org.example:thing:1.0:check
    sbt 'test; publish'
    helm uninstall shop
    terraform plan -destroy
    docker run --rm -v .:/src checker
    git checkout -- .
    git stash
    npm install left-pad
    npm version patch
    pip install -r requirements.txt
    cmake --install build
    cmake --build build --target install
    bazel run //:release
    vite
    find . -name '*.db' -delete`),
  'a name that does not say only harmless work': lines(`
    ./ci.sh
    ./run.sh
    npm start
    npm run build-and-yeet
    npm run build:release
    npm run docs:deploy
    npm run test:reset-db
    yarn purge-build
    pnpm retire-tests
    make test publish
    make clean
    make install
    make build DEPLOY=1
    just nuke
    ./gradlew build bintrayUpload
    ./gradlew uninstallAll
    tox -e release
    ./scripts/format-disk.sh
    ./deploy/build.sh
    ./build.sh production
    bin/test wipe
    rake db:test:prepare
    npx turbo run build deploy
    npx nx run-many --target=deploy
    npx lerna publish`),
  'an option that acts, loads or fetches': lines(`
    docker build --push .
    docker buildx build --output type=registry .
    ./gradlew check --scan
    ./gradlew --init-script x.gradle test
    dotnet build /t:Publish
    npx cypress run --record
    npx jest --watchAll
    npx tsc -w
    npx vitest watch
    mvn verify -Prelease
    go test -exec ./x ./...
    go vet -vettool=x ./...
    cargo test --config 'target.x.runner="y"'
    ctest -D Experimental
    make --eval 'x:;reboot' test
    git -c core.pager=x diff
    git diff --output=a.js
    helm template . --post-renderer ./x
    npm test --script-shell=./x
    npm ci --registry=https://example.org
    npx -y jest
    npx --package other jest
    npx jest@next
    npx someone/jest
    npx pytest
    npx test-helper
    pnpm dlx jest
    uv run --with other pytest
    uvx --from other ruff check
    go run example.org/x/cmd/lint@latest
    node -r other node_modules/.bin/jest
    python -m http.server
    deno test https://example.org/a.test.ts`),
  'a variable that loads code': lines(`
    LD_PRELOAD=libx.so make test
    BASH_ENV=x ./scripts/test.sh
    NODE_OPTIONS='--require ./x.js' npm test
    npm_config_script_shell=x npm test
    PYTEST_PLUGINS=x pytest
    PYTHONSTARTUP=x pytest
    RUBYOPT=-rx bundle exec rspec
    RUSTC_WRAPPER=x cargo build
    GOFLAGS=-toolexec=x go test
    GIT_EXTERNAL_DIFF=x git diff
    PATH=bin npm test
    DATABASE_URL=postgres://db.example.org/shop npm test
    RAILS_ENV=production bin/rails test
    export PERL5OPT=-Mx && prove
    make test SHELL=python`),
  'a place outside the checkout': lines(String.raw`
    npm test > ~/.bashrc
    npm test | tee /etc/motd
    echo x > .git/hooks/pre-commit && npm test
    pytest --basetemp=/home
    npx tsc --outDir ../..
    npx prettier --write ~
    cd .. && make
    cd / && make
    cd && make
    make -C/tmp test
    /tmp/test.sh
    ../test.sh
    .\gradlew.bat test`),
  'inline code, or what the text does not show': lines(`
    bash -c 'npm test'
    python -c 'import shop'
    node -e 'require("./test")'
    ruby -e 'load "test/test_a.rb"'
    npm test $ARGS
    npx jest "$(cat list)"
    npx jest <(cat list)
    npm test {--registry=x,}
    npm test &
    npm test #$(reboot)
    echo x > package.json && npm test
    if true; then npm test; fi
    f() { npm test; }; f
    npm test "
    npm test || exit 1
    echo failed
    TOKEN=*** npm test
    npx jest -t '[redacted]'
    rcmdcheck::rcmdcheck(args = "--as-cran")`),
};

test.each(Object.entries(HARMLESS))('%s is allowed', (_, commands) => {
  expect(commands.filter((command) => !allowed(command))).toEqual([]);
});

test.each(Object.entries(REFUSED))('%s is refused', (_, commands) => {
  expect(commands.filter(allowed)).toEqual([]);
});

test('a character that a reader cannot see is refused', () => {
  expect(['npm test\rgit push', 'npm test \u202etset', 'npm test\x1b[2K', 'npm test\nmake'].filter(allowed)).toEqual(
    [],
  );
});

test('wrapping or nesting a refused command never makes it allowed', () => {
  const harmless = fc.constantFrom(...Object.values(HARMLESS).flat());
  const before = (...starts) => starts.map((start) => (command) => `${start} ${command}`);
  const wrapper = fc.constantFrom(
    ...before(
      'env',
      'time',
      '!',
      'command',
      'exec',
      'nohup',
      'sudo',
      'timeout 60',
      'xvfb-run -a',
      'xargs',
      'CI=1',
      'cross-env A=b',
    ),
    ...before('uv run', 'bundle exec', 'docker compose run --rm app', 'mise exec --', 'doppler run --', 'npx c8'),
    (command) => `(${command})`,
    (command) => `{ ${command}; }`,
    (command) => `${command} > out.log 2>&1`,
    (command) => `bash -c ${shellWord(command)}`,
    (command) => `eval ${shellWord(command)}`,
    (command, other) => `${other} && ${command}`,
    (command, other) => `${command} || ${other}`,
    (command, other) => `${other}; ${command}`,
    (command, other) => `${other} | ${command}`,
    (command, other) => `${other} $(${command})`,
    (command, other) => `${other} "\`${command}\`"`,
    (command, other) => `${other} > >(${command})`,
    (command, other) => `if ${other}; then ${command}; fi`,
  );
  // A command that is refused only for doing nothing is harmless beside another, and an open quote can be closed.
  const refused = Object.values(REFUSED)
    .flat()
    .filter((command) => !['echo failed', 'npm test "'].includes(command));
  const wrapped = fc
    .tuple(fc.constantFrom(...refused), fc.array(fc.tuple(wrapper, harmless), { minLength: 1, maxLength: 3 }))
    .map(([command, layers]) => layers.reduce((inner, [wrap, other]) => wrap(inner, other), command));
  fc.assert(
    fc.property(wrapped, (command) => allowed(command) === null),
    { seed: 19, numRuns: 5_000 },
  );
});

test.each(['make distclean', 'make initdb', 'make clobber', 'make deletions'])(
  '`%s` hides an act, so it is not offered as a generator, though a saved result keeps it',
  (command) => expect([allowedAsGenerator(command), allowedAsSaved(command)]).toEqual([null, command]),
);

test.each(['make openapi-tables', 'make designs', 'make terms'])(
  'the letters of an act do not rule out `%s`',
  (command) => expect(allowedAsGenerator(command)).toBe(command),
);
