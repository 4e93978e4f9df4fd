import type { LogLine } from './log-line.js';

/** The heading of coverage.py's table, and of Istanbul's, which Jest, Vitest, nyc, c8, Bun and Node print. */
const HEADING = /^Name {1,200}Stmts {1,9}Miss |^(?:[ℹ#] )?[Ff]ile {0,200}\| .{0,200}\| [Uu]ncovered [Ll]ine/;
/** A row that ends in line numbers, which Istanbul may have shortened with dots. */
const WITH_MISSING_LINES = /(?:% {1,9}|\| )(?:\.\.\.[,-]?)?\d[\d,> -]{0,2000}(?:exit[\d,> -]{0,200}){0,20}$/;
/** Istanbul names a folder once, above its files. */
const FOLDER = /^ [^\s|]{1,200} {0,200}\|/;
const ROW = /%|\||^-{5}/;

/** A coverage table's heading, and its rows that list lines which no test ran. */
export function uncoveredRows(lines: readonly LogLine[]): LogLine[] {
  const start = lines.findLastIndex(({ bare }) => HEADING.test(bare));
  const [heading, ...below] = start < 0 ? [] : lines.slice(start);
  const rows: LogLine[] = heading ? [heading] : [];
  let folder: LogLine | undefined;
  for (const line of below) {
    if (!ROW.test(line.bare)) break;
    if (WITH_MISSING_LINES.test(line.bare)) rows.push(...(folder && line.bare.startsWith('  ') ? [folder] : []), line);
    else if (FOLDER.test(line.bare)) folder = line;
  }
  return rows;
}
