import type { Examples } from '../example.js';

export default {
  GHC: [
    {
      log: 'Tax.hs:4:11: error: [GHC-88464]\n    • Variable not in scope: x',
      finds: ['Tax.hs:4: Variable not in scope: x'],
    },
  ],
  tasty: [{ log: 'tax\n  pays: FAIL\n    expected: 1\n1 out of 1 tests failed (0.00s)', finds: ['pays'], failed: 1 }],
} satisfies Examples;
