import type { Weights } from '../../src/base/scoring.js';
import { isSettledByTool, kindShares, opinionsOn } from '../../src/engine/kind.js';
import { kindFeatures } from '../../src/engine/kind-patterns.js';
import { textsOf } from '../../src/engine/local.js';
import type { Failure } from '../../src/failure/failure.js';
import { KINDS } from '../../src/failure/kinds.js';
import { surveyLog } from '../../src/logs/survey.js';
import { failureEvidence } from '../../src/triage/ask/batches.js';
import type { FailureState, TextOf } from '../../src/triage/ask/questions.js';
import { mean, reliability } from '../figures.js';
import { unseenReader } from './headline.js';
import { type CorpusRow, labelledTexts, sharedCorpus, unseenLineModels } from './lines.js';
import { type Example, fit } from './regression.js';
import { bySet, outOfFold, surveyedLogs, UNREAD_SET } from './surveyed-logs.js';
import type { FittedTable } from './table.js';

/** A log's leading failure as the engine is asked about it, with its acceptable kinds. */
interface Asked {
  set: string;
  project: string;
  kinds: string[];
  state: FailureState;
  textOf: TextOf;
}

/** The data has almost no timeouts and no reports, so the general rule is given and the fit only adjusts it. */
const PATTERN_PRIORS: Weights = {
  tool: 4.5,
  leadsHeadline: 1.5,
  headline: 1.5,
  plainInHeadline: 4,
  headlineWeak: 1,
  near: 0.7,
  worldInHeadline: 2,
  linkChecker: 3.5,
  compiler: 5,
  worldInTest: 7,
  failedTest: 4.5,
  inDependency: 4,
  nothingKnown: 4,
  'prior:unknown': -1,
};
const BLEND_PRIORS: Weights = {
  patterns: 0.6,
  lines: 1,
  step: 0.4,
  inHeadline: 1,
  inTestRunner: 2.5,
  statedOutright: 2,
  saysNothing: 1.5,
  unprovenOutage: -1.5,
  unknown: -0.5,
};
/** A model-written line is tidier than a real log, so all of them together count for about as much as the real ones. */
const CORPUS_WEIGHT = 0.05;
const CATCH_ALL_STEPS = ['npm test', 'make', './gradlew build', './ci.sh', 'make test', 'docker build .', 'tox'];
const THRESHOLDS = [0, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.7, 0.8];

function askedOf(about: Pick<Asked, 'set' | 'project' | 'kinds'>, failure: Failure | undefined): Asked[] {
  if (!failure) return [];
  const { state, evidence } = failureEvidence(failure, { type: 'log' }, 1);
  const texts = evidence.map(({ name, excerpts }) => ({
    name,
    text: excerpts.flatMap(({ lines }) => lines).join('\n'),
  }));
  return [{ ...about, state, textOf: textsOf(texts) }];
}

/** In the corpus a step nearly always fits its line. Real steps run many tools, so every other row gets one that may not. */
function logOf({ step: own, line }: CorpusRow, index: number): string {
  const step = index % 2 === 0 ? own : CATCH_ALL_STEPS[(index >> 1) % CATCH_ALL_STEPS.length];
  return `##[group]Run ${step}\n${step}\n##[endgroup]\n${line}\n##[error]Process completed with exit code 1.\n`;
}

function exampleOf({ set, project, kinds }: Asked, candidates: Example['candidates']): Example {
  const right = KINDS.flatMap((kind, index) => (kinds.includes(kind) ? [index] : []));
  return { project, candidates, right, weight: set === 'corpus' ? CORPUS_WEIGHT : 1 };
}

function trainPatterns(rows: readonly Asked[]): Weights {
  const examples = rows.map((row) => exampleOf(row, kindFeatures(row.state, row.textOf)));
  return fit(examples, { penalty: 2, priors: PATTERN_PRIORS, nonNegative: (name) => !name.includes(':') });
}

const trainBlend = (examples: readonly Example[]): Weights => fit(examples, { penalty: 5, priors: BLEND_PRIORS });

/**
 * The patterns' weights are fitted on every log. They look surer there than they are, so how far to trust them beside
 * the line model is fitted only on what they were not written against, and from scores that are out of fold.
 */
export async function fitKind(data: string): Promise<FittedTable> {
  const logs = await surveyedLogs(data);
  const modelsFor = unseenLineModels(await labelledTexts(data, logs));
  const { read } = unseenReader(logs, modelsFor);
  const real = logs.flatMap((log) => {
    const { kinds } = log.labelled.item;
    return kinds ? askedOf({ set: log.set, project: log.project, kinds }, read(log).failures[0]) : [];
  });
  const written: Asked[] = [];
  for (const row of sharedCorpus(data).filter(({ label }) => KINDS.some((kind) => kind === label))) {
    const { failures } = read({ project: row.project, survey: await surveyLog([logOf(row, written.length)]) });
    written.push(...askedOf({ set: 'corpus', project: row.project, kinds: [row.label] }, failures[0]));
  }

  const patternsFor = outOfFold(real, trainPatterns);
  const opinionsFor = (project: string) => ({ patterns: patternsFor(project), lineModels: modelsFor(project) });
  const blended = [...real.filter(({ set }) => set === UNREAD_SET), ...written]
    .filter(({ state, textOf }) => !isSettledByTool(state, textOf))
    .map((row) => exampleOf(row, opinionsOn(row.state, row.textOf, opinionsFor(row.project))));
  const blendFor = outOfFold(blended, trainBlend);

  const unseen = real.map(({ set, project, kinds, state, textOf }) => {
    const shares = kindShares(state, textOf, { ...opinionsFor(project), blend: blendFor(project) });
    const probability = Math.max(...shares);
    const kind = KINDS[shares.indexOf(probability)] ?? 'unknown';
    return { set, kinds, probability, kind, right: kinds.includes(kind) };
  });
  const curveOf = (rows: typeof unseen): string[] =>
    THRESHOLDS.map((threshold) => {
      const named = rows.filter(({ kind, probability }) => kind !== 'unknown' && probability >= threshold);
      const right = mean(rows.map((row) => row.kinds.includes(named.includes(row) ? row.kind : 'unknown')));
      return `threshold ${threshold}: kind ${right}, named ${mean(rows.map((row) => named.includes(row)))}, kindWhenNamed ${mean(named.map((row) => row.right))}`;
    });
  return {
    data: `${real.length} Actions and Travis logs with model-labelled kinds, and ${written.length} model-written lines.`,
    unseenProjects: {
      ...bySet(unseen, curveOf),
      probability: reliability(unseen.filter(({ set }) => set === UNREAD_SET)),
    },
    weights: { patterns: trainPatterns(real), blend: trainBlend(blended) },
  };
}
