import * as z from 'zod';
import type { GitHub, Reply } from './client.js';

const repositorySchema = z.object({
  default_branch: z.string(),
  /** The repository that a fork was made from. */
  parent: z.object({ full_name: z.string() }).nullish(),
});

/** A file's text as the default branch has it. It needs `contents: read`. */
export function getFile(github: GitHub, path: string): Promise<Reply<string>> {
  const file = z
    .object({ encoding: z.literal('base64'), content: z.string() })
    .transform(({ content }) => Buffer.from(content, 'base64').toString());
  return github.json('GET /repos/{owner}/{repo}/contents/{path}', { path }, file);
}

export function getRepository(github: GitHub): Promise<Reply<z.infer<typeof repositorySchema>>> {
  return github.json('GET /repos/{owner}/{repo}', {}, repositorySchema);
}
