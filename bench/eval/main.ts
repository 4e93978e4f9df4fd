import { groupBy } from '../../src/base/collections.js';
import { parseArguments } from '../../src/cli/arguments.js';
import { type Command, Exit, helpFor, WRONG_USAGE } from '../../src/cli/command.js';
import { FLAG_SETTINGS, type Settings } from '../../src/settings/settings.js';
import { reliability } from '../figures.js';
import { evaluateBlame } from './blame.js';
import { evaluateBugs } from './bugs.js';
import { evaluateClarity, evaluateCommitMessages } from './descriptions.js';
import type { Evaluated } from './evaluated.js';
import { evaluateLogs } from './logs.js';

const TASKS: Record<string, (cases: string, settings: Settings, heldBack: boolean) => Promise<Evaluated>> = {
  logs: evaluateLogs,
  bugs: evaluateBugs,
  blame: evaluateBlame,
  clarity: evaluateClarity,
  'commit-messages': evaluateCommitMessages,
};

const command: Command = {
  usage: `Usage: npm run eval -- ${Object.keys(TASKS).join('|')} CASES [flags]\n\ndocs/accuracy.md describes the cases and the figures.`,
  flags: {
    misses: { value: '', about: 'List the cases that went wrong.' },
    'held-back': { value: '', about: "Score only the logs' held-back projects, which are otherwise left out." },
  },
  settings: FLAG_SETTINGS,
  async run(args) {
    const {
      positionals: [task = '', cases],
      settings,
      one,
    } = await parseArguments(command, args, 2);
    const evaluate = TASKS[task];
    if (!evaluate || !cases) throw new Exit(WRONG_USAGE, helpFor(command));
    const { figures, stated, misses, results } = await evaluate(cases, settings, Boolean(one('held-back')));
    if (one('misses')) console.log(misses.join('\n'));
    for (const [name, value] of Object.entries(figures)) if (value !== undefined) console.log(`${name}: ${value}`);
    // A provider that failed would otherwise be credited with the local engine's answers.
    const calls = groupBy(
      results.flatMap((result) => result.calls),
      ({ provider, status, reason }) => `${provider} ${reason ?? status}`,
    );
    console.log(`calls: ${[...calls].map(([outcome, { length }]) => `${length} ${outcome}`).join(', ')}`);
    if (stated.length > 0) console.table(reliability(stated));
  },
};

command.run(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Exit ? error.message : error);
  process.exitCode = WRONG_USAGE;
});
