// What a review is made of.
import { type FileTouch, type MapNode, type Mindmap, walk } from "@x/mindmap";

export interface ReviewItem {
  node: MapNode;
  /** Its place among the tasks, from 1. Absent for changes that no task owns. */
  number?: number;
  /** The files that it changed, by path. */
  edits: FileTouch[];
}

/** Every task in plan order, and then any other node on which changes or checks were seen. */
export function reviewItems(map: Mindmap): ReviewItem[] {
  const nodes = walk(map).map(({ node }) => node);
  const isSeen = ({ files, runs, flags }: MapNode): boolean =>
    runs !== undefined || flags !== undefined || files.some((touch) => touch.diff || touch.source);
  const isOwnerless = (node: MapNode): boolean =>
    !node.status &&
    (node.role === "loose-files" ? node.files.length > 0 || isSeen(node) : isSeen(node));
  return [
    ...nodes
      .filter((node) => node.status)
      .map((node, index) => ({ node, number: index + 1, edits: editsOf(node) })),
    ...nodes.filter(isOwnerless).map((node) => ({ node, edits: editsOf(node) })),
  ];
}

/** An update keeps the identity of every node that it leaves alone, and so of this list. */
const editsByNode = new WeakMap<MapNode, FileTouch[]>();

function editsOf(node: MapNode): FileTouch[] {
  if (!editsByNode.has(node)) {
    const edits = node.files.filter(({ action }) => action !== "read");
    editsByNode.set(
      node,
      edits.sort((a, b) => (a.path < b.path ? -1 : 1)),
    );
  }
  return editsByNode.get(node)!;
}

export function titleOf({ node }: Pick<ReviewItem, "node">): string {
  return node.role === "loose-files" ? "Changes that no task owns" : node.label;
}

/** The id of a task's element in the page, or of one of its files'. */
export function anchorId(nodeId: string, path?: string): string {
  return `review/${nodeId}${path ? `/${encodeURIComponent(path)}` : ""}`;
}
