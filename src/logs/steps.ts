import type { Timing } from '../failure/failure.js';
import type { Token } from './token.js';

/** A step as GitHub lists it. */
export interface JobStep {
  /** As the job's page numbers it. The numbers have gaps. */
  number: number;
  name: string;
  /** In milliseconds, to the second. NaN where GitHub does not say. */
  startedAt: number;
  endedAt: number;
  /** It did not succeed. GitHub counts a tolerated failure as a success. */
  failed: boolean;
  /** It was cancelled, or never ended. */
  wasStopped: boolean;
}

/** One command of a job, and the lines that it printed. */
export interface Step {
  start: number;
  /** Lines up to here echo the script. They hold error messages that may never have fired. */
  echoEnd: number;
  /** The shell script, or the name of the action. Empty for the runner's own steps. */
  script: string[];
  /** The program that ran the script, such as `bash`, `pwsh` or `python`. */
  shell: string;
  /** The short entries of its `env:` block, each as `NAME=value`. They are not redacted. */
  env: string[];
  isAction: boolean;
  /** It only tidies up after the job. */
  cleanup: boolean;
  /** The last line on which the runner said that it failed. */
  failedAt: number | null;
  exitCode: number | null;
  /** Where Travis began to repeat a command of several lines, ahead of its exit code. */
  repeatedAt: number | null;
  /** It was stopped after a long silence. */
  hung: boolean;
  /** In milliseconds. NaN in a log without times. */
  startedAt: number;
  /** Up to the line on which the runner said that it failed. */
  timing: Timing | null;
  /** Where a composite action's mark or GitHub's list says how it ended. A tolerated failure has `passed`. */
  verdict: 'passed' | 'failed' | null;
  /** It failed, or may have, though no exit code under its header says so. */
  mayHaveFailed: boolean;
  /** The header names a shell, so it is a script's. */
  hasShell: boolean;
  /** It is a script whose error marks are all a tool's, and none the runner's. */
  isOnlyAnnotated: boolean;
  /** It is inside a composite action's marks. */
  isInner: boolean;
  /** Another step ran at the same time, and may have printed any of its lines. */
  isMixed: boolean;
  /** The failed step of GitHub's list that it is, or is part of. */
  listed?: JobStep | undefined;
  token?: Token;
}

/** A line that starts with `##[error]`. */
export interface ErrorMark {
  line: number;
  time: number;
  /** The first line of the second or two that lead up to it. */
  since: number;
  exitCode: number | null;
  /** The step whose header is the last above it. */
  step: Step;
  isTolerated: boolean;
}

/** Where a step of GitHub Actions starts. */
export interface Header extends Pick<Step, 'start' | 'startedAt' | 'isAction' | 'listed'> {
  /** The step's page counts the same lines from here as the log does. */
  isCounted: boolean;
}

export function newStep(start: number): Step {
  return {
    start,
    echoEnd: 0,
    script: [],
    shell: 'bash',
    env: [],
    isAction: false,
    cleanup: false,
    failedAt: null,
    exitCode: null,
    repeatedAt: null,
    hung: false,
    startedAt: Number.NaN,
    timing: null,
    verdict: null,
    mayHaveFailed: false,
    hasShell: false,
    isOnlyAnnotated: false,
    isInner: false,
    isMixed: false,
  };
}
