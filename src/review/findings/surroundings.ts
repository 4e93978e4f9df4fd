import { anyOf, captured } from './detector.js';
import { isComment, type Line, textOf } from './edit.js';

/** What a hunk shows around a line. Every search is cut short, so that a huge hunk costs no more for each line. */

const REACH = 60;

const DEFINITION = anyOf(
  /^(?:(?:export|default|pub(?:\(\w{1,9}\))?|async|public|private|protected|internal|static|final|abstract|override|suspend) ){0,5}(?:defp?|func|function\*?|fn|fun|class|module|interface|trait|struct) (?:\([^)]{1,80}\) )?(?:self\.)?([\w?!]{1,80})/,
  // Java and C#
  /^(?:public|private|protected|internal) [\w<>[\],.?() ]{1,160}? (\w{1,80})\(/,
  // JavaScript's arrow functions and methods
  /^(?:export )?const (\w{1,80})(?:: [\w<>.]{1,60})? = (?:async )?(?:\([^)]{0,200}\)[^=]{0,80}=>|function|\($)/,
  /^(?:async )?(?!if|for|while|switch|catch|return|function|foreach|using|lock)(\w{1,80}) ?\([^()]{0,200}\)(?:: [^=]{1,80})? \{$/,
);
const ANNOTATION = /^(?:@[\w.]|\[[A-Z]|#\[)/;
const IMPORT =
  /^(?:import\b|from \S{1,200} import |(?:pub )?use [\w\\:{]|using [\w.]{1,200};|package |namespace |require(?:_relative|_once)? ['"]|#include|(?:const|let|var) [^=]{1,200}= require\(|\} from |(?:\w{1,30} )?"[\w./-]{1,200}"$|<\?php|declare\(|['"]use \w{1,9}['"])/;

export const definedIn = (text: string): string | undefined => captured(DEFINITION, text);

export const isImport = (text: string): boolean => IMPORT.test(text);

const isCode = (text: string): boolean => text !== '' && !isComment(text);

const indentOf = (raw: string): number => raw.slice(1, 200).search(/\S/);

/** The lines on one side of a line, nearest first, in the version of the file that holds it. */
function beside({ hunk, at, sign }: Line, step: 1 | -1): string[] {
  const some =
    step > 0 ? hunk.lines.slice(at + 1, at + REACH) : hunk.lines.slice(Math.max(0, at - REACH), at).reverse();
  const opposite = sign === '-' ? '+' : '-';
  return some.filter((raw) => raw[0] !== opposite && isCode(textOf(raw)));
}

/** Each with its sign and indentation, as in `hunk.lines`. */
export const above = (line: Line): string[] => beside(line, -1);
export const below = (line: Line): string[] => beside(line, 1);

/** The lines that a line is nested in, by indentation, innermost first. */
export function parentsOf(line: Line): string[] {
  let depth = indentOf(line.hunk.lines[line.at] ?? '');
  return above(line).filter((raw) => {
    // A brace or bracket on a line of its own belongs to the line before it.
    if (indentOf(raw) >= depth || /^(?:\{$|\))/.test(textOf(raw))) return false;
    depth = indentOf(raw);
    return true;
  });
}

/** The unbroken run of added and removed lines that holds a line, by sign. */
export function runOf({ hunk: { lines }, at }: Line): Record<'+' | '-', string[]> {
  const isChanged = (index: number): boolean => Math.abs(index - at) < REACH && /^[+-]/.test(lines[index] ?? '');
  let [start, end] = [at, at];
  while (isChanged(start - 1)) start--;
  while (isChanged(end + 1)) end++;
  const signed = (sign: string): string[] =>
    lines.slice(start, end + 1).flatMap((raw) => (raw[0] === sign && textOf(raw) ? [textOf(raw)] : []));
  return { '+': signed('+'), '-': signed('-') };
}

/** The function or class that a line annotates or is part of, and whether it comes or goes along with the line. */
export function ownerOf(line: Line): { name: string; alongWithIt: boolean } | undefined {
  const own = line.hunk.lines[line.at] ?? '';
  const parents = parentsOf(line);
  const annotates = [own, ...parents].some((raw) => ANNOTATION.test(textOf(raw)));
  const definition = [own, ...(annotates ? below(line) : parents)].find((raw) => definedIn(textOf(raw)));
  // Git's heading names the function in which the hunk starts, and a line at the margin has left it.
  const isUnderHeading = !annotates && [own, ...parents].every((raw) => indentOf(raw) > 0);
  const name = definedIn(definition ? textOf(definition) : isUnderHeading ? line.hunk.heading : '');
  if (!name) return undefined;
  // A definition that only gets a new signature is on both sides.
  const redefined = line.hunk.lines
    .slice(Math.max(0, line.at - 2 * REACH), line.at + 2 * REACH)
    .some((raw) => raw[0] !== line.sign && raw.includes(name) && definedIn(textOf(raw)) === name);
  return { name, alongWithIt: definition?.[0] === line.sign && !redefined };
}
