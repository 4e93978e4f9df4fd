import { uniqueBy } from '../base/collections.js';
import type { Rerun, Result } from '../result/result.js';

/** What the comment remembers of a re-run, so that nothing is done twice and an author's requests can be counted. */
export interface RerunRecord {
  /** The start of its hash. */
  commit: string;
  by: Rerun['by'];
  /** Of the run that was advised, or of the comment that asked. */
  id: number;
}

const COMMIT_LENGTH = 12;
const MOST_RECORDS = 40;

/** The earlier records, then those of the re-runs that this result started. */
export function rerunRecordsOf({ reruns, subject }: Result, earlier: readonly RerunRecord[] = []): RerunRecord[] {
  const commit = subject?.headSha.slice(0, COMMIT_LENGTH) ?? '';
  const started = reruns.map(({ by, runId, commentId }) => ({ commit, by, id: commentId ?? runId }));
  return uniqueBy([...earlier, ...started], ({ by, id }) => `${by} ${id}`).slice(-MOST_RECORDS);
}
