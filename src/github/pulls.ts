import * as z from 'zod';
import type { GitHub, Reply } from './client.js';

export const userSchema = z.object({ login: z.string(), type: z.string().optional() }).nullish();

const branchSchema = z.object({
  sha: z.string(),
  ref: z.string().default(''),
  // A deleted fork has none.
  repo: z.object({ id: z.number().optional() }).nullish(),
});

export const pullRequestSchema = z.object({
  number: z.number(),
  title: z.string().default(''),
  body: z.string().nullish(),
  draft: z.boolean().optional(),
  user: userSchema,
  head: branchSchema,
  base: branchSchema.optional(),
  changed_files: z.number().optional(),
});

export type PullRequest = z.infer<typeof pullRequestSchema>;

const fileSchema = z.object({
  filename: z.string(),
  previous_filename: z.string().nullish(),
  status: z.string(),
  additions: z.number(),
  deletions: z.number(),
  patch: z.string().nullish(),
});

export function getPullRequest(github: GitHub, number: number): Promise<Reply<PullRequest>> {
  return github.json('GET /repos/{owner}/{repo}/pulls/{number}', { number }, pullRequestSchema);
}

/** At most 3,000 files. The diff media type is no alternative: it is refused past 300. */
export function listFiles(github: GitHub, number: number) {
  return github.list('GET /repos/{owner}/{repo}/pulls/{number}/files', { number }, z.array(fileSchema));
}
