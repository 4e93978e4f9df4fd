import { memoised } from '../../../base/collections.js';
import { type CodeHunk, isOnlyLayout } from '../../../diff/source/code-hunks.js';
import { indentOf, type Line, type Scope, scopesOf } from '../../../diff/source/code-lines.js';
import { definedName } from '../../../diff/source/declarations.js';
import type { Account } from '../account.js';
import { STRING, stringsIn } from '../words/identifiers.js';

/** Whether a changed line of a test file can be why a test failed. Null where the diff shows too little to tell. */
export type Explains = boolean | null;

/** A test or a group that is named by a string: `it('adds up', …)`, `test "adds up" do`, `t.Run("empty", …)`. */
export const TITLED =
  /^\s*(?:it|test|specify|scenario|example|(?<group>describe|context|suite)|t\.Run|Deno\.test)(?:\.\w{1,12}){0,2}[ (]{1,2}(?<quote>['"`])(?<title>.{1,300}?)\k<quote>/;
const ASSERTION =
  /^(?:await |self\.|\$this->)?(?:[Aa]ssert|refute|expect\b|EXPECT_|ASSERT_|XCTAssert|require\.[A-Z]|t\.(?:Error|Fatal|is\b|(?:deep)?[Ee]qual))|\.should\b/;
const TIMING = /time.?out|deadline|sleep|delay|timers|\bwait/i;

const nameOn = ({ code }: Scope): string | undefined => TITLED.exec(code)?.groups?.title ?? definedName(code);
const withoutName = (line: Line): string => line.text.replace(nameOn(line) ?? '', '').replace(/["`]/g, "'");

const declarationsIn = memoised(({ changed }: CodeHunk) => changed.filter(nameOn));

const stringsOn = ({ changed }: CodeHunk, side: Line['sign']): string =>
  changed.flatMap((line) => (line.sign === side ? stringsIn(line.text) : [])).join();

/** `frame` is the line of the test at which it failed. */
export function explains(line: Line, hunk: CodeHunk, frame: number | undefined, account: Account): Explains {
  const others = nameOn(line) ? declarationsIn(hunk).filter(({ sign }) => sign !== line.sign) : undefined;
  // A space in a string can be the very value under test.
  const isReformatted = isOnlyLayout(hunk) && stringsOn(hunk, '+') === stringsOn(hunk, '-');
  if (isReformatted || others?.some((other) => withoutName(other) === withoutName(line))) return false;
  // No edit brings a network down. A test can outlast its time by being new, or by a change to how long it waits.
  if (account.isInfrastructure)
    return !account.isOutage && (others?.length === 0 || TIMING.test(line.text.replace(STRING, '')));

  const assertion = assertionAt(line, hunk);
  if (frame === undefined) return assertion && !account.isAssertion ? null : concernsThisCase(line, account);
  if (line.sign === '+' && line.number === frame) return true;
  if (assertion && (assertion.sign === '-' || !spans(assertion, frame, hunk))) return false;
  if (line.number <= frame) return concernsThisCase(line, account);

  // What follows the statement that failed had not run yet.
  const failed = hunk.lines.find(({ number, sign }) => number === frame && sign !== '-');
  if (failed) return spans(assertion ?? failed, line.number, hunk) && concernsThisCase(line, account);
  if (isRow(line)) return concernsThisCase(line, account);
  return [line, ...scopesOf(line)].some((scope) => (scope.number ?? 0) > frame && nameOn(scope)) ? false : null;
}

/** The start of the assertion that a line is part of. In Go, that is the `if` above the complaint. */
function assertionAt(line: Line, { lines }: CodeHunk): Scope | undefined {
  const below = /^if\b/.test(line.text)
    ? lines.find(({ at, sign }) => at > line.at && (sign === ' ' || sign === line.sign))
    : undefined;
  if (below && ASSERTION.test(below.text)) return line;
  return [line, ...scopesOf(line)].find(({ text, number }) => number !== null && ASSERTION.test(text));
}

/** Whether the statement that opens at `start` goes on to the line with this number. */
function spans(start: Scope, number: number, { lines }: CodeHunk): boolean {
  const from = start.number ?? 0;
  const startsAnother = (line: Line): boolean =>
    line.sign !== '-' && /^[^)\]}.]/.test(line.text) && indentOf(line) <= indentOf(start);
  return from <= number && !lines.some((line) => line.number > from && line.number <= number && startsAnother(line));
}

const isRow = ({ text }: Line): boolean => /^[[({"'`\d-].*,$/.test(text);

/** A row in a table of cases explains only a failure that shows one of its values. */
function concernsThisCase(line: Line, { failure: { test, message, detail } }: Account): Explains {
  const strings = stringsIn(line.text);
  const values = strings.length > 0 ? strings : (line.text.match(/\d+(?:\.\d+)?/g) ?? []);
  if (!isRow(line) || values.length === 0) return true;
  const words = (text: string): string => ` ${text.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()} `;
  const told = words([test?.name, message, ...detail.lines].join(' '));
  return values.some((value) => told.includes(words(value))) || null;
}
