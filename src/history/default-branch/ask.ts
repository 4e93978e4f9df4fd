import { memoised } from '../../base/collections.js';
import { statedAs } from '../../failure/build.js';
import type { Failure } from '../../failure/failure.js';
import { type Keys, keysOf, sharesAKey } from '../../failure/keys.js';
import { hasFailed } from '../../gather/actions/run-jobs.js';
import type { Run } from '../../github/runs.js';
import { found, type PastJob } from '../answers.js';
import { type JobInRun, MOST_FAILURES_ASKED } from '../past-job.js';
import { lostAlike, testimonyOf } from '../testimony.js';
import { witnessIn } from '../witness.js';
import type { Watching } from './watching.js';

/** Says what a run holds of one cause in one job. Null where it did not do that work. */
export type Ask = (run: Run) => Promise<'passed' | 'failed' | 'unread' | null>;

export interface RedJob extends JobInRun {
  logged: readonly Failure[];
  reported: readonly Failure[];
}

/** A witness is asked as it is for a pull request, but a failure that differs only in its values counts as the same. */
export function askAboutJob({ of, job, logged, reported }: RedJob, keys: Keys, watching: Watching): Ask {
  const { archive, target, runs, ownStatus } = watching;
  const isOfCause = memoised((failure: Failure) => sharesAKey(keysOf([failure], job.name).alike, keys.alike));
  const told = [...logged, ...reported].filter(isOfCause).slice(0, MOST_FAILURES_ASKED);
  // If none of its failures can be told, only a pass of the whole step speaks for them.
  const clues = logged[0]?.clues;
  const failures = told.length > 0 ? told : [statedAs('failed', clues && { clues: { ...clues, tool: null } })];
  const needsReports = reported.length > 0 && !logged.some(isOfCause);
  const inquiry = { of, job, failures, needsReports, archive, target, depth: 0, change: null, mergedWith: null };

  return async (run) => {
    const ours = runs.find((each) => each.own && each.run.id === run.id);
    const jobs = ours?.own && found({ ...ours, current: [...ours.current, { ...ours.own, conclusion: ownStatus }] });
    const witness = await witnessIn(run, inquiry, { checksPasses: 'strictly', jobs: jobs || undefined });
    if (witness.state !== 'found') return 'unread';
    // An issue follows each leg apart, so one that passed is not held back by another system's failure.
    const passed = witness.value.legs.filter(({ isOwn, work }) => isOwn && work === 'passed');
    const legs = passed.length > 0 && !witness.value.isSharded ? passed : witness.value.legs;
    const said = failures.map((failure) => {
      const failedIn = (past: PastJob): boolean =>
        lostAlike(failure, past) || [...past.failures, ...past.reported].some(isOfCause);
      return testimonyOf({ ...witness.value, legs }, failure, failedIn).says;
    });
    return said.includes('failed') ? 'failed' : said.every((each) => each === 'passed') ? 'passed' : null;
  };
}

/** For a workflow that failed before it had a job. Any run that got as far as a job has mended that. */
export function askAboutStart({ archive }: Watching): Ask {
  return async (run) => {
    if (run.conclusion === 'success') return 'passed';
    const jobs = await archive.jobs(run);
    if (jobs.state !== 'found') return 'unread';
    return jobs.value.current.some(hasFailed) ? 'passed' : hasFailed(run) ? 'failed' : null;
  };
}
