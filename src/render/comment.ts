import type { Result } from '../result/result.js';
import { byteLength } from '../text/bytes.js';
import { capitalised, counted, listed } from '../text/words.js';
import { bulleted, bullets, causeInBrief, causeMarkdown } from './cause-markdown.js';
import { changeInHeading, changeIsWorthAComment, clarityRequest, riskMarkdown } from './change.js';
import { code, folded, link, prose, stacked } from './escape.js';
import { ADVICE_ONLY, engines, fallout, testTotals, verdict } from './wording.js';

const MAX_COMMENT_BYTES = 65_000;

interface Room {
  /** Causes spelled out, and causes given a line in a fold. */
  full: number;
  brief: number;
  detail: boolean;
  /** Items of any other list. */
  items: number;
}

/** Tried in turn until the comment fits. Whole parts go, so that no fence or fold is ever left open. */
const ROOMS: readonly Room[] = [
  { full: 5, brief: 25, detail: true, items: 20 },
  { full: 5, brief: 5, detail: false, items: 5 },
  { full: 1, brief: 0, detail: false, items: 1 },
];

export function markerOf(commentKey: string): string {
  return `<!-- system1-triage:${encodeURIComponent(commentKey).replaceAll('--', '-%2D')} -->`;
}

/** Whether `comment: auto` starts a comment. One that exists is kept true regardless. */
export function isWorthAComment(result: Result): boolean {
  return result.status === 'failed' || changeIsWorthAComment(result) || result.questions.some(({ fired }) => fired);
}

export function renderComment(result: Result): string {
  const heading = `${markerOf(result.commentKey)}\n### CI triage (advisory): ${verdict(result)}${changeInHeading(result)}`;
  for (const room of ROOMS) {
    const comment = `${[heading, ...blocks(result, room)].filter(Boolean).join('\n\n')}\n`;
    if (byteLength(comment) < MAX_COMMENT_BYTES) return comment;
  }
  return `${heading}\n\nThe details are too long for a comment. They are in the result file.\n`;
}

function blocks(result: Result, room: Room): Array<string | null> {
  const request = result.clarity && clarityRequest(result.clarity);
  return [
    ...result.causes.slice(0, room.full).map((cause) => causeMarkdown(cause, result, room.detail)),
    moreCauses(result, room),
    stacked([fallout(result), flakes(result), running(result)]),
    gaps(result, room),
    result.risk && riskMarkdown(result.risk),
    stacked([
      request && `**Description:** ${request}`,
      ...result.questions
        .filter(({ fired }) => fired)
        .map(({ text, answer }) => `**Asked:** ${prose(text)} ${code(answer ?? '')}`),
    ]),
    evidence(result, room),
    footer(result),
  ];
}

function moreCauses({ causes, unlistedCauses }: Result, room: Room): string | null {
  const rest = causes.slice(room.full);
  const total = rest.length + unlistedCauses;
  if (total === 0) return null;
  return folded(counted(total, 'more cause'), [bulleted(rest.slice(0, room.brief).map(causeInBrief), total)]);
}

function flakes({ flakes: all }: Result): string | null {
  const [first] = all;
  if (!first) return null;
  const told = all.map(({ name, proof }) => `${code(name)} failed, then ${link(prose(proof.text), proof.url)}`);
  return `**Flaky:** ${listed(told, 3)}.`;
}

function running({ jobs }: Result): string | null {
  const names = jobs.running.map(({ name, url }) => link(code(name), url));
  return names.length > 0 ? `**Still running:** ${listed(names, 5)}.` : null;
}

function gaps({ notices }: Result, room: Room): string | null {
  const messages = notices.filter(({ gap }) => gap).map(({ message }) => prose(message));
  if (messages.length === 1) return `**Not seen:** ${messages[0]}`;
  return bullets('**Not seen**', messages, messages.length, Math.min(room.items, 5));
}

function evidence(result: Result, room: Room): string | null {
  const sources = result.evidence
    .slice(0, room.items)
    .map(
      ({ type, name, coverage, complete, sha256 }) =>
        `${type} ${code(name)}: ${prose(coverage)}${complete ? '' : ', incomplete'} · ${code(`sha256:${sha256.slice(0, 12)}`)}`,
    );
  const notes = result.notices.filter(({ gap }) => !gap).map(({ message }) => prose(message));
  const parts = [
    testTotals(result),
    bullets('Read', sources, result.evidence.length, room.items),
    bullets('Notes', notes, notes.length, room.items),
  ].filter((part) => part !== null);
  return parts.length > 0 ? folded('Evidence', parts) : null;
}

function footer(result: Result): string {
  const commit = result.subject && `Commit ${code(result.subject.headSha.slice(0, 7))}`;
  const about = [commit, `engine: ${prose(engines(result))}`].filter(Boolean).join(' · ');
  return `<sub>${ADVICE_ONLY} ${capitalised(about)}</sub>`;
}
