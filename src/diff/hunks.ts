import { sha256 } from '../base/hash.js';
import { MiB } from '../text/bytes.js';
import { withoutCutEdges } from '../text/lines.js';
import { holdsCredential, redactLines } from '../text/redact.js';
import { safeLine } from '../text/safe-line.js';
import type { ChangedFile, Hunk } from './change.js';

const HEADER = /^@@ -\d+(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const LONGEST_HEADING = 200;
const MAX_KEPT_CHARACTERS = 32 * MiB;
const OFTEN_A_SAMPLE = /eyJ|PRIVATE KEY/;
const MADE_UP = /k_test_|1234567|abcdefg|0{8}/i;

/** Reads hunks by their line counts, so that a removed line such as `-- a/x` is never taken for a header. */
export class HunkReader {
  private current: { file: ChangedFile; hunk: Hunk } | null = null;
  private oldLeft = 0;
  private newLeft = 0;
  private kept = 0;
  private lastSign = ' ';
  /** The open hunk's lines. They reach the hunk only once they are redacted. */
  private raw: string[] = [];

  get unfinished(): boolean {
    return this.oldLeft > 0 || this.newLeft > 0;
  }

  /** Starts a hunk of `file` if the line is a hunk's header. */
  open(line: string, file: ChangedFile): boolean {
    const header = HEADER.exec(line);
    if (!header) return false;
    this.close();
    this.oldLeft = Number(header[1] ?? 1);
    this.newLeft = Number(header[3] ?? 1);
    const heading = safeLine(line.slice(header[0].length), LONGEST_HEADING);
    const hunk = { heading, newStart: Number(header[2]), newLength: this.newLeft, lines: [] };
    file.hunks.push(hunk);
    this.current = { file, hunk };
    return true;
  }

  /** Takes the line if it continues the open hunk. */
  take(line: string): boolean {
    if (this.current && line[0] === '\\' && this.lastSign !== '-') this.current.file.lacksFinalNewline = true;
    if (!this.current || !this.unfinished) return false;
    const { file } = this.current;
    // Editors strip the single space of an empty context line.
    const sign = line[0] ?? ' ';
    if (sign === '\\') return true;
    if (sign !== '+' && sign !== '-' && sign !== ' ') {
      this.oldLeft = this.newLeft = 0;
      this.close();
      return false;
    }
    this.lastSign = sign;
    if (sign !== '+') this.oldLeft--;
    if (sign !== '-') this.newLeft--;
    if (sign === '+') file.added++;
    if (sign === '-') file.deleted++;
    this.kept += line.length + 32;
    if (this.kept <= MAX_KEPT_CHARACTERS) this.raw.push(line || ' ');
    if (!this.unfinished) this.close();
    return true;
  }

  /** Gives the open hunk its lines. A reader calls it at the end of its input, which may be inside a hunk. */
  close(): void {
    const { current, raw } = this;
    if (!current || raw.length === 0) return;
    this.raw = [];
    const { hunk } = current;
    const texts = raw.map((line) => line.slice(1));
    hunk.lines = redactLines(texts).map((safe, at) => {
      const [line = '', text = ''] = [raw[at], texts[at]];
      if (safe !== text && holdsCredential(text)) {
        const [isMadeUp, isOftenASample] = [MADE_UP.test(text), OFTEN_A_SAMPLE.test(text)];
        hunk.credentials ??= new Map();
        hunk.credentials.set(at, { hash: sha256(text.replace(/\W/g, '')), isMadeUp, isOftenASample });
      }
      const shown = withoutCutEdges(safe);
      return shown === text ? line : line[0] + shown;
    });
  }
}
