import { parse, YAMLError } from 'yaml';
import * as z from 'zod';
import { ok, refused } from '../base/outcome.js';
import { KINDS } from '../failure/kinds.js';
import { type Limits, MAX_LIMITS } from '../system1/limits.js';
import { choiceSchema, haveUniqueIds, ordinalSchema, predicateSchema } from '../system1/questions.js';
import { oneOf, type Parser, share, yesOrNo } from './values.js';

/** The settings that are written in YAML. JSON is valid YAML, so it is accepted too. */

/** `form` says in plain words what the setting should be, and `item` what one entry of a list is called. */
function structured<Value>(schema: z.ZodType<Value>, form = 'the documented form', item = 'entry'): Parser<Value> {
  return (typed) => {
    try {
      const parsed = schema.safeParse(parse(typed, { logLevel: 'error' }), { error: inPlainWords });
      if (parsed.success) return ok(parsed.data);
      const [{ path = [], message = '' } = {}] = parsed.error.issues;
      const place = path.map((part) => (typeof part === 'number' ? `${item} ${part + 1}` : `\`${String(part)}\``));
      return refused(`${form}, but ${place.join(': ') || 'it'} ${message}`);
    } catch (error) {
      const line = error instanceof YAMLError ? error.linePos?.[0].line : undefined;
      const where = line ? `line ${line}` : 'it';
      return refused(
        `${form}, but ${where} is not valid YAML. Close each bracket, and quote text that holds \`: \` or starts with \`*\``,
      );
    }
  };
}

function inPlainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'unrecognized_keys') return `has the unknown key \`${issue.keys[0]}\``;
  if (issue.code !== 'invalid_type') return undefined;
  const names: Partial<Record<string, string>> = { array: 'a list', object: 'keys with values', string: 'text' };
  return issue.input === undefined ? 'is missing' : `must be ${names[issue.expected] ?? `a ${issue.expected}`}`;
}

/** A field that is typed as a setting would be. */
function typedAs<Value>(parser: Parser<Value>): z.ZodType<Value> {
  return z.unknown().transform((typed, context) => {
    const parsed = parser(String(typed).trim());
    if (!parsed.ok) context.addIssue(`must be ${parsed.reason}`);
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
  'a list of rules, such as `- { match: ECONNRESET, kind: infrastructure }`',
  'rule',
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
