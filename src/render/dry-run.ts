import type { Result } from '../result/result.js';
import { fenced, folded } from './escape.js';
import { withEscapes } from './json.js';

/** The requests that a dry run did not send. They are for the maintainer, so they stay out of the comment. */

export function dryRunText({ dryRun }: Result): string {
  return dryRun.map(({ purpose, body }) => `\nNot sent (${purpose}):\n${withEscapes(body)}\n`).join('');
}

export function dryRunMarkdown({ dryRun }: Result): string {
  return dryRun
    .map(({ purpose, body }) => `\n${folded(`Not sent: the ${purpose} request`, [fenced([body])])}\n`)
    .join('');
}
