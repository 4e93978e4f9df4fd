export const id = 378;
export const ids = [378];
export const modules = {

/***/ 2352:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ candidatesIn),
  a: () => (/* binding */ sortOf)
});

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/failure/frames.ts
var failure_frames = __webpack_require__(350);
// EXTERNAL MODULE: ./src/logs/log-line.ts
var log_line = __webpack_require__(6396);
// EXTERNAL MODULE: ./src/failure/own-words.ts
var own_words = __webpack_require__(5938);
;// CONCATENATED MODULE: ./src/logs/printed.ts


const isRunners = ({ tools }) => tools.some(({ tool }) => tool.checks === 'test');
const WARNINGS_BELOW = /^\W{0,9}warnings?\W{0,9}$/i;
/** The findings that are no cause, however they read: what tests printed, and warnings that the step went on from. */
function printedByTests(lines, findings) {
    const hasFailedTest = findings.some(({ type, message }) => type === 'test' && message !== '');
    const printed = hasFailedTest ? besideFailedTests(lines, findings) : ofPassedTests(lines, findings);
    return new Set([...printed, ...listedAsWarnings(lines, findings)]);
}
/** Where every test passed and a check then failed, such as the coverage threshold, the tests' errors were handled. */
function ofPassedTests(lines, findings) {
    const totals = lines.flatMap(({ bare, tools }, at) => tools.flatMap(({ role, pattern }) => (role === 'totals' ? [{ at, counts: pattern.exec(bare)?.groups ?? {} }] : [])));
    const passedAt = totals.findLast(({ counts }) => counts.passed && counts.passed !== '0')?.at;
    const hasFailures = totals.some(({ counts }) => Number(counts.failed) > 0 || Number(counts.errors) > 0);
    if (passedAt === undefined || hasFailures || findings.some(({ test }) => test))
        return [];
    const isAboutCoverage = ({ at }) => lines[at]?.symptom?.topic === 'coverage' && lines[at].signal !== 'warning';
    const failsLater = (finding) => isAboutCoverage(finding) || (finding.at > passedAt && Boolean(finding.tool?.checks) && !finding.isWarning);
    if (!findings.some(failsLater))
        return [];
    return findings.filter((finding) => {
        const line = lines[finding.at];
        if (!line || finding.at > passedAt || finding.tool?.checks || finding.isVerdict)
            return false;
        // Another task's tests vouch for nothing in this one.
        const isOfTheRun = line.task === lines[passedAt]?.task;
        return isOfTheRun && !isAboutCoverage(finding) && line.signal !== 'rule-match' && !(0,log_line/* isMarkedError */.X1)(line);
    });
}
/** Under a heading such as "WARNINGS:", a line is a warning without saying so. It counts only if nothing follows the list. */
function listedAsWarnings(lines, findings) {
    const listed = new Set();
    lines.forEach(({ bare }, heading) => {
        if (!bare.endsWith(':') || !WARNINGS_BELOW.test(bare))
            return;
        const above = lines[heading - 1]?.bare === '' ? heading - 2 : heading - 1;
        if (lines[above]?.bare.endsWith(':'))
            listed.add(above);
        const opening = lines[heading + 1]?.bare.slice(0, 2);
        const isItem = (line) => Boolean(line && opening && (line.bare.startsWith(opening) || /^\s/.test(line.bare)));
        for (let at = heading; at === heading || (isItem(lines[at]) && !listed.has(at)); at++)
            listed.add(at);
    });
    const last = findings.at(-1);
    if (!last || listed.has(last.at))
        return [];
    return findings.filter(({ at, tool }) => listed.has(at) && !tool && lines[at]?.signal !== 'rule-match');
}
/**
 * Healthy tests print errors all the time, and most runners pass them on unmarked, even after their totals. So in a step
 * where a test failed with a message of its own, a line is taken for such output unless something shows that it is not.
 */
function besideFailedTests(lines, findings) {
    const runEnd = lines.findLastIndex(isRunners);
    const hasTotals = lines.some(({ tools }) => tools.some(({ role }) => role === 'totals'));
    let isLabelled = false;
    const labelled = lines.map((line) => {
        isLabelled = own_words/* PRINTED_BELOW */.hb.test(line.bare) || (isLabelled && !isRunners(line));
        return isLabelled;
    });
    return findings.filter(({ at, test, tool, isVerdict }) => {
        const line = lines[at];
        if (!line || test || line.signal === 'rule-match')
            return false;
        if (tool?.checks || isVerdict)
            return at < runEnd && labelled[at];
        return at <= runEnd || !stoppedTheJob(line, hasTotals);
    });
}
/** The CI runner's own word, a crash, a time limit, or a fault of the machine that cut the run short of its totals. */
function stoppedTheJob(line, hasTotals) {
    const { signal, symptom } = line;
    if ((0,log_line/* isMarkedError */.X1)(line) || signal === 'cancelled' || signal === 'crash')
        return true;
    if (!symptom || symptom.weak || symptom.topic)
        return false;
    return symptom.kind === 'timeout' || (symptom.kind === 'infrastructure' && !hasTotals);
}

// EXTERNAL MODULE: ./src/logs/signals.ts
var signals = __webpack_require__(6082);
;// CONCATENATED MODULE: ./src/logs/candidates.ts





/** Of a flood of one sort, only those at its two ends can be the headline. */
const AT_EACH_END = 25;
/** Strong findings with fewer lines than this between them are one outburst. */
const OUTBURST_GAP = 8;
function sortOf({ type, tool, isWarning, isVerdict, place, message }, line) {
    if (!tool)
        return isVerdict ? 'verdict' : (line.signal ?? 'plain');
    if (type !== 'diagnostic')
        return type === 'error' ? 'unloaded-test' : message ? 'failed-test' : 'named-test';
    if (tool.checks === 'compile' && place && !(0,failure_frames/* isProjectPath */.Rw)(place.path))
        return 'dependency-finding';
    return isWarning ? 'warning-finding' : `${tool.checks ?? 'other'}-finding`;
}
function candidatesIn(section, findings) {
    const { lines } = section;
    const all = findings.flatMap((finding) => {
        const line = lines[finding.at];
        return line ? [{ section, finding, line, sort: sortOf(finding, line), features: {} }] : [];
    });
    const strong = all.filter(isStrong);
    const outbursts = outburstsOf(strong);
    const firstOfItsKind = new Set((0,collections/* uniqueBy */.pD)(all, ({ line }) => line.symptom ?? (0,log_line/* isMarkedError */.X1)(line)));
    const shapes = (0,collections/* groupBy */.$z)(all, shapeOf);
    const passingAfter = countsAfter(lines, ({ signal }) => signal === 'passing');
    const spokenAfter = countsAfter(lines, ({ bare, signal }) => bare !== '' && signal !== 'frame' && signal !== 'exit');
    const strongAt = new Set(strong.map(({ line }) => line));
    const strongAfter = countsAfter(lines, (line) => strongAt.has(line));
    const marked = all.filter(({ line }) => (0,log_line/* isMarkedError */.X1)(line) && line.signal !== 'fallout');
    const hasToolFindings = all.some(({ finding }) => finding.tool?.checks && !finding.isWarning);
    const measure = (candidate, rank) => {
        const { finding, line, sort } = candidate;
        const { at, to, tool } = finding;
        const { symptom } = line;
        const alike = shapes.get(shapeOf(candidate)) ?? [];
        const outburst = outbursts.get(candidate) ?? [candidate];
        // A long list of errors is as near the end as its last one, though its first is the one to read.
        const after = spokenAfter[finding.test ? to : (outburst.at(-1)?.finding.at ?? at)] ?? 0;
        const near = (offset) => lines[at + offset];
        return {
            [`is:${sort}`]: 1,
            [`step:${section.standing}`]: 1,
            ...(symptom && !tool ? { [symptom.weak ? 'symptom:weak' : `symptom:${symptom.kind}`]: 1, symptom: 1 } : {}),
            // An action marks its own "the process failed" too, which makes that no more telling.
            marked: Number((0,log_line/* isMarkedError */.X1)(line) && line.signal !== 'fallout'),
            onlyMarked: Number(marked.length === 1 && marked[0] === candidate),
            cleanup: Number(section.step.cleanup),
            besideToolFindings: Number(hasToolFindings && !tool),
            [tool ? 'toolLinesAfter' : 'linesAfter']: Math.log1p(after),
            lastPlainWord: Number(sort === 'plain' && spokenAfter[at] === 0),
            passingAfter: Math.log1p(passingAfter[at] ?? 0),
            strongAfter: Math.log1p(strongAfter[at] ?? 0),
            [tool ? 'toolRank' : 'rank']: Math.log1p(rank),
            intoOutburst: tool ? 0 : Math.log1p(outburst.indexOf(candidate)),
            outburstSize: tool ? 0 : Math.log(outburst.length),
            [symptom ? 'firstWithSymptom' : 'firstMarked']: Number(!tool && firstOfItsKind.has(candidate) && Boolean(symptom || (0,log_line/* isMarkedError */.X1)(line))),
            introduced: Number(!tool && isIntroduced(lines, at)),
            repeats: tool ? 0 : Math.log(alike.length),
            isRepeat: Number(alike[0] !== candidate),
            nextToFrames: Number(!tool && (near(1)?.signal === 'frame' || near(-1)?.signal === 'frame')),
            opensParagraph: Number(!near(-1)?.bare),
            terse: Number(finding.message.split(/\s+/, 3).length < 3),
            long: Math.max(0, Math.log(line.bare.length / 300)),
            leadsOn: Number(line.bare.endsWith(':')),
            explainedBelow: Number(!tool && isExplainedBelow(lines, at)),
        };
    };
    const printed = printedByTests(lines, findings);
    const eligible = all.filter(({ finding }) => !printed.has(finding));
    return [...(0,collections/* groupBy */.$z)(eligible, ({ sort, line }) => `${sort} ${line.symptom?.kind}`).values()]
        .flatMap((same) => same.filter((_, rank) => rank < AT_EACH_END || rank >= same.length - AT_EACH_END))
        .sort((a, b) => a.finding.at - b.finding.at)
        .map((candidate, index, chosen) => ({ ...candidate, features: measure(candidate, rankAmong(chosen, index)) }));
}
/** Gradle nests each reason under the one that it explains, and Cargo lists them under "Caused by:". */
function isExplainedBelow(lines, at) {
    const depthOf = (line) => /^( {0,40})> /.exec(line?.bare ?? '')?.[1]?.length ?? -1;
    if (depthOf(lines[at]) >= 0)
        return depthOf(lines[at + 1]) > depthOf(lines[at]);
    return lines[at - 1]?.bare === 'Caused by:' && lines[at + 2]?.bare === 'Caused by:';
}
function isStrong({ finding, line }) {
    if (finding.tool)
        return !finding.isWarning;
    return (finding.isVerdict ||
        signals/* STRONG */.Kx.has(line.signal) ||
        (0,log_line/* isMarkedError */.X1)(line) ||
        (line.symptom !== null && !line.symptom.weak && line.signal !== 'warning'));
}
function outburstsOf(strong) {
    let outburst = [];
    return new Map(strong.map((candidate) => {
        if (candidate.finding.at - (outburst.at(-1)?.finding.at ?? 0) > OUTBURST_GAP)
            outburst = [];
        outburst.push(candidate);
        return [candidate, outburst];
    }));
}
/** Whether the line above only announces this one, as "error during build:" does. */
function isIntroduced(lines, at) {
    const above = lines.slice(Math.max(0, at - 2), at).findLast(({ bare }) => bare !== '')?.bare ?? '';
    return /^Execution failed for task|^.{0,40}(?:error|fail|wrong).{0,30}:$/i.test(above);
}
function shapeOf({ line }) {
    return line.bare.replace(/[\d\s]+/g, '').slice(0, 40);
}
/** How many like it come before it. Tools' findings are all alike, so the first tool to complain leads. */
function rankAmong(candidates, index) {
    const likeness = ({ finding: { tool, message, isWarning }, sort }) => tool?.checks && message && !isWarning ? 'tool' : sort;
    const own = candidates[index];
    return own ? candidates.slice(0, index).filter((other) => likeness(other) === likeness(own)).length : 0;
}
function countsAfter(lines, counts) {
    let seen = 0;
    return lines
        .toReversed()
        .map((line) => (counts(line) ? seen++ : seen))
        .reverse();
}


/***/ }),

/***/ 5233:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D_: () => (/* binding */ commandsEchoed),
/* harmony export */   V6: () => (/* binding */ startingFolder),
/* harmony export */   Xi: () => (/* binding */ scriptAbove),
/* harmony export */   pv: () => (/* binding */ echoesIn),
/* harmony export */   w3: () => (/* binding */ folderAt),
/* harmony export */   yJ: () => (/* binding */ inRepository)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3156);
/* harmony import */ var _shell_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2041);
/* harmony import */ var _shell_script_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7207);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8559);
/* harmony import */ var _step_script_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4169);





const SCRIPT_BANNER = /^> (?:\S+@\S* )?(?<script>[\w:.-]+)(?: (?<folder>(?:\/|[A-Z]:).*))?$/;
/** tox, nox, and pnpm in a workspace name what they are running before its command. */
const NAMED_PROMPT = /^(?:\S{1,60} commands\[\d{1,2}\]> |nox > (?![A-Z]|.*\bpip install )|\S{1,100} [\w:-]{1,40}\$ )(?=[\w./])/;
const BARE_PROMPT = /^(?:\$ |\+{1,3} |\[command\])(?=[\w./])/;
/** What Yarn, Bun and pnpm print before the `$ ` of a script that they start. */
const STARTS_A_SCRIPT = /^(?:yarn run v\d|warning |cache (?:miss|bypass),|\$ (?:yarn|bun|pnpm|run-[sp]|npm-run-all) )/;
const FOLDER_LINE = /^(?: RUN {2}v\S{1,20} |rootdir: |make(?:\[\d\])?: Entering directory '|> \S+@\S* [\w:.-]+ )(?<folder>(?:\/|[A-Z]:)[^,']*)/;
const NPM_WORKSPACE = /^npm (?:error|ERR!) +(?:location|at location:) (?<folder>.+)/;
/** pnpm starts each line of a workspace's script with its folder. */
const PNPM_PREFIX = /^(?<folder>[\w.-]{1,60}(?:\/[\w.-]{1,60}){1,4}) [\w:-]{1,40}[:$] /;
/** Anything can print a line that looks like a command, so one counts only where a runner of this step would print it. */
const echoesIn = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoised */ .QC)(({ step, lines }) => {
    const mayTrace = step.script.length === 0 || (0,_step_script_js__WEBPACK_IMPORTED_MODULE_1__/* .scriptOf */ .F)(step).commands.some(runsShellLines);
    const echoes = [];
    let above;
    lines.forEach(({ bare }, at) => {
        const followsBanner = bare.startsWith('> ') && SCRIPT_BANNER.test(lines[at - 1]?.bare ?? '');
        const named = followsBanner ? '> ' : NAMED_PROMPT.exec(bare)?.[0];
        const prompt = named ?? BARE_PROMPT.exec(bare)?.[0];
        const isInPlace = prompt === '$ '
            ? above === undefined || STARTS_A_SCRIPT.test(above)
            : prompt?.startsWith('+')
                ? mayTrace
                : step.isAction;
        if (prompt && (named || isInPlace))
            echoes.push({ at, text: bare.slice(prompt.length), isBare: !named });
        if (bare !== '')
            above = bare;
    });
    return echoes;
});
/** Only a shell traces its commands with `+`: the step's own, or one that runs a file or a target of the project. */
function runsShellLines(command) {
    return /^(?:set|(?:ba|z|da)?sh|make|just|\S*\/[^/.]+(?:\.(?:ba)?sh)?)$/.test((0,_shell_script_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(command));
}
const commandsEchoed = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoised */ .QC)(({ text }) => (0,_shell_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseScript */ .t)((0,_step_script_js__WEBPACK_IMPORTED_MODULE_1__/* .fromTheRoot */ .i)(text)).commands);
/** The package script that the nearest echo above belongs to, as npm would start it. */
function scriptAbove({ lines }, { at }) {
    const { script, folder } = SCRIPT_BANNER.exec(lines[at - 1]?.bare ?? '')?.groups ?? {};
    if (!script || !lines[at]?.bare.startsWith('> '))
        return null;
    // Of today's package managers, only pnpm names the folder.
    const manager = folder ? 'pnpm' : 'npm';
    return script === 'test' ? `${manager} test` : `${manager} run ${script}`;
}
const foldersIn = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoised */ .QC)(({ lines }) => {
    const folders = [];
    lines.forEach(({ bare }, at) => {
        const stated = FOLDER_LINE.exec(bare) ?? NPM_WORKSPACE.exec(bare);
        const folder = stated && inRepository(stated.groups?.folder);
        // npm names the folder after the script has failed, and the others before it starts.
        if (folder !== null)
            folders.push({ at, folder, follows: bare.startsWith('npm ') });
        else if (/^make(?:\[\d\])?: Leaving directory /.test(bare))
            folders.push({ at, folder: null, follows: false });
    });
    return folders;
});
/** The folder in which the line at `at` was printed, from the repository's root. Null where the log does not say. */
function folderAt(section, at) {
    const ofTask = section.lines[at]?.task?.folder;
    if (ofTask)
        return ofTask;
    const line = section.lines[at];
    const prefixed = line && (line.text !== line.bare || NAMED_PROMPT.test(line.bare))
        ? PNPM_PREFIX.exec(line.text)?.groups?.folder
        : undefined;
    // Make enters a folder once for all its targets. Any other task's folder is its own.
    const folders = foldersIn(section).filter(({ at: stating }) => {
        const { task, bare = '' } = section.lines[stating] ?? {};
        return !task || !line?.task || task === line.task || bare.startsWith('make');
    });
    const stated = folders.findLast((each) => !each.follows && each.at <= at) ?? folders.find((each) => each.follows && each.at > at);
    return prefixed ?? stated?.folder ?? null;
}
/** The folder in which the step itself ran, if its very first lines say. */
function startingFolder(section) {
    const [first] = foldersIn(section);
    const echoesBefore = echoesIn(section).filter(({ at }) => first && at < first.at);
    return first && !first.follows && echoesBefore.length === 0 ? first.folder : null;
}
/** Empty for the root itself. */
function inRepository(folder) {
    const path = folder === undefined ? '/' : (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .normalisePath */ .qb)(`${folder.trimEnd()}/`);
    return (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isAbsolute */ .oP)(path) ? null : path.replace(/\/$/, '');
}


/***/ }),

/***/ 481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _0: () => (/* binding */ findingsIn),
  sd: () => (/* binding */ lineFinding),
  FA: () => (/* binding */ says)
});

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/failure/identity.ts
var identity = __webpack_require__(2394);
// EXTERNAL MODULE: ./src/failure/message.ts
var message = __webpack_require__(2493);
// EXTERNAL MODULE: ./src/failure/says-little.ts
var says_little = __webpack_require__(4409);
// EXTERNAL MODULE: ./src/logs/tool-lines.ts
var tool_lines = __webpack_require__(5471);
;// CONCATENATED MODULE: ./src/logs/failed-tests.ts





const LONGEST_ACCOUNT = 600;
const PANIC_LINES = 3;
const MOST_TESTS = 1_500;
const ENDS_AN_ACCOUNT = new Set([
    'failure',
    'mention',
    'output',
    'unloaded',
    'heading',
    'totals',
    'file',
    'flaky',
    'pass',
    'superseded',
]);
/** A fold in the log ends an account, as does pytest's captured output, which is often far longer than the account. */
const ENDS_A_BODY = /^-{3,} Captured |^##\[(?:end)?group\]/;
/** sbt puts this before each line of a test's output, Perl a hash mark, and xUnit the time. */
const BUILD_TOOL_LEVEL = /^\[info\] |^# {3,}|^\[xUnit\.net [\d:.]{1,20}\]/;
/** A test is named in several places: as it runs, in its account, and in a summary. Each becomes one finding. */
function failedTests(lines, toolLines) {
    const findings = [];
    const told = new Set();
    for (const [tool, own] of (0,collections/* groupBy */.$z)(toolLines, ({ rule }) => rule.tool)) {
        if (tool.checks !== 'test')
            continue;
        const breaks = own.filter(({ rule }) => ENDS_AN_ACCOUNT.has(rule.role));
        const accounts = accountsOf(lines, breaks, isFailure);
        const superseded = accountsOf(lines, breaks, ({ rule }) => rule.role === 'superseded');
        for (const { from, to } of [...accounts, ...superseded])
            for (let at = from; at <= to; at++)
                told.add(at);
        const flaky = own.filter(({ rule }) => rule.role === 'flaky');
        const relays = own.filter(({ rule }) => rule.role === 'relay');
        const parents = new Set(breaks.filter(isFailure).map(({ name }) => name.slice(0, Math.max(0, name.lastIndexOf('/')))));
        const isExcused = ({ test, message, from, to }) => flaky.some(({ name, place }) => test && (0,identity/* isSameTest */.fK)(test, { name, path: place?.path ?? null })) ||
            relays.some(({ at }) => at >= from && at <= to) ||
            (parents.has(test?.name ?? '') && !(tool.failedByItself?.(bodyOf(lines.slice(from, to + 1))) ?? message !== ''));
        findings.push(...byTest(accounts.filter((account) => !repeatsItsClass(account, accounts)))
            .map(fullest)
            .filter((finding) => !isExcused(finding)));
    }
    return { findings: withoutOuterRunners(findings).sort((a, b) => a.at - b.at), told };
}
/** CTest and Bazel report a whole test program as one test. Where that program named its own failures, those count. */
function withoutOuterRunners(findings) {
    const inner = findings.filter(({ tool }) => !tool?.runsOthers);
    return findings.filter(({ tool, from, to }) => !tool?.runsOthers || !inner.some(({ at }) => at > from && at <= to));
}
function isFailure({ rule: { role } }) {
    return role === 'failure' || role === 'mention' || role === 'unloaded';
}
/** The accounts that the wanted lines open, and those of the same tests' output. */
function accountsOf(lines, breaks, isWanted) {
    const names = new Set(breaks.filter(isWanted).map(({ name }) => name));
    return [...breaks.entries()]
        .filter(([, named]) => isWanted(named) || (named.rule.role === 'output' && names.has(named.name)))
        .slice(0, MOST_TESTS)
        .map(([index, named]) => accountOf(named, lines, breaks, index));
}
function accountOf(named, lines, breaks, index) {
    const { at, rule, name, place } = named;
    const path = place?.path ?? null;
    let last = index;
    while (rule.tool.sharesAccounts && breaks[last + 1]?.rule === rule && breaks[last + 1]?.at === at + last + 1 - index)
        last++;
    const next = breaks.slice(last + 1, last + 4).find((other) => other.at > at + last - index)?.at ?? lines.length;
    const wrapped = rule.wraps ? (0,tool_lines/* wrappedLines */.P)(lines[at]?.bare ?? '', lines.slice(at + 1, next)) : 0;
    const above = startAbove(lines, named, breaks[index - 1]?.at ?? -1);
    const start = above ?? at + last - index + 1 + wrapped;
    const end = above === null ? Math.min(next, start + LONGEST_ACCOUNT) : at;
    const body = rule.role === 'mention' ? [] : bodyOf(lines.slice(start, end));
    // A line that gives the place of a panic has its message right below.
    const found = named.message ? null : (0,message/* messageIn */.v)(rule.role === 'output' && path ? body.slice(0, PANIC_LINES) : body);
    return {
        named,
        type: rule.role === 'unloaded' ? 'error' : 'test',
        tool: rule.tool,
        at: found ? start + found.index : at,
        from: above ?? at,
        to: Math.max(at, start + body.length - 1),
        saidUpTo: found ? start + found.index + found.length - 1 : at,
        test: { name: name || (path ?? 'a test file'), path },
        message: named.message ?? found?.text ?? '',
        place,
    };
}
/** Where the account starts, for a tool that prints it ahead of the test's name. */
function startAbove(lines, { at, rule }, previous) {
    const { startsAbove } = rule;
    if (!startsAbove)
        return null;
    const from = Math.max(previous + 1, at - LONGEST_ACCOUNT);
    const offset = lines.slice(from, at).findLastIndex(({ bare }) => startsAbove.test(bare));
    return offset < 0 ? null : from + offset;
}
function bodyOf(lines) {
    const end = lines.findIndex(({ text, signal, number }, at) => signal === 'exit' || ENDS_A_BODY.test(text) || number > (lines[at - 1]?.number ?? number) + 1);
    return lines.slice(0, end < 0 ? undefined : end).map(({ bare }) => bare.replace(BUILD_TOOL_LEVEL, ''));
}
/** When a class's set-up fails, the account is under the class's name, and the summary names the method that threw. */
function repeatsItsClass({ named, test, message }, accounts) {
    const owner = named.rule.role === 'mention' ? /^(\w+)\.\w+$/.exec(test?.name ?? '')?.[1] : undefined;
    const words = message.slice(-30);
    return (owner !== undefined &&
        accounts.some((other) => other.test?.name.endsWith(`.${owner}`) && other.message.endsWith(words)));
}
function byTest(accounts) {
    const tests = [];
    for (const alike of (0,collections/* groupBy */.$z)(accounts, ({ test }) => test && (0,identity/* lastWord */.bx)(test)).values()) {
        const groups = [];
        for (const account of alike) {
            const fits = groups.filter((group) => group.every((other) => isAboutTheSameTest(account, other)));
            // Namesakes in different files are told of in the same order each time.
            const same = fits.find((group) => group.every(({ named }) => named.rule !== account.named.rule)) ?? fits[0];
            if (same)
                same.push(account);
            else
                groups.push([account]);
        }
        tests.push(...groups);
    }
    return tests;
}
function isAboutTheSameTest(a, b) {
    if (!a.test || !b.test)
        return false;
    // An `output` line's path is where the test stopped, not where it is written.
    const pathOf = ({ named }) => named.rule.role === 'output' ? null : (named.place?.path ?? null);
    if (a.named.rule === b.named.rule)
        return a.test.name === b.test.name && pathOf(a) === pathOf(b);
    return (0,identity/* isSameTest */.fK)({ name: a.test.name, path: pathOf(a) }, { name: b.test.name, path: pathOf(b) });
}
/** The account that says most, with the name and file from wherever the log gives them. */
function fullest(accounts) {
    const worth = ({ message, from, to, named }) => Number(message !== '') *
        (2 +
            Number(to > from) +
            Number((named.rule.role === 'output' && named.place !== null) || message.startsWith('panic: ')));
    const { named: _, ...best } = (0,collections/* bestOf */.Ui)(accounts, worth);
    const filed = accounts.find(({ named }) => named.place && named.rule.role !== 'output');
    const naming = accounts.filter(({ named }) => named.rule.role !== 'output');
    const introduction = naming.find(({ named }) => named.message) ?? naming.find(({ from }) => from === best.from) ?? naming[0];
    return {
        ...best,
        // A message such as "assertion failed" tells a reader less than the line that names the test.
        headlineAt: (0,says_little/* saysLittle */.rj)(best.message) ? introduction?.named.at : undefined,
        test: filed?.test ?? (best.test && { ...best.test, path: null }),
        place: best.place ?? filed?.place ?? null,
    };
}

// EXTERNAL MODULE: ./src/logs/log-line.ts
var log_line = __webpack_require__(6396);
// EXTERNAL MODULE: ./src/logs/signals.ts
var signals = __webpack_require__(6082);
;// CONCATENATED MODULE: ./src/logs/findings.ts




const ABOVE = 3;
const BELOW = 12;
/** A step's last words are candidates whatever they say, since many scripts fail in words of their own. */
const LAST_WORDS = 8;
/** Everything in a section that could be its cause, in the order of the log. */
function findingsIn(lines, toolLines) {
    const tests = failedTests(lines, toolLines);
    const claims = toolLines.filter(({ at, rule: { role } }) => (role === 'diagnostic' || role === 'warning') && !tests.told.has(at));
    const verdicts = toolLines
        .filter(({ at, rule }) => rule.role === 'verdict' && !tests.told.has(at))
        .map(({ at, message, place }) => ({ ...lineFinding(lines, at), message: message ?? '', place, isVerdict: true }));
    const taken = new Set([...tests.told, ...[...claims, ...verdicts].map(({ at }) => at)]);
    const lastWords = lastWordsIn(lines);
    const general = [];
    lines.forEach((line, at) => {
        const noticed = line.signal || line.symptom || (0,log_line/* isMarkedError */.X1)(line) || lastWords.has(line);
        if (noticed && !taken.has(at) && says(line))
            general.push(lineFinding(lines, at));
    });
    return [...tests.findings, ...diagnostics(lines, claims), ...verdicts, ...general].sort((a, b) => a.at - b.at);
}
function lastWordsIn(lines) {
    const found = new Set();
    for (let at = lines.length - 1; at >= 0 && found.size < LAST_WORDS; at--) {
        const line = lines[at];
        if (line && says(line))
            found.add(line);
    }
    return found;
}
function says({ bare, text, signal }) {
    return !signals/* SILENT */.qY.has(signal) && !text.startsWith('##[group]') && /\p{L}{2}/u.test(bare);
}
function lineFinding(lines, at) {
    return {
        type: 'error',
        tool: null,
        at,
        from: Math.max(0, at - ABOVE),
        to: Math.min(lines.length - 1, at + BELOW),
        test: null,
        message: lines[at]?.bare.trim() ?? '',
        place: null,
    };
}
function diagnostics(lines, claims) {
    const withErrors = new Set(claims.filter(({ rule }) => rule.role === 'diagnostic').map(({ rule }) => rule.tool));
    const counted = claims.filter(({ rule }) => rule.role === 'diagnostic' || !withErrors.has(rule.tool));
    const all = counted.map(({ at, rule, place, message }, index) => {
        const general = lineFinding(lines, at);
        return {
            ...general,
            type: 'diagnostic',
            tool: rule.tool,
            from: Math.max(0, at - 1),
            to: Math.min(general.to, (counted[index + 1]?.at ?? Infinity) - 1),
            message: message ?? general.message,
            place,
            isWarning: rule.role === 'warning',
        };
    });
    // Build tools print each error again in their summary.
    return (0,collections/* uniqueBy */.pD)(all, ({ place, message }) => `${place?.path}:${place?.line} ${message}`);
}


/***/ }),

/***/ 1081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ KeptLines),
/* harmony export */   l: () => (/* binding */ namesAFinding)
/* harmony export */ });
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1080);
/* harmony import */ var _log_line_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6396);
/* harmony import */ var _redact_log_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9181);
/* harmony import */ var _signals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6082);




/** A log up to this size is kept whole. Each line also counts `LINE_OVERHEAD`, which bounds their number. */
const MOST_CHARACTERS = 2 * _text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .MiB */ .lv;
const LINE_OVERHEAD = 100;
const TAIL_CHARACTERS = MOST_CHARACTERS / 6;
const ANCHORED_CHARACTERS = MOST_CHARACTERS / 3;
const ANCHORS_AT_EACH_END = 40;
const ABOVE = 4;
const BELOW = 40;
const BELOW_A_FAILED_TEST = 200;
const ABOVE_AN_EXIT = 150;
const AROUND_A_GAP = 3;
const sizeOf = ({ text }) => text.length + LINE_OVERHEAD;
/** The lines worth a second look, in bounded memory: the latest, and those around the telling ones before them. */
class KeptLines {
    lines = [];
    /** Lines that named a failed test or a tool's finding, and that there was no room to keep. */
    droppedFindings = 0;
    size = 0;
    detachedUpTo = 0;
    push(line) {
        this.lines.push(line);
        this.size += sizeOf(line);
        if (this.size > MOST_CHARACTERS)
            this.thin();
    }
    /**
     * Looking closely costs more than reading did. So a log that was too long to keep whole is thinned once more at its
     * end, with a tail that starts a little above its first sign of a failure, unless that would lose such a sign.
     */
    finish() {
        if (this.detachedUpTo > 0)
            this.thin(tellsOfFailure);
        return this.lines;
    }
    thin(mustStay) {
        const latest = (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .takeWithin */ .Dh)(this.lines.toReversed(), TAIL_CHARACTERS, sizeOf).reverse();
        const tail = mustStay ? latest.slice(Math.max(0, latest.findIndex(mustStay) - ABOVE_AN_EXIT)) : latest;
        const older = this.lines.slice(0, this.lines.length - tail.length);
        const staying = older.map(() => false);
        for (const at of (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .takeWithin */ .Dh)(aroundAnchors(older), ANCHORED_CHARACTERS, (at) => sizeOf(older[at])))
            staying[at] = true;
        if (mustStay && older.some((line, at) => !staying[at] && mustStay(line)))
            return;
        const anchored = older.filter((_, at) => staying[at]);
        // A secret's name may be on a line that is about to go, so the lines around each new gap are redacted now.
        const stays = (at) => staying[at] ?? true;
        for (let at = 1; at <= older.length; at++) {
            if (stays(at) !== stays(at - 1))
                (0,_redact_log_js__WEBPACK_IMPORTED_MODULE_2__/* .redactLog */ .M)(this.lines.slice(Math.max(0, at - AROUND_A_GAP), at + AROUND_A_GAP));
        }
        for (const line of anchored.filter(({ number }) => number > this.detachedUpTo)) {
            line.text = (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .detach */ .Yo)(line.text);
            line.bare = (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .detach */ .Yo)(line.bare);
            line.raw = (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .detach */ .Yo)(line.raw);
        }
        this.droppedFindings += older.filter((line, at) => !staying[at] && namesAFinding(line)).length;
        this.detachedUpTo = older.at(-1)?.number ?? 0;
        this.lines = anchored.concat(tail);
        this.size = this.lines.reduce((size, line) => size + sizeOf(line), 0);
    }
}
/** A pattern that depends on a heading or a nearby place may not count at all, so only the certain ones do here. */
function namesAFinding({ tools }) {
    const rule = tools.find(({ role }) => role === 'diagnostic' || role === 'failure' || role === 'warning');
    return (rule !== undefined && rule.role !== 'warning' && rule.tool.checks !== null && !rule.under && !rule.isCommonForm);
}
function tellsOfFailure(line) {
    return sortOf(line) !== null && !line.tools.some(({ role }) => role === 'warning');
}
/** What sort of anchor a line is, if it is one. */
function sortOf(line) {
    const rule = line.tools.find(({ role }) => role !== 'output' && role !== 'file' && role !== 'pass' && line.signal !== 'passing');
    if (line.signal === 'exit' || rule)
        return rule ?? 'exit';
    if (_signals_js__WEBPACK_IMPORTED_MODULE_3__/* .SILENT */ .qY.has(line.signal))
        return null;
    return line.symptom ?? (_signals_js__WEBPACK_IMPORTED_MODULE_3__/* .STRONG */ .Kx.has(line.signal) || (0,_log_line_js__WEBPACK_IMPORTED_MODULE_1__/* .isMarkedError */ .X1)(line) ? (line.signal ?? 'marked') : null);
}
/** The places of lines near anchors. It takes each sort's first and last in turn, so that no flood pushes out another sort. */
function* aroundAnchors(lines) {
    const sorts = new Map();
    lines.forEach((line, at) => {
        const sort = sortOf(line);
        if (sort && !sorts.get(sort)?.push(at))
            sorts.set(sort, [at]);
    });
    const given = new Uint8Array(lines.length);
    for (let rank = 0; rank < ANCHORS_AT_EACH_END; rank++) {
        for (const [sort, all] of sorts) {
            for (const at of [all[rank], all.at(-1 - rank)]) {
                if (at === undefined)
                    continue;
                const below = lines[at]?.tools.some(({ role }) => role === 'failure') ? BELOW_A_FAILED_TEST : BELOW;
                const end = Math.min(lines.length, at + below);
                for (let near = Math.max(0, at - (sort === 'exit' ? ABOVE_AN_EXIT : ABOVE)); near < end; near++) {
                    if (!given[near])
                        yield near;
                    given[near] = 1;
                }
            }
        }
    }
}


/***/ }),

/***/ 6396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ TIME),
/* harmony export */   P0: () => (/* binding */ LogLine),
/* harmony export */   Q6: () => (/* binding */ visibleText),
/* harmony export */   X1: () => (/* binding */ isMarkedError),
/* harmony export */   cw: () => (/* binding */ PATH_RULES),
/* harmony export */   nR: () => (/* binding */ timeOf),
/* harmony export */   xP: () => (/* binding */ TOOL_RULES)
/* harmony export */ });
/* unused harmony export LINE_RULES */
/* harmony import */ var _failure_symptoms_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5785);
/* harmony import */ var _failure_symptoms_symptom_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5976);
/* harmony import */ var _text_clean_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4118);
/* harmony import */ var _text_patterns_pattern_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7436);
/* harmony import */ var _tools_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5183);
/* harmony import */ var _environment_version_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5599);
/* harmony import */ var _prefixes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1679);
/* harmony import */ var _signals_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6082);








/**
 * The time at the start of a line, and whatever stands before it. GitHub puts a byte-order mark there at the start of
 * each step, which Windows PowerShell saves as other characters.
 */
const TIME = /^\S{0,16}?(\d{4}-\d\d-\d\dT[\d:.]{8,18}Z)(?: \d\d[OE][ +]|[ \u00a0]|$)/;
/** Most lines are printable ASCII with no `#` or `^`, which may spell an escape out, and need nothing done to them. */
const NOT_PLAIN = /[^\t -"$-\]_-~]/;
const FOLD_MARK = /(?:travis_(?:fold|time):(?:start|end)|section_(?:start|end)):[^\r\x1b]{0,200}/g;
/** Of the time that GitHub puts before each line. */
const TIME_LENGTH = 29;
/** In milliseconds. NaN for a line without a time. */
function timeOf(raw) {
    return Date.parse(TIME.exec(raw)?.[1] ?? '');
}
function visibleText(raw) {
    const usualTime = raw[TIME_LENGTH - 2] === 'Z' && raw[TIME_LENGTH - 1] === ' ' && raw[10] === 'T' && raw[4] === '-';
    const written = usualTime ? raw.slice(TIME_LENGTH) : raw.replace(TIME, '');
    if (!NOT_PLAIN.test(written))
        return written;
    // A log that was copied from a web page has no-break spaces where the tool wrote spaces.
    const text = written.replaceAll('\u00a0', ' ');
    if (!text.includes('\r'))
        return (0,_text_clean_js__WEBPACK_IMPORTED_MODULE_6__/* .clean */ .uH)(text);
    // A carriage return starts the line again, so the last thing written is what stays on screen.
    const drafts = text.replace(FOLD_MARK, '').split('\r').map(_text_clean_js__WEBPACK_IMPORTED_MODULE_6__/* .clean */ .uH);
    return drafts.findLast((draft) => draft.trim() !== '') ?? '';
}
const TOOL_RULES = _tools_index_js__WEBPACK_IMPORTED_MODULE_2__/* .TOOLS */ .I.flatMap((tool) => tool.patterns.map((pattern) => ({ ...pattern, tool })));
/**
 * A bare path is slow to rule out and means nothing alone, so such rules are not tried on every line of a log.
 * `toolLinesOf` tries them in the sections where their tool has shown itself.
 */
const PATH_RULES = TOOL_RULES.filter(({ role, tool, isBare }) => role === 'file' || isBare || tool.onlyInStep);
const LINE_RULES = [
    ..._signals_js__WEBPACK_IMPORTED_MODULE_5__/* .SIGNALS */ ._z,
    ..._failure_symptoms_index_js__WEBPACK_IMPORTED_MODULE_0__/* .SYMPTOMS */ .X,
    ...TOOL_RULES.filter((rule) => !PATH_RULES.includes(rule)),
    ..._environment_version_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .VERSION_LINES */ .B.map(({ ingredient, pattern }) => ({
        ingredient,
        pattern: new RegExp(`^\\s*${pattern.source.slice(1)}`),
    })),
];
let index;
const NO_TOOLS = [];
/**
 * A line, and what the rules make of it. It is a class because V8 learns to put long-lived object literals straight
 * into old memory, which here adds a third to the peak.
 */
class LogLine {
    text;
    number;
    /** As the tool wrote it: also without the runner's mark or a wrapper's prefix. */
    bare;
    signal = null;
    symptom = null;
    tools = NO_TOOLS;
    showsVersion = false;
    task = null;
    /** As the log holds it, and never redacted. It only tells whether `text` is exact, which a patch must be. */
    raw = '';
    endsInCr = false;
    constructor(
    /** As a reader sees it: no time, colour or folding marks. */
    text, number, unprefixed = (0,_prefixes_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutKnownPrefix */ .U)(text)) {
        this.text = text;
        this.number = number;
        this.bare = unprefixed.trimEnd();
        if (this.bare === '')
            return;
        if (text[0] === '#' && text.startsWith('##[warning]'))
            this.signal = 'warning';
        index ??= new _text_patterns_pattern_index_js__WEBPACK_IMPORTED_MODULE_1__/* .PatternIndex */ .h(LINE_RULES);
        for (const rule of index.matching(this.bare)) {
            if ('tool' in rule)
                this.tools = [...this.tools, rule];
            else if ('kind' in rule)
                this.symptom ??= (0,_failure_symptoms_symptom_js__WEBPACK_IMPORTED_MODULE_7__/* .holdsFor */ .G)(rule, this.bare) ? rule : null;
            else if ('ingredient' in rule)
                this.showsVersion = true;
            else
                this.signal ??= rule.name;
        }
    }
    /** Replaces the line's text. What sort of line it is stays known, but a tool's pattern must still be able to read it. */
    reword(text, unprefixed) {
        this.text = text;
        this.bare = unprefixed.trimEnd();
        this.tools = this.tools.filter(({ pattern }) => pattern.test(this.bare));
    }
}
function isMarkedError({ text }) {
    return text[0] === '#' && text.startsWith('##[error]');
}


/***/ }),

/***/ 1679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ withoutKnownPrefix),
/* harmony export */   V: () => (/* binding */ Prefixes)
/* harmony export */ });
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1080);

/** The runner's own mark, such as `##[error]`. */
const RUNNER_MARK = String.raw `##\[[a-z]{1,10}\]`;
/** What these put before each line of the tool that they run, in a form that nothing else prints. */
const KNOWN = {
    BuildKit: String.raw `#\d{1,3} \d{1,5}\.\d{1,3} `,
    Compose: String.raw `[\w.-]+[_-]\d{1,2} {1,60}\| `,
    'Turborepo and pnpm': String.raw `[\w@/.-]+[: ](?:test|build|lint|typecheck|check)[\w:-]{0,20}: `,
    concurrently: String.raw `\[\d\] `,
    WebdriverIO: String.raw `\[(?:[\w .()-]{1,60} #)?\d{1,3}-\d{1,3}\] `,
    Melos: String.raw `\[[a-z]\w{1,60}\]: `,
    Maven: String.raw `[\d:.,]{1,12} (?=\[(?:INFO|WARNING|ERROR)\])`,
    CodeQL: String.raw `(?:\[\d{4}-[\d :.T-]{14,24}Z?\] (?:\[[a-z-]{1,20}\] )?){1,2}`,
    Ant: String.raw ` {2,9}\[(?:junit|javac|java|exec|testng)\] `,
    'Flutter, when verbose': String.raw `\[ {0,8}(?:\+\d{1,6} ms)?\] `,
};
/** One wrapper may run inside another, as Turborepo does in a Docker build. */
const PREFIX = new RegExp(`(?:${RUNNER_MARK})?(?:${Object.values(KNOWN).join('|')}){0,2}`, 'y');
/** A task with any other name is known by the line with which Turborepo, pnpm, Lerna or concurrently starts it. */
const STARTS_A_TASK = /([\w@/.-]{1,60}(?::[\w:-]{1,40})?: )(?:cache (?:miss|hit|bypass),|> \S{1,100}@\S{1,40} |\$ \w)|([\w@/.-]{1,60} [\w:-]{1,40})\$ \w|(\[[\w@/.:-]{1,40}\] )> \S/y;
/** BuildKit repeats the end of a failed step under a line like this, with only the seconds as prefix. */
const BUILDKIT_RECAP = /^ > \[[\w ./-]{1,80}\] RUN /;
const SECONDS = /^\d{1,5}\.\d{1,3} /;
const MOST_TASKS = 500;
/** Finds what a wrapper put before each line of one log. */
class Prefixes {
    tasks = new Set();
    inRecap = false;
    /** The line as its tool wrote it. */
    strip(text) {
        if (this.inRecap) {
            const seconds = SECONDS.exec(text)?.[0];
            if (seconds)
                return withoutKnownPrefix(text.slice(seconds.length));
            this.inRecap = false;
        }
        const rest = withoutKnownPrefix(text);
        if (text[1] === '>' && text.startsWith(' > ['))
            this.inRecap = BUILDKIT_RECAP.test(text);
        this.learnFrom(rest);
        if (this.tasks.size === 0)
            return rest;
        const ending = rest.startsWith('[') ? '] ' : ': ';
        const length = `${rest} `.indexOf(ending) + ending.length;
        return this.tasks.has(`${rest} `.slice(0, length)) ? rest.slice(length) : rest;
    }
    learnFrom(line) {
        // The second word of such a line is "cache" or ends in a prompt, which rules most lines out for less than the pattern does.
        const first = line.indexOf(' ');
        const second = line.indexOf(' ', first + 1);
        const mark = line[second - 1];
        if (mark !== '>' && mark !== '$' && !(mark === 'e' && line.startsWith('cache ', first + 1)))
            return;
        STARTS_A_TASK.lastIndex = 0;
        const started = STARTS_A_TASK.exec(line);
        if (started && this.tasks.size < MOST_TASKS)
            this.tasks.add((0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .detach */ .Yo)(started[1] ?? started[3] ?? `${started[2]}: `));
    }
}
function withoutKnownPrefix(text) {
    PREFIX.lastIndex = 0;
    PREFIX.test(text);
    return text.slice(PREFIX.lastIndex);
}


/***/ }),

/***/ 9706:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readLog: () => (/* binding */ readLog),
  F: () => (/* binding */ readSurvey)
});

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/failure/identity.ts
var identity = __webpack_require__(2394);
// EXTERNAL MODULE: ./src/base/scoring.ts
var scoring = __webpack_require__(4268);
// EXTERNAL MODULE: ./src/failure/coverage.ts
var coverage = __webpack_require__(9370);
// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
;// CONCATENATED MODULE: ./src/logs/excerpts.ts



const EXCERPT_BYTES = 8 * bytes/* KiB */.ty;
const LINE_BYTES = 500;
/** Higher spreads the budget over more of the runners-up. */
const DOUBT = 1.8;
/** The bytes over which a finding's interest falls to about a third, going down the log and going up. */
const REACH_BELOW = 4_500;
const REACH_ABOVE = 600;
const ENDING_INTEREST = 0.15;
const REACH_OF_ENDING = 1_500;
const LEAST_INTEREST = 1e-5;
const costOf = ({ text }) => Math.min((0,bytes/* byteLength */.dp)(text), LINE_BYTES) + 1;
/**
 * Spends one log's budget. Each of `certain` gets its headline and the lines around it, and the rest goes
 * to the lines nearest the likeliest candidates.
 */
function chooseLines(certain, ranked) {
    const chosen = new Set();
    let left = EXCERPT_BYTES;
    const take = (line) => {
        if (!line || chosen.has(line) || left < 0)
            return;
        left -= costOf(line);
        if (left >= 0)
            chosen.add(line);
    };
    for (const { section, finding } of certain)
        take(section.lines[finding.headlineAt ?? finding.at]);
    for (const { section, finding } of certain)
        take(section.lines[finding.at]);
    for (const { section, finding: { at, from, to }, } of certain) {
        for (let near = Math.max(from, at - 3); near <= Math.min(to, at + 4) && left > EXCERPT_BYTES / 2; near++)
            take(section.lines[near]);
    }
    for (const { section, finding } of certain) {
        if (section.lines[finding.at]?.symptom?.topic !== 'coverage')
            continue;
        for (const row of uncoveredRowsOf(section))
            if (left > EXCERPT_BYTES / 8)
                take(row);
    }
    const shares = (0,scoring/* softmax */.Vs)(ranked.map(({ score }) => score / DOUBT));
    const interests = [...new Set(ranked.map(({ section }) => section))].flatMap((section) => interestIn(section, ranked.flatMap((each, index) => each.section === section ? [{ ...each.finding, share: shares[index] ?? 0 }] : [])));
    for (const { line } of interests
        .filter(({ interest }) => interest > LEAST_INTEREST)
        .sort((a, b) => b.interest - a.interest))
        take(line);
    return chosen;
}
function interestIn({ lines, standing }, findings) {
    const own = new Float64Array(lines.length);
    for (const { at, from, test, share } of findings) {
        // A test's account is wanted from its name down, not only from its message.
        const places = test ? [from, (from + at) >> 1, at] : [at];
        for (const place of places)
            own[place] = (own[place] ?? 0) + share / places.length;
    }
    const rows = lines.map((line, at) => ({ line, cost: costOf(line), own: own[at] ?? 0, interest: 0 }));
    const spread = (inOrder, reach, start, withOwn) => {
        let carried = start;
        let previous = inOrder[0]?.line.number ?? 0;
        for (const row of inOrder) {
            if (Math.abs(row.line.number - previous) > 1)
                carried = 0;
            previous = row.line.number;
            carried += withOwn ? row.own : 0;
            row.interest += carried;
            carried *= Math.exp(-row.cost / reach);
        }
    };
    spread(rows, REACH_BELOW, 0, true);
    spread(rows.toReversed(), REACH_ABOVE, 0, true);
    if (standing === 'first')
        spread(rows.toReversed(), REACH_OF_ENDING, ENDING_INTEREST, false);
    return rows;
}
/** Cuts the chosen lines into runs, and gives each run to the finding whose account it starts in, or else to the first. */
function shareOut(chosen, owners) {
    const numberAt = ({ section }, at) => section.lines[at]?.number ?? 0;
    const spans = owners.map((owner) => ({
        from: numberAt(owner, owner.finding.from),
        at: numberAt(owner, owner.finding.at),
        to: numberAt(owner, owner.finding.to),
        runs: [],
    }));
    let current = spans[0];
    let run = [];
    for (const line of [...chosen].sort((a, b) => a.number - b.number)) {
        const follows = run.at(-1)?.number === line.number - 1;
        const inside = spans.find(({ at }) => at === line.number) ??
            spans.find(({ from, to }) => line.number >= from && line.number <= to);
        const owner = inside ?? (follows ? current : spans[0]);
        // The account gets a run of its own, so that it comes ahead of what merely precedes it.
        if (!follows || owner !== current || line.number === owner?.from) {
            run = [];
            owner?.runs.push(run);
        }
        current = owner;
        run.push(line);
    }
    return spans.map(({ at, runs }) => {
        const distance = (lines) => Math.min(...lines.map(({ number }) => Math.abs(number - at)));
        return runs.sort((a, b) => distance(a) - distance(b)).map(excerptOf);
    });
}
function excerptOf(run) {
    return { startLine: run[0]?.number ?? 1, lines: run.map(({ text }) => (0,bytes/* clip */.$Q)(text, LINE_BYTES)) };
}
function uncoveredRowsOf({ lines }) {
    return (0,coverage/* uncoveredIn */.b)(lines.map(({ bare }) => bare)).flatMap(({ rows }) => rows.flatMap((at) => lines[at] ?? []));
}

// EXTERNAL MODULE: ./src/failure/build.ts
var build = __webpack_require__(4018);
// EXTERNAL MODULE: ./src/failure/frames.ts
var failure_frames = __webpack_require__(350);
// EXTERNAL MODULE: ./src/failure/message.ts
var message = __webpack_require__(2493);
// EXTERNAL MODULE: ./src/failure/shortened.ts
var shortened = __webpack_require__(1802);
// EXTERNAL MODULE: ./src/shell/script.ts
var shell_script = __webpack_require__(7207);
// EXTERNAL MODULE: ./src/text/clean.ts
var clean = __webpack_require__(4118);
// EXTERNAL MODULE: ./src/text/safe-line.ts
var safe_line = __webpack_require__(1517);
// EXTERNAL MODULE: ./src/logs/candidates.ts + 1 modules
var candidates = __webpack_require__(2352);
// EXTERNAL MODULE: ./src/logs/commands/echoes.ts
var commands_echoes = __webpack_require__(5233);
// EXTERNAL MODULE: ./src/shell/allowed.ts
var allowed = __webpack_require__(286);
// EXTERNAL MODULE: ./src/tools/any-language.ts
var any_language = __webpack_require__(7240);
// EXTERNAL MODULE: ./src/tools/index.ts + 18 modules
var tools = __webpack_require__(5183);
// EXTERNAL MODULE: ./src/shell/in-prose.ts
var in_prose = __webpack_require__(4229);
// EXTERNAL MODULE: ./src/logs/step-script.ts
var step_script = __webpack_require__(4169);
;// CONCATENATED MODULE: ./src/logs/remedy.ts




/** A line that tells the reader to do something, and not one that reports what was run. */
const ADVISES = /\b(?:please|try|you (?:need|may need|have|forget) to|you (?:should|can|must)|to (?:fix|update|resolve|regenerate|reformat|format|apply|correct|sync|create|reproduce)|and commit|reproduce locally)\b|^\W{0,4}(?:re-?)?run\b/i;
/** Advice that tools print whatever went wrong. */
const BOILERPLATE = /--(?:stacktrace|scan|info|debug|explain|verbose|trace|detectOpenHandles)|BACKTRACE|\bnpm audit\b|deprecat|\bwarning\b|^npm (?:notice|warn)|^\s*[-+>] /i;
const SAYS_STALE = /\b(?:out[- ]of[- ](?:date|sync)|outdated|stale|not (?:up[- ]to[- ]date|in sync|(?:\w+ )?formatted|sorted)|unformatted|re-?generate|(?:and|then) commit|commit the|to (?:re)?format)\b/i;
const ONLY_LOOKS = /^git |(?:^|[ :/_-])(?:test|check|verify|diff|lint|validate)\b(?!.*(?:fix|update|write))/;
const LINES_ABOVE = 5;
const LINES_BELOW = 40;
const LAST_LINES = 30;
/**
 * The command that the log says to run: in the finding's account, just below it, or in the step's closing lines.
 * The sentence around it is never repeated, because no gate can tell what a sentence asks for.
 */
function remedyFor(lines, finding) {
    return (adviceNear(lines, finding)
        .map(({ command }) => (0,allowed/* allowed */.TQ)(command))
        .find(Boolean) ?? null);
}
/** The command that a project's own check names, where it says that files are stale. A test's message never counts. */
function namedFixIn({ step, lines }, finding) {
    const ran = (0,step_script/* scriptOf */.F)(step).commands.map(({ words }) => (0,shell_script/* textOf */.b6)(words));
    const isTesting = ran.some((command) => /(?:test|spec)s?\b/.test(command) && !/^(?:test|echo|printf) /.test(command)) ||
        lines.some(({ tools }) => tools.some(({ tool, role }) => tool.checks === 'test' && role === 'totals'));
    if (isTesting)
        return null;
    const fixes = adviceNear(lines, { ...finding, at: Math.max(0, finding.at - LINES_ABOVE) }).filter(({ command, said }) => SAYS_STALE.test(said) && !ONLY_LOOKS.test(command));
    return fixes.map(({ command }) => (0,allowed/* allowedAsGenerator */.aw)(command)).find(Boolean) ?? null;
}
/** Each command that is advised, with its sentence and the one before that. */
function adviceNear(lines, { at, to, type }) {
    const near = [
        lines.slice(at, type === 'test' ? Math.min(to + 1, at + LINES_BELOW) : at + LINES_BELOW),
        lines.slice(Math.max(at, lines.length - LAST_LINES)),
    ].map((run) => run.filter(({ bare }) => bare !== ''));
    return near.flatMap((run) => run.flatMap(({ bare, signal }, index) => {
        if (bare.length > 400 ||
            signal === 'chatter' ||
            signal === 'passing' ||
            !ADVISES.test(bare) ||
            BOILERPLATE.test(bare))
            return [];
        // "To fix this, run:" has its command on the next line.
        const below = bare.endsWith(':') ? [run[index + 1]?.bare.replace(/^\s*(?:\$ )?/, '') ?? ''] : [];
        const said = `${run[index - 1]?.bare ?? ''}\n${bare}`;
        return [...(0,in_prose/* commandsNamedIn */.V)(bare), ...below].map((command) => ({ command, said }));
    }));
}

// EXTERNAL MODULE: ./src/shell/parse.ts
var parse = __webpack_require__(2041);
// EXTERNAL MODULE: ./src/shell/programs/index.ts + 5 modules
var programs = __webpack_require__(1072);
// EXTERNAL MODULE: ./src/shell/variables.ts
var variables = __webpack_require__(6743);
;// CONCATENATED MODULE: ./src/logs/commands/invocation.ts







/** A coverage wrapper would fail a run of one test for missing its threshold. */
const COVERAGE_WRAPPER = /(?<=^| )(?:(?:nyc|c8)(?: .*)?$|(?:python[\d.]* -m )?coverage run(?: .*)?(?= -m$))/;
const FINDS_ITS_OWN_PROGRAMS = /^(?:npx|bunx|node|npm|pnpm|yarn|bun|uvx?|poetry|pdm|bundle)$/;
const FOLDER_OPTION = /^(?:npm|pnpm|yarn|bun|make) (?:.* )?(?:--prefix|--cwd|--dir|--directory|-C)[= ]([\w./-]+)/;
const PACKAGE_OPTION = / (?:--filter|-F|--workspace|workspace|--prefix|--cwd|--dir|--directory|-C)[= ]\S/;
const MOST_ECHOES_TRIED = 20;
/** The first that fits a command of the step. `$1` is what it captured. */
const PACKAGE_MANAGERS = {
    node: {
        usual: 'npx',
        known: [
            [/^pnpm (?:.* )?(?:--filter|-F)[= ]([\w@/-]+)(?: .*)?$/, 'pnpm --filter $1 exec'],
            [/^pnpm .*/, 'pnpm exec'],
            [/^yarn workspace ([\w@/.-]+) .*/, 'yarn workspace $1'],
            [/^yarn .*/, 'yarn'],
            [/^bunx? .*/, 'bunx'],
            [/^npm (?:.* )?(?:--workspace|-w)[= ]([\w@/.-]+)(?: .*)?$/, 'npx --workspace $1'],
        ],
    },
    python: { usual: '', known: [[/^(uv|poetry|pdm|pipenv|pixi|rye) run .*/, '$1 run']] },
    ruby: { usual: '', known: [[/^(?:bundle|bin\/\w+) .*/, 'bundle exec']] },
};
/** The ways to start the program, the closest to what the step did first. None if the log does not show that it ran. */
function invocationsOf(program, context, knowsFolder) {
    const { section } = context;
    const script = ownCommands(section);
    const folder = folderOf(script.at(-1));
    const launcher = launcherIn(section, program.ecosystem, knowsFolder);
    const written = script.flatMap((command) => {
        const found = startIn(command, program);
        return found ? [{ ...found, folder: PACKAGE_OPTION.test(found.start) ? null : folderOf(command) }] : [];
    })[0];
    const echoed = echoedStart(program, context);
    // `yarn jest` may be a package script, and what that ran in turn says more than its name does.
    const isScriptsName = echoed && /^(?:pnpm|yarn|bun) (?:run )?\S+$/.test(written?.start ?? '');
    return [
        isScriptsName ? null : written,
        echoed && { start: through(launcher, echoed.start), options: echoed.options, folder },
        program.start ? { start: through(launcher, program.start), options: '', folder } : null,
    ].flatMap((found) => (found ? [{ ...found, choosesPackage: choosesPackage(found.start) }] : []));
}
function echoedStart(program, { section, finding }) {
    let chosen = null;
    for (const echo of (0,commands_echoes/* echoesIn */.pv)(section)
        .filter(({ at }) => at <= finding.at)
        .slice(-MOST_ECHOES_TRIED)) {
        const found = (0,commands_echoes/* commandsEchoed */.D_)(echo)
            .map((command) => startIn(command, program))
            .findLast(Boolean);
        if (!found)
            continue;
        // Until a test runner has printed its totals, whatever looks like another run of it was printed by a test.
        const since = section.lines.slice(chosen?.at ?? echo.at, echo.at);
        const isTesting = finding.test && since.length > 0 && !since.some(({ tools }) => tools.some(({ role }) => role === 'totals'));
        if (!echo.isBare || !isTesting)
            chosen = { ...found, at: echo.at };
    }
    return chosen;
}
function ownCommands({ step }) {
    return (0,step_script/* scriptOf */.F)(step).commands.filter((command) => !/^(?:cd|pushd|popd)$/.test((0,shell_script/* nameOf */.Vb)(command)));
}
function choosesPackage(command) {
    return /^(?:\w+=\S* )*(?:np[mx]|pnpm|yarn|bun|make|uv|poetry|go) /.test(command) && PACKAGE_OPTION.test(command);
}
function folderOf(command) {
    return (command && (0,parse/* within */.u)(command.folder, FOLDER_OPTION.exec((0,shell_script/* textOf */.b6)(command.words))?.[1] ?? '.')) || null;
}
/** A saved log has no script, but a prompt or a package manager's banner may say what started it. */
const commandsShown = (0,collections/* memoised */.QC)((section) => (0,commands_echoes/* echoesIn */.pv)(section)
    .slice(0, MOST_ECHOES_TRIED)
    .flatMap((echo) => (0,parse/* parseScript */.t)((0,commands_echoes/* scriptAbove */.Xi)(section, echo) ?? echo.text).commands));
function launcherIn(section, ecosystem, knowsFolder) {
    if (!ecosystem)
        return '';
    const own = ownCommands(section);
    const script = own.length > 0 ? own : commandsShown(section);
    const { usual, known } = PACKAGE_MANAGERS[ecosystem];
    const commands = script.map(({ words }) => (0,shell_script/* textOf */.b6)(words.filter(({ value }) => !(0,shell_script/* isVariable */.DZ)(value)))).reverse();
    // Going to the folder is plainer than naming its package, and is right for a filter that chose several.
    const usable = known.filter(([, launcher]) => !knowsFolder || !PACKAGE_OPTION.test(launcher));
    const launchers = commands.flatMap((command) => usable
        .filter(([pattern]) => pattern.test(command))
        .map(([pattern, launcher]) => command.replace(pattern, launcher)));
    return launchers[0] ?? usual;
}
function through(launcher, start) {
    const words = (0,parse/* parseScript */.t)(start).commands[0]?.words.map(({ text }) => text) ?? [];
    const first = words.findIndex((word) => !(0,shell_script/* isVariable */.DZ)(word));
    const name = words[first] ?? '';
    const needsNone = launcher === '' || FINDS_ITS_OWN_PROGRAMS.test(name) || /^[^@].*\//.test(name);
    return needsNone ? start : words.toSpliced(first, 0, launcher).join(' ');
}
const patternOf = (0,collections/* memoised */.QC)(({ pattern }) => new RegExp(`${pattern.source}(?:\\.(?:[cm]?js|cmd|bat|exe))?(?= |$)`));
/** The job's own variables would be empty or wrong on the reader's machine, so they are left out. */
function wordsToKeep({ words }) {
    return words.filter(({ value, literal }, at) => {
        const isSetForIt = words
            .slice(0, at + 1)
            .every((word) => (0,shell_script/* isVariable */.DZ)(word.value) || /^(?:cross-)?env$/.test(word.value));
        return !isSetForIt || !(0,shell_script/* isVariable */.DZ)(value) || (literal && (0,variables/* isHarmlessVariable */.G)(value));
    });
}
/** Null unless the command runs the program, by itself or through launchers that the gate knows. */
function startIn(command, program) {
    const words = wordsToKeep(command);
    for (const at of (0,programs/* programsIn */.TS)(words.map(({ value }) => value)).reverse()) {
        const [, path = '', text = ''] = /^(\S*[/\\])?(.*)$/s.exec((0,shell_script/* textOf */.b6)(words.slice(at))) ?? [];
        const matched = patternOf(program).exec(text)?.[0];
        if (!matched)
            continue;
        const rest = text.slice(matched.length).trim();
        if (/^(?:--version|-V|install)$/.test(rest))
            return null;
        const launcher = (0,shell_script/* textOf */.b6)(words.slice(0, at)).replace(COVERAGE_WRAPPER, (wrapper) => wrapper.includes('coverage run') ? 'python' : '');
        const start = `${launcher.trim()} ${/^[\w.][\w./@-]*$/.test(path) ? path : ''}${matched}`.trim();
        return { start, options: optionsOf(program, rest) };
    }
    return null;
}
function optionsOf({ keeps, drops }, given) {
    if (!drops)
        return (keeps ? (given.match(keeps) ?? []) : []).join(' ');
    return given
        .replace(drops, '\n')
        .replace(/ *\n[\n ]*/g, ' ')
        .trim();
}

;// CONCATENATED MODULE: ./src/logs/commands/listings.ts







const MOST_LINES_TRIED = 100;
const HANDLES_TEXT = /^(?:cd|pushd|popd|export|source|\.|diff|cmp|grep|wc|tee|head|tail|sort|sed|awk|tr|cut|read|find|git|mkdir|which)$/;
const SETS_UP = /^(?:npm ci|(?:uv|poetry) sync|go mod download|yarn$|curl|wget|tar|unzip|chmod|sudo|rustup|corepack)(?: |$)|^(?:python[\d.]* -m |uv )?[\w.-]+ (?:tool )?(?:install|i|restore|deps\.get|pub get)(?: |$)| --?version$/;
const RUNS_SEVERAL = /\b(?:run-[sp]|npm-run-all|concurrently|turbo|nx|lerna|tox|nox|workspaces|recursive)\b| -r\b/;
const NAMES_ONE_JOB = /fmt|format|gen|tidy/i;
/** Without the variables that are set for it. */
function lineOf({ words }) {
    const program = words.findIndex(({ value }) => !(0,shell_script/* isVariable */.DZ)(value));
    return (0,shell_script/* textOf */.b6)(words.slice(Math.max(0, program)));
}
function handlesText(command) {
    return (0,shell_script/* isIdle */.xB)(command) || (HANDLES_TEXT.test((0,shell_script/* nameOf */.Vb)(command)) && !lineOf(command).includes(' -exec '));
}
function setsUp(command) {
    return SETS_UP.test(lineOf(command));
}
const listingsOf = (0,collections/* memoised */.QC)((section) => {
    const own = (0,step_script/* scriptOf */.F)(section.step).statements;
    const echoed = [
        ...(0,commands_echoes/* echoesIn */.pv)(section).map((echo) => ({
            ...echo,
            isWhole: !/^\+|commands\[|^nox /.test(section.lines[echo.at]?.bare ?? ''),
            name: (0,commands_echoes/* scriptAbove */.Xi)(section, echo)?.split(' ').at(-1),
        })),
        ...recipeLinesIn(section).map((line) => ({ ...line, isWhole: false, name: undefined })),
    ].sort((a, b) => a.at - b.at);
    const listings = [listing(own, { at: -1, isWhole: true })];
    for (const { text, at, isWhole, name } of echoed.slice(-MOST_LINES_TRIED)) {
        const continued = !isWhole && listings.at(-1)?.isWhole === false ? listings.pop() : undefined;
        const statements = [...(continued?.statements ?? []), ...(0,parse/* parseScript */.t)((0,step_script/* fromTheRoot */.i)(text)).statements];
        listings.push(listing(statements, { at, isWhole, name }));
    }
    return listings;
});
function listing(statements, rest) {
    const commands = statements.flatMap((statement) => statement.commands);
    return { statements, commands, working: commands.filter((each) => !handlesText(each) && !setsUp(each)), ...rest };
}
/** Make and its like print each command with no prompt, so only a line that runs a known program is taken for one. */
function recipeLinesIn({ step, lines }) {
    if (!(0,step_script/* scriptOf */.F)(step).commands.some((command) => /^(?:g?make|just|task|rake)$/.test((0,shell_script/* nameOf */.Vb)(command))))
        return [];
    const isKnown = (command) => (0,allowed/* isHarmless */.EW)(command) || (0,programs/* readingsOf */.RO)(lineOf(command).split(' '), programs/* EVERY_FORM */.L6).length > 0;
    return lines
        .map(({ bare, tools }, at) => ({ at, text: tools.length > 0 ? '' : bare.replace(/^task: \[\S+\] /, '') }))
        .filter(({ text }) => text.length < 300 && /^(?!diff -|index )(?:[a-z.[][\w./-]*|[A-Z_]+=\S*) /.test(text))
        .slice(-MOST_LINES_TRIED)
        .filter(({ text }) => (0,parse/* parseScript */.t)(text).commands.some(isKnown));
}
/** Whether the step had more to do than `mended` and what came before them, which its failure may have kept from running. */
function hasMoreToRun(section, mended) {
    const listings = listingsOf(section);
    return listings.some(({ commands, working, isWhole }, at) => {
        const first = commands.findIndex((command) => mended.includes(command));
        if (first >= 0) {
            const hidesTheRest = !isWhole && !NAMES_ONE_JOB.test((0,step_script/* scriptOf */.F)(section.step).text);
            return (hidesTheRest || commands.slice(first).some((command) => working.includes(command) && !mended.includes(command)));
        }
        const last = working.at(-1);
        const startsALaterOne = listings.slice(at + 1).some(({ name }) => last?.words.some(({ value }) => value === name));
        return last !== undefined && (RUNS_SEVERAL.test(lineOf(last)) || (working.length > 1 && !startsALaterOne));
    });
}

// EXTERNAL MODULE: ./src/text/paths.ts
var paths = __webpack_require__(8559);
;// CONCATENATED MODULE: ./src/logs/commands/output.ts




/** What can be told of a check's output without knowing the tool that printed it. */
const STARTS_A_DIFF = /^(?:@@ -\d|diff -|Diff in |\d+(?:,\d+)?[acd]\d+(?:,\d+)?$)/;
const QUOTES_A_FILE = /^(?:[-+ <>\\@]|\d+ *\d* *\|)/;
const NAMES_A_FILE = /^(?:(?:---|\+\+\+) (?:(?:a|b|old|new|original|fixed)\/)?|Diff in )?(?<path>[\w@./-]{1,300}?\.[A-Za-z]\w{0,9})(?:\.orig)?(?::\w*)?(?:\t.*)?$/;
const CLOSES_A_RUN = /^(?:npm (?:error|ERR!) |g?make(?:\[\d\])?: |> |yarn run |info Visit )|ELIFECYCLE|exit (?:code|status)|exited with|Recipe .* failed/;
const DOES_NOT_PARSE = /syntax ?error|pars(?:e|ing) (?:error|fail)|error (?:while )?parsing|(?:not|failed to|unable to) (?:be )?(?:pars|format )|:\d+:\d+: (?:expected|illegal|missing|reached)|\bunexpected (?:token|end|eof|char)|unclosed|unterminated/i;
const GOES_WRONG = /\b(?:\w*error|fatal|panic|\w*exception|cannot|could not|unable to|invalid|unknown|unrecognized|not found|no such|not installed|usage)\b/i;
const TIME_OF_DAY = /(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d[\d.]*|\b1\d{9}(?:\d{3})?\b/g;
const ABOUT_LAYOUT = /format|\bfmt\b|\bstyle|\bdiff|\bsort|\btidy|would (?:be )?(?:change|rewrit|modif)/i;
const outputOf = (0,collections/* memoised */.QC)((section) => {
    const echoed = new Set((0,commands_echoes/* echoesIn */.pv)(section).map(({ at }) => at));
    const lines = section.lines.filter(({ bare, signal }, at) => bare !== '' && signal !== 'exit' && !echoed.has(at));
    const diffAt = lines.findIndex(({ bare }) => STARTS_A_DIFF.test(bare));
    const said = lines.filter(({ bare }, at) => !(diffAt >= 0 && at >= diffAt && QUOTES_A_FILE.test(bare)) && !CLOSES_A_RUN.test(bare));
    const files = lines.flatMap(({ bare }) => NAMES_A_FILE.exec(bare)?.groups?.path ?? []).map(paths/* normalisePath */.qb);
    return {
        said,
        hasDiff: diffAt >= 0,
        files: [...new Set(files.filter((path) => !(0,paths/* isAbsolute */.oP)(path)))],
        stamped: stampedIn(lines.slice(Math.max(0, diffAt))),
        isTroubled: said.some(isTrouble),
        speaksOfLayout: said.some(({ bare }) => ABOUT_LAYOUT.test(bare) && !GOES_WRONG.test(bare.replace(/error/gi, ''))),
    };
});
function stampedIn(lines) {
    const [removed = [], added = []] = [/^-(?!-- )/, /^\+(?!\+\+ )/].map((sign) => lines.filter(({ bare }) => sign.test(bare)).map(({ bare }) => bare.slice(1).replace(TIME_OF_DAY, '\n')));
    const before = new Set(removed);
    const stamps = added.filter((line) => line.includes('\n') && before.has(line)).length;
    return stamps === 0 ? 'none' : stamps === added.length && stamps === removed.length ? 'all' : 'some';
}
/** The name of the known tool that found it. A diff could be any tool's. */
function checkerOf({ tool, patch }) {
    return tool?.checks && tool !== any_language/* gitDiff */.Yz && !patch ? tool.name : undefined;
}
function doesNotParse({ bare }) {
    return DOES_NOT_PARSE.test(bare);
}
function isTrouble(line) {
    const { bare, symptom, signal } = line;
    if (NAMES_A_FILE.test(bare) || STARTS_A_DIFF.test(bare))
        return false;
    if (doesNotParse(line) || signal === 'frame' || (symptom && !symptom.weak && symptom.kind !== 'lint'))
        return true;
    return GOES_WRONG.test(ABOUT_LAYOUT.test(bare) ? bare.replace(/error/gi, '') : bare);
}

// EXTERNAL MODULE: ./src/shell/quote.ts
var quote = __webpack_require__(1250);
// EXTERNAL MODULE: ./src/text/redact.ts + 9 modules
var redact = __webpack_require__(7734);
;// CONCATENATED MODULE: ./src/logs/commands/settings.ts






const MOST_SETTINGS = 3;
/** Tools read these, and then pass or fail by them. */
const DECISIVE = /^(?:TZ|LANG|LC_ALL|RUST(?:DOC)?FLAGS|NODE_OPTIONS|(?:NODE|RAILS|RACK|MIX|APP)_ENV|GO(?:OS|ARCH|EXPERIMENT)|CGO_ENABLED|DJANGO_SETTINGS_MODULE|PYTHON(?:PATH|HASHSEED))=/;
/** What the runner, a set-up action or a package manager is told, and what only shapes output or names the run. */
const NOISE = /^(?:CI|GITHUB|GH|RUNNER|ACTIONS?|INPUT|CARGO|RUST|RUSTUP|DOTNET|NUGET|PIP|UV|POETRY|PYTHON|NPM|YARN|PNPM|NODE|GO|GRADLE|MAVEN|JAVA|BUNDLE|CONDA|HOMEBREW|TURBO|NX|HUSKY|DOCKER|DEBIAN|CODECOV|CODEQL|TERM|COLUMNS|DEBUG|OS)(?:_|=|(?<=PYTHON))|^\w*(?:COLOU?R|VERSION|CACHE|TELEMETRY|TRACK|LOG|VERBOSE|PROGRESS|SKIP|TOOLCHAIN|BRANCH|REPO|REGISTRY|IMAGE|COMMIT|RETRY|RETRIES|TIMEOUT|THREADS|JOBS|WORKERS)|^(?:\w+_)?(?:ID|SHA|REF|PR|TAG|NUMBER|NAME|DIR|PORT|HOST|REGION|OS)(?:_\w+)?=/;
const MAY_BE_SECRET = /^\w*(?:TOKEN|SECRET|PASS|PWD|KEY|AUTH|CRED|PRIVATE|SALT|PIN|USER|LOGIN|SESSION|COOKIE|LICEN[SC]E|DSN)/;
/** A project's own setting is a short word or number. Anything longer could be a key. */
const PLAIN = /^[A-Z][A-Z\d_]*=(?:[A-Za-z][A-Za-z_,-]{0,19}\d{0,2}|\d{1,4})$/;
/** The step's variables that may change its outcome, from its `env:` block and its script's `export` lines. */
const settingsOf = (0,collections/* memoised */.QC)((step) => {
    const exported = (0,step_script/* scriptOf */.F)(step)
        .commands.filter((command) => (0,shell_script/* nameOf */.Vb)(command) === 'export')
        .flatMap(({ words }) => words.slice(1).filter(({ literal }) => literal));
    const byName = new Map([...step.env, ...exported.map(({ value }) => value)].map((each) => [nameIn(each), each]));
    const usable = [...byName.values()].filter((each) => (0,variables/* isHarmlessVariable */.G)(each) && !(0,redact/* holdsSecret */.hK)(each));
    const own = usable.filter((each) => PLAIN.test(each) && !DECISIVE.test(each) && !NOISE.test(each) && !MAY_BE_SECRET.test(each));
    // Among many, there is no telling which one matters.
    return [
        ...usable.filter((each) => DECISIVE.test(each) && !each.includes('***')),
        ...(own.length > MOST_SETTINGS ? [] : own),
    ];
});
/** `command` with the step's variables before each of its parts, except those that it sets by itself. */
function withSettings(command, step) {
    const settings = settingsOf(step)
        .filter((each) => !command.includes(`${nameIn(each)}=`))
        .map((each) => `${nameIn(each)}=${(0,quote/* shellWord */.r)(each.slice(each.indexOf('=') + 1))} `);
    return beforeEach(command, settings.join(''));
}
function beforeEach(command, prefix) {
    return command.replace(/(^|&& )(?!(?:cd|export|source|git|\.) |[({])|'[^']*'|"[^"]*"/g, (matched, joint) => joint === undefined ? matched : joint + prefix);
}
function nameIn(setting) {
    return setting.split('=', 1)[0] ?? '';
}

;// CONCATENATED MODULE: ./src/logs/commands/step-command.ts










const LONGEST = 200;
const MOST_STATEMENTS = 3;
const MOST_ECHOES = 200;
/** A runner's own echo of a script also leaves a gap in a step's lines, but a short one. */
const MOST_LINES_ECHOED = 60;
/** Then a folder that the output names may be the command's own choice, and not where the step ran. */
const CHOOSES_A_FOLDER = /\b(?:cd|make|turbo|nx|lerna|workspaces?|recursive|filter|prefix|cwd|dir|root)\b| -[CFrw]\b|\//;
const BY_PURPOSE = {
    test: new RegExp(`test|spec|verify|${(0,programs/* programsFor */.Tu)(['test'])}`, 'i'),
    compile: new RegExp(String.raw `build|compile|type|\bmake\b|${(0,programs/* programsFor */.Tu)(['types'])}`, 'i'),
    lint: new RegExp(`lint|format|fmt|clippy|${(0,programs/* programsFor */.Tu)(['lint', 'format'])}`, 'i'),
    dependency: /install|\b(?:ci|sync|restore)\b/,
};
const RUNS_TESTS = new RegExp(`(?<![a-z])(?:tests?|verify|${(0,programs/* programsFor */.Tu)(['test'])})(?![a-z])`);
/** The end of a pipeline that only turns the tests' output into a report. */
const INTO_A_REPORT = /(?: 2>&1)?(?: \| tee [\w./-]+)? \| [^|&;]*(?:junit|xunit)[^|&;]*$/i;
/** What a step prints when it has sent something out or deleted it, whatever its command is called. */
const SHOWS_AN_ACT = [
    /^\W{0,4}(?:npm notice |\[\w+\] )?(?:Publish|Upload|Deploy|Push|Destroy|Dropp)(?:ing|ed)\b(?! test database)/,
    /^\W{0,4}(?:Successfully (?:published|uploaded|deployed|pushed|deleted)|Delet(?:ing|ed) (?!directory|\/)|(?:Apply|Destroy) complete)/,
    /^\S{1,100}(?: \S{1,100})? (?:deleted|destroyed|published|deployed)$|^(?:upload|delete): |^DROP [A-Z]+$/,
    /failed to push|^To (?:https:\/\/|git@|\S+\.\w+:)|\[(?:remote )?rejected\]|^HEAD is now at |\bwhile publishing| - PUT https|^The push refers to/,
    // Make prints each command that it runs, with no prompt.
    /^(?:[$+>] )?(?:sudo |rm -\w+ [~/]|[a-z][\w-]{1,30} (?:(?!to )[\w=./-]{1,40} ){0,2}(?:publish|deploy|push|upload|apply|delete|destroy|drop|reset|prune)(?: |$))/,
];
/** The command that failed, as the log echoed it. Null where the log does not make that plain, or the gate refuses it. */
function stepCommandFor(section, finding, purpose) {
    const { step, lines } = section;
    const echoes = (0,commands_echoes/* echoesIn */.pv)(section).filter(({ at }) => at <= finding.at);
    const command = step.script.length > 0
        ? inScript((0,step_script/* scriptOf */.F)(step), purpose ?? finding.tool?.checks ?? lines[finding.at]?.symptom?.kind)
        : lastEchoed(section, echoes);
    if (!command || command.length > LONGEST || !(0,allowed/* allowed */.TQ)(command) || showsOtherwise(section))
        return null;
    const watches = [command, ...echoes.map(({ text }) => text)].some((text) => tools/* TOOLS */.I.some((tool) => tool.watchesOutsideCi?.test(text)));
    const once = watches && !/\bCI=/.test(command) ? beforeEach(command, 'CI=true ') : command;
    const set = withSettings(once, step);
    const folder = CHOOSES_A_FOLDER.test(command) ? null : (0,commands_echoes/* startingFolder */.V6)(section);
    return (0,allowed/* allowed */.TQ)(folder ? `cd ${(0,quote/* shellWord */.r)(folder)} && ${set}` : set);
}
/** Undefined for a step that is not seen to run tests. A report may name a failure of which its log says nothing. */
function testsRunBy(section, finding) {
    const runsTests = (0,step_script/* scriptOf */.F)(section.step).commands.some((command) => {
        const words = (0,shell_script/* unquotedText */.Rw)(command);
        return !(0,shell_script/* isIdle */.xB)(command) && RUNS_TESTS.test(words) && !BY_PURPOSE.dependency.test(words.replace(/\S*[:/]\S*/g, ''));
    });
    return runsTests ? { command: stepCommandFor(section, finding, 'test') } : undefined;
}
/** A script with a harmless name may do anything. So each command that it is seen to run must be harmless too. */
const showsOtherwise = (0,collections/* memoised */.QC)((section) => {
    const echoed = new Set((0,commands_echoes/* echoesIn */.pv)(section).map(({ text }) => (0,step_script/* fromTheRoot */.i)(text)));
    // Of a huge log only some lines are kept, and what was dropped could have shown anything.
    const hasGaps = section.lines.some(({ number }, at, lines) => number - (lines[at - 1]?.number ?? Math.max(section.step.start, section.step.echoEnd)) > MOST_LINES_ECHOED);
    return (hasGaps ||
        echoed.size > MOST_ECHOES ||
        ![...echoed].map((text) => (0,parse/* parseScript */.t)(text)).every(runsNothingHarmful) ||
        section.lines.some(({ bare }) => SHOWS_AN_ACT.some((pattern) => pattern.test(bare))));
});
function runsNothingHarmful({ readable, commands }) {
    return (readable && commands.every((command) => ((0,shell_script/* isIdle */.xB)(command) && command.files.length === 0) || (0,allowed/* isHarmless */.EW)(command)));
}
/** The one statement that does what failed, with those that prepare for it, or else all of a short script. */
function inScript({ statements }, purpose) {
    const working = statements.filter((statement) => !(0,shell_script/* onlyPrints */.FH)(statement));
    const wanted = Object.entries(BY_PURPOSE).find(([name]) => name === purpose)?.[1];
    const fits = (statement) => !(0,shell_script/* prepares */.lI)(statement) &&
        Boolean(wanted?.test(statement.text)) &&
        (purpose === 'dependency' || !BY_PURPOSE.dependency.test(statement.text));
    const only = working.filter(fits).length === 1 ? working.findIndex(fits) : null;
    const chosen = working.filter((statement, at) => only === null || at === only || (at < only && (0,shell_script/* prepares */.lI)(statement)));
    // After `a || b`, a further `&& c` would mean something else than a new line did.
    const joins = chosen.length === 1 || !chosen.some(({ text }) => text.includes('||'));
    return joins && chosen.length <= MOST_STATEMENTS && !chosen.every(shell_script/* prepares */.lI)
        ? chosen.map(({ text }) => text.replace(INTO_A_REPORT, '')).join(' && ')
        : null;
}
/** In a log with no steps, a shell prompt or npm's banner may still say what ran. */
function lastEchoed(section, echoes) {
    const isTyped = ({ at }) => section.lines[at]?.bare.startsWith('$ ') ?? false;
    const last = echoes.findLast((echo) => isTyped(echo) || (0,commands_echoes/* scriptAbove */.Xi)(section, echo));
    return last ? ((0,commands_echoes/* scriptAbove */.Xi)(section, last) ?? (0,step_script/* fromTheRoot */.i)(last.text)) : null;
}

// EXTERNAL MODULE: ./src/tools/recipe.ts
var recipe = __webpack_require__(1397);
;// CONCATENATED MODULE: ./src/tools/fixers.ts

/** `checking` has spaces between options. One that ends in `=` takes a value. */
function row(start, checking, writing = '$&', more = {}) {
    const flags = checking.split(' ').filter(Boolean);
    const valued = flags.filter((flag) => flag.endsWith('=')).map((flag) => flag.slice(0, -1));
    const bare = flags.filter((flag) => !flag.endsWith('='));
    return {
        start: new RegExp(`^(?:${start})(?= |$)`),
        checking: (0,recipe/* options */.fF)({ valued: valued.join('|'), bare: bare.join('|') || '(?!)' }),
        writing,
        ...more,
    };
}
/** A build tool's task, when it is the only one on the line. */
const onlyTask = (program, before, ending) => String.raw `((?:${program})(?: -\S+)* ${before})${ending}(?=(?: -\S+)*$)`;
const node = (tool, usual) => ({ tool, usual, ecosystem: 'node' });
const python = (tool, usual) => ({ tool, usual, ecosystem: 'python' });
const ESLINT = node('ESLint', 'eslint --fix {paths}');
const BIOME = {
    tool: 'Biome',
    ecosystem: 'node',
    found: /^\S{1,300}\.\S{1,30} [a-z][\w/]{1,80} .{0,12}━|^Diagnostics not shown: (\d+)/,
    shows: /^ {2}[iℹ] Safe fix: |^\S{1,300} (?:format|organizeImports) ━/,
};
const RUBOCOP = {
    tool: 'RuboCop',
    ecosystem: 'ruby',
    found: / inspected, (\d+) offenses? detected/,
    shows: /: \[Correctable\] /,
    // Its count includes the corrections that it calls unsafe, and makes only when asked to.
    doubt: /\[Correctable\] (?!Layout\/|Style\/(?:StringLiterals|Trailing|HashSyntax|WordArray|RedundantReturn))/,
};
const FIXERS = [
    // JavaScript, and formatters for many languages.
    row('prettier', '--check -c --list-different -l', '$& --write', {
        ...node('Prettier', 'prettier --write {paths}'),
        shows: /^\[warn\] (?:Code style issues|\S.{0,300}\.\w{1,10}$)/,
    }),
    row('oxfmt', '--check --list-different'),
    row('dprint check', '--list-different', 'dprint fmt', { shows: /^Found \d+ not formatted files?/ }),
    row('deno fmt', '--check', '$&', { tool: 'deno fmt', shows: /Found \d+ not formatted file/, usual: 'deno fmt' }),
    row('((?:@biomejs/)?biome) (?:ci|check)', '--reporter=', '$1 check --write', {
        ...BIOME,
        usual: 'biome check --write {paths}',
    }),
    row('(?:@biomejs/)?biome lint', '--reporter=', '$& --write', BIOME),
    row('(?:@biomejs/)?biome format', '--reporter=', '$& --write', { tool: 'Biome', ecosystem: 'node' }),
    row('eslint(?=.* --max-warnings)', '', '$& --fix', {
        tool: 'ESLint',
        found: /^✖ (\d+) problems? \(/,
        shows: /(\d+) errors? and (\d+) warnings? potentially fixable/,
    }),
    row('eslint|next lint', '', '$& --fix', {
        ...ESLINT,
        found: /^✖ \d+ problems? \((\d+) error|^ESLint found too many warnings/,
        shows: /(\d+) errors? and \d+ warnings? potentially fixable/,
    }),
    row('stylelint', '', '$& --fix', {
        ...node('stylelint', 'stylelint --fix {paths}'),
        found: /^\W{0,3}\d+ problems? \((\d+) error/,
        shows: /(\d+) errors?(?: and \d+ warnings?)? potentially fixable with the "--fix"/,
    }),
    row('standard', '', '$& --fix', { found: /^standard: Use /, shows: /Run `standard --fix`/, doubt: /^/ }),
    row('sort-package-json', '--check -c'),
    row('prisma format|graphql-codegen', '--check'),
    row('treefmt', '--ci --fail-on-change'),
    row('(?:pre-commit|prek) run', '--show-diff-on-failure --color= -v --verbose', '$&', {
        ...python('pre-commit', 'pre-commit run --all-files'),
        found: /\.{3}Failed$/,
        shows: /^- files were modified by this hook/,
        doubt: /\b[1-9]\d* remaining\)|^✖ \d+ problem|^error: cannot format|^\[error\] |^\S{1,300}:\d+:\d+: /,
    }),
    // Python.
    row('black', '--check --diff --color', '$&', { ...python('Black', 'black {paths}'), shows: /^would reformat / }),
    row('isort', '--check(?:-only)? -c --diff --df --color', '$&', {
        ...python('isort', 'isort {paths}'),
        shows: /Imports are incorrectly sorted/,
    }),
    row('ruff format', '--check --diff --output-format=', '$&', {
        ...python('ruff', 'ruff format {paths}'),
        shows: /^Would reformat: |^unformatted: |^\d+ files? would be reformatted(?:$|, \d+ files? already)/,
    }),
    row('ruff(?: check|(?= [-.]))', '--diff --no-fix --exit-non-zero-on-fix --output-format=', '$& --fix', {
        ...python('ruff', 'ruff check --fix {paths}'),
        found: /^(?:Found|Would fix) (\d+) errors?\b/,
        shows: /^\[\*\] (\d+) (?:potentially )?fixable with|^Would fix (\d+) error/,
    }),
    row('yapf', '--diff -d --quiet -q', '$& --in-place'),
    row('autopep8', '--diff -d --exit-code', '$& --in-place'),
    row('autoflake|docformatter', '--check(?:-diff)? -c --diff -d', '$& --in-place'),
    row('(usort|ufmt) (?:check|diff)', '', '$1 format'),
    row('pyproject-fmt|mdformat|yamlfix|sqlfmt|snakefmt|nbstripout', '--check --diff --verify'),
    row('toml-sort', '--check', '$& --in-place'),
    row('djlint(?=.* --check)', '--check', '$& --reformat'),
    row('(?:manage\\.py|django-admin) makemigrations', '--check --dry-run'),
    row('uv lock', '--check --locked', '$&', { shows: /`uv\.lock` needs to be updated/, manifest: 'pyproject.toml' }),
    row('pdm lock', '--check', '$&', { manifest: 'pyproject.toml' }),
    // Go and Rust.
    row('gofmt|gofumpt|goimports|golines', '-l -d -e -[lde]{2} --dry-run --list-files', '$& -w', { tool: 'gofmt' }),
    row('gci (?:diff|list)', '', 'gci write'),
    row('golangci-lint fmt', '--diff(?:-colored)? -d'),
    row('golangci-lint run', '--out-format=', '$& --fix', {
        tool: 'golangci-lint',
        usual: 'golangci-lint run --fix',
        found: /\.go:\d+(?::\d+)?: .{1,1000} \(\w{2,30}\)$/,
        shows: /\.go:\d+(?::\d+)?: .{1,1000} \((?:gofmt|gofumpt|goimports|gci|golines|misspell|whitespace|godot)\)$/,
    }),
    row('go mod tidy', '-diff', '$&', { shows: /^diff current\/go\.(?:mod|sum) /, manifest: 'go.mod' }),
    row('templ fmt', '-fail'),
    row('sqlc diff', '', 'sqlc generate'),
    row(String.raw `cargo(?: \+\S+)? fmt|rustfmt(?: \+\S+)?`, '--check -l --color=', '$&', {
        tool: 'rustfmt',
        shows: /^Diff in .{1,300}\.rs(?::| at line )\d/,
        usual: 'cargo fmt --all',
    }),
    row('cargo sort', '--check -c'),
    row(String.raw `cargo(?: \+\S+)? clippy`, '', '$& --fix --allow-dirty', {
        tool: 'clippy',
        found: /^error: /,
        shows: /run `cargo clippy --fix/,
        doubt: /^/,
    }),
    // The JVM and .NET.
    row(onlyTask('gradlew?', String.raw `[\w:-]*spotless\w*`, 'Check'), '', '$1Apply', { shows: /had format violations/ }),
    row(onlyTask('gradlew?', String.raw `[\w:-]*ktfmt`, 'Check'), '', '$1Format', { shows: /Invalid formatting/ }),
    row(onlyTask('gradlew?', String.raw `[\w:-]*api`, 'Check'), '', '$1Dump', { shows: /API check failed/, doubt: /^/ }),
    row(onlyTask('mvn[wd]?', 'spotless:', 'check'), '', '$1apply', { shows: /had format violations/ }),
    row(onlyTask('mvn[wd]?', String.raw `(?:[\w.]+:)?(?:fmt|formatter|spring-javaformat):`, '(?:check|validate)'), '', '$1format', {
        shows: /Non complying file|has not been previously formatted/,
    }),
    row(onlyTask('sbt', 'scalafmt(?:Sbt)?', 'Check(All)?'), '', '$1$2', { shows: /files must be formatted/ }),
    row('scalafmt', '--test --check --list'),
    row(String.raw `google-java-format|java -jar \S*google-java-format\S*`, '--dry-run -n --set-exit-if-changed', '$& --replace'),
    row(String.raw `ktfmt|java -jar \S*ktfmt\S*`, '--dry-run -n --set-exit-if-changed'),
    row('ktlint', '', '$& --format', {
        found: /\.kts?:\d+:\d+: /,
        shows: /\.kts?:\d+:\d+: .{1,300}\((?:standard:)?[a-z-]*(?:indent|spac|newline|blank|wrapping|comma|semi|ordering)[a-z-]*\)$/,
    }),
    row('((?:lein )?cljfmt|cljstyle) check', '', '$1 fix'),
    row('dotnet format', '--verify-no-changes --check', '$&', {
        tool: 'dotnet format',
        shows: /: error (?:WHITESPACE|IMPORTS|FINALNEWLINE|ENDOFLINE|CHARSET): /,
        doubt: /: (?:error|warning) [A-Z]{1,5}\d{3,4}: /,
        usual: 'dotnet format',
    }),
    row('((?:dotnet )?csharpier) check', '', '$1 format', { shows: / - Was not formatted\.$/ }),
    row('(?:dotnet[ -])?(?:csharpier|fantomas)', '--check', '$&', {
        shows: / - Was not formatted\.$| needs formatting$/,
    }),
    // PHP, Ruby, Elixir, Dart and Swift.
    row('(php-cs-fixer) (?:fix|check)', '--dry-run --diff --format= --stop-on-violation', '$1 fix', {
        shows: /^Found \d+ of \d+ files that can be fixed/,
        usual: 'vendor/bin/php-cs-fixer fix',
    }),
    row('pint', '--test --bail', '$&', { shows: /\d style issues?$/ }),
    row('phpcs', '--report=', 'phpcbf', {
        found: /^FOUND (\d+) ERRORS?(?: AND (\d+) WARNINGS?)? AFFECTING/,
        shows: /^PHPCBF CAN FIX THE (\d+) MARKED/,
        usual: 'vendor/bin/phpcbf',
    }),
    row('rubocop', '--format= -f= --parallel -P', '$& --autocorrect', {
        ...RUBOCOP,
        usual: 'rubocop --autocorrect {paths}',
    }),
    row('standardrb', '--format=', '$& --fix', {
        tool: 'RuboCop',
        found: /\.\w+:\d+:\d+: /,
        shows: /Run `\w[\w :]+(?:--)?fix` to (?:automatically |potentially )?fix (?:up to )?(\d+)?/,
        doubt: /:\d+:\d+: (?!Layout\/|Style\/StringLiterals)/,
    }),
    row('stree check', '', 'stree write'),
    row('mix format', '--check-formatted --dry-run', '$&', { shows: /due to --check-formatted/, usual: 'mix format' }),
    row('rebar3 fmt', '--check -c', '$& --write'),
    row('gleam format|crystal tool format|zig fmt|forge fmt|cue fmt', '--check'),
    row('dart format', '--set-exit-if-changed --output= -o= -onone', '$&', {
        tool: 'dart format',
        shows: /^(?:Changed|Formatted) \S.{0,300}\.dart$/,
        usual: 'dart format {paths}',
    }),
    row('swiftformat', '--lint --dry-?run --reporter=', '$&', { shows: /^Source input did not pass lint check/ }),
    row('(swift[ -]format) lint', '--strict -s', '$1 format --in-place', { doubt: /: \[[A-Z]\w*(?:Use|No|Never|Doc)/ }),
    row('swiftlint(?: lint)?', '--strict --reporter=', '$& --fix', {
        tool: 'SwiftLint',
        found: / Violation: /,
        shows: /\((?:(?:trailing|leading|vertical)_(?:whitespace|newline|semicolon|comma)|colon|comma|opening_brace)\)$/,
    }),
    // C, Haskell, OCaml, shell and Lua.
    row(String.raw `clang-format(?:-\d+)?`, '--dry-run -n --?Werror --ferror-limit= --?output-replacements-xml', '$& -i', {
        tool: 'clang-format',
        shows: /code should be clang-formatted/,
        usual: 'clang-format -i {paths}',
    }),
    row('cmake-format|gersemi', '--check --diff', '$& -i'),
    row('ormolu|fourmolu', '--mode= -m=', '$& --mode inplace'),
    row('ocamlformat', '--check', '$& --inplace'),
    row('elm-format', '--validate', '$& --yes'),
    row('shfmt', '-d --diff -l --list -ld -dl', '$& -w'),
    row('stylua', '--check -c --output-format=', '$&', { shows: /^Diff in .{1,300}\.luau?:$/ }),
    // Data, documents and infrastructure.
    row('taplo (?:fmt|format)|tombi format', '--check --diff', '$&', { shows: /file is not properly formatted/ }),
    row('yamlfmt', '--?lint --?dry --?quiet -q'),
    row('jsonnetfmt', '--test', '$& -i'),
    row('markdownlint(?:-cli2)?', '', '$& --fix', {
        tool: 'markdownlint',
        found: /:\d+:? (?:error )?MD\d{3}\b/,
        shows: /:\d+:? (?:error )?MD0(?:0[4579]|1[01289]|2[0-37]|3[0-2479]|38|4[79]|5[08])\b/,
    }),
    row('sqlfluff lint', '--format= -f=', 'sqlfluff fix', {
        found: /^L: *\d+ \| P: *\d+ \|/,
        shows: /^L: *\d+ \| P: *\d+ \| (?:LT(?!05)|CP)\d\d \|/,
    }),
    row(String.raw `(?:terraform|tofu)(?: -chdir=\S+)? fmt|packer fmt`, '--?check --?diff --?write --?list', '$&', {
        tool: 'terraform fmt',
    }),
    row('terragrunt (?:hclfmt|hcl fmt)', '--(?:terragrunt-)?(?:check|diff)'),
    row('buf format|opa fmt', '--diff -d --exit-code --fail --list -l', '$& -w'),
    row('buildifier', '--?mode= -d'),
    row('nixfmt|nixpkgs-fmt|alejandra|nix fmt', '--check -c --ci --fail-on-change'),
    row('typos', '--format= --diff', '$& --write-changes', {
        tool: 'spell check',
        found: /`\S{1,80}` (?:should be|is disallowed|->)/,
        shows: /`\S{1,80}` (?:should be|->) `[^`]{1,80}`\.?$/,
    }),
    row('codespell', '', '$& --write-changes', {
        tool: 'spell check',
        found: /:\d+: \S{1,80} ==> /,
        shows: /:\d+: \S{1,80} ==> [^,|]{1,80}$/,
    }),
];

;// CONCATENATED MODULE: ./src/logs/commands/values.ts




const MOST_PATHS = 12;
const MOST_FRAME_LINES = 60;
const NOT_THE_PROJECTS = /^\w+:|(?:^|\/)(?:site-packages|node_modules)\//;
/** What a recipe may use, with paths as they read from `folder`. Null when the failure does not fit the recipe. */
function valuesFor(recipe, context, folder) {
    const { section, finding } = context;
    const name = finding.type === 'test' ? finding.test?.name : undefined;
    const parts = recipe.name?.map((pattern) => pattern.exec(name ?? '')).find(Boolean);
    if (recipe.name && !parts)
        return null;
    const captured = {
        ...matchesOf(section, recipe.above).findLast(({ at }) => at <= finding.from)?.groups,
        ...matchesOf(section, recipe.below).find(({ at }) => at >= finding.from)?.groups,
        ...parts?.groups,
    };
    if (recipe.needs && captured[recipe.needs] === undefined)
        return null;
    const test = captured.test ?? name;
    const [printed, inPattern] = recipe.levels ?? ['\n', ''];
    const path = from(folder, captured.path ?? testPathOf(context));
    return {
        name,
        line: finding.place?.line?.toString(),
        ...captured,
        path,
        pathPattern: path && asPattern(path),
        pattern: test?.split(printed).map(asPattern).join(inPattern),
        files: recipe.args.includes('{files}') ? filesOf(recipe, context, folder) : [],
    };
}
function testPathOf({ finding: { test }, frames }) {
    return test ? (test.path ?? (0,failure_frames/* testFileAmong */.Xl)(frames)) : undefined;
}
/** A runner names the test's file from where it runs, and its stack traces name the same file in full. */
function folderOfFrames({ section: { lines }, finding: { test, from: start, to } }) {
    if (!test?.path || (0,paths/* isAbsolute */.oP)(test.path))
        return null;
    for (const { bare } of lines.slice(start, Math.min(to + 1, start + MOST_FRAME_LINES))) {
        const end = bare.replaceAll('\\', '/').indexOf(`/${test.path}`);
        const folder = end < 0 ? null : (0,commands_echoes/* inRepository */.yJ)(/(?:[A-Z]:)?[/\\][^\s(]*$/.exec(bare.slice(0, end))?.[0]);
        if (folder !== null)
            return folder;
    }
    return null;
}
/** A dot is left as it is: it matches itself too, and the command stays readable. */
function asPattern(text) {
    return text.replace(/[\\^$*+?()[\]{}|]/g, '\\$&');
}
function from(folder, printed) {
    const path = printed && (0,paths/* normalisePath */.qb)(printed);
    if (!path || (0,paths/* isAbsolute */.oP)(path) || NOT_THE_PROJECTS.test(path))
        return undefined;
    const relative = folder && path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : path;
    return relative.startsWith('-') ? `./${relative}` : relative;
}
/** None if any of them has no path that the reader could use, or if they are too many for one line. */
function filesOf({ message }, { finding, siblings }, folder) {
    const alike = siblings.filter((each) => each.tool === finding.tool && (message?.test(each.message) ?? true));
    const paths = alike.map((each) => from(folder, each.test ? (each.test.path ?? undefined) : each.place?.path));
    const files = [...new Set(paths)];
    return files.length <= MOST_PATHS && files.every((path) => path !== undefined) ? files : [];
}
/** Too many files for one line give way to their folders. */
function fewest(paths) {
    if (paths.length <= MOST_PATHS)
        return paths;
    const deepest = Math.max(...paths.map((path) => path.split('/').length));
    if (deepest === 1)
        return ['.'];
    return fewest([...new Set(paths.map((path) => path.split('/', deepest - 1).join('/')))]);
}
const searched = (0,collections/* memoised */.QC)((_) => new Map());
/** Many failed tests share a step, so it is searched once for each pattern. */
function matchesOf(section, pattern) {
    if (!pattern)
        return [];
    const matches = searched(section).get(pattern) ??
        section.lines.flatMap(({ bare }, at) => {
            const groups = pattern.exec(bare)?.groups;
            return groups ? [{ at, groups }] : [];
        });
    searched(section).set(pattern, matches);
    return matches;
}

;// CONCATENATED MODULE: ./src/logs/commands/twin.ts











/** The writing twin of a check: the step's own command, with its checking options turned into writing ones. */
const MOST_JOINED = 3;
const WRITES_ALREADY = / (?:--write|--fix|-w|--in-?place|--autocorrect(?:-all)?)(?= |$)/;
const READS_ITS_INPUT = / (?:-|--stdin\S*)(?= |$)/;
const checksIn = (0,collections/* memoised */.QC)((section) => listingsOf(section).flatMap((listing) => listing.working.flatMap((command) => checkOf(command, listing) ?? [])));
function checkOf(command, listing) {
    const words = wordsToKeep(command);
    const launched = (0,programs/* programsIn */.TS)(words.map(({ value }) => value));
    for (const at of [...launched.toReversed(), ...words.keys()]) {
        const [, path = '', name = ''] = /^(@?\S*\/(?!biome))?(.*?)(?:\.phar|@[\w.^~]+)?$/s.exec(words[at]?.text ?? '') ?? [];
        const args = words.slice(at + 1);
        const given = [name.replace(/^(?!@).*\//, ''), ...args.filter(isPlain).map(({ text }) => text)].join(' ');
        const fixer = FIXERS.find(({ start }) => start.test(given));
        if (!fixer || WRITES_ALREADY.test(given) || READS_ITS_INPUT.test(given))
            continue;
        const bare = given.replace(fixer.checking, '\n');
        const writing = bare
            .replace(/ *\n[\n ]*/g, ' ')
            .replace(/ -- *$| $/, '')
            .replace(fixer.start, fixer.writing);
        // Behind an unknown program, only a checking option shows that the word is the tool and not a mention of it.
        if (launched.includes(at) ? writing === given && !fixer.found : bare === given)
            continue;
        const before = (0,shell_script/* textOf */.b6)(words.slice(0, at));
        return {
            fixer,
            command,
            listing,
            launcher: launched.includes(at) ? before.replace(/^xargs(?: -\S+| \d+)* ?/, '') : null,
            writing: (/^[\w.][\w./@-]*$/.test(path) ? path : '') + writing,
            lacksFiles: /^xargs\b/.test(before) || !args.every(isPlain),
        };
    }
    return null;
}
function isPlain({ literal, value }) {
    return literal && !/^(?:\{\}|[+;])$/.test(value);
}
/** How much of what the step printed each fixer can mend. One that has not shown itself is left out. */
const reachOf = (0,collections/* memoised */.QC)(({ lines }) => {
    const count = (pattern) => (0,collections/* sumOf */.XN)(lines, ({ bare }) => {
        const numbers = pattern.exec(bare)?.slice(1).filter(Boolean);
        return numbers ? (numbers.length > 0 ? (0,collections/* sumOf */.XN)(numbers, Number) : 1) : 0;
    });
    return new Map(FIXERS.flatMap((fixer) => {
        const fixable = fixer.shows ? count(fixer.shows) : 0;
        return fixable > 0 ? [[fixer, !fixer.found || count(fixer.found) === fixable ? 'all' : 'some']] : [];
    }));
});
/** Null unless the output shows that a check with a writing form is what failed. */
function twinFor(context) {
    const { section, finding, siblings } = context;
    const [reach, output] = [reachOf(section), outputOf(section)];
    const tool = checkerOf(finding);
    // A tool that pre-commit ran may be installed nowhere else.
    const hooks = section.lines.flatMap(({ bare }) => /^- hook id: (\w[\w.-]*)$/.exec(bare)?.[1] ?? []);
    const isHooked = hooks.length > 0;
    const fits = (fixer) => reach.has(fixer) && (!isHooked || fixer.tool === 'pre-commit');
    const isOwn = (fixer) => fits(fixer) && (!tool || isHooked || (fixer.tool ?? tool) === tool);
    const shown = checksIn(section).filter(({ fixer }) => fits(fixer));
    const unseen = FIXERS.find((fixer) => fixer.usual && isOwn(fixer));
    const isProven = shown.some(({ fixer }) => isOwn(fixer));
    const guessed = isProven || isHooked ? [] : onlySuspects(context, tool);
    const checks = isProven ? nearest(shown, finding.at) : guessed;
    const fixers = checks.length > 0 ? checks.map(({ fixer }) => fixer) : unseen ? [unseen] : [];
    const [first] = checks;
    if (!fixers[0] || checks.length > MOST_JOINED)
        return null;
    const stated = (0,commands_echoes/* folderAt */.w3)(section, finding.from);
    const folder = stated ?? (first ? folderOf(first.command) : folderOf(listingsOf(section)[0]?.working.at(-1)));
    const printed = siblings.flatMap(({ tool, place }) => (tool === finding.tool && place ? place.path : []));
    const files = [...new Set((printed.length > 0 ? printed : output.files).flatMap((path) => from(folder, path) ?? []))];
    const launcher = launcherIn(section, fixers[0].ecosystem, stated !== null);
    const paths = fewest(files).map(quote/* shellWord */.r).join(' ');
    const written = checks.map((check) => commandOf(check, section, paths, stated !== null));
    const usual = unseen?.usual && through(launcher, unseen.usual.replace('{paths}', paths || '.'));
    const own = written.includes(null) ? null : (0,allowed/* allowed */.TQ)([...new Set(written)].join(' && '));
    const whole = own ?? usual;
    const command = (0,allowed/* allowed */.TQ)(hooks.length === 1 ? whole?.replace(/(?<=(?:pre-commit|prek) run)(?= -|$)/, ` ${hooks[0]}`) : whole);
    if (!command)
        return null;
    const others = siblings.flatMap((each) => checkerOf(each) ?? []);
    const leavesFindings = fixers.some((fixer) => reach.get(fixer) === 'some' || output.said.some(({ bare }) => fixer.doubt?.test(bare))) ||
        (guessed.length > 0 ? guessed.length > 1 || output.isTroubled : output.said.some(doesNotParse)) ||
        (!isHooked && others.some((name) => name !== tool && !fixers.some((fixer) => fixer.tool === name)));
    const commands = checks.map((check) => check.command);
    const leavesWork = (first && !own) ||
        checks.length < shown.length ||
        checks.some((check) => folderOf(check.command) !== folderOf(first?.command) || stopsAtAFile(check)) ||
        hasMoreToRun(section, commands);
    return {
        does: leavesFindings || leavesWork ? 'fix-part' : 'fix',
        command,
        folder: choosesPackage(command) ? '' : folder,
        printedPaths: files.slice(0, 5),
        manifest: fixers[0].manifest,
    };
}
/** In a workspace, each package echoes a script of its own. */
function nearest(checks, at) {
    const { listing } = checks.findLast((check) => check.listing.at <= at) ?? checks[0] ?? {};
    return checks.filter((check) => check.listing === listing);
}
/** The formatters that ran last, where output that no row knows looks like theirs or can be no other command's. */
function onlySuspects({ section }, tool) {
    const listing = listingsOf(section).findLast(({ working }) => working.length > 0);
    const last = listing?.isWhole ? listing.working : (listing?.working.slice(-1) ?? []);
    const checks = checksIn(section).filter(({ fixer, command }) => !fixer.found && last.includes(command));
    const { said, hasDiff, files, isTroubled, speaksOfLayout } = outputOf(section);
    const isAlone = last.length === 1 && !hasMoreToRun(section, last);
    const named = checks.filter(({ fixer }) => fixer.tool === tool);
    if (tool && named.length > 0)
        return named;
    if (tool && !isAlone)
        return [];
    const isSilent = said.every(({ number }) => number <= (section.lines[listing?.at ?? -1]?.number ?? 0));
    const showsFiles = hasDiff || files.length > 0;
    return showsFiles || (!isTroubled && (isAlone || isSilent || speaksOfLayout)) ? checks : [];
}
function commandOf(check, section, paths, knowsFolder) {
    const { fixer, listing, launcher, writing, lacksFiles } = check;
    const isTyped = listing.at < 0 && launcher !== null;
    const start = `${launcher ?? ''} ${writing}`.trim();
    // A package script finds the project's own tools by their bare names, and a terminal does not.
    const inPackage = listing.isWhole && listing.at >= 0 ? 'node' : undefined;
    const launched = isTyped ? start : through(launcherIn(section, fixer.ecosystem ?? inPackage, knowsFolder), start);
    const feeder = statementOf(check)?.commands.find((command) => /^(?:find|git ls-files) /.test(lineOf(command)));
    const listed = feeder && lineOf(feeder).replace(/ -exec .*/, '');
    const fed = listed && `${listed} | xargs ${/ -(?:print0|z)\b/.test(listed) ? '-0 ' : ''}`;
    const ending = !lacksFiles ? '' : paths ? ` ${paths}` : fed ? '' : ' .';
    const feed = lacksFiles && !paths && fed ? fed : '';
    return [launched, start, writing].map((each) => (0,allowed/* allowed */.TQ)(feed + each + ending)).find(Boolean) ?? null;
}
function statementOf({ listing, command }) {
    return listing.statements.find(({ commands }) => commands.includes(command));
}
/** A loop may end at the first file that fails, and never look at the others. */
function stopsAtAFile(check) {
    const { text = '', commands = [] } = statementOf(check) ?? {};
    return /^for /.test(text) || commands.some((command) => (0,shell_script/* nameOf */.Vb)(command) === 'read');
}

;// CONCATENATED MODULE: ./src/logs/commands/generator.ts









const generator_MOST_JOINED = 3;
const MOST_STEPS_BACK = 8;
const LOOKS_FOR_CHANGES = /^git (?:--no-pager |-[cC] \S+ )*(?:diff(?:-index|-files)?|status|ls-files .*(?:-[mo]\b|--others|--modified))(?! .*--check)/;
const LISTS_A_CHANGE = /^diff --git |^(?: [MD]|[MAD] |\?\?) \S+$|^\tmodified: |^ \d+ files? changed/;
const ONLY_CHECKS = /(?:^|[ :/])(?:(?:py)?test|jest|vitest|lint|vet|check|typecheck|clippy)\b(?!.*(?:fix|update|write| -u\b))/;
const ACCEPTS_OUTPUT = /snapshot|golden|bless|\b(?:(?:py)?test|jest|vitest)\b.*(?:update| -u\b)/i;
const UPDATES_A_LOCKFILE = /^(?:(?:npm|pnpm|yarn|bun|bundle) (?:install|i)|yarn|uv sync)(?: -(?!-(?:frozen|immutable|locked))\S+)*$/;
/** The commands that wrote the files, where the step failed because git then found changes. */
function generatorFor(context) {
    const { section, finding } = context;
    const checking = listingsOf(section).filter(({ commands }) => commands.some(looksForChanges));
    // A workspace's packages run side by side, and each line starts with the name of its own.
    const ownerAt = (at) => section.lines[at]?.text.split(' ', 1)[0];
    const listing = checking.findLast(({ at }) => ownerAt(at) === ownerAt(finding.at)) ?? checking.at(-1);
    const commands = listing?.commands ?? [];
    const check = commands.findLast(looksForChanges);
    if (!listing || !check || !failedOnChanges(context) || showsOtherwise(section))
        return null;
    const before = commands.slice(0, commands.indexOf(check));
    const own = writersAmong(before, section);
    const earlier = own.length > 0 ? [] : stepsThatWrote(section);
    const [{ source, writers } = { source: section, writers: own }] = earlier;
    const last = writers.at(-1);
    if (!last || showsOtherwise(source))
        return null;
    const isInPackage = source === section && listing.at >= 0 && listing.isWhole;
    const texts = writers.map((command) => {
        const text = [(0,shell_script/* textOf */.b6)(wordsToKeep(command)), ...redirectOf(command, source)].join(' ');
        const isUsable = command.folder === last.folder && command.words.every(({ literal }) => literal);
        return isUsable ? (0,allowed/* allowed */.TQ)(isInPackage ? through(launcherIn(section, 'node', true), text) : text) : null;
    });
    const usable = texts.filter((text) => text !== null).slice(-generator_MOST_JOINED);
    const command = texts.at(-1) ? (0,allowed/* allowed */.TQ)(withSettings(usable.join(' && '), source.step)) : null;
    if (!command || last.folder === null)
        return null;
    // With two checks in one script, the first may be the one that failed.
    const firstCheck = commands.find(looksForChanges) ?? check;
    const mendsAll = outputOf(section).stamped === 'none' &&
        usable.length === writers.length &&
        earlier.length <= 1 &&
        !hasMoreToRun(section, [firstCheck]);
    const stated = source === section && listing.at >= 0 ? (0,commands_echoes/* folderAt */.w3)(section, listing.at) : (0,commands_echoes/* startingFolder */.V6)(source);
    return {
        does: ACCEPTS_OUTPUT.test(command) ? 'accept' : mendsAll ? 'fix' : 'fix-part',
        command,
        folder: last.folder || (choosesPackage(command) || /\bmake\b/.test(command) ? '' : stated),
        printedPaths: last.words.map(({ value }) => value.replace(/^\.\//, '')).filter((word) => word.includes('/')),
        manifest: command.startsWith('go mod ') ? 'go.mod' : undefined,
    };
}
function looksForChanges(command) {
    return LOOKS_FOR_CHANGES.test(lineOf(command));
}
/** The generator itself may be what failed, so git must have spoken, or the script for it, or else nothing gone wrong. */
function failedOnChanges({ section, finding }) {
    if (checkerOf(finding))
        return false;
    if (section.lines.some(({ bare }) => LISTS_A_CHANGE.test(bare)))
        return true;
    const { said, isTroubled } = outputOf(section);
    const script = section.step.script.join('\n');
    const isScriptsOwn = said.some(({ bare }) => bare.length > 15 && script.includes(bare));
    return isScriptsOwn || (!isTroubled && [1, 2].includes(section.step.exitCode ?? 1));
}
/** An install counts only where nothing else ran, since then the lockfile is what changed. */
function writersAmong(commands, section) {
    const checks = checksIn(section).map(({ command }) => command);
    const writers = commands.filter((command) => !handlesText(command) &&
        !setsUp(command) &&
        !checks.includes(command) &&
        !ONLY_CHECKS.test(lineOf(command)) &&
        !/^rm$|@/.test((0,shell_script/* nameOf */.Vb)(command)));
    return writers.length > 0 ? writers : commands.filter((command) => UPDATES_A_LOCKFILE.test(lineOf(command)));
}
/** The nearest first, as far back as the last step that found the files unchanged. */
function stepsThatWrote({ earlier = [] }) {
    const steps = earlier.slice(-MOST_STEPS_BACK).map((output) => {
        const source = { ...output, standing: 'before' };
        return { source, commands: listingsOf(source)[0]?.commands ?? [] };
    });
    const wrote = steps
        .slice(steps.findLastIndex(({ commands }) => commands.some(isCheckThatFails)) + 1)
        .map(({ source, commands }) => ({ source, writers: writersAmong(commands, source) }))
        .filter(({ writers }) => writers.length > 0)
        .reverse();
    const generating = wrote.filter(({ writers }) => !writers.every(setsUp));
    return generating.length > 0 ? generating : wrote;
}
function isCheckThatFails(command) {
    return looksForChanges(command) && / --(?:exit-code|quiet)\b/.test(lineOf(command));
}
/** A generator may print its file. A command keeps only the names of its files, so the rest is read from its line. */
function redirectOf(command, section) {
    const line = listingsOf(section)
        .flatMap(({ statements }) => statements)
        .find(({ commands }) => commands.includes(command))?.text;
    const after = line?.split((0,shell_script/* textOf */.b6)(command.words))[1] ?? '';
    return [/^(?: *(?:[<>]|>>) *(?!\/dev\/)[^\s&;|)]+| *\|(?!\|)[^&;]+)*/.exec(after)?.[0].trim() ?? ''].filter(Boolean);
}

;// CONCATENATED MODULE: ./src/logs/commands/template.ts

const PART = /\[([^\]]+)\]|'([^']+)'|(\S+)/g;
const VALUE = /\{(\w+)(?:\.\.\.)?\}/g;
/** A recipe's `args` as shell text. Null when a value that it needs is missing. */
function filledIn(args, values, options) {
    const template = args.includes('{options}') ? args : `{options} ${args}`;
    const parts = [...template.matchAll(PART)].map(([, optional, spaced, word = spaced ?? '']) => {
        if (optional !== undefined)
            return filledIn(optional, values, '') ?? '';
        return word === '{options}' ? options : (wordsOf(word, values)?.map(quote/* shellWord */.r).join(' ') ?? null);
    });
    return parts.includes(null) ? null : parts.filter(Boolean).join(' ');
}
function wordsOf(word, values) {
    const used = [...word.matchAll(VALUE)].map(([, name = '']) => values[name]);
    const [first] = used;
    if (used.some((value) => value === undefined))
        return null;
    if (typeof first === 'object')
        return first.length > 0 ? first : null;
    if (first !== undefined && word.endsWith('...}'))
        return first.split(' ');
    const filled = word.replace(VALUE, (_, name) => String(values[name]));
    // The program would take such a name for an option.
    return filled.startsWith('-') && !word.startsWith('-') ? null : [filled];
}

;// CONCATENATED MODULE: ./src/logs/commands/offer.ts















const LINES_NEARBY = 60;
const offer_LAST_LINES = 40;
const FIXES = tools/* TOOLS */.I.flatMap(({ fixes = [] }) => fixes);
/** It only fetches or checks what a lockfile lists, so it has nothing else to fail on. */
const ONLY_INSTALLS = /^\S+(?: (?:ci|install|i|sync|lock|restore|verify|validate|check(?= --lock)|mod \w+|fetch|metadata))?(?: -\S+)*$/;
const mendsOf = (0,collections/* memoised */.QC)((_) => new Map());
/** The command that mends the failure, or else the one that runs it alone. Null where nothing does better than the step's. */
function offerFor(context) {
    const { section, finding, siblings } = context;
    const { tool, test } = finding;
    // A step's findings can be thousands, and those of one tool in one folder are all mended alike.
    const [known, key] = [mendsOf(siblings), `${tool?.name} ${(0,commands_echoes/* folderAt */.w3)(section, finding.from)}`];
    if (!known.has(key))
        known.set(key, test || tool?.checks === 'test' ? null : mendFor(context));
    return (known.get(key) ??
        firstOf([...(tool === any_language/* preCommit */.vg || test ? [] : any_language/* INSIDE_PRE_COMMIT */.rP), ...(tool?.recipes ?? [])], context));
}
function mendFor(context) {
    const { section, finding } = context;
    if (section.lines[finding.at]?.signal === 'cancelled' || outputOf(section).stamped === 'all')
        return null;
    if (finding.tool?.checks === 'compile')
        return updateFor(context);
    return generatorFor(context) ?? twinFor(context) ?? updateFor(context) ?? namedFixFor(context);
}
/** What a package manager or a build tool needs before it goes on. Whatever it was to do next has not been tried. */
function updateFor(context) {
    const offer = firstOf(FIXES, context);
    const commands = (0,step_script/* scriptOf */.F)(context.section.step).commands.filter((command) => !handlesText(command));
    const isAll = commands.every((command) => ONLY_INSTALLS.test(lineOf(command)) && !/^\.|^make/.test(lineOf(command)));
    return offer && { ...offer, does: isAll ? 'fix' : 'fix-part' };
}
function namedFixFor({ section, finding, siblings }) {
    const command = namedFixIn(section, finding);
    const isAll = !hasMoreToRun(section, []) && !siblings.some(checkerOf);
    return (command && {
        does: isAll ? 'fix' : 'fix-part',
        command,
        folder: folderOf(listingsOf(section)[0]?.working.at(-1)),
        printedPaths: [],
    });
}
function firstOf(recipes, context) {
    for (const recipe of recipes) {
        const offer = applies(recipe, context) ? follow(recipe, context) : null;
        if (offer)
            return offer;
    }
    return null;
}
function applies({ message, when }, { section: { lines }, finding }) {
    if (message && !message.test(finding.message))
        return false;
    if (!when)
        return true;
    const nearby = lines.slice(Math.max(0, finding.at - LINES_NEARBY), finding.at + LINES_NEARBY);
    return [...nearby, ...lines.slice(-offer_LAST_LINES)].some(({ bare }) => when.test(bare));
}
function follow(recipe, context) {
    const stated = (0,commands_echoes/* folderAt */.w3)(context.section, context.finding.from) ?? folderOfFrames(context);
    for (const invocation of invocationsOf(recipe.program, context, stated !== null)) {
        const offer = offerThrough({ ...invocation, folder: stated ?? invocation.folder }, recipe, context);
        if (offer)
            return offer;
    }
    return null;
}
function offerThrough({ start, options, folder, choosesPackage }, recipe, context) {
    const values = valuesFor(recipe, context, folder);
    const args = values && filledIn(recipe.args, values, options);
    const text = `${start} ${args}`.trim();
    const command = args === null ? null : (0,allowed/* allowed */.TQ)(recipe.does === 'fix' ? text : withSettings(text, context.section.step));
    if (!command)
        return null;
    const usesPath = recipe.does === 'fix' || /\{(?:path|files)/.test(recipe.args);
    return {
        does: recipe.does,
        command,
        folder: choosesPackage ? '' : folder,
        printedPaths: usesPath
            ? [testPathOf(context) ?? [], context.frames.map(({ path }) => path)].flat().slice(0, 5)
            : [],
        manifest: recipe.manifest,
    };
}

;// CONCATENATED MODULE: ./src/logs/commands/task-command.ts

/** Narrows the step's command to one task. A step that is not safe to repeat has no command, and then neither has its task. */
function narrowedTo(task, ofStep) {
    const alone = task?.name && task.result === 'failed' ? task.alone : undefined;
    if (!alone || !ofStep)
        return ofStep;
    // Outside a package's script, its tools are not on the path.
    if ('command' in alone)
        return (/^(?:npm|pnpm|yarn|bun) /.test(alone.command) && (0,allowed/* allowed */.TQ)(alone.command)) || ofStep;
    const called = alone.program.exec(ofStep);
    const start = called ? ofStep.slice(0, called.index + called[0].length) : !ofStep.includes('&&') && alone.otherwise;
    return (start && (0,allowed/* allowed */.TQ)(`${start} ${alone.args}`)) || ofStep;
}

// EXTERNAL MODULE: ./src/logs/findings.ts + 1 modules
var findings = __webpack_require__(481);
// EXTERNAL MODULE: ./src/logs/log-line.ts
var log_line = __webpack_require__(6396);
;// CONCATENATED MODULE: ./src/logs/permissions.ts
/** GitHub refused the job's own token. A refusal of a person's token is worded otherwise. */
const REFUSED = /not accessible by integration|denied to github-actions|write access to repository not granted|repository 'https:\/\/github\.com\S{1,200}' not found|installation not allowed to|permission_denied: \w{1,9}_package|ACTIONS_ID_TOKEN_REQUEST|\bid-token\b|^(?=.*(?:GitHub release|(?:api|pkg|uploads)\.github\.com|ghcr\.io)).*(?:\b403\b|forbidden)/i;
const OTHER_TOKEN = /personal access token|denied to (?!github-actions)|SAML enforcement|rate limit/i;
/** A line that may only pass on a refusal near it. */
const PASSES_ON = /not found|\bE?403\b|forbidden|denied|permission|\bretries\b|HttpError|failed to (?:push|create|get)/i;
const NEAR = 12;
/** The anchor of the page that GitHub's answer links to says what the request was. */
const ONLY_READS = /docs\.github\.com\/\S{1,120}#(?:get|list|download|compare)-|\bpulls\.list|\bread_package|\b(?:GET|[Pp]ull(?:ing)? (?:access|image)|resolve source metadata)\b/;
const FETCHES = /^actions\/checkout@|^(?:git (?:clone|fetch)|docker pull) .*$/;
/** What each act needs, the most particular first. `said` is tried on the refusal, and then `step` on the step's script. */
const ACTS = [
    { needs: 'id-token', said: /ACTIONS_ID_TOKEN_REQUEST|\bid-token\b/ },
    {
        needs: 'packages',
        said: /ghcr\.io|pkg\.github\.com|(?:organization|write|read)[ _]package|rest\/packages/i,
        step: /ghcr\.io|pkg\.github\.com/,
    },
    { needs: 'security-events', said: /code-scanning|security-events/, step: /codeql-action|sarif/i },
    { needs: 'attestations', said: /\battestations?\b/, step: /\/attest/ },
    { needs: 'pages', said: /rest\/pages|\bPages (?:deployment|site)/, step: /\/deploy-pages@/ },
    { needs: 'deployments', said: /\/deployments\b/, step: /deployment/i },
    { needs: 'checks', said: /rest\/checks|\/check-runs\b/, step: /checks\.create|(?:test|junit)-report/ },
    { needs: 'statuses', said: /\/statuses\b/, step: /createCommitStatus/ },
    { needs: 'actions', said: /rest\/actions\/(?:workflow|cache|artifact)/, step: /\bgh (?:workflow|run|cache) / },
    {
        needs: 'contents',
        said: /\/releases\b|GitHub release|rest\/(?:git|repos\/contents)|#merge-a-pull|\(mergePullRequest\)|denied to github-actions|write access to repo|repository '/i,
        step: /\bgit push\b|\bgh (?:release|pr merge)\b|^[\w-]+\/[\w-]*(?:release|commit@|push-action|gh-pages)/m,
    },
    { needs: 'issues', said: /#create-an-issue(?!-)|\(createIssue\)/, step: /\bgh issue / },
    {
        needs: 'pull-requests',
        said: /rest\/(?:reference\/)?(?:pulls|issues)|\/(?:pulls|issues)\/\d|\((?:addComment|addLabels\w*|\w+PullRequest\w*)\)/,
        step: /\bgh pr (?:comment|edit|review|create)|createComment|addLabels|^[\w-]+\/[\w-]*(?:comment|labeler)/m,
    },
];
/** The permission for want of which a step was refused. Undefined unless the log's own list shows that the token lacks it. */
function missingPermission({ section: { step, lines }, finding }) {
    const { token } = step;
    if (!token || token.granted.size === 0 || finding.test || finding.tool?.checks)
        return undefined;
    const own = lines[finding.at]?.bare ?? '';
    const near = lines
        .slice(Math.max(0, finding.at - NEAR), finding.at + NEAR)
        .flatMap(({ bare, text }) => (text.startsWith('##[warning]') ? [] : bare));
    const refusals = [own, ...(REFUSED.test(own) || PASSES_ON.test(own) ? near : [])].filter((line) => REFUSED.test(line));
    if (refusals.length === 0 || near.some((line) => OTHER_TOKEN.test(line)))
        return undefined;
    const inScript = ACTS.filter((act) => act.step?.test(step.script.join('\n')));
    const addresses = near.filter((line) => /(?:api|docs)\.github\.com\//.test(line));
    const telling = [...refusals, ...addresses].find((line) => ACTS.some(({ said }) => said.test(line)));
    // A script that does two such things does not show which was refused.
    const act = telling ? ACTS.find(({ said }) => said.test(telling)) : inScript.length === 1 ? inScript[0] : undefined;
    if (!act)
        return undefined;
    // Git words a refused fetch as it does a refused push, so there the step must show which it was.
    const isGits = /write access to repo|repository '/i.test(telling ?? '');
    const fetches = FETCHES.test(step.script.join('\n'));
    if (isGits && !fetches && !inScript.includes(act))
        return undefined;
    const level = fetches || ONLY_READS.test(telling ?? '') ? 'read' : 'write';
    const has = token.granted.get(act.needs) ?? 'none';
    if (has === 'write' || has === level)
        return undefined;
    // The list never shows `id-token`, so only the lack of the variables that come with it proves that it is missing.
    if (act.needs === 'id-token' && !near.some((line) => /ID_TOKEN_REQUEST|OIDC|ID token/i.test(line)))
        return undefined;
    const permission = `\`${act.needs}: ${level}\``;
    const isReadOnlyFork = level === 'write' && token.hasNoSecrets && ![...token.granted.values()].includes('write');
    return {
        advice: isReadOnlyFork
            ? `This step needs ${permission}, and the token of a fork's pull request cannot write. Skip the step for forks.`
            : `The job's token lacks ${permission}. Add it to the job's \`permissions\`.`,
    };
}

// EXTERNAL MODULE: ./src/logs/signals.ts
var signals = __webpack_require__(6082);
;// CONCATENATED MODULE: ./src/logs/silence.ts






const LONGEST_COMMAND = 160;
const PROGRESS = /^[^\p{L}]{0,24}(?:info\W{1,4})?(?:(?!\w*thing|missing|breaking|conflicting|trailing|dangling|pending|remaining|offending|exiting|stopping)[a-z]{2,20}ing|(?:load|start|finish|complet|creat|generat|compil|install|add|sav|copi|process|check|verifi|validat|scann|pars|fetch|download|upload|collect|bundl|render|resolv|restor|export|import|index|connect)ed|wrote|built|took|done|read|ran|ready|step \d+)(?![\w-])/iu;
const SUCCESS = /\b(?:success(?:ful(?:ly)?)?|succeeded|passed|passing|completed?|finished|done|ok|healthy|up.to.date|all good|(?:0|no) (?:issues|problems|vulnerabilities))\b|\bin [\d.]{1,9} ?(?:m?s|seconds)\b/i;
const BANNER = /^\s*([=*#~─━-])\1{2,}.*\1{3}$|^> \S|^(?:\S{1,40} ){1,2}v?\d+\.\d+\.\d+\S*$/;
/** Tools print these whether or not anything is wrong. */
const NOTICE = /deprecat|^npm (?:warn|notice)|^\(node:\d+\)/i;
const NOTHING_WRONG = /\b(?:0|no|zero|without) (?:errors?|fail\w*|issues|problems|vulnerabilities)\b/gi;
const OBJECTS = /(?<![\w/.-])(?:not?|never|but|only|too|without|instead|errors?|fail\w*|abort\w*|needs?|differ\w*|exceed\w*|stale|outdated|dirty|violations?|issues?|problems?)(?![\w/-]|\.\w)|n't\b/i;
/** What a script does on its way out is not what stopped it. */
const TRACED = /^\+{1,3} (?!(?:exit|return|echo|printf|rm|kill|trap|cleanup)\b)\S/;
const FAILS_QUIETLY = /^(?:test|\[\[?) |^(?:grep|cmp|diff|git diff|jq|curl)\b.* (?:-[a-zA-Z]*q[a-zA-Z]*|--quiet|--silent)(?: |$)|^cmp -s |^jq -e /;
/** A line of progress, a banner, a notice or a report of success: by its own form, it is no complaint. */
function isCalm(line) {
    const { bare, signal, symptom } = line;
    if ((0,log_line/* isMarkedError */.X1)(line) || (symptom && !symptom.weak))
        return false;
    if (signal === 'warning')
        return NOTICE.test(bare);
    if (signal !== null && signal !== 'mention')
        return false;
    if (NOTICE.test(bare))
        return true;
    const hasTheForm = [PROGRESS, SUCCESS, BANNER].some((form) => form.test(bare));
    return hasTheForm && !bare.endsWith(':') && !OBJECTS.test(bare.replace(NOTHING_WRONG, ''));
}
/** Whether a step that ended with an exit code gave no reason, though it may have printed much else. */
function gaveNoReason(section, candidates) {
    const { step, lines } = section;
    if (step.exitCode === null)
        return false;
    if (candidates.length === 0)
        return true;
    if (step.script.length === 0 || step.isMixed)
        return false;
    const announced = unfinished(section).length > 0 ? (0,step_script/* scriptOf */.F)(step).statements.map(announcementOf) : [];
    const isRoutine = (line) => isCalm(line) || (line.signal === null && announced.includes(line.bare.trim()));
    const rest = candidates.filter(({ line, finding }) => finding.tool || !isRoutine(line));
    if (rest.some(({ sort, line }) => (sort !== 'plain' && sort !== 'warning') || line.symptom || (0,log_line/* isMarkedError */.X1)(line)))
        return false;
    // Scripts fail in words of their own, so a plain line is passed over only when something shows that the step went on.
    const last = lines.findLast((line) => (0,findings/* says */.FA)(line) || line.signal === 'passing');
    const endsCalmly = !last || last.signal === 'passing' || isRoutine(last);
    if (endsCalmly && rest.every(({ sort, line }) => sort === 'plain' && !mayObject(line)))
        return true;
    const traced = lastTraced(section);
    if (traced)
        return FAILS_QUIETLY.test(traced.text) && !lines.slice(traced.at + 1).some(findings/* says */.FA);
    return step.exitCode === 1 && unfinished(section).some(isQuietCheck) && (endsCalmly || !OBJECTS.test(last.bare));
}
/** A whole sentence may be a finding, whatever words it uses. A name, a number or a row of a table is not. */
function mayObject({ bare }) {
    return OBJECTS.test(bare) || /(?: [a-z]{1,20}){4}/.test(bare);
}
/** The runner's "exit code 1" says nothing alone, so the headline of a step that printed no error names a command. */
function silentHeadline(section) {
    const { step } = section;
    if (step.exitCode === null)
        return null;
    const exited = `exited with code ${step.exitCode}`;
    if (step.isMixed)
        return step.listed ? `The step "${step.listed.name}" ${exited}` : null;
    if (step.script.length === 0)
        return null;
    const script = (0,step_script/* scriptOf */.F)(step);
    const open = unfinished(section);
    const checks = step.exitCode === 1 ? open.filter(isQuietCheck) : [];
    const suspects = checks.length > 0 ? checks : open;
    const whole = (0,shell_script/* condensed */.U0)(script);
    const likeliest = lastTraced(section)?.text ?? (suspects.map(({ text }) => text).join(' ; ') || whole);
    const command = (0,safe_line/* shortLine */.t)(likeliest.replace(/\s*\n\s*/g, ' ; '), LONGEST_COMMAND);
    return command === (0,safe_line/* shortLine */.t)(whole, LONGEST_COMMAND)
        ? `${command} ${exited} and printed no error`
        : `The step ${exited} and printed no error, most likely at: ${command}`;
}
/** Under `set -x`, the last command that can have failed. */
function lastTraced(section) {
    const { lines } = section;
    // Package managers and diffs start lines with a plus too.
    const isTracing = (0,commands_echoes/* echoesIn */.pv)(section).some(({ at }) => lines[at]?.bare.startsWith('+')) ||
        lines.some(({ bare }) => /^\+ (?:'\['|\[\[) /.test(bare));
    const at = isTracing ? lines.findLastIndex(({ bare }) => TRACED.test(bare)) : -1;
    const text = lines[at]?.bare.replace(/^\++ /, '').replace(/^'\[' (.*) '\]'$/, '[ $1 ]');
    return text && !text.startsWith('set +') ? { at, text } : undefined;
}
/** The statements that do work, after the last `echo` whose words were printed and before the first whose words were not. */
function unfinished({ step, lines }) {
    const { statements } = (0,step_script/* scriptOf */.F)(step);
    const printed = new Set(lines.map(({ bare }) => bare.trim()));
    const announcements = statements.map(announcementOf);
    const start = announcements.findLastIndex((words) => words && printed.has(words)) + 1;
    const end = announcements.findIndex((words, at) => words && at >= start);
    return statements
        .slice(start, end < 0 ? undefined : end)
        .filter((each) => !(0,shell_script/* onlyPrints */.FH)(each) && !(0,shell_script/* prepares */.lI)(each) && (isQuietCheck(each) || !each.commands.every(shell_script/* isIdle */.xB)));
}
function announcementOf({ literal, commands: [command, ...others] }) {
    if (!literal || !command || others.length > 0 || (0,shell_script/* nameOf */.Vb)(command) !== 'echo' || command.files.length > 0)
        return null;
    const words = command.words.slice(1).map(({ value }) => value);
    return /^(?:-|::)|\\/.test(words.join(' ')) ? null : words.join(' ').trim();
}
/** A check that is a condition, or that has a fallback, does not stop the script. */
function isQuietCheck({ text, commands }) {
    if (/^(?:if|while|until|case)\b|\|\||&& (?:echo|\{|exit)/.test(text))
        return false;
    return [text, ...commands.map(shell_script/* unquotedText */.Rw)].some((part) => FAILS_QUIETLY.test(part));
}

;// CONCATENATED MODULE: ./src/logs/wrapped.ts

/** Tools that wrap their own messages do so at about the width of a terminal. */
const NARROWEST = 70;
const WIDEST = 125;
const MOST_LINES = 4;
const JOINING_WORD = 'an?|the|is|are|was|has|have|be|of|to|in|on|for|with|from|by|and|or|but|that|which|because|than';
const LEFT_OPEN = new RegExp(`(?: (?:${JOINING_WORD})|,)$`);
const CARRIES_ON = new RegExp(`^(?:${JOINING_WORD}) `);
/** A program's name or a place, which starts a message of its own. */
const STARTS_ANEW = /^\S+:(?: |\d|$)|^npm /;
/** Whether the line at `at` stops in the middle of a sentence, because the next word would not have fitted. */
function wrapsAt(lines, at) {
    const [line, next] = [lines[at], lines[at + 1]];
    if (!line || !next || next.number !== line.number + 1 || next.tools.length > 0)
        return false;
    if (next.signal === 'exit' || next.signal === 'frame' || next.signal === 'fallout' || signals/* STRONG */.Kx.has(next.signal))
        return false;
    const rest = next.bare.trim();
    const width = line.bare.length + 1 + rest.search(/\s|$/);
    if (rest === '' || width < NARROWEST || line.bare.length > WIDEST || next.bare.length > width + 10)
        return false;
    if (/[.!?:]$/.test(line.bare) || STARTS_ANEW.test(rest) || !/^[\w"'`(]/.test(rest))
        return false;
    return LEFT_OPEN.test(line.bare) || CARRIES_ON.test(rest) || /^[a-z]\S* \S+ .*\w\.(?: |$)/.test(rest);
}
/** The line at `at`, with the lines that its sentence runs on to. */
function sentenceAt(lines, at) {
    let text = lines[at]?.bare ?? '';
    for (let last = at; last < at + MOST_LINES - 1 && wrapsAt(lines, last); last++)
        text += ` ${lines[last + 1]?.bare.trim()}`;
    return text;
}
function startOfSentence(lines, at) {
    let start = at;
    while (start > at - MOST_LINES + 1 && wrapsAt(lines, start - 1))
        start--;
    return start;
}

;// CONCATENATED MODULE: ./src/logs/reason.ts




/** Counted in lines that say something, so a stack trace between the two costs nothing. */
const CHILD_WITHIN = 25;
const ANSWERED_WITHIN = 4;
const LONGEST_CHAIN = 400;
/** It says only that something else failed, or that the program gives up. */
const reason_PASSES_ON = /\b(?:returned|exited|failed with)\b.{0,20}(?:\b(?:status|code):? \(?-?\d|\d exit status)|\bexited \(\d|didn't exit successfully|\bCommand failed\b|\bexiting (?:now|with failure|due to)|\b(?:see|check|fix|review)\b.{0,40}\babove\b|\b(?:previous|earlier|above) errors?\b|\bfound (?:errors|warnings)\W?$/i;
const reason_ADVISES = /^\W{0,6}(?:(?:hint|help|tip|fix|suggestion):|(?:please )?(?:re-?run|run|try|use|consider|see|visit) |to (?:fix|resolve|update)\b|you (?:can|may|might|should|need to) |did you (?:mean|forget))/i;
/** The way that Unix programs complain: their own name, a colon and the trouble. */
const PROGRAM_SAYS = /^(?:\/\S{1,80}\/)?[a-z][\w+.-]{1,30}(?: \(\w+\))?: \S+ \S/;
const LINK = /^\s*(?:\[\w+\] +)?(?:Caused by:?|\[cause\]:|[├╰]─▶|--->)(?: +|$)/i;
const PYTHON_LINK = /^(?:The above exception was the direct cause|During handling of the above exception)/;
/** The line that gives the reason, where the best-ranked line only wraps it, passes it on or gives advice about it. */
function withReason(top, ranked) {
    const { test, patch, tool } = top.finding;
    if (test || patch || tool?.checks || top.line.signal === 'rule-match' || top.line.signal === 'cancelled')
        return top;
    const own = ranked.filter(({ section }) => section === top.section);
    const whole = startOf(top, own) ?? top;
    return alongChain(answeredBy(whole, own) ?? childOf(whole, own) ?? whole);
}
/** Where the message starts of which `top` is a part: a wrapped line, a link of a chain, or source in a traceback. */
function startOf({ section: { lines }, finding: { at } }, ranked) {
    if (LINK.test(lines[at]?.bare ?? ''))
        return ranked.find((each) => /^\S/.test(each.line.bare) &&
            !LINK.test(each.line.bare) &&
            !passesOn(each.line) &&
            linksBelow(lines, each.finding.at).includes(at));
    const start = isQuotedSource(lines, at)
        ? lines.findIndex(({ bare }, index) => index > at && /^\S/.test(bare))
        : startOfSentence(lines, at);
    return ranked.find(({ finding }) => finding.at === start);
}
function isQuotedSource(lines, at) {
    return /^ {2}File "/.test(lines[at - 1]?.bare ?? '') && /^ {4}\S/.test(lines[at]?.bare ?? '');
}
/** An error that sends its reader to the log was often logged in the same words, with the reason under them. */
function loggedInFull(lines, { message, at }) {
    if (!/\b(?:see|check) (?:the )?logs?\b/i.test(message))
        return null;
    const sentence = /([^:.]{20,200})\. /.exec(message)?.[1]?.trim();
    const logged = sentence ? lines.findLastIndex(({ bare }, index) => index < at && bare.includes(sentence)) : -1;
    return (lines[logged]?.bare.endsWith(':') && lines[logged + 1]?.bare.trim()) || null;
}
/** Advice, a wrapper, or a later link of the leading error's chain. It may be worth reading, but it is no other cause. */
function onlyAddsTo({ section, finding }, other) {
    if (other.section !== section || other.finding.tool)
        return false;
    const lastLink = linksBelow(section.lines, finding.at).at(-1) ?? finding.at;
    const between = section.lines.slice(lastLink + 1, other.finding.at + 1);
    const isInChain = lastLink > finding.at && other.finding.at > finding.at && between.every(({ bare }) => !/^\S/.test(bare));
    return isInChain || tellsNothingNew(other);
}
function passesOn({ bare, signal, symptom }) {
    return ((signal === 'fallout' || reason_PASSES_ON.test(bare)) && (!symptom || Boolean(symptom.weak) || symptom.kind === 'lint'));
}
/** The candidates among the last lines that say something above `top`, the likeliest first. */
function above(top, ranked, within) {
    const spoken = top.section.lines.slice(0, top.finding.at).filter(({ bare, signal }) => bare && signal !== 'frame');
    const near = new Set(spoken.slice(-within));
    return ranked.filter((each) => near.has(each.line) && !tellsNothingNew(each));
}
function tellsNothingNew({ section, finding, line }) {
    return passesOn(line) || reason_ADVISES.test(line.bare) || isQuotedSource(section.lines, finding.at);
}
function isError({ finding, line }) {
    return finding.tool
        ? !finding.isWarning
        : Boolean(finding.isVerdict) || signals/* STRONG */.Kx.has(line.signal) || (0,log_line/* isMarkedError */.X1)(line);
}
function answeredBy(top, ranked) {
    if (!reason_ADVISES.test(top.line.bare))
        return undefined;
    const answered = above(top, ranked, ANSWERED_WITHIN).find(isError);
    return answered && { ...answered, finding: { ...answered.finding, alsoSaid: top.line.bare.trim() } };
}
function childOf(top, ranked) {
    if (!passesOn(top.line))
        return undefined;
    return (above(top, ranked, CHILD_WITHIN).find(isError) ??
        above(top, ranked, ANSWERED_WITHIN + 2).find(({ line }) => line.signal !== 'warning' && PROGRAM_SAYS.test(line.bare) && !isCalm(line)));
}
/** Of a chain of errors, the deepest that names a known trouble leads, or else the root. The other end is shown under it. */
function alongChain(top) {
    const { section, finding } = top;
    if (finding.tool?.checks)
        return top;
    const { lines } = section;
    const wordsAt = (at) => lines[at]?.bare.replace(LINK, '').trim() ?? '';
    const saying = (at, headlineAt) => ({
        ...top,
        finding: { ...finding, headlineAt, alsoSaid: wordsAt(at) },
    });
    const raisedFrom = pythonRootOf(lines, finding.at);
    if (raisedFrom !== null)
        return saying(raisedFrom);
    const links = linksBelow(lines, finding.at).filter((at) => lines[at] && !passesOn(lines[at]));
    const root = links.at(-1);
    if (root === undefined)
        return top;
    const reason = [finding.at, ...links].findLast((at) => lines[at]?.symptom && !lines[at].symptom.weak) ?? root;
    if (reason === finding.at)
        return saying(root);
    const moved = saying(reason === root ? finding.at : root, reason);
    return { ...moved, finding: { ...moved.finding, message: `${finding.message} ${wordsAt(reason)}` } };
}
/** The lines that name each cause in turn. A label on a line of its own stands for the indented line under it. */
function linksBelow(lines, start) {
    const links = [];
    for (let at = start + 1; at < Math.min(lines.length, start + LONGEST_CHAIN); at++) {
        const { bare = '', signal } = lines[at] ?? {};
        const isNumbered = /^\s+\d{1,2}: \S/.test(bare) && links.at(-1) === at - 1;
        if (LINK.test(bare))
            links.push(bare.replace(LINK, '') === '' ? ++at : at);
        else if (isNumbered)
            links.push(at);
        else if (signal !== 'frame' && /^\S/.test(bare))
            break;
    }
    return links;
}
/** Python prints the first exception of a chain first, and a sentence between each two. */
function pythonRootOf(lines, start) {
    let root = null;
    let isLinked = false;
    for (let at = start - 1; at >= Math.max(0, start - LONGEST_CHAIN); at--) {
        const bare = lines[at]?.bare ?? '';
        if (/^(?:\s|$|Traceback \()/.test(bare))
            continue;
        if (PYTHON_LINK.test(bare))
            isLinked = true;
        else if (isLinked)
            [root, isLinked] = [at, false];
        else
            break;
    }
    return root;
}

// EXTERNAL MODULE: ./src/logs/services.ts
var services = __webpack_require__(3836);
;// CONCATENATED MODULE: ./src/logs/failure-of.ts
























const failure_of_MOST_FRAME_LINES = 80;
const MOST_ERRORS = 50;
const ANNOUNCED_WITHIN = 6;
const HEADLINE_KEPT_BYTES = 500;
/** Hundreds of findings can share one step. */
const summaryOf = (0,collections/* memoised */.QC)((step) => ({
    step: step.script.join('\n') || null,
    work: (0,shell_script/* condensed */.U0)((0,step_script/* scriptOf */.F)(step)),
    effort: (0,shell_script/* effortOf */.yf)((0,step_script/* scriptOf */.F)(step)),
}));
/** A finding in the shape that reports share. */
function failureOf(placed, excerpts, { leads, siblings } = {}) {
    const { section, finding } = placed;
    const { step, lines } = section;
    const at = finding.headlineAt ?? finding.at;
    const line = lines[at];
    const short = (text) => text && (0,safe_line/* shortLine */.t)(text);
    const message = (0,safe_line/* shortLine */.t)(finding.message);
    const frames = locationsOf(placed);
    const task = lines[finding.at]?.task;
    const folder = task?.folder || (0,commands_echoes/* folderAt */.w3)(section, finding.from);
    const testPath = finding.test?.path ?? null;
    const testPlace = frames.find(({ path }) => path === testPath) ?? (testPath && { path: testPath, line: null });
    return (0,build/* failureFrom */.J)({
        type: finding.type,
        test: finding.test && {
            name: (0,safe_line/* shortLine */.t)(finding.test.name),
            path: short(testPlace ? (0,failure_frames/* fromFolder */.FC)(folder, testPlace).path : null),
        },
        headline: {
            text: ((finding.test || finding.patch) && finding.headlineAt === undefined && message) ||
                (line?.signal === 'exit' && silentHeadline(section)) ||
                headlineAt(lines, at),
            line: line?.number ?? null,
        },
        message,
        locations: frames
            .map((location) => (0,failure_frames/* fromFolder */.FC)(folder, location))
            .map((location) => ({ ...location, path: (0,safe_line/* shortLine */.t)(location.path) })),
        excerpts,
        ownLines: ownLinesOf(placed),
        alsoSaid: short(finding.alsoSaid ?? (leads ? loggedInFull(lines, finding) : null)) ?? undefined,
        count: 1,
        task: task?.name && task.result === 'failed' ? (0,safe_line/* shortLine */.t)(task.name) : undefined,
        clues: {
            tool: finding.tool?.name ?? null,
            signal: lines[finding.at]?.signal === 'cancelled' && step.hung ? 'hung' : line ? (0,candidates/* sortOf */.a)(finding, line) : 'plain',
            stepStart: step.start,
            ...summaryOf(step),
            action: step.isAction ? short(step.script[0] ?? null) : null,
            command: (leads || siblings) && !step.isMixed ? narrowedTo(task, stepCommandFor(section, finding)) : null,
            offer: step.isMixed ? null : siblings && offerFor({ ...placed, frames, siblings }),
            patch: finding.patch,
            // A tool that reports its own timeout breaks the silence by doing so.
            timing: step.hung || (line && (0,log_line/* isMarkedError */.X1)(line)) ? step.timing : null,
            exitCode: step.exitCode,
            tests: leads && !finding.tool && !step.isMixed ? testsRunBy(section, finding) : undefined,
            fault: leads ? ((0,services/* failedService */.Z)(placed) ?? missingPermission(placed)) : undefined,
            errors: finding.tool ? [] : errorsIn(section),
            remedy: leads && !step.isMixed ? remedyFor(lines, finding) : null,
        },
    });
}
function ownLinesOf({ section: { lines }, finding: { type, message, at, saidUpTo = at }, }) {
    const [first, last] = [lines[at], lines[saidUpTo]];
    return type === 'test' && message && first && last ? { first: first.number, last: last.number } : undefined;
}
/** A line that ends in a colon only announces the next one that says something. */
function headlineAt(lines, at) {
    const text = sentenceAt(lines, at);
    const next = text.endsWith(':') && !lines[at]?.tools.some(({ role }) => role === 'diagnostic')
        ? lines.slice(at + 1, at + ANNOUNCED_WITHIN).find(findings/* says */.FA)
        : undefined;
    const whole = next ? `${text} ${next.bare.replace(/^\[ERROR\]/, '').trim()}` : text;
    const tidy = (0,clean/* oneLine */.TN)(whole
        .replace(/^\s{0,40}(?:[│•]|\|(?=[^|]*$)) /, '')
        .replace(/\.{6,}/, '...')
        .replace(/ {3,}/g, '  '));
    return (0,shortened/* shortened */.v)(tidy, HEADLINE_KEPT_BYTES);
}
function locationsOf({ section: { lines }, finding: { type, test, at, from, to, place } }) {
    const given = place && (0,failure_frames/* isProjectPath */.Rw)(place.path) ? [place] : [];
    if (type === 'diagnostic' || (!test && given.length > 0))
        return given;
    const texts = (start, end) => lines.slice(Math.max(0, start), end + 1).map(({ bare }) => bare);
    if (test)
        return (0,collections/* uniqueBy */.pD)([
            ...(0,failure_frames/* locationsIn */.Yh)(texts(from + Number(lines[from]?.tools.some(({ role }) => role !== 'output')), to), test.name),
            ...given,
        ], ({ path, line }) => `${path}:${line}`);
    // A bare error owns only the stack trace that touches it: Python's is above, and the others' below.
    const isTrace = (index) => lines[index]?.signal === 'frame' || /^\s/.test(lines[index]?.bare ?? '');
    let [top, bottom] = [at, at];
    while (at - top < failure_of_MOST_FRAME_LINES && isTrace(top - 1))
        top--;
    while (bottom - at < failure_of_MOST_FRAME_LINES &&
        (isTrace(bottom + 1) || lines[bottom + 2]?.signal === 'frame' || lines[bottom + 4]?.signal === 'frame'))
        bottom++;
    return (0,failure_frames/* locationsIn */.Yh)(lines[top - 1]?.bare.startsWith('Traceback') ? texts(top, at) : texts(at, bottom));
}
const errorsIn = (0,collections/* memoised */.QC)(({ lines }) => {
    const errors = lines.filter((line) => signals/* STRONG */.Kx.has(line.signal) || (0,log_line/* isMarkedError */.X1)(line)).slice(-MOST_ERRORS);
    return [...new Set(errors.flatMap(({ bare }) => (0,identity/* signatureOf */.yK)((0,message/* withoutMargin */.l)(bare)) ?? []))];
});

;// CONCATENATED MODULE: ./src/logs/fallout.ts


/** It lacks what the step that failed before it should have made or started. */
const LACKS_SOMETHING = /\bno such\b|\bnot (?:be )?found\b|\bENOENT\b|\b(?:cannot|can't|could not|couldn't|unable to|failed to) (?:find|open|stat|access|read|locate|connect)\b|\b(?:does not|doesn't) exist|\bno\b.{0,60}\b(?:found|to (?:upload|report|publish|combine))\b|\bno (?:\w{1,20} ){0,2}(?:reports?|results?|artifacts?)\b|\bis not running\b|\bNo module named\b/i;
/** Its job is to pass on what other steps made, or to tidy up after them. */
const REPORTS = /\b(?:upload|publish|report(?:er)?|codecov|coveralls|notify|comment|summary|teardown|clean ?up|logs|down|stop|kill)\b/i;
/** Whether a step that failed after `first` most likely failed only because that one had. */
function isFallout({ section: { step, lines }, finding }, first) {
    const line = lines[finding.at];
    if (step.cleanup || line?.signal === 'cancelled')
        return true;
    if (finding.test || (finding.tool?.checks && !finding.isWarning))
        return false;
    if (step.script.length > 0 && !step.isAction && (0,shell_script/* effortOf */.yf)((0,step_script/* scriptOf */.F)(step)) === 'announces')
        return true;
    // Steps that run side by side do not wait for each other's work.
    if (step.isMixed && first.section.step.isMixed)
        return false;
    if (step.exitCode === 127 || LACKS_SOMETHING.test(finding.message) || REPORTS.test(step.script[0] ?? ''))
        return true;
    // After a broken download or install, only a crash or a check's own verdict is news.
    const [before, now] = [first.section.lines[first.finding.at]?.symptom, line?.symptom];
    const isAboutSetUp = (kind) => ['infrastructure', 'dependency', 'config'].includes(kind ?? '');
    const isNews = line?.signal === 'crash' || (now && !now.weak && !isAboutSetUp(now.kind));
    return isAboutSetUp(before?.kind) && !before?.weak && !isNews;
}

// EXTERNAL MODULE: ./src/logs/kept-lines.ts
var kept_lines = __webpack_require__(1081);
;// CONCATENATED MODULE: ./src/logs/leftovers.ts










const MOST_A_STEP = 60;
const leftovers_LINES_ABOVE = 2;
const leftovers_LINES_BELOW = 6;
const leftovers_LINE_BYTES = 240;
/** Words that are too common to lead a log, but that show a second failure when another run of the job lacks them. */
const ALSO_FAILED = /\b(?:process|worker|host)\b.{0,60}\b(?:crashed|(?:exited|terminated) unexpectedly)|\b(?:run|tests?) (?:was |were )?aborted|\bstack ?overflow\b(?!\.com)|\bexceed(?:s|ed)\b.{0,40}\b(?:limit|budget|maximum|threshold)\b|\b(?:limit|budget) (?:has |was )?exceeded|\bover (?:the )?(?:budget|limit)\b/i;
/** A build tool names each package or task that failed, even one that printed nothing. */
const FAILED_PART = /^FAIL\s+\S{1,200}\s+(?:[\d.]+s|\[\w+ failed\])$|^> Task \S{1,200} FAILED|^\s{0,4}\S{1,60}: FAIL code \d|^npm (?:ERR!|error) +(?:in )?workspace:? \S/;
const LISTS_A_FILE = /^\s{0,20}(?:[-*•?\w]{1,2} {1,4})?[\w./@-]{1,300}[./]\w{1,60}(?:[: ]|$)/;
/** The trouble in the failed steps that `found` does not cover. In each step, the firmest comes first. */
function leftoversIn(sections, found) {
    const foundIn = (0,collections/* groupBy */.$z)(found, ({ section }) => section);
    return sections
        .filter(({ standing, step }) => standing !== 'before' && !(0,shell_script/* onlyExits */.aE)((0,step_script/* scriptOf */.F)(step)))
        .flatMap((section) => {
        const findings = foundIn.get(section) ?? [];
        const trouble = troubleIn(section, findings);
        return findings.length === 0 && trouble.length === 0 ? lastWordsOf(section) : trouble;
    });
}
function troubleIn(section, findings) {
    const { lines } = section;
    const claimed = new Set(findings.flatMap(({ finding: { at, headlineAt = at } }) => [at, headlineAt]));
    const inAccount = new Uint8Array(lines.length);
    for (const { finding } of findings)
        if (finding.test)
            inAccount.fill(1, finding.from, finding.to + 1);
    // A test's account runs on until the next heading, so it can swallow what another tool printed after it.
    const troubled = lines.flatMap((line, at) => !claimed.has(at) && (inAccount[at] ? isFirm(line) && !(0,kept_lines/* namesAFinding */.l)(line) : isFirm(line) || leftovers_isError(line))
        ? [{ line, at }]
        : []);
    const firmestFirst = [
        ...troubled.filter(({ line }) => isFirm(line)),
        ...troubled.filter(({ line }) => !isFirm(line)).reverse(),
        ...findings.flatMap(({ finding }) => (finding.tool ? [] : filesListedUnder(lines, finding.at))),
        ...lines.flatMap((line, at) => line.signal === 'fallout' && !claimed.has(at) && FAILED_PART.test(line.bare) ? [{ line, at }] : []),
    ];
    return [...(0,collections/* groupBy */.$z)(firmestFirst, ({ line }) => (0,identity/* leftoverKeyOf */.c$)(line.bare))]
        .slice(0, MOST_A_STEP)
        .flatMap(([key, [first, ...repeats]]) => {
        if (!first || (0,identity/* signatureOf */.yK)(first.line.bare) === null)
            return [];
        const count = (0,kept_lines/* namesAFinding */.l)(first.line) ? 1 + repeats.length : 1;
        return [leftoverAt(section, first.at, { key, firm: isFirm(first.line), count })];
    });
}
/** A script that says "these files lack a header:" says the same words when one more file does. */
function filesListedUnder(lines, heading) {
    if (!lines[heading]?.bare.endsWith(':'))
        return [];
    const below = lines.slice(heading + 1, heading + 1 + MOST_A_STEP).map((line, n) => ({ line, at: heading + 1 + n }));
    const end = below.findIndex(({ line }) => !LISTS_A_FILE.test(line.bare));
    return end < 0 ? below : below.slice(0, end);
}
function isFirm(line) {
    const { signal, symptom } = line;
    if (signal === 'warning' || signal === 'test-summary' || !(0,findings/* says */.FA)(line))
        return false;
    const isKnownFault = symptom !== null && !symptom.weak && symptom.kind !== 'test' && signal !== 'fallout';
    return signal === 'crash' || isKnownFault || (0,kept_lines/* namesAFinding */.l)(line);
}
function leftovers_isError(line) {
    const { signal, bare } = line;
    if (!(0,findings/* says */.FA)(line))
        return false;
    if (signals/* STRONG */.Kx.has(signal) || ((0,log_line/* isMarkedError */.X1)(line) && signal !== 'fallout'))
        return true;
    return signal !== 'warning' && ALSO_FAILED.test(bare);
}
/** A step that failed with no error line still has to be accounted for. */
function lastWordsOf(section) {
    const { lines, step } = section;
    if (step.exitCode === null || step.cleanup)
        return [];
    const spoken = lines.findLastIndex(findings/* says */.FA);
    const line = lines[spoken];
    const key = line && (0,identity/* signatureOf */.yK)(line.bare) !== null ? `${step.script.join('\n')} ${(0,identity/* leftoverKeyOf */.c$)(line.bare)}` : null;
    return lines.length > 0
        ? [leftoverAt(section, line ? spoken : lines.length - 1, { key, firm: false, count: 1 })]
        : [];
}
function leftoverAt(section, at, { key, firm, count }) {
    const failure = failureOf({ section, finding: (0,findings/* lineFinding */.sd)(section.lines, at) }, excerptAround(section, at), {
        leads: firm,
    });
    return { key, firm, failure: { ...failure, count } };
}
function excerptAround({ lines }, at) {
    const from = Math.max(0, at - leftovers_LINES_ABOVE);
    const offset = (lines[at]?.number ?? 0) - at;
    // The kept lines of a huge log have gaps, and an excerpt must not.
    const run = lines.slice(from, at + leftovers_LINES_BELOW + 1).filter(({ number }, index) => number === from + index + offset);
    const texts = run.map(({ text }) => (0,bytes/* clip */.$Q)(text, leftovers_LINE_BYTES));
    return [{ startLine: run[0]?.number ?? 1, lines: texts }];
}

// EXTERNAL MODULE: ./src/failure/line-model/line-model.ts + 3 modules
var line_model = __webpack_require__(785);
;// CONCATENATED MODULE: ./src/logs/weights/headline.json
const headline_namespaceObject = /*#__PURE__*/JSON.parse('{"X1":0.5,"W3":{"besideToolFindings":-1.259,"cleanup":-2,"explainedBelow":-1.487,"firstMarked":0.546,"firstWithSymptom":0.259,"intoOutburst":-0.302,"introduced":1.306,"is:cancelled":4.001,"is:compile-finding":4.047,"is:complaint":0.232,"is:crash":3.191,"is:dependency-finding":4.088,"is:error":1.696,"is:exception":2.594,"is:failed":1.868,"is:failed-test":3.829,"is:fallout":-0.829,"is:lint-finding":3.699,"is:mention":0.313,"is:named-test":2.547,"is:other-finding":2.509,"is:plain":-1.062,"is:test-summary":-0.578,"is:unloaded-test":4.109,"is:verdict":4.105,"is:warning":-1.037,"is:warning-finding":0.172,"isRepeat":-0.969,"lastPlainWord":0.662,"leadsOn":-1.138,"linesAfter":-0.449,"long":-0.486,"marked":1.394,"nextToFrames":0.623,"onlyMarked":1.059,"opensParagraph":-0.156,"outburstSize":-0.558,"passingAfter":0.35,"rank":-0.709,"readsAsCause":1.186,"readsAsFallout":0.168,"repeats":0.164,"step:before":-3,"step:first":1.367,"step:later":0.133,"strongAfter":-0.625,"symptom":1.231,"symptom:compile":0.278,"symptom:config":1.129,"symptom:dependency":0.185,"symptom:infrastructure":0.989,"symptom:lint":0.015,"symptom:test":0.428,"symptom:timeout":2.969,"symptom:weak":0.235,"terse":-0.572,"toolLinesAfter":-0.216,"toolRank":-2.63}}');
;// CONCATENATED MODULE: ./src/logs/ranking.ts









/** The line model reads only the candidates that score best without it, which bounds its cost. */
const MOST_READ = 60;
const MOST_RUNNERS_UP = 8;
const LEAST_SHARE = 0.001;
/** In about one log of 25, the cause is no candidate at all, or the ranking is sure of the wrong one. */
const AMONG_CANDIDATES = 0.96;
const [FALLOUT, ranking_NOISE] = [line_model/* LINE_CLASSES */.Uv.indexOf('fallout'), line_model/* LINE_CLASSES */.Uv.indexOf('noise')];
/** The log's candidates, the likeliest first. */
function rank({ sections }, { weights = headline_namespaceObject.W3, lineModels }) {
    const inOrder = (a, b) => Number(matchesARule(b)) - Number(matchesARule(a)) || b.score - a.score;
    return sections
        .flatMap(({ candidates }) => candidates.map((each) => ({ ...each, score: (0,scoring/* weighted */.Y1)(each.features, weights) })))
        .sort(inOrder)
        .map((each, place) => {
        const wording = place < MOST_READ ? wordingOf(each, lineModels ?? (0,line_model/* fittedLineModels */.JC)()) : UNREAD;
        return { ...each, score: each.score + (0,scoring/* weighted */.Y1)(wording, weights) };
    })
        .sort(inOrder);
}
const UNREAD = { readsAsCause: Math.log(0.1) };
/** What the line model makes of a candidate. A known tool's finding needs no second opinion. */
function wordingOf({ finding, line, sort }, models) {
    if (finding.tool?.checks || sort === 'cancelled')
        return {};
    const shares = models.line.shares(line.bare);
    const [fallout = 0, noise = 0] = [shares[FALLOUT], shares[ranking_NOISE]];
    return { readsAsCause: Math.log(Math.max(0.01, 1 - fallout - noise)), readsAsFallout: fallout };
}
function matchesARule({ line, section }) {
    return line.signal === 'rule-match' && section.standing !== 'before';
}
/** How sure the choice of `causes` is, and which other lines came close. */
function doubtsAbout(causes, ranked, { temperature = headline_namespaceObject.X1 }) {
    const [top] = ranked;
    if (!top || matchesARule(top))
        return { headlineShare: 1, runnersUp: [] };
    const chosen = new Set(causes.map(({ section, finding }) => section.lines[finding.at]));
    const [leader] = causes;
    const told = leader
        ? `${headlineAt(leader.section.lines, leader.finding.headlineAt ?? leader.finding.at)} ${leader.finding.alsoSaid ?? ''}`
        : '';
    const shares = (0,scoring/* softmax */.Vs)(ranked.map(({ score }) => score / temperature)).map((share) => share * AMONG_CANDIDATES);
    const wordsOf = ({ finding }) => (0,identity/* shapeOf */.F5)(finding.message.slice(0, 400).replace(/^\[[A-Z]+\]/, ''))
        .replace(/\P{L}+/gu, '')
        .slice(0, 200);
    const lead = causes[0] ? wordsOf(causes[0]) : '';
    // A tool prints its error again in its summary, and a wrapper quotes it.
    const rows = ranked.slice(0, MOST_READ).map((each, at) => {
        const words = wordsOf(each);
        const repeats = lead.length > 10 && words.length > 10 && (words.includes(lead) || lead.includes(words));
        return {
            each,
            words,
            share: shares[at] ?? 0,
            isChosen: repeats || chosen.has(each.line) || told.includes(each.line.bare.trim()),
        };
    });
    // A line with no sign of trouble is a candidate only for want of a better one.
    const isNoise = (each) => isCalm(each.line) ||
        (leader !== undefined && onlyAddsTo(leader, each)) ||
        (each.sort === 'plain' &&
            !each.line.symptom &&
            !(0,log_line/* isMarkedError */.X1)(each.line) &&
            Boolean(top.line.symptom ?? top.finding.tool));
    const others = rows.filter(({ isChosen, each }) => !isChosen && !isNoise(each));
    const runnersUp = (0,collections/* uniqueBy */.pD)(others, ({ words }) => words)
        .map(({ each, words }) => ({ each, share: (0,collections/* sumOf */.XN)(others, (row) => (row.words === words ? row.share : 0)) }))
        .filter(({ share }) => share >= LEAST_SHARE)
        .sort((a, b) => b.share - a.share)
        .slice(0, MOST_RUNNERS_UP)
        .map(({ each: { section, finding, line }, share }) => ({
        text: headlineAt(section.lines, finding.at),
        line: line.number,
        signal: line.signal,
        share: (0,scoring/* rounded */.Wf)(share),
        inOtherStep: section !== causes[0]?.section,
    }));
    return { headlineShare: (0,scoring/* rounded */.Wf)((0,collections/* sumOf */.XN)(rows, ({ isChosen, share }) => (isChosen ? share : 0))), runnersUp };
}

;// CONCATENATED MODULE: ./src/logs/success.ts

const CLOSING_LINES = 3;
const CLOSING_LINES_OF_A_CONTAINER = 30;
/** A test run starts, or reports one test. After the last totals, that is a run whose end is missing. */
const RUN_IN_PROGRESS = /^running \d+ tests?|^\s{0,9}(?:Running (?:tests\/|unittests |\d+ tests? using)|Doc-tests \w)|= test session starts =|^ ?RUN {2}v\d|^=== RUN |^\[ RUN {6}\]|^\[INFO\] Running |^Test project |^bun test v|^> (?:\S{1,100}@\S{1,40} )?[\w:-]{0,30}test|\.\.\. ok$|::\S{1,300} PASSED|^ ?PASS {1,2}\S{1,300}\.\w{2,4}\b/;
/** The run stopped early, and its totals count only the tests that it got to. */
const STOPPED_EARLY = /^!{3,100} .{1,200} !{3,100}$|^ {0,4}\d+ (?:interrupted|did not run)$|^(?:The active test run was aborted|Test Run Aborted|Bail out!|signal: (?:interrupt|killed|terminated)|Cancell?ing due to (?:signal|interrupt))|^[ℹ#] cancelled [1-9]|^RSpec is shutting down|^Interrupted\. Exiting/;
/** A log shows success only by saying so. One that is cut off or unfamiliar does not. */
function showsSuccess({ ending, sections }) {
    if (ending === 'badly' || sections.some(({ section }) => section.step.failedAt !== null))
        return false;
    if (ending === 'well')
        return true;
    if (sections.some(endsInTrouble))
        return false;
    if (ending === 'finished')
        return true;
    const [only, ...others] = sections;
    return only !== undefined && others.length === 0 && only.section.step.script.length === 0 && endsInAPass(only);
}
/** With no runner to say so, a test tool's passing totals must be the last news, and no check may have said no. */
function endsInAPass({ section: { lines }, toolLines, findings }) {
    const passedAt = toolLines.findLast(({ totals }) => totals.passed > 0)?.at;
    if (passedAt === undefined)
        return false;
    if (findings.some(({ tool, isWarning, isVerdict }) => isVerdict || (tool?.checks && !isWarning)))
        return false;
    if (lines.some(({ bare, symptom }) => symptom?.topic === 'coverage' || STOPPED_EARLY.test(bare)))
        return false;
    // Tests print errors of their own, so only what comes before the first of them counts against the log.
    const startedAt = lines.findIndex(({ bare, signal }) => signal === 'passing' || RUN_IN_PROGRESS.test(bare));
    return !lines.slice(0, Math.max(0, startedAt)).some(isFailedCheck) && !lines.slice(passedAt + 1).some(isNews);
}
function isFailedCheck({ signal, symptom }) {
    return signal === 'fallout' || (signal !== 'warning' && symptom?.kind === 'lint' && signals/* STRONG */.Kx.has(signal));
}
function isNews({ bare, signal, symptom }) {
    const isQuiet = signal === null || signal === 'passing' || signal === 'chatter' || signal === 'warning';
    return symptom !== null || !isQuiet || RUN_IN_PROGRESS.test(bare);
}
/** Container actions, and steps that carry on after an error, can fail with no mark from the runner. */
function endsInTrouble({ section, findings, toolLines }) {
    const inContainer = section.step.isAction && section.lines.slice(0, 3).some(({ bare }) => /\bdocker run /.test(bare));
    // What precedes a runner's passing totals is its tests' own output, or a try that it has since repeated.
    const passedAt = toolLines.findLast(({ totals }) => totals.passed > 0)?.at ?? -1;
    const closing = section.lines
        .slice(toolLines.some(({ rule }) => rule.role === 'superseded') ? passedAt + 1 : 0)
        .filter(({ bare }) => bare !== '')
        .slice(inContainer ? -CLOSING_LINES_OF_A_CONTAINER : -CLOSING_LINES);
    return (findings.some(({ tool, isWarning, test }) => test || (tool?.checks === 'compile' && !isWarning)) ||
        toolLines.some(({ totals }) => totals.failed > 0) ||
        closing.some(({ signal }) => signals/* STRONG */.Kx.has(signal) || signal === 'fallout' || (inContainer && (signal === 'mention' || signal === 'complaint'))));
}

// EXTERNAL MODULE: ./src/logs/survey.ts + 16 modules
var survey = __webpack_require__(2386);
;// CONCATENATED MODULE: ./src/logs/read-log.ts













const MOST_FAILURES = 500;
const MOST_IN_OVERFLOW = 5_000;
const MOST_WITH_EXCERPTS = 10;
const MOST_FAILED_STEPS = 20;
const MOST_WITH_COMMANDS = 100;
/** A tool's findings are a cause too when the best of them scores within this of the headline. */
const CLOSE_ENOUGH = 3;
async function readLog(chunks, options = {}) {
    return readSurvey(await (0,survey/* surveyLog */.f)(chunks, options.ruleMatches, options.listed), options);
}
function readSurvey(survey, options) {
    const { lines, mergedWith, environment, sections, headers, steps } = survey;
    const totals = sections.flatMap(({ section, toolLines }) => (section.standing === 'before' ? [] : toolLines));
    const failedTests = (0,collections/* sumOf */.XN)(totals, (line) => line.totals.failed);
    const basics = {
        lines,
        failedTests,
        mergedWith,
        environment,
        headers,
        steps,
        failures: [],
        overflow: [],
        dropped: 0,
        leftovers: [],
    };
    if (!options.knownToFail && showsSuccess(survey))
        return { ...basics, outcome: 'passed' };
    const everyRanked = rank(survey, options);
    const ranked = failedInSilence(survey) ? [] : everyRanked;
    const first = sections.find(({ section }) => section.standing === 'first')?.section;
    const main = ranked[0]
        ? causesOf(survey, withReason(leaderOf(ranked[0], ranked), ranked), ranked)
        : lastResort(first);
    const ofSteps = [...main, ...inOtherSteps(survey, main, everyRanked)];
    const found = withPatches(survey, [...ofSteps, ...inOtherTasks(survey, ofSteps, everyRanked)]);
    if (found.length === 0)
        return { ...basics, outcome: 'empty' };
    const causes = found.slice(0, MOST_FAILURES);
    const distinct = (0,collections/* uniqueBy */.pD)(causes, ({ section, finding }) => `${section.step.start} ${finding.type === 'diagnostic' && taskOf({ section, finding })?.name} ${finding.type === 'diagnostic' ? finding.tool?.name : (0,identity/* shapeOf */.F5)(finding.message)}`);
    const leading = distinct.slice(0, MOST_WITH_EXCERPTS);
    const chosen = chooseLines(leading, ranked.length > 0 ? ranked : causes.map((cause) => ({ ...cause, score: 0 })));
    const owners = causes.filter((cause) => cause.finding.type !== 'diagnostic' || distinct.includes(cause));
    const excerpts = shareOut(chosen, owners);
    const bySection = new Map([...(0,collections/* groupBy */.$z)(found, ({ section }) => section)].map(([section, some]) => [
        section,
        some.map(({ finding }) => finding),
    ]));
    const failures = causes.map((cause, at) => {
        const leads = distinct.includes(cause);
        const isAdvised = at < MOST_WITH_COMMANDS || leading.includes(cause);
        const siblings = isAdvised ? bySection.get(cause.section) : undefined;
        return failureOf(cause, excerpts[owners.indexOf(cause)] ?? [], { leads, siblings });
    });
    if (failures[0] && ranked.length > 0)
        Object.assign(failures[0], doubtsAbout(found, ranked, options));
    const overflow = found.slice(MOST_FAILURES, MOST_FAILURES + MOST_IN_OVERFLOW).map((each) => failureOf(each, []));
    return {
        ...basics,
        outcome: 'failed',
        dropped: found.length - failures.length - overflow.length + survey.droppedFindings,
        // A clone holds no slices of the chunks that its text came from.
        ...structuredClone({
            failures,
            overflow,
            leftovers: leftoversIn(sections.map(({ section }) => section), found),
        }),
    };
}
/**
 * A general line gives way to the step that failed before its own, and to a tool's finding beside it,
 * which it most likely sums up, unless it blames something else.
 */
function leaderOf(top, ranked) {
    const followsAnother = top.section.standing === 'later' && top.section.step.failedAt !== null && !top.finding.tool && !matchesARule(top);
    const reach = top.line.symptom && !top.line.symptom.weak ? CLOSE_ENOUGH : 3 * CLOSE_ENOUGH;
    const earlier = followsAnother &&
        ranked.find(({ section, finding, score }) => section.standing === 'first' && (finding.tool?.checks || score >= top.score - reach));
    if (earlier)
        return leaderOf(earlier, ranked);
    const stopped = top.finding.test &&
        !matchesARule(top) &&
        ranked.find((each) => each.section === top.section && isRunnersFault(each));
    if (stopped)
        return stopped;
    const { symptom, signal } = top.line;
    const blamesElsewhere = symptom && !symptom.weak && ['infrastructure', 'timeout', 'dependency', 'config'].includes(symptom.kind);
    if (signal === 'cancelled' && top.section.step.hung)
        return withWhatHung(top);
    if (top.finding.tool || blamesElsewhere || matchesARule(top))
        return top;
    const margin = signal === 'cancelled' ? Infinity : CLOSE_ENOUGH;
    return (ranked.find(({ finding, section, score }) => finding.tool?.checks && !finding.isWarning && section === top.section && score >= top.score - margin) ?? top);
}
/** The CI runner's own word that the machine failed. A failed test beside it stays a cause, but must not hide it. */
function isRunnersFault({ finding, line }) {
    const { symptom } = line;
    return !finding.tool && (0,log_line/* isMarkedError */.X1)(line) && symptom?.kind === 'infrastructure' && !symptom.weak && !symptom.topic;
}
/** A tool that said it could not exit explains the silence better than the runner's "canceled" does. */
function withWhatHung(top) {
    const at = top.section.lines.findLastIndex(({ symptom }) => symptom?.topic === 'hang');
    return at < 0 ? top : { ...top, finding: { ...top.finding, headlineAt: at } };
}
/** The headline's finding, then every other that a tool named and that is no mere noise beside it. */
function causesOf({ sections }, top, ranked) {
    const likely = ranked.filter(({ finding, section, score }) => {
        const failedStep = section.standing !== 'before' && !finding.isWarning;
        return (finding.tool === top.finding.tool ||
            (failedStep && (finding.test !== null || (finding.tool?.checks && score >= top.score - CLOSE_ENOUGH))));
    });
    const others = (0,collections/* uniqueBy */.pD)(likely, ({ section, finding }) => `${section.step.start} ${finding.tool?.name}`).flatMap(({ section, finding: { tool } }) => {
        const findings = sections.find((each) => each.section === section)?.findings ?? [];
        const counts = tool && (section.standing !== 'before' || section === top.section);
        return counts
            ? findings
                .filter((finding) => finding.tool === tool && finding.at !== top.finding.at)
                .map((finding) => ({ section, finding }))
            : [];
    });
    return [top, ...others];
}
/** Every other step that is known to have failed is a cause too, unless it is only the fallout of the first. */
function inOtherSteps(survey, main, ranked) {
    const failed = survey.sections
        .map(({ section }) => section)
        .filter(({ standing, step }) => standing !== 'before' && step.failedAt !== null && (step.exitCode !== null || step.verdict === 'failed'))
        .slice(0, MOST_FAILED_STEPS);
    if (failed.length < 2 && !failed.some(({ step }) => step.verdict === 'failed'))
        return [];
    const bySection = (0,collections/* groupBy */.$z)(ranked, ({ section }) => section);
    const ofEach = failed.map((section) => {
        const own = bySection.get(section) ?? [];
        return own[0] && !gaveNoReason(section, own)
            ? causesOf(survey, withReason(leaderOf(own[0], own), own), own)
            : lastResort(section);
    });
    const first = main.find(({ section }) => section.standing !== 'later') ?? ofEach[0]?.[0];
    return ofEach.flatMap((found) => {
        const [lead] = found;
        if (!lead || !first || main.some(({ section }) => section === lead.section))
            return [];
        return lead !== first && isFallout(lead, first) ? [] : found;
    });
}
function taskOf({ section, finding }) {
    return section.lines[finding.at]?.task ?? null;
}
/** Every failed task of a failed step is a cause too, if it said more than that it failed. */
function inOtherTasks(survey, found, ranked) {
    const [sections, told] = [new Set(found.map(({ section }) => section)), new Set(found.map(taskOf))];
    const telling = ranked.filter(({ section, sort }) => sections.has(section) && sort !== 'fallout');
    const failed = [...(0,collections/* groupBy */.$z)(telling, taskOf)].filter(([task]) => task?.result === 'failed' && task.name);
    // Where only one task failed, a general line outside it tells of that same failure.
    if (failed.length === 1 && !found.some(({ finding }) => finding.tool?.checks))
        return [];
    return failed
        .filter(([task]) => !told.has(task))
        .slice(0, MOST_FAILED_STEPS)
        .flatMap(([task, own]) => own[0]
        ? causesOf(survey, withReason(leaderOf(own[0], own), own), own).filter((each) => taskOf(each) === task)
        : []);
}
/** Every file of a failed step's patch is a failure, however its lines rank. */
function withPatches({ sections }, found) {
    const patched = sections
        .filter(({ section }) => found.some((each) => each.section === section))
        .flatMap(({ section, findings }) => findings.filter(({ patch }) => patch).map((finding) => ({ section, finding })));
    return (0,collections/* uniqueBy */.pD)([...found, ...patched], ({ finding }) => finding);
}
/** Such a step leads whatever failed after it, unless a known tool says otherwise. */
function failedInSilence({ sections }) {
    const first = sections.find(({ section }) => section.standing === 'first');
    const isSilent = first !== undefined && gaveNoReason(first.section, first.candidates);
    return (isSilent && !sections.some(({ candidates }) => candidates.some((each) => each.finding.tool || matchesARule(each))));
}
/** A step that failed in silence still has a last line, if only the runner's. */
function lastResort(section) {
    const at = section?.lines.findLastIndex(({ bare }) => bare !== '') ?? -1;
    return section && at >= 0 ? [{ section, finding: (0,findings/* lineFinding */.sd)(section.lines, at) }] : [];
}


/***/ }),

/***/ 9181:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ redactLog)
/* harmony export */ });
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(816);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7734);
/* harmony import */ var _prefixes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1679);



/** Redacts a run of lines in place, each in the light of its neighbours. */
function redactLog(lines) {
    // What looks like a wrapper's prefix may be the name of the secret after it.
    const prefixed = lines.filter((line) => prefixOf(line) !== '');
    const wholeTexts = (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .redactLines */ .nI)(prefixed.map(({ text }) => text));
    for (const [at, line] of prefixed.entries()) {
        const [text = '', prefix] = [wholeTexts[at], prefixOf(line)];
        if (text !== line.text)
            line.reword(text, text.startsWith(prefix) ? text.slice(prefix.length) : (0,_prefixes_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutKnownPrefix */ .U)(text));
    }
    // Without the prefixes, a name stands next to the value on the line below it.
    const bareTexts = (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .redactLines */ .nI)(lines.map(({ bare }) => bare)).map(_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCutEdges */ .Vw);
    for (const [at, line] of lines.entries()) {
        const bare = bareTexts[at] ?? '';
        if (bare !== line.bare)
            line.reword(prefixOf(line) + bare, bare);
    }
}
function prefixOf({ text, bare }) {
    return bare === '' ? text : text.slice(0, text.trimEnd().length - bare.length);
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


/***/ }),

/***/ 3836:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ failedService),
/* harmony export */   k: () => (/* binding */ ofFailedService)
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1670);
/* harmony import */ var _signals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6082);


/** The runner prints a failed service's log under the first of these. Older runners say the second, and print it later. */
const FAILED = /^##\[group\]Service container (\S{1,80}) failed\.|^##\[error\]Failed to initialize, (\S{1,80}) service is /;
const PRINTS_A_LOG = /^Print service container logs: /;
const ENDS_A_LOG = /^##\[(?:endgroup|error)\]|^Stop and remove container: /;
/** A server marks the level of each line, and a notice may well hold words such as "cannot". */
const ONLY_A_NOTICE = /\b(?:warn(?:ing)?|note|notice|info|debug)\b|\bLOG: |"s":"[IW]"/i;
function failedServiceIn({ step, lines }) {
    // Services start before the workflow's first step, so a step that prints these words only quotes them.
    const at = step.script.length > 0 ? -1 : lines.findIndex(({ text }) => FAILED.test(text));
    const [, grouped, named] = FAILED.exec(lines[at]?.text ?? '') ?? [];
    const name = grouped ?? named;
    if (!name)
        return undefined;
    // A container's name holds that of its image, which is often the service's too.
    const printed = lines.flatMap(({ text }, index) => (PRINTS_A_LOG.test(text) ? index : []));
    const from = grouped
        ? at
        : printed.length === 1
            ? printed[0]
            : printed.find((each) => lines[each]?.text.includes(name));
    if (from === undefined)
        return { name, from: at, to: at };
    const to = lines.findIndex(({ text }, index) => index > from && ENDS_A_LOG.test(text));
    return { name, from, to: to < 0 ? lines.length : to };
}
/** Where a service failed, only what it said itself can be the cause. If it said nothing wrong, the runner's word is. */
function ofFailedService(section, findings) {
    const service = failedServiceIn(section);
    if (!service)
        return findings;
    const where = (holds, among) => among.filter(({ at }) => section.lines[at] && holds(section.lines[at]));
    const own = where(({ bare }) => !ONLY_A_NOTICE.test(bare.slice(0, 80)), findings.filter(({ at }) => at > service.from && at < service.to));
    return ([
        where(({ signal }) => _signals_js__WEBPACK_IMPORTED_MODULE_1__/* .STRONG */ .Kx.has(signal), own),
        where(({ signal, symptom }) => symptom || signal === 'mention' || signal === 'complaint', own),
        where(({ text }) => text.startsWith('##[error]Failed to initialize'), findings),
    ].find(({ length }) => length > 0) ?? findings);
}
function failedService({ section, finding: { at } }) {
    const service = failedServiceIn(section);
    if (!service)
        return undefined;
    const symptom = section.lines[at]?.symptom;
    const name = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(service.name);
    if (at <= service.from || at >= service.to)
        return { advice: `The service ${name} never became healthy. Check its health command, and how long it is given.` };
    // A full disk is no fault of the workflow's.
    if (symptom?.kind === 'infrastructure' && !symptom.weak && !symptom.topic)
        return undefined;
    return {
        advice: `The service ${name} said this and did not start. Check its image and settings under \`services\`.`,
    };
}


/***/ }),

/***/ 6082:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kx: () => (/* binding */ STRONG),
/* harmony export */   _z: () => (/* binding */ SIGNALS),
/* harmony export */   qY: () => (/* binding */ SILENT)
/* harmony export */ });
/* harmony import */ var _failure_frames_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(350);

/** The form of a line, whichever tool printed it. The first that fits is the line's signal. */
const SIGNALS = [
    {
        name: 'exit',
        pattern: /^Process completed with exit code|^The command ".{0,4000}" (?:failed and )?exited with|" exited with \d+\.$|^Done\. Your build exited|^Your build has been stopped|^ERROR: Job failed: (?:command terminated with )?exit (?:code|status)/,
    },
    {
        name: 'cancelled',
        pattern: /^The operation was canceled\.|^ERROR: Job failed: canceled/,
    },
    {
        name: 'passing',
        pattern: /^\s{0,40}(?:[✓✔√]|ok\b|PASS(?:ED)?\b|--- (?:PASS|SKIP)|=== (?:RUN|CONT|PAUSE|NAME)|\[ +(?:OK|RUN) +\]|\[\+\] )/,
    },
    {
        name: 'passing',
        pattern: /\.\.\. ?(?:ok|skipped|ignored)\b|\b(?:PASSED|SKIPPED|XFAIL)\b|\.\.\.Passed$|' passed \(|^\(pass\) |^ {0,9}✅| {3}Passed {1,6}[\d.]{1,9} sec$|\[OK\]|\[ok\]|\[PASS\]|Failures: 0, Errors: 0/,
    },
    {
        name: 'frame',
        pattern: _failure_frames_js__WEBPACK_IMPORTED_MODULE_0__/* .FRAME */ .Qe,
    },
    {
        name: 'chatter',
        pattern: /^\s{0,40}(?:\[command\]|\+{1,3} |\$ |Downloading |Downloaded |Compiling |Checking |checking |Collecting |Installing |Fetching |Unpacking |Setting up |Requirement already|Get:\d|copying |creating |inflating: |adding |Using |\[INFO\] (?:Download|Running)|\* \[new |-- (?:Looking|Performing|Check)|(?:>? ?\d{1,6} +)?\| {0,200}[\^~]|>? ?\d{1,6} +[|│] )/,
    },
    {
        name: 'chatter',
        pattern: /complete log of this run|\/_logs\/\d|get more help at|not a problem with npm|likely additional logging|for more information(?<!\w[.;!] .{0,300}for more information|(?:error|fatal|exception): .{10,500}for more information)|^\[ERROR\] (?:-> )?\[Help \d\]|^\[INFO\] (?!.{0,200}(?:error|ERROR|<<<))|^\[DEBUG\] |^\d[\d:.,T -]{7,30}(?:\[[^\]]{1,80}\] ){0,2}(?:DEBUG|TRACE) |(?:After correcting the problems|To see the full stack trace|Please refer to)|re-run Maven|Run with --(?:stacktrace|info|scan)|RUST_BACKTRACE|for documentation about this command| -Werror(?:=\S{1,40})? | -Wno-error|^\D{0,60}\b(?:errors|fail|failed|failures)(?::| {2}) {0,60}0$|\b(?:0|no) (?:errors|failures)(?:, 0 \w+| found)?\.?$|^\* (?:What went wrong|Try):|^\s{0,9}(?:npm (?:ERR!|error)|\[ERROR\]|error)\s{0,9}$/i,
    },
    {
        name: 'warning',
        pattern: /^.{0,200}?(?:\bwarn(?:ing)?\b[:\] ]|Warning: )|deprecat|\bretrying\b|\bRERUN\b|^w: |^\W{0,4}⚠|\(ignored\)|[,;] (?:continuing|ignoring|falling back)\b/i,
    },
    {
        name: 'test-summary',
        pattern: /\b[1-9]\d{0,6} (?:(?:\w{1,20} )?(?:test|spec|example|check)(?:s|\(s\))? )?(?:failed(?! with)|failing|failures?)\b|\b(?:Failures|Errors|Failed|fail):? +[1-9]\d{0,6}\b(?:[,.]|$)|FAILED \((?:failures|errors)=|test result: FAILED|there (?:are|were) (?:test failures|failing tests)|^\W{0,9}(?:some |the following )?tests? (?:run )?failed\W{0,3}$/i,
    },
    {
        name: 'fallout',
        pattern: /make(?:\[\d+\])?: \*\*\* .{0,300}Error \d|recipe for target .{1,200} failed|\bBUILD FAIL(?:ED|URE)\b|^FAILURE: Build|ELIFECYCLE|^npm (?:ERR!|error) (?:errno|code \d|path|command|Exit status|Failed at|Lifecycle|workspace|location|Test failed|\S{1,100}@\S{1,40} \S{1,40}:)|(?:command|process|script|task|recipe|step|run)\b.{0,300}\b(?:failed|exited|returned|finished|terminated)\b.{0,30}\b(?:code|status)\b|non-zero (?:exit|code)|exit (?:code|status):? \d+\W{0,3}$|could not compile `|aborting due to|rake aborted|^\W{0,9}(?:build |test )?(?:fail(?:ed|ures?)?|errors?)\W{0,3}$|^FAIL\s+\S{1,200}\s+(?:[\d.]+s|\[\w+ failed\])$|following build commands failed|custom container implementation failed|following error occurred while executing this line|(?:failed to|error) (?:parse and )?upload|see the compiler error output|build stopped|did not complete successfully|Aborted (?:due to|with \d{1,6}) warnings|^Traceback \(most|Compilation error\. See log|Build did NOT complete|Configuring incomplete|Errors while running CTest|evaluation failed :\(|: FAIL code \d|^\S{1,40}: exit \d{1,3} \(|ERR_PNPM_RECURSIVE|\) exited \(\d|run failed: command|^\W{0,4}NX .{0,200}failed$|^Failed(?: tasks)?:(?: {2,9}\S{1,100}#.{0,200})?$|^Execution halted|failed with(?: error)?:? (?:Learn more|exit code)|^\W{0,9}(?:Terraform|Process|Command) exited with|\*\* (?:BUILD|TEST|ARCHIVE) FAILED|Gradle task \w{1,60} failed|^Failed to compile\.|Build error occurred|Build failed because of|Some errors were emitted|^ScriptException|> Task \S{1,200} FAILED|Execution failed for task/i,
    },
    {
        name: 'crash',
        pattern: /^panic: |panicked at|segmentation fault|core dumped|\bSIG(?:SEGV|ABRT|BUS|ILL|FPE)\b|ERROR: \w{1,20}Sanitizer|fatal error|WARNING: DATA RACE|terminate called|unhandled (?:exception|error|rejection)|uncaught (?:exception|error)/i,
    },
    {
        name: 'exception',
        pattern: /\w(?:Error|Exception)\b(?: \[\w{1,60}\])?(?::|\)|$)|^\s{0,9}\*\* \(\w|Exception in thread|^Caused by:/,
    },
    {
        name: 'error',
        pattern: /\b(?:error|fatal|err)\b(?:\[\w{1,20}\]| \w{1,6}\d{2,5})? ?[:!\]]|^\W{0,9}(?:npm )?(?:error|fatal)\b|\bERR_PNPM_|^Error in .{1,200} :/i,
    },
    { name: 'error', pattern: /^(?:E: |! \w)/ },
    { name: 'error', pattern: /(?<![\w/.=-])(?:ERROR|FATAL)(?![\w/=-])/ },
    {
        name: 'failed',
        pattern: /\bFAIL(?:ED|URE)?\b|^\s{0,40}not ok\b|^\W{0,20}(?:Fail(?:ed|ure)|fail(?:ed)?)\b|\b[Tt]est [Ff]ailed|\b[Ff]ailed(?::| on line| in\b)/,
    },
    {
        name: 'failed',
        pattern: /^.{0,12}?[✖✗✘×❌⨯✕⛔🚫]|^\s{0,9}(?:\d{1,3}\) \S|\[-\] )/u,
    },
    {
        name: 'mention',
        pattern: /(?<![\w/.-])(?:errors?|errored|fail(?:s|ed|ure|ures|ing)?|exception|abort(?:ed|ing)?)(?![\w/-]|\.\w)/i,
    },
    {
        name: 'complaint',
        pattern: /\b(?:cannot|can't|could not|couldn't|unable to|not found|no such|did not|does not|doesn't|is not|are not|missing|invalid|unexpected|expected|denied|refused|rejected|must|should|required|unknown|unsupported|undefined|illegal|incorrect|mismatch|timed out|broken|please)\b/i,
    },
];
/** Signals that say nothing went wrong on this line, or only repeat that something did. */
const SILENT = new Set(['exit', 'passing', 'frame', 'chatter']);
const STRONG = new Set(['crash', 'exception', 'error', 'failed', 'rule-match']);


/***/ }),

/***/ 4169:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ scriptOf),
/* harmony export */   i: () => (/* binding */ fromTheRoot)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3156);
/* harmony import */ var _shell_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2041);


const WORKSPACE = /\$\{?(?:GITHUB_WORKSPACE|PWD)\b\}?|\/(?:home|Users)\/runner\/work\/[^/\s]+\/[^/\s"']+|\/__w\/[^/\s]+\/[^/\s"']+/g;
/** What a step runs, parsed when it is first asked for. An action's name is no script. */
const scriptOf = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoised */ .QC)(({ script, shell, isAction }) => (0,_shell_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseScript */ .t)(fromTheRoot(script.join('\n')), isAction ? '' : shell));
/** Paths into the runner's checkout, as they read from the root of any checkout. After a `cd` they would read otherwise. */
function fromTheRoot(script) {
    return /(?:^|[\s;&(])(?:cd|pushd) /.test(script) ? script : script.replace(WORKSPACE, '.');
}


/***/ }),

/***/ 2386:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ Surveyor),
  f: () => (/* binding */ surveyLog)
});

// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./src/text/lines.ts
var text_lines = __webpack_require__(816);
// EXTERNAL MODULE: ./src/text/redact.ts + 9 modules
var redact = __webpack_require__(7734);
// EXTERNAL MODULE: ./src/text/wildcard.ts
var wildcard = __webpack_require__(2033);
// EXTERNAL MODULE: ./src/tools/retries.ts
var retries = __webpack_require__(6713);
// EXTERNAL MODULE: ./src/logs/candidates.ts + 1 modules
var candidates = __webpack_require__(2352);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/logs/kept-lines.ts
var kept_lines = __webpack_require__(1081);
// EXTERNAL MODULE: ./src/logs/log-line.ts
var log_line = __webpack_require__(6396);
// EXTERNAL MODULE: ./src/shell/script.ts
var shell_script = __webpack_require__(7207);
// EXTERNAL MODULE: ./src/logs/step-script.ts
var step_script = __webpack_require__(4169);
;// CONCATENATED MODULE: ./src/logs/sections.ts


const LINES_AFTER_A_FATAL_MARK = 12;
function sectionsOf(steps, lines) {
    const sections = steps.map((step) => ({ step, lines: [] }));
    let current = 0;
    for (const line of lines) {
        while (line.number >= (steps[current + 1]?.start ?? Infinity))
            current++;
        const section = sections[current];
        if (section && isOutput(line.number, section.step))
            section.lines.push(line);
    }
    return sections;
}
/** A step may print an error annotation and carry on to pass. */
function endsInFailure({ step, lines }) {
    return (step.exitCode !== null ||
        step.verdict === 'failed' ||
        (lines.at(-1)?.number ?? 0) - (step.failedAt ?? 0) <= LINES_AFTER_A_FATAL_MARK);
}
function isOutput(number, { start, echoEnd, repeatedAt, failedAt, exitCode }) {
    if (number <= echoEnd)
        return false;
    if (exitCode === null || failedAt === null)
        return true;
    // A repeated command is as long as its echo was.
    if (repeatedAt !== null && number !== failedAt)
        return number < repeatedAt && number > start + failedAt - repeatedAt;
    return number <= failedAt;
}
/** A step that only announces another step's failure, in words of its own. One that is silent announces nothing. */
function onlyPassesOn({ step, lines }) {
    const speaks = lines.some(({ bare, signal }) => bare !== '' && signal !== 'exit');
    return speaks && step.script.length > 0 && (0,shell_script/* effortOf */.yf)((0,step_script/* scriptOf */.F)(step)) === 'announces';
}
/** The sections in which the cause may be. When the runner blames no step, any that is not a clean-up may hold it. */
function suspectSections(all) {
    const marked = all.filter(({ step }) => step.failedAt !== null);
    const real = marked.find(({ step }) => step.verdict !== 'passed');
    // A step that does nothing but fail the job speaks for the tolerated failures before it.
    const spokenForUpTo = real && (onlyPassesOn(real) || (0,shell_script/* onlyExits */.aE)((0,step_script/* scriptOf */.F)(real.step))) ? real.step.start : 0;
    const failed = marked.filter(({ step }) => step.verdict !== 'passed' || (step.start < spokenForUpTo && (step.exitCode !== null || step.isAction)));
    const first = failed.find(endsInFailure) ?? failed.findLast(({ step }) => !step.cleanup) ?? failed[0];
    if (!first) {
        const spoken = all.filter(({ lines }) => lines.some(({ bare }) => bare !== ''));
        const open = spoken.filter(({ step }) => step.verdict !== 'passed');
        const working = open.filter(({ step }) => !step.cleanup);
        return (working.length > 0 ? working : open.length > 0 ? open : spoken.filter(({ step }) => step.failedAt === null)).map((section, at, { length }) => ({
            ...section,
            standing: at === length - 1 ? 'first' : 'later',
        }));
    }
    const before = onlyPassesOn(first)
        ? all.slice(0, all.indexOf(first)).findLast(({ step }) => step.script.length > 0)
        : undefined;
    return [
        ...(before ? [{ ...before, standing: 'before' }] : []),
        ...failed.map((section) => ({ ...section, standing: section === first ? 'first' : 'later' })),
    ];
}

// EXTERNAL MODULE: ./src/logs/signals.ts
var signals = __webpack_require__(6082);
;// CONCATENATED MODULE: ./src/logs/steps.ts
function newStep(start) {
    return {
        start,
        echoEnd: 0,
        script: [],
        shell: 'bash',
        env: [],
        isAction: false,
        cleanup: false,
        failedAt: null,
        exitCode: null,
        repeatedAt: null,
        hung: false,
        startedAt: Number.NaN,
        timing: null,
        verdict: null,
        mayHaveFailed: false,
        hasShell: false,
        isOnlyAnnotated: false,
        isInner: false,
        isMixed: false,
    };
}

;// CONCATENATED MODULE: ./src/logs/endings.ts






/** Works out which steps failed and what each printed, from the log's own marks and GitHub's list of the job's steps. */
/** GitHub's list gives whole seconds. */
const SECOND = 1_000;
/** The runner's own steps print no "Run" header. */
const HAS_NO_HEADER = /^(?:Set up job|Complete job|(?:Initialize|Stop) containers|Post .*)$/;
const WAITS = /^(?:Parallel group|Wait for all background steps)$/;
function outputsOf(tracker, lines, all = []) {
    const { steps, marks, waits } = tracker;
    const listed = withoutWaits(all, waits);
    const headers = headersOf(listed, steps);
    passAnnotatedScripts(steps);
    if (listed.some(({ failed }) => failed))
        applyList(listed, headers, steps);
    const mixed = stepsSideBySide(tracker, listed);
    const inMixed = marks.filter(({ step }) => mixed.has(step));
    const endings = listed.some(({ failed }) => failed)
        ? listedEndings(tracker, listed, headers, mixed)
        : loggedEndings(tracker, inMixed);
    const exits = inMixed.filter(({ exitCode }) => exitCode !== null);
    // With no mark to go by, any of them may hold the failure.
    const isPlaced = endings.length > 0 || exits.length > 0 || steps.some((step) => !mixed.has(step) && step.failedAt);
    for (const step of mixed) {
        const mayHaveFailed = step.mayHaveFailed || exits.some(({ line }) => line > step.start);
        Object.assign(step, {
            failedAt: null,
            exitCode: null,
            verdict: isPlaced ? 'passed' : null,
            isMixed: true,
            mayHaveFailed,
        });
    }
    const outputs = sectionsOf(steps, lines);
    if (endings.length === 0)
        return outputs;
    // Of two exit codes in one moment, either may be the failed step's, so neither takes lines away from it.
    const mayEnd = (exit, { mark }) => exit === mark || (!exit.isTolerated && exit.line < mark.line && mark.time - exit.time < SECOND);
    const tolerated = exits.filter((exit) => !endings.some((ending) => mayEnd(exit, ending)));
    const pool = outputs.filter(({ step }) => mixed.has(step) || endings.some(({ mark }) => mark.step === step));
    const shared = shareOut(pool.flatMap((output) => output.lines), endings, tolerated);
    return [...outputs, ...shared].sort((a, b) => a.step.start - b.step.start);
}
/** Unknown times rule nothing out. */
function ranAt({ startedAt, endedAt }, time) {
    return !(time < startedAt || time >= endedAt + SECOND);
}
function isHeaderOf({ echoEnd, isInner, script }, name) {
    return echoEnd > 0 && !isInner && name === `Run ${script[0]?.trim()}`;
}
/** A step that waits for others fails when one of them does, and may have any name. */
function withoutWaits(listed, waits) {
    const failedWaits = waits
        .filter(({ failed }) => failed.length > 0)
        .map(({ startedAt, endedAt, members }) => {
        const fitting = listed.filter((step) => step.failed && !members.includes(step.name) && ranAt(step, startedAt) && ranAt(step, endedAt));
        return fitting.find(({ name }) => /wait|^Parallel group$/i.test(name)) ?? fitting.at(-1);
    });
    return listed.filter((step) => !WAITS.test(step.name) && !failedWaits.includes(step));
}
/** The header of each listed step, where its name or its place among those that started in one second shows which. */
function headersOf(listed, steps) {
    const secondOf = ({ startedAt }) => Math.floor(startedAt / SECOND);
    const logged = (0,collections/* groupBy */.$z)(steps.filter(({ echoEnd, isInner }) => echoEnd > 0 && !isInner), secondOf);
    const headers = new Map();
    const expected = listed.filter(({ name }) => !HAS_NO_HEADER.test(name));
    for (const own of expected) {
        const isFree = (step) => ![...headers.values()].includes(step);
        const named = steps.find((step) => isHeaderOf(step, own.name) && ranAt(own, step.startedAt) && isFree(step));
        if (named)
            headers.set(own, named);
    }
    const taken = new Set(headers.values());
    for (const [second, together] of (0,collections/* groupBy */.$z)(expected.filter((own) => !headers.has(own)), secondOf)) {
        const free = logged.get(second)?.filter((step) => !taken.has(step)) ?? [];
        // Steps that start side by side print their headers in any order.
        const areInOrder = together.slice(0, -1).every(({ startedAt, endedAt }) => !(endedAt > startedAt));
        if (free.length === together.length && areInOrder)
            for (const [at, own] of together.entries())
                headers.set(own, free[at]);
    }
    return headers;
}
/** A script that fails gets an exit code from the runner. One with only a problem matcher's marks has passed. */
function passAnnotatedScripts(steps) {
    if (!steps.some(({ exitCode, verdict }) => exitCode !== null && verdict !== 'passed'))
        return;
    for (const step of steps)
        if (step.isOnlyAnnotated && step.failedAt !== null)
            step.verdict ??= 'passed';
}
/** GitHub lists a step whose failure was tolerated as a success. */
function applyList(listed, headers, steps) {
    const ownerOf = new Map([...headers].map(([own, step]) => [step, own]));
    let owners = [];
    for (const step of steps) {
        const own = ownerOf.get(step);
        // Only an action has steps inside it, so a script's step has no other header than its own.
        const mayHold = (each) => ranAt(each, step.startedAt) && headers.get(each)?.hasShell !== true;
        if (!step.isInner)
            owners = own ? [own] : step.start > 1 ? listed.filter(mayHold) : listed.slice(0, 1);
        const failed = owners.filter((each) => each.failed);
        if (failed.length === 1)
            step.listed = failed[0];
        if (own?.failed && !own.wasStopped)
            step.verdict = 'failed';
        else if (owners.length > 0 && failed.length === 0)
            step.verdict = 'passed';
    }
}
/** The steps under whose headers another step may have printed. */
function stepsSideBySide({ steps, waits }, listed) {
    const lineAt = (time) => steps.find(({ startedAt }) => startedAt >= time)?.start ?? Infinity;
    const awaited = waits.flatMap(({ members, to }) => members.map((name) => ({ name, to })));
    const overlapping = listed.filter((own, at) => !HAS_NO_HEADER.test(own.name) && (listed[at + 1]?.startedAt ?? Infinity) < own.endedAt);
    const stretches = [
        ...awaited,
        ...overlapping.flatMap(({ name }) => (awaited.some((each) => each.name === name) ? [] : { name, to: Infinity })),
    ].map(({ name, to }) => {
        const own = listed.findLast((each) => each.name === name && each.endedAt > 0 && lineAt(each.startedAt) < to);
        const header = steps.findLast((step) => step.start < to && isHeaderOf(step, name));
        return {
            from: header?.start ?? (own ? lineAt(own.startedAt) : (waits.findLast((wait) => wait.to < to)?.to ?? 2)),
            to: Math.min(to, own ? lineAt(own.endedAt + SECOND) : to),
        };
    });
    return new Set(steps.filter(({ start }) => stretches.some(({ from, to }) => start >= from && start < to)));
}
/** Each failed step that has no mark under a header of its own ends at the last mark of its time. */
function listedEndings({ steps, marks }, listed, headers, mixed) {
    const failed = listed.filter((own) => own.failed);
    const counted = failed.every(({ wasStopped }) => wasStopped) ? failed : failed.filter((own) => !own.wasStopped);
    const free = new Set(marks.filter(({ step, isTolerated }) => !isTolerated && (mixed.has(step) || step.verdict === 'passed')));
    const standsAlone = (own) => steps.some((step) => !mixed.has(step) &&
        (step === headers.get(own) ||
            (step.failedAt !== null && step.verdict !== 'passed' && ranAt(own, step.startedAt))));
    return counted
        .filter((own) => !standsAlone(own))
        .reverse()
        .sort((a, b) => b.endedAt - a.endedAt)
        .flatMap((own) => {
        const during = [...free].filter(({ time }) => ranAt(own, time));
        const closing = during.filter(({ exitCode, time }) => exitCode !== null && !(time < own.endedAt - SECOND));
        const mark = closing.at(-1) ?? during.at(-1);
        return mark && free.delete(mark) ? { mark, listed: own, header: headers.get(own) } : [];
    });
}
/** With no list, each exit code is a failed step's, unless it came during a wait for steps that all succeeded. */
function loggedEndings({ steps, waits, marks: all }, inMixed) {
    const marks = inMixed.filter(({ line, isTolerated }) => !isTolerated && !waits.some(({ from, to, failed }) => line > from && line < to && failed.length === 0));
    const names = waits.flatMap(({ failed }) => failed);
    const exits = marks.filter(({ exitCode }) => exitCode !== null);
    // An action fails with no exit code.
    const missing = Math.max(names.length - exits.length, Number(all.every(({ exitCode }) => exitCode === null)));
    const others = marks.filter(({ exitCode }) => exitCode === null).reverse();
    const ends = [...exits, ...others.slice(0, missing)];
    const only = ends.length === 1 && names.length === 1 ? names[0] : undefined;
    return ends.map((mark) => ({ mark, header: only ? steps.findLast((step) => isHeaderOf(step, only)) : undefined }));
}
/**
 * Nothing says which step printed a line. A step that fails nearly always says why just before it ends, so where its
 * last moments hold an error it gets those alone. Otherwise it gets all that no other step has taken.
 */
function shareOut(lines, endings, tolerated) {
    const left = new Set(lines);
    const inOrder = [...endings, ...tolerated.map((mark) => ({ mark }))].sort((a, b) => a.mark.line - b.mark.line);
    return inOrder.flatMap(({ mark, listed, header }) => {
        const all = [...left].filter(({ number }) => number > (header?.start ?? 0) && number <= mark.line);
        const last = all.filter(({ number }) => number >= mark.since);
        // A test runner reports failures as it goes.
        const isWhole = last.some(tellsWhy) && !last.some(({ tools }) => tools.some(({ tool }) => tool.checks === 'test'));
        const own = isWhole || tolerated.includes(mark) ? last : all;
        for (const line of own)
            left.delete(line);
        if (tolerated.includes(mark) || !own[0])
            return [];
        const step = {
            ...(header ?? newStep(0)),
            start: own[0].number,
            echoEnd: 0,
            failedAt: mark.line,
            exitCode: mark.exitCode,
            timing: null,
            verdict: 'failed',
            isMixed: true,
            listed,
        };
        return { step, lines: own };
    });
}
function tellsWhy(line) {
    const { signal } = line;
    if (signal === 'exit' || signal === 'fallout')
        return false;
    return signals/* STRONG */.Kx.has(signal) || signal === 'complaint' || (0,log_line/* isMarkedError */.X1)(line) || (0,kept_lines/* namesAFinding */.l)(line);
}

// EXTERNAL MODULE: ./src/logs/environment/environment.ts
var environment = __webpack_require__(1824);
// EXTERNAL MODULE: ./src/logs/findings.ts + 1 modules
var logs_findings = __webpack_require__(481);
// EXTERNAL MODULE: ./src/failure/patch.ts
var patch = __webpack_require__(8968);
// EXTERNAL MODULE: ./src/shell/parse.ts
var parse = __webpack_require__(2041);
// EXTERNAL MODULE: ./src/text/paths.ts
var paths = __webpack_require__(8559);
// EXTERNAL MODULE: ./src/logs/commands/echoes.ts
var echoes = __webpack_require__(5233);
;// CONCATENATED MODULE: ./src/logs/patch/check.ts




const REWRITES = /fmt|(?<!in|--|output-)format|prettier|tidy|\b(?:black|ruff|[iu]?sort|yapf|autopep8|autoflake|gofumpt|goimports|gci|golines|stylua|taplo|buildifier|pre-commit|prek|cs-fixer|jq)\b|gen(?:erat|\b)|\b(?:stale|out.of.(?:date|sync)|outdated|up.to.date|uncommitted)\b/i;
const RUNS_TESTS = /^(?:(?:make|just|task|rake|p?npm|yarn|bun|deno|cargo|go|dotnet|mix) (?:run )?(?:test|e2e)s?(?: |$)|(?:\S+ ){0,3}\S*\b(?:jest|vitest|pytest|mocha|rspec|bats|ctest)\b|\S*\btests?(?:\.\w+)?$)/;
/** With these, a diff leaves changes out, or cannot be applied. */
const LOSSY_OPTION = /^(?:-[a-z]*[wbBiIRZE][a-zA-Z]*|-U0|--unified=0|--(?:ignore-(?!sub)|word-diff|color-words|strip-|relative|no-index).*)$/;
/** What is compared with another commit is the branch's own work. */
const REVISION = /^(?:origin\/|upstream\/|HEAD[~^]|(?:main|master|FETCH_HEAD|[\da-f]{7,40})$)|\w\.\.|^\$.*(?:BASE|SHA|REF)/;
const MOST_RECIPE_LINES = 50;
const isGitDiff = (command) => /^git (?:-\S+ (?:\S+ )?)*diff/.test((0,shell_script/* unquotedText */.Rw)(command));
const isDiff = (command) => isGitDiff(command) || /^(?:color)?diff$/.test((0,shell_script/* nameOf */.Vb)(command));
const printsDiff = (command) => isDiff(command) || (works(command) && / (?:--?diff|-d|--check|--show-diff-on-failure)\b/.test((0,shell_script/* unquotedText */.Rw)(command)));
const pathsOf = (command) => (0,shell_script/* unquotedText */.Rw)(command).replace(/ (?:-\S*|diff\S*|HEAD)/g, '');
const works = (command) => !(0,shell_script/* isIdle */.xB)(command) &&
    !(0,shell_script/* prepares */.lI)({ commands: [command] }) &&
    !/^(?:git|tee|rm|head|tail|xargs|find|mktemp|popd)$/.test((0,shell_script/* nameOf */.Vb)(command));
/** Null where the commands show that their diff is no fix. `said` is the step's output around the diff. */
function checkOf(section, said) {
    const script = (0,step_script/* scriptOf */.F)(section.step);
    const levels = [script.commands, ...(0,echoes/* echoesIn */.pv)(section).map(echoes/* commandsEchoed */.D_)];
    // make prints each line of a recipe with no prompt before it.
    const recipe = said.filter((text) => /^(?:.{0,200}[|;&] *)?(?:git|diff) /.test(text)).slice(0, MOST_RECIPE_LINES);
    const commands = [...levels.flat(), ...recipe.flatMap((text) => (0,parse/* parseScript */.t)(text).commands)];
    const texts = commands.map(shell_script/* unquotedText */.Rw);
    const spoils = (command, at) => {
        const options = command.words.slice(1).map(({ value }) => value);
        const own = options.slice(options.indexOf('diff') + 1, options.includes('--') ? options.indexOf('--') : undefined);
        const isFiltered = /^(?:sed|awk|cut|grep|tr) (?!-q)/.test(texts[at + 1] ?? '');
        return isFiltered || own.some((word) => LOSSY_OPTION.test(word) || (isGitDiff(command) && REVISION.test(word)));
    };
    const isListing = (command) => / --(?:name-only|name-status|quiet)\b/.test((0,shell_script/* unquotedText */.Rw)(command));
    if (commands.some((command, at) => isDiff(command) && !isListing(command) && spoils(command, at)))
        return null;
    if (texts.some((text) => /^git (?:clone|apply|log)\b/.test(text)))
        return null;
    if (commands.some((command) => works(command) && !printsDiff(command) && RUNS_TESTS.test((0,shell_script/* unquotedText */.Rw)(command))))
        return null;
    const limits = texts.filter((text) => /^(?:head|tail)\b/.test(text)).map((text) => Number(/\d+/.exec(text) ?? 10));
    const rewrites = [script.text, section.step.listed?.name ?? '', ...said].some((text) => REWRITES.test(text));
    const isAside = levels.some((level) => level.some(isGitDiff) && level.slice(level.findIndex(isGitDiff)).some(works));
    const asksGit = texts.some((text) => /^git (?:diff|status|-).*(?:--exit-code|--quiet|--porcelain| -s\b)/.test(text));
    return {
        rewrites,
        wantsCleanTree: asksGit || (rewrites && !isAside),
        readsCommit: texts.some((text) => /^git (?:show|cat-file|stash)\b/.test(text)),
        mostLines: Math.min(...limits),
        folder: (script.commands.find(printsDiff) ?? script.commands.findLast(works) ?? { folder: '' }).folder,
        isLast: isKnownWhole(script, section) && levels.every(endsWithCheck),
    };
}
/** A loop may have stopped at its first file, and a script that cannot be read may go on to anything. */
function isKnownWhole({ readable, statements }, { step }) {
    return (readable || step.isAction) && !statements.some(({ text }) => /^(?:for|while) |\| *while /.test(text));
}
function endsWithCheck(commands) {
    const working = commands.filter((command) => works(command) || isDiff(command));
    const check = working.find(printsDiff) ?? working.find((command) => REWRITES.test((0,shell_script/* unquotedText */.Rw)(command))) ?? working[0];
    if (!check)
        return true;
    // make shows nothing of what it did not reach, and a target such as `lint` usually has more than one check.
    const targets = /^(?:make|just|task)$/.test((0,shell_script/* nameOf */.Vb)(check)) && check.words.slice(1).filter(({ value }) => !/^-|=/.test(value));
    if (targets && (targets.length !== 1 || !REWRITES.test(targets[0]?.value ?? '')))
        return false;
    const isPartOfIt = (command) => check.words.some(({ text }) => text.includes(`(${(0,shell_script/* nameOf */.Vb)(command)}`));
    // One git diff often only decides, and a second prints.
    const isSameCheck = (command) => isGitDiff(command) && isGitDiff(check) && pathsOf(command) === pathsOf(check);
    return working.slice(working.indexOf(check) + 1).every((command) => isPartOfIt(command) || isSameCheck(command));
}

;// CONCATENATED MODULE: ./src/logs/patch/direction.ts

const PIPE = /^(?:-|\/dev\/(?:fd\/\d+|stdin)|\/proc\/\w+\/fd\/\d+|<?std(?:in|out)>?)$/i;
const TEMPORARY = /(?:^|\/)[._]?te?mp(?:[./_-]|$)|\/var\/folders\/|\.te?mp(?:\/|$)/i;
/** The marks that tools put on a path for the file as it is, and as it should be: a first folder, or an ending. */
const AS_IT_IS = /^(?:a|old|orig|original|current|before)\/|[.:](?:orig|original|old|bak|before)(?=\/|$)/;
const AS_IT_SHOULD_BE = /^(?:b|new|fixed|tidy|formatted|after)\/|[.:](?:new|fixed|formatted|after)(?=\/|$)/;
/**
 * Which file a diff of two paths is about, with the hunks that lead from that file to its fix.
 * `readsCommit` says that the step takes text from git, so a pipe may hold the old text and not the new.
 */
function directed({ before, after, hunks }, readsCommit) {
    const facing = (path, isForward, isDirected = true) => ({
        path,
        hunks: isForward ? hunks : hunks.map(patch/* reversed */.TY),
        isDirected,
    });
    if (before.path === after.path)
        return facing(after.path, true);
    for (const [old, wanted] of [
        [before.path, after.path],
        [after.path, before.path],
    ]) {
        const path = [old, old.replace(AS_IT_IS, '')].find((each) => [wanted, wanted.replace(AS_IT_SHOULD_BE, '')].includes(each));
        if (path)
            return facing(path, old === before.path);
    }
    const [own, ...more] = [before, after].filter(({ path }) => !PIPE.test(path) && !TEMPORARY.test(path));
    if (!own || more.length > 0)
        return null;
    if (PIPE.test((own === before ? after : before).path))
        return facing(own.path, own === before, !readsCommit);
    // A temporary file may be the tool's output, or a copy made before the tool ran. The output is the later of the two.
    const [first = '', second = ''] = [before.time, after.time];
    return facing(own.path, first <= second, !readsCommit && first !== second && first > '1971' && second > '1971');
}

;// CONCATENATED MODULE: ./src/logs/patch/patch.ts









const MOST_FILES = 300;
const ANY_DIFF = { name: 'diff', checks: 'lint', patterns: [] };
/** What a test compares its output with. Patching such a file would accept the bug. */
const EXPECTED_OUTPUT = /(?:^|[/._-])(?:snap(?:shot)?s?|goldens?|expect(?:ed)?|want|approved|verified|baselines?|stderr|stdout|ambr)(?:[/._-]|$)|\.out$/i;
const CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|cs|php|swift|c|cc|cpp|h|sh|lua|tf|dart|exs?)$/;
const UNSAFE_PATH = /^$|^\/|^[A-Za-z]:|(?:^|\/)(?:\.\.|\.git[. ]*|git~1)(?:\/|$)|[\x00-\x1f\x7f\\]/i;
/** The runner drops the carriage return at the end of each line. */
const USUALLY_CRLF = /\.(?:bat|cmd|sln|(?:vcx|vb|cs)proj|resx|reg|rc|vbs?|ps[dm]?1)$/i;
const TIME = /\d{4}-\d\d-\d\d(?:[T ][\d:.]{5,20})?|\b\d\d:\d\d:\d\d[\d.]*|\b1\d{9}(?:\d{3})?\b/g;
/** `git status`, `git diff --stat` and formatters name the files that a whole patch has. */
const NAMES_A_FILE = /^(?:[ MADR]M |[MAD] {2}| D |\?\? |\t(?:(?:modified|deleted|new file): +)?|[Ww]ould reformat:? | (?=\S+ +\| +(?:\d|Bin)))"?(?<path>[^\s"]*[./][^\s"]*)"?(?: +\|.*)?$/;
const COUNTS_FILES = /^ ?(\d+) files? (?:changed|would be reformatted)/;
const SHOWS_A_LOSS = /^(?:Binary files |Only in |@@ -\d|commit [\da-f]{40}|\+\+\+ |Submodule )|\btruncated\b|\b\d+ more (?:lines|files)\b|\bfirst \d+ lines\b|\bCRLF\b|newline style/i;
const SPEAKS_OF_CHANGES = /\b(?:diff|chang|dirty|clean|commit|modif|run\b)|\bnpm (?:error|ERR)/i;
const OTHER_TROUBLE = /\b(?:cannot|could not|failed to) (?:format|parse)|\b[1-9]\d* remaining\b|would fail to/i;
/**
 * A step's findings, with one for each file of its patch in place of those that the patch's lines gave rise to.
 * They stay as they are unless the diffs are whole, safe to apply, and the fix of a check.
 */
function withPatch(section, diffs, findings) {
    const { step, lines } = section;
    if (!diffs?.files.length || step.isMixed || section.standing === 'before' || !hasEndedInFailure(section))
        return findings;
    const others = findings.filter(({ at }) => !diffs.taken.has(at));
    const said = lines.filter((_, at) => !diffs.taken.has(at)).map(({ bare }) => bare);
    const check = others.some(({ test }) => test) ? null : checkOf(section, said);
    const files = check && diffs.taken.size < check.mostLines ? filesOf(section, diffs, check) : null;
    if (!files || files.length > MOST_FILES || !areAllThere(files, said))
        return findings;
    const complete = Boolean(check?.isLast) &&
        !said.some((text) => OTHER_TROUBLE.test(text)) &&
        others.every((finding) => isMended(finding, section, files));
    const own = files.map(({ at, ...file }) => {
        const known = findings.find((finding) => finding.at === at && finding.tool);
        return {
            ...(0,logs_findings/* lineFinding */.sd)(lines, at),
            type: 'diagnostic',
            tool: ANY_DIFF,
            place: { path: file.path, line: null },
            ...known,
            message: `${file.path} differs from what the check expects`,
            patch: { ...file, of: files.length, complete },
        };
    });
    // A line such as "the files are out of date" only says the same again.
    const repeats = (finding) => complete || (REWRITES.test(finding.message) && isMended(finding, section, files));
    const kept = others.filter((each) => each.tool || lines[each.at]?.signal === 'rule-match' || !repeats(each));
    return [...own, ...kept].sort((a, b) => a.at - b.at);
}
/** A step that was cancelled, or whose log ends early or was thinned, may have printed more. */
function hasEndedInFailure({ step, lines }) {
    const isUnbroken = lines.length === (lines.at(-1)?.number ?? 0) - step.echoEnd;
    const wasStopped = (step.exitCode ?? 0) > 128 || lines.some(({ signal }) => signal === 'cancelled');
    return step.failedAt !== null && (step.exitCode !== null || step.isAction) && isUnbroken && !wasStopped;
}
function filesOf(section, diffs, check) {
    const files = [];
    for (const printed of diffs.files) {
        const { form, before, after, header, hunks, at, hidesFinalNewline = false } = printed;
        const file = form === 'compared' ? directed(printed, check.readsCommit) : { path: after.path, hunks, isDirected: true };
        if (!file || !{ git: check.wantsCleanTree, compared: check.rewrites, named: true }[form])
            return null;
        const slashed = form === 'git' ? file.path : file.path.replaceAll('\\', '/').replace(/^(?:home|__w)\/(?=runner\/|.+\/)/, '/$&');
        const path = (0,paths/* isAbsolute */.oP)(slashed) && form !== 'git' ? (0,paths/* normalisePath */.qb)(slashed) : slashed.replace(/^\.\//, '');
        const isFromRoot = form === 'git' || (0,paths/* isAbsolute */.oP)(slashed);
        const folder = isFromRoot ? null : ((0,echoes/* folderAt */.w3)(section, at) ?? (0,parse/* within */.u)(check.folder, '.'));
        if (!isFromRoot && folder === null)
            return null;
        files.push({ ...file, path, from: form === 'git' ? before.path : path, folder, header, at, hidesFinalNewline });
    }
    // rustfmt names a file again for each hunk, and a tool may print a file twice.
    const parts = (0,collections/* uniqueBy */.pD)(files, ({ folder, path, hunks }) => JSON.stringify([folder, path, hunks]));
    const joined = [...(0,collections/* groupBy */.$z)(parts, ({ folder, path }) => `${folder} ${path}`).values()].flatMap((same) => same.slice(0, 1).map((first) => ({ ...first, hunks: same.flatMap(({ hunks }) => hunks) })));
    return joined.every(isSound) ? joined : null;
}
function isSound(file) {
    const { path, from, hunks } = file;
    const isTestData = EXPECTED_OUTPUT.test(path) || ((0,paths/* roleOf */.kp)(path.replace(/[^/]*$/, '')) === 'test' && !CODE.test(path));
    if (isTestData || USUALLY_CRLF.test(path) || UNSAFE_PATH.test(path) || UNSAFE_PATH.test(from))
        return false;
    if ([path, (0,patch/* changesOf */.fs)(file) ?? ''].some((text) => (0,redact/* holdsSecret */.hK)(text)))
        return false;
    return hunks.every((hunk, at) => {
        const [before, after] = [(0,patch/* sideOf */.Jh)(hunk, '-').join('\n'), (0,patch/* sideOf */.Jh)(hunk, '+').join('\n')];
        const above = hunks[at - 1];
        const overlaps = above && above.oldStart + (0,patch/* sideOf */.Jh)(above, '-').length > hunk.oldStart;
        const hasContext = hunk.oldStart + hunk.newStart <= 2 || hunk.lines.some((line) => line[0] === ' ');
        const isHidden = [before, after].some((text) => text.includes('***') || (0,redact/* holdsSecret */.hK)(text));
        return !overlaps && hasContext && !isHidden && !changesInvisibly(hunk);
    });
}
/**
 * A line that is replaced by itself differed in a carriage return, which a log loses.
 * One that differs only in a time will differ again on the next run.
 */
function changesInvisibly(hunk) {
    const [before, after] = [(0,patch/* sideOf */.Jh)(hunk, '-'), (0,patch/* sideOf */.Jh)(hunk, '+')];
    if (JSON.stringify(before) === JSON.stringify(after))
        return !hunk.lines.some((line) => line[0] === '\\');
    const timeless = (line) => line.replace(TIME, '\n');
    const gone = new Set((0,collections/* surplus */.tI)(before, after, String).map(timeless));
    return (0,collections/* surplus */.tI)(after, before, String).some((line) => gone.has(timeless(line)));
}
function isAmong(files, printed) {
    const named = (0,paths/* normalisePath */.qb)(printed).replace(/^\.{3}\//, '');
    return files.some(({ path, from }) => [path, from].some((each) => `/${each}`.endsWith(`/${named}`) || named.endsWith(`/${each}`)));
}
function areAllThere(files, said) {
    return said.every((text) => {
        const path = NAMES_A_FILE.exec(text)?.groups?.path;
        const count = Number(COUNTS_FILES.exec(text)?.[1] ?? 0);
        return !SHOWS_A_LOSS.test(text) && count <= files.length && (!path || isAmong(files, path));
    });
}
/** Whether a finding beside the patch is gone once the patch is applied. */
function isMended({ tool, place, at, isWarning }, { lines }, files) {
    if (isWarning)
        return true;
    if (tool?.name === 'pre-commit')
        return lines.slice(at + 1, at + 5).some(({ bare }) => bare.startsWith('- files were modified by this hook'));
    if (tool)
        return place !== null && place.line === null && isAmong(files, place.path);
    const { signal, symptom, bare = '' } = lines[at] ?? {};
    if (OTHER_TROUBLE.test(bare) || (signal === 'error' && !REWRITES.test(bare) && !SPEAKS_OF_CHANGES.test(bare)))
        return false;
    return (signal !== 'crash' &&
        signal !== 'exception' &&
        (!symptom || Boolean(symptom.weak) || ['lint', 'dependency'].includes(symptom.kind)));
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/diff/header-paths.ts
var header_paths = __webpack_require__(6447);
// EXTERNAL MODULE: ./src/diff/hunks.ts
var diff_hunks = __webpack_require__(874);
;// CONCATENATED MODULE: ./src/logs/patch/forms.ts




const NO_NEWLINE = '\\ No newline at end of file';
const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const GIT_HEADER = /^(?:index |(?:old|new|new file|deleted file) mode |(?:dis)?similarity index |(?:rename|copy) (?:from|to) )/;
/** Links and submodules have other modes. */
const OTHER_MODE = /^(?:index \S+|.* mode) (?!100(?:644|755)$)/;
const startsHunks = (lines, at) => Boolean(lines[at]?.startsWith('--- ') && lines[at + 1]?.startsWith('+++ '));
function hunksFrom(lines, start) {
    const reader = new diff_hunks/* HunkReader */.c();
    const hunks = [];
    let end = start;
    while (reader.open(lines[end] ?? '', { path: '', previousPath: null, status: 'modified', added: 0, deleted: 0, hunks: [] })) {
        const [, oldStart, oldLength = 1, newStart, newLength = 1] = HUNK.exec(lines[end] ?? '') ?? [];
        const first = ++end;
        // An empty line has lost its sign, so something has trimmed these lines.
        while (lines[end] && reader.take(lines[end] ?? ''))
            end++;
        if (lines[end]?.startsWith('\\ '))
            end++;
        const own = lines.slice(first, end).map((line) => (line[0] === '\\' ? NO_NEWLINE : line));
        const hunk = { oldStart: Number(oldStart), newStart: Number(newStart), lines: own };
        if ((0,patch/* sideOf */.Jh)(hunk, '-').length !== Number(oldLength) || (0,patch/* sideOf */.Jh)(hunk, '+').length !== Number(newLength))
            return null;
        hunks.push(hunk);
    }
    return hunks.length > 0 ? { hunks, end } : null;
}
const git = (lines, start) => {
    if (!lines[start]?.startsWith('diff --git '))
        return null;
    let end = start + 1;
    while (GIT_HEADER.test(lines[end] ?? ''))
        end++;
    const all = lines.slice(start + 1, end);
    if (all.length === 0 && startsHunks(lines, end))
        return compared(lines, end);
    const header = all.filter((line) => !/^(?:\w*similarity )?index /.test(line));
    const body = startsHunks(lines, end) ? hunksFrom(lines, end + 2) : undefined;
    // Only a new mode, a new name and an empty file need no hunk. Any other file without one is binary or cut off.
    const index = all.find((line) => line.startsWith('index '));
    const needsNone = index
        ? /^index (?:0+\.\.e69de29|e69de29\w*\.\.0+$)/.test(index)
        : /^(?:new mode|rename to|copy to) /.test(header.at(-1) ?? '') &&
            !all.some((line) => /similarity index (?!100%)/.test(line));
    if (body === null || (!body && !needsNone) || all.some((line) => OTHER_MODE.test(line)))
        return 'broken';
    if (index && body?.hunks[0] && isHashOfCrlf(index, body.hunks[0]))
        return 'broken';
    const named = (side) => header.map((line) => new RegExp(`^(?:rename|copy) ${side} (.+)`).exec(line)?.[1]).find(Boolean);
    const [from, to] = [named('from'), named('to')];
    const paths = (0,header_paths/* gitHeaderPaths */.Ot)(lines[start] ?? '');
    const path = to ? (0,header_paths/* unquote */._n)(to) : (0,header_paths/* withoutPrefix */.Z7)(...paths);
    // `--no-index` compares two different paths.
    if (!to && !paths.every((side) => side === path || side.slice(2) === path))
        return 'broken';
    return {
        form: 'git',
        before: { path: from ? (0,header_paths/* unquote */._n)(from) : path },
        after: { path },
        header,
        hunks: [],
        end,
        ...body,
    };
};
/** Where a hunk holds a whole file, git's hash of it shows the carriage returns that the log dropped. */
function isHashOfCrlf(index, hunk) {
    return ['-', '+'].some((sign) => {
        const bytes = Buffer.from(`${(0,patch/* sideOf */.Jh)(hunk, sign).join('\r\n')}\r\n`);
        return index.includes((0,external_node_crypto_.createHash)('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex').slice(0, 7));
    });
}
const compared = (lines, start) => {
    if (!startsHunks(lines, start))
        return null;
    const [before, after] = lines.slice(start, start + 2).map((line) => {
        const [, name = line, time] = /^(.*?)\s+(\d{4}-\d\d-\d\d \d\d:.*)$/.exec(line) ?? [];
        return { path: (0,header_paths/* markerPath */.Ar)(name) ?? '', time };
    });
    const body = hunksFrom(lines, start + 2);
    return body && before && after ? { form: 'compared', before, after, header: [], ...body } : 'broken';
};
/** One hunk without counts. rustfmt takes what follows the final newline for one more, empty line. */
const rustfmt = (lines, start) => {
    const [, path, line] = /^Diff in (?:\\\\\?\\)?(.+\.rs)(?::| at line )(\d+):$/.exec(lines[start] ?? '') ?? [];
    if (!path)
        return null;
    let end = start + 1;
    while (/^[ +-]/.test(lines[end] ?? ''))
        end++;
    const own = lines.slice(start + 1, end);
    const last = own.at(-1);
    if (last === ' ' || last === '+')
        own.pop();
    else if (own.length < 4 || !own.slice(-3).every((each) => each[0] === ' '))
        return 'broken';
    if (last === '+') {
        const at = own.findLastIndex((each) => each[0] !== '+');
        const text = own[at]?.slice(1);
        if (!text)
            return 'broken';
        own.splice(at, 1, `-${text}`, NO_NEWLINE, ...(own[at]?.[0] === ' ' ? [`+${text}`] : []));
    }
    return named(path, [{ oldStart: Number(line), newStart: Number(line), lines: own }], end);
};
/** Two columns of line numbers and a bar stand before each line, and a row of dashes between hunks. */
const stylua = (lines, start) => {
    const path = /^Diff in (.+\.luau?):$/.exec(lines[start] ?? '')?.[1];
    if (!path)
        return null;
    const hunks = [];
    let hunk;
    let end = start + 1;
    for (; /^[\d ]{8} \|[ +-]|^-{80}$/.test(lines[end] ?? ''); end++) {
        const line = lines[end] ?? '';
        const [old, now] = [Number(line.slice(0, 4)), Number(line.slice(4, 8))];
        if (line[0] === '-')
            hunk = undefined;
        else if (hunk)
            hunk.lines.push(line.slice(10));
        else {
            hunk = { oldStart: old || 1, newStart: now || 1, lines: [line.slice(10)] };
            hunks.push(hunk);
        }
        if (hunk && old && old !== hunk.oldStart + (0,patch/* sideOf */.Jh)(hunk, '-').length - 1)
            return 'broken';
    }
    const goesOn = lines.slice(end, end + 3).some((line) => /^[\d ]{8,} \|/.test(line)) && !lines[end]?.startsWith('Diff in ');
    return hunk && !goesOn ? { ...named(path, hunks, end), marksWords: true, hidesFinalNewline: true } : 'broken';
};
const TAPLO_CONTEXT = 7;
/**
 * Every run of lines has a header, and unchanged lines have no sign. Only the ends of a long unchanged run are shown,
 * and the line numbers leave out its middle too, so git has to find each hunk by its context.
 */
const taplo = (lines, start) => {
    const path = /^--- a\/(.+\.toml)$/.exec(lines[start] ?? '')?.[1];
    if (!path || lines[start - 1] !== `diff a/${path} b/${path}` || !lines[start + 2]?.startsWith('@@ -0,'))
        return null;
    const hunks = [{ oldStart: 1, newStart: 1, lines: [] }];
    let end = start + 2;
    while (HUNK.test(lines[end] ?? '')) {
        const [, old = 0, removed = 0, now = 0, added = 0] = HUNK.exec(lines[end++] ?? '')?.map(Number) ?? [];
        const changed = lines.slice(end, end + removed + added);
        const isChange = changed.map((line) => line[0]).join('') === '-'.repeat(removed) + '+'.repeat(added);
        const run = isChange ? changed : lines.slice(end, end + removed).map((line) => ` ${line}`);
        if (!isChange && (removed !== added || run.some((line) => HUNK.test(line.slice(1)))))
            return 'broken';
        end += run.length;
        const skips = !isChange && run.length === (old === 0 ? 1 : 2) * TAPLO_CONTEXT;
        hunks.at(-1)?.lines.push(...(skips ? run.slice(0, -TAPLO_CONTEXT) : run));
        // git holds a hunk that starts on line 1 to the top of the file, so this one starts a line lower.
        const skipped = run.length - TAPLO_CONTEXT + 2;
        if (skips)
            hunks.push({ oldStart: old + skipped, newStart: now + skipped, lines: run.slice(1 - TAPLO_CONTEXT) });
    }
    const changes = hunks.filter((hunk) => hunk.lines.some((line) => line[0] !== ' '));
    return changes.length > 0 ? { ...named(path, changes, end), hidesFinalNewline: true } : 'broken';
};
function named(path, hunks, end) {
    return { form: 'named', before: { path }, after: { path }, header: [], hunks, end };
}
const FORMS = [git, taplo, compared, rustfmt, stylua];

;// CONCATENATED MODULE: ./src/logs/patch/printed-diffs.ts



/** The first line of a file's diff, after whatever a task runner or BuildKit puts before each line. */
const START = /^(?<prefix>|\S.{0,100}?(?:[:|\]]|\d\.\d{1,3}) {1,20})(?:diff --git |--- |Diff in )/;
const RUNNER_MARK = /^##\[(?:error|warning|notice)\]/;
const COLOUR = /\x1b(?:\[[\d;]{0,40}[mK]|\(B)/g;
const MOST_PREFIXES = 50;
/** Every diff among a step's lines. Null if one of them is broken, or is no longer as its tool wrote it. */
function diffsIn(lines) {
    const diffs = { files: [], taken: new Set() };
    const printers = new Map();
    for (const [at, { text }] of lines.entries()) {
        const prefix = diffs.taken.has(at) ? undefined : START.exec(text.replace(RUNNER_MARK, ''))?.groups?.prefix;
        if (prefix === undefined)
            continue;
        const key = withoutSeconds(prefix);
        const printer = printers.get(key) ?? linesBehind(key, lines);
        if (printers.set(key, printer).size > MOST_PREFIXES)
            return null;
        const start = printer.places.indexOf(at, printer.next);
        printer.next = start;
        for (const form of FORMS) {
            const file = form(printer.texts, start);
            if (file === 'broken')
                return null;
            if (!file)
                continue;
            const places = printer.places.slice(start, file.end);
            const own = places.flatMap((place) => lines[place] ?? []);
            if (!areExact(own, printer.texts.slice(start, file.end), file))
                return null;
            for (const place of places)
                diffs.taken.add(place);
            diffs.files.push({ ...file, at });
            break;
        }
    }
    return diffs;
}
/** BuildKit's prefix ends in the seconds since the start. */
const withoutSeconds = (text) => text.replace(/^((?:#\d+ )?)\d+\.\d+ /, '$10.0 ');
/** One task's lines, which those of others may have interrupted. */
function linesBehind(prefix, lines) {
    const all = lines.map(({ text }) => (prefix ? withoutSeconds : String)(text.replace(RUNNER_MARK, '')));
    const places = [...all.keys()].filter((at) => `${all[at]} `.startsWith(prefix));
    return { next: 0, places, texts: places.map((at) => all[at]?.slice(prefix.length) ?? '') };
}
/** Whether reading took nothing from the lines but their time and the diff's own colours. */
function areExact(lines, texts, { marksWords }) {
    const isPlain = lines.every(({ raw }, at) => raw.endsWith(texts[at] ?? ''));
    // Unless the sign of every changed line is coloured, an escape is the file's own text.
    const changed = lines.filter((_, at) => /^[+-](?!-- |\+\+ |-{79})/.test(texts[at] ?? ''));
    if (!isPlain && !changed.every(({ raw }) => /\x1b\[[\d;]*m[+-]/.test(raw)))
        return false;
    return lines.every(({ raw, text, endsInCr }, at) => {
        const content = texts[at] ?? '';
        const hasEscapeInside = !marksWords && /^[ +-](?!-- |\+\+ )/.test(content) && !raw.includes(content.slice(1).trim());
        // A carriage return that the first line lacks was the file's, and not the log's.
        const isAltered = raw.replace(log_line/* TIME */.E9, '').replace(COLOUR, '') !== text || endsInCr !== lines[0]?.endsInCr;
        return !hasEscapeInside && !isAltered && (0,text_lines/* withoutCutEdges */.Vw)(text) === text;
    });
}

// EXTERNAL MODULE: ./src/logs/prefixes.ts
var prefixes = __webpack_require__(1679);
// EXTERNAL MODULE: ./src/logs/redact-log.ts
var redact_log = __webpack_require__(9181);
// EXTERNAL MODULE: ./src/logs/services.ts
var services = __webpack_require__(3836);
;// CONCATENATED MODULE: ./src/logs/background-waits.ts


const WAIT_STARTS = /^(?:Waiting for (?:all )?|Cancelling )background step\(s\)/;
const WAIT_ENDS = /^Finished (?:waiting for (?:all )?|cancelling )background step\(s\)/;
const WAIT_RESULT = /^ {2}(.{1,300}): (Succeeded|Failed|Canceled|Skipped|Unknown)$/;
const MOST_WAITS = 100;
class BackgroundWaits {
    onEnd;
    waits = [];
    /** The wait whose results are being listed. */
    reporting;
    constructor(onEnd) {
        this.onEnd = onEnd;
    }
    /** Takes the line if it starts a wait, ends one, or gives one of its results. */
    take(raw, text, number) {
        const [, name, result] = (this.reporting && WAIT_RESULT.exec(text)) || [];
        if (name && this.reporting && this.reporting.members.length < MOST_WAITS) {
            this.reporting.members.push((0,bytes/* detach */.Yo)(name));
            if (result === 'Failed')
                this.reporting.failed.push((0,bytes/* detach */.Yo)(name));
            return true;
        }
        this.reporting = undefined;
        if (WAIT_STARTS.test(text) && this.waits.length < MOST_WAITS) {
            const startedAt = (0,log_line/* timeOf */.nR)(raw);
            this.waits.push({ from: number, to: Infinity, startedAt, endedAt: startedAt, members: [], failed: [] });
            return true;
        }
        const wait = this.waits.at(-1);
        if (wait?.to !== Infinity || !WAIT_ENDS.test(text))
            return false;
        this.reporting = Object.assign(wait, { to: number, endedAt: (0,log_line/* timeOf */.nR)(raw) });
        this.onEnd(number, wait.endedAt);
        return true;
    }
}

;// CONCATENATED MODULE: ./src/logs/composite-actions.ts

const ACTION_MARK = /^##\[(start|end)-action (?:.*;)?id=([^;\]]*)(?:;outcome=(\w+);conclusion=(\w+))?/;
const MOST_OPEN = 100;
/** Follows the runner's marks around each step of a composite action, which say how that step ended. */
class CompositeActions {
    steps;
    errors;
    open = [];
    constructor(steps, errors) {
        this.steps = steps;
        this.errors = errors;
    }
    get isInside() {
        return this.open.length > 0;
    }
    /** Takes the line if it is such a mark. A closing one gives its verdict to the steps since the opening one. */
    take(text, number) {
        const [, edge, id = '', outcome, conclusion] = ACTION_MARK.exec(text) ?? [];
        if (!edge)
            return false;
        const at = this.open.findLastIndex((each) => each.id === id);
        if (edge === 'start' && this.open.length < MOST_OPEN)
            this.open.push({ id: (0,bytes/* detach */.Yo)(id), start: number });
        const [ended] = edge === 'end' && at >= 0 ? this.open.splice(at, 1) : [];
        if (!ended)
            return true;
        for (const step of this.steps.slice(this.steps.findLastIndex(({ start }) => start < ended.start) + 1)) {
            if (conclusion === 'success')
                step.verdict = 'passed';
            if (conclusion === 'failure')
                step.verdict ??= 'failed';
            step.mayHaveFailed ||= outcome === 'failure';
        }
        const last = this.errors.at(-1);
        if (last && last.line > ended.start && outcome === 'failure' && conclusion === 'success')
            last.isTolerated = true;
        return true;
    }
}

;// CONCATENATED MODULE: ./src/logs/token.ts
/** What the job's token may do, as the runner lists it at the top of the log. */
class Token {
    /** By the name that a workflow gives each permission. One that is not listed was not granted. */
    granted = new Map();
    /** The runner gives no secrets to a pull request from a fork. */
    hasNoSecrets = false;
    isListing = false;
    push(text) {
        const [, name, level] = (this.isListing && /^([A-Za-z]{1,40}): (read|write|none)$/.exec(text)) || [];
        if (name && level)
            this.granted.set(name.replace(/\B[A-Z]/g, '-$&').toLowerCase(), level);
        else
            this.isListing = text === '##[group]GITHUB_TOKEN Permissions' && this.granted.size === 0;
        this.hasNoSecrets ||= text === 'Secret source: None';
    }
}

;// CONCATENATED MODULE: ./src/logs/step-tracker.ts






const MOST_STEPS = 5_000;
const MOST_SCRIPT_LINES = 60;
/** The runner describes the job within this many lines. */
const SET_UP_LINES = 200;
const ACTIONS_HEADER = '##[group]Run ';
const HEADER_SETTINGS = /^(?:shell: |with:$|env:$)/;
const ENV_ENTRY = /^ {2}\w{1,60}: \S.{0,100}$/;
const SHELL = /^shell: (?:[A-Z]:[^-{]*\\|\S*\/)?(\w+)/;
const ACTION_NAME = /^[\w.-]+\/[\w./-]+@\S+$|^\.\/\.github\/\S+$|^docker:\/\//;
const CLEANUP = /^(?:Post job cleanup\.|Running after[_ ]script|Uploading artifacts for failed job)/;
// Travis and GitLab colour their own prompt, which tells it from a `$` that a tool printed.
const RUNNER_PROMPT = /\[(?:0K|32;1m)\$ /;
const STEP_ENDED = /^##\[error\]Process completed with exit code (-?\d+)|" (?:failed and )?exited with (\d+)(?:\.| during .{0,30})$|^ERROR: Job failed(?:.{0,60}exit (?:code|status) (\d+))?/;
const JOB_ENDINGS = [
    ['well', /^(?:Done\. Your build exited with 0|Job succeeded$)/],
    ['badly', /^(?:Done\. Your build exited with [1-9]|Your build has been stopped)/],
    // GitHub prints the same closing line either way.
    ['finished', /^Cleaning up orphan processes/],
];
/** Lines that start otherwise end nothing, which spares most lines every pattern here. */
const MAY_END_SOMETHING = /^(?:##\[error|ERROR: Job|Post job|Running after|Uploading art|Done\. |Your build|Job succ|Cleaning up orph|Waiting for [ab]|Cancelling b|Finished (?:wait|canc))/;
const RUNNER_GAVE_UP = /^##\[error\](?:Process completed|The (?:operation was|action|runner|job|background step)|Unable to process|An error occurred trying)/;
const MOST_MARKS = 1_000;
const HANG_MS = 10 * 60_000;
/** Follows the steps of a GitHub Actions, Travis or GitLab job. Any other log is one step. */
class StepTracker {
    steps = [newStep(1)];
    /** What the runner's own closing line says. */
    ending = null;
    marks = [];
    background = new BackgroundWaits((line, startedAt) => this.open({ ...newStep(line), startedAt }));
    waits = this.background.waits;
    composites = new CompositeActions(this.steps, this.marks);
    token = new Token();
    previous = '';
    second = 0;
    /** The first lines of the latest two seconds in which anything was printed. */
    seconds = [{ number: 1, raw: '' }];
    header = null;
    /** False for a line that only marks where steps start or end, and so is no step's output. */
    push(raw, text, number) {
        if (this.header)
            this.continueHeader(text, number);
        if (number < SET_UP_LINES && this.steps.length === 1)
            this.token.push(text);
        // The two digits of the seconds, compared as numbers because this runs for every line.
        const second = raw.charCodeAt(10) === 'T'.charCodeAt(0) ? raw.charCodeAt(17) * 10 + raw.charCodeAt(18) : this.second;
        if (second !== this.second)
            this.seconds = [...this.seconds.slice(-1), { number, raw }];
        this.second = second;
        const first = text[0];
        if (first === '#' && this.composites.take(text, number)) {
            // A step can fail before it prints its header.
            const cleanup = this.steps.at(-1)?.cleanup ?? false;
            this.open({ ...newStep(number), startedAt: (0,log_line/* timeOf */.nR)(raw), cleanup, isInner: this.composites.isInside });
            return false;
        }
        const mayEnd = MAY_END_SOMETHING.test(text);
        if ((mayEnd || this.background.reporting) && this.background.take(raw, text, number))
            return false;
        if (first === '#' && text.startsWith(ACTIONS_HEADER)) {
            const title = (0,bytes/* detach */.Yo)(text.slice(ACTIONS_HEADER.length));
            this.header = { step: { ...newStep(number), startedAt: (0,log_line/* timeOf */.nR)(raw) }, title, confirmed: false, inScript: true };
        }
        else if (first === '$' && RUNNER_PROMPT.test(raw)) {
            const cleanup = this.steps.at(-1)?.cleanup ?? false;
            this.open({ ...newStep(number), script: [(0,bytes/* detach */.Yo)(text.slice(2))], cleanup });
        }
        else if (first === 'T' && text.startsWith('The command "') && !/" (?:exited|failed)/.test(text)) {
            Object.assign(this.steps.at(-1) ?? {}, { repeatedAt: number });
        }
        else if (mayEnd || (text[text.length - 1] === '.' && text.includes('exited with '))) {
            this.noteEnding(text, number, (0,log_line/* timeOf */.nR)(raw));
        }
        this.previous = raw;
        return true;
    }
    noteMark(step, line, time, exitCode) {
        const last = this.marks.at(-1);
        // Of a tool's run of findings, only the last can be where a step ended.
        if (last?.exitCode === null && last.step === step && !(time - last.time > 1_000) && exitCode === null)
            this.marks.pop();
        if (this.marks.length >= MOST_MARKS)
            this.marks.splice(0, MOST_MARKS / 2);
        const second = this.seconds.find(({ raw }) => time - (0,log_line/* timeOf */.nR)(raw) < 1_500) ?? this.seconds.at(-1);
        const since = Number.isNaN(time) ? step.start : (second?.number ?? line);
        this.marks.push({ line, time, since, exitCode, step, isTolerated: false });
    }
    noteEnding(text, number, now) {
        const silence = now - (0,log_line/* timeOf */.nR)(this.previous);
        const ended = STEP_ENDED.exec(text);
        const code = ended?.[1] ?? ended?.[2] ?? ended?.[3];
        if (code === '0')
            return;
        if (ended || text.startsWith('##[error]')) {
            // GitLab gives its verdict after the clean-up.
            const step = text.startsWith('ERROR') ? this.steps.findLast(({ cleanup }) => !cleanup) : this.steps.at(-1);
            if (step && text[0] === '#')
                this.noteMark(step, number, now, code ? Number(code) : null);
            if (step)
                Object.assign(step, {
                    isOnlyAnnotated: step.hasShell && step.exitCode === null && !RUNNER_GAVE_UP.test(text),
                    failedAt: number,
                    exitCode: code ? Number(code) : step.exitCode,
                    hung: silence >= HANG_MS || step.hung,
                    timing: step.hung ? step.timing : timingOf(now - step.startedAt, silence),
                });
        }
        else if (CLEANUP.test(text)) {
            this.open({ ...newStep(number), startedAt: now, cleanup: true });
        }
        else {
            this.ending = JOB_ENDINGS.find(([, pattern]) => pattern.test(text))?.[0] ?? this.ending;
        }
    }
    /** A tool may open a group named "Run …" too. It is a step's header only if it reads like one. */
    continueHeader(text, number) {
        if (!this.header)
            return;
        const { step, title } = this.header;
        const isFirst = number === step.start + 1;
        if (text.startsWith('##[')) {
            step.isAction = step.script.length === 0 && ACTION_NAME.test(title);
            if (step.script.length === 0)
                step.script.push(title);
            if (this.header.confirmed || isFirst)
                this.open({
                    ...step,
                    isInner: this.composites.isInside,
                    echoEnd: text === '##[endgroup]' ? number : number - 1,
                });
            this.header = null;
        }
        else if (HEADER_SETTINGS.test(text)) {
            Object.assign(this.header, { confirmed: true, inScript: false, inEnv: text === 'env:' });
            step.hasShell ||= text.startsWith('shell: ');
            step.shell = SHELL.exec(text)?.[1]?.toLowerCase() ?? step.shell;
        }
        else if (this.header.inEnv) {
            if (ENV_ENTRY.test(text) && step.env.length < MOST_SCRIPT_LINES)
                step.env.push((0,bytes/* detach */.Yo)(text.trim().replace(': ', '=')));
        }
        else if (this.header.inScript && step.script.length < MOST_SCRIPT_LINES) {
            this.header.confirmed ||= isFirst && text.trim() === title.trim();
            step.script.push((0,bytes/* detach */.Yo)(text));
        }
    }
    open(step) {
        if (this.steps.length >= MOST_STEPS)
            this.steps.splice(1, MOST_STEPS / 2);
        this.steps.push(Object.assign(step, { token: this.token }));
    }
}
function timingOf(ran, silent) {
    return ran > 0 && silent >= 0
        ? { ranSeconds: Math.round(ran / 1000), silentSeconds: Math.round(silent / 1000) }
        : null;
}

// EXTERNAL MODULE: ./src/text/patterns/required-literals.ts
var required_literals = __webpack_require__(2087);
;// CONCATENATED MODULE: ./src/logs/symbols.ts



/** A short run of characters, which may be repeated to draw a line. */
const RUN = /^(.{2,4}?)\1*$/;
const NOT_ASCII = /[^\0-\x7f][^\0-\x7f]+/;
/** Words in other scripts are such runs too, but have no Latin accent in them and no capital after a small letter. */
const NO_WORD = /[\xa1-\u017f]|\p{Ll}\p{Lu}/u;
const IN_A_NAME = / ([^\0-\x7f]{3})(?:(?= )|(\1+)$)/g;
const indentOf = ({ bare }) => bare.search(/\S/);
/**
 * A console that shows UTF-8 in another code page turns each symbol into a short run of other characters, such as "●"
 * into "ΓùÅ". Any such run may stand for a tool's symbol that the lines lack. Once one line shows which symbol a run
 * stands for, it is put back in all of them.
 */
function restoreSymbols(lines) {
    const odd = lines.flatMap(({ bare }, at) => {
        const run = RUN.exec(NOT_ASCII.exec(bare)?.[0] ?? '')?.[1];
        return run && NO_WORD.test(run) ? [{ at, bare, run }] : [];
    });
    if (odd.length === 0)
        return;
    const hasShownItself = (0,collections/* memoised */.QC)(({ patterns }) => patterns.some(({ pattern }) => lines.some(({ bare }) => pattern.test(bare))));
    const all = lines.map(({ bare }) => bare).join('\n');
    // A passing test's tick is garbled just as a failed one's cross is, so the symbol alone proves nothing.
    const opensAnAccount = ({ tool, role }, at) => {
        const [line, next] = lines.slice(at, at + 3).filter(({ bare }) => bare !== '');
        return role === 'failure' && hasShownItself(tool) && !!line && !!next && indentOf(next) > indentOf(line);
    };
    const runs = new Map();
    for (const isProof of [hasWords, opensAnAccount]) {
        for (const rule of log_line/* TOOL_RULES */.xP) {
            for (const symbol of new Set(rule.pattern.source.match(/[\u2000-\u2bff]/g))) {
                if (runs.has(symbol) || all.includes(symbol))
                    continue;
                const taken = [...runs.values()];
                const fits = (bare, run) => !taken.includes(run) && rule.pattern.test(bare.replaceAll(run, symbol)) && !rule.pattern.test(bare);
                const proof = odd.find(({ at, bare, run }) => fits(bare, run) && isProof(rule, at));
                if (proof)
                    runs.set(symbol, proof.run);
            }
        }
    }
    if (runs.size === 0)
        return;
    const restored = (text) => [...runs].reduce((done, [symbol, run]) => done.replaceAll(run, symbol), text);
    for (const { at } of odd) {
        const { text, number, bare, signal } = lines[at];
        const line = new log_line/* LogLine */.P0(restored(text), number, restored(bare));
        if (signal === 'rule-match')
            line.signal = signal;
        if (line.tools.some(({ role }) => role === 'failure'))
            line.reword(tidied(line.text), tidied(line.bare));
        lines[at] = line;
    }
}
function hasWords({ pattern }) {
    return (0,required_literals/* branchesOf */.I)(pattern).every(({ literals }) => literals?.every((literal) => /[a-z]{3}/i.test(literal)));
}
/** Beside a test's name, tools print only a symbol between its suite and its title, and a ruled line at the end. */
function tidied(name) {
    return name.replace(IN_A_NAME, (all, run, ruled) => (NO_WORD.test(run) ? (ruled ? '' : ' ›') : all));
}

// EXTERNAL MODULE: ./src/tools/any-language.ts
var any_language = __webpack_require__(7240);
;// CONCATENATED MODULE: ./src/logs/task-runners.ts
const NEVER = /(?!)/;
const NX_FAILED = /^- (?<unit>[\w@/.-]{1,100}):(?<script>[\w:.-]{1,60})$/;
/** One runner may start another, so the outer ones come first. */
const RUNNERS = [
    {
        starts: /^(?<unit>[\w@/.-]{1,100}):(?<script>[a-z][\w:.-]{0,60})$/,
        prefix: /^(?<unit>[\w@/.-]{1,100}):(?<script>[a-z][\w:.-]{0,60}):(?: |$)/,
        ends: /^##\[endgroup\]|^ Tasks: {2,9}\d|^##\[error\].{0,200}command \(/,
        failed: /^(?: ?ERROR {1,2})?(?<unit>[\w@/.-]{1,100})#(?<script>[\w:.-]{1,60}): (?: ?ERROR {1,2})?command \((?<folder>[^)]{1,300})\)/,
        alone: { program: /\bturbo(?= )/, args: 'run {script} --filter={unit}', otherwise: 'npx turbo' },
    },
    {
        shownBy: /Lerna \(powered by Nx\)/,
        starts: /^(?:\S{1,2} )?> (?<unit>[\w@/.-]{1,100}):(?<script>[\w:.-]{1,60})(?: {2}\[.{1,60}\])?$/,
        prefix: /^(?<unit>[\w@/.-]{1,100}):(?: |$)/,
        ends: /^##\[endgroup\]|Lerna \(powered by Nx\)/,
        failed: NX_FAILED,
        alone: { program: /\blerna(?= )/, args: 'run {script} --scope {unit}', otherwise: 'npx lerna' },
    },
    {
        shownBy: /^\s{0,9}Failed tasks:$/,
        starts: /^(?:\S{1,2} )?> nx run (?<unit>[\w@/.-]{1,100}):"?(?<script>[\w:.-]{1,60})/,
        prefix: /^(?<unit>[\w@/.-]{1,100}):(?: |$)/,
        ends: /^##\[endgroup\]|^\W{0,4}NX {2,3}(?:Running|Ran) target/,
        failed: NX_FAILED,
        alone: { program: /\bnx(?= )/, args: 'run {unit}:{script}', otherwise: 'npx nx' },
    },
    {
        starts: NEVER,
        prefix: /^(?<folder>(?<unit>\w[\w@/.-]{0,100})) (?<script>[\w:.-]{1,60})[:$](?: |$)/,
        shownBy: /^\S{1,100} [\w:.-]{1,60}\$ \S/,
        failed: /^(?<unit>\w[\w@/.-]{0,100}) (?<script>[\w:.-]{1,60}): Failed$/,
        passed: /^(?<unit>\w[\w@/.-]{0,100}) (?<script>[\w:.-]{1,60}): Done$/,
        alone: { program: /\bpnpm(?= )/, args: '--filter ./{unit} run {script}', otherwise: 'pnpm' },
    },
    {
        starts: /^(?<name>[\w.-]{1,60})(?:: commands(?:_pre)?\[\d{1,2}\]> | run-test: commands\[)/,
        ends: /^ {2}[\w.-]{1,60}: (?:OK|FAIL|SKIP) |^[\w.-]{1,60}: (?:OK|FAIL) . in |^_{3,} summary _/,
        failed: /^(?: {2}|ERROR: {3})(?<name>[\w.-]{1,60}): (?:FAIL code |commands failed)/,
        passed: /^ {2}(?<name>[\w.-]{1,60}): (?:OK \(|commands succeeded)/,
        alone: { program: /\btox(?= |$)/, args: '-e {name}' },
    },
    {
        starts: /^nox > Running session (?<name>.{1,100})$/,
        ends: /^nox > Session /,
        failed: /^nox > Session (?<name>.{1,100}?) failed\b/,
        passed: /^nox > Session (?<name>.{1,100}?) was successful\b/,
        alone: { program: /\bnox(?= |$)/, args: '-s {name}' },
    },
    {
        starts: /^(?<name>[^.\s].{0,100}?)\.{3,200}(?:\(no files to check\))?(?:Passed|Failed|Skipped)$/,
        ends: /^(?:pre-commit hook\(s\) made changes|All changes made by hooks)/,
        shownBy: /^- hook id: /,
        failed: /^(?<name>[^.\s].{0,100}?)\.{3,200}Failed$/,
    },
    {
        starts: /^> (?<unit>\S{1,100})@\S{0,40} (?<script>[\w:.-]{1,60})$/,
        failed: /^npm (?:error|ERR!) +(?:in )?workspace:? (?<unit>\S{1,100})@/,
        alone: { program: /\bnpm(?= )/, args: 'run {script} --workspace {unit}', otherwise: 'npm' },
    },
    {
        starts: /^> \S{1,100}@\S{0,40} (?<name>[\w:.-]{1,60})(?: \/.{1,300})?$/,
        failed: /^ERROR: "(?<name>[\w:.-]{1,60})" exited with \d/,
        passed: NEVER,
        alone: { program: /\b(?:npm|pnpm|yarn)(?= )/, args: 'run {name}' },
    },
    {
        failed: /^error: [Rr]ecipe `(?<name>[\w:-]{1,60})` failed/,
        passed: NEVER,
        alone: { program: /\bjust(?=(?: \w[\w-]*)*$)/, args: '{name}' },
    },
    {
        // A target that is a file has no name here: the files of one build are one thing to put right.
        failed: /^g?make: \*\*\* \[(?:\S{1,100}:\d{1,6}: )?(?:(?<name>(?!all\])[\w-]{1,60})|[^\]]{1,300})\] Error \d/,
        passed: /^g?make: \[.{1,300}\] Error \d{1,3} \(ignored\)$/,
        alone: { program: /\bmake(?=(?: (?:-k|-j\d*|--keep-going|\w[\w-]*))*$)/, args: '{name}' },
    },
];
/** Any other runner is known by its shape: each line starts with a task's name, and the task's last line is its result. */
const ANY_PREFIX = /^(?:\[ {0,20}(?<name>[\w@][\w@/.: -]{0,60}?) {0,20}\]:?|(?<unit>[a-z@][\w@/.:-]{0,60}?)(?::| {1,30}[|│]))(?: |$)/;
/** A logger's level looks like a task's name, and a container that stops cleanly may still have logged the cause. */
const NOT_A_TASK = /^(?:info|warn(?:ing)?|err(?:or)?|debug|trace|fatal|note|notice|help|hint|std(?:out|err)|remote|[\d:. -]{3,}|.+[_-]\d{1,2})$/i;
const ANY_RESULT = /^(?:(?<command>.{1,200}) )?(?:exited|ended|finished|failed|terminated) with (?:exit )?(?:code|status):? (?<code>\d{1,3})\b|^\W{0,4}(?:ERROR )?(?:(?:task|script|job|command|process) )?(?:exit(?:ed)?(?: code| status)?:? \(?(?<exit>\d{1,3})\)?|(?<failed>failed)|done|finished|passed|succeeded|success|completed|ok)(?: successfully)?(?: (?:in|after) [\d.]{1,9} ?\w{1,7}| \(.{1,40}\))?[.!]?$/i;
/** Or else the runner quotes the name of the task that failed. */
const BLAMES = /^(?=.{0,200}\b(?:failed|exited)\b).{0,200}\b(?:task|script|target|job) ["'`]/i;
/** A task that ends after this was stopped because another had failed. */
const STOPS_THE_REST = /\bsending SIG[A-Z]{3,4} to /i;

;// CONCATENATED MODULE: ./src/logs/tasks.ts






const MOST_TASKS = 500;
const NPM_FOLDER = /^npm (?:error|ERR!) +(?:location|at location:) (.+)/;
/** A shell gives 128 and the number of the signal to a process that was interrupted or told to stop. */
const STOPPED = ['130', '143'];
/** Tells each line of a step which task printed it, if a task is seen to fail there. */
function markTasks({ step, lines }) {
    const texts = lines.map(({ text }) => text.replace(/^##\[group\]/, '').trimEnd());
    const shows = (pattern) => texts.some((text) => pattern.test(text));
    const runner = RUNNERS.find(({ failed, shownBy }) => (!shownBy || shows(shownBy)) && shows(failed));
    const byShape = runner?.prefix ? [] : tasksByShape(texts);
    if (byShape.length > 0)
        stripPrefixes(lines, byShape);
    const tasks = byShape.length > 0 || !runner ? byShape : tasksOf(runner, texts);
    for (const { name, result, folder, alone, own } of tasks) {
        const isWholeStep = tasks.length === 1 && step.script.some((line) => line.split(' ').includes(name ?? ''));
        const npmFolder = own.map((at) => NPM_FOLDER.exec(lines[at]?.bare ?? '')?.[1]).find(Boolean);
        // The hooks that rewrote files share one patch, and so are one thing to put right.
        const isShown = !isWholeStep && !own.some((at) => texts[at] === '- files were modified by this hook');
        const task = { name: isShown ? name : null, result, folder: folder ?? (0,echoes/* inRepository */.yJ)(npmFolder), alone };
        for (const at of own)
            Object.assign(lines[at] ?? {}, { task });
    }
}
function newTask(known) {
    const name = known.name ?? ([known.unit, known.script].filter(Boolean).join(':') || null);
    return { name, result: null, folder: known.folder ?? null, alone: undefined, known, own: [], isOpen: false };
}
function tasksOf({ starts, prefix, ends, failed, passed, alone }, texts) {
    const tasks = [];
    const named = ({ name, unit, script }) => tasks.findLast(({ known }) => known.name === name && known.unit === unit && (!script || known.script === script));
    const add = (known) => tasks.length < MOST_TASKS ? tasks[tasks.push(newTask(known)) - 1] : undefined;
    let current;
    let unclaimed = [];
    texts.forEach((text, at) => {
        const started = starts?.exec(text)?.groups;
        if (started) {
            const before = named(started);
            current = before?.result === null ? before : add(started);
        }
        const streamed = started ? undefined : prefix?.exec(text)?.groups;
        const streaming = streamed && (named(streamed) ?? (streamed.script && !current ? add(streamed) : undefined));
        if (streaming && streaming !== current)
            current = undefined;
        if (ends?.test(text) && !streaming)
            current = undefined;
        ((streaming ?? current)?.own ?? unclaimed).push(at);
        const failure = failed.exec(text);
        const ended = failure ?? passed?.exec(text);
        if (!ended)
            return;
        const known = ended.groups ?? {};
        const task = starts ? named(known) : add(known);
        if (!task)
            return;
        if (!starts)
            [task.own, unclaimed] = [unclaimed, []];
        task.result = failure ? 'failed' : (task.result ?? 'passed');
        task.folder ??= (0,echoes/* inRepository */.yJ)(known.folder);
    });
    if (current)
        current.isOpen = true;
    // A failure that fits no task means that the marks were misread, and then no task is known to have passed.
    if (!tasks.some(({ result }) => result === 'failed'))
        return [];
    for (const task of tasks) {
        if (!passed && !task.isOpen)
            task.result ??= 'passed';
        const args = alone?.args.replace(/\{(\w+)\}/g, (_, group) => task.known[group] ?? '');
        if (alone && args && task.name)
            task.alone = { ...alone, args };
    }
    return tasks;
}
function tasksByShape(texts) {
    const prefixed = texts.flatMap((text, at) => {
        const match = ANY_PREFIX.exec(text);
        const name = match?.groups?.name ?? match?.groups?.unit;
        return match && name ? [{ at, name, rest: text.slice(match[0].length).trim() }] : [];
    });
    const stoppedAt = texts.findIndex((text) => STOPS_THE_REST.test(text));
    const byName = (0,collections/* groupBy */.$z)(prefixed, ({ name }) => name);
    const blamed = new Set(texts.flatMap((text) => (BLAMES.test(text) ? text.split(/["'`]/).slice(1, -1) : [])));
    const blamedFrom = prefixed.find(({ name }) => blamed.has(name))?.at;
    const tasks = [...byName].flatMap(([name, own]) => {
        if (NOT_A_TASK.test(name))
            return [];
        const task = { ...newTask({ name }), own: own.map(({ at }) => at) };
        const last = own.findLast(({ rest }) => rest !== '');
        const ending = last && ANY_RESULT.exec(last.rest)?.groups;
        if (blamed.has(name))
            return { ...task, result: 'failed' };
        // A runner that names the task which failed went on from those that were over before it began.
        const wasOver = last && blamedFrom !== undefined && last.at < blamedFrom && texts[last.at]?.startsWith('[');
        if (!ending)
            return wasOver ? { ...task, result: 'passed' } : [];
        const code = ending.code ?? ending.exit ?? (ending.failed ? '1' : '0');
        const wasStopped = STOPPED.includes(code) || (stoppedAt >= 0 && last.at > stoppedAt);
        return {
            ...task,
            result: wasStopped ? null : code === '0' ? 'passed' : 'failed',
            alone: ending.command ? { command: ending.command } : undefined,
        };
    });
    // A list of results, one line for each, holds nobody's output.
    const isRunner = tasks.length > 1 && tasks.some(({ own }) => own.length > 1);
    return isRunner && tasks.some(({ result }) => result === 'failed') ? tasks : [];
}
/** Such a prefix is known only once its task has ended, so the lines are read again without it. */
function stripPrefixes(lines, tasks) {
    for (const at of tasks.flatMap(({ own }) => own)) {
        const line = lines[at];
        if (!line || line.bare !== line.text.trimEnd())
            continue;
        const { text, number, raw, endsInCr, signal } = line;
        const reread = new log_line/* LogLine */.P0(text, number, text.replace(ANY_PREFIX, ''));
        lines[at] = Object.assign(reread, { raw, endsInCr }, signal === 'rule-match' ? { signal } : {});
    }
    // Without the prefixes, a secret's name may stand next to its value.
    (0,redact_log/* redactLog */.M)(lines);
}
/** What a passing task printed is never the cause, unless a rule of the project's asks for it. */
function isOfPassedTask(line) {
    return line?.task?.result === 'passed' && line.signal !== 'rule-match' && line.signal !== 'exit';
}
/** Leaves out what passing tasks printed, and a runner's "Failed" above a task in which a tool says why. */
function ofFailedTasks(lines, findings) {
    const isHeading = ({ at, tool }) => tool === any_language/* preCommit */.vg && Boolean(lines[at]?.task);
    const explaining = findings.filter((each) => each.tool?.checks && !each.isWarning && (each.test || each.place?.line));
    const explained = new Set(explaining.map(({ at }) => lines[at]?.task));
    return findings.filter((each) => !isOfPassedTask(lines[each.at]) && !(isHeading(each) && explained.has(lines[each.at]?.task)));
}

// EXTERNAL MODULE: ./src/logs/tool-lines.ts
var tool_lines = __webpack_require__(5471);
;// CONCATENATED MODULE: ./src/logs/work-done.ts

/** How Turborepo, Nx, Go, Gradle and Bazel report one package or task. `cached` is captured when they did not run it. */
const UNITS = [
    /^(?:(?<unit>\S{1,120}): )?cache (?:(?<cached>hit)|miss|bypass)[, ]/,
    /^(?:##\[group\])?\W{0,6}> nx run (?<unit>\S{1,120})(?<cached> +\[.{0,40}cache)?/,
    /^ok\s+(?<unit>\S{1,200})\s+(?:(?<cached>\(cached\))|\d)/,
    /^> Task (?<unit>\S{1,120})(?:(?<cached> (?:UP-TO-DATE|FROM-CACHE|NO-SOURCE|SKIPPED))|$)/,
    /^(?<unit>\/\/\S{1,200}) +(?<cached>\(cached\) )?PASSED/,
];
const MAY_NAME_A_UNIT = /cache|^ok\s|^> Task |nx run |^\/\//;
const NOTHING_TO_DO = /^\W{0,6}(?:NX +)?(?:no (?:tests?|tasks?|projects?|packages?|(?:relevant |affected )?(?:files|changes))\b.{0,40}\b(?:found|ran|run|executed|matched|affected|changed|detected|to (?:test|lint|check))|nothing to (?:test|lint|check)|skipping\b.{0,60}\b(?:tests?|lint|checks?)\b.{0,60}\b(?:no|only|unchanged|cache))\b|no tests ran in/i;
/** A step that says it has nothing to do and then prints more than this has found other work. */
const MOST_IDLE_LINES = 15;
const MOST_UNITS = 2_000;
function workDoneIn({ step, lines }) {
    const units = lines.flatMap(({ text }, at) => {
        const found = MAY_NAME_A_UNIT.test(text) ? UNITS.map((pattern) => pattern.exec(text)?.groups).find(Boolean) : null;
        // In a group of its own, a task is named by the line above.
        return found ? { name: found.unit ?? lines[at - 1]?.bare ?? '', isCached: found.cached !== undefined } : [];
    });
    const isIdle = lines.length <= MOST_IDLE_LINES && lines.some(({ bare }) => NOTHING_TO_DO.test(bare));
    return {
        script: step.script.join('\n'),
        // An action fails with a mark on its last line, and no exit code.
        failed: step.exitCode !== null || step.mayHaveFailed || (step.isAction && step.failedAt === lines.at(-1)?.number),
        replayed: units.flatMap(({ name, isCached }) => (isCached && name ? (0,bytes/* detach */.Yo)(name) : [])).slice(0, MOST_UNITS),
        didNothing: units.length > 0 ? units.every(({ isCached }) => isCached) : isIdle,
    };
}

;// CONCATENATED MODULE: ./src/logs/survey.ts






















/** Takes one job's lines in a single pass, and then looks closely at the steps that may hold the cause. */
class Surveyor {
    tracker = new StepTracker();
    prefixes = new prefixes/* Prefixes */.V();
    kept = new kept_lines/* KeptLines */.O();
    versions = new environment/* EnvironmentReader */.x();
    wanted;
    mergedWith = null;
    lines = 0;
    constructor(ruleMatches = []) {
        this.wanted = ruleMatches.map(wildcard/* containing */.t);
    }
    push(raw, number, endsInCr = false) {
        const text = (0,log_line/* visibleText */.Q6)(raw);
        this.lines++;
        if (!this.tracker.push(raw, text, number))
            return;
        if (text[0] === 'H' && text.startsWith('HEAD is now at '))
            this.mergedWith ??= / Merge [\da-f]{40} into ([\da-f]{40})$/.exec(text)?.[1] ?? null;
        const line = new log_line/* LogLine */.P0(text, number, this.prefixes.strip(text));
        line.raw = raw;
        line.endsInCr = endsInCr;
        this.versions.push(line);
        for (const holds of this.wanted)
            if (holds(text))
                line.signal = 'rule-match';
        this.kept.push(line);
    }
    finish(listed) {
        const { tracker, kept, mergedWith } = this;
        // Before anything parses a script, since what is parsed is remembered.
        for (const step of tracker.steps)
            step.script = (0,redact/* redactLines */.nI)(step.script).map(text_lines/* withoutCutEdges */.Vw);
        const all = outputsOf(tracker, kept.finish(), listed);
        const sections = suspectSections(all).map((section) => {
            const diffs = diffsIn(section.lines);
            section.earlier = all.filter(({ step }) => !step.isAction && step.script.length > 0 && step.start < section.step.start);
            restoreSymbols(section.lines);
            // Redacting every line of a huge log would be slow. Only these sections leave the survey, so only they need it.
            (0,redact_log/* redactLog */.M)(section.lines);
            markTasks(section);
            const toolLines = (0,retries/* afterRetries */.zd)((0,tool_lines/* toolLinesOf */.N)(section.lines, section.step.script)).filter(({ at }) => !isOfPassedTask(section.lines[at]));
            const found = ofFailedTasks(section.lines, (0,logs_findings/* findingsIn */._0)(section.lines, toolLines));
            const findings = withPatch(section, diffs, (0,services/* ofFailedService */.k)(section, found));
            return { section, toolLines, findings, candidates: (0,candidates/* candidatesIn */.U)(section, findings) };
        });
        return {
            lines: this.lines,
            ending: tracker.waits.some(({ failed }) => failed.length > 0) ? 'badly' : tracker.ending,
            mergedWith: mergedWith && (0,bytes/* detach */.Yo)(mergedWith),
            sections,
            droppedFindings: kept.droppedFindings,
            environment: this.versions.environment,
            headers: all
                .filter(({ step }) => step.echoEnd > 0 || step.listed)
                .map(({ step: { start, startedAt, isAction, isMixed, listed, echoEnd } }) => ({
                start,
                startedAt,
                isAction,
                isCounted: !isMixed && echoEnd > 0,
                listed,
            })),
            steps: all.filter(({ step }) => step.script.length > 0).map((section) => workDoneIn(section)),
        };
    }
}
async function surveyLog(chunks, ruleMatches = [], listed) {
    const surveyor = new Surveyor(ruleMatches);
    await (0,text_lines/* forEachLine */.FF)((0,text_lines/* endingLinesAtCr */.Nc)(chunks), (raw, number, endsInCr) => surveyor.push(raw, number, endsInCr));
    return surveyor.finish(listed);
}


/***/ }),

/***/ 5471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ toolLinesOf),
/* harmony export */   P: () => (/* binding */ wrappedLines)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3156);
/* harmony import */ var _failure_frames_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(350);
/* harmony import */ var _log_line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6396);



/** One line is only one of these. */
const EXCLUSIVE = new Set([
    'failure',
    'mention',
    'output',
    'flaky',
    'unloaded',
    'diagnostic',
    'warning',
    'verdict',
]);
const REPORTS_A_FINDING = new Set(['diagnostic', 'warning', 'verdict']);
const MOST_WRAPPED_LINES = 8;
const PLACE_WITHIN_LINES = 2;
const MESSAGE_WITHIN_LINES = 3;
/** A tool that also gives places below its findings has its `file` line right above the finding. */
const FILE_WITHIN_LINES = 2;
const placeRuleOf = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoised */ .QC)((tool) => tool.patterns.find(({ role }) => role === 'place'));
/** Reads a section's tool lines in order, each in the light of its tool's latest heading and file. */
function toolLinesOf(lines, script) {
    const found = [];
    const headings = new Map();
    const files = new Map();
    const pathRules = pathRulesFor(lines, script);
    for (const [at, { bare, tools }] of lines.entries()) {
        let claimed = false;
        const paths = pathRules.length > 0 ? pathRules.filter(({ pattern }) => pattern.test(bare)) : pathRules;
        for (const rule of paths.length > 0 ? [...paths, ...tools] : tools) {
            const { role, tool, under } = rule;
            if ((claimed && EXCLUSIVE.has(role)) || (under && !under.test(headings.get(tool) ?? '')))
                continue;
            const file = files.get(tool);
            const isStale = file && placeRuleOf(tool) && at - file.at > FILE_WITHIN_LINES;
            const read = capture(rule, bare, at, isStale ? null : file?.place);
            if (role === 'heading')
                headings.set(tool, bare);
            if (role === 'file')
                files.set(tool, read);
            if (rule.wraps)
                read.name = unwrapped(read.name, lines.slice(at + 1, at + MOST_WRAPPED_LINES));
            if (!read.place && REPORTS_A_FINDING.has(role) && placeRuleOf(tool)) {
                read.place = placeBelow(lines, at, tool);
                // Without its place, such a line could be any tool's.
                if (!read.place && role !== 'verdict')
                    continue;
            }
            claimed ||= EXCLUSIVE.has(role);
            found.push(rule.messageBelow ? withMessageBelow(read, lines) : read);
        }
    }
    return found;
}
function pathRulesFor(lines, script) {
    const seen = new Set();
    for (const { tools } of lines)
        for (const { tool } of tools)
            seen.add(tool);
    return _log_line_js__WEBPACK_IMPORTED_MODULE_0__/* .PATH_RULES */ .cw.filter(({ tool }) => seen.has(tool) || script.some((line) => tool.onlyInStep?.test(line)));
}
function capture(rule, bare, at, file) {
    const groups = rule.pattern.exec(bare)?.groups ?? {};
    const { name = '', suite = '', path, line, message, failed = 0, errors = 0, passed = 0, runs = 1 } = groups;
    const number = line ? Number(line) : null;
    return {
        at,
        text: bare,
        rule,
        name: name.trim(),
        suite,
        place: path ? (0,_failure_frames_js__WEBPACK_IMPORTED_MODULE_2__/* .locate */ .x5)(path, number) : file ? { ...file, line: number ?? file.line } : null,
        message: message?.trim() || null,
        // Some tools say only "ok".
        totals: { failed: Number(failed) + Number(errors), passed: Number.isNaN(Number(passed)) ? 1 : Number(passed) },
        runs: Number(runs),
    };
}
function placeBelow(lines, at, tool) {
    for (const { bare, tools } of lines.slice(at + 1, at + 1 + (placeRuleOf(tool)?.within ?? PLACE_WITHIN_LINES))) {
        const rule = tools.find((each) => each.tool === tool && each.role === 'place');
        if (rule)
            return capture(rule, bare, at).place;
    }
    return null;
}
function withMessageBelow(read, lines) {
    const below = lines.slice(read.at + 1, read.at + 1 + MESSAGE_WITHIN_LINES);
    const offset = below.findIndex(({ bare }) => /\p{L}/u.test(bare));
    const message = below[offset]?.bare.replace(/^[\s•|]{1,200}/, '');
    return message ? { ...read, at: read.at + 1 + offset, message } : read;
}
function wrappedLines(name, below) {
    const near = below.slice(0, MOST_WRAPPED_LINES).map(({ bare }) => bare);
    // A suite's own name may end in a colon too. Each level below it is indented further than an error is.
    const levels = near.findIndex((line, at) => !line.startsWith(' '.repeat(7 + 2 * at)));
    const nested = near.slice(0, levels < 0 ? undefined : levels).findLastIndex((line) => line.endsWith(':')) + 1;
    return nested || (name.endsWith(':') ? 0 : near.findIndex((line) => line.endsWith(':')) + 1);
}
function unwrapped(name, below) {
    const rest = below.slice(0, wrappedLines(name, below)).map(({ bare }) => bare.trim());
    return [name, ...rest].join(' ').replace(/:$/, '');
}


/***/ }),

/***/ 286:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EW: () => (/* binding */ isHarmless),
/* harmony export */   TQ: () => (/* binding */ allowed),
/* harmony export */   aw: () => (/* binding */ allowedAsGenerator)
/* harmony export */ });
/* unused harmony export allowedAsSaved */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1394);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2041);
/* harmony import */ var _programs_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1072);
/* harmony import */ var _script_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7207);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6743);







const LONGEST = 500;
const MOST_LAUNCHERS = 5;
/** Text that was masked or cut short, characters that a reader cannot see, and what only Windows would expand. */
const NOT_AS_IT_RAN = /(?:\\?\*){3}|\[redacted|…|\p{C}|%\w+%/u;
/** An address, the home folder, a drive, or git's own files. */
const ELSEWHERE = /^(?:~|[a-z][\w+.-]*:\/\/|(?:data|file|npm|jsr|git|github):|[\w.-]+@[\w.-]+\.\w+:|[a-z]:[\\/])|(?:^|\/)\.git(?:\/|$)/i;
/** Not a pattern between slashes, which holds characters that a top folder does not, nor one of Bazel's `//` labels. */
const ABSOLUTE = /^\/(?![^/]*[\\^:]|\/[\w/-]*(?::|\.\.\.$))/;
const TEST_FILE = /(?:^|\/)(?:test_\w+|\w+_(?:test|spec)|[\w-]+\.(?:test|spec))\.(?:rb|py|[cm]?[jt]s)$/;
const ONE_TARGET = /^(?:(?:make|just|task|mage|(?:bundle exec )?rake|\.\/gradlew|cargo xtask|(?:npm|pnpm|yarn|bun|mise|composer) run|deno task|(?:pnpm|yarn)(?= \w+:)) (\w[\w:-]{0,60})|(?:(?:bash|sh|node|python3?|ruby) (?:\.\/)?|\.\/)((?:\w[\w-]{0,40}\/){0,4}\w[\w-]{0,60}\.(?:sh|[cm]?js|py|rb)))$/;
function allowed(text) {
    if (!text || text.length > LONGEST || NOT_AS_IT_RAN.test(text))
        return null;
    // An interactive zsh knows no comments, and would run what follows a `#`.
    if (/(?:^|\s)#/.test(text.replace(/'[^']*'|"[^"]*"/g, '')))
        return null;
    const { statements, commands } = (0,_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseScript */ .t)(text);
    const passes = statements.every(({ literal }) => literal) && commands.every(isHarmless) && !commands.every(_script_js__WEBPACK_IMPORTED_MODULE_5__/* .isIdle */ .xB);
    return passes ? text : null;
}
/**
 * For a command that a project's own check names as the way to renew its files. That shows what the target is for, so
 * its name need not. It must be one plain target or script, and no part of it may say that it acts.
 */
function allowedAsGenerator(text) {
    const name = ONE_TARGET.exec(text)?.slice(1).find(Boolean);
    return allowed(text) ?? (name && !(0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .mayAct */ .qb)(name) && !(0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsAnAct */ .A0)(name) ? text : null);
}
/**
 * For what a saved result already offers. That is the user's own record, and must open as it was, so here alone
 * a program need not be known. It is dropped when it says that it acts, or hides what it runs.
 */
function allowedAsSaved(text, { isSentence = false } = {}) {
    if (text === null || allowed(text))
        return text;
    const isPlain = isSentence
        ? commandsNamedIn(text).every(allowed)
        : parseScript(text).statements.every(({ literal }) => literal);
    return isPlain && !mayAct(text) ? text : null;
}
function isHarmless(command) {
    const { words, files, folder } = command;
    // Text that a log chose must not be written over a file of the reader's.
    const prints = words.some(({ value }) => /^(?:echo|printf|cat|true|:)$/.test(value)) || (0,_script_js__WEBPACK_IMPORTED_MODULE_5__/* .isIdle */ .xB)(command);
    if (prints && files.some((file) => !/^(?:\d|\/dev\/null)$/.test(file)))
        return false;
    const values = words.map(({ value }) => value);
    // A shell would drop such a backslash, so the word was written for Windows.
    const isMisread = words.some(({ text }) => text.replace(/'[^']*'|"[^"]*"|\\[ '"()]/g, '').includes('\\'));
    return (!isMisread && [...values, ...files].every((value) => staysInside(value, folder)) && isKnown(values, _programs_index_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERY_FORM */ .L6));
}
/** Checks a word, and the value that is joined to it if it is an option or a variable. */
function staysInside(word, folder) {
    const [, joined = ''] = /^(?:[\w./:-]+=|-[A-Za-z](?=[/~.]))(.*)$/s.exec(word) ?? [];
    const leaves = ELSEWHERE.test(word) || ABSOLUTE.test(word) || (/(?:^|\/)\.\.(?:\/|$)/.test(word) && (0,_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .within */ .u)(folder, word) === null);
    return word === '/dev/null' || (folder !== null && !leaves && (joined === '' || staysInside(joined, folder)));
}
function isKnown(words, among, depth = 0) {
    const first = words.findIndex((word) => !(0,_script_js__WEBPACK_IMPORTED_MODULE_5__/* .isVariable */ .DZ)(word));
    if (first < 0)
        return depth === 0 && words.every(_variables_js__WEBPACK_IMPORTED_MODULE_4__/* .isHarmlessVariable */ .G);
    if (depth > MOST_LAUNCHERS || !words.slice(0, first).every(_variables_js__WEBPACK_IMPORTED_MODULE_4__/* .isHarmlessVariable */ .G))
        return false;
    const command = words.slice(first);
    const readings = (0,_programs_index_js__WEBPACK_IMPORTED_MODULE_3__/* .readingsOf */ .RO)(command, among);
    if (readings.some((reading) => isHarmlessAs(reading, depth)))
        return true;
    return readings.length === 0 && among === _programs_index_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERY_FORM */ .L6 && isOwnFile(command);
}
function isHarmlessAs(reading, depth) {
    const { form, options } = reading;
    const operands = form.rest === 'operands' || form.rest === 'targets' ? takeOperands(reading) : [];
    const [first = '', ...others] = reading.rest;
    const unlisted = form.rest === 'arguments' || form.rest === 'script' ? reading.rest : [];
    // A build tool's `-D` and `-P` are listed, but the property that they set can be any.
    const unknown = [...unlisted, ...options.filter((option) => /^-[DP]/.test(option))];
    if ([...options, ...unlisted].some((word) => form.never?.test(word)) || unknown.some(isOptionForMore))
        return false;
    switch (form.rest) {
        case 'arguments':
            return !/^(?:watch|serve|server|dev)$/.test(first);
        case 'operands':
            return operands.every((word) => !word.startsWith('-') && form.operands?.test(word));
        case 'targets':
            return operands.every((word) => form.operands?.test(word) || isHarmlessTarget(word));
        case 'script':
            return isHarmlessTarget(first) && !(0,_script_js__WEBPACK_IMPORTED_MODULE_5__/* .isVariable */ .DZ)(first) && areHarmlessArguments(others);
        case 'file':
            return (!first.startsWith('-') &&
                !/@|^\w+\.\w+\//.test(first) &&
                isKnown([`./${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(first)}`, ...others], _programs_index_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERY_FORM */ .L6, depth + 1));
        case 'command':
            return isKnown(reading.rest, _programs_index_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERY_FORM */ .L6, depth + 1);
        case 'tool':
            return !/^[^@].*\//.test(first) && !(0,_script_js__WEBPACK_IMPORTED_MODULE_5__/* .isVariable */ .DZ)(first) && isKnown(reading.rest, (0,_programs_index_js__WEBPACK_IMPORTED_MODULE_3__/* .toolsBeside */ .wQ)(form), depth + 1);
    }
}
function isOptionForMore(word) {
    return /^-|^\/(?:t|p|target|property):/.test(word) && (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .asksForMore */ .$4)(word);
}
/** Empties `rest`. An option that is not listed comes back as an operand, which then fits no rule. */
function takeOperands(reading) {
    const operands = [];
    while (reading.rest.length > 0) {
        operands.push(...reading.rest.splice(0, 1));
        (0,_programs_index_js__WEBPACK_IMPORTED_MODULE_3__/* .takeOptions */ .AD)(reading);
    }
    return operands;
}
function isHarmlessTarget(word) {
    if ((0,_script_js__WEBPACK_IMPORTED_MODULE_5__/* .isVariable */ .DZ)(word))
        return (0,_variables_js__WEBPACK_IMPORTED_MODULE_4__/* .isHarmlessVariable */ .G)(word);
    return !word.startsWith('-') && word.split(',').every((name) => (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .namesHarmlessWork */ .dQ)(name, _programs_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isTool */ .DS));
}
/** A file of the project's own. Its folder speaks for a name that says nothing, as in `test/run.js`. */
function isOwnFile([path = '', ...args]) {
    const { dir, name } = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(path);
    if (dir === '' || args.some(isOptionForMore))
        return false;
    if (TEST_FILE.test(path))
        return true;
    const telling = /^(?:run|index|main|all)$/.test(name) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(dir) : name;
    return (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .namesHarmlessWork */ .dQ)(telling, _programs_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isTool */ .DS) && !(0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .mayAct */ .qb)(dir) && areHarmlessArguments(args);
}
/** A script may take a verb of its own, as in `./build.sh deploy`. So a word must be a path, an option's value, or well named. */
function areHarmlessArguments(args) {
    return args.every((word, at) => {
        if (word.startsWith('-'))
            return !(0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .mayAct */ .qb)(word.split('=')[1]?.replace(/^production$/, '') ?? '');
        if (/^[\w.@*/-]*[./]/.test(word))
            return true;
        return /^--?\w[^=]*$/.test(args[at - 1] ?? '')
            ? !(0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .mayAct */ .qb)(word.replace(/^production$/, ''))
            : (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isQualifier */ .bY)(word) || isHarmlessTarget(word);
    });
}


/***/ }),

/***/ 4229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ commandsNamedIn)
/* harmony export */ });
/** The command follows a word such as "run". With no quotes, it ends where the sentence goes on. */
const NAMES_A_COMMAND = /\b(?:run|running|execute|with|use|try):? (["'`])(?<quoted>[\w./][^"'`]{1,200})\1|\b(?:run|running|execute):? (?<plain>[\w./][^"'`]{1,200}?)(?=[.,;!]?(?:$| (?:to|and|or|then|before|after|in|on|from|for|with|again|first|locally|if)\b)|[.,] )/gi;
const ORDINARY_WORDS = /^(?:the|an?|it|this|that|these|them|your|all|again)\b/i;
/** What a sentence tells its reader to run. One word alone is only the name of a tool, unless it is a path. */
function commandsNamedIn(sentence) {
    return [...sentence.matchAll(NAMES_A_COMMAND)]
        .map(({ groups }) => groups?.quoted ?? groups?.plain ?? '')
        .filter((named) => !ORDINARY_WORDS.test(named) && / |^\.\//.test(named));
}


/***/ }),

/***/ 1394:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ asksForMore),
/* harmony export */   A0: () => (/* binding */ holdsAnAct),
/* harmony export */   bY: () => (/* binding */ isQualifier),
/* harmony export */   dQ: () => (/* binding */ namesHarmlessWork),
/* harmony export */   qb: () => (/* binding */ mayAct)
/* harmony export */ });
/** What the names of a project's own scripts, and of options and variables, say that they do. */
const anyOf = (words) => new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})$`);
/** It tests, checks, formats, builds, generates or updates a lockfile. */
const PURPOSE = anyOf(String.raw `
  (?:unit|doc)?tests? testing tester specs? e2e unit integration smoke cover coverage cov bench benchmarks?
  checks? (?:type|spell|link|style)check(?:s|ing)? types? typing verify validate vet lint(?:s|ers?|ing)? analy[sz]e audit security size style clippy
  (?:re)?format(?:ting)? fmt tidy spotless ktlint detekt checkstyle scalafmt
  (?:re)?build compile assemble bundle (?:re)?generate (?:re|code)?gen docs? javadoc lock(?:file)? snapshots? py(?:py)?\d*`);
/** A target that is named only after a generated thing generates it. */
const GENERATED = anyOf('schemas? proto(?:buf)?s? mocks openapi swagger manifests icons assets bindings readme man i18n');
/** The only words that may stand before the purpose. Any other could be a verb, as in `purge-build`. */
const QUALIFIER = anyOf(String.raw `
  run ci all pre post full fast quick local dev debug static update fix code api web app ui cli lib client server
  frontend backend browser component acceptance functional system js ts css go python rust node shell md markdown yaml spell \d+`);
// `holdsAnAct` finds these inside longer words too. It cannot use the rest: `rm` is in `format`, and `open` in `openapi`.
const DELIVERS = 'deploy|publish|push|upload|install|migrat';
const DESTROYS = 'destroy|drop|remove|wipe|purge|reset|rotate';
const RISKY = 'release|clean|prod';
/** A name that holds one of these does more than its purpose says. They are checked on top of the rules above. */
const ACTS = anyOf(`
  (?:re|un|pre|post|auto)?(?:${DELIVERS}|provision|start|serv(?=e$|ing$))(?:e|s|es|ed|ing|ment|er)?
  ship promote rollout rollback submit distribute notari[sz]e sign send notify announce post comment mail email sync
  commit tag bump merge apply record login ${DESTROYS} delete rm prune nuke erase flush truncate
  restore revert teardown cleanup kill stop down up seed setup prepare bootstrap trigger dispatch init watch(?:all)? open`);
/** Fine in an option, as in `cargo build --release`, but not in the name of a script. */
const MAY_ACT = anyOf(`${RISKY} releases production load live staging remote cloud s3 disk drive secrets? credentials keys infra`);
/** The last three are not whole words of `ACTS`, where they would also drop a saved command that only names a `db`. */
const ACT_INSIDE = new RegExp(`${DELIVERS}|${DESTROYS}|${RISKY}|delet|clobber|db\\b`, 'i');
/** An option or a variable with such a name takes a program to run, or a place to fetch from. */
const LOADS = anyOf(String.raw `
  \w*exec executable eval command cmd shell runner wrapper \w*agent vettool under preload registry index mirror proxy nodeoptions classpath`);
function wordsOf(name) {
    return name
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .toLowerCase()
        .split(/[^a-z\d]+/)
        .filter(Boolean);
}
/**
 * Whether the name of a script or a target says that it does harmless work and nothing else. `isTool` knows the names of
 * test runners and checkers, which say so too. What follows the purpose is its object, as in `test:cart` and `check-links`.
 */
function namesHarmlessWork(name, isTool) {
    // Android names each task after the variant that it builds.
    const plain = name
        .replace(/(?<=assemble|bundle|compile|lint|test)Release/, '')
        .replace(/(?<=^(?:build|compile)[:-])prod(?:uction)?$/, 'app')
        .replace(/pre-?commit/, 'lint');
    if (!/^[\w@:./+-]+$/.test(plain) || /check.in$/.test(plain) || mayAct(plain))
        return false;
    if (GENERATED.test(plain))
        return true;
    const startsWithPurpose = (part) => {
        const first = wordsOf(part).find((word) => !QUALIFIER.test(word)) ?? '';
        return PURPOSE.test(first) || isTool(first);
    };
    // In `web:build`, the first part only says where.
    return plain
        .split(/[-_:.](?:and|then|n)[-_:.]|And(?=[A-Z])|\b\+/)
        .every((job) => job.split(/[:/]/).some(startsWithPurpose));
}
function isQualifier(name) {
    return wordsOf(name).every((word) => QUALIFIER.test(word));
}
function mayAct(name) {
    return wordsOf(name).some((word) => ACTS.test(word) || MAY_ACT.test(word));
}
/** Names run words together, as in `distclean` and `dropdb`. This is for a name that has nothing else to speak for it. */
function holdsAnAct(name) {
    return ACT_INSIDE.test(name);
}
/** Whether an option or a variable turns on something that acts elsewhere, or that runs or fetches other code. */
function asksForMore(setting) {
    const [name = '', value] = setting.replace(/^-[DP]=?/, '').split('=');
    const words = wordsOf(name.replace(/(?<=node|class)[.-](?=options|path)/, ''));
    const isTurnedOff = value === 'false' || (words.some((word) => /^(?:no|skip)$/.test(word)) && (value ?? 'true') === 'true');
    // A build profile of that name signs and stages what it builds.
    if (/^-P=?release$/.test(setting))
        return true;
    return !isTurnedOff && words.some((word) => ACTS.test(word) || LOADS.test(word));
}


/***/ }),

/***/ 2041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ parseScript),
/* harmony export */   u: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8989);


/** Deeply nested substitutions take the parser seconds, so the length is capped. */
const LONGEST = 4_000;
/** PowerShell and cmd read a script of these characters as bash does. */
const SAME_IN_EVERY_SHELL = /^[\w \n"./:=,+-]*$/;
/** The only syntax whose meaning does not depend on what happens when it runs. */
const LITERAL_SYNTAX = new Set([
    ...['Statement', 'AndOr', 'Pipeline', 'Time', 'Subshell', 'BraceGroup', 'CompoundList', 'Command'],
    ...['Assignment', 'Redirect', 'FileDescriptor', 'Word', 'Literal', 'SingleQuoted', 'DoubleQuoted', 'Glob'],
]);
/** `shell` is the program that ran the script, such as `bash` or `pwsh`. */
function parseScript(text, shell = 'bash') {
    const isShell = /^(?:ba|z|da)?sh$/.test(shell) || (/^(?:pwsh|powershell|cmd)$/.test(shell) && SAME_IN_EVERY_SHELL.test(text));
    const parsed = isShell && text.length <= LONGEST ? (0,unbash__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text) : null;
    // The parser carries on past an error, and what it makes of the rest is a guess.
    if (!parsed || parsed.errors?.length)
        return { text, readable: false, statements: [], commands: [] };
    const place = { folder: '' };
    const statements = parsed.commands.map((node) => ({
        text: text.slice(node.pos, node.end).replace(/ *\\\n */g, ' '),
        commands: commandsIn(node, place),
        literal: isLiteral(node),
    }));
    return { text, readable: true, statements, commands: statements.flatMap(({ commands }) => commands) };
}
function commandsIn(node, outer) {
    // A `cd` in brackets, a substitution or a pipeline does not outlast them.
    const hasOwnShell = node.type === 'Subshell' || node.type === 'Script' || node.type === 'Pipeline';
    const place = hasOwnShell ? { ...outer } : outer;
    const inner = childrenOf(node).flatMap((child) => commandsIn(child, place));
    if (node.type === 'TestCommand')
        return [{ words: testWordsOf(node), files: [], folder: place.folder }, ...inner];
    if (node.type !== 'Command')
        return inner;
    const words = [...node.prefix, ...(node.name ? [node.name] : []), ...node.args].flatMap(wordOf);
    const files = node.redirects.flatMap((each) => (each.type === 'Redirect' && each.target ? each.target.value : []));
    const command = { words, files, folder: place.folder };
    const [name, target] = words;
    if (name?.value === 'cd' || name?.value === 'pushd' || name?.value === 'popd')
        place.folder = target?.literal ? within(place.folder, target.value) : null;
    return [command, ...inner];
}
/** Where `path` leads from `folder`. Null when that is unknown, or outside of where the script started. */
function within(folder, path) {
    if (folder === null || /^[/~-]/.test(path))
        return null;
    const joined = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path, '.').replace(/^\.$/, '');
    return /^\.\.(?:\/|$)/.test(joined) ? null : joined;
}
function wordOf(node) {
    if (node.type === 'Word')
        return [{ text: node.text, value: node.value, literal: isLiteral(node) }];
    if (node.type !== 'Assignment')
        return [];
    const value = node.value.type === 'Word' ? `${node.name}=${node.value.value}` : node.text;
    return [{ text: node.text, value, literal: isLiteral(node) }];
}
/** `[[ -f a ]]` is given the words of `[ -f a ]`, as far as its operators go. */
function testWordsOf(node) {
    const own = node.type === 'TestCommand' ? ['[['] : node.type === 'TestUnary' ? [node.operator] : [];
    return [...own.map((text) => ({ text, value: text, literal: true })), ...childrenOf(node).flatMap(testWordsOf)];
}
function isLiteral(node) {
    if (node.type === 'Statement' && node.background)
        return false;
    // Braces that only vary the end of a file name, as in `src/*.{js,ts}`, cannot make an option or a command.
    if (node.type === 'Word' && /^\w[\w/.*-]*\.\{\w+(?:,\w+)+\}$/.test(node.text))
        return true;
    return LITERAL_SYNTAX.has(node.type) && childrenOf(node).every(isLiteral);
}
function childrenOf(node) {
    const children = [];
    (0,unbash__WEBPACK_IMPORTED_MODULE_1__/* .forEachChild */ .dK)(node, (child) => void children.push(child));
    return children;
}


/***/ }),

/***/ 6743:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ isHarmlessVariable)
/* harmony export */ });
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1394);

/** Variables that tools read, with the values that are known to load no code. */
const KNOWN = [
    /^(?:NODE|RAILS|RACK|MIX|APP|BABEL)_ENV=(?:test|development)$|^NODE_ENV=production$/,
    /^(?:TZ|LANG|LC_[A-Z]+|DEBUG|RUST_LOG|RUST_BACKTRACE|CARGO_TERM_COLOR|GO(?:OS|ARCH|WORK|EXPERIMENT)|DJANGO_SETTINGS_MODULE)=[\w/.:,*=+-]*$/,
    /^PYTHONPATH=(?:\.|src|lib|tests?)(?::(?:\.|src|lib|tests?))*$/,
    /^NODE_OPTIONS=(?: ?--(?:max[-_]old[-_]space[-_]size=\d+|experimental-(?!loader)[a-z-]+(?:=node)?|no-[a-z-]+|expose[-_]gc|enable-source-maps|openssl-legacy-provider))+$/,
    /^RUST(?:DOC)?FLAGS=(?: ?(?:-[DWA] ?|--(?:deny|cfg)[ =])[\w:-]+)+$/,
    /^(?:CC|CXX)=(?:gcc|g\+\+|clang(?:\+\+)?)(?:-\d+)?$/,
];
/** A shell, a loader or a toolchain may read these, and take even a plain word for a program or a library. */
const READ_BY_TOOLS = /^(?:LD|DYLD|BASH|ENV$|IFS|PS4|PROMPT|GIT|SSH|NODE|NPM|YARN|PNPM|BUN|DENO|PIP|UV_|PYT|RUBY|GEM|PERL|PHP|COMPOSER|_?JAVA|JDK|MAVEN|GRADLE|GO[A-Z]|CARGO|RUST|DOTNET|COR|C?MAKE|DOCKER|KUBE|TF_|AWS|CC$|CXX$|AR$)|(?:PATH|HOME|OPTS?|OPTIONS|FLAGS|ARGS|PAGER|EDITOR|PLUGINS?|HOST|URL)$/i;
/** `setting` is `NAME=value`. A variable of the project's own may hold one plain word, which can name no file or address. */
function isHarmlessVariable(setting) {
    if (KNOWN.some((pattern) => pattern.test(setting)))
        return true;
    const [, name = '', value] = /^(\w+)=([\w,-]*)$/.exec(setting) ?? [];
    if (value === undefined || (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .asksForMore */ .$4)(setting) || (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .mayAct */ .qb)(value) || /^prod/i.test(value))
        return false;
    return /^(?:\d+|true|false)$/.test(value) || !READ_BY_TOOLS.test(name);
}


/***/ }),

/***/ 7240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B$: () => (/* binding */ unlisted),
/* harmony export */   FX: () => (/* binding */ dependabot),
/* harmony export */   IY: () => (/* binding */ pubGrub),
/* harmony export */   Mi: () => (/* binding */ tap),
/* harmony export */   Yz: () => (/* binding */ gitDiff),
/* harmony export */   rP: () => (/* binding */ INSIDE_PRE_COMMIT),
/* harmony export */   vg: () => (/* binding */ preCommit)
/* harmony export */ });
/* harmony import */ var _javascript_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9844);
/* harmony import */ var _recipe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1397);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9601);



const tap = {
    name: 'TAP',
    checks: 'test',
    patterns: [
        { role: 'failure', pattern: /^ {0,40}not ok \d+ (?:- )?(?!.{0,500}# (?:TODO|SKIP))(?<name>.{1,500})/ },
        { role: 'relay', pattern: /^ {0,40}failureType: 'subtestsFailed'/ },
        { role: 'heading', pattern: /^ {0,40}(?:ok \d|# Subtest: |1\.\.\d)/ },
    ],
    recipes: [
        {
            does: 'alone',
            program: _javascript_js__WEBPACK_IMPORTED_MODULE_0__/* .NODE_TEST */ .Q,
            when: /^ +failureType: '/,
            below: /^ +location: '(?<path>.{1,300}):\d+:\d+'$/,
            args: '--test --test-name-pattern=^{pattern}$ {path}',
        },
        {
            does: 'alone',
            program: { pattern: /^bats/, drops: (0,_recipe_js__WEBPACK_IMPORTED_MODULE_1__/* .options */ .fF)({ valued: '-f|--filter' }) },
            args: '-f ^{pattern}$ {options}',
        },
    ],
};
const PRE_COMMIT = { pattern: /^(?:pre-commit|prek)/, start: 'pre-commit', ecosystem: 'python' };
const HOOK_ID = /^- hook id: (?<hook>\w[\w.-]{0,80})$/;
/** A tool that pre-commit ran may be installed nowhere else, so its hook is run in its place. */
const INSIDE_PRE_COMMIT = [
    { does: 'alone', program: PRE_COMMIT, above: HOOK_ID, args: 'run {hook} --files {files}' },
];
const preCommit = {
    name: 'pre-commit',
    checks: 'lint',
    patterns: [{ role: 'diagnostic', pattern: /^(?<message>\S.{0,200}?)\.{3,200}Failed$/ }],
    recipes: [{ does: 'alone', program: PRE_COMMIT, below: HOOK_ID, args: 'run {hook} --all-files' }],
};
/** Many checks only print what a formatter or generator changed. */
const gitDiff = {
    name: 'git diff',
    checks: 'lint',
    patterns: [{ role: 'diagnostic', pattern: /^diff --git a\/\S{1,300} b\/(?<path>\S{1,300})$/ }],
};
const unlisted = {
    name: 'path:line',
    checks: null,
    patterns: [
        {
            role: 'warning',
            pattern: (0,_tool_js__WEBPACK_IMPORTED_MODULE_2__/* .withPath */ .i)(/^(?:\W{0,4} {1,2})?PATH:(?<line>\d+)(?::\d+)?:? ?[Ww]arning:? (?<message>.+)/),
        },
        {
            role: 'diagnostic',
            pattern: (0,_tool_js__WEBPACK_IMPORTED_MODULE_2__/* .withPath */ .i)(/^(?:\W{0,4} {1,2}|\[ERROR\] )?PATH:(?<line>\d+)(?::\d+)?(?:: ?| )(?!\d|in [`'\w]|recipe for target|\*\*\* | ?note:| ?[Ww]arning|\w{0,40}Warning|\+\dx)(?<message>\S{1,200} .+)/),
        },
    ],
};
const dependabot = {
    name: 'Dependabot',
    checks: 'dependency',
    patterns: [
        { role: 'heading', pattern: /^Dependabot encountered '\d+' error/ },
        {
            role: 'diagnostic',
            pattern: /^\| (?<message>(?:\S{1,200} +\| )?[a-z]{1,30}(?:_[a-z]{1,30}){1,9})\b/,
            under: /Dependabot/,
        },
    ],
};
/** The solver of pub, Poetry and Bundler ends its reasoning with this. */
const pubGrub = {
    name: 'PubGrub',
    checks: null,
    patterns: [
        { role: 'verdict', pattern: /^ {0,4}(?<message>(?:So, b|B)ecause .{1,1000} version solving (?:has )?failed\.)$/ },
    ],
};


/***/ }),

/***/ 5183:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ TOOLS)
});

// EXTERNAL MODULE: ./src/tools/any-language.ts
var any_language = __webpack_require__(7240);
// EXTERNAL MODULE: ./src/tools/tool.ts
var tool = __webpack_require__(9601);
;// CONCATENATED MODULE: ./src/tools/checks.ts

/** A formatter that only lists the files that it would change. */
function listsFiles(name, onlyInStep, pattern) {
    return {
        name,
        checks: 'lint',
        onlyInStep,
        patterns: [{ role: 'diagnostic', pattern: (0,tool/* withPath */.i)(pattern) }],
    };
}
const FILE_LISTERS = [
    listsFiles('terraform fmt', /\b(?:terraform|tofu|terragrunt)\b.{0,80} fmt\b/, /^PATH.{tf,tfvars}$/),
    listsFiles('gofmt', /\b(?:gofmt|gofumpt|goimports|go fmt)\b/, /^PATH.{go}$/),
    listsFiles('Prettier', /\bprettier\b.{0,200} (?:-l|--list-different)\b/, /^PATH.{[cm]?[jt]sx?,css,md,json,ya?ml,vue}$/),
];
const terraform = {
    name: 'Terraform',
    checks: null,
    patterns: [
        { role: 'verdict', pattern: /^│ (?<message>Error: .+)/ },
        { role: 'place', pattern: /^│ {3}on (?<path>.{1,300}?) line (?<line>\d{1,7})/, within: 4 },
    ],
};
const hugo = {
    name: 'Hugo',
    checks: 'compile',
    patterns: [
        {
            role: 'diagnostic',
            pattern: /^ERROR (?:[\d/: ]{20})?(?:\[[\w-]{2,9}\] )?(?<message>.{0,300}?"(?<path>[^"]{1,300}\.md):(?<line>\d{1,7}):\d{1,5}": .+)/,
        },
    ],
};
const yamllint = {
    name: 'yamllint',
    checks: 'lint',
    patterns: [
        { role: 'file', pattern: (0,tool/* withPath */.i)(/^PATH.{yml,yaml}$/) },
        { role: 'diagnostic', pattern: /^ {2}(?<line>\d+):\d+ {1,9}error {4}(?<message>.{1,500} {2}\([a-z-]{1,40}\))$/ },
        { role: 'diagnostic', pattern: /^(?<line>\d+):\d+ (?<message>\[[a-z-]{1,40}\] .+)/ },
    ],
};
const markdownlint = {
    name: 'markdownlint',
    checks: 'lint',
    patterns: [
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^PATH.{md,mdx}:(?<line>\d+)(?::\d+)?:? (?:error )?(?<message>MD\d{3}\b.+)/),
        },
    ],
};
/** cspell, codespell and typos. */
const spelling = {
    name: 'spell check',
    checks: 'lint',
    patterns: [
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^PATH:(?<line>\d+):\d+ - (?<message>(?:Unknown|Forbidden|Misspelled) word .+)/),
        },
        { role: 'diagnostic', pattern: (0,tool/* withPath */.i)(/^PATH:(?<line>\d+): (?<message>\S{1,80} ==> .+)/) },
        { role: 'diagnostic', pattern: /^error: (?<message>`\S{1,80}` should be `.+)/ },
        { role: 'place', pattern: /^ {0,9}(?:-->|╭▸) (?<path>[^:]{1,300}):(?<line>\d{1,7})/ },
    ],
};
const commitlint = {
    name: 'commitlint',
    checks: 'lint',
    patterns: [{ role: 'verdict', pattern: /^✖ {3}(?<message>.{1,300} \[[a-z]{1,20}(?:-[a-z]{1,20}){1,4}\])$/ }],
};
/** The lines that name what is vulnerable, from npm, cargo-audit and cargo-deny, govulncheck and pip-audit. */
const audit = {
    name: 'audit',
    checks: 'lint',
    patterns: [
        { role: 'verdict', pattern: /^(?<message>\S.{0,300} - https:\/\/\S{1,80}\/advisories\/GHSA-[\w-]{14})$/ },
        {
            role: 'verdict',
            pattern: /^(?<message>error\[(?:vulnerability|unmaintained|unsound|rejected|banned|yanked)\]: .+|Vulnerability #\d{1,4}: GO-.+)/,
        },
        {
            role: 'verdict',
            pattern: /^(?<message>[\w.-]{1,80} {1,60}\d\S{0,30} {1,30}(?:GHSA|PYSEC|CVE)-[\w-]{6,20})(?: |$)/,
        },
    ],
};
/** awesome_bot, lychee and markdown-link-check. */
const linkCheck = {
    name: 'link check',
    checks: 'lint',
    patterns: [
        { role: 'heading', pattern: /^> (?:Links|Dupes)$|^(?:Links to check|Checking URLs): / },
        { role: 'diagnostic', pattern: /^ {2}\d{1,4}\. (?<message>\[L\d{1,6}\] .+)/, under: /^> / },
        {
            role: 'diagnostic',
            pattern: /^ {0,6}(?:\* |✗ )?(?<message>\[(?:[45]\d\d|ERROR|TIMEOUT|✖)\] <?(?:https?|file):\/\/\S{1,500}(?: \(at [\d:]{1,12}\))? [|→].+)/,
        },
    ],
};

;// CONCATENATED MODULE: ./src/tools/dart.ts

/** `dart test` and `flutter test`, with the expanded reporter or GitHub's. */
const dartTest = {
    name: 'dart test',
    checks: 'test',
    patterns: [
        {
            role: 'unloaded',
            pattern: /^(?:[\d:]{5,8} [+~\d -]{2,30}:|❌) loading (?<path>.{1,300}\.dart) (?:\[E\]|\(failed\))$/,
        },
        {
            role: 'failure',
            pattern: /^[\d:]{5,8} [+~\d -]{2,30}: (?:(?<path>[^:]{1,300}\.dart): )?(?<name>.{1,500}) \[E\]$/,
            startsAbove: /^══╡ EXCEPTION CAUGHT BY/,
        },
        { role: 'failure', pattern: /^❌ (?:(?<path>[^:]{1,300}\.dart): )?(?<name>.{1,500}) \(failed\)$/ },
        { role: 'heading', pattern: /^\d\d:\d\d \+\d{1,6}(?: ~\d{1,6})?(?: -\d{1,6})?: (?!.{0,800}\[E\]$)/ },
        { role: 'totals', pattern: /^[\d:]{5,8} \+(?<passed>\d{1,6})(?: ~\d{1,6})?: All tests passed!/ },
    ],
    recipes: [{ does: 'alone', program: { pattern: /^(?:dart|flutter) test/ }, args: '[{path}] --plain-name {name}' }],
};
const dartCompiler = {
    name: 'Dart',
    checks: 'compile',
    patterns: [
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^\s{0,9}(?:ERROR: )?PATH.{dart}:(?<line>\d+):\d+: Error: (?<message>.+)/),
        },
        { role: 'diagnostic', pattern: (0,tool/* withPath */.i)(/^ {0,4}error - PATH.{dart}:(?<line>\d+):\d+ - (?<message>.+)/) },
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^ {0,4}error [•-] (?<message>.{1,1000}) [•-] PATH.{dart}:(?<line>\d+):\d+ [•-] /),
        },
    ],
};
/** By default the analyser fails on warnings too, and Flutter's even on hints. */
const dartAnalyze = {
    name: 'dart analyze',
    checks: 'lint',
    patterns: [
        {
            role: 'warning',
            pattern: (0,tool/* withPath */.i)(/^ {0,4}(?:warning|info) - PATH.{dart,yaml}:(?<line>\d+):\d+ - (?<message>.+)/),
        },
        {
            role: 'warning',
            pattern: (0,tool/* withPath */.i)(/^ {0,4}(?:warning|info) [•-] (?<message>.{1,1000}) [•-] PATH.{dart,yaml}:(?<line>\d+):\d+ [•-] /),
        },
    ],
};
const dartFormat = {
    name: 'dart format',
    checks: 'lint',
    patterns: [{ role: 'diagnostic', pattern: (0,tool/* withPath */.i)(/^(?:Changed|Formatted) PATH.{dart}$/) }],
};

// EXTERNAL MODULE: ./src/tools/recipe.ts
var recipe = __webpack_require__(1397);
;// CONCATENATED MODULE: ./src/tools/dotnet.ts


const dotnetTest = {
    name: 'dotnet test',
    checks: 'test',
    patterns: [
        { role: 'failure', pattern: /^ {0,4}(?:Failed|X) (?<name>\S.{0,500}) \[(?:< )?\d[\d .a-z]{1,12}\]$/ },
        { role: 'failure', pattern: /^(?:\[xUnit\.net [\d:.]{1,20}\])? {0,9}(?<name>\w{1,200}\.\S.{0,500}) \[FAIL\]$/ },
        { role: 'heading', pattern: /^ {0,4}(?:Passed|Skipped) \S|^(?:Failed|Passed)! |^Test Run |^ {0,4}Finished: / },
        { role: 'totals', pattern: /^(?:Failed|Passed)! +- Failed: +(?<failed>\d+), Passed: +(?<passed>\d+)/ },
    ],
    recipes: [
        {
            does: 'alone',
            program: (0,recipe/* programNamed */.qU)('dotnet test', {
                keeps: (0,recipe/* options */.fF)({
                    valued: '-c|--configuration|-f|--framework',
                    bare: String.raw `[\w./-]+\.(?:slnx?|[cf]sproj)`,
                }),
            }),
            name: [/^(?<method>[\w.+]+)(?:\(|$)/],
            args: '--filter FullyQualifiedName~{method}',
        },
    ],
};
const TOOK = String.raw `\((?:\d{1,3}(?:ms|[dhms]) ?){1,5}\)`;
/** It gets no command, since each test framework on it has its own option for choosing a test. */
const testingPlatform = {
    name: 'Microsoft Testing Platform',
    checks: 'test',
    patterns: [
        { role: 'failure', pattern: new RegExp(String.raw `^failed (?:\(canceled\) )?(?<name>\S.{0,500}) ${TOOK}$`) },
        { role: 'heading', pattern: new RegExp(String.raw `^(?:passed|skipped) \S.{0,500} ${TOOK}$`) },
        { role: 'heading', pattern: /^Test run summary: |\.(?:dll|exe) \(net[^)]{1,40}\) (?:failed|passed)\b/ },
        { role: 'totals', pattern: /^ {2}failed: (?<failed>\d+)$/, under: /^Test run summary: / },
        { role: 'totals', pattern: /^ {2}succeeded: (?<passed>\d+)$/, under: /^Test run summary: / },
    ],
};
const msbuild = {
    name: 'dotnet build',
    checks: 'compile',
    patterns: [
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^\s{0,9}(?:\d+>)?PATH\((?<line>\d+)(?:,\d+){0,3}\): (?:fatal )?error (?<message>[A-Z]{1,9}\d{3,5}: .+?)(?: \[\S{1,300}proj.{0,80}\])?$/),
        },
    ],
    fixes: [(0,recipe/* fix */.Up)(/\berror NU1004\b/, 'dotnet', 'restore --force-evaluate')],
};
const dotnetFormat = {
    name: 'dotnet format',
    checks: 'lint',
    patterns: [
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^\s{0,9}PATH\((?<line>\d+),\d+\): error (?<message>(?:WHITESPACE|IMPORTS|FINALNEWLINE|ENDOFLINE|CHARSET): .+?)(?: \[\S{1,300}proj\])?$/),
        },
    ],
};
/** A feed that does not answer, NU1301, is left to the symptoms, since that may be an outage. */
const nuget = {
    name: 'NuGet',
    checks: 'dependency',
    patterns: [
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^\s{0,9}PATH.{[a-z]+proj} : error (?<message>NU1[0126]\d\d: \S.+?)(?: {1,2}\[\S{1,300}\])?$/),
        },
    ],
};

;// CONCATENATED MODULE: ./src/tools/elixir.ts


const exUnit = {
    name: 'ExUnit',
    checks: 'test',
    patterns: [
        { role: 'failure', pattern: /^ {0,2}\d{1,4}\) (?:doc)?test (?<name>.{1,500} \([\w.]{1,200}\))$/ },
        { role: 'heading', pattern: /^Finished in [\d.]+ seconds|^\.{3,200}$/ },
    ],
    recipes: [
        {
            does: 'alone',
            program: (0,recipe/* programNamed */.qU)('mix test'),
            below: /^ {4,6}(?<place>\w[\w./-]{0,300}_test\.exs:\d{1,7})$/,
            args: '{place}',
        },
    ],
};
const elixirc = {
    name: 'elixirc',
    checks: 'compile',
    patterns: [
        { role: 'diagnostic', pattern: /^ {0,6}error: (?<message>.+)/, isCommonForm: true },
        { role: 'place', pattern: (0,tool/* withPath */.i)(/^ {0,9}└─ PATH.{ex,exs,heex}:(?<line>\d+)/), within: 8 },
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^\*\* \(\w{0,20}(?:Compile|Syntax|TokenMissing)Error\) PATH.{ex,exs}:(?<line>\d+)(?::\d+)?: (?<message>.+)/),
        },
    ],
};

;// CONCATENATED MODULE: ./src/tools/erlang.ts

const erlc = {
    name: 'erlc',
    checks: 'compile',
    patterns: [
        { role: 'diagnostic', pattern: (0,tool/* withPath */.i)(/^PATH.{erl,hrl}:(?<line>\d+)(?::\d+)?: (?!Warning)(?<message>.+)/) },
    ],
};
const eunit = {
    name: 'EUnit',
    checks: 'test',
    patterns: [
        {
            role: 'failure',
            pattern: /^ {0,12}(?<name>\S.{0,300}?)(?: \(module '\w{1,100}'\))?\.\.\.\*(?:failed|timed out)\*$/,
        },
        { role: 'heading', pattern: /^={55}$|\.\.\.(?:\[[\d.]{1,9} s\] )?ok$/ },
        {
            role: 'totals',
            pattern: /^ {2}Failed: (?<failed>\d{1,6})\. {2}Skipped: \d{1,6}\. {2}Passed: (?<passed>\d{1,6})\./,
        },
    ],
};
const commonTest = {
    name: 'Common Test',
    checks: 'test',
    patterns: [
        {
            role: 'failure',
            pattern: /^(?:\d{1,3}> )?(?<name>\w{1,100}:\w{1,200}) (?:failed on line \d{1,7}|at (?<path>\S{1,200}\.erl):(?<line>\d{1,7}) failed)$/,
        },
        { role: 'failure', pattern: /^%%% (?<name>\w{1,100} ==> \S{1,300}): FAILED$/ },
        { role: 'heading', pattern: /^(?:- ){30}|^Testing \S{1,300}: / },
    ],
};

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/failure/own-words.ts
var own_words = __webpack_require__(5938);
// EXTERNAL MODULE: ./src/tools/retries.ts
var retries = __webpack_require__(6713);
;// CONCATENATED MODULE: ./src/tools/go.ts





const GO_TEST = (0,recipe/* programNamed */.qU)('go test', { keeps: (0,recipe/* options */.fF)({ valued: '--?tags', bare: '-race|-short' }) });
const goTest = {
    name: 'go test',
    checks: 'test',
    afterRetries: afterGotestsum,
    failedByItself: (account) => (0,own_words/* plainGoFailureIn */.ib)(account) !== undefined,
    patterns: [
        { role: 'failure', pattern: /^ {0,40}--- FAIL: (?<name>\S{1,500}) \(/, startsAbove: /^WARNING: DATA RACE/ },
        { role: 'failure', pattern: /^=== FAIL: (?<suite>\S{1,300}) (?<name>[^\s(]\S{0,500}) \(/ },
        {
            role: 'totals',
            pattern: /^DONE (?:(?<runs>\d{1,3}) runs, |(?<passed>\d{1,7}) tests?(?:, \d{1,7} skipped)? in )/,
        },
        { role: 'output', pattern: /^=== (?:RUN|CONT|NAME) +(?<name>\S{1,500})$/ },
        {
            role: 'heading',
            pattern: /^(?:FAIL|PASS)$|^FAIL\s+\S|^ok {2}\s|^ {0,40}--- (?:PASS|SKIP): |^DONE \d+ (?:tests?|runs)/,
        },
        { role: 'totals', pattern: /^(?<passed>ok) {2}\s\S{1,300}\s+(?:[\d.]+s|\(cached\))/ },
    ],
    recipes: [
        {
            does: 'alone',
            program: GO_TEST,
            levels: ['/', '$/^'],
            below: /^FAIL\s+(?<package>\w\S{0,300})\s+[\d.]+s$/,
            args: '{package} -run ^{pattern}$',
        },
        { does: 'alone', program: GO_TEST, levels: ['/', '$/^'], args: './... -run ^{pattern}$' },
    ],
};
const golangciLint = {
    name: 'golangci-lint',
    checks: 'lint',
    patterns: [
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^PATH.{go}:(?<line>\d+)(?::\d+)?: (?<message>.{1,1000} \((?!typecheck)\w{2,30}\))$/),
        },
    ],
};
const goBuild = {
    name: 'go build',
    checks: 'compile',
    patterns: [{ role: 'diagnostic', pattern: (0,tool/* withPath */.i)(/^(?:vet: )?PATH.{go}:(?<line>\d+):\d+: (?<message>.+)/) }],
    fixes: [
        (0,recipe/* fix */.Up)(/updates to go\.mod needed|missing go\.sum entry/, 'go', 'mod tidy'),
        (0,recipe/* fix */.Up)(/^go: inconsistent vendoring/, 'go', 'mod vendor'),
    ],
};
/** gotestsum lists every failed try and says how many runs it made. A test with fewer failures than runs has passed. */
function afterGotestsum(own) {
    const done = own.findLast(({ rule, runs }) => rule.role === 'totals' && runs > 1);
    if (!done)
        return own;
    const listed = own.filter((line) => (0,retries/* isFailure */.N6)(line) && line.suite !== '' && line.at < done.at);
    const tries = [...(0,collections/* groupBy */.$z)(listed, ({ suite, name }) => `${suite} ${name}`).values()];
    const keptFailing = new Set(tries.filter(({ length }) => length >= done.runs).map(([first]) => first?.name));
    const passed = new Set(listed.map(({ name }) => name).filter((name) => !keptFailing.has(name)));
    return own.map((line) => {
        if (line === done)
            return { ...line, totals: { failed: 0, passed: Number(keptFailing.size === 0) } };
        return (0,retries/* isFailure */.N6)(line) && line.at < done.at && passed.has(line.name) ? (0,retries/* asPassed */.fn)(line) : line;
    });
}

;// CONCATENATED MODULE: ./src/tools/haskell.ts

const ghc = {
    name: 'GHC',
    checks: 'compile',
    patterns: [
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^\s{0,4}(?:[\w-]{1,60} {0,30}> )?PATH.{hs,lhs,hsc}:\(?(?<line>\d+)[:,][\d(),-]{1,30}: error:(?: \[[^\]]{1,80}\]){0,2}$/),
            messageBelow: true,
        },
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^\s{0,4}PATH.{hs,lhs,hsc}:(?<line>\d+):[\d-]{1,12}: error: (?<message>.+)/),
        },
    ],
};
const tasty = {
    name: 'tasty',
    checks: 'test',
    patterns: [
        { role: 'failure', pattern: /^ {2,20}(?<name>\S.{0,300}): {1,200}FAIL(?: \([\d.]{1,9}s\))?$/ },
        {
            role: 'heading',
            pattern: /^ {2,20}\S.{0,300}(?:: OK|: {0,200} {2}OK)(?: \([\d.]{1,9}s\))?$|^\d{1,6} out of \d{1,6} tests failed/,
        },
        { role: 'totals', pattern: /^(?<failed>\d{1,6}) out of \d{1,6} tests failed \(/ },
    ],
};

// EXTERNAL MODULE: ./src/tools/javascript.ts
var javascript = __webpack_require__(9844);
;// CONCATENATED MODULE: ./src/tools/javascript-checks.ts


const tsc = {
    name: 'tsc',
    checks: 'compile',
    patterns: [
        {
            role: 'diagnostic',
            pattern: /^(?:Error: |\s{1,4})?(?<path>(?:[A-Za-z]:)?[^\s:][^:]{0,300}?)[(:](?<line>\d+)[,:]\d+(?:\):| -) error (?<message>(?:TS|NG|ts\()-?\d+\)?: .+)/,
        },
    ],
};
const denoCheck = {
    name: 'deno check',
    checks: 'compile',
    patterns: [
        { role: 'diagnostic', pattern: /^(?:error: )?(?<message>TS\d{4,5} \[ERROR\]: .+)/ },
        { role: 'place', pattern: /^ {4}at (?<path>file:\/\/\S{1,300}):(?<line>\d{1,7}):\d{1,5}$/, within: 8 },
    ],
};
/** esbuild, and Next.js, which puts the place first. */
const bundler = {
    name: 'bundler',
    checks: 'compile',
    patterns: [
        { role: 'file', pattern: /^(?<path>\.\/[^\s:]{1,300}\.[cm]?[jt]sx?)(?::(?<line>\d{1,7}):\d{1,5})?$/ },
        { role: 'diagnostic', pattern: /^(?<message>(?:Type error|Module not found): .+)/ },
        { role: 'diagnostic', pattern: /^[✘X] \[ERROR\] (?<message>.+)/, isCommonForm: true },
        { role: 'place', pattern: (0,tool/* withPath */.i)(/^ {4}PATH:(?<line>\d{1,7}):\d{1,5}:$/) },
    ],
};
const eslint = {
    name: 'ESLint',
    checks: 'lint',
    patterns: [
        {
            role: 'file',
            pattern: /^(?<path>(?:[A-Za-z]:)?(?:[./\\][^:]|[\w@][^\s:]{0,100}(?=[./\\]))[^:]{0,300}\.(?:[cm]?[jt]sx?|es6|vue|svelte|astro|json|md|html|s?css|less|ya?ml))$/,
        },
        { role: 'diagnostic', pattern: /^ {0,9}(?<line>\d+):\d+ +[Ee]rror:? +(?<message>.+)/ },
        { role: 'warning', pattern: /^ {0,9}(?<line>\d+):\d+ +warning +(?<message>.+)/ },
    ],
};
const stylelint = {
    name: 'stylelint',
    checks: 'lint',
    patterns: [
        { role: 'file', pattern: (0,tool/* withPath */.i)(/^PATH.{css,scss,less,vue,svelte}$/) },
        { role: 'diagnostic', pattern: /^ {0,9}(?<line>\d+):\d+ +✖ +(?<message>.+)/ },
    ],
};
const biome = {
    name: 'Biome',
    checks: 'lint',
    patterns: [
        {
            role: 'file',
            pattern: (0,tool/* withPath */.i)(/^PATH(?::(?<line>\d{1,7}):\d{1,5})? (?:lint\/|assist\/|format|parse|organizeImports)[\w/]{0,80} {1,3}(?:FIXABLE {1,3})?━/),
        },
        { role: 'heading', pattern: /━━━━━━$/ },
        { role: 'diagnostic', pattern: /^ {2}[×✖] (?<message>.+)/, under: /\.\w{1,10}[: ].{0,200}━$/ },
    ],
};
const oxlint = {
    name: 'oxlint',
    checks: 'lint',
    patterns: [
        { role: 'diagnostic', pattern: /^ {2}[×x] (?<message>[a-z-]{1,40}\([\w/-]{1,80}\): .+)/ },
        { role: 'warning', pattern: /^ {2}[⚠!] (?<message>[a-z-]{1,40}\([\w/-]{1,80}\): .+)/ },
        { role: 'place', pattern: (0,tool/* withPath */.i)(/^ {0,9}(?:╭─|,-)\[PATH:(?<line>\d{1,7}):\d{1,5}\]/) },
    ],
};
const denoLint = {
    name: 'deno lint',
    checks: 'lint',
    patterns: [
        { role: 'diagnostic', pattern: /^error(?<message>\[[a-z][a-z-]{1,60}\]: .+)/ },
        { role: 'place', pattern: (0,tool/* withPath */.i)(/^ {0,9}--> PATH.{[cm]?[jt]sx?}:(?<line>\d{1,7})/) },
    ],
};
const denoFmt = {
    name: 'deno fmt',
    checks: 'lint',
    patterns: [{ role: 'diagnostic', pattern: (0,tool/* withPath */.i)(/^from PATH.{[cm]?[jt]sx?,jsonc?,md,ya?ml,css}:$/) }],
};
const prettier = {
    name: 'Prettier',
    checks: 'lint',
    patterns: [
        {
            role: 'diagnostic',
            pattern: /^\[warn\] (?<path>\S{1,300}(?: \S{1,100}\/\S{1,100}|\/\S{1,100} \S{1,100})?\.\w{1,10})$/,
        },
    ],
};
const nodePackages = (0,tool/* withFixes */.O)('npm, pnpm, Yarn, Bun or Deno', [
    (0,recipe/* fix */.Up)(/^npm (?:error|ERR!) .{0,200}(?:package-lock\.json.{0,60}in sync|from lock file$)/, 'npm', 'install'),
    (0,recipe/* fix */.Up)(/ERR_PNPM_(?:OUTDATED_LOCKFILE|LOCKFILE_CONFIG_MISMATCH)/, 'pnpm', 'install --no-frozen-lockfile'),
    (0,recipe/* fix */.Up)(/^error Your lockfile needs to be updated|\bYN0028\b/, 'yarn', 'install'),
    (0,recipe/* fix */.Up)(/^error: lockfile had changes, but lockfile is frozen/, 'bun', 'install'),
    (0,recipe/* fix */.Up)(/^error: The lockfile is out of date\. Run `deno/, 'deno', 'install --frozen=false'),
]);

;// CONCATENATED MODULE: ./src/tools/javascript-runners.ts


const bunTest = {
    name: 'bun test',
    checks: 'test',
    patterns: [
        { role: 'file', pattern: (0,tool/* withPath */.i)(/^PATH.{[cm]?[jt]sx?}:$/), under: /^bun test|^\((?:pass|skip|todo)/ },
        { role: 'heading', pattern: /^bun test v\d|^\((?:pass|skip|todo)\) |^\d{1,6} tests? failed:$|^ \d{1,6} pass$/ },
        { role: 'mention', pattern: /^\(fail\) (?<name>.{1,500}?)(?: \[[\d.]{1,12}m?s\])?$/, under: /failed:$/ },
        {
            role: 'failure',
            pattern: /^\(fail\) (?<name>.{1,500}?)(?: \[[\d.]{1,12}m?s\])?$/,
            startsAbove: /^(?:error|\w{0,60}Error): /,
        },
        { role: 'unloaded', pattern: /^# (?<name>Unhandled error between tests)/ },
        { role: 'totals', pattern: /^ (?:(?<passed>\d{1,6}) pass|(?<failed>\d{1,6}) fail)$/ },
    ],
    recipes: [
        { does: 'alone', program: (0,recipe/* programNamed */.qU)('bun test'), levels: [' > ', '.+'], args: '[./{path}] -t {pattern}$' },
    ],
};
const DENO_TEST = /^(?<name>\S.{0,500}) => (?<path>\S{1,300}\.[cm]?[jt]sx?):(?<line>\d{1,7}):\d{1,5}$/;
const denoTest = {
    name: 'deno test',
    checks: 'test',
    patterns: [
        { role: 'heading', pattern: /^ (?:ERRORS|FAILURES)$|^(?:FAILED|ok) \| \d/ },
        { role: 'failure', pattern: DENO_TEST, under: /^ ERRORS/ },
        { role: 'unloaded', pattern: /^(?<path>\S{1,300}) \(uncaught error\)$/, under: /^ ERRORS/ },
        { role: 'totals', pattern: /^(?:FAILED|ok) \| (?<passed>\d{1,6}) passed.{0,30}? \| (?<failed>\d{1,6}) failed/ },
    ],
    recipes: [
        {
            does: 'alone',
            program: (0,recipe/* programNamed */.qU)('deno test', {
                keeps: (0,recipe/* options */.fF)({ valued: '--config|-c', bare: String.raw `-A|--allow-\w+|--unstable[\w-]*` }),
            }),
            name: [/^(?<test>.+?)(?: \.\.\. .*)?$/],
            args: '--filter /^{pattern}$/ [{path}]',
        },
    ],
};
const cucumber = {
    name: 'Cucumber',
    checks: 'test',
    patterns: [
        { role: 'heading', pattern: /^(?:Failures|Warnings):$|^\d{1,6} scenarios? \(/ },
        {
            role: 'failure',
            pattern: /^\d{1,4}\) Scenario: (?<name>.{1,500}?)(?: \(attempt \d\))? # (?<path>.{1,300}\.feature):(?<line>\d{1,7})$/,
            under: /^Failures/,
        },
        {
            role: 'mention',
            pattern: /^cucumber (?:-p \S{1,40} )?(?<path>\S{1,300}\.feature):(?<line>\d{1,7}) # Scenario(?: Outline)?: (?<name>.{1,500})/,
        },
        { role: 'totals', pattern: /^\d{1,6} scenarios? \((?<failed>\d{1,6}) failed/ },
    ],
    recipes: [
        {
            does: 'alone',
            program: { pattern: /^cucumber(?:-js)?/, keeps: (0,recipe/* options */.fF)({ valued: '--profile|-p|--require|-r|--import' }) },
            args: '{path}:{line}',
        },
    ],
};
const ava = {
    name: 'AVA',
    checks: 'test',
    patterns: [
        {
            role: 'mention',
            pattern: /^ {2}✘ \[fail\]: (?<name>.{1,500}?)(?: (?<message>(?:Error thrown|Rejected promise).{0,200}))?$/,
        },
    ],
    recipes: [
        {
            does: 'alone',
            program: (0,recipe/* programNamed */.qU)('ava', { ecosystem: 'node' }),
            name: [/(?:^| › )(?<title>[^›!][^›]*)$/],
            args: '--match={title}',
        },
    ],
};
const karma = {
    name: 'Karma',
    checks: 'test',
    patterns: [
        {
            role: 'failure',
            pattern: /^(?:Chrome|Chromium|HeadlessChrome|Firefox|PhantomJS|Safari|Edge)[\w ]{0,20} [\d.]{1,20} \([^)]{1,40}\) (?<name>.{1,500}) FAILED$/,
        },
        { role: 'heading', pattern: /\): Executed \d{1,6} of \d|^TOTAL: \d/ },
    ],
};

;// CONCATENATED MODULE: ./src/tools/jvm.ts




const MAVEN = {
    pattern: /^mvn[wd]?/,
    start: 'mvn',
    keeps: (0,recipe/* options */.fF)({ valued: '-f|--file|-P', bare: String.raw `-P[\w,!-]+` }),
};
/** A failure of a class's own set-up is reported under one of these, though no test has that name. */
const NO_TEST = '(?:initializationError|executionError|classMethod|(?:setUp|setup|tearDown|before|after)(?:[A-Z]\\w*)?|init(?:All)?)';
const CLASS_SET_UP = [
    new RegExp(String.raw `^${NO_TEST}\((?<suite>[\w.$]+)\)$`),
    new RegExp(String.raw `^(?<suite>[\w.$]+)(?:\.| > )${NO_TEST}$`),
];
const MAVEN_NAMES = [
    /^(?<method>\w+)\((?<suite>(?:\w+\.)*[A-Z][\w$]*)\)$/,
    /^(?<suite>(?:\w+\.)*[A-Z][\w$]*)\.(?<method>\w+)(?:[({[ ]|$)/,
];
const FAILED_MODULE = /^\[ERROR\] +mvn <\w+> -rf :(?<module>[\w.-]{1,100})$/;
/** The modules that it depends on are built too, and have no such test. */
const ANY_MODULE = '-Dsurefire.failIfNoSpecifiedTests=false';
const IN_MODULE = `[-pl :{module} -am ${ANY_MODULE}]`;
const GRADLE = {
    pattern: /^gradlew?/,
    start: './gradlew',
    keeps: (0,recipe/* options */.fF)({ valued: '-p|--project-dir' }),
};
const GRADLE_METHOD = /^(?<suite>[\w.$]+) > (?<method>\w+(?=$|\()|[\w ,'-]+(?=\(\)$))/;
const FAILED_TASK = /^(?:> Task |Execution failed for task ')(?<task>:[\w:.-]{0,200}[Tt]est\w{0,40})(?: FAILED|')/;
const maven = {
    name: 'Maven',
    checks: 'test',
    patterns: [
        {
            role: 'totals',
            pattern: /^(?:\[\w{4,7}\] )?Tests run: (?<passed>\d+), Failures: (?<failed>\d+), Errors: (?<errors>\d+), Skipped: \d+(?:, Flakes: \d+)?$/,
        },
        {
            role: 'failure',
            pattern: /^(?:\[ERROR\] )?(?!.{0,8}Tests run:)(?<name>\S.{0,500}?) +(?:-- )?Time elapsed: .{1,20}<<< (?:FAILURE|ERROR)!/,
        },
        {
            role: 'heading',
            pattern: /^\[\w{4,7}\] (?:Running |Results:|Flakes:|Failures: ?$|Errors: ?$|Tests run:|BUILD )|^Results ?:|^Running [\w.]+$/,
        },
        { role: 'flaky', pattern: /^\[WARNING\] (?<name>[\w.$]{1,500})(?:\(.{0,200}\))?$/, under: /Flakes:/ },
        {
            role: 'mention',
            pattern: /^\[ERROR\] {3}(?<name>\w{1,200}\.\w{1,200})(?:[:>-]\S{1,300})? (?:» )?(?<message>.*)/,
            under: /(?:Failures|Errors): ?$/,
        },
    ],
    recipes: [
        {
            does: 'alone',
            program: MAVEN,
            name: MAVEN_NAMES,
            when: /Failed to execute goal \S{0,80}maven-failsafe-plugin/,
            below: FAILED_MODULE,
            args: `verify -Dit.test={suite}#{method} -Dtest=none ${ANY_MODULE} [-pl :{module} -am -Dfailsafe.failIfNoSpecifiedTests=false]`,
        },
        {
            does: 'alone',
            program: MAVEN,
            name: CLASS_SET_UP,
            below: FAILED_MODULE,
            args: `test -Dtest={suite} ${IN_MODULE}`,
        },
        // JUnit 4 adds each row's name to the method's.
        {
            does: 'alone',
            program: MAVEN,
            name: [/^(?<method>\w+)\[.*\]\((?<suite>[\w.$]+)\)$/, /^(?<suite>[\w.$]+)\.(?<method>\w+)\[/],
            below: FAILED_MODULE,
            args: `test -Dtest={suite}#{method}* ${IN_MODULE}`,
        },
        {
            does: 'alone',
            program: MAVEN,
            name: MAVEN_NAMES,
            below: FAILED_MODULE,
            args: `test -Dtest={suite}#{method} ${IN_MODULE}`,
        },
        {
            does: 'alone',
            program: MAVEN,
            name: [/^(?<suite>(?:\w+\.)+[A-Z][\w$]*)$/],
            below: FAILED_MODULE,
            args: `test -Dtest={suite} ${IN_MODULE}`,
        },
        {
            does: 'alone',
            program: MAVEN,
            name: [/^(?<method>\w+)(?:[({[]|$)/],
            below: FAILED_MODULE,
            args: `test -Dtest=*#{method} ${IN_MODULE}`,
        },
    ],
    fixes: [{ does: 'fix', program: MAVEN, when: /Run 'mvn spotless:apply' to fix/, args: 'spotless:apply' }],
};
const gradle = {
    name: 'Gradle',
    checks: 'test',
    afterRetries: afterGradle,
    patterns: [
        { role: 'failure', pattern: /^(?<name>[^\s>].{0,300} > .{1,500}) FAILED$/ },
        { role: 'pass', pattern: /^(?<name>[^\s>].{0,300} > .{1,500}) PASSED$/ },
        {
            role: 'heading',
            pattern: /^> Task :|^\d+ tests? completed, |^FAILURE: Build|^BUILD SUCCESSFUL|> .{1,500} (?:SKIPPED|STARTED|STANDARD_\w+)$/,
        },
        { role: 'totals', pattern: /^\d+ tests? completed, (?<failed>\d+) failed/ },
    ],
    recipes: [
        { does: 'alone', program: GRADLE, name: CLASS_SET_UP, below: FAILED_TASK, args: '{task} --tests *{suite}' },
        {
            does: 'alone',
            program: GRADLE,
            name: [GRADLE_METHOD],
            below: FAILED_TASK,
            args: '{task} --tests *{suite}.{method}',
        },
        { does: 'alone', program: GRADLE, name: [GRADLE_METHOD], args: 'test --tests *{suite}.{method}' },
        // A display name, or a nested class's test, cannot be selected by what Gradle prints of it.
        {
            does: 'alone',
            program: GRADLE,
            name: [/^(?<suite>[\w.$]+)(?:\[\w+\])? > /],
            below: FAILED_TASK,
            args: '{task} --tests *{suite}*',
        },
    ],
    fixes: [
        {
            does: 'fix',
            program: GRADLE,
            below: /Run '\S{0,40}gradlew(?:\.bat)? (?<task>[\w:-]{0,200}spotlessApply)' to fix/,
            args: '{task}',
        },
        {
            does: 'fix',
            program: GRADLE,
            when: /^Execution failed for task '\S{0,200}ktlint\w{0,60}Check'/,
            args: 'ktlintFormat',
        },
    ],
};
/** Ant's task, and the console launcher of JUnit 5. */
const junitConsole = {
    name: 'JUnit',
    checks: 'test',
    patterns: [
        { role: 'failure', pattern: /^Testcase: (?<name>\S{1,300}\([\w.$]{1,300}\)):\s+(?:FAILED|Caused an ERROR)/ },
        { role: 'failure', pattern: /^ {0,2}JUnit (?:Jupiter|Vintage):(?<name>\S.{0,500})/ },
        { role: 'heading', pattern: /^Test(?:suite|case): |^Test run finished after / },
        { role: 'totals', pattern: /^\[ +(?<failed>\d+) tests failed +\]$/ },
    ],
};
/** ScalaTest and MUnit, as sbt prints them. */
const sbtTest = {
    name: 'sbt test',
    checks: 'test',
    patterns: [
        { role: 'failure', pattern: /^(?:\[info\] )? {0,12}- (?<name>.{1,500}) \*\*\* FAILED \*\*\*/ },
        { role: 'failure', pattern: /^==> X (?<name>\S.{0,500}?) {1,3}[\d.]{1,9}s (?<message>.+)/ },
        { role: 'heading', pattern: /^\[info\] (?:- |\w{1,200}:$|Run completed in )|^\[error\] Failed(?: tests)?:/ },
        { role: 'totals', pattern: /^\[info\] Tests: succeeded (?<passed>\d{1,7}), failed (?<failed>\d{1,7})/ },
    ],
    recipes: [
        {
            does: 'alone',
            program: (0,recipe/* programNamed */.qU)('sbt'),
            when: /\*\*\* FAILED \*\*\*/,
            name: [/^[\w ,.'-]+$/],
            args: `'testOnly * -- -z "{name}"'`,
        },
    ],
    fixes: [(0,recipe/* fix */.Up)(/^\[error\] .{0,60}scalafmt: \d{1,6} files must be formatted/, 'sbt', 'scalafmtAll')],
};
/** As javac, kotlinc and scalac print it, bare or through a build tool. */
const javac = {
    name: 'javac',
    checks: 'compile',
    patterns: [
        { role: 'diagnostic', pattern: (0,tool/* withPath */.i)(/^\s{0,9}PATH.{java}:(?<line>\d+): error: (?<message>.+)/) },
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^\[ERROR\] PATH.{java}:\[(?<line>\d+),\d+\] (?!\(\w+\) \w+:)(?<message>.+)/),
        },
        { role: 'diagnostic', pattern: (0,tool/* withPath */.i)(/^\[error\] -- (?<message>.{0,60}Error): PATH.{scala}:(?<line>\d+)/) },
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^\s{0,9}(?:ERROR: ?)?PATH.{xml}:(?<line>\d+)[:\d-]{0,20}: AAPT: error: (?<message>.+)/),
        },
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^(?:e:|\[error\]) (?:file:\/\/)?PATH.{kt,kts,scala}: ?\(?(?<line>\d+)(?:[:,] ?\d+)?\)?:? (?<message>.+)/),
        },
    ],
};
const androidLint = {
    name: 'Android Lint',
    checks: 'lint',
    patterns: [
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^\s{0,4}PATH.{kt,java,xml,gradle,kts}:(?<line>\d+): Error: (?<message>.{1,1000} \[\w{1,80}(?: from .{1,80})?\])$/),
        },
    ],
};
/** Maven's and Gradle's own last word, for when no compiler or test said more. */
const buildTool = {
    name: 'Maven or Gradle',
    checks: null,
    patterns: [
        {
            role: 'verdict',
            pattern: /^\[ERROR\] (?<message>Failed to execute goal (?!.{0,400}(?:Compilation failure|test failures)).+)/,
        },
        { role: 'heading', pattern: /^\* (?:What went wrong|Try):/ },
        {
            role: 'verdict',
            pattern: /^ {0,12}> (?!Task |There were failing|Compilation (?:failed|error)|A failure occurred|Process '|Failed to apply plugin|A problem occurred|Could not create task|A build operation failed|Failed to notify)(?<message>.+)/,
            under: /wrong/,
        },
    ],
};
/**
 * In Gradle, a failure and then a pass of one name is a retry, or else two tests of the same name. It is taken for a
 * retry only within one task, and only if that task retried some other test too, or did not fail.
 */
function afterGradle(own) {
    let task = '';
    const succeeded = own.some((line) => line.text.startsWith('BUILD SUCCESSFUL'));
    const byTask = (0,collections/* groupBy */.$z)(own, (line) => {
        task = /^> Task (\S{1,300})/.exec(line.text)?.[1] ?? task;
        return task;
    });
    return [...byTask.values()].flatMap((inTask) => {
        const failures = inTask.filter(retries/* isFailure */.N6);
        const names = new Set(failures.map(({ name }) => name));
        if (names.size === 0 || (names.size === failures.length && !succeeded))
            return inTask;
        const settled = (0,retries/* withoutRetried */.C7)(inTask);
        const failed = new Set(settled.filter(retries/* isFailure */.N6).map(({ name }) => name)).size;
        // Its totals count every try.
        const lastTotals = settled.findLast(({ rule }) => rule.role === 'totals');
        return settled.map((line) => line.rule.role === 'totals' && failed < failures.length
            ? { ...line, totals: { failed: line === lastTotals ? failed : 0, passed: Number(failed === 0) } }
            : line);
    });
}

;// CONCATENATED MODULE: ./src/tools/native.ts



const CTEST = { pattern: /^ctest/, keeps: (0,recipe/* options */.fF)({ valued: '--test-dir|--preset|-C|--build-config' }) };
const gcc = {
    name: 'gcc or clang',
    checks: 'compile',
    patterns: [
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^PATH.{c,cc,cpp,cxx,cu,h,hh,hpp,hxx,inc,m,mm,x,xm,swift,zig}:(?<line>\d+):\d+: (?:fatal )?error: (?<message>.+)/),
        },
        // As xcpretty and xcbeautify print it.
        { role: 'diagnostic', pattern: (0,tool/* withPath */.i)(/^.{0,2}❌ +PATH.{m,mm,swift}:(?<line>\d+):\d+: (?<message>.+)/) },
    ],
};
const googleTest = {
    name: 'GoogleTest',
    checks: 'test',
    patterns: [
        { role: 'output', pattern: /^(?:\d{1,4}: )?\[ RUN {6}\] (?<name>\S{1,500})$/ },
        { role: 'mention', pattern: /^(?:\d{1,4}: )?\[ {2}FAILED {2}\] (?<name>[^\s,]{1,200}\.[^\s,]{1,300})/ },
        { role: 'heading', pattern: /^(?:\d{1,4}: )?\[(?: {7}OK |=========)/ },
    ],
    recipes: [
        {
            does: 'alone',
            program: CTEST,
            above: /Test +#\d{1,5}: (?<test>\S{1,300}) \.{1,200}\*\*\*/,
            when: /^The following tests FAILED/,
            args: '-R ^{pattern}$ --output-on-failure',
        },
    ],
};
/** A test that did not run, because its program is missing, has failed. One that was skipped or disabled has not. */
const ctest = {
    name: 'CTest',
    checks: 'test',
    runsOthers: true,
    afterRetries: retries/* withoutRetried */.C7,
    patterns: [
        {
            role: 'failure',
            pattern: /^ {0,6}\d{1,6}\/\d{1,6} Test {1,6}#\d{1,6}: (?<name>.{1,300}?) \.{0,200} {0,3}(?:\*\*\*(?:Failed|Exception|Timeout)|(?:Subprocess|Child) (?:aborted|killed))/,
        },
        {
            role: 'failure',
            pattern: /^ {0,6}\d{1,6}\/\d{1,6} Test {1,6}#\d{1,6}: (?<name>.{1,300}?) \.{0,200}\*\*\*Not Run(?! \(Disabled)/,
            startsAbove: /^Could not find executable/,
        },
        {
            role: 'pass',
            pattern: /^ {0,6}(?:\d{1,6}\/\d{1,6} )?Test {1,6}#\d{1,6}: (?<name>.{1,300}?) \.{0,200} {1,4}Passed /,
        },
        {
            role: 'heading',
            pattern: /^ {0,12}Start {1,6}\d{1,6}: |^\d{1,3}% tests passed|^The following tests (?:FAILED|did not run):/,
        },
        {
            role: 'mention',
            pattern: /^\s{1,9}\d{1,6} - (?<name>.{1,300}) \((?:Failed|Not Run|Timeout|SEGFAULT|ILLEGAL|BAD_COMMAND|Subprocess \w{1,9}|Exit code \w{1,12})\)/,
            under: /FAILED/,
        },
        {
            role: 'totals',
            pattern: /^(?:100% tests passed(?:, 0 tests failed)? out of (?<passed>\d{1,7})|\d{1,3}% tests passed, (?<failed>\d{1,7}) tests? failed)/,
        },
    ],
    recipes: [{ does: 'alone', program: CTEST, args: '-R ^{pattern}$ --output-on-failure' }],
};
const cmake = {
    name: 'CMake',
    checks: null,
    patterns: [
        {
            role: 'verdict',
            pattern: /^ {0,2}CMake Error (?:at|in) (?<path>.{1,300}?)(?::(?<line>\d{1,7}))?(?: \(\w{1,80}\))?:$/,
            messageBelow: true,
        },
    ],
};
const bazelTest = {
    name: 'Bazel',
    checks: 'test',
    runsOthers: true,
    patterns: [
        {
            role: 'output',
            pattern: /^={20} Test output for (?<name>@{0,2}[\w.+~-]{0,80}\/\/\S{1,300}?)(?: \(shard .{1,20}\))?:$/,
        },
        { role: 'heading', pattern: /^={80}$|^Executed \d{1,7} out of \d/ },
        { role: 'flaky', pattern: /^(?<name>\/\/\S{1,300}) {1,200}FLAKY, / },
        { role: 'mention', pattern: /^(?<name>\/\/\S{1,300}) {1,200}(?:FAILED|TIMEOUT) in \d/ },
        { role: 'totals', pattern: /^Executed \d{1,7} out of \d{1,7} tests?: (?<passed>\d{1,7}) tests? pass(?:es)?\.$/ },
    ],
    recipes: [{ does: 'alone', program: { pattern: /^bazel(?:isk)? test/, start: 'bazel test' }, args: '{name}' }],
};
const clangFormat = {
    name: 'clang-format',
    checks: 'lint',
    patterns: [
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^PATH:(?<line>\d+):\d+: (?:error|warning): (?<message>code should be clang-formatted)/),
        },
    ],
};
const clangTidy = {
    name: 'clang-tidy',
    checks: 'lint',
    patterns: [
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^PATH:(?<line>\d+):\d+: error: (?<message>.{1,1000} \[[\w.,-]{1,200},-warnings-as-errors\])$/),
        },
    ],
};

;// CONCATENATED MODULE: ./src/tools/php.ts


const phpunit = {
    name: 'PHPUnit',
    checks: 'test',
    patterns: [
        { role: 'heading', pattern: /^There (?:was|were) \d+ [\w ]{1,40}:$|^(?:FAILURES|ERRORS)!$|^\d+ tests? triggered / },
        { role: 'failure', pattern: /^\d{1,4}\) (?<name>.{1,500})/, under: /\d (?:failure|error)/ },
        {
            role: 'totals',
            pattern: /^Tests: (?<passed>\d+), Assertions: \d+(?:, Errors: (?<errors>\d+))?(?:, Failures: (?<failed>\d+))?/,
        },
        { role: 'totals', pattern: /^OK \((?<passed>\d+) tests?, / },
    ],
    recipes: [
        {
            does: 'alone',
            program: {
                pattern: /^(?:simple-)?phpunit/,
                start: 'vendor/bin/phpunit',
                keeps: (0,recipe/* options */.fF)({ valued: '-c|--configuration|--bootstrap' }),
            },
            name: [/(?<test>\w+::\w+)/],
            args: String.raw `--filter /{pattern}\b/`,
        },
    ],
};
/** Laravel's `artisan test` prints this too. */
const pest = {
    name: 'Pest',
    checks: 'test',
    patterns: [
        { role: 'failure', pattern: /^ {2,3}FAILED {2}(?<name>\S{1,300} > .{1,300}?)(?: {2,200}\w{1,100})?$/ },
        { role: 'heading', pattern: /^ {2}Tests: {4}\d|^ {2}─{40}/ },
        { role: 'totals', pattern: /^ {2}Tests: {4}(?<failed>\d{1,6}) failed/ },
    ],
    recipes: [
        {
            does: 'alone',
            program: { pattern: /^(?:pest|artisan test)/, start: 'vendor/bin/pest' },
            name: [/ > (?<test>.+?)(?: with .*)?$/],
            levels: [' ', '.?'],
            args: '--filter {pattern}',
        },
    ],
};
const phpstan = {
    name: 'PHPStan',
    checks: 'lint',
    patterns: [
        { role: 'heading', pattern: /^ {2}Line {3}\S|^ \[(?:ERROR|OK)\] / },
        { role: 'file', pattern: /^ {2}Line {3}(?<path>\S{1,300}\.php)/ },
        { role: 'diagnostic', pattern: /^ {2}:?(?<line>\d{1,6}) {2,7}(?<message>[A-Z].+)/, under: /Line/ },
    ],
};
const phpPackages = (0,tool/* withFixes */.O)('Composer', [
    (0,recipe/* fix */.Up)(/^\W{0,4}The lock file is not up to date with the latest changes in composer\.json/, 'composer', 'update --lock'),
]);

;// CONCATENATED MODULE: ./src/tools/python.ts


const PYTEST = {
    pattern: /^py\.?test/,
    start: 'pytest',
    ecosystem: 'python',
    keeps: (0,recipe/* options */.fF)({
        valued: '-c|-p|-W|--ds|--import-mode|--asyncio-mode',
        bare: '--doctest-modules|--run-?[a-z]+',
    }),
};
const UNITTEST_NAMES = [
    /^(?<method>test\w*) \((?!unittest\.|__main__)(?<suite>[\w.]+?)(?:\.\k<method>)?\)/,
    /^(?<suite>[\w.]+)\.(?<method>test\w*)$/,
];
const pytest = {
    name: 'pytest',
    checks: 'test',
    patterns: [
        {
            role: 'totals',
            pattern: /^=* ?(?=\d+ (?:failed|passed|error))(?:(?<failed>\d+) failed,? )?(?:(?<passed>\d+) passed)?.{0,120}?(?:(?<errors>\d+) errors?)? ?in [\d.]+ ?s/,
        },
        {
            role: 'heading',
            pattern: /^={3,200} (?:FAILURES|ERRORS|PASSES|XFAILURES|(?:short|rerun) test summary|warnings summary|slowest|tests coverage|test session starts|\d+ \w+).{0,200}===$|^[-_]{3,100} (?:coverage: platform|benchmark|generated xml file)/,
        },
        { role: 'rerun', pattern: /^run-last-failure: rerun previous \d/ },
        { role: 'unloaded', pattern: /^_{1,100} ERROR collecting (?<path>.{1,300}?) _{1,100}$/ },
        {
            role: 'failure',
            pattern: /^_{1,100} (?:ERROR at \w+ of |\[doctest\] )?(?!coverage: )(?<name>[^_ ].{0,500}?) _{1,100}$/,
            under: /= (?:FAILURES|ERRORS) =/,
        },
        {
            role: 'mention',
            pattern: /^(?:FAILED|ERROR) (?<path>[^\s:]{1,300}|[^:]{1,300}\.py)::(?<name>.{1,500}?)(?: - (?<message>.*))?$/,
        },
        {
            role: 'mention',
            pattern: /^\[gw\d{1,3}\] \[ {0,2}\d{1,3}%\] (?:FAILED|ERROR) (?<path>[^:]{1,300}\.py)::(?<name>.{1,500})/,
        },
        { role: 'unloaded', pattern: /^(?:ImportError|\w{1,40}Error) while loading conftest '(?<path>.{1,300})'\.$/ },
        { role: 'mention', pattern: /^(?<path>[^\s:]{1,300}\.py)::(?<name>.{1,500}?) (?:FAILED|ERROR)\b/ },
    ],
    recipes: [
        {
            does: 'accept',
            program: PYTEST,
            message: /^assert .{0,200} == snapshot\b|^assert \[\+ received\] == \[- snapshot\]/,
            args: '{files} --snapshot-update',
        },
        { does: 'alone', program: PYTEST, name: [/^(?!\w+\.\w+(?:\[|$))/], args: '{path}::{name}' },
        // With no summary, a test is named only by the heading of its account.
        { does: 'alone', program: PYTEST, name: [/^(?<suite>\w+)\.(?<method>test.*)/], args: '{path}::{suite}::{method}' },
        { does: 'alone', program: PYTEST, name: [/(?:^|\.|::)(?<method>test\w*)(?:\[|$)/], args: '-k {method}' },
        {
            does: 'alone',
            program: PYTEST,
            above: /^_{1,100} ERROR collecting (?<path>(?!.{0,300}conftest).{1,300}?) _{1,100}$/,
            needs: 'path',
            args: '{path}',
        },
    ],
};
const unittest = {
    name: 'unittest',
    checks: 'test',
    patterns: [
        {
            role: 'failure',
            pattern: /^(?:FAIL|ERROR): (?<name>\w{1,200} \([\w.]{1,300}\).{0,200}|[\w.]{0,300}\.test\w{0,200})$/,
        },
        { role: 'heading', pattern: /^Ran \d+ tests? in |^={70}$/ },
        { role: 'totals', pattern: /^FAILED \((?:failures=(?<failed>\d+))?(?:, )?(?:errors=(?<errors>\d+))?/ },
        { role: 'totals', pattern: /^(?<passed>OK)(?: \(.{1,60}\))?$/, under: /^Ran [1-9]/ },
    ],
    recipes: [
        {
            does: 'alone',
            program: { pattern: /^(?:manage\.py|django-admin|django) test/, keeps: (0,recipe/* options */.fF)({ valued: '--settings' }) },
            name: UNITTEST_NAMES,
            args: '{suite}.{method}',
        },
        // Discovery names modules from the folder that it starts in, so they may not import from anywhere else.
        {
            does: 'alone',
            program: { pattern: /^unittest discover/, drops: (0,recipe/* options */.fF)({ valued: '-k', bare: '-v|--verbose' }) },
            name: UNITTEST_NAMES,
            args: '-k *{suite}.{method}',
        },
        {
            does: 'alone',
            program: { pattern: /^unittest/, start: 'python -m unittest', ecosystem: 'python' },
            name: UNITTEST_NAMES,
            args: '{suite}.{method}',
        },
    ],
};
/** Pyright prints nearly the same. */
const mypy = {
    name: 'mypy',
    checks: 'compile',
    patterns: [
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^\s{0,4}PATH.{py,pyi}:(?<line>\d+)(?::\d+)?(?::| -) error: (?<message>.+)/),
        },
    ],
};
const pylint = {
    name: 'pylint',
    checks: 'lint',
    patterns: [
        { role: 'diagnostic', pattern: (0,tool/* withPath */.i)(/^PATH.{py,pyi}:(?<line>\d+):\d+: (?<message>[CRWEF]\d{4}: .+)/) },
    ],
};
const black = {
    name: 'Black',
    checks: 'lint',
    patterns: [{ role: 'diagnostic', pattern: (0,tool/* withPath */.i)(/^(?<message>would reformat|reformatted) PATH.{py,pyi,ipynb}$/) }],
};
const isort = {
    name: 'isort',
    checks: 'lint',
    patterns: [
        { role: 'diagnostic', pattern: (0,tool/* withPath */.i)(/^ERROR: PATH.{py,pyi} (?<message>Imports are incorrectly sorted)/) },
    ],
};
const bandit = {
    name: 'Bandit',
    checks: 'lint',
    patterns: [
        { role: 'diagnostic', pattern: /^>> Issue: (?<message>\[B\d{3}:.+)/ },
        { role: 'place', pattern: (0,tool/* withPath */.i)(/^ {3}Location: PATH.{py}:(?<line>\d+)/), within: 5 },
    ],
};
/** flake8 prints the same short form. */
const ruff = {
    name: 'ruff',
    checks: 'lint',
    patterns: [
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^PATH.{py,pyi,ipynb}:(?<line>\d+):\d+: (?<message>[A-Z]{1,5}\d{3,4}\b.+)/),
        },
        {
            role: 'diagnostic',
            pattern: /^(?<message>(?:[A-Z]{1,5}\d{3,4}|unformatted:|invalid-syntax:|[a-z]{1,20}(?:-[a-z]{1,20}){1,6}:) .+)/,
            isCommonForm: true,
        },
        { role: 'place', pattern: (0,tool/* withPath */.i)(/^\s{0,9}--> PATH.{py,pyi,ipynb,md}:(?<line>\d+)?/) },
        { role: 'diagnostic', pattern: (0,tool/* withPath */.i)(/^(?<message>Would reformat): PATH.{py,pyi,ipynb}$/) },
    ],
};
const pythonPackages = (0,tool/* withFixes */.O)('uv, Poetry or Pipenv', [
    (0,recipe/* fix */.Up)(/The lockfile at `uv\.lock` needs to be updated/, 'uv', 'lock'),
    (0,recipe/* fix */.Up)(/pyproject\.toml changed significantly since poetry\.lock/, 'poetry', 'lock'),
    (0,recipe/* fix */.Up)(/Your Pipfile\.lock \(\w{1,64}\) is out of date/, 'pipenv', 'lock'),
]);

;// CONCATENATED MODULE: ./src/tools/r.ts
const testthat = {
    name: 'testthat',
    checks: 'test',
    patterns: [
        {
            role: 'failure',
            pattern: /^ {0,4}(?:(?:──|--) )?(?:\d{1,4}\. )?(?:Failure|Error) \('?(?<path>[^:']{1,200}\.[Rr]):(?<line>\d{1,7})(?::\d{1,5})?'?\): (?<name>.{1,500}?)(?: [─-]{1,200})?$/,
        },
        { role: 'heading', pattern: /^ {0,4}(?:\[ FAIL \d|══ |─{40})/ },
    ],
};
const rCheck = {
    name: 'R CMD check',
    checks: null,
    patterns: [
        { role: 'verdict', pattern: /^[*❯] (?<message>checking .{1,200} \.\.\. (?:\[.{1,20}\] )?(?:ERROR|WARNING))$/ },
    ],
};

;// CONCATENATED MODULE: ./src/tools/ruby.ts


const RSPEC = (0,recipe/* programNamed */.qU)('rspec', { ecosystem: 'ruby' });
const RUBY = (0,recipe/* programNamed */.qU)('ruby', { ecosystem: 'ruby' });
const TEST_UNIT_NAME = /^(?<method>.+)\((?<suite>[\w:]+)\)$/;
const NAME_OPTIONS = (0,recipe/* options */.fF)({ valued: '-n|--name|-t|--testcase' });
/** Jasmine and Hspec list their failures in the same way. */
const rspec = {
    name: 'RSpec',
    checks: 'test',
    patterns: [
        {
            role: 'heading',
            pattern: /^(?:Failures:$|Pending:|Failed examples:|Finished in \d|Top \d+ slowest|\d+ specs?, \d|Randomized with seed)/,
        },
        { role: 'failure', pattern: /^ {0,2}\d{1,4}\) (?<name>.{1,500})/, under: /^Failures:/ },
        { role: 'unloaded', pattern: /^An error occurred while loading (?<path>\S{1,300})\.$/ },
        { role: 'mention', pattern: /^rspec '?(?<path>\S{1,300}\.rb)(?::(?<line>\d+)|\[[\d:]+\]'?) # (?<name>.{1,500})/ },
        {
            role: 'totals',
            pattern: /^(?<passed>\d+) examples?, (?<failed>\d+) failures?(?:.{0,20}, (?<errors>\d+) errors?)?/,
        },
    ],
    recipes: [
        {
            does: 'alone',
            program: (0,recipe/* programNamed */.qU)('jasmine', { ecosystem: 'node', drops: (0,recipe/* options */.fF)({ valued: '--filter' }) }),
            when: /^\d+ specs?, \d+ failures?/,
            args: '--filter=^{pattern}$',
        },
        // An example with no description of its own gets one only as it runs.
        {
            does: 'alone',
            program: RSPEC,
            name: [/^(?!.*(?: is expected | example at ))/],
            when: /^\d+ examples?, /,
            args: '{path} -e {name}',
        },
        { does: 'alone', program: RSPEC, args: '{path}:{line}' },
    ],
};
const minitest = {
    name: 'Minitest',
    checks: 'test',
    patterns: [
        { role: 'heading', pattern: /^ {0,4}(?:\d+\) )?(?:Failure|Error|Skipped):$|^\d+ runs, |^(?:bin\/)?rails test / },
        {
            role: 'failure',
            pattern: /^(?<name>[\w:]{1,200}#test.{1,300}?)(?: \[(?<path>\S{1,300}):(?<line>\d+)\])?:$/,
            under: /Failure|Error/,
        },
        { role: 'totals', pattern: /^(?<passed>\d+) runs, \d+ assertions, (?<failed>\d+) failures, (?<errors>\d+) errors/ },
    ],
    recipes: [
        {
            does: 'alone',
            program: { pattern: /^rails test/, start: 'bin/rails test' },
            name: [/#(?<method>.+)/],
            below: /^(?:bin\/)?rails test (?<spec>[\w./-]{1,300}\.rb):\d+$/,
            args: '{spec} -n {method}',
        },
        { does: 'alone', program: RUBY, name: [/#(?<method>.+)/], args: '-Ilib -Itest {path} -n {method}' },
    ],
};
const testUnit = {
    name: 'test-unit',
    checks: 'test',
    patterns: [
        {
            role: 'failure',
            pattern: /^(?:Failure|Error): (?<name>test[_:].{0,500}?\([A-Z][\w:]{0,200}\))(?::(?: (?<message>.+))?)?$/,
        },
        { role: 'heading', pattern: /^={79}$/ },
        {
            role: 'totals',
            pattern: /^(?<passed>\d{1,7}) tests, \d{1,9} assertions, (?<failed>\d{1,7}) failures, (?<errors>\d{1,7}) errors, \d{1,7} pendings/,
        },
    ],
    recipes: [
        {
            does: 'alone',
            program: { pattern: /^ruby(?= (?:.* )?-e )/, drops: NAME_OPTIONS },
            name: [TEST_UNIT_NAME],
            args: '-- -t {suite} -n {method}',
        },
        {
            does: 'alone',
            program: { pattern: /^ruby(?= .*\.rb\b)/, drops: NAME_OPTIONS },
            name: [TEST_UNIT_NAME],
            args: '-t {suite} -n {method}',
        },
        { does: 'alone', program: RUBY, name: [TEST_UNIT_NAME], args: '-Ilib -Itest {path} -t {suite} -n {method}' },
    ],
};
const rubocop = {
    name: 'RuboCop',
    checks: 'lint',
    patterns: [
        {
            role: 'diagnostic',
            pattern: /^(?<path>[^\s:][^:]{0,300}):(?<line>\d{1,7}):\d{1,5}(?:: C: |: W: |: E: |: F: |: R: )(?<message>.+)/,
        },
    ],
};
const rubyPackages = (0,tool/* withFixes */.O)('Bundler', [
    (0,recipe/* fix */.Up)(/after changing your Gemfile|lockfile can't be updated because frozen mode is set/i, 'bundle', 'install'),
]);

;// CONCATENATED MODULE: ./src/tools/rust.ts


const BUILD = { valued: '--features|-F|--manifest-path', bare: '--all-features|--no-default-features|--release' };
const IN_WORKSPACE = (0,recipe/* options */.fF)({ valued: `${BUILD.valued}|-p|--package`, bare: `${BUILD.bare}|--workspace|--all` });
const CARGO_TEST = { pattern: /^cargo(?: \+\S+)? test/, start: 'cargo test', keeps: (0,recipe/* options */.fF)(BUILD) };
const CARGO_TEST_IN_WORKSPACE = { ...CARGO_TEST, keeps: IN_WORKSPACE };
const NEXTEST = { pattern: /^cargo(?: \+\S+)? nextest run/, keeps: IN_WORKSPACE };
const TEST_PATH = /^[\w:#]+$/;
/** nextest prints libtest's lines inside its own. */
const cargoTest = {
    name: 'cargo test',
    checks: 'test',
    patterns: [
        { role: 'mention', pattern: /^ {0,4}test (?<name>.{1,500}) \.\.\. FAILED$/ },
        {
            role: 'failure',
            pattern: /^ {0,12}(?:TRY \d+ )?(?:FAIL|TIMEOUT|SIG[A-Z]{3,4}|ABORT) \[ *[\d.]+s\] (?:\(.{1,20}\) )?\S{1,200} (?<name>\S{1,500})$/,
        },
        {
            role: 'flaky',
            pattern: /^ {0,12}(?:FLAKY \d+\/\d+|TRY \d+ PASS) \[ *[\d.]+s\] (?:\(.{1,20}\) )?\S{1,200} (?<name>\S{1,500})$/,
        },
        // With --nocapture, a test's output comes between its name and its result, so only the closing list names it.
        { role: 'mention', pattern: /^ {4}(?<name>[\w:#]{1,500})$/, under: /^failures:$/, isBare: true },
        { role: 'output', pattern: /^---- (?<name>.{1,500}) stdout ----$/ },
        {
            role: 'output',
            pattern: /^ {0,4}thread '(?<name>.{1,500}?)' (?:\(\d+\) )?panicked at (?:'(?<message>.*)', )?(?<path>[^\s']{1,300}):(?<line>\d+):\d+:?$/,
        },
        {
            role: 'heading',
            pattern: /^ {0,4}(?:failures:$|---- .{1,500} stdout ----$|test result: )|^ {0,12}(?:PASS|Summary|SLOW) \[/,
        },
        { role: 'totals', pattern: /^test result: \w+\. (?<passed>\d+) passed; (?<failed>\d+) failed/ },
        {
            role: 'totals',
            pattern: /^ {0,12}Summary \[.{1,20}\] [\d/]+ tests? run: (?<passed>\d+) passed(?:.{0,40}?(?<failed>\d+) failed)?/,
        },
    ],
    recipes: [
        { does: 'alone', program: NEXTEST, name: [TEST_PATH], args: '-E test(={name})' },
        {
            does: 'alone',
            program: CARGO_TEST,
            name: [TEST_PATH],
            below: /^error: test failed, to rerun pass [`'](?<target>[\w -]{1,200})[`']/,
            args: '{target...} -- --exact {name}',
        },
        { does: 'alone', program: CARGO_TEST_IN_WORKSPACE, name: [TEST_PATH], args: '-- --exact {name}' },
        {
            does: 'alone',
            program: CARGO_TEST_IN_WORKSPACE,
            name: [/\.rs - (?<item>[\w:]+) \(line \d+\)/],
            args: '--doc {item}',
        },
    ],
};
const place = { role: 'place', pattern: (0,tool/* withPath */.i)(/^\s{0,9}--> PATH.{rs}:(?<line>\d+)/) };
const rustc = {
    name: 'rustc',
    checks: 'compile',
    patterns: [
        { role: 'diagnostic', pattern: /^(?<message>error\[E\d{4}\]: .+)/ },
        // Syntax and macro errors have no code.
        {
            role: 'diagnostic',
            pattern: /^(?<message>error: (?:expected |unexpected (?!`cfg`)|mismatched |this file contains|cannot find |unknown start|unterminated |proc.macro |couldn't read|no rules expected|invalid format string|lifetime may not|future cannot be|implementation of |macro expansion|failed to (?:resolve|parse)|environment variable ).+)/,
        },
        place,
    ],
    fixes: [(0,recipe/* fix */.Up)(/^error: .{0,300}Cargo\.lock .{0,60}--(?:locked|frozen) was passed/, 'cargo', 'update --workspace')],
};
/** An error with no code that is not one of rustc's above is a lint: clippy's, or a denied warning of rustc's own. */
const clippy = {
    name: 'clippy',
    checks: 'lint',
    patterns: [{ role: 'diagnostic', pattern: /^error: (?<message>.+)/, isCommonForm: true }, place],
};
const rustfmt = {
    name: 'rustfmt',
    checks: 'lint',
    patterns: [
        { role: 'diagnostic', pattern: /^Diff in (?:\\\\\?\\)?(?<path>.{1,300}\.rs)(?::| at line )(?<line>\d{1,7}):$/ },
    ],
};

;// CONCATENATED MODULE: ./src/tools/shells.ts

const pester = {
    name: 'Pester',
    checks: 'test',
    patterns: [
        {
            role: 'failure',
            pattern: /^ {0,20}\[-\] (?<name>.{1,500}?) [\d.]{1,9}m?s(?: \([\d.]{1,9}m?s\|[\d.]{1,9}m?s\))?$/,
        },
        { role: 'heading', pattern: /^ {0,20}(?:\[[+!]\] |Describing |Context )|^Tests completed in / },
        { role: 'totals', pattern: /^Tests Passed: (?<passed>\d{1,6}), Failed: (?<failed>\d{1,6}),/ },
    ],
};
/** Its error view quotes the script's line, underlines it, and only then gives the message. */
const powerShell = {
    name: 'PowerShell',
    checks: null,
    patterns: [
        { role: 'verdict', pattern: /^ {4,6}\| {1,200}~{1,300}$/, messageBelow: true, under: /^Line \|$/ },
        { role: 'heading', pattern: /^Line \|$/ },
    ],
};
const shellCheck = {
    name: 'ShellCheck',
    checks: 'lint',
    patterns: [
        { role: 'file', pattern: /^In (?<path>.{1,300}) line (?<line>\d{1,7}):$/ },
        { role: 'diagnostic', pattern: /^\s{0,200}\^-{0,200}\^? (?<message>SC\d{4}\b.+)/ },
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^PATH:(?<line>\d+):\d+: (?:error|warning|note): (?<message>.{1,1000} \[SC\d{4}\])$/),
        },
    ],
};
const perlTest = {
    name: 'Test::More',
    checks: 'test',
    patterns: [
        { role: 'failure', pattern: /^ {0,20}# {3}Failed test '(?<name>.{1,500})'$/ },
        { role: 'heading', pattern: /^ {0,20}# Looks like you |^Test Summary Report$|^Dubious, test returned/ },
    ],
};

;// CONCATENATED MODULE: ./src/tools/swift.ts

const xcTest = {
    name: 'XCTest',
    checks: 'test',
    patterns: [
        {
            role: 'mention',
            pattern: (0,tool/* withPath */.i)(/^\s{0,9}PATH.{swift,m,mm}:(?<line>\d+): error: (?:-\[)?(?<name>[\w.]{1,200}[ .]\w{1,200})\]? : (?<message>.+)/),
        },
        { role: 'mention', pattern: /^Test [Cc]ase '(?:-\[)?(?<name>[\w.]{1,200}[ .]\w{1,200})(?:\]|\(\))?' failed/ },
        // As xcpretty and xcbeautify print it.
        { role: 'mention', pattern: /^ {0,8}[✗✖] (?<name>test\w{1,200}), (?<message>.+)/ },
    ],
    recipes: [
        {
            does: 'alone',
            program: { pattern: /^swift test/ },
            name: [/(?<suite>\w+)[ .](?<method>\w+)$/],
            args: '--filter {suite}/{method}$',
        },
    ],
};
const swiftTesting = {
    name: 'Swift Testing',
    checks: 'test',
    patterns: [
        {
            role: 'mention',
            pattern: /^\S{1,2} {1,2}Test "?(?<name>.{1,300}?)"? recorded an issue(?: with \d{1,3} arguments? .{1,300}?)? at (?<path>[^:]{1,200}\.swift):(?<line>\d{1,7}):\d{1,5}: (?<message>.+)/,
        },
        {
            role: 'mention',
            pattern: /^\S{1,2} {1,2}Test (?!run with )"?(?<name>.{1,300}?)"? (?:with \d{1,6} test cases? )?failed after [\d.]{1,12} seconds/,
        },
        {
            role: 'totals',
            pattern: /^\S{1,2} {1,2}Test run with (?<passed>\d{1,7}) tests? (?:in \d{1,6} suites? )?passed after/,
        },
    ],
    recipes: [
        { does: 'alone', program: { pattern: /^swift test/ }, name: [/^(?<method>\w+)\(/], args: '--filter {method}' },
    ],
};
const swiftLint = {
    name: 'SwiftLint',
    checks: 'lint',
    patterns: [
        {
            role: 'diagnostic',
            pattern: (0,tool/* withPath */.i)(/^PATH.{swift}:(?<line>\d+)(?::\d+)?: error: (?<message>.{1,80} Violation: .+)/),
        },
        {
            role: 'warning',
            pattern: (0,tool/* withPath */.i)(/^PATH.{swift}:(?<line>\d+)(?::\d+)?: warning: (?<message>.{1,80} Violation: .+)/),
        },
    ],
};

;// CONCATENATED MODULE: ./src/tools/index.ts




















/** Where two tools could claim a line, the earlier does. */
const TOOLS = [
    // Test runners.
    ...[pytest, unittest, javascript/* vitest */.gb, javascript/* jest */.Ff, javascript/* playwright */.Uo, exUnit, cucumber, javascript/* mocha */.LJ, javascript/* nodeTest */.Jg, bunTest, denoTest, ava, karma],
    ...[goTest, cargoTest, maven, gradle, junitConsole, sbtTest, rspec, minitest, testUnit, phpunit, pest, dotnetTest],
    ...[googleTest, ctest, bazelTest, xcTest, swiftTesting, dartTest, tasty, eunit, commonTest, testthat, pester],
    ...[testingPlatform, perlTest, any_language/* tap */.Mi],
    // Linters whose lines look like a compiler's.
    ...[swiftLint, clangFormat, clangTidy, shellCheck, golangciLint, dotnetFormat, spelling],
    // Compilers and type checkers.
    ...[tsc, denoCheck, bundler, mypy, rustc, javac, msbuild, gcc, goBuild, dartCompiler, ghc, erlc, elixirc, hugo],
    // Other checks.
    ...[clippy, rustfmt, pylint, black, isort, bandit, ruff, yamllint, eslint, stylelint, biome, oxlint, prettier],
    ...[denoLint, denoFmt, dartAnalyze, dartFormat, rubocop, phpstan, androidLint, markdownlint, ...FILE_LISTERS],
    ...[commitlint, audit, linkCheck, any_language/* preCommit */.vg, any_language/* gitDiff */.Yz, any_language/* dependabot */.FX, nuget],
    // Tools that say why they stopped, and then whatever names a place.
    ...[buildTool, cmake, terraform, powerShell, rCheck, any_language/* pubGrub */.IY, any_language/* unlisted */.B$],
    // Tools that are known only for their fixes.
    ...[nodePackages, pythonPackages, rubyPackages, phpPackages],
];


/***/ }),

/***/ 9844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ff: () => (/* binding */ jest),
/* harmony export */   Jg: () => (/* binding */ nodeTest),
/* harmony export */   LJ: () => (/* binding */ mocha),
/* harmony export */   Q: () => (/* binding */ NODE_TEST),
/* harmony export */   Uo: () => (/* binding */ playwright),
/* harmony export */   gb: () => (/* binding */ vitest)
/* harmony export */ });
/* harmony import */ var _recipe_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1397);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9601);


const SNAPSHOT = /to(?:Match|Have|ThrowErrorMatching)\w{0,20}(?:Snapshot|Screenshot)|^Error: Snapshot .{1,500} mismatched/;
const JEST = (0,_recipe_js__WEBPACK_IMPORTED_MODULE_0__/* .programNamed */ .qU)('jest', {
    ecosystem: 'node',
    keeps: (0,_recipe_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({
        valued: '--config|-c|--env|--testEnvironment|--preset|--rootDir|--testTimeout',
        bare: '--forceExit',
    }),
});
const REACT_SCRIPTS = { pattern: /^(?:react-scripts|craco|react-app-rewired) test/, ecosystem: 'node' };
const VITEST = (0,_recipe_js__WEBPACK_IMPORTED_MODULE_0__/* .programNamed */ .qU)('vitest', {
    ecosystem: 'node',
    keeps: (0,_recipe_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({
        valued: '--config|-c|--project|--root|--environment|--mode|--pool|--testTimeout',
        bare: '--globals|--dom|--typecheck|--browser[\\w.]*',
    }),
});
const PLAYWRIGHT = (0,_recipe_js__WEBPACK_IMPORTED_MODULE_0__/* .programNamed */ .qU)('playwright test', { ecosystem: 'node', keeps: (0,_recipe_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ valued: '--config|-c' }) });
const CYPRESS = (0,_recipe_js__WEBPACK_IMPORTED_MODULE_0__/* .programNamed */ .qU)('cypress run', {
    ecosystem: 'node',
    keeps: (0,_recipe_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({ valued: '--config-file|--browser', bare: '--component' }),
});
const MOCHA = {
    pattern: /^(?:_|ts-)?mocha/,
    start: 'mocha',
    ecosystem: 'node',
    drops: (0,_recipe_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({
        valued: '-g|--grep|-f|--fgrep|-R|--reporter|-O|--reporter-options?',
        bare: '-i|--invert|-w|--watch|-p|--parallel',
    }),
};
const NODE_TEST = {
    pattern: /^(?:node|tsx)(?= (?:.* )?--test(?: |$))/,
    start: 'node',
    ecosystem: 'node',
    keeps: (0,_recipe_js__WEBPACK_IMPORTED_MODULE_0__/* .options */ .fF)({
        valued: '--import|--require|-r|--loader|--env-file',
        bare: String.raw `--experimental-(?!test-coverage)[\w-]+`,
    }),
};
const jest = {
    name: 'Jest',
    checks: 'test',
    watchesOutsideCi: /\b(?:react-scripts|craco) test(?!.*--watchAll=false)/,
    patterns: [
        {
            role: 'file',
            pattern: (0,_tool_js__WEBPACK_IMPORTED_MODULE_1__/* .withPath */ .i)(/^ {0,2}FAIL +(?:(?:[^\s/]{1,60}|[|@]\S{1,60}|\S{1,60} \(\w{1,20}\)|\|[^|]{1,60}\|) +)?PATH.{[cm]?[jt]sx?}(?: \(.{1,40}\))?$/),
        },
        { role: 'heading', pattern: /^ ?PASS +\S|^Test Suites: |^Summary of all failing tests|^ {2}● Console$/ },
        { role: 'unloaded', pattern: /^ {2}● Test suite failed to run/ },
        { role: 'failure', pattern: /^ {2}● (?!Console$|Deprecation|Validation|Cannot log after)(?<name>.{1,500})/ },
        {
            role: 'totals',
            pattern: /^Tests: +(?:(?<failed>\d+) failed, )?(?:\d+ (?:skipped|todo), ){0,2}(?:(?<passed>\d+) passed, )?\d+ total/,
        },
    ],
    recipes: [
        { does: 'accept', program: REACT_SCRIPTS, message: SNAPSHOT, args: '--watchAll=false -u {files}' },
        { does: 'accept', program: JEST, message: SNAPSHOT, args: '-u {files}' },
        {
            does: 'alone',
            program: REACT_SCRIPTS,
            levels: [' › ', ' '],
            args: '--watchAll=false {pathPattern} [-t ^{pattern}$]',
        },
        { does: 'alone', program: JEST, levels: [' › ', ' '], args: '{pathPattern} [-t ^{pattern}$]' },
        { does: 'alone', program: JEST, levels: [' › ', ' '], args: '-t ^{pattern}$' },
    ],
};
const vitest = {
    name: 'Vitest',
    checks: 'test',
    sharesAccounts: true,
    watchesOutsideCi: /\bvitest(?!.* (?:--)?run\b)(?: |$)/,
    patterns: [
        {
            role: 'failure',
            pattern: (0,_tool_js__WEBPACK_IMPORTED_MODULE_1__/* .withPath */ .i)(/^ {0,2}FAIL +(?:(?:[^\s/]{1,60}|[|@]\S{1,60}|\S{1,60} \(\w{1,20}\)|\|[^|]{1,60}\|) +)?PATH.{[cm]?[jt]sx?}(?::\d+)? > (?<name>.{1,500})/),
        },
        {
            role: 'unloaded',
            pattern: (0,_tool_js__WEBPACK_IMPORTED_MODULE_1__/* .withPath */ .i)(/^ {0,2}FAIL +(?:(?:[^\s/]{1,60}|[|@]\S{1,60}|\S{1,60} \(\w{1,20}\)|\|[^|]{1,60}\|) +)?PATH.{[cm]?[jt]sx?} \[ .{1,300} \]$/),
        },
        { role: 'unloaded', pattern: /^⎯{3,99} (?<name>Unhandled (?:Rejection|Error)|Uncaught Exception) ⎯⎯⎯/ },
        { role: 'heading', pattern: /^⎯⎯⎯|^ ?Test Files {2}/ },
        {
            role: 'totals',
            pattern: /^ {0,9}Tests {2}(?:(?<failed>\d+) failed)?(?: \| )?(?:(?<passed>\d+) passed)?.{0,40}\(\d+\)$/,
        },
    ],
    recipes: [
        { does: 'accept', program: VITEST, message: SNAPSHOT, args: 'run {options} {files} -u' },
        {
            does: 'alone',
            program: VITEST,
            levels: [' > ', '.+'],
            above: /^⎯{3,99} Failed (?:(?<suites>Suites)|Tests) /,
            needs: 'suites',
            args: 'run {options} {path} [-t {pattern}]',
        },
        // Versions differ in what they put before and between a test's suites.
        { does: 'alone', program: VITEST, levels: [' > ', '.+'], args: 'run {options} {path} [-t {pattern}$]' },
    ],
};
const playwright = {
    name: 'Playwright',
    checks: 'test',
    patterns: [
        {
            role: 'failure',
            pattern: (0,_tool_js__WEBPACK_IMPORTED_MODULE_1__/* .withPath */ .i)(/^ {0,4}\d+\) (?:\[.{1,80}\] › )?PATH:(?<line>\d+):\d+ › (?<name>.{1,500}?)[ ─]{0,200}$/),
        },
        { role: 'heading', pattern: /^ {2}\d+ (?:failed|flaky|skipped|interrupted|did not run)$/ },
        {
            role: 'flaky',
            pattern: (0,_tool_js__WEBPACK_IMPORTED_MODULE_1__/* .withPath */ .i)(/^ {4}(?:\[.{1,80}\] › )?PATH:\d+:\d+ › (?<name>.{1,500}?)[ ─]{0,200}$/),
            under: /flaky/,
        },
        { role: 'totals', pattern: /^ {2}(?:(?<failed>\d+) failed$|(?<passed>\d+) passed \()/ },
    ],
    recipes: [
        { does: 'accept', program: PLAYWRIGHT, message: SNAPSHOT, args: '{pathPattern}:{line} --update-snapshots' },
        {
            does: 'alone',
            program: PLAYWRIGHT,
            levels: [' › ', ' '],
            above: /^ {0,4}\d+\) (?:\[(?<project>.{1,80})\] › )?/,
            args: '{pathPattern}:{line} -g {pattern} [--project={project}]',
        },
    ],
};
/** Cypress and Hardhat print this too. Cypress says which file it is running. */
const mocha = {
    name: 'Mocha',
    checks: 'test',
    patterns: [
        { role: 'heading', pattern: /^ {0,4}\d+ (?:failing$|passing \()|^ {2}\((?:Results|Run Finished)\)$/ },
        { role: 'file', pattern: /^ {2}Running: {2}(?<path>\S{1,300}\.[cm]?[jt]sx?) {1,200}\(\d{1,4} of \d{1,4}\)$/ },
        { role: 'failure', pattern: /^ {0,4}\d{1,4}\) (?<name>.{1,500})/, under: /failing/, wraps: true },
        { role: 'totals', pattern: /^ {0,4}(?:(?<failed>\d+) failing$|(?<passed>\d+) passing \()/ },
    ],
    recipes: [
        { does: 'alone', program: CYPRESS, above: /^ {2}Running: {2}(?<spec>\S{1,300}) /, args: '--spec **/{spec}' },
        { does: 'alone', program: { pattern: /^hardhat test/, ecosystem: 'node' }, args: '--grep ^{pattern}$' },
        { does: 'alone', program: MOCHA, name: [/^(?!.*"(?:before|after) (?:all|each)" hook)/], args: '-g ^{pattern}$' },
    ],
};
const nodeTest = {
    name: 'node:test',
    checks: 'test',
    patterns: [
        { role: 'heading', pattern: /^✖ failing tests:|^ℹ tests \d/ },
        { role: 'file', pattern: (0,_tool_js__WEBPACK_IMPORTED_MODULE_1__/* .withPath */ .i)(/^test at (?:file:\/\/)?PATH:\d+:\d+$/) },
        { role: 'failure', pattern: /^✖ (?<name>.{1,500}) \([\d.]+ms\)$/, under: /failing/ },
        { role: 'totals', pattern: /^[ℹ#] (?:fail +(?<failed>\d+)|pass +(?<passed>\d+))$/ },
    ],
    recipes: [{ does: 'alone', program: NODE_TEST, args: '--test --test-name-pattern=^{pattern}$ {path}' }],
};


/***/ }),

/***/ 1397:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Up: () => (/* binding */ fix),
/* harmony export */   fF: () => (/* binding */ options),
/* harmony export */   qU: () => (/* binding */ programNamed)
/* harmony export */ });
/** A program whose command is only its name. */
function programNamed(start, rest = {}) {
    return { pattern: new RegExp(`^${start}`), start, ...rest };
}
/** Matches the named options where they stand in a command. `valued` ones are followed by a value. */
function options({ valued = '', bare = '' }) {
    const value = String.raw `(?:"[^"]*"|'[^']*'|[^\s"'])+`;
    const forms = [valued && `(?:${valued})[= ]${value}`, bare && `(?:${bare})(?:=${value})?`].filter(Boolean);
    return new RegExp(`(?<=^| )(?:${forms.join('|')})(?= |$)`, 'g');
}
const MANIFESTS = {
    ...Object.fromEntries(['npm', 'yarn', 'bun'].map((name) => [name, 'package.json'])),
    ...Object.fromEntries(['uv', 'poetry', 'pdm'].map((name) => [name, 'pyproject.toml'])),
    ...{ pipenv: 'Pipfile', cargo: 'Cargo.toml', bundle: 'Gemfile', composer: 'composer.json' },
};
/** Offers `start args` when a line matches `when`. */
function fix(when, start, args) {
    return { does: 'fix', when, program: programNamed(start), args, manifest: MANIFESTS[start] };
}


/***/ }),

/***/ 6713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ withoutRetried),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   fn: () => (/* binding */ asPassed),
/* harmony export */   zd: () => (/* binding */ afterRetries)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3156);

/** Some runners list each try of a test as a case of its own, in their log. */
const isFailure = ({ rule }) => rule.role === 'failure';
const asPassed = (line) => ({ ...line, rule: { ...line.rule, role: 'superseded' } });
/** For a tool whose test names are unique, as CTest's are. */
function withoutRetried(own) {
    const outcomes = own.filter(({ rule: { role } }) => role === 'pass' || role === 'failure' || role === 'mention');
    const last = new Map(outcomes.map(({ name, rule }) => [name, rule.role]));
    return own.map((line) => (isFailure(line) && last.get(line.name) === 'pass' ? asPassed(line) : line));
}
/** A section's tool lines, in which a try that a later one superseded is no failure and is not counted. */
function afterRetries(toolLines) {
    return [...(0,_base_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(toolLines, ({ rule }) => rule.tool)]
        .flatMap(([tool, own]) => {
        const rerunAt = own.findLast(({ rule }) => rule.role === 'rerun')?.at ?? -1;
        const current = own.map((line) => line.at > rerunAt ? line : { ...(line.name ? asPassed(line) : line), totals: { failed: 0, passed: 0 } });
        return tool.afterRetries?.(current) ?? current;
    })
        .sort((a, b) => a.at - b.at);
}


/***/ }),

/***/ 9601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ withFixes),
/* harmony export */   i: () => (/* binding */ withPath)
/* harmony export */ });
const PATH_CHARACTER = String.raw `[^\s:()"'<>[\]]`;
/** A space is part of a path only after a folder, and never between what could be two paths. */
const SPACED = String.raw `(?:(?= )(?<=[/\\]${PATH_CHARACTER}{1,100})(?<!\.\w{1,5})(?: (?![./\\-])${PATH_CHARACTER}{1,100}){1,3})?`;
const PATH = `(?<path>(?:[A-Za-z]:)?${PATH_CHARACTER}{1,300}${SPACED}`;
/** A pattern in which `PATH.{a,b}` captures a path with one of those endings, and `PATH` one with any. */
function withPath({ source, flags }) {
    const expanded = source.replace(/PATH(?:\.\{([^}]+)\})?/, (_, endings = String.raw `[A-Za-z]\w{0,9}`) => {
        const dotted = endings.split(/,(?!\d)/).map((ending) => `\\.${ending}`);
        return `${PATH}(?:${dotted.join('|')}))`;
    });
    return new RegExp(expanded, flags);
}
/** A tool whose failures the general rules read well enough, and which is known only for what mends them. */
function withFixes(name, fixes) {
    return { name, checks: null, patterns: [], fixes };
}


/***/ })

};
