import type { Timing } from '../failure/failure.js';
import { detach } from '../text/bytes.js';
import { TIME } from './log-line.js';

/** One command of a job, and the lines that it printed. */
export interface Step {
  start: number;
  /** Lines up to here echo the script. They hold error messages that may never have fired. */
  echoEnd: number;
  /** The shell script, or the name of the action. Empty for the runner's own steps. */
  script: string[];
  /** The program that ran the script, such as `bash`, `pwsh` or `python`. */
  shell: string;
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
}

/** Where a step of GitHub Actions starts. */
export type Header = Pick<Step, 'start' | 'startedAt' | 'isAction'>;

const MOST_STEPS = 5_000;
const MOST_SCRIPT_LINES = 60;

const ACTIONS_HEADER = '##[group]Run ';
const HEADER_SETTINGS = /^(?:shell: |with:$|env:$)/;
const SHELL = /^shell: (?:[A-Z]:[^-{]*\\|\S*\/)?(\w+)/;
const ACTION_NAME = /^[\w.-]+\/[\w./-]+@\S+$|^\.\/\.github\/\S+$|^docker:\/\//;
const CLEANUP = /^(?:Post job cleanup\.|Running after[_ ]script|Uploading artifacts for failed job)/;
// Travis and GitLab colour their own prompt, which tells it from a `$` that a tool printed.
const RUNNER_PROMPT = /\[(?:0K|32;1m)\$ /;
const STEP_ENDED =
  /^##\[error\]Process completed with exit code (-?\d+)|" (?:failed and )?exited with (\d+)(?:\.| during .{0,30})$|^ERROR: Job failed(?:.{0,60}exit (?:code|status) (\d+))?/;
const JOB_ENDINGS = [
  ['well', /^(?:Done\. Your build exited with 0|Job succeeded$)/],
  ['badly', /^(?:Done\. Your build exited with [1-9]|Your build has been stopped)/],
  // GitHub prints the same closing line either way.
  ['finished', /^Cleaning up orphan processes/],
] as const;
/** Lines that start otherwise end nothing, which spares most lines every pattern here. */
const MAY_END_SOMETHING =
  /^(?:##\[error|ERROR: Job|Post job|Running after|Uploading art|Done\. |Your build|Job succ|Cleaning up orph)/;
const HANG_MS = 10 * 60_000;

/** Follows the steps of a GitHub Actions, Travis or GitLab job. Any other log is one step. */
export class StepTracker {
  readonly steps: Step[] = [newStep(1)];
  /** What the runner's own closing line says. */
  ending: (typeof JOB_ENDINGS)[number][0] | null = null;
  private previous = '';
  private header: { step: Step; title: string; confirmed: boolean; inScript: boolean } | null = null;

  get headers(): Header[] {
    return this.steps
      .filter(({ echoEnd }) => echoEnd > 0)
      .map(({ start, startedAt, isAction }) => ({ start, startedAt, isAction }));
  }

  push(raw: string, text: string, number: number): void {
    if (this.header) this.continueHeader(text, number);
    const first = text[0];
    if (first === '#' && text.startsWith(ACTIONS_HEADER)) {
      const title = detach(text.slice(ACTIONS_HEADER.length));
      this.header = { step: { ...newStep(number), startedAt: timeOf(raw) }, title, confirmed: false, inScript: true };
    } else if (first === '$' && RUNNER_PROMPT.test(raw)) {
      const cleanup = this.steps.at(-1)?.cleanup ?? false;
      this.open({ ...newStep(number), script: [detach(text.slice(2))], cleanup });
    } else if (first === 'T' && text.startsWith('The command "') && !/" (?:exited|failed)/.test(text)) {
      Object.assign(this.steps.at(-1) ?? {}, { repeatedAt: number });
    } else if (MAY_END_SOMETHING.test(text) || (text[text.length - 1] === '.' && text.includes('exited with '))) {
      this.noteEnding(text, number, timeOf(raw));
    }
    this.previous = raw;
  }

  private noteEnding(text: string, number: number, now: number): void {
    const silence = now - timeOf(this.previous);
    const ended = STEP_ENDED.exec(text);
    const code = ended?.[1] ?? ended?.[2] ?? ended?.[3];
    if (code === '0') return;
    if (ended || text.startsWith('##[error]')) {
      // GitLab gives its verdict after the clean-up.
      const step = text.startsWith('ERROR') ? this.steps.findLast(({ cleanup }) => !cleanup) : this.steps.at(-1);
      if (step)
        Object.assign(step, {
          failedAt: number,
          exitCode: code ? Number(code) : step.exitCode,
          hung: silence >= HANG_MS || step.hung,
          timing: step.hung ? step.timing : timingOf(now - step.startedAt, silence),
        });
    } else if (CLEANUP.test(text)) {
      this.open({ ...newStep(number), cleanup: true });
    } else {
      this.ending = JOB_ENDINGS.find(([, pattern]) => pattern.test(text))?.[0] ?? this.ending;
    }
  }

  /** A tool may open a group named "Run …" too. It is a step's header only if it reads like one. */
  private continueHeader(text: string, number: number): void {
    if (!this.header) return;
    const { step, title } = this.header;
    const isFirst = number === step.start + 1;
    if (text.startsWith('##[')) {
      step.isAction = step.script.length === 0 && ACTION_NAME.test(title);
      if (step.script.length === 0) step.script.push(title);
      if (this.header.confirmed || isFirst)
        this.open({ ...step, echoEnd: text === '##[endgroup]' ? number : number - 1 });
      this.header = null;
    } else if (HEADER_SETTINGS.test(text)) {
      Object.assign(this.header, { confirmed: true, inScript: false });
      step.shell = SHELL.exec(text)?.[1]?.toLowerCase() ?? step.shell;
    } else if (this.header.inScript && step.script.length < MOST_SCRIPT_LINES) {
      this.header.confirmed ||= isFirst && text.trim() === title.trim();
      step.script.push(detach(text));
    }
  }

  private open(step: Step): void {
    if (this.steps.length >= MOST_STEPS) this.steps.splice(1, MOST_STEPS / 2);
    this.steps.push(step);
  }
}

function newStep(start: number): Step {
  return {
    start,
    echoEnd: 0,
    script: [],
    shell: 'bash',
    isAction: false,
    cleanup: false,
    failedAt: null,
    exitCode: null,
    repeatedAt: null,
    hung: false,
    startedAt: Number.NaN,
    timing: null,
  };
}

function timingOf(ran: number, silent: number): Timing | null {
  return ran > 0 && silent >= 0
    ? { ranSeconds: Math.round(ran / 1000), silentSeconds: Math.round(silent / 1000) }
    : null;
}

function timeOf(raw: string): number {
  return Date.parse(TIME.exec(raw)?.[1] ?? '');
}
