import type { Ranked } from './candidates.js';
import type { SectionFinding } from './excerpts.js';
import type { Finding } from './finding.js';
import { isMarkedError, type LogLine } from './log-line.js';
import { STRONG } from './signals.js';
import { isCalm } from './silence.js';
import { startOfSentence } from './wrapped.js';

/** Counted in lines that say something, so a stack trace between the two costs nothing. */
const CHILD_WITHIN = 25;
const ANSWERED_WITHIN = 4;
const LONGEST_CHAIN = 400;

/** It says only that something else failed, or that the program gives up. */
const PASSES_ON =
  /\b(?:returned|exited|failed with)\b.{0,20}(?:\b(?:status|code):? \(?-?\d|\d exit status)|\bexited \(\d|didn't exit successfully|\bCommand failed\b|\bexiting (?:now|with failure|due to)|\b(?:see|check|fix|review)\b.{0,40}\babove\b|\b(?:previous|earlier|above) errors?\b|\bfound (?:errors|warnings)\W?$/i;
const ADVISES =
  /^\W{0,6}(?:(?:hint|help|tip|fix|suggestion):|(?:please )?(?:re-?run|run|try|use|consider|see|visit) |to (?:fix|resolve|update)\b|you (?:can|may|might|should|need to) |did you (?:mean|forget))/i;
/** The way that Unix programs complain: their own name, a colon and the trouble. */
const PROGRAM_SAYS = /^(?:\/\S{1,80}\/)?[a-z][\w+.-]{1,30}(?: \(\w+\))?: \S+ \S/;
const LINK = /^\s*(?:\[\w+\] +)?(?:Caused by:?|\[cause\]:|[├╰]─▶|--->)(?: +|$)/i;
const PYTHON_LINK = /^(?:The above exception was the direct cause|During handling of the above exception)/;

/** The line that gives the reason, where the best-ranked line only wraps it, passes it on or gives advice about it. */
export function withReason(top: Ranked, ranked: readonly Ranked[]): Ranked {
  const { test, patch, tool } = top.finding;
  if (test || patch || tool?.checks || top.line.signal === 'rule-match' || top.line.signal === 'cancelled') return top;
  const own = ranked.filter(({ section }) => section === top.section);
  const whole = startOf(top, own) ?? top;
  return alongChain(answeredBy(whole, own) ?? childOf(whole, own) ?? whole);
}

/** Where the message starts of which `top` is a part: a wrapped line, a link of a chain, or source in a traceback. */
function startOf({ section: { lines }, finding: { at } }: Ranked, ranked: readonly Ranked[]): Ranked | undefined {
  if (LINK.test(lines[at]?.bare ?? ''))
    return ranked.find(
      (each) =>
        /^\S/.test(each.line.bare) &&
        !LINK.test(each.line.bare) &&
        !passesOn(each.line) &&
        linksBelow(lines, each.finding.at).includes(at),
    );
  const start = isQuotedSource(lines, at)
    ? lines.findIndex(({ bare }, index) => index > at && /^\S/.test(bare))
    : startOfSentence(lines, at);
  return ranked.find(({ finding }) => finding.at === start);
}

function isQuotedSource(lines: readonly LogLine[], at: number): boolean {
  return /^ {2}File "/.test(lines[at - 1]?.bare ?? '') && /^ {4}\S/.test(lines[at]?.bare ?? '');
}

/** An error that sends its reader to the log was often logged in the same words, with the reason under them. */
export function loggedInFull(lines: readonly LogLine[], { message, at }: Finding): string | null {
  if (!/\b(?:see|check) (?:the )?logs?\b/i.test(message)) return null;
  const sentence = /([^:.]{20,200})\. /.exec(message)?.[1]?.trim();
  const logged = sentence ? lines.findLastIndex(({ bare }, index) => index < at && bare.includes(sentence)) : -1;
  return (lines[logged]?.bare.endsWith(':') && lines[logged + 1]?.bare.trim()) || null;
}

/** Advice, a wrapper, or a later link of the leading error's chain. It may be worth reading, but it is no other cause. */
export function onlyAddsTo({ section, finding }: SectionFinding, other: Ranked): boolean {
  if (other.section !== section || other.finding.tool) return false;
  const lastLink = linksBelow(section.lines, finding.at).at(-1) ?? finding.at;
  const between = section.lines.slice(lastLink + 1, other.finding.at + 1);
  const isInChain =
    lastLink > finding.at && other.finding.at > finding.at && between.every(({ bare }) => !/^\S/.test(bare));
  return isInChain || tellsNothingNew(other);
}

function passesOn({ bare, signal, symptom }: LogLine): boolean {
  return (
    (signal === 'fallout' || PASSES_ON.test(bare)) && (!symptom || Boolean(symptom.weak) || symptom.kind === 'lint')
  );
}

/** The candidates among the last lines that say something above `top`, the likeliest first. */
function above(top: Ranked, ranked: readonly Ranked[], within: number): Ranked[] {
  const spoken = top.section.lines.slice(0, top.finding.at).filter(({ bare, signal }) => bare && signal !== 'frame');
  const near = new Set(spoken.slice(-within));
  return ranked.filter((each) => near.has(each.line) && !tellsNothingNew(each));
}

function tellsNothingNew({ section, finding, line }: Ranked): boolean {
  return passesOn(line) || ADVISES.test(line.bare) || isQuotedSource(section.lines, finding.at);
}

function isError({ finding, line }: Ranked): boolean {
  return finding.tool
    ? !finding.isWarning
    : Boolean(finding.isVerdict) || STRONG.has(line.signal) || isMarkedError(line);
}

function answeredBy(top: Ranked, ranked: readonly Ranked[]): Ranked | undefined {
  if (!ADVISES.test(top.line.bare)) return undefined;
  const answered = above(top, ranked, ANSWERED_WITHIN).find(isError);
  return answered && { ...answered, finding: { ...answered.finding, alsoSaid: top.line.bare.trim() } };
}

function childOf(top: Ranked, ranked: readonly Ranked[]): Ranked | undefined {
  if (!passesOn(top.line)) return undefined;
  return (
    above(top, ranked, CHILD_WITHIN).find(isError) ??
    above(top, ranked, ANSWERED_WITHIN + 2).find(
      ({ line }) => line.signal !== 'warning' && PROGRAM_SAYS.test(line.bare) && !isCalm(line),
    )
  );
}

/** Of a chain of errors, the deepest that names a known trouble leads, or else the root. The other end is shown under it. */
function alongChain(top: Ranked): Ranked {
  const { section, finding } = top;
  if (finding.tool?.checks) return top;
  const { lines } = section;
  const wordsAt = (at: number): string => lines[at]?.bare.replace(LINK, '').trim() ?? '';
  const saying = (at: number, headlineAt?: number): Ranked => ({
    ...top,
    finding: { ...finding, headlineAt, alsoSaid: wordsAt(at) },
  });
  const raisedFrom = pythonRootOf(lines, finding.at);
  if (raisedFrom !== null) return saying(raisedFrom);

  const links = linksBelow(lines, finding.at).filter((at) => lines[at] && !passesOn(lines[at]));
  const root = links.at(-1);
  if (root === undefined) return top;
  const reason = [finding.at, ...links].findLast((at) => lines[at]?.symptom && !lines[at].symptom.weak) ?? root;
  if (reason === finding.at) return saying(root);
  const moved = saying(reason === root ? finding.at : root, reason);
  return { ...moved, finding: { ...moved.finding, message: `${finding.message} ${wordsAt(reason)}` } };
}

/** The lines that name each cause in turn. A label on a line of its own stands for the indented line under it. */
function linksBelow(lines: readonly LogLine[], start: number): number[] {
  const links: number[] = [];
  for (let at = start + 1; at < Math.min(lines.length, start + LONGEST_CHAIN); at++) {
    const { bare = '', signal } = lines[at] ?? {};
    const isNumbered = /^\s+\d{1,2}: \S/.test(bare) && links.at(-1) === at - 1;
    if (LINK.test(bare)) links.push(bare.replace(LINK, '') === '' ? ++at : at);
    else if (isNumbered) links.push(at);
    else if (signal !== 'frame' && /^\S/.test(bare)) break;
  }
  return links;
}

/** Python prints the first exception of a chain first, and a sentence between each two. */
function pythonRootOf(lines: readonly LogLine[], start: number): number | null {
  let root: number | null = null;
  let isLinked = false;
  for (let at = start - 1; at >= Math.max(0, start - LONGEST_CHAIN); at--) {
    const bare = lines[at]?.bare ?? '';
    if (/^(?:\s|$|Traceback \()/.test(bare)) continue;
    if (PYTHON_LINK.test(bare)) isLinked = true;
    else if (isLinked) [root, isLinked] = [at, false];
    else break;
  }
  return root;
}
