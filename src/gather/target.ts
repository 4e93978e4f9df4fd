import type { PullRequest } from '../github/pulls.js';
import { type Gathered, nothingGathered } from './gathered.js';
import { descriptionOf, isFromFork } from './pull-request.js';

/** The commit on GitHub that is being triaged. */
export interface Target {
  apiUrl: string;
  serverUrl: string;
  repo: string;
  headSha: string;
  /** Null for a push or a merge group. */
  pull: PullRequest | null;
}

/** What is known of a target before anything is fetched. */
export function startGathering(target: Target | null, rules: ReadonlyArray<{ match: string }> = []): Gathered {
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
