import { uniqueBy } from '../base/collections.js';
import { statedAs } from '../failure/build.js';
import type { Failure } from '../failure/failure.js';
import { keysOf, sharesAKey } from '../failure/keys.js';
import { hasFailed, linkTo, type RunJobs } from '../gather/actions/run-jobs.js';
import type { Gathered } from '../gather/gathered.js';
import type { Target } from '../gather/target.js';
import { newestFirst } from '../github/newest.js';
import type { Run, RunJob } from '../github/runs.js';
import {
  type Beginning,
  type Cause,
  type DefaultBranch,
  type IssueState,
  isAmong,
  type Work,
} from '../result/result.js';
import { found } from './answers.js';
import type { Archive } from './archive.js';
import { hasResult, type Inquiry } from './past-job.js';
import { verdictOf, witnessIn } from './witness.js';

/** For `failure-issues`: where each cause on the default branch fails, since when, and which of the known ones now pass. */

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

export interface OpenIssue {
  number: number;
  state: IssueState;
}

export const MOST_WORKS = 10;
const MOST_CAUSES = 30;
const MOST_RUNS_LISTED = 50;
const MOST_LATER_RUNS = 3;
/** Each takes two requests, and the causes of one job share them. */
const MOST_EARLIER_RUNS = 15;
const MOST_BEGINNINGS = 10;

/** Says what another run holds of the work that failed. Null where it did not do that work. */
type Ask = (run: Run) => Promise<'passed' | 'failed' | 'unread' | null>;

/** Any other event, such as a manual start, is filed under the branch whatever it checks out. */
export function testsTheBranch(event: string | null): boolean {
  return event === 'push' || event === 'schedule';
}

export async function watchDefaultBranch(
  causes: readonly Cause[],
  open: readonly OpenIssue[],
  watching: Watching,
): Promise<DefaultBranch> {
  const runs = watching.runs.filter(({ run }) => isOnBranch(run, watching.branch));
  const isAbout = (cause: Cause, { state }: OpenIssue): boolean =>
    sharesAKey(cause.facts.keys?.alike ?? [], state.keys.alike);

  const failing: DefaultBranch['failing'] = [];
  for (const [at, cause] of causes.slice(0, MOST_CAUSES).entries()) {
    const sightings = [];
    for (const each of sightingsOf(cause, runs, watching))
      if (!(await isLate(each.of.run, each.ask, watching))) sightings.push(each);
    const [first] = sightings;
    if (!first) continue;
    const isNew = !open.some((issue) => isAbout(cause, issue));
    const mayLook = isNew && failing.filter(({ beginning }) => beginning).length < MOST_BEGINNINGS;
    const beginning = mayLook ? await beginningOf(first, watching) : null;
    failing.push({ cause: at, works: sightings.map(({ work }) => work), beginning });
  }

  const quiet = open.filter((issue) => !causes.some((cause) => isAbout(cause, issue)));
  const mended = await Promise.all(
    quiet.flatMap(({ number, state }) =>
      state.works.map(async (red) => {
        const work = red.passed ? null : await passOf(red, state, runs, watching);
        return work ? [{ issue: number, work }] : [];
      }),
    ),
  );
  return { name: watching.branch, failing, mended: mended.flat() };
}

function isOnBranch({ event, head_branch: name, head_repository: head, repository }: Run, branch: string): boolean {
  return testsTheBranch(event) && name === branch && head?.id === repository?.id;
}

interface Sighting {
  of: RunJobs;
  work: Work;
  ask: Ask;
}

/** A report that names no job is put down to the failed jobs of the run that uploaded it. */
function sightingsOf({ jobs, excerpts, facts }: Cause, runs: readonly RunJobs[], watching: Watching): Sighting[] {
  const { logs, reports, jobs: all } = watching.gathered;
  const ownReports = reports.filter(({ source }) => excerpts.some(({ ref }) => ref === source.ref));
  const sightings = runs.flatMap((of): Sighting[] => {
    if (isAmong(jobs, linkTo(of.run))) return [{ of, work: workIn(of.run, null, false), ask: askOfWholeRun }];
    const holdsIt = (job: RunJob): boolean =>
      jobs.length > 0
        ? isAmong(jobs, linkTo(job))
        : isAmong(all.failed, linkTo(job)) && ownReports.some(({ runId = of.run.id }) => runId === of.run.id);
    return [...of.current, ...(of.own ? [of.own] : [])].filter(holdsIt).map((job) => {
      const logged = logs.filter((log) => log.job?.id === job.id).flatMap(({ reading }) => reading.failures);
      const reported = ownReports.flatMap(({ run }) => run.failures);
      const failures = withKeys([...logged, ...reported], facts.keys?.alike ?? [], job);
      const needsReports = !failures.some((failure) => logged.includes(failure)) && reported.length > 0;
      return { of, work: workIn(of.run, job, false), ask: asker({ of, job, failures, needsReports }, watching) };
    });
  });
  return uniqueBy(sightings, ({ work }) => `${work.workflow} ${work.job}`).slice(0, MOST_WORKS);
}

