export const id = 675;
export const ids = [675];
export const modules = {

/***/ 6675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
// EXTERNAL MODULE: ./src/gather/target.ts
var gather_target = __webpack_require__(8978);
// EXTERNAL MODULE: ./src/github/client.ts + 2 modules
var client = __webpack_require__(150);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 15 modules
var schemas = __webpack_require__(9691);
// EXTERNAL MODULE: ./src/text/outcome.ts
var outcome = __webpack_require__(1903);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(4487);
;// CONCATENATED MODULE: ./src/github/comments.ts



const commentSchema = schemas/* object */.Ikc({ id: schemas/* number */.aig(), html_url: schemas/* string */.YjP(), body: schemas/* string */.YjP().nullish(), user: pulls/* userSchema */.vJ });
const OF_PULL_REQUEST = '/repos/{owner}/{repo}/issues/{number}/comments';
const ONE = '/repos/{owner}/{repo}/issues/comments/{id}';
const WORKFLOW_TOKEN_LOGIN = 'github-actions';
/** The one comment that a marker and this token's identity pick out on a pull request. */
class StickyComment {
    github;
    number;
    marker;
    login;
    constructor(github, number, marker) {
        this.github = github;
        this.number = number;
        this.marker = marker;
    }
    /** Ours, oldest first. Anyone can paste the marker, so the author must match too. */
    async find() {
        const { items, failure } = await this.github.list(`GET ${OF_PULL_REQUEST}`, { number: this.number }, schemas/* array */.YOg(commentSchema));
        if (failure)
            return (0,outcome/* refused */.J)(failure);
        const marked = items.filter(({ body }) => body?.startsWith(this.marker));
        if (marked.length === 0)
            return (0,outcome.ok)([]);
        this.login ??= this.whoAmI();
        const login = await this.login;
        return (0,outcome.ok)(marked.filter(({ user }) => user?.login === login || user?.login === `${login}[bot]`));
    }
    /** Makes `body` the text of our one comment, given the ones that `find` returned. */
    async write(body, existing) {
        if (existing.length > 0) {
            const kept = await this.keepOldest(body, existing);
            // Someone deleted it a moment ago.
            if (kept.ok || kept.reason.code !== 'not_found')
                return kept;
        }
        const created = await this.github.json(`POST ${OF_PULL_REQUEST}`, { number: this.number, body }, commentSchema);
        if (!created.ok && !['server', 'network', 'invalid_reply'].includes(created.reason.code))
            return created;
        // Looking again finds both a create whose answer was lost and a rival run's twin.
        const now = await this.find();
        return now.ok && now.value.length > 0 ? this.keepOldest(body, now.value) : created;
    }
    /** Racing runs all keep the oldest, so they agree without talking. */
    async keepOldest(body, [oldest, ...twins]) {
        if (!oldest)
            return (0,outcome/* refused */.J)({ code: 'not_found' });
        const kept = oldest.body === body
            ? (0,outcome.ok)(oldest)
            : await this.github.json(`PATCH ${ONE}`, { id: oldest.id, body }, commentSchema);
        if (kept.ok)
            await Promise.all(twins.map(({ id }) => this.github.json(`DELETE ${ONE}`, { id }, schemas/* unknown */.L5J())));
        return kept;
    }
    /** `GET /user` fails for workflow and App tokens. GraphQL answers for all, but may leave `[bot]` off. */
    async whoAmI() {
        const login = schemas/* object */.Ikc({ login: schemas/* string */.YjP() });
        const viewer = await this.github.json(`POST ${this.github.graphqlUrl}`, { query: 'query { viewer { login } }' }, schemas/* object */.Ikc({ data: schemas/* object */.Ikc({ viewer: login }) }));
        if (viewer.ok)
            return viewer.value.data.viewer.login;
        const user = await this.github.json('GET /user', {}, login);
        return user.ok ? user.value.login : WORKFLOW_TOKEN_LOGIN;
    }
}

// EXTERNAL MODULE: ./src/github/failure.ts
var github_failure = __webpack_require__(8881);
;// CONCATENATED MODULE: ./src/github/labels.ts

const LABELS = '/repos/{owner}/{repo}/issues/{number}/labels';
/** Adds and removes one by one, because PUT would replace everyone's labels. Only `managed` ones are ever removed. */
async function syncLabels(github, number, { wanted, managed }) {
    const { items, failure } = await github.list(`GET ${LABELS}`, { number }, schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })));
    if (failure)
        return failure;
    const present = items.map(({ name }) => name);
    const stale = present.filter((name) => managed.includes(name) && !wanted.includes(name));
    const labels = wanted.filter((name) => !present.includes(name));
    const removals = await Promise.all(stale.map((name) => github.json(`DELETE ${LABELS}/{name}`, { number, name }, schemas/* unknown */.L5J())));
    const addition = labels.length > 0 ? await github.json(`POST ${LABELS}`, { number, labels }, schemas/* unknown */.L5J()) : null;
    if (addition && !addition.ok)
        return addition.reason;
    // A label that is already gone answers 404.
    return removals.flatMap((reply) => (reply.ok || reply.reason.code === 'not_found' ? [] : [reply.reason]))[0] ?? null;
}

// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
// EXTERNAL MODULE: ./src/text/clean.ts
var clean = __webpack_require__(4118);
;// CONCATENATED MODULE: ./src/render/escape.ts


