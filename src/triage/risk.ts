import type { Risk } from '../result.js';
import { roleOf } from '../text/paths.js';
import { counted, number } from '../text/words.js';
import { type ChangeIndex, firstChangedLine } from './change-index.js';

/** What the diff itself shows. The score and level come later, from a judgment and the thresholds. */
export function riskFacts(index: ChangeIndex): Risk {
  const { files, totalFiles } = index.change;
  const hotspots = files
    .filter(({ path }) => roleOf(path) === 'source')
    .sort((a, b) => b.added + b.deleted - a.added - a.deleted)
    .slice(0, 3)
    .map((file) => ({
      ...index.place(file, firstChangedLine(file)),
      reason: counted(file.added + file.deleted, 'changed line'),
    }));
  const unseen =
    totalFiles > files.length ? `Only ${number(files.length)} of ${number(totalFiles)} files were seen.` : null;
  return { level: 'unknown', score: null, floor: null, reasons: [], hotspots, unseen };
}
