import {
  type ChangeKind,
  changesOf,
  type FileTouch,
  type MapNode,
  type Mindmap,
  walk,
} from "@x/mindmap";

/** The nodes that touch this path, or else have a change of this kind. */
export interface Highlight {
  path?: string;
  kind?: ChangeKind;
}

const searchTexts = new WeakMap<MapNode, string>();

function namesIn(touch: FileTouch): (string | undefined)[] {
  const changed = changesOf(touch).flatMap((change) => [change.symbol, change.previousSymbol]);
  return [touch.path, touch.previousPath, ...(touch.symbols ?? []), ...changed];
}

function searchText(node: MapNode): string {
  let text = searchTexts.get(node);
  if (text === undefined) {
    const tests = (node.runs ?? []).flatMap((run) => run.failingTests ?? []);
    text = [node.id, node.label, node.notes, ...node.files.flatMap(namesIn), ...tests]
      .join("\n")
      .toLowerCase();
    searchTexts.set(node, text);
  }
  return text;
}

/** The first of a node's files whose path or symbols hold `query`. */
export function fileMatching(node: MapNode, query: string): string | undefined {
  const wanted = query.trim().toLowerCase();
  return node.files.find((touch) => namesIn(touch).join("\n").toLowerCase().includes(wanted))?.path;
}

/** The nodes whose label, notes, id, paths, symbols (old names too) or failing tests hold `query`, in plan order. */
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
