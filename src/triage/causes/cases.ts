import type { Gathered } from '../../gather/gathered.js';
import type { Cause, Judgment } from '../../result/result.js';
import type { ChangeIndex } from '../change/change-index.js';
import { type Case, caseOf, ORIGINS } from './cause.js';
import { groupFailures } from './group.js';
import { recurringProof, splitByExcuse, trace } from './origin.js';
import { failuresIn } from './seen.js';
import { overlapOf } from './suspects/overlap.js';

/** Every failure in the evidence, grouped into causes, the most useful first. */
export async function findCases(gathered: Gathered, index: ChangeIndex): Promise<Case[]> {
  const overlapping = failuresIn(gathered).map((seen) => ({
    ...seen,
    overlap: overlapOf(seen.failure, index),
  }));
  const groups = await Promise.all(groupFailures(overlapping).map((group) => trace(group, gathered)));
  return groups
    .flatMap(splitByExcuse)
    .flatMap(([first, ...rest]) => (first ? [caseOf([first, ...rest], gathered.history?.branch)] : []))
    .sort((a, b) => byUsefulness(a.cause, b.cause));
}

export function byUsefulness(a: Cause, b: Cause): number {
  return ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin) || b.jobs.length - a.jobs.length;
}

/** The dearest proof comes last, for the causes that nothing else explains. A compiler or linter is never flaky. */
export async function withRecurringFlakes(
  { cause, group }: Case,
  { history }: Gathered,
  judgments: readonly Judgment[],
): Promise<Cause> {
  const kind =
    cause.facts.settledKind ??
    judgments.find(({ subject, question }) => subject === cause.id && question === 'triage_kind')?.answer.choice;
  const mayBeFlaky =
    cause.origin === 'unknown' && cause.diagnostics.length === 0 && kind && kind !== 'compile' && kind !== 'lint';
  const proof = history && mayBeFlaky ? await recurringProof(group, history) : null;
  return proof
    ? { ...cause, origin: 'flaky', proof, notes: cause.notes.filter((note) => !note.startsWith('passes on')) }
    : cause;
}
