import { uniqueBy } from '../base/collections.js';
import type { ToolLine } from '../tools/tool.js';
import { failedTests } from './failed-tests.js';
import type { Finding } from './finding.js';
import { isMarkedError, type LogLine } from './log-line.js';
import { SILENT } from './signals.js';

const ABOVE = 3;
const BELOW = 12;
/** A step's last words are candidates whatever they say, since many scripts fail in words of their own. */
const LAST_WORDS = 8;

/** Everything in a section that could be its cause, in the order of the log. */
export function findingsIn(lines: readonly LogLine[], toolLines: readonly ToolLine[]): Finding[] {
  const tests = failedTests(lines, toolLines);
  const claims = toolLines.filter(
    ({ at, rule: { role } }) => (role === 'diagnostic' || role === 'warning') && !tests.told.has(at),
  );
  const verdicts = toolLines
    .filter(({ at, rule }) => rule.role === 'verdict' && !tests.told.has(at))
    .map(({ at, message, place }) => ({ ...lineFinding(lines, at), message: message ?? '', place, isVerdict: true }));
  const taken = new Set([...tests.told, ...[...claims, ...verdicts].map(({ at }) => at)]);
  const lastWords = lastWordsIn(lines);
  const general: Finding[] = [];
  lines.forEach((line, at) => {
    const noticed = line.signal || line.symptom || isMarkedError(line) || lastWords.has(line);
    if (noticed && !taken.has(at) && says(line)) general.push(lineFinding(lines, at));
  });
  return [...tests.findings, ...diagnostics(lines, claims), ...verdicts, ...general].sort((a, b) => a.at - b.at);
}

function lastWordsIn(lines: readonly LogLine[]): Set<LogLine> {
  const found = new Set<LogLine>();
  for (let at = lines.length - 1; at >= 0 && found.size < LAST_WORDS; at--) {
    const line = lines[at];
    if (line && says(line)) found.add(line);
  }
  return found;
}

export function says({ bare, text, signal }: LogLine): boolean {
  return !SILENT.has(signal) && !text.startsWith('##[group]') && /\p{L}{2}/u.test(bare);
}

export function lineFinding(lines: readonly LogLine[], at: number): Finding {
  return {
    type: 'error',
    tool: null,
    at,
    from: Math.max(0, at - ABOVE),
    to: Math.min(lines.length - 1, at + BELOW),
    test: null,
    message: lines[at]?.bare.trim() ?? '',
    place: null,
  };
}

function diagnostics(lines: readonly LogLine[], claims: readonly ToolLine[]): Finding[] {
  const withErrors = new Set(claims.filter(({ rule }) => rule.role === 'diagnostic').map(({ rule }) => rule.tool));
  const counted = claims.filter(({ rule }) => rule.role === 'diagnostic' || !withErrors.has(rule.tool));
  const all = counted.map(({ at, rule, place, message }, index): Finding => {
    const general = lineFinding(lines, at);
    return {
      ...general,
      type: 'diagnostic',
      tool: rule.tool,
      from: Math.max(0, at - 1),
      to: Math.min(general.to, (counted[index + 1]?.at ?? Infinity) - 1),
      message: message ?? general.message,
      place,
      isWarning: rule.role === 'warning',
    };
  });
  // Build tools print each error again in their summary.
  return uniqueBy(all, ({ place, message }) => `${place?.path}:${place?.line} ${message}`);
}
