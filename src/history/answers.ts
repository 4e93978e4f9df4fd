import type { Change } from '../diff/change.js';
import type { Failure, Leftover } from '../failure/failure.js';
import type { Job } from '../gather/gathered.js';
import type { Drift } from '../logs/environment/environment.js';
import type { Flake, Notice } from '../result/result.js';

/** `absent` means that there is nothing to find, or that nobody asked. `unread` means that there may be. */
export type Answer<Value> = { state: 'found'; value: Value } | { state: 'absent' } | { state: 'unread' };

export const ABSENT = { state: 'absent' } as const;
export const UNREAD = { state: 'unread' } as const;

export function found<Value>(value: Value): Answer<Value> {
  return { state: 'found', value };
}

/** A job as it went in another run or attempt. Only one that passed or failed is kept. */
export interface PastJob {
  passed: boolean;
  url: string | null;
  commit: string;
  /** In milliseconds. */
  startedAt: number;
  /** From its log. */
  failures: Failure[];
  /** From its run's reports, which are read only for a failure that no log tells of. */
  reported: Failure[];
  leftovers: Leftover[];
  /** Failed tests that the runner counted and that its log does not name. */
  unnamedTests: number;
}

export interface OnBase {
  /** Newest first, from the base commit back. All but the last failed on infrastructure, which proves little. */
  jobs: PastJob[];
  /** The last of them ran on the base commit itself. */
  isExact: boolean;
}

export interface GreenPush {
  job: PastJob;
  /** It is the push just before this one. */
  isPrevious: boolean;
  /** From that push to the first that failed in this way. Null when GitHub would not say. */
  changedSince: Change | null;
}

export interface OnOtherPullRequest {
  job: PastJob;
  changedPaths: string[];
}

/** What other runs hold about one failed job. */
export interface JobHistory {
  /** Its other attempts on this commit, newest first. */
  attempts: Answer<PastJob[]>;
  base: Answer<OnBase>;
  /** The base branch's newest run, where that is later than the base commit's. */
  newest: Answer<PastJob>;
  /** The last push to this pull request on which it passed. */
  greenPush: Answer<GreenPush>;
  /** Failures that were followed by a pass, on the base branch or in re-runs of other pull requests. Newest first. */
  recoveries: Answer<Array<{ job: PastJob; on: 'base' | 'other-pull-request' }>>;
  /** Its failures on unrelated pull requests since it last passed anywhere, one for each. Newest first. */
  others: Answer<OnOtherPullRequest[]>;
  drift: Answer<{ green: PastJob; moved: Drift[] }>;
}

export const NO_HISTORY: History = {
  branch: '',
  jobs: new Map(),
  baseStillRunning: new Set(),
  previousPush: ABSENT,
  flakes: [],
  notices: [],
};

export const NO_JOB_HISTORY: JobHistory = {
  attempts: ABSENT,
  base: ABSENT,
  newest: ABSENT,
  greenPush: ABSENT,
  recoveries: ABSENT,
  others: ABSENT,
  drift: ABSENT,
};

/** The jobs that failed on the push before this one. */
export interface PreviousPush {
  commit: string;
  jobs: Array<{ name: string; failures: Failure[]; now: 'passed' | 'not-run' | { failedAs: number } }>;
}

export interface History {
  /** The branch that the commit is built on. */
  branch: string;
  /** By the job's id. */
  jobs: ReadonlyMap<number | null, JobHistory>;
  /** The workflow runs whose counterpart on the base commit has not ended. */
  baseStillRunning: ReadonlySet<number>;
  previousPush: Answer<PreviousPush>;
  /** Jobs that failed on an earlier attempt and have now passed. */
  flakes: Flake[];
  notices: Notice[];
}

/** A failed job, and those of its failures that are still in question. */
export interface OpenJob {
  job: Job;
  failures: Failure[];
  /** Some of them are told of only in a report. */
  needsReports: boolean;
}

/**
 * The jobs that history should look further for, given what it has found so far, the most useful first:
 * - `unexcused`: nothing says yet that the author need not fix it;
 * - `unexplained`: nor does anything prove that the change caused it;
 * - `outside`: it is unexplained, or it fails on other pull requests too.
 */
export type Needs = (
  which: 'unexcused' | 'unexplained' | 'outside',
  soFar: Pick<History, 'branch' | 'jobs'>,
) => OpenJob[];
