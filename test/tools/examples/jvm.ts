import type { Examples } from '../example.js';

export default {
  'Android Lint': [
    {
      log: 'app/A.kt:4: Error: Call requires API level 26 [NewApi]',
      finds: ['app/A.kt:4: Call requires API level 26 [NewApi]'],
    },
  ],
  'Maven or Gradle': [
    {
      log: "* What went wrong:\nExecution failed for task ':jar'.\n> Entry LICENSE is a duplicate\n* Try:\n> Run with --scan",
      finds: ['Entry LICENSE is a duplicate'],
    },
  ],
  Gradle: [
    {
      log: 'TaxTest > pays() FAILED\n    java.lang.AssertionError at TaxTest.java:9\n2 tests completed, 1 failed',
      finds: ['TaxTest > pays()'],
      failed: 1,
    },
    {
      log: '> Task :test FAILED\nT > a FAILED\nT > b FAILED\nT > a PASSED\nT > b FAILED\n4 tests completed, 3 failed',
      finds: ['T > b'],
      failed: 1,
    },
    { log: '> Task :test\nT > a FAILED\nT > a PASSED\n2 tests completed, 1 failed\nBUILD SUCCESSFUL in 2s', finds: [] },
    {
      log: '> Task :test\nT > a FAILED\nT > a PASSED\n2 tests completed, 1 failed\n> Task :test FAILED',
      finds: ['T > a'],
      failed: 1,
    },
    {
      log: '> Task :cart:test\nT > a FAILED\n> Task :tax:test\nT > a PASSED\nBUILD SUCCESSFUL in 2s',
      finds: ['T > a'],
    },
  ],
  javac: [
    {
      log: "e: file:///app/Tax.kt:3:9 Unresolved reference 'rat'.",
      finds: ["/app/Tax.kt:3: Unresolved reference 'rat'."],
    },
    { log: '[error] -- [E006] Not Found Error: src/Tax.scala:3:9', finds: ['src/Tax.scala:3: [E006] Not Found Error'] },
    {
      log: 'ERROR: res/a.xml:5: AAPT: error: resource color/red not found.',
      finds: ['res/a.xml:5: resource color/red not found.'],
    },
  ],
  JUnit: [
    {
      log: '    [junit] Testcase: pays(shop.TaxTest):\tFAILED\n    [junit] expected:<1> but was:<2>',
      finds: ['pays(shop.TaxTest)'],
    },
    {
      log: 'Failures (1):\n  JUnit Jupiter:TaxTest:pays()\n    => java.lang.AssertionError: no\n[         1 tests failed          ]',
      finds: ['TaxTest:pays()'],
      failed: 1,
    },
  ],
  Maven: [
    {
      log: '[ERROR] shop.TaxTest.pays -- Time elapsed: 0.1 s <<< FAILURE!\njava.lang.AssertionError: no\n[ERROR] Failures: \n[ERROR]   TaxTest.pays:9 no\n[ERROR] Tests run: 3, Failures: 1, Errors: 0, Skipped: 0',
      finds: ['shop.TaxTest.pays'],
      failed: 1,
    },
  ],
  'sbt test': [
    {
      log: '[info] TaxSpec:\n[info] - pays *** FAILED ***\n[info]   1 did not equal 2 (TaxSpec.scala:9)\n[info] Run completed in 1 second.\n[info] Tests: succeeded 2, failed 1, canceled 0',
      finds: ['pays'],
      failed: 1,
    },
    { log: '==> X shop.TaxSuite.pays  0.02s munit.ComparisonFailException: no', finds: ['shop.TaxSuite.pays'] },
  ],
} satisfies Examples;
