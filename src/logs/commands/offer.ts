import type { Offer } from '../../failure/failure.js';
import { allowed } from '../../shell/allowed.js';
import { INSIDE_PRE_COMMIT, preCommit } from '../../tools/any-language.js';
import { TOOLS } from '../../tools/index.js';
import type { Recipe } from '../../tools/recipe.js';
import type { Context } from './context.js';
import { folderAt } from './echoes.js';
import { type Invocation, invocationsOf } from './invocation.js';
import { filledIn } from './template.js';
import { folderOfFrames, testPathOf, valuesFor } from './values.js';

const LINES_NEARBY = 60;
const LAST_LINES = 40;
const FIXES = TOOLS.flatMap(({ fixes = [] }) => fixes);

/** The tool's own fix, or else the failing test alone. Null where no recipe fits. */
export function offerFor(context: Context): Offer | null {
  const { tool, test } = context.finding;
  const recipes = [
    ...(tool === preCommit || test ? [] : INSIDE_PRE_COMMIT),
    ...(tool?.recipes ?? []),
    ...(tool?.checks === 'test' || tool?.checks === 'compile' ? [] : FIXES),
  ];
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
  const command = args === null ? null : allowed(`${start} ${args}`.trim());
  if (!command) return null;
  const usesPath = /\{(?:path|files)/.test(recipe.args);
  return {
    does: recipe.does,
    command,
    folder: choosesPackage ? '' : folder,
    printedPaths: usesPath
      ? [testPathOf(context) ?? [], context.frames.map(({ path }) => path)].flat().slice(0, 5)
      : [],
  };
}
