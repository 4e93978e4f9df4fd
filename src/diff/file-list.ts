import type { Change, ChangedFile } from './change.js';
import { HunkReader } from './hunks.js';

/** An entry of GitHub's "list pull request files". */
interface ListedFile {
  filename: string;
  previous_filename?: string | null;
  status: string;
  additions: number;
  deletions: number;
  patch?: string | null;
}

const STATUSES: Record<string, ChangedFile['status']> = {
  added: 'added',
  copied: 'added',
  removed: 'removed',
  renamed: 'renamed',
};

export function readFileList(listed: readonly ListedFile[], totalFiles = listed.length): Change {
  const hunks = new HunkReader();
  const files = listed.map((entry) => {
    const file: ChangedFile = {
      path: entry.filename,
      previousPath: entry.previous_filename ?? null,
      status: STATUSES[entry.status] ?? 'modified',
      added: 0,
      deleted: 0,
      hunks: [],
    };
    for (const line of entry.patch?.split(/\r?\n/) ?? []) {
      if (!hunks.take(line)) hunks.open(line, file);
    }
    hunks.close();
    if (entry.patch?.includes('\r\n')) file.hasCrlf = true;
    // GitHub counts the lines even where it withholds the patch.
    return { ...file, added: entry.additions, deleted: entry.deletions };
  });
  return { files, totalFiles: Math.max(totalFiles, files.length) };
}
