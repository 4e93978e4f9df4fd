import { bestOf, sumOf } from '../../src/base/collections.js';
import type { Weights } from '../../src/base/scoring.js';
import type { LineModels } from '../../src/failure/line-model/line-model.js';
import { wordingOf } from '../../src/logs/ranking.js';
import { readSurvey } from '../../src/logs/read-log.js';
import { meanOfKnown, reliability } from '../figures.js';
import { labelledTexts, unseenLineModels } from './lines.js';
import { type Example, fit } from './regression.js';
import { bySet, outOfFold, type SurveyedLog, surveyedLogs, UNREAD_SET } from './surveyed-logs.js';
import type { FittedTable } from './table.js';

/**
 * What a maintainer would expect before seeing any data. The labels accept any line of a marked block and hold few
 * lost runners, so without these the fit would not learn to prefer the specific line, or to notice the rare one.
 */
const PRIORS: Weights = {
  'is:failed-test': 4,
  'is:named-test': 2.5,
  'is:unloaded-test': 4,
  'is:compile-finding': 4,
  'is:dependency-finding': 4,
  'is:lint-finding': 3.5,
  'is:other-finding': 2.5,
  'is:verdict': 4,
  'is:cancelled': 4,
  'is:crash': 2.5,
  'is:exception': 2.5,
  'is:error': 2,
  'is:failed': 2,
  'is:mention': 0.5,
  'is:complaint': 0.5,
  'is:test-summary': -0.5,
  'is:fallout': -1.5,
  'is:warning': -1,
  symptom: 1,
  'symptom:infrastructure': 1,
  'symptom:timeout': 3,
  'symptom:dependency': 1,
  'symptom:config': 1,
  'step:first': 1.5,
  'step:before': -3,
  marked: 1,
  onlyMarked: 1,
  lastPlainWord: 1,
  cleanup: -2,
  besideToolFindings: -1,
  linesAfter: -0.4,
  rank: -0.3,
  intoOutburst: -0.7,
  introduced: 1,
  firstWithSymptom: 0.5,
  firstMarked: 0.5,
  leadsOn: -1,
  toolRank: -2,
  isRepeat: -1,
  terse: -0.5,
  explainedBelow: -1.5,
  readsAsCause: 0.8,
};

const TEMPERATURES = [0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.2, 1.5, 2];
/** Travis's labels mark whole blocks, some of them only fallout, so they say less about which one line to show. */
const TRAVIS_WEIGHT = 0.5;

function exampleOf({ set, project, labelled, survey }: SurveyedLog, models: LineModels): Example[] {
  const all = survey.sections.flatMap((section) => section.candidates);
  const right = all.flatMap(({ section, finding: { at, from, test } }, index) =>
    (test ? [at, from] : [at]).some((place) => labelled.isHeadline(section.lines[place]?.number)) ? [index] : [],
  );
  const candidates = all.map((each) => ({ ...each.features, ...wordingOf(each, models) }));
  return right.length > 0 ? [{ project, candidates, right, weight: set === 'travis' ? TRAVIS_WEIGHT : 1 }] : [];
}

function train(examples: readonly Example[]): Weights {
  return fit(examples, { penalty: 4, priors: PRIORS, rounds: 120 });
}

/** Reads each log with a line model and weights that never saw its project. */
export function unseenReader(logs: readonly SurveyedLog[], modelsFor: (project: string) => LineModels) {
  const examples = logs.flatMap((log) => exampleOf(log, modelsFor(log.project)));
  const weightsFor = outOfFold(examples, train);
  const read = ({ project, survey }: Pick<SurveyedLog, 'project' | 'survey'>, temperature?: number) =>
    readSurvey(survey, {
      knownToFail: true,
      weights: weightsFor(project),
      lineModels: modelsFor(project),
      temperature,
    });
  return { examples, read };
}

export async function fitHeadline(data: string): Promise<FittedTable> {
  const logs = await surveyedLogs(data);
  const { examples, read } = unseenReader(logs, unseenLineModels(await labelledTexts(data, logs)));
  const judged = (log: SurveyedLog, temperature?: number) => {
    const { failures } = read(log, temperature);
    const [{ headline = undefined, headlineShare = 1, runnersUp = [] } = {}] = failures;
    const right = log.labelled.isHeadline(headline?.line);
    const withRunnerUp = right || log.labelled.isHeadline(runnersUp[0]?.line);
    const recall = log.labelled.recall(failures.flatMap(({ excerpts }) => excerpts));
    return { set: log.set, right, withRunnerUp, recall, probability: headlineShare };
  };

  const unread = logs.filter(({ set }) => set === UNREAD_SET);
  const statedAt = (temperature: number) =>
    (unread.length > 0 ? unread : logs)
      .map((log) => judged(log, temperature))
      .flatMap(({ right, probability }) => (right === undefined ? [] : [{ right, probability }]));
  const likelihoodAt = (temperature: number): number =>
    sumOf(statedAt(temperature), ({ right, probability }) =>
      Math.log(Math.max(0.01, right ? probability : 1 - probability)),
    );
  const temperature = bestOf(TEMPERATURES, likelihoodAt) ?? 1;

  const figures = bySet(
    logs.map((log) => judged(log, temperature)),
    (rows) => ({
      headline: meanOfKnown(rows.map(({ right }) => right)),
      orRunnerUp: meanOfKnown(rows.map(({ withRunnerUp }) => withRunnerUp)),
      recall: meanOfKnown(rows.map(({ recall }) => recall)),
    }),
  );
  return {
    data: `${logs.length} logs: LogChunks (Brandt et al.), marked by its authors, and Actions logs with model-labelled key lines.`,
    unseenProjects: { ...figures, headlineShare: reliability(statedAt(temperature)) },
    temperature,
    weights: train(examples),
  };
}
