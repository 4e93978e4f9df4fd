import type { GitHub } from './github/client.js';
import { StickyComment } from './github/comments.js';
import { type ApiFailure, explain } from './github/failure.js';
import { isWorthAComment, markerOf, renderComment } from './render/comment.js';
import type { Result } from './result.js';
import type { Settings } from './settings.js';

export interface Published {
  commentUrl: string;
  warnings: string[];
}

export const NOT_PUBLISHED: Published = { commentUrl: '', warnings: [] };

/** Brings the pull request's comment in line with the result. */
export async function publish(result: Result, github: GitHub, settings: Settings): Promise<Published> {
  const number = result.subject?.pr;
  if (!number || settings.comment === 'never') return NOT_PUBLISHED;
  const sticky = new StickyComment(github, number, markerOf(result.commentKey));
  const existing = await sticky.find();
  if (!existing.ok) return notPosted(existing.reason, result);
  if (existing.value.length === 0 && settings.comment === 'auto' && !isWorthAComment(result)) return NOT_PUBLISHED;
  const written = await sticky.write(renderComment(result), existing.value);
  return written.ok ? { commentUrl: written.value.html_url, warnings: [] } : notPosted(written.reason, result);
}

function notPosted(failure: ApiFailure, { fromFork }: Result): Published {
  const forks =
    fromFork && failure.code === 'forbidden'
      ? " A fork's token is always read-only: run this Action on `workflow_run` instead."
      : '';
  return {
    commentUrl: '',
    warnings: [`The comment was not written, because ${explain(failure, 'pull-requests: write')}.${forks}`],
  };
}
