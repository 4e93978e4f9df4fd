import { groupBy, sumOf } from '../src/base/collections.js';
import { rounded } from '../src/base/scoring.js';

export interface Scored {
  project: string;
  score: number;
  label: boolean;
}

export function mean(values: ReadonlyArray<number | boolean>): number {
  return values.length > 0 ? rounded(sumOf(values, Number) / values.length) : Number.NaN;
}

/** The chance that a labelled row outscores an unlabelled one. */
export function auc(rows: readonly Scored[]): number {
  const [yes = [], no = []] = [true, false].map((side) => rows.filter(({ label }) => label === side));
  if (yes.length === 0 || no.length === 0) return Number.NaN;
  const wins = sumOf(yes, (a) => sumOf(no, (b) => (Math.sign(a.score - b.score) + 1) / 2));
  return rounded(wins / (yes.length * no.length));
}

export function aucByProject(rows: readonly Scored[]): number {
  return mean([...groupBy(rows, ({ project }) => project).values()].map(auc).filter(Number.isFinite));
}

/** Leaves out the cases that have no label for the figure. Undefined when none has. */
export function meanOfKnown(values: ReadonlyArray<number | boolean | undefined>): number | undefined {
  const known = values.filter((value) => value !== undefined);
  return known.length > 0 ? mean(known) : undefined;
}

const BANDS = [0, 0.5, 0.7, 0.9, 0.97];

/** How often a stated probability came true, in bands. */
export function reliability(stated: ReadonlyArray<{ probability: number; right: boolean }>): Record<string, object> {
  const bands = groupBy(
    stated.toSorted((a, b) => a.probability - b.probability),
    ({ probability }) => BANDS.findLast((least) => probability >= least),
  );
  return Object.fromEntries(
    [...bands].map(([least, rows]) => [
      `from ${least}`,
      {
        cases: rows.length,
        stated: mean(rows.map(({ probability }) => probability)),
        observed: mean(rows.map(({ right }) => right)),
      },
    ]),
  );
}
