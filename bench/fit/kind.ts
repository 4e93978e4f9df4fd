import type { Weights } from '../../src/base/scoring.js';
import { kindFeatures, kindShares } from '../../src/engine/kind.js';
import { textsOf } from '../../src/engine/local.js';
import { KINDS } from '../../src/failure/kinds.js';
import { readSurvey } from '../../src/logs/read-log.js';
import { failureEvidence } from '../../src/triage/ask/batches.js';
import { mean } from '../figures.js';
import { crossValidate, type Example, fit } from './regression.js';
import { LOG_SETS, type SurveyedLog, surveyedLogs } from './surveyed-logs.js';
import type { FittedTable } from './table.js';

export type KindExample = Example & { log: SurveyedLog; kinds: string[] };

/** The data has almost no timeouts and no reports, so the general rule is given and the fit only adjusts it. */
const PRIORS: Weights = {
  tool: 3,
  leadsHeadline: 1.5,
  headline: 1.5,
  headlineWeak: 1,
  near: 0.7,
  step: 0.7,
  worldInHeadline: 2,
  linkChecker: 3.5,
  compiler: 5,
  worldInTest: 7,
  failedTest: 4.5,
  inDependency: 4,
  nothingKnown: 4,
  'prior:unknown': -1,
};
const THRESHOLDS = [0, 0.3, 0.35, 0.4, 0.45, 0.5, 0.6, 0.7, 0.8];

function kindExample(log: SurveyedLog): KindExample[] {
  const { kinds } = log.labelled.item;
  const [failure] = kinds ? readSurvey(log.survey, { knownToFail: true }).failures : [];
  if (!kinds || !failure) return [];
  const { state, evidence } = failureEvidence(failure, { type: 'log' }, 1);
  const texts = evidence.map(({ name, excerpts }) => ({
    name,
    text: excerpts.flatMap(({ lines }) => lines).join('\n'),
  }));
  const right = KINDS.flatMap((kind, index) => (kinds.includes(kind) ? [index] : []));
  return [{ log, kinds, project: log.project, candidates: kindFeatures(state, textsOf(texts)), right }];
}

function trainKind(examples: readonly KindExample[]): Weights {
  return fit(
    examples.filter(({ right }) => right.length > 0),
    { penalty: 2, priors: PRIORS, nonNegative: (name) => !name.includes(':') },
  );
}

export async function fitKind(data: string): Promise<FittedTable> {
  const examples = (await surveyedLogs(data)).flatMap(kindExample);
  const unseen = crossValidate(
    examples,
    trainKind,
    ({ candidates, kinds, log }, weights) => {
      const shares = kindShares(candidates, weights);
      const probability = Math.max(...shares);
      return { set: log.set, kinds, probability, kind: KINDS[shares.indexOf(probability)] ?? 'unknown' };
    },
    10,
  );
  const curveOf = (rows: typeof unseen): string[] =>
    THRESHOLDS.map((threshold) => {
      const named = rows.filter(({ probability }) => probability >= threshold);
      const right = mean(
        rows.map(({ kinds, kind, probability }) => kinds.includes(probability >= threshold ? kind : 'unknown')),
      );
      return `threshold ${threshold}: kind ${right}, named ${mean(rows.map((row) => named.includes(row)))}, kindWhenNamed ${mean(named.map(({ kinds, kind }) => kinds.includes(kind)))}`;
    });
  return {
    data: `${examples.length} logs of LogSage and LogChunks, with model-labelled kinds.`,
    unseenProjects: Object.fromEntries(LOG_SETS.map((set) => [set, curveOf(unseen.filter((row) => row.set === set))])),
    weights: trainKind(examples),
  };
}
