export const id = 913;
export const ids = [913];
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

/***/ 6945:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ nothingGathered)
/* harmony export */ });
function nothingGathered(rules = []) {
    return {
        subject: null,
        blobUrl: null,
        fromFork: false,
        reports: [],
        logs: [],
        diff: null,
        description: null,
        sawPass: false,
        flakes: [],
        history: null,
        jobs: { failed: [], gates: [], cancelled: [], running: [], unread: [] },
        notices: [],
        singledOut: rules.map(({ match }) => match),
    };
}


/***/ }),

/***/ 3170:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ke: () => (/* binding */ describedAs),
  JK: () => (/* binding */ logFrom),
  Ck: () => (/* binding */ problemNotice),
  A_: () => (/* binding */ sourceOfText),
  RE: () => (/* binding */ takeDiff),
  ob: () => (/* binding */ takeLog),
  _u: () => (/* binding */ takeReport)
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

// EXTERNAL MODULE: ./src/text/hash.ts
var text_hash = __webpack_require__(5823);
// EXTERNAL MODULE: ./src/text/notice.ts
var notice = __webpack_require__(3067);
// EXTERNAL MODULE: ./src/text/safe-line.ts
var safe_line = __webpack_require__(1517);
// EXTERNAL MODULE: ./src/text/text-stream.ts + 1 modules
var text_stream = __webpack_require__(9404);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
;// CONCATENATED MODULE: ./src/gather/intake.ts






async function takeReport(gathered, input) {
    const { readReport } = await __webpack_require__.e(/* import() */ 510).then(__webpack_require__.bind(__webpack_require__, 3510));
    const text = new text_stream/* TextStream */.Kz(input.bytes);
    const { run, problem } = await readReport(text);
    if (input.discovered && problem?.code === 'unrecognised')
        return;
    const source = receive(gathered, 'report', input, text, problem);
    if (problem?.code !== 'unrecognised')
        gathered.reports.push({ source, run, job: input.job ?? null });
}
async function logFrom(input, singledOut) {
    const { readLog } = await Promise.all(/* import() */[__webpack_require__.e(109), __webpack_require__.e(484)]).then(__webpack_require__.bind(__webpack_require__, 7484));
    const text = new text_stream/* TextStream */.Kz(input.bytes);
    const reading = await readLog(text, { knownToFail: Boolean(input.job), singledOut });
    const problem = text.problem ?? (reading.outcome === 'empty' ? text_stream/* EMPTY */.wg : null);
    return { source: sourceOf('log', input, text, problem), reading, job: input.job ?? null, problem };
}
async function takeLog(gathered, input) {
    const log = await logFrom(input, gathered.singledOut);
    if (log.problem)
        gathered.notices.push(problemNotice('log', input.name, log.problem));
    gathered.logs.push(log);
}
async function takeDiff(gathered, input) {
    const text = new text_stream/* TextStream */.Kz(input.bytes);
    const { change, problem } = await readUnifiedDiff(text);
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
    const hash = (0,text_hash/* sha256 */.s)(text);
    return { ref: (0,text_hash/* stableId */.d)(type, hash), type, name, sha256: hash, bytes: Buffer.byteLength(text), complete };
}
function problemNotice(type, name, { code, detail }) {
    return (0,notice/* gap */.r)(`${type}_${code}`, `The ${type} ${(0,words/* quoted */.TL)((0,safe_line/* safeLine */.o)(name, 200))} ${detail}.`);
}
function receive(gathered, type, input, text, read) {
    // When the stream broke, whatever the reader made of the stump is only a consequence.
    const problem = text.problem ?? read;
    if (problem)
        gathered.notices.push(problemNotice(type, input.name, problem));
    return sourceOf(type, input, text, problem);
}
function sourceOf(type, input, text, problem) {
    const name = (0,safe_line/* safeLine */.o)(input.name, 200);
    const { sha256: hash, bytes } = text;
    return {
        ref: (0,text_hash/* stableId */.d)(type, `${input.job?.id} ${name} ${hash}`),
        type,
        name,
        sha256: hash,
        bytes,
        complete: !problem,
    };
}


/***/ }),

/***/ 5109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Kq: () => (/* binding */ descriptionOf),
  nl: () => (/* binding */ gatherPullRequestDiff),
  ty: () => (/* binding */ isFromFork)
});

// EXTERNAL MODULE: ./src/diff/hunks.ts
var diff_hunks = __webpack_require__(874);
;// CONCATENATED MODULE: ./src/diff/file-list.ts

const STATUSES = {
    added: 'added',
    copied: 'added',
    removed: 'removed',
    renamed: 'renamed',
};
function readFileList(listed, totalFiles = listed.length) {
    const hunks = new diff_hunks/* HunkReader */.c();
    const files = listed.map((entry) => {
        const file = {
            path: entry.filename,
            previousPath: entry.previous_filename ?? null,
            status: STATUSES[entry.status] ?? 'modified',
            added: 0,
            deleted: 0,
            hunks: [],
        };
        for (const line of entry.patch?.split(/\r?\n/) ?? []) {
            if (!hunks.take(line))
                hunks.open(line, file);
        }
        // GitHub counts the lines even where it withholds the patch.
        return { ...file, added: entry.additions, deleted: entry.deletions };
    });
    return { files, totalFiles: Math.max(totalFiles, files.length) };
}

// EXTERNAL MODULE: ./src/github/failure.ts
var github_failure = __webpack_require__(8881);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(4487);
// EXTERNAL MODULE: ./src/text/notice.ts
var notice = __webpack_require__(3067);
// EXTERNAL MODULE: ./src/gather/intake.ts + 2 modules
var intake = __webpack_require__(3170);
;// CONCATENATED MODULE: ./src/gather/pull-request.ts





