import type { Finding } from './finding.js';
import type { LogLine, ToolRule } from './log-line.js';

/** Ways in which tools say what to do, the most specific first. */
const REMEDIES: readonly RegExp[] = [
  /\b(?:run|running|execute|use|try|with)\b:? ["'`][\w./][^"'`]{1,200}["'`].{0,120}\b(?:to (?:fix|update|regenerate|format|resolve|apply|correct|install|sync)|and commit|before)|\b(?:please|you (?:need|may need|have) to|you (?:should|can|must)|try|did you forget to|to (?:fix|update|resolve|regenerate)\b.{0,60}[,:]) (?:re-?)?(?:run|running|execute|update|add|install|commit|use|fix (?:this|it) (?:by|with))\b/i,
  /\brun\b.{1,100}\bto (?:fix|update|regenerate|reformat|format|address|apply)|(?<!No fixes.{0,60})fixable with the|reproduce locally with|^\W{0,4}(?:re-?)?run:? ["'`][\w./]|\bto update (?:them|it|the snapshot)|^\s{0,9}go (?:get|mod) \S/i,
  /^\s{0,9}(?:= )?(?:help|hint|fix|tip): (?!for further|to override|see |https?:)\S.{8,}[^:]$/i,
];

/** Advice that tools print whatever went wrong. */
const BOILERPLATE =
  /--(?:stacktrace|scan|info|debug|explain|verbose|trace|warning-mode|detectOpenHandles)|BACKTRACE|-[eX] switch|npm fund|upgrade pip|pip install --upgrade|pre-commit install|browserslist|deprecat|\bwarn(?:ing)?\b[: ]|^npm notice|^hint: |^\s*[-+>] |(?:file|open|report) (?:an? )?(?:bug|issue)/i;
const LINES_BELOW = 40;
const LAST_LINES = 30;

/** The fix that the tool itself printed, in the finding's account, just below it, or in the step's closing lines. */
export function remedyFor(lines: readonly LogLine[], { at, to, type }: Finding): string | null {
  const near = [
    ...lines.slice(at, type === 'test' ? Math.min(to + 1, at + LINES_BELOW) : at + LINES_BELOW),
    ...lines.slice(Math.max(at, lines.length - LAST_LINES)),
  ];
  const worded = near.filter(
    ({ bare, signal, tools }) =>
      bare.length < 400 &&
      signal !== 'chatter' &&
      signal !== 'passing' &&
      !BOILERPLATE.test(bare) &&
      !tools.some(isAnotherFinding),
  );
  for (const pattern of REMEDIES) {
    // A hint belongs to the finding just above it.
    const line = (
      pattern === REMEDIES.at(-1) ? worded.filter(({ number }) => number <= (lines[to]?.number ?? 0)) : worded
    ).find(({ bare }) => pattern.test(bare));
    if (line)
      return withItsCommand(line, lines).replace(
        /^(?:npm (?:error|ERR!)|\[(?:warn|error|ERROR)\]|error:?|[=>›]) +/,
        '',
      );
  }
  return null;
}

function isAnotherFinding({ role, isCommonForm }: ToolRule): boolean {
  return (role === 'diagnostic' || role === 'warning') && !isCommonForm;
}

/** "To fix this, run:" has its command on the next line. */
function withItsCommand(line: LogLine, lines: readonly LogLine[]): string {
  const text = line.bare.trim();
  const at = lines.indexOf(line);
  const next = text.endsWith(':') ? lines.slice(at + 1, at + 3).find(({ bare }) => bare !== '') : undefined;
  return next ? `${text} ${next.bare.trim()}` : text;
}
