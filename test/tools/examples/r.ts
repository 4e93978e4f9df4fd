import type { Examples } from '../example.js';

export default {
  'R CMD check': [
    { log: '* checking Rd files ... OK\n* checking examples ... ERROR', finds: ['checking examples ... ERROR'] },
  ],
  testthat: [
    {
      log: "── Failure ('test-tax.R:4:3'): pays ──────\n1 not equal to 2.\n[ FAIL 1 | WARN 0 | SKIP 0 | PASS 0 ]",
      finds: ['pays'],
    },
  ],
} satisfies Examples;
