import { groupBy } from '../base/collections.js';
import { goTest } from '../tools/go.js';
import { gradle } from '../tools/jvm.js';
import { ctest } from '../tools/native.js';
import type { Tool } from '../tools/tool.js';
import type { LogLine } from './log-line.js';
import type { ToolLine } from './tool-lines.js';

/** Some runners print each try of a test as a case of its own. These take one tool's lines, and keep the last word. */
type LastWord = (own: readonly ToolLine[], lines: readonly LogLine[]) => readonly ToolLine[];

const isFailure = ({ rule }: ToolLine): boolean => rule.role === 'failure';
const asPassed = (line: ToolLine): ToolLine => ({ ...line, rule: { ...line.rule, role: 'superseded' } });

/** gotestsum lists every failed try and says how many runs it made. A test with fewer failures than runs has passed. */
const afterGotestsum: LastWord = (own) => {
  const done = own.findLast(({ rule, runs }) => rule.role === 'totals' && runs > 1);
  if (!done) return own;
  const listed = own.filter((line) => isFailure(line) && line.suite !== '' && line.at < done.at);
  const tries = [...groupBy(listed, ({ suite, name }) => `${suite} ${name}`).values()];
  const keptFailing = new Set(tries.filter(({ length }) => length >= done.runs).map(([first]) => first?.name));
  const passed = new Set(listed.map(({ name }) => name).filter((name) => !keptFailing.has(name)));
  return own.map((line) => {
    if (line === done) return { ...line, totals: { failed: 0, passed: Number(keptFailing.size === 0) } };
    return isFailure(line) && line.at < done.at && passed.has(line.name) ? asPassed(line) : line;
  });
};

/**
 * In Gradle, a failure and then a pass of one name is a retry, or else two tests of the same name. It is taken for a
 * retry only within one task, and only if that task retried some other test too, or did not fail.
 */
const afterGradle: LastWord = (own, lines) => {
  let task = '';
  const textOf = ({ at }: ToolLine): string => lines[at]?.bare ?? '';
  const succeeded = own.some((line) => textOf(line).startsWith('BUILD SUCCESSFUL'));
  const byTask = groupBy(own, (line) => {
    task = /^> Task (\S{1,300})/.exec(textOf(line))?.[1] ?? task;
    return task;
  });
  return [...byTask.values()].flatMap((inTask) => {
    const failures = inTask.filter(isFailure);
    const names = new Set(failures.map(({ name }) => name));
    if (names.size === 0 || (names.size === failures.length && !succeeded)) return inTask;
    const settled = withoutRetried(inTask);
    const failed = new Set(settled.filter(isFailure).map(({ name }) => name)).size;
    // Its totals count every try.
    const lastTotals = settled.findLast(({ rule }) => rule.role === 'totals');
    return settled.map((line) =>
      line.rule.role === 'totals' && failed < failures.length
        ? { ...line, totals: { failed: line === lastTotals ? failed : 0, passed: Number(failed === 0) } }
        : line,
    );
  });
};

/** For a tool whose test names are unique, as CTest's are. */
function withoutRetried(own: readonly ToolLine[]): ToolLine[] {
  const outcomes = own.filter(({ rule: { role } }) => role === 'pass' || role === 'failure' || role === 'mention');
  const last = new Map(outcomes.map(({ name, rule }) => [name, rule.role]));
  return own.map((line) => (isFailure(line) && last.get(line.name) === 'pass' ? asPassed(line) : line));
}

const LAST_WORDS = new Map<Tool, LastWord>([
  [goTest, afterGotestsum],
  [gradle, afterGradle],
  [ctest, withoutRetried],
]);

/** A section's tool lines, in which a try that a later one superseded is no failure and is not counted. */
export function afterRetries(toolLines: readonly ToolLine[], lines: readonly LogLine[]): ToolLine[] {
  return [...groupBy(toolLines, ({ rule }) => rule.tool)]
    .flatMap(([tool, own]) => {
      const rerunAt = own.findLast(({ rule }) => rule.role === 'rerun')?.at ?? -1;
      const current = own.map((line) =>
        line.at > rerunAt ? line : { ...(line.name ? asPassed(line) : line), totals: { failed: 0, passed: 0 } },
      );
      return LAST_WORDS.get(tool)?.(current, lines) ?? current;
    })
    .sort((a, b) => a.at - b.at);
}
