import { groupBy } from '../base/collections.js';

/** Items that are joined two at a time, into sets that share no item. */
export class DisjointSets<Item> {
  private readonly above = new Map<Item, Item>();
  private readonly firstWithKey = new Map<string, Item>();

  join(a: Item, b: Item): void {
    const [first, second] = [this.leaderOf(a), this.leaderOf(b)];
    if (first !== second) this.above.set(second, first);
  }

  /** Joins the item with every other that was given the same key. */
  joinByKey(item: Item, key: string): void {
    const first = this.firstWithKey.get(key);
    if (first === undefined) this.firstWithKey.set(key, item);
    else this.join(first, item);
  }

  /** The sets, and the items in each, in the order of `items`. */
  setsOf(items: readonly Item[]): Item[][] {
    return [...groupBy(items, (item) => this.leaderOf(item)).values()];
  }

  private leaderOf(item: Item): Item {
    let leader = item;
    for (let next = this.above.get(leader); next !== undefined; next = this.above.get(leader)) leader = next;
    for (let at = item; at !== leader; ) {
      const next = this.above.get(at) ?? leader;
      this.above.set(at, leader);
      at = next;
    }
    return leader;
  }
}
