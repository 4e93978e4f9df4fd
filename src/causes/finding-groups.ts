import { groupBy } from '../base/collections.js';
import type { Failure } from '../failure/failure.js';
import { shapeOf } from '../failure/identity.js';
import type { Cause } from '../result/result.js';

const MOST_GROUPS = 5;
const MOST_FILES = 3;
/** Tools put a rule's code at the start of a message, or its name at the end, with or without brackets. */
const RULE =
  /^(?:\w+ ?\[)?([A-Z]{1,6}-?\d{1,5})\b|^(?:\[\w+\] )?([A-Z]\w+\/\w+):|[[(]([\w@=/.:-]{3,80})[\])]$|\s(@?[a-z][\w-]*\/[\w/-]+|[a-z]+(?:-[a-z]+)+)$/;

/** A tool's findings by rule, the largest group first. Where no rule is named, messages of one shape are a group. */
export function findingGroupsOf(findings: readonly Failure[]): Cause['facts']['findingGroups'] {
  const ruleOf = ({ message }: Failure): string =>
    RULE.exec(message)?.slice(1).find(Boolean) ?? shapeOf(message.replace(/[‘’`]/g, "'"));
  const groups = [...groupBy(findings, ruleOf).values()].sort((a, b) => b.length - a.length);
  if (groups.every(({ length }) => length < 2)) return undefined;
  return groups.slice(0, MOST_GROUPS).map((group) => {
    const byFile = [...groupBy(group, ({ locations }) => locations[0]?.path)].sort(
      ([, a], [, b]) => b.length - a.length,
    );
    const files = byFile.flatMap(([path]) => path ?? []);
    return {
      count: group.length,
      message: group[0]?.message ?? '',
      files: files.slice(0, MOST_FILES),
      fileCount: files.length,
    };
  });
}
