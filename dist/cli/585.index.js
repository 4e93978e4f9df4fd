export const id = 585;
export const ids = [585];
export const modules = {

/***/ 3585:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ pr_command)
});

// EXTERNAL MODULE: ./src/text/notice.ts
var notice = __webpack_require__(3067);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
;// CONCATENATED MODULE: ./src/github/failure.ts

const BY_STATUS = {
    401: 'unauthorised',
    403: 'forbidden',
    404: 'not_found',
    410: 'expired',
};
const WAIT_WHEN_NOT_TOLD_MS = 60_000;
function failureOf(error) {
    const { response, message = '' } = error;
    if (!response)
        return { code: 'network' };
    const { status, headers } = response;
    const spent = headers['x-ratelimit-remaining'] === '0';
    if (status === 429 || (status === 403 && (spent || headers['retry-after'] || /rate limit/i.test(message)))) {
        const waits = [
            Number(headers['retry-after']) * 1000,
            spent ? Number(headers['x-ratelimit-reset']) * 1000 - Date.now() : Number.NaN,
        ];
        return { code: 'rate_limit', status, retryAfterMs: waits.find(Number.isFinite) ?? WAIT_WHEN_NOT_TOLD_MS };
    }
    return { code: BY_STATUS[status] ?? (status >= 500 ? 'server' : 'rejected'), status };
}
/** Null when trying again cannot help. */
function retryDelayMs({ code }, backoffMs) {
    return code === 'server' || code === 'network' ? backoffMs : null;
}
/** Completes "…, because". `permission` is what the request needs of a workflow's token. */
function explain({ code, status }, permission) {
    return {
        unauthorised: 'GitHub did not accept the token',
        forbidden: `the token lacks the permission ${(0,words/* quoted */.TL)(permission)}`,
        not_found: `GitHub has no such thing, or the token lacks ${(0,words/* quoted */.TL)(permission)}`,
        expired: 'it has expired',
        rejected: `GitHub refused the request (${status})`,
        rate_limit: "GitHub's rate limit was reached",
        server: `GitHub answered ${status}`,
        network: 'GitHub could not be reached or did not answer',
        invalid_reply: "GitHub's reply was cut off or malformed",
        deadline: 'the time limit was reached',
        budget: 'the budget of requests was spent',
    }[code];
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
;// CONCATENATED MODULE: ./src/github/runs.ts

const runs_text = schemas/* string */.YjP().nullish();
const runSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    workflow_id: schemas/* number */.aig().optional(),
    name: runs_text,
    path: runs_text,
    event: schemas/* string */.YjP().default(''),
    status: runs_text,
    conclusion: runs_text,
    run_attempt: schemas/* number */.aig().default(1),
    head_sha: schemas/* string */.YjP(),
    head_branch: runs_text,
    html_url: runs_text,
    head_repository: schemas/* object */.Ikc({ id: schemas/* number */.aig().optional(), full_name: runs_text, owner: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullish() })
        .nullish(),
    pull_requests: schemas/* array */.YOg(schemas/* object */.Ikc({ number: schemas/* number */.aig(), base: schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }).optional() }).nullable())
        .nullish(),
});
const jobSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    name: schemas/* string */.YjP(),
    run_attempt: schemas/* number */.aig().default(1),
    status: schemas/* string */.YjP(),
    conclusion: runs_text,
    html_url: runs_text,
    check_run_url: runs_text,
    started_at: runs_text,
    completed_at: runs_text,
    runner_name: runs_text,
    labels: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    steps: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), status: schemas/* string */.YjP().optional(), conclusion: runs_text })).default([]),
});
const artifactSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    name: schemas/* string */.YjP(),
    size_in_bytes: schemas/* number */.aig().default(0),
    expired: schemas/* boolean */.zMY().default(false),
    created_at: runs_text,
});
const ACTIONS = '/repos/{owner}/{repo}/actions';
const runList = schemas/* object */.Ikc({ workflow_runs: schemas/* array */.YOg(runSchema) }).transform((reply) => reply.workflow_runs);
async function listRunsOfCommit(github, sha) {
    const { items, failure } = await github.list(`GET ${ACTIONS}/runs`, { head_sha: sha }, runList, 10);
    return { items: items.filter((run) => run.head_sha === sha), failure };
}
function listRunsOfBranch(github, workflow, branch, count) {
    const parameters = { workflow, branch, status: 'completed', per_page: count };
    return github.list(`GET ${ACTIONS}/workflows/{workflow}/runs`, parameters, runList, 1);
}
/** The jobs of every attempt. */
function listJobs(github, run) {
    const jobs = schemas/* object */.Ikc({ jobs: schemas/* array */.YOg(jobSchema) }).transform((reply) => reply.jobs);
    return github.list(`GET ${ACTIONS}/runs/{run}/jobs`, { run, filter: 'all' }, jobs);
}
function listArtifacts(github, run) {
    const artifacts = schemas/* object */.Ikc({ artifacts: schemas/* array */.YOg(artifactSchema) }).transform((reply) => reply.artifacts);
    return github.list(`GET ${ACTIONS}/runs/{run}/artifacts`, { run }, artifacts, 5);
}
/** What the runner said about a job outside its log, such as that it timed out. Empty if that cannot be read. */
async function failureNotes(github, job) {
    const id = /\/(\d+)$/.exec(job.check_run_url ?? '')?.[1] ?? job.id;
    const notes = schemas/* array */.YOg(schemas/* object */.Ikc({ annotation_level: runs_text, message: runs_text }));
    const { items } = await github.list('GET /repos/{owner}/{repo}/check-runs/{id}/annotations', { id }, notes, 1);
    return items.flatMap(({ annotation_level: level, message }) => (level === 'failure' && message ? [message] : []));
}
const JOB_LOG = `GET ${ACTIONS}/jobs/{id}/logs`;
const ARTIFACT_ZIP = `GET ${ACTIONS}/artifacts/{id}/zip`;

// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./src/text/collections.ts
var collections = __webpack_require__(7434);
// EXTERNAL MODULE: ./src/text/signature.ts
var signature = __webpack_require__(7369);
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
// EXTERNAL MODULE: ./src/gather/read-file.ts
var read_file = __webpack_require__(8066);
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
            const file = read && (0,read_file/* openFile */.T)(path, signal);
            if (file?.ok)
                await read?.(file.value);
        }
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
            throw new Refusal(`has more than the limit of ${(0,words/* number */.ai)(MAX_ENTRIES)} entries`);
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
                throw new Refusal(`inflates to more than the limit of ${(0,words/* size */.Ej)(MAX_INFLATED_BYTES)}`);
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
// EXTERNAL MODULE: ./src/gather/intake.ts
var intake = __webpack_require__(8047);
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
    const { items, failure } = await listArtifacts(github, of.run.id);
    if (failure)
        found.notices.push(missing('artifacts_unread', `Artifacts were not listed, because ${explain(failure, 'actions: read')}.`));
    const newest = (0,collections/* uniqueBy */.pD)(items.sort((a, b) => b.id - a.id), ({ name }) => name).reverse();
    const wanted = newest.filter(({ name }) => globs.length > 0 ? matchesName(globs, name) : LIKELY_NAME.test(name) && !UNLIKELY_NAME.test(name));
    if (wanted.length > MOST_ARTIFACTS)
        found.notices.push(missing('artifacts_unread', `Only ${MOST_ARTIFACTS} of ${wanted.length} artifacts were read.`));
    const parts = await Promise.all(wanted.slice(0, MOST_ARTIFACTS).map(async (artifact) => {
        const part = (0,gathered/* nothingGathered */.Y)();
        const why = await readArtifact(part, github, artifact, globs.length > 0 ? text_stream/* MAX_INPUT_BYTES */.su : LARGEST_GUESS);
        if (why)
            part.notices.push(missing('artifact_unread', `The artifact ${(0,words/* quoted */.TL)(artifact.name)} ${why}.`));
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
    const read = await github.download(ARTIFACT_ZIP, { id: artifact.id }, (bytes) => readArchive(bytes, readerOf, github.expiry));
    return read.ok ? (read.value?.detail ?? null) : `was not read, because ${explain(read.reason, 'actions: read')}`;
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
    const explained = gathered.logs.some((log) => log.job?.runId === of.run.id && log.reading.failures.some(({ message }) => (0,signature/* signatureOf */.yK)(message)));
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

// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/gather/actions/job-log.ts



const FRESH_FOR_MS = 60_000;
const LAG_MS = 1_500;
async function fetchLog(github, { completed_at: ended }, job, singledOut) {
    const download = () => github.download(JOB_LOG, { id: job.id }, (bytes) => (0,intake/* logFrom */.JK)({ name: job.name, bytes, job }, singledOut));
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
        const { items, failure } = await this.once(`branch ${workflow}`, () => listRunsOfBranch(this.github, workflow, this.branch, depth));
        if (failure)
            this.notices.push((0,notice/* notice */.l)('history_unread', `The base branch's runs were not read, because ${explain(failure, 'actions: read')}.`));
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
        const { items } = await this.once(`commit ${sha}`, () => listRunsOfCommit(this.github, sha));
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
        const of = await this.once(`jobs ${run.id}`, async () => sortJobs(run, (await listJobs(this.github, run.id)).items, null));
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
        const unread = github.expiry.aborted ? explain({ code: 'deadline' }, '') : `it ${log.problem.detail}`;
        return { log: { ...log, reading: { ...log.reading, failures } }, unread };
    }
    if (log)
        return { log };
    const unread = fetched.ok
        ? 'it is empty'
        : fetched.reason.code === 'not_found'
            ? 'GitHub has none'
            : explain(fetched.reason, 'actions: read');
    if (!fetched.ok && fetched.reason.code !== 'not_found')
        return { log: null, unread };
    const note = (await failureNotes(github, runJob)).find((message) => (0,signature/* signatureOf */.yK)(message));
    if (note)
        return { log: statedFailure(job, { message: note, signal: NO_RUNNER.test(note) ? 'no-runner' : 'error' }) };
    if (runJob.steps.length > 0 || runJob.runner_name)
        return { log: null, unread };
    return { log: statedFailure(job, { message: 'The job never got a runner.', signal: 'no-runner' }) };
}
/** GitHub calls a job that ran out of time cancelled, like one that fail-fast stopped. Only its notes or log tell which. */
async function examineCancelled(github, runJob, job, othersFailed) {
    const notes = await failureNotes(github, runJob);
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
    const names = (some) => (0,words/* listed */.KE)(links(some).map(({ name }) => (0,words/* quoted */.TL)(name)), 5);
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
    const { items, failure } = await listRunsOfCommit(github, target.headSha);
    if (failure)
        gathered.notices.push((0,notice/* gap */.r)('runs_unread', `The workflow runs were not read, because ${explain(failure, 'actions: read')}.`));
    const jobsOf = async (run) => {
        // A run that passed at the first try has nothing to tell, and requests are scarce.
        if (run.conclusion === 'success' && run.run_attempt === 1)
            return { ...sortJobs(run, [], null), count: null };
        const { items: jobs, failure: unlisted } = await listJobs(github, run.id);
        return {
            ...sortJobs(run, jobs, target.self),
            count: jobs.length,
            unread: unlisted && explain(unlisted, 'actions: read'),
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
            gathered.notices.push((0,notice/* gap */.r)('jobs_unread', `The jobs of ${(0,words/* quoted */.TL)(link.name)} were not read, because ${unread}.`));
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
        gathered.notices.push((0,notice/* gap */.r)('jobs_cancelled', `${(0,words/* quoted */.TL)(link.name)} was cancelled before it started.`));
    }
    else if (!isOurs &&
        (run.status !== 'completed' || run.conclusion === 'action_required') &&
        current.every(({ status }) => status === 'completed')) {
        // Jobs that wait for others, or for approval, are not listed yet.
        if (count === current.length)
            gathered.jobs.running.push(link);
    }
}

// EXTERNAL MODULE: ./src/diff/hunks.ts
var diff_hunks = __webpack_require__(874);
;// CONCATENATED MODULE: ./src/diff/file-list.ts

const STATUSES = {
    added: 'added',
    copied: 'added',
    removed: 'removed',
    renamed: 'renamed',
};
function readFileList(listed, totalFiles = listed.length) {
    const hunks = new diff_hunks/* HunkReader */.c();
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
        // GitHub counts the lines even where it withholds the patch.
        return { ...file, added: entry.additions, deleted: entry.deletions };
    });
    return { files, totalFiles: Math.max(totalFiles, files.length) };
}

;// CONCATENATED MODULE: ./src/github/pulls.ts


const userSchema = schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP().optional() }).nullish();
const branchSchema = schemas/* object */.Ikc({
    sha: schemas/* string */.YjP(),
    ref: schemas/* string */.YjP().default(''),
    // A deleted fork has none.
    repo: schemas/* object */.Ikc({ id: schemas/* number */.aig().optional() }).nullish(),
});
const pullRequestSchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP().default(''),
    body: schemas/* string */.YjP().nullish(),
    draft: schemas/* boolean */.zMY().optional(),
    user: userSchema,
    head: branchSchema,
    base: branchSchema.optional(),
    updated_at: schemas/* string */.YjP().optional(),
    changed_files: schemas/* number */.aig().optional(),
});
const fileSchema = schemas/* object */.Ikc({
    filename: schemas/* string */.YjP(),
    previous_filename: schemas/* string */.YjP().nullish(),
    status: schemas/* string */.YjP(),
    additions: schemas/* number */.aig(),
    deletions: schemas/* number */.aig(),
    patch: schemas/* string */.YjP().nullish(),
});
function getPullRequest(github, number) {
    return github.json('GET /repos/{owner}/{repo}/pulls/{number}', { number }, pullRequestSchema);
}
/** At most 3,000 files. The diff media type is no alternative: it is refused past 300. */
function listFiles(github, number) {
    return github.list('GET /repos/{owner}/{repo}/pulls/{number}/files', { number }, schemas/* array */.YOg(fileSchema));
}
/**
 * The open pull request whose head a run tested. A fork's run names none, and nothing that a run uploads can be trusted,
 * so it is looked up by branch and must match in both commit and repository.
 */
