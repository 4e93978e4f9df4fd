import { keysOf, sharesAKey } from '../../failure/keys.js';
import { logFrom } from '../../gather/intake.js';
import type { GitHub } from '../../github/client.js';
import { JOB_LOG } from '../../github/runs.js';
import type { Link, Result } from '../../result/result.js';

const MOST_LOGS = 20;

/**
 * The first job that fail-fast cancelled after it had met a failure that no failed job shares, or whose log cannot be
 * read. A triage does not read these logs, but one may hold the only sign of the author's own failure.
 */
export async function cancelledWithTrouble({ jobs }: Result, github: GitHub): Promise<Link | undefined> {
  if (jobs.cancelled.length === 0) return undefined;
  const failuresIn = async ({ name, url }: Link) => {
    const id = /\/job\/(\d+)$/.exec(url ?? '')?.[1];
    const log = await github.download(JOB_LOG, { id }, (bytes) => logFrom({ name, bytes }));
    // A job that never started has no log.
    if (!log.ok) return log.reason.code === 'not_found' ? [] : null;
    if (log.value.problem) return null;
    return log.value.reading.failures.filter(({ type }) => type !== 'error').map((failure) => keysOf([failure]).same);
  };
  const read = await Promise.all(jobs.cancelled.map((job, at) => (at < MOST_LOGS ? failuresIn(job) : null)));
  const excused = read.some((keys) => keys?.length)
    ? await Promise.all(jobs.failed.slice(0, MOST_LOGS).map(failuresIn))
    : [];
  const known = excused.flatMap((keys) => keys?.flat() ?? []);
  return jobs.cancelled.find((_, at) => !read[at]?.every((keys) => sharesAKey(keys, known)));
}
