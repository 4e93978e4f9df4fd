import { memoised } from '../../base/collections.js';
import { isVariable } from '../script.js';
import type { Form, Purpose } from './form.js';
import { HELPERS } from './helpers.js';
import { JAVASCRIPT } from './javascript.js';
import { OTHER_LANGUAGES } from './other-languages.js';
import { PYTHON } from './python.js';

const LANGUAGES = [JAVASCRIPT, PYTHON, OTHER_LANGUAGES];
export const EVERY_FORM = [...LANGUAGES.flat(), ...HELPERS];

/** A command, seen as one of the known forms. */
export interface Reading {
  form: Form;
  /** The words after its verbs and the listed options that follow them. */
  rest: string[];
  /** Those options, each as `name` or `name=value`. */
  options: string[];
}

/** Where package managers and projects keep their tools and wrappers. */
const INSTALLED =
  /^(?:\.\/)?(?:(?:[\w.-]+\/)*(?:\.?bin|node_modules\/[\w@/.-]+)\/|(?:[\w-]+\/)*(?=manage\.py$|gradlew$|mvnw$))?/;

export function readingsOf([path = '', ...args]: readonly string[], among: readonly Form[]): Reading[] {
  const installed = path.replace(INSTALLED, '').replace(/(?<=.)\.(?:[cm]?js|cmd|bat|exe|phar)$/, '');
  return among.flatMap((form) => {
    const [program, ...verbs] = form.start;
    if (!program?.test(path) && (HELPERS.includes(form) || !program?.test(installed))) return [];
    const reading: Reading = { form, rest: args, options: [] };
    for (const verb of verbs) {
      takeOptions(reading);
      if (!verb.test(reading.rest.shift() ?? '')) return [];
    }
    takeOptions(reading);
    return [reading];
  });
}

/** Moves the listed options at the start of `rest` to `options`. */
export function takeOptions(reading: Reading): void {
  const { switches, valued } = reading.form;
  const rest = [...reading.rest];
  for (let [word] = rest; word !== undefined; [word] = rest) {
    const [, name = '', joined] = /^(-[^=]+)=(.*)$/s.exec(word) ?? [];
    if (valued.test(word)) reading.options.push(rest.splice(0, 2).join('='));
    else if (switches.test(word) || valued.test(name) || (!word.startsWith('--') && valued.test(word.slice(0, 2))))
      reading.options.push(...rest.splice(0, 1));
    // In `--target=test`, the switch only announces an operand.
    else if (joined !== undefined && switches.test(name)) rest.splice(0, 1, name, joined);
    else break;
  }
  reading.rest = rest;
}

/** The tools that a launcher such as `npx` may start. */
export const toolsBeside = memoised((launcher: Form): readonly Form[] =>
  (LANGUAGES.find((language) => language.includes(launcher)) ?? []).filter(
    ({ rest }) => rest !== 'tool' || launcher.start.length > 1,
  ),
);

/** Whether a word is the whole name of a test runner or a checker. */
export function isTool(word: string): boolean {
  return LANGUAGES.some((forms) =>
    forms.some(({ start, rest }) => rest === 'arguments' && start.length === 1 && start[0]?.test(word)),
  );
}

/** Where a program's name stands in a command: at the start, and after each known launcher. */
export function programsIn(words: readonly string[]): number[] {
  const first = words.findIndex((word) => !isVariable(word));
  if (first < 0) return [];
  const launched = readingsOf(words.slice(first), EVERY_FORM)
    .filter(({ form }) => form.rest === 'command' || form.rest === 'tool' || form.rest === 'file')
    .map(({ rest }) => rest)
    .sort((a, b) => a.length - b.length)[0];
  return [first, ...programsIn(launched ?? []).map((at) => at + words.length - (launched?.length ?? 0))];
}

/** The source of a pattern for the programs that have one of these purposes. With `withVerbs`, for how they are run. */
export function programsFor(purposes: readonly Purpose[], { withVerbs = false } = {}): string {
  const names = EVERY_FORM.filter(({ purpose }) => purpose && purposes.includes(purpose)).map(({ start }) =>
    (withVerbs ? start : start.slice(0, 1)).map(({ source }) => source.slice(1, -1)).join(' '),
  );
  return `(?<![a-z])(?:${names.join('|')})(?![a-z])`;
}
