import type { Change } from '../diff/change.js';
import type { Failure, Leftover } from '../failure/failure.js';
import type { Job } from '../gather/gathered.js';
import type { Drift } from '../logs/environment/environment.js';
import type { Flake, Notice } from '../result/result.js';

/** `absent` means that there is nothing to find, or that nobody asked. `unread` means that there may be, unless it `isGone` for good. */
export type Answer<Value> =
  { state: 'found'; value: Value } | { state: 'absent' } | { state: 'unread'; isGone?: boolean };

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
  /** It ended in the middle of a step, which leaves no failure to compare. */
  lostItsRunner: boolean;
}

/** Why a job says nothing about a failure. */
export type Silence = 'absent' | 'skipped' | 'cancelled' | 'stopped' | 'tolerated' | 'cached' | 'unread' | 'differs';

/** One leg of a job in another run. */
export interface PastLeg {
  job: PastJob;
  /** It is the same leg as the one that failed here. */
  isOwn: boolean;
  /** How the steps that failed here went there. */
  work: 'passed' | 'failed' | Silence;
  /** The packages or tasks of those steps whose result came from a cache. */
  replayed: readonly string[];
  /** It passed on this commit, on the same sort of runner as ours, so a test that it failed there may have moved to our leg. */
  passesHere: boolean;
}

/** What one other run holds of the work that failed here. `testimonyOf` says what that proves of one failure. */
export interface Witness {
  commit: string;
  /** Every leg that could hold the same test. */
  legs: PastLeg[];
  /** The legs divide the tests between them, so only all of them together can say that one passed. */
  isSharded: boolean;
}

export interface OnBase {
  /** From the base commit back, as far as the first that did the work. */
  witnesses: Witness[];
  /** The base commit. */
  commit: string;
  /** From the last of them to the base commit. Null when that is the base commit, or GitHub would not say. */
  between: Change | null;
  /** The first after the base commit, when the base commit has none. */
  next: Witness | null;
}

export interface GreenPush {
  witness: Witness;
  /** It is the push just before this one. */
  isPrevious: boolean;
  /** From that push to the first that failed in this way. Null when GitHub would not say. */
  changedSince: Change | null;
}

/** A failure that was followed by a pass of the same work. */
export interface Recovery {
  job: PastJob;
  on: 'base' | 'other-pull-request';
  /** Null when it passed on the same commit. Otherwise, the change that came with the failure, and the one before the pass. */
  changes: { broke: Change; mended: Change } | null;
}

export interface RecentRun {
  witness: Witness;
  /** The files of the pull request that it ran for. Null unless that is another one into the same base, sharing no work with ours. */
  changedPaths: string[] | null;
}

/** What other runs hold about one failed job. */
export interface JobHistory {
  /** Its other tries on this commit, whether attempts or runs, newest first. */
  attempts: Answer<PastJob[]>;
  base: Answer<OnBase>;
  /** The base branch's newest witness, where that is later than the base commit. */
  newest: Answer<Witness>;
  /** The last push to this pull request on which it passed. */
  greenPush: Answer<GreenPush>;
  /** On the base branch, or in re-runs of other pull requests. */
  recoveries: Answer<Recovery[]>;
  /** The runs in which it failed since it last passed anywhere. Newest first. */
  recent: Answer<RecentRun[]>;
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
  recent: ABSENT,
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
 * - `unexplained`: nor does anything prove that the change caused it, or it is a test that may be flaky on the base branch too;
 * - `lasting`: it is unexplained, or a re-run would be advised unless it fails everywhere;
 * - `outside`: it is unexplained, or it fails on other pull requests too.
 */
export type Needs = (
  which: 'unexcused' | 'unexplained' | 'lasting' | 'outside',
  soFar: Pick<History, 'branch' | 'jobs'>,
) => OpenJob[];
