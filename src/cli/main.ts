#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' };
import { withoutCommands } from '../render/escape.js';
import { safeLine } from '../text/safe-line.js';
import { type Command, Exit, helpFor } from './command.js';

/** Each loads only when it is used, which keeps the default command quick to start. */
const COMMANDS: Record<string, () => Promise<{ command: Command }>> = {
  pr: () => import('./pr.js'),
  init: () => import('./init.js'),
  replay: () => import('./replay.js'),
  calibrate: () => import('./calibrate/calibrate.js'),
  ask: () => import('./ask/ask.js'),
};

async function main(args: string[]): Promise<void> {
  const [first = '', ...rest] = args;
  if (first === '--version' || first === '-v') return void console.log(manifest.version);
  const load = Object.hasOwn(COMMANDS, first) ? COMMANDS[first] : undefined;
  const { command } = await (load ?? (() => import('./triage.js')))();
  if (args.includes('--help') || args.includes('-h')) return void console.log(helpFor(command));
  await command.run(load ? rest : args);
}

process.removeAllListeners('warning');
// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit(0));

main(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof Exit)) throw error;
  console.error(withoutCommands(`system1-triage: ${safeLine(error.message, 2_000)}`));
  process.exitCode = error.code;
});
