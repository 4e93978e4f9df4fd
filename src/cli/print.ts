import { renderComment } from '../render/comment.js';
import { dryRunMarkdown, dryRunText } from '../render/dry-run.js';
import { withoutCommands } from '../render/escape.js';
import { renderJson } from '../render/json.js';
import { renderTerminal } from '../render/terminal.js';
import type { Result } from '../result.js';
import { type Arguments, Exit, type Flag, WRONG_USAGE } from './command.js';

export const FORMAT_FLAG: Flag = {
  value: 'FORMAT',
  about: '`text` (the default), `markdown` (the comment) or `json` (the result).',
};

const RENDERERS: Record<string, (result: Result) => string> = {
  text: (result) => renderTerminal(result, { colour: wantsColour() }) + dryRunText(result),
  markdown: (result) => {
    const markdown = renderComment(result) + dryRunMarkdown(result);
    return process.env.GITHUB_ACTIONS ? withoutCommands(markdown) : markdown;
  },
  json: renderJson,
};

function wantsColour(): boolean {
  return process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** Checks `--format` before any work is done. */
export function printerFor({ one }: Arguments): (result: Result) => void {
  const format = one('format')?.trim().toLowerCase() ?? 'text';
  const render = Object.hasOwn(RENDERERS, format) ? RENDERERS[format] : undefined;
  if (!render) throw new Exit(WRONG_USAGE, `--format is "${format}": expected text, markdown or json.`);
  return (result) => process.stdout.write(render(result));
}
