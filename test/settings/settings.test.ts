import { expect, test } from 'vitest';
import { readSettings } from '../../src/settings/settings.js';

const read = (name, typed) => readSettings((each) => (each === name ? typed : undefined));

test.each([
  ['kind-threshold', ' 85% ', 0.85],
  ['kind-threshold', '0,85', 0.85],
  ['kind-threshold', '.57', 0.57],
  ['kind-threshold', '57 %', 0.57],
  ['kind-threshold', '0', 0],
  ['comment', 'Always', 'always'],
  ['comment', '  ', 'auto'],
  ['annotations', 'No', false],
  ['assess', 'Risk, clarity\n', ['risk', 'clarity']],
  ['reports', '\r\n a/*.xml \r\n\r\n- "b/{c,d}.xml"\n', ['a/*.xml', 'b/{c,d}.xml']],
  ['timeout-seconds', '2,5', 2.5],
])('%s typed as %j is %j', async (name, typed, expected) => {
  const { settings, problems } = await read(name, typed);
  expect([settings[name], problems]).toEqual([expected, []]);
});

test.each([
  ['kind-threshold', '85'],
  ['kind-threshold', '-0.1'],
  ['kind-threshold', '0.5x'],
  ['timeout-seconds', '0'],
  ['timeout-seconds', '1,000'],
  ['assess', 'risk, style'],
  ['annotations', 'maybe'],
])('%s typed as %j is named, and has its default', async (name, typed) => {
  const { settings, problems } = await read(name, typed);
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringContaining(`\`${name}\` is \`${typed}\`: expected `),
  ]);
  expect(settings).toEqual((await read(name, '')).settings);
});
