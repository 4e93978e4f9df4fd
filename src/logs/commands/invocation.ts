import { memoised } from '../../base/collections.js';
import { parseScript, within } from '../../shell/parse.js';
import { programsIn } from '../../shell/programs/index.js';
import { type Command, isVariable, nameOf, textOf, type Word } from '../../shell/script.js';
import { isHarmlessVariable } from '../../shell/variables.js';
import type { Ecosystem, Program } from '../../tools/recipe.js';
import type { Section } from '../sections.js';
import { scriptOf } from '../step-script.js';
import type { Context } from './context.js';
import { commandsEchoed, echoesIn, scriptAbove } from './echoes.js';

/** How this project starts a program. */
export interface Invocation {
  /** Up to the program's own name, as in `uv run pytest`. It is shell text already. */
  start: string;
  /** The step's own arguments that still apply, likewise. */
  options: string;
  /** Where the script went before it, if anywhere. */
  folder: string | null;
  /** `start` itself goes to a package of the workspace. */
  choosesPackage: boolean;
}

type Start = Pick<Invocation, 'start' | 'options'>;

/** A coverage wrapper would fail a run of one test for missing its threshold. */
const COVERAGE_WRAPPER = /(?<=^| )(?:(?:nyc|c8)(?: .*)?$|(?:python[\d.]* -m )?coverage run(?: .*)?(?= -m$))/;
const FINDS_ITS_OWN_PROGRAMS = /^(?:npx|bunx|node|npm|pnpm|yarn|bun|uvx?|poetry|pdm|bundle)$/;
const FOLDER_OPTION = /^(?:npm|pnpm|yarn|bun|make) (?:.* )?(?:--prefix|--cwd|--dir|--directory|-C)[= ]([\w./-]+)/;
const PACKAGE_OPTION = / (?:--filter|-F|--workspace|workspace|--prefix|--cwd|--dir|--directory|-C)[= ]\S/;
const MOST_ECHOES_TRIED = 20;

/** The first that fits a command of the step. `$1` is what it captured. */
const PACKAGE_MANAGERS: Record<Ecosystem, { usual: string; known: ReadonlyArray<readonly [RegExp, string]> }> = {
  node: {
    usual: 'npx',
    known: [
      [/^pnpm (?:.* )?(?:--filter|-F)[= ]([\w@/-]+)(?: .*)?$/, 'pnpm --filter $1 exec'],
      [/^pnpm .*/, 'pnpm exec'],
      [/^yarn workspace ([\w@/.-]+) .*/, 'yarn workspace $1'],
      [/^yarn .*/, 'yarn'],
      [/^bunx? .*/, 'bunx'],
      [/^npm (?:.* )?(?:--workspace|-w)[= ]([\w@/.-]+)(?: .*)?$/, 'npx --workspace $1'],
    ],
  },
  python: { usual: '', known: [[/^(uv|poetry|pdm|pipenv|pixi|rye) run .*/, '$1 run']] },
  ruby: { usual: '', known: [[/^(?:bundle|bin\/\w+) .*/, 'bundle exec']] },
};

/** The ways to start the program, the closest to what the step did first. None if the log does not show that it ran. */
export function invocationsOf(program: Program, context: Context, knowsFolder: boolean): Invocation[] {
  const { section } = context;
  const script = ownCommands(section);
  const folder = folderOf(script.at(-1));
  const launcher = launcherIn(section, program.ecosystem, knowsFolder);

  const written = script.flatMap((command) => {
    const found = startIn(command, program);
    return found ? [{ ...found, folder: PACKAGE_OPTION.test(found.start) ? null : folderOf(command) }] : [];
  })[0];
  const echoed = echoedStart(program, context);
  // `yarn jest` may be a package script, and what that ran in turn says more than its name does.
  const isScriptsName = echoed && /^(?:pnpm|yarn|bun) (?:run )?\S+$/.test(written?.start ?? '');
  return [
    isScriptsName ? null : written,
    echoed && { start: through(launcher, echoed.start), options: echoed.options, folder },
    program.start ? { start: through(launcher, program.start), options: '', folder } : null,
  ].flatMap((found) => (found ? [{ ...found, choosesPackage: choosesPackage(found.start) }] : []));
}

