import { memoised, sumOf } from '../../base/collections.js';
import type { Offer } from '../../failure/failure.js';
import { allowed } from '../../shell/allowed.js';
import { programsIn } from '../../shell/programs/index.js';
import { shellWord } from '../../shell/quote.js';
import { type Command, nameOf, textOf, type Word } from '../../shell/script.js';
import { FIXERS, type Fixer } from '../../tools/fixers.js';
import type { Section } from '../sections.js';
import type { Context } from './context.js';
import { folderAt } from './echoes.js';
import { choosesPackage, folderOf, launcherIn, through, wordsToKeep } from './invocation.js';
import { hasMoreToRun, type Listing, lineOf, listingsOf } from './listings.js';
import { checkerOf, doesNotParse, outputOf } from './output.js';
import { fewest, from } from './values.js';

/** The writing twin of a check: the step's own command, with its checking options turned into writing ones. */

const MOST_JOINED = 3;
const WRITES_ALREADY = / (?:--write|--fix|-w|--in-?place|--autocorrect(?:-all)?)(?= |$)/;
const READS_ITS_INPUT = / (?:-|--stdin\S*)(?= |$)/;

/** A command of the step that a fixer's row knows. */
interface Check {
  fixer: Fixer;
  command: Command;
  listing: Listing;
  /** The words before the program. Null where they are not a launcher that is known. */
  launcher: string | null;
  /** The program in its writing form, with the arguments that are plain text. */
  writing: string;
  /** It got its files from a variable or from another command. */
  lacksFiles: boolean;
}

export const checksIn = memoised((section: Section): Check[] =>
  listingsOf(section).flatMap((listing) => listing.working.flatMap((command) => checkOf(command, listing) ?? [])),
);

