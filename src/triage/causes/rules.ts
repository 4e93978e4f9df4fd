import { symptomsIn } from '../../failure/symptoms/index.js';
import type { Cause, Kind } from '../../result/result.js';
import { containing } from '../../text/wildcard.js';
import type { Case } from './cause.js';

/** A maintainer's own word on what some text means. */
export interface Rule {
  match: string;
  kind: Kind;
  'next-step'?: string | undefined;
}

/** What the runner states outright needs no judgment. A cancelled job does not show why it was cancelled. */
const BY_SIGNAL: Readonly<Record<string, Kind>> = {
  hung: 'timeout',
  'no-runner': 'infrastructure',
  'did-not-start': 'config',
  'failed-step': 'unknown',
  cancelled: 'unknown',
  exit: 'unknown',
};

const CANCELLED = 'It was stopped from outside, most often because another job failed first: look at that one.';

/** Adds what rules and known symptoms say about a cause. */
export function applyRules({ cause, lead, group }: Case, rules: readonly Rule[]): Case {
  const { type, clues } = lead.failure;
  const lines = [
    cause.headline.text,
    ...cause.tests.map(({ name }) => name),
    ...cause.excerpts.flatMap((excerpt) => excerpt.lines),
  ];
  const rule = rules.find(({ match }) => lines.some(containing(match)));
  const [found] = symptomsIn(cause.headline.text);
  // A test or a compiler may quote any words at all, so only a broken world is taken at its word there.
  const symptom =
    type === 'error' || found?.kind === 'infrastructure' || (found?.kind === 'lint' && type !== 'test')
      ? found
      : undefined;
  const facts: Cause['facts'] = {
    ...cause.facts,
    settledKind: rule?.kind ?? BY_SIGNAL[clues?.signal ?? ''] ?? null,
    settledNextStep: rule?.['next-step'] ?? null,
    command: clues?.signal === 'cancelled' ? null : cause.facts.command,
    policyCheck: symptom?.policy ?? false,
    advice: clues?.signal === 'cancelled' ? CANCELLED : (symptom?.advice ?? null),
  };
  return { cause: { ...cause, facts }, lead, group };
}
