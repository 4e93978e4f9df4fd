import { memoised } from '../../base/collections.js';
import type { Features } from '../../base/scoring.js';
import type { ChangedFile } from '../../diff/change.js';
import type { ChangeIndex } from '../../diff/change-index.js';
import { codeHunksOf, isOnlyLayout, roleOfFile } from '../../diff/source/code-hunks.js';
import { areInOtherLanguages } from '../../diff/source/file-names.js';
import { roleOf } from '../../text/paths.js';
import type { Account } from './account.js';
import { doubtedFiles } from './doubt.js';
import { changedTest } from './ties/changed-test.js';
import { uncovered } from './ties/coverage.js';
import { dependencies, onlyManifests } from './ties/dependencies.js';
import { frames } from './ties/frames.js';
import { namedFiles } from './ties/named-files.js';
import { namesakes } from './ties/namesakes.js';
import { quotedNames } from './ties/quoted-names.js';
import { signatures } from './ties/signatures.js';
import type { Tie } from './ties/tie.js';
import { termsOf } from './words/failure-terms.js';
import { type Occurrence, occurrencesOf } from './words/word-index.js';

/** Each way of finding ties. Of several proofs, the first is the one that is shown. */
const FINDERS: ReadonlyArray<(account: Account, index: ChangeIndex) => Tie[]> = [
  frames,
  uncovered,
  changedTest,
  dependencies,
  quotedNames,
  namedFiles,
  signatures,
  namesakes,
  onlyManifests,
];
const BY_PATH = [frames, changedTest, namedFiles];

/** What one failure and one changed file share. */
export interface Evidence {
  file: ChangedFile;
  ties: Tie[];
  /** Each shared term, weighed by how few of the changed files have it. */
  terms: Array<{ occurrence: Occurrence; weight: number }>;
  features: Features;
}

export function tiesOf(account: Account, index: ChangeIndex): Tie[] {
  const doubted = doubtedFiles(account, index);
  return FINDERS.flatMap((find) =>
    find(account, index).map(({ kind, file, line, ...rest }) =>
      BY_PATH.includes(find) && doubted.has(file)
        ? { kind, file, line, onlyRanks: true }
        : { kind, file, line, ...rest },
    ),
  );
}

/** One for each changed file that shares anything with the failure. */
export function evidenceOf(account: Account, ties: readonly Tie[], index: ChangeIndex): Evidence[] {
  const all = new Map<ChangedFile, Evidence>();
  const about = (file: ChangedFile): Evidence => {
    const evidence = all.get(file) ?? { file, ties: [], terms: [], features: {} };
    all.set(file, evidence);
    return evidence;
  };
  // A test may drive a program in any language, but an error in a program is the fault of code in its own.
  const innermost = account.failure.locations[0]?.path ?? '';
  const thrower = roleOf(innermost) === 'source' ? innermost : '';
  // The words of an outage are the network's, whatever file also has them.
  for (const [term, part] of account.isInfrastructure ? [] : termsOf(account)) {
    const occurrences = occurrencesOf(term, index.change);
    const weight = 1 / occurrences.length;
    for (const occurrence of occurrences) {
      // Tests of one subject share their words, and none is the cause of another's failure.
      if (part === 'testFile' && roleOfFile(occurrence.file) === 'test') continue;
      // A folder is often named after the project, which any log mentions.
      if (part === 'excerpt' && occurrence.part === 'folder') continue;
      if (areInOtherLanguages(thrower, occurrence.file.path)) continue;
      const { terms, features } = about(occurrence.file);
      const name = `${part}~${occurrence.part}`;
      terms.push({ occurrence, weight });
      features[name] = (features[name] ?? 0) + weight;
    }
  }
  // The tenth shared word says less than the first.
  for (const { features } of all.values())
    for (const name in features) features[name] = Math.log1p(features[name] ?? 0);
  for (const tie of ties) {
    const { ties: own, features } = about(tie.file);
    own.push(tie);
    features[tie.kind] = Math.max(features[tie.kind] ?? 0, tie.strength ?? 1);
  }
  for (const { file, features } of all.values()) Object.assign(features, traitsOf(file));
  return [...all.values()];
}

/** What makes a file more or less likely to have broken anything, whatever the failure. */
export const traitsOf = memoised(
  (file: ChangedFile): Features => ({
    [`role:${roleOfFile(file)}`]: 1,
    reformatted: Number(codeHunksOf(file).length > 0 && codeHunksOf(file).every(isOnlyLayout)),
  }),
);
