export const id = 785;
export const ids = [785];
export const modules = {

/***/ 8556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fk: () => (/* binding */ testsTheBranch),
/* harmony export */   fe: () => (/* binding */ workIn),
/* harmony export */   hJ: () => (/* binding */ MOST_WORKS),
/* harmony export */   qh: () => (/* binding */ jobKeyOf),
/* harmony export */   sL: () => (/* binding */ isOnBranch)
/* harmony export */ });
/* harmony import */ var _gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6107);

/** How many red jobs one issue follows. */
const MOST_WORKS = 10;
/** A manual start or a comment is filed under the branch too, whatever it checks out. */
function testsTheBranch(event) {
    return event === 'push' || event === 'schedule';
}
function isOnBranch({ event, head_branch: name, head_repository: head, repository }, branch) {
    return testsTheBranch(event) && name === branch && head?.id === repository?.id;
}
function workIn(run, job, passed) {
    const { name, url } = (0,_gather_actions_run_jobs_js__WEBPACK_IMPORTED_MODULE_0__/* .linkTo */ .uM)(job ?? run);
    const { workflow_id: workflow = 0, id, run_attempt: attempt, head_sha: commit } = run;
    return { workflow, job: name, jobId: job?.id ?? null, run: id, attempt, commit, url, passed };
}
/** Equal for the same job in two runs. */
function jobKeyOf({ workflow, job }) {
    return `${workflow} ${job}`;
}


/***/ }),

/***/ 2196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ issueBodyIn),
/* harmony export */   b: () => (/* binding */ issueBodyOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2857);
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2497);
/* harmony import */ var _result_acts_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1142);
/* harmony import */ var _hidden_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7266);




const hiddenSchema = _result_acts_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .issueStateSchema */ .I.extend({ length: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(0), hash: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
/** The first such line is ours, because all that is quoted from a log comes after it. */
const HIDDEN = new RegExp(`${(0,_hidden_js__WEBPACK_IMPORTED_MODULE_3__/* .hiddenPattern */ .ZA)('issue')}\\n?`);
function issueBodyIn(posted) {
    // GitHub's editor saves line ends as CRLF.
    const body = posted.replaceAll('\r\n', '\n');
    const match = HIDDEN.exec(body);
    const hidden = (0,_hidden_js__WEBPACK_IMPORTED_MODULE_3__/* .unhidden */ .k6)(match?.groups?.issue, hiddenSchema);
    if (!match || !hidden)
        return null;
    const { length, hash, ...state } = hidden;
    const [before, rest] = [body.slice(0, match.index), body.slice(match.index + match[0].length)];
    return length > 0 && (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .BC)(rest.slice(0, length)) === hash
        ? { before, state, text: rest.slice(0, length), after: rest.slice(length) }
        : { before, state, text: null, after: rest };
}
function issueBodyOf({ before, state, text, after }) {
    const hidden = { ..._result_acts_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .issueStateSchema */ .I.parse(state), length: text?.length ?? 0, hash: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .BC)(text) };
    return `${before}${(0,_hidden_js__WEBPACK_IMPORTED_MODULE_3__/* .hiddenLine */ .re)('issue', hidden)}\n${text ?? ''}${after}`;
}


/***/ }),

/***/ 7302:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  act: () => (/* binding */ act)
});

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/base/outcome.ts
var outcome = __webpack_require__(4773);
// EXTERNAL MODULE: ./src/failure/keys.ts
var failure_keys = __webpack_require__(5372);
// EXTERNAL MODULE: ./src/github/failure.ts
var github_failure = __webpack_require__(8881);
// EXTERNAL MODULE: ./src/github/issues.ts
var issues = __webpack_require__(5039);
// EXTERNAL MODULE: ./src/result/notice.ts
var notice = __webpack_require__(6921);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
// EXTERNAL MODULE: ./src/causes/next-step.ts
var next_step = __webpack_require__(1822);
// EXTERNAL MODULE: ./src/history/default-branch/watching.ts
var watching = __webpack_require__(8556);
// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./src/text/clean.ts
var clean = __webpack_require__(4118);
// EXTERNAL MODULE: ./src/render/cause-markdown.ts
var cause_markdown = __webpack_require__(2141);
// EXTERNAL MODULE: ./src/render/escape.ts
var render_escape = __webpack_require__(7789);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(3112);
;// CONCATENATED MODULE: ./src/render/issue.ts






