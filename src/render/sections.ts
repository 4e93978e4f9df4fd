import { shortHash } from '../base/hash.js';
import type { Snapshot } from '../result/result.js';
import { hiddenLine } from './hidden.js';
import type { RerunRecord } from './rerun-record.js';

/**
 * A comment is its marker, up to three sections, and a hidden last line that says what each section knows:
 * - `aside` is about the pull request's entry in the merge queue, or its merge;
 * - `own` is about its head commit;
 * - `later` names what has failed since, when a later triage could not read enough to replace `own`.
 *
 * Once a re-run has been started, a hidden line before the last one records it.
 */
export interface Section {
  role: 'aside' | 'own' | 'later';
  commit: string;
  status: string;
  snapshot: Snapshot | null;
  text: string;
}

export const BETWEEN = '\n\n';

export function markerOf(commentKey: string): string {
  return `<!-- system1-triage:${encodeURIComponent(commentKey).replaceAll('--', '-%2D')} -->`;
}

export function commentOf(
  commentKey: string,
  sections: readonly Section[],
  reruns: readonly RerunRecord[] = [],
): string {
  const body = `${markerOf(commentKey)}\n${sections.map(({ text }) => text).join(BETWEEN)}\n`;
  if (!sections.some(({ snapshot }) => snapshot)) return body;
  const state = sections.map(({ role, commit, status, snapshot, text }) => ({
    role,
    commit,
    status,
    snapshot,
    length: text.length,
    hash: shortHash(text),
  }));
  const hidden = [...(reruns.length > 0 ? [hiddenLine('reruns', reruns)] : []), hiddenLine('state', state)];
  return `${body}\n${hidden.join('\n')}\n`;
}
