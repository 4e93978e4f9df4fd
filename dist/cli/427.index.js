export const id = 427;
export const ids = [427,808];
export const modules = {

/***/ 874:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ HunkReader)
/* harmony export */ });
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1080);

const HEADER = /^@@ -\d+(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const MAX_KEPT_CHARACTERS = 32 * _text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .MiB */ .lv;
/** Reads hunks by their line counts, so that a removed line such as `-- a/x` is never taken for a header. */
class HunkReader {
    current = null;
    oldLeft = 0;
    newLeft = 0;
    kept = 0;
    get unfinished() {
        return this.oldLeft > 0 || this.newLeft > 0;
    }
    /** Starts a hunk of `file` if the line is a hunk's header. */
    open(line, file) {
        const header = HEADER.exec(line);
        if (!header)
            return false;
        this.oldLeft = Number(header[1] ?? 1);
        this.newLeft = Number(header[3] ?? 1);
        const hunk = { newStart: Number(header[2]), newLength: this.newLeft, lines: [] };
        file.hunks.push(hunk);
        this.current = { file, hunk };
        return true;
    }
    /** Takes the line if it continues the open hunk. */
    take(line) {
        if (!this.current || !this.unfinished)
            return false;
        const { file, hunk } = this.current;
        // Editors strip the single space of an empty context line.
        const sign = line[0] ?? ' ';
        if (sign === '\\')
            return true;
        if (sign !== '+' && sign !== '-' && sign !== ' ') {
            this.oldLeft = this.newLeft = 0;
            return false;
        }
        if (sign !== '+')
            this.oldLeft--;
        if (sign !== '-')
            this.newLeft--;
        if (sign === '+')
            file.added++;
        if (sign === '-')
            file.deleted++;
        this.kept += line.length + 32;
        if (this.kept <= MAX_KEPT_CHARACTERS)
            hunk.lines.push(line || ' ');
        return true;
    }
}


/***/ }),

/***/ 945:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ DiffParser),
  _: () => (/* binding */ readUnifiedDiff)
});

// EXTERNAL MODULE: ./src/text/clean.ts
var clean = __webpack_require__(4118);
// EXTERNAL MODULE: ./src/text/collections.ts
var collections = __webpack_require__(7434);
// EXTERNAL MODULE: ./src/text/lines.ts
var lines = __webpack_require__(816);
;// CONCATENATED MODULE: ./src/diff/header-paths.ts
const ESCAPES = { a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r' };
/** Undoes git's C-style quoting, in which non-ASCII bytes are octal. */
function unquote(path) {
    if (!path.startsWith('"') || !path.endsWith('"'))
        return path;
    const bytes = Buffer.from(path.slice(1, -1))
        .toString('latin1')
        .replace(/\\([0-7]{3}|.)/g, (_, code) => code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code));
    return Buffer.from(bytes, 'latin1').toString();
}
/** The path of a `---` or `+++` line, which plain diff follows with a tab and a time. Null for a file that is absent. */
function markerPath(line) {
    const path = unquote(line.slice(4).split('\t')[0]?.trimEnd() ?? '');
    return path === '/dev/null' ? null : path.replaceAll('\\', '/');
}
/** The two paths after `diff --git`. Unquoted names may hold spaces, but outside a rename the two are equally long. */
function gitHeaderPaths(line) {
    const both = line.slice('diff --git '.length).trimEnd();
    const quoted = /^("(?:[^"\\]|\\.)*"|[^"]+) ("(?:[^"\\]|\\.)*")$/.exec(both);
    if (quoted)
        return [unquote(quoted[1] ?? ''), unquote(quoted[2] ?? '')];
    const middle = both[(both.length - 1) / 2] === ' ' ? (both.length - 1) / 2 : both.lastIndexOf(' ');
    return [both.slice(0, middle), both.slice(middle + 1)];
}
/** One file's path from its two sides. They differ only by a prefix such as `a/` and `b/`, unless the diff has none. */
function withoutPrefix(before, after) {
    if (before === null || after === null)
        return (after ?? before ?? '').replace(/^[ab]\//, '');
    const rest = (path) => path.slice(path.indexOf('/') + 1);
    if (before === after)
        return after;
    return rest(before) === rest(after) ? rest(after) : after.replace(/^b\//, '');
}

// EXTERNAL MODULE: ./src/diff/hunks.ts
var hunks = __webpack_require__(874);
;// CONCATENATED MODULE: ./src/diff/unified.ts





/** Reads `git diff`, `git format-patch` and plain `diff -u` output. */
async function readUnifiedDiff(chunks) {
    const parser = new DiffParser();
    let blank = true;
    await (0,lines/* forEachLine */.F)(chunks, (line) => {
        blank &&= line.trim() === '';
        parser.push(line.includes('\x1b') ? (0,clean/* clean */.uH)(line) : line);
    });
    const files = mergeRepeats(parser.files);
    const change = { files, totalFiles: files.length };
    if (files.length === 0 && !blank)
        return { change, problem: { code: 'unrecognised', detail: 'is not a unified diff' } };
    const problem = { code: 'truncated', detail: 'is cut off in the middle of a hunk' };
    return { change, problem: parser.cutOff ? problem : null };
}
class DiffParser {
    files = [];
    hunks = new hunks/* HunkReader */.c();
    inGitHeader = false;
    previous = '';
    get cutOff() {
        return this.hunks.unfinished;
    }
    push(line) {
        if (this.hunks.take(line))
            return;
        const file = this.files.at(-1);
        if (line.startsWith('diff --git ') && !line.includes('\r')) {
            this.begin(withoutPrefix(...gitHeaderPaths(line)));
            this.inGitHeader = true;
        }
        else if (file && this.hunks.open(line, file)) {
            this.inGitHeader = false;
        }
        else if (file && this.inGitHeader) {
            readGitHeader(line, file);
        }
        else if (line.startsWith('+++ ') && this.previous.startsWith('--- ')) {
            const [before, after] = [markerPath(this.previous), markerPath(line)];
            this.begin(withoutPrefix(before, after), before === null ? 'added' : after === null ? 'removed' : 'modified');
        }
        this.previous = line;
    }
    begin(path, status = 'modified') {
        this.files.push({ path, previousPath: null, status, added: 0, deleted: 0, hunks: [] });
    }
}
function readGitHeader(line, file) {
    if (line.startsWith('new file mode') || line === '--- /dev/null')
        file.status = 'added';
    else if (line.startsWith('deleted file mode') || line === '+++ /dev/null')
        file.status = 'removed';
    else if (line.startsWith('rename from '))
        file.previousPath = unquote(line.slice('rename from '.length));
    else if (/^(?:rename|copy) to /.test(line)) {
        file.path = unquote(line.slice(line.indexOf(' to ') + 4));
        file.status = line.startsWith('rename') ? 'renamed' : 'added';
    }
}
/** A series of patches names a file once for each commit that touches it. */
function mergeRepeats(files) {
    return [...(0,collections/* groupBy */.$z)(files, (file) => file.path).values()].flatMap((parts) => parts.slice(0, 1).map((first) => ({
        ...first,
        added: (0,collections/* sumOf */.XN)(parts, (part) => part.added),
        deleted: (0,collections/* sumOf */.XN)(parts, (part) => part.deleted),
        hunks: parts.flatMap((part) => part.hunks),
    })));
}


/***/ }),

