// Which nodes a view shows.
import { isConceptType, type MapNode, type Mindmap, ROOT_ID } from "@x/mindmap";
import { type HierarchyNode, hierarchy } from "d3-hierarchy";

export type View = "split" | "plan" | "hld";

interface Shown {
  node: MapNode;
  /** It is here only because something below it belongs to the view. */
  isFaded: boolean;
  /** How many nodes its fold hides. */
  hiddenCount: number;
}

export type ShownTree = HierarchyNode<Shown>;

/** Tasks are plan and concepts are design. A note or a file goes with what it hangs from. */
export function isInView(map: Mindmap, node: MapNode, view: View): boolean {
  if (view === "split") return true;
  if (isConceptType(node.type)) return view === "hld";
  if (node.status || node.parent === null) return view === "plan";
  return isInView(map, map.nodes[node.parent]!, view);
}

export function shownTree(map: Mindmap, view: View, folded: ReadonlySet<string>): ShownTree {
  interface Branch extends Shown {
    branches: Branch[];
    size: number;
  }
  const visit = (id: string): Branch[] => {
    const node = map.nodes[id]!;
    const branches = node.children.flatMap(visit);
    const isFaded = !isInView(map, node, view);
    if (isFaded && branches.length === 0 && id !== ROOT_ID) return [];
    const below = branches.reduce((sum, branch) => sum + branch.size, 0);
    return [{ node, isFaded, branches, size: below + 1, hiddenCount: folded.has(id) ? below : 0 }];
  };
  return hierarchy<Shown>(visit(ROOT_ID)[0]!, (shown) =>
    shown.hiddenCount > 0 ? undefined : (shown as Branch).branches,
  );
}
