import type { ChangedFile } from '../../../diff/change.js';
import type { ChangeIndex } from '../../../diff/change-index.js';
import { codeHunksOf } from '../../../diff/source/code-hunks.js';
import { locate } from '../../../failure/locations.js';
import { quoted } from '../../../text/words.js';
import type { Account } from '../account.js';
import type { Tie } from './tie.js';

/** How tools list a file's uncovered lines. A test runs each against its examples, in which `tax` lacks lines 7 to 9. */
export const UNCOVERED: ReadonlyArray<{ pattern: RegExp; examples: readonly string[] }> = [
  {
    // coverage.py
    pattern: /^(?<path>\S{1,300}\.\w{1,9})(?: {1,200}\d{1,7}){2,4} {1,20}[\d.]{1,8}% {1,20}(?<lines>\d.{0,400})$/,
    examples: ['shop/tax.py      12      3    75%   7-9', 'shop/tax.py   12   3   4   1   70.5%   2->4, 7-9'],
  },
  {
    // Istanbul's table, which Jest, Vitest, nyc and c8 print, and that of `node --test`
    pattern:
      /^(?:[#ℹ] )? {0,20}(?<path>[^\s|]{1,300}\.\w{1,9}) {0,200}(?:\| {0,20}[\d.]{1,8} {0,20}){3,4}\| (?<lines>[\d.].{0,400})$/,
    examples: ['  tax.js  |   75 |   50 |  100 |   75 | 7-9   ', '# src/tax.js |  75.00 |  50.00 | 100.00 | 7-9 14'],
  },
  {
    // diff-cover, tarpaulin and cargo-llvm-cov
    pattern:
      /^(?:\|\| )?(?<path>\S{1,300}\.\w{1,9})(?: \([\d.]{1,8}%\))?: (?:Missing lines )?(?<lines>\d[\d, -]{0,400})$/,
    examples: ['shop/tax.py (40.0%): Missing lines 7-9', '|| src/tax.rs: 7-9', 'src/tax.rs: 7, 8, 9'],
  },
];

/** Istanbul prints a folder's row, and then its files by name alone. */
const FOLDER_ROW = /^ (?<folder>[^\s|.][^\s|]{0,300}) {0,200}\| {0,20}[\d.]{1,8} {0,20}\|/;

/** For a missed coverage target, the first line of each file that the change added and that no test runs. */
export function uncovered({ failure, isAboutCoverage }: Account, index: ChangeIndex): Tie[] {
  if (!isAboutCoverage) return [];
  let folder = '';
  return failure.excerpts
    .toSorted((a, b) => a.startLine - b.startLine)
    .flatMap(({ lines }) => lines)
    .flatMap((row): Tie | [] => {
      const { path, lines = '' } = UNCOVERED.map(({ pattern }) => pattern.exec(row)?.groups).find(Boolean) ?? {};
      if (!path) folder = FOLDER_ROW.exec(row)?.groups?.folder ?? folder;
      const file = path && index.find(locate(folder && row.startsWith('  ') ? `${folder}/${path}` : path, null));
      const line = file ? firstAddedIn(file, lines) : undefined;
      if (!file || line === undefined) return [];
      const place = quoted(`${index.place(file, line).path}:${line}`);
      return { kind: 'uncovered', file, line, proof: `${place} was added here, and no test covers it` };
    });
}

function firstAddedIn(file: ChangedFile, listed: string): number | undefined {
  // `2->4` is a branch that was not taken, and `...4` a number that was cut short.
  const ranges = listed.split(/[, ]+/).flatMap((range) => {
    const [, from, to = from] = /^(\d{1,7})(?:-(\d{1,7}))?$/.exec(range) ?? [];
    return from ? { from: Number(from), to: Number(to) } : [];
  });
  return codeHunksOf(file)
    .flatMap(({ changed }) => changed)
    .find(({ sign, number }) => sign === '+' && ranges.some(({ from, to }) => number >= from && number <= to))?.number;
}
