import { groupBy, uniqueBy } from '../../base/collections.js';
import type { ChangedFile } from '../../diff/change.js';
import { firstChangedLine } from '../../diff/changed-lines.js';
import type { Risk, RiskReason } from '../../result/result.js';
import { counted, number } from '../../text/words.js';
import type { ChangeIndex } from './change-index.js';
import { CODE } from './impact/code.js';
import { DATA } from './impact/data.js';
import { DELIVERY } from './impact/delivery.js';
import { SECURITY } from './impact/security.js';
import { Edit, type ImpactSignal } from './impact/signal.js';

export const IMPACT_SIGNALS: readonly ImpactSignal[] = [...DATA, ...SECURITY, ...DELIVERY, ...CODE];

/** The maintainer's `sensitive-paths` and `ignore-paths`. */
export interface PathPolicy {
  isSensitive(path: string): boolean;
  isIgnored(path: string): boolean;
}

const HOTSPOTS = 3;
const WORTH_READING = ['source', 'config', 'test'];

const gravity = ({ floor }: Pick<RiskReason, 'floor'>): number => (floor === 'high' ? 2 : floor ? 1 : 0);
const sizeOf = ({ added, deleted }: ChangedFile): number => added + deleted;

export function countedFiles(files: readonly ChangedFile[], { isIgnored }: PathPolicy): ChangedFile[] {
  return files.filter(({ path }) => !isIgnored(path));
}

/** What the diff itself shows. The score and level come later, from a judgment and the thresholds. */
export function riskFacts(index: ChangeIndex, paths: PathPolicy): Risk {
  const { files } = index.change;
  const edits = countedFiles(files, paths)
    .filter((file) => sizeOf(file) > 0)
    .map((file) => new Edit(file));
  const sensitive = files.filter(
    ({ path, previousPath }) => paths.isSensitive(path) || (previousPath && paths.isSensitive(previousPath)),
  );
  const found = [
    ...sensitive.map((file) => ({
      file,
      code: 'sensitive_path',
      floor: 'high' as const,
      text: 'touches a path marked sensitive',
      line: undefined,
    })),
    ...[...groupBy(edits, ({ role }) => role)].flatMap(([role, alike]) =>
      IMPACT_SIGNALS.filter(({ roles }) => roles.includes(role)).flatMap(({ code, floor, find }) =>
        alike.flatMap((edit) => {
          const hit = find(edit, alike);
          return hit ? [{ file: edit.file, code, floor, ...hit }] : [];
        }),
      ),
    ),
  ].sort((a, b) => gravity(b) - gravity(a) || sizeOf(b.file) - sizeOf(a.file));

  const placeOf = ({ file, line }: { file: ChangedFile; line?: number | undefined }) =>
    index.place(file, file.status === 'removed' ? null : (line ?? firstChangedLine(file)));
  const largest = edits
    .filter(({ role, file }) => WORTH_READING.includes(role) && file.status !== 'removed')
    .sort((a, b) => WORTH_READING.indexOf(a.role) - WORTH_READING.indexOf(b.role) || sizeOf(b.file) - sizeOf(a.file))
    .map(({ file }) => ({ file, text: counted(sizeOf(file), file.status === 'added' ? 'new line' : 'changed line') }));
  // Three of one mild reason would crowd out the largest file.
  const pointedOut = uniqueBy(found, (hit) => (hit.floor ? hit : hit.code));
  return {
    level: 'unknown',
    score: null,
    floor: null,
    reasons: uniqueBy(found, ({ code }) => code).map(({ code, text, floor, ...where }) => ({
      code,
      text,
      floor,
      ...placeOf(where),
    })),
    hotspots: uniqueBy([...pointedOut, ...largest], ({ file }) => file)
      .slice(0, HOTSPOTS)
      .map((spot) => ({ ...placeOf(spot), reason: spot.text })),
    unseen: unseenOf(index, edits),
  };
}

function unseenOf({ change: { files, totalFiles, cutOff } }: ChangeIndex, edits: readonly Edit[]): string | null {
  const blind = edits.filter(
    ({ role, file }) => WORTH_READING.includes(role) && !file.hunks.at(-1)?.lines.length,
  ).length;
  const sentences = [
    totalFiles > files.length
      ? `Only ${number(files.length)} of ${number(totalFiles)} files were seen.`
      : cutOff && 'Only part of the diff was seen.',
    blind > 0 && `The lines of ${counted(blind, 'large file')} were not seen.`,
  ];
  return sentences.filter(Boolean).join(' ') || null;
}
