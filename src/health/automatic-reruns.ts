import { groupBy } from '../base/collections.js';
import { type RunJobs, triesOf } from '../gather/actions/run-jobs.js';
import type { GitHub } from '../github/client.js';
import { getRun, type Run } from '../github/runs.js';
import type { Health } from '../result/health-schema.js';

/**
 * Counts the re-runs that a workflow's or an App's token started, as `rerun` does. GitHub records who started an attempt,
 * and not why, so each account is counted apart.
 */
export async function automaticReruns(github: GitHub, reruns: readonly RunJobs[]): Promise<Health['automaticReruns']> {
  const isBots = ({ triggering_actor: actor }: Run): boolean => actor?.type === 'Bot';
  const repeated = reruns.filter((of) => triesOf(of).length > 1);
  if (!repeated.some(({ run }) => isBots(run))) return [];

  // A list of runs tells only of the latest attempts. Leaving out the earlier ones would hide the re-runs that failed.
  const attempts = await Promise.all(
    repeated.flatMap((of) =>
      triesOf(of)
        .slice(1)
        .map(async (attempt) => {
          const read = attempt === of.run.run_attempt ? null : await getRun(github, of.run.id, attempt);
          return !read ? of.run : read.ok ? read.value : [];
        }),
    ),
  );
  return [...groupBy(attempts.flat().filter(isBots), (run) => run.triggering_actor?.login ?? '')].map(([by, some]) => ({
    by,
    started: some.length,
    passed: some.filter(({ conclusion }) => conclusion === 'success').length,
  }));
}
