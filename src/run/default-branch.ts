import type { GitHub } from '../github/client.js';
import { findMergedPullRequest } from '../github/pulls.js';
import { GitHubArchive } from '../history/archive.js';
import { watchDefaultBranch } from '../history/default-branch/watch.js';
import { testsTheBranch, type Watching } from '../history/default-branch/watching.js';
import { notice } from '../result/notice.js';
import type { Result } from '../result/result.js';
import type { Settings } from '../settings/settings.js';
import { notUpToDate, trackedIssues } from './act/tracked-issues.js';

/** Adds to the result all that `failure-issues` needs to know, since acting reads no log. It writes nothing. */
export async function withDefaultBranch(
  result: Result,
  present: Pick<Watching, 'target' | 'gathered' | 'runs'>,
  github: GitHub,
  settings: Settings,
): Promise<Result> {
  const { event, branch, defaultBranch } = present.target;
  // Only the default branch has schedules, and their event does not name it.
  if (!branch || !testsTheBranch(event) || branch !== (defaultBranch ?? (event === 'schedule' && branch)))
    return result;
  const open = await trackedIssues(github, 'open');
  if (!open.ok) return { ...result, notices: [...result.notices, notUpToDate(open.reason)] };

  const archive = new GitHubArchive(github, settings);
  const pullMergedAs = async (commit: string): Promise<number | null> => {
    const merged = await findMergedPullRequest(github, commit, branch);
    return merged.ok ? (merged.value?.number ?? null) : null;
  };
  const seen = await watchDefaultBranch(
    result.causes,
    open.value.map(({ issue, state }) => ({ number: issue.number, state })),
    { ...present, archive, branch, ownStatus: settings['job-status'], pullMergedAs },
  );
  const doubts = archive.failures
    .slice(0, 1)
    .map((why) => notice('not_acted', `The issues may be out of date, because other runs were not read: ${why}.`));
  return { ...result, defaultBranch: seen, notices: [...result.notices, ...doubts] };
}
