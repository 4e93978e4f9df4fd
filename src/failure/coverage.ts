/** The heading of coverage.py's table, and of Istanbul's, which Jest, Vitest, nyc, c8, Bun and Node print. */
const HEADING = /^Name {1,200}Stmts {1,9}Miss |^(?:[ℹ#] )?[Ff]ile {0,200}\| .{0,200}\| [Uu]ncovered [Ll]ine/;
/** A row that ends in line numbers, which Istanbul may have shortened with dots. */
const WITH_MISSING_LINES = /(?:% {1,9}|\| )(?:\.\.\.[,-]?)?\d[\d,> -]{0,2000}(?:exit[\d,> -]{0,200}){0,20}$/;
/** Istanbul names a folder once, above its files. */
const FOLDER = /^ [^\s|]{1,200} {0,200}\|/;
const ROW = /%|\||^-{5}/;

/** A coverage table's heading, and its rows that list lines which no test ran. */
export function uncoveredRows<Line>(lines: readonly Line[], textOf: (line: Line) => string): Line[] {
  const start = lines.findLastIndex((line) => HEADING.test(textOf(line)));
  const [heading, ...below] = start < 0 ? [] : lines.slice(start);
  const rows: Line[] = heading ? [heading] : [];
  let folder: Line | undefined;
  for (const line of below) {
    const text = textOf(line);
    if (!ROW.test(text)) break;
    if (WITH_MISSING_LINES.test(text)) rows.push(...(folder && text.startsWith('  ') ? [folder] : []), line);
    else if (FOLDER.test(text)) folder = line;
  }
  return [...new Set(rows)];
}
