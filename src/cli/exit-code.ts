import { isAmong, isExcuse, type Result } from '../result/result.js';

/** The first three are those of `gh pr checks`. */
export const EXIT = { passed: 0, failed: 1, unfinished: 8, excused: 3 } as const;

/** With `onlyMine`, a red result is told apart by whether the author has anything to mend. */
export function exitCodeOf(result: Result, { onlyMine }: { onlyMine: boolean }): number {
  const { status, jobs, checks, notices } = result;
  const isPending = jobs.running.length > 0 || Boolean(checks?.pending.length);
  if (status !== 'failed') return status === 'passed' && !isPending ? EXIT.passed : EXIT.unfinished;
  if (!onlyMine || !isEveryFailureExcused(result)) return EXIT.failed;
  // What has not ended, or could not be read, may yet hold a failure of the author's own.
  if (isPending) return EXIT.unfinished;
  return notices.some(({ gap }) => gap) || checks?.unseen.length ? EXIT.failed : EXIT.excused;
}

function isEveryFailureExcused({ causes, unlistedCauses, jobs, checks }: Result): boolean {
  const explained = causes.flatMap((cause) => cause.jobs);
  return (
    causes.length > 0 &&
    causes.every(({ origin }) => isExcuse(origin)) &&
    unlistedCauses + jobs.unread.length + (checks?.failed.length ?? 0) === 0 &&
    jobs.failed.every((job) => isAmong(explained, job))
  );
}
