export interface Finding {
  /** The operation that it is about. */
  id: string;
  rule:
    | "format"
    | "size"
    | "topology"
    | "similar-text"
    | "stock-phrase"
    | "graph-shape"
    | "same-purpose"
    | "confusable"
    | "wins-too-often";
  /** An `error` must be mended. A `warning` asks for a second look. */
  severity: "error" | "warning";
  message: string;
}

/** Groups items by a key. An item with several keys joins each of their groups. */
export function groupByKeys<Item>(
  items: readonly Item[],
  keysOf: (item: Item) => Iterable<string>,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}
