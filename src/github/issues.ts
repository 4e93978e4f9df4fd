import * as z from 'zod';
import { refused } from '../base/outcome.js';
import { oursAmong } from './authorship.js';
import type { GitHub, Reply } from './client.js';
import { userSchema } from './pulls.js';

const issueSchema = z.object({
  number: z.number(),
  html_url: z.string(),
  body: z.string().nullish(),
  user: userSchema,
  /** GitHub lists pull requests as issues too. */
  pull_request: z.unknown().optional(),
});

const ISSUES = '/repos/{owner}/{repo}/issues';
const MOST_LISTED = { open: 3_000, closed: 300 };

/** Edits the issue that starts with the marker and that this token opened, or opens it. A closed one stays closed. */
export async function keepIssue(
  github: GitHub,
  marker: string,
  { title, body }: { title: string; body: string },
): Promise<Reply<z.infer<typeof issueSchema>>> {
  for (const state of ['open', 'closed'] as const) {
    const { items, failure } = await github.list(
      `GET ${ISSUES}`,
      { state, sort: 'updated' },
      z.array(issueSchema),
      MOST_LISTED[state],
    );
    const [ours] = await oursAmong(
      github,
      items.filter((issue) => !issue.pull_request),
      marker,
    );
    if (ours) return github.json(`PATCH ${ISSUES}/{number}`, { number: ours.number, body }, issueSchema);
    if (failure) return refused(failure);
  }
  return github.json(`POST ${ISSUES}`, { title, body }, issueSchema);
}
