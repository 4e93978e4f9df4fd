export const id = 843;
export const ids = [843];
export const modules = {

/***/ 1827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readDart: () => (/* binding */ readDart)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2857);
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1080);
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(816);
/* harmony import */ var _failed_case_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(343);
/* harmony import */ var _json_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9559);





const eventSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt('type', [
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('start') }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('suite'), suite: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), path: _json_format_js__WEBPACK_IMPORTED_MODULE_3__/* .someText */ .aX }) }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        type: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('testStart'),
        test: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), name: _json_format_js__WEBPACK_IMPORTED_MODULE_3__/* .someText */ .aX, suiteID: _json_format_js__WEBPACK_IMPORTED_MODULE_3__/* .someNumber */ .or, line: _json_format_js__WEBPACK_IMPORTED_MODULE_3__/* .someNumber */ .or, root_line: _json_format_js__WEBPACK_IMPORTED_MODULE_3__/* .someNumber */ .or }),
    }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('print'), testID: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), message: _json_format_js__WEBPACK_IMPORTED_MODULE_3__/* .someText */ .aX }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('error'), testID: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), error: _json_format_js__WEBPACK_IMPORTED_MODULE_3__/* .someText */ .aX, stackTrace: _json_format_js__WEBPACK_IMPORTED_MODULE_3__/* .someText */ .aX }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        type: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('testDone'),
        testID: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
        result: _json_format_js__WEBPACK_IMPORTED_MODULE_3__/* .someText */ .aX,
        hidden: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().catch(false),
        skipped: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().catch(false),
    }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('done'), success: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().nullable().catch(null) }),
]);
const LONGEST_EVENT = 512 * _text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .KiB */ .ty;
/** A test can still fail after it has passed, so the latest are remembered by name. */
const MOST_REMEMBERED = 2_000;
/** The runner presents loading a file, and a group's set-up and tear-down, as tests. */
const NOT_A_TEST = /^loading \S.*\.dart$|\((?:setUpAll|tearDownAll)\)$/;
/** A Flutter widget test prints its exception under a banner, and then throws only this. */
const SEE_ABOVE = 'Test failed. See exception logs above.';
const FLUTTER_BANNER = /^═{1,5}╡ EXCEPTION CAUGHT BY .*\n(?:The following [^:]{1,300}:\n)?/m;
const RUNNERS_FRAME = /^(?:#\d{1,4} .{0,300}\()?package:(?:test_api|test_core|matcher|flutter_test|mockito)\b.*\n/gm;
/** The first line alone would make every mismatch with one expectation read the same. */
const EXPECTED_THEN_ACTUAL = /^( {0,4}Expected: .{0,200})\n {0,6}(?=Actual: )/m;
/** What `dart test --reporter json` and `flutter test --machine` write: one event on each line. */
async function readDart(chunks, run) {
    const reader = new EventReader(run);
    await (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .forEachLine */ .FF)(chunks, (line) => reader.push(line), LONGEST_EVENT);
    reader.endRun();
    if (reader.cutOff)
        run.cutOff = 'is cut off before its run ends';
}
class EventReader {
    run;
    cutOff = false;
    paths = new Map();
    running = new Map();
    /** The newer first. */
    ended = [new Map(), new Map()];
    isOpen = false;
    failuresBefore = 0;
    constructor(run) {
        this.run = run;
    }
    push(line) {
        if (!line.startsWith('{'))
            return;
        try {
            const event = eventSchema.safeParse(JSON.parse(line));
            if (event.success)
                this.read(event.data);
        }
        catch {
            this.cutOff ||= /^\{(?:"|$)/.test(line);
        }
    }
    /** A tool that tests several packages writes their runs one after another, and each numbers its tests anew. */
    endRun() {
        this.cutOff ||= this.isOpen;
        for (const test of this.running.values())
            if (test.errors)
                this.fail(test);
        for (const byId of [this.paths, this.running, ...this.ended])
            byId.clear();
        this.failuresBefore = this.run.failures.length;
    }
    read(event) {
        if (event.type === 'start') {
            this.endRun();
            this.isOpen = true;
        }
        else if (event.type === 'suite') {
            this.paths.set(event.suite.id, event.suite.path);
        }
        else if (event.type === 'testStart') {
            const { id, name, suiteID: suite, line, root_line: lineInSuite } = event.test;
            const place = { path: this.paths.get(suite), line: lineInSuite || line };
            this.running.set(id, { name, ...place, printed: '', errors: '', state: 'running' });
        }
        else if (event.type === 'print') {
            const test = this.running.get(event.testID);
            if (test)
                test.printed = `${test.printed}${event.message}\n`.slice(-_failed_case_js__WEBPACK_IMPORTED_MODULE_2__/* .READ_CHARACTERS */ .E);
        }
        else if (event.type === 'error') {
            this.addError(event.testID, `${event.error.trimEnd()}\n${event.stackTrace}`);
        }
        else if (event.type === 'testDone') {
            this.endTest(event);
        }
        else {
            this.isOpen = false;
            this.run.interrupted ||= event.success === null;
            const isExplained = [...this.running.values()].some(({ errors }) => errors);
            if (event.success === false && !isExplained && this.run.failures.length === this.failuresBefore)
                this.run.failOutsideCases({ name: 'The test run', message: 'The run failed, though no test did' });
        }
    }
    addError(id, error) {
        const test = this.running.get(id) ?? this.ended[0].get(id) ?? this.ended[1].get(id);
        if (!test) {
            this.run.failOutsideCases({ name: 'The test run', detail: error });
            return;
        }
        if (test.state === 'failed')
            return;
        const banner = error.startsWith(SEE_ABOVE) ? FLUTTER_BANNER.exec(test.printed) : null;
        const told = banner ? test.printed.slice(banner.index + banner[0].length) : error;
        const plain = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .startOf */ .GH)(told, _failed_case_js__WEBPACK_IMPORTED_MODULE_2__/* .READ_CHARACTERS */ .E).replace(RUNNERS_FRAME, '').replace(EXPECTED_THEN_ACTUAL, '$1 ');
        test.errors = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .startOf */ .GH)(`${test.errors}${plain}\n`, _failed_case_js__WEBPACK_IMPORTED_MODULE_2__/* .READ_CHARACTERS */ .E);
        if (test.state === 'passed')
            this.run.withdrawPass();
        if (test.state !== 'running')
            this.fail(test);
    }
    endTest({ testID: id, result, hidden, skipped }) {
        const test = this.running.get(id) ?? { name: '', printed: '', errors: '', state: 'running' };
        this.running.delete(id);
        test.state = hidden || skipped ? 'not-counted' : 'passed';
        if (result !== 'success')
            this.fail(test);
        else if (skipped && !hidden)
            this.run.skip();
        // The errors of a test that ends well are those of its earlier attempts.
        else if (!hidden && test.errors)
            this.run.passOnRetry({ ...test, detail: test.errors });
        else if (!hidden)
            this.run.pass();
        if (this.ended[0].size >= MOST_REMEMBERED)
            this.ended = [new Map(), this.ended[0]];
        this.ended[0].set(id, { ...test, printed: '', errors: '' });
    }
    fail(test) {
        test.state = 'failed';
        const failed = { ...test, detail: test.errors || test.printed };
        if (NOT_A_TEST.test(test.name))
            this.run.failOutsideCases(failed);
        else
            this.run.fail(failed);
    }
}


/***/ }),

