import { fork } from 'node:child_process';
import { type Outcome, ok, refused } from '../base/outcome.js';
import { gap, type Notice } from '../result/notice.js';
import { quoted } from '../text/words.js';
import type { Report, Tasks } from './worker.js';

const HEAP_MIB = 1024;
/** A larger young generation, so that short-lived log lines are freed cheaply. */
const YOUNG_GENERATION_MIB = 64;

type Ended<Value> = Outcome<Value, Notice>;
export type Supervise = <Task extends keyof Tasks>(
  task: Task,
  order: Tasks[Task]['order'],
) => Promise<Ended<Tasks[Task]['value']>>;

function unjudged(code: string, what: string): { ok: false; reason: Notice } {
  return refused(gap(code, `Triage ${what}, so this run was not judged.`));
}

/**
 * No timer can interrupt a busy process, so the work runs in a child that can be killed.
 * It is started before its work is known, so that it loads its code while this process loads its own.
 */
export function startWorker(): Supervise {
  const child = fork(process.argv[1] ?? '', ['worker'], {
    execArgv: [`--max-old-space-size=${HEAP_MIB}`, `--max-semi-space-size=${YOUNG_GENERATION_MIB}`],
    // Whatever it prints could hold a runner command, so none of it is passed on.
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let outOfMemory = false;
  child.stderr?.on('data', (text) => {
    outOfMemory ||= /out of memory|allocation failed/i.test(String(text));
  });
  const ended = new Promise<Ended<never>>((resolve) => {
    child.on('message', (report: Report<never>) =>
      resolve(
        'value' in report ? ok(report.value) : unjudged('crashed', `met an error of its own (${quoted(report.error)})`),
      ),
    );
    child.on('error', () => resolve(unjudged('crashed', 'could not start its worker')));
    child.on('close', (code, signal) =>
      resolve(
        outOfMemory
          ? unjudged('out_of_memory', 'ran out of memory')
          : unjudged('crashed', `lost its worker (${signal ?? `exit code ${code}`})`),
      ),
    );
  });

  return (task, order) => {
    const late = unjudged('deadline', `did not finish within ${quoted('timeout-seconds')}`);
    const timedOut = new Promise<Ended<never>>((resolve) =>
      setTimeout(resolve, order.schedule.judgeBy - Date.now(), late).unref(),
    );
    child.send?.({ task, order }, () => {});
    return Promise.race([ended, timedOut]).finally(() => child.kill('SIGKILL'));
  };
}
