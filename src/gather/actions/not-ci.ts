import type { GitHub } from '../../github/client.js';
import { listJobs, listRuns, type Run, type RunJob } from '../../github/runs.js';
import { onlyTriages, usesThisAction } from './run-jobs.js';

/** What the README and `init` call this Action's workflow. */
export const WORKFLOW_NAME = 'CI triage';
const MOST_RUNS_SEARCHED = 20;

/**
 * GitHub starts some workflows by itself, such as Dependabot's updates and Copilot's review. They fail for reasons of
 * their own, such as a quota. Only CodeQL's tests the commit.
 */
export function isGitHubsChore({ event, path }: Run): boolean {
  return event === 'dynamic' && /^dynamic\/(?!.*(?:code-scanning|codeql))/.test(path ?? '');
}

/** No proof, but a reason to spend requests on `isOurWorkflow`. */
export function soundsLikeOurs({ name, path }: Run): boolean {
  return /triage/i.test(`${name} ${path}`);
}

/** Whether the workflow of these runs is only there to run this Action. A run that never started cannot show it, so one that passed is asked. */
export async function isOurWorkflow(github: GitHub, runs: readonly Run[]): Promise<boolean> {
  const hasPassed = ({ conclusion }: Run): boolean => conclusion === 'success';
  const { workflow_id: workflow, name } = runs[0] ?? {};
  const sample =
    runs.find(hasPassed) ??
    (workflow && (await listRuns(github, { workflow }, MOST_RUNS_SEARCHED)).items.find(hasPassed));
  const followsCi = sample ? sample.event === 'workflow_run' : false;
  if (!sample || (followsCi && name === WORKFLOW_NAME)) return name === WORKFLOW_NAME;

  const { items, failure } = await listJobs(github, sample.id);
  // After another workflow's run, a job's other steps only act on what this Action found.
  const isOurs = (job: RunJob): boolean => (followsCi ? job.steps.some(usesThisAction) : onlyTriages(job));
  return !failure && items.length > 0 && items.every(isOurs);
}
