import { MiB } from '../text/bytes.js';
import type { ChangedFile, Hunk } from './change.js';

const HEADER = /^@@ -\d+(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const LONGEST_HEADING = 200;
const MAX_KEPT_CHARACTERS = 32 * MiB;

/** Reads hunks by their line counts, so that a removed line such as `-- a/x` is never taken for a header. */
export class HunkReader {
  private current: { file: ChangedFile; hunk: Hunk } | null = null;
  private oldLeft = 0;
  private newLeft = 0;
  private kept = 0;

  get unfinished(): boolean {
    return this.oldLeft > 0 || this.newLeft > 0;
  }

  /** Starts a hunk of `file` if the line is a hunk's header. */
  open(line: string, file: ChangedFile): boolean {
    const header = HEADER.exec(line);
    if (!header) return false;
    this.oldLeft = Number(header[1] ?? 1);
    this.newLeft = Number(header[3] ?? 1);
    const heading = line.slice(header[0].length, header[0].length + LONGEST_HEADING).trim();
    const hunk = { heading, newStart: Number(header[2]), newLength: this.newLeft, lines: [] };
    file.hunks.push(hunk);
    this.current = { file, hunk };
    return true;
  }

  /** Takes the line if it continues the open hunk. */
  take(line: string): boolean {
    if (!this.current || !this.unfinished) return false;
    const { file, hunk } = this.current;
    // Editors strip the single space of an empty context line.
    const sign = line[0] ?? ' ';
    if (sign === '\\') return true;
    if (sign !== '+' && sign !== '-' && sign !== ' ') {
      this.oldLeft = this.newLeft = 0;
      return false;
    }
    if (sign !== '+') this.oldLeft--;
    if (sign !== '-') this.newLeft--;
    if (sign === '+') file.added++;
    if (sign === '-') file.deleted++;
    this.kept += line.length + 32;
    if (this.kept <= MAX_KEPT_CHARACTERS) hunk.lines.push(line || ' ');
    return true;
  }
}
