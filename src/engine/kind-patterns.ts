import type { Features } from '../base/scoring.js';
import type { Signal } from '../failure/failure.js';
import { indexOfHeadline } from '../failure/headline-line.js';
import { KINDS } from '../failure/kinds.js';
import { symptomsIn } from '../failure/symptoms/index.js';
import type { Symptom, SymptomKind } from '../failure/symptoms/symptom.js';
import { COMPARISON, MEMORY_FAULT, OUTSIDE_HOST, OWN_HOST } from '../failure/symptoms/whose-fault.js';
import type { FailureState, TextOf } from '../triage/ask/questions.js';

/** What the sort of the headline suggests. */
export const SIGNAL_HINTS: Partial<Record<Signal, SymptomKind>> = {
  'compile-finding': 'compile',
  'lint-finding': 'lint',
  'dependency-finding': 'dependency',
  'warning-finding': 'lint',
  hung: 'timeout',
};

/** To a link checker, a host that does not answer is a finding and not an outage. */
const LINK_CHECKER = /lychee|link.?check|check.?links|linkinator|proofer|awesome_bot/i;

/** How common a kind is differs from one project to the next. Scaling such features down makes the fit trust them less. */
const QUARTER = 0.25;
const QUOTES = /\bassert|\bexpect\(|\bexpected\b.{0,200}\b(?:to|but|got)\b/i;
const REQUESTS = /\b(?:curl|wget|wait-on|newman|Invoke-WebRequest|Invoke-RestMethod|k6|lighthouse|nc)\b/;
/** A step like this talks to the project's own server, unless it also fetches something, or is an action. */
const TRIES_THE_PROJECT = /smoke|e2e|health|integration|acceptance|(?<![a-z])tests?(?![a-z])/i;
const FETCHES = /\b(?:docker|podman|install|ci|pull|clone|download|restore|sync|upload)\b(?!\/)|\w@\w/;
/** Flags such as `-DskipTests` and `-x test` name what the step does not do. */
const RUNS_TESTS = /(?<! (?:-D|-x |--no-|--skip-)\S{0,80})(?:test|spec|jest)/i;
const NEAR_ABOVE = 3;
const NEAR_BELOW = 10;
const PASSING = /^\s*(?:[✓✔√]|ok\b|PASS)|\.\.\. ok$|\bPASSED\b|\bwarn(?:ing)?\b[: ]/i;

export function isLinkCheck(textOf: TextOf): boolean {
  return LINK_CHECKER.test(textOf('failing step')) && symptomsIn(textOf('headline'))[0]?.kind !== 'config';
}

/** One set of features for each of `KINDS`. Most are shared between kinds, so a rare kind learns from the rest. */
export function kindFeatures(state: FailureState, textOf: TextOf): Features[] {
  const headline = textOf('headline');
  const all = symptomsIn(headline);
  if (isLinkCheck(textOf)) return KINDS.map((kind) => ({ linkChecker: Number(kind === 'lint') }));
  if (state.type === 'test') return testFeatures(headline, all);

  const byTool = SIGNAL_HINTS[state.signal ?? 'plain'];
  // A compiler's "expected X but found Y" is no failed assertion.
  const inHeadline = all.filter(({ kind }) => !byTool || kind !== 'test');
  if (inHeadline[0]?.topic === 'heap' && RUNS_TESTS.test(textOf('failing step'))) return testFeatures(headline, []);
  const lines = textOf('output').split('\n');
  const at = Math.max(0, indexOfHeadline(lines, headline));
  const byLine = lines.map((line) =>
    PASSING.test(line) || (byTool && line.includes(headline)) ? [] : symptomsIn(line.replace(/^##\[\w+\]/, '').trim()),
  );
  const near = byLine.slice(Math.max(0, at - NEAR_ABOVE), at + NEAR_BELOW).flat();
  const anywhere = [...inHeadline, ...byLine.flat()];

  return KINDS.map((kind): Features => {
    const has = (symptoms: readonly Symptom[], weak: boolean): number =>
      Number(symptoms.some((each) => each.kind === kind && Boolean(each.weak) === weak));
    if (kind === 'unknown') return { 'prior:unknown': 1, nothingKnown: Number(!byTool && anywhere.length === 0) };
    return {
      [`prior:${kind}`]: QUARTER,
      ...(byTool
        ? { [byTool === 'compile' ? 'compiler' : 'tool']: Number(kind === byTool) }
        : { [`${state.signal ?? 'report'}:${kind}`]: QUARTER }),
      inDependency: Number(byTool === 'dependency' && kind === byTool),
      leadsHeadline: Number(inHeadline[0]?.kind === kind && !inHeadline[0].weak),
      worldInHeadline: kind === 'infrastructure' || kind === 'timeout' ? has(inHeadline, false) : 0,
      // A step's tool must not outweigh a message that says what the runner lacks, or that coverage fell short.
      plainInHeadline: Number(
        inHeadline.some((each) => each.kind === kind && (each.topic === 'setup' || each.topic === 'coverage')),
      ),
      headline: has(inHeadline, false),
      headlineWeak: byTool ? 0 : has(inHeadline, true),
      near: has(near, false),
      nearWeak: byTool ? 0 : has(near, true),
      anywhere: has(anywhere, false),
      anywhereWeak: has(anywhere, true),
    };
  });
}

/** What a test's message quotes is the test's business, unless it shows the world around the test breaking. */
function testFeatures(headline: string, symptoms: readonly Symptom[]): Features[] {
  const lacksSetup = symptoms.some(({ topic }) => topic === 'setup') && !QUOTES.test(headline);
  const quoted = symptoms.some(({ kind }) => kind === 'test');
  // A test's connections are mostly to the code under test, so only a host that is plainly elsewhere counts.
  const worldBroke =
    !quoted &&
    symptoms.some(
      ({ kind, weak, topic }) => kind === 'infrastructure' && !weak && (!topic || OUTSIDE_HOST.test(headline)),
    );
  return KINDS.map((kind) => ({
    failedTest: Number(kind === 'test'),
    worldInTest: Number(kind === (lacksSetup ? 'config' : worldBroke ? 'infrastructure' : null)),
  }));
}

/** The failure is the project's own, however much it reads like an outage, so running it again would not help. */
export function isOwnFault(textOf: TextOf): boolean {
  const [headline, step] = [textOf('headline'), textOf('failing step')];
  const symptoms = symptomsIn(headline);
  if (symptoms.some(({ topic }) => topic === 'heap' || topic === 'own-service')) return true;
  const outage = symptoms.find(({ kind }) => kind === 'infrastructure');
  if (outage && !outage.topic && !outage.weak) return false;
  if ([COMPARISON, MEMORY_FAULT, OWN_HOST].some((pattern) => pattern.test(headline))) return true;
  if ([headline, step].some((text) => OUTSIDE_HOST.test(text))) return false;
  // curl's error does not repeat the address, but the step's script has it.
  if (REQUESTS.test(step) && OWN_HOST.test(step)) return true;
  const output = textOf('output');
  if (outage?.topic !== 'server-error' || OUTSIDE_HOST.test(output)) return false;
  return OWN_HOST.test(output) || (TRIES_THE_PROJECT.test(step) && !FETCHES.test(step));
}
