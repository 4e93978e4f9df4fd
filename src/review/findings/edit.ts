import type { ChangedFile } from '../../diff/change.js';
import type { Named } from '../../diff/source/code-lines.js';
import { asWritten, everyLineOf, type Line, linesOf, type Sign } from '../../diff/source/code-lines.js';
import { LiteralFinder } from '../../text/patterns/literal-finder.js';
import { branchesOf } from '../../text/patterns/required-literals.js';
import { type Area, areaOf } from './areas.js';

/** Tells which of many patterns a line may match, in one pass. Most lines of a diff fit none, and cost no memory. */
export interface Scanner {
  patterns: ReadonlySet<RegExp>;
  finder: LiteralFinder<RegExp>;
}

export function scannerOf(patterns: readonly RegExp[]): Scanner {
  const byLiteral = patterns.flatMap((pattern) =>
    branchesOf(pattern).flatMap(({ source, literals }) => {
      if (!literals) throw new Error(`/${source}/ holds no fixed text to scan for.`);
      return literals.map((literal) => [literal, pattern] as const);
    }),
  );
  return { patterns: new Set(patterns), finder: new LiteralFinder(byLiteral) };
}

/** A changed file, ready to be searched. */
export class Edit {
  readonly path: string;
  readonly area: Area;
  private scanned: Line[] | undefined;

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

  /** Every line, with context. Only for the few files that are read closely: it takes time and memory. */
  get lines(): Line[] {
    return everyLineOf(this.file);
  }

  get changed(): Line[] {
    return this.lines.filter(({ changed }) => changed);
  }

  /** The changed lines that have the sign, and whose code matches. */
  matching(sign: Sign, pattern: RegExp): Line[] {
    const scanner = this.scannerFor(this.area);
    const lines = scanner.patterns.has(pattern) ? this.scan(scanner) : this.lines;
    return lines.filter((line) => line.changed && line.sign === sign && pattern.test(line.text));
  }

  /** As `matching`, each with the name that the pattern captures. */
  named(sign: Sign, pattern: RegExp): Named[] {
    return this.matching(sign, pattern).map((line) => ({ line, name: captured(pattern, line.text) ?? '' }));
  }

  /** The lines that match any of the scanner's patterns. A hunk is read as code only if it has one. */
  private scan({ finder }: Scanner): Line[] {
    if (this.scanned) return this.scanned;
    const found: Line[] = [];
    const hits: RegExp[][] = [];
    for (const hunk of this.file.hunks) {
      hunk.lines.forEach((raw, at) => {
        if (raw[0] !== ' ') finder.search(raw, hits);
        if (hits.length === 0) return;
        const text = asWritten({ hunk, at });
        const isMatch = [...new Set(hits.splice(0).flat())].some((pattern) => pattern.test(text));
        if (isMatch) found.push(linesOf(this.file, hunk)[at] as Line);
      });
    }
    this.scanned = found;
    return found;
  }
}

/** The first group that took part in a match, for patterns with one group in each alternative. */
export function captured(pattern: RegExp, text: string): string | undefined {
  return pattern.exec(text)?.slice(1).find(Boolean);
}
