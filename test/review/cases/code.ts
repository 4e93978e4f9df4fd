import { created, deleted, edit } from './diffs.js';

const TAX_TEST = "import { vat } from '../src/tax.js';\nexpect(vat(1)).toBe(0);";

export const CODE = {
  skipped_test: {
    medium: [
      ['skips the test `rounds`', edit('test/tax.test.js', "-it('rounds', () => {\n+it.skip('rounds', () => {")],
      ['skips the test `test_vat`', edit('tests/test_tax.py', '+@pytest.mark.skip(reason="flaky")\n def test_vat():')],
      ['skips the test `TestVat`', edit('tax_test.go', ' func TestVat(t *testing.T) {\n+\tt.Skip("flaky")')],
      ['skips the test `vat`', edit('src/tax.rs', '     #[test]\n+    #[ignore]\n     fn vat() {')],
      [
        'skips the test `Rounds`',
        edit('Shop.Tests/TaxTests.cs', '-    [Fact]\n+    [Fact(Skip = "flaky")]\n     public void Rounds()'),
      ],
      ['runs one test alone', edit('test/tax.test.js', "+it.only('rounds', () => {")],
    ],
    never: [
      edit('test/tax.test.js', "-it.skip('rounds', () => {\n+it('rounds', () => {"),
      edit('tax_test.go', '+func TestSocket(t *testing.T) {\n+\tif windows {\n+\t\tt.Skip("no sockets")\n+\t}\n+}'),
      edit('tests/test_tax.py', '+@pytest.mark.skipif(WINDOWS, reason="no sockets")\n+def test_socket():\n+    pass'),
    ],
  },
  deleted_test: {
    medium: [['deletes a test file', deleted('test/tax.test.js', TAX_TEST)]],
    never: [
      deleted('test/tax.test.js', TAX_TEST) + deleted('src/tax.js', 'export const vat = () => 0;'),
      deleted('test/tax.test.js', TAX_TEST) + created('test/vat.test.js', TAX_TEST),
    ],
  },
  removed_assertions: {
    medium: [
      ['removes 1 assertion', edit('tests/test_tax.py', ' def test_vat():\n-    assert vat(1) == 0\n+    vat(1)')],
      ['removes 1 assertion', edit('test/tax.test.js', '-  expect(vat(1)).toBe(0);\n+  // expect(vat(1)).toBe(0);')],
    ],
    never: [
      edit('tests/test_tax.py', '-    assert vat(1) == 0\n+    assert vat(1) == 1'),
      edit('tests/test_cart.py', '-    assert order.coupon\n-    assert order.coupon.code') +
        edit('shop/order.py', '-    coupon = None'),
      edit(
        'tests/test_tax.py',
        '-assert vat(1)\n-assert vat(2)\n+for total in [\n+    1, 2,\n+]:\n+    assert vat(total)',
      ),
    ],
  },
  install_script: {
    high: [
      ['adds the script `postinstall`', edit('website/package.json', '+    "postinstall": "node setup.js",')],
      [
        'changes the script `preinstall`',
        edit('package.json', '-    "preinstall": "node a.js",\n+    "preinstall": "node b.js",'),
      ],
    ],
    never: [
      edit('package.json', '-    "postinstall": "node a.js"\n+    "postinstall": "node a.js",\n+    "test": "vitest"'),
      edit('package.json', '+    "install": "^0.13.0",'),
    ],
  },
  new_dependency: {
    none: [
      [
        'adds the runtime dependency `left-pad`',
        edit('package.json', '   "dependencies": {\n+    "left-pad": "^1.3.0",'),
      ],
      ['`left-pad`', edit('package.json', '     "koa": "^3.0.0",\n+    "left-pad": "^1.3.0",')],
      ['`shop/tax`', edit('composer.json', '     "require": {\n+        "shop/tax": "^2.0",')],
      ['`example.com/tax`', edit('go.mod', '+\texample.com/tax v1.2.0\n+\texample.com/rates v1.0.0 // indirect')],
      ['`serde`', edit('Cargo.toml', ' [dependencies]\n+serde = { version = "1", features = ["derive"] }')],
      ['`httpx`', edit('pyproject.toml', '+    "httpx[http2]>=0.27",', 'dependencies = [')],
      ['`httpx`', edit('requirements.txt', '+httpx==0.27.0')],
      ['`http`', edit('pubspec.yaml', ' dependencies:\n+  http: ^1.2.0')],
      ['`pundit`', edit('Gemfile', '+gem "pundit"')],
      ['`Dapper`', edit('Api/Api.csproj', '+    <PackageReference Include="Dapper" Version="2.1.0" />')],
      ['`guava`', edit('build.gradle.kts', '+    implementation("com.google.guava:guava:33.0.0")')],
      ['`guava`', edit('pom.xml', '+<dependency>\n+  <artifactId>guava</artifactId>\n+</dependency>')],
    ],
    never: [
      edit('package.json', '   "devDependencies": {\n+    "left-pad": "^1.3.0",'),
      edit('package.json', '     "eslint": "^9.0.0",\n+    "left-pad": "^1.3.0",\n     "prettier": "^3.0.0",'),
      edit('package.json', '+    "left-pad": "^1.3.0",') +
        edit('package-lock.json', '+    "node_modules/left-pad": {\n+      "dev": true,'),
      edit('package.json', '   "dependencies": {\n-    "koa": "^3.0.0"\n+    "koa": "^3.1.0"'),
      edit('Cargo.toml', ' [dev-dependencies]\n+serde = "1"'),
      edit('Gemfile', '+  gem "pry"', 'group :development do'),
      edit('pom.xml', '+<dependency>\n+  <artifactId>h2</artifactId>\n+  <scope>test</scope>\n+</dependency>'),
      edit('requirements-dev.txt', '+httpx==0.27.0'),
      edit('examples/shop/package.json', '   "dependencies": {\n+    "left-pad": "^1.3.0",'),
    ],
  },
  major_bump: {
    none: [
      ['takes `zod` to version 4', edit('package.json', '-    "zod": "^3.9.0",\n+    "zod": "^4.0.1",')],
      [
        'takes `example.com/tax` to version 2',
        edit('go.mod', '-\texample.com/tax v1.2.0\n+\texample.com/tax/v2 v2.0.0'),
      ],
      [
        'takes `guava` to version 33',
        edit(
          'pom.xml',
          ' <dependency>\n   <artifactId>guava</artifactId>\n-  <version>32.1</version>\n+  <version>33.0</version>\n </dependency>',
        ),
      ],
    ],
    never: [
      edit('package.json', '-    "zod": "^3.9.0",\n+    "zod": "^3.10.0",'),
      edit('package.json', '-  "version": "1.0.0",\n+  "version": "2.0.0",'),
      edit('package.json', '-    "eslint": "^8.0.0",\n+    "eslint": "^9.0.0",'),
      edit('requirements.txt', '-pytz==2025.2\n+pytz==2026.1'),
    ],
  },
  deployment: {
    none: [
      ['builds the image from `alpine:3.22`', edit('Dockerfile', '-FROM alpine:3.21\n+FROM alpine:3.22')],
      ['adds `privileged: true` to the deployment', edit('helm/shop/templates/pod.yaml', '+  privileged: true')],
      [
        'changes what a release publishes',
        edit('.github/workflows/release.yml', '-  platforms: amd64,arm64\n+  platforms: amd64'),
      ],
      ['changes the infrastructure', edit('infra/main.tf', '+  size = 3')],
    ],
    never: [
      edit('.devcontainer/docker-compose.yml', '+  ports: [80]'),
      edit('docker-compose.dev.yml', '+  ports: [80]'),
      edit('Dockerfile', '+# The server.'),
      edit('src/charts/bar.ts', '+draw();'),
    ],
  },
  conflict_marker: {
    high: [['leaves a conflict marker', edit('src/cart.js', '+<<<<<<< HEAD\n+a();\n+=======\n+b();\n+>>>>>>> main')]],
    never: [
      edit('docs/git.md', '+```text\n+<<<<<<< HEAD\n+=======\n+>>>>>>> main\n+```'),
      edit('README.rst', '+Title\n+======='),
    ],
  },
  debug_statement: {
    medium: [
      ['leaves `debugger` from debugging', edit('src/Cart.tsx', '+  debugger;')],
      ['`binding.pry`', edit('app/cart.rb', '+    binding.pry')],
      ['`dd`', edit('app/Cart.php', '+    dd($cart);')],
    ],
    never: [edit('src/cli.js', "+console.log('Done.');"), edit('src/cart.js', '+// debugger;')],
  },
};
