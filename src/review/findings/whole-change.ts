import { groupBy, surplus } from '../../base/collections.js';
import type { Line, Named, Sign } from '../../diff/source/code-lines.js';
import type { Area } from './areas.js';
import type { Edit } from './edit.js';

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

  named(sign: Sign, pattern: RegExp, ...areas: Area[]): Named[] {
    return this.in(...areas).flatMap((edit) => edit.named(sign, pattern));
  }

  /** The names that lines with this sign hold more often than lines with the other sign do. */
  net(sign: Sign, pattern: RegExp, area: Area): Named[] {
    const [these, those] = [this.named(sign, pattern, area), this.named(sign === '+' ? '-' : '+', pattern, area)];
    return surplus(these, those, ({ name }) => name);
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
    for (const { text, sign: own } of this.in(...areas).flatMap(({ lines }) => lines)) {
      if (own !== sign || text === '') continue;
      if (unit === 'lines') set.add(bare(text));
      else for (const word of wordsIn(text)) for (const part of [word, ...word.split('-')]) set.add(part);
    }
    this.sets.set(key, set);
    return set;
  }
}
