import { type Cause, driftToShow, isExcuse, type Result } from '../result/result.js';
import { changeIsWorthAComment } from './change.js';

/** Whether `comment: auto` starts a comment. Once the comment exists, every run updates it, even a passing one. */
export function isWorthAComment(result: Result): boolean {
  const { occasion, causes, questions } = result;
  if (occasion === 'merged') return causes.some(cameWithTheMerge);
  if (occasion === 'merge-queue')
    return hasOwnFailure(result) && (causes.length === 0 || causes.some(droppedItFromTheQueue));
  return hasOwnFailure(result) || changeIsWorthAComment(result) || questions.some(({ fired }) => fired);
}

/** Another service's check speaks for itself on the pull request, so it starts no comment alone. */
function hasOwnFailure({ status, checks, jobs, causes, tests }: Result): boolean {
  return (
    status === 'failed' && (!checks?.failed.length || jobs.failed.length + causes.length + (tests?.failed ?? 0) > 0)
  );
}

/** While the entry ahead is still running, the failure may yet turn out to be that entry's. */
function droppedItFromTheQueue({ origin, facts }: Cause): boolean {
  return origin !== 'pre-existing' && (facts.base !== 'running' || origin === 'this-change');
}

function cameWithTheMerge(cause: Cause): boolean {
  const { origin, kind, facts } = cause;
  if (isExcuse(origin) || kind === 'infrastructure' || driftToShow(cause)?.moved[0]?.named) return false;
  return (
    facts.base === 'passed' || (origin === 'this-change' && (facts.base === 'failed' || facts.lastGreen !== undefined))
  );
}
