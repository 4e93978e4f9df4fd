import type { Result } from '../../src/result/result.js';

export interface Evaluated {
  figures: Record<string, number | undefined>;
  /** Each probability that was stated, and whether it came true. */
  stated: Array<{ probability: number; right: boolean }>;
  results: Result[];
  misses: string[];
}
