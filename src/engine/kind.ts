import type { RawAnswer } from '../system1/answers.js';
import { type Features, rounded, softmax, weighted } from '../text/scoring.js';
import type { FailureState } from '../triage/questions.js';
import { KIND_RULES, NAMED_KINDS } from './kind-rules.js';
import type { TextOf } from './local.js';
import fitted from './weights/kind.json' with { type: 'json' };

/** One set of features for each of `NAMED_KINDS`. */
export function kindFeatures(state: FailureState, textOf: TextOf): Features[] {
  return NAMED_KINDS.map((kind) => {
    const says = (text: string): number =>
      Number(KIND_RULES.some((rule) => rule.kind === kind && rule.pattern.test(text)));
    return {
      [`prior:${kind}`]: 1,
      headline: Math.max(says(textOf('headline')), Number(kind === 'test' && state.type === 'test')),
      step: says(textOf('failing step')),
      output: says(textOf('output')),
    };
  });
}

export function judgeKind(state: FailureState, textOf: TextOf): RawAnswer {
  const shares = softmax(kindFeatures(state, textOf).map((features) => weighted(features, fitted.weights)));
  const probabilities = Object.fromEntries(NAMED_KINDS.map((kind, index) => [kind, rounded(shares[index] ?? 0)]));
  const choice = NAMED_KINDS[shares.indexOf(Math.max(...shares))] ?? 'unknown';
  return { type: 'choice', choice, probabilities: { ...probabilities, unknown: 0 }, confidence: null };
}
