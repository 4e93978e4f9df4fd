import { openResult } from '../result/upgrade.js';
import { THRESHOLDS } from '../settings/settings.js';
import { decide } from '../triage/decide.js';
import { withRules } from '../triage/replay-rules.js';
import { parseArguments } from './arguments.js';
import { type Command, Exit, NO_INPUT, WRONG_USAGE } from './command.js';
import { FORMAT_FLAG, printerFor } from './print.js';
import { readText } from './read-text.js';

export const command: Command = {
  usage: `Usage: system1-triage replay RESULT.json [thresholds] [--rules YAML]

Decides and renders a saved result again, with no new call. A threshold that
is not given stays as it was saved, and rules are tried on what the result holds.`,
  flags: { format: FORMAT_FLAG },
  settings: [...Object.values(THRESHOLDS), 'rules'],
  async run(args) {
    const given = await parseArguments(command, args, 1);
    const [path] = given.positionals;
    if (path === undefined) throw new Exit(WRONG_USAGE, 'replay needs a result file.');
    const print = printerFor(given);
    const opened = openResult(await readText(path));
    if (!opened.ok) throw new Exit(NO_INPUT, `${path} is ${opened.reason}.`);
    const saved = opened.value;
    const changed = Object.entries(THRESHOLDS).flatMap(([key, name]) =>
      given.has(name) ? [[key, given.settings[name]]] : [],
    );
    const { commentOnSize, rules } = given.settings;
    const policy = { ...saved.policy, ...Object.fromEntries(changed), ...(commentOnSize ? { commentOnSize } : {}) };
    print(decide(withRules(saved, rules), policy));
  },
};
