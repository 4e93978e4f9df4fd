import * as z from 'zod';
import { jsonFormat, someNumber, someText } from '../json/format.js';

const caseSchema = z.object({
  name: someText,
  status: someText,
  message: someText,
  trace: someText,
  filePath: someText,
  line: someNumber,
  flaky: z.boolean().catch(false),
  retries: someNumber,
});

const reportSchema = z.object({
  results: z.object({ summary: z.object({ failed: someNumber }).optional(), tests: z.array(caseSchema) }),
});

export const ctrf = jsonFormat(reportSchema, ({ results: { tests, summary } }, run) => {
  for (const { name, status, message, trace, filePath, line, flaky, retries } of tests) {
    const failed = { name, path: filePath, line, message, detail: trace };
    if (status === 'failed') run.fail(failed);
    else if (status !== 'passed') run.skip();
    else if (flaky || retries > 0) run.passOnRetry(failed);
    else run.pass();
  }
  run.failIfNoneListed(summary?.failed ?? 0);
});
