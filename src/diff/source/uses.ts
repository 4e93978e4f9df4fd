import { bestOf, memoised } from '../../base/collections.js';
import type { Change, ChangedFile } from '../change.js';
import { type CodeHunk, codeHunksOf, roleOfFile } from './code-hunks.js';
import type { Line } from './code-lines.js';

export interface Use {
  file: ChangedFile;
  line: Line;
}

/** A name that is in more hunks than this belongs to none of them. */
const MOST_HUNKS = 100;
const TOKEN = /[A-Za-z_]\w+/g;

/** Finds a name in the code that a change shows. Documentation, comments, lock files and generated files are left out. */
class UseFinder {
  private readonly hunksWith = new Map<string, Array<{ file: ChangedFile; hunk: CodeHunk }>>();
  private readonly found = new Map<string, Use[]>();

  constructor({ files }: Change) {
    for (const file of files.filter((each) => ['source', 'test', 'config'].includes(roleOfFile(each)))) {
      for (const hunk of codeHunksOf(file)) {
        const place = { file, hunk };
        const text = hunk.lines.map(({ code }) => code).join('\n');
        for (const token of text.match(TOKEN) ?? []) {
          const known = this.hunksWith.get(token);
          if (!known) this.hunksWith.set(token, [place]);
          else if (known.length <= MOST_HUNKS && known.at(-1) !== place) known.push(place);
        }
      }
    }
  }

  usesOf(name: string): Use[] {
    const uses = this.found.get(name) ?? this.search(name);
    this.found.set(name, uses);
    return uses;
  }

  private search(name: string): Use[] {
    const lists = name.match(TOKEN)?.map((token) => this.hunksWith.get(token) ?? []) ?? [];
    const places = bestOf(lists, ({ length }) => -length) ?? [];
    return (places.length > MOST_HUNKS ? [] : places).flatMap(({ file, hunk }) =>
      hunk.lines.filter(({ code }) => holdsName(code, name)).map((line) => ({ file, line })),
    );
  }
}

const finderFor = memoised((change: Change) => new UseFinder(change));

/** The added, removed and context lines that hold `name`. */
export function usesOf(name: string, change: Change): Use[] {
  return finderFor(change).usesOf(name);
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
export function addedOrRemoved(uses: readonly Use[]): Use | undefined {
  const [first] = uses;
  return uses.every(({ line }) => line.changed && line.sign === first?.line.sign) ? first : undefined;
}
