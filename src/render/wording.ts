import { sumOf } from '../base/collections.js';
import type { Cause, Kind, Origin, Result, Suspect } from '../result/result.js';
import { withShortPaths } from '../text/paths.js';
import { counted, listed, number } from '../text/words.js';

/** The words that the comment and the terminal share. */

const KIND_NAMES: Record<Kind, string> = {
  test: 'Test failure',
  compile: 'Compile error',
  lint: 'Lint failure',
  dependency: 'Dependency problem',
  infrastructure: 'Infrastructure',
  timeout: 'Timeout',
  config: 'Workflow set-up',
  unknown: 'Failure',
};

const ORIGIN_NAMES: Record<Origin, string | null> = {
  'this-change': 'from this change',
  'pre-existing': 'not from this change',
  flaky: 'flaky',
  unknown: null,
};

export const ADVICE_ONLY = 'Advice only: it replaces neither review nor checks.';

export function verdict({ status, jobs, tests, causes, unlistedCauses }: Result): string {
  if (status === 'no-evidence') return 'no test results to read';
  if (status === 'incomplete')
    return jobs.running.length > 0 ? 'incomplete, with jobs still running' : 'incomplete evidence';
  if (status === 'passed') return tests?.passed ? `${counted(tests.passed, 'test')} passed` : 'passed';
  const failedTests =
    tests?.failed || (unlistedCauses > 0 ? 0 : sumOf(causes, (cause) => (cause.tests.length > 0 ? cause.count : 0)));
  const failed =
    jobs.failed.length > 0
      ? counted(jobs.failed.length, 'failed job')
      : failedTests > 0
        ? counted(failedTests, 'failed test')
        : 'failed';
  return causes.length > 0 ? `${failed}, ${counted(causes.length + unlistedCauses, 'cause')}` : failed;
}

export function causeTitle({ kind, origin, facts }: Cause): string {
  const name = kind === 'lint' && facts.policyCheck ? 'Policy check' : KIND_NAMES[kind];
  return [name, ORIGIN_NAMES[origin]].filter(Boolean).join(', ');
}

/** Without what only takes up room. The result keeps it as it was printed. */
export function headlineOf({ headline }: Cause): string {
  return withShortPaths(headline.text.replace(/^\[ERROR\] +(?=\S)| -> \[Help 1\]$/g, '').trim());
}

/** "37 tests" or "4 findings". Null for a failure that is neither. */
export function causeSize({ tests, diagnostics, count }: Cause): string | null {
  if (tests.length > 0) return counted(count, 'test');
  return diagnostics.length > 1 ? counted(count, 'finding') : null;
}

export function howChanged({ line, inHunk }: Suspect): string {
  return inHunk || line === null ? 'changed here' : 'in a file changed here';
}

export function placeName({ path, line }: { path: string; line: number | null }): string {
  return line ? `${path}:${line}` : path;
}

export function testTotals({ tests }: Result): string | null {
  if (!tests) return null;
  const parts = (['failed', 'passed', 'skipped'] as const).filter((part) => tests[part] > 0);
  const breakdown = parts.map((part) => `${number(tests[part])} ${part}`).join(', ');
  return `${counted(tests.total, 'test')}${breakdown && `: ${breakdown}`}${tests.flaky > 0 ? ` (${number(tests.flaky)} needed a retry)` : ''}.`;
}

export function fallout({ jobs: { gates, cancelled }, status }: Result): string | null {
  if (status !== 'failed') return null;
  const parts = [
    gates.length > 0 && `${counted(gates.length, 'gate job')} failed because of these`,
    cancelled.length > 0 && counted(cancelled.length, 'job was cancelled', 'jobs were cancelled'),
  ].filter(Boolean);
  return parts.length > 0 ? `Also: ${parts.join('; ')}.` : null;
}

/** Who answered, and why a remote provider did not. */
export function engines({ judgments, calls }: Result): string {
  const providers = [...new Set(judgments.map(({ provider }) => provider))];
  const failed = calls.filter(({ system, remote, status }) => system === 1 && remote && status !== 'ok');
  const reasons = [...new Set(failed.map(({ status, reason }) => (reason ?? status).replaceAll('_', ' ')))];
  return `${listed(providers) || 'none'}${failed[0] ? ` (no answer from ${failed[0].provider}: ${listed(reasons)})` : ''}`;
}
