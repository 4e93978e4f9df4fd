import { memoised } from '../../base/collections.js';
import { testFileAmong } from '../../failure/frames.js';
import { isAbsolute, normalisePath } from '../../text/paths.js';
import type { Recipe } from '../../tools/recipe.js';
import type { Section } from '../sections.js';
import type { Context } from './context.js';
import { inRepository } from './echoes.js';
import type { Values } from './template.js';

const MOST_PATHS = 12;
const MOST_FRAME_LINES = 60;
const NOT_THE_PROJECTS = /^\w+:|(?:^|\/)(?:site-packages|node_modules)\//;

/** What a recipe may use, with paths as they read from `folder`. Null when the failure does not fit the recipe. */
export function valuesFor(recipe: Recipe, context: Context, folder: string | null): Values | null {
  const { section, finding } = context;
  const name = finding.type === 'test' ? finding.test?.name : undefined;
  const parts = recipe.name?.map((pattern) => pattern.exec(name ?? '')).find(Boolean);
  if (recipe.name && !parts) return null;
  const captured = {
    ...matchesOf(section, recipe.above).findLast(({ at }) => at <= finding.from)?.groups,
    ...matchesOf(section, recipe.below).find(({ at }) => at >= finding.from)?.groups,
    ...parts?.groups,
  };
  if (recipe.needs && captured[recipe.needs] === undefined) return null;
  const test = captured.test ?? name;
  const [printed, inPattern] = recipe.levels ?? ['\n', ''];
  const path = from(folder, captured.path ?? testPathOf(context));
  return {
    name,
    line: finding.place?.line?.toString(),
    ...captured,
    path,
    pathPattern: path && asPattern(path),
    pattern: test?.split(printed).map(asPattern).join(inPattern),
    files: recipe.args.includes('{files}') ? filesOf(recipe, context, folder) : [],
  };
}

export function testPathOf({ finding: { test }, frames }: Pick<Context, 'finding' | 'frames'>): string | undefined {
  return test ? (test.path ?? testFileAmong(frames)) : undefined;
}

/** A runner names the test's file from where it runs, and its stack traces name the same file in full. */
export function folderOfFrames({ section: { lines }, finding: { test, from: start, to } }: Context): string | null {
  if (!test?.path || isAbsolute(test.path)) return null;
  for (const { bare } of lines.slice(start, Math.min(to + 1, start + MOST_FRAME_LINES))) {
    const end = bare.replaceAll('\\', '/').indexOf(`/${test.path}`);
    const folder = end < 0 ? null : inRepository(/(?:[A-Z]:)?[/\\][^\s(]*$/.exec(bare.slice(0, end))?.[0]);
    if (folder !== null) return folder;
  }
  return null;
}

/** A dot is left as it is: it matches itself too, and the command stays readable. */
function asPattern(text: string): string {
  return text.replace(/[\\^$*+?()[\]{}|]/g, '\\$&');
}

export function from(folder: string | null, printed: string | undefined): string | undefined {
  const path = printed && normalisePath(printed);
  if (!path || isAbsolute(path) || NOT_THE_PROJECTS.test(path)) return undefined;
  const relative = folder && path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : path;
  return relative.startsWith('-') ? `./${relative}` : relative;
}

/** None if any of them has no path that the reader could use, or if they are too many for one line. */
function filesOf({ message }: Recipe, { finding, siblings }: Context, folder: string | null): string[] {
  const alike = siblings.filter((each) => each.tool === finding.tool && (message?.test(each.message) ?? true));
  const paths = alike.map((each) => from(folder, each.test ? (each.test.path ?? undefined) : each.place?.path));
  const files = [...new Set(paths)];
  return files.length <= MOST_PATHS && files.every((path) => path !== undefined) ? files : [];
}

/** Too many files for one line give way to their folders. */
export function fewest(paths: readonly string[]): readonly string[] {
  if (paths.length <= MOST_PATHS) return paths;
  const deepest = Math.max(...paths.map((path) => path.split('/').length));
  if (deepest === 1) return ['.'];
  return fewest([...new Set(paths.map((path) => path.split('/', deepest - 1).join('/')))]);
}

type Match = { at: number; groups: Record<string, string | undefined> };
const searched = memoised((_: Section) => new Map<RegExp, Match[]>());

/** Many failed tests share a step, so it is searched once for each pattern. */
function matchesOf(section: Section, pattern: RegExp | undefined): Match[] {
  if (!pattern) return [];
  const matches =
    searched(section).get(pattern) ??
    section.lines.flatMap(({ bare }, at) => {
      const groups = pattern.exec(bare)?.groups;
      return groups ? [{ at, groups }] : [];
    });
  searched(section).set(pattern, matches);
  return matches;
}
