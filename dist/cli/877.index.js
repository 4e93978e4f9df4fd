export const id = 877;
export const ids = [877];
export const modules = {

/***/ 8789:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ PatternIndex)
});

// EXTERNAL MODULE: ./src/text/collections.ts
var collections = __webpack_require__(7434);
;// CONCATENATED MODULE: ./src/text/literal-finder.ts

/** Five bits of a character are enough to rule a place out, and are the same for both cases of a letter. */
const BITS = 5;
const FOLD = (1 << BITS) - 1;
/** More of a literal would rule out little more, and take longer to index. */
const LONGEST = 12;
const ROOT = 1;
const [UNSEEN, BARE, FRUITFUL] = [0, 1, 2];
/**
 * Finds which of many literals a line may hold, in one step a character (Aho-Corasick). It may find too many, and
 * never too few. The automaton is completed as lines need it, so a short run pays for little of it.
 */
class LiteralFinder {
    /** From a state and a folded character to the next state. 0 where that is not worked out yet. */
    steps;
    /** For each state, the place in `steps` that leads to it from its parent. */
    entrances;
    standing;
    values;
    /** The low byte of each character of the line in hand. It is quicker to walk than a sliced string. */
    codes = Buffer.alloc(0);
    constructor(literals) {
        const most = ROOT + 1 + (0,collections/* sumOf */.XN)(literals, ([{ length }]) => Math.min(length, LONGEST));
        this.steps = new Uint16Array(most << BITS);
        this.entrances = new Uint32Array(most);
        this.standing = new Uint8Array(most);
        this.values = new Array(most);
        let last = ROOT;
        for (const [literal, value] of literals) {
            let state = ROOT;
            for (let at = 0; at < literal.length && at < LONGEST; at++) {
                const entrance = (state << BITS) | (literal.charCodeAt(at) & FOLD);
                state = this.steps[entrance] ||= ++last;
                this.entrances[state] = entrance;
            }
            this.values[state] ??= [];
            this.values[state]?.push(value);
        }
    }
    /** Adds to `found` the values of the literals that end at each place. */
    search(line, found) {
        if (line.length > this.codes.length)
            this.codes = Buffer.alloc(2 * line.length);
        const { steps, standing, codes } = this;
        const length = codes.write(line, 'latin1');
        for (let at = 0, state = ROOT; at < length; at++) {
            const code = (codes[at] ?? 0) & FOLD;
            state = steps[(state << BITS) | code] || this.step(state, code);
            if (standing[state] === BARE)
                continue;
            const values = this.valuesAt(state);
            if (values.length > 0)
                found.push(values);
        }
    }
    step(state, code) {
        const place = (state << BITS) | code;
        this.steps[place] ||= state === ROOT ? ROOT : this.step(this.fallback(state), code);
        return this.steps[place] ?? ROOT;
    }
    /** The state of the longest ending of this one's text that starts some literal. */
    fallback(state) {
        const entrance = this.entrances[state] ?? 0;
        const parent = entrance >> BITS;
        return parent <= ROOT ? ROOT : this.step(this.fallback(parent), entrance & FOLD);
    }
    valuesAt(state) {
        if (this.standing[state] === UNSEEN) {
            const values = state === ROOT ? [] : [...(this.values[state] ?? []), ...this.valuesAt(this.fallback(state))];
            this.values[state] = values;
            this.standing[state] = values.length > 0 ? FRUITFUL : BARE;
        }
        return this.values[state] ?? [];
    }
}

