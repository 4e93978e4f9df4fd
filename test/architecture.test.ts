import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** What each folder of src/ may import besides itself and text/. The entry points may import anything. */
const ALLOWED = {
  text: [],
  reports: [],
  logs: [],
  diff: [],
  github: [],
  evidence: [],
  gather: ['reports', 'logs', 'diff', 'github', 'types of result.js'],
  system1: ['evidence'],
  system2: ['system1'],
  triage: ['system1', 'evidence', 'result.js', 'types of gather'],
  engine: ['types of system1', 'types of triage'],
  render: ['result.js'],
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
  const folders = new Set(imports.map(({ folder }) => folder).filter((folder) => !folder.endsWith('.ts')));
  expect(folders).toEqual(new Set([...Object.keys(ALLOWED), 'action', 'cli']));
});

test.each(Object.entries(ALLOWED))('%s/ imports only text/ and %j', (name, allowed) => {
  const permits = ({ target, onlyTypes }) =>
    [name, 'text', ...allowed].includes(target) || (onlyTypes && allowed.includes(`types of ${target}`));
  expect(imports.filter((each) => each.folder === name && each.target && !permits(each))).toEqual([]);
});

test.each([
  ['@octokit/', 'github'],
  ['@actions/', 'action'],
])('only one folder imports %s', (scope, only) => {
  const users = imports.filter(({ module }) => module.startsWith(scope)).map(({ folder }) => folder);
  expect(new Set(users)).toEqual(new Set([only]));
});
