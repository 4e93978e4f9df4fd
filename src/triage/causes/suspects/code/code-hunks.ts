import { memoised } from '../../../../base/collections.js';
import type { ChangedFile, Hunk } from '../../../../diff/change.js';
import { roleOf } from '../../../../text/paths.js';
import { commentStripperFor } from './comments.js';
import { declaredName } from './declarations.js';

const LONGEST_LINE = 400;

/** A line that others are indented under, such as the first line of a function. */
export interface Scope {
  code: string;
  /** Null for the hunk's heading, which is somewhere above it. */
  line: number | null;
  parent: Scope | null;
}

export interface CodeLine {
  sign: '+' | '-' | ' ';
  /** Without its comment, so empty for a line that is only a comment. */
  code: string;
  /** In the new file. For a removed line, the one that now stands in its place. */
  line: number;
  /** It was added or removed, and more than a comment differs. */
  changed: boolean;
  within: Scope | null;
}

/** A hunk that changes code. */
export interface CodeHunk {
  lines: CodeLine[];
  /** Never empty. */
  changed: CodeLine[];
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
export const codeHunksOf = memoised((file: ChangedFile): CodeHunk[] => {
  const strip = commentStripperFor(file.path) ?? ((lines) => lines.map((line) => line.trimEnd()));
  return file.hunks.flatMap((hunk) => {
    const lines = codeLinesOf(hunk, strip);
    const changed = lines.filter((line) => line.changed);
    return changed.length > 0 ? { lines, changed, from: hunk.newStart, to: hunk.newStart + hunk.newLength - 1 } : [];
  });
});

/** False for documentation, and where only comments changed. A file whose lines are not known may have changed in any way. */
export const changesCode = memoised((file: ChangedFile): boolean => {
  if (roleOfFile(file) === 'docs') return false;
  const isKnown =
    file.status === 'modified' && file.hunks.length > 0 && file.hunks.every(({ lines }) => lines.length > 0);
  return !isKnown || codeHunksOf(file).length > 0;
});

export function codeHunkAt(file: ChangedFile, line: number): CodeHunk | undefined {
  const hunks = codeHunksOf(file);
  let [low, high] = [0, hunks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((hunks[middle]?.to ?? 0) < line) low = middle + 1;
    else high = middle;
  }
  const hunk = hunks[low];
  return hunk && hunk.from <= line ? hunk : undefined;
}

const addedLinesOf = memoised(
  (file: ChangedFile) =>
    new Set(
      codeHunksOf(file).flatMap(({ changed }) => changed.flatMap(({ sign, line }) => (sign === '+' ? line : []))),
    ),
);

/** Whether the change wrote the code on this line. */
export function isChangedLine(file: ChangedFile, line: number): boolean {
  return file.status === 'added' || addedLinesOf(file).has(line);
}

export function firstCodeLine(file: ChangedFile): number | null {
  return codeHunksOf(file)[0]?.changed[0]?.line ?? null;
}

/** The name of the function or class that a line of a hunk is in. */
export function functionAt(file: ChangedFile, line: number): string | undefined {
  const found = codeHunkAt(file, line)?.changed.find((each) => each.line === line && each.sign === '+');
  return found && [found, ...scopesOf(found)].map(({ code }) => declaredName(code)).find(Boolean);
}

/** The innermost first. */
export function scopesOf({ within }: Pick<CodeLine, 'within'>): Scope[] {
  const scopes: Scope[] = [];
  for (let scope = within; scope; scope = scope.parent) scopes.push(scope);
  return scopes;
}

export function indentOf(code: string): number {
  return code.length - code.trimStart().length;
}

function codeLinesOf(hunk: Hunk, strip: (lines: readonly string[]) => string[]): CodeLine[] {
  const side = (without: string): Iterator<string, undefined> =>
    strip(hunk.lines.filter((text) => text[0] !== without).map((text) => text.slice(1, LONGEST_LINE))).values();
  const [before, after] = [side('+'), side('-')];
  let next = Math.max(hunk.newStart, 1);
  const lines = hunk.lines.map((text): CodeLine => {
    const sign = text[0] === '+' ? '+' : text[0] === '-' ? '-' : ' ';
    const old = sign === '+' ? undefined : before.next().value;
    const code = (sign === '-' ? old : after.next().value) ?? '';
    return { sign, code, line: sign === '-' ? next : next++, changed: sign !== ' ' && code !== '', within: null };
  });
  unmarkCommentEdits(lines);
  markScopes(lines, hunk.heading);
  return lines;
}

/** Lines that were replaced by the same code differ only in their comments. A line that was cut short may differ further on. */
function unmarkCommentEdits(lines: readonly CodeLine[]): void {
  let [removed, added]: [CodeLine[], CodeLine[]] = [[], []];
  const endRun = (): void => {
    if (removed.length === added.length) {
      removed.forEach((old, at) => {
        const now = added[at];
        if (now?.code === old.code && old.code.length < LONGEST_LINE - 1) old.changed = now.changed = false;
      });
    }
    [removed, added] = [[], []];
  };
  for (const line of lines) {
    if (line.changed) (line.sign === '+' ? added : removed).push(line);
    else if (line.sign === ' ' && removed.length + added.length > 0) endRun();
  }
  endRun();
}

/** Indentation tells what encloses a line, in any language. The old and the new text each have their own. */
function markScopes(lines: readonly CodeLine[], heading: string): void {
  const top = heading ? { code: heading, line: null, parent: null } : null;
  const enter = (line: CodeLine, open: Scope | null): Scope | null => {
    const indent = indentOf(line.code);
    // The end of a long signature, and a brace on a line of its own, go on with the line above.
    const continues = line.code === '' || /^(?:\{$|\).{0,200}[{:]$)/.test(line.code.slice(indent));
    let within = open;
    while (within && line.code !== '' && indentOf(within.code) >= indent + Number(continues)) within = within.parent;
    line.within = within;
    return continues ? within : { code: line.code, line: line.line, parent: within };
  };
  let [before, after]: Array<Scope | null> = [top, top];
  for (const line of lines) {
    if (line.sign !== '+') before = enter(line, before ?? null);
    if (line.sign !== '-') after = enter(line, after ?? null);
  }
}
