export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The first item of each key, in order. */
export function uniqueBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  const seen = new Set<unknown>();
  return [...items].filter((item) => seen.size < seen.add(keyOf(item)).size);
}

/** The items of `these` that are left when each item of `those` cancels one with the same key. */
export function surplus<Item>(these: readonly Item[], those: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  const spare = groupBy(those, keyOf);
  return these.filter((item) => spare.get(keyOf(item))?.pop() === undefined);
}

export function sumOf<Item>(items: Iterable<Item>, amount: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += amount(item);
  return sum;
}

/** The first item with the highest score. */
export function bestOf<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let top = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > top) [best, top] = [item, value];
  }
  return best;
}

/** How many items at the start of a sorted list `holds` is true of. It searches by halves. */
export function countWhile<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Works something out once for each object, and forgets it when the object goes. */
export function memoised<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}
