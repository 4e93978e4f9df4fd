import { KINDS_THAT_CAN_FLAKE, ruleProof } from '../causes/origin/proofs.js';
import { applyRules, flakyRuleFor, type Rule } from '../causes/rules.js';
import type { Cause, OriginProof, Result } from '../result/result.js';

/** A saved result as it would have been with these rules, as far as it still holds what they are tried on. */
export function withRules(result: Result, rules: readonly Rule[]): Result {
  return { ...result, causes: result.causes.map((cause) => withFlakyRule(applyRules(cause, rules), rules)) };
}

function withFlakyRule(cause: Cause, rules: readonly Rule[]): Cause {
  const { tests, count, headline, facts, diagnostics } = cause;
  // A result keeps only the first failure's message, so each of the others must match by name.
  const failures = count === 1 ? [[headline.text, ...tests.map(({ name }) => name)]] : tests.map(({ name }) => [name]);
  const matched = failures.map((words) => flakyRuleFor(rules, words));
  const [rule] = matched;
  if (!rule || matched.length < count || !matched.every(Boolean) || facts.overlapsDiff || diagnostics.length > 0)
    return cause;

  const isWeaker = (each: OriginProof): boolean => each.origin === 'elsewhere' || each.origin === 'likely-this-change';
  const byRule: OriginProof = { origin: 'flaky', proof: [ruleProof(rule)], kinds: KINDS_THAT_CAN_FLAKE };
  const proofs = [...facts.proofs.filter((each) => !isWeaker(each)), byRule, ...facts.proofs.filter(isWeaker)];
  return { ...cause, facts: { ...facts, proofs } };
}