/** Backslashes do not stop GitHub from linking `@name`, `#12` or a URL. Only code does. */
function code(text) {
    return (0,words/* quoted */.TL)((0,clean/* oneLine */.TN)(text));
}
function fenced(lines) {
    const text = (0,clean/* clean */.uH)(lines.join('\n'));
    const fence = '`'.repeat(Math.max(3, (0,words/* longestBacktickRun */.Az)(text) + 1));
    return `${fence}text\n${text}\n${fence}`;
}
const QUOTATION = /(?<!`)(`+)(?!`) ?(.+?) ?(?<!`)\1(?!`)/g;
const WORD = /^([("“']{0,3})(.*?)([)"”'.,;:?!]{0,4})$/s;
const HARMLESS = /^(?!GH-\d|[\da-f]{7,40}$)(?:[\p{L}\p{N}%'’,·…-]*|\d+\.\d+)$/iu;
/** A sentence that may hold untrusted words. Its quotations stay code, and any word that could act becomes code. */
function prose(sentence) {
    const text = (0,clean/* oneLine */.TN)(sentence);
    const pieces = [];
    const addWords = (words) => {
        for (const word of words.split(/(\s+)/)) {
            const [, before = '', core = '', after = ''] = WORD.exec(word) ?? [];
            if (word.trim() === '' || HARMLESS.test(core))
                pieces.push({ text: word, isCode: false });
            else
                pieces.push({ text: before, isCode: false }, { text: core, isCode: true }, { text: after, isCode: false });
        }
    };
    let from = 0;
    for (const match of text.matchAll(QUOTATION)) {
        addWords(text.slice(from, match.index));
        pieces.push({ text: match[2] ?? '', isCode: true });
        from = match.index + match[0].length;
    }
    addWords(text.slice(from));
    // Two spans that touch would join their fences into one that closes neither.
    return pieces
        .filter((piece) => piece.text !== '')
        .map(({ text: piece, isCode }, index, all) => isCode ? `${all[index - 1]?.isCode ? ' ' : ''}${code(piece)}` : piece)
        .join('');
}
/** `label` is Markdown already. Anything but a web address gives the bare label. */
function escape_link(label, url) {
    if (!url || !/^https?:\/\//.test(url))
        return label;
    return `[${label}](${url.replace(/[^\w:/?#@!$&*+,;=.~%-]/gu, (character) => [...Buffer.from(character)].map((byte) => `%${byte.toString(16).padStart(2, '0')}`).join(''))})`;
}
/** Two spaces break a line once wherever it is shown. A `<br>` before the newline would break it twice in a comment. */
function stacked(lines) {
    return lines.filter(Boolean).join('  \n');
}
/** `summary` must be our own words: Markdown, and so code, has no effect inside it. */
function folded(summary, blocks) {
    return [`<details><summary>${summary}</summary>`, ...blocks, '</details>'].join('\n\n');
}
/** For a step's log, where `::` starts a runner command at the start of a line and `##[` starts one anywhere. */
function withoutCommands(text) {
    return text.replaceAll('##[', '## [').replace(/^(\s*):(?=:)/gm, '$1: ');
}

;// CONCATENATED MODULE: ./src/render/excerpt.ts
const SHOWN_LINES = 24;
const SHOWN_ABOVE_HEADLINE = 6;
/** A screenful of the most telling excerpt, around the headline. The result keeps the rest. */
function shownExcerpt({ excerpts: [excerpt], headline }, { evidence }, most = SHOWN_LINES) {
    if (!excerpt)
        return null;
    const { startLine, lines, ref } = excerpt;
    const at = headline.line === null
        ? lines.findIndex((line) => line.includes(headline.text.slice(0, 30)))
        : headline.line - startLine;
    const above = Math.min(SHOWN_ABOVE_HEADLINE, most >> 2);
    let from = at < lines.length ? Math.max(0, Math.min(at - above, lines.length - most)) : 0;
    let to = Math.min(from + most, lines.length);
    while (from < to && !lines[from]?.trim())
        from++;
    while (from < to && !lines[to - 1]?.trim())
        to--;
    if (from === to)
        return null;
    const range = to - from > 1 ? `lines ${startLine + from}-${startLine + to - 1}` : `line ${startLine + from}`;
    return {
        label: evidence.some((source) => source.ref === ref && source.type === 'log') ? `Log ${range}` : 'From the report',
        lines: lines.slice(from, to),
    };
}

// EXTERNAL MODULE: ./src/text/collections.ts
var collections = __webpack_require__(7434);
// EXTERNAL MODULE: ./src/text/paths.ts
var paths = __webpack_require__(8559);
;// CONCATENATED MODULE: ./src/render/wording.ts



/** The words that the comment and the terminal share. */
const KIND_NAMES = {
    test: 'Test failure',
    compile: 'Compile error',
    lint: 'Lint failure',
    dependency: 'Dependency problem',
    infrastructure: 'Infrastructure',
    timeout: 'Timeout',
    config: 'Workflow set-up',
    unknown: 'Failure',
};
const ORIGIN_NAMES = {
    'this-change': 'from this change',
    'pre-existing': 'not from this change',
    flaky: 'flaky',
    unknown: null,
};
const REQUESTS = {
    what: 'could you say what this changes?',
    why: 'could you say why the change is needed?',
    tested: 'could you say how it was tested?',
};
const MOST_REASONS = 5;
const ADVICE_ONLY = 'Advice only: it replaces neither review nor checks.';
function verdict(result) {
    const highRisk = result.status !== 'failed' && result.risk?.level === 'high';
    return `${wording_outcome(result)}${highRisk ? '; high-risk change' : ''}`;
}
function wording_outcome({ status, jobs, tests, causes, unlistedCauses }) {
    if (status === 'no-evidence')
        return 'no test results to read';
    if (status === 'incomplete')
        return jobs.running.length > 0 ? 'incomplete, with jobs still running' : 'incomplete evidence';
    if (status === 'passed')
        return tests?.passed ? `${(0,words/* counted */.hS)(tests.passed, 'test')} passed` : 'passed';
    const failedTests = tests?.failed || (unlistedCauses > 0 ? 0 : (0,collections/* sumOf */.XN)(causes, (cause) => (cause.tests.length > 0 ? cause.count : 0)));
    const failed = jobs.failed.length > 0
        ? (0,words/* counted */.hS)(jobs.failed.length, 'failed job')
        : failedTests > 0
            ? (0,words/* counted */.hS)(failedTests, 'failed test')
            : 'failed';
    return causes.length > 0 ? `${failed}, ${(0,words/* counted */.hS)(causes.length + unlistedCauses, 'cause')}` : failed;
}
function causeTitle({ kind, origin, facts }) {
    const name = kind === 'lint' && facts.policyCheck ? 'Policy check' : KIND_NAMES[kind];
    return [name, ORIGIN_NAMES[origin]].filter(Boolean).join(', ');
}
/** Without what only takes up room. The result keeps it as it was printed. */
function headlineOf({ headline }) {
    return (0,paths/* withShortPaths */.VR)(headline.text.replace(/^\[ERROR\] +(?=\S)| -> \[Help 1\]$/g, '').trim());
}
/** "37 tests" or "4 findings". Null for a failure that is neither. */
function causeSize({ tests, diagnostics, count }) {
    if (tests.length > 0)
        return (0,words/* counted */.hS)(count, 'test');
    return diagnostics.length > 1 ? (0,words/* counted */.hS)(count, 'finding') : null;
}
function howChanged({ line, inHunk }) {
    return inHunk || line === null ? 'changed here' : 'in a file changed here';
}
function placeName({ path, line }) {
    return line ? `${path}:${line}` : path;
}
function testTotals({ tests }) {
    if (!tests)
        return null;
    const parts = ['failed', 'passed', 'skipped'].filter((part) => tests[part] > 0);
    const breakdown = parts.map((part) => `${(0,words/* number */.ai)(tests[part])} ${part}`).join(', ');
    return `${(0,words/* counted */.hS)(tests.total, 'test')}${breakdown && `: ${breakdown}`}${tests.flaky > 0 ? ` (${(0,words/* number */.ai)(tests.flaky)} needed a retry)` : ''}.`;
}
function fallout({ jobs: { gates, cancelled }, status }) {
    if (status !== 'failed')
        return null;
    const parts = [
        gates.length > 0 && `${(0,words/* counted */.hS)(gates.length, 'gate job')} failed because of these`,
        cancelled.length > 0 && (0,words/* counted */.hS)(cancelled.length, 'job was cancelled', 'jobs were cancelled'),
    ].filter(Boolean);
    return parts.length > 0 ? `Also: ${parts.join('; ')}.` : null;
}
/** A low risk needs no reading list. */
function spotsToShow({ level, hotspots }) {
    return level === 'low' ? [] : hotspots;
}
/** The most serious first, without those that the hotspots give. */
function riskReasons(risk) {
    const reasons = risk.reasons
        .filter(({ text }) => !spotsToShow(risk).some(({ reason }) => reason === text))
        .slice(0, MOST_REASONS)
        .map(({ text, path, line, url }) => ({
        text: path ? `${text} in ${(0,words/* quoted */.TL)(placeName({ path, line }))}` : text,
        url,
    }));
    const rank = sizeRank(risk);
    const all = [...reasons, ...(rank ? [{ text: rank, url: null }] : [])];
    return all.map((reason, at) => (at === 0 ? { ...reason, text: (0,words/* capitalised */.Iu)(reason.text) } : reason));
}
function sizeRank({ score, level }) {
    if (score === null)
        return null;
    // Beside a high level that a signal has set, a small size would read as a contradiction.
    if (score < 0.5 && level !== 'low')
        return null;
    return score < 0.5
        ? `smaller than ${(0,words/* percent */.KN)(Math.min(1 - score, 0.99))} of code changes`
        : `larger than ${(0,words/* percent */.KN)(Math.min(score, 0.99))} of code changes`;
}
/** One request, for the thing that matters most. */
function clarityRequest({ missing: [first] }) {
    return first ? (0,words/* capitalised */.Iu)(REQUESTS[first]) : null;
}
/** Who answered, and why a remote provider did not. */
function engines({ judgments, calls }) {
    const providers = [...new Set(judgments.map(({ provider }) => provider))];
    const failed = calls.filter(({ system, remote, status }) => system === 1 && remote && status !== 'ok');
    const reasons = [...new Set(failed.map(({ status, reason }) => (reason ?? status).replaceAll('_', ' ')))];
    return `${(0,words/* listed */.KE)(providers) || 'none'}${failed[0] ? ` (no answer from ${failed[0].provider}: ${(0,words/* listed */.KE)(reasons)})` : ''}`;
}

;// CONCATENATED MODULE: ./src/render/cause-markdown.ts





const HEADLINE_BYTES = 300;
const LINE_BYTES = 240;
const MOST_ITEMS = 10;
/** Three lines for a busy reader, and the rest folded under them. */
function causeMarkdown(cause, result, withDetail) {
    const title = [`**${result.causes.indexOf(cause) + 1}. ${causeTitle(cause)}**`, reach(cause)]
        .filter(Boolean)
        .join(' · ');
    const action = [whereToLook(cause), prose(cause.nextStep.text)].filter(Boolean).join(' ');
    const { explanation } = result;
    const generated = explanation?.cause === cause.id &&
        `**Generated** by ${code(explanation.model)}, and may be wrong: ${prose(explanation.text)}`;
    const lines = stacked([title, code((0,bytes/* clip */.$Q)(headlineOf(cause), HEADLINE_BYTES)), action, generated]);
    const detail = withDetail ? details(cause, result) : null;
    return detail ? `${lines}\n\n${detail}` : lines;
}
/** For the causes that there is no room to spell out. */
function causeInBrief(cause) {
    return `- ${[causeTitle(cause), reach(cause)].filter(Boolean).join(' · ')}: ${code((0,bytes/* clip */.$Q)(headlineOf(cause), 160))}`;
}
function reach(cause) {
    const { jobs, notes, origin, proof } = cause;
    const [job] = jobs;
    const where = job && escape_link(jobs.length > 1 ? (0,words/* counted */.hS)(jobs.length, 'job') : code(job.name), job.url);
    const excuses = origin === 'this-change' ? [] : proof.slice(0, 2).map(({ text, url }) => escape_link(prose(text), url));
    return [[causeSize(cause), where].filter(Boolean).join(' in '), ...excuses, ...notes.map(prose)]
        .filter(Boolean)
        .join(' · ');
}
function whereToLook({ suspects: [suspect], location, origin }) {
    if (origin === 'pre-existing')
        return null;
    if (!suspect)
        return location && `Look at ${code(placeName(location))}.`;
    return `Look at ${escape_link(code(placeName(suspect)), suspect.url)}, ${howChanged(suspect)}.`;
}
function details(cause, result) {
    const { tests, diagnostics, jobs, count } = cause;
    const excerpt = shownExcerpt(cause, result);
    const lists = [
        bullets('Tests', tests.map(({ name }) => code((0,bytes/* clip */.$Q)(name, LINE_BYTES))), count),
        diagnostics.length > 1 &&
            bullets('Findings', diagnostics.map((found) => code((0,bytes/* clip */.$Q)(`${placeName(found)}: ${found.message}`, LINE_BYTES))), count),
        jobs.length > 1 &&
            bullets('Jobs', jobs.map(({ name, url }) => escape_link(code(name), url)), jobs.length),
    ];
    const blocks = [excerpt && fenced(excerpt.lines.map((line) => (0,bytes/* clip */.$Q)(line, LINE_BYTES))), ...lists].filter((block) => typeof block === 'string');
    return blocks.length > 0 ? folded(excerpt?.label ?? 'Details', blocks) : null;
}
function bullets(heading, items, total = items.length, most = MOST_ITEMS) {
    if (items.length === 0)
        return null;
    const shown = items.slice(0, most);
    if (total > shown.length)
        shown.push(`and ${(0,words/* number */.ai)(total - shown.length)} more`);
    return `${heading}:\n\n${shown.map((item) => `- ${item}`).join('\n')}`;
}

;// CONCATENATED MODULE: ./src/render/comment.ts





const MAX_COMMENT_BYTES = 65_000;
/** Tried in turn until the comment fits. Whole parts go, so that no fence or fold is ever left open. */
const ROOMS = [
    { full: 5, brief: 25, detail: true, items: 20 },
    { full: 5, brief: 5, detail: false, items: 5 },
    { full: 1, brief: 0, detail: false, items: 1 },
];
function markerOf(commentKey) {
    return `<!-- system1-triage:${encodeURIComponent(commentKey).replaceAll('--', '-%2D')} -->`;
}
/** Whether `comment: auto` starts a comment. One that exists is kept true regardless. */
function isWorthAComment({ status, risk, clarity, questions }) {
    return (status === 'failed' ||
        risk?.level === 'high' ||
        (clarity?.level === 'unclear' && !clarity.slight) ||
        questions.some(({ fired }) => fired));
}
function renderComment(result) {
    const heading = `${markerOf(result.commentKey)}\n### CI triage (advisory): ${verdict(result)}`;
    for (const room of ROOMS) {
        const comment = `${[heading, ...blocks(result, room)].filter(Boolean).join('\n\n')}\n`;
        if ((0,bytes/* byteLength */.dp)(comment) < MAX_COMMENT_BYTES)
            return comment;
    }
    return `${heading}\n\nThe details are too long for a comment. They are in the result file.\n`;
}
function blocks(result, room) {
    const request = result.clarity && clarityRequest(result.clarity);
    return [
        ...result.causes.slice(0, room.full).map((cause) => causeMarkdown(cause, result, room.detail)),
        moreCauses(result, room),
        stacked([fallout(result), flakes(result), running(result)]),
        gaps(result, room),
        result.risk && riskLines(result.risk),
        stacked([
            request && `**Description:** ${request}`,
            ...result.questions
                .filter(({ fired }) => fired)
                .map(({ text, answer }) => `**Asked:** ${prose(text)} ${code(answer ?? '')}`),
        ]),
        evidence(result, room),
        footer(result),
    ];
}
function moreCauses({ causes, unlistedCauses }, room) {
    const rest = causes.slice(room.full);
    const total = rest.length + unlistedCauses;
    if (total === 0)
        return null;
    const shown = rest.slice(0, room.brief).map(causeInBrief);
    if (total > shown.length)
        shown.push(`- and ${(0,words/* number */.ai)(total - shown.length)} more`);
    return folded((0,words/* counted */.hS)(total, 'more cause'), [shown.join('\n')]);
}
function flakes({ flakes: all }) {
    const [first] = all;
    if (!first)
        return null;
    const told = all.map(({ name, proof }) => `${code(name)} failed, then ${escape_link(prose(proof.text), proof.url)}`);
    return `**Flaky:** ${(0,words/* listed */.KE)(told, 3)}.`;
}
function running({ jobs }) {
    const names = jobs.running.map(({ name, url }) => escape_link(code(name), url));
    return names.length > 0 ? `**Still running:** ${(0,words/* listed */.KE)(names, 5)}.` : null;
}
function gaps({ notices }, room) {
    const messages = notices.filter(({ gap }) => gap).map(({ message }) => prose(message));
    if (messages.length === 1)
        return `**Not seen:** ${messages[0]}`;
    return bullets('**Not seen**', messages, messages.length, Math.min(room.items, 5));
}
function riskLines(risk) {
    if (risk.level === 'unknown')
        return null;
    const reasons = riskReasons(risk).map(({ text, url }) => escape_link(prose(text), url));
    const spots = spotsToShow(risk).map((spot) => `\n- ${escape_link(code(placeName(spot)), spot.url)}: ${prose(spot.reason)}`);
    const sentences = [
        `**Risk: ${risk.level}.**`,
        reasons.length > 0 && `${reasons.join('; ')}.`,
        risk.unseen && prose(risk.unseen),
        spots.length > 0 && `Read first:\n${spots.join('')}`,
    ];
    return sentences.filter(Boolean).join(' ');
}
function evidence(result, room) {
    const sources = result.evidence
        .slice(0, room.items)
        .map(({ type, name, coverage, complete, sha256 }) => `${type} ${code(name)}: ${prose(coverage)}${complete ? '' : ', incomplete'} · ${code(`sha256:${sha256.slice(0, 12)}`)}`);
    const notes = result.notices.filter(({ gap }) => !gap).map(({ message }) => prose(message));
    const parts = [
        testTotals(result),
        bullets('Read', sources, result.evidence.length, room.items),
        bullets('Notes', notes, notes.length, room.items),
    ].filter((part) => part !== null);
    return parts.length > 0 ? folded('Evidence', parts) : null;
}
function footer(result) {
    const commit = result.subject && `Commit ${code(result.subject.headSha.slice(0, 7))}`;
    return `<sub>${ADVICE_ONLY} ${[commit, `engine: ${prose(engines(result))}`].filter(Boolean).join(' · ')}</sub>`;
}

// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(5823);
// EXTERNAL MODULE: ./src/text/kinds.ts
var kinds = __webpack_require__(8908);
;// CONCATENATED MODULE: ./src/render/labels.ts


/** GitHub allows 50 characters, and the longest name needs the rest. */
const LONGEST_KEY = 20;
function labelPlan({ commentKey, status, causes, flakes, risk, clarity, questions }) {
    const key = commentKey.length > LONGEST_KEY
        ? `${commentKey.slice(0, LONGEST_KEY - 7)}-${(0,hash/* sha256 */.s)(commentKey).slice(0, 6)}`
        : commentKey;
    const prefix = commentKey === 'default' ? 'ci-triage:' : `ci-triage:${key}:`;
    // Null where this run cannot tell, which leaves the label as it is.
    const ofFailures = (holds) => holds || (status === 'incomplete' ? null : false);
    const labels = [
        ...['low', 'medium', 'high'].map((level) => [
            `risk-${level}`,
            risk && risk.level === level,
        ]),
        ...kinds/* KINDS */.G.map((kind) => [
            `kind-${kind}`,
            ofFailures(kind !== 'unknown' && causes.some((cause) => cause.kind === kind)),
        ]),
        ['flaky', ofFailures(flakes.length > 0 || causes.some(({ origin }) => origin === 'flaky'))],
        ['needs-description', clarity && clarity.missing.length > 0],
    ];
    const asked = questions.flatMap(({ label, answer, fired }) => (label && answer !== null ? [{ label, fired }] : []));
    return {
        wanted: [
            ...labels.filter(([, holds]) => holds).map(([name]) => prefix + name),
            ...asked.filter(({ fired }) => fired).map(({ label }) => label),
        ],
        // A question's label may be one that people also set by hand.
        managed: [
            ...labels.filter(([, holds]) => holds !== null).map(([name]) => prefix + name),
            ...asked.map(({ label }) => label).filter((label) => label.startsWith(prefix)),
        ],
    };
}

;// CONCATENATED MODULE: ./src/publish.ts







const NOT_PUBLISHED = { commentUrl: '', warnings: [], superseded: false };
const SUPERSEDED = 'The pull request has a newer commit, so nothing was written to it.';
/** Brings the pull request's comment and labels in line with the result. */
async function publish(result, github, settings) {
    const { pr: number, headSha } = result.subject ?? {};
    if (!number)
        return NOT_PUBLISHED;
    const sticky = new StickyComment(github, number, markerOf(result.commentKey));
    const existing = settings.comment === 'never' ? null : await sticky.find();
    const wantsComment = existing && (!existing.ok || existing.value.length > 0 || settings.comment === 'always' || isWorthAComment(result));
    if (!wantsComment && !settings.labels)
        return NOT_PUBLISHED;
    // As late as can be. If GitHub will not say, the comment still names the commit that it is about.
    const pull = await (0,pulls/* getPullRequest */.T9)(github, number);
    if (pull.ok && pull.value.head.sha !== headSha)
        return { ...NOT_PUBLISHED, superseded: true };
    const comment = !wantsComment
        ? null
        : existing.ok
            ? await sticky.write(renderComment(result), existing.value)
            : (0,outcome/* refused */.J)(existing.reason);
    const labelFailure = settings.labels ? await syncLabels(github, number, labelPlan(result)) : null;
    const warnings = [
        comment && !comment.ok && notPosted(comment.reason, result),
        labelFailure &&
            `The labels were not set, because ${(0,github_failure/* explain */.WE)(labelFailure, 'pull-requests: write')}. To create a new one takes \`issues: write\`.`,
    ];
    return {
        commentUrl: comment?.ok ? comment.value.html_url : '',
        warnings: warnings.filter((warning) => typeof warning === 'string'),
        superseded: false,
    };
}
function notPosted(failure, { fromFork }) {
    const forks = fromFork && failure.code === 'forbidden'
        ? " On `pull_request` a fork's token is always read-only: use `workflow_run`."
        : '';
    return `The comment was not written, because ${(0,github_failure/* explain */.WE)(failure, 'pull-requests: write')}.${forks}`;
}

// EXTERNAL MODULE: ./src/schedule.ts
var src_schedule = __webpack_require__(6318);
// EXTERNAL MODULE: ./src/settings.ts
var src_settings = __webpack_require__(8750);
// EXTERNAL MODULE: ./src/text/notice.ts
var notice = __webpack_require__(3067);
// EXTERNAL MODULE: ./src/text/redact.ts
var redact = __webpack_require__(3326);
// EXTERNAL MODULE: ./src/triage/facts.ts + 1 modules
var facts = __webpack_require__(1824);
// EXTERNAL MODULE: ./src/github/runs.ts
var runs = __webpack_require__(1281);
;// CONCATENATED MODULE: ./src/action/event.ts




const payloadSchema = schemas/* object */.Ikc({ pull_request: pulls/* pullRequestSchema */.MH.optional(), workflow_run: runs/* runSchema */.Lx.optional() });
/** What the workflow's event is about. Null outside a workflow. */
async function readEvent() {
    try {
        // It parses the event file as it loads, and throws if that is broken.
        const { context } = await __webpack_require__.e(/* import() */ 722).then(__webpack_require__.bind(__webpack_require__, 722));
        const payload = payloadSchema.safeParse(context.payload);
        if (!payload.success)
            return (0,outcome/* refused */.J)(`has no valid ${payload.error.issues[0]?.path.join('.') || 'content'}`);
        const { pull_request: pull = null, workflow_run: trigger = null } = payload.data;
        if (/^(?:pull_request|workflow_run)/.test(context.eventName) && !pull && !trigger)
            return (0,outcome/* refused */.J)('is missing or empty');
        const headSha = pull?.head.sha ?? trigger?.head_sha ?? context.sha;
        if (!headSha)
            return (0,outcome.ok)(null);
        const { apiUrl, serverUrl, repo, eventName } = context;
        return (0,outcome.ok)({
            apiUrl,
            serverUrl,
            repo: `${repo.owner}/${repo.repo}`,
            headSha,
            pull,
            trigger,
            event: trigger?.event ?? eventName,
            self: selfOf(process.env),
        });
    }
    catch (error) {
        return (0,outcome/* refused */.J)(error instanceof SyntaxError ? 'is not valid JSON' : 'could not be read, or names no repository');
    }
}
function selfOf(env) {
    if (!Number(env.GITHUB_RUN_ID))
        return null;
    return {
        runId: Number(env.GITHUB_RUN_ID),
        workflow: env.GITHUB_WORKFLOW ?? '',
        workflowPath: /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0] ?? '',
        jobKey: env.GITHUB_JOB ?? '',
        runnerName: env.RUNNER_NAME ?? '',
    };
}

;// CONCATENATED MODULE: ./src/action/find-target.ts



/** The event's target, with its pull request as it is now. */
async function withPullRequest(target, github) {
    const { pull, trigger } = target;
    if (pull) {
        // A re-run replays the old event, and the description may have been edited since.
        const now = await (0,pulls/* getPullRequest */.T9)(github, pull.number);
        const isNewer = now.ok && now.value.head.sha === pull.head.sha && (now.value.updated_at ?? '') > (pull.updated_at ?? '');
        return { target: isNewer ? { ...target, pull: { ...now.value, base: pull.base } } : target, notices: [] };
    }
    if (!trigger || trigger.event === 'merge_group')
        return { target, notices: [] };
    const found = await (0,pulls/* findPullRequest */._f)(github, trigger);
    if (!found.ok) {
        return {
            target,
            notices: [
                (0,notice/* gap */.r)('pull_request_unknown', `The pull request was not looked up, because ${(0,github_failure/* explain */.WE)(found.reason, 'pull-requests: read')}.`),
            ],
        };
    }
    const superseded = !found.value && trigger.event.startsWith('pull_request');
    return {
        target: { ...target, pull: found.value },
        notices: superseded
            ? [(0,notice/* notice */.l)('superseded', 'No open pull request has this commit as its head, so nothing is written.')]
            : [],
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/render/annotations.ts



/** GitHub shows no more of one type for a step. */
const MOST_ANNOTATIONS = 10;
/** A note on each cause's first suspect line. */
function annotationsOf({ causes }) {
    return causes
        .flatMap((cause) => cause.suspects.slice(0, 1).flatMap(({ path, line }) => {
        if (line === null || cause.origin === 'flaky' || cause.origin === 'pre-existing')
            return [];
        const message = withoutCommands((0,bytes/* clip */.$Q)(`${headlineOf(cause)}\n${cause.nextStep.text}`, 2_000));
        return [{ file: withoutCommands(path), startLine: line, title: `${causeTitle(cause)} (advisory)`, message }];
    }))
        .slice(0, MOST_ANNOTATIONS);
}

;// CONCATENATED MODULE: ./src/render/json.ts
function renderJson(value) {
    return `${withEscapes(JSON.stringify(value, null, 2))}\n`;
}
/** Characters that would act in a terminal or a step's log are written as escapes, which parse back to the same text. */
function withEscapes(json) {
    const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return json.replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g, escaped);
}

;// CONCATENATED MODULE: ./src/render/dry-run.ts


/** The requests that a dry run did not send. They are for the maintainer, so they stay out of the comment. */
function dryRunText({ dryRun }) {
    return dryRun.map(({ purpose, body }) => `\nNot sent (${purpose}):\n${withEscapes(body)}\n`).join('');
}
function dryRunMarkdown({ dryRun }) {
    return dryRun
        .map(({ purpose, body }) => `\n${folded(`Not sent: the ${purpose} request`, [fenced([body])])}\n`)
        .join('');
}

;// CONCATENATED MODULE: ./src/render/outputs.ts
/** The Action's outputs. None holds text from the evidence, so they are safe to use in an expression. */
const OUTPUTS = {
    status: { description: '`failed`, `incomplete`, `passed` or `no-evidence`.', value: ({ status }) => status },
    'failure-kind': {
        description: 'Of the first cause: `test`, `compile`, `lint`, `dependency`, `infrastructure`, `timeout`, `config` or `unknown`. Empty with no cause.',
        value: ({ causes }) => causes[0]?.kind,
    },
    'failure-origin': {
        description: 'Of the first cause: `this-change`, `pre-existing`, `flaky` or `unknown`. Empty with no cause.',
        value: ({ causes }) => causes[0]?.origin,
    },
    'rerun-advised': {
        description: '`true` when running the failed jobs again is likely to be enough.',
        value: ({ rerunAdvised }) => rerunAdvised,
    },
    risk: { description: '`low`, `medium`, `high` or `unknown`.', value: ({ risk }) => risk?.level ?? 'unknown' },
    'risk-score': {
        description: "The change's rank, from 0 to 1. Empty with no diff.",
        value: ({ risk }) => risk?.score,
    },
    clarity: {
        description: '`clear`, `partial`, `unclear` or `unknown`.',
        value: ({ clarity }) => clarity?.level ?? 'unknown',
    },
    'comment-url': { description: 'The comment, if there is one.', value: (_, { commentUrl }) => commentUrl },
    'result-file': { description: 'The path of the whole result, as JSON.', value: (_, { resultFile }) => resultFile },
};
function outputsOf(result, places) {
    return Object.entries(OUTPUTS).map(([name, { value }]) => [name, String(value(result, places) ?? '')]);
}

;// CONCATENATED MODULE: ./src/render/terminal.ts






const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
const MOST_CAUSES = 10;
const EXCERPT_LINES = 12;
function renderTerminal(result, { colour }) {
    const paint = (style, text) => {
        const safe = withoutCommands((0,clean/* clean */.uH)(text.replace(/[\r\n]+/g, ' ')));
        return colour && style ? `\x1b[${STYLES[style]}m${safe}\x1b[0m` : safe;
    };
    const { status, causes, jobs, notices, risk, clarity } = result;
    const tone = status === 'failed' ? 'red' : status === 'passed' ? 'green' : 'yellow';
    const hidden = Math.max(0, causes.length - MOST_CAUSES) + result.unlistedCauses;
    const request = clarity && (clarityRequest(clarity) ?? '');
    const paragraphs = [
        [`${paint('bold', 'CI triage (advisory):')} ${paint(tone, verdict(result))}`, testTotals(result)],
        ...causes.slice(0, MOST_CAUSES).map((cause) => causeLines(cause, result, paint)),
        [
            hidden > 0 && `And ${(0,words/* counted */.hS)(hidden, 'more cause')}.`,
            fallout(result),
            ...result.flakes
                .slice(0, MOST_CAUSES)
                .map(({ name, proof }) => paint(null, `Flaky: ${name} failed, then ${proof.text}.`)),
            jobs.running.length > 0 &&
                paint(null, `Still running: ${(0,words/* listed */.KE)(jobs.running.map(({ name }) => name), 5)}.`),
        ],
        [
            ...(risk ? terminal_riskLines(risk, paint) : []),
            clarity && `${paint('bold', `Description: ${clarity.level}.`)} ${request}`.trimEnd(),
        ],
        result.questions.map(({ text, answer }) => answer && paint(null, `Asked: ${text} ${answer}`)),
        notices.map(({ message, gap }) => paint(gap ? 'yellow' : 'dim', `${gap ? 'Not seen' : 'Note'}: ${message}`)),
        [paint('dim', `${ADVICE_ONLY} Engine: ${engines(result)}.`)],
    ];
    return `${paragraphs
        .map((lines) => lines.filter(Boolean).join('\n'))
        .filter(Boolean)
        .join('\n\n')}\n`;
}
function causeLines(cause, result, paint) {
    const { suspects: [suspect], location, tests, jobs, count, } = cause;
    const excuses = cause.origin === 'this-change' ? [] : cause.proof.map(({ text, url }) => (url ? `${text} (${url})` : text));
    const where = [
        causeSize(cause),
        (0,words/* listed */.KE)(jobs.map(({ name }) => name), 3),
    ]
        .filter(Boolean)
        .join(' in ');
    const reach = [where, ...excuses, ...cause.notes].filter(Boolean).join(', ');
    const place = suspect ? `${placeName(suspect)}, ${howChanged(suspect)}` : location && placeName(location);
    const names = tests.slice(0, 3).map(({ name }) => (0,bytes/* clip */.$Q)(name, 120));
    const excerpt = shownExcerpt(cause, result, EXCERPT_LINES);
    const body = [
        paint('red', (0,clean/* oneLine */.TN)(headlineOf(cause))),
        place && paint(null, `Look at ${place}.`),
        paint(null, cause.nextStep.text),
        result.explanation?.cause === cause.id &&
            paint(null, `Generated by ${result.explanation.model}, and may be wrong: ${result.explanation.text}`),
        names.length > 0 && paint('dim', `Tests: ${names.join('; ')}${count > names.length ? '; …' : ''}`),
        excerpt && paint('dim', `${excerpt.label}:`),
        ...(excerpt?.lines ?? []).map((line) => paint('dim', `│ ${(0,bytes/* clip */.$Q)(line, 160)}`.trimEnd())),
    ];
    return [
        paint('bold', `${result.causes.indexOf(cause) + 1}. ${causeTitle(cause)}`) + paint(null, reach && ` · ${reach}`),
        ...body.map((line) => line && `   ${line}`),
    ];
}
function terminal_riskLines(risk, paint) {
    const reasons = riskReasons(risk)
        .map(({ text }) => text)
        .join('; ');
    return [
        paint('bold', `Risk: ${risk.level}.`) + paint(null, reasons && ` ${reasons}.`),
        ...spotsToShow(risk).map((spot) => paint(null, `   Read ${placeName(spot)} (${spot.reason})`)),
        risk.unseen && paint('yellow', `   ${risk.unseen}`),
    ];
}

;// CONCATENATED MODULE: ./src/action/step.ts












/** Everything that this step hands to the runner. */
function warn(message) {
    core/* warning */.$e(withoutCommands(message), { title: 'CI triage' });
}
function annotate(result) {
    for (const { message, ...place } of annotationsOf(result))
        core/* notice */.lm(message, place);
}
/** The log, the result file, the outputs and the summary. One that cannot be written costs only itself. */
async function report(result, commentUrl, warnings) {
    core/* info */.pq(renderTerminal(result, { colour: false }) + dryRunText(result));
    let resultFile = '';
    await attempt('result file', () => {
        const path = (0,external_node_path_.join)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'system1-triage-')), 'result.json');
        (0,external_node_fs_.writeFileSync)(path, renderJson(result));
        resultFile = path;
    });
    await attempt('outputs', () => {
        for (const [name, value] of outputsOf(result, { commentUrl, resultFile }))
            core/* setOutput */.uH(name, value);
    });
    // Old GitHub Enterprise Servers have no summary.
    if (!process.env.GITHUB_STEP_SUMMARY)
        return;
    const asides = warnings.map((warning) => `\n> ${prose(warning)}\n`);
    await attempt('summary', () => core/* summary */.z.addRaw(renderComment(result) + asides.join('') + dryRunMarkdown(result)).write());
}
async function attempt(what, write) {
    try {
        await write();
    }
    catch (error) {
        warn(`The ${what} could not be written: ${(0,words/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./src/action/supervisor.ts




const HEAP_MIB = 1024;
/** No timer can interrupt a busy process, so the work runs in a child that can be killed. */
function supervise(order) {
    const child = (0,external_node_child_process_.fork)(process.argv[1] ?? '', ['worker'], {
        execArgv: [`--max-old-space-size=${HEAP_MIB}`],
        // Whatever it prints could hold a runner command, so none of it is passed on.
        stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    let outOfMemory = false;
    child.stderr?.on('data', (text) => {
        outOfMemory ||= /out of memory|allocation failed/i.test(String(text));
    });
    return new Promise((resolve) => {
        const settle = (outcome) => {
            clearTimeout(timer);
            child.kill('SIGKILL');
            resolve(outcome);
        };
        const fail = (code, what) => settle((0,outcome/* refused */.J)((0,notice/* gap */.r)(code, `Triage ${what}, so this run was not judged.`)));
        const timer = setTimeout(() => fail('deadline', `did not finish within ${(0,words/* quoted */.TL)('timeout-seconds')}`), order.schedule.judgeBy - Date.now());
        child.on('message', (report) => 'result' in report
            ? settle((0,outcome.ok)(report.result))
            : fail('crashed', `met an error of its own (${(0,words/* quoted */.TL)(report.error)})`));
        child.on('error', () => fail('crashed', 'could not start its worker'));
        child.on('close', (code, signal) => outOfMemory
            ? fail('out_of_memory', 'ran out of memory')
            : fail('crashed', `lost its worker (${signal ?? `exit code ${code}`})`));
        child.send(order, () => { });
    });
}

;// CONCATENATED MODULE: ./src/action/run.ts













const MOST_WARNINGS = 8;
async function runAction() {
    const { settings, problems } = await (0,src_settings/* readSettings */.sb)(core/* getInput */.V4);
    const schedule = (0,src_schedule/* scheduleOf */.rH)(settings['timeout-seconds']);
    const notices = problems.map(({ message, consequence }) => (0,notice/* notice */.l)('bad_setting', `${message} ${consequence}`));
    const event = await readEvent();
    if (!event.ok)
        notices.push((0,notice/* gap */.r)('event_unreadable', `The event file ${event.reason}, so the pull request is unknown.`));
    const connect = (place, deadline, maxRequests) => new client/* GitHub */.g({ ...place, token: settings.token, deadline, maxRequests });
    const found = event.ok && event.value
        ? await withPullRequest(event.value, connect(event.value, schedule.findBy, src_schedule/* REQUESTS */.H0.find))
        : null;
    const target = found?.target ?? null;
    notices.push(...(found?.notices ?? []));
    const judged = await supervise({ settings, target, notices, schedule });
    const result = judged.ok ? judged.value : unjudged(target, [...notices, judged.reason], settings);
    const { commentUrl, warnings, superseded } = target
        ? await publish(result, connect(target, schedule.publishBy, src_schedule/* REQUESTS */.H0.publish), settings)
        : NOT_PUBLISHED;
    const worrying = result.notices.filter(({ code, gap: isGap }) => isGap || code === 'bad_setting');
    for (const message of [...warnings, ...worrying.slice(0, MOST_WARNINGS).map((each) => each.message)])
        warn(message);
    // A `workflow_run` belongs to the default branch, so its annotations would land on the wrong commit.
    if (settings.annotations && !target?.trigger)
        annotate(result);
    await report(result, commentUrl, superseded ? [SUPERSEDED] : warnings);
}
/** Stands in when the worker gave no result, so that an earlier comment is not left to speak for this run. */
function unjudged(target, notices, settings) {
    const gathered = { ...(0,gather_target/* startGathering */.a)(target), notices };
    const result = (0,facts/* plainFacts */.U)(gathered, { policy: (0,src_settings/* policyOf */.US)(settings), commentKey: settings['comment-key'] });
    return (0,redact/* withoutKnownSecrets */.b)(result, (0,src_settings/* secretsOf */.Fj)(settings));
}


/***/ })

};
