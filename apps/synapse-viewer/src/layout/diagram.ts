// Linked concepts are drawn as a flow from top to bottom, with room for each link's label.
import { graphlib, layout } from "@dagrejs/dagre";
import type { Point, Size } from "./geometry.ts";

export interface DiagramInput {
  nodes: (Size & { id: string })[];
  /** An edge's size is that of its label. */
  edges: (Size & { from: string; to: string })[];
}

/** Nodes and edges are in the order of the input. */
export interface Diagram extends Size {
  centres: Point[];
  routes: { points: Point[]; label: Point }[];
}

/** Most updates leave a diagram as it was, and dagre is the slowest step of a layout. */
const recent = new Map<string, Diagram>();
const MAX_RECENT = 200;

export function layOutDiagram(input: DiagramInput): Diagram {
  const key = JSON.stringify(input);
  const known = recent.get(key);
  if (known) return known;

  // Numbered, because dagre keeps nodes in plain objects, where an id such as `constructor` breaks.
  const names = new Map(input.nodes.map(({ id }, index) => [id, `n${index}`]));
  const graph = new graphlib.Graph({ multigraph: true });
  graph.setGraph({ nodesep: 20, edgesep: 14, ranksep: 38 });
  for (const { id, width, height } of input.nodes) graph.setNode(names.get(id)!, { width, height });
  const edges = input.edges.map(({ from, to, width, height }, index) => {
    const edge = { v: names.get(from)!, w: names.get(to)!, name: `e${index}` };
    graph.setEdge(edge, { width, height, labelpos: "c" });
    return edge;
  });
  layout(graph);

  const { width, height } = graph.graph();
  const centres = input.nodes.map(({ id }) => graph.node(names.get(id)!));
  const routes = edges.map((edge) => {
    const { points, x = 0, y = 0 } = graph.edge(edge);
    return { points, label: { x, y } };
  });
  if (recent.size >= MAX_RECENT) recent.clear();
  recent.set(key, { width, height, centres, routes });
  return { width, height, centres, routes };
}
