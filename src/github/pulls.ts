import * as z from 'zod';
import { ok, refused } from '../base/outcome.js';
import type { GitHub, Listing, Reply } from './client.js';

export const userSchema = z.object({ login: z.string(), type: z.string().optional() }).nullish();

const branchSchema = z.object({
  sha: z.string(),
  ref: z.string().default(''),
  /** As `owner:branch`. */
  label: z.string().nullish(),
  // A deleted fork has none.
  repo: z.object({ id: z.number().optional(), default_branch: z.string().optional() }).nullish(),
});

export const pullRequestSchema = z.object({
  number: z.number(),
  title: z.string().default(''),
  body: z.string().nullish(),
  state: z.string().optional(),
  draft: z.boolean().optional(),
  user: userSchema,
  head: branchSchema,
  base: branchSchema.optional(),
  created_at: z.string().optional(),
  updated_at: z.string().optional(),
  closed_at: z.string().nullish(),
  merged_at: z.string().nullish(),
  merge_commit_sha: z.string().nullish(),
  /** Absent from a list, and null until GitHub has worked it out. */
  mergeable: z.boolean().nullish(),
  mergeable_state: z.string().nullish(),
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

export type ListedFile = z.infer<typeof fileSchema>;

export function getPullRequest(github: GitHub, number: number): Promise<Reply<PullRequest>> {
  return github.json('GET /repos/{owner}/{repo}/pulls/{number}', { number }, pullRequestSchema);
}

/** At most 3,000 files. The diff media type is no alternative: it is refused past 300. */
export function listFiles(github: GitHub, number: number, most = 3_000): Promise<Listing<ListedFile>> {
  return github.list('GET /repos/{owner}/{repo}/pulls/{number}/files', { number }, z.array(fileSchema), most);
}

/** The pull requests, open or closed, that have this head. It must match in branch, commit and repository. */
export async function pullRequestsWithHead(
  github: GitHub,
  { label, sha, repo }: Omit<PullRequest['head'], 'ref'>,
): Promise<Reply<PullRequest[]>> {
  if (!label) return ok([]);
  const { items, failure } = await listPullRequests(github, { state: 'all', head: label });
  return failure ? refused(failure) : ok(items.filter(({ head }) => head.sha === sha && head.repo?.id === repo?.id));
}

export interface PullFilter {
  state: 'open' | 'all';
  /** As `owner:branch`. */
  head?: string;
  base?: string;
}

/** The most lately updated first. */
export function listPullRequests(github: GitHub, filter: PullFilter, most = 100): Promise<Listing<PullRequest>> {
  const parameters = { ...filter, sort: 'updated', direction: 'desc' };
  return github.list('GET /repos/{owner}/{repo}/pulls', parameters, z.array(pullRequestSchema), most);
}

/** The pull request whose merge into `branch` made this commit, whether by merge, squash or rebase. */
export async function findMergedPullRequest(
  github: GitHub,
  sha: string,
  branch: string,
): Promise<Reply<PullRequest | null>> {
  const route = 'GET /repos/{owner}/{repo}/commits/{sha}/pulls';
  const { items, failure } = await github.list(route, { sha }, z.array(pullRequestSchema), 100);
  const merged = items.find((pull) => pull.merged_at && pull.merge_commit_sha === sha && pull.base?.ref === branch);
  return failure ? refused(failure) : ok(merged ?? null);
}

const comparisonSchema = z.object({
  /** Only `ahead` means that the second commit descends from the first. */
  status: z.string(),
  commits: z.array(z.object({ parents: z.array(z.object({ sha: z.string().optional() })).default([]) })).default([]),
  files: z.array(fileSchema).default([]),
});

export type Comparison = z.infer<typeof comparisonSchema>;

/** What `to` has changed since it parted from `from`. It lists at most 300 files, and needs `contents: read`. */
export function compareCommits(github: GitHub, from: string, to: string): Promise<Reply<Comparison>> {
  return github.json('GET /repos/{owner}/{repo}/compare/{range}', { range: `${from}...${to}` }, comparisonSchema);
}
