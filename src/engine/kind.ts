import { sumOf } from '../base/collections.js';
import { type Features, rounded, softmax, type Weights, weighted } from '../base/scoring.js';
import { KINDS } from '../failure/kinds.js';
import { fittedLineModels, LINE_CLASSES, type LineModels } from '../failure/line-model/line-model.js';
import { symptomsIn } from '../failure/symptoms/index.js';
import type { RawAnswer } from '../system1/answers.js';
import type { FailureState, TextOf } from '../triage/ask/questions.js';
import { isLinkCheck, isOwnFault, kindFeatures, SIGNAL_HINTS } from './kind-patterns.js';
import fitted from './weights/kind.json' with { type: 'json' };

/** No one opinion may rule a kind out by more than this. */
const LEAST_SHARE = 0.002;
/** Rounding must not turn a judgment into a certainty. */
const SUREST = 0.999;
const RULED_OUT = -20;

/** The fitted tables, or others for cross-validation. */
export interface KindModel {
  patterns: Weights;
  blend: Weights;
  lineModels: LineModels;
}

/** A known tool has already said what sort of thing failed, so wording has nothing to add. */
export function isSettledByTool(state: FailureState, textOf: TextOf): boolean {
  return state.type === 'test' || SIGNAL_HINTS[state.signal ?? 'plain'] !== undefined || isLinkCheck(textOf);
}

export function sharesOf(features: readonly Features[], weights: Weights): number[] {
  return softmax(features.map((each) => weighted(each, weights)));
}

/** For each of `KINDS`, what the patterns, the wording of the likeliest lines and the step's wording make of it. */
export function opinionsOn(state: FailureState, textOf: TextOf, model: Omit<KindModel, 'blend'>): Features[] {
  const byPatterns = sharesOf(kindFeatures(state, textOf), model.patterns);
  const texts = [textOf('headline'), ...textOf('other likely lines').split('\n')];
  const lines = (state.shares ?? [1]).map((share, at) => ({
    share,
    classes: model.lineModels.line.shares(texts[at] ?? ''),
  }));
  const total = sumOf(lines, ({ share }) => share) || 1;
  const pooled = LINE_CLASSES.map((_, at) => sumOf(lines, ({ share, classes }) => share * (classes[at] ?? 0)) / total);
  const step = textOf('failing step');
  const byStep = step === '' ? [] : model.lineModels.step.shares(step);
  const showsOutage = texts.slice(0, 3).some((text) => symptomsIn(text).some(({ kind }) => kind === 'infrastructure'));
  const inHeadline = symptomsIn(textOf('headline'));
  const stated = inHeadline.find(({ weak }) => !weak);
  // "Run tests" can die of anything, so a step says little beside a message that names the trouble.
  const trustInStep = stated ? 0.25 : 1;
  const saysNothing = state.signal === 'plain' && !stated;
  const log = (share = 0): number => Math.log(Math.max(share, LEAST_SHARE));

  return KINDS.map((kind, at): Features => {
    const patterns = log(byPatterns[at]);
    if (kind === 'unknown')
      return {
        patterns,
        unknown: 1,
        saysNothing: Number(saysNothing),
        lines: log(sumOf(pooled.slice(at), Number)),
        step: trustInStep * log(1 / at),
      };
    return {
      patterns,
      lines: log(pooled[at]),
      step: trustInStep * log(byStep[at] ?? 1 / (KINDS.length - 1)),
      inTestRunner: Number(
        kind === 'test' && state.signal === 'unloaded-test' && !inHeadline.some((each) => each.kind !== 'test'),
      ),
      inHeadline: Number(stated?.kind === kind),
      // Outages and timeouts are rare in the data, so the line model doubts them even where the runner states one.
      statedOutright: Number(stated?.kind === kind && (kind === 'infrastructure' || kind === 'timeout')),
      // Calling it infrastructure advises a re-run, so wording alone should seldom be enough.
      unprovenOutage: Number(kind === 'infrastructure' && !showsOutage),
    };
  });
}

/** The probability of each of `KINDS`. */
export function kindShares(state: FailureState, textOf: TextOf, model: KindModel): number[] {
  const [features, weights] = isSettledByTool(state, textOf)
    ? [kindFeatures(state, textOf), model.patterns]
    : [opinionsOn(state, textOf, model), model.blend];
  const ruledOut = isOwnFault(textOf) ? KINDS.indexOf('infrastructure') : -1;
  return softmax(features.map((each, at) => weighted(each, weights) + (at === ruledOut ? RULED_OUT : 0)));
}

export function judgeKind(state: FailureState, textOf: TextOf): RawAnswer {
  const shares = kindShares(state, textOf, { ...fitted.weights, lineModels: fittedLineModels() });
  const probabilities = Object.fromEntries(
    KINDS.map((kind, index) => [kind, Math.min(SUREST, rounded(shares[index] ?? 0))]),
  );
  const choice = KINDS[shares.indexOf(Math.max(...shares))] ?? 'unknown';
  return { type: 'choice', choice, probabilities, confidence: null };
}
