import { memoised } from '../base/collections.js';
import { fileName } from '../text/paths.js';
import type { Failure } from './failure.js';

type Test = NonNullable<Failure['test']>;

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

export function isSameTest(a: Test, b: Test): boolean {
  const [first, second] = [spellingOf(a), spellingOf(b)];
  if (first.ending !== second.ending) return false;
  if (!first.whole.endsWith(second.whole) && !second.whole.endsWith(first.whole)) return false;
  return !a.path || !b.path || fileName(a.path) === fileName(b.path);
}

/** Tells tests apart within one kind of source, across operating systems. */
export function testKey({ name, path }: Test): string {
  return `${fileName(path ?? '')} ${name}`;
}
