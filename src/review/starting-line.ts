import type { ChangedFile } from '../diff/change.js';
import { isComment, textOf } from './findings/edit.js';
import { definedIn, isImport } from './findings/surroundings.js';

const BRANCHES = /\b(?:if|else|for|while|switch|case|match|catch|except|rescue|return|throw|raise)\b/;
/** Brackets alone, one name in a list such as a long import, or the rim of a docstring. */
const SAYS_LITTLE = /^\W{0,20}$|^(?:type )?\w{1,80},?$|^"""/;

/**
 * Where to start reading a file: the first real line of the run of changed lines that holds the most logic.
 * A run that removes lines counts double, since it alters what already worked.
 */
export function startingLine({ hunks }: ChangedFile): number | null {
  let best = { line: null as number | null, weight: -1 };
  for (const { newStart, lines } of hunks) {
    let number = Math.max(newStart, 1);
    let run = { first: 0, definition: 0, weight: 0 };
    for (const raw of lines) {
      const text = textOf(raw);
      if (raw[0] === ' ') run = { first: 0, definition: 0, weight: 0 };
      else if (SAYS_LITTLE.test(text) || isComment(text) || isImport(text)) {
        if (best.line === null) best = { line: number, weight: 0 };
      } else {
        run.first ||= number;
        // In a new file, constants and types come before the first function.
        if (!run.definition && raw[0] === '+' && newStart <= 1 && definedIn(text)) run.definition = number;
        run.weight += (BRANCHES.test(text) ? 3 : 1) * (raw[0] === '-' ? 2 : 1);
        if (run.weight > best.weight) best = { line: run.definition || run.first, weight: run.weight };
      }
      if (raw[0] !== '-') number++;
    }
  }
  return best.line;
}