/***/ 9559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ky: () => (/* binding */ jsonFormat),
/* harmony export */   aX: () => (/* binding */ someText),
/* harmony export */   jG: () => (/* binding */ someTexts),
/* harmony export */   or: () => (/* binding */ someNumber)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2857);

function jsonFormat(schema, read) {
    return (document, run) => {
        const parsed = schema.safeParse(document);
        if (parsed.success)
            read(parsed.data, run);
        return parsed.success;
    };
}
/** Fields that a tool may leave out or fill with something else, which must not cost the whole report. */
const someText = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().catch('');
const someNumber = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().catch(0);
const someTexts = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).catch([]);


/***/ }),

/***/ 7661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readJson: () => (/* binding */ readJson)
});

// EXTERNAL MODULE: ./src/text/bytes.ts
var text_bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./src/text/text-stream.ts
var text_stream = __webpack_require__(6213);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/reports/json/format.ts
var format = __webpack_require__(9559);
;// CONCATENATED MODULE: ./src/reports/formats/ctrf.ts


const caseSchema = schemas/* object */.Ikc({
    name: format/* someText */.aX,
    status: format/* someText */.aX,
    message: format/* someText */.aX,
    trace: format/* someText */.aX,
    filePath: format/* someText */.aX,
    line: format/* someNumber */.or,
    flaky: schemas/* boolean */.zMY().catch(false),
    retries: format/* someNumber */.or,
});
const reportSchema = schemas/* object */.Ikc({
    results: schemas/* object */.Ikc({ summary: schemas/* object */.Ikc({ failed: format/* someNumber */.or }).optional(), tests: schemas/* array */.YOg(caseSchema) }),
});
const ctrf = (0,format/* jsonFormat */.Ky)(reportSchema, ({ results: { tests, summary } }, run) => {
    for (const { name, status, message, trace, filePath, line, flaky, retries } of tests) {
        const failed = { name, path: filePath, line, message, detail: trace };
        if (status === 'failed')
            run.fail(failed);
        else if (status !== 'passed')
            run.skip();
        else if (flaky || retries > 0)
            run.passOnRetry(failed);
        else
            run.pass();
    }
    run.failIfNoneListed(summary?.failed ?? 0);
});

