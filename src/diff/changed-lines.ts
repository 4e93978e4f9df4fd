import type { ChangedFile } from './change.js';

export function isInHunk(file: ChangedFile, line: number | null): boolean {
  if (line === null) return false;
  return (
    file.status === 'added' ||
    file.hunks.some(({ newStart, newLength }) => line >= newStart && line < newStart + newLength)
  );
}

interface ChangedLine {
  sign: '+' | '-';
  text: string;
  /** In the new file. For a removed line, the one that now stands in its place. */
  line: number;
}

export function* changedLines({ hunks }: Pick<ChangedFile, 'hunks'>): Generator<ChangedLine> {
  for (const { newStart, lines } of hunks) {
    let line = Math.max(newStart, 1);
    for (const text of lines) {
      const sign = text[0];
      if (sign === '+' || sign === '-') yield { sign, text: text.slice(1), line };
      if (sign !== '-') line++;
    }
  }
}
