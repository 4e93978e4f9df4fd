import * as z from 'zod';
import { jsonFormat, someNumber, someText } from '../json/format.js';
import type { TestRun } from '../test-run.js';

const errorSchema = z.object({ message: someText, stack: someText });

const specSchema = z.object({
  title: someText,
  file: someText,
  line: someNumber,
  tests: z
    .array(
      z.object({
        status: someText,
        results: z.array(z.object({ status: someText, error: errorSchema.optional() })).catch([]),
      }),
    )
    .default([]),
});

type Spec = z.infer<typeof specSchema>;

interface Suite {
  title: string;
  file: string;
  specs: Spec[];
  suites: Suite[];
}

const suiteSchema: z.ZodType<Suite> = z.object({
  title: someText,
  file: someText,
  specs: z.array(specSchema).default([]),
  suites: z.array(z.lazy(() => suiteSchema)).default([]),
});

const reportSchema = z.object({
  config: z.object({}),
  suites: z.array(suiteSchema),
  errors: z.array(errorSchema).default([]),
});

export const playwright = jsonFormat(reportSchema, ({ suites, errors }, run) => {
  const readSuite = ({ title, file, specs, suites: inner }: Suite, above: string[]): void => {
    const titles = title === file ? above : [...above, title];
    for (const spec of specs) readSpec(spec, titles, run);
    run.interrupted ||= specs.some(({ tests }) =>
      tests.some(({ results }) => results.some(({ status }) => status === 'interrupted')),
    );
    for (const suite of inner) readSuite(suite, titles);
  };
  for (const suite of suites) readSuite(suite, []);
  for (const { message, stack } of errors) run.failOutsideCases({ name: 'The test run', message, detail: stack });
});

/** A spec has one test for each project, and a test has one result for each attempt. */
function readSpec({ title, file, line, tests }: Spec, titles: string[], run: TestRun): void {
  for (const { status, results } of tests) {
    const error = results.findLast((result) => result.error)?.error;
    const failed = {
      name: [...titles, title].join(' › '),
      path: file,
      line,
      message: error?.message,
      detail: error?.stack,
    };
    if (status === 'expected') run.pass();
    else if (status === 'flaky') run.passOnRetry(failed);
    else if (status === 'skipped') run.skip();
    else if (status === 'unexpected' || error) run.fail(failed);
  }
}
