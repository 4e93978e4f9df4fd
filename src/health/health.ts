import pLimit from 'p-limit';
import { groupBy, uniqueBy } from '../base/collections.js';
import { mayBeApproval } from '../gather/actions/attempts.js';
import { isGitHubsChore, isOurWorkflow, soundsLikeOurs } from '../gather/actions/not-ci.js';
import { hasFailed, linkTo, type RunJobs, triesOf } from '../gather/actions/run-jobs.js';
import { matchesName } from '../gather/name-globs.js';
import type { Repository } from '../gather/target.js';
import type { GitHub } from '../github/client.js';
import { type ApiFailure, explain } from '../github/failure.js';
import { listPullRequests } from '../github/pulls.js';
import { getRepository } from '../github/repository.js';
import type { Run } from '../github/runs.js';
import { GitHubArchive } from '../history/archive.js';
import { HEALTH_SCHEMA, type Health } from '../result/health-schema.js';
import { gap, type Notice, notice } from '../result/notice.js';
import type { Result } from '../result/result.js';
import { counted, listed, number, quoted } from '../text/words.js';
import { automaticReruns } from './automatic-reruns.js';
import { flakesAmong, retriesIn, retriesInReports, suggestedRules } from './flakes.js';
import { type HealthSettings, type Judge, judgeAsItWas, type RedAttempt, readRedAttempt } from './red-attempts.js';
import { redTimeOf, trendOf } from './timeline.js';
import { runsIn, type Window } from './window.js';

export type OnProgress = (label: string, done: number, total: number) => void;

export interface HealthRequest {
  repository: Repository;
  window: Window;
  settings: HealthSettings;
  judge: Judge;
  onProgress: OnProgress;
}

const MOST_RUNS = 10_000;
const MOST_ATTEMPTS_READ = 3;
const MOST_FAILED_RUNS_READ = 40;
const MOST_FLAKES = 100;
/** Runs are read a few at a time, so that when the requests run out, those that were begun are whole. */
const RUNS_AT_A_TIME = 6;

/**
 * Reads a repository's recent runs into one report. Requests go to the re-runs first, since they hold the flakes.
 * `failure` says why nothing at all could be read, if nothing could.
 */
export async function readHealth(
  github: GitHub,
  request: HealthRequest,
): Promise<{ health: Health; failure: ApiFailure | null }> {
  const { repository, window, settings, judge, onProgress } = request;
  const each = inTurn(onProgress);
  const about = await getRepository(github);
  // A page of 100 runs takes one request, and each re-run in it takes about three more.
  const affordable = Math.max(100, Math.floor(github.requestsLeft / 4) * 100);
  const listing = await runsIn(github, window, Math.min(MOST_RUNS, affordable), (done, total) =>
    onProgress('Listing runs', done, total),
  );
  const ci = await onlyCi(github, listing.runs);
  const ended = ci.filter(({ status, conclusion }) => status === 'completed' && conclusion !== 'skipped');
  const failed = ended.filter(hasFailed);

  const archive = new GitHubArchive(github, settings);
  const reruns = new Map<number, RunJobs>();
  const ignored = new Set<string>();
  const readAttempts = async (run: Run, choose: (tries: number[]) => number[]): Promise<RedAttempt[] | null> => {
    const jobs = await archive.jobs(run);
    if (jobs.state !== 'found') return null;
    if (run.run_attempt > 1) reruns.set(run.id, jobs.value);
    for (const job of [...jobs.value.current, ...jobs.value.earlier])
      if (hasFailed(job) && matchesName(settings['ignore-jobs'], job.name)) ignored.add(quoted(linkTo(job).name));
    const attempts = choose(triesOf(jobs.value));
    const read = await Promise.all(attempts.map((attempt) => readRedAttempt(github, jobs.value, attempt, settings)));
    const red = read.filter((attempt) => attempt !== null);
    for (const { gathered } of red) for (const log of gathered.logs) if (log.source.complete) archive.remember(log);
    return red;
  };
  // Where most runs are approved forks', listing their jobs must leave requests for the rest.
  const repeated = [
    ...ended.filter((run) => run.run_attempt > 1 && !mayBeApproval(run)),
    ...ended.filter(mayBeApproval).slice(0, github.requestsLeft / 2),
  ];
  const ofRepeated = await each('Reading re-runs', repeated, (run) =>
    readAttempts(run, (tries) => tries.slice(0, -1).slice(0, MOST_ATTEMPTS_READ)),
  );
  const isRerun = (run: Run): boolean => {
    const jobs = reruns.get(run.id);
    return jobs ? triesOf(jobs).length > 1 : run.run_attempt > 1 && !mayBeApproval(run);
  };
  const ofReruns = repeated.flatMap((run, at) => (isRerun(run) ? [ofRepeated[at]] : []));

  const automatic = await automaticReruns(github, [...reruns.values()]);

  const branches = uniqueBy(ended, (run) => `${run.head_repository?.id} ${run.head_branch}`).length;
  const pulls =
    ofReruns.length > 0
      ? (await listPullRequests(github, { state: 'all' }, Math.min(1_000, branches + 100))).items
      : [];
  const hindsight = {
    repository,
    archive,
    judge,
    depth: settings['history-runs'],
    listed: { runs: ci, pulls, reruns },
  };
  const judged = await each(
    'Judging in hindsight',
    ofReruns.flatMap((attempts) => attempts ?? []),
    async (attempt) => ({ attempt, ...(await judgeAsItWas(attempt, hindsight)) }),
  );

  const ofFailed = await each('Reading failed runs', failed.slice(0, MOST_FAILED_RUNS_READ), async (run) => {
    const [attempt] = (await readAttempts(run, (tries) => tries.slice(-1))) ?? [];
    return attempt ? (await judge(attempt.gathered)).causes.slice(0, 1) : [];
  });
  const reports =
    ended.length > 0
      ? await retriesInReports(github.withPriority('history'), ended, settings.artifacts)
      : { retries: [], notices: [] };

  const retries = [...judged.flatMap(({ attempt, result }) => retriesIn(attempt, result)), ...reports.retries];
  const flakes = flakesAmong(retries, window);
  const firstTries = judged.filter(({ attempt }) => attempt.isFirstTry && attempt.failed.some(({ next }) => next));
  const runs = {
    total: ended.length,
    failed: failed.length,
    rerun: ended.filter(isRerun).length,
    rerunsRead: ofReruns.filter((attempts) => attempts?.every(({ gathered }) => gathered.jobs.unread.length === 0))
      .length,
    failedRead: ofFailed.flat().length,
  };
  const health: Health = {
    schema: HEALTH_SCHEMA,
    advisory: true,
    repo: repository.repo,
    window: { from: new Date(window.from).toISOString(), to: new Date(window.to).toISOString() },
    runs,
    flakes: flakes.slice(0, MOST_FLAKES),
    unlistedFlakes: Math.max(0, flakes.length - MOST_FLAKES),
    defaultBranch: about.ok ? redTimeOf(about.value.default_branch, ended, reruns, window) : null,
    causes: byKind(ofFailed.flat()),
    hindsight: hindsightOf(firstTries.filter(({ isFair }) => isFair)),
    automaticReruns: automatic,
    suggestedRules: suggestedRules(retries).filter(({ match }) => !settings.rules.some((rule) => rule.match === match)),
    trend: trendOf(ended, isRerun, window),
    notices: uniqueBy(
      [
        ...listing.notices,
        ...(about.ok || listing.failure
          ? []
          : [
              gap(
                'repository_unread',
                `The default branch is unknown, because ${explain(about.reason, 'contents: read')}.`,
              ),
            ]),
        ...leftUnread(
          runs,
          firstTries.filter(({ isFair }) => !isFair).length,
          ended.filter((run) => mayBeApproval(run) && !reruns.has(run.id)).length,
        ),
        ...(ignored.size > 0
          ? [notice('jobs_ignored', `Failed, but left out by \`ignore-jobs\`: ${listed([...ignored], 20)}.`)]
          : []),
        ...archive.notices,
        ...reports.notices,
      ],
      ({ message }) => message,
    ),
  };
  return { health, failure: listing.failure };
}

