import * as z from 'zod';
import type { TestRun } from '../test-run.js';

/** Reads the document and returns true, if it is of this format. */
type JsonFormat = (document: unknown, run: TestRun) => boolean;

export function jsonFormat<Report>(
  schema: z.ZodType<Report>,
  read: (report: Report, run: TestRun) => void,
): JsonFormat {
  return (document, run) => {
    const parsed = schema.safeParse(document);
    if (parsed.success) read(parsed.data, run);
    return parsed.success;
  };
}

/** Fields that a tool may leave out or fill with something else, which must not cost the whole report. */
export const someText = z.string().catch('');
export const someNumber = z.number().catch(0);
export const someTexts = z.array(z.string()).catch([]);
