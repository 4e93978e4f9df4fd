import * as z from 'zod';
import { memoised } from '../base/collections.js';
import type { GitHub } from './client.js';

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

/** This token's login as GitHub writes it, with `[bot]` for a workflow's or an App's. */
export const exactLogin = memoised(async (github: GitHub): Promise<string> => {
  const login = await whoAmI(github);
  if (login.endsWith('[bot]')) return login;
  const user = login === WORKFLOW_TOKEN_LOGIN ? null : await github.json('GET /user', {}, z.unknown());
  return user && (user.ok || user.reason.code !== 'forbidden') ? login : `${login}[bot]`;
});

/** `GET /user` fails for workflow and App tokens. GraphQL answers for all, but may leave `[bot]` off. */
const whoAmI = memoised(async (github: GitHub): Promise<string> => {
  const login = z.object({ login: z.string() });
  const viewer = await github.json(
    `POST ${github.graphqlUrl}`,
    { query: 'query { viewer { login } }' },
    z.object({ data: z.object({ viewer: login }) }),
  );
  if (viewer.ok) return viewer.value.data.viewer.login;
  const user = await github.json('GET /user', {}, login);
  return user.ok ? user.value.login : WORKFLOW_TOKEN_LOGIN;
});
