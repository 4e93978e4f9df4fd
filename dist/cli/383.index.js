export const id = 383;
export const ids = [383];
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

/***/ 3281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ localProvider)
});

// UNUSED EXPORTS: textsOf

// EXTERNAL MODULE: ./src/text/collections.ts
var collections = __webpack_require__(7434);
// EXTERNAL MODULE: ./src/text/scoring.ts
var scoring = __webpack_require__(1178);
;// CONCATENATED MODULE: ./src/engine/language.ts
const words = (list) => new Set(list.split(' '));
const ENGLISH = words('the of and to is it that for with this when not be are was by from on as if now add fix use remove update');
/** Common words of other languages in Latin script that are not English words too. */
const FOREIGN = words('der das und nicht ist für mit von wird beim zur auf ein eine fehler le la les des une pour dans avec est pas du et sur el los las del para con por que una al de em não uma da dos ao il di che della per het een voor niet van nie się dla przy na ve için bir yang untuk dan och att för pro při');
/** Whether the engine, which knows only English, can judge this text. Code and addresses must be taken out first. */
function isEnglish(text) {
    const letters = text.match(/\p{L}/gu) ?? [];
    const beyondAscii = letters.filter((letter) => letter > '\x7f').length;
    if (beyondAscii > 0.04 * letters.length)
        return false;
    const all = text.toLowerCase().match(/\p{L}+/gu) ?? [];
    return all.filter((word) => FOREIGN.has(word)).length <= all.filter((word) => ENGLISH.has(word)).length;
}

;// CONCATENATED MODULE: ./src/engine/weights/clarity.json
const clarity_namespaceObject = /*#__PURE__*/JSON.parse('{"W3":{"clear":{"bias":0.164,"hedged":-2.106,"issue":0.618,"namesACase":0.443,"namesAnAction":0.924,"namesAnAddition":0.807,"reason":0.687,"revert":-1.113,"selfEvident":1.096,"specificWords":0.191,"tested":0.518,"unexplainedRewrite":-0.153,"unexplainedSize":-0.405,"vagueWords":-1.105,"written":0.39},"what":{"bias":-0.452,"hedged":-2.581,"issue":0,"namesACase":0.362,"namesAnAction":1.149,"namesAnAddition":0.703,"reason":0,"revert":0.054,"selfEvident":1.929,"specificWords":0.679,"tested":0.481,"unexplainedRewrite":0.224,"unexplainedSize":-0.049,"vagueWords":-1.999,"written":0.985},"why":{"bias":-1.738,"hedged":-0.515,"issue":3.183,"namesACase":0.46,"namesAnAction":0,"namesAnAddition":0,"reason":1.184,"revert":0.139,"selfEvident":0,"specificWords":0.069,"tested":0,"unexplainedRewrite":0.243,"unexplainedSize":-0.074,"vagueWords":-0.654,"written":0.805},"tested":{"bias":-3.262,"hedged":-0.335,"issue":0.354,"namesACase":0,"namesAnAction":0,"namesAnAddition":0,"reason":0,"revert":-0.049,"selfEvident":0,"specificWords":0,"tested":3.015,"unexplainedRewrite":0.355,"unexplainedSize":-0.75,"vagueWords":0.063,"written":0}}}');
;// CONCATENATED MODULE: ./src/engine/clarity.ts




