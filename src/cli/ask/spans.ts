export interface Span {
  startLine: number;
  endLine: number;
}

const FENCE = /^\s*(`{3,}|~{3,})/;
const DIFF_LINE = /^(?:[-+ \\]|@@|index |(?:new|deleted|old) (?:file )?mode|similarity|rename |Binary |$)/;
const TRACE_LINE = /^(?:\s+\S|Caused by:|goroutine |[\w./*()]+\(.*\)$)/;

/** Cuts text into the pieces that must stay whole: a code fence, one file's diff, a stack trace, or else one line. */
export function unitsOf(lines: readonly string[]): Span[] {
  const units: Span[] = [];
  for (let start = 0; start < lines.length; ) {
    const end = endOfUnit(lines, start);
    units.push({ startLine: start + 1, endLine: end + 1 });
    start = end + 1;
  }
  return units;
}

function endOfUnit(lines: readonly string[], start: number): number {
  const first = lines[start] ?? '';
  const lastWhile = (continues: (line: string) => boolean): number => {
    let end = start;
    while (end + 1 < lines.length && continues(lines[end + 1] ?? '')) end++;
    return end;
  };
  const andOneMore = (end: number): number => Math.min(end + 1, lines.length - 1);
  const fence = FENCE.exec(first)?.[1];
  if (fence) return andOneMore(lastWhile((line) => !line.trimStart().startsWith(fence)));
  if (first.startsWith('diff --git ')) return lastWhile((line) => DIFF_LINE.test(line));
  const end = lastWhile((line) => TRACE_LINE.test(line) && !FENCE.test(line));
  // Python names the exception below its frames.
  return first.startsWith('Traceback ') ? andOneMore(end) : end;
}

/** At most `most` spans of about equal length. */
export function bundled(units: readonly Span[], most: number): Span[] {
  const each = Math.ceil((units.at(-1)?.endLine ?? 0) / most);
  return joined(units, (span) => span.endLine - span.startLine + 1 < each);
}

/** Joins each span to the one right before it, where `wantsMore` says so of that one. */
export function joined(spans: readonly Span[], wantsMore: (span: Span) => boolean = () => true): Span[] {
  const all: Span[] = [];
  for (const span of spans) {
    const last = all.at(-1);
    if (last?.endLine === span.startLine - 1 && wantsMore(last)) last.endLine = span.endLine;
    else all.push({ ...span });
  }
  return all;
}
