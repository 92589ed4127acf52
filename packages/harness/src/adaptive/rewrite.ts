import { parseInjection, parseTopology, printTopology, type Topology } from "@x/harness-client";
import { HindbrainError } from "@x/store/errors";
import { oneLine } from "@x/text";
import type { Operation } from "../operation.ts";

/** Three times the largest operation. */
const MAX_REWRITE_LENGTH = 12_000;

/**
 * The operation with the steps and node names of a model's reply. Its other slots are never taken
 * from the reply. Throws unless every step, node, edge and negative anchor survived.
 */
export function acceptRewrite(operation: Operation, reply: string): Operation {
  const { procedure, topology } = parseInjection(withoutMarkdown(reply)).sections;
  if (!procedure || !topology) throw rejected("the reply lacks the procedure or the graph");
  if (procedure.length + topology.length > MAX_REWRITE_LENGTH) throw rejected("it is far too long");

  const steps = splitSteps(procedure, operation.steps.length);
  const original = parseTopology(operation.sections.topology);
  // A blank line may part the graph's branches, or set off a closing remark.
  const paragraphs = topology.split(/\n\s*\n/).filter((paragraph) => /->|→/.test(paragraph));
  const { diagnostics, ...rewritten } = parseTopology(paragraphs.join("\n"));
  if (diagnostics.length > 0) throw rejected("its graph is not well formed");
  checkStructure(original, rewritten);
  if (steps.every((step, at) => step === oneLine(operation.steps[at]!))) {
    throw rejected("it repeats the steps unchanged");
  }

  const graph = printTopology({ nodes: rewritten.nodes, edges: original.edges });
  return { ...operation, steps, sections: { ...operation.sections, topology: graph } };
}

/** Models like to fence a reply, turn its labels into headings, and its steps into a list. */
function withoutMarkdown(reply: string): string {
  const plain = reply
    .replace(/^ *```\w*\r?$/gm, "")
    .replace(/^[#* ]*(\[[A-Z ]+\])[*:]*/gm, "$1")
    .replace(/^[-#* ]+(?=Step \d)/gm, "")
    .replace(/\*{0,2}\b(Step \d+)\*{0,2}:\*{0,2}/g, "$1:");
  return /^Step 1:/m.test(plain) ? plain : plain.replace(/^(\d+)[.)] /gm, "Step $1: ");
}

function rejected(reason: string): HindbrainError {
  return new HindbrainError("rewrite_rejected", `The model's rewrite was rejected: ${reason}.`);
}

/** Steps may run inline. "Redo from Step 1: ..." is told from a step by being out of turn. */
function splitSteps(procedure: string, count: number): string[] {
  const markers: RegExpExecArray[] = [];
  for (const marker of procedure.matchAll(/\bStep (\d+):/g)) {
    if (Number(marker[1]) === markers.length + 1) markers.push(marker);
  }
  const steps = markers.map((marker, at) =>
    oneLine(procedure.slice(marker.index + marker[0].length, markers[at + 1]?.index)),
  );
  if (steps.length !== count || steps.includes("")) throw rejected(`it lacks the ${count} steps`);
  return steps;
}

function checkStructure(original: Topology, rewritten: Topology): void {
  const parts: Record<string, (graph: Topology) => string[]> = {
    nodes: ({ nodes }) => nodes.map(({ id, kind, label }) => `${id} ${kind} ${label !== ""}`),
    edges: ({ edges }) => edges.map(({ from, to, label }) => `${from} ${label} ${to}`),
    "negative anchors": ({ nodes }) =>
      nodes.filter(({ kind }) => kind === "anchor").map(({ id, label }) => `${id} ${label}`),
  };
  for (const [name, describe] of Object.entries(parts)) {
    const isSame = describe(original).sort().join("\n") === describe(rewritten).sort().join("\n");
    if (!isSame) throw rejected(`it changes the graph's ${name}`);
  }
}
