import { groupBy } from '../../base/collections.js';
import type { ChangedFile } from '../../diff/change.js';
import type { Line, Named } from '../../diff/source/code-lines.js';
import type { Topic } from '../../result/change-schema.js';
import { shortLine } from '../../text/safe-line.js';
import { listed, quoted } from '../../text/words.js';
import type { Area } from './areas.js';
import type { WholeChange } from './whole-change.js';

/** The least risk level of a change with the finding. `high` starts a comment, so it must be right four times in five. */
export type Floor = 'high' | 'medium' | null;

/** Looks through a whole change for one thing that a reviewer would want pointed out. */
export interface Detector {
  code: string;
  topic: Topic;
  floor: Floor;
  /**
   * The patterns that it looks for in every file of an area. All detectors' patterns are matched in one pass, which
   * keeps a huge diff quick. A pattern that is left out still works, at the cost of a pass of its own.
   */
  scans?: Partial<Record<Area, readonly RegExp[]>>;
  /** The most important first. */
  find(change: WholeChange): Finding[];
}

export interface Finding {
  /** Completes "This change …". It may quote a name, through `named`, and never a whole line. */
  text: string;
  /** Null for what the title says. */
  file: ChangedFile | null;
  line: number | null;
  /** Lower than the detector's floor, where this finding is less certain or less serious than its others. */
  floor?: Exclude<Floor, 'high'>;
}

export function findingAt({ file, number }: Line, text: string, floor?: Finding['floor']): Finding {
  return { text, file, line: number, floor };
}

const MOST_NAMES = 3;

/** Names from the diff, made fit to show: "`a`, `b` and 2 more". */
export function named(names: string | readonly string[]): string {
  return listed(
    [...new Set([names].flat())].map((name, at) => (at < MOST_NAMES ? quoted(shortLine(name, 80)) : name)),
    MOST_NAMES,
  );
}

/** One pattern from several, so that each can have a line and a comment of its own. The first one's flags hold. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), patterns[0]?.flags);
}

/** One finding for each file, at its first item, naming all of that file's items. */
export function perFile(items: readonly Named[], say: (names: string, count: number) => string): Finding[] {
  return [...groupBy(items, ({ line }) => line.file).values()].flatMap((alike) => {
    const names = [...new Set(alike.map(({ name }) => name))];
    return alike.slice(0, 1).map(({ line }) => findingAt(line, say(named(names), names.length)));
  });
}