;// CONCATENATED MODULE: ./src/reports/formats/cucumber.ts


// behave splits a message into lines.
const messageSchema = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* string */.YjP()).transform((lines) => lines.join('\n'))]).catch('');
const hookSchema = schemas/* object */.Ikc({
    name: format/* someText */.aX,
    // cucumber-js lists its hooks as hidden steps.
    hidden: schemas/* boolean */.zMY().catch(false),
    match: schemas/* object */.Ikc({ location: format/* someText */.aX }).catch({ location: '' }),
    result: schemas/* object */.Ikc({ status: format/* someText */.aX, error_message: messageSchema }).catch({ status: '', error_message: '' }),
});
const hooksSchema = schemas/* array */.YOg(hookSchema).catch([]);
const elementSchema = schemas/* object */.Ikc({
    type: format/* someText */.aX,
    name: format/* someText */.aX,
    line: format/* someNumber */.or,
    // behave has these two in place of `uri` and `line`.
    location: format/* someText */.aX,
    status: format/* someText */.aX,
    before: hooksSchema,
    after: hooksSchema,
    steps: schemas/* array */.YOg(hookSchema.extend({ before: hooksSchema, after: hooksSchema })).nullish(),
});
const featureSchema = schemas/* object */.Ikc({
    name: format/* someText */.aX,
    uri: format/* someText */.aX,
    keyword: format/* someText */.aX,
    elements: schemas/* array */.YOg(elementSchema).nullish(),
});
const cucumber_reportSchema = schemas/* array */.YOg(featureSchema)
    .refine((features) => features.some(({ uri, keyword, elements }) => (uri || keyword) && elements));
