import type { Clarity, Result, Risk } from '../result/result.js';
import { capitalised, percent, quoted } from '../text/words.js';
import { code, link, prose } from './escape.js';
import type { Line, Paint } from './paint.js';
import { placeName } from './wording.js';

/** What the comment and the terminal say about the change itself: its risk and its description. */

const REQUESTS: Record<Clarity['missing'][number], string> = {
  what: 'could you say what this changes?',
  why: 'could you say why the change is needed?',
  tested: 'could you say how it was tested?',
};

const MOST_REASONS = 5;

/** Whether the change alone is a reason for `comment: auto` to start a comment. */
export function changeIsWorthAComment({ risk, clarity }: Result): boolean {
  return risk?.level === 'high' || (clarity?.level === 'unclear' && !clarity.slight);
}

/** What the heading adds about the change. Empty when there is nothing to add. */
export function changeInHeading({ status, risk }: Result): string {
  return status !== 'failed' && risk?.level === 'high' ? '; high-risk change' : '';
}

/** A low risk needs no reading list. */
export function spotsToShow({ level, hotspots }: Risk): Risk['hotspots'] {
  return level === 'low' ? [] : hotspots;
}

/** The most serious first, without those that the hotspots give. */
export function riskReasons(risk: Risk): Array<{ text: string; url: string | null }> {
  const reasons = risk.reasons
    .filter(({ text }) => !spotsToShow(risk).some(({ reason }) => reason === text))
    .slice(0, MOST_REASONS)
    .map(({ text, path, line, url }) => ({
      text: path ? `${text} in ${quoted(placeName({ path, line }))}` : text,
      url,
    }));
  const rank = sizeRank(risk);
  const all = [...reasons, ...(rank ? [{ text: rank, url: null }] : [])];
  return all.map((reason, at) => (at === 0 ? { ...reason, text: capitalised(reason.text) } : reason));
}

function sizeRank({ score, level }: Risk): string | null {
  if (score === null) return null;
  // Beside a high level that a signal has set, a small size would read as a contradiction.
  if (score < 0.5 && level !== 'low') return null;
  return score < 0.5
    ? `smaller than ${percent(Math.min(1 - score, 0.99))} of code changes`
    : `larger than ${percent(Math.min(score, 0.99))} of code changes`;
}

/** One request, for the thing that matters most. */
export function clarityRequest({ missing: [first] }: Clarity): string | null {
  return first ? capitalised(REQUESTS[first]) : null;
}

export function riskMarkdown(risk: Risk): string | null {
  if (risk.level === 'unknown') return null;
  const reasons = riskReasons(risk).map(({ text, url }) => link(prose(text), url));
  const spots = spotsToShow(risk).map((spot) => `\n- ${link(code(placeName(spot)), spot.url)}: ${prose(spot.reason)}`);
  const sentences = [
    `**Risk: ${risk.level}.**`,
    reasons.length > 0 && `${reasons.join('; ')}.`,
    risk.unseen && prose(risk.unseen),
    spots.length > 0 && `Read first:\n${spots.join('')}`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export function riskLines(risk: Risk, paint: Paint): Line[] {
  const reasons = riskReasons(risk)
    .map(({ text }) => text)
    .join('; ');
  return [
    paint('bold', `Risk: ${risk.level}.`) + paint(null, reasons && ` ${reasons}.`),
    ...spotsToShow(risk).map((spot) => paint(null, `   Read ${placeName(spot)} (${spot.reason})`)),
    risk.unseen && paint('yellow', `   ${risk.unseen}`),
  ];
}
