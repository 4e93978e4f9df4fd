import { posix } from 'node:path';
import { commandsNamedIn } from './in-prose.js';
import { asksForMore, holdsAnAct, isQualifier, mayAct, namesHarmlessWork } from './names.js';
import { parseScript, within } from './parse.js';
import type { Form } from './programs/form.js';
import { EVERY_FORM, isTool, type Reading, readingsOf, takeOptions, toolsBeside } from './programs/index.js';
import { type Command, isIdle, isVariable } from './script.js';
import { isHarmlessVariable } from './variables.js';

/**
 * The gate that every offered command goes through. A reader may paste one without a second look, on a machine that
 * holds their own credentials, so the gate is closed to whatever it does not know to be harmless.
 */

declare const passedTheGate: unique symbol;
/** A command that may be offered for pasting. Only this file and `composed.ts` can make one. */
export type Allowed = string & { readonly [passedTheGate]: true };

const LONGEST = 500;
const MOST_LAUNCHERS = 5;
/** Text that was masked or cut short, characters that a reader cannot see, and what only Windows would expand. */
const NOT_AS_IT_RAN = /(?:\\?\*){3}|\[redacted|…|\p{C}|%\w+%/u;
/** An address, the home folder, a drive, or git's own files. */
const ELSEWHERE =
  /^(?:~|[a-z][\w+.-]*:\/\/|(?:data|file|npm|jsr|git|github):|[\w.-]+@[\w.-]+\.\w+:|[a-z]:[\\/])|(?:^|\/)\.git(?:\/|$)/i;
/** Not a pattern between slashes, which holds characters that a top folder does not, nor one of Bazel's `//` labels. */
const ABSOLUTE = /^\/(?![^/]*[\\^:]|\/[\w/-]*(?::|\.\.\.$))/;
const TEST_FILE = /(?:^|\/)(?:test_\w+|\w+_(?:test|spec)|[\w-]+\.(?:test|spec))\.(?:rb|py|[cm]?[jt]s)$/;
const ONE_TARGET =
  /^(?:(?:make|just|task|mage|(?:bundle exec )?rake|\.\/gradlew|cargo xtask|(?:npm|pnpm|yarn|bun|mise|composer) run|deno task|(?:pnpm|yarn)(?= \w+:)) (\w[\w:-]{0,60})|(?:(?:bash|sh|node|python3?|ruby) (?:\.\/)?|\.\/)((?:\w[\w-]{0,40}\/){0,4}\w[\w-]{0,60}\.(?:sh|[cm]?js|py|rb)))$/;

export function allowed(text: string | null | undefined): Allowed | null {
  if (!text || text.length > LONGEST || NOT_AS_IT_RAN.test(text)) return null;
  // An interactive zsh knows no comments, and would run what follows a `#`.
  if (/(?:^|\s)#/.test(text.replace(/'[^']*'|"[^"]*"/g, ''))) return null;
  const { statements, commands } = parseScript(text);
  const passes = statements.every(({ literal }) => literal) && commands.every(isHarmless) && !commands.every(isIdle);
  return passes ? (text as Allowed) : null;
}

/**
 * For a command that a project's own check names as the way to renew its files. That shows what the target is for, so
 * its name need not. It must be one plain target or script, and no part of it may say that it acts.
 */
export function allowedAsGenerator(text: string): Allowed | null {
  const name = ONE_TARGET.exec(text)?.slice(1).find(Boolean);
  return allowed(text) ?? (name && !mayAct(name) && !holdsAnAct(name) ? (text as Allowed) : null);
}

/**
 * For what a saved result already offers. That is the user's own record, and must open as it was, so here alone
 * a program need not be known. It is dropped when it says that it acts, or hides what it runs.
 */
export function allowedAsSaved(text: string | null, { isSentence = false } = {}): Allowed | null {
  if (text === null || allowed(text)) return text as Allowed | null;
  const isPlain = isSentence
    ? commandsNamedIn(text).every(allowed)
    : parseScript(text).statements.every(({ literal }) => literal);
  return isPlain && !mayAct(text) ? (text as Allowed) : null;
}

export function isHarmless(command: Command): boolean {
  const { words, files, folder } = command;
  // Text that a log chose must not be written over a file of the reader's.
  const prints = words.some(({ value }) => /^(?:echo|printf|cat|true|:)$/.test(value)) || isIdle(command);
  if (prints && files.some((file) => !/^(?:\d|\/dev\/null)$/.test(file))) return false;
  const values = words.map(({ value }) => value);
  // A shell would drop such a backslash, so the word was written for Windows.
  const isMisread = words.some(({ text }) => text.replace(/'[^']*'|"[^"]*"|\\[ '"()]/g, '').includes('\\'));
  return (
    !isMisread && [...values, ...files].every((value) => staysInside(value, folder)) && isKnown(values, EVERY_FORM)
  );
}

/** Checks a word, and the value that is joined to it if it is an option or a variable. */
function staysInside(word: string, folder: string | null): boolean {
  const [, joined = ''] = /^(?:[\w./:-]+=|-[A-Za-z](?=[/~.]))(.*)$/s.exec(word) ?? [];
  const leaves =
    ELSEWHERE.test(word) || ABSOLUTE.test(word) || (/(?:^|\/)\.\.(?:\/|$)/.test(word) && within(folder, word) === null);
  return word === '/dev/null' || (folder !== null && !leaves && (joined === '' || staysInside(joined, folder)));
}

function isKnown(words: readonly string[], among: readonly Form[], depth = 0): boolean {
  const first = words.findIndex((word) => !isVariable(word));
  if (first < 0) return depth === 0 && words.every(isHarmlessVariable);
  if (depth > MOST_LAUNCHERS || !words.slice(0, first).every(isHarmlessVariable)) return false;
  const command = words.slice(first);
  const readings = readingsOf(command, among);
  if (readings.some((reading) => isHarmlessAs(reading, depth))) return true;
  return readings.length === 0 && among === EVERY_FORM && isOwnFile(command);
}

function isHarmlessAs(reading: Reading, depth: number): boolean {
  const { form, options } = reading;
  const operands = form.rest === 'operands' || form.rest === 'targets' ? takeOperands(reading) : [];
  const [first = '', ...others] = reading.rest;
  const unlisted = form.rest === 'arguments' || form.rest === 'script' ? reading.rest : [];
  // A build tool's `-D` and `-P` are listed, but the property that they set can be any.
  const unknown = [...unlisted, ...options.filter((option) => /^-[DP]/.test(option))];
  if ([...options, ...unlisted].some((word) => form.never?.test(word)) || unknown.some(isOptionForMore)) return false;

  switch (form.rest) {
    case 'arguments':
      return !/^(?:watch|serve|server|dev)$/.test(first);
    case 'operands':
      return operands.every((word) => !word.startsWith('-') && form.operands?.test(word));
    case 'targets':
      return operands.every((word) => form.operands?.test(word) || isHarmlessTarget(word));
    case 'script':
      return isHarmlessTarget(first) && !isVariable(first) && areHarmlessArguments(others);
    case 'file':
      return (
        !first.startsWith('-') &&
        !/@|^\w+\.\w+\//.test(first) &&
        isKnown([`./${posix.normalize(first)}`, ...others], EVERY_FORM, depth + 1)
      );
    case 'command':
      return isKnown(reading.rest, EVERY_FORM, depth + 1);
    case 'tool':
      return !/^[^@].*\//.test(first) && !isVariable(first) && isKnown(reading.rest, toolsBeside(form), depth + 1);
  }
}

function isOptionForMore(word: string): boolean {
  return /^-|^\/(?:t|p|target|property):/.test(word) && asksForMore(word);
}

/** Empties `rest`. An option that is not listed comes back as an operand, which then fits no rule. */
function takeOperands(reading: Reading): string[] {
  const operands: string[] = [];
  while (reading.rest.length > 0) {
    operands.push(...reading.rest.splice(0, 1));
    takeOptions(reading);
  }
  return operands;
}

function isHarmlessTarget(word: string): boolean {
  if (isVariable(word)) return isHarmlessVariable(word);
  return !word.startsWith('-') && word.split(',').every((name) => namesHarmlessWork(name, isTool));
}

/** A file of the project's own. Its folder speaks for a name that says nothing, as in `test/run.js`. */
function isOwnFile([path = '', ...args]: readonly string[]): boolean {
  const { dir, name } = posix.parse(path);
  if (dir === '' || args.some(isOptionForMore)) return false;
  if (TEST_FILE.test(path)) return true;
  const telling = /^(?:run|index|main|all)$/.test(name) ? posix.basename(dir) : name;
  return namesHarmlessWork(telling, isTool) && !mayAct(dir) && areHarmlessArguments(args);
}

/** A script may take a verb of its own, as in `./build.sh deploy`. So a word must be a path, an option's value, or well named. */
function areHarmlessArguments(args: readonly string[]): boolean {
  return args.every((word, at) => {
    if (word.startsWith('-')) return !mayAct(word.split('=')[1]?.replace(/^production$/, '') ?? '');
    if (/^[\w.@*/-]*[./]/.test(word)) return true;
    return /^--?\w[^=]*$/.test(args[at - 1] ?? '')
      ? !mayAct(word.replace(/^production$/, ''))
      : isQualifier(word) || isHarmlessTarget(word);
  });
}
