import { groupBy, uniqueBy } from '../base/collections.js';
import { ChangeIndex } from '../diff/change-index.js';
import { isTelling } from '../failure/identity.js';
import type { Gathered } from '../gather/gathered.js';
import type { History, Needs, OpenJob } from '../history/answers.js';
import { type Cause, isExcuse, type Origin } from '../result/result.js';
import { type CauseWithFailures, causeOf } from './cause.js';
import { groupByMessage, groupFailures } from './group.js';
import { FactFinder, type LinkedFailure } from './origin/facts.js';
import { excuseOf, type TracedFailure, traced } from './origin/traced.js';
import { Patches } from './patch.js';
import type { Rule } from './rules.js';
import { failuresIn, type SeenFailure } from './seen.js';
import { overlapOf } from './suspects/overlap.js';
import { unaccountedFailures } from './unaccounted.js';

/** The commit's failures, in groups that each have one explanation. Nothing is known yet of other runs. */
export interface Grouped {
  gathered: Gathered;
  index: ChangeIndex;
  groups: LinkedFailure[][];
  finder: FactFinder;
}

/** The order in which a reader wants them: first what is theirs to fix. */
const ORIGINS: readonly Origin[] = [
  'this-change',
  'likely-this-change',
  'unknown',
  'elsewhere',
  'pre-existing',
  'flaky',
];

/** Failures past a log's cap that are examined in one run. The legs of a matrix only repeat each other's. */
const MOST_PAST_THE_CAP = 20_000;

export function group(
  all: Gathered,
  { rules, assess }: { rules: readonly Rule[]; assess: readonly string[] },
): Grouped {
  const gathered = withOverflow(all);
  const index = new ChangeIndex(gathered.diff?.change ?? { files: [], totalFiles: 0 }, gathered.blobUrl);
  const groups = assess.includes('failures') ? groupFailures(linked(failuresIn(gathered), index)) : [];
  return { gathered, index, groups, finder: new FactFinder(groups.flat(), gathered, rules) };
}

function linked(failures: readonly SeenFailure[], index: ChangeIndex): LinkedFailure[] {
  return failures.map((seen) => ({ ...seen, overlap: overlapOf(seen.failure, index) }));
}

function withOverflow(gathered: Gathered): Gathered {
  let room = MOST_PAST_THE_CAP;
  const logs = gathered.logs.map((log) => {
    const { failures, overflow, dropped } = log.reading;
    const taken = overflow.slice(0, room);
    room -= taken.length;
    const reading = {
      failures: [...failures, ...taken],
      overflow: [],
      dropped: dropped + overflow.length - taken.length,
    };
    return { ...log, reading: { ...log.reading, ...reading } };
  });
  return { ...gathered, logs };
}

/** Tells history which jobs are still in question, so that it looks back only as far as a cause needs. */
export function needsOf({ groups, finder }: Grouped): Needs {
  return (which, soFar) => {
    const isOpen = (seen: LinkedFailure): boolean => {
      const origins = traced(finder.factsOf(seen, soFar)).proofs.map(({ row }) => row.origin);
      const [origin = 'unknown'] = origins;
      if (which === 'unexcused') return !isExcuse(origin);
      const mayPass =
        origins.includes('flaky') ||
        seen.failure.clues?.signal === 'lost-runner' ||
        seen.failure.symptoms[0]?.kind === 'infrastructure';
      if (which === 'lasting' && mayPass) return true;
      // A flaky test may have struck on the base commit too, and is still worth a re-run.
      if (which === 'unexplained' && origin === 'pre-existing') return seen.failure.type === 'test';
      return origin === 'unknown' || origin === 'likely-this-change' || (which === 'outside' && origin === 'elsewhere');
    };
    const isProven = (members: readonly LinkedFailure[]): boolean =>
      which !== 'unexcused' && members.some(({ overlap }) => overlap.proof);
    const open = groups
      .filter((members) => !isProven(members))
      .map((members) =>
        members.filter(
          (seen) =>
            seen.job && (which === 'unexcused' || which === 'outside' || isTelling(seen.failure)) && isOpen(seen),
        ),
      );
    // One job of each cause comes first, since the costliest questions are asked for only a few.
    const jobs = uniqueBy([...open.flatMap((members) => members.slice(0, 1)), ...open.flat()], ({ job }) => job?.id);
    const byJob = groupBy(open.flat(), ({ job }) => job?.id);
    return jobs.flatMap(({ job }): OpenJob[] => {
      const members = byJob.get(job?.id) ?? [];
      const needsReports = members.some(({ source, twin }) => source.type === 'report' && !twin);
      return job ? [{ job, failures: members.map(({ failure }) => failure), needsReports }] : [];
    });
  };
}

/** Every cause, with the proofs of origin that hold for it, the most useful first. */
export function causesOf({ gathered, index, groups, finder }: Grouped, history: History): CauseWithFailures[] {
  const trace = (members: readonly LinkedFailure[]): TracedFailure[] =>
    members.map((seen) => traced(finder.factsOf(seen, history)));
  const tracedGroups = groups.map(trace);
  const unaccounted = groupFailures(linked(unaccountedFailures(gathered, tracedGroups.flat()), index)).map(trace);
  const patches = new Patches(gathered.diff?.change);
  return [...tracedGroups.flatMap(splitByExcuse), ...unaccounted]
    .flatMap(([first, ...rest]) => (first ? [causeOf([first, ...rest], { gathered, history, patches })] : []))
    .sort((a, b) => byUsefulness(a.cause, b.cause));
}

/** What is excused is a cause of its own, so that nothing new hides in it. A line that only sums up goes with its job's failures. */
function splitByExcuse(members: readonly TracedFailure[]): TracedFailure[][] {
  const byJob = groupBy(
    members.filter(({ failure }) => isTelling(failure)),
    ({ job }) => job?.id,
  );
  const excuseFor = (member: TracedFailure) => {
    const telling = isTelling(member.failure) ? [] : (byJob.get(member.job?.id) ?? byJob.get(undefined) ?? []);
    return (excuseOf(member) ?? (telling[0] && telling.every(excuseOf) ? excuseOf(telling[0]) : undefined))?.row;
  };
  // Old failures were folded in only because they seemed to share a culprit with the change, which they do not.
  return [...groupBy(members, excuseFor)].flatMap(([excuse, alike]) => (excuse ? groupByMessage(alike) : [alike]));
}

export function byUsefulness(a: Cause, b: Cause): number {
  return ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin) || b.jobs.length - a.jobs.length;
}

/** What a log tells of first is often what the rest followed from, so only a cause this many times as large goes before it. */
const MUCH_LARGER = 3;

/** Of causes of one kind that are otherwise equally useful, a much larger one comes first. */
export function largestFirst(causes: readonly Cause[]): Cause[] {
  const keyOf = ({ origin, jobs, kind }: Cause): string => `${origin} ${jobs.length} ${kind}`;
  const alike = groupBy(causes, keyOf);
  for (const group of alike.values()) {
    const least = MUCH_LARGER * (group[0]?.count ?? 0);
    if (group.some(({ count }) => count >= least)) group.sort((a, b) => b.count - a.count);
  }
  return causes.map((cause) => alike.get(keyOf(cause))?.shift() ?? cause);
}
