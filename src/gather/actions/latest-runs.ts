import { groupBy } from '../../base/collections.js';
import type { GitHub } from '../../github/client.js';
import { newestFirst } from '../../github/newest.js';
import { pullNumberOf, type Run } from '../../github/runs.js';
import { gap, type Notice, notice } from '../../result/notice.js';
import { quoted } from '../../text/words.js';
import type { Target } from '../target.js';
import { isForAPullRequest, possibleOwners } from '../whose-run.js';
import { isGitHubsChore } from './not-ci.js';
import { linkTo } from './run-jobs.js';

const MOST_TOLD_BY_LOG = 8;

export interface OwnRuns {
  /** In each series, newest first, a later run replaces the results of an earlier one. */
  series: Run[][];
  /** The commit's runs that belong to other pull requests. */
  foreign: Run[];
  notices: Notice[];
}

/**
 * Sorts the commit's runs by workflow. A workflow that ran for a push and for the pull request tested two different
 * trees, so those are kept apart. So is a run that may be another pull request's: its failure counts, and it mends nothing.
 */
export async function ownRuns(github: GitHub, listed: readonly Run[], target: Target): Promise<OwnRuns> {
  const { pull, siblings = [], occasion, self } = target;
  const runs = newestFirst(withKnownRuns(listed, target).filter((run) => counts(run, target)));
  const foreign = runs.filter((run) => pull && (pullNumberOf(run) ?? pull.number) !== pull.number);
  const inDoubt: Run[] = [];
  for (const [at, run] of runs.filter(isForAPullRequest).entries()) {
    if (!pull || occasion !== 'pull-request' || run.id === self?.runId) continue;
    const owners = await possibleOwners(run, [pull, ...siblings], at < MOST_TOLD_BY_LOG ? github : null);
    if (!owners.includes(pull)) foreign.push(run);
    else if (owners.length > 1) inDoubt.push(run);
  }

  const own = runs.filter((run) => !foreign.includes(run));
  const seriesOf = (run: Run): string =>
    `${workflowOf(run)} ${inDoubt.includes(run) ? run.id : run.event === 'push' ? run.head_branch : ''}`;
  const notices = [...groupBy(inDoubt, workflowOf)].flatMap(([workflow, [first]]) => {
    if (!first) return [];
    // With a run for each of the pull requests, one of them is this one's.
    const hasOwn = own.filter((run) => workflowOf(run) === workflow).length > siblings.length;
    const message = `Another pull request has the same branch, and runs of ${quoted(linkTo(first).name)} may be its own.`;
    return [(hasOwn ? notice : gap)('runs_shared', message)];
  });
  return { series: [...groupBy(own, seriesOf).values()].reverse(), foreign, notices };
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
  if (isGitHubsChore(run)) return false;
  // An earlier attempt of a run that was skipped may have a result.
  if (run.conclusion === 'skipped' && run.run_attempt === 1) return false;
  if (run.id === (trigger?.id ?? self?.runId)) return true;
  // Such a run is filed under the default branch's commit, whatever it is about.
  if (run.event === 'workflow_run' || run.id === self?.runId) return false;
  const ourWorkflow =
    self && (run.path && self.workflowPath ? run.path === self.workflowPath : run.name === self.workflow);
  return !(trigger && ourWorkflow) && (occasion === 'pull-request' || run.event === event);
}