const MOST_LISTED = 3_000;
function descriptionOf({ title, body, draft, user }) {
    const byBot = user?.type === 'Bot' || (user?.login.endsWith('[bot]') ?? false);
    return (0,intake/* describedAs */.Ke)(title, body ?? '', !draft && !byBot);
}
function isFromFork({ head, base }) {
    return head.repo?.id !== base?.repo?.id;
}
async function gatherPullRequestDiff(gathered, github, pull) {
    const { items, failure } = await (0,pulls/* listFiles */.CS)(github, pull.number);
    if (failure) {
        const what = items.length > 0 ? `The changed files after the first ${items.length}` : 'The changed files';
        gathered.notices.push((0,notice/* gap */.r)('diff_unreadable', `${what} were not read, because ${(0,github_failure/* explain */.WE)(failure, 'pull-requests: read')}.`));
        if (items.length === 0)
            return;
    }
    // A pull request found in a list comes without its count of files.
    const whole = items.length >= MOST_LISTED && pull.changed_files === undefined ? await (0,pulls/* getPullRequest */.T9)(github, pull.number) : null;
    const change = readFileList(items, (whole?.ok ? whole.value : pull).changed_files);
    const complete = !failure && change.totalFiles === items.length;
    gathered.diff = {
        change: { ...change, cutOff: failure !== null },
        source: (0,intake/* sourceOfText */.A_)('diff', 'changed files', JSON.stringify(items), complete),
    };
}


/***/ }),

/***/ 8978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ startGathering)
/* harmony export */ });
/* harmony import */ var _gathered_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6945);
/* harmony import */ var _pull_request_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5109);


/** What is known of a target before anything is fetched. */
function startGathering(target, rules = []) {
    if (!target)
        return (0,_gathered_js__WEBPACK_IMPORTED_MODULE_1__/* .nothingGathered */ .Y)(rules);
    const { serverUrl, repo, headSha, pull } = target;
    return {
        ...(0,_gathered_js__WEBPACK_IMPORTED_MODULE_1__/* .nothingGathered */ .Y)(rules),
        subject: { repo, pr: pull?.number ?? null, headSha },
        blobUrl: `${serverUrl}/${repo}/blob/${headSha}`,
        fromFork: pull !== null && (0,_pull_request_js__WEBPACK_IMPORTED_MODULE_0__/* .isFromFork */ .ty)(pull),
        description: pull?.title ? (0,_pull_request_js__WEBPACK_IMPORTED_MODULE_0__/* .descriptionOf */ .Kq)(pull) : null,
    };
}


/***/ }),

/***/ 150:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ GitHub)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 3 modules
var dist_src = __webpack_require__(1267);
// EXTERNAL MODULE: ./src/text/outcome.ts
var outcome = __webpack_require__(1903);
// EXTERNAL MODULE: ./src/github/failure.ts
var failure = __webpack_require__(8881);
;// CONCATENATED MODULE: ./src/github/slots.ts
/** Runs at most `free` tasks at once, in the order they came. */
class Slots {
    free;
    waiting = [];
    constructor(free) {
        this.free = free;
    }
    async run(task) {
        if (this.free > 0)
            this.free--;
        else
            await new Promise((resolve) => this.waiting.push(resolve));
        try {
            return await task();
        }
        finally {
            const next = this.waiting.shift();
            if (next)
                next();
            else
                this.free++;
        }
    }
}

// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(6752);
;// CONCATENATED MODULE: ./src/github/transport.ts

/** Honours `HTTPS_PROXY` and `NO_PROXY`. Like any fetch, it drops the token on a redirect to another origin. */
function proxyAwareFetch() {
    const dispatcher = new undici.EnvHttpProxyAgent();
    return (url, options) => (0,undici.fetch)(url, { ...options, dispatcher });
}

;// CONCATENATED MODULE: ./src/github/client.ts






const AT_A_TIME = 6;
const MOST_ATTEMPTS = 3;
const FIRST_BACKOFF_MS = 250;
const ANSWER_WITHIN_MS = 10_000;
/** Every request to GitHub goes through here: counted, limited, retried, checked and ended by the deadline. */
class GitHub {
    connection;
    requests = 0;
    octokit;
    slots = new Slots(AT_A_TIME);
    expiry;
    quietUntil = 0;
    constructor(connection) {
        this.connection = connection;
        const silent = () => { };
        this.expiry = AbortSignal.timeout(Math.max(0, Math.ceil(connection.deadline - Date.now())));
        this.octokit = new dist_src/* Octokit */.E({
            auth: connection.token || undefined,
            baseUrl: connection.apiUrl.replace(/\/+$/, ''),
            userAgent: 'system1-triage',
            log: { debug: silent, info: silent, warn: silent, error: silent },
            request: { fetch: proxyAwareFetch() },
        });
    }
    get timeLeftMs() {
        return this.connection.deadline - Date.now();
    }
    /** GitHub Enterprise Server serves it beside `/api/v3`, not under it. */
    get graphqlUrl() {
        return `${this.connection.apiUrl.replace(/(?:\/v3)?\/*$/, '')}/graphql`;
    }
    async json(route, parameters, schema) {
        const reply = await this.page(route, parameters, schema);
        return reply.ok ? (0,outcome.ok)(reply.value.data) : reply;
    }
    async list(route, parameters, schema, mostPages = 30) {
        const items = [];
        for (let page = '1', read = 0; page && read < mostPages; read++) {
            const reply = await this.page(route, { per_page: 100, ...parameters, page }, schema);
            if (!reply.ok)
                return { items, failure: reply.reason };
            items.push(...reply.value.data);
            // Only the page number is taken from the link, so the token can go to no other address.
            page = /<[^>]*[?&]page=(\d+)[^>]*>; rel="next"/.exec(reply.value.link)?.[1];
        }
        return { items, failure: null };
    }
    /** Streams a download into `consume`. Octokit would turn a body that is cut off into an empty success. */
    download(route, parameters, consume) {
        return this.slots.run(async () => {
            const reply = await this.send(route, parameters, true);
            return reply.ok ? (0,outcome.ok)(await consume(reply.value.data ?? [])) : reply;
        });
    }
    async page(route, parameters, schema) {
        const reply = await this.slots.run(() => this.send(route, parameters, false));
        if (!reply.ok)
            return reply;
        const parsed = schema.safeParse(reply.value.data);
        return parsed.success ? (0,outcome.ok)({ ...reply.value, data: parsed.data }) : (0,outcome/* refused */.J)({ code: 'invalid_reply' });
    }
    async send(route, parameters, stream) {
        const { deadline, maxRequests } = this.connection;
        for (let attempt = 1;; attempt++) {
            if (this.quietUntil >= deadline)
                return (0,outcome/* refused */.J)({ code: 'rate_limit' });
            if (this.quietUntil > Date.now())
                await (0,promises_.setTimeout)(this.quietUntil - Date.now());
            if (this.expiry.aborted)
                return (0,outcome/* refused */.J)({ code: 'deadline' });
            if (this.requests >= maxRequests)
                return (0,outcome/* refused */.J)({ code: 'budget' });
            this.requests++;
            const reply = await this.attempt(route, parameters, stream);
            if (reply.ok)
                return reply;
            const limited = reply.reason.code === 'rate_limit';
            // A rate limit is on the token, so it holds back every request and not only this one.
            if (limited)
                this.quietUntil = Date.now() + (reply.reason.retryAfterMs ?? 0);
            // A POST that got no clear answer may have gone through.
            const delay = limited
                ? 0
                : route.startsWith('POST')
                    ? null
                    : (0,failure/* retryDelayMs */.qO)(reply.reason, FIRST_BACKOFF_MS * 2 ** (attempt - 1));
            if (delay === null || attempt === MOST_ATTEMPTS || Date.now() + delay >= deadline)
                return reply;
            await (0,promises_.setTimeout)(delay);
        }
    }
    async attempt(route, parameters, stream) {
        const [owner, repo] = this.connection.repo.split('/');
        const silence = new AbortController();
        const timer = setTimeout(() => silence.abort(), ANSWER_WITHIN_MS);
        try {
            const { data, headers } = await this.octokit.request(route, {
                ...(route.includes('{owner}') ? { owner, repo } : {}),
                ...parameters,
                headers: { 'x-github-api-version': '2022-11-28' },
                request: { signal: AbortSignal.any([this.expiry, silence.signal]), parseSuccessResponseBody: !stream },
            });
            return (0,outcome.ok)({ data, link: headers.link ?? '' });
        }
        catch (error) {
            return (0,outcome/* refused */.J)(this.expiry.aborted ? { code: 'deadline' } : (0,failure/* failureOf */.g5)(error));
        }
        finally {
            clearTimeout(timer);
        }
    }
}


