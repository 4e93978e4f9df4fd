export const id = 48;
export const ids = [48];
export const modules = {

/***/ 8785:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  purifyLocally: () => (/* binding */ purifyLocally),
  purifyRemotely: () => (/* binding */ purifyRemotely)
});

// EXTERNAL MODULE: ./src/logs/read-log.ts + 29 modules
var read_log = __webpack_require__(7484);
// EXTERNAL MODULE: ./src/system1/verdict.ts
var verdict = __webpack_require__(1237);
// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./src/text/wildcard.ts
var wildcard = __webpack_require__(2033);
;// CONCATENATED MODULE: ./src/cli/ask/spans.ts
const FENCE = /^\s*(`{3,}|~{3,})/;
const DIFF_LINE = /^(?:[-+ \\]|@@|index |(?:new|deleted|old) (?:file )?mode|similarity|rename |Binary |$)/;
const TRACE_LINE = /^(?:\s+\S|Caused by:|goroutine |[\w./*()]+\(.*\)$)/;
/** Cuts text into the pieces that must stay whole: a code fence, one file's diff, a stack trace, or else one line. */
function unitsOf(lines) {
    const units = [];
    for (let start = 0; start < lines.length;) {
        const end = endOfUnit(lines, start);
        units.push({ startLine: start + 1, endLine: end + 1 });
        start = end + 1;
    }
    return units;
}
function endOfUnit(lines, start) {
    const first = lines[start] ?? '';
    const lastWhile = (continues) => {
        let end = start;
        while (end + 1 < lines.length && continues(lines[end + 1] ?? ''))
            end++;
        return end;
    };
    const andOneMore = (end) => Math.min(end + 1, lines.length - 1);
    const fence = FENCE.exec(first)?.[1];
    if (fence)
        return andOneMore(lastWhile((line) => !line.trimStart().startsWith(fence)));
    if (first.startsWith('diff --git '))
        return lastWhile((line) => DIFF_LINE.test(line));
    const end = lastWhile((line) => TRACE_LINE.test(line) && !FENCE.test(line));
    // Python names the exception below its frames.
    return first.startsWith('Traceback ') ? andOneMore(end) : end;
}
/** At most `most` spans of about equal length. */
function bundled(units, most) {
    const each = Math.ceil((units.at(-1)?.endLine ?? 0) / most);
    return joined(units, (span) => span.endLine - span.startLine + 1 < each);
}
/** Joins each span to the one right before it, where `wantsMore` says so of that one. */
function joined(spans, wantsMore = () => true) {
    const all = [];
    for (const span of spans) {
        const last = all.at(-1);
        if (last?.endLine === span.startLine - 1 && wantsMore(last))
            last.endLine = span.endLine;
        else
            all.push({ ...span });
    }
    return all;
}

;// CONCATENATED MODULE: ./src/cli/ask/purify.ts





async function purifyLocally(text, query) {
    const lines = text.split('\n');
    const { failures } = await (0,read_log.readLog)([text], { knownToFail: true, singledOut: [query] });
    const excerpts = failures.flatMap((failure) => failure.excerpts);
    const wanted = new Set(excerpts.flatMap(({ startLine, lines: shown }) => shown.map((_, at) => startLine + at)));
    const asked = (0,wildcard/* containing */.t)(query);
    const matters = ({ startLine, endLine }) => lines.slice(startLine - 1, endLine).some((line, at) => wanted.has(startLine + at) || asked(line));
    return keeping(lines, unitsOf(lines).filter(matters));
}
/** Asks of each span whether it matters, and drops only those that surely do not. */
async function purifyRemotely(text, query, { core, evidence }, { limits, threshold }) {
    const lines = text.split('\n');
    const spans = bundled(unitsOf(lines), limits.maxQuestions);
    const parts = spans.map((span, at) => [`part${at + 1}`, textOf(lines, span)]);
    const questions = parts.map(([id]) => ({
        id,
        type: 'predicate',
        instructions: `Does the text named ${id} help to answer this: ${query}`,
    }));
    const state = Object.fromEntries(parts);
    // Text too long for a state goes as output, with the consent that output needs.
    const asRef = ([name, part], at) => {
        const added = evidence.add({
            type: 'output',
            name,
            complete: true,
            excerpts: [{ startLine: spans[at]?.startLine ?? 1, lines: part.split('\n') }],
        });
        return added.ok ? added.value : '';
    };
    const request = (0,bytes/* jsonBytes */.yN)(state) <= limits.maxStateBytes ? { state } : { evidenceRefs: parts.map(asRef) };
    const evaluation = await core.ask({ ...request, questions }, { purpose: 'purify' });
    const kept = spans.filter((_, at) => {
        const answer = evaluation.answers[`part${at + 1}`];
        return answer && (0,verdict/* verdictOf */.V)(answer, threshold) !== false;
    });
    return [keeping(lines, kept), evaluation];
}
function textOf(lines, { startLine, endLine }) {
    return lines.slice(startLine - 1, endLine).join('\n');
}
function keeping(lines, kept) {
    const spans = kept.length > 0 ? joined(kept) : [{ startLine: 1, endLine: lines.length }];
    return { text: spans.map((span) => textOf(lines, span)).join('\n'), spans, fallback: kept.length === 0 };
}


/***/ }),

/***/ 816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ forEachLine)
/* harmony export */ });
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1080);

/** Real lines reach 800 KB, and patterns must not pay for that. */
const KEPT_AT_EACH_END = 2 * _bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .KiB */ .ty;
const GAP = ' … ';
/**
 * Calls `onLine` for each line, numbered from 1 by LF alone and without its line ending, and returns how many.
 * A line longer than twice `keep` arrives as its first and last `keep` characters.
 */
async function forEachLine(chunks, onLine, keep = KEPT_AT_EACH_END) {
    const longest = 2 * keep + GAP.length;
    const shortened = (text) => text.length > longest ? (0,_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .detach */ .Yo)(text.slice(0, keep) + GAP + text.slice(-keep)) : text;
    let lines = 0;
    let pending = '';
    const emit = (whole) => {
        const text = shortened(whole);
        onLine(text.charCodeAt(text.length - 1) === 13 ? text.slice(0, -1) : text, ++lines);
    };
    for await (const chunk of chunks) {
        let start = 0;
        for (let end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n', start)) {
            emit(start === 0 ? pending + chunk.slice(0, end) : chunk.slice(start, end));
            start = end + 1;
        }
        pending = shortened(start === 0 ? pending + chunk : chunk.slice(start));
    }
    if (pending)
        emit(pending);
    return lines;
}


/***/ })

};
