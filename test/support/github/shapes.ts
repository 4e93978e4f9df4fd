/** GitHub's resources, with the fields that its API description requires of those that the product reads. */

export const HEAD = '3f2a9c1d'.repeat(5);
export const BASE = 'ba5e0000'.repeat(5);
export const REPO_ID = 1;

const TIME = '2026-01-05T10:00:00Z';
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

export function pull(
  url,
  { number, title, body, draft, login, headSha, headRepoId, state, updated },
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
    head: { sha: headSha, ref: 'tax', label: `${owner}:tax`, repo: { id: headRepoId, owner: user(url, owner) } },
    base: { sha: BASE, ref: 'main', label: 'o:main', repo: { id: REPO_ID, owner: user(url, 'o') } },
  };
}

/** A time that many minutes into the test's day. */
export const at = (minutes) => new Date(Date.parse(TIME) + minutes * 60_000).toISOString().replace('.000', '');

export function run(url, { id, name, workflow, event, sha, branch, attempt, status, conclusion, headRepoId }) {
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
    display_title: name,
    path: `.github/workflows/${name.toLowerCase()}.yml`,
    workflow_id: workflow,
    run_number: id,
    run_attempt: attempt,
    event,
    status,
    conclusion,
    head_sha: sha,
    head_branch: branch,
    head_commit: null,
    html_url: `${url}/o/r/actions/runs/${id}`,
    created_at: TIME,
    updated_at: TIME,
    repository: repository(REPO_ID),
    head_repository: repository(headRepoId),
    pull_requests: [],
  };
}

export function job(
  url,
  { id, name, attempt, conclusion, labels, runner, steps, started, ended },
  { id: runId, sha, branch, name: workflow },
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
    created_at: at(started),
    started_at: at(started),
    completed_at: conclusion && at(ended),
    labels,
    runner_id: runner ? 1 : null,
    runner_name: runner,
    runner_group_id: null,
    runner_group_name: null,
    steps: steps.map(([step, outcome], index) => ({
      name: step,
      number: index + 1,
      status: outcome ? 'completed' : 'in_progress',
      conclusion: outcome,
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
