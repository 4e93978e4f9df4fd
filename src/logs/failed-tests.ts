import { bestOf, groupBy } from '../base/collections.js';
import { isSameTest, lastWord } from '../failure/identity.js';
import { messageIn } from '../failure/message.js';
import { saysLittle } from '../failure/says-little.js';
import type { Role, ToolLine } from '../tools/tool.js';
import type { Finding } from './finding.js';
import type { LogLine } from './log-line.js';
import { wrappedLines } from './tool-lines.js';

const LONGEST_ACCOUNT = 600;
const PANIC_LINES = 3;
const MOST_TESTS = 1_500;
const ENDS_AN_ACCOUNT: ReadonlySet<Role> = new Set([
  'failure',
  'mention',
  'output',
  'unloaded',
  'heading',
  'totals',
  'file',
  'flaky',
  'pass',
  'superseded',
]);
/** A fold in the log ends an account, as does pytest's captured output, which is often far longer than the account. */
const ENDS_A_BODY = /^-{3,} Captured |^##\[(?:end)?group\]/;

/** sbt puts this before each line of a test's output, Perl a hash mark, and xUnit the time. */
const BUILD_TOOL_LEVEL = /^\[info\] |^# {3,}|^\[xUnit\.net [\d:.]{1,20}\]/;

/** One place where a log tells of a test. */
interface Account extends Finding {
  named: ToolLine;
}

interface FailedTests {
  findings: Finding[];
  /** Every line that is part of a failed test's account, and so is not a finding of its own. */
  told: Set<number>;
}

/** A test is named in several places: as it runs, in its account, and in a summary. Each becomes one finding. */
export function failedTests(lines: readonly LogLine[], toolLines: readonly ToolLine[]): FailedTests {
  const findings: Finding[] = [];
  const told = new Set<number>();
  for (const [tool, own] of groupBy(toolLines, ({ rule }) => rule.tool)) {
    if (tool.checks !== 'test') continue;
    const breaks = own.filter(({ rule }) => ENDS_AN_ACCOUNT.has(rule.role));
    const accounts = accountsOf(lines, breaks, isFailure);
    const superseded = accountsOf(lines, breaks, ({ rule }) => rule.role === 'superseded');
    for (const { from, to } of [...accounts, ...superseded]) for (let at = from; at <= to; at++) told.add(at);

    const flaky = own.filter(({ rule }) => rule.role === 'flaky');
    const relays = own.filter(({ rule }) => rule.role === 'relay');
    const parents = new Set(
      breaks.filter(isFailure).map(({ name }) => name.slice(0, Math.max(0, name.lastIndexOf('/')))),
    );
    const isExcused = ({ test, message, from, to }: Finding): boolean =>
      flaky.some(({ name, place }) => test && isSameTest(test, { name, path: place?.path ?? null })) ||
      relays.some(({ at }) => at >= from && at <= to) ||
      (parents.has(test?.name ?? '') && !(tool.failedByItself?.(bodyOf(lines.slice(from, to + 1))) ?? message !== ''));
    findings.push(
      ...byTest(accounts.filter((account) => !repeatsItsClass(account, accounts)))
        .map(fullest)
        .filter((finding) => !isExcused(finding)),
    );
  }
  return { findings: withoutOuterRunners(findings).sort((a, b) => a.at - b.at), told };
}

/** CTest and Bazel report a whole test program as one test. Where that program named its own failures, those count. */
function withoutOuterRunners(findings: Finding[]): Finding[] {
  const inner = findings.filter(({ tool }) => !tool?.runsOthers);
  return findings.filter(({ tool, from, to }) => !tool?.runsOthers || !inner.some(({ at }) => at > from && at <= to));
}

function isFailure({ rule: { role } }: ToolLine): boolean {
  return role === 'failure' || role === 'mention' || role === 'unloaded';
}

/** The accounts that the wanted lines open, and those of the same tests' output. */
function accountsOf(
  lines: readonly LogLine[],
  breaks: readonly ToolLine[],
  isWanted: (line: ToolLine) => boolean,
): Account[] {
  const names = new Set(breaks.filter(isWanted).map(({ name }) => name));
  return [...breaks.entries()]
    .filter(([, named]) => isWanted(named) || (named.rule.role === 'output' && names.has(named.name)))
    .slice(0, MOST_TESTS)
    .map(([index, named]) => accountOf(named, lines, breaks, index));
}

