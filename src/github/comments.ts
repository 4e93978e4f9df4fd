import * as z from 'zod';
import { ok, refused } from '../base/outcome.js';
import type { GitHub, Reply } from './client.js';
import { userSchema } from './pulls.js';

const commentSchema = z.object({ id: z.number(), html_url: z.string(), body: z.string().nullish(), user: userSchema });
export type Comment = z.infer<typeof commentSchema>;

const OF_PULL_REQUEST = '/repos/{owner}/{repo}/issues/{number}/comments';
const ONE = '/repos/{owner}/{repo}/issues/comments/{id}';
const WORKFLOW_TOKEN_LOGIN = 'github-actions';

/** The one comment that a marker and this token's identity pick out on a pull request. */
export class StickyComment {
  private login: Promise<string> | undefined;

  constructor(
    private readonly github: GitHub,
    private readonly number: number,
    private readonly marker: string,
  ) {}

  /** Ours, oldest first. Anyone can paste the marker, so the author must match too. */
  async find(): Promise<Reply<Comment[]>> {
    const { items, failure } = await this.github.list(
      `GET ${OF_PULL_REQUEST}`,
      { number: this.number },
      z.array(commentSchema),
    );
    if (failure) return refused(failure);
    const marked = items.filter(({ body }) => body?.startsWith(this.marker));
    if (marked.length === 0) return ok([]);
    this.login ??= this.whoAmI();
    const login = await this.login;
    return ok(marked.filter(({ user }) => user?.login === login || user?.login === `${login}[bot]`));
  }

  /** Makes `body` the text of our one comment, given the ones that `find` returned. */
  async write(body: string, existing: Comment[]): Promise<Reply<Comment>> {
    if (existing.length > 0) {
      const kept = await this.keepOldest(body, existing);
      // Someone deleted it a moment ago.
      if (kept.ok || kept.reason.code !== 'not_found') return kept;
    }
    const created = await this.github.json(`POST ${OF_PULL_REQUEST}`, { number: this.number, body }, commentSchema);
    if (!created.ok && !['server', 'network', 'invalid_reply'].includes(created.reason.code)) return created;

    // Looking again finds both a create whose answer was lost and a rival run's twin.
    const now = await this.find();
    return now.ok && now.value.length > 0 ? this.keepOldest(body, now.value) : created;
  }

  /** Racing runs all keep the oldest, so they agree without talking. */
  private async keepOldest(body: string, [oldest, ...twins]: Comment[]): Promise<Reply<Comment>> {
    if (!oldest) return refused({ code: 'not_found' });
    const kept =
      oldest.body === body
        ? ok(oldest)
        : await this.github.json(`PATCH ${ONE}`, { id: oldest.id, body }, commentSchema);
    if (kept.ok) await Promise.all(twins.map(({ id }) => this.github.json(`DELETE ${ONE}`, { id }, z.unknown())));
    return kept;
  }

  /** `GET /user` fails for workflow and App tokens. GraphQL answers for all, but may leave `[bot]` off. */
  private async whoAmI(): Promise<string> {
    const login = z.object({ login: z.string() });
    const viewer = await this.github.json(
      `POST ${this.github.graphqlUrl}`,
      { query: 'query { viewer { login } }' },
      z.object({ data: z.object({ viewer: login }) }),
    );
    if (viewer.ok) return viewer.value.data.viewer.login;
    const user = await this.github.json('GET /user', {}, login);
    return user.ok ? user.value.login : WORKFLOW_TOKEN_LOGIN;
  }
}
