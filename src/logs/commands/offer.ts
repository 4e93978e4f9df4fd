import { memoised } from '../../base/collections.js';
import type { Offer } from '../../failure/failure.js';
import { allowed } from '../../shell/allowed.js';
import { INSIDE_PRE_COMMIT, preCommit } from '../../tools/any-language.js';
import { TOOLS } from '../../tools/index.js';
import type { Recipe } from '../../tools/recipe.js';
import { namedFixIn } from '../remedy.js';
import { scriptOf } from '../step-script.js';
import type { Context } from './context.js';
import { folderAt } from './echoes.js';
import { generatorFor } from './generator.js';
import { folderOf, type Invocation, invocationsOf } from './invocation.js';
import { handlesText, hasMoreToRun, lineOf, listingsOf } from './listings.js';
import { checkerOf, outputOf } from './output.js';
import { withSettings } from './settings.js';
import { filledIn } from './template.js';
import { twinFor } from './twin.js';
import { folderOfFrames, testPathOf, valuesFor } from './values.js';

const LINES_NEARBY = 60;
const LAST_LINES = 40;
const FIXES = TOOLS.flatMap(({ fixes = [] }) => fixes);

/** It only fetches or checks what a lockfile lists, so it has nothing else to fail on. */
const ONLY_INSTALLS =
  /^\S+(?: (?:ci|install|i|sync|lock|restore|verify|validate|check(?= --lock)|mod \w+|fetch|metadata))?(?: -\S+)*$/;

const mendsOf = memoised((_: Context['siblings']) => new Map<string, Offer | null>());

/** The command that mends the failure, or else the one that runs it alone. Null where nothing does better than the step's. */
export function offerFor(context: Context): Offer | null {
  const { section, finding, siblings } = context;
  const { tool, test } = finding;
  // A step's findings can be thousands, and those of one tool in one folder are all mended alike.
  const [known, key] = [mendsOf(siblings), `${tool?.name} ${folderAt(section, finding.from)}`];
  if (!known.has(key)) known.set(key, test || tool?.checks === 'test' ? null : mendFor(context));
  return (
    known.get(key) ??
    firstOf([...(tool === preCommit || test ? [] : INSIDE_PRE_COMMIT), ...(tool?.recipes ?? [])], context)
  );
}

function mendFor(context: Context): Offer | null {
  const { section, finding } = context;
  if (section.lines[finding.at]?.signal === 'cancelled' || outputOf(section).stamped === 'all') return null;
  if (finding.tool?.checks === 'compile') return updateFor(context);
  return generatorFor(context) ?? twinFor(context) ?? updateFor(context) ?? namedFixFor(context);
}

/** What a package manager or a build tool needs before it goes on. Whatever it was to do next has not been tried. */
function updateFor(context: Context): Offer | null {
  const offer = firstOf(FIXES, context);
  const commands = scriptOf(context.section.step).commands.filter((command) => !handlesText(command));
  const isAll = commands.every((command) => ONLY_INSTALLS.test(lineOf(command)) && !/^\.|^make/.test(lineOf(command)));
  return offer && { ...offer, does: isAll ? 'fix' : 'fix-part' };
}

function namedFixFor({ section, finding, siblings }: Context): Offer | null {
  const command = namedFixIn(section, finding);
  const isAll = !hasMoreToRun(section, []) && !siblings.some(checkerOf);
  return (
    command && {
      does: isAll ? 'fix' : 'fix-part',
      command,
      folder: folderOf(listingsOf(section)[0]?.working.at(-1)),
      printedPaths: [],
    }
  );
}

function firstOf(recipes: readonly Recipe[], context: Context): Offer | null {
  for (const recipe of recipes) {
    const offer = applies(recipe, context) ? follow(recipe, context) : null;
    if (offer) return offer;
  }
  return null;
}

function applies({ message, when }: Recipe, { section: { lines }, finding }: Context): boolean {
  if (message && !message.test(finding.message)) return false;
  if (!when) return true;
  const nearby = lines.slice(Math.max(0, finding.at - LINES_NEARBY), finding.at + LINES_NEARBY);
  return [...nearby, ...lines.slice(-LAST_LINES)].some(({ bare }) => when.test(bare));
}

function follow(recipe: Recipe, context: Context): Offer | null {
  const stated = folderAt(context.section, context.finding.from) ?? folderOfFrames(context);
  for (const invocation of invocationsOf(recipe.program, context, stated !== null)) {
    const offer = offerThrough({ ...invocation, folder: stated ?? invocation.folder }, recipe, context);
    if (offer) return offer;
  }
  return null;
}

function offerThrough(
  { start, options, folder, choosesPackage }: Invocation,
  recipe: Recipe,
  context: Context,
): Offer | null {
  const values = valuesFor(recipe, context, folder);
  const args = values && filledIn(recipe.args, values, options);
  const text = `${start} ${args}`.trim();
  const command =
    args === null ? null : allowed(recipe.does === 'fix' ? text : withSettings(text, context.section.step));
  if (!command) return null;
  const usesPath = recipe.does === 'fix' || /\{(?:path|files)/.test(recipe.args);
  return {
    does: recipe.does,
    command,
    folder: choosesPackage ? '' : folder,
    printedPaths: usesPath
      ? [testPathOf(context) ?? [], context.frames.map(({ path }) => path)].flat().slice(0, 5)
      : [],
    manifest: recipe.manifest,
  };
}
