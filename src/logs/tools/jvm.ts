import { type Tool, withPath } from './tool.js';

export const maven: Tool = {
  name: 'Maven',
  checks: 'test',
  patterns: [
    {
      role: 'totals',
      pattern:
        /^(?:\[\w{4,7}\] )?Tests run: (?<passed>\d+), Failures: (?<failed>\d+), Errors: (?<errors>\d+), Skipped: \d+(?:, Flakes: \d+)?$/,
    },
    {
      role: 'failure',
      pattern:
        /^(?:\[ERROR\] )?(?!.{0,8}Tests run:)(?<name>\S.{0,500}?) +(?:-- )?Time elapsed: .{1,20}<<< (?:FAILURE|ERROR)!/,
    },
    {
      role: 'heading',
      pattern:
        /^\[\w{4,7}\] (?:Running |Results:|Flakes:|Failures: ?$|Errors: ?$|Tests run:|BUILD )|^Results ?:|^Running [\w.]+$/,
    },
    { role: 'flaky', pattern: /^\[WARNING\] (?<name>[\w.$]{1,500})(?:\(.{0,200}\))?$/, under: /Flakes:/ },
    {
      role: 'mention',
      pattern: /^\[ERROR\] {3}(?<name>\w{1,200}\.\w{1,200})(?:[:>-]\S{1,300})? (?:» )?(?<message>.*)/,
      under: /(?:Failures|Errors): ?$/,
    },
  ],
  examples: [
    {
      log: '[ERROR] shop.TaxTest.pays -- Time elapsed: 0.1 s <<< FAILURE!\njava.lang.AssertionError: no\n[ERROR] Failures: \n[ERROR]   TaxTest.pays:9 no\n[ERROR] Tests run: 3, Failures: 1, Errors: 0, Skipped: 0',
      finds: ['shop.TaxTest.pays'],
      failed: 1,
    },
  ],
};

export const gradle: Tool = {
  name: 'Gradle',
  checks: 'test',
  patterns: [
    { role: 'failure', pattern: /^(?<name>[^\s>].{0,300} > .{1,500}) FAILED$/ },
    {
      role: 'heading',
      pattern: /^> Task :|^\d+ tests? completed, |^FAILURE: Build|> .{1,500} (?:PASSED|SKIPPED|STARTED|STANDARD_\w+)$/,
    },
    { role: 'totals', pattern: /^\d+ tests? completed, (?<failed>\d+) failed/ },
  ],
  examples: [
    {
      log: 'TaxTest > pays() FAILED\n    java.lang.AssertionError at TaxTest.java:9\n2 tests completed, 1 failed',
      finds: ['TaxTest > pays()'],
      failed: 1,
    },
  ],
};

/** Ant's task, and the console launcher of JUnit 5. */
export const junitConsole: Tool = {
  name: 'JUnit',
  checks: 'test',
  patterns: [
    { role: 'failure', pattern: /^Testcase: (?<name>\S{1,300}\([\w.$]{1,300}\)):\s+(?:FAILED|Caused an ERROR)/ },
    { role: 'failure', pattern: /^ {0,2}JUnit (?:Jupiter|Vintage):(?<name>\S.{0,500})/ },
    { role: 'heading', pattern: /^Test(?:suite|case): |^Test run finished after / },
    { role: 'totals', pattern: /^\[ +(?<failed>\d+) tests failed +\]$/ },
  ],
  examples: [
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
};

/** As javac, kotlinc and scalac print it, bare or through a build tool. */
export const javac: Tool = {
  name: 'javac',
  checks: 'compile',
  patterns: [
    { role: 'diagnostic', pattern: withPath(/^\s{0,9}PATH.{java}:(?<line>\d+): error: (?<message>.+)/) },
    {
      role: 'diagnostic',
      pattern: withPath(/^\[ERROR\] PATH.{java}:\[(?<line>\d+),\d+\] (?!\(\w+\) \w+:)(?<message>.+)/),
    },
    {
      role: 'diagnostic',
      pattern: withPath(
        /^(?:e:|\[error\]) (?:file:\/\/)?PATH.{kt,kts,scala}: ?\(?(?<line>\d+)(?:[:,] ?\d+)?\)?:? (?<message>.+)/,
      ),
    },
  ],
  examples: [
    {
      log: "e: file:///app/Tax.kt:3:9 Unresolved reference 'rat'.",
      finds: ["/app/Tax.kt:3: Unresolved reference 'rat'."],
    },
  ],
};

/** Maven's and Gradle's own last word, for when no compiler or test said more. */
export const buildTool: Tool = {
  name: 'Maven or Gradle',
  checks: null,
  patterns: [
    {
      role: 'verdict',
      pattern: /^\[ERROR\] (?<message>Failed to execute goal (?!.{0,400}(?:Compilation failure|test failures)).+)/,
    },
    { role: 'heading', pattern: /^\* (?:What went wrong|Try):/ },
    {
      role: 'verdict',
      pattern: /^> (?!Task |There were failing|Compilation failed|A failure occurred|Process ')(?<message>.+)/,
      under: /wrong/,
    },
  ],
  examples: [
    {
      log: "* What went wrong:\nExecution failed for task ':jar'.\n> Entry LICENSE is a duplicate\n* Try:\n> Run with --scan",
      finds: ['Entry LICENSE is a duplicate'],
    },
  ],
};
