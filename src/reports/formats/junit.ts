import { signatureOf } from '../../failure/identity.js';
import { saysLittle } from '../../failure/says-little.js';
import type { FailedCase } from '../failed-case.js';
import { JUnitCases } from '../retries/junit-cases.js';
import { type CaseResult, isFailure } from '../retries/repeated-cases.js';
import type { TestRun } from '../test-run.js';
import type { XmlElement } from '../xml/element.js';
import type { XmlFormat } from '../xml/read-xml.js';

const FAILED = ['failure', 'error'];
/** Surefire and nextest: attempts of a test that passed in the end, and of one that never did. */
const RETRIED = ['flakyFailure', 'flakyError'];
const RERUN = ['rerunFailure', 'rerunError'];
/** What tools put in a case's `status` or `result`, with or without an element that says the same. */
const NEVER_RAN =
  /^(?:skip(?:ped)?|disabled|ignored|pending|todo|untested\w{0,12}|not[ _-]?(?:run|executed|started)|suppressed|excluded|deselected|blocked|cancell?ed|incomplete|inconclusive)$/i;
const FAILED_STATUS =
  /^(?:fail(?:ed|ure)?|(?:\w{1,12}_)?error(?:ed)?|broken|crashed|panicked|aborted|interrupted|timed?[ _-]?out|undefined)$/i;
/** CTest writes `notrun` for a test that asked to be skipped, and for one that it could not start and counts as failed. */
const CTEST_COULD_NOT_START =
  /^(?:Unable to find executable|Required Files Missing|Fixture dependency failed|Missing Configuration|Failed to (?:start|change working directory)|Insufficient resources|Invalid (?:Test Properties|resource spec file))/;
/** A wrapper's words for a program that failed, whatever the reason. */
const ONLY_AN_EXIT = /^(?:$|(?:process |test )?(?:exited|failed) with (?:error |exit )?(?:code|status) -?\d{1,10}$)/i;
const FILE_NAME = /^\S+\.(?:[cm]?[jt]sx?|py|rb|php|exs|feature)$/;

export const junit: XmlFormat = {
  roots: ['testsuites', 'testsuite'],
  texts: [...FAILED, ...RETRIED, ...RERUN, 'stackTrace', 'system-out', 'system-err', 'skipped'],
  handlers(run) {
    const cases = new JUnitCases(run);
    let awaitingOutput: { element: XmlElement; failed: FailedCase } | null = null;
    const addAwaiting = (output?: string): void => {
      if (awaitingOutput) cases.add(awaitingOutput.element, { ...awaitingOutput.failed, detail: output });
      awaitingOutput = null;
    };
    const endSuite = (suite: XmlElement): void => {
      addAwaiting(suite.textAt('system-out')?.trim() || outputOf(suite));
      cases.endSuite();
      if (!suite.parent) cases.endDocument();
      readSuite(suite, run);
    };
    return {
      testcase(element) {
        addAwaiting();
        const result = resultOf(element);
        const retried = result === 'passed' && element.children && element.child(...RETRIED);
        if (retried) element.markFailure();
        if (retried) run.passOnRetry(describe(element, retried));
        else if (isFailure(result) && isExplainedBySuite(element, result)) awaitingOutput = { element, failed: result };
        else cases.add(element, result);
      },
      testsuite: endSuite,
      testsuites: endSuite,
    };
  },
};

function resultOf(element: XmlElement): CaseResult {
  if (element.isPlain) return 'passed';

  const stated = [element.attribute('status') ?? '', element.attribute('result') ?? ''];
  const failure = firstThatSpeaks(element, FAILED) ?? element.child(...RERUN);
  const skipped = element.child('skipped', 'ignored');
  // Catch2 writes both elements for a test that is allowed to fail.
  if (/!(?:mayfail|shouldfail)/.test(skipped?.attribute('message') ?? '')) return 'skipped';
  // So does node:test for a to-do test that throws, and its suite counts that as a failure.
  const isTodo = skipped?.attribute('type') === 'todo';
  const couldNotStart = stated[0] === 'notrun' && CTEST_COULD_NOT_START.test(skipped?.attribute('message') ?? '');
  const failed = failure !== undefined || couldNotStart || stated.some((word) => FAILED_STATUS.test(word));
  if (failed) element.markFailure();
  if (failed && !isTodo) return describe(element, couldNotStart ? skipped : failure);
  return skipped || stated.some((word) => NEVER_RAN.test(word)) ? 'skipped' : 'passed';
}

/** Bazel wraps a whole program as one case that gives only its exit code. What it printed follows, in the suite. */
function isExplainedBySuite(element: XmlElement, { message, detail }: FailedCase): boolean {
  return !detail && element.parent?.count('tests') === 1 && ONLY_AN_EXIT.test(message ?? '');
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
  const message = failure?.attribute('message');
  return {
    name: prefix ? `${prefix}${/\s/.test(prefix + name) ? ' › ' : '.'}${name}` : name,
    path:
      failure?.attribute('file') ||
      element.inherited('file') ||
      (groupIsFile ? group : FILE_NAME.test(suiteName) ? suiteName : null),
    line: failure?.count('line') || element.count('line'),
    message,
    detail: failure?.textAt('stackTrace') || failure?.text.trim() || outputUnder(message, outputOf(element)),
  };
}

/** Where the message is only a status, such as "Failed", the reason is in the output. Otherwise the output is set apart. */
function outputUnder(message = '', output?: string): string | undefined {
  const isStatus = saysLittle(message) || ONLY_AN_EXIT.test(message) || signatureOf(message) === null;
  return output && !isStatus && !output.startsWith(message) ? `${message}\nOutput:\n${output}` : output;
}

function outputOf(element: XmlElement): string | undefined {
  return element.textAt('system-err')?.trim() || element.textAt('system-out')?.trim();
}