const TITLE_BYTES = 160;
const MOST_JOBS_NAMED = 5;
const FOOTER = '<sub>Kept by CI triage, as advice. What you write above or below stays. Close it as not planned to silence it.</sub>';
/** A title has no code to hide a mention or a reference in, so a space without width breaks them up. */
function issueTitle(cause, { branch }) {
    const what = (0,bytes/* clip */.$Q)((0,clean/* oneLine */.TN)(cause.tests[0]?.name ?? (0,wording/* headlineOf */.gD)(cause)), TITLE_BYTES);
    return `Failing on ${branch}: ${what}`.replace(/(?<!\w)@(?=\w)|#(?=\d)/g, '$&\u200b');
}
function driftInIssue(cause) {
    return cause.origin === 'this-change' || !cause.drift ? null : (0,cause_markdown/* driftLine */.wk)(cause.drift);
}
function issueText(cause, state, backdrop) {
    const story = (0,render_escape/* stacked */.OJ)([...beginningLines(state.beginning, backdrop), state.drift]);
    return [standing(state, backdrop), (0,cause_markdown/* loneCauseMarkdown */.nt)(cause, backdrop.evidence), story, FOOTER].join('\n\n');
}
/** After a pass there is no cause to tell of anew, so only the first paragraph changes. */
function withStanding(text, state, backdrop) {
    return standing(state, backdrop) + text.slice(text.indexOf('\n\n'));
}
function standing({ works, isTwin }, backdrop) {
    if (isTwin)
        return '**Closed,** because another issue was opened for the same cause at the same time.';
    const red = works.filter(({ passed }) => !passed);
    const jobs = (red.length > 0 ? red : works).map(({ job, url, commit }) => `${(0,render_escape/* link */.nf)((0,render_escape/* code */.aY)(job), url)} at ${commitLink(commit, backdrop)}`);
    const verdict = red.length > 0 ? `**Failing on ${(0,render_escape/* code */.aY)(backdrop.branch)}:**` : `**Passing again on ${(0,render_escape/* code */.aY)(backdrop.branch)}:**`;
    return `${verdict} ${(0,words/* listed */.KE)(jobs, MOST_JOBS_NAMED)}.`;
}
function beginningLines({ firstRed, pull, lastGreen, isNext }, backdrop) {
    const { webUrl } = backdrop;
    const from = pull === null ? '' : `, from ${(0,render_escape/* link */.nf)(`#${pull}`, `${webUrl}/pull/${pull}`)}`;
    const red = `${commitLink(firstRed.commit, backdrop)}${from} (${(0,render_escape/* link */.nf)('run', firstRed.url)}).`;
    if (!lastGreen)
        return [`**Red since at least:** ${red} No earlier pass was found.`];
    const changes = (0,render_escape/* link */.nf)('what changed since', `${webUrl}/compare/${lastGreen.commit}...${firstRed.commit}`);
    const since = lastGreen.commit === firstRed.commit
        ? 'It is the same commit, so the code is not what changed.'
        : `${isNext ? '' : 'An untested commit in between may be the cause. '}See ${changes}.`;
    return [
        `**First red:** ${red}`,
        `**Last green:** ${commitLink(lastGreen.commit, backdrop)} (${(0,render_escape/* link */.nf)('run', lastGreen.url)}). ${since}`,
    ];
}
function commitLink(commit, { webUrl }) {
    return (0,render_escape/* link */.nf)((0,render_escape/* code */.aY)(commit.slice(0, 7)), `${webUrl}/commit/${commit}`);
}

// EXTERNAL MODULE: ./src/render/issue-body.ts
var issue_body = __webpack_require__(2196);
;// CONCATENATED MODULE: ./src/run/act/issue-plan.ts






const MOST_OPENED = 5;
function issuePlan({ failing, mended }, causes, tracked, backdrop) {
    const drafts = tracked.map((was) => ({ was, state: was.state, isOpen: was.issue.state === 'open' }));
    closeTwins(drafts);
    const mending = [];
    for (const draft of drafts.filter(({ isOpen }) => isOpen)) {
        const passes = mended.flatMap(({ issue, work }) => issue === draft.was.issue.number && isNews(work, draft.state) ? work : []);
        if (passes.length === 0)
            continue;
        draft.state = withWorks(draft.state, passes);
        mending.push(draft);
    }
    const runs = failing.flatMap(({ works }) => works.map(({ run }) => run));
    let room = MOST_OPENED - drafts.filter(({ state }) => !state.isTwin && runs.includes(state.openedFor)).length;
    const opened = [];
    let leftOut = 0;
    for (const seen of failing) {
        const cause = causes[seen.cause];
        const keys = cause?.facts.keys;
        if (!cause || !keys || opened.some(({ state }) => (0,failure_keys/* sharesAKey */.XQ)(state.keys.alike, keys.alike)))
            continue;
        const known = drafts.filter(({ state }) => !state.isTwin && (0,failure_keys/* sharesAKey */.XQ)(state.keys.alike, keys.alike));
        const open = known.filter(({ isOpen }) => isOpen);
        // No key is given to a second issue, so only a race can make two that share one.
        const taken = [...drafts, ...opened].flatMap(({ state }) => state.keys.alike);
        const unclaimed = { ...keys, alike: keys.alike.filter((key) => !taken.includes(key)) };
        for (const [at, draft] of open.entries()) {
            if (!seen.works.some((work) => isNews(work, draft.state)))
                continue;
            draft.state = withWorks(at === 0 ? withKeys(draft.state, unclaimed) : draft.state, seen.works);
            draft.cause ??= cause;
        }
        if (open.length > 0 || known.some(wasDismissed))
            continue;
        const [closed] = known;
        if (closed && !seen.works.some((work) => isNews(work, closed.state)))
            continue;
        if (room-- <= 0)
            leftOut++;
        else if (!closed)
            opened.push({ at: seen.cause, cause, state: firstStateOf(seen, cause, keys) });
        else {
            const state = withKeys(firstStateOf(seen, cause, closed.state.keys), unclaimed);
            Object.assign(closed, { state, cause, isOpen: true });
        }
    }
    for (const draft of mending)
        draft.isOpen = draft.state.works.some(({ passed }) => !passed);
    const creations = opened.map(({ at, cause, state }) => {
        const body = (0,issue_body/* issueBodyOf */.b)({ before: '', state, text: issueText(blameless(cause), state, backdrop), after: '' });
        return { did: 'opened', cause: at, title: issueTitle(cause, backdrop), body };
    });
    return { writes: [...drafts.flatMap((draft) => writeFor(draft, backdrop) ?? []), ...creations], leftOut };
}
/** Runs that end together can each open an issue for one cause. All keep the oldest, so they agree without talking. */
function closeTwins(drafts) {
    const open = drafts.filter(({ isOpen, state }) => isOpen && !state.isTwin);
    for (const [at, twin] of open.entries()) {
        const kept = open
            .slice(0, at)
            .find((other) => other.isOpen && (0,failure_keys/* sharesAKey */.XQ)(other.state.keys.alike, twin.state.keys.alike));
        if (!kept)
            continue;
        kept.state = withWorks(withKeys(kept.state, twin.state.keys), twin.state.works);
        Object.assign(twin, { isOpen: false, state: { ...twin.state, isTwin: true } });
    }
}
/** A person closed it as not planned, or as a duplicate of another. */
function wasDismissed({ was: { issue } }) {
    return issue.state_reason === 'not_planned' || issue.state_reason === 'duplicate';
}
/** It is from a later run or attempt than what the issue knows of that job. */
function isNews(work, { works }) {
    const known = works.find((each) => (0,watching/* jobKeyOf */.qh)(each) === (0,watching/* jobKeyOf */.qh)(work));
    if (known)
        return work.run > known.run || (work.run === known.run && work.attempt > known.attempt);
    return works.filter(({ passed }) => !passed).length < watching/* MOST_WORKS */.hJ;
}
function withWorks(state, works) {
    const all = [...works.filter((work) => isNews(work, state)), ...state.works];
    const latest = (0,collections/* uniqueBy */.pD)(all, watching/* jobKeyOf */.qh);
    return { ...state, works: latest.sort((a, b) => Number(a.passed) - Number(b.passed)).slice(0, 2 * watching/* MOST_WORKS */.hJ) };
}
function withKeys(state, { alike, same }) {
    const joined = (...lists) => [...new Set(lists.flat())].slice(0, 2 * failure_keys/* MOST_KEYS */.Li);
    return { ...state, keys: { alike: joined(state.keys.alike, alike), same: joined(same, state.keys.same) } };
}
function firstStateOf({ works, beginning }, cause, keys) {
    const { commit = '', url = null, run = 0 } = works[0] ?? {};
    return {
        keys,
        works,
        beginning: beginning ?? { firstRed: { commit, url }, pull: null, lastGreen: null, isNext: false },
        drift: driftInIssue(cause),
        openedFor: run,
        isTwin: false,
    };
}
/** Whose fault it is means nothing here: from the second red run on, every cause is "not from this change". */
function blameless(cause) {
    const origin = cause.origin === 'flaky' ? 'flaky' : 'unknown';
    const plain = {
        ...cause,
        origin,
        proof: origin === 'flaky' ? cause.proof : [],
        notes: [],
        suspects: [],
        drift: undefined,
        knownIssue: undefined,
    };
    return { ...plain, nextStep: (0,next_step/* nextStepOf */.V)(plain, { fromFork: false, occasion: 'commit', runs: [] }) };
}
function writeFor({ was, state, isOpen, cause }, backdrop) {
    if (state === was.state)
        return null;
    const { number } = was.issue;
    const text = was.text && (cause ? issueText(blameless(cause), state, backdrop) : withStanding(was.text, state, backdrop));
    const body = (0,issue_body/* issueBodyOf */.b)({ ...was, state, text });
    if (isOpen === (was.issue.state === 'open'))
        return { did: 'edited', number, edit: { body } };
    return isOpen
        ? { did: 'reopened', number, edit: { body, state: 'open' } }
        : {
            did: 'closed',
            number,
            edit: { body, state: 'closed', state_reason: state.isTwin ? 'duplicate' : 'completed' },
        };
}

// EXTERNAL MODULE: ./src/run/act/tracked-issues.ts
var tracked_issues = __webpack_require__(4273);
;// CONCATENATED MODULE: ./src/run/act/failure-issues.ts









const MOST_ROUNDS = 4;
/** Keeps the default branch's issues, and links each cause that has one. It gives the result that says so. */
async function keepFailureIssues(result, target, github) {
    const { causes, defaultBranch: seen } = result;
    const kept = seen && (await bringInLine(seen, result, target, github));
    const listed = kept ? (0,outcome.ok)(kept.tracked) : causes.length > 0 ? await (0,tracked_issues/* trackedIssues */.BC)(github, 'open') : (0,outcome.ok)([]);
    const unread = !listed.ok &&
        (0,notice/* notice */.l)('issues_unread', `Known issues were not looked up, because ${(0,tracked_issues/* explainForIssues */.hp)(listed.reason)}.`);
    const open = listed.ok ? listed.value.filter(({ issue }) => issue.state === 'open') : [];
    return {
        ...result,
        causes: causes.map((cause) => {
            const known = open.find(({ state }) => (0,failure_keys/* sharesAKey */.XQ)(state.keys.same, cause.facts.keys?.same ?? []))?.issue;
            return known ? { ...cause, knownIssue: { number: known.number, url: known.html_url } } : cause;
        }),
        issues: kept?.done ?? [],
        notices: [...result.notices, ...(kept?.notices ?? []), ...(unread ? [unread] : [])],
    };
}
/** GitHub has no conditional write, so after every write the issues are read again, until they need no more. */
async function bringInLine(seen, { causes, evidence }, target, github) {
    const backdrop = { branch: seen.name, webUrl: `${target.serverUrl}/${target.repo}`, evidence };
    const done = [];
    const sentToOpen = new Map();
    let tracked = [];
    let failure = null;
    let leftOut = 0;
    for (let round = 0; round < MOST_ROUNDS && (!failure || (0,github_failure/* mayHaveLanded */.I7)(failure)); round++) {
        const listed = await issuesInQuestion(seen, causes, github);
        if (!listed.ok) {
            failure = listed.reason;
            break;
        }
        tracked = listed.value;
        for (const { issue } of tracked)
            if ([...sentToOpen.values()].includes(issue.body ?? ''))
                done.push({ number: issue.number, url: issue.html_url, did: 'opened' });
        const plan = issuePlan(seen, causes, tracked, backdrop);
        leftOut = plan.leftOut;
        if (plan.writes.length === 0)
            failure = null;
        // An issue that was sent for and is not listed may still have been opened. The next red run looks again.
        const writes = plan.writes.filter((write) => write.did !== 'opened' || !sentToOpen.has(write.cause));
        if (writes.length === 0)
            break;
        // GitHub asks for writes to be sent one at a time.
        for (const write of writes) {
            if (write.did === 'opened')
                sentToOpen.set(write.cause, write.body);
            const sent = await send(write, github);
            if (sent.ok)
                done.push(sent.value);
            else
                failure = sent.reason;
            if (!sent.ok && !(0,github_failure/* mayHaveLanded */.I7)(sent.reason))
                break;
        }
    }
    const tooMany = `No issue was opened for ${(0,words/* counted */.hS)(leftOut, 'more cause')}, because one run opens at most ${MOST_OPENED}.`;
    const notices = [
        ...(failure ? [(0,tracked_issues/* notUpToDate */.KL)(failure)] : []),
        ...(leftOut > 0 ? [(0,notice/* notice */.l)('issues_capped', tooMany)] : []),
    ];
    const worthTelling = done.filter(({ number, did }) => did !== 'edited' || !done.some((other) => other.number === number && other.did !== did));
    return { tracked, done: (0,collections/* uniqueBy */.pD)(worthTelling, ({ number, did }) => `${number} ${did}`), notices };
}
/** The closed ones matter only for a cause that has no open one. */
async function issuesInQuestion({ failing }, causes, github) {
    const open = await (0,tracked_issues/* trackedIssues */.BC)(github, 'open');
    if (!open.ok)
        return open;
    const keys = open.value.flatMap(({ state }) => state.keys.alike);
    if (failing.every(({ cause }) => (0,failure_keys/* sharesAKey */.XQ)(causes[cause]?.facts.keys?.alike ?? [], keys)))
        return open;
    const closed = await (0,tracked_issues/* trackedIssues */.BC)(github, 'closed');
    return closed.ok
        ? (0,outcome.ok)((0,collections/* uniqueBy */.pD)([...closed.value, ...open.value], ({ issue }) => issue.number).sort((a, b) => a.issue.number - b.issue.number))
        : closed;
}
async function send(write, github) {
    const sent = await (write.did === 'opened'
        ? (0,issues/* openIssue */.YZ)(github, { title: write.title, body: write.body })
        : (0,issues/* editIssue */._e)(github, write.number, write.edit));
    return sent.ok ? (0,outcome.ok)({ number: sent.value.number, url: sent.value.html_url, did: write.did }) : sent;
}

// EXTERNAL MODULE: ./src/causes/rerun-advice.ts
var rerun_advice = __webpack_require__(6463);
// EXTERNAL MODULE: ./src/gather/whose-run.ts
var whose_run = __webpack_require__(6431);
// EXTERNAL MODULE: ./src/github/comments.ts
var github_comments = __webpack_require__(6645);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(4487);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/text/safe-line.ts
var safe_line = __webpack_require__(1517);
// EXTERNAL MODULE: ./src/github/runs.ts
var runs = __webpack_require__(1281);
;// CONCATENATED MODULE: ./src/github/reruns.ts






const STILL_IN_PROGRESS = { why: 'it is still in progress', isFinal: false };
/**
 * Starts the attempt that follows `attempt`, and no later one. GitHub has no conditional request, so the run is looked
 * at just before.
 */
async function rerunFailedJobs(github, run, attempt) {
    const before = await (0,runs/* getRun */.Mh)(github, run);
    if (!before.ok)
        return (0,outcome/* refused */.J)(whyNot(before.reason));
    if (before.value.run_attempt > attempt)
        return (0,outcome.ok)('overtaken');
    if (before.value.status !== 'completed')
        return (0,outcome/* refused */.J)(STILL_IN_PROGRESS);
    const route = 'POST /repos/{owner}/{repo}/actions/runs/{run}/rerun-failed-jobs';
    const sent = await github.json(route, { run }, schemas/* unknown */.L5J());
    if (sent.ok)
        return (0,outcome.ok)('started');
    // Sending it again could start a second re-run, so the run is asked whether the first request arrived.
    const after = await (0,runs/* getRun */.Mh)(github, run);
    const hasMoved = after.ok && (after.value.run_attempt > attempt || after.value.status !== 'completed');
    if (hasMoved)
        return (0,outcome.ok)((0,github_failure/* mayHaveLanded */.I7)(sent.reason) ? 'started' : 'overtaken');
    return (0,outcome/* refused */.J)(whyNot(sent.reason));
}
/** GitHub answers 403 for a missing permission, for a run in progress, and for one that is too old. */
function whyNot(failure) {
    const { code, said = '' } = failure;
    if (/already running/i.test(said))
        return STILL_IN_PROGRESS;
    const isAboutTheRun = code === 'rejected' || (code === 'forbidden' && /\b(?:re-?run|retr(?:y|ied))\b/i.test(said));
    return {
        why: isAboutTheRun && said ? `GitHub said ${(0,words/* quoted */.TL)((0,safe_line/* safeLine */.o)(said, 200))}` : (0,github_failure/* explain */.WE)(failure, 'actions: write'),
        isFinal: isAboutTheRun || (0,github_failure/* isNotPermitted */.wo)(failure),
    };
}

// EXTERNAL MODULE: ./src/render/posted.ts
var render_posted = __webpack_require__(7573);
// EXTERNAL MODULE: ./src/render/sections.ts
var sections = __webpack_require__(1102);
// EXTERNAL MODULE: ./src/result/result.ts
var result_result = __webpack_require__(1628);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(9567);
// EXTERNAL MODULE: ./src/github/repository.ts
var repository = __webpack_require__(651);
;// CONCATENATED MODULE: ./src/run/act/environments.ts





/** A re-run repeats the jobs that need a failed one too, and a deployment that was approved once is not asked about again. */
/** GitHub allows ten levels of workflows that call each other. */
const MOST_LEVELS = 10;
const CALL = /^(?<from>\.|[\w-]+\/[\w.-]+)\/(?<file>[^@]+)(?:@(?<at>.+))?$/;
const jobSchema = schemas/* object */.Ikc({
    name: coerce/* string */.Yj().optional(),
    needs: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* string */.YjP())]).nullish(),
    environment: schemas/* unknown */.L5J().optional(),
    uses: schemas/* string */.YjP().optional(),
});
const workflowSchema = schemas/* object */.Ikc({ jobs: schemas/* record */.g1P(schemas/* string */.YjP(), jobSchema.catch({})) });
/**
 * Whether re-running these jobs would reach one that has an environment. The run's workflow may be that of the pull
 * request's head, of its base or of the default branch, so each is read. A refusal completes "…, because".
 */
