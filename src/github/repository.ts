import * as z from 'zod';
import { ok } from '../base/outcome.js';
import type { GitHub, Reply } from './client.js';

const repositorySchema = z.object({
  default_branch: z.string(),
  /** The repository that a fork was made from. */
  parent: z.object({ full_name: z.string() }).nullish(),
});

/** A file's text at a commit, or else as the default branch has it. It needs `contents: read`. */
export function getFile(github: GitHub, path: string, ref?: string): Promise<Reply<string>> {
  const file = z
    .object({ encoding: z.literal('base64'), content: z.string() })
    .transform(({ content }) => Buffer.from(content, 'base64').toString());
  return github.json('GET /repos/{owner}/{repo}/contents/{path}', { path, ref }, file);
}

export function getRepository(github: GitHub): Promise<Reply<z.infer<typeof repositorySchema>>> {
  return github.json('GET /repos/{owner}/{repo}', {}, repositorySchema);
}

/** A comment's `author_association` cannot tell this: it hides private members, and says nothing of permissions. */
export async function canWrite(github: GitHub, login: string): Promise<Reply<boolean>> {
  const route = 'GET /repos/{owner}/{repo}/collaborators/{login}/permission';
  const reply = await github.json(route, { login }, z.object({ permission: z.string() }));
  if (reply.ok) return ok(['admin', 'write'].includes(reply.value.permission));
  return reply.reason.code === 'not_found' ? ok(false) : reply;
}
