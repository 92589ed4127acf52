import type { Topology, TopologyEdge, TopologyNode } from "@x/harness-client";
import { groupByKeys } from "./finding.ts";

type Exits = Map<string, TopologyEdge[]>;

/** What keeps a graph from being followed from its start to an end, beside the given steps. */
export function topologyProblems({ nodes, edges }: Topology, stepCount: number): string[] {
  const exits = groupByKeys(edges, (edge) => [edge.from]);
  const entries = groupByKeys(edges, (edge) => [edge.to]);
  const after = (id: string) => exits.get(id)?.map((edge) => edge.to) ?? [];
  const before = (id: string) => entries.get(id)?.map((edge) => edge.from) ?? [];
  const idsOf = (...kinds: string[]) =>
    nodes.filter((node) => kinds.includes(node.kind)).map((node) => node.id);
  const problems = nodes.flatMap((node) => nodeProblem(node, exits) ?? []);

  const drawn = idsOf("step");
  const written = Array.from({ length: stepCount }, (_, index) => `S${index + 1}`);
  if (drawn.toSorted().join() !== written.toSorted().join()) {
    problems.push(`The procedure has ${stepCount} steps, but the graph has ${drawn.join(", ")}.`);
  }
  if (idsOf("anchor").length === 0) problems.push("The graph has no negative anchor, N{...}.");

  const reached = reach(nodes[0] ? [nodes[0].id] : [], after);
  const ending = reach(idsOf("end"), before);
  const list = (found: TopologyNode[]) => found.map((node) => node.id).join(", ");
  const unreached = list(nodes.filter((node) => !reached.has(node.id)));
  const endless = list(nodes.filter((node) => !ending.has(node.id)));
  if (unreached) problems.push(`Nothing leads from the start to ${unreached}.`);
  if (endless) problems.push(`No OUT or HALT can be reached from ${endless}.`);

  for (const { from, to, jump = "" } of edges) {
    if (/\[LOOP|^RE-ENTER/.test(jump) && !reach([to], after).has(from)) {
      problems.push(`${jump} closes no loop; a jump forward is written ${to}.`);
    }
  }

  const kept = edges.filter((edge) => edge.label !== "failing");
  const keptExits = groupByKeys(kept, (edge) => [edge.from]);
  const whileWorking = reach(
    nodes[0] ? [nodes[0].id] : [],
    (id) => keptExits.get(id)?.map((edge) => edge.to) ?? [],
  );
  for (const id of idsOf("escape").filter((id) => whileWorking.has(id))) {
    problems.push(
      `${id} can be reached with no M{...} failing. Step out only when the method does not fit.`,
    );
  }
  return problems;
}

function nodeProblem(
  { id, kind, name, label, text }: TopologyNode,
  exits: Exits,
): string | undefined {
  const own = exits.get(id) ?? [];
  if (kind === "other" && name !== "FIXED_POINT") return `"${text}" is not part of the notation.`;
  if (!label && kind !== "fork" && kind !== "join") return `${id} has no name.`;
  if (kind === "end") return own.length > 0 ? `An arrow leaves the end ${text}.` : undefined;
  if (kind === "fork") return own.length < 2 ? "A FORK needs two branches or more." : undefined;
  if (kind !== "gate" && kind !== "check") {
    return own.length === 0 ? `${text} leads nowhere; finish with an end or a jump.` : undefined;
  }

  const wanted = kind === "gate" ? ["no", "yes"] : ["failing", "working"];
  const found = own.map((edge) => edge.label ?? "a plain arrow").sort();
  if (found.join() !== wanted.join()) {
    return `${text} needs the exits ${wanted.join(" and ")}, but has ${found.join(" and ") || "none"}.`;
  }
  return own[0]!.to === own[1]!.to ? `Both exits of ${id} lead to ${own[0]!.to}.` : undefined;
}

function reach(starts: string[], neighbours: (id: string) => string[]): Set<string> {
  const seen = new Set(starts);
  for (const id of seen) for (const next of neighbours(id)) seen.add(next);
  return seen;
}

/** The same text for graphs that differ only in their names, or the order of a gate's exits. */
export function graphShape({ nodes, edges }: Topology): string {
  const kinds = new Map(nodes.map((node) => [node.id, node.kind]));
  const byLabel = edges.toSorted((a, b) => (a.label ?? "").localeCompare(b.label ?? ""));
  const exits = groupByKeys(byLabel, (edge) => [edge.from]);
  const after = (id: string) => exits.get(id)?.map((edge) => edge.to) ?? [];
  const order = [...reach(nodes[0] ? [nodes[0].id] : [], after)];
  const positions = new Map(order.map((id, position) => [id, position]));
  return order
    .map((id) => `${kinds.get(id)}>${after(id).map((to) => positions.get(to))}`)
    .join(" ");
}
