import { fenced, prose } from './escape.js';
import { painter, paragraphsOf } from './paint.js';

/** The lines around one cause, as `--show` prints them. */
export interface ShownLog {
  /** Counted from 1, as the verdict numbers them. */
  cause: number;
  /** The name of the job, the log or the report. */
  source: string;
  url: string | null;
  startLine: number;
  /** The line that tells of the cause, where that is known. */
  line: number | null;
  lines: string[];
  /** Why these are fewer lines than were asked for. */
  note: string | null;
}

export function shownLogText(shown: ShownLog, { colour }: { colour: boolean }): string {
  const paint = painter(colour);
  const lines = numbered(shown).map((line) => paint(line.startsWith('>') ? 'red' : null, line));
  return paragraphsOf([[paint('bold', heading(shown)), shown.url && paint('dim', shown.url), shown.note], lines]);
}

export function shownLogMarkdown(shown: ShownLog): string {
  return paragraphsOf([[prose(heading(shown)), shown.note && prose(shown.note)], [fenced(numbered(shown))]]);
}

function heading({ cause, source, startLine, lines }: ShownLog): string {
  return `Cause ${cause}: lines ${startLine} to ${startLine + lines.length - 1} of ${source}`;
}

/** Behind its number, no line of the log can pass for one of ours. */
function numbered({ startLine, line, lines }: ShownLog): string[] {
  const width = String(startLine + lines.length).length;
  return lines.map((text, at) =>
    `${startLine + at === line ? '>' : ' '} ${String(startLine + at).padStart(width)} │ ${text}`.trimEnd(),
  );
}
