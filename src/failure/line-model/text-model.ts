import { softmax } from '../../base/scoring.js';
import { termsOf } from './text-terms.js';

/** A fitted model as it is stored. */
export interface TextTable {
  biases: number[];
  /** What one step of a weight is worth. */
  scale: number;
  /** In base 64, a byte for each bucket: how rare its terms are, in steps of `RARITY_STEP`. */
  rarities: string;
  /** In base 64, a signed byte for each class of each bucket. */
  weights: string;
}

export const RARITY_STEP = 1 / 20;

/** Logistic regression over the hashed terms of one text, each weighted by its rarity (TF-IDF). */
export class TextModel {
  private readonly rarities: Uint8Array;
  private readonly weights: Int8Array;

  constructor(private readonly table: TextTable) {
    this.rarities = Buffer.from(table.rarities, 'base64');
    this.weights = new Int8Array(Buffer.from(table.weights, 'base64'));
  }

  /** The probability of each class, in the order in which they were fitted. */
  shares(text: string): number[] {
    const { biases, scale } = this.table;
    const sums = new Float64Array(biases.length);
    let squares = 0;
    for (const term of termsOf(text, this.rarities.length)) {
      const rarity = this.rarities[term] ?? 0;
      squares += rarity * rarity;
      for (let at = 0; at < sums.length; at++)
        sums[at] = (sums[at] ?? 0) + rarity * (this.weights[term * sums.length + at] ?? 0);
    }
    const length = Math.sqrt(squares) || 1;
    return softmax(biases.map((bias, at) => bias + (scale * (sums[at] ?? 0)) / length));
  }
}
