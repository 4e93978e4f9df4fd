import * as z from 'zod';
import type { GitHub, Listing, Reply } from './client.js';
import { userSchema } from './pulls.js';

const text = z.string().nullish();

export const runSchema = z.object({
  id: z.number(),
  workflow_id: z.number().optional(),
  name: text,
  /** The pull request's title at the time, unless the workflow sets `run-name`. */
  display_title: text,
  path: text,
  event: z.string().default(''),
  status: text,
  conclusion: text,
  run_attempt: z.number().default(1),
  head_sha: z.string(),
  head_branch: text,
  html_url: text,
  check_suite_id: z.number().nullish(),
  created_at: text,
  /** Of the latest attempt. */
  run_started_at: text,
  updated_at: text,
  /** Who started the latest attempt. */
  triggering_actor: userSchema,
  repository: z.object({ id: z.number().optional() }).nullish(),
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
  steps: z
    .array(
      z.object({
        name: z.string(),
        number: z.number().optional(),
        status: z.string().optional(),
        conclusion: text,
        started_at: text,
        completed_at: text,
      }),
    )
    .default([]),
});

const artifactSchema = z.object({
  id: z.number(),
  name: z.string(),
  size_in_bytes: z.number().default(0),
  expired: z.boolean().default(false),
  created_at: text,
  workflow_run: z.object({ id: z.number().optional() }).nullish(),
});

export type Run = z.infer<typeof runSchema>;
export type RunJob = z.infer<typeof jobSchema>;
export type Artifact = z.infer<typeof artifactSchema>;

const ACTIONS = '/repos/{owner}/{repo}/actions';
const runList = z.object({ workflow_runs: z.array(runSchema) }).transform((reply) => reply.workflow_runs);

export async function listRunsOfCommit(github: GitHub, sha: string): Promise<Listing<Run>> {
  const { items, failure } = await github.list(`GET ${ACTIONS}/runs`, { head_sha: sha }, runList, 1_000);
  return { items: items.filter((run) => run.head_sha === sha), failure };
}

/** Its latest attempt, or the one given. */
export function getRun(github: GitHub, run: number, attempt?: number): Promise<Reply<Run>> {
  return attempt === undefined
    ? github.json(`GET ${ACTIONS}/runs/{run}`, { run }, runSchema)
    : github.json(`GET ${ACTIONS}/runs/{run}/attempts/{attempt}`, { run, attempt }, runSchema);
}

export interface RunFilter {
  workflow?: number | undefined;
  branch?: string;
  event?: string;
  /** A range of times, as in `2026-01-01T00:00:00Z..2026-01-08T00:00:00Z`. */
  created?: string;
}

/** The newest first. */
export function listRuns(github: GitHub, filter: RunFilter, most: number): Promise<Listing<Run>> {
  const route = filter.workflow === undefined ? `GET ${ACTIONS}/runs` : `GET ${ACTIONS}/workflows/{workflow}/runs`;
  return github.list(route, { ...filter }, runList, most);
}

/** GitHub stops counting here, so this count only says that there are at least as many. */
export const MOST_RUNS_COUNTED = 2_500;

export function countRuns(github: GitHub, filter: Omit<RunFilter, 'workflow'>): Promise<Reply<number>> {
  const total = z.object({ total_count: z.number() }).transform((reply) => reply.total_count);
  return github.json(`GET ${ACTIONS}/runs`, { ...filter, per_page: 1 }, total);
}

/** A run that GitHub started by itself, such as CodeQL's, has its pull request's ref in place of a branch. */
export function pullNumberOf({ event, head_branch: ref }: Run): number | null {
  return (event === 'dynamic' && Number(/^refs\/pull\/(\d+)\/head$/.exec(ref ?? '')?.[1])) || null;
}

/** A time that GitHub gave, in milliseconds. NaN when it gave none, so that no comparison with it holds. */
export function timeOf(text: string | null | undefined): number {
  return Date.parse(text ?? '');
}

export function getJob(github: GitHub, job: number): Promise<Reply<RunJob & { run_id: number }>> {
  return github.json(`GET ${ACTIONS}/jobs/{job}`, { job }, jobSchema.extend({ run_id: z.number() }));
}

/** The jobs of every attempt. */
export function listJobs(github: GitHub, run: number): Promise<Listing<RunJob>> {
  const jobs = z.object({ jobs: z.array(jobSchema) }).transform((reply) => reply.jobs);
  return github.list(`GET ${ACTIONS}/runs/{run}/jobs`, { run, filter: 'all' }, jobs);
}

const artifactList = z.object({ artifacts: z.array(artifactSchema) }).transform((reply) => reply.artifacts);

export function listArtifacts(github: GitHub, run: number): Promise<Listing<Artifact>> {
  return github.list(`GET ${ACTIONS}/runs/{run}/artifacts`, { run }, artifactList, 500);
}

/** Those of every run, the newest first. It is far cheaper than asking run by run. */
export function listAllArtifacts(github: GitHub, most: number): Promise<Listing<Artifact>> {
  return github.list(`GET ${ACTIONS}/artifacts`, {}, artifactList, most);
}

/** What the runner said about a job outside its log, such as that it timed out. Empty if that cannot be read. */
export async function failureNotes(github: GitHub, job: RunJob): Promise<string[]> {
  const id = /\/(\d+)$/.exec(job.check_run_url ?? '')?.[1] ?? job.id;
  const notes = z.array(z.object({ annotation_level: text, message: text }));
  const { items } = await github.list('GET /repos/{owner}/{repo}/check-runs/{id}/annotations', { id }, notes, 100);
  return items.flatMap(({ annotation_level: level, message }) => (level === 'failure' && message ? [message] : []));
}

export const JOB_LOG = `GET ${ACTIONS}/jobs/{id}/logs`;
export const ARTIFACT_ZIP = `GET ${ACTIONS}/artifacts/{id}/zip`;
