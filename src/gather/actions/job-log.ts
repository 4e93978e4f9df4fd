import { setTimeout as sleep } from 'node:timers/promises';
import type { GitHub, Reply } from '../../github/client.js';
import { JOB_LOG, type RunJob, timeOf } from '../../github/runs.js';
import type { Job } from '../gathered.js';
import { logFrom, type TakenLog } from '../intake.js';

const FRESH_FOR_MS = 60_000;
const LAG_MS = 1_500;

export async function fetchLog(
  github: GitHub,
  { completed_at: ended }: RunJob,
  job: Job,
  ruleMatches: readonly string[],
): Promise<Reply<TakenLog>> {
  const download = () =>
    github.download(JOB_LOG, { id: job.id }, (bytes) => logFrom({ name: job.name, bytes, job, ruleMatches }));
  const first = await download();
  // The log of a job that has only just ended can lag behind it.
  const mayLag = !first.ok && first.reason.code === 'not_found' && Math.abs(Date.now() - timeOf(ended)) < FRESH_FOR_MS;
  if (!mayLag || github.timeLeftMs < 2 * LAG_MS) return first;
  await sleep(LAG_MS);
  return download();
}
