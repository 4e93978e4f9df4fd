import * as z from 'zod';
import { ok, refused } from '../base/outcome.js';
import { oursAmong } from './authorship.js';
import type { GitHub, Reply } from './client.js';
import { userSchema } from './pulls.js';

/** A list holds everyone's comments, so it asks no more of one than it must. */
const commentSchema = z.object({
  id: z.number(),
  html_url: z.string().default(''),
  body: z.string().nullish(),
  user: userSchema,
});
export type Comment = z.infer<typeof commentSchema>;

const OF_PULL_REQUEST = '/repos/{owner}/{repo}/issues/{number}/comments';
const ONE = '/repos/{owner}/{repo}/issues/comments/{id}';

export function react(github: GitHub, id: number, content: '+1' | 'confused'): Promise<Reply<unknown>> {
  return github.json(`POST ${ONE}/reactions`, { id, content }, z.unknown());
}

/** The one comment that a marker and this token's identity pick out on a pull request. */
export class StickyComment {
  constructor(
    private readonly github: GitHub,
    private readonly number: number,
    private readonly marker: string,
  ) {}

  /** Oldest first. There is more than one only when two runs raced to create it. */
  async find(): Promise<Reply<Comment[]>> {
    const { github, number, marker } = this;
    const { items, failure } = await github.list(`GET ${OF_PULL_REQUEST}`, { number }, z.array(commentSchema));
    return failure ? refused(failure) : ok(await oursAmong(github, items, marker));
  }

  create(body: string): Promise<Reply<Comment>> {
    return this.github.json(`POST ${OF_PULL_REQUEST}`, { number: this.number, body }, commentSchema);
  }

  /** Gives the oldest this text and deletes its twins. Racing runs all keep the oldest, so they agree without talking. */
  async replace([oldest, ...twins]: readonly Comment[], body: string): Promise<Reply<Comment>> {
    if (!oldest) return refused({ code: 'not_found' });
    const kept =
      oldest.body === body
        ? ok(oldest)
        : await this.github.json(`PATCH ${ONE}`, { id: oldest.id, body }, commentSchema);
    if (kept.ok) await Promise.all(twins.map(({ id }) => this.github.json(`DELETE ${ONE}`, { id }, z.unknown())));
    return kept;
  }
}
