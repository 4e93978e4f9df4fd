import { groupBy, memoised, uniqueBy } from '../../base/collections.js';
import { type Declaration, declarationsIn, packageKey } from '../../diff/manifests.js';
import { indentOf, type Sign } from '../../diff/source/code-lines.js';
import { type Detector, findingAt, named, perFile } from './detector.js';
import type { WholeChange } from './whole-change.js';

/** Packages that build, check or test a program, and are no part of it. */
const TOOL =
  /^@types\/|^types-|(?:^|[@/._-])(?:[a-z]{0,9}lint\w{0,4}|prettier|biome\w{0,2}|typescript|babel|webpack|rollup|esbuild|vite\w{0,2}|postcss|autoprefixer|tailwindcss|sass|loader|jest|mocha|chai|sinon|nyc|c8|tap|tsd|tsx|tsup|borp|neostandard|husky|nodemon|rimraf|concurrently|storybook|cypress|playwright|puppeteer|jsdom|msw|\w{0,9}test\w{0,10}|mock\w{0,5}|moq|faker|coverage|coverlet|\w{0,9}assertions|wiremock|phpunit|phpstan|larastan|psalm|rector|fixer|junit\w?|assertj|[xn]unit|analyzers?|rspec|rubocop|capybara|mypy|ruff|black|flake8|sphinx|mkdocs|criterion|ginkgo|gomega)(?:$|[/._-])/i;
const INSTALL_SCRIPT = /^"((?:pre|post)?install)" ?: ?"(?![\^~]?\d)/;

/** Whether the lock file of the same change marks a package as being for development. Undefined if it does not show it. */
const developmentByLock = memoised((change: WholeChange): Map<string, boolean> => {
  const locks = change.in('lock').filter(({ path }) => path.endsWith('package-lock.json'));
  const entries = locks.flatMap(({ file }) => declarationsIn(file, '+'));
  // An entry that was there before may have its mark below the end of the hunk.
  const whole = entries.filter(({ line, use }) => line.changed || use === 'development');
  return new Map(whole.map(({ name, use }) => [name, use === 'development']));
});

const declared = memoised((change: WholeChange): Record<Sign, Declaration[]> => {
  const manifests = change.in('config', 'code');
  const side = (sign: Sign): Declaration[] => manifests.flatMap(({ file }) => declarationsIn(file, sign));
  return { '+': side('+'), '-': side('-') };
});

/** Where the hunk does not show an entry's section, the lock file, the title or the packages around it tell which it is. */
const shipped = memoised((change: WholeChange): Declaration[] =>
  [...groupBy(declared(change)['+'], ({ line }) => line.hunk).values()].flatMap((neighbours) => {
    const unknown = neighbours.filter(({ use }) => use === 'unknown');
    const amongTools =
      /\bdeps-dev\b|\bdev.?dep/i.test(change.title) ||
      unknown.filter(({ name }) => TOOL.test(name)).length >= unknown.length / 4;
    return neighbours.filter(({ name, use, line }) => {
      if (use === 'development' || TOOL.test(name)) return false;
      if (use === 'runtime') return true;
      const isGrouped = line.file.path.endsWith('Gemfile') && indentOf(line) > 0;
      return !isGrouped && !(developmentByLock(change).get(name) ?? amongTools);
    });
  }),
);

const keyOf = ({ name }: Declaration): string => packageKey(name);
const majorOf = ({ version = '' }: Declaration): number => Number.parseInt(version, 10);
/** From here on, a first number is a year, and promises nothing about compatibility. */
const YEAR = 2000;

const topic = 'dependency';

export const DEPENDENCIES: Detector[] = [
  {
    code: 'install_script',
    topic,
    floor: 'high',
    find: (change) =>
      change.edits
        .filter(({ path, area }) => /(?:^|\/)package\.json$/.test(path) && area !== 'test' && area !== 'generated')
        .flatMap((edit) => {
          const before = new Set(edit.named('-', INSTALL_SCRIPT).map(({ name }) => name));
          return edit.named('+', INSTALL_SCRIPT).flatMap(({ line, name }) => {
            const text = `${before.has(name) ? 'changes' : 'adds'} the script ${named(name)}, which runs on every install`;
            return change.hasMoved(line, [edit.area]) ? [] : [findingAt(line, text)];
          });
        }),
  },
  {
    code: 'new_dependency',
    topic,
    floor: null,
    find(change) {
      const known = new Set(declared(change)['-'].map(keyOf));
      return perFile(
        uniqueBy(shipped(change), keyOf).filter((each) => each.line.sign === '+' && !known.has(keyOf(each))),
        (names, count) => `adds the runtime ${count > 1 ? 'dependencies' : 'dependency'} ${names}`,
      );
    },
  },
  {
    code: 'major_bump',
    topic,
    floor: null,
    find(change) {
      const before = groupBy(declared(change)['-'], (each) => each.line.file.path + keyOf(each));
      const bumps = uniqueBy(
        shipped(change).filter((each) => {
          const old = before.get(each.line.file.path + keyOf(each));
          return majorOf(each) < YEAR && old?.slice(0, 20).every((one) => majorOf(one) < majorOf(each));
        }),
        keyOf,
      );
      return perFile(bumps, (names, count) =>
        count > 1 || bumps.length > 1
          ? `takes ${names} to a new major version`
          : `takes ${names} to version ${bumps.map(majorOf)}`,
      );
    },
  },
];