/** Those of a job's failures that are the cause's. If none can be told, only a pass of the whole step speaks for them. */
function withKeys(failures: readonly Failure[], keys: readonly string[], job: RunJob): Failure[] {
  const own = failures.filter((failure) => sharesAKey(keysOf([failure], job.name).alike, keys));
  const clues = failures[0]?.clues;
  return own.length > 0 ? own : [statedAs('failed', clues && { clues: { ...clues, tool: null } })];
}

function workIn(run: Run, job: RunJob | null, passed: boolean): Work {
  const { name, url } = linkTo(job ?? run);
  const { workflow_id: workflow = 0, id, run_attempt: attempt, head_sha: commit } = run;
  return { workflow, job: name, jobId: job?.id ?? null, run: id, attempt, commit, url, passed };
}

function asker(
  failed: Pick<Inquiry, 'of' | 'job' | 'failures' | 'needsReports'>,
  { archive, target, runs, ownStatus }: Watching,
): Ask {
  const inquiry = { ...failed, archive, target, depth: 0, change: null, mergedWith: null };
  return async (run) => {
    const ours = runs.find((of) => of.own && of.run.id === run.id);
    const jobs = ours?.own && found({ ...ours, current: [...ours.current, { ...ours.own, conclusion: ownStatus }] });
    const witness = await witnessIn(run, inquiry, { checksPasses: true, jobs: jobs || undefined });
    if (witness.state !== 'found') return 'unread';
    // Other failures in the same step prove nothing of this one, but a step that says nothing fails alike whenever it fails.
    const saysNothing = keysOf(failed.failures).same.length === 0;
    const failsThere = saysNothing && witness.value.legs.some(({ isOwn, work }) => isOwn && work === 'failed');
    return failsThere ? 'failed' : verdictOf(witness.value, inquiry);
  };
}

/** For a workflow that failed before it had a job. */
async function askOfWholeRun(run: Run): ReturnType<Ask> {
  return run.conclusion === 'success' ? 'passed' : null;
}

/** The workflow's other runs on the branch that have a result, the newest first. Null when they could not be listed. */
async function otherRunsOf({ id, workflow_id: workflow }: Run, { archive, branch }: Watching): Promise<Run[] | null> {
  const listed = await archive.runs({ workflow, branch }, MOST_RUNS_LISTED);
  if (listed.state !== 'found') return null;
  return newestFirst(listed.value).filter(
    (run) => run.id !== id && run.workflow_id === workflow && isOnBranch(run, branch) && hasResult(run),
  );
}

/** A later run has done the same work, so that it is the one to speak. In doubt, this run changes nothing. */
async function isLate(run: Run, ask: Ask, watching: Watching): Promise<boolean> {
  const later = (await otherRunsOf(run, watching))?.filter(({ id }) => id > run.id);
  if (!later || later.length > MOST_LATER_RUNS) return true;
  for (const other of later) if (await ask(other)) return true;
  return false;
}

/** Goes back through the workflow's runs until one passed. Those that did not do the work say nothing. */
async function beginningOf({ of, work, ask }: Sighting, watching: Watching): Promise<Beginning> {
  const earlier = (await otherRunsOf(of.run, watching))?.filter(({ id }) => id < of.run.id) ?? [];
  const placeOf = (run: Run): Beginning['firstRed'] => ({ commit: run.head_sha, url: run.html_url ?? null });
  let firstRed = { commit: work.commit, url: work.url };
  let lastGreen: Beginning['lastGreen'] = null;
  for (const run of earlier.slice(0, MOST_EARLIER_RUNS)) {
    const said = await ask(run);
    if (said === 'failed') firstRed = placeOf(run);
    if (said === 'passed') lastGreen = placeOf(run);
    if (said === 'passed' || said === 'unread') break;
  }
  // A commit that passed before is not what broke it.
  const pull = lastGreen?.commit === firstRed.commit ? null : await watching.pullMergedAs(firstRed.commit);
  return { firstRed, pull, lastGreen };
}

/** This commit's pass of a job that an issue knows as red, if it really did the work that failed. */
async function passOf(
  red: Work,
  { keys }: IssueState,
  runs: readonly RunJobs[],
  watching: Watching,
): Promise<Work | null> {
  const { archive } = watching;
  const run = runs.findLast((of) => of.run.workflow_id === red.workflow)?.run;
  if (!run || run.id < red.run || (run.id === red.run && run.run_attempt <= red.attempt)) return null;
  const pass = { ...workIn(run, null, true), job: red.job };
  if (red.jobId === null)
    return (await askOfWholeRun(run)) && !(await isLate(run, askOfWholeRun, watching)) ? pass : null;

  const then = await archive.jobs(run.id === red.run ? run : { ...run, id: red.run, head_sha: red.commit });
  if (then.state !== 'found') return null;
  const job = [...then.value.current, ...then.value.earlier].find(({ id }) => id === red.jobId);
  if (!job || !(hasFailed(job) || job.conclusion === 'cancelled')) return null;
  const of = {
    ...then.value,
    current: [...then.value.current, ...then.value.earlier].filter(
      ({ run_attempt: attempt }) => attempt === job.run_attempt,
    ),
  };
  const log = await archive.log(of, job);
  const failures = withKeys(log.state === 'found' ? log.value.reading.failures : [], keys.alike, job);
  const ask = asker({ of, job, failures, needsReports: false }, watching);
  return (await ask(run)) === 'passed' && !(await isLate(run, ask, watching)) ? pass : null;
}
