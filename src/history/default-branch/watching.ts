import { linkTo, type RunJobs } from '../../gather/actions/run-jobs.js';
import type { Gathered } from '../../gather/gathered.js';
import type { Target } from '../../gather/target.js';
import type { Run, RunJob } from '../../github/runs.js';
import type { Work } from '../../result/result.js';
import type { Archive } from '../archive.js';

/** All that is needed to look at the default branch. */
export interface Watching {
  archive: Archive;
  target: Target;
  /** The default branch's name. */
  branch: string;
  gathered: Gathered;
  /** The runs that speak for the commit. */
  runs: readonly RunJobs[];
  /** How this step's own job has gone so far, which GitHub does not list yet. */
  ownStatus: string;
  pullMergedAs(commit: string): Promise<number | null>;
}

/** How many red jobs one issue follows. */
export const MOST_WORKS = 10;

/** A manual start or a comment is filed under the branch too, whatever it checks out. */
export function testsTheBranch(event: string | null): boolean {
  return event === 'push' || event === 'schedule';
}

export function isOnBranch(
  { event, head_branch: name, head_repository: head, repository }: Run,
  branch: string,
): boolean {
  return testsTheBranch(event) && name === branch && head?.id === repository?.id;
}

export function workIn(run: Run, job: RunJob | null, passed: boolean): Work {
  const { name, url } = linkTo(job ?? run);
  const { workflow_id: workflow = 0, id, run_attempt: attempt, head_sha: commit } = run;
  return { workflow, job: name, jobId: job?.id ?? null, run: id, attempt, commit, url, passed };
}

/** Equal for the same job in two runs. */
export function jobKeyOf({ workflow, job }: Work): string {
  return `${workflow} ${job}`;
}
