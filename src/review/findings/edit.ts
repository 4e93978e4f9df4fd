import type { ChangedFile, Hunk } from '../../diff/change.js';
import { type Area, areaOf } from './areas.js';
import type { Scanner } from './scanner.js';

export type Sign = '+' | '-';

export interface Line {
  sign: Sign | ' ';
  /** Without its indentation, and cut where it is too long to have been written by a person. */
  text: string;
  /** In the new file. For a removed line, the number of the one that now stands in its place. */
  number: number;
  file: ChangedFile;
  hunk: Hunk;
  /** Its place in `hunk.lines`. */
  at: number;
}

const LONGEST_LINE = 600;
const COMMENT = /^(?:\/\/|#(?!!?\[)|--(?: |$)|\/\*|\*(?: |\/|$)|<!--|;|\{#|\{\{--)/;

/** The text of one of `hunk.lines`. */
export const textOf = (raw: string): string => raw.slice(1, LONGEST_LINE).trim();

export const isComment = (text: string): boolean => COMMENT.test(text);

/** A changed file, ready to be searched. */
export class Edit {
  readonly path: string;
  readonly area: Area;
  private everyLine: Line[] | undefined;
  private scanned: Map<RegExp, Line[]> | undefined;

  constructor(
    readonly file: ChangedFile,
    private readonly scannerFor: (area: Area) => Scanner,
  ) {
    this.path = file.path;
    this.area = areaOf(file.path);
  }

  /** Whether the file did not exist before. Some diffs say so only by holding nothing but added lines. */
  get isNew(): boolean {
    const { status, hunks, added } = this.file;
    return status === 'added' || (hunks.length === 1 && hunks[0]?.newStart === 1 && hunks[0].lines.length === added);
  }

  /** Every line, with context and comments. Only for the few files that are read closely: it takes memory. */
  get lines(): Line[] {
    if (!this.everyLine) {
      const { file } = this;
      this.everyLine = file.hunks.flatMap((hunk) => {
        let next = Math.max(hunk.newStart, 1);
        return hunk.lines.map((raw, at) => {
          const sign = raw[0] as Line['sign'];
          return { sign, text: textOf(raw), number: sign === '-' ? next : next++, file, hunk, at };
        });
      });
    }
    return this.everyLine;
  }

  /** The added and removed lines that are neither blank nor comments. */
  get changed(): Line[] {
    return this.lines.filter(({ sign, text }) => sign !== ' ' && text !== '' && !isComment(text));
  }

  /** Those of `changed` that have the sign and match. */
  matching(sign: Sign, pattern: RegExp): Line[] {
    const scanner = this.scannerFor(this.area);
    if (!scanner.patterns.has(pattern))
      return this.changed.filter((line) => line.sign === sign && pattern.test(line.text));
    this.scanned ??= this.scan(scanner);
    return this.scanned.get(pattern)?.filter((line) => line.sign === sign && !isComment(line.text)) ?? [];
  }

  /** As `matching`, with comments. The pattern must be among a detector's `scans`. */
  matchingWithComments(sign: Sign, pattern: RegExp): Line[] {
    this.scanned ??= this.scan(this.scannerFor(this.area));
    return this.scanned.get(pattern)?.filter((line) => line.sign === sign) ?? [];
  }

  private scan(scanner: Scanner): Map<RegExp, Line[]> {
    const { file } = this;
    const found = new Map<RegExp, Line[]>();
    for (const hunk of file.hunks) {
      let number = Math.max(hunk.newStart, 1);
      for (let at = 0; at < hunk.lines.length; at++) {
        const raw = hunk.lines[at] ?? '';
        const sign = raw[0];
        if (sign === '+' || sign === '-') {
          for (const pattern of scanner.candidatesFor(raw)) {
            const text = textOf(raw);
            if (!pattern.test(text)) continue;
            if (!found.has(pattern)) found.set(pattern, []);
            found.get(pattern)?.push({ sign, text, number, file, hunk, at });
          }
        }
        if (sign !== '-') number++;
      }
    }
    return found;
  }
}
