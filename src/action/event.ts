import * as z from 'zod';
import { type Outcome, ok, refused } from '../base/outcome.js';
import type { Repository, Self, Start } from '../gather/target.js';
import { pullRequestSchema } from '../github/pulls.js';
import { runSchema } from '../github/runs.js';

type Context = typeof import('@actions/github').context;

const payloadSchema = z.object({
  action: z.string().optional(),
  pull_request: pullRequestSchema.optional(),
  workflow_run: runSchema.optional(),
});

/** What the workflow's event is about. Null outside a workflow. */
export async function readEvent(): Promise<Outcome<Start | null>> {
  try {
    const context = await loadContext();
    const payload = payloadSchema.safeParse(context.payload);
    if (!payload.success) return refused(`has no valid ${payload.error.issues[0]?.path.join('.') || 'content'}`);
    const { pull_request: pull = null, workflow_run: trigger = null } = payload.data;
    if (/^(?:pull_request|workflow_run)/.test(context.eventName) && !pull && !trigger)
      return refused('is missing or empty');

    const headSha = pull?.head.sha ?? trigger?.head_sha ?? context.sha;
    if (!headSha) return ok(null);
    return ok({
      ...repositoryOf(context),
      headSha,
      pull,
      trigger,
      event: trigger?.event ?? context.eventName,
      branch: trigger ? (trigger.head_branch ?? null) : (/^refs\/heads\/(.+)/.exec(context.ref ?? '')?.[1] ?? null),
      isEdit: payload.data.action === 'edited',
      self: selfOf(process.env),
    });
  } catch (error) {
    return refused(error instanceof SyntaxError ? 'is not valid JSON' : 'could not be read, or names no repository');
  }
}

/** The repository that the workflow runs in, whether or not its event names a commit. */
export function readRepository(): Promise<Repository | null> {
  return loadContext()
    .then(repositoryOf)
    .catch(() => null);
}

/** The library parses the event file as it loads, and throws if that is broken. */
async function loadContext(): Promise<Context> {
  return (await import(/* webpackChunkName: "event" */ '@actions/github')).context;
}

function repositoryOf({ apiUrl, serverUrl, repo }: Context): Repository {
  return { apiUrl, serverUrl, repo: `${repo.owner}/${repo.repo}` };
}

function selfOf(env: NodeJS.ProcessEnv): Self | null {
  if (!Number(env.GITHUB_RUN_ID)) return null;
  return {
    runId: Number(env.GITHUB_RUN_ID),
    workflow: env.GITHUB_WORKFLOW ?? '',
    workflowPath: /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0] ?? '',
    jobKey: env.GITHUB_JOB ?? '',
    runnerName: env.RUNNER_NAME ?? '',
  };
}
