import { SETTINGS, type SettingName } from '../settings/settings.js';

export interface Flag {
  /** What stands for its value in the help. Empty for a switch. */
  value: string;
  about: string;
}

export interface Command {
  usage: string;
  /** Its own flags, and the settings that it takes as flags. */
  flags: Record<string, Flag>;
  settings: readonly SettingName[];
  run(args: string[]): Promise<void>;
}

export const WRONG_USAGE = 2;
export const NO_INPUT = 64;

/** Ends a command with a message for the user. */
export class Exit extends Error {
  constructor(
    readonly code: typeof WRONG_USAGE | typeof NO_INPUT,
    message: string,
  ) {
    super(message);
  }
}

export function flagsOf({ flags, settings }: Command): Array<[string, Flag]> {
  // A command may describe a setting in its own words.
  const fromSettings = settings
    .filter((name) => !(name in flags))
    .map((name): [string, Flag] => {
      const { flag = '', about, fallback } = SETTINGS[name];
      return [name, { value: flag, about: flag && fallback ? `${about} Default: ${fallback}.` : about }];
    });
  return [...Object.entries(flags), ...fromSettings];
}

export function helpFor(command: Command): string {
  const rows = flagsOf(command).map(([name, { value, about }]) => {
    const wrapped = about.replaceAll('`', '').replace(/(.{1,72})(?: |$)/g, '      $1\n');
    return `  --${`${name} ${value}`.trimEnd()}\n${wrapped}`;
  });
  return `${command.usage}\n\nFlags:\n${rows.join('')}`.trimEnd();
}
