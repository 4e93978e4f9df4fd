import * as z from 'zod';
import { memoised } from '../base/collections.js';
import { ok } from '../base/outcome.js';
import type { GitHub, Reply } from './client.js';
import { isNotPermitted } from './failure.js';

interface Posted {
  body?: string | null | undefined;
  user?: { login: string } | null | undefined;
}

const WORKFLOW_TOKEN_LOGIN = 'github-actions';

/** The comments or issues that start with the marker and that this token wrote. Anyone can paste a marker. */
export async function oursAmong<Post extends Posted>(
  github: GitHub,
  posts: readonly Post[],
  marker: string,
): Promise<Post[]> {
  const marked = posts.filter(({ body }) => body?.startsWith(marker));
  if (marked.length === 0) return [];
  const login = await whoAmI(github);
  return marked.filter(({ user }) => user?.login === login || user?.login === `${login}[bot]`);
}

/** This token's login as GitHub writes it, with `[bot]` for a workflow's or an App's. It is never a guess made after a fault. */
export const exactLogin = memoised(async (github: GitHub): Promise<Reply<string>> => {
  const viewer = await viewerOf(github);
  if (viewer.ok && viewer.value.endsWith('[bot]')) return viewer;
  if (viewer.ok && viewer.value === WORKFLOW_TOKEN_LOGIN) return ok(`${viewer.value}[bot]`);
  const user = await userOf(github);
  if (user.ok || !isNotPermitted(user.reason)) return user;
  if (!viewer.ok && !isNotPermitted(viewer.reason)) return viewer;
  return ok(`${viewer.ok ? viewer.value : WORKFLOW_TOKEN_LOGIN}[bot]`);
});

async function whoAmI(github: GitHub): Promise<string> {
  const viewer = await viewerOf(github);
  const known = viewer.ok ? viewer : await userOf(github);
  return known.ok ? known.value : WORKFLOW_TOKEN_LOGIN;
}

const loginSchema = z.object({ login: z.string() }).transform(({ login }) => login);

/** GraphQL answers for every sort of token, but may leave `[bot]` off. */
const viewerOf = memoised((github: GitHub) => {
  const reply = z.object({ data: z.object({ viewer: loginSchema }) }).transform(({ data }) => data.viewer);
  return github.json(`POST ${github.graphqlUrl}`, { query: 'query { viewer { login } }' }, reply);
});

/** It is refused to a workflow's and an App's token. */
const userOf = memoised((github: GitHub) => github.json('GET /user', {}, loginSchema));
