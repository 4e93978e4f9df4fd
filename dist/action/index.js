import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 3270:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.r(__webpack_exports__);
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   startWorker: () => (/* binding */ startWorker)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(4773);
/* harmony import */ var _result_notice_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6921);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1670);




const HEAP_MIB = 1024;
/** A larger young generation, so that short-lived log lines are freed cheaply. */
const YOUNG_GENERATION_MIB = 64;
function unjudged(code, what) {
    return (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .refused */ .J)((0,_result_notice_js__WEBPACK_IMPORTED_MODULE_1__/* .gap */ .r)(code, `Triage ${what}, so this run was not judged.`));
}
/**
 * No timer can interrupt a busy process, so the work runs in a child that can be killed.
 * It is started before its work is known, so that it loads its code while this process loads its own.
 */
function startWorker() {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.fork)(process.argv[1] ?? '', ['worker'], {
        execArgv: [`--max-old-space-size=${HEAP_MIB}`, `--max-semi-space-size=${YOUNG_GENERATION_MIB}`],
        // Whatever it prints could hold a runner command, so none of it is passed on.
        stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    let outOfMemory = false;
    child.stderr?.on('data', (text) => {
        outOfMemory ||= /out of memory|allocation failed/i.test(String(text));
    });
    const ended = new Promise((resolve) => {
        child.on('message', (report) => resolve('value' in report ? (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_3__.ok)(report.value) : unjudged('crashed', `met an error of its own (${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(report.error)})`)));
        child.on('error', () => resolve(unjudged('crashed', 'could not start its worker')));
        child.on('close', (code, signal) => resolve(outOfMemory
            ? unjudged('out_of_memory', 'ran out of memory')
            : unjudged('crashed', `lost its worker (${signal ?? `exit code ${code}`})`)));
    });
    return (task, order) => {
        const late = unjudged('deadline', `did not finish within ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)('timeout-seconds')}`);
        const timedOut = new Promise((resolve) => setTimeout(resolve, order.schedule.judgeBy - Date.now(), late).unref());
        child.send?.({ task, order }, () => { });
        return Promise.race([ended, timedOut]).finally(() => child.kill('SIGKILL'));
    };
}


/***/ }),

/***/ 3156:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   PR: () => (/* binding */ countWhile),
/* harmony export */   QC: () => (/* binding */ memoised),
/* harmony export */   Ui: () => (/* binding */ bestOf),
/* harmony export */   XN: () => (/* binding */ sumOf),
/* harmony export */   pD: () => (/* binding */ uniqueBy),
/* harmony export */   tI: () => (/* binding */ surplus)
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
/** The items of `these` that are left when each item of `those` cancels one with the same key. */
function surplus(these, those, keyOf) {
    const spare = groupBy(those, keyOf);
    return these.filter((item) => spare.get(keyOf(item))?.pop() === undefined);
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
/** How many items at the start of a sorted list `holds` is true of. It searches by halves. */
function countWhile(items, holds) {
    let [low, high] = [0, items.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if (holds(items[middle]))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
/** Works something out once for each object, and forgets it when the object goes. */
function memoised(compute) {
    const known = new WeakMap();
    return (key) => {
        if (!known.has(key))
            known.set(key, compute(key));
        return known.get(key);
    };
}


/***/ }),

/***/ 4773:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ refused),
/* harmony export */   ok: () => (/* binding */ ok)
/* harmony export */ });
function ok(value) {
    return { ok: true, value };
}
function refused(reason) {
    return { ok: false, reason };
}


/***/ }),

/***/ 6921:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ notice),
/* harmony export */   r: () => (/* binding */ gap)
/* harmony export */ });
/* harmony import */ var _text_safe_line_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1517);

function notice(code, message) {
    return { code, message: (0,_text_safe_line_js__WEBPACK_IMPORTED_MODULE_0__/* .safeLine */ .o)(message, 800), gap: false };
}
function gap(code, message) {
    return { ...notice(code, message), gap: true };
}


/***/ }),

/***/ 1080:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Dh: () => (/* binding */ takeWithin),
/* harmony export */   M: () => (/* binding */ lineBytes),
/* harmony export */   Yo: () => (/* binding */ detach),
/* harmony export */   dp: () => (/* binding */ byteLength),
/* harmony export */   lv: () => (/* binding */ MiB),
/* harmony export */   ty: () => (/* binding */ KiB),
/* harmony export */   yN: () => (/* binding */ jsonBytes)
/* harmony export */ });
const KiB = 1024;
const MiB = 1024 * KiB;
const ELLIPSIS = '…';
function byteLength(text) {
    return Buffer.byteLength(text);
}
function jsonBytes(value) {
    return byteLength(JSON.stringify(value));
}
/** Cuts text to at most `maxBytes` of UTF-8, between characters, and marks the cut. */
function clip(text, maxBytes) {
    if (text.length * 3 <= maxBytes || byteLength(text) <= maxBytes)
        return text;
    const bytes = Buffer.from(text.slice(0, maxBytes));
    let end = maxBytes - byteLength(ELLIPSIS);
    while (end > 0 && ((bytes[end] ?? 0) & 0xc0) === 0x80)
        end--;
    return bytes.toString('utf8', 0, Math.max(end, 0)) + ELLIPSIS;
}
/** A substring keeps its whole parent chunk alive, so text that outlives its chunk is copied. */
function detach(text) {
    return ` ${text}`.slice(1);
}
/** The leading items whose sizes fit the budget. */
function takeWithin(items, budget, size) {
    const taken = [];
    let left = budget;
    for (const item of items) {
        left -= size(item);
        if (left < 0)
            break;
        taken.push(item);
    }
    return taken;
}
function lineBytes(line) {
    return byteLength(line) + 1;
}


/***/ }),

/***/ 4118:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   Zb: () => (/* binding */ withoutColour),
/* harmony export */   uH: () => (/* binding */ clean)
/* harmony export */ });
// Some logs and reports spell the escape character out, as `^[`, `#x1B` or its picture.
const COLOUR = /(?:\x1b|\^\[|#x1B|␛)\[[0-9;:?]{0,40}[A-Za-z]/g;
const TERMINAL_COMMAND = /\x1b(?:\][^\x07\x1b\n]{0,500}(?:\x07|\x1b\\)|[()][A-Z0-9]|[=>78M])/g;
// Control characters, and the marks that make text display in another order than it is stored.
const INVISIBLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff]/g;
const NEEDS_CLEANING = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff␛]|\^\[\[|#x1B/;
/** Removes colour codes, terminal commands and control characters. Tabs and LF stay. */
function clean(text) {
    if (!NEEDS_CLEANING.test(text))
        return text;
    return text.replace(COLOUR, '').replace(TERMINAL_COMMAND, '').replace(INVISIBLE, '');
}
function oneLine(text) {
    return clean(text.replace(/[\r\n\t]+/g, ' ')).trim();
}
function withoutColour(text) {
    return text.includes('\x1b') ? text.replace(COLOUR, '') : text;
}


/***/ }),

/***/ 816:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ forEachLine),
/* harmony export */   GH: () => (/* binding */ startOf),
/* harmony export */   Nc: () => (/* binding */ endingLinesAtCr),
/* harmony export */   Vw: () => (/* binding */ withoutCutEdges)
/* harmony export */ });
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1080);