const PREFIX = /^(?:\[[^\]]{1,30}\] ?|[\w./()!, -]{1,30}: )/;
const LINK = /(?:\b(?:fix(?:es|ed)?|clos(?:es?|ed)|resolves?|refs?|see|bug)\b:? *)?(?:https?:\/\/\S+|[\w/-]*#\d+|\b[A-Z]{2,10}-\d+\b)/gi;
const ISSUE = /\b(?:fix(?:es|ed)?|resolves?|refs?|bug|see|related to)\b:? *(?:https?:|[\w/-]*#\d)|\/issues\/\d|\b[A-Z]{2,10}-\d{2,}\b/i;
const CODE = /```[\s\S]*?(?:```|$)|`[^`\n]*`/g;
const REASON = /\b(?:because|since|so that|so (?:we|it|the)|otherwise|in order to|to (?:avoid|prevent|allow|make|keep|ensure|support|fix)|due to|caus(?:e[sd]?|ing)|leads? to|previously|currently|used to|no longer|allows?|needed|wrong(?:ly)?|incorrect(?:ly)?|fail(?:s|ed|ing)?|crash\w*|leaks?|broken?|regression)\b/i;
/** A title that says what is done, and not only to what. */
const ACTION = /\b(?:add|allow|avoid|support|mention|document|link|remove|drop|use|make|keep|handle|ignore|skip|prevent|return|run|set|enable|disable|replace|move|show|check|ensure|not|don't)(?:s|e?d)?\b/i;
const SPEAKS_FOR_ITSELF = /\b(?:typos?|spelling|grammar|bump|upgrade|release|changelog|sync(?:ed)?|rename|unused|dead (?:code|link)|broken link|deprecat\w+)\b|\bv?\d+\.\d+|\bv\d+\b/i;
const ADDS = /^(?:add(?:s|ed)?|support|allow|mention|document|link|remove[sd]?|drop|do not|don't)\b/i;
const VAGUE = /^(?:updat\w+|improv\w+|fix\w*|clean\w*|up|tweak\w*|chang\w+|misc|minor|some|stuff|things?|wip|refactor\w*|various|more|small|little|bit|better|clarify|adjust\w*|issues?|bugs?|errors?|problems?|code|files?|text)$/i;
/** Words that say something got better, and not how. */
const HEDGE = /\b(?:improve\w*|clean(?:ed|s)?[ -]?up|minor|misc\w*|tweak\w*|better|some|various|refactor\w*|edits?|fixes(?! \S)|adjustments|polish\w*|stuff|wip|a (?:bit|little))\b/i;
const CASE = /\b(?:when|if|unless|instead of|rather than|without|in case of)\b/i;
const FILLER = /^(?:a|an|the|of|in|on|to|for|and|with|is|it|this|that)$/i;
const TESTED = /\b(?:test(?:s|ed|ing)?|verified|checked|reproduc\w+|manually|benchmark\w*)\b/i;
const wordsIn = (text) => text.match(/[\p{L}\p{N}][\p{L}\p{N}_'.-]*/gu) ?? [];
function clarityFeatures({ change }, textOf) {
    const [fullTitle, body] = [textOf('title'), textOf('description')];
    const title = fullTitle.replace(PREFIX, '').replace(LINK, '');
    const prose = body.replace(LINK, '');
    const titleWords = wordsIn(title).filter((word) => !FILLER.test(word));
    const specific = titleWords.filter((word) => !VAGUE.test(word)).length;
    const written = new Set(wordsIn(prose.toLowerCase())).size;
    const { source, config, docs } = change ?? {};
    const sizeOf = (...roles) => Math.log1p((0,collections/* sumOf */.XN)(roles, (role) => (role?.added ?? 0) + (role?.deleted ?? 0)));
    // The size of a change matters only as far as the description falls short.
    const silence = Math.max(0, 1 - written / 25);
    const selfEvident = SPEAKS_FOR_ITSELF.test(title);
    return {
        bias: 1,
        specificWords: Math.log1p(Math.min(specific, 7)),
        vagueWords: titleWords.length > 0 ? 1 - specific / titleWords.length : 1,
        selfEvident: Number(selfEvident),
        namesAnAddition: Number(ADDS.test(title) || /^feat/i.test(fullTitle)),
        namesAnAction: Number(ACTION.test(title)),
        hedged: Number(HEDGE.test(title)),
        written: Math.log1p(Math.min(written, 60)),
        reason: Number(REASON.test(`${title}\n${prose}`)),
        issue: Number(ISSUE.test(`${fullTitle}\n${body}`)),
        tested: Number(TESTED.test(prose)),
        namesACase: Number(CASE.test(title)),
        unexplainedSize: selfEvident ? 0 : silence * sizeOf(source, config, docs),
        unexplainedRewrite: selfEvident ? 0 : silence * Math.log1p(source?.deleted ?? 0),
        revert: Number(/^revert\b/i.test(fullTitle)) * silence,
    };
}
function probabilityOf(part, state, textOf) {
    return (0,scoring/* rounded */.Wf)((0,scoring/* logistic */.bm)((0,scoring/* weighted */.Y1)(clarityFeatures(state, textOf), clarity_namespaceObject.W3[part])));
}
function judgeClarity(state, textOf) {
    const english = isEnglish(`${textOf('title')}\n${textOf('description')}`.replace(CODE, '').replace(LINK, ''));
    if (!english)
        return { type: 'choice', choice: 'unknown', probabilities: null, confidence: null };
    const clear = probabilityOf('clear', state, textOf);
    const probabilities = { clear, lacking: (0,scoring/* rounded */.Wf)(1 - clear), unknown: 0 };
    return { type: 'choice', choice: clear >= 0.5 ? 'clear' : 'lacking', probabilities, confidence: null };
}
function judgePart(part, state, textOf) {
    return { type: 'predicate', probabilityTrue: probabilityOf(part, state, textOf) };
}

// EXTERNAL MODULE: ./src/text/kinds.ts
var kinds = __webpack_require__(8908);
// EXTERNAL MODULE: ./src/text/symptoms/index.ts + 6 modules
var symptoms = __webpack_require__(2877);
;// CONCATENATED MODULE: ./src/engine/kind-hints.ts
/** What a failing step's own words suggest. They often mislead, so the fit gives them little weight. */
const STEP_HINTS = [
    {
        kind: 'lint',
        pattern: /lint|format|\bfmt\b|gofmt|prettier|pre-commit|ruff|flake8|\bblack\b|isort|rubocop|clippy|style|spell|typos|shellcheck|\baudit\b|licen[cs]e|change ?(?:log|set)|label|semantic|danger|\blinks?\b|lychee|proofer|awesome_bot|git (?:diff|status)|dedupe|spotless|\bverify-|(?<!type.?|make |cargo |gradlew )check(?!out)|validat/i,
        examples: ['npm run lint', 'git diff --exit-code', './scripts/x.sh --check'],
    },
    {
        kind: 'test',
        pattern: /test|\bspec\b|rspec|jest|mocha|karma|phpunit|\btox\b|\be2e\b|cypress/i,
        examples: ['go test ./...'],
    },
    {
        kind: 'compile',
        pattern: /build|compile|\btsc\b|type.?check|mypy|\bc?make\b|webpack|sphinx|\bdocs?\b|latex/i,
        examples: ['cargo build'],
    },
    {
        kind: 'dependency',
        pattern: /install|npm ci\b|\brestore\b|uv sync|apt-get|dependabot|go (?:get|mod download)|composer update|^(?:yarn|bundle)$/im,
        examples: ['npm ci'],
    },
    {
        kind: 'config',
        pattern: /^[\w.-]+\/[\w./-]+@\S+$|deploy|publish|release|login|git push|\bgh (?:api|pr|issue)/,
        examples: ['actions/download-artifact@v4'],
    },
];
/** What the sort of the headline suggests. */
const SIGNAL_HINTS = {
    'compile-finding': 'compile',
    'lint-finding': 'lint',
    'dependency-finding': 'dependency',
    'warning-finding': 'lint',
    hung: 'timeout',
};
/** To a link checker, a host that does not answer is a finding and not an outage. */
const LINK_CHECKER = /lychee|link.?check|check.?links|linkinator|proofer|awesome_bot/i;
/** A test that cannot reach a service on its own machine or network has most likely failed to start it. */
const OWN_SERVICE = /localhost|127\.0\.0\.1|host='[\w-]{1,60}'/;

;// CONCATENATED MODULE: ./src/engine/weights/kind.json
const kind_namespaceObject = /*#__PURE__*/JSON.parse('{"W3":{"anywhere":1.45,"anywhereWeak":0.772,"compiler":5.015,"complaint:compile":0.366,"complaint:config":-0.05,"complaint:dependency":-0.083,"complaint:infrastructure":-0.054,"complaint:lint":0.075,"complaint:test":-0.164,"complaint:timeout":-0.071,"crash:compile":-0.12,"crash:config":-0.12,"crash:dependency":0.333,"crash:infrastructure":-0.035,"crash:lint":-0.044,"crash:test":0.002,"crash:timeout":-0.004,"error:compile":-0.032,"error:config":-0.06,"error:dependency":-0.114,"error:infrastructure":0.177,"error:lint":0.052,"error:test":-0.107,"error:timeout":-0.026,"exception:compile":-0.025,"exception:config":0.081,"exception:dependency":-0.006,"exception:infrastructure":-0.003,"exception:lint":0.047,"exception:test":-0.078,"exception:timeout":-0.011,"exit:compile":-0.012,"exit:config":-0.012,"exit:dependency":-0.014,"exit:infrastructure":-0.012,"exit:lint":0.004,"exit:test":-0.012,"exit:timeout":-0.012,"failed:compile":-0.101,"failed:config":-0.039,"failed:dependency":0.099,"failed:infrastructure":-0.159,"failed:lint":-0.023,"failed:test":0.27,"failed:timeout":-0.032,"failedTest":5.345,"fallout:compile":0.123,"fallout:config":-0.072,"fallout:dependency":-0.01,"fallout:infrastructure":-0.009,"fallout:lint":-0.011,"fallout:test":-0.008,"fallout:timeout":-0.009,"firstStepHint":1.352,"headline":1.246,"headlineWeak":1.085,"inDependency":4.161,"leadsHeadline":1.399,"linkChecker":4.065,"mention:compile":-0.124,"mention:config":-0.007,"mention:dependency":0.001,"mention:infrastructure":-0.006,"mention:lint":0.026,"mention:test":0.079,"mention:timeout":-0.006,"near":1.488,"nearWeak":1.134,"nothingKnown":3.898,"other-finding:compile":-0.068,"other-finding:config":-0.058,"other-finding:dependency":-0.068,"other-finding:infrastructure":-0.088,"other-finding:lint":0.352,"other-finding:test":0.017,"other-finding:timeout":-0.059,"plain:compile":0.051,"plain:config":0.009,"plain:dependency":-0.031,"plain:infrastructure":-0.031,"plain:lint":0.166,"plain:test":-0.065,"plain:timeout":-0.033,"prior:compile":-0.103,"prior:config":-0.353,"prior:dependency":0.327,"prior:infrastructure":-0.216,"prior:lint":0.794,"prior:test":-0.219,"prior:timeout":-0.285,"prior:unknown":-0.785,"step":1.193,"tool":3.844,"unloaded-test:compile":0.041,"unloaded-test:config":-0.002,"unloaded-test:dependency":-0.002,"unloaded-test:infrastructure":-0.002,"unloaded-test:lint":-0.002,"unloaded-test:test":-0.032,"unloaded-test:timeout":-0.002,"verdict:compile":-0.134,"verdict:config":-0.006,"verdict:dependency":0.172,"verdict:infrastructure":-0.007,"verdict:lint":-0.009,"verdict:test":-0.007,"verdict:timeout":-0.006,"warning:compile":-0.008,"warning:config":-0.007,"warning:dependency":0.018,"warning:infrastructure":0.024,"warning:lint":-0.009,"warning:test":-0.007,"warning:timeout":-0.007,"worldInHeadline":1.153,"worldInTest":7}}');
;// CONCATENATED MODULE: ./src/engine/kind.ts





/** How common a kind is differs from one project to the next. Scaling such features down makes the fit trust them less. */
const QUARTER = 0.25;
const NEAR_ABOVE = 3;
const NEAR_BELOW = 10;
const PASSING = /^\s*(?:[✓✔√]|ok\b|PASS)|\.\.\. ok$|\bPASSED\b|\bwarn(?:ing)?\b[: ]/i;
/** One set of features for each of `KINDS`. Most are shared between kinds, so a rare kind learns from the rest. */
function kindFeatures(state, textOf) {
    const headline = textOf('headline');
    const lines = textOf('output').split('\n');
    const at = Math.max(0, lines.findIndex((line) => line.includes(headline.slice(0, 30))));
    const within = (some) => some.flatMap((line) => (PASSING.test(line) ? [] : (0,symptoms/* symptomsIn */.k)(line.replace(/^##\[\w+\]/, '').trim())));
    const inHeadline = (0,symptoms/* symptomsIn */.k)(headline);
    const near = within(lines.slice(Math.max(0, at - NEAR_ABOVE), at + NEAR_BELOW));
    const anywhere = [...inHeadline, ...within(lines)];
    // Flags such as `-Dcheckstyle.skip` and `-x test` name what the step does not do.
    const step = textOf('failing step').replace(/ (?:-D|-x |--no-|--skip-)\S+/g, '');
    const hinted = STEP_HINTS.filter(({ pattern }) => pattern.test(step)).map(({ kind }) => kind);
    const isTest = state.type === 'test';
    const byTool = SIGNAL_HINTS[state.signal ?? ''];
    // What a test's message quotes is the test's business, unless it shows the world around the test breaking.
    const quoted = OWN_SERVICE.test(headline) || inHeadline.some(({ kind }) => kind === 'test');
    return kinds/* KINDS */.G.map((kind) => {
        const has = (symptoms, weak) => Number(symptoms.some((each) => each.kind === kind && Boolean(each.weak) === weak));
        if (LINK_CHECKER.test(step) && inHeadline[0]?.kind !== 'config')
            return { linkChecker: Number(kind === 'lint') };
        if (isTest) {
            const worldBroke = kind === 'infrastructure' && !quoted && has(inHeadline, false);
            return { failedTest: Number(kind === 'test'), worldInTest: Number(worldBroke) };
        }
        if (kind === 'unknown')
            return { 'prior:unknown': 1, nothingKnown: Number(!byTool && anywhere.length + hinted.length === 0) };
        return {
            [`prior:${kind}`]: QUARTER,
            ...(byTool
                ? { [byTool === 'compile' ? 'compiler' : 'tool']: Number(kind === byTool) }
                : { [`${state.signal ?? 'report'}:${kind}`]: QUARTER }),
            inDependency: Number(byTool === 'dependency' && kind === byTool),
            leadsHeadline: Number(inHeadline[0]?.kind === kind && !inHeadline[0].weak),
            worldInHeadline: kind === 'infrastructure' || kind === 'timeout' ? has(inHeadline, false) : 0,
            headline: has(inHeadline, false),
            headlineWeak: byTool ? 0 : has(inHeadline, true),
            near: has(near, false),
            nearWeak: byTool ? 0 : has(near, true),
            anywhere: has(anywhere, false),
            anywhereWeak: has(anywhere, true),
            step: Number(hinted.includes(kind)),
            firstStepHint: Number(hinted[0] === kind),
        };
    });
}
function kindShares(features, weights) {
    return (0,scoring/* softmax */.Vs)(features.map((each) => (0,scoring/* weighted */.Y1)(each, weights)));
}
function judgeKind(state, textOf) {
    const shares = kindShares(kindFeatures(state, textOf), kind_namespaceObject.W3);
    const probabilities = Object.fromEntries(kinds/* KINDS */.G.map((kind, index) => [kind, (0,scoring/* rounded */.Wf)(shares[index] ?? 0)]));
    const choice = kinds/* KINDS */.G[shares.indexOf(Math.max(...shares))] ?? 'unknown';
    return { type: 'choice', choice, probabilities, confidence: null };
}

// EXTERNAL MODULE: ./src/engine/risk.ts + 1 modules
var risk = __webpack_require__(4636);
;// CONCATENATED MODULE: ./src/engine/local.ts



const JUDGES = {
    triage_kind: judgeKind,
    triage_risk: risk/* judgeRisk */.zI,
    triage_clarity: judgeClarity,
    triage_what: (state, textOf) => judgePart('what', state, textOf),
    triage_why: (state, textOf) => judgePart('why', state, textOf),
    triage_tested: (state, textOf) => judgePart('tested', state, textOf),
};
const MODEL = 'embedded-1';
function textsOf(sources) {
    return (name) => sources.find((source) => source.name === name)?.text ?? '';
}
/** Answers the built-in questions from rules and fitted weights, with no key and no network. */
const localProvider = {
    name: 'local',
    model: MODEL,
    remote: false,
    serialise: (request) => JSON.stringify(request),
    async answer({ state, sources, questions }) {
        const answers = {};
        for (const { id } of questions) {
            if (!isBuiltIn(id) || !isKnownState(state))
                return { status: 'unsupported', attempts: 0 };
            answers[id] = JUDGES[id](state, textsOf(sources));
        }
        return { status: 'ok', answers, model: MODEL, usage: null, attempts: 0 };
    },
};
function isBuiltIn(id) {
    return Object.hasOwn(JUDGES, id);
}
function isKnownState(state) {
    return typeof state === 'object' && state !== null && 'version' in state && state.version === 1;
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

/***/ 9415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ fileBudget),
/* harmony export */   x: () => (/* binding */ processBudget)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);


function processBudget(maxCalls) {
    let calls = 0;
    return { reserve: async () => (calls++ < maxCalls ? 'reserved' : 'budget_exhausted') };
}
/** Shared between processes with no lock: each appends its own line, and its place in the file is its turn. */
function fileBudget(path, maxCalls) {
    const read = async () => {
        const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path, { encoding: 'utf8', flag: 'a+' });
        return /^(?:[\da-f-]{36}\n)*$/.test(text) ? text.split('\n').slice(0, -1) : null;
    };
    return {
        async reserve() {
            try {
                const before = await read();
                if (!before)
                    return 'budget_unreadable';
                if (before.length >= maxCalls)
                    return 'budget_exhausted';
                const ticket = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.appendFile)(path, `${ticket}\n`);
                const turn = (await read())?.indexOf(ticket) ?? -1;
                return turn < 0 ? 'budget_unreadable' : turn < maxCalls ? 'reserved' : 'budget_exhausted';
            }
            catch {
                return 'budget_unreadable';
            }
        },
    };
}


/***/ }),

/***/ 6896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ unavailable)
/* harmony export */ });
function unavailable(reason, detail) {
    return { status: 'unavailable', reason, ...(detail ? { detail } : {}) };
}


/***/ }),

/***/ 7712:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ guardOutgoing)
/* harmony export */ });
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3326);
/* harmony import */ var _consent_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6418);
/* harmony import */ var _evaluation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6896);



/** The last check before text leaves the machine, for either system. Null when all of it may go. */
async function guardOutgoing({ sources, rest }, consent, secrets) {
    for (const source of sources) {
        if (!(await (0,_consent_js__WEBPACK_IMPORTED_MODULE_1__/* .maySend */ .ct)(consent, source))) {
            const needed = source.type === 'output' ? 'remote-outputs' : 'remote-include';
            return (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_2__/* .unavailable */ .h)('source_denied', `A source is not covered by ${needed}.`);
        }
    }
    const looksSecret = [...textsIn([rest, sources])].some((text) => (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsSecret */ .hK)(text, secrets));
    return looksSecret ? (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_2__/* .unavailable */ .h)('source_denied', 'The request holds what looks like a credential.') : null;
}
/** Every string in a value. A field comes with its name, since the name is what gives a password away. */
function* textsIn(value, name = '') {
    if (typeof value === 'string')
        yield `${name}\n${value}`;
    if (typeof value === 'string' && name)
        yield `${name}: ${value.slice(0, 600)}`;
    if (typeof value !== 'object' || value === null)
        return;
    for (const [key, inner] of Object.entries(value)) {
        if (typeof inner !== 'string')
            yield key;
        yield* textsIn(inner, key);
    }
}


/***/ }),

/***/ 6206:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ lowered),
/* harmony export */   M: () => (/* binding */ MAX_LIMITS)
/* harmony export */ });
/** Hard maxima. Sizes are serialised UTF-8 bytes with their framing. Overflow is refused, never cut or split. */
const MAX_LIMITS = {
    maxFiles: 20,
    maxStateBytes: 8_192,
    maxSourceBytes: 65_536,
    maxQuestions: 16,
    maxQuestionsBytes: 16_384,
    maxRequestBytes: 131_072,
    timeoutMs: 2_000,
    collectionMs: 1_000,
    maxHandles: 20,
    maxRetainedBytes: 1_048_576,
    maxRemoteCalls: 100,
};
/** The maxima, lowered where `wanted` is lower. */
function lowered(wanted = {}) {
    const limits = { ...MAX_LIMITS };
    for (const key of Object.keys(limits)) {
        limits[key] = Math.min(limits[key], wanted[key] ?? Infinity);
    }
    return limits;
}


/***/ }),

/***/ 1237:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ verdictOf),
/* harmony export */   c: () => (/* binding */ SURE)
/* harmony export */ });
const SURE = 0.85;
/** What an answer comes to, or null when it is less sure than `threshold`. */
function verdictOf(answer, threshold) {
    if (answer.type === 'predicate') {
        // 1 - 0.85 is a hair over 0.15 in floating point, so the two sides are compared alike.
        const [yes, no] = [answer.probabilityTrue, Number((1 - answer.probabilityTrue).toFixed(9))];
        return Math.max(yes, no) >= threshold ? yes >= no : null;
    }
    const { probabilities, confidence } = answer;
    if (answer.type === 'choice') {
        return probabilities && Math.min(probabilities[answer.choice] ?? 0, confidence ?? 1) >= threshold
            ? answer.choice
            : null;
    }
    const sureness = confidence ?? (probabilities && Math.max(...Object.values(probabilities)));
    return sureness !== null && sureness >= threshold ? answer.score : null;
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


/***/ }),

/***/ 5697:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ Wiring)
});

// EXTERNAL MODULE: ./src/engine/local.ts + 6 modules
var local = __webpack_require__(3281);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./src/text/collections.ts
var collections = __webpack_require__(7434);
// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(5823);
// EXTERNAL MODULE: ./src/text/outcome.ts
var outcome = __webpack_require__(1903);
// EXTERNAL MODULE: ./src/text/redact.ts
var redact = __webpack_require__(3326);
;// CONCATENATED MODULE: ./src/evidence/store.ts






const BETWEEN_EXCERPTS = '\n…\n';
/** Holds redacted, hashed selections for the life of the process, and evicts the oldest first. */
class EvidenceStore {
    limits;
    secrets;
    held = new Map();
    constructor(limits = { maxHandles: 20, maxRetainedBytes: bytes/* MiB */.lv }, secrets = []) {
        this.limits = limits;
        this.secrets = secrets;
    }
    add(selection) {
        const evidence = describe(selection, this.secrets);
        if (evidence.bytes > this.limits.maxRetainedBytes)
            return (0,outcome/* refused */.J)('state_too_large');
        this.held.set(evidence.ref, evidence);
        for (const oldest of this.held.keys()) {
            if (this.withinLimits())
                break;
            this.held.delete(oldest);
        }
        return (0,outcome.ok)(evidence.ref);
    }
    /** Null once the ref is evicted or released. */
    read(ref) {
        return this.held.get(ref) ?? null;
    }
    release(ref) {
        this.held.delete(ref);
    }
    withinLimits() {
        const bytes = (0,collections/* sumOf */.XN)(this.held.values(), (evidence) => evidence.bytes);
        return this.held.size <= this.limits.maxHandles && bytes <= this.limits.maxRetainedBytes;
    }
}
function describe(selection, secrets) {
    const { type, name, excerpts, complete, totalLines = null, exitCode = null } = selection;
    const text = (0,redact/* redact */.E$)(excerpts.map(({ lines }) => lines.join('\n')).join(BETWEEN_EXCERPTS), secrets);
    return {
        ref: `ev-${(0,external_node_crypto_.randomUUID)()}`,
        type,
        name,
        text,
        sha256: (0,hash/* sha256 */.s)(text),
        bytes: (0,bytes/* byteLength */.dp)(text),
        ranges: excerpts.map(({ startLine, lines }) => [startLine, startLine + lines.length - 1]),
        totalLines,
        exitCode,
        complete,
    };
}

// EXTERNAL MODULE: ./src/settings.ts
var src_settings = __webpack_require__(8750);
// EXTERNAL MODULE: ./src/system1/budget.ts
var budget = __webpack_require__(9415);
;// CONCATENATED MODULE: ./src/system1/answers.ts

/** Providers round to two decimals, so each number may be off by this much. */
const ROUNDING = 0.005;
const FLOAT_NOISE = 1e-9;
/** The answers to all the questions, or null: a reply is taken whole or not at all. */
function checkAnswers(questions, raw, uncertainty) {
    if (Object.keys(raw).length !== questions.length)
        return null;
    const answers = {};
    for (const question of questions) {
        const answer = raw[question.id];
        if (question.type === 'predicate' && answer?.type === 'predicate' && isProbability(answer.probabilityTrue)) {
            answers[question.id] = { ...answer, uncertainty };
        }
        else if (question.type === 'choice' && answer?.type === 'choice' && isSoundChoice(question, answer)) {
            answers[question.id] = { ...answer, uncertainty };
        }
        else if (question.type === 'ordinal' && answer?.type === 'ordinal' && isSoundScore(question, answer)) {
            const normalizedScore = answer.score / (question.levels.length - 1);
            answers[question.id] = {
                ...answer,
                normalizedScore,
                legend: Object.fromEntries(question.levels.entries()),
                uncertainty,
            };
        }
        else {
            return null;
        }
    }
    return answers;
}
function isProbability(value) {
    return value >= 0 && value <= 1;
}
function within(tolerance, a, b) {
    return Math.abs(a - b) <= tolerance + FLOAT_NOISE;
}
function isSoundDistribution(labels, { probabilities, confidence }) {
    if (confidence !== null && !isProbability(confidence))
        return false;
    if (probabilities === null)
        return true;
    const values = labels.map((label) => probabilities[label] ?? Number.NaN);
    return (Object.keys(probabilities).length === labels.length &&
        values.every(isProbability) &&
        within(Math.max(0.05, ROUNDING * labels.length), (0,collections/* sumOf */.XN)(values, Number), 1));
}
function isSoundChoice({ options }, answer) {
    const { choice, probabilities } = answer;
    if (!Object.hasOwn(options, choice) || !isSoundDistribution(Object.keys(options), answer))
        return false;
    return !probabilities || within(2 * ROUNDING, probabilities[choice] ?? 0, Math.max(...Object.values(probabilities)));
}
function isSoundScore({ levels }, answer) {
    const { score, probabilities } = answer;
    const count = levels.length;
    if (!(score >= 0 && score <= count - 1) || !isSoundDistribution(Object.keys(levels), answer))
        return false;
    if (!probabilities)
        return true;
    const mean = (0,collections/* sumOf */.XN)(Object.entries(probabilities), ([level, probability]) => Number(level) * probability);
    return within(0.02 + ROUNDING * (1 + (count * (count - 1)) / 2), score, mean);
}

// EXTERNAL MODULE: ./src/system1/consent.ts
var system1_consent = __webpack_require__(6418);
// EXTERNAL MODULE: ./src/system1/evaluation.ts
var evaluation = __webpack_require__(6896);
;// CONCATENATED MODULE: ./src/system1/collect.ts



/** The sources that a request names, as they are now. */
async function collect({ evidenceRefs, paths }, { evidence, root, limits }) {
    const sources = [];
    for (const ref of evidenceRefs) {
        const held = evidence.read(ref);
        if (!held)
            return (0,outcome/* refused */.J)((0,evaluation/* unavailable */.h)('evidence_unavailable', 'An evidence ref is unknown, released or evicted.'));
        if (!held.complete)
            return (0,outcome/* refused */.J)((0,evaluation/* unavailable */.h)('evidence_incomplete', 'An evidence ref names partial output.'));
        if (held.type === 'diff' && (0,system1_consent/* isForbidden */.US)(held.name)) {
            return (0,outcome/* refused */.J)((0,evaluation/* unavailable */.h)('source_denied', 'A hunk is from a key, credential or environment file.'));
        }
        sources.push(held);
    }
    if (paths.length === 0)
        return (0,outcome.ok)(sources);
    const { selectFromFile } = await __webpack_require__.e(/* import() */ 307).then(__webpack_require__.bind(__webpack_require__, 4307));
    const options = { maxBytes: limits.maxSourceBytes, signal: AbortSignal.timeout(limits.collectionMs) };
    for (const range of paths) {
        const selected = await selectFromFile(root, range, options);
        if (!selected.ok)
            return selected;
        sources.push(selected.value);
    }
    return (0,outcome.ok)(sources);
}
async function stillTheSame(request, sources, shelves) {
    const now = await collect(request, shelves);
    return now.ok && now.value.every(({ sha256 }, index) => sha256 === sources[index]?.sha256);
}

// EXTERNAL MODULE: ./src/system1/guards.ts
var guards = __webpack_require__(7712);
// EXTERNAL MODULE: ./src/system1/limits.ts
var system1_limits = __webpack_require__(6206);
;// CONCATENATED MODULE: ./src/system1/size.ts


const CHARACTERS_PER_TOKEN = 2.5;
const TOKEN_WINDOW = 32_768;
const WARN_AT_SHARE = 0.8;
function measure(request, body, limits, remote) {
    const size = {
        files: request.sources.length,
        questions: request.questions.length,
        stateBytes: request.state === undefined ? 0 : (0,bytes/* jsonBytes */.yN)(request.state),
        sourceBytes: (0,collections/* sumOf */.XN)(request.sources, ({ bytes }) => bytes),
        questionsBytes: (0,bytes/* jsonBytes */.yN)(request.questions),
        requestBytes: (0,bytes/* byteLength */.dp)(body),
        estimatedTokens: remote ? Math.ceil(body.length / CHARACTERS_PER_TOKEN) : null,
    };
    const over = {
        maxFiles: size.files > limits.maxFiles,
        maxQuestions: size.questions > limits.maxQuestions,
        maxStateBytes: size.stateBytes > limits.maxStateBytes,
        maxSourceBytes: size.sourceBytes > limits.maxSourceBytes,
        maxQuestionsBytes: size.questionsBytes > limits.maxQuestionsBytes,
        maxRequestBytes: size.requestBytes > limits.maxRequestBytes,
        tokenWindow: (size.estimatedTokens ?? 0) > TOKEN_WINDOW,
    };
    return { ...size, exceeded: Object.entries(over).flatMap(([limit, isOver]) => (isOver ? [limit] : [])) };
}
function sizeWarnings({ estimatedTokens }) {
    if ((estimatedTokens ?? 0) <= TOKEN_WINDOW * WARN_AT_SHARE)
        return [];
    return [`About ${estimatedTokens} tokens, close to the provider's window of ${TOKEN_WINDOW}.`];
}

