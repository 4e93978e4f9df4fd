import { sumOf } from '../base/collections.js';
import { byteLength, jsonBytes } from '../text/bytes.js';
import type { Limits } from './limits.js';
import type { ProviderRequest } from './provider.js';

const CHARACTERS_PER_TOKEN = 2.5;
const TOKEN_WINDOW = 32_768;
const WARN_AT_SHARE = 0.8;

export interface SizeBreakdown {
  files: number;
  questions: number;
  stateBytes: number;
  sourceBytes: number;
  questionsBytes: number;
  requestBytes: number;
  /** Null for a local provider, which has no window. */
  estimatedTokens: number | null;
  /** The limits that the request is over. */
  exceeded: string[];
}

export function measure(request: ProviderRequest, body: string, limits: Limits, remote: boolean): SizeBreakdown {
  const size = {
    files: request.sources.length,
    questions: request.questions.length,
    stateBytes: request.state === undefined ? 0 : jsonBytes(request.state),
    sourceBytes: sumOf(request.sources, ({ bytes }) => bytes),
    questionsBytes: jsonBytes(request.questions),
    requestBytes: byteLength(body),
    estimatedTokens: remote ? Math.ceil(body.length / CHARACTERS_PER_TOKEN) : null,
  };
  const over = {
    maxFiles: size.files > limits.maxFiles,
    maxQuestions: size.questions > limits.maxQuestions,
    maxStateBytes: size.stateBytes > limits.maxStateBytes,
    maxSourceBytes: size.sourceBytes > limits.maxSourceBytes,
    maxQuestionsBytes: size.questionsBytes > limits.maxQuestionsBytes,
    maxRequestBytes: size.requestBytes > limits.maxRequestBytes,
    tokenWindow: (size.estimatedTokens ?? 0) > TOKEN_WINDOW,
  };
  return { ...size, exceeded: Object.entries(over).flatMap(([limit, isOver]) => (isOver ? [limit] : [])) };
}

export function sizeWarnings({ estimatedTokens }: SizeBreakdown): string[] {
  if ((estimatedTokens ?? 0) <= TOKEN_WINDOW * WARN_AT_SHARE) return [];
  return [`About ${estimatedTokens} tokens, close to the provider's window of ${TOKEN_WINDOW}.`];
}
