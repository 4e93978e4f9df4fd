import { groupBy } from '../../src/base/collections.js';
import { type Features, rounded, softmax, type Weights } from '../../src/base/scoring.js';

/** A choice among candidates, of which `right` are the acceptable ones. Yes or no is a choice between two. */
export interface Example {
  project: string;
  candidates: Features[];
  right: number[];
  /** How many ordinary examples it counts for. 1 by default. */
  weight?: number;
}

export interface FitOptions {
  /** How hard each weight is pulled toward its prior. */
  penalty: number;
  /** What a weight is believed to be before the data is seen. 0 by default. */
  priors?: Weights;
  /** Weights that may not be negative, because the reverse would make no sense to a user. */
  nonNegative?: (name: string) => boolean;
  rounds?: number;
}

export function yesOrNo(project: string, features: Features, yes: boolean): Example {
  return { project, candidates: [features, {}], right: [yes ? 0 : 1] };
}

/** Maximises the likelihood of picking a right candidate, by full-batch Adam. Nothing is random, so it is reproducible. */
export function fit(
  examples: readonly Example[],
  { penalty, priors = {}, nonNegative, rounds = 400 }: FitOptions,
): Weights {
  const seen = new Set(Object.keys(priors));
  for (const { candidates } of examples) for (const features of candidates) for (const name in features) seen.add(name);
  const names = [...seen].sort();
  const slots = new Map(names.map((name, slot) => [name, slot]));
  const parameters = names.map((name) => ({ name, value: priors[name] ?? 0, slope: 0, momentum: 0, scale: 0 }));
  const rows = examples.map(({ candidates, right, weight = 1 }) => ({
    weight,
    right: new Set(right),
    terms: candidates.map((features) =>
      Object.entries(features).flatMap(([name, amount]) => {
        const parameter = parameters[slots.get(name) ?? -1];
        return parameter && amount ? [{ parameter, amount }] : [];
      }),
    ),
  }));

  for (let round = 1; round <= rounds; round++) {
    for (const parameter of parameters) parameter.slope = penalty * (parameter.value - (priors[parameter.name] ?? 0));
    for (const { terms, right, weight } of rows) {
      const shares = softmax(
        terms.map((row) => row.reduce((sum, { parameter, amount }) => sum + parameter.value * amount, 0)),
      );
      const rightShare = shares.reduce((sum, share, index) => (right.has(index) ? sum + share : sum), 1e-12);
      shares.forEach((share, index) => {
        const error = right.has(index) ? share - share / rightShare : share;
        for (const { parameter, amount } of terms[index] ?? []) parameter.slope += weight * error * amount;
      });
    }
    const pace = 0.15 * (1 - round / (rounds + 1));
    for (const parameter of parameters) {
      parameter.momentum = 0.9 * parameter.momentum + 0.1 * parameter.slope;
      parameter.scale = 0.99 * parameter.scale + 0.01 * parameter.slope ** 2;
      const step = parameter.momentum / (1 - 0.9 ** round) / (Math.sqrt(parameter.scale / (1 - 0.99 ** round)) + 1e-8);
      parameter.value -= pace * step;
      if (nonNegative?.(parameter.name)) parameter.value = Math.max(0, parameter.value);
    }
  }
  return Object.fromEntries(parameters.map(({ name, value }) => [name, rounded(value)]));
}

/** Judges each row with a model that never saw the row's project. */
export function crossValidate<Row extends { project: string }, Model, Verdict>(
  rows: readonly Row[],
  train: (rows: Row[]) => Model,
  judge: (row: Row, model: Model) => Verdict,
  mostFolds = 5,
): Verdict[] {
  const projects = [...groupBy(rows, ({ project }) => project).keys()].sort();
  const foldOf = ({ project }: Row): number => projects.indexOf(project) % mostFolds;
  return [...groupBy(rows, foldOf)].flatMap(([fold, unseen]) => {
    const model = train(rows.filter((row) => foldOf(row) !== fold));
    return unseen.map((row) => judge(row, model));
  });
}
