import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** What each folder of src/ may import besides itself and the basics. The entry points may import anything. */
const BASICS = ['base', 'text', 'failure', 'result'];
const ALLOWED = {
  base: [],
  text: [],
  failure: [],
  result: [],
  reports: [],
  logs: [],
  diff: [],
  github: [],
  evidence: [],
  gather: ['reports', 'logs', 'diff', 'github', 'history'],
  history: ['github', 'gather'],
  system1: ['evidence'],
  system2: ['system1'],
  triage: ['system1', 'evidence', 'diff', 'types of gather'],
  engine: ['types of system1', 'types of triage'],
  render: [],
  settings: ['system1', 'engine', 'types of triage'],
};

const IMPORT = /^(?:import|export) (type )?[^;']*?from '([^']+)'|\bimport\('([^']+)'\)/gm;

const imports = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.replaceAll('\\', '/'))
  .flatMap((file) =>
    [...readFileSync(`src/${file}`, 'utf8').matchAll(IMPORT)].map(([, onlyTypes, named, loaded]) => {
      const module = named ?? loaded;
      const target = module.startsWith('.') && posix.join(posix.dirname(file), module).split('/')[0];
      return { file, folder: file.split('/')[0], module, target, onlyTypes };
    }),
  );

test('every folder has a rule', () => {
  const folders = new Set(readdirSync('src'));
  expect(folders).toEqual(new Set([...Object.keys(ALLOWED), 'run', 'action', 'cli']));
});

test.each(Object.entries(ALLOWED))('%s/ imports only the basics and %j', (name, allowed) => {
  const permits = ({ target, onlyTypes }) =>
    [name, ...BASICS, ...allowed].includes(target) || (onlyTypes && allowed.includes(`types of ${target}`));
  expect(imports.filter((each) => each.folder === name && each.target && !permits(each))).toEqual([]);
});

test.each([
  ['@octokit/', 'github'],
  ['@actions/', 'action'],
])('only one folder imports %s', (scope, only) => {
  const users = imports.filter(({ module }) => module.startsWith(scope)).map(({ folder }) => folder);
  expect(new Set(users)).toEqual(new Set([only]));
});
