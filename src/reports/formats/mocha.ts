import * as z from 'zod';
import { jsonFormat, someNumber, someText } from '../json/format.js';

const casesSchema = z.array(
  z.object({
    title: someText,
    fullTitle: someText,
    file: someText,
    currentRetry: someNumber,
    err: z.object({ message: someText, stack: someText }).catch({ message: '', stack: '' }),
  }),
);

const reportSchema = z.object({
  stats: z.object({ passes: z.number(), failures: z.number() }),
  tests: casesSchema,
  pending: casesSchema.default([]),
  failures: casesSchema.optional(),
  passes: casesSchema.default([]),
});

const HOOK = /^"(?:before|after) (?:all|each)" hook/;

export const mocha = jsonFormat(reportSchema, ({ tests, pending, failures, passes }, run) => {
  const describe = ({ fullTitle, title, file, err }: (typeof tests)[number]) => ({
    name: fullTitle || title,
    path: file,
    message: err.message,
    detail: err.stack,
  });
  // The lists by outcome come last, so a file that is cut off may have only `tests`.
  for (const failed of failures ?? tests.filter(({ err }) => err.message || err.stack)) {
    if (HOOK.test(failed.title)) run.failOutsideCases(describe(failed));
    else run.fail(describe(failed));
  }
  for (const passed of passes) {
    if (passed.currentRetry > 0) run.passOnRetry(describe(passed));
    else run.pass();
  }
  for (const _ of pending) run.skip();
});
