import { sumOf } from './collections.js';

/** Named measurements of one candidate. An absent feature is 0. */
export type Features = Record<string, number>;
export type Weights = Readonly<Record<string, number>>;

export function weighted(features: Features, weights: Weights): number {
  let sum = 0;
  for (const name in features) sum += (features[name] ?? 0) * (weights[name] ?? 0);
  return sum;
}

/** Scores to probabilities that sum to 1. */
export function softmax(scores: readonly number[]): number[] {
  const top = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  const shares = scores.map((score) => Math.exp(score - top));
  const total = sumOf(shares, Number);
  return shares.map((share) => share / total);
}

export function logistic(score: number): number {
  return 1 / (1 + Math.exp(-score));
}

export function rounded(value: number, decimals = 3): number {
  return Number(value.toFixed(decimals)) || 0;
}
