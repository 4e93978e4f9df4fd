import type { Evidence } from '../evidence/store.js';
import type { RawAnswer } from './answers.js';
import type { Question } from './questions.js';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

export type Source = Pick<Evidence, 'type' | 'name' | 'text' | 'bytes' | 'ranges' | 'exitCode'>;

export interface ProviderRequest {
  state: Json | undefined;
  sources: Source[];
  questions: Question[];
}

/** As the provider reported it. What it left out is null. */
export interface Usage {
  inputTokens: number | null;
  outputTokens: number | null;
  cost: number | null;
}

export type ProviderFailure =
  | 'timeout'
  | 'network'
  | 'auth'
  | 'billing'
  | 'blocked'
  | 'rate_limit'
  | 'overloaded'
  | 'context_overflow'
  | 'rejected'
  | 'invalid_response';

export type ProviderReply = { attempts: number } & (
  | { status: 'ok'; answers: Record<string, RawAnswer>; model: string | null; usage: Usage | null }
  | { status: 'unavailable'; reason: ProviderFailure }
  | { status: 'unsupported' }
);

export interface CallOptions {
  /** Retries included. */
  timeoutMs: number;
  signal?: AbortSignal | undefined;
}

export interface Provider {
  name: string;
  model: string;
  /** A remote provider needs consent, and counts against the call budget. */
  remote: boolean;
  missingKey?: boolean;
  /** The exact text of the request, which is what the byte limit measures. */
  serialise(request: ProviderRequest): string;
  answer(request: ProviderRequest, options: CallOptions): Promise<ProviderReply>;
}
