import type { Change } from '../diff/change.js';
import type { LogReading } from '../logs/read-log.js';
import type { JobStep } from '../logs/steps.js';
import type { TestRun } from '../reports/test-run.js';
import type { Checks, Flake, Link, Notice, Occasion, Result, Subject, UnpassedRun } from '../result/result.js';

/** One input, as it was read. */
export type Source = Omit<Result['evidence'][number], 'coverage'>;

export interface Job extends Link {
  /** Null for a workflow that failed before it had any job. */
  id: number | null;
  runId: number;
  /** Every job of the same run. */
  legs(): Leg[];
  /** Those that ran. */
  steps?: JobStep[];
  /** GitHub offers no re-run: it started the workflow by itself, or the run is too old or has had too many. */
  cannotBeRerun?: boolean;
}

export interface Leg {
  id: number;
  name: string;
  labels: string[];
  conclusion: string | null;
}

/** A workflow run that speaks for the commit. */
export interface RunSeen {
  /** Equal for the runs of one workflow that one event started. */
  workflow: string;
  id: number;
  /** It counts the re-runs of the workflow's older runs too, since those can change the verdict. */
  attempt: number;
  passed: boolean;
  /** Its jobs, and the logs of those that failed, could be read. */
  isWhole: boolean;
  /** What the result says of it, unless it passed. */
  unpassed?: UnpassedRun | null;
}

export interface GatheredReport {
  source: Source;
  run: TestRun;
  job: Job | null;
  /** The workflow run that uploaded it. Absent for a local file. */
  runId?: number;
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

/** What this commit's checks, files and diff hold. */
export interface Gathered {
  readonly subject: Subject | null;
  readonly occasion: Occasion | null;
  /** When GitHub was first asked about the commit's checks, in milliseconds. */
  readonly readAt: number | null;
  /** The pull request's head, which the subject is not when it is in the merge queue or merged. */
  readonly pullHead: string | null;
  /** The head commit's files on the web, for permalinks. */
  readonly blobUrl: string | null;
  readonly fromFork: boolean;
  readonly reports: readonly GatheredReport[];
  readonly logs: readonly GatheredLog[];
  readonly diff: { source: Source; change: Change } | null;
  readonly description: Description | null;
  readonly jobs: Result['jobs'];
  /** The workflow runs that speak for the commit. */
  readonly runs: readonly RunSeen[];
  /** Checks that are no jobs of GitHub Actions. */
  readonly checks: Checks;
  /** Some job, workflow or check passed. */
  readonly sawPass: boolean;
  readonly flakes: readonly Flake[];
  readonly notices: readonly Notice[];
}

/** What one source, such as a file or a workflow run, adds to the whole. */
export type Part = Partial<Omit<Gathered, 'jobs' | 'checks'>> & {
  jobs?: Partial<Gathered['jobs']>;
  checks?: Partial<Checks>;
};

/** Lists are joined in order. Of a single value, such as the diff, the last one given wins. */
export function combined(parts: readonly Part[]): Gathered {
  const all = <Item>(pick: (part: Part) => readonly Item[] | undefined): Item[] =>
    parts.flatMap((part) => pick(part) ?? []);
  const last = <Value>(pick: (part: Part) => Value | null | undefined): Value | null =>
    parts.map(pick).findLast(Boolean) ?? null;
  return {
    subject: last(({ subject }) => subject),
    occasion: last(({ occasion }) => occasion),
    readAt: last(({ readAt }) => readAt),
    pullHead: last(({ pullHead }) => pullHead),
    blobUrl: last(({ blobUrl }) => blobUrl),
    fromFork: parts.some(({ fromFork }) => fromFork),
    reports: all(({ reports }) => reports),
    logs: all(({ logs }) => logs),
    diff: last(({ diff }) => diff),
    description: last(({ description }) => description),
    jobs: {
      failed: all(({ jobs }) => jobs?.failed),
      gates: all(({ jobs }) => jobs?.gates),
      cancelled: all(({ jobs }) => jobs?.cancelled),
      running: all(({ jobs }) => jobs?.running),
      unread: all(({ jobs }) => jobs?.unread),
      ignored: all(({ jobs }) => jobs?.ignored),
    },
    runs: all(({ runs }) => runs),
    checks: {
      failed: all(({ checks }) => checks?.failed),
      pending: all(({ checks }) => checks?.pending),
      unseen: all(({ checks }) => checks?.unseen),
    },
    sawPass: parts.some(({ sawPass }) => sawPass),
    flakes: all(({ flakes }) => flakes),
    notices: all(({ notices }) => notices),
  };
}