/***/ 1427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PLAIN_DIFF: () => (/* binding */ PLAIN_DIFF),
/* harmony export */   gatherGitDiff: () => (/* binding */ gatherGitDiff),
/* harmony export */   gitOutput: () => (/* binding */ gitOutput),
/* harmony export */   gitText: () => (/* binding */ gitText),
/* harmony export */   trackedFiles: () => (/* binding */ trackedFiles)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_notice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3067);
/* harmony import */ var _text_outcome_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1903);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1670);
/* harmony import */ var _intake_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8047);






/** The same diff whatever the user's git configuration says, and with none of its helper programs run. */
const PLAIN_DIFF = [
    '--no-color',
    '--no-ext-diff',
    '--no-textconv',
    '--find-renames',
    '--src-prefix=a/',
    '--dst-prefix=b/',
];
/** Streams git's output, and throws git's own first line of complaint if it fails. */
async function* gitOutput(args, cwd) {
    const git = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', ['-c', 'core.fsmonitor=false', ...args], { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
    let complaint = '';
    git.stderr.on('data', (text) => {
        complaint ||= String(text).split('\n', 1)[0] ?? '';
    });
    const closed = (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(git, 'close').catch(() => [null]);
    try {
        yield* git.stdout;
        const [code] = await closed;
        if (code !== 0)
            throw new Error(complaint || (git.pid ? `git exited with ${code}` : 'git is not installed'));
    }
    finally {
        git.kill();
    }
}
async function gitText(args, cwd) {
    try {
        const chunks = [];
        for await (const chunk of gitOutput(args, cwd))
            chunks.push(chunk);
        return (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_5__.ok)(Buffer.concat(chunks).toString().trimEnd());
    }
    catch (error) {
        return (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .refused */ .J)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
    }
}
/** What a pull request from here to `base` would hold, uncommitted edits included. False if git cannot say. */
async function gatherGitDiff(gathered, base, cwd) {
    const fork = await gitText(['merge-base', '--end-of-options', base, 'HEAD'], cwd);
    if (!fork.ok) {
        const why = fork.reason.startsWith('git exited') ? 'they share no commit; is the clone shallow?' : fork.reason;
        gathered.notices.push((0,_text_notice_js__WEBPACK_IMPORTED_MODULE_2__/* .gap */ .r)('diff_unreadable', `git cannot compare HEAD with ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(base)} (${why}).`));
        return false;
    }
    await (0,_intake_js__WEBPACK_IMPORTED_MODULE_4__/* .takeDiff */ .RE)(gathered, {
        name: `git diff ${base}`,
        bytes: gitOutput(['diff', ...PLAIN_DIFF, fork.value, '--'], cwd),
    });
    return true;
}
/** The files in git's index. Null when git cannot say. */
async function trackedFiles(cwd) {
    const listing = await gitText(['ls-files', '-z'], cwd);
    return listing.ok ? new Set(listing.value.split('\0')) : null;
}


/***/ }),