/***/ }),

/***/ 8881:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   qO: () => (/* binding */ retryDelayMs)
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1670);

const BY_STATUS = {
    401: 'unauthorised',
    403: 'forbidden',
    404: 'not_found',
    410: 'expired',
};
const WAIT_WHEN_NOT_TOLD_MS = 60_000;
function failureOf(error) {
    const { response, message = '' } = error;
    if (!response)
        return { code: 'network' };
    const { status, headers } = response;
    const spent = headers['x-ratelimit-remaining'] === '0';
    if (status === 429 || (status === 403 && (spent || headers['retry-after'] || /rate limit/i.test(message)))) {
        const waits = [
            Number(headers['retry-after']) * 1000,
            spent ? Number(headers['x-ratelimit-reset']) * 1000 - Date.now() : Number.NaN,
        ];
        return { code: 'rate_limit', status, retryAfterMs: waits.find(Number.isFinite) ?? WAIT_WHEN_NOT_TOLD_MS };
    }
    return { code: BY_STATUS[status] ?? (status >= 500 ? 'server' : 'rejected'), status };
}
/** Null when trying again cannot help. */
function retryDelayMs({ code }, backoffMs) {
    return code === 'server' || code === 'network' ? backoffMs : null;
}
/** Completes "…, because". `permission` is what the request needs of a workflow's token. */
function explain({ code, status }, permission) {
    return {
        unauthorised: 'GitHub did not accept the token',
        forbidden: `the token lacks the permission ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(permission)}`,
        not_found: `GitHub has no such thing, or the token lacks ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(permission)}`,
        expired: 'it has expired',
        rejected: `GitHub refused the request (${status})`,
        rate_limit: "GitHub's rate limit was reached",
        server: `GitHub answered ${status}`,
        network: 'GitHub could not be reached or did not answer',
        invalid_reply: "GitHub's reply was cut off or malformed",
        deadline: 'the time limit was reached',
        budget: 'the budget of requests was spent',
    }[code];
}


/***/ }),

/***/ 4487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ listFiles),
/* harmony export */   MH: () => (/* binding */ pullRequestSchema),
/* harmony export */   T9: () => (/* binding */ getPullRequest),
/* harmony export */   _f: () => (/* binding */ findPullRequest),
/* harmony export */   vJ: () => (/* binding */ userSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9691);
/* harmony import */ var _text_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1903);


const userSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() }).nullish();
const branchSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    sha: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    ref: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().default(''),
    // A deleted fork has none.
    repo: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional() }).nullish(),
});
const pullRequestSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().default(''),
    body: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    draft: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    user: userSchema,
    head: branchSchema,
    base: branchSchema.optional(),
    updated_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    changed_files: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
});
const fileSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    filename: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    previous_filename: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    additions: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    deletions: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    patch: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
});
function getPullRequest(github, number) {
    return github.json('GET /repos/{owner}/{repo}/pulls/{number}', { number }, pullRequestSchema);
}
/** At most 3,000 files. The diff media type is no alternative: it is refused past 300. */
function listFiles(github, number) {
    return github.list('GET /repos/{owner}/{repo}/pulls/{number}/files', { number }, zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(fileSchema));
}
/**
 * The open pull request whose head a run tested. A fork's run names none, and nothing that a run uploads can be trusted,
 * so it is looked up by branch and must match in both commit and repository.
 */
async function findPullRequest(github, run) {
    const { id, owner, full_name: fullName } = run.head_repository ?? {};
    const login = owner?.login ?? fullName?.split('/')[0];
    if (!login || !run.head_branch)
        return (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_1__.ok)(null);
    const parameters = { state: 'open', head: `${login}:${run.head_branch}` };
    const { items, failure } = await github.list('GET /repos/{owner}/{repo}/pulls', parameters, zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(pullRequestSchema), 1);
    if (failure)
        return (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .refused */ .J)(failure);
    const matches = items.filter(({ head }) => head.sha === run.head_sha && head.repo?.id === id);
    const named = matches.find(({ number }) => run.pull_requests?.some((pull) => pull?.number === number));
    return (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_1__.ok)(named ?? matches[0] ?? null);
}


/***/ }),

