import { sumOf } from '../base/collections.js';
import type { ChoiceQuestion, OrdinalQuestion, Question } from './questions.js';

type Probabilities = Record<string, number>;

/** Where an answer's numbers come from: the provider itself, or a fit on data. */
export type Uncertainty = 'provider' | 'fitted';

type Distribution = {
  probabilities: Probabilities | null;
  confidence: number | null;
};

/** An answer as a provider gives it, before it is checked. */
export type RawAnswer = Given | { type: 'refusal' };

type Given =
  | { type: 'predicate'; probabilityTrue: number }
  | ({ type: 'choice'; choice: string } & Distribution)
  | ({ type: 'ordinal'; score: number } & Distribution);

export type Answer = { uncertainty: Uncertainty } & (
  | Exclude<Given, { type: 'ordinal' }>
  | (Extract<Given, { type: 'ordinal' }> & { normalizedScore: number; legend: Record<string, string> })
);

export type Answers = Record<string, Answer>;

/** Providers round to two decimals, so each number may be off by this much. */
const ROUNDING = 0.005;
const FLOAT_NOISE = 1e-9;

/** Null unless every question has a sound answer or a refusal. A refused question is left out. */
export function checkAnswers(
  questions: readonly Question[],
  raw: Record<string, RawAnswer>,
  uncertainty: Uncertainty,
): Answers | null {
  if (Object.keys(raw).length !== questions.length) return null;
  const answers: Answers = {};
  for (const question of questions) {
    const answer = raw[question.id];
    if (answer?.type === 'refusal') continue;
    if (question.type === 'predicate' && answer?.type === 'predicate' && isProbability(answer.probabilityTrue)) {
      answers[question.id] = { ...answer, uncertainty };
    } else if (question.type === 'choice' && answer?.type === 'choice' && isSoundChoice(question, answer)) {
      answers[question.id] = { ...answer, uncertainty };
    } else if (question.type === 'ordinal' && answer?.type === 'ordinal' && isSoundScore(question, answer)) {
      const normalizedScore = answer.score / (question.levels.length - 1);
      answers[question.id] = {
        ...answer,
        normalizedScore,
        legend: Object.fromEntries(question.levels.entries()),
        uncertainty,
      };
    } else {
      return null;
    }
  }
  return answers;
}

function isProbability(value: number): boolean {
  return value >= 0 && value <= 1;
}

function within(tolerance: number, a: number, b: number): boolean {
  return Math.abs(a - b) <= tolerance + FLOAT_NOISE;
}

function isSoundDistribution(labels: string[], { probabilities, confidence }: Distribution): boolean {
  if (confidence !== null && !isProbability(confidence)) return false;
  if (probabilities === null) return true;
  const values = labels.map((label) => probabilities[label] ?? Number.NaN);
  return (
    Object.keys(probabilities).length === labels.length &&
    values.every(isProbability) &&
    within(Math.max(0.05, ROUNDING * labels.length), sumOf(values, Number), 1)
  );
}

function isSoundChoice({ options }: ChoiceQuestion, answer: { choice: string } & Distribution): boolean {
  const { choice, probabilities } = answer;
  if (!Object.hasOwn(options, choice) || !isSoundDistribution(Object.keys(options), answer)) return false;
  return !probabilities || within(2 * ROUNDING, probabilities[choice] ?? 0, Math.max(...Object.values(probabilities)));
}

function isSoundScore({ levels }: OrdinalQuestion, answer: { score: number } & Distribution): boolean {
  const { score, probabilities } = answer;
  const count = levels.length;
  if (!(score >= 0 && score <= count - 1) || !isSoundDistribution(Object.keys(levels), answer)) return false;
  if (!probabilities) return true;
  const mean = sumOf(Object.entries(probabilities), ([level, probability]) => Number(level) * probability);
  return within(0.02 + ROUNDING * (1 + (count * (count - 1)) / 2), score, mean);
}
