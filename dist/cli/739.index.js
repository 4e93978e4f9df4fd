export const id = 739;
export const ids = [739];
export const modules = {

/***/ 8739:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ ask_command)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/render/json.ts
var json = __webpack_require__(5104);
// EXTERNAL MODULE: ./src/setting-values.ts
var setting_values = __webpack_require__(4902);
// EXTERNAL MODULE: ./src/system1/budget.ts
var budget = __webpack_require__(9415);
// EXTERNAL MODULE: ./src/system1/verdict.ts
var verdict = __webpack_require__(1237);
// EXTERNAL MODULE: ./src/text/redact.ts
var redact = __webpack_require__(3326);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
// EXTERNAL MODULE: ./src/wiring.ts + 6 modules
var src_wiring = __webpack_require__(5697);
// EXTERNAL MODULE: ./src/cli/arguments.ts
var cli_arguments = __webpack_require__(1506);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/read-text.ts
var read_text = __webpack_require__(4034);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
;// CONCATENATED MODULE: ./src/cli/ask/requests.ts


const batchSchema = schemas/* looseObject */._H3({
    questions: schemas/* array */.YOg(schemas/* looseObject */._H3({ id: schemas/* string */.YjP(), expect: schemas/* unknown */.L5J().optional() })),
});
function requestOf(verb, input, given) {
    const { questions, ...rest } = verb === 'batch' ? parseBatch(input) : { state: input, questions: [questionOf(verb, given)] };
    return {
        request: { ...rest, questions: questions.map(({ expect: _, ...question }) => question) },
        expected: new Map(questions.map(({ id, expect }) => [id, expect])),
    };
}
function parseBatch(input) {
    try {
        return batchSchema.parse(JSON.parse(input));
    }
    catch {
        throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, 'The input is not a JSON request with a list of questions, each with an id.');
    }
}
function questionOf(verb, { one, all }) {
    const instructions = one('question');
    if (instructions === undefined)
        throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, `ask ${verb} needs --question.`);
    if (verb === 'score')
        return { id: verb, type: 'ordinal', instructions, levels: all('level') };
    if (verb === 'choose') {
        const labels = all('option');
        const options = labels.includes('other') || labels.includes('unknown') ? labels : [...labels, 'other'];
        return {
            id: verb,
            type: 'choice',
            instructions,
            options: Object.fromEntries(options.map((label) => [label, null])),
        };
    }
    const expect = one('expect');
    if (expect !== undefined && expect !== 'true' && expect !== 'false')
        throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, `--expect is "${expect}": expected true or false.`);
    return { id: verb, type: 'predicate', instructions, expect: expect && expect === 'true' };
}

;// CONCATENATED MODULE: ./src/cli/ask/ask.ts














