import { combined } from '../../src/gather/gathered.js';
import { describedAs, sourceOfText } from '../../src/gather/intake.js';
import type { Result } from '../../src/result/result.js';
import { judge } from '../../src/run/judge.js';
import type { Settings } from '../../src/settings/settings.js';
import { type ClarityCase, type CommitMessageCase, changedFiles, readCases } from '../cases.js';
import { auc, mean } from '../figures.js';
import type { Evaluated } from './evaluated.js';

export async function evaluateClarity(file: string, settings: Settings): Promise<Evaluated> {
  const rows = [];
  for (const item of readCases<ClarityCase>(file)) {
    const files = changedFiles(item.files).map((each) => ({ ...each, previousPath: null, hunks: [] }));
    const diff = { source: sourceOfText('diff', 'diff', ''), change: { files, totalFiles: files.length } };
    const result = await judge(combined([{ diff, description: describedAs(item.title, item.body) }]), settings);
    const { score = null, missing = [] } = result.clarity ?? {};
    rows.push({
      ...item,
      result,
      label: item.clarity === 'clear',
      score: score ?? 0,
      judged: score !== null,
      nagged: missing.length > 0,
    });
  }
  const naggedAmong = (clear: boolean, some: Array<{ label: boolean; nagged: boolean }>): number =>
    mean(some.filter(({ label }) => label === clear).map(({ nagged }) => nagged));
  return {
    figures: {
      cases: rows.length,
      auc: auc(rows),
      naggedClear: naggedAmong(true, rows),
      caught: naggedAmong(false, rows),
    },
    stated: rows.filter(({ judged }) => judged).map(({ score, label }) => ({ probability: score, right: label })),
    results: rows.map(({ result }) => result),
    misses: rows.filter(({ label, nagged }) => label === nagged).map(({ clarity, title }) => `${clarity}: ${title}`),
  };
}

/** Agreement with people's labels of whether a commit message says what, and why. */
export async function evaluateCommitMessages(file: string, settings: Settings): Promise<Evaluated> {
  const rows: Array<{ project: string; what: boolean; why: boolean; result: Result }> = [];
  for (const { project, message, has_what: what, has_why: why } of readCases<CommitMessageCase>(file)) {
    const [title = '', ...body] = message.split('\n');
    rows.push({
      project,
      what: Boolean(what),
      why: Boolean(why),
      result: await judge(combined([{ description: describedAs(title, body.join('\n')) }]), settings),
    });
  }
  const figures = (['what', 'why'] as const).flatMap((part) => {
    const scored = rows.map((row) => ({
      project: row.project,
      label: row[part],
      score: row.result.judgments.find(({ question }) => question === `triage_${part}`)?.answer.probabilityTrue ?? 0,
    }));
    return [
      [`${part}Auc`, auc(scored)],
      [`${part}Agreement`, mean(scored.map(({ score, label }) => score >= 0.5 === label))],
      [`${part}ByAlwaysYes`, mean(scored.map(({ label }) => label))],
    ];
  });
  return {
    figures: { cases: rows.length, ...Object.fromEntries(figures) },
    stated: [],
    results: rows.map(({ result }) => result),
    misses: [],
  };
}
