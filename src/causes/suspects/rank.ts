import { groupBy, sumOf } from '../../base/collections.js';
import { weighted } from '../../base/scoring.js';
import type { ChangeIndex } from '../../diff/change-index.js';
import { changesCode, firstChangedLine, roleOfFile } from '../../diff/source/code-hunks.js';
import type { Failure } from '../../failure/failure.js';
import type { Suspect } from '../../result/result.js';
import { traitsOf } from './evidence.js';
import { byLikelihood, type Lead, suspectAt } from './leads.js';
import { type Overlap, overlapOf } from './overlap.js';
import fitted from './weights/suspects.json' with { type: 'json' };

export const MOST_SUSPECTS = 5;
/** Scores are logarithms of odds, so a second suspect within this is at least half as likely as the first. */
const CLOSE = Math.LN2;
/** How much of a file's score comes from the failure that it explains best, and not from the mean of all. */
const SHARE_OF_BEST = 0.25;

/** The suspects of one cause, the likeliest first, from those of its failures. The failure that leads it comes first. */
export function suspectsOf(overlaps: readonly Overlap[]): Suspect[] {
  return withClose(leadsOfAll(overlaps).slice(0, MOST_SUSPECTS));
}

/**
 * Every file but documentation of a change that is known to hold the culprit, such as what was pushed since the job
 * last passed. Those that share something with the failures come first.
 */
export function suspectsSince(failures: readonly Failure[], since: ChangeIndex): Suspect[] {
  const sharing = leadsOfAll(failures.map((failure) => overlapOf(failure, since)));
  const listed = new Set(sharing.map(({ suspect }) => suspect.path));
  const rest = since.change.files
    .filter((file) => roleOfFile(file) !== 'docs')
    .map((file) => ({
      suspect: suspectAt(file, firstChangedLine(file), since),
      score: changesCode(file) ? weighted(traitsOf(file), fitted.weights) : -Number.MAX_VALUE,
      proven: false,
    }))
    .filter(({ suspect }) => !listed.has(suspect.path))
    .sort((a, b) => b.score - a.score);
  return withClose([...sharing, ...rest]);
}

/** Each file once, by how well it explains all the failures and how well it explains any one. */
export function leadsOfAll(overlaps: readonly Overlap[]): Lead[] {
  const distinct = [...new Set(overlaps)];
  const byPath = groupBy(
    distinct.flatMap(({ leads }) => leads),
    ({ suspect }) => suspect.path,
  );
  return [...byPath.values()]
    .map((leads) => {
      const best = leads.reduce((a, b) => (byLikelihood(a, b) > 0 ? b : a));
      const mean = sumOf(leads, ({ score }) => score) / (best.score > 0 ? distinct.length : leads.length);
      return { ...best, score: (1 - SHARE_OF_BEST) * mean + SHARE_OF_BEST * best.score };
    })
    .sort(byLikelihood);
}

function withClose(leads: ReadonlyArray<Omit<Lead, 'thrownIn'>>): Suspect[] {
  const [first, second] = leads;
  const isClose = first && second && first.proven === second.proven && Math.abs(first.score - second.score) <= CLOSE;
  return leads.map(({ suspect }, at) => ({ ...suspect, ...(at === 1 && isClose && { close: true }) }));
}
