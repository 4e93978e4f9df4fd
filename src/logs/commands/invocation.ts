import { memoised } from '../../base/collections.js';
import { commandsOn, joinedLines, unquoted } from '../../text/shell.js';
import type { Section } from '../sections.js';
import type { Ecosystem, Program } from '../tools/recipe.js';
import { echoesIn, scriptAbove } from './echoes.js';
import { fromTheRoot, isPortable, isSafe } from './safety.js';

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

interface Command {
  words: string[];
  folder: string | null;
}

const LAUNCHER =
  /^(?:env|cross-env|dotenv|time|timeout|xvfb-run|npx|bunx|uvx|nyc|c8|node|tsx|php|py|python[\d.]*|fvm|coverage run|bundle exec|(?:uv|poetry|pdm|pipenv|hatch|pixi|rye|conda|pipx|micromamba) run|mise exec|docker[ -]compose (?:run|exec)|npm exec|bun x|(?:pnpm|yarn)(?!.* run$))(?: |$)(?!(?:.* )?(?:install|add)\b)/;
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

const commandsOfScript = memoised(({ script }: Section['step']): Command[] => {
  let folder: string | null = null;
  return joinedLines(script)
    .flatMap(commandsOn)
    .flatMap((words) => {
      const [first, target = ''] = words;
      if (first !== 'cd' && first !== 'pushd' && first !== 'popd')
        return [{ words, folder: within(folder, FOLDER_OPTION.exec(words.join(' '))?.[1] ?? '.') }];
      folder = first === 'popd' ? null : within(folder, unquoted(target));
      return [];
    });
});

/** A folder that cannot be followed, such as one in a variable, leaves the place unknown. */
function within(folder: string | null, target: string): string | null {
  if (!/^[\w.][\w ./@-]*$/.test(target)) return null;
  const parts = folder?.split('/') ?? [];
  for (const part of target.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/') || null;
}

/** Null when the log neither shows the program being run, nor proves it by its format. */
export function invocationOf(program: Program, section: Section, at: number, knowsFolder: boolean): Invocation | null {
  const script = commandsOfScript(section.step);
  const { folder } = script.at(-1) ?? { folder: null };
  const launcher = launcherFor(program.ecosystem, script.length > 0 ? script : commandsShown(section), knowsFolder);
  const made = (start: string, options: string, place: string | null): Invocation => ({
    start,
    options,
    folder: place,
    choosesPackage: PACKAGE_OPTION.test(start),
  });

  // What a package script ran in turn says more than the script's name does.
  const echoed = echoesIn(section)
    .filter((echo) => echo.at <= at)
    .slice(-MOST_ECHOES_TRIED)
    .flatMap(({ text }) => commandsOn(text))
    .map((words) => split(program, words))
    .findLast(Boolean);
  const written = script.flatMap((each) => {
    const found = split(program, each.words);
    return found ? [{ ...found, folder: PACKAGE_OPTION.test(found.start) ? null : each.folder }] : [];
  })[0];
  if (written && (!echoed || !/^(?:pnpm|yarn) \S+$/.test(written.start)))
    return made(written.start, written.options, written.folder);
  if (echoed) return made(through(launcher, echoed.start), echoed.options, folder);
  return program.start ? made(through(launcher, program.start), '', folder) : null;
}

/** A saved log has no script, but a prompt or a package manager's banner may say what started it. */
const commandsShown = memoised(
  (section: Section): Array<Pick<Command, 'words'>> =>
    echoesIn(section)
      .slice(0, MOST_ECHOES_TRIED)
      .flatMap((echo) => commandsOn(scriptAbove(section, echo) ?? echo.text))
      .map((words) => ({ words })),
);

function launcherFor(
  ecosystem: Ecosystem | undefined,
  script: ReadonlyArray<Pick<Command, 'words'>>,
  knowsFolder: boolean,
): string {
  if (!ecosystem) return '';
  const { usual, known } = PACKAGE_MANAGERS[ecosystem];
  const commands = script.map(({ words }) => words.filter((word) => !isAssignment(word)).join(' ')).reverse();
  // Going to the folder is plainer than naming its package, and is right for a filter that chose several.
  const usable = known.filter(([, launcher]) => !knowsFolder || !PACKAGE_OPTION.test(launcher));
  const launchers = commands.flatMap((command) =>
    usable
      .filter(([pattern]) => pattern.test(command))
      .map(([pattern, launcher]) => command.replace(pattern, launcher)),
  );
  return launchers[0] ?? usual;
}

function through(launcher: string, start: string): string {
  const [words = []] = commandsOn(start);
  const first = words.findIndex((word) => !isAssignment(word));
  const name = words[first] ?? '';
  const needsNone = launcher === '' || FINDS_ITS_OWN_PROGRAMS.test(name) || name.includes('/');
  return needsNone ? start : words.toSpliced(first, 0, launcher).join(' ');
}

function isAssignment(word: string): boolean {
  return /^\w+=/.test(word);
}

const startOf = memoised(
  ({ pattern }: Program) => new RegExp(`${pattern.source}(?:\\.(?:[cm]?js|cmd|bat|exe))?(?= |$)`),
);

/** Null unless these words run the program, and do so in a way that is safe to repeat. */
function split(program: Program, all: readonly string[]): Pick<Invocation, 'start' | 'options'> | null {
  const words = all.map(fromTheRoot).filter((word) => !isAssignment(word) || isPortable(word));
  for (let at = words.length - 1; at >= 0; at--) {
    const [, path = '', text = ''] = /^(\S*[/\\])?(.*)$/.exec(words.slice(at).join(' ')) ?? [];
    const matched = startOf(program).exec(text)?.[0];
    const before = words.slice(0, at);
    const launcher = before.filter((word) => !isAssignment(word)).join(' ');
    const isOptionsValue = /^--(?:with|from|package|extra|group)$/.test(before.at(-1) ?? '');
    if (!matched || isOptionsValue || (launcher !== '' && !LAUNCHER.test(launcher.replace(/^\S*\//, '')))) continue;
    const rest = text.slice(matched.length).trim();
    if (/^(?:--version|-V|install)$/.test(rest)) return null;
    const prefix = before
      .join(' ')
      .replace(COVERAGE_WRAPPER, (wrapper) => (wrapper.includes('coverage run') ? 'python' : ''));
    const start = `${prefix.trim()} ${isPortable(path) && !path.startsWith('/') ? path : ''}${matched}`.trim();
    return isSafe(start) ? { start, options: optionsOf(program, rest) } : null;
  }
  return null;
}

function optionsOf({ keeps, drops }: Program, given: string): string {
  if (!drops) return (keeps ? (given.match(keeps) ?? []) : []).filter(isPortable).join(' ');
  const rest = given
    .replace(drops, '\n')
    .replace(/ *\n[\n ]*/g, ' ')
    .trim();
  return isPortable(rest) ? rest : '';
}
