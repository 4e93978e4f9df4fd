import { sumOf } from '../base/collections.js';
import {
  type Cause,
  type Drift,
  isAmong,
  isExcuse,
  type Kind,
  type Link,
  type Occasion,
  type Origin,
  type Proof,
  type Result,
  type Suspect,
  type UnpassedRun,
} from '../result/result.js';
import { clip } from '../text/bytes.js';
import { withShortPaths } from '../text/paths.js';
import { counted, duration, listed, number, quoted } from '../text/words.js';

/** The words that the comment and the terminal share. */

export const KIND_NAMES: Record<Kind, string> = {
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
  'likely-this-change': 'probably from this change',
  'pre-existing': 'not from this change',
  elsewhere: 'not from this change',
  flaky: 'flaky',
  unknown: null,
};

export const ADVICE_ONLY = 'Advice only: it replaces neither review nor checks.';

const OCCASIONS: Partial<Record<Occasion, string>> = {
  'merge-queue': ' in the merge queue',
  merged: ' after the merge',
};
const MOST_MOVED = 3;
const MOST_TASKS_NAMED = 3;
const TASK_NAME_BYTES = 80;
const TEST_NAME_BYTES = 200;
const SHORTEST_SILENCE = 30;

export function verdict(result: Result): string {
  const where = OCCASIONS[result.occasion ?? 'commit'] ?? '';
  const { status, causes, unlistedCauses } = result;
  const why = status === 'failed' && causes.length > 0 ? `, ${counted(causes.length + unlistedCauses, 'cause')}` : '';
  const ignored = result.jobs.ignored.length;
  const again = status === 'failed' && restartedRuns(result).length > 0 ? ', re-run started' : '';
  return `${outcome(result)}${where}${why}${again}${ignored ? `, with ${counted(ignored, 'failed job')} ignored` : ''}`;
}

export function restartedRuns({ runs }: Result): UnpassedRun[] {
  return runs.filter(({ rerun }) => rerun === 'started');
}

/** The jobs of a re-run are left out, since nothing may come to say that they have ended. */
export function stillRunning(result: Result): Link[] {
  const restarted = restartedRuns(result).flatMap((run) => [run, ...run.jobs]);
  return result.jobs.running.filter((job) => !isAmong(restarted, job));
}

function outcome(result: Result): string {
  const { status, jobs, checks, tests, causes, unlistedCauses } = result;
  if (status === 'no-evidence') return 'no test results to read';
  if (status === 'incomplete' && stillRunning(result).length > 0) return 'incomplete, with jobs still running';
  if (status === 'incomplete') return jobs.running.length > 0 ? 'incomplete, re-run started' : 'incomplete evidence';
  if (status === 'passed') return tests?.passed ? `${counted(tests.passed, 'test')} passed` : 'passed';
  const failedTests =
    tests?.failed || (unlistedCauses > 0 ? 0 : sumOf(causes, (cause) => (cause.tests.length > 0 ? cause.count : 0)));
  if (jobs.failed.length > 0) return counted(jobs.failed.length, 'failed job');
  if (failedTests > 0) return counted(failedTests, 'failed test');
  return checks?.failed.length && causes.length === 0 ? counted(checks.failed.length, 'failed check') : 'failed';
}

