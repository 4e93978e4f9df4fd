import { refused } from '../base/outcome.js';
import type { GitHub } from '../github/client.js';
import { StickyComment } from '../github/comments.js';
import { type ApiFailure, explain } from '../github/failure.js';
import { syncLabels } from '../github/labels.js';
import { getPullRequest } from '../github/pulls.js';
import { isWorthAComment, markerOf, renderComment } from '../render/comment.js';
import { labelPlan } from '../render/labels.js';
import type { Result } from '../result/result.js';
import type { Settings } from '../settings/settings.js';

export interface Published {
  commentUrl: string;
  warnings: string[];
  /** The pull request has a newer commit, so nothing was written. */
  superseded: boolean;
}

export const NOT_PUBLISHED: Published = { commentUrl: '', warnings: [], superseded: false };
export const SUPERSEDED = 'The pull request has a newer commit, so nothing was written to it.';

/** Brings the pull request's comment and labels in line with the result. */
export async function publish(result: Result, github: GitHub, settings: Settings): Promise<Published> {
  const { pr: number, headSha } = result.subject ?? {};
  if (!number) return NOT_PUBLISHED;
  const sticky = new StickyComment(github, number, markerOf(result.commentKey));
  const existing = settings.comment === 'never' ? null : await sticky.find();
  const wantsComment =
    existing && (!existing.ok || existing.value.length > 0 || settings.comment === 'always' || isWorthAComment(result));
  if (!wantsComment && !settings.labels) return NOT_PUBLISHED;

  // As late as can be. If GitHub will not say, the comment still names the commit that it is about.
  const pull = await getPullRequest(github, number);
  if (pull.ok && pull.value.head.sha !== headSha) return { ...NOT_PUBLISHED, superseded: true };

  const comment = !wantsComment
    ? null
    : existing.ok
      ? await sticky.write(renderComment(result), existing.value)
      : refused(existing.reason);
  const labelFailure = settings.labels ? await syncLabels(github, number, labelPlan(result)) : null;
  const warnings = [
    comment && !comment.ok && notPosted(comment.reason, result),
    labelFailure &&
      `The labels were not set, because ${explain(labelFailure, 'pull-requests: write')}. To create a new one takes \`issues: write\`.`,
  ];
  return {
    commentUrl: comment?.ok ? comment.value.html_url : '',
    warnings: warnings.filter((warning) => typeof warning === 'string'),
    superseded: false,
  };
}

function notPosted(failure: ApiFailure, { fromFork }: Result): string {
  const forks =
    fromFork && failure.code === 'forbidden'
      ? " On `pull_request` a fork's token is always read-only: use `workflow_run`."
      : '';
  return `The comment was not written, because ${explain(failure, 'pull-requests: write')}.${forks}`;
}
