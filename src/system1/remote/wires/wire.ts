import * as z from 'zod';
import type { RawAnswer } from '../../answers.js';
import type { Json, ProviderRequest, Usage } from '../../provider.js';
import type { Question } from '../../questions.js';

/** One provider's way of writing the core's requests and replies. */
export interface Wire {
  request(request: ProviderRequest, model: string): object;
  /** Undefined when it is no reply in this wire's form. The core checks the answers themselves. */
  reply(json: unknown, asked: readonly Question[]): WireReply | undefined;
}

export interface WireReply {
  model: string | null;
  answers: Record<string, RawAnswer>;
  usage: Usage | null;
}

/** All that the questions are about, as one value. */
export function factsOf({ state, sources }: ProviderRequest): Json | undefined {
  const evidence = sources.map(({ type, name, ranges, text }) => ({
    type,
    name,
    lines: ranges.map((range) => range.join('-')).join(', '),
    text,
  }));
  return evidence.length > 0 ? { ...(state === undefined ? {} : { facts: state }), evidence } : state;
}

const reported = z.number().min(0).nullable().catch(null);

/** A name that is shown to people, so it may hold nothing but a name. */
export const modelSchema = z
  .string()
  .regex(/^[\w~./:@-]{1,100}$/)
  .nullable()
  .catch(null);

export const usageSchema = z
  .object({
    input_tokens: reported,
    output_tokens: reported,
    prompt_tokens: reported,
    completion_tokens: reported,
    cost: reported,
  })
  .transform(
    (usage): Usage => ({
      inputTokens: usage.input_tokens ?? usage.prompt_tokens,
      outputTokens: usage.output_tokens ?? usage.completion_tokens,
      cost: usage.cost,
    }),
  )
  .nullable()
  .catch(null);