/** Leaves out GitHub's chores and this Action's own runs. Ours follow other workflows or a schedule, so few need to be asked. */
async function onlyCi(github: GitHub, listed: readonly Run[]): Promise<Run[]> {
  const runs = listed.filter((run) => !isGitHubsChore(run));
  const mayBeOurs = (run: Run): boolean => ['workflow_run', 'schedule'].includes(run.event) || soundsLikeOurs(run);
  const ours = await Promise.all(
    [...groupBy(runs, ({ workflow_id: id, name }) => id ?? name).values()]
      .filter((some) => some.some(mayBeOurs) && !some.some(({ event }) => event === 'push'))
      .map(async (some) => ((await isOurWorkflow(github, some)) ? some : [])),
  );
  const left = new Set(ours.flat());
  return runs.filter((run) => !left.has(run));
}

function inTurn(onProgress: OnProgress) {
  return <Item, Value>(
    label: string,
    items: readonly Item[],
    read: (item: Item) => Promise<Value>,
  ): Promise<Value[]> => {
    const limit = pLimit(RUNS_AT_A_TIME);
    let done = 0;
    return Promise.all(
      items.map((item) => limit(() => read(item)).finally(() => onProgress(label, ++done, items.length))),
    );
  };
}

function hindsightOf(judged: ReadonlyArray<{ attempt: RedAttempt; result: Result }>): Health['hindsight'] {
  const rows = judged.map(({ attempt, result }) => ({
    advised: result.rerunAdvised,
    passed: attempt.failed.every(({ next }) => !next || next.conclusion === 'success'),
  }));
  return {
    judged: rows.length,
    advised: rows.filter(({ advised }) => advised).length,
    advisedAndPassed: rows.filter(({ advised, passed }) => advised && passed).length,
    passedUnadvised: rows.filter(({ advised, passed }) => !advised && passed).length,
  };
}

function byKind(causes: Result['causes']): Health['causes'] {
  return [...groupBy(causes, ({ kind }) => kind)]
    .map(([kind, alike]) => ({
      kind,
      runs: alike.length,
      example: alike[0]?.headline.text ?? '',
      url: alike[0]?.jobs[0]?.url ?? null,
    }))
    .sort((a, b) => b.runs - a.runs);
}

function leftUnread(
  { rerun, rerunsRead, failed, failedRead }: Health['runs'],
  unfair: number,
  inDoubt: number,
): Notice[] {
  return [
    inDoubt > 0 &&
      gap(
        'reruns_unread',
        `The re-runs leave out ${counted(inDoubt, 'run')} of forks whose jobs were not read, since a second attempt there may be only an approval.`,
      ),
    rerunsRead < rerun &&
      gap(
        'reruns_unread',
        `Only ${number(rerunsRead)} of ${counted(rerun, 're-run')} could be read whole, so some flakes may be missing, or named only by their job.`,
      ),
    unfair > 0 &&
      gap('hindsight_partial', `Hindsight leaves out ${counted(unfair, 'run')} whose log or diff could not be read.`),
    failedRead < failed &&
      gap(
        'failed_runs_unread',
        `The causes come from the newest ${number(failedRead)} of ${counted(failed, 'failed run')}.`,
      ),
  ].filter((each) => each !== false);
}
