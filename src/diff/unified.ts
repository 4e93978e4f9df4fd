import { groupBy, sumOf } from '../base/collections.js';
import { clean } from '../text/clean.js';
import { forEachLine } from '../text/lines.js';
import type { Chunks, Problem } from '../text/text-stream.js';
import type { Change, ChangedFile } from './change.js';
import { gitHeaderPaths, markerPath, unquote, withoutPrefix } from './header-paths.js';
import { HunkReader } from './hunks.js';

interface DiffReading {
  change: Change;
  problem: Problem | null;
}

/** Reads `git diff`, `git format-patch` and plain `diff -u` output. */
export async function readUnifiedDiff(chunks: Chunks): Promise<DiffReading> {
  const parser = new DiffParser();
  let blank = true;
  let hunkEndsInCr = false;
  await forEachLine(chunks, (line, _, endsInCr) => {
    blank &&= line.trim() === '';
    const file = parser.files.at(-1);
    // Where a hunk's header has one too, the carriage returns came from saving the diff on Windows.
    if (line.startsWith('@@')) hunkEndsInCr = endsInCr;
    else if (file && endsInCr && !hunkEndsInCr && parser.hunks.unfinished) file.hasCrlf = true;
    parser.push(line.includes('\x1b') ? clean(line) : line);
  });
  parser.hunks.close();
  const files = mergeRepeats(parser.files);
  const change = { files, totalFiles: files.length };
  if (files.length === 0 && !blank)
    return { change, problem: { code: 'unrecognised', detail: 'is not a unified diff' } };
  const problem: Problem = { code: 'truncated', detail: 'is cut off in the middle of a hunk' };
  return { change, problem: parser.hunks.unfinished ? problem : null };
}

export class DiffParser {
  readonly files: ChangedFile[] = [];
  readonly hunks = new HunkReader();
  private inGitHeader = false;
  private previous = '';

  push(line: string): void {
    if (this.hunks.take(line)) return;
    const file = this.files.at(-1);
    if (line.startsWith('diff --git ') && !line.includes('\r')) {
      this.begin(withoutPrefix(...gitHeaderPaths(line)));
      this.inGitHeader = true;
    } else if (file && this.hunks.open(line, file)) {
      this.inGitHeader = false;
    } else if (file && this.inGitHeader) {
      readGitHeader(line, file);
    } else if (line.startsWith('+++ ') && this.previous.startsWith('--- ')) {
      const [before, after] = [markerPath(this.previous), markerPath(line)];
      this.begin(withoutPrefix(before, after), before === null ? 'added' : after === null ? 'removed' : 'modified');
    }
    this.previous = line;
  }

  private begin(path: string, status: ChangedFile['status'] = 'modified'): void {
    this.files.push({ path, previousPath: null, status, added: 0, deleted: 0, hunks: [] });
  }
}

function readGitHeader(line: string, file: ChangedFile): void {
  if (line.startsWith('new file mode') || line === '--- /dev/null') file.status = 'added';
  else if (line.startsWith('deleted file mode') || line === '+++ /dev/null') file.status = 'removed';
  else if (line.startsWith('rename from ')) file.previousPath = unquote(line.slice('rename from '.length));
  else if (/^(?:rename|copy) to /.test(line)) {
    file.path = unquote(line.slice(line.indexOf(' to ') + 4));
    file.status = line.startsWith('rename') ? 'renamed' : 'added';
  }
}

/** A series of patches names a file once for each commit that touches it. */
function mergeRepeats(files: ChangedFile[]): ChangedFile[] {
  return [...groupBy(files, (file) => file.path).values()].flatMap((parts) =>
    parts.slice(0, 1).map((first) => ({
      ...first,
      added: sumOf(parts, (part) => part.added),
      deleted: sumOf(parts, (part) => part.deleted),
      hunks: parts.flatMap((part) => part.hunks),
    })),
  );
}
