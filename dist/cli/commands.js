export const id = 217;
export const ids = [217];
export const modules = {

/***/ 4117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ ask_command)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/render/json.ts
var json = __webpack_require__(5104);
// EXTERNAL MODULE: ./src/run/model-calls.ts + 11 modules
var model_calls = __webpack_require__(5896);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
// EXTERNAL MODULE: ./src/system1/budget.ts
var budget = __webpack_require__(9415);
// EXTERNAL MODULE: ./src/system1/verdict.ts
var verdict = __webpack_require__(1237);
// EXTERNAL MODULE: ./src/text/redact.ts + 9 modules
var redact = __webpack_require__(7734);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
// EXTERNAL MODULE: ./src/cli/arguments.ts
var cli_arguments = __webpack_require__(1506);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/read-text.ts
var read_text = __webpack_require__(4034);
// EXTERNAL MODULE: ./src/logs/read-log.ts + 24 modules
var read_log = __webpack_require__(9706);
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
    const { failures } = await (0,read_log.readLog)([text], { knownToFail: true, ruleMatches: [query] });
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
        return answer ? (0,verdict/* verdictOf */.V)(answer, threshold) !== false : evaluation.status === 'ok';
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

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
;// CONCATENATED MODULE: ./src/cli/ask/requests.ts


const batchSchema = schemas/* looseObject */._H3({
    questions: schemas/* array */.YOg(schemas/* looseObject */._H3({ id: schemas/* string */.YjP(), expect: schemas/* unknown */.L5J().optional() })),
});
function requestOf(verb, input, given) {
    const { questions, ...rest } = verb === 'batch' ? parseBatch(input) : { state: input, questions: [questionOf(verb, given)] };
    return {
        request: { ...rest, questions: questions.map(({ expect: _, ...question }) => question) },
        expected: new Map(questions.map(({ id, expect }) => [id, expect])),
    };
}
function parseBatch(input) {
    try {
        return batchSchema.parse(JSON.parse(input));
    }
    catch {
        throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, 'The input is not a JSON request with a list of questions, each with an id.');
    }
}
function questionOf(verb, { one, all }) {
    const instructions = one('question');
    if (instructions === undefined)
        throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, `ask ${verb} needs --question.`);
    if (verb === 'score')
        return { id: verb, type: 'ordinal', instructions, levels: all('level') };
    if (verb === 'choose') {
        const labels = all('option');
        const options = labels.includes('other') || labels.includes('unknown') ? labels : [...labels, 'other'];
        return {
            id: verb,
            type: 'choice',
            instructions,
            options: Object.fromEntries(options.map((label) => [label, null])),
        };
    }
    const expect = one('expect');
    if (expect !== undefined && expect !== 'true' && expect !== 'false')
        throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, `--expect is "${expect}": expected true or false.`);
    return { id: verb, type: 'predicate', instructions, expect: expect && expect === 'true' };
}

;// CONCATENATED MODULE: ./src/cli/ask/ask.ts















const VERBS = ['choose', 'check', 'score', 'batch', 'purify'];
const ask_command = {
    usage: `Usage: system1-triage ask choose --question Q --option A --option B
       system1-triage ask check  --question Q [--expect true|false]
       system1-triage ask score  --question Q --level LOW --level HIGH
       system1-triage ask batch
       system1-triage ask purify --query Q

Asks typed questions about standard input, and prints one JSON result.
Exits 0 even if the provider fails, 2 for wrong usage, and 64 for invalid input.`,
    flags: {
        question: { value: 'TEXT', about: 'What to ask.' },
        option: { value: 'LABEL', about: 'An option to choose from. `other` is added if absent.' },
        level: { value: 'TEXT', about: 'A level to score on, from low to high.' },
        expect: { value: 'BOOLEAN', about: 'Escalate if the answer differs. It is never sent.' },
        query: { value: 'TEXT', about: 'What the kept lines should be about.' },
        'input-file': { value: 'FILE', about: 'Read this in place of standard input.' },
        threshold: { value: 'SHARE', about: `How sure a judgment must be to give an answer. Default: ${verdict/* SURE */.c}.` },
        'timeout-ms': { value: 'MS', about: 'Lower the deadline. 280 suits a shell hook.' },
        'budget-file': { value: 'FILE', about: 'Count remote calls across processes in this file.' },
        'evidence-dir': { value: 'FOLDER', about: 'Keep the input and a receipt there, readable by the owner only.' },
    },
    settings: [
        'provider',
        'model',
        'provider-url',
        'allow-remote',
        'remote-include',
        'remote-outputs',
        'dry-run',
        'limits',
    ],
    async run(args) {
        const given = await (0,cli_arguments/* parseArguments */.W)(ask_command, args, 1);
        const [verb = ''] = given.positionals;
        if (!VERBS.includes(verb))
            throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, `ask needs one of ${VERBS.join(', ')}.`);
        const threshold = (0,cli_arguments/* flagValue */.y)(given, 'threshold', values/* share */.uM) ?? verdict/* SURE */.c;
        const modelCalls = modelCallsOf(given);
        const input = await (0,read_text/* readText */.y)(given.one('input-file') ?? '-');
        const outcome = verb === 'purify'
            ? await purify(input, given, modelCalls, threshold)
            : await askQuestions(verb, input, given, modelCalls, threshold);
        const previews = modelCalls.preview ? { dryRun: modelCalls.previews } : {};
        const result = (0,redact/* withoutKnownSecrets */.b)({ schema: 'system1-triage.ask.v1', ...outcome, ...previews }, modelCalls.secrets);
        process.stdout.write((0,json/* renderJson */.h)(result));
        const folder = given.one('evidence-dir');
        if (folder)
            keep((0,external_node_path_.join)(folder, result.evaluationId), (0,redact/* redact */.E$)(input, modelCalls.secrets), result);
        if (result.reason === 'invalid_input')
            throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, `Invalid input. ${result.detail}`);
    },
};
function modelCallsOf(given) {
    const { limits } = given.settings;
    const timeoutMs = Math.min((0,cli_arguments/* flagValue */.y)(given, 'timeout-ms', (0,values/* numberFrom */.UB)(1, 600_000, { whole: true })) ?? Infinity, limits.timeoutMs ?? Infinity);
    const modelCalls = new model_calls/* ModelCalls */.r({ ...given.settings, limits: { ...limits, timeoutMs } });
    const budgetFile = given.one('budget-file');
    if (budgetFile)
        modelCalls.budget = (0,budget/* fileBudget */.k)(budgetFile, modelCalls.limits.maxRemoteCalls);
    return modelCalls;
}
async function askQuestions(verb, input, given, modelCalls, threshold) {
    const { request, expected } = requestOf(verb, input, given);
    const evaluation = await modelCalls.asker(await modelCalls.chosenProvider()).core.ask(request);
    const answers = request.questions.map(({ id }) => {
        const judgment = Object.hasOwn(evaluation.answers, id) ? evaluation.answers[id] : undefined;
        const answer = judgment ? (0,verdict/* verdictOf */.V)(judgment, threshold) : null;
        const unexpected = (expected.get(id) ?? answer) !== answer;
        const reason = !judgment
            ? 'unavailable'
            : answer === null
                ? 'uncertain'
                : unexpected
                    ? 'expectation_mismatch'
                    : null;
        return [id, { judgment: judgment ?? null, answer, escalation: { required: reason !== null, reason } }];
    });
    return { ...evaluation, answers: Object.fromEntries(answers) };
}
async function purify(input, { one }, modelCalls, threshold) {
    const query = one('query');
    if (!query)
        throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, 'ask purify needs --query.');
    if (input.trim() === '')
        throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, 'The input is empty.');
    const text = (0,redact/* redact */.E$)(input, modelCalls.secrets);
    const provider = await modelCalls.chosenProvider();
    const byExcerpter = {
        advisory: true,
        evaluationId: (0,external_node_crypto_.randomUUID)(),
        status: 'ok',
        sourceSummary: [],
        provider: { name: 'local' },
    };
    const [purified, evaluation] = provider && !provider.remote
        ? [await purifyLocally(text, query), byExcerpter]
        : await purifyRemotely(text, query, modelCalls.asker(provider), { limits: modelCalls.limits, threshold });
    const reason = !purified.fallback ? null : evaluation.status === 'ok' ? 'uncertain' : 'unavailable';
    return {
        ...evaluation,
        ...purified,
        answers: { purify: { judgment: null, answer: purified.text, escalation: { required: reason !== null, reason } } },
    };
}
function keep(folder, input, receipt) {
    try {
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true, mode: 0o700 });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'input.txt'), input, { mode: 0o600 });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'receipt.json'), (0,json/* renderJson */.h)(receipt), { mode: 0o600 });
    }
    catch (error) {
        console.error(`The evidence was not kept: ${(0,words/* messageOf */.bD)(error)}`);
    }
}


/***/ }),

/***/ 1721:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ calibrate_command)
});

// EXTERNAL MODULE: ./src/diff/change-index.ts
var change_index = __webpack_require__(302);
// EXTERNAL MODULE: ./src/engine/risk.ts + 1 modules
var risk = __webpack_require__(4636);
// EXTERNAL MODULE: ./src/diff/unified.ts
var unified = __webpack_require__(3681);
// EXTERNAL MODULE: ./src/text/lines.ts
var lines = __webpack_require__(816);
// EXTERNAL MODULE: ./src/text/text-stream.ts + 23 modules
var text_stream = __webpack_require__(653);
// EXTERNAL MODULE: ./src/gather/git.ts
var git = __webpack_require__(1427);
;// CONCATENATED MODULE: ./src/gather/commits.ts




/** The title that its pull request had. A merge's own subject names only a branch, and the title comes after it. */
function titleOf({ message }) {
    const [first = '', second] = message.split('\n').filter(Boolean);
    return first.startsWith('Merge ') ? (second ?? first) : first;
}
// No line of a diff starts with either.
const OPENS = '\x01';
const CLOSES = '\x02';
/** The last `count` first-parent commits, oldest first, from one run of git. Returns git's complaint, if it has one. */
async function forEachCommit(cwd, count, onCommit) {
    const log = [
        'log',
        '--first-parent',
        '-m',
        '--patch',
        '--reverse',
        '--no-show-signature',
        `--max-count=${count}`,
        '--format=%x01%H%n%B%n%x02',
    ];
    const text = new text_stream/* TextStream */.Kz((0,git/* gitOutput */.oM)([...log, ...git/* PLAIN_DIFF */.b6, 'HEAD', '--'], cwd), 'plain', Infinity);
    let current = null;
    const finish = () => {
        const files = current?.diff?.files ?? [];
        if (current)
            onCommit({ sha: current.sha, message: current.message, change: { files, totalFiles: files.length } });
    };
    await (0,lines/* forEachLine */.FF)(text, (line) => {
        if (line.startsWith(OPENS)) {
            finish();
            current = { sha: line.slice(1), message: '', diff: null };
        }
        else if (current?.diff)
            current.diff.push(line);
        else if (current && line === CLOSES)
            current.diff = new unified/* DiffParser */.b();
        else if (current)
            current.message += `${line}\n`;
    });
    finish();
    return text.problem?.detail ?? null;
}

// EXTERNAL MODULE: ./src/render/json.ts
var json = __webpack_require__(5104);
// EXTERNAL MODULE: ./src/review/risk.ts + 24 modules
var review_risk = __webpack_require__(2895);
// EXTERNAL MODULE: ./src/settings/path-policy.ts
var path_policy = __webpack_require__(585);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
// EXTERNAL MODULE: ./src/triage/ask/change-state.ts
var change_state = __webpack_require__(1812);
// EXTERNAL MODULE: ./src/cli/arguments.ts
var cli_arguments = __webpack_require__(1506);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
// EXTERNAL MODULE: ./src/text/paths.ts
var paths = __webpack_require__(8559);
;// CONCATENATED MODULE: ./src/cli/calibrate/hindsight.ts

const FIX = /\b(?:fix(?:e[sd])?|bug(?:fix)?|hotfix|regression|crash)\b/i;
const NO_BUG = /\b(?:typos?|spelling|lint|format(?:ting)?|docs?|comments?|warnings?)\b/i;
/** Learns, from commits given oldest first, which were later reverted or had their lines changed by a fix. */
class Hindsight {
    reverted = new Set();
    fixed = new Set();
    /** For each source file, the commit that last wrote each line, where that is known. */
    writers = new Map();
    bySubject = new Map();
    see({ sha, message, change }) {
        const [first = '', second = ''] = message.split('\n').filter(Boolean);
        // A merge's own subject names only a branch.
        const subject = first.startsWith('Merge ') ? `${first} ${second}` : first;
        const undone = [
            /This reverts commit ([\da-f]{40})/.exec(message)?.[1],
            this.bySubject.get(/^Revert "(.*)"/.exec(first)?.[1] ?? ''),
        ];
        for (const each of undone)
            if (each)
                this.reverted.add(each);
        if (first)
            this.bySubject.set(first, sha);
        const isFix = FIX.test(subject) && !NO_BUG.test(subject) && !first.startsWith('Revert ');
        for (const file of change.files.filter(({ path }) => (0,paths/* roleOf */.kp)(path) === 'source')) {
            for (const writer of this.rewrite(file, sha))
                if (isFix && writer)
                    this.fixed.add(writer);
        }
    }
    /** Applies a file's hunks, and returns who had written the lines that they remove. */
    rewrite({ path, previousPath, hunks }, sha) {
        const before = this.writers.get(previousPath ?? path) ?? [];
        const after = [];
        const removed = [];
        let old = 0;
        for (const { newStart, lines } of hunks) {
            while (after.length < newStart - 1)
                after.push(before[old++]);
            for (const [sign] of lines)
                (sign === '-' ? removed : after).push(sign === '+' ? sha : before[old++]);
        }
        this.writers.delete(previousPath ?? path);
        this.writers.set(path, after.concat(before.slice(old)));
        return removed;
    }
}

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
;// CONCATENATED MODULE: ./src/cli/calibrate/report.ts




const THRESHOLDS = [0.5, 0.6, 0.7, 0.8, 0.9, 0.95];
const BAR_WIDTH = 40;
/** With fewer, a share that was caught is uncertain by more than 20 points either way. */
const ENOUGH_TROUBLE = 25;
/** Rewriting this many lines, with as many in their test, stays low under any threshold that is suggested. */
const SMALL_EDIT = 5;
const isHigh = ({ floor }) => floor === 'high';
/** The first hundredth above a score, so that a run of equal scores is not flagged whole. */
const justAbove = (score) => Math.min(100, Math.floor(score * 100 + 1e-6) + 1) / 100;
/** In a history of bumps and documentation, most scores are 0, and a quantile alone would flag any edit to the code. */
function leastThreshold() {
    const smallEdit = (path) => ({ path, status: 'modified', added: SMALL_EDIT, deleted: SMALL_EDIT });
    return justAbove((0,risk/* riskRank */.wv)((0,change_state/* changeStateOf */.n)([smallEdit('source.c'), smallEdit('test/source.c')])));
}
function suggestedFor(commits) {
    const sorted = commits.map(({ score }) => score).sort((a, b) => a - b);
    const cutAt = (share) => justAbove(sorted[Math.ceil(share * sorted.length) - 1] ?? 0);
    const least = leastThreshold();
    const medium = Math.max(cutAt(0.6), least);
    // High stays at least half way from the least threshold to the top.
    const high = Math.max(cutAt(0.9), medium, justAbove((1 + least) / 2));
    return { medium, high, raised: medium > cutAt(0.6) || high > cutAt(0.9) };
}
function findingCounts(commits) {
    // A commit counts once for a code. Its reasons come with the most serious first.
    const firings = commits.flatMap(({ findings }) => (0,collections/* uniqueBy */.pD)(findings, ({ code }) => code));
    return [...(0,collections/* groupBy */.$z)(firings, ({ code }) => code)]
        .map(([code, alike]) => ({ code, commits: alike.length, comments: alike.filter(isHigh).length }))
        .sort((a, b) => b.commits - a.commits || a.code.localeCompare(b.code, 'en'));
}
function calibrationOf(commits) {
    const troubled = commits.filter(({ reverted, fixed }) => reverted || fixed);
    const reaching = (some, threshold) => some.filter(({ score }) => score >= threshold).length;
    const { medium, high, raised } = suggestedFor(commits);
    return {
        commits: commits.length,
        reverted: commits.filter(({ reverted }) => reverted).length,
        fixed: commits.filter(({ fixed }) => fixed).length,
        troubled: troubled.length,
        highByFloor: commits.filter(({ findings }) => findings.some(isHigh)).length,
        findings: findingCounts(commits),
        comments: { withSuggested: commits.filter(({ score, findings }) => score >= high || findings.some(isHigh)).length },
        histogram: Array.from({ length: 10 }, (_, bin) => commits.filter(({ score }) => Math.min(9, Math.floor(score * 10)) === bin).length),
        thresholds: THRESHOLDS.map((threshold) => ({
            threshold,
            flagged: reaching(commits, threshold),
            caught: reaching(troubled, threshold),
        })),
        suggested: { 'risk-medium-threshold': medium, 'risk-high-threshold': high },
        suggestedRaised: raised,
    };
}
function renderCalibration(calibration) {
    const { commits, reverted, fixed, troubled, findings, histogram, thresholds, suggested } = calibration;
    const share = (part, whole) => whole > 0 ? `${(0,words/* percent */.KN)(part / whole).padStart(4)} (${part} of ${whole})` : '   -';
    const bar = (count) => '█'.repeat(Math.ceil((BAR_WIDTH * count) / Math.max(...histogram)));
    return [
        `Findings in the last ${(0,words/* counted */.hS)(commits, 'commit')}`,
        '',
        findings.length > 0 ? `  ${'finding'.padEnd(24)}${'fired on'.padEnd(22)}would start a comment` : '  None.',
        ...findings.map((each) => `  ${each.code.padEnd(24)}${share(each.commits, commits).padEnd(22)}${each.comments > 0 ? share(each.comments, commits) : ''}`.trimEnd()),
        '',
        `Findings would have started a comment on ${share(calibration.highByFloor, commits).trim()}.`,
        '',
        'Risk scores',
        '',
        ...histogram.map((count, bin) => `  ${(bin / 10).toFixed(1)}-${((bin + 1) / 10).toFixed(1)} ${String(count).padStart(5)} ${bar(count)}`.trimEnd()),
        '',
        `${reverted} later reverted, and ${fixed} later had their lines changed by a fix.`,
        '',
        `  threshold  ${'would flag'.padEnd(22)}would have caught`,
        ...thresholds.map(({ threshold, flagged, caught }) => `  ${threshold.toFixed(2).padEnd(11)}${share(flagged, commits).padEnd(22)}${share(caught, troubled)}`),
        '',
        ...(troubled < ENOUGH_TROUBLE
            ? ['Warning: too few commits were reverted or fixed to tell thresholds apart. Try more --commits.']
            : []),
        `Setting risk-high-threshold lets size start comments too: with the one below, ${share(calibration.comments.withSuggested, commits).trim()} in all.`,
        calibration.suggestedRaised
            ? 'Most of these commits are small, so these are the lowest thresholds that leave a small edit low:'
            : 'To call about a tenth of your changes high, and three tenths medium:',
        '',
        'with:',
        ...Object.entries(suggested).map(([name, value]) => `  ${name}: ${value}`),
        '',
    ].join('\n');
}

;// CONCATENATED MODULE: ./src/cli/calibrate/calibrate.ts














const USUAL_COMMITS = 1_000;
const calibrate_command = {
    usage: `Usage: system1-triage calibrate [--commits N]

Tries the findings and the risk thresholds on this repository's first-parent
history, through local git.`,
    flags: {
        commits: { value: 'N', about: `How many of the latest commits to score. Default: ${USUAL_COMMITS}.` },
        format: { value: 'FORMAT', about: '`text` (the default) or `json`.' },
    },
    settings: ['sensitive-paths', 'ignore-paths'],
    async run(args) {
        const given = await (0,cli_arguments/* parseArguments */.W)(calibrate_command, args);
        const format = (0,cli_arguments/* flagValue */.y)(given, 'format', (0,values/* oneOf */.yL)('text', 'json'));
        const total = await commitsAtHand((0,cli_arguments/* flagValue */.y)(given, 'commits', (0,values/* numberFrom */.UB)(1, 100_000, { whole: true })) ?? USUAL_COMMITS);
        const paths = (0,path_policy/* pathPolicyOf */.V)(given.settings);
        const hindsight = new Hindsight();
        const scored = [];
        const complaint = await forEachCommit('.', total, (commit) => {
            const { sha, change } = commit;
            const findings = (0,review_risk.riskFacts)(new change_index/* ChangeIndex */.D(change, null), paths, titleOf(commit)).reasons;
            hindsight.see(commit);
            progress/* progress */.q.bar('Scoring', scored.push({ sha, findings, score: (0,risk/* riskRank */.wv)((0,change_state/* changeStateOf */.n)((0,review_risk.countedFiles)(change.files, paths))) }), total);
        });
        progress/* progress */.q.clear();
        if (complaint)
            throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, `The history ${complaint}.`);
        const calibration = calibrationOf(scored.map((each) => ({
            ...each,
            reverted: hindsight.reverted.has(each.sha),
            fixed: hindsight.fixed.has(each.sha),
        })));
        process.stdout.write(format === 'json' ? (0,json/* renderJson */.h)(calibration) : renderCalibration(calibration));
    },
};
async function commitsAtHand(wanted) {
    const count = await (0,git/* gitText */.q_)(['rev-list', '--first-parent', '--count', `--max-count=${wanted + 1}`, 'HEAD', '--'], '.');
    if (!count.ok)
        throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, `calibrate needs a git repository with commits (${count.reason}).`);
    const shallow = await (0,git/* gitText */.q_)(['rev-parse', '--is-shallow-repository'], '.');
    // The oldest commit of a shallow clone seems to add every file.
    if (shallow.ok && shallow.value === 'true' && Number(count.value) <= wanted) {
        throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, 'This is a shallow clone, which lacks the history. Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.');
    }
    return Math.min(wanted, Number(count.value));
}


/***/ }),

/***/ 1933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _gather_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1427);
/* harmony import */ var _render_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7789);
/* harmony import */ var _render_patch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5254);
/* harmony import */ var _render_terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1518);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7100);
/* harmony import */ var _text_safe_line_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1517);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1670);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1506);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3567);
/* harmony import */ var _github_triage_pull_request_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5714);










const command = {
    usage: `Usage: system1-triage fix [N | URL] [--dry-run] [flags]

Applies the patches that a pull request's failed steps printed to this checkout,
and lists what is left. By default it takes the current branch's pull request.
It runs none of the project's code, commits nothing and writes nothing to GitHub.

Exits 0 when it applied all or had nothing to apply, and 1 when a patch does not apply.`,
    flags: { 'dry-run': { value: '', about: 'Print the patches, and change no file.' } },
    settings: _settings_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .READING_SETTINGS */ .xk.filter((name) => name !== 'dry-run'),
    async run(args) {
        const given = await (0,_arguments_js__WEBPACK_IMPORTED_MODULE_7__/* .parseArguments */ .W)(command, args, 1);
        const isDryRun = given.has('dry-run');
        const [root, head] = await Promise.all([
            (0,_gather_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitText */ .q_)(['rev-parse', '--show-toplevel'], '.'),
            (0,_gather_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitText */ .q_)(['rev-parse', 'HEAD'], '.'),
        ]);
        if (!root.ok || !head.ok)
            throw new _command_js__WEBPACK_IMPORTED_MODULE_8__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_8__/* .WRONG_USAGE */ .MK, 'fix changes the files of a git checkout. Run it in one.');
        const { result } = await (0,_github_triage_pull_request_js__WEBPACK_IMPORTED_MODULE_9__/* .triagePullRequest */ .F)(given);
        const say = (text) => console.log((0,_render_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutCommands */ .Df)(text));
        const failedAt = result.subject?.headSha ?? head.value;
        const patched = result.causes.flatMap((cause) => {
            const patch = (0,_render_patch_js__WEBPACK_IMPORTED_MODULE_2__/* .patchToOffer */ .oY)(cause);
            return patch ? { cause, patch } : [];
        });
        if (patched.length === 0)
            say('There is no patch to apply.');
        else if (failedAt !== head.value)
            say(`This checkout is at ${head.value.slice(0, 7)}, and not at ${failedAt.slice(0, 7)}, the commit that failed.`);
        const mended = new Set();
        for (const { cause, patch } of patched) {
            const files = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__/* .listed */ .KE)(patch.files, 20);
            const { state, reason } = await apply(patch, { root: root.value, failedAt, isDryRun });
            if (state === 'refused')
                process.exitCode = 1;
            else if (patch.complete)
                mended.add(cause);
            if (state === 'refused')
                say(`The patch for ${files} does not apply, so none of it was made: ${(0,_text_safe_line_js__WEBPACK_IMPORTED_MODULE_5__/* .safeLine */ .o)(reason ?? '')}`);
            else if (state === 'there')
                say(`Already patched: ${files}.`);
            else
                say(isDryRun ? `Would patch ${files}:\n\n${patch.text}` : `Patched ${files}. Read the change, then commit it.`);
        }
        const isAllTold = mended.size === result.causes.length &&
            mended.size > 0 &&
            !result.notices.some(({ gap }) => gap) &&
            !result.checks?.failed.length;
        if (!isAllTold)
            say(`\n${mended.size > 0 ? 'What is left:\n\n' : ''}${(0,_render_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .renderTerminal */ .b)(result, { colour: false, mended }).trimEnd()}`);
    },
};
/** git applies a patch whole or not at all, and refuses one that would write outside the checkout or through a link. */
async function apply({ text, files }, { root, failedAt, isDryRun }) {
    const git = (...flags) => (0,_gather_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitText */ .q_)(['apply', '--whitespace=nowarn', ...flags], root, text);
    // Some patches apply in both directions, such as one that removes a repeated line. Untouched files tell which is due.
    const isThere = (await git('--reverse', '--check')).ok;
    const untouched = () => (0,_gather_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitText */ .q_)(['--literal-pathspecs', 'diff', '--quiet', '--no-ext-diff', failedAt, '--', ...files], root);
    if (isThere && !((await git('--check')).ok && (await untouched()).ok))
        return { state: 'there' };
    const applied = await git(...(isDryRun ? ['--check'] : []));
    return applied.ok ? { state: 'applied' } : { state: 'refused', reason: applied.reason };
}


/***/ }),

/***/ 1086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ ANSWER_FLAGS),
  D: () => (/* binding */ answererFor)
});

// EXTERNAL MODULE: ./src/render/paint.ts
var render_paint = __webpack_require__(7288);
// EXTERNAL MODULE: ./src/render/escape.ts
var render_escape = __webpack_require__(7789);
;// CONCATENATED MODULE: ./src/render/shown-log.ts


function shownLogText(shown, { colour }) {
    const paint = (0,render_paint/* painter */.C)(colour);
    const lines = numbered(shown).map((line) => paint(line.startsWith('>') ? 'red' : null, line));
    return (0,render_paint/* paragraphsOf */.D)([[paint('bold', heading(shown)), shown.url && paint('dim', shown.url), shown.note], lines]);
}
function shownLogMarkdown(shown) {
    return (0,render_paint/* paragraphsOf */.D)([[(0,render_escape/* prose */.CS)(heading(shown)), shown.note && (0,render_escape/* prose */.CS)(shown.note)], [(0,render_escape/* fenced */.OF)(numbered(shown))]]);
}
function heading({ cause, source, startLine, lines }) {
    return `Cause ${cause}: lines ${startLine} to ${startLine + lines.length - 1} of ${source}`;
}
/** Behind its number, no line of the log can pass for one of ours. */
function numbered({ startLine, line, lines }) {
    const width = String(startLine + lines.length).length;
    return lines.map((text, at) => `${startLine + at === line ? '>' : ' '} ${String(startLine + at).padStart(width)} │ ${text}`.trimEnd());
}

// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
// EXTERNAL MODULE: ./src/cli/arguments.ts
var cli_arguments = __webpack_require__(1506);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/result/result.ts
var result = __webpack_require__(1628);
;// CONCATENATED MODULE: ./src/cli/exit-code.ts

/** The first three are those of `gh pr checks`. */
const EXIT = { passed: 0, failed: 1, unfinished: 8, excused: 3 };
/** With `onlyMine`, a red result is told apart by whether the author has anything to mend. */
function exitCodeOf(result, { onlyMine }) {
    const { status, jobs, checks, notices } = result;
    const isPending = jobs.running.length > 0 || Boolean(checks?.pending.length);
    if (status !== 'failed')
        return status === 'passed' && !isPending ? EXIT.passed : EXIT.unfinished;
    if (!onlyMine || !isEveryFailureExcused(result))
        return EXIT.failed;
    // What has not ended, or could not be read, may yet hold a failure of the author's own.
    if (isPending)
        return EXIT.unfinished;
    return notices.some(({ gap }) => gap) || checks?.unseen.length ? EXIT.failed : EXIT.excused;
}
function isEveryFailureExcused({ causes, unlistedCauses, jobs, checks }) {
    const explained = causes.flatMap((cause) => cause.jobs);
    return (causes.length > 0 &&
        causes.every(({ origin }) => (0,result/* isExcuse */.Ep)(origin)) &&
        unlistedCauses + jobs.unread.length + (checks?.failed.length ?? 0) === 0 &&
        jobs.failed.every((job) => (0,result/* isAmong */.FB)(explained, job)));
}

// EXTERNAL MODULE: ./src/cli/print.ts + 1 modules
var cli_print = __webpack_require__(9802);
// EXTERNAL MODULE: ./src/failure/keys.ts
var failure_keys = __webpack_require__(5372);
// EXTERNAL MODULE: ./src/gather/intake.ts + 24 modules
var intake = __webpack_require__(1419);
// EXTERNAL MODULE: ./src/github/runs.ts
var runs = __webpack_require__(1281);
;// CONCATENATED MODULE: ./src/cli/github/cancelled-jobs.ts



const MOST_LOGS = 20;
/**
 * The first job that fail-fast cancelled after it had met a failure that no failed job shares, or whose log cannot be
 * read. A triage does not read these logs, but one may hold the only sign of the author's own failure.
 */
async function cancelledWithTrouble({ jobs }, github) {
    if (jobs.cancelled.length === 0)
        return undefined;
    const failuresIn = async ({ name, url }) => {
        const id = /\/job\/(\d+)$/.exec(url ?? '')?.[1];
        const log = await github.download(runs/* JOB_LOG */.BE, { id }, (bytes) => (0,intake/* logFrom */.JK)({ name, bytes }));
        // A job that never started has no log.
        if (!log.ok)
            return log.reason.code === 'not_found' ? [] : null;
        if (log.value.problem)
            return null;
        return log.value.reading.failures.filter(({ type }) => type !== 'error').map((failure) => (0,failure_keys/* keysOf */.YD)([failure]).same);
    };
    const read = await Promise.all(jobs.cancelled.map((job, at) => (at < MOST_LOGS ? failuresIn(job) : null)));
    const excused = read.some((keys) => keys?.length)
        ? await Promise.all(jobs.failed.slice(0, MOST_LOGS).map(failuresIn))
        : [];
    const known = excused.flatMap((keys) => keys?.flat() ?? []);
    return jobs.cancelled.find((_, at) => !read[at]?.every((keys) => (0,failure_keys/* sharesAKey */.XQ)(keys, known)));
}

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/failure/headline-line.ts
var headline_line = __webpack_require__(6511);
// EXTERNAL MODULE: ./src/github/failure.ts
var failure = __webpack_require__(8881);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings_settings = __webpack_require__(7100);
// EXTERNAL MODULE: ./src/text/bytes.ts
var text_bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./src/text/redact.ts + 9 modules
var redact = __webpack_require__(7734);
// EXTERNAL MODULE: ./src/text/text-stream.ts + 23 modules
var text_stream = __webpack_require__(653);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
;// CONCATENATED MODULE: ./src/cli/github/show-log.ts










const CONTEXT = { usual: 40, most: 500 };
const LINE_BYTES = 500;
const MOST_BYTES = 48 * text_bytes/* KiB */.ty;
/** The lines around one cause. A job's log is downloaded again, only as far as those lines. */
async function logAround(triaged, number, context) {
    const { result, settings } = triaged;
    const cause = result.causes[number - 1];
    if (!cause)
        throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, `--show is ${number}, but the verdict lists ${(0,words/* counted */.hS)(result.causes.length, 'cause')}.`);
    const place = placeInJobLog(cause, result);
    if (!place)
        return fromExcerpt(cause, number, result);
    const { jobId, name, line } = place;
    const reach = Math.min(context, CONTEXT.most);
    const startLine = Math.max(1, line - reach);
    const { linesBetween } = await Promise.all(/* import() | logs */[__webpack_require__.e(989), __webpack_require__.e(166), __webpack_require__.e(706), __webpack_require__.e(378)]).then(__webpack_require__.bind(__webpack_require__, 2292));
    const github = await triaged.github();
    const read = await github.download(runs/* JOB_LOG */.BE, { id: jobId }, async (bytes) => {
        const text = new text_stream/* TextStream */.Kz(bytes);
        return { lines: await linesBetween(text, startLine, line + reach), problem: text.problem };
    });
    const whyNot = read.ok
        ? read.value.problem && `it ${read.value.problem.detail}`
        : (0,failure/* explain */.WE)(read.reason, 'actions: read');
    if (!read.ok || whyNot)
        throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, `Cannot show the log of ${name}, because ${whyNot}.`);
    const lines = (0,redact/* withoutKnownSecrets */.b)(read.value.lines, (0,settings_settings/* secretsOf */.Fj)(settings)).map((text) => (0,text_bytes/* clip */.$Q)(text, LINE_BYTES));
    const note = reach < context ? `At most ${CONTEXT.most} lines are shown on each side.` : null;
    const url = cause.logUrl ?? cause.jobs[0]?.url ?? null;
    return withinBytes({ cause: number, source: name, url, startLine, line, lines, note });
}
function placeInJobLog({ excerpts, headline, jobs: [job] }, { evidence }) {
    // A headline with no line is from a report. A job's log is the better place only if it has the same words.
    const lineIn = ({ startLine, lines }) => {
        const at = (0,headline_line/* indexOfHeadline */.E)(lines, headline.text);
        return at < 0 ? null : startLine + at;
    };
    const places = excerpts.length === 0
        ? [{ log: evidence.find(({ jobId }) => job?.url?.endsWith(`/${jobId}`)), line: headline.line }]
        : excerpts.map((excerpt, at) => ({
            log: evidence.find(({ ref }) => ref === excerpt.ref),
            line: (at === 0 && headline.line) || lineIn(excerpt),
        }));
    return places.flatMap(({ log, line }) => (log?.jobId && line ? { jobId: log.jobId, name: log.name, line } : []))[0];
}
function fromExcerpt({ excerpts: [excerpt], headline, jobs }, number, { evidence }) {
    if (!excerpt)
        throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, `Cause ${number} has no log to show. All that is known is: ${headline.text}`);
    return withinBytes({
        cause: number,
        source: evidence.find(({ ref }) => ref === excerpt.ref)?.name ?? '',
        url: jobs[0]?.url ?? null,
        startLine: excerpt.startLine,
        line: headline.line,
        lines: excerpt.lines.map((text) => (0,text_bytes/* clip */.$Q)(text, LINE_BYTES)),
        note: "No job's log tells of it, so this is all that was kept.",
    });
}
/** Leaves out the lines that are farthest from the cause. */
function withinBytes(shown) {
    const lines = [...shown.lines];
    let { startLine } = shown;
    const middle = shown.line ?? startLine;
    for (let bytes = (0,collections/* sumOf */.XN)(lines, text_bytes/* lineBytes */.M); bytes > MOST_BYTES;) {
        const isAbove = middle - startLine > startLine + lines.length - 1 - middle;
        bytes -= (0,text_bytes/* lineBytes */.M)((isAbove ? lines.shift() : lines.pop()) ?? '');
        startLine += Number(isAbove);
    }
    const note = lines.length < shown.lines.length ? `At most ${(0,words/* size */.Ej)(MOST_BYTES)} of the log is shown.` : shown.note;
    return { ...shown, startLine, lines, note };
}

;// CONCATENATED MODULE: ./src/cli/github/answer.ts









/** How `pr` and `run` answer: with the verdict or one cause's log, and with an exit code. */
const ANSWER_FLAGS = {
    'exit-code': { value: '', about: 'Exit 1 when it failed, and 8 when it is incomplete, pending or has no evidence.' },
    mine: { value: '', about: 'With --exit-code, exit 3 when every failure is flaky or not from this change.' },
    show: { value: 'N', about: 'Print the log around cause N, redacted, in place of the verdict.' },
    context: {
        value: 'LINES',
        about: `With --show, how many lines on each side, up to ${CONTEXT.most}. Default: ${CONTEXT.usual}.`,
    },
    format: cli_print/* FORMAT_FLAG */.rp,
};
/** Checks these flags before any work is done. */
function answererFor(given) {
    for (const [flag, needed] of Object.entries({ mine: 'exit-code', context: 'show' }))
        if (given.has(flag) && !given.has(needed))
            throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, `--${flag} needs --${needed}.`);
    const show = (0,cli_arguments/* flagValue */.y)(given, 'show', (0,values/* numberFrom */.UB)(1, 100, { whole: true }));
    const context = (0,cli_arguments/* flagValue */.y)(given, 'context', (0,values/* numberFrom */.UB)(0, 1e9, { whole: true })) ?? CONTEXT.usual;
    const print = (0,cli_print/* printerFor */.Oj)(given);
    const printLog = (0,cli_print/* printerOf */._Z)(given, { text: shownLogText, markdown: shownLogMarkdown });
    return async (triaged) => {
        if (show === undefined)
            print(triaged.result);
        else
            printLog(await logAround(triaged, show, context));
        if (given.has('exit-code'))
            process.exitCode = await checked(exitCodeOf(triaged.result, { onlyMine: given.has('mine') }), triaged);
    };
}
async function checked(code, { result, github }) {
    const job = code === EXIT.excused && (await cancelledWithTrouble(result, await github()));
    if (!job)
        return code;
    console.error((0,render_paint/* painter */.C)(false)(null, `The cancelled job ${job.name} may hold a failure of its own: ${job.url}`));
    return EXIT.failed;
}


/***/ }),

/***/ 3878:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   At: () => (/* binding */ fetchedFile),
/* harmony export */   cr: () => (/* binding */ repositoriesOfCheckout),
/* harmony export */   eR: () => (/* binding */ currentBranch),
/* harmony export */   yI: () => (/* binding */ isCheckoutOf)
/* harmony export */ });
/* harmony import */ var _gather_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1427);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3567);


/** A pull request is most often in the repository that a fork calls `upstream`. */
const LIKELY_BASES = ['upstream', 'github', 'origin'];
const REMOTE_URL = /^(?:[a-z+]+:\/\/)?(?:[^@/]+@)?(?<host>[^/:]+)(?::\d+(?=\/))?[/:]\/?(?<repo>[\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;
async function git(...args) {
    const output = await (0,_gather_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitText */ .q_)(args, '.');
    return (output.ok && output.value) || undefined;
}
function repoAt(url, { serverUrl }) {
    const { host = '', repo } = REMOTE_URL.exec(url)?.groups ?? {};
    const wanted = new URL(serverUrl).hostname;
    // People with two accounts give the host an alias in their SSH settings, such as `github.com-work`.
    const isAlias = !url.startsWith('http') && (host.startsWith(`${wanted}-`) || host === `ssh.${wanted}`);
    return host.toLowerCase() === wanted || isAlias ? repo : undefined;
}
async function remotesOn(server) {
    const lines = (await git('remote', '-v'))?.split('\n') ?? [];
    const remotes = lines.flatMap((line) => {
        const [name = '', url = '', direction] = line.split(/\s+/);
        const repo = direction === '(fetch)' && repoAt(url, server);
        return repo ? [[name, repo]] : [];
    });
    const rank = ([name]) => LIKELY_BASES.includes(name) ? LIKELY_BASES.indexOf(name) : LIKELY_BASES.length;
    return new Map(remotes.sort((a, b) => rank(a) - rank(b)));
}
/** The repositories that this checkout's remotes name, the likeliest to hold its pull requests first. */
async function repositoriesOfCheckout(server) {
    const [first, ...others] = new Set((await remotesOn(server)).values());
    if (!first)
        throw new _command_js__WEBPACK_IMPORTED_MODULE_1__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_1__/* .WRONG_USAGE */ .MK, `No git remote here is on ${server.serverUrl}. Run it in a clone, or name OWNER/REPO.`);
    return [first, ...others];
}
async function isCheckoutOf({ repo, ...server }) {
    return [...(await remotesOn(server)).values()].some((remote) => remote.toLowerCase() === repo.toLowerCase());
}
/** A file as it was on a branch of the repository when that was last fetched. */
async function fetchedFile(repository, branch, path) {
    const [remote] = [...(await remotesOn(repository))].find(([, repo]) => repo === repository.repo) ?? [];
    return remote && git('cat-file', 'blob', `refs/remotes/${remote}/${branch}:${path}`);
}
async function currentBranch(server) {
    const name = await git('symbolic-ref', '--quiet', '--short', 'HEAD');
    if (!name)
        throw new _command_js__WEBPACK_IMPORTED_MODULE_1__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_1__/* .WRONG_USAGE */ .MK, "No branch is checked out. Give the pull request's number.");
    const [merge = '', pushRemote, pushDefault, remote] = await Promise.all([`branch.${name}.merge`, `branch.${name}.pushRemote`, 'remote.pushDefault', `branch.${name}.remote`].map((key) => git('config', '--get', key)));
    const pushesTo = pushRemote ?? pushDefault ?? remote ?? 'origin';
    const tracked = /^refs\/heads\/(.+)/.exec(merge)?.[1];
    // A topic branch often tracks the branch that it was started from, which is no name of its own.
    const isOwnName = tracked && tracked !== name && !/^(?:main|master|trunk|develop)$/.test(tracked);
    return {
        names: isOwnName ? [name, tracked] : [name],
        pushedTo: (await remotesOn(server)).get(pushesTo) ?? repoAt(pushesTo, server),
        pullNumber: Number(/^refs\/pull\/(\d+)\//.exec(merge)?.[1]) || undefined,
        pushedSha: await git('rev-parse', '--quiet', '--verify', `refs/remotes/${pushesTo}/${name}`),
    };
}


/***/ }),

/***/ 1922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ inRepositories)
/* harmony export */ });
/* harmony import */ var _github_connect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2096);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8881);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(651);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3567);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3878);





/** Ends the command if no repository has it. */
async function inRepositories({ server, token, allowance }, search) {
    // A clone of a fork may have no remote for the repository that it was forked from, so that one is added on the way.
    const repos = new Set(search.repo ? [search.repo] : await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoriesOfCheckout */ .cr)(server));
    let unread;
    for (const repo of repos) {
        const repository = { ...server, repo };
        const github = (await (0,_github_connect_js__WEBPACK_IMPORTED_MODULE_0__/* .connect */ .N)(repository, token))(allowance);
        const reply = await search.look(github);
        if (reply.ok && reply.value)
            return { repository, found: reply.value };
        if (!reply.ok)
            unread ??= { repo, failure: reply.reason };
        // A number that could not be read here must not be taken for another repository's.
        if (search.repo || (!reply.ok && reply.reason.code !== 'not_found'))
            break;
        const about = await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .getRepository */ .TM)(github);
        if (about.ok && about.value.parent)
            repos.add(about.value.parent.full_name);
    }
    const why = unread && `Cannot read ${search.what(unread.repo)}, because ${(0,_github_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .explain */ .WE)(unread.failure, search.permission)}.`;
    throw new _command_js__WEBPACK_IMPORTED_MODULE_3__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_INPUT */ .pK, why ?? search.absent?.([...repos]) ?? '');
}


/***/ }),

/***/ 2029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ parseLink)
/* harmony export */ });
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3567);

/** With a scheme, or with a host in place of an owner, whose name can have neither a dot nor a port. */
const LOOKS_LIKE_A_LINK = /^[a-z][a-z\d+.-]*:\/\/|^[^/#]*[.:][^/#]*\/[^/]+\/./i;
const PAGE = /^\/(?<repo>\w[\w.-]*\/[\w.-]+?)(?:\.git)?(?:\/pull\/(?<pull>\d{1,9})\b|\/actions\/runs\/(?<run>\d{1,15})\b(?:\/attempts\/(?<attempt>\d{1,4}))?(?:\/jobs?\/(?<job>\d{1,15}))?|\/runs\/(?<check>\d{1,15})\b|\/|$)/;
/**
 * Null when it is no link. A link to any other server than the configured one ends the command, since a pasted address
 * must not be able to send the token to a host of its choosing.
 */
function parseLink(given, { serverUrl }) {
    // Chat and mail put angle brackets around an address.
    const text = given.trim().replace(/^<(.*)>$/, '$1');
    if (!LOOKS_LIKE_A_LINK.test(text))
        return null;
    const server = new URL(serverUrl);
    const address = text.includes('://') ? text : `${server.protocol}//${text}`;
    if (!URL.canParse(address))
        throw new _command_js__WEBPACK_IMPORTED_MODULE_0__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_0__/* .WRONG_USAGE */ .MK, 'That link is not a web address.');
    const { host, pathname, searchParams } = new URL(address);
    if (host !== server.host && host !== `www.${server.host}`)
        throw new _command_js__WEBPACK_IMPORTED_MODULE_0__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_0__/* .WRONG_USAGE */ .MK, `That link is on ${host}, and not on ${serverUrl}: set GITHUB_SERVER_URL to use it.`);
    const { repo, pull, run, attempt, job, check } = PAGE.exec(pathname)?.groups ?? {};
    if (!repo)
        throw new _command_js__WEBPACK_IMPORTED_MODULE_0__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_0__/* .WRONG_USAGE */ .MK, 'That link names no repository.');
    const number = (digits) => Number(digits) || undefined;
    // A job is a check run too, with the same id.
    const jobId = number(job ?? check ?? searchParams.get('check_run_id'));
    return { repo, pull: number(pull), run: number(run), attempt: number(attempt), job: jobId };
}


/***/ }),

/***/ 2561:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LE: () => (/* binding */ serverFromEnvironment),
/* harmony export */   Tz: () => (/* binding */ tokenFromGh),
/* harmony export */   wH: () => (/* binding */ NO_TOKEN)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3567);



const GITHUB_COM = { apiUrl: 'https://api.github.com', serverUrl: 'https://github.com' };
const GH_ANSWERS_WITHIN_MS = 5_000;
/** github.com, unless the environment names another server. Nothing else can, so no checkout or address can redirect the token. */
function serverFromEnvironment() {
    const { GITHUB_API_URL: api, GITHUB_SERVER_URL: server } = process.env;
    for (const [name, url] of Object.entries({ GITHUB_API_URL: api, GITHUB_SERVER_URL: server }))
        if (url && !URL.canParse(url))
            throw new _command_js__WEBPACK_IMPORTED_MODULE_2__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_2__/* .WRONG_USAGE */ .MK, `${name} is not a web address.`);
    const fromApi = api && new URL(api).origin !== GITHUB_COM.apiUrl ? new URL(api).origin : GITHUB_COM.serverUrl;
    const serverUrl = (server || fromApi).replace(/\/$/, '');
    return { serverUrl, apiUrl: api || (serverUrl === GITHUB_COM.serverUrl ? GITHUB_COM.apiUrl : `${serverUrl}/api/v3`) };
}
/** The token that the GitHub CLI holds for the host that will be called. Empty when it has none, or is not installed. */
async function tokenFromGh({ apiUrl }) {
    const host = new URL(apiUrl).host.replace(/^api\.(?=github\.com$|[\w-]+\.ghe\.com$)/, '');
    try {
        const { stdout } = await (0,node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('gh', ['auth', 'token', '--hostname', host], {
            timeout: GH_ANSWERS_WITHIN_MS,
        });
        return /^\S+$/.test(stdout.trim()) ? stdout.trim() : '';
    }
    catch {
        return '';
    }
}
const NO_TOKEN = 'GitHub gives logs only to a token: set GITHUB_TOKEN or GH_TOKEN, or run `gh auth login`.';


/***/ }),

/***/ 5312:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ accessOf),
  b: () => (/* binding */ triageFrom)
});

// EXTERNAL MODULE: ./src/github/connect.ts + 1 modules
var connect = __webpack_require__(2096);
// EXTERNAL MODULE: ./src/result/notice.ts
var notice = __webpack_require__(6921);
// EXTERNAL MODULE: ./src/base/deadline.ts
var deadline = __webpack_require__(6277);
// EXTERNAL MODULE: ./src/base/outcome.ts
var outcome = __webpack_require__(4773);
// EXTERNAL MODULE: ./src/gather/actions/workflows.ts + 2 modules
var actions_workflows = __webpack_require__(420);
// EXTERNAL MODULE: ./src/gather/find-target.ts
var find_target = __webpack_require__(5331);
// EXTERNAL MODULE: ./src/gather/actions/artifacts.ts + 1 modules
var actions_artifacts = __webpack_require__(8028);
// EXTERNAL MODULE: ./src/gather/actions/jobs.ts + 1 modules
var actions_jobs = __webpack_require__(7582);
// EXTERNAL MODULE: ./src/github/failure.ts
var github_failure = __webpack_require__(8881);
// EXTERNAL MODULE: ./src/github/runs.ts
var github_runs = __webpack_require__(1281);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
// EXTERNAL MODULE: ./src/gather/actions/attempts.ts
var attempts = __webpack_require__(6189);
// EXTERNAL MODULE: ./src/gather/actions/run-jobs.ts
var run_jobs = __webpack_require__(6107);
// EXTERNAL MODULE: ./src/gather/actions/standing.ts
var standing = __webpack_require__(5051);
;// CONCATENATED MODULE: ./src/gather/actions/one-run.ts








/** In place of all of a commit's workflows: one run as one of its attempts left it, or one job of that. */
async function gatherOneRun(github, target, { run, only, ignored }) {
    const { items, failure } = await (0,github_runs/* listJobs */.N6)(github, run.id);
    const unread = failure && (0,github_failure/* explain */.WE)(failure, 'actions: read');
    const whole = (0,run_jobs/* sortJobs */.n5)(run, items, null);
    // Whether it can still be re-run is a question about now.
    const then = { ...(unread ? whole : (0,attempts/* attemptOf */.tx)(whole, only.attempt)), asOf: Date.now(), count: items.length, unread };
    const job = items.find(({ id }) => id === only.job);
    const what = `${job ? `the job ${(0,words/* quoted */.TL)((0,run_jobs/* linkTo */.uM)(job).name)} in ` : ''}the run of ${(0,words/* quoted */.TL)((0,run_jobs/* linkTo */.uM)(run).name)}`;
    const isEarlier = only.attempt < run.run_attempt;
    const since = `That is attempt ${only.attempt} of ${run.run_attempt}, and the latest ${howItWent(run)}.`;
    const notices = [
        (0,notice/* notice */.l)('one_run', `This is about ${what} alone, and not about the commit's other checks.${isEarlier ? ` ${since}` : ''}`),
    ];
    const all = (0,actions_workflows/* workflowsOf */.IN)([(0,standing/* standingOf */.YP)([then])], { target, ignored, series: [[run]], listed: [run], notices });
    // A job that was asked for by name is examined even if it is ignored, or allowed to fail.
    const asked = job ? { ...all, runs: [{ ...then, current: [job] }], part: { notices } } : all;
    if (!isEarlier)
        return asked;
    // A later pass of the same job shows a flake, and nobody should be told to re-run what has been.
    const later = items.filter(({ run_attempt: attempt }) => attempt > only.attempt);
    const unpassed = all.unpassed.get(run.id);
    return {
        ...asked,
        runs: asked.runs.map((of) => ({ ...of, earlier: [...of.earlier, ...later] })),
        unpassed: new Map([[run.id, unpassed ? { ...unpassed, rerun: 'started' } : null]]),
    };
}
function howItWent({ conclusion }) {
    return conclusion === 'success' ? 'passed' : conclusion ? 'did not pass' : 'has not ended';
}

// EXTERNAL MODULE: ./src/gather/gathered.ts
var gather_gathered = __webpack_require__(6945);
// EXTERNAL MODULE: ./src/gather/name-globs.ts
var name_globs = __webpack_require__(1702);
// EXTERNAL MODULE: ./src/gather/actions/stated-failure.ts
var stated_failure = __webpack_require__(7079);
;// CONCATENATED MODULE: ./src/gather/actions/own-job.ts





const NO_LOG = "A running job cannot read its own log. Name the output's file in `logs`, or triage from a later job.";
/** A running job has no log yet, so ours counts through its status, its finished steps and the `local` files it has left. */
function withOwnJob(local, { target: { self, trigger }, runs, ignored, status }) {
    const of = runs.find(({ own }) => own);
    // After another workflow's run, this job only triages, and its own steps say nothing about the commit.
    if (trigger)
        return local;
    const step = of?.own?.steps.find(run_jobs/* hasFailed */.WN);
    const named = of?.own ?? { name: self?.jobKey ?? '' };
    if ((0,name_globs/* matchesName */.H)(ignored, named.name))
        return (0,gather_gathered/* combined */.y)([local, { jobs: { ignored: step || status === 'failure' ? [(0,run_jobs/* linkTo */.uM)(named)] : [] } }]);
    if (!step && status === 'cancelled')
        return (0,gather_gathered/* combined */.y)([local, { notices: [(0,notice/* gap */.r)('jobs_cancelled', 'This job was cancelled.')] }]);
    if (!step && status !== 'failure')
        return (0,gather_gathered/* combined */.y)([local, { sawPass: Boolean(of?.own && (0,run_jobs/* passedSteps */.GW)(of.own).length > 0) }]);
    const unlisted = {
        ...(0,run_jobs/* linkTo */.uM)({ name: self?.jobKey || 'this job' }),
        id: null,
        runId: self?.runId ?? 0,
        legs: () => [],
    };
    const job = of?.own ? (0,run_jobs/* jobOf */.Zw)(of, of.own) : unlisted;
    const link = { name: job.name, url: job.url };
    const files = {
        ...local,
        reports: local.reports.map((report) => ({ ...report, job })),
        logs: local.logs.map((log) => ({ ...log, job })),
    };
    const isExplained = local.reports.some(({ run }) => run.failures.length > 0) ||
        local.logs.some(({ reading }) => reading.failures.length > 0);
    if (isExplained)
        return (0,gather_gathered/* combined */.y)([files, { jobs: { failed: [link] } }]);
    const message = step ? `The step "${step.name}" failed.` : 'An earlier step of this job failed.';
    const logs = [(0,stated_failure/* statedFailure */.U)(job, { message, signal: 'failed-step' })];
    return (0,gather_gathered/* combined */.y)([files, { jobs: { failed: [link], unread: [link] }, logs, notices: [(0,notice/* notice */.l)('own_log', NO_LOG)] }]);
}

// EXTERNAL MODULE: ./src/gather/other-checks.ts + 1 modules
var other_checks = __webpack_require__(9345);
// EXTERNAL MODULE: ./src/diff/file-list.ts
var file_list = __webpack_require__(234);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(4487);
// EXTERNAL MODULE: ./src/gather/intake.ts + 24 modules
var intake = __webpack_require__(1419);
;// CONCATENATED MODULE: ./src/gather/pull-request.ts





const MOST_LISTED = 3_000;
function descriptionOf({ title, body, draft, user }) {
    const byBot = user?.type === 'Bot' || (user?.login.endsWith('[bot]') ?? false);
    return (0,intake/* describedAs */.Ke)(title, body ?? '', !draft && !byBot);
}
function isFromFork({ head, base }) {
    return head.repo?.id !== base?.repo?.id;
}
async function gatherPullRequestDiff(github, pull) {
    const { items, failure } = await (0,pulls/* listFiles */.CS)(github, pull.number);
    const what = items.length > 0 ? `The changed files after the first ${items.length}` : 'The changed files';
    const notices = failure
        ? [(0,notice/* gap */.r)('diff_unreadable', `${what} were not read, because ${(0,github_failure/* explain */.WE)(failure, 'pull-requests: read')}.`)]
        : [];
    if (failure && items.length === 0)
        return { notices };
    // A pull request found in a list comes without its count of files.
    const whole = items.length >= MOST_LISTED && pull.changed_files === undefined ? await (0,pulls/* getPullRequest */.T9)(github, pull.number) : null;
    const change = (0,file_list/* readFileList */.X)(items, (whole?.ok ? whole.value : pull).changed_files);
    const complete = !failure && change.totalFiles === items.length;
    const source = (0,intake/* sourceOfText */.A_)('diff', 'changed files', JSON.stringify(items), complete);
    return { notices, diff: { source, change: { ...change, cutOff: failure !== null } } };
}
/** GitHub starts no `pull_request` workflow while it cannot merge the branches. Ask only when none has run. */
async function conflictOf(github, pull) {
    const whole = pull.mergeable === undefined ? await (0,pulls/* getPullRequest */.T9)(github, pull.number) : null;
    const { mergeable, mergeable_state: state } = whole?.ok ? whole.value : pull;
    if (pull.state === 'closed' || (mergeable !== false && state !== 'dirty'))
        return {};
    const message = 'This branch has a merge conflict, so its `pull_request` workflows did not run. Resolve it to start them.';
    return { notices: [(0,notice/* gap */.r)('merge_conflict', message)] };
}

;// CONCATENATED MODULE: ./src/gather/from-github.ts








/** Adds what GitHub knows about the commit to the `local` files. Requests go first to the failed jobs' logs. */
async function gatherFromGitHub(github, { target, local, settings }, onProgress) {
    const { pull, occasion, headSha, trigger, only } = target;
    const ignored = settings['ignore-jobs'];
    const listedDiff = pull && !settings.diff ? gatherPullRequestDiff(github, pull) : {};
    const listedChecks = (0,other_checks/* listChecks */.SU)(github, headSha);
    const workflows = await (trigger && only
        ? gatherOneRun(github, target, { run: trigger, only, ignored })
        : (0,actions_workflows/* gatherWorkflows */.gZ)(github, target, { ignored, checks: listedChecks }));
    const { runs, listed, rerunsOf } = workflows;
    const checks = await listedChecks;
    const jobs = await (0,actions_jobs/* gatherJobs */.S)(github, runs, {
        readLogs: settings.logs.length === 0,
        ruleMatches: settings.rules.map(({ match }) => match),
        checkRuns: checks.checkRuns.items,
        onProgress,
    });
    const ranNoPullRequestWorkflow = !only && listed?.every(({ event }) => event !== 'pull_request');
    const gathered = (0,gather_gathered/* combined */.y)([
        withOwnJob(local, { target, runs, ignored, status: settings['job-status'] }),
        pull && occasion === 'pull-request' && ranNoPullRequestWorkflow ? await conflictOf(github, pull) : {},
        workflows.part,
        jobs,
        only ? {} : (0,other_checks/* otherChecks */.K4)(checks, listed ?? [], ignored),
        await listedDiff,
    ]);
    // An older run's reports would bring back the failures that a later one has mended.
    const failedUrls = new Set(gathered.jobs.failed.map(({ url }) => url));
    const reporting = runs.filter(({ isOlder, current }) => !isOlder || current.some(({ html_url: url = null }) => failedUrls.has(url)));
    // An artifact names neither its job nor its attempt.
    const isWholeRun = !only || (only.job === undefined && only.attempt === trigger?.run_attempt);
    const artifacts = isWholeRun ? await (0,actions_artifacts/* gatherArtifacts */.Bi)(github, reporting, gathered, settings) : {};
    const unreadLogs = new Set(gathered.jobs.unread.map(({ url }) => url));
    const seen = runs.map((of) => {
        const isWhole = !of.unread && !of.current.some(({ html_url: url = null }) => unreadLogs.has(url));
        return { ...(0,actions_workflows/* runSeen */.Z0)(of.run, isWhole, rerunsOf(of.run)), unpassed: workflows.unpassed.get(of.run.id) };
    });
    return { gathered: (0,gather_gathered/* combined */.y)([gathered, artifacts, { runs: seen }]), runs };
}

// EXTERNAL MODULE: ./src/gather/local-files.ts + 7 modules
var local_files = __webpack_require__(7822);
;// CONCATENATED MODULE: ./src/gather/target.ts

/** What is known of a target before anything is fetched. */
function knownOf({ serverUrl, repo, headSha, pull, occasion }) {
    const isOwnHead = pull !== null && occasion === 'pull-request';
    return {
        subject: { repo, pr: pull?.number ?? null, headSha },
        occasion,
        readAt: Date.now(),
        pullHead: pull?.head.sha ?? null,
        blobUrl: `${serverUrl}/${repo}/blob/${headSha}`,
        fromFork: pull !== null && isFromFork(pull),
        description: isOwnHead && pull.title ? descriptionOf(pull) : null,
    };
}

// EXTERNAL MODULE: ./src/history/archive.ts
var history_archive = __webpack_require__(5070);
// EXTERNAL MODULE: ./src/history/look-back.ts + 6 modules
var look_back = __webpack_require__(3407);
// EXTERNAL MODULE: ./src/triage/facts.ts
var facts = __webpack_require__(8711);
// EXTERNAL MODULE: ./src/run/judge.ts + 13 modules
var judge = __webpack_require__(2887);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(6645);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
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

// EXTERNAL MODULE: ./src/render/comment.ts
var comment = __webpack_require__(8141);
// EXTERNAL MODULE: ./src/base/hash.ts
var hash = __webpack_require__(2497);
// EXTERNAL MODULE: ./src/failure/kinds.ts
var kinds = __webpack_require__(6217);
;// CONCATENATED MODULE: ./src/render/labels.ts


/** GitHub allows 50 characters, and the longest name needs the rest. */
const LONGEST_KEY = 20;
function labelPlan({ commentKey, status, causes, flakes, risk, clarity, questions, notices, }) {
    const key = commentKey.length > LONGEST_KEY
        ? `${commentKey.slice(0, LONGEST_KEY - 7)}-${(0,hash/* sha256 */.sc)(commentKey).slice(0, 6)}`
        : commentKey;
    const prefix = commentKey === 'default' ? 'ci-triage:' : `ci-triage:${key}:`;
    // Null where this run cannot tell, which leaves the label as it is.
    const ofFailures = (holds) => holds || (status === 'incomplete' || notices.some(({ gap }) => gap) ? null : false);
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

// EXTERNAL MODULE: ./src/render/posted.ts
var render_posted = __webpack_require__(7573);
// EXTERNAL MODULE: ./src/render/rerun-record.ts
var rerun_record = __webpack_require__(8174);
// EXTERNAL MODULE: ./src/render/sections.ts
var render_sections = __webpack_require__(1102);
// EXTERNAL MODULE: ./src/result/result.ts
var result = __webpack_require__(1628);
// EXTERNAL MODULE: ./src/render/change.ts
var change = __webpack_require__(1526);
;// CONCATENATED MODULE: ./src/render/worth.ts


/** Whether `comment: auto` starts a comment. Once the comment exists, every run updates it, even a passing one. */
function isWorthAComment(result) {
    const { occasion, causes, questions } = result;
    if (occasion === 'merged')
        return causes.some(cameWithTheMerge);
    if (occasion === 'merge-queue')
        return hasOwnFailure(result) && (causes.length === 0 || causes.some(droppedItFromTheQueue));
    return hasOwnFailure(result) || (0,change/* changeIsWorthAComment */.jg)(result) || questions.some(({ fired }) => fired);
}
/** Another service's check speaks for itself on the pull request, so it starts no comment alone. */
function hasOwnFailure({ status, checks, jobs, causes, tests }) {
    return (status === 'failed' && (!checks?.failed.length || jobs.failed.length + causes.length + (tests?.failed ?? 0) > 0));
}
/** While the entry ahead is still running, the failure may yet turn out to be that entry's. */
function droppedItFromTheQueue({ origin, facts }) {
    return origin !== 'pre-existing' && (facts.base !== 'running' || origin === 'this-change');
}
function cameWithTheMerge(cause) {
    const { origin, kind, facts } = cause;
    if ((0,result/* isExcuse */.Ep)(origin) || kind === 'infrastructure' || (0,result/* driftToShow */.IN)(cause)?.moved[0]?.named)
        return false;
    return (facts.base === 'passed' || (origin === 'this-change' && (facts.base === 'failed' || facts.lastGreen !== undefined)));
}

;// CONCATENATED MODULE: ./src/run/revise.ts



/** A time further ahead than this is from a wrong clock, and must not lock the comment. */
const CLOCK_SKEW_MS = 5 * 60_000;
/** What a comment that holds `posted` should hold after this result. `isHead` is false when GitHub would not confirm it. */
function revise(posted, result, { isHead }) {
    const next = (0,comment/* sectionOf */.ZE)(result);
    const [aside, own, later] = ['aside', 'own', 'later'].map((role) => posted.find((each) => each.role === role));
    const revision = (accepted, ...sections) => ({
        accepted,
        sections: sections.filter((section) => typeof section === 'object'),
    });
    const unchanged = revision(false, ...posted);
    if (next.role === 'aside') {
        if (!replacesAside(aside, next, result))
            return unchanged;
        return revision(true, (next.status !== 'passed' || !own) && next, own, later);
    }
    const isAboutThisHead = ({ commit, snapshot }) => commit !== '' && next.commit.startsWith(snapshot?.pullHead ?? commit);
    if (!isHead && !posted.every(isAboutThisHead))
        return unchanged;
    const keptAside = aside && isAboutThisHead(aside) && aside.status !== 'passed' && aside;
    if (!own || !isAboutThisHead(own))
        return revision(true, keptAside, next);
    const keptLater = later && !knowsBetter(result, later) && later;
    if (knowsBetter(result, own))
        return revision(true, keptAside, next, keptLater);
    const told = new Set(own.snapshot?.findings.map(([, hash]) => hash));
    const isLater = own.snapshot &&
        next.snapshot &&
        next.snapshot.readAt > own.snapshot.readAt &&
        !sawOlderRuns(next.snapshot, own.snapshot);
    const untold = isLater ? result.jobs.failed.filter(({ name }) => !told.has((0,hash/* shortHash */.BC)(name))) : [];
    return revision(false, keptAside, own, keptLater || (untold.length > 0 && (0,comment/* laterSectionOf */.x_)(result, untold)));
}
/** A failure in the queue stands until a later queue run fails for a reason of its own, or passes. */
function replacesAside(aside, next, result) {
    if (!aside)
        return isWorthAComment(result);
    if (aside.commit === next.commit)
        return knowsBetter(result, aside);
    const newestRun = ({ snapshot }) => Math.max(0, ...Object.values(snapshot?.versions ?? {}).map((version) => runAndAttempt(version)[0]));
    return newestRun(next) >= newestRun(aside) && (next.status === 'passed' || isWorthAComment(result));
}
/** Whether a result should replace a section about the same commit. */
function knowsBetter({ snapshot: next, status, causes }, { snapshot: old, status: oldStatus }) {
    if (!next)
        return true;
    if (!old)
        return oldStatus !== 'failed' || causes.length > 0 || status === 'passed' || next.faults.length === 0;
    if (sawOlderRuns(next, old))
        return false;
    const lookedEarlier = next.readAt < old.readAt && old.readAt < Date.now() + CLOCK_SKEW_MS && !sawOlderRuns(old, next);
    // An earlier look is still the better one if it saw what a fault hid from the later one.
    if (lookedEarlier)
        return hasNewFaults(old, next) && missingFrom(next, old).length === 0 && missingFrom(old, next).length > 0;
    const missing = missingFrom(next, old);
    // GitHub can leave a run out of a list, or end a log early, without saying so. One attempt's logs never shrink.
    const hasShrunk = (workflow) => !(workflow in next.versions) ||
        (next.versions[workflow] === old.versions[workflow] &&
            (next.logBytes[workflow] ?? 0) < (old.logBytes[workflow] ?? 0));
    if (missing.some((scope) => scope in old.versions && hasShrunk(scope)))
        return false;
    if (!hasNewFaults(next, old))
        return true;
    const wasReadAnew = (scope) => !next.unread.includes(scope) && (!(scope in old.versions) || next.versions[scope] !== old.versions[scope]);
    if (!missing.every(wasReadAnew))
        return false;
    const hasBadNews = next.unpassed.some((workflow) => next.versions[workflow] !== old.versions[workflow]);
    return oldStatus !== 'passed' || status !== 'incomplete' || hasBadNews;
}
/** Where each finding of `other` that `snapshot` lacks came from. */
function missingFrom(snapshot, other) {
    const found = new Set(snapshot.findings.map(String));
    return other.findings.filter((finding) => !found.has(String(finding))).map(([scope]) => scope);
}
function hasNewFaults(snapshot, other) {
    return snapshot.faults.some((fault) => !other.faults.includes(fault));
}
function sawOlderRuns(snapshot, other) {
    return Object.entries(snapshot.versions).some(([workflow, version]) => {
        const [[run, attempt], [otherRun, otherAttempt]] = [
            runAndAttempt(version),
            runAndAttempt(other.versions[workflow] ?? ''),
        ];
        return run < otherRun || (run === otherRun && attempt < otherAttempt);
    });
}
function runAndAttempt(version) {
    const [run = 0, attempt = 0] = version.split('.').map(Number);
    return [run, attempt];
}

;// CONCATENATED MODULE: ./src/run/publish.ts












const NOT_PUBLISHED = { commentUrl: '', warnings: [], withheld: null };
const SUPERSEDED = {
    ...NOT_PUBLISHED,
    withheld: 'The pull request has a newer commit, so nothing was written to it.',
};
const OUTRANKED = 'The comment was kept as it is, because the run that wrote it saw more, or looked later.';
const MOST_ROUNDS = 4;
/** Brings the pull request's comment and labels in line with the result. */
async function publish(result, target, github, settings) {
    const { pull, occasion, isEdit } = target;
    if (!pull)
        return NOT_PUBLISHED;
    const isOwnHead = occasion === 'pull-request';
    const checkHead = async () => {
        const now = await (0,pulls/* getPullRequest */.T9)(github, pull.number);
        return now.ok ? (now.value.head.sha === pull.head.sha ? 'confirmed' : 'moved') : 'unknown';
    };
    const isWanted = isWorthAComment(result) || (isOwnHead && settings.comment === 'always');
    const mayStart = isWanted && !(isEdit && pull.state === 'closed');
    const sticky = new comments/* StickyComment */.H(github, pull.number, (0,render_sections/* markerOf */.we)(result.commentKey));
    const published = settings.comment === 'never' ? NOT_PUBLISHED : await publishComment(result, { sticky, mayStart, checkHead });
    if (!settings.labels || !isOwnHead || published.withheld)
        return published;
    if (!published.commentUrl && (await checkHead()) === 'moved')
        return SUPERSEDED;
    const failure = await syncLabels(github, pull.number, labelPlan(result));
    if (!failure)
        return published;
    const warning = `The labels were not set, because ${(0,github_failure/* explain */.WE)(failure, 'pull-requests: write')}. To create a new one takes \`issues: write\`.`;
    return { ...published, warnings: [...published.warnings, warning] };
}
/** GitHub has no conditional write, so each round looks again after anything that a rival run may have raced with. */
async function publishComment(result, { sticky, mayStart, checkHead }) {
    const ownBody = (0,comment/* renderComment */.wQ)(result);
    let found = await sticky.find();
    let failure = { code: 'contended' };
    for (let round = 0; round < MOST_ROUNDS && found.ok; round++) {
        const existing = found.value;
        if (existing.length === 0 && !mayStart)
            return NOT_PUBLISHED;
        const head = await checkHead();
        if (head === 'moved')
            return SUPERSEDED;
        if (existing.length === 0) {
            const created = await sticky.create(ownBody);
            if (!created.ok && !(0,github_failure/* mayHaveLanded */.I7)(created.reason))
                return notPosted(created.reason, result);
            // Looking again finds both a create whose answer was lost and a rival run's twin.
            found = await sticky.find();
            const [only, twin] = found.ok ? found.value : [];
            const landed = created.ok ? created.value : only?.body?.trim() === ownBody.trim() ? only : undefined;
            if (landed && !twin && (!only || only.body === landed.body))
                return { ...NOT_PUBLISHED, commentUrl: landed.html_url };
            if (!created.ok)
                failure = created.reason;
            continue;
        }
        found = await sticky.find();
        if (!found.ok || JSON.stringify(found.value) !== JSON.stringify(existing))
            continue;
        const { body, accepted } = revisedBody(existing, ownBody, result, head === 'confirmed');
        const written = await sticky.replace(existing, body);
        const isNews = result.occasion === 'pull-request' || isWorthAComment(result);
        if (written.ok)
            return { commentUrl: written.value.html_url, warnings: [], withheld: accepted || !isNews ? null : OUTRANKED };
        if (written.reason.code !== 'not_found')
            return notPosted(written.reason, result);
        // Someone deleted it a moment ago.
        found = await sticky.find();
    }
    return notPosted(found.ok ? failure : found.reason, result);
}
function revisedBody(existing, ownBody, result, isHead) {
    const bodies = existing.map(({ body }) => body ?? '');
    const rivals = bodies.filter((body) => body.trim() !== ownBody.trim());
    const lastRead = (body) => Math.max(...(0,render_posted/* sectionsIn */.c)(body).map(({ snapshot }) => snapshot?.readAt ?? 0));
    const current = (0,collections/* bestOf */.Ui)(rivals, lastRead) ?? bodies[0] ?? '';
    const posted = (0,render_posted/* sectionsIn */.c)(current);
    const { sections, accepted } = revise(posted, result, { isHead });
    const records = (0,rerun_record/* rerunRecordsOf */.O)(result, bodies.flatMap(render_posted/* rerunRecordsIn */.g));
    // A comment that would say the same, about the same runs, is not written again.
    const timeless = (some) => some.map((section) => ({ ...section, snapshot: section.snapshot && { ...section.snapshot, readAt: 0 } }));
    const isSame = (0,render_sections/* commentOf */.vm)('', timeless(sections), records) === (0,render_sections/* commentOf */.vm)('', timeless(posted), (0,render_posted/* rerunRecordsIn */.g)(current));
    return { accepted, body: isSame ? current : (0,render_sections/* commentOf */.vm)(result.commentKey, sections, records) };
}
function notPosted(failure, { fromFork, occasion }) {
    const forks = fromFork && occasion === 'pull-request' && failure.code === 'forbidden'
        ? " On `pull_request` a fork's token is always read-only: use `workflow_run`."
        : '';
    const warning = `The comment was not written, because ${(0,github_failure/* explain */.WE)(failure, 'pull-requests: write')}.${forks}`;
    return { ...NOT_PUBLISHED, warnings: [warning] };
}

;// CONCATENATED MODULE: ./src/run/pipeline.ts















/** Find, analyse, act, publish. The Action and `pr` both run this. */
async function runPipeline(start, given, { supervise, onProgress, post }) {
    const { settings, schedule } = given;
    const github = start && (await (0,connect/* connect */.N)(start, settings.token));
    const found = github && (await (0,find_target/* findTarget */.F)(start, github(schedule.find)));
    const order = { ...given, target: found?.target ?? null, notices: [...given.notices, ...(found?.notices ?? [])] };
    const analysed = supervise ? await supervise(order) : (0,outcome.ok)(await analyse(order, onProgress));
    const judged = analysed.ok ? analysed.value : unjudged(order, analysed.reason);
    if (!post || !found)
        return { result: judged, published: NOT_PUBLISHED };
    // Acting comes first, so that the comment can say what was done.
    const result = await act(judged, found.target, github(schedule.act), settings);
    return { result, published: await publish(result, found.target, github(schedule.publish), settings) };
}
/** Nothing is done, or even loaded, unless a maintainer has asked for it. */
async function act(judged, target, github, settings) {
    if (!settings.rerun && !settings['failure-issues'])
        return judged;
    return (await __webpack_require__.e(/* import() | act */ 785).then(__webpack_require__.bind(__webpack_require__, 7302))).act(judged, target, github, settings);
}
/** Gathers the evidence, and judges it with GitHub's history at hand. All untrusted evidence is handled in here. */
async function analyse(order, onProgress) {
    const { settings, schedule, target, notices } = order;
    const workspace = { root: order.workspace.root, signal: (0,deadline/* signalAt */.U)(schedule.gather.deadline) };
    // A runner may keep its workspace, so a report from before the end of the triggering run is another job's.
    const discoverSince = (0,github_runs/* timeOf */.nR)(target?.trigger?.updated_at) || 0;
    const local = (0,gather_gathered/* combined */.y)([
        target ? knownOf(target) : {},
        { notices },
        await (0,local_files/* gatherNamedFiles */.Kf)(settings, workspace),
        order.workspace.discover && settings.reports.length === 0 ? await (0,local_files/* discoverReports */.nV)(workspace, discoverSince) : {},
    ]);
    if (!target)
        return (0,judge/* judge */.S4)(local, settings, { deadline: schedule.judgeBy });
    const github = await (0,connect/* connect */.N)(target, settings.token);
    const { gathered, runs } = await gatherFromGitHub(github(schedule.gather), { target, local, settings }, onProgress);
    const archive = new history_archive/* GitHubArchive */.a(github(schedule.history), settings);
    const present = { target, gathered, runs, depth: settings['history-runs'] };
    const history = async (needs) => ({ ...(await (0,look_back/* lookBack */.L)(archive, present, needs)), notices: archive.notices });
    const result = await (0,judge/* judge */.S4)(gathered, settings, { deadline: schedule.judgeBy, history });
    if (!settings['failure-issues'])
        return result;
    const { withDefaultBranch } = await __webpack_require__.e(/* import() | act */ 785).then(__webpack_require__.bind(__webpack_require__, 9629));
    return withDefaultBranch(result, present, github(schedule.issues), settings);
}
/** Stands in when the analysis gave no result, so that the run says so and is not taken for a pass. */
function unjudged({ target, notices, settings }, why) {
    const runs = target?.trigger ? [(0,actions_workflows/* runSeen */.Z0)(target.trigger, false)] : [];
    const gathered = (0,gather_gathered/* combined */.y)([target ? knownOf(target) : {}, { runs, notices: [...notices, why] }]);
    return (0,judge/* finished */.xl)((0,facts/* plainFacts */.U)(gathered, (0,judge/* labellingOf */.SY)(settings)), gathered, settings);
}

// EXTERNAL MODULE: ./src/run/schedule.ts
var schedule = __webpack_require__(4592);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
// EXTERNAL MODULE: ./src/cli/github/server.ts
var github_server = __webpack_require__(2561);
;// CONCATENATED MODULE: ./src/cli/github/triage-on-github.ts






async function accessOf({ settings }, server) {
    const allowance = { ...(0,schedule/* scheduleOf */.r)(settings['timeout-seconds']).find, maxRequests: 20 };
    return { server, token: settings.token || (await (0,github_server/* tokenFromGh */.Tz)(server)), allowance };
}
async function triageFrom(start, taken, token, post = false) {
    const settings = { ...taken.settings, token };
    progress/* progress */.q.say(`Reading ${start.repo}`);
    const triaged = await runPipeline({ ...start, self: null, isEdit: false }, {
        settings,
        schedule: (0,schedule/* scheduleOf */.r)(settings['timeout-seconds'], Date.now()),
        notices: [...(token ? [] : [(0,notice/* notice */.l)('no_token', github_server/* NO_TOKEN */.wH)]), ...taken.notices],
        workspace: { root: '.', discover: false },
    }, { post, onProgress: (done, total) => progress/* progress */.q.bar('Reading logs', done, total) });
    progress/* progress */.q.clear();
    const github = async () => (await (0,connect/* connect */.N)(start, token))((0,schedule/* scheduleOf */.r)(settings['timeout-seconds'], Date.now()).gather);
    return { ...triaged, settings, github };
}


/***/ }),

/***/ 5714:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ triagePullRequest)
});

// EXTERNAL MODULE: ./src/github/connect.ts + 1 modules
var connect = __webpack_require__(2096);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
// EXTERNAL MODULE: ./src/cli/github/checkout.ts
var checkout = __webpack_require__(3878);
// EXTERNAL MODULE: ./src/base/outcome.ts
var outcome = __webpack_require__(4773);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(4487);
// EXTERNAL MODULE: ./src/cli/github/in-repositories.ts
var in_repositories = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/cli/github/links.ts
var links = __webpack_require__(2029);
;// CONCATENATED MODULE: ./src/cli/github/find-pull-request.ts






function parseNamed(given, server) {
    if (given === undefined)
        return { repo: undefined, number: undefined };
    const linked = (0,links/* parseLink */.A)(given, server);
    const [, repo, number] = /^(?:(\w[\w.-]*\/[\w.-]+)(?:#|\/pull\/)|#)?(\d{1,9})(?:[/#?].*)?$/.exec(given) ?? [];
    if (linked?.pull)
        return { repo: linked.repo, number: linked.pull, isLink: true };
    if (!linked && number)
        return { repo, number: Number(number) };
    const hint = linked?.run || linked?.job ? ' For a run or a job, use: system1-triage run' : '';
    throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, `Expected a pull request as N, as OWNER/REPO#N or as its address, not "${given}".${hint}`);
}
async function findNamed(named, access) {
    const remotes = named.repo ? [named.repo] : await (0,checkout/* repositoriesOfCheckout */.cr)(access.server);
    const branch = named.number === undefined ? await (0,checkout/* currentBranch */.eR)(access.server) : undefined;
    const number = named.number ?? branch?.pullNumber;
    const heads = [...new Set([branch?.pushedTo ?? [], remotes].flat())];
    const { repository, found } = await (0,in_repositories/* inRepositories */.A)(access, {
        repo: named.repo,
        look: (github) => number === undefined ? ofBranch(github, branch?.names ?? [], heads) : (0,pulls/* getPullRequest */.T9)(github, number),
        what: (repo) => (number === undefined ? repo : `${repo}#${number}`),
        permission: 'pull-requests: read',
        absent: (repos) => `The branch "${branch?.names[0]}" has no open pull request in ${repos.join(' or ')}.`,
    });
    return { repository, pull: found, pushedSha: branch?.pushedSha };
}
async function ofBranch(github, names, repos) {
    const heads = new Set(names.flatMap((name) => repos.map((repo) => `${repo.split('/')[0]}:${name}`)));
    for (const head of heads) {
        const { items: [pull], failure, } = await (0,pulls/* listPullRequests */.qc)(github, { state: 'open', head });
        if (failure)
            return (0,outcome/* refused */.J)(failure);
        // A list leaves out the count of files, and whether it can be merged.
        if (pull)
            return (0,pulls/* getPullRequest */.T9)(github, pull.number);
    }
    return (0,outcome.ok)(undefined);
}

// EXTERNAL MODULE: ./src/cli/github/server.ts
var github_server = __webpack_require__(2561);
// EXTERNAL MODULE: ./src/cli/github/triage-on-github.ts + 11 modules
var triage_on_github = __webpack_require__(5312);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/gather/actions/not-ci.ts
var not_ci = __webpack_require__(467);
// EXTERNAL MODULE: ./src/gather/actions/run-jobs.ts
var run_jobs = __webpack_require__(6107);
// EXTERNAL MODULE: ./src/gather/gathered.ts
var gathered = __webpack_require__(6945);
// EXTERNAL MODULE: ./src/gather/name-globs.ts
var name_globs = __webpack_require__(1702);
// EXTERNAL MODULE: ./src/gather/other-checks.ts + 1 modules
var other_checks = __webpack_require__(9345);
// EXTERNAL MODULE: ./src/github/failure.ts
var github_failure = __webpack_require__(8881);
// EXTERNAL MODULE: ./src/github/newest.ts
var github_newest = __webpack_require__(3253);
// EXTERNAL MODULE: ./src/github/runs.ts
var github_runs = __webpack_require__(1281);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
;// CONCATENATED MODULE: ./src/cli/github/wait.ts












/** Each pause is half again as long as the last. A look takes four requests, so an hour's wait takes about 260. */
const PAUSE_MS = { first: 2_000, longest: 60_000 };
/** Just after a push, GitHub may not yet show the commit, or any of its checks. */
const START_WITHIN_MS = 30_000;
/** A check that waits for a person never ends. */
const GIVE_UP_AFTER_MS = 2 * 3_600_000;
const MOST_FAULTS_IN_A_ROW = 5;
/** Returns the pull request as it is once its checks have ended. A new push meanwhile is waited for too. */
async function waitForChecks({ pull: given, pushedSha }, waiting) {
    const started = Date.now();
    let [pull, faults] = [given, 0];
    for (let pause = PAUSE_MS.first;; pause = Math.min(pause * 1.5, PAUSE_MS.longest)) {
        const github = waiting.github({ deadline: Date.now() + 30_000, maxRequests: 30, priority: 'history' });
        const now = await (0,pulls/* getPullRequest */.T9)(github, pull.number);
        if (now.ok)
            pull = now.value;
        const { listed, open, failed, fault } = await look(github, pull.head.sha, waiting.ignored);
        faults = fault ? faults + 1 : 0;
        const waitedMs = Date.now() - started;
        const isBehind = pushedSha !== undefined && pushedSha !== pull.head.sha;
        const mayYetStart = waitedMs < START_WITHIN_MS && (isBehind || (listed === 0 && pull.mergeable !== false));
        if (!mayYetStart && ((open === 0 && !fault) || (failed && waiting.failFast)))
            return pull;
        if (faults === MOST_FAULTS_IN_A_ROW || waitedMs > GIVE_UP_AFTER_MS) {
            progress/* progress */.q.clear();
            console.error(`Stopped waiting, because ${fault ?? 'the checks have not ended in two hours'}.`);
            return pull;
        }
        const awaited = open > 0 ? (0,words/* counted */.hS)(open, 'workflow or check', 'workflows and checks') : 'the checks to start';
        progress/* progress */.q.report(`Waiting for ${awaited}, after ${(0,words/* duration */.p0)(Math.round(waitedMs / 1000))}`);
        await (0,promises_.setTimeout)(pause);
    }
}
async function look(github, sha, ignored) {
    const [runs, checks] = await Promise.all([(0,github_runs/* listRunsOfCommit */.jk)(github, sha), (0,other_checks/* listChecks */.SU)(github, sha)]);
    const others = (0,gathered/* combined */.y)([(0,other_checks/* otherChecks */.K4)(checks, runs.items, ignored)]);
    const ci = runs.items.filter((run) => run.event !== 'workflow_run' && !(0,not_ci/* isGitHubsChore */.Ud)(run));
    const running = ci.filter(({ status }) => status !== 'completed');
    const otherSuites = new Set(runs.items.filter((run) => !ci.includes(run)).map((run) => run.check_suite_id));
    const newest = (0,github_newest/* newestOfEach */.V)(checks.checkRuns.items.filter((check) => !otherSuites.has(check.check_suite?.id ?? -1)), ({ name }) => name);
    // A job that is allowed to fail shows as a failed check of a run that passed.
    const passedSuites = new Set(runs.items.filter(({ conclusion }) => conclusion === 'success').map((run) => run.check_suite_id));
    const failedJob = newest.some((check) => (0,run_jobs/* hasFailed */.WN)(check) && !passedSuites.has(check.check_suite?.id ?? -1) && !(0,name_globs/* matchesName */.H)(ignored, check.name));
    const unread = others.notices.some(({ code }) => code === 'checks_unread') &&
        (checks.checkRuns.failure ?? checks.statuses.failure);
    const failure = runs.failure ?? unread;
    return {
        listed: ci.length + newest.length + checks.statuses.items.length,
        open: running.length + others.checks.pending.length,
        failed: failedJob || others.checks.failed.length > 0,
        fault: failure ? (0,github_failure/* explain */.WE)(failure, 'actions: read') : null,
    };
}

// EXTERNAL MODULE: ./src/cli/github/workflow-settings.ts
var workflow_settings = __webpack_require__(8553);
;// CONCATENATED MODULE: ./src/cli/github/triage-pull-request.ts









/** Triages the pull request that the command line names, or else the current branch's. */
async function triagePullRequest(given) {
    const server = (0,github_server/* serverFromEnvironment */.LE)();
    const named = parseNamed(given.positionals[0], server);
    const post = given.has('post');
    if (given.has('fail-fast') && !given.has('wait'))
        throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, '--fail-fast needs --wait.');
    const access = await (0,triage_on_github/* accessOf */.Y)(given, server);
    const { token } = access;
    if (post && !token)
        throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, '--post needs a token in GITHUB_TOKEN or GH_TOKEN, or from `gh auth login`.');
    progress/* progress */.q.say('Finding the pull request');
    const found = await findNamed(named, access).finally(progress/* progress */.q.clear);
    const { repository } = found;
    const isOwn = !named.repo || (named.isLink && (await (0,checkout/* isCheckoutOf */.yI)(repository)));
    const taken = isOwn && !post
        ? await (0,workflow_settings/* withWorkflowSettings */.l)(given, repository, token, found.pull.number)
        : { settings: given.settings, notices: [] };
    const waiting = {
        github: await (0,connect/* connect */.N)(repository, token),
        failFast: given.has('fail-fast'),
        ignored: taken.settings['ignore-jobs'],
    };
    const pull = given.has('wait') ? await waitForChecks(found, waiting) : found.pull;
    const start = { headSha: pull.head.sha, pull, event: null, branch: null, trigger: null };
    return (0,triage_on_github/* triageFrom */.b)({ ...repository, ...start }, taken, token, post);
}


/***/ }),

/***/ 8553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ withWorkflowSettings)
/* harmony export */ });
/* harmony import */ var _base_outcome_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4773);
/* harmony import */ var _github_connect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2096);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8881);
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4487);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(651);
/* harmony import */ var _result_notice_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6921);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7100);
/* harmony import */ var _text_safe_line_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1517);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1670);
/* harmony import */ var _workflow_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4355);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3878);











/** The repository may be a stranger's, so it never chooses a provider, an address, a consent or a file to read. */
const TAKEN = [
    'rules',
    'ignore-jobs',
    'sensitive-paths',
    'ignore-paths',
    ...Object.values(_settings_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .THRESHOLDS */ .Rm),
];
const LOOKING = { withinMs: 15_000, maxRequests: 10 };
const MOST_FILES = 300;
/**
 * The settings, with those that no flag gives taken from the triage workflow, so that the two agree. As for the Action,
 * only the default branch's copy counts, or a branch could excuse its own failures.
 */
async function withWorkflowSettings({ settings, all }, repository, token, pullNumber) {
    const files = (0,_workflow_files_js__WEBPACK_IMPORTED_MODULE_8__/* .readWorkflows */ .L9)((0,_workflow_files_js__WEBPACK_IMPORTED_MODULE_8__/* .repositoryRoot */ .Hn)()).filter(({ yaml }) => stepsIn(yaml).length > 0);
    const allowance = { deadline: Date.now() + LOOKING.withinMs, maxRequests: LOOKING.maxRequests };
    const github = (await (0,_github_connect_js__WEBPACK_IMPORTED_MODULE_0__/* .connect */ .N)(repository, token))({ ...allowance, priority: 'needed' });
    const copies = await Promise.all(files.map(async ({ file, yaml }) => {
        const copy = await onDefaultBranch(github, repository, file);
        return { file, copy: copy.ok || (await mayHaveChanged(github, pullNumber, file)) ? copy : (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_10__.ok)(yaml) };
    }));
    const local = triageStepOf(files);
    const trusted = triageStepOf(copies.flatMap(({ file, copy }) => (copy.ok ? [{ file, yaml: copy.value }] : [])));
    const open = TAKEN.filter((name) => all(name).length === 0);
    const names = open.filter((name) => typedIn(trusted?.inputs, name) !== '');
    const read = await (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .readSettings */ .sb)((name) => (names.includes(name) ? typedIn(trusted?.inputs, name) : undefined));
    for (const { message } of read.problems)
        console.error((0,_text_safe_line_js__WEBPACK_IMPORTED_MODULE_6__/* .safeLine */ .o)(`In ${trusted?.file}, ${message} Its default is used.`));
    const taken = Object.fromEntries(names.map((name) => [name, read.settings[name]]));
    const unused = open.filter((name) => typedIn(local?.inputs, name) !== typedIn(trusted?.inputs, name)).map(_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .quoted */ .TL);
    const copy = copies.find(({ file }) => file === local?.file)?.copy;
    const why = copy && !copy.ok ? `whose copy was not read, because ${copy.reason}` : 'which has other values';
    const message = `This checkout's ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .quoted */ .TL)(local?.file ?? '')} does not decide ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .listed */ .KE)(unused)}: settings come from the default branch, ${why}.`;
    return {
        settings: { ...settings, ...taken, commentOnSize: settings.commentOnSize || read.settings.commentOnSize },
        notices: unused.length > 0 ? [(0,_result_notice_js__WEBPACK_IMPORTED_MODULE_4__/* .notice */ .l)('checkout_settings', message)] : [],
    };
}
/** A token for pull requests and runs need not be able to read files, and then git's last fetch serves. */
async function onDefaultBranch(github, repository, file) {
    const path = `${_workflow_files_js__WEBPACK_IMPORTED_MODULE_8__/* .WORKFLOW_FOLDER */ .xi}/${file}`;
    const served = await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .getFile */ .ly)(github, path);
    if (served.ok)
        return (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_10__.ok)((0,_workflow_files_js__WEBPACK_IMPORTED_MODULE_8__/* .yamlIn */ .NA)(served.value));
    const about = await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .getRepository */ .TM)(github);
    const fetched = about.ok && (await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_9__/* .fetchedFile */ .At)(repository, about.value.default_branch, path));
    return fetched ? (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_10__.ok)((0,_workflow_files_js__WEBPACK_IMPORTED_MODULE_8__/* .yamlIn */ .NA)(fetched)) : (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_10__/* .refused */ .J)((0,_github_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .explain */ .WE)(served.reason, 'contents: read'));
}
/** With no copy from the default branch, the checkout's will do if the pull request is known to leave it alone. */
async function mayHaveChanged(github, pullNumber, file) {
    if (pullNumber === undefined)
        return false;
    const { items, failure } = await (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .listFiles */ .CS)(github, pullNumber, MOST_FILES);
    return (failure !== null ||
        items.length >= MOST_FILES ||
        items.some(({ filename }) => filename === `${_workflow_files_js__WEBPACK_IMPORTED_MODULE_8__/* .WORKFLOW_FOLDER */ .xi}/${file}`));
}
function stepsIn(yaml) {
    return (0,_workflow_files_js__WEBPACK_IMPORTED_MODULE_8__/* .actionStepsIn */ .Dl)(yaml)
        .filter(({ uses }) => /\/system1-triage(?:[/@]|$)/i.test(uses))
        .map((step) => step.with ?? {});
}
function triageStepOf(workflows) {
    const steps = workflows.flatMap(({ file, yaml }) => stepsIn(yaml).map((inputs) => ({ file, inputs })));
    return steps.find(({ inputs }) => inputs.assess !== 'health') ?? steps[0];
}
/** Only a runner can work an expression out, so one counts as blank. */
function typedIn(inputs, name) {
    return String(inputs?.[name] ?? '').replace(/^.*\$\{\{.*$/s, '');
}


/***/ }),

/***/ 7222:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ health_command)
});

// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(8877);
// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
// EXTERNAL MODULE: ./src/render/escape.ts
var render_escape = __webpack_require__(7789);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(3112);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/render/health/wording.ts


/** The words that the Markdown and the terminal share. Every share stands beside the counts that it comes from. */
function windowOf({ window: { from, to } }) {
    return `${from.slice(0, 10)} to ${to.slice(0, 10)}`;
}
function share(part, whole) {
    return `${(0,words/* number */.ai)(part)} of ${(0,words/* number */.ai)(whole)}${whole > 0 ? ` (${(0,words/* percent */.KN)(part / whole)})` : ''}`;
}
function totals({ runs: { total, failed, rerun } }) {
    return total === 0
        ? 'No run ended in this time.'
        : `Runs that failed: ${share(failed, total)}. Re-run: ${share(rerun, total)}.`;
}
function duration(minutes) {
    if (minutes < 120)
        return `${minutes < 10 ? minutes : Math.round(minutes)} min`;
    return `${(0,words/* number */.ai)(Math.round(minutes / 60))} h`;
}
function times(count) {
    return count === 1 ? 'once' : (0,words/* counted */.hS)(count, 'time');
}
function redTime({ defaultBranch: branch }) {
    if (!branch)
        return null;
    const { name, timesRed, minutesRed, minutesObserved, redNow } = branch;
    if (timesRed === 0)
        return `${(0,words/* quoted */.TL)(name)} was never red.`;
    return `${(0,words/* quoted */.TL)(name)} went red ${times(timesRed)}, for ${duration(minutesRed)} of ${duration(minutesObserved)}${redNow ? ', and is red now' : ''}.`;
}
function noFlakes({ runs }) {
    return runs.rerunsRead < runs.rerun
        ? 'None among the re-runs that could be read.'
        : 'Nothing failed and then passed on the same commit.';
}
function lastSeen({ stillHappening, lastSeen: time }) {
    return `${stillHappening ? 'still happening' : 'not lately'}, last on ${time.slice(0, 10)}`;
}
function hindsightLines({ hindsight: { judged, advised, advisedAndPassed, passedUnadvised }, }) {
    if (judged === 0)
        return ['There was no failed run with a re-run to judge.'];
    return [
        `A re-run would have been advised for ${share(advised, judged)} of the failed runs that were re-run.`,
        `Of those, the re-run passed for ${share(advisedAndPassed, advised)}.`,
        `Of the others, it passed for ${share(passedUnadvised, judged - advised)}.`,
    ];
}
function automaticRerunLines({ automaticReruns }) {
    return automaticReruns.map(({ by, started, passed }) => `${(0,words/* quoted */.TL)(by)} started ${(0,words/* counted */.hS)(started, 're-run')}, and ${share(passed, started)} passed.`);
}
const ABOUT_RULES = 'These passed on every re-run, and were not always recognised as flakes. To have a re-run advised, add:';
/** A workflow would evaluate `${{ … }}` in a pasted rule, so the rule matches that part with a wildcard instead. */
function rulesToPaste({ suggestedRules }) {
    const rules = suggestedRules.map(({ match, flaky }) => ({ match: match.replace(/\$\{\{/g, '*'), flaky }));
    const lines = (0,dist/* stringify */.As)(rules, { lineWidth: 0 }).trimEnd().split('\n');
    return ['rules: |', ...lines.map((line) => `  ${line}`)];
}

;// CONCATENATED MODULE: ./src/render/health/markdown.ts





const markdown_HEALTH_MARKER = '<!-- system1-triage-health -->';
const MOST_FLAKES = 20;
const MOST_LINKS = 3;
const NAME_BYTES = 160;
function markdown_renderHealthMarkdown(health) {
    const { repo, notices, suggestedRules, causes } = health;
    const blocks = [
        `${markdown_HEALTH_MARKER}\n## CI health of ${(0,render_escape/* code */.aY)(repo)}, ${windowOf(health)}`,
        [totals(health), (0,render_escape/* prose */.CS)(redTime(health) ?? '')].join(' ').trim(),
        notices.length > 0 && `**Not seen:**\n\n${(0,render_escape/* bulleted */.iK)(notices.map(({ message }) => (0,render_escape/* prose */.CS)(message)))}`,
        health.runs.total > 0 && chart(health),
        '### Flakes',
        flakes(health),
        causes.length > 0 && `### Why runs failed\n\n${causesTable(health)}`,
        health.automaticReruns.length > 0 && `### Automatic re-runs\n\n${automaticRerunLines(health).map(render_escape/* prose */.CS).join(' ')}`,
        `### Hindsight\n\n${hindsightLines(health).join(' ')}`,
        suggestedRules.length > 0 && `### Rules to paste\n\n${ABOUT_RULES}\n\n${(0,render_escape/* fenced */.OF)(rulesToPaste(health))}`,
        '<sub>Advice only. Hindsight judges each run by what was known when it failed.</sub>',
    ];
    return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
/** It holds only dates and counts, so no name from a log can break it. */
function chart({ trend }) {
    const series = (key) => `[${trend.map((part) => part[key]).join(', ')}]`;
    const top = Math.max(1, ...trend.flatMap(({ failed, rerun }) => [failed, rerun]));
    return [
        '```mermaid',
        '%%{init: {"xyChart": {"width": 900, "height": 260}, "themeVariables": {"xyChart": {"plotColorPalette": "#cf222e, #0969da"}}}}%%',
        'xychart-beta',
        '  title "Runs that failed (red) and that were re-run (blue)"',
        `  x-axis [${trend.map(({ from }) => `"${from.slice(5, 10)}"`).join(', ')}]`,
        `  y-axis "runs" 0 --> ${top}`,
        // Mermaid draws a stub for a bar of zero, which would read as a failure.
        `  line ${series('failed')}`,
        `  line ${series('rerun')}`,
        '```',
    ].join('\n');
}
function flakes(health) {
    const shown = health.flakes.slice(0, MOST_FLAKES);
    if (shown.length === 0)
        return noFlakes(health);
    const rows = shown.map((flake) => [
        cell(flake.name),
        wording/* KIND_NAMES */.kd[flake.kind],
        `${(0,words/* number */.ai)(flake.count)}${flake.retries > 0 ? ` (${(0,words/* number */.ai)(flake.retries)} by retry)` : ''}`,
        duration(flake.minutesLost),
        lastSeen(flake),
        flake.urls
            .slice(0, MOST_LINKS)
            .map((url, at) => (0,render_escape/* link */.nf)(String(at + 1), url))
            .join(' '),
    ]);
    const more = health.flakes.length + health.unlistedFlakes - shown.length;
    const heads = ['failed, then passed', 'kind', 'times', 'time lost', 'seen', 'logs'];
    return `${table(heads, rows)}${more > 0 ? `\n\nAnd ${(0,words/* counted */.hS)(more, 'more flake')}.` : ''}`;
}
function causesTable({ causes, runs }) {
    const rows = causes.map(({ kind, runs: count, example, url }) => [
        wording/* KIND_NAMES */.kd[kind],
        share(count, runs.failedRead),
        (0,render_escape/* link */.nf)(cell(example), url),
    ]);
    return table(['kind', 'runs', 'the latest'], rows);
}
/** In a table, `|` ends a cell even inside code, and a backslash before it would undo its escape. */
function cell(text) {
    return (0,render_escape/* code */.aY)((0,bytes/* clip */.$Q)(text, NAME_BYTES).replace(/\\(?=\|)/g, '\\ ')).replaceAll('|', '\\|');
}
function table(heads, rows) {
    return [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

// EXTERNAL MODULE: ./src/render/paint.ts
var render_paint = __webpack_require__(7288);
;// CONCATENATED MODULE: ./src/render/health/terminal.ts





const BAR_WIDTH = 10;
const terminal_MOST_FLAKES = 10;
const HEIGHTS = '▁▂▃▄▅▆▇█';
function renderHealthTerminal(health, { colour }) {
    const paint = (0,render_paint/* painter */.C)(colour);
    const { repo, causes, runs, suggestedRules, notices } = health;
    const indented = (line) => `  ${paint(null, line)}`;
    return (0,render_paint/* paragraphsOf */.D)([
        [paint('bold', `CI health of ${repo}, ${windowOf(health)}`), totals(health), paint(null, redTime(health) ?? '')],
        runs.total > 0
            ? [
                `Failed  ${paint('red', sparkline(health, 'failed'))}`,
                `Re-run  ${paint('yellow', sparkline(health, 'rerun'))}`,
            ]
            : [],
        [paint('bold', 'Flakes'), ...flakeLines(health, paint)],
        [
            causes.length > 0 && paint('bold', 'Why runs failed'),
            ...causes.map(({ kind, runs: count }) => `  ${paint('red', bar(count, runs.failedRead))} ${wording/* KIND_NAMES */.kd[kind]}: ${share(count, runs.failedRead)}`),
        ],
        [
            health.automaticReruns.length > 0 && paint('bold', 'Automatic re-runs'),
            ...automaticRerunLines(health).map(indented),
        ],
        [paint('bold', 'Hindsight'), ...hindsightLines(health).map(indented)],
        suggestedRules.length > 0
            ? [paint('bold', 'Rules to paste'), ...[ABOUT_RULES, ...rulesToPaste(health)].map(indented)]
            : [],
        notices.map(({ message }) => paint('yellow', `Not seen: ${message}`)),
    ]);
}
function flakeLines(health, paint) {
    const shown = health.flakes.slice(0, terminal_MOST_FLAKES);
    const more = health.flakes.length + health.unlistedFlakes - shown.length;
    return [
        shown.length === 0 && `  ${noFlakes(health)}`,
        ...shown.flatMap((flake) => [
            `  ${paint('yellow', bar(flake.minutesLost, shown[0]?.minutesLost ?? 0))} ${paint(null, (0,bytes/* clip */.$Q)(flake.name, 120))}`,
            ...[
                `${times(flake.count)} · ${duration(flake.minutesLost)} lost · ${lastSeen(flake)}`,
                ...flake.urls.slice(0, 1),
            ].map((line) => `  ${' '.repeat(BAR_WIDTH)} ${paint('dim', line)}`),
        ]),
        more > 0 && `  And ${(0,words/* counted */.hS)(more, 'more flake')}.`,
    ];
}
function bar(value, most) {
    return '█'.repeat(most > 0 ? Math.ceil((BAR_WIDTH * value) / most) : 0).padEnd(BAR_WIDTH, '░');
}
function sparkline({ trend }, key) {
    const most = Math.max(...trend.map((part) => part[key]));
    const marks = trend.map((part) => part[key] === 0 ? '·' : HEIGHTS[Math.ceil((HEIGHTS.length * part[key]) / most) - 1]);
    return `${marks.join('')}  oldest first, peak ${(0,words/* number */.ai)(most)}`;
}

// EXTERNAL MODULE: ./src/result/notice.ts
var notice = __webpack_require__(6921);
// EXTERNAL MODULE: ./src/base/outcome.ts
var outcome = __webpack_require__(4773);
// EXTERNAL MODULE: ./src/github/connect.ts + 1 modules
var github_connect = __webpack_require__(2096);
// EXTERNAL MODULE: ./src/github/failure.ts
var github_failure = __webpack_require__(8881);
// EXTERNAL MODULE: ./src/github/issues.ts
var issues = __webpack_require__(5039);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/gather/actions/attempts.ts
var actions_attempts = __webpack_require__(6189);
// EXTERNAL MODULE: ./src/gather/actions/not-ci.ts
var not_ci = __webpack_require__(467);
// EXTERNAL MODULE: ./src/gather/actions/run-jobs.ts
var run_jobs = __webpack_require__(6107);
// EXTERNAL MODULE: ./src/gather/name-globs.ts
var name_globs = __webpack_require__(1702);
// EXTERNAL MODULE: ./src/github/pulls.ts
var github_pulls = __webpack_require__(4487);
// EXTERNAL MODULE: ./src/github/repository.ts
var github_repository = __webpack_require__(651);
// EXTERNAL MODULE: ./src/history/archive.ts
var history_archive = __webpack_require__(5070);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/failure/kinds.ts
var kinds = __webpack_require__(6217);
// EXTERNAL MODULE: ./src/result/parts.ts
var parts = __webpack_require__(9079);
;// CONCATENATED MODULE: ./src/result/health-schema.ts



const HEALTH_SCHEMA = 'system1-triage.health.v1';
const count = schemas/* number */.aig();
const time = parts/* text */.Qq.describe('In ISO 8601.');
/** A repository's recent runs, in one report. docs/health.schema.json is made from this. */
const healthSchema = schemas/* object */.Ikc({
    schema: schemas/* literal */.euz(HEALTH_SCHEMA),
    advisory: schemas/* literal */.euz(true),
    repo: parts/* text */.Qq,
    window: schemas/* object */.Ikc({ from: time, to: time }),
    runs: schemas/* object */.Ikc({
        total: count,
        failed: count.describe('Those whose last attempt failed.'),
        rerun: count.describe('Those with more than one attempt.'),
        rerunsRead: count.describe('The re-run ones whose failures could be read. `flakes` rests on these.'),
        failedRead: count.describe('The failed ones whose failures were read. `causes` rests on these.'),
    })
        .describe('The runs that ended, of those that could be listed. Skipped ones are left out.'),
    flakes: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: parts/* text */.Qq,
        kind: schemas/* enum */.k5n(kinds/* KINDS */.G),
        count: count.describe('The times that it failed and then passed on the same commit.'),
        retries: count.describe('The part of `count` in which the test runner retried it, so that no job failed.'),
        minutesLost: count.describe('The durations of the jobs in which it failed.'),
        lastSeen: time,
        stillHappening: schemas/* boolean */.zMY().describe('Seen in the later half of the window, and in the last seven days.'),
        urls: schemas/* array */.YOg(parts/* text */.Qq).describe('Its latest failures.'),
    }))
        .describe('The costliest first.'),
    unlistedFlakes: count,
    defaultBranch: schemas/* object */.Ikc({
        name: parts/* text */.Qq,
        minutesRed: count,
        minutesObserved: count.describe('From the end of its first run in the window until now.'),
        timesRed: count,
        redNow: schemas/* boolean */.zMY(),
    })
        .nullable()
        .describe('It is red while the latest finished push run of any of its workflows has failed. Null with no such run.'),
    causes: schemas/* array */.YOg(schemas/* object */.Ikc({ kind: schemas/* enum */.k5n(kinds/* KINDS */.G), runs: count, example: parts/* text */.Qq, url: parts/* text */.Qq.nullable() }))
        .describe("The failed runs, by their first cause's kind. The commonest first."),
    hindsight: schemas/* object */.Ikc({
        judged: count,
        advised: count,
        advisedAndPassed: count,
        passedUnadvised: count,
    })
        .describe('For the runs that failed and were re-run: whether a re-run would have been advised then, and whether it passed.'),
    automaticReruns: (0,parts/* addedLater */.vz)(schemas/* array */.YOg(schemas/* object */.Ikc({ by: parts/* text */.Qq, started: count, passed: count }))).describe("The re-runs that a workflow's or an App's token started, as `rerun` does, by account."),
    suggestedRules: schemas/* array */.YOg(schemas/* object */.Ikc({ match: parts/* text */.Qq, flaky: schemas/* literal */.euz(true) })),
    trend: schemas/* array */.YOg(schemas/* object */.Ikc({ from: time, runs: count, failed: count, rerun: count }))
        .describe('The window in equal parts, of a day or more each.'),
    notices: schemas/* array */.YOg(parts/* noticeSchema */.ul),
});

// EXTERNAL MODULE: ./src/github/runs.ts
var github_runs = __webpack_require__(1281);
;// CONCATENATED MODULE: ./src/health/automatic-reruns.ts



/**
 * Counts the re-runs that a workflow's or an App's token started, as `rerun` does. GitHub records who started an attempt,
 * and not why, so each account is counted apart.
 */
async function automaticReruns(github, reruns) {
    const isBots = ({ triggering_actor: actor }) => actor?.type === 'Bot';
    const repeated = reruns.filter((of) => (0,run_jobs/* triesOf */.p5)(of).length > 1);
    if (!repeated.some(({ run }) => isBots(run)))
        return [];
    // A list of runs tells only of the latest attempts. Leaving out the earlier ones would hide the re-runs that failed.
    const attempts = await Promise.all(repeated.flatMap((of) => (0,run_jobs/* triesOf */.p5)(of)
        .slice(1)
        .map(async (attempt) => {
        const read = attempt === of.run.run_attempt ? null : await (0,github_runs/* getRun */.Mh)(github, of.run.id, attempt);
        return !read ? of.run : read.ok ? read.value : [];
    })));
    return [...(0,collections/* groupBy */.$z)(attempts.flat().filter(isBots), (run) => run.triggering_actor?.login ?? '')].map(([by, some]) => ({
        by,
        started: some.length,
        passed: some.filter(({ conclusion }) => conclusion === 'success').length,
    }));
}

// EXTERNAL MODULE: ./src/base/scoring.ts
var scoring = __webpack_require__(4268);
// EXTERNAL MODULE: ./src/causes/rerun-advice.ts
var rerun_advice = __webpack_require__(6463);
// EXTERNAL MODULE: ./src/failure/identity.ts
var identity = __webpack_require__(2394);
// EXTERNAL MODULE: ./src/gather/actions/artifacts.ts + 1 modules
var artifacts = __webpack_require__(8028);
// EXTERNAL MODULE: ./src/result/result.ts
var result = __webpack_require__(1628);
// EXTERNAL MODULE: ./src/github/newest.ts
var newest = __webpack_require__(3253);
;// CONCATENATED MODULE: ./src/health/window.ts






/** GitHub ends a filtered list here, whatever its total. */
const MOST_IN_ONE_LIST = 1_000;
const SECOND_MS = 1_000;
const DAY_MS = 86_400_000;
/** Lists the runs that were created in the window, the newest first, until it has `most` of them. */
async function runsIn(github, window, most, onProgress) {
    const total = await (0,github_runs/* countRuns */.oo)(github, { created: rangeOf(window) });
    if (!total.ok)
        return {
            runs: [],
            notices: [(0,notice/* gap */.r)('runs_unread', `The runs were not read, because ${(0,github_failure/* explain */.WE)(total.reason, 'actions: read')}.`)],
            failure: total.reason,
        };
    const isTotal = total.value !== github_runs/* MOST_RUNS_COUNTED */.QH;
    const lists = [];
    const listed = () => (0,collections/* sumOf */.XN)(lists, ({ length }) => length);
    const read = async (part, count) => {
        if (count === 0 || listed() >= most)
            return null;
        if (count <= MOST_IN_ONE_LIST || part.to - part.from < 2 * SECOND_MS) {
            const { items, failure } = await (0,github_runs/* listRuns */.v)(github, { created: rangeOf(part) }, Math.min(MOST_IN_ONE_LIST, Math.ceil((most - listed()) / 100) * 100));
            lists.push(items);
            onProgress(listed(), isTotal ? total.value : Math.max(most, listed()));
            return failure;
        }
        const middle = Math.floor((part.from + part.to) / 2 / SECOND_MS) * SECOND_MS;
        const [earlier, later] = [
            { ...part, to: middle },
            { ...part, from: middle + SECOND_MS },
        ];
        const inLater = await (0,github_runs/* countRuns */.oo)(github, { created: rangeOf(later) });
        if (!inLater.ok)
            return inLater.reason;
        // Some servers stop counting where they stop listing, so the earlier part is counted too, and not worked out.
        const failure = await read(later, inLater.value);
        if (failure || listed() >= most)
            return failure;
        const inEarlier = await (0,github_runs/* countRuns */.oo)(github, { created: rangeOf(earlier) });
        return inEarlier.ok ? read(earlier, inEarlier.value) : inEarlier.reason;
    };
    const failure = await read(window, total.value);
    const runs = (0,newest/* newestFirst */.l)((0,collections/* uniqueBy */.pD)(lists.flat(), ({ id }) => id));
    const why = failure ? (0,github_failure/* explain */.WE)(failure, 'actions: read') : 'the rest of the requests were kept for the re-runs';
    const howMany = isTotal ? `${(0,words/* number */.ai)(runs.length)} of ${(0,words/* counted */.hS)(total.value, 'run')}` : (0,words/* counted */.hS)(runs.length, 'run');
    const message = `Only the newest ${howMany} were listed, because ${why}.`;
    const isPartial = failure !== null || ((!isTotal || runs.length < total.value) && listed() >= most);
    return { runs, notices: isPartial ? [(0,notice/* gap */.r)('runs_unread', message)] : [], failure: null };
}
function rangeOf({ from, to }) {
    return [from, to].map((time) => new Date(time).toISOString().replace(/\.\d+Z/, 'Z')).join('..');
}

;// CONCATENATED MODULE: ./src/health/flakes.ts












/** More tests than this failing together is one fault, such as a database that did not start, and not as many flaky tests. */
const MOST_TESTS_APART = 3;
const MOST_URLS = 5;
const MOST_REPORTS = 30;
const MOST_RULES = 10;
function retriesIn({ failed }, { causes }) {
    const triedAgain = failed.filter(({ next }) => next);
    const retryOf = (some, what) => [...(0,collections/* groupBy */.$z)(some, ({ passedLater }) => passedLater)].map(([passed, alike]) => {
        const jobs = alike.map(({ job }) => job);
        const key = `${what.named} ${what.named === 'message' ? withoutNumbers(what.name) : what.name}`;
        const passedAtOnce = alike.every(({ next }) => next?.conclusion === 'success');
        return {
            ...what,
            key,
            passed,
            passedAtOnce,
            jobs,
            at: (0,github_runs/* timeOf */.nR)(jobs[0]?.completed_at),
            url: jobs[0]?.html_url ?? null,
        };
    });
    const jobsOf = (cause) => triedAgain.filter(({ job }) => (0,result/* isAmong */.FB)(cause.jobs, (0,run_jobs/* linkTo */.uM)(job)));
    const told = causes.filter(({ tests, headline }) => tests.length > 0 || (0,identity/* signatureOf */.yK)(headline.text) !== null);
    const explained = new Set(told.flatMap(jobsOf));
    return [
        ...told.flatMap((cause) => {
            const { tests, count, kind, headline } = cause;
            const byTest = tests.length > 0 && (count <= MOST_TESTS_APART || (0,identity/* signatureOf */.yK)(headline.text) === null);
            const names = byTest ? tests.slice(0, MOST_TESTS_APART).map(({ name }) => name) : [headline.text];
            return names.flatMap((name) => retryOf(jobsOf(cause), { name, named: byTest ? 'test' : 'message', kind, recognised: (0,rerun_advice/* isTransient */.dg)(cause) }));
        }),
        ...triedAgain
            .filter((each) => !explained.has(each))
            .flatMap((each) => retryOf([each], { name: (0,run_jobs/* linkTo */.uM)(each.job).name, named: 'job', kind: 'unknown', recognised: false })),
    ];
}
/** A message with `*` for whatever may differ the next time, which is also how a rule is written. */
function withoutNumbers(message) {
    return message
        .replace(/\[redacted\]|…$|(?:\/tmp|\/home|[A-Z]:\\)\S*|[\da-z.:]*\d[\da-z]*/gi, (part) => /^[A-Z]{1,6}\d{3,5}$/.test(part) ? part : '*')
        .replace(/\*(?:[^\p{L}]*\*)+/gu, '*')
        .replace(/^(?:\[?error\]?:? +|[^\p{L}]*\*\W*)|[^\p{L}]*\*[^\p{L}]*$/giu, '');
}
/** Tests that a runner retried, from the newest reports that the window's runs uploaded. */
async function retriesInReports(github, runs, globs) {
    const { items, failure } = await (0,github_runs/* listAllArtifacts */.T_)(github, 300);
    const byId = new Map(runs.map((run) => [run.id, run]));
    const wanted = items.filter((artifact) => !artifact.expired && byId.has(artifact.workflow_run?.id ?? -1) && (0,artifacts/* isWanted */.Yu)(artifact, globs));
    const read = await Promise.all(wanted.slice(0, MOST_REPORTS).map(async (artifact) => {
        const { held, why } = await (0,artifacts/* readArtifact */.R9)(github, artifact, globs);
        const about = {
            kind: 'test',
            named: 'test',
            passed: true,
            passedAtOnce: true,
            recognised: true,
            at: (0,github_runs/* timeOf */.nR)(artifact.created_at),
        };
        const url = byId.get(artifact.workflow_run?.id ?? -1)?.html_url ?? null;
        const names = held.reports.flatMap(({ run }) => run.retried.flatMap(({ test }) => test?.name ?? []));
        return {
            isRead: !why,
            retries: names.map((name) => ({ ...about, key: `test ${name}`, name, jobs: [], url })),
        };
    }));
    const done = read.filter(({ isRead }) => isRead).length;
    const message = failure
        ? `Reports were not searched for retries, because ${(0,github_failure/* explain */.WE)(failure, 'actions: read')}.`
        : done < wanted.length &&
            `Retries are counted from the newest ${(0,words/* number */.ai)(done)} of ${(0,words/* counted */.hS)(wanted.length, 'uploaded report')}.`;
    return {
        retries: read.flatMap(({ retries }) => retries),
        notices: message ? [(0,notice/* notice */.l)('reports_unread', message)] : [],
    };
}
/** The costliest first. */
function flakesAmong(retries, { from, to }) {
    const lately = to - Math.min(7 * DAY_MS, (to - from) / 2);
    const passed = retries.filter((retry) => retry.passed).sort((a, b) => b.at - a.at);
    return [...(0,collections/* groupBy */.$z)(passed, ({ key }) => key).values()]
        .flatMap(([latest, ...earlier]) => {
        if (!latest)
            return [];
        const all = [latest, ...earlier];
        const jobs = (0,collections/* uniqueBy */.pD)(all.flatMap((retry) => retry.jobs), ({ id }) => id);
        return {
            name: latest.name,
            kind: latest.kind,
            count: all.length,
            retries: all.filter((retry) => retry.jobs.length === 0).length,
            minutesLost: (0,scoring/* rounded */.Wf)((0,collections/* sumOf */.XN)(jobs, run_jobs/* durationOf */.cf) / 60_000, 1),
            lastSeen: new Date(latest.at || to).toISOString(),
            stillHappening: latest.at >= lately,
            urls: [...new Set(all.flatMap(({ url }) => url ?? []))].slice(0, MOST_URLS),
        };
    })
        .sort((a, b) => b.minutesLost - a.minutesLost || b.count - a.count);
}
/** Rules for what passed on a re-run every time, at least twice, and was not always recognised. */
function suggestedRules(retries) {
    const worthARule = (alike) => alike.filter(({ jobs }) => jobs.length > 0).length >= 2 &&
        alike.every(({ passedAtOnce, named, kind }) => passedAtOnce && named !== 'job' && kind !== 'compile' && kind !== 'lint') &&
        alike.some(({ recognised }) => !recognised);
    return ([...(0,collections/* groupBy */.$z)(retries, ({ key }) => key).values()]
        .filter(worthARule)
        .sort((a, b) => b.length - a.length)
        .flatMap(([first]) => first ? [first.named === 'test' ? first.name.replace(/…$/, '') : withoutNumbers(first.name)] : [])
        // A rule of a word or two would excuse much else.
        .filter((match) => match.replace(/[^\p{L}]/gu, '').length >= 8)
        .slice(0, MOST_RULES)
        .map((match) => ({ match, flaky: true })));
}

// EXTERNAL MODULE: ./src/gather/actions/jobs.ts + 1 modules
var jobs = __webpack_require__(7582);
// EXTERNAL MODULE: ./src/gather/find-target.ts
var find_target = __webpack_require__(5331);
// EXTERNAL MODULE: ./src/gather/gathered.ts
var gather_gathered = __webpack_require__(6945);
// EXTERNAL MODULE: ./src/gather/intake.ts + 24 modules
var intake = __webpack_require__(1419);
// EXTERNAL MODULE: ./src/history/look-back.ts + 6 modules
var look_back = __webpack_require__(3407);
// EXTERNAL MODULE: ./src/diff/file-list.ts
var file_list = __webpack_require__(234);
// EXTERNAL MODULE: ./src/history/answers.ts
var answers = __webpack_require__(543);
;// CONCATENATED MODULE: ./src/health/archive-as-of.ts





/** History as it was at `time`. A run that ended later, a later attempt and a later push are not in it. */
function archiveAsOf(time, live, { runs, pulls, reruns }) {
    const asItWas = (run) => {
        if (!((0,github_runs/* timeOf */.nR)(run.created_at) <= time))
            return [];
        const jobs = reruns.get(run.id);
        const ended = jobs
            ? endedAttemptOf(jobs, time)?.run
            : run.run_attempt === 1 && (0,github_runs/* timeOf */.nR)(run.updated_at) <= time && run;
        return [
            ended || { ...run, run_attempt: 1, status: 'in_progress', conclusion: null, run_started_at: run.created_at },
        ];
    };
    return {
        async runs({ workflow, branch, event }, most) {
            const fits = (run) => (workflow ?? run.workflow_id) === run.workflow_id &&
                (branch ?? run.head_branch) === run.head_branch &&
                (event ?? run.event) === run.event;
            return (0,answers/* found */.F9)(runs
                .filter((run) => fits(run) && (0,github_runs/* timeOf */.nR)(run.created_at) <= time)
                .slice(0, most)
                .flatMap(asItWas));
        },
        runsOfCommit: async (sha) => (0,answers/* found */.F9)(runs.filter((run) => run.head_sha === sha).flatMap(asItWas)),
        async jobs(run) {
            if (run.status !== 'completed')
                return (0,answers/* found */.F9)({ run, current: [], earlier: [], own: null });
            const jobs = reruns.get(run.id);
            return jobs ? (0,answers/* found */.F9)((0,actions_attempts/* attemptOf */.tx)(jobs, run.run_attempt)) : live.jobs(run);
        },
        log: (of, job) => live.log(of, job),
        // An artifact does not say which attempt made it.
        reportedFailures: async () => [],
        pullRequests: async (base) => (0,answers/* found */.F9)(pulls.filter((pull) => pull.base?.ref === base && !((0,github_runs/* timeOf */.nR)(pull.created_at) > time))),
        changeOf: (pull, sha) => changeAt(live, pull, sha),
        compare: (from, to) => live.compare(from, to),
    };
}
function endedAttemptOf(of, time) {
    const attempts = (0,run_jobs/* triesOf */.p5)(of).map((attempt) => (0,actions_attempts/* attemptOf */.tx)(of, attempt));
    return attempts.findLast((attempt) => attempt.run.status === 'completed' && (0,actions_attempts/* endOf */.pJ)(attempt) <= time);
}
/** GitHub lists a pull request's files as they are now, so an earlier head's diff has to come from a comparison. */
async function changeAt(live, pull, sha) {
    if (pull.head.sha === sha)
        return live.changeOf(pull, sha);
    const comparison = pull.base && (await live.compare(pull.base.sha, sha));
    return comparison ? (0,answers/* found */.F9)((0,file_list/* readFileList */.X)(comparison.files)) : answers/* UNREAD */.yn;
}

;// CONCATENATED MODULE: ./src/health/red-attempts.ts










/** The legs of a wide matrix fail alike, and a report on a whole repository cannot afford a log for each. */
const MOST_LOGS_AN_ATTEMPT = 6;
/** Reads one attempt's failed jobs. Null when none failed. A job that was only copied from the attempt before is left out. */
async function readRedAttempt(github, whole, attempt, settings) {
    const then = (0,actions_attempts/* attemptOf */.tx)(whole, attempt);
    const tries = whole.current.map((job) => [job, ...(0,run_jobs/* otherAttempts */.tR)(whole, job)]);
    const failed = then.current
        .filter((job) => (0,run_jobs/* hasFailed */.WN)(job) && !(0,name_globs/* matchesName */.H)(settings['ignore-jobs'], job.name))
        .flatMap((job) => {
        const own = tries.find((some) => some.includes(job));
        const later = own?.slice(0, own.indexOf(job)) ?? [];
        return own
            ? [{ job, next: later.at(-1), passedLater: later.some(({ conclusion }) => conclusion === 'success') }]
            : [];
    });
    if (failed.length === 0)
        return null;
    const read = new Set(failed.slice(0, MOST_LOGS_AN_ATTEMPT).map(({ job }) => job));
    const of = { ...then, current: then.current.filter((job) => read.has(job) || job.conclusion === 'success') };
    const ruleMatches = settings.rules.map(({ match }) => match);
    const gathered = (0,gather_gathered/* combined */.y)([await (0,jobs/* gatherJobs */.S)(github, [of], { readLogs: true, ruleMatches, checkRuns: [] })]);
    const gates = new Set(gathered.jobs.gates.map(({ url }) => url));
    return {
        of,
        isFirstTry: attempt === (0,run_jobs/* triesOf */.p5)(whole)[0],
        gathered,
        failed: failed.filter(({ job }) => !gates.has(job.html_url ?? '')),
    };
}
/** What the pipeline would have said when the attempt ended. `isFair` is false when some of what it had then is missing. */
async function judgeAsItWas({ of, gathered: jobs }, { repository, listed, archive, judge, depth }) {
    const target = targetOf(of.run, repository, listed);
    const then = archiveAsOf((0,actions_attempts/* endOf */.pJ)(of), archive, listed);
    const change = target.pull && (await then.changeOf(target.pull, of.run.head_sha));
    const diff = change?.state === 'found' ? { source: (0,intake/* sourceOfText */.A_)('diff', 'changed files', ''), change: change.value } : null;
    const gathered = (0,gather_gathered/* combined */.y)([jobs, { diff }]);
    const present = { target, gathered, runs: [of], depth };
    const result = await judge(gathered, async (needs) => ({ ...(await (0,look_back/* lookBack */.L)(then, present, needs)), notices: [] }));
    return {
        result,
        isFair: gathered.jobs.unread.length === 0 && (diff !== null || !of.run.event.startsWith('pull_request')),
    };
}
function targetOf(run, repository, { pulls }) {
    const branch = run.head_branch ?? null;
    const start = {
        ...repository,
        headSha: run.head_sha,
        pull: null,
        event: run.event,
        branch,
        trigger: run,
        self: null,
        isEdit: false,
    };
    const isOfPullRequest = run.event.startsWith('pull_request');
    const pull = pulls.find(({ number, head, created_at: created }) => number === (0,github_runs/* pullNumberOf */.ez)(run) ||
        (isOfPullRequest &&
            head.ref === branch &&
            head.repo?.id === run.head_repository?.id &&
            !((0,github_runs/* timeOf */.nR)(created) > (0,github_runs/* timeOf */.nR)(run.updated_at))));
    if (pull)
        return (0,find_target/* ofPullRequest */.W)(start, pull);
    return { ...start, occasion: 'commit', base: branch && !isOfPullRequest ? { branch, sha: null } : null };
}

// EXTERNAL MODULE: ./src/history/past-job.ts
var past_job = __webpack_require__(1724);
// EXTERNAL MODULE: ./src/text/safe-line.ts
var safe_line = __webpack_require__(1517);
;// CONCATENATED MODULE: ./src/health/timeline.ts







const MOST_BARS = 31;
/** How long the branch was red. A workflow is red from the end of a failed run until a run no older than it passes. */
function redTimeOf(name, runs, reruns, { to }) {
    const attemptsOf = (run) => {
        const jobs = reruns.get(run.id);
        return jobs ? (0,run_jobs/* triesOf */.p5)(jobs).map((attempt) => (0,actions_attempts/* attemptOf */.tx)(jobs, attempt).run) : [run];
    };
    const endings = runs
        .filter(({ event, head_branch: branch }) => event === 'push' && branch === name)
        .flatMap(attemptsOf)
        .filter(past_job/* hasResult */.yX)
        .map((run) => ({ run, at: Math.min(to, (0,github_runs/* timeOf */.nR)(run.updated_at) || to) }))
        .sort((a, b) => a.at - b.at);
    const [first] = endings;
    if (!first)
        return null;
    const latest = new Map();
    let [redMs, timesRed, since, isRed] = [0, 0, first.at, false];
    for (const { run, at } of endings) {
        // A slow run of an older commit says nothing about the branch as it is by then.
        if (run.id >= (latest.get(run.workflow_id)?.id ?? 0))
            latest.set(run.workflow_id, run);
        const isRedNow = [...latest.values()].some(run_jobs/* hasFailed */.WN);
        if (isRed)
            redMs += at - since;
        else if (isRedNow)
            timesRed++;
        [since, isRed] = [at, isRedNow];
    }
    const minutes = (ms) => Math.round(ms / 60_000);
    return {
        name: (0,safe_line/* safeLine */.o)(name, 200),
        minutesRed: minutes(redMs + (isRed ? to - since : 0)),
        minutesObserved: minutes(to - first.at),
        timesRed,
        redNow: isRed,
    };
}
function trendOf(runs, isRerun, { from, to }) {
    const start = Math.floor(from / DAY_MS) * DAY_MS;
    const width = Math.ceil((to - start + 1) / DAY_MS / MOST_BARS) * DAY_MS;
    const byBar = (0,collections/* groupBy */.$z)(runs, (run) => Math.floor(((0,github_runs/* timeOf */.nR)(run.created_at) - start) / width));
    return Array.from({ length: Math.floor((to - start) / width) + 1 }, (_, bar) => {
        const some = byBar.get(bar) ?? [];
        return {
            from: new Date(start + bar * width).toISOString(),
            runs: some.length,
            failed: some.filter(run_jobs/* hasFailed */.WN).length,
            rerun: some.filter(isRerun).length,
        };
    });
}

;// CONCATENATED MODULE: ./src/health/health.ts


















const MOST_RUNS = 10_000;
const MOST_ATTEMPTS_READ = 3;
const MOST_FAILED_RUNS_READ = 40;
const health_MOST_FLAKES = 100;
/** Runs are read a few at a time, so that when the requests run out, those that were begun are whole. */
const RUNS_AT_A_TIME = 6;
/**
 * Reads a repository's recent runs into one report. Requests go to the re-runs first, since they hold the flakes.
 * `failure` says why nothing at all could be read, if nothing could.
 */
async function readHealth(github, request) {
    const { repository, window, settings, judge, onProgress } = request;
    const each = inTurn(onProgress);
    const about = await (0,github_repository/* getRepository */.TM)(github);
    // A page of 100 runs takes one request, and each re-run in it takes about three more.
    const affordable = Math.max(100, Math.floor(github.requestsLeft / 4) * 100);
    const listing = await runsIn(github, window, Math.min(MOST_RUNS, affordable), (done, total) => onProgress('Listing runs', done, total));
    const ci = await onlyCi(github, listing.runs);
    const ended = ci.filter(({ status, conclusion }) => status === 'completed' && conclusion !== 'skipped');
    const failed = ended.filter(run_jobs/* hasFailed */.WN);
    const archive = new history_archive/* GitHubArchive */.a(github, settings);
    const reruns = new Map();
    const ignored = new Set();
    const readAttempts = async (run, choose) => {
        const jobs = await archive.jobs(run);
        if (jobs.state !== 'found')
            return null;
        if (run.run_attempt > 1)
            reruns.set(run.id, jobs.value);
        for (const job of [...jobs.value.current, ...jobs.value.earlier])
            if ((0,run_jobs/* hasFailed */.WN)(job) && (0,name_globs/* matchesName */.H)(settings['ignore-jobs'], job.name))
                ignored.add((0,words/* quoted */.TL)((0,run_jobs/* linkTo */.uM)(job).name));
        const attempts = choose((0,run_jobs/* triesOf */.p5)(jobs.value));
        const read = await Promise.all(attempts.map((attempt) => readRedAttempt(github, jobs.value, attempt, settings)));
        const red = read.filter((attempt) => attempt !== null);
        for (const { gathered } of red)
            for (const log of gathered.logs)
                if (log.source.complete)
                    archive.remember(log);
        return red;
    };
    // Where most runs are approved forks', listing their jobs must leave requests for the rest.
    const repeated = [
        ...ended.filter((run) => run.run_attempt > 1 && !(0,actions_attempts/* mayBeApproval */.c9)(run)),
        ...ended.filter(actions_attempts/* mayBeApproval */.c9).slice(0, github.requestsLeft / 2),
    ];
    const ofRepeated = await each('Reading re-runs', repeated, (run) => readAttempts(run, (tries) => tries.slice(0, -1).slice(0, MOST_ATTEMPTS_READ)));
    const isRerun = (run) => {
        const jobs = reruns.get(run.id);
        return jobs ? (0,run_jobs/* triesOf */.p5)(jobs).length > 1 : run.run_attempt > 1 && !(0,actions_attempts/* mayBeApproval */.c9)(run);
    };
    const ofReruns = repeated.flatMap((run, at) => (isRerun(run) ? [ofRepeated[at]] : []));
    const automatic = await automaticReruns(github, [...reruns.values()]);
    const branches = (0,collections/* uniqueBy */.pD)(ended, (run) => `${run.head_repository?.id} ${run.head_branch}`).length;
    const pulls = ofReruns.length > 0
        ? (await (0,github_pulls/* listPullRequests */.qc)(github, { state: 'all' }, Math.min(1_000, branches + 100))).items
        : [];
    const hindsight = {
        repository,
        archive,
        judge,
        depth: settings['history-runs'],
        listed: { runs: ci, pulls, reruns },
    };
    const judged = await each('Judging in hindsight', ofReruns.flatMap((attempts) => attempts ?? []), async (attempt) => ({ attempt, ...(await judgeAsItWas(attempt, hindsight)) }));
    const ofFailed = await each('Reading failed runs', failed.slice(0, MOST_FAILED_RUNS_READ), async (run) => {
        const [attempt] = (await readAttempts(run, (tries) => tries.slice(-1))) ?? [];
        return attempt ? (await judge(attempt.gathered)).causes.slice(0, 1) : [];
    });
    const reports = ended.length > 0
        ? await retriesInReports(github.withPriority('history'), ended, settings.artifacts)
        : { retries: [], notices: [] };
    const retries = [...judged.flatMap(({ attempt, result }) => retriesIn(attempt, result)), ...reports.retries];
    const flakes = flakesAmong(retries, window);
    const firstTries = judged.filter(({ attempt }) => attempt.isFirstTry && attempt.failed.some(({ next }) => next));
    const runs = {
        total: ended.length,
        failed: failed.length,
        rerun: ended.filter(isRerun).length,
        rerunsRead: ofReruns.filter((attempts) => attempts?.every(({ gathered }) => gathered.jobs.unread.length === 0))
            .length,
        failedRead: ofFailed.flat().length,
    };
    const health = {
        schema: HEALTH_SCHEMA,
        advisory: true,
        repo: repository.repo,
        window: { from: new Date(window.from).toISOString(), to: new Date(window.to).toISOString() },
        runs,
        flakes: flakes.slice(0, health_MOST_FLAKES),
        unlistedFlakes: Math.max(0, flakes.length - health_MOST_FLAKES),
        defaultBranch: about.ok ? redTimeOf(about.value.default_branch, ended, reruns, window) : null,
        causes: byKind(ofFailed.flat()),
        hindsight: hindsightOf(firstTries.filter(({ isFair }) => isFair)),
        automaticReruns: automatic,
        suggestedRules: suggestedRules(retries).filter(({ match }) => !settings.rules.some((rule) => rule.match === match)),
        trend: trendOf(ended, isRerun, window),
        notices: (0,collections/* uniqueBy */.pD)([
            ...listing.notices,
            ...(about.ok || listing.failure
                ? []
                : [
                    (0,notice/* gap */.r)('repository_unread', `The default branch is unknown, because ${(0,github_failure/* explain */.WE)(about.reason, 'contents: read')}.`),
                ]),
            ...leftUnread(runs, firstTries.filter(({ isFair }) => !isFair).length, ended.filter((run) => (0,actions_attempts/* mayBeApproval */.c9)(run) && !reruns.has(run.id)).length),
            ...(ignored.size > 0
                ? [(0,notice/* notice */.l)('jobs_ignored', `Failed, but left out by \`ignore-jobs\`: ${(0,words/* listed */.KE)([...ignored], 20)}.`)]
                : []),
            ...archive.notices,
            ...reports.notices,
        ], ({ message }) => message),
    };
    return { health, failure: listing.failure };
}
/** Leaves out GitHub's chores and this Action's own runs. Ours follow other workflows or a schedule, so few need to be asked. */
async function onlyCi(github, listed) {
    const runs = listed.filter((run) => !(0,not_ci/* isGitHubsChore */.Ud)(run));
    const mayBeOurs = (run) => ['workflow_run', 'schedule'].includes(run.event) || (0,not_ci/* soundsLikeOurs */.Ru)(run);
    const ours = await Promise.all([...(0,collections/* groupBy */.$z)(runs, ({ workflow_id: id, name }) => id ?? name).values()]
        .filter((some) => some.some(mayBeOurs) && !some.some(({ event }) => event === 'push'))
        .map(async (some) => ((await (0,not_ci/* isOurWorkflow */.gD)(github, some)) ? some : [])));
    const left = new Set(ours.flat());
    return runs.filter((run) => !left.has(run));
}
function inTurn(onProgress) {
    return (label, items, read) => {
        const limit = (0,p_limit/* default */.A)(RUNS_AT_A_TIME);
        let done = 0;
        return Promise.all(items.map((item) => limit(() => read(item)).finally(() => onProgress(label, ++done, items.length))));
    };
}
function hindsightOf(judged) {
    const rows = judged.map(({ attempt, result }) => ({
        advised: result.rerunAdvised,
        passed: attempt.failed.every(({ next }) => !next || next.conclusion === 'success'),
    }));
    return {
        judged: rows.length,
        advised: rows.filter(({ advised }) => advised).length,
        advisedAndPassed: rows.filter(({ advised, passed }) => advised && passed).length,
        passedUnadvised: rows.filter(({ advised, passed }) => !advised && passed).length,
    };
}
function byKind(causes) {
    return [...(0,collections/* groupBy */.$z)(causes, ({ kind }) => kind)]
        .map(([kind, alike]) => ({
        kind,
        runs: alike.length,
        example: alike[0]?.headline.text ?? '',
        url: alike[0]?.jobs[0]?.url ?? null,
    }))
        .sort((a, b) => b.runs - a.runs);
}
function leftUnread({ rerun, rerunsRead, failed, failedRead }, unfair, inDoubt) {
    return [
        inDoubt > 0 &&
            (0,notice/* gap */.r)('reruns_unread', `The re-runs leave out ${(0,words/* counted */.hS)(inDoubt, 'run')} of forks whose jobs were not read, since a second attempt there may be only an approval.`),
        rerunsRead < rerun &&
            (0,notice/* gap */.r)('reruns_unread', `Only ${(0,words/* number */.ai)(rerunsRead)} of ${(0,words/* counted */.hS)(rerun, 're-run')} could be read whole, so some flakes may be missing, or named only by their job.`),
        unfair > 0 &&
            (0,notice/* gap */.r)('hindsight_partial', `Hindsight leaves out ${(0,words/* counted */.hS)(unfair, 'run')} whose log or diff could not be read.`),
        failedRead < failed &&
            (0,notice/* gap */.r)('failed_runs_unread', `The causes come from the newest ${(0,words/* number */.ai)(failedRead)} of ${(0,words/* counted */.hS)(failed, 'failed run')}.`),
    ].filter((each) => each !== false);
}

// EXTERNAL MODULE: ./src/settings/settings.ts
var settings_settings = __webpack_require__(7100);
// EXTERNAL MODULE: ./src/text/redact.ts + 9 modules
var redact = __webpack_require__(7734);
// EXTERNAL MODULE: ./src/run/judge.ts + 13 modules
var judge = __webpack_require__(2887);
;// CONCATENATED MODULE: ./src/run/health.ts










/** Of a workflow token's 1,000 an hour, this leaves a good share for the repository's other workflows. */
const MOST_REQUESTS = 700;
/** A refusal completes "…, because". It only reads, and asks no remote provider whatever the settings say. */
async function reportHealth({ repository, settings, schedule }, onProgress = () => { }) {
    const github = await (0,github_connect/* connect */.N)(repository, settings.token);
    const locally = {
        ...settings,
        provider: 'local',
        assess: ['failures'],
        questions: [],
        'explain-model': '',
    };
    const judgeLocally = (gathered, history) => (0,judge/* judge */.S4)(gathered, locally, { history });
    const to = Date.now();
    const window = { from: to - settings['health-since'] * DAY_MS, to };
    const client = github({ deadline: schedule.history.deadline, maxRequests: MOST_REQUESTS, priority: 'needed' });
    const { health, failure } = await readHealth(client, {
        repository,
        window,
        settings,
        judge: judgeLocally,
        onProgress,
    });
    return failure ? (0,outcome/* refused */.J)((0,github_failure/* explain */.WE)(failure, 'actions: read')) : (0,outcome.ok)((0,redact/* withoutKnownSecrets */.b)(health, (0,settings_settings/* secretsOf */.Fj)(settings)));
}
/** Returns the issue's address. A refusal completes "…, because". */
async function publishHealth(health, { repository, settings, schedule }) {
    const github = (await connect(repository, settings.token))({ ...schedule.publish, maxRequests: 50 });
    const issue = await keepIssue(github, HEALTH_MARKER, { title: 'CI health', body: renderHealthMarkdown(health) });
    return issue.ok ? ok(issue.value.html_url) : refused(explain(issue.reason, 'issues: write'));
}

// EXTERNAL MODULE: ./src/run/schedule.ts
var run_schedule = __webpack_require__(4592);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
// EXTERNAL MODULE: ./src/cli/arguments.ts
var cli_arguments = __webpack_require__(1506);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/github/checkout.ts
var checkout = __webpack_require__(3878);
// EXTERNAL MODULE: ./src/cli/github/links.ts
var links = __webpack_require__(2029);
// EXTERNAL MODULE: ./src/cli/github/server.ts
var github_server = __webpack_require__(2561);
// EXTERNAL MODULE: ./src/cli/github/workflow-settings.ts
var workflow_settings = __webpack_require__(8553);
// EXTERNAL MODULE: ./src/cli/print.ts + 1 modules
var cli_print = __webpack_require__(9802);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
;// CONCATENATED MODULE: ./src/cli/health.ts
















/** A busy repository's fortnight takes longer than the minute that one pull request is given. */
const USUAL_TIMEOUT_SECONDS = 300;
const health_command = {
    usage: `Usage: system1-triage health [OWNER/REPO] [--since 14d] [flags]

Reports which tests flake and what they cost, how long the default branch was
red, and whether this tool's advice to re-run would have been right. It only
reads. By default it reports on this checkout's repository, with the rules of
its triage workflow.`,
    flags: {
        since: {
            value: 'TIME',
            about: `How far back to look, as in 48h, 14d or 4w. Default: ${settings_settings/* SETTINGS */.yy['health-since'].fallback}.`,
        },
        'timeout-seconds': { value: 'SECONDS', about: `For the whole report. Default: ${USUAL_TIMEOUT_SECONDS}.` },
        format: { value: 'FORMAT', about: '`text` (the default), `markdown` or `json`.' },
    },
    settings: ['rules', 'ignore-jobs', 'history-runs', 'artifacts', 'kind-threshold', 'timeout-seconds'],
    async run(args) {
        const given = await (0,cli_arguments/* parseArguments */.W)(health_command, args, 1);
        const print = (0,cli_print/* printerOf */._Z)(given, { text: renderHealthTerminal, markdown: markdown_renderHealthMarkdown });
        const since = (0,cli_arguments/* flagValue */.y)(given, 'since', values/* days */._3) ?? given.settings['health-since'];
        const server = (0,github_server/* serverFromEnvironment */.LE)();
        const [named] = given.positionals;
        const repo = named === undefined ? (await (0,checkout/* repositoriesOfCheckout */.cr)(server))[0] : parseRepository(named, server);
        const token = given.settings.token || (await (0,github_server/* tokenFromGh */.Tz)(server));
        const repository = { ...server, repo };
        const taken = named === undefined
            ? await (0,workflow_settings/* withWorkflowSettings */.l)(given, repository, token)
            : { settings: given.settings, notices: [] };
        const settings = { ...taken.settings, token, 'health-since': since };
        const schedule = (0,run_schedule/* scheduleOf */.r)(given.one('timeout-seconds') ? settings['timeout-seconds'] : USUAL_TIMEOUT_SECONDS);
        // Hundreds of logs pass through, and most of the time goes to waiting. Left alone, V8 would let their garbage pile up.
        (0,external_node_v8_.setFlagsFromString)('--optimize-for-size');
        const health = await reportHealth({ repository, settings, schedule }, progress/* progress */.q.bar);
        progress/* progress */.q.clear();
        if (!health.ok)
            throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, `Cannot read the runs of ${repo}, because ${health.reason}.`);
        print({
            ...health.value,
            notices: [...(token ? [] : [(0,notice/* notice */.l)('no_token', github_server/* NO_TOKEN */.wH)]), ...taken.notices, ...health.value.notices],
        });
    },
};
function parseRepository(given, server) {
    const repo = (0,links/* parseLink */.A)(given, server)?.repo ?? /^(\w[\w.-]*\/[\w.-]+?)(?:\.git)?\/?$/.exec(given)?.[1];
    if (!repo)
        throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, `Expected a repository as OWNER/REPO, not "${given}".`);
    return repo;
}


/***/ }),

/***/ 5281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ init_command)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(9567);
// EXTERNAL MODULE: ./package.json
var package_0 = __webpack_require__(8330);
// EXTERNAL MODULE: ./src/gather/actions/not-ci.ts
var not_ci = __webpack_require__(467);
// EXTERNAL MODULE: ./src/cli/arguments.ts
var cli_arguments = __webpack_require__(1506);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
;// CONCATENATED MODULE: ./src/cli/triage-workflow.ts

/** The workflow that `init` prints. It has only the triggers and permissions that what is wanted needs. */
function triageWorkflow({ watched, uses, rerun, failureIssues }) {
    const only = (isWanted, lines) => (isWanted ? `\n${lines}` : '');
    const afterARunOrAnEdit = "github.event_name == 'workflow_run' || github.event.pull_request.head.repo.id == github.event.repository.id";
    const condition = rerun
        ? `>-
      ${afterARunOrAnEdit}
      || (github.event.issue.pull_request && contains(github.event.comment.body, '/retest'))`
        : afterARunOrAnEdit;
    return `name: ${not_ci/* WORKFLOW_NAME */.u9}

# It checks nothing out and runs none of the pull request's code, so this trigger is safe.
on: # zizmor: ignore[dangerous-triggers]
  workflow_run:
    workflows: [${watched.map(asPattern).join(', ')}]
    types: [completed]
  pull_request:
    types: [edited]${only(rerun, '  issue_comment:\n    types: [created]')}

permissions:
  actions: ${rerun ? 'write' : 'read'}
  checks: read
  contents: read${only(failureIssues, '  issues: write')}
  pull-requests: write
  statuses: read

jobs:
  triage:
    # On an edit, a fork's token cannot write.${rerun ? ' A comment starts no runner unless it may be a /retest.' : ''}
    if: ${condition}
    # Set on the job, so that a skipped edit takes no waiting triage's place.
    concurrency:
      group: ci-triage-\${{ github.event.workflow_run.head_sha || github.event.pull_request.head.sha${rerun ? ' || github.event.issue.number' : ''} }}
      cancel-in-progress: false
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: ${uses}${only(rerun || failureIssues, '        with:')}${only(rerun, '          rerun: true')}${only(failureIssues, '          failure-issues: true')}
`;
}
/** GitHub reads each entry of `workflows` as a glob, and a bare `C++` or `[lint]` breaks the whole trigger. */
function asPattern(name) {
    return JSON.stringify(name.replace(/[\\*?+[\]!]/g, '\\$&'));
}

// EXTERNAL MODULE: ./src/cli/workflow-files.ts
var workflow_files = __webpack_require__(4355);
;// CONCATENATED MODULE: ./src/cli/init.ts







const TAG = `v${package_0/* version */.rE}`;
const PLACEHOLDER = `OWNER/system1-triage@${TAG}`;
/** The events that test a change: on its pull request, on its branch, in the merge queue, or once it is merged. */
const TESTING_EVENTS = ['pull_request', 'pull_request_target', 'push', 'merge_group'];
/** These can start a run on a pull request's commit too. If its end went unseen, the comment would say that it still runs. */
const OTHER_EVENTS = [
    'pull_request_review',
    'pull_request_review_comment',
    'workflow_dispatch',
    'create',
    'deployment',
    'deployment_status',
];
const unfiltered = (events) => Object.fromEntries(events.map((event) => [event, null]));
const workflowSchema = schemas/* object */.Ikc({
    name: coerce/* string */.Yj().nullish(),
    on: schemas/* union */.KCZ([
        schemas/* string */.YjP().transform((event) => unfiltered([event])),
        schemas/* array */.YOg(schemas/* string */.YjP()).transform(unfiltered),
        schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()),
    ]),
});
const init_command = {
    usage: `Usage: system1-triage init [--uses OWNER/REPO@REF] [--rerun] [--failure-issues] > ${workflow_files/* WORKFLOW_FOLDER */.xi}/triage.yml

Prints a workflow that triages this repository's pull requests.`,
    flags: {
        uses: { value: 'OWNER/REPO@REF', about: `Where the Action is hosted. Default: the placeholder ${PLACEHOLDER}.` },
        rerun: { value: '', about: 'Let it re-run failed jobs once when that is advised, and obey /retest.' },
        'failure-issues': { value: '', about: 'Let it keep one issue for each cause of failure on the default branch.' },
    },
    settings: [],
    async run(args) {
        const { one, has } = await (0,cli_arguments/* parseArguments */.W)(init_command, args);
        const uses = one('uses') ?? PLACEHOLDER;
        const [rerun, failureIssues] = [has('rerun'), has('failure-issues')];
        if (!/^(?:\.\/[\w./-]*|[\w.-]+\/[\w./-]+@[\w./-]+)$/.test(uses))
            throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, `--uses is "${uses}": expected OWNER/REPO@REF.`);
        const watched = watchedWorkflows((0,workflow_files/* repositoryRoot */.Hn)(), uses, failureIssues ? ['schedule'] : []);
        if (watched.length === 0)
            throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, `No workflow in ${workflow_files/* WORKFLOW_FOLDER */.xi} runs on pull requests or pushes, so there is nothing to triage.`);
        process.stdout.write(triageWorkflow({ watched, uses, rerun, failureIssues }));
        if (uses.startsWith('OWNER/'))
            console.error(`Replace OWNER with the account that hosts the Action, or pass --uses. The tag ${TAG} exists once that owner has pushed it.`);
    },
};
/** The names of the workflows whose end must start a triage. There are none unless one of them tests changes. */
function watchedWorkflows(root, uses, moreEvents) {
    const workflows = (0,workflow_files/* readWorkflows */.L9)(root).flatMap(({ file, yaml }) => {
        const path = `${workflow_files/* WORKFLOW_FOLDER */.xi}/${file}`;
        const { data: workflow } = workflowSchema.safeParse(yaml);
        if (!workflow)
            console.error(`${path} is not a valid workflow, so it was left out.`);
        // GitHub calls a workflow that has no name by its path.
        return workflow && !isTriage(workflow, yaml, uses) ? [{ name: workflow.name || path, on: workflow.on }] : [];
    });
    const runningOn = (events) => workflows.filter(({ on }) => events.some((event) => runsOn(on, event))).map(({ name }) => name);
    const testing = [...TESTING_EVENTS, ...moreEvents];
    return runningOn(testing).length > 0 ? [...new Set(runningOn([...testing, ...OTHER_EVENTS]))] : [];
}
/** An earlier copy of the workflow that is being printed, which must not start itself. */
function isTriage({ name, on }, yaml, uses) {
    const repositoryOf = (action) => action.replace(/@.*/, '').toLowerCase();
    const isOurs = (action) => action === repositoryOf(uses) || action.endsWith('/system1-triage');
    return (name === not_ci/* WORKFLOW_NAME */.u9 ||
        ('workflow_run' in on && (0,workflow_files/* actionStepsIn */.Dl)(yaml).some((step) => isOurs(repositoryOf(step.uses)))));
}
function runsOn(on, event) {
    return event in on && (event !== 'push' || allowsABranch(on.push));
}
/** Any branch can be a pull request's head, `develop` and `release/2` included, so only ruling out all of them counts. */
function allowsABranch(push) {
    const filters = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).catch({}).parse(push);
    const patterns = (filter) => [filters[filter] ?? []].flat().map(String);
    // Later patterns override earlier ones.
    const inForce = patterns('branches').slice(patterns('branches').lastIndexOf('!**') + 1);
    if (patterns('branches').length > 0)
        return inForce.some((pattern) => !pattern.startsWith('!'));
    if ('branches-ignore' in filters)
        return !patterns('branches-ignore').includes('**');
    return 'branches' in filters || !('tags' in filters || 'tags-ignore' in filters);
}


/***/ }),

/***/ 3762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7100);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1506);
/* harmony import */ var _github_answer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1086);
/* harmony import */ var _github_triage_pull_request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5714);




const command = {
    usage: `Usage: system1-triage pr [N | OWNER/REPO#N | URL] [--wait] [--exit-code] [--show N] [flags]

Triages a pull request on GitHub: by default, the current branch's. It writes
nothing unless --post is given. In a clone, without OWNER/REPO or --post, it
takes rules, ignored jobs, paths and thresholds from the default branch's
triage workflow.

The token comes from GITHUB_TOKEN or GH_TOKEN, or else from \`gh auth token\`.
For GitHub Enterprise Server, set GITHUB_API_URL and GITHUB_SERVER_URL.`,
    flags: {
        wait: { value: '', about: "Wait until every check has ended, other services' included." },
        'fail-fast': { value: '', about: 'With --wait, stop waiting at the first failure.' },
        post: { value: '', about: 'Write the comment and labels, as the Action would.' },
        ..._github_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .ANSWER_FLAGS */ .n,
    },
    settings: _settings_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .FLAG_SETTINGS */ .hm,
    async run(args) {
        const given = await (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .parseArguments */ .W)(command, args, 1);
        const answer = (0,_github_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .answererFor */ .D)(given);
        const triaged = await (0,_github_triage_pull_request_js__WEBPACK_IMPORTED_MODULE_3__/* .triagePullRequest */ .F)(given);
        await answer(triaged);
        if (!given.has('post'))
            return;
        const { commentUrl, warnings, withheld } = triaged.published;
        const outcome = withheld ?? (commentUrl ? `Comment: ${commentUrl}` : 'No comment was called for.');
        console.error((warnings.length > 0 ? warnings : [outcome]).join('\n'));
    },
};


/***/ }),

/***/ 9851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ progress)
/* harmony export */ });
const BAR_WIDTH = 24;
/** One line on standard error that rewrites itself on a terminal. Only `report` also shows where that is piped. */
const progress = {
    say(text) {
        if (process.stderr.isTTY)
            process.stderr.write(`\r\x1b[K${text}`);
    },
    report(text) {
        if (process.stderr.isTTY)
            progress.say(text);
        else
            process.stderr.write(`${text}\n`);
    },
    bar(label, done, total) {
        const filled = Math.min(BAR_WIDTH, Math.round((BAR_WIDTH * done) / Math.max(total, 1)));
        progress.say(`${label} ${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${done}/${total}`);
    },
    clear() {
        progress.say('');
    },
};


/***/ }),

/***/ 8603:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ replay_command)
});

// EXTERNAL MODULE: ./src/base/outcome.ts
var outcome = __webpack_require__(4773);
// EXTERNAL MODULE: ./src/failure/build.ts
var build = __webpack_require__(4018);
// EXTERNAL MODULE: ./src/shell/allowed.ts
var allowed = __webpack_require__(286);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/failure/kinds.ts
var kinds = __webpack_require__(6217);
// EXTERNAL MODULE: ./src/result/acts-schema.ts
var acts_schema = __webpack_require__(1142);
// EXTERNAL MODULE: ./src/result/parts.ts
var parts = __webpack_require__(9079);
;// CONCATENATED MODULE: ./src/result/change-schema.ts


/** What a result says about the change itself. */
const riskLevel = schemas/* enum */.k5n(['low', 'medium', 'high', 'unknown']);
const topic = schemas/* enum */.k5n([
    'data_loss',
    'schema',
    'access',
    'breaking_api',
    'workflow_security',
    'weaker_checks',
    'dependency',
    'deployment',
    'secret',
    'sensitive',
    'leftover',
]);
const riskSchema = schemas/* object */.Ikc({
    level: riskLevel,
    score: schemas/* number */.aig().nullable().describe('The rank, 0 to 1, among the changes that the model was fitted on.'),
    floor: riskLevel.nullable(),
    reasons: schemas/* array */.YOg(schemas/* object */.Ikc({
        code: parts/* text */.Qq,
        topic: topic
            .optional()
            .describe("What the finding is about. A remote provider's opinion, and an older result, may have none."),
        text: parts/* text */.Qq,
        floor: riskLevel.nullable(),
        path: parts/* text */.Qq.nullable(),
        line: schemas/* number */.aig().nullable(),
        url: parts/* text */.Qq.nullable(),
        moreFiles: schemas/* number */.aig()
            .optional()
            .describe('How many more files have a finding with this code, and are not listed.'),
    })),
    hotspots: schemas/* array */.YOg(parts/* place */.ik.extend({ reason: parts/* text */.Qq, url: parts/* text */.Qq.nullable() })),
    unseen: parts/* text */.Qq.nullable().describe('What part of the diff could not be read.'),
});
const claritySchema = schemas/* object */.Ikc({
    level: schemas/* enum */.k5n(['clear', 'partial', 'unclear', 'unknown']),
    score: schemas/* number */.aig().nullable(),
    missing: schemas/* array */.YOg(schemas/* enum */.k5n(['what', 'why', 'tested'])),
    slight: schemas/* boolean */.zMY().describe('The change is a few lines, or only to documentation, lock files and the like.'),
});

// EXTERNAL MODULE: ./src/result/snapshot.ts
var snapshot = __webpack_require__(9513);
;// CONCATENATED MODULE: ./src/result/schema.ts






/** The shape of a result. `openResult` checks saved results against it, and docs/result.schema.json is made from it. */
const RESULT_SCHEMA = 'system1-triage.v1';
const origin = schemas/* enum */.k5n(['flaky', 'pre-existing', 'this-change', 'elsewhere', 'likely-this-change', 'unknown']);
const drift = schemas/* object */.Ikc({
    since: parts/* proof */.n1.describe("The job's last green run, which this one is compared with."),
    moved: schemas/* array */.YOg(schemas/* object */.Ikc({
        ingredient: schemas/* enum */.k5n(['image', 'action', 'toolchain', 'package']),
        name: parts/* text */.Qq,
        from: parts/* text */.Qq,
        to: parts/* text */.Qq,
        named: schemas/* boolean */.zMY().describe('The error, or the tool that failed, names it.'),
    }))
        .describe('The likeliest first. It holds only the first few of `count`.'),
    count: schemas/* number */.aig(),
});
const quotedLine = schemas/* object */.Ikc({ text: parts/* text */.Qq, line: schemas/* number */.aig().nullable().describe('In the log. Null for a report.') });
const cause = schemas/* object */.Ikc({
    id: parts/* text */.Qq,
    kind: schemas/* enum */.k5n(kinds/* KINDS */.G),
    probability: schemas/* number */.aig().nullable().describe('Of `kind`. Null when a rule or a fact decided it, or nothing did.'),
    origin,
    proof: schemas/* array */.YOg(parts/* proof */.n1),
    headline: quotedLine,
    runnersUp: schemas/* array */.YOg(quotedLine.extend({
        alsoTrue: schemas/* boolean */.zMY().optional().describe('It goes with the headline, and is no alternative to it.'),
    }))
        .optional()
        .describe('When the headline is in doubt: the lines that are next most likely to be the cause.'),
    logUrl: parts/* text */.Qq.optional().describe("The headline's line on the job's page."),
    excerpts: schemas/* array */.YOg(schemas/* object */.Ikc({ ref: parts/* text */.Qq, startLine: schemas/* number */.aig(), lines: schemas/* array */.YOg(parts/* text */.Qq) })),
    count: schemas/* number */.aig().describe('Distinct tests or diagnostics. The two lists hold only the first of them.'),
    tests: schemas/* array */.YOg(schemas/* object */.Ikc({ name: parts/* text */.Qq, path: parts/* text */.Qq.nullable() })),
    diagnostics: schemas/* array */.YOg(parts/* place */.ik.extend({ message: parts/* text */.Qq })),
    jobs: schemas/* array */.YOg(parts/* link */.nf),
    location: parts/* place */.ik.nullable().describe('The innermost project frame, as the tool printed it.'),
    suspects: schemas/* array */.YOg(parts/* place */.ik.extend({
        url: parts/* text */.Qq.nullable(),
        inHunk: schemas/* boolean */.zMY().describe('The line itself is in a changed hunk.'),
        since: schemas/* boolean */.zMY().optional().describe('It changed since an earlier push passed.'),
        close: schemas/* boolean */.zMY().optional().describe('It is nearly as likely as the first.'),
    })),
    drift: drift
        .optional()
        .describe('What differs outside the repository since the job last passed. It excuses nothing.'),
    knownIssue: acts_schema/* issueLinkSchema */.dD
        .optional()
        .describe('With `failure-issues`: the open issue about this failure. It excuses nothing.'),
    notes: schemas/* array */.YOg(parts/* text */.Qq).describe('What else is known, such as "Windows only".'),
    nextStep: schemas/* object */.Ikc({
        text: parts/* text */.Qq,
        command: parts/* command */.G5.nullable(),
        does: (0,parts/* addedLater */.vz)(schemas/* enum */.k5n(['fix', 'fix-part', 'reproduce']).nullable()).describe('What the command achieves. Null where there is none, and for a re-run.'),
    }),
    patch: (0,parts/* addedLater */.vz)(schemas/* object */.Ikc({
        text: parts/* text */.Qq.describe("A unified diff that `git apply` takes at the repository's root."),
        files: schemas/* array */.YOg(parts/* text */.Qq),
        complete: schemas/* boolean */.zMY().describe('The step passes once it is applied, as far as the log can show.'),
    })
        .nullable()).describe('The fix that the failed step printed.'),
    facts: schemas/* object */.Ikc({
        settledKind: schemas/* enum */.k5n(kinds/* KINDS */.G).nullable(),
        settledNextStep: parts/* text */.Qq.nullable(),
        keys: acts_schema/* keysSchema */.kq.optional().describe('With `failure-issues`: how it is known again in another run.'),
        policyCheck: schemas/* boolean */.zMY(),
        aboutCoverage: schemas/* boolean */.zMY().optional(),
        timing: schemas/* object */.Ikc({ ranSeconds: schemas/* number */.aig(), silentSeconds: schemas/* number */.aig() })
            .optional()
            .describe('How long the failed step ran, and for how long at the end it printed nothing.'),
        offer: schemas/* object */.Ikc({ does: schemas/* enum */.k5n(['fix', 'fix-part', 'accept', 'alone']), command: parts/* command */.G5 })
            .optional()
            .describe("The tool's own fix, its update of a snapshot, or what failed run alone."),
        command: parts/* command */.G5.nullable().describe("The step's own command, if it is safe to repeat."),
        detail: (0,parts/* addedLater */.vz)(schemas/* object */.Ikc({ lines: schemas/* array */.YOg(parts/* text */.Qq), replacesHeadline: schemas/* boolean */.zMY() })).describe("What is shown with the headline: a test's expected and received values, or the rest of a message."),
        findingGroups: schemas/* array */.YOg(schemas/* object */.Ikc({ count: schemas/* number */.aig(), message: parts/* text */.Qq, files: schemas/* array */.YOg(parts/* text */.Qq), fileCount: schemas/* number */.aig() }))
            .optional()
            .describe('The largest groups of findings by rule, each with its first message and the files that have the most.'),
        stepName: parts/* text */.Qq.optional().describe('The name that the workflow gave the failed step.'),
        tasks: schemas/* array */.YOg(parts/* text */.Qq).optional().describe('The tasks that failed this way, in a step that runs several.'),
        action: parts/* text */.Qq.nullable(),
        remedy: parts/* command */.G5.nullable().describe('The command that the log says to run, if it is safe to offer.'),
        advice: parts/* text */.Qq.nullable(),
        rerunCommand: parts/* command */.G5.nullable(),
        overlapsDiff: schemas/* boolean */.zMY(),
        failedTwice: schemas/* boolean */.zMY(),
        failsEverywhere: schemas/* boolean */.zMY().optional().describe('The latest runs on other branches all had this failure.'),
        cannotBeRerun: schemas/* boolean */.zMY().optional().describe("GitHub offers no re-run, as for CodeQL's default setup."),
        missing: parts/* text */.Qq
            .optional()
            .describe('What history lacks to say whose fault it is. It is a note when the origin is unknown.'),
        fixedOnBase: schemas/* boolean */.zMY(),
        proofs: (0,parts/* addedLater */.vz)(schemas/* array */.YOg(schemas/* object */.Ikc({ origin, proof: schemas/* array */.YOg(parts/* proof */.n1), kinds: schemas/* array */.YOg(schemas/* enum */.k5n(kinds/* KINDS */.G)).nullable() }))).describe("The proofs of origin that hold, in order. The first whose `kinds` has the cause's kind, or is null, wins."),
        lastGreen: parts/* proof */.n1.optional().describe('A run in which its job passed: an earlier push, or else the base branch.'),
        passedOnEarlierPush: schemas/* boolean */.zMY().optional(),
        base: schemas/* enum */.k5n(['passed', 'failed', 'unknown', 'running'])
            .optional()
            .describe('How its job went on the very commit that this one is built on.'),
    })
        .describe('What `kind`, `origin`, `nextStep` and `rerunAdvised` are decided from, beside the judgments.'),
});
const judgment = schemas/* object */.Ikc({
    subject: parts/* text */.Qq.describe("A cause's id, `change` or `questions`."),
    question: parts/* text */.Qq,
    provider: parts/* text */.Qq,
    answer: schemas/* looseObject */._H3({
        type: parts/* text */.Qq,
        choice: parts/* text */.Qq.optional(),
        probabilities: schemas/* record */.g1P(parts/* text */.Qq, schemas/* number */.aig()).nullish(),
        probabilityTrue: schemas/* number */.aig().optional(),
        normalizedScore: schemas/* number */.aig().optional(),
    }),
});
const resultSchema = schemas/* object */.Ikc({
    schema: schemas/* literal */.euz(RESULT_SCHEMA),
    advisory: schemas/* literal */.euz(true),
    subject: schemas/* object */.Ikc({ repo: parts/* text */.Qq, pr: schemas/* number */.aig().nullable(), headSha: parts/* text */.Qq }).nullable(),
    occasion: schemas/* enum */.k5n(['pull-request', 'merge-queue', 'merged', 'commit'])
        .optional()
        .describe("What the commit is: a pull request's head, its entry in the merge queue, its merge, or none of these."),
    commentKey: parts/* text */.Qq,
    fromFork: schemas/* boolean */.zMY(),
    status: schemas/* enum */.k5n(['failed', 'incomplete', 'passed', 'no-evidence']),
    rerunAdvised: schemas/* boolean */.zMY(),
    tests: schemas/* object */.Ikc({ total: schemas/* number */.aig(), passed: schemas/* number */.aig(), failed: schemas/* number */.aig(), skipped: schemas/* number */.aig(), flaky: schemas/* number */.aig() })
        .nullable(),
    jobs: schemas/* object */.Ikc({
        failed: schemas/* array */.YOg(parts/* link */.nf),
        gates: schemas/* array */.YOg(parts/* link */.nf).describe("Jobs that only relay another job's failure."),
        cancelled: schemas/* array */.YOg(parts/* link */.nf),
        running: schemas/* array */.YOg(parts/* link */.nf),
        unread: schemas/* array */.YOg(parts/* link */.nf).describe('Failed jobs whose log could not be read.'),
        ignored: (0,parts/* addedLater */.vz)(schemas/* array */.YOg(parts/* link */.nf)).describe('Failed jobs and checks that `ignore-jobs` leaves out.'),
    }),
    runs: (0,parts/* addedLater */.vz)(schemas/* array */.YOg(acts_schema/* unpassedRunSchema */.K)).describe('The workflow runs that have not passed.'),
    reruns: (0,parts/* addedLater */.vz)(schemas/* array */.YOg(acts_schema/* rerunSchema */.Iy)).describe('The re-runs that this triage started.'),
    issues: (0,parts/* addedLater */.vz)(schemas/* array */.YOg(acts_schema/* issueActSchema */.rg)).describe('The issues that this triage wrote to.'),
    defaultBranch: acts_schema/* defaultBranchSchema */.j7
        .optional()
        .describe('With `failure-issues`: what a push or a schedule showed of the default branch.'),
    checks: schemas/* object */.Ikc({
        failed: schemas/* array */.YOg(parts/* link */.nf.extend({ summary: parts/* text */.Qq.nullable() })),
        pending: schemas/* array */.YOg(parts/* link */.nf),
        unseen: schemas/* array */.YOg(schemas/* enum */.k5n(['check runs', 'commit statuses'])).describe('What the token may not read.'),
    })
        .optional()
        .describe('Checks that are no jobs of GitHub Actions.'),
    causes: schemas/* array */.YOg(cause).describe('The most useful first.'),
    unlistedCauses: schemas/* number */.aig(),
    sinceLastPush: schemas/* object */.Ikc({
        commit: parts/* text */.Qq,
        fixed: schemas/* number */.aig(),
        new: schemas/* number */.aig(),
        stillFailing: schemas/* number */.aig(),
        fixedNames: schemas/* array */.YOg(parts/* text */.Qq).describe('Only the first of them.'),
    })
        .optional()
        .describe('Distinct failures, against those of the previous push.'),
    flakes: schemas/* array */.YOg(schemas/* object */.Ikc({ name: parts/* text */.Qq, proof: parts/* proof */.n1 })).describe('What failed and then passed.'),
    risk: riskSchema.nullable(),
    clarity: claritySchema.nullable(),
    questions: schemas/* array */.YOg(schemas/* object */.Ikc({
        id: parts/* text */.Qq,
        text: parts/* text */.Qq,
        threshold: schemas/* number */.aig(),
        label: parts/* text */.Qq.nullable(),
        answer: parts/* text */.Qq.nullable(),
        fired: schemas/* boolean */.zMY(),
    }))
        .describe("The maintainer's own. `answer` is null for one that went unanswered."),
    explanation: schemas/* object */.Ikc({ cause: parts/* text */.Qq, model: parts/* text */.Qq, text: parts/* text */.Qq })
        .nullable()
        .describe('Generated prose, which decides nothing.'),
    dryRun: schemas/* array */.YOg(schemas/* object */.Ikc({ purpose: parts/* text */.Qq, body: parts/* text */.Qq })).describe('The exact requests that a dry run did not send.'),
    evidence: schemas/* array */.YOg(schemas/* object */.Ikc({
        ref: parts/* text */.Qq,
        type: schemas/* enum */.k5n(['report', 'log', 'diff', 'description']),
        name: parts/* text */.Qq,
        sha256: parts/* text */.Qq,
        bytes: schemas/* number */.aig(),
        complete: schemas/* boolean */.zMY(),
        coverage: parts/* text */.Qq,
        jobId: schemas/* number */.aig().optional().describe("Of a job's log that came from GitHub."),
    })),
    policy: schemas/* object */.Ikc({
        kindThreshold: schemas/* number */.aig(),
        clarityThreshold: schemas/* number */.aig(),
        riskMediumThreshold: schemas/* number */.aig(),
        riskHighThreshold: schemas/* number */.aig(),
        commentOnSize: (0,parts/* addedLater */.vz)(schemas/* boolean */.zMY()).describe('The maintainer set `risk-high-threshold`, so size alone may start a comment.'),
    }),
    snapshot: snapshot/* snapshotSchema */.a.optional(),
    judgments: schemas/* array */.YOg(judgment),
    calls: schemas/* array */.YOg(schemas/* object */.Ikc({
        system: schemas/* number */.aig(),
        purpose: parts/* text */.Qq,
        provider: parts/* text */.Qq,
        model: parts/* text */.Qq.nullable(),
        remote: schemas/* boolean */.zMY(),
        status: parts/* text */.Qq,
        reason: parts/* text */.Qq.nullable(),
        questions: schemas/* number */.aig(),
        sources: schemas/* number */.aig(),
        requestBytes: schemas/* number */.aig(),
        latencyMs: schemas/* number */.aig(),
        attempts: schemas/* number */.aig(),
        usage: schemas/* object */.Ikc({
            inputTokens: schemas/* number */.aig().nullable(),
            outputTokens: schemas/* number */.aig().nullable(),
            cost: schemas/* number */.aig().nullable(),
        })
            .nullable(),
    })),
    notices: schemas/* array */.YOg(parts/* noticeSchema */.ul),
});

;// CONCATENATED MODULE: ./src/result/upgrade.ts




/**
 * Reads a saved result of any release, and gives it today's shape, so that no other code asks how old it is.
 * A later release may add fields and enum values. They are kept, and are no error.
 */
function openResult(json) {
    let saved;
    try {
        saved = JSON.parse(json);
    }
    catch {
        return (0,outcome/* refused */.J)('not valid JSON');
    }
    const issue = resultSchema
        .safeParse(saved)
        .error?.issues.find(({ code, path: [field] }) => code !== 'invalid_value' || field === 'schema');
    if (issue)
        return (0,outcome/* refused */.J)(`not a ${RESULT_SCHEMA} result (${issue.path.join('.')}: ${issue.message})`);
    return (0,outcome.ok)(upgraded(saved));
}
function upgraded(saved) {
    const { jobs, causes, policy } = saved;
    return {
        ...saved,
        jobs: { ...jobs, ignored: jobs.ignored ?? [] },
        runs: saved.runs ?? [],
        reruns: saved.reruns ?? [],
        issues: saved.issues ?? [],
        causes: causes.map(upgradedCause),
        // In the first release, size alone could always start a comment.
        policy: { ...policy, commentOnSize: policy.commentOnSize ?? true },
    };
}
function upgradedCause(cause) {
    const { origin, proof, facts, headline, excerpts, tests } = cause;
    const type = tests.length > 0 ? 'test' : 'error';
    const offered = (0,allowed/* allowedAsSaved */.y5)(facts.offer?.command ?? null);
    return {
        ...cause,
        nextStep: { ...cause.nextStep, command: (0,allowed/* allowedAsSaved */.y5)(cause.nextStep.command), does: cause.nextStep.does ?? null },
        patch: cause.patch ?? null,
        facts: {
            ...facts,
            detail: facts.detail ?? (0,build/* statedAs */.m)(headline.text, { type, headline, excerpts }).detail,
            // The first release kept only the proof that won.
            proofs: facts.proofs ?? (origin === 'unknown' ? [] : [{ origin, proof, kinds: null }]),
            // Earlier releases let more commands through, and repeated the log's whole sentence about one.
            command: (0,allowed/* allowedAsSaved */.y5)(facts.command),
            offer: facts.offer && offered ? { ...facts.offer, command: offered } : undefined,
            remedy: (0,allowed/* allowedAsSaved */.y5)(facts.remedy, { isSentence: true }),
            rerunCommand: (0,allowed/* allowedAsSaved */.y5)(facts.rerunCommand),
        },
    };
}

// EXTERNAL MODULE: ./src/settings/settings.ts
var settings = __webpack_require__(7100);
// EXTERNAL MODULE: ./src/triage/decide.ts + 1 modules
var decide = __webpack_require__(3383);
// EXTERNAL MODULE: ./src/causes/origin/proofs.ts + 1 modules
var origin_proofs = __webpack_require__(6160);
// EXTERNAL MODULE: ./src/causes/rules.ts
var causes_rules = __webpack_require__(9947);
;// CONCATENATED MODULE: ./src/triage/replay-rules.ts


/** A saved result as it would have been with these rules, as far as it still holds what they are tried on. */
function withRules(result, rules) {
    return { ...result, causes: result.causes.map((cause) => withFlakyRule((0,causes_rules/* applyRules */.I)(cause, rules), rules)) };
}
function withFlakyRule(cause, rules) {
    const { tests, count, headline, facts, diagnostics } = cause;
    // A result keeps only the first failure's message, so each of the others must match by name.
    const failures = count === 1 ? [[headline.text, ...tests.map(({ name }) => name)]] : tests.map(({ name }) => [name]);
    const matched = failures.map((words) => (0,causes_rules/* flakyRuleFor */.p)(rules, words));
    const [rule] = matched;
    if (!rule || matched.length < count || !matched.every(Boolean) || facts.overlapsDiff || diagnostics.length > 0)
        return cause;
    const isWeaker = (each) => each.origin === 'elsewhere' || each.origin === 'likely-this-change';
    const byRule = { origin: 'flaky', proof: [(0,origin_proofs/* ruleProof */.j0)(rule)], kinds: origin_proofs/* KINDS_THAT_CAN_FLAKE */.bA };
    const proofs = [...facts.proofs.filter((each) => !isWeaker(each)), byRule, ...facts.proofs.filter(isWeaker)];
    return { ...cause, facts: { ...facts, proofs } };
}

// EXTERNAL MODULE: ./src/cli/arguments.ts
var cli_arguments = __webpack_require__(1506);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/print.ts + 1 modules
var cli_print = __webpack_require__(9802);
// EXTERNAL MODULE: ./src/cli/read-text.ts
var read_text = __webpack_require__(4034);
;// CONCATENATED MODULE: ./src/cli/replay.ts








const replay_command = {
    usage: `Usage: system1-triage replay RESULT.json [thresholds] [--rules YAML]

Decides and renders a saved result again, with no new call. A threshold that
is not given stays as it was saved, and rules are tried on what the result holds.`,
    flags: { format: cli_print/* FORMAT_FLAG */.rp },
    settings: [...Object.values(settings/* THRESHOLDS */.Rm), 'rules'],
    async run(args) {
        const given = await (0,cli_arguments/* parseArguments */.W)(replay_command, args, 1);
        const [path] = given.positionals;
        if (path === undefined)
            throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, 'replay needs a result file.');
        const print = (0,cli_print/* printerFor */.Oj)(given);
        const opened = openResult(await (0,read_text/* readText */.y)(path));
        if (!opened.ok)
            throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, `${path} is ${opened.reason}.`);
        const saved = opened.value;
        const changed = Object.entries(settings/* THRESHOLDS */.Rm).flatMap(([key, name]) => given.has(name) ? [[key, given.settings[name]]] : []);
        const { commentOnSize, rules } = given.settings;
        const policy = { ...saved.policy, ...Object.fromEntries(changed), ...(commentOnSize ? { commentOnSize } : {}) };
        print((0,decide/* decide */.L)(withRules(saved, rules), policy));
    },
};


/***/ }),

/***/ 9247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ run_command)
});

// EXTERNAL MODULE: ./src/settings/settings.ts
var settings = __webpack_require__(7100);
// EXTERNAL MODULE: ./src/cli/arguments.ts
var cli_arguments = __webpack_require__(1506);
// EXTERNAL MODULE: ./src/cli/github/answer.ts + 4 modules
var github_answer = __webpack_require__(1086);
// EXTERNAL MODULE: ./src/base/outcome.ts
var outcome = __webpack_require__(4773);
// EXTERNAL MODULE: ./src/github/runs.ts
var runs = __webpack_require__(1281);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
// EXTERNAL MODULE: ./src/cli/github/checkout.ts
var checkout = __webpack_require__(3878);
// EXTERNAL MODULE: ./src/cli/github/in-repositories.ts
var in_repositories = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/cli/github/links.ts
var links = __webpack_require__(2029);
// EXTERNAL MODULE: ./src/cli/github/server.ts
var github_server = __webpack_require__(2561);
// EXTERNAL MODULE: ./src/cli/github/triage-on-github.ts + 11 modules
var triage_on_github = __webpack_require__(5312);
// EXTERNAL MODULE: ./src/cli/github/workflow-settings.ts
var workflow_settings = __webpack_require__(8553);
;// CONCATENATED MODULE: ./src/cli/github/triage-run.ts










/** Triages the one run, or the one job, that the command line names. */
async function triageRun(given) {
    const server = (0,github_server/* serverFromEnvironment */.LE)();
    const named = parseNamed(given.positionals[0] ?? '', server);
    const access = await (0,triage_on_github/* accessOf */.Y)(given, server);
    progress/* progress */.q.say('Finding the run');
    const { repository, found } = await (0,in_repositories/* inRepositories */.A)(access, {
        repo: named.repo,
        look: (github) => find(github, named),
        what: (repo) => `${named.job ? `job ${named.job}` : `run ${named.run}`} of ${repo}`,
        permission: 'actions: read',
    }).finally(progress/* progress */.q.clear);
    const isOwn = !named.repo || (await (0,checkout/* isCheckoutOf */.yI)(repository));
    const taken = isOwn ? await (0,workflow_settings/* withWorkflowSettings */.l)(given, repository, access.token) : null;
    const { run, only } = found;
    const start = { headSha: run.head_sha, pull: null, event: run.event, branch: run.head_branch ?? null, trigger: run };
    return (0,triage_on_github/* triageFrom */.b)({ ...repository, ...start, only }, taken ?? { settings: given.settings, notices: [] }, access.token);
}
function parseNamed(given, server) {
    const named = (0,links/* parseLink */.A)(given, server) ?? { run: Number(/^\d{1,15}$/.exec(given)?.[0]) };
    if (named.run || named.job)
        return named;
    const hint = named.pull ? ' For a pull request, use: system1-triage pr' : '';
    throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, `run needs the address or the id of a run or a job.${hint}`);
}
async function find(github, { repo, run: id, attempt, job }) {
    if (job === undefined) {
        const run = await (0,runs/* getRun */.Mh)(github, id ?? 0);
        // A bare number may be a job's.
        if (!run.ok)
            return !repo && run.reason.code === 'not_found' ? find(github, { job: id }) : run;
        const only = { attempt: attempt ?? run.value.run_attempt };
        return only.attempt <= run.value.run_attempt ? (0,outcome.ok)({ run: run.value, only }) : (0,outcome/* refused */.J)({ code: 'not_found' });
    }
    const listed = await (0,runs/* getJob */.ax)(github, job);
    if (!listed.ok)
        return listed;
    const run = await (0,runs/* getRun */.Mh)(github, listed.value.run_id);
    return run.ok ? (0,outcome.ok)({ run: run.value, only: { attempt: listed.value.run_attempt, job } }) : run;
}

;// CONCATENATED MODULE: ./src/cli/run.ts




const run_command = {
    usage: `Usage: system1-triage run URL | ID [--exit-code] [--show N] [flags]

Triages one workflow run, or one job, whatever started it. It only reads. An ID
is looked for in this checkout's repository. The token is found as for pr.`,
    flags: github_answer/* ANSWER_FLAGS */.n,
    settings: settings/* READING_SETTINGS */.xk,
    async run(args) {
        const given = await (0,cli_arguments/* parseArguments */.W)(run_command, args, 1);
        const answer = (0,github_answer/* answererFor */.D)(given);
        await answer(await triageRun(given));
    },
};


/***/ }),

/***/ 4355:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dl: () => (/* binding */ actionStepsIn),
/* harmony export */   Hn: () => (/* binding */ repositoryRoot),
/* harmony export */   L9: () => (/* binding */ readWorkflows),
/* harmony export */   NA: () => (/* binding */ yamlIn),
/* harmony export */   xi: () => (/* binding */ WORKFLOW_FOLDER)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2857);




const WORKFLOW_FOLDER = '.github/workflows';
/** The nearest folder, from the working directory upward, that is a checkout or holds workflows. */
function repositoryRoot() {
    for (let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)('.'); folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder); folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, WORKFLOW_FOLDER)))
            return folder;
    }
    return '.';
}
/** A checkout's workflow files, by name. An empty one is left out: a shell makes it before `init > triage.yml` runs. */
function readWorkflows(root) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, WORKFLOW_FOLDER);
    return filesIn(folder).flatMap((file) => {
        try {
            const yaml = yamlIn((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file), 'utf8'));
            return yaml === null ? [] : [{ file, yaml }];
        }
        catch {
            return [{ file, yaml: undefined }];
        }
    });
}
/** Undefined when the text is not YAML. */
function yamlIn(text) {
    try {
        return (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(text, { logLevel: 'error' });
    }
    catch {
        return undefined;
    }
}
const stepSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ uses: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), with: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()).nullish() });
const jobsSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    jobs: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ steps: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()).optional() }).nullable()),
});
/** The steps of a workflow that use an action. */
function actionStepsIn(yaml) {
    return Object.values(jobsSchema.safeParse(yaml).data?.jobs ?? {})
        .flatMap((job) => job?.steps ?? [])
        .flatMap((step) => stepSchema.safeParse(step).data ?? []);
}
function filesIn(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)
            .filter((file) => /\.ya?ml$/.test(file))
            .sort();
    }
    catch {
        return [];
    }
}


/***/ }),

/***/ 234:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ readFileList)
/* harmony export */ });
/* harmony import */ var _hunks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(874);

const STATUSES = {
    added: 'added',
    copied: 'added',
    removed: 'removed',
    renamed: 'renamed',
};
function readFileList(listed, totalFiles = listed.length) {
    const hunks = new _hunks_js__WEBPACK_IMPORTED_MODULE_0__/* .HunkReader */ .c();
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
        hunks.close();
        if (entry.patch?.includes('\r\n'))
            file.hasCrlf = true;
        // GitHub counts the lines even where it withholds the patch.
        return { ...file, added: entry.additions, deleted: entry.deletions };
    });
    return { files, totalFiles: Math.max(totalFiles, files.length) };
}


/***/ }),

/***/ 8028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Bi: () => (/* binding */ gatherArtifacts),
  Yu: () => (/* binding */ isWanted),
  R9: () => (/* binding */ readArtifact),
  MN: () => (/* binding */ readArtifacts)
});

// EXTERNAL MODULE: ./src/github/failure.ts
var github_failure = __webpack_require__(8881);
// EXTERNAL MODULE: ./src/github/newest.ts
var github_newest = __webpack_require__(3253);
// EXTERNAL MODULE: ./src/github/runs.ts
var runs = __webpack_require__(1281);
// EXTERNAL MODULE: ./src/result/notice.ts
var notice = __webpack_require__(6921);
// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./src/text/text-stream.ts + 23 modules
var text_stream = __webpack_require__(653);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(6466);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./node_modules/yauzl/index.js
var yauzl = __webpack_require__(663);
// EXTERNAL MODULE: ./src/text/safe-line.ts
var safe_line = __webpack_require__(1517);
// EXTERNAL MODULE: ./src/gather/read-file.ts
var read_file = __webpack_require__(8066);
;// CONCATENATED MODULE: ./src/gather/archive.ts













const MAX_INFLATED_BYTES = 1024 * bytes/* MiB */.lv;
const MAX_ENTRIES = 20_000;
const ARCHIVE = /\.(?:zip|7z|tar|tgz|tar\.(?:gz|bz2|xz|zst))$/i;
/** Playwright leaves one beside each failed test. It is a recording, and holds no report. */
const BROWSER_TRACE = /(?:^|\/)trace(?:-\d{1,4})?\.zip$/;
const MOST_NAMED = 3;
class Refusal extends Error {
}
/**
 * Offers each entry of a zip, or a bare file, to `readerOf`. A zip's index is at its end, so the download is spooled
 * to one temporary file. No entry is ever written out, and no entry's name is ever used as a path.
 * An archive inside the zip is not opened. It may hold the failing report, so it is returned as the problem.
 */
async function readArchive(download, readerOf, signal) {
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)(process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'system1-triage-'));
    const path = (0,external_node_path_.join)(folder, 'download');
    try {
        await (0,external_node_stream_promises_.pipeline)(capped(download), (0,external_node_fs_.createWriteStream)(path));
        if (await isZip(path))
            return unopened(await readZip(path, readerOf, signal));
        const read = readerOf(null);
        const file = read && (0,read_file/* openFile */.T)(path, signal);
        if (file?.ok)
            await read?.(file.value);
        return null;
    }
    catch (error) {
        if (error instanceof Refusal)
            return { code: 'too_large', detail: error.message };
        return { code: 'unreadable', detail: `is cut off or damaged (${(0,words/* messageOf */.bD)(error)})` };
    }
    finally {
        await (0,promises_.rm)(folder, { recursive: true, force: true });
    }
}
function unopened(archives) {
    if (archives.length === 0)
        return null;
    const names = archives.map((name, index) => (index < MOST_NAMED ? (0,words/* quoted */.TL)((0,safe_line/* safeLine */.o)(name, 200)) : ''));
    const what = archives.length === 1 ? 'an archive of its own, which was' : 'archives of its own, which were';
    return { code: 'unreadable', detail: `holds ${what} not opened: ${(0,words/* listed */.KE)(names, MOST_NAMED)}` };
}
async function* capped(download) {
    let bytes = 0;
    for await (const chunk of download) {
        bytes += chunk.length;
        if (bytes > text_stream/* MAX_INPUT_BYTES */.su)
            throw new Refusal((0,text_stream/* tooLarge */.g$)(text_stream/* MAX_INPUT_BYTES */.su).detail);
        yield chunk;
    }
}
async function isZip(path) {
    const file = await (0,promises_.open)(path);
    const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0).finally(() => file.close());
    return buffer.toString() === 'PK';
}
/** Returns the names of the archives that it passed over. */
async function readZip(path, readerOf, signal) {
    // With names left undecoded, yauzl does not stop at one such as `../x`.
    const zip = await (0,external_node_util_.promisify)(yauzl/* open */.ho)(path, {
        lazyEntries: true,
        decodeStrings: false,
        autoClose: false,
    });
    try {
        if (zip.entryCount > MAX_ENTRIES)
            throw new Refusal(`has more than the limit of ${(0,words/* number */.ai)(MAX_ENTRIES)} entries`);
        let inflated = 0;
        const archives = [];
        for (let left = zip.entryCount; left > 0; left--) {
            if (signal.aborted)
                throw new Refusal('was not read to its end within the time limit');
            const entry = await nextEntry(zip);
            const name = entry.fileName.toString();
            const isArchive = ARCHIVE.test(name);
            if (isArchive && !BROWSER_TRACE.test(name))
                archives.push(name);
            const read = isArchive ? null : readerOf(name);
            if (!read)
                continue;
            // yauzl fails an entry that inflates to more than it declares.
            inflated += entry.uncompressedSize;
            if (inflated > MAX_INFLATED_BYTES)
                throw new Refusal(`inflates to more than the limit of ${(0,words/* size */.Ej)(MAX_INFLATED_BYTES)}`);
            const bytes = await (0,external_node_util_.promisify)(zip.openReadStream.bind(zip))(entry);
            await read(withErrorKept(bytes));
        }
        return archives;
    }
    finally {
        zip.close();
    }
}
/** An entry may break while its reader is still being loaded, and an error that nobody listens for ends the process. */
function withErrorKept(bytes) {
    const kept = new external_node_stream_.PassThrough();
    (0,external_node_stream_promises_.pipeline)(bytes, kept).catch(() => { });
    return kept;
}
function nextEntry(zip) {
    return new Promise((resolve, reject) => {
        zip.removeAllListeners('error').once('error', reject).once('entry', resolve).readEntry();
    });
}

// EXTERNAL MODULE: ./src/gather/gathered.ts
var gathered = __webpack_require__(6945);
// EXTERNAL MODULE: ./src/gather/intake.ts + 24 modules
var intake = __webpack_require__(1419);
// EXTERNAL MODULE: ./src/gather/name-globs.ts
var name_globs = __webpack_require__(1702);
// EXTERNAL MODULE: ./src/gather/actions/run-jobs.ts
var run_jobs = __webpack_require__(6107);
// EXTERNAL MODULE: ./src/gather/actions/workflows.ts + 2 modules
var workflows = __webpack_require__(420);
;// CONCATENATED MODULE: ./src/gather/actions/artifacts.ts













const LIKELY_NAME = /report|result|junit|[xn]unit|surefire|ctrf|test|(?<![a-z])(?:logs?|tap|trx)(?![a-z])|diff|patch/i;
const UNLIKELY_NAME = /coverage|screenshot|video|trace|blob|html|binar|bundle|image|latest/i;
/** An artifact picked by its name alone is not worth a long download. */
const LARGEST_GUESS = 64 * bytes/* MiB */.lv;
const MOST_ARTIFACTS = 40;
const TAKERS = [
    [/\.(?:diff|patch)(?:\.gz)?$/i, intake/* takeDiff */.RE],
    [/\.log(?:\.gz)?$/i, intake/* takeLog */.ob],
    [/\.(?:xml|trx|jsonl?|tap)(?:\.gz)?$/i, intake/* takeReport */._u],
    [/^(?!.*surefire).*(?:log|output|console)[^/]*\.(?:txt|out)$|log[^/]*\/[^/]*\.txt$/i, intake/* takeLog */.ob],
];
/** A green run's reports give only totals and retries, so few are worth the requests. */
const MOST_GREEN_RUNS = 5;
/** What the artifacts of the commit's runs add to what is `known` already. */
async function gatherArtifacts(github, runs, known, { artifacts: globs, diff }) {
    const red = runs.filter(({ current }) => current.some(run_jobs/* hasFailed */.WN));
    // Every workflow's end starts a run of this Action, and only the last of those needs the totals.
    const isOver = known.jobs.running.length === 0;
    // A run that is red only through ignored jobs would bring their failures back in its reports.
    const green = isOver ? runs.filter((of) => !red.includes(of) && !(0,run_jobs/* hasFailed */.WN)(of.run)).slice(0, MOST_GREEN_RUNS) : [];
    const isNamed = globs.length > 0;
    const read = async (of, priority) => {
        const held = await readArtifacts(github.withPriority(isNamed ? 'needed' : priority), of, globs);
        return { of, held: priority === 'optional' ? await withoutAllowedFailures(github, of, held) : held };
    };
    const found = await Promise.all([...red.map((of) => read(of, 'needed')), ...green.map((of) => read(of, 'optional'))]);
    const parts = [];
    for (const { of, held } of found)
        parts.push(newIn(held, of, (0,gathered/* combined */.y)([known, ...parts]), isNamed && !diff));
    const holdsNothing = ({ reports, logs, notices, diff: patch }) => reports.length + logs.length + notices.length === 0 && !patch;
    if (isNamed && isOver && found.every(({ held }) => holdsNothing(held))) {
        const message = `No artifact that matches ${(0,words/* listed */.KE)(globs.map(words/* quoted */.TL), 3)} holds a report, a log or a diff.`;
        parts.push({ notices: [(0,notice/* gap */.r)('artifacts_missing', message)] });
    }
    return (0,gathered/* combined */.y)(parts);
}
/** A job that is allowed to fail uploads a red report from a green run. */
async function withoutAllowedFailures(github, { run }, held) {
    const green = held.reports.filter((report) => report.run.failures.length === 0);
    const hasTrouble = green.length < held.reports.length || held.notices.some((each) => each.gap);
    if (!hasTrouble || run.conclusion !== 'success')
        return held;
    const { items } = await (0,runs/* listJobs */.N6)(github, run.id);
    if (!(0,run_jobs/* sortJobs */.n5)(run, items, null).current.some((job) => (0,workflows/* isAllowedToFail */.ez)(job, run)))
        return held;
    return { ...held, reports: green, notices: held.notices.map((each) => ({ ...each, gap: false })) };
}
/** What one run's artifacts hold. `globs` is the `artifacts` setting. */
async function readArtifacts(github, of, globs) {
    const missing = globs.length > 0 || (0,run_jobs/* hasFailed */.WN)(of.run) ? notice/* gap */.r : notice/* notice */.l;
    const { items, failure } = await (0,runs/* listArtifacts */.wn)(github, of.run.id);
    const newest = (0,github_newest/* newestOfEach */.V)(items, ({ name }) => name);
    const wanted = newest.filter((artifact) => isWanted(artifact, globs));
    const unlisted = [
        failure && `Artifacts were not listed, because ${(0,github_failure/* explain */.WE)(failure, 'actions: read')}.`,
        wanted.length > MOST_ARTIFACTS && `Only ${MOST_ARTIFACTS} of ${wanted.length} artifacts were read.`,
    ].flatMap((message) => (message ? [missing('artifacts_unread', message)] : []));
    const parts = await Promise.all(wanted.slice(0, MOST_ARTIFACTS).map(async (artifact) => {
        const { held, why } = await readArtifact(github, artifact, globs);
        if (isLeftOver(artifact, of))
            return { diff: held.diff, reports: held.reports.filter(({ run }) => run.failures.length === 0) };
        const notices = why ? [missing('artifact_unread', `The artifact ${(0,words/* quoted */.TL)(artifact.name)} ${why}.`)] : [];
        return (0,gathered/* combined */.y)([held, { notices }]);
    }));
    return (0,gathered/* combined */.y)([{ notices: unlisted }, ...parts]);
}
function isWanted({ name }, globs) {
    return globs.length > 0 ? (0,name_globs/* matchesName */.H)(globs, name) : LIKELY_NAME.test(name) && !UNLIKELY_NAME.test(name);
}
/** `why` says why it could not be read whole. */
async function readArtifact(github, artifact, globs) {
    const maxBytes = globs.length > 0 ? text_stream/* MAX_INPUT_BYTES */.su : LARGEST_GUESS;
    const parts = [];
    const ending = (why) => ({ held: (0,gathered/* combined */.y)(parts), why });
    if (artifact.expired)
        return ending('has expired');
    if (artifact.size_in_bytes > maxBytes)
        return ending((0,text_stream/* tooLarge */.g$)(maxBytes).detail);
    const readerOf = (entry) => {
        const name = entry === null ? artifact.name : `${artifact.name}/${entry}`;
        const take = TAKERS.find(([pattern]) => pattern.test(name))?.[1] ?? (entry === null ? intake/* takeReport */._u : null);
        return take && (async (bytes) => void parts.push(await take({ name, bytes, discovered: true })));
    };
    const read = await github.download(runs/* ARTIFACT_ZIP */.lH, { id: artifact.id }, (bytes) => readArchive(bytes, readerOf, github.expiry));
    return ending(read.ok ? (read.value?.detail ?? null) : `was not read, because ${(0,github_failure/* explain */.WE)(read.reason, 'actions: read')}`);
}
/** An artifact names no job or attempt, so only its time can show that a job which failed has been run again since. */
function isLeftOver({ created_at: created }, of) {
    const retries = of.current.filter((job) => (0,run_jobs/* otherAttempts */.tR)(of, job).some(run_jobs/* hasFailed */.WN));
    return retries.length > 0 && retries.every(({ started_at: started }) => created && started && created < started);
}
/** What a run's artifacts hold that is not `known` yet. */
function newIn(held, of, known, trustDiff) {
    const failed = of.current.filter(run_jobs/* hasFailed */.WN);
    const job = failed.length === 1 && failed[0] ? (0,run_jobs/* jobOf */.Zw)(of, failed[0]) : null;
    const hashes = new Set([...known.reports, ...known.logs].map(({ source }) => source.sha256));
    const isNew = ({ source }) => !hashes.has(source.sha256);
    const explained = known.logs.some((log) => log.job?.runId === of.run.id && log.reading.failures.some(({ signature }) => signature));
    // Servers and browsers leave logs too, full of errors that failed nothing.
    const logs = held.logs.filter(({ reading }) => (failed.length > 0 || (0,run_jobs/* hasFailed */.WN)(of.run)) && (!explained || reading.failures[0]?.test));
    return {
        reports: held.reports.filter(isNew).map((report) => ({ ...report, job, runId: of.run.id })),
        logs: logs.filter(isNew).map((log) => ({ ...log, job })),
        notices: held.notices.filter(({ code }) => !code.startsWith('log_') || logs.length > 0),
        // A pull request's own code writes its artifacts, so GitHub's word on what changed comes first.
        diff: trustDiff || !known.diff?.change.files.length ? held.diff : null,
    };
}


/***/ }),

/***/ 6189:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c9: () => (/* binding */ mayBeApproval),
/* harmony export */   pJ: () => (/* binding */ endOf),
/* harmony export */   tx: () => (/* binding */ attemptOf)
/* harmony export */ });
/* harmony import */ var _github_runs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1281);
/* harmony import */ var _run_jobs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6107);


/** Until its jobs are listed, a fork's second attempt may be its first try. */
function mayBeApproval({ run_attempt: attempt, head_repository: head, repository }) {
    return attempt === 2 && head?.id !== repository?.id;
}
/** A run as it stood when one of its attempts had ended. */
function attemptOf({ run, current, earlier }, attempt) {
    const jobs = [...earlier, ...current].filter((job) => job.run_attempt <= attempt);
    const listed = (0,_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .sortJobs */ .n5)(run, jobs, null);
    const sorted = { ...listed, asOf: endOf(listed) };
    if (attempt === run.run_attempt)
        return sorted;
    const started = jobs
        .filter((job) => job.run_attempt === attempt)
        .map((job) => job.started_at ?? '')
        .sort()
        .at(jobs.some((job) => job.run_attempt < attempt) ? -1 : 0);
    const then = {
        ...run,
        run_attempt: attempt,
        status: 'completed',
        conclusion: conclusionOf(sorted.current),
        run_started_at: started || run.created_at,
        updated_at: new Date(endOf(sorted) || 0).toISOString(),
    };
    return { ...sorted, run: then };
}
function conclusionOf(jobs) {
    if (jobs.some(_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN))
        return 'failure';
    return jobs.some(({ conclusion }) => conclusion === 'cancelled') ? 'cancelled' : 'success';
}
/** When its last job ended, in milliseconds. */
function endOf({ current }) {
    return Math.max(0, ...current.map(({ completed_at: ended }) => (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(ended) || 0));
}


/***/ }),

/***/ 699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ isGate)
/* harmony export */ });
/* harmony import */ var _github_runs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1281);
/* harmony import */ var _run_jobs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6107);


const GATE_NAME = /\ball.{0,20}(?:green|checks?|tests?|jobs?|pass|good|done)|\bgate|required|conclusion|summary|\b(?:status|results?|success(?:ful)?|passed|ok|done|complete|final|finish)\b|^(?:ci|check)$/i;
/** alls-green is a composite action, so the step that fails is the script inside it. */
const GATE_ACTION = /^\S*(?:alls-green|workflow-conclusion|wait-(?:for|on)-(?:checks?|jobs|status)|merge-gatekeeper)\S*@|^python3? -\w*m normalize_needed_jobs_status\b/im;
/** The runner fills in `needs.*.result` before it echoes a script, so the words of the results show. */
const JOB_RESULTS = /["' ](?:failure|cancelled)["' ].{0,40}success|success["' ].{0,40}\b(?:failure|cancelled)\b|"result": ?"(?:failure|cancelled)/;
const SPEAKS_OF_OTHER_JOBS = /\bjobs?\b|result|\b(?:checks?|tests?|builds?|matrix|upstream|dependenc\w+|CI)\b.{0,40}\b(?:fail|not (?:pass|succe))|\b(?:success|failure|cancelled|skipped)\b/i;
/**
 * Whether a job failed only because others did: it waited for them, and did no work of its own. Its words prove
 * nothing, since any script can print "some checks failed". `troubled` holds the failed and cancelled jobs.
 */
function isGate(job, log, troubled) {
    const others = troubled.filter(({ id }) => id !== job.id);
    const [failure, ...more] = log?.reading.failures ?? [];
    const clues = failure?.clues;
    const anotherStepFailed = log?.reading.leftovers.some((other) => other.failure.clues?.stepStart !== clues?.stepStart);
    if (others.length === 0 || clues?.tool || more.length > 0 || anotherStepFailed)
        return false;
    const script = clues?.step ?? '';
    if (GATE_ACTION.test(script) || (JOB_RESULTS.test(script) && clues?.effort !== 'works'))
        return true;
    const awaited = others.filter(({ completed_at: ended }) => (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(ended) <= (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(job.started_at));
    if (awaited.length === 0)
        return false;
    const isNamed = GATE_NAME.test(job.name.replaceAll('_', ' '));
    const workedEarlier = (0,_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .passedSteps */ .GW)(job).some(({ name }) => !/^Run (?:echo|exit|if)\b/.test(name));
    if (!failure || script === '')
        return isNamed && !workedEarlier && (!failure || clues?.signal === 'exit');
    // Whatever it is called, a job that gives a reason of its own is no gate.
    if (clues?.effort === 'announces' && /\becho\b/.test(script) && !SPEAKS_OF_OTHER_JOBS.test(script))
        return false;
    // A busy queue can start any job late, so a job that says why it failed must also be named, or speak of other jobs.
    if (clues?.effort === 'announces')
        return isNamed || (!workedEarlier && /^(?:exit 1|false)$|\bjobs?\b/i.test(script));
    return isNamed && !workedEarlier && awaited.some(({ name }) => givesResultOf(name, failure.message));
}
/** As in "install: failure", which a gate written in another language prints. */
function givesResultOf(jobName, message) {
    const key = jobName.replace(/ \(.*/, '').toLowerCase();
    const after = message.toLowerCase().split(key)[1] ?? '';
    return /^\W{1,4}(?:(?:job|result|status|has|was)\W{1,4}){0,2}(?:failure|cancelled)\b/.test(after);
}


/***/ }),

/***/ 3723:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ fetchLog)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _github_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1281);
/* harmony import */ var _intake_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1419);



const FRESH_FOR_MS = 60_000;
const LAG_MS = 1_500;
async function fetchLog(github, { completed_at: ended }, job, ruleMatches) {
    const download = () => github.download(_github_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .JOB_LOG */ .BE, { id: job.id }, (bytes) => (0,_intake_js__WEBPACK_IMPORTED_MODULE_2__/* .logFrom */ .JK)({ name: job.name, bytes, job, ruleMatches }));
    const first = await download();
    // The log of a job that has only just ended can lag behind it.
    const mayLag = !first.ok && first.reason.code === 'not_found' && Math.abs(Date.now() - (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .timeOf */ .nR)(ended)) < FRESH_FOR_MS;
    if (!mayLag || github.timeLeftMs < 2 * LAG_MS)
        return first;
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(LAG_MS);
    return download();
}


/***/ }),

/***/ 7582:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ gatherJobs)
});

// UNUSED EXPORTS: sortedByOutcome

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/result/notice.ts
var notice = __webpack_require__(6921);
// EXTERNAL MODULE: ./src/text/safe-line.ts
var safe_line = __webpack_require__(1517);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
// EXTERNAL MODULE: ./src/gather/gathered.ts
var gathered = __webpack_require__(6945);
// EXTERNAL MODULE: ./src/gather/other-checks.ts + 1 modules
var other_checks = __webpack_require__(9345);
// EXTERNAL MODULE: ./src/failure/identity.ts
var identity = __webpack_require__(2394);
// EXTERNAL MODULE: ./src/failure/symptoms/index.ts + 6 modules
var symptoms = __webpack_require__(5785);
// EXTERNAL MODULE: ./src/github/failure.ts
var failure = __webpack_require__(8881);
// EXTERNAL MODULE: ./src/github/runs.ts
var runs = __webpack_require__(1281);
// EXTERNAL MODULE: ./src/gather/actions/job-log.ts
var job_log = __webpack_require__(3723);
// EXTERNAL MODULE: ./src/gather/actions/run-jobs.ts
var run_jobs = __webpack_require__(6107);
// EXTERNAL MODULE: ./src/gather/actions/stated-failure.ts
var stated_failure = __webpack_require__(7079);
;// CONCATENATED MODULE: ./src/gather/actions/examine.ts







const NO_RUNNER = /not acquired by runner|job was not started|no runner|waiting for a runner/i;
/** A run that is cancelled as a whole may have the note of fail-fast too, so the order matters. */
const STOPPERS = [
    ['concurrency', /higher priority waiting request/i],
    ['request', /was cancell?ed by @/i],
    ['fail-fast', /cancell?ed because .{1,300} failed/i],
];
const isTimeout = (message) => (0,symptoms/* symptomsIn */.k)(message).some(({ kind, weak }) => kind === 'timeout' && !weak);
async function examineFailed(github, runJob, job, ruleMatches) {
    const fetched = await (0,job_log/* fetchLog */.$)(github, runJob, job, ruleMatches);
    const log = fetched.ok && fetched.value.reading.outcome !== 'empty' ? fetched.value : undefined;
    if (runJob.conclusion === 'timed_out' && !log?.reading.failures.some(({ message }) => isTimeout(message))) {
        return { log: (0,stated_failure/* statedFailure */.U)(job, { message: 'The job ran past its time limit.', signal: 'hung' }, log) };
    }
    if (lostItsRunner(runJob, log))
        return { log: await lostRunnerLog(github, runJob, job, log) };
    if (log?.problem) {
        const unread = github.expiry.aborted ? (0,failure/* explain */.WE)({ code: 'deadline' }, '') : `it ${log.problem.detail}`;
        return { log: { ...log, reading: onlyCertainFailures(log.reading) }, unread };
    }
    if (log)
        return { log };
    const unread = fetched.ok
        ? 'it is empty'
        : fetched.reason.code === 'not_found'
            ? 'GitHub has none'
            : (0,failure/* explain */.WE)(fetched.reason, 'actions: read');
    if (!fetched.ok && fetched.reason.code !== 'not_found')
        return { log: null, unread };
    const notes = await (0,runs/* failureNotes */.KH)(github, runJob);
    const noRunner = notes.find((note) => NO_RUNNER.test(note));
    if (noRunner)
        return { log: (0,stated_failure/* statedFailure */.U)(job, { message: noRunner, signal: 'no-runner' }) };
    if ((0,run_jobs/* isReportedCheck */.aL)(runJob))
        return { log: null, isCheck: true };
    const note = notes.find((message) => (0,identity/* signatureOf */.yK)(message));
    if (note)
        return { log: (0,stated_failure/* statedFailure */.U)(job, { message: note, signal: 'error' }) };
    if (runJob.steps.length > 0 || runJob.runner_name)
        return { log: null, unread };
    return { log: (0,stated_failure/* statedFailure */.U)(job, { message: 'The job never got a runner.', signal: 'no-runner' }) };
}
/** The part of a log that arrived may end long before the failure, and its loudest lines are then no cause. */
function onlyCertainFailures(reading) {
    const isCertain = ({ test, clues }) => test !== null || typeof clues?.exitCode === 'number';
    const overflow = reading.overflow.filter(isCertain);
    // What was only counted came after the overflow, and is taken to be like it.
    const dropped = overflow.length > 0 ? reading.dropped : 0;
    return { ...reading, failures: reading.failures.filter(isCertain), overflow, dropped };
}
/** The sign is a finished job with a step that never finished, and no exit code in what there is of its log. */
function lostItsRunner({ steps }, log) {
    const hasExitCode = log?.reading.failures.some(({ clues }) => typeof clues?.exitCode === 'number');
    return steps.some(({ status }) => status === 'in_progress') && !steps.some(run_jobs/* hasFailed */.WN) && !hasExitCode;
}
/** The log's loudest line is no cause, since the step might yet have passed. A test that had already failed still is. */
async function lostRunnerLog(github, runJob, job, log) {
    const note = (await (0,runs/* failureNotes */.KH)(github, runJob)).find((message) => (0,identity/* signatureOf */.yK)(message));
    const message = note ?? 'The runner was lost in the middle of a step.';
    const stated = (0,stated_failure/* statedFailure */.U)(job, { message, signal: isTimeout(message) ? 'hung' : 'lost-runner' }, log);
    const failedTests = log?.reading.failures.filter(({ test }) => test) ?? [];
    return { ...stated, reading: { ...stated.reading, failures: [...failedTests, ...stated.reading.failures] } };
}
/** GitHub calls a job that ran out of time cancelled, like one that fail-fast stopped. Only its notes or log tell which. */
async function examineCancelled(github, runJob, job, othersFailed) {
    const notes = await (0,runs/* failureNotes */.KH)(github, runJob);
    const noRunner = notes.find((note) => NO_RUNNER.test(note));
    if (noRunner)
        return { log: (0,stated_failure/* statedFailure */.U)(job, { message: noRunner, signal: 'no-runner' }) };
    const timeout = notes.find(isTimeout);
    const [stoppedBy] = STOPPERS.find(([, words]) => notes.some((note) => words.test(note))) ?? [];
    if (!timeout && stoppedBy)
        return { log: null, stoppedBy };
    const fetched = await (0,job_log/* fetchLog */.$)(github, runJob, job, []);
    const log = fetched.ok ? fetched.value : undefined;
    if (timeout)
        return { log: (0,stated_failure/* statedFailure */.U)(job, { message: timeout, signal: 'hung' }, log) };
    const [last] = log?.reading.failures ?? [];
    return {
        log: log && last && (isTimeout(last.message) || (last.clues?.signal === 'hung' && !othersFailed)) ? log : null,
    };
}

// EXTERNAL MODULE: ./src/gather/actions/gates.ts
var actions_gates = __webpack_require__(699);
;// CONCATENATED MODULE: ./src/gather/actions/jobs.ts









const MOST_LOGS = 256;
/** A real timeout is among the longest of the cancelled jobs. */
const MOST_CANCELLED_EXAMINED = 8;
const CANCELLED = {
    concurrency: 'by a newer run in the same concurrency group',
    request: "at someone's request",
    'fail-fast': 'by fail-fast, when another job of the matrix failed',
};
/** Sorts every job into passed, running, cancelled, gate or failed, and reads what the failed ones say. */
async function gatherJobs(github, runs, options) {
    const all = runs.flatMap((of) => of.current.map((job) => ({ of, job })));
    const failed = all.filter(({ job }) => (0,run_jobs/* hasFailed */.WN)(job));
    const cancelled = all
        .filter(({ job }) => job.conclusion === 'cancelled')
        .sort((a, b) => (0,run_jobs/* durationOf */.cf)(b.job) - (0,run_jobs/* durationOf */.cf)(a.job));
    const waiting = all.filter(({ job }) => job.status !== 'completed' || job.conclusion === 'action_required');
    let done = 0;
    const examine = async ({ of, job }, position) => {
        if (!options.readLogs)
            return { log: null };
        if (!(0,run_jobs/* hasFailed */.WN)(job)) {
            return position - failed.length < MOST_CANCELLED_EXAMINED
                ? examineCancelled(github, job, (0,run_jobs/* jobOf */.Zw)(of, job), of.current.some(run_jobs/* hasFailed */.WN))
                : { log: null };
        }
        if (position >= MOST_LOGS)
            return { log: null, unread: `at most ${MOST_LOGS} logs are read` };
        const examined = await examineFailed(github, job, (0,run_jobs/* jobOf */.Zw)(of, job), options.ruleMatches);
        options.onProgress?.(++done, Math.min(failed.length, MOST_LOGS));
        return examined;
    };
    const troubled = await Promise.all([...failed, ...cancelled].map(async (each, position) => ({ ...each, ...(await examine(each, position)) })));
    const stale = all.filter(({ job }) => job.conclusion === 'stale');
    return (0,gathered/* combined */.y)([
        { sawPass: all.some(({ job }) => job.conclusion === 'success'), jobs: { running: linksTo(waiting) } },
        {
            notices: stale.length > 0 ? [(0,notice/* gap */.r)('run_stale', `GitHub marked ${namesOf(stale)} as stale, with no result.`)] : [],
        },
        ...troubled.filter(({ isCheck }) => isCheck).map(({ job }) => asCheck(job, options.checkRuns)),
        sortedByOutcome(troubled.filter(({ isCheck }) => !isCheck)),
    ]);
}
function asCheck(job, checkRuns) {
    const check = checkRuns.find(({ id }) => id === job.id);
    const summary = check && (0,other_checks/* summaryOf */.YG)(check);
    return { checks: { failed: [{ ...(0,run_jobs/* linkTo */.uM)(job), summary: summary ? (0,safe_line/* safeLine */.o)(summary, 200) : null }] } };
}
function sortedByOutcome(examined) {
    // A gate that runs only after a failure is skipped once that is mended, so it goes when the failure does.
    const troubled = examined.filter(({ of, job, log }) => (0,run_jobs/* hasFailed */.WN)(job) ? !(of.isOlder && (0,actions_gates/* isGate */.c)(job, log, of.replaced ?? [])) : log || !of.passedBefore?.includes(job));
    const everyJob = troubled.map(({ job }) => job);
    const looksLikeGate = troubled.filter(({ job, log }) => (0,run_jobs/* hasFailed */.WN)(job) && (0,actions_gates/* isGate */.c)(job, log, everyJob));
    // Gates need something to relay. If nothing else went wrong, they are the failures.
    const gates = looksLikeGate.length < troubled.length ? looksLikeGate : [];
    const failures = troubled.filter((each) => !gates.includes(each) && ((0,run_jobs/* hasFailed */.WN)(each.job) || each.log));
    const unread = failures.filter((each) => each.unread);
    const stopped = troubled.filter(({ job, log }) => !(0,run_jobs/* hasFailed */.WN)(job) && !log);
    const unexplained = stopped.filter(({ of, stoppedBy = 'fail-fast' }) => stoppedBy !== 'fail-fast' || (!failures.some((failure) => failure.of === of) && !of.own?.steps.some(run_jobs/* hasFailed */.WN)));
    const notices = [...(0,collections/* groupBy */.$z)(unread, (each) => each.unread)].map(([why, some]) => {
        const logs = some.length > 1 ? `The logs of ${namesOf(some)} were` : `The log of ${namesOf(some)} was`;
        return (0,notice/* gap */.r)('log_unread', `${logs} not read, because ${why}.`);
    });
    for (const [by, some] of (0,collections/* groupBy */.$z)(unexplained, ({ stoppedBy }) => stoppedBy)) {
        const were = some.length > 1 ? 'were' : 'was';
        notices.push((0,notice/* gap */.r)('jobs_cancelled', `${namesOf(some)} ${were} cancelled ${by ? CANCELLED[by] : 'before the end'}.`));
    }
    return {
        jobs: { gates: linksTo(gates), failed: linksTo(failures), unread: linksTo(unread), cancelled: linksTo(stopped) },
        logs: failures.flatMap(({ log }) => log ?? []),
        notices,
    };
}
function linksTo(some) {
    return some.map(({ job }) => (0,run_jobs/* linkTo */.uM)(job));
}
function namesOf(some) {
    return (0,words/* listed */.KE)(linksTo(some).map(({ name }) => (0,words/* quoted */.TL)(name)), 5);
}


/***/ }),

/***/ 8319:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ workflowOf),
/* harmony export */   F: () => (/* binding */ ownRuns)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3156);
/* harmony import */ var _github_newest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3253);
/* harmony import */ var _github_runs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1281);
/* harmony import */ var _result_notice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6921);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1670);
/* harmony import */ var _whose_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6431);
/* harmony import */ var _not_ci_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(467);
/* harmony import */ var _run_jobs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6107);








const MOST_TOLD_BY_LOG = 8;
/**
 * Sorts the commit's runs by workflow. A workflow that ran for a push and for the pull request tested two different
 * trees, so those are kept apart. So is a run that may be another pull request's: its failure counts, and it mends nothing.
 */
async function ownRuns(github, listed, target) {
    const { pull, siblings = [], occasion, self } = target;
    const runs = (0,_github_newest_js__WEBPACK_IMPORTED_MODULE_6__/* .newestFirst */ .l)(withKnownRuns(listed, target).filter((run) => counts(run, target)));
    const foreign = runs.filter((run) => pull && ((0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .pullNumberOf */ .ez)(run) ?? pull.number) !== pull.number);
    const inDoubt = [];
    for (const [at, run] of runs.filter(_whose_run_js__WEBPACK_IMPORTED_MODULE_3__/* .isForAPullRequest */ .D).entries()) {
        if (!pull || occasion !== 'pull-request' || run.id === self?.runId)
            continue;
        const owners = await (0,_whose_run_js__WEBPACK_IMPORTED_MODULE_3__/* .possibleOwners */ .K)(run, [pull, ...siblings], at < MOST_TOLD_BY_LOG ? github : null);
        if (!owners.includes(pull))
            foreign.push(run);
        else if (owners.length > 1)
            inDoubt.push(run);
    }
    const own = runs.filter((run) => !foreign.includes(run));
    const seriesOf = (run) => `${workflowOf(run)} ${inDoubt.includes(run) ? run.id : run.event === 'push' ? run.head_branch : ''}`;
    const notices = [...(0,_base_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(inDoubt, workflowOf)].flatMap(([workflow, [first]]) => {
        if (!first)
            return [];
        // With a run for each of the pull requests, one of them is this one's.
        const hasOwn = own.filter((run) => workflowOf(run) === workflow).length > siblings.length;
        const message = `Another pull request has the same branch, and runs of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)((0,_run_jobs_js__WEBPACK_IMPORTED_MODULE_5__/* .linkTo */ .uM)(first).name)} may be its own.`;
        return [(hasOwn ? _result_notice_js__WEBPACK_IMPORTED_MODULE_1__/* .notice */ .l : _result_notice_js__WEBPACK_IMPORTED_MODULE_1__/* .gap */ .r)('runs_shared', message)];
    });
    return { series: [...(0,_base_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(own, seriesOf).values()].reverse(), foreign, notices };
}
/** Equal for the runs of one workflow that one event started. */
function workflowOf({ workflow_id: id, name, event }) {
    return `${id ?? name} ${event}`;
}
/** The list can lag behind the event that says a run is over, and may not hold our own run yet. */
function withKnownRuns(listed, { trigger, self, headSha, event }) {
    if (trigger) {
        const known = listed.some((run) => run.id === trigger.id && (run.run_attempt > trigger.run_attempt || run.status === 'completed'));
        return known ? [...listed] : [...listed.filter((run) => run.id !== trigger.id), trigger];
    }
    if (!self || listed.some((run) => run.id === self.runId))
        return [...listed];
    return [
        ...listed,
        {
            id: self.runId,
            name: self.workflow,
            event: event ?? '',
            status: 'in_progress',
            run_attempt: 1,
            head_sha: headSha,
        },
    ];
}
function counts(run, { trigger, self, occasion, event }) {
    if ((0,_not_ci_js__WEBPACK_IMPORTED_MODULE_4__/* .isGitHubsChore */ .Ud)(run))
        return false;
    // An earlier attempt of a run that was skipped may have a result.
    if (run.conclusion === 'skipped' && run.run_attempt === 1)
        return false;
    if (run.id === (trigger?.id ?? self?.runId))
        return true;
    // Such a run is filed under the default branch's commit, whatever it is about.
    if (run.event === 'workflow_run' || run.id === self?.runId)
        return false;
    const ourWorkflow = self && (run.path && self.workflowPath ? run.path === self.workflowPath : run.name === self.workflow);
    return !(trigger && ourWorkflow) && (occasion === 'pull-request' || run.event === event);
}


/***/ }),

/***/ 467:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ru: () => (/* binding */ soundsLikeOurs),
/* harmony export */   Ud: () => (/* binding */ isGitHubsChore),
/* harmony export */   gD: () => (/* binding */ isOurWorkflow),
/* harmony export */   u9: () => (/* binding */ WORKFLOW_NAME)
/* harmony export */ });
/* harmony import */ var _github_runs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1281);
/* harmony import */ var _run_jobs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6107);


/** What the README and `init` call this Action's workflow. */
const WORKFLOW_NAME = 'CI triage';
const MOST_RUNS_SEARCHED = 20;
/**
 * GitHub starts some workflows by itself, such as Dependabot's updates and Copilot's review. They fail for reasons of
 * their own, such as a quota. Only CodeQL's tests the commit.
 */
function isGitHubsChore({ event, path }) {
    return event === 'dynamic' && /^dynamic\/(?!.*(?:code-scanning|codeql))/.test(path ?? '');
}
/** No proof, but a reason to spend requests on `isOurWorkflow`. */
function soundsLikeOurs({ name, path }) {
    return /triage/i.test(`${name} ${path}`);
}
/** Whether the workflow of these runs is only there to run this Action. A run that never started cannot show it, so one that passed is asked. */
async function isOurWorkflow(github, runs) {
    const hasPassed = ({ conclusion }) => conclusion === 'success';
    const { workflow_id: workflow, name } = runs[0] ?? {};
    const sample = runs.find(hasPassed) ??
        (workflow && (await (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .listRuns */ .v)(github, { workflow }, MOST_RUNS_SEARCHED)).items.find(hasPassed));
    const followsCi = sample ? sample.event === 'workflow_run' : false;
    if (!sample || (followsCi && name === WORKFLOW_NAME))
        return name === WORKFLOW_NAME;
    const { items, failure } = await (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .listJobs */ .N6)(github, sample.id);
    // After another workflow's run, a job's other steps only act on what this Action found.
    const isOurs = (job) => (followsCi ? job.steps.some(_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .usesThisAction */ .ji) : (0,_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyTriages */ .EB)(job));
    return !failure && items.length > 0 && items.every(isOurs);
}


/***/ }),

/***/ 6107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C6: () => (/* binding */ isOnSameRunner),
/* harmony export */   EB: () => (/* binding */ onlyTriages),
/* harmony export */   GW: () => (/* binding */ passedSteps),
/* harmony export */   Jv: () => (/* binding */ sameLegAmong),
/* harmony export */   WN: () => (/* binding */ hasFailed),
/* harmony export */   Zw: () => (/* binding */ jobOf),
/* harmony export */   aL: () => (/* binding */ isReportedCheck),
/* harmony export */   cf: () => (/* binding */ durationOf),
/* harmony export */   ji: () => (/* binding */ usesThisAction),
/* harmony export */   n5: () => (/* binding */ sortJobs),
/* harmony export */   p5: () => (/* binding */ triesOf),
/* harmony export */   tR: () => (/* binding */ otherAttempts),
/* harmony export */   uM: () => (/* binding */ linkTo)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3156);
/* harmony import */ var _github_runs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1281);
/* harmony import */ var _text_safe_line_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1517);



/** GitHub's limits on re-running. */
const RERUNS = { withinMs: 30 * 86_400_000, most: 50 };
const FAILED = ['failure', 'timed_out', 'startup_failure'];
const HOUSEKEEPING = /^(?:Set up (?:job|runner)|Complete (?:job|runner)|Initialize containers|Stop containers|Post |Pre |Run actions\/|Checkout)/i;
function hasFailed({ conclusion }) {
    return FAILED.includes(conclusion ?? '');
}
function sortJobs(run, jobs, self) {
    const current = [...(0,_base_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(jobs, ({ name }) => name).values()].flatMap((attempts) => {
        const latest = Math.max(...attempts.map((job) => job.run_attempt));
        return attempts.filter((job) => job.run_attempt === latest);
    });
    const own = self?.runId === run.id ? findOwn(current, self) : null;
    const others = current.filter((job) => job !== own && !onlyTriages(job));
    return { run, own, current: others, earlier: jobs.filter((job) => !current.includes(job)) };
}
/** The attempts that were real tries, the first first. A run that waited for approval has an attempt before them, with no jobs. */
function triesOf({ run, current, earlier }) {
    return [...new Set([...earlier, ...current, run].map(({ run_attempt: attempt }) => attempt))].sort((a, b) => a - b);
}
function findOwn(jobs, { runnerName, jobKey }) {
    const running = jobs.filter(({ status }) => status === 'in_progress');
    return (running.find((job) => runnerName && job.runner_name === runnerName) ??
        running.find(({ name }) => name === jobKey) ??
        (running.length === 1 ? running[0] : running.find(({ name }) => name.startsWith(`${jobKey} (`))) ??
        null);
}
function onlyTriages({ steps }) {
    const work = steps.filter(({ name }) => !HOUSEKEEPING.test(name));
    return work.length > 0 && work.every(usesThisAction);
}
function usesThisAction({ name }) {
    return name.includes('system1-triage') && name.includes('@');
}
/** The steps that passed, and that did more than set the job up or tear it down. */
function passedSteps({ steps }) {
    return steps.filter(({ name, conclusion }) => conclusion === 'success' && !HOUSEKEEPING.test(name));
}
/** A check that a reporting action posted is listed as a job, but never asked for a runner. */
function isReportedCheck({ steps, labels, runner_name: runner }) {
    return steps.length === 0 && labels.length === 0 && !runner;
}
/** Earlier attempts of the same leg, newest first. A partial re-run copies the jobs that it leaves alone, and a copy is no second try. */
function otherAttempts({ current, earlier }, job) {
    const namesakes = earlier.filter(({ name }) => name === job.name);
    const attempts = [...(0,_base_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(namesakes, ({ run_attempt: attempt }) => attempt)].sort(([a], [b]) => b - a);
    const found = [];
    let [leg, siblings] = [job, current.filter(({ name }) => name === job.name)];
    for (const [, before] of attempts) {
        const original = before.find((other) => isCopy(leg, other));
        const runAgain = siblings.filter((sibling) => !before.some((other) => isCopy(sibling, other)));
        const replaced = before.filter((other) => !siblings.some((sibling) => isCopy(sibling, other)));
        const previous = original ?? sameLegAmong(replaced, leg, runAgain);
        if (!previous)
            break;
        if (!original)
            found.push(previous);
        [leg, siblings] = [previous, before];
    }
    return found;
}
function isCopy(a, b) {
    return (Boolean(a.started_at) &&
        a.started_at === b.started_at &&
        a.completed_at === b.completed_at &&
        a.conclusion === b.conclusion);
}
/**
 * The one of `candidates`, from another run or attempt, that is the same leg as `job`, which is one of `siblings`.
 * Legs of a matrix can share a name. Where their runners do not tell them apart either, one is given only if it makes
 * no difference which.
 */
function sameLegAmong(candidates, job, siblings) {
    const [named = [], ours = []] = [candidates, siblings].map((jobs) => jobs.filter(({ name }) => name === job.name));
    if (named.length <= 1 && ours.length <= 1)
        return named[0];
    const [alike = [], oursAlike = []] = [named, ours].map((jobs) => jobs.filter((other) => isOnSameRunner(other, job)));
    if (alike.every(({ conclusion }) => conclusion === alike[0]?.conclusion))
        return alike[oursAlike.indexOf(job)];
    const [failed = [], oursFailed = []] = [alike, oursAlike].map((jobs) => jobs.filter(hasFailed));
    return failed.length === oursFailed.length ? failed[oursFailed.indexOf(job)] : undefined;
}
function isOnSameRunner(a, b) {
    return `${a.labels}` === `${b.labels}`;
}
function jobOf({ run, current, asOf = Date.now() }, job) {
    const legOf = ({ id, name, labels, conclusion }) => ({
        id,
        name: (0,_text_safe_line_js__WEBPACK_IMPORTED_MODULE_1__/* .safeLine */ .o)(name, 200),
        labels,
        conclusion: conclusion ?? null,
    });
    const steps = job.steps.flatMap(({ number, name, conclusion, started_at: start, completed_at: end }) => number === undefined || conclusion === 'skipped'
        ? []
        : [
            {
                number,
                name: (0,_text_safe_line_js__WEBPACK_IMPORTED_MODULE_1__/* .safeLine */ .o)(name, 200),
                startedAt: (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(start),
                endedAt: (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(end),
                failed: conclusion !== 'success',
                wasStopped: conclusion !== 'success' && !hasFailed({ conclusion }),
            },
        ]);
    let legs;
    return {
        ...linkTo(job),
        id: job.id,
        runId: run.id,
        steps,
        cannotBeRerun: run.event === 'dynamic' || asOf - (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(run.created_at) > RERUNS.withinMs || run.run_attempt > RERUNS.most,
        legs: () => (legs ??= current.map(legOf)),
    };
}
function linkTo({ name, html_url: url }) {
    return { name: (0,_text_safe_line_js__WEBPACK_IMPORTED_MODULE_1__/* .safeLine */ .o)(name ?? 'workflow', 200), url: url ?? null };
}
/** In milliseconds. */
function durationOf({ started_at: start, completed_at: end }) {
    return (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(end) - (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(start) || 0;
}


/***/ }),

/***/ 5051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ leavesAJobOpen),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   gb: () => (/* binding */ hasRun)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3156);
/* harmony import */ var _github_runs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1281);
/* harmony import */ var _run_jobs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6107);



/** It has a real result, or is on its way to one. */
function hasRun({ conclusion }) {
    return conclusion !== 'skipped' && conclusion !== 'cancelled';
}
/** What stands of one workflow's runs on a commit, which are given newest first. */
function standingOf(runs) {
    const tries = newestTriesFirst(runs);
    const verdicts = [...(0,_base_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(tries, ({ job }) => job.name).values()].map((namesakes) => verdictOf(namesakes, tries));
    const speaking = new Set(verdicts.flatMap(({ speak }) => speak.map(({ job }) => job)));
    const passedBefore = verdicts.flatMap((verdict) => verdict.passedBefore ?? []);
    const narrowed = runs.map((of) => {
        const all = [...of.current, ...of.earlier];
        const current = all.filter((job) => speaking.has(job) && job !== of.own);
        const precedes = (job) => !current.some(({ name, run_attempt: attempt }) => name === job.name && attempt <= job.run_attempt);
        const replaced = of.current.filter((job) => !speaking.has(job) && ((0,_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)(job) || isCancelled(job)));
        return { ...of, current, earlier: of.earlier.filter(precedes), replaced, passedBefore };
    });
    const stateMatters = (of, at) => {
        const later = runs.slice(0, at);
        if (at === 0 || of.own)
            return true;
        if (of.unread) {
            const mayHaveMended = narrowed.slice(at + 1).some(({ current }) => current.some(_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN));
            return leavesAJobOpen(later) && (of.run.conclusion !== 'success' || mayHaveMended);
        }
        if (of.run.status !== 'completed')
            return leavesAJobOpen(later);
        if (of.count !== 0 || of.run.conclusion === 'success')
            return false;
        return (0,_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)(of.run) ? later.every(({ count }) => count === 0) : leavesAJobOpen(runs);
    };
    const matter = runs.map(stateMatters);
    return {
        runs: narrowed.filter(({ current }, at) => current.length > 0 || matter[at]).reverse(),
        states: runs.filter((_, at) => matter[at]).reverse(),
    };
}
/** Whether some job has a real result in none of these runs, so that another run may hold its last one. */
function leavesAJobOpen(runs) {
    const jobs = runs.flatMap(({ current, own }) => (own ? [...current, own] : current));
    const ran = jobs.filter(hasRun);
    return ran.length === 0 || jobs.some((job) => !hasRun(job) && !ran.some((other) => standsFor(job, other)));
}
/** Runs are in the order of their ids, but an old run can be run again after a newer one. */
function newestTriesFirst(runs) {
    const placed = runs.flatMap((of) => {
        const current = of.own ? [...of.current, of.own] : of.current;
        const names = new Set(current.map(({ name }) => name));
        return [...current, ...of.earlier.filter(({ name }) => names.has(name))].map((job) => {
            const rerunAt = job.run_attempt > 1 ? (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(job.started_at) || Date.now() : 0;
            const overtaken = runs.find(({ run }) => (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(run.created_at) < rerunAt)?.run.id ?? 0;
            return { of, job, rerunAt, follows: Math.max(of.run.id, overtaken) };
        });
    });
    return placed.sort((a, b) => b.follows - a.follows ||
        (a.of === b.of ? b.job.run_attempt - a.job.run_attempt : b.rerunAt - a.rerunAt || b.of.run.id - a.of.run.id));
}
/** Which tries of one job speak for it. Legs of a matrix can share a name, so a whole attempt's namesakes do. */
function verdictOf(namesakes, tries) {
    const attemptOf = (one) => namesakes.filter((other) => one && isSameAttempt(one, other));
    const ran = namesakes.find(({ job }) => hasRun(job));
    const since = namesakes.slice(0, ran && namesakes.indexOf(ran)).filter((one) => !ran || !isSameAttempt(one, ran));
    const cancelled = since.find(({ job }) => isCancelled(job));
    const result = ran && !isAwaitedAnew(ran, tries) ? attemptOf(ran) : [];
    if (!cancelled || result.some(({ job }) => (0,_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)(job)))
        return { speak: ran ? result : attemptOf(namesakes[0]).filter(({ of }) => !of.isOlder) };
    // A job that ran out of time is listed as cancelled too, so a cancelled one is examined even after a pass.
    const stopped = isAwaitedAnew(cancelled, tries) || wasExpandedSince(cancelled, tries) ? [] : attemptOf(cancelled);
    const isMoot = ran?.job.conclusion === 'success' && cancelled !== namesakes[0];
    return { speak: [...stopped, ...result], passedBefore: isMoot ? stopped.map(({ job }) => job) : [] };
}
/** A run that a newer one cancelled leaves stopped jobs and often a failed gate, which the newer one has yet to list. */
function isAwaitedAnew(one, tries) {
    if (one.of.run.conclusion !== 'cancelled' && !isCancelled(one.job))
        return false;
    return attemptsAfter(one, tries).some((later) => later.every(({ of: { run }, job }) => run.status !== 'completed' && job.run_attempt === run.run_attempt && !standsFor(job, one.job)));
}
/** A matrix or a called workflow that is cancelled before it starts is listed once, under a name that never runs. */
function wasExpandedSince(one, tries) {
    return attemptsAfter(one, tries).some((later) => {
        const related = later.map(({ job }) => job).filter((job) => standsFor(one.job, job) || standsFor(job, one.job));
        return related.every(hasRun) && (related.length > 0 || !one.job.runner_name);
    });
}
function attemptsAfter(one, tries) {
    const later = tries.slice(0, tries.indexOf(one)).filter((other) => !isSameAttempt(one, other));
    return [...(0,_base_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(later, ({ of, job }) => `${of.run.id} ${job.run_attempt}`).values()];
}
/** A job that never started is listed unexpanded: `test` for `test (20)`, and `ci` for `ci / lint`. */
function standsFor({ name: unexpanded }, { name }) {
    const expression = unexpanded.search(/\$\{\{|\bmatrix\./);
    const starts = expression < 0 ? [`${unexpanded} (`, `${unexpanded} / `] : [unexpanded.slice(0, expression)];
    return name === unexpanded || starts.some((start) => name.startsWith(start));
}
function isSameAttempt(a, b) {
    return a.of === b.of && a.job.run_attempt === b.job.run_attempt;
}
function isCancelled({ conclusion }) {
    return conclusion === 'cancelled';
}


/***/ }),

/***/ 7079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ statedFailure)
/* harmony export */ });
/* harmony import */ var _failure_build_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4018);
/* harmony import */ var _text_safe_line_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1517);
/* harmony import */ var _intake_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1419);



/** A failure that GitHub states about a job, where no log shows it. The log's last lines go with it, if there are any. */
function statedFailure(job, { message: said, signal }, log) {
    const message = (0,_text_safe_line_js__WEBPACK_IMPORTED_MODULE_1__/* .safeLine */ .o)(said);
    const [last] = log?.reading.failures ?? [];
    const excerpts = last?.excerpts ?? [];
    const clues = {
        tool: null,
        stepStart: 0,
        step: null,
        action: null,
        command: null,
        exitCode: null,
        remedy: null,
        errors: [],
        ...last?.clues,
        offer: null,
        signal,
    };
    return {
        job,
        source: log?.source ?? (0,_intake_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceOfText */ .A_)('log', `status of ${job.name}`, `${job.id} ${message}`),
        reading: {
            lines: log?.reading.lines ?? 1,
            outcome: 'failed',
            failedTests: 0,
            overflow: [],
            dropped: 0,
            leftovers: [],
            steps: [],
            environment: log?.reading.environment ?? new Map(),
            headers: log?.reading.headers ?? [],
            mergedWith: log?.reading.mergedWith ?? null,
            failures: [(0,_failure_build_js__WEBPACK_IMPORTED_MODULE_0__/* .statedAs */ .m)(message, { excerpts, clues })],
        },
    };
}


/***/ }),

/***/ 420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gZ: () => (/* binding */ gatherWorkflows),
  ez: () => (/* binding */ isAllowedToFail),
  Z0: () => (/* binding */ runSeen),
  IN: () => (/* binding */ workflowsOf)
});

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/github/failure.ts
var github_failure = __webpack_require__(8881);
// EXTERNAL MODULE: ./src/github/runs.ts
var github_runs = __webpack_require__(1281);
// EXTERNAL MODULE: ./src/result/notice.ts
var notice = __webpack_require__(6921);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
// EXTERNAL MODULE: ./src/gather/gathered.ts
var gathered = __webpack_require__(6945);
// EXTERNAL MODULE: ./src/gather/ignored.ts
var gather_ignored = __webpack_require__(8921);
// EXTERNAL MODULE: ./src/gather/name-globs.ts
var name_globs = __webpack_require__(1702);
// EXTERNAL MODULE: ./src/gather/actions/latest-runs.ts
var latest_runs = __webpack_require__(8319);
// EXTERNAL MODULE: ./src/gather/actions/run-jobs.ts
var run_jobs = __webpack_require__(6107);
// EXTERNAL MODULE: ./src/gather/actions/standing.ts
var actions_standing = __webpack_require__(5051);
;// CONCATENATED MODULE: ./src/gather/actions/list-runs.ts




/** Of one workflow on one commit: this many that passed, and as many that did not. */
const MOST_RUNS_READ = 15;
/**
 * Lists the jobs of those runs of one workflow that can hold a job's last real result. Runs are given and returned
 * newest first. The commit's check runs mirror the jobs, and show without a request which runs have nothing to add.
 */
async function listTellingRuns(github, runs, { self, checkRuns }) {
    const checksOf = ({ check_suite_id: suite }) => checkRuns.items.filter((check) => suite && check.check_suite?.id === suite);
    const unlisted = (run, unread) => ({
        ...(0,run_jobs/* sortJobs */.n5)(run, [], null),
        count: null,
        unread,
    });
    const list = async (run) => {
        const { items, failure } = await (0,github_runs/* listJobs */.N6)(github, run.id);
        return { ...(0,run_jobs/* sortJobs */.n5)(run, items, self), count: items.length, unread: failure && (0,github_failure/* explain */.WE)(failure, 'actions: read') };
    };
    const [newest, ...older] = runs;
    if (!newest)
        return [];
    // Runs that passed at the first try have nothing to tell, and requests are scarce.
    if (runs.every(isPlainPass) && !runs.some((run) => checksOf(run).some(run_jobs/* hasFailed */.WN)))
        return [unlisted(newest, null)];
    const first = await list(newest);
    // Without the newest run's jobs, there is no telling which of the older results it has replaced.
    if (first.unread)
        return [first];
    const listed = [first];
    const wasCancelled = runs.some(({ conclusion }) => conclusion === 'cancelled');
    for (const [at, run] of older.entries()) {
        const mayTell = !older.slice(at).every(isPlainPass) || checksOf(run).some(run_jobs/* hasFailed */.WN) || (wasCancelled && (0,actions_standing/* leavesAJobOpen */.$W)(listed));
        if (!mayTell || (!checkRuns.failure && addsNothing(run, checksOf(run), listed)))
            continue;
        const alike = listed.filter((of) => isPlainPass(of.run) === isPlainPass(run));
        const tooMany = `at most ${MOST_RUNS_READ} such runs of one workflow are read`;
        listed.push({ ...(alike.length < MOST_RUNS_READ ? await list(run) : unlisted(run, tooMany)), isOlder: true });
    }
    return listed;
}
function isPlainPass({ conclusion, run_attempt: attempt }) {
    return conclusion === 'success' && attempt === 1;
}
/** Each of its checks was skipped, or a later run says as much about that job. They must account for how it ended. */
function addsNothing(run, checks, later) {
    const jobs = later.flatMap(({ current }) => current);
    const isKnown = ({ name, conclusion }) => conclusion === 'skipped' || jobs.some((job) => job.name === name && ((0,actions_standing/* hasRun */.gb)(job) || job.conclusion === conclusion));
    const isAccountedFor = run.status === 'completed' && checks.some(({ conclusion }) => conclusion === run.conclusion);
    return run.run_attempt === 1 && isAccountedFor && checks.every(isKnown);
}

// EXTERNAL MODULE: ./src/gather/actions/not-ci.ts
var not_ci = __webpack_require__(467);
// EXTERNAL MODULE: ./src/gather/actions/stated-failure.ts
var stated_failure = __webpack_require__(7079);
;// CONCATENATED MODULE: ./src/gather/actions/unpassed-runs.ts

/** Null for a run that passed, and for one whose failures a later run has mended. */
function unpassedRunOf(of) {
    const { run, current, own, isOlder } = of;
    const state = stateOf(run);
    const unpassed = current.filter(({ conclusion }) => conclusion !== 'success' && conclusion !== 'skipped');
    if (!state || (isOlder && unpassed.length === 0))
        return null;
    return {
        ...(0,run_jobs/* linkTo */.uM)(run),
        id: run.id,
        path: run.path ?? null,
        event: run.event,
        state,
        attempt: run.run_attempt,
        tries: (0,run_jobs/* triesOf */.p5)(of).length,
        startedAt: run.run_started_at ?? run.created_at ?? null,
        jobs: [...unpassed, ...(own ? [own] : [])].map(run_jobs/* linkTo */.uM),
        rerunAdvised: false,
    };
}
function stateOf({ status, conclusion }) {
    if (conclusion === 'action_required' || status === 'action_required' || status === 'waiting')
        return 'held';
    if (status !== 'completed')
        return 'running';
    return (0,run_jobs/* hasFailed */.WN)({ conclusion }) ? 'failed' : conclusion === 'cancelled' ? 'cancelled' : null;
}

;// CONCATENATED MODULE: ./src/gather/actions/workflows.ts















async function gatherWorkflows(github, target, { ignored, checks }) {
    const { items, failure } = await (0,github_runs/* listRunsOfCommit */.jk)(github, target.headSha);
    const { series, foreign, notices } = await (0,latest_runs/* ownRuns */.F)(github, items, target);
    const known = { self: target.self, checkRuns: (await checks).checkRuns };
    const standing = await Promise.all(series.map(async (runs) => {
        const telling = await listTellingRuns(github, runs, known);
        const isOurs = mayBeOurs(telling, target, series.length === 1) && (await (0,not_ci/* isOurWorkflow */.gD)(github, runs));
        return (0,actions_standing/* standingOf */.YP)(isOurs ? [] : telling);
    }));
    const why = failure && (0,github_failure/* explain */.WE)(failure, 'actions: read');
    return workflowsOf(standing, {
        target,
        ignored,
        series,
        listed: failure ? null : items.filter(({ id }) => !foreign.some((run) => run.id === id)),
        notices: why ? [(0,notice/* gap */.r)('runs_unread', `The workflow runs were not read, because ${why}.`), ...notices] : notices,
    });
}
/** What stands of each workflow, as the later stages take it. */
function workflowsOf(standing, { target, ignored, series, listed, notices }) {
    const speaking = standing.flatMap(({ runs }) => runs);
    const isIgnored = ({ name }) => (0,name_globs/* matchesName */.H)(ignored, name);
    return {
        listed,
        runs: speaking.map((of) => ({
            ...of,
            current: of.current.filter((job) => !isIgnored(job) && !isAllowedToFail(job, of.run)),
        })),
        unpassed: new Map(speaking.map((of) => [of.run.id, unpassedRunOf(of)])),
        rerunsOf: (run) => (0,collections/* sumOf */.XN)(series.flat(), (other) => ((0,latest_runs/* workflowOf */.B)(other) === (0,latest_runs/* workflowOf */.B)(run) ? other.run_attempt - 1 : 0)),
        part: (0,gathered/* combined */.y)([
            { notices },
            ...standing
                .flatMap(({ states }) => states)
                .map((of) => (of.run.id === target.self?.runId && of.unread && !listed ? {} : aboutRun(of, target))),
            ...speaking.map(allowedFailures),
            (0,gather_ignored/* leftOut */.i)(speaking
                .flatMap(({ current }) => current)
                .filter((job) => isIgnored(job) && job.conclusion !== 'success' && job.conclusion !== 'skipped')
                .map((job) => ({ ...(0,run_jobs/* linkTo */.uM)(job), failed: (0,run_jobs/* hasFailed */.WN)(job) }))),
        ]),
    };
}
/**
 * An edit starts this Action's workflow on the pull request's commit. Such a run shows no work of its own, and would
 * mislead if it was displaced, if it failed, or if it is the only one that passed. After a `trigger`, ours is known by its path.
 */
function mayBeOurs(runs, { trigger }, isAlone) {
    if (runs.some(({ own, unread, current }) => own || unread || current.some(({ steps }) => steps.length > 0)))
        return false;
    const wouldMislead = ({ run }) => isAlone || run.conclusion === 'cancelled' || (0,run_jobs/* hasFailed */.WN)(run);
    return runs.some((of) => (0,not_ci/* soundsLikeOurs */.Ru)(of.run) || (!trigger && wouldMislead(of)));
}
function runSeen(run, isWhole, reruns = run.run_attempt - 1) {
    return {
        workflow: (0,latest_runs/* workflowOf */.B)(run),
        id: run.id,
        attempt: reruns + 1,
        passed: run.conclusion === 'success',
        isWhole,
    };
}
/** With `continue-on-error`, a job is listed as failed in a run that succeeded. */
function isAllowedToFail(job, run) {
    const hasPassed = run.conclusion === 'success' && job.run_attempt === run.run_attempt;
    return hasPassed && ((0,run_jobs/* hasFailed */.WN)(job) || job.conclusion === 'cancelled') && !(0,run_jobs/* isReportedCheck */.aL)(job);
}
function allowedFailures({ run, current }) {
    const names = current.filter((job) => isAllowedToFail(job, run)).map((job) => (0,words/* quoted */.TL)((0,run_jobs/* linkTo */.uM)(job).name));
    return names.length > 0
        ? { notices: [(0,notice/* notice */.l)('allowed_to_fail', `Failed, but allowed to: ${(0,words/* listed */.KE)(names, 5)}.`)] }
        : {};
}
/** What a run's own state says, where none of its jobs does. */
function aboutRun({ run, current, count, unread, isOlder }, { self }) {
    const link = (0,run_jobs/* linkTo */.uM)(run);
    const name = (0,words/* quoted */.TL)(link.name);
    if (unread) {
        const failed = (0,run_jobs/* hasFailed */.WN)(run) && !isOlder ? [link] : [];
        return {
            notices: [(0,notice/* gap */.r)('jobs_unread', `The jobs of ${name} were not read, because ${unread}.`)],
            jobs: { unread: failed, failed: current.some(run_jobs/* hasFailed */.WN) ? [] : failed },
        };
    }
    if (count === null)
        return { sawPass: true };
    if ((0,run_jobs/* hasFailed */.WN)(run) && !current.some((job) => (0,run_jobs/* hasFailed */.WN)(job) || job.conclusion === 'cancelled')) {
        const job = { ...link, id: null, runId: run.id, legs: () => [] };
        const message = `The workflow "${link.name}" failed before any job did.`;
        return { jobs: { failed: [link] }, logs: [(0,stated_failure/* statedFailure */.U)(job, { message, signal: 'did-not-start' })] };
    }
    if (run.conclusion === 'cancelled' && count === 0)
        return { notices: [(0,notice/* gap */.r)('jobs_cancelled', `${name} was cancelled before it started.`)] };
    if (run.conclusion === 'stale')
        return { notices: [(0,notice/* gap */.r)('run_stale', `GitHub marked ${name} as stale, so it has no result. Run it again.`)] };
    if (run.id === self?.runId)
        return {};
    if (stateOf(run) === 'held') {
        const running = current.some(({ status }) => status !== 'completed') ? [] : [link];
        return { jobs: { running }, notices: [(0,notice/* gap */.r)('run_awaits_approval', `${name} awaits a maintainer's approval.`)] };
    }
    // Jobs that wait for others are not listed yet.
    const isBetweenJobs = run.status !== 'completed' && current.every(({ status }) => status === 'completed');
    return isBetweenJobs && count === current.length ? { jobs: { running: [link] } } : {};
}


/***/ }),

/***/ 5331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ findTarget),
/* harmony export */   W: () => (/* binding */ ofPullRequest)
/* harmony export */ });
/* harmony import */ var _base_outcome_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4773);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8881);
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4487);
/* harmony import */ var _github_runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1281);
/* harmony import */ var _result_notice_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6921);
/* harmony import */ var _whose_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6431);






/** The commit in its name is the queue entry's parent: the tip of the base branch, or the entry ahead. */
const QUEUE_BRANCH = /^gh-readonly-queue\/(?<branch>.+)\/pr-(?<number>\d+)-(?<sha>[\da-f]{40})$/;
/** Works out which pull request a commit belongs to, and in what way. */
async function findTarget(start, github) {
    const { pull, trigger, event } = start;
    if (pull)
        return ofKnownPullRequest(start, pull, github);
    if (event === 'merge_group')
        return { target: await ofQueue(start, github), notices: [] };
    if (!trigger)
        return { target: await ofBranch(start, github), notices: [] };
    const found = await pullRequestsOf(trigger, github);
    const owner = found.ok && (await openOwnerOf(trigger, found.value, github));
    if (owner)
        return { target: ofPullRequest(start, owner, found.value), notices: [] };
    const isOfPullRequest = trigger.event.startsWith('pull_request') || (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .pullNumberOf */ .ez)(trigger) !== null;
    const target = await ofBranch((0,_github_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .pullNumberOf */ .ez)(trigger) ? { ...start, branch: null } : start, github);
    if (!found.ok) {
        const why = (0,_github_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(found.reason, 'pull-requests: read');
        return { target, notices: [(0,_result_notice_js__WEBPACK_IMPORTED_MODULE_3__/* .gap */ .r)('pull_request_unknown', `The pull request was not looked up, because ${why}.`)] };
    }
    const so = start.only ? 'its change was not read' : 'nothing is written';
    const superseded = (0,_result_notice_js__WEBPACK_IMPORTED_MODULE_3__/* .notice */ .l)('superseded', `No open pull request has this commit as its head, so ${so}.`);
    return { target, notices: isOfPullRequest ? [superseded] : [] };
}
async function ofKnownPullRequest(start, given, github) {
    const [pull, alike] = await Promise.all([
        start.event ? refreshed(given, github) : given,
        (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .pullRequestsWithHead */ .Qg)(github, given.head),
    ]);
    const target = ofPullRequest(start, pull, alike.ok ? alike.value : []);
    if (alike.ok || (0,_github_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .isNotPermitted */ .wo)(alike.reason))
        return { target, notices: [] };
    const why = (0,_github_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(alike.reason, 'pull-requests: read');
    const message = `Other pull requests from this branch were not looked up, because ${why}. Some runs may be theirs.`;
    return { target, notices: [(0,_result_notice_js__WEBPACK_IMPORTED_MODULE_3__/* .gap */ .r)('siblings_unread', message)] };
}
/** The pull requests whose head is the run's commit. One that the run names comes first. */
async function pullRequestsOf(run, github) {
    const number = (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .pullNumberOf */ .ez)(run);
    if (!number)
        return (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .pullRequestsWithHead */ .Qg)(github, headOf(run));
    const named = await (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .getPullRequest */ .T9)(github, number);
    if (!named.ok)
        return named;
    if (named.value.head.sha !== run.head_sha || named.value.state === 'closed')
        return (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_5__.ok)([]);
    const alike = await (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .pullRequestsWithHead */ .Qg)(github, named.value.head);
    return alike.ok ? (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_5__.ok)([named.value, ...alike.value]) : alike;
}
/** A fork's run names no pull request, and nothing that a run uploads can be trusted, so its head is looked up. */
function headOf({ head_repository: repo, head_branch: branch, head_sha: sha }) {
    const login = repo?.owner?.login ?? repo?.full_name?.split('/')[0];
    return { label: login && branch && `${login}:${branch}`, sha, repo };
}
async function openOwnerOf(run, pulls, github) {
    const isOpen = ({ state }) => state !== 'closed';
    if (!(0,_whose_run_js__WEBPACK_IMPORTED_MODULE_4__/* .isForAPullRequest */ .D)(run) || !pulls.some(isOpen))
        return pulls.find(isOpen);
    return (await (0,_whose_run_js__WEBPACK_IMPORTED_MODULE_4__/* .possibleOwners */ .K)(run, pulls, github)).find(isOpen);
}
/** A re-run replays the old event, and the pull request may have been edited or closed since. */
async function refreshed(pull, github) {
    const now = await (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .getPullRequest */ .T9)(github, pull.number);
    if (!now.ok || now.value.head.sha !== pull.head.sha)
        return pull;
    const { mergeable, mergeable_state } = now.value;
    const isNewer = (now.value.updated_at ?? '') > (pull.updated_at ?? '');
    return isNewer ? { ...now.value, base: pull.base } : { ...pull, mergeable, mergeable_state };
}
function ofPullRequest(start, pull, withSameHead = []) {
    const base = pull.base?.ref ? { branch: pull.base.ref, sha: pull.base.sha } : null;
    const siblings = withSameHead.filter(({ number }) => number !== pull.number);
    return { ...start, pull, siblings, occasion: 'pull-request', base };
}
async function ofQueue(start, github) {
    const { branch, number, sha = null } = QUEUE_BRANCH.exec(start.branch ?? '')?.groups ?? {};
    const pull = number ? await (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .getPullRequest */ .T9)(github, Number(number)) : null;
    return {
        ...start,
        pull: pull?.ok ? pull.value : null,
        occasion: 'merge-queue',
        base: branch ? { branch, sha } : null,
    };
}
/** A push or a scheduled run. Only a failed push, or a re-run of one, can have news for the pull request that it merged. */
async function ofBranch(start, github) {
    const { branch, event, trigger, headSha } = start;
    const base = branch && !event?.startsWith('pull_request') ? { branch, sha: null } : null;
    const passedAtOnce = trigger?.conclusion === 'success' && trigger.run_attempt === 1;
    const merged = base && event === 'push' && !passedAtOnce ? await (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .findMergedPullRequest */ .g_)(github, headSha, base.branch) : null;
    const pull = merged?.ok ? merged.value : null;
    return { ...start, pull, occasion: pull ? 'merged' : 'commit', base };
}


/***/ }),

/***/ 8921:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ leftOut)
/* harmony export */ });
/* harmony import */ var _result_notice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6921);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1670);


/** Names the jobs and checks that did not pass, and that `ignore-jobs` keeps out of the verdict. */
function leftOut(unpassed) {
    const unfinished = unpassed.filter(({ failed }) => !failed).map(({ name }) => (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(name));
    const message = `Left out by \`ignore-jobs\`, with no result: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(unfinished, 10)}.`;
    return {
        jobs: { ignored: unpassed.filter(({ failed }) => failed).map(({ name, url }) => ({ name, url })) },
        notices: unfinished.length > 0 ? [(0,_result_notice_js__WEBPACK_IMPORTED_MODULE_0__/* .notice */ .l)('ignored_unfinished', message)] : [],
    };
}


/***/ }),

/***/ 1702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ matchesName)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

/** Names are no paths: `*` crosses slashes, and brackets such as those of `test (ubuntu, 20)` are plain text. */
function matchesName(globs, name) {
    const flat = (text) => text.replace(/[/()|]/g, (character) => `%${character.charCodeAt(0)}`);
    const fits = (glob) => glob === name || picomatch__WEBPACK_IMPORTED_MODULE_0___default().isMatch(flat(name), flat(glob), { dot: true, nocase: true });
    const excluded = globs.some((glob) => glob.startsWith('!') && fits(glob.slice(1) || '!'));
    return !excluded && globs.some((glob) => !glob.startsWith('!') && fits(glob));
}


/***/ }),

/***/ 9345:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SU: () => (/* binding */ listChecks),
  K4: () => (/* binding */ otherChecks),
  YG: () => (/* binding */ summaryOf)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
;// CONCATENATED MODULE: ./src/github/checks.ts

const checks_text = schemas/* string */.YjP().nullish();
const checkRunSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    name: schemas/* string */.YjP(),
    status: schemas/* string */.YjP(),
    conclusion: checks_text,
    html_url: checks_text,
    details_url: checks_text,
    app: schemas/* object */.Ikc({ slug: checks_text }).nullish(),
    check_suite: schemas/* object */.Ikc({ id: schemas/* number */.aig() }).nullish(),
    output: schemas/* object */.Ikc({ title: checks_text, summary: checks_text }).nullish(),
});
const statusSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    context: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    description: checks_text,
    target_url: checks_text,
});
const COMMIT = '/repos/{owner}/{repo}/commits/{sha}';
/** Those of every service. Each job of GitHub Actions is one too. */
function listCheckRuns(github, sha) {
    const checks = schemas/* object */.Ikc({ check_runs: schemas/* array */.YOg(checkRunSchema) }).transform((reply) => reply.check_runs);
    return github.list(`GET ${COMMIT}/check-runs`, { sha }, checks);
}
/** The combined state is left unread, because it says `pending` for a commit that has no statuses at all. */
function listStatuses(github, sha) {
    const statuses = schemas/* object */.Ikc({ statuses: schemas/* array */.YOg(statusSchema) }).transform((reply) => reply.statuses);
    return github.list(`GET ${COMMIT}/status`, { sha }, statuses);
}

// EXTERNAL MODULE: ./src/github/failure.ts
var github_failure = __webpack_require__(8881);
// EXTERNAL MODULE: ./src/github/newest.ts
var newest = __webpack_require__(3253);
// EXTERNAL MODULE: ./src/result/notice.ts
var notice = __webpack_require__(6921);
// EXTERNAL MODULE: ./src/text/clean.ts
var clean = __webpack_require__(4118);
// EXTERNAL MODULE: ./src/text/lines.ts
var text_lines = __webpack_require__(816);
// EXTERNAL MODULE: ./src/text/redact.ts + 9 modules
var redact = __webpack_require__(7734);
// EXTERNAL MODULE: ./src/text/safe-line.ts
var safe_line = __webpack_require__(1517);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
// EXTERNAL MODULE: ./src/gather/gathered.ts
var gathered = __webpack_require__(6945);
// EXTERNAL MODULE: ./src/gather/ignored.ts
var gather_ignored = __webpack_require__(8921);
// EXTERNAL MODULE: ./src/gather/name-globs.ts
var name_globs = __webpack_require__(1702);
;// CONCATENATED MODULE: ./src/gather/other-checks.ts












/** By a check run's conclusion or a status's state. Any other word counts as a failure, so that it cannot read as green. */
const OUTCOMES = {
    success: 'passed',
    pending: 'pending',
    neutral: 'skipped',
    skipped: 'skipped',
    cancelled: 'stopped',
    stale: 'stopped',
};
async function listChecks(github, sha) {
    const [checkRuns, statuses] = await Promise.all([listCheckRuns(github, sha), listStatuses(github, sha)]);
    return { checkRuns, statuses };
}
/** What the checks that are no jobs of the commit's workflow `runs` add. */
function otherChecks({ checkRuns, statuses }, runs, ignored) {
    const suites = new Set(runs.map(({ check_suite_id: suite }) => suite));
    const isJob = ({ app, check_suite: suite, html_url: url }) => app?.slug === 'github-actions' && ((suite && suites.has(suite.id)) || /\/actions\/runs\/\d+/.test(url ?? ''));
    const checks = [
        ...(0,newest/* newestOfEach */.V)(checkRuns.items.filter((check) => !isJob(check)), ({ app, name }) => `${app?.slug} ${name}`).map(ofCheckRun),
        ...(0,newest/* newestOfEach */.V)(statuses.items, ({ context }) => context).map(ofStatus),
    ];
    const isIgnored = ({ name }) => (0,name_globs/* matchesName */.H)(ignored, name);
    return (0,gathered/* combined */.y)([
        ...checks.filter((check) => !isIgnored(check)).map(partOf),
        (0,gather_ignored/* leftOut */.i)(checks
            .filter((check) => isIgnored(check) && check.outcome !== 'passed' && check.outcome !== 'skipped')
            .map((check) => ({ ...linkTo(check), failed: check.outcome === 'failed' }))),
        unlisted(checkRuns, 'check runs', 'checks: read'),
        unlisted(statuses, 'commit statuses', 'statuses: read'),
    ]);
}
function ofCheckRun(check) {
    const { name, status, conclusion, details_url: details, html_url: page } = check;
    const outcome = status === 'completed' ? (OUTCOMES[conclusion ?? ''] ?? 'failed') : 'pending';
    return { name, url: details || page || null, summary: summaryOf(check), outcome };
}
function ofStatus({ context, state, description, target_url: url }) {
    return { name: context, url: url || null, summary: description || null, outcome: OUTCOMES[state] ?? 'failed' };
}
/** Its title, unless that only repeats its name. Then the first words of its summary. */
function summaryOf({ name, output }) {
    const lines = (0,redact/* redact */.E$)((0,clean/* clean */.uH)(`${output?.title ?? ''}\n${(0,text_lines/* startOf */.GH)(output?.summary ?? '', 2_000)}`)).split('\n');
    return (lines
        .map((line) => line.replace(/^[#>*\s-]+/, '').trim())
        .find((line) => line !== name && /^[^<![]*\p{L}/u.test(line)) ?? null);
}
function linkTo({ name, url }) {
    return { name: (0,safe_line/* safeLine */.o)(name, 200), url: url && (0,safe_line/* safeLine */.o)(url, 2_000) === url ? url : null };
}
function partOf(check) {
    const { summary, outcome } = check;
    const { name, url } = linkTo(check);
    if (outcome === 'failed')
        return { checks: { failed: [{ name, url, summary: summary && (0,safe_line/* safeLine */.o)(summary, 200) }] } };
    if (outcome === 'pending')
        return { checks: { pending: [{ name, url }] } };
    if (outcome === 'stopped')
        return { notices: [(0,notice/* gap */.r)('check_stopped', `The check ${(0,words/* quoted */.TL)(name)} ended with no result.`)] };
    return { sawPass: outcome === 'passed' };
}
/** A workflow written before these were read lacks the permission, and must keep working without a warning. */
function unlisted({ failure }, what, permission) {
    if (!failure)
        return {};
    if ((0,github_failure/* isNotPermitted */.wo)(failure))
        return { checks: { unseen: [what] } };
    return {
        notices: [(0,notice/* gap */.r)('checks_unread', `Other services' ${what} were not read, because ${(0,github_failure/* explain */.WE)(failure, permission)}.`)],
    };
}


/***/ }),

/***/ 6431:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ isForAPullRequest),
/* harmony export */   K: () => (/* binding */ possibleOwners)
/* harmony export */ });
/* harmony import */ var _github_runs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1281);

/** A commit can be the head of several pull requests, each with runs of its own, and no run says whose it is. */
const LOG_START_BYTES = 256 * 1024;
/** Other events, such as a push, test the commit by itself, and so speak for every pull request that has it. */
function isForAPullRequest({ event }) {
    return event === 'pull_request' || event === 'pull_request_target';
}
/** Those of `pulls` that may have started the run. With `github`, two requests go to its log if more than one may have. */
async function possibleOwners(run, pulls, github) {
    const differ = (a, b) => Boolean(a && b) && a !== b;
    const started = (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(run.created_at);
    const wasOpen = ({ created_at: opened, closed_at: closed }) => !(started < (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(opened) || started > (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(closed));
    const isNamed = ({ number }) => Boolean(run.pull_requests?.some((named) => named?.number === number));
    // A run names only the pull requests that are open now, so that says nothing against a closed one.
    const mayBeNamed = (pull) => isNamed(pull) || pull.state === 'closed' || !pulls.some(isNamed);
    let owners = pulls.filter(({ head }) => !differ(head.ref, run.head_branch) && !differ(head.repo?.id, run.head_repository?.id));
    const narrow = (clue) => {
        if (owners.some(clue))
            owners = owners.filter(clue);
    };
    narrow(wasOpen);
    narrow(mayBeNamed);
    const merged = github && owners.length > 1 ? await baseMergedBy(github, run) : null;
    narrow(({ base }) => merged !== null && base?.sha === merged);
    // The title comes last, because it can have been edited since.
    narrow(({ title }) => title === run.display_title);
    return owners;
}
/** The commit that the run merged the head into, as its checkout printed it. */
async function baseMergedBy(github, run) {
    const { items } = await (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .listJobs */ .N6)(github, run.id);
    const ran = items.filter(({ status, steps }) => status === 'completed' && steps.length > 0);
    const job = ran.find(({ steps }) => steps.some(({ name }) => /checkout/i.test(name))) ?? ran[0];
    const start = job && (await github.download(_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .JOB_LOG */ .BE, { id: job.id }, startOf));
    return (start?.ok && / Merge [\da-f]{40} into ([\da-f]{40})\b/.exec(start.value)?.[1]) || null;
}
async function startOf(bytes) {
    let text = '';
    try {
        for await (const chunk of bytes) {
            text += Buffer.from(chunk).toString('latin1');
            if (text.length > LOG_START_BYTES)
                break;
        }
    }
    catch {
        // What came before a download broke off may still hold the line.
    }
    return text;
}


/***/ }),

/***/ 7238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ oursAmong),
/* harmony export */   L: () => (/* binding */ exactLogin)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2857);
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3156);
/* harmony import */ var _base_outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4773);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8881);




const WORKFLOW_TOKEN_LOGIN = 'github-actions';
/** The comments or issues that start with the marker and that this token wrote. Anyone can paste a marker. */
async function oursAmong(github, posts, marker) {
    const marked = posts.filter(({ body }) => body?.startsWith(marker));
    if (marked.length === 0)
        return [];
    const login = await whoAmI(github);
    return marked.filter(({ user }) => user?.login === login || user?.login === `${login}[bot]`);
}
/** This token's login as GitHub writes it, with `[bot]` for a workflow's or an App's. It is never a guess made after a fault. */
const exactLogin = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoised */ .QC)(async (github) => {
    const viewer = await viewerOf(github);
    if (viewer.ok && viewer.value.endsWith('[bot]'))
        return viewer;
    if (viewer.ok && viewer.value === WORKFLOW_TOKEN_LOGIN)
        return (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_2__.ok)(`${viewer.value}[bot]`);
    const user = await userOf(github);
    if (user.ok || !(0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .isNotPermitted */ .wo)(user.reason))
        return user;
    if (!viewer.ok && !(0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .isNotPermitted */ .wo)(viewer.reason))
        return viewer;
    return (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_2__.ok)(`${viewer.ok ? viewer.value : WORKFLOW_TOKEN_LOGIN}[bot]`);
});
async function whoAmI(github) {
    const viewer = await viewerOf(github);
    const known = viewer.ok ? viewer : await userOf(github);
    return known.ok ? known.value : WORKFLOW_TOKEN_LOGIN;
}
const loginSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).transform(({ login }) => login);
/** GraphQL answers for every sort of token, but may leave `[bot]` off. */
const viewerOf = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoised */ .QC)((github) => {
    const reply = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ data: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ viewer: loginSchema }) }).transform(({ data }) => data.viewer);
    return github.json(`POST ${github.graphqlUrl}`, { query: 'query { viewer { login } }' }, reply);
});
/** It is refused to a workflow's and an App's token. */
const userOf = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoised */ .QC)((github) => github.json('GET /user', {}, loginSchema));


/***/ }),

/***/ 6645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ StickyComment),
/* harmony export */   w: () => (/* binding */ react)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2857);
/* harmony import */ var _base_outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4773);
/* harmony import */ var _authorship_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7238);
/* harmony import */ var _pulls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4487);




/** A list holds everyone's comments, so it asks no more of one than it must. */
const commentSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    html_url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    user: _pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .userSchema */ .vJ,
});
const OF_PULL_REQUEST = '/repos/{owner}/{repo}/issues/{number}/comments';
const ONE = '/repos/{owner}/{repo}/issues/comments/{id}';
function react(github, id, content) {
    return github.json(`POST ${ONE}/reactions`, { id, content }, zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J());
}
/** The one comment that a marker and this token's identity pick out on a pull request. */
class StickyComment {
    github;
    number;
    marker;
    constructor(github, number, marker) {
        this.github = github;
        this.number = number;
        this.marker = marker;
    }
    /** Oldest first. There is more than one only when two runs raced to create it. */
    async find() {
        const { github, number, marker } = this;
        const { items, failure } = await github.list(`GET ${OF_PULL_REQUEST}`, { number }, zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(commentSchema));
        return failure ? (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .refused */ .J)(failure) : (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_3__.ok)(await (0,_authorship_js__WEBPACK_IMPORTED_MODULE_0__/* .oursAmong */ .I)(github, items, marker));
    }
    create(body) {
        return this.github.json(`POST ${OF_PULL_REQUEST}`, { number: this.number, body }, commentSchema);
    }
    /** Gives the oldest this text and deletes its twins. Racing runs all keep the oldest, so they agree without talking. */
    async replace([oldest, ...twins], body) {
        if (!oldest)
            return (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .refused */ .J)({ code: 'not_found' });
        const kept = oldest.body === body
            ? (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_3__.ok)(oldest)
            : await this.github.json(`PATCH ${ONE}`, { id: oldest.id, body }, commentSchema);
        if (kept.ok)
            await Promise.all(twins.map(({ id }) => this.github.json(`DELETE ${ONE}`, { id }, zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J())));
        return kept;
    }
}


/***/ }),

/***/ 2096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ connect)
});

;// CONCATENATED MODULE: ./src/github/rate-limit.ts
/**
 * The requests to leave, of a workflow token's 1,000 an hour. The repository's other workflows share that limit,
 * and publishing needs about five.
 */
const LEFT_UNSPENT = { writing: 0, 'first-look': 5, needed: 18, history: 50, optional: 200 };
const USUAL_LIMIT = 1_000;
/** What GitHub's replies have said of the token's rate limit. Every stage of one process shares one. */
class RateLimit {
    /** GitHub asked for no requests until then, on the clock of `Date.now()`. */
    quietUntil = 0;
    remaining = Infinity;
    limit = USUAL_LIMIT;
    resetsAt = 0;
    inFlight = 0;
    allows(priority) {
        return priority === 'writing' || this.spareFor(priority) > 0;
    }
    spareFor(priority) {
        // With no token the limit is 60, and the usual reserves would allow nothing.
        return this.remaining - this.inFlight - LEFT_UNSPENT[priority] * Math.min(1, this.limit / USUAL_LIMIT);
    }
    /** Counts a request that is being sent. `settle` must follow. */
    spend() {
        this.inFlight++;
    }
    settle(headers = {}) {
        this.inFlight--;
        // GraphQL has a limit of its own.
        if (headers['x-ratelimit-resource'] === 'graphql')
            return;
        const header = (name) => Number(headers[`x-ratelimit-${name}`]);
        if (Number.isNaN(header('remaining'))) {
            // A download's reply comes from another host, which does not say what the redirect to it cost.
            this.remaining--;
            return;
        }
        // Replies can arrive out of order, so the count rises only when a new hour has begun.
        const isNewHour = header('reset') > this.resetsAt + 60;
        this.remaining = isNewHour ? header('remaining') : Math.min(this.remaining, header('remaining'));
        this.resetsAt = header('reset') || 0;
        this.limit = header('limit') || USUAL_LIMIT;
    }
}

;// CONCATENATED MODULE: ./src/github/connect.ts

/** Gives each stage a client with its own allowance. They share what is known of the rate limit. */
async function connect({ apiUrl, repo }, token) {
    // Triaging local files needs no GitHub client, whose libraries take longer to load than a large report takes to read.
    const { GitHub: Client } = await Promise.all(/* import() | github */[__webpack_require__.e(215), __webpack_require__.e(891), __webpack_require__.e(326)]).then(__webpack_require__.bind(__webpack_require__, 2396));
    const connection = { apiUrl, repo, token, rateLimit: new RateLimit() };
    return (allowance) => new Client(connection, allowance);
}


/***/ }),

/***/ 8881:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I7: () => (/* binding */ mayHaveLanded),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   ey: () => (/* binding */ isTemporary),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   wo: () => (/* binding */ isNotPermitted)
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1670);

const BY_STATUS = {
    401: 'unauthorised',
    403: 'forbidden',
    404: 'not_found',
    410: 'expired',
};
const WAIT_WHEN_NOT_TOLD_MS = 60_000;
function failureOf(error, apiUrl) {
    const { response, message = '' } = error;
    if (!response)
        return { code: 'network' };
    const { status, headers, url } = response;
    // The download host never sees the token, so its refusal says nothing about permissions.
    if ((status === 401 || status === 403) && url && new URL(url).origin !== new URL(apiUrl).origin)
        return { code: 'download_refused', status };
    // The header also holds a link that authorises the token. It is not kept, so that no output can show it.
    if (headers['x-github-sso']?.startsWith('required'))
        return { code: 'single_sign_on', status };
    const spent = headers['x-ratelimit-remaining'] === '0';
    if (status === 429 || (status === 403 && (spent || headers['retry-after'] || /rate limit/i.test(message)))) {
        const waits = [
            Number(headers['retry-after']) * 1000,
            spent ? Number(headers['x-ratelimit-reset']) * 1000 - Date.now() : Number.NaN,
        ];
        return { code: 'rate_limit', status, retryAfterMs: waits.find(Number.isFinite) ?? WAIT_WHEN_NOT_TOLD_MS };
    }
    return {
        code: BY_STATUS[status] ?? (status >= 500 ? 'server' : 'rejected'),
        status,
        said: String(response.data?.message ?? ''),
    };
}
/** Whether trying again may help. */
function isTemporary({ code }) {
    return code === 'server' || code === 'network';
}
/** Whether a write may have gone through, though no answer said so. */
function mayHaveLanded(failure) {
    return isTemporary(failure) || failure.code === 'invalid_reply';
}
/** Whether the token is not allowed to read this. GitHub may answer that with a 404. */
function isNotPermitted({ code }) {
    return code === 'forbidden' || code === 'not_found';
}
/** Completes "…, because". `permission` is what the request needs of a workflow's token. */
function explain({ code, status }, permission) {
    return {
        unauthorised: 'GitHub did not accept the token',
        forbidden: `the token lacks the permission ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(permission)}`,
        single_sign_on: "the token is not authorised for the organisation's single sign-on (SSO)",
        not_found: `GitHub has no such thing, or the token needs ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(permission)} or single sign-on (SSO) to see it`,
        expired: 'it has expired',
        rejected: `GitHub refused the request (${status})`,
        rate_limit: "GitHub's rate limit was reached",
        rate_limit_low: "GitHub's rate limit is nearly spent, and the rest is left for other workflows",
        download_refused: `the host that stores it refused the download (${status})`,
        server: `GitHub answered ${status}`,
        network: 'GitHub could not be reached or did not answer',
        invalid_reply: "GitHub's reply was cut off or malformed",
        contended: 'other runs kept changing it',
        deadline: 'the time limit was reached',
        budget: 'the budget of requests was spent',
    }[code];
}


/***/ }),

/***/ 5039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YZ: () => (/* binding */ openIssue),
/* harmony export */   _e: () => (/* binding */ editIssue),
/* harmony export */   dq: () => (/* binding */ listOurIssues)
/* harmony export */ });
/* unused harmony export keepIssue */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2857);
/* harmony import */ var _authorship_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7238);
/* harmony import */ var _pulls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4487);




const issueSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    html_url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    state_reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    user: _pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .userSchema */ .vJ,
    /** GitHub lists pull requests as issues too. */
    pull_request: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
});
const ISSUES = '/repos/{owner}/{repo}/issues';
const MOST_LISTED = { open: 3_000, closed: 300 };
const MOST_OF_OURS = 1_000;
function openIssue(github, issue) {
    return github.json(`POST ${ISSUES}`, issue, issueSchema);
}
function editIssue(github, number, edit) {
    return github.json(`PATCH ${ISSUES}/{number}`, { number, ...edit }, issueSchema);
}
/** Those that this token opened, the most lately changed first. Anyone can copy an issue's text. */
async function listOurIssues(github, state) {
    const login = await (0,_authorship_js__WEBPACK_IMPORTED_MODULE_0__/* .exactLogin */ .L)(github);
    if (!login.ok)
        return { items: [], failure: login.reason };
    const creator = login.value;
    const asked = { state, creator, sort: 'updated' };
    const { items, failure } = await github.list(`GET ${ISSUES}`, asked, zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(issueSchema), MOST_OF_OURS);
    return { items: items.filter(({ user, pull_request: pull }) => user?.login === creator && !pull), failure };
}
/** Edits the issue that starts with the marker and that this token opened, or opens it. A closed one stays closed. */
async function keepIssue(github, marker, { title, body }) {
    for (const state of ['open', 'closed']) {
        const { items, failure } = await github.list(`GET ${ISSUES}`, { state, sort: 'updated' }, z.array(issueSchema), MOST_LISTED[state]);
        const [ours] = await oursAmong(github, items.filter((issue) => !issue.pull_request), marker);
        if (ours)
            return editIssue(github, ours.number, { body });
        if (failure)
            return refused(failure);
    }
    return openIssue(github, { title, body });
}


/***/ }),

/***/ 3253:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ newestOfEach),
/* harmony export */   l: () => (/* binding */ newestFirst)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3156);

/** GitHub's ids rise with time, for runs, artifacts, check runs and statuses alike. */
function newestFirst(items) {
    return items.toSorted((a, b) => b.id - a.id);
}
/** The newest item of each key, with the oldest of those first. */
function newestOfEach(items, keyOf) {
    return (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .uniqueBy */ .pD)(newestFirst(items), keyOf).reverse();
}


/***/ }),

/***/ 4487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ listFiles),
/* harmony export */   Qg: () => (/* binding */ pullRequestsWithHead),
/* harmony export */   T9: () => (/* binding */ getPullRequest),
/* harmony export */   g_: () => (/* binding */ findMergedPullRequest),
/* harmony export */   kC: () => (/* binding */ compareCommits),
/* harmony export */   qc: () => (/* binding */ listPullRequests),
/* harmony export */   vJ: () => (/* binding */ userSchema)
/* harmony export */ });
/* unused harmony export pullRequestSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2857);
/* harmony import */ var _base_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4773);


const userSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() }).nullish();
const branchSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    sha: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    ref: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().default(''),
    /** As `owner:branch`. */
    label: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    // A deleted fork has none.
    repo: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(), default_branch: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() }).nullish(),
});
const pullRequestSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().default(''),
    body: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    draft: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    user: userSchema,
    head: branchSchema,
    base: branchSchema.optional(),
    created_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    updated_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    closed_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    merged_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    merge_commit_sha: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    /** Absent from a list, and null until GitHub has worked it out. */
    mergeable: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().nullish(),
    mergeable_state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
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
function listFiles(github, number, most = 3_000) {
    return github.list('GET /repos/{owner}/{repo}/pulls/{number}/files', { number }, zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(fileSchema), most);
}
/** The pull requests, open or closed, that have this head. It must match in branch, commit and repository. */
async function pullRequestsWithHead(github, { label, sha, repo }) {
    if (!label)
        return (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_1__.ok)([]);
    const { items, failure } = await listPullRequests(github, { state: 'all', head: label });
    return failure ? (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .refused */ .J)(failure) : (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_1__.ok)(items.filter(({ head }) => head.sha === sha && head.repo?.id === repo?.id));
}
/** The most lately updated first. */
function listPullRequests(github, filter, most = 100) {
    const parameters = { ...filter, sort: 'updated', direction: 'desc' };
    return github.list('GET /repos/{owner}/{repo}/pulls', parameters, zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(pullRequestSchema), most);
}
/** The pull request whose merge into `branch` made this commit, whether by merge, squash or rebase. */
async function findMergedPullRequest(github, sha, branch) {
    const route = 'GET /repos/{owner}/{repo}/commits/{sha}/pulls';
    const { items, failure } = await github.list(route, { sha }, zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(pullRequestSchema), 100);
    const merged = items.find((pull) => pull.merged_at && pull.merge_commit_sha === sha && pull.base?.ref === branch);
    return failure ? (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .refused */ .J)(failure) : (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_1__.ok)(merged ?? null);
}
const comparisonSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** Only `ahead` means that the second commit descends from the first. */
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    commits: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ parents: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() })).default([]) })).default([]),
    files: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(fileSchema).default([]),
});
/** What `to` has changed since it parted from `from`. It lists at most 300 files, and needs `contents: read`. */
function compareCommits(github, from, to) {
    return github.json('GET /repos/{owner}/{repo}/compare/{range}', { range: `${from}...${to}` }, comparisonSchema);
}


/***/ }),

/***/ 651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TM: () => (/* binding */ getRepository),
/* harmony export */   ly: () => (/* binding */ getFile)
/* harmony export */ });
/* unused harmony export canWrite */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2857);


const repositorySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    default_branch: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The repository that a fork was made from. */
    parent: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ full_name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).nullish(),
});
/** A file's text at a commit, or else as the default branch has it. It needs `contents: read`. */
function getFile(github, path, ref) {
    const file = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ encoding: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('base64'), content: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })
        .transform(({ content }) => Buffer.from(content, 'base64').toString());
    return github.json('GET /repos/{owner}/{repo}/contents/{path}', { path, ref }, file);
}
function getRepository(github) {
    return github.json('GET /repos/{owner}/{repo}', {}, repositorySchema);
}
/** A comment's `author_association` cannot tell this: it hides private members, and says nothing of permissions. */
async function canWrite(github, login) {
    const route = 'GET /repos/{owner}/{repo}/collaborators/{login}/permission';
    const reply = await github.json(route, { login }, z.object({ permission: z.string() }));
    if (reply.ok)
        return ok(['admin', 'write'].includes(reply.value.permission));
    return reply.reason.code === 'not_found' ? ok(false) : reply;
}


/***/ }),

/***/ 1281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ JOB_LOG),
/* harmony export */   KH: () => (/* binding */ failureNotes),
/* harmony export */   Mh: () => (/* binding */ getRun),
/* harmony export */   N6: () => (/* binding */ listJobs),
/* harmony export */   QH: () => (/* binding */ MOST_RUNS_COUNTED),
/* harmony export */   T_: () => (/* binding */ listAllArtifacts),
/* harmony export */   ax: () => (/* binding */ getJob),
/* harmony export */   ez: () => (/* binding */ pullNumberOf),
/* harmony export */   jk: () => (/* binding */ listRunsOfCommit),
/* harmony export */   lH: () => (/* binding */ ARTIFACT_ZIP),
/* harmony export */   nR: () => (/* binding */ timeOf),
/* harmony export */   oo: () => (/* binding */ countRuns),
/* harmony export */   v: () => (/* binding */ listRuns),
/* harmony export */   wn: () => (/* binding */ listArtifacts)
/* harmony export */ });
/* unused harmony export runSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2857);
/* harmony import */ var _pulls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4487);


const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish();
const runSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    workflow_id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    name: text,
    /** The pull request's title at the time, unless the workflow sets `run-name`. */
    display_title: text,
    path: text,
    event: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default(''),
    status: text,
    conclusion: text,
    run_attempt: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().default(1),
    head_sha: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    head_branch: text,
    html_url: text,
    check_suite_id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullish(),
    created_at: text,
    /** Of the latest attempt. */
    run_started_at: text,
    updated_at: text,
    /** Who started the latest attempt. */
    triggering_actor: _pulls_js__WEBPACK_IMPORTED_MODULE_0__/* .userSchema */ .vJ,
    repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional() }).nullish(),
    head_repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(), full_name: text, owner: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).nullish() })
        .nullish(),
    pull_requests: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), base: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).optional() }).nullable())
        .nullish(),
});
const jobSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    run_attempt: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().default(1),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    conclusion: text,
    html_url: text,
    check_run_url: text,
    started_at: text,
    completed_at: text,
    runner_name: text,
    labels: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).default([]),
    steps: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        number: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
        status: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        conclusion: text,
        started_at: text,
        completed_at: text,
    }))
        .default([]),
});
const artifactSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    size_in_bytes: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().default(0),
    expired: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false),
    created_at: text,
    workflow_run: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional() }).nullish(),
});
const ACTIONS = '/repos/{owner}/{repo}/actions';
const runList = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ workflow_runs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(runSchema) }).transform((reply) => reply.workflow_runs);
async function listRunsOfCommit(github, sha) {
    const { items, failure } = await github.list(`GET ${ACTIONS}/runs`, { head_sha: sha }, runList, 1_000);
    return { items: items.filter((run) => run.head_sha === sha), failure };
}
/** Its latest attempt, or the one given. */
function getRun(github, run, attempt) {
    return attempt === undefined
        ? github.json(`GET ${ACTIONS}/runs/{run}`, { run }, runSchema)
        : github.json(`GET ${ACTIONS}/runs/{run}/attempts/{attempt}`, { run, attempt }, runSchema);
}
/** The newest first. */
function listRuns(github, filter, most) {
    const route = filter.workflow === undefined ? `GET ${ACTIONS}/runs` : `GET ${ACTIONS}/workflows/{workflow}/runs`;
    return github.list(route, { ...filter }, runList, most);
}
/** GitHub stops counting here, so this count only says that there are at least as many. */
const MOST_RUNS_COUNTED = 2_500;
function countRuns(github, filter) {
    const total = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ total_count: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }).transform((reply) => reply.total_count);
    return github.json(`GET ${ACTIONS}/runs`, { ...filter, per_page: 1 }, total);
}
/** A run that GitHub started by itself, such as CodeQL's, has its pull request's ref in place of a branch. */
function pullNumberOf({ event, head_branch: ref }) {
    return (event === 'dynamic' && Number(/^refs\/pull\/(\d+)\/head$/.exec(ref ?? '')?.[1])) || null;
}
/** A time that GitHub gave, in milliseconds. NaN when it gave none, so that no comparison with it holds. */
function timeOf(text) {
    return Date.parse(text ?? '');
}
function getJob(github, job) {
    return github.json(`GET ${ACTIONS}/jobs/{job}`, { job }, jobSchema.extend({ run_id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }));
}
/** The jobs of every attempt. */
function listJobs(github, run) {
    const jobs = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ jobs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(jobSchema) }).transform((reply) => reply.jobs);
    return github.list(`GET ${ACTIONS}/runs/{run}/jobs`, { run, filter: 'all' }, jobs);
}
const artifactList = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ artifacts: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(artifactSchema) }).transform((reply) => reply.artifacts);
function listArtifacts(github, run) {
    return github.list(`GET ${ACTIONS}/runs/{run}/artifacts`, { run }, artifactList, 500);
}
/** Those of every run, the newest first. It is far cheaper than asking run by run. */
function listAllArtifacts(github, most) {
    return github.list(`GET ${ACTIONS}/artifacts`, {}, artifactList, most);
}
/** What the runner said about a job outside its log, such as that it timed out. Empty if that cannot be read. */
async function failureNotes(github, job) {
    const id = /\/(\d+)$/.exec(job.check_run_url ?? '')?.[1] ?? job.id;
    const notes = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ annotation_level: text, message: text }));
    const { items } = await github.list('GET /repos/{owner}/{repo}/check-runs/{id}/annotations', { id }, notes, 100);
    return items.flatMap(({ annotation_level: level, message }) => (level === 'failure' && message ? [message] : []));
}
const JOB_LOG = `GET ${ACTIONS}/jobs/{id}/logs`;
const ARTIFACT_ZIP = `GET ${ACTIONS}/artifacts/{id}/zip`;


/***/ }),

/***/ 5070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ GitHubArchive)
/* harmony export */ });
/* harmony import */ var _diff_file_list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(234);
/* harmony import */ var _gather_actions_artifacts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8028);
/* harmony import */ var _gather_actions_job_log_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3723);
/* harmony import */ var _gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6107);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8881);
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4487);
/* harmony import */ var _github_runs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1281);
/* harmony import */ var _result_notice_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6921);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(543);









const MOST_FILES = 300;
/** Reads from GitHub, nothing twice, and keeps a notice of whatever it could not read. */
class GitHubArchive {
    github;
    options;
    notices = [];
    /** Why something that is there could not be read. Each completes "…, because". */
    failures = [];
    fetched = new Map();
    constructor(github, options) {
        this.github = github;
        this.options = options;
    }
    runs(filter, most) {
        return this.listed(`runs ${JSON.stringify(filter)} ${most}`, 'Other runs', () => (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_6__/* .listRuns */ .v)(this.github, filter, most));
    }
    runsOfCommit(sha) {
        return this.listed(`commit ${sha}`, "The base commit's runs", () => (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_6__/* .listRunsOfCommit */ .jk)(this.github, sha));
    }
    jobs(run) {
        return this.once(`sorted jobs ${run.id}`, async () => {
            const jobs = await this.listed(`jobs ${run.id}`, 'The jobs of some other runs', () => (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_6__/* .listJobs */ .N6)(this.github, run.id));
            return jobs.state === 'found' ? (0,_answers_js__WEBPACK_IMPORTED_MODULE_8__/* .found */ .F9)((0,_gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_3__/* .sortJobs */ .n5)(run, jobs.value, null)) : jobs;
        });
    }
    log(of, job) {
        return this.once(`log ${job.id}`, async () => {
            const log = await (0,_gather_actions_job_log_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchLog */ .$)(this.github, job, (0,_gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_3__/* .jobOf */ .Zw)(of, job), this.options.rules.map(({ match }) => match));
            if (log.ok && !log.value.problem)
                return (0,_answers_js__WEBPACK_IMPORTED_MODULE_8__/* .found */ .F9)(log.value);
            const why = log.ok
                ? 'they are empty or cut off'
                : log.reason.code === 'not_found'
                    ? 'GitHub has none'
                    : (0,_github_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .explain */ .WE)(log.reason, 'actions: read');
            const isGone = !log.ok && (log.reason.code === 'not_found' || log.reason.code === 'expired');
            return this.unread('Some logs of other runs', why, isGone);
        });
    }
    /** Spares downloading a log that has been read already. */
    remember(log) {
        this.fetched.set(`log ${log.job?.id}`, Promise.resolve((0,_answers_js__WEBPACK_IMPORTED_MODULE_8__/* .found */ .F9)(log)));
    }
    reportedFailures(of) {
        return this.once(`reports ${of.run.id}`, async () => {
            const { reports, notices } = await (0,_gather_actions_artifacts_js__WEBPACK_IMPORTED_MODULE_1__/* .readArtifacts */ .MN)(this.github, of, this.options.artifacts);
            if (notices.length > 0)
                this.unread('Some reports of other runs', 'their artifacts could not be');
            return reports.flatMap(({ run }) => run.failures);
        });
    }
    pullRequests(base) {
        const list = () => (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_5__/* .listPullRequests */ .qc)(this.github, { state: 'all', base });
        return this.listed(`pulls ${base}`, 'Other pull requests', list, 'pull-requests: read');
    }
    async changeOf({ number }) {
        const list = () => (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_5__/* .listFiles */ .CS)(this.github, number, MOST_FILES);
        const files = await this.listed(`files ${number}`, "Some other pull requests' files", list, 'pull-requests: read');
        return files.state === 'found'
            ? (0,_answers_js__WEBPACK_IMPORTED_MODULE_8__/* .found */ .F9)({ ...(0,_diff_file_list_js__WEBPACK_IMPORTED_MODULE_0__/* .readFileList */ .X)(files.value), cutOff: files.value.length >= MOST_FILES })
            : files;
    }
    compare(from, to) {
        return this.once(`compare ${from} ${to}`, async () => {
            const comparison = await (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_5__/* .compareCommits */ .kC)(this.github, from, to);
            return comparison.ok && comparison.value.files.length < MOST_FILES ? comparison.value : null;
        });
    }
    listed(key, what, list, permission = 'actions: read') {
        return this.once(key, async () => {
            const { items, failure } = await list();
            return failure ? this.unread(what, (0,_github_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .explain */ .WE)(failure, permission)) : (0,_answers_js__WEBPACK_IMPORTED_MODULE_8__/* .found */ .F9)(items);
        });
    }
    unread(what, why, isGone = false) {
        if (!isGone)
            this.failures.push(why);
        this.notices.push((0,_result_notice_js__WEBPACK_IMPORTED_MODULE_7__/* .notice */ .l)('history_unread', `${what} were not read, because ${why}. An older failure may have been missed.`));
        return { state: 'unread', isGone };
    }
    once(key, fetch) {
        if (!this.fetched.has(key))
            this.fetched.set(key, fetch());
        return this.fetched.get(key);
    }
}


/***/ }),

/***/ 3407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ lookBack)
});

// EXTERNAL MODULE: ./src/gather/actions/run-jobs.ts
var run_jobs = __webpack_require__(6107);
// EXTERNAL MODULE: ./src/logs/environment/environment.ts
var environment = __webpack_require__(1824);
// EXTERNAL MODULE: ./src/history/answers.ts
var answers = __webpack_require__(543);
// EXTERNAL MODULE: ./src/gather/actions/gates.ts
var gates = __webpack_require__(699);
// EXTERNAL MODULE: ./src/history/past-job.ts
var past_job = __webpack_require__(1724);
// EXTERNAL MODULE: ./src/history/witness.ts
var history_witness = __webpack_require__(4107);
;// CONCATENATED MODULE: ./src/history/attempts.ts





const MOST_LOGS = 5;
const MOST_OTHER_RUNS = 2;
/** The job's other tries on this commit. Only the latest one's log is read, to see whether it failed the same way. */
async function attemptsOf(inquiry, position) {
    const { of, job } = inquiry;
    const attempts = (0,run_jobs/* otherAttempts */.tR)(of, job).filter((each) => (0,run_jobs/* hasFailed */.WN)(each) || (0,history_witness/* workOf */.LT)(each, inquiry) === 'passed');
    const [latest, ...older] = [
        ...attempts.map((attempt) => ({ of, job: attempt })),
        ...(await failuresInOtherRuns(inquiry)),
    ];
    if (!latest)
        return answers/* ABSENT */.sj;
    const read = position < MOST_LOGS ? await (0,past_job/* readPast */.KG)(latest, inquiry) : answers/* ABSENT */.sj;
    return (0,answers/* found */.F9)([read.state === 'found' ? read.value : (0,past_job/* outline */.rj)(latest), ...older.map(past_job/* outline */.rj)]);
}
/** A pass in another run would prove no flake, since a label or an input may have given that run other work. */
async function failuresInOtherRuns({ archive, of: { run: ours }, job, depth }) {
    const listed = depth > 0 && ours.head_branch ? await archive.runs({ branch: ours.head_branch }, 100) : answers/* ABSENT */.sj;
    const isAnotherTry = (run) => run.id !== ours.id && run.head_sha === ours.head_sha && run.workflow_id === ours.workflow_id && (0,run_jobs/* hasFailed */.WN)(run);
    const runs = (listed.state === 'found' ? listed.value : []).filter(isAnotherTry).slice(0, MOST_OTHER_RUNS);
    return (await Promise.all(runs.map((run) => archive.jobs(run)))).flatMap((jobs) => {
        const same = jobs.state === 'found' && jobs.value.current.find((each) => each.name === job.name && (0,run_jobs/* hasFailed */.WN)(each));
        return same ? { of: jobs.value, job: same } : [];
    });
}
/** Each job that has passed, with its failed attempts before that, newest first. */
function recoveredIn(of) {
    return of.current.filter(past_job/* hasPassed */.Pc).flatMap((job) => {
        const failed = (0,run_jobs/* otherAttempts */.tR)(of, job)
            .filter(run_jobs/* hasFailed */.WN)
            .map((attempt) => ({ of, job: attempt }));
        return failed.length > 0 ? [{ passed: { of, job }, failed }] : [];
    });
}
async function recoveredJobs(archive, runs) {
    const flakes = runs.flatMap(recoveredIn).map(async ({ passed, failed: [failed] }, position) => {
        if (!failed)
            return [];
        const fetched = position < MOST_LOGS ? await archive.log(failed.of, failed.job) : answers/* ABSENT */.sj;
        const log = fetched.state === 'found' ? fetched.value : null;
        if ((0,gates/* isGate */.c)(failed.job, log, failed.of.earlier.filter(run_jobs/* hasFailed */.WN)))
            return [];
        const { name, url } = (0,run_jobs/* linkTo */.uM)(passed.job);
        const test = log?.reading.failures[0]?.test?.name;
        return [{ name: test ? `${name}: ${test}` : name, proof: { text: 'passed on a re-run', url } }];
    });
    return (await Promise.all(flakes)).flat();
}

// EXTERNAL MODULE: ./src/diff/file-list.ts
var file_list = __webpack_require__(234);
// EXTERNAL MODULE: ./src/github/newest.ts
var newest = __webpack_require__(3253);
// EXTERNAL MODULE: ./src/github/runs.ts
var runs = __webpack_require__(1281);
;// CONCATENATED MODULE: ./src/history/base-branch.ts






/** Any other event, such as a comment or a manual start, is filed under the branch whatever it checks out. */
const TESTS_ITS_OWN_COMMIT = ['push', 'schedule', 'merge_group'];
const MOST_RUNS_ASKED = 5;
/** Runs that have not ended, and forks' branches of the same name, take places in GitHub's list too. */
const EXTRA_LISTED = 10;
async function baseRunsOf(inquiry) {
    const { archive, target, depth } = inquiry;
    const [{ base }, ours] = [target, inquiry.of.run];
    if (!base || ours.workflow_id === undefined)
        return answers/* ABSENT */.sj;
    const listed = await archive.runs({ workflow: ours.workflow_id, branch: base.branch }, Math.min(100, depth + EXTRA_LISTED));
    if (listed.state !== 'found')
        return listed;
    const ran = (run) => run.workflow_id === ours.workflow_id && run.conclusion !== 'skipped' && run.id !== ours.id;
    const onBranch = listed.value.filter((run) => run.head_branch === base.branch && ran(run));
    const pushed = onBranch.filter(({ event }) => TESTS_ITS_OWN_COMMIT.includes(event));
    // The layer below in a stack is tested only by its own pull request. A fork's branch of the same name is listed too.
    const { id: home, default_branch: trunk = base.branch } = target.pull?.base?.repo ?? {};
    const isLayerBelow = ({ event, head_repository: repository }) => event === 'pull_request' && base.branch !== trunk && repository?.id === home;
    const all = (0,newest/* newestFirst */.l)(pushed.length > 0 ? pushed : onBranch.filter(isLayerBelow));
    if (base.sha === null) {
        // On the base branch itself, a later commit may only have inherited this one's failure.
        const before = all.filter(({ id }) => id < ours.id);
        const sameCommit = before.findLast(({ head_sha: sha }) => sha === ours.head_sha) ?? ours;
        const upToBase = before.filter(({ id }) => id < sameCommit.id).slice(0, depth);
        const commit = sameCommit === ours ? (upToBase[0]?.head_sha ?? ours.head_sha) : ours.head_sha;
        return (0,answers/* found */.F9)({ commit, upToBase, later: [], all: before });
    }
    const commit = baseCommitOf(inquiry) ?? base.sha;
    let own = all.filter(({ head_sha: sha }) => sha === commit);
    if (own.length === 0) {
        // The merge queue tests a commit under a branch of its own, and an old commit's run is past the end of the list.
        const ofCommit = await archive.runsOfCommit(commit);
        if (ofCommit.state !== 'found')
            return ofCommit;
        own = (0,newest/* newestFirst */.l)(ofCommit.value.filter((run) => ran(run) && TESTS_ITS_OWN_COMMIT.includes(run.event)));
    }
    // If the base commit has no run, it was still the branch's tip when ours began.
    const first = own.at(-1);
    const isEarlier = (run) => first ? run.id < first.id : (0,runs/* timeOf */.nR)(run.created_at) < (0,runs/* timeOf */.nR)(ours.created_at);
    const others = all.filter(({ head_sha: sha }) => sha !== commit);
    return (0,answers/* found */.F9)({
        commit,
        upToBase: [...own, ...others.filter(isEarlier)].slice(0, depth),
        later: others.filter((run) => !isEarlier(run)),
        all,
    });
}
/** The checkout's own words are best: by now the pull request may name a later base than the one that was tested. */
function baseCommitOf({ mergedWith, of: { run }, target: { pull, occasion } }) {
    if (occasion !== 'pull-request')
        return undefined;
    return mergedWith ?? run.pull_requests?.find((each) => each?.number === pull?.number)?.base?.sha;
}
/** The base commit's witness or, if its run did not do the work, the nearest one before it. */
async function onBase(inquiry) {
    const runs = await baseRunsOf(inquiry);
    if (runs.state !== 'found')
        return runs;
    const { commit, upToBase, later } = runs.value;
    // A run that was cancelled or has not ended is worth a request only on the base commit, where one leg may have finished.
    const worthAsking = upToBase.filter((run) => run.head_sha === commit || (0,past_job/* hasResult */.yX)(run));
    const asked = await askInTurn(worthAsking, inquiry, { checksPasses: true });
    if (asked.state !== 'found')
        return asked;
    const witnesses = asked.value;
    const last = witnesses.at(-1);
    if (!last)
        return answers/* ABSENT */.sj;
    if (last.commit === commit || !(0,history_witness/* verdictOf */.Vj)(last, inquiry))
        return (0,answers/* found */.F9)({ commit, witnesses, between: null, next: null });
    const [between, next] = await Promise.all([
        changeBetween(last.commit, commit, inquiry),
        firstWitness(later.toReversed(), inquiry),
    ]);
    return next.state === 'unread'
        ? next
        : (0,answers/* found */.F9)({ commit, witnesses, between, next: next.state === 'found' ? next.value : null });
}
async function onNewest(inquiry) {
    const runs = await baseRunsOf(inquiry);
    const asked = runs.state === 'found' ? await askInTurn(runs.value.later.filter(past_job/* hasResult */.yX), inquiry) : runs;
    if (asked.state !== 'found')
        return asked;
    // A run that says nothing of this failure may still show that the job is red there now.
    const newest = asked.value.find((witness) => (0,history_witness/* verdictOf */.Vj)(witness, inquiry)) ?? asked.value[0];
    return newest ? (0,answers/* found */.F9)(newest) : answers/* ABSENT */.sj;
}
/** The first of these runs that did the work. */
async function firstWitness(runs, inquiry, looking) {
    const asked = await askInTurn(runs.filter(past_job/* hasResult */.yX), inquiry, looking);
    const last = asked.state === 'found' ? asked.value.at(-1) : undefined;
    return last && (0,history_witness/* verdictOf */.Vj)(last, inquiry) ? (0,answers/* found */.F9)(last) : asked.state === 'unread' ? asked : answers/* ABSENT */.sj;
}
/** Stops at the first run that did the work. A run that could not be read might have said otherwise, so none after it counts. */
async function askInTurn(runs, inquiry, looking) {
    const witnesses = [];
    for (const run of runs.slice(0, MOST_RUNS_ASKED)) {
        const witness = await (0,history_witness/* witnessIn */.R9)(run, inquiry, looking);
        if (witness.state !== 'found')
            return witness;
        witnesses.push(witness.value);
        if ((0,history_witness/* verdictOf */.Vj)(witness.value, inquiry))
            break;
    }
    return (0,answers/* found */.F9)(witnesses);
}
/** Null when GitHub will not say, or `to` does not come after `from`. */
async function changeBetween(from, to, { archive }) {
    const comparison = await archive.compare(from, to);
    return comparison?.status === 'ahead' || comparison?.status === 'identical' ? (0,file_list/* readFileList */.X)(comparison.files) : null;
}

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/diff/changed-lines.ts
var changed_lines = __webpack_require__(5993);
// EXTERNAL MODULE: ./src/gather/actions/latest-runs.ts
var latest_runs = __webpack_require__(8319);
;// CONCATENATED MODULE: ./src/history/earlier-pushes.ts











const MOST_PUSHES_BACK = 5;
/** With more failed jobs than this, counting what was fixed is not worth their logs. */
const MOST_JOBS_COMPARED = 6;
/** The runs of this pull request's earlier pushes, of every workflow, newest first. */
async function earlierRuns(archive, { pull, occasion, headSha }, ours) {
    if (!pull?.head.ref || occasion !== 'pull-request')
        return answers/* ABSENT */.sj;
    const listed = await archive.runs({ branch: pull.head.ref }, 100);
    if (listed.state !== 'found')
        return listed;
    // Forks share branch names, and an older pull request may have used this branch. A push's run starts just before it is opened.
    const isEarlier = (run) => run.head_repository?.id === pull.head.repo?.id &&
        run.head_branch === pull.head.ref &&
        run.head_sha !== headSha &&
        !((0,runs/* timeOf */.nR)(run.created_at) < (0,runs/* timeOf */.nR)(pull.created_at) - past_job/* HOUR_MS */.iQ) &&
        ours.some((each) => (0,latest_runs/* workflowOf */.B)(each) === (0,latest_runs/* workflowOf */.B)(run) && run.id < each.id);
    return (0,answers/* found */.F9)((0,newest/* newestFirst */.l)(listed.value.filter(isEarlier)));
}
/** What changed since takes up to three comparisons to find, so it is left out unless `withChange` is set. */
async function greenPushOf(inquiry, withChange) {
    const runs = await earlierRuns(inquiry.archive, inquiry.target, [inquiry.of.run]);
    if (runs.state !== 'found')
        return runs;
    let brokenAt = inquiry.target.headSha;
    for (const run of runs.value.filter(({ conclusion }) => conclusion !== 'skipped').slice(0, MOST_PUSHES_BACK)) {
        const read = withChange ? undefined : async () => answers/* ABSENT */.sj;
        const witness = await (0,history_witness/* witnessIn */.R9)(run, inquiry, { checksPasses: true, read });
        if (witness.state !== 'found')
            return witness;
        const verdict = (0,history_witness/* verdictOf */.Vj)(witness.value, inquiry);
        if (verdict === 'failed')
            brokenAt = run.head_sha;
        if (verdict !== 'passed')
            continue;
        const changedSince = withChange ? await changedBetween(run.head_sha, brokenAt, inquiry) : null;
        return (0,answers/* found */.F9)({ witness: witness.value, isPrevious: run.head_sha === runs.value[0]?.head_sha, changedSince });
    }
    return answers/* ABSENT */.sj;
}
async function changedBetween(green, red, { archive, target }) {
    const direct = await archive.compare(green, red);
    if (!direct)
        return null;
    if (direct.status === 'ahead' && direct.commits.every(({ parents }) => parents.length <= 1))
        return (0,file_list/* readFileList */.X)(direct.files);
    // After a rebase or a merge from the base, that comparison holds other people's work, or the whole pull request.
    // What the author did is then the difference between the pull request's diff at the two pushes.
    const base = target.base?.sha;
    const [before, after] = base ? await Promise.all([archive.compare(base, green), archive.compare(base, red)]) : [];
    if (!before || !after)
        return null;
    const editsOf = (file) => [...(0,changed_lines/* changedLines */.M)(file)].map(({ sign, text }) => sign + text).join('\n');
    const known = new Map((0,file_list/* readFileList */.X)(before.files).files.map((file) => [file.path, editsOf(file)]));
    const files = (0,file_list/* readFileList */.X)(after.files).files.filter((file) => known.get(file.path) !== editsOf(file));
    return { files, totalFiles: files.length };
}
/** What failed on the push before this one, and how each of those jobs went this time. */
async function previousPushOf(archive, target, now) {
    const runs = await earlierRuns(archive, target, now.map(({ run }) => run));
    if (runs.state !== 'found')
        return runs;
    const commit = runs.value[0]?.head_sha;
    const ofCommit = runs.value.filter(({ head_sha: sha, conclusion }) => sha === commit && conclusion !== 'skipped');
    const listed = await Promise.all((0,collections/* uniqueBy */.pD)(ofCommit, latest_runs/* workflowOf */.B)
        .filter(run_jobs/* hasFailed */.WN)
        .map((run) => archive.jobs(run)));
    if (listed.some(({ state }) => state === 'unread'))
        return answers/* UNREAD */.yn;
    const failed = listed
        .flatMap((answer) => (answer.state === 'found' ? [answer.value] : []))
        .flatMap((of) => of.current.filter((job) => (0,run_jobs/* hasFailed */.WN)(job) && !(0,run_jobs/* isReportedCheck */.aL)(job)).map((job) => ({ of, job })));
    if (!commit || failed.length === 0 || failed.length > MOST_JOBS_COMPARED)
        return answers/* ABSENT */.sj;
    const today = (0,collections/* groupBy */.$z)(now, ({ run }) => (0,latest_runs/* workflowOf */.B)(run));
    const jobs = await Promise.all(failed.map(async ({ of, job }) => {
        const log = await archive.log(of, job);
        if (log.state !== 'found')
            return null;
        if ((0,gates/* isGate */.c)(job, log.value, of.current.filter(run_jobs/* hasFailed */.WN)))
            return [];
        const { failures, overflow } = log.value.reading;
        const outcome = await outcomeNow(archive, { of, job }, today.get((0,latest_runs/* workflowOf */.B)(of.run)) ?? []);
        return [{ name: (0,run_jobs/* linkTo */.uM)(job).name, failures: [...failures, ...overflow], now: outcome }];
    }));
    return jobs.every((each) => each !== null) ? (0,answers/* found */.F9)({ commit, jobs: jobs.flat() }) : answers/* UNREAD */.yn;
}
async function outcomeNow(archive, { of, job }, runs) {
    const failed = (0,run_jobs/* sameLegAmong */.Jv)(runs.flatMap(({ current }) => current), job, of.current);
    if (failed)
        return (0,run_jobs/* hasFailed */.WN)(failed)
            ? { failedAs: failed.id }
            : (0,history_witness/* workOf */.LT)(failed, { job, change: null }) === 'passed'
                ? 'passed'
                : 'not-run';
    // The jobs of a run that passed have not been listed, and it may have skipped this one.
    const green = runs.find(({ run }) => run.conclusion === 'success');
    const listed = green && (await archive.jobs(green.run));
    const leg = listed?.state === 'found' && (0,run_jobs/* sameLegAmong */.Jv)(listed.value.current, job, of.current);
    return leg && (0,history_witness/* workOf */.LT)(leg, { job, change: null }) === 'passed' ? 'passed' : 'not-run';
}

;// CONCATENATED MODULE: ./src/history/other-pull-requests.ts




/** The workflow's latest runs for pull requests, this one's included, newest first. */
async function pullRequestRuns({ archive, of: { run: ours }, target }) {
    if (ours.workflow_id === undefined || !target.base)
        return answers/* ABSENT */.sj;
    const event = ours.event === 'pull_request_target' ? ours.event : 'pull_request';
    const listed = await archive.runs({ workflow: ours.workflow_id, event }, 100);
    return listed.state === 'found'
        ? (0,answers/* found */.F9)(listed.value.filter((run) => run.event === event && run.id !== ours.id && (0,past_job/* hasResult */.yX)(run)))
        : listed;
}
function isRunOf({ head }, run) {
    return (run.event.startsWith('pull_request') && run.head_branch === head.ref && run.head_repository?.id === head.repo?.id);
}
function isOfAnother(run, { target: { pull } }) {
    return run.event.startsWith('pull_request') && !(pull && isRunOf(pull, run));
}
const branchOf = (run) => `${run.head_repository?.id} ${run.head_branch}`;
/** The files that a run's pull request changes. Null unless it goes into the same base and shares no work with ours. */
async function pathsIfUnrelated(run, { archive, target, change: ours }) {
    // Without our own diff there is no telling whether the other pull request is stacked on it.
    if (!target.base || (target.pull && !ours))
        return null;
    const pulls = await archive.pullRequests(target.base.branch);
    const pull = pulls.state === 'found' && pulls.value.find((each) => isRunOf(each, run) && each.base?.ref === target.base?.branch);
    const theirs = pull ? await archive.changeOf(pull, run.head_sha) : answers/* ABSENT */.sj;
    if (theirs.state !== 'found' || theirs.value.cutOff)
        return null;
    const isStacked = ours && [...editsIn(theirs.value)].some((edit) => editsIn(ours).has(edit));
    return isStacked ? null : theirs.value.files.map(({ path }) => path);
}
/** Each changed line that says something, with its file. Two pull requests that share one share a commit, or a purpose. */
const editsIn = (0,collections/* memoised */.QC)(({ files }) => new Set(files.flatMap((file) => [...(0,changed_lines/* changedLines */.M)(file)]
    .filter(({ text }) => /\w\w/.test(text))
    .map(({ sign, text }) => `${file.path} ${sign}${text}`))));

;// CONCATENATED MODULE: ./src/history/recent-runs.ts






/** Failures on other pull requests excuse one only while they are this fresh. Older ones still show that a fault lasts. */
const OUTAGE_WINDOW_MS = 48 * past_job/* HOUR_MS */.iQ;
const LASTING_WINDOW_MS = 7 * 24 * past_job/* HOUR_MS */.iQ;
const MOST_RUNS_WALKED = 6;
const ENOUGH = 3;
/** Walks back from the workflow's newest run until the work passes, since an outage has passed nowhere since it began. */
async function recentRunsOf(inquiry, looking) {
    const [listed, base] = await Promise.all([pullRequestRuns(inquiry), baseRunsOf(inquiry)]);
    if (listed.state !== 'found')
        return listed;
    if (base.state === 'unread')
        return base;
    const ours = inquiry.of.run;
    const timeline = [...listed.value, ...(base.state === 'found' ? base.value.all.filter(past_job/* hasResult */.yX) : [])]
        .filter((run) => (0,past_job/* startOf */.GH)(run) >= (0,past_job/* startOf */.GH)(ours) - LASTING_WINDOW_MS && run.head_sha !== ours.head_sha)
        .sort((a, b) => (0,past_job/* startOf */.GH)(b) - (0,past_job/* startOf */.GH)(a) || b.id - a.id)
        .slice(0, MOST_RUNS_WALKED);
    if (timeline.filter(run_jobs/* hasFailed */.WN).length < 2)
        return answers/* ABSENT */.sj;
    const recent = [];
    const seenBranches = new Set();
    for (const run of timeline.slice(0, timeline.findLastIndex(run_jobs/* hasFailed */.WN) + 1)) {
        const witness = await (0,history_witness/* witnessIn */.R9)(run, inquiry, looking);
        // It may have passed in that run, so nothing older counts.
        if (witness.state !== 'found')
            return recent.length < 2 ? witness : (0,answers/* found */.F9)(recent);
        const verdict = (0,history_witness/* verdictOf */.Vj)(witness.value, inquiry);
        if (verdict === 'passed')
            break;
        if (verdict === null)
            continue;
        // One pull request's repeated tries count once.
        const counts = isOfAnother(run, inquiry) && !seenBranches.has(branchOf(run)) && (0,past_job/* startOf */.GH)(run) >= (0,past_job/* startOf */.GH)(ours) - OUTAGE_WINDOW_MS;
        seenBranches.add(branchOf(run));
        recent.push({ witness: witness.value, changedPaths: counts ? await pathsIfUnrelated(run, inquiry) : null });
        if (recent.filter(({ changedPaths }) => changedPaths).length === ENOUGH)
            break;
    }
    return recent.length > 0 ? (0,answers/* found */.F9)(recent) : answers/* ABSENT */.sj;
}

;// CONCATENATED MODULE: ./src/history/recoveries.ts








const WINDOW_MS = 14 * 24 * past_job/* HOUR_MS */.iQ;
const recoveries_ENOUGH = 2;
/** These keep a red pull request with one cause within 45 requests. */
const MOST_RERUNS_LISTED = 8;
const recoveries_MOST_LOGS = 4;
const MOST_RED_COMMITS = 3;
/** The times lately that the job failed in this way and then passed. A pass on the same commit is surer, and is looked for first. */
async function recoveriesOf(inquiry) {
    const since = (0,past_job/* startOf */.GH)(inquiry.of.run) - WINDOW_MS;
    const [base, pulls] = await Promise.all([baseRunsOf(inquiry), pullRequestRuns(inquiry)]);
    const listed = base.state === 'found' ? base.value.all.filter(past_job/* hasResult */.yX).slice(0, inquiry.depth) : [];
    const onBase = listed.filter((run) => (0,runs/* timeOf */.nR)(run.created_at) >= since);
    const ofOthers = (pulls.state === 'found' ? pulls.value : []).filter((run) => (0,past_job/* startOf */.GH)(run) >= since && isOfAnother(run, inquiry));
    // Approving a fork's run counts as an attempt too, so many of these turn out to be no re-run.
    const wasRerun = ({ run_attempt: attempt }) => attempt > 1;
    const reruns = [
        ...onBase.filter(wasRerun),
        ...(0,collections/* uniqueBy */.pD)(ofOthers
            .filter(wasRerun)
            .sort((a, b) => Number((0,run_jobs/* hasFailed */.WN)(a)) - Number((0,run_jobs/* hasFailed */.WN)(b)) || b.run_attempt - a.run_attempt), branchOf),
    ];
    const recoveries = [];
    let logsRead = 0;
    for (const run of reruns.slice(0, MOST_RERUNS_LISTED)) {
        if (recoveries.length === recoveries_ENOUGH || logsRead === recoveries_MOST_LOGS)
            break;
        const job = await failedAttemptIn(run, inquiry);
        logsRead += Number(job !== null);
        const on = onBase.includes(run) ? 'base' : 'other-pull-request';
        if (job && (0,past_job/* sharesAFailure */.Gb)(job, inquiry) && (on === 'base' || (await pathsIfUnrelated(run, inquiry))))
            recoveries.push({ job, on, changes: null });
    }
    const red = onBase.filter((run, at) => (0,run_jobs/* hasFailed */.WN)(run) && at > 0).slice(0, MOST_RED_COMMITS);
    for (const run of recoveries.length + red.length >= recoveries_ENOUGH ? red : []) {
        const recovery = recoveries.length < recoveries_ENOUGH ? await recoveryAfter(run, listed, inquiry) : null;
        if (recovery)
            recoveries.push(recovery);
    }
    return recoveries.length > 0 ? (0,answers/* found */.F9)(recoveries) : answers/* ABSENT */.sj;
}
/** An attempt that failed, in any leg that then passed. A flaky test can strike in any of them. */
async function failedAttemptIn(run, inquiry) {
    const jobs = await inquiry.archive.jobs(run);
    if (jobs.state !== 'found')
        return null;
    const of = jobs.value;
    const [job] = (0,history_witness/* legsLike */.$S)(inquiry.job, of.current)
        .filter((leg) => (0,history_witness/* workOf */.LT)(leg, inquiry) === 'passed')
        .sort((a, b) => Number(b.name === inquiry.job.name) - Number(a.name === inquiry.job.name))
        .flatMap((leg) => (0,run_jobs/* otherAttempts */.tR)(of, leg).find(run_jobs/* hasFailed */.WN) ?? []);
    const past = job && (await (0,past_job/* readPast */.KG)({ of, job }, inquiry));
    return past?.state === 'found' ? past.value : null;
}
/** `runs` are the branch's, newest first. Whether a change explains the recovery is decided for each failure later. */
async function recoveryAfter(run, runs, inquiry) {
    const at = runs.indexOf(run);
    const witness = await (0,history_witness/* witnessIn */.R9)(run, inquiry);
    const job = witness.state === 'found' && witness.value.legs.find((leg) => (0,past_job/* sharesAFailure */.Gb)(leg.job, inquiry))?.job;
    const after = job && (await firstWitness(runs.slice(0, at).reverse(), inquiry, { checksPasses: true }));
    if (!job || !after || after.state !== 'found' || (0,history_witness/* verdictOf */.Vj)(after.value, inquiry) !== 'passed')
        return null;
    if (after.value.commit === run.head_sha)
        return { job, on: 'base', changes: null };
    // What broke it came after the last run that was not red.
    const before = runs.slice(at + 1).find((each) => !(0,run_jobs/* hasFailed */.WN)(each));
    const [broke, mended] = await Promise.all([
        before ? changeBetween(before.head_sha, run.head_sha, inquiry) : { files: [], totalFiles: 0 },
        changeBetween(run.head_sha, after.value.commit, inquiry),
    ]);
    return broke && mended && { job, on: 'base', changes: { broke, mended } };
}

;// CONCATENATED MODULE: ./src/history/look-back.ts










/** The questions that download the most logs are asked for only this many jobs. */
const MOST_JOBS_IN_DEPTH = 3;
const MOST_RUNS_FOR_A_PASS = 4;
/** Asks other runs about the failed jobs, the cheapest proof first, and only while `needs` says that a job is in question. */
async function lookBack(archive, present, needs) {
    const { target, gathered, runs, depth } = present;
    const branch = target.base?.branch ?? '';
    const jobs = new Map();
    const inQuestion = (which) => needs(which, { branch, jobs }).flatMap(({ job: { id, runId }, ...open }) => {
        const of = runs.find(({ run }) => run.id === runId);
        const job = [...(of?.current ?? []), of?.own].find((each) => each?.id === id);
        const mergedWith = gathered.logs.find((log) => log.job?.runId === runId && log.reading.mergedWith)?.reading.mergedWith ?? null;
        return of && job
            ? [{ ...open, of, job, archive, target, depth, mergedWith, change: gathered.diff?.change ?? null }]
            : [];
    });
    const ask = (question, inquiries, answerFor) => Promise.all(inquiries.map(async (inquiry, position) => {
        const answer = await answerFor(inquiry, position);
        jobs.set(inquiry.job.id, { ...answers/* NO_JOB_HISTORY */.Tt, ...jobs.get(inquiry.job.id), [question]: answer });
    }));
    const [flakes] = await Promise.all([
        recoveredJobs(archive, runs),
        ask('attempts', inQuestion('unexcused'), attemptsOf),
    ]);
    const failing = depth > 0 ? inQuestion('unexcused') : [];
    if (failing.length === 0)
        return { ...answers/* NO_HISTORY */.Vo, branch, jobs, flakes };
    await ask('base', failing, onBase);
    await ask('newest', failing, onNewest);
    await ask('greenPush', inQuestion('unexcused'), (inquiry, position) => greenPushOf(inquiry, position < MOST_JOBS_IN_DEPTH));
    await ask('recoveries', inQuestion('unexplained').slice(0, MOST_JOBS_IN_DEPTH), recoveriesOf);
    await ask('recent', inQuestion('lasting'), sharingLogs());
    await ask('drift', inQuestion('outside').slice(0, MOST_JOBS_IN_DEPTH), (inquiry) => driftOf(inquiry, gathered));
    const previousPush = await previousPushOf(archive, target, runs);
    return { branch, jobs, flakes, previousPush, baseStillRunning: await withBaseStillRunning(failing) };
}
/** An outage fails every leg alike. Past the first few, a leg that failed in the other run goes by a log already read there. */
function sharingLogs() {
    const readInRun = new Map();
    const first = [];
    return async (inquiry, position) => {
        const readAndKeep = async (counterpart) => {
            const past = await (0,past_job/* readPast */.KG)(counterpart, inquiry);
            const { id } = counterpart.of.run;
            if (past.state === 'found')
                readInRun.set(id, [...(readInRun.get(id) ?? []), past.value]);
            return past;
        };
        if (position < MOST_JOBS_IN_DEPTH) {
            const answer = recentRunsOf(inquiry, { read: readAndKeep });
            first.push(answer);
            return answer;
        }
        await Promise.all(first);
        if (readInRun.size === 0)
            return answers/* ABSENT */.sj;
        const read = async ({ of }) => {
            const past = readInRun.get(of.run.id)?.find((each) => (0,past_job/* sharesAFailure */.Gb)(each, inquiry));
            return past ? (0,answers/* found */.F9)(past) : answers/* ABSENT */.sj;
        };
        return recentRunsOf(inquiry, { read });
    };
}
async function driftOf(inquiry, { logs }) {
    const now = logs.find(({ job }) => job?.id === inquiry.job.id)?.reading.environment;
    if (!now?.size)
        return answers/* ABSENT */.sj;
    const green = await lastPassOf(inquiry);
    if (!green)
        return answers/* ABSENT */.sj;
    const log = await inquiry.archive.log(green.of, green.job);
    return log.state === 'found'
        ? (0,answers/* found */.F9)({ green: (0,past_job/* outline */.rj)(green), moved: (0,environment/* driftBetween */.u)(log.value.reading.environment, now) })
        : log;
}
/** The same leg's latest pass, on an earlier push or up to the base commit. On the base branch, its latest pass at all. */
async function lastPassOf(inquiry) {
    const { archive, target, of, job } = inquiry;
    const [pushes, base] = await Promise.all([earlierRuns(archive, target, [of.run]), baseRunsOf(inquiry)]);
    const onBase = base.state !== 'found' ? [] : target.base?.sha === null ? base.value.all : base.value.upToBase;
    const candidates = [pushes.state === 'found' ? pushes.value : [], onBase].flatMap((runs) => runs.filter(past_job/* hasResult */.yX).slice(0, MOST_RUNS_FOR_A_PASS));
    for (const run of candidates.sort((a, b) => (0,past_job/* startOf */.GH)(b) - (0,past_job/* startOf */.GH)(a))) {
        const jobs = await archive.jobs(run);
        const leg = jobs.state === 'found' && (0,run_jobs/* sameLegAmong */.Jv)(jobs.value.current, job, [...of.current, ...(of.own ? [of.own] : [])]);
        if (leg && (0,past_job/* hasPassed */.Pc)(leg) && (0,history_witness/* workOf */.LT)(leg, inquiry) === 'passed')
            return { of: jobs.value, job: leg };
    }
    return undefined;
}
async function withBaseStillRunning(inquiries) {
    const bases = await Promise.all(inquiries.map(async (inquiry) => ({ runId: inquiry.of.run.id, base: await baseRunsOf(inquiry) })));
    const isRunning = ({ base }) => base.state === 'found' &&
        base.value.upToBase.some(({ head_sha: sha, status }) => sha === base.value.commit && status !== 'completed');
    return new Set(bases.filter(isRunning).map(({ runId }) => runId));
}


/***/ }),

/***/ 1724:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D8: () => (/* binding */ MOST_FAILURES_ASKED),
/* harmony export */   GH: () => (/* binding */ startOf),
/* harmony export */   Gb: () => (/* binding */ sharesAFailure),
/* harmony export */   KG: () => (/* binding */ readPast),
/* harmony export */   Pc: () => (/* binding */ hasPassed),
/* harmony export */   iQ: () => (/* binding */ HOUR_MS),
/* harmony export */   rj: () => (/* binding */ outline),
/* harmony export */   yX: () => (/* binding */ hasResult)
/* harmony export */ });
/* harmony import */ var _failure_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2394);
/* harmony import */ var _gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6107);
/* harmony import */ var _github_runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1281);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(543);




const HOUR_MS = 3_600_000;
const MOST_FAILURES_ASKED = 50;
function hasPassed({ conclusion }) {
    return conclusion === 'success';
}
function startOf({ run_started_at: started, created_at: created }) {
    return (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .timeOf */ .nR)(started ?? created);
}
/** A run that was cancelled or skipped, or has not ended, is seldom worth a request for its jobs. */
function hasResult(run) {
    return run.conclusion === 'success' || (0,_gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)(run);
}
/** What is known of a job without its log. */
function outline({ of, job }) {
    return {
        passed: hasPassed(job),
        url: job.html_url ?? null,
        commit: of.run.head_sha,
        startedAt: (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .timeOf */ .nR)(job.started_at),
        failures: [],
        reported: [],
        leftovers: [],
        unnamedTests: 0,
        lostItsRunner: (0,_gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)(job) && job.steps.some(({ status }) => status === 'in_progress') && !job.steps.some(_gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN),
    };
}
/** Reads the log of a job that failed. */
async function readPast(past, { archive, needsReports }) {
    if (hasPassed(past.job))
        return (0,_answers_js__WEBPACK_IMPORTED_MODULE_3__/* .found */ .F9)(outline(past));
    const log = await archive.log(past.of, past.job);
    // Artifacts belong to a run's latest attempt.
    const reported = needsReports && past.of.current.includes(past.job) ? await archive.reportedFailures(past.of) : [];
    if (log.state !== 'found')
        return reported.length > 0 ? (0,_answers_js__WEBPACK_IMPORTED_MODULE_3__/* .found */ .F9)({ ...outline(past), reported }) : log;
    return (0,_answers_js__WEBPACK_IMPORTED_MODULE_3__/* .found */ .F9)({ ...outline(past), ...failuresOf(log.value.reading), reported });
}
function failuresOf({ failures, overflow, leftovers, failedTests, }) {
    const all = [...failures, ...overflow];
    return { failures: all, leftovers, unnamedTests: Math.max(0, failedTests - all.filter(({ test }) => test).length) };
}
/** Whether a past job had any of the failures in question. It only steers the search: origin is decided elsewhere. */
function sharesAFailure(past, { failures }) {
    const before = [...past.failures, ...past.reported].slice(0, 1_000);
    return failures
        .slice(0, MOST_FAILURES_ASKED)
        .some((failure) => before.some((other) => (0,_failure_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameFailure */ .vY)(failure, other)));
}


/***/ }),

/***/ 4107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $S: () => (/* binding */ legsLike),
/* harmony export */   LT: () => (/* binding */ workOf),
/* harmony export */   R9: () => (/* binding */ witnessIn),
/* harmony export */   Vj: () => (/* binding */ verdictOf)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3156);
/* harmony import */ var _failure_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2394);
/* harmony import */ var _gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6107);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(543);
/* harmony import */ var _past_job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1724);
/* harmony import */ var _testimony_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5086);






/** Finds out whether another run really did the work that failed here, and how that went. */
const MOST_OTHER_LEGS_READ = 3;
const NAMES_A_SHARD = /\d ?(?:\/|of) ?\d|\b(?:shard|chunk|partition|split|slice|batch|bucket|group|part|index)s?\W{0,3}\d/i;
async function witnessIn(run, inquiry, looking = {}) {
    const jobs = looking.jobs ?? (await inquiry.archive.jobs(run));
    if (jobs.state !== 'found')
        return jobs;
    const { read = (past) => (0,_past_job_js__WEBPACK_IMPORTED_MODULE_3__/* .readPast */ .KG)(past, inquiry), checksPasses = false } = looking;
    const of = jobs.value;
    const ours = legsHere(inquiry);
    const family = legsLike(inquiry.job, of.current);
    const own = (0,_gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .sameLegAmong */ .Jv)(of.current, inquiry.job, ours);
    const legs = family
        .toSorted((a, b) => Number(b === own) - Number(a === own))
        .map((job) => ({
        job,
        leg: {
            job: (0,_past_job_js__WEBPACK_IMPORTED_MODULE_3__/* .outline */ .rj)({ of, job }),
            isOwn: job === own,
            work: workOf(job, inquiry),
            replayed: [],
            passesHere: ours.some((each) => each.name === job.name && (0,_gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .isOnSameRunner */ .C6)(each, job) && (0,_gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .isOnSameRunner */ .C6)(job, inquiry.job) && (0,_past_job_js__WEBPACK_IMPORTED_MODULE_3__/* .hasPassed */ .Pc)(each)),
        },
    }));
    let [othersRead, isFound] = [0, false];
    for (const { job, leg } of legs.filter((each) => (0,_gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)(each.job))) {
        // A leg that failed in another step has a log worth reading only if it is ours.
        const isWorthIt = leg.isOwn || (!isFound && leg.work === 'failed' && othersRead++ < MOST_OTHER_LEGS_READ);
        const past = isWorthIt ? await read({ of, job }) : null;
        if (leg.isOwn && past?.state === 'unread' && !leg.job.lostItsRunner)
            return past;
        if (past?.state === 'found')
            leg.job = past.value;
        else if (leg.work === 'failed')
            leg.work = 'unread';
        isFound ||= (0,_past_job_js__WEBPACK_IMPORTED_MODULE_3__/* .sharesAFailure */ .Gb)(leg.job, inquiry);
    }
    const passed = legs.filter(({ leg }) => leg.work === 'passed');
    const isStrict = checksPasses === 'strictly';
    const ownPass = isStrict ? passed.find(({ leg }) => leg.isOwn) : undefined;
    // Otherwise one log speaks for all the legs of a matrix, since they run the same steps.
    const sample = ownPass ?? passed.find(({ job }) => job.name === ours.find(_gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)?.name) ?? passed[0];
    const shown = checksPasses && sample && (ownPass || !isFound)
        ? await workShownBy({ of, job: sample.job }, inquiry, isStrict)
        : null;
    for (const { leg } of passed)
        Object.assign(leg, shown);
    const isSharded = family.length > 1 && (family.every(namesAShard) || areNumberedFromOne(family));
    return (0,_answers_js__WEBPACK_IMPORTED_MODULE_2__/* .found */ .F9)({ commit: run.head_sha, legs: legs.map(({ leg }) => leg), isSharded });
}
function namesAShard({ name, steps }) {
    return NAMES_A_SHARD.test(name) || steps.some((step) => /\bshard/i.test(step.name));
}
/** Versions do not count up from 0 or 1, and shards do. */
function areNumberedFromOne(legs) {
    const numbers = legs
        .map(({ name }) => Number(/(?<![\w.])(\d{1,2})(?:, \d{1,2})?\)?$/.exec(name)?.[1]))
        .sort((a, b) => a - b);
    return numbers.every((number, at) => number === at + (numbers[0] === 0 ? 0 : 1));
}
/** What it says of the failures in question. This only steers the search: each failure's origin is decided elsewhere. */
function verdictOf(witness, { failures }) {
    const said = failures.slice(0, _past_job_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_FAILURES_ASKED */ .D8).map((failure) => {
        const failedIn = (job) => (0,_testimony_js__WEBPACK_IMPORTED_MODULE_4__/* .lostAlike */ .D)(failure, job) || [...job.failures, ...job.reported].some((other) => (0,_failure_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameFailure */ .vY)(failure, other));
        return (0,_testimony_js__WEBPACK_IMPORTED_MODULE_4__/* .testimonyOf */ .I)(witness, failure, failedIn).says;
    });
    return said.includes('failed') ? 'failed' : said.includes('passed') ? 'passed' : null;
}
/** The legs of this commit's run that belong to the failed job. */
function legsHere({ of, job }) {
    return legsLike(job, [...of.current, ...(of.own ? [of.own] : [])]);
}
/** Each is asked for once for every failed leg of a matrix. */
const stemOf = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoised */ .QC)(({ name }) => name.replace(/ *[([].*?(?:[)\]]|$)|\$\{\{.*?\}\}|\d[\d.]*/g, '').trim());
const firstWordOf = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoised */ .QC)(({ name }) => /\p{L}+/u.exec(name)?.[0]);
/**
 * GitHub does not say which jobs are legs of one matrix. Their names differ only in brackets or in numbers, or else they
 * start with the same word and have the step that failed.
 */
function legsLike(job, jobs) {
    const [stem, firstWord, step] = [stemOf(job), firstWordOf(job), job.steps.find(_gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)?.name];
    return jobs.filter((other) => stemOf(other) === stem || (firstWordOf(other) === firstWord && other.steps.some(({ name }) => name === step)));
}
/** How the steps that failed here went in another job, as far as GitHub's list of its steps shows. */
function workOf(past, { job, change }) {
    const undone = (0,_past_job_js__WEBPACK_IMPORTED_MODULE_3__/* .hasPassed */ .Pc)(past) || past.conclusion === 'skipped' ? 'skipped' : (0,_gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)(past) ? 'stopped' : 'cancelled';
    if (!(0,_past_job_js__WEBPACK_IMPORTED_MODULE_3__/* .hasPassed */ .Pc)(past) && !(0,_gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)(past))
        return undone;
    // A step that waits for background steps fails after any one of them, and does no work of its own.
    const working = job.steps
        .filter(_gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)
        .filter(({ name }, at) => at === 0 || !/^(?:Parallel group$|wait\b)/i.test(name));
    // A step's name can hold a matrix value or a seed.
    const ends = working.map(({ name }) => {
        const named = past.steps.filter((step) => (0,_failure_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .leftoverKeyOf */ .c$)(step.name) === (0,_failure_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .leftoverKeyOf */ .c$)(name));
        return named.find(_gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN) ?? named.find(({ conclusion }) => conclusion === 'success') ?? named[0];
    });
    if (ends.some((step) => step && (0,_gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)(step)))
        return 'failed';
    if (ends.some((step) => step && step.conclusion !== 'success'))
        return undone;
    if (ends.length > 0 && ends.every(Boolean))
        return 'passed';
    // With no step of that name, the job did the same work only if it ran all its steps, from a workflow that is unchanged.
    if ((0,_gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)(past))
        return 'failed';
    if (ends.length === 0)
        return 'passed';
    const mayBeNew = change?.files.some(({ path }) => path.startsWith('.github/')) ?? false;
    // What ran after the failure here, such as an upload of its logs, is meant to be skipped after a pass.
    const afterFailure = job.steps
        .slice(job.steps.findIndex(_gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN) + 1)
        .filter(({ conclusion }) => conclusion === 'success');
    const skipsWork = past.steps.some(({ name, conclusion }) => conclusion === 'skipped' && !afterFailure.some((step) => step.name === name));
    return mayBeNew ? 'absent' : skipsWork ? 'skipped' : 'passed';
}
/** GitHub lists a step as passed when its failure was tolerated, and when a cache spared it the work. */
async function workShownBy({ of, job }, { archive, failures }, isLogNeeded) {
    const log = await archive.log(of, job);
    if (log.state !== 'found')
        return isLogNeeded && log.state === 'unread' && !log.isGone ? { work: 'unread' } : null;
    const scripts = new Set(failures.map(({ clues }) => (0,_failure_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .leftoverKeyOf */ .c$)(clues?.step ?? '')));
    const steps = log.value.reading.steps.filter(({ script }) => scripts.has((0,_failure_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .leftoverKeyOf */ .c$)(script)));
    const isHidden = log.value.reading.failures.some((other) => failures.slice(0, _past_job_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_FAILURES_ASKED */ .D8).some((failure) => (0,_failure_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameFailure */ .vY)(failure, other)));
    if (isHidden || steps.some(({ failed }) => failed))
        return { work: 'tolerated' };
    if (steps.length > 0 && steps.every(({ didNothing }) => didNothing))
        return { work: 'cached' };
    return { replayed: steps.flatMap(({ replayed }) => replayed) };
}


/***/ }),

/***/ 7573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ sectionsIn),
/* harmony export */   g: () => (/* binding */ rerunRecordsIn)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2857);
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2497);
/* harmony import */ var _result_acts_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1142);
/* harmony import */ var _result_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9513);
/* harmony import */ var _hidden_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7266);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1102);






const aboutSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    role: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['aside', 'own', 'later']),
    commit: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    snapshot: _result_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .snapshotSchema */ .a.nullable(),
});
const stateSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(aboutSchema.extend({ length: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(0), hash: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })).max(3);
const rerunsSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), by: _result_acts_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .rerunSchema */ .Iy.shape.by, id: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() }));
/** Only the last lines are ever read as state, because the evidence quoted above them can say anything. */
const HIDDEN = new RegExp(`(?:\\n${(0,_hidden_js__WEBPACK_IMPORTED_MODULE_5__/* .hiddenPattern */ .ZA)('reruns')}\\r?)?\\n${(0,_hidden_js__WEBPACK_IMPORTED_MODULE_5__/* .hiddenPattern */ .ZA)('state')}\\s*$`);
function rerunRecordsIn(posted) {
    return (0,_hidden_js__WEBPACK_IMPORTED_MODULE_5__/* .unhidden */ .k6)(HIDDEN.exec(posted)?.groups?.reruns, rerunsSchema) ?? [];
}
/** Reads a posted comment back. One with no state, or whose state does not fit its text, is a single section. */
function sectionsIn(posted) {
    const body = posted.replaceAll('\r\n', '\n');
    const below = body.slice(body.indexOf('\n') + 1);
    let from = 0;
    const sections = (0,_hidden_js__WEBPACK_IMPORTED_MODULE_5__/* .unhidden */ .k6)(HIDDEN.exec(body)?.groups?.state, stateSchema)?.map(({ length, hash, ...about }) => {
        const text = below.slice(from, from + length);
        from += length + _sections_js__WEBPACK_IMPORTED_MODULE_3__/* .BETWEEN */ .j2.length;
        return (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .BC)(text) === hash ? { ...about, text } : null;
    });
    return sections?.length && sections.every((section) => section !== null)
        ? sections
        : [withoutState(below.replace(HIDDEN, '').trimEnd())];
}
/** The first release wrote no state, but its heading gives the verdict and its footer the start of the commit. */
function withoutState(text) {
    const commit = /Commit `([\da-f]{7})`[^\n]*<\/sub>$/.exec(text)?.[1] ?? '';
    const status = /^### [^\n]*\bfailed\b/.test(text) ? 'failed' : 'unknown';
    return { role: 'own', commit, status, snapshot: null, text };
}


/***/ }),

/***/ 1142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ issueStateSchema),
/* harmony export */   Iy: () => (/* binding */ rerunSchema),
/* harmony export */   K: () => (/* binding */ unpassedRunSchema),
/* harmony export */   dD: () => (/* binding */ issueLinkSchema),
/* harmony export */   j7: () => (/* binding */ defaultBranchSchema),
/* harmony export */   kq: () => (/* binding */ keysSchema),
/* harmony export */   rg: () => (/* binding */ issueActSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2857);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9079);


/** The parts of a result that acting reads, and those in which it says what it did. */
const unpassedRunSchema = _parts_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf.extend({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    path: _parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.nullable().describe("Of the workflow's file."),
    event: _parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['failed', 'cancelled', 'running', 'held']).describe("A `held` run awaits a maintainer's approval."),
    attempt: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    tries: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().describe('The attempts in which jobs ran. The wait for an approval is an attempt, and no try.'),
    startedAt: _parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.nullable().describe('Of the latest attempt, in ISO 8601.'),
    jobs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf).describe('Those that failed, were cancelled or have not ended.'),
    rerunAdvised: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().describe('A re-run is advised for every cause in it.'),
    rerun: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['started', 'on-request'])
        .optional()
        .describe('A later attempt has been started or, with the input `rerun`, `/retest` would start one.'),
});
const rerunSchema = _parts_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf.extend({
    runId: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    attempt: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().describe('The one that was started.'),
    by: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['advice', 'author', 'writer'])
        .describe("It was advised, or the pull request's author or someone who can write said `/retest`."),
    commentId: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable().describe('The comment that said `/retest`.'),
});
const keysSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    alike: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq).describe('Shared with failures that differ only in their values.'),
    same: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq).describe('Shared only with the same failures.'),
});
/** One job in one attempt of a run. */
const workSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    workflow: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().describe("The workflow's id."),
    job: _parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.describe("The workflow's name, where it failed before it had a job."),
    jobId: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable(),
    run: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    attempt: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    commit: _parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    url: _parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.nullable(),
    passed: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
});
const commitAndJob = workSchema.pick({ commit: true, url: true });
const beginningSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    firstRed: commitAndJob.describe('The earliest failure that was found, with no pass after it.'),
    pull: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable().describe('The pull request whose merge made that commit.'),
    lastGreen: commitAndJob.nullable().describe('Null where no pass was found, so that the failure may be older.'),
    isNext: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().describe('The first red commit is known to come straight after the last green one.'),
});
const defaultBranchSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: _parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    failing: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        cause: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().describe('Its position in `causes`, from 0.'),
        works: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(workSchema),
        beginning: beginningSchema.nullable().describe('It is looked for only if the cause has no open issue.'),
    })),
    mended: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ issue: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), work: workSchema })).describe("Real passes of an open issue's jobs."),
});
const issueLinkSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), url: _parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq });
const issueActSchema = issueLinkSchema.extend({ did: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['opened', 'reopened', 'edited', 'closed']) });
/** What an issue's hidden line holds. */
const issueStateSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    keys: keysSchema,
    works: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(workSchema).describe('The latest that is known of each job in which the cause was seen.'),
    beginning: beginningSchema,
    drift: _parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.nullable().describe('As Markdown. Later runs no longer look for it.'),
    openedFor: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().describe('The run for which it was last opened.'),
    isTwin: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().describe('It was closed because another run had opened an issue for the same cause.'),
});


/***/ }),

/***/ 9079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G5: () => (/* binding */ command),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   ik: () => (/* binding */ place),
/* harmony export */   n1: () => (/* binding */ proof),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   ul: () => (/* binding */ noticeSchema),
/* harmony export */   vz: () => (/* binding */ addedLater)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2857);

/** Small shapes that several parts of a result share. */
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP();
const link = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: text, url: text.nullable() });
const place = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ path: text, line: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable() });
const proof = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ text, url: text.nullable() });
const noticeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    code: text,
    message: text,
    gap: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().describe('Evidence is missing, so the status cannot be `passed`.'),
});
/** Only the gate can make one, so nothing else can reach a reader as a command. */
const command = text;
/** A field that older results lack. It is optional in a saved result, and required once `openResult` has filled it in. */
function addedLater(field) {
    return field.optional();
}


/***/ }),

/***/ 9513:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ snapshotSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2857);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9079);


/** What one triage saw, in brief. The comment carries it, so that a later triage can tell whether it knows better. */
const snapshotSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    readAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().describe('When the evidence was read, in milliseconds since 1970.'),
    pullHead: _parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.describe("The pull request's head at that time."),
    versions: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, _parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)
        .describe('For each workflow, its newest run and attempt, then any older runs that spoke for it.'),
    logBytes: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()).describe("For each workflow, the size of its failed jobs' logs."),
    unpassed: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq).describe('The workflows that had not passed.'),
    unread: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq).describe('The workflows, or `change` or `checks`, that could not be read whole.'),
    faults: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq).describe('A short hash for each thing that could not be read.'),
    findings: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, _parts_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq]))
        .describe('For each finding: the workflow, or `change` or `checks`, that it came from, and a short hash of it.'),
});


/***/ })

};
