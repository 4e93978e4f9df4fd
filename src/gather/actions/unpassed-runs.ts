import type { Run } from '../../github/runs.js';
import type { UnpassedRun } from '../../result/result.js';
import { hasFailed, linkTo, type RunJobs, triesOf } from './run-jobs.js';

/** Null for a run that passed, and for one whose failures a later run has mended. */
export function unpassedRunOf(of: RunJobs): UnpassedRun | null {
  const { run, current, own, isOlder } = of;
  const state = stateOf(run);
  const unpassed = current.filter(({ conclusion }) => conclusion !== 'success' && conclusion !== 'skipped');
  if (!state || (isOlder && unpassed.length === 0)) return null;
  return {
    ...linkTo(run),
    id: run.id,
    path: run.path ?? null,
    event: run.event,
    state,
    attempt: run.run_attempt,
    tries: triesOf(of).length,
    startedAt: run.run_started_at ?? run.created_at ?? null,
    jobs: [...unpassed, ...(own ? [own] : [])].map(linkTo),
    rerunAdvised: false,
  };
}

export function stateOf({ status, conclusion }: Run): UnpassedRun['state'] | null {
  if (conclusion === 'action_required' || status === 'action_required' || status === 'waiting') return 'held';
  if (status !== 'completed') return 'running';
  return hasFailed({ conclusion }) ? 'failed' : conclusion === 'cancelled' ? 'cancelled' : null;
}
