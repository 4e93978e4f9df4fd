import * as z from 'zod';
import { ok, refused } from '../base/outcome.js';
import type { GitHub, Reply } from './client.js';
import type { Run } from './runs.js';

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
  updated_at: z.string().optional(),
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

/**
 * The open pull request whose head a run tested. A fork's run names none, and nothing that a run uploads can be trusted,
 * so it is looked up by branch and must match in both commit and repository.
 */
export async function findPullRequest(github: GitHub, run: Run): Promise<Reply<PullRequest | null>> {
  const { id, owner, full_name: fullName } = run.head_repository ?? {};
  const login = owner?.login ?? fullName?.split('/')[0];
  if (!login || !run.head_branch) return ok(null);
  const parameters = { state: 'open', head: `${login}:${run.head_branch}` };
  const { items, failure } = await github.list(
    'GET /repos/{owner}/{repo}/pulls',
    parameters,
    z.array(pullRequestSchema),
    1,
  );
  if (failure) return refused(failure);
  const matches = items.filter(({ head }) => head.sha === run.head_sha && head.repo?.id === id);
  const named = matches.find(({ number }) => run.pull_requests?.some((pull) => pull?.number === number));
  return ok(named ?? matches[0] ?? null);
}
