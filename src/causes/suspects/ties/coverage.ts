import type { ChangeIndex } from '../../../diff/change-index.js';
import { codeHunksOf } from '../../../diff/source/code-hunks.js';
import { locate } from '../../../failure/frames.js';
import { quoted } from '../../../text/words.js';
import type { Account } from '../account.js';
import type { Tie } from './tie.js';

/** For a missed coverage target, the first line of each file that the change added and that no test runs. */
export function uncovered({ failure }: Account, index: ChangeIndex): Tie[] {
  return failure.uncovered.flatMap(({ path, lines }): Tie | [] => {
    const file = index.find(locate(path, null));
    const changed = file ? codeHunksOf(file).flatMap((hunk) => hunk.changed) : [];
    const added = changed.find(
      ({ sign, number }) => sign === '+' && lines.some(({ from, to }) => number >= from && number <= to),
    );
    if (!file || !added) return [];
    const place = quoted(`${index.place(file, added.number).path}:${added.number}`);
    return { kind: 'uncovered', file, line: added.number, proof: `${place} was added here, and no test covers it` };
  });
}
