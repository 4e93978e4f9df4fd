export const id = 7;
export const ids = [7];
export const modules = {

/***/ 1007:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  work: () => (/* binding */ work)
});

// EXTERNAL MODULE: ./src/text/notice.ts
var notice = __webpack_require__(3067);
// EXTERNAL MODULE: ./src/text/words.ts
var text_words = __webpack_require__(1670);
// EXTERNAL MODULE: ./src/github/failure.ts
var github_failure = __webpack_require__(8881);
// EXTERNAL MODULE: ./src/github/runs.ts
var runs = __webpack_require__(1281);
// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./src/text/collections.ts
var collections = __webpack_require__(7434);
// EXTERNAL MODULE: ./src/text/signature.ts
var text_signature = __webpack_require__(7369);
// EXTERNAL MODULE: ./src/text/text-stream.ts + 1 modules
var text_stream = __webpack_require__(9404);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(6466);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./node_modules/yauzl/index.js
var yauzl = __webpack_require__(663);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/text/outcome.ts
var outcome = __webpack_require__(1903);
;// CONCATENATED MODULE: ./src/gather/read-file.ts





const CHUNK_BYTES = 64 * bytes/* KiB */.ty;
const CHUNKS_A_TURN = 16;
function openFile(path, signal) {
    try {
        const file = (0,external_node_fs_.openSync)(path, 'r');
        const stats = (0,external_node_fs_.fstatSync)(file);
        if (stats.size > text_stream/* MAX_INPUT_BYTES */.su) {
            (0,external_node_fs_.closeSync)(file);
            return (0,outcome/* refused */.J)((0,text_stream/* tooLarge */.g$)(text_stream/* MAX_INPUT_BYTES */.su));
        }
        return (0,outcome.ok)(stats.isFile() ? chunksOf(file, stats.size, signal) : (0,external_node_fs_.createReadStream)('', { fd: file, signal }));
    }
    catch (error) {
        return (0,outcome/* refused */.J)({ code: 'unreadable', detail: `could not be opened (${error.code})` });
    }
}
let chunksRead = 0;
/** Blocking reads cost a fraction of a stream's over thousands of small files. Timers still get their turns. */
async function* chunksOf(file, size, signal) {
    try {
        for (;;) {
            if (++chunksRead % CHUNKS_A_TURN === 0)
                await (0,external_node_timers_promises_.setImmediate)();
            if (signal?.aborted)
                throw new Error('the time limit was reached');
            const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, Math.max(size, bytes/* KiB */.ty)));
            const length = (0,external_node_fs_.readSync)(file, chunk);
            if (length === 0)
                return;
            yield chunk.subarray(0, length);
        }
    }
    finally {
        (0,external_node_fs_.closeSync)(file);
    }
}

;// CONCATENATED MODULE: ./src/gather/archive.ts











const MAX_INFLATED_BYTES = 1024 * bytes/* MiB */.lv;
const MAX_ENTRIES = 20_000;
class Refusal extends Error {
}
/**
 * Offers each entry of a zip, or a bare file, to `readerOf`. A zip's index is at its end, so the download is spooled
 * to one temporary file. No entry is ever written out, and no entry's name is ever used as a path.
 */
async function readArchive(download, readerOf, signal) {
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)(process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'system1-triage-'));
    const path = (0,external_node_path_.join)(folder, 'download');
    try {
        await (0,external_node_stream_promises_.pipeline)(capped(download), (0,external_node_fs_.createWriteStream)(path));
        if (await isZip(path)) {
            await readZip(path, readerOf, signal);
        }
        else {
            const read = readerOf(null);
            const file = read && openFile(path, signal);
            if (file?.ok)
                await read?.(file.value);
        }
        return null;
    }
    catch (error) {
        if (error instanceof Refusal)
            return { code: 'too_large', detail: error.message };
        return { code: 'unreadable', detail: `is cut off or damaged (${(0,text_words/* messageOf */.bD)(error)})` };
    }
    finally {
        await (0,promises_.rm)(folder, { recursive: true, force: true });
    }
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
async function readZip(path, readerOf, signal) {
    // With names left undecoded, yauzl does not stop at one such as `../x`.
    const zip = await (0,external_node_util_.promisify)(yauzl/* open */.ho)(path, {
        lazyEntries: true,
        decodeStrings: false,
        autoClose: false,
    });
    try {
        if (zip.entryCount > MAX_ENTRIES)
            throw new Refusal(`has more than the limit of ${(0,text_words/* number */.ai)(MAX_ENTRIES)} entries`);
        let inflated = 0;
        for (let left = zip.entryCount; left > 0; left--) {
            if (signal.aborted)
                throw new Refusal('was not read to its end within the time limit');
            const entry = await nextEntry(zip);
            const read = readerOf(entry.fileName.toString());
            if (!read)
                continue;
            // yauzl fails an entry that inflates to more than it declares.
            inflated += entry.uncompressedSize;
            if (inflated > MAX_INFLATED_BYTES)
                throw new Refusal(`inflates to more than the limit of ${(0,text_words/* size */.Ej)(MAX_INFLATED_BYTES)}`);
            await read(await (0,external_node_util_.promisify)(zip.openReadStream.bind(zip))(entry));
        }
    }
    finally {
        zip.close();
    }
}
function nextEntry(zip) {
    return new Promise((resolve, reject) => {
        zip.removeAllListeners('error').once('error', reject).once('entry', resolve).readEntry();
    });
}

// EXTERNAL MODULE: ./src/gather/gathered.ts
var gathered = __webpack_require__(6945);
// EXTERNAL MODULE: ./src/gather/intake.ts + 2 modules
var intake = __webpack_require__(3170);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/gather/name-globs.ts

/** Names are no paths: `*` crosses slashes, and brackets such as those of `test (ubuntu, 20)` are plain text. */
function matchesName(globs, name) {
    const flat = (text) => text.replace(/[/()|]/g, (character) => `%${character.charCodeAt(0)}`);
    const fits = (glob) => glob === name || picomatch_default().isMatch(flat(name), flat(glob), { dot: true, nocase: true });
    const excluded = globs.some((glob) => glob.startsWith('!') && fits(glob.slice(1) || '!'));
    return !excluded && globs.some((glob) => !glob.startsWith('!') && fits(glob));
}

// EXTERNAL MODULE: ./src/text/safe-line.ts
var safe_line = __webpack_require__(1517);
;// CONCATENATED MODULE: ./src/gather/actions/run-jobs.ts


const FAILED = ['failure', 'timed_out', 'startup_failure'];
const HOUSEKEEPING = /^(?:Set up (?:job|runner)|Complete (?:job|runner)|Initialize containers|Stop containers|Post |Pre |Run actions\/|Checkout)/i;
const THIS_ACTION = /system1-triage/;
function hasFailed({ conclusion }) {
    return FAILED.includes(conclusion ?? '');
}
function sortJobs(run, jobs, self) {
    const current = [...(0,collections/* groupBy */.$z)(jobs, ({ name }) => name).values()].flatMap((attempts) => {
        const latest = Math.max(...attempts.map((job) => job.run_attempt));
        return attempts.filter((job) => job.run_attempt === latest);
    });
    const own = self?.runId === run.id ? findOwn(current, self) : null;
    const others = current.filter((job) => job !== own && !onlyTriages(job));
    return { run, own, current: others, earlier: jobs.filter((job) => !current.includes(job)) };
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
    return work.length > 0 && work.every(({ name }) => THIS_ACTION.test(name) && name.includes('@'));
}
/** Whether any step so far has done real work and passed. */
function hasPassedSteps({ steps }) {
    return steps.some(({ name, conclusion }) => conclusion === 'success' && !HOUSEKEEPING.test(name));
}
/** Earlier attempts of a job. A partial re-run copies the jobs that it leaves alone, and a copy is no second try. */
function otherAttempts({ earlier }, job) {
    const isCopy = (other) => Boolean(job.started_at) &&
        other.started_at === job.started_at &&
        other.completed_at === job.completed_at &&
        other.conclusion === job.conclusion;
    return earlier
        .filter((other) => other.name === job.name && !isCopy(other))
        .sort((a, b) => b.run_attempt - a.run_attempt);
}
function jobOf({ run, current }, job) {
    const legOf = ({ id, name, labels, conclusion }) => ({
        id,
        name: (0,safe_line/* safeLine */.o)(name, 200),
        labels,
        conclusion: conclusion ?? null,
    });
    let legs;
    return { ...linkTo(job), id: job.id, runId: run.id, legs: () => (legs ??= current.map(legOf)) };
}
function linkTo({ name, html_url: url }) {
    return { name: (0,safe_line/* safeLine */.o)(name ?? 'workflow', 200), url: url ?? null };
}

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
/** What a run's artifacts hold, apart from everything else that was gathered. `globs` is the `artifacts` setting. */
async function readArtifacts(github, of, globs) {
    const found = (0,gathered/* nothingGathered */.Y)();
    const missing = globs.length > 0 || hasFailed(of.run) ? notice/* gap */.r : notice/* notice */.l;
    const { items, failure } = await (0,runs/* listArtifacts */.wn)(github, of.run.id);
    if (failure)
        found.notices.push(missing('artifacts_unread', `Artifacts were not listed, because ${(0,github_failure/* explain */.WE)(failure, 'actions: read')}.`));
    const newest = (0,collections/* uniqueBy */.pD)(items.sort((a, b) => b.id - a.id), ({ name }) => name).reverse();
    const wanted = newest.filter(({ name }) => globs.length > 0 ? matchesName(globs, name) : LIKELY_NAME.test(name) && !UNLIKELY_NAME.test(name));
    if (wanted.length > MOST_ARTIFACTS)
        found.notices.push(missing('artifacts_unread', `Only ${MOST_ARTIFACTS} of ${wanted.length} artifacts were read.`));
    const parts = await Promise.all(wanted.slice(0, MOST_ARTIFACTS).map(async (artifact) => {
        const part = (0,gathered/* nothingGathered */.Y)();
        const why = await readArtifact(part, github, artifact, globs.length > 0 ? text_stream/* MAX_INPUT_BYTES */.su : LARGEST_GUESS);
        if (why)
            part.notices.push(missing('artifact_unread', `The artifact ${(0,text_words/* quoted */.TL)(artifact.name)} ${why}.`));
        return isLeftOver(artifact, of)
            ? {
                ...(0,gathered/* nothingGathered */.Y)(),
                diff: part.diff,
                reports: part.reports.filter(({ run }) => run.failures.length === 0),
            }
            : part;
    }));
    for (const part of parts) {
        found.reports.push(...part.reports);
        found.logs.push(...part.logs);
        found.notices.push(...part.notices);
        found.diff ??= part.diff;
    }
    return found;
}
/** Returns why it could not be read, if it could not. */
async function readArtifact(into, github, artifact, maxBytes) {
    if (artifact.expired)
        return 'has expired';
    if (artifact.size_in_bytes > maxBytes)
        return (0,text_stream/* tooLarge */.g$)(maxBytes).detail;
    const readerOf = (entry) => {
        const name = entry === null ? artifact.name : `${artifact.name}/${entry}`;
        const take = TAKERS.find(([pattern]) => pattern.test(name))?.[1] ?? (entry === null ? intake/* takeReport */._u : null);
        return take && ((bytes) => take(into, { name, bytes, discovered: true }));
    };
    const read = await github.download(runs/* ARTIFACT_ZIP */.lH, { id: artifact.id }, (bytes) => readArchive(bytes, readerOf, github.expiry));
    return read.ok ? (read.value?.detail ?? null) : `was not read, because ${(0,github_failure/* explain */.WE)(read.reason, 'actions: read')}`;
}
/** An artifact names no job or attempt, so only its time can show that a job which failed has been run again since. */
function isLeftOver({ created_at: created }, of) {
    const retries = of.current.filter((job) => otherAttempts(of, job).some(hasFailed));
    return retries.length > 0 && retries.every(({ started_at: started }) => created && started && created < started);
}
/** Adds what is new in a run's artifacts to the rest. */
function mergeArtifacts(gathered, found, of, trustDiff) {
    const failed = of.current.filter(hasFailed);
    const job = failed.length === 1 && failed[0] ? jobOf(of, failed[0]) : null;
    const known = new Set([...gathered.reports, ...gathered.logs].map(({ source }) => source.sha256));
    const isNew = ({ source }) => !known.has(source.sha256);
    const explained = gathered.logs.some((log) => log.job?.runId === of.run.id && log.reading.failures.some(({ message }) => (0,text_signature/* signatureOf */.yK)(message)));
    // Servers and browsers leave logs too, full of errors that failed nothing.
    const logs = found.logs.filter(({ reading }) => (failed.length > 0 || hasFailed(of.run)) && (!explained || reading.failures[0]?.test));
    gathered.reports.push(...found.reports.filter(isNew).map((report) => ({ ...report, job })));
    gathered.logs.push(...logs.filter(isNew).map((log) => ({ ...log, job })));
    gathered.notices.push(...found.notices.filter(({ code }) => !code.startsWith('log_') || logs.length > 0));
    // A pull request's own code writes its artifacts, so GitHub's word on what changed comes first.
    if (found.diff && (trustDiff || !gathered.diff?.change.files.length))
        gathered.diff = found.diff;
}

// EXTERNAL MODULE: ./src/text/symptoms/index.ts + 6 modules
var symptoms = __webpack_require__(2877);
;// CONCATENATED MODULE: ./src/gather/actions/gates.ts

