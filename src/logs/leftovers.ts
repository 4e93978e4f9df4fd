import { groupBy } from '../base/collections.js';
import type { Excerpt, Leftover } from '../failure/failure.js';
import { leftoverKeyOf, signatureOf } from '../failure/identity.js';
import { onlyExits } from '../shell/script.js';
import { clip } from '../text/bytes.js';
import type { SectionFinding } from './excerpts.js';
import { failureOf } from './failure-of.js';
import { lineFinding, says } from './findings.js';
import { namesAFinding } from './kept-lines.js';
import { isMarkedError, type LogLine } from './log-line.js';
import type { Section } from './sections.js';
import { STRONG } from './signals.js';
import { scriptOf } from './step-script.js';

const MOST_A_STEP = 60;
const LINES_ABOVE = 2;
const LINES_BELOW = 6;
const LINE_BYTES = 240;

/** Words that are too common to lead a log, but that show a second failure when another run of the job lacks them. */
const ALSO_FAILED =
  /\b(?:process|worker|host)\b.{0,60}\b(?:crashed|(?:exited|terminated) unexpectedly)|\b(?:run|tests?) (?:was |were )?aborted|\bstack ?overflow\b(?!\.com)|\bexceed(?:s|ed)\b.{0,40}\b(?:limit|budget|maximum|threshold)\b|\b(?:limit|budget) (?:has |was )?exceeded|\bover (?:the )?(?:budget|limit)\b/i;
/** A build tool names each package or task that failed, even one that printed nothing. */
const FAILED_PART =
  /^FAIL\s+\S{1,200}\s+(?:[\d.]+s|\[\w+ failed\])$|^> Task \S{1,200} FAILED|^\s{0,4}\S{1,60}: FAIL code \d|^npm (?:ERR!|error) +(?:in )?workspace:? \S/;

const LISTS_A_FILE = /^\s{0,20}(?:[-*•?\w]{1,2} {1,4})?[\w./@-]{1,300}[./]\w{1,60}(?:[: ]|$)/;

/** The trouble in the failed steps that `found` does not cover. In each step, the firmest comes first. */
export function leftoversIn(sections: readonly Section[], found: readonly SectionFinding[]): Leftover[] {
  const foundIn = groupBy(found, ({ section }) => section);
  return sections
    .filter(({ standing, step }) => standing !== 'before' && !onlyExits(scriptOf(step)))
    .flatMap((section) => {
      const findings = foundIn.get(section) ?? [];
      const trouble = troubleIn(section, findings);
      return findings.length === 0 && trouble.length === 0 ? lastWordsOf(section) : trouble;
    });
}

function troubleIn(section: Section, findings: readonly SectionFinding[]): Leftover[] {
  const { lines } = section;
  const claimed = new Set(findings.flatMap(({ finding: { at, headlineAt = at } }) => [at, headlineAt]));
  const inAccount = new Uint8Array(lines.length);
  for (const { finding } of findings) if (finding.test) inAccount.fill(1, finding.from, finding.to + 1);

  // A test's account runs on until the next heading, so it can swallow what another tool printed after it.
  const troubled = lines.flatMap((line, at) =>
    !claimed.has(at) && (inAccount[at] ? isFirm(line) && !namesAFinding(line) : isFirm(line) || isError(line))
      ? [{ line, at }]
      : [],
  );
  const firmestFirst = [
    ...troubled.filter(({ line }) => isFirm(line)),
    ...troubled.filter(({ line }) => !isFirm(line)).reverse(),
    ...findings.flatMap(({ finding }) => (finding.tool ? [] : filesListedUnder(lines, finding.at))),
    ...lines.flatMap((line, at) =>
      line.signal === 'fallout' && !claimed.has(at) && FAILED_PART.test(line.bare) ? [{ line, at }] : [],
    ),
  ];
  return [...groupBy(firmestFirst, ({ line }) => leftoverKeyOf(line.bare))]
    .slice(0, MOST_A_STEP)
    .flatMap(([key, [first, ...repeats]]) => {
      if (!first || signatureOf(first.line.bare) === null) return [];
      const count = namesAFinding(first.line) ? 1 + repeats.length : 1;
      return [leftoverAt(section, first.at, { key, firm: isFirm(first.line), count })];
    });
}

/** A script that says "these files lack a header:" says the same words when one more file does. */
function filesListedUnder(lines: readonly LogLine[], heading: number): Array<{ line: LogLine; at: number }> {
  if (!lines[heading]?.bare.endsWith(':')) return [];
  const below = lines.slice(heading + 1, heading + 1 + MOST_A_STEP).map((line, n) => ({ line, at: heading + 1 + n }));
  const end = below.findIndex(({ line }) => !LISTS_A_FILE.test(line.bare));
  return end < 0 ? below : below.slice(0, end);
}

function isFirm(line: LogLine): boolean {
  const { signal, symptom } = line;
  if (signal === 'warning' || signal === 'test-summary' || !says(line)) return false;
  const isKnownFault = symptom !== null && !symptom.weak && symptom.kind !== 'test' && signal !== 'fallout';
  return signal === 'crash' || isKnownFault || namesAFinding(line);
}

function isError(line: LogLine): boolean {
  const { signal, bare } = line;
  if (!says(line)) return false;
  if (STRONG.has(signal) || (isMarkedError(line) && signal !== 'fallout')) return true;
  return signal !== 'warning' && ALSO_FAILED.test(bare);
}

/** A step that failed with no error line still has to be accounted for. */
function lastWordsOf(section: Section): Leftover[] {
  const { lines, step } = section;
  if (step.exitCode === null || step.cleanup) return [];
  const spoken = lines.findLastIndex(says);
  const line = lines[spoken];
  const key = line && signatureOf(line.bare) !== null ? `${step.script.join('\n')} ${leftoverKeyOf(line.bare)}` : null;
  return lines.length > 0
    ? [leftoverAt(section, line ? spoken : lines.length - 1, { key, firm: false, count: 1 })]
    : [];
}

function leftoverAt(
  section: Section,
  at: number,
  { key, firm, count }: Omit<Leftover, 'failure'> & { count: number },
): Leftover {
  const failure = failureOf({ section, finding: lineFinding(section.lines, at) }, excerptAround(section, at), {
    leads: firm,
  });
  return { key, firm, failure: { ...failure, count } };
}

function excerptAround({ lines }: Section, at: number): Excerpt[] {
  const from = Math.max(0, at - LINES_ABOVE);
  const offset = (lines[at]?.number ?? 0) - at;
  // The kept lines of a huge log have gaps, and an excerpt must not.
  const run = lines.slice(from, at + LINES_BELOW + 1).filter(({ number }, index) => number === from + index + offset);
  const texts = run.map(({ text }) => clip(text, LINE_BYTES));
  return [{ startLine: run[0]?.number ?? 1, lines: texts }];
}
