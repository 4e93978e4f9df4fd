import { memoised } from '../base/collections.js';
import { type Location, locate } from '../failure/frames.js';
import type { Role, Tool, ToolLine, ToolRule } from '../tools/tool.js';
import { type LogLine, PATH_RULES } from './log-line.js';

/** One line is only one of these. */
const EXCLUSIVE: ReadonlySet<Role> = new Set([
  'failure',
  'mention',
  'output',
  'flaky',
  'unloaded',
  'diagnostic',
  'warning',
  'verdict',
]);
const REPORTS_A_FINDING: ReadonlySet<Role> = new Set(['diagnostic', 'warning', 'verdict']);
const MOST_WRAPPED_LINES = 8;
const PLACE_WITHIN_LINES = 2;
const MESSAGE_WITHIN_LINES = 3;
/** A tool that also gives places below its findings has its `file` line right above the finding. */
const FILE_WITHIN_LINES = 2;

const placeRuleOf = memoised((tool: Tool) => tool.patterns.find(({ role }) => role === 'place'));

/** Reads a section's tool lines in order, each in the light of its tool's latest heading and file. */
export function toolLinesOf(lines: readonly LogLine[], script: readonly string[]): ToolLine[] {
  const found: ToolLine[] = [];
  const headings = new Map<Tool, string>();
  const files = new Map<Tool, ToolLine>();
  const pathRules = pathRulesFor(lines, script);
  for (const [at, { bare, tools }] of lines.entries()) {
    let claimed = false;
    const paths = pathRules.length > 0 ? pathRules.filter(({ pattern }) => pattern.test(bare)) : pathRules;
    for (const rule of paths.length > 0 ? [...paths, ...tools] : tools) {
      const { role, tool, under } = rule;
      if ((claimed && EXCLUSIVE.has(role)) || (under && !under.test(headings.get(tool) ?? ''))) continue;
      const file = files.get(tool);
      const isStale = file && placeRuleOf(tool) && at - file.at > FILE_WITHIN_LINES;
      const read = capture(rule, bare, at, isStale ? null : file?.place);
      if (role === 'heading') headings.set(tool, bare);
      if (role === 'file') files.set(tool, read);
      if (rule.wraps) read.name = unwrapped(read.name, lines.slice(at + 1, at + MOST_WRAPPED_LINES));
      if (!read.place && REPORTS_A_FINDING.has(role) && placeRuleOf(tool)) {
        read.place = placeBelow(lines, at, tool);
        // Without its place, such a line could be any tool's.
        if (!read.place && role !== 'verdict') continue;
      }
      claimed ||= EXCLUSIVE.has(role);
      found.push(rule.messageBelow ? withMessageBelow(read, lines) : read);
    }
  }
  return found;
}

function pathRulesFor(lines: readonly LogLine[], script: readonly string[]): ToolRule[] {
  const seen = new Set<Tool>();
  for (const { tools } of lines) for (const { tool } of tools) seen.add(tool);
  return PATH_RULES.filter(({ tool }) => seen.has(tool) || script.some((line) => tool.onlyInStep?.test(line)));
}

function capture(rule: ToolRule, bare: string, at: number, file?: Location | null): ToolLine {
  const groups = rule.pattern.exec(bare)?.groups ?? {};
  const { name = '', suite = '', path, line, message, failed = 0, errors = 0, passed = 0, runs = 1 } = groups;
  const number = line ? Number(line) : null;
  return {
    at,
    text: bare,
    rule,
    name: name.trim(),
    suite,
    place: path ? locate(path, number) : file ? { ...file, line: number ?? file.line } : null,
    message: message?.trim() || null,
    // Some tools say only "ok".
    totals: { failed: Number(failed) + Number(errors), passed: Number.isNaN(Number(passed)) ? 1 : Number(passed) },
    runs: Number(runs),
  };
}

function placeBelow(lines: readonly LogLine[], at: number, tool: Tool): Location | null {
  for (const { bare, tools } of lines.slice(at + 1, at + 1 + (placeRuleOf(tool)?.within ?? PLACE_WITHIN_LINES))) {
    const rule = tools.find((each) => each.tool === tool && each.role === 'place');
    if (rule) return capture(rule, bare, at).place;
  }
  return null;
}

function withMessageBelow(read: ToolLine, lines: readonly LogLine[]): ToolLine {
  const below = lines.slice(read.at + 1, read.at + 1 + MESSAGE_WITHIN_LINES);
  const offset = below.findIndex(({ bare }) => /\p{L}/u.test(bare));
  const message = below[offset]?.bare.replace(/^[\s•|]{1,200}/, '');
  return message ? { ...read, at: read.at + 1 + offset, message } : read;
}

export function wrappedLines(name: string, below: readonly LogLine[]): number {
  const near = below.slice(0, MOST_WRAPPED_LINES).map(({ bare }) => bare);
  // A suite's own name may end in a colon too. Each level below it is indented further than an error is.
  const levels = near.findIndex((line, at) => !line.startsWith(' '.repeat(7 + 2 * at)));
  const nested = near.slice(0, levels < 0 ? undefined : levels).findLastIndex((line) => line.endsWith(':')) + 1;
  return nested || (name.endsWith(':') ? 0 : near.findIndex((line) => line.endsWith(':')) + 1);
}

function unwrapped(name: string, below: readonly LogLine[]): string {
  const rest = below.slice(0, wrappedLines(name, below)).map(({ bare }) => bare.trim());
  return [name, ...rest].join(' ').replace(/:$/, '');
}
