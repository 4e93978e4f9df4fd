import { groupBy, memoised } from '../../../base/collections.js';
import type { Change, ChangedFile } from '../../../diff/change.js';
import type { ChangeIndex } from '../../../diff/change-index.js';
import { declaredIn, isManifest } from '../../../diff/manifests.js';
import { type CodeHunk, changesCode, codeHunksOf, roleOfFile } from '../../../diff/source/code-hunks.js';
import { quoted } from '../../../text/words.js';
import type { Account } from '../account.js';
import { isCommonWord } from '../words/terms.js';
import type { Tie } from './tie.js';

interface Dependency {
  name: string;
  file: ChangedFile;
  line: number;
}

/** Maven and the lock files give a package's version on a line of its own, under its name. */
const VERSION_LINE = /^\s*(?:<version>|"?version"?(?: =|:)? ["\d])/;
const NAME_LINE =
  /<artifactId>([\w.-]{1,100})<|^name = "([\w.-]{1,100})"|node_modules\/((?:@[\w.-]{1,100}\/)?[\w.-]{1,100})": \{|^"?(@?[\w./-]{1,150})@/;
const LINES_FROM_NAME = 3;
/** A frame in an installed package. */
const INSTALLED =
  /^.{0,500}(?:node_modules[/\\]((?:@[\w.-]{1,100}[/\\])?[\w.-]{1,100})|(?:site|dist)-packages[/\\](\w{1,100})|(?:gems|registry\/src\/[^/]{1,100})\/([\w-]{1,100})-\d|pkg\/mod\/([\w./-]{1,200})@)/;
/** These are on the stack of every failed test. */
const TEST_RUNNER = /jest|mocha|vitest|pytest|rspec|minitest|jasmine|playwright|cypress|expect|chai|^(?:ava|tape?)$/;
const MOST_TIES = 20;

/** Python treats `-` and `_` alike, and Rust writes one for the other. */
const keyOf = (name: string): string => name.toLowerCase().replaceAll('_', '-').replaceAll('\\', '/');

const isAboutDependencies = (file: ChangedFile): boolean => isManifest(file.path) || roleOfFile(file) === 'lock';

const changedDependencies = memoised(({ files }: Change) =>
  groupBy(
    files
      .filter(isAboutDependencies)
      .sort((a, b) => Number(isManifest(b.path)) - Number(isManifest(a.path)))
      .flatMap(dependenciesIn),
    ({ name }) => keyOf(name),
  ),
);

function dependenciesIn(file: ChangedFile): Dependency[] {
  const hunks = codeHunksOf(file);
  // A line that only moved, or gained a comma, declares what it did before.
  const bare = (code: string): string => code.replace(/[\s,]/g, '');
  const alike = groupBy(
    hunks.flatMap(({ changed }) => changed),
    ({ code }) => bare(code),
  );
  const declared = (isManifest(file.path) ? [...alike.values()] : []).flatMap((lines) => {
    const [first] = lines;
    const name = first && lines.every(({ sign }) => sign === first.sign) && declaredIn(first.code)?.name;
    return name ? { name, file, line: first.line } : [];
  });
  return [...declared, ...hunks.flatMap((hunk) => newVersionsIn(file, hunk))];
}

function newVersionsIn(file: ChangedFile, { lines }: CodeHunk): Dependency[] {
  const now = lines.filter(({ sign }) => sign !== '-');
  return now.flatMap(({ code, changed, line }, at) => {
    const above = changed && VERSION_LINE.test(code) ? now.slice(Math.max(0, at - LINES_FROM_NAME), at) : [];
    const name = above.map((each) => NAME_LINE.exec(each.code)?.slice(1).find(Boolean)).findLast(Boolean);
    return name ? { name, file, line } : [];
  });
}

/** The changed dependencies that the failure names. An outage names whatever it was fetching, which proves nothing. */
export function dependencies(account: Account, { change }: ChangeIndex): Tie[] {
  const changed = changedDependencies(change);
  if (changed.size === 0 || account.isInfrastructure) return [];
  return [...new Set(packagesNamedBy(account).map(keyOf))]
    .flatMap((key) => changed.get(key)?.slice(0, MOST_TIES) ?? [])
    .filter(({ name }) => !isCommonWord(name))
    .map(({ name, file, line }) => ({
      kind: 'dependency',
      file,
      line,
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
  const stack = lines.filter((line) => /^\s*(?:at |❯ |File "|from |# |\S{1,300}:\d)/.test(line));
  // Python prints the innermost frame last.
  const innermost = stack.some((line) => /\.py\b/.test(line)) ? stack.at(-1) : stack[0];
  const thrower = INSTALLED.exec(innermost ?? '')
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
