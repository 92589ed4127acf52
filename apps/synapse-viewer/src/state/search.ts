import { type ChangeKind, changesOf, type MapNode, type Mindmap, walk } from "@x/mindmap";

/** The nodes that touch this path, or else have a change of this kind. */
export interface Highlight {
  path?: string;
  kind?: ChangeKind;
}

const searchTexts = new WeakMap<MapNode, string>();

function searchText(node: MapNode): string {
  let text = searchTexts.get(node);
  if (text === undefined) {
    const ofFiles = node.files.flatMap((touch) => [
      touch.path,
      touch.previousPath,
      ...(touch.symbols ?? []),
      ...changesOf(touch).flatMap((change) => [change.symbol, change.previousSymbol]),
    ]);
    text = [node.id, node.label, node.notes, ...ofFiles].join("\n").toLowerCase();
    searchTexts.set(node, text);
  }
  return text;
}

/** The nodes whose label, notes, id, paths or symbols (old names too) hold `query`, in plan order. */
export function findNodes(map: Mindmap, query: string): string[] {
  const wanted = query.trim().toLowerCase();
  if (!wanted) return [];
  return walk(map)
    .filter(({ node }) => searchText(node).includes(wanted))
    .map(({ node }) => node.id);
}

export function highlightedNodes(map: Mindmap, highlight: Highlight): string[] {
  const matches = (node: MapNode): boolean =>
    node.files.some((touch) =>
      highlight.path
        ? touch.path === highlight.path
        : changesOf(touch).some((change) => change.kind === highlight.kind),
    );
  return Object.values(map.nodes)
    .filter(matches)
    .map((node) => node.id);
}
