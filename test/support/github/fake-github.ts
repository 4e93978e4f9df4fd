import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { listen, sendJson } from '../server.js';
import { ROUTES } from './routes.js';
import * as shapes from './shapes.js';

const EXAMPLES = createRequire(import.meta.url)('@octokit/webhooks-examples');

function realPayload(event, action = null) {
  return EXAMPLES.find(({ name }) => name === event).examples.find((example) => !action || example.action === action);
}

/** A GitHub on loopback for one repository, `o/r`. Tests set its state directly, and read it afterwards. */
export class FakeGitHub {
  token = 'token-of-the-test';
  /** Whom the token belongs to. */
  login = 'github-actions[bot]';
  permissions = {
    'pull-requests': 'write',
    issues: 'none',
    actions: 'read',
    checks: 'read',
    statuses: 'read',
    contents: 'read',
  };
  /** `/api/v3` makes it a GitHub Enterprise Server. */
  prefix = '';
  latencyMs = 0;
  pull = {
    number: 7,
    title: 'Charge VAT by destination country',
    body: 'Orders to other EU countries were charged our own rate, because the rate was a constant. Fixes #5.',
    draft: false,
    state: 'open',
    updated: 0,
    login: 'contributor',
    headSha: shapes.HEAD,
    headRepoId: shapes.REPO_ID,
  };
  files = [];
  comments = [];
  labels = [];
  otherPulls = [];
  /** Check runs and commit statuses of other services. */
  checks = [];
  statuses = [];
  /** By `from...to`. */
  comparisons = {};
  /** The default branch's files, by path. One commit's is under `SHA:PATH`. */
  contents = {};
  issues = [];
  hasIssues = true;
  /** By login: `read`, `triage`, `write`, `maintain` or `admin`. */
  roles = {};
  /** Of the rate limit. */
  remaining = 1_000;
  runs = [];
  blobs = new Map();
  faults = [];
  lastId = 100;

  static async start(state = {}) {
    const github = Object.assign(new FakeGitHub(), state);
    github.api = await listen((request, response) => github.handle(request, response));
    // Downloads come from another origin, as they do on GitHub.
    github.storage = await listen(async ({ path }, response) => {
      await sleep(github.latencyMs);
      const blob = github.blobs.get(path);
      if (typeof blob === 'function') blob(response);
      else response.writeHead(200, { 'content-type': 'application/octet-stream' }).end(blob);
    });
    return github;
  }

  get url() {
    return this.api.url;
  }

  get apiUrl() {
    return this.url + this.prefix;
  }

  get requests() {
    return this.api.requests.map(({ method, path }) => `${method} ${path}`);
  }

  get writes() {
    return this.requests.filter((request) => !/^GET |graphql$/.test(request));
  }

  close() {
    this.api.close();
    this.storage.close();
  }

  addComment(login, body) {
    this.comments.push({ id: ++this.lastId, login, body });
    return this.comments.at(-1);
  }

  /** Answers the requests that match, such as `/POST .*comments/`, with `respond(response, answerNormally)`. */
  intercept(pattern, respond, times = Infinity) {
    this.faults.push({ pattern, respond, times });
  }

  /** A finished run of the pull request's head, unless `run` says otherwise. A job with a `log` failed. */
  addRun(jobs, { name = 'CI', artifacts = [], ...run } = {}) {
    const id = ++this.lastId;
    const { headSha: sha, headRepoId } = this.pull;
    const workflow = this.runs.find((other) => other.name === name)?.workflow ?? id;
    const added = {
      id,
      name,
      workflow,
      event: 'pull_request',
      sha,
      branch: 'tax',
      headRepoId,
      created: 0,
      attempt: 0,
      jobs: [],
      artifacts: [],
      ...run,
    };
    this.runs.push(added);
    return Object.assign(this.rerun(added, jobs, artifacts), run);
  }

  addBaseRun(jobs, run = {}) {
    return this.addRun(jobs, {
      event: 'push',
      branch: 'main',
      sha: shapes.BASE,
      headRepoId: shapes.REPO_ID,
      created: -600,
      ...run,
    });
  }

  /** Someone else's pull request, with a run that began `hoursAgo` before ours. */
  addOtherRun(jobs, { hoursAgo = 1, files, base, ...run } = {}) {
    const number = 20 + this.otherPulls.length;
    const [branch, sha] = [`topic-${number}`, String(number).padStart(40, 'c')];
    const own = [{ filename: `src/other${number}.js`, patch: `@@ -1 +1 @@\n-before\n+after ${number}` }];
    this.otherPulls.push({ ...this.pull, number, branch, base, headSha: sha, files: files ?? own });
    return this.addRun(jobs, { branch, sha, created: -60 * hoursAgo, ...run });
  }