const FAILED = /^(?:failed|ambiguous|undefined|(?:\w{1,12}_)?error)$/i;
const PASSED = /^(?:passed|pending_warn)$/i;
/** Cucumber for JavaScript, Ruby and the JVM write this, and so do behave, godog and others. A scenario is one test. */
const cucumber = (0,format/* jsonFormat */.Ky)(cucumber_reportSchema, (features, run) => {
    for (const feature of features)
        readFeature(feature, run);
});
function readFeature(feature, run) {
    const scenarios = scenariosOf(feature);
    let earlierAttempt = null;
    for (const [index, { scenario, background }] of scenarios.entries()) {
        const failed = failureIn(feature, scenario, background);
        if (failed && isSameScenario(scenario, scenarios[index + 1]?.scenario)) {
            earlierAttempt ??= failed;
            continue;
        }
        const steps = (scenario.steps ?? []).filter(({ hidden }) => !hidden);
        const passed = !failed && steps.length > 0 && steps.every(({ result }) => PASSED.test(result.status));
        const failure = failed ?? earlierAttempt;
        if (passed && earlierAttempt)
            run.passOnRetry(earlierAttempt);
        else if (passed)
            run.pass();
        else if (failure)
            run.fail(failure);
        else
            run.skip();
        earlierAttempt = null;
    }
}
/** A background is listed again before each scenario, with the results that it had there. */
function scenariosOf({ elements }) {
    return (elements ?? []).flatMap((element, index, all) => {
        const background = all[index - 1]?.type === 'background' ? all[index - 1] : undefined;
        const isScenario = element.type !== 'background' || (!all[index + 1] && stepsOf(element).some(hasFailed));
        return isScenario ? [{ scenario: element, background }] : [];
    });
}
/** Ruby's `--retry` lists each attempt. The rows of an outline can share a name and a line, but not all their steps. */
function isSameScenario(one, other) {
    const identity = ({ name, line, steps }) => JSON.stringify([name, line, steps?.map((step) => step.name)]);
    return other !== undefined && one.line > 0 && identity(one) === identity(other);
}
/** With the hooks, in the order that they ran. */
function stepsOf(element) {
    if (!element)
        return [];
    const steps = (element.steps ?? []).flatMap((step) => [...step.before, step, ...step.after]);
    return [...element.before, ...steps, ...element.after];
}
/** A step that is still to be written fails the run everywhere but in Ruby. */
function hasFailed({ result: { status }, match }) {
    return FAILED.test(status) || (/^pending$/i.test(status) && !match.location.includes('.rb:'));
}
function failureIn(feature, scenario, background) {
    const step = [...stepsOf(background), ...stepsOf(scenario)].find(hasFailed);
    if (!step && !FAILED.test(scenario.status))
        return null;
    const [file, line] = scenario.location.split(/:(?=\d{1,9}$)/);
    const what = step?.name ? `The step "${step.name}"` : 'A hook';
    return {
        name: [feature.name, scenario.name].filter(Boolean).join(' › '),
        path: feature.uri.replace(/^(?:classpath:\/?|file:(?!\/))/, '') || file,
        line: scenario.line || Number(line),
        detail: step?.result.error_message.trim() ||
            `${what} ended as ${step?.result.status ?? scenario.status}\n${step?.match.location ?? ''}`,
    };
}

;// CONCATENATED MODULE: ./src/reports/formats/jest.ts


const jest_caseSchema = schemas/* object */.Ikc({
    status: format/* someText */.aX,
    title: format/* someText */.aX,
    ancestorTitles: format/* someTexts */.jG,
    failureMessages: format/* someTexts */.jG,
    retryReasons: format/* someTexts */.jG,
    invocations: format/* someNumber */.or,
    location: schemas/* object */.Ikc({ line: format/* someNumber */.or }).nullable().catch(null),
});
const jest_reportSchema = schemas/* object */.Ikc({
    success: schemas/* boolean */.zMY().catch(true),
    wasInterrupted: schemas/* boolean */.zMY().catch(false),
    testResults: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: format/* someText */.aX,
        status: format/* someText */.aX,
        message: format/* someText */.aX,
        assertionResults: schemas/* array */.YOg(jest_caseSchema).default([]),
    })),
});
/** Vitest writes the same. */
const jest = (0,format/* jsonFormat */.Ky)(jest_reportSchema, ({ testResults, success, wasInterrupted }, run) => {
    for (const { name: path, status, message, assertionResults: cases } of testResults) {
        for (const each of cases) {
            const name = [...each.ancestorTitles, each.title].filter(Boolean).join(' › ');
            const detail = [...each.failureMessages, ...each.retryReasons].join('\n');
            const failed = { name, path, line: each.location?.line, detail };
            if (each.status === 'failed')
                run.fail(failed);
            else if (each.status === 'passed' && (each.invocations > 1 || detail !== ''))
                run.passOnRetry(failed);
            else if (each.status === 'passed')
                run.pass();
            else if (each.status !== '')
                run.skip();
        }
        if (status === 'failed' && !cases.some((each) => each.status === 'failed')) {
            run.failOutsideCases({ name: path, path, detail: message });
        }
    }
    if (wasInterrupted)
        run.interrupted = true;
    else if (!success && run.failures.length === 0)
        run.failOutsideCases({ name: 'The test run', message: 'The run failed, though no test did' });
});

