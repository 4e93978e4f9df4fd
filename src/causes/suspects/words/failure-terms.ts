import { subjectOf } from '../../../diff/source/file-names.js';
import { isLibraryFrame } from '../../../failure/frames.js';
import type { Account } from '../account.js';
import { termsIn } from './terms.js';

/** The parts of a failure whose words are weighed apart. */
export type FailurePart = 'test' | 'testFile' | 'message' | 'excerpt';

const MOST_TERMS = 200;
const LONGEST_LINE = 240;
/** A file's path, or the package before a JVM class. The folders of a project are in every frame, and tell nothing. */
const PATH =
  /(?<![\w.@~/\\-])[\w.@~/\\-]{1,300}\.[a-z]{1,6}(?=[:(]\[?\d|", line|::| *$)|(?<![\w.])(?:[a-z]\w{0,40}\.){2,12}(?=[A-Z])/g;
const RUNNERS_OWN_LINE = /^\s*(?:##\[|\[INFO\]|\[WARNING\]|note: run with|Compiling |Tests?:? |FAIL\t|npm )/;

/** Each term belongs to the first part that has it. */
export function termsOf({ failure, testFile, lines, headlineAt }: Account): Map<string, FailurePart> {
  // Nearest the headline first, since only so many terms are kept.
  const excerpt = lines
    .map((line, at) => ({ line, distance: Math.abs(at - headlineAt) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ line }) => line.slice(0, LONGEST_LINE))
    .filter((line) => !RUNNERS_OWN_LINE.test(line) && !isLibraryFrame(line, failure.test?.name));
  const parts: Array<[FailurePart, string[]]> = [
    ['test', [failure.test?.name ?? '']],
    [
      'testFile',
      testFile && failure.type !== 'diagnostic' ? [subjectOf(testFile), testFile.split('/').at(-2) ?? ''] : [],
    ],
    ['message', [failure.message]],
    ['excerpt', excerpt],
  ];
  const terms = new Map<string, FailurePart>();
  for (const [part, texts] of parts) {
    for (const text of texts) {
      if (terms.size >= MOST_TERMS) return terms;
      for (const term of termsIn(text.replace(PATH, ' '))) if (!terms.has(term)) terms.set(term, part);
    }
  }
  return terms;
}
