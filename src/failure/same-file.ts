import { groupBy } from '../base/collections.js';
import { isAbsolute } from '../text/paths.js';
import type { Location } from './frames.js';

export type Printed = Pick<Location, 'path' | 'rooted'>;

/** When two printed paths mean one file. Tools print a path whole, from a package's folder or from the root of the disk. */

/** The folder that `ending` was printed from, if it is the end of `whole`. */
export function folderBefore(whole: string, ending: string): string | null {
  return whole.endsWith(`/${ending}`) ? whole.slice(0, -ending.length - 1) : null;
}

/** One tool prints a file's path the same way each time, so then only an absolute path may have more before it. */
export function isSameFile(a: string, b: string, { printedAlike }: { printedAlike: boolean }): boolean {
  const mayBeShortened = !printedAlike || isAbsolute(a) || isAbsolute(b);
  return a === b || (mayBeShortened && (folderBefore(a, b) ?? folderBefore(b, a)) !== null);
}

/** The folders before a repository's own path: one that it was checked out into, or a Go module's address. */
const CHECKOUT_FOLDER = /^(?:[^/]+|[^/]+\.[a-z]{2,10}\/.+)\/$/;

/** Makes a search for the one of these files that a printed path can mean. Their paths start at the repository's root. */
export function finderAmong<File extends { path: string }>(
  files: readonly File[],
): (printed: Printed) => File | undefined {
  const byPath = new Map(files.toReversed().map((file) => [file.path, file]));
  const byEnding = groupBy(
    files.flatMap((file) => endingsOf(file.path).map((ending) => ({ file, ending }))),
    ({ ending }) => ending,
  );
  return ({ path, rooted }) => {
    const longer = rooted || isAbsolute(path) ? undefined : byEnding.get(path);
    if (byPath.has(path) || longer) return byPath.get(path) ?? (longer?.length === 1 ? longer[0]?.file : undefined);
    const ending = endingsOf(path).find((each) => byPath.has(each)) ?? '';
    const isWhole = isAbsolute(path) || (ending.includes('/') && CHECKOUT_FOLDER.test(path.slice(0, -ending.length)));
    return isWhole ? byPath.get(ending) : undefined;
  };
}

/**
 * Gives one name to the paths that mean one file. A path stands for a longer one that ends with it, unless several do, or it is
 * known to start at the repository's root.
 */
export function oneNameEach(printed: readonly Printed[]): (path: string) => string {
  const all = new Set(printed.map(({ path }) => path));
  const fromRoot = new Set(printed.flatMap(({ path, rooted }) => (rooted ? path : [])));
  const shortened = withoutWorkspaces(all);
  const paths = new Set([...all].map((path) => shortened.get(path) ?? path));
  /** Null where two different files end alike. */
  const longest = new Map<string, string | null>();
  for (const path of [...paths].sort((a, b) => b.length - a.length)) {
    const whole = longest.get(path) ?? path;
    for (const ending of endingsOf(path).filter(
      (each) => paths.has(each) && (isAbsolute(path) || !fromRoot.has(each)),
    )) {
      longest.set(ending, longest.has(ending) && longest.get(ending) !== whole ? null : whole);
    }
  }
  return (path) => {
    const short = shortened.get(path) ?? path;
    return longest.get(short) ?? short;
  };
}

/** Machines keep the project in different places, such as `/opt/ci` and `C:/ci`. What all of one machine's paths start with is left off. */
function withoutWorkspaces(paths: ReadonlySet<string>): Map<string, string> {
  const byMachine = groupBy([...paths].filter(isAbsolute), (path) => path.slice(0, path.indexOf('/', 1)));
  const shortened = new Map<string, string>();
  for (const own of byMachine.size > 1 ? byMachine.values() : []) {
    const [first = '', last = first] = [own.sort()[0], own.at(-1)];
    let shared = 0;
    while (shared < first.length && first[shared] === last[shared]) shared++;
    for (const path of own) shortened.set(path, path.slice(first.lastIndexOf('/', shared - 1) + 1));
  }
  return shortened;
}

/** What is left of a path as its folders are taken off the front: `b/c.js` and `c.js` for `a/b/c.js`. */
export function endingsOf(path: string): string[] {
  const endings: string[] = [];
  for (let slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
    endings.push(path.slice(slash + 1));
  }
  return endings;
}
