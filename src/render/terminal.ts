import { type Cause, driftToShow, type Result } from '../result/result.js';
import { clip } from '../text/bytes.js';
import { oneLine } from '../text/clean.js';
import { counted, listed } from '../text/words.js';
import { changeInHeading, clarityRequest, riskLines } from './change.js';
import { shownExcerpt } from './excerpt.js';
import { type Line, type Paint, painter, paragraphsOf } from './paint.js';
import { patchToOffer, whatItPatches } from './patch.js';
import { roomFor, tellingLines } from './telling-lines.js';
import {
  ADVICE_ONLY,
  causeSize,
  causeTitle,
  engines,
  failedTasks,
  failingTests,
  fallout,
  groundsOf,
  howChanged,
  howLong,
  logName,
  placeName,
  progress,
  restartedRuns,
  scope,
  stillRunning,
  suspectsToShow,
  testTotals,
  untoldFailures,
  verdict,
  whatMoved,
} from './wording.js';

const MOST_CAUSES = 10;
const MOST_NAMED = 100;
/** The text is often read by a coding agent, whose room for it is a few KiB. */
const MOST_WITH_EXCERPTS = 3;
const EXCERPT_LINES = 12;

/** The causes that are `mended` are left out, and the others keep their numbers. */
export function renderTerminal(
  result: Result,
  { colour, mended }: { colour: boolean; mended?: ReadonlySet<Cause> },
): string {
  const paint = painter(colour);
  const { status, causes, checks, notices, risk, clarity } = result;
  const tone = status === 'failed' ? 'red' : status === 'passed' ? 'green' : 'yellow';
  const pending = checks?.pending.map(({ name }) => name) ?? [];
  const running = stillRunning(result).map(({ name }) => name);
  const left = causes.filter((cause) => !mended?.has(cause));
  const hidden = Math.max(0, left.length - MOST_CAUSES) + result.unlistedCauses;
  const request = clarity && (clarityRequest(clarity) ?? '');
  const paragraphs: Line[][] = [
    [
      `${paint('bold', 'CI triage (advisory):')} ${paint(tone, verdict(result) + changeInHeading(result))}`,
      testTotals(result),
    ],
    ...left.slice(0, MOST_CAUSES).map((cause) => causeLines(cause, result, paint)),
    [
      hidden > 0 && `And ${counted(hidden, 'more cause')}.`,
      ...(checks?.failed ?? [])
        .slice(0, MOST_CAUSES)
        .map(({ name, summary, url }) => paint('red', `Failing: ${[name, summary, url].filter(Boolean).join(' · ')}`)),
      ...untoldFailures(result).map((some) =>
        paint(
          'red',
          `${some.label}: ${listed(
            some.jobs.map(({ name }) => name),
            MOST_NAMED,
          )}.`,
        ),
      ),
      fallout(result),
      progress(result),
      scope(result),
      pending.length > 0 && paint(null, `Pending elsewhere: ${listed(pending, 5)}.`),
      ...result.flakes
        .slice(0, MOST_CAUSES)
        .map(({ name, proof }) => paint(null, `Flaky: ${name} failed, then ${proof.text}.`)),
      ...restartedRuns(result).map(({ name, url }) => paint(null, `Re-run started: ${name}${url ? ` · ${url}` : ''}`)),
      ...result.issues.map(({ did, url }) => paint(null, `Issue ${did}: ${url}`)),
      running.length > 0 && paint(null, `Still running: ${listed(running, 5)}.`),
    ],
    [
      ...(risk ? riskLines(risk, paint) : []),
      clarity && `${paint('bold', `Description: ${clarity.level}.`)} ${request}`.trimEnd(),
    ],
    result.questions.map(({ text, answer }) => answer && paint(null, `Asked: ${text} ${answer}`)),
    notices.map(({ message, gap }) => paint(gap ? 'yellow' : 'dim', `${gap ? 'Not seen' : 'Note'}: ${message}`)),
    [paint('dim', `${ADVICE_ONLY} Engine: ${engines(result)}.`)],
  ];
  return paragraphsOf(paragraphs);
}

function causeLines(cause: Cause, result: Result, paint: Paint): Line[] {
  const { location, tests, jobs, count } = cause;
  const position = result.causes.indexOf(cause);
  const grounds = groundsOf(cause).map(({ text, url }) => (url ? `${text} (${url})` : text));
  const [suspect, runnerUp] = suspectsToShow(cause);
  const drift = driftToShow(cause);
  const patch = patchToOffer(cause);
  const where = [
    causeSize(cause),
    listed(
      jobs.map(({ name }) => name),
      3,
    ) || logName(cause, result),
  ]
    .filter(Boolean)
    .join(' in ');
  const reach = [where, failedTasks(cause, String), ...grounds].filter(Boolean).join(', ');
  const place = suspect
    ? `${placeName(suspect)}, ${howChanged(suspect)}${runnerUp ? `, or at ${placeName(runnerUp)}` : ''}`
    : location && placeName(location);
  const names = tests.slice(1, 3).map(({ name }) => clip(name, 120));
  const excerpt = position < MOST_WITH_EXCERPTS ? shownExcerpt(cause, result, EXCERPT_LINES) : null;
  const { lines, rivals } = tellingLines(cause, roomFor(position, result.causes.length));
  const body: Line[] = [
    tests.length > 0 && paint(null, failingTests(cause, String) ?? ''),
    ...lines.map((line) => paint('red', oneLine(line))),
    ...rivals.map((line) => paint(null, `or ${line}`)),
    howLong(cause),
    drift && paint(null, `Since ${drift.since.text}, ${whatMoved(drift)}`),
    place && paint(null, `Look at ${place}.`),
    paint(null, cause.nextStep.text),
    patch &&
      paint(
        null,
        `The log holds ${whatItPatches(patch, String)}.${result.subject?.pr ? ' `system1-triage fix` applies it.' : ''}`,
      ),
    result.explanation?.cause === cause.id &&
      paint(null, `Generated by ${result.explanation.model}, and may be wrong: ${result.explanation.text}`),
    names.length > 0 && paint('dim', `Also: ${names.join('; ')}${count > names.length + 1 ? '; …' : ''}`),
    cause.logUrl && paint('dim', cause.logUrl),
    excerpt && paint('dim', `${excerpt.label}:`),
    ...(excerpt?.lines ?? []).map((line) => paint('dim', `│ ${clip(line, 160)}`.trimEnd())),
  ];
  return [
    paint('bold', `${position + 1}. ${causeTitle(cause)}`) + paint(null, reach && ` · ${reach}`),
    ...body.map((line) => line && `   ${line}`),
  ];
}