/***/ 1281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ JOB_LOG),
/* harmony export */   KH: () => (/* binding */ failureNotes),
/* harmony export */   Lx: () => (/* binding */ runSchema),
/* harmony export */   N6: () => (/* binding */ listJobs),
/* harmony export */   jk: () => (/* binding */ listRunsOfCommit),
/* harmony export */   lH: () => (/* binding */ ARTIFACT_ZIP),
/* harmony export */   sg: () => (/* binding */ listRunsOfBranch),
/* harmony export */   wn: () => (/* binding */ listArtifacts)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9691);

const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish();
const runSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    workflow_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    name: text,
    path: text,
    event: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().default(''),
    status: text,
    conclusion: text,
    run_attempt: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().default(1),
    head_sha: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    head_branch: text,
    html_url: text,
    head_repository: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(), full_name: text, owner: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).nullish() })
        .nullish(),
    pull_requests: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), base: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).optional() }).nullable())
        .nullish(),
});
const jobSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    run_attempt: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().default(1),
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    conclusion: text,
    html_url: text,
    check_run_url: text,
    started_at: text,
    completed_at: text,
    runner_name: text,
    labels: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).default([]),
    steps: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), status: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(), conclusion: text })).default([]),
});
const artifactSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    size_in_bytes: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().default(0),
    expired: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false),
    created_at: text,
});
const ACTIONS = '/repos/{owner}/{repo}/actions';
const runList = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ workflow_runs: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(runSchema) }).transform((reply) => reply.workflow_runs);
async function listRunsOfCommit(github, sha) {
    const { items, failure } = await github.list(`GET ${ACTIONS}/runs`, { head_sha: sha }, runList, 10);
    return { items: items.filter((run) => run.head_sha === sha), failure };
}
function listRunsOfBranch(github, workflow, branch, count) {
    const parameters = { workflow, branch, status: 'completed', per_page: count };
    return github.list(`GET ${ACTIONS}/workflows/{workflow}/runs`, parameters, runList, 1);
}
/** The jobs of every attempt. */
function listJobs(github, run) {
    const jobs = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ jobs: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(jobSchema) }).transform((reply) => reply.jobs);
    return github.list(`GET ${ACTIONS}/runs/{run}/jobs`, { run, filter: 'all' }, jobs);
}
function listArtifacts(github, run) {
    const artifacts = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ artifacts: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(artifactSchema) }).transform((reply) => reply.artifacts);
    return github.list(`GET ${ACTIONS}/runs/{run}/artifacts`, { run }, artifacts, 5);
}
/** What the runner said about a job outside its log, such as that it timed out. Empty if that cannot be read. */
async function failureNotes(github, job) {
    const id = /\/(\d+)$/.exec(job.check_run_url ?? '')?.[1] ?? job.id;
    const notes = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ annotation_level: text, message: text }));
    const { items } = await github.list('GET /repos/{owner}/{repo}/check-runs/{id}/annotations', { id }, notes, 1);
    return items.flatMap(({ annotation_level: level, message }) => (level === 'failure' && message ? [message] : []));
}
const JOB_LOG = `GET ${ACTIONS}/jobs/{id}/logs`;
const ARTIFACT_ZIP = `GET ${ACTIONS}/artifacts/{id}/zip`;


/***/ }),

/***/ 6318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H0: () => (/* binding */ REQUESTS),
/* harmony export */   Uv: () => (/* binding */ signalAt),
/* harmony export */   rH: () => (/* binding */ scheduleOf)
/* harmony export */ });
/** Shares of GitHub's 400 requests a run. */
const REQUESTS = { find: 5, gather: 360, publish: 35 };
/** Counted from the start of the process. */
function scheduleOf(timeoutSeconds) {
    const total = timeoutSeconds * 1000;
    const before = (share, mostMs) => performance.timeOrigin + total - Math.min(total * share, mostMs);
    return {
        findBy: before(0.7, Infinity),
        gatherBy: before(0.5, 15_000),
        judgeBy: before(0.3, 7_000),
        publishBy: before(0.1, 1_000),
    };
}
function signalAt(deadline) {
    return AbortSignal.timeout(Math.max(0, Math.ceil(deadline - Date.now())));
}


/***/ }),

/***/ 4902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GX: () => (/* binding */ yesOrNo),
/* harmony export */   Mn: () => (/* binding */ lines),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   UB: () => (/* binding */ numberFrom),
/* harmony export */   _M: () => (/* binding */ where),
/* harmony export */   sR: () => (/* binding */ endpoint),
/* harmony export */   uM: () => (/* binding */ share),
/* harmony export */   vJ: () => (/* binding */ consent),
/* harmony export */   yL: () => (/* binding */ oneOf),
/* harmony export */   yU: () => (/* binding */ someOf)
/* harmony export */ });
/* harmony import */ var _system1_remote_hosts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7108);
/* harmony import */ var _text_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1903);


