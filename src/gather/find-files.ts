import { realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import { glob } from 'tinyglobby';
import { uniqueBy } from '../base/collections.js';

export interface FoundFile {
  /** Relative to the workspace, where it is inside it. */
  name: string;
  path: string;
}

export interface Found {
  files: FoundFile[];
  unmatched: string[];
}

/** The files that the patterns name, each once. A leading `!` excludes. */
export async function findFiles(patterns: readonly string[], root: string): Promise<Found> {
  const slashed = patterns.map((pattern) => pattern.replaceAll('\\', '/'));
  const ignore = slashed.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
  const matches: string[][] = [];
  const unmatched: string[] = [];
  for (const pattern of slashed.filter((each) => !each.startsWith('!'))) {
    // A file's own name comes first, since `[1]` or `(a)` in it would mean something else to a glob.
    const paths = isFile(resolve(root, pattern)) ? [pattern] : await globFiles([pattern], root, ignore);
    if (paths.length === 0) unmatched.push(pattern);
    matches.push(paths);
  }
  const files = matches.flat().map((path) => located(path, root));
  return { files: uniqueBy(files, ({ path }) => realPath(path)), unmatched };
}

export async function globFiles(
  patterns: readonly string[],
  root: string,
  ignore: readonly string[],
): Promise<string[]> {
  const skipped = ['node_modules', '.git'].filter(
    (folder) => !patterns.some((pattern) => pattern.includes(`${folder}/`)),
  );
  const paths = await glob(patterns, {
    cwd: root,
    dot: true,
    followSymbolicLinks: false,
    ignore: [...skipped.map((folder) => `**/${folder}/**`), ...ignore],
  });
  return paths.sort();
}

export function located(given: string, root: string): FoundFile {
  const path = resolve(root, given);
  const inside = relative(root, path);
  return { path, name: inside.startsWith('..') || isAbsolute(inside) ? given : inside.replaceAll('\\', '/') };
}

function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** A pipe such as `/dev/stdin` has none. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}
