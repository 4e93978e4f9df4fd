import { memoised, sumOf, surplus } from '../../../base/collections.js';
import { type Line, type Sign, scopesOf } from '../../../diff/source/code-lines.js';
import { fileName } from '../../../text/paths.js';
import { counted } from '../../../text/words.js';
import { anyOf, type Detector, type Finding, findingAt, named } from '../detector.js';
import type { Edit } from '../edit.js';
import { captured } from '../edit.js';
import { ownerOf, runOf } from '../surroundings.js';
import { type WholeChange, wordsIn } from '../whole-change.js';

const ASSERTION =
  /\b(?:assert\w{0,30}|expect|Expect|refute\w{0,20}|require\.[A-Z]\w{1,20}|t\.(?:Errorf?|Fatalf?|equal|same|strictSame|deepEqual|throws)|t\.ok|t\.is|Assert\.\w{1,20}|should|Should)\b[ !(.]/;
const SKIP = anyOf(
  /\b(?:it|test|describe|context|suite)\.(?:skip|fixme|skipIf)\(|^(?:xit|xtest|xdescribe|xcontext|XIt|PIt|[XP]Describe)[( ]|, \{ skip\b|, skip: /,
  /^@(?:Disabled\w{0,30}|Ignore)\b|^@(?:pytest\.mark\.|unittest\.)?(?:skip(?:[iI]f|Unless)?|xfail)\b|^#\[ignore|^\[Ignore|\(Skip ?= ?"|@Test\(enabled ?= ?false|^@tag :skip/,
  /^t\.Skip(?:Now|f)?\(|^\$this->markTest(?:Skipped|Incomplete)\(|^(?:self\.skipTest|pytest\.skip|this\.skip|Skip)\(|^(?:skip|pending)(?:$|[ (]["'])/,
);
const FOCUS = /\b(?:it|test|describe|context)\.only\(|^(?:fit|fdescribe|FIt|FDescribe)[( ]['"]/;
const DECLARES_A_TEST =
  /^[xXP]?(?:it|It|test|describe|Describe|context|suite|t\.test|t\.Run)\b[^'"`]{0,120}(?:'([^']{1,200})|"([^"]{1,200})|`([^`]{1,200}))/;

/** Rust keeps tests in its source files. */
const withTests = (change: WholeChange): Edit[] => [
  ...change.in('test'),
  ...change.in('code').filter(({ path }) => path.endsWith('.rs')),
];

/** The name of the test that a line skips, if that test ran before. One that is skipped from the start takes nothing away. */
function testStoppedBy(line: Line): { name: string | undefined } | null {
  if (line.file.status === 'added' || /helper|conftest|setup/i.test(fileName(line.file.path))) return null;
  const title = captured(DECLARES_A_TEST, line.text);
  if (title) return runOf(line)['-'].some(({ text }) => text.includes(title)) ? { name: title } : null;
  const holder = scopesOf(line).find(({ text, number }) => number !== null && DECLARES_A_TEST.test(text));
  if (holder) return holder.sign === '+' ? null : { name: captured(DECLARES_A_TEST, holder.text) };
  const owner = ownerOf(line);
  return owner?.alongWithIt || runOf(line)['+'].length > LONGEST_SKIP ? null : { name: owner?.name };
}

/** With its condition and a comment. A longer run of new lines is a new test. */
const LONGEST_SKIP = 6;

function skipped(change: WholeChange): Finding[] {
  const all = (sign: Sign, pattern: RegExp): Line[] =>
    withTests(change).flatMap((edit) => edit.matching(sign, pattern));
  const net = (pattern: RegExp): Line[] => surplus(all('+', pattern), all('-', pattern), () => pattern);
  return [
    ...net(FOCUS).map((line) => findingAt(line, 'runs one test alone, and so skips the others')),
    ...net(SKIP).flatMap((line) => {
      const test = testStoppedBy(line);
      return test ? [findingAt(line, test.name ? `skips the test ${named(test.name)}` : 'skips a test')] : [];
    }),
  ];
}

const letters = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');

/** Whether what the removed lines tested was changed or removed too. */
function wentWithItsFeature(test: Edit, change: WholeChange): boolean {
  const product = change.in('code', 'ui');
  if (sumOf(product, ({ file }) => file.deleted) >= Math.min(20, test.file.deleted)) return true;
  const subject = letters(fileName(test.path).replace(/\..*|test|spec/gi, ''));
  if (
    product.some(({ path, file }) => file.deleted > 0 && subject !== '' && letters(fileName(path)).startsWith(subject))
  )
    return true;
  return test.changed.some(
    ({ sign, text }) =>
      sign === '-' &&
      wordsIn(text).some((word) => word.length > 4 && change.hasWord('-', word) && !change.hasWord('+', word)),
  );
}

/** The test files that check less than they did, while the code under them stays. */
const gutted = memoised((change: WholeChange): Array<{ edit: Edit; lost: Line[] }> => {
  const tests = change.in('test').filter(({ path }) => !/\.(?:md|txt|json|snap)$/.test(path));
  const net = (edit: Edit): number => edit.matching('-', ASSERTION).length - edit.matching('+', ASSERTION).length;
  if (sumOf(tests, net) <= 0 || /^revert\b|\b(?:duplicated?|redundant)\b/i.test(change.title)) return [];
  // Tests that were folded into a table or a helper have fewer assertions, and many new lines.
  const written = (sign: Sign): number => sumOf(tests, (edit) => edit.matching(sign, /./).length);
  if (written('+') > Math.max(2, written('-') / 10)) return [];
  return tests
    .filter((edit) => net(edit) > 0 && !wentWithItsFeature(edit, change))
    .map((edit) => ({ edit, lost: edit.matching('-', ASSERTION).slice(0, net(edit)) }));
});

const topic = 'weaker_checks';

export const TESTS: Detector[] = [
  {
    code: 'skipped_test',
    topic,
    floor: 'medium',
    scans: { test: [SKIP, FOCUS, ASSERTION], code: [SKIP, FOCUS] },
    find: skipped,
  },
  {
    code: 'deleted_test',
    topic,
    floor: 'medium',
    find: (change) =>
      gutted(change)
        .filter(({ edit }) => edit.file.status === 'removed')
        .map(({ edit: { file } }) => ({
          text: 'deletes a test file, while the code that it tests stays',
          file,
          line: null,
        })),
  },
  {
    code: 'removed_assertions',
    topic,
    floor: 'medium',
    find: (change) =>
      gutted(change)
        .filter(({ edit }) => edit.file.status !== 'removed')
        .flatMap(({ lost }) =>
          lost.slice(0, 1).map((line) => findingAt(line, `removes ${counted(lost.length, 'assertion')}`)),
        ),
  },
];
