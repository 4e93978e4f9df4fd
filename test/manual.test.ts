import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { DETECTORS } from '../src/review/findings/detectors.js';
import { readSettings, SETTING_NAMES } from '../src/settings/settings.js';
import { PAGES, SETTINGS_BLOCKS, WORKFLOWS } from './support/manual.js';
import { cli } from './support/processes.js';

const read = (page) => readFileSync(page, 'utf8');

test("the README's workflow is what init prints", async () => {
  const files = { '.github/workflows/ci.yml': 'name: CI\non: pull_request' };
  expect(WORKFLOWS[0].yaml).toBe((await cli(['init'], { files })).stdout);
});

test('the workflow that acts is what init prints for it', async () => {
  const files = { '.github/workflows/ci.yml': 'name: CI\non: pull_request' };
  const { stdout } = await cli(['init', '--rerun', '--failure-issues'], { files });
  expect(WORKFLOWS.find(({ page }) => page === 'docs/acting.md').yaml).toBe(stdout);
});

test("the manual pins this package's version, which has a section in the changelog", () => {
  const { version } = JSON.parse(read('package.json'));
  const pins = PAGES.flatMap((page) => read(page).match(/(?<=system1-triage(?:@|\.git#))[\w.]*\w/g) ?? []);
  expect(new Set(pins)).toEqual(new Set([`v${version}`]));
  expect(read('CHANGELOG.md')).toContain(`\n## ${version}\n`);
});

test.each(SETTINGS_BLOCKS)('the settings under $heading are valid', async ({ yaml }) => {
  const typed = parse(yaml, { schema: 'failsafe' });
  expect(SETTING_NAMES).toEqual(expect.arrayContaining(Object.keys(typed)));
  expect((await readSettings((name) => typed[name])).problems).toEqual([]);
});

test('every link leads to a file, and to a heading in it', () => {
  const anchorsOf = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : [`${page}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});

test.each(DETECTORS)('the finding $code is listed with its topic and floor', ({ code, topic, floor }) => {
  expect(read('docs/review.md')).toContain(`| \`${topic}\` | \`${code}\` | ${floor ?? 'none'} |`);
});
