/** A fitted table names its data, and its score on projects that it was not fitted on. */
export interface FittedTable {
  data: string;
  unseenProjects: Record<string, unknown>;
  weights: object;
  percentiles?: number[];
  /** What scores are divided by before they become probabilities. */
  temperature?: number;
}
