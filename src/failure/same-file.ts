import { groupBy } from '../base/collections.js';
import { isAbsolute } from '../text/paths.js';
import type { Location } from './locations.js';

/**
 * Gives one name to the paths that mean one file. Tools print a path whole, from a package's folder or from the root
 * of the disk, so a path stands for a longer one that ends with it, unless several do, or it is
 * known to start at the repository's root.
 */
export function oneNameEach(printed: ReadonlyArray<Pick<Location, 'path' | 'rooted'>>): (path: string) => string {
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