async function leadsToAnEnvironment(github, { path, event, jobs: unpassed }, { repo, headSha, base }) {
    let unread;
    const jobsIn = async (file, ref) => {
        const text = await (0,repository/* getFile */.ly)(github, file, ref);
        // Without the file, or leave to read it, there is no telling. Any other failure may pass, so it holds the re-run back.
        if (!text.ok && !(0,github_failure/* isNotPermitted */.wo)(text.reason))
            unread = (0,github_failure/* explain */.WE)(text.reason, 'contents: read');
        return text.ok ? jobsOf(text.value) : [];
    };
    const deploys = async (jobs, ref, level) => {
        if (jobs.some(({ environment }) => environment))
            return true;
        for (const uses of level < MOST_LEVELS ? new Set(jobs.map((job) => job.uses ?? '')) : []) {
            const { from, file, at = ref } = CALL.exec(uses)?.groups ?? {};
            const isOurs = file && (from === '.' || from?.toLowerCase() === repo.toLowerCase());
            if (isOurs && (await deploys(await jobsIn(file, at), at, level + 1)))
                return true;
        }
        return false;
    };
    const names = unpassed.map(({ name }) => name);
    const found = await Promise.all((path ? [event === 'pull_request' ? headSha : undefined, base?.branch] : []).map(async (ref) => deploys(runAgain(await jobsIn(path?.replace(/@.*/, '') ?? '', ref), names), ref, 1)));
    return found.includes(true) || !unread ? (0,outcome.ok)(found.includes(true)) : (0,outcome/* refused */.J)(unread);
}
function jobsOf(workflow) {
    try {
        const { jobs } = workflowSchema.parse((0,dist/* parseDocument */.Tp)(workflow).toJS());
        return Object.entries(jobs).map(([key, job]) => ({ ...job, key }));
    }
    catch {
        return [];
    }
}
/** The named jobs and all that need them. A name that fits none could be any of them. */
function runAgain(jobs, names) {
    const fitting = names.map((name) => jobs.filter((job) => isListedAs(job, name)));
    const again = new Set(fitting.flatMap((some) => (some.length > 0 ? some : jobs)));
    for (const { key } of again)
        for (const job of jobs)
            if ([job.needs].flat().includes(key))
                again.add(job);
    return [...again];
}
/** GitHub fills in a name's expressions, and adds a matrix's values or the name of a called workflow's job. */
function isListedAs({ key, name: written = key }, name) {
    const [start = '', ...rest] = written.split('${{');
    return rest.length > 0
        ? name.startsWith(start)
        : name === start || name.startsWith(`${start} (`) || name.startsWith(`${start} / `);
}

