import type { PullRequest } from '../github/pulls.js';
import type { Run } from '../github/runs.js';
import { type Gathering, nothingGathered } from './gathered.js';
import { descriptionOf, isFromFork } from './pull-request.js';

/** The commit on GitHub that is being triaged. */
export interface Target {
  apiUrl: string;
  serverUrl: string;
  repo: string;
  headSha: string;
  /** Null for a push or a merge group. */
  pull: PullRequest | null;
  /** The event whose runs count, when there is no pull request. */
  event: string | null;
  /** The run whose end started this one. */
  trigger: Run | null;
  /** Null outside a workflow. */
  self: Self | null;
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
export function startGathering(target: Target | null, rules: ReadonlyArray<{ match: string }> = []): Gathering {
  if (!target) return nothingGathered(rules);
  const { serverUrl, repo, headSha, pull } = target;
  return {
    ...nothingGathered(rules),
    subject: { repo, pr: pull?.number ?? null, headSha },
    blobUrl: `${serverUrl}/${repo}/blob/${headSha}`,
    fromFork: pull !== null && isFromFork(pull),
    description: pull?.title ? descriptionOf(pull) : null,
  };
}
