import { join } from 'node:path';
import { uniqueBy } from '../../src/base/collections.js';
import type { Features, Weights } from '../../src/base/scoring.js';
import { groupFailures } from '../../src/causes/group.js';
import { failuresIn } from '../../src/causes/seen.js';
import { accountOf } from '../../src/causes/suspects/account.js';
import { evidenceOf, tiesOf } from '../../src/causes/suspects/evidence.js';
import { overlapWith } from '../../src/causes/suspects/overlap.js';
import { suspectsOf } from '../../src/causes/suspects/rank.js';
import type { TieKind } from '../../src/causes/suspects/ties/tie.js';
import type { FailurePart } from '../../src/causes/suspects/words/failure-terms.js';
import type { FilePart } from '../../src/causes/suspects/words/word-index.js';
import type { ChangedFile } from '../../src/diff/change.js';
import { ChangeIndex } from '../../src/diff/change-index.js';
import { type BlameCase, blameFigures, readBlameCases, type Verdict } from '../blame-cases.js';
import { crossValidate, type Example, fit } from './regression.js';
import type { FittedTable } from './table.js';

/**
 * What a maintainer would expect before seeing any data. The cases hold no coverage failure or linter, and their
 * culprit is never a test, so without these the fit would learn nothing, or the wrong thing, about those.
 */
const TIES: Record<TieKind, number> = {
  'innermost-on-changed-line': 6,
  'frame-on-changed-line': 3,
  'frame-in-hunk': 3,
  'frame-in-file': 1.5,
  'test-frame-in-file': 0.5,
  'named-by-check': 5,
  'named-file': 2,
  'changed-test': 5,
  'test-file': 0.5,
  namesake: 2,
  dependency: 6,
  'only-manifest': 3,
  'only-lock-file': 1,
  'quoted-name': 6,
  'signature-by-name': 4,
  'signature-by-count': 3,
  uncovered: 10,
};
const FAILURE_PARTS: Record<FailurePart, number> = { test: 1, testFile: 1, message: 1, excerpt: 0.6 };
const FILE_PARTS: Record<FilePart, number> = {
  name: 2,
  function: 2,
  difference: 1,
  changed: 1,
  context: 0.6,
  folder: 0.6,
};
const TRAITS: Weights = {
  'role:test': -1.5,
  'role:config': -0.5,
  'role:lock': -1,
  'role:generated': -1.5,
  'role:asset': -1.5,
  reformatted: -1.5,
};
const PRIORS: Weights = {
  ...TIES,
  ...TRAITS,
  ...Object.fromEntries(
    Object.entries(FAILURE_PARTS).flatMap(([ofFailure, a]) =>
      Object.entries(FILE_PARTS).map(([ofFile, b]) => [`${ofFailure}~${ofFile}`, a * b]),
    ),
  ),
};

const MOST_FAILURES = 30;

const indexOf = ({ gathered }: BlameCase): ChangeIndex =>
  new ChangeIndex(gathered.diff?.change ?? { files: [], totalFiles: 0 }, null);

/** One choice among a case's suspects. Each has the mean of its features over the case's failures. */
function exampleOf(item: BlameCase): Example[] {
  const index = indexOf(item);
  const failures = uniqueBy(failuresIn(item.gathered), ({ failure }) => failure.signature).slice(0, MOST_FAILURES);
  const byFile = new Map<ChangedFile, Features>();
  for (const { failure } of failures) {
    const account = accountOf(failure);
    for (const { file, features } of evidenceOf(account, tiesOf(account, index), index)) {
      const mean = byFile.get(file) ?? {};
      byFile.set(file, mean);
      for (const [name, amount] of Object.entries(features)) mean[name] = (mean[name] ?? 0) + amount / failures.length;
    }
  }
  const right = [...byFile.keys()].flatMap(({ path }, at) => (item.culprits.includes(path) ? at : []));
  return item.guilty && right.length > 0 ? [{ project: item.project, candidates: [...byFile.values()], right }] : [];
}

function trainSuspects(cases: readonly BlameCase[]): Weights {
  return fit(cases.flatMap(exampleOf), { penalty: 2, priors: PRIORS, nonNegative: (name) => !(name in TRAITS) });
}

function verdictOn(item: BlameCase, weights: Weights): Verdict {
  const index = indexOf(item);
  const groups = groupFailures(
    failuresIn(item.gathered).map((seen) => ({
      ...seen,
      overlap: overlapWith(accountOf(seen.failure), index, weights),
    })),
  ).map((group) => group.map(({ overlap }) => overlap));
  // A proven cause is listed first.
  const proven = groups.find((group) => group.some(({ proof, namedByCheck }) => proof ?? namedByCheck));
  return { item, causes: groups.length, proven: Boolean(proven), suspects: suspectsOf(proven ?? groups[0] ?? []) };
}

export async function fitSuspects(data: string): Promise<FittedTable> {
  const cases = await readBlameCases(join(data, 'blame/cases.jsonl.gz'));
  return {
    data: `${cases.length} pairs of a failing log and a diff, whose culprits are known by construction: runs of 8 libraries, BUMP and Defects4J.`,
    unseenProjects: blameFigures(crossValidate(cases, trainSuspects, verdictOn)),
    weights: trainSuspects(cases),
  };
}
