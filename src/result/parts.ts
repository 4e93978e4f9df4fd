import * as z from 'zod';
import type { Allowed } from '../shell/allowed.js';

/** Small shapes that several parts of a result share. */

export const text = z.string();
export const link = z.object({ name: text, url: text.nullable() });
export const place = z.object({ path: text, line: z.number().nullable() });
export const proof = z.object({ text, url: text.nullable() });
export const noticeSchema = z.object({
  code: text,
  message: text,
  gap: z.boolean().describe('Evidence is missing, so the status cannot be `passed`.'),
});

/** Only the gate can make one, so nothing else can reach a reader as a command. */
export const command = text as unknown as z.ZodType<Allowed, string>;

/** A field that older results lack. It is optional in a saved result, and required once `openResult` has filled it in. */
export function addedLater<Field extends z.ZodType>(field: Field): z.ZodDefault<Field> {
  return field.optional() as unknown as z.ZodDefault<Field>;
}
