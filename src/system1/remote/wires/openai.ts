import * as z from 'zod';
import type { RawAnswer } from '../../answers.js';
import type { Question } from '../../questions.js';
import { factsOf, modelSchema, usageSchema, type Wire } from './wire.js';

/** OpenAI's Decisions endpoint, as `src/resources/decisions.ts` in its Node SDK describes it. */
export const openaiWire: Wire = {
  request(request, model) {
    const facts = factsOf(request);
    const input = typeof facts === 'string' ? facts : JSON.stringify(facts);
    return { model, input, questions: request.questions.map(wireQuestion) };
  },
  reply(json, asked) {
    const { data } = replySchema.safeParse(json);
    if (data?.answers.length !== asked.length) return undefined;
    // Answers come in the order of the questions, and need not repeat their names.
    const answers = data.answers.map(({ name, ...answer }, at) => [name ?? asked[at]?.id, rawAnswer(answer)]);
    return { ...data, answers: Object.fromEntries(answers) };
  },
};

function wireQuestion(question: Question): object {
  const { id: name, instructions } = question;
  if (question.type === 'predicate') return { name, type: 'predicate', instructions };
  if (question.type === 'ordinal')
    return { name, type: 'score', instructions, levels: question.levels.map((label) => ({ label })) };
  const choices = Object.entries(question.options).map(([value, description]) =>
    description === null ? { value } : { value, description },
  );
  return { name, type: 'choice', instructions, choices };
}

const distribution = {
  probabilities: z
    .array(z.object({ value: z.union([z.string(), z.number()]), probability: z.number() }))
    .transform((all) => Object.fromEntries(all.map(({ value, probability }) => [value, probability]))),
  confidence: z.number(),
};

const answerSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('predicate'), probability: z.number() }),
  z.object({ type: z.literal('choice'), choice: z.string(), ...distribution }),
  z.object({ type: z.literal('score'), score: z.number(), ...distribution }),
  z.object({ type: z.literal('refusal') }),
]);

const replySchema = z.object({
  model: modelSchema,
  answers: z.array(answerSchema.and(z.object({ name: z.string().nullish() }))),
  usage: usageSchema,
});

function rawAnswer(answer: z.infer<typeof answerSchema>): RawAnswer {
  if (answer.type === 'predicate') return { type: 'predicate', probabilityTrue: answer.probability };
  return answer.type === 'score' ? { ...answer, type: 'ordinal' } : answer;
}
