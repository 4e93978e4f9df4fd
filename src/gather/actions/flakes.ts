import type { GitHub } from '../../github/client.js';
import type { Flake } from '../../result/result.js';
import { isGate } from './gates.js';
import { fetchLog } from './job-log.js';
import { hasFailed, jobOf, otherAttempts, type RunJobs } from './run-jobs.js';

const MOST_LOGS = 5;

/** Jobs that failed on an earlier attempt and have now passed. */
export async function recoveredJobs(github: GitHub, runs: readonly RunJobs[]): Promise<Flake[]> {
  const recovered = runs.flatMap((of) =>
    of.current.flatMap((job) => {
      const failed = job.conclusion === 'success' ? otherAttempts(of, job).find(hasFailed) : undefined;
      return failed ? [{ of, job, failed }] : [];
    }),
  );
  const flakes = recovered.map(async ({ of, job, failed }, position): Promise<Flake[]> => {
    const fetched = position < MOST_LOGS ? await fetchLog(github, failed, jobOf(of, failed), []) : null;
    const log = fetched?.ok ? fetched.value : null;
    if (isGate(failed, log, of.earlier.filter(hasFailed))) return [];
    const { name, url } = jobOf(of, job);
    const test = log?.reading.failures[0]?.test?.name;
    return [{ name: test ? `${name}: ${test}` : name, proof: { text: 'passed on a re-run', url } }];
  });
  return (await Promise.all(flakes)).flat();
}
