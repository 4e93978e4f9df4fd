import type { Timing } from '../failure/failure.js';
import { detach } from '../text/bytes.js';
import { BackgroundWaits } from './background-waits.js';
import { CompositeActions } from './composite-actions.js';
import { timeOf } from './log-line.js';
import { type ErrorMark, newStep, type Step } from './steps.js';
import { Token } from './token.js';

const MOST_STEPS = 5_000;
const MOST_SCRIPT_LINES = 60;
/** The runner describes the job within this many lines. */
const SET_UP_LINES = 200;

const ACTIONS_HEADER = '##[group]Run ';
const HEADER_SETTINGS = /^(?:shell: |with:$|env:$)/;
const ENV_ENTRY = /^ {2}\w{1,60}: \S.{0,100}$/;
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
  /^(?:##\[error|ERROR: Job|Post job|Running after|Uploading art|Done\. |Your build|Job succ|Cleaning up orph|Waiting for [ab]|Cancelling b|Finished (?:wait|canc))/;
const RUNNER_GAVE_UP =
  /^##\[error\](?:Process completed|The (?:operation was|action|runner|job|background step)|Unable to process|An error occurred trying)/;
const MOST_MARKS = 1_000;
const HANG_MS = 10 * 60_000;

/** Follows the steps of a GitHub Actions, Travis or GitLab job. Any other log is one step. */
export class StepTracker {
  readonly steps: Step[] = [newStep(1)];
  /** What the runner's own closing line says. */
  ending: (typeof JOB_ENDINGS)[number][0] | null = null;
  readonly marks: ErrorMark[] = [];
  private readonly background = new BackgroundWaits((line, startedAt) => this.open({ ...newStep(line), startedAt }));
  readonly waits = this.background.waits;
  private readonly composites = new CompositeActions(this.steps, this.marks);
  private readonly token = new Token();
  private previous = '';
  private second = 0;
  /** The first lines of the latest two seconds in which anything was printed. */
  private seconds = [{ number: 1, raw: '' }];
  private header: { step: Step; title: string; confirmed: boolean; inScript: boolean; inEnv?: boolean } | null = null;

  /** False for a line that only marks where steps start or end, and so is no step's output. */
  push(raw: string, text: string, number: number): boolean {
    if (this.header) this.continueHeader(text, number);
    if (number < SET_UP_LINES && this.steps.length === 1) this.token.push(text);
    // The two digits of the seconds, compared as numbers because this runs for every line.
    const second =
      raw.charCodeAt(10) === 'T'.charCodeAt(0) ? raw.charCodeAt(17) * 10 + raw.charCodeAt(18) : this.second;
    if (second !== this.second) this.seconds = [...this.seconds.slice(-1), { number, raw }];
    this.second = second;
    const first = text[0];
    if (first === '#' && this.composites.take(text, number)) {
      // A step can fail before it prints its header.
      const cleanup = this.steps.at(-1)?.cleanup ?? false;
      this.open({ ...newStep(number), startedAt: timeOf(raw), cleanup, isInner: this.composites.isInside });
      return false;
    }
    const mayEnd = MAY_END_SOMETHING.test(text);
    if ((mayEnd || this.background.reporting) && this.background.take(raw, text, number)) return false;
    if (first === '#' && text.startsWith(ACTIONS_HEADER)) {
      const title = detach(text.slice(ACTIONS_HEADER.length));
      this.header = { step: { ...newStep(number), startedAt: timeOf(raw) }, title, confirmed: false, inScript: true };
    } else if (first === '$' && RUNNER_PROMPT.test(raw)) {
      const cleanup = this.steps.at(-1)?.cleanup ?? false;
      this.open({ ...newStep(number), script: [detach(text.slice(2))], cleanup });
    } else if (first === 'T' && text.startsWith('The command "') && !/" (?:exited|failed)/.test(text)) {
      Object.assign(this.steps.at(-1) ?? {}, { repeatedAt: number });
    } else if (mayEnd || (text[text.length - 1] === '.' && text.includes('exited with '))) {
      this.noteEnding(text, number, timeOf(raw));
    }
    this.previous = raw;
    return true;
  }

  private noteMark(step: Step, line: number, time: number, exitCode: number | null): void {
    const last = this.marks.at(-1);
    // Of a tool's run of findings, only the last can be where a step ended.
    if (last?.exitCode === null && last.step === step && !(time - last.time > 1_000) && exitCode === null)
      this.marks.pop();
    if (this.marks.length >= MOST_MARKS) this.marks.splice(0, MOST_MARKS / 2);
    const second = this.seconds.find(({ raw }) => time - timeOf(raw) < 1_500) ?? this.seconds.at(-1);
    const since = Number.isNaN(time) ? step.start : (second?.number ?? line);
    this.marks.push({ line, time, since, exitCode, step, isTolerated: false });
  }

  private noteEnding(text: string, number: number, now: number): void {
    const silence = now - timeOf(this.previous);
    const ended = STEP_ENDED.exec(text);
    const code = ended?.[1] ?? ended?.[2] ?? ended?.[3];
    if (code === '0') return;
    if (ended || text.startsWith('##[error]')) {
      // GitLab gives its verdict after the clean-up.
      const step = text.startsWith('ERROR') ? this.steps.findLast(({ cleanup }) => !cleanup) : this.steps.at(-1);
      if (step && text[0] === '#') this.noteMark(step, number, now, code ? Number(code) : null);
      if (step)
        Object.assign(step, {
          isOnlyAnnotated: step.hasShell && step.exitCode === null && !RUNNER_GAVE_UP.test(text),
          failedAt: number,
          exitCode: code ? Number(code) : step.exitCode,
          hung: silence >= HANG_MS || step.hung,
          timing: step.hung ? step.timing : timingOf(now - step.startedAt, silence),
        });
    } else if (CLEANUP.test(text)) {
      this.open({ ...newStep(number), startedAt: now, cleanup: true });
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
        this.open({
          ...step,
          isInner: this.composites.isInside,
          echoEnd: text === '##[endgroup]' ? number : number - 1,
        });
      this.header = null;
    } else if (HEADER_SETTINGS.test(text)) {
      Object.assign(this.header, { confirmed: true, inScript: false, inEnv: text === 'env:' });
      step.hasShell ||= text.startsWith('shell: ');
      step.shell = SHELL.exec(text)?.[1]?.toLowerCase() ?? step.shell;
    } else if (this.header.inEnv) {
      if (ENV_ENTRY.test(text) && step.env.length < MOST_SCRIPT_LINES)
        step.env.push(detach(text.trim().replace(': ', '=')));
    } else if (this.header.inScript && step.script.length < MOST_SCRIPT_LINES) {
      this.header.confirmed ||= isFirst && text.trim() === title.trim();
      step.script.push(detach(text));
    }
  }

  private open(step: Step): void {
    if (this.steps.length >= MOST_STEPS) this.steps.splice(1, MOST_STEPS / 2);
    this.steps.push(Object.assign(step, { token: this.token }));
  }
}

function timingOf(ran: number, silent: number): Timing | null {
  return ran > 0 && silent >= 0
    ? { ranSeconds: Math.round(ran / 1000), silentSeconds: Math.round(silent / 1000) }
    : null;
}
