export const id = 484;
export const ids = [484];
export const modules = {

/***/ 7484:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readLog: () => (/* binding */ readLog)
});

// UNUSED EXPORTS: readSurvey

// EXTERNAL MODULE: ./src/text/collections.ts
var collections = __webpack_require__(7434);
// EXTERNAL MODULE: ./src/text/scoring.ts
var scoring = __webpack_require__(1178);
// EXTERNAL MODULE: ./src/text/signature.ts
var signature = __webpack_require__(7369);
// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./src/text/redact.ts
var redact = __webpack_require__(3326);
;// CONCATENATED MODULE: ./src/logs/excerpts.ts



const EXCERPT_BYTES = 8 * bytes/* KiB */.ty;
const LINE_BYTES = 500;
/** Higher spreads the budget over more of the runners-up. */
const DOUBT = 1.2;
/** The bytes over which a finding's interest falls to about a third, going down the log and going up. */
const REACH_BELOW = 3_500;
const REACH_ABOVE = 400;
const ENDING_INTEREST = 0.05;
const REACH_OF_ENDING = 2_500;
const LEAST_INTEREST = 1e-4;
const costOf = ({ text }) => Math.min((0,bytes/* byteLength */.dp)(text), LINE_BYTES) + 1;
/**
 * Spends one log's budget. Each of `certain` gets its headline and the lines around it, and the rest goes
 * to the lines nearest the likeliest candidates.
 */
function chooseLines(certain, ranked) {
    const chosen = new Set();
    let left = EXCERPT_BYTES;
    const take = (line) => {
        if (!line || chosen.has(line) || left < 0)
            return;
        left -= costOf(line);
        if (left >= 0)
            chosen.add(line);
    };
    for (const { section, finding } of certain)
        take(section.lines[finding.headlineAt ?? finding.at]);
    for (const { section, finding } of certain)
        take(section.lines[finding.at]);
    for (const { section, finding: { at, from, to }, } of certain) {
        for (let near = Math.max(from, at - 3); near <= Math.min(to, at + 4) && left > EXCERPT_BYTES / 2; near++)
            take(section.lines[near]);
    }
    const shares = (0,scoring/* softmax */.Vs)(ranked.map(({ score }) => score / DOUBT));
    const interests = [...new Set(ranked.map(({ section }) => section))].flatMap((section) => interestIn(section, ranked.flatMap((each, index) => each.section === section ? [{ ...each.finding, share: shares[index] ?? 0 }] : [])));
    for (const { line } of interests
        .filter(({ interest }) => interest > LEAST_INTEREST)
        .sort((a, b) => b.interest - a.interest))
        take(line);
    return chosen;
}
function interestIn({ lines, standing }, findings) {
    const own = new Float64Array(lines.length);
    for (const { at, from, test, share } of findings) {
        // A test's account is wanted from its name down, not only from its message.
        const places = test ? [from, (from + at) >> 1, at] : [at];
        for (const place of places)
            own[place] = (own[place] ?? 0) + share / places.length;
    }
    const rows = lines.map((line, at) => ({ line, cost: costOf(line), own: own[at] ?? 0, interest: 0 }));
    const spread = (inOrder, reach, start, withOwn) => {
        let carried = start;
        let previous = inOrder[0]?.line.number ?? 0;
        for (const row of inOrder) {
            if (Math.abs(row.line.number - previous) > 1)
                carried = 0;
            previous = row.line.number;
            carried += withOwn ? row.own : 0;
            row.interest += carried;
            carried *= Math.exp(-row.cost / reach);
        }
    };
    spread(rows, REACH_BELOW, 0, true);
    spread(rows.toReversed(), REACH_ABOVE, 0, true);
    if (standing === 'first')
        spread(rows.toReversed(), REACH_OF_ENDING, ENDING_INTEREST, false);
    return rows;
}
/** Cuts the chosen lines into runs, and gives each run to the finding whose account it starts in, or else to the first. */
function shareOut(chosen, owners) {
    const numberAt = ({ section }, at) => section.lines[at]?.number ?? 0;
    const spans = owners.map((owner) => ({
        from: numberAt(owner, owner.finding.from),
        at: numberAt(owner, owner.finding.at),
        to: numberAt(owner, owner.finding.to),
        runs: [],
    }));
    let current = spans[0];
    let run = [];
    for (const line of [...chosen].sort((a, b) => a.number - b.number)) {
        const follows = run.at(-1)?.number === line.number - 1;
        const inside = spans.find(({ at }) => at === line.number) ??
            spans.find(({ from, to }) => line.number >= from && line.number <= to);
        const owner = inside ?? (follows ? current : spans[0]);
        // The account gets a run of its own, so that it comes ahead of what merely precedes it.
        if (!follows || owner !== current || line.number === owner?.from) {
            run = [];
            owner?.runs.push(run);
        }
        current = owner;
        run.push(line);
    }
    return spans.map(({ at, runs }) => {
        const distance = (lines) => Math.min(...lines.map(({ number }) => Math.abs(number - at)));
        return runs.sort((a, b) => distance(a) - distance(b)).map(excerptOf);
    });
}
function excerptOf(run) {
    // A mask can be longer than the secret that it hides, and the budget is already spent.
    const lines = (0,redact/* redactLines */.nI)(run.map(({ text }) => text)).map((text, at) => (0,bytes/* clip */.$Q)(text, Math.max(3, Math.min(LINE_BYTES, (0,bytes/* byteLength */.dp)(run[at]?.text ?? '')))));
    return { startLine: run[0]?.number ?? 1, lines };
}

