import { uniqueBy } from '../../../base/collections.js';
import type { Suspect } from '../../../result/result.js';
import type { Overlap } from './overlap.js';

const MOST_SUSPECTS = 5;

/** The suspects of one cause, the likeliest first, from those of its failures. The failure that leads it comes first. */
export function suspectsOf(overlaps: readonly Overlap[]): Suspect[] {
  const suspects = overlaps.flatMap((overlap) => overlap.suspects);
  return uniqueBy(suspects, ({ path, line, inHunk }) => (inHunk ? `${path}:${line}` : path))
    .filter(({ path, inHunk }) => inHunk || !suspects.some((other) => other.inHunk && other.path === path))
    .slice(0, MOST_SUSPECTS);
}
