import type { Cause, Kind } from '../result/result.js';
import { containing } from '../text/wildcard.js';

/** A maintainer's own word on what some text means. */
export interface Rule {
  match: string;
  kind?: Kind | undefined;
  flaky?: boolean | undefined;
  'next-step'?: string | undefined;
}

/** Only a failure's own name and message are tried. The lines around it may name a known flake that passed. */
export function flakyRuleFor(rules: readonly Rule[], ownWords: readonly string[]): Rule | undefined {
  return rules.find(({ flaky, match }) => flaky && ownWords.some(containing(match)));
}

/** The first rule that matches a cause settles its kind and its next step. */
export function applyRules(cause: Cause, rules: readonly Rule[]): Cause {
  const ownWords = [cause.headline.text, ...cause.tests.map(({ name }) => name)];
  const lines = [...ownWords, ...cause.excerpts.flatMap((excerpt) => excerpt.lines)];
  const rule = rules.find(({ match, flaky }) => (flaky ? ownWords : lines).some(containing(match)));
  if (!rule) return cause;
  const { kind = cause.facts.settledKind, 'next-step': nextStep = null } = rule;
  return { ...cause, facts: { ...cause.facts, settledKind: kind, settledNextStep: nextStep } };
}
