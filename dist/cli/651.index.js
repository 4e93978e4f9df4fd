export const id = 651;
export const ids = [651];
export const modules = {

/***/ 1506:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ parseArguments),
/* harmony export */   y: () => (/* binding */ flagValue)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8750);
/* harmony import */ var _system1_remote_hosts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7108);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1670);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3567);
/* harmony import */ var _read_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4034);






async function parseArguments(command, args, mostPositionals = 0) {
    const { values, positionals } = split(command, args);
    const extra = positionals[mostPositionals];
    if (extra !== undefined)
        throw new _command_js__WEBPACK_IMPORTED_MODULE_4__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_4__/* .WRONG_USAGE */ .MK, `Unexpected "${extra}". Quote globs, and see --help.`);
    const all = (flag) => [values[flag] ?? []].flat().map(String);
    const one = (flag) => all(flag).at(-1);
    const fromFiles = new Map();
    for (const name of command.settings.filter((each) => _settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS */ .yy[each].flag === 'YAML' && one(each)?.startsWith('@'))) {
        fromFiles.set(name, await (0,_read_text_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .y)(one(name)?.slice(1) ?? '', _command_js__WEBPACK_IMPORTED_MODULE_4__/* .WRONG_USAGE */ .MK));
    }
    const { settings, problems } = await (0,_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .readSettings */ .sb)((name) => {
        if (_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS */ .yy[name].flag === undefined)
            return secretFromEnvironment(name, one);
        return ['GLOB', 'PREFIX', 'PART'].includes(_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS */ .yy[name].flag ?? '')
            ? all(name).join('\n')
            : (fromFiles.get(name) ?? one(name));
    });
    if (problems[0])
        throw new _command_js__WEBPACK_IMPORTED_MODULE_4__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_4__/* .WRONG_USAGE */ .MK, problems[0].message);
    return { settings, positionals, all, one };
}
/** Secrets have no flags, which would show in the list of processes. */
function secretFromEnvironment(name, one) {
    const { env } = process;
    const provider = one('provider')?.trim().toLowerCase() ?? '';
    if (name === 'token')
        return env.GITHUB_TOKEN || env.GH_TOKEN;
    if (name === 'api-key')
        return env.SYSTEM1_API_KEY || ((0,_system1_remote_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .isHost */ .jU)(provider) ? env[_system1_remote_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .HOSTS */ .kZ[provider].keyVariable ?? ''] : undefined);
    if (name === 'explain-api-key')
        return env.SYSTEM2_API_KEY || (one('explain-url') ? undefined : env.OPENROUTER_API_KEY);
    return undefined;
}
/** A command's own flag, read as a setting would be. */
function flagValue({ one }, flag, parse) {
    const typed = one(flag);
    const parsed = typed === undefined ? undefined : parse(typed.trim());
    if (parsed && !parsed.ok)
        throw new _command_js__WEBPACK_IMPORTED_MODULE_4__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_4__/* .WRONG_USAGE */ .MK, `--${flag} is "${typed}": expected ${parsed.reason}.`);
    return parsed?.value;
}
function split(command, args) {
    const options = (0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .flagsOf */ .Zo)(command).map(([name, { value }]) => [
        name,
        { type: value ? 'string' : 'boolean', multiple: true },
    ]);
    try {
        return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({
            args: withoutSwitchValues(command, args),
            options: Object.fromEntries(options),
            allowPositionals: true,
        });
    }
    catch (error) {
        throw new _command_js__WEBPACK_IMPORTED_MODULE_4__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_4__/* .WRONG_USAGE */ .MK, `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error).replace(/\. To specify a positional.*/s, '.')} See --help.`);
    }
}
/** A switch may be written as the Action's input is: `--labels true`, or `--labels=false`. */
function withoutSwitchValues(command, args) {
    const switches = (0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .flagsOf */ .Zo)(command)
        .filter(([, { value }]) => !value)
        .map(([name]) => `--${name}`);
    const words = args.flatMap((arg) => switches.some((name) => arg.startsWith(`${name}=`)) ? arg.split('=', 2) : [arg]);
    return words.filter((word, at) => {
        if (switches.includes(word))
            return words[at + 1] !== 'false';
        return !(switches.includes(words[at - 1] ?? '') && (word === 'true' || word === 'false'));
    });
}


