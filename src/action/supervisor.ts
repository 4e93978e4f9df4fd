import { fork } from 'node:child_process';
import type { Result } from '../result.js';
import { gap, type Notice } from '../text/notice.js';
import { type Outcome, ok, refused } from '../text/outcome.js';
import { quoted } from '../text/words.js';
import type { Order, Report } from './worker.js';

const HEAP_MIB = 1024;

/** No timer can interrupt a busy process, so the work runs in a child that can be killed. */
export function supervise(order: Order): Promise<Outcome<Result, Notice>> {
  const child = fork(process.argv[1] ?? '', ['worker'], {
    execArgv: [`--max-old-space-size=${HEAP_MIB}`],
    // Whatever it prints could hold a runner command, so none of it is passed on.
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let outOfMemory = false;
  child.stderr?.on('data', (text) => {
    outOfMemory ||= /out of memory|allocation failed/i.test(String(text));
  });

  return new Promise((resolve) => {
    const settle = (outcome: Outcome<Result, Notice>): void => {
      clearTimeout(timer);
      child.kill('SIGKILL');
      resolve(outcome);
    };
    const fail = (code: string, what: string): void =>
      settle(refused(gap(code, `Triage ${what}, so this run was not judged.`)));
    const timer = setTimeout(
      () => fail('deadline', `did not finish within ${quoted('timeout-seconds')}`),
      order.schedule.judgeBy - Date.now(),
    );
    child.on('message', (report: Report) =>
      'result' in report
        ? settle(ok(report.result))
        : fail('crashed', `met an error of its own (${quoted(report.error)})`),
    );
    child.on('error', () => fail('crashed', 'could not start its worker'));
    child.on('close', (code, signal) =>
      outOfMemory
        ? fail('out_of_memory', 'ran out of memory')
        : fail('crashed', `lost its worker (${signal ?? `exit code ${code}`})`),
    );
    child.send(order, () => {});
  });
}
