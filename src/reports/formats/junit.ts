import type { FailedCase } from '../failed-case.js';
import type { TestRun } from '../test-run.js';
import type { XmlElement } from '../xml/element.js';
import type { XmlFormat } from '../xml/read-xml.js';

const FAILED = ['failure', 'error'];
/** Surefire and nextest: attempts of a test that passed in the end, and of one that never did. */
const RETRIED = ['flakyFailure', 'flakyError'];
const RERUN = ['rerunFailure', 'rerunError'];
const SKIPPED_STATUS = /^(?:skipped|disabled|notrun|ignored|pending)$/i;
const FAILED_STATUS = /^(?:fail(?:ed|ure)?|error)$/i;
const FILE_NAME = /^\S+\.(?:[cm]?[jt]sx?|py|rb|php|exs|feature)$/;

export const junit: XmlFormat = {
  roots: ['testsuites', 'testsuite'],
  texts: [...FAILED, ...RETRIED, ...RERUN, 'stackTrace', 'system-out', 'system-err', 'skipped'],
  handlers: (run) => ({
    testcase: (element) => readCase(element, run),
    testsuite: (element) => readSuite(element, run),
    testsuites: (element) => readSuite(element, run),
  }),
};

function readCase(element: XmlElement, run: TestRun): void {
  const status = element.attribute('status');
  if (!element.children && !status) {
    run.pass();
    return;
  }

  const failure = firstThatSpeaks(element, FAILED) ?? element.child(...RERUN);
  const retried = element.child(...RETRIED);
  // node:test reports a to-do test that throws with both, and does not fail the run for it.
  const todo = element.child('skipped')?.attribute('type') === 'todo';
  if (!todo && (failure || FAILED_STATUS.test(status ?? ''))) {
    element.markFailure();
    run.fail(describe(element, failure));
  } else if (element.child('skipped') || SKIPPED_STATUS.test(status ?? '')) {
    if (failure) element.markFailure();
    run.skip();
  } else if (retried) {
    element.markFailure();
    run.passOnRetry(describe(element, retried));
  } else {
    run.pass();
  }
}

function readSuite(suite: XmlElement, run: TestRun): void {
  const own = firstThatSpeaks(suite, FAILED);
  const declared = suite.count('failures') + suite.count('errors');
  if (!own && (declared <= 0 || suite.holdsFailure || run.cutOff)) return;
  suite.markFailure();
  const name = suite.attribute('name') || 'The test run';
  const message = `${name} counts ${declared} failed, but lists no failed test`;
  run.failOutsideCases(own ? describe(suite, own) : { name, message, detail: outputOf(suite) });
}

/** Some tools write an empty `<failure/>` before the element that has the message. */
function firstThatSpeaks(element: XmlElement, names: string[]): XmlElement | undefined {
  const all = element.children?.filter((child) => names.includes(child.name));
  return all?.find((child) => child.attribute('message') || child.text.trim()) ?? all?.[0];
}

function describe(element: XmlElement, failure: XmlElement | undefined): FailedCase {
  const name = element.attribute('name') ?? '';
  const group = element.attribute('classname') ?? '';
  const groupIsFile = FILE_NAME.test(group);
  const suiteName = element.parent?.attribute('name') ?? '';
  // node:test gives every case the class "test".
  const prefix = groupIsFile || group === 'test' || name.includes(group) ? '' : group;
  return {
    name: prefix ? `${prefix}${/\s/.test(prefix + name) ? ' › ' : '.'}${name}` : name,
    path:
      failure?.attribute('file') ||
      element.inherited('file') ||
      (groupIsFile ? group : FILE_NAME.test(suiteName) ? suiteName : null),
    line: failure?.count('line') || element.count('line'),
    message: failure?.attribute('message'),
    detail: failure?.textAt('stackTrace') || failure?.text.trim() || outputOf(element),
  };
}

function outputOf(element: XmlElement): string | undefined {
  return element.textAt('system-err')?.trim() || element.textAt('system-out')?.trim();
}
