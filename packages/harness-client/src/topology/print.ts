import type { Topology, TopologyEdge } from "./graph.ts";

/** Deeper nesting is printed at this depth, so that the text stays in proportion to the graph. */
const MAX_INDENT = 12;

/**
 * Writes a topology in the arrow notation, each exit of a gate on a line of its own. A graph that
 * was parsed without diagnostics parses back to the same nodes and edges.
 */
export function printTopology({ nodes, edges }: Topology): string {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const lastExits = new Map<string, TopologyEdge>(edges.map((edge) => [edge.from, edge]));
  /** The depth of each node that is written so far. */
  const depths = new Map<string, number>();
  const parts: string[] = [];
  const start = (id: string) => {
    parts.push(`\n${byId.get(id)?.text ?? id}`);
    depths.set(id, 0);
  };

  for (const [index, edge] of edges.entries()) {
    const from = byId.get(edge.from);
    const to = byId.get(edge.to);
    // All branches of a fork reach its JOIN, but only the last arrow is written.
    if (to?.kind === "join" && edges[index + 1]?.to === edge.to) continue;
    if (!depths.has(edge.from)) start(edge.from);

    let depth = depths.get(edge.from)!;
    if (edge.label || from?.kind === "fork") {
      depth = Math.min(depth + 1, MAX_INDENT);
      const branch = lastExits.get(edge.from) === edge ? "└→" : "├→";
      parts.push(`\n${"  ".repeat(depth)}${edge.label ? `--${edge.label}->` : branch} `);
    } else {
      parts.push(
        from?.kind === "loop" && from.text.endsWith(":") && to?.kind === "step" ? " " : " -> ",
      );
    }

    if (edge.jump || depths.has(edge.to)) parts.push(edge.jump ?? edge.to);
    else {
      parts.push(to?.text ?? edge.to);
      depths.set(edge.to, depth);
    }
  }

  const reached = new Set(edges.map((edge) => edge.to));
  for (const { id } of nodes) if (!depths.has(id) && !reached.has(id)) start(id);
  return parts.join("").trimStart();
}
