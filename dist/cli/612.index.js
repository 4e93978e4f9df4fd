export const id = 612;
export const ids = [612];
export const modules = {

/***/ 6945:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ nothingGathered)
/* harmony export */ });
function nothingGathered(rules = []) {
    return {
        subject: null,
        blobUrl: null,
        fromFork: false,
        reports: [],
        logs: [],
        diff: null,
        description: null,
        sawPass: false,
        flakes: [],
        history: null,
        jobs: { failed: [], gates: [], cancelled: [], running: [], unread: [] },
        notices: [],
        singledOut: rules.map(({ match }) => match),
    };
}


/***/ }),

/***/ 937:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ discoverReports),
  K: () => (/* binding */ gatherNamedFiles)
});

// EXTERNAL MODULE: ./src/text/notice.ts
var notice = __webpack_require__(3067);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/text/collections.ts
var collections = __webpack_require__(7434);
;// CONCATENATED MODULE: ./src/gather/find-files.ts



/** The files that the patterns name, each once. A leading `!` excludes. */
async function findFiles(patterns, root) {
    const slashed = patterns.map((pattern) => pattern.replaceAll('\\', '/'));
    const ignore = slashed.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
    const matches = [];
    const unmatched = [];
    for (const pattern of slashed.filter((each) => !each.startsWith('!'))) {
        // A file's own name comes first, since `[1]` or `(a)` in it would mean something else to a glob.
        const paths = isFile((0,external_node_path_.resolve)(root, pattern)) ? [pattern] : await globFiles([pattern], root, ignore);
        if (paths.length === 0)
            unmatched.push(pattern);
        matches.push(paths);
    }
    const files = matches.flat().map((path) => located(path, root));
    return { files: (0,collections/* uniqueBy */.pD)(files, ({ path }) => realPath(path)), unmatched };
}
async function globFiles(patterns, root, ignore) {
    const { glob } = await Promise.all(/* import() */[__webpack_require__.e(6), __webpack_require__.e(382)]).then(__webpack_require__.bind(__webpack_require__, 3382));
    const skipped = ['node_modules', '.git'].filter((folder) => !patterns.some((pattern) => pattern.includes(`${folder}/`)));
    const paths = await glob(patterns, {
        cwd: root,
        dot: true,
        followSymbolicLinks: false,
        ignore: [...skipped.map((folder) => `**/${folder}/**`), ...ignore],
    });
    return paths.sort();
}
function located(given, root) {
    const path = (0,external_node_path_.resolve)(root, given);
    const inside = (0,external_node_path_.relative)(root, path);
    return { path, name: inside.startsWith('..') || (0,external_node_path_.isAbsolute)(inside) ? given : inside.replaceAll('\\', '/') };
}
function isFile(path) {
    try {
        return !(0,external_node_fs_.statSync)(path).isDirectory();
    }
    catch {
        return false;
    }
}
/** A pipe such as `/dev/stdin` has none. */
function realPath(path) {
    try {
        return external_node_fs_.realpathSync.native(path);
    }
    catch {
        return path;
    }
}

// EXTERNAL MODULE: ./src/gather/intake.ts
var intake = __webpack_require__(8047);
// EXTERNAL MODULE: ./src/gather/read-file.ts
var read_file = __webpack_require__(8066);
;// CONCATENATED MODULE: ./src/gather/local-files.ts





const TAKERS = { report: intake/* takeReport */._u, log: intake/* takeLog */.ob, diff: intake/* takeDiff */.RE };
/** Where test tools write by default, or are usually told to. */
const USUAL_REPORTS = [
    '**/{junit,TEST-,xunit,nunit,testng-results,ctrf,test-result,test_result,test-report,test_report,TestResult}*.{xml,json}',
    '**/*[._-]{junit,ctrf,results,report}.{xml,json}',
    '**/{report,results,pytest,rspec,jest,vitest,mocha,phpunit}.{xml,json}',
    '**/{test-results,test-reports,test_results,TestResults,surefire-reports,failsafe-reports,junit,ctrf}/**/*.{xml,json}',
    '**/reports/*.{xml,json}',
    '**/*.{trx,tap}',
];
/** Reports that are checked in as test data say nothing about this run. */
const NOT_THIS_RUN = ['**/{fixtures,__fixtures__,testdata,test-data,examples,vendor,.venv,src/test/resources}/**'];
/** Reads the files that were asked for, and returns how many opened. */
async function gatherNamedFiles(gathered, named, workspace) {
    const wanted = { report: named.reports, log: named.logs, diff: named.diff ? [named.diff] : [] };
    let opened = 0;
    for (const type of ['diff', 'report', 'log']) {
        const { files, unmatched } = await findFiles(wanted[type], workspace.root);
        for (const pattern of unmatched) {
            gathered.notices.push((0,notice/* gap */.r)(`${type}_missing`, `No ${type} file matches ${(0,words/* quoted */.TL)(pattern)}.`));
        }
        opened += await takeFiles(gathered, type, files, workspace, false);
    }
    return opened;
}
async function discoverReports(gathered, workspace) {
    const paths = await globFiles(USUAL_REPORTS, workspace.root, NOT_THIS_RUN);
    const files = paths.map((path) => located(path, workspace.root));
    await takeFiles(gathered, 'report', files, workspace, true);
}
async function takeFiles(gathered, type, files, { signal }, discovered) {
    let opened = 0;
    for (const [index, { name, path }] of files.entries()) {
        if (signal?.aborted) {
            const left = `${files.length - index} of ${files.length} ${type} files`;
            gathered.notices.push((0,notice/* gap */.r)('deadline', `The time limit was reached with ${left} unread.`));
            break;
        }
        const file = (0,read_file/* openFile */.T)(path, signal);
        if (file.ok)
            await TAKERS[type](gathered, { name, bytes: file.value, discovered });
        else
            gathered.notices.push((0,intake/* problemNotice */.Ck)(type, name, file.reason));
        if (file.ok || file.reason.code === 'too_large')
            opened++;
    }
    return opened;
}


/***/ }),

/***/ 8066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ openFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1080);
/* harmony import */ var _text_outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1903);
/* harmony import */ var _text_text_stream_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9404);





const CHUNK_BYTES = 64 * _text_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .KiB */ .ty;
const CHUNKS_A_TURN = 16;
function openFile(path, signal) {
    try {
        const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file);
        if (stats.size > _text_text_stream_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_INPUT_BYTES */ .su) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
            return (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .refused */ .J)((0,_text_text_stream_js__WEBPACK_IMPORTED_MODULE_3__/* .tooLarge */ .g$)(_text_text_stream_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_INPUT_BYTES */ .su));
        }
        return (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_4__.ok)(stats.isFile() ? chunksOf(file, stats.size, signal) : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)('', { fd: file, signal }));
    }
    catch (error) {
        return (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .refused */ .J)({ code: 'unreadable', detail: `could not be opened (${error.code})` });
    }
}
let chunksRead = 0;
/** Blocking reads cost a fraction of a stream's over thousands of small files. Timers still get their turns. */
async function* chunksOf(file, size, signal) {
    try {
        for (;;) {
            if (++chunksRead % CHUNKS_A_TURN === 0)
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setImmediate)();
            if (signal?.aborted)
                throw new Error('the time limit was reached');
            const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, Math.max(size, _text_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .KiB */ .ty)));
            const length = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(file, chunk);
            if (length === 0)
                return;
            yield chunk.subarray(0, length);
        }
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}


/***/ }),

/***/ 4668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ judge)
});

// EXTERNAL MODULE: ./src/engine/local.ts + 6 modules
var local = __webpack_require__(3281);
// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./src/text/redact.ts
var redact = __webpack_require__(3326);
// EXTERNAL MODULE: ./src/triage/next-step.ts
var next_step = __webpack_require__(2730);
;// CONCATENATED MODULE: ./src/explanation.ts



/** System 2 writes only after System 1 has decided, and only where that left the reader with nothing to do. */
async function explanationOf({ causes: [cause], fromFork }, settings, wiring, deadline) {
    const model = settings['explain-model'];
    if (!model || !cause || (0,next_step/* specificNextStep */.kC)(cause, fromFork))
        return null;
    const { DEFAULT_URL, explain, MOST_MS } = await Promise.all(/* import() */[__webpack_require__.e(857), __webpack_require__.e(682)]).then(__webpack_require__.bind(__webpack_require__, 8682));
    const url = settings['explain-url'] || DEFAULT_URL;
    // One provider's key is never sent to another.
    const sharesKey = url === DEFAULT_URL && settings.provider === 'openrouter' && !settings['provider-url'];
    const parts = { headline: cause.headline.text, output: cause.excerpts[0]?.lines.join('\n') ?? '' };
    const sources = Object.entries((0,redact/* withoutKnownSecrets */.b)(parts, wiring.secrets)).map(([name, text]) => ({
        type: 'output',
        name,
        text,
        bytes: (0,bytes/* byteLength */.dp)(text),
        ranges: [],
        exitCode: null,
    }));
    const { consent, secrets, budget, ledger, preview, limits } = wiring;
    const text = await explain(sources, {
        url,
        model,
        key: settings['explain-api-key'] || (sharesKey ? settings['api-key'] : ''),
        timeoutMs: Math.min(MOST_MS, Math.floor(deadline - Date.now())),
        maxRequestBytes: Math.min(limits.maxRequestBytes, limits.maxSourceBytes),
        ...{ consent, secrets, budget, ledger, preview },
    });
    return text === null ? null : { cause: cause.id, model, text };
}

