import { PRINTED_BELOW } from '../failure/own-words.js';
import type { Finding } from './finding.js';
import { isMarkedError, type LogLine } from './log-line.js';

const isRunners = ({ tools }: LogLine): boolean => tools.some(({ tool }) => tool.checks === 'test');

const WARNINGS_BELOW = /^\W{0,9}warnings?\W{0,9}$/i;

/** The findings that are no cause, however they read: what tests printed, and warnings that the step went on from. */
export function printedByTests(lines: readonly LogLine[], findings: readonly Finding[]): Set<Finding> {
  const hasFailedTest = findings.some(({ type, message }) => type === 'test' && message !== '');
  const printed = hasFailedTest ? besideFailedTests(lines, findings) : ofPassedTests(lines, findings);
  return new Set([...printed, ...listedAsWarnings(lines, findings)]);
}

/** Where every test passed and a check then failed, such as the coverage threshold, the tests' errors were handled. */
function ofPassedTests(lines: readonly LogLine[], findings: readonly Finding[]): Finding[] {
  const totals = lines.flatMap(({ bare, tools }, at) =>
    tools.flatMap(({ role, pattern }) => (role === 'totals' ? [{ at, counts: pattern.exec(bare)?.groups ?? {} }] : [])),
  );
  const passedAt = totals.findLast(({ counts }) => counts.passed && counts.passed !== '0')?.at;
  const hasFailures = totals.some(({ counts }) => Number(counts.failed) > 0 || Number(counts.errors) > 0);
  if (passedAt === undefined || hasFailures || findings.some(({ test }) => test)) return [];
  const isAboutCoverage = ({ at }: Finding): boolean =>
    lines[at]?.symptom?.topic === 'coverage' && lines[at].signal !== 'warning';
  const failsLater = (finding: Finding): boolean =>
    isAboutCoverage(finding) || (finding.at > passedAt && Boolean(finding.tool?.checks) && !finding.isWarning);
  if (!findings.some(failsLater)) return [];
  return findings.filter((finding) => {
    const line = lines[finding.at];
    if (!line || finding.at > passedAt || finding.tool?.checks || finding.isVerdict) return false;
    // Another task's tests vouch for nothing in this one.
    const isOfTheRun = line.task === lines[passedAt]?.task;
    return isOfTheRun && !isAboutCoverage(finding) && line.signal !== 'rule-match' && !isMarkedError(line);
  });
}

/** Under a heading such as "WARNINGS:", a line is a warning without saying so. It counts only if nothing follows the list. */
function listedAsWarnings(lines: readonly LogLine[], findings: readonly Finding[]): Finding[] {
  const listed = new Set<number>();
  lines.forEach(({ bare }, heading) => {
    if (!bare.endsWith(':') || !WARNINGS_BELOW.test(bare)) return;
    const above = lines[heading - 1]?.bare === '' ? heading - 2 : heading - 1;
    if (lines[above]?.bare.endsWith(':')) listed.add(above);
    const opening = lines[heading + 1]?.bare.slice(0, 2);
    const isItem = (line?: LogLine): boolean =>
      Boolean(line && opening && (line.bare.startsWith(opening) || /^\s/.test(line.bare)));
    for (let at = heading; at === heading || (isItem(lines[at]) && !listed.has(at)); at++) listed.add(at);
  });
  const last = findings.at(-1);
  if (!last || listed.has(last.at)) return [];
  return findings.filter(({ at, tool }) => listed.has(at) && !tool && lines[at]?.signal !== 'rule-match');
}

/**
 * Healthy tests print errors all the time, and most runners pass them on unmarked, even after their totals. So in a step
 * where a test failed with a message of its own, a line is taken for such output unless something shows that it is not.
 */
function besideFailedTests(lines: readonly LogLine[], findings: readonly Finding[]): Finding[] {
  const runEnd = lines.findLastIndex(isRunners);
  const hasTotals = lines.some(({ tools }) => tools.some(({ role }) => role === 'totals'));
  let isLabelled = false;
  const labelled = lines.map((line) => {
    isLabelled = PRINTED_BELOW.test(line.bare) || (isLabelled && !isRunners(line));
    return isLabelled;
  });
  return findings.filter(({ at, test, tool, isVerdict }) => {
    const line = lines[at];
    if (!line || test || line.signal === 'rule-match') return false;
    if (tool?.checks || isVerdict) return at < runEnd && labelled[at];
    return at <= runEnd || !stoppedTheJob(line, hasTotals);
  });
}

/** The CI runner's own word, a crash, a time limit, or a fault of the machine that cut the run short of its totals. */
function stoppedTheJob(line: LogLine, hasTotals: boolean): boolean {
  const { signal, symptom } = line;
  if (isMarkedError(line) || signal === 'cancelled' || signal === 'crash') return true;
  if (!symptom || symptom.weak || symptom.topic) return false;
  return symptom.kind === 'timeout' || (symptom.kind === 'infrastructure' && !hasTotals);
}
