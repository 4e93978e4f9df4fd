import { renderComment } from '../render/comment.js';
import { dryRunMarkdown, dryRunText } from '../render/dry-run.js';
import { withoutCommands } from '../render/escape.js';
import { renderJson } from '../render/json.js';
import { renderTerminal } from '../render/terminal.js';
import type { Result } from '../result/result.js';
import { oneOf } from '../settings/values.js';
import { type Arguments, flagValue } from './arguments.js';
import type { Flag } from './command.js';

export const FORMAT_FLAG: Flag = {
  value: 'FORMAT',
  about: '`text` (the default), `markdown` (the comment) or `json` (the result).',
};

interface Renderers<Value> {
  text(value: Value, options: { colour: boolean }): string;
  markdown(value: Value): string;
}

/** Checks `--format` before any work is done. */
export function printerOf<Value>(given: Arguments, { text, markdown }: Renderers<Value>): (value: Value) => void {
  const colour = process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  const render = {
    text: (value: Value) => text(value, { colour }),
    markdown: (value: Value) => (process.env.GITHUB_ACTIONS ? withoutCommands(markdown(value)) : markdown(value)),
    json: renderJson,
  }[flagValue(given, 'format', oneOf('text', 'markdown', 'json')) ?? 'text'];
  return (value) => process.stdout.write(render(value));
}

export function printerFor(given: Arguments): (result: Result) => void {
  return printerOf<Result>(given, {
    text: (result, options) => renderTerminal(result, options) + dryRunText(result),
    markdown: (result) => renderComment(result) + dryRunMarkdown(result),
  });
}
