import { expect, test } from 'vitest';
import { driftBetween } from '../../src/logs/environment/environment.js';
import { VERSION_LINES } from '../../src/logs/environment/version-lines.js';
import { readLog } from '../../src/logs/read-log.js';

const environmentOf = async (log) => (await readLog([log])).environment;

test.each(VERSION_LINES.flatMap(({ examples }) => Object.entries(examples)))('%j gives %s', async (log, expected) => {
  const found = [...(await environmentOf(log)).values()];
  expect(found.map(({ name, versions }) => `${name} ${versions}`).join(', ')).toBe(expected);
});

test('drift is what both logs show in different versions, however the name is spelt', async () => {
  const before =
    'Successfully installed Typing_Extensions-4.1 six-1.17.0 gone-1.0\nCompiling syn v1.0.9\nCompiling syn v2.0.1';
  const now =
    'Successfully installed typing-extensions-4.2 six-1.17.0 new-1.0\nCompiling syn v2.0.2\nCompiling syn v1.0.9';
  expect(driftBetween(await environmentOf(before), await environmentOf(now))).toEqual([
    { ingredient: 'package', name: 'typing-extensions', from: '4.1', to: '4.2' },
    { ingredient: 'package', name: 'syn', from: '2.0.1', to: '2.0.2' },
  ]);
});
