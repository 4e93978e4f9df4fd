import type { GitHub } from '../github/client.js';
import { explain } from '../github/failure.js';
import { findMergedPullRequest, findPullRequest, getPullRequest, type PullRequest } from '../github/pulls.js';
import { gap, type Notice, notice } from '../result/notice.js';
import type { Start, Target } from './target.js';

export interface FoundTarget {
  target: Target;
  notices: Notice[];
}

/** The commit in its name is the queue entry's parent: the tip of the base branch, or the entry ahead. */
const QUEUE_BRANCH = /^gh-readonly-queue\/(?<branch>.+)\/pr-(?<number>\d+)-(?<sha>[\da-f]{40})$/;

/** Works out which pull request a commit belongs to, and in what way. */
export async function findTarget(start: Start, github: GitHub): Promise<FoundTarget> {
  const { pull, trigger, event } = start;
  if (pull) return { target: ofPullRequest(start, start.event ? await refreshed(pull, github) : pull), notices: [] };
  if (event === 'merge_group') return { target: await ofQueue(start, github), notices: [] };
  if (!trigger) return { target: await ofBranch(start, github), notices: [] };

  const found = await findPullRequest(github, trigger);
  if (found.ok && found.value) return { target: ofPullRequest(start, found.value), notices: [] };
  const target = await ofBranch(start, github);
  if (!found.ok) {
    const why = explain(found.reason, 'pull-requests: read');
    return { target, notices: [gap('pull_request_unknown', `The pull request was not looked up, because ${why}.`)] };
  }
  const superseded = notice('superseded', 'No open pull request has this commit as its head, so nothing is written.');
  return { target, notices: trigger.event.startsWith('pull_request') ? [superseded] : [] };
}

/** A re-run replays the old event, and the pull request may have been edited or closed since. */
async function refreshed(pull: PullRequest, github: GitHub): Promise<PullRequest> {
  const now = await getPullRequest(github, pull.number);
  if (!now.ok || now.value.head.sha !== pull.head.sha) return pull;
  const { mergeable, mergeable_state } = now.value;
  const isNewer = (now.value.updated_at ?? '') > (pull.updated_at ?? '');
  return isNewer ? { ...now.value, base: pull.base } : { ...pull, mergeable, mergeable_state };
}

export function ofPullRequest(start: Start, pull: PullRequest): Target {
  const base = pull.base?.ref ? { branch: pull.base.ref, sha: pull.base.sha } : null;
  return { ...start, pull, occasion: 'pull-request', base };
}

async function ofQueue(start: Start, github: GitHub): Promise<Target> {
  const { branch, number, sha = null } = QUEUE_BRANCH.exec(start.branch ?? '')?.groups ?? {};
  const pull = number ? await getPullRequest(github, Number(number)) : null;
  return {
    ...start,
    pull: pull?.ok ? pull.value : null,
    occasion: 'merge-queue',
    base: branch ? { branch, sha } : null,
  };
}

/** A push or a scheduled run. Only a failed push, or a re-run of one, can have news for the pull request that it merged. */
async function ofBranch(start: Start, github: GitHub): Promise<Target> {
  const { branch, event, trigger, headSha } = start;
  const base = branch && !event?.startsWith('pull_request') ? { branch, sha: null } : null;
  const passedAtOnce = trigger?.conclusion === 'success' && trigger.run_attempt === 1;
  const merged =
    base && event === 'push' && !passedAtOnce ? await findMergedPullRequest(github, headSha, base.branch) : null;
  const pull = merged?.ok ? merged.value : null;
  return { ...start, pull, occasion: pull ? 'merged' : 'commit', base };
}
