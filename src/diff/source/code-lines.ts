import { memoised } from '../../base/collections.js';
import type { ChangedFile, Hunk } from '../change.js';
import { codeOf } from './comments.js';

/** A line is cut where it is too long to have been written by a person. */
const LONGEST_LINE = 600;

export type Sign = '+' | '-';

/** A line that others are indented under, such as the first line of a function. */
export interface Scope extends Pick<Line, 'sign' | 'code' | 'text' | 'within'> {
  /** Null for the hunk's heading, which is somewhere above it. */
  number: number | null;
}

export interface Line {
  sign: Sign | ' ';
  /** Without its comment, so empty for a line that is only a comment. */
  code: string;
  /** The code without its indentation. */
  text: string;
  /** In the new file. For a removed line, that of the one that now stands in its place. */
  number: number;
  /** It was added or removed, and more than a comment differs. */
  changed: boolean;
  within: Scope | null;
  file: ChangedFile;
  hunk: Hunk;
  /** Its place in `hunk.lines`. */
  at: number;
}

/** A name that a line holds. */
export interface Named {
  line: Line;
  name: string;
}

/** The innermost first. */
export function scopesOf({ within }: Pick<Line, 'within'>): Scope[] {
  const scopes: Scope[] = [];
  for (let scope = within; scope; scope = scope.within) scopes.push(scope);
  return scopes;
}

export const indentOf = ({ code, text }: Scope): number => code.length - text.length;

/** A line with its comment, and without its sign and indentation. */
export const asWritten = ({ hunk, at }: Pick<Line, 'hunk' | 'at'>): string =>
  hunk.lines[at]?.slice(1, LONGEST_LINE).trim() ?? '';

const readerOf = memoised((file: ChangedFile) => memoised((hunk: Hunk) => readLines(file, hunk)));

/** Each hunk is read once, when it is first asked for. */
export const linesOf = (file: ChangedFile, hunk: Hunk): Line[] => readerOf(file)(hunk);

export const everyLineOf = (file: ChangedFile): Line[] => file.hunks.flatMap(readerOf(file));

/** Each hunk's lines in the file as it is after the change (`+`) or was before it (`-`). */
export const sideOf = (file: ChangedFile, sign: Sign): Line[][] =>
  file.hunks.map((hunk) => linesOf(file, hunk).filter((line) => line.sign === sign || line.sign === ' '));

function readLines(file: ChangedFile, hunk: Hunk): Line[] {
  const side = (without: Sign): string[] =>
    hunk.lines.filter((raw) => raw[0] !== without).map((raw) => raw.slice(1, LONGEST_LINE));
  const [before, after] = [codeOf(side('+'), file.path).values(), codeOf(side('-'), file.path).values()];
  let next = Math.max(hunk.newStart, 1);
  const lines = hunk.lines.map((raw, at): Line => {
    const sign = raw[0] === '+' ? '+' : raw[0] === '-' ? '-' : ' ';
    const old = sign === '+' ? undefined : before.next().value;
    const code = (sign === '-' ? old : after.next().value) ?? '';
    const [number, changed] = [sign === '-' ? next : next++, sign !== ' ' && code !== ''];
    return { sign, code, text: code.trimStart(), number, changed, within: null, file, hunk, at };
  });
  unmarkCommentEdits(lines);
  markScopes(lines, hunk.heading);
  return lines;
}

/** Lines that were replaced by the same code differ only in their comments. A line that was cut short may differ further on. */
function unmarkCommentEdits(lines: readonly Line[]): void {
  let [removed, added]: [Line[], Line[]] = [[], []];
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
function markScopes(lines: readonly Line[], heading: string): void {
  const top: Scope | null = heading ? { sign: ' ', code: heading, text: heading, number: null, within: null } : null;
  const enter = (line: Line, open: Scope | null): Scope | null => {
    const { sign, code, text, number } = line;
    // The end of a long signature, and a brace on a line of its own, go on with the line above.
    const continues = text === '' || /^(?:\{$|\).{0,200}[{:]$)/.test(text);
    let within = open;
    while (within && text !== '' && indentOf(within) >= indentOf(line) + Number(continues)) within = within.within;
    line.within = within;
    return continues ? within : { sign, code, text, number, within };
  };
  let [before, after] = [top, top];
  for (const line of lines) {
    if (line.sign !== '+') before = enter(line, before);
    if (line.sign !== '-') after = enter(line, after);
  }
}
