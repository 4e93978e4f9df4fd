import { groupBy, uniqueBy } from '../../base/collections.js';
import type { Failure } from '../../failure/failure.js';
import { identityOf, isSameFailure } from '../../failure/same-failure.js';
import type { Gathered, History, Job, PastJob } from '../../gather/gathered.js';
import type { Origin, Proof } from '../../result/result.js';
import { quoted } from '../../text/words.js';
import type { SeenFailure } from './seen.js';
import type { Overlap } from './suspects/overlap.js';

/** A sighting, with what the facts say about whose fault it is. */
export interface Traced extends SeenFailure {
  overlap: Overlap;
  origin: Origin;
  proof: Proof | null;
  failedTwice: boolean;
  /** The job on the base commit passed, or has passed on the base branch since it failed there. */
  passesOnBase: boolean;
}

type Overlapping = SeenFailure & { overlap: Overlap };

/** A cause in many legs is the same in each, so a few of them answer for the rest. */
const MOST_JOBS_CONSULTED = 3;

function jobsToConsult(group: readonly SeenFailure[]): Job[] {
  return uniqueBy(
    group.flatMap(({ job }) => job ?? []),
    ({ id }) => id,
  ).slice(0, MOST_JOBS_CONSULTED);
}

/** Decides each sighting's origin. The order is the order of proof: flaky, pre-existing, this change. */
export async function trace(group: readonly Overlapping[], { history, reports }: Gathered): Promise<Traced[]> {
  const jobs = history ? jobsToConsult(group) : [];
  const earlier = jobs.flatMap((job) => history?.attempts(job).slice(0, 1) ?? []);
  const toExplain = group.filter(({ job }) => !job || !history?.attempts(job).some(({ passed }) => passed));
  const onBase =
    toExplain.length > 0
      ? (await Promise.all(jobs.map((job) => history?.base(job)))).flatMap((past) => past ?? [])
      : [];
  const [twice, old] = await Promise.all([recognisedIn(earlier, group), recognisedIn(onBase, toExplain)]);
  const fixed = old.size > 0 && (await Promise.all(jobs.map((job) => history?.fixedSince(job)))).some(Boolean);
  const retrying = reports.filter(({ run }) => run.retried.length > 0);

  return group.map((sighting): Traced => {
    const { failure, job, overlap } = sighting;
    const facts = {
      ...sighting,
      failedTwice: twice.has(sighting),
      passesOnBase: onBase.length > 0 && onBase.every(({ passed }) => passed),
    };
    const retry = retrying.find(({ run }) => run.retried.some((attempt) => isSameFailure(failure, attempt)));
    if (retry)
      return {
        ...facts,
        origin: 'flaky',
        proof: { text: `passed on a retry in ${quoted(retry.source.name)}`, url: retry.job?.url ?? job?.url ?? null },
      };
    const passed = job && history?.attempts(job).find((attempt) => attempt.passed);
    if (passed) return { ...facts, origin: 'flaky', proof: { text: 'passed on this commit', url: passed.url } };
    const base = old.get(sighting);
    if (base)
      return {
        ...facts,
        origin: 'pre-existing',
        passesOnBase: fixed,
        proof: { text: `fails the same way on ${quoted(history?.branch ?? '')}`, url: base.url },
      };
    return { ...facts, origin: overlap.proof ? 'this-change' : 'unknown', proof: overlap.proof };
  });
}

/** The sightings that one of `pastJobs` had too, each with that job. */
async function recognisedIn<Seen extends Overlapping>(
  pastJobs: readonly PastJob[],
  group: readonly Seen[],
): Promise<Map<Seen, PastJob>> {
  const found = new Map<Seen, PastJob>();
  // Where one finding has become two, the new one is the one in the diff.
  const recognisable = group
    .filter(({ failure }) => identityOf(failure))
    .sort((a, b) => Number(a.overlap.proof !== null) - Number(b.overlap.proof !== null));
  for (const past of pastJobs.filter(({ passed }) => !passed)) {
    for (const from of ['log', 'report'] as const) {
      const open = recognisable.filter(
        (sighting) => !found.has(sighting) && (from === 'log' || sighting.source.type === 'report'),
      );
      const failures = open.length > 0 ? await past.failures(from) : [];
      for (const ofOneSource of groupBy(open, ({ source }) => source).values()) {
        for (const sighting of matched(ofOneSource, failures)) found.set(sighting, past);
      }
      // A report words a failure differently from a log, so it goes by its twin in the log.
      for (const sighting of group) if (sighting.twin && found.has(sighting.twin as Seen)) found.set(sighting, past);
    }
  }
  return found;
}

/** Each past failure vouches for only one of today's. */
function matched<Seen extends SeenFailure>(sightings: readonly Seen[], failures: readonly Failure[]): Seen[] {
  const unused = groupBy(failures, identityOf);
  return sightings.filter(({ failure }) => {
    const alike = unused.get(identityOf(failure)) ?? [];
    const at = alike.findIndex((past) => isSameFailure(failure, past));
    return at >= 0 && alike.splice(at, 1);
  });
}

/** What is excused is a cause of its own, so that nothing new hides in it. A line that only sums up goes with the rest. */
export function splitByExcuse(group: readonly Traced[]): Traced[][] {
  const excuseOf = ({ origin }: Traced): string => (origin === 'flaky' || origin === 'pre-existing' ? origin : 'none');
  const telling = group.filter(({ failure }) => failure.test || identityOf(failure)).map(excuseOf);
  const rest = telling.length === 0 || telling.includes('none') ? null : telling[0];
  return [...groupBy(group, (traced) => (excuseOf(traced) === 'none' && rest) || excuseOf(traced)).values()];
}

/** A failure that came and went twice on the base branch is flaky there. Null unless that holds for the whole group. */
export async function recurringProof(group: readonly Traced[], history: History): Promise<Proof[] | null> {
  const telling = group.filter(({ failure }) => failure.test || identityOf(failure));
  for (const job of telling.length > 0 ? jobsToConsult(group) : []) {
    const recent = await history.recent(job);
    const recoveries = recent.filter((past, at) => !past.passed && recent[at + 1]?.passed);
    if (recoveries.length < 2) continue;
    const seen = await Promise.all(recoveries.map((past) => recognisedIn([past], telling)));
    const [first, second] = recoveries.filter((_, at) => seen[at]?.size === telling.length).reverse();
    if (first && second) {
      return [
        { text: `failed and then passed on ${quoted(history.branch)}`, url: first.url },
        { text: 'and before that too', url: second.url },
      ];
    }
  }
  return null;
}
