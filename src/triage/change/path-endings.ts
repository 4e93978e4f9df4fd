/** What is left of a path as its folders are taken off the front: `b/c.js` and `c.js` for `a/b/c.js`. */
export function endingsOf(path: string): string[] {
  const endings: string[] = [];
  for (let slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
    endings.push(path.slice(slash + 1));
  }
  return endings;
}