const text = _text_outcome_js__WEBPACK_IMPORTED_MODULE_1__.ok;
function where(parse, holds, expected) {
    return (typed) => {
        const parsed = parse(typed);
        return parsed.ok && holds(parsed.value) ? parsed : (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .refused */ .J)(expected);
    };
}
/** One item a line. It forgives the dashes, quotes and comments of a YAML list. */
const lines = (typed) => (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_1__.ok)(typed
    .split(/[\r\n]+/)
    .map((line) => line
    .trim()
    .replace(/^- +/, '')
    .replace(/^(["'])(.*)\1$/, '$2'))
    .filter((line) => line !== '' && !line.startsWith('# ')));
function oneOf(...choices) {
    return (typed) => {
        const choice = choices.find((each) => each === typed.toLowerCase());
        return choice ? (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_1__.ok)(choice) : (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .refused */ .J)(`one of ${choices.join(', ')}`);
    };
}
function someOf(...choices) {
    return (typed) => {
        const words = typed.toLowerCase().match(/[^\s,;[\]"'-]+/g);
        const chosen = words?.flatMap((word) => choices.filter((choice) => choice === word)) ?? [];
        return chosen.length === words?.length ? (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_1__.ok)(chosen) : (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .refused */ .J)(`some of ${choices.join(', ')}`);
    };
}
const yesOrNo = (typed) => {
    const match = /^(?:(true|yes|y|on|1|enabled)|false|no|n|off|0|disabled)$/i.exec(typed);
    return match ? (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_1__.ok)(match[1] !== undefined) : (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .refused */ .J)('true or false');
};
/** Consent is never guessed at. */
const consent = (typed) => typed === 'true' || typed === 'false' ? (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_1__.ok)(typed === 'true') : (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .refused */ .J)('exactly true or false');
const share = (typed) => {
    const value = Number(typed.replace(',', '.').replace(/\s*%/, 'e-2'));
    const fits = /^(?:\d+(?:[.,]\d*)?|[.,]\d+)\s*%?$/.test(typed) && value <= 1;
    return fits ? (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_1__.ok)(value) : (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .refused */ .J)('a number from 0 to 1, or a percentage such as 85%');
};
function numberFrom(least, most, { whole = false } = {}) {
    return (typed) => {
        const value = Number(typed.replace(',', '.'));
        const fits = (whole ? /^\d+$/ : /^\d+(?:[.,]\d{1,2})?$/).test(typed) && value >= least && value <= most;
        return fits ? (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_1__.ok)(value) : (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .refused */ .J)(`a ${whole ? 'whole ' : ''}number from ${least} to ${most}`);
    };
}
const endpoint = where(text, (url) => url === '' || (0,_system1_remote_hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .isSafeUrl */ .FY)(url), 'an https address, or http on loopback, with no password');


/***/ }),

/***/ 8750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fj: () => (/* binding */ secretsOf),
/* harmony export */   US: () => (/* binding */ policyOf),
/* harmony export */   sb: () => (/* binding */ readSettings)
/* harmony export */ });
/* unused harmony exports SETTINGS, SETTING_NAMES, THRESHOLDS, GITHUB_ONLY */
/* harmony import */ var _setting_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4902);
/* harmony import */ var _system1_consent_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6418);
/* harmony import */ var _system1_remote_hosts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7108);
/* harmony import */ var _text_outcome_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1903);
/* harmony import */ var _text_safe_line_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1517);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1670);






function setting(parse, fallback, about, flag) {
    return { parse, fallback, about, ...(flag === undefined ? {} : { flag }) };
}
function structured(pick, whenBlank) {
    return async (typed) => (typed === '' ? (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_5__.ok)(whenBlank) : pick(await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(866)]).then(__webpack_require__.bind(__webpack_require__, 4866)))(typed));
}
/** The Action's inputs and the command line's flags. `action.yml`, `--help` and the manual are made from this. */
const SETTINGS = {
    token: setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, '', 'The GitHub token. The command line reads `GITHUB_TOKEN` or `GH_TOKEN`.'),
    reports: setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn, '', 'Globs of test reports. By default, the usual report paths.', 'GLOB'),
    logs: setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn, '', "Globs of log files. By default, the failed jobs' logs.", 'GLOB'),
    diff: setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, '', "A recorded unified diff. By default, the pull request's.", 'FILE'),
    artifacts: setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn, '', 'Globs of artifact names. By default, names that look like reports, logs or diffs.', 'GLOB'),
    'ignore-jobs': setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn, '', 'Globs of job names to leave out.', 'GLOB'),
    'history-runs': setting((0,_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .numberFrom */ .UB)(0, 100, { whole: true }), '10', 'How many runs of the base branch to consult. 0 for none.', 'COUNT'),
    assess: setting((0,_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)('failures', 'risk', 'clarity'), 'failures, risk, clarity', 'Which parts to do.', 'PART'),
    'kind-threshold': setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .share */ .uM, '0.35', "The least probability at which a failure's kind is named.", 'SHARE'),
    'clarity-threshold': setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .share */ .uM, '0.45', 'The least score at which a description is clear.', 'SHARE'),
    'risk-medium-threshold': setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .share */ .uM, '0.6', 'The risk score at which a change is medium.', 'SHARE'),
    'risk-high-threshold': setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .share */ .uM, '0.9', 'The risk score at which a change is high.', 'SHARE'),
    'sensitive-paths': setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn, '', 'Globs of files whose change is always high risk. They add to the built-in signals.', 'GLOB'),
    'ignore-paths': setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn, '', 'Globs of files that do not count toward risk, beside lock, generated, vendored, snapshot and documentation files.', 'GLOB'),
    rules: setting(structured((shapes) => shapes.rules, []), '', 'Your own words for a failure: `[{ match, kind, next-step }]`. `match` is literal text with `*`, and a match wins.', 'YAML'),
    comment: setting((0,_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)('auto', 'always', 'never'), 'auto', '`auto` comments on a failure, high risk, an unclear description or a question that fired, and keeps an existing comment true. Or `always`, or `never`.', 'WHEN'),
    'comment-key': setting((0,_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .where */ ._M)(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, (key) => key.length <= 100, 'at most 100 characters'), 'default', 'Keeps independent comments, and their labels, apart.', 'KEY'),
    labels: setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .yesOrNo */ .GX, 'false', 'Keep the `ci-triage:` labels in step. No other label is ever removed.', ''),
    annotations: setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .yesOrNo */ .GX, 'true', 'Put a note on each suspect line, where the event lets it reach the diff.'),
    provider: setting((0,_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)('local', 'none', ...Object.keys(_system1_remote_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .HOSTS */ .kZ)), 'local', `Who judges: \`local\`, ${Object.keys(_system1_remote_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .HOSTS */ .kZ).map(_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL).join(', ')}, or \`none\` for facts only.`, 'NAME'),
    model: setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, '', "The remote model. By default, the provider's latest Jev.", 'NAME'),
    'provider-url': setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .endpoint */ .sR, '', "The full endpoint. By default, the provider's own.", 'URL'),
    'api-key': setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, '', "The provider's key. The command line reads `SYSTEM1_API_KEY`, else `TYPESAFE_API_KEY` or `OPENROUTER_API_KEY`."),
    'allow-remote': setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .consent */ .vJ, 'false', 'Consent to send the title, the description and counts. Only `true`, exactly, gives it.', ''),
    'remote-include': setting((0,_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .where */ ._M)(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn, (scopes) => scopes.every(_system1_consent_js__WEBPACK_IMPORTED_MODULE_1__/* .isValidScope */ .f8), 'path prefixes such as src/, or git:tracked'), '', 'Path prefixes, or `git:tracked`, whose names, hunks and lines may be sent.', 'PREFIX'),
    'remote-outputs': setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .consent */ .vJ, 'false', 'Consent to send test output and log excerpts, with any source that they quote.', ''),
    'dry-run': setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .yesOrNo */ .GX, 'false', 'Show the exact remote requests, and send none.', ''),
    limits: setting(structured((shapes) => shapes.limits, {}), '', "Lower the core's limits, as in `{ maxSourceBytes: 16384 }`.", 'YAML'),
    questions: setting(structured((shapes) => shapes.questions, []), '', 'Your own questions about the diff and description: `[{ id, type, instructions, threshold, label }]`. They need a remote provider.', 'YAML'),
    'explain-model': setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, '', 'A chat model that writes a paragraph on the first cause when no next step is known. Off by default.', 'NAME'),
    'explain-url': setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .endpoint */ .sR, '', "An OpenAI-style chat endpoint. By default, OpenRouter's.", 'URL'),
    'explain-api-key': setting(_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, '', 'Its key. The command line reads `SYSTEM2_API_KEY`, else `OPENROUTER_API_KEY` for OpenRouter.'),
    'timeout-seconds': setting((0,_setting_values_js__WEBPACK_IMPORTED_MODULE_0__/* .numberFrom */ .UB)(1, 3600), '60', 'For the whole run. At the deadline, what is known is published.', 'SECONDS'),
};
const SETTING_NAMES = Object.keys(SETTINGS);
/** A default in place of one of these could send more than was meant, or send it elsewhere. */
const GUARDS_REMOTE_CALLS = [
    'allow-remote',
    'remote-include',
    'remote-outputs',
    'dry-run',
    'limits',
    'provider-url',
    'explain-url',
];
const REMOTE_OFF = 'Remote calls are off.';
/** `typed` gives what the user wrote for a setting. Blank means the default. */
async function readSettings(typed) {
    const problems = [];
    let remoteOff = false;
    const values = {};
    for (const name of SETTING_NAMES) {
        const { parse, fallback } = SETTINGS[name];
        const given = typed(name)?.trim() || fallback;
        const parsed = await parse(given);
        const used = parsed.ok ? parsed : await parse(fallback);
        values[name] = used.ok && used.value;
        if (parsed.ok)
            continue;
        // An address may have a password in it.
        const shown = name.endsWith('-url') ? 'not usable' : (0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)((0,_text_safe_line_js__WEBPACK_IMPORTED_MODULE_3__/* .safeLine */ .o)(given, 80));
        const guards = GUARDS_REMOTE_CALLS.includes(name);
        remoteOff ||= guards;
        problems.push({
            message: `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(name)} is ${shown}: expected ${parsed.reason}.`,
            consequence: guards ? REMOTE_OFF : 'Its default is used.',
        });
    }
    const settings = values;
    if (settings.provider === 'compatible' && !(settings['provider-url'] && settings.model)) {
        remoteOff = true;
        problems.push({ message: 'The `compatible` provider needs `provider-url` and `model`.', consequence: REMOTE_OFF });
    }
    return { settings: remoteOff ? { ...settings, 'allow-remote': false, 'dry-run': false } : settings, problems };
}
const THRESHOLDS = {
    kindThreshold: 'kind-threshold',
    clarityThreshold: 'clarity-threshold',
    riskMediumThreshold: 'risk-medium-threshold',
    riskHighThreshold: 'risk-high-threshold',
};
function policyOf(settings) {
    return Object.fromEntries(Object.entries(THRESHOLDS).map(([key, name]) => [key, settings[name]]));
}
/** Values that must appear in no output and no request. */
function secretsOf(settings) {
    return [settings.token, settings['api-key'], settings['explain-api-key']].filter(Boolean);
}
/** The settings that mean something only with a pull request on GitHub. */
const GITHUB_ONLY = (/* unused pure expression or super */ null && (['artifacts', 'ignore-jobs', 'history-runs', 'comment', 'labels']));


