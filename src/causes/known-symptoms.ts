import type { Failure, Signal } from '../failure/failure.js';
import type { Cause, Kind } from '../result/result.js';

/** What the runner states outright needs no judgment. A cancelled job does not show why it was cancelled. */
const BY_SIGNAL: Partial<Record<Signal, Kind>> = {
  hung: 'timeout',
  'no-runner': 'infrastructure',
  'lost-runner': 'infrastructure',
  'did-not-start': 'config',
  'failed-step': 'unknown',
  cancelled: 'unknown',
  exit: 'unknown',
};

const CANCELLED = "It was stopped from outside, and the log does not say by what. The run's page on GitHub does.";

/** Adds what the runner and the table of symptoms say about a cause, going by the failure that leads it. */
export function withKnownSymptoms(cause: Cause, { type, clues, symptoms }: Failure): Cause {
  const [found] = symptoms;
  // A test or a compiler may quote any words at all, so only a fault of the infrastructure is taken at its word there.
  const symptom =
    type === 'error' || found?.kind === 'infrastructure' || (found?.kind === 'lint' && type !== 'test')
      ? found
      : undefined;
  const facts: Cause['facts'] = {
    ...cause.facts,
    settledKind: BY_SIGNAL[clues?.signal ?? 'plain'] ?? (clues?.fault ? 'config' : null),
    command: clues?.signal === 'cancelled' ? null : cause.facts.command,
    offer: clues?.signal === 'cancelled' ? undefined : cause.facts.offer,
    remedy: clues?.fault ? null : cause.facts.remedy,
    aboutCoverage: symptom?.topic === 'coverage' || undefined,
    policyCheck: symptom?.policy ?? false,
    advice: clues?.signal === 'cancelled' ? CANCELLED : (clues?.fault?.advice ?? symptom?.advice ?? null),
  };
  return { ...cause, facts };
}
