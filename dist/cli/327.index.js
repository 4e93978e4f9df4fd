export const id = 327;
export const ids = [327,808];
export const modules = {

/***/ 1506:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ parseArguments),
/* harmony export */   y: () => (/* binding */ flagValue)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8750);
/* harmony import */ var _system1_remote_hosts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7108);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1670);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3567);
/* harmony import */ var _read_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4034);






async function parseArguments(command, args, mostPositionals = 0) {
    const { values, positionals } = split(command, args);
    const extra = positionals[mostPositionals];
    if (extra !== undefined)
        throw new _command_js__WEBPACK_IMPORTED_MODULE_4__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_4__/* .WRONG_USAGE */ .MK, `Unexpected "${extra}". Quote globs, and see --help.`);
    const all = (flag) => [values[flag] ?? []].flat().map(String);
    const one = (flag) => all(flag).at(-1);
    const fromFiles = new Map();
    for (const name of command.settings.filter((each) => _settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS */ .yy[each].flag === 'YAML' && one(each)?.startsWith('@'))) {
        fromFiles.set(name, await (0,_read_text_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .y)(one(name)?.slice(1) ?? '', _command_js__WEBPACK_IMPORTED_MODULE_4__/* .WRONG_USAGE */ .MK));
    }
    const { settings, problems } = await (0,_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .readSettings */ .sb)((name) => {
        if (_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS */ .yy[name].flag === undefined)
            return secretFromEnvironment(name, one);
        return ['GLOB', 'PREFIX', 'PART'].includes(_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS */ .yy[name].flag ?? '')
            ? all(name).join('\n')
            : (fromFiles.get(name) ?? one(name));
    });
    if (problems[0])
        throw new _command_js__WEBPACK_IMPORTED_MODULE_4__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_4__/* .WRONG_USAGE */ .MK, problems[0].message);
    return { settings, positionals, all, one };
}
/** Secrets have no flags, which would show in the list of processes. */
function secretFromEnvironment(name, one) {
    const { env } = process;
    const provider = one('provider')?.trim().toLowerCase() ?? '';
    if (name === 'token')
        return env.GITHUB_TOKEN || env.GH_TOKEN;
    if (name === 'api-key')
        return env.SYSTEM1_API_KEY || ((0,_system1_remote_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .isHost */ .jU)(provider) ? env[_system1_remote_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .HOSTS */ .kZ[provider].keyVariable ?? ''] : undefined);
    if (name === 'explain-api-key')
        return env.SYSTEM2_API_KEY || (one('explain-url') ? undefined : env.OPENROUTER_API_KEY);
    return undefined;
}
/** A command's own flag, read as a setting would be. */
function flagValue({ one }, flag, parse) {
    const typed = one(flag);
    const parsed = typed === undefined ? undefined : parse(typed.trim());
    if (parsed && !parsed.ok)
        throw new _command_js__WEBPACK_IMPORTED_MODULE_4__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_4__/* .WRONG_USAGE */ .MK, `--${flag} is "${typed}": expected ${parsed.reason}.`);
    return parsed?.value;
}
function split(command, args) {
    const options = (0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .flagsOf */ .Zo)(command).map(([name, { value }]) => [
        name,
        { type: value ? 'string' : 'boolean', multiple: true },
    ]);
    try {
        return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({
            args: withoutSwitchValues(command, args),
            options: Object.fromEntries(options),
            allowPositionals: true,
        });
    }
    catch (error) {
        throw new _command_js__WEBPACK_IMPORTED_MODULE_4__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_4__/* .WRONG_USAGE */ .MK, `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error).replace(/\. To specify a positional.*/s, '.')} See --help.`);
    }
}
/** A switch may be written as the Action's input is: `--labels true`, or `--labels=false`. */
function withoutSwitchValues(command, args) {
    const switches = (0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .flagsOf */ .Zo)(command)
        .filter(([, { value }]) => !value)
        .map(([name]) => `--${name}`);
    const words = args.flatMap((arg) => switches.some((name) => arg.startsWith(`${name}=`)) ? arg.split('=', 2) : [arg]);
    return words.filter((word, at) => {
        if (switches.includes(word))
            return words[at + 1] !== 'false';
        return !(switches.includes(words[at - 1] ?? '') && (word === 'true' || word === 'false'));
    });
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

// EXTERNAL MODULE: ./src/engine/risk.ts + 1 modules
var risk = __webpack_require__(4636);
// EXTERNAL MODULE: ./src/diff/unified.ts + 1 modules
var unified = __webpack_require__(945);
// EXTERNAL MODULE: ./src/text/lines.ts
var lines = __webpack_require__(816);
// EXTERNAL MODULE: ./src/text/text-stream.ts + 1 modules
var text_stream = __webpack_require__(9404);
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

// EXTERNAL MODULE: ./src/path-policy.ts
var path_policy = __webpack_require__(3751);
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
        const given = await (0,cli_arguments/* parseArguments */.W)(calibrate_command, args);
        const format = (0,cli_arguments/* flagValue */.y)(given, 'format', (0,setting_values/* oneOf */.yL)('text', 'json'));
        const total = await commitsAtHand((0,cli_arguments/* flagValue */.y)(given, 'commits', (0,setting_values/* numberFrom */.UB)(1, 100_000, { whole: true })) ?? USUAL_COMMITS);
        const paths = await (0,path_policy/* pathPolicyOf */.V)(given.settings);
        const hindsight = new Hindsight();
        const scored = [];
        const complaint = await forEachCommit('.', total, (commit) => {
            const { sha, change } = commit;
            const highByFloor = (0,triage_risk/* riskFacts */.ly)(new change_index/* ChangeIndex */.D(change, null), paths).reasons.some(({ floor }) => floor === 'high');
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

/***/ 4034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_text_stream_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9404);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3567);



/** A small file's text in whatever encoding it has. `-` is standard input. */
async function readText(path, exitCode = _command_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_INPUT */ .pK) {
    let bytes;
    try {
        bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path === '-' ? 0 : path);
    }
    catch (error) {
        throw new _command_js__WEBPACK_IMPORTED_MODULE_2__/* .Exit */ .Jc(exitCode, `Cannot open ${path} (${error.code}).`);
    }
    let text = '';
    for await (const chunk of new _text_text_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .TextStream */ .Kz([bytes]))
        text += chunk;
    return text;
}


