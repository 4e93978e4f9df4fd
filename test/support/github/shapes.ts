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

export function pull(url, { number, title, body, draft, login, headSha, headRepoId, state }, files) {
  const owner = headRepoId === REPO_ID ? 'o' : 'fork-owner';
  return {
    number,
    title,
    body,
    draft,
    state,
    html_url: `${url}/o/r/pull/${number}`,
    user: user(url, login),
    changed_files: files,
    head: { sha: headSha, ref: 'tax', label: `${owner}:tax`, repo: { id: headRepoId, owner: user(url, owner) } },
    base: { sha: BASE, ref: 'main', label: 'o:main', repo: { id: REPO_ID, owner: user(url, 'o') } },
  };
}
