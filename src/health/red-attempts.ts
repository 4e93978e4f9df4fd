import { attemptOf, endOf } from '../gather/actions/attempts.js';
import { gatherJobs } from '../gather/actions/jobs.js';
import { hasFailed, otherAttempts, type RunJobs, triesOf } from '../gather/actions/run-jobs.js';
import { ofPullRequest } from '../gather/find-target.js';
import { combined, type Gathered } from '../gather/gathered.js';
import { sourceOfText } from '../gather/intake.js';
import { matchesName } from '../gather/name-globs.js';
import type { Repository, Target } from '../gather/target.js';
import type { GitHub } from '../github/client.js';
import { pullNumberOf, type Run, type RunJob, timeOf } from '../github/runs.js';
import type { History, Needs } from '../history/answers.js';
import type { GitHubArchive } from '../history/archive.js';
import { lookBack } from '../history/look-back.js';
import type { Result } from '../result/result.js';
import { archiveAsOf, type Listed } from './archive-as-of.js';

/** The pipeline's `judge`, with the settings filled in. It is handed in, since run/ imports this folder. */
export type Judge = (gathered: Gathered, history?: (needs: Needs) => Promise<History>) => Promise<Result>;

export interface HealthSettings {
  rules: ReadonlyArray<{ match: string }>;
  artifacts: readonly string[];
  'ignore-jobs': readonly string[];
  'history-runs': number;
}

/** One attempt of a run in which jobs failed, with their logs. */
export interface RedAttempt {
  of: RunJobs;
  isFirstTry: boolean;
  gathered: Gathered;
  /** The jobs that failed in this attempt, each with how the same leg went when it next ran. */
  failed: Array<{ job: RunJob; next: RunJob | undefined; passedLater: boolean }>;
}

/** The legs of a wide matrix fail alike, and a report on a whole repository cannot afford a log for each. */
const MOST_LOGS_AN_ATTEMPT = 6;

/** Reads one attempt's failed jobs. Null when none failed. A job that was only copied from the attempt before is left out. */
export async function readRedAttempt(
  github: GitHub,
  whole: RunJobs,
  attempt: number,
  settings: HealthSettings,
): Promise<RedAttempt | null> {
  const then = attemptOf(whole, attempt);
  const tries = whole.current.map((job) => [job, ...otherAttempts(whole, job)]);
  const failed = then.current
    .filter((job) => hasFailed(job) && !matchesName(settings['ignore-jobs'], job.name))
    .flatMap((job) => {
      const own = tries.find((some) => some.includes(job));
      const later = own?.slice(0, own.indexOf(job)) ?? [];
      return own
        ? [{ job, next: later.at(-1), passedLater: later.some(({ conclusion }) => conclusion === 'success') }]
        : [];
    });
  if (failed.length === 0) return null;

  const read = new Set(failed.slice(0, MOST_LOGS_AN_ATTEMPT).map(({ job }) => job));
  const of = { ...then, current: then.current.filter((job) => read.has(job) || job.conclusion === 'success') };
  const ruleMatches = settings.rules.map(({ match }) => match);
  const gathered = combined([await gatherJobs(github, [of], { readLogs: true, ruleMatches, checkRuns: [] })]);
  const gates = new Set(gathered.jobs.gates.map(({ url }) => url));
  return {
    of,
    isFirstTry: attempt === triesOf(whole)[0],
    gathered,
    failed: failed.filter(({ job }) => !gates.has(job.html_url ?? '')),
  };
}

export interface Hindsight {
  repository: Repository;
  listed: Listed;
  archive: GitHubArchive;
  judge: Judge;
  depth: number;
}

/** What the pipeline would have said when the attempt ended. `isFair` is false when some of what it had then is missing. */
export async function judgeAsItWas(
  { of, gathered: jobs }: RedAttempt,
  { repository, listed, archive, judge, depth }: Hindsight,
): Promise<{ result: Result; isFair: boolean }> {
  const target = targetOf(of.run, repository, listed);
  const then = archiveAsOf(endOf(of), archive, listed);
  const change = target.pull && (await then.changeOf(target.pull, of.run.head_sha));
  const diff =
    change?.state === 'found' ? { source: sourceOfText('diff', 'changed files', ''), change: change.value } : null;
  const gathered = combined([jobs, { diff }]);
  const present = { target, gathered, runs: [of], depth };
  const result = await judge(gathered, async (needs) => ({ ...(await lookBack(then, present, needs)), notices: [] }));
  return {
    result,
    isFair: gathered.jobs.unread.length === 0 && (diff !== null || !of.run.event.startsWith('pull_request')),
  };
}

function targetOf(run: Run, repository: Repository, { pulls }: Listed): Target {
  const branch = run.head_branch ?? null;
  const start = {
    ...repository,
    headSha: run.head_sha,
    pull: null,
    event: run.event,
    branch,
    trigger: run,
    self: null,
    isEdit: false,
  };
  const isOfPullRequest = run.event.startsWith('pull_request');
  const pull = pulls.find(
    ({ number, head, created_at: created }) =>
      number === pullNumberOf(run) ||
      (isOfPullRequest &&
        head.ref === branch &&
        head.repo?.id === run.head_repository?.id &&
        !(timeOf(created) > timeOf(run.updated_at))),
  );
  if (pull) return ofPullRequest(start, pull);
  return { ...start, occasion: 'commit', base: branch && !isOfPullRequest ? { branch, sha: null } : null };
}
