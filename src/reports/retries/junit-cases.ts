import { plainGoFailureIn } from '../../failure/own-words.js';
import { gotestsumRetries, gradleRetries, pytestRetries } from '../../tools/report-retries.js';
import type { TestRun } from '../test-run.js';
import type { XmlElement } from '../xml/element.js';
import { type CaseResult, countResult, isFailure, RepeatedCases, type TestId } from './repeated-cases.js';

/** The tools that write a retry as a repeated case. From any other, two cases with one name are two tests. */
type Writer = 'gotestsum' | 'pytest' | 'gradle';

const JVM_CLASS = /^(?:[a-z_]\w{0,100}\.){0,30}[A-Z][\w$]{0,300}$/;
/** TestNG's reports look much like Gradle's, but their times name a zone. */
const GRADLE_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?Z?$/;

/** No JUnit report names its writer, so it is told from the habits of a suite and of its first case. */
function writerOf(suite: XmlElement, firstCase: XmlElement): Writer | null {
  const properties = suite.child('properties')?.children ?? [];
  if (properties.some((property) => property.attribute('name') === 'go.version')) return 'gotestsum';

  const name = suite.attribute('name');
  const isPytest = name === 'pytest' || suite.parent?.attribute('name') === 'pytest tests';
  // Before version 5, pytest wrote `skips` where others write `skipped`.
  if (isPytest || (suite.has('skips') && firstCase.attribute('file')?.endsWith('.py'))) return 'pytest';

  // Surefire, which states its retries, and Ant list the JVM's properties. Gradle lists none.
  if (properties.length > 0 || suite.has('xmlns:xsi')) return null;
  const className = firstCase.attribute('classname') ?? '';
  const isOneClass = name === className || (!suite.parent && hasGradlesHeader(suite));
  return isOneClass && JVM_CLASS.test(className) ? 'gradle' : null;
}

function hasGradlesHeader(suite: XmlElement): boolean {
  return suite.has('hostname') && GRADLE_TIME.test(suite.attribute('timestamp') ?? '');
}

/** Counts a JUnit document's cases, and folds the attempts of one test into one where its writer allows that. */
export class JUnitCases {
  private suite: XmlElement | null = null;
  private writer: Writer | null = null;
  private suites = 0;
  /** How many cases the open suite has listed. */
  private listed = 0;
  private lastFailed = '';
  private ofSuite: RepeatedCases | null = null;
  /** A Go package may be too small to show whether the run repeated everything, so packages are judged together. */
  private ofGoPackages: RepeatedCases | null = null;

  constructor(private readonly run: TestRun) {}

  add(element: XmlElement, result: CaseResult): void {
    if (element.parent !== this.suite) this.startSuite(element);
    this.listed++;
    if (result === 'passed' && this.wasInterrupted(element)) {
      this.listed--;
      this.run.interrupted = true;
    } else if (this.writer === null) {
      countResult(result, this.run);
    } else if (isFailure(result) || !this.run.cutOff) {
      const id = this.idOf(element);
      this.repeatedCases().add(id, this.onlySumsUp(id, result) ? 'subtests-failed' : result);
      if (isFailure(result)) this.lastFailed = id.name;
    }
  }

  endSuite(): void {
    if (this.suite && this.ofSuite) {
      const total = this.suite.count('tests');
      const isPytest = this.writer === 'pytest';
      this.ofSuite.settle(
        isPytest ? pytestRetries(total > 0 && this.listed > total) : gradleRetries(hasGradlesHeader(this.suite)),
      );
    }
    [this.suite, this.writer, this.ofSuite, this.listed] = [null, null, null, 0];
  }

  endDocument(): void {
    this.ofGoPackages?.settle(gotestsumRetries);
    this.ofGoPackages = null;
  }

  private startSuite(firstCase: XmlElement): void {
    this.endSuite();
    this.suites++;
    this.suite = firstCase.parent;
    this.writer = this.suite && writerOf(this.suite, firstCase);
  }

  private repeatedCases(): RepeatedCases {
    if (this.writer === 'gotestsum') {
      this.ofGoPackages ??= new RepeatedCases(this.run);
      return this.ofGoPackages;
    }
    this.ofSuite ??= new RepeatedCases(this.run, this.writer === 'pytest');
    return this.ofSuite;
  }

  /** The test that pytest was running when it was stopped is left with no name, and is not in the suite's total. */
  private wasInterrupted(element: XmlElement): boolean {
    if (!element.isNameless) return false;
    return this.writer === 'pytest' || (this.suite?.has('tests') === true && this.listed > this.suite.count('tests'));
  }

  /** gotestsum lists a Go test after its failed subtests, with whatever it logged, even if it did not fail by itself. */
  private onlySumsUp({ name }: TestId, result: CaseResult): boolean {
    if (this.writer !== 'gotestsum' || !isFailure(result) || !this.lastFailed.startsWith(`${name}/`)) return false;
    return !plainGoFailureIn((result.detail ?? '').split('\n'));
  }

  private idOf(element: XmlElement): TestId {
    const name = element.attribute('name') ?? '';
    // gotestsum can shorten names so that two packages share one, but it always gives each a suite of its own.
    if (this.writer === 'gotestsum') return { group: `package ${this.suites}`, name };
    const file = element.attribute('file');
    return { group: element.attribute('classname') ?? '', name, place: file ? `${file}:${element.count('line')}` : '' };
  }
}
