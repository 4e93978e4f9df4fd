import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gitIn } from './support/git.js';
import { folderWith, runProgram } from './support/processes.js';

const CHANGELOG =
  '# Changelog\n\n## 1.10.0\n\nTen.\n\n## 1.2.0\n\n### Fixed\n\nSee [it](docs/cli.md#pr).\n\n## 1.0.0\n\nFirst.\n';
/** A real `gh` would need github.com. This one notes its arguments, and knows of the release once it has made it. */
const GH = '#!/bin/sh\nif [ "$2" = view ]; then grep -q create "$0.called"; else echo "$@" >>"$0.called"; fi';

/** A checkout of `tag`, whose remote has that tag and the `others`. */
function tagged(tag, { version = tag.slice(1), others = [] } = {}) {
  const [remote, temp] = [folderWith(), folderWith({ 'bin/gh': GH })];
  chmodSync(join(temp, 'bin/gh'), 0o755);
  const cwd = folderWith({
    'package.json': JSON.stringify({ name: 'tool', version }),
    'CHANGELOG.md': CHANGELOG,
    'scripts/release.sh': readFileSync('scripts/release.sh'),
  });
  const git = (command) => gitIn(cwd)(...command.split(' '));
  gitIn(remote)('init', '--bare');
  for (const command of ['init', `remote add origin ${remote}`, 'commit --allow-empty -m Earlier']) git(command);
  for (const other of others) git(`tag ${other}`);
  for (const command of ['add .', 'commit -m Release', `tag ${tag}`, 'push origin --tags']) git(command);

  const env = {
    ...{ HOME: temp, RUNNER_TEMP: temp, PATH: `${temp}/bin:${process.env.PATH}`, npm_config_offline: 'true' },
    ...{ GITHUB_REF_NAME: tag, GITHUB_REPOSITORY: 'o/r', GITHUB_SERVER_URL: 'http://127.0.0.1:1' },
  };
  return {
    temp,
    step: (name) => runProgram('bash', ['scripts/release.sh', name], { cwd, env }),
    majorIsHere: () => String(gitIn(remote)('rev-parse', 'v1')) === String(git('rev-parse HEAD')),
  };
}

test('a release has the tarball and its own section of the changelog, moves the major tag, and can be run again', async () => {
  const { temp, step, majorIsHere } = tagged('v1.2.0', { others: ['v1', 'v1.0.0', 'v2.0.0'] });
  for (const name of ['pack', 'publish', 'publish']) expect(await step(name)).toMatchObject({ code: 0 });

  const out = join(temp, 'release');
  expect(readdirSync(out)).toEqual(['notes.md', 'tool-1.2.0.tgz']);
  expect(readFileSync(join(out, 'notes.md'), 'utf8').trim()).toBe(
    '### Fixed\n\nSee [it](http://127.0.0.1:1/o/r/blob/v1.2.0/docs/cli.md#pr).',
  );
  expect(readFileSync(join(temp, 'bin/gh.called'), 'utf8').match(/^release .*/gm)).toEqual([
    `release create v1.2.0 ${out}/tool-1.2.0.tgz --verify-tag --title v1.2.0 --notes-file ${out}/notes.md`,
  ]);
  expect(majorIsHere()).toBe(true);
});

test('a release that is not the newest leaves the major tag alone', async () => {
  const { step, majorIsHere } = tagged('v1.2.0', { others: ['v1', 'v1.10.0'] });
  expect([(await step('publish')).code, majorIsHere()]).toEqual([0, false]);
});

test.each([
  ['v1.2.0', '1.0.0', 'package.json says 1.0.0'],
  ['v1.1.0', '1.1.0', 'no section "## 1.1.0"'],
])('the tag %s on version %s is refused', async (tag, version, why) => {
  const { temp, step } = tagged(tag, { version });
  expect(await step('pack')).toMatchObject({ code: 1, stderr: expect.stringContaining(why) });
  expect(existsSync(join(temp, `release/tool-${version}.tgz`))).toBe(false);
});
