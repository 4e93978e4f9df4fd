import type { Answer } from './answers.js';

export const SURE = 0.85;

/** What an answer comes to, or null when it is less sure than `threshold`. */
export function verdictOf(answer: Answer, threshold: number): string | number | boolean | null {
  if (answer.type === 'predicate') {
    // 1 - 0.85 is a hair over 0.15 in floating point, so the two sides are compared alike.
    const [yes, no] = [answer.probabilityTrue, Number((1 - answer.probabilityTrue).toFixed(9))];
    return Math.max(yes, no) >= threshold ? yes >= no : null;
  }
  const { probabilities, confidence } = answer;
  if (answer.type === 'choice') {
    return probabilities && Math.min(probabilities[answer.choice] ?? 0, confidence ?? 1) >= threshold
      ? answer.choice
      : null;
  }
  const sureness = confidence ?? (probabilities && Math.max(...Object.values(probabilities)));
  return sureness !== null && sureness >= threshold ? answer.score : null;
}
