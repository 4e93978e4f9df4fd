import { KINDS } from '../failure/kinds.js';
import type { Cause, Policy, Result } from '../result/result.js';
import type { AnswerTo } from './ask/questions.js';
import { isTransient, nextStepOf } from './causes/next-step.js';
import { clarityOf, riskOf } from './change/decide-change.js';

/** Applies thresholds to a result's facts and judgments. It is pure, and deciding twice changes nothing. */
export function decide(result: Result, policy: Policy): Result {
  const answerTo: AnswerTo = (subject, question) =>
    result.judgments.find((judgment) => judgment.subject === subject && judgment.question === question)?.answer;
  const causes = result.causes
    .map((cause) => ({ ...cause, ...kindOf(cause, answerTo, policy) }))
    .map((cause) => ({ ...cause, nextStep: nextStepOf(cause, result.fromFork) }));
  const allRead = result.jobs.unread.length === 0 && result.unlistedCauses === 0;
  return {
    ...result,
    rerunAdvised: causes.length > 0 && allRead && causes.every(isTransient),
    causes,
    risk: result.risk && riskOf(result.risk, answerTo, policy),
    clarity: result.clarity && { ...result.clarity, ...clarityOf(answerTo, policy) },
    policy,
  };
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