/***/ }),

/***/ 6418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   US: () => (/* binding */ isForbidden),
/* harmony export */   ct: () => (/* binding */ maySend),
/* harmony export */   f8: () => (/* binding */ isValidScope),
/* harmony export */   lp: () => (/* binding */ NO_CONSENT),
/* harmony export */   qW: () => (/* binding */ isPlainPath)
/* harmony export */ });
const NO_CONSENT = { allowRemote: false, outputs: false, include: [], tracked: async () => null };
const TRACKED = 'git:tracked';
/** Files that are never read or sent, whatever the scope says. */
const FORBIDDEN = /(?:^|\/)(?:\.git|\.ssh|\.aws|\.gnupg|\.kube|\.env[^/]*)(?:\/|$)|(?:^|\/)(?:\.(?:npmrc|yarnrc(?:\.yml)?|pypirc|netrc|git-credentials|pgpass|htpasswd|dockercfg)|_netrc|\.docker\/config\.json|auth\.json|nuget\.config|id_(?:rsa|dsa|ecdsa|ed25519)[^/]*|\.?(?:credentials?|secrets?)(?:\.(?:json|ya?ml|toml|xml|ini|txt|properties|enc))*|service[-_]account[^/]*\.json)$|\.(?:env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars|tfstate)$/i;
function isForbidden(path) {
    return FORBIDDEN.test(path);
}
/** Relative, with no `..` and no wildcard. */
function isPlainPath(path) {
    return !/^(?:\/|~|[A-Za-z]:)|[\\*?\0]/.test(path) && path.split('/').every((part) => !/^\.{0,2}$/.test(part));
}
function isValidScope(scope) {
    return scope === TRACKED || (!scope.startsWith('git:') && isPlainPath(asPrefix(scope)));
}
function asPrefix(scope) {
    return scope.replace(/^\.\/|\/$/g, '');
}
/** Whether text of this type, from this path, may go to a remote provider. */
async function maySend(consent, { type, name }) {
    if (!consent.allowRemote)
        return false;
    if (type === 'description')
        return true;
    if (type === 'output')
        return consent.outputs;
    if (isForbidden(name) || !isPlainPath(name))
        return false;
    const prefixes = consent.include.filter((scope) => scope !== TRACKED && isValidScope(scope)).map(asPrefix);
    if (prefixes.some((prefix) => name === prefix || name.startsWith(`${prefix}/`)))
        return true;
    return consent.include.includes(TRACKED) && ((await consent.tracked())?.has(name) ?? false);
}


