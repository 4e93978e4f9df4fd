import { FRAME } from '../failure/frames.js';

/** The form of a line, whichever tool printed it. The first that fits is the line's signal. */
export const SIGNALS = [
  {
    name: 'exit',
    pattern:
      /^Process completed with exit code|^The command ".{0,4000}" (?:failed and )?exited with|" exited with \d+\.$|^Done\. Your build exited|^Your build has been stopped|^ERROR: Job failed: (?:command terminated with )?exit (?:code|status)/,
  },
  {
    name: 'cancelled',
    pattern: /^The operation was canceled\.|^ERROR: Job failed: canceled/,
  },
  {
    name: 'passing',
    pattern:
      /^\s{0,40}(?:[✓✔√]|ok\b|PASS(?:ED)?\b|--- (?:PASS|SKIP)|=== (?:RUN|CONT|PAUSE|NAME)|\[ +(?:OK|RUN) +\]|\[\+\] )/,
  },
  {
    name: 'passing',
    pattern:
      /\.\.\. ?(?:ok|skipped|ignored)\b|\b(?:PASSED|SKIPPED|XFAIL)\b|\.\.\.Passed$|' passed \(|^\(pass\) |^ {0,9}✅| {3}Passed {1,6}[\d.]{1,9} sec$|\[OK\]|\[ok\]|\[PASS\]|Failures: 0, Errors: 0/,
  },
  {
    name: 'frame',
    pattern: FRAME,
  },
  {
    name: 'chatter',
    pattern:
      /^\s{0,40}(?:\[command\]|\+{1,3} |\$ |Downloading |Downloaded |Compiling |Checking |checking |Collecting |Installing |Fetching |Unpacking |Setting up |Requirement already|Get:\d|copying |creating |inflating: |adding |Using |\[INFO\] (?:Download|Running)|\* \[new |-- (?:Looking|Performing|Check)|(?:>? ?\d{1,6} +)?\| {0,200}[\^~]|>? ?\d{1,6} +[|│] )/,
  },
  {
    name: 'chatter',
    pattern:
      /complete log of this run|\/_logs\/\d|get more help at|not a problem with npm|likely additional logging|for more information(?<!\w[.;!] .{0,300}for more information|(?:error|fatal|exception): .{10,500}for more information)|^\[ERROR\] (?:-> )?\[Help \d\]|^\[INFO\] (?!.{0,200}(?:error|ERROR|<<<))|^\[DEBUG\] |^\d[\d:.,T -]{7,30}(?:\[[^\]]{1,80}\] ){0,2}(?:DEBUG|TRACE) |(?:After correcting the problems|To see the full stack trace|Please refer to)|re-run Maven|Run with --(?:stacktrace|info|scan)|RUST_BACKTRACE|for documentation about this command| -Werror(?:=\S{1,40})? | -Wno-error|^\D{0,60}\b(?:errors|fail|failed|failures)(?::| {2}) {0,60}0$|\b(?:0|no) (?:errors|failures)(?:, 0 \w+| found)?\.?$|^\* (?:What went wrong|Try):|^\s{0,9}(?:npm (?:ERR!|error)|\[ERROR\]|error)\s{0,9}$/i,
  },
  {
    name: 'warning',
    pattern:
      /^.{0,200}?(?:\bwarn(?:ing)?\b[:\] ]|Warning: )|deprecat|\bretrying\b|\bRERUN\b|^w: |^\W{0,4}⚠|\(ignored\)|[,;] (?:continuing|ignoring|falling back)\b/i,
  },
  {
    name: 'test-summary',
    pattern:
      /\b[1-9]\d{0,6} (?:(?:\w{1,20} )?(?:test|spec|example|check)(?:s|\(s\))? )?(?:failed(?! with)|failing|failures?)\b|\b(?:Failures|Errors|Failed|fail):? +[1-9]\d{0,6}\b(?:[,.]|$)|FAILED \((?:failures|errors)=|test result: FAILED|there (?:are|were) (?:test failures|failing tests)|^\W{0,9}(?:some |the following )?tests? (?:run )?failed\W{0,3}$/i,
  },
  {
    name: 'fallout',
    pattern:
      /make(?:\[\d+\])?: \*\*\* .{0,300}Error \d|recipe for target .{1,200} failed|\bBUILD FAIL(?:ED|URE)\b|^FAILURE: Build|ELIFECYCLE|^npm (?:ERR!|error) (?:errno|code \d|path|command|Exit status|Failed at|Lifecycle|workspace|location|Test failed|\S{1,100}@\S{1,40} \S{1,40}:)|(?:command|process|script|task|recipe|step|run)\b.{0,300}\b(?:failed|exited|returned|finished|terminated)\b.{0,30}\b(?:code|status)\b|non-zero (?:exit|code)|exit (?:code|status):? \d+\W{0,3}$|could not compile `|aborting due to|rake aborted|^\W{0,9}(?:build |test )?(?:fail(?:ed|ures?)?|errors?)\W{0,3}$|^FAIL\s+\S{1,200}\s+(?:[\d.]+s|\[\w+ failed\])$|following build commands failed|custom container implementation failed|following error occurred while executing this line|(?:failed to|error) (?:parse and )?upload|see the compiler error output|build stopped|did not complete successfully|Aborted (?:due to|with \d{1,6}) warnings|^Traceback \(most|Compilation error\. See log|Build did NOT complete|Configuring incomplete|Errors while running CTest|evaluation failed :\(|: FAIL code \d|^\S{1,40}: exit \d{1,3} \(|ERR_PNPM_RECURSIVE|\) exited \(\d|run failed: command|^\W{0,4}NX .{0,200}failed$|^Failed(?: tasks)?:(?: {2,9}\S{1,100}#.{0,200})?$|^Execution halted|failed with(?: error)?:? (?:Learn more|exit code)|^\W{0,9}(?:Terraform|Process|Command) exited with|\*\* (?:BUILD|TEST|ARCHIVE) FAILED|Gradle task \w{1,60} failed|^Failed to compile\.|Build error occurred|Build failed because of|Some errors were emitted|^ScriptException|> Task \S{1,200} FAILED|Execution failed for task/i,
  },
  {
    name: 'crash',
    pattern:
      /^panic: |panicked at|segmentation fault|core dumped|\bSIG(?:SEGV|ABRT|BUS|ILL|FPE)\b|ERROR: \w{1,20}Sanitizer|fatal error|WARNING: DATA RACE|terminate called|unhandled (?:exception|error|rejection)|uncaught (?:exception|error)/i,
  },
  {
    name: 'exception',
    pattern: /\w(?:Error|Exception)\b(?: \[\w{1,60}\])?(?::|\)|$)|^\s{0,9}\*\* \(\w|Exception in thread|^Caused by:/,
  },
  {
    name: 'error',
    pattern:
      /\b(?:error|fatal|err)\b(?:\[\w{1,20}\]| \w{1,6}\d{2,5})? ?[:!\]]|^\W{0,9}(?:npm )?(?:error|fatal)\b|\bERR_PNPM_|^Error in .{1,200} :/i,
  },
  { name: 'error', pattern: /^(?:E: |! \w)/ },
  { name: 'error', pattern: /(?<![\w/.=-])(?:ERROR|FATAL)(?![\w/=-])/ },
  {
    name: 'failed',
    pattern:
      /\bFAIL(?:ED|URE)?\b|^\s{0,40}not ok\b|^\W{0,20}(?:Fail(?:ed|ure)|fail(?:ed)?)\b|\b[Tt]est [Ff]ailed|\b[Ff]ailed(?::| on line| in\b)/,
  },
  {
    name: 'failed',
    pattern: /^.{0,12}?[✖✗✘×❌⨯✕⛔🚫]|^\s{0,9}(?:\d{1,3}\) \S|\[-\] )/u,
  },
  {
    name: 'mention',
    pattern: /(?<![\w/.-])(?:errors?|errored|fail(?:s|ed|ure|ures|ing)?|exception|abort(?:ed|ing)?)(?![\w/-]|\.\w)/i,
  },
  {
    name: 'complaint',
    pattern:
      /\b(?:cannot|can't|could not|couldn't|unable to|not found|no such|did not|does not|doesn't|is not|are not|missing|invalid|unexpected|expected|denied|refused|rejected|must|should|required|unknown|unsupported|undefined|illegal|incorrect|mismatch|timed out|broken|please)\b/i,
  },
] as const;

export type SignalName = (typeof SIGNALS)[number]['name'] | 'rule-match';

/** Signals that say nothing went wrong on this line, or only repeat that something did. */
export const SILENT: ReadonlySet<SignalName | null> = new Set(['exit', 'passing', 'frame', 'chatter']);
export const STRONG: ReadonlySet<SignalName | null> = new Set(['crash', 'exception', 'error', 'failed', 'rule-match']);