/** Real lines reach 800 KB, and patterns must not pay for that. */
const KEPT_AT_EACH_END = 2 * _bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .KiB */ .ty;
const GAP = ' … ';
const CUT_EDGE = 200;
const LONGEST_REDRAWN_LINE = _bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .MiB */ .lv;
/**
 * Calls `onLine` for each line, numbered from 1 and without its line ending, and returns how many.
 * A line longer than twice `keep` arrives as its first and last `keep` characters.
 */
async function forEachLine(chunks, onLine, keep = KEPT_AT_EACH_END) {
    const longest = 2 * keep + GAP.length;
    const shortened = (text) => text.length > longest ? (0,_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .detach */ .Yo)(text.slice(0, keep) + GAP + text.slice(-keep)) : text;
    let lines = 0;
    let pending = '';
    const emit = (whole) => {
        const text = shortened(whole);
        const endsInCr = text.charCodeAt(text.length - 1) === 13;
        onLine(endsInCr ? text.slice(0, -1) : text, ++lines, endsInCr);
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
/**
 * For a line that has been redacted. If its middle was left out, the text beside the gap goes too,
 * because what would have shown it to be a secret may have been in the gap.
 */
function withoutCutEdges(line) {
    const gap = line.length > KEPT_AT_EACH_END / 2 ? line.indexOf(GAP, CUT_EDGE) : -1;
    if (gap < 0)
        return line;
    const end = line.slice(gap + CUT_EDGE).replace(/^[\w+/=.%~-]+/, '');
    return line.slice(0, gap - CUT_EDGE) + GAP + end;
}
/** The start of a text, for redacting. It ends between words, since half an address does not show the password in it. */
function startOf(text, most) {
    if (text.length <= most)
        return text;
    const lastWord = /[\s"',;][^\s"',;]*$/.exec(text.slice(Math.max(0, most - CUT_EDGE), most))?.[0] ?? '';
    return text.slice(0, most - lastWord.length);
}
/**
 * A carriage return draws a line again, as a progress bar does, and is left for the reader so that later lines keep
 * their numbers. In the last line, and in one too long for a progress bar, it ends the line instead.
 * A text whose lines all end in CR is thus read like any other.
 */
async function* endingLinesAtCr(chunks) {
    const ended = (line) => line.replace(/\r(?:\r?\n)?/g, '\n');
    let last = '';
    for await (const chunk of chunks) {
        const text = last + chunk;
        const start = text.includes('\r') ? text.trimEnd().lastIndexOf('\n') + 1 : text.length;
        const isTooLong = text.length - start > LONGEST_REDRAWN_LINE;
        last = isTooLong ? '' : text.slice(start);
        yield text.slice(0, start) + (isTooLong ? ended(text.slice(start)) : '');
    }
    yield ended(last);
}


/***/ }),

/***/ 7734:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  XF: () => (/* binding */ REDACTED),
  KK: () => (/* binding */ holdsCredential),
  hK: () => (/* binding */ holdsSecret),
  E$: () => (/* binding */ redact),
  nI: () => (/* binding */ redactLines),
  b: () => (/* binding */ withoutKnownSecrets)
});

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __nccwpck_require__(1792);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __nccwpck_require__(3156);
;// CONCATENATED MODULE: ./src/text/secrets/span.ts
const IN_RUNS = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w+/-]/.test(String.fromCharCode(code))));
/** Calls `onMatch` for each match of a global pattern. Unlike `matchAll`, it costs no copy of the pattern. */
function forEachMatch(pattern, text, onMatch) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text))
        onMatch(match);
}
/** The match of a sticky pattern that starts exactly at `index`. */
function matchAt(pattern, text, index) {
    pattern.lastIndex = index;
    return pattern.exec(text);
}
/** The span of a match's last `length` characters. */
function endOf(match, length) {
    const end = match.index + match[0].length;
    return [end - length, end];
}
/** At most `most` characters before `index`, from the same line. */
function lineBefore(text, index, most) {
    const before = text.slice(Math.max(0, index - most), index);
    return before.slice(before.lastIndexOf('\n') + 1);
}
/** As `forEachMatch`, for a sticky pattern that needs `least` word characters in a row. It skips most of a text unread. */
function forEachRun(pattern, least, text, onMatch) {
    for (let start = 0; start + least <= text.length;) {
        let at = start + least - 1;
        while (at >= start && IN_RUNS[text.charCodeAt(at)])
            at--;
        const match = at < start ? matchAt(pattern, text, start) : null;
        start = Math.max(at + 1, start + (match?.[0].length ?? 1));
        if (match && match[0].length >= least)
            onMatch(match);
    }
}

;// CONCATENATED MODULE: ./src/text/secrets/escapes.ts


