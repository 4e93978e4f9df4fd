import { uniqueBy } from '../../base/collections.js';
import { type Keys, sharesAKey } from '../../failure/keys.js';
import { linkTo, type RunJobs } from '../../gather/actions/run-jobs.js';
import type { Run, RunJob } from '../../github/runs.js';
import { type Cause, type DefaultBranch, type IssueState, isAmong, type Work } from '../../result/result.js';
import { type Ask, askAboutJob, askAboutStart } from './ask.js';
import { beginningOf, isLate } from './other-runs.js';
import { isOnBranch, jobKeyOf, MOST_WORKS, type Watching, workIn } from './watching.js';

/** For `failure-issues`: where each cause on the default branch fails, since when, and which of the known ones now pass. */

export interface OpenIssue {
  number: number;
  state: IssueState;
}

const MOST_CAUSES = 30;
const MOST_BEGINNINGS = 10;
const NO_KEYS: Keys = { alike: [], same: [] };

export async function watchDefaultBranch(
  causes: readonly Cause[],
  open: readonly OpenIssue[],
  all: Watching,
): Promise<DefaultBranch> {
  const watching = { ...all, runs: all.runs.filter(({ run }) => isOnBranch(run, all.branch)) };
  const isAbout = (cause: Cause | undefined, { state }: OpenIssue): boolean =>
    sharesAKey(cause?.facts.keys?.alike ?? [], state.keys.alike);
  const mayLackAReport = all.gathered.notices.some(({ code, gap }) => gap && /^(?:artifact|report)/.test(code));

  const failing: DefaultBranch['failing'] = [];
  for (const [at, cause] of causes.slice(0, MOST_CAUSES).entries()) {
    const isNew = !open.some((issue) => isAbout(cause, issue));
    // A step that says nothing may have a known cause, in the report that could not be read.
    if (isNew && mayLackAReport && cause.facts.keys?.same.length === 0) continue;
    const sightings = [];
    for (const each of sightingsOf(cause, watching))
      if (!(await isLate(each.run, each.ask, watching))) sightings.push(each);
    const [first] = sightings;
    if (!first) continue;
    const mayLook = isNew && failing.filter(({ beginning }) => beginning).length < MOST_BEGINNINGS;
    const beginning = mayLook ? await beginningOf(first, watching) : null;
    failing.push({ cause: at, works: sightings.map(({ work }) => work), beginning });
  }

  // While its cause is seen but not recorded, as in a late run, no pass may close an issue.
  const isAccountedFor = (issue: OpenIssue): boolean =>
    causes.every((cause, at) => !isAbout(cause, issue) || failing.some((each) => each.cause === at));
  const mended = await Promise.all(
    open.filter(isAccountedFor).flatMap((issue) => {
      const redNow = failing
        .filter(({ cause }) => isAbout(causes[cause], issue))
        .flatMap(({ works }) => works.map(jobKeyOf));
      return issue.state.works
        .filter((work) => !work.passed && !redNow.includes(jobKeyOf(work)))
        .map(async (red) => {
          const work = await passOf(red, issue.state.keys, watching);
          return work ? [{ issue: issue.number, work }] : [];
        });
    }),
  );
  return { name: all.branch, failing, mended: mended.flat() };
}

interface Sighting {
  run: Run;
  work: Work;
  ask: Ask;
}

/** A report that names no job is put down to the failed jobs of the run that uploaded it. */
function sightingsOf({ jobs, excerpts, facts }: Cause, watching: Watching): Sighting[] {
  const { logs, reports, jobs: all } = watching.gathered;
  const ownReports = reports.filter(({ source }) => excerpts.some(({ ref }) => ref === source.ref));
  const reported = ownReports.flatMap(({ run }) => run.failures);
  const sightings = watching.runs.flatMap((of): Sighting[] => {
    const { run } = of;
    if (isAmong(jobs, linkTo(run))) return [{ run, work: workIn(run, null, false), ask: askAboutStart(watching) }];
    const holdsIt = (job: RunJob): boolean =>
      jobs.length > 0
        ? isAmong(jobs, linkTo(job))
        : isAmong(all.failed, linkTo(job)) && ownReports.some(({ runId = run.id }) => runId === run.id);
    return [...of.current, ...(of.own ? [of.own] : [])].filter(holdsIt).map((job) => {
      const logged = logs.filter((log) => log.job?.id === job.id).flatMap(({ reading }) => reading.failures);
      const ask = askAboutJob({ of, job, logged, reported }, facts.keys ?? NO_KEYS, watching);
      return { run, work: workIn(run, job, false), ask };
    });
  });
  return uniqueBy(sightings, ({ work }) => jobKeyOf(work)).slice(0, MOST_WORKS);
}

/** This commit's pass of a job that an issue knows as red, if it really did the work that failed. */
async function passOf(red: Work, keys: Keys, watching: Watching): Promise<Work | null> {
  const run = watching.runs.findLast((of) => of.run.workflow_id === red.workflow)?.run;
  if (!run || run.id < red.run || (run.id === red.run && run.run_attempt <= red.attempt)) return null;
  const ask = red.jobId === null ? askAboutStart(watching) : await askAboutPastJob(red, run, keys, watching);
  const hasPassed = ask && (await ask(run)) === 'passed' && !(await isLate(run, ask, watching));
  return hasPassed ? { ...workIn(run, null, true), job: red.job } : null;
}

/** The issue holds only the red job's id, so its steps and its log are read again. */
async function askAboutPastJob(red: Work, now: Run, keys: Keys, watching: Watching): Promise<Ask | null> {
  const { archive } = watching;
  const then = await archive.jobs(now.id === red.run ? now : { ...now, id: red.run, head_sha: red.commit });
  if (then.state !== 'found') return null;
  const jobs = [...then.value.current, ...then.value.earlier];
  const job = jobs.find(({ id }) => id === red.jobId);
  if (!job) return null;
  const of: RunJobs = {
    ...then.value,
    current: jobs.filter(({ run_attempt: attempt }) => attempt === job.run_attempt),
  };
  const log = await archive.log(of, job);
  if (log.state === 'unread' && !log.isGone) return null;
  const logged = log.state === 'found' ? log.value.reading.failures : [];
  return askAboutJob({ of, job, logged, reported: [] }, keys, watching);
}
