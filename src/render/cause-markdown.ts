import { type Cause, type Drift, driftToShow, type Result, type Suspect } from '../result/result.js';
import { clip } from '../text/bytes.js';
import { counted, quoted } from '../text/words.js';
import { bulleted, code, fenced, folded, link, prose, stacked } from './escape.js';
import { shownExcerpt } from './excerpt.js';
import { isPasteable, patchMarkdown, patchToOffer } from './patch.js';
import { MOST_TELLING_LINES, roomFor, tellingLines } from './telling-lines.js';
import {
  causeSize,
  causeTitle,
  failedTasks,
  failingTests,
  groundsOf,
  headlineOf,
  howChanged,
  howLong,
  logName,
  placeName,
  suspectsToShow,
  whatMoved,
} from './wording.js';

const LINE_BYTES = 240;
const MOST_ITEMS = 10;
const LONE_PATCH_BYTES = 24_000;

/** How a cause stands among the others. */
interface Placing {
  /** Goes before its title. */
  number: string;
  mostLines: number;
  patchBytes: number;
  detail: boolean;
}

type Around = Pick<Result, 'evidence' | 'explanation'>;

/** What a busy reader needs in order to act, and the rest folded under it. */
export function causeMarkdown(cause: Cause, result: Result, room: { detail: boolean; patchBytes: number }): string {
  const position = result.causes.indexOf(cause);
  return placed(cause, result, {
    ...room,
    number: `${position + 1}. `,
    mostLines: roomFor(position, result.causes.length),
  });
}

/** For a page that has only this cause. `system1-triage fix` needs a pull request, so a patch that cannot be pasted is left out. */
export function loneCauseMarkdown(cause: Cause, evidence: Result['evidence']): string {
  const patch = cause.patch && isPasteable(cause.patch, LONE_PATCH_BYTES) ? cause.patch : null;
  const placing = { number: '', mostLines: MOST_TELLING_LINES, patchBytes: LONE_PATCH_BYTES, detail: true };
  return placed({ ...cause, patch }, { evidence, explanation: null }, placing);
}

function placed(cause: Cause, result: Around, room: Placing): string {
  const { explanation } = result;
  const title = [
    `**${room.number}${causeTitle(cause)}**`,
    reach(cause, logName(cause, result)),
    cause.logUrl && link('Log', cause.logUrl),
  ]
    .filter(Boolean)
    .join(' · ');
  const { lines, rivals } = tellingLines(cause, room.mostLines);
  const drift = driftToShow(cause);
  const { text, command } = cause.nextStep;
  // The command leaves its sentence for a block of its own, which has a copy button.
  const at = command ? text.lastIndexOf(quoted(command)) : -1;
  const [before, after] =
    command && at >= 0 ? [text.slice(0, at), text.slice(at + quoted(command).length)] : [text, ''];
  const patch = patchMarkdown(cause, room.patchBytes);
  const action = [howLong(cause), !patch && whereToLook(cause), (command || !patch) && prose(before)]
    .filter(Boolean)
    .join(' ');
  const generated =
    explanation?.cause === cause.id &&
    `**Generated** by ${code(explanation.model)}, and may be wrong: ${prose(explanation.text)}`;
  const above = [title, failingTests(cause, code)];
  const below = [...rivals.map((line) => `or ${code(line)}`), drift ? driftLine(drift) : null, action];
  const blocks =
    lines.length > 1
      ? [stacked(above), fenced(lines), stacked(below)]
      : [stacked([...above, ...lines.map(code), ...below])];
  const toPaste = [command && fenced([command], 'sh'), stacked([prose(after), generated]), patch];
  return [...blocks, ...toPaste, room.detail && details(cause, result)].filter(Boolean).join('\n\n');
}

/** For the causes that there is no room to spell out. */
export function causeInBrief(cause: Cause): string {
  return `${[causeTitle(cause), reach(cause)].filter(Boolean).join(' · ')}: ${code(clip(headlineOf(cause), 160))}`;
}

function reach(cause: Cause, log: string | null = null): string {
  const { jobs } = cause;
  const [job] = jobs;
  const where = job ? link(jobs.length > 1 ? counted(jobs.length, 'job') : code(job.name), job.url) : log && code(log);
  const grounds = groundsOf(cause).map(({ text, url }) => link(prose(text), url));
  return [[causeSize(cause), where].filter(Boolean).join(' in '), failedTasks(cause, code), ...grounds]
    .filter(Boolean)
    .join(' · ');
}

function whereToLook(cause: Cause): string | null {
  const { location, origin } = cause;
  const [first, second] = suspectsToShow(cause);
  const place = (suspect: Suspect): string => link(code(placeName(suspect)), suspect.url);
  if (first) return `Look at ${place(first)}, ${howChanged(first)}${second ? `, or at ${place(second)}` : ''}.`;
  return location && origin !== 'pre-existing' && origin !== 'elsewhere'
    ? `Look at ${code(placeName(location))}.`
    : null;
}

export function driftLine(drift: Drift): string {
  return `Since ${link(prose(drift.since.text), drift.since.url)}, ${prose(whatMoved(drift))}`;
}

function details(cause: Cause, result: Around): string | null {
  const { tests, diagnostics, jobs, count } = cause;
  // A whole patch is all that such a step printed.
  const excerpt = patchToOffer(cause)?.complete ? null : shownExcerpt(cause, result);
  const lists = [
    tests.length > 1 &&
      bullets(
        'Tests',
        tests.map(({ name }) => code(clip(name, LINE_BYTES))),
        count,
      ),
    diagnostics.length > 1 &&
      bullets(
        'Findings',
        diagnostics.map((found) => code(clip(`${placeName(found)}: ${found.message}`, LINE_BYTES))),
        count,
      ),
    jobs.length > 1 &&
      bullets(
        'Jobs',
        jobs.map(({ name, url }) => link(code(name), url)),
        jobs.length,
      ),
  ];
  const blocks = [excerpt && fenced(excerpt.lines.map((line) => clip(line, LINE_BYTES))), ...lists].filter(
    (block) => typeof block === 'string',
  );
  return blocks.length > 0 ? folded(excerpt?.label ?? 'Details', blocks) : null;
}

export function bullets(
  heading: string,
  items: readonly string[],
  total = items.length,
  most = MOST_ITEMS,
): string | null {
  return items.length > 0 ? `${heading}:\n\n${bulleted(items.slice(0, most), total)}` : null;
}
