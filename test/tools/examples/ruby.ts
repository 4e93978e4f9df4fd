import type { Examples } from '../example.js';

export default {
  Minitest: [
    {
      log: '  1) Failure:\nTaxTest#test_pays [test/tax_test.rb:5]:\nExpected: 1\n  Actual: 2',
      finds: ['TaxTest#test_pays'],
    },
  ],
  RSpec: [
    {
      log: 'Pending:\n  1) ships\nFailures:\n  1) pays\n     expected: 1\n2 examples, 1 failure, 1 pending',
      finds: ['pays'],
      failed: 1,
    },
  ],
  RuboCop: [
    {
      log: 'Gemfile:4:3: C: [Correctable] Layout/Tab: Tab detected.',
      finds: ['Gemfile:4: [Correctable] Layout/Tab: Tab detected.'],
    },
  ],
  'test-unit': [
    {
      log: 'Error: test_pays(Shop::TaxTest):\n  ArgumentError: no\n2 tests, 1 assertions, 0 failures, 1 errors, 0 pendings, 0 omissions',
      finds: ['test_pays(Shop::TaxTest)'],
      failed: 1,
    },
  ],
} satisfies Examples;
