import * as shapes from './shapes.js';

const REPO = '/repos/{owner}/{repo}';
const NOT_FOUND = { status: 404, body: { message: 'Not Found' } };

function paged(items, url, key = null) {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const page = Number(url.searchParams.get('page') ?? 1);
  const shown = items.slice((page - 1) * size, page * size);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  return {
    body: key ? { total_count: items.length, [key]: shown } : shown,
    headers: page * size < items.length ? { link: `<${next}>; rel="next"` } : {},
  };
}

function tooLong({ body }) {
  return body.length > 65_536 && { status: 422, body: { message: 'Body is too long' } };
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
    (github, { ids }) =>
      Number(ids[0]) === github.pull.number
        ? { body: shapes.pull(github.url, github.pull, github.files.length) }
        : NOT_FOUND,
  ],
  [
    `GET ${REPO}/pulls/{pull_number}/files`,
    'pull-requests: read',
    (github, { url }) =>
      paged(
        github.files.slice(0, 3000).map((file) => shapes.file(github.url, file)),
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
];