/** Backslash escapes however deeply a string was nested, percent-encoding up to three times over, and XML's entities. */
const ESCAPE = /\\{1,16}(?:([nrt])|(["'/])|(?:u00|x)([0-7][\da-fA-F]))|%(?:25){0,2}([0-7][\da-fA-F])|&(?:amp;){0,2}(?:(quot|apos|lt|gt|amp)|#0?(\d\d)|#x([0-7]?[\da-fA-F]));/g;
const NAMED = { n: '\n', r: '\r', t: '\t', quot: '"', apos: "'", lt: '<', gt: '>', amp: '&' };
/** The lines that hold an escape, as they read before they were escaped or encoded. Null if there is none. */
function unescaped(original) {
    let text = '';
    let copied = 0;
    // After each escape: the position in `text`, and how far the original is ahead by then.
    const positions = [];
    const leads = [];
    const add = (plain, upTo) => {
        text += plain;
        copied = upTo;
        positions.push(text.length);
        leads.push(copied - text.length);
    };
    forEachMatch(ESCAPE, original, (match) => {
        const between = original.slice(copied, match.index);
        const [first, last] = [between.indexOf('\n'), between.lastIndexOf('\n')];
        if (first < last)
            add(`${between.slice(0, first)}\n…`, copied + last);
        add(original.slice(copied, match.index) + characterOf(match), match.index + match[0].length);
    });
    if (copied === 0)
        return null;
    const moved = (position) => position + (leads[(0,collections/* countWhile */.PR)(positions, (each) => each <= position) - 1] ?? 0);
    return {
        text: text + original.slice(copied).split('\n', 1)[0],
        inOriginal: ([start, end]) => [moved(start), moved(end)],
    };
}
function characterOf([, control, itself, backslashed, percent, entity, decimal, hex]) {
    const code = decimal ? Number(decimal) : Number.parseInt(backslashed ?? percent ?? hex ?? '', 16);
    return itself ?? NAMED[control ?? entity ?? ''] ?? String.fromCharCode(code);
}

;// CONCATENATED MODULE: ./src/text/secrets/value-shapes.ts
const SAMPLE_CHARACTERS = 128;
const LONG_RUN = /[A-Za-z\d]{8,128}/g;
const PIECE = /[A-Z]?[a-z]{1,128}|[A-Z]{1,128}(?![a-z])|\d{1,128}|[A-Z]/g;
const WORD = /^(?=.{0,17}[aeiouy])(?!.{0,13}[^aeiouy]{5})[a-z]{3,18}$/i;
/** Names are nearly all words of several letters. Random letters and digits are not, and change case every other step. */
const LEAST_SHARE_IN_WORDS = 0.6;
const LEAST_PIECE_LENGTH = 2.8;
/** Whether a value was drawn at random, as keys and hashes are, and is not made of words, as names and paths are. */
function looksGenerated(value) {
    const sample = value.slice(0, SAMPLE_CHARACTERS);
    // In base64 these marks are digits like any other, and would cut a short value into runs too small to judge.
    const joined = /^[A-Za-z\d+/]{12,128}={1,2}$|\+/.test(sample) ? sample.replace(/[+/]/g, '0') : sample;
    return (joined.match(LONG_RUN) ?? []).some((run) => {
        if (!/[A-Za-z]/.test(run))
            return false;
        const pieces = run.match(PIECE) ?? [];
        const inWords = pieces.reduce((sum, piece) => sum + (WORD.test(piece) ? piece.length : 0), 0);
        return inWords < LEAST_SHARE_IN_WORDS * run.length || run.length < LEAST_PIECE_LENGTH * pieces.length;
    });
}
/** Surer than `looksGenerated`: it has a long random run that is no hash, so it is a secret even where it looks like code. */
function looksIssued(value) {
    return (value.slice(0, SAMPLE_CHARACTERS).match(LONG_RUN) ?? []).some((run) => {
        const isMixed = /[a-z]/.test(run) && /[A-Z]/.test(run);
        const isLong = isMixed ? run.length >= 12 : run.length >= 20 && /\d\D+\d\D+\d/.test(run);
        if (!isLong || /^[a-z]{0,8}[\da-f]+$/i.test(run))
            return false;
        return run.length < 3.2 * (run.match(PIECE)?.length ?? 0) && (run.length >= 20 || looksGenerated(run));
    });
}
/** One word with the digit or the mark that people put in a password. */
function looksChosen(value) {
    return /^(?![A-Za-z_-]+\/)(?=.*[A-Za-z])(?=.*[\d!#$%^&*])\S{7,256}$/.test(value) && !isReference(value);
}
/** `$TOKEN`, `{{ token }}`, `<token>`, `%TOKEN%`, `%s`, a mask, or what is left of our own mark. */
const STAND_IN = /^(?:\$[{(A-Za-z_]|[{<[(*]|#[{<]|%(?:\w{1,60}%|[a-z(]\b)|(?:x{3,500}|\.{3,500}|•{3,500})$|reda\w{0,4}(?:\]|$))/i;
const NO_VALUE = /^(?:true|false|null|none|nil|undefined|unset|empty|yes|no|on|off|enabled|disabled|string|str|bytes|number|boolean|bool|object|any|unknown|await|new|hidden|filtered|masked|write|read|inherit|include|omit|same-origin)$/i;
function isPlaceholder(value) {
    return NO_VALUE.test(value) || (STAND_IN.test(value) && !looksIssued(/^\W?\w*/.exec(value)?.[0] ?? ''));
}
const PATH = /^(?:~?\/|\.{1,2}\/|[A-Za-z]:(?:[\\/]|$)|[a-z]{2,10}:\/\/)|\.[a-z]{1,5}(?::\d{1,7}){1,2}$|\/.{0,200}\.[a-z]{1,5}$/;
const VERSION = /^[v^~<>=]{0,2}\d{1,4}\.(?:\d{1,4}|x)\b|^[\w.:-]{1,200}:\d{1,4}\.\d|^sha\d{1,3}[:-]|^\d{4}-\d\d-\d\d|^0x[\da-f]{1,16}$/;
/** A path, a web or memory address, a version or an artifact that has one, a date or a labelled hash: any of them may follow a secret's name without being it. */
function isReference(value) {
    const isBase64 = /^[A-Za-z\d+/]{12,500}={0,2}$/.test(value) && /[A-Z]/.test(value) && looksGenerated(value);
    return VERSION.test(value) || (PATH.test(value) && !isBase64);
}

;// CONCATENATED MODULE: ./src/text/secrets/issued-keys.ts


/** How a service's keys start, and what follows. */
const KEYS = [
    [/ghp_|gho_|ghu_|ghs_|ghr_/, /[\w.-]{19,1000}\w/],
    [/github_pat_|dckr_pat_|glpat-|glrt-|gldt-|glptt-|glcbt-|pypi-AgE|AIza|GOCSPX-|ya29\./, /[\w-]{20,1000}/],
    [/npm_|hf_|shpat_|shpss_|rubygems_|dop_v1_|lin_api_|gsk_|xai-|pul-|whsec_/, /[A-Za-z\d]{30,255}/],
    [/AKIA|ASIA/, /[A-Z\d]{16}\b/],
    [/xox[abeprs]-|xapp-/, /[\w-]{10,255}/],
    [/sk-|sk_live_|sk_test_|rk_live_|rk_test_|hvs\.|sntrys_|glsa_|PMAK-/, /[\w-]{20,1000}/],
    [/SG\./, /[\w-]{20,24}\.[\w-]{40,50}/],
    [/AGE-SECRET-KEY-1/, /[A-Z\d]{50,70}/],
    [/eyJ/, /[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{8,2000}/],
];
const KEY = new RegExp(KEYS.map(([start, rest]) => `(?:${start.source})${rest.source}`).join('|'), 'g');
/** A key's start is also the end of words such as `highs_` and `task-`. The `m` of a colour code is no such word. */
const END_OF_A_WORD = /(?<!\[[\d;]{0,10}(?=m))[A-Za-z\d]$/;
const WHOLE_GITHUB_TOKEN = /^gh._[A-Za-z\d]{36}/;
/** Keys that are known by their own form, wherever they stand. */
const findIssuedKeys = (text, found) => {
    forEachMatch(KEY, text, (match) => {
        const { 0: key, index } = match;
        const startsAWord = !END_OF_A_WORD.test(text.slice(Math.max(0, index - 12), index)) || WHOLE_GITHUB_TOKEN.test(key);
        if (startsAWord && (looksGenerated(key) || /\d{6}|^A[KS]IA/.test(key)))
            found.push(endOf(match, key.length));
        // A real key may start inside what was only a name.
        else
            KEY.lastIndex = index + 3;
    });
};

;// CONCATENATED MODULE: ./src/text/secrets/secret-names.ts
/** Part of every name whose value may be a secret. */
const NAME_HINT = /pass|pw|psk|secret|token|key|auth|cred|sig|sess|jwt|bearer|salt|hook|login|otp|[_.-](?:sid|pat|pin)/gi;
/** Tried in order against a name's words, in lower case and joined by spaces. */
const KINDS = [
    [
        /\b(?:pub|public|publishable|host|cache|restore|primary|foreign|partition|sort|object|idempotency|project|gpg|recv) ?keys?$/,
        'public',
    ],
    [/\b(?:page|next|continuation|cancellation|sync|key) token$|\blibsecret|(?:by|com|sur|ask)pass$/, 'public'],
    [
        /(?:passw(?:or)?d|pass ?phrase|passcode|pwd?|\bpsk|\Bpass|secret|\bsecrets|(?:key|store|card|user) pin)$/,
        'password',
    ],
    [/\b(?:db|database|mysql|pg|postgres|redis|smtp|mail|ftp|ldap|proxy|admin|root|user|auth|login) pass$/, 'password'],
    [/(?:token|auth|\bauth ident|\bauthori[sz]ation|\bcredentials?|\bcreds|\bjwt|\bbearer|\bpat|\bpass)$/, 'token'],
    [
        /(?:api|access|secret|private|account|master|signing|encryption|licen[sc]e|auth|client|app|deploy|shared) ?key$/,
        'token',
    ],
    [/(?:\bkeys?|\bsig|\bsignature|sess(?:ion)?(?: ?id)?|\bsid|\btokens|\bsalt|\bwebhook|\blogin|\bt?otp)$/, 'possible'],
    [
        /(?:\b|request)(?:id|name|file|path|dir|ur[il]|endpoint|type|hash|sha|md|h|digest|checksum|integrity|fingerprint|etag|nonce|trace|version|arn|ref|error|exception|test|length|policy|method|mode|provider|backend|algorithm|encryption|format|field|header|env|stdin)s?$|^test/,
        'public',
    ],
    // Any other ending only says whose secret it is, as in `DB_PASSWORD_PROD`.
    [/(?:passw(?:or)?d|secret|token|(?:api|access|private) ?key|credentials?|. pass|\bpwd) /, 'token'],
    [/\b(?:key|pat) /, 'possible'],
];
/** Words that say only how a value is written, as in `SECRET_KEY_BASE` and `client-key-data`. */
const ENCODING = /(?: (?:base|b|v|value|hex|data|pem|raw|plain|json)\b)+$/;
function kindOfName(name) {
    // A name with `test` in it is usually a test's, but not in capitals, where it is a stage's.
    const words = name
        .replace('TEST', '')
        .replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
        .toLowerCase()
        .replace(/[^a-z]{1,100}/g, ' ')
        .trim()
        .replace(ENCODING, '');
    return KINDS.find(([pattern]) => pattern.test(words))?.[1];
}

;// CONCATENATED MODULE: ./src/text/secrets/named-values.ts



/** What may stand between a name and its value. Each that fits is tried. */
const LINKS = [
    // A name and a value in fields of their own, such as `<add key="ApiKey" value=…>`.
    [/["']?[,\s]{1,40}["']?\w{0,12}value["']? ?[:=] ?|<\/\w{1,20}>\s{0,40}<\w{1,20}>/iy, 'labelled'],
    [/\]?=(?![=>~\s])|(?:["']| \w{1,20}="[^"\n]{0,200}")?>(?:<!\[CDATA\[|(?=[^<\n]{1,500}<\/))/y, 'set'],
    // A declaration may give a type first.
    [/["']?\]?(?:: ?[\w&]{1,20}(?= =))?[ \t]{0,40}(?:=>|:=|=(?![=~])|:(?!:))[ \t]{0,40}/y, 'labelled'],
    [/["'`]?\]?(?:[ \t.]{0,60}(?:[,|│┃]|[-=]>|→)|[ .]{0,60}[ \t]|\((?=["'])|: ?[|>]?-?(?=\r?\n))\s{0,60}/y, 'beside'],
    // "The password for ci is …"
    [/["']?(?: [\w'"@.-]{1,40}){0,4}?(?: is:?| was| set to| =(?= ')|:) /y, 'beside'],
];
/** A wrapper such as `Some(`, a quote, and an authentication scheme, each if it is there. */
const OPENING = /(?:\[ ?(?!redacted)(?=["']|[^\]]{0,60}\d)|\{(?=[^\s{}]{4,200}\}(?:;|$))|<<(?=")|\w{1,20}\((?:\d+\) )?(?="[^"\n]*\d))?(?:[buN]?(["'`]))?((?:bearer|basic|token|digest|negotiate|ntlm|api-?key|bot|oauth|key)[ +](?=\S))?/imy;
/** `&`, `;` and `,` can be part of a password, so they end a value only where another field or a space follows. */
const BARE_VALUE = /(?:[^\s"'`\\<&;,…}]|[&;,}](?!;?[\w.-]{1,40}[=:]|[\s"'\\;]|$)|<(?!\/)){1,256}/y;
const QUOTED_VALUE = {
    '"': /(?:[^"\\\n…]|\\[^"\n]|\\"(?![\s,;:})\]]|$)){1,256}/y,
    "'": /(?:[^'\\\n…]|\\.){1,256}/y,
    '`': /[^`\n…]{1,256}/y,
};
const SHORTEST_VALUE = 4;
/** Values that are known by the name before them: a variable, field, flag, header or URL parameter. */
const findNamedValues = (text, found) => {
    forEachMatch(NAME_HINT, text, ({ index }) => {
        const nameEnd = index + (matchAt(/.[\w-]{0,60}/y, text, index)?.[0].length ?? 1);
        NAME_HINT.lastIndex = nameEnd;
        const before = lineBefore(text, nameEnd, 100);
        const name = /(?<![\w.-])[\w.-]*$/.exec(before)?.[0] ?? '';
        const kind = kindOfName(name);
        if (!kind || kind === 'public')
            return;
        for (const [pattern, written] of LINKS) {
            const separator = matchAt(pattern, text, nameEnd)?.[0];
            if (!separator)
                continue;
            const [opening = '', quote, scheme] = matchAt(OPENING, text, nameEnd + separator.length) ?? [];
            const start = nameEnd + separator.length + opening.length;
            const form = QUOTED_VALUE[quote ?? ''] ?? BARE_VALUE;
            const whole = matchAt(form, text, start)?.[0] ?? '';
            const value = quote ? whole : whole.replace(/[)\]}>.,:]{1,10}$/, '');
            // On the next line, a word with a colon after it is the next name.
            if (value.length < SHORTEST_VALUE || (separator.includes('\n') && /:$|^[\w-]+:/.test(whole)))
                continue;
            const isFlag = /^--?[a-z]/i.test(name) && /^(?: |["'], ?)$/.test(separator);
            const isLast = !text[start + whole.length]?.trim() && !matchAt(/ +\S/y, text, start + whole.length);
            const lead = before.slice(0, -name.length);
            const link = isFlag && !value.startsWith('-') ? 'set' : written;
            if (!isSecret({ name, kind, link, value, quote, scheme, lead, isLast }))
                continue;
            // Only a value's start is judged, but all of it goes.
            let end = start + value.length;
            while (whole.length >= 256 && matchAt(form, text, end))
                end = form.lastIndex;
            NAME_HINT.lastIndex = end;
            return found.push([start, end]);
        }
    });
};
const CONSTANT = /^[A-Z][A-Z\d]{0,40}(?:_[A-Z\d]{1,40}){1,10}$/;
/** A member or a call, such as `settings.db_pass` or `readKey(file`. */
const EXPRESSION = /^[&*@!]?[A-Za-z_$][\w$]*(?:(?:(?:\??\.|::|->)[A-Za-z_$][\w$]*)+(?:[!?]?$|[([<])|[([<](?:$|[\w$.&*]+(?:$|[()[\]>,=])))/;
/** Only the name of a secret, as in `password=db_password` and `--secret id=npm`. */
const NAMES_A_SECRET = /^[A-Za-z_-]{0,40}(?:passw(?:or)?d|pwd|secret|token|key)s?$|^id=/i;
/** These also come before a parser's token, a Kubernetes secret's name, a test that passed or a compiler's pass. */
const NAMES_OTHER_THINGS = /^(?:token|secrets?|(?:[\w.]+\.)?auth|(?:git-)?credentials?|pass)$/i;
/** Words of a message about a field, such as "is required", or about a flag. */
const MESSAGE = /(?:^|\s)(?:is|are|was|be|not|no|must|should|can|cannot|can't|may|too|an?|and|or|the|to|for|when|with|requires?|required|missing|invalid|incorrect|wrong|expired|failed|blank|option|flag|argument|variable|instead|via)(?:[\s.,]|$)/i;
/** Whether what follows a secret's name is the secret, and not code, a message or the name of something. */
function isSecret({ name, kind, link, value, quote, scheme, lead, isLast }) {
    if (isPlaceholder(value) || isReference(value))
        return false;
    const isRandom = !/\s/.test(value) && looksGenerated(value);
    if (!quote && EXPRESSION.test(value) && !looksIssued(value.split(/[([]/)[0] ?? ''))
        return false;
    const isVariable = /^[A-Z][A-Z\d]*_[A-Z\d_]+$|^[A-Z]{7,}$/.test(name);
    // Cache keys and commits are hexadecimal too, so such a value counts only where it is plainly assigned.
    if (kind === 'possible')
        return isRandom && /^[\w+/=.~%-]{16,}$/.test(value) && (link === 'set' || isVariable);
    if (/^(?:PASS|Pass)$/.test(name) && link !== 'set' && !/^> $|user/i.test(lead))
        return false;
    if (CONSTANT.test(value) || MESSAGE.test(value))
        return false;
    if (scheme)
        return isRandom || looksChosen(value);
    const isVague = NAMES_OTHER_THINGS.test(name) && !isVariable;
    const isPassword = kind === 'password' && !NAMES_A_SECRET.test(value);
    if (link === 'beside') {
        if (/^[\w.-]+=[^=]/.test(value))
            return false;
        if (isVague)
            return /^\w+[:/]/.test(value)
                ? looksChosen(value.replace('/', ':')) && /^cred/i.test(name)
                : isRandom && value.length >= 16 && !/\W/.test(value);
        const isSetting = isVariable || /\b(?:login|user\w*) \S+ $/.test(lead) || /^PASSWORD$/.test(name);
        return ((looksChosen(value) && (isPassword || isVariable || isRandom || isLast)) ||
            (isPassword && isSetting && (isLast || !!quote)));
    }
    if (isRandom)
        return true;
    if (isVariable && link === 'set')
        return kind === 'password' || (value.length >= 6 && /\D/.test(value));
    if (isVague && !quote && link !== 'set' && /^[a-z]*[A-Z_-][\w-]*$/.test(value))
        return false;
    const isWholeLine = isLast && /^[\s+-]*$/.test(lead);
    if (kind === 'password' && (quote || (isPassword && (link === 'set' || isWholeLine))))
        return true;
    return looksChosen(value.replace(/^\w+\/(?=\w{7})/, ''));
}

;// CONCATENATED MODULE: ./src/text/secrets/passed-values.ts


const { raw } = String;
/** With no name to go by, a word must also be unlike a package, a host, a branch or a hash. */
const standsOut = (value) => looksChosen(value) &&
    !/^[\da-f]+$|[/=:;()[\]{}<>,]|\.[a-z]+$|^[a-z\d]*[_.-][a-z\d_.-]*$|^[A-Za-z]+(?:[_.-]\w+)+$/.test(value);
/** A word of a shell command, up to its closing quote if it has one. */
const passed_values_WORD = raw `["']?((?<=")[^"\n]{3,500}|(?<=')[^'\n]{3,500}|(?<!["'])[^\s"'\\|-][^\s"'\\|]{2,500})`;
const FLAG = raw `[\s"'][-/]`;
/** Between a flag and its value, in a command line or in a list of arguments. */
const THEN = `(?:[ =:]|["'], ?)?`;
const pattern = (...parts) => new RegExp(parts.join(''), 'gm');
/** A command that names a user, or whose program or verb deals in passwords. */
const SIGNS_IN = /[\s"'](?:-u|(?:-[uUD]|\/u|--user(?:name)?)(?:[ =:]|["'], ?))["']?[\w@=,$]+(?:[\s"']|$)|(?:^|[\s"'])\w*(?:login|\Bpass|keychain|sign|ssl|sql|redis|ldap|zip|nuget)[\w-]*["']?,? /;
/** To these, `-p` is a folder, a package, a profile or a project. */
const BUILDS = /\b(?:mkdir|cargo|mvnw?|gradlew?|tsc|npx|compose|docker run|pytest|go|g?cc|clang)\b/;
const LOGIN = '(?:login|passw|passphrase|token|secret|auth|kinit|sudo -S)';
const ECHO = raw `\b(?:echo(?: -n)?|printf(?: ["']?%s\S{0,4})?) `;
const TRACED_LOGIN = raw `\+ .{0,200}(?:-stdin|-token|-fd 0|passwd)\b`;
function followsPasswordFlag(value, command) {
    const [signsIn, builds] = [SIGNS_IN.test(command), BUILDS.test(command)];
    if (standsOut(value))
        return signsIn || !builds;
    return signsIn && !builds && /^(?=.*[a-z])[^:/]{4,}$/i.test(value) && !isReference(value);
}
const PLACES = [
    // A user and a password before a host. The password may hold `@` itself, so it runs to the last one.
    [/:\/\/[^\s/:"'<>[]{0,100}:(?!\d{1,5}[?#,])([^\s/"'<>]{3,500})(?=@(?!sha256:)[\w[$*{/-])/g],
    [/:\/\/[^\s/:@"'<>[]{1,100}:(?!\d{1,5}[/?#])([^\s@"'<>]{3,200})(?=@[\w-]{1,63}[.:/])/g, looksGenerated],
    [/:\/\/([\w.~%+=-]{16,500})(?=(?::[^\s/@]{0,100})?@)/g, looksGenerated],
    [
        /[:/]([^\s/:@"']{3,200})(?=@(?<=(?<![\w@/.-])(?!mailto)\w{1,60}[:/]\1@)(?!v\d|sha\d|main|master|latest|[\da-f]{7})[a-z/])/g,
        (value, command) => standsOut(value) || /@(?:tcp|unix)\(|jdbc:/.test(command),
    ],
    // The same pair after a flag, which may end a cluster such as `-sSfu`.
    [
        pattern(FLAG, '(?:[a-zA-Z]{0,6}[uUaA]|-[a-z-]{0,12}(?:user|auth))', THEN, raw `["']?[\w@.\\-]{0,100}[:%,]`, passed_values_WORD),
        (value, command) => standsOut(value) || (/^(?!.*docker).*(?:curl|http)/.test(command) && !isReference(value)),
    ],
    // A password after a flag of one letter.
    [pattern(FLAG, '(?:(?<=-)[pP](?!ass|w[ d])|p(?=[ :]))', THEN, passed_values_WORD), followsPasswordFlag],
    [pattern(FLAG, `[akw](?: |["'], ?)`, passed_values_WORD), (value, command) => standsOut(value) && SIGNS_IN.test(command)],
    // A password as the last argument of a command or a call that speaks of users, and in a password file.
    [
        pattern(raw `(?:login|auth|basic|add.?user|user:|passw(?:or)?d|[sS]ecret|SecureString|config(?= \S+ \w+:))\S{0,60}`, raw `(?: (?!(?:for|to|in|of|at|with|the|is|as|by|on|from|user) )[^\s|]{1,60}){0,4}? (?:\w{1,40}:)?`, raw `(?=\S{0,200}[\d!#$%^&*])${passed_values_WORD}(?=["']?(?:$| -| [|&>]))`),
        (value, command) => standsOut(value) && /^(?:\++ |\$ |[a-z][\w.-]* |\w+-\w+ |.*Command failed: )/.test(command),
    ],
    [
        /(?:auth|credential|login|connect)\w{0,20}[=(]{1,2}(?:[^()\n]{1,100}, )?["'][^"'\n]{0,100}["'], ?["']([^"'\s]{3,500})(?=["']\))/gi,
    ],
    [/:\d{4,5}:[\w*]{1,60}:\w{1,60}:(\S{4,200})$/gm, standsOut],
    [/IDENTIFIED (?:WITH \w{1,40} )?BY ["']?([^"'\s;]{3,200})/gi, (_, command) => /user|grant|role/i.test(command)],
    // A value that is piped into a login. A shell traces the two ends of a pipe on lines of their own, in either order.
    [pattern(ECHO, passed_values_WORD, raw `(?=["']? ?\|(?! ?(?:tee|grep|sed))[^|\n]{0,200}${LOGIN})`)],
    [pattern('<<< ?(?![A-Z]+!)', passed_values_WORD), (_, command) => new RegExp(LOGIN).test(command)],
    [pattern(raw `\+ `, ECHO, passed_values_WORD, raw `(?=["']?\n(?:\+.*\n)?\+*${TRACED_LOGIN})`), (value) => !value.includes(' ')],
    [pattern(TRACED_LOGIN, raw `.*\n\++ `, ECHO, passed_values_WORD), looksChosen],
    // A pair in base64, a cookie, and a value that the runner is told to mask.
    [/Basic[ +]([A-Za-z\d+/]{8,2000}={0,2})/g, (value) => /^[ -9;-~]*:[ -~]*$/.test(`${Buffer.from(value, 'base64')}`)],
    [
        /=(?<=[\s"'[:;][\w.-]{1,60}=)"?([^\s;,"'\\\]]{8,4000})/g,
        (value, command) => /cookie["']?(?:[:=,]| =>| ["'])|curl.* -b /i.test(command) && looksChosen(value),
    ],
    [/add-mask(?:::|\])(\S{4,4000})/g],
];
const COMMAND_WITHIN = 500;
const END_OF_COMMAND = / (?:&&|\|\|?) |\n/;
const findPassedValues = (text, found) => {
    for (const [pattern, holds] of PLACES) {
        forEachMatch(pattern, text, (match) => {
            const { 1: value = '', index } = match;
            const before = lineBefore(text, index, COMMAND_WITHIN).split(END_OF_COMMAND).at(-1);
            const command = `${before}${text.slice(index, index + COMMAND_WITHIN).split(END_OF_COMMAND, 1)[0]}`;
            if (!isPlaceholder(value) && (holds?.(value, command) ?? true))
                found.push(endOf(match, value.length));
        });
    }
};

;// CONCATENATED MODULE: ./src/text/secrets/private-keys.ts


const MARKER = /-{4,5} ?(BEGIN|END) [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;
/** A key of 16,384 bits, with a long prefix on every line. */
const LONGEST_KEY = 64_000;
const private_keys_LONG_RUN = /[A-Za-z\d+/]+={0,2}/y;
/** PEM, OpenSSH and MIME wrap at these, and a diff's `+` makes a line one longer. */
const USUAL_WIDTHS = [64, 65, 70, 71, 76, 77];
const LABELLED_AS_HASH = /(?:sha-?\d{1,3}|integrity|digest|hash|checksum|h1)\W{1,4}$/i;
/** `-----BEGIN` in base64, as a whole key file looks in a Kubernetes secret or a variable. */
const ENCODED_FILE = 'LS0tLS1CRUdJT';
const LONGEST_LINE = 600;
const REST_OF_LINE = /[^\n]{0,600}/y;
const BASE64 = /[A-Za-z\d+/]{2,80}={0,2}(?![\w+/=-])/y;
/** After the base64 may come what closes a quoted or escaped line. */
const BASE64_AT_END = /(?<![A-Za-z\d+/])[A-Za-z\d+/]{2,80}={0,2}(?=(?:\\[nr]|["',|\s]){0,8}$)/;
/** A private key, whole or in part: an excerpt may hold either of its markers or neither, and a log may prefix each line. */
const findPrivateKeys = (text, found) => {
    if (text.includes('PRIVATE KEY'))
        findAroundMarkers(text, found);
    if (text.length >= 40)
        findBodyLines(text, found);
};
function findAroundMarkers(text, found) {
    const markers = [];
    forEachMatch(MARKER, text, (marker) => markers.push(marker));
    for (const [at, { 0: marker, 1: side, index }] of markers.entries()) {
        const [previous, next] = [markers[at - 1], markers[at + 1]];
        if (side === 'END') {
            if (previous?.[1] !== 'BEGIN' || index - previous.index > LONGEST_KEY)
                findLinesAbove(text, index, found);
        }
        else if (next?.[1] === 'END' && next.index - index <= LONGEST_KEY) {
            found.push([index, next.index + next[0].length]);
        }
        else {
            // A message may only mention the marker, so nothing goes unless base64 follows it.
            const end = index + marker.length;
            const sameLine = matchAt(/(?: ?[A-Za-z\d+/]{16,8000}={0,2}){1,300}/y, text, end)?.[0].length ?? 0;
            const before = found.length;
            findLinesBelow(text, [index, end + sameLine], found);
            if (sameLine > 0 || found.length > before)
                found.push([index, end + sameLine]);
        }
    }
}
/** Whether base64 on a line next to a key is part of it, and not a word of some message. */
function isOfKey(run) {
    if (run.endsWith('='))
        return run.replace(/^\+/, '').length % 4 === 0 || run.length % 4 === 0 || run.length > 16;
    return /[A-Z]/.test(run) && !/^\/[a-z]{2,10}\//.test(run) && looksGenerated(run);
}
/** Where a line holds more of a key: in the same column as on the line beside it, or else at its end. */
function keyIn(line, column) {
    return [matchAt(BASE64, line, column), BASE64_AT_END.exec(line)].find((run) => run && isOfKey(run[0])) ?? undefined;
}
/** Follows a key down from a part that is known, and returns where it stopped. */
function findLinesBelow(text, [start, end], found) {
    const column = lineBefore(text, start, LONGEST_LINE).length;
    const restOfLine = (index) => matchAt(REST_OF_LINE, text, index)?.[0] ?? '';
    let lineEnd = end + restOfLine(end).length;
    while (text[lineEnd] === '\n') {
        const line = restOfLine(lineEnd + 1);
        const run = keyIn(line, column);
        if (!run)
            break;
        found.push([lineEnd + 1 + run.index, lineEnd + 1 + run.index + run[0].length]);
        lineEnd += 1 + line.length;
    }
    return lineEnd;
}
function findLinesAbove(text, marker, found) {
    const column = lineBefore(text, marker, LONGEST_LINE).length;
    for (let lineEnd = marker - column - 1, isLast = true; text[lineEnd] === '\n'; isLast = false) {
        const line = lineBefore(text, lineEnd, LONGEST_LINE);
        const lineStart = lineEnd - line.length;
        // The key's last line may be too short to look like one.
        const short = isLast ? BASE64_AT_END.exec(line) : null;
        const run = keyIn(line, column) ?? (short?.index === column && short[0].length % 4 === 0 ? short : null);
        if (!run)
            return;
        found.push([lineStart + run.index, lineStart + run.index + run[0].length]);
        lineEnd = lineStart - 1;
    }
}
/** With no marker in sight, a key's lines are random base64 of a usual width, or of one width line after line. */
function findBodyLines(text, found) {
    const runs = [];
    forEachRun(private_keys_LONG_RUN, 40, text, (run) => {
        if (/[a-z]/.test(run[0]) && /[G-Z]/.test(run[0]))
            runs.push(run);
    });
    let [isInKey, searchedTo] = [false, 0];
    for (const [at, run] of runs.entries()) {
        const { 0: characters, index } = run;
        const goesOn = isInKey && continues(text, runs[at - 1], run);
        const startsKey = () => isRandomLine(characters) &&
            !LABELLED_AS_HASH.test(lineBefore(text, index, 20)) &&
            (hasUsualWidth(text, run) || (!characters.endsWith('=') && continues(text, run, runs[at + 1])));
        isInKey = goesOn || characters.startsWith(ENCODED_FILE) || startsKey();
        if (!isInKey)
            continue;
        const end = index + characters.length;
        found.push([index, end]);
        if (end >= searchedTo)
            searchedTo = findLinesBelow(text, [index, end], found);
    }
}
/** A path of the same length has far more slashes, and words between them. */
function isRandomLine(characters) {
    const capitals = characters.replace(/[^A-Z]/g, '').length;
    return capitals * 6 >= characters.length && looksGenerated(characters.replace(/[+/]/g, '0'));
}
function hasUsualWidth(text, { 0: characters, index }) {
    const isPartOfName = /[-_]/.test(text[index + characters.length] ?? '') || /\w[-_]$/.test(lineBefore(text, index, 2));
    return USUAL_WIDTHS.includes(characters.length) && !isPartOfName;
}
/** Whether `second` is as wide as `first`, and on the next line or straight after it. */
function continues(text, first, second) {
    if (!first || !second || first[0].length !== second[0].length)
        return false;
    const between = second.index - first.index - first[0].length;
    return between <= 300 && /^(?: |[^\n]{0,300}\n[^\n]{0,300})$/.test(text.slice(second.index - between, second.index));
}

;// CONCATENATED MODULE: ./src/text/secrets/random-tokens.ts



const LONG_WORD = /[\w+-]+={0,2}/y;
const LOOK_BACK = 400;
/** A web address, or its path alone as a client or a server logs it. */
const IN_ADDRESS = /(?:\b(?!file)[a-z]{2,10}:\/\/|\b(?:GET|POST|PUT|PATCH|DELETE|ur[il]\W{0,3}) ?\/|hooks?[./]|\/[\w.-]*\?)[^\s"'<>]*$/;
/** After a variable, a flag or a header, whatever it is called. */
const AFTER_NAME = /(?:\b[A-Z][A-Z\d_]+(?:=|: )|\s--?[\w-]+[ =]|\w-\w+["']?: ?(?:\w+ )?)["'[]{0,2}$/;
/** A few words after the mention of a secret, or on the line below it. */
const AFTER_MENTION = /(?:passw|secret|token|key|auth(?!or\b)|cred|login|cookie|session|bearer)[^\n]{0,40}(?:\n\s*)?(?<![\w/\\.$-])$/i;
const NAME = /([\w.-]+)["']?[ :=]{1,3}["']?$/;
/** Long random words that stand where a credential is passed. Commits, digests and ids are hexadecimal, and stay. */
const findRandomTokens = (text, found) => {
    forEachRun(LONG_WORD, 16, text, ({ 0: word, index }) => {
        if (!/\d|[A-Z].*[A-Z].*[A-Z]/.test(word.slice(0, 128)))
            return;
        if (word.startsWith('-') && /[\s"']/.test(text[index - 1] ?? ''))
            return;
        const isHash = /^[\da-f-]{32,}$/.test(word);
        if (!isHash && !looksIssued(word))
            return;
        const before = text.slice(Math.max(0, index - LOOK_BACK), index);
        const near = before.slice(-80);
        const address = IN_ADDRESS.exec(before)?.[0];
        const isSecret = isHash
            ? /\/\w*(?:hook|token|key)\w*\/(?:[\w@-]+\/)*$/i.test(address ?? '')
            : address ||
                ((AFTER_NAME.test(near) || AFTER_MENTION.test(near)) &&
                    !/^sha\d/.test(word) &&
                    kindOfName(NAME.exec(near)?.[1] ?? '') !== 'public');
        // Outside an address, a slash is one more digit of base64.
        const rest = address ? '' : (/^[\w+/=-]*/.exec(text.slice(index + word.length, index + 8000))?.[0] ?? '');
        if (isSecret)
            found.push([index, index + word.length + rest.length]);
    });
};

;// CONCATENATED MODULE: ./src/text/redact.ts







const REDACTED = '[redacted]';
const FINDERS = [
    findIssuedKeys,
    findNamedValues,
    findPassedValues,
    findPrivateKeys,
    findRandomTokens,
];
/** Shorter values would match ordinary words. */
const SHORTEST_KNOWN_SECRET = 8;
const MOST_PASSES = 8;
/** Replaces recognised secrets, and the `known` values, keeping the number of lines. */
function redact(text, known = []) {
    let safe = redactKnown(text, known);
    // Taking one secret out can change how its neighbours read, and the result must hold none when it is checked again.
    for (let pass = 0; pass < MOST_PASSES; pass++) {
        const before = safe;
        safe = without(secretsIn(safe), safe);
        if (safe === before)
            break;
    }
    return safe;
}
function secretsIn(text) {
    const found = [];
    for (const find of FINDERS)
        find(text, found);
    const plain = unescaped(text);
    if (!plain)
        return found;
    const inPlain = [];
    for (const find of FINDERS)
        find(plain.text, inPlain);
    return [...found, ...inPlain.map(plain.inOriginal)];
}
function without(secrets, text) {
    if (secrets.length === 0)
        return text;
    const merged = [];
    for (const [start, end] of secrets.sort((a, b) => a[0] - b[0])) {
        const last = merged.at(-1);
        if (last && start <= last[1])
            last[1] = Math.max(last[1], end);
        else
            merged.push([start, end]);
    }
    const pieces = merged.map(([start, end], at) => text.slice(merged[at - 1]?.[1] ?? 0, start) + marked(text.slice(start, end)));
    return pieces.join('') + text.slice(merged.at(-1)?.[1]);
}
/** One mark for each of a secret's lines. */
function marked(secret) {
    return secret.replace(/[^\r\n]+/g, REDACTED);
}
function redactLines(lines, known = []) {
    return lines.length > 0 ? redact(lines.join('\n'), known).split('\n') : [];
}
/** A known value may also appear as it would inside a URL or a JSON string. */
function redactKnown(text, known) {
    let safe = text;
    for (const secret of known) {
        if (secret.length < SHORTEST_KNOWN_SECRET)
            continue;
        const encoded = /^[\w.-]+$/.test(secret) ? [] : [(0,external_node_querystring_.escape)(secret), JSON.stringify(secret).slice(1, -1)];
        for (const form of [secret, ...encoded])
            safe = safe.replaceAll(form, marked);
    }
    return safe;
}
function holdsSecret(text, known = []) {
    return redact(text, known) !== text;
}
/** A copy of plain data with the known values replaced in every string. */
function withoutKnownSecrets(data, known) {
    if (known.length === 0)
        return data;
    return JSON.parse(JSON.stringify(data), (_, value) => typeof value === 'string' ? redactKnown(value, known) : value);
}
/**
 * Whether a line holds a private key, or a key in the form that some service issues, and no mere example of one.
 * The other secrets include local passwords and test values, which are worth hiding but not worth an alarm.
 */
function holdsCredential(line) {
    const keys = [];
    findIssuedKeys(line, keys);
    if (keys.some((span) => !/x{6}|EXAMPLE/i.test(line.slice(...span))))
        return true;
    return /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s*$|\\n\w)/.test(line);
}


/***/ }),

/***/ 1517:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ safeLine),
/* harmony export */   t: () => (/* binding */ shortLine)
/* harmony export */ });
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1080);
/* harmony import */ var _clean_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(4118);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(816);
/* harmony import */ var _redact_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7734);




const LINE_BYTES = 500;
/** Untrusted text, such as a name, as it is first read: redacted, and made fit to stand on one line of any output. */
function safeLine(text, maxBytes = LINE_BYTES) {
    return shortLine((0,_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redact */ .E$)((0,_clean_js__WEBPACK_IMPORTED_MODULE_3__/* .clean */ .uH)((0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .startOf */ .GH)(text, 8 * maxBytes).replaceAll('\r', '\n'))), maxBytes);
}
/** Text that is already redacted, made fit to stand on one line. */
function shortLine(text, maxBytes = LINE_BYTES) {
    return (0,_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_clean_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(text), maxBytes);
}


/***/ }),

/***/ 1670:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ longestBacktickRun),
/* harmony export */   Ej: () => (/* binding */ size),
/* harmony export */   Iu: () => (/* binding */ capitalised),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   p0: () => (/* binding */ duration)
/* harmony export */ });
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1080);

/** Groups thousands. Not `toLocaleString`, whose first call costs more than the rest of a small run. */
function number(value) {
    return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}
function counted(count, singular, plural = `${singular}s`) {
    return `${number(count)} ${count === 1 ? singular : plural}`;
}
function percent(share) {
    return `${Math.round(share * 100)}%`;
}
function size(bytes) {
    if (bytes >= _bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .MiB */ .lv)
        return `${number(Math.round(bytes / _bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .MiB */ .lv))} MiB`;
    return bytes >= _bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .KiB */ .ty ? `${Math.round(bytes / _bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .KiB */ .ty)} KiB` : counted(bytes, 'byte');
}
function duration(seconds) {
    const minutes = Math.round(seconds / 60);
    if (seconds < 90)
        return `${seconds} s`;
    if (minutes < 60)
        return `${minutes} min`;
    return `${Math.floor(minutes / 60)} h${minutes % 60 > 0 ? ` ${minutes % 60} min` : ''}`;
}
/** "a, b and c", or "a, b and 4 more" past `most` items. */
function listed(items, most = items.length) {
    const shown = items.length > most ? [...items.slice(0, most), `${number(items.length - most)} more`] : items;
    return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : (shown[0] ?? '');
}
function capitalised(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** Sets text off as a quotation inside one of our sentences. It is a Markdown code span that the text cannot close. */
function quoted(text) {
    const fence = '`'.repeat(longestBacktickRun(text) + 1);
    const padding = text === '' || text.startsWith('`') || text.endsWith('`') ? ' ' : '';
    return fence + padding + text + padding + fence;
}
function longestBacktickRun(text) {
    return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}


/***/ }),

/***/ 2613:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ 181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 5317:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ 6982:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");

/***/ }),

/***/ 4434:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 9896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 8611:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

/***/ }),

/***/ 5692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

/***/ }),

/***/ 3339:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("module");

/***/ }),

/***/ 9278:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("net");

/***/ }),

/***/ 4589:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:assert");

/***/ }),

/***/ 6698:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 1421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 7540:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:console");

/***/ }),

/***/ 7598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 3053:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

/***/ }),

/***/ 610:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns");

/***/ }),

/***/ 8474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 3024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 1455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 7067:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 2467:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

/***/ }),

/***/ 7030:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 8161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 6760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 643:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:perf_hooks");

/***/ }),

/***/ 1792:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

/***/ }),

/***/ 7075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 6466:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/promises");

/***/ }),

/***/ 8500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 1692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

/***/ }),

/***/ 3136:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 7975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 3429:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util/types");

/***/ }),

/***/ 5919:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ 8522:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 6928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 3193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

/***/ }),

/***/ 3557:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");

/***/ }),

/***/ 4756:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tls");

/***/ }),

/***/ 7016:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("url");

/***/ }),

/***/ 9023:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 3106:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("zlib");

/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/compat get default export */
/******/ (() => {
/******/ 	// getDefaultExport function for compatibility with non-harmony modules
/******/ 	__nccwpck_require__.n = (module) => {
/******/ 		var getter = module && module.__esModule ?
/******/ 			() => (module['default']) :
/******/ 			() => (module);
/******/ 		__nccwpck_require__.d(getter, { a: getter });
/******/ 		return getter;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return {"151":"providers.js","166":"shared-failure.js","219":"review.js","326":"github.js","378":"logs.js","451":"triage.js","472":"settings.js","479":"shared-octokit.js","489":"kind.js","490":"shared-zod-encoding-sniffer-exodus.js","764":"markdown.js","785":"act.js","797":"event.js","843":"json-reports.js","989":"shared-unbash.js"}[chunkId];
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1670);

const DRAIN_MS = 250;
// The rest is imported only after these guards are set, because even an error while loading must not fail the step.
process.removeAllListeners('warning');
if (process.argv[2] === 'worker') {
    const worker = Promise.all(/* import() | triage */[__nccwpck_require__.e(490), __nccwpck_require__.e(451)]).then(__nccwpck_require__.bind(__nccwpck_require__, 7382));
    process.once('message', async (assignment) => (await worker).work(assignment));
}
else {
    process.on('uncaughtException', giveUp).on('unhandledRejection', giveUp);
    process.stdout.on('error', () => { });
    run().then(finish, giveUp);
}
async function run() {
    const supervise = (await Promise.resolve(/* import() eager */).then(__nccwpck_require__.bind(__nccwpck_require__, 3270))).startWorker();
    await (await Promise.all(/* import() | triage */[__nccwpck_require__.e(490), __nccwpck_require__.e(451)]).then(__nccwpck_require__.bind(__nccwpck_require__, 833))).runAction(supervise);
}
function giveUp(error) {
    // The error may quote evidence, and a runner command needs characters that are not kept here.
    const cause = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)
        .replace(/[\w-]{20,}|[^\w .,'()/-]/g, ' ')
        .slice(0, 200);
    process.stdout.write(`\n::warning::CI triage stopped on an error of its own, which is no verdict on this run: ${cause}\n`);
    finish();
}
/**
 * On Windows, Node can abort if it exits while a request is still being cleaned up. So the process is left to end by
 * itself, and is only made to when an open socket would hold the job up.
 */
function finish() {
    process.exitCode = 0;
    process.stdout.write('', () => setTimeout(() => process.exit(0), DRAIN_MS).unref());
}

