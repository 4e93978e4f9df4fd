import * as z from 'zod';
import { shortHash, snapshotSchema } from '../result/snapshot.js';

/**
 * A comment is its marker, up to three sections, and a hidden last line that says what each section knows:
 * - `aside` is about the pull request's entry in the merge queue, or its merge;
 * - `own` is about its head commit;
 * - `later` names what has failed since, when a later triage could not read enough to replace `own`.
 */
const aboutSchema = z.object({
  role: z.enum(['aside', 'own', 'later']),
  commit: z.string(),
  status: z.string(),
  snapshot: snapshotSchema.nullable(),
});

export type Section = z.infer<typeof aboutSchema> & { text: string };

const stateSchema = z.array(aboutSchema.extend({ length: z.int().min(0), hash: z.string() })).max(3);

const BETWEEN = '\n\n';
/** Only the last line is ever read as state, because the evidence quoted above it can say anything. */
const STATE = /\n<!-- system1-triage-state:1 ([A-Za-z\d+/=]+) -->\s*$/;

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

/** Reads a posted comment back. One with no state, or whose state does not fit its text, is a single section. */
export function sectionsIn(posted: string): Section[] {
  const body = posted.replaceAll('\r\n', '\n');
  const below = body.slice(body.indexOf('\n') + 1);
  let from = 0;
  const sections = stateIn(body)?.map(({ length, hash, ...about }) => {
    const text = below.slice(from, from + length);
    from += length + BETWEEN.length;
    return shortHash(text) === hash ? { ...about, text } : null;
  });
  return sections?.length && sections.every((section) => section !== null)
    ? sections
    : [withoutState(below.replace(STATE, '').trimEnd())];
}

function stateIn(body: string): z.infer<typeof stateSchema> | undefined {
  try {
    return stateSchema.parse(JSON.parse(Buffer.from(STATE.exec(body)?.[1] ?? '', 'base64').toString()));
  } catch {
    return undefined;
  }
}

/** The first release wrote no state, but its heading gives the verdict and its footer the start of the commit. */
function withoutState(text: string): Section {
  const commit = /Commit `([\da-f]{7})`[^\n]*<\/sub>$/.exec(text)?.[1] ?? '';
  const status = /^### [^\n]*\bfailed\b/.test(text) ? 'failed' : 'unknown';
  return { role: 'own', commit, status, snapshot: null, text };
}
