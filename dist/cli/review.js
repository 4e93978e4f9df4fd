export const id = 219;
export const ids = [219];
export const modules = {

/***/ 2895:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  countedFiles: () => (/* binding */ countedFiles),
  riskFacts: () => (/* binding */ riskFacts)
});

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
// EXTERNAL MODULE: ./src/diff/source/code-lines.ts + 1 modules
var code_lines = __webpack_require__(3757);
// EXTERNAL MODULE: ./src/text/safe-line.ts
var safe_line = __webpack_require__(1517);
;// CONCATENATED MODULE: ./src/review/findings/detector.ts



function findingAt({ file, number }, text, floor) {
    return { text, file, line: number, floor };
}
const MOST_NAMES = 3;
/** Names from the diff, made fit to show: "`a`, `b` and 2 more". */
function named(names) {
    return (0,words/* listed */.KE)([...new Set([names].flat())].map((name, at) => (at < MOST_NAMES ? (0,words/* quoted */.TL)((0,safe_line/* shortLine */.t)(name, 80)) : name)), MOST_NAMES);
}
/** One pattern from several, so that each can have a line and a comment of its own. The first one's flags hold. */
function anyOf(...patterns) {
    return new RegExp(patterns.map(({ source }) => source).join('|'), patterns[0]?.flags);
}
/** One finding for each file, at its first item, naming all of that file's items. */
function perFile(items, say) {
    return [...(0,collections/* groupBy */.$z)(items, ({ line }) => line.file).values()].flatMap((alike) => {
        const names = [...new Set(alike.map(({ name }) => name))];
        return alike.slice(0, 1).map(({ line }) => findingAt(line, say(named(names), names.length)));
    });
}

// EXTERNAL MODULE: ./src/text/patterns/literal-finder.ts
var literal_finder = __webpack_require__(4261);
// EXTERNAL MODULE: ./src/text/patterns/required-literals.ts
var required_literals = __webpack_require__(2087);
// EXTERNAL MODULE: ./src/text/paths.ts
var paths = __webpack_require__(8559);
;// CONCATENATED MODULE: ./src/review/findings/areas.ts

const WORKFLOW = /^\.(?:github|gitea|forgejo)\/(?:workflows\/[^/]+|actions\/.+)\.ya?ml$|^\.(?:gitlab-ci|travis|drone|woodpecker(?:\/[^/]+)?)\.ya?ml$|^\.circleci\/config\.yml$|^(?:azure-pipelines[\w-]*|action)\.ya?ml$/;
const TEST = /(?:^|\/)(?:[\w-]{1,40}[_-]tests?|tests?[_-][\w-]{1,40}|[\w.]{1,80}Tests|[\w.]{1,80}\.Test\.\w{1,40}|(?:reg|smoke|unit)tests?|integrationTest|testFixtures|intTest|cypress|playwright|mocks?|factories|test-?utils?)\/|\.(?:test-d|tst|stories)\.\w+$/;
const ASIDE = /(?:^|\/)(?:_?examples?|samples?|demos?|benchmarks?|bench|playground|sandbox|getting-started|guides?|tutorials?|\.devcontainer|\.vscode|\.storybook|dev|docs?|seeds?|seeders|locales?|lang|langs|i18n|l10n|translations?)\/|^(?:repro|scratch|bench|example)[^/]*$/i;
/** A Java package is named after a domain, and `com/example` says nothing about the file. */
const PACKAGE_ROOT = /\/(?:com|org|net|io|dev)\/(?:example|samples?|demo)?(?:\/demo)?/;
const UI = /\.(?:[jt]sx|vue|svelte|astro|html?|erb|haml|slim|hbs|ejs|twig|jinja2?|tmpl|cshtml|razor|heex|blade\.php|s?css|less|sass)$|(?:^|\/)(?:static|assets|public|wwwroot|frontend|ui|web|webapp|client|components|resources|javascript)\/.*\.[cm]?[jt]s$/i;
const BY_ROLE = {
    source: 'code',
    config: 'config',
    test: 'test',
    docs: 'docs',
    lock: 'lock',
    generated: 'generated',
    asset: 'generated',
};
function areaOf(path) {
    const role = (0,paths/* roleOf */.kp)(path);
    if (WORKFLOW.test(path))
        return 'workflow';
    if (role !== 'source' && role !== 'config')
        return BY_ROLE[role];
    if (TEST.test(path))
        return 'test';
    if (ASIDE.test(path.includes('src/main/') ? path.replace(PACKAGE_ROOT, '/') : path))
        return 'aside';
    return role === 'source' && UI.test(path) ? 'ui' : BY_ROLE[role];
}

;// CONCATENATED MODULE: ./src/review/findings/edit.ts




function scannerOf(patterns) {
    const byLiteral = patterns.flatMap((pattern) => (0,required_literals/* branchesOf */.I)(pattern).flatMap(({ source, literals }) => {
        if (!literals)
            throw new Error(`/${source}/ holds no fixed text to scan for.`);
        return literals.map((literal) => [literal, pattern]);
    }));
    return { patterns: new Set(patterns), finder: new literal_finder/* LiteralFinder */.y(byLiteral) };
}
/** A changed file, ready to be searched. */
class Edit {
    file;
    scannerFor;
    path;
    area;
    scanned;
    constructor(file, scannerFor) {
        this.file = file;
        this.scannerFor = scannerFor;
        this.path = file.path;
        this.area = areaOf(file.path);
    }
    /** Whether the file did not exist before. Some diffs say so only by holding nothing but added lines. */
    get isNew() {
        const { status, hunks, added } = this.file;
        return status === 'added' || (hunks.length === 1 && hunks[0]?.newStart === 1 && hunks[0].lines.length === added);
    }
    /** Every line, with context. Only for the few files that are read closely: it takes time and memory. */
    get lines() {
        return (0,code_lines/* everyLineOf */.rg)(this.file);
    }
    get changed() {
        return this.lines.filter(({ changed }) => changed);
    }
    /** The changed lines that have the sign, and whose code matches. */
    matching(sign, pattern) {
        const scanner = this.scannerFor(this.area);
        const lines = scanner.patterns.has(pattern) ? this.scan(scanner) : this.lines;
        return lines.filter((line) => line.changed && line.sign === sign && pattern.test(line.text));
    }
    /** As `matching`, each with the name that the pattern captures. */
    named(sign, pattern) {
        return this.matching(sign, pattern).map((line) => ({ line, name: captured(pattern, line.text) ?? '' }));
    }
    /** The lines that match any of the scanner's patterns. A hunk is read as code only if it has one. */
    scan({ finder }) {
        if (this.scanned)
            return this.scanned;
        const found = [];
        const hits = [];
        for (const hunk of this.file.hunks) {
            hunk.lines.forEach((raw, at) => {
                if (raw[0] !== ' ')
                    finder.search(raw, hits);
                if (hits.length === 0)
                    return;
                const text = (0,code_lines/* asWritten */.qm)({ hunk, at });
                const isMatch = [...new Set(hits.splice(0).flat())].some((pattern) => pattern.test(text));
                if (isMatch)
                    found.push((0,code_lines/* linesOf */.Dx)(this.file, hunk)[at]);
            });
        }
        this.scanned = found;
        return found;
    }
}
/** The first group that took part in a match, for patterns with one group in each alternative. */
function captured(pattern, text) {
    return pattern.exec(text)?.slice(1).find(Boolean);
}

;// CONCATENATED MODULE: ./src/review/findings/api/routes.ts



