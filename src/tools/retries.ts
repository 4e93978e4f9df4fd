import { groupBy } from '../base/collections.js';
import type { ToolLine } from './tool.js';

/** Some runners list each try of a test as a case of its own, in their log. */

export const isFailure = ({ rule }: ToolLine): boolean => rule.role === 'failure';
export const asPassed = (line: ToolLine): ToolLine => ({ ...line, rule: { ...line.rule, role: 'superseded' } });

/** For a tool whose test names are unique, as CTest's are. */
export function withoutRetried(own: readonly ToolLine[]): ToolLine[] {
  const outcomes = own.filter(({ rule: { role } }) => role === 'pass' || role === 'failure' || role === 'mention');
  const last = new Map(outcomes.map(({ name, rule }) => [name, rule.role]));
  return own.map((line) => (isFailure(line) && last.get(line.name) === 'pass' ? asPassed(line) : line));
}

/** A section's tool lines, in which a try that a later one superseded is no failure and is not counted. */
export function afterRetries(toolLines: readonly ToolLine[]): ToolLine[] {
  return [...groupBy(toolLines, ({ rule }) => rule.tool)]
    .flatMap(([tool, own]) => {
      const rerunAt = own.findLast(({ rule }) => rule.role === 'rerun')?.at ?? -1;
      const current = own.map((line) =>
        line.at > rerunAt ? line : { ...(line.name ? asPassed(line) : line), totals: { failed: 0, passed: 0 } },
      );
      return tool.afterRetries?.(current) ?? current;
    })
    .sort((a, b) => a.at - b.at);
}
