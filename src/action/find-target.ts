import type { Target } from '../gather/target.js';
import type { GitHub } from '../github/client.js';
import { explain } from '../github/failure.js';
import { findPullRequest, getPullRequest } from '../github/pulls.js';
import { gap, type Notice, notice } from '../result/notice.js';

/** The event's target, with its pull request as it is now. */
export async function withPullRequest(target: Target, github: GitHub): Promise<{ target: Target; notices: Notice[] }> {
  const { pull, trigger } = target;
  if (pull) {
    // A re-run replays the old event, and the description may have been edited since.
    const now = await getPullRequest(github, pull.number);
    const isNewer =
      now.ok && now.value.head.sha === pull.head.sha && (now.value.updated_at ?? '') > (pull.updated_at ?? '');
    return { target: isNewer ? { ...target, pull: { ...now.value, base: pull.base } } : target, notices: [] };
  }
  if (!trigger || trigger.event === 'merge_group') return { target, notices: [] };

  const found = await findPullRequest(github, trigger);
  if (!found.ok) {
    return {
      target,
      notices: [
        gap(
          'pull_request_unknown',
          `The pull request was not looked up, because ${explain(found.reason, 'pull-requests: read')}.`,
        ),
      ],
    };
  }
  const superseded = !found.value && trigger.event.startsWith('pull_request');
  return {
    target: { ...target, pull: found.value },
    notices: superseded
      ? [notice('superseded', 'No open pull request has this commit as its head, so nothing is written.')]
      : [],
  };
}
