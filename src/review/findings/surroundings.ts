import { asWritten, type Line, linesOf, type Scope, type Sign, scopesOf } from '../../diff/source/code-lines.js';
import { definedName } from '../../diff/source/declarations.js';

/** What a hunk shows around a line. Every search is cut short, so that a huge hunk costs no more for each line. */

const REACH = 60;

const ANNOTATION = /^(?:@[\w.]|\[[A-Z]|#\[)/;
const IMPORT =
  /^(?:import\b|from \S{1,200} import |(?:pub )?use [\w\\:{]|using [\w.]{1,200};|package |namespace |require(?:_relative|_once)? ['"]|#include|(?:const|let|var) [^=]{1,200}= require\(|\} from |(?:\w{1,30} )?"[\w./-]{1,200}"$|<\?php|declare\(|['"]use \w{1,9}['"])/;

export const isImport = (text: string): boolean => IMPORT.test(text);

/** The lines of its hunk from `from` places after it up to `to` places after it. */
export const around = ({ file, hunk, at }: Line, from: number, to: number): Line[] =>
  linesOf(file, hunk).slice(Math.max(0, at + from), at + to);

const codeBeside = ({ sign }: Line, lines: Line[]): Line[] =>
  lines.filter((each) => each.sign !== (sign === '-' ? '+' : '-') && each.text !== '');

/** The code on one side of a line, nearest first, in the version of the file that holds it. */
export const above = (line: Line): Line[] => codeBeside(line, around(line, -REACH, 0)).reverse();
export const below = (line: Line): Line[] => codeBeside(line, around(line, 1, REACH));

/** The unbroken run of added and removed lines that holds a line, by sign. */
export function runOf(line: Line): Record<Sign, Line[]> {
  const isChanged = (step: number): boolean =>
    Math.abs(step) < REACH && /^[+-]/.test(line.hunk.lines[line.at + step] ?? '');
  let [from, to] = [0, 1];
  while (isChanged(from - 1)) from--;
  while (isChanged(to)) to++;
  const run = around(line, from, to).filter((each) => asWritten(each) !== '');
  return { '+': run.filter(({ sign }) => sign === '+'), '-': run.filter(({ sign }) => sign === '-') };
}

/** The function or class that a line annotates or is part of, and whether it comes or goes along with the line. */
export function ownerOf(line: Line): { name: string; alongWithIt: boolean } | undefined {
  const nested: Scope[] = [line, ...scopesOf(line)];
  const annotates = nested.some(({ text, number }) => number !== null && ANNOTATION.test(text));
  const definition = (annotates ? [line, ...below(line)] : nested).find(({ text }) => definedName(text));
  const name = definition && definedName(definition.text);
  if (!name) return undefined;
  // A definition that only gets a new signature is on both sides.
  const redefined = around(line, -2 * REACH, 2 * REACH).some(
    ({ sign, text }) => sign !== line.sign && text.includes(name) && definedName(text) === name,
  );
  return { name, alongWithIt: definition.sign === line.sign && !redefined };
}
