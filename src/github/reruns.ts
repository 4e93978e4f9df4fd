import * as z from 'zod';
import { type Outcome, ok, refused } from '../base/outcome.js';
import { safeLine } from '../text/safe-line.js';
import { quoted } from '../text/words.js';
import type { GitHub } from './client.js';
import { type ApiFailure, explain, isNotPermitted, mayHaveLanded } from './failure.js';
import { getRun } from './runs.js';

export interface NotStarted {
  /** Completes "…, because". */
  why: string;
  /** Asking again later would not help. */
  isFinal: boolean;
}

export const STILL_IN_PROGRESS = { why: 'it is still in progress', isFinal: false };

/** `overtaken` means that someone else started the next attempt first. */
type Started = 'started' | 'overtaken';

/**
 * Starts the attempt that follows `attempt`, and no later one. GitHub has no conditional request, so the run is looked
 * at just before.
 */
export async function rerunFailedJobs(
  github: GitHub,
  run: number,
  attempt: number,
): Promise<Outcome<Started, NotStarted>> {
  const before = await getRun(github, run);
  if (!before.ok) return refused(whyNot(before.reason));
  if (before.value.run_attempt > attempt) return ok('overtaken');
  if (before.value.status !== 'completed') return refused(STILL_IN_PROGRESS);

  const route = 'POST /repos/{owner}/{repo}/actions/runs/{run}/rerun-failed-jobs';
  const sent = await github.json(route, { run }, z.unknown());
  if (sent.ok) return ok('started');
  // Sending it again could start a second re-run, so the run is asked whether the first request arrived.
  const after = await getRun(github, run);
  const hasMoved = after.ok && (after.value.run_attempt > attempt || after.value.status !== 'completed');
  if (hasMoved) return ok(mayHaveLanded(sent.reason) ? 'started' : 'overtaken');
  return refused(whyNot(sent.reason));
}

/** GitHub answers 403 for a missing permission, for a run in progress, and for one that is too old. */
function whyNot(failure: ApiFailure): NotStarted {
  const { code, said = '' } = failure;
  if (/already running/i.test(said)) return STILL_IN_PROGRESS;
  const isAboutTheRun = code === 'rejected' || (code === 'forbidden' && /\b(?:re-?run|retr(?:y|ied))\b/i.test(said));
  return {
    why: isAboutTheRun && said ? `GitHub said ${quoted(safeLine(said, 200))}` : explain(failure, 'actions: write'),
    isFinal: isAboutTheRun || isNotPermitted(failure),
  };
}
