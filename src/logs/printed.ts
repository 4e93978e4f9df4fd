import { PRINTED_BELOW } from '../failure/own-words.js';
import type { Finding } from './finding.js';
import { isMarkedError, type LogLine } from './log-line.js';

const isRunners = ({ tools }: LogLine): boolean => tools.some(({ tool }) => tool.checks === 'test');

/**
 * Healthy tests print errors all the time, and most runners pass them on unmarked, even after their totals. So in a step
 * where a test failed with a message of its own, a line is taken for such output unless something shows that it is not.
 */
export function printedByTests(lines: readonly LogLine[], findings: readonly Finding[]): Set<Finding> {
  if (!findings.some(({ type, message }) => type === 'test' && message !== '')) return new Set();
  const runEnd = lines.findLastIndex(isRunners);
  const hasTotals = lines.some(({ tools }) => tools.some(({ role }) => role === 'totals'));
  let isLabelled = false;
  const labelled = lines.map((line) => {
    isLabelled = PRINTED_BELOW.test(line.bare) || (isLabelled && !isRunners(line));
    return isLabelled;
  });
  return new Set(
    findings.filter(({ at, test, tool, isVerdict }) => {
      const line = lines[at];
      if (!line || test || line.signal === 'rule-match') return false;
      if (tool?.checks || isVerdict) return at < runEnd && labelled[at];
      return at <= runEnd || !stoppedTheJob(line, hasTotals);
    }),
  );
}

/** The CI runner's own word, a crash, a time limit, or a fault of the machine that cut the run short of its totals. */
function stoppedTheJob(line: LogLine, hasTotals: boolean): boolean {
  const { signal, symptom } = line;
  if (isMarkedError(line) || signal === 'cancelled' || signal === 'crash') return true;
  if (!symptom || symptom.weak || symptom.topic) return false;
  return symptom.kind === 'timeout' || (symptom.kind === 'infrastructure' && !hasTotals);
}
