import { indexOfHeadline } from '../failure/headline-line.js';
import type { Cause, Result } from '../result/result.js';

export interface ShownExcerpt {
  label: string;
  lines: string[];
}

const SHOWN_LINES = 24;
const SHOWN_ABOVE_HEADLINE = 6;

/** A screenful of the most telling excerpt, around the headline. The result keeps the rest. */
export function shownExcerpt(
  { excerpts: [excerpt], headline, jobs }: Cause,
  { evidence }: Pick<Result, 'evidence'>,
  most = SHOWN_LINES,
): ShownExcerpt | null {
  if (!excerpt) return null;
  const { startLine, lines, ref } = excerpt;
  const at = headline.line === null ? indexOfHeadline(lines, headline.text) : headline.line - startLine;
  const above = Math.min(SHOWN_ABOVE_HEADLINE, most >> 2);
  let from = at < lines.length ? Math.max(0, Math.min(at - above, lines.length - most)) : 0;
  let to = Math.min(from + most, lines.length);
  while (from < to && !lines[from]?.trim()) from++;
  while (from < to && !lines[to - 1]?.trim()) to--;
  if (from === to) return null;
  const range = to - from > 1 ? `lines ${startLine + from}-${startLine + to - 1}` : `line ${startLine + from}`;
  // A job's page numbers its lines by step, so our numbers would mislead there.
  const logLabel = jobs.some(({ url }) => url) ? 'From the log' : `Log ${range}`;
  return {
    label: evidence.some((source) => source.ref === ref && source.type === 'log') ? logLabel : 'From the report',
    lines: lines.slice(from, to),
  };
}
