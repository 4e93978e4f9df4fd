import type { RawAnswer } from '../system1/answers.js';
import { type Features, logistic, rounded, weighted } from '../text/scoring.js';
import type { ChangeState } from '../triage/questions.js';
import type { TextOf } from './local.js';
import fitted from './weights/clarity.json' with { type: 'json' };

export type Part = keyof typeof fitted.weights;

export function clarityFeatures({ change }: ChangeState, textOf: TextOf): Features {
  const words = (text: string): number => Math.log1p(text.match(/\p{L}+/gu)?.length ?? 0);
  const body = textOf('description');
  return {
    bias: 1,
    titleWords: words(textOf('title')),
    bodyWords: words(body),
    reason: Number(/\b(?:because|so that|otherwise|fix(?:es)?)\b|#\d/i.test(body)),
    testing: Number(/\btest/i.test(body)),
    size: Math.log1p(change?.source.added ?? 0),
  };
}

function probabilityOf(part: Part, state: ChangeState, textOf: TextOf): number {
  return rounded(logistic(weighted(clarityFeatures(state, textOf), fitted.weights[part])));
}

export function judgeClarity(state: ChangeState, textOf: TextOf): RawAnswer {
  const clear = probabilityOf('clear', state, textOf);
  const probabilities = { clear, lacking: rounded(1 - clear), unknown: 0 };
  return { type: 'choice', choice: clear >= 0.5 ? 'clear' : 'lacking', probabilities, confidence: null };
}

export function judgePart(part: Part, state: ChangeState, textOf: TextOf): RawAnswer {
  return { type: 'predicate', probabilityTrue: probabilityOf(part, state, textOf) };
}
