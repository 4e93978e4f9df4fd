import { format } from 'node:util';
import { vi } from 'vitest';
import { ok } from '../../src/base/outcome.js';
import { Exit } from '../../src/cli/command.js';
import { entryPoints } from './entry-points.js';

/**
 * The Action and the commands, from their source and in this process, at a fraction of the cost of starting one. They read
 * the same variables and files, and call the same servers. Left out are `main.ts` and the worker process, so a test of the
 * supervisor, `--help`, standard input or what an error may print belongs with processes.ts. Only one can run at a time.
 */
export const { cli, cliResult, action, afterRun, insideRun } = entryPoints((entry, args, { input, ...options }) => {
  if (input) throw new Error('Standard input needs a process of its own: use processes.ts.');
  return asIfStarted(options, entry === 'cli' ? () => runCommand(args) : runStep);
});

const COMMANDS = {
  pr: () => import('../../src/cli/pr.js'),
  run: () => import('../../src/cli/run.js'),
  fix: () => import('../../src/cli/fix.js'),
  health: () => import('../../src/cli/health.js'),
  init: () => import('../../src/cli/init.js'),
  replay: () => import('../../src/cli/replay.js'),
  calibrate: () => import('../../src/cli/calibrate/calibrate.js'),
  ask: () => import('../../src/cli/ask/ask.js'),
};

async function runCommand(args) {
  const load = COMMANDS[args[0]];
  const { command } = await (load?.() ?? import('../../src/cli/triage.js'));
  try {
    await command.run(load ? args.slice(1) : args);
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    console.error(error.message);
    process.exitCode = error.code;
  }
}

async function runStep() {
  // Both libraries remember what they first read of the environment.
  const { context } = await import('@actions/github');
  Object.assign(context, new context.constructor());
  (await import('@actions/core')).summary._filePath = undefined;

  const { runAction } = await import('../../src/action/run.js');
  const tasks = {
    triage: (await import('../../src/run/pipeline.js')).analyse,
    health: (await import('../../src/run/health.js')).reportHealth,
  };
  // An order and its result travel to and from the worker as JSON.
  const sent = (value) => JSON.parse(JSON.stringify(value));
  await runAction(async (task, order) => ok(sent(await tasks[task](sent(order)))));
}

/** Gives `run` its own folder, variables, output and starting time. Of the real variables it gets only the PATH. */
async function asIfStarted({ cwd, env }, run) {
  const before = { cwd: process.cwd(), env: process.env };
  const printed = { stdout: '', stderr: '' };
  const print = (stream, text) => {
    printed[stream] += text;
    return true;
  };
  const spies = [
    vi.spyOn(process.stdout, 'write').mockImplementation((text) => print('stdout', text)),
    vi.spyOn(process.stderr, 'write').mockImplementation((text) => print('stderr', text)),
    vi.spyOn(console, 'log').mockImplementation((...parts) => print('stdout', `${format(...parts)}\n`)),
    vi.spyOn(console, 'error').mockImplementation((...parts) => print('stderr', `${format(...parts)}\n`)),
    vi.spyOn(performance, 'timeOrigin', 'get').mockReturnValue(Date.now()),
    vi.spyOn(process, 'emitWarning').mockImplementation(() => {}),
  ];
  process.chdir(cwd);
  process.env = { PATH: process.env.PATH, ...env };
  try {
    await run();
    return { code: process.exitCode ?? 0, ...printed };
  } finally {
    process.exitCode = undefined;
    process.env = before.env;
    process.chdir(before.cwd);
    for (const spy of spies) spy.mockRestore();
  }
}
