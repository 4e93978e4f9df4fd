import { combined } from '../../src/gather/gathered.js';
import { takeLog } from '../../src/gather/intake.js';
import type { Result } from '../../src/result/result.js';
import { judge } from '../../src/run/judge.js';
import type { Settings } from '../../src/settings/settings.js';
import { contentOf, readLogCases } from '../cases.js';
import { mean, meanOfKnown } from '../figures.js';
import { LabelledLog } from '../log-figures.js';
import type { Evaluated } from './evaluated.js';

const MAY_PASS_AGAIN = ['infrastructure', 'timeout', 'unknown'];

export async function evaluateLogs(folder: string, settings: Settings, heldBack: boolean): Promise<Evaluated> {
  const triageLog = async (content: Buffer): Promise<Result> => {
    const ruleMatches = settings.rules.map(({ match }) => match);
    return judge(combined([await takeLog({ name: 'job.log', bytes: [content], ruleMatches })]), settings);
  };
  const rows = [];
  for (const item of readLogCases(folder, { heldBack })) {
    const labelled = new LabelledLog(item);
    const result = await triageLog(labelled.content);
    const [first] = result.causes;
    const kind = first?.kind ?? 'unknown';
    rows.push({
      item,
      result,
      kind,
      right: item.kinds?.includes(kind),
      headline: labelled.isHeadline(first?.headline.line),
      recall: labelled.recall(result.causes.flatMap(({ excerpts }) => excerpts)),
      transient: kind === 'infrastructure' || kind === 'timeout',
      greenSeen: item.green_log ? (await triageLog(contentOf(item.green_log))).status === 'passed' : undefined,
    });
  }
  return {
    figures: {
      cases: rows.length,
      recall: meanOfKnown(rows.map(({ recall }) => recall)),
      headline: meanOfKnown(rows.map(({ headline }) => headline)),
      kind: meanOfKnown(rows.map(({ right }) => right)),
      named: mean(rows.map(({ kind }) => kind !== 'unknown')),
      kindWhenNamed: meanOfKnown(rows.filter(({ kind }) => kind !== 'unknown').map(({ right }) => right)),
      wrongRerun: meanOfKnown(
        rows.map(({ item, result }) =>
          item.kinds?.every((kind) => !MAY_PASS_AGAIN.includes(kind)) ? result.rerunAdvised : undefined,
        ),
      ),
      falseGreen: rows.filter(({ result }) => result.status === 'passed').length,
      greenLogsPassed: meanOfKnown(rows.map(({ greenSeen }) => greenSeen)),
      intermittentPrecision: meanOfKnown(
        rows.filter(({ transient }) => transient).map(({ item }) => item.intermittent),
      ),
      intermittentRecall: meanOfKnown(rows.filter(({ item }) => item.intermittent).map(({ transient }) => transient)),
    },
    stated: rows.flatMap(({ result, right }) => {
      const probability = result.causes[0]?.probability;
      return typeof probability === 'number' && right !== undefined ? [{ probability, right }] : [];
    }),
    results: rows.map(({ result }) => result),
    misses: rows.flatMap(({ item, result, right, headline, kind, transient }) =>
      right === false || headline === false || item.intermittent === !transient
        ? [`${item.id}: ${kind}: ${result.causes[0]?.headline.text}`]
        : [],
    ),
  };
}
