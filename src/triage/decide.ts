import { byUsefulness, largestFirst } from '../causes/causes.js';
import { nextStepOf } from '../causes/next-step.js';
import { rerunAdvice } from '../causes/rerun-advice.js';
import { KINDS } from '../failure/kinds.js';
import type { Cause, Policy, Result } from '../result/result.js';
import type { AnswerTo } from './ask/questions.js';
import { clarityOf, riskOf } from './decide-change.js';

/** Applies thresholds to a result's facts and judgments. It is pure, and deciding twice changes nothing. */
export function decide(result: Result, policy: Policy): Result {
  const answerTo: AnswerTo = (subject, question) =>
    result.judgments.find((judgment) => judgment.subject === subject && judgment.question === question)?.answer;
  const causes = result.causes
    .map((cause) => withOrigin({ ...cause, ...kindOf(cause, answerTo, policy) }))
    .map((cause) => ({ ...cause, nextStep: nextStepOf(cause, result) }))
    .sort(byUsefulness);
  return {
    ...result,
    ...rerunAdvice({ ...result, causes }),
    causes: largestFirst(causes),
    risk: result.risk && riskOf(result.risk, answerTo, policy),
    clarity: result.clarity && { ...result.clarity, ...clarityOf(answerTo, policy) },
    policy,
  };
}

/** The first proof that can be true of its kind wins. */
function withOrigin(cause: Cause): Cause {
  const { proofs, settledKind, lastGreen, missing } = cause.facts;
  const { origin = 'unknown', proof = [] } = proofs.find(({ kinds }) => kinds?.includes(cause.kind) ?? true) ?? {};
  // A host that the change mistyped fails in the same words as an outage, and is none.
  const isNoOutage = origin === 'this-change' && cause.kind === 'infrastructure' && !settledKind;
  const kind = cause.tests.length > 0 ? 'test' : 'unknown';
  const known = [lastGreen?.text, cause.kind === 'infrastructure' || cause.patch ? undefined : missing].filter(
    (note) => note !== undefined,
  );
  const notes = [
    ...cause.notes.filter((note) => note !== lastGreen?.text && note !== missing),
    ...(origin === 'unknown' ? known : []),
  ];
  return { ...cause, origin, proof, notes, ...(isNoOutage ? { kind, probability: null } : {}) };
}

function kindOf(
  { id, facts }: Cause,
  answerTo: AnswerTo,
  { kindThreshold }: Policy,
): Pick<Cause, 'kind' | 'probability'> {
  if (facts.settledKind) return { kind: facts.settledKind, probability: null };
  const answer = answerTo(id, 'triage_kind');
  const kind = KINDS.find((each) => each === answer?.choice);
  const probability = kind && answer?.probabilities?.[kind];
  const named = kind && kind !== 'unknown' && probability !== undefined && probability >= kindThreshold;
  return named ? { kind, probability } : { kind: 'unknown', probability: null };
}
