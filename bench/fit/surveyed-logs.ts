import { join } from 'node:path';
import type { Weights } from '../../src/base/scoring.js';
import { readSurvey } from '../../src/logs/read-log.js';
import { type Survey, surveyLog } from '../../src/logs/survey.js';
import { TextStream } from '../../src/text/text-stream.js';
import { readLogCases } from '../cases.js';
import { LabelledLog } from '../log-figures.js';

export const LOG_SETS = ['actions', 'travis'] as const;

export interface SurveyedLog {
  set: string;
  project: string;
  labelled: LabelledLog;
  survey: Survey;
}

export async function surveyedLogs(data: string): Promise<SurveyedLog[]> {
  const logs: SurveyedLog[] = [];
  for (const set of LOG_SETS) {
    for (const item of readLogCases(join(data, 'logs', set))) {
      const labelled = new LabelledLog(item);
      logs.push({ set, project: item.project, labelled, survey: await surveyLog(new TextStream([labelled.content])) });
    }
  }
  return logs;
}

export function readWith({ survey }: SurveyedLog, weights: Weights) {
  return readSurvey(survey, { weights, knownToFail: true });
}
