import * as z from 'zod';
import { type Outcome, ok, refused } from '../base/outcome.js';
import { haveUniqueIds, questionSchema } from './questions.js';

const lineNumber = z.int().min(1).optional();

const pathSchema = z
  .strictObject({ path: z.string().min(1), startLine: lineNumber, endLine: lineNumber })
  .refine(({ startLine = 1, endLine = Infinity }) => startLine <= endLine, 'startLine is after endLine');

const requestSchema = z
  .strictObject({
    state: z.union([z.string(), z.array(z.json()), z.record(z.string(), z.json())]).optional(),
    paths: z.array(z.preprocess((path) => (typeof path === 'string' ? { path } : path), pathSchema)).default([]),
    evidenceRefs: z.array(z.string()).default([]),
    questions: z.array(questionSchema).min(1).refine(haveUniqueIds, 'ids must be unique'),
  })
  .refine(
    ({ state = '', paths, evidenceRefs }) => state !== '' || paths.length + evidenceRefs.length > 0,
    'needs a state, a path or an evidence ref',
  );

export type AskRequest = z.input<typeof requestSchema>;
export type ValidRequest = z.output<typeof requestSchema>;
export type PathRange = z.output<typeof pathSchema>;

export function validateRequest(request: unknown): Outcome<ValidRequest> {
  try {
    const parsed = requestSchema.safeParse(request);
    if (parsed.success) return ok(parsed.data);
    const [issue] = parsed.error.issues;
    return refused(`${issue?.path.join('.') || 'request'}: ${issue?.message}`);
  } catch {
    return refused('state: is circular or nested too deeply');
  }
}