;// CONCATENATED MODULE: ./src/run/act/rerun.ts















const AUTHORS_RETESTS = 3;
/** Re-runs what is advised, or every red run after a `/retest`, and gives the result that says so. */
async function rerun(result, target, github) {
    const { pull, occasion, retest, self } = target;
    if (!pull || occasion !== 'pull-request')
        return result;
    const isUnderWay = ({ id, state, tries }) => state === 'running' && tries > 1 && id !== self?.runId;
    const isWanted = (run) => (retest ? isRed(run, result) : run.rerunAdvised);
    const isWorthOffering = (run) => result.fromFork && result.causes.some((cause) => (0,rerun_advice/* isTransient */.dg)(cause) && (0,rerun_advice/* hasFailuresIn */.rc)(run, cause));
    const inQuestion = result.runs.filter((run) => !isUnderWay(run) && (isWanted(run) || isWorthOffering(run)));
    const situation = retest || inQuestion.length > 0 ? await situationOf(result, target, github) : null;
    const isRepeat = situation?.ok && situation.value.records?.some(({ id }) => id === retest?.commentId);
    const fates = await Promise.all(result.runs.map(async (run) => {
        if (isUnderWay(run))
            return { rerun: 'started' };
        if (!situation || !inQuestion.includes(run))
            return {};
        const mayStart = isWanted(run) && !isRepeat;
        const fate = situation.ok ? await fateOf(run, mayStart, situation.value) : { whyNot: situation.reason };
        return mayStart ? fate : { rerun: fate.rerun };
    }));
    const acted = withFates(result, fates);
    if (!retest || isRepeat)
        return acted;
    const reacted = await (0,github_comments/* react */.w)(github, retest.commentId, acted.reruns.length > 0 ? '+1' : 'confused');
    const unanswered = !reacted.ok && (0,github_failure/* explain */.WE)(reacted.reason, 'pull-requests: write');
    const notices = [
        ...(inQuestion.some(isWanted) ? [] : [(0,notice/* notice */.l)('not_rerun', 'The `/retest` found no red run to start again.')]),
        ...(unanswered ? [(0,notice/* notice */.l)('not_acted', `The \`/retest\` got no reaction, because ${unanswered}.`)] : []),
    ];
    return { ...acted, notices: [...acted.notices, ...notices] };
}
/** A run that someone cancelled is red only if a job in it failed or ran out of time. */
function isRed({ state, jobs }, result) {
    return state === 'failed' || jobs.some((job) => (0,result_result/* isAmong */.FB)(result.jobs.failed, job));
}
/** The triage took a while, so GitHub must confirm that its commit is still the head of an open pull request. */
async function situationOf({ commentKey, runs }, target, github) {
    const number = target.pull?.number ?? 0;
    const [pull, comments] = await Promise.all([
        (0,pulls/* getPullRequest */.T9)(github, number),
        new github_comments/* StickyComment */.H(github, number, (0,sections/* markerOf */.we)(commentKey)).find(),
    ]);
    if (!pull.ok)
        return (0,outcome/* refused */.J)((0,github_failure/* explain */.WE)(pull.reason, 'pull-requests: read'));
    if (pull.value.state !== 'open')
        return (0,outcome/* refused */.J)('the pull request is closed');
    if (pull.value.head.sha !== target.headSha)
        return (0,outcome/* refused */.J)('the pull request has a newer commit');
    const posted = comments.ok ? comments.value : [];
    const records = posted.flatMap(({ body }) => (0,render_posted/* rerunRecordsIn */.g)(body ?? ''));
    const ofCommit = records.filter(({ commit }) => target.headSha.startsWith(commit));
    return (0,outcome.ok)({ github, target, runs, records: posted.length > 0 ? ofCommit : null });
}
async function fateOf(run, mayStart, situation) {
    const { github, target } = situation;
    const { id: runId, name, url, attempt } = run;
    const obstacle = await obstacleTo(run, situation);
    if (obstacle)
        return { whyNot: obstacle };
    const offer = retestsUsed(run, situation) < AUTHORS_RETESTS ? 'on-request' : undefined;
    const spent = run.state === 'running' ? STILL_IN_PROGRESS.why : whySpent(run, situation);
    if (spent || !mayStart)
        return { whyNot: spent ?? undefined, rerun: offer };
    const sent = await rerunFailedJobs(github, runId, attempt);
    if (!sent.ok)
        return { whyNot: sent.reason.why, isFault: true, rerun: sent.reason.isFinal ? undefined : offer };
    const { by = 'advice', commentId = null } = target.retest ?? {};
    const started = { runId, name, url, attempt: attempt + 1, by, commentId };
    return { rerun: 'started', started: sent.value === 'started' ? started : undefined };
}
/** What rules a re-run out, whoever wants it. */
async function obstacleTo(run, { github, target, runs }) {
    if (!(0,whose_run/* isForAPullRequest */.D)(run))
        return `it ran for the event ${(0,words/* quoted */.TL)(run.event)}, and not for the pull request`;
    if (run.state === 'held')
        return "it awaits a maintainer's approval";
    // In a concurrency group, starting the older run again would cancel the newer one.
    if (runs.some(({ id, path, state }) => id > run.id && path === run.path && state === 'running'))
        return 'a newer run of that workflow has not ended';
    const deploys = await leadsToAnEnvironment(github, run, target);
    if (!deploys.ok)
        return `its workflow was not read: ${deploys.reason}`;
    return deploys.value ? 'a job that would run again deploys to an environment' : null;
}
/** Why the advice, or the `/retest`, can start no more. */
function whySpent(run, situation) {
    const { retest } = situation.target;
    if (!retest) {
        if (run.state === 'cancelled')
            return 'it was cancelled';
        const isRecorded = situation.records?.some(({ by, id }) => by === 'advice' && id === run.id);
        return run.tries > 1 || isRecorded ? 'it has been re-run once already' : null;
    }
    // A start in the future is from a wrong clock.
    if ((0,runs/* timeOf */.nR)(run.startedAt) > (0,runs/* timeOf */.nR)(retest.createdAt) && (0,runs/* timeOf */.nR)(run.startedAt) <= Date.now())
        return 'its latest try began after the `/retest` was written';
    return retest.by === 'author' && retestsUsed(run, situation) >= AUTHORS_RETESTS
        ? `the author has used all ${AUTHORS_RETESTS} requests for this commit`
        : null;
}
/** With no comment to count them in, every re-run is taken for one of the author's. */
function retestsUsed({ tries }, { records }) {
    return records ? records.filter(({ by }) => by === 'author').length : tries - 1;
}
function withFates(result, fates) {
    const runs = result.runs.map((run, at) => ({ ...run, rerun: fates[at]?.rerun }));
    const refusals = runs.flatMap(({ name }, at) => {
        const { whyNot, isFault } = fates[at] ?? {};
        return whyNot
            ? (0,notice/* notice */.l)(isFault ? 'not_acted' : 'not_rerun', `${(0,words/* quoted */.TL)(name)} was not re-run, because ${whyNot}.`)
            : [];
    });
    return {
        ...result,
        runs,
        reruns: fates.flatMap(({ started }) => started ?? []),
        causes: result.causes.map((cause) => ({ ...cause, nextStep: (0,next_step/* nextStepOf */.V)(cause, { ...result, runs }) })),
        notices: [...result.notices, ...refusals],
    };
}

