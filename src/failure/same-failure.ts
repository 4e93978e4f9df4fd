import { memoised } from '../base/collections.js';
import { isAbsolute, withShortPaths } from '../text/paths.js';
import type { Failure, Signal } from './failure.js';
import { isVague, signatureOf } from './signature.js';
import { isSameTest } from './test-names.js';

/** Headlines that sum a failure up, and read the same whatever it was. */
const SUMMARIES: ReadonlyArray<Signal | undefined> = [
  'exit',
  'cancelled',
  'fallout',
  'test-summary',
  'failed-step',
  'did-not-start',
];

type Replacements = ReadonlyArray<readonly [RegExp, string]>;

/** What differs between two runs of one failure. Unlike a signature, which only groups failures, this keeps whole paths. */
const NEVER_COUNTS: Replacements = [
  [/^(?:##\[\w+\]|\[ERROR\]|E {2,})\s*/, ''],
  [/\\+/g, '/'],
  [
    /(?<![\w./-])(?:[A-Za-z]:)?\/(?:[^\s'"]{0,100}\/)?(?:tmp|_temp|Temp|var\/folders)\/[^\s'"]{1,200}|\.?\bte?mp[_.-]?(?=\w{0,20}\d)\w{4,30}/g,
    '<temp>',
  ],
  [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b0x[\da-f]{6,16}\b|(?<=\w)@[\da-f]{6,8}\b/gi, '<id>'],
  [/\b(?:\d{1,3}(?:\.\d{1,3}){3}|localhost)(?::\d{1,5})?|\[::1?\]:\d{1,5}|::1?:\d{2,5}/g, '<host>'],
  [/(?<=\b(?:port|pid|process|goroutine|thread|worker|line|col(?:umn)?)[ =:#-]{1,2})\d{1,7}\b/gi, '_'],
  [/(\.[A-Za-z]\w{0,12})(?:(?::\d{1,7}){1,2}|(?:\(|:\[)\d{1,7},\d{1,5}[)\]])|\(\d{1,7}:\d{1,5}\)/g, '$1'],
  [/(?<=:\/\/[\w-]{1,60}):\d{2,5}\b/g, ''],
  [/\b(?:\d{1,4}[hm] ?){0,2}\d{1,9}(?:\.\d{1,9})? ?(?:[mnuµ]s|s|secs?|(?:milli)?seconds?|minutes?)\b/g, '<duration>'],
  // A folder outside the repository is often named after a version or a build.
  [/(?<=(?:^|[\s'"(])(?:[A-Za-z]:)?\/(?:[^\s/'"]{1,100}\/){0,12})[^\s/'"]{0,60}\d[^\s/'"]{0,60}(?=\/)/g, '_'],
  [/\s+/g, ' '],
];

/** These change from run to run in some failures, and are the very value under test in others. */
const MAY_BE_A_VALUE: Replacements = [
  [
    /\d{4}[-/]\d\d[-/]\d\d(?:[T ]\d\d:\d\d[\d:.,]{0,16}(?:Z|[+-]\d\d:?\d\d)?)?|\b\d\d:\d\d:\d\d[\d.]{0,10}|\b1\d{9}(?:\d{3})?\b/g,
    '<time>',
  ],
  [/\b[\da-f]{32,64}\b/gi, '<hash>'],
];

/** A logger's time at the start of a line is never the value under test. */
const LEADING_TIME = /^(?:\S{1,60}:\d{1,7}: )?\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d[\d.,]{0,10}Z?\]? /;

function replaced(text: string, replacements: Replacements): string {
  return replacements.reduce((rest, [pattern, stand]) => rest.replace(pattern, stand), text).trim();
}

const withValues = memoised(({ message }: Failure): string =>
  replaced(withShortPaths(message.trim().replace(LEADING_TIME, '')), NEVER_COUNTS),
);

/** Equal for two failures that may be the same. Null for one that says too little to be recognised in another run. */
export const identityOf = memoised((failure: Failure): string | null => {
  const { message, test, type, locations, clues } = failure;
  const signature = signatureOf(message);
  const placeless = type === 'diagnostic' && locations.length === 0;
  const saysLittle = !test && (placeless || isVague(signature ?? '') || SUMMARIES.includes(clues?.signal));
  return saysLittle || signature === null ? null : replaced(withValues(failure), MAY_BE_A_VALUE);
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
  if (valuesCount && withValues(now) !== withValues(past)) return false;
  // A report and a log print the same name and path in different ways. Two of one sort do not.
  const samePrinter = Boolean(now.clues) === Boolean(past.clues);
  if (
    !isSamePath(
      pathOf(now),
      pathOf(past),
      samePrinter && (now.type !== 'test' || Boolean(now.test?.path) === Boolean(past.test?.path)),
    )
  )
    return false;
  if (now.test && past.test)
    return samePrinter
      ? replaced(now.test.name, NEVER_COUNTS) === replaced(past.test.name, NEVER_COUNTS)
      : isSameTest(now.test, past.test);
  // With an unfamiliar tool only one line is the headline, and a new error must not hide behind an old one.
  return now.type === 'diagnostic' || (now.clues?.errors ?? []).every((error) => past.clues?.errors.includes(error));
}

/** Where a test is written, or where a finding or an error is. */
export function pathOf({ test, locations }: Failure): string | undefined {
  return test ? (test.path ?? locations.at(-1)?.path) : locations[0]?.path;
}

function isSamePath(a: string | undefined, b: string | undefined, printedAlike: boolean): boolean {
  if (a === undefined || b === undefined || a === b) return true;
  if (isAbsolute(a) && isAbsolute(b)) return replaced(a, NEVER_COUNTS) === replaced(b, NEVER_COUNTS);
  const mayBeShortened = !printedAlike || isAbsolute(a) || isAbsolute(b);
  return mayBeShortened && (a.endsWith(`/${b}`) || b.endsWith(`/${a}`));
}