/***/ }),

/***/ 7108:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ isSafeUrl),
/* harmony export */   jU: () => (/* binding */ isHost),
/* harmony export */   kZ: () => (/* binding */ HOSTS)
/* harmony export */ });
const HOSTS = {
    typesafe: { url: 'https://api.typesafe.ai/v1/systemone', model: 'jev-latest', keyVariable: 'TYPESAFE_API_KEY' },
    openrouter: {
        url: 'https://openrouter.ai/api/alpha/decisions',
        model: '~typesafe/jev-latest',
        keyVariable: 'OPENROUTER_API_KEY',
    },
    compatible: { url: '', model: '', keyVariable: null, mostOptions: 26, ownConfidence: true },
};
function isHost(name) {
    return Object.hasOwn(HOSTS, name);
}
/** A key and the evidence may travel in the clear only within this machine. */
function isSafeUrl(text) {
    if (!URL.canParse(text))
        return false;
    const { protocol, hostname, username, password } = new URL(text);
    const loopback = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])$/.test(hostname);
    return !username && !password && (protocol === 'https:' || (protocol === 'http:' && loopback));
}


/***/ }),

/***/ 4118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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

/***/ 5823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ stableId),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function sha256(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex');
}
/** A short name that is the same for the same content, so that results can be compared across runs. */
function stableId(prefix, content) {
    return `${prefix}-${sha256(content).slice(0, 12)}`;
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


/***/ }),

/***/ 1903:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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

/***/ 3326:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E$: () => (/* binding */ redact),
/* harmony export */   KK: () => (/* binding */ holdsCredential),
/* harmony export */   b: () => (/* binding */ withoutKnownSecrets),
/* harmony export */   hK: () => (/* binding */ holdsSecret),
/* harmony export */   nI: () => (/* binding */ redactLines),
/* harmony export */   oV: () => (/* binding */ CREDENTIAL_HINT)
/* harmony export */ });
const REDACTED = '[redacted]';
const SECRET_NAME = '(?:secret|token|passw(?:or)?d|api[_-]?key|access[_-]?key|private[_-]?key|credentials?)';
// A value with no digit, or one that goes on as a call or a member, is code and not a secret.
const SECRET_VALUE = String.raw `(?=[\w+/=~!@%^*-]{0,200}\d)(?=[\w+/=~!@%^*-]{0,200}[a-z])[\w+/=~!@%^*-]{12,500}(?![\w+/=(-]|\.\w)`;
/** The first group of each pattern is context that stays. */
const ISSUED_KEYS = [
    /()(?:gh[pousr]_[A-Za-z0-9_.-]{20,1000}|github_pat_\w{20,255})/g,
    /()\b(?:glpat-|npm_(?=[A-Za-z0-9]{36})|hf_(?=[A-Za-z0-9]{30})|pypi-AgE|dckr_pat_|AIza)[\w-]{20,255}/g,
    /()\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
    /()\bxox[abeprs]-[\w-]{10,255}/g,
    /(hooks\.slack\.com\/services\/)[\w/]{20,200}/g,
    /()\b(?:sk-(?=[\w-]{0,80}\d)|[sr]k_(?:live|test)_)[\w-]{20,255}/g,
    /()\beyJ[\w-]{8,2000}\.eyJ[\w-]{8,4000}\.[\w-]{8,2000}/g,
];
/** These also catch placeholders and local passwords, which are worth hiding but not worth an alarm. */
const SECRET_SHAPES = [
    ...ISSUED_KEYS,
    /(:\/\/[^\s/:@]{0,100}:)(?!\*+@|\[redacted\]|\$)[^\s/@]{3,255}(?=@)/g,
    /(authorization["']?\s{0,3}[:=]\s{0,3}["']?(?:bearer|basic|token) )[\w.+/=~-]{8,2000}/gi,
    /(\bBearer )(?=[\w.+/=~-]{0,200}\d)[\w.+/=~-]{16,2000}/g,
    /([?&](?:sig|x-amz-signature|x-amz-security-token)=)[\w%+/=.-]{16,2000}/gi,
    new RegExp(String.raw `(${SECRET_NAME}["']?[ \t]{0,3}[:=][ \t]{0,3}["']?)${SECRET_VALUE}`, 'gi'),
    /(\b[A-Z_]{0,40}(?:PASSWORD|SECRET|TOKEN|API_KEY)=["']?)(?![$*[]|true|false)[^\s"']{6,500}/g,
    // The body of a key whose first line is out of sight.
    /^([+ -]?[ \t]{0,20})(?=.{0,76}[a-z])(?=.{0,76}[A-Z])(?=.{0,76}\d)[A-Za-z0-9+][A-Za-z0-9+/]{63}(?:[A-Za-z0-9+/]{6})?$/gm,
];
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?:-----END [A-Z ]{0,40}-----|$)/g;
/** Shorter values would match ordinary words. */
const SHORTEST_KNOWN_SECRET = 8;
/** Replaces recognised secrets, and the `known` values, keeping the number of lines. */
function redact(text, known = []) {
    let safe = redactKnown(text, known).replace(PRIVATE_KEY, (block) => block.replace(/[^\n]+/g, REDACTED));
    for (const pattern of SECRET_SHAPES)
        safe = safe.replace(pattern, `$1${REDACTED}`);
    return safe;
}
function redactLines(lines, known = []) {
    return lines.length > 0 ? redact(lines.join('\n'), known).split('\n') : [];
}
function redactKnown(text, known) {
    return known.reduce((safe, secret) => (secret.length >= SHORTEST_KNOWN_SECRET ? safe.replaceAll(secret, REDACTED) : safe), text);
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
/** Any text for which `holdsCredential` is true matches this, and little else does. */
const CREDENTIAL_HINT = /gh[pousr]_|_pat_|glpat-|npm_|hf_|pypi-|AIza|A[KS]IA|xox|hooks\.slack|sk-|k_live_|k_test_|eyJ|PRIVATE KEY/;
/** Whether a line holds a private key, or a key in the form that some service issues, and no mere example of one. */
function holdsCredential(line) {
    const found = ISSUED_KEYS.map((pattern) => line.match(pattern)?.[0]).find(Boolean);
    return found ? !/x{6}|EXAMPLE/i.test(found) : /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s*$|\\n\w)/.test(line);
}


/***/ }),

/***/ 1517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ safeLine)
/* harmony export */ });
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1080);
/* harmony import */ var _clean_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4118);
/* harmony import */ var _redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3326);



