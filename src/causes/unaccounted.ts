import { groupBy, sumOf, uniqueBy } from '../base/collections.js';
import { statedAs } from '../failure/build.js';
import type { Failure, Leftover } from '../failure/failure.js';
import { isTelling } from '../failure/identity.js';
import { MEMORY_FAULT } from '../failure/symptoms/whose-fault.js';
import type { Gathered, GatheredLog } from '../gather/gathered.js';
import type { PastJob } from '../history/answers.js';
import { counted, quoted } from '../text/words.js';
import { excuseOf, type TracedFailure } from './origin/traced.js';
import type { SeenFailure } from './seen.js';

/**
 * A job is excused only when everything that went wrong in it is. This finds what else did, in the jobs that are about
 * to be excused or run again: other failed steps, other trouble in the same step, and failures that were only counted.
 */
export function unaccountedFailures({ logs, reports }: Gathered, failures: readonly TracedFailure[]): SeenFailure[] {
  const bySource = groupBy(failures, ({ source }) => source);
  const reportedByJob = groupBy(
    failures.filter(({ source }) => source.type === 'report'),
    ({ job }) => job?.id,
  );
  const inLogs = logs.map((log) => {
    const [logged = [], reported = []] = [bySource.get(log.source), reportedByJob.get(log.job?.id)];
    return { ...log, failures: unaccountedIn(log, logged, reported) };
  });
  const inReports = reports.map(({ source, job, run }) => {
    const isExcused = run.unlisted > 0 && bySource.get(source)?.every(excuseOf);
    return { source, job, failures: isExcused ? [uncompared(run.unlisted, 'more failed test', source.name)] : [] };
  });
  return [...inLogs, ...inReports].flatMap(({ source, job, failures: found }) =>
    found.map((failure) => ({ failure, source, job })),
  );
}

function unaccountedIn(
  { reading, source }: GatheredLog,
  logged: readonly TracedFailure[],
  reported: readonly TracedFailure[],
): Failure[] {
  const telling = [...logged, ...reported].filter(({ failure }) => isTelling(failure));
  const excuses = telling.flatMap((each) => excuseOf(each) ?? []);
  if (excuses.length === 0)
    return logged.length > 0 && logged.every(looksLikeInfrastructure)
      ? crashBeforeOutage(reading.leftovers, logged)
      : [];
  const pastJobs = [...new Set(excuses.flatMap(({ restsOn = [] }) => restsOn))];
  // The whole job passed on another attempt, which accounts for all of it.
  if (pastJobs.some(({ passed }) => passed)) return [];

  const stepOf = ({ failure }: { failure: Failure }): number | undefined => failure.clues?.stepStart;
  const openSteps = new Set(telling.filter((each) => !excuseOf(each)).map(stepOf));
  const stepsWithFailures = new Set(logged.map(stepOf));
  const isNew = (leftover: Leftover): boolean =>
    pastJobs.length > 0
      ? !pastJobs.some((past) => hadToo(past, leftover))
      : leftover.firm || !stepsWithFailures.has(stepOf(leftover));
  const leftovers = uniqueBy(
    reading.leftovers.filter((each) => !openSteps.has(stepOf(each)) && isNew(each)),
    stepOf,
  ).map(({ failure }) => failure);
  if (openSteps.size > 0) return leftovers;

  // Some runners count suites or retries as tests, so only a count that has grown is news.
  const named = Math.max(
    ...[logged, reported].map((some) => sumOf(some, ({ failure }) => (failure.test ? failure.count : 0))),
  );
  const unnamed = reading.failedTests - named - Math.max(0, ...pastJobs.map(({ unnamedTests }) => unnamedTests));
  if (reading.dropped > 0) return [...leftovers, uncompared(reading.dropped, 'more failure', source.name)];
  return unnamed > 0 && leftovers.length === 0 ? [uncompared(unnamed, 'more failed test', source.name)] : leftovers;
}

function hadToo({ leftovers, failures }: PastJob, { key, failure }: Leftover): boolean {
  if (key === null) return false;
  const same = leftovers.find((other) => other.key === key);
  return same
    ? same.failure.count >= failure.count
    : failures.some(({ type, message }) => type === 'error' && message === failure.message);
}

function looksLikeInfrastructure({ failure: { symptoms, clues } }: TracedFailure): boolean {
  return clues?.signal === 'lost-runner' || symptoms[0]?.kind === 'infrastructure';
}

/** A program that loses its connection may panic or throw. It does not corrupt its memory, least of all beforehand. */
function crashBeforeOutage(leftovers: readonly Leftover[], [first]: readonly TracedFailure[]): Failure[] {
  const topic = first?.failure.symptoms[0]?.topic;
  if (topic !== 'connection' && topic !== 'server-error') return [];
  const crash = leftovers.find(
    ({ failure: { message, headline } }) =>
      MEMORY_FAULT.test(message) && (headline.line ?? 0) < (first?.failure.headline.line ?? 0),
  );
  return crash ? [crash.failure] : [];
}

function uncompared(count: number, what: string, sourceName: string): Failure {
  return statedAs(
    `${counted(count, what)} in ${quoted(sourceName)} could not be read, and so could not be compared with other runs.`,
  );
}
