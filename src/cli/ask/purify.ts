import { readLog } from '../../logs/read-log.js';
import type { Evaluation } from '../../system1/evaluation.js';
import type { Limits } from '../../system1/limits.js';
import { verdictOf } from '../../system1/verdict.js';
import { jsonBytes } from '../../text/bytes.js';
import { containing } from '../../text/wildcard.js';
import type { Asker } from '../../triage/ask/asker.js';
import { bundled, joined, type Span, unitsOf } from './spans.js';

export interface Purified {
  text: string;
  spans: Span[];
  /** Nothing could be picked, so this is the whole input. */
  fallback: boolean;
}

export async function purifyLocally(text: string, query: string): Promise<Purified> {
  const lines = text.split('\n');
  const { failures } = await readLog([text], { knownToFail: true, ruleMatches: [query] });
  const excerpts = failures.flatMap((failure) => failure.excerpts);
  const wanted = new Set(excerpts.flatMap(({ startLine, lines: shown }) => shown.map((_, at) => startLine + at)));
  const asked = containing(query);
  const matters = ({ startLine, endLine }: Span): boolean =>
    lines.slice(startLine - 1, endLine).some((line, at) => wanted.has(startLine + at) || asked(line));
  return keeping(lines, unitsOf(lines).filter(matters));
}

/** Asks of each span whether it matters, and drops only those that surely do not. */
export async function purifyRemotely(
  text: string,
  query: string,
  { core, evidence }: Asker,
  { limits, threshold }: { limits: Limits; threshold: number },
): Promise<[Purified, Evaluation]> {
  const lines = text.split('\n');
  const spans = bundled(unitsOf(lines), limits.maxQuestions);
  const parts = spans.map((span, at): [string, string] => [`part${at + 1}`, textOf(lines, span)]);
  const questions = parts.map(([id]) => ({
    id,
    type: 'predicate' as const,
    instructions: `Does the text named ${id} help to answer this: ${query}`,
  }));
  const state = Object.fromEntries(parts);
  // Text too long for a state goes as output, with the consent that output needs.
  const asRef = ([name, part]: [string, string], at: number): string => {
    const added = evidence.add({
      type: 'output',
      name,
      complete: true,
      excerpts: [{ startLine: spans[at]?.startLine ?? 1, lines: part.split('\n') }],
    });
    return added.ok ? added.value : '';
  };
  const request = jsonBytes(state) <= limits.maxStateBytes ? { state } : { evidenceRefs: parts.map(asRef) };
  const evaluation = await core.ask({ ...request, questions }, { purpose: 'purify' });
  const kept = spans.filter((_, at) => {
    const answer = evaluation.answers[`part${at + 1}`];
    return answer ? verdictOf(answer, threshold) !== false : evaluation.status === 'ok';
  });
  return [keeping(lines, kept), evaluation];
}

function textOf(lines: readonly string[], { startLine, endLine }: Span): string {
  return lines.slice(startLine - 1, endLine).join('\n');
}

function keeping(lines: readonly string[], kept: readonly Span[]): Purified {
  const spans = kept.length > 0 ? joined(kept) : [{ startLine: 1, endLine: lines.length }];
  return { text: spans.map((span) => textOf(lines, span)).join('\n'), spans, fallback: kept.length === 0 };
}
