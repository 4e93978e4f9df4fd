import type { Change } from '../diff/change.js';
import type { Failure } from '../failure/failure.js';
import type { LogReading } from '../logs/read-log.js';
import type { TestRun } from '../reports/test-run.js';
import type { Flake, Link, Notice, Result, Subject } from '../result/result.js';

export type { Change, ChangedFile } from '../diff/change.js';

/** One input, as it was read. */
export type Source = Omit<Result['evidence'][number], 'coverage'>;

export interface Job extends Link {
  /** Null for a workflow that failed before it had any job. */
  id: number | null;
  runId: number;
  /** Every job of the same run. */
  legs(): Leg[];
}

export interface Leg {
  id: number;
  name: string;
  labels: string[];
  conclusion: string | null;
}

/** A job as it went in another run or attempt. */
export interface PastJob {
  passed: boolean;
  url: string | null;
  failures(from: 'log' | 'report'): Promise<Failure[]>;
}

/** What other runs can tell about a job. Nothing is fetched until it is asked for. */
export interface History {
  /** The pull request's base branch. */
  branch: string;
  /** On this commit, newest first. */
  attempts(job: Job): PastJob[];
  /** On the commit that CI merged with. */
  base(job: Job): Promise<PastJob | null>;
  /** Its latest run on the base branch, if that is newer than the base commit's and passed. */
  fixedSince(job: Job): Promise<PastJob | null>;
  /** On the base branch, oldest first. Empty when too few failed to show a pattern. */
  recent(job: Job): Promise<PastJob[]>;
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
  /** Some job or workflow passed. */
  sawPass: boolean;
  flakes: Flake[];
  history: History | null;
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
    sawPass: false,
    flakes: [],
    history: null,
    jobs: { failed: [], gates: [], cancelled: [], running: [], unread: [] },
    notices: [],
    singledOut: rules.map(({ match }) => match),
  };
}
