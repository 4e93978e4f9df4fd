import { READING_SETTINGS } from '../settings/settings.js';
import { parseArguments } from './arguments.js';
import type { Command } from './command.js';
import { ANSWER_FLAGS, answererFor } from './github/answer.js';
import { triageRun } from './github/triage-run.js';

export const command: Command = {
  usage: `Usage: system1-triage run URL | ID [--exit-code] [--show N] [flags]

Triages one workflow run, or one job, whatever started it. It only reads. An ID
is looked for in this checkout's repository. The token is found as for pr.`,
  flags: ANSWER_FLAGS,
  settings: READING_SETTINGS,
  async run(args) {
    const given = await parseArguments(command, args, 1);
    const answer = answererFor(given);
    await answer(await triageRun(given));
  },
};
