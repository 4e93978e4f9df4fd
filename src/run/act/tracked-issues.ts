import { ok, refused } from '../../base/outcome.js';
import type { GitHub, Reply } from '../../github/client.js';
import { type ApiFailure, explain } from '../../github/failure.js';
import { type Issue, listOurIssues } from '../../github/issues.js';
import { type IssueBody, issueBodyIn } from '../../render/issue-body.js';
import { type Notice, notice } from '../../result/notice.js';

/** An issue that this token opened for a cause. */
export interface Tracked extends IssueBody {
  issue: Issue;
}

/** The oldest first. */
export async function trackedIssues(github: GitHub, state: 'open' | 'closed'): Promise<Reply<Tracked[]>> {
  const { items, failure } = await listOurIssues(github, state);
  const tracked = items.flatMap((issue) => {
    const body = issueBodyIn(issue.body ?? '');
    return body ? { ...body, issue } : [];
  });
  return failure ? refused(failure) : ok(tracked.sort((a, b) => a.issue.number - b.issue.number));
}

/** Completes "…, because". */
export function explainForIssues(failure: ApiFailure): string {
  return failure.status === 410 ? 'issues are turned off in this repository' : explain(failure, 'issues: write');
}

export function notUpToDate(failure: ApiFailure): Notice {
  return notice('not_acted', `The issues were not brought up to date, because ${explainForIssues(failure)}.`);
}
