import { groupBy, memoised } from '../../../base/collections.js';
import type { Change, ChangedFile } from '../../../diff/change.js';
import type { ChangeIndex } from '../../../diff/change-index.js';
import { roleOfFile } from '../../../diff/source/code-hunks.js';
import type { Line } from '../../../diff/source/code-lines.js';
import { declaredName } from '../../../diff/source/declarations.js';
import { addedOrRemoved, usesOf } from '../../../diff/source/uses.js';
import { endingsOf } from '../../../failure/same-file.js';
import { normalisePath } from '../../../text/paths.js';
import { quoted } from '../../../text/words.js';
import type { Account } from '../account.js';
import { isCommonWord } from '../words/terms.js';
import { addressesIn, isDistinctive, missingNamesIn, quotedNamesIn } from './name-patterns.js';
import type { Tie } from './tie.js';

/** Lines under a compiler's finding that may hold the name, as javac's `symbol:` does. */
const LINES_OF_A_FINDING = 3;

/** The names and addresses in the failure's message that the change added or removed. */
export function quotedNames(account: Account, index: ChangeIndex): Tie[] {
  const { failure, testFile, isAssertion, isInfrastructure, lines } = account;
  const { message, type } = failure;
  const ownFiles = new Set(
    [...failure.locations, ...(testFile ? [{ path: testFile }] : [])].map((place) => index.find(place)),
  );
  // One test's text cannot break another, and a compiler reports the use of a name in the file that has it.
  const mayHaveBroken = ({ file }: Line): boolean =>
    ownFiles.has(file) || (type !== 'diagnostic' && roleOfFile(file) !== 'test');
  const cameOrWent = (name: string): Line | undefined => {
    const uses = usesOf(name, index.change);
    // Any new code may use one plain word by chance. It counts in a setting, where the failure's frames point, and as a
    // parameter of the function that the message names.
    const isSpecific = isDistinctive(name) || /[.:]/.test(name) || failure.locations.length === 0;
    const counts = ({ file, sign, code }: Line): boolean =>
      isSpecific ||
      sign === '-' ||
      ownFiles.has(file) ||
      roleOfFile(file) === 'config' ||
      message.includes(`${declaredName(code)}(`);
    return addedOrRemoved(uses) && uses.find((use) => mayHaveBroken(use) && counts(use));
  };

  const addresses = isAssertion ? [] : addressesIn(message, isInfrastructure);
  const told = type === 'diagnostic' ? [message, ...lines.slice(1, 1 + LINES_OF_A_FINDING)].join(' ') : message;
  const missing = isInfrastructure ? [] : missingNamesIn(told).filter((name) => !isCommonWord(name));
  const others = isInfrastructure || isAssertion ? [] : quotedNamesIn(message).filter(isDistinctive);
  return [
    ...addresses.flatMap((address) => tieTo(address, cameOrWent(address))),
    ...missing.flatMap((name) => {
      const ties = tieTo(name, removedDefinition(name, index.change) ?? cameOrWent(name));
      return ties.length > 0 ? ties : removedFile(name, index.change);
    }),
    ...others.flatMap((name) => tieTo(name, cameOrWent(name))),
  ];
}

function tieTo(name: string, use: Line | undefined): Tie[] {
  if (!use) return [];
  const proof = `${quoted(name)} was ${use.sign === '+' ? 'added' : 'removed'} here`;
  return [{ kind: 'quoted-name', file: use.file, line: use.number, proof }];
}

/** The callers that a rename left behind still hold the old name, so it is the definition that must be gone. */
function removedDefinition(name: string, change: Change): Line | undefined {
  const use = addedOrRemoved(definitionsAmong(usesOf(name, change)).get(name) ?? []);
  return use?.sign === '-' ? use : undefined;
}

const definitionsAmong = memoised((uses: readonly Line[]) => groupBy(uses, ({ code }) => declaredName(code)));

const withoutExtension = (path: string): string => path.replace(/(?:\/(?:index|__init__|mod))?\.[a-z]{1,5}$/, '');

/** The files that were deleted or renamed, under each way in which an import could name them. */
const goneFiles = memoised(({ files }: Change) => {
  const gone = new Map<string, ChangedFile>();
  for (const file of files) {
    const path = file.status === 'removed' ? file.path : file.status === 'renamed' ? file.previousPath : null;
    const module = path && roleOfFile(file) !== 'docs' && withoutExtension(path);
    for (const name of module ? [module, ...endingsOf(module)] : []) gone.set(name, file);
  }
  return gone;
});

function removedFile(name: string, change: Change): Tie[] {
  const gone = goneFiles(change);
  const file = gone.get(withoutExtension(normalisePath(name))) ?? gone.get(name.replaceAll('.', '/'));
  if (!file) return [];
  const proof = `${quoted(name)} was ${file.status === 'removed' ? 'deleted' : 'renamed'} here`;
  return [{ kind: 'quoted-name', file, line: null, proof }];
}
