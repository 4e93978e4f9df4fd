/** One of the things that a step's runner ran: a package's script, an environment, a hook or a target. */
export interface Task {
  /** Null where it would tell the reader nothing. */
  name: string | null;
  result: 'passed' | 'failed' | null;
  /** From the repository's root. */
  folder: string | null;
  /** How to run it alone. None of it has been through the gate. */
  alone: Runner['alone'] | { command: string };
}

/**
 * How a runner marks the tasks in its output. A task is known by the groups `name`, or by `unit` (a package) and
 * `script`. Any pattern may also give its `folder`.
 */
export interface Runner {
  /** Without it, a result speaks for the lines since the result before it. */
  starts?: RegExp;
  /** Stands before each line of a task, where the runner streams them. */
  prefix?: RegExp;
  /** The task's output is over, and what follows is the runner's own. */
  ends?: RegExp;
  failed: RegExp;
  /** Without it, the runner names every task that failed, and so the others passed. */
  passed?: RegExp;
  /** Only output that has such a line is this runner's. */
  shownBy?: RegExp;
  /** How a step's command calls the runner, and the arguments that run one task. */
  alone?: { program: RegExp; args: string; otherwise?: string };
}

const NEVER = /(?!)/;
const NX_FAILED = /^- (?<unit>[\w@/.-]{1,100}):(?<script>[\w:.-]{1,60})$/;

/** One runner may start another, so the outer ones come first. */
export const RUNNERS: readonly Runner[] = [
  {
    starts: /^(?<unit>[\w@/.-]{1,100}):(?<script>[a-z][\w:.-]{0,60})$/,
    prefix: /^(?<unit>[\w@/.-]{1,100}):(?<script>[a-z][\w:.-]{0,60}):(?: |$)/,
    ends: /^##\[endgroup\]|^ Tasks: {2,9}\d|^##\[error\].{0,200}command \(/,
    failed:
      /^(?: ?ERROR {1,2})?(?<unit>[\w@/.-]{1,100})#(?<script>[\w:.-]{1,60}): (?: ?ERROR {1,2})?command \((?<folder>[^)]{1,300})\)/,
    alone: { program: /\bturbo(?= )/, args: 'run {script} --filter={unit}', otherwise: 'npx turbo' },
  },
  {
    shownBy: /Lerna \(powered by Nx\)/,
    starts: /^(?:\S{1,2} )?> (?<unit>[\w@/.-]{1,100}):(?<script>[\w:.-]{1,60})(?: {2}\[.{1,60}\])?$/,
    prefix: /^(?<unit>[\w@/.-]{1,100}):(?: |$)/,
    ends: /^##\[endgroup\]|Lerna \(powered by Nx\)/,
    failed: NX_FAILED,
    alone: { program: /\blerna(?= )/, args: 'run {script} --scope {unit}', otherwise: 'npx lerna' },
  },
  {
    shownBy: /^\s{0,9}Failed tasks:$/,
    starts: /^(?:\S{1,2} )?> nx run (?<unit>[\w@/.-]{1,100}):"?(?<script>[\w:.-]{1,60})/,
    prefix: /^(?<unit>[\w@/.-]{1,100}):(?: |$)/,
    ends: /^##\[endgroup\]|^\W{0,4}NX {2,3}(?:Running|Ran) target/,
    failed: NX_FAILED,
    alone: { program: /\bnx(?= )/, args: 'run {unit}:{script}', otherwise: 'npx nx' },
  },
  {
    starts: NEVER,
    prefix: /^(?<folder>(?<unit>\w[\w@/.-]{0,100})) (?<script>[\w:.-]{1,60})[:$](?: |$)/,
    shownBy: /^\S{1,100} [\w:.-]{1,60}\$ \S/,
    failed: /^(?<unit>\w[\w@/.-]{0,100}) (?<script>[\w:.-]{1,60}): Failed$/,
    passed: /^(?<unit>\w[\w@/.-]{0,100}) (?<script>[\w:.-]{1,60}): Done$/,
    alone: { program: /\bpnpm(?= )/, args: '--filter ./{unit} run {script}', otherwise: 'pnpm' },
  },
  {
    starts: /^(?<name>[\w.-]{1,60})(?:: commands(?:_pre)?\[\d{1,2}\]> | run-test: commands\[)/,
    ends: /^ {2}[\w.-]{1,60}: (?:OK|FAIL|SKIP) |^[\w.-]{1,60}: (?:OK|FAIL) . in |^_{3,} summary _/,
    failed: /^(?: {2}|ERROR: {3})(?<name>[\w.-]{1,60}): (?:FAIL code |commands failed)/,
    passed: /^ {2}(?<name>[\w.-]{1,60}): (?:OK \(|commands succeeded)/,
    alone: { program: /\btox(?= |$)/, args: '-e {name}' },
  },
  {
    starts: /^nox > Running session (?<name>.{1,100})$/,
    ends: /^nox > Session /,
    failed: /^nox > Session (?<name>.{1,100}?) failed\b/,
    passed: /^nox > Session (?<name>.{1,100}?) was successful\b/,
    alone: { program: /\bnox(?= |$)/, args: '-s {name}' },
  },
  {
    starts: /^(?<name>[^.\s].{0,100}?)\.{3,200}(?:\(no files to check\))?(?:Passed|Failed|Skipped)$/,
    ends: /^(?:pre-commit hook\(s\) made changes|All changes made by hooks)/,
    shownBy: /^- hook id: /,
    failed: /^(?<name>[^.\s].{0,100}?)\.{3,200}Failed$/,
  },
  {
    starts: /^> (?<unit>\S{1,100})@\S{0,40} (?<script>[\w:.-]{1,60})$/,
    failed: /^npm (?:error|ERR!) +(?:in )?workspace:? (?<unit>\S{1,100})@/,
    alone: { program: /\bnpm(?= )/, args: 'run {script} --workspace {unit}', otherwise: 'npm' },
  },
  {
    starts: /^> \S{1,100}@\S{0,40} (?<name>[\w:.-]{1,60})(?: \/.{1,300})?$/,
    failed: /^ERROR: "(?<name>[\w:.-]{1,60})" exited with \d/,
    passed: NEVER,
    alone: { program: /\b(?:npm|pnpm|yarn)(?= )/, args: 'run {name}' },
  },
  {
    failed: /^error: [Rr]ecipe `(?<name>[\w:-]{1,60})` failed/,
    passed: NEVER,
    alone: { program: /\bjust(?=(?: \w[\w-]*)*$)/, args: '{name}' },
  },
  {
    // A target that is a file has no name here: the files of one build are one thing to put right.
    failed: /^g?make: \*\*\* \[(?:\S{1,100}:\d{1,6}: )?(?:(?<name>(?!all\])[\w-]{1,60})|[^\]]{1,300})\] Error \d/,
    passed: /^g?make: \[.{1,300}\] Error \d{1,3} \(ignored\)$/,
    alone: { program: /\bmake(?=(?: (?:-k|-j\d*|--keep-going|\w[\w-]*))*$)/, args: '{name}' },
  },
];

