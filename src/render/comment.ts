import { isAmong, type Link, type Result } from '../result/result.js';
import { byteLength, clip } from '../text/bytes.js';
import { capitalised, counted, listed } from '../text/words.js';
import { bullets, causeInBrief, causeMarkdown } from './cause-markdown.js';
import { changeInHeading, clarityRequest, isPlainlyLow, riskMarkdown } from './change.js';
import { bulleted, code, folded, link, prose, stacked } from './escape.js';
import { rerunRecordsOf } from './rerun-record.js';
import { commentOf, type Section } from './sections.js';
import {
  ADVICE_ONLY,
  engines,
  fallout,
  progress,
  restartedRuns,
  scope,
  stillRunning,
  testTotals,
  untoldFailures,
  verdict,
} from './wording.js';

/** With the hidden state, the three sections stay under GitHub's limit of 65,536 characters. */
const SECTION_BYTES = { own: 36_000, aside: 12_000 };

const MOST_FAILED_SINCE = 3;

interface Room {
  /** Causes spelled out, and causes given a line in a fold. */
  full: number;
  brief: number;
  detail: boolean;
  /** The longest patch that is shown. */
  patchBytes: number;
  /** Items of any other list. */
  items: number;
}

/** Tried in turn until the comment fits. Whole parts go, so that no fence or fold is ever left open. */
const ROOMS: readonly Room[] = [
  { full: 5, brief: 25, detail: true, patchBytes: 24_000, items: 20 },
  { full: 5, brief: 25, detail: true, patchBytes: 4_000, items: 20 },
  { full: 5, brief: 5, detail: false, patchBytes: 2_000, items: 5 },
  { full: 1, brief: 0, detail: false, patchBytes: 0, items: 1 },
];

export function renderComment(result: Result): string {
  return commentOf(result.commentKey, [sectionOf(result)], rerunRecordsOf(result));
}

export function sectionOf(result: Result): Section {
  const { occasion, subject, status, snapshot = null } = result;
  const role = occasion === 'merge-queue' || occasion === 'merged' ? 'aside' : 'own';
  return { role, commit: subject?.headSha ?? '', status, snapshot, text: fitted(result, SECTION_BYTES[role]) };
}

function fitted(result: Result, mostBytes: number): string {
  const heading = `### CI triage (advisory): ${verdict(result)}${changeInHeading(result)}`;
  for (const room of ROOMS) {
    const text = [heading, ...blocks(result, room)].filter(Boolean).join('\n\n');
    if (byteLength(text) < mostBytes) return text;
  }
  return `${heading}\n\nThe details are too long for a comment. They are in the result file.`;
}

/** Names failed jobs under a comment that this result knows too little to replace. */
export function laterSectionOf(result: Result, jobs: readonly Link[]): Section {
  const lines = jobs.slice(0, MOST_FAILED_SINCE).map((job) => {
    const cause = result.causes.find((each) => isAmong(each.jobs, job));
    return cause ? causeInBrief(cause) : link(code(job.name), job.url);
  });
  const text = `**Failed since**, when the rest could not be read again:\n\n${bulleted([...new Set(lines)], new Set(lines).size + jobs.length - lines.length)}`;
  return { ...sectionOf(result), role: 'later', text };
}

function blocks(result: Result, room: Room): Array<string | null> {
  const request = result.clarity && clarityRequest(result.clarity);
  return [
    ...result.causes.slice(0, room.full).map((cause) => causeMarkdown(cause, result, room)),
    moreCauses(result, room),
    stacked([
      failedChecks(result),
      ...untold(result, room),
      fallout(result),
      progress(result),
      flakes(result),
      restarted(result),
      running(result),
      pending(result),
      scope(result),
    ]),
    fixed(result, room),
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

/** GitHub may never tell us that a re-run has ended, so these words must hold however it ends. */
function restarted(result: Result): string | null {
  const names = restartedRuns(result).map(({ name, url }) => link(code(name), url));
  return names.length > 0
    ? `**Re-run started:** see ${listed(names, 5)} for the outcome, which this comment may not show.`
    : null;
}

function running(result: Result): string | null {
  const names = stillRunning(result).map(({ name, url }) => link(code(name), url));
  return names.length > 0 ? `**Still running:** ${listed(names, 5)}.` : null;
}

function failedChecks({ checks, causes, jobs }: Result): string | null {
  const told = (checks?.failed ?? []).map(
    ({ name, url, summary }) => `${link(code(name), url)}${summary ? ` (${code(summary)})` : ''}`,
  );
  return told.length > 0
    ? `**${causes.length + jobs.failed.length > 0 ? 'Also failing' : 'Failing'}:** ${listed(told, 5)}.`
    : null;
}

function untold(result: Result, room: Room): string[] {
  return untoldFailures(result).map(({ label, jobs }) => {
    const names = jobs.map(({ name, url }) => link(code(name), url));
    return `**${label}:** ${listed(names, room.items * 5)}.`;
  });
}

function pending({ checks }: Result): string | null {
  const names = (checks?.pending ?? []).map(({ name, url }) => link(code(name), url));
  return names.length > 0 ? `**Pending elsewhere:** ${listed(names, 5)}.` : null;
}

function fixed({ sinceLastPush: since }: Result, room: Room): string | null {
  const names = since?.fixedNames.slice(0, room.items).map((name) => code(clip(name, 200))) ?? [];
  return since && names.length > 0 ? folded('Fixed since your last push', [bulleted(names, since.fixed)]) : null;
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
  const about = [result.risk && isPlainlyLow(result.risk) && 'Risk: low', commit, `engine: ${prose(engines(result))}`]
    .filter(Boolean)
    .join(' · ');
  return `<sub>${ADVICE_ONLY} ${capitalised(about)}</sub>`;
}
