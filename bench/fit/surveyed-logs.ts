import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../src/base/hash.js';
import { type Survey, surveyLog } from '../../src/logs/survey.js';
import { TextStream } from '../../src/text/text-stream.js';
import { readLogCases } from '../cases.js';
import { LabelledLog } from '../log-figures.js';

const LOG_SETS = ['actions', 'travis', 'actions-recent', 'actions-more'] as const;
/** The patterns were written before this set was read, so it alone shows how far the patterns can be trusted on a new project. */
export const UNREAD_SET = 'actions-more';
const FOLDS = 5;

export interface SurveyedLog {
  set: string;
  project: string;
  labelled: LabelledLog;
  survey: Survey;
}

/** Every set that is in `DATA/logs`, without its held-back projects. */
export async function surveyedLogs(data: string): Promise<SurveyedLog[]> {
  const logs: SurveyedLog[] = [];
  for (const set of LOG_SETS) {
    const folder = join(data, 'logs', set);
    if (!existsSync(folder)) console.warn(`There is no ${folder}, so the fit goes without it.`);
    for (const item of existsSync(folder) ? readLogCases(folder) : []) {
      const labelled = new LabelledLog(item);
      logs.push({ set, project: item.project, labelled, survey: await surveyLog(new TextStream([labelled.content])) });
    }
  }
  return logs;
}

/**
 * For each project, a model that was trained without it. A project is in the same fold for every table, so that one
 * table's unseen scores can be the next one's input.
 */
export function outOfFold<Row extends { project: string }, Model>(
  rows: readonly Row[],
  train: (rows: Row[]) => Model,
): (project: string) => Model {
  const foldOf = (project: string): number => Number.parseInt(sha256(`fold ${project}`).slice(0, 8), 16) % FOLDS;
  const models = new Map<number, Model>();
  return (project) => {
    const fold = foldOf(project);
    const model = models.get(fold) ?? train(rows.filter((row) => foldOf(row.project) !== fold));
    models.set(fold, model);
    return model;
  };
}

/** One figure or more for each set that has rows. */
export function bySet<Row extends { set: string }>(rows: readonly Row[], figures: (rows: Row[]) => unknown) {
  const sets = LOG_SETS.map((set) => [set, rows.filter((row) => row.set === set)] as const);
  return Object.fromEntries(sets.filter(([, own]) => own.length > 0).map(([set, own]) => [set, figures(own)]));
}
