import { bestOf, memoised } from '../../base/collections.js';
import type { Change } from '../change.js';
import { type CodeHunk, codeHunksOf, roleOfFile } from './code-hunks.js';
import type { Line } from './code-lines.js';

/** A name that is in more hunks than this belongs to none of them. */
const MOST_HUNKS = 100;
const TOKEN = /[A-Za-z_]\w+/g;

/** The hunks that hold each word. Documentation, comments, lock files and generated files are left out. */
const hunksByToken = memoised(({ files }: Change) => {
  const hunksWith = new Map<string, CodeHunk[]>();
  const read = files.filter((file) => ['source', 'test', 'config'].includes(roleOfFile(file)));
  for (const hunk of read.flatMap(codeHunksOf)) {
    const text = hunk.lines.map(({ code }) => code).join('\n');
    for (const token of text.match(TOKEN) ?? []) {
      const known = hunksWith.get(token);
      if (!known) hunksWith.set(token, [hunk]);
      else if (known.length <= MOST_HUNKS && known.at(-1) !== hunk) known.push(hunk);
    }
  }
  return hunksWith;
});

const knownUses = memoised((_: Change) => new Map<string, Line[]>());

/** The added, removed and context lines that hold `name`. */
export function usesOf(name: string, change: Change): Line[] {
  const known = knownUses(change).get(name);
  if (known) return known;
  const lists = name.match(TOKEN)?.map((token) => hunksByToken(change).get(token) ?? []) ?? [];
  const hunks = bestOf(lists, ({ length }) => -length) ?? [];
  const uses =
    hunks.length > MOST_HUNKS ? [] : hunks.flatMap(({ lines }) => lines.filter(({ code }) => holdsName(code, name)));
  knownUses(change).set(name, uses);
  return uses;
}

/** Whether `name` is in the text whole, and not as a part of a longer name. */
function holdsName(text: string, name: string): boolean {
  if (!text.includes(name)) return false;
  // A dot sets off the name of a member, but not the end of a host's or a file's.
  const [joinedBefore, joinedAfter] = name.includes('.') ? [/\w[.-]?$/, /^[.-]?\w/] : [/\w-?$/, /^-?\w/];
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    const end = at + name.length;
    if (!joinedBefore.test(text.slice(Math.max(0, at - 2), at)) && !joinedAfter.test(text.slice(end, end + 2)))
      return true;
  }
  return false;
}

/**
 * The use that shows that the change brought a name in or took it out. There is none for a name that is on both sides
 * of the diff, as it is when code is only moved or edited.
 */
export function addedOrRemoved(uses: readonly Line[]): Line | undefined {
  const [first] = uses;
  return uses.every(({ changed, sign }) => changed && sign === first?.sign) ? first : undefined;
}
