import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import { annotationsOf } from '../render/annotations.js';
import { renderComment } from '../render/comment.js';
import { dryRunMarkdown, dryRunText } from '../render/dry-run.js';
import { link, prose, withoutCommands } from '../render/escape.js';
import { renderJson } from '../render/json.js';
import { outputsOf } from '../render/outputs.js';
import { renderTerminal } from '../render/terminal.js';
import type { Result } from '../result/result.js';
import { messageOf } from '../text/words.js';

/** Everything that this step hands to the runner. */

export function warn(message: string): void {
  core.warning(withoutCommands(message), { title: 'CI triage' });
}

/** For an event that asks for nothing. */
export function ignore(why: string): Promise<void> {
  return handOver({ log: withoutCommands(why), result: null, outputs: () => [], summary: `${prose(why)}\n` });
}

export function annotate(result: Result): void {
  for (const { message, ...place } of annotationsOf(result)) core.notice(message, place);
}

export function report(result: Result, commentUrl: string, warnings: readonly string[]): Promise<void> {
  const asides = warnings.map((warning) => `\n> ${prose(warning)}\n`);
  const issues = result.issues.map(({ did, number, url }) => `\n> ${link(`Issue ${number}`, url)} was ${did}.\n`);
  return handOver({
    log: renderTerminal(result, { colour: false }) + dryRunText(result),
    result,
    outputs: (resultFile) => outputsOf(result, { commentUrl, resultFile }),
    summary: renderComment(result) + [...issues, ...asides].join('') + dryRunMarkdown(result),
  });
}

interface StepResults {
  log: string;
  result: object | null;
  outputs(resultFile: string): Array<[string, string]>;
  summary: string;
}

/** One of these that cannot be written costs only itself. */
export async function handOver({ log, result, outputs, summary }: StepResults): Promise<void> {
  core.info(log);
  let resultFile = '';
  await attempt('result file', () => {
    if (!result) return;
    const path = join(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'system1-triage-')), 'result.json');
    writeFileSync(path, renderJson(result));
    resultFile = path;
  });
  await attempt('outputs', () => {
    for (const [name, value] of outputs(resultFile)) core.setOutput(name, value);
  });
  // Old GitHub Enterprise Servers have no summary.
  if (process.env.GITHUB_STEP_SUMMARY) await attempt('summary', () => core.summary.addRaw(summary).write());
}

async function attempt(what: string, write: () => unknown): Promise<void> {
  try {
    await write();
  } catch (error) {
    warn(`The ${what} could not be written: ${messageOf(error)}`);
  }
}
