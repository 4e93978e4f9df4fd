import { memoised, sumOf } from '../../../../base/collections.js';
import { fileName } from '../../../../text/paths.js';
import { counted } from '../../../../text/words.js';
import { anyOf, captured, type Detector, type Finding, findingAt, named } from '../detector.js';
import { type Edit, isComment, type Line, textOf } from '../edit.js';
import { above, below, ownerOf, parentsOf, runOf } from '../surroundings.js';
import { surplus, type WholeChange, wordsIn } from '../whole-change.js';

const ASSERTION =
  /\b(?:assert\w{0,30}|expect|Expect|refute\w{0,20}|require\.[A-Z]\w{1,20}|t\.(?:Errorf?|Fatalf?|ok|equal|same|strictSame|deepEqual|is|throws)|Assert\.\w{1,20}|should|Should)\b[ !(.]/;
/** Unconditional ones only: `skipIf`, `skipif` and `@DisabledOnOs` say where a test cannot run. */
const SKIP = anyOf(
  /\b(?:it|test|describe|context|suite)\.(?:skip|fixme)\(['"`]|^(?:xit|xtest|xdescribe|xcontext|[XP]It|[XP]Describe)[( ]|\{ skip: true/,
  /^@(?:Disabled|Ignore)\b|^@(?:pytest\.mark\.|unittest\.)?(?:skip|xfail)\b|^#\[ignore|^\[Ignore|\(Skip ?= ?"|@Test\(enabled ?= ?false|^@tag :skip/,
  /^t\.Skip(?:Now|f)?\(|^\$this->markTest(?:Skipped|Incomplete)\(|^(?:self\.skipTest|pytest\.skip|this\.skip)\(|^(?:skip|pending)(?:$|[ (]["'])/,
);
const FOCUS = /\b(?:it|test|describe|context)\.only\(|^(?:fit|fdescribe|FIt|FDescribe)[( ]['"]/;
const TITLE = /\(['"`]([^'"`]{1,200})['"`],|^\w{1,9} ['"]([^'"]{1,200})['"] do/;
const IN_A_CONDITION = /\b(?:if|unless|else|except|catch|rescue|case)\b/;

/** Rust keeps tests in its source files. */
const withTests = (change: WholeChange): Edit[] => [...change.in('test'), ...change.in('code').filter(({ path }) => path.endsWith('.rs'))];

/** Whether the test ran before. One that is skipped from the start takes nothing away. */
function stopsRunning(line: Line): boolean {
  if (line.file.status === 'added') return false;
  const title = captured(TITLE, line.text);
  if (title && !/^[@[#]|^t\.|^\$|^self|^pytest/.test(line.text)) return runOf(line)['-'].some((text) => text.includes(title));
  const [parent = ''] = parentsOf(line);
  if (IN_A_CONDITION.test(parent) || / (?:if|unless) [^"']*$/.test(line.text)) return false;
  if (parent.startsWith('+') && runOf(line)['-'].length === 0) return false;
  return !ownerOf(line)?.alongWithIt && below(line).slice(0, 3).concat(above(line).slice(0, 1)).some((raw) => raw.startsWith(' '));
}

function skipped(change: WholeChange): Finding[] {
  const all = (sign: '+' | '-', pattern: RegExp): Line[] => withTests(change).flatMap((edit) => edit.matching(sign, pattern));
  const net = (pattern: RegExp): Line[] => surplus(all('+', pattern), all('-', pattern), ({ text }) => pattern.exec(text)?.[0]);
  return [
    ...net(FOCUS).map((line) => findingAt(line, 'runs one test alone, and so skips the others')),
    ...net(SKIP)
      .filter(stopsRunning)
      .map((line) => {
        const name = ownerOf(line)?.name;
        const title = /^(?:x|it|test|desc|cont)/.test(line.text) ? captured(TITLE, line.text) : name;
        return findingAt(line, title ? `skips the test ${named(title)}` : 'skips a test');
      }),
  ];
}

const letters = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');

/** Whether what the removed lines tested was changed or removed too. */
function wentWithItsFeature(test: Edit, change: WholeChange): boolean {
  const product = change.in('code', 'ui');
  if (sumOf(product, ({ file }) => file.deleted) >= Math.min(20, test.file.deleted)) return true;
  const subject = letters(fileName(test.path).replace(/\..*|test|spec/gi, ''));
  if (product.some(({ path, file }) => file.deleted > 0 && subject !== '' && letters(fileName(path)).startsWith(subject))) return true;
  return test.changed.some(
    ({ sign, text }) => sign === '-' && wordsIn(text).some((word) => word.length > 4 && change.hasWord('-', word) && !change.hasWord('+', word)),
  );
}

/** The test files that check less than they did, while the code under them stays. */
const gutted = memoised((change: WholeChange): Array<{ edit: Edit; lost: Line[] }> => {
  const tests = change.in('test');
  const net = (edit: Edit): number => edit.matching('-', ASSERTION).length - edit.matching('+', ASSERTION).length;
  if (sumOf(tests, net) <= 0) return [];
  // Tests that were folded into a table or a helper have fewer assertions, and many new lines.
  const written = (sign: string): number =>
    sumOf(tests, ({ file }) => sumOf(file.hunks, ({ lines }) => lines.filter((raw) => raw[0] === sign && !isComment(textOf(raw))).length));
  if (written('+') > Math.max(2, written('-') / 10)) return [];
  return tests
    .filter((edit) => net(edit) > 0 && !wentWithItsFeature(edit, change))
    .map((edit) => ({ edit, lost: edit.matching('-', ASSERTION).slice(0, net(edit)) }));
});

const topic = 'weaker_checks';

export const TESTS: Detector[] = [
  { code: 'skipped_test', topic, floor: 'medium', scans: { test: [SKIP, FOCUS, ASSERTION], code: [SKIP, FOCUS] }, find: skipped },
  {
    code: 'deleted_test',
    topic,
    floor: 'medium',
    find: (change) =>
      gutted(change)
        .filter(({ edit }) => edit.file.status === 'removed')
        .map(({ edit: { file } }) => ({ text: 'deletes a test file, while the code that it tests stays', file, line: null })),
  },
  {
    code: 'removed_assertions',
    topic,
    floor: 'medium',
    find: (change) =>
      gutted(change)
        .filter(({ edit }) => edit.file.status !== 'removed')
        .flatMap(({ lost }) => lost.slice(0, 1).map((line) => findingAt(line, `removes ${counted(lost.length, 'assertion')}`))),
  },
];
