import { groupBy } from '../base/collections.js';
import { plainGoFailureIn } from '../failure/own-words.js';
import { fix, options, programNamed } from './recipe.js';
import { asPassed, isFailure } from './retries.js';
import { type Tool, type ToolLine, withPath } from './tool.js';

const GO_TEST = programNamed('go test', { keeps: options({ valued: '--?tags', bare: '-race|-short' }) });

export const goTest: Tool = {
  name: 'go test',
  checks: 'test',
  afterRetries: afterGotestsum,
  failedByItself: (account) => plainGoFailureIn(account) !== undefined,
  patterns: [
    { role: 'failure', pattern: /^ {0,40}--- FAIL: (?<name>\S{1,500}) \(/, startsAbove: /^WARNING: DATA RACE/ },
    { role: 'failure', pattern: /^=== FAIL: (?<suite>\S{1,300}) (?<name>[^\s(]\S{0,500}) \(/ },
    {
      role: 'totals',
      pattern: /^DONE (?:(?<runs>\d{1,3}) runs, |(?<passed>\d{1,7}) tests?(?:, \d{1,7} skipped)? in )/,
    },
    { role: 'output', pattern: /^=== (?:RUN|CONT|NAME) +(?<name>\S{1,500})$/ },
    {
      role: 'heading',
      pattern: /^(?:FAIL|PASS)$|^FAIL\s+\S|^ok {2}\s|^ {0,40}--- (?:PASS|SKIP): |^DONE \d+ (?:tests?|runs)/,
    },
    { role: 'totals', pattern: /^(?<passed>ok) {2}\s\S{1,300}\s+(?:[\d.]+s|\(cached\))/ },
  ],
  recipes: [
    {
      does: 'alone',
      program: GO_TEST,
      levels: ['/', '$/^'],
      below: /^FAIL\s+(?<package>\w\S{0,300})\s+[\d.]+s$/,
      args: '{package} -run ^{pattern}$',
    },
    { does: 'alone', program: GO_TEST, levels: ['/', '$/^'], args: './... -run ^{pattern}$' },
  ],
};

export const golangciLint: Tool = {
  name: 'golangci-lint',
  checks: 'lint',
  patterns: [
    {
      role: 'diagnostic',
      pattern: withPath(/^PATH.{go}:(?<line>\d+)(?::\d+)?: (?<message>.{1,1000} \((?!typecheck)\w{2,30}\))$/),
    },
  ],
};

export const goBuild: Tool = {
  name: 'go build',
  checks: 'compile',
  patterns: [{ role: 'diagnostic', pattern: withPath(/^(?:vet: )?PATH.{go}:(?<line>\d+):\d+: (?<message>.+)/) }],
  fixes: [
    fix(/updates to go\.mod needed|missing go\.sum entry/, 'go', 'mod tidy'),
    fix(/^go: inconsistent vendoring/, 'go', 'mod vendor'),
  ],
};

/** gotestsum lists every failed try and says how many runs it made. A test with fewer failures than runs has passed. */
function afterGotestsum(own: readonly ToolLine[]): readonly ToolLine[] {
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
}
