import { bestOf } from '../../base/collections.js';
import { type Weights, weighted } from '../../base/scoring.js';
import type { ChangedFile } from '../../diff/change.js';
import type { ChangeIndex } from '../../diff/change-index.js';
import { isInHunk } from '../../diff/changed-lines.js';
import { firstChangedLine, functionAt, roleOfFile } from '../../diff/source/code-hunks.js';
import type { Suspect } from '../../result/result.js';
import type { Evidence } from './evidence.js';
import type { Tie, TieKind } from './ties/tie.js';

/** A suspect of one failure, and how much speaks for it. */
export interface Lead {
  suspect: Suspect;
  score: number;
  /** The failure is proven to come from this file, which is no test, or a check names it. */
  proven: boolean;
  /** The changed function in which a test's error was thrown, where that is known. */
  thrownIn: string | undefined;
}

const MOST_LEADS = 8;
/** These give the failure's own line, which is not near the change. A changed line that shares words says more. */
const FAR_FROM_THE_CHANGE: readonly TieKind[] = ['frame-in-file', 'test-frame-in-file'];

/** The likeliest files first, each with its best line. A few words do not make up for being another test or a reformatting. */
export function leadsOf(all: readonly Evidence[], index: ChangeIndex, weights: Weights): Lead[] {
  return all
    .map((evidence) => ({
      evidence,
      score: weighted(evidence.features, weights),
      proven: evidence.ties.some(isCertain),
    }))
    .filter(({ evidence, score }) => evidence.ties.length > 0 || score > 0)
    .sort(byLikelihood)
    .slice(0, MOST_LEADS)
    .map(({ evidence, score, proven }) => ({
      suspect: suspectAt(evidence.file, bestLine(evidence, weights), index),
      score,
      proven,
      thrownIn: thrownIn(evidence),
    }));
}

/** A test that was changed may fail for a fault in the code that it tests, so it has to earn its place by its score. */
function isCertain({ proof, kind, file }: Tie): boolean {
  return kind === 'named-by-check' || (proof !== undefined && roleOfFile(file) !== 'test');
}

/** What is proven comes before what is only likely. */
export function byLikelihood(a: Pick<Lead, 'score' | 'proven'>, b: Pick<Lead, 'score' | 'proven'>): number {
  return Number(b.proven) - Number(a.proven) || b.score - a.score;
}

function thrownIn({ file, ties }: Evidence): string | undefined {
  const line = ties.find(({ kind }) => kind === 'innermost-on-changed-line')?.line;
  // A name that the change took away breaks all its callers alike, and changed tests are not told apart.
  const isOwnBug =
    roleOfFile(file) === 'source' && !ties.some(({ kind }) => kind === 'quoted-name' || kind === 'signature-by-name');
  return line && isOwnBug ? functionAt(file, line) : undefined;
}

export function suspectAt(file: ChangedFile, line: number | null, index: ChangeIndex): Suspect {
  const shown = file.status === 'removed' ? null : line;
  // Lines that were removed from the end of a hunk are shown at the line after it.
  return { ...index.place(file, shown), inHunk: isInHunk(file, shown) || isInHunk(file, shown && shown - 1) };
}

function bestLine({ file, ties, terms }: Evidence, weights: Weights): number | null {
  // A check that gives no line means the whole file.
  const placed = ties.filter(({ kind, line }) => line !== null || kind === 'named-by-check');
  const near = placed.filter(({ kind }) => !FAR_FROM_THE_CHANGE.includes(kind));
  const strongest: Tie | undefined = near.find(({ proof }) => proof) ?? bestOf(near, ({ kind }) => weights[kind] ?? 0);
  if (strongest) return strongest.line;

  const votes = new Map<number, number>();
  for (const { occurrence, weight } of terms) {
    const { lines, part } = occurrence;
    const vote = (weight * (part === 'context' ? 0.5 : 1)) / Math.sqrt(lines.length);
    for (const line of lines) votes.set(line, (votes.get(line) ?? 0) + vote);
  }
  return bestOf(votes, ([, total]) => total)?.[0] ?? placed[0]?.line ?? firstChangedLine(file);
}
