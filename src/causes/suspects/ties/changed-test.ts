import { groupBy, memoised } from '../../../base/collections.js';
import type { Change, ChangedFile } from '../../../diff/change.js';
import type { ChangeIndex } from '../../../diff/change-index.js';
import {
  type CodeHunk,
  changesCode,
  codeHunkAt,
  codeHunksOf,
  firstChangedLine,
  isChangedLine,
  roleOfFile,
} from '../../../diff/source/code-hunks.js';
import { indentOf, type Line, type Scope, scopesOf } from '../../../diff/source/code-lines.js';
import { declaredName } from '../../../diff/source/declarations.js';
import { fileName } from '../../../text/paths.js';
import { quoted } from '../../../text/words.js';
import type { Account } from '../account.js';
import type { Tie } from './tie.js';

/** A test that is named by a string: `it('adds up', …)`, `test "adds up" do`, `t.Run("empty", …)`. */
const TITLED_TEST =
  /^\s*(?:it|test|specify|scenario|example|t\.Run|Deno\.test)(?:\.\w{1,12}){0,2}[ (]{1,2}(['"`])(.{1,300}?)\1/;
const DECORATOR = /^\s*(?:@\w|#\[|\[[A-Z])/;
const LONGEST_TEST = 400;
const SEPARATOR = /\s[>›»]\s|::/;

/** The failing test's own lines, or else just its file. */
export function changedTest(account: Account, index: ChangeIndex): Tie[] {
  const { failure } = account;
  const file = failure.test ? changedFileOf(account, index) : undefined;
  if (!file || !failure.test || !changesCode(file)) return [];
  const framed = failure.locations.flatMap((location) => (index.find(location) === file && location.line) || []);
  const isTestFile = roleOfFile(file) === 'test';
  const line =
    file.status === 'added'
      ? (framed.at(-1) ?? firstChangedLine(file))
      : ((isTestFile ? besideFrame(file, framed.at(-1)) : undefined) ??
        underDeclaration(file, failure.test.name, framed) ??
        inPrintedSource(file, account, framed.at(-1)));
  if (line === undefined) return isTestFile ? [{ kind: 'test-file', file, line: null }] : [];
  const how = file.status === 'added' ? 'added' : 'changed';
  const proof = `the failing test was ${how} here, in ${quoted(index.place(file, line).path)}`;
  return [{ kind: 'changed-test', file, line, proof }];
}

const testFilesByClass = memoised(({ files }: Change) =>
  groupBy(
    files.filter((file) => roleOfFile(file) === 'test'),
    ({ path }) => fileName(path).split('.', 1)[0],
  ),
);

function changedFileOf({ failure, testFile: path }: Account, index: ChangeIndex): ChangedFile | undefined {
  if (path) return index.find({ path, rooted: failure.locations.some((each) => each.path === path && each.rooted) });
  // A report may give no more than the test's class. Rust keeps tests in the file that they test.
  const classes = failure.test?.name.match(/\w+/g) ?? [];
  const named = classes.flatMap((name) => testFilesByClass(index.change).get(name) ?? []);
  if (named.length === 1 && /[A-Z_]/.test(fileName(named[0]?.path ?? ''))) return named[0];
  const outermost = failure.locations.at(-1);
  const file = outermost?.path.endsWith('.rs') ? index.find(outermost) : undefined;
  return file?.status === 'added' ? undefined : file;
}

/** A changed line in the same block as the test's own frame. */
function besideFrame(file: ChangedFile, frame: number | undefined): number | undefined {
  if (frame === undefined) return undefined;
  if (isChangedLine(file, frame)) return frame;
  const lines = codeHunkAt(file, frame)?.lines ?? [];
  const at = lines.findIndex(({ number, sign }) => number === frame && sign !== '-');
  const indent = lines[at] ? indentOf(lines[at]) : 0;
  // What comes after the line that failed had not run yet.
  for (const line of indent > 0 ? lines.slice(0, at).reverse() : []) {
    if (line.code !== '' && indentOf(line) < indent) return undefined;
    if (line.changed) return line.number;
  }
  return undefined;
}

interface Declared {
  /** The function's name, or the test's title. */
  name: string;
  isTitle: boolean;
  /** Where it starts. Null if that is above the hunk. */
  from: number | null;
  /** Where it ends. Null if that is below the hunk. */
  to: number | null;
  changedAt: number;
}

/** The functions and titled tests of a file that the change wrote in, by the last word of their names. */
const changedDeclarations = memoised((file: ChangedFile) =>
  groupBy(codeHunksOf(file).flatMap(declarationsIn), ({ name }) => lastWordOf(name)),
);

function lastWordOf(name: string): string | undefined {
  return name.match(/[\p{L}\p{N}_]+/gu)?.at(-1);
}

function declarationsIn({ lines, changed }: CodeHunk): Declared[] {
  const starts = new Map<string, { start: Scope; changedAt: number }>();
  const note = (start: Scope, changedAt: number): void => {
    const key = `${start.number} ${start.code}`;
    if (!starts.has(key)) starts.set(key, { start, changedAt });
  };
  for (const line of changed) for (const start of [line, ...scopesOf(line)]) note(start, line.number);
  for (const [start, changedAt] of decorated(lines)) note(start, changedAt);

  return [...starts.values()].flatMap(({ start, changedAt }) => {
    const { code, number: from } = start;
    const title = TITLED_TEST.exec(code)?.[2];
    const name = title ?? declaredName(code);
    if (!name) return [];
    return { name, isTitle: title !== undefined, from, to: endOf(lines, start), changedAt };
  });
}

/** The lines that follow a changed decorator or attribute, such as the one that lists a test's parameters. */
function* decorated(lines: readonly Line[]): Generator<[Line, number]> {
  let pending: Line | undefined;
  let indent: number | null = null;
  for (const line of lines.filter(({ code }) => code !== '')) {
    if (DECORATOR.test(line.code)) indent = indentOf(line);
    else if (indent !== null && indentOf(line) <= indent && !/^\s*[)\]}]/.test(line.code)) {
      // A removed decorator that is followed by its removed function says nothing about the next one.
      if (pending && line.sign !== '-') yield [line, pending.number];
      [pending, indent] = [undefined, null];
    }
    if (indent !== null && line.changed) pending ??= line;
  }
}

function endOf(lines: readonly Line[], start: Scope): number | null {
  const from = start.number ?? 0;
  const first = Math.max(0, from - (lines[0]?.number ?? 0));
  const isAfter = (line: Line): boolean =>
    line.sign !== '-' && line.number > from && /^\s*[^\s){]/.test(line.code) && indentOf(line) <= indentOf(start);
  return lines.slice(first, first + LONGEST_TEST).find(isAfter)?.number ?? null;
}

/** A changed line under the line that names the test. The frames must agree, since two classes can each have a test of that name. */
function underDeclaration(file: ChangedFile, testName: string, framed: readonly number[]): number | undefined {
  const title = testName.split(SEPARATOR).at(-1) ?? testName;
  // Without its parameters, its class in brackets, or a Go test's subtests.
  const identifier = lastWordOf(title.replace(/ ?[[(/].*| with data set .*/, ''));
  const declarations = changedDeclarations(file);
  // Where spaces join a test's title to those of its groups, only the end of the name can be compared.
  const hasTitle = ({ name, isTitle }: Declared): boolean =>
    isTitle && (title === name || (title === testName && title.endsWith(` ${name}`)));
  const isSentence = /^\S+ [a-z]/.test(title.replace(/ with data set .*|\[.*/, ''));
  const candidates = [
    ...(declarations.get(lastWordOf(title)) ?? []).filter(hasTitle),
    ...(declarations.get(identifier) ?? []).filter(({ isTitle }) => !isTitle && !isSentence),
  ];
  return candidates.find(
    ({ from, to }) =>
      framed.length === 0 ||
      framed.some((line) => line >= (from ?? 0) - 1 && line <= (to ?? (from ?? line) + LONGEST_TEST)),
  )?.changedAt;
}

/** pytest prints a test's source from its first line down to the one that failed, which it marks with `>`. */
function inPrintedSource(file: ChangedFile, { lines }: Account, frame: number | undefined): number | undefined {
  const failed = lines.findIndex((line) => line.startsWith('>   '));
  const first = lines.findIndex((line) => /^ {4}(?:async )?def test/.test(line));
  if (frame === undefined || first < 0 || failed < first) return undefined;
  for (let line = frame - (failed - first); line < frame; line++) if (isChangedLine(file, line)) return line;
  return undefined;
}
