import type { Change } from '../diff/change.js';
import type { LogReading } from '../logs/read-log.js';
import type { TestRun } from '../reports/test-run.js';
import type { Link, Notice, Result, Subject } from '../result.js';

export type { Change, ChangedFile, Hunk } from '../diff/change.js';

/** One input, as it was read. */
export type Source = Omit<Result['evidence'][number], 'coverage'>;

export interface Job extends Link {
  /** Null for the job that this step is running in, which has no log yet. */
  id: number | null;
  runId: number;
}

export interface GatheredReport {
  source: Source;
  run: TestRun;
  job: Job | null;
}

export interface GatheredLog {
  source: Source;
  reading: LogReading;
  job: Job | null;
}

export interface Description {
  source: Source;
  title: string;
  body: string;
  /** Bots' and drafts' descriptions are not judged. */
  judged: boolean;
}

/** Everything that is known before any question is asked. */
export interface Gathered {
  subject: Subject | null;
  /** The head commit's files on the web, for permalinks. */
  blobUrl: string | null;
  fromFork: boolean;
  reports: GatheredReport[];
  logs: GatheredLog[];
  diff: { source: Source; change: Change } | null;
  description: Description | null;
  jobs: Result['jobs'];
  notices: Notice[];
  /** Text that a maintainer has singled out. A log's line that holds it is that log's headline. */
  singledOut: readonly string[];
}

export function nothingGathered(rules: ReadonlyArray<{ match: string }> = []): Gathered {
  return {
    subject: null,
    blobUrl: null,
    fromFork: false,
    reports: [],
    logs: [],
    diff: null,
    description: null,
    jobs: { passed: 0, failed: [], gates: [], cancelled: [], running: [], unread: [] },
    notices: [],
    singledOut: rules.map(({ match }) => match),
  };
}
