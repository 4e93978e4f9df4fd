import { sha256 } from '../base/hash.js';
import { KINDS } from '../failure/kinds.js';
import type { Result } from '../result/result.js';

export interface LabelPlan {
  wanted: string[];
  /** Ours to remove, if they are not wanted. */
  managed: string[];
}

/** GitHub allows 50 characters, and the longest name needs the rest. */
const LONGEST_KEY = 20;

export function labelPlan({
  commentKey,
  status,
  causes,
  flakes,
  risk,
  clarity,
  questions,
  notices,
}: Result): LabelPlan {
  const key =
    commentKey.length > LONGEST_KEY
      ? `${commentKey.slice(0, LONGEST_KEY - 7)}-${sha256(commentKey).slice(0, 6)}`
      : commentKey;
  const prefix = commentKey === 'default' ? 'ci-triage:' : `ci-triage:${key}:`;
  // Null where this run cannot tell, which leaves the label as it is.
  const ofFailures = (holds: boolean): boolean | null =>
    holds || (status === 'incomplete' || notices.some(({ gap }) => gap) ? null : false);
  const labels: Array<[string, boolean | null]> = [
    ...['low', 'medium', 'high'].map((level): [string, boolean | null] => [
      `risk-${level}`,
      risk && risk.level === level,
    ]),
    ...KINDS.map((kind): [string, boolean | null] => [
      `kind-${kind}`,
      ofFailures(kind !== 'unknown' && causes.some((cause) => cause.kind === kind)),
    ]),
    ['flaky', ofFailures(flakes.length > 0 || causes.some(({ origin }) => origin === 'flaky'))],
    ['needs-description', clarity && clarity.missing.length > 0],
  ];
  const asked = questions.flatMap(({ label, answer, fired }) => (label && answer !== null ? [{ label, fired }] : []));
  return {
    wanted: [
      ...labels.filter(([, holds]) => holds).map(([name]) => prefix + name),
      ...asked.filter(({ fired }) => fired).map(({ label }) => label),
    ],
    // A question's label may be one that people also set by hand.
    managed: [
      ...labels.filter(([, holds]) => holds !== null).map(([name]) => prefix + name),
      ...asked.map(({ label }) => label).filter((label) => label.startsWith(prefix)),
    ],
  };
}
