import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startFake } from './fake-github.js';
import { writeLog } from './inputs.js';
import { type Benchmark, CLI, inTurn, mustSay } from './measure.js';

const [RUNS, RERUNS, HOURS] = [2_000, 100, 300];
/** A little more than a typical failed job's log. */
const LOG_BYTES = 200_000;

export const health: Benchmark = async (scratch) => {
  const fake = await startFake({ latencyMs: 100, remaining: 5_000 });
  const log = readFileSync(writeLog(join(scratch, 'job.log'), LOG_BYTES));
  for (let n = 0; n < RUNS; n++) {
    const hoursAgo = HOURS - (HOURS * n) / RUNS;
    if (n % (RUNS / RERUNS) === 0)
      fake.rerun(fake.addOtherRun([{ name: 'test', log }], { hoursAgo }), [{ name: 'test' }]);
    else fake.addRun([{ name: 'test' }], { created: -60 * hoursAgo });
  }
  const env = { GITHUB_TOKEN: fake.token, GITHUB_API_URL: fake.url };
  const { report } = await inTurn(scratch, 1, {
    report: { args: [CLI, 'health', 'o/r', '--format', 'json'], env },
  }).finally(() => fake.close());
  for (const figure of [`"total": ${RUNS}`, `"rerunsRead": ${RERUNS}`, `"judged": ${RERUNS}`]) mustSay(report, figure);
  return [
    { name: 'health of 2,000 runs with 100 re-runs, 100 ms a request, seconds', value: report.seconds, atMost: 30 },
    { name: 'health of 2,000 runs, MiB', value: report.mib, atMost: 150 },
    { name: 'health of 2,000 runs, requests', value: fake.requests.length },
  ];
};
