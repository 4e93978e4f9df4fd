import { randomUUID } from 'node:crypto';
import { appendFile, readFile } from 'node:fs/promises';

export type Reservation = 'reserved' | 'budget_exhausted' | 'budget_unreadable';

/** Counts remote calls. A call is reserved before it is sent, and a failed one is not given back. */
export interface CallBudget {
  reserve(): Promise<Reservation>;
}

export function processBudget(maxCalls: number): CallBudget {
  let calls = 0;
  return { reserve: async () => (calls++ < maxCalls ? 'reserved' : 'budget_exhausted') };
}

/** Shared between processes with no lock: each appends its own line, and its place in the file is its turn. */
export function fileBudget(path: string, maxCalls: number): CallBudget {
  const read = async (): Promise<string[] | null> => {
    const text = await readFile(path, { encoding: 'utf8', flag: 'a+' });
    return /^(?:[\da-f-]{36}\n)*$/.test(text) ? text.split('\n').slice(0, -1) : null;
  };
  return {
    async reserve() {
      try {
        const before = await read();
        if (!before) return 'budget_unreadable';
        if (before.length >= maxCalls) return 'budget_exhausted';
        const ticket = randomUUID();
        await appendFile(path, `${ticket}\n`);
        const turn = (await read())?.indexOf(ticket) ?? -1;
        return turn < 0 ? 'budget_unreadable' : turn < maxCalls ? 'reserved' : 'budget_exhausted';
      } catch {
        return 'budget_unreadable';
      }
    },
  };
}
