#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' };
import { withoutCommands } from '../render/escape.js';
import { safeLine } from '../text/safe-line.js';
import { type Command, Exit, helpFor } from './command.js';

/** All are in the one bundled file, but only the chosen one is run, so triaging local files loads no GitHub client. */
const COMMANDS: Record<string, () => Promise<{ command: Command }>> = {
  pr: () => import(/* webpackMode: "eager" */ './pr.js'),
  health: () => import(/* webpackMode: "eager" */ './health.js'),
  init: () => import(/* webpackMode: "eager" */ './init.js'),
  replay: () => import(/* webpackMode: "eager" */ './replay.js'),
  calibrate: () => import(/* webpackMode: "eager" */ './calibrate/calibrate.js'),
  ask: () => import(/* webpackMode: "eager" */ './ask/ask.js'),
};

async function main(args: string[]): Promise<void> {
  const [first = '', ...rest] = args;
  if (first === '--version' || first === '-v') return void console.log(manifest.version);
  const load = Object.hasOwn(COMMANDS, first) ? COMMANDS[first] : undefined;
  const { command } = await (load ?? (() => import(/* webpackMode: "eager" */ './triage.js')))();
  if (args.includes('--help') || args.includes('-h')) return void console.log(helpFor(command));
  await command.run(load ? rest : args);
}

process.removeAllListeners('warning');
// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit());

main(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof Exit)) throw error;
  console.error(withoutCommands(`system1-triage: ${safeLine(error.message, 2_000)}`));
  process.exitCode = error.code;
});
