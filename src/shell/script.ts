/** What a shell script runs. `parse.ts` makes these, and nothing else reads shell text. */
export interface Script {
  text: string;
  /** False when it is in another language, too long, or not valid. It then has no statements. */
  readable: boolean;
  statements: Statement[];
  /** Those of every statement. */
  commands: Command[];
}

/** One line of a script, or one block such as an `if`. */
export interface Statement {
  text: string;
  /** At any depth, in the order in which they are written. */
  commands: Command[];
  /** Its text shows all that it does: it has no variable, substitution, condition, loop or background job. */
  literal: boolean;
}

export interface Command {
  /** The variables set before it, its name and its arguments. */
  words: Word[];
  /** The files that it is redirected to or from. */
  files: string[];
  /** Where it runs, from where the script starts, which is `''`. Null after a `cd` that cannot be followed. */
  folder: string | null;
}

export interface Word {
  /** As it was written. */
  text: string;
  /** Without its quotes. */
  value: string;
  /** It holds no variable or substitution. */
  literal: boolean;
}

/** What a script achieves: it only prints and exits, it also picks text apart, or it does real work. */
export type Effort = 'announces' | 'compares' | 'works';

const PRINTS = /^(?:echo|printf|set|shopt|sleep|ulimit|ls|pwd|cat|true|:)$/;
const DECIDES = /^(?:exit|false|break|continue|test|\[\[?)$/;
const PICKS_TEXT_APART = /^(?:jq|grep|tr|wc)$/;

export function isVariable(word: string): boolean {
  return /^[A-Za-z_]\w*\+?=/.test(word);
}

export function textOf(words: readonly Word[]): string {
  return words.map(({ text }) => text).join(' ');
}

/** A command as its program gets it, without quotes. */
export function unquotedText({ words }: Command): string {
  return words.map(({ value }) => value).join(' ');
}

/** Empty for a command that only sets variables. */
export function nameOf({ words }: Command): string {
  return words.find(({ value }) => !isVariable(value))?.value ?? '';
}

/** Leaving such a statement out does not change what the rest of the script does. */
export function onlyPrints({ commands }: Statement): boolean {
  return commands.every((command) => PRINTS.test(nameOf(command)) && command.files.every(isTheRunners));
}

/** A statement that only sets up the ones after it. */
export function prepares({ commands }: Pick<Statement, 'commands'>): boolean {
  return commands.every((command) => /^(?:cd|pushd|export|source|\.|)$/.test(nameOf(command)));
}

/** A script on one line, without the statements that only print or prepare, unless it has no others. */
export function condensed({ text, statements }: Script): string {
  const working = statements.filter((statement) => !prepares(statement) && !statement.commands.every(isIdle));
  return (working.length > 0 ? working.map((statement) => statement.text).join('\n') : text).replace(
    /\s*\n\s*/g,
    ' ; ',
  );
}

export function effortOf({ readable, commands }: Script): Effort {
  const busy = commands.filter((command) => !isIdle(command));
  if (!readable || !busy.every((command) => PICKS_TEXT_APART.test(nameOf(command)))) return 'works';
  return busy.length > 0 ? 'compares' : 'announces';
}

/** It fails whatever happened, as a step does that fails the job on behalf of one with `continue-on-error`. */
export function onlyExits({ statements, commands }: Script): boolean {
  const acting = commands.map(nameOf).filter((name) => !PRINTS.test(name));
  const isPlain = statements.every((statement) => statement.literal || onlyPrints(statement));
  return isPlain && /^(?:exit|false)$/.test(acting.join(' '));
}

export function isIdle(command: Command): boolean {
  const name = nameOf(command);
  const testsAFile = DECIDES.test(name) && command.words.some(({ value }) => /^-[defsx]$/.test(value));
  return !testsAFile && (name === '' || PRINTS.test(name) || DECIDES.test(name));
}

function isTheRunners(file: string): boolean {
  return /^\$\{?GITHUB_(?:OUTPUT|STEP_SUMMARY)\b|^\/dev\//.test(file);
}