;// CONCATENATED MODULE: ./src/system1/core.ts










/** One state and a batch of typed questions in, typed answers out. It knows nothing of CI. */
class System1 {
    options;
    shelves;
    budget;
    constructor(options) {
        this.options = options;
        const limits = (0,system1_limits/* lowered */.D)(options.limits);
        this.shelves = { evidence: options.evidence, root: options.root ?? '.', limits };
        this.budget = options.budget ?? (0,budget/* processBudget */.x)(limits.maxRemoteCalls);
    }
    ask(request, options = {}) {
        return this.evaluate(async () => (await Promise.all(/* import() */[__webpack_require__.e(857), __webpack_require__.e(405)]).then(__webpack_require__.bind(__webpack_require__, 9405))).validateRequest(request), options);
    }
    /** For a request that code built from fixed questions. It spares a local run the loading of the schema. */
    askBuiltIn(request, options = {}) {
        return this.options.provider?.remote ? this.ask(request, options) : this.evaluate(async () => (0,outcome.ok)(request), options);
    }
    async evaluate(validate, { purpose = 'ask', signal }) {
        const { provider, ledger } = this.options;
        const progress = freshProgress(provider);
        const ending = await this.run(validate, progress, { purpose, signal });
        const { name, returnedModel, requestedModel, latencyMs, attempts, usage } = progress.provider;
        ledger?.record({
            system: 1,
            purpose,
            provider: name,
            model: returnedModel ?? requestedModel,
            remote: provider?.remote ?? false,
            status: ending.status,
            reason: ending.status === 'ok' ? null : (ending.reason ?? null),
            questions: progress.questions,
            sources: progress.sources.length,
            requestBytes: progress.requestBytes,
            latencyMs,
            attempts,
            usage,
        });
        return {
            advisory: true,
            evaluationId: (0,external_node_crypto_.randomUUID)(),
            answers: {},
            ...ending,
            sourceSummary: progress.sources.map(({ text: _, ...summary }) => summary),
            provider: progress.provider,
            warnings: progress.warnings,
        };
    }
    /** The order of work. A refusal at any step means that no later step runs. */
    async run(validate, progress, { purpose, signal }) {
        const { provider, consent = system1_consent/* NO_CONSENT */.lp, secrets = [], preview } = this.options;
        const { limits } = this.shelves;
        if (!provider)
            return { status: 'skipped', reason: 'consumer_off' };
        if (provider.remote && !consent.allowRemote)
            return { status: 'skipped', reason: 'not_approved' };
        if (provider.missingKey && !preview)
            return { status: 'skipped', reason: 'missing_key' };
        const valid = await validate();
        if (!valid.ok)
            return (0,evaluation/* unavailable */.h)('invalid_input', valid.reason);
        const { state, questions } = valid.value;
        progress.questions = questions.length;
        const collected = await collect(valid.value, this.shelves);
        if (!collected.ok)
            return collected.reason;
        const sources = collected.value;
        progress.sources = sources;
        const denial = provider.remote && (await (0,guards/* guardOutgoing */.y)({ sources, rest: [state, questions] }, consent, secrets));
        if (denial)
            return denial;
        const request = { state, sources, questions };
        const body = provider.serialise(request);
        const size = measure(request, body, limits, provider.remote);
        progress.requestBytes = size.requestBytes;
        if (size.exceeded.length > 0)
            return { ...(0,evaluation/* unavailable */.h)('state_too_large', `Over ${size.exceeded.join(', ')}.`), size };
        progress.warnings = sizeWarnings(size);
        if (signal?.aborted)
            return { status: 'cancelled' };
        if (provider.remote && preview) {
            preview(purpose, body);
            return { status: 'skipped', reason: 'dry_run' };
        }
        if (provider.remote) {
            const reservation = await this.budget.reserve();
            if (reservation !== 'reserved')
                return (0,evaluation/* unavailable */.h)(reservation);
            if (!(await stillTheSame(valid.value, sources, this.shelves)))
                return (0,evaluation/* unavailable */.h)('source_changed');
        }
        const started = performance.now();
        const reply = await provider.answer(request, { timeoutMs: limits.timeoutMs, signal });
        progress.provider.latencyMs = Math.round(performance.now() - started);
        progress.provider.attempts = reply.attempts;
        if (signal?.aborted)
            return { status: 'cancelled' };
        if (reply.status === 'unsupported')
            return { status: 'unsupported' };
        if (reply.status === 'unavailable')
            return (0,evaluation/* unavailable */.h)(reply.reason);
        progress.provider.returnedModel = reply.model;
        progress.provider.usage = reply.usage;
        const answers = checkAnswers(questions, reply.answers, provider.remote ? 'provider' : 'fitted');
        if (!answers)
            return (0,evaluation/* unavailable */.h)('invalid_response');
        return (await stillTheSame(valid.value, sources, this.shelves)) ? { status: 'ok', answers } : { status: 'stale' };
    }
}
function freshProgress(provider) {
    const { name = 'none', model = null } = provider ?? {};
    return {
        questions: 0,
        sources: [],
        requestBytes: 0,
        warnings: [],
        provider: { name, requestedModel: model, returnedModel: null, latencyMs: 0, attempts: 0, usage: null },
    };
}