// EXTERNAL MODULE: ./src/path-policy.ts
var path_policy = __webpack_require__(3751);
// EXTERNAL MODULE: ./src/schedule.ts
var schedule = __webpack_require__(6318);
// EXTERNAL MODULE: ./src/settings.ts
var src_settings = __webpack_require__(8750);
// EXTERNAL MODULE: ./src/system1/limits.ts
var system1_limits = __webpack_require__(6206);
// EXTERNAL MODULE: ./src/text/notice.ts
var notice = __webpack_require__(3067);
// EXTERNAL MODULE: ./src/text/collections.ts
var collections = __webpack_require__(7434);
// EXTERNAL MODULE: ./src/text/clean.ts
var clean = __webpack_require__(4118);
;// CONCATENATED MODULE: ./src/triage/questions.ts
// Such models lean toward the first option, so that place goes to the answer that does least harm.
const KIND_OPTIONS = {
    unknown: 'The output does not show why the job failed.',
    test: "A test ran and failed: an assertion, an exception, a crash, a snapshot, or that one test's own time limit.",
    compile: 'Source code, tests or documentation did not compile, type-check, link or bundle.',
    lint: 'A check on the content said no: a linter, a formatter, spelling, links, coverage, an audit, stale generated files, or a commit or pull request policy.',
    dependency: 'A dependency could not be resolved, built or installed as the project declares it.',
    infrastructure: 'Something around the job broke: the network, a service, a rate limit, the runner, its disk or its memory.',
    timeout: 'The whole job or one of its steps hung, or ran past its time limit.',
    config: 'The workflow or its scripts are set up wrongly: a missing secret, permission, tool, file or input, or a retired action.',
};
const KIND_QUESTION = {
    id: 'triage_kind',
    type: 'choice',
    instructions: 'What broke in this CI job? Where one error led to others, answer for the first.',
    options: KIND_OPTIONS,
};
/** Its probability is the change's rank. Only the local engine is asked, so a threshold means the same everywhere. */
const RISK_QUESTION = {
    id: 'triage_risk',
    type: 'predicate',
    instructions: 'Is this change more likely to need a later fix than a change picked at random?',
};
const CLARITY_QUESTION = {
    id: 'triage_clarity',
    type: 'choice',
    instructions: 'Are the title and description enough to review a change of this size? They may be in any language. A small change needs few words.',
    options: {
        unknown: 'It cannot be told from the text.',
        clear: 'A reviewer learns what changes, and why wherever that is not obvious.',
        lacking: 'A reviewer would have to ask what changes, or why.',
    },
};
const PART_QUESTIONS = {
    what: {
        id: 'triage_what',
        type: 'predicate',
        instructions: 'Does the title or the description say specifically what changes?',
    },
    why: {
        id: 'triage_why',
        type: 'predicate',
        instructions: 'Does the title or the description say why the change is needed, or link to where that is said?',
    },
    tested: {
        id: 'triage_tested',
        type: 'predicate',
        instructions: 'Does the description say how the change was tested?',
    },
};

