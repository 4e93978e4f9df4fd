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

const RENDERERS = {
  text: (result) => renderTerminal(result, { colour: wantsColour() }) + dryRunText(result),
  markdown: (result) => {
    const markdown = renderComment(result) + dryRunMarkdown(result);
    return process.env.GITHUB_ACTIONS ? withoutCommands(markdown) : markdown;
  },
  json: renderJson,
} satisfies Record<string, (result: Result) => string>;

function wantsColour(): boolean {
  return process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** Checks `--format` before any work is done. */
export function printerFor(given: Arguments): (result: Result) => void {
  const render = RENDERERS[flagValue(given, 'format', oneOf('text', 'markdown', 'json')) ?? 'text'];
  return (result) => process.stdout.write(render(result));
}
