import type { Hunk } from '../change.js';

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

/** The innermost first. */
export function scopesOf({ within }: Pick<CodeLine, 'within'>): Scope[] {
  const scopes: Scope[] = [];
  for (let scope = within; scope; scope = scope.parent) scopes.push(scope);
  return scopes;
}

export function indentOf(code: string): number {
  return code.length - code.trimStart().length;
}

/** `strip` takes the comments out of the lines of one side of the hunk. */
export function codeLinesOf(hunk: Hunk, strip: (lines: readonly string[]) => string[]): CodeLine[] {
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
