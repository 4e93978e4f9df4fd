import * as z from 'zod';
import { type Outcome, ok, refused } from '../base/outcome.js';
import type { Repository, Self, Start } from '../gather/target.js';
import { pullRequestSchema, userSchema } from '../github/pulls.js';
import { runSchema } from '../github/runs.js';
import type { Said } from '../run/act/retest.js';

type Context = typeof import('@actions/github').context;

const payloadSchema = z.object({
  action: z.string().optional(),
  pull_request: pullRequestSchema.optional(),
  workflow_run: runSchema.optional(),
  repository: z.object({ default_branch: z.string().optional() }).optional(),
});

const commentPayloadSchema = z.object({
  action: z.string(),
  comment: z.object({
    id: z.number(),
    body: z.string().nullish(),
    user: userSchema,
    created_at: z.string().default(''),
  }),
  issue: z.object({ number: z.number(), user: userSchema, pull_request: z.unknown().optional() }),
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
      defaultBranch: payload.data.repository?.default_branch,
    });
  } catch (error) {
    return refused(error instanceof SyntaxError ? 'is not valid JSON' : 'could not be read, or names no repository');
  }
}

/** The comment that started the workflow, if one did. Call it only once `readEvent` has read the event. */
export async function readComment(): Promise<Said | null> {
  const { eventName, payload } = await loadContext();
  const { data } = commentPayloadSchema.safeParse(payload);
  if (eventName !== 'issue_comment' || !data) return null;
  const { action, comment, issue } = data;
  return {
    id: comment.id,
    body: comment.body ?? '',
    login: comment.user?.login ?? '',
    createdAt: comment.created_at,
    isNew: action === 'created',
    pull: issue.pull_request ? { number: issue.number, author: issue.user?.login ?? null } : null,
  };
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
