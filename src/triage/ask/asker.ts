import type { EvidenceStore } from '../../evidence/store.js';
import type { System1 } from '../../system1/core.js';
import type { Evaluation } from '../../system1/evaluation.js';
import type { Batch } from './batches.js';

/** A core, and the store that its refs live in. */
export interface Asker {
  core: System1;
  evidence: EvidenceStore;
}

/** Makes the batch's refs, asks, and releases them. */
export async function askBatch({ core, evidence }: Asker, batch: Batch, signal?: AbortSignal): Promise<Evaluation> {
  const { purpose, state, questions } = batch;
  const added = batch.evidence
    .filter(({ excerpts }) => excerpts.length > 0)
    .map((selection) => evidence.add(selection));
  // A selection that the store could not hold must fail the call, not vanish from it.
  const evidenceRefs = added.map((ref) => (ref.ok ? ref.value : ''));
  try {
    return await core.askOwn({ state, paths: [], evidenceRefs, questions }, { purpose, signal });
  } finally {
    for (const ref of evidenceRefs) evidence.release(ref);
  }
}
