import type { Offer } from '../../failure/failure.js';
import { allowed } from '../../shell/allowed.js';
import { type Command, nameOf, textOf } from '../../shell/script.js';
import type { Section } from '../sections.js';
import type { Context } from './context.js';
import { folderAt, startingFolder } from './echoes.js';
import { choosesPackage, launcherIn, through, wordsToKeep } from './invocation.js';
import { handlesText, hasMoreToRun, lineOf, listingsOf, setsUp } from './listings.js';
import { checkerOf, outputOf } from './output.js';
import { withSettings } from './settings.js';
import { showsOtherwise } from './step-command.js';
import { checksIn } from './twin.js';

const MOST_JOINED = 3;
const MOST_STEPS_BACK = 8;
const LOOKS_FOR_CHANGES =
  /^git (?:--no-pager |-[cC] \S+ )*(?:diff(?:-index|-files)?|status|ls-files .*(?:-[mo]\b|--others|--modified))(?! .*--check)/;
const LISTS_A_CHANGE = /^diff --git |^(?: [MD]|[MAD] |\?\?) \S+$|^\tmodified: |^ \d+ files? changed/;
const ONLY_CHECKS =
  /(?:^|[ :/])(?:(?:py)?test|jest|vitest|lint|vet|check|typecheck|clippy)\b(?!.*(?:fix|update|write| -u\b))/;
const ACCEPTS_OUTPUT = /snapshot|golden|bless|\b(?:(?:py)?test|jest|vitest)\b.*(?:update| -u\b)/i;
const UPDATES_A_LOCKFILE =
  /^(?:(?:npm|pnpm|yarn|bun|bundle) (?:install|i)|yarn|uv sync)(?: -(?!-(?:frozen|immutable|locked))\S+)*$/;

/** The commands that wrote the files, where the step failed because git then found changes. */
export function generatorFor(context: Context): Offer | null {
  const { section, finding } = context;
  const checking = listingsOf(section).filter(({ commands }) => commands.some(looksForChanges));
  // A workspace's packages run side by side, and each line starts with the name of its own.
  const ownerAt = (at: number): string | undefined => section.lines[at]?.text.split(' ', 1)[0];
  const listing = checking.findLast(({ at }) => ownerAt(at) === ownerAt(finding.at)) ?? checking.at(-1);
  const commands = listing?.commands ?? [];
  const check = commands.findLast(looksForChanges);
  if (!listing || !check || !failedOnChanges(context) || showsOtherwise(section)) return null;

  const before = commands.slice(0, commands.indexOf(check));
  const own = writersAmong(before, section);
  const earlier = own.length > 0 ? [] : stepsThatWrote(section);
  const [{ source, writers } = { source: section, writers: own }] = earlier;
  const last = writers.at(-1);
  if (!last || showsOtherwise(source)) return null;

  const isInPackage = source === section && listing.at >= 0 && listing.isWhole;
  const texts = writers.map((command) => {
    const text = [textOf(wordsToKeep(command)), ...redirectOf(command, source)].join(' ');
    const isUsable = command.folder === last.folder && command.words.every(({ literal }) => literal);
    return isUsable ? allowed(isInPackage ? through(launcherIn(section, 'node', true), text) : text) : null;
  });
  const usable = texts.filter((text) => text !== null).slice(-MOST_JOINED);
  const command = texts.at(-1) ? allowed(withSettings(usable.join(' && '), source.step)) : null;
  if (!command || last.folder === null) return null;

  // With two checks in one script, the first may be the one that failed.
  const firstCheck = commands.find(looksForChanges) ?? check;
  const mendsAll =
    outputOf(section).stamped === 'none' &&
    usable.length === writers.length &&
    earlier.length <= 1 &&
    !hasMoreToRun(section, [firstCheck]);
  const stated = source === section && listing.at >= 0 ? folderAt(section, listing.at) : startingFolder(source);
  return {
    does: ACCEPTS_OUTPUT.test(command) ? 'accept' : mendsAll ? 'fix' : 'fix-part',
    command,
    folder: last.folder || (choosesPackage(command) || /\bmake\b/.test(command) ? '' : stated),
    printedPaths: last.words.map(({ value }) => value.replace(/^\.\//, '')).filter((word) => word.includes('/')),
    manifest: command.startsWith('go mod ') ? 'go.mod' : undefined,
  };
}

function looksForChanges(command: Command): boolean {
  return LOOKS_FOR_CHANGES.test(lineOf(command));
}

/** The generator itself may be what failed, so git must have spoken, or the script for it, or else nothing gone wrong. */
function failedOnChanges({ section, finding }: Context): boolean {
  if (checkerOf(finding)) return false;
  if (section.lines.some(({ bare }) => LISTS_A_CHANGE.test(bare))) return true;
  const { said, isTroubled } = outputOf(section);
  const script = section.step.script.join('\n');
  const isScriptsOwn = said.some(({ bare }) => bare.length > 15 && script.includes(bare));
  return isScriptsOwn || (!isTroubled && [1, 2].includes(section.step.exitCode ?? 1));
}

/** An install counts only where nothing else ran, since then the lockfile is what changed. */
function writersAmong(commands: readonly Command[], section: Section): Command[] {
  const checks = checksIn(section).map(({ command }) => command);
  const writers = commands.filter(
    (command) =>
      !handlesText(command) &&
      !setsUp(command) &&
      !checks.includes(command) &&
      !ONLY_CHECKS.test(lineOf(command)) &&
      !/^rm$|@/.test(nameOf(command)),
  );
  return writers.length > 0 ? writers : commands.filter((command) => UPDATES_A_LOCKFILE.test(lineOf(command)));
}

/** The nearest first, as far back as the last step that found the files unchanged. */
function stepsThatWrote({ earlier = [] }: Section): Array<{ source: Section; writers: Command[] }> {
  const steps = earlier.slice(-MOST_STEPS_BACK).map((output) => {
    const source: Section = { ...output, standing: 'before' };
    return { source, commands: listingsOf(source)[0]?.commands ?? [] };
  });
  const wrote = steps
    .slice(steps.findLastIndex(({ commands }) => commands.some(isCheckThatFails)) + 1)
    .map(({ source, commands }) => ({ source, writers: writersAmong(commands, source) }))
    .filter(({ writers }) => writers.length > 0)
    .reverse();
  const generating = wrote.filter(({ writers }) => !writers.every(setsUp));
  return generating.length > 0 ? generating : wrote;
}

function isCheckThatFails(command: Command): boolean {
  return looksForChanges(command) && / --(?:exit-code|quiet)\b/.test(lineOf(command));
}

/** A generator may print its file. A command keeps only the names of its files, so the rest is read from its line. */
function redirectOf(command: Command, section: Section): string[] {
  const line = listingsOf(section)
    .flatMap(({ statements }) => statements)
    .find(({ commands }) => commands.includes(command))?.text;
  const after = line?.split(textOf(command.words))[1] ?? '';
  return [/^(?: *(?:[<>]|>>) *(?!\/dev\/)[^\s&;|)]+| *\|(?!\|)[^&;]+)*/.exec(after)?.[0].trim() ?? ''].filter(Boolean);
}
