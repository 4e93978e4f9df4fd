export const id = 458;
export const ids = [458];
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

/***/ 3751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ pathPolicyOf)
/* harmony export */ });
/** A folder's name stands for all that is in it, and a pattern with no slash matches at any depth. */
async function pathPolicyOf(settings) {
    const matcher = async (given) => {
        if (given.length === 0)
            return () => false;
        const expand = (pattern) => {
            const glob = pattern.replaceAll('\\', '/').replace(/^!?(?:\.?\/)?|\/$/g, '') || '**';
            return (glob.includes('/') ? [glob] : [glob, `**/${glob}`]).flatMap((each) => [each, `${each}/**`]);
        };
        const [wanted = [], ignore] = [false, true].map((negated) => given.filter((pattern) => pattern.startsWith('!') === negated).flatMap(expand));
        const matches = (await __webpack_require__.e(/* import() */ 6).then(__webpack_require__.t.bind(__webpack_require__, 4006, 23))).default(wanted, { dot: true, ignore });
        return (path) => matches(path);
    };
    return {
        isSensitive: await matcher(settings['sensitive-paths']),
        isIgnored: await matcher(settings['ignore-paths']),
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

/***/ 7825:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ isManifest),
/* harmony export */   e: () => (/* binding */ declaredIn)
/* harmony export */ });
const MANIFEST = /(?:^|\/)(?:package\.json|composer\.json|requirements[\w.-]*\.(?:txt|in)|requirements\/[^/]+\.(?:txt|in)|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|environment\.ya?ml|Cargo\.toml|go\.mod|Gemfile|[^/]+\.gemspec|pom\.xml|build\.gradle(?:\.kts)?|libs\.versions\.toml|[^/]+\.csproj|Directory\.Packages\.props|mix\.exs|pubspec\.yaml)$/;
/** How each kind of manifest declares a package, and its version where that is on the same line. */
const DECLARATIONS = [
    /Include="(?<name>[\w.-]{1,100})"(?: Version="(?<version>\d+[\d.]{0,20}))?/,
    /<artifactId>(?<name>[\w.-]{1,100})</,
    /["'][\w.-]{1,100}:(?<name>[\w.-]{1,100}):(?<version>\d[\d.]{0,20})/,
    /^\s*(?:require |gem |- |\{:)?["']?(?<name>@?[A-Za-z][\w./-]{0,150})(?:\[[\w,-]{1,60}\])?["']?(?:[\s:,=]{0,5}(?:\{ ?version ?= ?)?["']?[\^~<>=v ]{0,4}(?<version>\d[\d.]{0,20})|,?\s*$|: "[*a-z]{1,10}")/,
];
/** Fields that are written like a dependency. */
const NOT_A_PACKAGE = /^(?:version|name|go|toolchain|node|npm|python|php|edition|rust-version|requires-python|python_requires|end|line-length|type|main|license)$/;
function isManifest(path) {
    return MANIFEST.test(path);
}
function declaredIn(line) {
    const { name, version = null } = DECLARATIONS.map((pattern) => pattern.exec(line)?.groups).find(Boolean) ?? {};
    return name && !NOT_A_PACKAGE.test(name) ? { name, version } : null;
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

/***/ 9823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ ChangeIndex)
/* harmony export */ });
/* harmony import */ var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7434);
/* harmony import */ var _text_manifests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7825);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8559);
/* harmony import */ var _text_safe_line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1517);
/* harmony import */ var _changed_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3634);





