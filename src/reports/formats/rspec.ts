import * as z from 'zod';
import { jsonFormat, someNumber, someText, someTexts } from '../json/format.js';

const reportSchema = z.object({
  messages: someTexts,
  examples: z.array(
    z.object({
      full_description: z.string(),
      status: someText,
      file_path: someText,
      line_number: someNumber,
      exception: z.object({ class: someText, message: someText, backtrace: someTexts }).nullable().catch(null),
    }),
  ),
  summary: z.object({ errors_outside_of_examples_count: someNumber }).optional(),
});

export const rspec = jsonFormat(reportSchema, ({ examples, messages, summary }, run) => {
  for (const { full_description: name, status, file_path: path, line_number: line, exception } of examples) {
    // The class of a failed expectation says nothing.
    const message =
      exception &&
      (exception.class.startsWith('RSpec::') ? exception.message : `${exception.class}: ${exception.message}`);
    if (status === 'failed') run.fail({ name, path, line, message, detail: exception?.backtrace.join('\n') });
    else if (status === 'passed') run.pass();
    else run.skip();
  }
  if (summary?.errors_outside_of_examples_count) {
    run.failOutsideCases({
      name: 'The test run',
      detail: messages.find((message) => message.includes('error occurred')),
    });
  }
});
