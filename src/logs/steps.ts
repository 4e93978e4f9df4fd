import { detach } from '../text/bytes.js';

/** One command of a job, and the lines that it printed. */
export interface Step {
  start: number;
  /** Lines up to here echo the script. They hold error messages that may never have fired. */
  echoEnd: number;
  /** The shell script, or the name of the action. Empty for the runner's own steps. */
  script: string[];
  isAction: boolean;
  /** It only tidies up after the job. */
  cleanup: boolean;
  /** The last line on which the runner said that it failed. */
  failedAt: number | null;
  exitCode: number | null;
}

const MOST_STEPS = 5_000;
const MOST_SCRIPT_LINES = 60;

const ACTIONS_HEADER = '##[group]Run ';
const HEADER_SETTINGS = /^(?:shell: |with:$|env:$)/;
const ACTION_NAME = /^[\w.-]+\/[\w./-]+@\S+$|^\.\/\.github\/\S+$|^docker:\/\//;
const CLEANUP = /^(?:Post job cleanup\.|Running after[_ ]script|Uploading artifacts for failed job)/;
// Travis and GitLab colour their own prompt, which tells it from a `$` that a tool printed.
const RUNNER_PROMPT = /\[(?:0K|32;1m)\$ /;
const STEP_ENDED =
  /^##\[error\]Process completed with exit code (-?\d+)|" (?:failed and )?exited with (\d+)(?:\.| during .{0,30})$|^ERROR: Job failed(?:.{0,60}exit (?:code|status) (\d+))?/;
const JOB_ENDED_WELL = /^(?:Done\. Your build exited with 0|Job succeeded$|Cleaning up orphan processes)/;
const JOB_ENDED_BADLY = /^(?:Done\. Your build exited with [1-9]|Your build has been stopped)/;

/** Follows the steps of a GitHub Actions, Travis or GitLab job. Any other log is one step. */
export class StepTracker {
  readonly steps: Step[] = [newStep(1)];
  /** What the runner's own closing line says. GitHub prints the same one either way. */
  ending: 'well' | 'badly' | null = null;
  private header: { step: Step; title: string; confirmed: boolean; inScript: boolean } | null = null;

  push(raw: string, text: string, number: number): void {
    if (this.header) this.continueHeader(text, number);
    const first = text[0];
    if (first === '#' && text.startsWith(ACTIONS_HEADER)) {
      const title = detach(text.slice(ACTIONS_HEADER.length));
      this.header = { step: newStep(number), title, confirmed: false, inScript: true };
    } else if (first === '$' && RUNNER_PROMPT.test(raw)) {
      const cleanup = this.steps.at(-1)?.cleanup ?? false;
      this.open({ ...newStep(number), echoEnd: number, script: [detach(text.slice(2))], cleanup });
    } else if ((first === '#' && text.startsWith('##[error]')) || first === 'E' || text.endsWith('.')) {
      this.noteEnding(text, number);
    } else if (first && 'RUJC'.includes(first)) {
      this.noteEnding(text, number);
    }
  }

  private noteEnding(text: string, number: number): void {
    const ended = STEP_ENDED.exec(text);
    const code = ended?.[1] ?? ended?.[2] ?? ended?.[3];
    if (code === '0') return;
    if (ended || text.startsWith('##[error]')) {
      // GitLab gives its verdict after the clean-up.
      const step = text.startsWith('ERROR') ? this.steps.findLast(({ cleanup }) => !cleanup) : this.steps.at(-1);
      if (step) Object.assign(step, { failedAt: number, exitCode: code ? Number(code) : step.exitCode });
    } else if (CLEANUP.test(text)) {
      this.open({ ...newStep(number), cleanup: true });
    } else if (JOB_ENDED_BADLY.test(text)) {
      this.ending = 'badly';
    } else if (JOB_ENDED_WELL.test(text)) {
      this.ending ??= 'well';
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
  return { start, echoEnd: 0, script: [], isAction: false, cleanup: false, failedAt: null, exitCode: null };
}
