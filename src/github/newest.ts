import { uniqueBy } from '../base/collections.js';

/** GitHub's ids rise with time, for runs, artifacts, check runs and statuses alike. */
export function newestFirst<Item extends { id: number }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => b.id - a.id);
}

/** The newest item of each key, with the oldest of those first. */
export function newestOfEach<Item extends { id: number }>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Item[] {
  return uniqueBy(newestFirst(items), keyOf).reverse();
}
