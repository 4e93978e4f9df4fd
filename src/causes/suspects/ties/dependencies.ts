import { groupBy, memoised } from '../../../base/collections.js';
import type { Change, ChangedFile } from '../../../diff/change.js';
import type { ChangeIndex } from '../../../diff/change-index.js';
import { changedPackagesIn, isManifest, packageKey } from '../../../diff/manifests.js';
import { changesCode, roleOfFile } from '../../../diff/source/code-hunks.js';
import { innermostFrameIn } from '../../../failure/frames.js';
import { programsFor } from '../../../shell/programs/index.js';
import { quoted } from '../../../text/words.js';
import type { Account } from '../account.js';
import { isCommonWord } from '../words/terms.js';
import type { Tie } from './tie.js';

/** A frame in an installed package. */
const INSTALLED =
  /^.{0,500}(?:node_modules[/\\]((?:@[\w.-]{1,100}[/\\])?[\w.-]{1,100})|(?:site|dist)-packages[/\\](\w{1,100})|(?:gems|registry\/src\/[^/]{1,100})\/([\w-]{1,100})-\d|pkg\/mod\/([\w./-]{1,200})@)/;
/** These are on the stack of every failed test. */
const TEST_RUNNER = new RegExp(`${programsFor(['test'])}|minitest|expect|chai|^tape?$`);
const MOST_TIES = 20;

const isAboutDependencies = (file: ChangedFile): boolean => isManifest(file.path) || roleOfFile(file) === 'lock';

const changedDependencies = memoised(({ files }: Change) =>
  groupBy(
    files
      .filter(isAboutDependencies)
      .sort((a, b) => Number(isManifest(b.path)) - Number(isManifest(a.path)))
      .flatMap(changedPackagesIn),
    ({ name }) => packageKey(name),
  ),
);

/** The changed dependencies that the failure names. An outage names whatever it was fetching, which proves nothing. */
export function dependencies(account: Account, { change }: ChangeIndex): Tie[] {
  const changed = changedDependencies(change);
  if (changed.size === 0 || account.isInfrastructure) return [];
  return [...new Set(packagesNamedBy(account).map(packageKey))]
    .flatMap((key) => changed.get(key)?.slice(0, MOST_TIES) ?? [])
    .filter(({ name }) => !isCommonWord(name))
    .map(({ name, line: { file, number } }) => ({
      kind: 'dependency',
      file,
      line: number,
      strength: isManifest(file.path) ? 1 : 0.5,
      proof: `the dependency ${quoted(name)} was changed here`,
    }));
}

function packagesNamedBy({ failure, symptom, isAssertion, lines, headlineAt }: Account): string[] {
  const { message, clues } = failure;
  if (isAssertion) return [];
  if (clues?.signal === 'dependency-finding' || symptom === 'dependency') {
    const words = [message, ...lines.slice(headlineAt)].join('\n').match(/@?\w[\w./-]*\w/g) ?? [];
    return words.flatMap((word) => [word, word.replace(/-\d[\d.]*$/, '')]);
  }
  const modules = [...message.matchAll(/\b(?:module|package|crate|from|import) ['"`]{1,2}(@?[\w./-]{1,150})/gi)];
  const thrower = INSTALLED.exec(innermostFrameIn(lines) ?? '')
    ?.slice(1)
    .find(Boolean);
  return [
    ...modules.flatMap(([, name = '']) => [name, name.replace(/(?<=^[^@]{1,100})[./].*/, '')]),
    ...(thrower && !TEST_RUNNER.test(thrower) ? [thrower] : []),
  ];
}

const wholeChange = memoised(({ files, totalFiles, cutOff }: Change): Tie[] => {
  const isWhole =
    !cutOff && files.length >= totalFiles && files.every((file) => isAboutDependencies(file) || !changesCode(file));
  return (isWhole ? files.filter(changesCode) : [])
    .map((file): Tie => ({ kind: isManifest(file.path) ? 'only-manifest' : 'only-lock-file', file, line: null }))
    .sort((a, b) => Number(b.kind === 'only-manifest') - Number(a.kind === 'only-manifest'))
    .slice(0, MOST_TIES);
});

/** Where only manifests and lock files changed, they are all that the change can have broken anything with. */
export function onlyManifests(_: Account, { change }: ChangeIndex): Tie[] {
  return wholeChange(change);
}
