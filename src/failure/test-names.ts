import { fileName } from '../text/paths.js';
import type { Failure } from './failure.js';

type Test = NonNullable<Failure['test']>;

/** Tools join the parts of a name with dots, arrows, colons or spaces, and one tool's report and log disagree. */
function words(name: string): string {
  // JUnit 4 and unittest put the class last, in brackets.
  const inOrder = name.replace(/^(\w+) ?\((\w+\.[\w.$]+?)(?:\.\1)?\)$/, '$2.$1');
  return ` ${inOrder
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()}`;
}

/** Equal for any two names that `isSameTest` may accept. */
export function lastWord({ name }: Test): string {
  const all = words(name);
  return all.slice(all.lastIndexOf(' '));
}

export function isSameTest(a: Test, b: Test): boolean {
  if (a.path && b.path && fileName(a.path) !== fileName(b.path)) return false;
  const [first, second] = [words(a.name), words(b.name)];
  return first.endsWith(second) || second.endsWith(first);
}

/** Tells tests apart within one kind of source, across operating systems. */
export function testKey({ name, path }: Test): string {
  return `${fileName(path ?? '')} ${name}`;
}
