export const id = 489;
export const ids = [489];
export const modules = {

/***/ 5687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  isSettledByTool: () => (/* binding */ isSettledByTool),
  judgeKind: () => (/* binding */ judgeKind),
  kindShares: () => (/* binding */ kindShares),
  opinionsOn: () => (/* binding */ opinionsOn),
  sharesOf: () => (/* binding */ sharesOf)
});

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/base/scoring.ts
var scoring = __webpack_require__(4268);
// EXTERNAL MODULE: ./src/failure/kinds.ts
var kinds = __webpack_require__(6217);
// EXTERNAL MODULE: ./src/failure/line-model/line-model.ts + 3 modules
var line_model = __webpack_require__(785);
// EXTERNAL MODULE: ./src/failure/symptoms/index.ts + 6 modules
var failure_symptoms = __webpack_require__(5785);
// EXTERNAL MODULE: ./src/failure/headline-line.ts
var headline_line = __webpack_require__(6511);
// EXTERNAL MODULE: ./src/failure/symptoms/whose-fault.ts
var whose_fault = __webpack_require__(1626);
;// CONCATENATED MODULE: ./src/engine/kind-patterns.ts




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
/** How common a kind is differs from one project to the next. Scaling such features down makes the fit trust them less. */
const QUARTER = 0.25;
const QUOTES = /\bassert|\bexpect\(|\bexpected\b.{0,200}\b(?:to|but|got)\b/i;
const REQUESTS = /\b(?:curl|wget|wait-on|newman|Invoke-WebRequest|Invoke-RestMethod|k6|lighthouse|nc)\b/;
/** A step like this talks to the project's own server, unless it also fetches something, or is an action. */
const TRIES_THE_PROJECT = /smoke|e2e|health|integration|acceptance|(?<![a-z])tests?(?![a-z])/i;
const FETCHES = /\b(?:docker|podman|install|ci|pull|clone|download|restore|sync|upload)\b(?!\/)|\w@\w/;
/** Flags such as `-DskipTests` and `-x test` name what the step does not do. */
const RUNS_TESTS = /(?<! (?:-D|-x |--no-|--skip-)\S{0,80})(?:test|spec|jest)/i;
const NEAR_ABOVE = 3;
const NEAR_BELOW = 10;
const PASSING = /^\s*(?:[✓✔√]|ok\b|PASS)|\.\.\. ok$|\bPASSED\b|\bwarn(?:ing)?\b[: ]/i;
function isLinkCheck(textOf) {
    return LINK_CHECKER.test(textOf('failing step')) && (0,failure_symptoms/* symptomsIn */.k)(textOf('headline'))[0]?.kind !== 'config';
}
/** One set of features for each of `KINDS`. Most are shared between kinds, so a rare kind learns from the rest. */
function kindFeatures(state, textOf) {
    const headline = textOf('headline');
    const all = (0,failure_symptoms/* symptomsIn */.k)(headline);
    if (isLinkCheck(textOf))
        return kinds/* KINDS */.G.map((kind) => ({ linkChecker: Number(kind === 'lint') }));
    if (state.type === 'test')
        return testFeatures(headline, all);
    const byTool = SIGNAL_HINTS[state.signal ?? 'plain'];
    // A compiler's "expected X but found Y" is no failed assertion.
    const inHeadline = all.filter(({ kind }) => !byTool || kind !== 'test');
    if (inHeadline[0]?.topic === 'heap' && RUNS_TESTS.test(textOf('failing step')))
        return testFeatures(headline, []);
    const lines = textOf('output').split('\n');
    const at = Math.max(0, (0,headline_line/* indexOfHeadline */.E)(lines, headline));
    const byLine = lines.map((line) => PASSING.test(line) || (byTool && line.includes(headline)) ? [] : (0,failure_symptoms/* symptomsIn */.k)(line.replace(/^##\[\w+\]/, '').trim()));
    const near = byLine.slice(Math.max(0, at - NEAR_ABOVE), at + NEAR_BELOW).flat();
    const anywhere = [...inHeadline, ...byLine.flat()];
    return kinds/* KINDS */.G.map((kind) => {
        const has = (symptoms, weak) => Number(symptoms.some((each) => each.kind === kind && Boolean(each.weak) === weak));
        if (kind === 'unknown')
            return { 'prior:unknown': 1, nothingKnown: Number(!byTool && anywhere.length === 0) };
        return {
            [`prior:${kind}`]: QUARTER,
            ...(byTool
                ? { [byTool === 'compile' ? 'compiler' : 'tool']: Number(kind === byTool) }
                : { [`${state.signal ?? 'report'}:${kind}`]: QUARTER }),
            inDependency: Number(byTool === 'dependency' && kind === byTool),
            leadsHeadline: Number(inHeadline[0]?.kind === kind && !inHeadline[0].weak),
            worldInHeadline: kind === 'infrastructure' || kind === 'timeout' ? has(inHeadline, false) : 0,
            // A step's tool must not outweigh a message that says what the runner lacks, or that coverage fell short.
            plainInHeadline: Number(inHeadline.some((each) => each.kind === kind && (each.topic === 'setup' || each.topic === 'coverage'))),
            headline: has(inHeadline, false),
            headlineWeak: byTool ? 0 : has(inHeadline, true),
            near: has(near, false),
            nearWeak: byTool ? 0 : has(near, true),
            anywhere: has(anywhere, false),
            anywhereWeak: has(anywhere, true),
        };
    });
}
/** What a test's message quotes is the test's business, unless it shows the world around the test breaking. */
function testFeatures(headline, symptoms) {
    const lacksSetup = symptoms.some(({ topic }) => topic === 'setup') && !QUOTES.test(headline);
    const quoted = symptoms.some(({ kind }) => kind === 'test');
    // A test's connections are mostly to the code under test, so only a host that is plainly elsewhere counts.
    const worldBroke = !quoted &&
        symptoms.some(({ kind, weak, topic }) => kind === 'infrastructure' && !weak && (!topic || whose_fault/* OUTSIDE_HOST */.lj.test(headline)));
    return kinds/* KINDS */.G.map((kind) => ({
        failedTest: Number(kind === 'test'),
        worldInTest: Number(kind === (lacksSetup ? 'config' : worldBroke ? 'infrastructure' : null)),
    }));
}
/** The failure is the project's own, however much it reads like an outage, so running it again would not help. */
function isOwnFault(textOf) {
    const [headline, step] = [textOf('headline'), textOf('failing step')];
    const symptoms = (0,failure_symptoms/* symptomsIn */.k)(headline);
    if (symptoms.some(({ topic }) => topic === 'heap' || topic === 'own-service'))
        return true;
    const outage = symptoms.find(({ kind }) => kind === 'infrastructure');
    if (outage && !outage.topic && !outage.weak)
        return false;
    if ([whose_fault/* COMPARISON */.AZ, whose_fault/* MEMORY_FAULT */.rf, whose_fault/* OWN_HOST */.gW].some((pattern) => pattern.test(headline)))
        return true;
    if ([headline, step].some((text) => whose_fault/* OUTSIDE_HOST */.lj.test(text)))
        return false;
    // curl's error does not repeat the address, but the step's script has it.
    if (REQUESTS.test(step) && whose_fault/* OWN_HOST */.gW.test(step))
        return true;
    const output = textOf('output');
    if (outage?.topic !== 'server-error' || whose_fault/* OUTSIDE_HOST */.lj.test(output))
        return false;
    return whose_fault/* OWN_HOST */.gW.test(output) || (TRIES_THE_PROJECT.test(step) && !FETCHES.test(step));
}

;// CONCATENATED MODULE: ./src/engine/weights/kind.json
const kind_namespaceObject = /*#__PURE__*/JSON.parse('{"W3":{"patterns":{"anywhere":1.119,"anywhereWeak":0.766,"compiler":5.12,"complaint:compile":0.359,"complaint:config":0.256,"complaint:dependency":-0.092,"complaint:infrastructure":-0.073,"complaint:lint":0.032,"complaint:test":-0.264,"complaint:timeout":-0.16,"crash:compile":-0.01,"crash:config":-0.092,"crash:dependency":0.065,"crash:infrastructure":-0.047,"crash:lint":-0.071,"crash:test":0.093,"crash:timeout":0.042,"error:compile":-0.075,"error:config":0.542,"error:dependency":-0.225,"error:infrastructure":0.193,"error:lint":-0.217,"error:test":-0.093,"error:timeout":-0.148,"exception:compile":-0.052,"exception:config":0.151,"exception:dependency":-0.078,"exception:infrastructure":-0.135,"exception:lint":0.118,"exception:test":0.175,"exception:timeout":-0.084,"exit:compile":-0.041,"exit:config":-0.047,"exit:dependency":-0.036,"exit:infrastructure":-0.035,"exit:lint":0.089,"exit:test":-0.04,"exit:timeout":-0.032,"failed:compile":0.071,"failed:config":-0.104,"failed:dependency":0.038,"failed:infrastructure":-0.039,"failed:lint":0.156,"failed:test":0.279,"failed:timeout":-0.134,"failedTest":5.593,"fallout:compile":0.055,"fallout:config":0.004,"fallout:dependency":-0.022,"fallout:infrastructure":-0.021,"fallout:lint":-0.007,"fallout:test":-0.02,"fallout:timeout":-0.02,"headline":1.063,"headlineWeak":1.291,"inDependency":3.546,"leadsHeadline":1.362,"linkChecker":4.065,"mention:compile":-0.094,"mention:config":-0.137,"mention:dependency":-0.005,"mention:infrastructure":-0.027,"mention:lint":0.104,"mention:test":-0.019,"mention:timeout":-0.066,"near":1.495,"nearWeak":0.469,"nothingKnown":3.005,"other-finding:compile":-0.062,"other-finding:config":-0.117,"other-finding:dependency":-0.086,"other-finding:infrastructure":-0.084,"other-finding:lint":0.689,"other-finding:test":-0.06,"other-finding:timeout":-0.077,"plain:compile":-0.036,"plain:config":0.041,"plain:dependency":-0.015,"plain:infrastructure":-0.095,"plain:lint":0.405,"plain:test":-0.105,"plain:timeout":-0.123,"plainInHeadline":4.001,"prior:compile":0.11,"prior:config":0.682,"prior:dependency":-0.389,"prior:infrastructure":-0.462,"prior:lint":1.221,"prior:test":-0.009,"prior:timeout":-0.85,"prior:unknown":-2.213,"tool":4.346,"unloaded-test:compile":0.086,"unloaded-test:config":-0.041,"unloaded-test:dependency":0.045,"unloaded-test:infrastructure":-0.025,"unloaded-test:lint":-0.063,"unloaded-test:test":0.024,"unloaded-test:timeout":-0.023,"verdict:compile":-0.09,"verdict:config":0.15,"verdict:dependency":0.168,"verdict:infrastructure":-0.038,"verdict:lint":-0.05,"verdict:test":-0.044,"verdict:timeout":-0.035,"warning:compile":-0.002,"warning:config":0.003,"warning:dependency":-0.002,"warning:infrastructure":-0.002,"warning:lint":0.006,"warning:test":-0.002,"warning:timeout":-0.001,"worldInHeadline":2.041,"worldInTest":7.004},"blend":{"inHeadline":0.924,"inTestRunner":2.5,"lines":0.976,"patterns":0.365,"saysNothing":0.96,"statedOutright":2.016,"step":0.541,"unknown":-1.567,"unprovenOutage":-1.184}}}');
;// CONCATENATED MODULE: ./src/engine/kind.ts







/** No one opinion may rule a kind out by more than this. */
const LEAST_SHARE = 0.002;
/** Rounding must not turn a judgment into a certainty. */
const SUREST = 0.999;
const RULED_OUT = -20;
/** A known tool has already said what sort of thing failed, so wording has nothing to add. */
function isSettledByTool(state, textOf) {
    return state.type === 'test' || SIGNAL_HINTS[state.signal ?? 'plain'] !== undefined || isLinkCheck(textOf);
}
function sharesOf(features, weights) {
    return (0,scoring/* softmax */.Vs)(features.map((each) => (0,scoring/* weighted */.Y1)(each, weights)));
}
/** For each of `KINDS`, what the patterns, the wording of the likeliest lines and the step's wording make of it. */
function opinionsOn(state, textOf, model) {
    const byPatterns = sharesOf(kindFeatures(state, textOf), model.patterns);
    const texts = [textOf('headline'), ...textOf('other likely lines').split('\n')];
    const lines = (state.shares ?? [1]).map((share, at) => ({
        share,
        classes: model.lineModels.line.shares(texts[at] ?? ''),
    }));
    const total = (0,collections/* sumOf */.XN)(lines, ({ share }) => share) || 1;
    const pooled = line_model/* LINE_CLASSES */.Uv.map((_, at) => (0,collections/* sumOf */.XN)(lines, ({ share, classes }) => share * (classes[at] ?? 0)) / total);
    const step = textOf('failing step');
    const byStep = step === '' ? [] : model.lineModels.step.shares(step);
    const showsOutage = texts.slice(0, 3).some((text) => (0,failure_symptoms/* symptomsIn */.k)(text).some(({ kind }) => kind === 'infrastructure'));
    const inHeadline = (0,failure_symptoms/* symptomsIn */.k)(textOf('headline'));
    const stated = inHeadline.find(({ weak }) => !weak);
    // "Run tests" can die of anything, so a step says little beside a message that names the trouble.
    const trustInStep = stated ? 0.25 : 1;
    const saysNothing = state.signal === 'plain' && !stated;
    const log = (share = 0) => Math.log(Math.max(share, LEAST_SHARE));
    return kinds/* KINDS */.G.map((kind, at) => {
        const patterns = log(byPatterns[at]);
        if (kind === 'unknown')
            return {
                patterns,
                unknown: 1,
                saysNothing: Number(saysNothing),
                lines: log((0,collections/* sumOf */.XN)(pooled.slice(at), Number)),
                step: trustInStep * log(1 / at),
            };
        return {
            patterns,
            lines: log(pooled[at]),
            step: trustInStep * log(byStep[at] ?? 1 / (kinds/* KINDS */.G.length - 1)),
            inTestRunner: Number(kind === 'test' && state.signal === 'unloaded-test' && !inHeadline.some((each) => each.kind !== 'test')),
            inHeadline: Number(stated?.kind === kind),
            // Outages and timeouts are rare in the data, so the line model doubts them even where the runner states one.
            statedOutright: Number(stated?.kind === kind && (kind === 'infrastructure' || kind === 'timeout')),
            // Calling it infrastructure advises a re-run, so wording alone should seldom be enough.
            unprovenOutage: Number(kind === 'infrastructure' && !showsOutage),
        };
    });
}
/** The probability of each of `KINDS`. */
function kindShares(state, textOf, model) {
    const [features, weights] = isSettledByTool(state, textOf)
        ? [kindFeatures(state, textOf), model.patterns]
        : [opinionsOn(state, textOf, model), model.blend];
    const ruledOut = isOwnFault(textOf) ? kinds/* KINDS */.G.indexOf('infrastructure') : -1;
    return (0,scoring/* softmax */.Vs)(features.map((each, at) => (0,scoring/* weighted */.Y1)(each, weights) + (at === ruledOut ? RULED_OUT : 0)));
}
function judgeKind(state, textOf) {
    const shares = kindShares(state, textOf, { ...kind_namespaceObject.W3, lineModels: (0,line_model/* fittedLineModels */.JC)() });
    const probabilities = Object.fromEntries(kinds/* KINDS */.G.map((kind, index) => [kind, Math.min(SUREST, (0,scoring/* rounded */.Wf)(shares[index] ?? 0))]));
    const choice = kinds/* KINDS */.G[shares.indexOf(Math.max(...shares))] ?? 'unknown';
    return { type: 'choice', choice, probabilities, confidence: null };
}


/***/ })

};
