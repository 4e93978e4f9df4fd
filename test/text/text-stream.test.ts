import { createHash } from 'node:crypto';
import { text as collect } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clip } from '../../src/text/bytes.js';
import { endingLinesAtCr, forEachLine } from '../../src/text/lines.js';
import { TextStream } from '../../src/text/text-stream.js';
import { chunked } from '../support/builders.js';

const TEXT = 'café 界 🙂\nnaïve';

test.each([
  ['UTF-8', Buffer.from(TEXT), TEXT],
  ['UTF-8 with a BOM', Buffer.from(`\uFEFF${TEXT}`), TEXT],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le'), TEXT],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16(), TEXT],
  ['Latin-1, but for its accents,', Buffer.from('naïve', 'latin1'), 'na\uFFFDve'],
  [
    'a log in which a test printed a charset',
    Buffer.from(`<meta charset="gbk">${TEXT}`),
    `<meta charset="gbk">${TEXT}`,
  ],
  ['gzip', gzipSync(TEXT), TEXT],
])('%s is read, however it is chunked', async (_, bytes, expected) => {
  for (const size of [1, 2, 3, 5, 1000]) {
    const stream = new TextStream(chunked(bytes, size));
    expect(await collect(stream)).toBe(expected);
    expect(stream).toMatchObject({
      problem: null,
      bytes: bytes.length,
      sha256: createHash('sha256').update(bytes).digest('hex'),
    });
  }
});

test.each([
  ['UTF-16 with no BOM', Buffer.from('a failed test', 'utf16le')],
  ['a file of zeros', Buffer.alloc(100_000)],
])('%s is refused, with the cause', async (_, bytes) => {
  const stream = new TextStream(chunked(bytes, 700));
  expect(await collect(stream)).toBe('');
  expect(stream.problem.detail).toContain('full of NUL bytes');
});

test('what arrived before a source broke is kept', async () => {
  const stream = new TextStream(
    (function* () {
      yield Buffer.from(TEXT);
      throw new Error('reset');
    })(),
  );
  expect([await collect(stream), stream.problem.code]).toEqual([TEXT, 'unreadable']);
});

test.each([1, 2, 3, 100])('a carriage return ends a line only in the last one, in chunks of %i', async (size) => {
  expect(await collect(endingLinesAtCr(chunked('1%\r2%\r\na\r\rb\rc\r\n', size)))).toBe('1%\r2%\r\na\n\nb\nc\n');
});

test('a long text whose lines all end in CR loses none of them', async () => {
  const chunks = endingLinesAtCr(chunked(`${'x'.repeat(99)}\r`.repeat(30_000), 65_536));
  expect(await forEachLine(chunks, () => {})).toBe(30_000);
});

test('a gzip stream that is cut off says so', async () => {
  const stream = new TextStream([gzipSync(TEXT.repeat(100)).subarray(0, -12)]);
  await collect(stream);
  expect(stream.problem.code).toBe('truncated');
});

test('the size limit counts what a file inflates to', async () => {
  const stream = new TextStream([gzipSync('a'.repeat(3 * 2 ** 20))], 'plain', 2 ** 20);
  expect((await collect(stream)).length).toBeLessThanOrEqual(2 ** 20);
  expect(stream.problem).toEqual({ code: 'too_large', detail: 'is larger than the limit of 1 MiB' });
});

test('lines are counted by LF alone, and a long one keeps its two ends', async () => {
  const text = `a\r\nb\rc\nstart${'x'.repeat(100_000)}end\nlast`;
  for (const size of [7, 5000, text.length]) {
    const lines = [];
    expect(await forEachLine(chunked(text, size), (line) => lines.push(line))).toBe(4);
    expect(lines).toEqual(['a', 'b\rc', `start${'x'.repeat(2043)} … ${'x'.repeat(2045)}end`, 'last']);
  }
});

test('clipping keeps within its bytes and splits no character', () => {
  const fits = (text, most) => {
    const clipped = clip(text, most);
    expect(Buffer.byteLength(clipped)).toBeLessThanOrEqual(most);
    expect(text.startsWith(clipped.replace(/…$/, ''))).toBe(true);
  };
  fc.assert(fc.property(fc.string({ unit: 'binary' }), fc.integer({ min: 3, max: 30 }), fits), { seed: 1 });
});
