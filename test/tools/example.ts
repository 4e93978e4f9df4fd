/** A few lines of a tool's output, and what must be read from them. */
export interface Example {
  log: string;
  /** The step's script, for a tool that is recognised only by that. */
  step?: string;
  /** Exactly the test names or `path:line: message` diagnostics that are found. */
  finds: readonly string[];
  /** What the tool's totals count as failed. 0 by default. */
  failed?: number;
}

/** By the tool's name. */
export type Examples = Record<string, readonly Example[]>;
