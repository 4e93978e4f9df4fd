/** GitHub's resources, with the fields that its API description requires of those that the product reads. */

export const HEAD = '3f2a9c1d'.repeat(5);
export const BASE = 'ba5e0000'.repeat(5);
export const REPO_ID = 1;

/** Tests count their minutes from here. It is a day ago, so that their runs are recent and have ended. */
const TIME = new Date(Math.floor(Date.now() / 60_000) * 60_000 - 86_400_000).toISOString().replace('.000', '');
const urls = (base, names) => Object.fromEntries(names.split(' ').map((name) => [name, `${base}/${name}`]));

export function user(url, login) {
  return {
    ...urls(url, 'avatar_url events_url followers_url following_url gists_url html_url organizations_url'),
    ...urls(url, 'received_events_url repos_url starred_url subscriptions_url url'),
    login,
    id: login.length,
    node_id: login,
    gravatar_id: '',
    site_admin: false,
    type: login.endsWith('[bot]') ? 'Bot' : 'User',
  };
}

export function comment(url, { id, body, login }) {
  const html_url = `${url}/o/r/pull/7#issuecomment-${id}`;
  return {
    ...urls(url, 'url issue_url'),
    id,
    node_id: `c${id}`,
    html_url,
    body,
    user: user(url, login),
    created_at: TIME,
    updated_at: TIME,
  };
}

export function file(url, { filename, patch, ...rest }) {
  const count = (sign) => patch?.split('\n').filter((line) => line.startsWith(sign)).length ?? 0;
  const { additions = count('+'), deletions = count('-') } = rest;
  const counts = { additions, deletions, changes: additions + deletions };
  return {
    ...urls(url, 'blob_url raw_url contents_url'),
    sha: HEAD,
    status: 'modified',
    filename,
    patch,
    ...counts,
    ...rest,
  };
}

export function content(url, path, text) {
  const links = { git: url, html: url, self: url };
  return {
    ...urls(url, 'url git_url html_url download_url'),
    type: 'file',
    encoding: 'base64',
    name: path.split('/').at(-1),
    path,
    size: text.length,
    sha: BASE,
    content: Buffer.from(text).toString('base64'),
    _links: links,
  };
}

export function pull(
  url,
  {
    number,
    title,
    body,
    draft,
    login,
    headSha,
    headRepoId,
    state,
    updated,
    branch = 'tax',
    base = 'main',
    baseSha = BASE,
    mergedAs = null,
    mergeable = true,
  },
  files = undefined,
) {
  const owner = headRepoId === REPO_ID ? 'o' : 'fork-owner';
  return {
    number,
    title,
    body,
    draft,
    state,
    html_url: `${url}/o/r/pull/${number}`,
    user: user(url, login),
    updated_at: at(updated),
    changed_files: files,
    mergeable: files === undefined ? undefined : mergeable,
    merged_at: mergedAs && at(0),
    merge_commit_sha: mergedAs,
    head: { sha: headSha, ref: branch, label: `${owner}:${branch}`, repo: { id: headRepoId, owner: user(url, owner) } },
    base: { sha: baseSha, ref: base, label: `o:${base}`, repo: { id: REPO_ID, owner: user(url, 'o') } },
  };
}

/** A time that many minutes into the test's day. */
export const at = (minutes) => new Date(Date.parse(TIME) + minutes * 60_000).toISOString().replace('.000', '');

export function run(
  url,
  {
    id,
    name,
    workflow,
    event,
    sha,
    branch,
    attempt,
    status,
    conclusion,
    headRepoId,
    created,
    title = name,
    pulls = [],
    startedBy = {},
    path = `.github/workflows/${name.toLowerCase()}.yml`,
  },
) {
  const repository = (repoId) => ({
    id: repoId,
    full_name: repoId === REPO_ID ? 'o/r' : 'fork-owner/r',
    owner: user(url, repoId === REPO_ID ? 'o' : 'fork-owner'),
  });
  return {
    ...urls(url, 'url jobs_url logs_url check_suite_url cancel_url rerun_url artifacts_url workflow_url'),
    id,
    node_id: `r${id}`,
    name,
    display_title: title,
    path,
    workflow_id: workflow,
    run_number: id,
    run_attempt: attempt,
    event,
    status,
    conclusion,
    head_sha: sha,
    head_branch: branch,
    head_commit: null,
    triggering_actor: user(url, startedBy[attempt] ?? 'maintainer'),
    html_url: `${url}/o/r/actions/runs/${id}`,
    check_suite_id: id,
    created_at: at(created),
    run_started_at: at(created + 60 * (attempt - 1)),
    updated_at: at(created + 60 * (attempt - 1) + 5),
    repository: repository(REPO_ID),
    head_repository: repository(headRepoId),
    pull_requests: pulls.map((number) => ({ number })),
  };
}

