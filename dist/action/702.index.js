export const id = 702;
export const ids = [702];
export const modules = {

/***/ 4085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ post)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1080);


const MAX_REPLY_BYTES = _text_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .MiB */ .lv;
const BACKOFF_MS = 100;
const BY_STATUS = {
    401: 'auth',
    402: 'billing',
    403: 'auth',
    408: 'timeout',
    429: 'rate_limit',
    451: 'blocked',
};
let proxyAware;
/** Posts JSON, and retries what may pass, all inside one deadline. It follows no redirect. */
async function post({ url, key }, body, { timeoutMs, signal: cancel }, retries) {
    const { EnvHttpProxyAgent, request } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 6752, 19));
    proxyAware ??= new EnvHttpProxyAgent();
    const deadline = performance.now() + timeoutMs;
    // Not `AbortSignal.timeout`: Node 20 collects one that only `AbortSignal.any` holds, and it then never fires.
    const expiry = new AbortController();
    setTimeout(() => expiry.abort(), timeoutMs).unref();
    const signal = AbortSignal.any([expiry.signal, ...(cancel ? [cancel] : [])]);
    const headers = {
        'content-type': 'application/json',
        accept: 'application/json',
        'user-agent': 'system1-triage',
        ...(key ? { authorization: `Bearer ${key}` } : {}),
    };
    // undici does not notice an abort while it is still connecting.
    const aborted = new Promise((_, reject) => signal.addEventListener('abort', reject));
    aborted.catch(() => { });
    for (let attempts = 1;; attempts++) {
        const attempt = await Promise.race([
            request(url, { method: 'POST', body, headers, signal, dispatcher: proxyAware }).then(readReply),
            aborted,
        ]).catch(() => ({ failure: signal.aborted ? 'timeout' : 'network', retry: !signal.aborted }));
        if ('json' in attempt)
            return { ...attempt, attempts };
        const { retry, waitMs = BACKOFF_MS * attempts, ...failed } = attempt;
        if (!retry || attempts > retries || performance.now() + waitMs >= deadline)
            return { ...failed, attempts };
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(waitMs);
    }
}
async function readReply({ statusCode: status, headers, body }) {
    const chunks = [];
    let bytes = 0;
    for await (const chunk of body) {
        bytes += chunk.length;
        if (bytes > MAX_REPLY_BYTES)
            return { failure: 'invalid_response', retry: false };
        chunks.push(chunk);
    }
    const text = Buffer.concat(chunks).toString();
    if (status >= 300)
        return {
            failure: failureOf(status, text),
            status,
            retry: status === 408 || status === 429 || status >= 500,
            waitMs: waitOf(headers),
        };
    try {
        return { json: JSON.parse(text) };
    }
    catch {
        return { failure: 'invalid_response', retry: false };
    }
}
function failureOf(status, text) {
    // A page in place of JSON is the vendor's firewall objecting to the content, not a bad key.
    if (status === 403 && text.trimStart().startsWith('<'))
        return 'blocked';
    if (status === 400 && text.includes('max_tokens_exceeded'))
        return 'context_overflow';
    return BY_STATUS[status] ?? (status >= 500 ? 'overloaded' : 'rejected');
}
function waitOf(headers) {
    const after = String(headers['retry-after']);
    return [Number(headers['retry-after-ms']), Number(after) * 1000, Date.parse(after) - Date.now()].find((wait) => wait >= 0);
}


/***/ }),

/***/ 3702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   remoteProvider: () => (/* binding */ remoteProvider)
/* harmony export */ });
/* harmony import */ var _hosts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7108);
/* harmony import */ var _post_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4085);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5846);



const RETRIES = 2;
/** An empty `url` or `model` means the host's own. */
function remoteProvider(name, given) {
    const host = _hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .HOSTS */ .kZ[name];
    const endpoint = { url: given.url || host.url, key: given.key };
    const model = given.model || host.model;
    let keyRefused = false;
    return {
        name,
        model,
        remote: true,
        missingKey: host.keyVariable !== null && given.key === '',
        serialise: (request) => (0,_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .toWire */ .BW)(request, model),
        async answer(request, options) {
            if (keyRefused)
                return { status: 'unavailable', reason: 'auth', attempts: 0 };
            const tooWide = request.questions.some((question) => question.type === 'choice' && Object.keys(question.options).length > (host.mostOptions ?? Infinity));
            if (tooWide)
                return { status: 'unsupported', attempts: 0 };
            const { attempts, ...posted } = await (0,_post_js__WEBPACK_IMPORTED_MODULE_1__/* .post */ .b)(endpoint, (0,_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .toWire */ .BW)(request, model), options, RETRIES);
            if ('failure' in posted) {
                keyRefused ||= posted.status === 401;
                return { status: 'unavailable', reason: posted.failure, attempts };
            }
            const reply = _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .replySchema */ .Cc.safeParse(posted.json);
            if (!reply.success)
                return { status: 'unavailable', reason: 'invalid_response', attempts };
            for (const answer of Object.values(reply.data.answers)) {
                if (host.ownConfidence && answer.type !== 'predicate')
                    answer.confidence = null;
            }
            return { status: 'ok', ...reply.data, attempts };
        },
    };
}


/***/ }),

/***/ 5846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BW: () => (/* binding */ toWire),
/* harmony export */   Cc: () => (/* binding */ replySchema),
/* harmony export */   hC: () => (/* binding */ modelSchema),
/* harmony export */   ht: () => (/* binding */ usageSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9691);

/** TypeSafe's request and reply format, which other hosts copy. */
function toWire({ state, sources, questions }, model) {
    const evidence = sources.map(({ type, name, ranges, text }) => ({
        type,
        name,
        lines: ranges.map((range) => range.join('-')).join(', '),
        text,
    }));
    return JSON.stringify({
        model,
        state: evidence.length > 0 ? { facts: state, evidence } : state,
        questions: Object.fromEntries(questions.map((question) => [question.id, wireQuestion(question)])),
    });
}
function wireQuestion(question) {
    const { instructions } = question;
    if (question.type === 'predicate')
        return { type: 'noul', instructions };
    if (question.type === 'ordinal')
        return { type: 'score', instructions, criteria: question.levels };
    // Some hosts take only strings as descriptions.
    const described = Object.entries(question.options).map(([label, description]) => [label, description ?? label]);
    return { type: 'choice', instructions, criteria: Object.fromEntries(described) };
}
const distribution = {
    probabilities: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()).nullable().default(null),
    confidence: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable().default(null),
};
const reported = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).nullable().catch(null);
/** A name that is shown to people, so it may hold nothing but a name. */
const modelSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .regex(/^[\w~./:@-]{1,100}$/)
    .nullable()
    .catch(null);
const usageSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    input_tokens: reported,
    output_tokens: reported,
    prompt_tokens: reported,
    completion_tokens: reported,
    cost: reported,
})
    .transform((usage) => ({
    inputTokens: usage.input_tokens ?? usage.prompt_tokens,
    outputTokens: usage.output_tokens ?? usage.completion_tokens,
    cost: usage.cost,
}))
    .nullable()
    .catch(null);
const answerSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('noul').optional(), noul: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() })
        .transform(({ noul }) => ({ type: 'predicate', probabilityTrue: noul })),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('choice').optional(), choice: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), ...distribution })
        .transform((answer) => ({ ...answer, type: 'choice' })),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('score').optional(), score: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), ...distribution })
        .transform((answer) => ({ ...answer, type: 'ordinal' })),
]);
const replySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    model: modelSchema,
    answers: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), answerSchema),
    usage: usageSchema,
});


/***/ })

};