/** Any other runner is known by its shape: each line starts with a task's name, and the task's last line is its result. */
export const ANY_PREFIX =
  /^(?:\[ {0,20}(?<name>[\w@][\w@/.: -]{0,60}?) {0,20}\]:?|(?<unit>[a-z@][\w@/.:-]{0,60}?)(?::| {1,30}[|│]))(?: |$)/;
/** A logger's level looks like a task's name, and a container that stops cleanly may still have logged the cause. */
export const NOT_A_TASK =
  /^(?:info|warn(?:ing)?|err(?:or)?|debug|trace|fatal|note|notice|help|hint|std(?:out|err)|remote|[\d:. -]{3,}|.+[_-]\d{1,2})$/i;
export const ANY_RESULT =
  /^(?:(?<command>.{1,200}) )?(?:exited|ended|finished|failed|terminated) with (?:exit )?(?:code|status):? (?<code>\d{1,3})\b|^\W{0,4}(?:ERROR )?(?:(?:task|script|job|command|process) )?(?:exit(?:ed)?(?: code| status)?:? \(?(?<exit>\d{1,3})\)?|(?<failed>failed)|done|finished|passed|succeeded|success|completed|ok)(?: successfully)?(?: (?:in|after) [\d.]{1,9} ?\w{1,7}| \(.{1,40}\))?[.!]?$/i;
/** Or else the runner quotes the name of the task that failed. */
export const BLAMES = /^(?=.{0,200}\b(?:failed|exited)\b).{0,200}\b(?:task|script|target|job) ["'`]/i;
/** A task that ends after this was stopped because another had failed. */
export const STOPS_THE_REST = /\bsending SIG[A-Z]{3,4} to /i;
