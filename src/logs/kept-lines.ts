import { groupBy } from '../base/collections.js';
import { detach, MiB, takeWithin } from '../text/bytes.js';
import { isMarkedError, type LogLine } from './log-line.js';
import { redactLog } from './redact-log.js';
import { SILENT, STRONG } from './signals.js';

/** A log up to this size is kept whole. Each line also counts `LINE_OVERHEAD`, which bounds their number. */
const MOST_CHARACTERS = 2 * MiB;
const LINE_OVERHEAD = 100;
const TAIL_CHARACTERS = MOST_CHARACTERS / 6;
const ANCHORED_CHARACTERS = MOST_CHARACTERS / 3;
const ANCHORS_AT_EACH_END = 40;
const ABOVE = 4;
const BELOW = 40;
const BELOW_A_FAILED_TEST = 200;
const ABOVE_AN_EXIT = 150;
const AROUND_A_GAP = 3;

const sizeOf = ({ text }: LogLine): number => text.length + LINE_OVERHEAD;

/** The lines worth a second look, in bounded memory: the latest, and those around the telling ones before them. */
export class KeptLines {
  lines: LogLine[] = [];
  /** Lines that named a failed test or a tool's finding, and that there was no room to keep. */
  droppedFindings = 0;
  private size = 0;
  private detachedUpTo = 0;

  push(line: LogLine): void {
    this.lines.push(line);
    this.size += sizeOf(line);
    if (this.size > MOST_CHARACTERS) this.thin();
  }

  private thin(): void {
    const tail = takeWithin(this.lines.toReversed(), TAIL_CHARACTERS, sizeOf).reverse();
    const older = this.lines.slice(0, this.lines.length - tail.length);
    const kept = new Set(takeWithin(aroundAnchors(older), ANCHORED_CHARACTERS, sizeOf));
    const anchored = older.filter((line) => kept.has(line));
    // A secret's name may be on a line that is about to go, so the lines around each new gap are redacted now.
    const stays = (at: number): boolean => at >= older.length || kept.has(older[at] as LogLine);
    for (let at = 1; at <= older.length; at++) {
      if (stays(at) !== stays(at - 1)) redactLog(this.lines.slice(Math.max(0, at - AROUND_A_GAP), at + AROUND_A_GAP));
    }
    for (const line of anchored.filter(({ number }) => number > this.detachedUpTo)) {
      line.text = detach(line.text);
      line.bare = detach(line.bare);
    }
    this.droppedFindings += older.filter((line) => namesAFinding(line) && !kept.has(line)).length;
    this.detachedUpTo = older.at(-1)?.number ?? 0;
    this.lines = anchored.concat(tail);
    this.size = this.lines.reduce((size, line) => size + sizeOf(line), 0);
  }
}

/** A pattern that depends on a heading or a nearby place may not count at all, so only the certain ones do here. */
export function namesAFinding({ tools }: LogLine): boolean {
  const rule = tools.find(({ role }) => role === 'diagnostic' || role === 'failure' || role === 'warning');
  return (
    rule !== undefined && rule.role !== 'warning' && rule.tool.checks !== null && !rule.under && !rule.isCommonForm
  );
}

/** What sort of anchor a line is, if it is one. */
function sortOf(line: LogLine): unknown {
  const rule = line.tools.find(
    ({ role }) => role !== 'output' && role !== 'file' && role !== 'pass' && line.signal !== 'passing',
  );
  if (line.signal === 'exit' || rule) return rule ?? 'exit';
  if (SILENT.has(line.signal)) return null;
  return line.symptom ?? (STRONG.has(line.signal) || isMarkedError(line) ? (line.signal ?? 'marked') : null);
}

/** Takes the first and last of each sort in turn, so that a flood of one sort cannot push out another. */
function* aroundAnchors(lines: readonly LogLine[]): Generator<LogLine> {
  const anchors: Array<{ at: number; sort: unknown }> = [];
  lines.forEach((line, at) => {
    const sort = sortOf(line);
    if (sort) anchors.push({ at, sort });
  });
  const sorts = [...groupBy(anchors, ({ sort }) => sort).values()];
  const given = new Set<LogLine>();
  for (let rank = 0; rank < ANCHORS_AT_EACH_END; rank++) {
    for (const { at, sort } of sorts.flatMap((all) => [all[rank] ?? [], all.at(-1 - rank) ?? []].flat())) {
      for (const line of lines.slice(
        Math.max(0, at - (sort === 'exit' ? ABOVE_AN_EXIT : ABOVE)),
        at + (lines[at]?.tools.some(({ role }) => role === 'failure') ? BELOW_A_FAILED_TEST : BELOW),
      )) {
        if (given.size < given.add(line).size) yield line;
      }
    }
  }
}
