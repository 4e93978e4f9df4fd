import type { Failure } from '../failure/failure.js';
import type { Gathered, Job, Source } from '../gather/gathered.js';

/** One failure, in one report or log. The same test failing in three jobs is seen three times. */
export interface SeenFailure {
  failure: Failure;
  source: Source;
  job: Job | null;
  /** For a report's failure, the same failure in a log. */
  twin?: SeenFailure;
}

/** Reports come first: where both tell of a test, the report has its exact name and whole message. */
export function failuresIn({ reports, logs }: Gathered): SeenFailure[] {
  const found = [
    ...reports.map(({ source, job, run }) => ({ source, job, failures: run.failures })),
    ...logs.map(({ source, job, reading }) => ({ source, job, failures: reading.failures })),
  ];
  return found.flatMap(({ source, job, failures }) => failures.map((failure) => ({ failure, source, job })));
}
