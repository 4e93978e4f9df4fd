import * as z from 'zod';
import { refused } from '../base/outcome.js';
import { exactLogin, oursAmong } from './authorship.js';
import type { GitHub, Listing, Reply } from './client.js';
import { userSchema } from './pulls.js';

const issueSchema = z.object({
  number: z.number(),
  html_url: z.string(),
  body: z.string().nullish(),
  state: z.string().optional(),
  state_reason: z.string().nullish(),
  user: userSchema,
  /** GitHub lists pull requests as issues too. */
  pull_request: z.unknown().optional(),
});

export type Issue = z.infer<typeof issueSchema>;

export interface IssueEdit {
  body: string;
  state?: 'open' | 'closed';
  state_reason?: 'completed' | 'duplicate';
}

const ISSUES = '/repos/{owner}/{repo}/issues';
const MOST_LISTED = { open: 3_000, closed: 300 };
const MOST_OF_OURS = 1_000;

export function openIssue(github: GitHub, issue: { title: string; body: string }): Promise<Reply<Issue>> {
  return github.json(`POST ${ISSUES}`, issue, issueSchema);
}

export function editIssue(github: GitHub, number: number, edit: IssueEdit): Promise<Reply<Issue>> {
  return github.json(`PATCH ${ISSUES}/{number}`, { number, ...edit }, issueSchema);
}

/** Those that this token opened, the most lately changed first. Anyone can copy an issue's text. */
export async function listOurIssues(github: GitHub, state: 'open' | 'closed'): Promise<Listing<Issue>> {
  const login = await exactLogin(github);
  if (!login.ok) return { items: [], failure: login.reason };
  const creator = login.value;
  const asked = { state, creator, sort: 'updated' };
  const { items, failure } = await github.list(`GET ${ISSUES}`, asked, z.array(issueSchema), MOST_OF_OURS);
  return { items: items.filter(({ user, pull_request: pull }) => user?.login === creator && !pull), failure };
}

/** Edits the issue that starts with the marker and that this token opened, or opens it. A closed one stays closed. */
export async function keepIssue(
  github: GitHub,
  marker: string,
  { title, body }: { title: string; body: string },
): Promise<Reply<Issue>> {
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
    if (ours) return editIssue(github, ours.number, { body });
    if (failure) return refused(failure);
  }
  return openIssue(github, { title, body });
}
