import type { NodeKind, Topology, TopologyNode } from "./graph.ts";

const SHAPES: Readonly<Record<NodeKind, readonly [open: string, close: string]>> = {
  step: ["[", "]"],
  gate: ["{", "}"],
  anchor: [">", "]"],
  check: ["{{", "}}"],
  calculation: ["[/", "/]"],
  escape: ["(", ")"],
  loop: ["[[", "]]"],
  fork: ["((", "))"],
  join: ["((", "))"],
  end: ["([", "])"],
  other: ["(", ")"],
};

/** Draws a topology as a Mermaid flowchart. Jumps are dotted, and labels stay plain text. */
export function topologyToMermaid({ nodes, edges }: Topology): string {
  // Our own ids may hold any character, and `end` is a keyword in Mermaid.
  const keys = new Map(nodes.map((node, index) => [node.id, `n${index}`]));
  const lines = nodes.map((node) => {
    const [open, close] = SHAPES[node.kind];
    return `${keys.get(node.id)}${open}${quote(caption(node))}${close}`;
  });
  for (const { from, to, label, jump } of edges) {
    const arrow = `${jump ? "-.->" : "-->"}${label ? `|${quote(label)}|` : ""}`;
    lines.push(`${keys.get(from)} ${arrow} ${keys.get(to)}`);
  }
  return ["flowchart TD", ...lines].join("\n  ");
}

function caption({ kind, name, label }: TopologyNode): string {
  const text = [kind === "anchor" ? "Avoid" : name, label].filter(Boolean).join(": ");
  return text.replace(/[\s_]+/g, " ");
}

/** Mermaid reads HTML, Markdown and directives inside quotes, so all but plain text is encoded. */
function quote(text: string): string {
  const encode = (char: string) => (/\p{Cc}/u.test(char) ? " " : `#${char.codePointAt(0)};`);
  return `"${text.replace(/[^\p{L}\p{M}\p{N} .,:?=+/'-]|:(?! )/gu, encode)}"`;
}