/***/ }),

/***/ 4034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_text_stream_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9404);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3567);



/** A small file's text in whatever encoding it has. `-` is standard input. */
async function readText(path, exitCode = _command_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_INPUT */ .pK) {
    let bytes;
    try {
        bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path === '-' ? 0 : path);
    }
    catch (error) {
        throw new _command_js__WEBPACK_IMPORTED_MODULE_2__/* .Exit */ .Jc(exitCode, `Cannot open ${path} (${error.code}).`);
    }
    let text = '';
    for await (const chunk of new _text_text_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .TextStream */ .Kz([bytes]))
        text += chunk;
    return text;
}


/***/ }),

/***/ 4331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ replay_command)
});

// EXTERNAL MODULE: ./src/result.ts
var result = __webpack_require__(1666);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/text/kinds.ts
var kinds = __webpack_require__(8908);
;// CONCATENATED MODULE: ./src/result-schema.ts



/** The shape of a result. Only `replay` and the docs load it: the rest of the code needs just its types. */
const result_schema_text = schemas/* string */.YjP();
const result_schema_link = schemas/* object */.Ikc({ name: result_schema_text, url: result_schema_text.nullable() });
const place = schemas/* object */.Ikc({ path: result_schema_text, line: schemas/* number */.aig().nullable() });
const proof = schemas/* object */.Ikc({ text: result_schema_text, url: result_schema_text.nullable() });
const riskLevel = schemas/* enum */.k5n(['low', 'medium', 'high', 'unknown']);
const cause = schemas/* object */.Ikc({
    id: result_schema_text,
    kind: schemas/* enum */.k5n(kinds/* KINDS */.G),
    probability: schemas/* number */.aig().nullable().describe('Of `kind`. Null when a rule or a fact decided it, or nothing did.'),
    origin: schemas/* enum */.k5n(['flaky', 'pre-existing', 'this-change', 'unknown']),
    proof: schemas/* array */.YOg(proof),
    headline: schemas/* object */.Ikc({ text: result_schema_text, line: schemas/* number */.aig().nullable().describe('In the log. Null for a report.') }),
    excerpts: schemas/* array */.YOg(schemas/* object */.Ikc({ ref: result_schema_text, startLine: schemas/* number */.aig(), lines: schemas/* array */.YOg(result_schema_text) })),
    count: schemas/* number */.aig().describe('Distinct tests or diagnostics. The two lists hold only the first of them.'),
    tests: schemas/* array */.YOg(schemas/* object */.Ikc({ name: result_schema_text, path: result_schema_text.nullable() })),
    diagnostics: schemas/* array */.YOg(place.extend({ message: result_schema_text })),
    jobs: schemas/* array */.YOg(result_schema_link),
    location: place.nullable().describe('The innermost project frame, as the tool printed it.'),
    suspects: schemas/* array */.YOg(place.extend({ url: result_schema_text.nullable(), inHunk: schemas/* boolean */.zMY().describe('The line itself is in a changed hunk.') })),
    notes: schemas/* array */.YOg(result_schema_text).describe('What else is known, such as "Windows only".'),
    nextStep: schemas/* object */.Ikc({ text: result_schema_text, command: result_schema_text.nullable() }),
    facts: schemas/* object */.Ikc({
        settledKind: schemas/* enum */.k5n(kinds/* KINDS */.G).nullable(),
        settledNextStep: result_schema_text.nullable(),
        policyCheck: schemas/* boolean */.zMY(),
        command: result_schema_text.nullable(),
        action: result_schema_text.nullable(),
        remedy: result_schema_text.nullable(),
        advice: result_schema_text.nullable(),
        rerunCommand: result_schema_text.nullable(),
        overlapsDiff: schemas/* boolean */.zMY(),
        failedTwice: schemas/* boolean */.zMY(),
        fixedOnBase: schemas/* boolean */.zMY(),
    })
        .describe('What `kind`, `nextStep` and `rerunAdvised` are decided from, beside the judgments.'),
});
const judgment = schemas/* object */.Ikc({
    subject: result_schema_text.describe("A cause's id, `change` or `questions`."),
    question: result_schema_text,
    provider: result_schema_text,
    answer: schemas/* looseObject */._H3({
        type: result_schema_text,
        choice: result_schema_text.optional(),
        probabilities: schemas/* record */.g1P(result_schema_text, schemas/* number */.aig()).nullish(),
        probabilityTrue: schemas/* number */.aig().optional(),
        normalizedScore: schemas/* number */.aig().optional(),
    }),
});
const resultSchema = schemas/* object */.Ikc({
    schema: schemas/* literal */.euz(result/* RESULT_SCHEMA */.w),
    advisory: schemas/* literal */.euz(true),
    subject: schemas/* object */.Ikc({ repo: result_schema_text, pr: schemas/* number */.aig().nullable(), headSha: result_schema_text }).nullable(),
    commentKey: result_schema_text,
    fromFork: schemas/* boolean */.zMY(),
    status: schemas/* enum */.k5n(['failed', 'incomplete', 'passed', 'no-evidence']),
    rerunAdvised: schemas/* boolean */.zMY(),
    tests: schemas/* object */.Ikc({ total: schemas/* number */.aig(), passed: schemas/* number */.aig(), failed: schemas/* number */.aig(), skipped: schemas/* number */.aig(), flaky: schemas/* number */.aig() })
        .nullable(),
    jobs: schemas/* object */.Ikc({
        failed: schemas/* array */.YOg(result_schema_link),
        gates: schemas/* array */.YOg(result_schema_link).describe("Jobs that only relay another job's failure."),
        cancelled: schemas/* array */.YOg(result_schema_link),
        running: schemas/* array */.YOg(result_schema_link),
        unread: schemas/* array */.YOg(result_schema_link).describe('Failed jobs whose log could not be read.'),
    }),
    causes: schemas/* array */.YOg(cause).describe('The most useful first.'),
    unlistedCauses: schemas/* number */.aig(),
    flakes: schemas/* array */.YOg(schemas/* object */.Ikc({ name: result_schema_text, proof })).describe('What failed and then passed.'),
    risk: schemas/* object */.Ikc({
        level: riskLevel,
        score: schemas/* number */.aig().nullable().describe('The rank, 0 to 1, among the changes that the model was fitted on.'),
        floor: riskLevel.nullable(),
        reasons: schemas/* array */.YOg(schemas/* object */.Ikc({
            code: result_schema_text,
            text: result_schema_text,
            floor: riskLevel.nullable(),
            path: result_schema_text.nullable(),
            line: schemas/* number */.aig().nullable(),
            url: result_schema_text.nullable(),
        })),
        hotspots: schemas/* array */.YOg(place.extend({ reason: result_schema_text, url: result_schema_text.nullable() })),
        unseen: result_schema_text.nullable().describe('What part of the diff could not be read.'),
    })
        .nullable(),
    clarity: schemas/* object */.Ikc({
        level: schemas/* enum */.k5n(['clear', 'partial', 'unclear', 'unknown']),
        score: schemas/* number */.aig().nullable(),
        missing: schemas/* array */.YOg(schemas/* enum */.k5n(['what', 'why', 'tested'])),
        slight: schemas/* boolean */.zMY().describe('The change is only to documentation, lock files and the like.'),
    })
        .nullable(),
    questions: schemas/* array */.YOg(schemas/* object */.Ikc({
        id: result_schema_text,
        text: result_schema_text,
        threshold: schemas/* number */.aig(),
        label: result_schema_text.nullable(),
        answer: result_schema_text.nullable(),
        fired: schemas/* boolean */.zMY(),
    }))
        .describe("The maintainer's own. `answer` is null for one that went unanswered."),
    explanation: schemas/* object */.Ikc({ cause: result_schema_text, model: result_schema_text, text: result_schema_text })
        .nullable()
        .describe('Generated prose, which decides nothing.'),
    dryRun: schemas/* array */.YOg(schemas/* object */.Ikc({ purpose: result_schema_text, body: result_schema_text })).describe('The exact requests that a dry run did not send.'),
    evidence: schemas/* array */.YOg(schemas/* object */.Ikc({
        ref: result_schema_text,
        type: schemas/* enum */.k5n(['report', 'log', 'diff', 'description']),
        name: result_schema_text,
        sha256: result_schema_text,
        bytes: schemas/* number */.aig(),
        complete: schemas/* boolean */.zMY(),
        coverage: result_schema_text,
    })),
    policy: schemas/* object */.Ikc({
        kindThreshold: schemas/* number */.aig(),
        clarityThreshold: schemas/* number */.aig(),
        riskMediumThreshold: schemas/* number */.aig(),
        riskHighThreshold: schemas/* number */.aig(),
    }),
    judgments: schemas/* array */.YOg(judgment),
    calls: schemas/* array */.YOg(schemas/* object */.Ikc({
        system: schemas/* number */.aig(),
        purpose: result_schema_text,
        provider: result_schema_text,
        model: result_schema_text.nullable(),
        remote: schemas/* boolean */.zMY(),
        status: result_schema_text,
        reason: result_schema_text.nullable(),
        questions: schemas/* number */.aig(),
        sources: schemas/* number */.aig(),
        requestBytes: schemas/* number */.aig(),
        latencyMs: schemas/* number */.aig(),
        attempts: schemas/* number */.aig(),
        usage: schemas/* object */.Ikc({
            inputTokens: schemas/* number */.aig().nullable(),
            outputTokens: schemas/* number */.aig().nullable(),
            cost: schemas/* number */.aig().nullable(),
        })
            .nullable(),
    })),
    notices: schemas/* array */.YOg(schemas/* object */.Ikc({
        code: result_schema_text,
        message: result_schema_text,
        gap: schemas/* boolean */.zMY().describe('Evidence is missing, so the status cannot be `passed`.'),
    })),
});

