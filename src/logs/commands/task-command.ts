import { type Allowed, allowed } from '../../shell/allowed.js';
import type { Task } from '../task-runners.js';

/** Narrows the step's command to one task. A step that is not safe to repeat has no command, and then neither has its task. */
export function narrowedTo(task: Task | null | undefined, ofStep: Allowed | null): Allowed | null {
  const alone = task?.name && task.result === 'failed' ? task.alone : undefined;
  if (!alone || !ofStep) return ofStep;
  // Outside a package's script, its tools are not on the path.
  if ('command' in alone) return (/^(?:npm|pnpm|yarn|bun) /.test(alone.command) && allowed(alone.command)) || ofStep;
  const called = alone.program.exec(ofStep);
  const start = called ? ofStep.slice(0, called.index + called[0].length) : !ofStep.includes('&&') && alone.otherwise;
  return (start && allowed(`${start} ${alone.args}`)) || ofStep;
}