const COMMON_STEM = /^(?:index|main|mod|lib|init|utils?|app|)$/;
/** Finds changed files from the paths that tools print, with no checkout and no search of the disk. */
class ChangeIndex {
    change;
    blobUrl;
    /** The packages whose line in a manifest was changed. */
    dependencies;
    byName;
    byStem;
    constructor(change, blobUrl) {
        this.change = change;
        this.blobUrl = blobUrl;
        this.byName = (0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(change.files, ({ path }) => (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .fileName */ .Md)(path));
        this.byStem = (0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(change.files, ({ path }) => stemOf(path));
        this.dependencies = change.files
            .filter(({ path }) => (0,_text_manifests_js__WEBPACK_IMPORTED_MODULE_3__/* .isManifest */ .Y)(path))
            .flatMap((file) => [...(0,_changed_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .changedLines */ .MA)(file)].flatMap(({ text, line }) => {
            const name = (0,_text_manifests_js__WEBPACK_IMPORTED_MODULE_3__/* .declaredIn */ .e)(text)?.name;
            return name ? [{ name, file, line }] : [];
        }));
    }
    /** The changed source files that a test file is named after. */
    testedBy(testPath) {
        const stem = stemOf(testPath);
        const namesakes = COMMON_STEM.test(stem) ? [] : (this.byStem.get(stem) ?? []);
        return namesakes.filter(({ path }) => (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .roleOf */ .kp)(path) === 'source' && languageOf(path) === languageOf(testPath));
    }
    /** The one changed file that a printed path can mean. */
    find({ path: printed, rooted = false }) {
        const namesakes = this.byName.get((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .fileName */ .Md)(printed)) ?? [];
        const exact = namesakes.find(({ path }) => path === printed);
        if (exact)
            return exact;
        // An absolute path ends with the repository's own. One from a package or a subfolder is the end of it.
        if ((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsolute */ .oP)(printed)) {
            return (0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .bestOf */ .Ui)(namesakes.filter(({ path }) => printed.endsWith(`/${path}`)), ({ path }) => path.length);
        }
        const fits = namesakes.filter(({ path }) => (!rooted && path.endsWith(`/${printed}`)) || (path.includes('/') && printed.endsWith(`/${path}`)));
        return fits.length === 1 ? fits[0] : undefined;
    }
    /** A place in a changed file, ready to show. */
    place(file, line) {
        const path = (0,_text_safe_line_js__WEBPACK_IMPORTED_MODULE_0__/* .safeLine */ .o)(file.path, 300);
        const linkable = this.blobUrl && file.status !== 'removed' && path === file.path;
        const url = linkable
            ? `${this.blobUrl}/${path.split('/').map(encodeURIComponent).join('/')}${line ? `#L${line}` : ''}`
            : null;
        return { path, line, url };
    }
}
/** Endings that one project mixes, each with the one that stands for them. */
const KINDRED = [
    [/^(?:[cm]?[jt]sx?|vue|svelte)$/, 'js'],
    [/^(?:kt|scala|groovy)$/, 'java'],
    [/^(?:[ch](?:c|pp|xx)?)$/, 'c'],
    [/^exs$/, 'ex'],
];
function languageOf(path) {
    const ending = path.slice(path.lastIndexOf('.') + 1);
    return KINDRED.find(([pattern]) => pattern.test(ending))?.[1] ?? ending;
}
function stemOf(path) {
    const name = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .fileName */ .Md)(path).split('.', 1)[0] ?? '';
    return name
        .replace(/^test_|[_-](?:test|spec)$|(?:Tests?|Spec)$/, '')
        .replace(/[_-]/g, '')
        .toLowerCase();
}


/***/ }),

/***/ 8142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ isSlight),
/* harmony export */   n: () => (/* binding */ changeStateOf)
/* harmony export */ });
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8559);

/** The size of a change, by the role of its files. */
function changeStateOf(files) {
    if (!files)
        return { version: 1, change: null };
    const none = () => ({ files: 0, added: 0, deleted: 0 });
    const roles = {
        source: none(),
        test: none(),
        config: none(),
        docs: none(),
        lock: none(),
        generated: none(),
        asset: none(),
    };
    let newSourceLines = 0;
    for (const { path, status, added, deleted } of files) {
        if (added + deleted === 0)
            continue;
        const role = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .roleOf */ .kp)(path);
        roles[role].files++;
        roles[role].added += added;
        roles[role].deleted += deleted;
        if (role === 'source' && status === 'added')
            newSourceLines += added;
    }
    return { version: 1, change: { ...roles, newSourceLines } };
}
/** Only documentation, lock files and the like. Its description is never worth a comment of its own. */
function isSlight({ change }) {
    const touched = (roles) => roles.some((role) => change?.[role].files);
    return touched(['docs', 'lock', 'generated', 'asset']) && !touched(['source', 'test', 'config']);
}


/***/ }),

/***/ 3634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MA: () => (/* binding */ changedLines),
/* harmony export */   go: () => (/* binding */ isInHunk),
/* harmony export */   zT: () => (/* binding */ firstChangedLine)
/* harmony export */ });
function isInHunk(file, line) {
    if (line === null)
        return false;
    return (file.status === 'added' ||
        file.hunks.some(({ newStart, newLength }) => line >= newStart && line < newStart + newLength));
}
function* changedLines({ hunks }) {
    for (const { newStart, lines } of hunks) {
        let line = Math.max(newStart, 1);
        for (const text of lines) {
            const sign = text[0];
            if (sign === '+' || sign === '-')
                yield { sign, text: text.slice(1), line };
            if (sign !== '-')
                line++;
        }
    }
}
function firstChangedLine(file) {
    for (const { line } of changedLines(file))
        return line;
    return null;
}