/** Each has a group for the method, which may be empty or no method at all, and then one for the path. */
const ROUTE = anyOf(
// Express, Fastify, Hono, Gin, Echo, chi, net/http, Flask, FastAPI and ASP.NET's minimal APIs.
/^@?(?:\w{0,20}(?:[aA]pp|[rR]outer|[rR]outes?|[sS]erver|[gG]roup|[mM]ux|[aA]pi|fastify|blueprint|bp)|[a-z]{1,2})\.(?:Map)?(get|post|put|patch|delete|all|route|Get|Post|Put|Patch|Delete|GET|POST|PUT|PATCH|DELETE|HandleFunc|Handle)\(["'`]((?:[A-Z]{3,6} )?\/[^"'`]{0,200})["'`](?:,|\)$)/, 
// Laravel, Axum and Actix.
/(?:Route::|\$router->)(get|post|put|patch|delete|any|resource|apiResource)\(['"]([^'"]{1,200})/, /\.(route|resource)\("(\/[^"]{0,200})"/, 
// Attributes: Rocket, Actix, Symfony, Spring, JAX-RS, NestJS and ASP.NET.
/^#\[(get|post|put|patch|delete|Route)\((?:path: )?["'](\/[^"']{0,200})/, /^@(Get|Post|Put|Patch|Delete|Request|Path)(?:Mapping)?\((?:(?:value|path) ?= ?)?["']([^"']{1,200})/, /^\[(?:Http)?(Get|Post|Put|Patch|Delete|Route)\("([^"]{1,200})/, 
// Django, Pyramid, Rails, Sinatra and Phoenix.
/^(path|re_path|url|router\.register)\(r?["']([^"']{1,200})["'],/, /^config\.(add_route)\("[\w.-]{1,80}", "([^"]{1,200})/, /^(get|post|put|patch|delete|match) ["']([^"']{1,200})["'](?:,| =>| do)/, /^(resources?) :(\w{1,60})/, 
// gRPC.
/^(rpc) (\w{1,80}) ?\(/);
function routeIn(text) {
    const [verb, written] = ROUTE.exec(text)?.slice(1).filter(Boolean) ?? [];
    if (!verb || !written)
        return undefined;
    const [, inPath, path = written] = /^([A-Z]{3,6}) (.*)/.exec(written) ?? [];
    return { method: inPath ?? (/^(?:get|post|put|patch|delete)$/i.test(verb) ? verb.toUpperCase() : ''), path };
}
/** The fixed parts of a path, which stay the same when a parameter is renamed or a framework is swapped. */
function segmentsOf(path) {
    return path
        .replace(/\(\?P?<[^)]{1,80}\)|\?<.*|<[^>]{1,80}>|\{[^}]{1,80}\}|[:*]\w{0,80}/g, '')
        .replace(/\([^)]{0,80}\)/g, '')
        .toLowerCase()
        .split(/[/^$?]/)
        .filter(Boolean);
}
const routesOf = (0,collections/* memoised */.QC)((change) => {
    const side = (sign) => change.matching(sign, ROUTE, 'code').flatMap((line) => {
        const route = routeIn(line.text);
        return route ? [{ ...route, line, segments: segmentsOf(route.path) }] : [];
    });
    return { '+': side('+'), '-': side('-') };
});
/** A state that changed on a GET could be changed by any link. Moving it to POST puts it behind the CSRF check. */
function routesMovedToPost(change) {
    const paths = (sign, wanted) => new Set(routesOf(change)[sign].flatMap(({ method, path }) => (method === wanted ? [path] : [])));
    const [wasGet, isGet, wasPost] = [paths('-', 'GET'), paths('+', 'GET'), paths('-', 'POST')];
    return routesOf(change)['+'].filter(({ method, path }) => method === 'POST' && wasGet.has(path) && !isGet.has(path) && !wasPost.has(path))
        .map(({ line, path }) => ({ line, name: path }));
}
/** The words of added lines that stand where a part of a path would: after a slash or a quote. */
const inAddedPaths = (0,collections/* memoised */.QC)((change) => {
    const texts = change.matching('+', /["'`/]/, 'code', 'config').map(({ text }) => text.toLowerCase());
    return new Set(texts.flatMap((text) => text.match(/(?<=["'`/])[\w.-]{1,80}/g) ?? []));
});
/** Next.js, SvelteKit and Nuxt take a route from where its file is. */
const ROUTE_FILE = /(?:^|\/)(?:(?:app|routes)(\/.+)\/(?:route|\+server)|(?:pages|server)(\/api\/.+?)(?:\/index)?)\.[jt]s$/;
function removedRouteFiles(change) {
    const routes = (status) => change.in('code', 'ui').flatMap(({ file }) => {
        const path = file.status === status && captured(ROUTE_FILE, file.path)?.replace(/\/\([^)]{1,60}\)/g, '');
        return path ? [{ file, path }] : [];
    });
    return (0,collections/* surplus */.tI)(routes('removed'), routes('added'), ({ path }) => path.replace(/\[[^\]]{1,60}\]/g, '')).map(({ file, path }) => ({ text: `removes the route ${named(path)}`, file, line: null }));
}
const REMOVED_ROUTE = {
    code: 'removed_route',
    topic: 'breaking_api',
    floor: 'medium',
    scans: { code: [ROUTE] },
    find(change) {
        const added = (0,collections/* groupBy */.$z)(routesOf(change)['+'], ({ segments }) => segments.at(-1));
        const gone = routesOf(change)['-'].filter(({ method, segments }) => {
            const last = segments.at(-1);
            const namesakes = added.get(last)?.slice(0, 50);
            // Declared in a way that `ROUTE` does not know, such as over several lines.
            if (!namesakes)
                return last !== undefined && !inAddedPaths(change).has(last);
            // A route that joins or leaves a group gains or loses a prefix.
            return !namesakes.some((other) => (other.method === method || !other.method || !method) &&
                segments.slice(-other.segments.length).join() === other.segments.slice(-segments.length).join());
        });
        const declared = perFile(gone.map(({ method, path, line }) => ({ line, name: `${method} ${path}`.trim() })), (names, count) => `removes the ${count > 1 ? 'routes' : 'route'} ${names}`);
        return [...declared, ...removedRouteFiles(change)];
    },
};

// EXTERNAL MODULE: ./src/diff/source/declarations.ts
var declarations = __webpack_require__(5836);
;// CONCATENATED MODULE: ./src/review/findings/surroundings.ts


/** What a hunk shows around a line. Every search is cut short, so that a huge hunk costs no more for each line. */
const REACH = 60;
const ANNOTATION = /^(?:@[\w.]|\[[A-Z]|#\[)/;
const IMPORT = /^(?:import\b|from \S{1,200} import |(?:pub )?use [\w\\:{]|using [\w.]{1,200};|package |namespace |require(?:_relative|_once)? ['"]|#include|(?:const|let|var) [^=]{1,200}= require\(|\} from |(?:\w{1,30} )?"[\w./-]{1,200}"$|<\?php|declare\(|['"]use \w{1,9}['"])/;
const isImport = (text) => IMPORT.test(text);
/** The lines of its hunk from `from` places after it up to `to` places after it. */
const around = ({ file, hunk, at }, from, to) => (0,code_lines/* linesOf */.Dx)(file, hunk).slice(Math.max(0, at + from), at + to);
const codeBeside = ({ sign }, lines) => lines.filter((each) => each.sign !== (sign === '-' ? '+' : '-') && each.text !== '');
/** The code on one side of a line, nearest first, in the version of the file that holds it. */
const above = (line) => codeBeside(line, around(line, -REACH, 0)).reverse();
const below = (line) => codeBeside(line, around(line, 1, REACH));
/** The unbroken run of added and removed lines that holds a line, by sign. */
function runOf(line) {
    const isChanged = (step) => Math.abs(step) < REACH && /^[+-]/.test(line.hunk.lines[line.at + step] ?? '');
    let [from, to] = [0, 1];
    while (isChanged(from - 1))
        from--;
    while (isChanged(to))
        to++;
    const run = around(line, from, to).filter((each) => (0,code_lines/* asWritten */.qm)(each) !== '');
    return { '+': run.filter(({ sign }) => sign === '+'), '-': run.filter(({ sign }) => sign === '-') };
}
/** The function or class that a line annotates or is part of, and whether it comes or goes along with the line. */
function ownerOf(line) {
    const nested = [line, ...(0,code_lines/* scopesOf */.ZK)(line)];
    const annotates = nested.some(({ text, number }) => number !== null && ANNOTATION.test(text));
    const definition = (annotates ? [line, ...below(line)] : nested).find(({ text }) => (0,declarations/* definedName */.B)(text));
    const name = definition && (0,declarations/* definedName */.B)(definition.text);
    if (!name)
        return undefined;
    // A definition that only gets a new signature is on both sides.
    const redefined = around(line, -2 * REACH, 2 * REACH).some(({ sign, text }) => sign !== line.sign && text.includes(name) && (0,declarations/* definedName */.B)(text) === name);
    return { name, alongWithIt: definition.sign === line.sign && !redefined };
}

;// CONCATENATED MODULE: ./src/review/findings/whole-change.ts

const PRODUCT = ['code', 'ui', 'config'];
/** A line with all that a formatter may change taken out. */
const bare = (text) => text.replace(/[\s'"`,;(){}]/g, '');
const wordsIn = (text) => text.match(/[A-Za-z_][\w-]{0,80}/g) ?? [];
/** Every edit of a change, so that a detector can tell what was lost from what only moved. */
class WholeChange {
    edits;
    title;
    byArea;
    sets = new Map();
    constructor(edits, title) {
        this.edits = edits;
        this.title = title;
        this.byArea = (0,collections/* groupBy */.$z)(edits, ({ area }) => area);
    }
    in(...areas) {
        return [].concat(...areas.map((area) => this.byArea.get(area) ?? []));
    }
    matching(sign, pattern, ...areas) {
        return this.in(...areas).flatMap((edit) => edit.matching(sign, pattern));
    }
    named(sign, pattern, ...areas) {
        return this.in(...areas).flatMap((edit) => edit.named(sign, pattern));
    }
    /** The names that lines with this sign hold more often than lines with the other sign do. */
    net(sign, pattern, area) {
        const [these, those] = [this.named(sign, pattern, area), this.named(sign === '+' ? '-' : '+', pattern, area)];
        return (0,collections/* surplus */.tI)(these, those, ({ name }) => name);
    }
    /** Whether the same line, give or take formatting, has the opposite sign somewhere in these areas. */
    hasMoved({ sign, text }, areas = PRODUCT) {
        return this.collected('lines', sign === '+' ? '-' : '+', areas).has(bare(text));
    }
    /** Whether a word is on a line with that sign. A space stands for the unchanged lines around the edits. */
    hasWord(sign, word, areas = PRODUCT) {
        return this.collected('words', sign, areas).has(word);
    }
    collected(unit, sign, areas) {
        const key = `${unit}${sign}${areas}`;
        const known = this.sets.get(key);
        if (known)
            return known;
        const set = new Set();
        for (const { text, sign: own } of this.in(...areas).flatMap(({ lines }) => lines)) {
            if (own !== sign || text === '')
                continue;
            if (unit === 'lines')
                set.add(bare(text));
            else
                for (const word of wordsIn(text))
                    for (const part of [word, ...word.split('-')])
                        set.add(part);
        }
        this.sets.set(key, set);
        return set;
    }
}

;// CONCATENATED MODULE: ./src/review/findings/access/vocabulary.ts

/** How the common frameworks, and most projects' own helpers, spell access control. Each group is the name to show. */
/** Something that stops a request, and that has no other use. */
const GUARD = anyOf(
// Decorators and attributes: Django, Flask, Spring, Jakarta, NestJS, ASP.NET and Symfony.
/^@((?:\w{1,30}\.)?\w{0,30}(?:login|permissions?|staff_member|admin|auth|roles?|superuser|jwt|token|sudo)_required|requires?_\w{0,20}(?:login|auth|admin|perm|role|sudo|scope)\w{0,20}|user_passes_test|csrf_protect|authori[sz]e\w{0,20})\b/, /^@(PreAuthorize|PostAuthorize|Secured|RolesAllowed|DenyAll|Authenticated|UseGuards|Roles|RequiresPermissions|IsGranted)\b/, /[[ ](Authorize|(?:Auto)?ValidateAnti[Ff]orgeryToken|IsGranted)[\](,]/, /\b((?:LoginRequired|PermissionRequired|UserPassesTest)Mixin|IsAuthenticated(?:OrReadOnly)?(?=[,\])])|IsAdminUser|permission_required(?= ?=))\b/, /\bDepends\((\w{0,20}(?:current_\w{0,12}user|admin|auth|verify_token)\w{0,20})/, /\b(login_required|staff_member_required)\(/, 
// Rails, Pundit, CanCanCan and Phoenix.
/^(?:(?:prepend_)?before_action|plug)[ (]:(\w{0,30}(?:authenticate|authori[sz]e|require_\w{0,20}(?:user|login|logged|admin|mod|owner)|verify_\w{0,20}(?:user|owner|mfa)|signed_in|logged_in|correct_user)[\w!]{0,30})/, /(?:^|[ >.:])(authorize!?|policy_scope|load_and_authorize_resource|authenticate_\w{1,20}!|authorizeResource|authorizeForUser|AuthorizeAsync)(?:\(| [@:A-Za-z]|$)/, 
// Laravel and Symfony.
/\b(Gate::authorize|denyAccessUnlessGranted)\(/, /'?[mM]iddleware'?(?:\(| => )\[?(?:'[\w:.,-]{1,40}', ?){0,4}'((?:auth|can|role|permission|admin|verified|signed)\b[\w:.,-]{0,40})'/, 
// Spring Security and ASP.NET's endpoints.
/\b(hasRole|hasAnyRole|hasAuthority|hasAnyAuthority|RequireAuthorization|RequireRole|RequireClaim|IsInRole)\(|\.(authenticated|denyAll)\(\)/, 
// Pyramid, and Rocket's or Axum's guards, which are the types of a handler's arguments.
/^(permission)=[\w"']/, /(?:^|[(,] ?)_?\w{1,20}: ((?:Admin|Owner|Moderator|Manager|Authenticated|Auth(?=User))(?:User|Headers|Guard|Token|Session|Claims)?)(?:[,)]|$)/, 
// Helpers that say what they do: requireAdmin, check_permission, ensureLoggedIn, passport.authenticate.
/\b((?:[rR]equires?|req|[eE]nsure|[cC]heck|[vV]erify|[aA]ssert|[eE]nforce|must|Must|[vV]alidate)_?\w{0,24}?(?:[aA]uth(?:enticat\w{1,4}|ori[sz]\w{1,6}|[nz])?|[aA]dmin|[pP]erm(?:ission)?s?|[rR]oles?|[lL]og(?:ged)?_?[iI]n|[sS]ign(?:ed)?_?[iI]n|[oO]wner(?:ship)?|[aA]ccess|[pP]rivileges?|[wW]riter?(?=[,)(])|mod_action))\b(?![:.]| ?=[^=])/, /\b(passport\.authenticate|(?:fastify|app|server)\.authenticate|[aA]uth(?:entication|orization)?Middleware)\b/, 
// Words that are a guard only as middleware: after a route's path, or in `use`.
/(?:\/[^'"]{0,200}['"], ?(?:[\w.]{1,40}, ?){0,3}|\.[uU]se\()(auth|authenticate(?:Token|JWT|User)?|isAuthenticated|isLoggedIn|isAdmin|protect)[,)(]/);
/** A question about rights. It is a guard where it is a condition; elsewhere it may only choose what to show. */
const QUESTION = anyOf(/\b((?:[iI]s|[hH]as)_?\w{0,16}?(?:[aA]dmin(?:istrator)?|[sS]uper_?[uU]ser|[sS]taff|[mM]oderator|[oO]wner(?:ship)?|[aA]uthenticated|[aA]uthori[sz]ed|[pP]erms?|[pP]ermissions?|(?<![iI]s)[rR]ole|[aA]ccess|[pP]rivileges?|[sS]cope)(?:_?[tT]o\w{0,20}|ible\w{0,20})?)\b/, /\b((?:user)?[cC]an_?(?:[vV]iew|[rR]ead|[wW]rite|[eE]dit|[uU]pdate|[dD]elete|[cC]reate|[mM]anage|[aA]ccess|[aA]dmin|[tT]ransfer|[mM]oderate)\w{0,30}\??)\(/, /(?:->|\.)(can|cannot|cant)\(['"]|\b(Gate::(?:allows|denies|check|any)|isGranted|userCan|tokenCan|can\?|cannot\?|current_user\.admin\?|is_\w{1,20}_by_user\?)/);
const CONDITION = /^(?:\} ?)?(?:else ?)?(?:if|elif|elsif|unless|abort_if|abort_unless|throw_unless)\b|^(?:return|raise|head|redirect_to) .{0,120}\b(?:if|unless) |^(?:return|&&|\|\||and |or )|(?:&&|\|\|)$/;
/** A record compared with, or looked up by, the user who asks. */
const OWNERSHIP = anyOf(/[.>](?:user|owner|author|creator|tenant|created_?[bB]y|User|Owner|Author|Creator|Tenant)(?:_id|_uuid|Id|ID|\.id|\.ID)? ?(?:!==?|===?) ?(?!null|nil|None|undefined|0|["'])[\w$@.>()-]{0,40}(?:[uU]ser|[aA]uth|[sS]ession)/, /(?:[uU]ser|[aA]uth)(?:\(\))?(?:\.|->)(?:id|ID|Id|uuid)(?:\(\))? ?(?:!==?|===?) ?[\w$@.>-]{1,40}(?:user|owner|author|creator|User|Owner|Author|Creator)(?:_id|_uuid|Id|ID)\b/, /\b(?:AND|WHERE|and|where) (?:\w{1,20}\.)?(?:user|owner|tenant)_id ?= ?[$?:@]/, /(?:\b|__)(?:owner|user|author|created_by)(?:_id)?=(?:self\.)?request\.user\b/, /where\(['"](?:user|owner|tenant)_id['"], ?(?:'=', ?)?(?:auth\(|Auth::|\$request->user|\$user->)/, /\b(?:current_user|request\.user|user\(\))(?:\.|->)\w{1,30}(?:\(\))?(?:\.|->)(?:find|get\(|findOrFail)/, /\.(?:restrict|for_user|visible_to|accessible_by|owned_by|scoped?_to)\((?:self\.)?(?:request\.user|current_|user\b)/, /\b(?:user|owner)(?:Id|_id): ?(?:req\.user|session\.user|ctx\.user|current_user)\.id/);
/** The answer to a request that is not allowed. */
const REFUSAL = anyOf(/\b(?:raise|throw new|throw) [\w.\\]{0,40}(?:PermissionDenied|Forbidden|Unauthori[sz]ed|AccessDenied|NotAuthori[sz]ed|Authorization(?:Exception|Error))/, /\breturn [\w.:(]{0,40}(?:Forbid(?:den)?|[uU]nauthori[sz]ed|forbidden)\b/, /\b(?:abort|status|sendStatus|code|AbortWithStatus|AbortWithError|Status|Error)\((?:40[13]\b|http\.Status(?:Forbidden|Unauthorized))|abort_(?:if|unless)\(.{1,200}, ?40[13]\b|head :(?:forbidden|unauthorized)|codes\.PermissionDenied/, /\b(?:err!|bail!|Err)\([^)]{0,80}(?:[pP]ermission|[nN]ot (?:allowed|authori[sz]ed)|Forbidden|Unauthori[sz]ed)/);
/** Middleware that protects every request. */
const PROTECTION = anyOf(/(?<!function )\b(helmet|csurf|csrf|csrfProtection|[cC]srf\.Protect|[cC][sS][rR][fF]Middleware|(?:New)?CrossOriginProtection|crossOriginProtection|secureHeaders|rateLimit(?:er)?)(?:\(|\)|,|\.\w{1,20}\()/, /\b(CsrfViewMiddleware|XFrameOptionsMiddleware|SecurityMiddleware|LoginRequiredMiddleware|CSRFProtect|VerifyCsrfToken|ValidateCsrfToken|protect_from_forgery)\b/, /\.(UseAuthentication|UseAuthorization|UseAntiforgery|UseHsts|UseHttpsRedirection|UseRateLimiter)\(|\b(require_csrf)=True/);
/** An exemption from a check on who may make a request. */
const EXEMPTION = anyOf(/(?:\[|, |\)\.)(AllowAnonymous)\b|\b(permitAll|PermitAll|IgnoreAntiforgeryToken|AllowAny|csrf_exempt|login_not_required|skip_forgery_protection|skip_authorization|allow_unauthenticated_access|PUBLIC_ACCESS)\b|^@(Public)\(\)/, /\b(skip_before_action :(?:authenticate|authori[sz]e|verify_authenticity|require_(?:login|user|admin))\w{0,20})/, /\b(csrf\(\)\.disable|csrf\.disable|csrf\(AbstractHttpConfigurer::disable|csrf\(\w{1,12} -> \w{1,12}\.disable|csrf \{ (?:it\.)?disable|require_csrf=False|WTF_CSRF_ENABLED = False|withoutMiddleware|(?:permission|authentication)_classes = (?:\[\]|\(\)))/);
/** A setting that turns a protection off. */
const UNSAFE_SETTING = anyOf(/\b(InsecureSkipVerify)(?::| =) {0,20}true|\b(rejectUnauthorized): ?false|\b(verify=False)|\b(VERIFY_NONE|NoopHostnameVerifier|DangerousAcceptAnyServerCertificateValidator)\b/, /\b(danger_accept_invalid_certs)\(true|\b(CURLOPT_SSL_VERIFYPEER)(?:,| =>) ?(?:false|0)|\b(verify_signature)(?:["']: |=)False/, /\b(CORS_(?:ALLOW_ALL_ORIGINS|ORIGIN_ALLOW_ALL)) = True|\b((?:SESSION|CSRF)_COOKIE_(?:SECURE|HTTPONLY)) = False|\b(force_ssl) = false|\b(Validate(?:Issuer|Audience|Lifetime|IssuerSigningKey)) = false/);
/** It lets every site call the server. A public API means to, so it is less alarming than an unsafe setting. */
const ANY_ORIGIN = anyOf(/Access-Control-Allow-Origin["']?[\],:= ]{1,5}["']\*["']|\bAllowAnyOrigin\(|\bAllowAllOrigins: {1,20}true/, /\b(?:cors\(\{ ?origin|allow_origins|[aA]llow(?:ed)?Origins)[:=( ]{1,20}(?:\[\]string\{|\[)?["']\*["']/);
/** A right that is declared, or handed to a role. */
const GRANT = anyOf(/^((?:Permissions?|Privileges?|Policies|Scopes?)(?:\.|::)\w{3,60}),$/, /\b(?:givePermissionTo|Gate::define|assign_perm|attachPermission|AddPolicy)\(['"]?([\w.:-]{1,60})/, /^(?:can|cannot) (:\w{1,30}, \w{1,40})/);

;// CONCATENATED MODULE: ./src/review/findings/access/checks.ts






const CHECK_PATTERNS = [
    ['guard', GUARD],
    ['protection', PROTECTION],
    ['ownership', OWNERSHIP],
    ['question', QUESTION],
    ['refusal', REFUSAL],
];
/** A quoted name, a symbol or a constant. */
const RIGHT = /['"]([\w:.,-]{2,60})['"]|(?<![\w:]):(\w{2,40})|(?:\.|::)([A-Z]\w{1,60})\b(?![.(:])/g;
const letters = (text) => text.toLowerCase().replace(/[^a-z]/g, '');
function keyOf(kind, name, text) {
    if (!name || kind === 'protection')
        return letters(name) || kind;
    const rest = text.slice(text.indexOf(name) + name.length);
    const rights = /^[(= ]/.test(rest) ? [...(rest.split(')', 1)[0] ?? '').matchAll(RIGHT)] : [];
    return [name, ...rights.map((match) => match.slice(1).join(''))].map(letters).join(' ');
}
const LOGS = /^(?:s?log|_?logger|console|Log)(?:\.|::)/;
const QUERY = /\b(?:filter|get|get_object_or_404|get_list_or_404|Q)\(/;
const LISTS_NAMES = /^(?:const|let|var) \{|^(?:module\.)?exports\b/;
/** `if (user == null) return Unauthorized()` guards against a missing record, and not against a user. */
const MISSING = /== ?(?:null|nil)|is (?:null|None)|err ?!= ?nil/;
/** An import or an export that spans lines. Rust passes no middleware by name, so there any bare list is one. */
function isInListOfNames(line) {
    if (line.file.path.endsWith('.rs') && !line.text.includes(': '))
        return true;
    const outermost = (0,code_lines/* scopesOf */.ZK)(line).at(-1)?.text ?? '';
    return /^[\w, ]{1,200}$/.test(line.text) && (isImport(outermost) || LISTS_NAMES.test(outermost));
}
/** Whether a line only names a check, or uses its words for something else. */
function isMention(kind, line) {
    const { text, hunk, at } = line;
    if (isImport(text) || LOGS.test(text) || LISTS_NAMES.test(text))
        return true;
    if (!text.includes('(') && isInListOfNames(line))
        return true;
    // Any function may take `user=request.user`. Only a query is limited by it.
    if (/=(?:self\.)?request\.user/.test(text) && kind === 'ownership')
        return !QUERY.test(text + (line.within?.text ?? ''));
    if (kind === 'refusal')
        return MISSING.test(text + hunk.lines[at - 1]);
    return (kind === 'question' || (kind === 'ownership' && /[!=]=/.test(text))) && !CONDITION.test(text);
}
/** A line may hold several, as a chain of middleware does. */
function namesIn(text, pattern) {
    const isInAMessage = (index) => pattern === GUARD && text[index] !== '/' && (text.slice(0, index).match(/["']/g)?.length ?? 0) % 2 === 1;
    const names = [...text.matchAll(everyMatch(pattern))].flatMap((match) => isInAMessage(match.index) ? [] : [match.slice(1).find(Boolean) ?? '']);
    return [...new Set(names)].filter((name) => name.replace(/[?!]$/, '') !== (0,declarations/* definedName */.B)(text));
}
const everyMatch = (0,collections/* memoised */.QC)((pattern) => new RegExp(pattern, 'g'));
function checksOf(change, sign) {
    return change.in('code').flatMap((edit) => (0,collections/* uniqueBy */.pD)(CHECK_PATTERNS.flatMap(([kind, pattern]) => edit
        .matching(sign, pattern)
        .filter((line) => !isMention(kind, line))
        .flatMap((line) => namesIn(line.text, pattern).map((name) => ({ kind, name, key: keyOf(kind, name, line.text), line })))), ({ name, line }) => `${name} ${line.hunk.newStart} ${line.at}`));
}
/** Whether a line comes or goes with the whole of the function, route or file that it guards. */
function isAlongWithItsCode(line) {
    const { status } = line.file;
    if (status === 'added' || status === 'removed')
        return true;
    const run = runOf(line);
    const [own, opposite] = line.sign === '+' ? [run['+'], run['-']] : [run['-'], run['+']];
    // A guard as an argument of a route, or on one of its later lines.
    const parent = (0,code_lines/* scopesOf */.ZK)(line).find(({ text }) => routeIn(text));
    const route = routeIn(line.text) ?? (parent?.sign === line.sign ? routeIn(parent.text) : undefined);
    if (route)
        return !opposite.some(({ text }) => routeIn(text)?.path === route.path);
    return ownerOf(line)?.alongWithIt || own.length - opposite.length > LONGEST_CHECK;
}
/** A run of more lines than this is a feature, and a check in it belongs to that feature. */
const LONGEST_CHECK = 12;
const balanceOf = (0,collections/* memoised */.QC)((change) => {
    const [before, after] = [checksOf(change, '-'), checksOf(change, '+')];
    // A check that stays where it was cancels out first, so that the one left over is the one that really went.
    const inPlace = ({ key, line }) => `${key} ${line.file.path} ${line.hunk.newStart}`;
    const [removed, added] = [(0,collections/* surplus */.tI)(before, after, inPlace), (0,collections/* surplus */.tI)(after, before, inPlace)];
    const net = (these, those) => {
        // The refusal under a condition is part of that check.
        const named = new Set(these.flatMap(({ kind, line }) => (kind === 'refusal' ? [] : [line.hunk])));
        return (0,collections/* surplus */.tI)(these, those, ({ key }) => key).filter(({ kind, line }) => !(kind === 'refusal' && named.has(line.hunk)) && !isAlongWithItsCode(line));
    };
    return { lost: net(removed, added), gained: net(added, removed), added };
});

;// CONCATENATED MODULE: ./src/review/findings/access/access.ts








const PRIVILEGED = /admin|owner|staff|superuser|elevat|manage|moderator|write/;
const ANY_USER = /^(?:authorize|auth|authenticated|isauthenticated|loginrequired\w{0,5}|require(?:login|auth|user))$|read|view/;
/** A change that removes more code than this is a rework, where a check mostly lives on in a form that we do not know. */
const MOST_REMOVED_LINES = 80;
const HOLDS_CHECKS = /middleware|filter|interceptor|polic(?:y|ies)|guard|permission|auth(?!or(?!i))/i;
const STOPS = /\b(?:return|raise|throw|abort\w{0,7}|err!|head|redirect_to)\b/;
function nameOf({ kind, name }) {
    return name ? named(name) : kind === 'ownership' ? 'an ownership check' : 'an access check';
}
/** " from `destroy`", where the hunk shows what a line guards. */
function where(preposition, line) {
    const name = routeIn(line.text)?.path ?? ownerOf(line)?.name;
    return name ? ` ${preposition} ${named(name)}` : '';
}
/** A new middleware or policy file, where a check may now live under a name of the project's own. */
const addsAHomeForChecks = (0,collections/* memoised */.QC)((change) => change.in('code').some(({ file }) => file.status === 'added' && HOLDS_CHECKS.test(file.path)));
/** What became of each lost check: `gone` where nothing in the change can have taken its place. */
const lossesOf = (0,collections/* memoised */.QC)((change) => {
    const { lost, gained, added } = balanceOf(change);
    const gainedIn = (0,collections/* groupBy */.$z)(gained, ({ line }) => line.hunk);
    const addedNames = new Set(added.map(({ name }) => name));
    const addedKinds = new Set(added.map(({ kind }) => kind));
    const isRework = (0,collections/* sumOf */.XN)(change.in('code'), ({ file }) => file.deleted) > MOST_REMOVED_LINES;
    const losses = { gone: [], changed: [] };
    for (const check of lost) {
        const { kind, key, name, line } = check;
        const successor = gainedIn
            .get(line.hunk)
            ?.slice(0, 50)
            .find((each) => Math.abs(each.line.at - line.at) < 8);
        if (successor) {
            const isLooser = PRIVILEGED.test(key) && !PRIVILEGED.test(successor.key) && ANY_USER.test(successor.key);
            const text = name === successor.name
                ? `${isLooser ? 'loosens' : 'changes'} ${nameOf(check)}`
                : `replaces ${nameOf(check)} with ${isLooser ? 'the looser ' : ''}${nameOf(successor)}`;
            losses[isLooser && lost.length <= 3 ? 'gone' : 'changed'].push(findingAt(successor.line, text + where('on', successor.line)));
        }
        else if (!name || !addedNames.has(name)) {
            const hasRival = addedKinds.has(kind) || (kind !== 'protection' && addedKinds.size > Number(addedKinds.has('protection')));
            const isSure = !hasRival && !isRework && !addsAHomeForChecks(change) && isOnlyRemoved(line) && stopsRequests(check);
            losses[isSure ? 'gone' : 'changed'].push(findingAt(line, `removes ${nameOf(check)}${where('from', line)}`));
        }
    }
    return losses;
});
/** Whether nothing stands in the line's place that could be the same check under a name that we do not know. */
function isOnlyRemoved(line) {
    const run = runOf(line);
    const before = new Set(run['-'].flatMap(({ text }) => wordsIn(text)));
    const after = run['+'].map(({ text }) => text).join('\n');
    const newWords = [...new Set(wordsIn(after))].filter((word) => !before.has(word));
    const isCalled = (word) => !/^(?:get|find)/i.test(word) && (after.includes(`${word}(`) || after.includes(`@${word}`));
    // An argument of a call that goes as a whole, such as a route that is declared over several lines.
    const goesWithItsCall = line.within?.sign === '-' && line.within.text.endsWith('(') && run['-'].length > 4;
    return !goesWithItsCall && newWords.length <= 2 && !newWords.some(isCalled);
}
/** Whether a check turned requests away, and did not merely choose what to show. */
function stopsRequests({ kind, line }) {
    const { text } = line;
    if (kind === 'guard' || kind === 'protection')
        return true;
    if (kind === 'ownership' && !CONDITION.test(text))
        return /request\.user|current_user|req\.user|auth\(|Auth::/.test(text) && runOf(line)['-'].length <= 2;
    const isNegative = /[ (]!(?!=)|!=|\b(?:not|unless|abort_unless|cannot|cant|denies)\b/.test(text);
    return kind !== 'refusal' && isNegative && around(line, 0, 3).some((each) => STOPS.test(each.text));
}
const switchedOff = (change, pattern) => change.net('+', pattern, 'code').filter(({ line }) => !isImport(line.text));
const isOptional = (line) => [line, ...(0,code_lines/* scopesOf */.ZK)(line)].some(({ text }) => /\b(?:if|unless|else|case)\b| \? /.test(text));
const ACCESS = [
    {
        code: 'access_control',
        topic: 'access',
        floor: 'high',
        scans: { code: [...CHECK_PATTERNS.map(([, pattern]) => pattern), EXEMPTION, UNSAFE_SETTING, GRANT] },
        find: (change) => [
            ...lossesOf(change).gone,
            // An exemption is usually meant where the endpoint is new, or where the change also adds the check.
            ...switchedOff(change, EXEMPTION).map(({ line, name }) => findingAt(line, `skips an access check with ${named(name)}${where('on', line)}`, isAlongWithItsCode(line) || balanceOf(change).added.length > 0 || addsAHomeForChecks(change)
                ? 'medium'
                : undefined)),
            // One that a user must ask for is less alarming, and no news if they could ask before.
            ...switchedOff(change, UNSAFE_SETTING)
                .filter(({ line, name }) => !(isOptional(line) && change.hasWord('-', name)))
                .map(({ line, name }) => findingAt(line, `turns a security check off with ${named(name)}`, isOptional(line) ? 'medium' : undefined)),
        ],
    },
    {
        code: 'access_changed',
        topic: 'access',
        floor: 'medium',
        scans: { code: [ANY_ORIGIN] },
        find(change) {
            const net = (sign) => change.net(sign, GRANT, 'code').filter(({ line }) => !isAlongWithItsCode(line));
            return [
                ...lossesOf(change).changed,
                ...switchedOff(change, ANY_ORIGIN).map(({ line }) => findingAt(line, 'allows requests from any origin')),
                ...perFile(net('+'), (names) => `grants ${names}`),
                ...perFile(net('-'), (names) => `withdraws ${names}`),
            ];
        },
    },
    {
        code: 'access_added',
        topic: 'access',
        floor: null,
        find(change) {
            const { lost, gained } = balanceOf(change);
            const replaced = new Set(lost.map(({ line }) => line.hunk));
            // A new query for the user's own records is a feature. An old one that gains the condition is a fix.
            const isNewQuery = ({ kind, line }) => kind === 'ownership' &&
                !CONDITION.test(line.text) &&
                runOf(line)['-'].length === 0 &&
                runOf(line)['+'].length > 2;
            return [
                ...gained
                    .filter((check) => !replaced.has(check.line.hunk) && !isNewQuery(check))
                    .map((check) => findingAt(check.line, `adds ${check.name && 'the check '}${nameOf(check)}${where('to', check.line)}`)),
                ...perFile(routesMovedToPost(change), (names) => `moves ${names} from GET to POST, which a link cannot forge`),
            ];
        },
    },
];

// EXTERNAL MODULE: ./src/text/redact.ts + 9 modules
var redact = __webpack_require__(7734);
;// CONCATENATED MODULE: ./src/review/findings/access/sensitive-code.ts






const ACCESS_PATH = /(?:^|[/_.-])(?:o?auth[nz2]?|authenticat\w{1,4}|authori[sz]\w{1,6}|permissions?|polic(?:y|ies)|voters?|guards?|ability|acls?|rbac|access.?control|login|jwt|csrf|cors|webauthn|passkeys?|oidc|saml|ldap|sso|totp|mfa|2fa|two.?factor)(?:[/_.-]|$)/i;
const SENSITIVE_PATH = /(?:^|\/)(?:(CODEOWNERS)$|(crypto)\/|(payments?)\/)/;
const NO_PROGRAM = /Dockerfile|\.(?:sql|sh)$/;
const DECIDES = /\b(?:if|unless|elif|elsif|case|when|switch|raise|throw)\b|[!=]=|&&|\|\||^return (?:true|false|True|False)\b|= \/\^/;
const HANDLES_AN_ERROR = /\berr ?[!=]= ?nil|\b(?:log|logger|slog|console|Log|_logger)(?:\.|::)/;
/** A line with its names and messages blanked, so that a rename or a new wording leaves it the same. */
const shapeOf = ({ text }) => text
    .replace(/(["'`])[^"'`]{0,200} [^"'`]{0,200}\1/g, '')
    .replace(/[\w$.>:-]{1,200}/g, (word) => (/^(?:not|and|or|true|false)$/i.test(word) ? word : 'x'))
    .replace(/[\s(){};,'"]/g, '');
/** The first condition that the change adds to, or takes from, a file. */
function changedDecision(edit, change) {
    const decisions = edit.changed.filter((line) => DECIDES.test(line.text) &&
        !HANDLES_AN_ERROR.test(line.text) &&
        !isImport(line.text) &&
        !(0,declarations/* definedName */.B)(line.text) &&
        !change.hasMoved(line));
    const [added = [], removed = []] = ['+', '-'].map((side) => decisions.filter(({ sign }) => sign === side));
    return (0,collections/* surplus */.tI)(added, removed, shapeOf)[0] ?? (0,collections/* surplus */.tI)(removed, added, shapeOf)[0];
}
const ONLY_TIDIES = /^(?:refactor|style|perf|docs?|test|build|ci)\b|\btypos?\b|\b(?:lint\w{0,3}|ruff|rubocop|clippy)\b/i;
/** A title that says who may do what has both of these. */
const LIMITS = /\b(?:enforc|restrict|requir|prevent|allow|only|check|scop|den[yi]|limit|protect|missing|bypass|grant|forbid|block|verif)/i;
const RIGHTS = /(?<!(?:file|socket|folder|directory) )\bpermissions?\b|\b(?:(?:un)?auth(?:enticated|ori[sz]ed|ori[sz]ation)|admins|non-admin|admin.only|ownership|(?:the|its|to) owner|(?:current|another|anonymous|disabled) user|other user'?s'? (?!only)\w|(?<=scop.{1,60})(?:by|to) user|csrf|idor|access (?:to|control|check))\b/i;
const ABOUT_A_USER = /user|perm|auth|admin|owner|role|csrf|access|acl/i;
/** Projects have checks of their own that no list can name. The title says that one changed, and the diff says where. */
function announcedLogic(change) {
    if (!LIMITS.test(change.title) || !RIGHTS.test(change.title))
        return [];
    const lines = change
        .matching('+', ABOUT_A_USER, 'code')
        .filter((line) => !isImport(line.text) && !line.file.path.endsWith('.sql') && !change.hasMoved(line));
    const line = lines.find(({ text }) => DECIDES.test(text)) ?? lines[0];
    return line ? [findingAt(line, 'changes who may do what, as its title says')] : [];
}
const SIGN_IN_TITLE = /\b(?:o?auth[2nz]?|authenticat\w{1,4}|authori[sz]\w{1,5}|oidc|sso|login|log in|sign.in|2fa|mfa|permissions?|privileges?)\b/i;
const SIGN_IN_CODE = /auth(?!or(?!i))|login|sign_?in|permission|privilege/i;
/** Not a type, a field or a name alone: a call, an assignment, or a setting's entry. */
const DOES_SOMETHING = /\w\(| = |^["'][\w.]{1,200}["'],$/;
/** Where the title and the code both speak of signing in, a statement of a new shape counts, and not only a condition. */
function signInStatements(change) {
    if (!SIGN_IN_TITLE.test(change.title))
        return [];
    const statements = (sign) => change
        .matching(sign, SIGN_IN_CODE, 'code')
        .filter(({ text, file }) => DOES_SOMETHING.test(text) &&
        !HANDLES_AN_ERROR.test(text) &&
        !isImport(text) &&
        !(0,declarations/* definedName */.B)(text) &&
        !NO_PROGRAM.test(file.path));
    return (0,collections/* surplus */.tI)(statements('+'), statements('-'), shapeOf)
        .slice(0, 1)
        .map((line) => findingAt(line, 'changes sign-in or permission logic', null));
}
const speaksOfAccess = (text) => ACCESS_PATH.test(text.replace(/([a-z])([A-Z])/g, '$1_$2').replace(/[ (:)]/g, '_'));
function authLogic(change) {
    const code = change.in('code');
    const edits = code.filter(({ path, file }) => speaksOfAccess(path) && file.status !== 'removed' && !NO_PROGRAM.test(path));
    // A wide change about something else passes through these files as it does through all others.
    if (edits.length < code.length / 5 && !speaksOfAccess(change.title))
        return [];
    return edits.flatMap((edit) => {
        const line = changedDecision(edit, change);
        if (!line)
            return [];
        const owner = ownerOf(line)?.name;
        return [
            findingAt(line, `${edit.isNew ? 'adds' : 'changes'} sign-in or permission logic${owner ? ` in ${named(owner)}` : ''}`),
        ];
    });
}
const FOR_TRYING_OUT = /(?<![a-z])(?:test|example(?!\.)|sample|dummy|fake|mock|fixture)|[a-z]Test|Test[A-Z]|\bTEST_/;
function credentials(change) {
    const keys = change
        .in('code', 'ui', 'config', 'workflow', 'docs')
        .filter(({ file }) => file.hunks.some(({ credentials }) => credentials))
        .flatMap(({ lines, area }) => lines.flatMap((line) => {
        const key = line.hunk.credentials?.get(line.at);
        return key ? [{ ...key, line, area }] : [];
    }));
    const removed = new Set(keys.filter(({ line }) => line.sign === '-').map(({ hash }) => hash));
    const added = keys.filter(({ line, area, hash, isMadeUp, isOftenASample }) => {
        const above = around(line, -3, 0).map(code_lines/* asWritten */.qm);
        const nearby = [line.file.path, line.hunk.heading, ...above, (0,code_lines/* asWritten */.qm)(line).split(redact/* REDACTED */.XF, 1)[0]].join(' ');
        const isSample = isMadeUp || (isOftenASample && area === 'docs') || FOR_TRYING_OUT.test(nearby);
        return line.sign === '+' && !isSample && !removed.has(hash);
    });
    return added.map(({ line }) => findingAt(line, 'adds what looks like a credential'));
}
const SENSITIVE_CODE = [
    {
        code: 'credential',
        topic: 'secret',
        floor: 'high',
        find: credentials,
    },
    {
        code: 'auth_code',
        topic: 'access',
        floor: 'medium',
        find(change) {
            if (ONLY_TIDIES.test(change.title))
                return [];
            const found = authLogic(change);
            return found.length > 0 ? found : [...announcedLogic(change), ...signInStatements(change)].slice(0, 1);
        },
    },
    {
        code: 'sensitive_path',
        topic: 'sensitive',
        floor: 'medium',
        find: (change) => change.in('code', 'config').flatMap(({ path, file }) => {
            const [matched, owners, crypto] = SENSITIVE_PATH.exec(path) ?? [];
            const text = owners ? 'changes the code owners' : `touches ${crypto ? 'cryptography' : 'payments'}`;
            return matched ? [{ text, file, line: null }] : [];
        }),
    },
];

;// CONCATENATED MODULE: ./src/review/findings/api/announced.ts


const MARKED_TITLE = /^\w{1,20}(?:\([^)]{0,60}\))?!:|^\w{1,20}!\([^)]{0,60}\):|\bBREAKING\b|^\W{0,3}[bB]reaking(?: [cC]hange)?[:\])]/;
const DROPS_SUPPORT = /\b(?:remove[ds]?|drop(?:s|ped)?) (?:support for|(?:\S{1,30} ){1,3}support\b|(?:node(?:\.js)?|python|php|ruby|java|go) v?\d)/i;
const WITHDRAWS = /^(?:[\w()/ ,-]{1,40}: ?|\[[^\]]{1,30}\] ?)?(?:remove[ds]?|drop(?:s|ped)?) (?!unused|unnecessary|dead|redundant|duplicate|use of|usage)(?:(?! from ).){0,60}\b(?:endpoints?|(?:config(?:uration)?|cli) (?:option|flag|key)s?|env(?:ironment)? var(?:iable)?s?)\b(?: from\b| for\b| \(|\.?$)/i;
const CHANGELOG = /(?:^|\/)(?:CHANGE(?:LOG|S)|HISTORY|NEWS|UPGRAD\w{1,3})[^/]*$|^\.changeset\//i;
const MARKED_ENTRY = /\bBREAKING\b|^[-*] \W{0,3}[bB]reaking\b|^["'][@\w/-]{1,80}["']: major$/;
function announcement(change) {
    const { title } = change;
    const byTitle = (text) => ({ text, file: null, line: null });
    if (MARKED_TITLE.test(title))
        return byTitle('declares a breaking change in its title');
    if (DROPS_SUPPORT.test(title) && change.in('code', 'config').length > 0)
        return byTitle('drops support for something, says its title');
    // A release's notes, or a title on a change to the documentation, speak of other changes.
    if (!change.in('code').some(({ file }) => file.deleted > 1))
        return undefined;
    if (WITHDRAWS.test(title))
        return byTitle('removes an endpoint or a setting, says its title');
    const entry = change.edits
        .filter(({ path }) => CHANGELOG.test(path))
        .flatMap(({ lines }) => lines)
        .find((line) => line.sign === '+' && MARKED_ENTRY.test((0,code_lines/* asWritten */.qm)(line)));
    return entry && findingAt(entry, 'declares a breaking change in the changelog');
}
const ANNOUNCED_BREAK = {
    code: 'breaking_change',
    topic: 'breaking_api',
    floor: 'medium',
    find: (change) => [announcement(change) ?? []].flat(),
};

;// CONCATENATED MODULE: ./src/review/findings/api/exports.ts




const EXPORT = anyOf(/^export (?:declare |abstract |async ){0,2}(?:function\*?|class|const|let|interface|type|enum) (\w{1,80})|^(?:module\.)?exports\.(\w{1,80}) =/, /^export (?:type )?\{([^}]{1,500})\}|^export \* from ['"]([^'"]{1,200})/, /^pub (?:async |const |unsafe ){0,3}(?:fn|struct|enum|trait|type|const|mod) (\w{1,80})|^pub use [\w:]{1,200}::(\w{1,80});/, /^func (?:\(\w{0,20} ?\*?[A-Z][^)]{0,80}\) )?([A-Z]\w{0,80})|^type ([A-Z]\w{0,80}) /, /^public [\w<>[\],.? ]{0,120}?(\w{1,80}) ?[({=;]/);
/** A property of an options type, or one name in a list of exports that spans lines. */
const MEMBER = /^(?:readonly )?(\w{2,60})\??(?::|\()|^(?:type )?(?:\w{1,60} as )?["']?(\w{2,60})["']?,$/;
const OPTIONS_TYPE = /^export (?:type|interface) \w{0,60}Options\b/;
const EXPORT_LIST = /^export (?:type )?\{$|^__all__\b|^module\.exports = \{$/;
const ANY_TYPE = /^(?:export |declare ){0,2}(?:interface|type|class|namespace) /;
/** Where a package says what its users may import. */
const ENTRY_POINT = /^(?:packages\/[^/]+\/)?(?:src\/|lib\/)?(?:(?:index|mod)\.[cm]?[jt]s|(?:[^/]+\/)?__init__\.py)$|^src\/lib\.rs$|^(?:types\/)?[^/]+\.d\.ts$|^(?!main\.go)[^/]+\.go$/;
const INTERNAL = /(?:^|\/)(?:internal|private|_\w{1,40}|cmd|scripts?)\//;
const PUBLIC_PROTO = /(?:^|\/)(?:api|v\d{1,2})\/.*\.proto$/;
const PROTO_FIELD = /^[\w.<>, ]{1,120} (\w{1,80}) = \d/;
const DEPRECATED = /@[dD]eprecated\b|\[Obsolete\b|#\[deprecated|^\/\/ Deprecated:/;
function removedMembers(edit) {
    const isEntry = ENTRY_POINT.test(edit.path);
    const mentionsOptions = ({ heading, lines }) => heading.includes('Options') ||
        lines.slice(0, 40).some((raw) => raw.startsWith(' export') && raw.includes('Options'));
    if (!isEntry && !(edit.path.endsWith('.ts') && edit.file.hunks.some(mentionsOptions)))
        return [];
    return edit.matching('-', MEMBER).filter((line) => {
        const holder = line.within?.sign === '-' ? '' : (line.within?.text ?? '');
        return (OPTIONS_TYPE.test(holder) ||
            (isEntry && (EXPORT_LIST.test(holder) || (edit.path.endsWith('.d.ts') && ANY_TYPE.test(holder)))));
    });
}
/**
 * A diff does not say what a package publishes. A name counts as published when it is in an entry point, when the
 * change takes it out of the documentation too, or when it had been deprecated, which only a published name needs.
 */
function removedNames(edit, change) {
    const wasDeprecated = (line) => runOf(line)['-'].some((each) => DEPRECATED.test((0,code_lines/* asWritten */.qm)(each)));
    const namesOn = (line, pattern) => (captured(pattern, line.text)?.split(',') ?? []).flatMap((item) => {
        const name = item.trim().split(' ').at(-1);
        return name ? [{ line, name }] : [];
    });
    const isDocumented = (name) => change.hasWord('-', name, ['docs']) &&
        !change.hasWord('+', name, ['docs']) &&
        (/.[A-Z_]/.test(name) || name.length < 3);
    const isAnnounced = (name) => /\bdeprecated\b/i.test(change.title) && change.title.includes(name);
    return [
        ...edit
            .matching('-', EXPORT)
            .flatMap((line) => namesOn(line, EXPORT))
            .filter(({ line, name }) => ENTRY_POINT.test(edit.path) || wasDeprecated(line) || isDocumented(name) || isAnnounced(name)),
        ...removedMembers(edit).flatMap((line) => namesOn(line, MEMBER)),
        ...(PUBLIC_PROTO.test(edit.path) ? edit.matching('-', PROTO_FIELD) : []).flatMap((line) => namesOn(line, PROTO_FIELD)),
    ].filter(({ line, name }) => !name.startsWith('_') && !change.hasWord('+', name) && !change.hasMoved(line));
}
const REMOVED_EXPORT = {
    code: 'removed_export',
    topic: 'breaking_api',
    floor: null,
    scans: { code: [EXPORT] },
    find: (change) => perFile(change.in('code').flatMap((edit) => (INTERNAL.test(edit.path) ? [] : removedNames(edit, change))), (names) => `removes the public ${names}`),
};

;// CONCATENATED MODULE: ./src/review/findings/api/options.ts




/** argparse, Click, Commander, OptionParser, picocli, Go's flag and Cobra, clap, and Symfony's console. */
const FLAG = anyOf(/(?:add_argument|[oO]ption|opts?\.on|Option\(names = \{?)\(?(?:["']-\w["'], ?)?["'](?:-\w, ?)?--([\w-]{2,60})/, /(?:\bp?flag|Flags\(\)|\bflags)\.(?:String|Bool|Int|Uint|Duration|Float)\w{0,14}\((?:&[\w.]{1,60}, )?"([\w.-]{2,60})"/, /#\[(?:arg|clap|structopt)\([^)]{0,80}long = "([\w-]{2,60})|\.long\("([\w-]{2,60})|->addOption\('([\w-]{2,60})/);
/** With no name given, clap names the flag after the field below. */
const FLAG_FROM_FIELD = /^#\[(?:arg|clap|structopt)\((?:[^)]{0,80}, )?long[,)]/;
const READS_ENVIRONMENT = anyOf(/(?:[gG]etenv|LookupEnv|environ\.get|\benv\w{0,6}|env\.\w{2,6}|ENV\.fetch|env::var|GetEnvironmentVariable|get_\w{1,12})\(["']([A-Z][A-Z\d_]{3,80})["']/, /(?:environ|ENV)\[["']([A-Z][A-Z\d_]{3,80})["']|process\.env\.([A-Z][A-Z\d_]{3,80})/, /^case "([A-Z][A-Z\d]{1,40}_[A-Z\d_]{1,60})":|^"([A-Z][A-Z\d]{1,40}_[A-Z\d_]{1,60})": {1,40}\{/, /viper\.SetDefault\("([\w.]{3,80})"|`[^`]{0,80}\b(?:env|mapstructure|envconfig):"([\w.-]{3,80})/);
/** Elsewhere, a removed read is usually one of several. */
const DEFINES_SETTINGS = /(?:^|[/_.-])(?:conf|config|configuration|settings?|options|env|environment)(?:[/_.-])/i;
/** A file that shows users which settings there are. A setting in it is often commented out. */
const SAMPLE_SETTINGS = /(?:^|\/)\.?env\.(?:example|sample|template|dist)[\w.]{0,20}$|(?:conf|config|settings|app)[\w.-]{0,20}[._-](?:example|sample|template|dist|defaults?)(?:\.(?:ya?ml|toml|ini|conf|env))?$|^conf(?:ig)?\/[\w-]{1,30}\.ini$/i;
const SAMPLE_KEY = /^[#;]? ?([A-Za-z][\w.-]{3,80})(?: ?=|:(?: \S{1,80})?$)/;
function flagsIn(edit, sign) {
    const fromFields = edit.matching(sign, FLAG_FROM_FIELD).flatMap((line) => {
        const [field] = below(line);
        const name = /^(?:pub )?(\w{2,60}):/.exec(field?.text ?? '')?.[1];
        return name && field?.sign === sign ? [{ line, name: name.replaceAll('_', '-') }] : [];
    });
    return [...edit.named(sign, FLAG), ...fromFields];
}
function isGone({ name }, change) {
    const word = name.split('.').at(-1) ?? name;
    const spellings = [word, word.replaceAll('-', '_')];
    return !spellings.some((each) => change.hasWord('+', each) || change.hasWord(' ', each));
}
function leftSample({ lines }) {
    const keys = lines.flatMap((line) => {
        const name = captured(SAMPLE_KEY, (0,code_lines/* asWritten */.qm)(line));
        return name ? [{ line, name }] : [];
    });
    const kept = new Set(keys.flatMap(({ line, name }) => (line.sign === '-' ? [] : [name])));
    return keys.filter(({ name }) => !kept.has(name));
}
const REMOVED_OPTION = {
    code: 'removed_option',
    topic: 'breaking_api',
    floor: 'medium',
    scans: { code: [FLAG, FLAG_FROM_FIELD, READS_ENVIRONMENT] },
    find(change) {
        const shipped = change
            .in('code')
            .filter(({ path }) => !/^(?:scripts?|tools?|hack|build|\.\w{1,20})\/|\.config\.\w{2,3}$/.test(path));
        const flags = shipped.flatMap((edit) => flagsIn(edit, '-'));
        const stillFlags = new Set(change.in('code').flatMap((edit) => flagsIn(edit, '+').map(({ name }) => name)));
        // Declared anew in a way that `FLAG` does not know.
        const isRewritten = ({ line, name }) => runOf(line)['+'].some(({ text }) => text.includes(name)) ||
            (name.includes('-') && !isGone({ line, name }, change));
        const read = shipped.flatMap((edit) => edit
            .named('-', READS_ENVIRONMENT)
            .filter(({ name }) => DEFINES_SETTINGS.test(edit.path) || change.hasWord('-', name, ['docs'])));
        // A setting that only leaves the sample still works.
        const shown = change.edits
            .filter(({ path, file }) => SAMPLE_SETTINGS.test(path) && file.status === 'modified')
            .flatMap(leftSample)
            .filter(({ name }) => [name, name.toLowerCase()].some((word) => change.hasWord('-', word, ['code'])));
        return [
            ...perFile(flags
                .filter((flag) => !stillFlags.has(flag.name) && !isRewritten(flag))
                .map(({ line, name }) => ({ line, name: `--${name}` })), (names, count) => `removes the ${count > 1 ? 'flags' : 'flag'} ${names}`),
            ...perFile((read.length > 0 ? read : shown).filter((key) => isGone(key, change)), (names, count) => `removes the ${count > 1 ? 'settings' : 'setting'} ${names}`),
        ];
    },
};

// EXTERNAL MODULE: ./src/shell/programs/index.ts + 5 modules
var programs = __webpack_require__(1072);
;// CONCATENATED MODULE: ./src/review/findings/checks/gates.ts







const CHECKERS = (0,programs/* programsFor */.Tu)(['test', 'types', 'lint'], { withVerbs: true });
const CHECKING_ACTIONS = 'golangci-lint|codeql-action/analyze|dependency-review-action|cypress-io/github-action';
/** A command or an action that can fail a build. */
const CHECK = anyOf(/\b((?:npm|pnpm|yarn|bun|deno|composer|make|just|task|rake|rails|mix|go|cargo|dotnet|artisan|manage\.py|gradlew?|mvnw?)(?: run| exec| -\S{1,30}){0,3} (?:test|lint|check|typecheck|type-check|verify|vet|clippy|audit|spec|coverage)(?::[\w:-]{1,30})?)\b/, new RegExp(String.raw `(?<![\w.-])(${CHECKERS}|${CHECKING_ACTIONS})(?![\w.:=]|-(?!action))`));
const MAY_FAIL = /^(?:- )?(?:continue-on-error|allow_failure|continueOnError): true/;
const NEVER_RUNS = /^(?:- )?if: (?:\$\{\{ ?)?false\b/;
const HIDES_FAILURE = /\|\| (?:true|exit 0|:)(?:$|[\s"',;)])|--exit-zero|-DskipTests|-Dmaven\.test\.skip|testFailureIgnore|--issues-exit-code[= ]0/;
/** Steps that report on a build, and whose failure says nothing about the code. */
const REPORTS = /upload|download|codecov|coveralls|comment|notif|slack|cache|artifact|label|publish|clean|report|docker|deploy|delete|prune/i;
const CHECKING_JOB = /^[\w-]{0,30}(?:test|lint|check|e2e|integration|coverage|audit|security|analy[sz]e|scan)[\w-]{0,30}:$/;
const CHECKING_WORKFLOW = /test|lint|check|codeql|\bci\b/i;
const PULL_REQUEST_TRIGGER = /^(?:on: .{0,60}|- )?\bpull_request(?:_target)?(?:[:,\]]|$)/;
const GATE_FILE = /(?:^|\/)(?:\.?(?:jest|vitest|vite|karma|eslint|nyc|c8|tap|codecov|coverage|phpstan|psalm|biome|golangci|rubocop|simplecov|mypy|ruff|tsconfig|spec_helper|test_helper)[^/]*|Makefile|[^/]+\.(?:toml|cfg|ini|gradle|kts|props|csproj)|package\.json|pom\.xml)$/;
/** A number that a build must reach. */
const MINIMUM = anyOf(/\b((?:cov-)?fail[_-]under(?:-lines)?|minimum_coverage|min[_-]coverage|coverage[_-]threshold|COVERAGE_THRESHOLD|minimum|Threshold)\b["'>]?[ :=(]{0,4}["']?(\d[\d.]{0,6})/, /(?:^["']?|--|[{,] ?["']?)(branches|functions|lines|statements|target|level)["']?[:= ] ?["']?(\d[\d.]{0,6})/);
const MAXIMUM = /(max-warnings)[= ](\d{1,6})/;
const STRICTNESS = /\b(strict|strictNullChecks|noImplicitAny|noUncheckedIndexedAccess|TreatWarningsAsErrors|warningsAsErrors|allWarningsAsErrors|disallow_untyped_defs|check-coverage|fail_ci_if_error|failOnWarning|failOnViolation)["']?(?: ?[:=] ?|>)["']?([tT]rue|[fF]alse)/;
const LINT_RULE = /^["']?([@\w/-]{3,80})["']?: \[?["'](error|warn|off)["']/;
const DENIES_WARNINGS = /(-D ?warnings|-Werror|--max-warnings[= ]0|--(?:cov-)?fail-under|fail_under|--check-coverage)\b/;
const RANKS = { true: 1, false: 0, error: 2, warn: 1, off: 0 };
/** The settings that a file has on both sides, with a value that asks for less than before. */
function eased(edit, pattern, direction) {
    const settings = (sign) => edit.matching(sign, pattern).map((line) => {
        const [name = '', value = ''] = pattern.exec(line.text)?.slice(1).filter(Boolean) ?? [];
        return { line, name, value, rank: RANKS[value.toLowerCase()] ?? Number(value) };
    });
    const before = (0,collections/* groupBy */.$z)(settings('-'), ({ name }) => name);
    return settings('+').flatMap(({ line, name, value, rank }) => {
        const old = before.get(name)?.shift();
        if (!old || !(direction * (old.rank - rank) > 0))
            return [];
        const verb = Number.isNaN(Number(value)) ? 'turns' : direction > 0 ? 'lowers' : 'raises';
        return [findingAt(line, `${verb} ${named(name)} from ${old.value} to ${value}`)];
    });
}
const gateFiles = (change) => change.edits.filter(({ area, path, file }) => file.status === 'modified' && area !== 'generated' && (area === 'workflow' || GATE_FILE.test(path)));
function loweredGates(change) {
    const files = gateFiles(change);
    const flags = (sign) => (sign === '+'
        ? change.edits.filter(({ area, path }) => area === 'workflow' || GATE_FILE.test(path))
        : files).flatMap((edit) => edit.named(sign, DENIES_WARNINGS));
    const lowered = files.flatMap((edit) => [
        ...[MINIMUM, STRICTNESS, LINT_RULE].flatMap((pattern) => eased(edit, pattern, 1)),
        ...eased(edit, MAXIMUM, -1),
    ]);
    return lowered.length > 0 || flags('+').length > 0
        ? lowered
        : perFile(flags('-'), (names) => `removes the gate ${names}`);
}
/** The lines of the workflow step that a line is in, as far as the hunk shows them. */
function stepAround(line) {
    const upTo = (lines, extra) => {
        const start = lines.findIndex(({ text }) => text.startsWith('- '));
        return lines.slice(0, start < 0 ? 8 : start + extra);
    };
    return [...(line.text.startsWith('- ') ? [] : upTo(above(line), 1)), ...upTo(below(line), 0)];
}
function toleratedFailures(change) {
    const net = (pattern) => gateFiles(change).flatMap((edit) => (0,collections/* surplus */.tI)(edit.matching('+', pattern), edit.matching('-', pattern), () => pattern));
    const onAStep = (line, say) => {
        const step = stepAround(line);
        const command = step.map(({ text }) => captured(CHECK, text)).find(Boolean);
        const isNewStep = step.length > 0 && step.every(({ sign }) => sign === '+');
        if (isNewStep || (!command && step.some(({ text }) => REPORTS.test(text))))
            return [];
        return [findingAt(line, say(command ? named(command) : 'a CI step or job'))];
    };
    return [
        ...net(MAY_FAIL).flatMap((line) => onAStep(line, (what) => `lets ${what} fail without failing the build`)),
        ...net(NEVER_RUNS).flatMap((line) => onAStep(line, (what) => `switches ${what} off`)),
        ...net(HIDES_FAILURE).flatMap((line) => {
            const [upToIt = ''] = line.text.split('||', 1);
            const command = captured(CHECK, upToIt.split(/&&|;/).at(-1) ?? '');
            const ranBefore = command && runOf(line)['-'].some(({ text }) => text.includes(command));
            return ranBefore ? [findingAt(line, `lets ${named(command)} fail without failing the build`)] : [];
        }),
    ];
}
function removedChecks(change) {
    const commands = (sign) => change
        .named(sign, CHECK, 'workflow')
        .filter(({ line }) => !/^(?:- )?(?:name|key|id|path|needs|if):|\binstall\b|^[\w-]{1,40}:$/.test(line.text));
    // A change that adds any check, or calls another workflow, is taken to replace what it removes.
    if (commands('+').length > 0 || change.matching('+', /uses: \S{0,100}\.github\//, 'workflow').length > 0)
        return [];
    const gone = commands('-').filter(({ line }) => !runOf(line)['+'].some(({ text }) => /^(?:- )?(?:run|uses):/.test(text)) &&
        runOf(line)['+'].length < runOf(line)['-'].length);
    const jobs = change.matching('-', CHECKING_JOB, 'workflow').filter((line) => (0,code_lines/* indentOf */._j)(line) === 2 &&
        below(line)
            .slice(0, 6)
            .some(({ sign, text }) => sign === '-' && text.includes('runs-on:')));
    const lostJobs = change.matching('+', /^runs-on:/, 'workflow').length > 0 ? [] : jobs;
    const untriggered = change
        .in('workflow')
        .filter((edit) => edit.file.status === 'modified' &&
        CHECKING_WORKFLOW.test((0,paths/* fileName */.Md)(edit.path)) &&
        edit.matching('+', PULL_REQUEST_TRIGGER).length === 0)
        .flatMap((edit) => edit
        .matching('-', PULL_REQUEST_TRIGGER)
        .filter(({ text }) => !text.includes('_target'))
        .slice(0, 1));
    return [
        ...perFile(lostJobs.map((line) => ({ line, name: line.text.slice(0, -1) })), (names, count) => `removes the ${count > 1 ? 'jobs' : 'job'} ${names} from CI`),
        ...perFile(gone, (names) => `removes ${names} from CI`),
        ...untriggered.map((line) => findingAt(line, 'stops a workflow from running on pull requests')),
    ];
}
const topic = 'weaker_checks';
const GATES = [
    { code: 'lowered_gate', topic, floor: 'medium', find: loweredGates },
    { code: 'tolerated_failure', topic, floor: 'medium', find: toleratedFailures },
    { code: 'removed_check', topic, floor: 'medium', find: removedChecks },
];

;// CONCATENATED MODULE: ./src/review/findings/checks/tests.ts








const ASSERTION = /\b(?:assert\w{0,30}|expect|Expect|refute\w{0,20}|require\.[A-Z]\w{1,20}|t\.(?:Errorf?|Fatalf?|equal|same|strictSame|deepEqual|throws)|t\.ok|t\.is|Assert\.\w{1,20}|should|Should)\b[ !(.]/;
const SKIP = anyOf(/\b(?:it|test|describe|context|suite)\.(?:skip|fixme|skipIf)\(|^(?:xit|xtest|xdescribe|xcontext|XIt|PIt|[XP]Describe)[( ]|, \{ skip\b|, skip: /, /^@(?:Disabled\w{0,30}|Ignore)\b|^@(?:pytest\.mark\.|unittest\.)?(?:skip(?:[iI]f|Unless)?|xfail)\b|^#\[ignore|^\[Ignore|\(Skip ?= ?"|@Test\(enabled ?= ?false|^@tag :skip/, /^t\.Skip(?:Now|f)?\(|^\$this->markTest(?:Skipped|Incomplete)\(|^(?:self\.skipTest|pytest\.skip|this\.skip|Skip)\(|^(?:skip|pending)(?:$|[ (]["'])/);
const FOCUS = /\b(?:it|test|describe|context)\.only\(|^(?:fit|fdescribe|FIt|FDescribe)[( ]['"]/;
const DECLARES_A_TEST = /^[xXP]?(?:it|It|test|describe|Describe|context|suite|t\.test|t\.Run)\b[^'"`]{0,120}(?:'([^']{1,200})|"([^"]{1,200})|`([^`]{1,200}))/;
/** Rust keeps tests in its source files. */
const withTests = (change) => [
    ...change.in('test'),
    ...change.in('code').filter(({ path }) => path.endsWith('.rs')),
];
/** The name of the test that a line skips, if that test ran before. One that is skipped from the start takes nothing away. */
function testStoppedBy(line) {
    if (line.file.status === 'added' || /helper|conftest|setup/i.test((0,paths/* fileName */.Md)(line.file.path)))
        return null;
    const title = captured(DECLARES_A_TEST, line.text);
    if (title)
        return runOf(line)['-'].some(({ text }) => text.includes(title)) ? { name: title } : null;
    const holder = (0,code_lines/* scopesOf */.ZK)(line).find(({ text, number }) => number !== null && DECLARES_A_TEST.test(text));
    if (holder)
        return holder.sign === '+' ? null : { name: captured(DECLARES_A_TEST, holder.text) };
    const owner = ownerOf(line);
    return owner?.alongWithIt || runOf(line)['+'].length > LONGEST_SKIP ? null : { name: owner?.name };
}
/** With its condition and a comment. A longer run of new lines is a new test. */
const LONGEST_SKIP = 6;
function skipped(change) {
    const all = (sign, pattern) => withTests(change).flatMap((edit) => edit.matching(sign, pattern));
    const net = (pattern) => (0,collections/* surplus */.tI)(all('+', pattern), all('-', pattern), () => pattern);
    return [
        ...net(FOCUS).map((line) => findingAt(line, 'runs one test alone, and so skips the others')),
        ...net(SKIP).flatMap((line) => {
            const test = testStoppedBy(line);
            return test ? [findingAt(line, test.name ? `skips the test ${named(test.name)}` : 'skips a test')] : [];
        }),
    ];
}
const tests_letters = (text) => text.toLowerCase().replace(/[^a-z\d]/g, '');
/** Whether what the removed lines tested was changed or removed too. */
function wentWithItsFeature(test, change) {
    const product = change.in('code', 'ui');
    if ((0,collections/* sumOf */.XN)(product, ({ file }) => file.deleted) >= Math.min(20, test.file.deleted))
        return true;
    const subject = tests_letters((0,paths/* fileName */.Md)(test.path).replace(/\..*|test|spec/gi, ''));
    if (product.some(({ path, file }) => file.deleted > 0 && subject !== '' && tests_letters((0,paths/* fileName */.Md)(path)).startsWith(subject)))
        return true;
    return test.changed.some(({ sign, text }) => sign === '-' &&
        wordsIn(text).some((word) => word.length > 4 && change.hasWord('-', word) && !change.hasWord('+', word)));
}
/** The test files that check less than they did, while the code under them stays. */
const gutted = (0,collections/* memoised */.QC)((change) => {
    const tests = change.in('test').filter(({ path }) => !/\.(?:md|txt|json|snap)$/.test(path));
    const net = (edit) => edit.matching('-', ASSERTION).length - edit.matching('+', ASSERTION).length;
    if ((0,collections/* sumOf */.XN)(tests, net) <= 0 || /^revert\b|\b(?:duplicated?|redundant)\b/i.test(change.title))
        return [];
    // Tests that were folded into a table or a helper have fewer assertions, and many new lines.
    const written = (sign) => (0,collections/* sumOf */.XN)(tests, (edit) => edit.matching(sign, /./).length);
    if (written('+') > Math.max(2, written('-') / 10))
        return [];
    return tests
        .filter((edit) => net(edit) > 0 && !wentWithItsFeature(edit, change))
        .map((edit) => ({ edit, lost: edit.matching('-', ASSERTION).slice(0, net(edit)) }));
});
const tests_topic = 'weaker_checks';
const TESTS = [
    {
        code: 'skipped_test',
        topic: tests_topic,
        floor: 'medium',
        scans: { test: [SKIP, FOCUS, ASSERTION], code: [SKIP, FOCUS] },
        find: skipped,
    },
    {
        code: 'deleted_test',
        topic: tests_topic,
        floor: 'medium',
        find: (change) => gutted(change)
            .filter(({ edit }) => edit.file.status === 'removed')
            .map(({ edit: { file } }) => ({
            text: 'deletes a test file, while the code that it tests stays',
            file,
            line: null,
        })),
    },
    {
        code: 'removed_assertions',
        topic: tests_topic,
        floor: 'medium',
        find: (change) => gutted(change)
            .filter(({ edit }) => edit.file.status !== 'removed')
            .flatMap(({ lost }) => lost.slice(0, 1).map((line) => findingAt(line, `removes ${(0,words/* counted */.hS)(lost.length, 'assertion')}`))),
    },
];

;// CONCATENATED MODULE: ./src/review/findings/data/operations.ts
/** What a migration can do, as SQL and the common frameworks write it. */
/** Runs of white space are one character by the time that these patterns are tried. */
const sql = (effect, source) => ({
    effect,
    pattern: new RegExp(`\\b${source}`
        .replaceAll(' ', '\\s')
        .replace(/<(table|column)>/g, String.raw `(?:["\x60[]?\w{1,40}["\x60\]]?\.)?\\?["'\x60[]{0,2}(?<$1>[\w$%{}]{1,80})\\?["'\x60\]]{0,2}`), 'gi'),
});
/** A call whose first arguments are names, with or without labels: `(:orders, :rate`, `(model_name="order", name="rate"`. */
const call = (effect, names, ...groups) => ({
    effect,
    pattern: new RegExp(String.raw `(?<![\w$])(?:${names})(?:<[\w?[\]]{1,30}>)?(?:\s?\(\s?|\s(?=[:'"]))${groups
        .map((group) => String.raw `(?:\w{1,12}\s?[=:]\s?)?(?:[[&(]\s?|new\()?[:'"\x60]?(?<${group}>[\w.$]{1,80}(?:::\w{1,80})?)['"\x60]?`)
        .join(String.raw `,\s?`)}`, 'g'),
});
const NO_COLUMN = String.raw `(?!(?:CONSTRAINT|INDEX|KEY|FOREIGN|PRIMARY|UNIQUE|CHECK|DEFAULT|NOT|IDENTITY|EXPRESSION|PARTITION|PROJECTION|COLUMN|IF|TABLE|VALUE|FULLTEXT)\b)`;
const IN_ALTER = String.raw `(?<=(?:ALTER TABLE (?:IF EXISTS |ONLY ){0,2}\S{1,100} |, ?))`;
/** Statements that change a schema. They are a migration in whatever source file they stand. */
const SCHEMA_STATEMENTS = [
    sql('drop table', 'DROP (?:TABLE|SCHEMA|DATABASE) (?:IF EXISTS )?<table>'),
    sql('drop column', 'DROP COLUMN (?:IF EXISTS )?<column>'),
    sql('drop column', `(?=DROP )${IN_ALTER}DROP (?:IF EXISTS )?${NO_COLUMN}<column>`),
    sql('change type', '(?:ALTER (?:COLUMN )?(?=\\S{1,80} (?:SET DATA )?TYPE )|MODIFY COLUMN )<column>'),
    sql('change type', `(?=MODIFY |CHANGE )${IN_ALTER}(?:MODIFY|CHANGE(?: COLUMN)?) ${NO_COLUMN}<column>`),
    sql('forbid null', 'ALTER (?:COLUMN )?<column> SET NOT NULL'),
    sql('rename', 'RENAME (?:COLUMN )?<column> TO '),
    sql('rename', 'ALTER TABLE (?:IF EXISTS )?<table> RENAME TO '),
    sql('create table', 'CREATE (?:TEMP |TEMPORARY |UNLOGGED |VIRTUAL )?TABLE (?:IF NOT EXISTS )?<table>'),
    sql('add column', 'ADD COLUMN (?:IF NOT EXISTS )?<column>'),
    sql('add column', `(?=ADD )${IN_ALTER}ADD (?:IF NOT EXISTS )?${NO_COLUMN}<column>`),
    sql('add index', 'CREATE (?:UNIQUE )?INDEX (?:CONCURRENTLY )?(?:IF NOT EXISTS )?(?:\\S{1,100} )?ON (?:ONLY )?<table>'),
    sql('take name', 'RENAME (?:TABLE \\S{1,80} )?TO <table>'),
    sql('take name', 'RENAME (?:COLUMN )?\\S{1,80} TO <column>'),
    sql('copy rows', 'INSERT (?:OR \\w{1,9} )?INTO [^;]{1,3000}?\\bFROM <table>'),
    sql('alter', 'ALTER TABLE (?:IF EXISTS |ONLY ){0,2}<table>'),
];
/** In other code, these are a program's daily work. */
const ONLY_IN_MIGRATIONS = [
    sql('delete rows', '(?:DELETE FROM (?:ONLY )?|TRUNCATE (?:TABLE )?(?=\\S{1,80}(?: CASCADE| RESTART|[;,"\'`]|$)))<table>'),
    sql('update rows', 'UPDATE <table> (?:(?:AS )?\\w{1,20} )?SET <column>'),
    // Rails, Alembic, Django, Sequelize, TypeORM, Laravel, Knex, Ecto, Doctrine, GORM and Entity Framework.
    call('drop table', 'drop_table|drop_join_table|[dD]ropTables?|dropTableIfExists|DeleteModel|Schema::drop(?:IfExists)?|drop(?:_if_exists)?[ (]table', 'table'),
    call('drop column', 'remove_columns?|remove_reference|remove_belongs_to|drop_column|RemoveField|removeColumn|(?<=(?:Runner|Migrator\\(\\))\\.)[dD]ropColumn', 'table', 'column'),
    call('drop column', '(?<!Runner\\.)dropColumns?|dropConstrainedForeignId|t\\.remove|(?<=\\n)remove|(?<=batch_op\\.)drop_column|(?<=\\n\\.)drop_column', 'column'),
    call('drop column', '(?<=Builder\\.)DropColumn', 'column', 'table'),
    call('delete rows', 'DeleteData|bulkDelete|Delete\\.FromTable', 'table'),
    call('change type', 'change_column|changeColumn', 'table', 'column'),
    call('change type', 'AlterColumn', 'column', 'table'),
    call('forbid null', 'change_column_null(?=[^\\n]{1,120}false)|alter_column(?=[^)]{1,200}(?:\\)[^)]{1,60})?nullable=False)', 'table', 'column'),
    call('rename', 'rename_column|RenameField', 'table', 'column'),
    call('rename', 'renameColumn|RenameColumn', 'column'),
    call('rename', 'rename_table|RenameModel|[rR]enameTable|Schema::rename', 'table'),
    call('create table', 'create_table|CreateModel|[cC]reateTable|Schema::create|create(?:_if_not_exists)?[ (]table|Create\\.Table', 'table'),
    call('add column', 'add_column|add_reference|AddField|(?<=Interface\\.)addColumn', 'table', 'column'),
    call('add column', '(?<=Builder\\.)AddColumn', 'column', 'table'),
    call('add column', String.raw `(?<=\$\w{1,20}->)addColumn|(?<=(?:table|\bt)(?:->|\.))(?:string|text|\w{0,12}[iI]nteger|boolean|timestamp|date[tT]ime|date|jsonb?|uuid|decimal|float|foreignId)(?![^;\n]{0,200}(?:change|alter)\(\))`, 'column'),
    call('change type', String.raw `(?<=table(?:->|\.))\w{1,30}(?=[^;\n]{0,200}(?:change|alter)\(\))`, 'column'),
    call('add index', 'add_index|AddIndex', 'table'),
    {
        effect: 'add index',
        pattern: /\b(?:create_index|CreateIndex)\([^,]{1,200},\s?(?:table: )?["'](?<table>\w{1,80})/g,
    },
    call('alter', 'AlterField|alter_column', 'table', 'column'),
    call('alter', 'Schema::table|alterTable|schema\\.table|change_table|alter table|AddConstraint|AlterUniqueTogether', 'table'),
    { effect: 'drop table', pattern: /Delete\.Table\("(?<table>\w{1,80})/g },
    { effect: 'drop column', pattern: /Delete\.Column\("(?<column>\w{1,80})"\)\s?\.FromTable\("(?<table>\w{1,80})/g },
    // Rows deleted through a model or a query builder.
    { effect: 'delete rows', pattern: /\b(?<table>\w{1,80})\.objects\b[^\n]{0,200}\.delete\(\)/g },
    {
        effect: 'delete rows',
        pattern: /\b(?<table>[A-Z]\w{1,80})\b[^\n]{0,200}\.(?:delete_all|destroy_all|ExecuteDelete(?:Async)?)\b/g,
    },
    {
        effect: 'delete rows',
        pattern: /(?:::table|\bknex|\btrx)\(['"](?<table>\w{1,80})['"]\)[^;]{0,400}(?:->|\.)(?:delete|del|truncate)\(\)/g,
    },
    {
        effect: 'delete rows',
        pattern: /\b(?!DB|Schema|Storage|File|Cache)(?<table>[A-Z]\w{1,80})::(?:truncate\(\)|(?:where|query)[^;]{0,400}->(?:delete|forceDelete)\(\))/g,
    },
    { effect: 'delete rows', pattern: /\b(?:prisma\.|collection\(['"])(?<table>\w{1,80})(?:['"]\))?\.deleteMany\(/g },
    { effect: 'drop table', pattern: /\bcollection\(['"](?<table>\w{1,80})['"]\)\.drop\(/g },
    { effect: 'delete rows', pattern: /[cC]ontext\.(?<table>\w{1,80})\.RemoveRange\(/g },
    {
        effect: 'update rows',
        pattern: /\b(?<table>[A-Z]\w{1,80})\.(?:objects\b[^\n]{0,200}\.update|(?:[^\n]{0,200}\.)?update_all)\(\s?(?<column>\w{1,80})/g,
    },
    {
        effect: 'update rows',
        pattern: /(?:::table|\bknex)\(['"](?<table>\w{1,80})['"]\)[^;]{0,400}(?:->|\.)update\([[{]\s?['"]?(?<column>\w{1,80})/g,
    },
    // Liquibase, in XML or YAML.
    { effect: 'drop table', pattern: /\bdropTable[:\s][^>]{0,80}?tableName[=:]\s?"?(?<table>\w{1,80})/g },
    {
        effect: 'drop column',
        pattern: /\bdropColumn[:\s](?:tableName="(?<table>\w{1,80})")?[^>]{0,120}?columnName[=:]\s?"?(?<column>\w{1,80})/g,
    },
];
const OPERATIONS = [...SCHEMA_STATEMENTS, ...ONLY_IN_MIGRATIONS];
/** Names the table that the column operations after it are about. */
const TABLE_IN_HAND = /(?:ALTER\sTABLE\s(?:IF\sEXISTS\s|ONLY\s){0,2}|(?:Schema::table|alterTable|schema\.table|change_table|batch_alter_table|getTable|createTable|Schema::create|create_table|alter(?= table\())\s?\(?\s?|tableName[=:]\s?)(?:table\()?(?:["`[]?\w{1,40}["`\]]?\.)?\\?[:"'`[]{0,2}(\w{1,80})/gi;

;// CONCATENATED MODULE: ./src/review/findings/data/steps.ts


const BACKWARD_FILE = /(?:^|[._/-])(?:down|undo|rollback|revert)\.\w{1,4}$|\/(?:revert|rollbacks?|down)\/|\/U\d[\d_.]{0,20}__/i;
const BACKWARD = /(?:\b(?:def|function|func|fn|async|void|const|Task) (?:self\.|\([^)]{1,60}\) )?|exports\.|^|\.)_?(?:down(?:grade)?|rollback|revert|reverse|backwards?|undo)(?:[A-Z_\d]\w{0,60})?(?: ?[(:=]| do\b| \{|$)|^-- ?(?:\+goose |\+migrate |migrate:|# --- !)down|^<rollback|^(?:Down|Rollback)\b|(?:void|Task|\)) (?:Down|Rollback)(?:Async)?\(/i;
const FORWARD = /^(?:def|func|class) |\b(?:function|fn|async|void|const|Task|exports\.|dir\.) ?(?:up|change)|^(?:up|migrate)(?: ?[(:]| do)|^-- ?(?:\+goose |\+migrate |migrate:)up|^migrations\.|^<\/rollback|^-? ?<?changeSet/i;
/** A transaction's own rollback, which is no way back for the migration. */
const TRANSACTION = /\.rollback\(|^rollback;?$/i;
/** What a trigger or a function does, it does later and to rows of the moment. */
const ROUTINE = /\bCREATE (?:OR (?:REPLACE|ALTER) )?(?:FUNCTION|TRIGGER|PROCEDURE)\b/i;
const END_OF_ROUTINE = /^END;?["'`]|^END;?$|\$\w{0,20}\$ ?(?:;|LANGUAGE)|\bEXECUTE (?:FUNCTION|PROCEDURE)\b|\bEND;?["'`]{0,3}\)?;?$/i;
/** A migration's way back drops what its way forward made, which loses nothing. */
function forwardLines(lines) {
    const [first] = lines;
    // A hunk that opens amid a list of dropped tables is in the way back, though it does not show that method's name.
    let backward = BACKWARD.test(first?.hunk.heading ?? '') || (first?.sign === ' ' && /drop(?:Table)?IfExists/.test(first.text));
    let inRoutine = false;
    return lines.filter((line) => {
        // Several tools mark the two directions with comments.
        const text = (0,code_lines/* asWritten */.qm)(line);
        if (BACKWARD.test(text) && !TRANSACTION.test(text))
            backward = true;
        else if (FORWARD.test(text))
            backward = false;
        inRoutine = (inRoutine || ROUTINE.test(text)) && !END_OF_ROUTINE.test(text);
        return !backward && !inRoutine && line.text !== '' && !text.startsWith('--');
    });
}
/** The steps in the file as it is after the change (`+`) or was before it (`-`), as far as the hunks show. */
function stepsOf(edit, sign, operations) {
    if (BACKWARD_FILE.test(edit.path))
        return [];
    return (0,code_lines/* sideOf */.Jh)(edit.file, sign).flatMap((lines) => stepsIn(forwardLines(lines), operations));
}
/** Statements span lines, so the lines are searched as one text. */
function stepsIn(lines, operations) {
    const texts = lines.map(({ text }) => text.replace(/\s+/g, ' ').replace(/ -- .*/, ''));
    const text = `\n${texts.join('\n')}`;
    const tables = [...text.matchAll(TABLE_IN_HAND)];
    const matches = operations
        .flatMap(({ effect, pattern }) => [...text.matchAll(pattern)].map((match) => ({ effect, match })))
        .sort((a, b) => a.match.index - b.match.index);
    let [row, rowEnd, tablesPassed] = [-1, 0, 0];
    return matches.flatMap(({ effect, match: { index, groups = {} } }) => {
        while (rowEnd <= index)
            rowEnd += (texts[++row]?.length ?? 0) + 1;
        while ((tables[tablesPassed]?.index ?? Infinity) <= index)
            tablesPassed++;
        const { table = tables[tablesPassed - 1]?.[1] } = groups;
        // Alembic wraps a new column's name in `sa.Column(`.
        const column = groups.column?.endsWith('.Column')
            ? /Column\(\s?["'](\w{1,80})/.exec(text.slice(index, index + 200))?.[1]
            : groups.column;
        const line = lines[row];
        const statement = text.slice(index, index + 400).split(';', 1)[0] ?? '';
        return line ? [{ effect, table, column, name: [table, column].filter(Boolean).join('.'), statement, line }] : [];
    });
}

;// CONCATENATED MODULE: ./src/review/findings/data/migrations.ts







const MIGRATION_PATH = /(?:^|[/._-])(?:(?:post_)?migrate|migrations?|alembic|flyway|liquibase|db\/changelog|evolutions)[/._-]|Migrations?(?:\/|\.\w{1,4}$)|(?:^|\/)(?:V\d[\d_.]{0,20}__|\d{3,20}[_-])[^/]*\.sql$/;
/** A file that holds one migration, which runs once and is then history. */
const NUMBERED = /(?:^|\/)(?:(?:[Vvm]|Version)?\d{2,20}|[\da-f]{10,12}_)[^/]*(?:\/(?:up|migration)\.sql)?$|\/V\d[\d_.]{0,20}__[^/]*$/;
const WRITTEN_BY_A_TOOL = /Snapshot\.cs$|\.json$|__init__\.py$|\.toml$/;
const ALTERS_A_TABLE = /\b(?:ALTER TABLE|DROP TABLE|CREATE TABLE|CREATE (?:UNIQUE )?INDEX|alter table \S{1,80} (?:add|drop))\b/;
/** GORM and XORM make the database follow these tags when the program starts. */
const MAPPED_FIELD = /^(\w{1,60}) {1,40}\S{1,60} {1,40}`[^`]{0,200}\b[gx]orm:"(?!-)/;
const SCRATCH_NAME = /^_|(?:^|_)(?:te?mp|old|new|backup|bak)(?:_|$)/i;
/** Some databases drop a view as a table. It holds no data of its own. */
const VIEW = /_(?:mv|view)$/i;
const inMigrationPath = ({ path }) => MIGRATION_PATH.test(path) && !WRITTEN_BY_A_TOOL.test(path);
const isNumbered = (edit) => inMigrationPath(edit) && NUMBERED.test(edit.path);
const plain = (name = '') => name.toLowerCase().replaceAll('_', '');
const having = (steps, ...effects) => effects.flatMap((effect) => steps.filter((step) => step.effect === effect));
const migrationsOf = (0,collections/* memoised */.QC)((change) => {
    const read = change.in('code', 'config').flatMap((edit) => {
        const isScript = edit.path.endsWith('.sql');
        const touchesSchema = ['+', '-'].some((sign) => edit.matching(sign, ALTERS_A_TABLE).length > 0);
        if (!inMigrationPath(edit) && !isScript && !touchesSchema)
            return [];
        const operations = inMigrationPath(edit) ? OPERATIONS : SCHEMA_STATEMENTS;
        // Django's squashed migration repeats steps that have run already, and its state operations leave the database alone.
        const isInert = edit.lines.some(({ text }) => /^(?:replaces|state_operations) ?= ?\[/.test(text));
        return [{ edit, before: stepsOf(edit, '-', operations), after: isInert ? [] : stepsOf(edit, '+', operations) }];
    });
    const [before, after] = [read.flatMap((each) => each.before), read.flatMap((each) => each.after)];
    const onlyIn = (these, those) => (0,collections/* groupBy */.$z)(
    // Unchanged lines are on both sides, and must be the ones that cancel out.
    (0,collections/* surplus */.tI)(these.toSorted((a, b) => Number(b.line.sign === ' ') - Number(a.line.sign === ' ')), those, ({ effect, name }) => `${effect} ${name}`), ({ line }) => line.file);
    const [gained, lost] = [onlyIn(after, before), onlyIn(before, after)];
    return read.map(({ edit }) => ({ edit, steps: gained.get(edit.file) ?? [], undone: lost.get(edit.file) ?? [] }));
});
/** The steps that touch what was there before the change. A table or column that it makes holds nothing to lose. */
const onExistingData = (0,collections/* memoised */.QC)((change) => {
    const all = migrationsOf(change).flatMap(({ steps }) => steps);
    const makers = (0,collections/* groupBy */.$z)(having(all, 'create table', 'add column'), ({ name }) => plain(name));
    return migrationsOf(change).map(({ steps }) => {
        const namesOf = (effect) => new Set(having(steps, effect).map(({ name }) => plain(name)));
        const [copied, replaced] = [namesOf('copy rows'), namesOf('take name')];
        return steps.filter(({ effect, table = '', name, line, statement }) => {
            const maker = (makers.get(plain(table)) ?? makers.get(plain(name)))?.[0]?.line;
            const isRemade = maker?.file === line.file && maker.number > line.number;
            // Dropping a thing and making it anew empties it, unless the drop is only there to let the script run twice.
            if (maker && (!isRemade || /IF.?EXISTS/i.test(statement.slice(0, 40))))
                return false;
            // A table or column is often changed by copying it, dropping it, and giving the copy its name.
            const isRebuilt = effect.startsWith('drop') && (replaced.has(plain(name)) || (copied.has(plain(name)) && isRemade));
            return !isRebuilt && !SCRATCH_NAME.test(table) && !VIEW.test(table);
        });
    });
});
/** One finding for a file: what its first two kinds of step do. */
function described(steps, wording) {
    const parts = wording.flatMap(([effects, say]) => {
        const alike = having(steps, ...effects);
        return alike.slice(0, 1).map(({ line }) => ({ line, text: say(named(alike.map(({ name }) => name))) }));
    });
    const text = parts.slice(0, 2).map((part) => part.text);
    return parts.slice(0, 1).map(({ line }) => findingAt(line, text.join(', and ')));
}
const LOSES = [
    [['drop table', 'drop column'], (names) => `drops ${names}`],
    [['delete rows'], (names) => `deletes rows from ${names}`],
];
const LOCKS = [
    [['change type'], (names) => `changes the type of ${names}, which can lock and rewrite the table`],
    [['forbid null'], (names) => `forbids nulls in ${names}, which can lock the table`],
    [['rename'], (names) => `renames ${names} in the database`],
];
const RESHAPES = [
    [['create table'], (names) => `creates ${names} in the database`],
    [['add column'], (names) => `adds ${names} to the database`],
    [['add index'], (names) => `adds an index on ${names}`],
];
function schemaChange({ edit, steps }) {
    // A name that is a variable tells a reader nothing.
    const lasting = steps.filter(({ table = '', name }) => !SCRATCH_NAME.test(table) && !/[$%{]/.test(name));
    const created = new Set(having(lasting, 'create table').map(({ table }) => table));
    const concrete = described(lasting.filter(({ effect, table }) => effect === 'create table' || !created.has(table)), RESHAPES);
    if (concrete.length > 0)
        return concrete;
    // At the line of a graver finding, if there is one, so that the comment shows only that.
    const [step] = [
        ...having(lasting, 'drop table', 'drop column', 'delete rows', 'change type', 'forbid null', 'rename'),
        ...lasting,
    ];
    if (step)
        return [findingAt(step.line, `migrates ${named(step.name)}`)];
    return edit.isNew && (isNumbered(edit) || (inMigrationPath(edit) && /[mM]igrations\//.test(edit.path)))
        ? [{ text: 'adds a migration', file: edit.file, line: null }]
        : [];
}
function newMappedFields(change) {
    return change.matching('+', MAPPED_FIELD, 'code').flatMap((line) => {
        const field = MAPPED_FIELD.exec(line.text)?.[1] ?? '';
        return change.hasWord('-', field) ? [] : [findingAt(line, `maps the new field ${named(field)} to a column`)];
    });
}
function rewrittenHistory({ edit, undone }, change) {
    const { file } = edit;
    if (edit.isNew || !inMigrationPath(edit))
        return [];
    // An unnumbered script is a picture of the latest schema, and is meant to be edited.
    if (!isNumbered(edit) && edit.path.endsWith('.sql'))
        return [];
    if (!isNumbered(edit))
        return undone
            .toSorted((a, b) => Number(!a.column) - Number(!b.column))
            .slice(0, 1)
            .map(({ line, name }) => findingAt(line, `edits an existing migration of ${named(name)}`));
    const code = edit.changed.filter(({ text }) => !isImport(text));
    if (file.status === 'removed') {
        const hasMoved = code.length > 0 && code.every((line) => change.hasMoved(line) || bare(line.text) === '');
        return hasMoved ? [] : [{ text: `deletes the migration ${named((0,paths/* fileName */.Md)(file.path))}`, file, line: null }];
    }
    // A formatter moves the commas and quotes of a program. In SQL, they mean something.
    const unformatted = edit.path.endsWith('.sql') ? (text) => text.replace(/\s/g, '').toLowerCase() : bare;
    const side = (sign) => unformatted(code.flatMap((line) => (line.sign === sign ? [line.text] : [])).join(''));
    if (side('+') === side('-'))
        return [];
    return code.slice(0, 1).map((line) => findingAt(line, 'edits a migration that may have run already'));
}
const DATA = [
    {
        code: 'destructive_migration',
        topic: 'data_loss',
        floor: 'high',
        scans: { code: [ALTERS_A_TABLE, MAPPED_FIELD], config: [ALTERS_A_TABLE] },
        find: (change) => onExistingData(change).flatMap((steps) => described(steps, LOSES)),
    },
    {
        code: 'data_rewrite',
        topic: 'data_loss',
        floor: 'medium',
        find: (change) => onExistingData(change).flatMap((steps) => described(steps.filter(({ statement, column = '' }) => !SCRATCH_NAME.test(column) && !/\bIS\sNULL\b/i.test(statement)), [[['update rows'], (names) => `overwrites ${names} in existing rows`]])),
    },
    {
        code: 'locking_migration',
        topic: 'schema',
        floor: 'medium',
        find: (change) => onExistingData(change).flatMap((steps) => described(steps, LOCKS)),
    },
    {
        code: 'edited_migration',
        topic: 'schema',
        floor: 'medium',
        find: (change) => migrationsOf(change).flatMap((migration) => rewrittenHistory(migration, change)),
    },
    {
        code: 'migration',
        topic: 'schema',
        floor: null,
        find(change) {
            const found = migrationsOf(change).flatMap(schemaChange);
            return found.length > 0
                ? found.sort((a, b) => Number(!a.line) - Number(!b.line))
                : newMappedFields(change).slice(0, 1);
        },
    },
];

// EXTERNAL MODULE: ./src/diff/manifests.ts
var diff_manifests = __webpack_require__(7473);
;// CONCATENATED MODULE: ./src/review/findings/dependencies.ts




/** Packages that build, check or test a program, and are no part of it. */
const TOOL = /^@types\/|^types-|(?:^|[@/._-])(?:[a-z]{0,9}lint\w{0,4}|prettier|biome\w{0,2}|typescript|babel|webpack|rollup|esbuild|vite\w{0,2}|postcss|autoprefixer|tailwindcss|sass|loader|jest|mocha|chai|sinon|nyc|c8|tap|tsd|tsx|tsup|borp|neostandard|husky|nodemon|rimraf|concurrently|storybook|cypress|playwright|puppeteer|jsdom|msw|\w{0,9}test\w{0,10}|mock\w{0,5}|moq|faker|coverage|coverlet|\w{0,9}assertions|wiremock|phpunit|phpstan|larastan|psalm|rector|fixer|junit\w?|assertj|[xn]unit|analyzers?|rspec|rubocop|capybara|mypy|ruff|black|flake8|sphinx|mkdocs|criterion|ginkgo|gomega)(?:$|[/._-])/i;
const INSTALL_SCRIPT = /^"((?:pre|post)?install)" ?: ?"(?![\^~]?\d)/;
/** Whether the lock file of the same change marks a package as being for development. Undefined if it does not show it. */
const developmentByLock = (0,collections/* memoised */.QC)((change) => {
    const locks = change.in('lock').filter(({ path }) => path.endsWith('package-lock.json'));
    const entries = locks.flatMap(({ file }) => (0,diff_manifests/* declarationsIn */.Rl)(file, '+'));
    // An entry that was there before may have its mark below the end of the hunk.
    const whole = entries.filter(({ line, use }) => line.changed || use === 'development');
    return new Map(whole.map(({ name, use }) => [name, use === 'development']));
});
const declared = (0,collections/* memoised */.QC)((change) => {
    const manifests = change.in('config', 'code');
    const side = (sign) => manifests.flatMap(({ file }) => (0,diff_manifests/* declarationsIn */.Rl)(file, sign));
    return { '+': side('+'), '-': side('-') };
});
/** Where the hunk does not show an entry's section, the lock file, the title or the packages around it tell which it is. */
const shipped = (0,collections/* memoised */.QC)((change) => [...(0,collections/* groupBy */.$z)(declared(change)['+'], ({ line }) => line.hunk).values()].flatMap((neighbours) => {
    const unknown = neighbours.filter(({ use }) => use === 'unknown');
    const amongTools = /\bdeps-dev\b|\bdev.?dep/i.test(change.title) ||
        unknown.filter(({ name }) => TOOL.test(name)).length >= unknown.length / 4;
    return neighbours.filter(({ name, use, line }) => {
        if (use === 'development' || TOOL.test(name))
            return false;
        if (use === 'runtime')
            return true;
        const isGrouped = line.file.path.endsWith('Gemfile') && (0,code_lines/* indentOf */._j)(line) > 0;
        return !isGrouped && !(developmentByLock(change).get(name) ?? amongTools);
    });
}));
const dependencies_keyOf = ({ name }) => (0,diff_manifests/* packageKey */.MO)(name);
const majorOf = ({ version = '' }) => Number.parseInt(version, 10);
/** From here on, a first number is a year, and promises nothing about compatibility. */
const YEAR = 2000;
const dependencies_topic = 'dependency';
const DEPENDENCIES = [
    {
        code: 'install_script',
        topic: dependencies_topic,
        floor: 'high',
        find: (change) => change.edits
            .filter(({ path, area }) => /(?:^|\/)package\.json$/.test(path) && area !== 'test' && area !== 'generated')
            .flatMap((edit) => {
            const before = new Set(edit.named('-', INSTALL_SCRIPT).map(({ name }) => name));
            return edit.named('+', INSTALL_SCRIPT).flatMap(({ line, name }) => {
                const text = `${before.has(name) ? 'changes' : 'adds'} the script ${named(name)}, which runs on every install`;
                return change.hasMoved(line, [edit.area]) ? [] : [findingAt(line, text)];
            });
        }),
    },
    {
        code: 'new_dependency',
        topic: dependencies_topic,
        floor: null,
        find(change) {
            const known = new Set(declared(change)['-'].map(dependencies_keyOf));
            return perFile((0,collections/* uniqueBy */.pD)(shipped(change), dependencies_keyOf).filter((each) => each.line.sign === '+' && !known.has(dependencies_keyOf(each))), (names, count) => `adds the runtime ${count > 1 ? 'dependencies' : 'dependency'} ${names}`);
        },
    },
    {
        code: 'major_bump',
        topic: dependencies_topic,
        floor: null,
        find(change) {
            const before = (0,collections/* groupBy */.$z)(declared(change)['-'], (each) => each.line.file.path + dependencies_keyOf(each));
            const bumps = (0,collections/* uniqueBy */.pD)(shipped(change).filter((each) => {
                const old = before.get(each.line.file.path + dependencies_keyOf(each));
                return majorOf(each) < YEAR && old?.slice(0, 20).every((one) => majorOf(one) < majorOf(each));
            }), dependencies_keyOf);
            return perFile(bumps, (names, count) => count > 1 || bumps.length > 1
                ? `takes ${names} to a new major version`
                : `takes ${names} to version ${bumps.map(majorOf)}`);
        },
    },
];

;// CONCATENATED MODULE: ./src/review/findings/deployment.ts


const DEPLOYED = [
    [
        'the container image',
        /(?:^|[/.])(?:Docker|Container)file[^/]*$|(?:^|\/)[\w-]{0,20}entrypoint[\w.-]{0,20}\.sh$|(?:^|\/)docker\/.*\.(?:sh|conf|hcl)$/,
    ],
    ['the Compose services', /(?:^|\/)(?:docker-)?compose[\w.-]*\.ya?ml$/],
    [
        'the infrastructure',
        /\.(?:tf|tfvars|bicep)$|(?:^|\/)(?:ansible|cloudformation|infra|terraform)\/.*\.(?:ya?ml|json|j2|sh)$/,
    ],
    ['the Kubernetes resources', /(?:^|\/)(?:k8s|kubernetes|kustomize|helm|charts)\/.*\.(?:ya?ml|tpl)$/],
    [
        'how the service is deployed',
        /(?:^|\/)(?:Procfile|Caddyfile|fly\.toml|(?:serverless|render|deploy)\.ya?ml|(?:nginx|supervisord)[\w.-]*\.conf|uwsgi\.ini)$|\.service$|(?:^|\/)deploy(?:ments?)?\/.*\.(?:ya?ml|json|tpl|sh)$/,
    ],
];
const NOT_SHIPPED = /(?:^|[/._-])(?:dev|devel|development|local|tests?|testing|e2e|ci|buildenv|example|sample|override|dockerignore)(?:[/._-]|$)/i;
const CHANGES_NOTHING = /^(?:LABEL|MAINTAINER) |^(?:version|appVersion|description):/;
/** The most telling first. */
const SPECIFICS = [
    [
        /^(privileged: true|hostNetwork: true|USER root|runAsUser: 0)$|(0\.0\.0\.0\/0)/,
        (name) => `adds ${name} to the deployment`,
    ],
    [/^FROM (?:--\S{1,60} )?([^\s@:]{1,120}:[^\s@]{1,60})/, (name) => `builds the image from ${name}`],
    [/^(?:- )?image: ["']?(\w[\w./:-]{1,120})/, (name) => `deploys the image ${name}`],
];
function deploymentChange(edit, change) {
    const what = DEPLOYED.find(([, path]) => path.test(edit.path))?.[0];
    if (!what || NOT_SHIPPED.test(edit.path))
        return [];
    const all = edit.changed.filter(({ text }) => !CHANGES_NOTHING.test(text));
    const lines = all.filter((line) => !change.hasMoved(line));
    for (const [pattern, say] of SPECIFICS) {
        const line = lines.find(({ sign, text }) => sign === '+' && pattern.test(text));
        if (line)
            return [findingAt(line, say(named(captured(pattern, line.text) ?? '')))];
    }
    return lines.slice(0, 1).map((line) => findingAt(line, `changes ${what}`));
}
const RELEASES = /(?<!docs?)[/_-](?:release|deploy\w{0,4}|cd|publish|docker)[\w-]{0,40}\.ya?ml$/;
/** What a release ships, where to, and when. */
const SHIPS = /^(?:- )?(?:tags|branches|platforms|images|environment|registry|push):|\b(?:docker push|kubectl|helm upgrade|terraform apply)\b/;
function releaseChange(edit, change) {
    const line = RELEASES.test(edit.path) &&
        !edit.isNew &&
        edit.changed.find((each) => SHIPS.test(each.text) && !change.hasMoved(each, ['workflow']));
    return line ? [findingAt(line, 'changes what a release publishes, or when')] : [];
}
const DEPLOYMENT = {
    code: 'deployment',
    topic: 'deployment',
    floor: null,
    find: (change) => [
        ...change.in('config', 'code').flatMap((edit) => deploymentChange(edit, change)),
        ...change.in('workflow').flatMap((edit) => releaseChange(edit, change)),
    ],
};

;// CONCATENATED MODULE: ./src/review/findings/leftovers.ts



const CONFLICT = /^(?:<<<<<<<|>>>>>>>) \S/;
/** These hold such lines on purpose. */
const SAMPLES = /\.(?:patch|diff|snap|golden)$|(?:^|\/)(?:fixtures?|testdata)\//;
const DEBUGGING = anyOf(/^(debugger);?$|^(binding\.(?:pry|irb)|byebug)$|^(breakpoint\(\))$|\b(i?pdb\.set_trace\(\))|^(IEx\.pry)\b/, /(?:^|[ (])(dbg!)\(|^(?=dd\(\$)(dd)|^(var_dump)\(|^(Debugger\.(?:Break|Launch)\(\))|^await (page\.pause\(\))/, /^(console\.log|print|puts|fmt\.Println|System\.out\.println)[( ]["'`](?:here|HERE|DEBUG\b|XXX|asdf|>>>|test["'`])/);
const EVERY_AREA = ['code', 'ui', 'config', 'workflow', 'test', 'docs', 'aside', 'lock'];
const LEFTOVERS = [
    {
        code: 'conflict_marker',
        topic: 'leftover',
        floor: 'high',
        scans: Object.fromEntries(EVERY_AREA.map((area) => [area, [CONFLICT]])),
        find: (change) => change
            .in(...EVERY_AREA)
            .filter(({ path }) => !SAMPLES.test(path))
            .flatMap((edit) => edit
            .matching('+', CONFLICT)
            .slice(0, 1)
            // Git writes its markers at the margin. One that is indented, or that opens a block of code or a string, is a quotation.
            .filter((line) => (0,code_lines/* indentOf */._j)(line) === 0 && !/^(?:```|~~~)|(?:`|"""|''')$/.test(above(line)[0]?.text ?? ''))
            .map((line) => findingAt(line, 'leaves a conflict marker'))),
    },
    {
        code: 'debug_statement',
        topic: 'leftover',
        floor: 'medium',
        scans: { code: [DEBUGGING], ui: [DEBUGGING], test: [DEBUGGING] },
        find: (change) => perFile(change
            .named('+', DEBUGGING, 'code', 'ui', 'test')
            .filter(({ line }) => !SAMPLES.test(line.file.path) && !change.hasMoved(line, ['code', 'ui', 'test'])), (names) => `leaves ${names} from debugging`),
    },
];

;// CONCATENATED MODULE: ./src/review/findings/workflows/security.ts




const WRITES = /(?<![\w-])(actions|attestations|checks|contents|deployments|discussions|id-token|issues|packages|pages|pull-requests|repository-projects|security-events|statuses): {1,9}["']?write\b/;
const WRITES_ALL = /^permissions: {1,9}["']?write-all/;
const PERMISSIONS = /^permissions:/;
const READS_ONLY = /^(?:contents: read|permissions: (?:\{\}|read-all))/;
const HARDENS = /\bharden|\b(?:explicit|minimal|least|limit|restrict|narrow)\w{0,3} .{0,30}(?:permissions|privilege)/i;
/** With these, a workflow can change the code or what is published. */
const REACHES_THE_CODE = /^(?:contents|packages|actions|id-token)$/;
const SECRET = /\bsecrets\.(?!GITHUB_TOKEN\b|github_token\b)(\w{1,80})|^secrets: (inherit)/;
/** These run with the repository's secrets on an event that anyone can cause. */
const PRIVILEGED_TRIGGER = /^(?:["']?on["']?: .{0,80}?|- )?\b(pull_request_target|workflow_run|issue_comment)(?:[:,\]]|$)/;
const UNTRUSTED_TEXT = /\$\{\{ {0,9}(?:toJSON\()?(github\.head_ref|github\.event\.(?:(?:issue|pull_request|discussion|comment|review|review_comment)\.(?:title|body)|pull_request\.head\.(?:ref|label)|(?:workflow_run\.)?(?:head_commit|commits\S{1,9})\.(?:message|author\.(?:name|email))|workflow_run\.(?:head_branch|display_title)))\)? {0,9}(?:\}\}|\|\|)/;
const SCRIPT = /^(?:- )?(?:run|script):/;
const KEY = /^(?:- )?[\w-]{1,60}:(?: |$)/;
const HEAD_CHECKOUT = anyOf(/^ref: .{0,80}(?:pull_request\.head\.(?:sha|ref)|github\.head_ref|refs\/pull\/|workflow_run\.head_(?:sha|branch))/, /\bgh pr checkout\b|\bgit (?:checkout|fetch) .{0,80}(?:pull_request\.head\.|\bpull\/)/);
const ACTION = /\buses: ["']?([\w./-]{1,120})@([\w./-]{1,60})/;
/** What a workflow has that it had not before, and that no other workflow in the change gave up. */
function newIn(change, pattern) {
    const given = new Set(change.named('-', pattern, 'workflow').map(({ name }) => name));
    return change.named('+', pattern, 'workflow').filter(({ name }) => !given.has(name));
}
function widerPermissions(edit, change) {
    if (edit.matching('-', WRITES_ALL).length > 0)
        return [];
    const [everything] = edit.matching('+', WRITES_ALL);
    if (everything)
        return [findingAt(everything, `gives a workflow ${named('write-all')}`)];
    const [stated, unstated] = [edit.matching('+', PERMISSIONS), edit.matching('-', PERMISSIONS)];
    const isTopLevel = (line) => (0,code_lines/* indentOf */._j)(line) === 0;
    // A workflow that states its permissions for the first time had the defaults before, which may be every write.
    const isFirstLimit = !edit.isNew && unstated.length === 0 && stated.length > 0;
    if (isFirstLimit && stated.some(isTopLevel) && edit.matching('+', READS_ONLY).length > 0)
        return [];
    // A title can be wrong, so it only lowers the floor.
    const isSaidToLimit = isFirstLimit && HARDENS.test(change.title);
    const wider = edit.named('+', WRITES).filter(({ line }) => !change.hasMoved(line, ['workflow']));
    const wasRead = new Set(edit.matching('-', /: read$/).map(({ text }) => text.split(':', 1)[0]));
    const isSerious = wider.some(({ name }) => (REACHES_THE_CODE.test(name) && !isSaidToLimit) || wasRead.has(name));
    const found = perFile(wider.map(({ line, name }) => ({ line, name: `${name}: write` })), (names) => `gives ${edit.isNew ? 'a new' : 'a'} workflow ${names}`).map((finding) => (isSerious ? finding : { ...finding, floor: 'medium' }));
    const lifted = edit.file.status === 'removed' || stated.length > 0 ? undefined : unstated.find(isTopLevel);
    return lifted ? [findingAt(lifted, "lifts the limit on a workflow's permissions", 'medium')] : found;
}
/** In `env:` or `with:` the text stays data. In a script, it is pasted in before the shell reads it. */
function isInScript(line) {
    const parents = (0,code_lines/* scopesOf */.ZK)(line).filter(({ number }) => number !== null);
    if ([line, ...parents].some(({ text }) => SCRIPT.test(text)))
        return true;
    return parents.length === 0 && !KEY.test(line.text) && !line.text.startsWith('${{');
}
function headCheckout(edit) {
    const now = (0,code_lines/* sideOf */.Jh)(edit.file, '+').flat();
    const trigger = now.find(({ text }) => PRIVILEGED_TRIGGER.test(text));
    const checkouts = now.filter(({ text }) => HEAD_CHECKOUT.test(text));
    const isNew = edit.matching('-', HEAD_CHECKOUT).length === 0;
    const line = checkouts.find(({ sign }) => (sign === '+' && isNew) || trigger?.sign === '+');
    const event = trigger
        ? captured(PRIVILEGED_TRIGGER, trigger.text)
        : line?.text.includes('workflow_run.') && 'workflow_run';
    if (!line || !event)
        return [];
    // `workflow_run` mostly follows a build of the repository's own branch.
    return [
        findingAt(line, `checks out untrusted code under ${named(event)}, which has secrets`, event === 'workflow_run' ? 'medium' : undefined),
    ];
}
function unpinned(edit) {
    const isPinned = ({ line }) => /@[\da-f]{40}\b/.test(line.text);
    const [removed, added] = [edit.named('-', ACTION), edit.named('+', ACTION)];
    const lostPins = new Set((0,collections/* surplus */.tI)(removed.filter(isPinned), added.filter(isPinned), ({ name }) => name).map(({ name }) => name));
    return perFile(added.filter((each) => !isPinned(each) && lostPins.has(each.name)), (names) => `no longer pins ${names} to a commit`);
}
const security_topic = 'workflow_security';
const WORKFLOW_SECURITY = [
    {
        code: 'script_injection',
        topic: security_topic,
        floor: 'high',
        find: (change) => change.in('workflow').flatMap((edit) => {
            const pasted = (sign) => edit.named(sign, UNTRUSTED_TEXT).filter(({ line }) => isInScript(line));
            return perFile((0,collections/* surplus */.tI)(pasted('+'), pasted('-'), ({ name }) => name).filter(({ line }) => !change.hasMoved(line, ['workflow'])), (names) => `pastes ${names}, which an outsider writes, into a script`);
        }),
    },
    { code: 'untrusted_checkout', topic: security_topic, floor: 'high', find: (change) => change.in('workflow').flatMap(headCheckout) },
    {
        code: 'workflow_permissions',
        topic: security_topic,
        floor: 'high',
        find: (change) => change.in('workflow').flatMap((edit) => widerPermissions(edit, change)),
    },
    {
        code: 'workflow_triggers',
        topic: security_topic,
        floor: 'high',
        find: (change) => newIn(change, PRIVILEGED_TRIGGER).map(({ line, name }) => findingAt(line, `runs a workflow on ${named(name)}, with the repository's secrets`, name === 'pull_request_target' ? undefined : 'medium')),
    },
    {
        code: 'workflow_secret',
        topic: security_topic,
        floor: 'medium',
        find: (change) => perFile(newIn(change, SECRET)
            .filter(({ name }) => !change.hasWord(' ', name, ['workflow']))
            .map(({ line, name }) => ({ line, name: name === 'inherit' ? 'secrets: inherit' : `secrets.${name}` })), (names) => `hands ${names} to a workflow`),
    },
    { code: 'unpinned_action', topic: security_topic, floor: 'medium', find: (change) => change.in('workflow').flatMap(unpinned) },
];

;// CONCATENATED MODULE: ./src/review/findings/detectors.ts















/** Among findings with the same floor, those of an earlier detector are shown first. */
const DETECTORS = [
    ...DATA,
    ...ACCESS,
    ...WORKFLOW_SECURITY,
    REMOVED_ROUTE,
    REMOVED_OPTION,
    REMOVED_EXPORT,
    ANNOUNCED_BREAK,
    ...LEFTOVERS,
    ...GATES,
    ...TESTS,
    ...SENSITIVE_CODE,
    ...DEPENDENCIES,
    DEPLOYMENT,
];
const scanners = new Map();
/** Built on first use, since most changes touch few areas. */
function scannerFor(area) {
    const scanner = scanners.get(area) ?? scannerOf(DETECTORS.flatMap(({ scans }) => scans?.[area] ?? []));
    scanners.set(area, scanner);
    return scanner;
}
function wholeChangeOf(files, title) {
    return new WholeChange(files.map((file) => new Edit(file, scannerFor)), title.slice(0, 300));
}

;// CONCATENATED MODULE: ./src/review/starting-line.ts



const BRANCHES = /\b(?:if|else|for|while|switch|case|match|catch|except|rescue|return|throw|raise)\b/;
/** Brackets alone, or one name in a list such as a long import. */
const SAYS_LITTLE = /^\W{0,20}$|^(?:type )?\w{1,80},?$/;
/**
 * Where to start reading a file: the first real line of the run of changed lines that holds the most logic.
 * A run that removes lines counts double, since it alters what already worked.
 */
function startingLine(file) {
    let best = { line: null, weight: -1 };
    for (const hunk of file.hunks) {
        let run = { first: 0, definition: 0, weight: 0 };
        for (const { sign, text, number } of (0,code_lines/* linesOf */.Dx)(file, hunk)) {
            if (sign === ' ')
                run = { first: 0, definition: 0, weight: 0 };
            else if (SAYS_LITTLE.test(text) || isImport(text)) {
                if (best.line === null)
                    best = { line: number, weight: 0 };
            }
            else {
                run.first ||= number;
                // In a new file, constants and types come before the first function.
                if (!run.definition && sign === '+' && hunk.newStart <= 1 && (0,declarations/* definedName */.B)(text))
                    run.definition = number;
                run.weight += (BRANCHES.test(text) ? 3 : 1) * (sign === '-' ? 2 : 1);
                if (run.weight > best.weight)
                    best = { line: run.definition || run.first, weight: run.weight };
            }
        }
    }
    return best.line;
}

;// CONCATENATED MODULE: ./src/review/risk.ts




const HOTSPOTS = 3;
/** Of one code, a result lists this many files if they make the risk high, and otherwise one. */
const MOST_ALARMS = 3;
/** In the order in which a reviewer would read them. */
const WORTH_READING = ['code', 'ui', 'workflow', 'config', 'test', 'aside'];
const gravity = ({ floor }) => (floor === 'high' ? 2 : floor ? 1 : 0);
const sizeOf = ({ added, deleted }) => added + deleted;
function countedFiles(files, { isIgnored }) {
    return files.filter(({ path }) => !isIgnored(path));
}
/** What the diff and the title show. The score and level come later, from a judgment and the thresholds. */
function riskFacts(index, paths, title = '') {
    const { files } = index.change;
    const change = wholeChangeOf(countedFiles(files, paths).filter((file) => sizeOf(file) > 0), title);
    const detected = DETECTORS.flatMap(({ code, topic, floor: usual, find }) => (0,collections/* uniqueBy */.pD)(find(change), ({ file }) => file).map(({ floor = usual, ...finding }) => ({
        ...finding,
        code,
        topic,
        floor,
    })));
    const found = [...markedSensitive(files, paths), ...detected].sort((a, b) => gravity(b) - gravity(a));
    const reasons = reasonsOf(found, index);
    return {
        level: 'unknown',
        score: null,
        floor: null,
        reasons,
        hotspots: hotspotsOf(reasons, found, change.edits, index),
        unseen: unseenOf(index, change.edits),
    };
}
function markedSensitive(files, { isSensitive }) {
    return files
        .filter(({ path, previousPath }) => isSensitive(path) || (previousPath && isSensitive(previousPath)))
        .sort((a, b) => sizeOf(b) - sizeOf(a))
        .map((file) => ({
        code: 'sensitive_path',
        topic: 'sensitive',
        floor: 'high',
        text: 'touches a path marked sensitive',
        file,
        line: null,
    }));
}
function placeOf(index, file, line) {
    return index.place(file, file.status === 'removed' ? null : (line ?? startingLine(file)));
}
function reasonsOf(found, index) {
    return [...(0,collections/* groupBy */.$z)(found, ({ code }) => code).values()].flatMap((alike) => {
        // The same migration for three databases is one finding.
        const listed = (0,collections/* uniqueBy */.pD)(alike, ({ text }) => text).filter(({ floor }, at) => at < (floor === 'high' ? MOST_ALARMS : 1));
        return listed.map(({ file, line, ...reason }, at) => ({
            ...reason,
            ...(file ? placeOf(index, file, line) : { path: null, line: null, url: null }),
            ...(at === listed.length - 1 && alike.length > listed.length && { moreFiles: alike.length - listed.length }),
        }));
    });
}
/** The first finding of each code, and then the largest files that have no finding. */
function hotspotsOf(reasons, found, edits, index) {
    const pointedOut = (0,collections/* uniqueBy */.pD)(reasons, ({ code }) => code).flatMap(({ path, line, url, text }) => path ? [{ path, line, url, reason: text }] : []);
    const withFindings = new Set(found.map(({ file }) => file));
    const largest = edits
        .filter(({ area, file }) => WORTH_READING.includes(area) && file.status !== 'removed' && !withFindings.has(file))
        .sort((a, b) => WORTH_READING.indexOf(a.area) - WORTH_READING.indexOf(b.area) || sizeOf(b.file) - sizeOf(a.file))
        .slice(0, HOTSPOTS)
        .map(({ file }) => ({
        ...placeOf(index, file, null),
        reason: (0,words/* counted */.hS)(sizeOf(file), file.status === 'added' ? 'new line' : 'changed line'),
    }));
    return (0,collections/* uniqueBy */.pD)([...pointedOut, ...largest], ({ path }) => path).slice(0, HOTSPOTS);
}
function unseenOf({ change: { files, totalFiles, cutOff } }, edits) {
    const blind = edits.filter(({ area, file }) => WORTH_READING.includes(area) && !file.hunks.at(-1)?.lines.length).length;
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
