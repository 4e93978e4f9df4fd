import { quoted } from '../../text/words.js';
import { foundIn, type OriginFacts } from './facts.js';
import { lastGreenOf } from './proofs.js';
import { type BaseTestimony, saidOfBase } from './witnesses.js';

type Why = Extract<BaseTestimony, { says: null }>['why'];

const WHY: Record<Why, (job: string, branch: string) => string> = {
  absent: (job, branch) => `${job} does not run on ${branch}, so there is nothing to compare with`,
  skipped: (_, branch) => `${branch} skipped this step, and a full run there would show whose it is`,
  cancelled: (_, branch) => `the run on ${branch} did not finish, and a full one would show whose it is`,
  stopped: (_, branch) => `the run on ${branch} failed before this step`,
  tolerated: (_, branch) => `${branch} lets this step fail, so its green run proves nothing`,
  cached: (_, branch) =>
    `${branch} took this result from a cache or found nothing to run, and a fresh run there would show whose it is`,
  unread: (_, branch) => `the run on ${branch} could not be read`,
  differs: (job, branch) => `${job} fails on ${branch} too, but not in this way`,
  stale: (_, branch) => `the base commit was not tested, and a run of it on ${branch} would show whose it is`,
};

/** One clause that says why the origin is unknown. Undefined where no other run was consulted. */
export function whatIsMissing(facts: OriginFacts, isBaseRunning: boolean): string | undefined {
  const { seen, branch, past, change } = facts;
  if (!seen.job || !branch || past.base === undefined) return undefined;
  if (lastGreenOf(facts)) return change && !seen.overlap.isTied ? 'nothing ties it to this change' : undefined;
  if (isBaseRunning) return `the run on ${quoted(branch)} has not ended`;
  const said = saidOfBase(facts);
  // Where no leg of a matrix runs there, naming one would suggest that the others do.
  const hasLegs = foundIn(past.base)?.witnesses.some(({ legs }) => legs.length > 0);
  const name = hasLegs ? seen.job.name : seen.job.name.replace(/ \(.*\)$/, '');
  return said.says === null ? WHY[said.why](quoted(name), quoted(branch)) : undefined;
}
