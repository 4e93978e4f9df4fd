import { ok } from '../base/outcome.js';
import type { GitHub, Reply } from '../github/client.js';
import { explain, isNotPermitted } from '../github/failure.js';
import { findMergedPullRequest, getPullRequest, type PullRequest, pullRequestsWithHead } from '../github/pulls.js';
import { pullNumberOf, type Run } from '../github/runs.js';
import { gap, type Notice, notice } from '../result/notice.js';
import type { Start, Target } from './target.js';
import { isForAPullRequest, possibleOwners } from './whose-run.js';

export interface FoundTarget {
  target: Target;
  notices: Notice[];
}

/** The commit in its name is the queue entry's parent: the tip of the base branch, or the entry ahead. */
const QUEUE_BRANCH = /^gh-readonly-queue\/(?<branch>.+)\/pr-(?<number>\d+)-(?<sha>[\da-f]{40})$/;

/** Works out which pull request a commit belongs to, and in what way. */
export async function findTarget(start: Start, github: GitHub): Promise<FoundTarget> {
  const { pull, trigger, event } = start;
  if (pull) return ofKnownPullRequest(start, pull, github);
  if (event === 'merge_group') return { target: await ofQueue(start, github), notices: [] };
  if (!trigger) return { target: await ofBranch(start, github), notices: [] };

  const found = await pullRequestsOf(trigger, github);
  const owner = found.ok && (await openOwnerOf(trigger, found.value, github));
  if (owner) return { target: ofPullRequest(start, owner, found.value), notices: [] };
  const isOfPullRequest = trigger.event.startsWith('pull_request') || pullNumberOf(trigger) !== null;
  const target = await ofBranch(pullNumberOf(trigger) ? { ...start, branch: null } : start, github);
  if (!found.ok) {
    const why = explain(found.reason, 'pull-requests: read');
    return { target, notices: [gap('pull_request_unknown', `The pull request was not looked up, because ${why}.`)] };
  }
  const so = start.only ? 'its change was not read' : 'nothing is written';
  const superseded = notice('superseded', `No open pull request has this commit as its head, so ${so}.`);
  return { target, notices: isOfPullRequest ? [superseded] : [] };
}

async function ofKnownPullRequest(start: Start, given: PullRequest, github: GitHub): Promise<FoundTarget> {
  const [pull, alike] = await Promise.all([
    start.event ? refreshed(given, github) : given,
    pullRequestsWithHead(github, given.head),
  ]);
  const target = ofPullRequest(start, pull, alike.ok ? alike.value : []);
  if (alike.ok || isNotPermitted(alike.reason)) return { target, notices: [] };
  const why = explain(alike.reason, 'pull-requests: read');
  const message = `Other pull requests from this branch were not looked up, because ${why}. Some runs may be theirs.`;
  return { target, notices: [gap('siblings_unread', message)] };
}

/** The pull requests whose head is the run's commit. One that the run names comes first. */
async function pullRequestsOf(run: Run, github: GitHub): Promise<Reply<PullRequest[]>> {
  const number = pullNumberOf(run);
  if (!number) return pullRequestsWithHead(github, headOf(run));
  const named = await getPullRequest(github, number);
  if (!named.ok) return named;
  if (named.value.head.sha !== run.head_sha || named.value.state === 'closed') return ok([]);
  const alike = await pullRequestsWithHead(github, named.value.head);
  return alike.ok ? ok([named.value, ...alike.value]) : alike;
}

/** A fork's run names no pull request, and nothing that a run uploads can be trusted, so its head is looked up. */
function headOf({ head_repository: repo, head_branch: branch, head_sha: sha }: Run): Omit<PullRequest['head'], 'ref'> {
  const login = repo?.owner?.login ?? repo?.full_name?.split('/')[0];
  return { label: login && branch && `${login}:${branch}`, sha, repo };
}

async function openOwnerOf(run: Run, pulls: PullRequest[], github: GitHub): Promise<PullRequest | undefined> {
  const isOpen = ({ state }: PullRequest): boolean => state !== 'closed';
  if (!isForAPullRequest(run) || !pulls.some(isOpen)) return pulls.find(isOpen);
  return (await possibleOwners(run, pulls, github)).find(isOpen);
}

/** A re-run replays the old event, and the pull request may have been edited or closed since. */
async function refreshed(pull: PullRequest, github: GitHub): Promise<PullRequest> {
  const now = await getPullRequest(github, pull.number);
  if (!now.ok || now.value.head.sha !== pull.head.sha) return pull;
  const { mergeable, mergeable_state } = now.value;
  const isNewer = (now.value.updated_at ?? '') > (pull.updated_at ?? '');
  return isNewer ? { ...now.value, base: pull.base } : { ...pull, mergeable, mergeable_state };
}

export function ofPullRequest(start: Start, pull: PullRequest, withSameHead: readonly PullRequest[] = []): Target {
  const base = pull.base?.ref ? { branch: pull.base.ref, sha: pull.base.sha } : null;
  const siblings = withSameHead.filter(({ number }) => number !== pull.number);
  return { ...start, pull, siblings, occasion: 'pull-request', base };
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
