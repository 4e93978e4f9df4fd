import { bestOf, memoised } from '../../../base/collections.js';
import type { Change, ChangedFile } from '../../../diff/change.js';
import { type CodeHunk, changesCode, codeHunksOf, roleOfFile } from '../../../diff/source/code-hunks.js';
import { scopesOf } from '../../../diff/source/code-lines.js';
import { declaredName } from '../../../diff/source/declarations.js';
import { subjectOf } from '../../../diff/source/file-names.js';
import { termsIn } from './terms.js';

/**
 * Where a changed file has a term, the most telling first: in its name; in the name of what a changed line defines or is
 * inside; on one side of the diff only; on both sides; on a context line; in the name of its folder.
 */
export const FILE_PARTS = ['name', 'function', 'difference', 'changed', 'context', 'folder'] as const;
export type FilePart = (typeof FILE_PARTS)[number];

export interface Occurrence {
  file: ChangedFile;
  part: FilePart;
  /** The changed lines that it is on or beside. */
  lines: number[];
}

/** The changed lines that are read for words. Each file gets an equal share, and at least `LEAST_LINES`. */
const MOST_LINES = 20_000;
const LEAST_LINES = 6;
/** A term that more files have than this singles none out. */
const MOST_FILES = 30;
const MOST_LINES_OF_A_TERM = 6;

const indexOf = memoised(({ files }: Change): Map<string, Occurrence[]> => {
  const read = files.filter((file) => !['docs', 'lock', 'asset'].includes(roleOfFile(file)) && changesCode(file));
  const share = Math.max(LEAST_LINES, Math.floor(MOST_LINES / read.length));
  const index = new Map<string, Occurrence[]>();
  for (const file of read) {
    for (const [term, occurrence] of occurrencesIn(file, share)) {
      const known = index.get(term);
      if (!known) index.set(term, [occurrence]);
      else if (known.length <= MOST_FILES) known.push(occurrence);
    }
  }
  return index;
});

/** One for each changed file that has the term. */
export function occurrencesOf(term: string, change: Change): readonly Occurrence[] {
  const found = indexOf(change).get(term) ?? [];
  return found.length > MOST_FILES ? [] : found;
}

function occurrencesIn(file: ChangedFile, mostLines: number): Map<string, Occurrence> {
  const found = new Map<string, Occurrence>();
  const note: Note = (terms, part, line) => {
    for (const term of terms) {
      const known = found.get(term) ?? { file, part, lines: [] };
      found.set(term, known);
      if (FILE_PARTS.indexOf(part) < FILE_PARTS.indexOf(known.part)) known.part = part;
      if (line && known.lines.length < MOST_LINES_OF_A_TERM && !known.lines.includes(line)) known.lines.push(line);
    }
  };
  note(termsIn(subjectOf(file.path)), 'name');
  note(termsIn(file.path.split('/').at(-2) ?? ''), 'folder');
  let left = mostLines;
  for (const hunk of roleOfFile(file) === 'generated' ? [] : codeHunksOf(file)) {
    if (left > 0) readHunk(hunk, left, note);
    left -= hunk.changed.length;
  }
  return found;
}

type Note = (terms: readonly string[], part: FilePart, line?: number) => void;

function readHunk(hunk: CodeHunk, mostLines: number, note: Note): void {
  const changed = hunk.changed
    .slice(0, mostLines)
    .map(({ sign, code, number, within }) => ({ sign, code, line: number, within, terms: termsIn(code) }));
  const side = (sign: string): Set<string> =>
    new Set(changed.flatMap((line) => (line.sign === sign ? line.terms : [])));
  const [added, removed] = [side('+'), side('-')];
  const read = new Set<unknown>();
  for (const { code, line, terms, within } of changed) {
    note(terms, 'changed', line);
    note(
      terms.filter((term) => added.has(term) !== removed.has(term)),
      'difference',
      line,
    );
    note(termsIn(declaredName(code) ?? ''), 'function', line);
    for (const scope of scopesOf({ within }).filter((each) => !read.has(each))) {
      read.add(scope);
      note(termsIn(declaredName(scope.code) ?? ''), 'function', line);
      if (scope.number === null) note(termsIn(scope.code), 'context', line);
    }
  }
  for (const { code, number: line } of hunk.lines.filter((each) => each.sign === ' ').slice(0, mostLines)) {
    note(termsIn(code), 'context', bestOf(changed, (each) => -Math.abs(each.line - line))?.line);
  }
}