// EXTERNAL MODULE: ./src/settings.ts
var settings = __webpack_require__(8750);
// EXTERNAL MODULE: ./src/triage/decide.ts
var decide = __webpack_require__(1422);
// EXTERNAL MODULE: ./src/cli/arguments.ts
var cli_arguments = __webpack_require__(1506);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/print.ts + 2 modules
var cli_print = __webpack_require__(3853);
// EXTERNAL MODULE: ./src/cli/read-text.ts
var read_text = __webpack_require__(4034);
;// CONCATENATED MODULE: ./src/cli/replay.ts








const replay_command = {
    usage: `Usage: system1-triage replay RESULT.json [thresholds]

Decides and renders a saved result again, with no new call. A threshold that
is not given stays as it was saved.`,
    flags: { format: cli_print/* FORMAT_FLAG */.r },
    settings: Object.values(settings/* THRESHOLDS */.Rm),
    async run(args) {
        const given = await (0,cli_arguments/* parseArguments */.W)(replay_command, args, 1);
        const [path] = given.positionals;
        if (path === undefined)
            throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, 'replay needs a result file.');
        const print = (0,cli_print/* printerFor */.O)(given);
        const saved = parseResult(await (0,read_text/* readText */.y)(path), path);
        const changed = Object.entries(settings/* THRESHOLDS */.Rm).flatMap(([key, name]) => given.one(name) === undefined ? [] : [[key, given.settings[name]]]);
        print((0,decide/* decide */.L)(saved, { ...saved.policy, ...Object.fromEntries(changed) }));
    },
};
/** A later version may add fields and enum values. They are kept, and are no error. */
function parseResult(text, path) {
    let saved;
    try {
        saved = JSON.parse(text);
    }
    catch {
        throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, `${path} is not valid JSON.`);
    }
    const issue = resultSchema
        .safeParse(saved)
        .error?.issues.find(({ code, path: [field] }) => code !== 'invalid_value' || field === 'schema');
    if (issue)
        throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, `${path} is not a ${result/* RESULT_SCHEMA */.w} result (${issue.path.join('.')}: ${issue.message}).`);
    return saved;
}


