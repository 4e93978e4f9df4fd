import { groupBy, memoised, uniqueBy } from '../../../base/collections.js';
import { type Detector, findingAt, named, perFile } from '../detector.js';
import type { Line, Sign } from '../edit.js';
import type { WholeChange } from '../whole-change.js';
import { type Declaration, declarationsIn } from './declarations.js';

/** Packages that build, check or test a program, and are no part of it. */
const TOOL =
  /^@types\/|^types-|(?:^|[@/._-])(?:[a-z]{0,9}lint\w{0,4}|prettier|biome\w{0,2}|typescript|babel|webpack|rollup|esbuild|vite\w{0,2}|postcss|autoprefixer|tailwindcss|sass|loader|jest|mocha|chai|sinon|nyc|c8|tap|tsd|tsx|tsup|borp|neostandard|husky|nodemon|rimraf|concurrently|storybook|cypress|playwright|puppeteer|jsdom|msw|\w{0,9}test\w{0,10}|mock\w{0,5}|moq|faker|coverage|coverlet|\w{0,9}assertions|wiremock|phpunit|phpstan|larastan|psalm|rector|fixer|junit\w?|assertj|[xn]unit|analyzers?|rspec|rubocop|capybara|mypy|ruff|black|flake8|sphinx|mkdocs|criterion|ginkgo|gomega)(?:$|[/._-])/i;
const INSTALL_SCRIPT = /^"((?:pre|post)?install)" ?: ?"(?![\^~]?\d)/;

/** Whether the lock file of the same change marks a package as being for development. Undefined if it does not show it. */
const developmentByLock = memoised((change: WholeChange): Map<string, boolean> => {
  const marks = new Map<string, boolean>();
  for (const { lines } of change.in('lock').filter(({ path }) => path.endsWith('package-lock.json'))) {
    let name: string | undefined;
    for (const { text, sign, at } of lines) {
      const opened = /^"node_modules\/((?:@[\w.-]{1,80}\/)?[\w.-]{1,80})": \{/.exec(text)?.[1];
      if (opened || at === 0 || text.endsWith('{')) name = opened;
      if (opened && sign === '+') marks.set(opened, false);
      if (name && sign !== '-' && text.startsWith('"dev": true')) marks.set(name, true);
    }
  }
  return marks;
});

const declared = memoised((change: WholeChange): Record<Sign, Declaration[]> => {
  const manifests = change.in('config', 'code');
  const side = (sign: Sign): Declaration[] => manifests.flatMap((edit) => declarationsIn(edit, sign));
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
      const isGrouped = line.file.path.endsWith('Gemfile') && line.hunk.lines[line.at]?.[1] === ' ';
      return !isGrouped && !(developmentByLock(change).get(name) ?? amongTools);
    });
  }),
);

const keyOf = ({ name }: Declaration): string => name.toLowerCase().replaceAll('_', '-');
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
          const hookOf = ({ text }: Line): string => INSTALL_SCRIPT.exec(text)?.[1] ?? '';
          const before = new Set(edit.matching('-', INSTALL_SCRIPT).map(hookOf));
          return edit.matching('+', INSTALL_SCRIPT).flatMap((line) => {
            const text = `${before.has(hookOf(line)) ? 'changes' : 'adds'} the script ${named(hookOf(line))}, which runs on every install`;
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