async function findPullRequest(github, run) {
    const { id, owner, full_name: fullName } = run.head_repository ?? {};
    const login = owner?.login ?? fullName?.split('/')[0];
    if (!login || !run.head_branch)
        return ok(null);
    const parameters = { state: 'open', head: `${login}:${run.head_branch}` };
    const { items, failure } = await github.list('GET /repos/{owner}/{repo}/pulls', parameters, z.array(pullRequestSchema), 1);
    if (failure)
        return refused(failure);
    const matches = items.filter(({ head }) => head.sha === run.head_sha && head.repo?.id === id);
    const named = matches.find(({ number }) => run.pull_requests?.some((pull) => pull?.number === number));
    return ok(named ?? matches[0] ?? null);
}

;// CONCATENATED MODULE: ./src/gather/pull-request.ts





const MOST_LISTED = 3_000;
function descriptionOf({ title, body, draft, user }) {
    const byBot = user?.type === 'Bot' || (user?.login.endsWith('[bot]') ?? false);
    return (0,intake/* describedAs */.Ke)(title, body ?? '', !draft && !byBot);
}
function isFromFork({ head, base }) {
    return head.repo?.id !== base?.repo?.id;
}
async function gatherPullRequestDiff(gathered, github, pull) {
    const { items, failure } = await listFiles(github, pull.number);
    if (failure) {
        const what = items.length > 0 ? `The changed files after the first ${items.length}` : 'The changed files';
        gathered.notices.push((0,notice/* gap */.r)('diff_unreadable', `${what} were not read, because ${explain(failure, 'pull-requests: read')}.`));
        if (items.length === 0)
            return;
    }
    // A pull request found in a list comes without its count of files.
    const whole = items.length >= MOST_LISTED && pull.changed_files === undefined ? await getPullRequest(github, pull.number) : null;
    const change = readFileList(items, (whole?.ok ? whole.value : pull).changed_files);
    const complete = !failure && change.totalFiles === items.length;
    gathered.diff = {
        change: { ...change, cutOff: failure !== null },
        source: (0,intake/* sourceOfText */.A_)('diff', 'changed files', JSON.stringify(items), complete),
    };
}

