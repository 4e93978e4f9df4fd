import { symptomsOf } from './symptom.js';

export const COMPILE = symptomsOf('compile', [
  {
    pattern:
      /compilation (?:failed|error|failure|terminated)|(?:failed to|could not) compile|Compile ?Error|\berror (?:TS|CS|FS|BC|C|LNK)\d{3,5}\b|\berror\[E\d{4}\]|cannot find symbol|\.go:\d{1,7}:\d{1,5}: (?:undefined: |cannot use |syntax error|declared and not used|too many |not enough |missing return)|undefined (?:reference to|symbols?\b)|linker command failed|ld returned \d|undeclared (?:identifier|\()|unresolved reference|\[build failed\]|\berrors? generated\.|\bType error:|task '?\S{0,200}:(?:compile|kapt|javadoc)\w{0,60}'?(?: FAILED|\.)|following build commands failed|build stopped: subcommand failed/i,
  },
  {
    pattern:
      /module not found: |module (?:build|parse) failed|failed to resolve import|could not resolve (?:"|'\.)|error during build|build failed with \d+ error|transform failed|is not exported by|SassError|invalid css|on line \d+ of \S{1,300}\.s[ac]ss|Sphinx(?:Error| error)|warning, treated as error|Liquid (?:Exception|syntax error)|error building site|LaTeX Error|Undefined control sequence|error occurred prerendering|AAPT: error|resource linking failed|manifest merger failed|type checking failed|no such module '|failed to parse source|(?:compiler|javadoc|kotlin-maven|scala-maven)-plugin.{0,120} on project/i,
  },
  {
    pattern: /CMake Error|\*\* (?:BUILD|ARCHIVE) FAILED|error when reading '/i,
    weak: true,
  },
  {
    pattern:
      /Syntax ?Error|IndentationError|Parse ?error|unexpected token|undefined (?:variable|function|mixin)|test suite failed to run|error collecting/i,
    weak: true,
  },
]);

export const TEST = symptomsOf('test', [
  {
    pattern:
      /Assertion ?(?:Failed)?(?:Error|Exception)|assertion (?:`.{1,30}` )?fail|failed asserting|ComparisonFailure|\bexpect\(.{0,80}\)\.|\bexpected\b.{0,200}\b(?:but (?:was|got|found)|to (?:equal|be|have|match|deeply))|\bXCTAssert|snapshots? (?:failed|mismatch|does not match)/i,
  },
  {
    pattern:
      /\b(?:tests?|specs?|examples?|test ?(?:cases?|suites?)|scenarios?)(?:\(s\))? (?:have |has )?(?:failed|failure)|\b(?:failed|failing) (?:tests?|specs?|examples?|scenarios?)\b|\btest\w{0,60} FAILED|(?:errors|failures?) in test|\btest \S{1,200} failed|(?:surefire|failsafe)-plugin.{0,120} on project|SurefireBooter|\bfailed test case|timeout of \d+ ?ms exceeded|test timed out in \d|(?:Address|Thread|Leak|Memory|UndefinedBehavior)Sanitizer|\d: runtime error: |WARNING: DATA RACE|(?:smoke|health) ?(?:test|check)s? .{0,30}failed|pixel test failed|^\s{0,9}(?:REQUIRE|CHECK)\w{0,20}\( |:\d{1,7}: FAILED:/i,
  },
]);
