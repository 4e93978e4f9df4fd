import { join } from 'node:path';
import { clarityFeatures } from '../../src/engine/clarity.js';
import { textsOf } from '../../src/engine/local.js';
import { logistic, weighted } from '../../src/text/scoring.js';
import { changeStateOf } from '../../src/triage/change-state.js';
import { type ClarityCase, changedFiles, readCases } from '../cases.js';
import { auc } from '../figures.js';
import { crossValidate, fit, yesOrNo } from './regression.js';
import type { FittedTable } from './table.js';

const PARTS = ['clear', 'what', 'why', 'tested'] as const;

export async function fitClarity(data: string): Promise<FittedTable> {
  const rows = readCases<ClarityCase>(join(data, 'clarity/cases.jsonl')).map((item) => ({
    ...item,
    clear: item.clarity === 'clear',
    features: clarityFeatures(
      changeStateOf(changedFiles(item.files)),
      textsOf([
        { name: 'title', text: item.title },
        { name: 'description', text: item.body },
      ]),
    ),
  }));
  const trainer = (part: (typeof PARTS)[number]) => (seen: typeof rows) =>
    fit(
      seen.map((row) => yesOrNo(row.project, row.features, row[part])),
      { penalty: 1 },
    );
  const unseen = crossValidate(rows, trainer('clear'), (row, weights) => ({
    ...row,
    label: row.clear,
    score: logistic(weighted(row.features, weights)),
  }));
  return {
    data: `${rows.length} model-labelled squash commits of five projects.`,
    unseenProjects: { auc: auc(unseen) },
    weights: Object.fromEntries(PARTS.map((part) => [part, trainer(part)(rows)])),
  };
}