function echoedStart(program: Program, { section, finding }: Context): Start | null {
  let chosen: (Start & { at: number }) | null = null;
  for (const echo of echoesIn(section)
    .filter(({ at }) => at <= finding.at)
    .slice(-MOST_ECHOES_TRIED)) {
    const found = commandsEchoed(echo)
      .map((command) => startIn(command, program))
      .findLast(Boolean);
    if (!found) continue;
    // Until a test runner has printed its totals, whatever looks like another run of it was printed by a test.
    const since = section.lines.slice(chosen?.at ?? echo.at, echo.at);
    const isTesting =
      finding.test && since.length > 0 && !since.some(({ tools }) => tools.some(({ role }) => role === 'totals'));
    if (!echo.isBare || !isTesting) chosen = { ...found, at: echo.at };
  }
  return chosen;
}

function ownCommands({ step }: Section): Command[] {
  return scriptOf(step).commands.filter((command) => !/^(?:cd|pushd|popd)$/.test(nameOf(command)));
}

export function choosesPackage(command: string): boolean {
  return /^(?:\w+=\S* )*(?:np[mx]|pnpm|yarn|bun|make|uv|poetry|go) /.test(command) && PACKAGE_OPTION.test(command);
}

export function folderOf(command: Command | undefined): string | null {
  return (command && within(command.folder, FOLDER_OPTION.exec(textOf(command.words))?.[1] ?? '.')) || null;
}

/** A saved log has no script, but a prompt or a package manager's banner may say what started it. */
const commandsShown = memoised((section: Section): Command[] =>
  echoesIn(section)
    .slice(0, MOST_ECHOES_TRIED)
    .flatMap((echo) => parseScript(scriptAbove(section, echo) ?? echo.text).commands),
);

export function launcherIn(section: Section, ecosystem: Ecosystem | undefined, knowsFolder: boolean): string {
  if (!ecosystem) return '';
  const own = ownCommands(section);
  const script = own.length > 0 ? own : commandsShown(section);
  const { usual, known } = PACKAGE_MANAGERS[ecosystem];
  const commands = script.map(({ words }) => textOf(words.filter(({ value }) => !isVariable(value)))).reverse();
  // Going to the folder is plainer than naming its package, and is right for a filter that chose several.
  const usable = known.filter(([, launcher]) => !knowsFolder || !PACKAGE_OPTION.test(launcher));
  const launchers = commands.flatMap((command) =>
    usable
      .filter(([pattern]) => pattern.test(command))
      .map(([pattern, launcher]) => command.replace(pattern, launcher)),
  );
  return launchers[0] ?? usual;
}

export function through(launcher: string, start: string): string {
  const words = parseScript(start).commands[0]?.words.map(({ text }) => text) ?? [];
  const first = words.findIndex((word) => !isVariable(word));
  const name = words[first] ?? '';
  const needsNone = launcher === '' || FINDS_ITS_OWN_PROGRAMS.test(name) || /^[^@].*\//.test(name);
  return needsNone ? start : words.toSpliced(first, 0, launcher).join(' ');
}

const patternOf = memoised(
  ({ pattern }: Program) => new RegExp(`${pattern.source}(?:\\.(?:[cm]?js|cmd|bat|exe))?(?= |$)`),
);

/** The job's own variables would be empty or wrong on the reader's machine, so they are left out. */
export function wordsToKeep({ words }: Command): Word[] {
  return words.filter(({ value, literal }, at) => {
    const isSetForIt = words
      .slice(0, at + 1)
      .every((word) => isVariable(word.value) || /^(?:cross-)?env$/.test(word.value));
    return !isSetForIt || !isVariable(value) || (literal && isHarmlessVariable(value));
  });
}

/** Null unless the command runs the program, by itself or through launchers that the gate knows. */
function startIn(command: Command, program: Program): Start | null {
  const words = wordsToKeep(command);
  for (const at of programsIn(words.map(({ value }) => value)).reverse()) {
    const [, path = '', text = ''] = /^(\S*[/\\])?(.*)$/s.exec(textOf(words.slice(at))) ?? [];
    const matched = patternOf(program).exec(text)?.[0];
    if (!matched) continue;
    const rest = text.slice(matched.length).trim();
    if (/^(?:--version|-V|install)$/.test(rest)) return null;
    const launcher = textOf(words.slice(0, at)).replace(COVERAGE_WRAPPER, (wrapper) =>
      wrapper.includes('coverage run') ? 'python' : '',
    );
    const start = `${launcher.trim()} ${/^[\w.][\w./@-]*$/.test(path) ? path : ''}${matched}`.trim();
    return { start, options: optionsOf(program, rest) };
  }
  return null;
}

function optionsOf({ keeps, drops }: Program, given: string): string {
  if (!drops) return (keeps ? (given.match(keeps) ?? []) : []).join(' ');
  return given
    .replace(drops, '\n')
    .replace(/ *\n[\n ]*/g, ' ')
    .trim();
}