function accountOf(named: ToolLine, lines: readonly LogLine[], breaks: readonly ToolLine[], index: number): Account {
  const { at, rule, name, place } = named;
  const path = place?.path ?? null;
  let last = index;
  while (rule.tool.sharesAccounts && breaks[last + 1]?.rule === rule && breaks[last + 1]?.at === at + last + 1 - index)
    last++;
  const next = breaks.slice(last + 1, last + 4).find((other) => other.at > at + last - index)?.at ?? lines.length;
  const wrapped = rule.wraps ? wrappedLines(lines[at]?.bare ?? '', lines.slice(at + 1, next)) : 0;
  const above = startAbove(lines, named, breaks[index - 1]?.at ?? -1);
  const start = above ?? at + last - index + 1 + wrapped;
  const end = above === null ? Math.min(next, start + LONGEST_ACCOUNT) : at;
  const body = rule.role === 'mention' ? [] : bodyOf(lines.slice(start, end));
  // A line that gives the place of a panic has its message right below.
  const found = named.message ? null : messageIn(rule.role === 'output' && path ? body.slice(0, PANIC_LINES) : body);
  return {
    named,
    type: rule.role === 'unloaded' ? 'error' : 'test',
    tool: rule.tool,
    at: found ? start + found.index : at,
    from: above ?? at,
    to: Math.max(at, start + body.length - 1),
    saidUpTo: found ? start + found.index + found.length - 1 : at,
    test: { name: name || (path ?? 'a test file'), path },
    message: named.message ?? found?.text ?? '',
    place,
  };
}

/** Where the account starts, for a tool that prints it ahead of the test's name. */
function startAbove(lines: readonly LogLine[], { at, rule }: ToolLine, previous: number): number | null {
  const { startsAbove } = rule;
  if (!startsAbove) return null;
  const from = Math.max(previous + 1, at - LONGEST_ACCOUNT);
  const offset = lines.slice(from, at).findLastIndex(({ bare }) => startsAbove.test(bare));
  return offset < 0 ? null : from + offset;
}

function bodyOf(lines: readonly LogLine[]): string[] {
  const end = lines.findIndex(
    ({ text, signal, number }, at) =>
      signal === 'exit' || ENDS_A_BODY.test(text) || number > (lines[at - 1]?.number ?? number) + 1,
  );
  return lines.slice(0, end < 0 ? undefined : end).map(({ bare }) => bare.replace(BUILD_TOOL_LEVEL, ''));
}

/** When a class's set-up fails, the account is under the class's name, and the summary names the method that threw. */
function repeatsItsClass({ named, test, message }: Account, accounts: readonly Account[]): boolean {
  const owner = named.rule.role === 'mention' ? /^(\w+)\.\w+$/.exec(test?.name ?? '')?.[1] : undefined;
  const words = message.slice(-30);
  return (
    owner !== undefined &&
    accounts.some((other) => other.test?.name.endsWith(`.${owner}`) && other.message.endsWith(words))
  );
}

function byTest(accounts: readonly Account[]): Account[][] {
  const tests: Account[][] = [];
  for (const alike of groupBy(accounts, ({ test }) => test && lastWord(test)).values()) {
    const groups: Account[][] = [];
    for (const account of alike) {
      const fits = groups.filter((group) => group.every((other) => isAboutTheSameTest(account, other)));
      // Namesakes in different files are told of in the same order each time.
      const same = fits.find((group) => group.every(({ named }) => named.rule !== account.named.rule)) ?? fits[0];
      if (same) same.push(account);
      else groups.push([account]);
    }
    tests.push(...groups);
  }
  return tests;
}

function isAboutTheSameTest(a: Account, b: Account): boolean {
  if (!a.test || !b.test) return false;
  // An `output` line's path is where the test stopped, not where it is written.
  const pathOf = ({ named }: Account): string | null =>
    named.rule.role === 'output' ? null : (named.place?.path ?? null);
  if (a.named.rule === b.named.rule) return a.test.name === b.test.name && pathOf(a) === pathOf(b);
  return isSameTest({ name: a.test.name, path: pathOf(a) }, { name: b.test.name, path: pathOf(b) });
}

/** The account that says most, with the name and file from wherever the log gives them. */
function fullest(accounts: Account[]): Finding {
  const worth = ({ message, from, to, named }: Account): number =>
    Number(message !== '') *
    (2 +
      Number(to > from) +
      Number((named.rule.role === 'output' && named.place !== null) || message.startsWith('panic: ')));
  const { named: _, ...best } = bestOf(accounts, worth) as Account;
  const filed = accounts.find(({ named }) => named.place && named.rule.role !== 'output');
  const naming = accounts.filter(({ named }) => named.rule.role !== 'output');
  const introduction =
    naming.find(({ named }) => named.message) ?? naming.find(({ from }) => from === best.from) ?? naming[0];
  return {
    ...best,
    // A message such as "assertion failed" tells a reader less than the line that names the test.
    headlineAt: saysLittle(best.message) ? introduction?.named.at : undefined,
    test: filed?.test ?? (best.test && { ...best.test, path: null }),
    place: best.place ?? filed?.place ?? null,
  };
}
