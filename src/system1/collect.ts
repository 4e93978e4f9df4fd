import { type Outcome, ok, refused } from '../base/outcome.js';
import type { Evidence, EvidenceStore } from '../evidence/store.js';
import { isForbidden } from './consent.js';
import { type NoAnswer, unavailable } from './evaluation.js';
import { selectFromFile } from './files.js';
import type { Limits } from './limits.js';
import type { ValidRequest } from './request.js';

export interface SourceAccess {
  evidence: EvidenceStore;
  /** The folder that paths are relative to. */
  root: string;
  limits: Limits;
}

/** The sources that a request names, as they are now. */
export async function collect(
  { evidenceRefs, paths }: ValidRequest,
  { evidence, root, limits }: SourceAccess,
): Promise<Outcome<Evidence[], NoAnswer>> {
  const sources: Evidence[] = [];
  for (const ref of evidenceRefs) {
    const held = evidence.read(ref);
    if (!held) return refused(unavailable('evidence_unavailable', 'An evidence ref is unknown, released or evicted.'));
    if (!held.complete) return refused(unavailable('evidence_incomplete', 'An evidence ref names partial output.'));
    if (held.type === 'diff' && isForbidden(held.name)) {
      return refused(unavailable('source_denied', 'A hunk is from a key, credential or environment file.'));
    }
    sources.push(held);
  }
  if (paths.length === 0) return ok(sources);

  const options = { maxBytes: limits.maxSourceBytes, signal: AbortSignal.timeout(limits.collectionMs) };
  for (const range of paths) {
    const selected = await selectFromFile(root, range, options);
    if (!selected.ok) return selected;
    sources.push(selected.value);
  }
  return ok(sources);
}

export async function stillTheSame(request: ValidRequest, sources: Evidence[], access: SourceAccess): Promise<boolean> {
  const now = await collect(request, access);
  return now.ok && now.value.every(({ sha256 }, index) => sha256 === sources[index]?.sha256);
}
