import type { Examples } from '../example.js';

export default {
  Jest: [
    {
      log: 'FAIL src/a.test.ts (5.1 s)\n  ● Console\n    hello\n  ● a › b\n    Error: no\nTests:       1 failed, 1 total',
      finds: ['a › b'],
      failed: 1,
    },
  ],
  Mocha: [
    {
      log: '    1) pays\n  3 passing (5ms)\n  1 failing\n\n  1) cart\n       pays:\n     Error: no',
      finds: ['cart pays'],
      failed: 1,
    },
    {
      log: '  1 failing\n  1) cart:\n       totals:\n         pays:\n     Error: no',
      finds: ['cart: totals: pays'],
      failed: 1,
    },
    {
      log: '  Running:  cart.cy.ts     (1 of 2)\n  0 passing (5s)\n  1 failing\n  1) cart\n       pays:\n     AssertionError: no\n  (Results)',
      finds: ['cart pays'],
      failed: 1,
    },
  ],
  'node:test': [
    {
      log: '✖ cart (2ms)\nℹ fail 1\n✖ failing tests:\n\ntest at a.js:1:1\n✖ pays (0.3ms)\n  Error: no',
      finds: ['pays'],
      failed: 1,
    },
  ],
  Playwright: [
    {
      log: '  1) [webkit] › a.spec.ts:3:5 › pays ───\n    Error: no\n  2) [webkit] › a.spec.ts:9:5 › ships ───\n    Error: slow\n  1 failed\n    [webkit] › a.spec.ts:3:5 › pays\n  1 flaky\n    [webkit] › a.spec.ts:9:5 › ships',
      finds: ['pays'],
      failed: 1,
    },
  ],
  Vitest: [
    {
      log: ' FAIL  |web| a.test.ts > a > b\n FAIL  |web| a.test.ts > a > c\nError: no\n      Tests  2 failed | 1 passed (3)',
      finds: ['a > b', 'a > c'],
      failed: 2,
    },
  ],
} satisfies Examples;
