import type { CauseWithFailures } from '../../causes/cause.js';
import type { Selection } from '../../evidence/store.js';
import type { Excerpt, Failure } from '../../failure/failure.js';
import type { Description, Source } from '../../gather/gathered.js';
import type { Json } from '../../system1/provider.js';
import type { Question } from '../../system1/questions.js';
import { clip, KiB, lineBytes, takeWithin } from '../../text/bytes.js';
import { clean } from '../../text/clean.js';
import {
  type ChangeState,
  CLARITY_QUESTION,
  type FailureState,
  KIND_QUESTION,
  PART_QUESTIONS,
  RISK_QUESTION,
  type SourceName,
} from './questions.js';
import { withoutTemplate } from './template.js';

/** One call's worth of questions. The core never truncates, so the evidence is chosen here to fit. */
export interface Batch {
  purpose: string;
  /** A cause's id, `change` or `questions`. */
  subject: string;
  state: { [key: string]: Json };
  evidence: Selection[];
  questions: Question[];
}

const TEXT_BYTES = 8 * KiB;
/** Under this many changed source lines, nobody is asked how they tested. */
const LINES_THAT_NEED_TESTING = 100;

export function causeBatch({ cause, lead }: CauseWithFailures): Batch {
  return {
    purpose: 'failure',
    subject: cause.id,
    ...failureEvidence(lead.failure, lead.source, cause.count),
    questions: [KIND_QUESTION],
  };
}

export function failureEvidence(
  { type, clues, headline, excerpts, ownLines, headlineShare = 1, runnersUp: all = [] }: Failure,
  { type: sourceType }: Pick<Source, 'type'>,
  failures: number,
): { state: FailureState; evidence: Selection[] } {
  const runnersUp = all.filter(({ inOtherStep }) => !inOtherStep);
  const state: FailureState = {
    version: 1,
    type,
    readFrom: sourceType === 'log' ? 'log' : 'report',
    tool: clues?.tool ?? null,
    signal: clues?.signal ?? null,
    exitCode: clues?.exitCode ?? null,
    failures,
    ...(runnersUp.length > 0 ? { shares: [headlineShare, ...runnersUp.map(({ share }) => share)] } : {}),
  };
  const output: SourceName = 'output';
  const evidence: Selection[] = [
    selectionOf('output', 'headline', headline.text),
    selectionOf('output', 'failing step', clues?.work ?? ''),
    // These lines are whole, even if the source was cut off after them.
    { type: 'output', name: output, excerpts: within(excerpts, ownLines), complete: true, exitCode: state.exitCode },
  ];
  if (runnersUp.length > 0)
    evidence.push(selectionOf('output', 'other likely lines', runnersUp.map(({ text }) => text).join('\n')));
  return { state, evidence };
}

/** What tests printed around a failure says nothing about its kind, and would mislead whoever is asked. */
function within(excerpts: Excerpt[], ownLines: Failure['ownLines']): Excerpt[] {
  if (!ownLines) return excerpts;
  return excerpts.flatMap(({ startLine, lines }) => {
    const own = lines.filter((_, at) => startLine + at >= ownLines.first && startLine + at <= ownLines.last);
    return own.length > 0 ? [{ startLine: Math.max(startLine, ownLines.first), lines: own }] : [];
  });
}

export function changeBatch(state: ChangeState, wanted: { risk: boolean; description: Description | null }): Batch {
  const { description } = wanted;
  const { source, test } = state.change ?? {};
  const needsTesting = source && test?.files === 0 && source.added + source.deleted >= LINES_THAT_NEED_TESTING;
  const clarity = [
    CLARITY_QUESTION,
    PART_QUESTIONS.what,
    PART_QUESTIONS.why,
    ...(needsTesting ? [PART_QUESTIONS.tested] : []),
  ];
  return {
    purpose: 'change',
    subject: 'change',
    state,
    evidence: description ? descriptionEvidence(description) : [],
    questions: [...(wanted.risk ? [RISK_QUESTION] : []), ...(description ? clarity : [])],
  };
}

export function descriptionEvidence({ title, body }: Description): Selection[] {
  return [selectionOf('description', 'title', title), selectionOf('description', 'description', withoutTemplate(body))];
}

/** The leading lines of a text. */
function selectionOf(type: Selection['type'], name: SourceName, text: string): Selection {
  const all = text === '' ? [] : clean(text).split('\n');
  const lines = takeWithin(
    all.map((line) => clip(line, TEXT_BYTES / 2)),
    TEXT_BYTES,
    lineBytes,
  );
  return {
    type,
    name,
    excerpts: lines.length > 0 ? [{ startLine: 1, lines }] : [],
    complete: true,
    totalLines: all.length,
  };
}
