import { join } from 'node:path';
import type { Weights } from '../../src/base/scoring.js';
import { clarityFeatures, probabilityFrom } from '../../src/engine/clarity.js';
import { textsOf } from '../../src/engine/local.js';
import { changeStateOf } from '../../src/triage/ask/change-state.js';
import { withoutTemplate } from '../../src/triage/ask/template.js';
import { type ClarityCase, changedFiles, readCases } from '../cases.js';
import { auc, mean } from '../figures.js';
import { crossValidate, fit, yesOrNo } from './regression.js';
import type { FittedTable } from './table.js';

const PARTS = ['clear', 'what', 'why', 'tested'] as const;
const THRESHOLDS = [0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5];
/** Two hundred cases cannot be left to decide that, say, giving a reason makes a description worse. */
const HELPFUL = [
  'specificWords',
  'selfEvident',
  'namesAnAddition',
  'namesAnAction',
  'namesACase',
  'written',
  'listsChanges',
  'titleIsEnough',
  'detailedTitle',
  'reason',
  'issue',
  'tested',
];
const PRIORS: Record<(typeof PARTS)[number], Weights> = {
  clear: {
    bias: -1,
    titleIsEnough: 1,
    detailedTitle: 1,
    listsChanges: 1,
    namesAnAction: 0.5,
    namesAnAddition: 0.5,
    issue: 0.5,
    specificWords: 1,
    selfEvident: 1.5,
    written: 0.5,
    reason: 1,
    vagueWords: -1.5,
    hedged: -1.5,
    unexplainedSize: -0.3,
  },
  what: { specificWords: 1.5, selfEvident: 1.5, written: 0.5, vagueWords: -2, hedged: -1.5 },
  why: { reason: 1.5, issue: 1.5, written: 0.5 },
  tested: { tested: 4 },
};

export async function fitClarity(data: string): Promise<FittedTable> {
  const rows = readCases<ClarityCase>(join(data, 'clarity/cases.jsonl')).map((item) => {
    const texts = [
      { name: 'title', text: item.title },
      { name: 'description', text: withoutTemplate(item.body) },
    ];
    return {
      ...item,
      clear: item.clarity === 'clear',
      features: clarityFeatures(changeStateOf(changedFiles(item.files)), textsOf(texts)),
    };
  });
  const trainer = (part: (typeof PARTS)[number]) => (seen: typeof rows) =>
    fit(
      seen.map((row) => yesOrNo(row.project, row.features, row[part])),
      { penalty: part === 'clear' ? 5 : 1, priors: PRIORS[part], nonNegative: (name) => HELPFUL.includes(name) },
    );
  const unseen = crossValidate(rows, trainer('clear'), (row, weights) => ({
    ...row,
    label: row.clear,
    score: probabilityFrom(row.features, 'clear', weights),
  }));
  const under = (threshold: number, clear: boolean): number =>
    mean(unseen.filter(({ label }) => label === clear).map(({ score }) => score < threshold));
  return {
    data: `${rows.length} model-labelled squash commits of five projects.`,
    unseenProjects: {
      auc: auc(unseen),
      curve: THRESHOLDS.map(
        (threshold) =>
          `threshold ${threshold}: naggedClear ${under(threshold, true)}, caught ${under(threshold, false)}`,
      ),
    },
    weights: Object.fromEntries(PARTS.map((part) => [part, trainer(part)(rows)])),
  };
}
