import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { readArchive } from '../../src/gather/archive.js';
import { GREEN, RED, zip } from '../support/builders.js';

async function read(files) {
  const texts = [];
  const readerOf = (name) => (name.endsWith('.xml') ? async (bytes) => void texts.push(await text(bytes)) : null);
  const problem = await readArchive([await zip(files)], readerOf, new AbortController().signal);
  return [texts, problem?.detail];
}

test('a zip inside the zip is named, and the entries beside it are still read', async () => {
  expect(await read({ 'out/results.zip': await zip({ 'junit.xml': RED }), 'junit.xml': GREEN })).toEqual([
    [GREEN],
    'holds an archive of its own, which was not opened: `out/results.zip`',
  ]);
});

test('of many archives three are named, as text, and the rest are counted', async () => {
  const [, detail] = await read({ 'a`\n.zip': '', 'b.tar.gz': '', 'c.ZIP': '', 'd.tgz': '', 'e.7z': '' });
  expect(detail).toBe('holds archives of its own, which were not opened: ``a` .zip``, `b.tar.gz`, `c.ZIP` and 2 more');
});

test("a browser's trace is no loss", async () => {
  expect(await read({ 'cart-chromium/trace.zip': '', 'junit.xml': GREEN })).toEqual([[GREEN], undefined]);
});
