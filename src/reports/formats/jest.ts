import * as z from 'zod';
import { jsonFormat, someNumber, someText, someTexts } from '../json/format.js';

const caseSchema = z.object({
  status: someText,
  title: someText,
  ancestorTitles: someTexts,
  failureMessages: someTexts,
  retryReasons: someTexts,
  invocations: someNumber,
  location: z.object({ line: someNumber }).nullable().catch(null),
});

const reportSchema = z.object({
  success: z.boolean().catch(true),
  wasInterrupted: z.boolean().catch(false),
  testResults: z.array(
    z.object({
      name: someText,
      status: someText,
      message: someText,
      assertionResults: z.array(caseSchema).default([]),
    }),
  ),
});

/** Vitest writes the same. */
export const jest = jsonFormat(reportSchema, ({ testResults, success, wasInterrupted }, run) => {
  for (const { name: path, status, message, assertionResults: cases } of testResults) {
    for (const each of cases) {
      const name = [...each.ancestorTitles, each.title].filter(Boolean).join(' › ');
      const detail = [...each.failureMessages, ...each.retryReasons].join('\n');
      const failed = { name, path, line: each.location?.line, detail };
      if (each.status === 'failed') run.fail(failed);
      else if (each.status === 'passed' && (each.invocations > 1 || detail !== '')) run.passOnRetry(failed);
      else if (each.status === 'passed') run.pass();
      else if (each.status !== '') run.skip();
    }
    if (status === 'failed' && !cases.some((each) => each.status === 'failed')) {
      run.failOutsideCases({ name: path, path, detail: message });
    }
  }
  if (wasInterrupted) run.interrupted = true;
  else if (!success && run.failures.length === 0)
    run.failOutsideCases({ name: 'The test run', message: 'The run failed, though no test did' });
});
