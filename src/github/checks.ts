import * as z from 'zod';
import type { GitHub, Listing } from './client.js';

const text = z.string().nullish();

const checkRunSchema = z.object({
  id: z.number(),
  name: z.string(),
  status: z.string(),
  conclusion: text,
  html_url: text,
  details_url: text,
  app: z.object({ slug: text }).nullish(),
  check_suite: z.object({ id: z.number() }).nullish(),
  output: z.object({ title: text, summary: text }).nullish(),
});

const statusSchema = z.object({
  id: z.number(),
  context: z.string(),
  state: z.string(),
  description: text,
  target_url: text,
});

export type CheckRun = z.infer<typeof checkRunSchema>;
export type CommitStatus = z.infer<typeof statusSchema>;

const COMMIT = '/repos/{owner}/{repo}/commits/{sha}';

/** Those of every service. Each job of GitHub Actions is one too. */
export function listCheckRuns(github: GitHub, sha: string): Promise<Listing<CheckRun>> {
  const checks = z.object({ check_runs: z.array(checkRunSchema) }).transform((reply) => reply.check_runs);
  return github.list(`GET ${COMMIT}/check-runs`, { sha }, checks);
}

/** The combined state is left unread, because it says `pending` for a commit that has no statuses at all. */
export function listStatuses(github: GitHub, sha: string): Promise<Listing<CommitStatus>> {
  const statuses = z.object({ statuses: z.array(statusSchema) }).transform((reply) => reply.statuses);
  return github.list(`GET ${COMMIT}/status`, { sha }, statuses);
}
