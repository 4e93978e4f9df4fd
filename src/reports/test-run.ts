import type { Failure } from '../failure/failure.js';
import { detach } from '../text/bytes.js';
import type { Problem } from '../text/text-stream.js';
import { type FailedCase, failureOf } from './failed-case.js';

interface TestCounts {
  total: number;
  passed: number;
  failed: number;
  skipped: number;
  /** Those of `passed` that needed a retry. */
  flaky: number;
}

export const NOT_A_REPORT: Problem = { code: 'unrecognised', detail: 'is not a test report in any supported format' };

/** Every failure is kept up to here. After that, one whose message was seen before only adds to a count. */
const KEPT_SINGLY = 1_000;
const MOST_KEPT = 2_000;

/** The one shape of every report format. A format tells it of each case, and it keeps a bounded account. */
export class TestRun {
  readonly counts: TestCounts = { total: 0, passed: 0, failed: 0, skipped: 0, flaky: 0 };
  readonly failures: Failure[] = [];
  /** The failed attempts of tests that then passed. */
  readonly retried: Failure[] = [];
  /** Failed cases that are counted, but not kept. */
  unlisted = 0;
  /** Why the report is not whole, once that is known. A case that is still open then is no pass. */
  cutOff: string | null = null;
  /** The report is whole, but the run that it tells of was stopped before its end. */
  interrupted = false;
  private readonly byMessage = new Map<string, Failure>();

  pass(): void {
    if (this.cutOff) return;
    this.counts.total++;
    this.counts.passed++;
  }

  /** Takes back a pass that turned out not to be the test's last word. */
  withdrawPass(): void {
    if (this.counts.passed === 0) return;
    this.counts.total--;
    this.counts.passed--;
  }

  skip(): void {
    if (this.cutOff) return;
    this.counts.total++;
    this.counts.skipped++;
  }

  /** For a retry that the report states, or that its tool's rule in `retries/` proves. A shared name is no proof. */
  passOnRetry(failedAttempt: FailedCase): void {
    if (this.cutOff) return;
    this.pass();
    this.counts.flaky++;
    if (this.retried.length < KEPT_SINGLY) this.retried.push(failureOf(failedAttempt, 'test'));
  }

  fail(failed: FailedCase): void {
    this.counts.total++;
    this.counts.failed++;
    this.keep(failed, 'test');
  }

  /** For a test that failed only because its subtests did. It counts, but is no cause. */
  failThroughSubtests(): void {
    this.counts.total++;
    this.counts.failed++;
  }

  /** For a failure that belongs to no case: a suite that did not load, a crashed host, a bail-out. */
  failOutsideCases(failed: FailedCase): void {
    this.keep(failed, 'error');
  }

  /** For a report whose summary counts failures. If it listed none, the summary is believed. */
  failIfNoneListed(counted: number): void {
    if (counted <= 0 || this.failures.length + this.retried.length > 0) return;
    const message = `The summary counts ${counted} failed, but lists no failed test`;
    this.failOutsideCases({ name: 'The test run', message });
  }

  private keep(failed: FailedCase, type: 'test' | 'error'): void {
    const key = (failed.message || failed.detail || '').slice(0, 300);
    const alike = this.failures.length >= KEPT_SINGLY ? this.byMessage.get(key) : undefined;
    if (alike) {
      alike.count++;
    } else if (this.failures.length >= MOST_KEPT) {
      this.unlisted++;
    } else {
      const failure = failureOf(failed, type);
      this.failures.push(failure);
      this.byMessage.set(detach(key), failure);
    }
  }
}