;// CONCATENATED MODULE: ./src/reports/formats/mocha.ts


const casesSchema = schemas/* array */.YOg(schemas/* object */.Ikc({
    title: format/* someText */.aX,
    fullTitle: format/* someText */.aX,
    file: format/* someText */.aX,
    currentRetry: format/* someNumber */.or,
    err: schemas/* object */.Ikc({ message: format/* someText */.aX, stack: format/* someText */.aX }).catch({ message: '', stack: '' }),
}));
const mocha_reportSchema = schemas/* object */.Ikc({
    stats: schemas/* object */.Ikc({ passes: schemas/* number */.aig(), failures: schemas/* number */.aig() }),
    tests: casesSchema,
    pending: casesSchema.default([]),
    failures: casesSchema.optional(),
    passes: casesSchema.default([]),
});
const HOOK = /^"(?:before|after) (?:all|each)" hook/;
const mocha = (0,format/* jsonFormat */.Ky)(mocha_reportSchema, ({ tests, pending, failures, passes }, run) => {
    const describe = ({ fullTitle, title, file, err }) => ({
        name: fullTitle || title,
        path: file,
        message: err.message,
        detail: err.stack,
    });
    // The lists by outcome come last, so a file that is cut off may have only `tests`.
    for (const failed of failures ?? tests.filter(({ err }) => err.message || err.stack)) {
        if (HOOK.test(failed.title))
            run.failOutsideCases(describe(failed));
        else
            run.fail(describe(failed));
    }
    for (const passed of passes) {
        if (passed.currentRetry > 0)
            run.passOnRetry(describe(passed));
        else
            run.pass();
    }
    for (const _ of pending)
        run.skip();
});

;// CONCATENATED MODULE: ./src/reports/formats/mochawesome.ts


const mochawesome_casesSchema = schemas/* array */.YOg(schemas/* object */.Ikc({
    title: format/* someText */.aX,
    fullTitle: format/* someText */.aX,
    state: format/* someText */.aX,
    pass: schemas/* boolean */.zMY().catch(false),
    fail: schemas/* boolean */.zMY().catch(false),
    err: schemas/* object */.Ikc({ message: format/* someText */.aX, estack: format/* someText */.aX }).catch({ message: '', estack: '' }),
}))
    .default([]);
const suiteSchema = schemas/* object */.Ikc({
    file: format/* someText */.aX,
    fullFile: format/* someText */.aX,
    beforeHooks: mochawesome_casesSchema,
    afterHooks: mochawesome_casesSchema,
    tests: mochawesome_casesSchema,
    suites: schemas/* array */.YOg(schemas/* lazy */.RZV(() => suiteSchema)).default([]),
});
// `other` counts the failed hooks.
const statsSchema = schemas/* object */.Ikc({ passes: schemas/* number */.aig(), failures: schemas/* number */.aig(), other: format/* someNumber */.or });
const mochawesome_reportSchema = schemas/* union */.KCZ([
    // A file with no tests is written as `false`.
    schemas/* object */.Ikc({ stats: statsSchema, results: schemas/* array */.YOg(schemas/* union */.KCZ([suiteSchema, schemas/* literal */.euz(false), schemas/* null */.chJ()])) }),
    // Before version 4, there was one root suite.
    schemas/* object */.Ikc({ stats: statsSchema, suites: suiteSchema })
        .transform((report) => ({ stats: report.stats, results: [report.suites] })),
]);
/** Cypress's usual report, for one spec or merged. */
const mochawesome = (0,format/* jsonFormat */.Ky)(mochawesome_reportSchema, ({ stats, results }, run) => {
    for (const suite of results)
        if (suite)
            readSuite(suite, '', run);
    run.failIfNoneListed(stats.failures + stats.other);
});
/** Under Cypress only the root suite names its file. */
function readSuite(suite, fileAbove, run) {
    const path = suite.fullFile || suite.file || fileAbove;
    const hasFailed = ({ fail, state }) => fail || state === 'failed';
    const describe = ({ fullTitle, title, err }) => ({
        name: fullTitle || title,
        path,
        message: err.message,
        detail: err.estack,
    });
    for (const hook of [...suite.beforeHooks, ...suite.afterHooks].filter(hasFailed))
        run.failOutsideCases(describe(hook));
    for (const test of suite.tests) {
        if (hasFailed(test))
            run.fail(describe(test));
        else if (test.pass || test.state === 'passed')
            run.pass();
        else
            run.skip();
    }
    for (const inner of suite.suites)
        readSuite(inner, path, run);
}

