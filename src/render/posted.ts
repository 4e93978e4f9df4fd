import * as z from 'zod';
import { shortHash } from '../base/hash.js';
import { rerunSchema } from '../result/acts-schema.js';
import { snapshotSchema } from '../result/snapshot.js';
import { hiddenPattern, unhidden } from './hidden.js';
import type { RerunRecord } from './rerun-record.js';
import { BETWEEN, type Section } from './sections.js';

const aboutSchema = z.object({
  role: z.enum(['aside', 'own', 'later']),
  commit: z.string(),
  status: z.string(),
  snapshot: snapshotSchema.nullable(),
});
const stateSchema = z.array(aboutSchema.extend({ length: z.int().min(0), hash: z.string() })).max(3);
const rerunsSchema = z.array(z.object({ commit: z.string(), by: rerunSchema.shape.by, id: z.number() }));

/** Only the last lines are ever read as state, because the evidence quoted above them can say anything. */
const HIDDEN = new RegExp(`(?:\\n${hiddenPattern('reruns')}\\r?)?\\n${hiddenPattern('state')}\\s*$`);

export function rerunRecordsIn(posted: string): RerunRecord[] {
  return unhidden(HIDDEN.exec(posted)?.groups?.reruns, rerunsSchema) ?? [];
}

/** Reads a posted comment back. One with no state, or whose state does not fit its text, is a single section. */
export function sectionsIn(posted: string): Section[] {
  const body = posted.replaceAll('\r\n', '\n');
  const below = body.slice(body.indexOf('\n') + 1);
  let from = 0;
  const sections = unhidden(HIDDEN.exec(body)?.groups?.state, stateSchema)?.map(({ length, hash, ...about }) => {
    const text = below.slice(from, from + length);
    from += length + BETWEEN.length;
    return shortHash(text) === hash ? { ...about, text } : null;
  });
  return sections?.length && sections.every((section) => section !== null)
    ? sections
    : [withoutState(below.replace(HIDDEN, '').trimEnd())];
}

/** The first release wrote no state, but its heading gives the verdict and its footer the start of the commit. */
function withoutState(text: string): Section {
  const commit = /Commit `([\da-f]{7})`[^\n]*<\/sub>$/.exec(text)?.[1] ?? '';
  const status = /^### [^\n]*\bfailed\b/.test(text) ? 'failed' : 'unknown';
  return { role: 'own', commit, status, snapshot: null, text };
}
