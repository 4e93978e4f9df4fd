import { readFileList } from '../diff/file-list.js';
import type { GitHub } from '../github/client.js';
import { explain } from '../github/failure.js';
import { getPullRequest, listFiles, type PullRequest } from '../github/pulls.js';
import { gap } from '../result/notice.js';
import type { Description, Gathering } from './gathered.js';
import { describedAs, sourceOfText } from './intake.js';

const MOST_LISTED = 3_000;

export function descriptionOf({ title, body, draft, user }: PullRequest): Description {
  const byBot = user?.type === 'Bot' || (user?.login.endsWith('[bot]') ?? false);
  return describedAs(title, body ?? '', !draft && !byBot);
}

export function isFromFork({ head, base }: PullRequest): boolean {
  return head.repo?.id !== base?.repo?.id;
}

export async function gatherPullRequestDiff(gathered: Gathering, github: GitHub, pull: PullRequest): Promise<void> {
  const { items, failure } = await listFiles(github, pull.number);
  if (failure) {
    const what = items.length > 0 ? `The changed files after the first ${items.length}` : 'The changed files';
    gathered.notices.push(
      gap('diff_unreadable', `${what} were not read, because ${explain(failure, 'pull-requests: read')}.`),
    );
    if (items.length === 0) return;
  }
  // A pull request found in a list comes without its count of files.
  const whole =
    items.length >= MOST_LISTED && pull.changed_files === undefined ? await getPullRequest(github, pull.number) : null;
  const change = readFileList(items, (whole?.ok ? whole.value : pull).changed_files);
  const complete = !failure && change.totalFiles === items.length;
  gathered.diff = {
    change: { ...change, cutOff: failure !== null },
    source: sourceOfText('diff', 'changed files', JSON.stringify(items), complete),
  };
}
