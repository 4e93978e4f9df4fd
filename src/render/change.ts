import { uniqueBy } from '../base/collections.js';
import type { Clarity, Result, Risk, RiskReason } from '../result/result.js';
import { fileName } from '../text/paths.js';
import { capitalised, counted, listed, percent } from '../text/words.js';
import { bulleted, code, folded, link, prose } from './escape.js';
import type { Line, Paint } from './paint.js';
import { placeName } from './wording.js';

/** What the comment and the terminal say about the change itself: its risk and its description. */

const REQUESTS: Record<Clarity['missing'][number], string> = {
  what: 'could you say what this changes?',
  why: 'could you say why the change is needed?',
  tested: 'could you say how it was tested?',
};

/** The comment folds the rest, so that failures above it keep the first screen. */
const MOST_UNFOLDED = 4;
/** A longer path is shown by its file's name. The link has all of it. */
const LONGEST_PATH = 40;
/** A change that ranks lower is too ordinary for its size to be worth a word. */
const LARGE = 0.6;

/** A reviewer sees size on the Files tab, so it counts only where the maintainer chose a threshold for it. */
function isAlarming({ risk, policy }: Result): boolean {
  return risk?.floor === 'high' || (risk?.level === 'high' && policy.commentOnSize);
}

/** Whether the change alone is a reason for `comment: auto` to start a comment. */
export function changeIsWorthAComment(result: Result): boolean {
  return isAlarming(result) || (result.clarity?.level === 'unclear' && !result.clarity.slight);
}

/** What the heading adds about the change. Empty when there is nothing to add. */
export function changeInHeading(result: Result): string {
  return result.status !== 'failed' && isAlarming(result) ? '; high-risk change' : '';
}

/** One request, for the thing that matters most. */
export function clarityRequest({ missing: [first] }: Clarity): string | null {
  return first ? capitalised(REQUESTS[first]) : null;
}

/** The most serious first. A remote provider's opinions are saved after the rest, whatever their floor. */
function findingsOf({ reasons }: Risk): RiskReason[] {
  const gravity = ({ floor }: RiskReason): number => ['medium', 'high'].indexOf(floor ?? '');
  // A dropped column is a change to the schema too, and saying so again adds nothing.
  return uniqueBy(
    reasons.toSorted((a, b) => gravity(b) - gravity(a)),
    (reason) => (reason.topic === 'schema' || reason.topic === 'data_loss' ? `${reason.path}:${reason.line}` : reason),
  );
}

/** The places to start that no finding names. A low risk needs no reading list. */
function otherSpots({ level, hotspots, reasons }: Risk): Risk['hotspots'] {
  return level === 'low' ? [] : hotspots.filter(({ path }) => !reasons.some((reason) => reason.path === path));
}

function sizeInWords({ score, level, floor }: Risk): string | null {
  // A low threshold can make a small change medium or high, and then its size is the only reason to give.
  const setsTheLevel = level !== 'low' && level !== floor;
  if (score === null || (score < LARGE && !setsTheLevel)) return null;
  return `Larger than ${percent(Math.min(score, 0.99))} of code changes.`;
}

const moreFiles = ({ moreFiles: more }: RiskReason): string => (more ? `, and ${counted(more, 'more file')}` : '');

function placeLink({ path, line, url }: { path: string; line: number | null; url: string | null }): string {
  const shortened = url && path.length > LONGEST_PATH ? fileName(path) : path;
  return link(code(placeName({ path: shortened, line })), url);
}

function findingMarkdown(reason: RiskReason): string {
  const { text, path } = reason;
  return `${prose(capitalised(text))}${path ? ` (${placeLink({ ...reason, path })}${moreFiles(reason)})` : ''}.`;
}

/** A low risk with nothing to add is not worth a line of the body, and goes in the footer. */
export function isPlainlyLow(risk: Risk): boolean {
  return risk.level === 'low' && risk.reasons.length === 0 && !risk.unseen && sizeInWords(risk) === null;
}

export function riskMarkdown(risk: Risk): string | null {
  if (risk.level === 'unknown' || isPlainlyLow(risk)) return null;
  const findings = findingsOf(risk).map(findingMarkdown);
  const spots = otherSpots(risk).map((spot) => `${placeLink(spot)} (${prose(spot.reason)})`);
  const sentences = (...parts: Array<string | null | false>): string => parts.filter(Boolean).join(' ');
  const level = `**Risk: ${risk.level}.**`;
  const afterFindings = sentences(
    sizeInWords(risk),
    spots.length > 0 && `${findings.length > 0 ? 'Then read' : 'Start at'} ${listed(spots)}.`,
    risk.unseen && prose(risk.unseen),
  );
  if (findings.length <= 1) return sentences(level, ...findings, afterFindings);

  const rest = findings.slice(MOST_UNFOLDED);
  return [
    level,
    bulleted(findings.slice(0, MOST_UNFOLDED)),
    rest.length > 0 && folded(counted(rest.length, 'more finding'), [bulleted(rest)]),
    afterFindings,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function riskLines(risk: Risk, paint: Paint): Line[] {
  const findings = findingsOf(risk).map((reason) => {
    const { text, path, line, floor } = reason;
    const place = path ? ` (${placeName({ path, line })}${moreFiles(reason)})` : '';
    return `   ${paint(floor === 'high' ? 'red' : null, capitalised(text))}${paint('dim', place)}`;
  });
  const size = sizeInWords(risk);
  return [
    paint('bold', `Risk: ${risk.level}.`) + (size && findings.length === 0 ? ` ${size}` : ''),
    ...findings,
    size && findings.length > 0 && `   ${size}`,
    ...otherSpots(risk).map((spot) => paint(null, `   Read ${placeName(spot)} (${spot.reason})`)),
    risk.unseen && paint('yellow', `   ${risk.unseen}`),
  ];
}
