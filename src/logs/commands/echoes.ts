import { memoised } from '../../base/collections.js';
import { parseScript } from '../../shell/parse.js';
import { type Command, nameOf } from '../../shell/script.js';
import { isAbsolute, normalisePath } from '../../text/paths.js';
import type { Section } from '../sections.js';
import { fromTheRoot, scriptOf } from '../step-script.js';

/** What a step's output shows of the commands that it ran in turn, and of where they ran. */

export interface Echo {
  /** An index into the section's lines. */
  at: number;
  text: string;
  /** Only a prompt marks it, so a test could have printed the same line. */
  isBare: boolean;
}

const SCRIPT_BANNER = /^> (?:\S+@\S* )?(?<script>[\w:.-]+)(?: (?<folder>(?:\/|[A-Z]:).*))?$/;
/** tox, nox, and pnpm in a workspace name what they are running before its command. */
const NAMED_PROMPT =
  /^(?:\S{1,60} commands\[\d{1,2}\]> |nox > (?![A-Z]|.*\bpip install )|\S{1,100} [\w:-]{1,40}\$ )(?=[\w./])/;
const BARE_PROMPT = /^(?:\$ |\+{1,3} |\[command\])(?=[\w./])/;
/** What Yarn, Bun and pnpm print before the `$ ` of a script that they start. */
const STARTS_A_SCRIPT = /^(?:yarn run v\d|warning |cache (?:miss|bypass),|\$ (?:yarn|bun|pnpm|run-[sp]|npm-run-all) )/;
const FOLDER_LINE =
  /^(?: RUN {2}v\S{1,20} |rootdir: |make(?:\[\d\])?: Entering directory '|> \S+@\S* [\w:.-]+ )(?<folder>(?:\/|[A-Z]:)[^,']*)/;
const NPM_WORKSPACE = /^npm (?:error|ERR!) +(?:location|at location:) (?<folder>.+)/;
/** pnpm starts each line of a workspace's script with its folder. */
const PNPM_PREFIX = /^(?<folder>[\w.-]{1,60}(?:\/[\w.-]{1,60}){1,4}) [\w:-]{1,40}[:$] /;

/** Anything can print a line that looks like a command, so one counts only where a runner of this step would print it. */
export const echoesIn = memoised(({ step, lines }: Section): Echo[] => {
  const mayTrace = step.script.length === 0 || scriptOf(step).commands.some(runsShellLines);
  const echoes: Echo[] = [];
  let above: string | undefined;
  lines.forEach(({ bare }, at) => {
    const followsBanner = bare.startsWith('> ') && SCRIPT_BANNER.test(lines[at - 1]?.bare ?? '');
    const named = followsBanner ? '> ' : NAMED_PROMPT.exec(bare)?.[0];
    const prompt = named ?? BARE_PROMPT.exec(bare)?.[0];
    const isInPlace =
      prompt === '$ '
        ? above === undefined || STARTS_A_SCRIPT.test(above)
        : prompt?.startsWith('+')
          ? mayTrace
          : step.isAction;
    if (prompt && (named || isInPlace)) echoes.push({ at, text: bare.slice(prompt.length), isBare: !named });
    if (bare !== '') above = bare;
  });
  return echoes;
});

/** Only a shell traces its commands with `+`: the step's own, or one that runs a file or a target of the project. */
function runsShellLines(command: Command): boolean {
  return /^(?:set|(?:ba|z|da)?sh|make|just|\S*\/[^/.]+(?:\.(?:ba)?sh)?)$/.test(nameOf(command));
}

export const commandsEchoed = memoised(({ text }: Echo): Command[] => parseScript(fromTheRoot(text)).commands);

/** The package script that the nearest echo above belongs to, as npm would start it. */
export function scriptAbove({ lines }: Section, { at }: Echo): string | null {
  const { script, folder } = SCRIPT_BANNER.exec(lines[at - 1]?.bare ?? '')?.groups ?? {};
  if (!script || !lines[at]?.bare.startsWith('> ')) return null;
  // Of today's package managers, only pnpm names the folder.
  const manager = folder ? 'pnpm' : 'npm';
  return script === 'test' ? `${manager} test` : `${manager} run ${script}`;
}

const foldersIn = memoised(({ lines }: Section) => {
  const folders: Array<{ at: number; folder: string | null; follows: boolean }> = [];
  lines.forEach(({ bare }, at) => {
    const stated = FOLDER_LINE.exec(bare) ?? NPM_WORKSPACE.exec(bare);
    const folder = stated && inRepository(stated.groups?.folder);
    // npm names the folder after the script has failed, and the others before it starts.
    if (folder !== null) folders.push({ at, folder, follows: bare.startsWith('npm ') });
    else if (/^make(?:\[\d\])?: Leaving directory /.test(bare)) folders.push({ at, folder: null, follows: false });
  });
  return folders;
});

/** The folder in which the line at `at` was printed, from the repository's root. Null where the log does not say. */
export function folderAt(section: Section, at: number): string | null {
  const ofTask = section.lines[at]?.task?.folder;
  if (ofTask) return ofTask;
  const line = section.lines[at];
  const prefixed =
    line && (line.text !== line.bare || NAMED_PROMPT.test(line.bare))
      ? PNPM_PREFIX.exec(line.text)?.groups?.folder
      : undefined;
  // Make enters a folder once for all its targets. Any other task's folder is its own.
  const folders = foldersIn(section).filter(({ at: stating }) => {
    const { task, bare = '' } = section.lines[stating] ?? {};
    return !task || !line?.task || task === line.task || bare.startsWith('make');
  });
  const stated =
    folders.findLast((each) => !each.follows && each.at <= at) ?? folders.find((each) => each.follows && each.at > at);
  return prefixed ?? stated?.folder ?? null;
}

/** The folder in which the step itself ran, if its very first lines say. */
export function startingFolder(section: Section): string | null {
  const [first] = foldersIn(section);
  const echoesBefore = echoesIn(section).filter(({ at }) => first && at < first.at);
  return first && !first.follows && echoesBefore.length === 0 ? first.folder : null;
}

/** Empty for the root itself. */
export function inRepository(folder: string | undefined): string | null {
  const path = folder === undefined ? '/' : normalisePath(`${folder.trimEnd()}/`);
  return isAbsolute(path) ? null : path.replace(/\/$/, '');
}
