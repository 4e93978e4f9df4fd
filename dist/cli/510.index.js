export const id = 510;
export const ids = [510];
export const modules = {

/***/ 3510:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readReport: () => (/* binding */ readReport)
});

// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./src/text/clean.ts
var clean = __webpack_require__(4118);
// EXTERNAL MODULE: ./src/text/text-stream.ts + 1 modules
var text_stream = __webpack_require__(9404);
// EXTERNAL MODULE: ./src/text/collections.ts
var collections = __webpack_require__(7434);
// EXTERNAL MODULE: ./src/text/lines.ts
var lines = __webpack_require__(816);
;// CONCATENATED MODULE: ./src/reports/formats/go-test.ts


const LONGEST_EVENT = 512 * bytes/* KiB */.ty;
const KEPT_OUTPUT = 16 * bytes/* KiB */.ty;
/** Before Go 1.24, a package that did not build was reported outside the JSON. */
const NOT_BUILT = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/;
const goTest = {
    opening: /^\{"(?:Time|Action|ImportPath)":.*$/m,
    async read(chunks, run) {
        const reader = new EventReader(run);
        await (0,lines/* forEachLine */.F)(chunks, (line) => reader.push(line), LONGEST_EVENT);
        reader.end();
    },
};
class EventReader {
    run;
    packages = new Map();
    builds = new Map();
    plain = '';
    brokenEvent = false;
    constructor(run) {
        this.run = run;
    }
    push(line) {
        const event = parseEvent(line);
        if (event)
            this.read(event);
        else if (line.startsWith('{"') || line === '{')
            this.brokenEvent = true;
        else
            this.plain = appended(this.plain, `${line}\n`);
        const name = NOT_BUILT.exec(line)?.[1];
        if (name)
            this.run.failOutsideCases({ name, detail: withoutHeadings(this.plain) });
        if (name)
            this.plain = '';
    }
    end() {
        if (this.brokenEvent || this.packages.size > 0 || this.builds.size > 0)
            this.run.cutOff = 'is cut off before its packages end';
    }
    read(event) {
        const { Action: action, ImportPath: built, Package: name = '', Test: test, Output: output = '' } = event;
        if (built !== undefined) {
            this.builds.set(built, appended(this.builds.get(built) ?? '', output));
            if (action === 'build-fail')
                this.run.failOutsideCases({ name: built, detail: withoutHeadings(this.builds.get(built) ?? '') });
            if (action === 'build-fail' || this.packages.size > 0)
                this.builds.delete(built);
            return;
        }
        this.builds.clear();
        const owner = this.packages.get(name) ?? { output: '', running: new Map(), failed: new Set() };
        this.packages.set(name, owner);
        const ends = action === 'pass' || action === 'fail' || action === 'skip';
        if (test === undefined && ends)
            this.endPackage(name, owner, event);
        else if (test === undefined)
            owner.output = appended(owner.output, output);
        else if (ends)
            this.endTest(owner, test, action);
        else if (action === 'run' || owner.running.has(test))
            owner.running.set(test, appended(owner.running.get(test) ?? '', output));
    }
    endTest(owner, test, action) {
        const detail = owner.running.get(test);
        owner.running.delete(test);
        if (action === 'pass')
            this.run.pass();
        else if (action === 'skip')
            this.run.skip();
        else if (owner.failed.has(`${test}/`))
            this.run.failThroughSubtests();
        else
            this.run.fail({ name: test, detail });
        if (action === 'fail')
            owner.failed.add(test.slice(0, test.lastIndexOf('/') + 1));
    }
    endPackage(name, owner, { Action: action, FailedBuild: notBuilt }) {
        this.packages.delete(name);
        if (action !== 'fail' || notBuilt)
            return;
        // A panic or a time limit ends the process, and with it the tests that were running.
        for (const test of [...owner.running.keys()].reverse())
            this.endTest(owner, test, 'fail');
        if (owner.failed.size === 0)
            this.run.failOutsideCases({ name, detail: owner.output });
    }
}
function parseEvent(line) {
    try {
        const event = line.startsWith('{') ? JSON.parse(line) : {};
        const texts = [event.Package, event.ImportPath, event.Test, event.Output];
        return typeof event.Action === 'string' && texts.every((text) => text === undefined || typeof text === 'string')
            ? event
            : null;
    }
    catch {
        return null;
    }
}
function appended(kept, more) {
    return kept.length < KEPT_OUTPUT ? kept + more : kept;
}
function withoutHeadings(output) {
    return output.replace(/^# .*\n/gm, '');
}

;// CONCATENATED MODULE: ./src/reports/formats/junit.ts
const FAILED = ['failure', 'error'];
/** Surefire and nextest: attempts of a test that passed in the end, and of one that never did. */
const RETRIED = ['flakyFailure', 'flakyError'];
const RERUN = ['rerunFailure', 'rerunError'];
const SKIPPED_STATUS = /^(?:skipped|disabled|notrun|ignored|pending)$/i;
const FAILED_STATUS = /^(?:fail(?:ed|ure)?|error)$/i;
const FILE_NAME = /^\S+\.(?:[cm]?[jt]sx?|py|rb|php|exs|feature)$/;
const junit = {
    roots: ['testsuites', 'testsuite'],
    texts: [...FAILED, ...RETRIED, ...RERUN, 'stackTrace', 'system-out', 'system-err', 'skipped'],
    handlers: (run) => ({
        testcase: (element) => readCase(element, run),
        testsuite: (element) => readSuite(element, run),
        testsuites: (element) => readSuite(element, run),
    }),
};
function readCase(element, run) {
    const status = element.attribute('status');
    if (!element.children && !status) {
        run.pass();
        return;
    }
    const failure = firstThatSpeaks(element, FAILED) ?? element.child(...RERUN);
    const retried = element.child(...RETRIED);
    // node:test reports a to-do test that throws with both, and does not fail the run for it.
    const todo = element.child('skipped')?.attribute('type') === 'todo';
    if (!todo && (failure || FAILED_STATUS.test(status ?? ''))) {
        element.markFailure();
        run.fail(describe(element, failure));
    }
    else if (element.child('skipped') || SKIPPED_STATUS.test(status ?? '')) {
        if (failure)
            element.markFailure();
        run.skip();
    }
    else if (retried) {
        element.markFailure();
        run.passOnRetry(describe(element, retried));
    }
    else {
        run.pass();
    }
}
function readSuite(suite, run) {
    const own = firstThatSpeaks(suite, FAILED);
    const declared = suite.count('failures') + suite.count('errors');
    if (!own && (declared <= 0 || suite.holdsFailure || run.cutOff))
        return;
    suite.markFailure();
    const name = suite.attribute('name') || 'The test run';
    const message = `${name} counts ${declared} failed, but lists no failed test`;
    run.failOutsideCases(own ? describe(suite, own) : { name, message, detail: outputOf(suite) });
}
/** Some tools write an empty `<failure/>` before the element that has the message. */
function firstThatSpeaks(element, names) {
    const all = element.children?.filter((child) => names.includes(child.name));
    return all?.find((child) => child.attribute('message') || child.text.trim()) ?? all?.[0];
}
function describe(element, failure) {
    const name = element.attribute('name') ?? '';
    const group = element.attribute('classname') ?? '';
    const groupIsFile = FILE_NAME.test(group);
    const suiteName = element.parent?.attribute('name') ?? '';
    // node:test gives every case the class "test".
    const prefix = groupIsFile || group === 'test' || name.includes(group) ? '' : group;
    return {
        name: prefix ? `${prefix}${/\s/.test(prefix + name) ? ' › ' : '.'}${name}` : name,
        path: failure?.attribute('file') ||
            element.inherited('file') ||
            (groupIsFile ? group : FILE_NAME.test(suiteName) ? suiteName : null),
        line: failure?.count('line') || element.count('line'),
        message: failure?.attribute('message'),
        detail: failure?.textAt('stackTrace') || failure?.text.trim() || outputOf(element),
    };
}
function outputOf(element) {
    return element.textAt('system-err')?.trim() || element.textAt('system-out')?.trim();
}

;// CONCATENATED MODULE: ./src/reports/formats/nunit.ts
const nunit_FAILED = /^(?:Fail(?:ed|ure)|Error|Cancelled|SetUpError)$/i;
const PASSED = /^(?:Passed|Success|Warning)$/i;
/** Versions 2 and 3, which differ in their root and in how they spell a result. */
const nunit = {
    roots: ['test-run', 'test-results', 'test-suite'],
    texts: ['message', 'stack-trace'],
    handlers: (run) => ({
        'test-case': (element) => nunit_readCase(element, run),
        'test-suite': (element) => nunit_readSuite(element, run),
        'test-run': (element) => nunit_readSuite(element, run),
    }),
};
/** The oldest files have no `result`. */
function resultOf(element) {
    if (/^false$/i.test(element.attribute('executed') ?? ''))
        return element.attribute('result') ?? 'Ignored';
    const failed = /^false$/i.test(element.attribute('success') ?? '') || element.child('failure');
    return element.attribute('result') ?? (failed ? 'Failure' : 'Success');
}
function nunit_readCase(element, run) {
    const result = resultOf(element);
    // NUnit counts a test that it cannot run as skipped, and fails the run for it all the same.
    const invalid = result === 'NotRunnable' || element.attribute('label') === 'Invalid';
    if (nunit_FAILED.test(result) || invalid)
        element.markFailure();
    if (nunit_FAILED.test(result))
        run.fail(nunit_describe(element));
    else if (PASSED.test(result))
        run.pass();
    else
        run.skip();
    if (invalid && !nunit_FAILED.test(result))
        run.failOutsideCases(nunit_describe(element));
}
function nunit_readSuite(suite, run) {
    const brokeItself = suite.attribute('site') === 'TearDown';
    if (!nunit_FAILED.test(suite.attribute('result') ?? '') || (suite.holdsFailure && !brokeItself) || run.cutOff)
        return;
    suite.markFailure();
    run.failOutsideCases(nunit_describe(suite));
}
function nunit_describe(element) {
    return {
        name: element.attribute('fullname') ?? element.attribute('name') ?? 'The test run',
        message: element.textAt('failure', 'message') ?? element.textAt('reason', 'message'),
        detail: element.textAt('failure', 'stack-trace'),
    };
}

;// CONCATENATED MODULE: ./src/reports/formats/tap.ts


const POINT = /^(not )?ok(?: +\d+)?(?:$| +(?:- ?)?(.*))/;
const PLAN = /^1\.\.(\d+)\s*(?:#.*)?$/;
const DIRECTIVE = /(?:^|\s)#\s*(?:todo|skip)/i;
/** Some producers leave out the space. That is trusted only where it cannot hide a failure. */
const TIGHT_DIRECTIVE = /(?<!\\)#(?:todo|skip)\b/i;
const MOST_DETAIL_LINES = 200;
const tap = {
    opening: /^(?:TAP version \d+|1\.\.\d+\s*(?:#.*)?$|(?:not )?ok(?: +\d+\b| +- |$)|# Subtest: |Bail out!)/m,
    async read(chunks, run) {
        const reader = new TapReader(run);
        await (0,lines/* forEachLine */.F)(chunks, (line) => reader.push((0,clean/* clean */.uH)(line)));
        reader.endDocument();
    },
};
class TapReader {
    run;
    planned = null;
    points = 0;
    bailedOut = false;
    cutOff = null;
    /** The subtests just read, which the next point that is less indented sums up. */
    nested = [];
    failing = null;
    yamlIndent = null;
    afterPoint = false;
    constructor(run) {
        this.run = run;
    }
    push(line) {
        const text = line.trim();
        const indent = line.length - line.trimStart().length;
        if (this.takeYaml(line, text, indent))
            return;
        const point = POINT.exec(text);
        this.afterPoint = point !== null;
        if (point)
            this.readPoint(point[1] === undefined, point[2] ?? '', indent);
        else if (text.startsWith('Bail out!'))
            this.bailOut(text);
        else if (indent === 0 && text.startsWith('TAP version') && (this.points > 0 || this.planned !== null))
            this.endDocument(false);
        else if (indent === 0 && PLAN.test(text))
            this.planned = (this.planned ?? 0) + Number(PLAN.exec(text)?.[1]);
        else if (/^#(?! (?:Subtest|tests|suites|pass|fail|skip|todo|cancelled|duration_ms)\b)/.test(text))
            this.addDetail(text.replace(/^#\s*/, ''));
    }
    endDocument(isLast = true) {
        this.settle();
        if (!this.bailedOut && (this.planned !== this.points || this.nested.length > 0 || this.yamlIndent !== null)) {
            this.cutOff =
                this.planned === null ? 'is cut off before its plan' : `plans ${this.planned} tests, but holds ${this.points}`;
        }
        [this.planned, this.points, this.bailedOut] = [null, 0, false];
        if (isLast)
            this.run.cutOff = this.cutOff;
    }
    /** What a diagnostic block holds is never TAP itself, however much it looks like it. */
    takeYaml(line, text, indent) {
        if (this.yamlIndent === null) {
            if (text === '---' && this.afterPoint)
                this.yamlIndent = indent;
            return this.yamlIndent !== null;
        }
        const ends = text === '...' && indent <= this.yamlIndent;
        const leftOpen = text !== '' && indent < this.yamlIndent;
        if (ends || leftOpen)
            this.yamlIndent = null;
        else
            this.addDetail(line.slice(this.yamlIndent));
        return !leftOpen;
    }
    readPoint(ok, description, indent) {
        this.settle();
        const below = this.nested.splice(this.nested.findLastIndex((level) => level.indent <= indent) + 1);
        const skipped = DIRECTIVE.test(description) || (ok && TIGHT_DIRECTIVE.test(description));
        const failedBelow = below.some(({ failed }) => failed);
        const failed = !ok && !skipped;
        const isCase = below.length === 0 && !description.endsWith(' {');
        const level = this.nested.at(-1);
        if (indent === 0)
            this.points++;
        else if (level?.indent === indent)
            level.failed ||= failed || failedBelow;
        else
            this.nested.push({ indent, failed: failed || failedBelow });
        if (failed && !failedBelow)
            this.failing = { name: description.replace(/ +# time=.*| \{$/, ''), isCase, detail: [] };
        else if (isCase && skipped)
            this.run.skip();
        else if (isCase)
            this.run.pass();
    }
    bailOut(message) {
        this.settle();
        if (!this.bailedOut)
            this.run.failOutsideCases({ name: 'The test run', message });
        this.bailedOut = true;
    }
    addDetail(line) {
        if (this.failing && this.failing.detail.length < MOST_DETAIL_LINES)
            this.failing.detail.push(line);
    }
    settle() {
        if (!this.failing)
            return;
        const { name, isCase, detail } = this.failing;
        const failed = {
            name,
            detail: detail.join('\n'),
            path: /^location: '(.+?):\d+:\d+'/m.exec(detail.join('\n'))?.[1],
        };
        if (isCase)
            this.run.fail(failed);
        else
            this.run.failOutsideCases(failed);
        this.failing = null;
    }
}

;// CONCATENATED MODULE: ./src/reports/formats/testng.ts
const testng = {
    roots: ['testng-results'],
    texts: ['message', 'full-stacktrace'],
    handlers(run) {
        // A class lists its attempts in no fixed order, so its passes wait until it closes.
        const retried = new Map();
        let passed = [];
        return {
            'test-method'(method) {
                const status = method.attribute('status');
                const name = `${method.parent?.attribute('name')}.${method.attribute('name')}`;
                if (method.attribute('is-config') === 'true') {
                    if (status === 'FAIL')
                        run.failOutsideCases(testng_describe(method, name));
                }
                else if (method.attribute('retried') === 'true')
                    retried.set(name, testng_describe(method, name));
                else if (status === 'FAIL')
                    run.fail(testng_describe(method, name));
                else if (status === 'PASS')
                    passed.push(name);
                else
                    run.skip();
            },
            class() {
                for (const name of passed) {
                    const attempt = retried.get(name);
                    if (attempt)
                        run.passOnRetry(attempt);
                    else
                        run.pass();
                    retried.delete(name);
                }
                passed = [];
            },
        };
    },
};
function testng_describe(method, name) {
    return {
        name,
        message: method.textAt('exception', 'message'),
        detail: method.textAt('exception', 'full-stacktrace'),
    };
}

;// CONCATENATED MODULE: ./src/reports/formats/trx.ts
const trx_PASSED = /^(?:Passed|PassedButRunAborted|Completed|Warning)$/;
const SKIPPED = /^(?:NotExecuted|Inconclusive|NotRunnable|Pending)$/;
const RUN_WENT_WELL = /^(?:Completed|Passed|Warning|Inconclusive|NotExecuted)$/;
const HOST_DIED = /abort|crash|timed? ?out/i;
const trx = {
    roots: ['TestRun'],
    texts: ['Message', 'StackTrace', 'Text'],
    handlers(run) {
        const errors = [];
        const result = (element) => readResult(element, run);
        return {
            UnitTestResult: result,
            WebTestResult: result,
            GenericTestResult: result,
            RunInfo(info) {
                if (info.attribute('outcome') === 'Error' && errors.length < 50)
                    errors.push(info.textAt('Text') ?? '');
            },
            ResultSummary(summary) {
                const outcome = summary.attribute('outcome') ?? 'Completed';
                const crash = errors.find((error) => HOST_DIED.test(error) && !error.includes('[FAIL]'));
                if (crash || (!RUN_WENT_WELL.test(outcome) && run.failures.length === 0)) {
                    run.failOutsideCases({
                        name: 'The test run',
                        message: crash ?? errors[0] ?? `The test run ended as ${outcome}`,
                    });
                }
            },
        };
    },
};
/** Any outcome that is not known to be harmless is a failure: `Timeout`, `Aborted`, `Error` and the rest. */
function readResult(result, run) {
    const outcome = result.attribute('outcome') ?? 'Error';
    // A data-driven test repeats the outcome of its rows.
    const onlySumsUp = result.child('InnerResults') && (result.holdsFailure || trx_PASSED.test(outcome) || SKIPPED.test(outcome));
    if (onlySumsUp)
        return;
    if (trx_PASSED.test(outcome))
        run.pass();
    else if (SKIPPED.test(outcome))
        run.skip();
    else {
        result.markFailure();
        run.fail({
            name: result.attribute('testName') ?? '',
            message: result.textAt('Output', 'ErrorInfo', 'Message') ?? `The test ended as ${outcome}`,
            detail: result.textAt('Output', 'ErrorInfo', 'StackTrace'),
        });
    }
}

;// CONCATENATED MODULE: ./src/reports/formats/xunit.ts
const xunit = {
    roots: ['assemblies', 'assembly'],
    texts: ['message', 'stack-trace'],
    handlers: (run) => ({
        test(test) {
            const result = test.attribute('result')?.toLowerCase();
            if (result === 'fail' || test.child('failure'))
                run.fail(xunit_describe(test));
            else if (result === 'pass')
                run.pass();
            else
                run.skip();
        },
        // A fixture that could not be cleaned up, or a runner that crashed.
        error: (error) => run.failOutsideCases(xunit_describe(error)),
    }),
};
function xunit_describe(element) {
    return {
        name: element.attribute('name') ?? element.attribute('type') ?? '',
        path: element.attribute('source-file'),
        line: element.count('source-line'),
        message: element.textAt('failure', 'message'),
        detail: element.textAt('failure', 'stack-trace'),
    };
}

;// CONCATENATED MODULE: ./src/reports/detect.ts








const XML_FORMATS = [junit, trx, nunit, xunit, testng];
const LINE_FORMATS = [goTest, tap];
const XML_OPENING = /<\?xml|^[ \t]*(?:<!--|<!DOCTYPE|<[A-Za-z][\w.:-]{0,100}(?:\s+[\w:.-]{1,100}\s*=|\s*\/?>\s*(?:<|$)))/m;
const ELEMENT = /<([A-Za-z][\w.:-]{0,100})[\s/>]/;
const BEFORE_THE_ROOT = /<!--[\s\S]*?(?:-->|$)|<!DOCTYPE[^[>]*(?:\[[\s\S]*?(?:\]|$))?/g;
const JSON_OPENING = /^[ \t]*\{\s*"/m;
/** A key that one of the JSON formats has near its start. It spares reading a huge file that is no report. */
const JSON_REPORT_KEY = /"(?:testResults|numFailedTestSuites|numTotalTestSuites|stats|examples|config|results)"\s*:/;
/** Tells a report's format from its first characters. One format can quote another, so the one that opens first wins. */
function detect(head) {
    const byLines = LINE_FORMATS.map((format) => ({
        at: head.search(format.opening),
        // Its reader passes over a banner itself, and may need what is in it.
        detected: { at: 0, read: (chunks, run) => format.read(chunks, run).then(() => null) },
    }));
    const [xml, json] = [head.search(XML_OPENING), head.search(JSON_OPENING)];
    const openings = [
        ...byLines,
        { at: xml, detected: xml < 0 ? null : xmlAt(head, xml) },
        { at: json, detected: json < 0 ? null : jsonAt(head, json) },
    ];
    return ((0,collections/* bestOf */.Ui)(openings.filter(({ at }) => at >= 0), ({ at }) => -at)?.detected ?? null);
}
function xmlAt(head, at) {
    const prolog = head.slice(at, at + 16_384).replace(BEFORE_THE_ROOT, (skipped) => ' '.repeat(skipped.length));
    const root = ELEMENT.exec(prolog);
    // A file that ends before its root is a report that was cut off, for all that can be told.
    const format = root ? XML_FORMATS.find(({ roots }) => roots.includes(root[1] ?? '')) : junit;
    if (!format)
        return null;
    return {
        at: at + (root?.index ?? 0),
        read: async (chunks, run) => (await Promise.all(/* import() */[__webpack_require__.e(894), __webpack_require__.e(916)]).then(__webpack_require__.bind(__webpack_require__, 4916))).readXml(chunks, format, run),
    };
}
function jsonAt(head, at) {
    return JSON_REPORT_KEY.test(head)
        ? { at, read: async (chunks, run) => (await Promise.all(/* import() */[__webpack_require__.e(857), __webpack_require__.e(660)]).then(__webpack_require__.bind(__webpack_require__, 3660))).readJson(chunks, run) }
        : null;
}

// EXTERNAL MODULE: ./src/reports/test-run.ts + 1 modules
var test_run = __webpack_require__(1718);
;// CONCATENATED MODULE: ./src/reports/read-report.ts





/** A report must begin within this. */
const HEAD_CHARACTERS = 64 * bytes/* KiB */.ty;
/** Reads a report of any supported format. `problem` is set unless it was read whole. */
async function readReport(text) {
    const run = new test_run/* TestRun */.m();
    const chunks = text[Symbol.asyncIterator]();
    try {
        let head = '';
        while (head.length < HEAD_CHARACTERS) {
            const next = await chunks.next();
            if (next.done)
                break;
            head += next.value;
        }
        head = (0,clean/* withoutColour */.Zb)(head);
        const detected = detect(head.slice(0, HEAD_CHARACTERS));
        if (!detected)
            return { run, problem: /^[\s\0]*$/.test(head) ? text_stream/* EMPTY */.wg : test_run/* NOT_A_REPORT */.T };
        const problem = await detected.read(following(head.slice(detected.at), chunks), run);
        return { run, problem: problem ?? (run.cutOff ? { code: 'truncated', detail: run.cutOff } : null) };
    }
    finally {
        await chunks.return?.();
    }
}
async function* following(first, rest) {
    yield first;
    for (let next = await rest.next(); !next.done; next = await rest.next())
        yield next.value;
}


/***/ }),

/***/ 1718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ NOT_A_REPORT),
  m: () => (/* binding */ TestRun)
});

// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./src/text/clean.ts
var clean = __webpack_require__(4118);
// EXTERNAL MODULE: ./src/text/failure-message.ts
var failure_message = __webpack_require__(4604);
// EXTERNAL MODULE: ./src/text/locations.ts
var locations = __webpack_require__(7423);
// EXTERNAL MODULE: ./src/text/paths.ts
var paths = __webpack_require__(8559);
// EXTERNAL MODULE: ./src/text/redact.ts
var redact = __webpack_require__(3326);
// EXTERNAL MODULE: ./src/text/safe-line.ts
var safe_line = __webpack_require__(1517);
;// CONCATENATED MODULE: ./src/reports/failed-case.ts







const READ_CHARACTERS = 32 * bytes/* KiB */.ty;
const EXCERPT_BYTES = 3 * bytes/* KiB */.ty;
const LINE_BYTES = 500;
const LINES_ABOVE_MESSAGE = 12;
function failureOf(failed, type) {
    const name = (0,safe_line/* safeLine */.o)(failed.name) || 'unnamed test';
    const path = failed.path ? (0,safe_line/* safeLine */.o)((0,paths/* normalisePath */.qb)(failed.path)) : null;
    const lines = linesOf(failed);
    const found = (0,failure_message/* messageIn */.v)(lines);
    const message = (0,safe_line/* safeLine */.o)(found?.text ?? '');
    const declared = path && (0,locations/* isProjectPath */.Rw)(path) ? [{ path, line: failed.line || null }] : [];
    const first = Math.max(0, (found?.index ?? 0) - LINES_ABOVE_MESSAGE);
    const shown = (0,bytes/* takeWithin */.Dh)(lines.slice(first).map((line) => (0,bytes/* clip */.$Q)(line, LINE_BYTES)), EXCERPT_BYTES, bytes/* lineBytes */.M);
    // A clone holds no slices of the chunks that its text came from.
    return structuredClone({
        type,
        test: type === 'test' || path ? { name, path } : null,
        headline: { text: message || `${name} failed with no message`, line: null },
        message,
        locations: [...(0,locations/* locationsIn */.Yh)(lines, name), ...declared],
        excerpts: shown.length > 0 ? [{ startLine: first + 1, lines: shown }] : [],
        count: 1,
    });
}
/** The detail, under the message unless it repeats it. */
function linesOf({ message, detail }) {
    const [head = '', body = ''] = [message, detail].map((text) => (0,clean/* clean */.uH)((text ?? '').slice(0, READ_CHARACTERS).replace(/\r+\n?/g, '\n'))
        .replace(/^\s*\n/, '')
        .trimEnd());
    const squeezed = (text) => text.replace(/\s+/g, '');
    const repeated = squeezed(body).includes(squeezed(head.split('\n', 1)[0] ?? ''));
    const text = repeated ? body : `${head}\n${body}`.trimEnd();
    return text === '' ? [] : (0,redact/* redact */.E$)(text).split('\n');
}

;// CONCATENATED MODULE: ./src/reports/test-run.ts


const NOT_A_REPORT = { code: 'unrecognised', detail: 'is not a test report in any supported format' };
/** Every failure is kept up to here. After that, one whose message was seen before only adds to a count. */
const KEPT_SINGLY = 1_000;
const MOST_KEPT = 2_000;
/** The one shape of every report format. A format tells it of each case, and it keeps a bounded account. */
class TestRun {
    counts = { total: 0, passed: 0, failed: 0, skipped: 0, flaky: 0 };
    failures = [];
    /** The failed attempts of tests that then passed. */
    retried = [];
    /** Failed cases that are counted, but not kept. */
    unlisted = 0;
    /** Why the report is not whole, once that is known. A case that is still open then is no pass. */
    cutOff = null;
    byMessage = new Map();
    pass() {
        if (this.cutOff)
            return;
        this.counts.total++;
        this.counts.passed++;
    }
    skip() {
        if (this.cutOff)
            return;
        this.counts.total++;
        this.counts.skipped++;
    }
    /** Only for a retry that the report states. Two cases that share a name are two cases. */
    passOnRetry(failedAttempt) {
        if (this.cutOff)
            return;
        this.pass();
        this.counts.flaky++;
        if (this.retried.length < KEPT_SINGLY)
            this.retried.push(failureOf(failedAttempt, 'test'));
    }
    fail(failed) {
        this.counts.total++;
        this.counts.failed++;
        this.keep(failed, 'test');
    }
    /** For a test that failed only because its subtests did. It counts, but is no cause. */
    failThroughSubtests() {
        this.counts.total++;
        this.counts.failed++;
    }
    /** For a failure that belongs to no case: a suite that did not load, a crashed host, a bail-out. */
    failOutsideCases(failed) {
        this.keep(failed, 'error');
    }
    keep(failed, type) {
        const key = (failed.message || failed.detail || '').slice(0, 300);
        const alike = this.failures.length >= KEPT_SINGLY ? this.byMessage.get(key) : undefined;
        if (alike) {
            alike.count++;
        }
        else if (this.failures.length >= MOST_KEPT) {
            this.unlisted++;
        }
        else {
            const failure = failureOf(failed, type);
            this.failures.push(failure);
            this.byMessage.set((0,bytes/* detach */.Yo)(key), failure);
        }
    }
}


/***/ }),

/***/ 4604:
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


/***/ }),

/***/ 8559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Md: () => (/* binding */ fileName),
/* harmony export */   VR: () => (/* binding */ withShortPaths),
/* harmony export */   kp: () => (/* binding */ roleOf),
/* harmony export */   oP: () => (/* binding */ isAbsolute),
/* harmony export */   qb: () => (/* binding */ normalisePath)
/* harmony export */ });
/** The first role that fits wins. */
const ROLES = [
    [
        'lock',
        /(?:^|\/)(?:[^/]*\.lock|[^/]*[.-]lock\.(?:json|ya?ml|hcl)|npm-shrinkwrap\.json|bun\.lockb|go\.(?:work\.)?sum|[^/]*\.lockfile|Package\.resolved)$/,
    ],
    [
        'generated',
        /(?:^|\/)(?:vendor|vendored|third[_-]?party|node_modules|dist|generated|__generated__|__snapshots__|snapshots|\.yarn)\/|\.(?:snap|golden|map|min\.(?:js|css)|pb\.(?:go|cc|h)|g\.(?:cs|dart)|designer\.cs)$|_pb2(?:_grpc)?\.pyi?$|[._](?:generated|gen)\.\w+$|zz_generated/i,
    ],
    [
        'test',
        /(?:^|\/)(?:tests?|__tests__|__mocks__|specs?|e2e|testdata|fixtures?|testing|[\w.]+\.Tests?)\/|(?:^|\/)(?:test_[^/]+|conftest\.py|tests?\.\w+)$|[._-](?:tests?|spec|e2e|cy)\.\w+$|(?:[a-z\d](?:Tests?|IT|Spec)|(?:^|\/)Test[A-Z]\w{0,100})\.(?:java|kt|scala|groovy|cs|php|swift)$/,
    ],
    [
        'docs',
        /(?<!CMakeLists|requirements[\w-]{0,20}|constraints)\.(?:md|mdx|markdown|rst|adoc|txt|pod|rdoc)$|^(?:docs?|documentation|man|website)\/|(?:^|\/)(?:README|LICEN[SC]E|CHANGELOG|CHANGES|NOTICE|AUTHORS|COPYING)$|(?:^|\/)releasenotes\//i,
    ],
    ['asset', /\.(?:png|jpe?g|gif|svg|ico|webp|avif|pdf|woff2?|ttf|eot|mp[34]|zip|gz|jar|pot?|csv|tsv)$/i],
    [
        'config',
        /\.(?:json[c5]?|ya?ml|toml|ini|cfg|conf|xml|properties|gradle|mod|txt|csproj|sln|am|ac|in|cmake)$|(?:^|\/)(?:\.[^/]+|Makefile|Dockerfile[^/]*|Gemfile|CODEOWNERS)$/i,
    ],
];
function roleOf(path) {
    return ROLES.find(([, pattern]) => pattern.test(path))?.[0] ?? 'source';
}
function fileName(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
/** Where CI services check a repository out. */
const WORKSPACE = /^(?:\/(?:home|Users)\/[^/]+\/_?work\/[^/]+\/[^/]+|[A-Za-z]:\/a\/[^/]+\/[^/]+|\/__w\/[^/]+\/[^/]+|.{0,200}?\/_work\/[^/]+\/[^/]+|\/github\/workspace|\/(?:home|Users)\/travis\/build\/[^/]+\/[^/]+|\/builds\/[^/]+\/[^/]+)\//;
/** Forward slashes, and relative to the repository where its root can be recognised. */
function normalisePath(path) {
    return path
        .replace(/\\+/g, '/')
        .replace(/^file:\/\/(?:\/(?=[A-Za-z]:))?|^webpack:\/\/[^/]*\//, '')
        .replace(WORKSPACE, '')
        .replace(/^(?:\.{1,2}\/)+/, '');
}
/** A message whose paths start at the repository, and not at the runner's disk. */
function withShortPaths(text) {
    return text.replace(/(?<=^|[\s('"])(?:file:\/\/)?(?:\/|[A-Za-z]:[\\/])[^\s'"]{1,400}/g, (path) => {
        const short = normalisePath(path);
        return isAbsolute(short) || short === '' ? path : short;
    });
}
function isAbsolute(path) {
    return /^(?:\/|[A-Za-z]:\/)/.test(path);
}


/***/ }),

/***/ 7369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F5: () => (/* binding */ shapeOf),
/* harmony export */   JB: () => (/* binding */ isVague),
/* harmony export */   yK: () => (/* binding */ signatureOf)
/* harmony export */ });
const LONGEST = 400;
/** What differs between two sightings of one failure: machines, clocks, addresses and positions. */
const INCIDENTAL = [
    [/^(?:##\[\w+\]|\[ERROR\]|E {2,})\s*/, ''],
    [/\\+/g, '/'],
    [/\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.,]{0,16}Z?|\b\d\d:\d\d:\d\d[\d.]{0,10}/g, '<time>'],
    [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b0x[\da-f]{6,16}\b|@[\da-f]{6,8}\b|\b[\da-f]{32,64}\b/gi, '<id>'],
    [/\b(?:\d{1,3}(?:\.\d{1,3}){3}|localhost)(?::\d{1,5})?/g, '<host>'],
    [/(?<![\w./-])(?:[A-Za-z]:)?\/(?:[^\s'"]{0,100}\/)?(?:tmp|Temp|var\/folders)\/[^\s'"]{1,200}/g, '<temp>'],
    [/(?<![\w:./-])(?:file:\/\/\/?)?(?:[A-Za-z]:)?(?:\/[\w.@+~-]{1,100}){1,30}\/(?=[\w.@+-])/g, ''],
    [/(?<![\w:./-])(?:[\w.@+~-]{1,100}\/){1,30}(?=[\w.@+-]{1,100}\.\w{1,9}[:(]\[?\d)/g, ''],
    [/(\.[A-Za-z]\w{0,9})(?::\d{1,7}){1,2}|(\.[A-Za-z]\w{0,9})(?:\(|:\[)\d{1,7},\d{1,5}[)\]]/g, '$1$2'],
    [/\b\d{1,9}(?:\.\d{1,9})? ?(?:ms|s|secs?|seconds?)\b/g, '<duration>'],
    [/\s+/g, ' '],
];
/** Lines that every failing job prints. Two jobs that share one have nothing in common. */
const GENERIC = /^\W{0,8}(?:(?:error|fatal):? )?(?:(?:the )?(?:process|command|job|script|step|task)\b.{0,200}\b(?:exit(?:ed)?(?: with)?(?: exit| status)?(?: code| status)?|code):? -?\d+|the operation was canceled|(?:build|tests?|job|command) fail(?:ed|ure)|exit (?:code|status):? \d+|g?make(?:\[\d+\])?: \*\*\*.{0,200}error \d+|fail(?:ed|ure)?|error)\W{0,4}$/i;
/** Messages that unrelated tests share, so that they identify a failure only together with its place. */
const VAGUE = /^(?:[\w.$]{0,80}(?:Error|Exception|Failure\w{0,20})\b(?: \[\w+\])?:? ?)?(?:null|at \S{1,200}|assert(?:ion)?(?: failed)?(?: false| none| not true)?|failed.{0,40}|test failed|expected:? .{0,3}\b(?:true|false|null|undefined|nil|[01])\b.{0,30}|(?:false|true) is not (?:true|false)|expect\(.{0,30}\)[\w.]{0,40}\(.{0,30}\)(?: \/\/ [\w. ]+)?(?: expected: (?:true|false).*)?|expected values to be [\w -]+:?|assertion `.{0,20}` failed|(?:test )?time(?:d )?out.{0,200})?\W{0,3}$/i;
/** The same for two sightings of one failure. Null for a line that says only that something failed. */
function signatureOf(message) {
    const signature = INCIDENTAL.reduce((text, [pattern, stand]) => text.replace(pattern, stand), message.trim().slice(0, LONGEST)).trim();
    return signature === '' || GENERIC.test(signature) ? null : signature;
}
function isVague(signature) {
    return VAGUE.test(signature);
}
/** A signature without its values, which is what the cases of one parametrised test share. */
function shapeOf(signature) {
    return signature.replace(/'[^']{0,200}'|"[^"]{0,200}"|-?\b\d[\d.]{0,30}/g, '_');
}


/***/ })

};
