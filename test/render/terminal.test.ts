import { expect, test } from 'vitest';
import { onTerminal } from '../support/processes.js';

test('a real terminal gets colour, unless NO_COLOR is set', { tags: ['terminal'] }, async () => {
  const args = ['--reports', 'examples/junit.xml'];
  expect(await onTerminal(args)).toContain('\x1b[31m');
  expect(await onTerminal(args, { NO_COLOR: '1' })).toMatch(/^[^\x1b]*failed tests[^\x1b]*$/);
});
