import { parseArgs } from 'node:util';
import { readSettings, SETTINGS, type SettingName, type Settings } from '../settings/settings.js';
import type { Parser } from '../settings/values.js';
import { HOSTS, isHost } from '../system1/remote/hosts.js';
import { messageOf } from '../text/words.js';
import { type Command, Exit, flagsOf, WRONG_USAGE } from './command.js';
import { readText } from './read-text.js';

export interface Arguments {
  settings: Settings;
  positionals: string[];
  /** Every value given for a flag. A switch gives `true`. */
  all(flag: string): string[];
  /** The last value given. */
  one(flag: string): string | undefined;
  has(flag: string): boolean;
}

export async function parseArguments(command: Command, args: string[], mostPositionals = 0): Promise<Arguments> {
  const { values, positionals } = split(command, args);
  const extra = positionals[mostPositionals];
  if (extra !== undefined) throw new Exit(WRONG_USAGE, `Unexpected "${extra}". Quote globs, and see --help.`);

  const all = (flag: string): string[] => [values[flag] ?? []].flat().map(String);
  const one = (flag: string): string | undefined => all(flag).at(-1);
  const fromFiles = new Map<string, string>();
  for (const name of command.settings.filter((each) => SETTINGS[each].flag === 'YAML' && one(each)?.startsWith('@'))) {
    // The manual and `health` show such a value under its name, as a workflow has it, and people save that whole.
    const saved = await readText(one(name)?.slice(1) ?? '', WRONG_USAGE);
    fromFiles.set(name, saved.replace(new RegExp(`^\\s*${name}: *\\|-? *\\r?\\n`), '# \n'));
  }
  const { settings, problems } = await readSettings((name) => {
    if (SETTINGS[name].flag === undefined) return secretFromEnvironment(name, one);
    return ['GLOB', 'PREFIX', 'PART'].includes(SETTINGS[name].flag ?? '')
      ? all(name).join('\n')
      : (fromFiles.get(name) ?? one(name));
  });
  if (problems[0]) throw new Exit(WRONG_USAGE, problems[0].message);
  if (settings.assess.includes('health'))
    throw new Exit(
      WRONG_USAGE,
      'On the command line, the health report is a command of its own: system1-triage health',
    );
  return { settings, positionals, all, one, has: (flag) => one(flag) !== undefined };
}

/** Secrets have no flags, which would show in the list of processes. */
function secretFromEnvironment(name: SettingName, one: Arguments['one']): string | undefined {
  const { env } = process;
  const provider = one('provider')?.trim().toLowerCase() ?? '';
  if (name === 'token') return env.GITHUB_TOKEN || env.GH_TOKEN;
  if (name === 'api-key')
    return env.SYSTEM1_API_KEY || (isHost(provider) ? env[HOSTS[provider].keyVariable ?? ''] : undefined);
  if (name === 'explain-api-key')
    return env.SYSTEM2_API_KEY || (one('explain-url') ? undefined : env.OPENROUTER_API_KEY);
  return undefined;
}

/** A command's own flag, read as a setting would be. */
export function flagValue<Value>({ one }: Arguments, flag: string, parse: Parser<Value>): Value | undefined {
  const typed = one(flag);
  const parsed = typed === undefined ? undefined : parse(typed.trim());
  if (parsed && !parsed.ok) throw new Exit(WRONG_USAGE, `--${flag} is "${typed}": expected ${parsed.reason}.`);
  return parsed?.value;
}

function split(command: Command, args: string[]): ReturnType<typeof parseArgs> {
  const options = flagsOf(command).map(([name, { value }]) => [
    name,
    { type: value ? 'string' : 'boolean', multiple: true },
  ]);
  try {
    return parseArgs({
      args: withoutSwitchValues(command, args),
      options: Object.fromEntries(options),
      allowPositionals: true,
    });
  } catch (error) {
    throw new Exit(WRONG_USAGE, `${messageOf(error).replace(/\. To specify a positional.*/s, '.')} See --help.`);
  }
}

/** A switch may be written as the Action's input is: `--labels true`, or `--labels=false`. */
function withoutSwitchValues(command: Command, args: string[]): string[] {
  const switches = flagsOf(command)
    .filter(([, { value }]) => !value)
    .map(([name]) => `--${name}`);
  const words = args.flatMap((arg) =>
    switches.some((name) => arg.startsWith(`${name}=`)) ? arg.split('=', 2) : [arg],
  );
  return words.filter((word, at) => {
    if (switches.includes(word)) return words[at + 1] !== 'false';
    return !(switches.includes(words[at - 1] ?? '') && (word === 'true' || word === 'false'));
  });
}