;// CONCATENATED MODULE: ./src/run/act/act.ts


/** Does what the maintainer's inputs allow, from the finished result alone. It gives the result that says what was done. */
async function act(judged, target, github, settings) {
    const result = settings.rerun ? await rerun(judged, target, github) : judged;
    return settings['failure-issues'] ? keepFailureIssues(result, target, github) : result;
}


/***/ }),

/***/ 4273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ trackedIssues),
/* harmony export */   KL: () => (/* binding */ notUpToDate),
/* harmony export */   hp: () => (/* binding */ explainForIssues)
/* harmony export */ });
/* harmony import */ var _base_outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4773);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8881);
/* harmony import */ var _github_issues_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5039);
/* harmony import */ var _render_issue_body_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2196);
/* harmony import */ var _result_notice_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6921);





/** The oldest first. */
async function trackedIssues(github, state) {
    const { items, failure } = await (0,_github_issues_js__WEBPACK_IMPORTED_MODULE_1__/* .listOurIssues */ .dq)(github, state);
    const tracked = items.flatMap((issue) => {
        const body = (0,_render_issue_body_js__WEBPACK_IMPORTED_MODULE_2__/* .issueBodyIn */ .X)(issue.body ?? '');
        return body ? { ...body, issue } : [];
    });
    return failure ? (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .refused */ .J)(failure) : (0,_base_outcome_js__WEBPACK_IMPORTED_MODULE_4__.ok)(tracked.sort((a, b) => a.issue.number - b.issue.number));
}
/** Completes "…, because". */
function explainForIssues(failure) {
    return failure.status === 410 ? 'issues are turned off in this repository' : (0,_github_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(failure, 'issues: write');
}
function notUpToDate(failure) {
    return (0,_result_notice_js__WEBPACK_IMPORTED_MODULE_3__/* .notice */ .l)('not_acted', `The issues were not brought up to date, because ${explainForIssues(failure)}.`);
}


/***/ }),