;// CONCATENATED MODULE: ./src/triage/template.ts
const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
/** Lines that a pull request template or a tool puts there, whatever the author writes. */
const BOILERPLATE = [
    /^[-*+] +\[ ?\]/,
    /^[-*+] +\[x\] +(?:I(?:'ve| have| am| agree)|My |This (?:PR|change) )(?!.*\btest)/i,
    /^#{1,6} |^(?:\*\*|__)[^*_]{1,80}(?:\*\*|__):?$|^[\w /]{1,30}:$|^[-=*_]{3,}$/,
    /^[_*>[( ]{0,4}(?:please|(?:briefly )?(?:describe|explain|provide|list|link|summari[sz]e) (?:the|your|any|a|an|what|why|how)|thanks? (?:you )?for|before submitting|delete this|replace this)\b/i,
    /^[_*> ]{0,4}(?:what|why|how|does|is there|are there)\b[^.]{1,120}\?[_*]{0,2}$/i,
    /^(?:fixes|closes|resolves):? *#? *(?:\(.{0,30}\)|<.{0,30}>|x+|\?+)?$|^(?:n\/a|none|todo|tbd|\.\.\.)\.?$/i,
    /^(?:signed-off|co-authored|reviewed|reported|assisted|acked)-by:/i,
];
/** What the author wrote. Other lines are left blank, so that line numbers hold. An unfilled template is empty. */
function withoutTemplate(body) {
    return body
        .replace(COMMENT, (comment) => comment.replace(/[^\n]+/g, ''))
        .split(/\r?\n/)
        .map((line) => (BOILERPLATE.some((pattern) => pattern.test(line.trim().slice(0, 300))) ? '' : line))
        .join('\n')
        .trimEnd();
}

;// CONCATENATED MODULE: ./src/triage/batches.ts




const TEXT_BYTES = 8 * bytes/* KiB */.ty;
/** Under this many changed source lines, nobody is asked how they tested. */
const LINES_THAT_NEED_TESTING = 100;
function causeBatch({ cause, lead }) {
    return {
        purpose: 'failure',
        subject: cause.id,
        ...failureEvidence(lead.failure, lead.source, cause.count),
        questions: [KIND_QUESTION],
    };
}
function failureEvidence({ type, clues, headline, excerpts }, { type: sourceType, complete }, failures) {
    const state = {
        version: 1,
        type,
        readFrom: sourceType === 'log' ? 'log' : 'report',
        tool: clues?.tool ?? null,
        signal: clues?.signal ?? null,
        exitCode: clues?.exitCode ?? null,
        failures,
    };
    const output = 'output';
    const evidence = [
        { ...selectionOf('output', 'headline', headline.text), complete },
        { ...selectionOf('output', 'failing step', clues?.step ?? ''), complete },
        { type: 'output', name: output, excerpts, complete, exitCode: state.exitCode },
    ];
    return { state, evidence };
}
function changeBatch(state, wanted) {
    const { description } = wanted;
    const { source, test } = state.change ?? {};
    const needsTesting = source && test?.files === 0 && source.added + source.deleted >= LINES_THAT_NEED_TESTING;
    const clarity = [
        CLARITY_QUESTION,
        PART_QUESTIONS.what,
        PART_QUESTIONS.why,
        ...(needsTesting ? [PART_QUESTIONS.tested] : []),
    ];
    return {
        purpose: 'change',
        subject: 'change',
        state,
        evidence: description ? descriptionEvidence(description) : [],
        questions: [...(wanted.risk ? [RISK_QUESTION] : []), ...(description ? clarity : [])],
    };
}
function descriptionEvidence({ title, body }) {
    return [selectionOf('description', 'title', title), selectionOf('description', 'description', withoutTemplate(body))];
}
/** The leading lines of a text. */
function selectionOf(type, name, text) {
    const all = text === '' ? [] : (0,clean/* clean */.uH)(text).split('\n');
    const lines = (0,bytes/* takeWithin */.Dh)(all.map((line) => (0,bytes/* clip */.$Q)(line, TEXT_BYTES / 2)), TEXT_BYTES, bytes/* lineBytes */.M);
    return {
        type,
        name,
        excerpts: lines.length > 0 ? [{ startLine: 1, lines }] : [],
        complete: true,
        totalLines: all.length,
    };
}

// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(5823);
// EXTERNAL MODULE: ./src/text/test-names.ts
var test_names = __webpack_require__(7230);
// EXTERNAL MODULE: ./src/text/words.ts
var text_words = __webpack_require__(1670);
;// CONCATENATED MODULE: ./src/triage/legs.ts

const SYSTEMS = [
    ['Windows', /windows|\bwin(?:32|64)?\b|msvc|mingw/gi],
    ['macOS', /mac-?os|\bmac\b|osx|darwin/gi],
    ['Linux', /ubuntu|linux|debian|alpine|fedora/gi],
];
function systemOf({ name, labels }) {
    const within = (text) => SYSTEMS.find(([, pattern]) => text.search(pattern) >= 0)?.[0];
    return within(name) ?? within(labels.join(' '));
}
/** What the legs of one matrix have in common. */
function familyOf({ name }) {
    return SYSTEMS.reduce((rest, [, pattern]) => rest.replace(pattern, ''), name.replace(/ ?\(.*/, '')).replace(/latest|[\W\d]/g, '');
}
function matrixValues({ name }) {
    return /\((.*)\)/.exec(name)?.[1]?.split(', ') ?? [];
}
/** "Windows only", when the legs with this cause share something that their siblings, which finished without it, lack. */
function whereOnly(jobs) {
    const legs = [...new Map(jobs.map((job) => [job.runId, job])).values()].flatMap((job) => job.legs());
    const hit = legs.filter((leg) => jobs.some(({ id }) => id === leg.id));
    const families = new Set(hit.map(familyOf));
    const siblings = legs.filter((leg) => !hit.includes(leg) && leg.conclusion !== 'skipped' && families.has(familyOf(leg)));
    // A sibling that was cancelled, or failed in another way first, might have had it too.
    const setsApart = (has) => {
        const without = siblings.filter((leg) => !has(leg));
        return hit.every(has) && without.length > 0 && without.every(({ conclusion }) => conclusion === 'success');
    };
    const [first] = hit;
    if (!first)
        return null;
    const system = systemOf(first);
    if (system && setsApart((leg) => (systemOf(leg) ?? system) === system))
        return `${system} only`;
    const value = matrixValues(first).find((each) => setsApart((leg) => matrixValues(leg).includes(each)));
    return value ? `only with ${(0,text_words/* quoted */.TL)(value)}` : null;
}

// EXTERNAL MODULE: ./src/text/paths.ts
var paths = __webpack_require__(8559);
// EXTERNAL MODULE: ./src/text/signature.ts
var text_signature = __webpack_require__(7369);
;// CONCATENATED MODULE: ./src/triage/same-failure.ts



/** Headlines that sum a failure up, and read the same whatever it was. */
const SUMMARIES = ['exit', 'cancelled', 'fallout', 'test-summary', 'failed-step', 'did-not-start'];
const signatures = new WeakMap();
/** Null for a failure that says too little to be recognised in another run. */
function identityOf(failure) {
    if (!signatures.has(failure)) {
        const { message, test, type, locations, clues } = failure;
        const signature = (0,text_signature/* signatureOf */.yK)(message);
        const placeless = type === 'diagnostic' && locations.length === 0;
        const saysLittle = !test && (placeless || (0,text_signature/* isVague */.JB)(signature ?? '') || SUMMARIES.includes(clues?.signal ?? ''));
        signatures.set(failure, saysLittle ? null : signature);
    }
    return signatures.get(failure) ?? null;
}
/** Whether `past`, from another run, is the same test or diagnostic failing in the same words. */
function isSameFailure(now, past) {
    const identity = identityOf(now);
    if (identity === null || now.type !== past.type || identity !== identityOf(past))
        return false;
    if (now.test && past.test)
        return (0,test_names/* isSameTest */.fK)(now.test, past.test);
    if (now.type === 'diagnostic')
        return (0,paths/* fileName */.Md)(now.locations[0]?.path ?? '') === (0,paths/* fileName */.Md)(past.locations[0]?.path ?? '');
    // With an unfamiliar tool only one line is the headline, and a new error must not hide behind an old one.
    return (now.clues?.errors ?? []).every((error) => past.clues?.errors.includes(error));
}

;// CONCATENATED MODULE: ./src/triage/cause.ts






const MOST_LISTED = 50;
const MOST_SUSPECTS = 5;
const MOST_PROOFS = 3;
/** The order in which a reader wants them: first what is theirs to fix. */
const ORIGINS = ['this-change', 'unknown', 'pre-existing', 'flaky'];
/** Describes a group of sightings from facts alone. Its kind and next step are decided later. */
function caseOf(group, baseBranch = '') {
    const isTelling = ({ failure }) => failure.test !== null || identityOf(failure) !== null;
    // A line that only sums up follows an excuse, but can tie the cause to the diff.
    const witnesses = group.some((traced) => isTelling(traced) && traced.origin !== 'unknown')
        ? group.filter(isTelling)
        : group;
    const origin = ORIGINS.find((each) => witnesses.some((traced) => traced.origin === each)) ?? 'unknown';
    const lead = (0,collections/* bestOf */.Ui)(group, (traced) => Number(traced.origin === origin || traced.failure.locations.length === 0) +
        2 * Number(traced.signature !== null)) ?? group[0];
    const members = [lead, ...group.filter((traced) => traced !== lead)];
    const clues = members.flatMap(({ failure }) => failure.clues ?? []);
    const tests = distinctTests(members);
    const diagnostics = (0,collections/* uniqueBy */.pD)(members.filter(({ failure }) => failure.type === 'diagnostic'), ({ failure, signature }) => `${failure.locations[0]?.path}:${failure.locations[0]?.line} ${signature}`);
    const jobs = (0,collections/* uniqueBy */.pD)(members.flatMap(({ job }) => job ?? []), ({ id, name }) => id ?? name);
    const passesOnBase = members.some((traced) => traced.passesOnBase);
    const [innermost] = lead.failure.locations;
    const suspects = members.flatMap(({ overlap }) => overlap.suspects);
    const cause = {
        id: (0,hash/* stableId */.d)('cause', JSON.stringify([lead.signature ?? lead.source.name, lead.failure.test, innermost, origin])),
        kind: 'unknown',
        probability: null,
        origin,
        proof: (0,collections/* uniqueBy */.pD)(members.flatMap((traced) => (traced.origin === origin && traced.proof) || []), ({ text }) => text).slice(0, MOST_PROOFS),
        headline: lead.failure.headline,
        excerpts: excerptsOf(members),
        count: (0,collections/* sumOf */.XN)(tests.length > 0 ? tests : diagnostics, ({ failure }) => failure.count) || 1,
        tests: tests.slice(0, MOST_LISTED).flatMap(({ failure }) => failure.test ?? []),
        diagnostics: diagnostics
            .slice(0, MOST_LISTED)
            .flatMap(({ failure }) => failure.locations.slice(0, 1).map(({ path, line }) => ({ path, line, message: failure.message }))),
        jobs: jobs.map(({ name, url }) => ({ name, url })),
        location: innermost ? { path: innermost.path, line: innermost.line } : null,
        suspects: (0,collections/* uniqueBy */.pD)(suspects, ({ path, line, inHunk }) => (inHunk ? `${path}:${line}` : path))
            .filter(({ path, inHunk }) => inHunk || !suspects.some((other) => other.inHunk && other.path === path))
            .slice(0, MOST_SUSPECTS),
        notes: [whereOnly(jobs), origin === 'unknown' && passesOnBase && `passes on ${(0,text_words/* quoted */.TL)(baseBranch)}`].filter((note) => typeof note === 'string'),
        nextStep: { text: '', command: null },
        facts: {
            settledKind: null,
            settledNextStep: null,
            policyCheck: false,
            command: clues.find(({ command }) => command)?.command ?? null,
            action: clues[0]?.action ?? null,
            remedy: clues.find(({ remedy }) => remedy)?.remedy ?? null,
            advice: null,
            rerunCommand: jobs[0] ? `gh run rerun ${jobs[0].runId} --failed` : null,
            overlapsDiff: suspects.length > 0,
            failedTwice: members.some(({ failedTwice }) => failedTwice),
            fixedOnBase: origin === 'pre-existing' && passesOnBase,
        },
    };
    return { cause, lead, group };
}
/** A report and a log spell one test's name differently, so tests are counted from whichever names more. */
function distinctTests(members) {
    const bySource = (0,collections/* groupBy */.$z)(members.filter(({ failure }) => failure.type === 'test'), ({ source }) => source.type);
    const lists = [...bySource.values()].map((list) => (0,collections/* uniqueBy */.pD)(list, ({ failure }) => failure.test && (0,test_names/* testKey */.S8)(failure.test)));
    return (0,collections/* bestOf */.Ui)(lists, (list) => (0,collections/* sumOf */.XN)(list, ({ failure }) => failure.count)) ?? [];
}
/** One report's account and one log's. More jobs would only say the same again. */
function excerptsOf(members) {
    const telling = members.filter(({ failure }) => failure.excerpts.length > 0);
    const shown = (0,collections/* uniqueBy */.pD)(telling, ({ source }) => source.type).flatMap((first) => first.source.type === 'log' ? telling.filter(({ source }) => source === first.source) : [first]);
    return shown.flatMap(({ source, failure }) => failure.excerpts.map((excerpt) => ({ ref: source.ref, ...excerpt })));
}

;// CONCATENATED MODULE: ./src/triage/group.ts




/** Gathers the sightings that have one explanation. Groups, and the sightings in each, keep their order. */
function groupSightings(sightings) {
    const groups = new Groups();
    const firstWithKey = new Map();
    for (const sighting of sightings) {
        for (const key of explanations(sighting)) {
            const first = firstWithKey.get(key);
            if (first)
                groups.join(first, sighting);
            else
                firstWithKey.set(key, sighting);
        }
    }
    // A job's log may say only that it failed, and leave the telling to its artifacts.
    const byJob = (0,collections/* groupBy */.$z)(sightings, ({ job }) => job?.id);
    for (const silent of sightings.filter(({ signature, failure, job }) => job?.id && signature === null && !failure.test)) {
        const telling = byJob.get(silent.job?.id)?.find(({ signature }) => signature !== null);
        if (telling)
            groups.join(telling, silent);
    }
    for (const [reported, logged] of toldTwice(sightings)) {
        groups.join(reported, logged);
        // An artifact names no job, but its twin does.
        reported.job ??= logged.job;
        if (logged.failure.test)
            reported.twin ??= logged;
    }
    return [...(0,collections/* groupBy */.$z)(sightings, (sighting) => groups.leaderOf(sighting)).values()];
}
/** Two sightings that share any of these keys have one explanation. */
function explanations({ failure, signature, source, job }) {
    const { type, test, locations, clues } = failure;
    const [innermost] = locations;
    const file = (0,paths/* fileName */.Md)(innermost?.path ?? '');
    // One run of a compiler or linter is one thing to put right, however many findings it has.
    if (type === 'diagnostic')
        return [`run ${source.ref} ${clues?.step} ${clues?.signal}`, `finding ${file} ${signature}`];
    // With no message there is nothing to tell them apart by.
    if (signature === null)
        return test
            ? [`test ${(0,test_names/* testKey */.S8)(test)}`, `unexplained ${source.ref}`]
            : [`step ${clues?.step ?? job?.name ?? source.ref}`];
    const keys = [];
    if (test)
        keys.push(`test ${(0,test_names/* testKey */.S8)(test)} ${(0,text_signature/* shapeOf */.F5)(signature)}`);
    if (innermost?.line)
        keys.push(`place ${file}:${innermost.line} ${(0,text_signature/* shapeOf */.F5)(signature)}`);
    // The same words thrown from two source files are two bugs. From two test files, they are one.
    const thrower = innermost && (0,paths/* roleOf */.kp)(innermost.path) !== 'test' ? file : '';
    // Gradle's console gives only an exception's class and file, which is then all that there is to go by.
    if (!(0,text_signature/* isVague */.JB)(signature) || !test || /^[\w.$]+ at \w+\.\w+$/.test(signature))
        keys.push(`message ${thrower} ${signature}`);
    return keys;
}
/** Pairs of a report's sighting and a log's that tell of the same failure in different words. */
function* toldTwice(sightings) {
    const reported = sightings.filter(({ source }) => source.type === 'report');
    const byLastWord = (0,collections/* groupBy */.$z)(reported, ({ failure }) => failure.test && (0,test_names/* lastWord */.bx)(failure.test));
    for (const logged of sightings.filter(({ source }) => source.type === 'log')) {
        const { test, clues } = logged.failure;
        const sameRun = ({ job }) => !job || !logged.job || job.runId === logged.job.runId;
        const twin = test
            ? byLastWord
                .get((0,test_names/* lastWord */.bx)(test))
                ?.find((other) => other.failure.test && (0,test_names/* isSameTest */.fK)(test, other.failure.test) && agree(other, logged))
            : (logged.signature === null && !logged.job) || clues?.signal === 'test-summary'
                ? reported.find(sameRun)
                : undefined;
        if (twin)
            yield [twin, logged];
    }
}
/** Consoles shorten messages, and reports drop the exception's name. */
function agree(a, b) {
    if (a.signature === null || b.signature === null)
        return true;
    const places = new Set(a.failure.locations.map(({ path, line }) => `${(0,paths/* fileName */.Md)(path)}:${line}`));
    if (b.failure.locations.some(({ path, line }) => line && places.has(`${(0,paths/* fileName */.Md)(path)}:${line}`)))
        return true;
    const start = (signature) => signature.replace(/(?:\.\.\.|…)$/, '').slice(0, 60);
    return a.signature.includes(start(b.signature)) || b.signature.includes(start(a.signature));
}
/** A disjoint-set forest. */
class Groups {
    above = new Map();
    leaderOf(sighting) {
        let leader = sighting;
        for (let next = this.above.get(leader); next; next = this.above.get(leader))
            leader = next;
        if (leader !== sighting)
            this.above.set(sighting, leader);
        return leader;
    }
    join(a, b) {
        const [first, second] = [this.leaderOf(a), this.leaderOf(b)];
        if (first !== second)
            this.above.set(second, first);
    }
}

;// CONCATENATED MODULE: ./src/triage/origin.ts



/** A cause in many legs is the same in each, so a few of them answer for the rest. */
const MOST_JOBS_CONSULTED = 3;
function jobsToConsult(group) {
    return (0,collections/* uniqueBy */.pD)(group.flatMap(({ job }) => job ?? []), ({ id }) => id).slice(0, MOST_JOBS_CONSULTED);
}
/** Decides each sighting's origin. The order is the order of proof: flaky, pre-existing, this change. */
async function trace(group, { history, reports }) {
    const jobs = history ? jobsToConsult(group) : [];
    const earlier = jobs.flatMap((job) => history?.attempts(job).slice(0, 1) ?? []);
    const toExplain = group.filter(({ job }) => !job || !history?.attempts(job).some(({ passed }) => passed));
    const onBase = toExplain.length > 0
        ? (await Promise.all(jobs.map((job) => history?.base(job)))).flatMap((past) => past ?? [])
        : [];
    const [twice, old] = await Promise.all([recognisedIn(earlier, group), recognisedIn(onBase, toExplain)]);
    const fixed = old.size > 0 && (await Promise.all(jobs.map((job) => history?.fixedSince(job)))).some(Boolean);
    const retrying = reports.filter(({ run }) => run.retried.length > 0);
    return group.map((sighting) => {
        const { failure, job, overlap } = sighting;
        const facts = {
            ...sighting,
            failedTwice: twice.has(sighting),
            passesOnBase: onBase.length > 0 && onBase.every(({ passed }) => passed),
        };
        const retry = retrying.find(({ run }) => run.retried.some((attempt) => isSameFailure(failure, attempt)));
        if (retry)
            return {
                ...facts,
                origin: 'flaky',
                proof: { text: `passed on a retry in ${(0,text_words/* quoted */.TL)(retry.source.name)}`, url: retry.job?.url ?? job?.url ?? null },
            };
        const passed = job && history?.attempts(job).find((attempt) => attempt.passed);
        if (passed)
            return { ...facts, origin: 'flaky', proof: { text: 'passed on this commit', url: passed.url } };
        const base = old.get(sighting);
        if (base)
            return {
                ...facts,
                origin: 'pre-existing',
                passesOnBase: fixed,
                proof: { text: `fails the same way on ${(0,text_words/* quoted */.TL)(history?.branch ?? '')}`, url: base.url },
            };
        return { ...facts, origin: overlap.proof ? 'this-change' : 'unknown', proof: overlap.proof };
    });
}
/** The sightings that one of `pastJobs` had too, each with that job. */
async function recognisedIn(pastJobs, group) {
    const found = new Map();
    // Where one finding has become two, the new one is the one in the diff.
    const recognisable = group
        .filter(({ failure }) => identityOf(failure))
        .sort((a, b) => Number(a.overlap.proof !== null) - Number(b.overlap.proof !== null));
    for (const past of pastJobs.filter(({ passed }) => !passed)) {
        for (const from of ['log', 'report']) {
            const open = recognisable.filter((sighting) => !found.has(sighting) && (from === 'log' || sighting.source.type === 'report'));
            const failures = open.length > 0 ? await past.failures(from) : [];
            for (const ofOneSource of (0,collections/* groupBy */.$z)(open, ({ source }) => source).values()) {
                for (const sighting of matched(ofOneSource, failures))
                    found.set(sighting, past);
            }
            // A report words a failure differently from a log, so it goes by its twin in the log.
            for (const sighting of group)
                if (sighting.twin && found.has(sighting.twin))
                    found.set(sighting, past);
        }
    }
    return found;
}
/** Each past failure vouches for only one of today's. */
function matched(sightings, failures) {
    const unused = (0,collections/* groupBy */.$z)(failures, identityOf);
    return sightings.filter(({ failure }) => {
        const alike = unused.get(identityOf(failure)) ?? [];
        const at = alike.findIndex((past) => isSameFailure(failure, past));
        return at >= 0 && alike.splice(at, 1);
    });
}
/** What is excused is a cause of its own, so that nothing new hides in it. A line that only sums up goes with the rest. */
function splitByExcuse(group) {
    const excuseOf = ({ origin }) => (origin === 'flaky' || origin === 'pre-existing' ? origin : 'none');
    const telling = group.filter(({ failure }) => failure.test || identityOf(failure)).map(excuseOf);
    const rest = telling.length === 0 || telling.includes('none') ? null : telling[0];
    return [...(0,collections/* groupBy */.$z)(group, (traced) => (excuseOf(traced) === 'none' && rest) || excuseOf(traced)).values()];
}
/** A failure that came and went twice on the base branch is flaky there. Null unless that holds for the whole group. */
async function recurringProof(group, history) {
    const telling = group.filter(({ failure }) => failure.test || identityOf(failure));
    for (const job of telling.length > 0 ? jobsToConsult(group) : []) {
        const recent = await history.recent(job);
        const recoveries = recent.filter((past, at) => !past.passed && recent[at + 1]?.passed);
        if (recoveries.length < 2)
            continue;
        const seen = await Promise.all(recoveries.map((past) => recognisedIn([past], telling)));
        const [first, second] = recoveries.filter((_, at) => seen[at]?.size === telling.length).reverse();
        if (first && second) {
            return [
                { text: `failed and then passed on ${(0,text_words/* quoted */.TL)(history.branch)}`, url: first.url },
                { text: 'and before that too', url: second.url },
            ];
        }
    }
    return null;
}

;// CONCATENATED MODULE: ./src/triage/sightings.ts

/** Reports come first: where both tell of a test, the report has its exact name and whole message. */
function sightingsIn({ reports, logs }) {
    const found = [
        ...reports.map(({ source, job, run }) => ({ source, job, failures: run.failures })),
        ...logs.map(({ source, job, reading }) => ({ source, job, failures: reading.failures })),
    ];
    return found.flatMap(({ source, job, failures }) => failures.map((failure) => ({ failure, source, job, signature: (0,text_signature/* signatureOf */.yK)(failure.message) })));
}

// EXTERNAL MODULE: ./src/text/symptoms/index.ts + 6 modules
var symptoms = __webpack_require__(2877);
// EXTERNAL MODULE: ./src/triage/changed-lines.ts
var changed_lines = __webpack_require__(3634);
;// CONCATENATED MODULE: ./src/triage/suspects.ts




const LINES_ABOUT_A_DEPENDENCY = 25;
function overlapOf(failure, index) {
    if (index.change.files.length === 0)
        return { suspects: [], proof: null };
    const leads = [suspects_frames, failingTest, namedFiles, dependencies, testedFiles].flatMap((find) => find(failure, index));
    const proven = leads.find(({ shows }) => shows);
    return {
        suspects: leads.map(({ suspect }) => suspect).sort((a, b) => Number(b.inHunk) - Number(a.inHunk)),
        proof: proven?.shows ? { text: proven.shows, url: proven.suspect.url } : null,
    };
}
function suspects_frames({ locations, type, clues }, index) {
    const byLinter = type === 'diagnostic' && clues?.signal !== 'compile-finding';
    return locations.flatMap((location, depth) => {
        const file = index.find(location);
        if (!file)
            return [];
        const suspect = { ...index.place(file, location.line), inHunk: (0,changed_lines/* isInHunk */.go)(file, location.line) };
        const where = suspect.inHunk ? `${suspect.path}:${suspect.line}` : suspect.path;
        return [{ suspect, shows: depth === 0 && (suspect.inHunk || byLinter) && `${(0,text_words/* quoted */.TL)(where)} was changed here` }];
    });
}
/** Where the test is written: the path that the tool gave, or else the outermost frame in a test file. */
function testFileOf({ test, locations }) {
    return test ? (test.path ?? locations.findLast(({ path }) => (0,paths/* roleOf */.kp)(path) === 'test')?.path) : undefined;
}
function failingTest(failure, index) {
    const path = testFileOf(failure);
    const file = path && index.find({ path });
    if (!file || file.added + file.deleted === 0)
        return [];
    const suspect = { ...index.place(file, (0,changed_lines/* firstChangedLine */.zT)(file)), inHunk: false };
    return [{ suspect, shows: `the failing test's file, ${(0,text_words/* quoted */.TL)(suspect.path)}, was changed here` }];
}
/** Many checks name a file with no line. */
function namedFiles({ type, message, locations }, index) {
    if (type === 'test' || locations.length > 0)
        return [];
    return (message.match(/[\w@./\\-]{1,300}\.[A-Za-z]\w{0,9}/g) ?? []).flatMap((word) => {
        const file = index.find({ path: (0,paths/* normalisePath */.qb)(word) });
        if (!file)
            return [];
        const suspect = { ...index.place(file, null), inHunk: false };
        return [{ suspect, shows: (0,symptoms/* symptomsIn */.k)(message)[0]?.kind === 'lint' && `${(0,text_words/* quoted */.TL)(suspect.path)} was changed here` }];
    });
}
function dependencies({ message, headline, excerpts: [excerpt], clues }, index) {
    if (index.dependencies.length === 0)
        return [];
    if (clues?.signal !== 'dependency-finding' && (0,symptoms/* symptomsIn */.k)(message)[0]?.kind !== 'dependency')
        return [];
    const from = excerpt && headline.line ? Math.max(0, headline.line - excerpt.startLine) : 0;
    const text = [message, ...(excerpt?.lines.slice(from, from + LINES_ABOUT_A_DEPENDENCY) ?? [])]
        .join('\n')
        .toLowerCase();
    const words = new Set(text.match(/@?\w[\w./-]*\w/g)?.flatMap((word) => [word, word.replace(/-\d[\d.]*$/, '')]));
    return index.dependencies
        .filter(({ name }) => words.has(name.toLowerCase()))
        .map(({ name, file, line }) => ({
        suspect: { ...index.place(file, line), inHunk: true },
        shows: `the dependency ${(0,text_words/* quoted */.TL)(name)} was changed here`,
    }));
}
/** A failed assertion has no frame in the code that it tests. The names hint at it, which is no proof. */
function testedFiles(failure, index) {
    const path = failure.locations.some((frame) => (0,paths/* roleOf */.kp)(frame.path) === 'source') ? null : testFileOf(failure);
    return (path ? index.testedBy(path) : []).map((file) => ({
        suspect: { ...index.place(file, (0,changed_lines/* firstChangedLine */.zT)(file)), inHunk: false },
    }));
}

;// CONCATENATED MODULE: ./src/triage/cases.ts





/** Every failure in the evidence, grouped into causes, the most useful first. */
async function findCases(gathered, index) {
    const overlapping = sightingsIn(gathered).map((sighting) => ({
        ...sighting,
        overlap: overlapOf(sighting.failure, index),
    }));
    const groups = await Promise.all(groupSightings(overlapping).map((group) => trace(group, gathered)));
    return groups
        .flatMap(splitByExcuse)
        .flatMap(([first, ...rest]) => (first ? [caseOf([first, ...rest], gathered.history?.branch)] : []))
        .sort((a, b) => byUsefulness(a.cause, b.cause));
}
function byUsefulness(a, b) {
    return ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin) || b.jobs.length - a.jobs.length;
}
/** The dearest proof comes last, for the causes that nothing else explains. A compiler or linter is never flaky. */
async function withRecurringFlakes({ cause, group }, { history }, judgments) {
    const kind = cause.facts.settledKind ??
        judgments.find(({ subject, question }) => subject === cause.id && question === 'triage_kind')?.answer.choice;
    const mayBeFlaky = cause.origin === 'unknown' && cause.diagnostics.length === 0 && kind && kind !== 'compile' && kind !== 'lint';
    const proof = history && mayBeFlaky ? await recurringProof(group, history) : null;
    return proof
        ? { ...cause, origin: 'flaky', proof, notes: cause.notes.filter((note) => !note.startsWith('passes on')) }
        : cause;
}

// EXTERNAL MODULE: ./src/triage/change-index.ts
var change_index = __webpack_require__(9823);
// EXTERNAL MODULE: ./src/triage/change-state.ts
var change_state = __webpack_require__(8142);
// EXTERNAL MODULE: ./src/triage/decide.ts
var decide = __webpack_require__(1422);
;// CONCATENATED MODULE: ./src/triage/evidence-list.ts


/** Every input, with how much of it the result rests on. */
function evidenceList({ reports, logs, diff, description }, causes) {
    const excerpts = (0,collections/* groupBy */.$z)(causes.flatMap((cause) => cause.excerpts), ({ ref }) => ref);
    const list = [
        ...reports.map(({ source, run }) => ({ ...source, coverage: (0,text_words/* counted */.hS)(run.counts.total, 'test') })),
        ...logs.map(({ source, reading }) => ({
            ...source,
            coverage: logCoverage(excerpts.get(source.ref) ?? [], reading.lines),
        })),
    ];
    if (diff)
        list.push({
            ...diff.source,
            coverage: `${(0,text_words/* number */.ai)(diff.change.files.length)} of ${(0,text_words/* counted */.hS)(diff.change.totalFiles, 'file')}`,
        });
    if (description)
        list.push({ ...description.source, coverage: description.judged ? 'read' : 'not judged' });
    return list;
}
function logCoverage(excerpts, lines) {
    if (excerpts.length === 0)
        return (0,text_words/* counted */.hS)(lines, 'line');
    const spans = [];
    for (const { startLine: from, lines: shown } of excerpts.toSorted((a, b) => a.startLine - b.startLine)) {
        const last = spans.at(-1);
        if (last?.to === from - 1)
            last.to += shown.length;
        else
            spans.push({ from, to: from + shown.length - 1 });
    }
    const ranges = spans.map(({ from, to }) => (to > from ? `${from}-${to}` : `${from}`));
    return `lines ${(0,text_words/* listed */.KE)(ranges, 4)} of ${(0,text_words/* number */.ai)(lines)}`;
}

// EXTERNAL MODULE: ./src/result.ts
var result = __webpack_require__(1666);
;// CONCATENATED MODULE: ./src/triage/facts.ts





const MOST_FLAKES = 50;
const MOST_NOTICES = 100;
/** The part of a result that needs no grouping and no judgment. With nothing gathered, it is a whole result. */
function plainFacts(gathered, { policy, commentKey }) {
    const { subject, fromFork, reports, jobs } = gathered;
    const count = (key) => (0,collections/* sumOf */.XN)(reports, ({ run }) => run.counts[key]);
    const tests = {
        total: count('total'),
        passed: count('passed'),
        failed: count('failed'),
        skipped: count('skipped'),
        flaky: count('flaky'),
    };
    return {
        schema: result/* RESULT_SCHEMA */.w,
        advisory: true,
        subject,
        commentKey,
        fromFork,
        status: statusOf(gathered),
        rerunAdvised: false,
        tests: reports.length > 0 ? tests : null,
        jobs,
        causes: [],
        unlistedCauses: 0,
        flakes: flakesOf(gathered).slice(0, MOST_FLAKES),
        risk: null,
        clarity: null,
        questions: [],
        explanation: null,
        dryRun: [],
        evidence: evidenceList(gathered, []),
        policy,
        judgments: [],
        calls: [],
        notices: noticesOf(gathered),
    };
}
function statusOf({ reports, logs, jobs, notices, sawPass }) {
    const failed = jobs.failed.length > 0 ||
        reports.some(({ run }) => run.failures.length > 0) ||
        logs.some(({ reading }) => reading.outcome === 'failed');
    if (failed)
        return 'failed';
    if (notices.some(({ gap }) => gap) || jobs.running.length > 0)
        return 'incomplete';
    const passed = sawPass ||
        reports.some(({ run }) => run.counts.passed > 0) ||
        logs.some(({ reading }) => reading.outcome === 'passed');
    return passed ? 'passed' : 'no-evidence';
}
function flakesOf({ reports, flakes: recovered }) {
    const flakes = reports.flatMap(({ run, source, job }) => run.retried.map(({ test }) => ({
        name: test?.name ?? source.name,
        proof: { text: `passed on a retry in ${(0,text_words/* quoted */.TL)(source.name)}`, url: job?.url ?? null },
    })));
    return (0,collections/* uniqueBy */.pD)([...recovered, ...flakes], ({ name }) => name);
}
function noticesOf({ notices, reports, logs }) {
    const all = (0,collections/* uniqueBy */.pD)(notices, ({ message }) => message).sort((a, b) => Number(b.gap) - Number(a.gap));
    const kept = all.slice(0, MOST_NOTICES);
    const unlisted = (0,collections/* sumOf */.XN)(reports, ({ run }) => run.unlisted);
    if (all.length > kept.length)
        kept.push((0,notice/* notice */.l)('more_notices', `${(0,text_words/* counted */.hS)(all.length - kept.length, 'more notice')} left out.`));
    if (unlisted > 0)
        kept.push((0,notice/* notice */.l)('failures_unlisted', `${(0,text_words/* counted */.hS)(unlisted, 'failed test')} counted, but too many to examine.`));
    for (const { source, reading } of logs.slice(0, MOST_NOTICES)) {
        const named = reading.failures.filter(({ type }) => type === 'test').length;
        const counts = `The log ${(0,text_words/* quoted */.TL)(source.name)} counts ${(0,text_words/* counted */.hS)(reading.failedTests, 'failed test')}, and ${named} could be read from it.`;
        if (named > 0 && reading.failedTests > named)
            kept.push((0,notice/* notice */.l)('failures_unlisted', counts));
    }
    return kept;
}

;// CONCATENATED MODULE: ./src/triage/adviser.ts
/** Makes the batch's refs, asks, and releases them. Partial output, which the core would refuse, is left out. */
async function consult({ core, evidence }, batch, signal) {
    const { purpose, state, questions } = batch;
    const added = batch.evidence
        .filter(({ complete, excerpts }) => complete && excerpts.length > 0)
        .map((selection) => evidence.add(selection));
    // A selection that the store could not hold must fail the call, not vanish from it.
    const evidenceRefs = added.map((ref) => (ref.ok ? ref.value : ''));
    try {
        return await core.askBuiltIn({ state, evidenceRefs, paths: [], questions }, { purpose, signal });
    }
    finally {
        for (const ref of evidenceRefs)
            evidence.release(ref);
    }
}

;// CONCATENATED MODULE: ./src/triage/panel.ts


/** After one of these, the next batch would only wait to hear the same. */
const LASTING = ['timeout', 'network', 'auth', 'billing', 'rate_limit', 'overloaded', 'not_approved', 'missing_key'];
/** Asks the remote provider first, and the local engine whatever is still open. */
async function hear(panel, local, remote) {
    const hearing = { judgments: [], notices: [] };
    const note = ({ subject }, { answers, provider, warnings }) => {
        hearing.notices.push(...warnings.map((warning) => (0,notice/* notice */.l)('near_token_window', warning)));
        for (const [question, answer] of Object.entries(answers))
            hearing.judgments.push({ subject, question, provider: provider.name, answer });
    };
    for (const [batch, evaluation] of await askRemotely(panel, remote.filter(({ questions }) => questions.length > 0))) {
        note(batch, evaluation);
        if (evaluation.status === 'ok' || evaluation.reason === 'dry_run')
            continue;
        const instead = batch.subject === 'questions' ? "the maintainer's questions went unanswered" : 'the local engine answered';
        hearing.notices.push((0,notice/* notice */.l)('remote_fallback', `${evaluation.provider.name} gave no answer (${whyNot(evaluation)}), so ${instead}.`));
    }
    for (const batch of local) {
        const questions = batch.questions.filter(({ id }) => !hearing.judgments.some(({ subject, question }) => subject === batch.subject && question === id));
        if (questions.length === 0)
            continue;
        const evaluation = await consult(panel.local, { ...batch, questions });
        note(batch, evaluation);
        if (evaluation.status === 'unavailable')
            hearing.notices.push((0,notice/* notice */.l)('unjudged', `A ${batch.purpose} was not judged (${whyNot(evaluation)}).`));
    }
    return hearing;
}
function whyNot({ status, reason, detail }) {
    return [reason ?? status, detail?.replace(/\.$/, '')].filter(Boolean).join(': ');
}
/** As many batches at once as the store has handles for, so that no batch evicts another's refs. */
async function askRemotely({ remote }, batches) {
    if (!remote)
        return [];
    const asked = [];
    const pending = new Set();
    let handles = 0;
    let down = false;
    for (const batch of batches) {
        while (pending.size > 0 && handles + batch.evidence.length > remote.maxHandles)
            await Promise.race(pending);
        if (down)
            break;
        handles += batch.evidence.length;
        const call = consult(remote, batch, remote.signal).then((evaluation) => {
            handles -= batch.evidence.length;
            down ||= LASTING.includes(evaluation.reason ?? '');
            pending.delete(call);
            return [batch, evaluation];
        });
        pending.add(call);
        asked.push(call);
    }
    return Promise.all(asked);
}

// EXTERNAL MODULE: ./src/system1/consent.ts
var consent = __webpack_require__(6418);
// EXTERNAL MODULE: ./src/system1/verdict.ts
var system1_verdict = __webpack_require__(1237);
// EXTERNAL MODULE: ./src/text/safe-line.ts
var safe_line = __webpack_require__(1517);
;// CONCATENATED MODULE: ./src/triage/remote-questions.ts


const EXPLAINS_QUESTION = {
    id: 'triage_explains',
    type: 'predicate',
    instructions: 'Would the changed lines in the diff produce the failure that the output shows?',
};
/** Narrow questions work far better on such models than "is it risky?". */
const DIFF_CHECKS = [
    {
        code: 'weakens_test',
        floor: 'medium',
        text: 'weakens a test',
        ask: 'Does the diff make an existing test check less than it did, or stop it from running?',
    },
    {
        code: 'changes_access',
        floor: 'high',
        text: 'changes access control',
        ask: 'Does the diff change who is let in, or what they are allowed to do?',
    },
    {
        code: 'loses_data',
        floor: 'high',
        text: 'can lose data',
        ask: 'Can the changed code delete or overwrite stored data in a way that cannot be undone?',
    },
    {
        code: 'breaks_interface',
        floor: 'medium',
        text: 'breaks a public interface',
        ask: 'Does the diff remove or alter a public interface so that its existing users would break?',
    },
    {
        code: 'beyond_description',
        floor: 'medium',
        text: 'goes beyond its description',
        ask: 'Does the diff change behaviour that the title and description do not mention?',
    },
];
function diffQuestions(hasDescription) {
    const checks = DIFF_CHECKS.filter(({ code }) => hasDescription || code !== 'beyond_description');
    return checks.map(({ code, ask }) => ({ id: `triage_${code}`, type: 'predicate', instructions: ask }));
}
function find(judgments, subject, question) {
    return judgments.find((each) => each.subject === subject && each.question === question);
}
function opinionReasons(judgments) {
    return DIFF_CHECKS.flatMap(({ code, floor, text }) => {
        const judgment = find(judgments, 'change', `triage_${code}`);
        const reason = {
            code,
            floor,
            text: `${text}, in ${judgment?.provider}'s opinion`,
            path: null,
            line: null,
            url: null,
        };
        return judgment && (0,system1_verdict/* verdictOf */.V)(judgment.answer, system1_verdict/* SURE */.c) ? [reason] : [];
    });
}
/** It is only ever a note. Origin needs proof. */
function withOpinion(cause, judgments) {
    const judgment = find(judgments, cause.id, EXPLAINS_QUESTION.id);
    const verdict = judgment && cause.origin === 'unknown' ? (0,system1_verdict/* verdictOf */.V)(judgment.answer, system1_verdict/* SURE */.c) : null;
    if (verdict === null)
        return cause;
    return {
        ...cause,
        notes: [
            ...cause.notes,
            `${verdict ? 'caused by' : 'unrelated to'} this change in ${judgment?.provider}'s opinion, which is no proof`,
        ],
    };
}
function answeredQuestions(questions, judgments) {
    return questions.map(({ id, instructions, threshold = system1_verdict/* SURE */.c, label = null }) => {
        const answer = find(judgments, 'questions', id)?.answer;
        return {
            id,
            text: (0,safe_line/* safeLine */.o)(instructions, 300),
            threshold,
            label,
            ...(answer ? readAnswer(answer, threshold) : { answer: null, fired: false }),
        };
    });
}
function readAnswer(answer, threshold) {
    if (answer.type === 'predicate') {
        const fired = answer.probabilityTrue >= threshold;
        return { answer: fired ? 'yes' : answer.probabilityTrue < 0.5 ? 'no' : 'unsure', fired };
    }
    if (answer.type === 'ordinal')
        return {
            answer: (0,safe_line/* safeLine */.o)(answer.legend[Math.round(answer.score)] ?? '', 200),
            fired: answer.normalizedScore >= threshold,
        };
    const isNamed = answer.choice !== 'other' && answer.choice !== 'unknown';
    return {
        answer: (0,safe_line/* safeLine */.o)(answer.choice, 200),
        fired: isNamed && (answer.probabilities?.[answer.choice] ?? -1) >= threshold,
    };
}

;// CONCATENATED MODULE: ./src/triage/remote-plan.ts










const DIFF = { files: 12, bytes: 18 * bytes/* KiB */.ty };
const SUSPECTS = { files: 2, bytes: 8 * bytes/* KiB */.ty };
const ROLES_WORTH_READING = ['source', 'config', 'test', 'docs'];
/** Makes the batches that leave the machine. What lacks consent is left out here, and named. */
class RemotePlanner {
    consent;
    index;
    description;
    notices = [];
    diff;
    constructor(consent, index, description) {
        this.consent = consent;
        this.index = index;
        this.description = description;
    }
    async forCause(batch, { cause }) {
        if (!this.consent.outputs)
            return this.withhold('Test output and logs were not sent, because `remote-outputs` is off.');
        const files = cause.suspects.flatMap(({ path, line }) => {
            const file = this.index.find({ path, rooted: true });
            const distance = ({ newStart }) => Math.abs(newStart - (line ?? 0));
            return file ? [{ ...file, hunks: file.hunks.toSorted((a, b) => distance(a) - distance(b)) }] : [];
        });
        const hunks = files.length > 0
            ? selectHunks(await this.allowed(files), SUSPECTS)
            : selectHunks(await this.allowed(this.readable()), SUSPECTS);
        const title = this.description ? descriptionEvidence(this.description).slice(0, 1) : [];
        const opinion = hunks.length > 0 && cause.origin === 'unknown' ? [EXPLAINS_QUESTION] : [];
        return { ...batch, evidence: [...batch.evidence, ...title, ...hunks], questions: [...batch.questions, ...opinion] };
    }
    async forChange(batch) {
        const clarity = batch.questions.filter((question) => question !== RISK_QUESTION);
        const hunks = clarity.length < batch.questions.length ? await this.wholeDiff() : [];
        const narrow = hunks.length > 0 ? diffQuestions(this.description !== null) : [];
        return { ...batch, evidence: [...this.described(), ...hunks], questions: [...clarity, ...narrow] };
    }
    async forMaintainer({ state }, questions) {
        const evidence = questions.length > 0 ? [...this.described(), ...(await this.wholeDiff())] : [];
        const bare = questions.map(({ threshold: _, label: __, ...question }) => question);
        return evidence.length > 0
            ? { purpose: 'questions', subject: 'questions', state, evidence, questions: bare }
            : null;
    }
    described() {
        return this.description ? descriptionEvidence(this.description) : [];
    }
    readable() {
        const rank = ({ path }) => ROLES_WORTH_READING.indexOf((0,paths/* roleOf */.kp)(path));
        const files = this.index.change.files.filter((file) => file.hunks.length > 0 && rank(file) >= 0);
        return files.sort((a, b) => rank(a) - rank(b) || b.added + b.deleted - a.added - a.deleted);
    }
    wholeDiff() {
        this.diff ??= this.allowed(this.readable()).then((allowed) => {
            const { totalFiles } = this.index.change;
            const selections = selectHunks(allowed, DIFF);
            const outside = this.readable().length - allowed.length;
            const why = outside > 0 ? ` ${(0,text_words/* number */.ai)(outside)} lacked consent in \`remote-include\`, or may hold credentials.` : '';
            if (totalFiles > 0)
                this.withhold(`Hunks of ${(0,text_words/* number */.ai)(selections.length)} of ${(0,text_words/* counted */.hS)(totalFiles, 'changed file')} were chosen to send.${why}`);
            return selections;
        });
        return this.diff;
    }
    async allowed(files) {
        const consents = await Promise.all(files.map(({ path }) => (0,consent/* maySend */.ct)(this.consent, { type: 'diff', name: path })));
        return files.filter(({ previousPath }, at) => consents[at] && !(0,consent/* isForbidden */.US)(previousPath ?? ''));
    }
    withhold(message) {
        if (!this.notices.some((each) => each.message === message))
            this.notices.push((0,notice/* notice */.l)('not_sent', message));
        return null;
    }
}
/** Verbatim leading lines of each file's hunks, with the bytes shared evenly between the files. */
function selectHunks(files, most) {
    const chosen = files.slice(0, most.files);
    return chosen.flatMap(({ path, hunks }) => {
        let left = most.bytes / chosen.length;
        const excerpts = hunks.flatMap(({ newStart, lines: all }) => {
            const lines = (0,bytes/* takeWithin */.Dh)(all.slice(0, 1_000).map((line) => (0,bytes/* clip */.$Q)((0,clean/* clean */.uH)(line), 500)), left, bytes/* lineBytes */.M);
            left -= (0,collections/* sumOf */.XN)(lines, bytes/* lineBytes */.M) + 5;
            return lines.length > 0 ? [{ startLine: newStart, lines }] : [];
        });
        return excerpts.length > 0 ? [{ type: 'diff', name: path, excerpts, complete: true }] : [];
    });
}

// EXTERNAL MODULE: ./src/triage/risk.ts + 5 modules
var triage_risk = __webpack_require__(1553);
// EXTERNAL MODULE: ./src/text/wildcard.ts
var wildcard = __webpack_require__(2033);
;// CONCATENATED MODULE: ./src/triage/settle.ts


/** What the runner states outright needs no judgment. A cancelled job does not show why it was cancelled. */
const BY_SIGNAL = {
    hung: 'timeout',
    'no-runner': 'infrastructure',
    'did-not-start': 'config',
    'failed-step': 'unknown',
    cancelled: 'unknown',
    exit: 'unknown',
};
const CANCELLED = 'It was stopped from outside, most often because another job failed first: look at that one.';
/** Adds what rules and known symptoms say about a cause. */
function settle({ cause, lead, group }, rules) {
    const { type, clues } = lead.failure;
    const lines = [
        cause.headline.text,
        ...cause.tests.map(({ name }) => name),
        ...cause.excerpts.flatMap((excerpt) => excerpt.lines),
    ];
    const rule = rules.find(({ match }) => lines.some((0,wildcard/* containing */.t)(match)));
    const [found] = (0,symptoms/* symptomsIn */.k)(cause.headline.text);
    // A test or a compiler may quote any words at all, so only a broken world is taken at its word there.
    const symptom = type === 'error' || found?.kind === 'infrastructure' || (found?.kind === 'lint' && type !== 'test')
        ? found
        : undefined;
    const facts = {
        ...cause.facts,
        settledKind: rule?.kind ?? BY_SIGNAL[clues?.signal ?? ''] ?? cause.facts.settledKind,
        settledNextStep: rule?.['next-step'] ?? null,
        command: clues?.signal === 'cancelled' ? null : cause.facts.command,
        policyCheck: symptom?.policy ?? false,
        advice: clues?.signal === 'cancelled' ? CANCELLED : (symptom?.advice ?? null),
    };
    return { cause: { ...cause, facts }, lead, group };
}

;// CONCATENATED MODULE: ./src/triage/triage.ts














const MOST_JUDGED = 10;
const MOST_CAUSES = 100;
/** Establishes the facts, asks about what is left, and applies the thresholds. */
async function triage(gathered, panel, options) {
    const { diff, description } = gathered;
    const { assess } = options;
    const index = new change_index/* ChangeIndex */.D(diff?.change ?? { files: [], totalFiles: 0 }, gathered.blobUrl);
    const found = assess.includes('failures') ? await findCases(gathered, index) : [];
    const cases = found.slice(0, MOST_CAUSES).map((each) => settle(each, options.rules));
    const risk = diff && assess.includes('risk') ? (0,triage_risk/* riskFacts */.ly)(index, options.paths) : null;
    const size = (0,change_state/* changeStateOf */.n)(diff && (0,triage_risk/* countedFiles */.gx)(diff.change.files, options.paths));
    const change = changeBatch(size, {
        risk: risk !== null,
        description: description?.judged && assess.includes('clarity') ? description : null,
    });
    const { judgments, notices } = await ask(panel, { cases, change, questions: options.questions }, index, description);
    const traced = await Promise.all(cases.map((each) => withRecurringFlakes(each, gathered, judgments)));
    const causes = traced.map((cause) => withOpinion(cause, judgments)).sort(byUsefulness);
    const facts = plainFacts(gathered, options);
    const undecided = {
        ...facts,
        causes,
        unlistedCauses: found.length - causes.length,
        risk: risk && { ...risk, reasons: [...risk.reasons, ...opinionReasons(judgments)] },
        clarity: description && assess.includes('clarity')
            ? { level: 'unknown', score: null, missing: [], slight: (0,change_state/* isSlight */.c)(size) }
            : null,
        questions: answeredQuestions(options.questions, judgments),
        evidence: evidenceList(gathered, causes),
        judgments,
        calls: panel.ledger.rows,
        notices: [...facts.notices, ...(0,collections/* uniqueBy */.pD)(notices, ({ message }) => message)],
    };
    return (0,decide/* decide */.L)(undecided, options.policy);
}
/** One batch for each cause, one for risk and clarity, and one for the maintainer's questions. */
async function ask(panel, { cases, change, questions }, index, description) {
    const open = cases.slice(0, MOST_JUDGED).filter(({ cause }) => !cause.facts.settledKind);
    const planner = panel.remote && new RemotePlanner(panel.remote.consent, index, description);
    const remote = planner
        ? await Promise.all([
            ...open.map((each) => planner.forCause(causeBatch(each), each)),
            planner.forChange(change),
            planner.forMaintainer(change, questions),
        ])
        : [];
    const hearing = await hear(panel, [...open.map(causeBatch), change], remote.filter((batch) => batch !== null));
    if (!planner && questions.length > 0) {
        hearing.notices.push((0,notice/* notice */.l)('questions_need_remote', 'The `questions` setting needs a remote provider and `allow-remote`, so they were not asked.'));
    }
    return { ...hearing, notices: [...hearing.notices, ...(planner?.notices ?? [])] };
}

// EXTERNAL MODULE: ./src/wiring.ts + 6 modules
var src_wiring = __webpack_require__(5697);
;// CONCATENATED MODULE: ./src/judge.ts










/** Time to finish after the last remote call is given up. */
const MARGIN_MS = 300;
/** Triages with the providers that the settings choose. `deadline` is on the clock of `Date.now()`. */
async function judge(gathered, settings, deadline = Date.now() + 60_000) {
    const { subject, diff } = gathered;
    const wiring = new src_wiring/* Wiring */.N(settings, subject?.pr && diff ? new Set(diff.change.files.map(({ path }) => path)) : undefined);
    const { consent, limits, ledger } = wiring;
    const provider = await wiring.chosenProvider();
    const unusable = provider?.remote &&
        (!consent.allowRemote
            ? '`allow-remote` is not `true`'
            : provider.missingKey && !wiring.preview
                ? 'this run has no key'
                : null);
    if (unusable)
        gathered.notices.push((0,notice/* notice */.l)('remote_skipped', `${provider?.name} was not asked, because ${unusable}.`));
    const remote = provider?.remote && !unusable ? wiring.adviser(provider) : null;
    const panel = {
        // Standing in for a remote provider, the engine is not held to limits that were lowered for that provider.
        local: provider?.remote ? wiring.adviser(local/* localProvider */.n, (0,system1_limits/* lowered */.D)()) : wiring.adviser(provider),
        remote: remote && { ...remote, consent, maxHandles: limits.maxHandles, signal: (0,schedule/* signalAt */.Uv)(deadline - MARGIN_MS) },
        ledger,
    };
    const { assess, rules, questions } = settings;
    const decided = await triage(gathered, panel, {
        policy: (0,src_settings/* policyOf */.US)(settings),
        commentKey: settings['comment-key'],
        assess,
        rules,
        paths: await (0,path_policy/* pathPolicyOf */.V)(settings),
        questions,
    });
    const explanation = await explanationOf(decided, settings, wiring, deadline - MARGIN_MS);
    return (0,redact/* withoutKnownSecrets */.b)({ ...decided, explanation, dryRun: wiring.previews }, wiring.secrets);
}


/***/ }),

/***/ 6318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H0: () => (/* binding */ REQUESTS),
/* harmony export */   Uv: () => (/* binding */ signalAt),
/* harmony export */   rH: () => (/* binding */ scheduleOf)
/* harmony export */ });
/** Shares of GitHub's 400 requests a run. */
const REQUESTS = { find: 5, gather: 360, publish: 35 };
/** Counted from the start of the process. */
function scheduleOf(timeoutSeconds) {
    const total = timeoutSeconds * 1000;
    const before = (share, mostMs) => performance.timeOrigin + total - Math.min(total * share, mostMs);
    return {
        findBy: before(0.7, Infinity),
        gatherBy: before(0.5, 15_000),
        judgeBy: before(0.3, 7_000),
        publishBy: before(0.1, 1_000),
    };
}
function signalAt(deadline) {
    return AbortSignal.timeout(Math.max(0, Math.ceil(deadline - Date.now())));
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


/***/ }),

