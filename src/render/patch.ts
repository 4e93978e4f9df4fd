import { type Cause, isExcuse, type Patch } from '../result/result.js';
import { byteLength } from '../text/bytes.js';
import { clean } from '../text/clean.js';
import { listed } from '../text/words.js';
import { code, fenced, folded, withoutCommands } from './escape.js';

const MOST_FILES_NAMED = 5;
/** A patch of more lines is folded, as is one that a command makes unnecessary. */
const MOST_LINES_UNFOLDED = 16;

/** What is not this change's fault is not the author's to patch. */
export function patchToOffer({ patch, origin }: Cause): Patch | null {
  return isExcuse(origin) ? null : patch;
}

export function whatItPatches({ files, complete }: Patch, name: (path: string) => string): string {
  return `a patch for ${listed(files.map(name), MOST_FILES_NAMED)}${complete ? '' : ', which may not be the whole fix'}`;
}

/** One that does not fit, or that showing it would alter, is never shown in part. */
export function isPasteable({ text }: Patch, mostBytes: number): boolean {
  return byteLength(text) <= mostBytes && withoutCommands(clean(text)) === text;
}

/** The patch as a block to paste. */
export function patchMarkdown(cause: Cause, mostBytes: number): string | null {
  const patch = patchToOffer(cause);
  if (!patch) return null;
  const said = `The log holds ${whatItPatches(patch, code)}.`;
  if (!isPasteable(patch, mostBytes)) return `${said} To apply it, run ${code('system1-triage fix')} in your checkout.`;
  const lines = pasteable(patch.text);
  const block = fenced(lines, 'sh');
  return cause.nextStep.does === 'fix' || lines.length > MOST_LINES_UNFOLDED
    ? `${said}\n\n${folded("Paste the patch, at the repository's root", [block])}`
    : `${said} Paste it at the repository's root:\n\n${block}`;
}

/** A shell expands nothing in a here-document whose delimiter is quoted. */
function pasteable(text: string): string[] {
  let delimiter = 'PATCH';
  for (let n = 1; text.includes(delimiter); n++) delimiter = `PATCH_${n}`;
  return [`git apply --whitespace=nowarn <<'${delimiter}'`, ...text.replace(/\n$/, '').split('\n'), delimiter];
}
