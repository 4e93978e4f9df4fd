import { type Features, rounded, weighted } from '../base/scoring.js';
import type { RawAnswer } from '../system1/answers.js';
import type { ChangeState } from '../triage/ask/questions.js';
import fitted from './weights/risk.json' with { type: 'json' };

/** Lock, generated, vendored, snapshot and documentation files add nothing. */
export function riskFeatures({ change }: ChangeState): Features {
  if (!change) return { bias: 1 };
  const { source, test, config, newSourceLines } = change;
  return {
    bias: 1,
    touchesSource: Number(source.files > 0),
    linesAdded: Math.log1p(source.added + test.added + config.added),
    addedToOldSource: Math.log1p(source.added - newSourceLines),
    sourceDeleted: Math.log1p(source.deleted),
  };
}

/** The share of the fitted changes that score lower, from their percentiles. */
export function rankOf(score: number, percentiles: readonly number[]): number {
  const above = percentiles.findIndex((percentile) => percentile >= score - 1e-6);
  if (above <= 0) return above === 0 ? 0 : 1;
  const [low = score, high = score] = percentiles.slice(above - 1, above + 1);
  return (above - 1 + Math.min(1, (score - low) / (high - low))) / (percentiles.length - 1);
}

export function riskRank(state: ChangeState): number {
  return rounded(rankOf(weighted(riskFeatures(state), fitted.weights), fitted.percentiles), 4);
}

export function judgeRisk(state: ChangeState): RawAnswer {
  return { type: 'predicate', probabilityTrue: riskRank(state) };
}