;// CONCATENATED MODULE: ./src/reports/formats/playwright.ts


const errorSchema = schemas/* object */.Ikc({ message: format/* someText */.aX, stack: format/* someText */.aX });
const specSchema = schemas/* object */.Ikc({
    title: format/* someText */.aX,
    file: format/* someText */.aX,
    line: format/* someNumber */.or,
    tests: schemas/* array */.YOg(schemas/* object */.Ikc({
        status: format/* someText */.aX,
        results: schemas/* array */.YOg(schemas/* object */.Ikc({ status: format/* someText */.aX, error: errorSchema.optional() })).catch([]),
    }))
        .default([]),
});
const playwright_suiteSchema = schemas/* object */.Ikc({
    title: format/* someText */.aX,
    file: format/* someText */.aX,
    specs: schemas/* array */.YOg(specSchema).default([]),
    suites: schemas/* array */.YOg(schemas/* lazy */.RZV(() => playwright_suiteSchema)).default([]),
});
const playwright_reportSchema = schemas/* object */.Ikc({
    config: schemas/* object */.Ikc({}),
    suites: schemas/* array */.YOg(playwright_suiteSchema),
    errors: schemas/* array */.YOg(errorSchema).default([]),
});
const playwright = (0,format/* jsonFormat */.Ky)(playwright_reportSchema, ({ suites, errors }, run) => {
    const readSuite = ({ title, file, specs, suites: inner }, above) => {
        const titles = title === file ? above : [...above, title];
        for (const spec of specs)
            readSpec(spec, titles, run);
        run.interrupted ||= specs.some(({ tests }) => tests.some(({ results }) => results.some(({ status }) => status === 'interrupted')));
        for (const suite of inner)
            readSuite(suite, titles);
    };
    for (const suite of suites)
        readSuite(suite, []);
    for (const { message, stack } of errors)
        run.failOutsideCases({ name: 'The test run', message, detail: stack });
});
/** A spec has one test for each project, and a test has one result for each attempt. */
function readSpec({ title, file, line, tests }, titles, run) {
    for (const { status, results } of tests) {
        const error = results.findLast((result) => result.error)?.error;
        const failed = {
            name: [...titles, title].join(' › '),
            path: file,
            line,
            message: error?.message,
            detail: error?.stack,
        };
        if (status === 'expected')
            run.pass();
        else if (status === 'flaky')
            run.passOnRetry(failed);
        else if (status === 'skipped')
            run.skip();
        else if (status === 'unexpected' || error)
            run.fail(failed);
    }
}

;// CONCATENATED MODULE: ./src/reports/formats/rspec.ts


const rspec_reportSchema = schemas/* object */.Ikc({
    messages: format/* someTexts */.jG,
    examples: schemas/* array */.YOg(schemas/* object */.Ikc({
        full_description: schemas/* string */.YjP(),
        status: format/* someText */.aX,
        file_path: format/* someText */.aX,
        line_number: format/* someNumber */.or,
        exception: schemas/* object */.Ikc({ class: format/* someText */.aX, message: format/* someText */.aX, backtrace: format/* someTexts */.jG }).nullable().catch(null),
    })),
    summary: schemas/* object */.Ikc({ errors_outside_of_examples_count: format/* someNumber */.or }).optional(),
});
const rspec = (0,format/* jsonFormat */.Ky)(rspec_reportSchema, ({ examples, messages, summary }, run) => {
    for (const { full_description: name, status, file_path: path, line_number: line, exception } of examples) {
        // The class of a failed expectation says nothing.
        const message = exception &&
            (exception.class.startsWith('RSpec::') ? exception.message : `${exception.class}: ${exception.message}`);
        if (status === 'failed')
            run.fail({ name, path, line, message, detail: exception?.backtrace.join('\n') });
        else if (status === 'passed')
            run.pass();
        else
            run.skip();
    }
    if (summary?.errors_outside_of_examples_count) {
        run.failOutsideCases({
            name: 'The test run',
            detail: messages.find((message) => message.includes('error occurred')),
        });
    }
});

