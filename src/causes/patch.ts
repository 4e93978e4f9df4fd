import { groupBy } from '../base/collections.js';
import type { Change, ChangedFile } from '../diff/change.js';
import { changesOf, type FilePatch, type PatchHunk, reversed, sideOf } from '../failure/patch.js';
import type { Patch } from '../result/result.js';
import { roleOf } from '../text/paths.js';
import type { SeenFailure } from './seen.js';

/** Gives each cause in turn its patch. Lines that an earlier cause patches are not patched again. */
export class Patches {
  private readonly offered: FilePatch[] = [];
  private readonly changed: Map<string, ChangedFile>;

  constructor(change: Change | undefined) {
    this.changed = new Map(change?.files.map((file) => [file.path, file]));
  }

  of(members: readonly SeenFailure[]): Patch | null {
    const files: FilePatch[] = [];
    let complete = true;
    for (const step of groupBy(
      members,
      ({ source, failure }) => `${source.ref} ${failure.clues?.stepStart}`,
    ).values()) {
      const printed = step.flatMap(({ failure }) => failure.clues?.patch ?? []);
      const placed = [...groupBy(printed, ({ folder }) => folder).values()].map((some) => this.placed(some));
      const own = placed.includes(null) ? [] : placed.flatMap((some) => some ?? []);
      complete &&= own.length === own[0]?.of && own[0].complete;
      for (const file of own) {
        const rival = this.offered.find((other) => overlap(file, other));
        if (rival) complete &&= files.includes(rival) && changesOf(rival) === changesOf(file);
        else for (const list of [files, this.offered]) list.push(file);
      }
    }
    if (files.length === 0) return null;
    return { text: files.map(textOf).join(''), files: [...new Set(files.map(({ path }) => path))], complete };
  }

  /** The files of one check, from the repository's root and in the right direction. Null where that is in doubt. */
  private placed(files: readonly FilePatch[]): FilePatch[] | null {
    const stated = files[0]?.folder ?? null;
    const paths = [...this.changed.keys()];
    // A log does not show a step's `working-directory`, so any folder in which the change has such a file may be it.
    const printed = files.map(({ path }) => (stated ? `${stated}/${path}` : path));
    const hidden = printed.flatMap((end) =>
      paths.filter((path) => stated !== null && path.endsWith(`/${end}`)).map((path) => path.slice(0, -end.length)),
    );
    const readings = [...new Set(['', ...hidden])].map((folder) => {
      const moved = files.map((file, at) =>
        this.facing(stated === null ? file : { ...file, path: folder + printed[at], from: folder + printed[at] }),
      );
      const fits = moved.map((file) => this.fit(file));
      const isPossible = moved.every(({ isDirected }) => isDirected) && !fits.includes('clashes');
      return {
        moved,
        isPossible,
        isConfirmed: fits.includes('fits'),
        isChanged: moved.some(({ path }) => this.changed.has(path)),
      };
    });
    const possible = readings.filter(({ isPossible }) => isPossible);
    const confirmed = possible.filter(({ isConfirmed }) => isConfirmed);
    const [only, second] = confirmed.length > 0 ? confirmed : possible.filter(({ isChanged }) => isChanged);
    // A bare file name ends too many paths to prove anything.
    const isProven = only?.isConfirmed || only === readings[0] || printed.some((path) => path.includes('/'));
    if (only) return isProven && !second ? only.moved : null;
    const isAtRoot = stated === null || (hidden.length === 0 && printed.every((path) => mayStartAtRoot(path, paths)));
    return isAtRoot && readings[0]?.isPossible ? readings[0].moved : null;
  }

  private facing(file: FilePatch): FilePatch {
    if (file.isDirected) return file;
    const [only, second] = [file, { ...file, hunks: file.hunks.map(reversed) }].filter(
      (each) => this.fit(each) === 'fits',
    );
    return only && !second ? { ...only, isDirected: true } : file;
  }

  /** Whether the lines that a patch starts from are those that the change shows of the file. */
  private fit({ from, hunks, folder, hidesFinalNewline }: FilePatch): 'fits' | 'clashes' | 'unknown' {
    const file = this.changed.get(from);
    if (!file) return 'unknown';
    if (file.hasCrlf || (file.lacksFinalNewline && hidesFinalNewline)) return 'clashes';
    const shown = file.hunks.map((hunk) => ({ start: hunk.newStart, lines: sideOf(hunk, '+') }));
    const known = new Map(shown.flatMap(({ start, lines }) => lines.map((line, at) => [start + at, line] as const)));
    const agrees = (start: number, lines: readonly string[]): boolean | null => {
      const compared = lines.flatMap((line, at) => (known.has(start + at) ? known.get(start + at) === line : []));
      return compared.length > 0 ? compared.every(Boolean) : null;
    };
    // The checks ran on a merge with the base branch, which may have moved the lines.
    const isElsewhere = (lines: readonly string[]): boolean =>
      lines.length > 0 && shown.some((each) => `\n${each.lines.join('\n')}\n`.includes(`\n${lines.join('\n')}\n`));
    const verdicts = hunks.map((hunk) => isElsewhere(sideOf(hunk, '-')) || agrees(hunk.oldStart, sideOf(hunk, '-')));
    if (!verdicts.includes(false)) return verdicts.includes(true) ? 'fits' : 'unknown';
    // A path from the root is not in doubt, but a diff whose result is already there is the change's own.
    return folder !== null || hunks.every((hunk) => agrees(hunk.newStart, sideOf(hunk, '+'))) ? 'clashes' : 'unknown';
  }
}

/** For a file that the change does not touch. The files that it does touch may show that the check ran further down. */
function mayStartAtRoot(path: string, changed: readonly string[]): boolean {
  const top = path.slice(0, path.indexOf('/') + 1);
  const code = changed.filter((each) => roleOf(each) !== 'docs');
  if (top === '') return code.length === 0 || code.some((each) => !each.includes('/'));
  return changed.some((each) => each.startsWith(top)) || !changed.some((each) => each.includes(`/${top}`));
}

function overlap(a: FilePatch, b: FilePatch): boolean {
  const endOf = (hunk: PatchHunk): number => hunk.oldStart + sideOf(hunk, '-').length;
  const meet = (one: PatchHunk, other: PatchHunk): boolean =>
    one.oldStart < endOf(other) && other.oldStart < endOf(one);
  if (a.from !== b.from) return a.path === b.path;
  return (
    a.header.length + b.header.length > 0 ||
    changesOf(a) === changesOf(b) ||
    a.hunks.some((one) => b.hunks.some((other) => meet(one, other)))
  );
}

function textOf({ path, from, header, hunks }: FilePatch): string {
  const [before, after] = [`a/${from}`, `b/${path}`].map((name) => (name.includes('"') ? JSON.stringify(name) : name));
  const unless = (state: string, name = ''): string =>
    header.some((line) => line.startsWith(state)) ? '/dev/null' : name;
  const body = hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${sideOf(hunk, '-').length} +${hunk.newStart},${sideOf(hunk, '+').length} @@`,
    ...hunk.lines,
  ]);
  const names = hunks.length > 0 ? [`--- ${unless('new file', before)}`, `+++ ${unless('deleted file', after)}`] : [];
  return `${[`diff --git ${before} ${after}`, ...header, ...names, ...body].join('\n')}\n`;
}