function checkOf(command: Command, listing: Listing): Check | null {
  const words = wordsToKeep(command);
  const launched = programsIn(words.map(({ value }) => value));
  for (const at of [...launched.toReversed(), ...words.keys()]) {
    const [, path = '', name = ''] =
      /^(@?\S*\/(?!biome))?(.*?)(?:\.phar|@[\w.^~]+)?$/s.exec(words[at]?.text ?? '') ?? [];
    const args = words.slice(at + 1);
    const given = [name.replace(/^(?!@).*\//, ''), ...args.filter(isPlain).map(({ text }) => text)].join(' ');
    const fixer = FIXERS.find(({ start }) => start.test(given));
    if (!fixer || WRITES_ALREADY.test(given) || READS_ITS_INPUT.test(given)) continue;
    const bare = given.replace(fixer.checking, '\n');
    const writing = bare
      .replace(/ *\n[\n ]*/g, ' ')
      .replace(/ -- *$| $/, '')
      .replace(fixer.start, fixer.writing);
    // Behind an unknown program, only a checking option shows that the word is the tool and not a mention of it.
    if (launched.includes(at) ? writing === given && !fixer.found : bare === given) continue;
    const before = textOf(words.slice(0, at));
    return {
      fixer,
      command,
      listing,
      launcher: launched.includes(at) ? before.replace(/^xargs(?: -\S+| \d+)* ?/, '') : null,
      writing: (/^[\w.][\w./@-]*$/.test(path) ? path : '') + writing,
      lacksFiles: /^xargs\b/.test(before) || !args.every(isPlain),
    };
  }
  return null;
}

function isPlain({ literal, value }: Word): boolean {
  return literal && !/^(?:\{\}|[+;])$/.test(value);
}

/** How much of what the step printed each fixer can mend. One that has not shown itself is left out. */
const reachOf = memoised(({ lines }: Section): Map<Fixer, 'all' | 'some'> => {
  const count = (pattern: RegExp): number =>
    sumOf(lines, ({ bare }) => {
      const numbers = pattern.exec(bare)?.slice(1).filter(Boolean);
      return numbers ? (numbers.length > 0 ? sumOf(numbers, Number) : 1) : 0;
    });
  return new Map(
    FIXERS.flatMap((fixer) => {
      const fixable = fixer.shows ? count(fixer.shows) : 0;
      return fixable > 0 ? [[fixer, !fixer.found || count(fixer.found) === fixable ? 'all' : 'some'] as const] : [];
    }),
  );
});

/** Null unless the output shows that a check with a writing form is what failed. */
export function twinFor(context: Context): Offer | null {
  const { section, finding, siblings } = context;
  const [reach, output] = [reachOf(section), outputOf(section)];
  const tool = checkerOf(finding);
  // A tool that pre-commit ran may be installed nowhere else.
  const hooks = section.lines.flatMap(({ bare }) => /^- hook id: (\w[\w.-]*)$/.exec(bare)?.[1] ?? []);
  const isHooked = hooks.length > 0;
  const fits = (fixer: Fixer): boolean => reach.has(fixer) && (!isHooked || fixer.tool === 'pre-commit');
  const isOwn = (fixer: Fixer): boolean => fits(fixer) && (!tool || isHooked || (fixer.tool ?? tool) === tool);

  const shown = checksIn(section).filter(({ fixer }) => fits(fixer));
  const unseen = FIXERS.find((fixer) => fixer.usual && isOwn(fixer));
  const isProven = shown.some(({ fixer }) => isOwn(fixer));
  const guessed = isProven || isHooked ? [] : onlySuspects(context, tool);
  const checks = isProven ? nearest(shown, finding.at) : guessed;
  const fixers = checks.length > 0 ? checks.map(({ fixer }) => fixer) : unseen ? [unseen] : [];
  const [first] = checks;
  if (!fixers[0] || checks.length > MOST_JOINED) return null;

  const stated = folderAt(section, finding.from);
  const folder = stated ?? (first ? folderOf(first.command) : folderOf(listingsOf(section)[0]?.working.at(-1)));
  const printed = siblings.flatMap(({ tool, place }) => (tool === finding.tool && place ? place.path : []));
  const files = [...new Set((printed.length > 0 ? printed : output.files).flatMap((path) => from(folder, path) ?? []))];
  const launcher = launcherIn(section, fixers[0].ecosystem, stated !== null);
  const paths = fewest(files).map(shellWord).join(' ');
  const written = checks.map((check) => commandOf(check, section, paths, stated !== null));
  const usual = unseen?.usual && through(launcher, unseen.usual.replace('{paths}', paths || '.'));
  const own = written.includes(null) ? null : allowed([...new Set(written)].join(' && '));
  const whole = own ?? usual;
  const command = allowed(
    hooks.length === 1 ? whole?.replace(/(?<=(?:pre-commit|prek) run)(?= -|$)/, ` ${hooks[0]}`) : whole,
  );
  if (!command) return null;

  const others = siblings.flatMap((each) => checkerOf(each) ?? []);
  const leavesFindings =
    fixers.some((fixer) => reach.get(fixer) === 'some' || output.said.some(({ bare }) => fixer.doubt?.test(bare))) ||
    (guessed.length > 0 ? guessed.length > 1 || output.isTroubled : output.said.some(doesNotParse)) ||
    (!isHooked && others.some((name) => name !== tool && !fixers.some((fixer) => fixer.tool === name)));
  const commands = checks.map((check) => check.command);
  const leavesWork =
    (first && !own) ||
    checks.length < shown.length ||
    checks.some((check) => folderOf(check.command) !== folderOf(first?.command) || stopsAtAFile(check)) ||
    hasMoreToRun(section, commands);
  return {
    does: leavesFindings || leavesWork ? 'fix-part' : 'fix',
    command,
    folder: choosesPackage(command) ? '' : folder,
    printedPaths: files.slice(0, 5),
    manifest: fixers[0].manifest,
  };
}

/** In a workspace, each package echoes a script of its own. */
function nearest(checks: readonly Check[], at: number): Check[] {
  const { listing } = checks.findLast((check) => check.listing.at <= at) ?? checks[0] ?? {};
  return checks.filter((check) => check.listing === listing);
}

/** The formatters that ran last, where output that no row knows looks like theirs or can be no other command's. */
function onlySuspects({ section }: Context, tool: string | undefined): Check[] {
  const listing = listingsOf(section).findLast(({ working }) => working.length > 0);
  const last = listing?.isWhole ? listing.working : (listing?.working.slice(-1) ?? []);
  const checks = checksIn(section).filter(({ fixer, command }) => !fixer.found && last.includes(command));
  const { said, hasDiff, files, isTroubled, speaksOfLayout } = outputOf(section);
  const isAlone = last.length === 1 && !hasMoreToRun(section, last);
  const named = checks.filter(({ fixer }) => fixer.tool === tool);
  if (tool && named.length > 0) return named;
  if (tool && !isAlone) return [];
  const isSilent = said.every(({ number }) => number <= (section.lines[listing?.at ?? -1]?.number ?? 0));
  const showsFiles = hasDiff || files.length > 0;
  return showsFiles || (!isTroubled && (isAlone || isSilent || speaksOfLayout)) ? checks : [];
}

function commandOf(check: Check, section: Section, paths: string, knowsFolder: boolean): string | null {
  const { fixer, listing, launcher, writing, lacksFiles } = check;
  const isTyped = listing.at < 0 && launcher !== null;
  const start = `${launcher ?? ''} ${writing}`.trim();
  // A package script finds the project's own tools by their bare names, and a terminal does not.
  const inPackage = listing.isWhole && listing.at >= 0 ? 'node' : undefined;
  const launched = isTyped ? start : through(launcherIn(section, fixer.ecosystem ?? inPackage, knowsFolder), start);
  const feeder = statementOf(check)?.commands.find((command) => /^(?:find|git ls-files) /.test(lineOf(command)));
  const listed = feeder && lineOf(feeder).replace(/ -exec .*/, '');
  const fed = listed && `${listed} | xargs ${/ -(?:print0|z)\b/.test(listed) ? '-0 ' : ''}`;
  const ending = !lacksFiles ? '' : paths ? ` ${paths}` : fed ? '' : ' .';
  const feed = lacksFiles && !paths && fed ? fed : '';
  return [launched, start, writing].map((each) => allowed(feed + each + ending)).find(Boolean) ?? null;
}

function statementOf({ listing, command }: Check): Listing['statements'][number] | undefined {
  return listing.statements.find(({ commands }) => commands.includes(command));
}

/** A loop may end at the first file that fails, and never look at the others. */
function stopsAtAFile(check: Check): boolean {
  const { text = '', commands = [] } = statementOf(check) ?? {};
  return /^for /.test(text) || commands.some((command) => nameOf(command) === 'read');
}
