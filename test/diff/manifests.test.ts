import { expect, test } from 'vitest';
import { diffOf, failingLog, triaged } from '../support/builders.js';

/** Each declares `rates` at the version V, under the line that opens its section. */
const SHIPPED = [
  ['package.json', '"dependencies": {', '"rates": "^V",'],
  ['composer.json', '"require": {', '"rates": "^V",'],
  ['Cargo.toml', '[dependencies]', 'rates = "V"'],
  ['pyproject.toml', 'dependencies = [', '"rates>=V",'],
  ['Pipfile', '[packages]', 'rates = "==V"'],
  ['setup.py', 'install_requires=[', '"rates==V",'],
  ['setup.cfg', 'install_requires =', 'rates>=V'],
  ['environment.yml', 'dependencies:', '- rates=V'],
  ['requirements.txt', '', 'rates==V'],
  ['Gemfile', 'group :production do', "gem 'rates', '~> V'"],
  ['shop.gemspec', '', "s.add_dependency 'rates', '~> V'"],
  ['build.gradle.kts', '', 'implementation("org.shop:rates:V")'],
  ['gradle/shop.gradle', '', "api 'org.shop:rates:V'"],
  ['gradle/libs.versions.toml', '', 'shop = { module = "org.shop:rates", version = "V" }'],
  ['pom.xml', '<dependency>\n <artifactId>rates</artifactId>', '<version>V</version>'],
  ['Shop.csproj', '', '<PackageReference Include="rates" Version="V" />'],
  ['Shop.fsproj', '', '<PackageReference Include="rates" Version="V" />'],
  ['Directory.Build.props', '', '<PackageReference Include="rates" Version="V" />'],
  ['mix.exs', '', '{:rates, "~> V"},'],
  ['pubspec.yaml', 'dependencies:', 'rates: ^V'],
];
const NOT_SHIPPED = [
  ['package.json', '"devDependencies": {', '"rates": "^V",'],
  ['requirements-dev.txt', '', 'rates==V'],
  ['shop.gemspec', '', "s.add_development_dependency 'rates', '~> V'"],
  ['build.gradle', '', "testImplementation 'org.shop:rates:V'"],
  ['gradle/libs.versions.toml', '[versions]', 'rates = "V"'],
  ['Cargo.lock', 'name = "rates"', 'version = "V"'],
  ['yarn.lock', 'rates@*:', 'version "V"'],
];

async function afterUpdate(path, opening, entry) {
  const lines = [
    ...` ${opening}`.split('\n'),
    `-  ${entry.replace(/\bV\b/, '1.0.0')}`,
    `+  ${entry.replace(/\bV\b/, '9.0.0')}`,
  ];
  const logs = [failingLog('make', 'ERROR: No matching distribution found for rates')];
  const { causes, risk } = await triaged({ logs, diff: diffOf(path, lines, 12) });
  return { proof: causes[0].proof.map(({ text }) => text), findings: risk.reasons.map(({ text }) => text) };
}

const proof = ['the dependency `rates` was changed here'];

test.each(SHIPPED)('an update in %s is both blamed and pointed out', async (...row) => {
  expect(await afterUpdate(...row)).toEqual({ proof, findings: ['takes `rates` to version 9'] });
});

test.each(NOT_SHIPPED)('an update in %s that does not ship is blamed, and is no finding', async (...row) => {
  expect(await afterUpdate(...row)).toEqual({ proof, findings: [] });
});
