import * as z from 'zod';
import { KINDS } from './result.js';
import { oneOf, share, text } from './setting-values.js';
import { type Limits, MAX_LIMITS } from './system1/limits.js';
import { choiceSchema, haveUniqueIds, ordinalSchema, predicateSchema } from './system1/questions.js';

/** The settings that are written in YAML. Each schema is built only if its setting is given. */

export const rulesSchema = z.lazy(() =>
  z.array(
    z.strictObject({
      match: text.regex(/[^*\s]/, 'must hold some text'),
      kind: oneOf(...KINDS),
      'next-step': text.max(500).optional(),
    }),
  ),
);

export const limitsSchema: z.ZodType<Partial<Limits>> = z.lazy(() => {
  const atMost = ([name, most]: [string, number]) => [
    name,
    z
      .int()
      .min(name === 'maxRemoteCalls' ? 0 : 1)
      .max(most, `may only be lowered from ${most}`)
      .optional(),
  ];
  return z.strictObject(Object.fromEntries(Object.entries(MAX_LIMITS).map(atMost)));
});

export const questionsSchema = z.lazy(() => {
  const extras = { threshold: z.coerce.string().pipe(share).optional(), label: text.min(1).max(50).optional() };
  return z
    .array(
      z.discriminatedUnion('type', [
        choiceSchema.extend(extras),
        predicateSchema.extend(extras),
        ordinalSchema.extend(extras),
      ]),
    )
    .max(MAX_LIMITS.maxQuestions)
    .refine(haveUniqueIds, 'ids must be unique')
    .refine(
      (questions) => !questions.some(({ id }) => id.startsWith('triage_')),
      'ids that start with triage_ are taken',
    );
});
