import { existsSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import picomatch from 'picomatch';
import { uniqueBy } from '../base/collections.js';
import { crawl, realPath } from './crawl.js';

export interface FoundFile {
  /** Relative to the workspace, where it is inside it. */
  name: string;
  path: string;
}

export interface Found {
  files: FoundFile[];
  unmatched: string[];
}

export interface Discovered {
  paths: string[];
  /** Symbolic links that match, but lead out of the root or nowhere. What they stand for is unread evidence. */
  unfollowed: string[];
}

/** The files that the patterns name, each once, through any symbolic links. A leading `!` excludes. */
export async function findFiles(patterns: readonly string[], root: string): Promise<Found> {
  const slashed = patterns.map((pattern) => pattern.replaceAll('\\', '/'));
  const ignore = slashed.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
  const matches: string[][] = [];
  const unmatched: string[] = [];
  for (const pattern of slashed.filter((each) => !each.startsWith('!'))) {
    // A file's own name comes first, since `[1]` or `(a)` in it would mean something else to a glob.
    const paths = isFile(resolve(root, pattern)) ? [pattern] : await crawl([pattern], root, ignore, () => true);
    if (paths.length === 0) unmatched.push(pattern);
    matches.push(paths);
  }
  const files = matches.flat().map((path) => located(path, root));
  return { files: uniqueBy(files, ({ path }) => realPath(path)), unmatched };
}

/**
 * The files at paths that nobody asked for by name. A symbolic link is followed only if it stays inside `root`, and a
 * linked folder only if the patterns would take any report in it, as they do in `test-results`.
 */
export async function discoverFiles(
  patterns: readonly string[],
  root: string,
  ignore: readonly string[],
): Promise<Discovered> {
  const realRoot = realPath(resolve(root));
  const leadsInside = (link: string): boolean => existsSync(link) && isInside(relative(realRoot, realPath(link)));
  let takesAnyReport: picomatch.Matcher | undefined;
  const [links, unfollowed] = [new Set<string>(), [] as string[]];
  const paths = await crawl(patterns, root, ignore, (link, leadsTo) => {
    const { name } = located(link, root);
    if (leadsTo !== 'folder') {
      links.add(name);
      return true;
    }
    takesAnyReport ??= picomatch([...patterns], { dot: true, ignore: [...ignore] });
    if (!takesAnyReport(`${name}/any.xml`)) return false;
    if (leadsInside(link)) links.add(name);
    else unfollowed.push(name);
    return links.has(name);
  });
  const leadsOut = (path: string): boolean => links.has(path) && !leadsInside(resolve(root, path));
  const inside = paths.filter((path) => !leadsOut(path));
  return {
    paths: links.size > 0 ? uniqueBy(inside, (path) => realPath(resolve(root, path))) : inside,
    unfollowed: [...unfollowed, ...paths.filter(leadsOut)].sort(),
  };
}

export function located(given: string, root: string): FoundFile {
  const path = resolve(root, given);
  const inside = relative(root, path);
  return { path, name: isInside(inside) ? inside.replaceAll('\\', '/') : given };
}

function isInside(relativePath: string): boolean {
  return !/^\.\.(?:[/\\]|$)/.test(relativePath) && !isAbsolute(relativePath);
}

function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}
