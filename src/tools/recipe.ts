import type { Offer } from '../failure/failure.js';

/** How to put together a command for the reader to paste, as data. `commands/offer.ts` follows it. */
export interface Recipe {
  does: Offer['does'];
  program: Program;
  /**
   * The program's arguments. A recipe that lacks one of its `{values}` is passed over, unless that value is inside
   * `[brackets]`, which are then left out. Each word is quoted for the shell once it is filled in. The values are:
   *
   * - `{name}`, `{path}` and `{line}` of the test, and the groups that `name`, `above` and `below` capture;
   * - `{pattern}`: a regular expression for the group `test`, or else for the whole name. `{pathPattern}` is one for the path;
   * - `{files}`: every file in which the tool found the same sort of thing;
   * - `{options}`: what `Program.keeps` or `drops` leaves of the step's own arguments. They come first unless this says where.
   *
   * A value with three dots, `{target...}`, is several words.
   */
  args: string;
  /** The test's name must match one of these. */
  name?: readonly RegExp[];
  /** The finding's message must match this. */
  message?: RegExp;
  /** A line near the finding, or among the step's last, must match this. */
  when?: RegExp;
  /** The nearest line that matches, going up or down from the start of the finding. */
  above?: RegExp;
  below?: RegExp;
  /** A group that must have been captured, though `args` has no use for it. */
  needs?: string;
  /** A file in the folder where it runs. */
  manifest?: string | undefined;
  /** What the tool prints between a suite and its test, and what stands for it in `{pattern}`. */
  levels?: readonly [printed: string, inPattern: string];
}

export interface Program {
  /** Matches the start of a command that runs it, without the folder that it is in. */
  pattern: RegExp;
  /** How to start it when the log does not show that. Without this it must show, as for a format that several tools print. */
  start?: string;
  /** Whose package manager it is started through. */
  ecosystem?: Ecosystem;
  /** Of the step's own arguments, only these stay. */
  keeps?: RegExp;
  /** Or all but these do. */
  drops?: RegExp;
}

export type Ecosystem = 'node' | 'python' | 'ruby';

/** A program whose command is only its name. */
export function programNamed(start: string, rest: Omit<Program, 'pattern' | 'start'> = {}): Program {
  return { pattern: new RegExp(`^${start}`), start, ...rest };
}

/** Matches the named options where they stand in a command. `valued` ones are followed by a value. */
export function options({ valued = '', bare = '' }: { valued?: string; bare?: string }): RegExp {
  const value = String.raw`(?:"[^"]*"|'[^']*'|[^\s"'])+`;
  const forms = [valued && `(?:${valued})[= ]${value}`, bare && `(?:${bare})(?:=${value})?`].filter(Boolean);
  return new RegExp(`(?<=^| )(?:${forms.join('|')})(?= |$)`, 'g');
}

const MANIFESTS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(['npm', 'yarn', 'bun'].map((name) => [name, 'package.json'])),
  ...Object.fromEntries(['uv', 'poetry', 'pdm'].map((name) => [name, 'pyproject.toml'])),
  ...{ pipenv: 'Pipfile', cargo: 'Cargo.toml', bundle: 'Gemfile', composer: 'composer.json' },
};

/** Offers `start args` when a line matches `when`. */
export function fix(when: RegExp, start: string, args: string): Recipe {
  return { does: 'fix', when, program: programNamed(start), args, manifest: MANIFESTS[start] };
}
