import { isExcuse } from '../../result/result.js';
import type { LinkedFailure, OriginFacts } from './facts.js';
import { type HeldProof, proofsFor } from './proofs.js';

/** A failure, with what is known of it and the proofs of origin that hold for it. */
export type TracedFailure = LinkedFailure & { facts: OriginFacts; proofs: HeldProof[] };

export function traced(facts: OriginFacts): TracedFailure {
  return { ...facts.seen, facts, proofs: proofsFor(facts) };
}

/** The proof that excuses it, if the first that holds does. */
export function excuseOf({ proofs: [first] }: Pick<TracedFailure, 'proofs'>): HeldProof | undefined {
  return first && isExcuse(first.row.origin) ? first : undefined;
}
