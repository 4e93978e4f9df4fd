import type { Evidence } from '../evidence/store.js';
import type { Answers } from './answers.js';
import type { ProviderFailure, Usage } from './provider.js';
import type { SizeBreakdown } from './size.js';

export type Refusal =
  | 'invalid_input'
  | 'source_denied'
  | 'source_changed'
  | 'evidence_incomplete'
  | 'evidence_unavailable'
  | 'state_too_large'
  | 'budget_exhausted'
  | 'budget_unreadable';

/** Why a call gave no answers. `detail` is our own words, never a source's or a provider's. */
export type NoAnswer = { detail?: string; size?: SizeBreakdown } & (
  | { status: 'skipped'; reason: 'consumer_off' | 'not_approved' | 'missing_key' | 'dry_run' }
  | { status: 'unavailable'; reason: Refusal | ProviderFailure }
  | { status: 'unsupported' | 'cancelled' | 'stale'; reason?: never }
);

export interface ProviderSummary {
  name: string;
  requestedModel: string | null;
  returnedModel: string | null;
  latencyMs: number;
  attempts: number;
  usage: Usage | null;
}

/** What came of one call. It holds hashes and ranges of its sources, never their text. */
export type Evaluation = ({ status: 'ok'; reason?: never; detail?: never } | NoAnswer) & {
  advisory: true;
  evaluationId: string;
  answers: Answers;
  sourceSummary: Array<Omit<Evidence, 'text'>>;
  provider: ProviderSummary;
  warnings: string[];
};

export function unavailable(reason: Refusal | ProviderFailure, detail?: string): NoAnswer {
  return { status: 'unavailable', reason, ...(detail ? { detail } : {}) };
}
