import { groupBy, memoised } from '../../../base/collections.js';
import type { Change } from '../../../diff/change.js';
import type { ChangeIndex } from '../../../diff/change-index.js';
import { changesCode, roleOfFile } from '../../../diff/source/code-hunks.js';
import { areInOtherLanguages, subjectOf } from '../../../diff/source/file-names.js';
import type { Account } from '../account.js';
import type { Tie } from './tie.js';

const MOST_NAMESAKES = 10;
const TEST_CLASS = /\b[A-Z]\w{0,100}(?:Tests?|Spec|IT)\b/;

const sourcesBySubject = memoised(({ files }: Change) =>
  groupBy(
    files.filter((file) => roleOfFile(file) === 'source'),
    ({ path }) => plain(subjectOf(path)),
  ),
);

/** A failed assertion has no frame in the code that it tests, but its file is often named after that code. */
export function namesakes({ failure, testFile: path, isInfrastructure }: Account, { change }: ChangeIndex): Tie[] {
  const named = path ?? TEST_CLASS.exec(failure.test?.name ?? '')?.[0];
  if (!named || isInfrastructure || failure.type === 'diagnostic') return [];
  const files = sourcesBySubject(change).get(plain(subjectOf(named))) ?? [];
  if (files.length > MOST_NAMESAKES) return [];
  return files
    .filter((file) => !areInOtherLanguages(file.path, path ?? '') && changesCode(file))
    .map((file) => ({ kind: 'namesake', file, line: null }));
}

function plain(name: string): string {
  return name.replace(/[_-]/g, '').toLowerCase();
}
