import * as z from 'zod';

const text = z.string().regex(/\S/, 'must not be empty');
const shared = {
  id: z.string().regex(/^[A-Za-z][\w.-]{0,63}$/, 'must start with a letter and have at most 64 ASCII characters'),
  instructions: text,
};

const options = z
  .record(text, z.string().nullable())
  .refine((labels) => Object.keys(labels).length >= 2, 'needs at least two options')
  .refine((labels) => 'other' in labels || 'unknown' in labels, 'must include "other" or "unknown"');

export const choiceSchema = z.strictObject({ ...shared, type: z.literal('choice'), options });
export const predicateSchema = z.strictObject({ ...shared, type: z.literal('predicate') });
export const ordinalSchema = z.strictObject({
  ...shared,
  type: z.literal('ordinal'),
  levels: z.array(text).min(2).max(10),
});
export const questionSchema = z.discriminatedUnion('type', [choiceSchema, predicateSchema, ordinalSchema]);

export type Question = z.infer<typeof questionSchema>;
export type ChoiceQuestion = z.infer<typeof choiceSchema>;
export type OrdinalQuestion = z.infer<typeof ordinalSchema>;

export function haveUniqueIds(questions: ReadonlyArray<{ id: string }>): boolean {
  return new Set(questions.map(({ id }) => id)).size === questions.length;
}
