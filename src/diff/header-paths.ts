const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r' };

/** Undoes git's C-style quoting, in which non-ASCII bytes are octal. */
export function unquote(path: string): string {
  if (!path.startsWith('"') || !path.endsWith('"')) return path;
  const bytes = Buffer.from(path.slice(1, -1))
    .toString('latin1')
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
  return Buffer.from(bytes, 'latin1').toString();
}

/** The path of a `---` or `+++` line, which plain diff follows with a tab and a time. Null for a file that is absent. */
export function markerPath(line: string): string | null {
  const path = unquote(line.slice(4).split('\t')[0]?.trimEnd() ?? '');
  return path === '/dev/null' ? null : path.replaceAll('\\', '/');
}

/** The two paths after `diff --git`. Unquoted names may hold spaces, but outside a rename the two are equally long. */
export function gitHeaderPaths(line: string): [string, string] {
  const both = line.slice('diff --git '.length).trimEnd();
  const quoted = /^("(?:[^"\\]|\\.)*"|[^"]+) ("(?:[^"\\]|\\.)*")$/.exec(both);
  if (quoted) return [unquote(quoted[1] ?? ''), unquote(quoted[2] ?? '')];
  const middle = both[(both.length - 1) / 2] === ' ' ? (both.length - 1) / 2 : both.lastIndexOf(' ');
  return [both.slice(0, middle), both.slice(middle + 1)];
}

/** One file's path from its two sides. They differ only by a prefix such as `a/` and `b/`, unless the diff has none. */
export function withoutPrefix(before: string | null, after: string | null): string {
  if (before === null || after === null) return (after ?? before ?? '').replace(/^[ab]\//, '');
  const rest = (path: string): string => path.slice(path.indexOf('/') + 1);
  if (before === after) return after;
  return rest(before) === rest(after) ? rest(after) : after.replace(/^b\//, '');
}
