import type { NodeKind, TopologyNode } from "./graph.ts";

const STEP = /^(?:[A-Z_]+:){0,3}(S\d+[a-z]?):/;
const JUMP = /^(?:RE-ENTER\s+at\s+(\w+)|([SG]\d+[a-z]?)(?:\[.*\])?|RE-ENTER)$/s;
const NAMED = /^([^:{[]+)([:{[])/;
const FOR_EACH = "for_each";

const KINDS = new Map<string, NodeKind>([
  ["N", "anchor"],
  ["C", "calculation"],
  ["FREEFORM", "escape"],
  ["LOOP", "loop"],
  ["FORK", "fork"],
  ["JOIN", "join"],
  ["OUT", "end"],
  ["HALT", "end"],
]);

/** Reads a word that refers to a node defined elsewhere. A bare `RE-ENTER` names no target. */
export function readJump(text: string): { target: string | undefined } | undefined {
  const jump = JUMP.exec(text);
  return jump ? { target: jump[1] ?? jump[2] } : undefined;
}

export function readNode(text: string): Omit<TopologyNode, "id"> {
  const step = STEP.exec(text);
  if (step) return { kind: "step", name: step[1]!, label: text.slice(step[0].length).trim(), text };

  if (text.startsWith(FOR_EACH)) {
    const label = text.slice(FOR_EACH.length).replace(/^[_:( ]+|\)?:?$/g, "");
    return { kind: "loop", name: FOR_EACH, label, text };
  }

  const [head, name = text, opener] = NAMED.exec(text) ?? [];
  const rest = head ? text.slice(head.length) : "";
  const label = opener === ":" ? rest : rest.replace(/[}\]]$/, "");
  return { kind: kindOf(name), name, label: label.trim(), text };
}

function kindOf(name: string): NodeKind {
  if (/^G(?:\d+[a-z]?)?$/.test(name)) return "gate";
  if (/^M(?:\d*|_\w+)$/.test(name)) return "check";
  return KINDS.get(name) ?? "other";
}
