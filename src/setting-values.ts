import * as z from 'zod';
import { isSafeUrl } from './system1/remote/hosts.js';
import { messageOf } from './text/words.js';

/** Schemas from what people type to typed values. Each message completes "expected …". */

const trimmed = z.string().trim();
const word = trimmed.toLowerCase();

export const text = trimmed;

export const lines = z.string().transform((value) =>
  value
    .split(/[\r\n]+/)
    .map((line) =>
      line
        .trim()
        .replace(/^- +/, '')
        .replace(/^(["'])(.*)\1$/, '$2'),
    )
    .filter((line) => line !== '' && !line.startsWith('# ')),
);

export function oneOf<const Choices extends readonly [string, ...string[]]>(...choices: Choices) {
  return word.pipe(z.enum(choices, `one of ${choices.join(', ')}`));
}

export function someOf<const Choices extends readonly [string, ...string[]]>(...choices: Choices) {
  const expected = `some of ${choices.join(', ')}`;
  return word
    .transform((value) => value.split(/[\s,;[\]"'-]+/).filter(Boolean))
    .pipe(z.array(z.enum(choices, expected)).min(1, expected));
}

export const yesOrNo = word.pipe(z.stringbool({ error: 'true or false' }));

const SHARE = 'a number from 0 to 1, or a percentage such as 85%';

export const share = trimmed
  .regex(/^(?:\d+(?:[.,]\d*)?|[.,]\d+)\s*%?$/, SHARE)
  .transform((value) => Number(`${value.replace(',', '.').replace(/\s*%/, 'e-2')}`))
  .pipe(z.number().max(1, SHARE));

export function numberFrom(least: number, most: number, { whole = false } = {}) {
  const expected = `a ${whole ? 'whole ' : ''}number from ${least} to ${most}`;
  return trimmed
    .regex(whole ? /^\d+$/ : /^\d+(?:[.,]\d{1,2})?$/, expected)
    .transform((value) => Number(value.replace(',', '.')))
    .pipe(z.number().min(least, expected).max(most, expected));
}

/** Inline YAML, of which JSON is a part. The parser is loaded only when there is something to parse. */
export function structured<Value>(schema: z.ZodType<Value>, whenBlank: Value): z.ZodType<Value, string> {
  return trimmed.transform(async (value, context) => {
    if (value === '') return whenBlank;
    const fail = (message: string): never => {
      context.addIssue({ code: 'custom', message });
      return z.NEVER;
    };
    const { parse } = await import('yaml');
    try {
      const parsed = schema.safeParse(parse(value, { logLevel: 'error' }));
      const [issue] = parsed.error?.issues ?? [];
      return parsed.success
        ? parsed.data
        : fail(`the documented form (${[issue?.path.join('.'), issue?.message].filter(Boolean).join(': ')})`);
    } catch (error) {
      return fail(`YAML or JSON (${messageOf(error).split(/:?\n/, 1)[0]})`);
    }
  });
}

/** Consent is never guessed at. */
export const consent = trimmed
  .pipe(z.enum(['true', 'false'], 'exactly true or false'))
  .transform((value) => value === 'true');

export const endpoint = trimmed.refine(
  (url) => url === '' || isSafeUrl(url),
  'an https address, or http on loopback, with no password',
);
