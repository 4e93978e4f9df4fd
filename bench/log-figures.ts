import type { Excerpt } from '../src/failure/failure.js';
import { takeWithin } from '../src/text/bytes.js';
import { clean } from '../src/text/clean.js';
import { contentOf, type LogCase } from './cases.js';
import { mean } from './figures.js';

const span = ([first, last]: [number, number]): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** A log's labels, ready to score a reading against. */
export class LabelledLog {
  readonly content: Buffer;
  private readonly lines: string[];
  private readonly good: Set<string>;

  constructor(readonly item: LogCase) {
    this.content = contentOf(item.log);
    this.lines = this.content.toString().split('\n');
    this.good = new Set((item.key_lines ?? this.worded(item.marked ?? [])).map((number) => this.text(number)));
  }

  /** Whether a line reads the same as a key line or a marked one. Undefined for a log that has neither. */
  isHeadline(number: number | null | undefined): boolean | undefined {
    return this.good.size > 0 ? this.good.has(this.text(number ?? 0)) : undefined;
  }

  /** The share of the marked lines in the first 8 KiB of excerpts. Where the same lines stand twice, either place will do. */
  recall(excerpts: readonly Excerpt[]): number | undefined {
    const { marked = [], marked_again: again = [] } = this.item;
    if (this.worded(marked).length === 0) return undefined;
    const numbers = new Set(
      excerpts.flatMap(({ startLine, lines }) => span([startLine, startLine + lines.length - 1])),
    );
    const shown = new Set(
      takeWithin(numbers, 8192, (number) => Math.min(Buffer.byteLength(this.text(number)), 500) + 1),
    );
    return Math.max(
      ...[marked, ...again.map((range) => [range])].map(
        (ranges) => mean(this.worded(ranges).map((number) => shown.has(number))) || 0,
      ),
    );
  }

  text(number: number): string {
    return clean(this.lines[number - 1]?.replace(/^\uFEFF?\d{4}-\S+Z /, '') ?? '').trim();
  }

  private worded(ranges: ReadonlyArray<[number, number]>): number[] {
    return ranges.flatMap(span).filter((number) => this.text(number) !== '');
  }
}
