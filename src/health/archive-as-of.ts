import type { Change } from '../diff/change.js';
import { readFileList } from '../diff/file-list.js';
import { attemptOf, endOf } from '../gather/actions/attempts.js';
import { type RunJobs, triesOf } from '../gather/actions/run-jobs.js';
import type { PullRequest } from '../github/pulls.js';
import { type Run, timeOf } from '../github/runs.js';
import { type Answer, found, UNREAD } from '../history/answers.js';
import type { Archive } from '../history/archive.js';

/** What the window holds, as it stands today. */
export interface Listed {
  /** The newest first. */
  runs: readonly Run[];
  pulls: readonly PullRequest[];
  /** The jobs of the runs that had several attempts, by the run's id. */
  reruns: ReadonlyMap<number, RunJobs>;
}

/** History as it was at `time`. A run that ended later, a later attempt and a later push are not in it. */
export function archiveAsOf(time: number, live: Archive, { runs, pulls, reruns }: Listed): Archive {
  const asItWas = (run: Run): Run[] => {
    if (!(timeOf(run.created_at) <= time)) return [];
    const jobs = reruns.get(run.id);
    const ended = jobs
      ? endedAttemptOf(jobs, time)?.run
      : run.run_attempt === 1 && timeOf(run.updated_at) <= time && run;
    return [
      ended || { ...run, run_attempt: 1, status: 'in_progress', conclusion: null, run_started_at: run.created_at },
    ];
  };
  return {
    async runs({ workflow, branch, event }, most) {
      const fits = (run: Run): boolean =>
        (workflow ?? run.workflow_id) === run.workflow_id &&
        (branch ?? run.head_branch) === run.head_branch &&
        (event ?? run.event) === run.event;
      return found(
        runs
          .filter((run) => fits(run) && timeOf(run.created_at) <= time)
          .slice(0, most)
          .flatMap(asItWas),
      );
    },
    runsOfCommit: async (sha) => found(runs.filter((run) => run.head_sha === sha).flatMap(asItWas)),
    async jobs(run) {
      if (run.status !== 'completed') return found({ run, current: [], earlier: [], own: null });
      const jobs = reruns.get(run.id);
      return jobs ? found(attemptOf(jobs, run.run_attempt)) : live.jobs(run);
    },
    log: (of, job) => live.log(of, job),
    // An artifact does not say which attempt made it.
    reportedFailures: async () => [],
    pullRequests: async (base) =>
      found(pulls.filter((pull) => pull.base?.ref === base && !(timeOf(pull.created_at) > time))),
    changeOf: (pull, sha) => changeAt(live, pull, sha),
    compare: (from, to) => live.compare(from, to),
  };
}

function endedAttemptOf(of: RunJobs, time: number): RunJobs | undefined {
  const attempts = triesOf(of).map((attempt) => attemptOf(of, attempt));
  return attempts.findLast((attempt) => attempt.run.status === 'completed' && endOf(attempt) <= time);
}

/** GitHub lists a pull request's files as they are now, so an earlier head's diff has to come from a comparison. */
async function changeAt(live: Archive, pull: PullRequest, sha: string): Promise<Answer<Change>> {
  if (pull.head.sha === sha) return live.changeOf(pull, sha);
  const comparison = pull.base && (await live.compare(pull.base.sha, sha));
  return comparison ? found(readFileList(comparison.files)) : UNREAD;
}
