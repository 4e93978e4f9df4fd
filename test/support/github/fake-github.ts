import { setTimeout as sleep } from 'node:timers/promises';
import { listen, sendJson } from '../server.js';
import { ROUTES } from './routes.js';
import * as shapes from './shapes.js';

/** A GitHub on loopback for one repository, `o/r`. Tests set its state directly, and read it afterwards. */
export class FakeGitHub {
  token = 'token-of-the-test';
  /** Whom the token belongs to. */
  login = 'github-actions[bot]';
  permissions = { 'pull-requests': 'write', issues: 'none', actions: 'read', contents: 'read' };
  /** `/api/v3` makes it a GitHub Enterprise Server. */
  prefix = '';
  latencyMs = 0;
  pull = {
    number: 7,
    title: 'Charge VAT by destination country',
    body: 'Orders to other EU countries were charged our own rate, because the rate was a constant. Fixes #5.',
    draft: false,
    state: 'open',
    login: 'contributor',
    headSha: shapes.HEAD,
    headRepoId: shapes.REPO_ID,
  };
  files = [];
  comments = [];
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

  pullRequestEvent(action = 'synchronize') {
    return {
      name: 'pull_request',
      payload: { action, pull_request: shapes.pull(this.url, this.pull, this.files.length) },
    };
  }

  async handle(request, response) {
    if (this.latencyMs) await sleep(this.latencyMs);
    const fault = this.faults.find(
      ({ pattern, times }) => times > 0 && pattern.test(`${request.method} ${request.path}`),
    );
    if (fault) fault.times--;
    if (fault) return fault.respond(response, () => this.answer(request));
    const { status = 200, body, headers } = this.answer(request);
    sendJson(response, status, body, headers);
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