/***/ }),

/***/ 5104:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ renderJson),
/* harmony export */   r: () => (/* binding */ withEscapes)
/* harmony export */ });
function renderJson(value) {
    return `${withEscapes(JSON.stringify(value, null, 2))}\n`;
}
/** Characters that would act in a terminal or a step's log are written as escapes, which parse back to the same text. */
function withEscapes(json) {
    const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return json.replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g, escaped);
}


/***/ }),

/***/ 7434:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Ui: () => (/* binding */ bestOf),
/* harmony export */   XN: () => (/* binding */ sumOf),
/* harmony export */   pD: () => (/* binding */ uniqueBy)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** The first item of each key, in order. */
function uniqueBy(items, keyOf) {
    const seen = new Set();
    return [...items].filter((item) => seen.size < seen.add(keyOf(item)).size);
}
function sumOf(items, amount) {
    let sum = 0;
    for (const item of items)
        sum += amount(item);
    return sum;
}
/** The first item with the highest score. */
function bestOf(items, score) {
    let best;
    let top = -Infinity;
    for (const item of items) {
        const value = score(item);
        if (value > top)
            [best, top] = [item, value];
    }
    return best;
}


/***/ }),

/***/ 8908:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ KINDS)
/* harmony export */ });
/** What can break. docs/comment.md defines each. */
const KINDS = [
    'test',
    'compile',
    'lint',
    'dependency',
    'infrastructure',
    'timeout',
    'config',
    'unknown',
];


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

