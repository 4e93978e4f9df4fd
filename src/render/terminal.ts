import type { Cause, Result, Risk } from '../result.js';
import { clip } from '../text/bytes.js';
import { clean, oneLine } from '../text/clean.js';
import { capitalised, counted, listed } from '../text/words.js';
import { withoutCommands } from './escape.js';
import { shownExcerpt } from './excerpt.js';
import {
  ADVICE_ONLY,
  causeSize,
  causeTitle,
  clarityRequest,
  engines,
  fallout,
  placeName,
  sizeRank,
  testTotals,
  verdict,
} from './wording.js';

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
const MOST_CAUSES = 10;
const EXCERPT_LINES = 12;

/** Cleans text and then styles it, so that the only escape codes in the output are ours. */
type Paint = (style: keyof typeof STYLES | null, text: string) => string;
type Line = string | null | false | undefined;

export function renderTerminal(result: Result, { colour }: { colour: boolean }): string {
  const paint: Paint = (style, text) => {
    const safe = withoutCommands(clean(text.replace(/[\r\n]+/g, ' ')));
    return colour && style ? `\x1b[${STYLES[style]}m${safe}\x1b[0m` : safe;
  };
  const { status, causes, jobs, notices, risk, clarity } = result;
  const tone = status === 'failed' ? 'red' : status === 'passed' ? 'green' : 'yellow';
  const hidden = Math.max(0, causes.length - MOST_CAUSES) + result.unlistedCauses;
  const request = clarity && (clarityRequest(clarity) ?? '');
  const paragraphs: Line[][] = [
    [`${paint('bold', 'CI triage (advisory):')} ${paint(tone, verdict(result))}`, testTotals(result)],
    ...causes.slice(0, MOST_CAUSES).map((cause) => causeLines(cause, result, paint)),
    [
      hidden > 0 && `And ${counted(hidden, 'more cause')}.`,
      fallout(result),
      ...result.flakes
        .slice(0, MOST_CAUSES)
        .map(({ name, proof }) => paint(null, `Flaky: ${name} failed, then ${proof.text}.`)),
      jobs.running.length > 0 &&
        paint(
          null,
          `Still running: ${listed(
            jobs.running.map(({ name }) => name),
            5,
          )}.`,
        ),
    ],
    [
      ...(risk ? riskLines(risk, paint) : []),
      clarity && `${paint('bold', `Description: ${clarity.level}.`)} ${request}`.trimEnd(),
    ],
    notices.map(({ message, gap }) => paint(gap ? 'yellow' : 'dim', `${gap ? 'Not seen' : 'Note'}: ${message}`)),
    [paint('dim', `${ADVICE_ONLY} Engine: ${engines(result)}.`)],
  ];
  return `${paragraphs
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n')}\n`;
}

function causeLines(cause: Cause, result: Result, paint: Paint): Line[] {
  const {
    suspects: [suspect],
    location,
    tests,
    jobs,
    count,
  } = cause;
  const excuses =
    cause.origin === 'this-change' ? [] : cause.proof.map(({ text, url }) => (url ? `${text} (${url})` : text));
  const where = [
    causeSize(cause),
    listed(
      jobs.map(({ name }) => name),
      3,
    ),
  ]
    .filter(Boolean)
    .join(' in ');
  const reach = [where, ...excuses, ...cause.notes].filter(Boolean).join(', ');
  const place = suspect
    ? `${placeName(suspect)}, ${suspect.inHunk ? 'changed here' : 'in a file changed here'}`
    : location && placeName(location);
  const names = tests.slice(0, 3).map(({ name }) => clip(name, 120));
  const excerpt = shownExcerpt(cause, result, EXCERPT_LINES);
  const body: Line[] = [
    paint('red', oneLine(cause.headline.text)),
    place && paint(null, `Look at ${place}.`),
    paint(null, cause.nextStep.text),
    names.length > 0 && paint('dim', `Tests: ${names.join('; ')}${count > names.length ? '; …' : ''}`),
    excerpt && paint('dim', `${excerpt.label}:`),
    ...(excerpt?.lines ?? []).map((line) => paint('dim', `│ ${clip(line, 160)}`.trimEnd())),
  ];
  return [
    paint('bold', `${result.causes.indexOf(cause) + 1}. ${causeTitle(cause)}`) + paint(null, reach && ` · ${reach}`),
    ...body.map((line) => line && `   ${line}`),
  ];
}

function riskLines(risk: Risk, paint: Paint): Line[] {
  const reasons = [sizeRank(risk), ...risk.reasons.map(({ text }) => text)].filter(Boolean).join('; ');
  const spots = risk.level === 'low' ? [] : risk.hotspots;
  return [
    paint('bold', `Risk: ${risk.level}.`) + paint(null, reasons && ` ${capitalised(reasons)}.`),
    ...spots.map((spot) => paint(null, `   Read ${placeName(spot)} (${spot.reason})`)),
    risk.unseen && paint('yellow', `   ${risk.unseen}`),
  ];
}
