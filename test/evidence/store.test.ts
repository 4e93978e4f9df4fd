import { expect, test } from 'vitest';
import { sha256 } from '../../src/base/hash.js';
import { EvidenceStore } from '../../src/evidence/store.js';
import { GITHUB_TOKEN } from '../support/builders.js';

const output = (...lines) => ({ type: 'output', name: 'job', complete: true, excerpts: [{ startLine: 5, lines }] });

test('a ref reads back redacted, with its hash, ranges and an unknown exit code', () => {
  const store = new EvidenceStore(undefined, ['known-value']);
  const text = 'a [redacted]\nb [redacted]';
  expect(store.read(store.add(output(`a ${GITHUB_TOKEN}`, 'b known-value')).value)).toMatchObject({
    text,
    sha256: sha256(text),
    ranges: [[5, 6]],
    exitCode: null,
    complete: true,
  });
});

test.each([
  ['maxHandles', { maxHandles: 2, maxRetainedBytes: 100 }],
  ['maxRetainedBytes', { maxHandles: 9, maxRetainedBytes: 6 }],
])('past %s, the oldest ref is evicted', (_, limits) => {
  const store = new EvidenceStore(limits);
  const refs = ['一', '二', '三'].map((line) => store.add(output(line)).value);
  expect(refs.map((ref) => store.read(ref)?.text)).toEqual([undefined, '二', '三']);
});

test('a selection one byte too large is refused, and evicts nothing', () => {
  const store = new EvidenceStore({ maxHandles: 9, maxRetainedBytes: 6 });
  const kept = store.add(output('一二')).value;
  expect(store.add(output('一二x'))).toEqual({ ok: false, reason: 'state_too_large' });
  expect(store.read(kept).text).toBe('一二');
});
