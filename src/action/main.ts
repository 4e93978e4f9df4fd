import { messageOf } from '../text/words.js';
import type { Assignment } from './worker.js';

const DRAIN_MS = 250;

// The rest is imported only after these guards are set, because even an error while loading must not fail the step.
process.removeAllListeners('warning');

if (process.argv[2] === 'worker') {
  const worker = import(/* webpackChunkName: "triage" */ './worker.js');
  process.once('message', async (assignment: Assignment) => (await worker).work(assignment));
} else {
  process.on('uncaughtException', giveUp).on('unhandledRejection', giveUp);
  process.stdout.on('error', () => {});
  run().then(finish, giveUp);
}

async function run(): Promise<void> {
  const supervise = (await import(/* webpackMode: "eager" */ './supervisor.js')).startWorker();
  await (await import(/* webpackChunkName: "triage" */ './run.js')).runAction(supervise);
}

function giveUp(error: unknown): void {
  // The error may quote evidence, and a runner command needs characters that are not kept here.
  const cause = messageOf(error)
    .replace(/[\w-]{20,}|[^\w .,'()/-]/g, ' ')
    .slice(0, 200);
  process.stdout.write(
    `\n::warning::CI triage stopped on an error of its own, which is no verdict on this run: ${cause}\n`,
  );
  finish();
}

/**
 * On Windows, Node can abort if it exits while a request is still being cleaned up. So the process is left to end by
 * itself, and is only made to when an open socket would hold the job up.
 */
function finish(): void {
  process.exitCode = 0;
  process.stdout.write('', () => setTimeout(() => process.exit(0), DRAIN_MS).unref());
}
