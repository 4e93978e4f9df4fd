import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { ZipFile } from 'yazl';
import { combined } from '../../src/gather/gathered.js';
import { describedAs, takeDiff, takeLog, takeReport } from '../../src/gather/intake.js';
import { judge } from '../../src/run/judge.js';
import { readSettings } from '../../src/settings/settings.js';
import { FakeGitHub } from './github/fake-github.js';

/** Built from parts, so that no scanner takes this file for a leak. */
export const GITHUB_TOKEN = ['ghp', 'a1B2'.repeat(9)].join('_');

export const example = (name) => readFileSync(`examples/${name}`, 'utf8');

export async function startGitHub(state = {}) {
  const github = await FakeGitHub.start(state);
  onTestFinished(() => github.close());
  return github;
}

const escapeXml = (text) => text.replace(/[&<>"\n]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A case with a `message` failed. */
export function junit(...cases) {
  const xml = cases.map(({ name, file, message, trace = '' }) => {
    const failure =
      message === undefined
        ? ''
        : `<failure message="${escapeXml(message)}">${escapeXml(`${message}\n${trace}`)}</failure>`;
    return `<testcase name="${escapeXml(name)}"${file ? ` file="${escapeXml(file)}"` : ''}>${failure}</testcase>`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites><testsuite name="shop">\n${xml.join('\n')}\n</testsuite></testsuites>\n`;
}

export const GREEN = junit({ name: 'adds' }, { name: 'rounds' });
export const RED = junit(
  { name: 'adds' },
  { name: 'rounds', message: 'TypeError: rate is not a function', trace: '    at vat (src/tax.js:2:10)' },
);

/** One hunk, from lines that start with their sign. `heading` is what git prints after its line numbers. */
export function patch(lines, start = 1, heading = '') {
  const count = (without) => lines.filter((line) => !line.startsWith(without)).length;
  return `@@ -${start},${count('+')} +${start},${count('-')} @@${heading && ` ${heading}`}\n${lines.join('\n')}`;
}

export function diffOf(path, lines = ['-before', '+after'], start = 1, heading = '') {
  return `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n${patch(lines, start, heading)}\n`;
}

export const added = (count) => Array.from({ length: count }, (_, index) => `+const value${index} = ${index};`);

/** A job's log as GitHub serves it. Each step is `{ run, output, exit }`. */
export function actionsLog(...steps) {
  const lines = steps.flatMap(({ run, output = '', exit = 0 }) => [
    `##[group]Run ${run.split('\n')[0]}`,
    ...run.split('\n').map((line) => `\x1b[36;1m${line}\x1b[0m`),
    'shell: /usr/bin/bash -e {0}',
    '##[endgroup]',
    ...output.split('\n'),
    ...(exit ? [`##[error]Process completed with exit code ${exit}.`] : []),
  ]);
  const all = ["Current runner version: '2.330.0'", ...lines, 'Post job cleanup.', 'Cleaning up orphan processes'];
  return `\uFEFF${all.map((line) => `2026-01-05T10:00:00.0000000Z ${line}\n`).join('')}`;
}

/** What the real readers make of contents in place of files. */
export async function gatheredFrom(
  { reports = [], logs = [], diff = null, title = null, body = '' },
  ruleMatches = [],
) {
  const input = (name, content) => ({ name, bytes: [Buffer.from(content)], ruleMatches });
  const parts = await Promise.all([
    ...reports.map((report, index) => takeReport(input(`report-${index}`, report))),
    ...logs.map((log, index) => takeLog(input(`log-${index}`, log))),
    diff === null ? {} : takeDiff(input('change.diff', diff)),
    title === null ? {} : { description: describedAs(title, body) },
  ]);
  return combined(parts);
}

/** The whole pipeline in this process, over contents in place of files. */
export async function triaged({ settings = {}, ...evidence }) {
  const read = await readSettings((name) => settings[name]);
  if (read.problems.length > 0) throw new Error(read.problems[0].message);
  const ruleMatches = read.settings.rules.map(({ match }) => match);
  return judge(await gatheredFrom(evidence, ruleMatches), read.settings);
}

export function chunked(whole, size) {
  return Array.from({ length: Math.ceil(whole.length / size) }, (_, index) =>
    whole.slice(index * size, (index + 1) * size),
  );
}

export async function zip(files) {
  const archive = new ZipFile();
  for (const [name, content] of Object.entries(files)) archive.addBuffer(Buffer.from(content), name);
  archive.end();
  return buffer(archive.outputStream);
}

export const failingLog = (run, output) => actionsLog({ run, output, exit: 1 });

/** Failed jobs' logs that the GitHub tests share. */
export const LOGS = {
  bug: failingLog('npm test', example('test.log')),
  types: failingLog('npx tsc', "src/old.ts(3,7): error TS2322: Type 'string' is not assignable to type 'number'."),
  network: failingLog('npm ci', 'npm error code ECONNRESET'),
  gate: failingLog('if [[ "failure" != "success" ]]; then exit 1; fi', ''),
};

/** The change that the example's tests fail on. */
export const TAX_CHANGE = [{ filename: 'src/tax.js', patch: example('change.diff').replace(/^[^@]*/, '') }];
