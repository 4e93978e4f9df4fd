import * as z from 'zod';
import type { GitHub, Listing } from './client.js';

const text = z.string().nullish();

export const runSchema = z.object({
  id: z.number(),
  workflow_id: z.number().optional(),
  name: text,
  path: text,
  event: z.string().default(''),
  status: text,
  conclusion: text,
  run_attempt: z.number().default(1),
  head_sha: z.string(),
  head_branch: text,
  html_url: text,
  head_repository: z
    .object({ id: z.number().optional(), full_name: text, owner: z.object({ login: z.string() }).nullish() })
    .nullish(),
  pull_requests: z
    .array(z.object({ number: z.number(), base: z.object({ sha: z.string() }).optional() }).nullable())
    .nullish(),
});

const jobSchema = z.object({
  id: z.number(),
  name: z.string(),
  run_attempt: z.number().default(1),
  status: z.string(),
  conclusion: text,
  html_url: text,
  check_run_url: text,
  started_at: text,
  completed_at: text,
  runner_name: text,
  labels: z.array(z.string()).default([]),
  steps: z.array(z.object({ name: z.string(), status: z.string().optional(), conclusion: text })).default([]),
});

const artifactSchema = z.object({
  id: z.number(),
  name: z.string(),
  size_in_bytes: z.number().default(0),
  expired: z.boolean().default(false),
  created_at: text,
});

export type Run = z.infer<typeof runSchema>;
export type RunJob = z.infer<typeof jobSchema>;
export type Artifact = z.infer<typeof artifactSchema>;

const ACTIONS = '/repos/{owner}/{repo}/actions';
const runList = z.object({ workflow_runs: z.array(runSchema) }).transform((reply) => reply.workflow_runs);

export async function listRunsOfCommit(github: GitHub, sha: string): Promise<Listing<Run>> {
  const { items, failure } = await github.list(`GET ${ACTIONS}/runs`, { head_sha: sha }, runList, 10);
  return { items: items.filter((run) => run.head_sha === sha), failure };
}

export function listRunsOfBranch(
  github: GitHub,
  workflow: number,
  branch: string,
  count: number,
): Promise<Listing<Run>> {
  const parameters = { workflow, branch, status: 'completed', per_page: count };
  return github.list(`GET ${ACTIONS}/workflows/{workflow}/runs`, parameters, runList, 1);
}

/** The jobs of every attempt. */
export function listJobs(github: GitHub, run: number): Promise<Listing<RunJob>> {
  const jobs = z.object({ jobs: z.array(jobSchema) }).transform((reply) => reply.jobs);
  return github.list(`GET ${ACTIONS}/runs/{run}/jobs`, { run, filter: 'all' }, jobs);
}

export function listArtifacts(github: GitHub, run: number): Promise<Listing<Artifact>> {
  const artifacts = z.object({ artifacts: z.array(artifactSchema) }).transform((reply) => reply.artifacts);
  return github.list(`GET ${ACTIONS}/runs/{run}/artifacts`, { run }, artifacts, 5);
}

/** What the runner said about a job outside its log, such as that it timed out. Empty if that cannot be read. */
export async function failureNotes(github: GitHub, job: RunJob): Promise<string[]> {
  const id = /\/(\d+)$/.exec(job.check_run_url ?? '')?.[1] ?? job.id;
  const notes = z.array(z.object({ annotation_level: text, message: text }));
  const { items } = await github.list('GET /repos/{owner}/{repo}/check-runs/{id}/annotations', { id }, notes, 1);
  return items.flatMap(({ annotation_level: level, message }) => (level === 'failure' && message ? [message] : []));
}

export const JOB_LOG = `GET ${ACTIONS}/jobs/{id}/logs`;
export const ARTIFACT_ZIP = `GET ${ACTIONS}/artifacts/{id}/zip`;
