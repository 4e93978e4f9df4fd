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
  private lines: LogLine[] = [];
  /** Lines that named a failed test or a tool's finding, and that there was no room to keep. */
  droppedFindings = 0;
  private size = 0;
  private detachedUpTo = 0;

  push(line: LogLine): void {
    this.lines.push(line);
    this.size += sizeOf(line);
    if (this.size > MOST_CHARACTERS) this.thin();
  }

  /**
   * Looking closely costs more than reading did. So a log that was too long to keep whole is thinned once more at its
   * end, with a tail that starts a little above its first sign of a failure, unless that would lose such a sign.
   */
  finish(): LogLine[] {
    if (this.detachedUpTo > 0) this.thin(tellsOfFailure);
    return this.lines;
  }

  private thin(mustStay?: (line: LogLine) => boolean): void {
    const latest = takeWithin(this.lines.toReversed(), TAIL_CHARACTERS, sizeOf).reverse();
    const tail = mustStay ? latest.slice(Math.max(0, latest.findIndex(mustStay) - ABOVE_AN_EXIT)) : latest;
    const older = this.lines.slice(0, this.lines.length - tail.length);
    const staying = older.map(() => false);
    for (const at of takeWithin(aroundAnchors(older), ANCHORED_CHARACTERS, (at) => sizeOf(older[at] as LogLine)))
      staying[at] = true;
    if (mustStay && older.some((line, at) => !staying[at] && mustStay(line))) return;
    const anchored = older.filter((_, at) => staying[at]);
    // A secret's name may be on a line that is about to go, so the lines around each new gap are redacted now.
    const stays = (at: number): boolean => staying[at] ?? true;
    for (let at = 1; at <= older.length; at++) {
      if (stays(at) !== stays(at - 1)) redactLog(this.lines.slice(Math.max(0, at - AROUND_A_GAP), at + AROUND_A_GAP));
    }
    for (const line of anchored.filter(({ number }) => number > this.detachedUpTo)) {
      line.text = detach(line.text);
      line.bare = detach(line.bare);
      line.raw = detach(line.raw);
    }
    this.droppedFindings += older.filter((line, at) => !staying[at] && namesAFinding(line)).length;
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

function tellsOfFailure(line: LogLine): boolean {
  return sortOf(line) !== null && !line.tools.some(({ role }) => role === 'warning');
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

/** The places of lines near anchors. It takes each sort's first and last in turn, so that no flood pushes out another sort. */
function* aroundAnchors(lines: readonly LogLine[]): Generator<number> {
  const sorts = new Map<unknown, number[]>();
  lines.forEach((line, at) => {
    const sort = sortOf(line);
    if (sort && !sorts.get(sort)?.push(at)) sorts.set(sort, [at]);
  });
  const given = new Uint8Array(lines.length);
  for (let rank = 0; rank < ANCHORS_AT_EACH_END; rank++) {
    for (const [sort, all] of sorts) {
      for (const at of [all[rank], all.at(-1 - rank)]) {
        if (at === undefined) continue;
        const below = lines[at]?.tools.some(({ role }) => role === 'failure') ? BELOW_A_FAILED_TEST : BELOW;
        const end = Math.min(lines.length, at + below);
        for (let near = Math.max(0, at - (sort === 'exit' ? ABOVE_AN_EXIT : ABOVE)); near < end; near++) {
          if (!given[near]) yield near;
          given[near] = 1;
        }
      }
    }
  }
}