const GATE_NAME = /\ball.{0,20}(?:green|checks?|tests?|jobs?|pass|good|done)|\bgate|required|conclusion|summary|\b(?:status|results?|success(?:ful)?|passed|ok|done|complete|final|finish)\b|^(?:ci|check)$/i;
/** The runner fills in `needs.*.result` before it echoes a script, so the words of the results show. */
const RELAYS = /alls-green|\bneeds\b\W|["' ](?:failure|cancelled)["' ].{0,40}success|"result": ?"(?:failure|cancelled)|conclusion: failure|\b(?:required|dependent|needed|upstream|other|previous|some|or more)\b.{0,30}\b(?:jobs?|checks?)\b.{0,40}(?:fail|cancel|not succe|not pass)/i;
const ONLY_EXITS = /^(?:echo .*\n)*(?:exit 1|false)$/;
/** Whether a job failed only because others did. `troubled` holds the run's failed and cancelled jobs. */
function isGate(job, log, troubled) {
    const others = troubled.filter(({ id }) => id !== job.id);
    const [failure] = log?.reading.failures ?? [];
    const symptom = (0,symptoms/* symptomsIn */.k)(failure?.message ?? '').find(({ weak, kind }) => !weak && kind !== 'test');
    if (others.length === 0 || failure?.clues?.tool || symptom)
        return false;
    const script = failure?.clues?.step ?? '';
    if (RELAYS.test(`${script}\n${failure?.message}`))
        return true;
    const waited = others.some(({ completed_at: ended }) => ended && job.started_at && ended <= job.started_at);
    const onlyExits = ONLY_EXITS.test(script) || (script === '' && failure?.clues?.signal === 'exit');
    const named = GATE_NAME.test(job.name.replaceAll('_', ' '));
    return onlyExits ? named || waited : named && waited && (!failure || failure.clues?.signal === 'exit');
}

;// CONCATENATED MODULE: ./src/gather/actions/job-log.ts



const FRESH_FOR_MS = 60_000;
const LAG_MS = 1_500;
async function fetchLog(github, { completed_at: ended }, job, singledOut) {
    const download = () => github.download(runs/* JOB_LOG */.BE, { id: job.id }, (bytes) => (0,intake/* logFrom */.JK)({ name: job.name, bytes, job }, singledOut));
    const first = await download();
    // The log of a job that has only just ended can lag behind it.
    const mayLag = !first.ok && first.reason.code === 'not_found' && Math.abs(Date.now() - Date.parse(ended ?? '')) < FRESH_FOR_MS;
    if (!mayLag || github.timeLeftMs < 2 * LAG_MS)
        return first;
    await (0,external_node_timers_promises_.setTimeout)(LAG_MS);
    return download();
}

;// CONCATENATED MODULE: ./src/gather/actions/flakes.ts



const MOST_LOGS = 5;
/** Jobs that failed on an earlier attempt and have now passed. */
async function recoveredJobs(github, runs) {
    const recovered = runs.flatMap((of) => of.current.flatMap((job) => {
        const failed = job.conclusion === 'success' ? otherAttempts(of, job).find(hasFailed) : undefined;
        return failed ? [{ of, job, failed }] : [];
    }));
    const flakes = recovered.map(async ({ of, job, failed }, position) => {
        const fetched = position < MOST_LOGS ? await fetchLog(github, failed, jobOf(of, failed), []) : null;
        const log = fetched?.ok ? fetched.value : null;
        if (isGate(failed, log, of.earlier.filter(hasFailed)))
            return [];
        const { name, url } = jobOf(of, job);
        const test = log?.reading.failures[0]?.test?.name;
        return [{ name: test ? `${name}: ${test}` : name, proof: { text: 'passed on a re-run', url } }];
    });
    return (await Promise.all(flakes)).flat();
}

;// CONCATENATED MODULE: ./src/gather/actions/history.ts






const MOST_PAST_LOGS = 40;
/** Other runs of a job, fetched when first asked for and never twice. */
class RunHistory {
    github;
    target;
    runs;
    gathered;
    options;
    branch;
    fetched = new Map();
    notices;
    pastLogs = 0;
    constructor(github, target, runs, gathered, options) {
        this.github = github;
        this.target = target;
        this.runs = runs;
        this.gathered = gathered;
        this.options = options;
        this.branch = target.pull?.base?.ref ?? '';
        this.notices = gathered.notices;
    }
    attempts(job) {
        const of = this.runOf(job);
        const latest = [...(of?.current ?? []), of?.own].find((each) => each?.id === job.id);
        return of && latest ? otherAttempts(of, latest).flatMap((attempt) => this.past(of, attempt)) : [];
    }
    async base(job) {
        const run = await this.baseRun(job);
        return (run && (await this.namesakes(run, job)).at(-1)) ?? null;
    }
    async fixedSince(job) {
        const [[newest], base] = await Promise.all([this.branchRuns(job), this.baseRun(job)]);
        const latest = newest && base && newest.id > base.id ? (await this.namesakes(newest, job)).at(-1) : undefined;
        return latest?.passed ? latest : null;
    }
    async recent(job) {
        const runs = (await this.branchRuns(job)).toReversed();
        const troubled = runs.filter((run) => run.conclusion !== 'success' || run.run_attempt > 1);
        if (troubled.length < 2)
            return [];
        const clean = (run) => [{ passed: true, url: run.html_url ?? null, failures: async () => [] }];
        return (await Promise.all(runs.map((run) => (troubled.includes(run) ? this.namesakes(run, job) : clean(run))))).flat();
    }
    runOf(job) {
        return this.runs.find(({ run }) => run.id === job.runId);
    }
    /** The workflow's latest finished runs on the base branch, newest first. */
    async branchRuns(job) {
        const workflow = this.runOf(job)?.run.workflow_id;
        const { depth } = this.options;
        if (workflow === undefined || !this.branch || depth === 0)
            return [];
        const { items, failure } = await this.once(`branch ${workflow}`, () => (0,runs/* listRunsOfBranch */.sg)(this.github, workflow, this.branch, depth));
        if (failure)
            this.notices.push((0,notice/* notice */.l)('history_unread', `The base branch's runs were not read, because ${(0,github_failure/* explain */.WE)(failure, 'actions: read')}.`));
        return items
            .filter((run) => this.isOfBase(run))
            .sort((a, b) => b.id - a.id)
            .slice(0, depth);
    }
    /** The checkout's own words are best: by now the pull request may name a later base than the one that was tested. */
    async baseRun(job) {
        const { pull } = this.target;
        const run = this.runOf(job)?.run;
        const sha = this.gathered.logs.find((log) => log.job?.runId === job.runId && log.reading.mergedWith)?.reading.mergedWith ??
            run?.pull_requests?.find((each) => each?.number === pull?.number)?.base?.sha ??
            pull?.base?.sha;
        if (!sha || !this.branch || this.options.depth === 0)
            return undefined;
        const recent = (await this.branchRuns(job)).find((each) => each.head_sha === sha);
        if (recent)
            return recent;
        const { items } = await this.once(`commit ${sha}`, () => (0,runs/* listRunsOfCommit */.jk)(this.github, sha));
        return items
            .filter((each) => each.workflow_id === run?.workflow_id && this.isOfBase(each))
            .sort((a, b) => b.id - a.id)[0];
    }
    /** A fork's pull request from a branch of the same name is listed under that name too. */
    isOfBase({ event, head_branch: branch, conclusion }) {
        return !event.startsWith('pull_request') && branch === this.branch && conclusion !== 'skipped';
    }
    /** The job's attempts in another run, oldest first. */
    async namesakes(run, job) {
        const of = await this.once(`jobs ${run.id}`, async () => sortJobs(run, (await (0,runs/* listJobs */.N6)(this.github, run.id)).items, null));
        const latest = of.current.find((each) => jobOf(of, each).name === job.name);
        return latest ? [...otherAttempts(of, latest).reverse(), latest].flatMap((attempt) => this.past(of, attempt)) : [];
    }
    past(of, attempt) {
        const passed = attempt.conclusion === 'success';
        if (!passed && !hasFailed(attempt))
            return [];
        const logged = async () => {
            const log = this.pastLogs++ < MOST_PAST_LOGS
                ? await fetchLog(this.github, attempt, jobOf(of, attempt), this.gathered.singledOut)
                : null;
            if (!log?.ok)
                this.notices.push((0,notice/* notice */.l)('history_unread', 'Some logs of earlier runs could not be read, so an older failure may have been missed.'));
            return log?.ok ? log.value.reading.failures : [];
        };
        const reported = async () => (await readArtifacts(this.github, of, this.options.artifacts)).reports.flatMap(({ run }) => run.failures);
        const failures = async (from) => {
            if (from === 'log')
                return this.once(`log ${attempt.id}`, logged);
            // Artifacts belong to a run's latest attempt.
            return of.current.includes(attempt) ? this.once(`reports ${of.run.id}`, reported) : [];
        };
        return [{ passed, url: attempt.html_url ?? null, failures: passed ? async () => [] : failures }];
    }
    once(key, fetch) {
        if (!this.fetched.has(key))
            this.fetched.set(key, fetch());
        return this.fetched.get(key);
    }
}

;// CONCATENATED MODULE: ./src/gather/actions/stated-failure.ts


/** A failure that GitHub states about a job, where no log shows it. The log's last lines go with it, if there are any. */
function statedFailure(job, { message: said, signal }, log) {
    const message = (0,safe_line/* safeLine */.o)(said);
    const [last] = log?.reading.failures ?? [];
    const excerpts = last?.excerpts ?? [];
    const clues = {
        tool: null,
        step: null,
        action: null,
        command: null,
        exitCode: null,
        remedy: null,
        errors: [],
        ...last?.clues,
        signal,
    };
    return {
        job,
        source: log?.source ?? (0,intake/* sourceOfText */.A_)('log', `status of ${job.name}`, `${job.id} ${message}`),
        reading: {
            lines: log?.reading.lines ?? 1,
            outcome: 'failed',
            failedTests: 0,
            mergedWith: log?.reading.mergedWith ?? null,
            failures: [
                {
                    type: 'error',
                    test: null,
                    headline: { text: message, line: null },
                    message,
                    locations: [],
                    excerpts,
                    count: 1,
                    clues,
                },
            ],
        },
    };
}

;// CONCATENATED MODULE: ./src/gather/actions/examine.ts






const NO_RUNNER = /not acquired by runner|job was not started|no runner|waiting for a runner/i;
const STOPPED_BY_ANOTHER = /canceled because|higher priority|was canceled by/i;
const isTimeout = (message) => (0,symptoms/* symptomsIn */.k)(message).some(({ kind, weak }) => kind === 'timeout' && !weak);
async function examineFailed(github, runJob, job, singledOut) {
    const fetched = await fetchLog(github, runJob, job, singledOut);
    const log = fetched.ok && fetched.value.reading.outcome !== 'empty' ? fetched.value : undefined;
    if (runJob.conclusion === 'timed_out' && !log?.reading.failures.some(({ message }) => isTimeout(message))) {
        return { log: statedFailure(job, { message: 'The job ran past its time limit.', signal: 'hung' }, log) };
    }
    if (log?.problem) {
        // The part that arrived may end long before the failure, and its loudest line is then no cause.
        const failures = log.reading.failures.filter(({ test, clues }) => test || typeof clues?.exitCode === 'number');
        const unread = github.expiry.aborted ? (0,github_failure/* explain */.WE)({ code: 'deadline' }, '') : `it ${log.problem.detail}`;
        return { log: { ...log, reading: { ...log.reading, failures } }, unread };
    }
    if (log)
        return { log };
    const unread = fetched.ok
        ? 'it is empty'
        : fetched.reason.code === 'not_found'
            ? 'GitHub has none'
            : (0,github_failure/* explain */.WE)(fetched.reason, 'actions: read');
    if (!fetched.ok && fetched.reason.code !== 'not_found')
        return { log: null, unread };
    const note = (await (0,runs/* failureNotes */.KH)(github, runJob)).find((message) => (0,text_signature/* signatureOf */.yK)(message));
    if (note)
        return { log: statedFailure(job, { message: note, signal: NO_RUNNER.test(note) ? 'no-runner' : 'error' }) };
    if (runJob.steps.length > 0 || runJob.runner_name)
        return { log: null, unread };
    return { log: statedFailure(job, { message: 'The job never got a runner.', signal: 'no-runner' }) };
}
/** GitHub calls a job that ran out of time cancelled, like one that fail-fast stopped. Only its notes or log tell which. */
async function examineCancelled(github, runJob, job, othersFailed) {
    const notes = await (0,runs/* failureNotes */.KH)(github, runJob);
    const noRunner = notes.find((note) => NO_RUNNER.test(note));
    if (noRunner)
        return { log: statedFailure(job, { message: noRunner, signal: 'no-runner' }) };
    const timeout = notes.find(isTimeout);
    if (!timeout && notes.some((note) => STOPPED_BY_ANOTHER.test(note)))
        return { log: null };
    const fetched = await fetchLog(github, runJob, job, []);
    const log = fetched.ok ? fetched.value : undefined;
    if (timeout)
        return { log: statedFailure(job, { message: timeout, signal: 'hung' }, log) };
    const [last] = log?.reading.failures ?? [];
    return {
        log: log && last && (isTimeout(last.message) || (last.clues?.signal === 'hung' && !othersFailed)) ? log : null,
    };
}

;// CONCATENATED MODULE: ./src/gather/actions/jobs.ts







const jobs_MOST_LOGS = 256;
/** A real timeout is among the longest of the cancelled jobs. */
const MOST_CANCELLED_EXAMINED = 8;
/** Sorts every job into passed, running, cancelled, gate or failed, and reads what the failed ones say. */
async function gatherJobs(gathered, github, runs, options) {
    const all = runs.flatMap((of) => of.current.map((job) => ({ of, job })));
    const failed = all.filter(({ job }) => hasFailed(job));
    const cancelled = all
        .filter(({ job }) => job.conclusion === 'cancelled')
        .sort((a, b) => durationOf(b.job) - durationOf(a.job));
    const waiting = all.filter(({ job }) => job.status !== 'completed' || job.conclusion === 'action_required');
    gathered.sawPass ||= all.some(({ job }) => job.conclusion === 'success');
    gathered.jobs.running.push(...waiting.map(({ job }) => linkTo(job)));
    let done = 0;
    const examine = async ({ of, job }, position) => {
        if (!options.readLogs)
            return { log: null };
        if (!hasFailed(job)) {
            return position - failed.length < MOST_CANCELLED_EXAMINED
                ? examineCancelled(github, job, jobOf(of, job), of.current.some(hasFailed))
                : { log: null };
        }
        if (position >= jobs_MOST_LOGS)
            return { log: null, unread: `at most ${jobs_MOST_LOGS} logs are read` };
        const examined = await examineFailed(github, job, jobOf(of, job), gathered.singledOut);
        options.onProgress?.(++done, Math.min(failed.length, jobs_MOST_LOGS));
        return examined;
    };
    const troubled = await Promise.all([...failed, ...cancelled].map(async (each, position) => ({ ...each, ...(await examine(each, position)) })));
    record(gathered, troubled);
    for (const of of runs)
        recordOwnJob(gathered, of);
}
function record(gathered, troubled) {
    const { jobs, notices } = gathered;
    const everyJob = troubled.map(({ job }) => job);
    const looksLikeGate = troubled.filter(({ job, log }) => hasFailed(job) && isGate(job, log, everyJob));
    // Gates need something to relay. If nothing else went wrong, they are the failures.
    const gates = looksLikeGate.length < troubled.length ? looksLikeGate : [];
    const failures = troubled.filter((each) => !gates.includes(each) && (hasFailed(each.job) || each.log));
    const links = (some) => some.map(({ job }) => linkTo(job));
    const names = (some) => (0,text_words/* listed */.KE)(links(some).map(({ name }) => (0,text_words/* quoted */.TL)(name)), 5);
    jobs.gates.push(...links(gates));
    jobs.failed.push(...links(failures));
    gathered.logs.push(...failures.flatMap(({ log }) => log ?? []));
    for (const [why, unread] of (0,collections/* groupBy */.$z)(failures, (each) => each.unread)) {
        if (!why)
            continue;
        jobs.unread.push(...links(unread));
        const logs = unread.length > 1 ? `The logs of ${names(unread)} were` : `The log of ${names(unread)} was`;
        notices.push((0,notice/* gap */.r)('log_unread', `${logs} not read, because ${why}.`));
    }
    const stopped = troubled.filter(({ job, log }) => !hasFailed(job) && !log);
    jobs.cancelled.push(...links(stopped));
    const unexplained = stopped.filter(({ of }) => !failures.some((failure) => failure.of === of) && !of.own?.steps.some(hasFailed));
    if (unexplained.length > 0)
        notices.push((0,notice/* gap */.r)('jobs_cancelled', `${names(unexplained)} ${unexplained.length > 1 ? 'were' : 'was'} cancelled before the end.`));
}
/** A running job has no log yet, so ours counts through its finished steps and the files that it has left. */
function recordOwnJob(gathered, of) {
    if (!of.own)
        return;
    const step = of.own.steps.find(hasFailed);
    gathered.sawPass ||= !step && hasPassedSteps(of.own);
    if (!step)
        return;
    const job = jobOf(of, of.own);
    const local = [...gathered.reports, ...gathered.logs].filter((each) => !each.job);
    for (const each of local)
        each.job = job;
    gathered.jobs.failed.push(linkTo(of.own));
    if (local.some((each) => ('run' in each ? each.run : each.reading).failures.length > 0))
        return;
    gathered.logs.push(statedFailure(job, { message: `The step "${step.name}" failed.`, signal: 'failed-step' }));
    gathered.jobs.unread.push(linkTo(of.own));
    gathered.notices.push((0,notice/* notice */.l)('own_log', "A running job cannot read its own log. Name the output's file in `logs`, or triage from a later job."));
}
function durationOf({ started_at: start, completed_at: end }) {
    return Date.parse(end ?? '') - Date.parse(start ?? '') || 0;
}

;// CONCATENATED MODULE: ./src/gather/actions/latest-runs.ts

/**
 * Each workflow's runs on the commit, newest first. A workflow that ran for a push and for the pull request
 * tested two different trees, so those are kept apart.
 */
function runsByWorkflow(listed, target) {
    const runs = withKnownRuns(listed, target).filter((run) => counts(run, target));
    return [
        ...(0,collections/* groupBy */.$z)(runs.sort((a, b) => b.id - a.id), (run) => `${run.workflow_id ?? run.name} ${run.event}`).values(),
    ].reverse();
}
/** The list can lag behind the event that says a run is over, and may not hold our own run yet. */
function withKnownRuns(listed, { trigger, self, headSha, event }) {
    if (trigger) {
        const isNewer = (run) => run.id === trigger.id && run.run_attempt > trigger.run_attempt;
        const isBehind = (run) => run.id === trigger.id && run.status !== 'completed';
        const known = listed.some((run) => isNewer(run) || (run.id === trigger.id && !isBehind(run)));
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
function counts(run, { trigger, self, pull, event }) {
    if (run.id === (trigger?.id ?? self?.runId))
        return run.conclusion !== 'skipped';
    // Such a run is filed under the default branch's commit, whatever it is about.
    if (run.event === 'workflow_run' || run.conclusion === 'skipped' || run.id === self?.runId)
        return false;
    const ourWorkflow = self && (run.path && self.workflowPath ? run.path === self.workflowPath : run.name === self.workflow);
    return !(trigger && ourWorkflow) && (pull !== null || run.event === event);
}

;// CONCATENATED MODULE: ./src/gather/actions/workflows.ts








const MOST_RUNS_BACK = 3;
/** The run that speaks for each workflow, with its jobs. What no job accounts for goes straight into `gathered`. */
async function gatherWorkflows(gathered, github, target, ignored) {
    const { items, failure } = await (0,runs/* listRunsOfCommit */.jk)(github, target.headSha);
    if (failure)
        gathered.notices.push((0,notice/* gap */.r)('runs_unread', `The workflow runs were not read, because ${(0,github_failure/* explain */.WE)(failure, 'actions: read')}.`));
    const jobsOf = async (run) => {
        // A run that passed at the first try has nothing to tell, and requests are scarce.
        if (run.conclusion === 'success' && run.run_attempt === 1)
            return { ...sortJobs(run, [], null), count: null };
        const { items: jobs, failure: unlisted } = await (0,runs/* listJobs */.N6)(github, run.id);
        return {
            ...sortJobs(run, jobs, target.self),
            count: jobs.length,
            unread: unlisted && (0,github_failure/* explain */.WE)(unlisted, 'actions: read'),
        };
    };
    const speaking = await Promise.all(runsByWorkflow(items, target).map((runs) => speakingRun(runs, jobsOf)));
    return speaking.flat().map((listed) => {
        recordRun(gathered, listed, target, failure !== null);
        const isKept = ({ name }) => !matchesName(ignored, name);
        return {
            ...listed,
            current: listed.current.filter(isKept),
            own: listed.own && isKept(listed.own) ? listed.own : null,
        };
    });
}
/** The newest run, unless it tested nothing (an edit's run, or a cancelled twin) and an older one failed. */
async function speakingRun([newest, ...older], jobsOf) {
    if (!newest)
        return [];
    const listed = await jobsOf(newest);
    const testedNothing = ({ current, own, count }) => count !== null &&
        !own?.steps.some(hasFailed) &&
        current.every(({ conclusion }) => conclusion === 'skipped' || conclusion === 'cancelled');
    const previous = older.slice(0, MOST_RUNS_BACK).find(({ conclusion }) => conclusion !== 'cancelled');
    const onlySkipped = listed.current.length > 0 || newest.conclusion === 'cancelled';
    return previous && hasFailed(previous) && onlySkipped && testedNothing(listed) ? [await jobsOf(previous)] : [listed];
}
function recordRun(gathered, { run, current, count, unread }, { self }, alreadyNamed) {
    const link = linkTo(run);
    const isOurs = run.id === self?.runId;
    if (unread) {
        if (!(isOurs && alreadyNamed))
            gathered.notices.push((0,notice/* gap */.r)('jobs_unread', `The jobs of ${(0,text_words/* quoted */.TL)(link.name)} were not read, because ${unread}.`));
        if (hasFailed(run))
            gathered.jobs.unread.push(link);
        if (hasFailed(run) && !current.some(hasFailed))
            gathered.jobs.failed.push(link);
    }
    else if (count === null) {
        gathered.sawPass = true;
    }
    else if (hasFailed(run) && !current.some((job) => hasFailed(job) || job.conclusion === 'cancelled')) {
        const job = { ...link, id: null, runId: run.id, legs: () => [] };
        gathered.jobs.failed.push(link);
        gathered.logs.push(statedFailure(job, {
            message: `The workflow "${link.name}" failed before any job did.`,
            signal: 'did-not-start',
        }));
    }
    else if (run.conclusion === 'cancelled' && count === 0) {
        gathered.notices.push((0,notice/* gap */.r)('jobs_cancelled', `${(0,text_words/* quoted */.TL)(link.name)} was cancelled before it started.`));
    }
    else if (!isOurs &&
        (run.status !== 'completed' || run.conclusion === 'action_required') &&
        current.every(({ status }) => status === 'completed')) {
        // Jobs that wait for others, or for approval, are not listed yet.
        if (count === current.length)
            gathered.jobs.running.push(link);
    }
}

// EXTERNAL MODULE: ./src/gather/pull-request.ts + 1 modules
var pull_request = __webpack_require__(5109);
;// CONCATENATED MODULE: ./src/gather/from-github.ts









/** A green run's reports give only totals and retries, so few are worth the requests. */
const MOST_GREEN_RUNS_WITH_ARTIFACTS = 5;
/** Everything that GitHub knows about the commit. Requests go first to what matters most: the failed jobs' logs. */
async function gatherFromGitHub(gathered, github, target, settings, onProgress) {
    const { artifacts } = settings;
    const diff = target.pull && !settings.diff ? (0,pull_request/* gatherPullRequestDiff */.nl)(gathered, github, target.pull) : null;
    const runs = await gatherWorkflows(gathered, github, target, settings['ignore-jobs']);
    await Promise.all([diff, gatherJobs(gathered, github, runs, { readLogs: settings.logs.length === 0, onProgress })]);
    const red = runs.filter(({ current }) => current.some(hasFailed));
    // A run that is red only through ignored jobs would bring their failures back in its reports.
    const green = runs.filter((of) => !red.includes(of) && !hasFailed(of.run));
    const withArtifacts = [...red, ...green.slice(0, MOST_GREEN_RUNS_WITH_ARTIFACTS)];
    const found = await Promise.all(withArtifacts.map(async (of) => ({ of, held: await readArtifacts(github, of, artifacts) })));
    for (const { of, held } of found)
        mergeArtifacts(gathered, held, of, artifacts.length > 0 && !settings.diff);
    if (artifacts.length > 0 &&
        found.every(({ held }) => held.reports.length + held.logs.length + held.notices.length === 0 && !held.diff)) {
        gathered.notices.push((0,notice/* gap */.r)('artifacts_missing', `No artifact that matches ${(0,text_words/* listed */.KE)(artifacts.map(text_words/* quoted */.TL), 3)} holds a report, a log or a diff.`));
    }
    gathered.flakes.push(...(await recoveredJobs(github, runs)));
    gathered.history = new RunHistory(github, target, runs, gathered, { depth: settings['history-runs'], artifacts });
}

;// CONCATENATED MODULE: ./src/gather/find-files.ts



/** The files that the patterns name, each once. A leading `!` excludes. */
async function findFiles(patterns, root) {
    const slashed = patterns.map((pattern) => pattern.replaceAll('\\', '/'));
    const ignore = slashed.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
    const matches = [];
    const unmatched = [];
    for (const pattern of slashed.filter((each) => !each.startsWith('!'))) {
        // A file's own name comes first, since `[1]` or `(a)` in it would mean something else to a glob.
        const paths = isFile((0,external_node_path_.resolve)(root, pattern)) ? [pattern] : await globFiles([pattern], root, ignore);
        if (paths.length === 0)
            unmatched.push(pattern);
        matches.push(paths);
    }
    const files = matches.flat().map((path) => located(path, root));
    return { files: (0,collections/* uniqueBy */.pD)(files, ({ path }) => realPath(path)), unmatched };
}
async function globFiles(patterns, root, ignore) {
    const { glob } = await __webpack_require__.e(/* import() */ 382).then(__webpack_require__.bind(__webpack_require__, 3382));
    const skipped = ['node_modules', '.git'].filter((folder) => !patterns.some((pattern) => pattern.includes(`${folder}/`)));
    const paths = await glob(patterns, {
        cwd: root,
        dot: true,
        followSymbolicLinks: false,
        ignore: [...skipped.map((folder) => `**/${folder}/**`), ...ignore],
    });
    return paths.sort();
}
function located(given, root) {
    const path = (0,external_node_path_.resolve)(root, given);
    const inside = (0,external_node_path_.relative)(root, path);
    return { path, name: inside.startsWith('..') || (0,external_node_path_.isAbsolute)(inside) ? given : inside.replaceAll('\\', '/') };
}
function isFile(path) {
    try {
        return !(0,external_node_fs_.statSync)(path).isDirectory();
    }
    catch {
        return false;
    }
}
/** A pipe such as `/dev/stdin` has none. */
function realPath(path) {
    try {
        return external_node_fs_.realpathSync.native(path);
    }
    catch {
        return path;
    }
}

;// CONCATENATED MODULE: ./src/gather/local-files.ts





const local_files_TAKERS = { report: intake/* takeReport */._u, log: intake/* takeLog */.ob, diff: intake/* takeDiff */.RE };
/** Where test tools write by default, or are usually told to. */
const USUAL_REPORTS = [
    '**/{junit,TEST-,xunit,nunit,testng-results,ctrf,test-result,test_result,test-report,test_report,TestResult}*.{xml,json}',
    '**/*[._-]{junit,ctrf,results,report}.{xml,json}',
    '**/{report,results,pytest,rspec,jest,vitest,mocha,phpunit}.{xml,json}',
    '**/{test-results,test-reports,test_results,TestResults,surefire-reports,failsafe-reports,junit,ctrf}/**/*.{xml,json}',
    '**/reports/*.{xml,json}',
    '**/*.{trx,tap}',
];
/** Reports that are checked in as test data say nothing about this run. */
const NOT_THIS_RUN = ['**/{fixtures,__fixtures__,testdata,test-data,examples,vendor,.venv,src/test/resources}/**'];
/** Reads the files that were asked for, and returns how many opened. */
async function gatherNamedFiles(gathered, named, workspace) {
    const wanted = { report: named.reports, log: named.logs, diff: named.diff ? [named.diff] : [] };
    let opened = 0;
    for (const type of ['diff', 'report', 'log']) {
        const { files, unmatched } = await findFiles(wanted[type], workspace.root);
        for (const pattern of unmatched) {
            gathered.notices.push((0,notice/* gap */.r)(`${type}_missing`, `No ${type} file matches ${(0,text_words/* quoted */.TL)(pattern)}.`));
        }
        opened += await takeFiles(gathered, type, files, workspace, false);
    }
    return opened;
}
async function discoverReports(gathered, workspace) {
    const paths = await globFiles(USUAL_REPORTS, workspace.root, NOT_THIS_RUN);
    const files = paths.map((path) => located(path, workspace.root));
    await takeFiles(gathered, 'report', files, workspace, true);
}
async function takeFiles(gathered, type, files, { signal }, discovered) {
    let opened = 0;
    for (const [index, { name, path }] of files.entries()) {
        if (signal?.aborted) {
            const left = `${files.length - index} of ${files.length} ${type} files`;
            gathered.notices.push((0,notice/* gap */.r)('deadline', `The time limit was reached with ${left} unread.`));
            break;
        }
        const file = openFile(path, signal);
        if (file.ok)
            await local_files_TAKERS[type](gathered, { name, bytes: file.value, discovered });
        else
            gathered.notices.push((0,intake/* problemNotice */.Ck)(type, name, file.reason));
        if (file.ok || file.reason.code === 'too_large')
            opened++;
    }
    return opened;
}

// EXTERNAL MODULE: ./src/gather/target.ts
var gather_target = __webpack_require__(8978);
// EXTERNAL MODULE: ./src/github/client.ts + 2 modules
var client = __webpack_require__(150);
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

;// CONCATENATED MODULE: ./src/engine/local.ts



const JUDGES = {
    triage_kind: judgeKind,
    triage_risk: judgeRisk,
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

// EXTERNAL MODULE: ./src/text/redact.ts
var redact = __webpack_require__(3326);
;// CONCATENATED MODULE: ./src/triage/next-step.ts

/** Such failures would not happen again on a laptop. */
const ABOUT_THE_RUNNER = ['config', 'infrastructure', 'timeout'];
/** Whether the same commit may well pass if it is simply run again. */
function isTransient({ origin, kind, facts }) {
    return (origin === 'flaky' || kind === 'infrastructure') && !facts.overlapsDiff && !facts.failedTwice;
}
/** Null where the evidence offers nothing better than reading it. */
function specificNextStep(cause, fromFork) {
    const { settledNextStep, command, remedy, advice, rerunCommand, failedTwice, fixedOnBase } = cause.facts;
    const step = (sentences, toRun = null) => ({
        text: sentences.filter(Boolean).join(' '),
        command: toRun,
    });
    if (settledNextStep)
        return step([settledNextStep], command);
    if (cause.origin === 'pre-existing' && !isTransient(cause)) {
        return step([
            fixedOnBase
                ? 'The base branch has passed since: update this branch.'
                : 'It needs a fix on the base branch, not here.',
        ]);
    }
    if (isTransient(cause)) {
        const rerun = fromFork ? 'Ask a maintainer to re-run it' : 'Re-run it';
        return step([rerunCommand ? `${rerun}: ${(0,text_words/* quoted */.TL)(rerunCommand)}` : `${rerun}.`, advice && `If it comes back: ${advice}`], rerunCommand);
    }
    const sentences = [
        failedTwice && 'It failed the same way twice, so another re-run is unlikely to help.',
        remedy ? `The log says: ${(0,text_words/* quoted */.TL)(remedy)}` : advice,
        command && `${ABOUT_THE_RUNNER.includes(cause.kind) ? 'The command was' : 'Reproduce with'} ${(0,text_words/* quoted */.TL)(command)}.`,
    ];
    return sentences.some(Boolean) ? step(sentences, command) : null;
}
function nextStepOf(cause, fromFork) {
    return specificNextStep(cause, fromFork) ?? { text: whereToStart(cause), command: null };
}
function whereToStart({ tests: [test], headline, location, facts }) {
    if (test)
        return `Run ${(0,text_words/* quoted */.TL)(test.name)}${test.path && test.path !== test.name ? ` in ${(0,text_words/* quoted */.TL)(test.path)}` : ''} on its own.`;
    if (facts.action && headline.line)
        return `See what ${(0,text_words/* quoted */.TL)(facts.action)} printed around log line ${headline.line}.`;
    if (headline.line)
        return `Read the log around line ${headline.line}.`;
    return location
        ? `Run ${(0,text_words/* quoted */.TL)(location.path)} on its own.`
        : "Open the job's own page: nothing more could be read from here.";
}

;// CONCATENATED MODULE: ./src/explanation.ts



/** System 2 writes only after System 1 has decided, and only where that left the reader with nothing to do. */
async function explanationOf({ causes: [cause], fromFork }, settings, wiring, deadline) {
    const model = settings['explain-model'];
    if (!model || !cause || specificNextStep(cause, fromFork))
        return null;
    const { DEFAULT_URL, explain, MOST_MS } = await __webpack_require__.e(/* import() */ 682).then(__webpack_require__.bind(__webpack_require__, 8682));
    const url = settings['explain-url'] || DEFAULT_URL;
    // One provider's key is never sent to another.
    const sharesKey = url === DEFAULT_URL && settings.provider === 'openrouter' && !settings['provider-url'];
    const parts = { headline: cause.headline.text, output: cause.excerpts[0]?.lines.join('\n') ?? '' };
    const sources = Object.entries((0,redact/* withoutKnownSecrets */.b)(parts, wiring.secrets)).map(([name, text]) => ({
        type: 'output',
        name,
        text,
        bytes: (0,bytes/* byteLength */.dp)(text),
        ranges: [],
        exitCode: null,
    }));
    const { consent, secrets, budget, ledger, preview, limits } = wiring;
    const text = await explain(sources, {
        url,
        model,
        key: settings['explain-api-key'] || (sharesKey ? settings['api-key'] : ''),
        timeoutMs: Math.min(MOST_MS, Math.floor(deadline - Date.now())),
        maxRequestBytes: Math.min(limits.maxRequestBytes, limits.maxSourceBytes),
        ...{ consent, secrets, budget, ledger, preview },
    });
    return text === null ? null : { cause: cause.id, model, text };
}

;// CONCATENATED MODULE: ./src/path-policy.ts
/** A folder's name stands for all that is in it, and a pattern with no slash matches at any depth. */
async function pathPolicyOf(settings) {
    const matcher = async (given) => {
        if (given.length === 0)
            return () => false;
        const expand = (pattern) => {
            const glob = pattern.replaceAll('\\', '/').replace(/^!?(?:\.?\/)?|\/$/g, '') || '**';
            return (glob.includes('/') ? [glob] : [glob, `**/${glob}`]).flatMap((each) => [each, `${each}/**`]);
        };
        const [wanted = [], ignore] = [false, true].map((negated) => given.filter((pattern) => pattern.startsWith('!') === negated).flatMap(expand));
        const matches = (await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 4006, 23))).default(wanted, { dot: true, ignore });
        return (path) => matches(path);
    };
    return {
        isSensitive: await matcher(settings['sensitive-paths']),
        isIgnored: await matcher(settings['ignore-paths']),
    };
}

// EXTERNAL MODULE: ./src/schedule.ts
var src_schedule = __webpack_require__(6318);
// EXTERNAL MODULE: ./src/settings.ts
var src_settings = __webpack_require__(8750);
// EXTERNAL MODULE: ./src/system1/limits.ts
var system1_limits = __webpack_require__(6206);
// EXTERNAL MODULE: ./src/text/clean.ts
var clean = __webpack_require__(4118);
;// CONCATENATED MODULE: ./src/triage/questions.ts
// Such models lean toward the first option, so that place goes to the answer that does least harm.
const KIND_OPTIONS = {
    unknown: 'The output does not show why the job failed.',
    test: "A test ran and failed: an assertion, an exception, a crash, a snapshot, or that one test's own time limit.",
    compile: 'Source code, tests or documentation did not compile, type-check, link or bundle.',
    lint: 'A check on the content said no: a linter, a formatter, spelling, links, coverage, an audit, stale generated files, or a commit or pull request policy.',
    dependency: 'A dependency could not be resolved, built or installed as the project declares it.',
    infrastructure: 'Something around the job broke: the network, a service, a rate limit, the runner, its disk or its memory.',
    timeout: 'The whole job or one of its steps hung, or ran past its time limit.',
    config: 'The workflow or its scripts are set up wrongly: a missing secret, permission, tool, file or input, or a retired action.',
};
const KIND_QUESTION = {
    id: 'triage_kind',
    type: 'choice',
    instructions: 'What broke in this CI job? Where one error led to others, answer for the first.',
    options: KIND_OPTIONS,
};
/** Its probability is the change's rank. Only the local engine is asked, so a threshold means the same everywhere. */
const RISK_QUESTION = {
    id: 'triage_risk',
    type: 'predicate',
    instructions: 'Is this change more likely to need a later fix than a change picked at random?',
};
const CLARITY_QUESTION = {
    id: 'triage_clarity',
    type: 'choice',
    instructions: 'Are the title and description enough to review a change of this size? They may be in any language. A small change needs few words.',
    options: {
        unknown: 'It cannot be told from the text.',
        clear: 'A reviewer learns what changes, and why wherever that is not obvious.',
        lacking: 'A reviewer would have to ask what changes, or why.',
    },
};
const PART_QUESTIONS = {
    what: {
        id: 'triage_what',
        type: 'predicate',
        instructions: 'Does the title or the description say specifically what changes?',
    },
    why: {
        id: 'triage_why',
        type: 'predicate',
        instructions: 'Does the title or the description say why the change is needed, or link to where that is said?',
    },
    tested: {
        id: 'triage_tested',
        type: 'predicate',
        instructions: 'Does the description say how the change was tested?',
    },
};

;// CONCATENATED MODULE: ./src/triage/template.ts
const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
/** Lines that a pull request template or a tool puts there, whatever the author writes. */
const BOILERPLATE = [
    /^[-*+] +\[ ?\]/,
    /^[-*+] +\[x\] +(?:I(?:'ve| have| am| agree)|My |This (?:PR|change) )(?!.*\btest)/i,
    /^#{1,6} |^(?:\*\*|__)[^*_]{1,80}(?:\*\*|__):?$|^[\w /]{1,30}:$|^[-=*_]{3,}$/,
    /^[_*>[( ]{0,4}(?:please|(?:briefly )?(?:describe|explain|provide|list|link|summari[sz]e) (?:the|your|any|a|an|what|why|how)|thanks? (?:you )?for|before submitting|delete this|replace this)\b/i,
    /^[_*> ]{0,4}(?:what|why|how|does|is there|are there)\b[^.]{1,120}\?[_*]{0,2}$/i,
    /^(?:fixes|closes|resolves):? *#? *(?:\(.{0,30}\)|<.{0,30}>|x+|\?+)?$|^(?:n\/a|none|todo|tbd|\.\.\.)\.?$/i,
    /^(?:signed-off|co-authored|reviewed|reported|assisted|acked)-by:/i,
];
/** What the author wrote. Other lines are left blank, so that line numbers hold. An unfilled template is empty. */
function withoutTemplate(body) {
    return body
        .replace(COMMENT, (comment) => comment.replace(/[^\n]+/g, ''))
        .split(/\r?\n/)
        .map((line) => (BOILERPLATE.some((pattern) => pattern.test(line.trim().slice(0, 300))) ? '' : line))
        .join('\n')
        .trimEnd();
}

;// CONCATENATED MODULE: ./src/triage/batches.ts




const TEXT_BYTES = 8 * bytes/* KiB */.ty;
/** Under this many changed source lines, nobody is asked how they tested. */
const LINES_THAT_NEED_TESTING = 100;
function causeBatch({ cause, lead }) {
    return {
        purpose: 'failure',
        subject: cause.id,
        ...failureEvidence(lead.failure, lead.source, cause.count),
        questions: [KIND_QUESTION],
    };
}
function failureEvidence({ type, clues, headline, excerpts }, { type: sourceType, complete }, failures) {
    const state = {
        version: 1,
        type,
        readFrom: sourceType === 'log' ? 'log' : 'report',
        tool: clues?.tool ?? null,
        signal: clues?.signal ?? null,
        exitCode: clues?.exitCode ?? null,
        failures,
    };
    const output = 'output';
    const evidence = [
        { ...selectionOf('output', 'headline', headline.text), complete },
        { ...selectionOf('output', 'failing step', clues?.step ?? ''), complete },
        { type: 'output', name: output, excerpts, complete, exitCode: state.exitCode },
    ];
    return { state, evidence };
}
function changeBatch(state, wanted) {
    const { description } = wanted;
    const { source, test } = state.change ?? {};
    const needsTesting = source && test?.files === 0 && source.added + source.deleted >= LINES_THAT_NEED_TESTING;
    const clarity = [
        CLARITY_QUESTION,
        PART_QUESTIONS.what,
        PART_QUESTIONS.why,
        ...(needsTesting ? [PART_QUESTIONS.tested] : []),
    ];
    return {
        purpose: 'change',
        subject: 'change',
        state,
        evidence: description ? descriptionEvidence(description) : [],
        questions: [...(wanted.risk ? [RISK_QUESTION] : []), ...(description ? clarity : [])],
    };
}
function descriptionEvidence({ title, body }) {
    return [selectionOf('description', 'title', title), selectionOf('description', 'description', withoutTemplate(body))];
}
/** The leading lines of a text. */
function selectionOf(type, name, text) {
    const all = text === '' ? [] : (0,clean/* clean */.uH)(text).split('\n');
    const lines = (0,bytes/* takeWithin */.Dh)(all.map((line) => (0,bytes/* clip */.$Q)(line, TEXT_BYTES / 2)), TEXT_BYTES, bytes/* lineBytes */.M);
    return {
        type,
        name,
        excerpts: lines.length > 0 ? [{ startLine: 1, lines }] : [],
        complete: true,
        totalLines: all.length,
    };
}

// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(5823);
// EXTERNAL MODULE: ./src/text/test-names.ts
var test_names = __webpack_require__(7230);
;// CONCATENATED MODULE: ./src/triage/legs.ts

const SYSTEMS = [
    ['Windows', /windows|\bwin(?:32|64)?\b|msvc|mingw/gi],
    ['macOS', /mac-?os|\bmac\b|osx|darwin/gi],
    ['Linux', /ubuntu|linux|debian|alpine|fedora/gi],
];
function systemOf({ name, labels }) {
    const within = (text) => SYSTEMS.find(([, pattern]) => text.search(pattern) >= 0)?.[0];
    return within(name) ?? within(labels.join(' '));
}
/** What the legs of one matrix have in common. */
function familyOf({ name }) {
    return SYSTEMS.reduce((rest, [, pattern]) => rest.replace(pattern, ''), name.replace(/ ?\(.*/, '')).replace(/latest|[\W\d]/g, '');
}
function matrixValues({ name }) {
    return /\((.*)\)/.exec(name)?.[1]?.split(', ') ?? [];
}
/** "Windows only", when the legs with this cause share something that their siblings, which finished without it, lack. */
function whereOnly(jobs) {
    const legs = [...new Map(jobs.map((job) => [job.runId, job])).values()].flatMap((job) => job.legs());
    const hit = legs.filter((leg) => jobs.some(({ id }) => id === leg.id));
    const families = new Set(hit.map(familyOf));
    const siblings = legs.filter((leg) => !hit.includes(leg) && leg.conclusion !== 'skipped' && families.has(familyOf(leg)));
    // A sibling that was cancelled, or failed in another way first, might have had it too.
    const setsApart = (has) => {
        const without = siblings.filter((leg) => !has(leg));
        return hit.every(has) && without.length > 0 && without.every(({ conclusion }) => conclusion === 'success');
    };
    const [first] = hit;
    if (!first)
        return null;
    const system = systemOf(first);
    if (system && setsApart((leg) => (systemOf(leg) ?? system) === system))
        return `${system} only`;
    const value = matrixValues(first).find((each) => setsApart((leg) => matrixValues(leg).includes(each)));
    return value ? `only with ${(0,text_words/* quoted */.TL)(value)}` : null;
}

// EXTERNAL MODULE: ./src/text/paths.ts
var paths = __webpack_require__(8559);
;// CONCATENATED MODULE: ./src/triage/same-failure.ts



/** Headlines that sum a failure up, and read the same whatever it was. */
const SUMMARIES = ['exit', 'cancelled', 'fallout', 'test-summary', 'failed-step', 'did-not-start'];
const signatures = new WeakMap();
/** Null for a failure that says too little to be recognised in another run. */
function identityOf(failure) {
    if (!signatures.has(failure)) {
        const { message, test, type, locations, clues } = failure;
        const signature = (0,text_signature/* signatureOf */.yK)(message);
        const placeless = type === 'diagnostic' && locations.length === 0;
        const saysLittle = !test && (placeless || (0,text_signature/* isVague */.JB)(signature ?? '') || SUMMARIES.includes(clues?.signal ?? ''));
        signatures.set(failure, saysLittle ? null : signature);
    }
    return signatures.get(failure) ?? null;
}
/** Whether `past`, from another run, is the same test or diagnostic failing in the same words. */
function isSameFailure(now, past) {
    const identity = identityOf(now);
    if (identity === null || now.type !== past.type || identity !== identityOf(past))
        return false;
    if (now.test && past.test)
        return (0,test_names/* isSameTest */.fK)(now.test, past.test);
    if (now.type === 'diagnostic')
        return (0,paths/* fileName */.Md)(now.locations[0]?.path ?? '') === (0,paths/* fileName */.Md)(past.locations[0]?.path ?? '');
    // With an unfamiliar tool only one line is the headline, and a new error must not hide behind an old one.
    return (now.clues?.errors ?? []).every((error) => past.clues?.errors.includes(error));
}

;// CONCATENATED MODULE: ./src/triage/cause.ts






const MOST_LISTED = 50;
const MOST_SUSPECTS = 5;
const MOST_PROOFS = 3;
/** The order in which a reader wants them: first what is theirs to fix. */
const ORIGINS = ['this-change', 'unknown', 'pre-existing', 'flaky'];
/** Describes a group of sightings from facts alone. Its kind and next step are decided later. */
function caseOf(group, baseBranch = '') {
    const isTelling = ({ failure }) => failure.test !== null || identityOf(failure) !== null;
    // A line that only sums up follows an excuse, but can tie the cause to the diff.
    const witnesses = group.some((traced) => isTelling(traced) && traced.origin !== 'unknown')
        ? group.filter(isTelling)
        : group;
    const origin = ORIGINS.find((each) => witnesses.some((traced) => traced.origin === each)) ?? 'unknown';
    const lead = (0,collections/* bestOf */.Ui)(group, (traced) => Number(traced.origin === origin || traced.failure.locations.length === 0) +
        2 * Number(traced.signature !== null)) ?? group[0];
    const members = [lead, ...group.filter((traced) => traced !== lead)];
    const clues = members.flatMap(({ failure }) => failure.clues ?? []);
    const tests = distinctTests(members);
    const diagnostics = (0,collections/* uniqueBy */.pD)(members.filter(({ failure }) => failure.type === 'diagnostic'), ({ failure, signature }) => `${failure.locations[0]?.path}:${failure.locations[0]?.line} ${signature}`);
    const jobs = (0,collections/* uniqueBy */.pD)(members.flatMap(({ job }) => job ?? []), ({ id, name }) => id ?? name);
    const passesOnBase = members.some((traced) => traced.passesOnBase);
    const [innermost] = lead.failure.locations;
    const suspects = members.flatMap(({ overlap }) => overlap.suspects);
    const cause = {
        id: (0,hash/* stableId */.d)('cause', JSON.stringify([lead.signature ?? lead.source.name, lead.failure.test, innermost, origin])),
        kind: 'unknown',
        probability: null,
        origin,
        proof: (0,collections/* uniqueBy */.pD)(members.flatMap((traced) => (traced.origin === origin && traced.proof) || []), ({ text }) => text).slice(0, MOST_PROOFS),
        headline: lead.failure.headline,
        excerpts: excerptsOf(members),
        count: (0,collections/* sumOf */.XN)(tests.length > 0 ? tests : diagnostics, ({ failure }) => failure.count) || 1,
        tests: tests.slice(0, MOST_LISTED).flatMap(({ failure }) => failure.test ?? []),
        diagnostics: diagnostics
            .slice(0, MOST_LISTED)
            .flatMap(({ failure }) => failure.locations.slice(0, 1).map(({ path, line }) => ({ path, line, message: failure.message }))),
        jobs: jobs.map(({ name, url }) => ({ name, url })),
        location: innermost ? { path: innermost.path, line: innermost.line } : null,
        suspects: (0,collections/* uniqueBy */.pD)(suspects, ({ path, line, inHunk }) => (inHunk ? `${path}:${line}` : path))
            .filter(({ path, inHunk }) => inHunk || !suspects.some((other) => other.inHunk && other.path === path))
            .slice(0, MOST_SUSPECTS),
        notes: [whereOnly(jobs), origin === 'unknown' && passesOnBase && `passes on ${(0,text_words/* quoted */.TL)(baseBranch)}`].filter((note) => typeof note === 'string'),
        nextStep: { text: '', command: null },
        facts: {
            settledKind: null,
            settledNextStep: null,
            policyCheck: false,
            command: clues.find(({ command }) => command)?.command ?? null,
            action: clues[0]?.action ?? null,
            remedy: clues.find(({ remedy }) => remedy)?.remedy ?? null,
            advice: null,
            rerunCommand: jobs[0] ? `gh run rerun ${jobs[0].runId} --failed` : null,
            overlapsDiff: suspects.length > 0,
            failedTwice: members.some(({ failedTwice }) => failedTwice),
            fixedOnBase: origin === 'pre-existing' && passesOnBase,
        },
    };
    return { cause, lead, group };
}
/** A report and a log spell one test's name differently, so tests are counted from whichever names more. */
function distinctTests(members) {
    const bySource = (0,collections/* groupBy */.$z)(members.filter(({ failure }) => failure.type === 'test'), ({ source }) => source.type);
    const lists = [...bySource.values()].map((list) => (0,collections/* uniqueBy */.pD)(list, ({ failure }) => failure.test && (0,test_names/* testKey */.S8)(failure.test)));
    return (0,collections/* bestOf */.Ui)(lists, (list) => (0,collections/* sumOf */.XN)(list, ({ failure }) => failure.count)) ?? [];
}
/** One report's account and one log's. More jobs would only say the same again. */
function excerptsOf(members) {
    const telling = members.filter(({ failure }) => failure.excerpts.length > 0);
    const shown = (0,collections/* uniqueBy */.pD)(telling, ({ source }) => source.type).flatMap((first) => first.source.type === 'log' ? telling.filter(({ source }) => source === first.source) : [first]);
    return shown.flatMap(({ source, failure }) => failure.excerpts.map((excerpt) => ({ ref: source.ref, ...excerpt })));
}

;// CONCATENATED MODULE: ./src/triage/group.ts




/** Gathers the sightings that have one explanation. Groups, and the sightings in each, keep their order. */
function groupSightings(sightings) {
    const groups = new Groups();
    const firstWithKey = new Map();
    for (const sighting of sightings) {
        for (const key of explanations(sighting)) {
            const first = firstWithKey.get(key);
            if (first)
                groups.join(first, sighting);
            else
                firstWithKey.set(key, sighting);
        }
    }
    // A job's log may say only that it failed, and leave the telling to its artifacts.
    const byJob = (0,collections/* groupBy */.$z)(sightings, ({ job }) => job?.id);
    for (const silent of sightings.filter(({ signature, failure, job }) => job?.id && signature === null && !failure.test)) {
        const telling = byJob.get(silent.job?.id)?.find(({ signature }) => signature !== null);
        if (telling)
            groups.join(telling, silent);
    }
    for (const [reported, logged] of toldTwice(sightings)) {
        groups.join(reported, logged);
        // An artifact names no job, but its twin does.
        reported.job ??= logged.job;
        if (logged.failure.test)
            reported.twin ??= logged;
    }
    return [...(0,collections/* groupBy */.$z)(sightings, (sighting) => groups.leaderOf(sighting)).values()];
}
/** Two sightings that share any of these keys have one explanation. */
function explanations({ failure, signature, source, job }) {
    const { type, test, locations, clues } = failure;
    const [innermost] = locations;
    const file = (0,paths/* fileName */.Md)(innermost?.path ?? '');
    // One run of a compiler or linter is one thing to put right, however many findings it has.
    if (type === 'diagnostic')
        return [`run ${source.ref} ${clues?.step} ${clues?.signal}`, `finding ${file} ${signature}`];
    // With no message there is nothing to tell them apart by.
    if (signature === null)
        return test
            ? [`test ${(0,test_names/* testKey */.S8)(test)}`, `unexplained ${source.ref}`]
            : [`step ${clues?.step ?? job?.name ?? source.ref}`];
    const keys = [];
    if (test)
        keys.push(`test ${(0,test_names/* testKey */.S8)(test)} ${(0,text_signature/* shapeOf */.F5)(signature)}`);
    if (innermost?.line)
        keys.push(`place ${file}:${innermost.line} ${(0,text_signature/* shapeOf */.F5)(signature)}`);
    // The same words thrown from two source files are two bugs. From two test files, they are one.
    const thrower = innermost && (0,paths/* roleOf */.kp)(innermost.path) !== 'test' ? file : '';
    // Gradle's console gives only an exception's class and file, which is then all that there is to go by.
    if (!(0,text_signature/* isVague */.JB)(signature) || !test || /^[\w.$]+ at \w+\.\w+$/.test(signature))
        keys.push(`message ${thrower} ${signature}`);
    return keys;
}
/** Pairs of a report's sighting and a log's that tell of the same failure in different words. */
function* toldTwice(sightings) {
    const reported = sightings.filter(({ source }) => source.type === 'report');
    const byLastWord = (0,collections/* groupBy */.$z)(reported, ({ failure }) => failure.test && (0,test_names/* lastWord */.bx)(failure.test));
    for (const logged of sightings.filter(({ source }) => source.type === 'log')) {
        const { test, clues } = logged.failure;
        const sameRun = ({ job }) => !job || !logged.job || job.runId === logged.job.runId;
        const twin = test
            ? byLastWord
                .get((0,test_names/* lastWord */.bx)(test))
                ?.find((other) => other.failure.test && (0,test_names/* isSameTest */.fK)(test, other.failure.test) && agree(other, logged))
            : (logged.signature === null && !logged.job) || clues?.signal === 'test-summary'
                ? reported.find(sameRun)
                : undefined;
        if (twin)
            yield [twin, logged];
    }
}
/** Consoles shorten messages, and reports drop the exception's name. */
function agree(a, b) {
    if (a.signature === null || b.signature === null)
        return true;
    const places = new Set(a.failure.locations.map(({ path, line }) => `${(0,paths/* fileName */.Md)(path)}:${line}`));
    if (b.failure.locations.some(({ path, line }) => line && places.has(`${(0,paths/* fileName */.Md)(path)}:${line}`)))
        return true;
    const start = (signature) => signature.replace(/(?:\.\.\.|…)$/, '').slice(0, 60);
    return a.signature.includes(start(b.signature)) || b.signature.includes(start(a.signature));
}
/** A disjoint-set forest. */
class Groups {
    above = new Map();
    leaderOf(sighting) {
        let leader = sighting;
        for (let next = this.above.get(leader); next; next = this.above.get(leader))
            leader = next;
        if (leader !== sighting)
            this.above.set(sighting, leader);
        return leader;
    }
    join(a, b) {
        const [first, second] = [this.leaderOf(a), this.leaderOf(b)];
        if (first !== second)
            this.above.set(second, first);
    }
}

;// CONCATENATED MODULE: ./src/triage/origin.ts



/** A cause in many legs is the same in each, so a few of them answer for the rest. */
const MOST_JOBS_CONSULTED = 3;
function jobsToConsult(group) {
    return (0,collections/* uniqueBy */.pD)(group.flatMap(({ job }) => job ?? []), ({ id }) => id).slice(0, MOST_JOBS_CONSULTED);
}
/** Decides each sighting's origin. The order is the order of proof: flaky, pre-existing, this change. */
async function trace(group, { history, reports }) {
    const jobs = history ? jobsToConsult(group) : [];
    const earlier = jobs.flatMap((job) => history?.attempts(job).slice(0, 1) ?? []);
    const toExplain = group.filter(({ job }) => !job || !history?.attempts(job).some(({ passed }) => passed));
    const onBase = toExplain.length > 0
        ? (await Promise.all(jobs.map((job) => history?.base(job)))).flatMap((past) => past ?? [])
        : [];
    const [twice, old] = await Promise.all([recognisedIn(earlier, group), recognisedIn(onBase, toExplain)]);
    const fixed = old.size > 0 && (await Promise.all(jobs.map((job) => history?.fixedSince(job)))).some(Boolean);
    const retrying = reports.filter(({ run }) => run.retried.length > 0);
    return group.map((sighting) => {
        const { failure, job, overlap } = sighting;
        const facts = {
            ...sighting,
            failedTwice: twice.has(sighting),
            passesOnBase: onBase.length > 0 && onBase.every(({ passed }) => passed),
        };
        const retry = retrying.find(({ run }) => run.retried.some((attempt) => isSameFailure(failure, attempt)));
        if (retry)
            return {
                ...facts,
                origin: 'flaky',
                proof: { text: `passed on a retry in ${(0,text_words/* quoted */.TL)(retry.source.name)}`, url: retry.job?.url ?? job?.url ?? null },
            };
        const passed = job && history?.attempts(job).find((attempt) => attempt.passed);
        if (passed)
            return { ...facts, origin: 'flaky', proof: { text: 'passed on this commit', url: passed.url } };
        const base = old.get(sighting);
        if (base)
            return {
                ...facts,
                origin: 'pre-existing',
                passesOnBase: fixed,
                proof: { text: `fails the same way on ${(0,text_words/* quoted */.TL)(history?.branch ?? '')}`, url: base.url },
            };
        return { ...facts, origin: overlap.proof ? 'this-change' : 'unknown', proof: overlap.proof };
    });
}
/** The sightings that one of `pastJobs` had too, each with that job. */
async function recognisedIn(pastJobs, group) {
    const found = new Map();
    // Where one finding has become two, the new one is the one in the diff.
    const recognisable = group
        .filter(({ failure }) => identityOf(failure))
        .sort((a, b) => Number(a.overlap.proof !== null) - Number(b.overlap.proof !== null));
    for (const past of pastJobs.filter(({ passed }) => !passed)) {
        for (const from of ['log', 'report']) {
            const open = recognisable.filter((sighting) => !found.has(sighting) && (from === 'log' || sighting.source.type === 'report'));
            const failures = open.length > 0 ? await past.failures(from) : [];
            for (const ofOneSource of (0,collections/* groupBy */.$z)(open, ({ source }) => source).values()) {
                for (const sighting of matched(ofOneSource, failures))
                    found.set(sighting, past);
            }
            // A report words a failure differently from a log, so it goes by its twin in the log.
            for (const sighting of group)
                if (sighting.twin && found.has(sighting.twin))
                    found.set(sighting, past);
        }
    }
    return found;
}
/** Each past failure vouches for only one of today's. */
function matched(sightings, failures) {
    const unused = (0,collections/* groupBy */.$z)(failures, identityOf);
    return sightings.filter(({ failure }) => {
        const alike = unused.get(identityOf(failure)) ?? [];
        const at = alike.findIndex((past) => isSameFailure(failure, past));
        return at >= 0 && alike.splice(at, 1);
    });
}
/** What is excused is a cause of its own, so that nothing new hides in it. A line that only sums up goes with the rest. */
function splitByExcuse(group) {
    const excuseOf = ({ origin }) => (origin === 'flaky' || origin === 'pre-existing' ? origin : 'none');
    const telling = group.filter(({ failure }) => failure.test || identityOf(failure)).map(excuseOf);
    const rest = telling.length === 0 || telling.includes('none') ? null : telling[0];
    return [...(0,collections/* groupBy */.$z)(group, (traced) => (excuseOf(traced) === 'none' && rest) || excuseOf(traced)).values()];
}
/** A failure that came and went twice on the base branch is flaky there. Null unless that holds for the whole group. */
async function recurringProof(group, history) {
    const telling = group.filter(({ failure }) => failure.test || identityOf(failure));
    for (const job of telling.length > 0 ? jobsToConsult(group) : []) {
        const recent = await history.recent(job);
        const recoveries = recent.filter((past, at) => !past.passed && recent[at + 1]?.passed);
        if (recoveries.length < 2)
            continue;
        const seen = await Promise.all(recoveries.map((past) => recognisedIn([past], telling)));
        const [first, second] = recoveries.filter((_, at) => seen[at]?.size === telling.length).reverse();
        if (first && second) {
            return [
                { text: `failed and then passed on ${(0,text_words/* quoted */.TL)(history.branch)}`, url: first.url },
                { text: 'and before that too', url: second.url },
            ];
        }
    }
    return null;
}

;// CONCATENATED MODULE: ./src/triage/sightings.ts

/** Reports come first: where both tell of a test, the report has its exact name and whole message. */
function sightingsIn({ reports, logs }) {
    const found = [
        ...reports.map(({ source, job, run }) => ({ source, job, failures: run.failures })),
        ...logs.map(({ source, job, reading }) => ({ source, job, failures: reading.failures })),
    ];
    return found.flatMap(({ source, job, failures }) => failures.map((failure) => ({ failure, source, job, signature: (0,text_signature/* signatureOf */.yK)(failure.message) })));
}

;// CONCATENATED MODULE: ./src/triage/changed-lines.ts
function isInHunk(file, line) {
    if (line === null)
        return false;
    return (file.status === 'added' ||
        file.hunks.some(({ newStart, newLength }) => line >= newStart && line < newStart + newLength));
}
function* changedLines({ hunks }) {
    for (const { newStart, lines } of hunks) {
        let line = Math.max(newStart, 1);
        for (const text of lines) {
            const sign = text[0];
            if (sign === '+' || sign === '-')
                yield { sign, text: text.slice(1), line };
            if (sign !== '-')
                line++;
        }
    }
}
function firstChangedLine(file) {
    for (const { line } of changedLines(file))
        return line;
    return null;
}

;// CONCATENATED MODULE: ./src/triage/suspects.ts




const LINES_ABOUT_A_DEPENDENCY = 25;
function overlapOf(failure, index) {
    if (index.change.files.length === 0)
        return { suspects: [], proof: null };
    const leads = [suspects_frames, failingTest, namedFiles, dependencies, testedFiles].flatMap((find) => find(failure, index));
    const proven = leads.find(({ shows }) => shows);
    return {
        suspects: leads.map(({ suspect }) => suspect).sort((a, b) => Number(b.inHunk) - Number(a.inHunk)),
        proof: proven?.shows ? { text: proven.shows, url: proven.suspect.url } : null,
    };
}
function suspects_frames({ locations, type, clues }, index) {
    const byLinter = type === 'diagnostic' && clues?.signal !== 'compile-finding';
    return locations.flatMap((location, depth) => {
        const file = index.find(location);
        if (!file)
            return [];
        const suspect = { ...index.place(file, location.line), inHunk: isInHunk(file, location.line) };
        const where = suspect.inHunk ? `${suspect.path}:${suspect.line}` : suspect.path;
        return [{ suspect, shows: depth === 0 && (suspect.inHunk || byLinter) && `${(0,text_words/* quoted */.TL)(where)} was changed here` }];
    });
}
/** Where the test is written: the path that the tool gave, or else the outermost frame in a test file. */
function testFileOf({ test, locations }) {
    return test ? (test.path ?? locations.findLast(({ path }) => (0,paths/* roleOf */.kp)(path) === 'test')?.path) : undefined;
}
function failingTest(failure, index) {
    const path = testFileOf(failure);
    const file = path && index.find({ path });
    if (!file || file.added + file.deleted === 0)
        return [];
    const suspect = { ...index.place(file, firstChangedLine(file)), inHunk: false };
    return [{ suspect, shows: `the failing test's file, ${(0,text_words/* quoted */.TL)(suspect.path)}, was changed here` }];
}
/** Many checks name a file with no line. */
function namedFiles({ type, message, locations }, index) {
    if (type === 'test' || locations.length > 0)
        return [];
    return (message.match(/[\w@./\\-]{1,300}\.[A-Za-z]\w{0,9}/g) ?? []).flatMap((word) => {
        const file = index.find({ path: (0,paths/* normalisePath */.qb)(word) });
        if (!file)
            return [];
        const suspect = { ...index.place(file, null), inHunk: false };
        return [{ suspect, shows: (0,symptoms/* symptomsIn */.k)(message)[0]?.kind === 'lint' && `${(0,text_words/* quoted */.TL)(suspect.path)} was changed here` }];
    });
}
function dependencies({ message, headline, excerpts: [excerpt], clues }, index) {
    if (index.dependencies.length === 0)
        return [];
    if (clues?.signal !== 'dependency-finding' && (0,symptoms/* symptomsIn */.k)(message)[0]?.kind !== 'dependency')
        return [];
    const from = excerpt && headline.line ? Math.max(0, headline.line - excerpt.startLine) : 0;
    const text = [message, ...(excerpt?.lines.slice(from, from + LINES_ABOUT_A_DEPENDENCY) ?? [])]
        .join('\n')
        .toLowerCase();
    const words = new Set(text.match(/@?\w[\w./-]*\w/g)?.flatMap((word) => [word, word.replace(/-\d[\d.]*$/, '')]));
    return index.dependencies
        .filter(({ name }) => words.has(name.toLowerCase()))
        .map(({ name, file, line }) => ({
        suspect: { ...index.place(file, line), inHunk: true },
        shows: `the dependency ${(0,text_words/* quoted */.TL)(name)} was changed here`,
    }));
}
/** A failed assertion has no frame in the code that it tests. The names hint at it, which is no proof. */
function testedFiles(failure, index) {
    const path = failure.locations.some((frame) => (0,paths/* roleOf */.kp)(frame.path) === 'source') ? null : testFileOf(failure);
    return (path ? index.testedBy(path) : []).map((file) => ({
        suspect: { ...index.place(file, firstChangedLine(file)), inHunk: false },
    }));
}

;// CONCATENATED MODULE: ./src/triage/cases.ts





/** Every failure in the evidence, grouped into causes, the most useful first. */
async function findCases(gathered, index) {
    const overlapping = sightingsIn(gathered).map((sighting) => ({
        ...sighting,
        overlap: overlapOf(sighting.failure, index),
    }));
    const groups = await Promise.all(groupSightings(overlapping).map((group) => trace(group, gathered)));
    return groups
        .flatMap(splitByExcuse)
        .flatMap(([first, ...rest]) => (first ? [caseOf([first, ...rest], gathered.history?.branch)] : []))
        .sort((a, b) => byUsefulness(a.cause, b.cause));
}
function byUsefulness(a, b) {
    return ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin) || b.jobs.length - a.jobs.length;
}
/** The dearest proof comes last, for the causes that nothing else explains. A compiler or linter is never flaky. */
async function withRecurringFlakes({ cause, group }, { history }, judgments) {
    const kind = cause.facts.settledKind ??
        judgments.find(({ subject, question }) => subject === cause.id && question === 'triage_kind')?.answer.choice;
    const mayBeFlaky = cause.origin === 'unknown' && cause.diagnostics.length === 0 && kind && kind !== 'compile' && kind !== 'lint';
    const proof = history && mayBeFlaky ? await recurringProof(group, history) : null;
    return proof
        ? { ...cause, origin: 'flaky', proof, notes: cause.notes.filter((note) => !note.startsWith('passes on')) }
        : cause;
}

;// CONCATENATED MODULE: ./src/text/manifests.ts
const MANIFEST = /(?:^|\/)(?:package\.json|composer\.json|requirements[\w.-]*\.(?:txt|in)|requirements\/[^/]+\.(?:txt|in)|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|environment\.ya?ml|Cargo\.toml|go\.mod|Gemfile|[^/]+\.gemspec|pom\.xml|build\.gradle(?:\.kts)?|libs\.versions\.toml|[^/]+\.csproj|Directory\.Packages\.props|mix\.exs|pubspec\.yaml)$/;
/** How each kind of manifest declares a package, and its version where that is on the same line. */
const DECLARATIONS = [
    /Include="(?<name>[\w.-]{1,100})"(?: Version="(?<version>\d+[\d.]{0,20}))?/,
    /<artifactId>(?<name>[\w.-]{1,100})</,
    /["'][\w.-]{1,100}:(?<name>[\w.-]{1,100}):(?<version>\d[\d.]{0,20})/,
    /^\s*(?:require |gem |- |\{:)?["']?(?<name>@?[A-Za-z][\w./-]{0,150})(?:\[[\w,-]{1,60}\])?["']?(?:[\s:,=]{0,5}(?:\{ ?version ?= ?)?["']?[\^~<>=v ]{0,4}(?<version>\d[\d.]{0,20})|,?\s*$|: "[*a-z]{1,10}")/,
];
/** Fields that are written like a dependency. */
const NOT_A_PACKAGE = /^(?:version|name|go|toolchain|node|npm|python|php|edition|rust-version|requires-python|python_requires|end|line-length|type|main|license)$/;
function isManifest(path) {
    return MANIFEST.test(path);
}
function declaredIn(line) {
    const { name, version = null } = DECLARATIONS.map((pattern) => pattern.exec(line)?.groups).find(Boolean) ?? {};
    return name && !NOT_A_PACKAGE.test(name) ? { name, version } : null;
}

;// CONCATENATED MODULE: ./src/triage/change-index.ts





const COMMON_STEM = /^(?:index|main|mod|lib|init|utils?|app|)$/;
/** Finds changed files from the paths that tools print, with no checkout and no search of the disk. */
class ChangeIndex {
    change;
    blobUrl;
    /** The packages whose line in a manifest was changed. */
    dependencies;
    byName;
    byStem;
    constructor(change, blobUrl) {
        this.change = change;
        this.blobUrl = blobUrl;
        this.byName = (0,collections/* groupBy */.$z)(change.files, ({ path }) => (0,paths/* fileName */.Md)(path));
        this.byStem = (0,collections/* groupBy */.$z)(change.files, ({ path }) => stemOf(path));
        this.dependencies = change.files
            .filter(({ path }) => isManifest(path))
            .flatMap((file) => [...changedLines(file)].flatMap(({ text, line }) => {
            const name = declaredIn(text)?.name;
            return name ? [{ name, file, line }] : [];
        }));
    }
    /** The changed source files that a test file is named after. */
    testedBy(testPath) {
        const stem = stemOf(testPath);
        const namesakes = COMMON_STEM.test(stem) ? [] : (this.byStem.get(stem) ?? []);
        return namesakes.filter(({ path }) => (0,paths/* roleOf */.kp)(path) === 'source' && languageOf(path) === languageOf(testPath));
    }
    /** The one changed file that a printed path can mean. */
    find({ path: printed, rooted = false }) {
        const namesakes = this.byName.get((0,paths/* fileName */.Md)(printed)) ?? [];
        const exact = namesakes.find(({ path }) => path === printed);
        if (exact)
            return exact;
        // An absolute path ends with the repository's own. One from a package or a subfolder is the end of it.
        if ((0,paths/* isAbsolute */.oP)(printed)) {
            return (0,collections/* bestOf */.Ui)(namesakes.filter(({ path }) => printed.endsWith(`/${path}`)), ({ path }) => path.length);
        }
        const fits = namesakes.filter(({ path }) => (!rooted && path.endsWith(`/${printed}`)) || (path.includes('/') && printed.endsWith(`/${path}`)));
        return fits.length === 1 ? fits[0] : undefined;
    }
    /** A place in a changed file, ready to show. */
    place(file, line) {
        const path = (0,safe_line/* safeLine */.o)(file.path, 300);
        const linkable = this.blobUrl && file.status !== 'removed' && path === file.path;
        const url = linkable
            ? `${this.blobUrl}/${path.split('/').map(encodeURIComponent).join('/')}${line ? `#L${line}` : ''}`
            : null;
        return { path, line, url };
    }
}
/** Endings that one project mixes, each with the one that stands for them. */
const KINDRED = [
    [/^(?:[cm]?[jt]sx?|vue|svelte)$/, 'js'],
    [/^(?:kt|scala|groovy)$/, 'java'],
    [/^(?:[ch](?:c|pp|xx)?)$/, 'c'],
    [/^exs$/, 'ex'],
];
function languageOf(path) {
    const ending = path.slice(path.lastIndexOf('.') + 1);
    return KINDRED.find(([pattern]) => pattern.test(ending))?.[1] ?? ending;
}
function stemOf(path) {
    const name = (0,paths/* fileName */.Md)(path).split('.', 1)[0] ?? '';
    return name
        .replace(/^test_|[_-](?:test|spec)$|(?:Tests?|Spec)$/, '')
        .replace(/[_-]/g, '')
        .toLowerCase();
}

;// CONCATENATED MODULE: ./src/triage/change-state.ts

/** The size of a change, by the role of its files. */
function changeStateOf(files) {
    if (!files)
        return { version: 1, change: null };
    const none = () => ({ files: 0, added: 0, deleted: 0 });
    const roles = {
        source: none(),
        test: none(),
        config: none(),
        docs: none(),
        lock: none(),
        generated: none(),
        asset: none(),
    };
    let newSourceLines = 0;
    for (const { path, status, added, deleted } of files) {
        if (added + deleted === 0)
            continue;
        const role = (0,paths/* roleOf */.kp)(path);
        roles[role].files++;
        roles[role].added += added;
        roles[role].deleted += deleted;
        if (role === 'source' && status === 'added')
            newSourceLines += added;
    }
    return { version: 1, change: { ...roles, newSourceLines } };
}
/** Only documentation, lock files and the like. Its description is never worth a comment of its own. */
function isSlight({ change }) {
    const touched = (roles) => roles.some((role) => change?.[role].files);
    return touched(['docs', 'lock', 'generated', 'asset']) && !touched(['source', 'test', 'config']);
}

;// CONCATENATED MODULE: ./src/triage/decide.ts




const RISK_LEVELS = ['unknown', 'low', 'medium', 'high'];
/** Applies thresholds to a result's facts and judgments. It is pure, and deciding twice changes nothing. */
function decide(result, policy) {
    const answerTo = (subject, question) => result.judgments.find((judgment) => judgment.subject === subject && judgment.question === question)?.answer;
    const causes = result.causes
        .map((cause) => ({ ...cause, ...kindOf(cause, answerTo, policy) }))
        .map((cause) => ({ ...cause, nextStep: nextStepOf(cause, result.fromFork) }));
    const allRead = result.jobs.unread.length === 0 && result.unlistedCauses === 0;
    return {
        ...result,
        rerunAdvised: causes.length > 0 && allRead && causes.every(isTransient),
        causes,
        risk: result.risk && riskOf(result.risk, answerTo, policy),
        clarity: result.clarity && { ...result.clarity, ...clarityOf(answerTo, policy) },
        policy,
    };
}
function kindOf({ id, facts }, answerTo, { kindThreshold }) {
    if (facts.settledKind)
        return { kind: facts.settledKind, probability: null };
    const answer = answerTo(id, 'triage_kind');
    const kind = kinds/* KINDS */.G.find((each) => each === answer?.choice);
    const probability = kind && answer?.probabilities?.[kind];
    const named = kind && kind !== 'unknown' && probability !== undefined && probability >= kindThreshold;
    return named ? { kind, probability } : { kind: 'unknown', probability: null };
}
function levelOfScore(score, policy) {
    if (score === null)
        return 'unknown';
    return score >= policy.riskHighThreshold ? 'high' : score >= policy.riskMediumThreshold ? 'medium' : 'low';
}
function riskOf(risk, answerTo, policy) {
    const highest = (levels) => RISK_LEVELS.findLast((level) => levels.includes(level)) ?? null;
    const score = answerTo('change', 'triage_risk')?.probabilityTrue ?? null;
    const floor = highest(risk.reasons.map((reason) => reason.floor));
    return { ...risk, score, floor, level: highest([levelOfScore(score, policy), floor]) ?? 'unknown' };
}
function clarityOf(answerTo, { clarityThreshold }) {
    const answer = answerTo('change', 'triage_clarity');
    const { clear, lacking = 0 } = answer?.probabilities ?? {};
    if (clear === undefined || answer?.choice === 'unknown')
        return { level: 'unknown', score: null, missing: [] };
    const score = (0,scoring/* rounded */.Wf)(clear / (clear + lacking));
    if (score >= clarityThreshold)
        return { level: 'clear', score, missing: [] };
    const said = (part) => answerTo('change', `triage_${part}`)?.probabilityTrue ?? 1;
    const missing = ['what', 'why', 'tested'].filter((part) => said(part) < 0.5);
    // A description that falls short always comes with something to ask for.
    if (missing.length === 0)
        missing.push((0,collections/* bestOf */.Ui)(['why', 'what'], (part) => -said(part)) ?? 'why');
    return { level: said('what') < 0.5 ? 'unclear' : 'partial', score, missing };
}

// EXTERNAL MODULE: ./src/triage/evidence-list.ts
var evidence_list = __webpack_require__(6376);
// EXTERNAL MODULE: ./src/triage/facts.ts + 1 modules
var triage_facts = __webpack_require__(1824);
;// CONCATENATED MODULE: ./src/triage/adviser.ts
/** Makes the batch's refs, asks, and releases them. Partial output, which the core would refuse, is left out. */
async function consult({ core, evidence }, batch, signal) {
    const { purpose, state, questions } = batch;
    const added = batch.evidence
        .filter(({ complete, excerpts }) => complete && excerpts.length > 0)
        .map((selection) => evidence.add(selection));
    // A selection that the store could not hold must fail the call, not vanish from it.
    const evidenceRefs = added.map((ref) => (ref.ok ? ref.value : ''));
    try {
        return await core.askBuiltIn({ state, evidenceRefs, paths: [], questions }, { purpose, signal });
    }
    finally {
        for (const ref of evidenceRefs)
            evidence.release(ref);
    }
}

;// CONCATENATED MODULE: ./src/triage/panel.ts


/** After one of these, the next batch would only wait to hear the same. */
const LASTING = ['timeout', 'network', 'auth', 'billing', 'rate_limit', 'overloaded', 'not_approved', 'missing_key'];
/** Asks the remote provider first, and the local engine whatever is still open. */
async function hear(panel, local, remote) {
    const hearing = { judgments: [], notices: [] };
    const note = ({ subject }, { answers, provider, warnings }) => {
        hearing.notices.push(...warnings.map((warning) => (0,notice/* notice */.l)('near_token_window', warning)));
        for (const [question, answer] of Object.entries(answers))
            hearing.judgments.push({ subject, question, provider: provider.name, answer });
    };
    for (const [batch, evaluation] of await askRemotely(panel, remote.filter(({ questions }) => questions.length > 0))) {
        note(batch, evaluation);
        if (evaluation.status === 'ok' || evaluation.reason === 'dry_run')
            continue;
        const instead = batch.subject === 'questions' ? "the maintainer's questions went unanswered" : 'the local engine answered';
        hearing.notices.push((0,notice/* notice */.l)('remote_fallback', `${evaluation.provider.name} gave no answer (${whyNot(evaluation)}), so ${instead}.`));
    }
    for (const batch of local) {
        const questions = batch.questions.filter(({ id }) => !hearing.judgments.some(({ subject, question }) => subject === batch.subject && question === id));
        if (questions.length === 0)
            continue;
        const evaluation = await consult(panel.local, { ...batch, questions });
        note(batch, evaluation);
        if (evaluation.status === 'unavailable')
            hearing.notices.push((0,notice/* notice */.l)('unjudged', `A ${batch.purpose} was not judged (${whyNot(evaluation)}).`));
    }
    return hearing;
}
function whyNot({ status, reason, detail }) {
    return [reason ?? status, detail?.replace(/\.$/, '')].filter(Boolean).join(': ');
}
/** As many batches at once as the store has handles for, so that no batch evicts another's refs. */
async function askRemotely({ remote }, batches) {
    if (!remote)
        return [];
    const asked = [];
    const pending = new Set();
    let handles = 0;
    let down = false;
    for (const batch of batches) {
        while (pending.size > 0 && handles + batch.evidence.length > remote.maxHandles)
            await Promise.race(pending);
        if (down)
            break;
        handles += batch.evidence.length;
        const call = consult(remote, batch, remote.signal).then((evaluation) => {
            handles -= batch.evidence.length;
            down ||= LASTING.includes(evaluation.reason ?? '');
            pending.delete(call);
            return [batch, evaluation];
        });
        pending.add(call);
        asked.push(call);
    }
    return Promise.all(asked);
}

// EXTERNAL MODULE: ./src/system1/consent.ts
var system1_consent = __webpack_require__(6418);
;// CONCATENATED MODULE: ./src/system1/verdict.ts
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

;// CONCATENATED MODULE: ./src/triage/remote-questions.ts


const EXPLAINS_QUESTION = {
    id: 'triage_explains',
    type: 'predicate',
    instructions: 'Would the changed lines in the diff produce the failure that the output shows?',
};
/** Narrow questions work far better on such models than "is it risky?". */
const DIFF_CHECKS = [
    {
        code: 'weakens_test',
        floor: 'medium',
        text: 'weakens a test',
        ask: 'Does the diff make an existing test check less than it did, or stop it from running?',
    },
    {
        code: 'changes_access',
        floor: 'high',
        text: 'changes access control',
        ask: 'Does the diff change who is let in, or what they are allowed to do?',
    },
    {
        code: 'loses_data',
        floor: 'high',
        text: 'can lose data',
        ask: 'Can the changed code delete or overwrite stored data in a way that cannot be undone?',
    },
    {
        code: 'breaks_interface',
        floor: 'medium',
        text: 'breaks a public interface',
        ask: 'Does the diff remove or alter a public interface so that its existing users would break?',
    },
    {
        code: 'beyond_description',
        floor: 'medium',
        text: 'goes beyond its description',
        ask: 'Does the diff change behaviour that the title and description do not mention?',
    },
];
function diffQuestions(hasDescription) {
    const checks = DIFF_CHECKS.filter(({ code }) => hasDescription || code !== 'beyond_description');
    return checks.map(({ code, ask }) => ({ id: `triage_${code}`, type: 'predicate', instructions: ask }));
}
function find(judgments, subject, question) {
    return judgments.find((each) => each.subject === subject && each.question === question);
}
function opinionReasons(judgments) {
    return DIFF_CHECKS.flatMap(({ code, floor, text }) => {
        const judgment = find(judgments, 'change', `triage_${code}`);
        const reason = {
            code,
            floor,
            text: `${text}, in ${judgment?.provider}'s opinion`,
            path: null,
            line: null,
            url: null,
        };
        return judgment && verdictOf(judgment.answer, SURE) ? [reason] : [];
    });
}
/** It is only ever a note. Origin needs proof. */
function withOpinion(cause, judgments) {
    const judgment = find(judgments, cause.id, EXPLAINS_QUESTION.id);
    const verdict = judgment && cause.origin === 'unknown' ? verdictOf(judgment.answer, SURE) : null;
    if (verdict === null)
        return cause;
    return {
        ...cause,
        notes: [
            ...cause.notes,
            `${verdict ? 'caused by' : 'unrelated to'} this change in ${judgment?.provider}'s opinion, which is no proof`,
        ],
    };
}
function answeredQuestions(questions, judgments) {
    return questions.map(({ id, instructions, threshold = SURE, label = null }) => {
        const answer = find(judgments, 'questions', id)?.answer;
        return {
            id,
            text: (0,safe_line/* safeLine */.o)(instructions, 300),
            threshold,
            label,
            ...(answer ? readAnswer(answer, threshold) : { answer: null, fired: false }),
        };
    });
}
function readAnswer(answer, threshold) {
    if (answer.type === 'predicate') {
        const fired = answer.probabilityTrue >= threshold;
        return { answer: fired ? 'yes' : answer.probabilityTrue < 0.5 ? 'no' : 'unsure', fired };
    }
    if (answer.type === 'ordinal')
        return {
            answer: (0,safe_line/* safeLine */.o)(answer.legend[Math.round(answer.score)] ?? '', 200),
            fired: answer.normalizedScore >= threshold,
        };
    const isNamed = answer.choice !== 'other' && answer.choice !== 'unknown';
    return {
        answer: (0,safe_line/* safeLine */.o)(answer.choice, 200),
        fired: isNamed && (answer.probabilities?.[answer.choice] ?? -1) >= threshold,
    };
}

;// CONCATENATED MODULE: ./src/triage/remote-plan.ts










const DIFF = { files: 12, bytes: 18 * bytes/* KiB */.ty };
const SUSPECTS = { files: 2, bytes: 8 * bytes/* KiB */.ty };
const ROLES_WORTH_READING = ['source', 'config', 'test', 'docs'];
/** Makes the batches that leave the machine. What lacks consent is left out here, and named. */
class RemotePlanner {
    consent;
    index;
    description;
    notices = [];
    diff;
    constructor(consent, index, description) {
        this.consent = consent;
        this.index = index;
        this.description = description;
    }
    async forCause(batch, { cause }) {
        if (!this.consent.outputs)
            return this.withhold('Test output and logs were not sent, because `remote-outputs` is off.');
        const files = cause.suspects.flatMap(({ path, line }) => {
            const file = this.index.find({ path, rooted: true });
            const distance = ({ newStart }) => Math.abs(newStart - (line ?? 0));
            return file ? [{ ...file, hunks: file.hunks.toSorted((a, b) => distance(a) - distance(b)) }] : [];
        });
        const hunks = files.length > 0
            ? selectHunks(await this.allowed(files), SUSPECTS)
            : selectHunks(await this.allowed(this.readable()), SUSPECTS);
        const title = this.description ? descriptionEvidence(this.description).slice(0, 1) : [];
        const opinion = hunks.length > 0 && cause.origin === 'unknown' ? [EXPLAINS_QUESTION] : [];
        return { ...batch, evidence: [...batch.evidence, ...title, ...hunks], questions: [...batch.questions, ...opinion] };
    }
    async forChange(batch) {
        const clarity = batch.questions.filter((question) => question !== RISK_QUESTION);
        const hunks = clarity.length < batch.questions.length ? await this.wholeDiff() : [];
        const narrow = hunks.length > 0 ? diffQuestions(this.description !== null) : [];
        return { ...batch, evidence: [...this.described(), ...hunks], questions: [...clarity, ...narrow] };
    }
    async forMaintainer({ state }, questions) {
        const evidence = questions.length > 0 ? [...this.described(), ...(await this.wholeDiff())] : [];
        const bare = questions.map(({ threshold: _, label: __, ...question }) => question);
        return evidence.length > 0
            ? { purpose: 'questions', subject: 'questions', state, evidence, questions: bare }
            : null;
    }
    described() {
        return this.description ? descriptionEvidence(this.description) : [];
    }
    readable() {
        const rank = ({ path }) => ROLES_WORTH_READING.indexOf((0,paths/* roleOf */.kp)(path));
        const files = this.index.change.files.filter((file) => file.hunks.length > 0 && rank(file) >= 0);
        return files.sort((a, b) => rank(a) - rank(b) || b.added + b.deleted - a.added - a.deleted);
    }
    wholeDiff() {
        this.diff ??= this.allowed(this.readable()).then((allowed) => {
            const { totalFiles } = this.index.change;
            const selections = selectHunks(allowed, DIFF);
            const outside = this.readable().length - allowed.length;
            const why = outside > 0 ? ` ${(0,text_words/* number */.ai)(outside)} lacked consent in \`remote-include\`, or may hold credentials.` : '';
            if (totalFiles > 0)
                this.withhold(`Hunks of ${(0,text_words/* number */.ai)(selections.length)} of ${(0,text_words/* counted */.hS)(totalFiles, 'changed file')} were chosen to send.${why}`);
            return selections;
        });
        return this.diff;
    }
    async allowed(files) {
        const consents = await Promise.all(files.map(({ path }) => (0,system1_consent/* maySend */.ct)(this.consent, { type: 'diff', name: path })));
        return files.filter(({ previousPath }, at) => consents[at] && !(0,system1_consent/* isForbidden */.US)(previousPath ?? ''));
    }
    withhold(message) {
        if (!this.notices.some((each) => each.message === message))
            this.notices.push((0,notice/* notice */.l)('not_sent', message));
        return null;
    }
}
/** Verbatim leading lines of each file's hunks, with the bytes shared evenly between the files. */
function selectHunks(files, most) {
    const chosen = files.slice(0, most.files);
    return chosen.flatMap(({ path, hunks }) => {
        let left = most.bytes / chosen.length;
        const excerpts = hunks.flatMap(({ newStart, lines: all }) => {
            const lines = (0,bytes/* takeWithin */.Dh)(all.slice(0, 1_000).map((line) => (0,bytes/* clip */.$Q)((0,clean/* clean */.uH)(line), 500)), left, bytes/* lineBytes */.M);
            left -= (0,collections/* sumOf */.XN)(lines, bytes/* lineBytes */.M) + 5;
            return lines.length > 0 ? [{ startLine: newStart, lines }] : [];
        });
        return excerpts.length > 0 ? [{ type: 'diff', name: path, excerpts, complete: true }] : [];
    });
}

;// CONCATENATED MODULE: ./src/triage/impact/signal.ts


/** A changed file, ready to be searched. */
class Edit {
    file;
    path;
    role;
    whole;
    constructor(file) {
        this.file = file;
        this.path = file.path;
        this.role = (0,paths/* roleOf */.kp)(file.path);
    }
    /** Most files match nothing, and one search of all their hunks tells that far sooner than one for each line. */
    mentions(pattern) {
        this.whole ??= this.file.hunks.map(({ lines }) => lines.join('\n')).join('\n');
        return pattern.test(this.whole);
    }
    /** The lines of code, not comments, that it adds or removes and that match. `pattern` must have no anchors. */
    lines(sign, pattern) {
        if ((sign === '+' ? this.file.added : this.file.deleted) === 0 || !this.mentions(pattern))
            return [];
        return [...changedLines(this.file)].filter((line) => line.sign === sign && pattern.test(line.text) && !signal_COMMENT.test(line.text));
    }
    /** Those of `lines` that do not merely move, or change their indentation. */
    only(sign, pattern) {
        const found = this.lines(sign, pattern);
        const opposite = new Set(found.length > 0 ? this.lines(sign === '+' ? '-' : '+', pattern).map(({ text }) => text.trim()) : []);
        return found.filter(({ text }) => !opposite.has(text.trim()));
    }
}
const signal_COMMENT = /^\s*(?:\/\/|#(?!\[)|--|\/?\*|<!--)/;
function at(line, text) {
    return line && { text, line: line.line };
}

;// CONCATENATED MODULE: ./src/triage/impact/code.ts



const EXPORTING = /\b(?:export|pub|func|public) /;
/** JavaScript, Rust, Go, and Java or C#. */
const EXPORT = /^export (?:declare |abstract |async )*(?:function\*?|class|const|let|interface|type|enum) (\w+)|^\s*pub (?:async |const |unsafe )*(?:fn|struct|enum|trait|type|const) (\w+)|^func (?:\([^)]*\) )?([A-Z]\w*)|^\s*public [\w<>[\],.? ]{0,120}?(\w+) ?[({]/;
const EXPORT_LIST = /^export (?:type )?\{([^}]{1,1000})\}/;
const ASSERTION = /\b(?:assert\w{0,20}|expect|should|require\.\w{1,20}|t\.(?:Error|Fatal)f?|Assert\.\w{1,20})\b[ !(.]/;
const SKIP = /\b(?:it|test|describe|context)\.(?:skip|only)\(['"`]|\bx(?:it|describe)\(|@(?:Disabled|Ignore)\b|@(?:pytest\.mark|unittest)\.skip\b|\bt\.Skip(?:Now)?\(|#\[ignore|\[Ignore|markTestSkipped|\(Skip ?= ?"/;
function exportsOf(edit, sign) {
    return edit.lines(sign, EXPORTING).flatMap(({ text, line }) => {
        const listed = EXPORT_LIST.exec(text)?.[1]
            ?.split(',')
            .map((item) => /\w+(?=\s*$)/.exec(item)?.[0]);
        return (listed ?? EXPORT.exec(text)?.slice(1) ?? []).flatMap((name) => (name ? [{ name, line }] : []));
    });
}
/** Works something out once for a whole change. */
function perChange(compute) {
    const known = new WeakMap();
    return (all) => known.get(all) ?? known.set(all, compute(all)).get(all);
}
// What leaves one file and turns up in another has only moved.
const addedExports = perChange((all) => new Set(all.flatMap((edit) => exportsOf(edit, '+').map(({ name }) => name))));
const lostAssertions = perChange((all) => (0,collections/* sumOf */.XN)(all, (edit) => edit.lines('-', ASSERTION).length - edit.lines('+', ASSERTION).length));
const code_CODE = [
    {
        code: 'removed_export',
        floor: null,
        roles: ['source'],
        find(edit, all) {
            const gone = !/(?:^|\/)internal\//.test(edit.path) && exportsOf(edit, '-').find(({ name }) => !addedExports(all).has(name));
            return gone && { text: `removes the public ${(0,text_words/* quoted */.TL)(gone.name.slice(0, 80))}`, line: gone.line };
        },
    },
    {
        code: 'deleted_test',
        floor: 'medium',
        roles: ['test'],
        find: (edit, all) => edit.file.status === 'removed' &&
            edit.lines('-', ASSERTION).length > 0 &&
            lostAssertions(all) > 0 && { text: 'deletes a test file' },
    },
    {
        code: 'skipped_test',
        floor: 'medium',
        roles: ['test', 'source'],
        find: (edit) => (edit.role === 'test' || edit.path.endsWith('.rs')) && at(edit.only('+', SKIP)[0], 'skips a test'),
    },
    {
        code: 'removed_assertions',
        floor: 'medium',
        roles: ['test'],
        find: (edit, all) => edit.lines('-', ASSERTION).length > edit.lines('+', ASSERTION).length &&
            lostAssertions(all) > 0 &&
            at(edit.only('-', ASSERTION)[0], `removes ${(0,text_words/* counted */.hS)(lostAssertions(all), 'assertion')}`),
    },
];

;// CONCATENATED MODULE: ./src/triage/impact/data.ts

const MIGRATION = /(?:^|\/)(?:migrations?|migrate|alembic|flyway|liquibase|db\/changelog)\/|(?:^|\/)(?:V\d[\d_.]*__|\d{3,}[_-])[^/]*\.sql$/i;
const DESTROYS = /\bDROP\s+(?:TABLE|COLUMN|SCHEMA|DATABASE)\b|\bALTER\s+TABLE\s+\S{1,100}\s+DROP\s+(?!CONSTRAINT|INDEX|KEY|FOREIGN|PRIMARY|CHECK)|\bTRUNCATE\s+\w|\bDELETE\s+FROM\s+\S{1,100}\s*;|\b(?:remove_columns?|drop_?table(?:IfExists)?|drop_?columns?|remove_?column|RemoveField|DeleteModel|Schema::drop\w{0,8})\b/i;
const DIRECTION = /(?:def |function |async |void |exports\.|const |goose |migrate[: ])(up|down|change)(?:grade)?\b/i;
/** A migration's way back drops what its way forward made, which loses nothing. */
function undoesItself({ path, file }, line) {
    if (/[._/]down\.sql$/i.test(path))
        return true;
    const hunk = file.hunks.findLast(({ newStart }) => newStart <= line);
    const above = hunk?.lines.filter((text) => !text.startsWith('-')).slice(0, line - hunk.newStart + 1) ?? [];
    return (above
        .map((text) => DIRECTION.exec(text)?.[1])
        .findLast(Boolean)
        ?.toLowerCase() === 'down');
}
function destruction(edit) {
    return edit.only('+', DESTROYS).find(({ line }) => !undoesItself(edit, line));
}
const DATA = [
    {
        code: 'destructive_migration',
        floor: 'high',
        roles: ['source', 'config'],
        find: (edit) => (MIGRATION.test(edit.path) || edit.path.endsWith('.sql')) &&
            at(destruction(edit), 'drops a table, a column or their data'),
    },
    {
        code: 'migration',
        floor: null,
        roles: ['source', 'config'],
        find: (edit) => MIGRATION.test(edit.path) && !destruction(edit) && { text: 'edits a database migration' },
    },
];

;// CONCATENATED MODULE: ./src/triage/impact/delivery.ts




const DEPLOYMENT = /(?:^|\/)(?:Dockerfile[^/]*|(?:docker-)?compose[\w.-]*\.ya?ml|Procfile|fly\.toml|serverless\.ya?ml|nginx\.conf)$|\.(?:tf|bicep)$|(?:^|\/)(?:k8s|kubernetes|helm|charts|deploy(?:ments?)?|ansible|cloudformation|infra)\/.*\.(?:ya?ml|json|tpl|sh)$/;
const INSTALL_SCRIPT = /"(?:pre|post)?install"\s*:/;
function majorBump(edit) {
    const declared = (sign) => edit.lines(sign, /\d/).map(({ text, line }) => ({ ...declaredIn(text), line }));
    const majorOf = (version) => Number.parseInt(version ?? '', 10);
    const before = new Map(declared('-').map(({ name, version }) => [name, majorOf(version)]));
    const bump = declared('+').find(({ name, version }) => majorOf(version) > (before.get(name) ?? Infinity));
    return bump?.name
        ? { text: `takes ${(0,text_words/* quoted */.TL)((0,safe_line/* safeLine */.o)(bump.name, 80))} to a new major version`, line: bump.line }
        : undefined;
}
const DELIVERY = [
    {
        code: 'install_script',
        floor: 'high',
        roles: ['config'],
        find: (edit) => edit.path.endsWith('package.json') &&
            edit.lines('-', INSTALL_SCRIPT).length === 0 &&
            at(edit.lines('+', INSTALL_SCRIPT)[0], 'adds a script that runs on install'),
    },
    {
        code: 'major_bump',
        floor: null,
        roles: ['config', 'source'],
        find: (edit) => isManifest(edit.path) && majorBump(edit),
    },
    {
        code: 'deployment',
        floor: null,
        roles: ['config', 'source'],
        find: ({ path }) => DEPLOYMENT.test(path) && { text: 'edits deployment or infrastructure' },
    },
];

;// CONCATENATED MODULE: ./src/triage/impact/security.ts



const ACCESS_PATH = /(?:^|[/_.-])(?:o?auth[nz]?|authenticat\w{1,4}|authori[sz]\w{1,6}|permissions?|acls?|rbac|access.?control|login|jwt|csrf)(?:[/_.-]|$)/i;
const GUARD = /@(?:login|permission|staff_member|admin)_required|@(?:PreAuthorize|Secured|RolesAllowed|UseGuards)|\[Authorize|authenticate_\w{1,20}!|\b(?:require|ensure|check|verify)_?(?:[Aa]uth\w{0,12}|[Aa]dmin|[Pp]ermissions?|[Rr]oles?|[Ll]ogin)\b|\b(?:is_?[Aa]dmin|has_?[Pp]erm\w{0,7}|has_?[Rr]ole|IsAuthenticated)\b/;
const OPENS_UP = /\bpermitAll\(|\bAllowAny(?:mous)?\b|\[AllowAnonymous|@csrf_exempt|skip_before_action :(?:auth|verify)|InsecureSkipVerify: ?true|rejectUnauthorized: ?false|\bverify=False/;
const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const MORE_POWER = /\b[a-z-]{1,30}: *["']?write(?:-all)?\b|\bpull_request_target\b|\bsecrets: *inherit/;
const TRIGGER = /^(?:on: *\S| {0,4}(?:- )?(?:push|pull_request|workflow_run|workflow_dispatch|schedule|issue_comment|issues|release|merge_group):?\s*$)/;
const ANYTHING = /\S/;
const SECURITY = [
    {
        code: 'credential',
        floor: 'high',
        roles: ['source', 'config', 'docs'],
        find: (edit) => edit.mentions(redact/* CREDENTIAL_HINT */.oV) &&
            at([...changedLines(edit.file)].find(({ sign, text }) => sign === '+' && (0,redact/* holdsCredential */.KK)(text)), 'adds what looks like a credential'),
    },
    {
        code: 'access_control',
        floor: 'high',
        roles: ['source'],
        find(edit) {
            const removed = edit.file.status === 'removed' ? [] : edit.lines('-', GUARD);
            if (removed.length > 0 && removed.length > edit.lines('+', GUARD).length)
                return at(removed[0], 'removes an access check');
            return at(edit.only('+', OPENS_UP)[0], 'switches a security check off');
        },
    },
    {
        code: 'auth_code',
        floor: 'medium',
        roles: ['source'],
        find: (edit) => ACCESS_PATH.test(edit.path.replace(/([a-z])([A-Z])/g, '$1_$2')) &&
            at(edit.only('+', ANYTHING)[0] ?? edit.only('-', ANYTHING)[0], 'edits authentication or access control'),
    },
    {
        code: 'workflow_permissions',
        floor: 'high',
        roles: ['config'],
        find: (edit) => WORKFLOW.test(edit.path) && at(edit.only('+', MORE_POWER)[0], 'gives a workflow write access or secrets'),
    },
    {
        code: 'workflow_triggers',
        floor: 'medium',
        roles: ['config'],
        find: (edit) => WORKFLOW.test(edit.path) &&
            edit.file.status === 'modified' &&
            at([...edit.only('+', ANYTHING), ...edit.only('-', ANYTHING)].find(({ text }) => TRIGGER.test(text)), 'changes when a workflow runs'),
    },
    {
        code: 'sensitive_path',
        floor: 'medium',
        roles: ['source', 'config'],
        find: ({ path }) => /(?:^|\/)(?:CODEOWNERS$|(?:crypto|payments?)\/)/.test(path) && {
            text: 'touches code owners, cryptography or payments',
        },
    },
];

;// CONCATENATED MODULE: ./src/triage/risk.ts








const IMPACT_SIGNALS = [...DATA, ...SECURITY, ...DELIVERY, ...code_CODE];
const HOTSPOTS = 3;
const WORTH_READING = ['source', 'config', 'test'];
const gravity = ({ floor }) => (floor === 'high' ? 2 : floor ? 1 : 0);
const sizeOf = ({ added, deleted }) => added + deleted;
function countedFiles(files, { isIgnored }) {
    return files.filter(({ path }) => !isIgnored(path));
}
/** What the diff itself shows. The score and level come later, from a judgment and the thresholds. */
function riskFacts(index, paths) {
    const { files } = index.change;
    const edits = countedFiles(files, paths)
        .filter((file) => sizeOf(file) > 0)
        .map((file) => new Edit(file));
    const sensitive = files.filter(({ path, previousPath }) => paths.isSensitive(path) || (previousPath && paths.isSensitive(previousPath)));
    const found = [
        ...sensitive.map((file) => ({
            file,
            code: 'sensitive_path',
            floor: 'high',
            text: 'touches a path marked sensitive',
            line: undefined,
        })),
        ...[...(0,collections/* groupBy */.$z)(edits, ({ role }) => role)].flatMap(([role, alike]) => IMPACT_SIGNALS.filter(({ roles }) => roles.includes(role)).flatMap(({ code, floor, find }) => alike.flatMap((edit) => {
            const hit = find(edit, alike);
            return hit ? [{ file: edit.file, code, floor, ...hit }] : [];
        }))),
    ].sort((a, b) => gravity(b) - gravity(a) || sizeOf(b.file) - sizeOf(a.file));
    const placeOf = ({ file, line }) => index.place(file, file.status === 'removed' ? null : (line ?? firstChangedLine(file)));
    const largest = edits
        .filter(({ role, file }) => WORTH_READING.includes(role) && file.status !== 'removed')
        .sort((a, b) => WORTH_READING.indexOf(a.role) - WORTH_READING.indexOf(b.role) || sizeOf(b.file) - sizeOf(a.file))
        .map(({ file }) => ({ file, text: (0,text_words/* counted */.hS)(sizeOf(file), file.status === 'added' ? 'new line' : 'changed line') }));
    return {
        level: 'unknown',
        score: null,
        floor: null,
        reasons: (0,collections/* uniqueBy */.pD)(found, ({ code }) => code).map(({ code, text, floor, ...where }) => ({
            code,
            text,
            floor,
            ...placeOf(where),
        })),
        hotspots: (0,collections/* uniqueBy */.pD)([...found, ...largest], ({ file }) => file)
            .slice(0, HOTSPOTS)
            .map((spot) => ({ ...placeOf(spot), reason: spot.text })),
        unseen: unseenOf(index, edits),
    };
}
function unseenOf({ change: { files, totalFiles, cutOff } }, edits) {
    const blind = edits.filter(({ role, file }) => WORTH_READING.includes(role) && !file.hunks.at(-1)?.lines.length).length;
    const sentences = [
        totalFiles > files.length
            ? `Only ${(0,text_words/* number */.ai)(files.length)} of ${(0,text_words/* number */.ai)(totalFiles)} files were seen.`
            : cutOff && 'Only part of the diff was seen.',
        blind > 0 && `The lines of ${(0,text_words/* counted */.hS)(blind, 'large file')} were not seen.`,
    ];
    return sentences.filter(Boolean).join(' ') || null;
}

// EXTERNAL MODULE: ./src/text/wildcard.ts
var wildcard = __webpack_require__(2033);
;// CONCATENATED MODULE: ./src/triage/settle.ts


/** What the runner states outright needs no judgment. A cancelled job does not show why it was cancelled. */
const BY_SIGNAL = {
    hung: 'timeout',
    'no-runner': 'infrastructure',
    'did-not-start': 'config',
    'failed-step': 'unknown',
    cancelled: 'unknown',
    exit: 'unknown',
};
const CANCELLED = 'It was stopped from outside, most often because another job failed first: look at that one.';
/** Adds what rules and known symptoms say about a cause. */
function settle({ cause, lead, group }, rules) {
    const { type, clues } = lead.failure;
    const lines = [
        cause.headline.text,
        ...cause.tests.map(({ name }) => name),
        ...cause.excerpts.flatMap((excerpt) => excerpt.lines),
    ];
    const rule = rules.find(({ match }) => lines.some((0,wildcard/* containing */.t)(match)));
    const [found] = (0,symptoms/* symptomsIn */.k)(cause.headline.text);
    // A test or a compiler may quote any words at all, so only a broken world is taken at its word there.
    const symptom = type === 'error' || found?.kind === 'infrastructure' || (found?.kind === 'lint' && type !== 'test')
        ? found
        : undefined;
    const facts = {
        ...cause.facts,
        settledKind: rule?.kind ?? BY_SIGNAL[clues?.signal ?? ''] ?? cause.facts.settledKind,
        settledNextStep: rule?.['next-step'] ?? null,
        command: clues?.signal === 'cancelled' ? null : cause.facts.command,
        policyCheck: symptom?.policy ?? false,
        advice: clues?.signal === 'cancelled' ? CANCELLED : (symptom?.advice ?? null),
    };
    return { cause: { ...cause, facts }, lead, group };
}

;// CONCATENATED MODULE: ./src/triage/triage.ts














const MOST_JUDGED = 10;
const MOST_CAUSES = 100;
/** Establishes the facts, asks about what is left, and applies the thresholds. */
async function triage(gathered, panel, options) {
    const { diff, description } = gathered;
    const { assess } = options;
    const index = new ChangeIndex(diff?.change ?? { files: [], totalFiles: 0 }, gathered.blobUrl);
    const found = assess.includes('failures') ? await findCases(gathered, index) : [];
    const cases = found.slice(0, MOST_CAUSES).map((each) => settle(each, options.rules));
    const risk = diff && assess.includes('risk') ? riskFacts(index, options.paths) : null;
    const size = changeStateOf(diff && countedFiles(diff.change.files, options.paths));
    const change = changeBatch(size, {
        risk: risk !== null,
        description: description?.judged && assess.includes('clarity') ? description : null,
    });
    const { judgments, notices } = await ask(panel, { cases, change, questions: options.questions }, index, description);
    const traced = await Promise.all(cases.map((each) => withRecurringFlakes(each, gathered, judgments)));
    const causes = traced.map((cause) => withOpinion(cause, judgments)).sort(byUsefulness);
    const facts = (0,triage_facts/* plainFacts */.U)(gathered, options);
    const undecided = {
        ...facts,
        causes,
        unlistedCauses: found.length - causes.length,
        risk: risk && { ...risk, reasons: [...risk.reasons, ...opinionReasons(judgments)] },
        clarity: description && assess.includes('clarity')
            ? { level: 'unknown', score: null, missing: [], slight: isSlight(size) }
            : null,
        questions: answeredQuestions(options.questions, judgments),
        evidence: (0,evidence_list/* evidenceList */.E)(gathered, causes),
        judgments,
        calls: panel.ledger.rows,
        notices: [...facts.notices, ...(0,collections/* uniqueBy */.pD)(notices, ({ message }) => message)],
    };
    return decide(undecided, options.policy);
}
/** One batch for each cause, one for risk and clarity, and one for the maintainer's questions. */
async function ask(panel, { cases, change, questions }, index, description) {
    const open = cases.slice(0, MOST_JUDGED).filter(({ cause }) => !cause.facts.settledKind);
    const planner = panel.remote && new RemotePlanner(panel.remote.consent, index, description);
    const remote = planner
        ? await Promise.all([
            ...open.map((each) => planner.forCause(causeBatch(each), each)),
            planner.forChange(change),
            planner.forMaintainer(change, questions),
        ])
        : [];
    const hearing = await hear(panel, [...open.map(causeBatch), change], remote.filter((batch) => batch !== null));
    if (!planner && questions.length > 0) {
        hearing.notices.push((0,notice/* notice */.l)('questions_need_remote', 'The `questions` setting needs a remote provider and `allow-remote`, so they were not asked.'));
    }
    return { ...hearing, notices: [...hearing.notices, ...(planner?.notices ?? [])] };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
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

;// CONCATENATED MODULE: ./src/system1/budget.ts


function processBudget(maxCalls) {
    let calls = 0;
    return { reserve: async () => (calls++ < maxCalls ? 'reserved' : 'budget_exhausted') };
}
/** Shared between processes with no lock: each appends its own line, and its place in the file is its turn. */
function fileBudget(path, maxCalls) {
    const read = async () => {
        const text = await readFile(path, { encoding: 'utf8', flag: 'a+' });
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
                const ticket = randomUUID();
                await appendFile(path, `${ticket}\n`);
                const turn = (await read())?.indexOf(ticket) ?? -1;
                return turn < 0 ? 'budget_unreadable' : turn < maxCalls ? 'reserved' : 'budget_exhausted';
            }
            catch {
                return 'budget_unreadable';
            }
        },
    };
}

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
        this.budget = options.budget ?? processBudget(limits.maxRemoteCalls);
    }
    ask(request, options = {}) {
        return this.evaluate(async () => (await __webpack_require__.e(/* import() */ 405).then(__webpack_require__.bind(__webpack_require__, 9405))).validateRequest(request), options);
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
        this.budget = processBudget(this.limits.maxRemoteCalls);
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
            return provider === 'local' ? localProvider : null;
        return (await __webpack_require__.e(/* import() */ 702).then(__webpack_require__.bind(__webpack_require__, 3702))).remoteProvider(provider, { url, model, key });
    }
    adviser(provider, limits = this.limits) {
        const { ledger, consent, budget, secrets, preview } = this;
        const evidence = new EvidenceStore(limits, secrets);
        return { evidence, core: new System1({ provider, evidence, ledger, consent, limits, budget, secrets, preview }) };
    }
}

;// CONCATENATED MODULE: ./src/judge.ts










/** Time to finish after the last remote call is given up. */
const MARGIN_MS = 300;
/** Triages with the providers that the settings choose. `deadline` is on the clock of `Date.now()`. */
async function judge(gathered, settings, deadline = Date.now() + 60_000) {
    const { subject, diff } = gathered;
    const wiring = new Wiring(settings, subject?.pr && diff ? new Set(diff.change.files.map(({ path }) => path)) : undefined);
    const { consent, limits, ledger } = wiring;
    const provider = await wiring.chosenProvider();
    const unusable = provider?.remote &&
        (!consent.allowRemote
            ? '`allow-remote` is not `true`'
            : provider.missingKey && !wiring.preview
                ? 'this run has no key'
                : null);
    if (unusable)
        gathered.notices.push((0,notice/* notice */.l)('remote_skipped', `${provider?.name} was not asked, because ${unusable}.`));
    const remote = provider?.remote && !unusable ? wiring.adviser(provider) : null;
    const panel = {
        // Standing in for a remote provider, the engine is not held to limits that were lowered for that provider.
        local: provider?.remote ? wiring.adviser(localProvider, (0,system1_limits/* lowered */.D)()) : wiring.adviser(provider),
        remote: remote && { ...remote, consent, maxHandles: limits.maxHandles, signal: (0,src_schedule/* signalAt */.Uv)(deadline - MARGIN_MS) },
        ledger,
    };
    const { assess, rules, questions } = settings;
    const decided = await triage(gathered, panel, {
        policy: (0,src_settings/* policyOf */.US)(settings),
        commentKey: settings['comment-key'],
        assess,
        rules,
        paths: await pathPolicyOf(settings),
        questions,
    });
    const explanation = await explanationOf(decided, settings, wiring, deadline - MARGIN_MS);
    return (0,redact/* withoutKnownSecrets */.b)({ ...decided, explanation, dryRun: wiring.previews }, wiring.secrets);
}

;// CONCATENATED MODULE: ./src/action/worker.ts







/** The child process: it handles all untrusted evidence, and writes nowhere but to its parent. */
async function work(order) {
    const report = await gatherAndJudge(order).then((result) => ({ result }), (error) => ({ error: (0,text_words/* messageOf */.bD)(error) }));
    process.send?.(report, () => process.exit(0));
}
async function gatherAndJudge({ settings, target, notices, schedule }) {
    const gathered = (0,gather_target/* startGathering */.a)(target, settings.rules);
    gathered.notices.push(...notices);
    const workspace = { root: process.env.GITHUB_WORKSPACE || '.', signal: (0,src_schedule/* signalAt */.Uv)(schedule.gatherBy) };
    await gatherNamedFiles(gathered, settings, workspace);
    if (settings.reports.length === 0)
        await discoverReports(gathered, workspace);
    if (target) {
        const github = new client/* GitHub */.g({
            ...target,
            token: settings.token,
            deadline: schedule.gatherBy,
            maxRequests: src_schedule/* REQUESTS */.H0.gather,
        });
        await gatherFromGitHub(gathered, github, target, settings);
    }
    return judge(gathered, settings, schedule.judgeBy);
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


/***/ })

};
