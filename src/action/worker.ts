import { type HealthOrder, reportHealth } from '../run/health.js';
import { analyse, type Order } from '../run/pipeline.js';
import { messageOf } from '../text/words.js';

/** What the worker can be told to do, and what each gives back. */
export interface Tasks {
  triage: { order: Order; value: Awaited<ReturnType<typeof analyse>> };
  health: { order: HealthOrder; value: Awaited<ReturnType<typeof reportHealth>> };
}

export type Assignment = { [Task in keyof Tasks]: { task: Task; order: Tasks[Task]['order'] } }[keyof Tasks];
export type Report<Value> = { value: Value } | { error: string };

/** The child process: it handles all untrusted evidence, and writes nowhere but to its parent. */
export async function work({ task, order }: Assignment): Promise<void> {
  const report: Report<unknown> = await (task === 'health' ? reportHealth(order) : analyse(order)).then(
    (value) => ({ value }),
    (error) => ({ error: messageOf(error) }),
  );
  process.send?.(report, () => process.exit(0));
}