export function causeTitle({ kind, origin, facts }: Cause): string {
  const check = facts.policyCheck ? 'Policy check' : facts.aboutCoverage ? 'Coverage failure' : null;
  const name = (kind === 'lint' && check) || KIND_NAMES[kind];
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

/** "task `web:build`", or "3 tasks". */
export function failedTasks({ facts: { tasks = [] } }: Cause, quote: (name: string) => string): string | null {
  if (tasks.length > MOST_TASKS_NAMED) return counted(tasks.length, 'task');
  const names = listed(tasks.map((name) => quote(clip(name, TASK_NAME_BYTES))));
  return tasks.length > 0 ? `${tasks.length > 1 ? 'tasks' : 'task'} ${names}` : null;
}

/** The first failing test, and how many more there are. */
export function failingTests({ tests: [first], count }: Cause, quote: (name: string) => string): string | null {
  return first
    ? `${quote(clip(first.name, TEST_NAME_BYTES))}${count > 1 ? `, and ${number(count - 1)} more` : ''}`
    : null;
}

/** Whether a step that ran out of time hung, or was only slow. */
export function howLong({ kind, facts: { timing } }: Cause): string | null {
  if (kind !== 'timeout' || !timing) return null;
  const ran = `The step ran for ${duration(timing.ranSeconds)}`;
  return timing.silentSeconds < SHORTEST_SILENCE
    ? `${ran}, and was still printing.`
    : `${ran}, and was silent for the last ${duration(timing.silentSeconds)}.`;
}

/** Which of several saved logs it is in. A job from GitHub is named by its own link. */
export function logName({ jobs, excerpts: [excerpt] }: Cause, { evidence }: Pick<Result, 'evidence'>): string | null {
  const logs = evidence.filter(({ type }) => type === 'log');
  return (jobs.length === 0 && logs.length > 1 && logs.find(({ ref }) => ref === excerpt?.ref)?.name) || null;
}

export function howChanged({ line, inHunk, since }: Suspect): string {
  if (since) return 'changed since';
  return inHunk || line === null ? 'changed here' : 'in a file changed here';
}

/** The first suspect, and a second only when it is close. */
export function suspectsToShow({ suspects, origin }: Cause): Suspect[] {
  return isExcuse(origin) ? [] : suspects.filter(({ close }, rank) => rank === 0 || (rank === 1 && close));
}

/** What its origin rests on, and what else is known of it. */
export function groundsOf(cause: Cause): Proof[] {
  const { origin, proof, notes, knownIssue } = cause;
  const { lastGreen, passedOnEarlierPush } = cause.facts;
  // The proof of `this-change` is a changed line, which is shown as the place to look at.
  const grounds = origin !== 'this-change' ? proof.slice(0, 2) : lastGreen && passedOnEarlierPush ? [lastGreen] : [];
  const known = knownIssue ? [{ text: 'a known issue', url: knownIssue.url }] : [];
  return [...grounds, ...known, ...notes.map((text) => (text === lastGreen?.text ? lastGreen : { text, url: null }))];
}

/** Completes "Since it last passed, …". What the error names is shown alone, since the rest is most likely noise. */
export function whatMoved({ moved, count }: Drift): string {
  const named = moved.filter((each) => each.named);
  const shown = (named.length > 0 ? named : moved).slice(0, MOST_MOVED);
  const told = shown.map(
    ({ ingredient, name, from, to }) =>
      `${ingredient === 'image' ? `the ${name}` : quoted(name)} went from ${quoted(from)} to ${quoted(to)}`,
  );
  const rest =
    named.length === 0 && count > shown.length ? [`${counted(count - shown.length, 'other version')} changed`] : [];
  return `${listed([...told, ...rest])}.`;
}

export function progress({ sinceLastPush: since }: Result): string | null {
  if (!since) return null;
  const parts = [
    [since.fixed, 'fixed'],
    [since.new, 'new'],
    [since.stillFailing, 'still failing'],
  ] as const;
  const told = parts.filter(([count]) => count > 0).map(([count, what]) => `${number(count)} ${what}`);
  return told.length > 0 ? `Since your last push: ${told.join(', ')}.` : null;
}

/** "Passed" speaks for every check on the commit, or says which it leaves out. */
export function scope({ status, checks }: Result): string | null {
  if (status !== 'passed' || !checks?.unseen.length) return null;
  return `This leaves out other services' ${listed(checks.unseen)}, which the token may not read.`;
}

/** The failed jobs that no cause tells of, because a setting such as `ignore-jobs`, `logs` or `assess` left them out. */
export function untoldFailures({ jobs, causes, unlistedCauses }: Result): Array<{ label: string; jobs: Link[] }> {
  const told = new Set([...causes.flatMap((cause) => cause.jobs), ...jobs.unread].map(({ name }) => name));
  const unexamined = unlistedCauses > 0 ? [] : jobs.failed.filter(({ name }) => !told.has(name));
  return [
    { label: 'Failed, with no cause given', jobs: unexamined },
    { label: 'Failed, but left out by `ignore-jobs`', jobs: jobs.ignored },
  ].filter((some) => some.jobs.length > 0);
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
