/** A file's lines that no test ran, as one row of a coverage report gives them. */
export interface Uncovered {
  path: string;
  lines: Array<{ from: number; to: number }>;
  /** Where the row is among the lines that were read, after the row of its folder if it has one. */
  rows: number[];
}

const ROWS: readonly RegExp[] = [
  // coverage.py
  /^(?<path>\S{1,300}\.\w{1,9})(?: {1,200}\d{1,7}){2,4} {1,20}[\d.]{1,8}% {1,20}(?<lines>\d.{0,400})$/,
  // Istanbul's table, which Jest, Vitest, nyc and c8 print, and that of `node --test`
  /^(?:[#ℹ] )? {0,20}(?<path>[^\s|]{1,300}\.\w{1,9}) {0,200}(?:\| {0,20}[\d.]{1,8} {0,20}){3,4}\| (?<lines>[\d.].{0,400})$/,
  // diff-cover, tarpaulin and cargo-llvm-cov
  /^(?:\|\| )?(?<path>\S{1,300}\.\w{1,9})(?: \([\d.]{1,8}%\))?: (?:Missing lines )?(?<lines>\d[\d, -]{0,400})$/,
];
/** Istanbul prints a folder's row, and then its files by name alone. */
const FOLDER_ROW = /^ (?<folder>[^\s|.][^\s|]{0,300}) {0,200}\| {0,20}[\d.]{1,8} {0,20}\|/;

export function uncoveredIn(report: readonly string[]): Uncovered[] {
  let folder: { name: string; at: number } | undefined;
  return report.flatMap((row, at): Uncovered | [] => {
    const { path, lines = '' } = ROWS.map((pattern) => pattern.exec(row)?.groups).find(Boolean) ?? {};
    const name = path ? undefined : FOLDER_ROW.exec(row)?.groups?.folder;
    if (name) folder = { name, at };
    if (!path) return [];
    const under = row.startsWith('  ') ? folder : undefined;
    return {
      path: under ? `${under.name}/${path}` : path,
      lines: rangesIn(lines),
      rows: under ? [under.at, at] : [at],
    };
  });
}

/** `2->4` is a branch that was not taken, and `...4` a number that was cut short. Neither is a range. */
function rangesIn(listed: string): Uncovered['lines'] {
  return listed.split(/[, ]+/).flatMap((range) => {
    const [, from, to = from] = /^(\d{1,7})(?:-(\d{1,7}))?$/.exec(range) ?? [];
    return from ? { from: Number(from), to: Number(to) } : [];
  });
}
