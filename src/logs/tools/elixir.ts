import type { Tool } from './tool.js';

export const exUnit: Tool = {
  name: 'ExUnit',
  checks: 'test',
  patterns: [
    { role: 'failure', pattern: /^ {0,2}\d{1,4}\) (?:doc)?test (?<name>.{1,500} \([\w.]{1,200}\))$/ },
    { role: 'heading', pattern: /^Finished in [\d.]+ seconds|^\.{3,200}$/ },
  ],
  examples: [
    {
      log: '  1) test pays (Shop.TaxTest)\n     test/tax_test.exs:4\n     Assertion with == failed',
      finds: ['pays (Shop.TaxTest)'],
    },
  ],
};
