import type { Examples } from '../example.js';

export default {
  elixirc: [
    {
      log: '    error: undefined variable "x"\n    │\n    └─ lib/tax.ex:2:25: Tax.vat/1',
      finds: ['lib/tax.ex:2: undefined variable "x"'],
    },
  ],
  ExUnit: [
    {
      log: '  1) test pays (Shop.TaxTest)\n     test/tax_test.exs:4\n     Assertion with == failed',
      finds: ['pays (Shop.TaxTest)'],
    },
  ],
} satisfies Examples;
