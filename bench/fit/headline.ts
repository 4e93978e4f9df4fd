import type { Weights } from '../../src/base/scoring.js';
import { meanOfKnown } from '../figures.js';
import { crossValidate, type Example, fit } from './regression.js';
import { LOG_SETS, readWith, type SurveyedLog, surveyedLogs } from './surveyed-logs.js';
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
};

function trainHeadline(logs: readonly SurveyedLog[]): Weights {
  const examples = logs.flatMap(({ project, labelled, survey }): Example[] => {
    const candidates = survey.sections.flatMap((section) => section.candidates);
    const right = candidates.flatMap(({ section, finding: { at, from, test } }, index) =>
      (test ? [at, from] : [at]).some((place) => labelled.isHeadline(section.lines[place]?.number)) ? [index] : [],
    );
    return right.length > 0 ? [{ project, candidates: candidates.map(({ features }) => features), right }] : [];
  });
  return fit(examples, { penalty: 4, priors: PRIORS, rounds: 120 });
}

export async function fitHeadline(data: string): Promise<FittedTable> {
  const logs = await surveyedLogs(data);
  const unseen = crossValidate(logs, trainHeadline, (log, weights) => {
    const { failures } = readWith(log, weights);
    return {
      set: log.set,
      headline: log.labelled.isHeadline(failures[0]?.headline.line),
      recall: log.labelled.recall(failures.flatMap(({ excerpts }) => excerpts)),
    };
  });
  const figures = LOG_SETS.map((set) => {
    const rows = unseen.filter((row) => row.set === set);
    return [
      set,
      {
        headline: meanOfKnown(rows.map(({ headline }) => headline)),
        recall: meanOfKnown(rows.map(({ recall }) => recall)),
      },
    ];
  });
  return {
    data: `${logs.length} logs: LogChunks (Brandt et al.), marked by its authors, and LogSage, with model-labelled key lines.`,
    unseenProjects: Object.fromEntries(figures),
    weights: trainHeadline(logs),
  };
}
