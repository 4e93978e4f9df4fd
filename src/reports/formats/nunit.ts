import type { FailedCase } from '../failed-case.js';
import type { TestRun } from '../test-run.js';
import type { XmlElement } from '../xml/element.js';
import type { XmlFormat } from '../xml/read-xml.js';

const FAILED = /^(?:Fail(?:ed|ure)|Error|Cancelled|SetUpError)$/i;
const PASSED = /^(?:Passed|Success|Warning)$/i;

/** Versions 2 and 3, which differ in their root and in how they spell a result. */
export const nunit: XmlFormat = {
  roots: ['test-run', 'test-results', 'test-suite'],
  texts: ['message', 'stack-trace'],
  handlers: (run) => ({
    'test-case': (element) => readCase(element, run),
    'test-suite': (element) => readSuite(element, run),
    'test-run': (element) => readSuite(element, run),
  }),
};

/** The oldest files have no `result`. */
function resultOf(element: XmlElement): string {
  if (/^false$/i.test(element.attribute('executed') ?? '')) {
    const stated = element.attribute('result');
    return !stated || PASSED.test(stated) ? 'Ignored' : stated;
  }
  const failed = /^false$/i.test(element.attribute('success') ?? '') || element.child('failure');
  return element.attribute('result') ?? (failed ? 'Failure' : 'Success');
}

function readCase(element: XmlElement, run: TestRun): void {
  const result = resultOf(element);
  // NUnit counts a test that it cannot run as skipped, and fails the run for it all the same.
  const invalid = result === 'NotRunnable' || element.attribute('label') === 'Invalid';
  if (FAILED.test(result) || invalid) element.markFailure();
  if (FAILED.test(result)) run.fail(describe(element));
  else if (PASSED.test(result)) run.pass();
  else run.skip();
  if (invalid && !FAILED.test(result)) run.failOutsideCases(describe(element));
}

function readSuite(suite: XmlElement, run: TestRun): void {
  const brokeItself = suite.attribute('site') === 'TearDown';
  if (!FAILED.test(suite.attribute('result') ?? '') || (suite.holdsFailure && !brokeItself) || run.cutOff) return;
  suite.markFailure();
  run.failOutsideCases(describe(suite));
}

function describe(element: XmlElement): FailedCase {
  return {
    name: element.attribute('fullname') ?? element.attribute('name') ?? 'The test run',
    message: element.textAt('failure', 'message') ?? element.textAt('reason', 'message'),
    detail: element.textAt('failure', 'stack-trace'),
  };
}
