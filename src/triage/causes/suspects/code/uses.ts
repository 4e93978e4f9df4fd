import { bestOf, memoised } from '../../../../base/collections.js';
import type { Change, ChangedFile } from '../../../../diff/change.js';
import { type CodeLine, codeHunksOf, roleOfFile } from './code-hunks.js';

export interface Use {
  file: ChangedFile;
  line: CodeLine;
}

/** A name that is in more files than this belongs to none of them. */
const MOST_FILES = 60;
const TOKEN = /[A-Za-z_]\w+/g;

/** Finds a name in the code that a change shows. Documentation, comments, lock files and generated files are left out. */
class UseFinder {
  private readonly filesWith = new Map<string, ChangedFile[]>();
  private readonly found = new Map<string, Use[]>();

  constructor({ files }: Change) {
    for (const file of files) {
      if (!['source', 'test', 'config'].includes(roleOfFile(file))) continue;
      const text = file.hunks.map(({ lines }) => lines.join('\n')).join('\n');
      for (const token of text.match(TOKEN) ?? []) {
        const known = this.filesWith.get(token);
        if (!known) this.filesWith.set(token, [file]);
        else if (known.length <= MOST_FILES && known.at(-1) !== file) known.push(file);
      }
    }
  }

  usesOf(name: string): Use[] {
    const uses = this.found.get(name) ?? this.search(name);
    this.found.set(name, uses);
    return uses;
  }

  private search(name: string): Use[] {
    const lists = name.match(TOKEN)?.map((token) => this.filesWith.get(token) ?? []) ?? [];
    const files = bestOf(lists, ({ length }) => -length) ?? [];
    if (files.length > MOST_FILES) return [];
    return files.flatMap((file) =>
      codeHunksOf(file).flatMap(({ lines }) =>
        lines.filter(({ code }) => holdsName(code, name)).map((line) => ({ file, line })),
      ),
    );
  }
}

const finderFor = memoised((change: Change) => new UseFinder(change));

/** The added, removed and context lines that hold `name`. */
export function usesOf(name: string, change: Change): Use[] {
  return finderFor(change).usesOf(name);
}

/** Whether `name` is in the text whole, and not as a part of a longer name. */
export function holdsName(text: string, name: string): boolean {
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    const end = at + name.length;
    if (!/\w-?$/.test(text.slice(Math.max(0, at - 2), at)) && !/^-?\w/.test(text.slice(end, end + 2))) return true;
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
