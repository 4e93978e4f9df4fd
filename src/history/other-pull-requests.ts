import { memoised } from '../base/collections.js';
import type { Change } from '../diff/change.js';
import { changedLines } from '../diff/changed-lines.js';
import type { PullRequest } from '../github/pulls.js';
import type { Run } from '../github/runs.js';
import { ABSENT, type Answer, found } from './answers.js';
import { hasResult, type Inquiry } from './past-job.js';

/** The workflow's latest runs for pull requests, this one's included, newest first. */
export async function pullRequestRuns({ archive, of: { run: ours }, target }: Inquiry): Promise<Answer<Run[]>> {
  if (ours.workflow_id === undefined || !target.base) return ABSENT;
  const event = ours.event === 'pull_request_target' ? ours.event : 'pull_request';
  const listed = await archive.runs({ workflow: ours.workflow_id, event }, 100);
  return listed.state === 'found'
    ? found(listed.value.filter((run) => run.event === event && run.id !== ours.id && hasResult(run)))
    : listed;
}

function isRunOf({ head }: PullRequest, run: Run): boolean {
  return (
    run.event.startsWith('pull_request') && run.head_branch === head.ref && run.head_repository?.id === head.repo?.id
  );
}

export function isOfAnother(run: Run, { target: { pull } }: Inquiry): boolean {
  return run.event.startsWith('pull_request') && !(pull && isRunOf(pull, run));
}

export const branchOf = (run: Run): string => `${run.head_repository?.id} ${run.head_branch}`;

/** The files that a run's pull request changes. Null unless it goes into the same base and shares no work with ours. */
export async function pathsIfUnrelated(run: Run, { archive, target, change: ours }: Inquiry): Promise<string[] | null> {
  // Without our own diff there is no telling whether the other pull request is stacked on it.
  if (!target.base || (target.pull && !ours)) return null;
  const pulls = await archive.pullRequests(target.base.branch);
  const pull =
    pulls.state === 'found' && pulls.value.find((each) => isRunOf(each, run) && each.base?.ref === target.base?.branch);
  const theirs = pull ? await archive.changeOf(pull, run.head_sha) : ABSENT;
  if (theirs.state !== 'found' || theirs.value.cutOff) return null;
  const isStacked = ours && [...editsIn(theirs.value)].some((edit) => editsIn(ours).has(edit));
  return isStacked ? null : theirs.value.files.map(({ path }) => path);
}

/** Each changed line that says something, with its file. Two pull requests that share one share a commit, or a purpose. */
const editsIn = memoised(
  ({ files }: Change): Set<string> =>
    new Set(
      files.flatMap((file) =>
        [...changedLines(file)]
          .filter(({ text }) => /\w\w/.test(text))
          .map(({ sign, text }) => `${file.path} ${sign}${text}`),
      ),
    ),
);
