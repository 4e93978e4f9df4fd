import * as z from 'zod';
import { jsonFormat, someNumber, someText } from '../json/format.js';
import type { TestRun } from '../test-run.js';

const casesSchema = z
  .array(
    z.object({
      title: someText,
      fullTitle: someText,
      state: someText,
      pass: z.boolean().catch(false),
      fail: z.boolean().catch(false),
      err: z.object({ message: someText, estack: someText }).catch({ message: '', estack: '' }),
    }),
  )
  .default([]);

type Case = z.infer<typeof casesSchema>[number];

interface Suite {
  file: string;
  fullFile: string;
  beforeHooks: Case[];
  afterHooks: Case[];
  tests: Case[];
  suites: Suite[];
}

const suiteSchema: z.ZodType<Suite> = z.object({
  file: someText,
  fullFile: someText,
  beforeHooks: casesSchema,
  afterHooks: casesSchema,
  tests: casesSchema,
  suites: z.array(z.lazy(() => suiteSchema)).default([]),
});
// `other` counts the failed hooks.
const statsSchema = z.object({ passes: z.number(), failures: z.number(), other: someNumber });
const reportSchema = z.union([
  // A file with no tests is written as `false`.
  z.object({ stats: statsSchema, results: z.array(z.union([suiteSchema, z.literal(false), z.null()])) }),
  // Before version 4, there was one root suite.
  z
    .object({ stats: statsSchema, suites: suiteSchema })
    .transform((report) => ({ stats: report.stats, results: [report.suites] })),
]);

/** Cypress's usual report, for one spec or merged. */
export const mochawesome = jsonFormat(reportSchema, ({ stats, results }, run) => {
  for (const suite of results) if (suite) readSuite(suite, '', run);
  run.failIfNoneListed(stats.failures + stats.other);
});

/** Under Cypress only the root suite names its file. */
function readSuite(suite: Suite, fileAbove: string, run: TestRun): void {
  const path = suite.fullFile || suite.file || fileAbove;
  const hasFailed = ({ fail, state }: Case): boolean => fail || state === 'failed';
  const describe = ({ fullTitle, title, err }: Case) => ({
    name: fullTitle || title,
    path,
    message: err.message,
    detail: err.estack,
  });
  for (const hook of [...suite.beforeHooks, ...suite.afterHooks].filter(hasFailed))
    run.failOutsideCases(describe(hook));
  for (const test of suite.tests) {
    if (hasFailed(test)) run.fail(describe(test));
    else if (test.pass || test.state === 'passed') run.pass();
    else run.skip();
  }
  for (const inner of suite.suites) readSuite(inner, path, run);
}