// EXTERNAL MODULE: ./src/reports/test-run.ts
var test_run = __webpack_require__(8643);
;// CONCATENATED MODULE: ./src/reports/json/documents.ts
/** An object, or a list of objects, at the start of a line or straight after another document. */
const OPENING = /(?:^|(?<=[}\]]))[ \t\uFEFF]*(?:\{(?=\s*(?:"|$))|\[(?=\s*(?:\{\s*"|\{?\s{0,20}(?![\s\S]))))/gm;
const MOST_DOCUMENTS = 1_000;
/** The JSON documents in a text that may also hold a banner, several documents, raw colour codes or a cut. */
function documentsIn(text) {
    const whole = parsed(text);
    if (whole !== undefined)
        return { documents: [whole], cutOff: false };
    const documents = [];
    let from = 0;
    for (let tries = 0; tries < MOST_DOCUMENTS; tries++) {
        OPENING.lastIndex = from;
        if (!OPENING.test(text))
            return { documents, cutOff: false };
        const start = OPENING.lastIndex - 1;
        const { end, closers } = extentOf(text, start);
        const document = parsed(text
            .slice(start, end)
            .replace(/[\x00-\x08\x0b\x0c\x0e-\x1f]/g, (control) => JSON.stringify(control).slice(1, -1)) + closers);
        if (document !== undefined)
            documents.push(document);
        if (closers !== '' || document === undefined)
            break;
        from = end;
    }
    return { documents, cutOff: true };
}
function parsed(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Where the document at `start` ends. If it never does: where its last whole part ends, and what would close it there. */
function extentOf(text, start) {
    const open = [];
    let whole = { end: start + 1, depth: 1 };
    let inString = false;
    for (let at = start; at < text.length; at++) {
        const character = text[at];
        if (inString && character === '\\')
            at++;
        else if (character === '"')
            inString = !inString;
        else if (inString)
            continue;
        else if (character === '{' || character === '[')
            open.push(character === '{' ? '}' : ']');
        else if (character === '}' || character === ']') {
            open.pop();
            whole = { end: at + 1, depth: open.length };
            if (open.length === 0)
                break;
        }
    }
    return { end: whole.end, closers: open.slice(0, whole.depth).reverse().join('') };
}

;// CONCATENATED MODULE: ./src/reports/json/read-json.ts











const JSON_FORMATS = [jest, playwright, mocha, mochawesome, rspec, ctrf, cucumber];
const MAX_JSON_BYTES = 128 * text_bytes/* MiB */.lv;
async function readJson(chunks, run) {
    let text = '';
    let bytes = 0;
    for await (const chunk of chunks) {
        bytes += (0,text_bytes/* byteLength */.dp)(chunk);
        if (bytes > MAX_JSON_BYTES)
            return (0,text_stream/* tooLarge */.g$)(MAX_JSON_BYTES);
        text += chunk;
    }
    const { documents, cutOff } = documentsIn(text);
    try {
        const reports = documents.filter((document) => JSON_FORMATS.some((read) => read(document, run)));
        if (cutOff)
            run.cutOff = 'is cut off, or is not valid JSON';
        return reports.length > 0 || cutOff ? null : test_run/* NOT_A_REPORT */.T;
    }
    catch (error) {
        if (error instanceof RangeError)
            return { code: 'too_large', detail: 'nests too deeply' };
        throw error;
    }
}


/***/ })

};
