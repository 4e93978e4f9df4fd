import type { Allowed } from './allowed.js';
import { shellWord } from './quote.js';

/** The part of the gate that needs no parser, so that a run on reports alone never loads one. */

/** The one offered command that acts on GitHub. It is made from a run's number, never from a log's text. */
export function rerunOf(runId: number): Allowed {
  return `gh run rerun ${runId} --failed` as Allowed;
}

/** Null for a folder that is not plainly inside the checkout. */
export function inFolder(folder: string, command: Allowed): Allowed | null {
  const isInside = folder
    .split('/')
    .every((name) => /^\.?[\p{L}\p{N}_@][\p{L}\p{N}_@. +-]*$/u.test(name) && name !== '.git');
  return isInside ? (`cd ${shellWord(folder)} && ${command}` as Allowed) : null;
}
