import { execFileSync, spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { bundled } from '../support/processes.js';

const hasScript = spawnSync('script', ['--version']).status === 0;

test.skipIf(!hasScript)('a real terminal gets colour, unless NO_COLOR is set', () => {
  const command = `"${process.execPath}" "${bundled('cli')}" --reports examples/junit.xml`;
  const onTerminal = (env) =>
    execFileSync('script', ['-qec', command, '/dev/null'], {
      env: { PATH: process.env.PATH, ...env },
      encoding: 'utf8',
    });
  expect(onTerminal({})).toContain('\x1b[31m');
  expect(onTerminal({ NO_COLOR: '1' })).toMatch(/^[^\x1b]*failed tests[^\x1b]*$/);
});
