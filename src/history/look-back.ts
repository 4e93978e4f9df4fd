import { type RunJobs, sameLegAmong } from '../gather/actions/run-jobs.js';
import type { Gathered } from '../gather/gathered.js';
import type { Target } from '../gather/target.js';
import { driftBetween } from '../logs/environment/environment.js';
import {
  ABSENT,
  type Answer,
  found,
  type History,
  type JobHistory,
  type Needs,
  NO_HISTORY,
  NO_JOB_HISTORY,
  type PastJob,
} from './answers.js';
import type { Archive } from './archive.js';
import { attemptsOf, recoveredJobs } from './attempts.js';
import { baseRunsOf, onBase, onNewest } from './base-branch.js';
import { earlierRuns, greenPushOf, previousPushOf } from './earlier-pushes.js';
import {
  hasPassed,
  hasResult,
  type Inquiry,
  type JobInRun,
  outline,
  readPast,
  sharesAFailure,
  startOf,
} from './past-job.js';
import { recentRunsOf } from './recent-runs.js';
import { recoveriesOf } from './recoveries.js';
import { workOf } from './witness.js';

/** What history starts from. */
export interface Present {
  target: Target;
  gathered: Gathered;
  runs: readonly RunJobs[];
  /** The `history-runs` setting. At 0, only this commit's own attempts are consulted. */
  depth: number;
}

/** The questions that download the most logs are asked for only this many jobs. */
const MOST_JOBS_IN_DEPTH = 3;
const MOST_RUNS_FOR_A_PASS = 4;

/** Asks other runs about the failed jobs, the cheapest proof first, and only while `needs` says that a job is in question. */
export async function lookBack(archive: Archive, present: Present, needs: Needs): Promise<Omit<History, 'notices'>> {
  const { target, gathered, runs, depth } = present;
  const branch = target.base?.branch ?? '';
  const jobs = new Map<number | null, JobHistory>();
  const inQuestion = (which: Parameters<Needs>[0]): Inquiry[] =>
    needs(which, { branch, jobs }).flatMap(({ job: { id, runId }, ...open }) => {
      const of = runs.find(({ run }) => run.id === runId);
      const job = [...(of?.current ?? []), of?.own].find((each) => each?.id === id);
      const mergedWith =
        gathered.logs.find((log) => log.job?.runId === runId && log.reading.mergedWith)?.reading.mergedWith ?? null;
      return of && job
        ? [{ ...open, of, job, archive, target, depth, mergedWith, change: gathered.diff?.change ?? null }]
        : [];
    });
  const ask = <Question extends keyof JobHistory>(
    question: Question,
    inquiries: readonly Inquiry[],
    answerFor: (inquiry: Inquiry, position: number) => Promise<JobHistory[Question]>,
  ) =>
    Promise.all(
      inquiries.map(async (inquiry, position) => {
        const answer = await answerFor(inquiry, position);
        jobs.set(inquiry.job.id, { ...NO_JOB_HISTORY, ...jobs.get(inquiry.job.id), [question]: answer });
      }),
    );

  const [flakes] = await Promise.all([
    recoveredJobs(archive, runs),
    ask('attempts', inQuestion('unexcused'), attemptsOf),
  ]);
  const failing = depth > 0 ? inQuestion('unexcused') : [];
  if (failing.length === 0) return { ...NO_HISTORY, branch, jobs, flakes };

  await ask('base', failing, onBase);
  await ask('newest', failing, onNewest);
  await ask('greenPush', inQuestion('unexcused'), (inquiry, position) =>
    greenPushOf(inquiry, position < MOST_JOBS_IN_DEPTH),
  );
  await ask('recoveries', inQuestion('unexplained').slice(0, MOST_JOBS_IN_DEPTH), recoveriesOf);
  await ask('recent', inQuestion('lasting'), sharingLogs());
  await ask('drift', inQuestion('outside').slice(0, MOST_JOBS_IN_DEPTH), (inquiry) => driftOf(inquiry, gathered));
  const previousPush = await previousPushOf(archive, target, runs);
  return { branch, jobs, flakes, previousPush, baseStillRunning: await withBaseStillRunning(failing) };
}

/** An outage fails every leg alike. Past the first few, a leg that failed in the other run goes by a log already read there. */
function sharingLogs(): (inquiry: Inquiry, position: number) => Promise<JobHistory['recent']> {
  const readInRun = new Map<number, PastJob[]>();
  const first: Array<Promise<unknown>> = [];
  return async (inquiry, position) => {
    const readAndKeep = async (counterpart: JobInRun): Promise<Answer<PastJob>> => {
      const past = await readPast(counterpart, inquiry);
      const { id } = counterpart.of.run;
      if (past.state === 'found') readInRun.set(id, [...(readInRun.get(id) ?? []), past.value]);
      return past;
    };
    if (position < MOST_JOBS_IN_DEPTH) {
      const answer = recentRunsOf(inquiry, { read: readAndKeep });
      first.push(answer);
      return answer;
    }
    await Promise.all(first);
    if (readInRun.size === 0) return ABSENT;
    const read = async ({ of }: JobInRun): Promise<Answer<PastJob>> => {
      const past = readInRun.get(of.run.id)?.find((each) => sharesAFailure(each, inquiry));
      return past ? found(past) : ABSENT;
    };
    return recentRunsOf(inquiry, { read });
  };
}

async function driftOf(inquiry: Inquiry, { logs }: Gathered): Promise<JobHistory['drift']> {
  const now = logs.find(({ job }) => job?.id === inquiry.job.id)?.reading.environment;
  if (!now?.size) return ABSENT;
  const green = await lastPassOf(inquiry);
  if (!green) return ABSENT;
  const log = await inquiry.archive.log(green.of, green.job);
  return log.state === 'found'
    ? found({ green: outline(green), moved: driftBetween(log.value.reading.environment, now) })
    : log;
}

/** The same leg's latest pass, on an earlier push or up to the base commit. On the base branch, its latest pass at all. */
async function lastPassOf(inquiry: Inquiry): Promise<JobInRun | undefined> {
  const { archive, target, of, job } = inquiry;
  const [pushes, base] = await Promise.all([earlierRuns(archive, target, [of.run]), baseRunsOf(inquiry)]);
  const onBase = base.state !== 'found' ? [] : target.base?.sha === null ? base.value.all : base.value.upToBase;
  const candidates = [pushes.state === 'found' ? pushes.value : [], onBase].flatMap((runs) =>
    runs.filter(hasResult).slice(0, MOST_RUNS_FOR_A_PASS),
  );
  for (const run of candidates.sort((a, b) => startOf(b) - startOf(a))) {
    const jobs = await archive.jobs(run);
    const leg =
      jobs.state === 'found' && sameLegAmong(jobs.value.current, job, [...of.current, ...(of.own ? [of.own] : [])]);
    if (leg && hasPassed(leg) && workOf(leg, inquiry) === 'passed') return { of: jobs.value, job: leg };
  }
  return undefined;
}

async function withBaseStillRunning(inquiries: readonly Inquiry[]): Promise<Set<number>> {
  const bases = await Promise.all(
    inquiries.map(async (inquiry) => ({ runId: inquiry.of.run.id, base: await baseRunsOf(inquiry) })),
  );
  const isRunning = ({ base }: (typeof bases)[number]) =>
    base.state === 'found' &&
    base.value.upToBase.some(({ head_sha: sha, status }) => sha === base.value.commit && status !== 'completed');
  return new Set(bases.filter(isRunning).map(({ runId }) => runId));
}
