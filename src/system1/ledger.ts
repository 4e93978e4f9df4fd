import type { Usage } from './provider.js';

/** One call of either system. It holds no state, source text or provider error text. */
export interface LedgerRow {
  system: 1 | 2;
  purpose: string;
  provider: string;
  model: string | null;
  remote: boolean;
  status: string;
  reason: string | null;
  questions: number;
  sources: number;
  requestBytes: number;
  latencyMs: number;
  /** Requests made. At 0, nothing left the machine. */
  attempts: number;
  usage: Usage | null;
}

export class Ledger {
  readonly rows: LedgerRow[] = [];

  constructor(private readonly observer?: (row: LedgerRow) => unknown) {}

  record(row: LedgerRow): void {
    this.rows.push(row);
    // An observer only watches: whether it throws or rejects, the answer stands.
    Promise.resolve(structuredClone(row))
      .then(this.observer)
      .catch(() => {});
  }
}
