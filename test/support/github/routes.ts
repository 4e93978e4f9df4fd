import * as shapes from './shapes.js';

const REPO = '/repos/{owner}/{repo}';
const NOT_FOUND = { status: 404, body: { message: 'Not Found' } };

function paged(items, url, key = null, most = Infinity) {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const page = Number(url.searchParams.get('page') ?? 1);
  const shown = items.slice(0, most).slice((page - 1) * size, page * size);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  return {
    body: key ? { total_count: items.length, [key]: shown } : shown,
    headers: page * size < Math.min(most, items.length) ? { link: `<${next}>; rel="next"` } : {},
  };
}

function tooLong({ body }) {
  return body.length > 65_536 && { status: 422, body: { message: 'Body is too long' } };
}

function redirect(github, path, content) {
  github.blobs.set(path, content);
  return { status: 302, headers: { location: github.storage.url + path } };
}

function runs(github, { url, query }, workflow = null) {
  const fits = (run) =>
    (!workflow || run.workflow === Number(workflow)) &&
    (query.head_sha ?? run.sha) === run.sha &&
    (query.branch ?? run.branch) === run.branch &&
    (query.event ?? run.event) === run.event &&
    (!query.created || isWithin(query.created, shapes.at(run.created)));
  const page = paged(github.runs.filter(fits).toReversed(), url, 'workflow_runs', 1_000);
  page.body.workflow_runs = page.body.workflow_runs.map((run) => shapes.run(github.url, run));
  return page;
}

function isWithin(range, time) {
  const [from, to] = range.split('..');
  return from <= time && time <= to;
}

const pullsOf = (github) => [...github.otherPulls, github.pull];
const pullNumbered = (github, number) => pullsOf(github).find((pull) => pull.number === Number(number));
const filesOf = (github, pull) => (pull === github.pull ? github.files : (pull.files ?? []));

function checkRunsOf(github, sha) {
  const jobs = github.runs
    .filter((run) => run.sha === sha)
    .flatMap((run) =>
      run.jobs
        .filter(({ attempt }) => attempt === run.attempt)
        .map((job) => ({
          ...job,
          app: 'github-actions',
          suite: run.id,
          page: `${github.url}/o/r/actions/runs/${run.id}/job/${job.id}`,
        })),
    );
  return [...jobs, ...github.checks].map((check, at) => shapes.checkRun(github.url, { id: at + 1, sha, ...check }));
}

const byId = (items, id) => items.find((item) => item.id === Number(id));
const jobById = (github, id) =>
  byId(
    github.runs.flatMap((run) => run.jobs),
    id,
  );
const runOfJob = (github, id) => github.runs.find((run) => byId(run.jobs, id));
const labelsOf = (github) => github.labels.map((name) => shapes.label(github.url, name));
const GONE = { status: 410, body: { message: 'Gone' } };
const NO_ISSUES = { status: 410, body: { message: 'Issues are disabled for this repo' } };

function jobsOf(github, run, url, attempt = null) {
  if (!run) return NOT_FOUND;
  const jobs = run.jobs.filter((job) => attempt === null || job.attempt === attempt);
  return paged(
    jobs.map((job) => shapes.job(github.url, job, run)),
    url,
    'jobs',
  );
}

/** Starts an attempt whose jobs are still running. */
function rerunFailed(github, run) {
  if (!run) return NOT_FOUND;
  if (run.status !== 'completed') return { status: 403, body: { message: 'This workflow is already running' } };
  const failed = run.jobs.filter(
    ({ attempt, conclusion }) => attempt === run.attempt && !['success', 'skipped'].includes(conclusion),
  );
  github.rerun(
    run,
    failed.map(({ name, labels }) => ({ name, labels, conclusion: null })),
  );
  run.startedBy = { ...run.startedBy, [run.attempt]: github.login };
  return { status: 201, body: {} };
}

