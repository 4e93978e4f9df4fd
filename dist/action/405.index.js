export const id = 405;
export const ids = [405];
export const modules = {

/***/ 8669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ choiceSchema),
/* harmony export */   T9: () => (/* binding */ predicateSchema),
/* harmony export */   WJ: () => (/* binding */ questionSchema),
/* harmony export */   m$: () => (/* binding */ haveUniqueIds),
/* harmony export */   zL: () => (/* binding */ ordinalSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9691);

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


/***/ }),

/***/ 9405:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   validateRequest: () => (/* binding */ validateRequest)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9691);
/* harmony import */ var _text_outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1903);
/* harmony import */ var _questions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8669);



const lineNumber = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1).optional();
const pathSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1), startLine: lineNumber, endLine: lineNumber })
    .refine(({ startLine = 1, endLine = Infinity }) => startLine <= endLine, 'startLine is after endLine');
const requestSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .json */ .Pq9()), zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .json */ .Pq9())]).optional(),
    paths: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((path) => (typeof path === 'string' ? { path } : path), pathSchema)).default([]),
    evidenceRefs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).default([]),
    questions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_questions_js__WEBPACK_IMPORTED_MODULE_0__/* .questionSchema */ .WJ).min(1).refine(_questions_js__WEBPACK_IMPORTED_MODULE_0__/* .haveUniqueIds */ .m$, 'ids must be unique'),
})
    .refine(({ state = '', paths, evidenceRefs }) => state !== '' || paths.length + evidenceRefs.length > 0, 'needs a state, a path or an evidence ref');
function validateRequest(request) {
    try {
        const parsed = requestSchema.safeParse(request);
        if (parsed.success)
            return (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_2__.ok)(parsed.data);
        const [issue] = parsed.error.issues;
        return (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .refused */ .J)(`${issue?.path.join('.') || 'request'}: ${issue?.message}`);
    }
    catch {
        return (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .refused */ .J)('state: is circular or nested too deeply');
    }
}


/***/ })

};
