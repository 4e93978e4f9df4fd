import type { Examples } from '../example.js';

export default {
  'Common Test': [{ log: 'tax_SUITE:pays failed on line 5\nReason: {badmatch,9}', finds: ['tax_SUITE:pays'] }],
  erlc: [
    {
      log: "a.erl:5:13: variable 'X' is unbound\na.erl:5:5: Warning: unused",
      finds: ["a.erl:5: variable 'X' is unbound"],
    },
  ],
  EUnit: [
    {
      log: 'tax: pays_test...*failed*\n**error:{badmatch,9}\n  Failed: 1.  Skipped: 0.  Passed: 0.',
      finds: ['tax: pays_test'],
      failed: 1,
    },
  ],
} satisfies Examples;
