import type { ChangedFile } from './change.js';

export function isInHunk(file: ChangedFile, line: number | null): boolean {
  if (line === null) return false;
  return (
    file.status === 'added' ||
    file.hunks.some(({ newStart, newLength }) => line >= newStart && line < newStart + newLength)
  );
}

export function* changedLines({ hunks }: Pick<ChangedFile, 'hunks'>): Generator<{ sign: '+' | '-'; text: string }> {
  for (const { lines } of hunks) {
    for (const line of lines) {
      const sign = line[0];
      if (sign === '+' || sign === '-') yield { sign, text: line.slice(1) };
    }
  }
}
