import { countWhile, memoised } from '../../base/collections.js';
import { roleOf } from '../../text/paths.js';
import type { ChangedFile } from '../change.js';
import { everyLineOf, type Line, linesOf, scopesOf } from './code-lines.js';
import { declaredName } from './declarations.js';

const LONGEST_HUNK = 400;

/** A hunk that changes code. */
export interface CodeHunk {
  lines: Line[];
  /** Never empty. */
  changed: Line[];
  /** Its first and last line in the new file, context included. */
  from: number;
  to: number;
}

export const roleOfFile = memoised(({ path }: ChangedFile) => {
  const role = roleOf(path);
  // A site's or a manual's folder holds programs too.
  return role === 'docs' && /\.(?:py|[cm]?[jt]sx?|go|rs|rb|sh|vue)$/.test(path) ? 'source' : role;
});

/** The hunks of a file that change more than comments and blank lines. */
export const codeHunksOf = memoised((file: ChangedFile) => file.hunks.flatMap((hunk) => piecesOf(linesOf(file, hunk))));

/** A long hunk is cut up, so that looking through one is always cheap. */
function piecesOf(all: readonly Line[]): CodeHunk[] {
  const pieces: CodeHunk[] = [];
  for (let at = 0; at < all.length; at += LONGEST_HUNK) {
    const lines = all.slice(at, at + LONGEST_HUNK);
    const changed = lines.filter((line) => line.changed);
    if (changed.length > 0) pieces.push({ lines, changed, from: lines[0]?.number ?? 0, to: lines.at(-1)?.number ?? 0 });
  }
  return pieces;
}

/** False for documentation, and where only comments changed. A file whose lines are not known may have changed in any way. */
export const changesCode = memoised((file: ChangedFile): boolean => {
  if (roleOfFile(file) === 'docs') return false;
  const isKnown =
    file.status === 'modified' && file.hunks.length > 0 && file.hunks.every(({ lines }) => lines.length > 0);
  return !isKnown || codeHunksOf(file).length > 0;
});

export function codeHunkAt(file: ChangedFile, line: number): CodeHunk | undefined {
  const hunks = codeHunksOf(file);
  const hunk = hunks[countWhile(hunks, ({ to }) => to < line)];
  return hunk && hunk.from <= line ? hunk : undefined;
}

/** How many lines lie between a line outside the hunks and the nearest of them. */
export function distanceToCode(file: ChangedFile, line: number): number {
  const hunks = codeHunksOf(file);
  const next = countWhile(hunks, ({ to }) => to < line);
  return Math.min(line - (hunks[next - 1]?.to ?? -Infinity), (hunks[next]?.from ?? Infinity) - line);
}

/** By their numbers. Comments and blank lines are among them. */
export const addedLinesOf = memoised(
  (file: ChangedFile) => new Map(everyLineOf(file).flatMap((line) => (line.sign === '+' ? [[line.number, line]] : []))),
);

/** Whether the change wrote the code on this line. */
export function isChangedLine(file: ChangedFile, line: number): boolean {
  return file.status === 'added' || addedLinesOf(file).get(line)?.changed === true;
}

/** The first line of changed code, or else of any change. */
export function firstChangedLine(file: ChangedFile): number | null {
  return (codeHunksOf(file)[0]?.changed[0] ?? everyLineOf(file).find(({ sign }) => sign !== ' '))?.number ?? null;
}

/** The name of the function or class that a line of a hunk is in. */
export function functionAt(file: ChangedFile, line: number): string | undefined {
  const found = addedLinesOf(file).get(line);
  return found && [found, ...scopesOf(found)].map(({ code }) => declaredName(code)).find(Boolean);
}

/** Only spaces, line breaks, quotes and the like differ. */
export const isOnlyLayout = memoised(({ changed }: CodeHunk): boolean => {
  // Where indentation is syntax, it is no mere format.
  const layout = /\.(?:py|ya?ml)$/.test(changed[0]?.file.path ?? '') ? /(?<=\S) +|[,'"]/g : /[\s,;'"]/g;
  const side = (wanted: string): string =>
    changed.map(({ sign, code }) => (sign === wanted ? code.replace(layout, '') : '')).join('');
  return side('+') === side('-');
});