  /** Another attempt, an hour later. As on GitHub, the jobs that are not run again are copied into it. */
  rerun(run, jobs, artifacts = []) {
    const started = 60 * run.attempt;
    const copies = run.jobs.filter(
      ({ name, attempt }) => attempt === run.attempt && !jobs.some((job) => job.name === name),
    );
    const usual = {
      labels: ['ubuntu-latest'],
      runner: 'runner',
      steps: [['Run npm test', 'success']],
      started,
      ended: started + 5,
    };
    const fresh = jobs.map((job) => ({ ...usual, conclusion: job.log === undefined ? 'success' : 'failure', ...job }));
    run.attempt++;
    const attempt = [...copies, ...fresh].map((job) => ({ ...job, id: ++this.lastId, attempt: run.attempt }));
    run.jobs.push(...attempt);
    run.artifacts.push(...artifacts.map((artifact) => ({ id: ++this.lastId, created: started + 4, ...artifact })));

    const ended = attempt.map(({ conclusion }) => (conclusion === 'timed_out' ? 'failure' : conclusion));
    run.conclusion = ended.includes(null)
      ? null
      : (['failure', 'cancelled'].find((each) => ended.includes(each)) ?? 'success');
    run.status = run.conclusion ? 'completed' : 'in_progress';
    return run;
  }

  pullRequestEvent(action = 'synchronize') {
    const real = realPayload('pull_request', 'synchronize');
    const pull = { ...real.pull_request, ...shapes.pull(this.url, this.pull, this.files.length) };
    return { name: 'pull_request', payload: { ...real, action, pull_request: pull } };
  }

  workflowRunEvent(run) {
    const real = realPayload('workflow_run', 'completed');
    return {
      name: 'workflow_run',
      payload: {
        ...real,
        repository: { ...real.repository, default_branch: 'main' },
        workflow_run: { ...real.workflow_run, ...shapes.run(this.url, run) },
      },
    };
  }

  /** Someone comments on the pull request, now. */
  commentEvent(login, body, action = 'created') {
    const real = realPayload('issue_comment', 'created');
    const { number, login: author } = this.pull;
    const comment = { ...shapes.comment(this.url, this.addComment(login, body)), created_at: new Date().toISOString() };
    const issue = { ...real.issue, number, user: shapes.user(this.url, author), pull_request: { url: this.url } };
    return { name: 'issue_comment', payload: { ...real, action, comment, issue } };
  }

  /** Ends the attempt that a re-run started. */
  finish(run, jobs) {
    run.jobs = run.jobs.filter(({ attempt }) => attempt < run.attempt);
    run.attempt--;
    return this.rerun(run, jobs);
  }

  /** `push` or `merge_group`. */
  commitEvent(name, sha) {
    return { name, sha, payload: realPayload(name) };
  }

  async handle(request, response) {
    if (this.latencyMs) await sleep(this.latencyMs);
    const fault = this.faults.find(
      ({ pattern, times }) => times > 0 && pattern.test(`${request.method} ${request.path}${request.url.search}`),
    );
    if (fault) fault.times--;
    if (fault) return fault.respond(response, () => this.answer(request));
    const { status = 200, body, headers } = this.answer(request);
    sendJson(response, status, body, {
      'x-ratelimit-limit': 1_000,
      'x-ratelimit-remaining': Math.max(0, --this.remaining),
      ...headers,
    });
  }

  answer({ method, path, url, headers, body }) {
    if (headers.authorization?.split(' ')[1] !== this.token)
      return { status: 401, body: { message: 'Bad credentials' } };
    const base = path.endsWith('/graphql') ? this.prefix.replace('/v3', '') : this.prefix;
    for (const [route, needs, respond] of ROUTES) {
      const pattern = route
        .replace('{owner}/{repo}', 'o/r')
        .replace(/\{\w+\}/g, '([^/]+)')
        .replace(' ', ` ${base}`);
      const match = new RegExp(`^${pattern}$`).exec(`${method} ${path}`);
      if (!match) continue;
      const [scope, level] = needs.split(': ');
      if (scope && ![level, 'write'].includes(this.permissions[scope])) {
        return { status: 403, body: { message: 'Resource not accessible by integration' } };
      }
      const ids = match.slice(1).map(decodeURIComponent);
      return respond(this, { ids, url, query: Object.fromEntries(url.searchParams), input: body && JSON.parse(body) });
    }
    return { status: 404, body: { message: 'Not Found' } };
  }
}
