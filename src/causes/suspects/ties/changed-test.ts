import { groupBy, memoised } from '../../../base/collections.js';
import type { Change, ChangedFile } from '../../../diff/change.js';
import type { ChangeIndex } from '../../../diff/change-index.js';
import {
  addedLinesOf,
  type CodeHunk,
  changesCode,
  codeHunkAt,
  codeHunksOf,
  firstChangedLine,
  roleOfFile,
} from '../../../diff/source/code-hunks.js';
import { indentOf, type Line, type Scope, scopesOf } from '../../../diff/source/code-lines.js';
import { declaredName } from '../../../diff/source/declarations.js';
import { fileName } from '../../../text/paths.js';
import { quoted } from '../../../text/words.js';
import type { Account } from '../account.js';
import { type Explains, explains, TITLED } from './test-edits.js';
import type { Tie } from './tie.js';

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
  const frame = framed.at(-1);
  const proven = (line: number | null, how: string): Tie[] => {
    const proof = `the failing test was ${how} here, in ${quoted(index.place(file, line).path)}`;
    return [{ kind: 'changed-test', file, line, proof }];
  };
  if (file.status === 'added' && !(account.isInfrastructure && account.isOutage))
    return proven(frame ?? firstChangedLine(file), 'added');

  const verdictOn = (line: Line): Explains => {
    const hunk = codeHunkAt(file, line.number);
    return hunk ? explains(line, hunk, frame, account) : null;
  };
  const edit = [
    ...(isTestFile ? besideFrame(file, frame) : []),
    ...underDeclaration(file, failure.test.name, framed),
    ...inPrintedSource(file, account, frame),
  ]
    .slice(0, LONGEST_TEST)
    .find(verdictOn);
  if (edit) return proven(edit.number, 'changed');
  const changed = codeHunksOf(file).flatMap((hunk) => hunk.changed);
  const isHarmless =
    changed.length > 0 && changed.length <= LONGEST_TEST && changed.every((line) => verdictOn(line) === false);
  return isTestFile ? [{ kind: 'test-file', file, line: null, onlyRanks: isHarmless }] : [];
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

/** The changed lines on the test's own frame, above it in the same block, and indented under it. */
function besideFrame(file: ChangedFile, frame: number | undefined): Line[] {
  const lines = (frame && codeHunkAt(file, frame)?.lines) || [];
  const failed = lines.find(({ number, sign }) => number === frame && sign !== '-');
  if (!failed) return [];
  const above = indentOf(failed) > 0 ? lines.slice(0, lines.indexOf(failed)) : [];
  const block = above.slice(above.findLastIndex((line) => line.code !== '' && indentOf(line) < indentOf(failed)) + 1);
  const under = lines.filter((line) => scopesOf(line).some(({ number }) => number === frame));
  return [failed, ...block.reverse(), ...under].filter(({ changed }) => changed);
}

interface Declared {
  /** The function's name, or the test's title. */
  name: string;
  isTitle: boolean;
  /** Where it starts. Null if that is above the hunk. */
  from: number | null;
  /** Where it ends. Null if that is below the hunk. */
  to: number | null;
  edited: Line[];
}

/** The functions and titled tests of a file that the change wrote in, by the last word of their names. */
const changedDeclarations = memoised((file: ChangedFile) =>
  groupBy(codeHunksOf(file).flatMap(declarationsIn), ({ name }) => lastWordOf(name)),
);

function lastWordOf(name: string): string | undefined {
  return name.match(/[\p{L}\p{N}_]+/gu)?.at(-1);
}

function declarationsIn({ lines, changed }: CodeHunk): Declared[] {
  const edits = [
    ...changed.flatMap((line) => [line, ...scopesOf(line)].map((start) => ({ start, line }))),
    ...decorated(lines),
  ];
  return [...groupBy(edits, ({ start }) => `${start.number} ${start.code}`).values()].flatMap((own) => {
    const start = own[0]?.start;
    const { title, group } = TITLED.exec(start?.code ?? '')?.groups ?? {};
    const name = start && !group && (title ?? declaredName(start.code));
    if (!name) return [];
    const edited = own.map(({ line }) => line);
    return { name, isTitle: title !== undefined, from: start.number, to: endOf(lines, start), edited };
  });
}

/** The lines that follow a changed decorator or attribute, such as the one that lists a test's parameters. */
function* decorated(lines: readonly Line[]): Generator<{ start: Line; line: Line }> {
  let pending: Line[] = [];
  let indent: number | null = null;
  for (const line of lines.filter(({ code }) => code !== '')) {
    if (DECORATOR.test(line.code)) indent = indentOf(line);
    else if (indent !== null && indentOf(line) <= indent && !/^\s*[)\]}]/.test(line.code)) {
      // A removed decorator that is followed by its removed function says nothing about the next one.
      if (line.sign !== '-') yield* pending.map((edit) => ({ start: line, line: edit }));
      [pending, indent] = [[], null];
    }
    if (indent !== null && line.changed) pending.push(line);
  }
}

function endOf(lines: readonly Line[], start: Scope): number | null {
  const from = start.number ?? 0;
  const first = Math.max(0, from - (lines[0]?.number ?? 0));
  const isAfter = (line: Line): boolean =>
    line.sign !== '-' && line.number > from && /^\s*[^\s){]/.test(line.code) && indentOf(line) <= indentOf(start);
  return lines.slice(first, first + LONGEST_TEST).find(isAfter)?.number ?? null;
}

/** The changed lines under the line that names the test. The frames must agree, since two classes can each have a test of that name. */
function underDeclaration(file: ChangedFile, testName: string, framed: readonly number[]): Line[] {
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
  return candidates
    .filter(
      ({ from, to }) =>
        framed.length === 0 ||
        framed.some((line) => line >= (from ?? 0) - 1 && line <= (to ?? (from ?? line) + LONGEST_TEST)),
    )
    .flatMap(({ edited }) => edited);
}

/** pytest prints a test's source from its first line down to the one that failed, which it marks with `>`. */
function inPrintedSource(file: ChangedFile, { lines }: Account, frame: number | undefined): Line[] {
  const failed = lines.findIndex((line) => line.startsWith('>   '));
  const first = lines.findIndex((line) => /^ {4}(?:async )?def test/.test(line));
  if (frame === undefined || first < 0 || failed < first) return [];
  const printed = Array.from({ length: failed - first }, (_, at) => addedLinesOf(file).get(frame - 1 - at) ?? []);
  return printed.flat().filter(({ changed }) => changed);
}
