import type { Change } from '../diff/change.js';
import type { Failure } from '../failure/failure.js';
import type { LogReading } from '../logs/read-log.js';
import type { TestRun } from '../reports/test-run.js';
import type { Flake, Link, Notice, Result, Subject } from '../result/result.js';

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

/** What this commit's checks, files and diff hold. */
export interface Gathered {
  readonly subject: Subject | null;
  /** The head commit's files on the web, for permalinks. */
  readonly blobUrl: string | null;
  readonly fromFork: boolean;
  readonly reports: readonly GatheredReport[];
  readonly logs: readonly GatheredLog[];
  readonly diff: { source: Source; change: Change } | null;
  readonly description: Description | null;
  readonly jobs: Required<Result['jobs']>;
  /** Some job, workflow or check passed. */
  readonly sawPass: boolean;
  readonly flakes: readonly Flake[];
  readonly notices: readonly Notice[];
  readonly history?: History;
}

/** What one source, such as a file or a workflow run, adds to the whole. */
export type Part = Partial<Omit<Gathered, 'jobs'>> & { jobs?: Partial<Gathered['jobs']> };

/** Lists are joined in order. Of a single value, such as the diff, the last one given wins. */
export function combined(parts: readonly Part[]): Gathered {
  const all = <Item>(pick: (part: Part) => readonly Item[] | undefined): Item[] =>
    parts.flatMap((part) => pick(part) ?? []);
  const last = <Value>(pick: (part: Part) => Value | null | undefined): Value | null =>
    parts.map(pick).findLast(Boolean) ?? null;
  return {
    subject: last(({ subject }) => subject),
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
    },
    sawPass: parts.some(({ sawPass }) => sawPass),
    flakes: all(({ flakes }) => flakes),
    notices: all(({ notices }) => notices),
  };
}

export interface PastJob {
  passed: boolean;
  url: string | null;
  failures(from: 'log' | 'report'): Promise<Failure[]>;
}
export interface History {
  branch: string;
  attempts(job: Job): PastJob[];
  base(job: Job): Promise<PastJob | null>;
  fixedSince(job: Job): Promise<PastJob | null>;
  recent(job: Job): Promise<PastJob[]>;
}
export type Gathering = {
  -readonly [Key in keyof Gathered]: Gathered[Key] extends ReadonlyArray<infer Item> ? Item[] : Gathered[Key];
} & { ruleMatches: readonly string[] };
export function nothingGathered(rules: ReadonlyArray<{ match: string }> = []): Gathering {
  return { ...combined([]), ruleMatches: rules.map(({ match }) => match) } as unknown as Gathering;
}
export function absorb(into: Gathering, part: Part): void {
  Object.assign(into, combined([into, part]));
}
