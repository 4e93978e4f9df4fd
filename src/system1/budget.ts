export type Reservation = 'reserved' | 'budget_exhausted' | 'budget_unreadable';

/** Counts remote calls. A call is reserved before it is sent, and a failed one is not given back. */
export interface CallBudget {
  reserve(): Promise<Reservation>;
}

export function processBudget(maxCalls: number): CallBudget {
  let calls = 0;
  return { reserve: async () => (calls++ < maxCalls ? 'reserved' : 'budget_exhausted') };
}