const VERBS = ['choose', 'check', 'score', 'batch', 'purify'];
const ask_command = {
    usage: `Usage: system1-triage ask choose --question Q --option A --option B
       system1-triage ask check  --question Q [--expect true|false]
       system1-triage ask score  --question Q --level LOW --level HIGH
       system1-triage ask batch
       system1-triage ask purify --query Q

Asks typed questions about standard input, and prints one JSON result.
Exits 0 even if the provider fails, 2 for wrong usage, and 64 for invalid input.`,
    flags: {
        question: { value: 'TEXT', about: 'What to ask.' },
        option: { value: 'LABEL', about: 'An option to choose from. `other` is added if absent.' },
        level: { value: 'TEXT', about: 'A level to score on, from low to high.' },
        expect: { value: 'BOOLEAN', about: 'Escalate if the answer differs. It is never sent.' },
        query: { value: 'TEXT', about: 'What the kept lines should be about.' },
        'input-file': { value: 'FILE', about: 'Read this in place of standard input.' },
        threshold: { value: 'SHARE', about: `How sure a judgment must be to give an answer. Default: ${verdict/* SURE */.c}.` },
        'timeout-ms': { value: 'MS', about: 'Lower the deadline. 280 suits a shell hook.' },
        'budget-file': { value: 'FILE', about: 'Count remote calls across processes in this file.' },
        'evidence-dir': { value: 'FOLDER', about: 'Keep the input and a receipt there, readable by the owner only.' },
    },
    settings: [
        'provider',
        'model',
        'provider-url',
        'allow-remote',
        'remote-include',
        'remote-outputs',
        'dry-run',
        'limits',
    ],
    async run(args) {
        const given = await (0,cli_arguments/* parseArguments */.W)(ask_command, args, 1);
        const [verb = ''] = given.positionals;
        if (!VERBS.includes(verb))
            throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, `ask needs one of ${VERBS.join(', ')}.`);
        const threshold = (0,cli_arguments/* flagValue */.y)(given, 'threshold', setting_values/* share */.uM) ?? verdict/* SURE */.c;
        const wiring = wiringOf(given);
        const input = await (0,read_text/* readText */.y)(given.one('input-file') ?? '-');
        const outcome = verb === 'purify'
            ? await purify(input, given, wiring, threshold)
            : await askQuestions(verb, input, given, wiring, threshold);
        const previews = wiring.preview ? { dryRun: wiring.previews } : {};
        const result = (0,redact/* withoutKnownSecrets */.b)({ schema: 'system1-triage.ask.v1', ...outcome, ...previews }, wiring.secrets);
        process.stdout.write((0,json/* renderJson */.h)(result));
        const folder = given.one('evidence-dir');
        if (folder)
            keep((0,external_node_path_.join)(folder, result.evaluationId), (0,redact/* redact */.E$)(input, wiring.secrets), result);
        if (result.reason === 'invalid_input')
            throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, `Invalid input. ${result.detail}`);
    },
};
function wiringOf(given) {
    const { limits } = given.settings;
    const timeoutMs = Math.min((0,cli_arguments/* flagValue */.y)(given, 'timeout-ms', (0,setting_values/* numberFrom */.UB)(1, 600_000, { whole: true })) ?? Infinity, limits.timeoutMs ?? Infinity);
    const wiring = new src_wiring/* Wiring */.N({ ...given.settings, limits: { ...limits, timeoutMs } });
    const budgetFile = given.one('budget-file');
    if (budgetFile)
        wiring.budget = (0,budget/* fileBudget */.k)(budgetFile, wiring.limits.maxRemoteCalls);
    return wiring;
}
async function askQuestions(verb, input, given, wiring, threshold) {
    const { request, expected } = requestOf(verb, input, given);
    const evaluation = await wiring.adviser(await wiring.chosenProvider()).core.ask(request);
    const answers = request.questions.map(({ id }) => {
        const judgment = Object.hasOwn(evaluation.answers, id) ? evaluation.answers[id] : undefined;
        const answer = judgment ? (0,verdict/* verdictOf */.V)(judgment, threshold) : null;
        const unexpected = (expected.get(id) ?? answer) !== answer;
        const reason = !judgment
            ? 'unavailable'
            : answer === null
                ? 'uncertain'
                : unexpected
                    ? 'expectation_mismatch'
                    : null;
        return [id, { judgment: judgment ?? null, answer, escalation: { required: reason !== null, reason } }];
    });
    return { ...evaluation, answers: Object.fromEntries(answers) };
}
async function purify(input, { one }, wiring, threshold) {
    const query = one('query');
    if (!query)
        throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, 'ask purify needs --query.');
    if (input.trim() === '')
        throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, 'The input is empty.');
    const { purifyLocally, purifyRemotely } = await Promise.all(/* import() */[__webpack_require__.e(484), __webpack_require__.e(48)]).then(__webpack_require__.bind(__webpack_require__, 8785));
    const text = (0,redact/* redact */.E$)(input, wiring.secrets);
    const provider = await wiring.chosenProvider();
    const byExcerpter = {
        advisory: true,
        evaluationId: (0,external_node_crypto_.randomUUID)(),
        status: 'ok',
        sourceSummary: [],
        provider: { name: 'local' },
    };
    const [purified, evaluation] = provider && !provider.remote
        ? [await purifyLocally(text, query), byExcerpter]
        : await purifyRemotely(text, query, wiring.adviser(provider), { limits: wiring.limits, threshold });
    const reason = !purified.fallback ? null : evaluation.status === 'ok' ? 'uncertain' : 'unavailable';
    return {
        ...evaluation,
        ...purified,
        answers: { purify: { judgment: null, answer: purified.text, escalation: { required: reason !== null, reason } } },
    };
}
function keep(folder, input, receipt) {
    try {
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true, mode: 0o700 });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'input.txt'), input, { mode: 0o600 });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'receipt.json'), (0,json/* renderJson */.h)(receipt), { mode: 0o600 });
    }
    catch (error) {
        console.error(`The evidence was not kept: ${(0,words/* messageOf */.bD)(error)}`);
    }
}


/***/ })

};
