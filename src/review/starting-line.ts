import type { ChangedFile } from '../diff/change.js';
import { linesOf } from '../diff/source/code-lines.js';
import { definedName } from '../diff/source/declarations.js';
import { isImport } from './findings/surroundings.js';

const BRANCHES = /\b(?:if|else|for|while|switch|case|match|catch|except|rescue|return|throw|raise)\b/;
/** Brackets alone, or one name in a list such as a long import. */
const SAYS_LITTLE = /^\W{0,20}$|^(?:type )?\w{1,80},?$/;

/**
 * Where to start reading a file: the first real line of the run of changed lines that holds the most logic.
 * A run that removes lines counts double, since it alters what already worked.
 */
export function startingLine(file: ChangedFile): number | null {
  let best = { line: null as number | null, weight: -1 };
  for (const hunk of file.hunks) {
    let run = { first: 0, definition: 0, weight: 0 };
    for (const { sign, text, number } of linesOf(file, hunk)) {
      if (sign === ' ') run = { first: 0, definition: 0, weight: 0 };
      else if (SAYS_LITTLE.test(text) || isImport(text)) {
        if (best.line === null) best = { line: number, weight: 0 };
      } else {
        run.first ||= number;
        // In a new file, constants and types come before the first function.
        if (!run.definition && sign === '+' && hunk.newStart <= 1 && definedName(text)) run.definition = number;
        run.weight += (BRANCHES.test(text) ? 3 : 1) * (sign === '-' ? 2 : 1);
        if (run.weight > best.weight) best = { line: run.definition || run.first, weight: run.weight };
      }
    }
  }
  return best.line;
}
