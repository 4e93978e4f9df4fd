import type { Offer } from '../../failure/failure.js';
import { preCommit } from '../tools/any-language.js';
import { INSIDE_PRE_COMMIT, UNCLAIMED_FIXES } from '../tools/fixes.js';
import type { Recipe } from '../tools/recipe.js';
import type { Context } from './context.js';
import { folderAt } from './echoes.js';
import { invocationOf } from './invocation.js';
import { filledIn } from './template.js';
import { folderOfFrames, testPathOf, valuesFor } from './values.js';

const LONGEST = 480;
const LINES_NEARBY = 60;
const LAST_LINES = 40;

/** The tool's own fix, or else the failing test alone. Null where no recipe fits. */
export function offerFor(context: Context): Offer | null {
  const { tool, test } = context.finding;
  const recipes = [
    ...(tool === preCommit || test ? [] : INSIDE_PRE_COMMIT),
    ...(tool?.recipes ?? []),
    ...(tool?.checks === 'test' || tool?.checks === 'compile' ? [] : UNCLAIMED_FIXES),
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
  const { section, finding } = context;
  const stated = folderAt(section, finding.from) ?? folderOfFrames(context);
  const invocation = invocationOf(recipe.program, section, finding.at, stated !== null);
  if (!invocation) return null;
  const folder = stated ?? invocation.folder;
  const values = valuesFor(recipe, context, folder);
  const args = values && filledIn(recipe.args, values, invocation.options);
  if (args === null) return null;
  const command = `${invocation.start} ${args}`.trim();
  // A name that was masked or cut short selects nothing, and a command that was cut short may leave a quote open.
  if (command.length > LONGEST || /\*\*\*|…|\[redacted/.test(command)) return null;
  const usesPath = /\{(?:path|files)/.test(recipe.args);
  return {
    does: recipe.does,
    command,
    folder: invocation.choosesPackage ? '' : folder,
    printedPaths: usesPath
      ? [testPathOf(context) ?? [], context.frames.map(({ path }) => path)].flat().slice(0, 5)
      : [],
  };
}
