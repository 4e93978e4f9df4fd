import { groupBy } from '../../base/collections.js';
import { newestFirst } from '../../github/newest.js';
import type { Run } from '../../github/runs.js';
import type { Target } from '../target.js';

/**
 * Each workflow's runs on the commit, newest first. A workflow that ran for a push and for the pull request
 * tested two different trees, so those are kept apart.
 */
export function runsByWorkflow(listed: readonly Run[], target: Target): Run[][] {
  const runs = withKnownRuns(listed, target).filter((run) => counts(run, target));
  return [...groupBy(newestFirst(runs), workflowOf).values()].reverse();
}

/** Equal for the runs of one workflow that one event started. */
export function workflowOf({ workflow_id: id, name, event }: Run): string {
  return `${id ?? name} ${event}`;
}

/** The list can lag behind the event that says a run is over, and may not hold our own run yet. */
function withKnownRuns(listed: readonly Run[], { trigger, self, headSha, event }: Target): Run[] {
  if (trigger) {
    const known = listed.some(
      (run) => run.id === trigger.id && (run.run_attempt > trigger.run_attempt || run.status === 'completed'),
    );
    return known ? [...listed] : [...listed.filter((run) => run.id !== trigger.id), trigger];
  }
  if (!self || listed.some((run) => run.id === self.runId)) return [...listed];
  return [
    ...listed,
    {
      id: self.runId,
      name: self.workflow,
      event: event ?? '',
      status: 'in_progress',
      run_attempt: 1,
      head_sha: headSha,
    },
  ];
}

function counts(run: Run, { trigger, self, occasion, event }: Target): boolean {
  if (run.id === (trigger?.id ?? self?.runId)) return run.conclusion !== 'skipped';
  // Such a run is filed under the default branch's commit, whatever it is about.
  if (run.event === 'workflow_run' || run.conclusion === 'skipped' || run.id === self?.runId) return false;
  const ourWorkflow =
    self && (run.path && self.workflowPath ? run.path === self.workflowPath : run.name === self.workflow);
  return !(trigger && ourWorkflow) && (occasion === 'pull-request' || run.event === event);
}