/** As on GitHub, a reason counts only with a change of state. */
function editIssue(github, issue, { state_reason: reason, ...input }) {
  if (!issue) return NOT_FOUND;
  if (input.state && input.state !== issue.state)
    issue.state_reason = reason ?? (input.state === 'open' ? 'reopened' : 'completed');
  return { body: shapes.issue(github.url, Object.assign(issue, input)) };
}

/** The same reaction a second time is answered with the first. */
function react(github, comment, content) {
  if (!comment) return NOT_FOUND;
  comment.reactions ??= [];
  const earlier = comment.reactions.find((each) => each.login === github.login && each.content === content);
  if (earlier) return { body: shapes.reaction(github.url, earlier) };
  comment.reactions.push({ id: ++github.lastId, login: github.login, content });
  return { status: 201, body: shapes.reaction(github.url, comment.reactions.at(-1)) };
}

/** Each is [route, the permission that it needs, its answer]. */
export const ROUTES = [
  ['POST /graphql', '', (github) => ({ body: { data: { viewer: { login: github.login.replace('[bot]', '') } } } })],
  [
    'GET /user',
    '',
    (github) =>
      github.login.endsWith('[bot]') ? { status: 403, body: {} } : { body: shapes.user(github.url, github.login) },
  ],
  [
    `GET ${REPO}/pulls/{pull_number}`,
    'pull-requests: read',
    (github, { ids }) => {
      const pull = pullNumbered(github, ids[0]);
      return pull ? { body: shapes.pull(github.url, pull, filesOf(github, pull).length) } : NOT_FOUND;
    },
  ],
  [
    `GET ${REPO}/pulls/{pull_number}/files`,
    'pull-requests: read',
    (github, { ids, url }) =>
      paged(
        filesOf(github, pullNumbered(github, ids[0]))
          .slice(0, 3000)
          .map((file) => shapes.file(github.url, file)),
        url,
      ),
  ],
  [
    `GET ${REPO}/issues/{issue_number}/comments`,
    'pull-requests: read',
    (github, { url }) =>
      paged(
        github.comments.map((comment) => shapes.comment(github.url, comment)),
        url,
      ),
  ],
  [
    `POST ${REPO}/issues/{issue_number}/comments`,
    'pull-requests: write',
    (github, { input }) =>
      tooLong(input) || { status: 201, body: shapes.comment(github.url, github.addComment(github.login, input.body)) },
  ],
  [
    `GET ${REPO}/issues/comments/{comment_id}`,
    'pull-requests: read',
    (github, { ids }) => {
      const comment = byId(github.comments, ids[0]);
      return comment ? { body: shapes.comment(github.url, comment) } : NOT_FOUND;
    },
  ],
  [
    `POST ${REPO}/issues/comments/{comment_id}/reactions`,
    'pull-requests: write',
    (github, { ids, input }) => react(github, byId(github.comments, ids[0]), input.content),
  ],
  [
    `PATCH ${REPO}/issues/comments/{comment_id}`,
    'pull-requests: write',
    (github, { ids, input }) => {
      const comment = github.comments.find(({ id }) => id === Number(ids[0]));
      return comment
        ? tooLong(input) || { body: shapes.comment(github.url, Object.assign(comment, input)) }
        : NOT_FOUND;
    },
  ],
  [
    `DELETE ${REPO}/issues/comments/{comment_id}`,
    'pull-requests: write',
    (github, { ids }) => {
      github.comments = github.comments.filter(({ id }) => id !== Number(ids[0]));
      return { status: 204 };
    },
  ],
  [
    `GET ${REPO}/pulls`,
    'pull-requests: read',
    (github, { url, query }) => {
      const all = pullsOf(github).map((pull) => shapes.pull(github.url, pull));
      return paged(
        all.filter(
          ({ head, base, state }) =>
            [state, 'all'].includes(query.state ?? 'open') &&
            (query.head ?? head.label) === head.label &&
            (query.base ?? base.ref) === base.ref,
        ),
        url,
      );
    },
  ],
  [
    `GET ${REPO}/issues/{issue_number}/labels`,
    'pull-requests: read',
    (github, { url }) => paged(labelsOf(github), url),
  ],
  [
    `POST ${REPO}/issues/{issue_number}/labels`,
    'pull-requests: write',
    (github, { input }) => {
      if (github.permissions.issues !== 'write')
        return { status: 403, body: { message: 'Not allowed to create labels' } };
      github.labels = [...new Set([...github.labels, ...input.labels])];
      return { body: labelsOf(github) };
    },
  ],
  [
    `DELETE ${REPO}/issues/{issue_number}/labels/{name}`,
    'pull-requests: write',
    (github, { ids }) => {
      if (!github.labels.includes(ids[1])) return NOT_FOUND;
      github.labels = github.labels.filter((name) => name !== ids[1]);
      return { body: labelsOf(github) };
    },
  ],
  [`GET ${REPO}`, '', (github) => ({ body: { default_branch: 'main', has_issues: github.hasIssues } })],
  [
    `GET ${REPO}/collaborators/{username}/permission`,
    '',
    (github, { ids: [login] }) =>
      login in github.roles ? { body: shapes.collaborator(github.url, login, github.roles[login]) } : NOT_FOUND,
  ],
  [
    `GET ${REPO}/contents/{path}`,
    'contents: read',
    (github, { ids: [path], query }) => {
      const text = github.contents[`${query.ref}:${path}`] ?? github.contents[path];
      return text === undefined ? NOT_FOUND : { body: shapes.content(github.url, path, text) };
    },
  ],
  [
    `GET ${REPO}/commits/{ref}/check-runs`,
    'checks: read',
    (github, { ids, url }) => paged(checkRunsOf(github, ids[0]), url, 'check_runs'),
  ],
  [
    `GET ${REPO}/commits/{ref}/status`,
    'statuses: read',
    (github, { ids, url }) => {
      const { body, headers } = paged(
        github.statuses.map((status, at) => shapes.status(github.url, { id: at + 1, ...status })),
        url,
        'statuses',
      );
      return {
        headers,
        body: { ...body, state: 'pending', sha: ids[0], repository: {}, commit_url: github.url, url: github.url },
      };
    },
  ],
  [
    `GET ${REPO}/commits/{commit_sha}/pulls`,
    'pull-requests: read',
    (github, { ids, url }) =>
      paged(
        pullsOf(github)
          .filter(({ mergedAs }) => mergedAs === ids[0])
          .map((pull) => shapes.pull(github.url, pull)),
        url,
      ),
  ],
  [
    `GET ${REPO}/compare/{basehead}`,
    'contents: read',
    (github, { ids }) => {
      const { status = 'ahead', files, parents = [] } = github.comparisons[ids[0]] ?? {};
      const commits = parents.map((sha) => ({ parents: [{ sha }] }));
      return files
        ? { body: { status, commits, files: files.map((file) => shapes.file(github.url, file)) } }
        : NOT_FOUND;
    },
  ],
  [
    `GET ${REPO}/issues`,
    'issues: read',
    (github, { url, query }) =>
      paged(
        github.issues
          .filter(
            ({ state, login }) => [state, 'all'].includes(query.state ?? 'open') && (query.creator ?? login) === login,
          )
          .map((issue) => shapes.issue(github.url, issue)),
        url,
      ),
  ],
  [
    `POST ${REPO}/issues`,
    'issues: write',
    (github, { input }) => {
      if (!github.hasIssues) return NO_ISSUES;
      github.issues.push({ id: ++github.lastId, login: github.login, state: 'open', ...input });
      return { status: 201, body: shapes.issue(github.url, github.issues.at(-1)) };
    },
  ],
  [
    `PATCH ${REPO}/issues/{issue_number}`,
    'issues: write',
    (github, { ids, input }) => editIssue(github, byId(github.issues, ids[0]), input),
  ],
  [
    `GET ${REPO}/actions/artifacts`,
    'actions: read',
    (github, { url }) => {
      const all = github.runs.flatMap((run) =>
        run.artifacts.map((each) => ({ ...shapes.artifact(github.url, each), workflow_run: { id: run.id } })),
      );
      return paged(all.toReversed(), url, 'artifacts');
    },
  ],
  [`GET ${REPO}/actions/runs`, 'actions: read', (github, request) => runs(github, request)],
  [
    `GET ${REPO}/actions/workflows/{workflow_id}/runs`,
    'actions: read',
    (github, request) => runs(github, request, request.ids[0]),
  ],
  [
    `GET ${REPO}/actions/runs/{run_id}/jobs`,
    'actions: read',
    (github, { ids, url, query }) => {
      const run = byId(github.runs, ids[0]);
      return jobsOf(github, run, url, query.filter === 'all' ? null : run?.attempt);
    },
  ],
  [
    `GET ${REPO}/actions/runs/{run_id}/attempts/{attempt_number}/jobs`,
    'actions: read',
    (github, { ids, url }) => jobsOf(github, byId(github.runs, ids[0]), url, Number(ids[1])),
  ],
  [
    `GET ${REPO}/actions/runs/{run_id}`,
    'actions: read',
    (github, { ids }) => {
      const run = byId(github.runs, ids[0]);
      return run ? { body: shapes.run(github.url, run) } : NOT_FOUND;
    },
  ],
  [
    `POST ${REPO}/actions/runs/{run_id}/rerun-failed-jobs`,
    'actions: write',
    (github, { ids }) => rerunFailed(github, byId(github.runs, ids[0])),
  ],
  [
    `GET ${REPO}/actions/runs/{run_id}/attempts/{attempt_number}`,
    'actions: read',
    (github, { ids }) => {
      const [run, attempt] = [byId(github.runs, ids[0]), Number(ids[1])];
      const failed = run?.jobs.some((job) => job.attempt === attempt && job.conclusion === 'failure');
      return run
        ? { body: shapes.run(github.url, { ...run, attempt, conclusion: failed ? 'failure' : 'success' }) }
        : NOT_FOUND;
    },
  ],
  [
    `GET ${REPO}/actions/jobs/{job_id}`,
    'actions: read',
    (github, { ids: [id] }) => {
      const run = runOfJob(github, id);
      return run ? { body: shapes.job(github.url, byId(run.jobs, id), run) } : NOT_FOUND;
    },
  ],
  [
    `GET ${REPO}/actions/jobs/{job_id}/logs`,
    'actions: read',
    (github, { ids }) => {
      const job = jobById(github, ids[0]);
      if (job?.expired) return GONE;
      return job?.conclusion && job.log !== undefined ? redirect(github, `/logs/${job.id}`, job.log) : NOT_FOUND;
    },
  ],
  [
    `GET ${REPO}/check-runs/{check_run_id}/annotations`,
    'checks: read',
    (github, { ids, url }) =>
      paged(
        (jobById(github, ids[0])?.notes ?? []).map((note) => shapes.annotation(github.url, note)),
        url,
      ),
  ],
  [
    `GET ${REPO}/actions/runs/{run_id}/artifacts`,
    'actions: read',
    (github, { ids, url }) =>
      paged(
        (byId(github.runs, ids[0])?.artifacts ?? []).map((each) => shapes.artifact(github.url, each)),
        url,
        'artifacts',
      ),
  ],
  [
    `GET ${REPO}/actions/artifacts/{artifact_id}/{archive_format}`,
    'actions: read',
    (github, { ids }) => {
      const artifact = byId(
        github.runs.flatMap((run) => run.artifacts),
        ids[0],
      );
      return artifact.expired ? GONE : redirect(github, `/artifacts/${artifact.id}`, artifact.content);
    },
  ],
];
