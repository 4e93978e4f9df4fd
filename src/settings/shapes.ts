import { parse } from 'yaml';
import * as z from 'zod';
import { ok, refused } from '../base/outcome.js';
import { KINDS } from '../failure/kinds.js';
import { type Limits, MAX_LIMITS } from '../system1/limits.js';
import { choiceSchema, haveUniqueIds, ordinalSchema, predicateSchema } from '../system1/questions.js';
import { messageOf } from '../text/words.js';
import { oneOf, type Parser, share, yesOrNo } from './values.js';

/** The settings that are written in YAML. JSON is valid YAML, so it is accepted too. */

function structured<Value>(schema: z.ZodType<Value>): Parser<Value> {
  return (typed) => {
    try {
      const parsed = schema.safeParse(parse(typed, { logLevel: 'error' }));
      if (parsed.success) return ok(parsed.data);
      const [issue] = parsed.error.issues;
      return refused(`the documented form (${[issue?.path.join('.'), issue?.message].filter(Boolean).join(': ')})`);
    } catch (error) {
      return refused(`YAML or JSON (${messageOf(error).split(/:?\n/, 1)[0]})`);
    }
  };
}

/** A field that is typed as a setting would be. */
function typedAs<Value>(parser: Parser<Value>): z.ZodType<Value> {
  return z.unknown().transform((typed, context) => {
    const parsed = parser(String(typed).trim());
    if (!parsed.ok) context.addIssue(parsed.reason);
    return parsed.ok ? parsed.value : z.NEVER;
  });
}

const text = z.string().trim();

export const rules = structured(
  z.array(
    z
      .strictObject({
        match: text.regex(/[^*\s]/, 'must hold some text'),
        kind: typedAs(oneOf(...KINDS)).optional(),
        flaky: typedAs(yesOrNo).optional(),
        'next-step': text.max(500).optional(),
      })
      .refine(({ kind, flaky }) => kind !== undefined || flaky, {
        path: ['kind'],
        message: 'is needed unless flaky is true',
      }),
  ),
);

const atMost = ([name, most]: [string, number]) => [
  name,
  z
    .int()
    .min(name === 'maxRemoteCalls' ? 0 : 1)
    .max(most, `may only be lowered from ${most}`)
    .optional(),
];

export const limits: Parser<Partial<Limits>> = structured(
  z.strictObject(Object.fromEntries(Object.entries(MAX_LIMITS).map(atMost))),
);

const extras = { threshold: typedAs(share).optional(), label: text.min(1).max(50).optional() };

export const questions = structured(
  z
    .array(
      z.discriminatedUnion('type', [
        choiceSchema.extend(extras),
        predicateSchema.extend(extras),
        ordinalSchema.extend(extras),
      ]),
    )
    .max(MAX_LIMITS.maxQuestions)
    .refine(haveUniqueIds, 'ids must be unique')
    .refine((all) => !all.some(({ id }) => id.startsWith('triage_')), 'ids that start with triage_ are taken'),
);
