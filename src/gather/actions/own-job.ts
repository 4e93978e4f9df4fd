import { gap, notice } from '../../result/notice.js';
import { combined, type Gathered, type Job, type Part } from '../gathered.js';
import { matchesName } from '../name-globs.js';
import type { Target } from '../target.js';
import { hasFailed, jobOf, linkTo, passedSteps, type RunJobs } from './run-jobs.js';
import { statedFailure } from './stated-failure.js';

export interface OwnJob {
  target: Target;
  runs: readonly RunJobs[];
  ignored: readonly string[];
  /** The runner's `job.status`. GitHub's list of a running job's steps lags behind it. */
  status: 'success' | 'failure' | 'cancelled' | '';
}

const NO_LOG = "A running job cannot read its own log. Name the output's file in `logs`, or triage from a later job.";

/** A running job has no log yet, so ours counts through its status, its finished steps and the `local` files it has left. */
export function withOwnJob(local: Gathered, { target: { self, trigger }, runs, ignored, status }: OwnJob): Part {
  const of = runs.find(({ own }) => own);
  // After another workflow's run, this job only triages, and its own steps say nothing about the commit.
  if (trigger) return local;
  const step = of?.own?.steps.find(hasFailed);
  const named = of?.own ?? { name: self?.jobKey ?? '' };
  if (matchesName(ignored, named.name))
    return combined([local, { jobs: { ignored: step || status === 'failure' ? [linkTo(named)] : [] } }]);
  if (!step && status === 'cancelled')
    return combined([local, { notices: [gap('jobs_cancelled', 'This job was cancelled.')] }]);
  if (!step && status !== 'failure')
    return combined([local, { sawPass: Boolean(of?.own && passedSteps(of.own).length > 0) }]);

  const unlisted = {
    ...linkTo({ name: self?.jobKey || 'this job' }),
    id: null,
    runId: self?.runId ?? 0,
    legs: () => [],
  };
  const job: Job = of?.own ? jobOf(of, of.own) : unlisted;
  const link = { name: job.name, url: job.url };
  const files = {
    ...local,
    reports: local.reports.map((report) => ({ ...report, job })),
    logs: local.logs.map((log) => ({ ...log, job })),
  };
  const isExplained =
    local.reports.some(({ run }) => run.failures.length > 0) ||
    local.logs.some(({ reading }) => reading.failures.length > 0);
  if (isExplained) return combined([files, { jobs: { failed: [link] } }]);

  const message = step ? `The step "${step.name}" failed.` : 'An earlier step of this job failed.';
  const logs = [statedFailure(job, { message, signal: 'failed-step' })];
  return combined([files, { jobs: { failed: [link], unread: [link] }, logs, notices: [notice('own_log', NO_LOG)] }]);
}
