import { join } from 'node:path';
import { groupBy, sumOf } from '../../src/base/collections.js';
import { type Features, rounded, type Weights, weighted } from '../../src/base/scoring.js';
import { rankOf, riskFeatures } from '../../src/engine/risk.js';
import { changeStateOf } from '../../src/triage/ask/change-state.js';
import { changedFiles, type RiskCase, readCases } from '../cases.js';
import { aucByProject, mean } from '../figures.js';
import { crossValidate, fit, yesOrNo } from './regression.js';
import type { FittedTable } from './table.js';

type Row = RiskCase & { features: Features };

const HIGH = 0.9;

export async function fitRisk(data: string): Promise<FittedTable> {
  const rows = readCases<RiskCase>(join(data, 'risk/cases.jsonl.gz')).map((item) => ({
    ...item,
    features: riskFeatures(changeStateOf(changedFiles(item.files))),
  }));
  const unseen = crossValidate(
    rows,
    train,
    (row, model) => ({ ...row, rank: rankOf(weighted(row.features, model.weights), model.percentiles) }),
    Infinity,
  );
  const compare = (set: typeof unseen, labelOf: (row: Row) => unknown) => {
    const by = (score: (row: (typeof set)[number]) => number): number =>
      aucByProject(set.map((row) => ({ project: row.project, score: score(row), label: Boolean(labelOf(row)) })));
    return { auc: by(({ rank }) => rank), linesAddedAuc: by(({ files }) => sumOf(files, ({ added }) => added)) };
  };
  const sets = [...groupBy(unseen, ({ set }) => set)].map(([name, set]) => [name, compare(set, ({ label }) => label)]);
  return {
    data: `${rows.length} commits: ApacheJIT, OpenStack (Zeng et al.) and labels derived from git history. Ranked among the uniform rows that change source.`,
    unseenProjects: {
      ...Object.fromEntries(sets),
      reverted: compare(
        unseen.filter(({ reverted }) => reverted !== undefined),
        ({ reverted }) => reverted,
      ),
      highOnClean: mean(unseen.filter(({ label }) => !label).map(({ rank }) => rank >= HIGH)),
    },
    ...train(rows),
  };
}

/** Rows that were picked for their label would skew the fit, and only `uniform` ones are like real pull requests. */
function train(rows: Row[]): { weights: Weights; percentiles: number[] } {
  const examples = rows
    .filter(({ uniform }) => uniform !== false)
    .map((row) => yesOrNo(row.project, row.features, Boolean(row.label)));
  const weights = fit(examples, { penalty: 1, nonNegative: (name) => name !== 'bias', rounds: 250 });
  const scores = rows
    .filter(({ uniform, features }) => uniform && features.touchesSource)
    .map(({ features }) => weighted(features, weights))
    .sort((a, b) => a - b);
  const percentiles = Array.from({ length: 101 }, (_, percent) =>
    rounded(scores[Math.round((percent / 100) * (scores.length - 1))] ?? 0, 4),
  );
  return { weights, percentiles };
}