/***/ }),

/***/ 4636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  zI: () => (/* binding */ judgeRisk),
  wv: () => (/* binding */ riskRank)
});

// UNUSED EXPORTS: rankOf, riskFeatures

// EXTERNAL MODULE: ./src/text/scoring.ts
var scoring = __webpack_require__(1178);
;// CONCATENATED MODULE: ./src/engine/weights/risk.json
const risk_namespaceObject = /*#__PURE__*/JSON.parse('{"W3":{"addedToOldSource":0.141,"bias":-3.728,"linesAdded":0.417,"sourceDeleted":0.092,"touchesSource":0.762},"FX":[-2.9022,-2.787,-2.5792,-2.5792,-2.5155,-2.5155,-2.5155,-2.5155,-2.5155,-2.5155,-2.5114,-2.4101,-2.3464,-2.2892,-2.2519,-2.2519,-2.2519,-2.2264,-2.1881,-2.1287,-2.0914,-2.0679,-2.0568,-2.0042,-1.9669,-1.9199,-1.9024,-1.8883,-1.8639,-1.8251,-1.8129,-1.7791,-1.7466,-1.7303,-1.6917,-1.6516,-1.6195,-1.5866,-1.543,-1.5193,-1.4898,-1.4489,-1.415,-1.3862,-1.3538,-1.333,-1.3127,-1.2913,-1.2541,-1.2202,-1.1983,-1.1793,-1.1664,-1.1519,-1.1295,-1.1104,-1.0815,-1.0524,-1.0233,-0.9923,-0.9644,-0.9444,-0.9097,-0.8861,-0.8563,-0.8352,-0.8208,-0.7947,-0.7722,-0.7392,-0.7119,-0.6778,-0.6541,-0.6255,-0.5909,-0.5609,-0.5361,-0.5001,-0.4724,-0.4446,-0.4093,-0.3753,-0.3574,-0.3277,-0.2883,-0.2554,-0.2138,-0.1783,-0.1309,-0.0853,-0.0285,0.0214,0.0809,0.1656,0.2828,0.386,0.5489,0.6541,0.8294,1.0524,1.9989]}');
;// CONCATENATED MODULE: ./src/engine/risk.ts


/** Lock, generated, vendored, snapshot and documentation files add nothing. */
function riskFeatures({ change }) {
    if (!change)
        return { bias: 1 };
    const { source, test, config, newSourceLines } = change;
    return {
        bias: 1,
        touchesSource: Number(source.files > 0),
        linesAdded: Math.log1p(source.added + test.added + config.added),
        addedToOldSource: Math.log1p(source.added - newSourceLines),
        sourceDeleted: Math.log1p(source.deleted),
    };
}
/** The share of the fitted changes that score lower, from their percentiles. */
function rankOf(score, percentiles) {
    const above = percentiles.findIndex((percentile) => percentile >= score - 1e-6);
    if (above <= 0)
        return above === 0 ? 0 : 1;
    const [low = score, high = score] = percentiles.slice(above - 1, above + 1);
    return (above - 1 + Math.min(1, (score - low) / (high - low))) / (percentiles.length - 1);
}
function riskRank(state) {
    return (0,scoring/* rounded */.Wf)(rankOf((0,scoring/* weighted */.Y1)(riskFeatures(state), risk_namespaceObject.W3), risk_namespaceObject.FX), 4);
}
function judgeRisk(state) {
    return { type: 'predicate', probabilityTrue: riskRank(state) };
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

/***/ 5104:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ renderJson),
/* harmony export */   r: () => (/* binding */ withEscapes)
/* harmony export */ });
function renderJson(value) {
    return `${withEscapes(JSON.stringify(value, null, 2))}\n`;
}
/** Characters that would act in a terminal or a step's log are written as escapes, which parse back to the same text. */
function withEscapes(json) {
    const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return json.replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g, escaped);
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

/***/ 1178:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vs: () => (/* binding */ softmax),
/* harmony export */   Wf: () => (/* binding */ rounded),
/* harmony export */   Y1: () => (/* binding */ weighted),
/* harmony export */   bm: () => (/* binding */ logistic)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7434);

function weighted(features, weights) {
    let sum = 0;
    for (const name in features)
        sum += (features[name] ?? 0) * (weights[name] ?? 0);
    return sum;
}
/** Scores to probabilities that sum to 1. */
function softmax(scores) {
    const top = scores.reduce((a, b) => Math.max(a, b), -Infinity);
    const shares = scores.map((score) => Math.exp(score - top));
    const total = (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(shares, Number);
    return shares.map((share) => share / total);
}
function logistic(score) {
    return 1 / (1 + Math.exp(-score));
}
function rounded(value, decimals = 3) {
    return Number(value.toFixed(decimals)) || 0;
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


/***/ })

};