/***/ 7230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S8: () => (/* binding */ testKey),
/* harmony export */   bx: () => (/* binding */ lastWord),
/* harmony export */   fK: () => (/* binding */ isSameTest)
/* harmony export */ });
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8559);

/** Tools join the parts of a name with dots, arrows, colons or spaces, and one tool's report and log disagree. */
function words(name) {
    // JUnit 4 and unittest put the class last, in brackets.
    const inOrder = name.replace(/^(\w+) ?\((\w+\.[\w.$]+?)(?:\.\1)?\)$/, '$2.$1');
    return ` ${inOrder
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, ' ')
        .trim()}`;
}
/** Equal for any two names that `isSameTest` may accept. */
function lastWord({ name }) {
    const all = words(name);
    return all.slice(all.lastIndexOf(' '));
}
function isSameTest(a, b) {
    if (a.path && b.path && (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .fileName */ .Md)(a.path) !== (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .fileName */ .Md)(b.path))
        return false;
    const [first, second] = [words(a.name), words(b.name)];
    return first.endsWith(second) || second.endsWith(first);
}
/** Tells tests apart within one kind of source, across operating systems. */
function testKey({ name, path }) {
    return `${(0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .fileName */ .Md)(path ?? '')} ${name}`;
}


/***/ }),

/***/ 2033:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ containing)
/* harmony export */ });
/** Whether a line holds `pattern`: literal text in any letter case, in which `*` stands for anything. */
function containing(pattern) {
    const parts = pattern.toLowerCase().split('*');
    return (line) => {
        const text = line.toLowerCase();
        let from = 0;
        return parts.every((part) => {
            const at = text.indexOf(part, from);
            from = at + part.length;
            return at >= 0;
        });
    };
}


/***/ })

};