/***/ 8047:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ sourceOfText),
/* harmony export */   Ck: () => (/* binding */ problemNotice),
/* harmony export */   JK: () => (/* binding */ logFrom),
/* harmony export */   Ke: () => (/* binding */ describedAs),
/* harmony export */   RE: () => (/* binding */ takeDiff),
/* harmony export */   _u: () => (/* binding */ takeReport),
/* harmony export */   ob: () => (/* binding */ takeLog)
/* harmony export */ });
/* harmony import */ var _diff_unified_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(945);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5823);
/* harmony import */ var _text_notice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3067);
/* harmony import */ var _text_safe_line_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1517);
/* harmony import */ var _text_text_stream_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9404);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1670);






async function takeReport(gathered, input) {
    const { readReport } = await __webpack_require__.e(/* import() */ 510).then(__webpack_require__.bind(__webpack_require__, 3510));
    const text = new _text_text_stream_js__WEBPACK_IMPORTED_MODULE_4__/* .TextStream */ .Kz(input.bytes);
    const { run, problem } = await readReport(text);
    if (input.discovered && problem?.code === 'unrecognised')
        return;
    const source = receive(gathered, 'report', input, text, problem);
    if (problem?.code !== 'unrecognised')
        gathered.reports.push({ source, run, job: input.job ?? null });
}
async function logFrom(input, singledOut) {
    const { readLog } = await Promise.all(/* import() */[__webpack_require__.e(877), __webpack_require__.e(484)]).then(__webpack_require__.bind(__webpack_require__, 7484));
    const text = new _text_text_stream_js__WEBPACK_IMPORTED_MODULE_4__/* .TextStream */ .Kz(input.bytes);
    const reading = await readLog(text, { knownToFail: Boolean(input.job), singledOut });
    const problem = text.problem ?? (reading.outcome === 'empty' ? _text_text_stream_js__WEBPACK_IMPORTED_MODULE_4__/* .EMPTY */ .wg : null);
    return { source: sourceOf('log', input, text, problem), reading, job: input.job ?? null, problem };
}
async function takeLog(gathered, input) {
    const log = await logFrom(input, gathered.singledOut);
    if (log.problem)
        gathered.notices.push(problemNotice('log', input.name, log.problem));
    gathered.logs.push(log);
}
async function takeDiff(gathered, input) {
    const text = new _text_text_stream_js__WEBPACK_IMPORTED_MODULE_4__/* .TextStream */ .Kz(input.bytes);
    const { change, problem } = await (0,_diff_unified_js__WEBPACK_IMPORTED_MODULE_0__/* .readUnifiedDiff */ ._)(text);
    if (input.discovered && problem?.code === 'unrecognised')
        return;
    const source = receive(gathered, 'diff', input, text, problem);
    if (source.complete || change.files.length > 0)
        gathered.diff = { source, change: { ...change, cutOff: !source.complete } };
}
function describedAs(title, body, judged = true) {
    return { source: sourceOfText('description', 'title and description', `${title}\n${body}`), title, body, judged };
}
/** For an input that did not come as a stream. */
function sourceOfText(type, name, text, complete = true) {
    const hash = (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .s)(text);
    return { ref: (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .stableId */ .d)(type, hash), type, name, sha256: hash, bytes: Buffer.byteLength(text), complete };
}
function problemNotice(type, name, { code, detail }) {
    return (0,_text_notice_js__WEBPACK_IMPORTED_MODULE_2__/* .gap */ .r)(`${type}_${code}`, `The ${type} ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)((0,_text_safe_line_js__WEBPACK_IMPORTED_MODULE_3__/* .safeLine */ .o)(name, 200))} ${detail}.`);
}
function receive(gathered, type, input, text, read) {
    // When the stream broke, whatever the reader made of the stump is only a consequence.
    const problem = text.problem ?? read;
    if (problem)
        gathered.notices.push(problemNotice(type, input.name, problem));
    return sourceOf(type, input, text, problem);
}
function sourceOf(type, input, text, problem) {
    const name = (0,_text_safe_line_js__WEBPACK_IMPORTED_MODULE_3__/* .safeLine */ .o)(input.name, 200);
    const { sha256: hash, bytes } = text;
    return {
        ref: (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .stableId */ .d)(type, `${input.job?.id} ${name} ${hash}`),
        type,
        name,
        sha256: hash,
        bytes,
        complete: !problem,
    };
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


/***/ }),

/***/ 3067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ notice),
/* harmony export */   r: () => (/* binding */ gap)
/* harmony export */ });
/* harmony import */ var _safe_line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1517);

function notice(code, message) {
    return { code, message: (0,_safe_line_js__WEBPACK_IMPORTED_MODULE_0__/* .safeLine */ .o)(message, 800), gap: false };
}
function gap(code, message) {
    return { ...notice(code, message), gap: true };
}


/***/ })

};