;// CONCATENATED MODULE: ./src/gather/from-github.ts









/** A green run's reports give only totals and retries, so few are worth the requests. */
const MOST_GREEN_RUNS_WITH_ARTIFACTS = 5;
/** Everything that GitHub knows about the commit. Requests go first to what matters most: the failed jobs' logs. */
async function gatherFromGitHub(gathered, github, target, settings, onProgress) {
    const { artifacts } = settings;
    const diff = target.pull && !settings.diff ? gatherPullRequestDiff(gathered, github, target.pull) : null;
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
        gathered.notices.push((0,notice/* gap */.r)('artifacts_missing', `No artifact that matches ${(0,words/* listed */.KE)(artifacts.map(words/* quoted */.TL), 3)} holds a report, a log or a diff.`));
    }
    gathered.flakes.push(...(await recoveredJobs(github, runs)));
    gathered.history = new RunHistory(github, target, runs, gathered, { depth: settings['history-runs'], artifacts });
}

// EXTERNAL MODULE: ./src/gather/local-files.ts + 1 modules
var local_files = __webpack_require__(937);
;// CONCATENATED MODULE: ./src/gather/target.ts


/** What is known of a target before anything is fetched. */
function startGathering(target, rules = []) {
    if (!target)
        return (0,gathered/* nothingGathered */.Y)(rules);
    const { serverUrl, repo, headSha, pull } = target;
    return {
        ...(0,gathered/* nothingGathered */.Y)(rules),
        subject: { repo, pr: pull?.number ?? null, headSha },
        blobUrl: `${serverUrl}/${repo}/blob/${headSha}`,
        fromFork: pull !== null && isFromFork(pull),
        description: pull?.title ? descriptionOf(pull) : null,
    };
}

// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 22 modules
var dist_src = __webpack_require__(891);
// EXTERNAL MODULE: ./src/text/outcome.ts
var outcome = __webpack_require__(1903);
;// CONCATENATED MODULE: ./src/github/slots.ts
/** Runs at most `free` tasks at once, in the order they came. */
class Slots {
    free;
    waiting = [];
    constructor(free) {
        this.free = free;
    }
    async run(task) {
        if (this.free > 0)
            this.free--;
        else
            await new Promise((resolve) => this.waiting.push(resolve));
        try {
            return await task();
        }
        finally {
            const next = this.waiting.shift();
            if (next)
                next();
            else
                this.free++;
        }
    }
}

// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(6752);
;// CONCATENATED MODULE: ./src/github/transport.ts

/** Honours `HTTPS_PROXY` and `NO_PROXY`. Like any fetch, it drops the token on a redirect to another origin. */
function proxyAwareFetch() {
    const dispatcher = new undici.EnvHttpProxyAgent();
    return (url, options) => (0,undici/* fetch */.hd)(url, { ...options, dispatcher });
}

;// CONCATENATED MODULE: ./src/github/client.ts






const AT_A_TIME = 6;
const MOST_ATTEMPTS = 3;
const FIRST_BACKOFF_MS = 250;
const ANSWER_WITHIN_MS = 10_000;
/** Every request to GitHub goes through here: counted, limited, retried, checked and ended by the deadline. */
class GitHub {
    connection;
    requests = 0;
    octokit;
    slots = new Slots(AT_A_TIME);
    expiry;
    quietUntil = 0;
    constructor(connection) {
        this.connection = connection;
        const silent = () => { };
        this.expiry = AbortSignal.timeout(Math.max(0, Math.ceil(connection.deadline - Date.now())));
        this.octokit = new dist_src/* Octokit */.E({
            auth: connection.token || undefined,
            baseUrl: connection.apiUrl.replace(/\/+$/, ''),
            userAgent: 'system1-triage',
            log: { debug: silent, info: silent, warn: silent, error: silent },
            request: { fetch: proxyAwareFetch() },
        });
    }
    get timeLeftMs() {
        return this.connection.deadline - Date.now();
    }
    /** GitHub Enterprise Server serves it beside `/api/v3`, not under it. */
    get graphqlUrl() {
        return `${this.connection.apiUrl.replace(/(?:\/v3)?\/*$/, '')}/graphql`;
    }
    async json(route, parameters, schema) {
        const reply = await this.page(route, parameters, schema);
        return reply.ok ? (0,outcome.ok)(reply.value.data) : reply;
    }
    async list(route, parameters, schema, mostPages = 30) {
        const items = [];
        for (let page = '1', read = 0; page && read < mostPages; read++) {
            const reply = await this.page(route, { per_page: 100, ...parameters, page }, schema);
            if (!reply.ok)
                return { items, failure: reply.reason };
            items.push(...reply.value.data);
            // Only the page number is taken from the link, so the token can go to no other address.
            page = /<[^>]*[?&]page=(\d+)[^>]*>; rel="next"/.exec(reply.value.link)?.[1];
        }
        return { items, failure: null };
    }
    /** Streams a download into `consume`. Octokit would turn a body that is cut off into an empty success. */
    download(route, parameters, consume) {
        return this.slots.run(async () => {
            const reply = await this.send(route, parameters, true);
            return reply.ok ? (0,outcome.ok)(await consume(reply.value.data ?? [])) : reply;
        });
    }
    async page(route, parameters, schema) {
        const reply = await this.slots.run(() => this.send(route, parameters, false));
        if (!reply.ok)
            return reply;
        const parsed = schema.safeParse(reply.value.data);
        return parsed.success ? (0,outcome.ok)({ ...reply.value, data: parsed.data }) : (0,outcome/* refused */.J)({ code: 'invalid_reply' });
    }
    async send(route, parameters, stream) {
        const { deadline, maxRequests } = this.connection;
        for (let attempt = 1;; attempt++) {
            if (this.quietUntil >= deadline)
                return (0,outcome/* refused */.J)({ code: 'rate_limit' });
            if (this.quietUntil > Date.now())
                await (0,external_node_timers_promises_.setTimeout)(this.quietUntil - Date.now());
            if (this.expiry.aborted)
                return (0,outcome/* refused */.J)({ code: 'deadline' });
            if (this.requests >= maxRequests)
                return (0,outcome/* refused */.J)({ code: 'budget' });
            this.requests++;
            const reply = await this.attempt(route, parameters, stream);
            if (reply.ok)
                return reply;
            const limited = reply.reason.code === 'rate_limit';
            // A rate limit is on the token, so it holds back every request and not only this one.
            if (limited)
                this.quietUntil = Date.now() + (reply.reason.retryAfterMs ?? 0);
            // A POST that got no clear answer may have gone through.
            const delay = limited
                ? 0
                : route.startsWith('POST')
                    ? null
                    : retryDelayMs(reply.reason, FIRST_BACKOFF_MS * 2 ** (attempt - 1));
            if (delay === null || attempt === MOST_ATTEMPTS || Date.now() + delay >= deadline)
                return reply;
            await (0,external_node_timers_promises_.setTimeout)(delay);
        }
    }
    async attempt(route, parameters, stream) {
        const [owner, repo] = this.connection.repo.split('/');
        const silence = new AbortController();
        const timer = setTimeout(() => silence.abort(), ANSWER_WITHIN_MS);
        try {
            const { data, headers } = await this.octokit.request(route, {
                ...(route.includes('{owner}') ? { owner, repo } : {}),
                ...parameters,
                headers: { 'x-github-api-version': '2022-11-28' },
                request: { signal: AbortSignal.any([this.expiry, silence.signal]), parseSuccessResponseBody: !stream },
            });
            return (0,outcome.ok)({ data, link: headers.link ?? '' });
        }
        catch (error) {
            return (0,outcome/* refused */.J)(this.expiry.aborted ? { code: 'deadline' } : failureOf(error));
        }
        finally {
            clearTimeout(timer);
        }
    }
}

