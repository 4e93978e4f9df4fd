#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' };
import { withoutCommands } from '../render/escape.js';
import { safeLine } from '../text/safe-line.js';
import { type Command, Exit, helpFor, WRONG_USAGE } from './command.js';
import { inPackage, SKILL } from './manual.js';
import { command as triage } from './triage.js';

/** These are loaded only when one is named, so triaging local files loads nothing of GitHub. */
const COMMANDS: Record<string, () => Promise<{ command: Command }>> = {
  pr: () => import(/* webpackChunkName: "commands" */ './pr.js'),
  run: () => import(/* webpackChunkName: "commands" */ './run.js'),
  fix: () => import(/* webpackChunkName: "commands" */ './fix.js'),
  health: () => import(/* webpackChunkName: "commands" */ './health.js'),
  init: () => import(/* webpackChunkName: "commands" */ './init.js'),
  replay: () => import(/* webpackChunkName: "commands" */ './replay.js'),
  calibrate: () => import(/* webpackChunkName: "commands" */ './calibrate/calibrate.js'),
  ask: () => import(/* webpackChunkName: "commands" */ './ask/ask.js'),
};

async function main(args: string[]): Promise<void> {
  const [first = '', ...rest] = args;
  if (first === '--version' || first === '-v') return void console.log(manifest.version);
  const load = Object.hasOwn(COMMANDS, first) ? COMMANDS[first] : undefined;
  const command = load ? (await load()).command : triage;
  if (first === 'help' || args.includes('--help') || args.includes('-h'))
    return void console.log(
      `${helpFor(command)}\n\nManual: ${inPackage('docs/cli.md')}\nSkill for coding agents: ${inPackage(SKILL)}`,
    );
  await command.run(load ? rest : args);
}

process.removeAllListeners('warning');
// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit());

main(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof Exit)) throw error;
  console.error(withoutCommands(`system1-triage: ${safeLine(error.message, 2_000)}`));
  if (error.code === WRONG_USAGE) console.error(`Manual: ${inPackage('docs/cli.md')}`);
  process.exitCode = error.code;
});
