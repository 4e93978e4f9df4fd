import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** What each folder of src/ may import besides itself. A folder may import only those above it, so none can form a cycle. */
const BASICS = ['base', 'text', 'shell', 'failure', 'result'];
const ALLOWED = {
  base: [],
  text: ['base'],
  shell: ['base'],
  failure: ['base', 'text', 'shell'],
  result: ['base', 'text', 'shell', 'failure'],
  tools: BASICS,
  diff: BASICS,
  reports: [...BASICS, 'tools'],
  logs: [...BASICS, 'tools', 'diff'],
  github: BASICS,
  evidence: BASICS,
  system1: [...BASICS, 'evidence'],
  system2: [...BASICS, 'system1'],
  gather: [...BASICS, 'reports', 'logs', 'diff', 'github'],
  history: [...BASICS, 'logs', 'diff', 'github', 'gather'],
  causes: [...BASICS, 'diff', 'types of logs', 'types of gather', 'types of history', 'history/testimony.ts'],
  review: [...BASICS, 'diff', 'types of gather'],
  triage: [...BASICS, 'diff', 'causes', 'review', 'evidence', 'system1', 'types of gather', 'types of history'],
  health: [...BASICS, 'diff', 'github', 'gather', 'history', 'causes', 'triage'],
  engine: [...BASICS, 'types of system1', 'types of triage'],
  render: BASICS,
  settings: [...BASICS, 'system1', 'engine', 'types of causes', 'types of review', 'types of triage'],
};
ALLOWED.run = Object.keys(ALLOWED);
ALLOWED.action = ALLOWED.cli = Object.keys(ALLOWED);

const IMPORT = /^(?:import|export) (type )?[^;']*?from '([^']+)'|\bimport\([^')]*'([^']+)'/gm;

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.replaceAll('\\', '/'));

const imports = files.flatMap((file) =>
  [...readFileSync(`src/${file}`, 'utf8').matchAll(IMPORT)].map(([, onlyTypes, named, loaded]) => {
    const module = named ?? loaded;
    const path = module.startsWith('.') ? posix.join(posix.dirname(file), module).replace(/\.js$/, '.ts') : '';
    return {
      file,
      folder: file.split('/')[0],
      module,
      path,
      target: files.includes(path) && path.split('/')[0],
      onlyTypes,
    };
  }),
);

test('every file is in a folder that has a rule', () => {
  expect(new Set(files.map((file) => file.split('/')[0]))).toEqual(new Set(Object.keys(ALLOWED)));
});

test.each(Object.entries(ALLOWED))('%s/ imports only %j', (name, allowed) => {
  const permits = ({ target, path, onlyTypes }) =>
    [name, ...allowed].includes(target) ||
    allowed.includes(path) ||
    (onlyTypes && allowed.includes(`types of ${target}`));
  expect(imports.filter((each) => each.folder === name && each.target && !permits(each))).toEqual([]);
});

test('each folder may import only those above it in the table', () => {
  const order = Object.keys(ALLOWED);
  const upward = Object.entries(ALLOWED).flatMap(([name, allowed]) =>
    allowed.filter((other) => order.indexOf(other.replace('types of ', '')) >= order.indexOf(name)),
  );
  expect(upward).toEqual([]);
});

test('no file imports itself, however indirectly', () => {
  const cleared = new Set();
  const cycleFrom = (file, trail) => {
    if (trail.includes(file)) return [...trail.slice(trail.indexOf(file)), file];
    if (cleared.has(file)) return null;
    for (const { path } of imports.filter((each) => each.file === file && each.target)) {
      const cycle = cycleFrom(path, [...trail, file]);
      if (cycle) return cycle;
    }
    cleared.add(file);
    return null;
  };
  expect(files.map((file) => cycleFrom(file, [])).find(Boolean)).toBeUndefined();
});

test.each([
  ['@octokit/', 'github'],
  ['@actions/', 'action'],
  ['unbash', 'shell'],
])('only one folder imports %s', (scope, only) => {
  const users = imports.filter(({ module }) => module.startsWith(scope)).map(({ folder }) => folder);
  expect(new Set(users)).toEqual(new Set([only]));
});