/***/ 9629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  withDefaultBranch: () => (/* binding */ withDefaultBranch)
});

// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(4487);
// EXTERNAL MODULE: ./src/history/archive.ts
var history_archive = __webpack_require__(5070);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/failure/keys.ts
var failure_keys = __webpack_require__(5372);
// EXTERNAL MODULE: ./src/gather/actions/run-jobs.ts
var run_jobs = __webpack_require__(6107);
// EXTERNAL MODULE: ./src/result/result.ts
var result = __webpack_require__(1628);
// EXTERNAL MODULE: ./src/failure/build.ts
var build = __webpack_require__(4018);
// EXTERNAL MODULE: ./src/history/answers.ts
var answers = __webpack_require__(543);
// EXTERNAL MODULE: ./src/history/past-job.ts
var past_job = __webpack_require__(1724);
// EXTERNAL MODULE: ./src/history/testimony.ts
var testimony = __webpack_require__(5086);
// EXTERNAL MODULE: ./src/history/witness.ts
var history_witness = __webpack_require__(4107);
;// CONCATENATED MODULE: ./src/history/default-branch/ask.ts








/** A witness is asked as it is for a pull request, but a failure that differs only in its values counts as the same. */
function askAboutJob({ of, job, logged, reported }, keys, watching) {
    const { archive, target, runs, ownStatus } = watching;
    const isOfCause = (0,collections/* memoised */.QC)((failure) => (0,failure_keys/* sharesAKey */.XQ)((0,failure_keys/* keysOf */.YD)([failure], job.name).alike, keys.alike));
    const told = [...logged, ...reported].filter(isOfCause).slice(0, past_job/* MOST_FAILURES_ASKED */.D8);
    // If none of its failures can be told, only a pass of the whole step speaks for them.
    const clues = logged[0]?.clues;
    const failures = told.length > 0 ? told : [(0,build/* statedAs */.m)('failed', clues && { clues: { ...clues, tool: null } })];
    const needsReports = reported.length > 0 && !logged.some(isOfCause);
    const inquiry = { of, job, failures, needsReports, archive, target, depth: 0, change: null, mergedWith: null };
    return async (run) => {
        const ours = runs.find((each) => each.own && each.run.id === run.id);
        const jobs = ours?.own && (0,answers/* found */.F9)({ ...ours, current: [...ours.current, { ...ours.own, conclusion: ownStatus }] });
        const witness = await (0,history_witness/* witnessIn */.R9)(run, inquiry, { checksPasses: 'strictly', jobs: jobs || undefined });
        if (witness.state !== 'found')
            return 'unread';
        // An issue follows each leg apart, so one that passed is not held back by another system's failure.
        const passed = witness.value.legs.filter(({ isOwn, work }) => isOwn && work === 'passed');
        const legs = passed.length > 0 && !witness.value.isSharded ? passed : witness.value.legs;
        const said = failures.map((failure) => {
            const failedIn = (past) => (0,testimony/* lostAlike */.D)(failure, past) || [...past.failures, ...past.reported].some(isOfCause);
            return (0,testimony/* testimonyOf */.I)({ ...witness.value, legs }, failure, failedIn).says;
        });
        return said.includes('failed') ? 'failed' : said.every((each) => each === 'passed') ? 'passed' : null;
    };
}
/** For a workflow that failed before it had a job. Any run that got as far as a job has mended that. */
function askAboutStart({ archive }) {
    return async (run) => {
        if (run.conclusion === 'success')
            return 'passed';
        const jobs = await archive.jobs(run);
        if (jobs.state !== 'found')
            return 'unread';
        return jobs.value.current.some(run_jobs/* hasFailed */.WN) ? 'passed' : (0,run_jobs/* hasFailed */.WN)(run) ? 'failed' : null;
    };
}