// EXTERNAL MODULE: ./src/judge.ts + 20 modules
var judge = __webpack_require__(4668);
;// CONCATENATED MODULE: ./src/github/comments.ts



const commentSchema = schemas/* object */.Ikc({ id: schemas/* number */.aig(), html_url: schemas/* string */.YjP(), body: schemas/* string */.YjP().nullish(), user: userSchema });
const OF_PULL_REQUEST = '/repos/{owner}/{repo}/issues/{number}/comments';
const ONE = '/repos/{owner}/{repo}/issues/comments/{id}';
const WORKFLOW_TOKEN_LOGIN = 'github-actions';
/** The one comment that a marker and this token's identity pick out on a pull request. */
class StickyComment {
    github;
    number;
    marker;
    login;
    constructor(github, number, marker) {
        this.github = github;
        this.number = number;
        this.marker = marker;
    }
    /** Ours, oldest first. Anyone can paste the marker, so the author must match too. */
    async find() {
        const { items, failure } = await this.github.list(`GET ${OF_PULL_REQUEST}`, { number: this.number }, schemas/* array */.YOg(commentSchema));
        if (failure)
            return (0,outcome/* refused */.J)(failure);
        const marked = items.filter(({ body }) => body?.startsWith(this.marker));
        if (marked.length === 0)
            return (0,outcome.ok)([]);
        this.login ??= this.whoAmI();
        const login = await this.login;
        return (0,outcome.ok)(marked.filter(({ user }) => user?.login === login || user?.login === `${login}[bot]`));
    }
    /** Makes `body` the text of our one comment, given the ones that `find` returned. */
    async write(body, existing) {
        if (existing.length > 0) {
            const kept = await this.keepOldest(body, existing);
            // Someone deleted it a moment ago.
            if (kept.ok || kept.reason.code !== 'not_found')
                return kept;
        }
        const created = await this.github.json(`POST ${OF_PULL_REQUEST}`, { number: this.number, body }, commentSchema);
        if (!created.ok && !['server', 'network', 'invalid_reply'].includes(created.reason.code))
            return created;
        // Looking again finds both a create whose answer was lost and a rival run's twin.
        const now = await this.find();
        return now.ok && now.value.length > 0 ? this.keepOldest(body, now.value) : created;
    }
    /** Racing runs all keep the oldest, so they agree without talking. */
    async keepOldest(body, [oldest, ...twins]) {
        if (!oldest)
            return (0,outcome/* refused */.J)({ code: 'not_found' });
        const kept = oldest.body === body
            ? (0,outcome.ok)(oldest)
            : await this.github.json(`PATCH ${ONE}`, { id: oldest.id, body }, commentSchema);
        if (kept.ok)
            await Promise.all(twins.map(({ id }) => this.github.json(`DELETE ${ONE}`, { id }, schemas/* unknown */.L5J())));
        return kept;
    }
    /** `GET /user` fails for workflow and App tokens. GraphQL answers for all, but may leave `[bot]` off. */
    async whoAmI() {
        const login = schemas/* object */.Ikc({ login: schemas/* string */.YjP() });
        const viewer = await this.github.json(`POST ${this.github.graphqlUrl}`, { query: 'query { viewer { login } }' }, schemas/* object */.Ikc({ data: schemas/* object */.Ikc({ viewer: login }) }));
        if (viewer.ok)
            return viewer.value.data.viewer.login;
        const user = await this.github.json('GET /user', {}, login);
        return user.ok ? user.value.login : WORKFLOW_TOKEN_LOGIN;
    }
}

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

