import { shortHash } from '../base/hash.js';
import type { Snapshot } from '../result/result.js';

/**
 * A comment is its marker, up to three sections, and a hidden last line that says what each section knows:
 * - `aside` is about the pull request's entry in the merge queue, or its merge;
 * - `own` is about its head commit;
 * - `later` names what has failed since, when a later triage could not read enough to replace `own`.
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

export function commentOf(commentKey: string, sections: readonly Section[]): string {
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
  return `${body}\n<!-- system1-triage-state:1 ${Buffer.from(JSON.stringify(state)).toString('base64')} -->\n`;
}