;// CONCATENATED MODULE: ./src/text/required-literals.ts
const SHORTEST_LITERAL = 3;
const TOKEN = /\\[pPu]\{[^}]*\}|\\k<\w+>|\\x\w\w|\\u\w{4}|\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|:|<\w+>))?|(?:[*+?]|\{\d+(?:,\d*)?\})\??|[\w :,'\x22=-]+(?![*+?{])|./gs;
const QUANTIFIER = /^(?:[*+?]|\{\d)/;
const OPTIONAL = /^(?:[*?]|\{0)/;
const PLAIN_TEXT = /^(?:[^\\[(.^$]+|\\[^\w])$/;
const known = new Map();
/** The literals are read from the pattern itself, so a prefilter built on them can never lose a match. */
function branchesOf(pattern) {
    const branches = known.get(pattern) ?? split(pattern.source);
    known.set(pattern, branches);
    return branches;
}
function split(source) {
    const all = source.match(TOKEN) ?? [];
    const tokens = all.toReversed();
    // A back-reference counts groups across the whole pattern.
    if (/\\[1-9k]/.test(source))
        return [{ source, literals: ofAlternatives(tokens) }];
    const branches = [];
    do {
        const start = all.length - tokens.length;
        const literals = ofSequence(tokens);
        branches.push({ source: all.slice(start, all.length - tokens.length).join(''), literals });
    } while (tokens.pop());
    return branches;
}
/** `tokens` is a stack, consumed up to and including the group's closing bracket. */
function ofAlternatives(tokens) {
    const branches = [ofSequence(tokens)];
    while (tokens.pop() === '|')
        branches.push(ofSequence(tokens));
    return branches.every((branch) => branch !== null) ? branches.flat() : null;
}
function ofSequence(tokens) {
    let best = null;
    let run = '';
    const offer = (literals) => {
        if (shortest(literals) >= Math.max(SHORTEST_LITERAL, shortest(best) + 1))
            best = literals;
    };
    for (let token = tokens.at(-1); token && token !== '|' && token !== ')'; token = tokens.at(-1)) {
        tokens.pop();
        const group = token.startsWith('(') ? ofAlternatives(tokens) : null;
        const quantifier = QUANTIFIER.test(tokens.at(-1) ?? '') ? (tokens.pop() ?? '') : '';
        const certain = !OPTIONAL.test(quantifier);
        const plain = PLAIN_TEXT.test(token);
        if (plain && certain)
            run += token.startsWith('\\') ? token.slice(1) : token;
        if (plain && !quantifier)
            continue;
        if (run)
            offer([run]);
        run = '';
        if (group && certain && !token.endsWith('!'))
            offer(group);
    }
    offer([run]);
    return best;
}
function shortest(literals) {
    return literals?.reduce((least, { length }) => Math.min(least, length), Infinity) ?? 0;
}

;// CONCATENATED MODULE: ./src/text/pattern-index.ts



/** From here on, a text is long enough to repay the compiling of one pattern that stands for many. */
const MANY_LINES = 2_000;
/** Matches a line against hundreds of rules for a few times the price of reading it once. */
class PatternIndex {
    rules;
    finder;
    /** Those with no literal are tried on every line, so they should be anchored. */
    always = [];
    gates = [];
    lines = 0;
    constructor(rules) {
        this.rules = rules;
        const byLiteral = [];
        for (const [position, { pattern }] of rules.entries()) {
            for (const { source, literals } of branchesOf(pattern)) {
                const test = { position, source, flags: pattern.flags, compiled: null, triedOn: 0 };
                if (!literals)
                    this.always.push(test);
                for (const literal of literals ?? [])
                    byLiteral.push([literal, test]);
            }
        }
        this.finder = new LiteralFinder(byLiteral);
    }
    /** The rules that match, in their own order. */
    matching(line) {
        if (++this.lines === MANY_LINES)
            this.gates = gatesFor(this.always);
        const likely = this.lines < MANY_LINES ? [this.always] : [];
        for (const { any, tests } of this.gates)
            if (any.test(line))
                likely.push(tests);
        this.finder.search(line, likely);
        const matched = [];
        for (const tests of likely)
            this.attempt(tests, line, matched);
        if (matched.length > 1)
            matched.sort((a, b) => a - b);
        return matched.map((position) => this.rules[position]);
    }
    attempt(tests, line, matched) {
        for (const test of tests) {
            if (test.triedOn === this.lines || matched.includes(test.position))
                continue;
            test.triedOn = this.lines;
            test.compiled ??= new RegExp(test.source, test.flags);
            if (test.compiled.test(line))
                matched.push(test.position);
        }
    }
}
/** For each set of flags, one pattern that matches when any of its tests does. */
function gatesFor(all) {
    return [...(0,collections/* groupBy */.$z)(all, ({ flags }) => flags)].map(([flags, tests]) => {
        const sources = tests.map(({ source }) => source.replace(/\(\?<\w+>/g, '(?:'));
        const anchored = sources.every((source) => source.startsWith('^'));
        return { any: new RegExp(anchored ? `^(?:${sources.join('|')})` : sources.join('|'), flags), tests };
    });
}


/***/ }),

/***/ 2877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ SYMPTOMS),
  k: () => (/* binding */ symptomsIn)
});

// EXTERNAL MODULE: ./src/text/pattern-index.ts + 2 modules
var pattern_index = __webpack_require__(8789);
;// CONCATENATED MODULE: ./src/text/symptoms/symptom.ts
function symptomsOf(kind, symptoms) {
    return symptoms.map((symptom) => ({ kind, ...symptom }));
}

;// CONCATENATED MODULE: ./src/text/symptoms/code.ts

const COMPILE = symptomsOf('compile', [
    {
        pattern: /compilation (?:failed|error|failure|terminated)|(?:failed to|could not) compile|Compile ?Error|\berror (?:TS|CS|FS|BC|C|LNK)\d{3,5}\b|\berror\[E\d{4}\]|cannot find symbol|undefined (?:reference to|symbols?\b)|linker command failed|ld returned \d|undeclared (?:identifier|\()|unresolved reference|\[build failed\]|\berrors? generated\.|\bType error:|task '?\S{0,200}:(?:compile|kapt|javadoc)\w{0,60}'?(?: FAILED|\.)|following build commands failed|build stopped: subcommand failed/i,
        examples: [
            "src/a.ts(1,7): error TS2322: Type 'string' is not assignable to type 'number'.",
            "main.c:(.text+0x9): undefined reference to `vat'",
        ],
    },
    {
        pattern: /module not found: |module (?:build|parse) failed|failed to resolve import|could not resolve "|error during build|build failed with \d+ error|transform failed|is not exported by|SassError|invalid css|on line \d+ of \S{1,300}\.s[ac]ss|Sphinx(?:Error| error)|warning, treated as error|Liquid (?:Exception|syntax error)|error building site|LaTeX Error|Undefined control sequence|CMake Error|failed to parse source|(?:compiler|javadoc|kotlin-maven|scala-maven)-plugin.{0,120} on project/i,
        examples: ["Module not found: Error: Can't resolve './tax'", '! LaTeX Error: Environment foo undefined.'],
    },
    {
        pattern: /Syntax ?Error|IndentationError|Parse ?error|unexpected token|undefined (?:variable|function|mixin)|test suite failed to run|error collecting/i,
        weak: true,
        examples: ["SyntaxError: Unexpected token ')'"],
    },
]);
const TEST = symptomsOf('test', [
    {
        pattern: /Assertion ?(?:Failed)?(?:Error|Exception)|assertion (?:`.{1,30}` )?fail|failed asserting|ComparisonFailure|\bexpect\(.{0,80}\)\.|\bexpected\b.{0,200}\b(?:but (?:was|got|found)|to (?:equal|be|have|match|deeply))|\bXCTAssert|snapshots? (?:failed|mismatch|does not match)/i,
        examples: ['AssertionError: expected 3 to be 4', 'expected:<1> but was:<0>'],
    },
    {
        pattern: /\b(?:tests?|specs?|examples?|test ?(?:cases?|suites?)|scenarios?)(?:\(s\))? (?:have |has )?(?:failed|failure)|\b(?:failed|failing) (?:tests?|specs?|examples?|scenarios?)\b|\btest\w{0,60} FAILED|(?:errors|failures?) in test|\btest \S{1,200} failed|(?:surefire|failsafe)-plugin.{0,120} on project|SurefireBooter|\bfailed test case|timeout of \d+ ?ms exceeded|test timed out in \d|(?:Address|Thread|Leak|UndefinedBehavior)Sanitizer/i,
        examples: ['2 tests failed', 'Error: Timeout of 2000ms exceeded.'],
    },
]);

;// CONCATENATED MODULE: ./src/text/symptoms/config.ts

const CONFIG = symptomsOf('config', [
    {
        pattern: /resource not accessible by|permission to \S{1,200} denied|write access to repository not granted|refusing to allow an? .{0,30} to create or update|SAML enforcement|must have admin rights|not permitted to create|insufficient (?:permission|scope)|40[134] \w[\w ]{1,12} - PUT /i,
        advice: "Grant the job's token the permission that it needs. A fork's token is read-only.",
        examples: ['HttpError: Resource not accessible by integration'],
    },
    {
        pattern: /input required and not supplied|(?:token|secret|api.?key|credentials?|password|environment variable|env var)\b.{0,60}\b(?:is |are |was )?(?:not (?:set|provided|found|defined|supplied|specified)|required|missing|empty|must be set)|(?:missing|no|invalid|bad|could not load|unable to locate) (?:\w{1,20} )?(?:credentials|api.?key|auth token|access token|secret)|username and password required|could not read username|authentication (?:failed|required)|permission denied \(publickey|\bENEEDAUTH\b|401 unauthorized|requires authentication|bad decrypt|iv undefined/i,
        advice: 'Check that the secret or input is set. Runs from forks and Dependabot get no secrets.',
        examples: [
            'Error: Input required and not supplied: token',
            'HttpError: Bad credentials',
            'NPM_TOKEN environment variable is not set',
        ],
    },
    {
        pattern: /command not found|: \S{1,80}: not found$|is not recognized as (?:an internal|the name|a name)|executable file not found|unable to locate executable|is (?:currently )?not installed|spawn \S{1,200} ENOENT|no such command|exit code:? 127\b/i,
        advice: 'Install the missing tool in an earlier step, or correct its name.',
        examples: ['line 1: pnpm: command not found', 'sh: 1: vitest: not found'],
    },
    {
        pattern: /unable to resolve action|can't find 'action\.ya?ml'|uses a deprecated version of|action was deprecated|invalid workflow file|template is not valid|unexpected input\(s\)|is not allowed to be used|unable to process file command|scheduled .{0,40}(?:brownout|retirement)|version .{0,60} was not found|unable to find \w{1,20} version|lock file is not found|paths were not resolved/i,
        advice: 'Correct the step in the workflow file.',
        examples: [
            'This request has been automatically failed because it uses a deprecated version of `actions/cache: v2`.',
        ],
    },
    {
        pattern: /missing script|no rule to make target|no (?:rake|make)file found|don't know how to build task|task '.{1,80}' not found|command ".{1,80}" not found|no POM in this directory|not a git repository|dubious ownership|couldn't find remote ref|unknown revision|did not match any file|(?:unknown|unrecogni[sz]ed|invalid|illegal|unexpected) (?:option|argument|flag|command|parameter)|flag provided but not defined|unbound variable|syntax error near unexpected|artifact not found|unable to find any artifacts|no files were found with|unable to find a destination|could not open requirements file/i,
        examples: ['npm error Missing script: "tset"', "make: *** No rule to make target 'check'.  Stop."],
    },
    {
        pattern: /no such file or directory|cannot find the (?:path|file) specified|file cannot be found|permission denied|\bE(?:NOENT|ACCES|PERM)\b|FileNotFound|cannot (?:stat|access|open|find or open)|HttpError|403 forbidden|\bunauthorized\b|access denied|^usage: |(?:file|directory|path)\b.{0,120} does not exist/i,
        weak: true,
        examples: ["cp: cannot stat 'out/app': No such file or directory"],
    },
]);

;// CONCATENATED MODULE: ./src/text/symptoms/dependency.ts

const DEPENDENCY = symptomsOf('dependency', [
    {
        pattern: /package-lock\.json.{0,60}in sync|from lock file|lock ?file.{0,80}(?:needs to be updated|out of date|not up.to.date|would have been modified|is frozen|had changes)|OUTDATED_LOCKFILE|changed significantly since \w{1,10}\.lock|missing go\.sum entry|updates to go\.mod needed|inconsistent vendoring|after changing your Gemfile|because --locked was passed/i,
        advice: 'Update the lock file with your package manager, and commit it.',
        examples: ['npm error Missing: left-pad@1.3.0 from lock file', 'error Your lockfile needs to be updated'],
    },
    {
        pattern: /\bERESOLVE\b|conflicting (?:peer )?dependenc|ResolutionImpossible|version solving failed|no solution found when resolving|failed to select a version|could not (?:find compatible versions|solve for environment)|could not be resolved to an installable|unmet dependencies|unable to resolve dependenc|Unsatisfiable|dependency (?:conflict|convergence|problems found)|upper ?bound ?dep|banned dependenc|EnforceBytecodeVersion|more recent version of the Java|API incompatibility|requires Maven version|(?:update|dependency_file)_not_(?:possible|supported|resolvable)|latest possible version/i,
        advice: 'Choose versions of the named packages that agree with each other.',
        examples: ['npm error ERESOLVE unable to resolve dependency tree', 'ERROR: ResolutionImpossible'],
    },
    {
        pattern: /no matching (?:distribution|version|package)|could(?: not|n't) find (?:a version|any versions?|gem|artifact|package|a valid gem)|could not find [\w.-]{1,80}:[\w.-]{1,80}:|could not resolve (?:all |dependenc|[\w.-]{1,80}:)|(?:failure|failed) to (?:find [\w.-]{1,80}:|collect dependencies|read artifact)|non-resolvable (?:parent|import) POM|unable to (?:locate|find) package|has no installation candidate|no available formula|\bE(?:TARGET|404|INTEGRITY)\b|is not in (?:this|the npm) registry|no required module provides|cannot find package "|PackagesNotFound|ResolvePackageNotFound|\berror NU1\d{3}|package .{1,80} is (?:unavailable|not available)|no version of .{1,80} is available|unresolved dependenc/i,
        advice: 'Check that the package exists at the version that is declared.',
        examples: ['ERROR: No matching distribution found for numpy==99', 'E: Unable to locate package libfoo-dev'],
    },
    {
        pattern: /requires (?:a different )?(?:python|ruby|php|rustc|go|node(?:\.js)?)\b.{0,20}(?:[>^~]=?|version|\d\.\d)|engine ".{1,20}" is incompatible|(?:error|ERR!) code EBADENGINE|failed (?:building|to build) (?:wheel|gem native|installable)|subprocess-exited-with-error|metadata-generation-failed|setup\.py egg_info|gyp ERR!|error occurr?ed while installing|error installing|or one of its dependencies could not be resolved|failed to (?:install|run custom build command)|could not install packages|(?:post|pre)install script|(?:checksum|md5sum|sha256sum) (?:mismatch|did not match|does not match)|do not match the hashes|wrong version \d+\.0, should be/i,
        examples: ['ERROR: Failed building wheel for lxml', 'error: failed to run custom build command for `openssl-sys`'],
    },
    {
        pattern: /ModuleNotFoundError|NoClassDefFoundError|NoSuchMethodError|enforcer-plugin|Cannot find module '[^./]|cannot load such file|ImportError|error while loading shared libraries|Could not find a package configuration|Could NOT find|was not found in the pkg-config|configure: error|\.cargo\/(?:registry|git)\//,
        weak: true,
        examples: ["ModuleNotFoundError: No module named 'yaml'"],
    },
    {
        pattern: /no module named|404 +not found/i,
        weak: true,
        examples: ['Err:1 http://example.com/debian stable/main libfoo 404  Not Found'],
    },
]);

;// CONCATENATED MODULE: ./src/text/symptoms/infrastructure.ts

const INFRASTRUCTURE = symptomsOf('infrastructure', [
    {
        pattern: /no space left on device|not enough space on the disk|disk quota exceeded|running out of disk space|\bENOSPC\b/i,
        advice: 'Free disk space on the runner.',
        examples: ['write build/app.o: no space left on device'],
    },
    {
        pattern: /\bout of memory\b|cannot allocate memory|OOMKilled|oom-kill|\bENOMEM\b|signal: (?:9, SIGKILL|killed)|Killed signal terminated|^Killed$|\d Killed {2,}|exit code:? 137\b/i,
        advice: 'Use less memory, or a larger runner.',
        examples: [
            'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory',
            'c++: fatal error: Killed signal terminated program cc1plus',
        ],
    },
    {
        pattern: /runner has received a shutdown signal|lost communication with the server|\(system failure\)|was not acquired by runner|cannot connect to the docker daemon|failed to pull image|image pull failed|ErrImagePull|waiting for pod|emulator.{0,30}(?:timeout|failed to start)/i,
        examples: ['The runner has received a shutdown signal.', 'ERROR: Job failed (system failure): prepare environment'],
    },
    {
        pattern: /rate limit (?:exceeded|reached)|(?:secondary|pull) rate limit|rate.limited|too ?many ?requests|abuse detection|quota exceeded/i,
        advice: 'Authenticate or cache the requests that were limited.',
        examples: ['API rate limit exceeded for installation', 'toomanyrequests: You have reached your pull rate limit'],
    },
    {
        pattern: /\bE(?:CONNRESET|TIMEDOUT|SOCKETTIMEDOUT|NETUNREACH|HOSTUNREACH|AI_AGAIN|NOTFOUND)\b|ERR_SOCKET_TIMEOUT|socket hang up|network (?:is unreachable|error|timeout|connection)|no route to host|connection (?:timed out|reset|aborted|broken)|(?:connect|read|handshake|i\/o|dial tcp.{0,60}) time(?:d )?out|(?:Read|Connect)Timeout|Max retries exceeded|RemoteDisconnected|IncompleteRead/i,
        examples: [
            'npm error code ECONNRESET',
            'ssh: connect to host example.com port 22: Connection timed out',
            'net/http: TLS handshake timeout',
        ],
    },
    {
        pattern: /(?:could ?n[o']t|unable to) resolve host|temporary failure (?:in name resolution|resolving)|name or service not known|no such host|UnknownHostException|(?:failed|unable|could ?n[o']t) (?:to )?(?:connect|establish (?:a )?(?:new |SSL )?connection|create connection)|remote end hung up|early EOF|RPC failed|unexpected disconnect|curl: \((?:6|7|18|28|35|52|56|92)\)|gnutls_handshake|SSL_(?:ERROR_SYSCALL|connect|read)|hash sum mismatch|keyserver (?:receive failed|timed out)/i,
        examples: [
            "fatal: unable to access 'https://example.com/': Could not resolve host: example.com",
            'curl: (56) Recv failure',
        ],
    },
    {
        pattern: /bad gateway|service (?:temporarily )?unavailable|gateway time-?out|internal server error|(?:HTTP(?:\/[\d.]{1,3})?|status(?: code)?|response(?: code)?|error|returned|"code")[:= ]{1,3}(?:50[0234]|52\d|429)\b|\bE50[0234]\b|services? (?:aren't|is not) available/i,
        examples: ['Error: 503 Service Unavailable', 'The requested URL returned error: 502'],
    },
    {
        pattern: /\bECONNREFUSED\b|connection refused|certificate (?:has expired|verify failed|subject)|failed to (?:download|fetch|upload)|download (?:failed|error)|unable to access '|cannot lock ref|could not get lock|\bDisconnected\b|unexpected EOF|error response from daemon|failed to (?:clone|push)|error (?:pulling|pushing) image|fetch failed/i,
        weak: true,
        examples: ['Error: connect ECONNREFUSED 127.0.0.1:5432', 'E: Could not get lock /var/lib/dpkg/lock'],
    },
]);
const TIMEOUT = symptomsOf('timeout', [
    {
        pattern: /exceeded the maximum (?:execution time|time limit)|action (?:'.{0,200}' )?has timed out|no output has been received in the last|too long with no output|execution took longer than|build timed out|(?:job|step|command|process) timed out after|Timeout \(\d+ minutes\) reached|Timeout of \d+ms hit/i,
        advice: 'Find what hangs in the last lines before it, or raise the time limit.',
        examples: ["The action 'Test' has timed out after 10 minutes.", 'No output has been received in the last 10m0s'],
    },
    {
        pattern: /test timed out after \d+m|deadline exceeded|exit code:? 124\b|tests timed out/i,
        weak: true,
        examples: ['panic: test timed out after 10m0s'],
    },
]);

;// CONCATENATED MODULE: ./src/text/symptoms/lint.ts

const LINT = symptomsOf('lint', [
    {
        pattern: /code style issues|would (?:be )?reformat|^reformatted |(?:not|incorrectly|improperly|badly|n't) (?:properly |correctly )?(?:formatted|sorted|gofmt)|format(?:ting)? (?:check failed|violations|issues|errors|differences)|needs? (?:re)?formatting|should be clang-formatted|^Diff in \S|files were modified by this hook|formatter would have printed|trailing (?:whitespace|spaces)|line (?:is )?(?:too long|longer than)|no newline at end of file\b.{1}/i,
        advice: "Run the project's formatter, and commit what it changes.",
        examples: ['would reformat shop/tax.py', 'Diff in /src/lib.rs at line 3:'],
    },
    {
        pattern: /(?:files?|docs?|code|output|documentation|schema|snapshot)\b.{0,60}\b(?:out.of.(?:date|sync)|not up.to.date|stale|outdated)|uncommitted changes|(?:working (?:tree|directory)|repo(?:sitory)?) is (?:dirty|not clean)|changes not staged for commit|\bregenerate|\d+ files? changed, \d/i,
        advice: 'Generate the files again, and commit the result.',
        examples: ['Generated files are out of date.', ' 2 files changed, 4 insertions(+)'],
    },
    {
        pattern: /\b(?:PR|pull request)s?\b.{0,80}\b(?:must|should|needs?|requires?|missing|invalid|does not|doesn't)\b|\b(?:missing|no|required?|invalid|add an?|find an?|needs? an?|without an?)\b.{0,40}\b(?:change ?log|changeset|release notes?|news (?:entry|fragment)|labels?\b|milestone|sign-?off|signed-off-by|release type)|commit (?:message|subject|title).{0,60}\b(?:must|should|invalid|does not|too long)|(?:subject|type) may not be empty|conventional commit|label error|\b(?:CLA|DCO)\b.{0,40}(?:sign|fail)/i,
        policy: true,
        examples: ['This pull request must have one of the labels: bug, feature', 'No changelog entry was found.'],
    },
    {
        pattern: /(?:broken|dead|invalid) links?\b|\blink\b.{0,200} is (?:broken|dead)|links to unknown|misspell|(?:unknown|unrecognized) word|\w" should be "|` should be `|\w ==> \w|spell(?:ing| ?check) (?:errors?|failed|mistakes?)|\btypos? found|alphabetical(?:ly| order)|not in order/i,
        examples: ['ERROR: 3 dead links found!', 'README.md:3: teh ==> the'],
    },
    {
        pattern: /coverage.{0,80}(?:threshold|not (?:met|reached)|below|less than|does not meet)|(?:high|critical|moderate) severity vulnerabilit|vulnerabilit(?:y|ies) found|npm audit report|\bGHSA-\w|\bRUSTSEC-\d|licen[cs]e (?:header|check)|unapproved licen[cs]e|size limit (?:has )?exceeded|exceeds? .{0,20}budget/i,
        examples: ['ERROR: Coverage for lines (71%) does not meet global threshold (80%)'],
    },
    {
        pattern: /\b[1-9]\d* (?:problems?|offen[cs]es?|violations?|issues?|lint errors?)\b|lint(?:ing|er)? (?:failed|errors?|found)|\bviolations?\b.{0,30}found|\bViolation: |:(?:checkstyle|spotless|ktlint|detekt|lint|pmd|spotbugs)\w{0,40}'?(?: FAILED|\.)|\[ant:checkstyle\]|(?:checkstyle|spotless|rat|pmd|spotbugs|formatter|license|jacoco|japicmp|revapi|fmt)-(?:maven-)?plugin.{0,120} on project|\bunused import|\b(?:SC1|SC2|SC3)\d{3}\b|\bMD0\d\d\b|clippy::|\bdisallowed\b|\bundocumented\b|never used|\bis unused|not being used/i,
        examples: ['✖ 2 problems (2 errors, 0 warnings)', '12 files inspected, 1 offense detected'],
    },
]);

;// CONCATENATED MODULE: ./src/text/symptoms/index.ts






/** A download that timed out is the network's fault, whatever was being downloaded, so the order matters. */
const IN_ORDER = [...TIMEOUT, ...INFRASTRUCTURE, ...DEPENDENCY, ...CONFIG, ...COMPILE, ...LINT, ...TEST];
const SYMPTOMS = [
    ...IN_ORDER.filter(({ weak }) => !weak),
    ...IN_ORDER.filter(({ weak }) => weak),
];
let index;
/** The most telling first. */
function symptomsIn(line) {
    index ??= new pattern_index/* PatternIndex */.h(SYMPTOMS);
    return index.matching(line);
}


/***/ })

};
