import { bestOf } from '../base/collections.js';
import { rounded } from '../base/scoring.js';
import { KINDS } from '../failure/kinds.js';
import type { Cause, Clarity, Judgment, Policy, Result, Risk } from '../result/result.js';
import type { BuiltInId } from './ask/questions.js';
import { isTransient, nextStepOf } from './causes/next-step.js';

type AnswerTo = (subject: string, question: BuiltInId) => Judgment['answer'] | undefined;

const RISK_LEVELS = ['unknown', 'low', 'medium', 'high'] as const;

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

function levelOfScore(score: number | null, policy: Policy): Risk['level'] {
  if (score === null) return 'unknown';
  return score >= policy.riskHighThreshold ? 'high' : score >= policy.riskMediumThreshold ? 'medium' : 'low';
}

function riskOf(risk: Risk, answerTo: AnswerTo, policy: Policy): Risk {
  const highest = (levels: Array<Risk['floor']>): Risk['floor'] =>
    RISK_LEVELS.findLast((level) => levels.includes(level)) ?? null;
  const score = answerTo('change', 'triage_risk')?.probabilityTrue ?? null;
  const floor = highest(risk.reasons.map((reason) => reason.floor));
  return { ...risk, score, floor, level: highest([levelOfScore(score, policy), floor]) ?? 'unknown' };
}

function clarityOf(answerTo: AnswerTo, { clarityThreshold }: Policy): Omit<Clarity, 'slight'> {
  const answer = answerTo('change', 'triage_clarity');
  const { clear, lacking = 0 } = answer?.probabilities ?? {};
  if (clear === undefined || answer?.choice === 'unknown') return { level: 'unknown', score: null, missing: [] };
  const score = rounded(clear / (clear + lacking));
  if (score >= clarityThreshold) return { level: 'clear', score, missing: [] };

  const said = (part: Clarity['missing'][number]): number => answerTo('change', `triage_${part}`)?.probabilityTrue ?? 1;
  const missing = (['what', 'why', 'tested'] as const).filter((part) => said(part) < 0.5);
  // A description that falls short always comes with something to ask for.
  if (missing.length === 0) missing.push(bestOf(['why', 'what'] as const, (part) => -said(part)) ?? 'why');
  return { level: said('what') < 0.5 ? 'unclear' : 'partial', score, missing };
}