/***/ }),

/***/ 1553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gx: () => (/* binding */ countedFiles),
  ly: () => (/* binding */ riskFacts)
});

// UNUSED EXPORTS: IMPACT_SIGNALS

// EXTERNAL MODULE: ./src/text/collections.ts
var collections = __webpack_require__(7434);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
// EXTERNAL MODULE: ./src/triage/changed-lines.ts
var changed_lines = __webpack_require__(3634);
// EXTERNAL MODULE: ./src/text/paths.ts
var paths = __webpack_require__(8559);
;// CONCATENATED MODULE: ./src/triage/impact/signal.ts


/** A changed file, ready to be searched. */
class Edit {
    file;
    path;
    role;
    whole;
    constructor(file) {
        this.file = file;
        this.path = file.path;
        this.role = (0,paths/* roleOf */.kp)(file.path);
    }
    /** Most files match nothing, and one search of all their hunks tells that far sooner than one for each line. */
    mentions(pattern) {
        this.whole ??= this.file.hunks.map(({ lines }) => lines.join('\n')).join('\n');
        return pattern.test(this.whole);
    }
    /** The lines of code, not comments, that it adds or removes and that match. `pattern` must have no anchors. */
    lines(sign, pattern) {
        if ((sign === '+' ? this.file.added : this.file.deleted) === 0 || !this.mentions(pattern))
            return [];
        return [...(0,changed_lines/* changedLines */.MA)(this.file)].filter((line) => line.sign === sign && pattern.test(line.text) && !COMMENT.test(line.text));
    }
    /** Those of `lines` that do not merely move, or change their indentation. */
    only(sign, pattern) {
        const found = this.lines(sign, pattern);
        const opposite = new Set(found.length > 0 ? this.lines(sign === '+' ? '-' : '+', pattern).map(({ text }) => text.trim()) : []);
        return found.filter(({ text }) => !opposite.has(text.trim()));
    }
}
const COMMENT = /^\s*(?:\/\/|#(?!\[)|--|\/?\*|<!--)/;
function at(line, text) {
    return line && { text, line: line.line };
}

;// CONCATENATED MODULE: ./src/triage/impact/code.ts



const EXPORTING = /\b(?:export|pub|func|public) /;
/** JavaScript, Rust, Go, and Java or C#. */
const EXPORT = /^export (?:declare |abstract |async )*(?:function\*?|class|const|let|interface|type|enum) (\w+)|^\s*pub (?:async |const |unsafe )*(?:fn|struct|enum|trait|type|const) (\w+)|^func (?:\([^)]*\) )?([A-Z]\w*)|^\s*public [\w<>[\],.? ]{0,120}?(\w+) ?[({]/;
const EXPORT_LIST = /^export (?:type )?\{([^}]{1,1000})\}/;
const ASSERTION = /\b(?:assert\w{0,20}|expect|should|require\.\w{1,20}|t\.(?:Error|Fatal)f?|Assert\.\w{1,20})\b[ !(.]/;
const SKIP = /\b(?:it|test|describe|context)\.(?:skip|only)\(['"`]|\bx(?:it|describe)\(|@(?:Disabled|Ignore)\b|@(?:pytest\.mark|unittest)\.skip\b|\bt\.Skip(?:Now)?\(|#\[ignore|\[Ignore|markTestSkipped|\(Skip ?= ?"/;
function exportsOf(edit, sign) {
    return edit.lines(sign, EXPORTING).flatMap(({ text, line }) => {
        const listed = EXPORT_LIST.exec(text)?.[1]
            ?.split(',')
            .map((item) => /\w+(?=\s*$)/.exec(item)?.[0]);
        return (listed ?? EXPORT.exec(text)?.slice(1) ?? []).flatMap((name) => (name ? [{ name, line }] : []));
    });
}
/** Works something out once for a whole change. */
function perChange(compute) {
    const known = new WeakMap();
    return (all) => known.get(all) ?? known.set(all, compute(all)).get(all);
}
// What leaves one file and turns up in another has only moved.
const addedExports = perChange((all) => new Set(all.flatMap((edit) => exportsOf(edit, '+').map(({ name }) => name))));
const lostAssertions = perChange((all) => (0,collections/* sumOf */.XN)(all, (edit) => edit.lines('-', ASSERTION).length - edit.lines('+', ASSERTION).length));
const CODE = [
    {
        code: 'removed_export',
        floor: null,
        roles: ['source'],
        find(edit, all) {
            const gone = !/(?:^|\/)internal\//.test(edit.path) && exportsOf(edit, '-').find(({ name }) => !addedExports(all).has(name));
            return gone && { text: `removes the public ${(0,words/* quoted */.TL)(gone.name.slice(0, 80))}`, line: gone.line };
        },
    },
    {
        code: 'deleted_test',
        floor: 'medium',
        roles: ['test'],
        find: (edit, all) => edit.file.status === 'removed' &&
            edit.lines('-', ASSERTION).length > 0 &&
            lostAssertions(all) > 0 && { text: 'deletes a test file' },
    },
    {
        code: 'skipped_test',
        floor: 'medium',
        roles: ['test', 'source'],
        find: (edit) => (edit.role === 'test' || edit.path.endsWith('.rs')) && at(edit.only('+', SKIP)[0], 'skips a test'),
    },
    {
        code: 'removed_assertions',
        floor: 'medium',
        roles: ['test'],
        find: (edit, all) => edit.lines('-', ASSERTION).length > edit.lines('+', ASSERTION).length &&
            lostAssertions(all) > 0 &&
            at(edit.only('-', ASSERTION)[0], `removes ${(0,words/* counted */.hS)(lostAssertions(all), 'assertion')}`),
    },
];

;// CONCATENATED MODULE: ./src/triage/impact/data.ts

const MIGRATION = /(?:^|\/)(?:migrations?|migrate|alembic|flyway|liquibase|db\/changelog)\/|(?:^|\/)(?:V\d[\d_.]*__|\d{3,}[_-])[^/]*\.sql$/i;
const DESTROYS = /\bDROP\s+(?:TABLE|COLUMN|SCHEMA|DATABASE)\b|\bALTER\s+TABLE\s+\S{1,100}\s+DROP\s+(?!CONSTRAINT|INDEX|KEY|FOREIGN|PRIMARY|CHECK)|\bTRUNCATE\s+\w|\bDELETE\s+FROM\s+\S{1,100}\s*;|\b(?:remove_columns?|drop_?table(?:IfExists)?|drop_?columns?|remove_?column|RemoveField|DeleteModel|Schema::drop\w{0,8})\b/i;
const DIRECTION = /(?:def |function |async |void |exports\.|const |goose |migrate[: ])(up|down|change)(?:grade)?\b/i;
/** A migration's way back drops what its way forward made, which loses nothing. */
function undoesItself({ path, file }, line) {
    if (/[._/]down\.sql$/i.test(path))
        return true;
    const hunk = file.hunks.findLast(({ newStart }) => newStart <= line);
    const above = hunk?.lines.filter((text) => !text.startsWith('-')).slice(0, line - hunk.newStart + 1) ?? [];
    return (above
        .map((text) => DIRECTION.exec(text)?.[1])
        .findLast(Boolean)
        ?.toLowerCase() === 'down');
}
function destruction(edit) {
    return edit.only('+', DESTROYS).find(({ line }) => !undoesItself(edit, line));
}
const DATA = [
    {
        code: 'destructive_migration',
        floor: 'high',
        roles: ['source', 'config'],
        find: (edit) => (MIGRATION.test(edit.path) || edit.path.endsWith('.sql')) &&
            at(destruction(edit), 'drops a table, a column or their data'),
    },
    {
        code: 'migration',
        floor: null,
        roles: ['source', 'config'],
        find: (edit) => MIGRATION.test(edit.path) && !destruction(edit) && { text: 'edits a database migration' },
    },
];

// EXTERNAL MODULE: ./src/text/manifests.ts
var manifests = __webpack_require__(7825);
// EXTERNAL MODULE: ./src/text/safe-line.ts
var safe_line = __webpack_require__(1517);
;// CONCATENATED MODULE: ./src/triage/impact/delivery.ts




const DEPLOYMENT = /(?:^|\/)(?:Dockerfile[^/]*|(?:docker-)?compose[\w.-]*\.ya?ml|Procfile|fly\.toml|serverless\.ya?ml|nginx\.conf)$|\.(?:tf|bicep)$|(?:^|\/)(?:k8s|kubernetes|helm|charts|deploy(?:ments?)?|ansible|cloudformation|infra)\/.*\.(?:ya?ml|json|tpl|sh)$/;
const INSTALL_SCRIPT = /"(?:pre|post)?install"\s*:/;
function majorBump(edit) {
    const declared = (sign) => edit.lines(sign, /\d/).map(({ text, line }) => ({ ...(0,manifests/* declaredIn */.e)(text), line }));
    const majorOf = (version) => Number.parseInt(version ?? '', 10);
    const before = new Map(declared('-').map(({ name, version }) => [name, majorOf(version)]));
    const bump = declared('+').find(({ name, version }) => majorOf(version) > (before.get(name) ?? Infinity));
    return bump?.name
        ? { text: `takes ${(0,words/* quoted */.TL)((0,safe_line/* safeLine */.o)(bump.name, 80))} to a new major version`, line: bump.line }
        : undefined;
}
const DELIVERY = [
    {
        code: 'install_script',
        floor: 'high',
        roles: ['config'],
        find: (edit) => edit.path.endsWith('package.json') &&
            edit.lines('-', INSTALL_SCRIPT).length === 0 &&
            at(edit.lines('+', INSTALL_SCRIPT)[0], 'adds a script that runs on install'),
    },
    {
        code: 'major_bump',
        floor: null,
        roles: ['config', 'source'],
        find: (edit) => (0,manifests/* isManifest */.Y)(edit.path) && majorBump(edit),
    },
    {
        code: 'deployment',
        floor: null,
        roles: ['config', 'source'],
        find: ({ path }) => DEPLOYMENT.test(path) && { text: 'edits deployment or infrastructure' },
    },
];

// EXTERNAL MODULE: ./src/text/redact.ts
var redact = __webpack_require__(3326);
;// CONCATENATED MODULE: ./src/triage/impact/security.ts



const ACCESS_PATH = /(?:^|[/_.-])(?:o?auth[nz]?|authenticat\w{1,4}|authori[sz]\w{1,6}|permissions?|acls?|rbac|access.?control|login|jwt|csrf)(?:[/_.-]|$)/i;
const GUARD = /@(?:login|permission|staff_member|admin)_required|@(?:PreAuthorize|Secured|RolesAllowed|UseGuards)|\[Authorize|authenticate_\w{1,20}!|\b(?:require|ensure|check|verify)_?(?:[Aa]uth\w{0,12}|[Aa]dmin|[Pp]ermissions?|[Rr]oles?|[Ll]ogin)\b|\b(?:is_?[Aa]dmin|has_?[Pp]erm\w{0,7}|has_?[Rr]ole|IsAuthenticated)\b/;
const OPENS_UP = /\bpermitAll\(|\bAllowAny(?:mous)?\b|\[AllowAnonymous|@csrf_exempt|skip_before_action :(?:auth|verify)|InsecureSkipVerify: ?true|rejectUnauthorized: ?false|\bverify=False/;
const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const MORE_POWER = /\b[a-z-]{1,30}: *["']?write(?:-all)?\b|\bpull_request_target\b|\bsecrets: *inherit/;
const TRIGGER = /^(?:on: *\S| {0,4}(?:- )?(?:push|pull_request|workflow_run|workflow_dispatch|schedule|issue_comment|issues|release|merge_group):?\s*$)/;
const ANYTHING = /\S/;
const SECURITY = [
    {
        code: 'credential',
        floor: 'high',
        roles: ['source', 'config', 'docs'],
        find: (edit) => edit.mentions(redact/* CREDENTIAL_HINT */.oV) &&
            at([...(0,changed_lines/* changedLines */.MA)(edit.file)].find(({ sign, text }) => sign === '+' && (0,redact/* holdsCredential */.KK)(text)), 'adds what looks like a credential'),
    },
    {
        code: 'access_control',
        floor: 'high',
        roles: ['source'],
        find(edit) {
            const removed = edit.file.status === 'removed' ? [] : edit.lines('-', GUARD);
            if (removed.length > 0 && removed.length > edit.lines('+', GUARD).length)
                return at(removed[0], 'removes an access check');
            return at(edit.only('+', OPENS_UP)[0], 'switches a security check off');
        },
    },
    {
        code: 'auth_code',
        floor: 'medium',
        roles: ['source'],
        find: (edit) => ACCESS_PATH.test(edit.path.replace(/([a-z])([A-Z])/g, '$1_$2')) &&
            at(edit.only('+', ANYTHING)[0] ?? edit.only('-', ANYTHING)[0], 'edits authentication or access control'),
    },
    {
        code: 'workflow_permissions',
        floor: 'high',
        roles: ['config'],
        find: (edit) => WORKFLOW.test(edit.path) && at(edit.only('+', MORE_POWER)[0], 'gives a workflow write access or secrets'),
    },
    {
        code: 'workflow_triggers',
        floor: 'medium',
        roles: ['config'],
        find: (edit) => WORKFLOW.test(edit.path) &&
            edit.file.status === 'modified' &&
            at([...edit.only('+', ANYTHING), ...edit.only('-', ANYTHING)].find(({ text }) => TRIGGER.test(text)), 'changes when a workflow runs'),
    },
    {
        code: 'sensitive_path',
        floor: 'medium',
        roles: ['source', 'config'],
        find: ({ path }) => /(?:^|\/)(?:CODEOWNERS$|(?:crypto|payments?)\/)/.test(path) && {
            text: 'touches code owners, cryptography or payments',
        },
    },
];

;// CONCATENATED MODULE: ./src/triage/risk.ts








const IMPACT_SIGNALS = [...DATA, ...SECURITY, ...DELIVERY, ...CODE];
const HOTSPOTS = 3;
const WORTH_READING = ['source', 'config', 'test'];
const gravity = ({ floor }) => (floor === 'high' ? 2 : floor ? 1 : 0);
const sizeOf = ({ added, deleted }) => added + deleted;
function countedFiles(files, { isIgnored }) {
    return files.filter(({ path }) => !isIgnored(path));
}
/** What the diff itself shows. The score and level come later, from a judgment and the thresholds. */
function riskFacts(index, paths) {
    const { files } = index.change;
    const edits = countedFiles(files, paths)
        .filter((file) => sizeOf(file) > 0)
        .map((file) => new Edit(file));
    const sensitive = files.filter(({ path, previousPath }) => paths.isSensitive(path) || (previousPath && paths.isSensitive(previousPath)));
    const found = [
        ...sensitive.map((file) => ({
            file,
            code: 'sensitive_path',
            floor: 'high',
            text: 'touches a path marked sensitive',
            line: undefined,
        })),
        ...[...(0,collections/* groupBy */.$z)(edits, ({ role }) => role)].flatMap(([role, alike]) => IMPACT_SIGNALS.filter(({ roles }) => roles.includes(role)).flatMap(({ code, floor, find }) => alike.flatMap((edit) => {
            const hit = find(edit, alike);
            return hit ? [{ file: edit.file, code, floor, ...hit }] : [];
        }))),
    ].sort((a, b) => gravity(b) - gravity(a) || sizeOf(b.file) - sizeOf(a.file));
    const placeOf = ({ file, line }) => index.place(file, file.status === 'removed' ? null : (line ?? (0,changed_lines/* firstChangedLine */.zT)(file)));
    const largest = edits
        .filter(({ role, file }) => WORTH_READING.includes(role) && file.status !== 'removed')
        .sort((a, b) => WORTH_READING.indexOf(a.role) - WORTH_READING.indexOf(b.role) || sizeOf(b.file) - sizeOf(a.file))
        .map(({ file }) => ({ file, text: (0,words/* counted */.hS)(sizeOf(file), file.status === 'added' ? 'new line' : 'changed line') }));
    return {
        level: 'unknown',
        score: null,
        floor: null,
        reasons: (0,collections/* uniqueBy */.pD)(found, ({ code }) => code).map(({ code, text, floor, ...where }) => ({
            code,
            text,
            floor,
            ...placeOf(where),
        })),
        hotspots: (0,collections/* uniqueBy */.pD)([...found, ...largest], ({ file }) => file)
            .slice(0, HOTSPOTS)
            .map((spot) => ({ ...placeOf(spot), reason: spot.text })),
        unseen: unseenOf(index, edits),
    };
}
function unseenOf({ change: { files, totalFiles, cutOff } }, edits) {
    const blind = edits.filter(({ role, file }) => WORTH_READING.includes(role) && !file.hunks.at(-1)?.lines.length).length;
    const sentences = [
        totalFiles > files.length
            ? `Only ${(0,words/* number */.ai)(files.length)} of ${(0,words/* number */.ai)(totalFiles)} files were seen.`
            : cutOff && 'Only part of the diff was seen.',
        blind > 0 && `The lines of ${(0,words/* counted */.hS)(blind, 'large file')} were not seen.`,
    ];
    return sentences.filter(Boolean).join(' ') || null;
}


/***/ })

};
