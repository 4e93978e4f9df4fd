import type { Result } from '../result/result.js';

/** Where the verdict was published. */
export interface Places {
  commentUrl: string;
  resultFile: string;
}

interface Output {
  description: string;
  value(result: Result, places: Places): string | number | boolean | null | undefined;
}

/** The Action's outputs. None holds text from the evidence, so they are safe to use in an expression. */
export const OUTPUTS: Record<string, Output> = {
  status: { description: '`failed`, `incomplete`, `passed` or `no-evidence`.', value: ({ status }) => status },
  'failure-kind': {
    description:
      'Of the first cause: `test`, `compile`, `lint`, `dependency`, `infrastructure`, `timeout`, `config` or `unknown`. Empty with no cause.',
    value: ({ causes }) => causes[0]?.kind,
  },
  'failure-origin': {
    description:
      'Of the first cause: `this-change`, `likely-this-change`, `pre-existing`, `elsewhere`, `flaky` or `unknown`. Empty with no cause.',
    value: ({ causes }) => causes[0]?.origin,
  },
  'rerun-advised': {
    description: '`true` when running the failed jobs again is likely to be enough.',
    value: ({ rerunAdvised }) => rerunAdvised,
  },
  risk: { description: '`low`, `medium`, `high` or `unknown`.', value: ({ risk }) => risk?.level ?? 'unknown' },
  'risk-score': {
    description: "The change's rank, from 0 to 1. Empty with no diff.",
    value: ({ risk }) => risk?.score,
  },
  clarity: {
    description: '`clear`, `partial`, `unclear` or `unknown`.',
    value: ({ clarity }) => clarity?.level ?? 'unknown',
  },
  'comment-url': { description: 'The comment, if there is one.', value: (_, { commentUrl }) => commentUrl },
  'result-file': { description: 'The path of the whole result, as JSON.', value: (_, { resultFile }) => resultFile },
};

export function outputsOf(result: Result, places: Places): Array<[string, string]> {
  return Object.entries(OUTPUTS).map(([name, { value }]) => [name, String(value(result, places) ?? '')]);
}
