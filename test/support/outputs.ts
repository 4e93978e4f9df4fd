import { actionsLog, failingLog, patch } from './builders.js';

/** Small changes and tools' output, for tests about history. */

export const sha = (character) => character.repeat(40);

export const changed = (filename, line = 1, lines = ['-const size = 10;', '+const size = 20;']) => ({
  filename,
  patch: patch(lines, line),
});

/** Each failure is [file, name, message]. */
export function vitestOutput(...failures) {
  const accounts = failures.map(([file, name, message]) => ` FAIL  ${file} > ${name}\n${message}\n ❯ ${file}:30:5\n`);
  return `${accounts.join('\n')}\n Test Files  1 failed (1)\n      Tests  ${failures.length} failed | 4 passed (${failures.length + 4})`;
}

export const failingTests = (...failures) => failingLog('npx vitest run', vitestOutput(...failures));

export const WRONG_DISCOUNT = [
  'test/basket.test.js',
  'basket > applies the discount',
  'AssertionError: expected 95 to be 90',
];
export const SLOW_QUEUE = ['test/queue.test.js', 'queue > drains', "AssertionError: expected 'busy' to be 'idle'"];
export const DISCOUNT_CHANGE = changed('src/discount.js', 4, ['-  const discount = 0.1;', '+  const discount = 0.05;']);
export const UNRELATED_CHANGE = changed('src/footer.js');

export const passing = (name, ...steps) => ({
  name,
  conclusion: 'success',
  log: actionsLog(...steps, { run: 'npm test', output: 'ok' }),
});
