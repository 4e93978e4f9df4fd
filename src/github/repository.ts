import * as z from 'zod';
import type { GitHub, Reply } from './client.js';

const repositorySchema = z.object({
  default_branch: z.string(),
  /** The repository that a fork was made from. */
  parent: z.object({ full_name: z.string() }).nullish(),
});

export function getRepository(github: GitHub): Promise<Reply<z.infer<typeof repositorySchema>>> {
  return github.json('GET /repos/{owner}/{repo}', {}, repositorySchema);
}
