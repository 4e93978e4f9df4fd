import type { Examples } from '../example.js';

export default {
  AVA: [{ log: '  ✔ ships\n  ✘ [fail]: tax › pays\n  ─\n  1 test failed', finds: ['tax › pays'] }],
  'bun test': [
    {
      log: 'bun test v1.2.0\na.test.ts:\nerror: no\n(fail) tax > pays [1.00ms]\n1 tests failed:\n(fail) tax > pays [1.00ms]\n 0 pass\n 1 fail',
      finds: ['tax > pays'],
      failed: 1,
    },
  ],
  Cucumber: [
    {
      log: 'Failures:\n1) Scenario: pays # features/tax.feature:2\n  Error: no\n1 scenario (1 failed)',
      finds: ['pays'],
      failed: 1,
    },
  ],
  'deno test': [
    {
      log: ' ERRORS\npays => ./a_test.ts:5:6\nerror: AssertionError: no\n FAILURES\npays => ./a_test.ts:5:6\nFAILED | 1 passed | 1 failed (4ms)',
      finds: ['pays'],
      failed: 1,
    },
  ],
  Karma: [
    {
      log: 'Chrome Headless 120.0.1 (Linux x86_64) tax pays FAILED\n\tExpected 1 to be 2.\nTOTAL: 1 FAILED, 2 SUCCESS',
      finds: ['tax pays'],
    },
  ],
} satisfies Examples;
