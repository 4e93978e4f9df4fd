import { bestOf } from '../base/collections.js';
import { rounded } from '../base/scoring.js';
import type { Clarity, Policy, Risk } from '../result/result.js';
import type { AnswerTo } from './ask/questions.js';

const RISK_LEVELS = ['unknown', 'low', 'medium', 'high'] as const;

function levelOfScore(score: number | null, policy: Policy): Risk['level'] {
  if (score === null) return 'unknown';
  return score >= policy.riskHighThreshold ? 'high' : score >= policy.riskMediumThreshold ? 'medium' : 'low';
}

export function riskOf(risk: Risk, answerTo: AnswerTo, policy: Policy): Risk {
  const highest = (levels: Array<Risk['floor']>): Risk['floor'] =>
    RISK_LEVELS.findLast((level) => levels.includes(level)) ?? null;
  const score = answerTo('change', 'triage_risk')?.probabilityTrue ?? null;
  const floor = highest(risk.reasons.map((reason) => reason.floor));
  return { ...risk, score, floor, level: highest([levelOfScore(score, policy), floor]) ?? 'unknown' };
}

export function clarityOf(answerTo: AnswerTo, { clarityThreshold }: Policy): Omit<Clarity, 'slight'> {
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
