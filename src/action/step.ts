import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import { annotationsOf } from '../render/annotations.js';
import { renderComment } from '../render/comment.js';
import { dryRunMarkdown, dryRunText } from '../render/dry-run.js';
import { prose, withoutCommands } from '../render/escape.js';
import { renderJson } from '../render/json.js';
import { outputsOf } from '../render/outputs.js';
import { renderTerminal } from '../render/terminal.js';
import type { Result } from '../result/result.js';
import { messageOf } from '../text/words.js';

/** Everything that this step hands to the runner. */

export function warn(message: string): void {
  core.warning(withoutCommands(message), { title: 'CI triage' });
}

export function annotate(result: Result): void {
  for (const { message, ...place } of annotationsOf(result)) core.notice(message, place);
}

/** The log, the result file, the outputs and the summary. One that cannot be written costs only itself. */
export async function report(result: Result, commentUrl: string, warnings: readonly string[]): Promise<void> {
  core.info(renderTerminal(result, { colour: false }) + dryRunText(result));
  let resultFile = '';
  await attempt('result file', () => {
    const path = join(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'system1-triage-')), 'result.json');
    writeFileSync(path, renderJson(result));
    resultFile = path;
  });
  await attempt('outputs', () => {
    for (const [name, value] of outputsOf(result, { commentUrl, resultFile })) core.setOutput(name, value);
  });
  // Old GitHub Enterprise Servers have no summary.
  if (!process.env.GITHUB_STEP_SUMMARY) return;
  const asides = warnings.map((warning) => `\n> ${prose(warning)}\n`);
  await attempt('summary', () =>
    core.summary.addRaw(renderComment(result) + asides.join('') + dryRunMarkdown(result)).write(),
  );
}

async function attempt(what: string, write: () => unknown): Promise<void> {
  try {
    await write();
  } catch (error) {
    warn(`The ${what} could not be written: ${messageOf(error)}`);
  }
}
