import { memoised } from '../../base/collections.js';
import type { Change } from '../../diff/change.js';
import { changedLines } from '../../diff/changed-lines.js';
import { changedPackagesIn } from '../../diff/manifests.js';
import type { Failure } from '../../failure/failure.js';
import type { Drift } from '../../result/result.js';
import { roleOf } from '../../text/paths.js';
import { quoted } from '../../text/words.js';
import { foundIn, type OriginFacts } from './facts.js';

type Moved = Omit<Drift['moved'][number], 'named'>;

const MOST_LISTED = 10;
const LINES_BELOW_THE_HEADLINE = 15;

/** Commands and tools that come in a package or toolchain of another name. */
const COMES_WITH: Readonly<Record<string, readonly string[]>> = {
  tsc: ['typescript'],
  clippy: ['rustc'],
  cargo: ['rustc'],
  javac: ['java'],
  gcc: ['c++ compiler'],
  playwright: ['@playwright/test'],
  rspec: ['rspec-core'],
  biome: ['@biomejs/biome'],
};

/** When nothing is named, a toolchain's new version breaks more builds than any one package's, and the image's fewest. */
const BY_LIKELIHOOD: ReadonlyArray<Moved['ingredient']> = ['toolchain', 'action', 'package', 'image'];

/** What moved outside the repository since the job last passed, with what the error or the failing tool names first. */
export function driftOf(facts: OriginFacts): Drift | undefined {
  const green = foundIn(facts.past.drift)?.green;
  const { failure } = facts.seen;
  const moved = movedOutside(facts)
    .map((each) => ({ each, byError: errorNames(failure, each), byTool: isFailingTool(failure, each) }))
    .sort(
      (a, b) =>
        Number(b.byError) - Number(a.byError) ||
        Number(b.byTool) - Number(a.byTool) ||
        BY_LIKELIHOOD.indexOf(a.each.ingredient) - BY_LIKELIHOOD.indexOf(b.each.ingredient),
    );
  if (!green || moved.length === 0) return undefined;
  return {
    since: { text: `it last passed, at ${quoted(green.commit.slice(0, 7))}`, url: green.url },
    moved: moved.slice(0, MOST_LISTED).map(({ each, byError, byTool }) => ({ ...each, named: byError || byTool })),
    count: moved.length,
  };
}

/** A new compiler or linter finds new faults in old code. A new test runner seldom changes what a test gets. */
export function driftExplains(facts: OriginFacts): boolean {
  const { failure, overlap } = facts.seen;
  const explains = (moved: Moved): boolean =>
    errorNames(failure, moved) || (!failure.test && isFailingTool(failure, moved));
  return !overlap.touchesChange && movedOutside(facts).some(explains);
}

/** A version that the pull request itself chose is no drift. */
function movedOutside({ past, change }: OriginFacts): Moved[] {
  const moved = foundIn(past.drift)?.moved ?? [];
  if (!change || moved.length === 0) return moved;
  const { changesDependencies, settings } = choicesIn(change);
  return moved.filter(({ ingredient, name, to }) => {
    if (ingredient === 'package') return !changesDependencies;
    return !(ingredient === 'action'
      ? settings.includes(name)
      : settings.includes(/^\d+(?:\.\d+)?|.*/.exec(to)?.[0] ?? to) ||
        (ingredient === 'toolchain' && settings.includes(`${name}-version`)));
  });
}

const choicesIn = memoised(({ files }: Change) => {
  const settings = files.filter(({ path }) => roleOf(path) === 'config').flatMap((file) => [...changedLines(file)]);
  return {
    changesDependencies: files.some((file) => roleOf(file.path) === 'lock' || changedPackagesIn(file).length > 0),
    settings: settings.flatMap(({ sign, text }) => (sign === '+' ? [text] : [])).join('\n'),
  };
});

const wordsIn = (text: string): Set<string> =>
  new Set(
    text
      .toLowerCase()
      .replaceAll('_', '-')
      .match(/@?\w[\w.+/-]*[\w+]/g)
      ?.flatMap((word) => [word, word.split(/[./]/, 1)[0] ?? '']),
  );

/** In its message, or as the package that one of its frames is in. */
function errorNames(
  { message, headline, excerpts: [excerpt], test }: Failure,
  { ingredient, name, to }: Moved,
): boolean {
  if (ingredient === 'image') return false;
  const spelt = name.toLowerCase().replaceAll('_', '-');
  // An assertion's values and a test's words are about the project, whatever packages they happen to share a name with.
  const isAssertion = test !== null && /assert|expect/i.test(message);
  if (!isAssertion && wordsIn(message).has(spelt)) return true;
  const from = excerpt && headline.line ? Math.max(0, headline.line - excerpt.startLine - LINES_BELOW_THE_HEADLINE) : 0;
  const frames = (excerpt?.lines.slice(from, from + 2 * LINES_BELOW_THE_HEADLINE) ?? [])
    .join('\n')
    .toLowerCase()
    .replace(/\\+/g, '/')
    .replaceAll('_', '-');
  const folders = [`node-modules/${spelt}/`, `-packages/${spelt}/`, `/${spelt}-${to}/`, `${spelt}@${to}/`];
  return !isAssertion && ingredient === 'package' && folders.some((folder) => frames.includes(folder));
}

function isFailingTool({ clues }: Failure, { ingredient, name }: Moved): boolean {
  if (ingredient === 'action') return clues?.action === name;
  // `python` and `node` run the project's own scripts, whose failures they seldom cause.
  const words = [...wordsIn(`${clues?.tool ?? ''} ${clues?.command ?? ''}`)].filter(
    (word) => !/^(?:node|python|ruby|php|test|build|check|run)$/.test(word),
  );
  return words
    .flatMap((word) => [word, ...(Object.hasOwn(COMES_WITH, word) ? (COMES_WITH[word] ?? []) : [])])
    .includes(name.toLowerCase());
}
