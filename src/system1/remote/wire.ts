import * as z from 'zod';
import type { RawAnswer } from '../answers.js';
import type { ProviderRequest, Usage } from '../provider.js';
import type { Question } from '../questions.js';

/** TypeSafe's request and reply format, which other hosts copy. */

export function toWire({ state, sources, questions }: ProviderRequest, model: string): string {
  const evidence = sources.map(({ type, name, ranges, text }) => ({
    type,
    name,
    lines: ranges.map((range) => range.join('-')).join(', '),
    text,
  }));
  return JSON.stringify({
    model,
    state: evidence.length > 0 ? { facts: state, evidence } : state,
    questions: Object.fromEntries(questions.map((question) => [question.id, wireQuestion(question)])),
  });
}

function wireQuestion(question: Question): object {
  const { instructions } = question;
  if (question.type === 'predicate') return { type: 'noul', instructions };
  if (question.type === 'ordinal') return { type: 'score', instructions, criteria: question.levels };
  // Some hosts take only strings as descriptions.
  const described = Object.entries(question.options).map(([label, description]) => [label, description ?? label]);
  return { type: 'choice', instructions, criteria: Object.fromEntries(described) };
}

const distribution = {
  probabilities: z.record(z.string(), z.number()).nullable().default(null),
  confidence: z.number().nullable().default(null),
};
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

const answerSchema = z.union([
  z
    .object({ type: z.literal('noul').optional(), noul: z.number() })
    .transform(({ noul }): RawAnswer => ({ type: 'predicate', probabilityTrue: noul })),
  z
    .object({ type: z.literal('choice').optional(), choice: z.string(), ...distribution })
    .transform((answer): RawAnswer => ({ ...answer, type: 'choice' })),
  z
    .object({ type: z.literal('score').optional(), score: z.number(), ...distribution })
    .transform((answer): RawAnswer => ({ ...answer, type: 'ordinal' })),
]);

export const replySchema = z.object({
  model: modelSchema,
  answers: z.record(z.string(), answerSchema),
  usage: usageSchema,
});
