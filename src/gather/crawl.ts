import { type Dirent, readdir, realpathSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { glob } from 'tinyglobby';

/** Whether to follow a symbolic link, given its absolute path. A link to nothing is listed as a file, to be named. */
export type LinkPolicy = (link: string, leadsTo: 'file' | 'folder' | 'nothing') => boolean;

type Entry = Pick<Dirent, 'name' | 'isFile' | 'isDirectory' | 'isSymbolicLink'>;

/** The paths that match the globs, sorted. Installed packages and `.git` are searched only if a glob names them. */
export async function crawl(
  patterns: readonly string[],
  root: string,
  ignore: readonly string[],
  follows: LinkPolicy,
): Promise<string[]> {
  const skipped = ['node_modules', '.git'].filter(
    (folder) => !patterns.some((pattern) => pattern.includes(`${folder}/`)),
  );
  const paths = await glob(patterns, {
    cwd: root,
    dot: true,
    followSymbolicLinks: false,
    ignore: [...skipped.map((folder) => `**/${folder}/**`), ...ignore],
    fs: { readdir: readdirThrough(follows) as typeof readdir },
  });
  return paths.sort();
}

/**
 * The glob library either follows every link, or drops them all without a word. So it is given a listing in which each
 * link to follow looks like what it leads to.
 */
function readdirThrough(follows: LinkPolicy) {
  const linkedFolders = new Set<string>();
  const entered = new Set<string>();

  const shown = (entry: Dirent, folder: string): Entry => {
    if (!entry.isSymbolicLink()) return entry;
    const link = join(folder, entry.name);
    const leadsTo = targetOf(link);
    // A link to a folder above it would be searched for ever, or lead into the whole disk.
    const leadsUp = leadsTo === 'folder' && join(realPath(folder), sep).startsWith(join(realPath(link), sep));
    if (!leadsTo || leadsUp || !follows(link, leadsTo)) return entry;
    const isFolder = leadsTo === 'folder';
    if (isFolder) linkedFolders.add(link);
    return { name: entry.name, isFile: () => !isFolder, isDirectory: () => isFolder, isSymbolicLink: () => false };
  };

  return (path: string, _: unknown, done: (error: Error | null, entries: Entry[]) => void): void => {
    const folder = resolve(path);
    // Links can form a ring, so what they lead to is entered once.
    const target = linkedFolders.has(folder) ? realPath(folder) : null;
    const isRepeat = target !== null && entered.has(target);
    if (target !== null) entered.add(target);
    readdir(path, { withFileTypes: true }, (error, entries) =>
      done(error, error || isRepeat ? [] : entries.map((entry) => shown(entry, folder))),
    );
  };
}

/** Null for a pipe or a device, which could block whoever opens it. */
function targetOf(link: string): Parameters<LinkPolicy>[1] | null {
  try {
    const stats = statSync(link);
    if (stats.isDirectory()) return 'folder';
    return stats.isFile() ? 'file' : null;
  } catch {
    return 'nothing';
  }
}

/** A pipe such as `/dev/stdin` has none, nor has a link to nothing. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}
