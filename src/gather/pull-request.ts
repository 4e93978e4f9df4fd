import { readFileList } from '../diff/file-list.js';
import type { GitHub } from '../github/client.js';
import { explain } from '../github/failure.js';
import { getPullRequest, listFiles, type PullRequest } from '../github/pulls.js';
import { gap } from '../result/notice.js';
import type { Description, Part } from './gathered.js';
import { describedAs, sourceOfText } from './intake.js';

const MOST_LISTED = 3_000;

export function descriptionOf({ title, body, draft, user }: PullRequest): Description {
  const byBot = user?.type === 'Bot' || (user?.login.endsWith('[bot]') ?? false);
  return describedAs(title, body ?? '', !draft && !byBot);
}

export function isFromFork({ head, base }: PullRequest): boolean {
  return head.repo?.id !== base?.repo?.id;
}

export async function gatherPullRequestDiff(github: GitHub, pull: PullRequest): Promise<Part> {
  const { items, failure } = await listFiles(github, pull.number);
  const what = items.length > 0 ? `The changed files after the first ${items.length}` : 'The changed files';
  const notices = failure
    ? [gap('diff_unreadable', `${what} were not read, because ${explain(failure, 'pull-requests: read')}.`)]
    : [];
  if (failure && items.length === 0) return { notices };

  // A pull request found in a list comes without its count of files.
  const whole =
    items.length >= MOST_LISTED && pull.changed_files === undefined ? await getPullRequest(github, pull.number) : null;
  const change = readFileList(items, (whole?.ok ? whole.value : pull).changed_files);
  const complete = !failure && change.totalFiles === items.length;
  const source = sourceOfText('diff', 'changed files', JSON.stringify(items), complete);
  return { notices, diff: { source, change: { ...change, cutOff: failure !== null } } };
}

/** GitHub starts no `pull_request` workflow while it cannot merge the branches. Ask only when none has run. */
export async function conflictOf(github: GitHub, pull: PullRequest): Promise<Part> {
  const whole = pull.mergeable === undefined ? await getPullRequest(github, pull.number) : null;
  const { mergeable, mergeable_state: state } = whole?.ok ? whole.value : pull;
  if (pull.state === 'closed' || (mergeable !== false && state !== 'dirty')) return {};
  const message =
    'This branch has a merge conflict, so its `pull_request` workflows did not run. Resolve it to start them.';
  return { notices: [gap('merge_conflict', message)] };
}
