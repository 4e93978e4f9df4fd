export const id = 472;
export const ids = [472];
export const modules = {

/***/ 7187:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   limits: () => (/* binding */ limits),
/* harmony export */   questions: () => (/* binding */ questions),
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2857);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8532);
/* harmony import */ var _base_outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4773);
/* harmony import */ var _failure_kinds_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6217);
/* harmony import */ var _system1_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6206);
/* harmony import */ var _system1_questions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8669);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(535);







/** The settings that are written in YAML. JSON is valid YAML, so it is accepted too. */
/** `form` says in plain words what the setting should be, and `item` what one entry of a list is called. */
function structured(schema, form = 'the documented form', item = 'entry') {
    return (typed) => {
        try {
            const parsed = schema.safeParse((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(typed, { logLevel: 'error' }), { error: inPlainWords });
            if (parsed.success)
                return (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_4__.ok)(parsed.data);
            const [{ path = [], message = '' } = {}] = parsed.error.issues;
            const place = path.map((part) => (typeof part === 'number' ? `${item} ${part + 1}` : `\`${String(part)}\``));
            return (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .refused */ .J)(`${form}, but ${place.join(': ') || 'it'} ${message}`);
        }
        catch (error) {
            const line = error instanceof yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLError */ .IP ? error.linePos?.[0].line : undefined;
            const where = line ? `line ${line}` : 'it';
            return (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .refused */ .J)(`${form}, but ${where} is not valid YAML. Close each bracket, and quote text that holds \`: \` or starts with \`*\``);
        }
    };
}
function inPlainWords(issue) {
    if (issue.code === 'unrecognized_keys')
        return `has the unknown key \`${issue.keys[0]}\``;
    if (issue.code !== 'invalid_type')
        return undefined;
    const names = { array: 'a list', object: 'keys with values', string: 'text' };
    return issue.input === undefined ? 'is missing' : `must be ${names[issue.expected] ?? `a ${issue.expected}`}`;
}
/** A field that is typed as a setting would be. */
function typedAs(parser) {
    return zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J().transform((typed, context) => {
        const parsed = parser(String(typed).trim());
        if (!parsed.ok)
            context.addIssue(`must be ${parsed.reason}`);
        return parsed.ok ? parsed.value : zod__WEBPACK_IMPORTED_MODULE_6__/* .NEVER */ .tm;
    });
}
const text = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().trim();
const rules = structured(zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    match: text.regex(/[^*\s]/, 'must hold some text'),
    kind: typedAs((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(..._failure_kinds_js__WEBPACK_IMPORTED_MODULE_7__/* .KINDS */ .G)).optional(),
    flaky: typedAs(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .yesOrNo */ .GX).optional(),
    'next-step': text.max(500).optional(),
})
    .refine(({ kind, flaky }) => kind !== undefined || flaky, {
    path: ['kind'],
    message: 'is needed unless flaky is true',
})), 'a list of rules, such as `- { match: ECONNRESET, kind: infrastructure }`', 'rule');
const atMost = ([name, most]) => [
    name,
    zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()
        .min(name === 'maxRemoteCalls' ? 0 : 1)
        .max(most, `may only be lowered from ${most}`)
        .optional(),
];
const limits = structured(zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej(Object.fromEntries(Object.entries(_system1_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_LIMITS */ .M).map(atMost))));
const extras = { threshold: typedAs(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .share */ .uM).optional(), label: text.min(1).max(50).optional() };
const questions = structured(zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .discriminatedUnion */ .gMt('type', [
    _system1_questions_js__WEBPACK_IMPORTED_MODULE_2__/* .choiceSchema */ .R8.extend(extras),
    _system1_questions_js__WEBPACK_IMPORTED_MODULE_2__/* .predicateSchema */ .T9.extend(extras),
    _system1_questions_js__WEBPACK_IMPORTED_MODULE_2__/* .ordinalSchema */ .zL.extend(extras),
]))
    .max(_system1_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_LIMITS */ .M.maxQuestions)
    .refine(_system1_questions_js__WEBPACK_IMPORTED_MODULE_2__/* .haveUniqueIds */ .m$, 'ids must be unique')
    .refine((all) => !all.some(({ id }) => id.startsWith('triage_')), 'ids that start with triage_ are taken'));


/***/ }),

/***/ 8669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ choiceSchema),
/* harmony export */   T9: () => (/* binding */ predicateSchema),
/* harmony export */   WJ: () => (/* binding */ questionSchema),
/* harmony export */   m$: () => (/* binding */ haveUniqueIds),
/* harmony export */   zL: () => (/* binding */ ordinalSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2857);

const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/\S/, 'must not be empty');
const shared = {
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[A-Za-z][\w.-]{0,63}$/, 'must start with a letter and have at most 64 ASCII characters'),
    instructions: text,
};
const options = zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(text, zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable())
    .refine((labels) => Object.keys(labels).length >= 2, 'needs at least two options')
    .refine((labels) => 'other' in labels || 'unknown' in labels, 'must include "other" or "unknown"');
const choiceSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ ...shared, type: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('choice'), options });
const predicateSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ ...shared, type: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('predicate') });
const ordinalSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    ...shared,
    type: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('ordinal'),
    levels: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text).min(2).max(10),
});
const questionSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .discriminatedUnion */ .gMt('type', [choiceSchema, predicateSchema, ordinalSchema]);
function haveUniqueIds(questions) {
    return new Set(questions.map(({ id }) => id)).size === questions.length;
}


/***/ })

};
