import { groupBy, memoised } from '../../../../base/collections.js';
import type { Change } from '../../../../diff/change.js';
import type { ChangeIndex } from '../../../change/change-index.js';
import type { Account } from '../account.js';
import { changesCode, roleOfFile } from '../code/code-hunks.js';
import { testFileOf } from './changed-test.js';
import type { Tie } from './tie.js';

/** Such a file goes by its folder's name. */
const NAMELESS = /^(?:index|main|mod|lib|init|)$/;
const MOST_NAMESAKES = 10;
const TEST_CLASS = /\b[A-Z]\w{0,100}(?:Tests?|Spec|IT)\b/;

/** Endings that one project mixes, each with the one that stands for them. */
const KINDRED = [
  [/^(?:[cm]?[jt]sx?|vue|svelte)$/, 'js'],
  [/^(?:kt|scala|groovy)$/, 'java'],
  [/^(?:[ch](?:c|pp|xx)?)$/, 'c'],
  [/^exs$/, 'ex'],
] as const;

const sourcesBySubject = memoised(({ files }: Change) =>
  groupBy(
    files.filter((file) => roleOfFile(file) === 'source'),
    ({ path }) => plain(subjectOf(path)),
  ),
);

/** A failed assertion has no frame in the code that it tests, but its file is often named after that code. */
export function namesakes({ failure, isInfrastructure }: Account, { change }: ChangeIndex): Tie[] {
  const path = testFileOf(failure);
  const named = path ?? TEST_CLASS.exec(failure.test?.name ?? '')?.[0];
  if (!named || isInfrastructure || failure.type === 'diagnostic') return [];
  const files = sourcesBySubject(change).get(plain(subjectOf(named))) ?? [];
  if (files.length > MOST_NAMESAKES) return [];
  return files
    .filter((file) => (!path || languageOf(file.path) === languageOf(path)) && changesCode(file))
    .map((file) => ({ kind: 'namesake', file, line: null }));
}

export function languageOf(path: string): string {
  const ending = path.slice(path.lastIndexOf('.') + 1);
  return KINDRED.find(([pattern]) => pattern.test(ending))?.[1] ?? ending;
}

/** What a file is about: `cart` for `src/cart.js`, `cart/index.js` and `test_cart.py`. */
export function subjectOf(path: string): string {
  const [name = '', folder] = path.split('/').reverse();
  const stem = (name.split('.').find(Boolean) ?? '').replace(/^test_|[_-](?:tests?|spec)$|(?:Tests?|Spec|IT)$/, '');
  return NAMELESS.test(plain(stem)) && folder ? folder : stem;
}

function plain(name: string): string {
  return name.replace(/[_-]/g, '').toLowerCase();
}
