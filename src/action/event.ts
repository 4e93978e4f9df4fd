import * as z from 'zod';
import type { Target } from '../gather/target.js';
import { pullRequestSchema } from '../github/pulls.js';
import { type Outcome, ok, refused } from '../text/outcome.js';

const payloadSchema = z.object({ pull_request: pullRequestSchema.optional() });

/** What the workflow's event is about. Null outside a workflow. */
export async function readEvent(): Promise<Outcome<Target | null>> {
  try {
    // It parses the event file as it loads, and throws if that is broken.
    const { context } = await import('@actions/github');
    if (
      process.env.GITHUB_EVENT_PATH &&
      Object.keys(context.payload).length === 0 &&
      context.eventName?.startsWith('pull_request')
    ) {
      return refused('is missing or empty');
    }
    const payload = payloadSchema.safeParse(context.payload);
    if (!payload.success) return refused(`has no valid ${payload.error.issues[0]?.path.join('.') || 'content'}`);
    const pull = payload.data.pull_request ?? null;
    const headSha = pull?.head.sha ?? context.sha;
    if (!headSha) return ok(null);
    const { apiUrl, serverUrl, repo } = context;
    return ok({ apiUrl, serverUrl, repo: `${repo.owner}/${repo.repo}`, headSha, pull });
  } catch (error) {
    return refused(error instanceof SyntaxError ? 'is not valid JSON' : 'could not be read, or names no repository');
  }
}
