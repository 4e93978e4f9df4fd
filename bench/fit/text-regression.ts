import { sumOf } from '../../src/base/collections.js';
import { rounded, softmax } from '../../src/base/scoring.js';
import { RARITY_STEP, type TextTable } from '../../src/failure/line-model/text-model.js';
import { termsOf } from '../../src/failure/line-model/text-terms.js';

export interface TextExample {
  text: string;
  /** The share of each class. They sum to 1. */
  target: number[];
  weight: number;
}

type Row = TextExample & { terms: number[]; amounts: number[] };

const PASSES = 12;
const PACE = 1.5;
const BIAS_PACE = 0.02;
/** Pulls a weight toward 0 each time that its term is seen. */
const PENALTY = 2e-3;
/** Any large prime will do. Stepping by it mixes the sources without random numbers. */
const STRIDE = 104_729;

/** Multinomial logistic regression over TF-IDF, by stochastic gradient descent, stored with 8-bit weights. */
export function fitText(examples: readonly TextExample[], buckets: number): TextTable {
  const classes = examples[0]?.target.length ?? 0;
  const termed = examples.map((example) => ({ ...example, terms: termsOf(example.text, buckets) }));
  const counts = new Uint32Array(buckets);
  for (const { terms } of termed) for (const term of terms) counts[term] = (counts[term] ?? 0) + 1;
  const rarities = Uint8Array.from(counts, (count) =>
    Math.min(255, Math.round((1 + Math.log((1 + termed.length) / (1 + count))) / RARITY_STEP)),
  );
  const rows = termed.map((row) => {
    const length = Math.sqrt(sumOf(row.terms, (term) => (rarities[term] ?? 0) ** 2)) || 1;
    return { ...row, amounts: row.terms.map((term) => (rarities[term] ?? 0) / length) };
  });

  const weights = new Float64Array(buckets * classes);
  const biases = new Array<number>(classes).fill(0);
  const steps = PASSES * rows.length;
  for (let step = 0; step < steps; step++) {
    const row = rows[(step * STRIDE) % rows.length];
    if (row) learn(row, weights, biases, PACE * row.weight * (1 - step / steps));
  }

  const scale = rounded(weights.reduce((most, value) => Math.max(most, Math.abs(value)), 0) / 127, 6) || 1;
  const bytes = Int8Array.from(weights, (value) => Math.max(-127, Math.min(127, Math.round(value / scale))));
  return {
    biases: biases.map((bias) => rounded(bias)),
    scale,
    rarities: Buffer.from(rarities).toString('base64'),
    weights: Buffer.from(bytes.buffer).toString('base64'),
  };
}

/** One step down the slope. It runs some hundred thousand times, hence the plain loops. */
function learn({ terms, amounts, target }: Row, weights: Float64Array, biases: number[], pace: number): void {
  const classes = biases.length;
  const scores = Float64Array.from(biases);
  for (let index = 0; index < terms.length; index++) {
    const first = (terms[index] as number) * classes;
    const amount = amounts[index] as number;
    for (let at = 0; at < classes; at++) scores[at] = (scores[at] as number) + amount * (weights[first + at] as number);
  }
  const errors = Float64Array.from(softmax([...scores]), (share, at) => share - (target[at] ?? 0));
  for (let index = 0; index < terms.length; index++) {
    const first = (terms[index] as number) * classes;
    const step = pace * (amounts[index] as number);
    for (let at = 0; at < classes; at++) {
      const value = weights[first + at] as number;
      weights[first + at] = value - step * ((errors[at] as number) + PENALTY * value);
    }
  }
  for (let at = 0; at < classes; at++) biases[at] = (biases[at] as number) - BIAS_PACE * pace * (errors[at] as number);
}
