export const id = 660;
export const ids = [660];
export const modules = {

/***/ 3660:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readJson: () => (/* binding */ readJson)
});

// EXTERNAL MODULE: ./src/text/bytes.ts
var text_bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./src/text/text-stream.ts + 1 modules
var text_stream = __webpack_require__(9404);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
;// CONCATENATED MODULE: ./src/reports/json/format.ts

function jsonFormat(schema, read) {
    return (document, run) => {
        const parsed = schema.safeParse(document);
        if (parsed.success)
            read(parsed.data, run);
        return parsed.success;
    };
}
/** Fields that a tool may leave out or fill with something else, which must not cost the whole report. */
const someText = schemas/* string */.YjP().catch('');
const someNumber = schemas/* number */.aig().catch(0);
const someTexts = schemas/* array */.YOg(schemas/* string */.YjP()).catch([]);

;// CONCATENATED MODULE: ./src/reports/formats/ctrf.ts


const caseSchema = schemas/* object */.Ikc({
    name: someText,
    status: someText,
    message: someText,
    trace: someText,
    filePath: someText,
    line: someNumber,
    flaky: schemas/* boolean */.zMY().catch(false),
    retries: someNumber,
});
const reportSchema = schemas/* object */.Ikc({
    results: schemas/* object */.Ikc({ summary: schemas/* object */.Ikc({ failed: someNumber }).optional(), tests: schemas/* array */.YOg(caseSchema) }),
});
const ctrf = jsonFormat(reportSchema, ({ results: { tests, summary } }, run) => {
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
    if (summary?.failed && run.failures.length + run.retried.length === 0) {
        run.failOutsideCases({
            name: 'The test run',
            message: `The summary counts ${summary.failed} failed, but lists no failed test`,
        });
    }
});

;// CONCATENATED MODULE: ./src/reports/formats/jest.ts


const jest_caseSchema = schemas/* object */.Ikc({
    status: someText,
    title: someText,
    ancestorTitles: someTexts,
    failureMessages: someTexts,
    retryReasons: someTexts,
    invocations: someNumber,
    location: schemas/* object */.Ikc({ line: someNumber }).nullable().catch(null),
});
const jest_reportSchema = schemas/* object */.Ikc({
    success: schemas/* boolean */.zMY().catch(true),
    wasInterrupted: schemas/* boolean */.zMY().catch(false),
    testResults: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: someText,
        status: someText,
        message: someText,
        assertionResults: schemas/* array */.YOg(jest_caseSchema).default([]),
    })),
});
/** Vitest writes the same. */
const jest = jsonFormat(jest_reportSchema, ({ testResults, success, wasInterrupted }, run) => {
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
            run.failOutsideCases({ name: path, path, detail: message.replace(/^.*● .*Test suite failed to run.*\n/, '') });
        }
    }
    if (wasInterrupted)
        run.cutOff = 'is of a run that was interrupted';
    else if (!success && run.failures.length === 0)
        run.failOutsideCases({ name: 'The test run', message: 'The run failed, though no test did' });
});

;// CONCATENATED MODULE: ./src/reports/formats/mocha.ts


const casesSchema = schemas/* array */.YOg(schemas/* object */.Ikc({
    title: someText,
    fullTitle: someText,
    file: someText,
    currentRetry: someNumber,
    err: schemas/* object */.Ikc({ message: someText, stack: someText }).catch({ message: '', stack: '' }),
}));
const mocha_reportSchema = schemas/* object */.Ikc({
    stats: schemas/* object */.Ikc({ passes: schemas/* number */.aig(), failures: schemas/* number */.aig() }),
    tests: casesSchema,
    pending: casesSchema.default([]),
    failures: casesSchema.optional(),
    passes: casesSchema.default([]),
});
const HOOK = /^"(?:before|after) (?:all|each)" hook/;
const mocha = jsonFormat(mocha_reportSchema, ({ tests, pending, failures, passes }, run) => {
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

;// CONCATENATED MODULE: ./src/reports/formats/playwright.ts


const errorSchema = schemas/* object */.Ikc({ message: someText, stack: someText });
const specSchema = schemas/* object */.Ikc({
    title: someText,
    file: someText,
    line: someNumber,
    tests: schemas/* array */.YOg(schemas/* object */.Ikc({
        status: someText,
        results: schemas/* array */.YOg(schemas/* object */.Ikc({ status: someText, error: errorSchema.optional() })).catch([]),
    }))
        .default([]),
});
const suiteSchema = schemas/* object */.Ikc({
    title: someText,
    file: someText,
    specs: schemas/* array */.YOg(specSchema).default([]),
    get suites() {
        return schemas/* array */.YOg(suiteSchema).optional();
    },
});
const playwright_reportSchema = schemas/* object */.Ikc({
    config: schemas/* object */.Ikc({}),
    suites: schemas/* array */.YOg(suiteSchema),
    errors: schemas/* array */.YOg(errorSchema).default([]),
});
const playwright = jsonFormat(playwright_reportSchema, ({ suites, errors }, run) => {
    let interrupted = false;
    const readSuite = ({ title, file, specs, suites: inner = [] }, above) => {
        const titles = title === file ? above : [...above, title];
        for (const spec of specs)
            readSpec(spec, titles, run);
        interrupted ||= specs.some(({ tests }) => tests.some(({ results }) => results.some(({ status }) => status === 'interrupted')));
        for (const suite of inner)
            readSuite(suite, titles);
    };
    for (const suite of suites)
        readSuite(suite, []);
    for (const { message, stack } of errors)
        run.failOutsideCases({ name: 'The test run', message, detail: stack });
    if (interrupted)
        run.cutOff = 'is of a run that was interrupted';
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
    messages: someTexts,
    examples: schemas/* array */.YOg(schemas/* object */.Ikc({
        full_description: schemas/* string */.YjP(),
        status: someText,
        file_path: someText,
        line_number: someNumber,
        exception: schemas/* object */.Ikc({ class: someText, message: someText, backtrace: someTexts }).nullable().catch(null),
    })),
    summary: schemas/* object */.Ikc({ errors_outside_of_examples_count: someNumber }).optional(),
});
const rspec = jsonFormat(rspec_reportSchema, ({ examples, messages, summary }, run) => {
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

// EXTERNAL MODULE: ./src/reports/test-run.ts + 1 modules
var test_run = __webpack_require__(1718);
;// CONCATENATED MODULE: ./src/reports/json/documents.ts
const OPENING = /(?:^|(?<=\}))[ \t\uFEFF]*\{(?=\s*(?:"|$))/gm;
const MOST_DOCUMENTS = 1_000;
/** The JSON objects in a text that may also hold a banner, several documents, raw colour codes or a cut. */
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
/** Where the object at `start` ends. If it never does: where its last whole part ends, and what would close it there. */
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









const JSON_FORMATS = [jest, playwright, mocha, rspec, ctrf];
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
