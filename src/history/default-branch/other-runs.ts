import { uniqueBy } from '../../base/collections.js';
import { newestFirst } from '../../github/newest.js';
import type { Run } from '../../github/runs.js';
import type { Beginning, Work } from '../../result/result.js';
import { hasResult } from '../past-job.js';
import type { Ask } from './ask.js';
import { isOnBranch, type Watching } from './watching.js';

/** What the workflow's later and earlier runs on the default branch say of a cause. */

const MOST_RUNS_LISTED = 100;
const MOST_LATER_RUNS = 3;
/** Each takes two requests, and the causes of one job share them. */
const MOST_EARLIER_RUNS = 15;

/** The newest first. Null when they could not be listed. */
async function otherRunsOf({ id, workflow_id: workflow }: Run, { archive, branch }: Watching): Promise<Run[] | null> {
  const listed = await archive.runs({ workflow, branch }, MOST_RUNS_LISTED);
  if (listed.state !== 'found') return null;
  return newestFirst(listed.value).filter(
    (run) => run.id !== id && run.workflow_id === workflow && isOnBranch(run, branch),
  );
}

/** A later run has done the same work, so that it is the one to speak. If that cannot be read, this run changes nothing. */
export async function isLate(run: Run, ask: Ask, watching: Watching): Promise<boolean> {
  const later = (await otherRunsOf(run, watching))?.filter(({ id }) => id > run.id);
  if (!later) return true;
  // A run that was cancelled may have finished the job, and only a schedule may run a nightly one.
  const ended = later.filter(({ status }) => status === 'completed');
  const likeliest = [ended, ended.filter((other) => other.event === run.event && hasResult(other))];
  for (const other of uniqueBy(
    likeliest.flatMap((some) => some.slice(0, MOST_LATER_RUNS)),
    ({ id }) => id,
  ))
    if (await ask(other)) return true;
  return false;
}

/** Goes back through the workflow's runs until one passed. Those that did not do the work say nothing. */
export async function beginningOf(red: { run: Run; work: Work; ask: Ask }, watching: Watching): Promise<Beginning> {
  const earlier = (await otherRunsOf(red.run, watching))?.filter((run) => run.id < red.run.id && hasResult(run)) ?? [];
  const placeOf = (run: Run): Beginning['firstRed'] => ({ commit: run.head_sha, url: run.html_url ?? null });
  let firstRed = { commit: red.work.commit, url: red.work.url };
  let lastGreen: Beginning['lastGreen'] = null;
  for (const run of earlier.slice(0, MOST_EARLIER_RUNS)) {
    const said = await red.ask(run);
    if (said === 'failed') firstRed = placeOf(run);
    if (said === 'passed') lastGreen = placeOf(run);
    if (said === 'passed' || said === 'unread') break;
  }
  // A commit that passed before is not what broke it.
  if (lastGreen?.commit === firstRed.commit) return { firstRed, pull: null, lastGreen, isNext: false };
  const [pull, between] = await Promise.all([
    watching.pullMergedAs(firstRed.commit),
    lastGreen && watching.archive.compare(lastGreen.commit, firstRed.commit),
  ]);
  const parent = between?.commits.at(-1)?.parents[0]?.sha;
  return { firstRed, pull, lastGreen, isNext: parent !== undefined && parent === lastGreen?.commit };
}