/***/ 1178:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vs: () => (/* binding */ softmax),
/* harmony export */   Wf: () => (/* binding */ rounded),
/* harmony export */   Y1: () => (/* binding */ weighted),
/* harmony export */   bm: () => (/* binding */ logistic)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7434);

function weighted(features, weights) {
    let sum = 0;
    for (const name in features)
        sum += (features[name] ?? 0) * (weights[name] ?? 0);
    return sum;
}
/** Scores to probabilities that sum to 1. */
function softmax(scores) {
    const top = scores.reduce((a, b) => Math.max(a, b), -Infinity);
    const shares = scores.map((score) => Math.exp(score - top));
    const total = (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(shares, Number);
    return shares.map((share) => share / total);
}
function logistic(score) {
    return 1 / (1 + Math.exp(-score));
}
function rounded(value, decimals = 3) {
    return Number(value.toFixed(decimals)) || 0;
}


/***/ }),

/***/ 9404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wg: () => (/* binding */ EMPTY),
  su: () => (/* binding */ MAX_INPUT_BYTES),
  Kz: () => (/* binding */ TextStream),
  g$: () => (/* binding */ tooLarge)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
;// CONCATENATED MODULE: ./src/text/decode.ts


/** How many leading bytes `decoderFor` needs. */
const SNIFF_BYTES = 4;
/** Picks a decoder from the bytes themselves, because what a file declares is often wrong. */
function decoderFor(start) {
    const [a, b, c, d] = start;
    if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0))
        return new external_node_string_decoder_.StringDecoder('utf16le');
    if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d))
        return utf16BigEndian();
    return utf8OrLatin1();
}
function utf16BigEndian() {
    const decoder = new external_node_string_decoder_.StringDecoder('utf16le');
    let held = Buffer.alloc(0);
    return {
        write(bytes) {
            const all = Buffer.concat([held, bytes]);
            const even = all.length - (all.length % 2);
            held = all.subarray(even);
            return decoder.write(all.subarray(0, even).swap16());
        },
        end: () => decoder.end(),
    };
}
const UTF8_SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;
/** Reads UTF-8, and any byte that is not part of a UTF-8 sequence as Latin-1. */
function utf8OrLatin1() {
    let held = Buffer.alloc(0);
    const decode = (bytes) => (0,external_node_buffer_.isUtf8)(bytes)
        ? bytes.toString()
        : bytes.toString('latin1').replace(UTF8_SEQUENCE, (sequence) => Buffer.from(sequence, 'latin1').toString());
    return {
        write(bytes) {
            const all = held.length > 0 ? Buffer.concat([held, bytes]) : bytes;
            const whole = lengthOfWholeCharacters(all);
            held = Buffer.from(all.subarray(whole));
            return decode(all.subarray(0, whole));
        },
        end: () => decode(held),
    };
}
function lengthOfWholeCharacters(bytes) {
    for (let back = 1; back <= 3; back++) {
        const byte = bytes[bytes.length - back] ?? 0;
        if (byte < 0x80)
            break;
        if (byte >= 0xc0)
            return back < (byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : 2) ? bytes.length - back : bytes.length;
    }
    return bytes.length;
}

// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
;// CONCATENATED MODULE: ./src/text/text-stream.ts




const MAX_INPUT_BYTES = 512 * bytes/* MiB */.lv;
const EMPTY = { code: 'empty', detail: 'is empty' };
function tooLarge(maxBytes) {
    return { code: 'too_large', detail: `is larger than the limit of ${(0,words/* size */.Ej)(maxBytes)}` };
}
/**
 * Bytes to text: unzipped, decoded, counted and hashed in one pass.
 * It never throws. When the source breaks, the text ends there and `problem` says why.
 */
class TextStream {
    source;
    maxBytes;
    bytes = 0;
    problem = null;
    hash = (0,external_node_crypto_.createHash)('sha256');
    constructor(source, maxBytes = MAX_INPUT_BYTES) {
        this.source = source;
        this.maxBytes = maxBytes;
    }
    /** Of the bytes read so far, as they were stored. */
    get sha256() {
        return this.hash.copy().digest('hex');
    }
    async *[Symbol.asyncIterator]() {
        let decoder;
        let atStart = true;
        let inflated = 0;
        try {
            for await (const chunk of withWholeStart(gunzipped(withWholeStart(this.measured())))) {
                inflated += chunk.length;
                if (inflated > this.maxBytes) {
                    this.problem = tooLarge(this.maxBytes);
                    return;
                }
                decoder ??= decoderFor(chunk);
                const text = decoder.write(chunk);
                yield atStart ? text.replace(/^\uFEFF/, '') : text;
                atStart &&= text === '';
            }
            const rest = decoder?.end();
            if (rest)
                yield rest;
        }
        catch (error) {
            this.problem ??= { code: 'truncated', detail: `is cut off (${(0,words/* messageOf */.bD)(error)})` };
        }
    }
    async *measured() {
        try {
            for await (const chunk of this.source) {
                this.bytes += chunk.length;
                this.hash.update(chunk);
                yield Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
            }
        }
        catch (error) {
            this.problem = { code: 'unreadable', detail: `could not be read to its end (${(0,words/* messageOf */.bD)(error)})` };
        }
    }
}
/** Joins the first chunks until there are enough bytes to tell the encoding. */
async function* withWholeStart(chunks) {
    let start = Buffer.alloc(0);
    for await (const chunk of chunks) {
        const joined = start?.length ? Buffer.concat([start, chunk]) : chunk;
        start = start && joined.length < SNIFF_BYTES ? joined : null;
        if (!start)
            yield joined;
    }
    if (start?.length)
        yield start;
}
async function* gunzipped(chunks) {
    const first = await chunks.next();
    if (first.done)
        return;
    const all = (async function* () {
        try {
            yield first.value;
            yield* chunks;
        }
        finally {
            await chunks.return(undefined);
        }
    })();
    const isGzip = first.value[0] === 0x1f && first.value[1] === 0x8b;
    yield* isGzip ? (await __webpack_require__.e(/* import() */ 710).then(__webpack_require__.bind(__webpack_require__, 710))).gunzip(all) : all;
}


/***/ })

};