/** Untrusted text, such as a name, made fit to stand on one line of any output. */
function safeLine(text, maxBytes = 500) {
    return (0,_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)((0,_clean_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(text.slice(0, 8 * maxBytes))), maxBytes);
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


/***/ }),

/***/ 6376:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ evidenceList)
/* harmony export */ });
/* harmony import */ var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7434);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1670);


/** Every input, with how much of it the result rests on. */
function evidenceList({ reports, logs, diff, description }, causes) {
    const excerpts = (0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(causes.flatMap((cause) => cause.excerpts), ({ ref }) => ref);
    const list = [
        ...reports.map(({ source, run }) => ({ ...source, coverage: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(run.counts.total, 'test') })),
        ...logs.map(({ source, reading }) => ({
            ...source,
            coverage: logCoverage(excerpts.get(source.ref) ?? [], reading.lines),
        })),
    ];
    if (diff)
        list.push({
            ...diff.source,
            coverage: `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(diff.change.files.length)} of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(diff.change.totalFiles, 'file')}`,
        });
    if (description)
        list.push({ ...description.source, coverage: description.judged ? 'read' : 'not judged' });
    return list;
}
function logCoverage(excerpts, lines) {
    if (excerpts.length === 0)
        return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(lines, 'line');
    const spans = [];
    for (const { startLine: from, lines: shown } of excerpts.toSorted((a, b) => a.startLine - b.startLine)) {
        const last = spans.at(-1);
        if (last?.to === from - 1)
            last.to += shown.length;
        else
            spans.push({ from, to: from + shown.length - 1 });
    }
    const ranges = spans.map(({ from, to }) => (to > from ? `${from}-${to}` : `${from}`));
    return `lines ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(ranges, 4)} of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(lines)}`;
}


/***/ }),

/***/ 1824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ plainFacts)
});

;// CONCATENATED MODULE: ./src/result.ts
const RESULT_SCHEMA = 'system1-triage.v1';

// EXTERNAL MODULE: ./src/text/collections.ts
var collections = __webpack_require__(7434);
// EXTERNAL MODULE: ./src/text/notice.ts
var notice = __webpack_require__(3067);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
// EXTERNAL MODULE: ./src/triage/evidence-list.ts
var evidence_list = __webpack_require__(6376);
;// CONCATENATED MODULE: ./src/triage/facts.ts





const MOST_FLAKES = 50;
const MOST_NOTICES = 100;
/** The part of a result that needs no grouping and no judgment. With nothing gathered, it is a whole result. */
function plainFacts(gathered, { policy, commentKey }) {
    const { subject, fromFork, reports, jobs } = gathered;
    const count = (key) => (0,collections/* sumOf */.XN)(reports, ({ run }) => run.counts[key]);
    const tests = {
        total: count('total'),
        passed: count('passed'),
        failed: count('failed'),
        skipped: count('skipped'),
        flaky: count('flaky'),
    };
    return {
        schema: RESULT_SCHEMA,
        advisory: true,
        subject,
        commentKey,
        fromFork,
        status: statusOf(gathered),
        rerunAdvised: false,
        tests: reports.length > 0 ? tests : null,
        jobs,
        causes: [],
        unlistedCauses: 0,
        flakes: flakesOf(gathered).slice(0, MOST_FLAKES),
        risk: null,
        clarity: null,
        questions: [],
        explanation: null,
        dryRun: [],
        evidence: (0,evidence_list/* evidenceList */.E)(gathered, []),
        policy,
        judgments: [],
        calls: [],
        notices: noticesOf(gathered),
    };
}
function statusOf({ reports, logs, jobs, notices, sawPass }) {
    const failed = jobs.failed.length > 0 ||
        reports.some(({ run }) => run.failures.length > 0) ||
        logs.some(({ reading }) => reading.outcome === 'failed');
    if (failed)
        return 'failed';
    if (notices.some(({ gap }) => gap) || jobs.running.length > 0)
        return 'incomplete';
    const passed = sawPass ||
        reports.some(({ run }) => run.counts.passed > 0) ||
        logs.some(({ reading }) => reading.outcome === 'passed');
    return passed ? 'passed' : 'no-evidence';
}
function flakesOf({ reports, flakes: recovered }) {
    const flakes = reports.flatMap(({ run, source, job }) => run.retried.map(({ test }) => ({
        name: test?.name ?? source.name,
        proof: { text: `passed on a retry in ${(0,words/* quoted */.TL)(source.name)}`, url: job?.url ?? null },
    })));
    return (0,collections/* uniqueBy */.pD)([...recovered, ...flakes], ({ name }) => name);
}
function noticesOf({ notices, reports, logs }) {
    const all = (0,collections/* uniqueBy */.pD)(notices, ({ message }) => message).sort((a, b) => Number(b.gap) - Number(a.gap));
    const kept = all.slice(0, MOST_NOTICES);
    const unlisted = (0,collections/* sumOf */.XN)(reports, ({ run }) => run.unlisted);
    if (all.length > kept.length)
        kept.push((0,notice/* notice */.l)('more_notices', `${(0,words/* counted */.hS)(all.length - kept.length, 'more notice')} left out.`));
    if (unlisted > 0)
        kept.push((0,notice/* notice */.l)('failures_unlisted', `${(0,words/* counted */.hS)(unlisted, 'failed test')} counted, but too many to examine.`));
    for (const { source, reading } of logs.slice(0, MOST_NOTICES)) {
        const named = reading.failures.filter(({ type }) => type === 'test').length;
        const counts = `The log ${(0,words/* quoted */.TL)(source.name)} counts ${(0,words/* counted */.hS)(reading.failedTests, 'failed test')}, and ${named} could be read from it.`;
        if (named > 0 && reading.failedTests > named)
            kept.push((0,notice/* notice */.l)('failures_unlisted', counts));
    }
    return kept;
}


/***/ })

};
