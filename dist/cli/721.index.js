export const id = 721;
export const ids = [721,808];
export const modules = {

/***/ 1721:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ calibrate_command)
});

// EXTERNAL MODULE: ./src/engine/risk.ts + 1 modules
var risk = __webpack_require__(4636);
// EXTERNAL MODULE: ./src/diff/unified.ts + 1 modules
var unified = __webpack_require__(945);
// EXTERNAL MODULE: ./src/text/lines.ts
var lines = __webpack_require__(816);
// EXTERNAL MODULE: ./src/text/text-stream.ts + 2 modules
var text_stream = __webpack_require__(8717);
// EXTERNAL MODULE: ./src/gather/git.ts
var git = __webpack_require__(1427);
;// CONCATENATED MODULE: ./src/gather/commits.ts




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
    const text = new text_stream/* TextStream */.Kz((0,git.gitOutput)([...log, ...git.PLAIN_DIFF, 'HEAD', '--'], cwd), Infinity);
    let current = null;
    const finish = () => {
        const files = current?.diff?.files ?? [];
        if (current)
            onCommit({ sha: current.sha, message: current.message, change: { files, totalFiles: files.length } });
    };
    await (0,lines/* forEachLine */.F)(text, (line) => {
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
// EXTERNAL MODULE: ./src/setting-values.ts
var setting_values = __webpack_require__(4902);
// EXTERNAL MODULE: ./src/triage/change-index.ts
var change_index = __webpack_require__(9823);
// EXTERNAL MODULE: ./src/triage/change-state.ts
var change_state = __webpack_require__(8142);
// EXTERNAL MODULE: ./src/triage/risk.ts + 5 modules
var triage_risk = __webpack_require__(1553);
// EXTERNAL MODULE: ./src/wiring.ts + 6 modules
var wiring = __webpack_require__(5697);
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

// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
;// CONCATENATED MODULE: ./src/cli/calibrate/report.ts

const THRESHOLDS = [0.5, 0.6, 0.7, 0.8, 0.9, 0.95];
const BAR_WIDTH = 40;
/** With fewer, a share that was caught is uncertain by more than 20 points either way. */
const ENOUGH_TROUBLE = 25;
function calibrationOf(commits) {
    const troubled = commits.filter(({ reverted, fixed }) => reverted || fixed);
    const reaching = (some, threshold) => some.filter(({ score }) => score >= threshold).length;
    const sorted = commits.map(({ score }) => score).sort((a, b) => a - b);
    // Just above the quantile, so that a run of equal scores is not flagged whole.
    const cutAt = (share) => Math.min(100, Math.floor((sorted[Math.ceil(share * sorted.length) - 1] ?? 0) * 100) + 1) / 100;
    return {
        commits: commits.length,
        reverted: commits.filter(({ reverted }) => reverted).length,
        fixed: commits.filter(({ fixed }) => fixed).length,
        troubled: troubled.length,
        highByFloor: commits.filter(({ highByFloor }) => highByFloor).length,
        histogram: Array.from({ length: 10 }, (_, bin) => commits.filter(({ score }) => Math.min(9, Math.floor(score * 10)) === bin).length),
        thresholds: THRESHOLDS.map((threshold) => ({
            threshold,
            flagged: reaching(commits, threshold),
            caught: reaching(troubled, threshold),
        })),
        suggested: { 'risk-medium-threshold': cutAt(0.6), 'risk-high-threshold': cutAt(0.9) },
    };
}
function renderCalibration({ commits, reverted, fixed, troubled, highByFloor, histogram, thresholds, suggested, }) {
    const share = (part, whole) => whole > 0 ? `${(0,words/* percent */.KN)(part / whole).padStart(4)} (${part} of ${whole})` : '   -';
    const bar = (count) => '█'.repeat(Math.ceil((BAR_WIDTH * count) / Math.max(...histogram)));
    return [
        `Risk scores of the last ${(0,words/* counted */.hS)(commits, 'commit')}`,
        '',
        ...histogram.map((count, bin) => `  ${(bin / 10).toFixed(1)}-${((bin + 1) / 10).toFixed(1)} ${String(count).padStart(5)} ${bar(count)}`.trimEnd()),
        '',
        `${reverted} later reverted, and ${fixed} later had their lines changed by a fix.`,
        '',
        `  threshold  ${'would flag'.padEnd(22)}would have caught`,
        ...thresholds.map(({ threshold, flagged, caught }) => `  ${threshold.toFixed(2).padEnd(11)}${share(flagged, commits).padEnd(22)}${share(caught, troubled)}`),
        '',
        ...(troubled < ENOUGH_TROUBLE
            ? [
                `Warning: ${(0,words/* counted */.hS)(troubled, 'reverted or fixed commit')} is too few to tell thresholds apart. Try more --commits.`,
            ]
            : []),
        `Impact signals make ${(0,words/* counted */.hS)(highByFloor, 'commit')} high at any threshold.`,
        'To call about a tenth of your changes high, and three tenths medium:',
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

Tries risk thresholds on this repository's first-parent history, through local git.`,
    flags: {
        commits: { value: 'N', about: `How many of the latest commits to score. Default: ${USUAL_COMMITS}.` },
        format: { value: 'FORMAT', about: '`text` (the default) or `json`.' },
    },
    settings: ['sensitive-paths', 'ignore-paths'],
    async run(args) {
        const given = await (0,command/* parseArguments */.We)(calibrate_command, args);
        const format = (0,command/* flagValue */.y6)(given, 'format', (0,setting_values/* oneOf */.yL)('text', 'json'));
        const total = await commitsAtHand((0,command/* flagValue */.y6)(given, 'commits', (0,setting_values/* numberFrom */.UB)(1, 100_000, { whole: true })) ?? USUAL_COMMITS);
        const paths = await (0,wiring/* pathPolicyOf */.V)(given.settings);
        const hindsight = new Hindsight();
        const scored = [];
        const complaint = await forEachCommit('.', total, (commit) => {
            const { sha, change } = commit;
            const highByFloor = (0,triage_risk/* riskFacts */.ly)(new change_index/* ChangeIndex */.DI(change, null), paths).reasons.some(({ floor }) => floor === 'high');
            hindsight.see(commit);
            progress/* progress */.q.bar('Scoring', scored.push({ sha, highByFloor, score: (0,risk/* riskRank */.wv)((0,change_state/* changeStateOf */.n)((0,triage_risk/* countedFiles */.gx)(change.files, paths))) }), total);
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
    const count = await (0,git.gitText)(['rev-list', '--first-parent', '--count', `--max-count=${wanted + 1}`, 'HEAD', '--'], '.');
    if (!count.ok)
        throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, `calibrate needs a git repository with commits (${count.reason}).`);
    const shallow = await (0,git.gitText)(['rev-parse', '--is-shallow-repository'], '.');
    // The oldest commit of a shallow clone seems to add every file.
    if (shallow.ok && shallow.value === 'true' && Number(count.value) <= wanted) {
        throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, 'This is a shallow clone, which lacks the history. Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.');
    }
    return Math.min(wanted, Number(count.value));
}


/***/ }),

/***/ 9851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ progress)
/* harmony export */ });
const BAR_WIDTH = 24;
/** One line on standard error that rewrites itself. It shows only on a terminal. */
const progress = {
    say(text) {
        if (process.stderr.isTTY)
            process.stderr.write(`\r\x1b[K${text}`);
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


/***/ })

};
