import { groupBy } from '../../base/collections.js';
import type { Area } from './areas.js';
import { type Edit, isComment, type Line, type Sign, textOf } from './edit.js';

const PRODUCT: readonly Area[] = ['code', 'ui', 'config'];

/** A line with all that a formatter may change taken out. */
export const bare = (text: string): string => text.replace(/[\s'"`,;(){}]/g, '');

export const wordsIn = (text: string): string[] => text.match(/[A-Za-z_][\w-]{0,80}/g) ?? [];

/** Every edit of a change, so that a detector can tell what was lost from what only moved. */
export class WholeChange {
  private readonly byArea: Map<Area, Edit[]>;
  private readonly sets = new Map<string, Set<string>>();

  constructor(
    readonly edits: readonly Edit[],
    readonly title: string,
  ) {
    this.byArea = groupBy(edits, ({ area }) => area);
  }

  in(...areas: readonly Area[]): Edit[] {
    return ([] as Edit[]).concat(...areas.map((area) => this.byArea.get(area) ?? []));
  }

  matching(sign: Sign, pattern: RegExp, ...areas: Area[]): Line[] {
    return this.in(...areas).flatMap((edit) => edit.matching(sign, pattern));
  }

  /** Whether the same line, give or take formatting, has the opposite sign somewhere in these areas. */
  hasMoved({ sign, text }: Line, areas = PRODUCT): boolean {
    return this.collected('lines', sign === '+' ? '-' : '+', areas).has(bare(text));
  }

  /** Whether a word is on a line with that sign. A space stands for the unchanged lines around the edits. */
  hasWord(sign: Line['sign'], word: string, areas = PRODUCT): boolean {
    return this.collected('words', sign, areas).has(word);
  }

  private collected(unit: 'lines' | 'words', sign: Line['sign'], areas: readonly Area[]): Set<string> {
    const key = `${unit}${sign}${areas}`;
    const known = this.sets.get(key);
    if (known) return known;
    const set = new Set<string>();
    for (const raw of this.in(...areas).flatMap(({ file }) => file.hunks.flatMap(({ lines }) => lines))) {
      const text = raw[0] === sign ? textOf(raw) : '';
      if (text === '' || isComment(text)) continue;
      if (unit === 'lines') set.add(bare(text));
      else for (const word of wordsIn(text)) for (const part of [word, ...word.split('-')]) set.add(part);
    }
    this.sets.set(key, set);
    return set;
  }
}

/** The items of `these` that are left when each item of `those` cancels one with the same key. */
export function surplus<Item>(these: readonly Item[], those: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  const spare = groupBy(those, keyOf);
  return these.filter((item) => spare.get(keyOf(item))?.pop() === undefined);
}
