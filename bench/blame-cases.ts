import { execFileSync } from 'node:child_process';
import { dirname, join, resolve } from 'node:path';
import { combined, type Gathered } from '../src/gather/gathered.js';
import { takeDiff, takeLog } from '../src/gather/intake.js';
import type { Suspect } from '../src/result/result.js';
import { contentOf, readCases } from './cases.js';
import { mean } from './figures.js';

/** A line of the diff, or `count` lines of one of the project's own files, each behind `prefix`. */
type PatchRow = string | [prefix: string, blob: string, firstLine: number, count: number];

interface BlameRow {
  id: string;
  project: string;
  source: string;
  /** False where the failure does not depend on the diff. */
  guilty: boolean;
  culprits: string[];
  log: string;
  diff?: string;
  patch?: PatchRow[];
}

/** A failing log and a diff, both read, with the files that broke it. */
export interface BlameCase extends Pick<BlameRow, 'id' | 'project' | 'guilty' | 'culprits'> {
  /** The whole change is an update of one dependency. */
  isUpdate: boolean;
  gathered: Gathered;
}

/** A case that points into its project's history needs that project's git directory, at `OWNER+NAME/repo` in here. */
const REPOSITORIES = process.env.BLAME_REPOSITORIES ?? '../.mirror';

export async function readBlameCases(file: string): Promise<BlameCase[]> {
  const blobs = new Map<string, string[]>();
  const linesOf = (project: string, blob: string): string[] => {
    const gitDir = resolve(REPOSITORIES, project.replace('/', '+'), 'repo');
    const lines =
      blobs.get(blob) ?? execFileSync('git', ['--git-dir', gitDir, 'cat-file', 'blob', blob]).toString().split('\n');
    blobs.set(blob, lines);
    return lines;
  };
  const diffOf = ({ project, patch = [] }: BlameRow): string =>
    patch
      .flatMap((row) => {
        if (typeof row === 'string') return row;
        const [prefix, blob, firstLine, count] = row;
        return linesOf(project, blob)
          .slice(firstLine - 1, firstLine - 1 + count)
          .map((line) => prefix + line);
      })
      .join('\n');

  const cases: BlameCase[] = [];
  for (const row of readCases<BlameRow>(file)) {
    const parts = [
      await takeLog({ name: 'job.log', bytes: [contentOf(join(dirname(file), row.log))] }),
      await takeDiff({ name: 'change.diff', bytes: [Buffer.from(row.diff ?? diffOf(row))] }),
    ];
    const { id, project, guilty, culprits } = row;
    cases.push({ id, project, guilty, culprits, isUpdate: row.source === 'bump', gathered: combined(parts) });
  }
  return cases;
}

/** What was said of a case's first cause, and how many causes there were. */
export interface Verdict {
  item: BlameCase;
  causes: number;
  proven: boolean;
  suspects: readonly Suspect[];
}

/** Where the first culprit is among the suspects, from 0. Infinite if it is not. */
export function rankOf({ item, suspects }: Verdict): number {
  const rank = suspects.findIndex(({ path }) => item.culprits.includes(path));
  return rank < 0 ? Infinity : rank;
}

export function blameFigures(verdicts: readonly Verdict[]): Record<string, number | undefined> {
  const bugs = verdicts.filter(({ item }) => item.guilty && !item.isUpdate);
  const updates = verdicts.filter(({ item }) => item.guilty && item.isUpdate);
  const innocent = verdicts.filter(({ item }) => !item.guilty);
  return {
    first: mean(bugs.map((verdict) => rankOf(verdict) === 0)),
    firstThree: mean(bugs.map((verdict) => rankOf(verdict) < 3)),
    manifestFirst: mean(updates.map((verdict) => rankOf(verdict) === 0)),
    proven: mean(bugs.map(({ proven }) => proven)),
    provenOnInnocent: mean(innocent.map(({ proven }) => proven)),
    oneCause: mean(bugs.map(({ causes }) => causes === 1)),
  };
}
