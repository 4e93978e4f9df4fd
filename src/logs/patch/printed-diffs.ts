import { withoutCutEdges } from '../../text/lines.js';
import { type LogLine, TIME } from '../log-line.js';
import { FORMS, type PrintedFile } from './forms.js';

/** The first line of a file's diff, after whatever a task runner or BuildKit puts before each line. */
const START = /^(?<prefix>|\S.{0,100}?(?:[:|\]]|\d\.\d{1,3}) {1,20})(?:diff --git |--- |Diff in )/;
const RUNNER_MARK = /^##\[(?:error|warning|notice)\]/;
const COLOUR = /\x1b(?:\[[\d;]{0,40}[mK]|\(B)/g;
const MOST_PREFIXES = 50;

export interface Diffs {
  files: Array<PrintedFile & { at: number }>;
  /** The places of the lines that belong to them. */
  taken: Set<number>;
}

/** Every diff among a step's lines. Null if one of them is broken, or is no longer as its tool wrote it. */
export function diffsIn(lines: readonly LogLine[]): Diffs | null {
  const diffs: Diffs = { files: [], taken: new Set() };
  const printers = new Map<string, ReturnType<typeof linesBehind>>();
  for (const [at, { text }] of lines.entries()) {
    const prefix = diffs.taken.has(at) ? undefined : START.exec(text.replace(RUNNER_MARK, ''))?.groups?.prefix;
    if (prefix === undefined) continue;
    const key = withoutSeconds(prefix);
    const printer = printers.get(key) ?? linesBehind(key, lines);
    if (printers.set(key, printer).size > MOST_PREFIXES) return null;
    const start = printer.places.indexOf(at, printer.next);
    printer.next = start;
    for (const form of FORMS) {
      const file = form(printer.texts, start);
      if (file === 'broken') return null;
      if (!file) continue;
      const places = printer.places.slice(start, file.end);
      const own = places.flatMap((place) => lines[place] ?? []);
      if (!areExact(own, printer.texts.slice(start, file.end), file)) return null;
      for (const place of places) diffs.taken.add(place);
      diffs.files.push({ ...file, at });
      break;
    }
  }
  return diffs;
}

/** BuildKit's prefix ends in the seconds since the start. */
const withoutSeconds = (text: string): string => text.replace(/^((?:#\d+ )?)\d+\.\d+ /, '$10.0 ');

/** One task's lines, which those of others may have interrupted. */
function linesBehind(prefix: string, lines: readonly LogLine[]): { texts: string[]; places: number[]; next: number } {
  const all = lines.map(({ text }) => (prefix ? withoutSeconds : String)(text.replace(RUNNER_MARK, '')));
  const places = [...all.keys()].filter((at) => `${all[at]} `.startsWith(prefix));
  return { next: 0, places, texts: places.map((at) => all[at]?.slice(prefix.length) ?? '') };
}

/** Whether reading took nothing from the lines but their time and the diff's own colours. */
function areExact(lines: readonly LogLine[], texts: readonly string[], { marksWords }: PrintedFile): boolean {
  const isPlain = lines.every(({ raw }, at) => raw.endsWith(texts[at] ?? ''));
  // Unless the sign of every changed line is coloured, an escape is the file's own text.
  const changed = lines.filter((_, at) => /^[+-](?!-- |\+\+ |-{79})/.test(texts[at] ?? ''));
  if (!isPlain && !changed.every(({ raw }) => /\x1b\[[\d;]*m[+-]/.test(raw))) return false;
  return lines.every(({ raw, text, endsInCr }, at) => {
    const content = texts[at] ?? '';
    const hasEscapeInside =
      !marksWords && /^[ +-](?!-- |\+\+ )/.test(content) && !raw.includes(content.slice(1).trim());
    // A carriage return that the first line lacks was the file's, and not the log's.
    const isAltered = raw.replace(TIME, '').replace(COLOUR, '') !== text || endsInCr !== lines[0]?.endsInCr;
    return !hasEscapeInside && !isAltered && withoutCutEdges(text) === text;
  });
}