// EXTERNAL MODULE: ./src/render/comment.ts + 1 modules
var render_comment = __webpack_require__(5731);
// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(5823);
// EXTERNAL MODULE: ./src/text/kinds.ts
var kinds = __webpack_require__(8908);
;// CONCATENATED MODULE: ./src/render/labels.ts


/** GitHub allows 50 characters, and the longest name needs the rest. */
const LONGEST_KEY = 20;
function labelPlan({ commentKey, status, causes, flakes, risk, clarity, questions }) {
    const key = commentKey.length > LONGEST_KEY
        ? `${commentKey.slice(0, LONGEST_KEY - 7)}-${(0,hash/* sha256 */.s)(commentKey).slice(0, 6)}`
        : commentKey;
    const prefix = commentKey === 'default' ? 'ci-triage:' : `ci-triage:${key}:`;
    // Null where this run cannot tell, which leaves the label as it is.
    const ofFailures = (holds) => holds || (status === 'incomplete' ? null : false);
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

;// CONCATENATED MODULE: ./src/publish.ts







const NOT_PUBLISHED = { commentUrl: '', warnings: [], superseded: false };
const SUPERSEDED = 'The pull request has a newer commit, so nothing was written to it.';
/** Brings the pull request's comment and labels in line with the result. */
async function publish(result, github, settings) {
    const { pr: number, headSha } = result.subject ?? {};
    if (!number)
        return NOT_PUBLISHED;
    const sticky = new StickyComment(github, number, (0,render_comment/* markerOf */.we)(result.commentKey));
    const existing = settings.comment === 'never' ? null : await sticky.find();
    const wantsComment = existing && (!existing.ok || existing.value.length > 0 || settings.comment === 'always' || (0,render_comment/* isWorthAComment */.Rh)(result));
    if (!wantsComment && !settings.labels)
        return NOT_PUBLISHED;
    // As late as can be. If GitHub will not say, the comment still names the commit that it is about.
    const pull = await getPullRequest(github, number);
    if (pull.ok && pull.value.head.sha !== headSha)
        return { ...NOT_PUBLISHED, superseded: true };
    const comment = !wantsComment
        ? null
        : existing.ok
            ? await sticky.write((0,render_comment/* renderComment */.wQ)(result), existing.value)
            : (0,outcome/* refused */.J)(existing.reason);
    const labelFailure = settings.labels ? await syncLabels(github, number, labelPlan(result)) : null;
    const warnings = [
        comment && !comment.ok && notPosted(comment.reason, result),
        labelFailure &&
            `The labels were not set, because ${explain(labelFailure, 'pull-requests: write')}. To create a new one takes \`issues: write\`.`,
    ];
    return {
        commentUrl: comment?.ok ? comment.value.html_url : '',
        warnings: warnings.filter((warning) => typeof warning === 'string'),
        superseded: false,
    };
}
function notPosted(failure, { fromFork }) {
    const forks = fromFork && failure.code === 'forbidden'
        ? " On `pull_request` a fork's token is always read-only: use `workflow_run`."
        : '';
    return `The comment was not written, because ${explain(failure, 'pull-requests: write')}.${forks}`;
}

// EXTERNAL MODULE: ./src/schedule.ts
var src_schedule = __webpack_require__(6318);
// EXTERNAL MODULE: ./src/settings.ts
var settings = __webpack_require__(8750);
// EXTERNAL MODULE: ./src/cli/arguments.ts
var cli_arguments = __webpack_require__(1506);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/print.ts + 2 modules
var cli_print = __webpack_require__(3853);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
;// CONCATENATED MODULE: ./src/cli/pr.ts















const PULL_REQUEST = /^(?:(https?:\/\/[^/]+)\/)?(\w[\w.-]*\/[\w.-]+)(?:#|\/pull\/)(\d{1,9})(?:[/#?].*)?$/;
const pr_command = {
    usage: `Usage: system1-triage pr OWNER/REPO#N [--post] [flags]

Triages a pull request on GitHub. It writes nothing unless --post is given.
The token comes from GITHUB_TOKEN or GH_TOKEN. For GitHub Enterprise Server,
set GITHUB_API_URL and GITHUB_SERVER_URL.`,
    flags: { post: { value: '', about: 'Write the comment and labels, as the Action would.' }, format: cli_print/* FORMAT_FLAG */.r },
    settings: settings/* SETTING_NAMES */.OI.filter((name) => settings/* SETTINGS */.yy[name].flag !== undefined),
    async run(args) {
        const given = await (0,cli_arguments/* parseArguments */.W)(pr_command, args, 1);
        const { settings } = given;
        const print = (0,cli_print/* printerFor */.O)(given);
        const { number, ...place } = placeOf(given.positionals[0] ?? '');
        const post = given.one('post') !== undefined;
        if (post && !settings.token)
            throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, '--post needs a token in GITHUB_TOKEN or GH_TOKEN.');
        const schedule = (0,src_schedule/* scheduleOf */.rH)(settings['timeout-seconds']);
        const connect = (deadline, maxRequests) => new GitHub({ ...place, token: settings.token, deadline, maxRequests });
        progress/* progress */.q.say(`Reading ${place.repo}#${number}`);
        const github = connect(schedule.gatherBy, src_schedule/* REQUESTS */.H0.find + src_schedule/* REQUESTS */.H0.gather);
        const pull = await getPullRequest(github, number);
        if (!pull.ok)
            progress/* progress */.q.clear();
        if (!pull.ok)
            throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, `Cannot read ${place.repo}#${number}, because ${explain(pull.reason, 'pull-requests: read')}.`);
        const target = { ...place, headSha: pull.value.head.sha, pull: pull.value, event: null, trigger: null, self: null };
        const gathered = startGathering(target, settings.rules);
        if (!settings.token)
            gathered.notices.push((0,notice/* notice */.l)('no_token', 'GitHub gives logs only to a token: set GITHUB_TOKEN or GH_TOKEN.'));
        await (0,local_files/* gatherNamedFiles */.K)(gathered, settings, { root: '.', signal: (0,src_schedule/* signalAt */.Uv)(schedule.gatherBy) });
        await gatherFromGitHub(gathered, github, target, settings, (done, total) => progress/* progress */.q.bar('Reading logs', done, total));
        progress/* progress */.q.say('Looking for the causes');
        const result = await (0,judge/* judge */.S)(gathered, settings, schedule.judgeBy);
        progress/* progress */.q.clear();
        print(result);
        if (!post)
            return;
        const { commentUrl, warnings, superseded } = await publish(result, connect(schedule.publishBy, src_schedule/* REQUESTS */.H0.publish), settings);
        const outcome = superseded ? SUPERSEDED : commentUrl ? `Comment: ${commentUrl}` : 'No comment was called for.';
        console.error((warnings.length > 0 ? warnings : [outcome]).join('\n'));
    },
};
function placeOf(given) {
    const [, host, repo, number] = PULL_REQUEST.exec(given) ?? [];
    if (!repo)
        throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, `Expected a pull request as OWNER/REPO#N or as its address, not "${given}".`);
    const { GITHUB_API_URL: api, GITHUB_SERVER_URL: server } = process.env;
    const serverUrl = (server || (api && !api.includes('//api.github.com') ? new URL(api).origin : 'https://github.com')).replace(/\/$/, '');
    // A pasted address must not be able to send the token to a host of its choosing.
    if (host && host !== serverUrl)
        throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, `${host} is not ${serverUrl}: set GITHUB_SERVER_URL to use it.`);
    const apiUrl = api || (serverUrl === 'https://github.com' ? 'https://api.github.com' : `${serverUrl}/api/v3`);
    return { apiUrl, serverUrl, repo, number: Number(number) };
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


/***/ })

};
