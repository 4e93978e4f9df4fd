import { memoised } from '../base/collections.js';
import { finderAmong, type Printed } from '../failure/same-file.js';
import { safeLine } from '../text/safe-line.js';
import type { Change, ChangedFile } from './change.js';

const shownPathOf = memoised(({ path }: ChangedFile) => safeLine(path, 300));

/** Finds changed files from the paths that tools print, with no checkout and no search of the disk. */
export class ChangeIndex {
  private finder: ((printed: Printed) => ChangedFile | undefined) | undefined;

  constructor(
    readonly change: Change,
    private readonly blobUrl: string | null,
  ) {}

  /** The one changed file that a printed path can mean. */
  find(printed: Printed): ChangedFile | undefined {
    this.finder ??= finderAmong(this.change.files);
    return this.finder(printed);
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
}
