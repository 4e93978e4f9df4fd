export const id = 378;
export const ids = [378];
export const modules = {

/***/ 2292:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   linesBetween: () => (/* binding */ linesBetween)
/* harmony export */ });
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(816);
/* harmony import */ var _log_line_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6396);
/* harmony import */ var _prefixes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1679);
/* harmony import */ var _redact_log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9181);




/** A secret is told by its neighbours, such as a name above it or the start of a key, so this many more lines are read. */
const MARGIN = 200;
/** These lines of a log, counted from 1: redacted, and without times or colour. The rest of the log is not waited for. */
async function linesBetween(chunks, first, last) {
    const prefixes = new _prefixes_js__WEBPACK_IMPORTED_MODULE_2__/* .Prefixes */ .V();
    const lines = [];
    let reached = 0;
    async function* needed() {
        for await (const chunk of chunks) {
            yield chunk;
            if (reached >= last + MARGIN)
                return;
        }
    }
    await (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .forEachLine */ .FF)((0,_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .endingLinesAtCr */ .Nc)(needed()), (raw, number) => {
        reached = number;
        if (number > last + MARGIN)
            return;
        const text = (0,_log_line_js__WEBPACK_IMPORTED_MODULE_1__/* .visibleText */ .Q6)(raw);
        const bare = prefixes.strip(text);
        if (number >= first - MARGIN)
            lines.push(new _log_line_js__WEBPACK_IMPORTED_MODULE_1__/* .LogLine */ .P0(text, number, bare));
    });
    (0,_redact_log_js__WEBPACK_IMPORTED_MODULE_3__/* .redactLog */ .M)(lines);
    return lines.filter(({ number }) => number >= first && number <= last).map(({ text }) => text);
}


/***/ }),

/***/ 8761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readJobs: () => (/* binding */ readJobs)
/* harmony export */ });
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1080);
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(816);
/* harmony import */ var _read_log_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9706);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2386);




/** `gh run view --log` puts the job's name and the step's before each line, with tabs. */
const JOB_AND_STEP = /^([^\t]{1,300})\t[^\t]{0,300}\t(?=\S{0,16}?\d{4}-\d\d-\d\dT)/;
/** A saved terminal session may have a prompt or a warning ahead of the output. */
const STARTS_WITHIN_LINES = 10;
/** Four times the largest matrix. Any further jobs are read as part of the last one. */
const MOST_JOBS = 1_024;
/** Reads a log that is either one job's, or a whole run's as `gh run view --log` and `--log-failed` print it. */
async function readJobs(chunks, options = {}) {
    const jobs = [];
    let surveyor = new _survey_js__WEBPACK_IMPORTED_MODULE_3__/* .Surveyor */ .q(options.ruleMatches);
    let name = null;
    await (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .forEachLine */ .FF)((0,_text_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .endingLinesAtCr */ .Nc)(chunks), (raw, number, endsInCr) => {
        if (name === null && number > STARTS_WITHIN_LINES)
            return surveyor.push(raw, number, endsInCr);
        const [prefix, job] = JOB_AND_STEP.exec(raw) ?? [];
        if (job !== undefined && job !== name && jobs.length < MOST_JOBS) {
            if (name !== null)
                jobs.push(jobOf(name, surveyor));
            [name, surveyor] = [(0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .detach */ .Yo)(job), new _survey_js__WEBPACK_IMPORTED_MODULE_3__/* .Surveyor */ .q(options.ruleMatches)];
        }
        // The further lines of a message have the prefix and no time.
        const untimed = name !== null && raw.startsWith(`${name}\t`) ? raw.indexOf('\t', name.length + 1) + 1 : 0;
        surveyor.push(raw.slice(prefix?.length ?? untimed), number, endsInCr);
    });
    return [
        ...jobs,
        name === null ? { name, ended: null, reading: (0,_read_log_js__WEBPACK_IMPORTED_MODULE_2__/* .readSurvey */ .F)(surveyor.finish(), {}) } : jobOf(name, surveyor),
    ];
}
/** A run's log holds its green jobs too, so here only the runner's own mark makes a job a failed one. */
function jobOf(name, surveyor) {
    const survey = surveyor.finish();
    if (!survey.sections.some(({ section }) => section.step.failedAt !== null)) {
        // Where the job's end is missing, so may its mark be, and a known tool's word then counts.
        const asItStands = survey.ending ? null : (0,_read_log_js__WEBPACK_IMPORTED_MODULE_2__/* .readSurvey */ .F)(survey, {});
        if (asItStands?.failures[0]?.clues?.tool)
            return { name, ended: 'failed', reading: asItStands };
        const reading = (0,_read_log_js__WEBPACK_IMPORTED_MODULE_2__/* .readSurvey */ .F)({ ...survey, ending: 'well' }, {});
        return survey.ending
            ? { name, ended: 'passed', reading }
            : { name, ended: 'cut-off', reading: { ...reading, outcome: 'empty' } };
    }
    const reading = (0,_read_log_js__WEBPACK_IMPORTED_MODULE_2__/* .readSurvey */ .F)(survey, { knownToFail: true });
    return { name, ended: reading.failures[0]?.clues?.signal === 'cancelled' ? 'cancelled' : 'failed', reading };
}


/***/ })

};
