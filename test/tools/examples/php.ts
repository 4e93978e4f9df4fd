import type { Examples } from '../example.js';

export default {
  Pest: [
    {
      log: '   FAILED  Tests\\TaxTest > it pays\n  Failed asserting that 1 is 2.\n  Tests:    1 failed, 2 passed',
      finds: ['Tests\\TaxTest > it pays'],
      failed: 1,
    },
  ],
  PHPStan: [
    {
      log: '  Line   src/Tax.php\n ------ -----\n  12     Undefined variable: $rat',
      finds: ['src/Tax.php:12: Undefined variable: $rat'],
    },
  ],
  PHPUnit: [
    {
      log: 'There was 1 failure:\n1) TaxTest::testPays\nFailed asserting that 1 is 2.\nThere was 1 risky test:\n1) TaxTest::testShips\nTests: 2, Assertions: 1, Failures: 1.',
      finds: ['TaxTest::testPays'],
      failed: 1,
    },
  ],
} satisfies Examples;