// EXTERNAL MODULE: ./src/text/locations.ts
var locations = __webpack_require__(7423);
// EXTERNAL MODULE: ./src/text/safe-line.ts
var safe_line = __webpack_require__(1517);
// EXTERNAL MODULE: ./src/text/clean.ts
var clean = __webpack_require__(4118);
// EXTERNAL MODULE: ./src/text/pattern-index.ts + 2 modules
var pattern_index = __webpack_require__(8789);
// EXTERNAL MODULE: ./src/text/symptoms/index.ts + 6 modules
var symptoms = __webpack_require__(2877);
;// CONCATENATED MODULE: ./src/logs/signals.ts
/** The form of a line, whichever tool printed it. The first that fits is the line's signal. */
const SIGNALS = [
    {
        name: 'exit',
        pattern: /^Process completed with exit code|^The command ".{0,4000}" (?:failed and )?exited with|" exited with \d+\.$|^Done\. Your build exited|^Your build has been stopped|^ERROR: Job failed: (?:command terminated with )?exit (?:code|status)/,
        examples: ['Process completed with exit code 1.'],
    },
    {
        name: 'cancelled',
        pattern: /^The operation was canceled\.|^ERROR: Job failed: canceled/,
        examples: ['The operation was canceled.'],
    },
    {
        name: 'passing',
        pattern: /^\s{0,40}(?:[✓✔√]|ok\b|PASS(?:ED)?\b|--- (?:PASS|SKIP)|=== (?:RUN|CONT|PAUSE|NAME)|\[ +(?:OK|RUN) +\]|\[\+\] )/,
        examples: ['  ✓ throws an error on bad input', 'ok  \texample.com/shop\t0.01s'],
    },
    {
        name: 'passing',
        pattern: /\.\.\. ?(?:ok|skipped|ignored)\b|\b(?:PASSED|SKIPPED|XFAIL)\b|\.\.\.Passed$|' passed \(|\[OK\]|\[ok\]|\[PASS\]|Failures: 0, Errors: 0/,
        examples: ['test fails_cleanly ... ok'],
    },
    {
        name: 'frame',
        pattern: /^\s{0,40}(?:at \S.{0,400}(?:[:(]\d+\)?|\))(?: \{| ~?\[.{0,200}\])?$|File ".{1,300}", line \d|At \S{1,300}:\d+ char:|from \S{1,300}:\d+:in |(?:# )?\S{1,300}:\d+:in [`']|#\d{1,3} +(?:0x|\/)|\d{1,3}: +(?:0x|[\w<]\S{0,80}::)|\.\.\. \d+ more|\/\S{1,300}\.go:\d+(?: \+0x\w+)?$)/,
        examples: ['    at vat (src/tax.js:7:35)', '  File "shop/tax.py", line 5, in vat'],
    },
    {
        name: 'chatter',
        pattern: /^\s{0,40}(?:\[command\]|\+{1,3} |\$ |Downloading |Downloaded |Compiling |Checking |checking |Collecting |Installing |Fetching |Unpacking |Setting up |Requirement already|Get:\d|copying |creating |inflating: |adding |Using |\[INFO\] (?:Download|Running)|\* \[new |-- (?:Looking|Performing|Check)|(?:>? ?\d{1,6} +)?\| {0,200}[\^~]|>? ?\d{1,6} +[|│] )/,
        examples: ['   Compiling thiserror v2.0.0', '+ test -f error.log'],
    },
    {
        name: 'chatter',
        pattern: /complete log of this run|\/_logs\/\d|get more help at|not a problem with npm|likely additional logging|for more information|^\[ERROR\] (?:-> )?\[Help \d\]|^\[INFO\] (?!.{0,200}(?:error|ERROR|<<<))|^\[DEBUG\] |^\d[\d:.,T -]{7,30}(?:\[[^\]]{1,80}\] ){0,2}(?:DEBUG|TRACE) |(?:After correcting the problems|To see the full stack trace|Please refer to)|re-run Maven|Run with --(?:stacktrace|info|scan)|RUST_BACKTRACE|for documentation about this command| -Werror(?:=\S{1,40})? | -Wno-error|\b(?:0|no) (?:errors|failures)(?:, 0 \w+| found)?\.?$|^\* (?:What went wrong|Try):|^\s{0,9}(?:npm (?:ERR!|error)|\[ERROR\]|error)\s{0,9}$/i,
        examples: [
            'npm error A complete log of this run can be found in: /tmp/log',
            '10:00:00.123 [main] DEBUG pool - java.io.IOException: Connection reset',
        ],
    },
    {
        name: 'warning',
        pattern: /^.{0,200}?(?:\bwarn(?:ing)?\b[:\] ]|Warning: )|deprecat|\bretrying\b|\(ignored\)/i,
        examples: ['npm warn deprecated inflight@1.0.6', 'a.c:1:1: warning: unused variable'],
    },
    {
        name: 'test-summary',
        pattern: /\b[1-9]\d{0,6} (?:(?:tests?|specs?|examples?) )?(?:failed(?! with)|failing|failures?)\b|\b(?:Failures|Errors|Failed|fail):? +[1-9]\d{0,6}\b(?:[,.]|$)|FAILED \((?:failures|errors)=|test result: FAILED|there (?:are|were) (?:test failures|failing tests)|^\W{0,9}(?:some |the following )?tests? (?:run )?failed\W{0,3}$/i,
        examples: ['Tests:       2 failed, 1 passed, 3 total'],
    },
    {
        name: 'fallout',
        pattern: /make(?:\[\d+\])?: \*\*\* .{0,300}Error \d|recipe for target .{1,200} failed|\bBUILD FAIL(?:ED|URE)\b|^FAILURE: Build|ELIFECYCLE|^npm (?:ERR!|error) (?:errno|code \d|path|command|Exit status|Failed at|Lifecycle|workspace|location|Test failed|\S{1,100}@\S{1,40} \S{1,40}:)|(?:command|process|script|task|recipe|step|run)\b.{0,300}\b(?:failed|exited|returned|finished|terminated)\b.{0,30}\b(?:code|status)\b|non-zero (?:exit|code)|exit (?:code|status):? \d+\W{0,3}$|could not compile `|aborting due to|rake aborted|^\W{0,9}(?:build |test )?(?:fail(?:ed|ures?)?|errors?)\W{0,3}$|^FAIL\s+\S{1,200}\s+(?:[\d.]+s|\[\w+ failed\])$|following build commands failed|custom container implementation failed|following error occurred while executing this line|(?:failed to|error) (?:parse and )?upload|see the compiler error output|build stopped|did not complete successfully|Aborted due to warnings|^Traceback \(most|> Task \S{1,200} FAILED|Execution failed for task/i,
        examples: ['make: *** [Makefile:4: test] Error 1', 'error Command failed with exit code 2.'],
    },
    {
        name: 'crash',
        pattern: /^panic: |panicked at|segmentation fault|core dumped|\bSIG(?:SEGV|ABRT|BUS|ILL|FPE)\b|ERROR: \w{1,20}Sanitizer|fatal error|WARNING: DATA RACE|terminate called|unhandled (?:exception|error|rejection)|uncaught (?:exception|error)/i,
        examples: ['panic: runtime error: index out of range', 'Segmentation fault (core dumped)'],
    },
    {
        name: 'exception',
        pattern: /\w(?:Error|Exception)\b(?: \[\w{1,60}\])?(?::|\)|$)|^\s{0,9}\*\* \(\w|Exception in thread|^Caused by:/,
        examples: ["KeyError: 'fr'", '** (RuntimeError) no such country'],
    },
    {
        name: 'error',
        pattern: /\b(?:error|fatal|err)\b(?:\[\w{1,20}\]| \w{1,6}\d{2,5})? ?[:!\]]|^\W{0,9}(?:npm )?(?:error|fatal)\b/i,
        examples: ['fatal: bad object HEAD', '[ERROR] no such country'],
    },
    { name: 'error', pattern: /^(?:E: |! \w)/, examples: ['E: Broken packages', '! Emergency stop.'] },
    { name: 'error', pattern: /(?<![\w/.=-])(?:ERROR|FATAL)(?![\w/=-])/, examples: ['Chrome 120 (Linux) ERROR'] },
    {
        name: 'failed',
        pattern: /\bFAIL(?:ED|URE)?\b|^\s{0,40}not ok\b|^\W{0,20}(?:Fail(?:ed|ure)|fail(?:ed)?)\b|\b[Tt]est [Ff]ailed|\b[Ff]ailed(?::| on line| in\b)/,
        examples: ['checkout ... FAILED', 'Failed: charges VAT'],
    },
    {
        name: 'failed',
        pattern: /^.{0,12}?[✖✗✘×❌⨯✕⛔🚫]|^\s{0,9}(?:\d{1,3}\) \S|\[-\] )/u,
        examples: ['  ✗ charges VAT', '  1) charges VAT'],
    },
    {
        name: 'mention',
        pattern: /(?<![\w/.-])(?:errors?|errored|fail(?:s|ed|ure|ures|ing)?|exception|abort(?:ed|ing)?)(?![\w/-]|\.\w)/i,
        examples: ['An error occurred'],
    },
    {
        name: 'complaint',
        pattern: /\b(?:cannot|can't|could not|couldn't|unable to|not found|no such|did not|does not|doesn't|is not|are not|missing|invalid|unexpected|expected|denied|refused|rejected|must|should|required|unknown|unsupported|undefined|illegal|incorrect|mismatch|timed out|broken|please)\b/i,
        examples: ['docs/a.md is missing a title'],
    },
];
/** Signals that say nothing went wrong on this line, or only repeat that something did. */
const SILENT = new Set(['exit', 'passing', 'frame', 'chatter']);
const STRONG = new Set(['crash', 'exception', 'error', 'failed', 'singled-out']);

;// CONCATENATED MODULE: ./src/logs/tools/tool.ts
const PATH = String.raw `(?<path>(?:[A-Za-z]:)?[^\s:()"'<>[\]]{1,300}`;
/** A pattern in which `PATH.{a,b}` captures a path with one of those endings, and `PATH` one with any. */
function withPath({ source, flags }) {
    const expanded = source.replace(/PATH(?:\.\{([^}]+)\})?/, (_, endings = String.raw `[A-Za-z]\w{0,9}`) => {
        const dotted = endings.split(/,(?!\d)/).map((ending) => `\\.${ending}`);
        return `${PATH}(?:${dotted.join('|')}))`;
    });
    return new RegExp(expanded, flags);
}

;// CONCATENATED MODULE: ./src/logs/tools/any-language.ts

const tap = {
    name: 'TAP',
    checks: 'test',
    patterns: [
        { role: 'failure', pattern: /^ {0,40}not ok \d+ (?:- )?(?!.{0,500}# (?:TODO|SKIP))(?<name>.{1,500})/ },
        { role: 'relay', pattern: /^ {0,40}failureType: 'subtestsFailed'/ },
        { role: 'heading', pattern: /^ {0,40}(?:ok \d|# Subtest: |1\.\.\d)/ },
    ],
    examples: [{ log: 'ok 1 - adds\nnot ok 2 - pays\nnot ok 3 - ships # TODO later\n1..3', finds: ['pays'] }],
};
const preCommit = {
    name: 'pre-commit',
    checks: 'lint',
    patterns: [{ role: 'diagnostic', pattern: /^(?<message>\S.{0,200}?)\.{3,200}Failed$/ }],
    examples: [
        { log: 'check yaml.......Passed\ntrim trailing whitespace.......Failed', finds: ['trim trailing whitespace'] },
    ],
};
/** Many checks only print what a formatter or generator changed. */
const gitDiff = {
    name: 'git diff',
    checks: 'lint',
    patterns: [{ role: 'diagnostic', pattern: /^diff --git a\/\S{1,300} b\/(?<path>\S{1,300})$/ }],
    examples: [{ log: 'diff --git a/a.go b/a.go\nindex 1..2', finds: ['a.go: diff --git a/a.go b/a.go'] }],
};
const unlisted = {
    name: 'path:line',
    checks: null,
    patterns: [
        {
            role: 'warning',
            pattern: withPath(/^(?:\W{0,4} {1,2})?PATH:(?<line>\d+)(?::\d+)?:? ?[Ww]arning:? (?<message>.+)/),
        },
        {
            role: 'diagnostic',
            pattern: withPath(/^(?:\W{0,4} {1,2}|\[ERROR\] )?PATH:(?<line>\d+)(?::\d+)?(?:: ?| )(?!\d|in [`'\w]| ?note:| ?[Ww]arning|\w{0,40}Warning|\+0x)(?<message>\S{1,200} .+)/),
        },
    ],
    examples: [
        { log: 'docs/a.md:12:81 MD013/line-length Line length', finds: ['docs/a.md:12: MD013/line-length Line length'] },
    ],
};
const dependabot = {
    name: 'Dependabot',
    checks: 'dependency',
    patterns: [
        { role: 'heading', pattern: /^Dependabot encountered '\d+' error/ },
        {
            role: 'diagnostic',
            pattern: /^\| (?<message>(?:\S{1,200} +\| )?[a-z]{1,30}(?:_[a-z]{1,30}){1,9})\b/,
            under: /Dependabot/,
        },
    ],
    examples: [
        {
            log: "Dependabot encountered '1' error(s) during execution\n| left-pad | unknown_error |",
            finds: ['left-pad | unknown_error'],
        },
    ],
};

;// CONCATENATED MODULE: ./src/logs/tools/dotnet.ts

const dotnetTest = {
    name: 'dotnet test',
    checks: 'test',
    patterns: [
        { role: 'failure', pattern: /^ {0,4}(?:Failed|X) (?<name>\S.{0,500}) \[(?:< )?\d[\d .a-z]{1,12}\]$/ },
        { role: 'failure', pattern: /^(?:\[xUnit\.net [\d:.]{1,20}\])? {0,9}(?<name>\w{1,200}\.\S.{0,500}) \[FAIL\]$/ },
        { role: 'heading', pattern: /^ {0,4}(?:Passed|Skipped) \S|^(?:Failed|Passed)! |^Test Run |^ {0,4}Finished: / },
        { role: 'totals', pattern: /^(?:Failed|Passed)! +- Failed: +(?<failed>\d+), Passed: +(?<passed>\d+)/ },
    ],
    examples: [
        {
            log: '[xUnit.net 00:00:00.31]     Shop.TaxTests.Pays [FAIL]\n  Failed Shop.TaxTests.Pays [4 ms]\n  Error Message:\n   Assert.Equal() Failure\nFailed!  - Failed:     1, Passed:     2, Skipped:     0',
            finds: ['Shop.TaxTests.Pays'],
            failed: 1,
        },
    ],
};
const msbuild = {
    name: 'dotnet build',
    checks: 'compile',
    patterns: [
        {
            role: 'diagnostic',
            pattern: withPath(/^\s{0,9}(?:\d+>)?PATH\((?<line>\d+)(?:,\d+){0,3}\): (?:fatal )?error (?<message>[A-Z]{1,6}\d{3,5}: .+?)(?: \[\S{1,300}proj.{0,80}\])?$/),
        },
    ],
    examples: [
        {
            log: 'D:\\a\\shop\\shop\\src\\A.cs(3,5): error CS1002: ; expected [D:\\a\\shop\\shop\\Shop.csproj]',
            finds: ['src/A.cs:3: CS1002: ; expected'],
        },
    ],
};

;// CONCATENATED MODULE: ./src/logs/tools/elixir.ts
const exUnit = {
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

;// CONCATENATED MODULE: ./src/logs/tools/go.ts

const goTest = {
    name: 'go test',
    checks: 'test',
    patterns: [
        { role: 'failure', pattern: /^ {0,40}--- FAIL: (?<name>\S{1,500}) \(/ },
        { role: 'failure', pattern: /^=== FAIL: \S{1,300} (?<name>\S{1,500}) \(/ },
        { role: 'output', pattern: /^=== (?:RUN|CONT|NAME) +(?<name>\S{1,500})$/ },
        { role: 'heading', pattern: /^(?:FAIL|PASS)$|^FAIL\s+\S|^ok {2}\s|^ {0,40}--- (?:PASS|SKIP): |^DONE \d+ tests/ },
        { role: 'totals', pattern: /^(?<passed>ok) {2}\s\S{1,300}\s+(?:[\d.]+s|\(cached\))/ },
    ],
    examples: [
        {
            log: '--- FAIL: TestA (0.00s)\n    --- FAIL: TestA/b (0.00s)\n        a_test.go:9: got 1, want 2\nFAIL',
            finds: ['TestA/b'],
        },
    ],
};
const golangciLint = {
    name: 'golangci-lint',
    checks: 'lint',
    patterns: [
        {
            role: 'diagnostic',
            pattern: withPath(/^PATH.{go}:(?<line>\d+)(?::\d+)?: (?<message>.{1,1000} \((?!typecheck)\w{2,30}\))$/),
        },
    ],
    examples: [
        {
            log: 'a.go:5:2: ineffectual assignment to err (ineffassign)',
            finds: ['a.go:5: ineffectual assignment to err (ineffassign)'],
        },
    ],
};
const goBuild = {
    name: 'go build',
    checks: 'compile',
    patterns: [{ role: 'diagnostic', pattern: withPath(/^(?:vet: )?PATH.{go}:(?<line>\d+):\d+: (?<message>.+)/) }],
    examples: [{ log: '# example.com/shop\n./a.go:9:15: undefined: rat', finds: ['a.go:9: undefined: rat'] }],
};

;// CONCATENATED MODULE: ./src/logs/tools/javascript.ts

const jest = {
    name: 'Jest',
    checks: 'test',
    patterns: [
        { role: 'file', pattern: withPath(/^ ?FAIL +(?:\S{1,60} +)?PATH.{[cm]?[jt]sx?}(?: \(.{1,40}\))?$/) },
        { role: 'heading', pattern: /^ ?PASS +\S|^Test Suites: |^Summary of all failing tests|^ {2}● Console$/ },
        { role: 'unloaded', pattern: /^ {2}● Test suite failed to run/ },
        { role: 'failure', pattern: /^ {2}● (?!Console$|Deprecation|Validation|Cannot log after)(?<name>.{1,500})/ },
        {
            role: 'totals',
            pattern: /^Tests: +(?:(?<failed>\d+) failed, )?(?:\d+ (?:skipped|todo), ){0,2}(?:(?<passed>\d+) passed, )?\d+ total/,
        },
    ],
    examples: [
        {
            log: 'FAIL src/a.test.ts (5.1 s)\n  ● Console\n    hello\n  ● a › b\n    Error: no\nTests:       1 failed, 1 total',
            finds: ['a › b'],
            failed: 1,
        },
    ],
};
const vitest = {
    name: 'Vitest',
    sharesAccounts: true,
    checks: 'test',
    patterns: [
        { role: 'failure', pattern: withPath(/^ ?FAIL +(?:\S{1,60} +)?PATH.{[cm]?[jt]sx?}(?::\d+)? > (?<name>.{1,500})/) },
        { role: 'unloaded', pattern: withPath(/^ ?FAIL +(?:\S{1,60} +)?PATH.{[cm]?[jt]sx?} \[ .{1,300} \]$/) },
        { role: 'unloaded', pattern: /^⎯{3,99} (?<name>Unhandled (?:Rejection|Error)|Uncaught Exception) ⎯⎯⎯/ },
        { role: 'heading', pattern: /^⎯⎯⎯|^ ?Test Files {2}/ },
        {
            role: 'totals',
            pattern: /^ {0,9}Tests {2}(?:(?<failed>\d+) failed)?(?: \| )?(?:(?<passed>\d+) passed)?.{0,40}\(\d+\)$/,
        },
    ],
    examples: [
        {
            log: ' FAIL  |web| a.test.ts > a > b\n FAIL  |web| a.test.ts > a > c\nError: no\n      Tests  2 failed | 1 passed (3)',
            finds: ['a > b', 'a > c'],
            failed: 2,
        },
    ],
};
const playwright = {
    name: 'Playwright',
    checks: 'test',
    patterns: [
        {
            role: 'failure',
            pattern: withPath(/^ {0,4}\d+\) (?:\[.{1,80}\] › )?PATH:(?<line>\d+):\d+ › (?<name>.{1,500}?)[ ─]{0,200}$/),
        },
        { role: 'heading', pattern: /^ {2}\d+ (?:failed|flaky|skipped|interrupted|did not run)$/ },
        {
            role: 'flaky',
            pattern: withPath(/^ {4}(?:\[.{1,80}\] › )?PATH:\d+:\d+ › (?<name>.{1,500}?)[ ─]{0,200}$/),
            under: /flaky/,
        },
        { role: 'totals', pattern: /^ {2}(?:(?<failed>\d+) failed$|(?<passed>\d+) passed \()/ },
    ],
    examples: [
        {
            log: '  1) [webkit] › a.spec.ts:3:5 › pays ───\n    Error: no\n  2) [webkit] › a.spec.ts:9:5 › ships ───\n    Error: slow\n  1 failed\n    [webkit] › a.spec.ts:3:5 › pays\n  1 flaky\n    [webkit] › a.spec.ts:9:5 › ships',
            finds: ['pays'],
            failed: 1,
        },
    ],
};
const mocha = {
    name: 'Mocha',
    checks: 'test',
    patterns: [
        { role: 'heading', pattern: /^ {0,4}\d+ (?:failing$|passing \()/ },
        { role: 'failure', pattern: /^ {0,4}\d{1,4}\) (?<name>.{1,500})/, under: /failing/, wraps: true },
        { role: 'totals', pattern: /^ {0,4}(?:(?<failed>\d+) failing$|(?<passed>\d+) passing \()/ },
    ],
    examples: [
        {
            log: '    1) pays\n  3 passing (5ms)\n  1 failing\n\n  1) cart\n       pays:\n     Error: no',
            finds: ['cart pays'],
            failed: 1,
        },
    ],
};
const nodeTest = {
    name: 'node:test',
    checks: 'test',
    patterns: [
        { role: 'heading', pattern: /^✖ failing tests:|^ℹ tests \d/ },
        { role: 'file', pattern: withPath(/^test at (?:file:\/\/)?PATH:\d+:\d+$/) },
        { role: 'failure', pattern: /^✖ (?<name>.{1,500}) \([\d.]+ms\)$/, under: /failing/ },
        { role: 'totals', pattern: /^[ℹ#] (?:fail +(?<failed>\d+)|pass +(?<passed>\d+))$/ },
    ],
    examples: [
        {
            log: '✖ cart (2ms)\nℹ fail 1\n✖ failing tests:\n\ntest at a.js:1:1\n✖ pays (0.3ms)\n  Error: no',
            finds: ['pays'],
            failed: 1,
        },
    ],
};
const tsc = {
    name: 'tsc',
    checks: 'compile',
    patterns: [
        {
            role: 'diagnostic',
            pattern: /^(?<path>(?:[A-Za-z]:)?[^\s:]{1,300}?)[(:](?<line>\d+)[,:]\d+(?:\):| -) error (?<message>TS\d+: .+)/,
        },
    ],
    examples: [
        {
            log: "app/(shop)/a.ts:3:7 - error TS2304: Cannot find name 'x'.",
            finds: ["app/(shop)/a.ts:3: TS2304: Cannot find name 'x'."],
        },
    ],
};
/** stylelint prints the same table, with a cross for "error". */
const eslint = {
    name: 'ESLint',
    checks: 'lint',
    patterns: [
        {
            role: 'file',
            pattern: /^(?<path>(?:[A-Za-z]:)?[\w./\\@][^\s:]{0,300}\.(?:[cm]?[jt]sx?|es6|vue|svelte|astro|json|md|html|s?css|less))$/,
        },
        { role: 'diagnostic', pattern: /^ {0,9}(?<line>\d+):\d+ +(?:[Ee]rror:?|✖) +(?<message>.+)/ },
        { role: 'warning', pattern: /^ {0,9}(?<line>\d+):\d+ +warning +(?<message>.+)/ },
    ],
    examples: [
        {
            log: 'src/a.js\n  1:1  warning  Unexpected console  no-console\n  2:5  error  Missing semicolon  semi',
            finds: ['src/a.js:2: Missing semicolon  semi'],
        },
    ],
};
const prettier = {
    name: 'Prettier',
    checks: 'lint',
    patterns: [{ role: 'diagnostic', pattern: /^\[warn\] (?<path>\S{1,300}\.\w{1,10})$/ }],
    examples: [
        {
            log: '[warn] docs/a.md\n[warn] Code style issues found in the above file.',
            finds: ['docs/a.md: [warn] docs/a.md'],
        },
    ],
};

;// CONCATENATED MODULE: ./src/logs/tools/jvm.ts

const maven = {
    name: 'Maven',
    checks: 'test',
    patterns: [
        {
            role: 'totals',
            pattern: /^(?:\[\w{4,7}\] )?Tests run: (?<passed>\d+), Failures: (?<failed>\d+), Errors: (?<errors>\d+), Skipped: \d+(?:, Flakes: \d+)?$/,
        },
        {
            role: 'failure',
            pattern: /^(?:\[ERROR\] )?(?!.{0,8}Tests run:)(?<name>\S.{0,500}?) +(?:-- )?Time elapsed: .{1,20}<<< (?:FAILURE|ERROR)!/,
        },
        {
            role: 'heading',
            pattern: /^\[\w{4,7}\] (?:Running |Results:|Flakes:|Failures: ?$|Errors: ?$|Tests run:|BUILD )|^Results ?:|^Running [\w.]+$/,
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
const gradle = {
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
const junitConsole = {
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
const javac = {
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
            pattern: withPath(/^(?:e:|\[error\]) (?:file:\/\/)?PATH.{kt,kts,scala}: ?\(?(?<line>\d+)(?:[:,] ?\d+)?\)?:? (?<message>.+)/),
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
const buildTool = {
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

;// CONCATENATED MODULE: ./src/logs/tools/native.ts

const gcc = {
    name: 'gcc or clang',
    checks: 'compile',
    patterns: [
        {
            role: 'diagnostic',
            pattern: withPath(/^PATH.{c,cc,cpp,cxx,cu,h,hh,hpp,inc,m,mm,swift}:(?<line>\d+):\d+: (?:fatal )?error: (?<message>.+)/),
        },
        // As xcpretty prints it.
        { role: 'diagnostic', pattern: withPath(/^.{0,2}❌ +PATH.{m,mm,swift}:(?<line>\d+):\d+: (?<message>.+)/) },
    ],
    examples: [
        {
            log: 'a.c:1:9: warning: unused\na.c:2:1: fatal error: b.h: No such file or directory',
            finds: ['a.c:2: b.h: No such file or directory'],
        },
    ],
};
const googleTest = {
    name: 'GoogleTest',
    checks: 'test',
    patterns: [
        { role: 'output', pattern: /^\[ RUN {6}\] (?<name>\S{1,500})$/ },
        { role: 'mention', pattern: /^\[ {2}FAILED {2}\] (?<name>[^\s,]{1,200}\.[^\s,]{1,300})/ },
        { role: 'heading', pattern: /^\[(?: {7}OK |=========)/ },
    ],
    examples: [
        {
            log: '[ RUN      ] Tax.Pays\ntax_test.cc:5: Failure\nExpected equality of these values:\n[  FAILED  ] Tax.Pays (0 ms)',
            finds: ['Tax.Pays'],
        },
    ],
};

;// CONCATENATED MODULE: ./src/logs/tools/php.ts
const phpunit = {
    name: 'PHPUnit',
    checks: 'test',
    patterns: [
        { role: 'heading', pattern: /^There (?:was|were) \d+ [\w ]{1,40}:$|^(?:FAILURES|ERRORS)!$|^\d+ tests? triggered / },
        { role: 'failure', pattern: /^\d{1,4}\) (?<name>.{1,500})/, under: /\d (?:failure|error)/ },
        {
            role: 'totals',
            pattern: /^Tests: (?<passed>\d+), Assertions: \d+(?:, Errors: (?<errors>\d+))?(?:, Failures: (?<failed>\d+))?/,
        },
        { role: 'totals', pattern: /^OK \((?<passed>\d+) tests?, / },
    ],
    examples: [
        {
            log: 'There was 1 failure:\n1) TaxTest::testPays\nFailed asserting that 1 is 2.\nThere was 1 risky test:\n1) TaxTest::testShips\nTests: 2, Assertions: 1, Failures: 1.',
            finds: ['TaxTest::testPays'],
            failed: 1,
        },
    ],
};

;// CONCATENATED MODULE: ./src/logs/tools/python.ts

const pytest = {
    name: 'pytest',
    checks: 'test',
    patterns: [
        {
            role: 'totals',
            pattern: /^=* ?(?=\d+ (?:failed|passed|error))(?:(?<failed>\d+) failed,? )?(?:(?<passed>\d+) passed)?.{0,120}?(?:(?<errors>\d+) errors?)? ?in [\d.]+ ?s/,
        },
        {
            role: 'heading',
            pattern: /^={3,200} (?:FAILURES|ERRORS|PASSES|XFAILURES|short test summary|warnings summary|slowest|\d+ \w+).{0,200}===$/,
        },
        { role: 'unloaded', pattern: /^_{1,100} ERROR collecting (?<path>\S{1,300}) _{1,100}$/ },
        {
            role: 'failure',
            pattern: /^_{1,100} (?:ERROR at \w+ of |\[doctest\] )?(?<name>[^_ ].{0,500}?) _{1,100}$/,
            under: /= (?:FAILURES|ERRORS) =/,
        },
        { role: 'mention', pattern: /^(?:FAILED|ERROR) (?<path>[^\s:]{1,300})::(?<name>.{1,500}?)(?: - (?<message>.*))?$/ },
        { role: 'mention', pattern: /^(?<path>[^\s:]{1,300}\.py)::(?<name>.{1,500}?) (?:FAILED|ERROR)\b/ },
    ],
    examples: [
        {
            log: 'tests/test_a.py::TestA::test_b[1] FAILED [ 50%]\nFAILED tests/test_a.py::TestA::test_b[1] - assert 1 == 2\n1 failed, 3 passed, 1 error in 0.12s',
            finds: ['TestA::test_b[1]'],
            failed: 2,
        },
    ],
};
const unittest = {
    name: 'unittest',
    checks: 'test',
    patterns: [
        {
            role: 'failure',
            pattern: /^(?:FAIL|ERROR): (?<name>\w{1,200} \([\w.]{1,300}\).{0,200}|[\w.]{0,300}\.test\w{0,200})$/,
        },
        { role: 'heading', pattern: /^Ran \d+ tests? in |^={70}$/ },
        { role: 'totals', pattern: /^FAILED \((?:failures=(?<failed>\d+))?(?:, )?(?:errors=(?<errors>\d+))?/ },
        { role: 'totals', pattern: /^(?<passed>OK)(?: \(.{1,60}\))?$/, under: /^Ran [1-9]/ },
    ],
    examples: [
        {
            log: 'FAIL: test_b (tests.TestA)\nAssertionError: 1 != 2\nRan 2 tests in 0.1s\nFAILED (failures=1)',
            finds: ['test_b (tests.TestA)'],
            failed: 1,
        },
    ],
};
const mypy = {
    name: 'mypy',
    checks: 'compile',
    patterns: [
        {
            role: 'diagnostic',
            pattern: withPath(/^\s{0,4}PATH.{py,pyi}:(?<line>\d+)(?::\d+)?(?::| -) error: (?<message>.+)/),
        },
    ],
    examples: [
        {
            log: 'a.py:3: error: Missing return statement  [return]\na.py:3: note: See here',
            finds: ['a.py:3: Missing return statement  [return]'],
        },
    ],
};
/** flake8 and pylint print the same short form. */
const ruff = {
    name: 'ruff',
    checks: 'lint',
    patterns: [
        {
            role: 'diagnostic',
            pattern: withPath(/^PATH.{py,pyi,ipynb}:(?<line>\d+):\d+: (?<message>[A-Z]{1,5}\d{3,4}\b.+)/),
        },
        { role: 'diagnostic', pattern: /^(?<message>[A-Z]{1,5}\d{3,4} .+)/ },
        { role: 'place', pattern: withPath(/^\s{0,9}--> PATH.{py,pyi}:(?<line>\d+)/) },
        { role: 'diagnostic', pattern: withPath(/^(?<message>[Ww]ould reformat|reformatted):? PATH.{py,pyi,ipynb}$/) },
    ],
    examples: [
        {
            log: 'a.py:1:8: F401 [*] `os` imported but unused\nWould reformat: b.py',
            finds: ['a.py:1: F401 [*] `os` imported but unused', 'b.py: Would reformat'],
        },
    ],
};

;// CONCATENATED MODULE: ./src/logs/tools/ruby.ts
const rspec = {
    name: 'RSpec',
    checks: 'test',
    patterns: [
        { role: 'heading', pattern: /^(?:Failures:$|Pending:|Failed examples:|Finished in \d|Top \d+ slowest)/ },
        { role: 'failure', pattern: /^ {0,2}\d{1,4}\) (?<name>.{1,500})/, under: /^Failures:/ },
        { role: 'unloaded', pattern: /^An error occurred while loading (?<path>\S{1,300})\.$/ },
        { role: 'mention', pattern: /^rspec '?(?<path>\S{1,300}\.rb)(?::(?<line>\d+)|\[[\d:]+\]'?) # (?<name>.{1,500})/ },
        {
            role: 'totals',
            pattern: /^(?<passed>\d+) examples?, (?<failed>\d+) failures?(?:.{0,20}, (?<errors>\d+) errors?)?/,
        },
    ],
    examples: [
        {
            log: 'Pending:\n  1) ships\nFailures:\n  1) pays\n     expected: 1\n2 examples, 1 failure, 1 pending',
            finds: ['pays'],
            failed: 1,
        },
    ],
};
const minitest = {
    name: 'Minitest',
    checks: 'test',
    patterns: [
        { role: 'heading', pattern: /^ {0,4}(?:\d+\) )?(?:Failure|Error|Skipped):$|^\d+ runs, |^(?:bin\/)?rails test / },
        {
            role: 'failure',
            pattern: /^(?<name>[\w:]{1,200}#test.{1,300}?)(?: \[(?<path>\S{1,300}):(?<line>\d+)\])?:$/,
            under: /Failure|Error/,
        },
        { role: 'totals', pattern: /^(?<passed>\d+) runs, \d+ assertions, (?<failed>\d+) failures, (?<errors>\d+) errors/ },
    ],
    examples: [
        {
            log: '  1) Failure:\nTaxTest#test_pays [test/tax_test.rb:5]:\nExpected: 1\n  Actual: 2',
            finds: ['TaxTest#test_pays'],
        },
    ],
};

;// CONCATENATED MODULE: ./src/logs/tools/rust.ts

/** nextest prints libtest's lines inside its own. */
const cargoTest = {
    name: 'cargo test',
    checks: 'test',
    patterns: [
        { role: 'mention', pattern: /^ {0,4}test (?<name>.{1,500}) \.\.\. FAILED$/ },
        {
            role: 'failure',
            pattern: /^ {0,12}(?:TRY \d+ )?(?:FAIL|TIMEOUT|SIG[A-Z]{3,4}|ABORT) \[ *[\d.]+s\] (?:\(.{1,20}\) )?\S{1,200} (?<name>\S{1,500})$/,
        },
        {
            role: 'flaky',
            pattern: /^ {0,12}(?:FLAKY \d+\/\d+|TRY \d+ PASS) \[ *[\d.]+s\] (?:\(.{1,20}\) )?\S{1,200} (?<name>\S{1,500})$/,
        },
        { role: 'output', pattern: /^---- (?<name>.{1,500}) stdout ----$/ },
        {
            role: 'output',
            pattern: /^ {0,4}thread '(?<name>.{1,500}?)' (?:\(\d+\) )?panicked at (?:'(?<message>.*)', )?(?<path>[^\s']{1,300}):(?<line>\d+):\d+:?$/,
        },
        { role: 'heading', pattern: /^ {0,4}(?:failures:$|test result: )|^ {0,12}(?:PASS|Summary|SLOW) \[/ },
        { role: 'totals', pattern: /^test result: \w+\. (?<passed>\d+) passed; (?<failed>\d+) failed/ },
        {
            role: 'totals',
            pattern: /^ {0,12}Summary \[.{1,20}\] [\d/]+ tests? run: (?<passed>\d+) passed(?:.{0,40}?(?<failed>\d+) failed)?/,
        },
    ],
    examples: [
        {
            log: "test a::b ... FAILED\n---- a::b stdout ----\nthread 'a::b' panicked at 'no', src/a.rs:3:5\ntest result: FAILED. 1 passed; 1 failed; 0 ignored",
            finds: ['a::b'],
            failed: 1,
        },
        {
            log: '  TRY 1 FAIL [   0.1s] shop a::b\n  TRY 2 PASS [   0.1s] shop a::b\n        FAIL [   0.1s] shop a::c',
            finds: ['a::c'],
        },
    ],
};
const place = { role: 'place', pattern: withPath(/^\s{0,9}--> PATH.{rs}:(?<line>\d+)/) };
const rustc = {
    name: 'rustc',
    checks: 'compile',
    patterns: [{ role: 'diagnostic', pattern: /^(?<message>error\[E\d{4}\]: .+)/ }, place],
    examples: [
        {
            log: 'error[E0308]: mismatched types\n --> src/a.rs:3:5\nerror: could not compile `shop`',
            finds: ['src/a.rs:3: error[E0308]: mismatched types'],
        },
    ],
};
/** rustc prints its own lints and syntax errors in this form too, so the form alone gives no kind. */
const clippy = {
    name: 'clippy',
    checks: null,
    patterns: [{ role: 'diagnostic', pattern: /^error: (?<message>.+)/ }, place],
    examples: [
        {
            log: 'error: unneeded `return` statement\n --> src/a.rs:3:5',
            finds: ['src/a.rs:3: unneeded `return` statement'],
        },
    ],
};

;// CONCATENATED MODULE: ./src/logs/tools/index.ts











/** Where two tools could claim a line, the earlier does. */
const TOOLS = [
    ...[pytest, unittest, vitest, jest, playwright, exUnit, mocha, nodeTest, goTest, cargoTest, maven, gradle],
    ...[junitConsole, rspec, minitest, phpunit, dotnetTest, googleTest, tap],
    ...[
        tsc,
        mypy,
        rustc,
        javac,
        msbuild,
        gcc,
        golangciLint,
        goBuild,
        clippy,
        ruff,
        eslint,
        prettier,
        preCommit,
        gitDiff,
        dependabot,
        buildTool,
        unlisted,
    ],
];

;// CONCATENATED MODULE: ./src/logs/log-line.ts





const TIME = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]{8,18}Z(?: \d\d[OE][ +]| |$)/;
const FOLD_MARK = /(?:travis_(?:fold|time):(?:start|end)|section_(?:start|end)):[^\r\x1b]{0,200}/g;
/** Of the time that GitHub puts before each line. */
const TIME_LENGTH = 29;
function visibleText(raw) {
    const usualTime = raw[TIME_LENGTH - 2] === 'Z' && raw[TIME_LENGTH - 1] === ' ' && raw[10] === 'T' && raw[4] === '-';
    const text = usualTime ? raw.slice(TIME_LENGTH) : raw.replace(TIME, '');
    if (!text.includes('\r'))
        return (0,clean/* clean */.uH)(text);
    // A carriage return starts the line again, so the last thing written is what stays on screen.
    const drafts = text.replace(FOLD_MARK, '').split('\r').map(clean/* clean */.uH);
    return drafts.findLast((draft) => draft.trim() !== '') ?? '';
}
/** The runner's mark, then what BuildKit, Compose, Turborepo, pnpm, concurrently, CodeQL, Maven or Ant put before a tool's line. */
const PREFIX = /^(?:##\[[a-z]{1,10}\])?(?:#\d{1,3} \d{1,5}\.\d{1,3} |[\w.-]{1,40}[_-]\d{1,2} {1,30}\| |[\w@/.-]{1,60}[: ](?:test|build|lint|typecheck|check)[\w:-]{0,20}: |\[\d\] |[\d:.,]{1,12} (?=\[(?:INFO|WARNING|ERROR)\])|(?:\[\d{4}-[\d :.T-]{14,24}Z?\] (?:\[[a-z-]{1,20}\] )?){1,2}| {2,9}\[(?:junit|javac|java|exec|testng)\] )?/;
const LINE_RULES = [
    ...SIGNALS,
    ...symptoms/* SYMPTOMS */.X,
    ...TOOLS.flatMap((tool) => tool.patterns.map((pattern) => ({ ...pattern, tool }))),
];
const index = new pattern_index/* PatternIndex */.h(LINE_RULES);
const NO_TOOLS = [];
/**
 * A line, and what the rules make of it. It is a class because V8 learns to put long-lived object literals straight
 * into old memory, which here adds a third to the peak.
 */
class LogLine {
    text;
    number;
    /** As the tool wrote it: also without the runner's mark or a wrapper's prefix. */
    bare;
    signal = null;
    symptom = null;
    tools = NO_TOOLS;
    constructor(
    /** As a reader sees it: no time, colour or folding marks. */
    text, number) {
        this.text = text;
        this.number = number;
        this.bare = text.slice(PREFIX.exec(text)?.[0].length).trimEnd();
        if (this.bare === '')
            return;
        if (text.startsWith('##[warning]'))
            this.signal = 'warning';
        for (const rule of index.matching(this.bare)) {
            if ('tool' in rule)
                this.tools = [...this.tools, rule];
            else if ('kind' in rule)
                this.symptom ??= rule;
            else
                this.signal ??= rule.name;
        }
    }
}
function isMarkedError({ text }) {
    return text.startsWith('##[error]');
}

;// CONCATENATED MODULE: ./src/logs/candidates.ts




/** Of a flood of one sort, only those at its two ends can be the headline. */
const AT_EACH_END = 25;
/** Strong findings with fewer lines than this between them are one outburst. */
const OUTBURST_GAP = 8;
function sortOf({ type, tool, isWarning, isVerdict, place, message }, line) {
    if (!tool)
        return isVerdict ? 'verdict' : (line.signal ?? 'plain');
    if (type !== 'diagnostic')
        return type === 'error' ? 'unloaded-test' : message ? 'failed-test' : 'named-test';
    if (tool.checks === 'compile' && place && !(0,locations/* isProjectPath */.Rw)(place.path))
        return 'dependency-finding';
    return isWarning ? 'warning-finding' : `${tool.checks ?? 'other'}-finding`;
}
function candidatesIn(section, findings) {
    const { lines } = section;
    const all = findings.flatMap((finding) => {
        const line = lines[finding.at];
        return line ? [{ section, finding, line, sort: sortOf(finding, line), features: {} }] : [];
    });
    const strong = all.filter(isStrong);
    const outbursts = outburstsOf(strong);
    const firstOfItsKind = new Set((0,collections/* uniqueBy */.pD)(all, ({ line }) => line.symptom ?? isMarkedError(line)));
    const shapes = (0,collections/* groupBy */.$z)(all, shapeOf);
    const passingAfter = countsAfter(lines, ({ signal }) => signal === 'passing');
    const spokenAfter = countsAfter(lines, ({ bare, signal }) => bare !== '' && signal !== 'frame' && signal !== 'exit');
    const strongAt = new Set(strong.map(({ line }) => line));
    const strongAfter = countsAfter(lines, (line) => strongAt.has(line));
    const hasToolFindings = all.some(({ finding }) => finding.tool?.checks && !finding.isWarning);
    const measure = (candidate, rank) => {
        const { finding, line, sort } = candidate;
        const { at, to, tool } = finding;
        const { symptom } = line;
        const alike = shapes.get(shapeOf(candidate)) ?? [];
        const outburst = outbursts.get(candidate) ?? [candidate];
        // A long list of errors is as near the end as its last one, though its first is the one to read.
        const after = spokenAfter[finding.test ? to : (outburst.at(-1)?.finding.at ?? at)] ?? 0;
        const near = (offset) => lines[at + offset];
        return {
            [`is:${sort}`]: 1,
            [`step:${section.standing}`]: 1,
            ...(symptom && !tool ? { [symptom.weak ? 'symptom:weak' : `symptom:${symptom.kind}`]: 1, symptom: 1 } : {}),
            marked: Number(isMarkedError(line)),
            cleanup: Number(section.step.cleanup),
            besideToolFindings: Number(hasToolFindings && !tool),
            [tool ? 'toolLinesAfter' : 'linesAfter']: Math.log1p(after),
            lastWord: Number(after === 0),
            passingAfter: Math.log1p(passingAfter[at] ?? 0),
            strongAfter: Math.log1p(strongAfter[at] ?? 0),
            [tool ? 'toolRank' : 'rank']: Math.log1p(rank),
            firstStrong: Number(candidate === strong[0]),
            intoOutburst: tool ? 0 : Math.log1p(outburst.indexOf(candidate)),
            outburstSize: tool ? 0 : Math.log(outburst.length),
            [symptom ? 'firstWithSymptom' : 'firstMarked']: Number(!tool && firstOfItsKind.has(candidate) && Boolean(symptom || isMarkedError(line))),
            introduced: Number(!tool && isIntroduced(lines, at)),
            repeats: tool ? 0 : Math.log(alike.length),
            isRepeat: Number(alike[0] !== candidate),
            nextToFrames: Number(!tool && (near(1)?.signal === 'frame' || near(-1)?.signal === 'frame')),
            opensParagraph: Number(!near(-1)?.bare),
            indented: Number(!tool && /^\s{2}/.test(line.bare)),
            terse: Number(finding.message.split(/\s+/, 3).length < 3),
            long: Math.max(0, Math.log(line.bare.length / 300)),
            leadsOn: Number(line.bare.endsWith(':')),
        };
    };
    return [...(0,collections/* groupBy */.$z)(all, ({ sort, line }) => `${sort} ${line.symptom?.kind}`).values()]
        .flatMap((same) => same.filter((_, rank) => rank < AT_EACH_END || rank >= same.length - AT_EACH_END))
        .sort((a, b) => a.finding.at - b.finding.at)
        .map((candidate, index, chosen) => ({ ...candidate, features: measure(candidate, rankAmong(chosen, index)) }));
}
function isStrong({ finding, line }) {
    if (finding.tool)
        return !finding.isWarning;
    return (finding.isVerdict ||
        STRONG.has(line.signal) ||
        isMarkedError(line) ||
        (line.symptom !== null && !line.symptom.weak && line.signal !== 'warning'));
}
function outburstsOf(strong) {
    let outburst = [];
    return new Map(strong.map((candidate) => {
        if (candidate.finding.at - (outburst.at(-1)?.finding.at ?? 0) > OUTBURST_GAP)
            outburst = [];
        outburst.push(candidate);
        return [candidate, outburst];
    }));
}
/** Whether the line above only announces this one, as "error during build:" does. */
function isIntroduced(lines, at) {
    const above = lines.slice(Math.max(0, at - 2), at).findLast(({ bare }) => bare !== '')?.bare ?? '';
    return /^Execution failed for task|^.{0,40}(?:error|fail|wrong).{0,30}:$/i.test(above);
}
function shapeOf({ line }) {
    return line.bare.replace(/[\d\s]+/g, '').slice(0, 40);
}
/** How many like it come before it. Tools' findings are all alike, so the first tool to complain leads. */
function rankAmong(candidates, index) {
    const likeness = ({ finding: { tool, message, isWarning }, sort }) => tool?.checks && message && !isWarning ? 'tool' : sort;
    const own = candidates[index];
    return own ? candidates.slice(0, index).filter((other) => likeness(other) === likeness(own)).length : 0;
}
function countsAfter(lines, counts) {
    let seen = 0;
    return lines
        .toReversed()
        .map((line) => (counts(line) ? seen++ : seen))
        .reverse();
}

;// CONCATENATED MODULE: ./src/logs/command.ts
const LONGEST = 200;
/** Lines of a script that prepare or report, and are not what failed. */
const SCAFFOLDING = /^(?:#|(?:set|export|echo|printf|source|mkdir|cat|ls|pwd|exit|true|sleep|ulimit)\b|\. |\w+=(?:\S*|"[^"]*"|\$\(.*\))$|$)/;
const CONTROL_FLOW = /^(?:if|for|while|case|function|try|foreach)\b|<<|[{(\\]$|^[^"]*"[^"]*$/;
const BY_PURPOSE = {
    test: /test|spec|jest|mocha|tox\b|nox\b|phpunit|verify/i,
    compile: /build|compile|tsc|type|mypy|\bmake\b/i,
    lint: /lint|format|fmt|prettier|ruff|flake8|black|clippy|pre-commit/i,
    dependency: /install|\b(?:ci|sync|restore)\b/,
};
/** The command that failed, as the log echoed it. Null where the log does not make that plain. */
function commandFor({ step, lines }, finding) {
    if (step.isAction)
        return null;
    const command = step.script.length > 0
        ? inScript(step.script, finding.tool?.checks ?? lines[finding.at]?.symptom?.kind)
        : echoedAbove(lines, finding.at);
    return command && command.length <= LONGEST && !command.includes('***') ? command : null;
}
function inScript(script, purpose) {
    const commands = script
        .join('\n')
        .replace(/\s*\\\n\s*/g, ' ')
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => !SCAFFOLDING.test(line));
    if (commands.some((line) => CONTROL_FLOW.test(line)))
        return null;
    const wanted = Object.entries(BY_PURPOSE).find(([name]) => name === purpose)?.[1];
    const fits = commands.filter((line) => wanted?.test(line) && !line.startsWith('cd ') && (purpose === 'dependency' || !BY_PURPOSE.dependency.test(line)));
    const chosen = fits.length === 1
        ? commands.filter((line, at) => line === fits[0] || (line.startsWith('cd ') && at < commands.indexOf(fits[0] ?? '')))
        : commands;
    return chosen.length > 0 && chosen.length <= 3 ? chosen.join(' && ') : null;
}
/** In a log with no steps, a shell prompt or npm's banner may still say what ran. */
function echoedAbove(lines, at) {
    for (let above = at; above >= 0; above--) {
        const bare = lines[above]?.bare ?? '';
        const script = /^> (?:\S+@\S+ )?([\w:-]+)$/.exec(bare)?.[1];
        if (script && lines[above + 1]?.bare.startsWith('> '))
            return script === 'test' ? 'npm test' : `npm run ${script}`;
        if (/^\$ \w/.test(bare))
            return bare.slice(2);
    }
    return null;
}

// EXTERNAL MODULE: ./src/text/failure-message.ts
var failure_message = __webpack_require__(2223);
// EXTERNAL MODULE: ./src/text/test-names.ts
var test_names = __webpack_require__(7230);
;// CONCATENATED MODULE: ./src/logs/tool-lines.ts

/** One line is only one of these. */
const EXCLUSIVE = new Set([
    'failure',
    'mention',
    'output',
    'flaky',
    'unloaded',
    'diagnostic',
    'warning',
]);
const MOST_WRAPPED_LINES = 8;
const PLACE_WITHIN_LINES = 2;
/** Reads a section's tool lines in order, each in the light of its tool's latest heading and file. */
function toolLinesOf(lines) {
    const found = [];
    const headings = new Map();
    const files = new Map();
    for (const [at, { bare, tools }] of lines.entries()) {
        let claimed = false;
        for (const rule of tools) {
            const { role, tool, under } = rule;
            if ((claimed && EXCLUSIVE.has(role)) || (under && !under.test(headings.get(tool) ?? '')))
                continue;
            const read = capture(rule, bare, at, files.get(tool));
            if (role === 'heading')
                headings.set(tool, bare);
            if (role === 'file')
                files.set(tool, read.place);
            if (rule.wraps)
                read.name = unwrapped(read.name, lines.slice(at + 1, at + MOST_WRAPPED_LINES));
            if (!read.place && role === 'diagnostic' && tool.patterns.some((each) => each.role === 'place')) {
                read.place = placeBelow(lines, at, tool);
                if (!read.place)
                    continue;
            }
            claimed ||= EXCLUSIVE.has(role);
            found.push(read);
        }
    }
    return found;
}
function capture(rule, bare, at, file) {
    const { name = '', path, line, message, failed = 0, errors = 0, passed = 0 } = rule.pattern.exec(bare)?.groups ?? {};
    const number = line ? Number(line) : null;
    return {
        at,
        rule,
        name: name.trim(),
        place: path ? (0,locations/* locate */.x5)(path, number) : file ? { ...file, line: number } : null,
        message: message?.trim() || null,
        // Some tools say only "ok".
        totals: { failed: Number(failed) + Number(errors), passed: Number.isNaN(Number(passed)) ? 1 : Number(passed) },
    };
}
function placeBelow(lines, at, tool) {
    for (const { bare, tools } of lines.slice(at + 1, at + 1 + PLACE_WITHIN_LINES)) {
        const rule = tools.find((each) => each.tool === tool && each.role === 'place');
        if (rule)
            return capture(rule, bare, at).place;
    }
    return null;
}
function wrappedLines(name, below) {
    return name.endsWith(':') ? 0 : below.slice(0, MOST_WRAPPED_LINES).findIndex(({ bare }) => bare.endsWith(':')) + 1;
}
function unwrapped(name, below) {
    const rest = below.slice(0, wrappedLines(name, below)).map(({ bare }) => bare.trim());
    return [name, ...rest].join(' ').replace(/:$/, '');
}

;// CONCATENATED MODULE: ./src/logs/failed-tests.ts




const LONGEST_ACCOUNT = 600;
const PANIC_LINES = 3;
const MOST_TESTS = 1_500;
const ENDS_AN_ACCOUNT = new Set([
    'failure',
    'mention',
    'output',
    'unloaded',
    'heading',
    'totals',
    'file',
    'flaky',
]);
/** What a test printed comes after its error, and is no part of it. */
const CAPTURED_OUTPUT = /^-{3,} Captured |^##\[(?:end)?group\]/;
/** A test is named in several places: as it runs, in its account, and in a summary. Each becomes one finding. */
function failedTests(lines, toolLines) {
    const findings = [];
    const told = new Set();
    for (const [tool, own] of (0,collections/* groupBy */.$z)(toolLines, ({ rule }) => rule.tool)) {
        if (tool.checks !== 'test')
            continue;
        const breaks = own.filter(({ rule }) => ENDS_AN_ACCOUNT.has(rule.role));
        const failedNames = new Set(breaks.filter(isFailure).map(({ name }) => name));
        const accounts = breaks
            .flatMap((named, index) => isFailure(named) || (named.rule.role === 'output' && failedNames.has(named.name)) ? [index] : [])
            .slice(0, MOST_TESTS)
            .flatMap((index) => accountOf(lines, breaks, index) ?? []);
        for (const { from, to } of accounts)
            for (let at = from; at <= to; at++)
                told.add(at);
        const flaky = own.filter(({ rule }) => rule.role === 'flaky');
        const relays = own.filter(({ rule }) => rule.role === 'relay');
        const parents = new Set([...failedNames].map((name) => name.slice(0, Math.max(0, name.lastIndexOf('/')))));
        const isExcused = ({ test, message, from, to }) => flaky.some(({ name, place }) => test && (0,test_names/* isSameTest */.fK)(test, { name, path: place?.path ?? null })) ||
            relays.some(({ at }) => at >= from && at <= to) ||
            (message === '' && parents.has(test?.name ?? ''));
        findings.push(...byTest(accounts)
            .map(fullest)
            .filter((finding) => !isExcused(finding)));
    }
    return { findings: findings.sort((a, b) => a.at - b.at), told };
}
function isFailure({ rule: { role } }) {
    return role === 'failure' || role === 'mention' || role === 'unloaded';
}
function accountOf(lines, breaks, index) {
    const named = breaks[index];
    if (!named)
        return null;
    const { at, rule, name, place } = named;
    const path = place?.path ?? null;
    let last = index;
    while (rule.tool.sharesAccounts && breaks[last + 1]?.rule === rule && breaks[last + 1]?.at === at + last + 1 - index)
        last++;
    const next = breaks.slice(last + 1, last + 4).find((other) => other.at > at + last - index)?.at ?? lines.length;
    const start = at + last - index + 1 + (rule.wraps ? wrappedLines(lines[at]?.bare ?? '', lines.slice(at + 1, next)) : 0);
    const body = rule.role === 'mention' ? [] : bodyOf(lines.slice(start, Math.min(next, start + LONGEST_ACCOUNT)));
    // A line that gives the place of a panic has its message right below.
    const found = named.message ? null : (0,failure_message/* messageIn */.v)(rule.role === 'output' && path ? body.slice(0, PANIC_LINES) : body);
    return {
        named,
        type: rule.role === 'unloaded' ? 'error' : 'test',
        tool: rule.tool,
        at: found ? start + found.index : at,
        from: at,
        to: Math.max(at, start + body.length - 1),
        test: { name: name || (path ?? 'a test file'), path },
        message: named.message ?? found?.text ?? '',
        place,
    };
}
function bodyOf(lines) {
    const end = lines.findIndex(({ text, signal, number }, at) => signal === 'exit' || CAPTURED_OUTPUT.test(text) || number > (lines[at - 1]?.number ?? number) + 1);
    return lines.slice(0, end < 0 ? undefined : end).map(({ bare }) => bare);
}
function byTest(accounts) {
    const tests = [];
    for (const alike of (0,collections/* groupBy */.$z)(accounts, ({ test }) => test && (0,test_names/* lastWord */.bx)(test)).values()) {
        const groups = [];
        for (const account of alike) {
            const fits = groups.filter((group) => group.every((other) => isAboutTheSameTest(account, other)));
            // Namesakes in different files are told of in the same order each time.
            const same = fits.find((group) => group.every(({ named }) => named.rule !== account.named.rule)) ?? fits[0];
            if (same)
                same.push(account);
            else
                groups.push([account]);
        }
        tests.push(...groups);
    }
    return tests;
}
function isAboutTheSameTest(a, b) {
    if (!a.test || !b.test)
        return false;
    // An `output` line's path is where the test stopped, not where it is written.
    const pathOf = ({ named }) => named.rule.role === 'output' ? null : (named.place?.path ?? null);
    if (a.named.rule === b.named.rule)
        return a.test.name === b.test.name && pathOf(a) === pathOf(b);
    return (0,test_names/* isSameTest */.fK)({ name: a.test.name, path: pathOf(a) }, { name: b.test.name, path: pathOf(b) });
}
/** The account that says most, with the name and file from wherever the log gives them. */
function fullest(accounts) {
    const worth = ({ message, from, to, named }) => Number(message !== '') * (2 + Number(to > from) + Number(named.rule.role === 'output' && named.place !== null));
    const { named: _, ...best } = (0,collections/* bestOf */.Ui)(accounts, worth);
    const filed = accounts.find(({ named }) => named.place && named.rule.role !== 'output');
    const naming = accounts.filter(({ named }) => named.rule.role !== 'output');
    const introduction = naming.find(({ named }) => named.message) ?? naming.find(({ from }) => from === best.from) ?? naming[0];
    return {
        ...best,
        // A message such as "assertion failed" tells a reader less than the line that names the test.
        headlineAt: saysLittle(best.message) ? introduction?.from : undefined,
        test: filed?.test ?? (best.test && { ...best.test, path: null }),
        place: best.place ?? filed?.place ?? null,
    };
}
function saysLittle(message) {
    return (!/: \S|\S+ \S+ \S/.test(message) ||
        /^[\w.]*(?:Error|Exception|Failure): .{0,2}$|^assert(?:ion failed)?\W*(?:false)?$/i.test(message));
}

;// CONCATENATED MODULE: ./src/logs/findings.ts




const ABOVE = 3;
const BELOW = 12;
/** A step's last words are candidates whatever they say, since many scripts fail in words of their own. */
const LAST_WORDS = 3;
/** Everything in a section that could be its cause, in the order of the log. */
function findingsIn(lines, toolLines) {
    const tests = failedTests(lines, toolLines);
    const claims = toolLines.filter(({ at, rule: { role } }) => (role === 'diagnostic' || role === 'warning') && !tests.told.has(at));
    const verdicts = toolLines
        .filter(({ at, rule }) => rule.role === 'verdict' && !tests.told.has(at))
        .map(({ at, message }) => ({ ...lineFinding(lines, at), message: message ?? '', isVerdict: true }));
    const taken = new Set([...tests.told, ...[...claims, ...verdicts].map(({ at }) => at)]);
    const lastWords = new Set(lines.filter(says).slice(-LAST_WORDS));
    const general = lines.flatMap((line, at) => {
        const noticed = line.signal || line.symptom || isMarkedError(line) || lastWords.has(line);
        return noticed && says(line) && !taken.has(at) ? [lineFinding(lines, at)] : [];
    });
    return [...tests.findings, ...diagnostics(lines, claims), ...verdicts, ...general].sort((a, b) => a.at - b.at);
}
function says({ bare, text, signal }) {
    return !SILENT.has(signal) && !text.startsWith('##[group]') && /\p{L}{2}/u.test(bare);
}
function lineFinding(lines, at) {
    return {
        type: 'error',
        tool: null,
        at,
        from: Math.max(0, at - ABOVE),
        to: Math.min(lines.length - 1, at + BELOW),
        test: null,
        message: lines[at]?.bare.trim() ?? '',
        place: null,
    };
}
function diagnostics(lines, claims) {
    const withErrors = new Set(claims.filter(({ rule }) => rule.role === 'diagnostic').map(({ rule }) => rule.tool));
    const counted = claims.filter(({ rule }) => rule.role === 'diagnostic' || !withErrors.has(rule.tool));
    const all = counted.map(({ at, rule, place, message }, index) => {
        const general = lineFinding(lines, at);
        return {
            ...general,
            type: 'diagnostic',
            tool: rule.tool,
            from: Math.max(0, at - 1),
            to: Math.min(general.to, (counted[index + 1]?.at ?? Infinity) - 1),
            message: message ?? general.message,
            place,
            isWarning: rule.role === 'warning',
        };
    });
    // Build tools print each error again in their summary.
    return (0,collections/* uniqueBy */.pD)(all, ({ place, message }) => `${place?.path}:${place?.line} ${message}`);
}

;// CONCATENATED MODULE: ./src/logs/remedy.ts
/** Ways in which tools say what to do, the most specific first. */
const REMEDIES = [
    /\b(?:run|running|execute|use|try|with)\b:? ["'`][\w./][^"'`]{1,200}["'`].{0,120}\b(?:to (?:fix|update|regenerate|format|resolve|apply|correct|install|sync)|and commit|before)|\b(?:please|you (?:need|may need|have) to|you (?:should|can|must)|try|did you forget to|to (?:fix|update|resolve|regenerate)\b.{0,60}[,:]) (?:re-?)?(?:run|running|execute|update|add|install|commit|use|fix (?:this|it) (?:by|with))\b/i,
    /\brun\b.{1,100}\bto (?:fix|update|regenerate|reformat|format|address|apply)|(?<!No fixes.{0,60})fixable with the|reproduce locally with|^\W{0,4}(?:re-?)?run:? ["'`][\w./]|\bto update (?:them|it|the snapshot)|^\s{0,9}go (?:get|mod) \S/i,
    /^\s{0,9}(?:= )?(?:help|hint|fix|tip): (?!for further|to override|see |https?:)\S.{8,}[^:]$/i,
];
/** Advice that tools print whatever went wrong. */
const BOILERPLATE = /--(?:stacktrace|scan|info|debug|explain|verbose|trace|warning-mode|detectOpenHandles)|BACKTRACE|-[eX] switch|npm fund|upgrade pip|pip install --upgrade|pre-commit install|browserslist|deprecat|\bwarn(?:ing)?\b[: ]|^npm notice|^hint: |^\s*[-+>] |(?:file|open|report) (?:an? )?(?:bug|issue)/i;
const LINES_BELOW = 40;
const LAST_LINES = 30;
/** The fix that the tool itself printed, in the finding's account, just below it, or in the step's closing lines. */
function remedyFor(lines, { at, to, type }) {
    const near = [
        ...lines.slice(at, type === 'test' ? Math.min(to + 1, at + LINES_BELOW) : at + LINES_BELOW),
        ...lines.slice(Math.max(at, lines.length - LAST_LINES)),
    ];
    const worded = near.filter(({ bare, signal }) => bare.length < 400 && signal !== 'chatter' && signal !== 'passing' && !BOILERPLATE.test(bare));
    for (const pattern of REMEDIES) {
        // A hint belongs to the finding just above it.
        const line = (pattern === REMEDIES.at(-1) ? worded.filter(({ number }) => number <= (lines[to]?.number ?? 0)) : worded).find(({ bare }) => pattern.test(bare));
        if (line)
            return withItsCommand(line, lines).replace(/^(?:npm (?:error|ERR!)|\[(?:warn|error|ERROR)\]|error:?|[=>›]) +/, '');
    }
    return null;
}
/** "To fix this, run:" has its command on the next line. */
function withItsCommand(line, lines) {
    const text = line.bare.trim();
    const at = lines.indexOf(line);
    const next = text.endsWith(':') ? lines.slice(at + 1, at + 3).find(({ bare }) => bare !== '') : undefined;
    return next ? `${text} ${next.bare.trim()}` : text;
}

;// CONCATENATED MODULE: ./src/logs/failure-of.ts











const MOST_FRAME_LINES = 80;
const MOST_ERRORS = 50;
const ANNOUNCED_WITHIN = 6;
/** A finding in the shape that reports share. Only those that `lead` a cause are worth a search of the log. */
function failureOf(placed, excerpts, leads) {
    const { section, finding } = placed;
    const { step, lines } = section;
    const at = finding.headlineAt ?? finding.at;
    const line = lines[at];
    const safe = (text) => text && (0,safe_line/* safeLine */.o)(text);
    const message = (0,safe_line/* safeLine */.o)(finding.message);
    return {
        type: finding.type,
        test: finding.test && { name: (0,safe_line/* safeLine */.o)(finding.test.name), path: safe(finding.test.path) },
        headline: {
            text: (finding.test && finding.headlineAt === undefined && message) || headlineAt(lines, at),
            line: line?.number ?? null,
        },
        message,
        locations: locationsOf(placed).map((location) => ({ ...location, path: (0,safe_line/* safeLine */.o)(location.path) })),
        excerpts,
        count: 1,
        clues: {
            tool: finding.tool?.name ?? null,
            signal: line?.signal === 'cancelled' && step.hung ? 'hung' : line ? sortOf(finding, line) : 'plain',
            step: (0,redact/* redactLines */.nI)(step.script).join('\n') || null,
            action: step.isAction ? safe(step.script[0] ?? null) : null,
            command: leads || step.script.length > 0 ? safe(commandFor(section, finding)) : null,
            exitCode: step.exitCode,
            errors: finding.tool ? [] : errorsIn(section),
            remedy: leads ? safe(remedyFor(lines, finding)) : null,
        },
    };
}
/** A line that ends in a colon only announces the next one that says something. */
function headlineAt(lines, at) {
    const text = lines[at]?.bare ?? '';
    const next = text.endsWith(':') ? lines.slice(at + 1, at + ANNOUNCED_WITHIN).find(says) : undefined;
    const whole = next ? `${text} ${next.bare.replace(/^\[ERROR\]/, '').trim()}` : text;
    return (0,safe_line/* safeLine */.o)(whole.replace(/\.{6,}/, '...').replace(/ {3,}/g, '  '));
}
function locationsOf({ section: { lines }, finding: { type, test, at, from, to, place } }) {
    const given = place && (0,locations/* isProjectPath */.Rw)(place.path) ? [place] : [];
    if (type === 'diagnostic')
        return given;
    const texts = (start, end) => lines.slice(Math.max(0, start), end + 1).map(({ bare }) => bare);
    if (test)
        return (0,collections/* uniqueBy */.pD)([
            ...(0,locations/* locationsIn */.Yh)(texts(from + Number(lines[from]?.tools.some(({ role }) => role !== 'output')), to), test.name),
            ...given,
        ], ({ path, line }) => `${path}:${line}`);
    // A bare error owns only the stack trace that touches it: Python's is above, and the others' below.
    const isTrace = (index) => lines[index]?.signal === 'frame' || /^\s/.test(lines[index]?.bare ?? '');
    let [top, bottom] = [at, at];
    while (at - top < MOST_FRAME_LINES && isTrace(top - 1))
        top--;
    while (bottom - at < MOST_FRAME_LINES &&
        (isTrace(bottom + 1) || lines[bottom + 2]?.signal === 'frame' || lines[bottom + 4]?.signal === 'frame'))
        bottom++;
    return (0,locations/* locationsIn */.Yh)(lines[top - 1]?.bare.startsWith('Traceback') ? texts(top, at) : texts(at, bottom));
}
function errorsIn({ lines }) {
    const errors = lines.filter((line) => STRONG.has(line.signal) || isMarkedError(line)).slice(-MOST_ERRORS);
    return [...new Set(errors.flatMap(({ bare }) => (0,signature/* signatureOf */.yK)(bare) ?? []))];
}

;// CONCATENATED MODULE: ./src/logs/success.ts

const CLOSING_LINES = 3;
const CLOSING_LINES_OF_A_CONTAINER = 30;
/** A log shows success only by saying so. One that is cut off or unfamiliar does not. */
function showsSuccess({ ending, sections }) {
    if (ending === 'badly' || sections.some(({ section }) => section.step.failedAt !== null))
        return false;
    if (ending === 'well')
        return true;
    if (sections.some(endsInTrouble))
        return false;
    if (ending === 'finished')
        return true;
    // With no runner to say so, a test tool's passing totals must be the last news, in a log that has no steps.
    const [only, ...others] = sections;
    const passedAt = only?.toolLines.findLast(({ totals }) => totals.passed > 0)?.at;
    if (!only || others.length > 0 || only.section.step.script.length > 0 || passedAt === undefined)
        return false;
    return !only.section.lines
        .slice(passedAt + 1)
        .some(({ signal, symptom }) => symptom || (signal && !['passing', 'chatter', 'warning'].includes(signal)));
}
/** Container actions, and steps that carry on after an error, can fail with no mark from the runner. */
function endsInTrouble({ section, findings, toolLines }) {
    const inContainer = section.step.isAction && section.lines.slice(0, 3).some(({ bare }) => /\bdocker run /.test(bare));
    const closing = section.lines
        .filter(({ bare }) => bare !== '')
        .slice(inContainer ? -CLOSING_LINES_OF_A_CONTAINER : -CLOSING_LINES);
    return (findings.some(({ tool, isWarning, test }) => test || (tool?.checks === 'compile' && !isWarning)) ||
        toolLines.some(({ totals }) => totals.failed > 0) ||
        closing.some(({ signal }) => STRONG.has(signal) || signal === 'fallout' || (inContainer && (signal === 'mention' || signal === 'complaint'))));
}

// EXTERNAL MODULE: ./src/text/lines.ts
var text_lines = __webpack_require__(816);
// EXTERNAL MODULE: ./src/text/wildcard.ts
var wildcard = __webpack_require__(2033);
;// CONCATENATED MODULE: ./src/logs/kept-lines.ts




/** A log up to this size is kept whole. Each line also counts `LINE_OVERHEAD`, which bounds their number. */
const MOST_CHARACTERS = 2 * bytes/* MiB */.lv;
const LINE_OVERHEAD = 100;
const TAIL_CHARACTERS = MOST_CHARACTERS / 6;
const ANCHORED_CHARACTERS = MOST_CHARACTERS / 3;
const ANCHORS_AT_EACH_END = 40;
const kept_lines_ABOVE = 4;
const kept_lines_BELOW = 40;
const BELOW_A_FAILED_TEST = 200;
const ABOVE_AN_EXIT = 150;
const sizeOf = ({ text }) => text.length + LINE_OVERHEAD;
/** The lines worth a second look, in bounded memory: the latest, and those around the telling ones before them. */
class KeptLines {
    lines = [];
    size = 0;
    detachedUpTo = 0;
    push(line) {
        this.lines.push(line);
        this.size += sizeOf(line);
        if (this.size > MOST_CHARACTERS)
            this.thin();
    }
    thin() {
        const tail = (0,bytes/* takeWithin */.Dh)(this.lines.toReversed(), TAIL_CHARACTERS, sizeOf).reverse();
        const older = this.lines.slice(0, this.lines.length - tail.length);
        const kept = new Set((0,bytes/* takeWithin */.Dh)(aroundAnchors(older), ANCHORED_CHARACTERS, sizeOf));
        const anchored = older.filter((line) => kept.has(line));
        for (const line of anchored.filter(({ number }) => number > this.detachedUpTo)) {
            line.text = (0,bytes/* detach */.Yo)(line.text);
            line.bare = (0,bytes/* detach */.Yo)(line.bare);
        }
        this.detachedUpTo = older.at(-1)?.number ?? 0;
        this.lines = anchored.concat(tail);
        this.size = this.lines.reduce((size, line) => size + sizeOf(line), 0);
    }
}
/** What sort of anchor a line is, if it is one. */
function kept_lines_sortOf(line) {
    const rule = line.tools.find(({ role }) => role !== 'output' && role !== 'file' && line.signal !== 'passing');
    if (line.signal === 'exit' || rule)
        return rule ?? 'exit';
    if (SILENT.has(line.signal))
        return null;
    return line.symptom ?? (STRONG.has(line.signal) || isMarkedError(line) ? (line.signal ?? 'marked') : null);
}
/** Takes the first and last of each sort in turn, so that a flood of one sort cannot push out another. */
function* aroundAnchors(lines) {
    const anchors = lines.flatMap((line, at) => line.signal || line.symptom || line.tools.length > 0 || isMarkedError(line) ? [{ at, sort: kept_lines_sortOf(line) }] : []);
    const sorts = [
        ...(0,collections/* groupBy */.$z)(anchors.filter(({ sort }) => sort), ({ sort }) => sort).values(),
    ];
    const given = new Set();
    for (let rank = 0; rank < ANCHORS_AT_EACH_END; rank++) {
        for (const { at, sort } of sorts.flatMap((all) => [all[rank] ?? [], all.at(-1 - rank) ?? []].flat())) {
            for (const line of lines.slice(Math.max(0, at - (sort === 'exit' ? ABOVE_AN_EXIT : kept_lines_ABOVE)), at + (lines[at]?.tools.some(({ role }) => role === 'failure') ? BELOW_A_FAILED_TEST : kept_lines_BELOW))) {
                if (given.size < given.add(line).size)
                    yield line;
            }
        }
    }
}

;// CONCATENATED MODULE: ./src/logs/sections.ts
const LINES_AFTER_A_FATAL_MARK = 12;
function sectionsOf(steps, lines) {
    const sections = steps.map((step) => ({ step, lines: [] }));
    let current = 0;
    for (const line of lines) {
        while (line.number >= (steps[current + 1]?.start ?? Infinity))
            current++;
        const section = sections[current];
        if (section && isOutput(line.number, section.step))
            section.lines.push(line);
    }
    return sections;
}
/** A step may print an error annotation and carry on to pass. */
function endsInFailure({ step, lines }) {
    return step.exitCode !== null || (lines.at(-1)?.number ?? 0) - (step.failedAt ?? 0) <= LINES_AFTER_A_FATAL_MARK;
}
function isOutput(number, { start, echoEnd, repeatedAt, failedAt, exitCode }) {
    if (number <= echoEnd)
        return false;
    if (exitCode === null || failedAt === null)
        return true;
    // A repeated command is as long as its echo was.
    if (repeatedAt !== null && number !== failedAt)
        return number < repeatedAt && number > start + failedAt - repeatedAt;
    return number <= failedAt;
}
/** The sections in which the cause may be. When the runner blames no step, any that is not a clean-up may hold it. */
function suspectSections(all) {
    const failed = all.filter(({ step }) => step.failedAt !== null);
    const first = failed.find(endsInFailure) ?? failed.findLast(({ step }) => !step.cleanup) ?? failed[0];
    if (!first) {
        const spoken = all.filter(({ lines }) => lines.some(({ bare }) => bare !== ''));
        const working = spoken.filter(({ step }) => !step.cleanup);
        return (working.length > 0 ? working : spoken).map((section, at, { length }) => ({
            ...section,
            standing: at === length - 1 ? 'first' : 'later',
        }));
    }
    const before = all[all.indexOf(first) - 1];
    return [
        ...(before && before.step.script.length > 0 ? [{ ...before, standing: 'before' }] : []),
        ...failed.map((section) => ({ ...section, standing: section === first ? 'first' : 'later' })),
    ];
}

;// CONCATENATED MODULE: ./src/logs/steps.ts

const MOST_STEPS = 5_000;
const MOST_SCRIPT_LINES = 60;
const ACTIONS_HEADER = '##[group]Run ';
const HEADER_SETTINGS = /^(?:shell: |with:$|env:$)/;
const ACTION_NAME = /^[\w.-]+\/[\w./-]+@\S+$|^\.\/\.github\/\S+$|^docker:\/\//;
const CLEANUP = /^(?:Post job cleanup\.|Running after[_ ]script|Uploading artifacts for failed job)/;
// Travis and GitLab colour their own prompt, which tells it from a `$` that a tool printed.
const RUNNER_PROMPT = /\[(?:0K|32;1m)\$ /;
const STEP_ENDED = /^##\[error\]Process completed with exit code (-?\d+)|" (?:failed and )?exited with (\d+)(?:\.| during .{0,30})$|^ERROR: Job failed(?:.{0,60}exit (?:code|status) (\d+))?/;
const JOB_ENDINGS = [
    ['well', /^(?:Done\. Your build exited with 0|Job succeeded$)/],
    ['badly', /^(?:Done\. Your build exited with [1-9]|Your build has been stopped)/],
    // GitHub prints the same closing line either way.
    ['finished', /^Cleaning up orphan processes/],
];
/** Lines that start otherwise end nothing, which spares most lines every pattern here. */
const MAY_END_SOMETHING = /^(?:##\[error|ERROR: Job|Post job|Running after|Uploading art|Done\. |Your build|Job succ|Cleaning up orph)/;
const HANG_MS = 10 * 60_000;
/** Follows the steps of a GitHub Actions, Travis or GitLab job. Any other log is one step. */
class StepTracker {
    steps = [newStep(1)];
    /** What the runner's own closing line says. */
    ending = null;
    previous = '';
    header = null;
    push(raw, text, number) {
        if (this.header)
            this.continueHeader(text, number);
        const first = text[0];
        if (first === '#' && text.startsWith(ACTIONS_HEADER)) {
            const title = (0,bytes/* detach */.Yo)(text.slice(ACTIONS_HEADER.length));
            this.header = { step: newStep(number), title, confirmed: false, inScript: true };
        }
        else if (first === '$' && RUNNER_PROMPT.test(raw)) {
            const cleanup = this.steps.at(-1)?.cleanup ?? false;
            this.open({ ...newStep(number), script: [(0,bytes/* detach */.Yo)(text.slice(2))], cleanup });
        }
        else if (first === 'T' && text.startsWith('The command "') && !/" (?:exited|failed)/.test(text)) {
            Object.assign(this.steps.at(-1) ?? {}, { repeatedAt: number });
        }
        else if (MAY_END_SOMETHING.test(text) || (text.endsWith('.') && text.includes('exited with '))) {
            this.noteEnding(text, number, timeOf(raw) - timeOf(this.previous) >= HANG_MS);
        }
        this.previous = raw;
    }
    noteEnding(text, number, hung) {
        const ended = STEP_ENDED.exec(text);
        const code = ended?.[1] ?? ended?.[2] ?? ended?.[3];
        if (code === '0')
            return;
        if (ended || text.startsWith('##[error]')) {
            // GitLab gives its verdict after the clean-up.
            const step = text.startsWith('ERROR') ? this.steps.findLast(({ cleanup }) => !cleanup) : this.steps.at(-1);
            if (step)
                Object.assign(step, {
                    failedAt: number,
                    exitCode: code ? Number(code) : step.exitCode,
                    hung: hung || step.hung,
                });
        }
        else if (CLEANUP.test(text)) {
            this.open({ ...newStep(number), cleanup: true });
        }
        else {
            this.ending = JOB_ENDINGS.find(([, pattern]) => pattern.test(text))?.[0] ?? this.ending;
        }
    }
    /** A tool may open a group named "Run …" too. It is a step's header only if it reads like one. */
    continueHeader(text, number) {
        if (!this.header)
            return;
        const { step, title } = this.header;
        const isFirst = number === step.start + 1;
        if (text.startsWith('##[')) {
            step.isAction = step.script.length === 0 && ACTION_NAME.test(title);
            if (step.script.length === 0)
                step.script.push(title);
            if (this.header.confirmed || isFirst)
                this.open({ ...step, echoEnd: text === '##[endgroup]' ? number : number - 1 });
            this.header = null;
        }
        else if (HEADER_SETTINGS.test(text)) {
            Object.assign(this.header, { confirmed: true, inScript: false });
        }
        else if (this.header.inScript && step.script.length < MOST_SCRIPT_LINES) {
            this.header.confirmed ||= isFirst && text.trim() === title.trim();
            step.script.push((0,bytes/* detach */.Yo)(text));
        }
    }
    open(step) {
        if (this.steps.length >= MOST_STEPS)
            this.steps.splice(1, MOST_STEPS / 2);
        this.steps.push(step);
    }
}
function newStep(start) {
    return {
        start,
        echoEnd: 0,
        script: [],
        isAction: false,
        cleanup: false,
        failedAt: null,
        exitCode: null,
        repeatedAt: null,
        hung: false,
    };
}
function timeOf(raw) {
    return Date.parse(/^\uFEFF?(\d{4}-\S{15,30}Z) /.exec(raw)?.[1] ?? '');
}

;// CONCATENATED MODULE: ./src/logs/survey.ts










/** The one streaming pass, then a closer look at the steps that may hold the cause. */
async function surveyLog(chunks, singledOut = []) {
    const tracker = new StepTracker();
    const wanted = singledOut.map(wildcard/* containing */.t);
    const kept = new KeptLines();
    let mergedWith = null;
    const lines = await (0,text_lines/* forEachLine */.F)(chunks, (raw, number) => {
        const text = visibleText(raw);
        tracker.push(raw, text, number);
        if (text.startsWith('HEAD is now at '))
            mergedWith ??= / Merge [\da-f]{40} into ([\da-f]{40})$/.exec(text)?.[1] ?? null;
        const line = new LogLine(text, number);
        if (wanted.some((holds) => holds(text)))
            line.signal = 'singled-out';
        kept.push(line);
    });
    const sections = suspectSections(sectionsOf(tracker.steps, kept.lines)).map((section) => {
        const toolLines = toolLinesOf(section.lines);
        const findings = findingsIn(section.lines, toolLines);
        return { section, toolLines, findings, candidates: candidatesIn(section, findings) };
    });
    return { lines, ending: tracker.ending, mergedWith: mergedWith && (0,bytes/* detach */.Yo)(mergedWith), sections };
}

;// CONCATENATED MODULE: ./src/logs/weights/headline.json
const headline_namespaceObject = /*#__PURE__*/JSON.parse('{"W3":{"besideToolFindings":-1.067,"cleanup":-2,"firstMarked":0.358,"firstStrong":-0.054,"firstWithSymptom":0.527,"indented":0.272,"intoOutburst":0.114,"introduced":1.413,"is:cancelled":4,"is:compile-finding":3.528,"is:complaint":0.283,"is:crash":3.501,"is:dependency-finding":4.252,"is:error":1.226,"is:exception":2.667,"is:failed":1.755,"is:failed-test":4.461,"is:fallout":-0.939,"is:lint-finding":3.671,"is:mention":0.338,"is:named-test":2.324,"is:other-finding":2.443,"is:plain":-0.921,"is:test-summary":-0.367,"is:unloaded-test":4.07,"is:verdict":4.008,"is:warning":-1.147,"is:warning-finding":0.348,"isRepeat":-1.15,"lastWord":-1.003,"leadsOn":-1.14,"linesAfter":-0.383,"long":-0.801,"marked":1.335,"nextToFrames":1.322,"opensParagraph":-0.686,"outburstSize":-0.134,"passingAfter":0.416,"rank":-0.698,"repeats":0.281,"step:before":-3.18,"step:first":1.704,"step:later":-0.023,"strongAfter":-0.459,"symptom":1.303,"symptom:compile":0.123,"symptom:config":1.225,"symptom:dependency":0.062,"symptom:infrastructure":1.264,"symptom:lint":0.439,"symptom:test":0,"symptom:timeout":3,"symptom:weak":0.188,"terse":-0.444,"toolLinesAfter":-0.142,"toolRank":-2.75}}');
;// CONCATENATED MODULE: ./src/logs/read-log.ts









const MOST_FAILURES = 500;
const MOST_WITH_EXCERPTS = 10;
/** A tool's findings are a cause too when the best of them scores within this of the headline. */
const CLOSE_ENOUGH = 3;
async function readLog(chunks, options = {}) {
    return readSurvey(await surveyLog(chunks, options.singledOut), options);
}
function readSurvey(survey, { knownToFail = false, weights = headline_namespaceObject.W3 }) {
    const { lines, mergedWith, sections } = survey;
    const totals = sections.flatMap(({ section, toolLines }) => (section.standing === 'before' ? [] : toolLines));
    const failedTests = (0,collections/* sumOf */.XN)(totals, (line) => line.totals.failed);
    if (!knownToFail && showsSuccess(survey))
        return { lines, outcome: 'passed', failures: [], failedTests, mergedWith };
    const ranked = sections
        .flatMap(({ candidates }) => candidates.map((candidate) => ({ ...candidate, score: (0,scoring/* weighted */.Y1)(candidate.features, weights) })))
        .sort((a, b) => Number(isSingledOut(b)) - Number(isSingledOut(a)) || b.score - a.score);
    const causes = ranked[0] ? causesOf(survey, leaderOf(ranked[0], ranked), ranked) : lastResort(survey);
    if (causes.length === 0)
        return { lines, outcome: 'empty', failures: [], failedTests, mergedWith };
    const distinct = (0,collections/* uniqueBy */.pD)(causes, ({ finding }) => finding.type === 'diagnostic' ? finding.tool : (0,signature/* shapeOf */.F5)(finding.message));
    const leading = distinct.slice(0, MOST_WITH_EXCERPTS);
    const chosen = chooseLines(leading, ranked.length > 0 ? ranked : causes.map((cause) => ({ ...cause, score: 0 })));
    const owners = causes.filter((cause) => cause.finding.type !== 'diagnostic' || distinct.includes(cause));
    const excerpts = shareOut(chosen, owners);
    const failures = causes.map((cause) => failureOf(cause, excerpts[owners.indexOf(cause)] ?? [], distinct.includes(cause)));
    // A clone holds no slices of the chunks that its text came from.
    return { lines, outcome: 'failed', failures: structuredClone(failures), failedTests, mergedWith };
}
function isSingledOut({ line, section }) {
    return line.signal === 'singled-out' && section.standing !== 'before';
}
/**
 * A general line gives way to the step that failed before its own, and to a tool's finding beside it,
 * which it most likely sums up, unless it blames something else.
 */
function leaderOf(top, ranked) {
    const isFallout = top.section.standing === 'later' && top.section.step.failedAt !== null && !top.finding.tool && !isSingledOut(top);
    const earlier = isFallout && ranked.find(({ section, score }) => section.standing === 'first' && score >= top.score - CLOSE_ENOUGH);
    if (earlier)
        return leaderOf(earlier, ranked);
    const { symptom, signal } = top.line;
    const blamesElsewhere = symptom && !symptom.weak && ['infrastructure', 'timeout', 'dependency', 'config'].includes(symptom.kind);
    if (top.finding.tool || blamesElsewhere || isSingledOut(top) || (signal === 'cancelled' && top.section.step.hung))
        return top;
    const margin = signal === 'cancelled' ? Infinity : CLOSE_ENOUGH;
    return (ranked.find(({ finding, section, score }) => finding.tool?.checks && !finding.isWarning && section === top.section && score >= top.score - margin) ?? top);
}
/** The headline's finding, then every other that a tool named and that is no mere noise beside it. */
function causesOf({ sections }, top, ranked) {
    const likely = ranked.filter(({ finding, section, score }) => {
        const failedStep = section.standing !== 'before' && !finding.isWarning;
        return (finding.tool === top.finding.tool ||
            (failedStep && (finding.test !== null || (finding.tool?.checks && score >= top.score - CLOSE_ENOUGH))));
    });
    const others = (0,collections/* uniqueBy */.pD)(likely, ({ section, finding }) => `${section.step.start} ${finding.tool?.name}`).flatMap(({ section, finding: { tool } }) => {
        const findings = sections.find((each) => each.section === section)?.findings ?? [];
        const counts = tool && (section.standing !== 'before' || section === top.section);
        return counts
            ? findings
                .filter((finding) => finding.tool === tool && finding !== top.finding)
                .map((finding) => ({ section, finding }))
            : [];
    });
    return [top, ...others].slice(0, MOST_FAILURES);
}
/** A step that failed in silence still has a last line. */
function lastResort({ sections }) {
    const section = sections.find((each) => each.section.standing === 'first')?.section;
    const at = section?.lines.findLastIndex(({ bare }) => bare !== '') ?? -1;
    return section && at >= 0 ? [{ section, finding: lineFinding(section.lines, at) }] : [];
}


/***/ }),

/***/ 2223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ messageIn)
/* harmony export */ });
/* harmony import */ var _signature_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7369);

/** The first pattern that any line matches picks the line. */
const TELLING = [
    /^(?:cause: |=> |Uncaught |Unhandled |Caused by: |\*\* \()?[\w.$:\\]{0,120}(?:Error|Exception|Failure|Failed)\b(?: \[(?!ERR_TEST_FAILURE)\w+\])?(?:$|[:)](?! *$))/,
    /^(?:expect(?:ed|\()|assert|Failed asserting|panic:|Error Message:.|error: (?!\|))/i,
];
const FRAME = /^(?:at |❯ |File "|from |# \S+:\d|\d+ +\||> +\d+ +\||\S+:\d+(?::\d+)?:?$)/;
const SAYS_NOTHING = /^[^\p{L}\p{N}]*$|^(?:Traceback \(|(?:Error(?: Message)?|Messages?|error: [|>]-?):?$|Error (?:Trace|Context):|Failure(?:\/Error)?:|FAILED:?$|Stack ?(?:back)?trace:|thread '.{0,300}' (?:\(\d+\) )?panicked at \S+:$|=== \w+ |--- FAIL|(?:duration_ms|location|failureType|type): |std(?:out|err) ─|running \d+ tests?$)/iu;
const VALUE = /^(?:(?:expected|received|actual|got|want|left|right|but|but was)\b.{0,12}:|[-+] +(?!expected|received|actual)\S|\S+ [!=]==? \S+$)/i;
const MOST_VALUES = 2;
const VALUES_WITHIN_LINES = 10;
/** Finds the message in the text of one failed test. Null when the text is only frames and labels. */
function messageIn(body) {
    const lines = body.map((line) => line.trim());
    const index = tellingIndex(lines);
    const line = lines[index]?.replace(/^(?:E {2,}|cause: |=> )|^error: (['"])(.*)\1$/, '$2').replace(/\s+/g, ' ');
    if (line === undefined)
        return null;
    if (!line.endsWith(':') && !(0,_signature_js__WEBPACK_IMPORTED_MODULE_0__/* .isVague */ .JB)((0,_signature_js__WEBPACK_IMPORTED_MODULE_0__/* .signatureOf */ .yK)(line) ?? ''))
        return { index, text: line };
    const following = lines
        .slice(index + 1, index + 1 + VALUES_WITHIN_LINES)
        .map((next) => next.replace(/^E(?: {2,}|$)/, ''))
        .filter((next) => next !== '' && !FRAME.test(next));
    const values = following.filter((next) => VALUE.test(next)).slice(0, MOST_VALUES);
    const more = values.length === 0 && line.endsWith(':') ? following.slice(0, 1) : values;
    return { index, text: [line, ...more].join(' ').replace(/\s+/g, ' ') };
}
function tellingIndex(lines) {
    const meaningful = (line) => !FRAME.test(line) && !SAYS_NOTHING.test(line);
    // Of a chain of exceptions, pytest prints last the one that failed the test.
    const raised = lines.findLastIndex((line, at) => /^E {2,}\S/.test(line) && !/^E(?: |$)/.test(lines[at - 1] ?? ''));
    // A syntax error's block opens with its place, and names the error at its end.
    if (raised >= 0)
        return /^E +File "/.test(lines[raised] ?? '') ? lines.findLastIndex((line) => /^E {2,}\S/.test(line)) : raised;
    const panic = lines.findIndex((line) => / panicked at \S+:$/.test(line));
    if (panic >= 0 && lines[panic + 1])
        return panic + 1;
    for (const pattern of TELLING) {
        const index = lines.findIndex((line) => pattern.test(line) && meaningful(line));
        if (index >= 0)
            return index;
    }
    return lines.findIndex(meaningful);
}


/***/ }),

/***/ 7423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rw: () => (/* binding */ isProjectPath),
/* harmony export */   Yh: () => (/* binding */ locationsIn),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7434);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8559);


function locate(printed, line) {
    const path = (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .normalisePath */ .qb)(printed);
    return { path, line, rooted: /^(?:[/\\]|[A-Za-z]:|file:)/.test(printed) && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isAbsolute */ .oP)(path) };
}
const MOST_LOCATIONS = 12;
const MOST_LINES = 200;
const LONGEST_LINE = 600;
const JVM_FRAME = /\bat (?:[\w.@-]{0,60}\/{1,2})?([\w$.]{1,300})\.[^.(]{1,200}\((\w{1,100}\.(?:java|kt|scala|groovy)):(\d{1,7})\)/;
const PYTHON_FRAME = /File "([^"]{1,300})", line (\d{1,7})/;
// path:1, path(1,2), path:[1,2], "path:line 1" and "path on line 1". The look-behind keeps the search linear.
const PATH_AND_LINE = /(?<![\p{L}\p{N}_./\\@+~-])((?:file:\/\/\/?)?(?:[A-Za-z]:)?[\p{L}\p{N}_./\\@+~-]{1,300}\.[A-Za-z][\w+]{0,9})(?::\[?|\(|:line | (?:on )?line )(\d{1,7})(?!\w)/u;
const HOST_AND_PORT = /^\/\/|^[\w.-]+\.(?:com|org|net|io|dev|local|internal|invalid|test|example)$/;
/** TAP gives where the test is written ahead of the stack. */
const TEST_DECLARATION = /^\s*location: /;
const NOT_THE_PROJECT = /(?:^|\/)(?:node_modules|site-packages|dist-packages|\.cargo|\.rustup|rustc|gems|vendor|\.m2|\.gradle|pkg\/mod|hostedtoolcache|lib\/(?:python|ruby)[\d.]*|src\/(?:runtime|testing|reflect))\/|^\/usr\/(?:lib|include|share|local\/(?:lib|go))|^internal\/\w+\/.*\.js$|^(?:java|javax|jdk|sun|kotlin|scala|junit|org\/(?:codehaus\/plexus|junit|testng|gradle|opentest4j|assertj|hamcrest|mockito|apache\/(?:maven|tools\/ant)))\/.*\.(?:java|kt|scala)$/;
function isProjectPath(path) {
    return !NOT_THE_PROJECT.test(path);
}
function locationIn(text) {
    const line = text.slice(0, LONGEST_LINE);
    const jvm = JVM_FRAME.exec(line);
    if (jvm)
        return { path: [...(jvm[1] ?? '').split('.').slice(0, -1), jvm[2]].join('/'), line: Number(jvm[3]) };
    const [, path, number] = PYTHON_FRAME.exec(line) ?? PATH_AND_LINE.exec(line) ?? [];
    if (!path || path.startsWith('<') || HOST_AND_PORT.test(path))
        return null;
    return locate(path, Number(number));
}
/** The project's own frames in a message or stack trace, innermost first. */
function locationsIn(lines, testName = '') {
    const found = [];
    // Python prints the innermost frame last, so that is the end to keep.
    const python = lines.some((line) => /^\S{1,300}\.py:\d+:|File ".{1,300}", line \d/.test(line.trimStart()));
    for (const line of python ? lines.slice(-MOST_LINES).reverse() : lines.slice(0, MOST_LINES)) {
        const location = /[:(e] ?\[?\d/.test(line) && !TEST_DECLARATION.test(line) ? locationIn(line) : null;
        if (location && isProjectPath(location.path))
            found.push(location);
    }
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueBy */ .pD)(withoutLibraries(found, testName), ({ path, line }) => `${path}:${line}`).slice(0, MOST_LOCATIONS);
}
const JVM_FILE = /\/\w+\.(?:java|kt|scala|groovy)$/;
/** A package's owner: `com.acme` of `com.acme.shop.TaxTest`, and `shop` of `shop.TaxTest`. */
const JVM_OWNER = /(?<![\w.])((?:com|org|net|dev|edu|[a-z]{2})\.[a-z]\w*|[a-z]\w*)(?:\.[a-z]\w*)*\.[A-Z]/;
/** A JVM frame does not say which jar it is from, but the project's own code shares its test's owner. */
function withoutLibraries(locations, testName) {
    const owner = locations.some(({ path }) => JVM_FILE.test(path)) && JVM_OWNER.exec(testName)?.[1]?.replaceAll('.', '/');
    const isForeign = ({ path }) => JVM_FILE.test(path) && !`/${path}`.includes(`/${owner}/`);
    return owner ? locations.filter((location) => !isForeign(location)) : locations;
}


/***/ })

};