export function job(
  url,
  { id, name, attempt, conclusion, labels, runner, steps, started, ended },
  { id: runId, sha, branch, name: workflow, created },
) {
  return {
    ...urls(url, 'url run_url'),
    id,
    node_id: `j${id}`,
    run_id: runId,
    run_attempt: attempt,
    name,
    workflow_name: workflow,
    head_sha: sha,
    head_branch: branch,
    status: conclusion ? 'completed' : 'in_progress',
    conclusion,
    html_url: `${url}/o/r/actions/runs/${runId}/job/${id}`,
    check_run_url: `${url}/repos/o/r/check-runs/${id}`,
    created_at: at(created + started),
    started_at: at(created + started),
    completed_at: conclusion && at(created + ended),
    labels,
    runner_id: runner ? 1 : null,
    runner_name: runner,
    runner_group_id: null,
    runner_group_name: null,
    steps: steps.map(([step, outcome, times], index) => ({
      name: step,
      number: index + 1,
      status: outcome ? 'completed' : 'in_progress',
      conclusion: outcome,
      ...times,
    })),
  };
}

export function artifact(url, { id, name, content, expired = false, created = 4, size = content.length }) {
  const times = { created_at: at(created), updated_at: at(created), expires_at: at(9999) };
  return {
    ...urls(url, 'url archive_download_url'),
    ...times,
    id,
    node_id: `a${id}`,
    name,
    size_in_bytes: size,
    expired,
  };
}

export function annotation(url, message) {
  const place = { path: '.github', blob_href: url, start_line: 1, end_line: 1, start_column: null, end_column: null };
  return { ...place, annotation_level: 'failure', title: null, message, raw_details: null };
}

export function label(url, name) {
  return {
    id: 1,
    node_id: name,
    url,
    name,
    description: null,
    color: 'ededed',
    default: false,
    archived_at: null,
    archived_by: null,
  };
}

/** A check with no `conclusion` is pending. */
export function checkRun(
  url,
  { id, sha, name, conclusion = null, title = null, app = 'other-ci', suite = id, page = `${url}/ci/${id}` },
) {
  return {
    id,
    name,
    conclusion,
    url,
    node_id: `k${id}`,
    head_sha: sha,
    external_id: '',
    status: conclusion ? 'completed' : 'in_progress',
    html_url: page,
    details_url: page,
    started_at: TIME,
    completed_at: conclusion && TIME,
    app: { slug: app },
    check_suite: { id: suite },
    pull_requests: [],
    output: { title, summary: null, text: null, annotations_count: 0, annotations_url: url },
  };
}

export function status(url, { id, context, state, description = null }) {
  const times = { created_at: TIME, updated_at: TIME };
  return {
    ...times,
    id,
    context,
    state,
    description,
    url,
    node_id: `s${id}`,
    avatar_url: null,
    target_url: `${url}/ci/status/${id}`,
  };
}

export function issue(url, { id, title, body, state, state_reason = null, login }) {
  return {
    ...urls(url, 'url repository_url labels_url comments_url events_url'),
    id,
    node_id: `i${id}`,
    number: id,
    title,
    body,
    state,
    state_reason,
    html_url: `${url}/o/r/issues/${id}`,
    user: user(url, login),
    labels: [],
    assignee: null,
    milestone: null,
    locked: false,
    comments: 0,
    created_at: TIME,
    updated_at: TIME,
    closed_at: state === 'closed' ? TIME : null,
  };
}

export function reaction(url, { id, login, content }) {
  return { id, node_id: `e${id}`, user: user(url, login), content, created_at: TIME };
}

const PERMISSION_OF_ROLE = { maintain: 'write', triage: 'read' };

export function collaborator(url, login, role) {
  return {
    permission: PERMISSION_OF_ROLE[role] ?? role,
    role_name: role,
    user: { ...user(url, login), role_name: role },
  };
}
