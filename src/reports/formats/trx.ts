import type { TestRun } from '../test-run.js';
import type { XmlElement } from '../xml/element.js';
import type { XmlFormat } from '../xml/read-xml.js';

const PASSED = /^(?:Passed|PassedButRunAborted|Completed|Warning)$/;
const SKIPPED = /^(?:NotExecuted|Inconclusive|NotRunnable|Pending)$/;
const RUN_WENT_WELL = /^(?:Completed|Passed|Warning|Inconclusive|NotExecuted)$/;
const HOST_DIED = /abort|crash|timed? ?out/i;

export const trx: XmlFormat = {
  roots: ['TestRun'],
  texts: ['Message', 'StackTrace', 'Text'],
  handlers(run) {
    let errors: string[] = [];
    let failuresBefore = 0;
    const result = (element: XmlElement): void => readResult(element, run);
    return {
      UnitTestResult: result,
      WebTestResult: result,
      GenericTestResult: result,
      RunInfo(info) {
        if (info.attribute('outcome') === 'Error' && errors.length < 50) errors.push(info.textAt('Text') ?? '');
      },
      // The summary may come before the results or after them, so it is weighed when both are known.
      TestRun(root) {
        const outcome = root.child('ResultSummary')?.attribute('outcome') ?? 'Completed';
        const crash = errors.find((error) => HOST_DIED.test(error) && !error.includes('[FAIL]'));
        if (crash || (!RUN_WENT_WELL.test(outcome) && run.counts.failed === failuresBefore)) {
          run.failOutsideCases({
            name: 'The test run',
            message: crash ?? errors[0] ?? `The test run ended as ${outcome}`,
          });
        }
        errors = [];
        failuresBefore = run.counts.failed;
      },
    };
  },
};

/** Any outcome that is not known to be harmless is a failure: `Timeout`, `Aborted`, `Error` and the rest. */
function readResult(result: XmlElement, run: TestRun): void {
  const outcome = result.attribute('outcome') ?? 'Error';
  // A data-driven test repeats the outcome of its rows.
  const onlySumsUp =
    result.child('InnerResults') && (result.holdsFailure || PASSED.test(outcome) || SKIPPED.test(outcome));
  if (onlySumsUp) return;
  if (PASSED.test(outcome)) run.pass();
  else if (SKIPPED.test(outcome)) run.skip();
  else {
    result.markFailure();
    run.fail({
      name: result.attribute('testName') ?? '',
      message: result.textAt('Output', 'ErrorInfo', 'Message') ?? `The test ended as ${outcome}`,
      detail: result.textAt('Output', 'ErrorInfo', 'StackTrace'),
    });
  }
}
