import type { PullRequest } from '../github/pulls.js';
import type { Run } from '../github/runs.js';
import type { Occasion } from '../result/result.js';
import type { Part } from './gathered.js';
import { descriptionOf, isFromFork } from './pull-request.js';

export interface Repository {
  apiUrl: string;
  serverUrl: string;
  /** `owner/name` */
  repo: string;
}

/** A commit to triage, as a workflow's event or the command line names it. */
export interface Start extends Repository {
  headSha: string;
  /** Null where the event names none. */
  pull: PullRequest | null;
  /** The event whose runs count, when the commit is no pull request's head. */
  event: string | null;
  /** The branch that was pushed to, or the merge queue's temporary one. */
  branch: string | null;
  /** The run whose end started this one. */
  trigger: Run | null;
  /** Null outside a workflow. */
  self: Self | null;
  /** An edit of the title or description started this run. */
  isEdit: boolean;
  retest?: Retest;
  /** Set when only `trigger` is to be triaged, and not all of the commit's checks. */
  only?: OneRun;
  /** As the event names it. A schedule's does not. */
  defaultBranch?: string | undefined;
}

export interface OneRun {
  attempt: number;
  /** The id of the one job of it that is wanted. */
  job?: number;
}

/** A `/retest` that started this run, from someone who is to be obeyed. */
export interface Retest {
  commentId: number;
  /** In ISO 8601. */
  createdAt: string;
  by: 'author' | 'writer';
}

/** The commit that is being triaged, with its pull request and what it is built on. */
export interface Target extends Start {
  occasion: Occasion;
  /** Other pull requests from the same branch at the same commit, such as a backport. */
  siblings?: PullRequest[];
  /** Where history looks. For a push it is the pushed branch itself, and `sha` is null. */
  base: { branch: string; sha: string | null } | null;
}

/** Where this Action is running, so that it can leave itself out. */
export interface Self {
  runId: number;
  workflow: string;
  workflowPath: string;
  /** The job's key in the workflow file, which need not be its name. */
  jobKey: string;
  runnerName: string;
}

/** What is known of a target before anything is fetched. */
export function knownOf({ serverUrl, repo, headSha, pull, occasion }: Target): Part {
  const isOwnHead = pull !== null && occasion === 'pull-request';
  return {
    subject: { repo, pr: pull?.number ?? null, headSha },
    occasion,
    readAt: Date.now(),
    pullHead: pull?.head.sha ?? null,
    blobUrl: `${serverUrl}/${repo}/blob/${headSha}`,
    fromFork: pull !== null && isFromFork(pull),
    description: isOwnHead && pull.title ? descriptionOf(pull) : null,
  };
}
