import type { Examples } from '../example.js';

export default {
  SwiftLint: [
    {
      log: 'A.swift:3:9: error: Force Cast Violation: Avoid it (force_cast)',
      finds: ['A.swift:3: Force Cast Violation: Avoid it (force_cast)'],
    },
  ],
  'Swift Testing': [
    {
      log: '✘ Test pays() recorded an issue at TaxTests.swift:9:5: Expectation failed: 1 == 2\n✘ Test pays() failed after 0.1 seconds with 1 issue.\n✘ Test run with 2 tests failed after 0.1 seconds with 1 issue.',
      finds: ['pays()'],
    },
  ],
  XCTest: [
    {
      log: "Tests/TaxTests.swift:9: error: -[Shop.TaxTests testPays] : XCTAssertEqual failed\nTest Case '-[Shop.TaxTests testPays]' failed (0.1 seconds).",
      finds: ['Shop.TaxTests testPays'],
    },
    { log: '    ✗ testPays, XCTAssertTrue failed', finds: ['testPays'] },
  ],
} satisfies Examples;
