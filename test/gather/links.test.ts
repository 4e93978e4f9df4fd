import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { discoverFiles, findFiles } from '../../src/gather/find-files.js';
import { GREEN, RED } from '../support/builders.js';
import { folderWith } from '../support/folders.js';
import { cliResult } from '../support/in-process.js';

function linked(root, links) {
  for (const [link, target] of Object.entries(links)) symlinkSync(target, join(root, link));
  return root;
}

test.each(['out/link.xml', 'out/*.xml', 'out', '**/*.xml'])(
  'a linked report is read when %s names it',
  async (pattern) => {
    const outside = folderWith({ 'red.xml': RED });
    const cwd = linked(folderWith({ 'out/green.xml': GREEN }), { 'out/link.xml': join(outside, 'red.xml') });
    expect(await cliResult(['--reports', pattern], { cwd })).toMatchObject({ status: 'failed', notices: [] });
  },
);

test('a link to nothing that a glob matches is named', async () => {
  const cwd = linked(folderWith({ 'green.xml': GREEN }), { 'gone.xml': 'nowhere.xml' });
  expect(await cliResult(['--reports', '*.xml'], { cwd })).toMatchObject({
    status: 'incomplete',
    notices: [{ message: 'The report `gone.xml` could not be opened (ENOENT).' }],
  });
});

test('a glob goes through linked folders, and finds each file once however the links loop', async () => {
  const root = linked(folderWith({ 'a/1.xml': '', 'b/2.xml': '' }), {
    logs: folderWith({ 'cart/3.xml': '' }),
    'a/to-b': '../b',
    'b/to-a': '../a',
    'b/up': '..',
    'b/same.xml': '2.xml',
  });
  const { files } = await findFiles(['**/*.xml'], root);
  expect(files.map(({ name }) => name.split('/').at(-1))).toEqual(['1.xml', '2.xml', '3.xml']);
});

test('discovery follows the links that stay inside, and lists those that it leaves', async () => {
  const outside = folderWith({ 'junit.xml': RED });
  const root = linked(
    folderWith({ 'build/out.xml': '', 'build/all/a.xml': '', 'web/junit.xml': '', 'api/x': '', 'fixtures/x': '' }),
    {
      'junit.xml': 'build/out.xml',
      'junit-gone.xml': 'nowhere',
      'test-results': 'build/all',
      'web/junit-copy.xml': 'junit.xml',
      'api/junit.xml': join(outside, 'junit.xml'),
      'api/test-results': outside,
      'api/tools': outside,
      'api/notes.xml': join(outside, 'junit.xml'),
      'fixtures/junit.xml': join(outside, 'junit.xml'),
    },
  );
  expect(await discoverFiles(['**/junit*.xml', '**/test-results/**/*.xml'], root, ['**/fixtures/**'])).toEqual({
    paths: ['junit.xml', 'test-results/a.xml', 'web/junit-copy.xml'],
    unfollowed: ['api/junit.xml', 'api/test-results', 'junit-gone.xml'],
  });
});
