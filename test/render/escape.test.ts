import fc from 'fast-check';
import { expect, test } from 'vitest';
import { code, fenced, link, prose, withoutCommands } from '../../src/render/escape.js';
import { AWKWARD } from '../support/awkward.js';
import { parsed } from '../support/markdown.js';

const pieces = [
  ...AWKWARD.flatMap((text) => text.split(' ')),
  ...'`\\*_[]()<>&!~$ \n.:"',
  '&lt;',
  '**b**',
  'word',
  'a@example.com',
];
const awkward = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(''));

test.each([
  ['code', (text) => `before ${code(text)} after`],
  ['prose', (text) => `before ${prose(text)} after`],
  ['a fence', (text) => `before\n\n${fenced(text.split('\n'))}\n\nafter`],
])('no text escapes from %s', (_, render) => {
  const staysInert = (text) => {
    const { tags, live } = parsed(render(text));
    expect(['p', 'pre', 'code']).toEqual(expect.arrayContaining(tags));
    expect(live).toMatch(/^before[^@#<`]*after\s*$/);
  };
  fc.assert(fc.property(awkward, staysInert), { seed: 1, numRuns: 1500 });
});

test('ordinary sentences are left as they are, and paths become code', () => {
  expect(prose("It doesn't pass (on 3.5% of runs): see src/a_b.ts, then run `npm ci`.")).toBe(
    "It doesn't pass (on `3.5%` of runs): see `src/a_b.ts`, then run `npm ci`.",
  );
});

test('only web addresses become links, and they cannot end early', () => {
  expect(link('job', 'javascript:alert(1)')).toBe('job');
  expect(parsed(link('job', 'https://example.com/a) b(c')).links).toEqual(['https://example.com/a%29%20b%28c']);
});

test('runner commands are broken up, and other colons are kept', () => {
  expect(withoutCommands('  ::error::a ##[b] std::vector')).toBe('  : :error::a ## [b] std::vector');
});