;// CONCATENATED MODULE: ./src/system1/ledger.ts
class Ledger {
    observer;
    rows = [];
    constructor(observer) {
        this.observer = observer;
    }
    record(row) {
        this.rows.push(row);
        // An observer only watches: whether it throws or rejects, the answer stands.
        Promise.resolve(structuredClone(row))
            .then(this.observer)
            .catch(() => { });
    }
}

// EXTERNAL MODULE: ./src/system1/remote/hosts.ts
var hosts = __webpack_require__(7108);
;// CONCATENATED MODULE: ./src/wiring.ts








/** What every model call of one run shares, built from the settings. */
class Wiring {
    settings;
    ledger = new Ledger();
    /** The requests that a dry run would have sent. */
    previews = [];
    limits;
    consent;
    secrets;
    preview;
    budget;
    /** `tracked` is what `git:tracked` stands for. By default it is git's index. */
    constructor(settings, tracked) {
        this.settings = settings;
        this.limits = (0,system1_limits/* lowered */.D)(settings.limits);
        this.budget = (0,budget/* processBudget */.x)(this.limits.maxRemoteCalls);
        this.secrets = (0,src_settings/* secretsOf */.Fj)(settings);
        let index;
        const listed = async () => tracked ?? (await __webpack_require__.e(/* import() */ 427).then(__webpack_require__.bind(__webpack_require__, 1427))).trackedFiles('.');
        this.consent = {
            // A dry run sends nothing, so a maintainer can look before consenting.
            allowRemote: settings['allow-remote'] || settings['dry-run'],
            outputs: settings['remote-outputs'],
            include: settings['remote-include'],
            tracked: () => (index ??= listed()),
        };
        this.preview = settings['dry-run'] ? (purpose, body) => this.previews.push({ purpose, body }) : undefined;
    }
    /** The provider that the settings name. Remote code is loaded only for a remote one. */
    async chosenProvider() {
        const { provider, model, 'provider-url': url, 'api-key': key } = this.settings;
        if (!(0,hosts/* isHost */.jU)(provider))
            return provider === 'local' ? local/* localProvider */.n : null;
        return (await Promise.all(/* import() */[__webpack_require__.e(857), __webpack_require__.e(702)]).then(__webpack_require__.bind(__webpack_require__, 3702))).remoteProvider(provider, { url, model, key });
    }
    adviser(provider, limits = this.limits) {
        const { ledger, consent, budget, secrets, preview } = this;
        const evidence = new EvidenceStore(limits, secrets);
        return { evidence, core: new System1({ provider, evidence, ledger, consent, limits, budget, secrets, preview }) };
    }
}


/***/ })

};
