import type { Tool } from './tool.js';

export const phpunit: Tool = {
  name: 'PHPUnit',
  checks: 'test',
  patterns: [
    { role: 'heading', pattern: /^There (?:was|were) \d+ [\w ]{1,40}:$|^(?:FAILURES|ERRORS)!$|^\d+ tests? triggered / },
    { role: 'failure', pattern: /^\d{1,4}\) (?<name>.{1,500})/, under: /\d (?:failure|error)/ },
    {
      role: 'totals',
      pattern: /^Tests: (?<passed>\d+), Assertions: \d+(?:, Errors: (?<errors>\d+))?(?:, Failures: (?<failed>\d+))?/,
    },
    { role: 'totals', pattern: /^OK \((?<passed>\d+) tests?, / },
  ],
  examples: [
    {
      log: 'There was 1 failure:\n1) TaxTest::testPays\nFailed asserting that 1 is 2.\nThere was 1 risky test:\n1) TaxTest::testShips\nTests: 2, Assertions: 1, Failures: 1.',
      finds: ['TaxTest::testPays'],
      failed: 1,
    },
  ],
};
