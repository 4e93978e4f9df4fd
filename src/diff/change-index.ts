import { groupBy, memoised } from '../base/collections.js';
import type { Location } from '../failure/locations.js';
import { endingsOf } from '../failure/same-file.js';
import { isAbsolute } from '../text/paths.js';
import { safeLine } from '../text/safe-line.js';
import type { Change, ChangedFile } from './change.js';

/** The folders before a repository's own path: one that it was checked out into, or a Go module's address. */
const CHECKOUT_FOLDER = /^(?:[^/]+|[^/]+\.[a-z]{2,10}\/.+)\/$/;

const shownPathOf = memoised(({ path }: ChangedFile) => safeLine(path, 300));

/** Finds changed files from the paths that tools print, with no checkout and no search of the disk. */
export class ChangeIndex {
  private byPath: Map<string, ChangedFile[]> | undefined;
  /** Null where several files end alike. */
  private byEnding: Map<string, ChangedFile | null> | undefined;

  constructor(
    readonly change: Change,
    private readonly blobUrl: string | null,
  ) {}

  /** The one changed file that a printed path can mean. */
  find({ path: printed, rooted = false }: Pick<Location, 'path' | 'rooted'>): ChangedFile | undefined {
    const exact = this.at(printed);
    if (exact) return exact;
    // An absolute path ends with the repository's own.
    const ending = endingsOf(printed).find((path) => this.at(path));
    if (isAbsolute(printed)) return ending === undefined ? undefined : this.at(ending);
    // A tool that ran in a package's folder prints only the end of the path.
    const longer = rooted ? undefined : this.endingIn(printed);
    if (longer !== undefined) return longer ?? undefined;
    return ending?.includes('/') && CHECKOUT_FOLDER.test(printed.slice(0, -ending.length))
      ? this.at(ending)
      : undefined;
  }

  /** A place in a changed file, ready to show. */
  place(file: ChangedFile, line: number | null): { path: string; line: number | null; url: string | null } {
    const path = shownPathOf(file);
    const linkable = this.blobUrl && file.status !== 'removed' && path === file.path;
    const url = linkable
      ? `${this.blobUrl}/${path.split('/').map(encodeURIComponent).join('/')}${line ? `#L${line}` : ''}`
      : null;
    return { path, line, url };
  }

  private at(path: string): ChangedFile | undefined {
    this.byPath ??= groupBy(this.change.files, (file) => file.path);
    return this.byPath.get(path)?.[0];
  }

  private endingIn(printed: string): ChangedFile | null | undefined {
    if (!this.byEnding) {
      this.byEnding = new Map();
      for (const file of this.change.files) {
        for (const ending of endingsOf(file.path)) this.byEnding.set(ending, this.byEnding.has(ending) ? null : file);
      }
    }
    return this.byEnding.get(printed);
  }
}
