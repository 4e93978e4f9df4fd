import { memoised } from '../base/collections.js';
import { fileName, isAbsolute, withShortPaths } from '../text/paths.js';
import type { Failure, Signal, Test } from './failure.js';
import { changesOf } from './patch.js';
import { isSameFile } from './same-file.js';
import { isGeneric, isVague } from './says-little.js';

/** When two failures, two messages or two tests are the same. */

/**
 * How much of a message is masked before it is compared. Each strength also masks all that the ones before it do.
 * - `exact` keeps dates and hashes, which can be the very value under test.
 * - `matching` compares two runs. It keeps whole paths, since a namesake in another package is another file.
 * - `grouping` gathers one run's failures into causes, whichever machine or tool printed them.
 * - `leftovers` compares stray error lines. Healthy tests log those with ids and counts that change on every run.
 */
const STRENGTHS = ['exact', 'matching', 'grouping', 'leftovers'] as const;
type Strength = (typeof STRENGTHS)[number];

const MASKS: ReadonlyArray<readonly [from: Strength, pattern: RegExp, mask: string]> = [
  // A logger's time at the start of a line is never the value under test.
  ['exact', /^(?:\S{1,60}:\d{1,7}: )?\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d[\d.,]{0,10}Z?\]? /, ''],
  ['exact', /\\+/g, '/'],
  [
    'matching',
    /\d{4}[-/]\d\d[-/]\d\d(?:[T ]\d\d:\d\d[\d:.,]{0,16}(?:Z|[+-]\d\d:?\d\d)?)?|\b\d\d:\d\d:\d\d[\d.]{0,10}|\b1\d{9}(?:\d{3})?\b/g,
    '<time>',
  ],
  [
    'exact',
    /(?<![\w./-])(?:[A-Za-z]:)?\/(?:[^\s'"]{0,100}\/)?(?:tmp|_temp|Temp|var\/folders)\/[^\s'"]{1,200}|\.?\bte?mp[_.-]?(?=\w{0,20}\d)\w{4,30}/g,
    '<temp>',
  ],
  ['exact', /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b0x[\da-f]{6,16}\b|(?<=\w)@[\da-f]{6,8}\b/gi, '<id>'],
  ['exact', /(?<=\b(?:request|trace|correlation|ray)[ _-]?id["']?[:= ]{1,3}["']?)[\w:/+=-]{6,80}/gi, '<id>'],
  ['matching', /\b[\da-f]{32,64}\b/gi, '<hash>'],
  ['exact', /\b(?:\d{1,3}(?:\.\d{1,3}){3}|localhost)(?::\d{1,5})?|\[::1?\]:\d{1,5}|::1?:\d{2,5}/g, '<host>'],
  ['exact', /(?<=\b(?:port|pid|process|goroutine|thread|worker|line|col(?:umn)?)[ =:#-]{1,2})\d{1,7}\b/gi, '_'],
  ['grouping', /(?<![\w:./-])(?:file:\/\/\/?)?(?:[A-Za-z]:)?(?:\/[\w.@+~-]{1,100}){1,30}\/(?=[\w.@+-])/g, ''],
  ['grouping', /(?<![\w:./-])(?:[\w.@+~-]{1,100}\/){1,30}(?=[\w.@+-]{1,100}\.\w{1,9}[:(]\[?\d)/g, ''],
  ['exact', /(\.[A-Za-z]\w{0,12})(?:(?::\d{1,7}){1,2}|(?:\(|:\[)\d{1,7},\d{1,5}[)\]])|\(\d{1,7}:\d{1,5}\)/g, '$1'],
  ['exact', /(?<=:\/\/[\w-]{1,60}):\d{2,5}\b/g, ''],
  [
    'exact',
    /\b(?:\d{1,4}[hm] ?){0,2}\d{1,9}(?:\.\d{1,9})? ?(?:[mnuµ]s|s|secs?|(?:milli)?seconds?|minutes?)\b/g,
    '<duration>',
  ],
  // A folder outside the repository is often named after a version or a build.
  ['exact', /(?<=(?:^|[\s'"(])(?:[A-Za-z]:)?\/(?:[^\s/'"]{1,100}\/){0,12})[^\s/'"]{0,60}\d[^\s/'"]{0,60}(?=\/)/g, '_'],
  ['leftovers', /<\w{2,8}>|[\w.-]{0,60}\d[\w.-]{0,60}/g, '_'],
  ['exact', /\s+/g, ' '],
];

const LONGEST = 500;

function masked(text: string, strength: Strength): string {
  const applies = (from: Strength): boolean => STRENGTHS.indexOf(from) <= STRENGTHS.indexOf(strength);
  return MASKS.reduce(
    (rest, [from, pattern, mask]) => (applies(from) ? rest.replace(pattern, mask) : rest),
    withShortPaths(text.trim().slice(0, LONGEST)),
  ).trim();
}

/** The same for two printings of one failure in a run. Null for a line that says only that something failed. */
export function signatureOf(message: string): string | null {
  const signature = masked(message, 'grouping');
  return isGeneric(signature) ? null : signature;
}

/** A signature without its values, which is what the cases of one parametrised test share. */
export function shapeOf(signature: string): string {
  return signature.replace(/'[^']{0,200}'|"[^"]{0,200}"|-?\b\d[\d.]{0,30}/g, '_');
}

/** A test's name or a path, without a line number, a port or a temporary folder. */
export function exactKeyOf(text: string): string {
  return masked(text, 'exact');
}

export function leftoverKeyOf(line: string): string {
  return masked(line, 'leftovers');
}

/** Headlines that sum a failure up, and read the same whatever it was. */
const SUMMARIES: ReadonlyArray<Signal | undefined> = [
  'exit',
  'cancelled',
  'fallout',
  'test-summary',
  'failed-step',
  'did-not-start',
];

/** Equal for two failures that may be the same. Null for one that says too little to be recognised in another run. */
export const identityOf = memoised(({ message, signature, test, type, locations, clues }: Failure): string | null => {
  const placeless = type === 'diagnostic' && locations.length === 0;
  const saysLittle = !test && (placeless || isVague(signature) || SUMMARIES.includes(clues?.signal));
  return saysLittle || signature === null ? null : masked(message, 'matching');
});

/** Whether it is a failure in its own right, and no mere line that sums others up. */
export function isTelling(failure: Failure): boolean {
  return failure.test !== null || identityOf(failure) !== null;
}

/**
 * Whether `past`, from another run, is the same test or rule, at the same path, failing in the same words.
 * With `valuesCount`, the dates, times and hashes in the message must be equal too.
 */
export function isSameFailure(now: Failure, past: Failure, { valuesCount = false } = {}): boolean {
  const identity = identityOf(now);
  if (identity === null || now.type !== past.type || identity !== identityOf(past)) return false;
  if (valuesCount && masked(now.message, 'exact') !== masked(past.message, 'exact')) return false;
  if (changesOf(now.clues?.patch) !== changesOf(past.clues?.patch)) return false;
  // A report and a log print the same name and path in different ways. Two of one sort do not.
  const samePrinter = Boolean(now.clues) === Boolean(past.clues);
  const [here, there] = [pathOf(now), pathOf(past)].map((path) =>
    path && isAbsolute(path) ? masked(path, 'exact') : path,
  );
  if (here && there && !isSameFile(here, there, { printedAlike: samePrinter })) return false;
  if (samePrinter && !haveSameDifference(now, past)) return false;
  if (now.test && past.test)
    return samePrinter
      ? masked(now.test.name, 'exact') === masked(past.test.name, 'exact')
      : isSameTest(now.test, past.test);
  // With an unfamiliar tool only one line is the headline, and a new error must not hide behind an old one.
  return now.type === 'diagnostic' || (now.clues?.errors ?? []).every((error) => past.clues?.errors.includes(error));
}

/** Two snapshots fail in the same words whatever is wrong in them. A log may have had no room for one's difference. */
function haveSameDifference({ type, detail: { lines } }: Failure, { detail: { lines: before } }: Failure): boolean {
  return (
    type !== 'test' ||
    lines.slice(0, before.length).every((line, at) => masked(line, 'matching') === masked(before[at] ?? '', 'matching'))
  );
}

/** Where a test is written, or else where a finding or an error is. */
export function pathOf({ test, locations }: Failure): string | undefined {
  return test?.path ?? locations.at(test ? -1 : 0)?.path;
}

/** Whether a report and a log can be telling of one failure. Consoles shorten messages, and reports drop the exception's name. */
export function canBeTwins(a: Failure, b: Failure): boolean {
  if (a.signature === null || b.signature === null) return true;
  const places = new Set(a.locations.map(({ path, line }) => `${fileName(path)}:${line}`));
  if (b.locations.some(({ path, line }) => line && places.has(`${fileName(path)}:${line}`))) return true;
  const start = (signature: string): string => signature.replace(/(?:\.\.\.|…)$/, '').slice(0, 60);
  return a.signature.includes(start(b.signature)) || b.signature.includes(start(a.signature));
}

/** Tells apart the tests that one tool printed. */
export function testKey({ name, path }: Test): string {
  return `${path} ${name}`;
}

/** Each word with a space before it. Tools join a name's parts with dots, arrows, colons or spaces, and disagree. */
function words(text: string): string {
  return ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()}`;
}

const spellingOf = memoised(({ name }: Test) => {
  // JUnit 4 and unittest put the class last, in brackets.
  const inOrder = name.replace(/^(\w+) ?\((\w+\.[\w.$]+?)(?:\.\1)?\)$/, '$2.$1');
  const parametersAt = inOrder.endsWith(']') ? inOrder.indexOf('[', inOrder.lastIndexOf('::') + 1) : -1;
  const isParametrised = parametersAt > 0 && /\w/.test(inOrder[parametersAt - 1] ?? '');
  const stem = words(isParametrised ? inOrder.slice(0, parametersAt) : inOrder);
  const parameters = isParametrised ? words(inOrder.slice(parametersAt)).trimEnd() : '';
  return { whole: stem + parameters, ending: stem.slice(stem.lastIndexOf(' ')) + parameters };
});

/**
 * Equal for any two names that `isSameTest` may accept. In `test_pays[asyncio]` the parameters belong to the last word,
 * or every test of such a suite would have the same one.
 */
export function lastWord(test: Test): string {
  return spellingOf(test).ending;
}

/** For the names that two different tools give. */
export function isSameTest(a: Test, b: Test): boolean {
  const [first, second] = [spellingOf(a), spellingOf(b)];
  if (first.ending !== second.ending) return false;
  if (!first.whole.endsWith(second.whole) && !second.whole.endsWith(first.whole)) return false;
  return !a.path || !b.path || fileName(a.path) === fileName(b.path);
}