// EXTERNAL MODULE: ./src/github/newest.ts
var newest = __webpack_require__(3253);
// EXTERNAL MODULE: ./src/history/default-branch/watching.ts
var default_branch_watching = __webpack_require__(8556);
;// CONCATENATED MODULE: ./src/history/default-branch/other-runs.ts




/** What the workflow's later and earlier runs on the default branch say of a cause. */
const MOST_RUNS_LISTED = 100;
const MOST_LATER_RUNS = 3;
/** Each takes two requests, and the causes of one job share them. */
const MOST_EARLIER_RUNS = 15;
/** The newest first. Null when they could not be listed. */
async function otherRunsOf({ id, workflow_id: workflow }, { archive, branch }) {
    const listed = await archive.runs({ workflow, branch }, MOST_RUNS_LISTED);
    if (listed.state !== 'found')
        return null;
    return (0,newest/* newestFirst */.l)(listed.value).filter((run) => run.id !== id && run.workflow_id === workflow && (0,default_branch_watching/* isOnBranch */.sL)(run, branch));
}
/** A later run has done the same work, so that it is the one to speak. If that cannot be read, this run changes nothing. */
async function isLate(run, ask, watching) {
    const later = (await otherRunsOf(run, watching))?.filter(({ id }) => id > run.id);
    if (!later)
        return true;
    // A run that was cancelled may have finished the job, and only a schedule may run a nightly one.
    const ended = later.filter(({ status }) => status === 'completed');
    const likeliest = [ended, ended.filter((other) => other.event === run.event && (0,past_job/* hasResult */.yX)(other))];
    for (const other of (0,collections/* uniqueBy */.pD)(likeliest.flatMap((some) => some.slice(0, MOST_LATER_RUNS)), ({ id }) => id))
        if (await ask(other))
            return true;
    return false;
}
/** Goes back through the workflow's runs until one passed. Those that did not do the work say nothing. */
async function beginningOf(red, watching) {
    const earlier = (await otherRunsOf(red.run, watching))?.filter((run) => run.id < red.run.id && (0,past_job/* hasResult */.yX)(run)) ?? [];
    const placeOf = (run) => ({ commit: run.head_sha, url: run.html_url ?? null });
    let firstRed = { commit: red.work.commit, url: red.work.url };
    let lastGreen = null;
    for (const run of earlier.slice(0, MOST_EARLIER_RUNS)) {
        const said = await red.ask(run);
        if (said === 'failed')
            firstRed = placeOf(run);
        if (said === 'passed')
            lastGreen = placeOf(run);
        if (said === 'passed' || said === 'unread')
            break;
    }
    // A commit that passed before is not what broke it.
    if (lastGreen?.commit === firstRed.commit)
        return { firstRed, pull: null, lastGreen, isNext: false };
    const [pull, between] = await Promise.all([
        watching.pullMergedAs(firstRed.commit),
        lastGreen && watching.archive.compare(lastGreen.commit, firstRed.commit),
    ]);
    const parent = between?.commits.at(-1)?.parents[0]?.sha;
    return { firstRed, pull, lastGreen, isNext: parent !== undefined && parent === lastGreen?.commit };
}

;// CONCATENATED MODULE: ./src/history/default-branch/watch.ts







