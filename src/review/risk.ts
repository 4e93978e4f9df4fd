import { groupBy, uniqueBy } from '../base/collections.js';
import type { ChangedFile } from '../diff/change.js';
import type { ChangeIndex } from '../diff/change-index.js';
import type { Topic } from '../result/change-schema.js';
import type { Risk, RiskReason } from '../result/result.js';
import { counted, number } from '../text/words.js';
import type { Area } from './findings/areas.js';
import type { Finding, Floor } from './findings/detector.js';
import { DETECTORS, wholeChangeOf } from './findings/detectors.js';
import type { Edit } from './findings/edit.js';
import { startingLine } from './starting-line.js';

/** The maintainer's `sensitive-paths` and `ignore-paths`. */
export interface PathPolicy {
  isSensitive(path: string): boolean;
  isIgnored(path: string): boolean;
}

type Found = Omit<Finding, 'floor'> & { code: string; topic: Topic; floor: Floor };

const HOTSPOTS = 3;
/** Of one code, a result lists this many files if they make the risk high, and otherwise one. */
const MOST_ALARMS = 3;
/** In the order in which a reviewer would read them. */
const WORTH_READING: readonly Area[] = ['code', 'ui', 'workflow', 'config', 'test', 'aside'];

const gravity = ({ floor }: Found): number => (floor === 'high' ? 2 : floor ? 1 : 0);
const sizeOf = ({ added, deleted }: ChangedFile): number => added + deleted;

export function countedFiles(files: readonly ChangedFile[], { isIgnored }: PathPolicy): ChangedFile[] {
  return files.filter(({ path }) => !isIgnored(path));
}

/** What the diff and the title show. The score and level come later, from a judgment and the thresholds. */
export function riskFacts(index: ChangeIndex, paths: PathPolicy, title = ''): Risk {
  const { files } = index.change;
  const change = wholeChangeOf(
    countedFiles(files, paths).filter((file) => sizeOf(file) > 0),
    title,
  );
  const detected = DETECTORS.flatMap(({ code, topic, floor: usual, find }) =>
    uniqueBy(find(change), ({ file }) => file).map(({ floor = usual, ...finding }) => ({
      ...finding,
      code,
      topic,
      floor,
    })),
  );
  const found = [...markedSensitive(files, paths), ...detected].sort((a, b) => gravity(b) - gravity(a));
  const reasons = reasonsOf(found, index);
  return {
    level: 'unknown',
    score: null,
    floor: null,
    reasons,
    hotspots: hotspotsOf(reasons, found, change.edits, index),
    unseen: unseenOf(index, change.edits),
  };
}

function markedSensitive(files: readonly ChangedFile[], { isSensitive }: PathPolicy): Found[] {
  return files
    .filter(({ path, previousPath }) => isSensitive(path) || (previousPath && isSensitive(previousPath)))
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .map((file) => ({
      code: 'sensitive_path',
      topic: 'sensitive',
      floor: 'high',
      text: 'touches a path marked sensitive',
      file,
      line: null,
    }));
}

function placeOf(index: ChangeIndex, file: ChangedFile, line: number | null) {
  return index.place(file, file.status === 'removed' ? null : (line ?? startingLine(file)));
}

function reasonsOf(found: readonly Found[], index: ChangeIndex): RiskReason[] {
  return [...groupBy(found, ({ code }) => code).values()].flatMap((alike) => {
    // The same migration for three databases is one finding.
    const listed = uniqueBy(alike, ({ text }) => text).filter(
      ({ floor }, at) => at < (floor === 'high' ? MOST_ALARMS : 1),
    );
    return listed.map(({ file, line, ...reason }, at) => ({
      ...reason,
      ...(file ? placeOf(index, file, line) : { path: null, line: null, url: null }),
      ...(at === listed.length - 1 && alike.length > listed.length && { moreFiles: alike.length - listed.length }),
    }));
  });
}

/** The first finding of each code, and then the largest files that have no finding. */
function hotspotsOf(
  reasons: readonly RiskReason[],
  found: readonly Found[],
  edits: readonly Edit[],
  index: ChangeIndex,
): Risk['hotspots'] {
  const pointedOut = uniqueBy(reasons, ({ code }) => code).flatMap(({ path, line, url, text }) =>
    path ? [{ path, line, url, reason: text }] : [],
  );
  const withFindings = new Set(found.map(({ file }) => file));
  const largest = edits
    .filter(({ area, file }) => WORTH_READING.includes(area) && file.status !== 'removed' && !withFindings.has(file))
    .sort((a, b) => WORTH_READING.indexOf(a.area) - WORTH_READING.indexOf(b.area) || sizeOf(b.file) - sizeOf(a.file))
    .slice(0, HOTSPOTS)
    .map(({ file }) => ({
      ...placeOf(index, file, null),
      reason: counted(sizeOf(file), file.status === 'added' ? 'new line' : 'changed line'),
    }));
  return uniqueBy([...pointedOut, ...largest], ({ path }) => path).slice(0, HOTSPOTS);
}

function unseenOf({ change: { files, totalFiles, cutOff } }: ChangeIndex, edits: readonly Edit[]): string | null {
  const blind = edits.filter(
    ({ area, file }) => WORTH_READING.includes(area) && !file.hunks.at(-1)?.lines.length,
  ).length;
  const sentences = [
    totalFiles > files.length
      ? `Only ${number(files.length)} of ${number(totalFiles)} files were seen.`
      : cutOff && 'Only part of the diff was seen.',
    blind > 0 && `The lines of ${counted(blind, 'large file')} were not seen.`,
  ];
  return sentences.filter(Boolean).join(' ') || null;
}
