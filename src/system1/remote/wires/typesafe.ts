import * as z from 'zod';
import type { RawAnswer } from '../../answers.js';
import type { Question } from '../../questions.js';
import { factsOf, modelSchema, usageSchema, type Wire } from './wire.js';

/** TypeSafe's request and reply format, which other hosts copy. */
export const typesafeWire: Wire = {
  request: (request, model) => ({
    model,
    state: factsOf(request),
    questions: Object.fromEntries(request.questions.map((question) => [question.id, wireQuestion(question)])),
  }),
  reply: (json) => replySchema.safeParse(json).data,
};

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

const replySchema = z.object({
  model: modelSchema,
  answers: z.record(z.string(), answerSchema),
  usage: usageSchema,
});
