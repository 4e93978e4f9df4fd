import { type Features, rounded, softmax, type Weights, weighted } from '../base/scoring.js';
import { KINDS } from '../failure/kinds.js';
import { symptomsIn } from '../failure/symptoms/index.js';
import type { Symptom } from '../failure/symptoms/symptom.js';
import type { RawAnswer } from '../system1/answers.js';
import type { FailureState, TextOf } from '../triage/ask/questions.js';
import { LINK_CHECKER, OWN_SERVICE, SIGNAL_HINTS, STEP_HINTS } from './kind-hints.js';
import fitted from './weights/kind.json' with { type: 'json' };

/** The default of `kind-threshold`, chosen from the curve in the table of weights. */
export const KIND_THRESHOLD = 0.35;

/** How common a kind is differs from one project to the next. Scaling such features down makes the fit trust them less. */
const QUARTER = 0.25;
const NEAR_ABOVE = 3;
const NEAR_BELOW = 10;
const PASSING = /^\s*(?:[✓✔√]|ok\b|PASS)|\.\.\. ok$|\bPASSED\b|\bwarn(?:ing)?\b[: ]/i;

/** One set of features for each of `KINDS`. Most are shared between kinds, so a rare kind learns from the rest. */
export function kindFeatures(state: FailureState, textOf: TextOf): Features[] {
  const headline = textOf('headline');
  const inHeadline = symptomsIn(headline);
  // Flags such as `-Dcheckstyle.skip` and `-x test` name what the step does not do.
  const step = textOf('failing step').replace(/ (?:-D|-x |--no-|--skip-)\S+/g, '');
  if (LINK_CHECKER.test(step) && inHeadline[0]?.kind !== 'config')
    return KINDS.map((kind) => ({ linkChecker: Number(kind === 'lint') }));
  if (state.type === 'test') return testFeatures(headline, inHeadline);

  const lines = textOf('output').split('\n');
  const at = Math.max(
    0,
    lines.findIndex((line) => line.includes(headline.slice(0, 30))),
  );
  const byLine = lines.map((line) => (PASSING.test(line) ? [] : symptomsIn(line.replace(/^##\[\w+\]/, '').trim())));
  const near = byLine.slice(Math.max(0, at - NEAR_ABOVE), at + NEAR_BELOW).flat();
  const anywhere = [...inHeadline, ...byLine.flat()];
  const hinted = STEP_HINTS.filter(({ pattern }) => pattern.test(step)).map(({ kind }) => kind);
  const byTool = SIGNAL_HINTS[state.signal ?? 'plain'];

  return KINDS.map((kind): Features => {
    const has = (symptoms: readonly Symptom[], weak: boolean): number =>
      Number(symptoms.some((each) => each.kind === kind && Boolean(each.weak) === weak));
    if (kind === 'unknown')
      return { 'prior:unknown': 1, nothingKnown: Number(!byTool && anywhere.length + hinted.length === 0) };
    return {
      [`prior:${kind}`]: QUARTER,
      ...(byTool
        ? { [byTool === 'compile' ? 'compiler' : 'tool']: Number(kind === byTool) }
        : { [`${state.signal ?? 'report'}:${kind}`]: QUARTER }),
      inDependency: Number(byTool === 'dependency' && kind === byTool),
      leadsHeadline: Number(inHeadline[0]?.kind === kind && !inHeadline[0].weak),
      worldInHeadline: kind === 'infrastructure' || kind === 'timeout' ? has(inHeadline, false) : 0,
      headline: has(inHeadline, false),
      headlineWeak: byTool ? 0 : has(inHeadline, true),
      near: has(near, false),
      nearWeak: byTool ? 0 : has(near, true),
      anywhere: has(anywhere, false),
      anywhereWeak: has(anywhere, true),
      step: Number(hinted.includes(kind)),
      firstStepHint: Number(hinted[0] === kind),
    };
  });
}

/** What a test's message quotes is the test's business, unless it shows the world around the test breaking. */
function testFeatures(headline: string, symptoms: readonly Symptom[]): Features[] {
  const quoted = OWN_SERVICE.test(headline) || symptoms.some(({ kind }) => kind === 'test');
  const worldBroke = !quoted && symptoms.some(({ kind, weak }) => kind === 'infrastructure' && !weak);
  return KINDS.map((kind) => ({
    failedTest: Number(kind === 'test'),
    worldInTest: Number(worldBroke && kind === 'infrastructure'),
  }));
}

export function kindShares(features: readonly Features[], weights: Weights): number[] {
  return softmax(features.map((each) => weighted(each, weights)));
}

export function judgeKind(state: FailureState, textOf: TextOf): RawAnswer {
  const shares = kindShares(kindFeatures(state, textOf), fitted.weights);
  const probabilities = Object.fromEntries(KINDS.map((kind, index) => [kind, rounded(shares[index] ?? 0)]));
  const choice = KINDS[shares.indexOf(Math.max(...shares))] ?? 'unknown';
  return { type: 'choice', choice, probabilities, confidence: null };
}
