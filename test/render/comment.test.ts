import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AWKWARD } from '../support/awkward.js';
import { actionsLog, added, failingLog, LOGS, patch, startGitHub, TAX_CHANGE } from '../support/builders.js';
import { afterRun } from '../support/in-process.js';
import { OUR_TAGS, parsed } from '../support/markdown.js';
import { recorded } from '../support/recorded.js';

/** Each sets a pull request up, and returns the run that ends last. `npm run preview` takes their pictures. */
const SCENES = {
  'one-cause': (github) => github.addRun([{ name: 'test', log: LOGS.bug }]),

  'three-causes'(github) {
    const sum = recorded('javascript/wrong-sum.diff').replace(/^[^@]*/, '');
    github.files = [
      { filename: 'src/cart.js', patch: sum },
      { filename: 'package.json', patch: patch(['   "dependencies": {', '+    "left-pad": "^1.3.0",'], 9) },
    ];
    github.addBaseRun([
      ...[20, 22, 24].map((node) => ({ name: `test (${node})` })),
      { name: 'types', log: LOGS.types },
      { name: 'generated' },
    ]);
    const log = failingLog('npm test', recorded('javascript/jest-assertion.log').replaceAll('jest/', 'test/'));
    const steps = [
      ['Set up job', 'success'],
      ['Run npm test', 'failure'],
    ];
    return github.addRun([
      { name: 'generated', log: readFileSync('examples/generated.log', 'utf8') },
      ...[20, 22, 24].map((node) => ({ name: `test (${node})`, log, steps })),
      { name: 'types', log: LOGS.types },
      { name: 'all-green', log: LOGS.gate },
    ]);
  },

  'ten-causes': (github) =>
    github.addRun([
      { name: 'web', log: LOGS.bug },
      { name: 'install', log: LOGS.network },
      ...[
        ['api', 'pytest', 'python/pytest.log'],
        ['types', 'mypy shop', 'python/mypy.log'],
        ['lint', 'ruff check', 'python/ruff.log'],
        ['format', 'npx prettier --check .', 'javascript/prettier.log'],
        ['engine', 'cargo build', 'rust/rustc.log'],
        ['billing', 'mvn -B verify', 'java/maven.log'],
        ['gateway', 'go test ./...', 'go/go-test.log'],
        ['admin', 'bundle exec rspec', 'ruby/rspec.log'],
      ].map(([name, command, log]) => ({ name, log: failingLog(command, recorded(log)) })),
    ]),

  async flake(github) {
    const run = github.addRun([{ name: 'test', log: LOGS.network }, { name: 'lint' }]);
    await afterRun(github, run);
    return github.rerun(run, [{ name: 'test' }]);
  },

  'high-risk-on-green'(github) {
    Object.assign(github.pull, { title: 'Move the VAT rates into their own table', body: '' });
    github.files = [
      { filename: 'db/migrations/0042_tax.sql', patch: patch(['+BEGIN;', '+ALTER TABLE orders DROP COLUMN rate;']) },
      { filename: 'src/rates.js', patch: patch([...added(240), '-const RATE = 0.19;']) },
      { filename: 'test/tax.test.js', patch: patch([' vat(1);', '-expect(a).toBe(1);', '-expect(b).toBe(2);'], 12) },
    ];
    return github.addRun([{ name: 'test' }]);
  },

  async incomplete(github) {
    const run = github.addRun([{ name: 'test', log: LOGS.bug }]);
    await afterRun(github, run);
    github.addRun([{ name: 'browser', conclusion: 'cancelled', log: actionsLog() }], { name: 'End to end' });
    return github.rerun(run, [{ name: 'test', conclusion: null }]);
  },

  'awkward-text': (github) =>
    github.addRun([
      {
        name: '<Button> @octocat | #12',
        log: failingLog('npm test', `${AWKWARD.join('\n')}\nError: ${AWKWARD.slice(2, 7).join(' ')}`),
      },
    ]),
};

test.each(Object.entries(SCENES))(
  'the comment for %s reads as recorded, and its evidence is only text',
  async (name, setUp) => {
    const github = await startGitHub({ files: TAX_CHANGE });
    await afterRun(github, await setUp(github));
    const [{ body }] = github.comments;
    const { tags, links, live } = parsed(body);
    expect(OUR_TAGS).toEqual(expect.arrayContaining(tags));
    expect(links.filter((url) => !url.startsWith(`${github.url}/o/r/`))).toEqual([]);
    expect(live).not.toMatch(/@\w|#\d|GH-\d/);
    const timeless = body
      .replace(/\n<!-- system1-triage-state.*\n/, '')
      .replace(/\d{4}-\d\d-\d\d \d\d:\d\d/, '2026-01-05 02:10');
    await expect(timeless.replaceAll(github.url, 'https://github.example')).toMatchFileSnapshot(`snapshots/${name}.md`);
  },
);
