import { type Location, locate } from '../failure/locations.js';
import type { LogLine, ToolRule } from './log-line.js';
import type { Role, Tool } from './tools/tool.js';

/** A line that a tool's pattern claims, with what the pattern captured. */
export interface ToolLine {
  /** Its place among the section's lines. */
  at: number;
  rule: ToolRule;
  name: string;
  place: Location | null;
  message: string | null;
  totals: { failed: number; passed: number };
}

/** One line is only one of these. */
const EXCLUSIVE: ReadonlySet<Role> = new Set([
  'failure',
  'mention',
  'output',
  'flaky',
  'unloaded',
  'diagnostic',
  'warning',
]);
const MOST_WRAPPED_LINES = 8;
const PLACE_WITHIN_LINES = 2;

/** Reads a section's tool lines in order, each in the light of its tool's latest heading and file. */
export function toolLinesOf(lines: readonly LogLine[]): ToolLine[] {
  const found: ToolLine[] = [];
  const headings = new Map<Tool, string>();
  const files = new Map<Tool, Location | null>();
  for (const [at, { bare, tools }] of lines.entries()) {
    let claimed = false;
    for (const rule of tools) {
      const { role, tool, under } = rule;
      if ((claimed && EXCLUSIVE.has(role)) || (under && !under.test(headings.get(tool) ?? ''))) continue;
      const read = capture(rule, bare, at, files.get(tool));
      if (role === 'heading') headings.set(tool, bare);
      if (role === 'file') files.set(tool, read.place);
      if (rule.wraps) read.name = unwrapped(read.name, lines.slice(at + 1, at + MOST_WRAPPED_LINES));
      if (!read.place && role === 'diagnostic' && tool.patterns.some((each) => each.role === 'place')) {
        read.place = placeBelow(lines, at, tool);
        if (!read.place) continue;
      }
      claimed ||= EXCLUSIVE.has(role);
      found.push(read);
    }
  }
  return found;
}

function capture(rule: ToolRule, bare: string, at: number, file?: Location | null): ToolLine {
  const { name = '', path, line, message, failed = 0, errors = 0, passed = 0 } = rule.pattern.exec(bare)?.groups ?? {};
  const number = line ? Number(line) : null;
  return {
    at,
    rule,
    name: name.trim(),
    place: path ? locate(path, number) : file ? { ...file, line: number } : null,
    message: message?.trim() || null,
    // Some tools say only "ok".
    totals: { failed: Number(failed) + Number(errors), passed: Number.isNaN(Number(passed)) ? 1 : Number(passed) },
  };
}

function placeBelow(lines: readonly LogLine[], at: number, tool: Tool): Location | null {
  for (const { bare, tools } of lines.slice(at + 1, at + 1 + PLACE_WITHIN_LINES)) {
    const rule = tools.find((each) => each.tool === tool && each.role === 'place');
    if (rule) return capture(rule, bare, at).place;
  }
  return null;
}

export function wrappedLines(name: string, below: readonly LogLine[]): number {
  return name.endsWith(':') ? 0 : below.slice(0, MOST_WRAPPED_LINES).findIndex(({ bare }) => bare.endsWith(':')) + 1;
}

function unwrapped(name: string, below: readonly LogLine[]): string {
  const rest = below.slice(0, wrappedLines(name, below)).map(({ bare }) => bare.trim());
  return [name, ...rest].join(' ').replace(/:$/, '');
}