const MOST_CAUSES = 30;
const MOST_BEGINNINGS = 10;
const NO_KEYS = { alike: [], same: [] };
async function watchDefaultBranch(causes, open, all) {
    const watching = { ...all, runs: all.runs.filter(({ run }) => (0,default_branch_watching/* isOnBranch */.sL)(run, all.branch)) };
    const isAbout = (cause, { state }) => (0,failure_keys/* sharesAKey */.XQ)(cause?.facts.keys?.alike ?? [], state.keys.alike);
    const mayLackAReport = all.gathered.notices.some(({ code, gap }) => gap && /^(?:artifact|report)/.test(code));
    const failing = [];
    for (const [at, cause] of causes.slice(0, MOST_CAUSES).entries()) {
        const isNew = !open.some((issue) => isAbout(cause, issue));
        // A step that says nothing may have a known cause, in the report that could not be read.
        if (isNew && mayLackAReport && cause.facts.keys?.same.length === 0)
            continue;
        const sightings = [];
        for (const each of sightingsOf(cause, watching))
            if (!(await isLate(each.run, each.ask, watching)))
                sightings.push(each);
        const [first] = sightings;
        if (!first)
            continue;
        const mayLook = isNew && failing.filter(({ beginning }) => beginning).length < MOST_BEGINNINGS;
        const beginning = mayLook ? await beginningOf(first, watching) : null;
        failing.push({ cause: at, works: sightings.map(({ work }) => work), beginning });
    }
    // While its cause is seen but not recorded, as in a late run, no pass may close an issue.
    const isAccountedFor = (issue) => causes.every((cause, at) => !isAbout(cause, issue) || failing.some((each) => each.cause === at));
    const mended = await Promise.all(open.filter(isAccountedFor).flatMap((issue) => {
        const redNow = failing
            .filter(({ cause }) => isAbout(causes[cause], issue))
            .flatMap(({ works }) => works.map(default_branch_watching/* jobKeyOf */.qh));
        return issue.state.works
            .filter((work) => !work.passed && !redNow.includes((0,default_branch_watching/* jobKeyOf */.qh)(work)))
            .map(async (red) => {
            const work = await passOf(red, issue.state.keys, watching);
            return work ? [{ issue: issue.number, work }] : [];
        });
    }));
    return { name: all.branch, failing, mended: mended.flat() };
}
/** A report that names no job is put down to the failed jobs of the run that uploaded it. */
function sightingsOf({ jobs, excerpts, facts }, watching) {
    const { logs, reports, jobs: all } = watching.gathered;
    const ownReports = reports.filter(({ source }) => excerpts.some(({ ref }) => ref === source.ref));
    const reported = ownReports.flatMap(({ run }) => run.failures);
    const sightings = watching.runs.flatMap((of) => {
        const { run } = of;
        if ((0,result/* isAmong */.FB)(jobs, (0,run_jobs/* linkTo */.uM)(run)))
            return [{ run, work: (0,default_branch_watching/* workIn */.fe)(run, null, false), ask: askAboutStart(watching) }];
        const holdsIt = (job) => jobs.length > 0
            ? (0,result/* isAmong */.FB)(jobs, (0,run_jobs/* linkTo */.uM)(job))
            : (0,result/* isAmong */.FB)(all.failed, (0,run_jobs/* linkTo */.uM)(job)) && ownReports.some(({ runId = run.id }) => runId === run.id);
        return [...of.current, ...(of.own ? [of.own] : [])].filter(holdsIt).map((job) => {
            const logged = logs.filter((log) => log.job?.id === job.id).flatMap(({ reading }) => reading.failures);
            const ask = askAboutJob({ of, job, logged, reported }, facts.keys ?? NO_KEYS, watching);
            return { run, work: (0,default_branch_watching/* workIn */.fe)(run, job, false), ask };
        });
    });
    return (0,collections/* uniqueBy */.pD)(sightings, ({ work }) => (0,default_branch_watching/* jobKeyOf */.qh)(work)).slice(0, default_branch_watching/* MOST_WORKS */.hJ);
}
/** This commit's pass of a job that an issue knows as red, if it really did the work that failed. */
async function passOf(red, keys, watching) {
    const run = watching.runs.findLast((of) => of.run.workflow_id === red.workflow)?.run;
    if (!run || run.id < red.run || (run.id === red.run && run.run_attempt <= red.attempt))
        return null;
    const ask = red.jobId === null ? askAboutStart(watching) : await askAboutPastJob(red, run, keys, watching);
    const hasPassed = ask && (await ask(run)) === 'passed' && !(await isLate(run, ask, watching));
    return hasPassed ? { ...(0,default_branch_watching/* workIn */.fe)(run, null, true), job: red.job } : null;
}
/** The issue holds only the red job's id, so its steps and its log are read again. */
async function askAboutPastJob(red, now, keys, watching) {
    const { archive } = watching;
    const then = await archive.jobs(now.id === red.run ? now : { ...now, id: red.run, head_sha: red.commit });
    if (then.state !== 'found')
        return null;
    const jobs = [...then.value.current, ...then.value.earlier];
    const job = jobs.find(({ id }) => id === red.jobId);
    if (!job)
        return null;
    const of = {
        ...then.value,
        current: jobs.filter(({ run_attempt: attempt }) => attempt === job.run_attempt),
    };
    const log = await archive.log(of, job);
    if (log.state === 'unread' && !log.isGone)
        return null;
    const logged = log.state === 'found' ? log.value.reading.failures : [];
    return askAboutJob({ of, job, logged, reported: [] }, keys, watching);
}

// EXTERNAL MODULE: ./src/result/notice.ts
var notice = __webpack_require__(6921);
// EXTERNAL MODULE: ./src/run/act/tracked-issues.ts
var tracked_issues = __webpack_require__(4273);
;// CONCATENATED MODULE: ./src/run/default-branch.ts






/** Adds to the result all that `failure-issues` needs to know, since acting reads no log. It writes nothing. */
async function withDefaultBranch(result, present, github, settings) {
    const { event, branch, defaultBranch } = present.target;
    // Only the default branch has schedules, and their event does not name it.
    if (!branch || !(0,default_branch_watching/* testsTheBranch */.Fk)(event) || branch !== (defaultBranch ?? (event === 'schedule' && branch)))
        return result;
    const open = await (0,tracked_issues/* trackedIssues */.BC)(github, 'open');
    if (!open.ok)
        return { ...result, notices: [...result.notices, (0,tracked_issues/* notUpToDate */.KL)(open.reason)] };
    const archive = new history_archive/* GitHubArchive */.a(github, settings);
    const pullMergedAs = async (commit) => {
        const merged = await (0,pulls/* findMergedPullRequest */.g_)(github, commit, branch);
        return merged.ok ? (merged.value?.number ?? null) : null;
    };
    const seen = await watchDefaultBranch(result.causes, open.value.map(({ issue, state }) => ({ number: issue.number, state })), { ...present, archive, branch, ownStatus: settings['job-status'], pullMergedAs });
    const doubts = archive.failures
        .slice(0, 1)
        .map((why) => (0,notice/* notice */.l)('not_acted', `The issues may be out of date, because other runs were not read: ${why}.`));
    return { ...result, defaultBranch: seen, notices: [...result.notices, ...doubts] };
}


/***/ })

};
