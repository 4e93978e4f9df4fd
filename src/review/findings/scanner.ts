import { LiteralFinder } from '../../text/patterns/literal-finder.js';
import { branchesOf } from '../../text/patterns/required-literals.js';

const NONE: readonly RegExp[] = [];

/** Tells which of many patterns a line may match, in one pass. Most lines of a diff fit none, and cost no memory. */
export class Scanner {
  private readonly finder: LiteralFinder<RegExp>;
  /** The alternatives that hold no fixed text to look for, each with its pattern. */
  private readonly unindexed: Array<{ quick: RegExp; pattern: RegExp }> = [];
  private readonly hits: RegExp[][] = [];

  constructor(readonly patterns: ReadonlySet<RegExp>) {
    const byLiteral: Array<[string, RegExp]> = [];
    for (const pattern of patterns) {
      const branches = branchesOf(pattern);
      for (const literal of branches.flatMap(({ literals }) => literals ?? [])) byLiteral.push([literal, pattern]);
      const rest = branches.flatMap(({ source, literals }) => (literals ? [] : [source.replace(/^\^/, '')]));
      if (rest.length > 0) this.unindexed.push({ quick: new RegExp(rest.join('|'), pattern.flags), pattern });
    }
    this.finder = new LiteralFinder(byLiteral);
  }

  /** `text` may have its sign and indentation still. */
  candidatesFor(text: string): readonly RegExp[] {
    const { hits } = this;
    this.finder.search(text, hits);
    for (const { quick, pattern } of this.unindexed) if (quick.test(text)) hits.push([pattern]);
    return hits.length > 0 ? [...new Set(hits.splice(0).flat())] : NONE;
  }
}
